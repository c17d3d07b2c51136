intents:
  BookHomeCollection:
    aka: sample_pickup | book_test
    about: Schedule a technician to draw a sample at home
    form: PatientName Tests Addr VisitTime Fasting
    reply: Our phlebotomist will visit as scheduled.
    says: |
      kindly send someone for blood sample | doctor has written some tests, father cannot travel | home collection required | want to get checkup done from home itself
      need {Tests} done at {Addr} | send technician at {VisitTime} for {PatientName} | {Tests} for {PatientName}, come by {VisitTime} | pls book {Tests}, [I will be empty stomach](Fasting=true) | Dr {RefDoctor} has advised {Tests}, please arrange | sample to be taken from {Addr}
  GetReport:
    aka: report_status | results
    about: Obtain the results of a test already done
    form: LabId PatientName ReportVia
    reply: The report will be shared once verified.
    says: |
      report is ready or not | gave blood yesterday, any update | still waiting for my values | please share results
      status of {LabId} | send {PatientName} report by {ReportVia} | has {Tests} result come | {LabId} needed by {ReportVia} urgently | Dr {RefDoctor} is asking for the findings of {PatientName} | my result, [I will take printout from counter](ReportVia=hard_copy)
  CancelCollection:
    aka: cancel_visit
    about: Call off a home sample visit
    form: LabId CancelReason
    reply: The visit stands cancelled.
    says: |
      cancel the home visit | no need to send the technician | please don't come tomorrow | we are dropping the test
      cancel {LabId} | call off the {VisitTime} visit, {CancelReason} | {PatientName} will not be giving sample | withdraw booking {LabId}, reason {CancelReason} | nobody should come to {Addr} now | remove my {Tests} booking
  FaqPreparation:
    aka: before_test
    about: How to prepare before a test
    reply: Fast for ten hours if advised. Water is allowed.
    says: |
      can I take tea before the test | how many hours without food | water is allowed? | should I skip morning tablets | any preparation needed | I had late dinner, is it a problem | dos and donts before giving blood
  FaqAccreditation:
    aka: lab_quality
    about: Whether the lab is certified
    reply: We are NABL accredited.
    says: |
      are you NABL approved | will hospitals accept your reports | is the lab certified | how reliable are your machines | valid for visa purpose? | who audits you | do you have ISO
  TechnicianLate:
    aka: no_show
    about: The sample collector has not arrived
    reply: Apologies. The technician will call you in five minutes.
    says: |
      nobody has come yet | sitting hungry since morning, where is your person | technician is one hour late | your guy is not picking up and not here | how much longer to wait at home | slot time is over already | very bad service no one turned up
slots:
  PatientName:
    kind: person
    aka: pt
    about: Person being tested
    asks: Patient name please? | Whose sample is it?
    says: |
      patient is {} | myself {} | test is for {} | sample is of {}
  RefDoctor:
    kind: person
    aka: referred_by
    about: Doctor who advised the test
    asks: Referring doctor? | Who advised it?
    says: |
      referred by {} | Dr {} prescribed it | my physician is {} | on advice of {}
  Tests:
    kind: list
    aka: panel
    about: Tests to be run
    asks: Which tests? | What is written on the prescription?
    values: CBC | HbA1c | lipid profile | vitamin D | thyroid profile | LFT | creatinine | B12 | dengue NS1 | uric acid
    says: |
      tests are {} | need to check {} | slip says {} | please do {}
  Addr:
    kind: address
    aka: collection_address
    about: Where the sample is drawn
    asks: Your address? | Where should the technician come?
    says: |
      come to {} | we stay at {} | address is {} | residence is {}
  VisitTime:
    kind: time
    aka: slot
    about: Time of the home visit
    asks: Preferred time? | When should we reach?
    says: |
      reach by {} | {} is convenient | timing {} | keep the visit at {}
  Fasting:
    kind: bool
    aka: is_fasting
    about: Whether the patient will be fasting
    asks: Will the patient be fasting? | Will it be on an empty stomach?
    implies:
      true: I will be fasting | nothing to eat after dinner | only water since night | breakfast I will take afterwards
      false: not fasting | I will have eaten | it will be after lunch | he cannot skip his breakfast
  LabId:
    kind: code
    aka: booking_ref
    about: Reference on the receipt
    asks: Lab ID? | What number is on your receipt?
    values: LB%%%%%% | D??-%%%%
    says: |
      lab id {} | receipt shows {} | ref is {} | booking number {}
  ReportVia:
    kind: choice
    aka: delivery_mode
    about: How the report is given
    asks: Email, SMS or hard copy? | How shall we share it?
    values:
      email: email | e-mail
      sms: SMS | text link
      hard_copy: hard copy | printout
    implies:
      email: send to my inbox | my gmail is fine
      sms: message it on my mobile number | just ping my phone
      hard_copy: I want it on paper | need the stamped original
    says: |
      share by {} | {} is preferred | I want {} | give report as {}
  CancelReason:
    kind: text
    aka: why
    about: Reason for cancelling
    asks: Reason for cancelling? | May we know why?
    values: out of station | done elsewhere | too costly | patient admitted | booked twice | feeling better | doctor changed advice | office meeting | family function | booked by mistake
    says: |
      reason is {} | cancelling since {} | you can note {} as cause | why, {}
