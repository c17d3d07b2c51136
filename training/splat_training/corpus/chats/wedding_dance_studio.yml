intents:
  first_dance: {aka: couplesCourse, about: book wedding dance lessons, form: lead_name follow_name wedding_date first_lesson song style moves}
  hire_floor: {aka: practiceRoom, about: rent the studio to practise alone, form: practice_time needs_speaker}
  info_shoes: {aka: footwear, about: what shoes to wear}
  info_how_many: {aka: lessonsNeeded, about: how many lessons people need}
  info_fees: {aka: prices, about: prices}
slots:
  lead_name: {kind: person, about: partner who leads, asks: "Who's leading?"}
  follow_name: {kind: person, about: partner who follows, asks: "Who's following?"}
  wedding_date: {kind: date, aka: big_day, about: date of the wedding, asks: "When's the wedding?"}
  first_lesson: {kind: date, aka: start, about: date of the first lesson, asks: "When do you want to start?"}
  song: {kind: title, about: first dance song, asks: "What's your song?"}
  style: {kind: choice, about: dance style, asks: "Waltz, salsa or swing?", values: waltz | salsa | swing}
  moves: {kind: list, about: moves to include, asks: "Any moves you want?"}
  practice_time: {kind: time, about: when the room is wanted, asks: "What time?"}
  needs_speaker: {kind: bool, about: whether they need our speaker, asks: "Need our speaker?"}
chats:
- |
  first_dance> getting married [June 14](wedding_date) and we cant dance
  ? lead_name
  > [Marcus](lead_name), im [Priya](follow_name) and ill follow
  ? song
  > [At Last](song)
  ? style
  > [slow ballroom one](style=waltz)
  ? moves
  > a [dip](moves)! no lifts
- |
  hire_floor> room free at [6.30](practice_time) to run our routine?
  ? needs_speaker
  deny,answer> [we bring our own](needs_speaker=false)
  ! 6.30, no speaker.
  > he's stuck at work, [7.45](practice_time)
  ! Moved.
  info_shoes> trainers allowed?
  ! Clean ones, yes.
  thank> fab ty
- |
  first_dance> lessons from [next week](first_lesson) for an [October](wedding_date) wedding
  ? style
  > [latin, shes cuban](style=salsa)
  ? song
  > [Vivir Mi Vida](song)
  ? moves
  > [remove the song](song=none), she hates it apparently
  ? moves
  info_how_many> is 4 lessons enough
- |
  first_dance> need a first dance to [Valerie](song)
  ? style: That suits swing. Shall we?
  affirm,answer> [lets do it](style=swing)
  ? moves
  > [spin](moves), [lift](moves), [knee slide](moves)
  ? lead_name
  > [Jess](follow_name) follows, [Dani](lead_name) leads
  ? wedding_date
  > dani has a bad back, forget the [lift](moves-)
- |
  info_fees> what do u charge
  ! £55 a lesson.
  first_dance> ok book us, [Tunde](lead_name) leading
  ? first_lesson: 3 Feb or 17 Feb?
  > [asap so the first](first_lesson=3 Feb)
  ? follow_name
  > [Bisi](follow_name)
  ? style
  > [we're open to anything](style=any)
  ? song
  none> can you dj the reception
- |
  hire_floor> want the studio to ourselves, no teacher
  ? practice_time: 2pm is free. Good?
  deny> we're at the cake tasting then
  ? practice_time: 11am or 5pm?
  > [before lunch](practice_time=11am)
  ? needs_speaker
  affirm,answer> [my phone's too quiet](needs_speaker=true)
  ! Booked.
  goodbye> laters
- |
  first_dance> teach us a [waltz](style=waltz) for our wedding
  ? first_lesson
  > big day's [22 Nov](wedding_date)
  ? first_lesson
  > [1 Sept](first_lesson)
  ? song
  > was Perfect, now [Moon River](song)
  ! Moon River, start 1 Sept, wedding 22 Nov.
  > we're away, start [8 Sept](first_lesson)
- |
  first_dance> wedding routine with [twirls](moves) and a [big entrance](moves) pls
  ? lead_name
  > [Pawel](lead_name)
  ? follow_name
  none> wait he is calling me
  ? follow_name
  > [Kasia](follow_name). he says [no fancy moves](moves=none) :(
  ? first_lesson
  > [whenever you have space](first_lesson=any)
