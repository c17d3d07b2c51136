intents:
  build_encounter:
    aka: genFight | enc_builder
    about: Generate a combat encounter for the party
    form: party_size party_level challenge setting monsters loot villain
    reply: Roll for initiative.
    says: |
      need a fight for tonight | game's in an hour and I prepped nothing | give my players something to hit | random encounter
      {party_size} players at level {party_level} | {challenge} fight in {setting} with {monsters} | New DM here, my level {party_level} group wandered into {setting}, help
      [I want a total party kill](challenge=deadly), use {monsters} | ambush by {monsters} for {party_size} PCs, [with treasure after](loot=true)
      {setting}, lvl {party_level}, {challenge} | they skipped my whole plot so now {party_size} heroes are in {setting}
      something {challenge} for {party_size} characters, [they're rich enough already](loot=false) | throw {monsters} at a level {party_level} party | [just a warm-up](challenge=easy) set in {setting}
  lookup_spell:
    aka: spellInfo | grimoire
    about: Show the rules text of a spell
    form: spell
    reply: Here's the spell card.
    says: |
      look up a spell | what does this cantrip do | wizard's casting something I don't know | need a spell's range | table's arguing about how a spell works
      {spell} rules | is {spell} concentration | how much damage for {spell} | read me {spell}
  rule_advantage:
    aka: faq_advantage
    about: How advantage works
    reply: Roll two d20s and keep the higher.
    says: |
      how does advantage work | do advantages stack | what's disadvantage | when do I roll two d20 | do adv and disadv cancel | keep higher or add them | explain advantage
  rule_death_saves:
    aka: faq_dying
    about: What happens at zero hit points
    reply: Three successes stabilise you; three failures kill.
    says: |
      what happens at 0 hp | death saves? | is my rogue dead | how to stabilise | nat 20 while dying | how many fails till I die | I'm down, now what
  rule_resting:
    aka: faq_rests
    about: How rests work
    reply: A short rest is one hour and a long rest eight.
    says: |
      short vs long rest | when do slots come back | how do hit dice work | does sleeping heal fully | rest got interrupted, does it count | how long's a long rest | two rests in a day?
  faq_edition:
    aka: which_system
    about: Which game systems are supported
    reply: Fifth edition open content only.
    says: |
      which edition is this | do you do pathfinder | 5e only? | 3.5 support | what ruleset | any call of cthulhu | are the new books in
slots:
  party_size:
    kind: number
    range: 2 8
    aka: n_pcs
    about: number of player characters
    asks: Party size? | How many at the table? | Number of heroes?
    says: |
      {} players | party of {} | {} PCs | there are {} heroes | {} at the table
  party_level:
    kind: number
    range: 1 20
    aka: lvl
    about: character level
    asks: Party level? | How advanced are they? | What level are the PCs?
    says: |
      level {} | all lvl {} | they just hit {} | average level {} | levelled up to {}
  challenge:
    kind: choice
    aka: difficulty
    about: how dangerous the fight is
    asks: What challenge? | How much should it hurt? | Easy, medium or deadly?
    values:
      easy: easy | light | trivial
      medium: medium | balanced | standard
      deadly: deadly | lethal | brutal
    implies:
      easy: weakest foes you have | let them feel like gods | no real risk
      medium: a fair fight | some bruises but no funerals | evenly matched
      deadly: nastiest thing possible | they should bring spare characters | someone ought to die
    says: |
      make it {} | a {} fight | {} difficulty | aim for {} | I want it {}
  setting:
    kind: text
    aka: terrain
    about: where the fight happens
    asks: What setting? | Where are they? | Describe the terrain.
    values: a swamp | the Underdark | a ruined temple | Waterdeep | the sewers | a frozen pass | Barovia | a pirate ship | the Feywild | a crowded tavern | an abandoned mine | the desert
    says: |
      set in {} | they're in {} | location is {} | takes place in {} | while crossing {}
  spell:
    kind: text
    aka: spellName
    about: spell to look up
    asks: Which spell? | What's being cast? | Name the magic.
    values: Fireball | mage hand | Counterspell | Hold Person | Cure Wounds | eldritch blast | Misty Step | Speak with Dead | Wish | Pass without Trace | Shield | Wall of Force
    says: |
      the spell is {} | casting {} | she used {} | look up {} | a scroll of {}
  monsters:
    kind: list
    aka: foes
    about: creatures to include
    asks: Which monsters? | Who are they fighting? | Any creatures in mind?
    values: goblins | skeletons | an owlbear | cultists | giant spiders | a mimic | bandits | a young dragon
    says: |
      use {} | against {} | throw in {} | enemies are {} | I have minis for {}
  loot:
    kind: bool
    aka: with_treasure
    about: whether to include treasure
    asks: Include loot? | Should they find a reward? | Roll treasure too?
    implies:
      true: add treasure | they deserve a magic item | give them some gold | they'll search the bodies so have something | loot please
      false: no loot | they're too rich already | empty pockets | I'll handle rewards myself | survival is the only prize
  villain:
    kind: first_name
    aka: boss_name
    about: name of the enemy leader
    asks: Name the villain? | What's the leader called? | Who commands them?
    says: |
      call the boss {} | led by {} | the villain is {} | their chief is named {} | big bad is {}
