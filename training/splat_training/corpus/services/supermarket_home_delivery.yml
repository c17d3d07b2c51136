intents:
  book_slot:
    aka: reserve_delivery | slot.book
    about: Reserve a grocery delivery slot.
    form: del_date from_time to_time postcode allow_subs
    reply: Your slot is held for two hours.
    says: |
      need my big shop brought round | any vans free this week | book a delivery | can't get out to the store, can you come to me
      slot on {del_date} please | between {from_time} and {to_time} on {del_date} | groceries to {postcode} {del_date} | anything after {from_time}? I'm in {postcode} | shopping needs to be here before {to_time}, [no swaps](allow_subs=false) | van for {del_date}, [similar brands are fine](allow_subs=true)
  add_to_order:
    aka: amend_basket | order.amend
    about: Put more groceries on an order already placed.
    form: order_ref groceries
    reply: Added to your order.
    says: |
      forgot a few bits | can I still stick something in the basket | amend my order | checked out too early, there's more
      add {groceries} | pop {groceries} on {order_ref} | we've run out of {groceries}, can it go on the same van | also need {groceries} | more things for {order_ref} | oh and {groceries} with my delivery pls
  claim_refund:
    aka: bad_item | item.refund
    about: Get money back for an unsatisfactory product.
    form: order_ref product problem
    reply: We've refunded that item.
    says: |
      something in my shop was inedible | not paying for this rubbish | had to bin one of the items | want money back on an item
      the {product} came {problem} | refund the {product} on {order_ref} | {product} [had fur growing on it](problem=mouldy) | {order_ref} had something {problem} | not happy with the {product} | my {product} was [flattened under the tins](problem=crushed)
  faq_min_spend:
    aka: minimum_basket
    about: Asks about the smallest order allowed.
    reply: The minimum basket is £25.
    says: |
      is there a minimum | can I order just milk | how much do I have to spend | I live alone and only need a few things, is that ok | smallest order you take? | why wont it let me check out at 18 quid | basket threshold
  faq_delivery_fee:
    aka: van_charge
    about: Asks what delivery costs.
    reply: Delivery costs £2 to £6 depending on the hour.
    says: |
      how much is delivery | do you charge to bring it | are evenings dearer | is the van ever free of charge | what's the fee on top | cheapest slots? | do I pay extra for saturday
  driver_late:
    aka: van_overdue
    about: The delivery has not come in its slot.
    reply: Sorry. The driver will ring you with a new time.
    says: |
      van's not here | slot ended 20 mins ago | been waiting in all morning | where's my shopping | driver is late again | nobody's turned up and I've got school run | how much longer is he going to be
slots:
  del_date:
    kind: date
    aka: deliveryDay
    about: Day of delivery.
    asks: Which date for delivery? | What day suits?
    says: |
      bring it {} | {} is best | deliver {} | I'm in on {}
  from_time:
    kind: time
    aka: window_start | earliest
    about: Earliest acceptable arrival.
    asks: When should the window start? | What's the earliest we can come?
    says: |
      not before {} | any time from {} | I get home at {} | {} at the earliest
  to_time:
    kind: time
    aka: window_end | latest
    about: Latest acceptable arrival.
    asks: When should the window end? | And the latest?
    says: |
      no later than {} | I go out at {} | up until {} | must be done by {}
  postcode:
    kind: postcode
    aka: pc
    about: Delivery postcode.
    asks: Your postcode? | Whereabouts are you?
    says: |
      postcode {} | we're in {} | it's going to {} | I live in {}
  allow_subs:
    kind: bool
    aka: substitutions
    about: Whether out-of-stock items may be replaced.
    asks: Do you accept substitutions? | If something's sold out, may we pick another?
    implies:
      true: subs are fine | I'm not fussy about brands | pick the nearest thing | rather have something than nothing
      false: no substitutes | exact items only | if it's gone just leave it off | don't swap anything, we have allergies
  order_ref:
    kind: code
    aka: orderNumber
    about: Order reference.
    values: G%%%%%%% | %%%%-%%%%
    asks: Order reference? | Which shop is this about?
    says: |
      ref {} | the order's {} | number on the email is {} | it's on {}
  groceries:
    kind: list
    aka: extra_items
    about: Things to add.
    values: semi skimmed milk | eggs | loo roll | bananas | tea bags | cheddar | washing up liquid | baked beans | butter | cat food
    asks: Which groceries shall I add? | What did you forget?
    says: |
      chuck in {} | I also want {} | we're out of {} | add some {}
  product:
    kind: text
    aka: bad_product
    about: The item to refund.
    values: sourdough loaf | greek yoghurt | salmon | lettuce | brie | chicken breast | hummus | quiche | melon | ham | cheesecake
    asks: Which product? | What was it that let you down?
    says: |
      it was the {} | the {} is the trouble | I'm claiming for the {} | had to throw out the {}
  problem:
    kind: choice
    aka: issue_type
    about: What was wrong with it.
    asks: What's the problem? | What state was it in?
    values:
      mouldy: mouldy | rotten
      expired: expired | out of date
      crushed: crushed | squashed
    implies:
      mouldy: green spots all over | there's fuzz on it
      expired: the use-by has been and gone | label says last week
      crushed: flat as a pancake | someone put bottles on top of it
    says: |
      it arrived {} | it's {} | completely {} | found it {} in the bag
