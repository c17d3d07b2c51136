intents:
  request_temps:
    aka: client_booking | needCover
    about: Employer needs temporary workers
    form: job workers start_day hourly_rate term ppe_supplied
    reply: A consultant will confirm names shortly.
    says: |
      we're short handed | need {workers} people {start_day} | can you send a {job} | {job} at {hourly_rate} an hour from {start_day} | half my team rang in sick
      {workers} bodies, {term}, [we provide boots and vests](ppe_supplied=true) | extra hands for peak | a {job} [just for the one shift](term=day) | looking to hire some casuals | got anyone free {start_day} for our site
  submit_hours:
    aka: timesheet | logHours
    about: Temp reports hours worked
    form: client hours week_ending
    reply: Your hours have gone for approval.
    says: |
      did {hours} hours this week | timesheet | {hours} hrs at {client} | need to put my time in | week ending {week_ending}, {hours} hours
      logging my shifts at {client} | heres what I worked | forgot to send last weeks sheet | put me down for {hours} at {client} w/e {week_ending} | i work all week, where I write it
  cant_attend:
    aka: call_in_sick
    about: Temp will miss a shift
    reply: Thanks, we'll tell the site.
    says: |
      not gonna make it today | been throwing up all night | car wont start, can't get in | no childcare so no shift | have to drop out tomorrow | im ill | tell them I won't be there
  ask_more_work:
    aka: available_shifts
    about: Temp wants shifts
    reply: Open shifts are posted daily at four.
    says: |
      any shifts going | I'm free all week | need more hours | got anything for me | my placement ended, whats next | can do nights if needed | nobody's called me with work
  ask_perm_fee:
    aka: temp_to_perm
    about: Cost of hiring a temp directly
    reply: There's no fee after twelve weeks.
    says: |
      we want to keep her, what's it cost | transfer fee? | can we put him on our own books | temp to perm terms | is there a charge to hire direct | when can we take them on free | buyout rules
  ask_vetting:
    aka: background_checks
    about: How workers are screened
    reply: We check ID, right to work and references.
    says: |
      are they vetted | do you check references | DBS done? | how do I know they're legal to work | drug tested? | do you verify licences | what screening do you do
slots:
  job:
    kind: text
    aka: role
    about: work to be done
    asks: Which job? | What will they be doing?
    values: picker packer | forklift driver | receptionist | kitchen porter | data entry clerk | labourer | cleaner | van driver | machine operator | steward
    says: |
      role is {} | working as {} | {} work | we need a {}
  workers:
    kind: number
    range: 2 40
    aka: heads
    about: temps needed
    asks: How many workers? | How many should we send?
    says: |
      {} people | send {} temps | {} heads | short by {} staff
  hours:
    kind: number
    range: 4 60
    aka: hrs
    about: hours worked
    asks: How many hours? | How long did you work in total?
    says: |
      {} hours | worked {} hrs | total time {} | clocked {}
  start_day:
    kind: date
    aka: from_date
    about: first day of the booking
    asks: Start day? | When do you need them?
    says: |
      starting {} | from {} | on site {} | first shift {}
  week_ending:
    kind: date
    aka: we_date
    about: last day of the timesheet week
    asks: Week ending? | Which period is this for?
    says: |
      week ending {} | w/e {} | up to {} | the week that finished {}
  hourly_rate:
    kind: money
    range: 11 45
    aka: pay
    about: pay per hour
    asks: Hourly rate? | What does it pay?
    says: |
      {} an hour | paying {} | rate is {} | {} ph
  term:
    kind: choice
    aka: duration
    about: length of the booking
    asks: What term? | How long for?
    values:
      day: single day | one-off
      short: short term | a few weeks
      ongoing: ongoing | long term
    implies:
      day: only the one shift | in and out by evening
      short: a fortnight of holiday cover | till the rush ends next month
      ongoing: no end date | for the foreseeable
    says: |
      it's {} | booking is {} | {} cover | make it {}
  ppe_supplied:
    kind: bool
    aka: kit_provided
    about: whether the site gives safety gear
    asks: Is PPE supplied? | Do you hand out safety gear?
    implies:
      true: we issue everything | gloves and hats are here | PPE provided | they can just turn up, we kit them out
      false: bring own boots | we have no spare gear | they need their own PPE | you'll have to equip them
  client:
    kind: company
    aka: placement
    about: company worked at
    asks: Which client? | Where were you placed?
    says: |
      at {} | placed with {} | I worked for {} | site was {}
