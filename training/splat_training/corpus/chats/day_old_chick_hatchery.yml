intents:
  bookChicks: {aka: order_vifaranga, about: order day old chicks, form: birdType chickCount collectionTown collectionDate vaccinated supplies}
  requestFarmVisit: {aka: extension_officer, about: have an adviser visit the farm, form: farmTown concern farmerName}
  askBrooding: {aka: faq_heat, about: keeping chicks warm}
  askDeposit: {aka: faq_booking_fee, about: paying to hold an order}
  askReplacement: {aka: faq_dead_on_arrival, about: whether chicks that die in transit are replaced}
slots:
  birdType: {kind: choice, aka: breed, about: kind of chick, asks: "Layers, broilers or kienyeji?", values: layers | broilers | kienyeji}
  chickCount: {kind: number, about: how many chicks, asks: "How many chicks?"}
  collectionTown: {kind: city, aka: depot, about: where the chicks are collected, asks: "Where will you collect?"}
  farmTown: {kind: city, about: where the farm is, asks: "Where is the farm?"}
  collectionDate: {kind: date, about: day of collection, asks: "When will you collect?"}
  vaccinated: {kind: bool, about: whether we vaccinate first, asks: "Should we vaccinate them?"}
  supplies: {kind: list, about: supplies to add, asks: "Any supplies?"}
  concern: {kind: free, about: why an adviser is needed, asks: "What do you need help with?"}
  farmerName: {kind: person, about: the farmer, asks: "Your name?"}
chats:
- |
  bookChicks> I've got a tender [supplying eggs](birdType=layers) to a school so I need [500](chickCount) chicks
  ? collectionTown
  > [Nakuru](collectionTown)
  ? collectionDate: Next hatch is 17th March. Do I book you?
  affirm,answer> [book me kabisa](collectionDate=17th March)
  requestFarmVisit> can an officer also come [check my poultry house](concern)
  ? farmTown
  > [same town I'm collecting from](farmTown=Nakuru)
  ? farmerName
  > [Wanjiru Kamau](farmerName)
- |
  requestFarmVisit> my [birds are pecking each other](concern), send someone to [Bungoma](farmTown)
  ? farmerName
  > [Wafula Simiyu](farmerName)
  bookChicks> I also want to add [the local free range type](birdType=kienyeji)
  ? collectionTown: Nearest depots are Kitale and Kakamega.
  > [either, distance is the same](collectionTown=any)
  ? chickCount
  > I lost 30 last month, give me [70](chickCount)
- |
  bookChicks> want [the ones for meat](birdType=broilers) ready for Christmas, with [drinkers](supplies) and [starter crumbs](supplies)
  ? chickCount: A beginner should try 100. Okay?
  deny,answer> I'm not a beginner, [350](chickCount)
  ? vaccinated
  affirm,answer> [Newcastle finished my last flock so definitely](vaccinated=true)
  ? collectionDate
  > [Nov 10](collectionDate)
  ! Booked with drinkers and starter crumbs.
  > my agrovet has [the feed](supplies-=starter crumbs) cheaper, remove
- |
  askDeposit> must I pay half upfront
  ! Thirty percent holds the order.
  bookChicks> ok I'll pick [200](chickCount) at [Thika](collectionTown), though shamba is in [Kenol](farmTown)
  ? birdType
  > [whichever hatches first, I'm not choosy](birdType=any)
  ? vaccinated
  deny,answer> [my son is a vet, he'll do it](vaccinated=false)
  ? collectionDate
  > chama hasn't released the money, so [rub off the quantity](chickCount=none) for now
- |
  bookChicks> our women group needs chicks on [Wednesday](collectionDate)
  ? birdType: Broilers like last time?
  deny,answer> those ate all our profit. [layers](birdType=layers)
  ? supplies: Would you like a brooder jiko?
  askBrooding> is a 100 watt bulb not enough for warmth
  ? supplies: Not if power goes off. Add the brooder jiko?
  affirm,answer> [with our blackouts, add](supplies=brooder jiko)
  ! Wednesday, layers, one jiko.
  > eh Wednesday is a funeral. [leave the day blank](collectionDate=none)
- |
  requestFarmVisit> this is [Achieng Odhiambo](farmerName), I'd like an adviser to come
  ? concern
  > [laying has dropped by half](concern)
  ? farmTown: We have you in Kisumu. Still there?
  deny,answer> I moved the birds to [Ahero](farmTown)
  bookChicks> and book me [150](chickCount) replacements
  ? collectionTown
  > [the town you had on record](collectionTown=Kisumu)
  none> do you buy old hens
- |
  bookChicks> need [kienyeji](birdType=kienyeji) plus [feeders](supplies), [glucose](supplies) and [wood shavings](supplies)
  ? collectionDate
  > [any hatch day is good](collectionDate=any)
  ? collectionTown
  > not Meru, the road is bad. [Embu](collectionTown)
  askReplacement> if five die in the matatu do you refund
  ! Yes, within 24 hours.
  > come to think I can't carry much, [chicks only, drop the rest](supplies=none)
- |
  greet> habari
  bookChicks> retired teacher, I want to try poultry
  ? chickCount: Boxes hold 25, 50 or 102.
  > [the one in between](chickCount=50)
  ? vaccinated
  > [I have no opinion, do what is normal](vaccinated=any)
  ? collectionTown: Eldoret depot?
  affirm,answer> [that is near enough](collectionTown=Eldoret)
  goodbye> kwaheri for now
