intents:
  exchange_mattress: {aka: comfort_swap, about: swap a mattress during the trial, form: order_ref current_model swap_model size}
  return_mattress: {aka: trial_refund, about: send a mattress back for a refund, form: order_ref delivered_on collect_on also_returning}
  move_delivery: {aka: reschedule_drop, about: change a coming delivery, form: order_ref new_delivery_day floor take_old_away}
  ask_trial_length: {about: how long the trial lasts}
  ask_smell: {aka: off_gassing, about: the smell of a new mattress}
  ask_returns_fate: {about: what happens to returned mattresses}
slots:
  order_ref: {kind: code, about: order reference, asks: "What's your order reference?"}
  current_model: {kind: title, about: mattress the customer has, asks: "Which mattress do you have?"}
  swap_model: {kind: title, aka: replacement, about: mattress wanted instead, asks: "Which would you like instead?"}
  size: {kind: choice, about: size of the replacement, asks: "What size?", values: single | double | queen | king}
  delivered_on: {kind: date, aka: received, about: when the mattress came, asks: "When was it delivered?"}
  collect_on: {kind: date, aka: pickup_day, about: when to fetch the return, asks: "When can we collect?"}
  also_returning: {kind: list, about: accessories going back too, asks: "Returning anything else?"}
  new_delivery_day: {kind: date, about: new day for a coming delivery, asks: "Which day should we deliver?"}
  floor: {kind: number, aka: storey, about: floor of the bedroom, asks: "Which floor?"}
  take_old_away: {kind: bool, about: whether to remove the old mattress, asks: "Shall we take your old mattress?"}
chats:
- |
  exchange_mattress> the [Cloud Plush](current_model) is like sleeping in pudding. want the [Ortho Firm](swap_model), [queen](size=queen), order [SL-70412](order_ref)
  ask_trial_length> we're on night 88, is that too late
  ! You have 100 nights.
  > phew. wife thinks that'll be too hard, do the [Hybrid Luxe](swap_model)
  > and since the dog sleeps with us, [one size bigger](size=king)
  ! Cloud Plush for a king Hybrid Luxe. OK?
  affirm> thats it
- |
  return_mattress> please fetch it on [the 27th](collect_on), it came [3 weeks ago](delivered_on) and my back's never been worse. [pillows](also_returning) and [protector](also_returning) can go too
  ? order_ref
  > [UK559031](order_ref)
  ask_returns_fate> it won't go to landfill will it
  ! Returns are cleaned and donated.
  > good. I've grown fond of the [pillows](also_returning-) so they're staying, have the [duvet](also_returning)
  > and I've the dentist that day, [the 28th](collect_on)?
- |
  move_delivery> flat possession is delayed, deliver [IN88264](order_ref) on [10th July](new_delivery_day), floor [14](floor)
  ? take_old_away
  > [it is a new flat, nothing to take](take_old_away=false)
  ! 10th July is full. I have 12th July or 16th July.
  > [whichever of those comes first](new_delivery_day=12th July)
  > builder skipped 13 in numbering so physically it is floor [13](floor), put that
  ask_smell> how many hours to air it before sleeping
- |
  greet> Morning
  exchange_mattress> I ordered the wrong size for my son's room
  ? current_model
  > The [Junior Dream](current_model), and I'd like [the very same again](swap_model=Junior Dream) but [for a one-person bed](size=single)
  ? order_ref
  none> It's on the fridge, just a tick
  > [40-1177](order_ref)
  > He's informed me he's too old for that one. The [Original](swap_model), please
- |
  return_mattress> i want refund, is too hot
  ? delivered_on: Our records say 9 August. Is that right?
  deny,answer> that day nobody came. it arrived [11 August](delivered_on), number [ES30958](order_ref)
  ? collect_on
  > [all days are good, I work in home](collect_on=any). also take the [topper](also_returning) and [bed frame](also_returning)
  > no, [only the mattress](also_returning=none), or I sleep on the floor
  none> which brand you recommend that is more cool
- |
  move_delivery> cant do tomorrow, got called in
  ? new_delivery_day
  > [next tues](new_delivery_day). its a walkup, floor [5](floor), apt 2, and [pls haul the old one](take_old_away=true)
  ? order_ref
  > [NY-66120](order_ref)
  > roommate wants my old one so [leave it](take_old_away=false), and [wed](new_delivery_day) is safer
  thank> ur the best
- |
  exchange_mattress> Could I get the [Bamboo Cool](swap_model) rather than the [Essential](current_model) we got? Ref [AU20873](order_ref)
  ? size: Double, as before?
  affirm,answer> [yep no change](size=double)
  ! There's $400 more to pay.
  > strewth. [cross that model out](swap_model=none)
  return_mattress> just take it back. got here [Anzac Day](delivered_on), grab it [this Friday](collect_on) along with the [sheets](also_returning)
  goodbye> hooroo
- |
  ask_smell> is it normal that it smells like paint after 5 days
  ! It should have faded by now.
  return_mattress> then come for it. delivered [Monday](delivered_on), collect [Saturday](collect_on), order [JB7719](order_ref)
  ! Delivered Monday, collecting Saturday.
  > I'm wrong, we got it on the [Sunday](delivered_on)
  ? also_returning: Is the weighted blanket going back too?
  affirm,answer> [yes that also](also_returning=weighted blanket)
  > [hold the collection day](collect_on=none), I must ask the caretaker about the gate
