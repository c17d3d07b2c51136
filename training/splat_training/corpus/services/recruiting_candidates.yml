intents:
  apply:
    aka: job_application | candidate.new
    about: The candidate wants to be considered for a role.
    form: role work_mode skills salary_now salary_wanted needs_visa
    reply: Thanks, your application is in.
    says: |
      I'd love to work for you | saw the {role} ad, I'm keen | applying for {role}, {work_mode} if possible | where do i send my cv
      I know {skills} and want to join | {role} pls, on {salary_now} now and looking for {salary_wanted} | Respected team, please consider my candidature
      put me forward for {role}, [I'm a citizen](needs_visa=false) | i want job | interested in {role} but [I can't come to an office](work_mode=remote)
  move_interview:
    aka: reschedule | interview.change
    about: The candidate needs another interview slot.
    form: candidate_id new_day new_time
    reply: Your interview has been moved.
    says: |
      can't make my interview | could we do {new_day} instead | something came up, {new_time} any good? | {candidate_id} here, need {new_day} at {new_time} | I'm ill, can we talk another day
      prepone my {role} round to {new_day} | clash with my current job | push the call to {new_time} | different slot pls | shift {candidate_id} to {new_day}
  ask_outcome:
    aka: application_status
    about: The candidate has not heard a decision.
    reply: We answer every applicant within ten working days.
    says: |
      did I get it | two weeks and not a peep | am i still in the running | have you ghosted me | when will you decide | was I shortlisted | any update on my application
  ask_process:
    aka: faq_stages
    about: What the hiring steps are.
    reply: There is a screening call, a task and a panel.
    says: |
      how many rounds | is there a take home test | who will I be meeting | what should i prepare | what comes after the phone screen | do you do whiteboard stuff | walk me through how you hire
  ask_feedback:
    aka: why_rejected
    about: A rejected candidate asks for reasons.
    reply: Your recruiter can share the panel's notes.
    says: |
      why didn't I get it | what could I have done better | got the no email, any reason? | where did i fall short | I'd value the panel's comments | what did the other person have | tips after being turned down
  ask_perks:
    aka: faq_benefits
    about: What the employer offers besides pay.
    reply: We offer 28 days off, a pension and a learning budget.
    says: |
      what perks are there | do staff get stock | how much vacation do you give | pension match? | anything on top of base pay | is there a training budget | free lunch or nah
slots:
  role:
    kind: text
    aka: position | job_title
    about: The job applied for.
    asks: Which role? | What job caught your eye?
    values: data analyst | Senior Backend Engineer | office manager | QA tester | account executive | product designer | payroll clerk | head of marketing | SDR | graduate trainee | warehouse supervisor
    says: |
      the {} job | I'm going for {} | position is {} | it's the {} opening
  work_mode:
    kind: choice
    aka: location_pref
    about: Where the candidate wants to work.
    asks: Remote, hybrid or on-site? | How would you like to work?
    values:
      remote: remote | fully remote | WFH
      hybrid: hybrid | mixed
      onsite: on-site | office based | in person
    implies:
      remote: I never want to commute | only from my own house
      hybrid: two days in and three at home | a bit of both
      onsite: at a desk with the team every day | I hate working from home
    says: |
      I prefer {} | looking for {} work | {} suits me | it has to be {}
  skills:
    kind: list
    aka: strengths
    about: The candidate's main skills.
    asks: What are your key skills? | What are you good at?
    values: SQL | Excel | Java | negotiation | Figma | people management | German | bookkeeping | cold calling | React
    says: |
      I'm strong in {} | my skills are {} | years of {} behind me | good at {}
  salary_now:
    kind: money
    range: 20000 120000
    aka: current_ctc
    about: Present yearly pay.
    asks: What's your current salary? | What do you earn today?
    says: |
      I'm on {} | currently earning {} | present CTC is {} | my employer pays {}
  salary_wanted:
    kind: money
    range: 25000 160000
    aka: expected_ctc
    about: Yearly pay hoped for.
    asks: What salary do you want? | What would it take for you to move?
    says: |
      looking for {} | I'd move for {} | expecting {} | my ask is {}
  needs_visa:
    kind: bool
    aka: sponsorship
    about: Whether sponsorship is required.
    asks: Do you need a visa? | Would we have to sponsor you?
    implies:
      true: I'd need sponsoring | my student permit runs out soon | I can't legally work there yet | H1B transfer required
      false: I was born here | I have permanent residency | no sponsorship needed | I hold a green card
  candidate_id:
    kind: code
    aka: app_no
    about: Candidate reference.
    asks: What's your candidate ID? | Which number is on your invite?
    values: C-%%%%%% | APP%%%%
    says: |
      candidate id {} | my application is {} | invite says {} | ref {}
  new_day:
    kind: date
    aka: interview_date
    about: New interview day.
    asks: Which day instead? | When are you free?
    says: |
      I can do {} | move it to {} | {} works better | free on {}
  new_time:
    kind: time
    aka: interview_time
    about: New interview time.
    asks: What time? | When in the day?
    says: |
      at {} | start at {} | I'm free from {} | make it {}
