intents:
  start_application:
    aka: apply_now | newApplicant
    about: Begin an application for a degree
    form: course level home_country needs_visa motivation
    reply: Your application is started.
    says: |
      I want study in your university | how to get a place for next intake | finished school and you're my top choice | I wish to apply
      want to do {course} with you | applying for {level} in {course} from {home_country} | i am from {home_country} and like to join {course}
      admission for {course}, [I will need study permit](needs_visa=true) | open a {level} application | [already have my first degree](level=masters) and want one more year in {course}
  check_decision:
    aka: offer_status | appResult
    about: Find out whether an offer was made
    form: applicant_id course
    reply: Decisions appear on your portal within six weeks.
    says: |
      did i get in | my friends all got their letters and I didn't | portal still says under review | am I accepted or rejected
      result for {applicant_id} | any decision on {course} | id {applicant_id}, waiting on {course} | has my {level} application been looked at | please check {applicant_id} | interviewed for {course} and no reply
  book_open_day:
    aka: campus_visit | tourBooking
    about: Reserve a place on a campus visit
    form: visit_date guests course
    reply: See you on campus.
    says: |
      can I come look around | want to see the place before deciding | book open day | my parents would like a tour
      tour on {visit_date} pls | coming {visit_date} with {guests} guests | I'd like to see the {course} department | visit {visit_date} for {course}, bringing {guests} people | can me plus {guests} walk round campus | any space on the {visit_date} open day
  entry_requirements:
    aka: faq_grades
    about: Grades needed for entry
    reply: Most courses ask for ABB or equivalent.
    says: |
      what grades do i need | is BBC enough | do you take the IB | minimum gpa | I failed maths does that rule me out | What is the typical offer? | how high are the cutoffs
  english_test:
    aka: faq_ielts
    about: Proof of English ability
    reply: We ask for IELTS 6.5 or equivalent.
    says: |
      ielts is compulsory? | do you accept duolingo test | my english not so good, is problem? | toefl score needed | school was english medium, can I skip the exam | how old can language certificate be | is PTE fine
  defer_policy:
    aka: gap_year
    about: Whether a place can be postponed
    reply: Offers may be deferred for one year.
    says: |
      can I take a gap year | would you hold my place till next year | is deferring allowed | want to travel first and start later | If I postpone must I reapply? | cant afford to begin this autumn, can the offer wait | rules on delayed entry
slots:
  course:
    kind: text
    aka: programme | subject
    about: Subject of study
    asks: Which course? | What would you like to study?
    values: civil engineering | Law | marine biology | computer science | History of Art | nursing | economics | data science | architecture | French and Spanish | pharmacy | philosophy
    says: |
      the course is {} | I want to study {} | {} is my subject | interested in {}
  level:
    kind: choice
    aka: degree_lvl
    about: Level of degree
    asks: Which degree level? | Bachelor's, master's or doctorate?
    values:
      bachelors: bachelor's | undergraduate | BSc
      masters: master's | MSc | taught postgraduate
      doctorate: PhD | doctoral
    implies:
      bachelors: it's my first degree | straight from high school
      masters: one more taught year after graduating | the step after my BA
      doctorate: years of research and a thesis | I want Dr before my name
    says: |
      at {} level | the {} programme | I'm going for {} | {} study
  home_country:
    kind: country
    aka: domicile
    about: Country the applicant lives in
    asks: Which country are you in? | Where are you applying from?
    says: |
      I live in {} | applying from {} | home is {} | i come from {}
  needs_visa:
    kind: bool
    aka: visa_req
    about: Whether a student visa is needed
    asks: Will you need a visa? | Do you need immigration sponsorship?
    implies:
      true: I'll need a study permit | you would have to sponsor me | I have no right to live there yet | visa is required for me
      false: I'm a citizen here | I have settled status | no visa needed | already a permanent resident
  motivation:
    kind: free
    aka: statement
    about: Why the applicant wants the course
    asks: What's your motivation? | Why this course?
    values: |
      I did a summer placement and realised this is what I want to do for life | my village has nobody trained in this and I want go back and help
      Your department has the best labs I have seen anywhere | been in retail ten years and its time for a proper career | a teacher lent me a book on it and I never stopped reading
    says: |
      my reason is {} | for the statement put {} | as for why, {} | what drives me is this, {}
  applicant_id:
    kind: code
    values: A%%%%%%% | 26-??-%%%%
    aka: appNo
    about: Applicant number
    asks: Your applicant ID? | Which number is on your portal?
    says: |
      my id is {} | applicant {} | portal shows {} | application no {}
  visit_date:
    kind: date
    aka: tour_day
    about: Day of the campus visit
    asks: Which date for the visit? | When would you come?
    says: |
      we'll visit {} | tour on {} | I can come {} | in town {}
  guests:
    kind: number
    range: 2 5
    aka: party
    about: Companions on the visit
    asks: How many guests? | How many are coming with you?
    says: |
      bringing {} guests | {} others with me | me plus {} | {} family members too
