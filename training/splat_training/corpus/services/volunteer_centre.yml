intents:
  volunteer_signup:
    aka: become_volunteer | join
    about: Register as a volunteer
    form: full_name cause skills hours availability drives
    reply: Welcome aboard. We'll send some matches.
    says: |
      I want to volunteer | just retired and have time on my hands | would love to give something back | how can I be useful round here
      I can do {hours} hours on {availability} | interested in helping with {cause} | good at {skills}, anyone need that | {full_name}, free {availability}, keen on {cause} | [got my own van](drives=true) and {hours} hours to spare | sign me up for {cause}, I know {skills}
  log_hours:
    aka: timesheet
    about: Record time already volunteered
    form: full_name hours shift_date
    reply: Your hours are logged.
    says: |
      need to log my hours | forgot to sign out last shift | add yesterday to my total | timesheet
      did {hours} hours on {shift_date} | put {hours} hrs down for {full_name} | record my {shift_date} shift | helped with {cause} for {hours} hours | {full_name} worked {shift_date} | credit me {hours} hours please
  claim_expenses:
    aka: reimbursement
    about: Get volunteering costs paid back
    form: full_name spent shift_date
    reply: We'll repay you within a fortnight.
    says: |
      I'd like my bus fare back | expenses claim | I'm out of pocket | paid for supplies myself
      claiming {spent} | spent {spent} on parking {shift_date} | you owe {full_name} {spent} | petrol for {shift_date} needs refunding | {spent} on lunch during my shift | receipt for {spent} from {shift_date}
  faq_min_age:
    aka: young_volunteers
    about: Minimum age to volunteer
    reply: From 14 with a parent's consent.
    says: |
      can a 15 year old help | is there an age limit | my teen needs it for her award, is she old enough | do you take under 18s | can I bring my child to help | do my parents have to sign | how old must you be
  faq_criminal_record:
    aka: dbs
    about: Volunteering with a conviction
    reply: A record rules out only a few roles.
    says: |
      I have a conviction, does it matter | will you do a police check | been in prison, can I still help | does a caution show up | do I have to disclose my past | DBS needed? | on probation, is that ok
  faq_reference:
    aka: proof_of_service
    about: References for volunteers
    reply: We give references after three months.
    says: |
      can I get a reference | uni wants proof I helped | do you give certificates | who can vouch for me to an employer | need a letter for my CV | would you be my referee | any written confirmation of service
slots:
  full_name:
    kind: person
    aka: volunteer
    about: Volunteer's name
    asks: Your full name? | Who am I chatting to?
    says: |
      I'm {} | name's {} | this is {} | put it under {}
  cause:
    kind: text
    aka: interest
    about: Cause they care about
    asks: Which cause? | What matters most to you?
    values: homelessness | older people | refugees | wildlife | youth work | adult literacy | mental health | river clean-ups | museums | disability sport
    says: |
      I care about {} | something with {} | my cause is {} | drawn to {}
  skills:
    kind: list
    aka: can_do
    about: Skills offered
    asks: Any skills? | What are you good at?
    values: cooking | bookkeeping | first aid | gardening | DIY | Spanish | social media | teaching | photography
    says: |
      I'm good at {} | can offer {} | background in {} | skills are {}
  hours:
    kind: number
    range: 2 20
    aka: hrs
    about: Number of hours
    asks: How many hours? | How much time?
    says: |
      {} hours | about {} hrs | {} hours in all | roughly {} hours
  availability:
    kind: choice
    aka: when_free
    about: When they are free
    asks: Weekdays, evenings or weekends? | When could you help?
    values:
      weekdays: weekdays | weekday daytimes
      evenings: evenings | weeknights
      weekends: weekends | the weekend
    implies:
      weekdays: while the kids are at school | office hours
      evenings: after I finish work | once it's past six
      weekends: Saturdays and Sundays | never Monday to Friday
    says: |
      free {} | {} suit me | only {} | I can do {}
  drives:
    kind: bool
    aka: has_licence
    about: Whether they can drive
    asks: Do you drive? | Have you a licence?
    implies:
      true: I drive | clean licence | happy to use my car | was a cabbie for years
      false: I don't drive | I rely on buses | never passed my test | gave up my licence
  shift_date:
    kind: date
    aka: worked_on
    about: Date of the shift
    asks: Date of the shift? | When was this?
    says: |
      it was {} | shift on {} | I helped {} | for {}
  spent:
    kind: money
    range: 2 80
    aka: claim_amt
    about: Amount claimed
    asks: How much was spent? | What do we owe you?
    says: |
      it cost {} | I paid {} | claiming {} | receipt's for {}
