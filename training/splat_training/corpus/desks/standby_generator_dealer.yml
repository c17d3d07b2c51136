intents:
  faq_generator_size:
    aka: WhatCapacityDoINeed
    about: choosing the right capacity
    says: |
      What size generator do I need for my house? | I have to run three ACs, a freezer and a water pump. What will carry all that? | Before we talk price, is 20 kVA enough for a small clinic? | Will 14kW cover 2,400 square feet?
  faq_generator_price:
    aka: PurchaseCost
    about: the cost of buying
    says: |
      What is the price of a 30 kVA generator? | We've settled on the Perkins. How much would it set us back? | I don't want to rent, what does it cost to buy that size outright? | Oga how much last for the 15 kVA?
  faq_diesel_or_gas:
    aka: FuelTypeChoice
    about: which fuel type to choose
    says: |
      Should I go for diesel or gas? | We already have a propane tank. Is that a better way to run one than the alternatives? | Leaving consumption aside, which fuel type is more reliable in winter? | Petrol or diesel model, which do you advise for a shop?
  faq_fuel_consumption:
    aka: LitresPerHour
    about: how much fuel a model normally uses
    reply: Each datasheet lists litres per hour.
    says: |
      What's the fuel consumption of the 40 kVA? | If we buy it and run eight hours a day, how many litres should we budget? | How much diesel does that model burn at half load? | How many gallons an hour does the 22kW use?
  faq_noise_level:
    aka: HowLoudIsIt
    about: how loud a model is
    reply: Canopied sets run at about 68 decibels.
    says: |
      What is the noise level of your silent range? | The neighbours' bedroom is close. If I buy one, will it keep them awake? | Is the bigger size any louder than the small one? | How many decibels at seven metres?
  faq_safe_placement:
    aka: DistanceFromBuilding
    about: where it may be sited
    says: |
      Where is a safe place to put the generator? | How far from the windows does it have to sit? | For the installation, can it go inside the garage? | Is it okay to keep it on the balcony?
  faq_service_interval:
    aka: HowOftenToMaintain
    about: how often servicing is needed
    reply: Every 250 hours or once a year.
    says: |
      What is the service interval on this set? | After how many running hours should the oil be changed? | I'm not booking yet, just asking how often it needs maintenance. | We use it only in outages, once a year is enough?
  book_installation:
    aka: FitMyNewSet
    about: have a purchased set installed
    says: |
      I'd like to book the installation of the unit we bought. | It's been delivered and the pad is poured. When can you hook it up? | This isn't a service call, I need the new set wired in and commissioned. | Please send your electrician to connect our new Cummins.
  book_routine_service:
    aka: ScheduleMaintenance
    about: arrange regular maintenance
    says: |
      Can I book a routine service for next week? | Ours has done 260 hours, so please come and change the oil and filters. | It starts fine, I just want its yearly tune-up before hurricane season. | Kindly schedule the B check for our DG.
  book_load_bank_test:
    aka: FullCapacityTrial
    about: test the set at full output
    says: |
      We need to book a load bank test. | The fire marshal wants proof it can hold full output for two hours. | The service is done, now can you test it at 100 percent load? | Please bring your resistive bank for our annual hospital trial.
  start_maintenance_contract:
    aka: JoinServicePlan
    about: sign up for a yearly plan
    says: |
      I want to start a maintenance contract. | Could we pay once a year and have you look after it all the time? | Rather than book each service, sign us up for your plan. | We would like to take AMC for both sets.
  cancel_maintenance_contract:
    aka: LeaveServicePlan
    about: end the yearly plan
    says: |
      Please cancel our maintenance contract. | We have our own mechanic now, so stop the quarterly visits and the billing. | We've sold the set and want out of the service plan. | Do not renew our AMC this year.
  rent_generator:
    aka: ShortTermHire
    about: hire a set temporarily
    says: |
      Can I rent a generator for the weekend? | We're having an outdoor wedding and need power for just one night. | Ours won't be repaired until June, so we need to hire one. | I need a 100 kVA on site for three weeks.
  extend_rental:
    aka: KeepHireLonger
    about: keep a hired set longer
    says: |
      We need to extend our rental by a week. | The job is overrunning. Can we hang on to your set until the 30th? | Don't collect it on Friday, we still need it. | Light has not been restored so we will keep it five more days.
  collect_rental:
    aka: OffHire
    about: have a hired set picked up
    says: |
      Please come and collect the rental. | Mains power is back, so you can take your machine away. | We won't extend, pick it up tomorrow. | Function is over, send your truck for the set.
  order_fuel_delivery:
    aka: RefillMyTank
    about: have fuel brought
    says: |
      I'd like to order a fuel delivery. | The tank is down to a quarter and the outage could last days. Can you top us up? | There's no leak, we have simply run out of diesel and need 500 litres. | Send your bowser to our Lekki office today.
  order_spare_parts:
    aka: BuyFiltersAndBelts
    about: buy parts
    says: |
      I need to order some spare parts. | Can you ship me two oil filters and a fan belt for a P33? | I do the service myself and just want to buy the kit. | Please send one AVR for Kirloskar 25 kVA.
  trade_in_old_generator:
    aka: PartExchange
    about: give an old set against a new one
    reply: Send photos and running hours for a valuation.
    says: |
      Can I trade in my old generator? | We've outgrown our 2015 Mikano. Would you take it against a bigger one? | How much off the price if I give you my current set? | Is there any exchange offer for used DG?
  fault_wont_start:
    aka: EngineWillNotFire
    about: the engine does not start at all
    says: |
      My generator won't start. | I turn the key and it just clicks, over and over. | There's plenty of fuel but it cranks and never catches. | The gen has refused to come on even by hand.
  fault_no_automatic_changeover:
    aka: TransferSwitchFailure
    about: it does not take over by itself
    says: |
      The automatic changeover is not working. | When the grid fails I have to go outside and flip it over myself. | It starts fine manually but never kicks in on its own. | Our ATS did not switch during last night's outage.
  fault_runs_but_no_power:
    aka: NoElectricalOutput
    about: the engine runs with no output
    says: |
      The generator runs but gives no power. | The engine sounds normal, yet the meter reads zero volts. | It starts straight away but even its own sockets are dead. | Gen is on but it is not bringing light.
  fault_unstable_voltage:
    aka: OutputFluctuating
    about: output rises and falls
    says: |
      The voltage from our set is unstable. | The bulbs go bright and dim the whole time it's on. | We do get power but it swings between 180 and 260. | Too much fluctuation is there, our UPS keeps beeping.
  fault_overheating:
    aka: HighTemperatureShutdown
    about: the set gets too hot
    says: |
      Our generator keeps overheating. | After twenty minutes the temperature needle hits red and it shuts down. | No smoke, but the radiator is boiling. | It is showing high coolant temp alarm every afternoon.
  fault_exhaust_smoke:
    aka: BlackFumes
    about: heavy smoke from the exhaust
    says: |
      There's a lot of smoke from the exhaust. | Thick black clouds pour out the pipe and the wall is covered in soot. | It isn't overheating but it's puffing blue fumes. | Neighbours are complaining our set is smoking too much.
  fault_oil_leak:
    aka: DrippingUnderEngine
    about: oil escapes from the set
    says: |
      The generator has an oil leak. | There's a dark greasy puddle under it every morning. | Since the last service it has been dripping from the filter. | Engine oil is coming out from the side gasket.
  fault_using_too_much_fuel:
    aka: SuddenlyThirsty
    about: fuel use has risen abnormally
    says: |
      Our set has started using too much fuel. | A tank used to last three days and now it's gone in one. | I can't find any leak, but it burns double what it did last month. | This gen is drinking diesel anyhow these days.
  change_weekly_self_test_time:
    aka: ExerciseSchedule
    about: move the automatic exercise run
    reply: Change it under Exercise in the controller menu.
    says: |
      How do I change the time of the weekly self test? | It fires itself up every Sunday at seven and wakes the baby. Can that be noon? | I don't need a load test, I want the exercise run moved to Wednesdays. | Shift the auto trial run to after office hours please.
  register_warranty:
    aka: ActivateGuarantee
    about: record a new set for its guarantee
    reply: Send the serial number and purchase date.
    says: |
      How do I register the warranty on my new generator? | We bought it last week. Where do I enter the serial so we're covered? | The installation is done, do I have to activate the guarantee now? | I have filled the guarantee card, whom to submit?
unsupported: |
  Do you sell lawn mowers? | When will the grid be back in my area? | I want to become your distributor in Kano. | Can you fix my car's alternator? | Are you hiring mechanics? | Do you install air conditioners?
