intents:
  lessons/book:
    aka: arrangeDrivingSession
    about: wants a driving lesson
    says: |
      Can I book a lesson for Saturday? | just turned 17 and itching to get behind the wheel, when can I start | not a mock test, just a normal two hours with Dave | 1hr weds after college
  lessons/cancel:
    aka: dropDrivingSession
    about: calls off one lesson
    says: |
      Cancel tomorrow's lesson | I'm full of cold so tell Sam not to come today | not leaving the school, just can't do this Friday at all | scrap my 4pm
  lessons/reschedule:
    aka: moveDrivingSession
    about: wants a lesson at another time
    says: |
      I need to reschedule my lesson | shift's changed, could we go out at six rather than two | instead of cancelling can I do Sunday | mon to tues pls
  lessons/price:
    aka: hourlyRate
    about: what a lesson costs
    reply: Thirty-six pounds an hour.
    says: |
      How much are lessons? | what's an hour with one of your lot these days | cost of a single session, no block | £ per hr
  lessons/next_time:
    aka: whenAmIDriving
    about: asks when the next lesson is
    says: |
      When is my next lesson? | forgot to write down what me and Dave agreed for this week | what time did I book for Thursday | am i out today or tmrw
  lessons/change_pickup:
    aka: differentMeetingPoint
    about: wants collecting from elsewhere
    says: |
      Can I change my pickup address? | I'll be at my dad's on Friday, not at home | same time but can the instructor get me from college | meet at the station instead
  lessons/automatic_available:
    aka: noClutchOption
    about: whether automatic tuition is offered
    says: |
      Do you do automatic lessons? | gears terrify me, have you a car without them | is there an instructor with an auto | manual only?
  block/buy:
    aka: purchaseHoursBundle
    about: wants to prepay for a bundle
    says: |
      I'd like to buy a block of ten | can I pay for a load of hours up front | my balance is zero so top me up with another bundle | 20hr package pls
  block/hours_remaining:
    aka: prepaidBalance
    about: how many prepaid hours are left
    says: |
      How many hours remain on my block? | Nan paid for ten and I've lost count of what I've used | before I buy more, what have I got left | credit left?
  block/refund:
    aka: moneyBackUnusedHours
    about: wants money back for unused hours
    says: |
      Can I get a refund on my block? | passed early with four paid sessions untouched, do I get that back | please repay my remaining hours | want the unused £144 returned
  instructor/change:
    aka: swapTeacher
    about: wants a different instructor
    says: |
      I'd like to change instructor | Dave's nice but we don't click and I'd learn better with someone else | no complaint, I'd just prefer a woman teaching me | can i go with Aisha instead
  instructor/late:
    aka: teacherNotHere
    about: the instructor has not turned up
    says: |
      My instructor is late | been stood on the kerb twenty minutes and no car | pickup was at 3, where is he | still waiting for Sam??
  instructor/complaint:
    aka: reportTeacherConduct
    about: reports an instructor's behaviour
    says: |
      I have a complaint about my instructor | he yelled at me till I cried and was texting the whole time | she's never late but she vapes and swears all lesson | Rob made creepy comments
  instructor/become_one:
    aka: adiTraining
    about: wants to train as an instructor
    says: |
      How do I become an instructor? | driven vans for 20 years and fancy teaching learners for a living | career change, do you train people to give lessons | ADI course?
  practical_test/am_i_ready:
    aka: goodEnoughYet
    about: asks whether they are at test standard
    says: |
      Am I ready for my practical test? | thirty hours in, does Dave reckon I'd get through | should I book the real thing yet or am I not good enough | am i test standard
  practical_test/use_school_car:
    aka: vehicleForExamDay
    about: wants the school's car for the test
    says: |
      Can I use your car for my test? | examiner's at 10.14 on the 9th and I've nothing to take it in | practical is booked, I need the instructor's Fiesta that morning | car hire for test day
  practical_test/failed:
    aka: unsuccessfulExam
    about: failed the driving test
    says: |
      I failed my practical test | one serious at the roundabout. gutted. what now | passed theory first go but flunked the driving today | 2 majors, didnt get it
  practical_test/passed:
    aka: gotMyLicence
    about: passed the driving test
    says: |
      I passed my driving test! | L plates are in the bin!! only three minors | failed twice but got it today | full licence as of 11am
  mock_test/book:
    aka: arrangePracticeExam
    about: wants a rehearsal of the driving test
    says: |
      Can I book a mock test? | I'd like a dry run with someone marking me like an examiner | make my next lesson a pretend practical | mock before the 9th pls
  theory_test/study_help:
    aka: highwayCodeRevision
    about: wants help revising theory
    reply: Pupils get our revision app free.
    says: |
      Can you help me study for my theory? | can't get stopping distances and road signs to stick | failed hazard perception, got any practice clips | revision app?
  intensive_course/enquire:
    aka: crashCourseInfo
    about: asks about learning in a short time
    says: |
      Do you run intensive courses? | new job starts in a month and I need to go from zero to licence | could I do all the lessons in one week | fast track?
  refresher/enquire:
    aka: confidenceForLicenceHolders
    about: a qualified driver wants practice
    says: |
      Do you offer refreshers? | got my licence in 2009 and haven't touched a wheel since | passed years ago but lost my nerve | rusty driver needs brushing up
  provisional_licence/needed:
    aka: learnerPermitRequirement
    about: whether a provisional is needed to start
    reply: Yes, bring it to your first lesson.
    says: |
      Do I need a provisional licence first? | green card hasn't come from DVLA, can I go out anyway | must I have the permit before my first lesson | start without provisional?
  late_cancel_fee/dispute:
    aka: contestShortNoticeCharge
    about: objects to a short notice charge
    says: |
      I'm disputing the late cancellation fee | told you two days ahead and still lost the 36 quid | it was the instructor who cancelled, why was I charged | billed for the one I missed while in hospital, unfair
  waiting_list/join:
    aka: queueForSpace
    about: wants to queue for a place
    says: |
      Add me to the waiting list | I know you're full, but keep my name for when someone passes | can't book anything so please put me in the queue | list me for spring
  waiting_list/position:
    aka: queueStatus
    about: asks how far up the queue they are
    says: |
      What's my position on the waiting list? | gave you my name in March, am I getting close | how many joined ahead of me | nearly my turn?
  school/leave:
    aka: quitLearning
    about: stops learning with the school
    says: |
      I'm leaving the school | off to uni for good so that's me finished with you | cancel all future lessons, I'm giving up | going with RED instead, remove me
  school/areas_covered:
    aka: whereWeTeach
    about: where the school operates
    says: |
      What areas do you cover? | I live out in Thornbury, is that too far | before I sign up, do you do pickups in BS16 | do u come to Yate
unsupported: |
  do you teach motorbikes | what's a good first car | how do I get points off my licence | lorry training? | one of your cars is blocking my drive | can I drive in France at 17
