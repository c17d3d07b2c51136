intents:
  submit_application:
    aka: apply | startApp
    about: Candidate applies for a cohort
    form: candidate track cohort current_job knows has_laptop motivation
    reply: Application in. Your challenge link is on its way.
    says: |
      I want to apply | need a career change, thinking tech | get me into the next cohort | ready to learn to code for real
      {candidate} applying for {track} | I'm a {current_job} and want to start {track} on {cohort} | know a bit of {knows}, want in on the {cohort} cohort
      burnt out {current_job} here, [I want to stop hackers](track=security) | {track} please, [got my own macbook](has_laptop=true)
      Hi, I'm {candidate}, a {current_job}, self-taught in {knows}, applying to {track} starting {cohort} | can i apply for {cohort}, [I'd need a loaner computer](has_laptop=false)
      did some {knows} on youtube and now want the {track} course | put {candidate} in for {cohort} | name's {candidate}, ten years a {current_job}, time to retrain
  defer_start:
    aka: postpone | deferral
    about: Admitted student moves to a later cohort
    form: candidate cohort defer_to
    reply: Your seat has been moved.
    says: |
      I need to defer | got in but the timing's bad | can my seat wait for a later group | boss won't release me yet
      push me from {cohort} to {defer_to} | {candidate} here, defer me to {defer_to} | can't start {cohort} after all | {defer_to} instead of {cohort} pls | postpone the start for {candidate}
  outcomes:
    aka: job_rate
    about: Asks how many graduates get hired
    reply: Our outcomes report is on the website.
    says: do grads get jobs | placement rate? | average salary after | who hires from you | is there a job guarantee | how long to find work afterwards | does anyone actually get hired
  financing:
    aka: payment_options
    about: Asks about ways to pay tuition
    reply: Pay upfront, monthly or after you're hired.
    says: can I pay monthly | do you do income share | take the GI bill? | any loans | must I pay upfront | installment plan | can tuition wait until I'm employed
  workload:
    aka: hours_per_week
    about: Asks about weekly time commitment
    reply: Plan on about 45 hours a week.
    says: how many hours a week | can I keep my job while studying | is there homework | how intense is it | will I have a life | are weekends free | doable with kids?
  entry_test:
    aka: admissions_challenge
    about: Asks about the admissions test
    reply: It's a one-hour logic challenge, no code needed.
    says: is there an entrance test | how hard is the challenge | can I retake the assessment | do I need math to get in | how should I prep for admissions | is the screening timed | what score passes
slots:
  candidate:
    kind: person
    aka: applicant_name
    about: Applicant's name
    asks: Candidate name? | Who's applying? | What should we call you?
    says: I'm {} | name is {} | application for {} | this is {} | I go by {}
  track:
    kind: choice
    aka: course
    about: Course of study
    asks: Which track? | What do you want to learn? | Web, data, security or UX?
    values:
      web: web dev | full stack | web development
      data: data science | analytics | data
      security: cybersecurity | infosec | security
      ux: UX | product design | UI/UX
    implies:
      web: I want to build sites | React and servers | making online stores
      data: I love finding patterns in numbers | the most statistics-heavy one | charts and predictions
      security: catching hackers | breaking into systems legally | keeping networks safe
      ux: the one with the least code | making apps easier to use | wireframes and Figma
    says: the {} track | I want {} | studying {} | course is {} | aiming at {}
  cohort:
    kind: date
    aka: start_date
    about: Start date applied for
    asks: Which cohort? | What start date did you pick? | When are you down to begin?
    says: the {} cohort | starting {} | I picked {} to begin | my start is {} | the group that opens {}
  defer_to:
    kind: date
    aka: new_start
    about: Later start date
    asks: Defer to when? | When could you start instead? | New date?
    says: defer to {} | push it to {} | I'd be ready {} instead | delay until {} | new start {}
  current_job:
    kind: text
    aka: occupation
    about: Present occupation
    asks: Current job? | What do you do now? | How do you earn a living?
    values: barista | teacher | truck driver | nurse | line cook | paralegal | retail manager | bank teller | musician | realtor | lab tech | bartender
    says: I'm a {} | working as a {} | day job is {} | currently a {} | been a {} for years
  knows:
    kind: list
    aka: prior_skills
    about: Technologies already tried
    asks: What do you know already? | Any languages you've tried? | Prior tech skills?
    values: HTML | CSS | Python | SQL | Excel macros | JavaScript | Git | WordPress
    says: I know some {} | dabbled in {} | I've used {} | taught myself {} | comfortable with {}
  has_laptop:
    kind: bool
    aka: own_device
    about: Has a suitable laptop
    asks: Do you have a laptop? | Got a computer to work on? | Can you bring your own machine?
    implies:
      true: I have a laptop | just bought a ThinkPad | typing this on my MacBook | hardware's covered | no loaner needed
      false: no laptop | I only have a phone | my computer died | I use the library PCs | I'd have to borrow one
  motivation:
    kind: free
    aka: why_apply
    about: Why they want to attend
    asks: What's your motivation? | Why tech? | What do you hope changes?
    values: I want remote work | automated our schedule in a spreadsheet and it was the best day I've had at that job | better pay for my kids | my knees won't survive another decade standing | I have an app idea and can't afford a developer | always loved puzzles | my whole department is being outsourced next year | I want to make things people use
    says: my motivation is {} | applying because {} | why? {} | for the essay, {} | what drives me is {}
