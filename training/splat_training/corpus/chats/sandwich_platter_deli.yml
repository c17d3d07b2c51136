intents:
  orderPlatters: {aka: catering_order, about: order sandwich platters for a group, form: company meatEaters vegetarians bread sides deliverAt needsPlates}
  requestInvoice: {aka: get_receipt, about: have an invoice emailed, form: company orderDate billingEmail}
  faqKosher: {aka: dietary_certification, about: whether the food is kosher}
  faqRadius: {aka: delivery_area, about: how far the deli delivers}
  faqCancelFee: {aka: late_cancellation, about: what cancelling costs}
slots:
  company: {kind: company, aka: business_name, about: firm ordering, asks: "Which company is this for?"}
  meatEaters: {kind: number, aka: regular_count, about: people who eat meat, asks: "How many eat meat?"}
  vegetarians: {kind: number, aka: veg_count, about: people who don't eat meat, asks: "How many vegetarians?"}
  bread: {kind: choice, about: type of bread, asks: "Which bread?", values: sliced | baguette | wraps}
  sides: {kind: list, about: side dishes, asks: "Any sides?"}
  deliverAt: {kind: time, about: delivery time, asks: "What time should it arrive?"}
  needsPlates: {kind: bool, aka: disposables, about: whether to send plates and napkins, asks: "Do you need plates and napkins?"}
  orderDate: {kind: date, about: date of the order to invoice, asks: "What date was the order?"}
  billingEmail: {kind: email, about: where the invoice goes, asks: "Where do I send it?"}
chats:
- |
  orderPlatters> board meeting at [Halvorsen Capital](company) breaks at 12:30, food should land by [12:15](deliverAt). [3](vegetarians) veggies, [11](meatEaters) carnivores
  ? bread
  > [the rolled up tortilla kind](bread=wraps)
  ? sides
  > [potato salad](sides), [pickles](sides)
  ? needsPlates
  deny,answer> [we have real china for the board](needsPlates=false)
  ! 11 meat and 3 vegetarian at 12:15.
  > CFO just went plant based, so [10](meatEaters) and [4](vegetarians)
- |
  requestInvoice> accounts are chasing me for paperwork for the lunch on [6 Feb](orderDate)
  ? company
  > we trade as Bloop but bill [Bloop Digital Ltd](company)
  ? billingEmail
  > [ap@bloop.co.uk](billingEmail)
  ! I've nothing on 6 Feb. There are orders on 5 Feb and 26 Feb.
  > must be [the day before](orderDate=5 Feb)
  ! Sent.
  none> did anyone hand in a blue umbrella
- |
  orderPlatters> feeding a film crew, [crusty french sticks](bread=baguette) pls and [we're in a field so bring something to eat off](needsPlates=true)
  ? meatEaters
  faqRadius> we're 14 miles out, that ok?
  ? meatEaters: Up to 20 is fine. How many eat meat?
  > [18](meatEaters), [same number veggie](vegetarians=18)
  ? deliverAt: Is 1pm good?
  deny,answer> we lose the light, [11.45](deliverAt)
  ? company
  > [Red Kite Pictures](company), n add [brownies](sides)
- |
  faqKosher> Two of our guests are observant, are you under supervision?
  ! Yes, we're certified.
  orderPlatters> Wonderful. Then lunch for [Stein Legal Aid](company) with [coleslaw](sides), [knishes](sides) and [fruit cups](sides)
  ? vegetarians
  > [Twenty](meatEaters) want pastrami, I'm not sure about the rest
  ? vegetarians
  none> Let me pull up the RSVP sheet
  ! Go ahead.
  > [Five](vegetarians). And we can live without [the fruit](sides-=fruit cups)
- |
  orderPlatters> training day tomorrow, need sandwiches for [25](vegetarians) veg and [7](meatEaters) non veg
  ? bread
  > [whichever is fresh](bread=any)
  ? sides: Shall I add masala chips?
  affirm,answer> [they'll love that](sides=masala chips)
  ? deliverAt
  > [1.30](deliverAt) sharp, at [Infoway Systems](company)
  ! Confirmed for 1.30.
  > trainer is revising the agenda so [keep the time blank](deliverAt=none)
- |
  requestInvoice> pls flick a tax invoice to [deb@coastplumb.com.au](billingEmail) for [Coast Plumbing](company)
  ? orderDate
  > ordered for [Melbourne Cup day](orderDate), came to $212
  ! Sending to deb@coastplumb.com.au.
  > Deb's on leave sorry, [admin@coastplumb.com.au](billingEmail)
  ! Done.
  faqCancelFee> if we book the xmas one and pull out day before whats the damage
  ! Half the total.
  thank> good to know ta
- |
  orderPlatters> We receive a delegation at [Nordvik Shipping](company), I need [simple triangles from a loaf](bread=sliced)
  ? sides
  > [olives](sides) and [crisps](sides)
  ? deliverAt: We have a van at 10:50 and another at 12:40.
  > [The one after noon](deliverAt=12:40)
  ? needsPlates
  affirm,answer> [Our kitchen is in renovation, so we have nothing](needsPlates=true)
  ? meatEaters
  > [nine](meatEaters). Change [crisps](sides-) to [green salad](sides)
- |
  orderPlatters> leaving do for Raj, platters for [2](vegetarians) vegetarians plus [sausage rolls](sides) and [scotch eggs](sides)
  ? meatEaters: Last time you had 13 who eat meat. The same?
  deny,answer> redundancies. [6](meatEaters)
  ? needsPlates
  > [bring them or don't](needsPlates=any)
  ! That comes to £96.
  > budget's been cut too, [bin the sides](sides=none)
  ? company
  human_handoff> put me through to Sal, she knows us
