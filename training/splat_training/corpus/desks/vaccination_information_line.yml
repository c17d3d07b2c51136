intents:
  flu shot eligibility:
    aka: whoGetsInfluenzaJab
    about: who qualifies for the flu vaccine
    says: |
      Am I eligible for the flu shot this year? | I'm 52 with asthma. Do I qualify for the winter influenza jab? | Before I book, are carers on the list for the flu one? | Which groups are being offered influenza vaccine this season
  flu shot price:
    aka: influenzaJabCost
    about: what the flu vaccine costs
    reply: It is free if eligible, otherwise twenty dollars.
    says: |
      How much does the flu shot cost? | I know I'm not eligible for a free influenza jab, so what would I pay? | There are five of us getting the flu one, what should I budget? | what is the rate for influenza injection
  shingles vaccine eligibility:
    aka: whoGetsZosterJab
    about: who qualifies for the shingles vaccine
    says: |
      Who is eligible for the shingles vaccine? | I turn 65 in March. Can I have Shingrix then? | At my flu appointment they mentioned a shingles one, do I qualify? | Is my father too old at 82 for the zoster injection
  hpv vaccine age:
    aka: whenToGetGardasil
    about: the ages at which HPV vaccine is given
    says: |
      At what age should my daughter get the HPV vaccine? | I'm 29 and never had Gardasil. Am I too old now? | The school is offering the cervical cancer jab, but isn't eleven too young? | how old must boys be for hpv
  childhood schedule:
    aka: babyImmunisationTimetable
    about: which vaccines children get and when
    says: |
      Can you show me the childhood vaccination schedule? | Our son was born last week. Which injections come when? | We haven't missed any, I just want to know what's due at twelve months | What comes after the six week penta and polio drops?
  missed dose catch up:
    aka: overdueShots
    about: what to do after falling behind
    says: |
      We missed a dose, how do we catch up? | We were in the village for months and she never got her 14 week injections. | I'm a year late for my second hepatitis B. Must I start over? | My son has fallen behind the schedule, is it too late now
  gap between doses:
    aka: shotInterval
    about: the wait between doses in a course
    says: |
      How long should the gap be between the two doses? | I had the first one on 3 May. What's the earliest for the next? | I don't want to miss the second, how many weeks apart are they? | is 21 days enough spacing for number two
  several vaccines at once:
    aka: sameDayShots
    about: having more than one vaccine in a visit
    reply: Most vaccines can be given at the same visit.
    says: |
      Is it safe to have several vaccines at once? | I'd like one in each arm and be done in a single trip. | Can I get flu and shingles on the same day? | Three injections in one sitting seems a lot for a small baby
  how long protection lasts:
    aka: immunityDuration
    about: when immunity wears off
    says: |
      How long does protection from the tetanus shot last? | I had yellow fever done in 2009. Am I still covered? | After the final dose, does immunity wear off or is it for life? | is typhoid good for three years or five
  when protection starts:
    aka: timeToKickIn
    about: how soon a vaccine works
    says: |
      How soon after the injection does protection start? | I got jabbed this morning and visit a newborn on Saturday. Will it be working by then? | How many days does the flu shot take to kick in? | am I immune straight away
  expected side effects:
    aka: whatToExpectAfter
    about: the usual reactions, asked beforehand
    says: |
      What side effects should I expect from the booster? | I'm getting it Thursday. Will I feel too rough to work on Friday? | Before my appointment, I'd like to know if fever is common afterwards | Do babies usually get cranky after the MMR?
  report adverse reaction:
    aka: fileSafetyReport
    about: officially recording a reaction
    says: |
      I want to report an adverse reaction to a vaccine. | I was in hospital with hives afterwards and think the regulator should know. | Where do I officially log a side effect my son had? | how do I file with VAERS
  sore arm relief:
    aka: injectionSitePain
    about: easing pain at the injection site
    reply: Keep it moving and apply a cool cloth.
    says: |
      What can I do for a sore arm after the shot? | I can hardly lift my shoulder since yesterday. Ice or heat? | No need to report it, but how do I ease the ache where the needle went in? | Can I take Panadol for the tender spot
  vaccine ingredients:
    aka: whatsInIt
    about: what a vaccine contains
    says: |
      Where can I see the ingredients of this vaccine? | I don't take pork for religious reasons. Is there gelatine in it? | Does the flu shot contain mercury or egg? | my cousin says there is aluminium inside, is it true
  safe in pregnancy:
    aka: jabsWhileExpecting
    about: vaccination while pregnant
    says: |
      Which vaccines are safe during pregnancy? | I'm 22 weeks along and worried the injection could harm the baby. | Can I have the flu shot in my first trimester? | My wife is expecting, is it okay for her to take Tdap
  safe while breastfeeding:
    aka: jabsWhileNursing
    about: vaccination while nursing
    says: |
      Can I be vaccinated while I'm breastfeeding? | Will anything pass to my baby through my milk? | I put it off during pregnancy and now I'm nursing, is it okay? | do I need to pump and dump after the jab
  weak immune system:
    aka: immunocompromisedGuidance
    about: vaccination when immunosuppressed
    says: |
      Can people with a weak immune system have live vaccines? | I had a kidney transplant and take tacrolimus. Which ones must I avoid? | Is the shingles shot safe during chemotherapy? | I am living with HIV and my CD4 is low, can I be vaccinated
  unwell on the day:
    aka: vaccinateWithCold
    about: whether to go ahead when ill
    reply: A mild cold is fine. Wait if feverish.
    says: |
      I'm unwell today, should I still get vaccinated? | My toddler woke with a runny nose and she's due at eleven. | Is a cough a reason to cancel my appointment or can I go ahead? | I am having slight fever since morning, can I take the dose
  fear of needles:
    aka: injectionPhobia
    about: coping with needle anxiety
    says: |
      I have a terrible fear of needles, can you help? | Just seeing the syringe makes me panic and want to run. | My son is so scared that he hid under the chair at his last appointment | any tricks for staying calm, I've put this off for years out of dread
  travel vaccines needed:
    aka: jabsForTrip
    about: which vaccines a destination calls for
    says: |
      Which travel vaccines do I need for Vietnam? | We're going on safari in Tanzania in August. What should we have first? | My childhood shots are complete, anything extra for Peru? | What must I take before going for Hajj
  school entry requirements:
    aka: shotsForEnrolment
    about: vaccines required by schools
    says: |
      What vaccines are required for school entry? | My twins start kindergarten in the fall. What must they have had? | Which doses does the sixth grade insist on seeing in her record? | is chickenpox compulsory for admission to Class 1
  request exemption:
    aka: waiverForm
    about: being excused from a requirement
    says: |
      How do I request a vaccine exemption? | Our faith doesn't permit it and I need a form that excuses us. | My doctor says she can't have MMR, how do we get the school requirement waived? | who signs a medical waiver
  get copy of record:
    aka: immunisationHistory
    about: obtaining vaccination history
    says: |
      How can I get a copy of my vaccination record? | The little card was lost in a flood and my employer wants to see it. | I need a printout of every dose I had as a child | Where do I download my certificate?
  correct record error:
    aka: fixImmunisationEntry
    about: fixing a mistake in the record
    says: |
      There's an error in my record that needs correcting. | The app says Moderna but I definitely had Pfizer. | The copy you sent has my date of birth wrong | My surname is misspelt on the certificate and doesn't match my passport
  book appointment:
    aka: reserveSlot
    about: making a new booking
    says: |
      I'd like to book an appointment for a vaccination. | Have you got anything free on Tuesday after four? | Please put me down for a flu shot next week | Can you schedule my mother for her pneumonia jab
  move appointment:
    aka: rescheduleSlot
    about: changing a booking time
    says: |
      Can I move my appointment to a different day? | My shift changed, so Thursday at ten has to become Friday. | Don't cancel it, I just need a later time | I booked for the 5th but the 12th would suit better
  cancel appointment:
    aka: dropSlot
    about: calling off a booking
    reply: Use the cancel link in your confirmation text.
    says: |
      Please cancel my vaccination appointment for tomorrow. | I got it done at work, so give my slot to someone else. | I booked for Monday but won't be coming, and I don't need another date | take me off the list for 3pm
  find walk in clinic:
    aka: dropInSites
    about: places that need no booking
    says: |
      Where is the nearest walk in vaccination clinic? | I'm downtown right now. Is there anywhere I can just turn up? | Which places will do it without an appointment? | any drop in centres open in Ikeja today
unsupported: |
  When does my puppy need his rabies shot? | Can you renew my blood pressure prescription? | I'm a nurse looking for work with you | Where can I donate blood? | Who invented the polio vaccine? | Are my X-ray results ready?
