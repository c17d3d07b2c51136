intents:
  order_sweets:
    aka: place_order | mithaiOrder
    about: Customer wants to order boxes of sweets
    form: sweets box_count packing festival deliver_on dest_city sugar_free
    reply: Order is noted, payment link will come shortly.
    says: |
      want to order mithai | good news in the family, have to distribute sweets | kindly book some sweet boxes | need to send something meetha to relatives
      {box_count} boxes {sweets} for {festival}
      Namaste, my in-laws stay in {dest_city}, please send {sweets} by {deliver_on}
      for {festival} we are gifting staff, {box_count} boxes in {packing}
      [papa is diabetic](sugar_free=true) so pls make {sweets} accordingly, needed {deliver_on}
      can u deliver {box_count} dabbas to {dest_city} {deliver_on}
      It is for VIP clients so [your grandest presentation](packing=velvet), {box_count} nos, with {sweets}
      {festival} is on {deliver_on} only, kindly arrange {sweets}
      sir I require {sweets} in {packing}, [normal sugar](sugar_free=false), going to {dest_city}
      same like last {festival}, {box_count} boxes
      {dest_city} delivery, {packing}, {box_count} boxes, {deliver_on}. do the needful
  complain_order:
    aka: quality_issue | raiseComplaint
    about: Customer reports spoiled, short or crushed sweets
    form: bill_no refund_amt
    reply: We are sorry. The manager will settle it today.
    says: |
      sweets were stale | box came fully crushed | smell is coming from the barfi | weight is less than what I paid for | very disappointed with my parcel
      bill {bill_no} all laddoos broken | return my {refund_amt}, it had fungus | wrong items in {bill_no}, I want {refund_amt} back | complaint regarding {bill_no}
  faq_shelf_life:
    aka: expiry
    about: How many days sweets stay good
    reply: Milk sweets two days, dry sweets two weeks.
    says: how many days it will stay | shelf life? | will it spoil by next week | expiry of kaju katli | can I buy now and give after 5 days | which one lasts longest | till when can we eat
  faq_storage:
    aka: how_to_keep
    about: How sweets should be kept
    reply: Refrigerate milk sweets and keep the rest airtight.
    says: should I keep in fridge | how to store | outside is ok in summer? | can we freeze it | airtight container needed? | where to keep rasgulla overnight | room temperature is fine or not
  faq_ghee:
    aka: purity
    about: Which fat is used
    reply: Only pure cow ghee.
    says: is it pure ghee | you use dalda? | which oil is used | desi ghee or vanaspati | any palm oil inside | cow ghee or buffalo | what do you fry jalebi in
  faq_gst:
    aka: tax_invoice
    about: Tax invoices
    reply: Share your GSTIN at payment for a tax invoice.
    says: GST bill will you give | need invoice in company name | rates are inclusive of tax? | can I claim input credit | pakka bill milega? | how much gst on sweets | where to enter GSTIN
slots:
  sweets:
    kind: list
    aka: items
    about: Sweets to pack
    asks: Which sweets? | What sweets shall we pack? | What should go in the box?
    values: kaju katli | motichoor laddoo | soan papdi | gulab jamun | mysore pak | kesar peda | rasgulla | milk cake | pista barfi
    says: |
      put {} | I want {} | fill with {} | pack {} | {} should be there
  box_count:
    kind: number
    range: 2 200
    aka: qty
    about: Number of boxes
    asks: How many boxes? | Box count please? | What quantity?
    says: |
      {} boxes | total {} dabbas | quantity {} | make {} packs | {} nos required
  packing:
    kind: choice
    aka: box_type
    about: Type of box
    asks: Which packing? | Cardboard, tin or velvet? | How should we present it?
    values:
      cardboard: cardboard | paper box | plain carton
      tin: tin | metal box | steel dabba
      velvet: velvet | velvet case | velvet tray
    implies:
      cardboard: cheapest one | it is for home only, no show needed | simplest is fine
      tin: strongest one you have | it has to survive a flight | something mummy can reuse in kitchen
      velvet: most premium | it should look royal | must impress the bride's family
    says: |
      pack in {} | {} packing | use {} | we prefer {} | give it in {}
  festival:
    kind: text
    aka: occasion
    about: Festival or function
    asks: For which festival? | What is the function? | What are you celebrating?
    values: Diwali | Raksha Bandhan | Holi | Eid | Ganesh Chaturthi | griha pravesh | Pongal | roka ceremony | Bhai Dooj | naming ceremony | Navratri | shop opening
    says: |
      it is for {} | occasion is {} | we are celebrating {} | {} gifting | on account of {}
  deliver_on:
    kind: date
    aka: dlv_date
    about: Delivery date
    asks: Delivery on which date? | By when is it needed? | When should it reach?
    says: |
      should reach {} | deliver {} | needed by {} | send for {} | latest by {}
  dest_city:
    kind: city
    aka: ship_city
    about: City to deliver to
    asks: Which city? | Destination city please? | Where is it going?
    says: |
      send to {} | they stay in {} | delivery in {} | it is going to {} | courier it to {}
  sugar_free:
    kind: bool
    aka: no_sugar
    about: Sugar-free version wanted
    asks: Sugar free? | Do you want the no-sugar version? | Shall we make it diabetic friendly?
    implies:
      true: make it sugar free | they are diabetic | doctor has stopped his sugar | use stevia | both are sugar patients
      false: normal sugar is fine | full sweet please | nobody is dieting | no need of diet version | regular recipe only
  bill_no:
    kind: code
    aka: invoice_id
    about: Bill number
    values: MS/%%%%% | INV%%%%
    asks: Bill number? | Please share the bill no. | What is printed on top of the receipt?
    says: |
      bill no {} | receipt shows {} | invoice {} | my order is {} | against bill {}
  refund_amt:
    kind: money
    range: 100 5000
    aka: claim
    about: Amount claimed back
    asks: What refund amount? | How much are you claiming? | What did the spoiled items cost?
    says: |
      refund {} | I want {} back | loss is {} | return {} | kindly credit {}
