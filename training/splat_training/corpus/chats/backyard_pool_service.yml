intents:
  open_for_summer: {aka: springOpening, about: have a pool opened for the season, form: address opening_date pool_type add_ons dog_in_yard}
  winterize: {aka: fallClosing, about: have a pool closed for winter, form: address closing_date gate_code}
  report_problem: {aka: repairCall, about: report a pool or equipment fault, form: problem address spend_limit}
  faq_swim_after: {aka: chemicalWait, about: how soon it is safe to swim after treatment}
  faq_rates: {aka: pricing, about: what services cost}
  faq_be_home: {aka: mustAttend, about: whether someone has to be home}
slots:
  address: {kind: address, about: where the pool is, asks: "What's the address?"}
  opening_date: {kind: date, about: day the pool is opened, asks: "When should we open it?"}
  closing_date: {kind: date, aka: shutdown_day, about: day the pool is closed, asks: "When should we close it?"}
  pool_type: {kind: choice, aka: sanitizer, about: how the water is treated, asks: "Chlorine, saltwater or bromine?", values: chlorine | saltwater | bromine}
  add_ons: {kind: list, about: extra jobs, asks: "Any extra jobs while we're there?"}
  dog_in_yard: {kind: bool, about: whether a dog will be in the yard, asks: "Will there be a dog in the yard?"}
  gate_code: {kind: code, about: code for the gate, asks: "Gate code?"}
  problem: {kind: free, about: what is wrong, asks: "What's going on with it?"}
  spend_limit: {kind: money, aka: preapproved, about: most we may spend without calling, asks: "How much can we spend without calling you?"}
chats:
- |
  open_for_summer> grad party is May 24 so I want the cover off by [May 17](opening_date), we're at [31 Foxglove Ct](address)
  ? pool_type
  > we dump [bags of salt](pool_type=saltwater) in it
  ? add_ons: Most folks add a filter cleaning. Want it?
  affirm,answer> [throw it in](add_ons=filter cleaning), plus a [tile scrub](add_ons)
  ? dog_in_yard
  deny,answer> [just a very lazy cat](dog_in_yard=false)
  faq_swim_after> could the kids jump in that same night
- |
  report_problem> [pump is screaming like a jet engine](problem)
  ? address
  > [908 Saguaro Way](address)
  ? spend_limit: Can we go up to $300 without calling?
  deny,answer> whoa, no. [$175](spend_limit)
  ! Noted. Bearings often run about $220.
  > ok ok, [go with your number from before](spend_limit=$300)
  none> do you guys build decks
- |
  winterize> leaves are coming down, time to shut the pool
  ? closing_date
  > [no preference, we're done swimming](closing_date=any)
  ? gate_code
  > [4471](gate_code)
  ? address
  > [12 Heron Bend](address). and that was my garage code, duh. [ignore it](gate_code=none)
  faq_be_home> do I gotta be there to let you in
- |
  open_for_summer> open us up on [April 30](opening_date) with an [acid wash](add_ons) and [ladder install](add_ons)
  ? address
  > we sold 5 Birch, new place is [640 Ridgecrest](address)
  ? pool_type
  > it's not salt like the old one, regular [chlorine](pool_type=chlorine)
  ? dog_in_yard
  affirm,answer> [Biscuit will want to say hi](dog_in_yard=true)
  ! April 30, acid wash and ladder install. Good?
  deny,answer> skip [the first of those](add_ons-=acid wash), plaster's brand new
  winterize> may as well book the closing now, [September 28](closing_date)
- |
  faq_rates> what do yall charge to close a pool
  ! $325. We have October 6 or October 20 left.
  winterize> gimme [the later one](closing_date=October 20)
  ? address
  > [1717 Magnolia Loop](address)
  ? gate_code
  none> lemme ask my wife
  ? gate_code
  > she says [#2090](gate_code), and to [hold off on picking a day](closing_date=none) til her sister visits
- |
  report_problem> at [54 Quarry Ln](address) the [water drops two inches overnight](problem)
  ? spend_limit
  > [whatever it takes, I don't care](spend_limit=any)
  winterize> once it's fixed I want it closed for the year
  ? closing_date: Is November 3 okay?
  affirm,answer> [sold](closing_date=November 3)
  ? gate_code
  > it's not 1234 anymore, its [8062](gate_code)
- |
  open_for_summer> rental house needs its pool started, [heater check](add_ons) and [cover wash](add_ons) too
  ? opening_date
  > owner wants it shut [Labor Day](closing_date) and running from [Memorial Day](opening_date)
  ? pool_type
  > jug says [bromine](pool_type=bromine)
  ? address
  faq_rates> are those extras included or
  ! They're $60 each.
  > he'll never approve that. [no extras](add_ons=none)
- |
  open_for_summer> it's 85 out and my pool's still covered, help
  ? opening_date: We could come Thursday.
  deny> roofers are here then
  ? opening_date: Saturday?
  affirm,answer> [now you're talking](opening_date=Saturday)
  ? dog_in_yard
  > we have two labs but [they'll be at daycare](dog_in_yard=false)
  ? add_ons
  > [algaecide](add_ons), no vacuuming, I have a robot
  thank> you're a lifesaver
