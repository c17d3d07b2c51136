intents:
  order_certificate: {aka: vital.copy, about: order a copy of a birth or marriage or death certificate, form: record_type first_name last_name event_city mailing_city copies expedite}
  check_order: {aka: vital.status, about: find out where an order has got to, form: order_number}
  faq_id_needed: {aka: proof_required, about: what identification an applicant needs}
  faq_fees: {about: the price of certificates}
  faq_apostille: {aka: use_abroad, about: getting a certificate legalized for another country}
slots:
  record_type: {kind: choice, aka: cert, about: kind of certificate, asks: "Which kind of certificate?", values: birth | marriage | death}
  first_name: {kind: first_name, aka: given, about: first name on the record, asks: "First name on the record?"}
  last_name: {kind: last_name, aka: surname, about: last name on the record, asks: "Last name on the record?"}
  event_city: {kind: city, aka: registered_in, about: city where the event took place, asks: "In which city did it take place?"}
  mailing_city: {kind: city, aka: ship_to, about: city the copies are sent to, asks: "Which city are we mailing to?"}
  copies: {kind: number, about: number of copies, asks: "How many copies?"}
  expedite: {kind: bool, aka: rush, about: whether to pay for fast processing, asks: "Do you want it expedited?"}
  order_number: {kind: code, about: number of an existing order, asks: "What's the order number?"}
chats:
- |
  order_certificate> dmv wants [proof I was born](record_type=birth) lol. that was in [Toledo](event_city) but I live in [Tucson](mailing_city) now
  ? first_name
  > [Marisol](first_name) [Quintero](last_name)
  ? copies
  > [one](copies) is plenty
  ? expedite
  affirm,answer> [my license runs out in 6 days so yeah](expedite=true)
  ! One birth certificate for Marisol Quintero, expedited. Correct?
  > wait thats my married name, it would say [Baca](last_name)
- |
  order_certificate> My father [passed](record_type=death) in January and the pension people each want an original, so [four](copies) please
  ? first_name
  > Everyone called him Bud but legally [Eugene](first_name)
  ? last_name
  > [Halvorsen](last_name). He was in hospice in [Dayton](event_city)
  ? mailing_city
  > [I'm in that same city](mailing_city=Dayton)
  ? expedite
  faq_fees> How much more would that be on four?
- |
  check_order> paid 3 weeks ago and my mailbox is still empty
  ? order_number
  none> lemme dig thru my email
  ? order_number
  > ok [VR-558120](order_number)
  ! I can't find that order.
  > my bad thats last years, try [VR-790334](order_number)
  human_handoff> id really like a clerk to look at this
- |
  order_certificate> For spouse visa I must show [that we are wed](record_type=marriage). Kindly send to [Pune](mailing_city), the ceremony was at [Akron](event_city)
  ? last_name
  > [Deshmukh](last_name), given name [Anirudh](first_name)
  ? copies: Most visa applicants take 2. Shall I do that?
  affirm,answer> [please do the needful](copies=2)
  ? expedite
  faq_apostille> will it be accepted in India without extra stamping
  ? expedite: You may need an apostille from the state. Expedite?
  deny,answer> interview is only in November, [normal speed is ok](expedite=false)
- |
  order_certificate> kindergarten signup needs a [birth](record_type=birth) cert for my daughter [Zuri](first_name)
  ? last_name
  > mine is Tate but she has her dads, [Mwangi](last_name)
  ? event_city: We have matches in Canton and in Lima. Which is hers?
  > [first one](event_city=Canton)
  ? mailing_city
  > [Parma](mailing_city), and do [3](copies) since i lose everything
  ? expedite
  > [hold off on where to send it](mailing_city=none), we might be moving
- |
  faq_id_needed> will an expired passport do as id
  ! Yes, if it expired less than a year ago.
  order_certificate> good. doing the family tree and I want the record of great grandma [Ilse](first_name) [Brandt](last_name)'s [wedding](record_type=marriage) in 1921
  ? event_city
  > no clue, [search everywhere](event_city=any)
  ? expedite
  deny,answer> [its waited a hundred years already](expedite=false)
  none> do you guys have ship passenger lists too
- |
  order_certificate> house flooded, all our papers are mush. need [2](copies) replacements [as fast as humanly possible](expedite=true)
  ? record_type
  > not the marriage one that survived, [birth](record_type=birth)
  ? first_name
  > [Deshawn](first_name)
  ? last_name
  > mail it to my aunts in [Memphis](mailing_city), we're staying there
  ? last_name
  > [Pruitt](last_name) and thats [DeShaun](first_name) with a u, autocorrect got me
- |
  check_order> any movement on [VR-201877](order_number)?
  ! That one shipped yesterday.
  order_certificate> great. separate matter, our firm needs a [death](record_type=death) record for a [Nguyen](last_name), [Thanh](first_name)
  ? event_city
  > goes to our office in [Albany](mailing_city), he died in [Sandusky](event_city)
  ? copies: Shall I make it 5, as last time?
  deny,answer> small estate, [two](copies) will cover it
  thank,goodbye> appreciate it, have a good one
