intents:
  place_po:
    aka: bulk_order | ord_create
    about: trade customer orders packaging
    form: product qty deliver_on shipping has_forklift
    reply: Order received. A confirmation follows.
    says: |
      running low, need a restock | {qty} of the {product} please | send {product} for {deliver_on} | want to put an order in | we're out of {product}, [need them tomorrow](shipping=express)
      {qty} {product} by {shipping} | same again as last month | pallet of {product}, [we unload by hand](has_forklift=false) | can I buy {qty} units | warehouse needs supplies
  short_delivery:
    aka: qty_discrepancy | shortShip
    about: fewer goods came than were ordered
    form: po_number product qty qty_received
    reply: We'll send the balance.
    says: |
      count's off on what arrived | ordered {qty} got {qty_received} | {po_number} came up short | half the {product} missing | driver left less than the note says
      only {qty_received} {product} on {po_number} | wheres the rest of it | we paid for {qty} and they aren't all here | incomplete shipment | {po_number} is light by a few bundles
  faq_moq:
    aka: minimum_order
    about: smallest order accepted
    reply: The minimum is one bundle of 25.
    says: |
      moq? | can I buy just a few | smallest run you do | do I have to take a full pallet | we're tiny, will you sell to us | is there a min spend | do you split packs
  faq_volume_price:
    aka: bulk_discount
    about: lower prices for larger amounts
    reply: Price breaks start at 500 and 5,000 units.
    says: |
      cheaper if I take more? | price breaks | best rate on a truckload | any deal for big buyers | we spend a lot, sharpen the price | tiered pricing? | does unit cost drop
  faq_credit_terms:
    aka: net30
    about: paying on account
    reply: Net 30 is available after a credit check.
    says: |
      can we pay later | do you do net 30 | open a trade account | invoice us instead of card | what are your terms | need 60 days to settle | must it be prepaid
  faq_samples:
    aka: sample_pack
    about: trying a product first
    reply: We send up to three samples free.
    says: |
      can I see one first | want to check it fits my product | free samples? | need to feel the quality | post me a tester | swatch pack available? | try one before committing
slots:
  product:
    kind: text
    aka: item
    about: packaging product
    asks: Which product? | What are you after?
    values: double wall boxes | bubble mailers | stretch wrap rolls | pizza boxes | kraft bags | postal tubes | edge protectors | brown tape | poly mailers | shipping labels
    says: |
      it's the {} | product is {} | we use your {} | {} is the line
  qty:
    kind: number
    range: 100 9000
    aka: units_ordered
    about: units ordered
    asks: What quantity on the order? | How many units?
    says: |
      order is for {} | {} units ordered | we asked for {} | PO quantity {}
  qty_received:
    kind: number
    range: 10 4000
    aka: counted
    about: units that arrived
    asks: What quantity was received? | How many did you count?
    says: |
      only {} came | we counted {} | received {} | {} turned up
  deliver_on:
    kind: date
    aka: req_date
    about: delivery day
    asks: Delivery date? | When do you want them?
    says: |
      deliver {} | on our dock {} | needed for {} | to arrive {}
  shipping:
    kind: choice
    aka: ship_method
    about: how the goods travel
    asks: Which shipping method? | How should they get to you?
    values:
      standard: standard freight | economy
      express: express | overnight
      collect: collection | will call
    implies:
      standard: no hurry, cheapest way | a week is fine
      express: our line stops without them | as fast as possible
      collect: we'll send our own van | I'll swing by the depot
    says: |
      go with {} | shipping is {} | put it as {} | {} please
  has_forklift:
    kind: bool
    aka: can_unload
    about: whether the site has a forklift
    asks: Got a forklift? | Can you lift a pallet off the truck?
    implies:
      true: forklift on site | our reach truck can take it off | we unload pallets all day | there's a lift driver in the yard
      false: no forklift | you'll need a tail lift | it's just me and a trolley | nothing here to lift pallets
  po_number:
    kind: code
    aka: po
    about: purchase order reference
    asks: PO number? | Which order is this?
    values: PO-%%%%% | PO%%%%/??
    says: |
      our PO is {} | order {} | paperwork says {} | against {}
