intents:
  join_union:
    aka: apply_membership | joinUs
    about: The worker wants to become a union member.
    form: worker employer job_title contract salary
    reply: Welcome to the union. Your pack is on its way.
    says: |
      I want to join the union | redundancies are coming and I want someone in my corner | where do i sign | everyone on my shift's a member except me
      I'm a {job_title} at {employer} and want to join | {worker}, {contract}, on {salary}, sign me up | just started at {employer}, {contract}, need to get unionised
      Hello, my name is {worker}. I work {contract} as a {job_title} for {employer}, earning {salary}, and wish to apply
      {job_title} on {salary} a year, had enough, count me in | [I only get shifts when they text me](contract=casual) at {employer} but I want in
      membership for {worker} please, {job_title} | our rep at {employer} said to join here. {worker} | joining. {contract} {job_title} | I make {salary} at {employer}, put me on the right band and enrol me
  request_rep:
    aka: need_representation | getRep
    about: A member wants a rep to support them at work.
    form: worker manager hearing_date in_writing problem
    reply: A rep will call you within a day.
    says: |
      I need a rep | been called to a disciplinary | can someone come into the meeting with me | think they're about to sack me
      hearing on {hearing_date} with {manager}, need backup | {worker} here, {manager} has put me on a warning, help | [got a letter](in_writing=true) summoning me {hearing_date}
      can a steward attend {hearing_date}, [only told verbally](in_writing=false) | representation for {worker} please
  dues_info:
    aka: faq_subs
    about: Asks how much subscriptions are.
    reply: From £4 to £18 a month depending on pay.
    says: how much are dues | monthly cost? | what are the subs bands | do low earners pay less | is it taken from wages | what'll it set me back | are fees based on salary
  confidentiality:
    aka: faq_boss_know
    about: Asks whether the employer is told about membership.
    reply: We never tell your employer.
    says: will my boss find out | is membership secret | does HR get told | can I keep it quiet | who sees the member list | dont want work knowing | is it confidential
  strike_pay:
    aka: faq_strike_fund
    about: Asks about money during a strike.
    reply: Strike pay is £50 a day.
    says: do we get paid on strike | how much is strike pay | can't afford to walk out | is there a hardship fund for strikers | who covers lost wages on picket days | strike money? | how would I pay rent in a stoppage
  ballot_info:
    aka: faq_voting
    about: Asks how ballots work.
    reply: Ballots are postal and go to your home.
    says: how do I vote in the ballot | when do papers go out | can I vote online | do new members get a vote | when does voting close | what turnout do we need | how's a strike decided
slots:
  worker:
    kind: person
    aka: member
    about: The worker's own name.
    asks: Your name? | Who am I speaking with? | Worker's full name?
    says: I'm {} | my name's {} | this is {} | member name {} | put {} on the card
  manager:
    kind: person
    aka: boss_name
    about: The manager handling the case.
    asks: Which manager? | Who called the meeting? | Who's on the other side of the table?
    says: my manager is {} | it's chaired by {} | I report to {} | the boss is {} | called in by {}
  employer:
    kind: company
    aka: workplace
    about: Who they work for.
    asks: Who's your employer? | Where do you work? | Who pays your wages?
    says: I work for {} | employer is {} | I'm at {} | employed by {} | payslip says {}
  job_title:
    kind: text
    aka: role
    about: Their job.
    asks: Job title? | What do you do? | What's your role?
    values: warehouse picker | care assistant | bus driver | teaching assistant | cleaner | forklift operator | call handler | porter | security guard | shelf stacker | welder | school cook
    says: I'm a {} | I work as a {} | job is {} | my role's {} | taken on as a {}
  contract:
    kind: choice
    aka: work_pattern
    about: Type of employment.
    asks: What contract are you on? | How much do you work? | Full time, part time, casual or apprentice?
    values:
      full_time: full time | full-time | FT
      part_time: part time | reduced hours | PT
      casual: casual | zero hours | bank staff
      apprentice: apprentice | trainee | on an apprenticeship
    implies:
      full_time: forty hours every week | five whole days | the most hours they offer
      part_time: three mornings a week | a fixed sixteen hours | I job share
      casual: no guaranteed shifts | they ring when they need me | some weeks I get nothing
      apprentice: still learning the trade | college one day, site the rest | serving my time till I qualify
    says: I'm {} | contract says {} | they have me down as {} | working {} | my status is {}
  salary:
    kind: money
    range: 9000 48000
    aka: annual_pay
    about: Yearly pay before tax.
    asks: What's your salary? | How much do you earn a year? | Gross annual pay?
    says: I earn {} | on {} a year | salary is {} | they pay me {} | about {} before tax
  hearing_date:
    kind: date
    aka: meeting_on
    about: Day of the meeting.
    asks: When's the hearing? | What day do they want you in? | Meeting date?
    says: hearing is {} | meeting's on {} | they want me in {} | it's set for {} | I face them {}
  in_writing:
    kind: bool
    aka: written_notice
    about: Whether notice was given in writing.
    asks: Have you had it in writing? | Did they send a letter? | Is there anything on paper?
    implies:
      true: I have it in writing | HR emailed me | a letter came recorded delivery | I can forward the notice | they handed me an envelope with it all
      false: nothing in writing | he just told me in the corridor | it was only a phone call | no letter so far | all word of mouth
  problem:
    kind: free
    aka: case_summary
    about: What the dispute is about.
    asks: What's the problem? | Tell me what happened. | What are they alleging?
    values: they say I was late six times | my hours got cut right after I complained about the broken hoist | overtime not paid | accused of being rude to a customer and it's not true | too many sick days apparently | they want me to sign a new contract on less money or leave | supervisor keeps picking on me | I refused to lift on my own
    says: the issue is {} | what's happened is {} | tell the rep {} | in short {} | my case is that {}
