intents:
  amend-basket: {aka: edit-order, about: add or remove groceries on an order, form: groceries allow_substitutes}
  book-slot: {aka: reserve-delivery, about: book a delivery window, form: delivery_day earliest_time latest_time drop_spot mobile}
  claim-refund: {aka: money-back, about: get money back for bad or missing groceries, form: order_ref refund_reason}
  faq-minimum-spend: {aka: ask-min-basket, about: smallest order that is delivered}
  faq-cutoff: {aka: ask-edit-deadline, about: how late an order can be changed}
  faq-alcohol-id: {aka: ask-age-check, about: whether ID is needed for alcohol}
slots:
  groceries: {kind: list, aka: basket, about: items to buy, asks: "What shall I add?"}
  allow_substitutes: {kind: bool, aka: subs-ok, about: whether sold out items may be replaced, asks: "Are substitutes OK?"}
  delivery_day: {kind: date, about: day of delivery, asks: "Which day?"}
  earliest_time: {kind: time, aka: window-start, about: earliest the driver may come, asks: "What's the earliest we can come?"}
  latest_time: {kind: time, aka: window-end, about: latest the driver may come, asks: "And the latest?"}
  drop_spot: {kind: choice, about: where the bags are left, asks: "Where should the driver put the bags?", values: doorstep | kitchen | reception}
  mobile: {kind: phone, about: number for the driver, asks: "A number for the driver?"}
  order_ref: {kind: code, about: order reference, asks: "Which order?"}
  refund_reason: {kind: free, about: what was wrong with the shopping, asks: "What was wrong?"}
chats:
- |
  book-slot> fridge is bare. I'm in [tomorrow](delivery_day) but have to leave by [2pm](latest_time)
  ? earliest_time
  > back from the school run at [9.15](earliest_time)
  ? drop_spot
  > [just had my hip done so could he carry them through to the worktop](drop_spot=kitchen)
  ? mobile
  > [07700 900418](mobile)
  ! Tomorrow, 9.15 to 2pm.
  > physio's moved, I'm now here until [4](latest_time)
- |
  amend-basket> making jollof and I forgot [scotch bonnets](groceries) and [tomato paste](groceries)
  ? allow_substitutes
  deny,answer> [last time you brought me bell pepper, never again](allow_substitutes=false)
  ! Understood.
  > I have rice already. add [thyme](groceries)
  ! Added.
  faq-cutoff> if I remember something at midnight can I still put it
  ! Until 11pm the night before.
  > ok found [the paste](groceries-=tomato paste) in the cupboard, remove
- |
  claim-refund> [four of the eggs were smashed](refund_reason) in yesterdays delivery
  ? order_ref: Was that order 55102 or the earlier 54870?
  > [the more recent](order_ref=55102)
  ! Refund raised.
  amend-basket> and stick [free range eggs](groceries) on my next one
  ? allow_substitutes
  affirm,answer> [an egg's an egg](allow_substitutes=true)
  ! Done.
  none> are you hiring drivers by any chance
- |
  book-slot> need office snacks delivered, no later than [11am](latest_time) and not before [8:30](earliest_time)
  ? delivery_day
  > [front desk will sign for it](drop_spot=reception)
  ? delivery_day: How about Tuesday?
  deny,answer> everyone's remote then. [Wednesday](delivery_day)
  ? mobile
  faq-alcohol-id> there's 2 cases of beer in it, will they card whoever's there
  ? mobile: Yes, we check ID. A number for the driver?
  > [415-555-0172](mobile)
- |
  amend-basket> pls add [paneer](groceries), [curd](groceries), [atta](groceries)
  ? allow_substitutes
  none> wait mummy is calling
  ! Sure.
  > she says [ghee](groceries) also and [curd](groceries-) not required
  ? allow_substitutes
  affirm,answer> [other brand is also fine](allow_substitutes=true)
  ! Your total is 640.
  faq-minimum-spend> is 640 enough for you to deliver
- |
  book-slot> can I get a delivery [Friday week](delivery_day)
  ? earliest_time
  > [I'm up with the chooks, doesn't matter how early](earliest_time=any)
  ? latest_time
  > [noon](latest_time), and [leave em on the front mat](drop_spot=doorstep)
  ? mobile
  > [0491 570 156](mobile)
  ! Booked.
  > actually [wipe that number](mobile=none), phone's getting cut off
- |
  claim-refund> I want my money returned for order [GX-7719](order_ref)
  ? refund_reason
  > [the salmon was two days past its date](refund_reason)
  ! Sorry about that. I've logged it against GX-7719.
  > no sorry the reference ends different, [GX-7791](order_ref)
  ! Corrected.
  book-slot> also reserve me something after [18:00](earliest_time) on [the 27th](delivery_day)
  ? latest_time: Is up to 21:00 all right?
  affirm,answer> [it suits me](latest_time=21:00)
- |
  amend-basket> movie night!! [popcorn](groceries) [salsa](groceries) [root beer](groceries)
  ? groceries: Tortilla chips are half price. Add them?
  deny> nah got 3 bags here
  ? allow_substitutes
  > ugh they bailed on me. [empty it](groceries=none)
  ! Emptied.
  > just [cookie dough ice cream](groceries), and [if its out dont bring anything else](allow_substitutes=false)
  ! Added.
  goodbye> k night
