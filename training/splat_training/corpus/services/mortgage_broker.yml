intents:
  get_aip:
    aka: decision_in_principle | mortgageQuote
    about: Start an agreement in principle for buying a home
    form: property_price deposit rate_type term_years first_time_buyer
    reply: We'll have your agreement in principle within the hour.
    says: |
      we've found a house and need the money for it | estate agent wants proof we can borrow | sick of renting, would anyone lend to me | mortgage in principle please
      house is {property_price} and we've saved {deposit} | after a {rate_type} mortgage over {term_years} years | got {deposit} to put down, what can you find me
      [never owned before](first_time_buyer=true), looking at a flat for {property_price} | {deposit} down on {property_price}, {term_years} yrs, {rate_type} | quote me a {rate_type} deal
  remortgage:
    aka: switch_deal | remo
    about: Move an existing mortgage to a new deal
    form: current_lender deal_ends rate_type
    reply: An adviser will compare deals for you.
    says: |
      my fix is running out | payments have shot up, is there anything better | want to change lender | I'd like to remortgage
      deal with {current_lender} finishes {deal_ends} | get me off {current_lender} and onto a {rate_type} rate | intro rate stops {deal_ends}, what next | can you beat {current_lender} | switch me to {rate_type} | new deal please, [I want the same payment each month](rate_type=fixed)
  case_update:
    aka: app_progress | chaseOffer
    about: Check on a mortgage application already submitted
    form: case_ref
    reply: Your case is with the underwriter.
    says: |
      has the offer come through | seller's getting twitchy, any news | did the valuation go ok | are we approved or not
      update on {case_ref} | has {case_ref} been underwritten | chasing case {case_ref} | where's {case_ref} up to | any word about the {property_price} house, ref {case_ref} | {case_ref} still pending??
  ask_broker_fee:
    aka: faq_charges
    about: What the broker charges
    reply: We charge 395, only on completion.
    says: |
      what's your cut | is the advice free | do lenders pay you commission | Do I owe you anything if it falls through? | broker fee? | how do you lot make money | when do i pay for your service
  ask_bad_credit:
    aka: adverse_history
    about: Whether poor credit rules out a mortgage
    reply: Some lenders accept past credit problems.
    says: |
      will a ccj stop me | my score's awful, is there any point | I was bankrupt years ago | do missed phone bills matter | do old defaults count against you | Do you deal with adverse credit? | will payday loans on my file put banks off
  ask_documents:
    aka: paperwork
    about: Which documents are needed
    reply: ID, three payslips and three bank statements.
    says: |
      how many payslips | what do I need to dig out | do they look at bank statements | proof of income for self employed? | Which ID is acceptable? | paperwork checklist | are screenshots ok as evidence
slots:
  property_price:
    kind: money
    range: 90000 900000
    aka: purchase_price
    about: price of the home
    asks: What's the property price? | How much is the place going for?
    says: |
      it's on for {} | asking price {} | they accepted {} | the house costs {}
  deposit:
    kind: money
    range: 5000 85000
    aka: down_pmt
    about: cash the buyer puts in
    asks: How big is your deposit? | What can you put down?
    says: |
      we've saved {} | deposit of {} | I can put down {} | {} is coming from our own pocket
  rate_type:
    kind: choice
    aka: product
    about: how interest is set
    asks: Fixed, tracker or offset? | How would you like the interest to work?
    values:
      fixed: fixed | locked-in
      tracker: tracker | variable
      offset: offset | savings-linked
    implies:
      fixed: I want the same payment every month | no surprises if rates rise
      tracker: let it follow the base rate | happy for it to go up and down
      offset: use my savings to cut the interest | count my cash against the balance
    says: |
      a {} rate | we'd prefer {} | only show {} deals | leaning towards {}
  term_years:
    kind: number
    range: 10 40
    aka: term
    about: years over which it is repaid
    asks: What term would you like? | How long to pay it off?
    says: |
      over {} years | a {} year term | paid off in {} years | spread across {} yrs
  first_time_buyer:
    kind: bool
    aka: ftb
    about: whether this is the first home bought
    asks: Are you a first-time buyer? | Would this be the first home you've owned?
    implies:
      true: I've only ever rented | it's our first place | never had a mortgage or a house | trying to get on the ladder
      false: we're selling our current house | I owned a flat before | this is my third purchase | I'm already a homeowner
  current_lender:
    kind: text
    aka: existing_bank
    about: who holds the mortgage now
    asks: Who's your current lender? | Who do you pay at the moment?
    values: Halifax | Nationwide | santander | NatWest | Barclays | Leeds Building Society | HSBC | Virgin Money | Skipton | the Coventry
    says: |
      I'm with {} | {} has the mortgage now | we currently pay {} | existing loan is from {}
  deal_ends:
    kind: date
    aka: expiry_dt
    about: when the present rate ends
    asks: When does your deal end? | When does the present rate run out?
    says: |
      it ends {} | rate expires {} | tied in until {} | we're free to leave {}
  case_ref:
    kind: code
    values: MB-%%%%% | ??%%%%%%
    aka: caseId
    about: case reference
    asks: What's the case reference? | Which number is on our email?
    says: |
      case {} | our ref is {} | your email says {} | file number {}
