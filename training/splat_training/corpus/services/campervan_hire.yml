intents:
  hire_van:
    aka: new_hire | getCamper
    about: Hire a campervan for a road trip
    form: pickup_town dropoff_town start_day nights van_size gear
    reply: Beauty, the van's yours.
    says: |
      keen to do a road trip | chasing a van we can sleep in | got any campers | wanna hit the coast in a home on wheels
      {van_size} from {pickup_town} to {dropoff_town} | {nights} nights starting {start_day} | need a van in {pickup_town} with {gear} | one way to {dropoff_town}, {nights} nights | after a {van_size} {start_day} | van for {start_day}, [must have its own loo](van_size=motorhome)
  report_fault:
    aka: breakdown | vanTrouble
    about: Something on the hired van has stopped working
    form: rego part driveable
    reply: A mechanic will ring you shortly.
    says: |
      van's carked it | something's not right with the camper | we've got smoke coming out | need a mechanic mate
      the {part} is cactus | {rego} has a dodgy {part} | {part} died, [we're stuck on the roadside](driveable=false) | [still rolling](driveable=true) but the {part} is playing up | trouble with {rego} | picked up in {pickup_town} and the {part} already quit
  faq_dirt_roads:
    aka: unsealed
    about: Where the vans may be driven
    reply: Sealed roads only, unless you hire the 4WD.
    says: |
      can we take it on gravel | beach driving ok? | any roads off limits | what about outback tracks | do we have to stay on bitumen | creek crossings allowed | rules on unsealed roads
  faq_licence:
    aka: who_can_drive
    about: Licence and age needed
    reply: A full car licence, and you must be 21.
    says: |
      im on my Ps is that ok | do I need a truck licence | how old do ya have to be | german licence fine? | can a 19 year old drive | need an international permit? | who's allowed behind the wheel
  faq_bond:
    aka: deposit_back
    about: How the bond works
    reply: The bond is released within ten days of return.
    says: |
      how much do you hold on my card | when's the bond come back | still waiting on my deposit | is there money down up front | can the bond go on debit | returned it ages ago and funds are still frozen | security deposit amount
  faq_km:
    aka: distance_cap
    about: Limits on distance
    reply: Kilometres are unlimited.
    says: |
      unlimited ks? | how far can we go a day | do you charge per km | we'll be clocking up heaps of distance | is there a mileage cap | 5000 ks gonna cost extra? | do you check the odometer
slots:
  pickup_town:
    kind: city
    aka: from_depot
    about: where the hire starts
    asks: Pickup town? | Where are you setting off?
    says: |
      grabbing it in {} | starting from {} | pick up {} | we set off from {}
  dropoff_town:
    kind: city
    aka: to_depot
    about: where the hire ends
    asks: Drop-off town? | Where do you finish up?
    says: |
      leaving it in {} | finishing at {} | return to {} | we end up in {}
  start_day:
    kind: date
    aka: hireStart
    about: first day of hire
    asks: Start day? | When do you want the keys?
    says: |
      from {} | heading off {} | keys on {} | trip kicks off {}
  nights:
    kind: number
    range: 3 45
    aka: duration
    about: length of hire
    asks: How many nights? | How long for?
    says: |
      {} nights | away for {} nights | keeping it {} nights | a {} night trip
  van_size:
    kind: choice
    aka: vehicleClass
    about: type of van
    asks: What size van? | Hi-top, motorhome or 4WD?
    values:
      hitop: hi-top | small camper
      motorhome: motorhome | big RV
      offroad: 4WD | fourby
    implies:
      hitop: something little that's easy to park | just a bed for two
      motorhome: we want a shower on board | has to sleep six
      offroad: we're going bush | needs to handle sand
    says: |
      the {} thanks | reckon a {} | we'll take a {} | a {} suits
  gear:
    kind: list
    aka: extras
    about: extra equipment
    asks: Any gear? | Want anything thrown in?
    values: camp chairs | esky | awning | linen | gas bottle | baby seat | table | solar panel | barbie | fan
    says: |
      chuck in {} | we'll need {} | add {} | with {} on board
  rego:
    kind: code
    aka: plate
    about: van registration
    asks: What's the rego? | What's on the key tag?
    values: C??-%%% | Y%%-???
    says: |
      rego {} | plates are {} | we're in van {} | key tag says {}
  part:
    kind: text
    aka: faulty_item
    about: what is broken
    asks: Which part? | What's playing up?
    values: fridge | water pump | aircon | clutch | sliding door | battery | radiator | left headlight | gearbox | handbrake | toilet
    says: |
      it's the {} | {} is stuffed | problem's with the {} | the {} won't work
  driveable:
    kind: bool
    aka: can_move
    about: whether the van still drives
    asks: Is it driveable? | Can you keep going?
    implies:
      true: she still drives | we can limp to town | engine's running sweet | we're still on the move
      false: won't even start | we need a tow | not going anywhere | stranded on the shoulder
