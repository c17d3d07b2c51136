intents:
  get_sitter: {aka: request_babysitter, about: book a babysitter, form: night start_time end_time kids address duties has_pets}
  leave_feedback: {aka: review_sitter, about: say how a sitter did, form: sitter verdict}
  faq_first_aid: {about: whether sitters know first aid}
  faq_late_fee: {aka: overtime, about: charges for getting home late}
  faq_meet_first: {aka: intro_call, about: meeting a sitter beforehand}
slots:
  night: {kind: date, aka: booking_date, about: day the sitter is needed, asks: "Which day?"}
  start_time: {kind: time, aka: from, about: when the sitter arrives, asks: "Starting when?"}
  end_time: {kind: time, aka: until, about: when the parents are back, asks: "Until when?"}
  kids: {kind: number, about: number of children, asks: "How many children?"}
  address: {kind: address, about: where to sit, asks: "What's the address?"}
  duties: {kind: list, about: jobs for the sitter, asks: "Anything the sitter should do?"}
  has_pets: {kind: bool, about: whether there are animals in the home, asks: "Any pets at home?"}
  sitter: {kind: person, about: the sitter being reviewed, asks: "Which sitter?"}
  verdict: {kind: choice, aka: experience, about: how it went, asks: "How did it go?", values: great | okay | poor}
chats:
- |
  get_sitter> first date night in a year [this Friday](night)! table's at 8 so come for [7:15](start_time)
  ? end_time
  > we'll be home by 11, who am I kidding [10:30](end_time)
  ? kids
  > [two](kids), ages 4 and 7
  ? has_pets
  affirm,answer> [a very lazy beagle](has_pets=true)
  faq_late_fee> what if we roll in at midnight
- |
  leave_feedback> [Bronwyn](sitter) [was a dream, the kids want to adopt her](verdict=great)
  ! Lovely, I'll pass it on.
  get_sitter> need cover again [Sat arvo](night), [1](start_time) till [5](end_time)
  ? address
  > [27 Wattle Crescent](address)
  ? duties
  > [lunch](duties) and [a walk to the park](duties)
  > gonna be 40 degrees, skip [the outing](duties-=a walk to the park)
- |
  get_sitter> called in for a shift ending [6am](end_time), need somebody from [9pm](start_time) [tonight](night)
  ? kids
  faq_first_aid> my 2 year old has asthma, are they trained
  ? kids: All hold paediatric first aid. How many children?
  > [three](kids) altogether
  ? has_pets
  deny,answer> [landlord doesnt allow them](has_pets=false)
  ? address
  > [Apt 5C, 410 Lenox Ave](address)
- |
  leave_feedback> want to say something about last night's sitter
  ? sitter
  > [on her phone the whole time and the baby wasnt changed](verdict=poor)
  ? sitter
  > [Kayleigh](sitter)
  ! I'm sorry. Logged against Kayleigh.
  > checked the booking, Kayleigh was the week before. this was [Tamsin](sitter)
  human_handoff> i'd like a manager now
- |
  get_sitter> We are staying for a wedding at [12 Rue Verte](address) and need a sitter for [1](kids) baby
  ? night
  > [14 June](night)
  ? start_time: A sitter could come at 3pm or at 6pm.
  > ceremony is at four so [the one before that](start_time=3pm)
  ? duties: Should they do bath time?
  affirm,answer> [that would be a kindness](duties=bath time), also [bottle feed](duties)
  ? end_time
  > [we can come back whenever suits her](end_time=any)
- |
  faq_meet_first> can we facetime them before
  ! Yes, a call is included.
  get_sitter> ok need someone [Wednesday](night) for [homework help](duties) and [dinner](duties)
  ? start_time
  > should be done by [8](end_time)
  ? start_time: From 5, then?
  deny,answer> bus drops them before that, [3:40](start_time)
  > my niece is staying so it's [4](kids) kids btw
- |
  get_sitter> sitter for [new years eve](night) pls, [bedtime story](duties) and [tidy toys](duties)
  ? address
  none> sorry toddler has the remote one sec
  > [6 Glebe Terrace](address)
  ? start_time
  > they'll be asleep already so [no jobs after all](duties=none). [half 8](start_time)
  none> can the sitter drive us to the party
- |
  leave_feedback> you asked how [Precious](sitter) was
  ? verdict
  > [nothing special, nothing wrong](verdict=okay)
  get_sitter> I shall need somebody on [the 21st](night) from [noon](start_time)
  ? end_time
  > [4 o'clock](end_time)
  > the meeting may be moved so [remove the day](night=none) and keep the hours
