intents:
  survey_quote: {aka: priceSurvey, about: get a price for an asbestos survey, form: prop_address prop_postcode year_built planned_works rooms occupied cust_name cust_email}
  disturbed_material: {aka: accidentalExposure, about: report suspect material that has been broken, form: incident_desc prop_address cust_name cust_phone}
  faq_results: {aka: turnaround, about: how long results take}
  faq_mess: {about: how much damage sampling causes}
  faq_legal_duty: {aka: isItRequired, about: when a survey is legally required}
slots:
  prop_address: {kind: address, aka: siteAddress, about: property to inspect, asks: "What's the property address?"}
  billing_address: {kind: address, aka: invoiceTo, about: where the invoice goes, asks: "And the billing address?"}
  prop_postcode: {kind: postcode, about: postcode of the property, asks: "Its postcode?"}
  year_built: {kind: number, about: year of construction, asks: "When was it built?"}
  planned_works: {kind: free, aka: reasonForSurvey, about: what they plan to do, asks: "What are you planning?"}
  rooms: {kind: list, aka: areas, about: areas to check, asks: "Which areas need checking?"}
  occupied: {kind: bool, about: whether anyone lives or works there, asks: "Is it occupied?"}
  incident_desc: {kind: free, about: how the material was disturbed, asks: "What happened exactly?"}
  cust_name: {kind: person, about: customer name, asks: "Your name please?"}
  cust_email: {kind: email, about: customer email, asks: "Email for the quote?"}
  cust_phone: {kind: phone, about: customer phone, asks: "Best phone number?"}
  speed: {kind: choice, aka: priority, about: how fast it is needed, asks: "Routine or urgent?", values: routine | urgent}
chats:
- |
  survey_quote> buying a [1962](year_built) bungalow at [9 Heron Way](prop_address) and the lender wants it checked
  ? planned_works
  > eventually [knock the kitchen through and skim over the artex](planned_works)
  ? occupied
  > [been empty since the old lady passed](occupied=false)
  ? speed
  faq_results> we exchange on the 30th, would it be back by then
  ? speed: Routine takes ten days, urgent two.
  > [better have the fast one](speed=urgent), email [jo.tran@example.com](cust_email)
- |
  disturbed_material> panicking a bit, [drilled into the garage ceiling and white fibres came down all over me](incident_desc)
  ? cust_phone: Shut the door and don't sweep. Best number?
  > [07700 900777](cust_phone), I'm [Adam Wojcik](cust_name)
  ? prop_address
  none> hang on getting these clothes off
  ? prop_address
  > [23 Larch Avenue](prop_address) [NG5 2FD](prop_postcode)
  ! A surveyor will ring shortly.
  thank> ok cheers, calmer now
- |
  survey_quote> Quote please. Invoice [1 Exchange Square](billing_address), survey at [St Anne's School, Vicarage Road](prop_address)
  ? rooms
  > [boiler room](rooms), [main hall](rooms), [science block](rooms)
  ? planned_works
  > We're [running new heating pipes during the summer break](planned_works)
  ? cust_name
  > [Moses Kiplagat](cust_name), bursar. The [science block](rooms-) is from 2008 so omit it
  ? cust_email
  > [bursar@example.sch.uk](cust_email)
- |
  faq_legal_duty> do landlords have to get one for 2 flats
  ! Yes, for the shared parts.
  survey_quote> price me the [stairwell](rooms) and [loft](rooms) then
  ? prop_address
  > [156 Cowley Road](prop_address)
  ? billing_address
  > [there too](billing_address=156 Cowley Road), I'm in the basement
  ? year_built
  > I bought in 1999, built [1931](year_built)
  ? speed
  > [no rush whatever](speed=routine)
- |
  disturbed_material> my tenant just told me something worrying about [4 Tennyson Street](prop_address)
  ? incident_desc
  > apparently [her boyfriend ripped up the old floor tiles with a spade](incident_desc)
  ? cust_name
  > she's Chloe, I'm [Farah Siddiqui](cust_name)
  ? cust_phone
  > in meetings all day so [f.siddiqui@example.net](cust_email)
  ? cust_phone
  > if you must, [0121 496 0857](cust_phone)
- |
  survey_quote> how much for checking before we [pull down the old cow shed](planned_works)
  ? prop_postcode
  > [TD9 0PQ](prop_postcode)
  ? year_built
  > [1975](year_built)
  ? cust_name
  none> is scrap corrugated sheet worth anything
  ? cust_name: I couldn't say. Your name?
  > [Rab Elliot](cust_name). father says I'm wrong on the year and he can't mind either so [leave it blank](year_built=none)
- |
  survey_quote> hello, [Inês Carvalho](cust_name), [ines.c@example.pt](cust_email), I need survey price for my cafe
  ? occupied
  > [we are open every day with customers](occupied=true)
  ? planned_works
  faq_mess> you will make big holes in the wall?
  ? planned_works: Only coin-sized ones. What's planned?
  > [put extractor fan through the back wall](planned_works)
  ? prop_address
  > [82 South Lambeth Road](prop_address)
- |
  disturbed_material> site foreman here, [digger bucket went through a buried cement pipe](incident_desc), [need someone today](speed=urgent)
  ? prop_address: Is this Plot 4 Mill Meadow or 17 Gasworks Lane?
  > [the gasworks job](prop_address=17 Gasworks Lane)
  ? cust_name
  > [Tariq Bell](cust_name)
  ? cust_phone
  > [07700 900140](cust_phone), bill head office at [200 Ring Road](billing_address)
  ! Tariq Bell, 07700 900140. Right?
  deny,answer> fat fingers, [07700 900410](cust_phone)
