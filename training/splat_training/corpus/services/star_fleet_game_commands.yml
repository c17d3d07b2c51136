intents:
  MOVE_FLEET:
    aka: dispatch | sendShips
    about: Send ships from one system to another
    form: ship_count ship_class origin target stance cloaked
    reply: Fleet under way, Commander.
    says: |
      {ship_count} {ship_class} to {target} | {origin} to {target} {stance} | send {ship_class} from {origin} | jump {target} [running dark](cloaked=true)
      ok they're massing on the border so pull {ship_count} {ship_class} off {origin} and park them at {target} on {stance} | reinforce {target} with {ship_class}
      evacuate {origin} | warp {ship_count} ships {target} {stance} | {target} needs {ship_count} {ship_class} asap, take them from {origin} | all {ship_class} hit {target} [and shoot anything that moves](stance=aggressive)
      fly into {target} [in plain sight](cloaked=false) | {ship_class} {origin} {target} go | move my fleet | I want to redeploy | send some ships to another system | time to invade
  BUILD_SHIPS:
    aka: queue_production | shipyard
    about: Build new ships
    form: ship_count ship_class origin modules
    reply: Added to the build queue.
    says: |
      build {ship_count} {ship_class} | {ship_class} with {modules} at {origin} | queue {ship_count} {ship_class} {modules} | {origin} start making {ship_class}
      I got wrecked last turn so have {origin} crank out {ship_count} new {ship_class} and this time fit {modules} | more {ship_class} pls
      construct {ship_count} hulls carrying {modules} | produce {ship_class} {origin} | lay down {ship_count} at the {origin} yards | gimme some fresh {ship_class} packing {modules} | commission {ship_count} {modules} {ship_class}
      I need more ships | open the shipyard | start production | build something, haven't picked a class | {origin} build {ship_count} {ship_class}
  PROPOSE_TRADE:
    aka: offerDeal | diplomacy_trade
    about: Offer credits to a faction for a resource
    form: faction resource units credits
    reply: Offer transmitted.
    says: |
      offer {faction} {credits} for {units} {resource} | buy {resource} from {faction} | {units} {resource} {credits} credits | {faction} {resource} deal
      see if {faction} will part with {units} {resource}, I can go as high as {credits} | bid {credits} on {resource} | get me {units} units off {faction}
      {credits} credits to {faction} in return for {resource} | I'm nearly out of {resource} so ask {faction} for {units} | trade with {faction} | pay {credits} get {units} {resource}
      make a deal | I want to buy resources | open trade talks | put an offer to another faction | {faction} {units} {resource} for {credits}
  END_TURN:
    aka: next_turn
    about: End the turn
    reply: Turn ended.
    says: I'm done | pass | let the AI go | nothing else this round | advance | that's all my moves | next
  UNDO_ORDER:
    aka: take_back
    about: Take back the last order
    reply: Order withdrawn.
    says: belay that | oops misclick | I didn't mean to do that | take it back | reverse my last move | scratch that order | ctrl z
  SITREP:
    aka: empire_status
    about: Asks how the empire is doing
    reply: You hold 9 systems and are in second place.
    says: am I winning | how are we doing | give me the overview | any threats | status report | what's my score | how big is my empire now
  SAVE_GAME:
    aka: checkpoint
    about: Save the game
    reply: Game saved.
    says: gotta go eat, keep my place | quicksave | don't lose my progress | make a checkpoint | I'll carry on later | store this run | save before I do something dumb
slots:
  ship_class:
    kind: text
    aka: unit_type
    about: class of ship
    asks: Which class of ship? | What type, Commander?
    values: frigates | dreadnoughts | colony ships | scouts | heavy cruisers | Wasp interceptors | minelayers | troop transports | corvettes | Leviathan carriers | science vessels | gunboats | ore haulers | Mk IV destroyers | void skimmers | siege barges
    says: use {} | the ships are {} | I want {} | make them {}
    answers: bombers are too slow, {} | uh {} I guess | gotta be {}
    changes: use {} instead | swap the {old} for {}
    any: whatever's available
  ship_count:
    kind: number
    range: 2 60
    aka: qty
    about: number of ships
    asks: How many ships? | What strength?
    says: I want {} ships | a force of {} | make it {} hulls | use {} vessels
    answers: they've got 80 but I can only spare {} | like {} | idk, {}
    changes: make that {} ships | use {} hulls, not {old}
  origin:
    kind: text
    aka: from_system
    about: system that the ships come from
    asks: From which system? | Which system supplies them?
    values: Sol | Tau Ceti | New Carthage | Vega Prime | Kepler Deep | Last Light | Orion's Gate | Zhar'kul | Epsilon Eridani | Haven | Barnard's Star | Outpost 9 | Cinder | Rigel | Far Harbor | Ixion Reach
    says: from {} | out of {} | they come from {} | starting at {}
    answers: can't strip Altair, so {} | take them from {} | prob {}
    changes: take them from {} instead | out of {}, not {old}
    any: whichever is closest
  target:
    kind: text
    aka: to_system
    about: system to send the ships to
    asks: Destination? | To which system?
    values: Rigel | the Maw | Proxima | Dead Man's Drift | Haven | Sirius B | Qo'Vash | the Crab Nebula | Sector 12 | Tau Ceti | Nowhere Station | Antares | Cinder | Wolf 359 | Third Sister | Ultima Thule
    says: headed for {} | send them to {} | destination {} | they should end up at {}
    answers: Deneb's already lost, go to {} | straight to {} | hmm {}
    changes: divert to {} | send them to {} instead of {old}
  stance:
    kind: choice
    aka: engagement_rule
    about: how the fleet behaves on meeting enemies
    asks: Aggressive, defensive or evasive? | What stance?
    values:
      aggressive: aggressive | attack | offensive
      defensive: defensive | guard | defend
      evasive: evasive | evade | avoidance
    implies:
      aggressive: shoot anything that moves | no mercy | don't wait to be fired on | I wouldn't mind starting a war
      defensive: only fire if fired upon | hold the line but don't chase | don't start anything, don't run either | just protect the planet
      evasive: run at the first sign of trouble | I can't afford to lose one | no fighting at all | be cowards about it
    says: stance {} | set them to {} | on {} orders | go in {} mode
    answers: this time {} | lol {} obviously | safer to go {}
    changes: switch stance to {} | set {} instead of {old}
  cloaked:
    kind: bool
    aka: stealth
    about: whether ships travel cloaked
    asks: Engage cloaks? | Travel in stealth?
    implies:
      true: run dark | they mustn't see us coming | stay off their sensors | I don't want to be spotted
      false: let them see us | hiding wastes energy | make a big show of it | no sneaking
  modules:
    kind: list
    aka: loadout
    about: equipment fitted to new ships
    asks: Which modules? | What loadout?
    values: railguns | ion cannons | ablative armor | point defense | afterburners | torpedo tubes | repair drones | long range sensors | tractor beams | phase shields | extra fuel tanks | boarding pods | flak
    says: fit {} | equip them with {} | armed with {} | loadout is {}
    answers: lasers got nerfed so {} | just {}, I'm broke | def {}
    changes: add {} | bolt on {} too | strip the {old} | no {old} after all | replace {old} with {}
    any: stock loadout is fine
  faction:
    kind: text
    aka: trade_partner
    about: faction to trade with
    asks: With which faction? | Who gets the offer?
    values: the Terran League | the Vorlax | House Meridian | the Free Traders | the Hive | Children of the Flame | Omnicorp | the Quiet Ones | the Ssithra Dominion | Red Nebula pirates | the Old Republic | Unit Zero | the Miners' Guild | Clan Okoro | the Ascended | Yun Collective
    says: deal with {} | the offer goes to {} | ask {} | buy from {}
    answers: the Krell hate me so {} | try {} | I'm allied with {}, them
    changes: offer it to {} instead | deal with {}, not {old}
    any: whoever's selling
  resource:
    kind: text
    aka: commodity
    about: resource to buy
    asks: Which resource? | What are we buying?
    values: dark matter | titanium | helium-3 | food | antimatter | rare crystals | water ice | nanites | spice | living metal | deuterium | consumer goods | zro dust | alien artifacts | plasma cells | neutronium
    says: I need {} | we're buying {} | the resource is {} | in exchange for {}
    answers: got plenty of iron, need {} | mainly {} | ugh, {} again
    changes: buy {} instead | I need {}, not {old}
  units:
    kind: number
    range: 10 500
    aka: amount_wanted
    about: units of the resource wanted
    asks: How many units? | What quantity do we want?
    says: I want {} units | ask for {} tons | quantity {} | a shipment of {}
    answers: storage caps at 600 so {} | about {} | say {}
    changes: ask for {} units instead | quantity {} not {old}
  credits:
    kind: number
    range: 100 9000
    aka: price
    about: credits offered
    asks: How many credits do we offer? | At what price?
    says: offer {} credits | I'll pay {} | price is {} | bid {}
    answers: they wanted 10000 last time but offer {} | lowball them, {} | no more than {}
    changes: make the bid {} | pay {} rather than {old}
remarks: I've got 400 hours in this game | Jayden always plays the bugs | got it for $12 on sale | my last run died on turn 88 | it's 2am and I have class | this is way better than Stellaris
unsupported: refund the DLC | give me infinite money | ban that player | when's the sequel out | update my graphics driver | install a mod for me
