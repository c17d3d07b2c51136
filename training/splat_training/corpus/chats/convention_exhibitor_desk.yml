intents:
  book_booth: {aka: exhibitor_signup, about: book a stand at the trade show, form: exhibitor booth_size furniture needs_power avoid_company}
  schedule_load_in: {aka: dock_slot, about: book a time to unload and to pack up, form: booth_no unload_time teardown_time}
  faq_wifi: {aka: internet, about: internet access in the hall}
  faq_footfall: {aka: attendance, about: how many visitors attend}
  faq_badges: {about: how many staff passes are included}
slots:
  exhibitor: {kind: company, aka: org, about: the company exhibiting, asks: "Which company is exhibiting?"}
  avoid_company: {kind: company, aka: competitor, about: a company they do not want to be placed near, asks: "Anyone you'd rather not be next to?"}
  booth_size: {kind: choice, about: size of the stand, asks: "What size of booth?", values: tabletop | standard | island}
  furniture: {kind: list, aka: fittings, about: furniture to rent, asks: "Any furniture?"}
  needs_power: {kind: bool, aka: electrics, about: whether the stand needs electricity, asks: "Do you need power?"}
  booth_no: {kind: code, about: assigned stand number, asks: "What's your booth number?"}
  unload_time: {kind: time, aka: dock_in, about: when they arrive to unload, asks: "When will you unload?"}
  teardown_time: {kind: time, aka: dock_out, about: when they pack up and leave, asks: "When will you pack up?"}
chats:
- |
  book_booth> [Brightwell Solar](exhibitor) wants in again this year, just nowhere near [SunHarvest](avoid_company) please
  ? booth_size
  > boss wants [the huge one open on all four sides](booth_size=island)
  ? needs_power
  affirm,answer> [we're running six screens](needs_power=true)
  ? furniture
  > [bar stools](furniture) and a [lockable counter](furniture)
  faq_badges> we have 9 reps coming, are they all covered
- |
  schedule_load_in> truck gets there at [5:30am](unload_time) for stand [C14](booth_no)
  ? teardown_time
  > show ends at 4 so [4:45](teardown_time)
  ! The dock doesn't open until 7am.
  > [then that's when we'll come](unload_time=7am)
  ! C14, in at 7am and out at 4:45.
  > floor plan was revised, we're [D02](booth_no) now
  none> which hotel is closest for the driver
- |
  book_booth> its just me and my candles, [smallest cheapest spot you do](booth_size=tabletop), [nothing to plug in](needs_power=false)
  ? exhibitor
  > [Wick & Willow](exhibitor)
  ? avoid_company
  > [i get on with everybody, put me by anyone](avoid_company=any)
  ? furniture: Would you like a folding chair?
  affirm,answer> [my feet say yes](furniture=folding chair)
  faq_wifi> will my card reader get signal in hall 2
- |
  book_booth> Last time you put us beside [Kessler Tools](avoid_company) and they drilled all day. We would like to book again, we are [Nakamura Optics](exhibitor)
  ? booth_size: Island, as last year?
  deny,answer> Budget is cut, [one size down](booth_size=standard)
  ? furniture
  > [Glass cabinet](furniture), [brochure rack](furniture), [sofa](furniture)
  ? needs_power
  > Please delete [the rack](furniture-=brochure rack), we are paperless now
  ! Kessler Tools aren't attending this year.
  > Then [that restriction can go](avoid_company=none)
- |
  schedule_load_in> need dock times, gotta be gone by [6pm](teardown_time) and cant get there before [10](unload_time)
  ? booth_no
  none> uhh checking slack
  ? booth_no
  > PO is 88412, booth is [A-31](booth_no)
  ! In at 10, out at 6pm.
  > flight moved up, we need to leave at [5:15](teardown_time)
  thank> lifesaver
- |
  faq_footfall> did you really get 12,000 people last year
  ! Yes, over three days.
  book_booth> ok we're in. I'm with Orbit PR but booking for our client [Tandoor Express](exhibitor)
  ? needs_power
  affirm,answer> [two ovens and a chiller](needs_power=true), so a [regular booth](booth_size=standard) at least
  ? avoid_company: The other food stands are Gelato Bros and Curry Cartel. Avoid either?
  > ice cream is fine, [keep us from the other lot](avoid_company=Curry Cartel)
  ? furniture
  > [prep table](furniture)
- |
  schedule_load_in> howzit, when can we drop our crates for [F9](booth_no)
  ? unload_time: I have 8:00, 11:30 or 15:00.
  > driving from Durban so [as late as you've got](unload_time=15:00)
  ? teardown_time
  > [we're easy, slot us in wherever](teardown_time=any)
  ! Booked for 15:00.
  > bakkie has broken down, [release that arrival slot](unload_time=none) till I know more
  human_handoff> is there a floor manager I can phone
- |
  book_booth> we'd like to show our app, [Parkly](exhibitor), need a [monitor stand](furniture) + [beanbags](furniture)
  ? needs_power: Power is $180 extra. Add it?
  deny,answer> yikes [we'll bring battery packs](needs_power=false)
  ? booth_size
  > at those prices [kill the furniture too](furniture=none)
  ? booth_size
  > [tabletop](booth_size=tabletop)
  ! A tabletop for Parkly.
  > invoice needs the legal name, [Parkly Labs Inc](exhibitor)
