intents:
  bookStylist: {aka: tie_for_event, about: book someone to tie turbans or headwraps at an event, form: wrapStyle heads eventDay arriveBy readyBy venueTown ownFabric trimmings}
  bookLesson: {aka: learn_to_tie, about: take a lesson in tying, form: wrapStyle eventDay online}
  faqMinutesEach: {about: how long one head takes}
  faqStaysOn: {aka: will_it_hold, about: whether it lasts all day}
  faqTravelFee: {about: travel charges}
slots:
  wrapStyle: {kind: choice, aka: tradition, about: which kind of headwear, asks: "Sikh dastar, Rajasthani safa or Nigerian gele?", values: dastar | safa | gele}
  heads: {kind: number, aka: people_count, about: how many people need tying, asks: "How many heads?"}
  eventDay: {kind: date, about: day of the event or lesson, asks: "What day?"}
  arriveBy: {kind: time, aka: stylist_start, about: when the stylist arrives, asks: "When should the stylist arrive?"}
  readyBy: {kind: time, about: when everyone must be finished, asks: "When must everyone be ready?"}
  venueTown: {kind: city, about: town of the event, asks: "Which town?"}
  ownFabric: {kind: bool, aka: client_supplies_cloth, about: whether the client supplies the cloth, asks: "Do you have your own fabric?"}
  trimmings: {kind: list, about: ornaments to add, asks: "Any ornaments?"}
  online: {kind: bool, about: whether the lesson is by video call, asks: "Is a video lesson all right?"}
chats:
- |
  bookStylist> [Yoruba engagement](wrapStyle=gele) in [Croydon](venueTown), [12](heads) aunties need tying and none has patience
  ? ownFabric
  affirm,answer> [aso oke landed from Lagos last week](ownFabric=true)
  ? arriveBy
  > we must be done by [1pm](readyBy) so come [10](arriveBy)
  ? trimmings: Add some rhinestone pins?
  affirm,answer> [why not, we didn't come to play](trimmings=rhinestone pins)
  faqStaysOn> will it survive six hours of dancing
- |
  bookStylist> need my turban tied for my [Anand Karaj at the gurdwara](wrapStyle=dastar) on [26 April](eventDay)
  ? trimmings
  > [kalgi](trimmings) and a [pearl string](trimmings)
  ? ownFabric
  deny,answer> [was hoping you'd bring it tbh](ownFabric=false)
  ? arriveBy: Is 6am OK?
  affirm,answer> [painful but fine](arriveBy=6am)
  ? venueTown
  > [Smethwick](venueTown). granthi says no [kalgi](trimmings-) inside so leave it
- |
  bookLesson> tired of paying someone every owambe, teach me
  ? wrapStyle
  > [the big pleated one Naija women wear](wrapStyle=gele)
  ? online
  deny,answer> [I need somebody physically moving my hands](online=false)
  ? eventDay: Saturday or Tuesday?
  > [the weekday](eventDay=Tuesday)
  ! Tuesday at the studio.
  > ah my shifts just changed, [free up that slot](eventDay=none)
- |
  bookStylist> Baraat of [80](heads) gents, we want the [Jodhpuri look](wrapStyle=safa), wedding is at [Udaipur](venueTown)
  ? readyBy
  > Horse comes at [5 pm](readyBy), all should be set by then
  ? ownFabric
  deny,answer> [From where will we get so much cloth](ownFabric=false)
  faqMinutesEach> How much time per person
  ! About three minutes.
  > RSVPs are still coming, [keep the count blank](heads=none)
- |
  bookLesson> my son is 11 and [starting to keep his Sikh identity](wrapStyle=dastar), I never learned to tie, want a class
  ? online
  affirm,answer> [we're in Saskatoon so it'll have to be](online=true)
  ? eventDay
  > [you name it, we'll be there](eventDay=any)
  none> do you sell kirpans
  ! We don't.
  goodbye> no worries, take care
- |
  faqTravelFee> extra to come to Atlanta?
  ! No, that's in our area.
  bookStylist> perfect, [Atlanta](venueTown) it is. just [1](heads), I'm a guest of [an Igbo bride and the invite says headtie](wrapStyle=gele)
  ? ownFabric
  affirm,answer> [she mailed all of us the same gold one](ownFabric=true)
  ? trimmings: A brooch on the side?
  deny> don't wanna upstage anybody
  ? readyBy
  > [2:30](readyBy)
- |
  bookStylist> [Marwari style](wrapStyle=safa) for [five](heads) groomsmen with [feathers](trimmings) and [tassels](trimmings)
  ? eventDay
  > [Dec 7](eventDay)
  ? arriveBy: Shall we come at noon?
  deny,answer> cutting it fine, [11.15](arriveBy)
  ? ownFabric
  > lads have mutinied, [plain, no decorations](trimmings=none)
  ? ownFabric
  affirm,answer> [mum's bought enough to wrap the house](ownFabric=true)
- |
  greet> hello dear
  bookStylist> stylist needed for a naming ceremony in [Leicester](venueTown), come at [8.30](arriveBy)
  ? heads
  > me, my mother and two sisters so [4](heads)
  ? eventDay
  none> baby is crying one minute
  > back. [Sunday next](eventDay). the hall cancelled on us so [remove the town](venueTown=none) for now
