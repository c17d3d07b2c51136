intents:
  book_crossing: {aka: ferry.book, about: book a ferry crossing, form: out_date back_date passengers vehicle cabin lead_name}
  preorder_food: {aka: ferry.meals, about: order food for the crossing, form: booking_code meals}
  ask_duration: {aka: faq.length, about: how long the crossing takes}
  ask_checkin: {aka: faq.arrive_early, about: how early to be at the port}
  ask_id: {aka: faq.documents, about: what identification is needed}
slots:
  out_date: {kind: date, aka: outbound, about: day of the outward sailing, asks: "When do you sail out?"}
  back_date: {kind: date, aka: inbound, about: day of the return sailing, asks: "When are you coming back?"}
  passengers: {kind: number, aka: pax, about: people travelling, asks: "How many passengers?"}
  vehicle: {kind: choice, about: what is brought aboard, asks: "Are you bringing a vehicle?", values: on foot | motorbike | car | motorhome}
  cabin: {kind: bool, about: whether a cabin is wanted, asks: "Would you like a cabin?"}
  lead_name: {kind: person, about: lead passenger, asks: "Who is the lead passenger?"}
  booking_code: {kind: code, about: booking code, asks: "What's your booking code?"}
  meals: {kind: list, about: food ordered, asks: "What would you like to eat?"}
chats:
- |
  book_crossing> [three](passengers) of us taking [the Corolla](vehicle=car) over for a wedding, going [April 18](out_date)
  ? back_date
  > wedding's the 19th, we'll need a day to recover, so [April 21](back_date)
  ? cabin
  ask_duration> depends, is it more than 5 hours
  ? cabin: It's nine hours overnight. Cabin?
  affirm,answer> [im not sleeping in a chair for that long](cabin=true)
  ? lead_name
  > [Morag Sinclair](lead_name)
- |
  preorder_food> can we have dinner waiting when we board, booking [FN3381](booking_code)
  ? meals
  > [fish pie](meals) for me, [lentil curry](meals) for her
  ? meals: Would you like to add the cheese board?
  affirm,answer> [ooh why not](meals=cheese board)
  ! Added.
  > shes gone off the [lentil curry](meals-), wants [macaroni](meals)
  ! Changed.
  none> do you sell seasick bands on board
- |
  book_crossing> riding [my Ducati](vehicle=motorbike) round the island, home on [the 28th](back_date) leaving on [the 22nd](out_date)
  ? passengers
  > [1](passengers), my mate Rhys is booking his own
  ? cabin
  deny,answer> [i'll kip on the floor](cabin=false)
  ? lead_name
  > [Owain Pugh](lead_name), and push the trip home to [the 29th](back_date)
  ! Done.
  ask_checkin> is rocking up 20 mins before ok
- |
  book_crossing> we are backpackers [without any transport](vehicle=on foot) and want the boat [day after tomorrow](out_date)
  ? back_date
  > [we are totally flexible](back_date=any)
  ? passengers
  > [2](passengers). name is [Jonas Brandt](lead_name)
  ? cabin
  ask_id> is german ID card enough
  ? cabin: Yes, it is. Do you want a cabin?
  > a girl from the hostel joins, now [3](passengers)
- |
  book_crossing> tickets for a school day trip please
  ? out_date: I have group space on 6 June, 13 June or 20 June.
  > [earliest](out_date=6 June)
  ? back_date
  > [that same evening](back_date=6 June)
  ? passengers
  > 24 pupils and 4 staff, [28](passengers) in all
  ? vehicle
  > the coach stays at the port, [we're walking on](vehicle=on foot)
- |
  preorder_food> id like a [full breakfast](meals) and [porridge](meals) on the morning boat
  ? booking_code
  > [QX70B](booking_code)
  ! That's £23.50.
  > for that money we'll bring sandwiches, [wipe the order](meals=none)
  ! Cleared.
  > well maybe just a [pot of coffee](meals)
  ! One pot of coffee for QX70B?
  affirm> aye
- |
  book_crossing> retired last week!! taking [our Winnebago](vehicle=motorhome) across [September 1st](out_date) [with a private berth](cabin=true)
  ? back_date: Most people return after a week, on September 8th. Shall I book that?
  deny,answer> we've got all the time in the world, [October 15th](back_date)
  ? lead_name
  > I'm Hank but put my wife [Loretta Sykes](lead_name)
  ? passengers
  > she says [hold off on the return](back_date=none) until she's seen her doctor
  ? passengers
  > [two](passengers) plus a cat
- |
  book_crossing> [Farhan Qureshi](lead_name) here, need passage for [five](passengers) [this weekend](out_date)
  ? vehicle: Last time you brought a motorhome. Same again?
  deny,answer> sold it. [small hatchback](vehicle=car) now
  ? cabin
  none> let me check with my father
  ? cabin
  > [he says seats are good enough](cabin=false). coming back [Tuesday](back_date)
  ! Five passengers and a car, back Tuesday. Confirm?
  deny,answer> [four](passengers), brother has exams
