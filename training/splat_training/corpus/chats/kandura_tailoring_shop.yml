intents:
  order_kandura: {aka: stitchNew, about: have new kanduras or thobes stitched, form: wearer pieces cut shade details ready_by home_measuring}
  alter_garment: {aka: fixFit, about: have a garment altered, form: alteration ready_by collector}
  faq_fabric_origin: {aka: whichCloth, about: where the cloth comes from}
  faq_eid_rush: {aka: lastOrderDate, about: order deadlines before Eid}
  faq_stitching_price: {aka: howMuch, about: price per piece}
slots:
  wearer: {kind: person, aka: made_for, about: who will wear it, asks: "Who is it for?"}
  collector: {kind: person, about: who picks it up, asks: "Who will collect?"}
  pieces: {kind: number, aka: qty, about: how many to stitch, asks: "How many pieces?"}
  cut: {kind: choice, aka: style, about: regional style, asks: "Which cut?", values: emirati | saudi | kuwaiti | omani}
  shade: {kind: text, about: colour of the cloth, asks: "Which shade?"}
  details: {kind: list, about: finishing touches, asks: "Any special details?"}
  ready_by: {kind: date, about: day it must be ready, asks: "When do you need it?"}
  home_measuring: {kind: bool, about: whether the tailor measures at home, asks: "Should the tailor come home to measure?"}
  alteration: {kind: free, about: what to change, asks: "What should we alter?"}
chats:
- |
  order_kandura> my father [Saeed Al Ketbi](wearer) needs [six](pieces) new ones, [local UAE style](cut=emirati)
  ? shade: His last order was off white. Repeat?
  affirm,answer> [he never wears anything else](shade=off white)
  ? home_measuring
  affirm,answer> [he can't walk much these days](home_measuring=true)
  ? ready_by
  > [take your time, no date in mind](ready_by=any)
  ? collector
  > our driver [Shafeeq](collector)
- |
  alter_garment> lost 11 kilos, need you to [take in the waist and chest](alteration)
  ? ready_by: Is next Sunday okay?
  deny,answer> I travel Saturday, so [Thursday](ready_by)
  ? collector
  > myself, [Fahad Al Otaibi](collector)
  order_kandura> and stitch [two](pieces) fresh ones [like we wear in Riyadh](cut=saudi)
  ? wearer
  > [same man who's collecting](wearer=Fahad Al Otaibi)
- |
  order_kandura> invited to a colleague's wedding and I'd like to dress properly, just [1](pieces)
  ? cut
  > I honestly can't tell them apart, [you pick](cut=any)
  ? shade
  > not white, I spill things. [dove grey](shade)
  ? details: A tassel is traditional. Add one?
  affirm,answer> [when in Rome](details=tassel)
  ? home_measuring
  deny,answer> [I'll pop by the shop](home_measuring=false)
- |
  faq_eid_rush> is 20 Ramadan too late to order
  ! We accept until the 22nd.
  order_kandura> good. [3](pieces) for my boy [Hamad](wearer), with [pen pocket](details) and [snap buttons](details)
  ? shade: We have cream, sand and midnight blue.
  > [the dark one](shade=midnight blue)
  ? cut
  > [kuwaiti](cut=kuwaiti). he says [pen pocket](details-) is for old men, cancel it
  none> do you sell sandals
- |
  order_kandura> [Nasser](collector) will pick up, but they're for [Talal Al Busaidi](wearer)
  ? cut
  > [the Muscat way](cut=omani)
  ? pieces: Four, as before?
  deny> not that many this time
  ? pieces
  > a pair, [2](pieces)
  ! Two for Talal, collected by Nasser.
  > Nasser's car is in garage, [take his name off](collector=none)
- |
  alter_garment> [sleeves are too long by an inch](alteration), need it [tonight](ready_by)
  ! Same day work costs double.
  > then [forget the deadline](ready_by=none)
  ? collector
  > [anyone from the house, whoever passes by](collector=any)
  faq_fabric_origin> this cloth was Japanese or Korean by the way
  ! Japanese.
  goodbye> ma salama
- |
  order_kandura> winter is coming, I want [brown](shade) ones with [cuff embroidery](details) and [hidden zip](details)
  ? pieces
  faq_stitching_price> is it still 180 each
  ? pieces: 180 plain and 260 with details. How many?
  > [five](pieces) and [make them totally plain](details=none)
  ? ready_by: We can finish by 1 December.
  affirm,answer> [tamam](ready_by=1 December)
  ? home_measuring
  > [home or shop, both fine](home_measuring=any)
- |
  order_kandura> groom's outfit for [Yousef Darwish](wearer) in [ivory](shade)
  ? ready_by
  > wedding is 18 April so ready by [10 April](ready_by)
  ? collector
  > [the groom himself](collector=Yousef Darwish)
  ? cut: Emirati cut?
  affirm,answer> [naturally](cut=emirati)
  ! Ivory, Emirati cut, by 10 April.
  > his mother wants to see the cloths first, [unselect the colour](shade=none)
