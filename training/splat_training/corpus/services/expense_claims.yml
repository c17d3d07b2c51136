intents:
  submit_claim:
    aka: exp_new | reimburseMe
    about: get paid back for a business cost
    form: category total merchant spent_on has_receipt purpose
    reply: Your claim is submitted.
    says: |
      paid for something out of my own pocket | I spent {total} at {merchant} | need {total} back for {category} | new expense
      {merchant} {spent_on} {total} | [took a client to dinner](category=meals) on {spent_on}, came to {total} | company owes me money
      claiming {total} but [the receipt's gone](has_receipt=false) | Please reimburse my {category} costs | [two nights in a hotel](category=lodging), [bill attached](has_receipt=true)
  correct_claim:
    aka: exp_amend | fixAmount
    about: change the amount on a claim already sent
    form: claim_ref total
    reply: The claim has been corrected.
    says: |
      typo in what I sent in | {claim_ref} should be {total} | i put the wrong figure | amend {claim_ref} | forgot to include the tip, it's really {total}
      can I edit after submitting | the {merchant} one is wrong | make {claim_ref} {total} instead | oops decimal in the wrong place | overclaimed on {claim_ref} sorry
  request_advance:
    aka: cash_upfront
    about: receive money before spending it
    form: advance_amt needed_by purpose
    reply: Finance will review your advance.
    says: |
      can't afford to front this trip | need {advance_amt} upfront | advance of {advance_amt} by {needed_by} please | could I get the money first | any chance of a float
      I fly soon and need cash by {needed_by} | pls release {advance_amt} beforehand | pay me before not after | {advance_amt} float for the trade show | petty cash in hand by {needed_by}?
  faq_payout:
    aka: when_paid
    about: when approved claims are paid
    reply: Approved claims are paid every second Friday.
    says: |
      when do i see the money | approved but nothing in my bank | does it come with salary | next payment run? | how long does reimbursement take | my credit card bill's due, when's it landing | payout schedule
  faq_limits:
    aka: spend_policy
    about: what may be claimed and up to how much
    reply: Meals are capped at 45 a day and alcohol isn't covered.
    says: |
      is wine allowed | whats the cap on dinner | per diem? | can I expense a seat upgrade | how fancy can the hotel be | would laundry be covered | max I can spend a day
  faq_mileage:
    aka: own_car_rate
    about: rate for using a private car
    reply: We pay 45 cents per mile, excluding your commute.
    says: |
      what do I get per mile | drove my own car, how's that work | km rate | does my commute count | petrol or distance, which do i put | is wear on my ute covered | mileage rate this year
slots:
  category:
    kind: choice
    aka: exp_type
    about: kind of cost
    asks: Which category? | What was the money spent on?
    values:
      meals: meals | food
      lodging: lodging | accommodation
      transport: transport | travel
      supplies: supplies | office materials
    implies:
      meals: lunch with the team | a sandwich and a coffee
      lodging: a room for the night | stayed at a B&B
      transport: cab to the airport | my flight home
      supplies: pens and printer paper | bought some flipcharts
    says: |
      file it under {} | it was for {} | category {} | goes in as {}
  total:
    kind: money
    range: 4 1800
    aka: amt
    about: amount already spent
    asks: What was the total? | How much did you pay?
    says: |
      it came to {} | I paid {} | bill was {} | I'm out {}
  advance_amt:
    kind: money
    range: 100 3000
    aka: float
    about: amount wanted up front
    asks: How big an advance? | How much do you need beforehand?
    says: |
      advance me {} | I need {} up front | a float of {} | {} beforehand should do
  merchant:
    kind: text
    aka: vendor
    about: business that was paid
    asks: Who was the merchant? | Where did you buy it?
    values: Uber | Premier Inn | Pret | Staples | Delta | Holiday Inn Express | Luigi's Trattoria | Officeworks | ola | Hertz | Costa Coffee
    says: |
      bought at {} | it was from {} | paid to {} | vendor was {}
  spent_on:
    kind: date
    aka: txn_date
    about: day of the purchase
    asks: What date was it spent? | When did you pay?
    says: |
      paid on {} | purchase was {} | the charge is dated {} | I bought it {}
  needed_by:
    kind: date
    aka: due
    about: day the advance must arrive
    asks: When is it needed by? | What's the latest it can reach you?
    says: |
      need it by {} | in my account before {} | no later than {} | funds must land {}
  has_receipt:
    kind: bool
    aka: proof
    about: whether there is a receipt
    asks: Do you have the receipt? | Any proof of purchase?
    implies:
      true: kept the receipt | I took a photo of the bill | they emailed an invoice | slip's in my wallet
      false: lost the receipt | they never gave me one | it went through the wash | nothing on paper
  claim_ref:
    kind: code
    aka: reportNo
    about: number of an existing claim
    asks: What's the claim reference? | Which report is it?
    values: EXP-%%%%% | ER%%%%?
    says: |
      claim {} | report number {} | it's filed as {} | ref {}
  purpose:
    kind: free
    aka: justification
    about: business reason
    asks: What's the business purpose? | Why is this spending needed?
    values: |
      meeting the buyer to close the renewal | Three days on site installing the new line for a customer | we ran out of materials halfway through the workshop | manning our stand at the packaging expo and taking prospects out after | last flight got cancelled so I was stuck overnight
    says: |
      reason is {} | for the justification put {} | tell finance {} | purpose, {}
