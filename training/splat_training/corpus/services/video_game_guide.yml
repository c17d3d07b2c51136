intents:
  locateItem:
    aka: where_is | item_location
    about: Find where an item is in a game
    form: game item area platform
    reply: Here's where to find it.
    says: |
      {item} {game} | where's the {item} in {area} | {game} {platform} {item} location | how do i get the {item} | {area} loot {game}
      been running round {area} for two hours and still no {item}, this is {game} on {platform} btw | who drops the {item} in {game}
      {item} map {area} | best place to farm {item} | {game} {area} {item} | is the {item} even in the {platform} version | show me the {item} spot, [I'm on my Steam Deck](platform=pc)
      cant find an item | where do i get this thing | looking for a collectible in one area | need a location
  beatBoss:
    aka: boss_strategy | fightHelp
    about: Get a strategy for a boss
    form: game boss my_level party_size gear spoilers_ok
    reply: Here's a strategy.
    says: |
      {boss} {game} | how to beat {boss} at level {my_level} | {boss} with {gear} | {party_size} of us vs {boss} | {boss} weakness [no story stuff](spoilers_ok=false)
      me and my friends, {party_size} total, keep wiping on {boss} in {game} and I'm only {my_level} with {gear} | cheese {boss}
      lvl {my_level} {gear} {boss} tips | {game} boss help {party_size} players | is {my_level} high enough for {boss} | all phases of {boss}, [spoil whatever](spoilers_ok=true) | can {gear} take down {boss} in {game}
      stuck on a boss | this fight is impossible | i keep dying, maybe my level's too low | need a strat
  compareItems:
    aka: which_is_better | item_vs
    about: Compare an item with the one in use
    form: game item current_item my_level
    reply: Here they are side by side.
    says: |
      is the {item} better than my {current_item} | {item} vs my {current_item} {game} | should i drop my {current_item} for the {item} | {item} worth using at {my_level}
      just picked up the {item} but I've had the {current_item} since forever and I'm level {my_level}, do I swap | anything beat my {current_item} in {game}
      {game} upgrade from {current_item} to {item} | stats of the {item} next to what I've got | keep {current_item} or go {item} | level {my_level} still on {current_item}, compare | would the {item} outdo it in {game}
      which one's better | compare two items | is this an upgrade | not sure what to equip | swap {current_item} for {item} in {game} or nah
  nextHint:
    aka: more_help
    about: Asks for a stronger hint
    reply: Here's the next hint.
    says: still don't get it | bit more | that was too vague | ok just tell me | another clue | be more specific | tried that, now what
  markDone:
    aka: tick_checklist
    about: Tick the current step as done
    reply: Ticked off.
    says: got it, cross it off | finally beat him | did that one | check it off my list | that's collected | mark complete | done with this step
  guideOutdated:
    aka: report_page
    about: Says that the guide is out of date
    reply: Thanks, we'll flag the page.
    says: they patched that | doesn't work anymore | the chest isn't there since the update | your numbers are old | this got nerfed | page needs updating | that glitch is gone
slots:
  game:
    kind: text
    aka: game_title
    about: title of the game
    asks: Which game? | What are you playing?
    values: Elden Ring | Tears of the Kingdom | Hollow Knight | Baldur's Gate 3 | Stardew Valley | It Takes Two | Terraria | Monster Hunter Wilds | Don't Starve Together | Lies of P | Skyrim | Hades II | Sea of Stars | FF7 | No Man's Sky | Valheim | Ashes of Veyra | Deep Rock Galactic
    says: I'm playing {} | the game is {} | this is in {} | it's for {}
    answers: finished Sekiro, now it's {} | oh lol, {} | the new one, {}
    changes: wrong game, it's {} | I'm playing {}, not {old}
  item:
    kind: text
    aka: wanted_item
    about: item they want or are considering
    asks: Which item are you after? | What's the item you're looking at?
    values: Moonveil | Master Sword | rusty key | Pale Ore | prismatic shard | Boots of Speed | Rivers of Blood | grappling hook | Hylian Shield | ancient seed | Ring of Favor | Terra Blade | dragon scale | Mask of Many Faces | blue keycard | Dawnbreaker | +2 longbow
    says: I'm after the {} | I want the {} | the new item is the {} | looking at the {}
    answers: already got the lantern, need the {} | think it's called the {} | the {}, apparently
    changes: I meant I want the {} | I'm after the {}, not the {old}
  current_item:
    kind: text
    aka: equipped
    about: item they use now
    asks: What are you using now? | What's equipped at the moment?
    values: Uchigatana | iron sword | Bloodhound's Fang | wooden club | Moonveil | starter pistol | Night's Edge | leather cap | Dawnbreaker | Royal Claymore | copper pickaxe | Coiled Nail | Staff of Sparks | pot lid | Hylian Shield | bone hammer
    says: I'm currently using the {} | I've got the {} equipped | my old one is the {} | right now I run the {}
    answers: sold my dagger so the {} | still the {} lol | just the {}
    changes: actually I have the {} equipped | I'm using the {} now, not the {old}
  area:
    kind: text
    aka: region
    about: area of the game world
    asks: Which area? | Where in the game?
    values: Limgrave | the Underdark | City of Tears | Skull Cavern | Death Mountain | Act 2 | the sewers | Whiterun | Caelid | the Mistlands | Greenpath | World 4 | the Lost Woods | Blackreach | the tutorial island | Sunken Parish
    says: I'm in {} | somewhere in {} | the area is {} | around {}
    answers: just left the hub, now in {} | map says {} | uh {} I think
    changes: I'm in {} actually | search {} instead of {old}
    any: anywhere on the map
  boss:
    kind: text
    aka: enemy
    about: the boss
    asks: Which boss? | Who are you fighting?
    values: Malenia | the Radiance | Ganondorf | Wall of Flesh | Margit | Sephiroth | the Nameless Puppet | Rathalos | Moon Lord | Bonemass | Ornstein and Smough | the Mantis Lords | Raphael | Alduin | Mother of Moths | King Slime
    says: the boss is {} | I'm fighting {} | stuck on {} | up against {}
    answers: beat Godrick fine, it's {} | ugh, {} | name bar says {}
    changes: I meant the boss {} | I'm fighting {}, not {old}
  my_level:
    kind: number
    range: 5 150
    aka: char_level
    about: level of their character
    asks: What level are you? | Character level?
    says: I'm level {} | lvl {} | my character's at {} | just hit level {}
    answers: my friend's 200 but I'm {} | only {} | like {} ish
    changes: I'm level {} now | level {}, not {old}
  party_size:
    kind: number
    range: 2 8
    aka: players
    about: number of players
    asks: How many players? | How big's the party?
    says: there's {} of us | party of {} | we're {} players | playing {} person co-op
    answers: we were 10 but now {} | counting me, {} | usually {}
    changes: we're {} players now | party of {}, not {old}
  gear:
    kind: list
    aka: build
    about: what they fight with
    asks: What are you fighting with? | What's your build?
    values: fire spells | a greatshield | poison arrows | summons | dual daggers | heavy armor | healing potions | bombs | bleed weapons | a crossbow | lightning buffs | bare fists
    says: I'm using {} | I fight with {} | my build is {} | I've got {}
    answers: no ice stuff, just {} | mostly {} | don't judge, {}
    changes: I also have {} | add {} | ran out of {old} | forget {old} | swapped {old} for {}
  platform:
    kind: choice
    aka: system
    about: what they play on
    asks: Which platform? | What do you play on?
    values:
      pc: PC | computer | Windows
      playstation: PlayStation | PS5 | PS4
      xbox: Xbox | Series X | Xbox One
      switch: Switch | Switch Lite | Switch OLED
    implies:
      pc: I'm on my Steam Deck | mouse and keyboard | not a console | I built the rig myself
      playstation: the Sony one | I use a DualSense | my buttons are triangle and circle | going for the platinum trophy
      xbox: Microsoft's console | the console with the green logo | I'm chasing gamerscore | not Sony or Nintendo, the other console
      switch: the Nintendo one | with Joy-Cons | I dock it to play on TV | same thing I play Mario Kart on
    says: on {} | I play on {} | the {} version | platform is {}
    answers: these days {} | borrowing my brother's {} | just {}
    changes: I'm on {} actually | the {} version, not {old}
  spoilers_ok:
    kind: bool
    aka: allow_spoilers
    about: whether story spoilers are acceptable
    asks: Are spoilers okay? | Can I mention the story?
    implies:
      true: spoil whatever | it's my second playthrough | don't care about the plot | no need to hold back
      false: no story stuff | I'm going in blind | please keep the twist secret | yes I mind being spoiled
remarks: I've died like 70 times | Kai beat it in a weekend | paid $60 at launch | my controller has drift | got work at 9 | I grew up on Crash Bandicoot
unsupported: play it for me | sell me gold | recover my account | my console won't turn on | find me teammates | get me a free key
