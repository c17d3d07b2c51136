intents:
  why_id_is_needed:
    aka: ReasonForKYC
    about: why the user must prove who they are
    says: |
      Why do you need my ID? | I only want to rent a van, what's all this for | happy to do a selfie but why should you see my passport | been a member 5 years and NOW i have to prove who i am?
  why_selfie_is_needed:
    aka: ReasonForFaceScan
    about: why a face picture is asked for
    reply: It shows the document belongs to you.
    says: |
      why do I have to take a selfie | What's the point of scanning my face? | you already have my ID so why a picture of me too | whats the head turning video for
  accepted_id_documents:
    aka: WhichIdentityPapers
    about: which identity documents can be used
    says: |
      Which IDs do you accept? | never had a passport and I don't drive, what else will do | is a residence permit ok as ID, it has my address too | military card ok?
  accepted_address_proofs:
    aka: WhichResidencePapers
    about: which papers prove an address
    says: |
      what counts as proof of address | Would a gas bill from March do to show where I live? | ID is done, can I use a tenancy agreement for the next bit | council tax letter ok?
  supported_countries:
    aka: NationalityCoverage
    about: where the service works
    says: |
      Which countries are supported? | I can't find Nepal in the dropdown | do you accept people with documents issued in Kenya | works in Brazil?
  start_verification:
    aka: BeginIdentityCheck
    about: how to begin the check
    says: |
      how do I start verification | Got my passport in hand, where do I go? | I haven't been sent any link, how do I begin | verify me
  verification_duration:
    aka: TypicalTurnaround
    about: how long the check normally takes
    reply: Most checks finish within ten minutes.
    says: |
      How long does verification take? | if I do it tonight will it be through by morning | before I start, what's the usual wait | minutes or days?
  verification_still_pending:
    aka: StuckInReview
    about: submitted and still no result
    says: |
      my verification is still pending | Sent everything last Tuesday and I've heard nothing | not rejected, not approved, just in review for 5 days | hourglass since yesterday, job starts monday
  verification_fee:
    aka: CostOfCheck
    about: whether the check costs money
    says: |
      Is there a fee for verifying? | who pays for this, me or the landlord | will I be charged for each attempt | is it free
  verification_link_expired:
    aka: InviteTimedOut
    about: the invitation link is no longer valid
    says: |
      my link has expired | Only just opened last week's email and it says session no longer valid | went to start and the URL had timed out | fresh link pls, old one's dead
  attempt_limit_reached:
    aka: OutOfRetries
    about: no tries are left
    says: |
      I've used up all my attempts | third go and now it won't let me have another | after the blurry ones it says maximum tries exceeded | reset my retries
  id_photo_blurry:
    aka: UnreadableDocumentImage
    about: the document picture is not sharp
    says: |
      It says my ID photo is blurry | phone won't focus on the small print of my licence | selfie was fine but the passport shot comes out fuzzy | text unreadable, tips?
  id_expired:
    aka: OutOfDateDocument
    about: the identity document has run out
    says: |
      my ID is expired | Passport ran out in June and the new one hasn't come | link works but it says my licence is past its date | card valid until 2021, problem?
  id_name_mismatch:
    aka: DifferentSurnameOnPapers
    about: the name on the document differs from the account
    says: |
      The name on my ID doesn't match | got married and my passport still has me as Okafor | face matched but I signed up as Bill and the licence says William | middle name missing on one so it fails
  selfie_does_not_match:
    aka: FaceComparisonFailed
    about: the face was not matched to the document
    says: |
      says my selfie doesn't match | I've lost 30 kilos since that picture and it thinks I'm someone else | name is right, but it won't believe the face on the ID is mine | beard = not me apparently
  address_proof_rejected:
    aka: ResidencePaperRefused
    about: a submitted address document was refused
    says: |
      Why was my proof of address rejected? | sent my water bill and it came back with a red cross | ID accepted but you turned down my lease | electric bill declined twice
  camera_not_opening:
    aka: BlackViewfinder
    about: the camera does not start
    says: |
      camera won't open | Just a black square where my face should be | can't take the selfie, Safari never asks for permission | webcam not detected
  passport_chip_not_scanning:
    aka: NfcReadError
    about: the phone cannot read the chip
    says: |
      The passport chip won't scan | holding my phone against the cover like it says and nothing buzzes | photo page went fine, NFC step stalls at 20% | tap to read fails on Pixel 7
  upload_file_too_large:
    aka: AttachmentSizeError
    about: the file is over the size limit
    reply: Files must be under 10 MB.
    says: |
      it says my file is too large | My scan is 24MB and won't go through | address proof pdf exceeds the size limit | jpeg too big
  sms_code_not_received:
    aka: MissingOtpText
    about: the texted code never came
    says: |
      I didn't get the SMS code | waiting on six digits and my phone's silent | hit resend three times, not even an expired one has come | no otp
  sms_code_invalid:
    aka: OtpRefused
    about: the texted code is not accepted
    says: |
      SMS code is invalid | I typed the six digits exactly and it goes red | received the text fine but it says incorrect | 482913 wrong?? its what you sent
  switch_to_phone:
    aka: ContinueOnMobile
    about: moving the check from a computer to a phone
    says: |
      Can I carry on on my phone? | started on the desktop but would rather finish on my Samsung | my mobile has a better camera, can I move over halfway | QR to continue on iphone
  verify_in_person:
    aka: CounterAppointment
    about: doing the check face to face
    says: |
      can I verify in person | I'm 81 and would sooner show it to somebody at a counter | no phone, no upload, is there an office I can walk into | do it at the post office?
  data_retention_period:
    aka: HowLongImagesKept
    about: how long documents are stored
    reply: Images are erased after ninety days.
    says: |
      How long do you keep my data? | will my passport sit on your servers forever | after how many days do selfies get deleted automatically | storage period
  delete_my_data:
    aka: ErasureRequest
    about: asking for stored documents to be erased
    says: |
      delete my data | I want my face and licence off your systems today | verification's over so remove everything you retained | GDPR article 17 request
  who_sees_my_data:
    aka: ThirdPartySharing
    about: who can view the documents
    says: |
      Who can see my data? | does the employer get the actual pictures or just a yes | is my selfie passed to other companies | do humans look at it
  minimum_age:
    aka: UnderEighteenEligibility
    about: how old a user must be
    reply: You must be at least sixteen.
    says: |
      what's the minimum age | My daughter is 15, can she do this? | I have a valid ID but I'm not 18 yet, allowed? | too young at 16?
  download_verification_certificate:
    aka: ProofOfPassedCheck
    about: getting a record of a passed check
    says: |
      Where can I download my certificate? | agency wants something on paper showing I passed | no longer pending, so can I get the result as a PDF | copy of my pass report
unsupported: |
  how do I apply for a passport | I want to use your API in my company | can you run a criminal record check | change the language to Polish | are you hiring | did I get the flat
