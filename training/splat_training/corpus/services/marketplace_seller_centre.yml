intents:
  CreateDiscountCampaign:
    aka: run_promo | flashSale
    about: Put a product on promotion
    form: product percent starts ends channels free_shipping
    reply: Your promotion is scheduled.
    says: |
      I want to run a sale | my stock is not moving, let me lower the price for a while | set up a promo, dates later | how can I join the discount event
      {percent} percent off the {product} from {starts} to {ends} | put {product} on sale until {ends} and push it on {channels}
      Hello, I have too many {product} in my storeroom so I'm thinking to cut {percent}% beginning {starts}, and [I will cover the delivery](free_shipping=true)
      promo ending {ends}, starting {starts}, {percent}% | advertise a {product} deal through {channels}
      knock {percent}% off everything {starts} | {product} markdown till {ends}, [buyer still pays postage](free_shipping=false) | launch on {channels} {starts} with {percent} percent off
  BookInboundStock:
    aka: send_inventory | restock_warehouse
    about: Book a stock delivery into a marketplace warehouse
    form: product units hub packing weight
    reply: Your inbound slot is booked. Print the labels from the Stock tab.
    says: |
      I need to send you more inventory | we're almost sold out at your warehouse | book a stock drop-off | new batch is ready, I haven't weighed it yet
      {units} {product} going to {hub} | sending {product} in {packing}, {weight} altogether
      Our supplier finally delivered, so I'd like to bring {units} pieces of the {product} over to {hub}, it comes to about {weight}
      inbound for {hub}, {units} units, {packing} | {weight} of {product} to replenish | restock {product} with {units} more
      can {hub} receive {weight} [that needs a forklift](packing=pallets) | top up {hub} with {product}, {units} pcs in {packing}
  EndCampaignEarly:
    aka: stop_promo
    about: Stop a running promotion
    reply: Open Campaigns and press End. Prices revert within the hour.
    says: I'm losing money on this sale, stop it | put my prices back to normal | kill the promo | I discounted by mistake | turn the voucher off now | no more markdown please | pull out of the event
  CampaignResults:
    aka: promo_stats
    about: Asks how a promotion is performing
    reply: Views, orders and revenue are under Campaigns.
    says: how is my sale doing | did the discount bring any orders | show me clicks | was the promo worth it | how many used the voucher | I want the conversion numbers | is anybody buying
  CommissionRates:
    aka: faq_fees
    about: Asks what the marketplace charges sellers
    reply: We take 6% of each order plus a payment fee.
    says: what's your cut | why is my payout less than the price | how much do you keep per order | is there a monthly charge | explain these deductions | do I pay to list | does storage cost extra
slots:
  product:
    kind: text
    aka: listing | sku_name
    about: the seller's product
    asks: Which product? | Which listing is this for?
    values: bamboo toothbrushes | LED strip lights | phone tripods | GlowUp serum | rattan baskets | insulated tumblers | dried mango packs | cat scratchers | USB-C cables | Sleep Tight eye masks | resin earrings | mini rice cookers | yoga socks | Kuya Ben chili oil | foldable umbrellas | sticker sheets | laptop sleeves | baby bibs
    says: |
      the product is {} | it's for my {} | apply it to the {} | the listing is {}
    answers: |
      keychains sell fine, it's the {} | my {} | only the {} for now
    changes: |
      change the product to {} | not the {old}, the {}
  percent:
    kind: number
    range: 5 60
    aka: discount_pct
    about: discount in percent
    asks: What percent off? | How big a discount?
    says: |
      take {} percent off | discount of {}% | cut it by {} percent | {}% off
    answers: |
      my competitor does 70 but I can only do {} | maybe {} percent | {}, my margin is thin
    changes: |
      make the discount {} percent | {}% off instead of {old}
  units:
    kind: number
    range: 70 900
    aka: quantity
    about: number of units being sent
    asks: How many units? | What quantity are you sending?
    says: |
      I'm sending {} units | {} pieces | the batch is {} pcs | there are {} in the shipment
    answers: |
      we made 1000 but I'll send {} | {} after removing rejects | should be {}
    changes: |
      it's {} units now | {} pieces, not {old}
  starts:
    kind: date
    aka: start_date
    about: first day of the promotion
    asks: When does it start? | First day?
    says: |
      start it {} | go live {} | beginning {} | first day is {}
    answers: |
      payday is the 15th so {} | {} if approval is fast | let's do {}
    changes: |
      start {} instead | move the launch from {old} to {}
    any: as soon as it's approved
  ends:
    kind: date
    aka: end_date
    about: last day of the promotion
    asks: When does it end? | Last day?
    says: |
      run it until {} | finish {} | last day is {} | back to full price after {}
    answers: |
      I close for holidays on the 28th so {} | until {} only | {}, then I'll see
    changes: |
      end it {} instead | the last day should be {}, not {old}
  channels:
    kind: list
    aka: placements
    about: where the promotion is shown
    asks: Where should we show it? | Which placements?
    values: the home page | search ads | push notifications | my shop banner | live stream | the email newsletter | TikTok | affiliate links | the deals tab | Facebook | the checkout page | follower chat
    says: |
      show it on {} | advertise through {} | promote via {} | feature it on {}
    answers: |
      Instagram did nothing last time so {} | just {} | {} if it's not expensive
    changes: |
      add {} | also promote on {} | drop {old} | take it off {old} | use {} instead of {old}
    any: wherever works best
  hub:
    kind: text
    aka: warehouse
    about: warehouse that receives the stock
    asks: Which warehouse? | Which hub will you deliver to?
    values: Cabuyao | North Hub | Paranaque 2 | Cebu South | Davao Gateway | Central Fulfilment | Bulacan Mega | Clark | FC7 | Pasig Riverside | Calamba | East Depot | Valenzuela | Port Area | Santa Rosa | Iloilo Crossdock
    says: |
      deliver to {} | the warehouse is {} | we'll drop at {} | it goes into {}
    answers: |
      Taguig was full last time so {} | {}, it's nearest | our driver prefers {}
    changes: |
      change the warehouse to {} | {} instead of {old}
    any: whichever has space
  weight:
    kind: text
    aka: gross_weight
    about: total weight of the shipment
    asks: Total weight? | How heavy is the shipment?
    values: 40 kg | 120 kilos | half a ton | 18.5kg | 200 lbs | 75 kilograms | one tonne | 300kg | ninety kilos | 55 pounds | 1.2 tons | 12 kg | 640 kg | a quarter ton | 33 kilos | 150 kgs
    says: |
      it weighs {} | total weight {} | the load is {} | about {} on the scale
    answers: |
      last one was 25kg, this is {} | roughly {} | {} with packaging
    changes: |
      the weight is {} actually | it weighs {}, not {old}
  packing:
    kind: choice
    aka: load_type
    about: how the stock is packed
    asks: Cartons, pallets or sacks? | How is it packed?
    values:
      cartons: cartons | boxes | cases
      pallets: pallets | skids | pallet loads
      sacks: sacks | bags | polybags
    implies:
      cartons: ordinary taped cardboard | brown corrugated, carried by hand | square ones you can stack, no forklift | the balikbayan kind
      pallets: you'll need a forklift | shrink-wrapped on wooden bases | it can't be unloaded by hand | have a jack ready
      sacks: soft bundles tied at the top | same as rice comes in | nothing rigid | woven plastic, stitched shut
    says: |
      packed in {} | it comes as {} | we use {} | arriving in {}
    answers: |
      {} as usual | all {} | {}, hope that's allowed
    changes: |
      it'll be in {} instead | {} this time, not {old}
  free_shipping:
    kind: bool
    aka: seller_pays_delivery
    about: whether the seller pays for delivery
    asks: Will you offer free shipping? | Do you cover delivery?
    implies:
      true: I will cover the delivery | buyers shouldn't pay postage | no shipping fee for them | charge the courier to me
      false: buyer still pays postage | I can't absorb shipping too | delivery is on them | the discount is generous enough without that
remarks: I opened this shop in 2020 | my sister Joy helps with packing | we have 4.8 stars | a typhoon is coming Thursday | my printer cost 6000 pesos | I used to sell in Divisoria
unsupported: remove a bad review | file my taxes | change my shop name | find me a supplier in China | I need a business loan | can you photograph my products
