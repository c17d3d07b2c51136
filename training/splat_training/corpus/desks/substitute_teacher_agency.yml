intents:
  find_available_assignments:
    aka: openCoverJobs
    about: seeing what work is on offer
    says: |
      find available assignments | anything going tomorrow? I need the work | which schools need cover this week | open jobs near Leeds
  accept_assignment:
    aka: takeCoverJob
    about: taking an offered job
    says: |
      accept the assignment | I'll do the Year 5 at St Mary's, put my name on it | if Friday's is still available I'm taking it | claim job 2281
  cancel_assignment:
    aka: pullOutOfCoverJob
    about: the teacher pulls out
    says: |
      cancel my assignment | lost my voice, can't teach at Oakfield today | I accepted Thursday but have to back out | drop tmrw's booking
  school_cancelled_on_me:
    aka: sentHomeCompensation
    about: the school called off the job
    says: |
      the school cancelled on me | drove 40 minutes and was told I'm not needed | they pulled my assignment at 7am, do I get paid | sent home, double booked
  assignment_start_time:
    aka: whenToArrive
    about: when to be at the school
    says: |
      what time does my assignment start | how early do they want me at Parkside | when should I be in to read the lesson plan | first bell tmrw?
  long_term_positions:
    aka: extendedCoverRoles
    about: roles lasting weeks or terms
    says: |
      any long term positions | tired of a new place every day, I'd like one class for months | is maternity cover available | full semester roles
  set_unavailable_dates:
    aka: blockOutCalendar
    about: marking days off
    says: |
      set dates I'm unavailable | away 4th to 11th so don't offer me anything | nothing to cancel, just block out Wednesdays | not free in March
  change_travel_radius:
    aka: maxCommuteDistance
    about: how far the teacher will go
    says: |
      change my travel radius | no car now so keep it within three miles | happy to accept jobs further away | max 30km
  change_subject_preferences:
    aka: whatITeach
    about: which subjects are offered
    says: |
      change my subject preferences | please, no more PE, I'm a chemist | add French to the lessons I'll cover | maths and physics only
  exclude_school:
    aka: neverSendMeThere
    about: not being offered one school
    says: |
      exclude a school | never send me to Hillcrest again | don't want any more assignments from Brook Academy | blacklist Eastside High
  rate_school:
    aka: placementFeedback
    about: reviewing a school
    says: |
      I'd like to rate a school | staff at Elm Road were lovely, want other subs to know | leave a review of today's assignment | 4 stars for Lincoln Middle
  stop_morning_calls:
    aka: noEarlyPhoning
    about: ending early phone calls
    says: |
      stop the morning calls | your robot wakes my baby at 5:30, text instead | I'm still available, just quit ringing at dawn | no more 6am phoning
  lesson_plan_missing:
    aka: noWorkLeftForClass
    about: no work was left
    says: |
      the lesson plan is missing | thirty kids in five minutes and nothing on the desk | have a login but the teacher left no work | no sub plans!!
  classroom_computer_login:
    aka: guestTeacherPassword
    about: getting onto school computers
    says: |
      need the classroom computer login | whiteboard's asking for a password I wasn't given | lesson plan is on a PC I can't get into | guest username?
  how_to_take_attendance:
    aka: markRegister
    about: recording who is present
    says: |
      how do I take attendance | two kids aren't here, where do I note that | is the register on paper or on the computer | roll call in SIMS
  disruptive_pupils:
    aka: behaviourSupport
    about: handling bad behaviour
    says: |
      pupils are being disruptive | Year 9 are throwing things and won't sit down | can I send a boy out for wrecking the lesson | class out of control
  safeguarding_concern:
    aka: childWelfareWorry
    about: worry for a child's safety
    reply: Tell the school's safeguarding lead now.
    says: |
      I have a safeguarding concern | a girl told me she's afraid to go home | quiet pupil, bruises up both arms, who do I tell | suspect neglect
  allegation_against_me:
    aka: accusedBySchool
    about: the teacher has been accused
    says: |
      there's an allegation against me | a parent claims I grabbed her son, I didn't | head says a pupil has accused me of swearing at him | being investigated, what are my rights
  daily_pay_rate:
    aka: earningsPerDay
    about: pay for a day
    reply: 140 for a full day.
    says: |
      what's the daily pay rate | what do I make for 8:30 to 3:30 | is a long term day worth more money | per diem for subs
  day_missing_from_pay:
    aka: workedDayUnpaid
    about: a day worked was not paid
    says: |
      a day is missing from my pay | taught four days, got money for three | rate's right but Tuesday at Oakfield isn't there | never paid for 6 May
  pay_during_school_holidays:
    aka: summerEarnings
    about: pay when schools are shut
    says: |
      is there pay during school holidays | do I get anything in August | does the daily rate carry on over half term | spring break paid?
  claim_mileage:
    aka: fuelReimbursement
    about: claiming for driving
    says: |
      claim mileage | drove 62 miles there and back, will you cover petrol | that job was outside my radius so I want travel costs | gas money form
  renew_background_check:
    aka: updateVetting
    about: renewing vetting
    says: |
      renew my background check | police clearance runs out next month | licence is fine but my fingerprints need redoing | DBS expiring
  background_check_cost:
    aka: vettingFee
    about: the price of vetting
    says: |
      what does the background check cost | do I pay for the fingerprinting or do you | how much to renew a DBS | vetting fee
  upload_teaching_licence:
    aka: sendQualificationProof
    about: providing a teaching credential
    says: |
      upload my teaching licence | got a scan of my QTS certificate, where does it go | state renewed my credential, here's the copy | attach PGCE
  refer_a_teacher:
    aka: recommendFriendBonus
    about: recommending someone to the agency
    says: |
      refer a teacher | my friend just left her school and would be great for you | what do I get paid if I bring in a colleague | referral link
  request_reference:
    aka: testimonialForJobApplication
    about: getting a reference from the agency
    says: |
      can I request a reference | going for a permanent post and need you to vouch for me | a school wants a letter about my teaching with you | who do I list as referee
  leave_agency:
    aka: deregisterAsSub
    about: coming off the books
    says: |
      I want to leave the agency | retiring for good, take me off your books | not just unavailable, close my file | deregister me
unsupported: |
  explain photosynthesis | how do I become a headteacher | enrol my son | mark these essays | is the ring road closed | cheap whiteboard pens
