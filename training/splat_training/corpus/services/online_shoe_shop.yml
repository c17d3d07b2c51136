intents:
  start_return:
    aka: return_item | createRMA
    about: Send back shoes that were bought online
    form: order_no shoe reason worn pickup_day
    reply: Your return is set up and the label is on its way.
    says: |
      I want to send these back | dont want them anymore, money back pls | how do i get these shoes back to you | refund please
      return the {shoe} from {order_no} | the {shoe} are {reason}, take them back | can someone collect the {shoe} on {pickup_day}
      sending back {order_no}, [never left the box](worn=false) | [my toes are crushed](reason=too_small) in these {shoe}, I'd like a refund | {order_no} going back, {reason}, pickup {pickup_day} ok?
  swap_size:
    aka: exchange | sizeExchange
    about: Exchange a pair for another size
    form: order_no shoe old_size new_size worn
    reply: We've reserved the new size for you.
    says: |
      love them but need the next size up | exchange pls | same shoe, bigger, possible? | can I trade for a smaller pair
      got a {old_size} need a {new_size} | swap my {shoe} for a size {new_size} | order {order_no}, want {new_size} instead of {old_size}
      the {shoe} came in {old_size} and I need another size | change to a {new_size} please, [I did walk to work in them](worn=true) | exchange on {order_no}
  track_order:
    aka: wismo | order_status
    about: Find out where a parcel is
    form: order_no email
    reply: I've emailed you the latest tracking.
    says: |
      where are my shoes | still nothing in the post | has it shipped yet?? | been a week and no parcel
      any news on {order_no} | {order_no} eta | I ordered with {email} and nothing's come | track {order_no}, send it to {email} | is {order_no} out for delivery | waiting on a package, account is {email}
  faq_refund_time:
    aka: ask_refund_delay
    about: Asks how long refunds take
    reply: Refunds reach your card five days after we get the parcel.
    says: |
      when do I see the money | how long do refunds take | posted them back monday and my bank shows nothing | is the refund instant | still not been credited | how many days til its back on my card | you've had my return ages, where's the cash
  faq_fit:
    aka: size_guide
    about: Asks how the shoes fit before buying
    reply: Our shoes run true to size; go up if you have wide feet.
    says: |
      do they run small | I've got wide feet, what should I get | is there a size chart | between sizes, up or down? | are these UK or US numbers | how do i measure my foot | true to size?
  code_not_working:
    aka: promo_issue
    about: Complains that a discount code is refused
    reply: Codes apply to full-price items only, one per order.
    says: |
      voucher says invalid | my 10% isn't coming off | promo wont apply | the code from your email is a dud | checkout still shows full price | why is my coupon expired I got it today | discount vanished when i went to pay
slots:
  order_no:
    kind: code
    aka: orderId | ref
    about: number of the order
    values: SH%%%%%% | %%%-%%%%%
    asks: What's the order number? | Which reference is on your confirmation?
    says: |
      order is {} | my ref's {} | it's under {} | the receipt says {}
  shoe:
    kind: text
    aka: item | product_name
    about: the footwear concerned
    values: chelsea boots | white trainers | suede loafers | ballet flats | wellies | hiking boots | black brogues | sandals | slippers | red heels | espadrilles | school shoes
    asks: Which shoes? | What did you buy?
    says: |
      it's the {} | I bought the {} | this is about my {} | the pair is the {}
  reason:
    kind: choice
    aka: return_reason
    about: why the pair is going back
    asks: What's the reason for the return? | What was wrong with them?
    values:
      too_small: too small | too tight
      too_big: too big | too loose
      faulty: faulty | damaged | defective
    implies:
      too_small: can't get my foot in | they pinch like mad
      too_big: my heel slips out every step | I'm swimming in them
      faulty: the sole is peeling off | zip broke straight away
    says: |
      they're {} | turned out {} | reason is {} | both shoes are {}
  worn:
    kind: bool
    aka: used_outside
    about: whether the shoes were worn outdoors
    asks: Have they been worn outside? | Did you use them outdoors?
    implies:
      true: I wore them out once | there's some mud on the soles | had them on at a wedding | used them for two days
      false: they're unworn | only tried on the carpet | still in the tissue paper | never been outside
  old_size:
    kind: number
    range: 3 13
    aka: size_received
    about: size the customer has now
    asks: What size do you have now? | Which number is on the box?
    says: |
      I was sent a {} | these are size {} | currently have {} | I originally ordered {}
  new_size:
    kind: number
    range: 3 13
    aka: size_wanted
    about: size to send instead
    asks: What size do you want instead? | Which should we send out?
    says: |
      send a {} | I need size {} | {} would fit better | replacement in a {}
  pickup_day:
    kind: date
    aka: collection_date
    about: day the courier collects
    asks: Which day for the pickup? | When will you be in?
    says: |
      collect {} | courier can come {} | I'm home {} | have them fetched {}
  email:
    kind: email
    aka: contactEmail
    about: email on the account
    asks: What's your email? | Where should we write to you?
    says: |
      email is {} | write to {} | I signed up with {} | updates to {}
