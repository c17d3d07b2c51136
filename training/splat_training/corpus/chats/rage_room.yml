intents:
  book_smash: {aka: reserveRoom, about: book a session breaking things, form: day start_time smashers watchers breakables weapon all_adults video}
  donate_junk: {aka: dropOffStuff, about: give us old things to be smashed, form: donated day}
  faq_clothing: {aka: dressCode, about: what to wear}
  faq_recycling: {about: what happens to the debris}
  faq_cost: {aka: packages, about: session prices}
slots:
  day: {kind: date, about: day of the visit, asks: "What day?"}
  start_time: {kind: time, about: when the session starts, asks: "What time?"}
  smashers: {kind: number, aka: participants, about: people who will break things, asks: "How many are smashing?"}
  watchers: {kind: number, aka: spectators, about: people only watching, asks: "How many just watching?"}
  breakables: {kind: list, about: things to break, asks: "What do you want to break?"}
  weapon: {kind: choice, aka: tool, about: what to swing, asks: "Bat, crowbar, sledgehammer or golf club?", values: bat | crowbar | sledgehammer | golf club}
  all_adults: {kind: bool, aka: over18, about: whether everyone is 18 or over, asks: "Is everyone over 18?"}
  video: {kind: bool, about: whether the session is filmed, asks: "Want it filmed?"}
  donated: {kind: list, about: items being given to us, asks: "What are you bringing us?"}
chats:
- |
  book_smash> divorce is final [Friday](day) and I would like to destroy some [plates](breakables) that same day
  ? smashers
  > [2](watchers) friends cheering, only [1](smashers) swinging
  ? weapon
  > [heaviest thing you own](weapon=sledgehammer)
  ? all_adults
  affirm,answer> [honey I'm 52 and I'm the baby of the group](all_adults=true)
  ? video
  affirm,answer> [oh I'm framing it](video=true)
- |
  book_smash> team of [7](smashers) just shipped a nightmare release, we need a [printer](breakables) and some [keyboards](breakables)
  ? video
  deny,answer> [HR must never see this](video=false)
  ? start_time: I have 4pm, 5.30pm or 8pm.
  > [earliest](start_time=4pm)
  ? day
  > [take the headcount off](smashers=none) til i've done a poll
  faq_clothing> are trainers ok or do we need boots
- |
  donate_junk> clearing my garage, want a [microwave](donated), [two lamps](donated) and a [fish tank](donated)?
  ? day
  > [saturday morning](day)
  ! Great, see you then.
  > neighbor just claimed [the aquarium](donated-=fish tank)
  faq_recycling> does it all go to landfill after
  ! We recycle about 80 percent.
  none> can you come haul away a couch
- |
  book_smash> exams r over lets gooo. [3](smashers) of us [tmrw](day)
  ? all_adults
  deny,answer> [jays 17 til august](all_adults=false)
  ? weapon: He'll need a parent's signature. What do you want to swing?
  > [the baseball one](weapon=bat)
  ? breakables: Throw in a crate of bottles?
  affirm,answer> [say less](breakables=crate of bottles)
  ? video
  affirm,answer> [pics or it didnt happen](video=true)
- |
  faq_cost> How much is half an hour for two?
  ! 70 for the pair.
  book_smash> Book it for my father, [the 23rd](day) at [2 o'clock](start_time)
  ? weapon
  > [He plays eighteen holes every week, give him what he knows](weapon=golf club)
  ? video
  deny,answer> [He's terribly camera shy](video=false)
  ? watchers
  > Just [one](watchers). Oh, he has the dentist that afternoon, [remove the time](start_time=none) for now
- |
  greet> yo
  book_smash> wanna wreck a [tv](breakables), [mugs](breakables) n a [windshield](breakables)
  ? weapon
  > [whatevers lying around](weapon=any)
  ? day: Tonight work?
  affirm,answer> [bet](day=Tonight)
  ! The three items come to $140.
  > oof. [empty the cart](breakables=none) ill pick when i get there
- |
  book_smash> hen party, [eight](smashers) having a go and [three](watchers) pregnant ones behind the glass
  ? all_adults
  affirm,answer> [it's been a while since any of us got ID'd](all_adults=true)
  ? start_time: How about 9am?
  deny,answer> behave, we'll be hungover. [1ish](start_time)
  ? video
  affirm,answer> [oh go on, twist my arm](video=true)
  ! Eight smashing at 1ish, filmed.
  > bride's not sure about being recorded, [put that down as undecided](video=none)
- |
  book_smash> my therapist say I should try your place
  ? weapon
  > [the hooked iron that thieves use for open doors](weapon=crowbar)
  ? breakables
  > [vases](breakables). no electronics, it reminds me work
  ? watchers
  > maybe [2](watchers)
  ? day
  > [forget the audience number](watchers=none), I didn't ask them yet. [Sunday 6th](day)
  thank> already I feel better thanks
