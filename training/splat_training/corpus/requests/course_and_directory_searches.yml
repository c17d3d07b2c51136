search_degrees:
  says: |
    {award} {subject} {study_country}
    does {institution} offer {subject} {attendance}
    I've got {grades}, where can I do {subject}
    Fees under {max_tuition} for someone from {home_country} studying in {study_country}?
    {institution} {award} {max_tuition}
    [I'd be keeping my job alongside](attendance=part_time), so which {award} in {subject} works
    is {grades} enough for {institution}
    want to go to {study_country}, my passport is from {home_country}, I have {grades}
    dad wants medicine but I'm looking at {subject}, up to {max_tuition} a year
    {attendance} {award} options in {study_country}
    Does {institution} take applicants from {home_country}?
    {subject} courses
    {home_country} student, {grades}, {award}, {max_tuition} budget
    what can I study [five days a week](attendance=full_time) at {institution}
  slots:
    subject: {kind: text, aka: major, about: field of study, asks: "Which subject?", values: "marine biology | Politics and International Relations | computer science | history of art | nursing | mechanical engineering | linguistics | town planning"}
    award: {kind: text, aka: degree_level, about: qualification, asks: "Which degree?", values: "MSc | bachelor's | PhD | foundation year | masters | BA | postgraduate diploma | associate degree"}
    institution: {kind: text, about: university, asks: "Which university?", values: "University of Cape Town | MIT | King's College London | the Open University | TU Delft | ohio state | Queen's | Texas A&M"}
    study_country: {kind: country, about: where to study, asks: "Study where?"}
    home_country: {kind: country, about: where the student is from, asks: "Where are you from?"}
    grades: {kind: text, about: results held, asks: "Your grades?", values: "AAB | a 3.6 GPA | 34 IB points | a 2:1 | 85 percent | three Bs | an ATAR of 92 | 1400 on the SAT"}
    max_tuition: {kind: money, range: 2000 45000, about: top yearly fee, asks: "Fee limit?"}
    attendance: {kind: choice, about: study load, asks: "Full or part time?", values: {full_time: "full-time | full time", part_time: "part-time | part time"}}
search_online_courses:
  says: |
    {level} {topic} on {platform}
    is {course_title} still running
    {course_title} by {instructor}
    Anything on {topic} I can finish in {max_length}, rated {min_rating} or up?
    finished {course_title} and want more from {instructor}, [with a certificate](certificate=true)
    {platform} {min_rating}+ stars {topic}
    gave up on a 60 hour one, so {max_length} max and {level}
    does {platform} have {course_title}
    [don't care about the bit of paper](certificate=false), just teach me {topic}
    what does {instructor} teach at {level} level
    how long is {course_title} and [do I get a credential, I need one](certificate=true)
    {max_length} {topic} {instructor}
    Nothing below {min_rating} on {platform}, please.
    find {course_title}, the {level} version
  slots:
    topic: {kind: text, about: thing to learn, asks: "What topic?", values: "python | public speaking | Excel | machine learning | watercolour | project management | touch typing | search engine optimisation"}
    course_title: {kind: text, about: name of a course, asks: "Which course?", values: "Learning How to Learn | AI for Everyone | the science of well-being | 100 Days of Code | Drawing from Scratch | From Nand to Tetris | write like you mean it | Statistics Without Tears | How to Start a Startup"}
    platform: {kind: text, aka: provider, about: site, asks: "Which platform?", values: "Coursera | udemy | edX | Khan Academy | FutureLearn | LinkedIn Learning | Skillshare | NPTEL"}
    instructor: {kind: person, about: teacher, asks: "Taught by whom?"}
    level: {kind: text, about: difficulty, asks: "What level?", values: "beginner | advanced | intermediate | introductory | absolute beginner | expert | refresher | entry"}
    max_length: {kind: text, about: longest duration, asks: "How long at most?", values: "ten hours | 4 weeks | a weekend | three months | 90 minutes | a month | 20 hrs | five days"}
    min_rating: {kind: text, about: lowest score, asks: "Lowest rating?", values: "4.5 | four | 4.2 | 3.5 | 4.8 | 4 | four and a half | 4.0"}
    certificate: {kind: bool, about: whether a certificate is wanted, asks: "Need a certificate?"}
find_evening_class:
  says: |
    {craft} {weekday} {town}
    what's on at {centre} starting after {earliest}
    I'd have to be out by {latest}, and can't get there until {earliest}
    Any {craft} for under {fee}, over {run_length}?
    {centre} {craft} never tried it before
    choir is on Mondays so it'd have to be {weekday}, ending by {latest}
    {earliest}-{latest} {weekday} near {town}
    is there something lasting {run_length} at {centre}
    I've done it for years, where in {town} teaches {craft}
    got {fee} to spend and I'm free {weekday}
    {craft} {run_length} {fee}
    Does {centre} in {town} still do {craft}?
    total novice, free from {earliest}
    classes in {town} that wrap up before {latest}
  slots:
    craft: {kind: text, aka: subject, about: class subject, asks: "What class?", values: "pottery | life drawing | conversational Italian | upholstery | sign language | creative writing | bread making | stained glass"}
    weekday: {kind: text, about: days available, asks: "Which days?", values: "Tuesdays | weeknights | thursday evenings | weekends | Wednesdays | midweek | Friday nights | alternate Sundays"}
    centre: {kind: text, aka: venue, about: where it is held, asks: "Which centre?", values: "City Lit | the Mechanics Institute | Morley College | the community hall | The Art House | the Y | Makers and Menders | the central library"}
    town: {kind: city, about: town, asks: "Which town?"}
    earliest: {kind: time, about: earliest start, asks: "Starting after?"}
    latest: {kind: time, about: latest finish, asks: "Finishing by?"}
    run_length: {kind: text, about: length of the course, asks: "How many weeks?", values: "six weeks | a term | 10 sessions | one evening | a year | 8 wks | two months | four lessons"}
    fee: {kind: money, range: 20 400, about: most to pay, asks: "Your budget?"}
find_school:
  says: |
    {phase} schools within {max_distance} of {home_postcode}
    {ethos} {phase} rated {inspection}
    my {child} goes into {year_group} and needs {provision}
    Which ones near {home_postcode} have {provision}?
    {year_group} places, {ethos}, {max_distance}
    we're leaving Glasgow for {home_postcode}, anything {inspection} for our {child}
    we can't afford fees, {phase} with {provision}
    is there a {ethos} one with space in {year_group}
    private is fine if it's {inspection} and under {max_distance}
    {home_postcode} {phase}
    Where could my {child} get {provision} in a {ethos} setting?
    only {inspection} ones taking {year_group}
    my {child} would be walking, so {max_distance} at most
    independent {phase} options for {year_group}
  slots:
    phase: {kind: text, about: stage of schooling, asks: "Which stage?", values: "primary | secondary | elementary | junior high | sixth form | infant | middle | all-through"}
    ethos: {kind: text, about: character of the school, asks: "What type?", values: "Catholic | Montessori | bilingual | Church of England | girls only | Welsh-medium | secular | Waldorf"}
    inspection: {kind: text, aka: rating, about: inspection grade, asks: "What rating?", values: "outstanding | good or better | excellent | A-grade | above average | top tier | very good | five star"}
    year_group: {kind: text, aka: grade, about: class to enter, asks: "Which year?", values: "Year 7 | third grade | reception | kindergarten | P4 | grade 10 | year two | Class 6"}
    child: {kind: text, about: relation of the pupil, asks: "Who is it for?", values: "son | eldest | stepdaughter | grandson | youngest | foster child | daughter | nephew"}
    provision: {kind: list, about: services needed, asks: "Any needs?", values: "breakfast club | dyslexia support | a school bus | wheelchair access | after school care | boarding"}
    home_postcode: {kind: postcode, about: home area, asks: "Your postcode?"}
    max_distance: {kind: text, about: furthest distance, asks: "How far?", values: "a mile | 3 km | two miles | 1.5 miles | 800 metres | 5km | half a mile | ten blocks"}
find_tutor:
  says: |
    {subject} tutor {exam} {rate} an hour
    someone {manner} for my {learner}, {how_often}
    who teaches {subject} over Zoom in {teaching_language}
    {exam} is on {exam_date} and my {learner} is panicking
    private {subject} {how_often}
    The last one charged 70 and shouted. Anyone {manner} under {rate}?
    needs to explain things in {teaching_language} and know the {exam}
    at our kitchen table, {how_often}, until {exam_date}
    my {learner} is fine at English but behind in {subject}
    {teaching_language} speaking, {manner}, {rate}
    Can anybody get me through {subject} by {exam_date}?
    {exam} prep last minute
    is {rate} enough for lessons {how_often}
    {manner} {subject} teacher for a {learner} sitting the {exam}
  slots:
    subject: {kind: text, about: subject taught, asks: "Which subject?", values: "maths | organic chemistry | French | calculus | physics | essay writing | Spanish | further maths"}
    exam: {kind: text, about: exam prepared for, asks: "Which exam?", values: "GCSE | SAT | Leaving Cert | eleven plus | IB Higher Level | JEE | HSC | A level"}
    exam_date: {kind: date, about: day of the exam, asks: "When is the exam?"}
    learner: {kind: text, about: who is taught, asks: "Who is it for?", values: "daughter | teenager | little brother | son | granddaughter | wife | nephew | stepson"}
    manner: {kind: text, about: teaching style, asks: "What sort of teacher?", values: "patient | strict | encouraging | fun | no-nonsense | calm | well organised | energetic"}
    how_often: {kind: text, aka: freq, about: lesson frequency, asks: "How often?", values: "twice a week | weekly | every Saturday | daily | fortnightly | three times a week | most evenings | once a month"}
    teaching_language: {kind: text, about: language of lessons, asks: "Taught in which language?", values: "Spanish | Urdu | Cantonese | French | polish | Arabic | Tamil | Ukrainian"}
    rate: {kind: money, range: 12 65, about: top hourly price, asks: "Hourly budget?"}
search_grants:
  says: |
    grants for {purpose} in {region}
    we're a {applicant_type} needing at least {amount_min}
    {funder} {scheme}
    Is {scheme} open after {closing_after}?
    {amount_min} to {amount_max}, {purpose}, {applicant_type}
    got turned down in 2023, does {funder} still back {purpose}
    keep it below {amount_max} as we can't put in any of our own
    can a {applicant_type} in {region} apply to {scheme}
    nothing closing before {closing_after}, from {funder}
    we can match it, looking for {amount_min} upwards towards {purpose}
    {region} {applicant_type} funding
    Does {scheme} pay for {purpose}, up to {amount_max}?
    at most {amount_max}, at least {amount_min}, deadline later than {closing_after}
    what has {funder} got for {region}
  slots:
    purpose: {kind: text, about: what the money is for, asks: "What is it for?", values: "a new roof | youth work | solar panels | field research | staff training | playground equipment | oral history | river restoration"}
    applicant_type: {kind: text, aka: entity, about: who applies, asks: "What kind of applicant?", values: "small charity | sole trader | parish council | PhD student | social enterprise | sports club | startup | housing co-op"}
    funder: {kind: text, about: grant giver, asks: "Which funder?", values: "the National Lottery | Wellcome | the Ford Foundation | Arts Council England | innovate uk | the NSF | Comic Relief | the Rotary Club"}
    scheme: {kind: text, aka: programme, about: name of the grant, asks: "Which scheme?", values: "Awards for All | Horizon Europe | Reaching Communities | bags of help | Pride in Place | Small Grants for Big Ideas | Seeds of Change | Get Growing"}
    region: {kind: text, about: area, asks: "Which region?", values: "Wales | the North East | rural Victoria | Appalachia | Greater Manchester | the Highlands and Islands | Quebec | the Western Cape"}
    amount_min: {kind: money, range: 500 9000, about: smallest award, asks: "At least how much?"}
    amount_max: {kind: money, range: 10000 200000, about: largest award, asks: "At most how much?"}
    closing_after: {kind: date, about: earliest deadline, asks: "Closing after when?"}
find_tradesperson:
  says: |
    {trade} {suburb} {urgency}
    who can sort {job} on {visit_date}
    {accreditation} {trade} with {min_reviews}+ reviews
    I've got {job} and won't pay over {callout_max} just for turning up
    Dave's retired, so I need another {trade} around {suburb}
    anyone {accreditation} free {urgency}
    {job}, {suburb}, {visit_date}
    at least {min_reviews} people should have vouched for them, callout under {callout_max}
    Is there a {trade} who'd look at {job} {urgency}?
    {callout_max} max, {accreditation}, covers {suburb}
    not tomorrow, {visit_date}, for a {trade}
    know a decent {trade}?
    need {job} seen to {urgency} by someone {accreditation}
    {suburb} firms with over {min_reviews} ratings working {visit_date}
  slots:
    trade: {kind: text, aka: service, about: type of worker, asks: "Which trade?", values: "plumber | sparky | roofer | locksmith | painter and decorator | glazier | heating engineer | handyman"}
    job: {kind: text, aka: issue, about: work to be done, asks: "What needs doing?", values: "a dripping tap | a blocked drain | some loose tiles | a cracked window | damp in the cellar | a dead socket | a sticking door | a fallen fence"}
    suburb: {kind: city, about: where the work is, asks: "Where?"}
    urgency: {kind: text, about: how soon, asks: "How urgent?", values: "asap | urgently | right away | fairly soon | within the hour | whenever | immediately | at short notice"}
    visit_date: {kind: date, about: day of the visit, asks: "Which day?"}
    accreditation: {kind: text, about: approval held, asks: "Any accreditation?", values: "Gas Safe registered | licensed | NICEIC approved | TrustMark | police checked | council approved | Red Seal | certified"}
    min_reviews: {kind: number, range: 5 100, about: fewest reviews, asks: "How many reviews?"}
    callout_max: {kind: money, range: 30 150, about: top callout fee, asks: "Callout limit?"}
staff_directory:
  says: |
    {field} for {first} {last}
    who's the {position} in {dept}
    {first} from {dept}, {office} office
    Everyone reporting to {manager} in {office}?
    {last} {dept} {field}
    Priya said to ask a {position} called {first}, what's their {field}
    is there a {last} under {manager}, [even if they've left](include_former=true)
    {office} {position}
    [current staff only](include_former=false), {dept}, surname {last}
    I need the {field} of whoever is {position} on {manager}'s team
    which {first} sits in {office}
    {last}, {first} - {position}
    does {manager} have anyone in {dept} named {first}
    [leavers too](include_former=true): {dept} people based in {office}
  slots:
    first: {kind: first_name, aka: fname, about: first name of the colleague, asks: "First name?"}
    last: {kind: last_name, aka: lname, about: surname of the colleague, asks: "Surname?"}
    dept: {kind: text, about: department, asks: "Which department?", values: "HR | accounts payable | Research and Development | legal | IT support | People and Culture | procurement | facilities"}
    position: {kind: text, aka: title, about: job title, asks: "Which role?", values: "team lead | data protection officer | receptionist | head of operations | fire warden | business analyst | PA | deputy director"}
    office: {kind: city, about: office location, asks: "Which office?"}
    manager: {kind: person, about: their boss, asks: "Who do they report to?"}
    field: {kind: text, aka: attribute, about: detail wanted, asks: "Which detail?", values: "extension | email address | desk number | mobile | working hours | start date | staff ID | time zone"}
    include_former: {kind: bool, about: whether past staff count, asks: "Include former staff?"}
find_conference:
  says: |
    {discipline} {event_kind} in {continent} {when}
    where is {event_name} held {when}
    is {speaker} talking at {event_name}
    Any {event_kind} with tickets below {ticket_max} [still taking abstracts](cfp_open=true)?
    {event_name} {ticket_max}
    missed the Vienna one, what else is there on {discipline} {when}
    {speaker} {continent} {when}
    [I only want to listen, not submit](cfp_open=false), a {event_kind} about {discipline}
    something like {event_name} but in {continent}
    work will cover {ticket_max}, field is {discipline}
    Which {event_kind} has {speaker} as keynote?
    {continent} {discipline} [open call for papers](cfp_open=true)
    can I hear {speaker} on {discipline} for under {ticket_max}
    is there a {event_kind} attached to {event_name}
  slots:
    discipline: {kind: text, aka: field, about: subject area, asks: "Which field?", values: "soil science | cyber security | public health | medieval history | renewable energy | human-computer interaction | logistics | early years education"}
    event_kind: {kind: text, about: type of event, asks: "What kind of event?", values: "workshop | summit | trade show | symposium | summer school | hackathon | meetup | congress"}
    event_name: {kind: text, about: a named event, asks: "Which event?", values: "South by Southwest | Web Summit | PyCon | state of the map | Women in Data | Black Hat | Mind the Product | All Things Open"}
    continent: {kind: text, aka: geo, about: part of the world, asks: "Where?", values: "Europe | South East Asia | North America | the Nordics | East Africa | latin america | the Gulf | Australasia"}
    when: {kind: text, about: period, asks: "When?", values: "next spring | in Q3 | this autumn | before Christmas | in 2027 | early next year | in October | over the summer"}
    speaker: {kind: person, about: presenter, asks: "Which speaker?"}
    ticket_max: {kind: money, range: 50 1500, about: top ticket price, asks: "Ticket budget?"}
    cfp_open: {kind: bool, about: whether submissions must be open, asks: "Want to submit?"}
search_drive_files:
  says: |
    find {file_title} in {folder}
    {file_type} from {author} {modified}
    the one {author} sent to {shared_with}
    Anything over {min_size} in {folder}, {order_by} first?
    {file_title} {file_type}
    not the 2021 copy, the {file_title} edited {modified}
    what did {shared_with} get access to {modified}
    check the bin too, it's called {file_title}
    {order_by} {file_type} bigger than {min_size}
    where's {file_title}, {author} wrote it
    {shared_with} was given a {file_type} by {author}, it should be under {folder}
    {folder} {modified} skip deleted stuff
    Did I ever share {file_title} with {shared_with}?
    uploads by {author} of {min_size} and up, {order_by} at the top
  slots:
    file_title: {kind: text, aka: filename, about: name of the file, asks: "What is it called?", values: "Q3 plan final final | notes from the offsite | How We Work | things to do before launch | Untitled 7 | read me first | Who Does What | draft for review v2"}
    file_type: {kind: text, aka: ext, about: type of file, asks: "What type?", values: "PDF | spreadsheet | slide deck | Word doc | zip | png | video | csv"}
    folder: {kind: text, about: containing folder, asks: "Which folder?", values: "Downloads | Shared with me | old stuff | Client Work | To Sort | Archive 2020 | team templates | Odds and Ends"}
    author: {kind: person, aka: owner, about: who made it, asks: "Who made it?"}
    shared_with: {kind: person, about: who received it, asks: "Shared with whom?"}
    modified: {kind: text, about: when changed, asks: "Changed when?", values: "last week | this morning | in March | two days ago | yesterday | over the weekend | a month ago | before Christmas"}
    min_size: {kind: text, about: smallest size, asks: "How big?", values: "10MB | 1 GB | 500 kb | 2.5 gigs | fifty megs | 100 MB | half a gig | 25mb"}
    order_by: {kind: text, about: sort order, asks: "Sorted how?", values: "newest | largest | oldest | most viewed | smallest | last opened | most relevant | recently edited"}
