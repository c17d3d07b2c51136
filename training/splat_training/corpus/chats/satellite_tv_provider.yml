intents:
  changeChannels: {aka: edit_bouquet, about: change the channel package, form: smartcardNo channelPacks pictureQuality effectiveDate}
  suspendService: {aka: holiday_hold, about: pause the TV service for a while, form: smartcardNo pauseFrom resumeOn smsReminder}
  relocateDish: {aka: move_install, about: have the dish moved to a new home, form: smartcardNo newAddress}
  faqRainFade: {aka: bad_weather_signal, about: why the signal drops in storms}
  faqStreamingApp: {aka: watch_on_phone, about: watching on other devices}
  faqBillingCycle: {aka: when_charged, about: when and how charges are taken}
slots:
  smartcardNo: {kind: code, aka: iuc, about: decoder card number, asks: "Smartcard number?"}
  channelPacks: {kind: list, about: channel packs to add, asks: "Which packs?"}
  pictureQuality: {kind: choice, aka: resolution, about: picture quality, asks: "SD, HD or 4K?", values: sd | hd | 4k}
  effectiveDate: {kind: date, about: when a package change starts, asks: "When should the change start?"}
  pauseFrom: {kind: date, about: day the service stops, asks: "Pause from when?"}
  resumeOn: {kind: date, about: day the service comes back, asks: "Resume when?"}
  smsReminder: {kind: bool, about: whether to text before resuming, asks: "Want a text before it resumes?"}
  newAddress: {kind: address, about: where the dish goes, asks: "What's the new address?"}
chats:
- |
  suspendService> we're going to the village [18 Dec](pauseFrom) till [6 Jan](resumeOn), no need paying for an empty house
  ? smartcardNo
  > [7023418865](smartcardNo)
  ? smsReminder
  affirm,answer> [do, so I can load money](smsReminder=true)
  ! Paused 18 Dec to 6 Jan. OK?
  deny,answer> schools open late so we return [13 Jan](resumeOn)
  ! Updated.
  faqBillingCycle> will my due date still be the 25th
- |
  changeChannels> league is starting, add [Sport Max](channelPacks) from [Saturday](effectiveDate) and [Kids Zone](channelPacks) so I get peace
  ? pictureQuality
  > new telly, [sharpest there is](pictureQuality=4k)
  ? smartcardNo
  faqStreamingApp> can the kids watch theirs on the tablet
  ? smartcardNo: Kids shows are free in the app. Smartcard number?
  > oh then remove [the children one](channelPacks-=Kids Zone). [4410937752](smartcardNo)
  ! Done.
  thank> much obliged
- |
  relocateDish> we've left Oak Avenue for [12 Jacaranda Street](newAddress) and the dish is still on the old roof
  ? smartcardNo
  none> decoder's in a box somewhere, hold on
  ? smartcardNo
  > [5590126634](smartcardNo)
  ! Moving to 12 Jacaranda Street.
  > its the back cottage so [12A Jacaranda Street](newAddress)
  ! Noted.
  none> can your guy hang my mirror while he has the drill
- |
  suspendService> exams coming, switch off the tv until [March 30](resumeOn)
  ? pauseFrom: From tonight?
  deny,answer> let them see the final first. [Monday](pauseFrom)
  ? smsReminder
  deny,answer> [my sons will remind me, believe me](smsReminder=false)
  ? smartcardNo
  > we have 2 boxes, the hall one is [3018845520](smartcardNo)
  ! Set.
  > [take out the restart date](resumeOn=none), depends on their marks
- |
  changeChannels> my mother in law is staying and wants her serials
  ? channelPacks: We have Tamil Gold, Hindi Plus and Bangla Mix.
  > she's from Kolkata so [the third](channelPacks=Bangla Mix)
  ? pictureQuality
  > [she won't notice either way](pictureQuality=any)
  ? effectiveDate: Start today?
  affirm,answer> [for all our sakes yes](effectiveDate=today)
  ? smartcardNo
  > also [Devotional](channelPacks). card is [6672003149](smartcardNo)
- |
  faqRainFade> why does it freeze every time it drizzles
  ! Heavy cloud or a loose dish weakens the signal.
  suspendService> anyway roofers are taking the dish down [the 8th](pauseFrom) so put me on hold
  ? resumeOn
  > card [9921570086](smartcardNo)
  ? resumeOn
  > they say 2 weeks, so [the 22nd](resumeOn), and [ping me beforehand](smsReminder=true)
  ! All set.
  bot_challenge> that was quick, you a robot?
- |
  changeChannels> put [Movies](channelPacks), [Docs](channelPacks) and [World News](channelPacks) on card [1184472290](smartcardNo)
  ? pictureQuality: HD is 60 extra. Take it?
  deny,answer> [ordinary picture is enough](pictureQuality=sd)
  ? effectiveDate
  faqBillingCycle> if I start on the 15th do I pay a full month
  ? effectiveDate: Yes, a full month. When should it start?
  > then [1st of next month](effectiveDate). [Comedy](channelPacks) instead of [Docs](channelPacks-)
  ! Three packs, 420 a month.
  > eh no, [take them all off](channelPacks=none)
- |
  suspendService> back on [2 September](resumeOn), leaving [14 July](pauseFrom), can you freeze my account for that
  ? smsReminder
  > [makes no difference to me](smsReminder=any)
  ? smartcardNo
  > [8806351177](smartcardNo)
  ! Frozen.
  relocateDish> when I return I'll be in another apartment, dish must come too
  ? newAddress
  > same street, [90 Harbour View](newAddress)
