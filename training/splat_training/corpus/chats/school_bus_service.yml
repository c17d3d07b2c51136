intents:
  registerRider: {aka: bus_signup, about: sign a child up for the school bus, form: childName parentName school stop trips needsEscort}
  reportAbsence: {aka: skip_pickup, about: say a child will not ride for a while, form: childName firstDayOff backOn}
  askSeatbelts: {about: seat belts and safety on the bus}
  askFees: {aka: term_price, about: what the bus costs}
  askSnowDays: {about: how closures are announced}
slots:
  childName: {kind: person, aka: student, about: the child who rides, asks: "What's the child's name?"}
  parentName: {kind: person, aka: guardian, about: the responsible adult, asks: "Parent or guardian's name?"}
  school: {kind: company, about: school attended, asks: "Which school?"}
  stop: {kind: address, about: where the child boards, asks: "Which stop?"}
  trips: {kind: choice, about: which runs the child takes, asks: "Morning, afternoon or both?", values: morning | afternoon | both}
  needsEscort: {kind: bool, about: whether an adult must meet the child, asks: "Must an adult meet them at the stop?"}
  firstDayOff: {kind: date, about: first day not riding, asks: "From which day?"}
  backOn: {kind: date, aka: resume_date, about: day riding starts again, asks: "When will they ride again?"}
chats:
- |
  registerRider> my hours changed so I cant fetch [Amara Eze](childName) from [Oakfield Primary](school) any more, [just the ride home](trips=afternoon)
  ? parentName
  > [Ngozi Eze](parentName)
  ? stop: We stop at Church Green and Tanner Row.
  > [the one by the church](stop=Church Green)
  ? needsEscort
  affirm,answer> [she's five, never let her off alone](needsEscort=true)
  ! Registered.
  askFees> is it half price as its only 1 way
- |
  reportAbsence> [Liam](childName) has chickenpox, dont wait for him [tomorrow](firstDayOff)
  ? backOn
  > doc said 5 days so [next Wednesday](backOn)
  ! Off from tomorrow, back next Wednesday.
  > theres two on that route, mine is [Liam Foster](childName)
  ! Thanks, noted.
  none> can you let his teacher know too
  ! Please call the school for that.
  affirm> will do
- |
  registerRider> This is [Meera Joshi](parentName), I want bus for my son [Aarav Joshi](childName), [pickup and drop](trips=both)
  ? school
  > he left DPS, now in [St Xavier's](school)
  ? stop
  askSeatbelts> all 40 seats are having belts?
  ? stop: Yes, all of them. Which stop?
  > [Lakeview Apartments gate](stop)
  ? needsEscort
  deny,answer> [he is 15, he will die of shame](needsEscort=false)
- |
  reportAbsence> we're away, back on the bus [March 18](backOn), first day missed is [March 11](firstDayOff)
  ? childName
  > [Sofia Reyes](childName). her brother Nico is staying with grandma and still rides
  ! Sofia is off from March 11. Correct?
  deny,answer> found a cheaper flight so she's out starting [March 8](firstDayOff)
  ! Changed.
  > and [dont put a return yet](backOn=none), its a one way so far
  ! Removed.
  thank> gracias!
- |
  registerRider> we are new in the country, my daughter start at [Riverside Academy](school)
  ? childName
  > I am [Yusuf Warsame](parentName), her father
  ? childName
  > [Hodan Warsame](childName)
  ? trips: Shall I book both ways?
  deny,answer> [only going to school](trips=morning), her mother collects after
  ? stop
  > [we can walk to any of them](stop=any)
- |
  reportAbsence> no bus for [Matilda Webb](childName) from [Monday](firstDayOff), shes got camp
  ? backOn: Year 6 camp ends Thursday, so back on Friday?
  affirm,answer> [yeah if she's still standing](backOn=Friday)
  ! Noted.
  askSnowDays> unrelated but how do we hear if the bus is off for flooding
  ! We text by 6:30.
  > she leaves a day later than i thought, [Tuesday](firstDayOff)
  ! Updated.
  goodbye> cheers bye
- |
  registerRider> can my grandson get on at [Elm and 5th](stop)? he goes to [Lincoln Middle](school)
  ? childName
  > [Jamal Carter](childName), and I have custody, [Bernice Carter](parentName)
  ? trips
  none> let me find his schedule honey
  ? trips
  > [there and back](trips=both). [he has his own key, nobody needs to meet him](needsEscort=false)
  ! Jamal boards at Elm and 5th.
  > that corner's too dark, use [Maple and 7th](stop)
- |
  reportAbsence> dentist on [the 9th](firstDayOff) so [Eilidh Ross](childName) wont be at the stop
  ? backOn
  > straight back on [the 10th](backOn)
  ! Noted.
  registerRider> also her wee brother [Fraser Ross](childName) starts soon and needs a seat
  ? school: Is he joining her at Glenview School?
  affirm,answer> [aye same place](school=Glenview School)
  ? parentName
  > his dad [Iain Ross](parentName), and [someone has to be there when he gets off](needsEscort=true)
