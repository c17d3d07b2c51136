intents:
  register_birth:
    aka: new_baby | birthReg
    about: register a newborn
    form: baby_name born_on birthplace parents_married
    reply: Your registration appointment is requested.
    says: |
      we've just had a baby | midwife said we've 42 days to do the paperwork | register a birth | need to make our newborn official
      {baby_name} arrived {born_on} | baby born at {birthplace}, need to register | registering {baby_name}, [we're husband and wife](parents_married=true) | had a girl {born_on} at {birthplace} | put little {baby_name} on the books | son born {born_on}, [his dad and I never wed](parents_married=false)
  book_ceremony:
    aka: civil_wedding | marriageBooking
    about: book a civil marriage ceremony
    form: partner_one partner_two ceremony_date guest_count
    reply: The date is provisionally held.
    says: |
      we want to tie the knot | she said yes! what now | book a wedding | just want a quick legal do, no church
      marry us on {ceremony_date} | {partner_one} here, marrying {partner_two} | ceremony for {guest_count} guests {ceremony_date} | I'd like to wed {partner_two} on {ceremony_date} | room for {guest_count} for our vows | I'm {partner_one} and want a wedding slot
  order_certificate:
    aka: copy_cert | certOrder
    about: order a copy of a certificate
    form: cert_type copies
    reply: Copies are posted in four days.
    says: |
      lost the original, need another | order a certificate | doing my family tree and want an official record | need a certified copy
      {copies} copies of a {cert_type} certificate | replacement {cert_type} cert | need [proof my father passed](cert_type=death) for the bank | send me {copies} duplicates | [proof of our wedding](cert_type=marriage), {copies} copies | can I buy a {cert_type} extract
  faq_notice:
    aka: giving_notice
    about: legal notice before marrying
    reply: Give notice at least 29 days ahead.
    says: |
      what does giving notice mean | is there a waiting period to marry | do banns apply | how long is notice valid | can you wed the same day like vegas | must we both attend the notice interview | 29 day rule?
  faq_correction:
    aka: fix_entry
    about: mistakes in the register
    reply: Corrections need a form and evidence.
    says: |
      my name's misspelt on the certificate | you put the wrong occupation | can an entry be corrected | typo in the register | date on it is out by a day | how do I fix an error | surname's missing a letter
  faq_confetti:
    aka: venue_rules
    about: what is allowed at ceremonies
    reply: Photos and music are welcome, with confetti outside only.
    says: |
      can we throw confetti | are dogs allowed in the room | can I play my own music | is filming ok | may we have candles | champagne on the steps? | can we write our own vows
slots:
  baby_name:
    kind: first_name
    aka: child_forename
    about: the baby's name
    asks: What's the baby's name? | What are you calling them?
    says: |
      we've named her {} | he's called {} | baby is {} | we chose {}
  born_on:
    kind: date
    aka: dob
    about: day of birth
    asks: Date of birth? | When did they arrive?
    says: |
      born {} | she arrived {} | I gave birth {} | delivered {}
  birthplace:
    kind: text
    aka: place_of_birth
    about: where the birth happened
    asks: Place of birth? | Where was the delivery?
    values: St Thomas' | the Royal Infirmary | home | Queen's Hospital | the birth centre | City General | the midwife unit | Addenbrooke's | my mum's house | Princess Anne
    says: |
      born at {} | delivered at {} | I had him at {} | birth was at {}
  parents_married:
    kind: bool
    aka: wed
    about: whether the parents are married
    asks: Are the parents married? | Are you each other's spouse?
    implies:
      true: we're husband and wife | our wedding was last year | the father's my husband | married five years
      false: we just live together | he's my boyfriend | only engaged | we never wed
  partner_one:
    kind: person
    aka: applicant
    about: person making the booking
    asks: Your name? | Who's booking?
    says: |
      I'm {} | my name is {} | booking under {} | this is {}
  partner_two:
    kind: person
    aka: fiance
    about: the person they are marrying
    asks: Your partner's name? | Who are you marrying?
    says: |
      marrying {} | my fiancé is {} | other half is {} | engaged to {}
  ceremony_date:
    kind: date
    aka: wedding_day
    about: day of the ceremony
    asks: Ceremony date? | When's the big day?
    says: |
      wedding on {} | big day is {} | we'd marry {} | ceremony {}
  guest_count:
    kind: number
    range: 2 80
    aka: attendees
    about: number of guests
    asks: How many guests? | How many seats?
    says: |
      {} guests | inviting {} | {} people watching | seats for {}
  cert_type:
    kind: choice
    aka: record
    about: kind of certificate
    asks: Which certificate? | What event is it for?
    values:
      birth: birth | full birth
      marriage: marriage | wedding
      death: death | death registration
    implies:
      birth: showing where I was born | the one naming my parents
      marriage: proving she's my wife | from when we got hitched
      death: for my late father | showing gran passed away
    says: |
      a {} certificate | the {} record | {} cert | from the {} entry
  copies:
    kind: number
    range: 2 10
    aka: qty
    about: copies wanted
    asks: How many copies? | How many shall we print?
    says: |
      {} copies | print {} | {} duplicates | send {} of them
