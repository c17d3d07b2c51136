intents:
  change_plan:
    aka: repayment_switch | idrApply
    about: move to a different repayment plan
    form: plan income family_size loan_id
    reply: We'll recalculate your payment.
    says: |
      my monthly bill is way too high | can i pay on different terms | switch plans | I can pay something, just not this much
      put me on {plan} | i make {income}, lower my payment | {plan} plan for {loan_id}, family of {family_size} | redo my payments [based on what I earn](plan=income_driven) | {family_size} of us living on {income}, need a cheaper plan | move {loan_id} to {plan}
  pause_payments:
    aka: forbearance | deferment_req
    about: stop paying for a while
    form: pause_months pause_from in_school hardship
    reply: Your request is under review.
    says: |
      got laid off, cant pay anything rn | need a break from the bills | forbearance please | can you freeze it til I'm back on my feet
      pause for {pause_months} months | stop billing me from {pause_from} | [I'm back in grad school](in_school=true) so defer it | {pause_months} months off starting {pause_from} | put {loan_id} on hold | [already graduated](in_school=false) but need to skip {pause_months} months
  certify_employer:
    aka: pslf_form | employmentCert
    about: record public service employment
    form: employer loan_id
    reply: We'll send the form to your employer.
    says: |
      need my job to count toward the 120 payments | submit my pslf form | verify where I work | log my nonprofit years
      certify {employer} | started at {employer}, add it to my record | employment form for {loan_id} | send the verification to {employer} | get my time at {employer} credited on {loan_id} | yearly recert, still at {employer}
  faq_forgiveness:
    aka: cancellation_info
    about: whether loans can be written off
    reply: Some loans are forgiven after 10 to 25 years.
    says: |
      will this ever get wiped | is forgiveness still a thing | do teachers get debt cancelled | what happens to it if I die | does it go away after 20 years | my college shut down do i still owe | who qualifies for discharge
  faq_interest:
    aka: balance_growing
    about: how interest builds up
    reply: Interest accrues daily on the principal.
    says: |
      why do I owe more than I borrowed | paid for years and it hasn't budged | what's capitalization | is interest daily | how much goes to principal | balance went UP?? | explain accrual
  faq_tax_form:
    aka: form_1098e
    about: the yearly interest statement
    reply: Your 1098-E is online each January.
    says: |
      where's my 1098-E | accountant wants my interest statement | need the thing for my taxes | when do tax docs come out | never got the year end form | can I download the paper for the deduction | irs form?
slots:
  plan:
    kind: choice
    aka: repay_type
    about: repayment plan
    asks: Which plan? | How would you like payments worked out?
    values:
      standard: standard | ten-year
      income_driven: income-driven | IDR | income based
      graduated: graduated | step-up
      extended: extended | 25-year
    implies:
      standard: the default, done in a decade | the ordinary flat schedule
      income_driven: tie it to my paycheck | a share of what I earn
      graduated: start low and rise later | small now, bigger every couple years
      extended: stretch it as long as possible | spread over way more years
    says: |
      the {} plan | I want {} | go with {} | {} repayment
  income:
    kind: money
    range: 14000 120000
    aka: agi
    about: yearly income
    asks: What's your income? | What do you make a year?
    says: |
      I make {} | salary {} | earning {} a year | my AGI is {}
  family_size:
    kind: number
    range: 2 8
    aka: hh_size
    about: people in the household
    asks: Family size? | How many live with you, counting you?
    says: |
      family of {} | {} in the house | there's {} of us | household size {}
  pause_months:
    kind: number
    range: 2 12
    aka: duration
    about: length of the pause in months
    asks: How many months? | How long a break?
    says: |
      for {} months | {} months off | skip {} payments | give me {} months
  pause_from:
    kind: date
    aka: effective_dt
    about: start of the pause
    asks: When should the pause start? | From what day?
    says: |
      starting {} | freeze it from {} | effective {} | beginning {}
  in_school:
    kind: bool
    aka: enrolled
    about: whether currently studying
    asks: Are you in school? | Are you taking classes now?
    implies:
      true: I'm doing my masters | enrolled half time | classes just started | I'm a student again
      false: graduated years ago | I dropped out | not studying | done with college for good
  hardship:
    kind: free
    aka: reason
    about: why payments can't be made
    asks: What's the hardship? | Why do you need the break?
    values: |
      the plant closed and unemployment barely covers rent | had a baby and my leave is unpaid | I'm caring for my dad after his stroke
      hours got cut and my car died the same week | Medical bills from a surgery wiped out my savings
    says: |
      reason is {} | it's because {} | my situation is {} | tell the reviewer {}
  employer:
    kind: text
    aka: org
    about: public service employer
    asks: Who's your employer? | Where do you work?
    values: Denver Public Schools | the Red Cross | county hospital | the VA | Habitat for Humanity | City of Tampa | the state health department | Legal Aid Society | the Navy | Ohio State
    says: |
      I work for {} | employer is {} | my job's with {} | employed by {}
  loan_id:
    kind: code
    values: E%%%%%%%% | SL-%%%%%
    aka: acct_no
    about: loan account
    asks: Your loan ID? | Which account?
    says: |
      loan {} | account is {} | statement shows {} | it's under {}
