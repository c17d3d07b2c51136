intents:
  enrol_child:
    aka: new_enrolment | enrolSwimmer
    about: Enrol a child in weekly swimming lessons.
    form: child age level parent pool has_medical
    reply: All enrolled. Bring bathers and a towel!
    says: |
      want to get my kid into lessons | we've just put a pool in and the little one can't swim | any spots for a new swimmer | enrol pls
      {child} is {age} and needs lessons | G'day, {parent} here, after a {level} class at {pool} | got room at {pool} for a {age} year old?
      my daughter {child} [won't even put her face in](level=beginner), keen to start her at {pool} | {level} lessons for {child} thanks, [he has asthma](has_medical=true)
      I'm {parent}, mum of {child}, {age}, {level}, and we'd like to join at {pool} | summer's coming so sign up {child}, [no health dramas](has_medical=false)
      {age} yr old, {level}, can we start this term | {pool} is closest to us, can you fit {child} in | please enrol my son {child}, I'm his dad {parent}
  makeup_lesson:
    aka: book_makeup | catchUp
    about: Replace a missed lesson with one on another day.
    form: child missed_day makeup_day
    reply: Your make-up lesson is locked in.
    says: |
      need a make up lesson | we missed swimming, can we do another day | she was crook last class, do we lose it | use my catch-up token
      {child} missed {missed_day}, can we come {makeup_day} | make up on {makeup_day} for the one on {missed_day} | catch up class for {child} pls
      car broke down {missed_day} so we never made it, another go? | any make-up spots {makeup_day}
  ask_class_size:
    aka: ratio
    about: How many children share a teacher.
    reply: Four per teacher at most.
    says: how many kids in a class | what's the ratio | are groups small | will he get enough attention | is it one on one | do classes get crowded | max per teacher?
  ask_moving_up:
    aka: assessments
    about: How children progress to the next level.
    reply: We assess every five weeks and move them when ready.
    says: when does she go up a level | how are they assessed | he's been in the same group for ages | who decides on promotion | do they get progress reports | what's needed to pass starfish | is there a test to move up
  ask_gear:
    aka: what_to_bring
    about: What to bring to a lesson.
    reply: Bathers, towel, cap and goggles.
    says: what do we bring | are caps compulsory | do they need goggles | swim nappies required? | is a rashie ok | should I pack floaties | what goes in the bag
  ask_water_temp:
    aka: pool_heating
    about: How warm the pool is.
    reply: It's 32 degrees all year.
    says: is the pool heated | how warm's the water | will she freeze in winter | pool temp? | he goes blue in cold water, is yours ok | warm enough for a bub? | what degrees do you keep it at
slots:
  child:
    kind: first_name
    aka: swimmer
    about: The child's first name.
    asks: What's your child's name? | Who's swimming? | Swimmer's first name?
    says: my kid is {} | it's for {} | her name's {} | the swimmer is {} | our boy's called {}
  parent:
    kind: person
    aka: guardian_name
    about: The parent or carer.
    asks: Parent's name? | And who are you? | Which adult holds the account?
    says: I'm {} | mum is {} | the parent is {} | account holder's {} | dad's name is {}
  age:
    kind: number
    range: 2 14
    aka: child_age
    about: The child's age in years.
    asks: What age? | How old are they? | How old is your swimmer?
    says: she's {} | he just turned {} | aged {} | a {} year old | kiddo is {} years old
  level:
    kind: choice
    aka: ability
    about: Current swimming ability.
    asks: What level are they? | How do they go in the water? | Beginner, intermediate or squad?
    values:
      beginner: beginner | starter | novice
      intermediate: intermediate | improver | mid-level
      squad: squad | advanced | competitive
    implies:
      beginner: never been in a pool | the very easiest class | clings to me the whole time
      intermediate: manages a width but it's messy | can float and paddle, strokes need work | somewhere in the middle
      squad: wins at the school carnival | your top group | does laps of butterfly for fun
    says: level is {} | she's {} | the {} class | I reckon {} suits | old teacher said {}
  pool:
    kind: text
    aka: venue
    about: Which of our pools.
    asks: Which pool? | Where would you like to swim? | Closest centre?
    values: Manly | Castle Hill | Parramatta | Bondi Junction | Ryde Aquatic | Penrith | Cronulla | Lane Cove | Five Dock | Hornsby | Olympic Park | Dee Why
    says: we'd go to {} | the {} pool | closest is {} | lessons at {} | we prefer {}
  has_medical:
    kind: bool
    aka: med_flag
    about: Whether the child has a medical condition.
    asks: Any medical conditions? | Is there a health issue we should know of? | Do they have asthma, seizures or similar?
    implies:
      true: she has epilepsy | he carries a puffer | there's a heart condition | just had grommets put in | we bring an EpiPen everywhere
      false: no medical conditions | fit as a fiddle | nothing health-wise | doctor says perfectly healthy | never been sick a day
  missed_day:
    kind: date
    aka: absent_on
    about: Day of the missed lesson.
    asks: Which lesson was missed? | When were you away? | What date was the absence?
    says: we missed {} | absent {} | couldn't make {} | the skipped lesson is {} | home sick {}
  makeup_day:
    kind: date
    aka: new_day
    about: Day wanted for the replacement.
    asks: When for the make-up? | When can you come instead? | Which day suits to catch up?
    says: we can come {} instead | make it up {} | replacement on {} | catch up {} | slot us in {}
