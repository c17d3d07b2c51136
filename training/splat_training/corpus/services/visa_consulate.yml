intents:
  visa_apply:
    aka: request_visa | newVisa
    about: person wants a visa to enter the country
    form: purpose nationality arrive_on leave_on refused_before
    reply: Your visa file is created.
    says: |
      I want come to your country | airline say I need permission for enter | how I make visa | need entry stamp for my trip
      {purpose} visa please | citizen of {nationality}, arriving {arrive_on} | visa from {arrive_on} until {leave_on} | i have passport of {nationality} and need {purpose} visa for {arrive_on} | apply again, [last time you said no](refused_before=true) | need papers, [a company there hired me](purpose=work)
  visa_extend:
    aka: prolong_stay | extendStay
    about: person already inside wants to stay longer
    form: visa_no extra_days extend_reason
    reply: Your extension request is registered.
    says: |
      my visa finish soon and I am not ready to go | can i stay more | extension please | don't want to overstay, give more time
      need {extra_days} days more | prolong {visa_no} | {visa_no} add {extra_days} days | I should exit {leave_on} but must remain longer | make my {purpose} visa longer by {extra_days} days | already here on {visa_no}, want more time
  legalise_document:
    aka: apostille | attestDoc
    about: have a document officially stamped
    form: document nationality
    reply: Bring the original to window 3.
    says: |
      they want my papers stamped by embassy | need apostille | office abroad not accept my certificate without seal | attestation
      legalise my {document} | {document} needs consular stamp | I am from {nationality}, please certify {document} | can you authenticate a {document} | official seal for {document} | make my {document} valid over there
  faq_processing:
    aka: how_long
    about: time needed for a decision
    reply: Decisions take about 15 working days.
    says: |
      how many days it takes | is there faster way | when normally answer comes | processing time | how early should i apply | is summer more slow | Typical wait for a decision?
  faq_funds:
    aka: bank_proof
    about: money a visitor must show
    reply: Show three months of bank statements.
    says: |
      how much money I must have in bank | can uncle sponsor my costs | proof of funds | is credit card enough to show | I have no salary, problem? | minimum balance | need to prove I can pay hotel?
  faq_biometrics:
    aka: fingerprints
    about: fingerprints and photo
    reply: Everyone over 12 gives fingerprints in person.
    says: |
      must I give fingers | do children need biometrics | I did the scan two years ago, again? | why you take my prints | is there eye scan | can biometric be done in other city | have to come in person for face scan?
slots:
  purpose:
    kind: choice
    aka: visa_cat
    about: reason for travel
    asks: What is the purpose of travel? | Why are you coming?
    values:
      tourist: tourist | visitor
      work: work | employment
      study: student | study
      transit: transit | stopover
    implies:
      tourist: to see museums and beaches | only holiday
      work: I got job offer | a company there hired me
      study: university accepted me | for one semester of classes
      transit: only changing planes | passing through to another country
    says: |
      {} visa | category is {} | the {} type | I need the {} one
  nationality:
    kind: country
    aka: citizenship
    about: country of citizenship
    asks: What is your nationality? | Which country issued your passport?
    says: |
      citizen of {} | passport from {} | I am from {} | national of {}
  arrive_on:
    kind: date
    aka: entry_dt
    about: day of entry
    asks: Arrival date? | When do you land?
    says: |
      arriving {} | I land {} | entry on {} | I come {}
  leave_on:
    kind: date
    aka: exit_dt
    about: day of exit
    asks: Departure date? | When do you go home?
    says: |
      leaving {} | fly home {} | stay until {} | return ticket is {}
  refused_before:
    kind: bool
    aka: prior_refusal
    about: whether a visa was ever refused
    asks: Were you ever refused a visa? | Has an application been turned down?
    implies:
      true: they rejected me once | I have a refusal stamp | last time answer was no | denied two years ago
      false: always approved | this is my first application ever | never refused | my record is clean
  visa_no:
    kind: code
    values: V%%%%%%%% | ???%%%%%%
    aka: sticker_no
    about: current visa number
    asks: Visa number? | What is printed on the sticker?
    says: |
      visa {} | sticker says {} | number is {} | my permit is {}
  extra_days:
    kind: number
    range: 5 90
    aka: ext_len
    about: extra days wanted
    asks: How many extra days? | How much longer?
    says: |
      {} days more | extra {} days | extend by {} days | another {} days
  extend_reason:
    kind: free
    aka: justification
    about: why a longer stay is needed
    asks: Reason for extending? | Why can you not leave?
    values: |
      my mother is in hospital and doctor say she cannot fly | the project is delayed and client need me on site | Airline cancelled the route and next seat is much later
      my daughter gave birth early and I help with baby | exam was moved by the university
    says: |
      because {} | reason is {} | explain to officer {} | the thing is {}
  document:
    kind: text
    aka: doc_type
    about: paper to be legalised
    asks: Which document? | What should we stamp?
    values: birth certificate | diploma | marriage certificate | police clearance | power of attorney | school transcript | divorce decree | medical report | company charter | driving record
    says: |
      it is my {} | document is a {} | stamp the {} | I bring {}
