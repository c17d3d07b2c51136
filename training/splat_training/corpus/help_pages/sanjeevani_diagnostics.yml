sections:
- heading: Preparing for your test
  text: >-
    Kindly observe 12 hours of fasting for a lipid profile and 8 hours for fasting glucose. Plain water may be taken
    freely, but tea and coffee are not permitted. No fasting is needed for HbA1c or a blood count. Thyroid tablets should
    be taken only after the sample is drawn.
  answers:
    "12 hours": how long empty stomach for cholesterol test | lipid profile fasting time
    "tea and coffee are not permitted": can I have my morning chai before giving blood | is black coffee ok while fasting
    "No fasting is needed for HbA1c or a blood count": can i eat before CBC | should I come empty stomach for hba1c
    "only after the sample is drawn": when to take my thyroxine on test day | at what point should I have the thyroid tablet
- heading: Home collection
  text: >-
    Our technicians visit between 6 am and 1 pm on all days, within 15 km of the Kothrud centre. A visiting charge of
    Rs 150 applies to bills below Rs 1,000. The same is waived for senior citizens. To book, send your prescription and
    location pin to us on WhatsApp.
  answers:
    "between 6 am and 1 pm": home collection timings | what time can someone come to my flat
    "Rs 150": how much extra for doorstep sample | what is the visiting charge
    "send your prescription and location pin to us on WhatsApp": how to book home visit | how do I get someone to come take my father's blood
- heading: Reports
  text: >-
    Routine reports are released by 7 pm the same day, whereas cultures take 72 hours and biopsies take six working days.
    The PDF is locked, and the password is the patient's year of birth. Printed copies are kept at the counter for one
    month. Our staff are not authorised to disclose results over the telephone.
  answers:
    "six working days": when will biopsy result come | how long for the tissue sample report
    "the patient's year of birth": file is not opening, what code to enter | pdf password?
    "Our staff are not authorised to disclose results over the telephone": can I call and ask my sugar value | will you tell results on phone
- heading: Scans
  text: >-
    MRI is available only at the Baner centre, while ultrasound and X-ray are done at every branch. Patients with a
    pacemaker cannot be taken for MRI. For a pelvic ultrasound, drink one litre of water an hour beforehand. The sex of an
    unborn child is never disclosed, as doing so is a punishable offence.
  answers:
    "the Baner centre": which branch has MRI | where should i go for a brain mri
    "Patients with a pacemaker cannot be taken for MRI": uncle has a heart pacing device, can he get the scan | is MRI possible with pacemaker
    "one litre": how much water before pelvic ultrasound | what quantity to drink to fill bladder for sonography
    "as doing so is a punishable offence": why won't you tell boy or girl | reason for not disclosing baby's sex
- heading: Health packages
  text: >-
    The Basic package covers 42 parameters at Rs 1,299. The Complete package, at Rs 3,499, adds vitamin levels, ECG and a
    physician's consultation. Couples booking together receive 15% off. Tests within a package cannot be exchanged for
    others.
  answers:
    "Rs 1,299": cheapest full body checkup price | basic package rate
    "vitamin levels, ECG and a physician's consultation": what extra do I get in the costlier plan | what does Complete add
    "15% off": what concession if husband and wife both come | couple discount how much
    "Tests within a package cannot be exchanged for others": can I swap ECG for thyroid | is it possible to customise the package
- heading: Payment matters
  text: >-
    We accept cash and UPI, but cheques are taken from corporate clients only. Cancellation before the sample is drawn is
    refunded in full within five working days. For a duplicate bill, please write to accounts@sanjeevani.example quoting
    your lab number.
  answers:
    "cheques are taken from corporate clients only": can I pay by cheque | I'm an individual patient, is a check acceptable
    "within five working days": cancelled my booking, when will money come back | refund time
    "accounts@sanjeevani.example": lost my receipt, where do I mail | email id for duplicate bill
- heading: Please note
  text: >-
    If you doubt a value, we shall repeat the test free of cost within 48 hours of the report. Serum is stored for three
    days, and slides for ten years. Unresolved grievances may be addressed to Dr Meenal Joshi, Laboratory Director.
  answers:
    "we shall repeat the test free of cost within 48 hours of the report": my result looks wrong, will you redo it | do I have to pay again for a recheck
    "ten years": how long do you keep slides | for what period are my biopsy slides preserved
    "Dr Meenal Joshi": whom to complain to | who is in charge of the lab
unanswered: |
  what is the cost of MRI | is the lab NABL accredited | what is normal HbA1c range | can I ask for a female technician | address of Baner centre | do you do DNA paternity testing | how long does an ultrasound take | are you offering franchise | can reports be given in Marathi | do you buy or store cord blood
