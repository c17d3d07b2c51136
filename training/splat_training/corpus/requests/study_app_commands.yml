resume_course:
  says: |
    open the {which} {part} of {course}
    {course} on {platform}, [with captions](captions=true)
    carry on from {part} {index} of {total}
    {which} {part} at {speed}
    I'm {index} into the {total} in {course}
    get {course} going at {speed} speed
    I've 15 minutes, bring up my {which} {platform} {part}
    back to {course} please, [no subtitles](captions=false)
    {platform} {course} {part} {index}
    Of the {total}, I want number {index}
    where was I in that {platform} thing
    run this {part} at {speed} and [show the words](captions=true)
    Could you load {course}, the {which} one I mean
    jump to {index}/{total} on {platform}
  slots:
    course: {kind: title, about: course to resume, asks: "Which course?"}
    part: {kind: text, aka: unit_type, about: sort of section, asks: "Lesson or module?", values: "lesson | unit | module | lecture | video | exercise | section | topic"}
    which: {kind: text, about: which section, asks: "Which one?", values: "next | last | current | previous | first | final | unfinished | latest"}
    platform: {kind: text, about: learning app, asks: "Which app?", values: "Coursera | udemy | Khan Academy | edX | Moodle | Skillshare | canvas | FutureLearn"}
    index: {kind: number, range: 1 9, about: number of the section, asks: "Which number?"}
    total: {kind: number, range: 10 40, about: sections in all, asks: "Out of how many?"}
    speed: {kind: text, about: playback speed, asks: "How fast?", values: "1.5x | double | half | normal | 0.75 | 1.25x | 2x | regular"}
    captions: {kind: bool, about: whether captions show, asks: "Captions?"}
submit_work:
  says: |
    hand in {work} for {course}
    submit my {work_type} to {tutor} as {format}
    the {version} draft of {work} goes to {tutor}
    {course} {work_type}, {format}, [I know it's overdue](late=true)
    upload the {work_type} called {work}
    {tutor} wants {work} in {format}
    For {course}, turn in the {version} copy of {work}
    it's 2000 words now so send off this {work_type}
    {work} {version} {format}
    [Still within the deadline](late=false), so get my {course} {work_type} in
    give {tutor} the {version} one
    Please lodge the {work} {work_type} under {course}
    not for Mr Hale, this {work_type} is for {tutor}
    [flag as late](late=true) and submit {work}
  slots:
    work: {kind: title, aka: doc_title, about: title of the piece, asks: "Which piece?"}
    course: {kind: title, about: course it is for, asks: "Which course?"}
    work_type: {kind: text, about: sort of work, asks: "What sort of work?", values: "essay | report | project | worksheet | poster | thesis | portfolio | case study"}
    tutor: {kind: person, about: who marks it, asks: "Who marks it?"}
    format: {kind: text, about: file format, asks: "Which format?", values: "PDF | docx | Word | slides | zip | plain text | LaTeX | odt"}
    version: {kind: text, about: which draft, asks: "Which draft?", values: "final | latest | second | revised | first | newest | corrected | clean"}
    late: {kind: bool, about: whether it is late, asks: "Is it late?"}
log_mark:
  says: |
    got {score} out of {possible} on the {assessment}
    {score}/{possible} in {course}
    the {course} {assessment} counts for {weight} percent
    {attempt} try, {score}
    there were {possible} marks going and I picked up {score}
    record my {attempt} {assessment} from {taken}
    Sam got 61 but I got {score} in {course}
    {assessment} {taken}, worth {weight}%, {score} of {possible}
    put {score} against {course}
    this {assessment} was marked out of {possible}
    I sat {course} {taken} for the {attempt} time
    {weight}% of the grade and I managed {score}
    Add a result for the {assessment} in {course}, please
    {taken} {course} {score}
  slots:
    course: {kind: title, about: course assessed, asks: "Which course?"}
    assessment: {kind: text, about: sort of test, asks: "What sort of test?", values: "quiz | midterm | mock | oral | practical | exam | test | viva"}
    score: {kind: number, range: 5 50, about: marks earned, asks: "What did you get?"}
    possible: {kind: number, range: 50 120, about: marks available, asks: "Out of?"}
    weight: {kind: number, range: 5 60, about: share of the final grade, asks: "What is it worth?"}
    attempt: {kind: text, about: which attempt, asks: "Which attempt?", values: "first | second | third | last | final | 2nd | fourth | 1st"}
    taken: {kind: date, about: day it was taken, asks: "When?"}
join_study_group:
  says: |
    anyone doing {course} in {city}
    a {level} group in {region} that meets {frequency}
    join {group}
    {course} study buddies, {country}, [over video](mode=online)
    sign me up to {group} in {city}, {region}
    I left Dublin, I'm in {country} now and still on {course}
    {frequency}, {mode}, {level}
    is {group} the circle for {course}
    Put me with {level} people in {city}, {country}
    want to meet [round a real table](mode=in_person) {frequency} in {region}
    {group} {region} {mode}
    who in {region}, {country} is revising {course}
    for {course} I'd like the one called {group}, {frequency}
    any {level} groups in {country}?
  slots:
    course: {kind: title, about: course being studied, asks: "Which course?"}
    group: {kind: title, about: name of the study group, asks: "Which group?"}
    city: {kind: city, about: town of the group, asks: "Which town?"}
    region: {kind: region, aka: state, about: state of the group, asks: "Which state?"}
    country: {kind: country, about: country of the group, asks: "Which country?"}
    level: {kind: text, about: standard of the members, asks: "What level?", values: "beginner | advanced | intermediate | first-year | postgrad | casual | B2 | mixed"}
    frequency: {kind: text, about: how often it meets, asks: "How often?", values: "weekly | monthly | daily | twice a week | now and then | every weekend | fortnightly | most nights"}
    mode: {kind: choice, about: how it meets, asks: "Online or in person?", values: {online: "online | remotely", in_person: "in person | face to face"}}
language_drill:
  says: |
    test my {target} {skill}
    {count} words from {native} to {target}
    drill the {pick} cards in {deck}
    into {target}, out of {native}, for {duration}
    {deck}, {count} cards, {pick} first
    I speak {native} and need {skill} practice
    flight's on the 9th so give me {duration} of {target}
    {skill} from the {deck} set
    Just the {count} {pick} ones please
    explain in {native} while I do {deck}
    {target} {skill} {duration}
    quiz me on {deck} for {duration}
    my {pick} {target} phrases, with {native} prompts
    let's do {count} on {skill}
  slots:
    target: {kind: text, about: language being learnt, asks: "Which language?", values: "Spanish | french | Korean | Welsh | German | Swahili | English | Italian"}
    native: {kind: text, aka: src_lang, about: language already known, asks: "From which language?", values: "English | Hindi | polish | Spanish | Arabic | Dutch | French | Tagalog"}
    deck: {kind: title, about: name of the card set, asks: "Which set?"}
    skill: {kind: text, about: skill practised, asks: "Which skill?", values: "listening | spelling | verbs | grammar | reading | vocab | pronunciation | plurals"}
    pick: {kind: text, aka: filter, about: which cards, asks: "Which cards?", values: "hardest | new | missed | due | oldest | weakest | starred | easiest"}
    count: {kind: number, range: 5 60, about: number of cards, asks: "How many?"}
    duration: {kind: text, about: length of practice, asks: "For how long?", values: "five minutes | 10 min | half an hour | an hour | 20 minutes | a quarter of an hour | 90 seconds | 3 mins"}
set_study_goal:
  says: |
    {amount} {measure} of {course} {frequency}
    raise my goal from {old_amount} to {amount}
    finish {course} by {deadline}
    {amount} {measure} rather than {old_amount}, {frequency}
    I study best {time_of_day}, so plan {course} then
    {frequency} {time_of_day} until {deadline}
    {old_amount} {measure} isn't working for me
    I'm 42 and busy, {amount} {measure} {frequency} is my lot
    count {course} in {measure}
    Make it {amount} for {course}, it was {old_amount}
    by {deadline} I want to be doing {amount} {time_of_day}
    {course} {frequency}
    set me {amount} {measure} {time_of_day}
    Could {course} be wrapped up before {deadline} if I work {frequency}?
  slots:
    course: {kind: title, about: course the goal is for, asks: "Which course?"}
    amount: {kind: number, range: 2 60, about: new goal, asks: "How much?"}
    old_amount: {kind: number, range: 2 40, about: goal until now, asks: "What was it?"}
    measure: {kind: text, aka: unit, about: what is counted, asks: "Counted in what?", values: "minutes | pages | lessons | cards | hours | questions | XP | problems"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "daily | every day | weekly | on weekdays | each week | every other day | monthly | at weekends"}
    time_of_day: {kind: text, about: part of the day, asks: "When in the day?", values: "before work | at night | after lunch | first thing | in the evening | early | after school | at bedtime"}
    deadline: {kind: date, about: day to finish by, asks: "By when?"}
choose_exam_centre:
  says: |
    sit {exam} in {city}
    {preference} centre in {region} for {exam}
    I'll be in {country} on {exam_date}, can I take it there
    {city}, {region}, {exam_date}, with {adjustments}
    my course is run from Boston but I'm in {country} for {exam}
    need {adjustments} at the {preference} venue
    {exam} {exam_date} [on a computer](delivery=computer)
    Is {exam} offered in {region}, {country}?
    pick the {preference} hall in {city}, {delivery} version
    [pen in hand](delivery=paper) please, and {adjustments}
    anywhere in {region} on {exam_date}
    enter me for the {exam} test at {city}, {country}
    whichever is {preference}
    {adjustments} for {exam} in {country}
  slots:
    exam: {kind: title, about: name of the exam, asks: "Which exam?"}
    city: {kind: city, about: town to sit it in, asks: "Which town?"}
    region: {kind: region, about: state to sit it in, asks: "Which state?"}
    country: {kind: country, about: country to sit it in, asks: "Which country?"}
    exam_date: {kind: date, about: day of the exam, asks: "Which day?"}
    preference: {kind: text, about: how to choose the centre, asks: "Which centre?", values: "nearest | closest | cheapest | smallest | quietest | usual | main | biggest"}
    adjustments: {kind: list, about: support needed, asks: "Any support?", values: "extra time | large print | a reader | rest breaks | a scribe | step-free access"}
    delivery: {kind: choice, about: paper or computer, asks: "Paper or computer?", values: {paper: "paper | handwritten", computer: "computer | digital"}}
summarise_notes:
  says: |
    turn {document} into a {output}
    {output} of pages {from_page} to {to_page}, keep it {style}
    boil down {owner} {source_type}
    the {source_type} called {document}, up to page {to_page}
    {style} {output} from {owner} {source_type}
    stop at {to_page} and begin at {from_page} in {document}
    exam's in 2 days, I need a {output} of this {source_type}
    {document} pp {from_page}-{to_page}
    Use {owner} copy of {document}
    from page {from_page} onward, something {style}
    condense the {document} {source_type}
    could {document} become a {style} {output}?
    a {output} would help, base it on {owner} version
    go over {document} and be {style}
  slots:
    document: {kind: title, about: name of the document, asks: "Which document?"}
    source_type: {kind: text, about: sort of document, asks: "What sort?", values: "handout | transcript | notebook | slide deck | paper | reading | worksheet | syllabus"}
    output: {kind: text, about: what to make, asks: "Make what?", values: "summary | mind map | quiz | cheat sheet | timeline | glossary | checklist | table"}
    style: {kind: text, about: manner of writing, asks: "What style?", values: "short | simple | detailed | formal | brief | plain | chatty | thorough"}
    owner: {kind: text, about: whose it is, asks: "Whose?", values: "my | our | her | his | their | your | the tutor's | my own"}
    from_page: {kind: number, range: 1 20, about: first page, asks: "From which page?"}
    to_page: {kind: number, range: 21 90, about: last page, asks: "To which page?"}
claim_certificate:
  says: |
    post my {award} for {course} to {network}
    {course} {award} in the name of {holder}
    mail the {which} {award} to me in {city}, {region}
    I live in {country} and finished {course}
    print {holder} on it, not Bob
    share this {award} on {network}
    {holder}, {city}, {country}
    Is the {course} {award} recognised in {region}?
    {network} should show my {which} one
    get {holder} a copy of {course} sent to {country}
    passed with 88, so where's my {award}
    ship it to {region}, {country}, made out to {holder}
    {which} {award} {network}
    can I collect proof of {course} in {city}
  slots:
    course: {kind: title, about: course completed, asks: "Which course?"}
    award: {kind: text, about: sort of credential, asks: "Which credential?", values: "certificate | badge | diploma | transcript | credential | licence | award | record"}
    network: {kind: text, about: site to show it on, asks: "Share where?", values: "LinkedIn | facebook | Credly | Indeed | Xing | twitter | GitHub | Seek"}
    holder: {kind: person, about: name to print, asks: "In whose name?"}
    which: {kind: text, about: which credential, asks: "Which one?", values: "latest | first | newest | last | old | previous | current | highest"}
    city: {kind: city, about: town of the learner, asks: "Which town?"}
    region: {kind: region, about: state of the learner, asks: "Which state?"}
    country: {kind: country, about: country of the learner, asks: "Which country?"}
make_worksheet:
  says: |
    {count} {difficulty} questions on {topics}
    sums using numbers from {low} to {high} for {pupil}
    {pupil} needs {topics}, [answers on the back](answers=true)
    nothing above {high} or below {low}
    a {difficulty} sheet, {paper}, {count} problems
    she's 8, so keep {topics} under {high}
    {topics} {low}-{high} {difficulty}
    Print {count} for {pupil} on {paper}
    [hide the solutions](answers=false) and make them {difficulty}
    start at {low} and give {pupil} {count} to do
    some {topics} practice please
    {paper} worksheet covering {topics} [plus a key](answers=true)
    {count} between {low} and {high}
    Can {pupil} have {difficulty} ones?
  slots:
    topics: {kind: list, about: maths topics, asks: "Which topics?", values: "fractions | times tables | division | rounding | adding | place value | percentages"}
    count: {kind: number, range: 5 40, about: number of questions, asks: "How many?"}
    low: {kind: number, range: 0 10, aka: min, about: smallest number used, asks: "Smallest number?"}
    high: {kind: number, range: 12 100, aka: max, about: largest number used, asks: "Largest number?"}
    difficulty: {kind: text, about: how hard, asks: "How hard?", values: "easy | hard | tricky | simple | medium | tough | basic | mixed"}
    pupil: {kind: first_name, about: child it is for, asks: "Who for?"}
    paper: {kind: text, about: paper to use, asks: "Which paper?", values: "A4 | letter | A5 | legal | A3 | foolscap | half letter | B5"}
    answers: {kind: bool, about: whether answers are included, asks: "Include answers?"}
