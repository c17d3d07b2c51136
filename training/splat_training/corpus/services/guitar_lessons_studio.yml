intents:
  start_lessons:
    aka: new_student | lessonSignup
    about: Sign up for weekly lessons
    form: student instrument lesson_time length_min owns_one song
    reply: You're on the schedule.
    says: |
      I want guitar lessons | it's been sitting in the corner for five years, time to learn | youtube isn't cutting it, need a teacher | taking new students?
      {instrument} lessons at {lesson_time} | I'm {student} and I want to play {song} | {length_min} minute lessons on {instrument} pls
      my son {student} wants to learn, [we haven't bought one yet](owns_one=false) | [I wanna plug in and shred](instrument=electric), free at {lesson_time}, sign me up
      Hey, {student} here. {instrument}, {length_min} mins weekly at {lesson_time}, dream song is {song} | need to learn {song} on {instrument} before my wedding
      [got one for my birthday](owns_one=true), can I start, {lesson_time} is best | enroll {student} for {instrument} | weekly {length_min} min slot around {lesson_time} for a new student
  quit_lessons:
    aka: withdraw_student | stopLessons
    about: Stop taking lessons
    form: student teacher final_lesson why_quit
    reply: Sorry to see you go. Billing stops after that lesson.
    says: |
      I'm stopping lessons | she's lost interest so we're done | take me off the schedule for good | give my weekly slot to someone else
      {student} is quitting after {final_lesson} | tell {teacher} I won't be continuing | last lesson with {teacher} will be {final_lesson} | withdraw {student} | end our tuition {final_lesson}
  ask_practice:
    aka: practice_time
    about: How much to practice
    reply: Twenty minutes most days.
    says: how much should I practice | is 10 min a day enough | do I have to play daily | is there homework | what if I can't practice some weeks | hours per week needed? | best practice routine
  ask_too_old:
    aka: age_limits
    about: Whether age matters
    reply: We teach ages six to ninety.
    says: am I too old to start | is 5 too young | do you teach adults | can you learn at 60 | youngest you take | will I be the only grown up | any age limit
  ask_sore_fingers:
    aka: finger_pain
    about: Sore fingertips
    reply: It's normal and passes in a few weeks.
    says: my fingers hurt | how long till calluses | is the pain normal | strings are cutting my fingertips | does it stop hurting | should I play through soreness | tips for sore hands
  ask_lefty:
    aka: left_handed
    about: Teaching left-handed players
    reply: Yes, we teach lefties either way round.
    says: do you teach lefties | I'm left handed, is that a problem | should a southpaw flip it | need a lefty model? | can a right handed teacher show me | are chord charts backwards for me | kid writes with her left, which way should she play
slots:
  student:
    kind: person
    aka: pupil
    about: who takes the lessons
    asks: Student's name? | Who's learning? | Who are the lessons for?
    says: I'm {} | student is {} | lessons for {} | my kid {} | name's {}
  teacher:
    kind: person
    aka: tutor
    about: their teacher
    asks: Which teacher? | Who do you study with? | Whose schedule are you on?
    says: my teacher is {} | I study with {} | taught by {} | we see {} each week | instructor's {}
  instrument:
    kind: choice
    aka: guitar_type
    about: instrument to learn
    asks: Which instrument? | What do you want to play? | Acoustic, electric, bass or ukulele?
    values:
      acoustic: acoustic | steel string | folk guitar
      electric: electric | lead guitar | rock guitar
      bass: bass | bass guitar | P-bass
      ukulele: ukulele | uke | soprano uke
    implies:
      acoustic: six strings round a campfire | no amp, just strumming like Dylan | a big wooden dreadnought
      electric: loud solos with distortion | like Hendrix | a Strat through a Marshall
      bass: the lowest one | I want to hold down the groove | what Flea plays
      ukulele: the smallest one | that little Hawaiian thing | four nylon strings, tiny body
    says: learning {} | I want {} | on {} | instrument is {} | teach me {}
  lesson_time:
    kind: time
    aka: slot
    about: weekly lesson time
    asks: What lesson time? | When are you free? | Which slot works?
    says: at {} | I'm free {} | the {} slot | can get there by {} | weekly at {}
  length_min:
    kind: number
    range: 20 90
    aka: duration
    about: lesson length in minutes
    asks: What length, in minutes? | How long each week? | How many minutes?
    says: for {} minutes | a {} min lesson | make them {} minutes | about {} mins each | length {} min
  owns_one:
    kind: bool
    aka: has_instrument
    about: already has an instrument
    asks: Do you own one? | Got something to practice on? | Have an instrument at home?
    implies:
      true: I have my own | dad gave me his old Yamaha | just bought one | there's three in my closet | no rental needed
      false: don't own one | I'd need to rent | haven't bought anything | sold mine years ago | hoping you can lend me one
  song:
    kind: text
    aka: goal_song
    about: a song they want to play
    asks: Dream song? | What tune do you want to learn first? | What would you love to play?
    values: Wonderwall | Blackbird | Hotel California | Riptide | Jolene | Seven Nation Army | Fast Car | Little Wing | Hallelujah | Enter Sandman | Wish You Were Here | Landslide
    says: I want to play {} | goal song is {} | teach me {} first | dying to learn {} | working toward {}
  final_lesson:
    kind: date
    aka: last_date
    about: date of the last lesson
    asks: When's the final lesson? | When do you finish? | Last day?
    says: last lesson {} | finishing {} | done after {} | stop from {} | final one is {}
  why_quit:
    kind: free
    aka: feedback
    about: why they are stopping
    asks: Why are you quitting? | Can you tell us the reason? | What changed?
    values: no time to practice | soccer season took over every evening we have | off to college | wrist tendonitis | I learned what I came for and joined a band | we fight about practicing every night and it's not worth it | can't afford it right now | too much theory, not enough songs
    says: reason is {} | stopping because {} | honestly {} | it's just that {} | feedback, {}
