intents:
  bookLessons: {aka: learn_to_swim, about: book swimming lessons, form: swimmer ability lesson_day lesson_time one_to_one}
  bookPoolParty: {aka: private_splash, about: hire the pool for a party, form: party_date num_swimmers num_spectators inflatables}
  waterTemp: {aka: faq_heated, about: how warm the water is}
  lockerInfo: {about: how the lockers work}
  swimwearRules: {aka: faq_attire, about: what may be worn in the pool}
slots:
  swimmer: {kind: person, aka: pupil, about: who the lessons are for, asks: "Who are the lessons for?"}
  ability: {kind: choice, aka: stage, about: current swimming level, asks: "What level are they?", values: beginner | improver | advanced}
  lesson_day: {kind: date, about: day of the lessons, asks: "Which day?"}
  lesson_time: {kind: time, about: time of the lessons, asks: "What time?"}
  one_to_one: {kind: bool, aka: private, about: whether they want a teacher to themselves, asks: "Would you like one-to-one lessons?"}
  party_date: {kind: date, about: day of the party, asks: "When is the party?"}
  num_swimmers: {kind: number, aka: in_water, about: guests who will swim, asks: "How many will be swimming?"}
  num_spectators: {kind: number, aka: poolside, about: guests who will only watch, asks: "How many will just watch?"}
  inflatables: {kind: list, about: pool toys to put out, asks: "Which inflatables would you like?"}
chats:
- |
  bookLessons> im 46 and [never been out of my depth or swum a stroke](ability=beginner), going to Crete in June and its time
  ? one_to_one
  affirm,answer> [id die if anyone else was watching](one_to_one=true)
  ? lesson_day
  > [Mondays](lesson_day), [8pm](lesson_time) when its quiet
  ? swimmer
  > [Tracey Umeh](swimmer)
  waterTemp> its not freezing is it
- |
  bookPoolParty> twins are turning 9, thinking [16](num_swimmers) in the pool and [6](num_spectators) grandparents on the side
  ? party_date
  > birthday's the 11th but do [the 13th](party_date)
  ? inflatables
  > the [octopus](inflatables) and the [slide](inflatables)
  ! 16 swimming and 6 watching on the 13th.
  > their cousins are getting in too so [19](num_swimmers)
  none> can you recommend a cake maker
- |
  bookLessons> [Aarav](swimmer) [can manage one width but his breathing is all over the place](ability=improver), any classes on [Saturday](lesson_day)?
  ? lesson_time: There's 8.30, 10.15 or 1.45.
  > he has tuition all morning so [after lunch](lesson_time=1.45)
  ? one_to_one
  deny,answer> [he does better with other children around](one_to_one=false)
  swimwearRules> is cap compulsory for boys also
  ! Only for long hair.
  > ok. just now tuition teacher messaged, make it [Sunday](lesson_day)
- |
  bookPoolParty> end of season do for our netball girls on [30 August](party_date), with the [assault course](inflatables)
  ? num_swimmers
  > well [4](num_spectators) wont get their hair wet
  ? num_swimmers
  > leaves [21](num_swimmers)
  ! The assault course is for under-12s only.
  > boo. trade [it](inflatables-=assault course) for [flamingos](inflatables) and [beach balls](inflatables)
  lockerInfo> do we all need a pound coin for our stuff
- |
  bookLessons> [I race triathlons](ability=advanced) and want my crawl picked apart, [just me and a coach](one_to_one=true)
  ? lesson_day
  > self employed so [all days are alike to me](lesson_day=any)
  ? lesson_time: Would 6.15am be too early?
  answer> [not at all, book it](lesson_time=6.15am)
  ? swimmer
  > [Joost van Dijk](swimmer)
  ! One-to-one is £38 a session.
  > ouch, [group then](one_to_one=false)
- |
  greet> good afternoon
  swimwearRules> can my daughter wear burkini
  ! Of course.
  bookLessons> then I like to register her, [Salma Haddad](swimmer), for [Wednesday](lesson_day) at [4](lesson_time)
  ? ability: Is she a beginner?
  affirm,answer> [yes first time in water](ability=beginner)
  ? one_to_one
  > [take out the hour](lesson_time=none), I must see when school finishes
- |
  bookPoolParty> looking to have the whole pool for my 40th
  ? party_date: Free evenings are 5 July and 2 August.
  > [the July one](party_date=5 July)
  ? num_swimmers
  > [thirty](num_swimmers)
  ? num_spectators
  > [about the same again](num_spectators=thirty)
  ? inflatables
  > [surprise me](inflatables=any)
- |
  bookPoolParty> Beavers pool night, [12](num_swimmers) kids, we'd like [noodles](inflatables) and the [pirate ship](inflatables)
  ? party_date
  none> bear with, finding the term planner
  ? party_date
  > [Fri 19 Sept](party_date), with [3](num_spectators) leaders staying dry
  ! Inflatables need a second lifeguard at £22.
  > budget wont stretch, [empty pool is fine, no toys](inflatables=none)
  affirm> go ahead and book that
