intents:
  findSpace:
    aka: free_room | studySpot
    about: Finds an empty place to study
    form: building noise seats fromTime untilTime equipment accessible
    reply: These spaces are free.
    says: |
      library's packed where do i go | need somewhere to revise | any empty rooms | my flatmates are too loud to work
      {noise} spot in {building} | room for {seats} from {fromTime} to {untilTime} | group project panic, {seats} of us need {equipment}
      gap till {untilTime}, anything free in {building}? | [we'll be rehearsing a presentation](noise=group) at {fromTime}, need {equipment}
      hi, [I use a wheelchair](accessible=true), looking for a {noise} area from {fromTime} | {building} {fromTime} {seats} seats
      exam tmrw, [can't bear a single sound](noise=silent), staying until {untilTime} | somewhere with {equipment} near {building}, [stairs ok](accessible=false) | {seats} people, {noise}, done by {untilTime}
  findLecture:
    aka: class_location | whereIsClass
    about: Finds where a module is taught
    form: module fromTime
    reply: Here's the room and a map.
    says: |
      where's my lecture | im lost and class starts soon | did the seminar move | which hall am I meant to be in | turned up and the theatre's empty
      where is {module} | room for {module} at {fromTime} | can't find my {fromTime} class | {module} lecture location pls
  faqOccupancy:
    aka: how_it_knows
    about: How the bot knows a room is free
    reply: From timetables and door counters.
    says: |
      how do you know it's empty | is this live | are there sensors | do you track our wifi | where's the busy meter from | how fresh is the data | are cameras counting us
  faqFood:
    aka: eating_rules
    about: Whether food is allowed
    reply: Cold snacks and lidded drinks only.
    says: |
      can I eat in there | coffee allowed? | ok to bring pizza | snack rules | will I get told off for lunch | are drinks banned | hot food?
  faqAfterHours:
    aka: night_access
    about: Access at night
    reply: Your student card opens the hub all night.
    says: |
      anything open 24h | can I pull an all nighter | do doors lock at night | does my card work after hours | when do they kick you out | weekend access? | open at 3am?
  faqWhoMade:
    aka: about_project
    about: Who built the bot
    reply: The Computing Society built it.
    says: |
      who made this | is it official | is this someone's dissertation | is it on github | can I contribute | does the uni run you | who's the dev
slots:
  building:
    kind: text
    aka: bldg
    about: Campus building
    asks: Which building? | Where on campus? | What are you near?
    values: Main Library | the Turing Building | Arts Tower | Block C | the Union | Franklin Labs | law school | Old College | The Hive | Engineering North | Wolfson Hall | med school
    says: |
      in {} | I'm near {} | try {} | close to {} | inside {}
  module:
    kind: text
    aka: course
    about: Module name
    asks: Which module? | What class is it? | What's the lecture on?
    values: Linear Algebra | Intro to Psychology | CS101 | organic chem | Contract Law | Microeconomics II | Signals and Systems | stats | Medieval Europe | Anatomy | Research Methods | Spanish for Beginners
    says: |
      the class is {} | I have {} | for {} | module {} | I'm taking {}
  noise:
    kind: choice
    aka: zone
    about: Noise level wanted
    asks: Noise level? | Will you be talking? | Silent, quiet or group?
    values:
      silent: silent | no-talking | total silence
      quiet: quiet | low-noise | calm
      group: group | collaborative | social
    implies:
      silent: deadest place on campus | even typing annoys me | want to hear a pin drop
      quiet: whispers are ok | a low hum is fine | might murmur now and then
      group: we'll be debating | we're the loudest team ever | need to practise a talk
    says: |
      a {} area | {} zone | somewhere {} | {} study | make it {}
  seats:
    kind: number
    range: 2 12
    aka: capacity
    about: Seats needed
    asks: How many seats? | How many of you? | Group size?
    says: |
      {} seats | {} of us | fits {} | for {} people | table for {}
  fromTime:
    kind: time
    aka: start
    about: Start time
    asks: From what time? | When does it start? | Beginning when?
    says: |
      from {} | starting {} | I'll arrive {} | begins at {} | {} onwards
  untilTime:
    kind: time
    aka: end
    about: End time
    asks: Until when? | When will you leave? | Finishing at?
    says: |
      until {} | till {} | leaving at {} | done by {} | we wrap up {}
  equipment:
    kind: list
    aka: kit
    about: Equipment required
    asks: Any equipment? | What should the room have? | Need any kit?
    values: a whiteboard | plug sockets | a projector | PCs | a printer | standing desks | a big screen | a webcam
    says: |
      with {} | need {} | must have {} | we'll use {} | it should come with {}
  accessible:
    kind: bool
    aka: stepFree
    about: Whether step-free access is needed
    asks: Need an accessible room? | Should I rule out stairs? | Do you need a lift?
    implies:
      true: I use a wheelchair | broke my ankle | has to have a lift | no stairs please | my mate's on a mobility scooter
      false: stairs ok | any floor works | no access needs | don't mind climbing | I could use the steps tbh
