set_homework:
  says: |
    set {class_group} {assignment}, due {due_date}
    {subject} homework going out {release_date}, back in {due_date}
    call it {assignment}, about {effort}, out of {max_marks}
    {class_group} {subject} {assignment}
    They hand in {due_date} but shouldn't see it before {release_date}
    Can {class_group} [upload](submission=online) {assignment} by {due_date}?
    we only got to page 42, so {effort} of {subject} [in their exercise books](submission=paper)
    {max_marks} marks, {submission}, visible from {release_date}
    Please publish {assignment} on {release_date} for {subject}.
    no more than {effort} for {class_group}
    {assignment} is worth {max_marks} and I want it {submission}
    collect {subject} from {class_group} on {due_date}
    new task {assignment} should take {effort}
    {release_date} give {class_group} a {max_marks} point quiz
  slots:
    assignment: {kind: text, aka: title, about: name of the task, asks: "What is it called?", values: "Life in a Roman Town | adding and subtracting fractions | Why Do Rivers Bend | my family tree | Forces All Around Us | a letter to the future | Causes of the First World War | label the plant cell"}
    subject: {kind: text, about: school subject, asks: "Which subject?", values: "maths | geography | English | design and technology | biology | Spanish | social studies | RE"}
    class_group: {kind: text, aka: cohort, about: class it is set for, asks: "Which class?", values: "Year 8 | 7B | fifth grade | the lower sixth | Owl Class | period 3 | Form 2 | the top set"}
    release_date: {kind: date, about: when pupils get it, asks: "Set when?"}
    due_date: {kind: date, about: when it is handed in, asks: "Due when?"}
    effort: {kind: text, about: time it should take, asks: "How long should it take?", values: "20 minutes | half an hour | an hour | 45 mins | two evenings | ten minutes | 1.5 hours | a quarter of an hour"}
    max_marks: {kind: number, range: 10 100, about: marks available, asks: "Out of how many?"}
    submission: {kind: choice, about: how it is handed in, asks: "Online or on paper?", values: {online: "online | digital", paper: "on paper | handwritten"}}
plan_school_trip:
  says: |
    {pupils} kids and {adults} staff to {destination} on {trip_date}
    leave {depart_time}, home by {return_time}
    {destination} ties in with {topic}, {cost} a child
    back at {return_time} from {destination}, setting off {depart_time}
    Are {adults} grown-ups enough for {pupils}?
    {trip_date} {destination} {pupils} students
    The coach seats 53 and we're {pupils} plus {adults} helpers
    we're studying {topic} so somewhere under {cost} each on {trip_date}
    Parents should collect at {return_time} and send in {cost}.
    bus at the gate {depart_time} {trip_date} for {destination}
    {adults} chaperones, unit is {topic}
    not the zoo again, {destination}, returning {return_time}
    can we do {destination} for {cost} per head
    {topic} outing, {pupils} children, out at {depart_time}
  slots:
    destination: {kind: text, aka: venue, about: place visited, asks: "Where to?", values: "the Natural History Museum | Hadrian's Wall | the Eden Project | Ellis Island | the Houses of Parliament | Table Mountain | the sewage works | Warwick Castle | the botanic gardens"}
    topic: {kind: text, aka: unit, about: topic being studied, asks: "For which topic?", values: "Rocks and Fossils | the water cycle | Kings and Queens | how laws are made | Living Things | invaders and settlers | Our Changing World | migration"}
    pupils: {kind: number, range: 12 120, about: number of children, asks: "How many pupils?"}
    adults: {kind: number, range: 2 14, about: number of supervising adults, asks: "How many adults?"}
    trip_date: {kind: date, about: day of the trip, asks: "Which day?"}
    depart_time: {kind: time, about: time of leaving school, asks: "Leaving when?"}
    return_time: {kind: time, about: time back at school, asks: "Back when?"}
    cost: {kind: money, range: 4 60, about: charge per pupil, asks: "Cost per pupil?"}
report_pupil_absence:
  says: |
    {pupil} in {form} is off with {reason}
    This is {caller}, {pupil}'s {relationship}
    {pupil} will miss {days_off}, back {return_date}
    I'm the {relationship}, it's {reason}
    {form} {pupil} {reason} {days_off}
    {caller} phoned to say {pupil} won't be in until {return_date}
    up since 4am with {reason}, [please send some worksheets](send_work=true)
    Kindly excuse {pupil} for {days_off}. Regards, {caller} ({relationship})
    should be with {form} again {return_date}, [too poorly for homework](send_work=false)
    message from {caller} about a child in {form}
    keeping {pupil} home {days_off}, [anything to do meanwhile?](send_work=true)
    {reason}, returning {return_date}
    {pupil}'s {relationship} came by the office
    not her twin, just {pupil}, out for {days_off} with {reason}
  slots:
    pupil: {kind: person, aka: student, about: the absent child, asks: "Which pupil?"}
    caller: {kind: person, about: who reports it, asks: "Who is calling?"}
    relationship: {kind: text, about: caller's relation to the child, asks: "How are you related?", values: "mother | dad | grandmother | foster carer | stepfather | aunt | legal guardian | older sister"}
    form: {kind: text, aka: homeroom, about: child's class, asks: "Which class?", values: "4C | Year 2 | third grade | Reception | Maple Class | 10 West | kindergarten | Primary 6"}
    reason: {kind: text, about: why the child is absent, asks: "Why?", values: "chickenpox | a tummy bug | a sprained ankle | tonsillitis | a heavy cold | toothache | a migraine | flu"}
    days_off: {kind: text, about: length of absence, asks: "For how long?", values: "two days | a week | the morning | 48 hours | three days | a couple of days | half a day | 5 school days"}
    return_date: {kind: date, about: first day back, asks: "Back when?"}
    send_work: {kind: bool, about: whether work should be sent home, asks: "Send work home?"}
arrange_cover_teacher:
  says: |
    {substitute} to take {subject} for {absent_teacher} on {day}
    {absent_teacher} is out {lessons}, can {substitute} step in?
    {subject} {room} {lessons}
    they're doing {lesson_title} in {room}
    Get someone from {agency} for {day}, {subject} specialist
    {agency} are sending {substitute} to replace {absent_teacher}
    28 kids in {room} and no sign of {absent_teacher}
    {substitute} will have to wing {lesson_title}
    {day} {lessons} {substitute}
    Kindly ask {agency} to cover {lessons} in {room}.
    {absent_teacher} was going to teach {lesson_title} {day}
    who's free {lessons} for {subject}?
    carry on with {lesson_title} please {substitute}
    in place of {absent_teacher} use {agency}
  slots:
    absent_teacher: {kind: person, about: teacher who is away, asks: "Who is away?"}
    substitute: {kind: person, aka: sub, about: teacher standing in, asks: "Who is covering?"}
    subject: {kind: text, about: subject taught, asks: "Which subject?", values: "chemistry | PE | French | art and design | algebra | computing | drama | history"}
    lessons: {kind: text, aka: periods, about: part of the day, asks: "Which lessons?", values: "period 2 | all morning | periods 3 and 4 | last lesson | after lunch | first block | the whole day | P5"}
    room: {kind: text, about: classroom, asks: "Which room?", values: "Lab 3 | the sports hall | H12 | the drama studio | room 204 | the portakabin | ICT suite 1 | the old library"}
    lesson_title: {kind: text, about: title of the lesson, asks: "Which lesson?", values: "Acids and Alkalis | ordering in a cafe | The Road to War | solving for x | Light and Shade | staying safe online | What Makes a Hero | passing and moving"}
    day: {kind: date, about: day of cover, asks: "Which day?"}
    agency: {kind: company, about: supply agency, asks: "Which agency?"}
enter_test_result:
  says: |
    {student} got {score} out of {total} on {assessment}
    {assessment}, {student}, {grade}
    it was marked out of {total} and {student} managed {score}
    give {student} {grade} and write {comment}
    {marker} marked {student}'s paper, [second attempt](resit=true)
    {score}/{total} {grade}
    I typed 17 by mistake, it's {score} for {assessment}
    Can you note {comment} against {assessment}?
    [First sitting](resit=false) of {assessment}, graded by {marker}
    {student} earns {grade} according to {marker}
    {comment} is the feedback, {score} points
    Kindly record {grade} for the [retake](resit=true) of {assessment}.
    maximum {total}, {marker} says {comment}
    {student} {score}
  slots:
    student: {kind: person, about: who took the test, asks: "Which student?"}
    marker: {kind: person, about: who marked it, asks: "Who marked it?"}
    assessment: {kind: text, about: name of the test, asks: "Which test?", values: "Mock Paper 2 | end of unit quiz | Reading for Meaning | the midterm | times tables check | Waves and Energy | spelling week 6 | Speaking and Listening"}
    score: {kind: number, range: 5 50, about: marks gained, asks: "What score?"}
    total: {kind: number, range: 50 120, about: marks available, asks: "Out of what?"}
    grade: {kind: text, aka: level, about: grade awarded, asks: "Which grade?", values: "B+ | distinction | A minus | merit | C | working towards | A* | greater depth"}
    comment: {kind: text, aka: remark, about: feedback for the student, asks: "Any comment?", values: "show your working | much improved | Read the question twice | see me after class | excellent effort | ran out of time | watch your units | keep it up"}
    resit: {kind: bool, about: whether it is a retake, asks: "Is it a resit?"}
admit_new_pupil:
  says: |
    {child}, {age}, joining {start_date} from {previous_school}
    we'd like {preferred_school}, at the moment it's {previous_school}
    {child} speaks {home_language} and will need {support}
    Is there a place at {preferred_school} for a child of {age}? [Big brother's already there](sibling=true)
    leaving {previous_school} for {preferred_school} on {start_date}
    We moved from Lagos 2 months ago, {home_language} at home, {child} is {age}
    {preferred_school} {start_date} {child}
    does {preferred_school} offer {support}
    [only child](sibling=false), aged {age}, had {support} at {previous_school}
    I wish to enrol {child} with effect from {start_date}.
    {home_language} speaker coming over from {previous_school}
    get {child} into {preferred_school} [with her sister](sibling=true)
    {support} from {start_date} if poss, first language {home_language}
    mine's {age} and unhappy at {previous_school}
  slots:
    child: {kind: person, about: the new pupil, asks: "Child's name?"}
    age: {kind: number, range: 4 17, about: age in years, asks: "How old?"}
    previous_school: {kind: text, about: school being left, asks: "Current school?", values: "St Mary's | Oak Lane Primary | Lincoln Middle School | Our Lady of Lourdes | Hilltop Academy | the village school | King Edward VI | Little Acorns"}
    preferred_school: {kind: text, aka: first_choice, about: school applied for, asks: "Which school do you want?", values: "St Mary's | Riverside High | All Saints | Hilltop Academy | Westfield Juniors | Sacred Heart College | Park View | Martin Luther King Elementary"}
    start_date: {kind: date, about: first day, asks: "Starting when?"}
    home_language: {kind: text, about: language spoken at home, asks: "Home language?", values: "Urdu | Polish | Yoruba | mandarin | Spanish | Ukrainian | Tagalog | Somali"}
    support: {kind: list, about: extra help needed, asks: "Any support needs?", values: "speech therapy | wheelchair access | reading help | large print | a hearing loop | counselling"}
    sibling: {kind: bool, about: whether a sibling attends, asks: "Sibling at the school?"}
start_school_club:
  says: |
    {club_name}, {activity} for ages {min_age} to {max_age}
    {leader} is starting {club_name}, meets {schedule}
    nobody older than {max_age} or younger than {min_age}
    {activity} {schedule} {fee} a term
    Can we list {club_name} at {fee}? [Parents must sign a form](consent_required=true)
    about 20 have asked for {activity} and {leader} will run it
    {min_age} and up, {schedule}, [just turn up, no slip](consent_required=false)
    we've named it {club_name} and it's basically {activity}
    Children up to {max_age} may join {leader} {schedule}.
    {fee} covers materials for {activity}
    add {club_name} with {leader}
    {club_name} {schedule} from age {min_age}
    [permission slips needed](consent_required=true) as it's {activity}, {fee} each
    the kids voted for {club_name} as the name, oldest allowed is {max_age}
  slots:
    club_name: {kind: text, aka: name, about: name of the club, asks: "What is it called?", values: "Green Fingers | Knights of the Square Table | code and create | Mad About Science | Stitch in Time | the early birds | Speak Up | Make It Break It"}
    activity: {kind: text, aka: type, about: what members do, asks: "What activity?", values: "chess | robotics | gardening | debating | table tennis | sewing | pottery | cross country running"}
    leader: {kind: person, about: adult in charge, asks: "Who runs it?"}
    schedule: {kind: text, about: when it meets, asks: "When does it meet?", values: "Tuesday lunchtimes | every other Friday | twice a week | Mondays after school | weekly | before registration | once a month | Wednesdays and Thursdays"}
    min_age: {kind: number, range: 5 11, about: youngest age, asks: "Youngest age?"}
    max_age: {kind: number, range: 10 18, about: oldest age, asks: "Oldest age?"}
    fee: {kind: money, range: 3 80, about: cost per term, asks: "What does it cost?"}
    consent_required: {kind: bool, about: whether parents must consent, asks: "Is consent needed?"}
request_photocopying:
  says: |
    {copies} of {document} for {teacher} by {ready_by}
    {document} is {pages} pages, [both sides](duplex=true), {finishing}
    {paper} paper, {copies} sets
    Could I have it {finishing} on {paper} before {ready_by}?
    {pages} sheets each, {copies} times over
    copier 2 ate my {document}, need {copies} more [one side only](duplex=false)
    {teacher} {document} {paper} {finishing}
    leave them in {teacher}'s tray, {ready_by} latest
    Kindly run {copies} copies of the {pages} page booklet.
    {document} on {paper} please
    [back to back](duplex=true) as it runs to {pages} pages, it's for {teacher}
    {finishing}, {copies} lots, {ready_by}
    can {document} be {finishing}
    class starts at 9 so {teacher} wants {document} at {ready_by}
  slots:
    document: {kind: text, about: title of the handout, asks: "Which document?", values: "Welcome to Year 7 | long division practice | Map Skills Part One | letter about head lice | Know Your Bones | revision checklist | A Guide for New Parents | sports day programme"}
    copies: {kind: number, range: 10 300, about: number of copies, asks: "How many copies?"}
    pages: {kind: number, range: 2 40, about: pages in the original, asks: "How many pages?"}
    paper: {kind: text, aka: stock, about: paper to use, asks: "Which paper?", values: "A4 | yellow | A3 | pale green | letter size | recycled | 160gsm | cream"}
    finishing: {kind: text, about: how copies are finished, asks: "Any finishing?", values: "stapled | hole punched | laminated | folded in half | spiral bound | collated | trimmed | left loose"}
    teacher: {kind: person, about: who it is for, asks: "For whom?"}
    ready_by: {kind: time, about: deadline, asks: "By what time?"}
    duplex: {kind: bool, about: whether double sided, asks: "Double sided?"}
arrange_exam_access:
  says: |
    {candidate} gets {extra_time} extra in {paper}
    {aids} for {candidate} because of {need}
    {invigilator} will sit with {candidate} on {exam_date}, [away from the others](separate_room=true)
    {paper} {exam_date} {aids}
    Does {need} qualify for {extra_time} more?
    {candidate} is supervised by {invigilator} and [stays in the main hall](separate_room=false)
    The exam's 2 hours, add {extra_time} for {candidate}
    with {need}, {candidate} can't do {paper} without {aids}
    Please allocate {invigilator} to {paper}.
    {paper} {candidate} plus {extra_time}
    [a room of their own](separate_room=true) and {aids} on {exam_date}
    we've evidence of {need} in time for {exam_date}
    tell {invigilator} that {candidate} may run over by {extra_time}
    for {paper} allow {candidate} {aids}
  slots:
    candidate: {kind: person, about: student sitting the exam, asks: "Which student?"}
    invigilator: {kind: person, aka: proctor, about: who supervises, asks: "Who invigilates?"}
    paper: {kind: text, about: the exam, asks: "Which exam?", values: "GCSE English Language | AP Calculus | Physics Paper 1 | higher maths | French listening | Business Studies | the history final | Food and Nutrition"}
    exam_date: {kind: date, about: day of the exam, asks: "When?"}
    extra_time: {kind: text, about: additional time, asks: "How much extra time?", values: "25% | 15 minutes | half an hour | ten percent | 50% | 20 mins | an hour | a third"}
    aids: {kind: list, about: assistance allowed, asks: "Which aids?", values: "a scribe | a laptop | rest breaks | a reader | coloured overlays | enlarged papers"}
    need: {kind: text, aka: grounds, about: reason for the arrangement, asks: "On what grounds?", values: "dyslexia | a broken wrist | ADHD | low vision | anxiety | slow processing | hearing loss | dyspraxia"}
    separate_room: {kind: bool, about: whether they sit apart, asks: "Separate room?"}
change_school_bus:
  says: |
    {rider} gets on at {pickup_stop} and off at {dropoff_stop}
    drop at {dropoff_stop} from {from_date}, their {met_by} will be waiting
    {route} {rider} {days}
    Can {route} let {rider} out by {dropoff_stop}, having boarded at {pickup_stop}?
    {days} only, collect from {pickup_stop}
    we've left number 48, so from {from_date} the wait is at {pickup_stop}
    {rider} [can walk home alone](unaccompanied=true) from {dropoff_stop}
    [Don't let them off unless someone's there](unaccompanied=false), usually the {met_by}
    Kindly move {rider} to {route} starting {from_date}.
    {met_by} meets the bus {days} at {dropoff_stop}
    does {route} pick up near {pickup_stop}
    {pickup_stop} to {dropoff_stop}, {days}
    hand {rider} over to the {met_by}
    {from_date} onwards {route} please, [no adult needed](unaccompanied=true)
  slots:
    rider: {kind: first_name, about: the child, asks: "Which child?"}
    route: {kind: text, about: bus route, asks: "Which route?", values: "route 12 | the Blue Line | bus C | the valley run | S4 | the late bus | North Loop | coach 3"}
    pickup_stop: {kind: text, about: where the child boards, asks: "Boarding where?", values: "the war memorial | Elm and Third | the post office | Mill Lane | the Red Lion | the water tower | Station Road | the village green"}
    dropoff_stop: {kind: text, about: where the child gets off, asks: "Getting off where?", values: "the war memorial | the leisure centre | the post office | Church Street | Five Ways | the fire station | Station Road | the top of the hill"}
    days: {kind: text, aka: recurrence, about: days it applies, asks: "Which days?", values: "Mondays | every weekday | Tuesdays and Thursdays | alternate weeks | Fridays | every school day | Mon to Wed | twice a week"}
    from_date: {kind: date, about: when the change starts, asks: "From when?"}
    met_by: {kind: text, about: who meets the child, asks: "Who meets them?", values: "grandad | childminder | au pair | uncle | neighbour | stepmum | nanny | big sister"}
    unaccompanied: {kind: bool, about: whether the child may leave alone, asks: "May they leave alone?"}
