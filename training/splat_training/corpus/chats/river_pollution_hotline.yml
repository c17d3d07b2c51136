intents:
  report_pollution: {aka: dirty_water, about: report pollution in a river or stream, form: observation watercourse nearest_town seen_at still_happening suspected_firm caller phone}
  report_dead_wildlife: {aka: fish_kill, about: report dead or distressed river animals, form: species watercourse nearest_town caller email}
  faq_safe_to_swim: {aka: water_safety, about: whether the water is safe for people or pets}
  faq_samples: {about: whether to take samples or photos}
  faq_response: {aka: when_officer, about: how fast an officer attends}
slots:
  observation: {kind: free, aka: what_seen, about: what they saw or smelled, asks: "What did you notice?"}
  watercourse: {kind: text, aka: river, about: name of the river or stream, asks: "Which river or stream?"}
  nearest_town: {kind: city, about: town closest to the incident, asks: "Nearest town?"}
  caller_town: {kind: city, aka: lives_in, about: where the caller lives, asks: "Where do you live?"}
  seen_at: {kind: time, about: when it was seen, asks: "What time did you see it?"}
  still_happening: {kind: bool, aka: ongoing, about: whether it is continuing, asks: "Is it still going on?"}
  suspected_firm: {kind: company, about: business thought responsible, asks: "Any idea who is responsible?"}
  species: {kind: list, about: animals affected, asks: "Which animals?"}
  caller: {kind: person, about: who is reporting, asks: "Who am I speaking to?"}
  phone: {kind: phone, about: callback number, asks: "A number for the officer?"}
  email: {kind: email, about: email for updates, asks: "Email for updates?"}
  extent: {kind: choice, about: how far it spreads, asks: "How far does it spread?", values: patch | stretch | miles}
chats:
- |
  report_pollution> walking the dog by the [Wharfe](watercourse) and [there's grey foam pouring from a pipe and it stinks of drains](observation)
  ? nearest_town
  faq_safe_to_swim> he's been in it, should I be worried
  ? nearest_town: Rinse him and call a vet if he's unwell. Nearest town?
  > I'm from [Bradford](caller_town) but this is just outside [Ilkley](nearest_town)
  ? still_happening
  > [watching it gush as I type](still_happening=true)
  ? caller
  > [Asif Mahmood](caller), [07700 900472](phone)
- |
  report_dead_wildlife> dozens of [trout](species) belly up near [Usk](nearest_town), few [eels](species) too
  ? watercourse
  > little one called [Olway Brook](watercourse)
  ? extent
  > [I walked two hours and never got to the end of it](extent=miles)
  ? caller
  > [Huw Probert](caller), club bailiff. the [eels](species-) were sticks, had a closer look
  ? email
  > [bailiff@example.org.uk](email)
- |
  report_pollution> I think [Dalton Plating](suspected_firm) is dumping again
  ? observation
  > [water turned bright orange below their fence](observation), my neighbor Sue saw it too
  ? seen_at
  > [about 5:30](seen_at) on my way in
  ? watercourse
  none> pulling over hang on
  ? watercourse
  > [Sugar Creek](watercourse). and [leave the company out](suspected_firm=none), I can't prove it
  ? phone
  > [937-555-0155](phone)
- |
  faq_samples> should I fill a jam jar with it
  ! Photos are enough, please don't touch it.
  report_pollution> ok well there's [a rainbow film and a strong diesel smell](observation) on the canal
  ? extent
  > [only about the size of a car](extent=patch)
  ? nearest_town
  > [Devizes](nearest_town)
  ? caller_town
  > [there as well](caller_town=Devizes), on a boat
  ? caller
  > [Juniper Hale](caller), no signal for calls so [juniper.afloat@example.com](email)
- |
  report_pollution> Good evening, [Thandeka Zulu](caller) reporting from the [Umbilo](watercourse)
  ? observation
  > [A tanker backed up to the bank and emptied something black](observation)
  ? suspected_firm
  > The door said [Coastal Vac Services](suspected_firm)
  ? still_happening
  > [He drove off when he saw me](still_happening=false), that was [18:20](seen_at)
  ? phone
  faq_response> Will someone come tonight or only Monday?
- |
  report_dead_wildlife> my kids found a dead [otter](species), who do we tell
  ? nearest_town: Closer to Kelso or Coldstream?
  > [the former](nearest_town=Kelso)
  ? email
  > [fi.and.rob@example.net](email), I'm the Fi half, [Fiona Laidlaw](caller)
  ? watercourse
  none> they want to know if otters go to heaven
  ? watercourse: I'd like to think so. Which river?
  > [Teviot](watercourse). eldest says there was a [heron](species) as well
- |
  report_pollution> river look very wrong today
  ? observation
  > it is [white like milk and no ducks anywhere](observation)
  ? seen_at
  > first at [8](seen_at)
  ? phone
  > [07700 900790](phone) but I work until 3
  ! Milky water seen at 8. Is that right?
  deny,answer> photo says [7:35](seen_at). place is [Luton](nearest_town)
- |
  report_dead_wildlife> heaps of [carp](species) gasping in the [Lachlan](watercourse)
  ? extent: Would you say a stretch of a few hundred metres?
  affirm,answer> [yeah about that](extent=stretch)
  ? nearest_town
  > [Forbes](nearest_town), we drove up from [Canberra](caller_town)
  ? caller
  none> do I need a licence to fish here anyway
  ? caller: That's another office. Your name?
  > [Mick Zammit](caller), buzz me on [0491 571 266](phone)
