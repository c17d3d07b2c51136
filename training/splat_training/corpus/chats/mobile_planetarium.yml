intents:
  book_dome: {aka: school_visit, about: bring the inflatable planetarium to a venue, form: organisation visit_date audience pupils adults shows high_ceiling quiet_mode}
  borrow_telescope: {aka: scope_loan, about: borrow a telescope, form: organisation visit_date}
  faq_space: {aka: dome_dimensions, about: how much room the dome needs}
  faq_fee: {about: the price of a visit}
  faq_vetting: {aka: dbs_checks, about: whether presenters are background checked}
slots:
  organisation: {kind: company, aka: host, about: the school or group, asks: "Which school or group?"}
  visit_date: {kind: date, about: day of the visit, asks: "What date?"}
  audience: {kind: choice, aka: age_band, about: age of the audience, asks: "What age group?", values: preschool | primary | teens | seniors}
  pupils: {kind: number, aka: audience_size, about: how many will watch, asks: "How many will watch?"}
  adults: {kind: number, aka: supervisors, about: how many staff supervise, asks: "How many staff?"}
  shows: {kind: list, about: shows to present, asks: "Which shows?"}
  high_ceiling: {kind: bool, about: whether the room is at least 4 m high, asks: "Is the ceiling at least four metres?"}
  quiet_mode: {kind: bool, aka: sensory_friendly, about: whether the gentle low-volume version is wanted, asks: "Would you like the quiet version?"}
chats:
- |
  book_dome> [Our eight year olds](audience=primary) are doing space and [Fernhill Academy](organisation) would love the dome on [11 March](visit_date)
  ? pupils
  > [6](adults) staff with [84](pupils) children
  ? high_ceiling
  affirm,answer> [They play badminton in there](high_ceiling=true)
  ? quiet_mode
  affirm,answer> [Several wear ear defenders, so that would help](quiet_mode=true)
  ? shows
  > [Moon Walk](shows) and [Ringed Worlds](shows)
- |
  book_dome> activities lead at [Larchwood Lodge](organisation), residents want to see stars again
  ? audience
  > [youngest is 79](audience=seniors)
  ? high_ceiling
  deny,answer> [I change the bulbs without a stool](high_ceiling=false)
  ? quiet_mode: We'll bring the small dome. Quiet version?
  deny,answer> [crank it up, half of them can't hear](quiet_mode=false)
  ? shows: Apollo Memories is popular. Add it?
  affirm,answer> [right up their street](shows=Apollo Memories)
- |
  borrow_telescope> could [3rd Otley Scouts](organisation) borrow a scope for camp
  ? visit_date
  > [the 22nd](visit_date)
  ! That's a full moon, so the sky will be bright.
  > good shout, [unbook that night](visit_date=none)
  ? visit_date: The 8th would be darkest. Take it?
  affirm,answer> [sold](visit_date=The 8th)
  none> whats that bright thing in the west at the moment
- |
  faq_space> would it fit in a 10 by 12 room
  ! It needs 7 metres each way.
  book_dome> great, come to us. [they're all still in nappies or just out](audience=preschool), about [20](pupils)
  ? quiet_mode
  affirm,answer> [unless you enjoy screaming](quiet_mode=true)
  ? organisation
  > [Little Acorns](organisation)
  ? visit_date
  > [we're easy on dates](visit_date=any)
- |
  book_dome> I teach [tenth grade](audience=teens) physics and want [Black Holes](shows), [Exoplanets](shows) and [Star Myths](shows) for my classes
  ? high_ceiling
  affirm,answer> [it's a regulation basketball court](high_ceiling=true)
  ? pupils
  > [130](pupils)
  ? adults
  > only have two periods, cut [the mythology one](shows-=Star Myths)
  faq_vetting> district will ask if your people are fingerprinted
- |
  greet> Habari
  book_dome> We wish to host your dome at [Tumaini School](organisation) for [200](pupils) learners
  ? audience
  > [Sixteen and seventeen years, about to sit finals](audience=teens)
  ? visit_date: We have 6 May or 3 October.
  > [The one later in the year](visit_date=3 October)
  ? adults
  > Another school may join us, so [kindly disregard the learner count](pupils=none)
  faq_fee> Is the charge per child?
- |
  book_dome> library holiday club wants the planetarium, [kids 6 to 10](audience=primary), showing [Rocket Ride](shows)
  ? high_ceiling
  affirm,answer> [should be, its an old chapel](high_ceiling=true)
  ? adults: Can you provide four helpers?
  deny,answer> chance would be a fine thing. [two](adults)
  ? quiet_mode
  deny,answer> [this lot thrive on noise](quiet_mode=false)
  ! All noted.
  > forgot about the beams. [scratch my ceiling answer](high_ceiling=none), getting a tape measure
- |
  book_dome> PTA of [Escola Aurora](organisation) here, we want [Comet Chase](shows) and [Living Sun](shows) on [June 13](visit_date)
  ? adults
  > [nine](adults)
  ? quiet_mode
  deny,answer> [the normal one is good](quiet_mode=false)
  ! Two shows on June 13. Confirm?
  deny,answer> not yet. the children will vote, so [no shows chosen for now](shows=none)
  thank> obrigada
