intents:
  schedule_treatment: {aka: book_exterminator, about: have pests treated, form: pest rooms street_address arrive_after finish_by has_pets method}
  request_quote: {aka: getEstimate, about: get a written price, form: pest square_feet email}
  faq_safety: {aka: ask_toxicity, about: whether the products are safe}
  faq_prep: {aka: how_to_prepare, about: what to do before a visit}
  faq_retreat: {aka: pests_return, about: what happens if pests come back}
slots:
  pest: {kind: text, aka: critter, about: the pest to get rid of, asks: "What pest is it?"}
  rooms: {kind: list, aka: areas, about: areas to treat, asks: "Which areas need treating?"}
  street_address: {kind: address, about: home to treat, asks: "What's the address?"}
  arrive_after: {kind: time, aka: earliest, about: earliest arrival time, asks: "What's the earliest we can arrive?"}
  finish_by: {kind: time, aka: latest, about: time the technician must be gone, asks: "When must we be done?"}
  has_pets: {kind: bool, about: whether pets live there, asks: "Any pets at home?"}
  method: {kind: choice, about: treatment method, asks: "Spray, traps or heat?", values: spray | traps | heat}
  square_feet: {kind: number, aka: home_size, about: floor area, asks: "How many square feet?"}
  email: {kind: email, about: where the quote goes, asks: "Where should I email it?"}
chats:
- |
  schedule_treatment> turned on the light and [roaches](pest) went everywhere, all over the [kitchen](rooms) and [pantry](rooms). come kill them
  ? has_pets
  affirm,answer> [a very useless cat](has_pets=true)
  ? method
  faq_safety> would the spray hurt her
  ? method: It's safe once dry. Which method?
  > ok [that one then](method=spray)
  ? arrive_after
  > gotta have you out by [2pm](finish_by), anytime from [9:30](arrive_after)
- |
  request_quote> ballpark for [termites](pest) in a [1850](square_feet) sq ft ranch built in 1972?
  ? email
  > [dwayne.f@example.com](email)
  ! Termites, 1850 square feet. Send it?
  deny,answer> forgot the addition, its [2100](square_feet)
  ! Updated.
  > neighbor just looked and says they're [carpenter ants](pest)
  ! Changed.
  faq_retreat> and if they show up again next spring?
- |
  schedule_treatment> brought [bed bugs](pest) home from Vegas, I want them [cooked, no chemicals](method=heat)
  ? rooms
  > [master bedroom](rooms) and [den](rooms), the nursery is clear
  ? street_address
  > school run's done at [8:45](arrive_after) so not before then
  ? street_address
  > [903 Pecan Dr](street_address)
  ? finish_by
  > [take as long as you need](finish_by=any)
  ! You're booked.
  faq_prep> do I bag up all the clothes first
- |
  schedule_treatment> something's scratching in the [attic](rooms), send a guy
  ? pest
  > thought squirrels but the droppings say [rats](pest)
  ? method: I'd suggest traps. All right?
  affirm,answer> [you're the expert](method=traps)
  ? has_pets
  deny,answer> [not since our beagle passed](has_pets=false). do the [crawlspace](rooms) too
  ? arrive_after: We have 7am, 11am or 4pm.
  > [middle one](arrive_after=11am)
- |
  request_quote> landlord wants a written price, send to [ortega.rentals@example.net](email)
  ? pest
  > [silverfish](pest)
  ? square_feet
  none> uhh let me find the lease
  ? square_feet
  > unit 14 is [640](square_feet)
  ! Ready to send.
  > [dont use that address](email=none), he's getting me a different one
- |
  schedule_treatment> [wasps](pest) in the [garage](rooms) and the [porch](rooms) at [58 Alder Ct](street_address), need em gone before a party
  ? finish_by
  > guests come at 6 so [4:30](finish_by)
  ? has_pets
  > skip [the second spot](rooms-=porch), that nest is empty. the [shed](rooms) is bad tho
  ? has_pets
  affirm,answer> [two rabbits and a tortoise](has_pets=true)
  ? method
  none> could you relocate a beehive for my sister too
- |
  faq_safety> my wife is pregnant, is your stuff ok
  ! Yes, after four hours' airing.
  schedule_treatment> good, book us for [fleas](pest), [the dog](has_pets=true) is miserable
  ? arrive_after: Is 8am okay?
  deny,answer> I work nights, have mercy. [noon](arrive_after)
  ? method
  > [whatever kills them](method=any)
  ? rooms
  > [hallway](rooms) n [basement](rooms). and make it [1pm](arrive_after) before he turns up
- |
  schedule_treatment> please I need fumigation for [mice](pest), between [10](arrive_after) and [3](finish_by)
  ? method: Shall we spray?
  deny,answer> my boy has asthma, rather use [those snapping things](method=traps)
  ? street_address
  > [1270 Kimball Ave](street_address), buzzer 4
  ? rooms
  > [forget the end time](finish_by=none), my shift is changing and I will confirm
  ? rooms
  > only [laundry room](rooms)
