intents:
  book_delivery_slot:
    aka: reserveVanTime
    about: reserving a time for a grocery delivery
    says: |
      book a slot for Friday | could you bring the shopping round tomorrow after six | I'll do my basket later, just get me a delivery time first | sat 9-10am pls
  change_delivery_slot:
    aka: rescheduleDropOff
    about: moving an already booked delivery
    says: |
      I need to change my slot | Been called into work Tuesday so nobody will be in. Can you come Wednesday instead? | booked 8am by mistake, meant 8pm | push tonights van back two hours
  no_slots_available:
    aka: calendarFullyBooked
    about: every delivery time is taken
    says: |
      there are no slots left | whole calendar is greyed out until the 19th | trying to book but every single day says sold out | Is next week really completely full? I can't get out to the shops.
  slot_price:
    aka: faq_van_charge
    about: what a delivery time costs
    reply: Slots cost between £2 and £7.
    says: |
      how much is a slot | is it cheaper if you come late at night | what would I pay to book a Sunday morning delivery? | why's 10am £7 and 3pm only £2
  buy_delivery_pass:
    aka: joinUnlimitedDeliveries
    about: signing up for a flat rate delivery plan
    says: |
      I'd like to buy a delivery pass | we shop twice a week, I'd rather pay once and have the van covered all year | sick of paying per slot, put me on the pass | midweek saver 6 months please
  cancel_delivery_pass:
    aka: endUnlimitedPlan
    about: ending the flat rate delivery plan
    says: |
      cancel my pass | Moving abroad, so stop taking the 7.99 every month. | I hardly order now and don't want the delivery pass renewing | end anytime saver
  add_to_order:
    aka: forgotSomething
    about: putting more items on a placed order
    says: |
      add eggs to my order | just realised we're out of loo roll, can you pop some in with tomorrow's lot | is there time before my slot to put bananas on too | plus 2 tins of Heinz beans
  remove_from_order:
    aka: dropLineItem
    about: taking items off a placed order
    says: |
      remove the salmon from my order | neighbour gave us a sack of potatoes so leave those out | Cancel just the wine, keep everything else. | take off the Pampers
  cancel_order:
    aka: callOffWholeShop
    about: cancelling the entire shop
    says: |
      please cancel my order | we're going away after all, don't bring any of it | not changing the slot, I want the whole shop scrapped | call off 88213
  amend_cutoff_time:
    aka: faq_edit_deadline
    about: how late an order may be edited
    reply: Edit until 11pm the night before.
    says: |
      what's the cutoff for amending | how late can I keep fiddling with my trolley | Until what time are you able to add or remove things? | when does it lock
  minimum_spend:
    aka: faq_smallest_basket
    about: the least one can order
    says: |
      is there a minimum spend | I live alone and only need about £15 worth, is that enough | how big must the order be to get delivery | lowest basket total allowed?
  turn_off_substitutions:
    aka: noSwapsPreference
    about: opting out of replacement products
    says: |
      switch substitutions off | if you haven't got what I picked, send nothing | When an item's out of stock I never want an alternative, my son has allergies. | no subs ever
  reject_substitution:
    aka: handBackSwap
    about: refusing a replacement that was sent
    says: |
      I want to reject this substitute | asked for leeks, email says you're sending celery instead. no thank you | can the driver take back the replacement yoghurt | not accepting Pepsi as the swap for Coke
  substitution_cost_more:
    aka: swapOvercharge
    about: a replacement was billed at a higher price
    says: |
      the substitution was more expensive | You ran out of the basic rice, sent Tilda and billed me £3 extra. | happy with the swap but not the higher price | why am i paying organic money because you had no normal carrots
  item_missing:
    aka: paidButNotInBags
    about: a billed product did not come
    says: |
      an item is missing | unpacked everything and the cheese on the receipt isn't here | no substitute, no note, just no bread and I paid for it | got 2 milks out of 4
  item_damaged:
    aka: brokenOrLeaking
    about: a product arrived broken or crushed
    says: |
      some items came damaged | bleach has leaked all over the bag | driver was lovely but half the eggs are smashed | squashed loaf
  short_use_by_date:
    aka: nearlyExpiredFood
    about: food expires too soon
    says: |
      the use by dates are really short | Chicken was meant for Sunday and the label says eat by tomorrow. | nothing's damaged but the ham expires today | milk only has 1 day left on it
  frozen_food_thawed:
    aka: meltedOnArrival
    about: freezer goods came defrosted
    says: |
      my frozen stuff has thawed | the Ben & Jerry's is soup | van was on time yet the fish fingers are soft and warm | peas arrived defrosted and dripping
  received_someone_elses_shopping:
    aka: strangersBags
    about: another customer's goods were left
    says: |
      I've got someone else's shopping | there's a bag of cat food here and we don't own a cat | Nothing missing from mine, but there's an extra crate labelled Mrs Okafor. | these arent my groceries
  driver_late:
    aka: vanOverdue
    about: the delivery window has passed
    says: |
      driver is late | it's twenty past eight and you said between six and seven | my slot ended an hour ago and no van | still waiting, kids need their tea
  driver_instructions:
    aka: leaveAccessNote
    about: giving directions for the drop
    says: |
      add a note for the driver | buzzer's broken so phone me from the gate | on delivery please use the side door, baby asleep | flat 6, entry code 4410
  rate_driver:
    aka: courierFeedback
    about: praise or criticism of the driver
    says: |
      I'd like to rate my driver | The young man carried it all up three flights, do tell his manager. | He wasn't late but he was very rude | five stars for Dev in the lemon van
  return_carrier_bags:
    aka: recyclePlasticBags
    about: giving bags back
    reply: Hand them to your next driver.
    says: |
      can I return the bags | got a cupboard full of your plastic, do you want it back | will the driver collect old carriers | bag recycling?
  bag_charge:
    aka: faq_carrier_fee
    about: the fee for bags
    says: |
      why is there a bag charge | whats the 40p packing line on my receipt | What's the price per carrier? | do bags cost extra
  weighed_item_price:
    aka: faq_variable_weight
    about: why loose goods differ from the estimate
    says: |
      how are weighed items priced | lamb said about £12 online and came out at £13.80 | no substitution but my loose apples cost more than the estimate | do i pay for the exact grams at the deli
  out_of_stock_alert:
    aka: notifyWhenBack
    about: being told when a product returns
    says: |
      alert me when it's back in stock | ping me once you have Oatly again | The rye flour's been missing from the site for weeks, email me when it returns. | can i get a text when sriracha is in
  repeat_last_order:
    aka: sameAgain
    about: filling the basket from the previous shop
    says: |
      repeat my last order | same as we had the other week | add everything from my previous shop to a new basket | the usual please
  delivery_area:
    aka: faq_postcode_coverage
    about: which places are served
    reply: Enter your postcode on our home page.
    says: |
      what areas do you deliver to | we're on a farm outside Hexham, do you come this far | before I book, is my postcode covered | LS17?
unsupported: |
  are you hiring pickers | how long do I roast a chicken | I left my umbrella in your Leeds store | forgot my password | can you stock my homemade jam | what's diesel at your forecourt
