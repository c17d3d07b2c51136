intents:
  askClassTimetable:
    aka: when_lessons_run
    about: days and times of classes
    says: |
      can I see the class timetable | which night is upholstery on | before I enrol, does Italian start at 6 or 7 | saturday sessions?
  askClassFee:
    aka: course_price
    about: what a class costs
    says: |
      what's the class fee | how much for ten weeks of pottery | full price without any discount? | welding cost
  askSeniorDiscount:
    aka: pensioner_concession
    about: reductions for older learners
    reply: Over 65s get a third off.
    says: |
      is there a senior discount | I'm 71, is it any cheaper for me | do pensioners pay the full fee | OAP rate
  payInInstalments:
    aka: spread_the_cost
    about: paying in parts
    says: |
      can I pay in instalments | 420 in one go is too much, could I do it monthly | not after a discount, just to split the fee | half now half later
  enrolInClass:
    aka: sign_up_for_course
    about: taking a place
    says: |
      enrol me in a class | always wanted to sew, put me down for Tuesday | liked the taster and want the whole term | one place, beginners Arabic
  joinWaitingList:
    aka: queue_for_full_course
    about: queuing for a full class
    says: |
      join the waiting list | woodwork's full, ring me if someone drops out | couldn't enrol, no spaces, can I be next in line | reserve list for jewellery
  leaveWaitingList:
    aka: exit_course_queue
    about: coming off the queue
    says: |
      take me off the waiting list | found ceramics elsewhere so don't hold out for a space for me | joined the queue in May, no longer interested | remove from reserves
  bookTasterSession:
    aka: trial_lesson
    about: trying a class once
    says: |
      book a taster session | could I come along once to see if I like it | try life drawing before I enrol | trial lesson BSL
  takePlacementTest:
    aka: assess_my_level
    about: finding the right starting level
    says: |
      take the placement test | did German at school 30 years ago, no idea where I'd fit | check my level before I sign up | ESOL assessment
  moveUpLevel:
    aka: class_too_easy
    about: going to a harder class
    says: |
      can I move up a level | I know all this already and I'm bored stiff | test put me in beginners but it's far too easy | Spanish 1 to Spanish 2
  moveDownLevel:
    aka: class_too_hard
    about: going to an easier class
    says: |
      I need to move down a level | everyone else is fluent and I'm drowning | don't want to withdraw but can't keep up, anything gentler | advanced to intermediate
  withdrawFromClass:
    aka: quit_course
    about: leaving a class
    says: |
      withdraw from my class | shifts changed so I won't be coming any more | enrolled in bookkeeping but I'm giving up | quit Thursday French
  reportAbsence:
    aka: cannot_attend_tonight
    about: missing one session
    says: |
      reporting an absence | stuck at work, let Helen know I won't make it tonight | not withdrawing, only away next week | off sick this tues
  catchUpMissedLesson:
    aka: notes_from_last_session
    about: making up a missed session
    says: |
      catch up on a missed lesson | what did they cover while I was in Wales | I was absent last week, can I get the handouts | week 3 notes
  isClassRunningTonight:
    aka: session_going_ahead
    about: whether a session is on
    says: |
      is class running tonight | heard there's a strike, should I still turn up | tutor was absent last week, are we on today | yoga on or off this eve
  findClassroom:
    aka: which_room
    about: where a class meets
    says: |
      help me find my classroom | I'm in the foyer and no idea where Photography is | timetable says B12, where's that | way to the kiln studio
  askMaterialsToBring:
    aka: supplies_list
    about: what to bring
    says: |
      what materials should I bring | do I need my own brushes and apron | which textbook should I have for the first lesson | kit list dressmaking
  borrowEquipment:
    aka: take_kit_home
    about: borrowing college equipment
    says: |
      can I borrow equipment | could I take one of your cameras home for the weekend | I'd bring the sewing machine back Monday if you lend it | tripod loan
  bookStudioTime:
    aka: practise_outside_lessons
    about: using workshops between classes
    says: |
      book studio time | I'd like a few hours on the wheel by myself on Sunday | can I use the darkroom equipment outside class | open bench slot fri
  collectFinishedWork:
    aka: pick_up_my_pieces
    about: picking up things made
    says: |
      when can I collect my finished work | are my bowls out of the kiln to take home | left my stool in the studio last term, can I fetch it | pick up prints
  reportWorkDamaged:
    aka: my_piece_broken
    about: a learner's piece was damaged
    says: |
      my work has been damaged | someone knocked my vase off the drying shelf | came to collect my canvas and it's ripped | sculpture smashed in storage
  contactTutor:
    aka: message_teacher
    about: reaching the tutor
    says: |
      how do I contact my tutor | got a question for Marco about the verbs, what's his email | no complaint, just want a word with the teacher | Helen's number?
  complainAboutTutor:
    aka: teacher_grievance
    about: dissatisfaction with a tutor
    says: |
      I want to complain about a tutor | he rolls in late each week and sneers at questions | teacher ignores any contact and is rude in class | awful instructor, Monday IT
  applyToTeach:
    aka: become_a_tutor
    about: offering to run a class
    says: |
      apply to teach | I've been a joiner for 30 years and would love to pass it on | are you hiring tutors | I could run calligraphy for you
  requestAttendanceCertificate:
    aka: proof_of_completion
    about: proof of having attended
    says: |
      request an attendance certificate | job centre wants proof I came to all ten weeks | finished the course, do I get anything on paper | completion cert
  askMinimumAge:
    aka: can_teens_join
    about: the youngest age allowed
    reply: Learners must be 16 or over.
    says: |
      what's the minimum age | my daughter's 15, could she come with me | can teenagers enrol | 18+ only?
  askOnsiteChildcare:
    aka: creche_availability
    about: care for children during class
    says: |
      is there childcare on site | who'd mind my toddler while I'm learning | does the creche take babies of any age | nursery during ESOL?
  buyGiftVoucher:
    aka: course_as_present
    about: giving a class as a present
    says: |
      buy a gift voucher | it's mum's 60th and I'd like to treat her to something she can choose | can I pay a class fee as a present | 50 quid gift card
unsupported: |
  how do you say cat in Italian | can I hire the hall for a wedding | do you do degrees | I left my umbrella on the bus | sell me some clay | who's the principal
