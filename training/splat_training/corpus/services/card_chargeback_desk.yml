intents:
  dispute_txn:
    aka: open_chargeback | DisputeCharge
    about: Cardholder contests a charge on their statement
    form: merchant product billed_amt expected_amt txn_dt reason contacted_seller last4
    reply: Your dispute is open.
    says: |
      this charge is wrong | I want a chargeback | paid and got nothing, can you claw it back | something on my statement isn't right
      {merchant} took {billed_amt} but the receipt says {expected_amt} | disputing {billed_amt} from {txn_dt} as {reason}
      card ending {last4}, {merchant}, {txn_dt}, want it reversed | paid {merchant} {billed_amt} for {product} and [the box never showed](reason=not_received)
      [I've emailed them three times](contacted_seller=true) and {merchant} still owes me {billed_amt} | should've been {expected_amt}!! got hit for {billed_amt} on {txn_dt}
      Hello, I need to contest a {merchant} purchase on card {last4}, it's {reason} | [same thing is on there twice](reason=duplicate), {billed_amt} each
      {txn_dt} charge from {merchant} is off, [haven't called them](contacted_seller=false), came to you first | agreed {expected_amt} with {merchant} and they helped themselves to more from {last4}
  withdraw_dispute:
    aka: close_case | DropClaim
    about: Cardholder no longer wishes to pursue a dispute
    form: case_id merchant
    reply: The case is closed.
    says: |
      drop my dispute | oops that charge was my husband | package turned up after all so never mind | store refunded me, you can stop
      close case {case_id} | {merchant} made it right, cancel the claim | withdraw {case_id} against {merchant} | no need to chase {merchant} anymore | {case_id} was my mistake
  faq_temp_credit:
    aka: provisional_credit
    about: Whether money is credited during the investigation
    reply: We issue a temporary credit within ten days.
    says: |
      do I get the money while you investigate | what's provisional credit | must I pay the disputed part meanwhile | can the temp refund be taken back | am I out of pocket till it's decided | will interest build on it | do you front the cash
  faq_filing_limit:
    aka: deadline
    about: How old a charge may be and still be disputed
    reply: You have 120 days from the charge.
    says: |
      how far back can I dispute | is 5 months too old | deadline to file? | is there a time limit | can last year's charges be challenged | how many days do I get to complain | did I miss the window
  faq_decision_time:
    aka: how_long_case
    about: How long a decision takes
    reply: Most cases close within 45 days.
    says: |
      how long do disputes take | when would I hear a result | weeks or months? | typical investigation time | how long does the store get to respond | is it a slow process | when do you decide
  faq_evidence:
    aka: docs_needed
    about: What proof supports a dispute
    reply: Upload receipts and any messages with the seller.
    says: |
      what proof do you need | are screenshots ok | I tossed the receipt, problem? | where do I upload docs | do emails count as evidence | what makes a strong case | should I send photos
slots:
  merchant:
    kind: company
    aka: seller
    about: Business that made the charge
    asks: Which merchant? | Who charged you? | What name is on the statement line?
    says: |
      merchant is {} | charged by {} | bought from {} | shows as {} | it was at {}
  billed_amt:
    kind: money
    range: 60 1500
    aka: amount_charged
    about: Amount actually taken
    asks: How much was billed? | What amount posted? | What did they take?
    says: |
      they took {} | billed {} | statement shows {} | I got charged {} | {} came out
  expected_amt:
    kind: money
    range: 5 400
    aka: correct_amount
    about: Amount that should have been taken
    asks: What amount did you expect? | What should it have been? | What price was agreed?
    says: |
      should be {} | I agreed to {} | receipt says {} | was quoted {} | I only owed {}
  txn_dt:
    kind: date
    aka: posted_on
    about: Date of the charge
    asks: Transaction date? | When did it post? | When did you pay?
    says: |
      posted {} | charge is dated {} | I paid {} | went through {} | purchase was {}
  reason:
    kind: choice
    aka: reason_code
    about: Ground for the dispute
    asks: What's the reason? | On what ground are you disputing? | What went wrong?
    values:
      duplicate: a duplicate | a double charge | a repeat billing
      not_received: non-delivery | goods not received | an undelivered order
      wrong_amount: an overcharge | the wrong amount | an incorrect total
      fraud: fraud | unauthorized | a fraudulent charge
    implies:
      duplicate: it's on there twice | cashier ran it again and both posted | one meal, two identical lines
      not_received: the box never showed | still waiting after two months | they never shipped
      wrong_amount: they added a zero | the waiter bumped up the tip | more than I signed for
      fraud: never heard of them | I've never been to that state | somebody cloned my card
    says: |
      it's {} | file it as {} | reason is {} | I'd call it {} | clearly {}
  contacted_seller:
    kind: bool
    aka: tried_merchant
    about: Whether the merchant was approached first
    asks: Have you contacted the seller? | Did you try the merchant first? | Do they know you're unhappy?
    implies:
      true: I emailed them three times | their manager refused | spent an hour on their helpline | they keep promising a refund | already complained in store
      false: haven't called them | came straight to you | they don't know yet | I'd rather not deal with them | not reached out so far
  last4:
    kind: code
    aka: card_suffix
    about: Last four digits of the card
    asks: Last four digits? | Which card? | What does the number end in?
    values: |
      %%%%
    says: |
      card ending {} | last four {} | my Visa ends in {} | on the {} card | final digits are {}
  case_id:
    kind: code
    aka: dispute_ref
    about: Reference of an open dispute
    asks: Case ID? | Which dispute? | What reference is on our letter?
    values: DSP-%%%%%% | CB%%%%%
    says: |
      case {} | ref is {} | dispute number {} | your letter says {} | filed under {}
  product:
    kind: text
    aka: goods_desc
    about: What was bought
    asks: What product was it? | What did you buy? | What was the payment for?
    values: headphones | concert tickets | dinner | a couch | gas | sneakers | a hotel room | groceries | software | tires | a stroller | dog food
    says: |
      it was for {} | I bought {} | I'd ordered {} | paying for {} | the purchase was {}
