intents:
  ask_visa_required:
    aka: DoINeedOne
    about: whether a visa is needed at all
    says: |
      do I need a visa | I'm Canadian, coming for ten days, can I just turn up | is a Kenyan passport enough by itself to enter | visa free for Chileans?
  apply_tourist_visa:
    aka: HolidayPermitRequest
    about: start a visitor application
    says: |
      apply for a tourist visa | want to get the paperwork going for two weeks of sightseeing | no work, just a holiday, where's the form | start visitor application
  apply_student_visa:
    aka: StudyPermitRequest
    about: start a study application
    says: |
      I want to apply for a student visa | got my university offer, what's the next step to be allowed in | been as a tourist, now coming for a masters | study permit form
  apply_work_visa:
    aka: EmploymentPermitRequest
    about: start an employment application
    says: |
      how to apply for work visa | A hospital there has hired me as a nurse from March. | not a student anymore, I have a job offer and need the permit | skilled worker application
  ask_transit_visa:
    aka: LayoverPermit
    about: rules for passing through
    says: |
      do I need a transit visa | only changing planes, five hours, not leaving the airport | is a permit required for an overnight layover | passing through en route to Peru
  ask_visa_fee:
    aka: ApplicationCost
    about: what applying costs
    says: |
      what is the visa fee | how much should a family of four budget to lodge everything | price of the student one | cost in rupees
  ask_fee_refund:
    aka: ApplicationMoneyBack
    about: whether the fee is returned
    reply: Fees are not refunded once processing starts.
    says: |
      can the fee be refunded | if they say no do I get my 90 euros back | I withdrew, so return my payment please | money back?
  ask_processing_time:
    aka: TypicalWait
    about: how long decisions usually take
    reply: Most decisions take 15 working days.
    says: |
      what's the processing time | if I send it all in May would I hear by July | how many weeks does a work visa normally take | usual turnaround
  check_application_status:
    aka: TrackMyCase
    about: progress of a submitted case
    says: |
      check my application status | submitted on 3 Feb, has anybody looked at it | is mine still processing | GWF0482211 update
  expedite_application:
    aka: PriorityService
    about: get a faster decision
    says: |
      can you expedite my application | father's funeral is on Monday, I cannot wait three weeks | I'll pay a higher fee to speed it up | fast track
  withdraw_application:
    aka: AbandonMyCase
    about: stop a submitted case
    says: |
      I wish to withdraw my application | we're not going anymore so no need to decide on it | cancel the whole case, not only the appointment | pull my file
  correct_application_mistake:
    aka: FixFormError
    about: fix an error on the submitted form
    says: |
      correct a mistake in my application | just noticed I swapped day and month of birth on the form | typed the wrong passport number before submitting | oops ticked single, I'm married
  book_appointment:
    aka: GetCentreSlot
    about: arrange a visit
    says: |
      book an appointment | form's done, when can I come in | I'd like a slot for biometrics | Tuesday morning at the Accra centre please
  reschedule_appointment:
    aka: MoveCentreSlot
    about: move a visit
    says: |
      reschedule my appointment | I have an exam the morning I'm due to come in | booked for the 9th, need the 16th | shift my slot later
  no_appointments_available:
    aka: CalendarFull
    about: no slots can be found
    says: |
      there are no appointments available | every date is greyed out through December | trying to book for weeks, always full | when do new slots drop
  ask_required_documents:
    aka: PaperworkChecklist
    about: which papers to supply
    says: |
      which documents are required | what should be in my folder when I come | list of papers I must upload | checklist pls
  document_upload_failed:
    aka: AttachmentError
    about: files will not upload
    says: |
      document upload keeps failing | my PDF gets to 99% then errors | portal won't take the photo file, just spins | can't attach payslips
  ask_document_translation:
    aka: ForeignLanguagePapers
    about: whether papers must be translated
    says: |
      must documents be translated | my birth certificate is only in Arabic | is a sworn translator required | Thai marriage cert ok as is?
  ask_photo_requirements:
    aka: PictureSpecs
    about: rules for the photo
    says: |
      what are the photo requirements | can I keep my glasses and hijab on in the headshot | what background for the picture I upload | 35x45 or 2x2
  ask_why_biometrics:
    aka: FingerprintReason
    about: why fingerprints are taken
    reply: Fingerprints confirm your identity at the border.
    says: |
      why do you need biometrics | not comfortable giving fingerprints, what are they for | what's the reason for the face scan at the appointment | why scan my fingers
  ask_proof_of_funds:
    aka: MinimumSavings
    about: how much money must be shown
    says: |
      what proof of funds do I need | I have about 2000 saved, will they think that's enough | apart from the fee, how much money must I show | minimum savings per day of stay
  ask_refusal_reason:
    aka: WhyDenied
    about: explain a refusal
    says: |
      why was my visa refused | letter says ties to home country not shown, meaning what | not appealing yet, I only want to understand the no | denied under 214b, explain
  appeal_refusal:
    aka: ChallengeDenial
    about: contest a refusal
    says: |
      I want to appeal the refusal | officer ignored my evidence and someone else should look again | the reason given is false, how do I contest it | administrative review
  extend_visa:
    aka: StayLonger
    about: lengthen a current visa
    says: |
      can I extend my visa | my 90 days end next week and I'd like another month | need more time here without overstaying | prolong stay
  visa_overstayed:
    aka: RemainedPastExpiry
    about: already past the permitted date
    says: |
      I overstayed my visa | should have left on the 1st and I'm still here | forgot to extend and it expired last month | 12 days over, am I in trouble
  visa_printed_wrong:
    aka: StickerMisprint
    about: the issued visa has an error
    says: |
      my visa is printed wrong | the sticker spells me Mohamad, it's Mohammed | application was correct but you issued it with other dates | vignette says male, I'm not
  collect_passport:
    aka: PickUpTravelDocument
    about: fetch the passport in person
    says: |
      when can I collect my passport | got the text that it's ready, which counter do I go to | can my brother pick it up, no courier | pickup hours
  return_passport_by_courier:
    aka: PostItBack
    about: have the passport sent
    says: |
      send my passport back by courier | I live six hours away and can't come again to fetch it | rather than collect, can you mail it | DHL to my home pls
unsupported: |
  how do I become a citizen | is there parking at the centre | how much wine can I bring through customs | cheap flights to Paris | can I swap my driving licence | which vaccines should I get
