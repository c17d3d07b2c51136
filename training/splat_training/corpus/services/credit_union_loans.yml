intents:
  loanApply:
    aka: borrow | personal_loan_app
    about: Member wants to borrow money
    form: amount purpose months frequency has_guarantor
    reply: You'll have a decision within a day.
    says: |
      could do with a few bob till things pick up | I'd like a loan | big expense coming and no savings | any chance ye'd lend to me
      borrow {amount} for {purpose} | {amount} over {months} months | need money for {purpose}, paying {frequency} | {amount} please, [my da will back it](has_guarantor=true) | loan of {amount}, {months} months, {frequency}, for {purpose} | can you finance {purpose}
  settlementQuote:
    aka: payoff_figure | clear_early
    about: Member wants the figure to clear a loan
    form: loan_ref settle_on
    reply: We'll send your settlement figure.
    says: |
      want to be rid of this loan | came into money, what would clear it | settlement figure | what's left if I pay the lot
      payoff for {loan_ref} | what'll it take to finish it on {settle_on} | clearing {loan_ref} {settle_on} | closing balance as of {settle_on} | want to wipe out the loan I took for {purpose} | final amount on {loan_ref} pls
  changeSchedule:
    aka: alter_repayments | repay_freq
    about: Member changes how often they repay
    form: loan_ref frequency instalment
    reply: Your schedule is updated.
    says: |
      payday's changed so the repayments don't line up | can I pay at different intervals | change my repayments | the timing of the debit doesn't suit
      switch me to {frequency} | make it {instalment} {frequency} | {loan_ref} to {frequency} payments | change it to [every Friday](frequency=weekly) | up my repayment to {instalment} | {instalment} a go on {loan_ref} from now
  askApr:
    aka: faq_rate
    about: Interest charged
    reply: Our APR is 10.5% on the reducing balance.
    says: |
      what's the apr | are ye cheaper than the bank | how much interest | is the rate fixed | cost of credit? | do bigger loans get a better rate | what do I pay on top
  askEligibility:
    aka: faq_who_can_borrow
    about: Who may borrow
    reply: Any member over 18 may apply.
    says: |
      do I have to save first | only joined last week, am I allowed | can pensioners borrow | minimum age? | must I live in the area | do ye lend to people on welfare | who qualifies
  askDividend:
    aka: faq_savings_return
    about: Return on members' savings
    reply: The dividend is set at the AGM.
    says: |
      do my shares earn anything | when's the dividend paid | what did savers get last year | any return on savings | is the dividend taxed | do members share the profit | why was the payout so small
slots:
  amount:
    kind: money
    range: 500 30000
    aka: principal
    about: Sum to borrow
    asks: What amount? | How much do you need?
    says: |
      borrow {} | I need {} | loan of {} | lend me {}
  instalment:
    kind: money
    range: 10 450
    aka: repay_amt
    about: Size of each repayment
    asks: What instalment? | How much each time?
    says: |
      {} each time | repay {} a go | instalments of {} | take {} per payment
  purpose:
    kind: text
    aka: loan_use
    about: What the money is for
    asks: What's the purpose? | What will you spend it on?
    values: a used car | a new kitchen | college fees | dental work | our wedding | a holiday | Christmas | a funeral | roof repairs | a laptop | solar panels
    says: |
      it's for {} | to pay for {} | going towards {} | need to cover {}
  months:
    kind: number
    range: 6 84
    aka: term
    about: Loan length in months
    asks: How many months? | Over how long?
    says: |
      over {} months | {} month term | done in {} months | spread across {} months
  frequency:
    kind: choice
    aka: pay_cycle
    about: How often repayments are made
    asks: What frequency? | How often will you pay?
    values:
      weekly: weekly | once a week
      fortnightly: fortnightly | biweekly
      monthly: monthly | once a month
    implies:
      weekly: every Friday | each seven days
      fortnightly: every second Thursday | every fourteen days
      monthly: twelve times a year | on the first, with my salary
    says: |
      paying {} | take it {} | {} suits | I'll repay {}
  has_guarantor:
    kind: bool
    aka: cosigner
    about: Whether someone guarantees the loan
    asks: Have you a guarantor? | Will anyone co-sign?
    implies:
      true: my da will back it | sister's agreed to co-sign | I have a guarantor | my uncle will cover it if I can't
      false: nobody to vouch for me | just my own name | no guarantor | I've no one to ask
  loan_ref:
    kind: code
    values: LN%%%%% | CU-%%%%-?
    aka: agreement_no
    about: Loan reference
    asks: Loan reference? | What's on your credit agreement?
    says: |
      loan {} | agreement {} | ref is {} | my book says {}
  settle_on:
    kind: date
    aka: payoff_dt
    about: Day of final payment
    asks: Settlement date? | When would you pay it off?
    says: |
      clearing it {} | as of {} | I'll pay it off {} | settle {}
