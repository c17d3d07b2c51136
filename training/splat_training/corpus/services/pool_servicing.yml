intents:
  pool_callout:
    aka: book_pool_tech | fixPool
    about: Send a technician to sort out a pool or its equipment
    form: gear finish litres suburb_addr when dog_in_yard access
    reply: No worries, a tech is booked.
    says: |
      pool's gone green | pump is screaming | looks like a swamp out there and the kids want a swim | need a pool bloke
      {gear} has died at {suburb_addr} | {litres} litre {finish} pool, filthy, can you come {when}
      party's coming up and the {gear} is leaking, {when} pls | {suburb_addr}, {when}, heads up [the kelpie's out back](dog_in_yard=true)
      just bought a place with a {finish} pool and the {gear} does nothing | storm trashed ours, [one piece shell they craned in](finish=fibreglass), about {litres} L
      hey can someone check the {gear} {when}, [no dogs](dog_in_yard=false) | Cloudy water at {suburb_addr}. It's {finish}, {litres} litres
      {gear} keeps tripping on our {litres} litre pool | {when} arvo any good for a {finish} pool at {suburb_addr}
  pause_visits:
    aka: suspend_service | holdSchedule
    about: Put regular visits on hold
    form: pause_from resume_on suburb_addr
    reply: Your visits are on hold.
    says: |
      pause my regular clean | skip us over winter | we're renovating so don't come for a bit | put visits on hold
      stop from {pause_from} till {resume_on} | no cleans after {pause_from} for a while | hold off until {resume_on} | back on {resume_on}, suspend from {pause_from} | take a break at {suburb_addr}
  faq_water_test:
    aka: free_testing
    about: In-store water testing
    reply: Bring 500 ml for a free test.
    says: |
      do you test water | can I bring a sample in | is testing free | how much water in the bottle | will a jam jar do | can the shop check my ph | how fresh must the sample be
  faq_swim_after:
    aka: wait_after_chemicals
    about: When swimming is safe after dosing
    reply: Wait overnight after a shock dose.
    says: |
      when can we swim after | safe straight after chlorine? | how long after shocking | kids ok to jump in once you leave | wait time after acid | can we use it same day | will it sting if we go in early
  faq_pump_hours:
    aka: run_time
    about: How long to run the pump
    reply: Eight hours in summer, four in winter.
    says: |
      how long should the pump run | hours per day in winter | run it at night or day | what do I set the timer to | is 24/7 overkill | can I filter less to save power | summer run time?
  faq_fence_rules:
    aka: barrier_compliance
    about: Pool fencing rules
    reply: Fences must be 1.2 m with a self-closing gate.
    says: |
      how high must the fence be | gate rules? | does a spa need fencing | what do council check on barriers | can the gate swing inward | is glass fencing legal | pot plants near the fence allowed
slots:
  gear:
    kind: text
    aka: equipment
    about: equipment at fault
    asks: Which gear is playing up? | What equipment? | What should the tech look at?
    values: pump | chlorinator | sand filter | heater | Kreepy | skimmer box | underwater light | multiport valve | solar controller | robot cleaner | cartridge filter | acid doser
    says: |
      it's the {} | {} is playing up | check the {} | dodgy {} | trouble with our {}
  finish:
    kind: choice
    aka: pool_type
    about: pool construction
    asks: What finish is the pool? | Concrete, fibreglass or vinyl? | What's it made of?
    values:
      concrete: concrete | pebblecrete | gunite
      fibreglass: fibreglass | fiberglass | composite
      vinyl: vinyl | liner | vinyl-lined
    implies:
      concrete: rough on your feet | sprayed over steel on site | the heaviest kind, tiled all over
      fibreglass: one piece they craned in | smooth gelcoat | moulded like a big bathtub
      vinyl: soft plastic skin that wrinkles | we patch it with a kit | cheapest kind with a printed sheet inside
    says: |
      it's {} | a {} pool | {} finish | built in {} | ours is the {} sort
  litres:
    kind: number
    range: 8000 90000
    aka: volume
    about: water volume
    asks: How many litres? | Volume? | How much does it hold?
    says: |
      {} litres | holds {} | about {} L | volume is {} | a {} litre pool
  suburb_addr:
    kind: address
    aka: site
    about: property address
    asks: Address? | Where's the pool? | Where are we off to?
    says: |
      we're at {} | pool's at {} | address {} | come to {} | our place is {}
  when:
    kind: date
    aka: visit_date
    about: day of the callout
    asks: When suits? | Which day for the callout? | Pick a date?
    says: |
      come {} | {} suits | send him {} | callout {} | lock in {}
  dog_in_yard:
    kind: bool
    aka: dog
    about: whether a dog is loose
    asks: Dog in the yard? | Any dogs? | Will anything run at the tech?
    implies:
      true: kelpie's out back | Bruno barks but he's soft | don't let the pup out | two staffies roam about | mind the rottie
      false: no dogs | only a goldfish | yard's empty | we're cat people | no pets at all
  access:
    kind: free
    aka: entry_notes
    about: how to get to the pool
    asks: Any access notes? | How do we get in? | What's the way round the back?
    values: |
      side gate's unlocked | go through the carport and lift the latch | key is in the meter box | knock first because hubby works nights and might be asleep | use the back lane | buzz unit two and I'll come down | gate sticks so give it a good shove with your hip | nanna will let you through
    says: |
      to get in, {} | for access {} | tell the tech {} | on arrival {} | entry wise {}
  pause_from:
    kind: date
    aka: hold_start
    about: first day of the pause
    asks: Pause from when? | When does the hold start? | When should we stop?
    says: |
      stop from {} | pause starting {} | we leave {} | hold begins {} | nothing after {}
  resume_on:
    kind: date
    aka: hold_end
    about: day visits restart
    asks: Resume when? | When does the hold end? | When do you want us back?
    says: |
      restart {} | until {} | we're back {} | resume {} | pick up again {}
