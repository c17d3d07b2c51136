intents:
  faq_submission_deadline:
    aka: papersDueDate
    about: when papers must be submitted
    says: |
      When is the submission deadline for the main track? | We are still running experiments. How many days do we have left to send it in? | Is the cutoff for new papers at midnight local time or anywhere on earth? | I know registration closes in June, but what's the last date for abstracts
  faq_page_limit:
    aka: maxPaperLength
    about: how long a paper may be
    reply: Eight pages, not counting references.
    says: |
      What is the page limit for a full paper? | Our draft spills onto a ninth sheet because of the tables. Is that a problem? | Using your template, do references count towards the length? | how long can the appendix be
  faq_paper_template:
    aka: styleFiles
    about: where to get the formatting files
    says: |
      Where can I download the paper template? | I write in Overleaf and can't find your style files anywhere. | Is there a Word version of the two column page layout? | Kindly share the LaTeX class we are supposed to use
  faq_upload_failed:
    aka: portalRejectsFile
    about: the submission site will not take the file
    says: |
      My upload failed three times on the submission site. | I attach the PDF, the bar reaches 99 percent and then I get error 500. | The deadline is in an hour and the portal won't accept my file! | It keeps saying fonts not embedded and throws me out
  faq_withdraw_paper:
    aka: retractSubmission
    about: pulling a paper from the conference
    says: |
      How do I withdraw my paper from the conference? | We found a bug that ruins our results and no longer want it considered. | Please keep my registration but pull submission 412 | My supervisor prefers a journal, so take ours out of the process.
  faq_change_authors:
    aka: editByline
    about: adding, removing or reordering authors
    says: |
      Can I change the author list after submitting? | We forgot Dr Mensah, who did all of the statistics. | For the camera ready, may we swap the first and second names? | one colleague doesn't want to be credited on the paper anymore
  faq_decision_date:
    aka: whenResultsAnnounced
    about: when authors learn the outcome
    reply: Decisions are emailed on 15 May.
    says: |
      On what date will acceptance decisions be sent out? | I sent my work in February and still don't know if it got in. | The submission deadline was ages ago, when do we hear back? | By when can we expect the result for paper 88
  faq_appeal_rejection:
    aka: contestReviews
    about: challenging a negative decision
    says: |
      Is there a way to appeal the rejection of my paper? | Reviewer 2 clearly read a different manuscript and it sank us. Who can look again? | I think the decision was unfair and I want the chairs to reconsider | We scored 8, 8 and 7 and were still turned down. I'd like to contest it.
  faq_become_reviewer:
    aka: joinProgramCommittee
    about: offering to review
    says: |
      How can I become a reviewer for this conference? | I'm a postdoc in robotics and would gladly assess a few manuscripts. | I'd like to volunteer to referee papers this year | Is the program committee still taking members?
  faq_registration_price:
    aka: attendanceCost
    about: what it costs to attend
    says: |
      How much is registration for all three days? | My department is asking what to budget for my ticket. | I don't qualify for any student discount, so what's the full rate? | what does a one day pass go for after early bird
  faq_student_discount:
    aka: reducedRateForLearners
    about: the cheaper rate for students
    reply: Students pay half with proof of enrolment.
    says: |
      Do you offer a student discount on the fee? | I am in second year of my MSc, is there any concession for me? | Does a part time PhD count for the lower registration price? | Will my campus ID be enough to get the cheaper ticket
  faq_cancel_registration:
    aka: cantAttendRefund
    about: giving up a place
    says: |
      I need to cancel my registration and get a refund. | My surgery was moved to that week so I won't be coming after all. | My visa was denied, please release my place and return the fee | What do I lose if I drop out two weeks before?
  faq_transfer_registration:
    aka: sendSubstitute
    about: passing a place to someone else
    says: |
      Can I transfer my registration to a colleague? | I can't go, but Priya from my lab could use my ticket. | Rather than cancel, could we put someone else's name on the place? | Our director will attend in my stead, how do we arrange it
  faq_payment_receipt:
    aka: invoiceForFee
    about: getting proof of payment
    says: |
      Where can I get a receipt for my payment? | Finance won't reimburse me without a document showing the 450 euros. | I need an invoice for the registration with our VAT number on it | pls resend proof that I paid
  faq_visa_letter:
    aka: embassyInvitation
    about: an invitation letter for a visa
    says: |
      Could you issue an invitation letter for my visa application? | The embassy in Abuja wants something official saying why I am travelling. | The consulate says a receipt isn't enough, they need a signed invitation | My Schengen appointment is Friday, what document can you give me?
  faq_travel_grant:
    aka: fundingForTrip
    about: financial help with the journey
    says: |
      How do I apply for a travel grant? | The flight from Dhaka is three months of my stipend. Can you help? | The student discount is nice, but is there money for airfare too? | Any bursaries for getting there from low income countries
  faq_hotel_block:
    aka: whereToStay
    about: rooms reserved for attendees
    reply: Use the attendee code at our two partner hotels.
    says: |
      Is there a hotel block for conference attendees? | I arrive on Sunday and need somewhere to sleep for four nights. | Have you reserved any rooms close to the venue? | what's the group code for the Marriott
  faq_venue_directions:
    aka: gettingThere
    about: how to reach the venue
    says: |
      Can you give me directions to the venue? | I've just landed. Which train should I take to reach you? | How do I walk from the hotel to the convention centre? | what address do I give the Uber driver
  faq_poster_size:
    aka: boardDimensions
    about: how large a poster should be
    says: |
      What size should my poster be? | Will A0 landscape fit on the boards you are using? | Before I send it for printing, is 36 by 48 inches okay? | I need the maximum width and height for my display
  faq_poster_printing:
    aka: onsitePrintService
    about: getting a poster printed locally
    says: |
      Is there a poster printing service at the conference? | I left my tube on the plane and only have the PDF now. | Which copy shop near the venue can do large size by tomorrow? | I would rather email the file and collect it there than carry it
  faq_talk_length:
    aka: speakingMinutes
    about: how long a presentation lasts
    reply: Twelve minutes plus three for questions.
    says: |
      How long is each oral talk supposed to be? | I rehearsed and it comes to 19 minutes. Must I cut slides? | Does the time limit for speakers include questions? | how many mins do I get on stage
  faq_reschedule_talk:
    aka: moveMySlot
    about: changing when a speaker presents
    says: |
      Could you reschedule my talk to another day? | I'm down for Monday at nine but my plane only lands at noon. | The length is fine, but my slot clashes with a panel I chair | Can I swap sessions with another speaker?
  faq_present_remotely:
    aka: virtualSpeaker
    about: presenting without travelling
    says: |
      Is it possible to present my paper remotely? | I will be eight months pregnant and can't fly. Could I speak over Zoom? | If the visa doesn't come, may I give the talk online? | Can you play a video of me in place of me being on stage
  faq_session_recordings:
    aka: watchLater
    about: viewing talks afterwards
    says: |
      Will recordings of the sessions be available afterwards? | I overslept and missed the keynote. Can I still see it somewhere? | Where are the videos of yesterday's talks? | two tracks run at once, can I catch the other on YouTube later
  faq_lost_badge:
    aka: replaceNameTag
    about: replacing a missing badge
    says: |
      I lost my badge, how do I get another one? | My lanyard is somewhere in a taxi and security won't let me in. | I think my name tag is back at the hotel, can you reprint it? | pass fell off during lunch and I can't find it
  faq_dietary_needs:
    aka: specialMeals
    about: catering for diets and allergies
    reply: Add dietary needs to your attendee profile.
    says: |
      How do I tell you about my dietary needs? | I don't take onion, garlic or egg. Will there be something for me at lunch? | I forgot to tick gluten free during registration | Is the food at the banquet halal?
  faq_childcare:
    aka: onsiteCreche
    about: care for attendees' children
    says: |
      Is childcare provided during the conference? | I'm coming alone with my three year old and can't take her into sessions. | Could somebody mind my son while I give my talk? | what ages does the creche take
  faq_attendance_certificate:
    aka: proofOfParticipation
    about: a document confirming attendance
    says: |
      How do I get my certificate of attendance? | My college needs evidence that I was really there on all three days. | I have the receipt, but I need something confirming participation for CPD points | Will we be given participation certificates by email?
unsupported: |
  Our company would like to sponsor a booth | What is the wifi password in the main hall? | Which city is hosting next year? | Can you proofread my introduction? | I want to report harassment by another attendee | Are the proceedings indexed in Scopus?
