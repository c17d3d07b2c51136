intents:
  enrol_course:
    aka: join_class | signUp
    about: join a language course
    form: language level start_date weeks needs_housing
    reply: Your place is reserved.
    says: |
      i want learn a new language | can't talk to my in-laws and it's embarrassing | sign me up for classes | moving abroad and don't speak a word
      {level} {language} please | {weeks} weeks of {language} from {start_date} | want to study {language}, [starting from zero](level=beginner) | course from {start_date}, [I need a room also](needs_housing=true) | book me {weeks} weeks | join {language} group {start_date}
  change_level:
    aka: move_group | levelSwap
    about: move to an easier or harder class
    form: student_name level teacher
    reply: We will move you from the next lesson.
    says: |
      my class is too easy | i understand nothing in this group | wrong level for me | everybody is much better than me
      move me to {level} | {teacher}'s class is too fast | I am {student_name}, want {level} group instead | bored with {teacher}, put me in {level} | change group for {student_name} | my {language} class is too slow
  enrolment_letter:
    aka: proof_of_study | certLetter
    about: get a letter confirming study
    form: student_name student_email
    reply: The letter will be emailed today.
    says: |
      bank wants paper that I study here | need confirmation letter | embassy ask proof from school | my boss needs evidence I attend
      letter for {student_name} | send proof of study to {student_email} | {student_name}, confirmation to {student_email} | document saying I study {language} with you | certify that I'm here for {weeks} weeks | write that {student_name} is your student
  faq_class_size:
    aka: group_size
    about: students per class
    reply: Twelve at most.
    says: |
      how many people in one class | are groups small | is it crowded | will I get chance to speak or too many students | max per room | student teacher ratio | I hate big groups, how are yours
  faq_placement:
    aka: level_test
    about: the test on arrival
    reply: There is a short placement test on day one.
    says: |
      how do you know my level | is there test first day | can I do the assessment online | what if I don't know how good I am | how long is placement exam | is there a speaking check before start | should i prepare for entry test
  faq_social:
    aka: activities
    about: activities outside lessons
    reply: We run trips and conversation evenings weekly.
    says: |
      any trips on weekend | how I make friends there | is there conversation club | what happens after lessons | do you organise parties | excursions? | things to do with other students
slots:
  language:
    kind: text
    aka: target_lang
    about: language studied
    asks: Which language? | What do you want to learn?
    values: English | spanish | Japanese | German | business English | French | Mandarin | italian | Arabic | Brazilian Portuguese | Korean
    says: |
      I want {} | learning {} | the language is {} | classes in {}
  level:
    kind: choice
    aka: cefr
    about: class level
    asks: Which level? | How well do you speak it?
    values:
      beginner: beginner | elementary | A1
      intermediate: intermediate | B1
      advanced: advanced | C1
    implies:
      beginner: I know only hello | starting from zero
      intermediate: I get by but make mistakes | simple conversations are ok
      advanced: nearly fluent | I read novels in it
    says: |
      {} level | the {} group | I'm {} | put me in {}
  start_date:
    kind: date
    aka: from_dt
    about: first day
    asks: Start date? | When can you begin?
    says: |
      starting {} | I begin {} | from {} | first lesson {}
  weeks:
    kind: number
    range: 2 36
    aka: duration_wk
    about: course length in weeks
    asks: How many weeks? | How long will you study?
    says: |
      for {} weeks | {} week course | I stay {} weeks | {} weeks total
  needs_housing:
    kind: bool
    aka: accommodation
    about: whether the school arranges a room
    asks: Do you need housing? | Shall we find you a room?
    implies:
      true: I have nowhere to sleep | host family would be nice | I need a room also | put me in the residence
      false: I stay with my cousin | I live here already | rented my own flat | only lessons, no bed
  student_name:
    kind: person
    aka: learner
    about: the student
    asks: Your name? | Who is the student?
    says: |
      I am {} | my name is {} | student is {} | registered as {}
  teacher:
    kind: first_name
    aka: current_tutor
    about: the present teacher
    asks: Who is your teacher? | Whose class are you in?
    says: |
      my teacher is {} | I'm in {}'s class | {} teaches us | now I study with {}
  student_email:
    kind: email
    aka: mail
    about: student's email
    asks: Your email? | Where do we send it?
    says: |
      send to {} | my mail is {} | write me at {} | email {}
