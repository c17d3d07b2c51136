intents:
  schedule_pickup: {aka: newWash, about: have laundry collected and washed, form: pickup_address return_address bags water_temp scented hang_dry pickup_time}
  report_missing: {aka: lostItem, about: report an item missing from a wash, form: missing_item tag_number}
  faq_per_pound: {aka: pricing, about: what washing costs}
  faq_tipping: {aka: driverTip, about: tipping the driver}
  faq_mixing: {aka: washedSeparately, about: whether loads are washed with other people's}
slots:
  pickup_address: {kind: address, aka: collect_from, about: where we collect, asks: "Where do we pick up?"}
  return_address: {kind: address, aka: deliver_to, about: where clean laundry goes, asks: "Where do we bring it back?"}
  bags: {kind: number, about: number of bags, asks: "How many bags?"}
  water_temp: {kind: choice, about: wash temperature, asks: "Cold, warm or hot?", values: cold | warm | hot}
  scented: {kind: bool, about: whether to use scented detergent, asks: "Scented detergent?"}
  hang_dry: {kind: list, about: items kept out of the dryer, asks: "Anything to hang dry?"}
  pickup_time: {kind: time, about: collection time, asks: "What time?"}
  missing_item: {kind: text, about: what is missing, asks: "What's missing?"}
  tag_number: {kind: code, about: bag tag number, asks: "Tag number?"}
chats:
- |
  schedule_pickup> washer died, [4](bags) bags at [210 Dekalb Ave](pickup_address)
  ? return_address
  > [right back here](return_address=210 Dekalb Ave)
  ? scented
  deny,answer> [baby has eczema](scented=false)
  ? water_temp
  > [high as it goes](water_temp=hot)
  ? pickup_time
  > [7pm](pickup_time), found another so [5](bags) bags
- |
  report_missing> my [gray hoodie](missing_item) didnt come back
  ? tag_number
  > [W6602](tag_number)
  ! We'll look for a gray hoodie.
  > oh hoodie's here, its the [sweatpants](missing_item)
  ! Noted.
  faq_mixing> do u wash my stuff with strangers
  ! Never.
  thank> ok thx
- |
  schedule_pickup> deliver to [9 Pine St](return_address), collect from [77 Court St](pickup_address)
  ? bags
  faq_per_pound> whats 20 lbs run me
  ? bags: About $35. How many bags?
  > [one](bags) big one
  ? hang_dry
  > [bras](hang_dry), [leggings](hang_dry)
  ? water_temp
  > [leggings](hang_dry-) can tumble actually
- |
  schedule_pickup> come get my laundry
  ? pickup_time: We have 8am or 3pm.
  > [im not a morning person](pickup_time=3pm)
  ? water_temp
  > [however you usually do it](water_temp=any)
  ? scented
  affirm,answer> [love that fresh smell](scented=true)
  ? pickup_address
  > [Room 12 Baker Hall](pickup_address)
- |
  schedule_pickup> [two](bags) bags, [cold](water_temp=cold), [no fragrance](scented=false)
  ? pickup_address
  > [48 Alder Way](pickup_address)
  ? return_address: Back to the same place?
  deny,answer> moving tmrw, [503 Union Blvd](return_address)
  ? pickup_time
  none> do you dry clean leather
  ? pickup_time: We don't. What time?
  > [11:30](pickup_time)
- |
  schedule_pickup> airbnb sheets need collecting at [10](pickup_time)
  ? bags: Three bags like last time?
  affirm,answer> [about that yeah](bags=Three)
  ? water_temp
  > [in between](water_temp=warm)
  ? pickup_address
  > [hold off on the time](pickup_time=none), guests still there
  ? pickup_address
  faq_tipping> is $5 ok for the driver
- |
  report_missing> bag [K-140](tag_number) is short something
  ? missing_item
  none> recounting gimme a min
  ? missing_item
  > towels are all there, no [pillowcase](missing_item)
  ! A pillowcase from K-140?
  deny,answer> tag says [K-146](tag_number) my bad
  ! Corrected.
  bot_challenge> am i texting a robot
- |
  schedule_pickup> wash pickup pls, air dry the [sweaters](hang_dry)
  ? pickup_address
  > [silk pjs](hang_dry) too
  ? pickup_address
  > [1400 Fulton](pickup_address), buzzer 6
  ? scented
  affirm,answer> [sure why not](scented=true)
  ! Sweaters and silk pjs will be hung.
  > eh [machine dry everything](hang_dry=none)
