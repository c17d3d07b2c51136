intents:
  pay_discrepancy:
    aka: wrong_pay | underpaid
    about: Wages differ from what was expected
    form: emp_no pay_element expected_pay actual_pay urgent_hardship
    reply: Payroll will investigate within two days.
    says: |
      my wages are short | got {actual_pay} instead of {expected_pay} | {pay_element} missing this month | this cant be right, way less than usual | you've underpaid me
      [my extra hours aren't on there](pay_element=overtime), staff no {emp_no} | should be {expected_pay} and [I can't make rent](urgent_hardship=true) | only {actual_pay}?? | salary credited is incorrect | where's my {pay_element}
  income_letter:
    aka: proof_of_earnings | voe
    about: Request a letter confirming salary
    form: emp_no addressee letter_due
    reply: The letter will be emailed to you.
    says: |
      need proof of what I earn | {addressee} wants my salary confirmed | letter by {letter_due} pls | applying for a mortgage and they need something from work | salary certificate
      write to {addressee} before {letter_due} | I'm {emp_no}, need earnings in writing | can you confirm I work here on headed paper | income verification for {addressee} | renting a flat, need an employer reference
  faq_payday:
    aka: pay_date
    about: When wages are paid
    reply: Payday is the 25th, or the working day before.
    says: |
      when do we get paid | early in december? | 25th is a sunday so when | how long till money day | first wage when | weekly or monthly | what time does it hit the bank
  faq_payslip:
    aka: get_stub
    about: Where to find payslips
    reply: Payslips are in the portal under Pay.
    says: |
      where's my pay stub | download last 3 slips | need my P60 | cant find the breakdown | W-2 location | do you post statements | old wage slips
  faq_deductions:
    aka: tax_code_q
    about: Meaning of deductions
    reply: Tap any payslip line for an explanation.
    says: |
      whats this NI line | explain my tax code | what does PF stand for | why is student loan taken | gross vs net? | what are all these things coming off | how's withholding worked out
  faq_bank_change:
    aka: direct_deposit
    about: Being paid into another account
    reply: Update your bank details in the portal by the 15th.
    says: |
      switched banks | pay me into a different account | old account is closed | new sort code | split my wages in two accounts | update direct deposit | send it to our joint one
slots:
  emp_no:
    kind: code
    aka: staff_id
    about: employee number
    asks: Employee number? | What's printed on your badge?
    values: E%%%%% | EMP-%%%%
    says: |
      staff no {} | my ID is {} | employee {} | payroll number {}
  pay_element:
    kind: choice
    aka: component
    about: part of pay that is wrong
    asks: Which pay element? | What part looks wrong?
    values:
      basic: basic pay | base salary
      overtime: overtime | OT
      bonus: bonus | incentive
      commission: commission | sales comp
    implies:
      basic: my normal contracted wage | the raise wasn't applied
      overtime: I stayed late five nights | the extra Saturday I worked
      bonus: the year end lump sum | my reward for the referral
      commission: my cut of the deals | the percentage on what I sold
    says: |
      it's the {} | {} is wrong | about my {} | the {} line
  expected_pay:
    kind: money
    range: 900 7000
    aka: amount_due
    about: what should have been paid
    asks: What pay did you expect? | What should it have been?
    says: |
      should be {} | I expected {} | normally get {} | I was due {}
  actual_pay:
    kind: money
    range: 300 6000
    aka: amount_paid
    about: what was paid
    asks: What was actually paid? | How much reached your bank?
    says: |
      I got {} | only {} came in | bank shows {} | you paid {}
  urgent_hardship:
    kind: bool
    aka: off_cycle
    about: whether an emergency payment is needed
    asks: Is this causing hardship? | Do you need the money before next payday?
    implies:
      true: my bills will bounce | I can't buy food | need it this week | I'm already overdrawn
      false: next month is fine | I can manage | just add it to the next run | I've savings to tide me over
  addressee:
    kind: text
    aka: letter_for
    about: who the letter is for
    asks: Who's the addressee? | Who asked for it?
    values: my landlord | Halifax | the Canadian embassy | HDFC Bank | the letting agent | Wells Fargo | the council | my solicitor | Nationwide | the visa office
    says: |
      address it to {} | it's for {} | {} asked for it | goes to {}
  letter_due:
    kind: date
    aka: deadline
    about: when the letter is needed
    asks: When's the letter due? | By when do you need it?
    says: |
      by {} | deadline is {} | they want it {} | before {}
