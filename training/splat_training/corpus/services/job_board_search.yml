intents:
  job_search:
    aka: find_vacancy | searchOpenings
    about: Candidate wants to search open vacancies.
    form: role job_loc work_mode current_ctc expected_ctc skills serving_notice
    reply: Matching openings are listed below.
    says: |
      need job urgently | any openings? | I got laid off last week | looking for a change, kindly help
      {role} vacancies in {job_loc} | Sir I am knowing {skills}, want {work_mode} job | presently drawing {current_ctc}, expecting {expected_ctc}, show {role} posts
      shifting to {job_loc} after marriage so need {role} opening, {work_mode} preferred | [already resigned](serving_notice=true), anything for {role} paying {expected_ctc}?
      {work_mode} roles using {skills} minimum {expected_ctc} | Good morning, myself a {role}, [cannot leave my house for work](work_mode=remote)
      fed up of earning {current_ctc}, what is there in {job_loc} | [not put papers yet](serving_notice=false) but checking {job_loc} market for {skills} | {role}, {job_loc}, {work_mode}, {expected_ctc}
  hide_from_employer:
    aka: blockCompany | privacy_block
    about: Candidate wants the profile hidden from one employer.
    form: employer
    reply: That employer can no longer see you.
    says: |
      my boss should not see my profile | block one company | what if my own HR finds me here, stop that | hide me from current office | one firm keeps viewing me, I don't want
      hide my CV from {employer} | {employer} must not know I am looking | pls block {employer} recruiters | make me invisible to {employer}
  faq_fees:
    aka: is_it_free
    about: Whether candidates pay to use the board.
    reply: The board is free for candidates.
    says: |
      any charges? | is registration free | do I pay for applying | is there premium plan | you take cut from salary? | how much this site costs | free or paid
  faq_scam:
    aka: fake_recruiter
    about: How to recognise a fraudulent recruiter.
    reply: Real recruiters never ask for money.
    says: |
      recruiter is asking deposit, is it normal | how to spot fake offers | got offer without interview, genuine? | they want money for laptop | are postings verified | this HR is using gmail, doubt | looks like fraud no?
  faq_cv_format:
    aka: resume_file
    about: Which resume files are accepted.
    reply: PDF or Word, up to 2 MB.
    says: |
      pdf or word | max resume size | can I upload photo of biodata | which file types work | is docx ok | cv too large it says, what's the limit | google doc link accepted?
  faq_response_time:
    aka: when_reply
    about: How soon employers respond.
    reply: Most respond within ten days.
    says: |
      how long do companies take to revert | applied but no call | when will I hear | is one week silence normal | usual shortlisting time? | how many days should I wait | do they even reply
slots:
  role:
    kind: text
    aka: designation
    about: Job title sought.
    asks: Which role? | What work are you looking for? | Desired designation?
    values: data analyst | Java developer | accountant | Area Sales Manager | staff nurse | civil engineer | HR executive | content writer | QA tester | store keeper | UX designer | Head of Operations
    says: |
      I want {} posts | as a {} | {} profile | looking for {} work | designation {}
  employer:
    kind: text
    aka: blocked_org
    about: Company to hide from.
    asks: Which employer? | Who should not see you? | Name of the firm?
    values: Zenith Infotech | Mehta and Sons | BlueLeaf Pharma | Kaveri Textiles | Orbit BPO | Sunrise Motors | nexgen labs | Patel Logistics | First Coastal Bank | Apex Steel | QuickKart | Lotus Hospitals
    says: |
      I work at {} | company is {} | block {} | keep it from {} | my office is {}
  job_loc:
    kind: city
    aka: pref_city
    about: Preferred city of work.
    asks: Preferred job location? | Where do you want to be posted? | Which city?
    says: |
      in {} only | posting at {} | ready to relocate to {} | {} based jobs | location {}
  work_mode:
    kind: choice
    aka: workplaceType
    about: Where the work is done.
    asks: Which work mode? | Remote, hybrid or onsite? | How often can you come in?
    values:
      remote: remote | WFH | work from home
      hybrid: hybrid | part-remote | mixed mode
      onsite: onsite | in-office | office based
    implies:
      remote: zero commute | I will stay in my village only | never want to see a cubicle
      hybrid: two or three days in is fine | bit of both | I can come in half the week
      onsite: I like sitting with team daily | all five days at desk | no space to work at my place
    says: |
      {} preferred | only {} jobs | should be {} | I want {} setup | filter {}
  current_ctc:
    kind: money
    range: 15000 90000
    aka: present_pay
    about: Salary earned now.
    asks: Current CTC? | What do you earn now? | Your last drawn salary?
    says: |
      currently getting {} | last drawn {} | my present pay is {} | they give me {} now | I'm on {} today
  expected_ctc:
    kind: money
    range: 25000 150000
    aka: min_salary
    about: Salary wanted.
    asks: Expected CTC? | What pay would make you move? | Minimum salary?
    says: |
      expecting {} | not below {} | should pay {} | I will switch for {} | my target is {}
  skills:
    kind: list
    aka: keySkills
    about: Candidate's main skills.
    asks: Key skills? | What are you good at? | Which tools do you know?
    values: SQL | Tally | advanced Excel | AutoCAD | cold calling | Python | Figma | GST filing
    says: |
      I know {} | skilled in {} | hands-on with {} | good at {} | having experience in {}
  serving_notice:
    kind: bool
    aka: resigned
    about: Whether the candidate has resigned.
    asks: Are you serving notice? | Have you resigned? | Have you put in your papers?
    implies:
      true: I have resigned | on notice period now | my farewell is already planned | papers submitted | manager accepted my resignation
      false: not resigned yet | will quit only after offer | office has no idea I'm leaving | not on notice | just exploring while I stay put
