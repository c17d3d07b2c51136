intents:
  lesson-book:
    aka: learn_to_surf | newLesson
    about: Book a surf lesson
    form: beach lesson_day lesson_time surfers level swims first_name surname
    reply: You're booked. Meet at the van fifteen minutes early.
    says: |
      Keen for a lesson at {beach} {lesson_day}, there's {surfers} of us and [we've never touched a board](level=beginner)
      {surfers} for the {lesson_time} {level} class {lesson_day}
      Hi, I'm {first_name} {surname}, I turned forty and decided it's now or never, got anything {lesson_day}?
      Could an instructor take us out at {beach} around {lesson_time}? I should mention {injury}
      Book {first_name} in for {level} coaching, [strong swimmer](swims=true)
      We're staying near {beach} and the {surname} clan wants to learn, all {surfers} of us
      lesson {lesson_day} {lesson_time} please, and I'd like to try the {board}
      I'm getting over {injury} but I'd still love a class at {beach} {lesson_day}
      I want to learn to surf | can I book a class, not sure which beach yet | teach me to stand up on one of those things | after some coaching
  board-hire:
    aka: rent_gear | hireOnly
    about: Hire a board without a lesson
    form: board hire_from hire_until gear surname
    reply: Your board will be waiting at the shed.
    says: |
      Can I grab the {board} from {hire_from} till {hire_until}?
      Don't need teaching, just the {board} and {gear} until {hire_until}
      I'd have it back {hire_until} if I can pick a board up {hire_from}
      The airline snapped mine so I need something to ride at {beach} starting {hire_from}
      {board} hire under {surname}, {hire_from} to {hire_until}
      It's {first_name}, I'd like to rent a {level} board with {gear}
      Swell's looking unreal, put the {board} aside for me to collect {hire_from}
      rental for {first_name} {surname}, returning {hire_until}
      I just want to hire a board | can I rent gear without an instructor | need something to ride, not sure how long for | got any rentals left
  surf-report:
    aka: conditions
    about: Asks about the waves
    reply: We post the conditions at six each morning.
    says: how's it looking out there | is it flat | what's the swell doing | too big for learners? | when's high tide | is the wind onshore | worth paddling out?
  sharks-and-stingers:
    aka: faq_wildlife
    about: Asks about dangerous sea life
    reply: We teach on patrolled beaches and leave the water at any sighting.
    says: will I get eaten | any bluebottles about | is the beach netted | I'm terrified of what's under there | has there ever been an attack | what if someone sees a fin | do I need to worry about jellyfish
  lesson-cancel:
    aka: pull_out
    about: Cancel a booked lesson
    reply: No worries, use the link in your confirmation.
    says: we're going to have to bail | too sunburnt to come | take us off the list | heading home early so won't be there | I've chickened out | please cancel our class | give our spots away
slots:
  beach:
    kind: text
    aka: break
    about: which beach
    asks: Which beach? | Where do you want to surf?
    values: Main Beach | The Pass | Wategos | Cosy Corner | Lennox | Currumbin Alley | Smiths | Point Roadknight | Seven Mile | Rainbow Bay | Middleton | First Point | Crescent Head | The Spit | Yallingup | Broken Head
    says: |
      at {} | we'll meet you at {} | {} is our closest beach | we want to surf {}
    answers: |
      Bondi scared me off, so {} | {} if the parking's ok | reckon {}
    changes: |
      make it {} instead of {old} | change the beach to {}
    any: wherever it's best on the day
  lesson_day:
    kind: date
    aka: class_date
    about: day of the lesson
    asks: What day's the lesson? | When do you want your class?
    says: |
      lesson {} | we'd like the class {} | teach us {} | the coaching should be {}
    answers: |
      We get in on the 2nd so {} | {} if you've got room | probably {}
    changes: |
      move the lesson to {} | class {} rather than {old}
  lesson_time:
    kind: time
    aka: class_time
    about: time of the lesson
    asks: What time? | Which session?
    says: |
      the {} session | start at {} | around {} | we can be on the sand by {}
    answers: |
      5am's not happening, so {} | {} sounds good | {} or near enough
    changes: |
      shift it to {} | the {} session, not {old}
    any: whatever suits the tide
  hire_from:
    kind: date
    aka: pickup_date
    about: day the board is collected
    asks: When will you pick the board up? | When does the hire start?
    says: |
      I'll collect it {} | hire starts {} | I need the board from {} | picking up {}
    answers: |
      I'm working till Thursday so {} | {}, first thing | say {}
    changes: |
      I'll pick it up {} instead | hire starts {}, not {old}
  hire_until:
    kind: date
    aka: return_date
    about: day the board comes back
    asks: When will you bring it back? | Until when?
    says: |
      I'll return it {} | keep it till {} | back with you {} | hire ends {}
    answers: |
      I fly out on the 27th so {} | {} unless it's pumping | {} at the latest
    changes: |
      I'll bring it back {} instead of {old} | change the return to {}
  surfers:
    kind: number
    range: 2 10
    aka: group
    about: number of people in the lesson
    asks: How many surfers? | How many of you?
    says: |
      {} of us | {} people | spots for {} | we're a group of {}
    answers: |
      A dozen in the house but {} are game | {} with me | just {}
    changes: |
      we're {} now | {} people, not {old}
  level:
    kind: choice
    aka: ability
    about: surfing ability
    asks: Beginner or intermediate? | What's your level?
    values:
      beginner: beginner | first-timer | learner
      intermediate: intermediate | improver | progression
    implies:
      beginner: I don't know which end is the front | only ever boogie boarded | never stood up | I'm hardly Kelly Slater, it's my first go
      intermediate: I can catch green waves | not exactly new to it | I want to work on my turns | I'm past the whitewash stage
    says: |
      the {} class | I'm at {} level | put us in the {} group | {} standard
    answers: |
      {}, being honest | I'd say {} | my last coach said {}
    changes: |
      move me to the {} group | {} rather than {old}
  board:
    kind: text
    aka: model
    about: which board
    asks: Which board? | What do you want to ride?
    values: 8 foot foamie | mini mal | 9'2 longboard | twin fin fish | Hypto Krypto | seven foot egg | Firewire Seaside | Softech Roller | mid-length | 6'0 thruster | McTavish Noosa 66 | Mick Fanning Beastie | Torq funboard | single fin log | Happy Everyday | step-up
    says: |
      I'll ride the {} | the {} please | I want to try the {} | board-wise, the {}
    answers: |
      I've a Lost Driver at home but give me the {} | the {} if it's in | maybe the {}
    changes: |
      swap the {old} for the {} | make the board the {}
    any: anything that floats
  gear:
    kind: list
    aka: accessories
    about: accessories to hire
    asks: Any other gear? | What else do you need?
    values: a steamer | a spring suit | a rashie | booties | a leg rope | soft racks | wax | a board bag | zinc | tie-down straps | a surf hat | a key safe
    says: |
      I'll need {} | chuck in {} | with {} as well | can I get {} too
    answers: |
      Just {} thanks | {}, forgot to pack mine | {} would be handy
    changes: |
      add {} | oh, and {} | don't need {old} | found my own, so drop {old} | {} instead of {old}
  injury:
    kind: text
    aka: medical
    about: injury or condition the coach should know of
    asks: Any injuries or conditions? | Anything medical we should know?
    values: a dodgy shoulder | asthma | a knee reconstruction | a bad back | epilepsy | a cracked rib | surfer's ear | a sprained wrist | vertigo | tennis elbow | a recent concussion | a stiff neck | a broken toe | low blood pressure | a hip replacement | a torn hamstring
    says: |
      I've got {} | the coach should know about {} | go easy, I have {} | medical-wise there's {}
    answers: |
      The ankle's healed, it's just {} now | only {} | {}, but the doc's cleared me
    changes: |
      it's {}, not {old} | put the condition down as {}
  swims:
    kind: bool
    aka: can_swim
    about: whether the surfer can swim
    asks: Can you swim? | Are you confident swimming in the ocean?
    implies:
      true: I do laps every morning | did Nippers as a kid | can't keep me out of the water | being out of my depth doesn't bother me
      false: I sink like a brick | never learnt | I need my feet on the bottom | I'm great at it as long as I've got floaties
  first_name:
    kind: first_name
    aka: name
    about: customer's first name
    asks: First name? | What do we call you?
    says: |
      I'm {} | it's {} here | first name {} | call me {}
    answers: |
      Mates call me Bluey but it's {} | {}, cheers | just {}
    changes: |
      it's {}, not {old} | my first name's {} actually
  surname:
    kind: last_name
    aka: last_name
    about: customer's surname
    asks: Surname? | And your last name?
    says: |
      surname's {} | under {} | last name {} | we're the {} family
    answers: |
      The card says Reid but I'm {} | {}, no one spells it right | it's {}
    changes: |
      surname should be {} | last name's {}, not {old}
remarks: |
  We drove nine hours from Dubbo | I've seen Point Break about ten times | My sister Tash learnt in Bali
  Paid $7 for a coffee this morning | It was 12 degrees when we left home | we saw dolphins on Tuesday
unsupported: |
  Can you fix a ding? | do you hire jet skis | I want to sell my old board
  know a cheap place to stay | how do I become an instructor | do you run fishing charters
