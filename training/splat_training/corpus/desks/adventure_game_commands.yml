intents:
  go_to:
    aka: TravelToPlace
    about: walk to another place
    says: |
      go to the Whispering Marsh | north, over the rope bridge | I head for the Sleeping Dragon Inn | let's ride to Karrow Keep by dawn
  look_around:
    aka: DescribeSurroundings
    about: have the scene described
    says: |
      look around | what's in this crypt with me | before I go anywhere describe the hall | I survey the clearing
  examine_item:
    aka: InspectObject
    about: study one object
    says: |
      examine the Amulet of Sorn | anything odd about that brass idol? | take a close look at the dagger's hilt | I turn the goblet over for markings
  take_item:
    aka: PickUp
    about: pick something up
    reply: Taken.
    says: |
      take the rusty lantern | those 3 rubies are coming with me | grab the axe the orc dropped | I pocket the Moonstone
  drop_item:
    aka: DiscardObject
    about: leave something behind
    says: |
      drop the iron shield | too heavy, the anvil stays here | toss the bones I took earlier | ditch 10 torches
  give_item:
    aka: HandOver
    about: give something to a character for nothing
    says: |
      give the locket to Elspeth | the beggar can have my last loaf | hand Captain Voss the letter, I'm not selling it | 5 apples for the orphan, free
  buy_item:
    aka: PurchaseFromMerchant
    about: buy from a trader
    says: |
      buy 20 arrows | I'll pay Grimble his 90 gold for the chainmail | purchase two sleeping potions | one elven cloak please merchant, here's the coin
  sell_item:
    aka: TradeForGold
    about: sell to a trader
    says: |
      sell 6 wolf pelts | the smith can have my old mace for 30 silver | get the pedlar to buy my spare boots | pawn the Duke's ring
  steal_item:
    aka: Pickpocket
    about: take something that belongs to another
    says: |
      steal the jailer's keys | while the Baron's distracted my fingers slip into his purse | I won't buy the gem, I'll swipe it | nick a pie off the stall
  equip_item:
    aka: WieldOrWear
    about: put on armour or ready a weapon
    says: |
      equip Frostbite | I strap on the dwarven plate | switch to the longbow but don't attack | wear the Ring of Embers
  craft_item:
    aka: MakeFromParts
    about: make something out of materials
    says: |
      craft a fishing rod | 3 iron and a leather strip should make a sword | brew a potion from the nightshade | forge 12 nails
  repair_item:
    aka: MendGear
    about: mend damaged gear
    says: |
      repair my helm | Oathkeeper's chipped and nearly useless, see to it | fix the shield I have equipped | patch up the boots
  drink_potion:
    aka: QuaffElixir
    about: drink a potion
    says: |
      drink the healing potion | I uncork the blue vial and down it | swallow the Elixir of Giants I bought | quaff antidote
  cast_spell:
    aka: UseMagic
    about: work a spell
    says: |
      cast Fireball at level 3 | I raise my staff and chant Mage Light | use the Sleep spell on both guards | Misty Step!
  learn_spell:
    aka: StudyNewMagic
    about: gain a new spell
    says: |
      learn Chain Lightning | I want Old Mirren to teach me Invisibility | study Frost Nova so I can cast it later | copy Levitate into my grimoire
  attack_enemy:
    aka: StrikeFoe
    about: strike with a weapon
    says: |
      attack the cave troll | I swing for Lord Malgrim's neck | shoot the fleeing goblin | two arrows into the left wolf
  defend:
    aka: BlockOrParry
    about: guard against a blow
    says: |
      defend this turn | shield up, I brace for the ogre's club | parry his attack | I guard against the next blow
  flee_battle:
    aka: RunAway
    about: escape a fight
    says: |
      flee | nine skeletons and I'm on 2 hp, leg it | go go go, get me out of this fight | retreat from the Lich King
  hide:
    aka: TakeCoverUnseen
    about: get out of sight
    says: |
      hide behind the barrels | I slip into the shadows till the patrol passes | duck under the bed before she looks around | conceal myself in the hay cart
  talk_to_character:
    aka: SpeakWithNpc
    about: speak to someone in the story
    says: |
      talk to Brother Anselm | I ask the ferryman about the missing girl | tell the Queen who stole her crown | chat up the barmaid
  unlock_door:
    aka: OpenWithKey
    about: unlock a door or gate
    says: |
      unlock the tower door | try the bone key in the portcullis | pick the lock on cell 4 without talking | I turn the silver key in the vault
  rest:
    aka: MakeCamp
    about: sleep or recover
    says: |
      rest for 8 hours | we pitch tents by the river and turn in | go to sleep until dawn | short nap by the fire
  show_inventory:
    aka: WhatAmICarrying
    about: list what the player carries
    says: |
      show inventory | what's in my pack | how many potions am I carrying | do I still have the rope
  check_health:
    aka: HitPoints
    about: how hurt the player is
    says: |
      check my health | how badly did that wyvern hurt me | hp left after the attack? | am I near death
  accept_quest:
    aka: TakeOnMission
    about: agree to a mission
    reply: It's written in your journal.
    says: |
      accept The Miller's Daughter quest | very well, Mayor, I'll rid you of the rats | I'll take the Find the Lost Bell job | count us in for the Ashfall bounty
  abandon_quest:
    aka: GiveUpMission
    about: give up a mission
    says: |
      abandon the Ten Wolf Tails quest | the hermit can find his own goat, I'm done | drop the escort mission I accepted | quit A Debt in Blood
  save_game:
    aka: StoreProgress
    about: store progress
    reply: Progress stored.
    says: |
      save as Before Dragon | dinner's ready, keep my place | store this in slot 2 so I can load it tomorrow | quicksave
  load_game:
    aka: RestoreProgress
    about: go back to stored progress
    says: |
      load slot 3 | that went horribly, put me back where I was last night | restore the save called Castle Gate | back to my last checkpoint
unsupported: |
  make the text bigger | is there a sequel | invite my brother to play | who wrote this story | turn off the adverts | change my hero's name to Brynn
