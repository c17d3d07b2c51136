intents:
  add_class:
    aka: enroll | crs_add
    about: Student wants to take a class
    form: student_id course section has_prereq
    reply: You're enrolled.
    says: |
      need one more class to be full time | get me into a course | a seat opened up and I want it | register for classes
      add {course} | put me in the {section} section of {course} | {student_id} enroll {course} | wanna take {course}, [passed the intro already](has_prereq=true) | any room in {course}, [I work till five](section=evening) | sign {student_id} up for a {section} class
  drop_class:
    aka: withdraw_course | crs_drop
    about: Student wants to leave a class
    form: student_id course drop_reason
    reply: The class has been dropped.
    says: |
      this class is killing me, I'm out | took on too many credits | drop a course | rather take a W than an F
      drop {course} | get me out of {course} | {student_id} withdrawing from {course} | take the {section} class off my schedule | so done with {course} | remove one for {student_id}
  send_transcript:
    aka: order_records | transcriptReq
    about: Send an official transcript somewhere
    form: student_id recipient recipient_email needed_by
    reply: Your transcript is ordered.
    says: |
      grad school wants my grades | need official records sent | transcript pls | employer asked for proof of my marks
      send my transcript to {recipient} | {recipient} needs my grades by {needed_by} | email my record to {recipient_email} | {student_id}, transcript for {recipient} at {recipient_email} | official copy by {needed_by} | forward my academic history to {recipient}
  faq_holds:
    aka: account_block
    about: Why registration is blocked
    reply: Your portal lists each hold and who can lift it.
    says: |
      why is there a hold on me | system won't let me register | what's a bursar block | red flag on my portal | says see advisor before enrolling | how do holds get lifted | locked out of picking classes
  faq_transfer_credit:
    aka: prior_credit
    about: Credit for outside study
    reply: We accept accredited courses graded C or better.
    says: |
      do my community college classes count | AP credit? | will study abroad carry over | how many units can I bring in | do I have to retake stuff from my old school | Is military training credited? | do you take CLEP
  faq_graduation:
    aka: commencement
    about: The graduation ceremony
    reply: Commencement is in May, with four tickets each.
    says: |
      when do we walk | how many tickets for family | where do i get cap and gown | is commencement indoors | how long's the ceremony | will grandma be able to stream it | do they hand you the real diploma on stage
slots:
  student_id:
    kind: code
    values: S%%%%%%% | 900%%%%%%
    aka: sid
    about: Student number
    asks: Student ID? | What number's on your campus card?
    says: |
      my id is {} | student {} | card says {} | SID {}
  course:
    kind: text
    aka: class_name
    about: The class
    asks: Which course? | What class is it?
    values: organic chem | PSYC 101 | Calc II | creative writing | microeconomics | BIO 210 | public speaking | linear algebra | World Religions | stats | ceramics
    says: |
      the class is {} | it's {} | course {} | I mean {}
  section:
    kind: choice
    aka: time_block
    about: When the class meets
    asks: Which section? | When can you attend?
    values:
      morning: morning | early
      afternoon: afternoon | midday
      evening: evening | night
    implies:
      morning: before lunch | first thing
      afternoon: right after lunch | between lunch and dinner
      evening: after my day job | once it's dark out
    says: |
      the {} section | {} works best | I want {} classes | {} slot
  has_prereq:
    kind: bool
    aka: prereq_met
    about: Whether the prerequisite is done
    asks: Have you met the prerequisite? | Did you pass the earlier course?
    implies:
      true: got a B in the intro | I tested out of the first one | prereqs are done | took part one last fall
      false: never took the intro | I flunked the first one | missing the prereq | I'd need a waiver
  drop_reason:
    kind: free
    aka: why
    about: Reason for dropping
    asks: Reason for the drop? | Why are you leaving it?
    values: |
      it clashes with my new shifts at work | bombed the midterm and theres no way to recover | I changed majors so it doesn't count anymore
      The professor goes way too fast for me | family stuff came up and I need a lighter load
    says: |
      reason is {} | dropping because {} | put down that {} | honestly {}
  recipient:
    kind: text
    aka: send_to
    about: Who gets the transcript
    asks: Who's the recipient? | Where is it going?
    values: UCLA | the nursing board | Deloitte | NYU Law | the Fulbright office | Georgia Tech | my scholarship committee | Teach for America | Boston College | the state bar
    says: |
      it's for {} | send it to {} | {} asked for it | recipient is {}
  recipient_email:
    kind: email
    aka: dest_email
    about: Email the transcript goes to
    asks: Their email? | Which inbox should get it?
    says: |
      their email is {} | deliver to {} | inbox is {} | use {}
  needed_by:
    kind: date
    aka: deadline
    about: When it must arrive
    asks: When's it needed by? | What's the deadline?
    says: |
      by {} | deadline is {} | must arrive before {} | they close {}
