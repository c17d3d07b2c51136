intents:
  raise_concern:
    aka: grievance_new | speakUp
    about: Report a problem with conduct at work
    form: concern subject_person happened_on witness account stay_anonymous
    reply: Thank you. A case handler will review this in confidence.
    says: |
      something happened at work and it's not ok | I want to report {concern} | {subject_person} [humiliates me in front of everyone](concern=bullying) | need to talk about my supervisor | formal complaint about {subject_person}
      on {happened_on} {subject_person} crossed a line and {witness} saw it | I think there's {concern} going on, [keep my name out](stay_anonymous=true) | can't keep quiet any more | [someone is faking invoices](concern=fraud) | incident at the {place} on {happened_on}
  case_update:
    aka: follow_up | caseStatus
    about: Ask about a concern already raised
    form: case_key
    reply: Your case is under review.
    says: |
      what came of my report | {case_key} any progress | has anyone looked into it | weeks since I spoke up | checking {case_key}
      is the {concern} investigation finished | was {subject_person} ever interviewed | outcome of {case_key} please | nothing's changed since I told you | my key is {case_key}, news?
  ask_retaliation:
    aka: am_i_protected
    about: Fear of consequences for reporting
    reply: Retaliation is prohibited and is itself investigated.
    says: |
      could I get fired for this | scared it'll come back on me | will it hurt my promotion | whistleblower protection? | what if my boss takes revenge | am i safe if I say something | can they cut my shifts for complaining
  ask_companion:
    aka: bring_rep
    about: Bringing someone to a hearing
    reply: You may bring a colleague or union representative.
    says: |
      can my union rep come | do I have to go in alone | bring a friend to the hearing? | lawyer allowed? | want someone with me | can my wife sit in | right to be accompanied
  ask_counselling:
    aka: eap
    about: Emotional support
    reply: The assistance programme offers free counselling.
    says: |
      I'm really burnt out | is there someone to talk to | not sleeping from stress | free therapy through work? | EAP number | struggling lately | mental health support
  ask_gifts:
    aka: gift_policy
    about: Rules on accepting gifts
    reply: Declare any gift worth over 50.
    says: |
      supplier sent me whisky, keep it? | can I accept match tickets | do I declare a lunch | client gave me a voucher | limit on presents | is a hamper a bribe | vendor offered to pay my hotel
slots:
  concern:
    kind: choice
    aka: allegation
    about: nature of the concern
    asks: What type of concern? | What is this about?
    values:
      bullying: bullying | intimidation
      discrimination: discrimination | unequal treatment
      fraud: fraud | theft
      safety: unsafe working | a safety breach
    implies:
      bullying: he screams at me daily | they gang up and mock me
      discrimination: passed over because I'm pregnant | told I'm too old for it
      fraud: money goes into her own account | the books are being cooked
      safety: guards were taken off the saws | fire exits are chained
    says: |
      it's {} | this is about {} | I'd call it {} | a case of {}
  subject_person:
    kind: person
    aka: accused
    about: person complained about
    asks: Who is the subject of the report? | Who did this?
    says: |
      it was {} | complaint is against {} | {} did it | the person responsible is {}
  witness:
    kind: person
    aka: seen_by
    about: person who saw it
    asks: Any witness? | Who else was there?
    says: |
      {} saw it | {} can back me up | in front of {} | witness is {}
  happened_on:
    kind: date
    aka: incident_date
    about: when it happened
    asks: When did it happen? | What was the date?
    says: |
      it happened {} | this was {} | most recently {} | on {}
  place:
    kind: text
    aka: location
    about: where it happened
    asks: In which place? | Where was this?
    values: staff kitchen | car park | Christmas party | warehouse | sales conference | team meeting | shop floor | client site | locker room | back office
    says: |
      at the {} | in the {} | location was the {} | it took place at the {}
  account:
    kind: free
    aka: narrative
    about: description in their own words
    asks: Please give your account. | Tell me what took place.
    values: |
      he threw my report on the floor and called me useless | I was told to change the dates on the inspection sheets | every time I ask for a break she threatens to cut my hours and the others have noticed too | cash from the till goes in an envelope and never gets banked | they joke about my accent in every meeting
    says: |
      what happened is {} | for the record {} | in my words, {} | my statement is {}
  stay_anonymous:
    kind: bool
    aka: anon
    about: whether their name is withheld
    asks: Stay anonymous? | Should we withhold your name?
    implies:
      true: nobody can know it's me | leave my name off | anonymous please | I'd rather not be identified
      false: you can use my name | I'll go on record | I've nothing to hide | let them know it came from me
  case_key:
    kind: code
    aka: report_code
    about: code of an existing report
    asks: Case key? | What code were you given?
    values: ER-%%%%-?? | K%%%%%%
    says: |
      key {} | case {} | I was given {} | report code {}
