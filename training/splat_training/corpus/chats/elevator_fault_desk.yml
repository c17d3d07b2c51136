intents:
  LogBreakdown: {aka: lift_broken, about: report a faulty lift, form: BuildingAddress LiftId FaultDescription StuckFloor AnyoneTrapped CallerName CallerPhone}
  QuoteServiceContract: {aka: maintenance_price, about: get a price for lift maintenance, form: BuildingAddress FloorsServed CoverLevel CallerName QuoteEmail}
  AskEta: {aka: engineer_when, about: how quickly engineers arrive}
  AskCalloutCharge: {about: cost of a callout}
  AskReset: {aka: fix_myself, about: whether to try resetting the lift}
slots:
  BuildingAddress: {kind: address, aka: site, about: where the lift is, asks: "What's the building address?"}
  LiftId: {kind: code, aka: unit_no, about: number on the lift plate, asks: "What's the lift ID?"}
  FaultDescription: {kind: free, aka: problem, about: what the lift is doing, asks: "What is it doing?"}
  StuckFloor: {kind: number, about: floor where the lift is now, asks: "Which floor is it at?"}
  FloorsServed: {kind: number, about: floors in the building, asks: "How many floors does it serve?"}
  AnyoneTrapped: {kind: bool, aka: entrapment, about: whether someone is inside, asks: "Is anyone trapped?"}
  CallerName: {kind: person, about: site contact, asks: "Who should the engineer ask for?"}
  CallerPhone: {kind: phone, about: site contact number, asks: "Phone number on site?"}
  QuoteEmail: {kind: email, about: where the quote goes, asks: "Where do we send the quote?"}
  CoverLevel: {kind: choice, aka: plan, about: level of contract, asks: "Basic, standard or full?", values: basic | standard | full}
chats:
- |
  LogBreakdown> lift at [50 Marine Parade](BuildingAddress) has died on [6](StuckFloor) and [there's a delivery guy inside](AnyoneTrapped=true)
  ? FaultDescription
  > [loud clunk then all the buttons went dark](FaultDescription)
  ? CallerName
  AskReset> should I flip the breaker in the motor room
  ? CallerName: Please don't. Who should we ask for?
  > concierge, [Pavel Horak](CallerName), [07700 900668](CallerPhone)
  ! An engineer is dispatched.
  AskEta> he's asking how long, he's got 40 parcels left
- |
  QuoteServiceContract> our contract with Liftco ends in June and we're shopping around. [9](FloorsServed) floors, one car
  ? CoverLevel
  > [parts, nights, weekends, the works](CoverLevel=full)
  ? BuildingAddress
  > our office is on King St but the block is [Regent House, 3 Spa Road](BuildingAddress)
  ? QuoteEmail
  > [tenders@example.co.uk](QuoteEmail) marked for [Judith Amery](CallerName)
  ! It'll be with you tomorrow.
  none> do you also service escalators and car stackers
- |
  LogBreakdown> [doors keep opening and closing like it's haunted](FaultDescription)
  ? AnyoneTrapped
  > [nobody would dare get in](AnyoneTrapped=false)
  ? LiftId
  none> walking down to look, its 5 flights
  ? LiftId
  > [EL-2291](LiftId), sitting at [2](StuckFloor)
  ? BuildingAddress
  > [800 Lakeshore Blvd](BuildingAddress)
- |
  LogBreakdown> Hello this is [Sister Agnes Mutua](CallerName) at the nursing home, our lift is faulty
  ? FaultDescription
  > [It stops a few inches below the landing so wheelchairs cannot roll out](FaultDescription)
  ? StuckFloor
  > We have [4](FloorsServed) floors and it is parked on [3](StuckFloor)
  ? CallerPhone
  AskCalloutCharge> Is it double rate after 6?
  ? CallerPhone: Not for care homes. Your number?
  > Reception closes so the night mobile, [0733 555 207](CallerPhone)
- |
  QuoteServiceContract> what's yearly maintenance on a little home lift, mail me at [d.fontaine@example.fr](QuoteEmail)
  ? FloorsServed
  > [two](FloorsServed)
  ? CoverLevel: Standard suits most homes. Go with that?
  deny,answer> hardly gets used, [bare minimum](CoverLevel=basic)
  ? BuildingAddress
  > [11 Orchard Brae](BuildingAddress). forgot it goes to the cellar, so [three](FloorsServed)
  ? CallerName
  > [Didier Fontaine](CallerName)
- |
  LogBreakdown> same lift as last week is playing up
  ? LiftId: I have goods lift GL-07 and passenger lift PL-12 for you.
  > [the one for the pallets](LiftId=GL-07)
  ? FaultDescription
  > this time [burning rubber smell and it judders going up](FaultDescription)
  ? CallerName
  > Steve's off, ask for [Marnie Cho](CallerName)
  ? CallerPhone
  > [03 5550 4418](CallerPhone)
  ! Marnie Cho on 03 5550 4418.
  > she's just gone home sick, make it [Raf Toledo](CallerName)
- |
  greet> hi anyone there
  ! Yes, how can I help?
  LogBreakdown> elevator problem in [Tower B, 19 Sector Road](BuildingAddress), my no. is [99100 55038](CallerPhone)
  ? FaultDescription
  > [fan and light both not working and alarm bell rings by itself](FaultDescription)
  ? StuckFloor
  > [12](StuckFloor)
  ? LiftId
  > it has started moving so [ignore the floor](StuckFloor=none)
  ? LiftId
  none> I will send watchman to check, 2 mins
- |
  QuoteServiceContract> [Bianca Rossi](CallerName), strata manager for [240 Pitt Lane](BuildingAddress), after a servicing proposal
  ? CoverLevel
  > [the middle tier](CoverLevel=standard)
  ? QuoteEmail
  AskEta> what's your response time, the current mob take 5 hours
  ? QuoteEmail: Under ninety minutes. Where do we send it?
  > [bianca@example.com.au](QuoteEmail)
  ? FloorsServed
  > [14](FloorsServed). actually I'm on leave so send to [strata.admin@example.com.au](QuoteEmail)
