intents:
  start_sip:
    aka: sip_reg | newSIP
    about: Investor begins a monthly investment
    form: category sip_amt goal horizon_yrs kyc_done
    reply: Your SIP is registered.
    says: |
      want to save something every month | salary just sits in bank, make it grow | start one SIP | I am new, want to begin investing regularly
      {sip_amt} monthly in {category} | saving for {goal} in {horizon_yrs} years | SIP of {sip_amt} for {goal} | begin {category} SIP, [PAN and Aadhaar already verified](kyc_done=true) | {sip_amt} per month, {horizon_yrs} years, {category} fund | monthly plan [to cut my 80C tax](category=tax_saver)
  redeem_units:
    aka: withdraw | redemption_req
    about: Investor takes money out
    form: folio redeem_amt bank
    reply: Proceeds will be credited in two working days.
    says: |
      need my money back | some emergency came, want to take out | redeem | sell my units
      withdraw {redeem_amt} | redeem from {folio} to {bank} | {redeem_amt} out of the {category} fund | credit {redeem_amt} in my {bank} account | encash {folio} | folio {folio}, take out {redeem_amt}, send to {bank}
  stop_sip:
    aka: cancel_mandate | sipCease
    about: Investor ends monthly debits
    form: folio last_debit
    reply: Future instalments are stopped.
    says: |
      don't deduct any more | can't afford the monthly cut now | cancel SIP | keep what's invested but no new instalments
      stop SIP in {folio} | no debits after {last_debit} | discontinue the {sip_amt} one | end my {category} SIP after {last_debit} | cancel auto debit from {bank} | {folio} last instalment {last_debit}
  faq_exit_load:
    aka: lock_in
    about: Charges or lock-in on leaving
    reply: A 1% load applies within the first year.
    says: |
      any penalty for leaving early | is there lock in | exit load how much | will you cut something if I take out in 6 months | when does it become free to withdraw | is money stuck for 3 years | charges on redemption?
  faq_nav:
    aka: unit_price
    about: How units are priced
    reply: NAV is published every business evening.
    says: |
      what is NAV | which day's price do I get | cut off time? | lower nav means cheaper fund? | when does unit value update | how are units allotted | who fixes the price
  complain_returns:
    aka: portfolio_down
    about: Investor is upset by losses
    reply: Markets fluctuate. An adviser can review your funds.
    says: |
      everything is in red | FD would have been better | I have lost money with you | worst performance | two years and zero growth | why my value fell so much | your agent promised 15 percent
slots:
  category:
    kind: choice
    aka: fund_type
    about: Kind of fund
    asks: Which fund category? | Where should the money go?
    values:
      equity: equity | large cap
      debt: debt | bond
      tax_saver: ELSS | tax saver
      gold: gold | bullion
    implies:
      equity: in the share market | company stocks for growth
      debt: steady like a fixed deposit | government securities type
      tax_saver: I need the 80C deduction | whichever reduces my income tax
      gold: the yellow metal | instead of buying jewellery
    says: |
      {} fund | put it in {} | I prefer {} | category {}
  sip_amt:
    kind: money
    range: 500 25000
    aka: instalment
    about: Monthly amount
    asks: SIP amount? | How much per month?
    says: |
      {} monthly | invest {} every month | SIP of {} | deduct {} each month
  redeem_amt:
    kind: money
    range: 5000 500000
    aka: payout
    about: Amount taken out
    asks: Redemption amount? | How much do you want back?
    says: |
      withdraw {} | take out {} | I need {} back | redeem {}
  goal:
    kind: text
    aka: objective
    about: What is being saved for
    asks: What's your goal? | What are you saving towards?
    values: retirement | daughter's marriage | a flat | child education | a foreign trip | emergency fund | a new car | my own business | MBA fees | parents' care
    says: |
      saving for {} | goal is {} | it's meant for {} | target is {}
  horizon_yrs:
    kind: number
    range: 2 30
    aka: tenure
    about: Years to stay invested
    asks: How many years? | How long will you stay invested?
    says: |
      for {} years | {} year horizon | need it after {} years | tenure {} yrs
  kyc_done:
    kind: bool
    aka: kyc
    about: Whether identity checks are complete
    asks: Is your KYC done? | Has your identity been verified?
    implies:
      true: did video verification last year | KYC is complete | PAN and Aadhaar already verified | status shows validated
      false: never submitted any ID | KYC is pending | yet to upload documents | my verification got rejected
  folio:
    kind: code
    values: 1%%%%%%/%% | F%%%%%%%
    aka: folio_no
    about: Folio number
    asks: Folio number? | Which holding is it?
    says: |
      folio {} | statement shows {} | my number is {} | holding {}
  bank:
    kind: text
    aka: payout_bank
    about: Linked bank
    asks: Which bank? | Where should we credit it?
    values: SBI | HDFC | icici | Axis Bank | Kotak | Canara Bank | PNB | Bank of Baroda | Federal Bank | IndusInd
    says: |
      my {} account | bank is {} | credit to {} | linked with {}
  last_debit:
    kind: date
    aka: end_dt
    about: Final instalment date
    asks: When is the last debit? | Till when should it run?
    says: |
      stop after {} | last one {} | run till {} | nothing beyond {}
