intents:
  book_bulky_collection: {aka: large_item_pickup, about: have large household items taken away, form: items collection_address collection_date left_where needs_carrying}
  report_missed_bin: {aka: bin_not_emptied, about: report a bin that was not emptied, form: bin_type due_date collection_address contact_phone}
  faq_charges: {aka: ask_cost, about: what a bulky collection costs}
  faq_tip_hours: {aka: recycling_centre_open, about: when the recycling centre is open}
  faq_hazardous: {about: how to get rid of paint and chemicals}
slots:
  items: {kind: list, aka: things_to_take, about: large items to be taken, asks: "What do you need us to take?"}
  collection_address: {kind: address, aka: property, about: where the crew should go, asks: "What's the address?"}
  collection_date: {kind: date, about: day the large items will be collected, asks: "Which day should we come?"}
  due_date: {kind: date, aka: missed_on, about: day the bin should have been emptied, asks: "When was it due to be emptied?"}
  left_where: {kind: choice, aka: pickup_point, about: where the items will be left, asks: "Where will the items be?", values: front garden | back lane | indoors}
  needs_carrying: {kind: bool, aka: assisted, about: whether the resident needs help moving the items, asks: "Do you need help moving them?"}
  bin_type: {kind: choice, about: which bin was missed, asks: "Which bin was it?", values: general | recycling | garden | food}
  contact_phone: {kind: phone, about: number for the crew to ring, asks: "What number can we reach you on?"}
chats:
- |
  book_bulky_collection> new suite arrives on the 9th so the old [sofa](items) and [footstool](items) have to be gone [the 8th](collection_date)
  ? collection_address
  > [41 Marlpit Lane](collection_address), theyll be [on the lawn by the front gate](left_where=front garden)
  ? needs_carrying
  deny,answer> [got two teenage sons for that](needs_carrying=false)
  ! A sofa and a footstool from 41 Marlpit Lane on the 8th. Correct?
  > wife says the [footstool](items-) stays. take the [armchair](items) though
  thank> ta very much
- |
  report_missed_bin> your lorry drove straight past on [Tuesday](due_date) and im stuck with all my [cans and cardboard](bin_type=recycling)
  ? collection_address
  > they did number 12 and 16 but not us, we're [14 Osier Close](collection_address)
  ? contact_phone
  faq_tip_hours> is the tip open sunday, might just run it down there
  ? contact_phone: It opens 9 to 4 on Sundays. A number for the crew?
  > [07700 900412](contact_phone)
  ! Thanks, that's logged.
  > tell a lie it was [Wednesday](due_date), bank holiday pushed everything back
- |
  book_bulky_collection> I am 84 and [cannot lift a thing](needs_carrying=true). There is a dead [chest freezer](items) [in my kitchen](left_where=indoors).
  ? collection_date: We have Monday 3rd or Thursday 6th. Which suits?
  > I am at the hospital on the Monday so [the other one](collection_date=Thursday 6th)
  ? collection_address
  none> One moment dear, somebody is at the door
  ? collection_address
  > [Flat 2, Almond Court](collection_address). Tell them to ring [01632 960781](contact_phone) as the buzzer is broken
  faq_charges> Do pensioners have to pay
- |
  greet> hiya
  book_bulky_collection> tenant did a runner and left a [mattress](items) a [cot](items) and a [tumble dryer](items)
  ? collection_date
  > [whenever youve got a van free](collection_date=any)
  ? left_where: Can you put them in the front garden?
  deny,answer> hasnt got one, ill drag them [into the alley behind](left_where=back lane)
  ? collection_address
  > neighbour wants [the baby bed](items-=cot) so cross that off
  faq_hazardous> theres also 6 tins of gloss, where do those go
- |
  report_missed_bin,book_bulky_collection> two things, bin wasnt done on [2 May](due_date) and I want a [wardrobe](items) picked up on [16 May](collection_date)
  ? bin_type
  > the one with [grass cuttings](bin_type=garden) in
  ? collection_address
  > [7 Tenter Hill](collection_address)
  ? left_where
  > [wherever is easiest for the lads](left_where=any)
  ? needs_carrying
  affirm,answer> [with my back, definitely](needs_carrying=true)
- |
  book_bulky_collection> Hello we are moving to Poland and have [bunk bed](items) and [desk](items) nobody wants, at [88 Corporation Road](collection_address)
  ? collection_date: Would 21 June do?
  affirm,answer> flight is 25 so [this is good](collection_date=21 June)
  ? left_where
  > sorry [scrap all those things](items=none), my husband has sold them just now
  ? items
  > only [broken dishwasher](items) then
  none> also how i can close my council tax account
- |
  report_missed_bin> the [little caddy for peelings](bin_type=food) is crawling with maggots, nobody came [last Friday](due_date)
  ? contact_phone
  > its [3 Bramley Rise](collection_address) btw
  ? contact_phone
  > [07700 900238](contact_phone) but not before 10, i work nights
  ! Food bin at 3 Bramley Rise, and we'll ring 07700 900238. OK?
  > on second thoughts [delete my number](contact_phone=none), dont want waking
  human_handoff> third time this year, get me a supervisor
- |
  faq_charges> is it dearer for 4 things than 3
  ! It's £30 for up to five items.
  book_bulky_collection> lovely, come and get my [rowing machine](items), [carpet](items) and [telly](items) then. not the fridge, currys are having that
  ? collection_date: How about this Saturday?
  deny,answer> away at a wedding, could you do [the Saturday after](collection_date)
  ? collection_address
  > [19 Quarry Bank](collection_address) and [i can shift it all myself](needs_carrying=false)
  ? left_where
  > oops [91 Quarry Bank](collection_address), fat fingers
