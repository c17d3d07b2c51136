intents:
  NoWater:
    aka: supply_outage
    about: nothing comes from the taps
    says: |
      we have no water | turned the tap on and it just coughed | it's not low pressure, there's nothing at all | whole of Elm Road dry since 6
  LowPressure:
    aka: weak_flow
    about: water comes out weakly
    says: |
      the shower is barely a dribble | pressure is really low | we do have water but the bath takes 40 mins to fill | weak flow upstairs
  DiscolouredWater:
    aka: brown_or_cloudy_supply
    about: the water looks wrong
    says: |
      my water is discoloured | it's coming out like weak tea | tastes normal but looks milky | Whites came out of the wash orange. The tap's the same.
  WaterTasteOrSmell:
    aka: odd_flavour_odour
    about: the water tastes or smells wrong
    says: |
      water tastes funny | like drinking a swimming pool | not discoloured but theres a whiff of petrol off it | metallic tang in every glass
  WaterHardness:
    aka: limescale_level
    about: how hard the local supply is
    reply: Enter your postcode for the hardness figure.
    says: |
      how hard is my water | kettle furs up every fortnight, is that normal round here | what salt setting for a Bosch dishwasher in this area | calcium ppm for RG4
  ReportStreetLeak:
    aka: burst_main
    about: water escaping in a public place
    says: |
      reporting a leak in the street | there's a fountain coming out of the tarmac by the school | not at my home, clean water is bubbling up through the pavement | burst main A38
  LeakOnMyProperty:
    aka: private_pipe_burst
    about: a pipe leaks inside the customer's boundary
    says: |
      I have a leak on my property | lawn's soggy and I can hear hissing under the drive | pipe between the street and my kitchen has split, on my side of the gate | our supply pipe is dripping in the cellar
  LeakAllowanceClaim:
    aka: credit_for_lost_water
    about: money off for water lost through a repaired leak
    says: |
      claim a leak allowance | Pipe's mended now. Must I pay for all that went into the ground? | can you knock the wasted water off my bill now the plumber has been | credit for 60 cubic metres lost in the burst
  BlockedSewer:
    aka: drain_not_clearing
    about: waste water is not flowing away
    says: |
      sewer is blocked | none of the loos in our terrace will empty | no flooding yet but the drain isn't moving | manhole full of wipes
  SewageFlooding:
    aka: foul_overflow
    about: sewage has spilled into a home or garden
    says: |
      sewage is flooding my house | toilet paper and filth all over the patio | the blocked drain has now overflowed into our kitchen | ankle deep in foul muck HELP
  RequestMeter:
    aka: switch_to_measured
    about: having a meter fitted
    says: |
      I'd like a meter fitted | live alone and want to pay just for what I use | sign me up for metered bills | can you come and put one of those usage counters in
  RemoveMeter:
    aka: revert_to_unmeasured
    about: going back to a flat charge
    says: |
      please remove my meter | we were better off on the flat rate, put us back | I requested a meter last year and regret it | take the thing out
  LocateMeter:
    aka: where_is_the_dial
    about: finding the meter
    reply: Usually under a small lid near your boundary.
    says: |
      where is my meter | looked under the sink and in the garden, can't see any dial | want to take a reading but cant find the thing | which lid is the meter for flat 3
  SubmitMeterReading:
    aka: give_usage_figure
    about: sending in a reading
    says: |
      submit a reading | dial says 04821 today | here's the number for my next bill, 1177 | just been out with a torch and got the figures for you
  FaultyMeter:
    aka: dial_broken
    about: the meter does not work properly
    says: |
      I think my meter is faulty | the numbers haven't moved since April | reading jumps backwards, can you test it | display blank and glass cracked
  BillTooHigh:
    aka: unexpected_large_charge
    about: the bill is more than expected
    says: |
      my bill is too high | 480 for six months?? it's normally 200 | no leak that I can see so why has it doubled | How can two pensioners owe this much
  BillNotReceived:
    aka: missing_statement
    about: no bill has come
    says: |
      haven't received a bill | been here a year and you've never asked me for a penny | I want to pay but the statement never came | April's invoice didnt arrive
  PayBill:
    aka: settle_balance
    about: paying now
    says: |
      pay my bill | I'd like to clear what I owe today | no plan needed, I'll do the whole amount now | take the 92.40
  PaymentPlan:
    aka: spread_arrears
    about: paying in instalments
    says: |
      set up a payment plan | could I do 20 a week till it's cleared | cant pay the bill in one go | instalments pls
  LowIncomeTariff:
    aka: social_discount
    about: cheaper rates for people with little money
    says: |
      is there a low income tariff | we're on universal credit, do we get a cheaper rate | not after a payment plan, I want the reduced price for people on benefits | social discount form
  MovingIn:
    aka: open_account_new_home
    about: starting service at an address
    says: |
      I'm moving in on the 1st | just got the keys to my first flat | previous people moved out, put the bill in my name | new occupier 12 Ash Grove
  MovingOut:
    aka: close_account_leaving
    about: ending service at an address
    says: |
      moving out next week | we've sold up and are emigrating | send a final bill, tenancy ends Friday | handing the keys back 30 June
  NewConnectionQuote:
    aka: price_to_join_mains
    about: cost of connecting an unserved property
    says: |
      quote for a new connection | converting a barn that has no mains, what would it cost | price to lay a supply and meter to my building plot | we're on a well, how much to join your network
  HosepipeBanRules:
    aka: drought_restrictions
    about: what is allowed in a drought
    reply: Watering cans are fine, hoses are not.
    says: |
      what does the hosepipe ban cover | am I allowed to fill the paddling pool in this drought | can I use a pressure washer during the restrictions | sprinkler ok on new turf?
  ReportHosepipeBanBreach:
    aka: someone_ignoring_restrictions
    about: telling on someone who breaks the ban
    says: |
      report someone breaking the hosepipe ban | next door's sprinkler runs all night, drought or no drought | the golf club is ignoring the rules | no 14 jet washing his BMW again despite the restrictions
  PriorityServicesRegister:
    aka: vulnerable_customer_list
    about: extra support for vulnerable people
    says: |
      join the priority register | I'm on home dialysis and you should have that on file | if there's ever no water Mum couldn't fetch bottles, can you list her | put me down as vulnerable
  OutageCompensation:
    aka: payout_for_interruption
    about: money for time without supply
    says: |
      compensation for the outage | three days with dry taps last month, what do we get for that | we had no water all Christmas and I expect a payment | neighbour got 50 for the shutoff, wheres mine
  VerifyDoorstepCaller:
    aka: is_visitor_genuine
    about: checking a visitor works for the company
    says: |
      verify a caller at my door | man in hi vis wants to come in, is he one of yours | someone says he's here about the meter, is that genuine | badge says K Doyle, legit?
unsupported: |
  can I fish at the reservoir | my boiler won't light | what does your chief executive earn | do you do school visits | I smell gas | recommend a bathroom fitter
