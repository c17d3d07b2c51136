intents:
  register-as-patient:
    aka: join_the_surgery
    about: joining the practice
    says: |
      register as a new patient | just moved here for good and have no doctor | not temporary, I want to join your list | sign up me and my 2 kids
  register-temporary-visitor:
    aka: short_stay_patient
    about: being seen while staying nearby
    says: |
      register as a temporary visitor | staying at my daughter's for a month, can you have me meanwhile | I'm a patient elsewhere, only here on holiday | in town 3 weeks, keeping my own GP
  leave-practice:
    aka: deregister
    about: coming off the list
    says: |
      I'm leaving the practice | emigrating so take me off your books | I'll be registering elsewhere, remove me | deregister
  catchment-area:
    aka: do_you_cover_my_street
    about: which addresses are served
    says: |
      what's your catchment area | do you take people from Highfield | is my postcode close enough to register | SE15 covered?
  book-doctor-appointment:
    aka: see_gp
    about: an in-person visit with a doctor
    says: |
      book a doctor's appointment | can I come in and see Dr Lee next week | face to face with a GP please, not phone | any gp slots thurs
  book-nurse-appointment:
    aka: treatment_room_slot
    about: a visit with the nurse
    says: |
      book the nurse | stitches are due out Monday | don't need a doctor, only my dressing changed | smear slot pls
  book-blood-test:
    aka: phlebotomy_slot
    about: having blood taken
    says: |
      book a blood test | need my thyroid levels drawn again | doctor gave me a form for fasting bloods | phlebotomy early morning
  book-vaccination:
    aka: get_a_jab
    about: having a vaccine
    says: |
      book a vaccination | got the text about my flu jab | my record shows I'm due shingles, when can I come | baby's 8 week shots
  request-phone-consultation:
    aka: gp_callback
    about: a call from a doctor
    says: |
      request a phone consultation | can't get off work, could the GP ring me | appointment by telephone please | callback from Dr Amin
  request-home-visit:
    aka: house_call
    about: a doctor coming to the home
    says: |
      request a home visit | Mum's bedbound, can someone come out to her | a phone call won't do and I can't leave the house | house call for 3 Fern Close
  cancel-appointment:
    aka: free_my_slot
    about: giving up a booking
    says: |
      cancel my appointment | feeling fine now so won't be in at 3 | booked the nurse but don't need it | scrap friday
  check-appointment-time:
    aka: when_am_i_due
    about: looking up a booking
    says: |
      what time is my appointment | was it 10.20 or 10.40 I'm due in | forgot which day I booked the blood test | when am i in
  order-repeat-prescription:
    aka: medication_refill
    about: more of a regular medicine
    says: |
      order my repeat prescription | down to my last four ramipril | same inhalers again, usual pharmacy | more sertraline pls
  prescription-not-at-pharmacy:
    aka: script_never_reached_chemist
    about: the pharmacy has not got it
    says: |
      my prescription isn't at the pharmacy | Boots say nothing's come from you | ordered my repeat Monday and the chemist has no trace | wasted trip, no script there
  prescription-request-rejected:
    aka: refill_refused
    about: a request was declined
    says: |
      why was my prescription request rejected | app says declined next to my tablets | ordered my repeat and the doctor said no | refused my naproxen??
  prescription-wrong-item:
    aka: script_error
    about: the wrong medicine or dose was issued
    says: |
      wrong item on my prescription | you've put 10mg and I take 20 | pharmacy says you sent capsules, I ordered liquid | issued the cream I stopped, not the new one
  prescription-charges:
    aka: medicine_cost
    about: what prescriptions cost
    reply: Each item is 9.90 unless you are exempt.
    says: |
      what are the prescription charges | do I pay for tablets now I'm 60 | how much per item at the pharmacy | free meds if pregnant?
  change-nominated-pharmacy:
    aka: switch_chemist
    about: sending prescriptions elsewhere
    says: |
      change my nominated pharmacy | send my tablets to Tesco from now on | want prescriptions going to a nearer chemist | Superdrug not Boots
  get-test-results:
    aka: are_my_labs_back
    about: hearing results
    says: |
      can I get my test results | anything back on last week's urine | had blood taken Monday, what did it show | cholesterol number?
  new-sick-note:
    aka: first_fit_note
    about: a first note for work
    says: |
      I need a sick note | been off eight days and work wants paperwork | first one, not an extension, for my back | sign me off please
  extend-sick-note:
    aka: continue_fit_note
    about: continuing an existing note
    says: |
      extend my sick note | mine runs out Friday and I'm still not fit for work | need a new note following on from the last | another 2 weeks off
  private-letter-fees:
    aka: paperwork_prices
    about: the cost of letters and forms
    says: |
      fees for private letters | what do you charge to fill in my HGV form | how much for a doctor's fit to fly note | cost of to whom it may concern
  chase-hospital-referral:
    aka: specialist_letter_progress
    about: whether a referral was sent
    says: |
      chasing my referral | was told I'd hear from a specialist and it's been months | hospital has no letter from you, did it go | ENT, any news
  vaccination-record:
    aka: immunisation_history
    about: a list of past vaccines
    says: |
      copy of my vaccination record | uni wants to know which jabs I had as a kid | before I book, when was my last tetanus | did I have both MMRs
  proxy-access:
    aka: act_for_family_member
    about: managing another person's account
    says: |
      set up proxy access | I'd like Dad's account linked to my app | can I be authorised to see my wife's results | manage my son's profile online
  opt-out-data-sharing:
    aka: keep_my_notes_private
    about: refusing secondary use of records
    says: |
      opt out of data sharing | I don't want researchers getting my details | block outside access to my record | type 1 objection form
  request-chaperone:
    aka: someone_present_for_exam
    about: a staff member present at an examination
    reply: A chaperone is always available.
    says: |
      can I have a chaperone | I'd rather not be alone with him while being examined | could a nurse sit in during the intimate exam | want a female staff member in the room too
  out-of-hours-care:
    aka: when_surgery_is_shut
    about: who to contact when closed
    reply: Call 111 when we are closed.
    says: |
      out of hours number | who do I ring on a Sunday night | where can I find a doctor when you're closed | cover over christmas?
unsupported: |
  what's this lump | I need a dentist | how many calories should I eat | book an eye test | any receptionist jobs | can you see my dog
