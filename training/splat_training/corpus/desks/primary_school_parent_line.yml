intents:
  report_child_ill:
    aka: PupilOffSick
    about: a child is absent through illness
    says: |
      My child is ill and won't be in | Ava's been up all night with a temperature so I'm keeping her home | he's not just late, he's in bed with chickenpox | Noah 3B tummy bug
  report_late_arrival:
    aka: PupilDelayed
    about: a child will come in late
    says: |
      we'll be arriving late | car wouldn't start, she should be with you by half nine | Not ill, we just overslept. On our way! | stuck in traffic, 15 mins
  request_term_time_holiday:
    aka: PermissionForFamilyTravel
    about: taking a child away during term
    says: |
      can I request a holiday in term time | my sister's getting married in Lagos and the boys would miss a week | may we take her on a family trip before school breaks up | 3 days off for Disney, allowed?
  attendance_record_wrong:
    aka: RegisterMistake
    about: the register is incorrect
    says: |
      her attendance record is wrong | got a text saying Leo isn't in but I walked him to the door myself | marked late on Tuesday when we were early | 82%?? she's missed one day
  term_dates:
    aka: SchoolCalendar
    about: when terms begin and end
    says: |
      what are the term dates | when do they go back after Christmas | which day does the summer holiday start | next inset day
  menu_for_lunch:
    aka: WhatsForDinner
    about: what meals are served
    says: |
      lunch menu please | what are they being fed on Thursday | before I pay, is it pizza tomorrow | veggie option today?
  pay_for_lunches:
    aka: TopUpDinnerMoney
    about: paying for meals
    says: |
      how do I pay for lunches | got a note that Mia owes 7.50 to the canteen, want to settle it | we don't get free meals so let me add 20 | top up dinner money
  apply_free_meals:
    aka: DinnerCostSupport
    about: getting meals at no charge
    says: |
      apply for free school meals | I've lost my job and can't afford his dinners any more | on universal credit, do we still have to pay for lunch | FSM form
  register_food_allergy:
    aka: DietaryAlert
    about: telling the school of an allergy
    says: |
      I need to register a food allergy | We've just found out peanuts make her throat swell. Kitchen must know. | nothing on the menu with egg for Sam, he reacts | add sesame to Zara's record
  give_medicine_at_school:
    aka: AdministerMedication
    about: staff giving medication
    reply: Sign a medication form at the office.
    says: |
      can you give medicine at school | he needs 5ml of antibiotic at noon | she's no longer ill but has eye drops due after lunch | inhaler before PE
  buy_uniform:
    aka: OrderSchoolClothes
    about: where to get uniform
    says: |
      where do I buy uniform | he's shot up and his jumper's halfway up his arms | who sells the PE top for the football club | 2 logo polos age 7
  uniform_rules:
    aka: DressCode
    about: what may be worn
    says: |
      what are the uniform rules | she's had her ears pierced, can the studs stay in | before I buy them, are black trainers allowed | shorts ok in winter?
  lost_property:
    aka: MissingBelongings
    about: things gone missing at school
    says: |
      where's lost property | came home without his coat again | her uniform cardigan has vanished, name's in it | anyone found a Bluey bottle
  join_after_school_club:
    aka: SignUpActivities
    about: getting a club place
    says: |
      join after school club | I work till five now and need somewhere for her to stay on | any space in chess if someone's cancelled | put Eli down for Tuesday football
  cancel_after_school_club:
    aka: DropActivities
    about: giving up a club place
    says: |
      cancel after school club | He hates coding and doesn't want to go any more. | she joined choir but please take her off | give away our thursday place
  after_school_club_price:
    aka: ActivityFees
    about: what clubs cost
    reply: Sessions are 8 each.
    says: |
      price of after school club? | what would it set me back for two kids staying till 6 | how much to join drama | cost per session
  trip_consent:
    aka: OutingPermissionSlip
    about: giving permission for a trip
    says: |
      I want to give consent for the trip | yes Omar can go to the farm, where do I sign | lost the permission slip for the museum | ok for Lily to go on the zoo visit
  trip_packing_list:
    aka: WhatToBringOnOuting
    about: what to take on a trip
    says: |
      is there a packing list for the trip | does she need wellies and a sleeping bag for camp | should he bring lunch to the castle | kit for Y6 residential
  trip_return_time:
    aka: WhenCoachBack
    about: when a trip gets back
    says: |
      what time does the trip return | I'm at the gate and there's no coach yet, how long? | when's pickup after the aquarium | year 4 back from London when
  someone_else_collecting:
    aka: AuthorisePickupPerson
    about: a different adult at pickup
    says: |
      someone else is collecting today | Grandad will be at the gate instead of me | I'll be late so my neighbour Jo is fetching her | Ben's going home with Arlo's mum
  collect_child_early:
    aka: SignOutBeforeHomeTime
    about: taking a child out before the day ends
    says: |
      I need to collect my child early | dentist is at 2 so I'll come for him at half one | can I sign her out straight after lunch | getting Isla 1pm today
  book_parents_evening:
    aka: TeacherConferenceSlot
    about: getting a consultation slot
    says: |
      book parents evening | I'd like ten minutes with Mr Shah on consultation night | any slots after 6 to go through her report with the teacher | PTC appointment
  get_school_report:
    aka: ViewGrades
    about: seeing the written report
    says: |
      where can I get his school report | want to see the end of year marks and teacher comments | missed parents evening, can you email her written grades | report card copy
  report_bullying:
    aka: ChildBeingPickedOn
    about: a child is being mistreated by others
    says: |
      I want to report bullying | two boys keep shoving him and calling him names, he cries every night | older girls take her lunch every day and laugh at her | my son's being picked on
  homework_set:
    aka: ThisWeeksAssignments
    about: what homework is due
    says: |
      what homework has been set | He swears there's nothing to do this weekend. True? | lost the sheet, which spellings are they learning | yr 2 maths due friday?
  learning_support_assessment:
    aka: SpecialNeedsReferral
    about: assessing additional needs
    says: |
      request a learning support assessment | she's eight and still writes letters backwards, could it be dyslexia | homework is a battle, can he be tested for extra help | SENCO referral
  apply_for_school_place:
    aka: NewPupilAdmission
    about: enrolling a child
    says: |
      apply for a school place | we're moving to the area and have a six year old | can his little sister join reception in September | admissions form
  leaving_the_school:
    aka: WithdrawPupil
    about: taking a child off the roll
    says: |
      we're leaving the school | emigrating to Perth so the 14th will be her last day | he's got a place elsewhere, take him off your roll | deregister to home educate
unsupported: |
  are you hiring teaching assistants | can I rent the hall for a party | what's 7 times 8 | recommend a babysitter | best secondary nearby | someone parked across my drive
