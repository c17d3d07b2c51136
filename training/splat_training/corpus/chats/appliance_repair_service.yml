intents:
  book_repair: {aka: raiseComplaint, about: get a household appliance repaired, form: appliance brand fault purchased_on visit_on under_warranty pincode}
  order_spares: {aka: buy_parts, about: order spare parts, form: brand model_no parts pincode}
  visiting_charge: {aka: faq_inspection_fee, about: fee for the technician's visit}
  genuine_parts: {aka: faq_oem, about: whether parts are original}
  working_hours: {aka: faq_timings, about: when technicians work}
slots:
  appliance: {kind: choice, aka: product, about: which appliance, asks: "Which appliance?", values: fridge | washer | oven | dishwasher}
  brand: {kind: company, aka: make, about: manufacturer, asks: "Which brand?"}
  fault: {kind: free, about: what is wrong, asks: "What's the problem?"}
  purchased_on: {kind: date, about: when it was bought, asks: "When did you buy it?"}
  visit_on: {kind: date, about: day the technician comes, asks: "When should the technician come?"}
  under_warranty: {kind: bool, about: whether the warranty still runs, asks: "Is it under warranty?"}
  pincode: {kind: postcode, about: customer's postal code, asks: "Your pincode?"}
  model_no: {kind: code, about: model number, asks: "Model number?"}
  parts: {kind: list, about: spare parts wanted, asks: "Which parts?"}
chats:
- |
  book_repair> all the milk got spoiled, our [Godrej](brand) [fridge](appliance=fridge) is [not cooling at all](fault). send someone [today itself](visit_on)
  ? purchased_on
  > at the time of my marriage, [December 2019](purchased_on)
  ? under_warranty
  deny,answer> [that got over long back](under_warranty=false)
  ? pincode
  visiting_charge> is it 350 just for coming
  ? pincode: It's Rs 299. Your pincode?
  > [411038](pincode)
- |
  order_spares> want a [lint filter](parts) and [inlet hose](parts) for my [IFB](brand)
  ? model_no
  none> 2 mins, sticker is at the back
  ? model_no
  > [SXS-6510](model_no). hose is fine actually so cancel [that one](parts-=inlet hose)
  ? pincode
  genuine_parts> these are company original or duplicate?
  ? pincode: All original. Pincode?
  > deliver to office, [560103](pincode)
- |
  book_repair> bought it only on [5 Jan](purchased_on) and already [clothes come out dripping](fault), need technician on [Sunday](visit_on)
  ? appliance
  > [the thing that washes clothes](appliance=washer), what else
  ? brand
  > old one was LG, this is [Bosch](brand)
  ? under_warranty
  affirm,answer> [two years cover is there](under_warranty=true)
  ! Booked for Sunday.
  > can we prepone to [Saturday](visit_on)
- |
  book_repair> I run a home bakery and my [oven](appliance=oven) has given up
  ? fault
  > [trips the power after five minutes](fault), its a [Faber](brand)
  ? visit_on: I have 21 June or 24 June.
  > 40 cupcakes are due so [earlier one](visit_on=21 June)
  ? purchased_on
  > I stay in [600041](pincode)
  ? purchased_on
  > [last Pongal](purchased_on)
- |
  working_hours> do your people come after 7pm
  ! Yes, until 9.
  book_repair> good, [the machine for utensils](appliance=dishwasher) is [showing E24 and not draining](fault)
  ? visit_on
  > [every evening is ok for me](visit_on=any)
  ? brand: E24 is a Siemens code. Is it a Siemens?
  affirm,answer> [correct guess](brand=Siemens)
  ? under_warranty
  deny,answer> [got it second hand, no papers](under_warranty=false)
- |
  order_spares> toddler broke the [vegetable tray](parts) and [door shelf](parts), model [RT28T](model_no)
  ? brand
  > [Whirlpool](brand). no wait thats the washer, [Samsung](brand)
  ? parts: People often replace the gasket too. Add it?
  affirm,answer> [haan put it](parts=gasket)
  ! The total is Rs 4,200.
  > too costly, [empty the cart](parts=none)
  ! Emptied.
  none> will you buy the old fridge from me
- |
  book_repair> come [Tuesday](visit_on) for a [Haier](brand) I got in [March 2023](purchased_on)
  ? appliance
  > [where we keep food cold](appliance=fridge), sorry I forget the english word
  ? fault
  > [loud rattling at night](fault)
  ? pincode
  > [700019](pincode). bill says [May 2023](purchased_on) actually
  ? under_warranty
  > [keep the visit day blank](visit_on=none), I may have to travel
- |
  book_repair> booking for my parents, [washing machine](appliance=washer) [door won't unlock](fault)
  ? pincode
  > I'm in 122002 but they are in [226010](pincode)
  ? visit_on: Shall I send someone on Thursday?
  deny,answer> hospital appointment that day, do [Friday 3rd](visit_on)
  ? under_warranty
  affirm,answer> [I took the extended plan for them](under_warranty=true)
  ? brand
  human_handoff> please have an executive call, papa will know the rest
