intents:
  ReportAbsence: {aka: child_off_school, about: report that a pupil is away, form: PupilFirstName PupilLastName AbsenceType FirstDayOff BackOn WantsWork}
  LostProperty: {aka: missing_item, about: report things lost at school, form: PupilFirstName LostItems LastSeen}
  TermDates: {aka: faq_holidays, about: when terms start and end}
  UniformRules: {about: what pupils must wear}
  LunchMenu: {aka: faq_dinners, about: what is for school lunch}
slots:
  PupilFirstName: {kind: first_name, about: first name of the pupil, asks: "Child's first name?"}
  PupilLastName: {kind: last_name, about: surname of the pupil, asks: "Child's surname?"}
  AbsenceType: {kind: choice, aka: Category, about: why they are away, asks: "What's the reason?", values: illness | appointment | religious | bereavement | holiday}
  FirstDayOff: {kind: date, aka: From, about: first day away, asks: "First day off?"}
  BackOn: {kind: date, aka: ReturnDate, about: day they return, asks: "When will they be back?"}
  WantsWork: {kind: bool, about: whether schoolwork should be sent home, asks: "Shall we send work home?"}
  LostItems: {kind: list, about: what is missing, asks: "What's missing?"}
  LastSeen: {kind: text, aka: Location, about: where it was last seen, asks: "Where was it last seen?"}
chats:
- |
  ReportAbsence> [Archie](PupilFirstName) has been [throwing up all night](AbsenceType=illness) so wont be in [today](FirstDayOff)
  ? PupilLastName
  > [Pemberton](PupilLastName), 3B
  ? BackOn: We ask for 48 hours, so Thursday?
  affirm,answer> [rules are rules](BackOn=Thursday)
  ? WantsWork
  deny,answer> [he can barely lift his head](WantsWork=false)
  none> can i get refunded for the museum trip hes missing
- |
  LostProperty> third [jumper](LostItems) this term gone, and now her [water bottle](LostItems)
  ? PupilFirstName
  > [Nia](PupilFirstName)
  ? LastSeen
  > she swears [the climbing frame](LastSeen)
  ! I'll ask the caretaker.
  > [bottle](LostItems-=water bottle) was under the car seat
  UniformRules> can she wear a plain navy hoodie til it turns up
- |
  ReportAbsence> Salaam, my son will stay home [for Eid](AbsenceType=religious), returning [2 April](BackOn)
  ? PupilFirstName
  > [Yusuf](PupilFirstName) [Rahman](PupilLastName)
  ? FirstDayOff
  > [31 March](FirstDayOff) depending on moon
  ? WantsWork
  affirm,answer> [I don't want him falling behind](WantsWork=true)
  > mosque has announced, he is off from [30 March](FirstDayOff)
- |
  ReportAbsence> [her grandfather passed away](AbsenceType=bereavement) and we have to take [Chloe](PupilFirstName) to Jamaica
  ? FirstDayOff
  > back [the 19th](BackOn), leaving [the 8th](FirstDayOff)
  ? PupilLastName
  > I'm Mrs Grant but she's a [Campbell](PupilLastName)
  ? WantsWork
  > [up to the teacher, either is fine](WantsWork=any)
  > [take off when she's back](BackOn=none), funeral date isnt fixed
- |
  TermDates> do you break up on the 18th or 19th
  ! Term ends on 22 July.
  ReportAbsence> oops. then [Finn](PupilFirstName) is missing the end, [we've booked Tenerife](AbsenceType=holiday)
  ? FirstDayOff
  none> checking the easyjet app
  > [20 July](FirstDayOff)
  ? PupilLastName
  > [McAllister](PupilLastName) with two Ls
- |
  LostProperty> my boy came home without half his stuff
  ? LostItems
  > [PE bag](LostItems), [recorder](LostItems), [left shoe](LostItems) somehow
  ? LastSeen: Was that the hall, the field or the library?
  > [the outdoor one](LastSeen=the field)
  ? PupilFirstName
  > [Kwame](PupilFirstName)
  > his friend's mum just rang, she has the lot. [nothing missing now](LostItems=none)
- |
  ReportAbsence> [orthodontist](AbsenceType=appointment) on [Friday](FirstDayOff) for [Petrova](PupilLastName), [Mila](PupilFirstName)
  ? BackOn
  > [later the same day](BackOn=Friday)
  LunchMenu> if she's in by 12 whats for lunch, she'll need something soft
  ! Fish pie.
  ? WantsWork
  deny,answer> [for two hours? no need](WantsWork=false)
  thank> thanks ever so
- |
  LostProperty> [Hamza](PupilFirstName) left his [glasses](LostItems) in [the music room](LastSeen)
  ! I've logged glasses in the music room.
  > and the [blue case](LostItems) for them
  ! Added.
  > now he tells me it was [the canteen](LastSeen)
  none> also when is parents evening
  human_handoff> is Mrs Dobbs in the office, put her on
