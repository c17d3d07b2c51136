intents:
  join_waitlist: {aka: applyForUnit, about: apply to live in the co-op, form: applicant current_address adults children motivation committees has_pets email_addr}
  add_reference: {aka: nameReferee, about: give a referee for an application, form: applicant referee referee_phone}
  ask_wait_time: {aka: howLong, about: length of the waiting list}
  ask_share_price: {about: cost of a member share}
  ask_work_hours: {aka: chores, about: volunteer hours expected}
slots:
  applicant: {kind: person, about: who is applying, asks: "Who is applying?"}
  referee: {kind: person, aka: vouchedBy, about: who gives the reference, asks: "Who is your referee?"}
  referee_phone: {kind: phone, about: referee's number, asks: "What's their number?"}
  current_address: {kind: address, aka: livesAt, about: where they live now, asks: "Where do you live now?"}
  adults: {kind: number, about: adults in the household, asks: "How many adults?"}
  children: {kind: number, aka: kids, about: children in the household, asks: "How many children?"}
  motivation: {kind: free, aka: whyUs, about: why they want to join, asks: "Why do you want to live here?"}
  committees: {kind: list, about: committees they would serve on, asks: "Which committees interest you?"}
  has_pets: {kind: bool, about: whether they keep pets, asks: "Any pets?"}
  email_addr: {kind: email, about: applicant's email, asks: "What email should we use?"}
  floor_pref: {kind: choice, about: preferred floor, asks: "Which floor would you prefer?", values: ground | middle | top}
chats:
- |
  join_waitlist> we're being renovicted from [482 Dovercourt Rd](current_address), [two](adults) of us plus [three](children) kids, can we get on the list
  ? motivation
  > [we want the kids to grow up somewhere nobody can sell from under them](motivation)
  ? applicant
  ask_wait_time> I heard 4 years, is that true
  ? applicant: Nearer two. Who is applying?
  > [Amara Sesay](applicant)
  ? has_pets
  > [an elderly rabbit](has_pets=true)
- |
  add_reference> [Gord MacIsaac](referee) has agreed to vouch for me, I'm [Renée Thibault](applicant)
  ? referee_phone
  none> scrolling my contacts, there are 3 Gords
  ? referee_phone
  > [902-555-0144](referee_phone)
  ! Added.
  > he says that's the cottage, try [902-555-0178](referee_phone)
  ! Updated.
  goodbye> ok bye for now
- |
  join_waitlist> I'd like to apply because [since my wife died I go days without talking to anyone](motivation)
  ? floor_pref
  > [I can't manage stairs](floor_pref=ground)
  ? committees
  > [garden](committees) certainly, and I kept books for 40 years so [finance](committees)
  ? applicant
  > [Howard Lim](applicant), [hlim1948@example.ca](email_addr)
  ? current_address
  > On reflection I've had enough of [money matters](committees-=finance). Put [social](committees).
- |
  ask_share_price> is the buy in really only 2000
  ! Yes, and it's refundable.
  join_waitlist> wow ok add me, [Jules Okonkwo](applicant)
  ? adults
  > [1](adults), and [1](children) teenager
  ? current_address
  > couch surfing but mail goes to [77 Rue Beaubien](current_address)
  ? motivation
  > not gonna lie, [rent I can afford on a barista wage](motivation)
  ? committees
  > [stick me wherever you're short](committees=any)
- |
  add_reference> you asked for a reference for the [Paloma Ruiz](applicant) application
  ? referee: You mentioned your landlord Ted Voss and your manager Anita Bose.
  > Ted and I aren't speaking so [my boss](referee=Anita Bose)
  ? referee_phone
  > [(604) 555-0131](referee_phone), mornings
  ! Thanks.
  > also I've moved, now at [1209 Kingsway, apt 3](current_address)
  ! Noted.
  none> can I book your common room for a baby shower
- |
  join_waitlist> Salaam, our family wish to apply. [4](children) children, [3](adults) adults with grandmother
  ? email_addr
  > [haddad.family@example.org](email_addr)
  ? has_pets
  > [the children beg but no](has_pets=false)
  ? motivation
  ask_work_hours> I drive taxi 60 hours, how much must I volunteer
  ? motivation: Four hours a month. Why here?
  > [it is near the school and neighbours help each other like back home](motivation)
  ? applicant
  > [Bassam Haddad](applicant). grandmother will stay with my sister so only [2](adults)
- |
  join_waitlist> my friend Wren in unit 12 keeps telling me to apply so here I am
  ? applicant
  > [Tove Marklund](applicant)
  ? floor_pref: We expect a middle floor vacancy. Interested?
  deny,answer> [I can't stand footsteps above me](floor_pref=top)
  ? motivation
  > [I've lived in communes before and miss shared dinners](motivation)
  ? email_addr
  none> phone's on 2% if I vanish
  ? email_addr
  > [tove@example.se](email_addr)
- |
  add_reference> can you phone [416 555 0102](referee_phone) for my character reference
  ? referee
  > my pastor, [Elijah Boateng](referee)
  ? applicant
  > [Comfort Asante](applicant), you have me as [comfort.a@example.com](email_addr)
  ! We'll call him this week.
  > I haven't actually asked him yet, [take his number off](referee_phone=none) until Sunday
  ! Done.
  thank> appreciate your patience
