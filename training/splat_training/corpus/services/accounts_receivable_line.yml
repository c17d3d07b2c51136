intents:
  promise_to_pay:
    aka: payment_commitment | willPay
    about: Say when an overdue invoice will be paid
    form: invoice_no pay_amount pay_date method delay_reason
    reply: Thank you. Reminders are paused until then.
    says: |
      I got your reminder and we do intend to pay | sorry we're late, let me give you a date | please stop chasing, the money is coming | I can tell you when to expect our payment
      {pay_amount} will go out {pay_date} by {method} | we'll settle {invoice_no} {pay_date}
      Apologies for the silence, we've been dealing with {delay_reason}, but I can get {pay_amount} to you {pay_date} | expect a {method} for {pay_amount}
      owing to {delay_reason} the invoice dated {invoice_date} won't be paid until {pay_date} | {invoice_no} is in our next run, [it'll be in the post](method=cheque)
      {pay_date} I'll clear the one from {invoice_date} | we can do {pay_amount} towards {invoice_no}, [I'll ring with the long number](method=card)
  dispute_invoice:
    aka: query_bill | raiseDispute
    about: Challenge a charge on an invoice
    form: invoice_no invoice_date line_item disputed_amount problems paying_rest
    reply: The disputed amount is on hold while we look into it.
    says: |
      this invoice is wrong | we're not paying for something we didn't get | I need to query a charge | the amount doesn't match what we agreed
      the {line_item} on {invoice_no} shouldn't be {disputed_amount} | we dispute {disputed_amount} for {problems}
      I've been through the bill dated {invoice_date} and there's {disputed_amount} for {line_item} that nobody here recognises, [we'll pay everything else of course](paying_rest=true)
      {invoice_no} was rejected by our system for {problems} | happy to pay {pay_amount} but not the {disputed_amount} | why have you billed us for {line_item}
      take the {line_item} off, and [you'll get nothing until you do](paying_rest=false) | contesting {invoice_no} of {invoice_date}, {problems}
  request_instalments:
    aka: payment_plan | spreadBalance
    about: Ask to pay a balance in instalments
    form: pay_amount plan_frequency pay_date delay_reason
    reply: Credit control will confirm the plan by email.
    says: |
      can we spread it out | we can't pay it all in one go | would you accept a bit at a time | I'd like to agree a schedule for the arrears
      {pay_amount} {plan_frequency} starting {pay_date} | could we pay {invoice_no} off {plan_frequency}
      To be honest {delay_reason} has knocked us sideways, and the most I can promise is {pay_amount} {plan_frequency} | instalments of {pay_amount} by {method}
      from {pay_date} we could send something {plan_frequency} | need a plan because of {delay_reason} | split the {invoice_date} invoice into chunks of {pay_amount} | {plan_frequency} by {method} until it's cleared, would that do
  already_paid:
    aka: payment_sent | notOverdue
    about: Says the invoice has been paid
    reply: Send us the remittance and we'll trace it.
    says: we settled this ages ago | why am I being chased, it's gone from our account | check your bank | that was cleared last month | I have the remittance right here | your reminder crossed with our payment | we owe you nothing
  copy_invoice:
    aka: resend_bill | duplicate
    about: Asks for another copy
    reply: Copies can be downloaded from the customer portal.
    says: we never received it | can you send it again | I can't find the original | email me the PDF | it went to someone who's left | our auditor wants to see it | I need a duplicate
  account_balance:
    aka: statement | whatWeOwe
    about: Asks what is outstanding
    reply: Your statement is on the portal and is updated nightly.
    says: what do we owe altogether | is anything overdue | how does our account stand | list the open items | are we near our limit | total outstanding please | are we up to date
slots:
  invoice_no:
    kind: code
    aka: invoice_ref | doc_number
    about: invoice number
    asks: Which invoice number? | What's the reference on the invoice?
    values: INV-%%%%% | SI%%%%%% | %%%%/??
    says: invoice {} | the reference is {} | it's number {} | regarding {}
    answers: |
      our order was 8820 but your number is {} | {}, top right | I have it as {}
    changes: |
      I meant invoice {} | it's {}, not {old}
  invoice_date:
    kind: date
    aka: issued | bill_date
    about: date printed on the invoice
    asks: What date is on the invoice? | When is it dated?
    says: it's dated {} | the invoice date is {} | the bill says {} at the top | tax point {}
    answers: |
      the order was on the 1st but it's dated {} | {}, according to my copy | looks like {}
    changes: |
      it's actually dated {} | the invoice date is {} rather than {old}
  pay_date:
    kind: date
    aka: promised_date | first_payment
    about: day on which they will pay
    asks: When will you pay? | When can we expect the money?
    says: we'll pay {} | the money goes out {} | our payment run is {} | you'll have it by {}
    answers: |
      our client pays us on the 25th so {} | {}, you have my word | I'm hoping for {}
    changes: |
      payment will be {} instead | we can't manage {old}, we'll pay {}
  pay_amount:
    kind: money
    range: 100 20000
    aka: payment | offer
    about: amount they will pay
    asks: How much will you pay? | What amount can you send?
    says: we'll pay {} | I can send {} | the payment will be {} | we can manage {}
    answers: |
      I know you want 25,000 but {} is what we have | {} for now | {}, if you'll accept that
    changes: |
      we'll pay {} instead | make the payment {}, not {old}
  disputed_amount:
    kind: money
    range: 20 5000
    aka: contested | overcharge
    about: amount they contest
    asks: How much is in dispute? | What amount do you contest?
    says: we dispute {} | you've overcharged by {} | {} of it is wrong | I want {} credited
    answers: |
      out of 9,000 it's {} | {} before VAT | I make it {}
    changes: |
      the overcharge is {} | we're contesting {} rather than {old}
  line_item:
    kind: text
    aka: charge | disputed_line
    about: the charge that is contested
    asks: Which charge is it? | Which line do you disagree with?
    values: fuel surcharge | Saturday delivery | pallet deposit | late fee | installation | consultancy hours | small order charge | annual maintenance | restocking fee | waiting time | toner cartridges | travel expenses | environmental levy | express handling | sample kit | out of hours callout
    says: it's the {} line | the charge for {} | we were billed for {} | I object to the {}
    answers: |
      the goods are fine, it's the {} | the {}, near the bottom | something called {}
    changes: |
      sorry, it's the {} I'm querying | the {old} is fine, the issue is the {}
  delay_reason:
    kind: text
    aka: why_late | cause
    about: why payment is late
    asks: May I ask what caused the delay? | Why is it late?
    values: a system migration | staff sickness | a client going bust | a flood | slow trade | a frozen bank account | the year end audit | a bereavement | a change of ownership | a big tax bill | our bookkeeper leaving | a lost contract | a cyber attack | a late grant | the summer shutdown | an office move
    says: it's late because of {} | we've had {} | the hold-up was {} | it's all down to {}
    answers: |
      it's not unwillingness, it's {} | {}, I'm embarrassed to say | mostly {}
    changes: |
      the real reason is {} | put {} rather than {old}
  plan_frequency:
    kind: text
    aka: interval | how_often
    about: how often instalments are paid
    asks: How often can you pay? | At what interval?
    values: weekly | every month | fortnightly | each quarter | every four weeks | twice a month | at every month end | every ten days | once a week | every other month | on Fridays | monthly | every six weeks | each payday | three times a quarter | every 30 days
    says: we'd pay {} | instalments {} | a payment {} | we can send it {}
    answers: |
      daily is silly, so {} | {} fits our cash flow | {}, if that's acceptable
    changes: |
      make the instalments {} | {} rather than {old}
    any: whatever you normally do
  problems:
    kind: list
    aka: grounds | dispute_reasons
    about: grounds for the dispute
    asks: What's wrong with it? | On what grounds?
    values: wrong price | missing PO number | short delivery | double billing | incorrect VAT | faulty goods | discount not applied | wrong company name | unauthorised order | returns not credited | wrong currency | unfinished work
    says: the grounds are {} | it's a case of {} | we're rejecting it for {} | the issue is {}
    answers: |
      it's not the lateness, it's {} | {}, again | my colleague flagged {}
    changes: |
      add {} | there's also {} | forget {old}, that was our error | strike {old} | it's {} rather than {old}
  method:
    kind: choice
    aka: pay_by | payment_type
    about: how they will pay
    asks: Transfer, card or cheque? | How will you pay?
    values:
      transfer: bank transfer | BACS payment | wire
      card: card payment | credit card payment | Visa payment
      cheque: cheque | paper cheque | company cheque
    implies:
      transfer: straight from our account to yours | I've got your sort code | through online banking | no plastic and no paper
      card: I'll put it on the Amex | I can read you the sixteen digits | I wouldn't mind the air miles | on the company plastic
      cheque: I'll write one and post it | look out for an envelope | the boss won't bank online, he signs each one by hand | who do I make it out to
    says: by {} | it'll be a {} | we'll use a {} | expect a {}
    answers: |
      a {}, as usual | {} is easiest for us | probably a {}
    changes: |
      it'll be a {} instead | {} rather than {old}
  paying_rest:
    kind: bool
    aka: undisputed_paid | part_payment
    about: whether they will pay the undisputed part meanwhile
    asks: Will you pay the rest in the meantime? | Can the undisputed part be paid?
    implies:
      true: I've no quarrel with the remainder, it'll be paid | we won't hold up the rest | the other lines will go through as normal | only that bit is being withheld
      false: not a penny until it's corrected | the whole thing is on hold | we'll gladly pay once it's all reissued and no sooner | our system can't do part payments
remarks: |
  we've been customers for 15 years | Sandra used to just ring me | I only work Tuesdays and Thursdays
  I have 200 other suppliers to deal with | our head office is in Swindon | your driver is always very polite
unsupported: |
  I'd like to place a new order | where's my delivery | can you give us a trade reference
  send me your catalogue | we'd like to become your supplier | change our delivery address
