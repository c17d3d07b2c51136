intents:
  report_missing_items: {aka: order_incomplete, about: part of a delivered order did not come, form: order_id restaurant missing_items remedy}
  report_late_order: {aka: delay_complaint, about: complain that an order came late, form: restaurant promised_time arrival_time remedy}
  redirect_order: {aka: wrong_address, about: send an order in progress somewhere else, form: order_id new_address leave_at_door}
  faq_service_fee: {about: what the service fee is for}
  faq_tips: {aka: courier_tipping, about: whether couriers keep tips}
  faq_refund_speed: {about: how long refunds take}
slots:
  order_id: {kind: code, aka: order_no, about: order number, asks: "What's the order number?"}
  restaurant: {kind: company, aka: merchant, about: where the food came from, asks: "Where did you order from?"}
  missing_items: {kind: list, about: things not in the bag, asks: "What was missing?"}
  remedy: {kind: choice, aka: resolution, about: how to put it right, asks: "Refund, voucher or redelivery?", values: refund | voucher | redelivery}
  promised_time: {kind: time, aka: eta, about: when the order was due, asks: "When was it due?"}
  arrival_time: {kind: time, about: when the order really came, asks: "When did it arrive?"}
  new_address: {kind: address, about: where to deliver instead, asks: "Where should it go?"}
  leave_at_door: {kind: bool, aka: contactless, about: whether the courier may leave it outside, asks: "Can the courier leave it at the door?"}
chats:
- |
  report_missing_items> [Bombay Spice](restaurant) sent the curry but no [pilau rice](missing_items) or [garlic naan](missing_items), order [88213](order_id)
  ? remedy
  > [we've eaten now so just the money](remedy=refund)
  > husband's pointing out the [onion bhajis](missing_items) never came either
  faq_refund_speed> will that be back by Thursday
  ! Usually within three days. Claiming for order 88213.
  > that was last week's sorry, tonight's is [88967](order_id)
- |
  report_late_order> food showed up at [9:50](arrival_time). NINE FIFTY. app said [8:25](promised_time)
  ? restaurant
  > [Taco Loma](restaurant) and i want [a fresh hot one sent](remedy=redelivery)
  ! Taco Loma has closed. Can I offer a voucher?
  affirm,answer> [ugh fine](remedy=voucher)
  > and for the record the original eta was [8:05](promised_time), it kept sliding
  faq_service_fee> what am i even paying that $4 fee for
- |
  redirect_order> help my lunch is going to my house and I'm at [17 Adeola Odeku Street](new_address), number is [LG-4471](order_id)
  ? leave_at_door
  > [no o, let him hand it to me](leave_at_door=false)
  > it's [71 Adeola Odeku Street](new_address), I typed too fast
  ! Rider redirected.
  > I'm entering a meeting so [he can drop it outside after all](leave_at_door=true)
  faq_tips> if I add 500 naira does it reach him
- |
  report_missing_items> bag was half empty
  ? order_id
  > no [fries](missing_items) no [shake](missing_items) no [ranch](missing_items), from [Buck's Burgers](restaurant)
  ? order_id: I see A771 from today and A640 from Monday. Which?
  > [todays obviously](order_id=A771)
  ? remedy
  > found [the dip](missing_items-=ranch) under the napkins. [credit for next time](remedy=voucher) works
  thank> preciate it
- |
  greet> Good evening
  report_late_order> I scheduled [Sushi Hana](restaurant) for [12:30](promised_time) for 14 colleagues and the courier walked in at [13:40](arrival_time). I expect [reimbursement](remedy=refund).
  ! Our log shows delivery at 13:25. Shall I use that?
  affirm,answer> [Very well, use your figure](arrival_time=13:25), reception may have held it
  none> Can you also issue a VAT invoice?
  ! I can't do that here. Submit the complaint about Sushi Hana?
  deny,answer> One moment, the branch is called [Hana Express](restaurant). The rest stands.
- |
  redirect_order> order [ZM90312](order_id) pls send to [Flat 6B Lotus Towers](new_address) and [keep it on the mat, baby is sleeping](leave_at_door=true)
  ! That's 4 km further and adds 20 minutes. OK?
  deny,answer> oh then [cancel the address change](new_address=none), let me ask my brother
  none> 2 mins
  > ok he is nearby, give it at [22 Hill Road](new_address) and [ring the bell and hand over](leave_at_door=false)
  goodbye> done bye
- |
  report_late_order,report_missing_items> [Pho Real](restaurant) was meant to be here by [seven](promised_time), rocked up at [ten past eight](arrival_time) without the [spring rolls](missing_items)
  ? order_id
  > [55-0921](order_id)
  ? remedy
  > [you pick, I'm past caring](remedy=any)
  > wait the rolls are in the other bag, [nothing's missing](missing_items=none). still late though
  human_handoff> get me someone I can whinge at properly
- |
  faq_refund_speed> how many days for money to come back normally
  ! Three to five.
  report_missing_items> is too long. better [they bring again](remedy=redelivery) the [tiramisu](missing_items) and the [lemonade](missing_items)
  ? restaurant: Was that from Da Enzo?
  deny,answer> Da Enzo was yesterday, this is [Forno Nero](restaurant), code [F3308](order_id)
  ! Forno Nero will resend tiramisu and lemonade.
  > not [lemonade](missing_items-), I ordered [iced tea](missing_items), excuse me
  affirm> perfect like this
