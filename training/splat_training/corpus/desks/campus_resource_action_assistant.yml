intents:
  ReserveStudySpace:
    aka: book_desk_or_pod
    about: book somewhere to study
    says: |
      Can I get a carrel on the third floor at two? | My roommates are loud and I need a quiet desk to revise at tonight. | a group pod for four, we'll bring our own computing stuff | reading room seat, 9 to 1
  ReserveSportsFacility:
    aka: book_court_or_pitch
    about: book a court or pitch
    says: |
      Book the badminton court for six o'clock. | Ten of us want to play five-a-side on Sunday and have nowhere to do it. | hold the cricket nets for after our study session | squash, Friday noon
  ReservePerformanceSpace:
    aka: book_stage
    about: book a stage or rehearsal room
    says: |
      We need the auditorium on March 8. | Our drama group opens in two weeks and has nowhere to rehearse. | is the dance studio in the sports block free for us to take on Monday | amphitheatre for our skit
  ReserveFabricationEquipment:
    aka: book_workshop_machine
    about: book a workshop machine
    says: |
      Put me down for the laser cutter at four. | My prototype is due Friday and I need three hours on the Prusa. | a slot on the lathe in the maker space please | CNC router tomorrow
  BorrowComputingDevice:
    aka: loan_laptop
    about: borrow a laptop, tablet or calculator
    says: |
      Can I take a Chromebook for the week? | My MacBook died and my thesis is due on Monday. Have you a spare? | I need an iPad for reading my course publications | TI-84 for tomorrow
  BorrowRecordingEquipment:
    aka: loan_camera_or_mic
    about: borrow cameras and microphones
    says: |
      I'd like a DSLR and tripod for the weekend. | I'm interviewing market women for my project and my phone's audio is too poor. | can I take out a camcorder to film our performance | two lapel mics
  BorrowPublication:
    aka: check_out_book
    about: borrow a book or journal
    says: |
      I want to check out Gray's Anatomy. | We've been set Things Fall Apart and I can't afford my own copy. | can I take home the March issue of Computing Reviews | Kreyszig 10th edition
  BorrowProtectiveClothing:
    aka: loan_safety_gear
    about: borrow safety wear
    says: |
      Can I get a lab coat and goggles for today? | They won't let me on the site visit without a hard hat and I don't own one. | lend me welding gloves for my fabrication slot | steel toe boots, size 8
  ExtendLoan:
    aka: keep_it_longer
    about: keep a borrowed thing longer
    reply: Your due date has been moved.
    says: |
      Can I keep the Canon until Tuesday? | I'm only halfway through Middlemarch and it's due tomorrow. | the laptop I borrowed, I need it one week more | renew my calculator
  ReturnLoan:
    aka: hand_it_back
    about: give back a borrowed thing
    reply: Drop it at any help desk.
    says: |
      Where do I drop off the tripod? | I've finished with the Chromebook and want it off my hands before I travel. | no need to extend, I'm bringing the textbooks back today | handing in the goggles
  ReleaseReservation:
    aka: give_up_booking
    about: give up a booking
    reply: Released for others to use.
    says: |
      We don't need the tennis court anymore. | Rehearsal is off, so someone else can have the auditorium. | drop my study pod for this evening | cancel my lathe slot
  LocateBuilding:
    aka: where_is_hall
    about: find a building
    says: |
      Where is Baldwin Hall? | It's my first day and I've been wandering for ages looking for the chemistry block. | how do I walk to the Faculty of Law | Senate House, which way
  LocateAmenity:
    aka: nearest_facility
    about: find toilets, water, microwaves and the like
    says: |
      Where's the closest restroom? | I brought cold jollof for lunch and need to heat it somewhere. | is there a water fountain in this building | nearest vending machine
  LocateFacultyMember:
    aka: find_lecturer_office
    about: find a lecturer's office
    says: |
      Which room is Professor Iyer in? | I need Dr Boateng's signature and don't know which door to knock on. | what building does the dean sit in | my supervisor's cabin number
  ContactFacultyMember:
    aka: message_lecturer
    about: write to or ring a lecturer
    says: |
      What is Dr Chen's email? | I'll miss Thursday's seminar and ought to let Professor Hall know. | send my tutor a note asking about the assessment | phone extension for the HOD
  EnrollInCourse:
    aka: add_class
    about: sign up for a class
    says: |
      Add Econ 101 to my semester. | I'm three credits short and Intro to Python fits my mornings. | I've dropped French, so put me in German instead | sign me up for Organic II
  WithdrawFromCourse:
    aka: drop_class
    about: leave a class
    says: |
      I want to drop Calculus III. | Five modules is too much with my job, so Statistics has to go. | I enrolled in Latin by accident, take me out | quit Thermodynamics
  GetCoursePrerequisite:
    aka: what_to_take_first
    about: what is needed before a class
    says: |
      What do I need to have passed for Machine Learning? | I never did biology at school. Would they let me into Genetics? | before I enroll in Econometrics, is Stats 1 required | needed for CS 301?
  GetAssessmentSchedule:
    aka: exam_and_due_dates
    about: when an exam or assignment is
    says: |
      When is the Physics midterm? | I'm booking my bus home. What day is my last paper? | what's the deadline for submitting the Hamlet essay | viva date
  GetAssessmentResult:
    aka: my_marks
    about: the mark for an exam or assignment
    reply: Here is your mark.
    says: |
      What did I get on the Anatomy quiz? | I can't sleep for worrying. Did I pass Contract Law? | marks for the lab report I submitted last week | my Algebra final score
  ContestAssessmentResult:
    aka: appeal_mark
    about: challenge a mark
    says: |
      I want my History paper remarked. | They gave me zero for question 4 although my answer matches the textbook. | I got a C on the essay and I think it's unfair, who can review it | revaluation for Maths II
  SubmitAssessment:
    aka: hand_in_work
    about: hand in work
    says: |
      Here's my Sociology essay to turn in. | I've finally finished the dissertation and the PDF is ready to go. | upload problem set 5, I'm ahead of schedule | hand in my lab report
  DeferAssessment:
    aka: ask_for_more_time
    about: get a later date for an exam or assignment
    says: |
      Can I have three more days for the Marketing report? | I'm admitted in hospital and can't sit tomorrow's paper. Can I take it later? | I won't be able to submit the essay by Friday, please push it back | postpone my viva
  JoinOrganization:
    aka: sign_up_for_society
    about: join a club or society
    says: |
      I'd like to be in the debate society. | I've played chess since I was six and hear there's a club. Count me in. | enroll me as a member of Rotaract | sign me up for Model UN
  LeaveOrganization:
    aka: quit_society
    about: leave a club or society
    reply: Your membership has ended.
    says: |
      Take me out of the robotics club. | I never go to Enactus meetings any more and don't want to be a member. | I joined the hiking society in freshers week and want out | resign from the choir
  ReportFacilityDefect:
    aka: something_broken
    about: report something broken on campus
    reply: Maintenance has been told.
    says: |
      The projector in LT2 is broken. | Water is dripping through the ceiling on to the desks in room 114. | the elevator in the science building is stuck again | no light in the east stairwell
  ReportLostProperty:
    aka: i_mislaid_something
    about: report something the user has lost
    says: |
      I left my blue umbrella in the cafeteria. | I had my AirPods at the lecture and now they're nowhere. | has anybody found a bunch of keys with a red tag, they're mine | my wallet is missing
  ReportFoundProperty:
    aka: i_picked_something_up
    about: report something the user has found
    reply: Please take it to the security desk.
    says: |
      I picked up somebody's phone by the fountain. | There's a backpack on the bench with nobody near it, so I've kept it safe. | someone lost their glasses and I have them | stray ID card here, name is Wanjiru
unsupported: |
  How much is tuition next year? | What's for lunch in the canteen? | I can't connect to eduroam | can I switch dorm rooms | Are there scholarships for international students? | when does the shuttle leave
