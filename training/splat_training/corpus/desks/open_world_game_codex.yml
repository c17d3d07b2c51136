intents:
  locate_resource:
    aka: WhereToGather
    about: where to gather a raw material
    says: |
      Where can I mine iron ore? | I've chopped every tree on this island and still have no ebony. | any spot with sulfur that isn't crawling with creatures | best place for moonflowers
  locate_creature:
    aka: MonsterSpawn
    about: where a monster or animal appears
    says: |
      Where do frost wolves spawn? | I've been riding around for an hour and haven't seen one griffin. | which swamp has the bog trolls, I already know their weakness | wyvern nest?
  locate_character:
    aka: FindNPC
    about: where a person in the game is
    says: |
      Where is Mira the blacksmith? | I have a letter for Old Tobin but his hut is empty. | which settlement does the travelling merchant stay in at night | cant find Captain Roe
  locate_settlement:
    aka: FindTown
    about: where a town or village is
    says: |
      How do I get to Ashford? | I'm lost in the desert and need the nearest town with an inn. | where's the fishing village that character mentioned | elven capital on the map
  locate_collectible:
    aka: FindHiddenTokens
    about: where hidden collectibles are
    says: |
      Where's the last golden feather? | I'm at 49 of 50 statuettes and it's driving me mad. | any lore scrolls hidden around this settlement | star shards in the north
  craft_weapon:
    aka: ForgeArms
    about: how to make a weapon
    says: |
      How do I make a steel longsword? | I've got yew and sinew and I'd like something that shoots arrows. | what goes into a war hammer that breaks armor | obsidian dagger recipe
  craft_armor:
    aka: ForgeProtection
    about: how to make armour
    says: |
      How do I make a chainmail vest? | I've got ten dragon scales and want to turn them into something to wear in battle. | recipe for a helmet that stops blunt weapons | leather greaves materials
  craft_consumable:
    aka: BrewOrCook
    about: how to make potions and food
    says: |
      How do I brew a healing potion? | I have mushrooms, venison and a pot. Can I make something to restore stamina? | recipe for an antidote to creature venom | fire elixir ingredients
  craft_tool:
    aka: MakePickOrRod
    about: how to make a tool
    says: |
      How do I make a pickaxe? | There's a lake full of trout and I've nothing to catch them with. What do I put together? | recipe for a sickle so I can gather resources | shovel needs what
  build_structure:
    aka: ConstructBase
    about: how to put up a building
    says: |
      How do I put up a log cabin? | Night is coming and I need four walls and a roof. | what do I need for a stable to keep my mount in | watchtower blueprint
  build_vehicle:
    aka: ConstructBoatOrCart
    about: how to make a boat, cart or glider
    says: |
      How do I make a raft? | I want to cross the sea and there's no ferry, so I'll have to construct something. | plans for a wagon to haul resources | airship parts list
  repair_equipment:
    aka: MendGear
    about: how to mend gear
    reply: Use an anvil and a matching ingot.
    says: |
      How do I mend my cracked shield? | My axe has a red bar under it and is about to snap. | can a broken bow be fixed or must I craft another | boots at 0 durability
  upgrade_equipment:
    aka: ImproveGear
    about: how to raise the level of gear
    says: |
      How do I get my katana to plus five? | I love this spear but it's too feeble for level 30. Can it go up a tier? | breastplate doesn't need repair, I want it at a higher rank | pickaxe to tier 3
  enchant_equipment:
    aka: AddMagicToGear
    about: how to add magic to gear
    says: |
      How do I put a fire rune on my sword? | My friend's arrows freeze whatever they hit. I want my bow to have that magic. | can I imbue the upgraded cloak with invisibility | lifesteal on dagger how
  dismantle_equipment:
    aka: SalvageGear
    about: how to break gear into materials
    says: |
      How can I melt down old helmets? | I have twelve rusty swords and I'd like the metal back out of them. | break the robe I crafted into cloth again | salvage spare bows
  get_item_value:
    aka: WhatItSellsFor
    about: what something sells for
    reply: Here's what merchants will pay.
    says: |
      How much does a ruby sell for? | A trader is offering 40 gold for my bear pelt. Am I being robbed? | what's an enchanted ring worth | pearl price
  get_creature_weakness:
    aka: HowToBeatMonster
    about: what a monster is vulnerable to
    says: |
      What hurts stone golems most? | The Lich King has killed me nine times and my blows barely scratch him. | which weapon works on wraiths, silver? | hydra, fire or ice
  get_creature_loot:
    aka: MonsterDrops
    about: what a monster drops
    says: |
      What do cave spiders drop? | Is it worth killing the kraken? What would I come away with? | do goblins leave any armor behind when they die | minotaur drop table
  tame_creature:
    aka: BefriendBeast
    about: how to make an animal yours
    says: |
      How do I get a wild horse to trust me? | There's a fox that keeps running off and I want it as my pet. | which consumable do I feed a raptor to make it mine | can you ride bears
  breed_creature:
    aka: RaiseOffspring
    about: how to get young from animals
    says: |
      How do I get my two drakes to lay an egg? | I have a ram and a ewe in the pen but no lambs ever appear. | can tamed wolves have pups | foal from unicorn and horse?
  recruit_character:
    aka: GetCompanion
    about: how to get someone into the party
    says: |
      How do I get Lyra into my party? | I'm tired of fighting alone and that mercenary in the tavern looks handy. | will Brother Aldo come along with me after his quest | hire the archer twins
  romance_character:
    aka: CourtNPC
    about: how to court someone
    says: |
      Can I marry the innkeeper? | I keep bringing Elara roses but she only sees me as a friend. | I've recruited Kael, now how do I get him to fall for me | dating the princess
  learn_ability:
    aka: UnlockSkill
    about: how to get a skill or spell
    says: |
      How do I unlock double jump? | Other players are throwing fireballs and I can only punch. | which character teaches lockpicking | get the teleport spell
  reset_abilities:
    aka: Respec
    about: take back spent skill points
    reply: Drink from the Well of Forgetting.
    says: |
      Can I get my skill points back? | I put everything into archery and now I wish I'd gone mage. | how to wipe the perks I learned and choose again | respec where
  cure_status_effect:
    aka: RemoveAilment
    about: get rid of a curse or ailment
    says: |
      How do I get rid of this curse? | My screen has gone green and my health keeps ticking down. | a creature bit me and now I'm a vampire, can it be undone | stop frostbite
  join_faction:
    aka: EnterGuild
    about: how to join a guild or order
    says: |
      How do I get into the Thieves Guild? | The Silver Knights look great and I want to be one of them. | are the rebels recruiting players at my level | become a Mage Circle member
  start_quest:
    aka: TriggerMission
    about: how to begin a mission
    says: |
      How do I trigger The Drowned Bell? | My friend did a haunted lighthouse mission, but it never showed up for me. | who gives the faction's dragon hunt errand | begin the heist storyline
  abandon_quest:
    aka: DropMission
    about: how to give up a mission
    reply: Open your journal and choose Give Up.
    says: |
      How do I drop The Miller's Debt? | I can't be bothered fetching twenty turnips and want it out of my journal. | I started the escort job by mistake, can I quit it | ditch this bounty
unsupported: |
  The game crashes on the loading screen | When is the sequel coming out? | I want a refund for the DLC | how do I invert the camera | Somebody is cheating on my server | is there crossplay with Xbox
