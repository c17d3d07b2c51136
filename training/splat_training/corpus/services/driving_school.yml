intents:
  bookLessons:
    aka: start_lessons | new_learner
    about: Learner wants to start driving lessons
    form: learner gearbox pickup firstLesson hours hasProvisional worries
    reply: You're booked, your instructor will text you.
    says: |
      i wanna learn to drive | sick of getting the bus everywhere | need an instructor | Just turned 17, where do I sign
      {hours} hours of {gearbox} lessons please starting {firstLesson} | hi im {learner}, [provisional came today](hasProvisional=true), can i start {firstLesson}
      can someone collect me from {pickup} on {firstLesson} for a first lesson | New job needs a licence so I'd like {hours} hours, {gearbox}. Thanks, {learner}
      want lessons but [I really can't face a clutch](gearbox=automatic), I live at {pickup} | {learner}, {pickup}, after {gearbox} lessons
      [not applied for my provisional yet](hasProvisional=false) but can I reserve {hours} hours | starting {firstLesson} if poss, {gearbox} car, {hours} hrs, pick up at {pickup}, name {learner}
      my mum's given up teaching me lol. {gearbox} lessons from {firstLesson}? | This is {learner}, I'd like to buy a block of {hours} hours
  changeInstructor:
    aka: swap_teacher | instructor_change
    about: Learner wants a different instructor
    form: learner instructor area
    reply: We'll match you with someone new this week.
    says: |
      can i have a different instructor | we just don't get on | he shouts and I dread every lesson | I'd rather be taught by somebody else
      {instructor} is always late, swap me please | I'm {learner} and I want to move on from {instructor} | moved to {area} so need a new teacher there
      anyone other than {instructor} covering {area}? | new instructor for {learner} pls
  askPrices:
    aka: lesson_cost
    about: Price of lessons
    reply: £36 an hour, or £340 for ten.
    says: how much is a lesson | hourly rate? | cheaper if I buy a block? | is auto dearer | what do you charge | student discount?? | price list pls
  askHowMany:
    aka: lessons_needed
    about: How many lessons it takes to pass
    reply: Most people need about 45 hours.
    says: how many lessons will i need | how long till I'm test ready | could I pass by summer | whats the average to pass | is ten hours enough | does it take most people a year | how quick do beginners get there
  askTestCar:
    aka: car_for_test
    about: Using the school car for the practical test
    reply: Yes, you can take the test in your instructor's car.
    says: can I use your car for the test | do I need my own car on test day | is the exam in the same car I learn in | car hire for the practical? | will my instructor lend the car at the test centre | what do i drive in the test | got no vehicle for my practical
  askTheory:
    aka: theory_help
    about: Help with the theory test
    reply: Every learner gets our theory app free.
    says: do you help with theory | got any hazard perception practice | how do I revise the highway code | keep failing the multiple choice | is there a theory app | mock theory questions? | need help learning road signs
slots:
  learner:
    kind: person
    aka: pupil_name
    about: the person learning to drive
    asks: Learner's name? | Who'll be behind the wheel? | What's your full name?
    says: I'm {} | the learner is {} | lessons are for {} | name's {} | book it under {}
  instructor:
    kind: person
    aka: current_adi
    about: their present instructor
    asks: Who's your instructor? | Who teaches you now? | Which instructor are you leaving?
    says: my instructor is {} | I'm taught by {} | been learning with {} | currently have {} teaching me | the one I'm leaving is {}
  gearbox:
    kind: choice
    aka: transmission
    about: type of car to learn in
    asks: Which gearbox? | Manual, automatic or electric? | What sort of car do you want to learn in?
    values:
      manual: manual | stick shift | geared
      automatic: automatic | auto | self-shifting
      electric: electric | EV | battery-powered
    implies:
      manual: I want to master the clutch | the one with three pedals | I'd like to change gears myself
      automatic: petrol but no clutch | an engine that changes gear for me | sick of stalling
      electric: the greenest one | something that plugs in | we've a Tesla at home so like that
    says: I want to learn in {} | make it {} | a car that's {} | going for {} lessons | I'd prefer {}
  pickup:
    kind: address
    aka: pickup_addr
    about: where the instructor collects the learner
    asks: Pickup address? | Where should we collect you? | Where do lessons start from?
    says: collect me from {} | I live at {} | pick up is {} | I'll wait outside {} | come to {}
  firstLesson:
    kind: date
    aka: start_dt
    about: date of the first lesson
    asks: When's good for a first lesson? | What day shall we begin? | Start date?
    says: start me {} | first lesson {} | I'm free {} | can begin {} | let's get going {}
  hours:
    kind: number
    range: 2 40
    aka: block_size
    about: hours of tuition to buy
    asks: How many hours? | What size block? | How much tuition are you buying?
    says: I'll take {} hours | a block of {} | just {} hrs for now | paying for {} hours | make it {} hours
  hasProvisional:
    kind: bool
    aka: provisional_ok
    about: holds a provisional licence
    asks: Do you have a provisional? | Got your learner licence? | Has the green card arrived from DVLA?
    implies:
      true: I have my provisional | green card's in my wallet | DVLA sent it last month | learner licence is sorted | been using my provisional as ID for years
      false: no provisional yet | still waiting on DVLA | haven't applied for a licence | the licence form is still on my desk | I hold no licence of any kind
  area:
    kind: text
    aka: district
    about: neighbourhood for lessons
    asks: Which area? | What part of town are you in? | Whereabouts should they cover?
    values: Headingley | Chapel Allerton | the city centre | Morley | Pudsey | Cross Gates | Hyde Park | Roundhay | Beeston | Horsforth | the uni campus | Kirkstall
    says: I'm over in {} | lessons around {} | my area is {} | someone who covers {} | based near {}
  worries:
    kind: free
    aka: notes
    about: what the learner is nervous about
    asks: Any worries? | What should your instructor know? | What do you find hardest?
    values: roundabouts terrify me | I had a small crash as a passenger last year and get panicky at speed | i mix up left and right | failed twice on parallel parking | English is my second language so please speak slow | hill starts, always roll back | I'm dyspraxic and need things shown a few times before they stick | dont like being watched
    says: tell the instructor {} | my worry is this, {} | they should know {} | heads up, {} | for the notes, {}
