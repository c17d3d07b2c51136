intents:
  ApplyForFinance:
    aka: new_application | carLoanQuote
    about: Apply for finance on a car
    form: firstName surname car price deposit tradeIn term addOns occupation endPlan homeowner
    reply: Thanks, you'll have a decision within the hour.
    says: |
      I need finance for a car | can I get a loan for a ute I've seen | found something at the dealer and can't pay cash | what would repayments be, I've got a bit of a deposit
      {price} {car} with {deposit} down over {term} | I'm {firstName} {surname} and I'd like to finance a {car}
      Hi, I work as a {occupation} and my {tradeIn} has finally died, so I'm looking at a {car} for {price} and could pay it off over {term}
      got {deposit} saved towards a {price} car | swapping my {tradeIn} for a {car}, [I want it to be mine at the end](endPlan=keep) | {occupation}, [paying off my own house](homeowner=true), after a loan over {term}
      application for {surname}, {firstName}, on a {car} | can I borrow for a {car} with the {tradeIn} as a trade and {addOns} rolled in
  GetPayoutFigure:
    aka: settle_early | settlementQuote
    about: Get the amount needed to pay off a loan
    form: contractNo surname settleDate
    reply: Your payout letter is on its way.
    says: |
      I want to pay it off early | what would it take to clear the loan | selling the car so I need a payout letter | how much to be done with you
      payout on {contractNo} as at {settleDate} | {surname} here, what's the figure to settle {settleDate}
      I've come into a bit of money and I'd like to own the {car} outright by {settleDate}, contract's {contractNo} | settle {contractNo}
      what clears my {car} | closing figure for {firstName} {surname} please | if I finalise {settleDate} what do I owe | it's {contractNo} under {surname} and I want to pay the lot
  DeferPayment:
    aka: payment_holiday | hardship
    about: Ask to pause repayments
    form: contractNo resumeDate
    reply: Our hardship team will confirm by text.
    says: |
      I can't make this month's payment | can I have a break from repayments | lost my job and need some breathing room | any chance of skipping one
      pause {contractNo} until {resumeDate} | I can start paying again {resumeDate} | hold the debits on my {car}
      Work's dried up for a {occupation} round here, so could you leave it till {resumeDate}, name's {surname} | {firstName} here, I need a pause on {contractNo}
      nothing till {resumeDate} on the {car} please | defer {contractNo} | it's {firstName} {surname}, can I skip payments up to {resumeDate}
  ApplicationStatus:
    aka: am_i_approved | checkDecision
    about: Asks about an application already made
    reply: We text you as soon as there's a decision.
    says: have I been approved | dealer's waiting to hear from you | any answer yet | did my payslips come through | is it a yes or a no | applied this morning and heard nothing | when can I pick up the keys
  WithdrawApplication:
    aka: cancel_app | notProceeding
    about: Calls off an application
    reply: It's withdrawn and there's nothing to pay.
    says: I'm not going ahead | the car sold to someone else | got a better rate at my bank, thanks anyway | tear up my paperwork | decided to keep the old one | stop processing it | count me out
  CreditCheckQuestion:
    aka: faq_credit | badCredit
    about: Asks about credit checks
    reply: A quote doesn't affect your score, and we consider all histories.
    says: will this hurt my score | I've got a default, does that matter | do you lend to ex-bankrupts | is it a hard enquiry | never borrowed before, is that a problem | which bureau do you use | what rating do I need
slots:
  firstName:
    kind: first_name
    aka: given | fname
    about: the customer's first name
    asks: What's your first name? | First name, please?
    says: my first name's {} | I'm {} | call me {} | given name {}
    answers: |
      everyone calls me Macca but it's {} | {}, nice to meet you | it's {} on my licence
    changes: |
      my first name is {}, sorry | first name {}, not {old}
  surname:
    kind: last_name
    aka: family_name | lname
    about: the customer's surname
    asks: And your surname? | What's your last name?
    says: my surname's {} | last name {} | it's under the name {} | family name is {}
    answers: |
      it was Barnes but I've gone back to {} | {}, spelt how it sounds | that's {}
    changes: |
      my surname should be {} | last name's {}, not {old}
  car:
    kind: text
    aka: vehicle | financed_car
    about: the car being financed
    asks: Which car is the finance for? | What make and model?
    values: Toyota RAV4 | Ford Ranger | Mazda 3 | Kia Carnival | Tesla Model Y | 2021 Corolla | Hyundai i30 | BYD Seal | Subaru Outback | D-Max | Suzuki Jimny | Golf GTI | Haval Jolion | Mitsubishi Triton | Honda Jazz | LandCruiser 79
    says: I'm buying a {} | the finance is for a {} | the new one's a {} | I've picked a {}
    answers: |
      I wanted a Porsche but it's a {} | a {}, low kays | going with the {}
    changes: |
      I'm getting a {} instead | the {old} sold, so it's a {}
  tradeIn:
    kind: text
    aka: old_car | part_exchange
    about: the car being traded in
    asks: What are you trading in? | What's your old car?
    values: Commodore | 2009 Yaris | Falcon wagon | Mazda 3 | Nissan Pulsar | Holden Barina | Camry | Jeep Cherokee | Lancer | Hyundai Getz | Ford Territory | Honda Jazz | Volvo 240 | Navara | Kia Rio | Peugeot 308
    says: I'm trading in a {} | my old car's a {} | the dealer's taking my {} | getting rid of the {}
    answers: |
      we're keeping the Prado, so the {} | a {}, seen better days | just a {}
    changes: |
      I'll trade the {} instead | the trade-in's the {}, not the {old}
  occupation:
    kind: text
    aka: job | employment
    about: the customer's job
    asks: What do you do for work? | Your occupation?
    values: nurse | sparky | primary school teacher | diesel mechanic | barista | FIFO driller | paramedic | dental assistant | truck driver | software tester | shearer | real estate agent | chef | disability support worker | bricklayer | park ranger
    says: I work as a {} | I'm a {} | my job is {} | employed as a {}
    answers: |
      used to be a postie, now a {} | {}, full time | I'm a {}, for my sins
    changes: |
      put my job as {} | I'm a {} now, not a {old}
  term:
    kind: text
    aka: loan_length | duration
    about: how long the loan runs
    asks: Over how long? | What loan term?
    values: five years | 36 months | 3 years | seven years | 48 months | two years | 60 mths | four and a half years | 18 months | a year | 72 months | six yrs | 30 months | a couple of years | 84 months | four years
    says: over {} | a term of {} | I'd pay it off in {} | spread across {}
    answers: |
      ten years is too long, say {} | {} keeps the payments sensible | {} I reckon
    changes: |
      make the term {} | {} instead of {old}
    any: whatever gives the lowest repayment
  price:
    kind: money
    range: 12000 95000
    aka: purchase_price | driveAway
    about: price of the car
    asks: What's the price of the car? | How much is it, drive away?
    says: the car costs {} | they're asking {} | it's {} drive away | the price is {}
    answers: |
      sticker was 99,990 but I got them to {} | {} on the road | about {}
    changes: |
      the price is now {} | the car's {}, not {old}
  deposit:
    kind: money
    range: 500 11000
    aka: down_payment | upfront
    about: amount paid up front
    asks: How much deposit? | What can you put down?
    says: I can put down {} | my deposit is {} | {} up front | I've saved {} towards it
    answers: |
      had 15 grand before the wedding, now {} | {}, is that enough? | could scrape together {}
    changes: |
      make the deposit {} | I'll put down {} rather than {old}
  contractNo:
    kind: code
    aka: loan_id | agreement
    about: loan contract number
    asks: What's your contract number? | Loan number, please?
    values: CF%%%%%%% | %%%%-%%%% | ??%%%%%%
    says: contract number {} | my loan is {} | the agreement's {} | account {}
    answers: |
      ignore 30017, that's the old loan, it's {} | {} off the statement | one sec, {}
    changes: |
      the contract number's {} | {}, not {old}
  settleDate:
    kind: date
    aka: payout_date | settle_on
    about: day on which the loan would be paid off
    asks: When would you pay it off? | Payout as at what date?
    says: I'll settle {} | work it out as at {} | I'd pay it off {} | clearing it {}
    answers: |
      the buyer pays me on the 18th so {} | {} hopefully | let's say {}
    changes: |
      I'll settle {} instead | do the figure for {}, not {old}
  resumeDate:
    kind: date
    aka: restart | pause_until
    about: day on which repayments start again
    asks: When could you start paying again? | Pause until when?
    says: restart payments {} | I'll be back on track {} | pause it until {} | resume {}
    answers: |
      new job starts on the 3rd so {} | {}, fingers crossed | should be right by {}
    changes: |
      restart them {} instead | I need the pause until {}, not {old}
  addOns:
    kind: list
    aka: extras | accessories
    about: extras to add to the loan
    asks: Any extras to include? | What else should the loan cover?
    values: tow bar | window tint | roof racks | rego | stamp duty | bull bar | dash cam | service plan | floor mats | home charger | paint protection | canopy
    says: include the {} | roll in the {} | it should cover the {} | add on the {}
    answers: |
      they threw in seat covers so just the {} | the {}, if there's room | only the {}
    changes: |
      add the {} too | chuck in the {} | drop the {old} | I'll pay cash for the {old} | the {} instead of the {old}
  endPlan:
    kind: choice
    aka: end_of_term | product
    about: what they will do with the car when the term ends
    asks: At the end, will you keep, return or upgrade it? | What's the plan when the term's up?
    values:
      keep: keep | own | hang on to
      return: return | hand back | give back
      upgrade: upgrade | trade up | roll over
    implies:
      keep: I'll drive it till the wheels fall off | it's going to my son afterwards | I'd never part with it | I want the title in my name
      return: I'm leaving the country after that | I'll just drop off the keys and walk away | won't need a car by then | no interest in owning it or getting another
      upgrade: I like a new one every few years | straight into the next model | can't stand driving anything old | I'll be back for a newer one
    says: I plan to {} the car | at the end I'll {} it | I'd want to {} the vehicle | when it's over I'll {} the car
    answers: |
      {}, most likely | I'd say {} | {}, unless things change
    changes: |
      actually I'll {} the car | {} rather than {old}
  homeowner:
    kind: bool
    aka: owns_home | property_owner
    about: whether they own their home
    asks: Do you own your home? | Are you a homeowner?
    implies:
      true: we've got a mortgage | haven't paid rent in years, the place is ours | bought a unit last year | no landlord, thank goodness
      false: I'm renting | still at mum and dad's | I'd love to own a place one day | I'm in a share house
remarks: |
  I drive 70 kays to work | my mate Davo went through you | petrol's through the roof
  I learnt to drive in a Datsun | we're off to Cairns at Easter | I've had my licence since I was 17
unsupported: |
  can you find me a car | I need a home loan | book it in for a service
  what's my old car worth | pay my speeding fine | finance a jet ski
