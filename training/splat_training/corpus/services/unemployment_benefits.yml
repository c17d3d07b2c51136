intents:
  file_claim:
    aka: initial_claim | ui_new
    about: Open a claim after losing work
    form: last_employer job_title last_day separation weekly_pay
    reply: Your claim has been filed.
    says: |
      just lost my job | no paycheck anymore and rent's due | apply for unemployment | out of work, how do I sign on
      {last_employer} let me go {last_day} | I was {separation} and need benefits | was a {job_title} making {weekly_pay} a week, now nothing | [the whole plant shut](separation=laid_off), last shift {last_day} | new claim, {job_title} at {last_employer} | {separation} from {last_employer}, want to file
  weekly_certify:
    aka: cert_week | continuedClaim
    about: Confirm the week's job search to get paid
    form: claim_id jobs_applied able_to_work
    reply: This week is certified.
    says: |
      time for my weekly thing | still jobless, checking in | certify | here to answer the sunday questions
      applied to {jobs_applied} jobs this week | certify {claim_id} | weekly report, {jobs_applied} applications, [ready to start anytime](able_to_work=true) | log my week on {claim_id}, [was in bed with flu throughout](able_to_work=false) | {claim_id} sent {jobs_applied} resumes | record {jobs_applied} employer contacts
  stop_claim:
    aka: back_to_work | closeClaim
    about: End benefits because of a new job
    form: claim_id new_employer start_day
    reply: Congratulations. Your claim will close.
    says: |
      I got hired!! | don't need the checks anymore | close my claim | found something full time
      starting at {new_employer} {start_day} | end {claim_id} | back at work from {start_day} | {new_employer} took me on, stop payments | close {claim_id}, joining {new_employer} | new gig begins {start_day}
  ask_amount:
    aka: faq_wba
    about: Size of the benefit
    reply: About half your usual wage, up to a cap.
    says: |
      how much will I get | whats the weekly max | is it a percent of my wage | extra for kids? | will it be enough to live on | How is the benefit calculated? | what size are the checks
  ask_duration:
    aka: faq_weeks
    about: How long benefits last
    reply: Up to 26 weeks.
    says: |
      how long can I collect | when does it run out | any extensions | is it six months | what happens after week 26 | max number of weeks | does it go on till I find something
  payment_missing:
    aka: no_deposit
    about: An expected payment hasn't arrived
    reply: Payments can take three days after you certify.
    says: |
      didn't get paid this week | card shows zero | my deposit is late | says pending forever | certified and no money came | where's my check | usually it's in by now
slots:
  last_employer:
    kind: company
    aka: former_emp
    about: Previous employer
    asks: Who was your last employer? | Where did you work?
    says: |
      I worked at {} | used to be with {} | old employer {} | just left {}
  new_employer:
    kind: company
    aka: hiring_co
    about: Employer at the new job
    asks: Who's the new employer? | Who hired you?
    says: |
      hired by {} | joining {} | new job is at {} | got an offer from {}
  job_title:
    kind: text
    aka: role
    about: Job held
    asks: What was your job title? | What did you do there?
    values: forklift operator | cashier | line cook | project manager | welder | receptionist | truck driver | sales rep | QA tester | home health aide
    says: |
      I was a {} | worked as a {} | title was {} | my role was {}
  last_day:
    kind: date
    aka: sep_date
    about: Final day worked
    asks: Your last day? | When did the job end?
    says: |
      last day was {} | job ended {} | final shift {} | out of work since {}
  start_day:
    kind: date
    aka: rtw_date
    about: First day of the new job
    asks: Your start day? | When do you begin?
    says: |
      I start {} | first shift {} | new job begins {} | orientation is {}
  separation:
    kind: choice
    aka: sep_reason
    about: How the job ended
    asks: Laid off, fired or furloughed? | How did the job end?
    values:
      laid_off: laid off | made redundant | downsized
      fired: fired | dismissed
      furloughed: furloughed | temporarily stood down
    implies:
      laid_off: they cut the whole department | company went under
      fired: boss canned me for being late | they said I broke the rules
      furloughed: they'll call us back in spring | sent home unpaid till orders pick up
    says: |
      I was {} | got {} | letter says {} | I've been {}
  weekly_pay:
    kind: money
    range: 250 2500
    aka: wage
    about: Former weekly pay
    asks: Your weekly pay? | What did you earn?
    says: |
      made {} a week | pay was {} | earned {} weekly | checks were {}
  claim_id:
    kind: code
    values: UC%%%%%%% | C-%%%-%%%
    aka: claimant_no
    about: Claim number
    asks: Claim ID? | What number is on your award letter?
    says: |
      claim {} | my id is {} | letter shows {} | claimant number {}
  jobs_applied:
    kind: number
    range: 2 25
    aka: contacts
    about: Applications made this week
    asks: How many jobs did you apply for? | How many employers did you contact?
    says: |
      applied to {} places | {} applications | sent {} resumes | contacted {} employers
  able_to_work:
    kind: bool
    aka: available
    about: Whether available for work
    asks: Were you able to work? | Could you have taken a job this week?
    implies:
      true: ready to start anytime | fit and available | I'd have taken any shift | nothing stopping me working
      false: I was in the hospital | out of the country all week | too sick to work | had no childcare so couldn't have
