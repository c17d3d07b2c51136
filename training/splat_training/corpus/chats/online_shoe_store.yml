intents:
  exchange_shoes: {aka: swap_pair, about: exchange shoes for another size, form: order_number shoe_model size_received size_wanted worn_outside return_method}
  order_care_kit: {aka: buy_accessories, about: buy shoe care products, form: care_items delivery_address}
  faq_return_window: {aka: ask_days_to_return, about: how long customers have to send shoes back}
  faq_wide_fit: {aka: ask_widths, about: whether shoes come in wide fittings}
  faq_return_cost: {aka: ask_postage_fee, about: whether sending shoes back costs anything}
slots:
  order_number: {kind: code, aka: order_id, about: the order's number, asks: "What's the order number?"}
  shoe_model: {kind: title, aka: style_name, about: name of the shoe, asks: "Which style is it?"}
  size_received: {kind: number, aka: current_size, about: the size the customer has now, asks: "What size did you get?"}
  size_wanted: {kind: number, aka: new_size, about: the size to send instead, asks: "What size would you like instead?"}
  worn_outside: {kind: bool, about: whether the shoes were worn outdoors, asks: "Have they been worn outside?"}
  return_method: {kind: choice, about: how the shoes come back, asks: "How will you send them back?", values: locker | home collection | store}
  care_items: {kind: list, aka: accessories, about: care products to buy, asks: "Which products would you like?"}
  delivery_address: {kind: address, about: where the products go, asks: "Where should we send them?"}
chats:
- |
  exchange_shoes> my toes are crushed in these [Harbour Loafers](shoe_model), reckon I need a [9](size_wanted) rather than the [8](size_received)
  ? order_number
  none> two secs its in my other inbox
  ! Take your time.
  > [SH-40912](order_number), placed on the 3rd
  ? worn_outside
  deny,answer> [only paced up and down the bedroom carpet](worn_outside=false)
  ? return_method
  faq_return_cost> does the locker one cost me anything
  ? return_method: All three ways are free. Locker, home collection or store?
  > [have someone come to the house](return_method=home collection) in that case
- |
  exchange_shoes> Bought boots for my son, he is 14 and already outgrew them before they came
  ? order_number
  > It is [7730186](order_number) and the boots are called [Ridge Walker II](shoe_model)
  ? size_received
  > He will need [10.5](size_wanted)
  ? size_received: And which size was in the box?
  > [9.5](size_received)
  ? worn_outside
  affirm,answer> [He went to school in them once](worn_outside=true), sorry
  ! So that's 9.5 going back and 10.5 going out, worn outdoors. Correct?
  deny,answer> Better send [11](size_wanted), the way he is growing
- |
  order_care_kit> got caught in the rain in my suede ones, need a [suede brush](care_items) and some [protector spray](care_items)
  ? delivery_address
  > chuck in [cedar trees](care_items) too
  ? delivery_address
  > [18 Banksia Cres, Dubbo](delivery_address)
  ! Suede brush, protector spray and cedar trees to 18 Banksia Cres, Dubbo.
  > lose [the spray](care_items-=protector spray), missus says we have a can
  ! Removed.
  none> do you lot resole old work boots
- |
  greet> hiya
  ! Hello! How can I help?
  faq_wide_fit> is the Camden Brogue made for broad feet at all
  ! Most styles come in wide, yes.
  exchange_shoes> ok different thing, my [Tilly Mules](shoe_model) slop about at the heel, they're a [6](size_received)
  ? size_wanted: We have 5 and 5.5 in stock. Which one?
  > [the smaller of those](size_wanted=5)
  ? return_method
  > [I walk past your shop every lunchtime so I'll pop in](return_method=store)
- |
  exchange_shoes> order [A55-2207](order_number) wrong size, [tags still on never left the box](worn_outside=false)
  ? shoe_model
  > not the Aero, the other pair. [Pulse Knit](shoe_model)
  ? size_received
  > got [42](size_received) want [43](size_wanted)
  ? return_method
  > [whichever is least bother for you](return_method=any)
  ! Exchanging Pulse Knit 42 for 43.
  > hmm [take the new size off](size_wanted=none) till i measure my foot properly
  ! Done.
  faq_return_window> how long have i got before its too late
- |
  order_care_kit> Kindly send [black polish](care_items) and [waxed laces](care_items) to [Flat 302, Sai Residency, Kondapur](delivery_address)
  ! Anything to change?
  > make it [neutral cream](care_items) in place of [black polish](care_items-)
  ? care_items: Shall I add a buffing cloth?
  affirm,answer> [ya why not](care_items=buffing cloth)
  ! Neutral cream, waxed laces and a buffing cloth. Shall I place it?
  > one mistake, it is [Flat 203, Sai Residency, Kondapur](delivery_address)
  ! Corrected. Place it now?
  affirm> please do the needful
- |
  faq_return_window> these were a gift on Dec 25, am I still in time?
  ! You have 60 days.
  exchange_shoes> great, I'd like to trade them for a [7](size_wanted)
  ? return_method: Would a parcel locker suit you?
  affirm,answer> [works for me](return_method=locker), there's one at my gas station
  ? order_number
  > gift slip says [G-88341](order_number). they're the [Juniper Clog](shoe_model)
  ? worn_outside
  deny,answer> [in this snow? not a chance](worn_outside=false)
  ! Thanks.
  > oops I misread the slip, [G-88347](order_number)
- |
  order_care_kit> I want [gel insoles](care_items), [heel grips](care_items), and a [shoe horn](care_items)
  ? delivery_address
  bot_challenge> am I chatting with a real somebody
  ? delivery_address: I'm a bot. Where should they go?
  > not my house, nobody is there. use [5 Awolowo Road, Ikoyi](delivery_address)
  ! Three items to 5 Awolowo Road, Ikoyi.
  > abeg [clear all those items](care_items=none), let me start afresh
  ? care_items
  > only [deodoriser balls](care_items)
