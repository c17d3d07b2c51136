intents:
  order-skip: {aka: newSkip, about: hire a skip, form: skip_size waste drop_date collect_date on_road site_address mobile}
  report-missed-pickup: {aka: not_collected, about: say a skip was not collected, form: order_ref site_address}
  faq-banned-items: {aka: what_cant_go_in, about: what may not go in a skip}
  faq-permit: {aka: council_licence, about: road permit rules and cost}
  faq-fill-level: {aka: overloading, about: how high a skip can be filled}
slots:
  skip_size: {kind: choice, about: size of skip, asks: "Mini, midi or builders?", values: mini | midi | builders}
  waste: {kind: list, aka: contents, about: what goes in the skip, asks: "What's going in it?"}
  drop_date: {kind: date, aka: delivery, about: day the skip arrives, asks: "When do you want it?"}
  collect_date: {kind: date, aka: uplift, about: day the skip is taken away, asks: "When shall we collect?"}
  on_road: {kind: bool, about: whether it stands on a public road, asks: "Will it sit on the road?"}
  site_address: {kind: address, about: where the skip stands, asks: "What address?"}
  mobile: {kind: phone, about: number for the driver, asks: "A number for the driver?"}
  order_ref: {kind: code, about: order reference, asks: "Order reference?"}
chats:
- |
  order-skip> ripping the bathroom out so got [tiles](waste) and [plasterboard](waste) to shift, need one [Friday](drop_date) gone by [Tuesday](collect_date)
  ? skip_size: A midi should do. OK?
  deny,answer> nah I always underestimate, [biggest you do](skip_size=builders)
  ? on_road
  deny,answer> [plenty of room on the drive](on_road=false)
  ? site_address
  faq-banned-items> can an old fridge go in or not
  ? site_address: No fridges, sorry. What address?
  > [33 Larch Grove](site_address)
- |
  report-missed-pickup> your skip's been outside [5 Chapel Brow](site_address) since the 2nd and nobody's come
  ? order_ref
  > [SK7719](order_ref) i think
  ! That order is for another street.
  > thats last years, try [SK9405](order_ref)
  ! Found it. We'll come today.
  faq-fill-level> neighbours have piled stuff over the top, will he still take it
  ! Only if it's level.
  human_handoff> get me the yard manager
- |
  order-skip> clearing late dad's shed, [smallest one](skip_size=mini) will do
  ? waste
  > [timber](waste), [flower pots](waste), a [mattress](waste). keeping his tools
  ? drop_date
  > I fly home on the 24th so it has to be taken away [the 23rd](collect_date)
  ? drop_date
  > [the 20th](drop_date). council's taking the [mattress](waste-) it turns out
  ? on_road
  affirm,answer> [it's a terrace, nowhere else to put it](on_road=true)
- |
  order-skip> wait and load job at [Plot 12 Heron Way](site_address), all [rubble](waste)
  ? drop_date
  > [3 Feb](drop_date)
  ? collect_date
  > [same day obviously](collect_date=3 Feb)
  ? mobile
  > dont ring me ring the foreman [07700 900412](mobile)
  ! All booked.
  > hes got a new one sorry [07700 900877](mobile)
- |
  faq-permit> do i need council permission for the street
  ! Yes, £45, and we arrange it.
  order-skip> right, one [on the street](on_road=true) then, for [hedge cuttings](waste)
  ? drop_date: We have Wednesday or Saturday.
  > [midweek](drop_date=Wednesday)
  ? collect_date
  > [whenever you're passing](collect_date=any)
  ? skip_size
  > [not the tiny one, not the huge one](skip_size=midi)
- |
  order-skip> I need container for [old carpet](waste) and [doors](waste), my number [07700 900153](mobile)
  ? skip_size
  none> moment, I ask my cousin
  ? skip_size
  > he says [builders](skip_size=builders), and not [the carpet](waste-=old carpet) but [bricks](waste)
  ? drop_date
  > pick up [18 July](collect_date), bring [11 July](drop_date)
  ? on_road
  none> you sell also sand and cement?
- |
  order-skip> skip for [tomorrow](drop_date) at [88 Viaduct Road](site_address) pls
  ? collect_date: Standard hire ends on 29 April. Suit you?
  affirm,answer> [that'll do nicely](collect_date=29 April)
  ? on_road
  faq-permit> does a grass verge count as needing the £45 licence
  ? on_road: It does. Will it be on the road or verge?
  deny,answer> [I'll squeeze it in the yard then](on_road=false)
  ? waste
  > [soil](waste). [leave the pickup open](collect_date=none) actually, digger's broke
- |
  report-missed-pickup> waited in all Monday and no lorry, order [SK2268](order_ref)
  ? site_address
  > behind the Red Lion, [2 Maltkiln Yard](site_address)
  ? mobile
  > landline's best [01632 960284](mobile)
  ! The driver will call.
  order-skip> have him bring another [mini](skip_size=mini) for [turf](waste)
  ? drop_date
  > [first thing you can manage, not fussed](drop_date=any)
