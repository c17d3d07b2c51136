intents:
  book_exam:
    aka: RegisterForTest
    about: signing up for a sitting
    says: |
      I want to book the exam | my visa needs proof of English by August so I have to sit it soon | register me at the Pune centre | B2, 14 March, one seat
  reschedule_exam:
    aka: MoveTestDate
    about: changing the date
    says: |
      reschedule my exam | I'm not ready, can I do it a month later | don't cancel, just give me another Saturday | 6th to the 20th pls
  cancel_exam:
    aka: WithdrawFromTest
    about: giving up a booking
    says: |
      cancel my exam | University waived the requirement so I won't be sitting it at all | I booked for May but want to pull out | withdraw candidate 00412
  missed_exam:
    aka: TestNoShow
    about: the candidate did not attend
    says: |
      I missed my exam | bus broke down and the doors were shut when I got there | thought I'd booked Sunday, it was yesterday | overslept, no show, what now
  exam_fee:
    aka: TestPrice
    about: what it costs to sit
    reply: The test costs 195.
    says: |
      what is the exam fee | how much must I save up to sit C1 | is it cheaper to book the online one | price in Brazil
  refund_status:
    aka: MoneyBackProgress
    about: waiting for a refund
    says: |
      status of my refund | you promised my 195 back a month ago and I'm still waiting | cancelled in June, where's the money | reimbursement not came yet
  find_test_centre:
    aka: NearestVenue
    about: where the exam is held
    says: |
      find a test centre | I live in Cusco, how far would I have to travel | which cities can I book in | venues near Hanoi
  exam_duration:
    aka: HowLongTestLasts
    about: the length of the exam
    reply: Just under three hours.
    says: |
      how long is the exam | if it starts at 9 will I make a 1pm train | minutes for the writing paper without extra time? | total length
  accepted_id:
    aka: IdentityDocuments
    about: which identification is valid
    says: |
      what ID is accepted | passport is at the embassy, will a driving licence do | does the centre take an Aadhaar card | expired passport ok?
  items_allowed_in_room:
    aka: WhatCanIBring
    about: what may be taken in
    says: |
      what items are allowed in the room | can I keep a bottle of water on the table | apart from ID may I take my own pencil | dictionary permitted?
  request_extra_time:
    aka: LongerForDisability
    about: more time for a disability
    says: |
      request extra time | I'm dyslexic and can't read fast enough to finish | can the duration be longer for ADHD | 25% more, have psychologist letter
  wheelchair_access:
    aka: StepFreeVenue
    about: step-free access
    says: |
      is there wheelchair access | I can't manage stairs at all | does the Lyon centre have a ramp and lift | step free?
  practice_papers:
    aka: SampleQuestions
    about: material to practise on
    says: |
      where are the practice papers | want to try some real questions beforehand | any mock writing tasks with scored answers | past listening tests
  online_exam_system_requirements:
    aka: HomeTestComputerSpecs
    about: equipment for sitting at home
    says: |
      system requirements for the online exam | would an old Chromebook be good enough | what internet speed so I don't get disconnected | need webcam?
  online_exam_disconnected:
    aka: HomeTestCrashed
    about: a remote sitting was cut off
    says: |
      got disconnected from my online exam | screen froze at question 18 and threw me out | met all the requirements and it still crashed halfway | power cut mid test!!
  complain_about_examiner:
    aka: InterviewerConduct
    about: an examiner behaved badly
    says: |
      complaint about my examiner | the woman doing my speaking kept yawning and checking her phone | not about my score, the interviewer was plain rude | he mocked my accent
  report_cheating:
    aka: MalpracticeTipOff
    about: reporting another's dishonesty
    says: |
      I want to report cheating | guy next to me had answers written on his arm | someone on Telegram is selling Saturday's papers | saw an impostor sit for a friend
  results_release_date:
    aka: WhenScoresOut
    about: when results come
    reply: Results take thirteen days.
    says: |
      when are results released | sat it on the 4th, how long till I know | will my score be out before the 30th | marks out when
  results_withheld:
    aka: ScoresUnderInvestigation
    about: results held back for checks
    says: |
      why are my results withheld | friends got theirs, mine says under investigation | email says you won't release my score pending checks. I never cheated | marks frozen for review
  request_remark:
    aka: ChallengeScore
    about: having a paper marked again
    says: |
      request a remark | 8 in everything and 5.5 in writing can't be right, look again | I want a different examiner to grade my essay | revaluation of speaking
  remark_fee:
    aka: ScoreChallengeCost
    about: the price of re-marking
    says: |
      what's the fee for a remark | how much to have my essay looked at a second time | is rechecking cheaper than a retake | revaluation charges
  pass_mark:
    aka: MinimumScoreNeeded
    about: the score needed to pass
    says: |
      what is the pass mark | how many do I have to get right to not fail | lowest score that earns a certificate | is 158 enough for B2
  retake_one_section:
    aka: SingleSkillResit
    about: resitting just one part
    says: |
      can I retake one section | only listening let me down, must I do the whole thing again | passed three parts, want to book just speaking | writing only resit
  send_scores_to_institution:
    aka: ShareResultsWithUniversity
    about: sending results to an organisation
    says: |
      send my scores to an institution | Toronto admissions need to hear from you directly | forward my results to the nursing council | add UCL as recipient
  certificate_validity:
    aka: WhenScoresExpire
    about: how long a certificate lasts
    says: |
      how long is the certificate valid | I took it in 2021, can I still use that | do scores expire so I have to retake | good for 2 yrs or life
  certificate_not_delivered:
    aka: PaperAwardNeverCame
    about: the certificate never arrived
    says: |
      certificate not delivered | passed in March and the postman's brought nothing | results are online but the paper copy never came | 9 weeks, no cert
  replace_lost_certificate:
    aka: DuplicateAward
    about: another copy of a certificate
    says: |
      replace my lost certificate | had it in a folder that disappeared when we moved | it was delivered fine but my dog ate it | duplicate cert
  correct_candidate_details:
    aka: FixNameOrBirthdate
    about: fixing personal details
    says: |
      correct my candidate details | typed 1989 for my birth year instead of 1998 | surname on the booking doesn't match my ID, please fix | first and last name swapped
unsupported: |
  translate this to French | how do I get a Canadian visa | hotels near the venue | can I work for you as an examiner | difference between who and whom | which uni is best for law
