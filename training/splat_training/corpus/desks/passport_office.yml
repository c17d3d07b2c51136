intents:
  apply_first_passport:
    aka: newAdultApplicant
    about: an adult who has never held one wants to apply
    says: |
      how do I apply for my first passport | I'm 34, never been abroad and just booked Spain. Where do I start? | nothing to renew, ive never had one | first timer, which form
  renew_passport:
    aka: replaceExpired
    about: getting a new one when the old one runs out
    says: |
      mine runs out in March | I'd like to renew my passport | not lost or anything, it just expired and I need a new one | Ten years are up already. Can I do it online?
  apply_child_passport:
    aka: minorTravelDocument
    about: applying for someone under 16
    says: |
      passport for a child please | taking the baby to meet her gran in Lagos and she has no travel papers | my son is 6, how do I get him his first one | twins aged 3, one form each?
  report_lost_passport:
    aka: misplacedDocument
    about: the holder cannot find it
    says: |
      Turned the house upside down and it's nowhere | ive lost my passport | dont think it was stolen, I just left it on a train | mislaid it when we moved, who do I tell
  report_stolen_passport:
    aka: theftOfDocument
    about: someone took it
    says: |
      my passport was stolen | we were burgled and they took all my ID | I didn't lose it, a pickpocket got it | Bag snatched at Euston with it inside. I have a crime number.
  report_found_passport:
    aka: handInStrangersDocument
    about: the user has picked up another person's passport
    reply: Hand it in at any police station.
    says: |
      I found someone's passport | a passenger left theirs in my cab, where do I send it | picked up one that somebody must have lost | theres one lying in the park, belongs to a Mr Adeyemi
  replace_damaged_passport:
    aka: spoiledBooklet
    about: it is torn, wet or defaced
    says: |
      it went through the washing machine | need to replace a damaged passport | the photo page is peeling off | dog chewed the corner!!
  change_name_on_passport:
    aka: newSurname
    about: the holder now has a different name
    says: |
      got married in June and I'm Mrs Patel now | how to change the name on my passport | It isn't a mistake, I've gone back to my maiden name | deed poll done, what next
  correct_printing_error:
    aka: misprint
    about: the issued document has wrong details
    says: |
      there is a printing error in my new passport | just opened it and it says I was born in 1897 | you spelled my name wrong, the form was right | Stephen not Steven. Please fix.
  ask_application_fee:
    aka: standardPrice
    about: what the ordinary service costs
    says: |
      what's the application fee | how much will it set me back | cost to renew, normal speed? | still 88 quid or has it gone up
  ask_fee_waiver:
    aka: freeOfChargeEligibility
    about: who does not have to pay
    says: |
      can the fee be waived | Grandad is 97, heard he needn't pay | I can't afford to apply, is there an exemption | free for veterans?
  ask_processing_time:
    aka: usualTurnaround
    about: how long applications usually take
    reply: Most take about three weeks.
    says: |
      current processing time? | if I send it off today when would I have it | how many weeks does it normally take to renew | Not applied yet. Is summer slower than usual?
  check_application_status:
    aka: trackMyCase
    about: progress of an application already made
    says: |
      status of my application please | sent everything off on the 3rd, any news? | has mine been printed yet or is it still processing | PEX4471902 update
  book_fast_track:
    aka: expeditedService
    about: paying for a quicker service
    says: |
      I fly on Friday, can I pay to get it sooner | book fast track | happy to pay a higher fee for same day | any premium slots in Glasgow
  withdraw_application:
    aka: stopMyCase
    about: the applicant no longer wants it
    says: |
      I want to withdraw my application | trip's off so don't bother making it | whatever the status is, just stop it going any further | applied twice by accident, scrap the second
  ask_photo_rules:
    aka: pictureSpecifications
    about: what an acceptable photo looks like
    says: |
      what are the photo rules | can I keep my glasses on | dont want it rejected so what colour should the background be | hijab ok in the pic?
  photo_rejected:
    aka: pictureNotAccepted
    about: a submitted photo was refused
    says: |
      why was my photo rejected | got an email saying there's a shadow on my face | I followed all the rules and you still turned the picture down | Third selfie you've refused. What's wrong now?
  photo_upload_fails:
    aka: imageWontAttach
    about: the website will not take the file
    says: |
      I pick the jpeg and it spins forever | photo upload keeps failing | the application page crashes when I attach my picture | error 413 adding image
  ask_who_can_countersign:
    aka: eligibleReferees
    about: who may vouch for an applicant
    says: |
      who can countersign | my neighbour's a retired teacher, could she vouch for me | what sort of person has to sign the back of the photo | does a dentist count as a referee
  change_countersignatory:
    aka: swapReferee
    about: naming a different person to vouch
    says: |
      I need to change my countersignatory | the man I put down to vouch for me is away till May, use my boss instead | can I give another name as referee | swap Dr Hill for Mrs Okoro
  ask_required_documents:
    aka: evidenceChecklist
    about: which papers to send
    says: |
      which documents are required | what has to go in the envelope with the form | do I send originals with the application or will copies do | long birth cert needed?
  original_documents_not_returned:
    aka: evidenceStillHeld
    about: supporting papers have not come back
    says: |
      my originals haven't been returned | you've still got my birth certificate | New passport was delivered but where are the papers I sent you? | want my marriage cert back its been 2 months
  passport_not_delivered:
    aka: dispatchedNeverArrived
    about: it was sent out but has not come
    says: |
      passport hasn't been delivered | text said it was on its way ten days ago and nothing | status shows dispatched but no sign of it | courier never turned up with it
  change_delivery_address:
    aka: sendElsewhere
    about: having it posted to another place
    says: |
      change the delivery address | I'm moving next week, before it'll be ready | can it be delivered to my work instead | send to 8 Mill Lane not the flat
  ask_why_interview:
    aka: reasonForIdentityMeeting
    about: why the applicant is called in
    reply: It confirms who you are.
    says: |
      why do I need an interview | you want to question me in person, have I done something wrong? | sent all the documents so what's the point of meeting me | whats this identity chat for
  reschedule_interview:
    aka: moveIdentityMeeting
    about: changing the interview date
    says: |
      reschedule my interview | I'm meant to see you Tuesday but I'm on shift | can I change the time of my identity appointment | 9am is no good, afternoon?
  emergency_travel_document_abroad:
    aka: strandedOverseas
    about: a temporary paper to get home
    says: |
      I need an emergency travel document | stuck in Bangkok with nothing to board the plane with | already reported it lost, now how do I get home from Peru | can the consulate give me a one way paper
  cancel_deceased_passport:
    aka: holderHasDied
    about: what to do with a dead person's passport
    says: |
      cancel the passport of someone deceased | Mum passed away in May, what do we do with hers | found my late husband's in a drawer, does it go back to you | holder died
unsupported: |
  do I need a visa for Vietnam | how do I become a citizen | what jabs do I need for Kenya | renew my driving licence | are you hiring | can my cat travel to France
