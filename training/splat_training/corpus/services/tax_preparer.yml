intents:
  FILE_RETURN:
    aka: start_taxes | prep_1040
    about: Client wants their tax return prepared
    form: filing_status income_docs dependents annual_income self_employed
    reply: A preparer will pick up your return today.
    says: |
      need my taxes done | april is coming and I haven't started | got a shoebox of forms, help | can somebody do my return
      filing {filing_status} with {dependents} kids | made {annual_income} last year, need to file | I have my {income_docs} ready to go
      [I freelance](self_employed=true) and earned {annual_income}, do my taxes | {filing_status}, {dependents} dependents, {annual_income}, lets go | prepare a return from my {income_docs}
  REFUND_STATUS:
    aka: wheres_my_refund | refundTrack
    about: Client is waiting for a refund
    form: filed_on refund_amt
    reply: Most refunds arrive within 21 days.
    says: |
      wheres my money | uncle sam hasn't paid me yet | nothing's hit my account | refund status
      still waiting on {refund_amt} | filed {filed_on} and no deposit | expected {refund_amt} back, e-filed {filed_on} | when does my {refund_amt} land | you sent it in {filed_on}, how much longer | is the {refund_amt} check in the mail
  AMEND_RETURN:
    aka: fix_filing | form_1040x
    about: Correct a return that was already filed
    form: filed_on correction
    reply: We'll draft the amendment.
    says: |
      I messed up on what we sent | found another form after filing | need to amend | can a submitted return be changed
      the one from {filed_on} has a mistake | should've filed as {filing_status} | forgot to include my {income_docs} | redo it with {dependents} dependents | return sent {filed_on} left off the {income_docs} | income was really {annual_income}, fix it
  FAQ_DEADLINE:
    aka: due_date
    about: Filing deadline and extensions
    reply: Returns are due April 15, or October 15 with an extension.
    says: |
      when are taxes due | last day to file? | how long does an extension give me | am I late already | is the state deadline the same | how much time do i have left | What if the due date is a weekend?
  FAQ_DEDUCTIONS:
    aka: write_offs
    about: What can be deducted
    reply: Your preparer will check every deduction you qualify for.
    says: |
      can i write off my home office | does mileage count | itemize or standard? | are church donations deductible | can I claim my laptop | any way to lower what I owe | do medical bills come off
  IRS_LETTER:
    aka: audit_help
    about: Client received a notice or audit
    reply: Upload the notice and we'll respond for you.
    says: |
      got a scary letter from the irs | am i being audited | what's a CP2000 | the government says my numbers don't match | they want to examine my records | Received a notice, what now? | feds are asking for receipts
slots:
  filing_status:
    kind: choice
    aka: status
    about: Tax filing status
    asks: What's your filing status? | Are you doing this alone or with a spouse?
    values:
      single: single | unmarried
      joint: jointly | married filing jointly
      separate: separately | married filing separately
      head: head of household | HOH
    implies:
      single: just me, no spouse or kids | never married, live alone
      joint: one return for me and my wife | hubby and I do ours together
      separate: my husband does his own | married but we keep taxes apart
      head: I raise the kids on my own | solo parent paying for the whole home
    says: |
      I file {} | status is {} | put {} | we're going with {}
  income_docs:
    kind: list
    aka: forms_held
    about: Tax documents the client has
    asks: Which documents do you have? | What came in the mail?
    values: W-2 | 1099-NEC | 1099-INT | K-1 | brokerage statement | tuition statement | pay stubs | rental ledger | 1098
    says: |
      I've got my {} | I can upload the {} | received the {} | paperwork is the {}
  dependents:
    kind: number
    range: 2 6
    aka: num_deps
    about: Number of dependents
    asks: How many dependents? | How many people do you support?
    says: |
      {} dependents | claiming {} kids | I support {} people | {} children at home
  annual_income:
    kind: money
    range: 12000 240000
    aka: gross
    about: Earnings for the year
    asks: Your annual income? | About what did you make?
    says: |
      I made {} | earned {} last year | gross was {} | salary is {}
  refund_amt:
    kind: money
    range: 80 9000
    aka: expected_refund
    about: Refund that is expected
    asks: What's the refund amount? | How much are you due back?
    says: |
      I'm owed {} | refund should be {} | getting {} back | expecting {}
  filed_on:
    kind: date
    aka: submit_dt
    about: When the return was filed
    asks: When was it filed? | What day did it go in?
    says: |
      filed {} | it went in {} | we submitted {} | e-filed on {}
  self_employed:
    kind: bool
    aka: sched_c
    about: Whether the client works for themselves
    asks: Are you self-employed? | Do you run your own business?
    implies:
      true: I'm my own boss | I do gig deliveries | I invoice clients | I run an etsy shop
      false: regular payroll job only | I'm just an employee | no side business | my employer is my only income
  correction:
    kind: free
    aka: amend_reason
    about: What was wrong on the return
    asks: What needs correcting? | What went wrong?
    values: |
      I left out the interest from my credit union savings | my ex and I both claimed our daughter by accident | two digits of my social got swapped around
      Employer sent a corrected form showing higher wages than the first | never took the credit for the solar panels we put in
    says: |
      the error is {} | what happened is {} | note for the amendment, {} | here's the problem, {}
