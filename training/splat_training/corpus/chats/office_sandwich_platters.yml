intents:
  OrderPlatters: {aka: working_lunch, about: order sandwich platters, form: Company Headcount Fillings Bread DeliverAt EatAt NeedPlates}
  CopyInvoice: {aka: resend_bill, about: get a copy of an invoice, form: InvoiceNo Company}
  FaqCutoff: {aka: order_deadline, about: how much notice orders need}
  FaqHalal: {aka: dietary, about: halal and other dietary questions}
  FaqTrays: {aka: platter_return, about: what to do with empty trays}
slots:
  Company: {kind: company, about: customer's firm, asks: "Which company?"}
  Headcount: {kind: number, aka: pax, about: people eating, asks: "For how many?"}
  Fillings: {kind: list, about: sandwich fillings, asks: "Which fillings?"}
  Bread: {kind: choice, about: bread type, asks: "White, brown or wraps?", values: white | brown | wraps}
  DeliverAt: {kind: time, about: delivery time, asks: "Deliver at what time?"}
  EatAt: {kind: time, aka: lunch_starts, about: when the food is eaten, asks: "When do you eat?"}
  NeedPlates: {kind: bool, about: whether to bring plates, asks: "Need plates?"}
  InvoiceNo: {kind: code, about: invoice number, asks: "Invoice number?"}
chats:
- |
  OrderPlatters> board meeting at [Halden Legal](Company), lunch for [12](Headcount)
  ? Fillings
  > [egg mayo](Fillings), [ham](Fillings), [tuna](Fillings)
  ? DeliverAt
  > we break at [1](EatAt) so [12.40](DeliverAt)
  ? Bread
  > [wholemeal](Bread=brown). no [fish](Fillings-=tuna) actually, small room
  ? NeedPlates
  deny,answer> [kitchen's full of them](NeedPlates=false)
- |
  CopyInvoice> accounts lost your bill again
  ? InvoiceNo
  > its for [Brightpath Ltd](Company)
  ? InvoiceNo: I see INV-310 from May and INV-355 from June.
  > [the older](InvoiceNo=INV-310)
  ! Sent.
  FaqTrays> also we still have 2 of your trays, what do i do
  ! Leave them at reception.
  thank> will do thanks
- |
  FaqCutoff> too late to order for today?
  ! You have until 10.
  OrderPlatters> quick then, [twenty](Headcount) people, [wraps](Bread=wraps)
  ? Fillings
  > [just mix it up](Fillings=any)
  ? DeliverAt: We can be there at 12.15.
  affirm,answer> [lifesaver](DeliverAt=12.15)
  ? EatAt
  > [soon as it lands](EatAt=12.15)
- |
  OrderPlatters> sandwiches for a training day [with plates](NeedPlates=true)
  ? Fillings
  FaqHalal> chicken halal?
  ? Fillings: It is. Fillings?
  > [chicken tikka](Fillings) and [hummus](Fillings)
  ? Headcount
  > 30 invited, [26](Headcount) coming
  ? Company
  > [Northgate Housing](Company), 3rd floor
- |
  OrderPlatters> platters at [11.45](DeliverAt) for a [12.30](EatAt) lunch
  ? Bread: White as usual?
  deny,answer> boss is on a health kick, [brown](Bread=brown)
  ? Headcount
  > [8](Headcount)
  ! Arriving 11.45, eating 12.30, for 8.
  > lunch slipped to [1.15](EatAt)
  ? NeedPlates
  none> can you fix our coffee machine lol
- |
  OrderPlatters> [Okafor Design](Company) here, need [BLT](Fillings) and [brie](Fillings) platters
  ? Headcount
  > [15](Headcount) ish
  ? Bread
  > [nobody will mind](Bread=any)
  ? DeliverAt
  > [scratch the numbers](Headcount=none), waiting on replies
  ? NeedPlates
  affirm,answer> [we own one saucer](NeedPlates=true)
- |
  CopyInvoice> resend [INV-482](InvoiceNo) pls
  ? Company
  > used to be Vela, now [Arcwell](Company)
  ! INV-482 for Arcwell?
  deny,answer> fat fingers, [INV-428](InvoiceNo)
  ! INV-428?
  affirm> correct
  ! Sent.
  human_handoff> total looks wrong, get me someone
- |
  OrderPlatters> feed [40](Headcount) at [2pm](EatAt) please
  ? Fillings
  > [pastrami](Fillings), [falafel](Fillings)
  ? Bread
  none> phone's ringing 1 sec
  ? Bread
  > [plain sliced white](Bread=white), add [cheddar](Fillings)
  ? DeliverAt: 1.20 or 1.50?
  > [closer to lunch](DeliverAt=1.50)
