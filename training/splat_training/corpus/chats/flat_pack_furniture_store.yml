intents:
  missing_parts: {aka: SPARES_REQUEST, about: get parts that were missing from the box, form: product parts order_no}
  return_furniture: {aka: RETURN_PICKUP, about: send furniture back, form: product delivered_on collect_on assembled refund_to reason}
  faq_assembly_service: {aka: ASK_FITTERS, about: whether someone can build the furniture}
  faq_guarantee: {aka: ASK_WARRANTY, about: how long furniture is guaranteed}
  faq_refund_speed: {aka: ASK_REFUND_TIME, about: how soon a refund arrives}
  faq_manual: {aka: ASK_INSTRUCTIONS, about: where to find the instructions}
slots:
  product: {kind: title, aka: RANGE_NAME, about: name of the product, asks: "What's the product called?"}
  parts: {kind: list, about: parts to send, asks: "Which parts do you need?"}
  order_no: {kind: code, about: order number, asks: "Order number, please?"}
  delivered_on: {kind: date, aka: RECEIVED_DATE, about: when the furniture arrived, asks: "When was it delivered?"}
  collect_on: {kind: date, aka: PICKUP_DATE, about: when we take it away, asks: "When can we collect?"}
  assembled: {kind: bool, aka: IS_BUILT, about: whether it has been put together, asks: "Has it been assembled?"}
  refund_to: {kind: choice, about: how the customer is repaid, asks: "How would you like the refund?", values: original payment | store credit}
  reason: {kind: free, about: why it is going back, asks: "Why are you returning it?"}
chats:
- |
  missing_parts> on step 14 of the [Norrby](product) and theres no [cam locks](parts) or [shelf pins](parts) anywhere
  ? order_no
  > [FP8820143](order_no)
  ! I'll send cam locks and shelf pins.
  > cat was sitting on [the pins](parts-=shelf pins). so not those
  ? parts: Would a spare allen key help?
  affirm,answer> [may as well](parts=allen key)
  ! Added.
  faq_assembly_service> can I just pay a human being to finish this
- |
  return_furniture> The [Ashcombe Trio](product) came on [Monday](delivered_on) and [it won't go up our stairs](reason). Can you fetch it [Friday](collect_on)?
  ? assembled
  deny,answer> [Still taped up in the hall](assembled=false)
  ? refund_to
  > [Back on the card I used](refund_to=original payment)
  ! Delivered Monday, collecting Friday.
  > I tell a lie, it came [Tuesday](delivered_on)
  ! Amended.
  faq_refund_speed> Will I see the £420 before the month is out?
- |
  return_furniture> want this desk gone
  ? reason
  > [it wobbles every time i type](reason)
  ? assembled
  affirm,answer> [took me 4 hours](assembled=true)
  ? product
  > i ordered the Loft but the label says [Studio Compact](product) so that
  ? collect_on: We have vans on June 4 and June 11.
  > [sooner the better](collect_on=June 4)
  ? refund_to
  > [i still need a desk so a voucher's fine](refund_to=store credit)
- |
  missing_parts> order [33-90817](order_no), box was short one [drawer runner](parts)
  ? product
  none> hold on the carton is in the garage
  ! Sure.
  > [Maple Hill Tallboy](product), and a [knob](parts) is missing as well
  ! Both will ship today.
  faq_manual> booklet got soaked, is there a pdf
  ! Yes, on the product page.
  thank> good stuff cheers
- |
  return_furniture> Please collect on [12 Feb](collect_on) the bed you delivered [28 Jan](delivered_on)
  ? product
  > [Serene Ottoman](product)
  ? refund_to: Store credit comes with a 10% bonus. Take that?
  deny,answer> No sir, [I want my actual money](refund_to=original payment)
  ? reason
  > [colour is nothing like the photo](reason)
  ? assembled
  > I am travelling that week, [cancel the pickup date](collect_on=none), will revert
- |
  faq_guarantee> bought a bookcase 3 yrs ago is it still covered
  ! Everything has five years.
  missing_parts> good to know. the new one, [Pilot Cube](product), came without [wall brackets](parts)
  ? order_no
  > sorry its the [hinges](parts) not the [wall brackets](parts-)
  ? order_no
  > [W1174](order_no)
  ! Hinges are on their way.
  none> can you take my old mattress to the tip
- |
  return_furniture> [we built](assembled=true) the [Tamsin](product) but [my daughter is scared of the top bunk](reason)
  ? delivered_on
  > [last Saturday](delivered_on)
  ? collect_on
  > [I work from home, any day at all](collect_on=any)
  ? refund_to
  > [either way's good](refund_to=any)
  ! We'll collect it built.
  > oh my husband [has taken it all apart again](assembled=false) apparently
- |
  missing_parts> in my package is lacking [dowels](parts), [back panel](parts) and [felt pads](parts)
  ? product: Is this the Vika Sideboard from your last order?
  affirm,answer> [exactly this one](product=Vika Sideboard)
  ? order_no
  > oh there was second box! [I need none of the parts](parts=none)
  ! Glad they turned up.
  return_furniture> but now I see [the top has long scratch](reason), I want to give it back
  ? delivered_on
  > [today](delivered_on)
  ? collect_on
  > [same day if possible](collect_on=today)
