intents:
  reserve_space: {aka: book_parking, about: reserve airport parking, form: drop_off_date collection_date parking_type registration ev_charging add_ons}
  extend_stay: {aka: late_return, about: keep a parked car with us for longer, form: booking_ref collection_date}
  faq_shuttle: {aka: ask_bus_times, about: how often the terminal shuttle runs}
  faq_height: {aka: ask_barrier, about: vehicle height limits}
  faq_security: {aka: is_it_safe, about: how cars are guarded}
slots:
  drop_off_date: {kind: date, aka: entry_day, about: day the car is left, asks: "When are you leaving the car?"}
  collection_date: {kind: date, aka: exit_day, about: day the car is picked up, asks: "When will you collect it?"}
  parking_type: {kind: choice, about: kind of parking, asks: "Open air, covered or valet?", values: open air | covered | valet}
  registration: {kind: code, aka: plate, about: number plate of the car, asks: "What's the registration?"}
  ev_charging: {kind: bool, about: whether to charge the car, asks: "Do you want it charged?"}
  add_ons: {kind: list, aka: extras, about: extra services, asks: "Any extra services?"}
  booking_ref: {kind: code, about: booking reference, asks: "What's the booking reference?"}
chats:
- |
  reserve_space> off to Tenerife on [3 May](drop_off_date), home [the 17th](collection_date), and the car needs somewhere to live
  ? parking_type
  > last time seagulls ruined the paint so [something with a roof](parking_type=covered)
  ? registration
  faq_height> will 2.1m with a roofbox get in
  ? registration: Yes, the limit is 2.3m. Your registration?
  > [YD68 KLP](registration)
  ? ev_charging
  deny,answer> [its a diesel mate](ev_charging=false)
- |
  extend_stay> stuck in Dubai, flight cancelled, cant get to my car till [Thursday](collection_date)
  ? booking_ref
  none> hang on its buried in my emails
  ! Take your time.
  > found it [PK44019](booking_ref). plate is [LM20 XRT](registration) if that helps
  ! I'll extend PK44019 to Thursday. Correct?
  deny,answer> ugh they just moved us again, [Saturday](collection_date)
  ! Extended to Saturday.
  none> can you get the airline to pay for this
- |
  reserve_space> need a spot til [June 9](collection_date), starting [June 2](drop_off_date)
  ? parking_type: Valet is only £12 more that week. Want it?
  affirm,answer> [oh twist my arm](parking_type=valet)
  ? registration
  > dont know which car yet but [it'll need plugging in](ev_charging=true), both are electric
  ? add_ons
  > a [hand wash](add_ons) and [tyre check](add_ons)
  ! Added both.
  > actually swap the [hand wash](add_ons-) for a [full interior clean](add_ons)
- |
  faq_security> my neighbour had his Audi keyed at Luton, do you have cameras
  ! We have CCTV and night patrols.
  reserve_space> ok in that case put me down from [next Monday](drop_off_date)
  ? collection_date
  > just a day trip, [same day](collection_date=next Monday)
  ? parking_type
  > [whatever you've got left](parking_type=any)
  ? registration
  > [BV17 OOA](registration), thats two letter Os not 00
- |
  reserve_space> Kindly book parking for vehicle [KA05 MN 2231](registration) from [12th August](drop_off_date)
  ? collection_date
  > return is on [30th August](collection_date), we are 4 persons
  ? parking_type: Open air is £60, covered £85 and valet £110. Which one?
  > [cheapest one only](parking_type=open air)
  ? ev_charging
  > sorry we are flying out one day before, [11th August](drop_off_date)
  ? ev_charging
  faq_shuttle> is the bus running at 4am also
- |
  reserve_space> can someone [take the keys off me at the terminal and park it](parking_type=valet) [tomorrow](drop_off_date)? ive got twins to carry
  ? collection_date
  > [sunday week](collection_date)
  ? add_ons
  > [lounge pass](add_ons), [fast track](add_ons), [screenwash top up](add_ons)
  ! That brings it to £214.
  > yikes. ditch [the first one](add_ons-=lounge pass)
  ! Now £160.
  > still steep, [no extras at all](add_ons=none) then
- |
  extend_stay> ref [ZQ7782](booking_ref), was due back on the 5th but were staying on
  ? collection_date: Shall I extend it to the 8th?
  deny,answer> bit longer, [the 10th](collection_date)
  ? ev_charging: Should we charge it meanwhile?
  affirm,answer> [please, i left it on 6 percent](ev_charging=true)
  ! Extended to the 10th with charging.
  > wait i gave you last years one, its [ZR1053](booking_ref)
  ! Updated.
  thank> lifesaver ta
- |
  greet> evening
  ! Hello, how can I help?
  reserve_space> want to leave the Golf with you on [boxing day](drop_off_date), [outside is fine](parking_type=open air)
  ? collection_date: We have exits free on January 2, January 4 or January 6.
  > [the middle one](collection_date=January 4)
  ? registration
  > hmm [scrub the return date](collection_date=none), wife says flights arent confirmed
  ! Removed.
  none> do you sell foreign currency at the kiosk
