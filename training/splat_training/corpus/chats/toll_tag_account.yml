intents:
  set_auto_topup: {aka: replenishment, about: set automatic top-ups, form: topup_amount low_balance text_alerts}
  contest_toll: {aka: wrong_toll, about: challenge a toll charge, form: plate travel_date entry_point exit_point}
  order_tag: {aka: new_transponder, about: order a tag for a vehicle, form: plate vehicle_class mail_to}
  faq_rental_cars: {about: using a tag in a rented car}
  faq_mounting: {aka: where_to_stick, about: where to fix the tag}
  faq_other_states: {about: where else the tag works}
  faq_late_penalty: {about: penalties for unpaid tolls}
slots:
  topup_amount: {kind: money, aka: reload_amt, about: how much is added each time, asks: "How much should we add each time?"}
  low_balance: {kind: money, aka: threshold, about: balance that triggers a top-up, asks: "At what balance should we top up?"}
  text_alerts: {kind: bool, about: whether to text on each top-up, asks: "Want a text each time?"}
  plate: {kind: code, aka: rego, about: licence plate, asks: "What's the plate?"}
  travel_date: {kind: date, about: day of the trip, asks: "What day was the trip?"}
  entry_point: {kind: city, aka: on_at, about: where the driver joined the toll road, asks: "Where did you get on?"}
  exit_point: {kind: city, aka: off_at, about: where the driver left the toll road, asks: "Where did you get off?"}
  vehicle_class: {kind: choice, about: type of vehicle, asks: "Car, motorcycle or truck?", values: car | motorcycle | truck}
  mail_to: {kind: address, about: where to send the tag, asks: "Where should we mail it?"}
chats:
- |
  set_auto_topup> whenever I dip under [$10](low_balance) throw [$40](topup_amount) on it, and [don't blow up my phone](text_alerts=false)
  ! Add $40 when the balance is under $10.
  > bridge alone is 17 now so trigger at [$20](low_balance)
  faq_other_states> good in Delaware too?
  ! Yes, and in 18 other states.
  > then I'll burn through it, reload [$75](topup_amount)
  affirm> save that
- |
  contest_toll> You billed me the whole turnpike on [June 9](travel_date). I got off at [Bedford](exit_point), got on at [Somerset](entry_point). Plate [KLM-2284](plate)
  ! Somerset to Bedford on June 9. Correct?
  deny,answer> That was the way out. The bad charge is the way home, [Bedford](entry_point) to [Somerset](exit_point), [June 11](travel_date)
  faq_late_penalty> Do I get fined if I don't pay in 30 days while you look
  ! No, it's frozen during review.
  faq_mounting> Could it be because I keep the tag in the cupholder
  thank> Figures. Thanks
- |
  order_tag> just bought a [Harley](vehicle_class=motorcycle), rego [7GH21](plate), send a tag to [45 Wattle Pde](mail_to)
  ! One motorcycle tag to 45 Wattle Pde.
  > wife doesn't know about it yet. make that [PO Box 318](mail_to)
  set_auto_topup> and top up [25 bucks](topup_amount) at a time
  ? low_balance: Top up when you reach $15?
  affirm,answer> [suits me](low_balance=$15)
  ? text_alerts
  > [definitely not, she reads them](text_alerts=false)
- |
  contest_toll> double deduction happened
  ? plate
  > going from [Gurgaon](entry_point) to [Neemrana](exit_point) on [26 Jan](travel_date)
  ? plate: I see HR26DK8337 and DL3CAB1190 on the account. Which?
  > [the Delhi one](plate=DL3CAB1190)
  > actually we joined at [Manesar](entry_point), before that we were on service road
  none> is there fog on that highway today
- |
  greet> hello good morning
  order_tag> I need transponder for work
  ? vehicle_class
  > [eighteen wheeler](vehicle_class=truck), plate [P904471](plate)
  ? mail_to
  > sorry that is the trailer plate. tractor is [R118236](plate). mail to [7700 Industrial Blvd](mail_to)
  faq_rental_cars> when it's in the shop and I rent one, I can move the tag?
- |
  set_auto_topup> keep getting caught with an empty account
  ? topup_amount
  > [€30](topup_amount), and do it when I'm down to [that same amount](low_balance=€30)
  ? text_alerts
  > [ah sure it'd be handy to know](text_alerts=true)
  > that's a lot sitting there on reflection. wait till [€12](low_balance)
  > and [blank the top up figure](topup_amount=none) till I'm paid
- |
  faq_mounting> my windshield is heated, where does it go
  ! In the dotted area by the mirror.
  order_tag> ok mine melted so I need another. [Civic](vehicle_class=car), [8XYZ552](plate), [1219 Fresno Ave](mail_to)
  contest_toll> and it misread on [Labor Day](travel_date), I only went as far as [Irvine](exit_point)
  ? entry_point
  > pretty sure [Anaheim](entry_point)
  > no we'd had lunch in [Orange](entry_point) and got on there, and came off in [Tustin](exit_point)
- |
  set_auto_topup> Change my reload from $100 to [$60](topup_amount)
  ? low_balance
  > [Doesn't make a difference to me](low_balance=any)
  ? text_alerts
  none> one moment, someone's at the door
  > Back. [Texts are fine](text_alerts=true), and let's go even lower, [$35](topup_amount)
  bot_challenge> You're a computer aren't you
  goodbye> Well, so long
