intents:
  BookLessons: {aka: learn_to_drive, about: arrange driving lessons, form: Learner Gearbox PickupAddress DropAddress Hours HasProvisional Weaknesses}
  CarForTest: {aka: test_day_hire, about: use the school car for the driving test, form: Learner TestDate TestTown}
  AskRates: {about: price of lessons}
  AskPassRate: {aka: faq_success, about: how many pupils pass}
  AskCancellation: {aka: late_cancel_policy, about: rules for cancelling a lesson}
slots:
  Learner: {kind: person, aka: Pupil, about: who is learning, asks: "Learner's name?"}
  Gearbox: {kind: choice, aka: Transmission, about: type of car, asks: "Manual or automatic?", values: manual | automatic}
  PickupAddress: {kind: address, about: where lessons start, asks: "Where should we pick you up?"}
  DropAddress: {kind: address, aka: FinishAt, about: where lessons end, asks: "Where should we drop you?"}
  Hours: {kind: number, about: hours of tuition to buy, asks: "How many hours?"}
  HasProvisional: {kind: bool, about: whether the learner holds a provisional licence, asks: "Do you have a provisional licence?"}
  Weaknesses: {kind: list, aka: FocusAreas, about: skills to work on, asks: "Anything to focus on?"}
  TestDate: {kind: date, about: day of the test, asks: "When is the test?"}
  TestTown: {kind: city, about: town of the test centre, asks: "Which test centre?"}
chats:
- |
  BookLessons> failed twice on [roundabouts](Weaknesses) and [bay parking](Weaknesses), want [ten](Hours) hours with someone new
  ? Learner
  > [Shanice Brown](Learner)
  ? Gearbox
  > [i never want to see a clutch again](Gearbox=automatic)
  ? PickupAddress
  > [14 Alder Close](PickupAddress)
  ? DropAddress
  > [just back home again](DropAddress=14 Alder Close)
- |
  CarForTest> got a cancellation slot in [Kettering](TestTown) for [8 May](TestDate) and no car to do it in
  ? Learner
  AskPassRate> do more than 50% of yours pass
  ? Learner: 71% first time. Your name?
  > [Owen Pryce](Learner)
  ! Car for Owen Pryce, Kettering, 8 May.
  > reread the email and its [Wellingborough](TestTown), my bad
  none> can you move my theory test for me as well
- |
  BookLessons> my son [Bilal](Learner) turns 17 next week, [his licence came this morning](HasProvisional=true)
  ? Gearbox
  > [he'll be using my old stick shift so that](Gearbox=manual)
  ? PickupAddress
  > finish at [3 Kiln Road](DropAddress) but get him from [90 College Street](PickupAddress)
  ? Hours: Most beginners start with 20. OK?
  deny,answer> steady on, [12](Hours) to begin with
  AskCancellation> if he's ill on the day do we lose the money
- |
  BookLessons> i drove 8 years in Brazil but need classes for here
  ? Learner
  > [Renata Alves](Learner), my problem is [driving on the left](Weaknesses)
  ? Gearbox
  > [I can do both, no preference](Gearbox=any)
  ? HasProvisional
  deny,answer> [I only send the form yesterday](HasProvisional=false)
  ? Hours: Blocks come in 5, 15 or 30 hours.
  > [the smallest](Hours=5)
- |
  AskRates> whats an hour in an automatic cost
  ! £38 an hour.
  BookLessons> ok gimme [6](Hours) of [those](Gearbox=automatic), from [Flat 2, 51 Dock Lane](PickupAddress)
  ? DropAddress
  > dunno yet. wanna do [hill starts](Weaknesses) and [motorways](Weaknesses)
  ? DropAddress
  > [8 Canal Wharf](DropAddress). and [night driving](Weaknesses) rather than [motorways](Weaknesses-)
  > payday was kind, make it [8](Hours)
- |
  CarForTest> Can [Mei Ling Tan](Learner) borrow the instructor's car for her practical
  ? TestDate
  > it's at [Bolton](TestTown), though we live in Wigan
  ? TestDate
  none> let me dig the letter out
  > [27th November](TestDate)
  > oh they've postponed it, [blank the date](TestDate=none) till we hear
- |
  BookLessons> [Graham Teale](Learner), 58, finally want to learn. [manual](Gearbox=manual)
  ? PickupAddress
  > start at [The Old Forge, Mill Lane](PickupAddress) and leave me at work, [200 High Street](DropAddress)
  ? HasProvisional
  affirm,answer> [been in my wallet for decades](HasProvisional=true)
  ? Weaknesses: Shall I note clutch control as a focus?
  affirm,answer> [may as well](Weaknesses=clutch control), [reversing](Weaknesses) too
  ! Pickup The Old Forge, Mill Lane, drop at 200 High Street. Right?
  deny,answer> other way about, sorry. [from work](PickupAddress=200 High Street) and [end at the forge](DropAddress=The Old Forge, Mill Lane)
- |
  greet> yo
  BookLessons> need a refresher on [junctions](Weaknesses) n [mirrors](Weaknesses)
  ? Learner
  > [tyrese](Learner)
  ? Hours
  > [however many u reckon](Hours=any). [forget them topics](Weaknesses=none) tho, just assess me
  none> u hiring instructors? my dad wants to know
