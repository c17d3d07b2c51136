intents:
  log:
    aka: add_time | bookHours
    about: Record time spent on a project
    form: project activity spent work_day billable workplace
    reply: Logged.
    says: |
      need to fill my timesheet | let me put in some hours | I forgot to record what I worked on | add an entry, I will tell the project
      {spent} on {project} {work_day} | {activity} for {project}, {spent}, {workplace}
      So {work_day} is basically all {activity}, put {spent} against {project} and [the client should pay for it](billable=true) | book {spent} of {activity}
      for {work_day} kindly add {spent}, [sitting in the customer's building](workplace=onsite) | {project} {work_day} {spent} | was doing {activity} for {spent}, [can't charge anyone for it](billable=false) | put me on {project} for {work_day}, {workplace}
  move:
    aka: recode_time | transferHours
    about: Move recorded time from one project to another
    form: wrong_project project work_day spent
    reply: The time has been moved.
    says: |
      I booked to the wrong code | need to shift some hours between projects | my entry is under the wrong client | PM is asking me to recode my time
      move {spent} from {wrong_project} to {project} | {project} should get the time I put on {wrong_project}
      By mistake I have charged {wrong_project} for {work_day} whereas I was fully on {project}, please correct the same | take {spent} off {wrong_project}
      the {activity} entry belongs under {project} | recode {work_day} to {project} | out of {wrong_project}, into {project}, {spent} of {activity} | my {work_day} hours shouldn't be on {wrong_project}
  submit:
    aka: send_for_approval | finaliseWeek
    about: Send the timesheet for approval
    form: week_ending approver allowances
    reply: Submitted for approval.
    says: |
      my week is complete, send it | submit my sheet | all hours are in, please forward for sign-off | ready for approval
      send the week ending {week_ending} to {approver} | submit with {allowances} | {approver} can approve it now
      I am going on leave so please push everything up to {week_ending} to {approver}, and don't forget my {allowances} | finalise the period closing {week_ending}
      claiming {allowances} on this one, route it to {approver} | submit my {project} sheet | lock it in through {week_ending} with {allowances}
  missing:
    aka: gaps | whatsUnfilled
    about: Asks which days are not filled in
    reply: Unfilled days are shown in red on your calendar.
    says: which days are blank | am I short anywhere | why did I get a defaulter mail | have I reached forty | anything pending from my side | did I skip a day | is my month complete
  recall:
    aka: unsubmit | reopenWeek
    about: Wants a submitted sheet back
    reply: You can recall it until it has been approved.
    says: I sent it too early | unlock my week | pull it back, there's an error | can I still edit after sending | it's greyed out and I need to change it | undo the submission | please reopen
  approved:
    aka: sheet_status | isItSigned
    about: Asks whether a sheet was approved
    reply: Approved weeks have a green tick.
    says: has my manager signed it | was it accepted | did it get rejected | is it still pending with someone | has last week gone through | any objection to my hours | status of my sheet
slots:
  project:
    kind: text
    aka: engagement | charge_code
    about: project that the time belongs to
    asks: Which project should it go on? | What engagement was it for?
    values: Falcon | the SAP rollout | Metro Water audit | Blue Sky | Internal Admin | website redesign | Project Saffron | cloud migration phase 2 | Tata due diligence | Fresh Start | vendor portal | Orion support | the pricing study | Bench | One Finance | GST automation
    says: charge it to {} | it belongs on {} | the right project is {} | I was working on {}
    answers: |
      Pegasus is closed so {} | {}, same as always | my lead said to use {}
    changes: |
      it should go on {} instead | charge {}, not {old}
  wrong_project:
    kind: text
    aka: from_code | booked_to
    about: project on which the time was wrongly recorded
    asks: Where is it booked at present? | Which project should it come off?
    values: Falcon | Kaveri | the CRM upgrade | General Overhead | Lotus | data lake pilot | Project Monsoon | Bench | airport tender | Next Wave | payroll transition | Helios | the merger review | Clean Slate | mobile app v2 | Orion support
    says: it's wrongly on {} | take it off {} | I mistakenly used {} | currently it sits under {}
    answers: |
      I thought Titan but it shows under {} | {}, it was first in the dropdown | I think {}
    changes: |
      the wrong entry is on {} | remove it from {}, not from {old}
  activity:
    kind: text
    aka: task | work_type
    about: kind of work done
    asks: What were you doing? | Which activity?
    values: code review | requirement gathering | testing | slide making | stakeholder interviews | documentation | bug fixing | data cleaning | knowledge transfer | sprint planning | proposal writing | financial modelling | user training | status calls | desk research | go-live support
    says: I was doing {} | the activity is {} | it was all {} | spent it on {}
    answers: |
      supposed to be design but it became {} | {}, mostly | just put {}
    changes: |
      change the activity to {} | it was {} rather than {old}
  spent:
    kind: text
    aka: duration | time_spent
    about: how much time
    asks: How much time? | How long did you spend?
    values: 2 hours | half a day | 45 minutes | 7.5 hrs | a full day | 90 mins | three and a half hours | 1h30 | eight hours | 4h | an hour | the whole morning | 20 minutes | 6.25 hours | a couple of hours | ten hrs
    says: it took {} | I spent {} | the time is {} | put {} down
    answers: |
      I estimated 12 hours but it was {} | {}, not counting lunch | roughly {}
    changes: |
      make the time {} | it was {}, not {old}
  work_day:
    kind: date
    aka: entry_date | day
    about: day that the entry is for
    asks: For which day? | What date is the entry for?
    says: the entry is for {} | date it {} | the work day is {} | it goes against {}
    answers: |
      the 5th is already filled, so {} | {} only | should be {}
    changes: |
      the entry should be for {} | date it {} instead of {old}
  week_ending:
    kind: date
    aka: period_end | sheet_date
    about: last day of the timesheet period
    asks: Week ending when? | When does the period close?
    says: week ending {} | the period closes {} | the sheet runs up to {} | everything through {}
    answers: |
      it began on the 9th and ends {} | {}, the current one | I believe {}
    changes: |
      the period ends {} actually | week ending {}, not {old}
  approver:
    kind: person
    aka: manager | signoff
    about: person who approves the sheet
    asks: Who should approve it? | Whom should I send it to?
    says: send it to {} | my approver is {} | {} signs my sheets | route it via {}
    answers: |
      Anil Menon has moved teams, so {} | {}, my new manager | {} is covering this week
    changes: |
      send it to {} instead | {old} is on leave, {} will approve
    any: any manager who is available
  allowances:
    kind: list
    aka: premiums | extras
    about: allowances claimed with the sheet
    asks: Any allowances to claim? | Which premiums apply?
    values: night shift | on-call | weekend working | per diem | meal allowance | overtime | holiday premium | late cab | internet allowance | standby | hardship pay | acting-up pay
    says: I'm claiming {} | include {} | I am eligible for {} | add my {}
    answers: |
      no mileage this time, only {} | {}, it was pre-approved | just {} I think
    changes: |
      also claim {} | I forgot {} | remove {old} | I'm not eligible for {old} after all | {} in place of {old}
  workplace:
    kind: choice
    aka: location | work_mode
    about: where the work was done
    asks: Office, remote or client site? | Where were you working?
    values:
      office: in office | at our office | at base
      remote: remote | WFH | from home
      onsite: onsite | at client site | on client premises
    implies:
      office: at my usual desk on our campus | I swiped in at our own building | neither home nor the customer's place | took the company shuttle in as usual
      remote: I never left my flat | from my dining table | no commute that day | logged in from my parents' place
      onsite: I had a visitor badge at their plant | sitting with the customer's team | they flew me to their headquarters | not our building, theirs
    says: I was {} | mark it {} | worked {} | location is {}
    answers: |
      {}, the whole time | {} that day | mostly {}
    changes: |
      I was {}, sorry | mark {} instead of {old}
  billable:
    kind: bool
    aka: chargeable | bill_client
    about: whether the client is charged for the time
    asks: Is it billable? | Do we charge the client for this?
    implies:
      true: it goes on their invoice | we're not doing this for free | it's within the paid scope | no reason not to charge them
      false: this one is on us | it was a goodwill gesture | client will be delighted, it's free | we have to absorb it
remarks: |
  this is my 3rd reminder this month | Deepa fills hers daily, I don't know how | Bangalore traffic was horrible
  my utilisation was 91 percent last year | Diwali is coming up | at my old firm we used Excel
unsupported: |
  apply for casual leave | show my payslip | create a new project code
  get me staffed on something else | what is my billing rate | book a meeting room
