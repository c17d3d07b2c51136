intents:
  enrol:
    aka: course_signup | lms_join
    about: join an internal training course
    form: course format session_day is_mandatory
    reply: You're enrolled.
    says: |
      sign me up for {course} | want to learn something new | any seats on {course} {session_day} | {course}, {format} if poss | put my name down for a class
      [boss says I have to](is_mandatory=true) do {course} | I need to upskill | save me a spot on {session_day} | can i do {course} [at my own pace](format=self_paced) | register for training
  fund_external:
    aka: study_budget | sponsor_me
    about: ask the company to pay for outside training
    form: provider fee benefit
    reply: Your funding request is with your manager.
    says: |
      will work pay for my exam | {provider} course costs {fee} | need {fee} for a certification | found a great conference, can you cover it | sponsor my diploma
      use my budget at {provider} | can the company chip in {fee} | funding request | {provider} subscription on the firm? | tuition is {fee} with {provider}, help pls
  switch_session:
    aka: rebook_class
    about: move to another date of a course
    form: course booked_day session_day
    reply: You've been moved.
    says: |
      can't attend the one I booked | move me from {booked_day} to {session_day} | {course} clashes with a client call | is there a later cohort I can swap to | I'm away {booked_day}
      do {course} {session_day} instead | double booked myself | different date for my workshop | bump me to {session_day} | change my {course} slot
  faq_certificate:
    aka: get_cert
    about: proof of completion
    reply: Download certificates from My Learning.
    says: |
      wheres my certificate | need proof I passed | can I add it to linkedin | print my transcript | do we get a badge | CPD record | something to show I attended
  progress_not_saved:
    aka: lms_bug
    about: finished module still shows incomplete
    reply: Reopen the module and press Exit to save.
    says: |
      finished it but says 0% | still getting overdue emails, I did it | stuck at 99 | it made me start over | no green tick | quiz score vanished | not marking complete
  faq_retake:
    aka: failed_quiz
    about: repeating a failed assessment
    reply: You have three attempts, and the pass mark is 80%.
    says: |
      I flunked, now what | how many goes do we get | pass mark? | can I resit | got 70, another try? | out of attempts | does failing go on my record
slots:
  course:
    kind: text
    aka: module
    about: course title
    asks: Which course? | What do you want to study?
    values: first aid | Advanced Excel | Leading Teams | GDPR basics | manual handling | presentation skills | Intro to SQL | fire warden | anti-bribery | Agile Foundations
    says: |
      the {} course | it's {} | class is {} | I'm doing {}
  format:
    kind: choice
    aka: delivery
    about: how it is taught
    asks: Which format? | How do you like to learn?
    values:
      classroom: classroom | face to face
      virtual: virtual | webinar
      self_paced: self-paced | e-learning
    implies:
      classroom: in a room with a trainer | I want to be there physically
      virtual: live over video | dial in with the group
      self_paced: recordings whenever I like | bit by bit in my own time
    says: |
      {} version | I prefer {} | make it {} | the {} option
  session_day:
    kind: date
    aka: new_date
    about: day they want to attend
    asks: Which session day? | When would you like to go?
    says: |
      I'd attend {} | put me on {} | {} suits | want the one {}
  booked_day:
    kind: date
    aka: old_date
    about: day currently booked
    asks: Which day is booked? | When were you meant to go?
    says: |
      I'm down for {} | currently booked {} | can't do {} | was meant to go {}
  is_mandatory:
    kind: bool
    aka: required
    about: whether the role requires it
    asks: Is it mandatory? | Does your job require it?
    implies:
      true: it's compulsory | can't go on site without it | compliance are chasing me | I've been told to
      false: just curious | purely optional | for my own growth | nobody's making me
  provider:
    kind: text
    aka: institution
    about: outside training provider
    asks: Which provider? | Who runs it?
    values: Coursera | Udemy | the Open University | ACCA | Pluralsight | CIPD | General Assembly | PMI | TAFE | O'Reilly
    says: |
      run by {} | through {} | provider is {} | it's with {}
  fee:
    kind: money
    range: 30 4000
    aka: cost
    about: price of the training
    asks: What's the fee? | How much is it?
    says: |
      costs {} | fee is {} | they charge {} | {} all in
  benefit:
    kind: free
    aka: business_case
    about: how it helps the company
    asks: What's the benefit? | How will it help your work?
    values: |
      I could build the dashboards we currently pay an agency for | clients keep asking whether we are certified | I'm managing people for the first time and need help | nobody else on the team knows this since Raj left | it would cut month end by two days
    says: |
      my case is {} | it helps because {} | tell my manager {} | benefit being {}
