intents:
  course.add:
    aka: enrol_in_class
    about: registering for a class
    says: |
      add a course | I'm three credits short and Intro to Logic looks good | I meet the prerequisites so put me in BIO 210 | sign me up for econ101
  course.drop:
    aka: unenrol_from_class
    about: removing one class
    says: |
      I want to drop a course | organic chem is killing me, get it off my schedule | added stats by mistake, remove it | ditch PHIL 200
  course.drop_deadline:
    aka: last_day_to_unenrol
    about: the final date for dropping
    reply: Friday of week four.
    says: |
      when's the drop deadline | how long can I try a class before I'm stuck with it | last day to get out without a W on my transcript | drop cutoff spring
  course.switch_section:
    aka: different_class_time
    about: another group of the same class
    says: |
      switch my section | the 8am lab clashes with my job, can I go to the afternoon one | not dropping calc, just want Dr Wu's group | 002 to 005 pls
  course.prerequisites:
    aka: required_prior_classes
    about: what must be taken first
    says: |
      what are the prerequisites | is there anything I have to pass before Machine Learning | do I need Calc II first to add Physics 3 | prereqs CS340
  course.waitlist_position:
    aka: place_in_class_queue
    about: rank in the queue for a full class
    says: |
      what's my waitlist position | how many people are ahead of me for ceramics | have I moved up since people dropped | still 7th for PSY 101?
  course.audit:
    aka: attend_without_credit
    about: attending with no credit
    says: |
      can I audit a course | just want to sit in on the lectures for fun | attend art history with no grade or credit | listener status
  registration.hold:
    aka: account_blocked_from_enrolling
    about: a block preventing registration
    says: |
      there's a hold on my registration | red banner says I'm barred from picking classes until I see the bursar | can't add anything, my account's flagged | advising block, help
  registration.credit_limit:
    aka: max_units_per_term
    about: the most credits allowed
    reply: Eighteen credits a term.
    says: |
      what's the credit limit | would seven classes in one semester be allowed | most units I can add for fall | 21 hrs too many?
  transcript.order:
    aka: request_academic_record
    about: ordering a transcript
    says: |
      order a transcript | law school wants an official record of all my marks | send my sealed grades to McGill | 2 copies of marksheet
  transcript.fee:
    aka: academic_record_price
    about: what a transcript costs
    reply: Ten dollars a copy.
    says: |
      how much is a transcript | do you charge for an official copy of my marks | price per copy if I order five | e-transcript free?
  transcript.not_arrived:
    aka: academic_record_undelivered
    about: an ordered transcript never came
    says: |
      my transcript hasn't arrived | NYU say they never got my records and you sent them three weeks ago | ordered and paid the fee, still nothing | marksheet lost in post?
  grade.view:
    aka: see_my_marks
    about: looking at results
    says: |
      view my grades | did I pass microbiology | don't need a transcript, just show what I got this term | fall marks
  grade.missing:
    aka: mark_not_posted
    about: one result is blank
    says: |
      one of my grades is missing | everyone else has a result for HIST 220 and mine's a dash | I can view four marks but the fifth is blank | prof never posted mine
  grade.appeal:
    aka: contest_mark
    about: challenging a result
    says: |
      appeal a grade | That essay deserved far better than a D and I want someone else to look. | unfair C wrecked my GPA, how do I contest it | dispute mark in LAW 101
  grade.gpa_calculation:
    aka: how_average_is_worked_out
    about: how the average is computed
    says: |
      how is GPA calculated | does a B+ count as 3.3 or 3.5 | are transfer classes weighted into my average | cgpa formula
  major.change:
    aka: switch_degree_subject
    about: moving to another subject
    says: |
      change my major | two years of engineering and I've realised I want to be a historian | drop biology as my degree and do nursing | econ to finance
  minor.declare:
    aka: add_secondary_subject
    about: adding a minor
    says: |
      declare a minor | I'd like Spanish on my degree as a side subject | keep my major and add a smaller one in stats | philosophy minor form
  credits.transfer_in:
    aka: recognise_prior_study
    about: counting study done elsewhere
    says: |
      transfer my credits in | did a year at community college, will any of it count | you have my Leeds transcript, can those modules be recognised | AP calc credit
  enrolment.proof_letter:
    aka: student_status_certificate
    about: evidence of being a student
    says: |
      need a proof of enrolment letter | council wants something showing I study here full time | not a transcript, only confirmation that I'm a current student | bonafide certificate
  enrolment.leave_of_absence:
    aka: pause_studies
    about: a temporary break
    says: |
      request a leave of absence | mum's ill, I need a semester away and then I'll be back | don't want to withdraw, only pause | interrupt for a year
  enrolment.withdraw_permanently:
    aka: quit_university
    about: leaving for good
    says: |
      withdraw permanently | uni isn't for me, I've taken a job and won't be back | I want to drop out completely | quitting my degree
  graduation.apply:
    aka: file_to_graduate
    about: filing to graduate
    says: |
      apply to graduate | finishing in May, what do I file so I get my degree | all requirements met, put me on the June list | intent to graduate form
  graduation.requirements_left:
    aka: degree_progress_check
    about: what remains to finish
    says: |
      what requirements do I have left | how far am I from being done with my BA | how many more credits till I can apply to graduate | degree progress
  graduation.guest_tickets:
    aka: ceremony_seats_for_family
    about: seats for guests
    says: |
      graduation guest tickets | both grandmas want to watch me walk, is there room | can I add a third seat for the ceremony | commencement passes for parents
  diploma.replace:
    aka: duplicate_degree_certificate
    about: a lost or ruined diploma
    says: |
      replace my diploma | the certificate on my wall was ruined in a flood | graduated 2009, lost the parchment, can I order another | duplicate degree cert
  diploma.name_misspelled:
    aka: degree_certificate_typo
    about: the diploma has a wrong name
    says: |
      my name's misspelled on my diploma | opened the tube and it says Jonh | certificate arrived with a letter missing from my surname | it's Nguyen not Nguyan on my degree!
  record.change_legal_name:
    aka: new_name_on_file
    about: recording a new legal name
    says: |
      change my legal name on record | got married, I'm Mrs Alvarez now | have a deed poll, update my file before graduation | new surname after divorce
unsupported: |
  dorm heating is broken | is professor Kim any good | write my essay | where's the best coffee on campus | basketball tickets | wifi keeps dropping
