find_tutor:
  says: |
    {level} {subject} tutor for my {child}, {frequency}
    {subject}, {mode}, up to {hourly_rate} an hour
    My {child} is fine at French but struggling badly with {subject}
    Hello, {parent_name} here, after someone {frequency} for {level}. Write to {parent_email}
    [we'd want them at our kitchen table](mode=in_person) {frequency}
    would {hourly_rate} be enough for {level} {subject}?
    {parent_email} - please send profiles, it's for my {child}
    [over Zoom is fine](mode=online), my {child} needs {subject}
    The last one charged 70 and we can only manage {hourly_rate}, {frequency}
    I'm {parent_name} and my {child} is working at {level}
    {frequency} {mode} {subject} pls
    Who teaches {subject} to {level}? Thanks, {parent_name}
    budget {hourly_rate}, contact {parent_name} at {parent_email}
    we're out past Hexham so {mode} suits, {level} standard
  slots:
    subject: {kind: text, about: what is to be taught, asks: "Which subject?", values: "maths | organic chemistry | English literature | physics | Latin | computer science | essay writing | design and technology"}
    level: {kind: text, about: stage of study, asks: "What level?", values: "GCSE | A level | Year 6 | 10th grade | Key Stage 3 | IB Higher | eleven plus | Leaving Cert"}
    child: {kind: text, aka: learner_relation, about: who the pupil is to the writer, asks: "Who is it for?", values: "daughter | son | eldest | niece | grandson | youngest boy | foster daughter | stepson"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "weekly | twice a week | fortnightly | every other day | once a month | daily | three times a week | every weekend"}
    hourly_rate: {kind: money, range: 15 65, about: most per hour, asks: "How much per hour?"}
    mode: {kind: choice, about: online or in person, asks: "Online or in person?", values: {online: "online | remote", in_person: "in person | face to face"}}
    parent_name: {kind: person, about: who is asking, asks: "Your name?"}
    parent_email: {kind: email, about: contact email, asks: "Your email?"}
book_driving_lesson:
  says: |
    get me from {pickup} {lesson_date} and leave me at {dropoff}
    {gearbox} lesson, want to work on {skills}
    My test is {test_date} so can I have one {lesson_date} on {skills}
    finishing at {dropoff}, starting from {pickup} if that's ok
    had {hours_done} hours so far, [can't cope with a clutch](gearbox=automatic)
    It's {learner}, I'll be waiting outside {pickup}
    {lesson_date} please, the examiner has me {test_date}
    Failed with 3 minors and a major in Slough. Need {skills} before the retake {test_date}
    {learner}, {hours_done} hrs, {gearbox}
    could we end up at {dropoff} after doing {skills}
    hi im {learner}, [I want to learn stick](gearbox=manual), are you free {lesson_date}
    not home this time, collect from {pickup}
    is {hours_done} hours enough if I sit it {test_date}?
    {pickup} to {dropoff} {lesson_date}, cheers, {learner}
  slots:
    learner: {kind: person, about: who is learning, asks: "Your name?"}
    pickup: {kind: street, about: where the lesson starts, asks: "Where shall I collect you?"}
    dropoff: {kind: street, about: where the lesson ends, asks: "Where shall I leave you?"}
    lesson_date: {kind: date, about: day of the lesson, asks: "Which day?"}
    test_date: {kind: date, about: day of the driving test, asks: "When is your test?"}
    skills: {kind: list, about: things to practise, asks: "What shall we practise?", values: "roundabouts | parallel parking | hill starts | dual carriageways | bay parking | emergency stops | junctions"}
    hours_done: {kind: number, range: 4 60, about: hours of tuition so far, asks: "How many hours have you had?"}
    gearbox: {kind: choice, aka: transmission, about: manual or automatic, asks: "Manual or automatic?", values: {manual: "manual", automatic: "automatic | auto"}}
enrol_swim_class:
  says: |
    put {swimmer} in {class_name} for {term}
    {swimmer} is {age} and has passed {current_badge}
    Any room in {class_name} at {pool}? She's {age}
    He got his {current_badge} so I think {class_name} is next, the {class_time} one
    {pool} {class_time} {term}
    [hates getting her face wet](nervous=true), aged {age}, name's {swimmer}
    Her brother Max goes at 5, so {class_time} for {swimmer} would save my life
    what's on at {pool} over {term} for a {age} year old
    {class_name} please, we already hold {current_badge}
    {swimmer} [is fearless in the water](nervous=false) and would like {term} at {pool}
    Is the {class_time} {class_name} running during {term}?
    age {age}, {current_badge}, [a bit scared of the deep end](nervous=true)
    We've left the Bristol club, and {pool} is closest for {swimmer} now
    does {current_badge} qualify him for the {class_time} group
  slots:
    swimmer: {kind: first_name, about: child who will swim, asks: "Child's name?"}
    age: {kind: number, range: 3 12, about: age of the child, asks: "How old?"}
    class_name: {kind: text, about: class to join, asks: "Which class?", values: "Little Ducklings | Ready Steady Swim | sharks and minnows | Water Babies Plus | Into the Deep | stroke school | Rookie Lifeguard | Splash and Learn"}
    current_badge: {kind: text, aka: attainment, about: award already gained, asks: "Which badge do they have?", values: "Stage 2 | 25 metres | Puffin | stage five | Bronze | Level 3 | Starfish 1 | 10m"}
    pool: {kind: text, about: where lessons are held, asks: "Which pool?", values: "Victoria Baths | the lido | Northside Aquatic Centre | the school pool | Kings Meadow | the Y | Waves | Moor Lane"}
    term: {kind: text, aka: period, about: stretch of lessons, asks: "Which term?", values: "the autumn term | half term | the summer holidays | next term | spring break | July and August | Easter week | term 3"}
    class_time: {kind: time, about: time of the class, asks: "What time?"}
    nervous: {kind: bool, about: whether the child fears water, asks: "Are they nervous?"}
start_language_lessons:
  says: |
    {native_lang} speaker wanting {target_lang}, {proficiency}
    I need {target_lang} for {goal} and have {timeframe}
    Could the teacher explain things in {native_lang}? I'm {proficiency} at {target_lang}
    {lessons} lessons to get ready for {goal}
    My name is {student}, I grew up with {native_lang}, my WhatsApp is {contact_no}
    can I get by in {target_lang} in {timeframe} if I'm {proficiency}
    did 2 years of Latin at school, useless. {target_lang} please, a pack of {lessons}
    {student} {contact_no} {target_lang}
    With {goal} only {timeframe} away I had better book {lessons} classes
    we speak {native_lang} at home, it's all for {goal}
    I'd call myself {proficiency}. Ring {contact_no} and ask for {student}
    {lessons} sessions spread over {timeframe}
    to learn {target_lang} from {native_lang}, how much is it? {student}
    Teacher Ana said I am {proficiency}, is it enough for {goal}
  slots:
    student: {kind: person, about: who will study, asks: "Your name?"}
    target_lang: {kind: text, about: language to learn, asks: "Which language?", values: "Spanish | German | japanese | Mandarin | Welsh | Italian | Polish | Modern Greek | English"}
    native_lang: {kind: text, aka: l1, about: first language of the student, asks: "Your first language?", values: "English | Polish | spanish | Hindi | Italian | Farsi | Korean | Swiss German | Tagalog"}
    proficiency: {kind: text, about: present ability, asks: "How good are you now?", values: "a total beginner | B1 | rusty | upper intermediate | fairly fluent | A2 | hopeless | conversational"}
    goal: {kind: text, aka: purpose, about: what it is for, asks: "What is it for?", values: "a job interview | meeting the in-laws | the citizenship test | a move abroad | university entrance | a sales conference | my honeymoon | an oral exam"}
    timeframe: {kind: text, about: time available, asks: "How long have you got?", values: "six months | a year | 8 weeks | ten days | a month and a half | two terms | 90 days | a fortnight"}
    lessons: {kind: number, range: 4 40, about: number of lessons, asks: "How many lessons?"}
    contact_no: {kind: phone, about: phone number, asks: "Your number?"}
swap_instrument_lesson:
  says: |
    {pupil} can't do {instrument} {missed_day}, is {makeup_day} possible
    Dear Mr {teacher}, may we come {makeup_day} at {makeup_time} rather than {missed_day}?
    {instrument} with Ms {teacher}, move to {makeup_time}
    {pupil} has {clash} {missed_day} so let's just do it this once
    from now on could it be {makeup_time}, for {lesson_len}
    we lost {lesson_len} {missed_day} thanks to {clash}
    Could {pupil} have {lesson_len} {makeup_day} to catch up?
    Grade 4 is looming and {clash} is in the way of {instrument} again
    {makeup_day} {makeup_time} {pupil} {instrument}
    let Mrs {teacher} know we're away {missed_day}
    Her cousin Freya is keeping her slot, but {pupil} wants {makeup_time} every week
    {lesson_len} of {instrument} {makeup_day}, one-off
    is Mr {teacher} ok with a swap? it's because of {clash}
    Miss {teacher} offered {makeup_day} in place of {missed_day}, we'll take it
  slots:
    pupil: {kind: first_name, about: who has the lesson, asks: "Which pupil?"}
    teacher: {kind: last_name, about: who teaches it, asks: "Which teacher?"}
    instrument: {kind: text, about: instrument taught, asks: "Which instrument?", values: "violin | cello | bass guitar | drums | French horn | flute | alto sax | ukulele"}
    missed_day: {kind: date, about: lesson that cannot be kept, asks: "Which lesson is off?"}
    makeup_day: {kind: date, about: replacement day, asks: "Which day instead?"}
    makeup_time: {kind: time, about: replacement time, asks: "What time instead?"}
    lesson_len: {kind: text, about: length of the lesson, asks: "How long?", values: "half an hour | 45 minutes | an hour | 20 mins | forty minutes | 30 min | a full hour | an hour and a quarter"}
    clash: {kind: text, aka: conflict, about: what gets in the way, asks: "What is the clash?", values: "a school trip | netball | Scout camp | a birthday party | parents' evening | football training | the orthodontist | a mock exam"}
book_craft_workshop:
  says: |
    {attendees} for {workshop} {session_date}
    Is {workshop} the {craft} one? We're {experience}
    I'd love to try {craft} and come home with {project}
    {booker} here, booking {workshop} as a treat, tickets to {ticket_email}
    could people who are {experience} manage {project} in one go
    {craft} {session_date}, {attendees}
    We did Intro to Soap in March and now fancy {workshop} for {attendees}
    It's a present so send it quietly to {ticket_email}
    sign {booker} up to {workshop} please, it's for myself
    any {craft} class where you make {project}? {session_date} is my day off
    It would be {attendees}, {experience}, under {booker}
    {workshop} {session_date} {ticket_email}
    surprising my wife with {craft}, she's always wanted to make {project}
    Do we get to keep {project} after {workshop}? Cheers, {booker}
  slots:
    workshop: {kind: text, aka: event_title, about: title of the workshop, asks: "Which workshop?", values: "Have a Go Saturday | make do and mend | From Scratch in a Day | Get Your Hands Dirty | An Evening at the Bench | two hours to make it | Slow Sunday for Beginners | Bring a Friend and Make | The Next Step"}
    craft: {kind: text, about: type of craft, asks: "Which craft?", values: "pottery | willow weaving | stained glass | leatherwork | wood turning | screen printing | silversmithing | needle felting"}
    project: {kind: text, about: thing to be made, asks: "What do you want to make?", values: "a mug | a fruit bowl | a ring | a tote bag | coasters | a lampshade | a belt | a bird feeder"}
    attendees: {kind: text, about: how many will come, asks: "How many?", values: "two of us | just me | three adults | me plus one | a group of six | four | one adult and a teen | 5 people"}
    experience: {kind: text, about: how skilled they are, asks: "Any experience?", values: "complete novices | self-taught | quite experienced | out of practice | improvers | new to it | advanced | first timers"}
    session_date: {kind: date, about: day of the workshop, asks: "Which date?"}
    booker: {kind: person, about: who books, asks: "Your name?"}
    ticket_email: {kind: email, about: where tickets go, asks: "Your email?"}
book_riding_lesson:
  says: |
    {discipline} on {horse} {ride_date}
    {rider} is {height} and {weight}, would {horse} suit?
    I weigh {weight}, stand {height}, and need to borrow {kit}
    {format} {discipline} lesson for {rider}
    Could I have {horse} again? Not Bramble, he bit me
    [no one else in the arena please](format=private), {ride_date}, I've no {kit}
    {rider}, {height}, {weight}, {discipline}
    Have you got {kit} for someone {height} tall?
    [happy to join the others](format=group) for {discipline} {ride_date}
    Morning! {rider} here, not ridden in 15 years and now {weight}
    if {horse} is sound by {ride_date} put {rider} on him
    can {horse} carry {weight} for {discipline}
    {ride_date}, {format}, hiring {kit}
    my girl's shot up to {height} and wants to start {discipline}
  slots:
    rider: {kind: person, about: who will ride, asks: "Rider's name?"}
    horse: {kind: text, aka: mount, about: horse wanted, asks: "Which horse?", values: "Biscuit | Just in Time | Mr Darcy | midnight | Second Chance | Tom Thumb | Over the Moon | big red | Sunday Best"}
    discipline: {kind: text, about: type of riding, asks: "What kind of riding?", values: "dressage | show jumping | flatwork | cross country | pole work | western | side saddle | hacking"}
    height: {kind: text, about: height of the rider, asks: "How tall?", values: "5ft 4 | 162cm | six foot | 1.75m | 4 foot 11 | 148 cm | five two | 1.58 metres"}
    weight: {kind: text, about: weight of the rider, asks: "What weight?", values: "9 stone | 62kg | 140 lbs | eleven and a half stone | 48.5 kilos | 12st 3 | 75 kg | 110 pounds"}
    kit: {kind: list, about: gear to borrow, asks: "Need any gear?", values: "hat | boots | gloves | body protector | chaps | crop"}
    ride_date: {kind: date, about: day of the lesson, asks: "Which day?"}
    format: {kind: choice, about: private or group, asks: "Private or group?", values: {private: "private | one to one", group: "group | shared"}}
wedding_dance_lessons:
  says: |
    {lead} will lead and {follower} follows, we fancy a {dance}
    teach us a {dance} in {prep_time}, we're free {availability}
    {follower} is being led by {lead}, heaven help her
    {availability} only, {total_budget} all in
    We've {prep_time} to go and want to finish on {moves}
    Can {total_budget} buy a {dance} with {moves}? Call {phone}
    Strictly has given us ideas. A {dance}, {availability}, starting soon
    I'm {lead}, I'd be leading, and I have never attempted {moves}
    {dance} / {prep_time} / {total_budget}
    ring {phone} to fix something {availability}
    with 120 guests watching we need {moves} nailed within {prep_time}
    hiya, {follower} here, I'll take the follow part. {phone}
    not a foxtrot, a {dance}, with {lead} steering and {follower} hanging on
    We can spare {total_budget} and could come {availability} for {prep_time}
  slots:
    lead: {kind: first_name, about: partner who leads, asks: "Who leads?"}
    follower: {kind: first_name, about: partner who follows, asks: "Who follows?"}
    dance: {kind: text, aka: genre, about: style of dance, asks: "Which dance?", values: "waltz | rumba | lindy hop | tango | cha cha | Viennese waltz | salsa | two-step"}
    prep_time: {kind: text, about: time left to learn, asks: "How long have you got?", values: "six weeks | 3 months | a fortnight | ten days | half a year | a month | 5 weeks | two months"}
    availability: {kind: text, about: when they can attend, asks: "When are you free?", values: "weekday evenings | Sunday mornings | after work | at weekends | lunchtimes | most afternoons | Tuesdays and Thursdays | late nights"}
    moves: {kind: list, about: moves to include, asks: "Any special moves?", values: "a dip | a lift | spins | a grand entrance | a knee slide | an underarm turn"}
    total_budget: {kind: money, range: 100 800, about: most to spend, asks: "Your budget?"}
    phone: {kind: phone, about: contact number, asks: "Your number?"}
withdraw_from_course:
  says: |
    take {enrollee} off {course_title} after {last_day}
    I've done {attended} of the {paid_for} classes and find it {complaint}
    {course_title} is {complaint}, could I switch to {transfer_to}
    Paid for {paid_for}, went to {attended}, [want the rest back](refund=true)
    I'd get more from {transfer_to} than {course_title}. {enrollee}
    {last_day} will be my final evening, [keep the fee](refund=false)
    Nothing against Graham, it's simply {complaint}. Put me in {transfer_to}
    {enrollee}, leaving {course_title}, {attended} sessions in
    can my block of {paid_for} carry over to {transfer_to}
    Dear Sir, I bought {paid_for} weeks of {course_title} and must stop on {last_day}
    only made it {attended} times, [money back please](refund=true)
    Room 12 is lovely but the class is {complaint}, so I'm finishing {last_day}
    move {enrollee} into {transfer_to} and out of {course_title}
    It's {enrollee}. After {attended} lessons I can say it's {complaint}
  slots:
    enrollee: {kind: person, about: who is leaving, asks: "Your name?"}
    course_title: {kind: text, about: course being left, asks: "Which course are you leaving?", values: "Drawing for the Terrified | Know Your Camera | bread from start to finish | Write Your Life | Excel in Ten Weeks | Sewing 2 | how to look at buildings | Speak Up"}
    transfer_to: {kind: text, about: course to join instead, asks: "Which course instead?", values: "Painting Out of Doors | Sewing 1 | cooking for one | First Steps in Sign | Trace Your Family Tree | Back to Basics | maths without tears | Fix It Yourself"}
    attended: {kind: number, range: 2 5, about: classes attended, asks: "How many did you attend?"}
    paid_for: {kind: number, range: 6 20, about: classes paid for, asks: "How many did you pay for?"}
    complaint: {kind: text, about: what is wrong with it, asks: "What is wrong?", values: "too advanced | overcrowded | too slow | boring | far too late | rushed | disorganised | too basic"}
    last_day: {kind: date, about: final day of attendance, asks: "When is your last class?"}
    refund: {kind: bool, about: whether a refund is wanted, asks: "Do you want a refund?"}
book_dog_trainer:
  says: |
    {dog_name} is a {breed}, {dog_age} old, and we need help with {issues}
    {programme} for a {breed} starting {start_on}
    Can you sort {issues}? {handler}, {postcode}
    We got her from a shelter and she's about {dog_age}
    enrol {dog_name} on {programme}, I'm {handler}
    our old lab Monty never did this but {dog_name} is a nightmare for {issues}
    {breed} {dog_age} {postcode}
    Is {dog_age} too young for {programme}?
    do you cover {postcode}? could begin {start_on}
    {handler} and {dog_name} would like to join {start_on}
    Had him from the breeder, he's a {breed}, trouble is {issues}
    Would {programme} deal with {issues} in a rehomed dog
    3 trainers have given up on my {breed}. We're in {postcode}
    from {start_on} {handler} will bring {dog_name} to {programme}
  slots:
    dog_name: {kind: text, about: name of the dog, asks: "Your dog's name?", values: "Pickle | Sir Barks a Lot | luna | Captain Jack | Bear | Little Miss | toast | Alfie | Friday"}
    breed: {kind: text, about: breed of the dog, asks: "Which breed?", values: "cockapoo | German shepherd | border collie | staffy | Jack Russell cross | whippet | Great Dane | beagle"}
    dog_age: {kind: text, about: age of the dog, asks: "How old?", values: "14 weeks | six months | two years | 18 months | a year | 3.5 years | ten weeks | 9 months"}
    issues: {kind: list, about: behaviour to fix, asks: "What needs work?", values: "pulling on the lead | barking | jumping up | recall | chewing | chasing cars | stealing food"}
    programme: {kind: text, about: training package, asks: "Which programme?", values: "Sit Happens | Good Dog in a Month | walk with me | Puppy Start Right | Come When Called | calm at home | The Teenage Months | Manners 101"}
    handler: {kind: person, about: owner attending, asks: "Your name?"}
    postcode: {kind: postcode, about: where they live, asks: "Your postcode?"}
    start_on: {kind: date, about: first session, asks: "Starting when?"}
