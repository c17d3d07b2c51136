intents:
  enroll_batch:
    aka: admission | joinCoaching
    about: Enrol a student for entrance exam coaching
    form: student exam marks_pct centre hostel_req father
    reply: Seat is reserved. Please bring the marksheet.
    says: |
      want admission for coaching | self study is not working out | pls enrol my ward | taking a drop year, need proper guidance
      I am {student}, want {exam} coaching in {centre} | got {marks_pct} percent, joining for {exam} | my son {student} [wants to be a doctor](exam=neet), kindly admit
      {exam} batch at {centre} [with hostel](hostel_req=true) | Respected sir, I am {father}, father of {student} who scored {marks_pct}%, seeking {exam} seat at {centre}
      admission for {student}, [we stay nearby only](hostel_req=false), {centre} branch | {marks_pct}% in boards, can I get seat in {centre}
      student {student}, father {father}, do the enrolment | [IIT is my dream](exam=jee), scored {marks_pct} percent, take me | need {exam} classes, [coming from village so need room](hostel_req=true)
  test_series:
    aka: mock_signup | joinMocks
    about: Register only for the mock test series
    form: exam num_tests weak_topic student
    reply: Your test series login is sent.
    says: |
      I want only test series | need exam practice, no classes | register me for mocks | syllabus done, want to check my rank
      {num_tests} mocks for {exam} | test series for {student} | need practice papers on {weak_topic} | give {num_tests} tests, more of {weak_topic} | {exam} mock registration pls
  ask_results:
    aka: toppers
    about: Past selections of the institute
    reply: Last year's results are on our website.
    says: how many selections last year | any toppers from here | what is success ratio | best rank you produced | show past results | how many cleared | is your track record good
  ask_scholarship:
    aka: fee_waiver
    about: Scholarship on fees
    reply: Up to 90% waiver through our Sunday test.
    says: any scholarship is there | concession for good marks? | when is the scholarship test | discount for poor students | how much waiver possible | free seats? | girls get fee rebate?
  ask_medium:
    aka: language
    about: Language of teaching
    reply: Hindi and English batches are both available.
    says: hindi medium available? | classes in english only? | which language faculty uses | my english is weak, will I follow | notes in hindi? | bilingual batch is there | medium of teaching
  ask_doubts:
    aka: doubt_sessions
    about: How doubts are cleared
    reply: Doubt counters are open daily from 4 to 8.
    says: how to clear doubts | can I meet teacher after class | doubt counter timing | if I dont understand something then? | one to one help is given? | whom to ask when stuck on a sum | extra sessions for queries?
slots:
  student:
    kind: person
    aka: candidate
    about: name of student
    asks: Student name? | Who will be studying? | Name as per marksheet?
    says: student is {} | myself {} | my ward {} | candidate name {} | admission in name of {}
  father:
    kind: person
    aka: guardian
    about: name of father or guardian
    asks: Father's name? | Who is the guardian? | Which parent will sign?
    says: father is {} | guardian {} | son of {} | papa's name is {} | parent signing is {}
  exam:
    kind: choice
    aka: target_exam
    about: exam being prepared for
    asks: Which exam? | What are you preparing for? | JEE, NEET, CLAT or UPSC?
    values:
      jee: JEE | JEE Mains | engineering entrance
      neet: NEET | medical entrance | pre-medical
      clat: CLAT | law entrance | CLAT UG
      upsc: UPSC | civil services | CSE
    implies:
      jee: I want IIT Bombay | aiming for BTech | the toughest maths one
      neet: want to be a doctor | MBBS seat is the goal | AIIMS or nothing
      clat: want to become advocate | aiming for an NLU | I see myself arguing in court
      upsc: want to be IAS officer | dream is district collector | the topmost government job exam
    says: preparing for {} | target is {} | appearing in {} | the {} course | exam is {}
  marks_pct:
    kind: number
    range: 50 99
    aka: board_score
    about: percentage in last board exam
    asks: Marks percentage? | How did boards go? | What did you score?
    says: I got {} percent | scored {}% | board marks {} | percentage is {} | passed with {}%
  num_tests:
    kind: number
    range: 5 40
    aka: pack_size
    about: number of mock tests
    asks: How many tests? | What size pack? | How many papers do you want?
    says: pack of {} | need {} tests | give {} papers | total {} mocks | I'll attempt {} tests
  centre:
    kind: text
    aka: branch
    about: coaching centre
    asks: Which centre? | Where will you attend? | Preferred branch?
    values: Kota | Patna | Mukherjee Nagar | Sikar | Indore | Hazratganj | Ameerpet | Jaipur | Kalu Sarai | Ranchi | Nagpur | Anna Nagar
    says: centre {} | at {} branch | will attend in {} | prefer {} | classes in {}
  hostel_req:
    kind: bool
    aka: needsHostel
    about: whether hostel is needed
    asks: Hostel required? | Do you need a place to stay? | Shall we arrange room and mess?
    implies:
      true: hostel is required | home is 400 km away | need room and mess | we know nobody in that city to stay with | please arrange accommodation
      false: no hostel | day scholar | will stay with my uncle | house is walking distance | already took a PG
  weak_topic:
    kind: text
    aka: focus_area
    about: topic needing most practice
    asks: Weak topic? | Where do you lose marks? | What should papers focus on?
    values: organic chemistry | rotational motion | calculus | genetics | legal reasoning | polity | optics | current affairs | probability | plant physiology | modern history | thermodynamics
    says: weak in {} | I lose marks in {} | focus on {} | problem area is {} | scared of {}
