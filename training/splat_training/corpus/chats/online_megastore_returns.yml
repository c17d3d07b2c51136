intents:
  wrong_item_received: {aka: mispick, about: a different product came than the one ordered, form: order_number item_ordered item_received outcome}
  start_return: {aka: send_back, about: return unwanted products, form: order_number return_items opened return_method}
  change_gift_recipient: {aka: edit_gift, about: change the names on a gift order, form: order_number gift_to gift_from}
  faq_return_window: {about: how long there is to return things}
  faq_packaging: {aka: need_box, about: whether the original box is needed}
  faq_third_party: {about: buying from outside sellers}
slots:
  order_number: {kind: code, aka: order_id, about: order number, asks: "What's the order number?"}
  item_ordered: {kind: text, aka: expected_product, about: what the customer bought, asks: "What did you order?"}
  item_received: {kind: text, aka: actual_product, about: what came instead, asks: "What arrived?"}
  outcome: {kind: choice, about: how to resolve it, asks: "Replacement, refund or store credit?", values: replacement | refund | store credit}
  return_items: {kind: list, about: products going back, asks: "What are you returning?"}
  opened: {kind: bool, aka: seal_broken, about: whether the packaging was opened, asks: "Has it been opened?"}
  return_method: {kind: choice, about: how it goes back, asks: "Locker, home pickup or post office?", values: locker | home pickup | post office}
  gift_to: {kind: person, aka: recipient, about: who gets the gift, asks: "Who is the gift for?"}
  gift_from: {kind: person, aka: signed_by, about: who the gift is from, asks: "Who is it from?"}
chats:
- |
  wrong_item_received> i am holding a [cat litter scoop](item_received). i ordered a [graphics card](item_ordered). [114-88203](order_number). [send the real thing](outcome=replacement)
  ! That card is out of stock for six weeks.
  > then [give me my money](outcome=refund)
  faq_third_party> was this even you or some random seller
  ! An outside seller, but our guarantee applies.
  > fyi order is [114-88230](order_number), i swapped two digits
  human_handoff> and i want a supervisor
- |
  start_return> sending back the [air fryer](return_items) and [bath mat](return_items) from [205-6617](order_number), [both still sealed](opened=false)
  ? return_method
  > [I don't drive so you'd have to come to me](return_method=home pickup)
  > my daughter's claimed the [bath mat](return_items-). the [desk lamp](return_items) can go instead
  ! Air fryer and desk lamp, unopened.
  > ah, [I did take the lamp out to look at it](opened=true)
  faq_packaging> does it matter that the box is torn
- |
  change_gift_recipient> the card on [OD77341](order_number) should say from [Rohan](gift_from) to [Kavya Bhabhi](gift_to)
  ! To Kavya Bhabhi, from Rohan.
  > mummy is saying put her name as sender, [Sunita Joshi](gift_from)
  > and for courier better to write full name [Kavya Joshi](gift_to)
  none> is there any coupon for first order
  ! I can't help with coupons. Save the names?
  affirm> ji yes
- |
  wrong_item_received> this is not what I paid for
  ? item_ordered
  > you people brought [a pressing iron](item_received)
  ? item_ordered
  > [rechargeable fan](item_ordered), order [NG50218](order_number)
  ? outcome: I can add store credit right now. Is that OK?
  deny,answer> heat is killing me, [I need the fan itself](outcome=replacement)
  > I've opened it well now, it's [a sandwich toaster](item_received) not iron
- |
  faq_return_window> bought stuff on Nov 20, am I too late
  ! Holiday orders can go back until January 31.
  start_return> ok the [snow boots](return_items), [ski gloves](return_items) and [goggles](return_items), trip got cancelled. [tags on, never unwrapped](opened=false)
  ? order_number: Is that order 702-1149 or 702-3386?
  > [the second](order_number=702-3386)
  ? return_method
  > [one of those yellow boxes with the code](return_method=locker)
  > keeping [the footwear](return_items-=snow boots) actually, it just started snowing
- |
  greet> hallo
  change_gift_recipient> I made a stupid thing, the present goes to my own name
  ? gift_to
  > I am [Annelies](gift_from), the birthday is of [Joost Verbeek](gift_to)
  ? order_number
  > [BE-40951](order_number)
  > maybe more fun as a secret, [no sender on it](gift_from=none)
  thank> super, thank you
- |
  wrong_item_received> asked for [king size sheets](item_ordered) got [cot sheets](item_received), ref [AU-9930](order_number)
  ? outcome
  > [easy either way](outcome=any)
  none> hang on let me check my order history
  > it was a [king quilt cover](item_ordered) I ordered, not sheets. and [pop it on my account for later](outcome=store credit)
  start_return> I'll return the [cot sheets](return_items) [at the post office](return_method=post office) then
  goodbye> catch ya
- |
  change_gift_recipient> Order [318-0074](order_number) is going to [Pastor Greene](gift_to) from [Loretta Sims](gift_from), please fix the tag
  ! To Pastor Greene from Loretta Sims. Right?
  deny,answer> Lord, I said it backwards. It's for [Loretta Sims](gift_to), from [Pastor Greene](gift_from)
  start_return> I also have a [candle set](return_items) and a [tablecloth](return_items) to send back
  ? opened
  > [I lit one](opened=true)
  ! Used items carry a restocking fee.
  > Then [I'll keep all of it](return_items=none)
