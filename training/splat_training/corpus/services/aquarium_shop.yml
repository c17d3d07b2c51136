intents:
  order_livestock:
    aka: buyFish | live_order
    about: Order live fish for delivery
    form: species head_count water_type tank_litres plants is_cycled home_day
    reply: They'll be bagged with oxygen and sent overnight.
    says: |
      want to order some fish | my tank's looking empty | can you ship me live fish | ready to add a few more residents
      {head_count} {species} for a {tank_litres} litre
      got a {water_type} setup, after {species} and {plants}
      I'm home {home_day}, send {head_count} {species}
      [tank's been running two years](is_cycled=true), {tank_litres}L, would like {species}
      daughter's first tank, [no heater in it](water_type=coldwater), {head_count} fish please
      {species} x{head_count} plus {plants}, deliver {home_day}
      [only filled it yesterday](is_cycled=false) but can I get {species} on {home_day}
      stock my {tank_litres} litre {water_type} tank
      Hi, upgrading to {tank_litres} litres on {home_day} and need {head_count} more {species} with {plants}
      something for [my reef](water_type=marine), {head_count} of them
  claim_doa:
    aka: deadOnArrival | live_guarantee
    about: Claim for fish that arrived dead
    form: order_id species dead_count
    reply: Sorry. Send a photo and we'll credit you.
    says: |
      fish arrived dead | opened the box and they're floating | DOA claim | some didn't survive the trip | bag had leaked and none are moving
      {dead_count} dead in order {order_id} | the {species} didn't make it | lost {dead_count} {species} in transit | casualties in {order_id}
  faq_acclimate:
    aka: introducing_fish
    about: How to introduce new fish
    reply: Float the bag 20 minutes, then add tank water slowly.
    says: how do I put them in | do I float the bag | drip acclimation? | can I tip them straight in | lights off when adding? | what to do when the box arrives | should bag water go in the tank
  faq_quarantine:
    aka: health_checks
    about: Whether stock is quarantined
    reply: All stock is held two weeks before sale.
    says: do you quarantine | are they disease free | will they bring whitespot | how long do you hold new stock | are they wormed | health checked? | could they infect my others
  faq_water_test:
    aka: testing
    about: Water testing service
    reply: Bring a sample and we test it free.
    says: do you test water | can I bring a sample | can you check my ammonia | is testing free | don't own a pH kit, can you do it | how much water to bring for a test | nitrate check in store?
  faq_rehome:
    aka: take_fish
    about: Taking unwanted fish
    reply: We rehome healthy fish.
    says: do you take unwanted fish | my pleco's got too big | guppies keep breeding, want some? | closing my tank, where can they go | do you buy fry | can I hand in a bully | rehoming?
slots:
  species:
    kind: text
    aka: fish
    about: Species
    asks: Which species? | What fish? | Who's moving in?
    values: neon tetras | guppies | corydoras | clownfish | cherry barbs | zebra danios | mollies | kuhli loaches | fantails | rasboras | angelfish | gobies
    says: |
      the {} | they're {} | species is {} | some {} | {} please
  head_count:
    kind: number
    range: 2 30
    aka: qty
    about: Fish to buy
    asks: How many fish? | Head count? | What size shoal?
    says: |
      {} fish | send {} | a shoal of {} | I'll take {} | {} of them
  tank_litres:
    kind: number
    range: 30 600
    aka: volume
    about: Tank volume
    asks: How many litres? | Tank size? | How much water does it hold?
    says: |
      {} litres | tank is {}L | holds {} | a {} litre tank | volume {}
  dead_count:
    kind: number
    range: 1 12
    aka: losses
    about: Fish lost in transit
    asks: How many were dead? | Number of losses? | How many didn't make it?
    says: |
      {} dead | lost {} | {} died | {} floating | {} didn't survive
  water_type:
    kind: choice
    aka: setup
    about: Kind of tank
    asks: What water type? | Tropical, coldwater or marine? | What's your setup?
    values:
      tropical: tropical | warm freshwater | heated freshwater
      coldwater: coldwater | temperate | unheated
      marine: marine | saltwater | seawater
    implies:
      tropical: Amazon style | tap water kept at 26 degrees | there's a betta in there already
      coldwater: no heater | it's the goldfish sort | just room temperature
      marine: I keep corals | it's a reef | I run a protein skimmer
    says: |
      it's {} | a {} tank | I keep {} | {} setup | mine's {}
  plants:
    kind: list
    aka: greenery
    about: Plants to add
    asks: Any plants? | Which plants? | Something green too?
    values: java fern | anubias | moss balls | Amazon sword | hornwort | vallis | frogbit | crypts
    says: |
      add {} | some {} too | plant wise {} | with {} | a pot of {}
  is_cycled:
    kind: bool
    aka: mature_tank
    about: Filter is established
    asks: Is the tank cycled? | Is the filter mature? | Has it been running a while?
    implies:
      true: fully cycled | it's been going two years | ammonia and nitrite read zero | others have thrived in it for months | the filter's mature
      false: filled it yesterday | not cycled yet | it's still in the box | ammonia's still spiking | brand new filter
  home_day:
    kind: date
    aka: dlv
    about: Day someone is home
    asks: Which day are you home? | Delivery day? | When can you sign for them?
    says: |
      I'm in {} | deliver {} | day off is {} | send for {} | arriving {}
  order_id:
    kind: code
    aka: ord
    about: Order number
    values: AQ%%%%% | LF-%%%%
    asks: Order ID? | Order number? | What's on the packing slip?
    says: |
      order {} | slip says {} | ref {} | id {} | it was {}
