intents:
  book_appointment:
    aka: new_appt | seeDoctor
    about: Book a consultation with a GP
    form: patient dob appt_mode appt_day symptoms interpreter
    reply: Your appointment is booked.
    says: |
      I need to see a doctor | any slots going this week | can someone take a look at my knee | appt pls | been poorly for ages, better get checked
      {appt_mode} appointment on {appt_day} please | can you fit {patient} in {appt_day} | is {doctor} free on {appt_day}
      booking for {patient}, born {dob}, with {doctor} | need a gp, [can they just ring me](appt_mode=phone) | mum needs seeing {appt_day} and [she has no English](interpreter=true)
  cancel_appointment:
    aka: cancelAppt | release_slot
    about: Cancel a consultation already booked
    form: patient appt_day
    reply: That appointment is cancelled.
    says: |
      cancel my appointment | feeling better so no need to come in | give my slot to someone else | I won't make it to the surgery
      can't do {appt_day} any more | please cancel for {patient} | tell {doctor} I'm not coming {appt_day} | {patient} no longer needs the {appt_mode} slot on {appt_day} | scrap the one with {doctor} | take {patient} off the diary
  request_fit_note:
    aka: sick_note | med3
    about: Get a note for an employer about sickness absence
    form: patient dob condition days_off
    reply: The note will be ready in two working days.
    says: |
      need a sick note | my boss wants proof I'm ill | can the doctor sign me off | HR are chasing paperwork for my absence
      sign me off for {days_off} days | off work with {condition}, need something in writing | fit note for {patient}, dob {dob} | {doctor} said I could have a line for {days_off} days for my {condition} | letter for work re {condition} | {patient} has missed {days_off} days and the employer wants evidence
  faq_out_of_hours:
    aka: ooh_care
    about: What to do when the surgery is shut
    reply: Call 111 when we are closed, or 999 in an emergency.
    says: |
      who do I ring at night | what if I get ill on a sunday | is there an out of hours doctor | you're shut and I need advice | bank holiday cover? | where do we go after you close | anyone on call at 2am
  faq_register:
    aka: join_practice
    about: How to become a patient
    reply: Fill in the registration form at reception. No ID is needed.
    says: |
      just moved here and have no GP | are you taking new patients | how do I register | want to switch from my old surgery | do I need ID to join | am I in your catchment | getting my newborn on your books
  complain_phone_queue:
    aka: cant_get_through
    about: Complains that the phones are not answered
    reply: We are sorry. Lines are quietest after 2pm.
    says: |
      45 mins on hold!! | nobody ever picks up | I was caller 28 then got cut off | your phone system is a joke | engaged tone all morning | why is it impossible to get through | sick of that hold music
slots:
  patient:
    kind: person
    aka: pt_name | fullName
    about: name of the patient
    asks: What is the patient's name? | Who is it for?
    says: |
      it's for {} | the patient is {} | my name's {} | I'm asking on behalf of {}
  doctor:
    kind: person
    aka: preferred_gp
    about: doctor the patient sees
    asks: Which doctor? | Who do you usually see?
    says: |
      my GP is {} | I'd like to be seen by {} | I normally see {} | the doctor is {}
  dob:
    kind: date
    aka: date_of_birth
    about: patient's date of birth
    asks: Date of birth? | When was the patient born?
    says: |
      born {} | dob {} | my birthday is {} | date of birth is {}
  appt_day:
    kind: date
    aka: visitDate
    about: day of the consultation
    asks: Which day is the appointment? | What date are we looking at?
    says: |
      the appointment day is {} | I can come in {} | the slot on {} | put the visit down for {}
  appt_mode:
    kind: choice
    aka: consult_type
    about: how the consultation is held
    asks: In person, phone or video? | How would you like to be seen?
    values:
      in_person: face to face | in person
      phone: phone | telephone
      video: video | webcam
    implies:
      in_person: I'll come down to the surgery | it needs examining properly
      phone: just have them ring me | a call to my landline will do
      video: I can show it on camera | something like zoom
    says: |
      make it {} | a {} consultation | I prefer {} | {} would be easiest
  condition:
    kind: text
    aka: diagnosis
    about: illness causing the absence
    asks: What is the condition? | Why are you off work?
    values: flu | back pain | sciatica | stress | shingles | chest infection | migraine | tonsillitis | vertigo | long covid | frozen shoulder
    says: |
      I'm off with {} | it's because of {} | diagnosed with {} | put {} as the reason
  days_off:
    kind: number
    range: 3 42
    aka: absence_len
    about: days the note should cover
    asks: How many days off? | How long should it cover?
    says: |
      cover {} days | I'll be off {} days | {} days of absence | need it for {} days
  interpreter:
    kind: bool
    aka: needsInterpreter
    about: whether an interpreter is needed
    asks: Is an interpreter needed? | Should we arrange language help?
    implies:
      true: we need an interpreter | she only speaks Polish | my English is not good | someone will have to translate
      false: no interpreter needed | English is my first language | he's fluent in English | I'll understand the doctor fine
  symptoms:
    kind: free
    aka: reason_for_visit
    about: what is wrong, in the patient's words
    asks: What are the symptoms? | Briefly, what's the trouble?
    values: |
      cough for three weeks and it keeps me up at night | A mole on my back has changed shape and itches | dizzy whenever i stand up, nearly fell twice | left knee swollen since football and wont bend | Tired all the time even after ten hours of sleep
    says: |
      the trouble is {} | symptoms are {} | tell the GP {} | for the notes, {}
