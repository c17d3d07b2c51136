intents:
  hire_castle: {aka: bookInflatable, about: hire a bouncy castle, form: party_date setup_time collect_time theme on_grass add_ons address}
  cancel_hire: {aka: call_off, about: cancel a castle booking, form: booking_no}
  faq_rain: {aka: wet_day_policy, about: what happens if it rains}
  faq_space: {aka: ask_footprint, about: how much room a castle needs}
  faq_price: {aka: ask_cost, about: hire prices}
slots:
  party_date: {kind: date, about: day of the party, asks: "When's the party?"}
  setup_time: {kind: time, aka: arrive_at, about: when we put the castle up, asks: "What time shall we set up?"}
  collect_time: {kind: time, aka: takedown, about: when we take it away, asks: "When can we collect it?"}
  theme: {kind: choice, about: castle design, asks: "Which theme?", values: dinosaur | princess | pirate | space}
  on_grass: {kind: bool, about: whether it will stand on grass, asks: "Is it going on grass?"}
  add_ons: {kind: list, aka: extras, about: other things to hire, asks: "Anything to go with it?"}
  address: {kind: address, about: where the party is, asks: "What's the address?"}
  booking_no: {kind: code, about: booking number, asks: "Booking number?"}
chats:
- |
  hire_castle> son turns 6 on [9 May](party_date), [t-rex mad](theme=dinosaur)
  ? setup_time
  > gone by [5](collect_time), up by [11](setup_time)
  ? on_grass
  deny,answer> [its all paved](on_grass=false)
  ? add_ons
  faq_rain> what if saturday's a washout
  ? add_ons: We bring a rain cover. Any extras?
  > [ball pit](add_ons)
- |
  greet> hiya
  ! Hello! How can I help?
  hire_castle> need a castle at [4 Larch Close](address)
  ? party_date
  > [bank holiday monday](party_date)
  ? setup_time: We could be there at 9.30. OK?
  deny,answer> bit early, [half ten](setup_time)
  ? collect_time
  > [whenever suits your lads](collect_time=any)
  ? theme
  none> hang on asking her
- |
  cancel_hire> twins have chickenpox, party's off
  ? booking_no
  none> digging out the email
  ? booking_no
  > [BC4471](booking_no)
  ! Cancel BC4471?
  deny,answer> oops ends in 7, [BC4477](booking_no)
  ! Cancel BC4477?
  affirm> sadly yes
- |
  faq_space> would one fit in 12ft
  ! Our smallest needs 11 by 15 feet.
  hire_castle> great ill have one for [the lawn](on_grass=true)
  ? theme: Pirate, space or princess?
  > [middle one](theme=space)
  ? party_date
  > chuck in [sumo suits](add_ons) and a [slide](add_ons)
  ? party_date
  > [June 21](party_date). actually no [slide](add_ons-)
- |
  hire_castle> [pirate](theme=pirate) castle [this sunday](party_date) from [noon](setup_time)?
  ? collect_time
  > hall kicks us out at 4 so [3.30](collect_time)
  ? on_grass
  deny,answer> [wooden floor](on_grass=false)
  ! Pirate, this Sunday, noon to 3.30, indoors. Right?
  deny,answer> start at [12.45](setup_time) instead
  ! Changed.
  none> know any face painters
- |
  hire_castle> bouncy castle plus [candy floss machine](add_ons) pls
  ? theme
  > [he's two he won't care](theme=any)
  ? party_date
  faq_price> are fridays cheaper
  ? party_date: It's £75 every day. Which date?
  > [2nd aug](party_date), swap the [sugary thing](add_ons-=candy floss machine) for [soft play](add_ons)
  ? address
  > nans house, [71 Moor Lane](address)
- |
  hire_castle> want to book an inflatable for [Eid](party_date)
  ? theme: The princess one is free. Want it?
  affirm,answer> [ooh she'd love that](theme=princess)
  ? address
  > [18 Kiln Road](address)
  ? setup_time
  > [scrub that address](address=none), venue might change
  ? setup_time
  human_handoff> easier if someone rings me
- |
  hire_castle> school fair, need castle, [generator](add_ons), [crash mats](add_ons)
  ? party_date
  > not the 4th any more, [the 11th](party_date)
  ? on_grass
  affirm,answer> [football pitch](on_grass=true)
  ? setup_time
  > [lose the extras](add_ons=none), PTA has its own
  ? setup_time
  > [8am](setup_time), fetch it [6pm](collect_time)
