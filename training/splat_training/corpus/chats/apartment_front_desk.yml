intents:
  register_guest: {aka: visitorPass, about: put a visitor on the entry list, form: guest_name host_name apt arrival_time needs_parking}
  reserve_amenity: {aka: book_space, about: reserve a shared space, form: amenity event_date headcount setup_items apt}
  quiet_hours: {aka: faq_noise, about: rules on noise}
  package_room: {aka: faq_parcels, about: how deliveries are held}
  trash_rules: {aka: faq_recycling, about: where trash and recycling go}
slots:
  guest_name: {kind: person, aka: visitor, about: who is visiting, asks: "Who's the guest?"}
  host_name: {kind: person, aka: resident, about: resident being visited, asks: "Which resident is hosting?"}
  apt: {kind: code, aka: unit, about: apartment number, asks: "Which apartment?"}
  arrival_time: {kind: time, about: when the guest arrives, asks: "Arriving at what time?"}
  needs_parking: {kind: bool, about: whether the guest needs parking, asks: "Do they need parking?"}
  amenity: {kind: choice, about: shared space, asks: "Rooftop, lounge or boardroom?", values: rooftop | lounge | boardroom}
  event_date: {kind: date, about: day of the reservation, asks: "For what day?"}
  headcount: {kind: number, about: people attending, asks: "How many people?"}
  setup_items: {kind: list, about: things to set out, asks: "Need anything set up?"}
chats:
- |
  register_guest> its [Priyanka](host_name) in [12F](apt), my friend [Joelle](guest_name) is coming over, let her up
  ? arrival_time
  > her train gets in at 6 so [6:40](arrival_time)
  ? needs_parking
  deny,answer> [she's on foot](needs_parking=false)
  ! Joelle is on the list.
  > delayed ugh, [7:15](arrival_time)
  ! Updated.
  quiet_hours> how late can we have music on
- |
  reserve_amenity> turning 30 on [July 19](event_date) and want [the space up top with the view](amenity=rooftop) for [25](headcount) people
  ? setup_items
  > [grill](setup_items), [folding tables](setup_items), [speaker](setup_items)
  ? apt
  > [7A](apt). my cousin's bringing a [speaker](setup_items-) so nix that
  ! Rooftop, July 19, 25 people?
  deny,answer> more rsvps, [32](headcount)
  ! Changed.
  trash_rules> where do all the bottles go after
- |
  register_guest> [Mr Osei](guest_name) will be visiting my father [Henrik Dahl](host_name)
  ? apt
  > he'll [be driving](needs_parking=true)
  ? apt
  > I'm in 3C, Dad is [9B](apt)
  ? arrival_time: Shall I put 10am like his last visit?
  affirm,answer> [that's about right](arrival_time=10am)
  ! Done.
  > the clinic is sending [Ms Farouk](guest_name) instead
- |
  reserve_amenity> need somewhere [with a conference table to meet clients](amenity=boardroom)
  ? event_date: It's free Tuesday or Thursday.
  > [the latter](event_date=Thursday)
  ? headcount
  > [4](headcount) counting me, unit [2201](apt)
  ? setup_items: Want the projector?
  affirm,answer> [oh nice, sure](setup_items=projector)
  ! Reserved.
  package_room> I've got samples arriving Wednesday, will you hold them
- |
  register_guest> please allow the dog walker to enter
  ? guest_name
  none> wait I check the app
  ? guest_name
  > the dog is Mochi, the walker is [Camille Roy](guest_name)
  ? host_name
  > me, [Hyejin Park](host_name), [15D](apt)
  ? arrival_time
  > [any hour is okay](arrival_time=any)
- |
  reserve_amenity> baby shower [March 8](event_date), need [chairs](setup_items) and a [coffee urn](setup_items)
  ? amenity: How about the rooftop?
  deny,answer> in March? [indoors with the couches](amenity=lounge) please
  ? headcount
  quiet_hours> we'd be done by 9, thats within the noise rules right
  ? headcount: Yes. How many people?
  > [eighteen](headcount), but [take the date back off](event_date=none) til I ask her mom
  ? apt
  > [4H](apt)
- |
  register_guest> add a visitor for [11J](apt) at [noon](arrival_time)
  ? host_name: The lease lists Marcus Bell and Theo Vance. Who's hosting?
  > [im the first guy](host_name=Marcus Bell)
  ? guest_name
  > [Grandma Lou](guest_name)
  ? needs_parking
  affirm,answer> [she's not leaving that buick on the street](needs_parking=true)
  ! Added.
  > her ID will say [Louise Bell](guest_name)
- |
  package_room> how long do you keep parcels
  ! Seven days.
  reserve_amenity> k. also our study group of [six](headcount) needs a space [Sunday](event_date)
  ? amenity
  > [whichever is empty](amenity=any)
  ? setup_items
  > [whiteboard](setup_items) n an [extension cord](setup_items)
  ! There's a $20 setup fee.
  > lol [no setup then](setup_items=none)
  ? apt
  none> btw my sink is clogged can u send someone
