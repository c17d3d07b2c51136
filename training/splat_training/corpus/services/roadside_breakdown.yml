intents:
  request_rescue:
    aka: broken_down | sendPatrol
    about: Motorist is stranded and needs a patrol
    form: fault road stuck_near tow_to people safe_spot member_no
    reply: A patrol is on the way.
    says: |
      broken down help | car just died on me | stuck on the hard shoulder | im going nowhere, bonnet's up
      {fault} on the {road} near {stuck_near} | member {member_no}, stranded outside {stuck_near}, need to get to {tow_to}
      {people} of us stuck on the {road}, [we're behind the barrier](safe_spot=true) | [left the lights on and it only clicks](fault=battery), I'm in {stuck_near}
      HELP [im in a live lane](safe_spot=false) {road} | was driving to a funeral and got {fault}, can you take {people} of us on to {tow_to}
      {road}, {fault}, card no {member_no} | conked out by {stuck_near}, home is {tow_to}
      so embarrassed, [put petrol in the diesel](fault=misfuel). membership {member_no} | Hello, we have {fault} just past {stuck_near}, {people} in the car
  stand_down:
    aka: cancel_callout | gotGoing
    about: Motorist no longer needs the patrol
    form: job_ref member_no road
    reply: The patrol has been stood down.
    says: |
      it started! dont come | cancel the van | a passer-by sorted it | we're moving again thanks
      cancel job {job_ref} | member {member_no}, no longer need help | {job_ref} all fixed, call him off | got going on the {road}, cancel | stand down {job_ref} for {member_no}
  faq_wait:
    aka: response_time
    about: Typical wait for a patrol
    reply: Usually under an hour.
    says: |
      how long do you usually take | average wait? | is it slower at night | are you busy right now | will it be hours | typical eta | how fast do patrols get out
  faq_pets:
    aka: dog_in_truck
    about: Whether animals can travel
    reply: Pets travel in your car or, if the driver agrees, the cab.
    says: |
      can the dog come in the truck | what about my cat | pets allowed in cab? | guide dog ok? | would my spaniel have to stay in the car | do you carry animals | got a rabbit in a carrier, is that a problem
  faq_home_start:
    aka: cover_at_home
    about: Whether cover applies at home
    reply: Home start is included on Plus.
    says: |
      am I covered on my own drive | what's home start | do you come to the house | how far from home must I be | does my street count | is there a quarter mile rule | are driveway callouts included
  faq_abroad:
    aka: cover_europe
    about: Whether cover applies abroad
    reply: Europe needs the touring add-on.
    says: |
      am I covered in France | does it work abroad | european cover? | taking the car to Ireland, included? | would you bring it back from overseas | which countries do you do | number to ring from spain
slots:
  fault:
    kind: choice
    aka: breakdown_type
    about: what has gone wrong
    asks: What's the fault? | What kind of breakdown? | Why have you stopped?
    values:
      battery: a flat battery | a dead battery | battery trouble
      tyre: a puncture | a blowout | a flat tyre
      misfuel: the wrong fuel | a misfuel | a fuel mix-up
      overheating: overheating | an overheated engine | a boiled radiator
    implies:
      battery: left the lights on | it only clicks | just needs a jump
      tyre: ran over a nail | I'm down on the rim | hit the kerb and heard hissing
      misfuel: put petrol in the diesel | grabbed the green nozzle by mistake | tank needs draining
      overheating: steam everywhere | temp needle's at its highest | coolant's bubbling out
    says: |
      I've got {} | it's {} | looks like {} | stopped with {} | problem is {}
  road:
    kind: text
    aka: highway
    about: road the car is on
    asks: Which road? | Road name or number? | What were you driving along?
    values: M6 | A303 | M25 clockwise | A1 northbound | ring road | A9 | M4 westbound | coast road | B4009 | North Circular | bypass | A55
    says: |
      on the {} | road is the {} | side of the {} | just off the {} | halfway along the {}
  stuck_near:
    kind: city
    aka: nearest_town
    about: nearest town to the breakdown
    asks: Nearest town? | What are you near? | Whereabouts are you?
    says: |
      near {} | just outside {} | stuck in {} | last sign said {} | broke down by {}
  tow_to:
    kind: city
    aka: destination
    about: where to take the car
    asks: Where should we tow it? | Destination? | If we can't fix it, where do you want to go?
    says: |
      tow it to {} | take us to {} | need to reach {} | my garage is in {} | recover to {}
  people:
    kind: number
    range: 2 8
    aka: pax
    about: number of occupants
    asks: How many people? | Number of occupants? | How many seats will you need?
    says: |
      {} of us | {} people | {} on board | we're a family of {} | {} including me
  safe_spot:
    kind: bool
    aka: is_safe
    about: whether they are clear of traffic
    asks: Are you in a safe spot? | Are you somewhere safe? | Are you clear of traffic?
    implies:
      true: we're behind the barrier | in a Tesco car park | made it to a layby | well off the road | sat in the services
      false: I'm in a live lane | on a blind bend | lorries are swerving round us | blocking the roundabout | it feels really dangerous here
  member_no:
    kind: code
    aka: membership
    about: membership number
    asks: Membership number? | Your member ID? | What's on your card?
    values: M%%%%%%% | %%%-%%%-%%%
    says: |
      member {} | membership is {} | card no {} | my ID's {} | account {}
  job_ref:
    kind: code
    aka: callout_id
    about: callout reference
    asks: Job reference? | Which callout? | What code did we text you?
    values: J%%%%% | RB-%%%%
    says: |
      job {} | callout {} | text said {} | ref {} | rescue number {}
