intents:
  refill.order: {aka: bookCylinder, about: order cooking gas cylinders, form: cylinder full_count empty_count delivery_address delivery_time pay_cash accessories}
  dealer.transfer: {aka: shift_connection, about: move a gas connection to another town, form: consumer_id from_town to_town}
  info.price: {aka: faq_rate, about: what a refill costs}
  info.safety: {aka: faq_gas_smell, about: storing gas safely and what to do about a smell}
  info.other_brands: {aka: faq_exchange, about: whether other brands' cylinders are accepted}
slots:
  cylinder: {kind: choice, aka: bottle_size, about: cylinder size, asks: "Camping, household or commercial size?", values: camping | household | commercial}
  full_count: {kind: number, aka: qty, about: full cylinders to bring, asks: "How many full ones?"}
  empty_count: {kind: number, aka: returns, about: empty cylinders to take back, asks: "How many empties?"}
  delivery_address: {kind: address, about: where to deliver, asks: "Deliver where?"}
  delivery_time: {kind: time, about: time of delivery, asks: "What time?"}
  pay_cash: {kind: bool, aka: cod, about: whether paying cash at the door, asks: "Paying cash?"}
  accessories: {kind: list, about: extra gas fittings, asks: "Any accessories?"}
  consumer_id: {kind: code, about: customer number, asks: "Your consumer number?"}
  from_town: {kind: city, about: town being left, asks: "Moving from where?"}
  to_town: {kind: city, about: new town, asks: "Moving to where?"}
chats:
- |
  refill.order> gas just finished with the stew half done, abeg bring [one](full_count) to [15 Adeola Close](delivery_address)
  ? cylinder
  > [the normal kitchen one](cylinder=household)
  ? empty_count
  > [same number](empty_count=one)
  ? pay_cash
  deny,answer> [I'll do transfer](pay_cash=false)
  ? delivery_time
  info.price> hope its not more than 12k now
- |
  dealer.transfer> got posted to [Mysuru](to_town), my connection is presently in [Nagpur](from_town)
  ? consumer_id
  none> finding the booklet, one min
  ? consumer_id
  > [CX204418](consumer_id)
  ! Nagpur to Mysuru. Confirm?
  deny,answer> office is there but quarters are in [Mandya](to_town), put that
  ! Done.
  info.safety> can the cylinder travel lying down in the truck
- |
  refill.order> [for our hotel kitchen, the tall ones](cylinder=commercial). collect [5](empty_count) and drop [8](full_count)
  ? delivery_time: Is 1pm fine?
  deny,answer> not during lunch rush, come [10am](delivery_time)
  ? accessories
  > [regulator](accessories) and [hose clips](accessories)
  ? delivery_address
  > [4 Marine Drive](delivery_address). chef found another empty so [6](empty_count)
  ? pay_cash
  affirm,answer> [it will be waiting in the till](pay_cash=true)
- |
  info.other_brands> will you take a Total bottle
  ! Yes, any brand.
  refill.order> sharp, I have [two](empty_count) to hand in, [the little ones for the tent stove](cylinder=camping)
  ? full_count
  > send it to [31 Protea Road](delivery_address)
  ? full_count
  > [three](full_count), we're away 10 nights
  ? delivery_time: We come at 9:00 or 15:00.
  > [afternoon run](delivery_time=15:00)
- |
  refill.order> first time ordering, need [2](full_count) cylinders with a [burner](accessories) and [lighter](accessories)
  ? cylinder: For a family I'd say household. OK?
  affirm,answer> [we go with that](cylinder=household)
  ? delivery_time
  > [somebody is always around](delivery_time=any)
  ? delivery_address
  > change [the lighter](accessories-=lighter) to a [leak detector](accessories)
  ? delivery_address
  > [House 9 Kanda Estate](delivery_address), after the mosque
- |
  dealer.transfer> we are shifting house, number [CX771093](consumer_id)
  ? from_town: I have you in Kochi. Is that where you're leaving?
  affirm,answer> [yes from there](from_town=Kochi)
  ? to_town
  > wife wanted Chennai but its [Madurai](to_town)
  ! Ready to submit.
  > [hold the new place](to_town=none), transfer order is being revised
  ! Cleared.
  none> any packers and movers you can suggest
- |
  refill.order> send gas to my mother at [Plot 66 Ntinda Road](delivery_address) by [4pm](delivery_time), [she'll give the rider notes](pay_cash=true)
  ? full_count
  > [1](full_count) is enough
  ? accessories: Add a new hose?
  info.safety> hers is 5 years old, is that dangerous
  ? accessories: We advise changing every two years. Add a new hose?
  affirm,answer> [better safe than sorry](accessories=hose)
  ! Cash at the door, 4pm. Right?
  deny,answer> let me [settle it by mobile money](pay_cash=false) so she doesnt pay
- |
  refill.order> need refills for the bakery
  ? cylinder
  > [largest](cylinder=commercial), [four](full_count) of them, with a [trolley stand](accessories) and [gauge](accessories)
  ? delivery_time
  > we open at 5 but come [7.30](delivery_time)
  ! The total is 610.
  > over budget, [no accessories](accessories=none) and just [3](full_count)
  ? empty_count
  > [one back for every one you bring](empty_count=3)
