intents:
  bookLessons: {aka: start_tuition, about: start guitar lessons, form: firstName lastName level lessonDay ownsGuitar styles}
  moveLesson: {aka: reschedule, about: move a booked lesson, form: missedDate makeupDate}
  askRates: {aka: faq_fees, about: what lessons cost}
  askExams: {aka: faq_grades, about: whether we prepare for grade exams}
  askMinAge: {aka: faq_youngest, about: how old a pupil must be}
slots:
  firstName: {kind: first_name, about: pupil's first name, asks: "Pupil's first name?"}
  lastName: {kind: last_name, aka: surname, about: pupil's family name, asks: "And the surname?"}
  level: {kind: choice, about: playing standard, asks: "What level?", values: beginner | intermediate | advanced}
  lessonDay: {kind: date, about: regular lesson day, asks: "Which day suits?"}
  ownsGuitar: {kind: bool, aka: hasInstrument, about: whether the pupil has a guitar, asks: "Got a guitar?"}
  styles: {kind: list, about: styles to learn, asks: "Which styles?"}
  missedDate: {kind: date, aka: oldDate, about: lesson being moved, asks: "Which lesson can't you make?"}
  makeupDate: {kind: date, aka: newDate, about: replacement lesson date, asks: "When instead?"}
chats:
- |
  bookLessons> [never played a note](level=beginner), wanna learn [blues](styles)
  ? firstName
  > [Dario](firstName) [Ferrante](lastName)
  ? lessonDay
  > i work weekends so [tuesdays](lessonDay)
  ? ownsGuitar
  affirm,answer> [dad left me his fender](ownsGuitar=true)
  ! Dario, beginner, blues, Tuesdays. OK?
  affirm,answer> yep add [country](styles) too
- |
  moveLesson> can i do [friday](makeupDate) instead of [wednesday](missedDate)
  ! Wednesday's lesson moves to Friday. Confirm?
  none> sec, checking rota
  ! No rush.
  > ugh on lates. [saturday](makeupDate)
  ! Saturday then?
  affirm> thatll work
  ! Moved.
  thank> legend
- |
  askMinAge> is 7 too young
  ! We start at six.
  bookLessons> sign up my daughter [Anaya](firstName) then
  ? lastName
  > mine is Rao but hers is [Kulkarni](lastName)
  ? level: Shall I put beginner?
  affirm,answer> [oh definitely](level=beginner)
  ? ownsGuitar
  deny,answer> [not till her birthday](ownsGuitar=false)
  ? lessonDay
  askExams> can she do grade 1 with you
- |
  bookLessons> [gigged pro for 20 yrs](level=advanced), need [jazz](styles) and [flamenco](styles) lessons
  ? lessonDay: Monday or Thursday are open.
  > [the later one](lessonDay=Thursday)
  ? firstName
  > just the first style for now, no [flamenco](styles-)
  ? firstName
  > [Wes](firstName)
  ? lastName
  none> do you restring mandolins btw
- |
  moveLesson> got a school trip on [the 12th](missedDate)
  ? makeupDate: I can offer the 15th.
  deny> still away then
  ? makeupDate
  > [anything youve got](makeupDate=any)
  ! I'll find a space to replace the 12th.
  > sorry trip's [the 13th](missedDate)
  ! Noted.
  goodbye> see ya
- |
  bookLessons> [Okoro](lastName), [Chidi](firstName). I want guitar classes
  ? level
  > [not new, not expert](level=intermediate)
  ? lessonDay
  askRates> how much for 45 mins
  ? lessonDay: £24. Which day?
  > [Sundays](lessonDay) after church
  ? styles
  > [gospel](styles), [highlife](styles), no rock please
- |
  bookLessons> lessons on [mondays](lessonDay) for [Steven](firstName)
  ? lastName
  > [Baird](lastName). and its [Stephen](firstName) with ph
  ? styles
  > [teach him whatever](styles=any)
  ? level
  > [take the day off that](lessonDay=none), football might clash
  ? ownsGuitar
  deny,answer> [he'd need to borrow yours](ownsGuitar=false)
- |
  bot_challenge> is this actually Rob
  ! I'm Rob's booking bot.
  bookLessons> k, [bought a strat](ownsGuitar=true) and need teaching
  ? styles
  > [metal](styles)
  ? level
  > actually [punk](styles) not [metal](styles-)
  ? level
  > [started yesterday lol](level=beginner)
