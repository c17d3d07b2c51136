intents:
  order_broiler_chicks:
    aka: buy meat birds
    about: buy day-old chicks for meat
    says: |
      I want to order 300 broiler chicks for next Tuesday. | I am raising birds to sell for meat at Christmas, so reserve five cartons of day-olds for me. | Not layers this round, give me the fast-growing broilers. | Cobb 500, quantity 1,000, hatch of 12 August, for Kamau Farm in Limuru.
  order_layer_chicks:
    aka: buy laying birds
    about: buy day-old chicks for egg production
    says: |
      Please book me 200 layer chicks for March. | I am starting an egg business and need 150 day-old females from your next batch. | I've finished with broilers, now I want to buy layers. | Isa Brown, 500 pieces, for Mrs Boateng, any hatch after the 20th.
  order_hatching_eggs:
    aka: buy fertile trays
    about: buy fertile eggs to incubate
    says: |
      I would like to order four trays of hatching eggs. | I have just bought an incubator and need 120 fertile ones to fill it. | I don't want chicks, sell me eggs that I can set myself. | Fertilised Kuroiler, 90 pieces, for Otieno this Friday please.
  order_starter_feed:
    aka: buy chick mash
    about: buy food for chicks
    says: |
      Can I order three bags of starter feed? | My birds have only two days of mash remaining, so please send more. | I already have the broiler chicks, I just need to buy their crumbs. | 2 x 50 kg chick mash for Musa Ibrahim, on Thursday's van.
  cancel_order:
    aka: withdraw my booking
    about: call off an order
    says: |
      Kindly cancel order number 4471. | The loan did not come through, so I can't take the birds after all. | I don't mean reduce the quantity, I mean remove the whole booking. | Our poultry house burnt down. The 600 for Chanda on the 9th are no longer needed.
  change_order_quantity:
    aka: more or fewer birds
    about: alter how many are ordered
    says: |
      I need to change the quantity on my order from 200 to 350. | The new shed came out smaller than planned, so give me only half of what I booked. | Don't cancel, just take off one carton. | On 4598 please add 100 more of the same, my brother is joining me.
  move_collection_date:
    aka: take a later hatch
    about: get the order on another day
    says: |
      Can I move my collection date to the following Thursday? | The carpenter has not finished the house, so put me on a later hatch. | Same quantity, but I'll come on the 18th and not the 11th. | Order 4630 for Nakato is on 2 May, I am travelling till the 6th, please shift it.
  check_order_status:
    aka: has my batch hatched
    about: progress of an order
    says: |
      What is the status of my order 4512? | I paid three weeks ago and my brooder is already warm. Are they out yet? | Has the delivery van left with my chicks? | This is Grace from Eldoret, 400 birds, I have not got the dispatch SMS.
  chick_prices:
    aka: cost per bird
    about: standard prices
    reply: Broilers are 95 and layers 130 each.
    says: |
      What are your chick prices this month? | I have 20,000 saved up. How many day-olds would that buy? | Before I order, how much is one layer compared with one broiler? | A carton of fifty goes for how much now?
  bulk_contract_quote:
    aka: tender estimate
    about: a price for large repeated supply
    says: |
      Please prepare a bulk quote for 10,000 birds every month. | Our NGO will be supplying 300 households through the year and needs a proforma from you. | The listed prices are for small buyers, what can you offer on a yearly contract? | County tender 17, 45,000 day-olds in six lots, kindly send your figures by Friday.
  next_hatch_dates:
    aka: upcoming availability
    about: when chicks are next available
    reply: We hatch on Tuesdays and Fridays.
    says: |
      When are your next hatch dates? | I haven't booked anything yet. How soon will you have birds available? | Which days in April will layer chicks be coming out? | Is there any batch before Easter?
  delivery_routes:
    aka: towns we supply
    about: places the van goes
    says: |
      Which towns are on your delivery routes? | My farm is 40 km past Kitale. Does your van reach there? | The hatchery is too far for me, can you send to Kisumu? | Do you supply upcountry or only around the capital?
  hatchery_hours:
    aka: opening times
    about: when the hatchery is open
    says: |
      What hours is the hatchery open? | My bus arrives at six in the morning. Will the gate be open? | On my collection date, what time do you close? | Do you work Saturday afternoons and public holidays?
  hatchery_location:
    aka: directions to us
    about: where the hatchery is
    says: |
      Please send me the location of the hatchery. | I have alighted at the junction and the boda rider doesn't know your place. | I'm coming for collection, which road do I take from town? | Are you before or after the tea factory?
  payment_methods:
    aka: how to pay
    about: accepted forms of payment
    reply: Cash, cheque or till number.
    says: |
      What payment methods do you accept? | Our cooperative can only issue cheques. Is that acceptable? | Can I give cash to the driver on delivery? | Do you have a till number I can use?
  chicks_dead_on_arrival:
    aka: losses in transit
    about: chicks died before reaching the customer
    says: |
      Seventeen chicks were dead on arrival today. | When I opened the cartons at the stage, many were already lifeless. | The count was correct, but twelve did not survive the journey. | Order 4555 came at 4 pm in a very hot van and one full box had suffocated.
  chicks_sick_after_days:
    aka: flock falling ill
    about: illness appearing on the farm
    says: |
      My chicks have become sick after five days with me. | They were lively at first, but now they have drooping wings and white diarrhoea. | None were dead on arrival, but since Sunday I lose three every night. | Day 9 and about 30 are gasping and refusing to eat. What do I do?
  short_count_received:
    aka: fewer than paid for
    about: fewer chicks than ordered
    says: |
      The count I received is short by twenty birds. | I paid for 500 and have counted three times, there are only 470. | None are dead, but one carton had 42 inside and not 50. | Receipt 4487 says six boxes and your driver gave me five.
  wrong_breed_received:
    aka: not the type ordered
    about: got a different kind of bird
    says: |
      I have received the wrong breed. | I paid for Sasso and these are growing into plain white birds. | The count is right, but I ordered layers and the box says broilers. | 4602 was for Rainbow Rooster and the label reads Ross 308.
  eggs_arrived_cracked:
    aka: broken trays
    about: eggs damaged in transit
    says: |
      Many of the eggs arrived cracked this morning. | Yolk was dripping out of the carton when the conductor handed it to me. | I can't even try hatching these, two trays were crushed on the road. | 26 out of 120 in order 4519 have broken shells.
  poor_hatch_rate_complaint:
    aka: eggs were infertile
    about: few bought eggs hatched
    says: |
      I am complaining about the poor hatch rate of what you sold me. | It is day 23 and only eleven out of ninety have come out. I am not happy. | None of the eggs were cracked, yet most were clear when I candled them. | You promised 85 percent and I got 30 with the batch of 3 June.
  feed_mouldy_complaint:
    aka: spoiled mash
    about: feed sold was bad
    says: |
      I want to complain that the feed you sold me is mouldy. | I opened the sack and it is full of green lumps and weevils. | The chicks aren't sick yet, but this mash is damp and smells rotten. | Both 50 kg bags from lot 0923 were caked and expired.
  vaccination_schedule:
    aka: when to immunise
    about: which vaccines to give and when
    says: |
      Can you send me the vaccination schedule? | They are one week old tomorrow. When do I give Gumboro and Newcastle? | I don't want them getting sick, which drops are due on day 14? | At what age is the fowl pox injection given?
  vaccination_certificate:
    aka: proof of hatchery shots
    about: a document showing vaccines given
    reply: We send the certificate by email.
    says: |
      Please send the vaccination certificate for my batch. | The vet officer wants a paper showing they got Marek's before leaving you. | I have the schedule, what I need is stamped proof of what you already gave. | I need the health record for order 4440 to cross at Busia.
  brooder_temperature:
    aka: how warm to keep them
    about: heat for young chicks
    reply: Start at 33 degrees and reduce weekly.
    says: |
      What temperature should the brooder be in the first week? | Nights here are very cold. Is one charcoal stove enough to keep them warm? | How hot must the room be before the chicks' arrival? | Is 28 degrees okay at day ten or should I add a bulb?
  feed_amount_per_bird:
    aka: daily ration guide
    about: how much to feed
    says: |
      What amount of feed does each bird need per day? | I have 200 of them. How many bags will they finish in six weeks? | I'm not placing an order, I only want to know the grams for week two. | Am I giving too little at 3 kg daily for a hundred?
  book_farmer_training:
    aka: join poultry class
    about: reserve a training place
    says: |
      I'd like to book the farmer training next Saturday. | I have never kept poultry and want to attend your class before I begin. | Register me for the seminar on brooder and vaccination basics. | Eight members of Tumaini Women's Group will attend on 15 July, please reserve seats.
  book_vet_farm_visit:
    aka: send field officer
    about: arrange an adviser's visit
    says: |
      Can I book a farm visit from your vet? | Please send somebody to look over my new poultry house on Monday. | I can't come for training, so let your officer come to my place. | Dr Mwangi should pass by Kiptoo's farm on the 21st at ten.
unsupported: |
  Will you buy my mature chickens? | Do you sell dairy goats? | Is there any vacancy for a driver? | Can you help me write a business plan? | What fertiliser is best for maize? | My incubator has stopped, do you repair them?
