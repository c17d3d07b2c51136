intents:
  find_tutor:
    aka: match_request | getTutor
    about: Get matched with a tutor
    form: subjects grade mode budget exam_soon
    reply: We'll send three matches.
    says: |
      my kid is failing and I can't help with the homework | looking for a tutor | report card was a disaster | she needs one on one help
      need someone for {subjects} | grade {grade} {subjects}, {mode} | tutor under {budget} an hour | help with {subjects}, [finals are almost here](exam_soon=true) | son in grade {grade} needs coaching [over zoom](mode=online) | {mode} lessons in {subjects} for about {budget}
  cancel_lesson:
    aka: skip_session | lessonCxl
    about: Call off one lesson
    form: student tutor_name lesson_day
    reply: That lesson is cancelled.
    says: |
      we can't make this week | he's sick, no lesson | call off the next session | soccer game clashes so we'll skip
      cancel {lesson_day} | tell {tutor_name} not to come {lesson_day} | {student} can't attend | scrap {student}'s session with {tutor_name} | {student} is away {lesson_day} | no class with {tutor_name} this time
  swap_tutor:
    aka: different_teacher | rematch
    about: Replace the current tutor
    form: student tutor_name wanted_trait
    reply: We'll find someone new.
    says: |
      they just don't click | can we try someone else | she dreads seeing this guy | change tutor
      {tutor_name} isn't working out | {student} needs somebody {wanted_trait} | replace {tutor_name} with someone {wanted_trait} | new teacher for {student} | {student} doesn't get how {tutor_name} explains things | got anyone else who's {wanted_trait}
  faq_vetting:
    aka: background_checks
    about: How tutors are screened
    reply: All tutors are interviewed and background checked.
    says: |
      are they background checked | is my child safe with them | do you verify degrees | who are these people | real teachers or college kids? | How do you screen staff? | do you call references
  faq_trial:
    aka: free_first_lesson
    about: Trying before paying
    reply: The first half hour is free.
    says: |
      is the first one free | can we try before committing | any demo class | do you do tasters | don't want to pay till I see it works | trial? | sample session available
  faq_cancel_policy:
    aka: notice_rules
    about: Charges for late cancellation
    reply: Cancelling is free with 24 hours' notice.
    says: |
      how much notice do you need | do I pay for no-shows | is there a late cancel fee | what if we miss one | are skipped lessons refunded | cancellation terms | would I lose the credit if she got sick last minute
slots:
  subjects:
    kind: list
    aka: topics
    about: Subjects to be taught
    asks: Which subjects? | What do they need help with?
    values: algebra | chemistry | essay writing | Spanish | physics | reading | geometry | US history | biology | calculus
    says: |
      struggling with {} | subjects are {} | focus on {} | behind in {}
  grade:
    kind: number
    range: 1 12
    aka: school_year
    about: School grade
    asks: What grade? | Which year of school?
    says: |
      she's in grade {} | grade {} level | year {} at school | going into grade {}
  mode:
    kind: choice
    aka: delivery
    about: Where lessons happen
    asks: Online, at home or at our center? | Where should lessons take place?
    values:
      online: online | virtual | remote
      home: in-home | at-home
      center: in-center | on-site
    implies:
      online: over zoom | on the laptop
      home: they come to us | at our kitchen table
      center: I'll drop him at yours | we'll come to your building
    says: |
      {} lessons | we prefer {} | keep it {} | {} sessions only
  budget:
    kind: money
    range: 20 120
    aka: max_rate
    about: Most paid per hour
    asks: What's your budget? | What can you pay per hour?
    says: |
      up to {} an hour | budget is {} | no more than {} | can do {} per lesson
  exam_soon:
    kind: bool
    aka: test_prep
    about: Whether an exam is near
    asks: Is an exam coming soon? | Are they preparing for a test?
    implies:
      true: finals are almost here | SAT is around the corner | big test coming | we're cramming
      false: no tests on the horizon | just general confidence | exams are over | only to keep up over summer
  student:
    kind: first_name
    aka: learner
    about: The learner
    asks: Student's name? | Who takes the lessons?
    says: |
      my kid is {} | student is {} | lessons are for {} | I'm {}'s dad
  tutor_name:
    kind: person
    aka: teacher
    about: The current tutor
    asks: Which tutor? | Who teaches them?
    says: |
      tutor is {} | taught by {} | we see {} | {} gives the lessons
  lesson_day:
    kind: date
    aka: session_dt
    about: Day of the lesson
    asks: Which day's lesson? | When was it planned?
    says: |
      the one on {} | lesson is {} | booked for {} | it's scheduled {}
  wanted_trait:
    kind: text
    aka: preference
    about: Quality wanted in a new tutor
    asks: What trait matters most? | What should the new person be like?
    values: more patient | stricter | younger | good with ADHD | bilingual | more experienced | funnier | better organized | calm and quiet | trained in dyslexia
    says: |
      someone {} | ideally {} | they should be {} | we want a person who's {}
