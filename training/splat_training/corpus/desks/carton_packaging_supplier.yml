intents:
  box_stock_check:
    aka: isSizeAvailable
    about: whether a standard box is available now
    says: |
      Do you have the 12x9x4 box in stock? | We'll need 800 of the small mailers this week. Have you got that many on the shelf? | Before I order, are the large pizza boxes available? | Is 5 ply 18 inch carton ready with you?
  box_size_advice:
    aka: whichCartonFits
    about: help picking dimensions
    says: |
      What size box should I use for six candle jars? | My product is 22 by 15 by 8 cm. Which one would it fit in? | I don't want custom, just the nearest standard size for a pair of boots. | Which carton is right for a dozen mangoes?
  box_weight_capacity:
    aka: boardStrength
    about: how much load a box bears
    says: |
      What is the weight capacity of your double wall box? | We ship cast iron parts, about 25 kilos. Will the bottom hold? | The size is right, but how many pounds can it take? | 3 ply can bear 12 kg or not?
  box_custom_dimensions:
    aka: madeToMeasure
    about: boxes made to the customer's size
    says: |
      Can you make boxes to our own dimensions? | Nothing in your catalog fits our lamps, we need one made specially. | No logo needed, only a bespoke 41 by 17 by 9 carton. | Do you manufacture as per our drawing?
  box_logo_printing:
    aka: brandedCartons
    about: print branding on boxes
    says: |
      Can you print our logo on the boxes? | We'd like customers to see our brand name on the outside when it arrives. | Stock size is fine but with our artwork in two colours. | I want Mama Ade Foods written on each carton.
  box_food_safe:
    aka: foodContactGrade
    about: suitability for touching food
    reply: Our kraft range is food contact certified.
    says: |
      Are your boxes food safe? | The brownies would sit directly on the cardboard. Is that okay? | Is the recycled board approved for contact with fruit? | Can we put hot samosas inside without any liner?
  box_recycled_content:
    aka: ecoCredentials
    about: how much is recycled material
    reply: Our board is 80 percent recycled.
    says: |
      What is the recycled content of your boxes? | Our retailer wants to know how much of the board is reclaimed fibre. | Are the food cartons made from virgin paper or waste paper? | What percent is post consumer?
  sample_request:
    aka: tryBeforeBuying
    about: wants a trial piece
    says: |
      Could I request a sample of the white mailer? | I'd like to try one with my product before committing to a pallet. | Ahead of a bulk order, please post us one of each size. | Kindly send one piece for checking.
  sample_not_arrived:
    aka: chaseTrialPiece
    about: a requested sample has not come
    says: |
      The sample you promised has not arrived. | You were mailing us a test piece two weeks ago and we've had nothing. | I can't place the order until that sample shows up, where is it? | Still we are waiting for the trial carton.
  order_minimum_quantity:
    aka: moq
    about: the smallest order accepted
    reply: The minimum is 100 boxes.
    says: |
      What's your minimum order quantity? | I'm a tiny Etsy shop. Could I buy just forty? | For logo printing, what is the fewest you'll make? | Please what is your MOQ?
  order_bulk_discount:
    aka: volumePricing
    about: lower prices for larger amounts
    says: |
      Do you give a discount on bulk orders? | If we took 20,000 in one go, would the unit price come down? | We're way over the minimum, so is there a better rate per box? | For full truck load what reduction will you give?
  order_repeat_last:
    aka: sameAgain
    about: reorder the last purchase once
    says: |
      Please repeat our last order. | We're running low, send the same as in September. | Not a standing arrangement, just one more lot like the previous one. | Same cartons same quantity again please.
  order_add_items:
    aka: topUpOpenOrder
    about: add to an order not yet sent
    says: |
      Can I add some items to the order I placed today? | I forgot the tape. Could six rolls go in with the rest? | Before the delivery leaves, put on another 200 small mailers. | Include two bubble wrap also in PO 771.
  order_cancel:
    aka: withdrawPurchase
    about: call off an order
    says: |
      I need to cancel order 30418. | Our customer pulled out so we don't want yesterday's cartons made after all. | Keep the standing supply but scrap the extra one from Monday. | We raised that PO by mistake, do not process it.
  standing_order_start:
    aka: setUpRegularSupply
    about: begin regular deliveries
    says: |
      We'd like to start a standing order. | Could you just send 1,000 every month without me having to call? | Instead of me repeating the last order each time, make it automatic. | We need two pallets every fortnight from January onwards.
  standing_order_pause:
    aka: suspendRegularSupply
    about: halt regular deliveries for a while
    says: |
      Please pause our standing order for two months. | The factory shuts for December, so hold the weekly drops until we're back. | Don't cancel for good, just skip our next three regular loads. | Off season has come, stop the monthly supply till April.
  delivery_charge:
    aka: freightCost
    about: what delivery costs
    reply: Delivery is free over 300 dollars.
    says: |
      What is the delivery charge to Tulsa? | Do we pay extra for you to bring it to us? | Is freight free on a bulk order? | Transport is included or separate?
  delivery_late:
    aka: loadOverdue
    about: a delivery has not come when due
    says: |
      Our delivery is two days late. | The truck was due at nine and my packers are standing around with nothing to fill. | We paid the express charge and it still hasn't come. | Material was promised on Monday, where is the vehicle?
  delivery_short:
    aka: bundlesMissing
    about: less came than ordered
    says: |
      Today's delivery was short by three bundles. | The note says 2,000 and we've counted only 1,750. | It wasn't late, but one of the four pallets is missing. | You have supplied less than what we paid for.
  delivery_wrong_item:
    aka: incorrectGoodsSent
    about: different goods came
    says: |
      You delivered the wrong item. | We asked for white mailers and these are brown shippers. | The quantity is right but the size isn't what we ordered. | These cartons have some other company's name on them.
  delivery_water_damaged:
    aka: arrivedWet
    about: goods came wet
    says: |
      The boxes arrived with water damage. | The whole top layer is soggy and falls apart in your hand. | They're the right item but the load got rained on. | Driver came without tarpaulin and everything is soaked.
  delivery_needs_liftgate:
    aka: noForkliftOnSite
    about: needs help getting pallets off the truck
    says: |
      We'll need a liftgate truck for our delivery. | We have no dock and no forklift, so how will the pallet get down? | I'll pay the charge, just send a lorry with a tail lift. | Our shop has no way of offloading, bring a vehicle that can lower it.
  empty_pallet_collection:
    aka: takeBackSkids
    about: have empty pallets taken away
    reply: Our driver collects them on the next drop.
    says: |
      Can you collect our empty pallets? | We have fifteen of your wooden skids cluttering up the yard. | On the next delivery could the driver take the old pallets away? | Come and carry your blue Cheps, we have no space.
  return_unused_boxes:
    aka: sendBackSurplus
    about: send back surplus goods
    says: |
      Can I return boxes we haven't used? | We bought far too many and six bundles are still strapped. Will you take them back? | Nothing is damaged or wrong, we just have surplus to send back. | Season is over, can you refund the leftover cartons?
  credit_account_apply:
    aka: openTradeTerms
    about: start buying on terms
    says: |
      How do we apply for a credit account? | We'd prefer to pay thirty days after receiving the goods rather than upfront. | Can you set us up to buy on invoice, net 30? | We have been paying cash for a year, please give us terms.
  credit_limit_increase:
    aka: raiseTradeCeiling
    about: raise the amount that may be owed
    says: |
      We'd like an increase in our credit limit. | Five thousand isn't enough headroom with the holidays coming. Can you make it ten? | We already have an account, but each order now hits the ceiling. | Kindly enhance our limit to 8 lakhs.
  invoice_copy:
    aka: resendBill
    about: another copy of an invoice
    reply: We have emailed the invoice again.
    says: |
      Could you send a copy of invoice 9921? | Our bookkeeper can't find the bill for the March load. | The price was right, I just need the invoice emailed again. | Please resend last month's GST bill.
  invoice_wrong_price:
    aka: overbilled
    about: billed at a different price than agreed
    says: |
      The price on our invoice is wrong. | We agreed 42 cents each and you've billed 48. | Our bulk discount hasn't been taken off this bill. | Rate charged is more than your quotation, please correct.
unsupported: |
  Do you sell glass jars? | Can you pack and ship orders for us? | Are there any forklift jobs going? | Can our students tour your factory? | We supply starch glue, who is your buyer? | Do you rent warehouse space?
