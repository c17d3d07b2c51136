intents:
  Book Trial Lesson:
    aka: first_taster_session
    about: one lesson to try the tutor
    says: |
      I would like to book a trial lesson for my daughter next week. | Arjun is shy with new teachers, so could he meet you once on Tuesday before we decide? | Not weekly yet, just one session to see if it's a good match. | Demo class for Sofia, grade 7, on 12 January at 5 please.
  Book Weekly Slot:
    aka: start_regular_tuition
    about: sign up for recurring lessons
    says: |
      Can we book a weekly slot on Wednesdays at four? | We'd like you to come every Monday from September until the school year ends. | The trial went really well, so please sign Noah up on a regular basis. | Kwame, Form 3, Tuesdays and Fridays 6 to 7, beginning 3 February.
  Book Exam Crash Course:
    aka: join_intensive_revision
    about: enrol in a short exam course
    says: |
      Please book my son on the exam crash course in April. | Her boards start in five weeks, so put her in your ten-day intensive batch. | We don't want weekly lessons, only a seat in the spring break revision week. | One place on the SAT bootcamp, June 9 to 13, for Hailey Morgan.
  Cancel One Lesson:
    aka: skip_single_session
    about: miss one lesson only
    says: |
      I need to cancel this Thursday's lesson, just the one. | Mia has a fever, so don't come today. We'll see you as normal next week. | No need to move it, we'll simply skip the 14th. | Rahul has his cousin's wedding on 22 Nov and will be absent that day.
  Move One Lesson:
    aka: reschedule_single_session
    about: shift one lesson
    says: |
      Could we move tomorrow's lesson to Saturday, only this once? | Ben has a swim meet at our usual time this week. Can you do six that day? | I'd rather not cancel the 9th, is the 10th free? | For 17 March only, can Amina come at 3 in place of 5?
  Change Regular Time:
    aka: new_permanent_slot
    about: change the recurring day or time
    says: |
      We need to change our regular time to Thursdays from now on. | School will finish an hour later all next term, so four o'clock won't ever work. | It isn't just one lesson, we want every session moved to the weekend. | From 1 October make Chloe's Mondays 6:30 permanently.
  Stop Tutoring:
    aka: end_lessons_for_good
    about: leave permanently
    says: |
      We've decided to stop tutoring at the end of this month. | Daniel got his B and doesn't need any more help, so Friday will be his last. | Please cancel all our remaining lessons, we won't be coming back. | We are relocating to Accra on 30 June, so give Efua's place to another child.
  Switch To Online:
    aka: video_call_lessons
    about: have lessons remotely
    says: |
      Can we switch to online lessons from next week? | Our car is off the road, so could you teach her over Zoom? | Keep the regular time, but do it by video and not at the house. | Ishaan will be at his grandparents' in July and wants to attend by laptop.
  Online Link Not Working:
    aka: cannot_join_call
    about: trouble entering a remote lesson
    says: |
      The online link you sent is not working. | She's been staring at "waiting for host" for ten minutes. | It's our lesson time now and the meeting asks for a passcode we don't have. | ID 884 201 7765 says invalid on the iPad.
  Hourly Rate:
    aka: standard_fees
    about: the usual price
    reply: Lessons are $45 an hour.
    says: |
      What is your hourly rate for high school students? | Money is a bit tight, so I'd like to know what you charge before going further. | How much is a normal weekly lesson for one child? | Sir, what are the fees for class 10?
  Small Group Quote:
    aka: estimate_for_shared_lessons
    about: cost for several pupils together
    says: |
      Could you quote for a small group of four students? | Three families on our street want to share you for algebra. What would that come to? | I know the hourly rate for one, but what about my twins together? | Homeschool pod, six kids aged 11 to 13, 90 minutes for 12 weeks. Total cost?
  Payment Methods:
    aka: how_to_pay_tutor
    about: accepted ways to pay
    reply: Cash, card or check is fine.
    says: |
      What payment methods do you accept for lessons? | Can I just send Tyler along with cash in an envelope? | I know what I owe, but do you take cards? | Is a cheque alright with you, madam?
  Balance Owed:
    aka: how_much_is_due
    about: amount currently unpaid
    says: |
      What is the balance owed on our account? | I've lost track since the holidays. Are we all paid up? | Before I make the payment, tell me how much is pending for October. | What's outstanding for Zainab and Yusuf as of today?
  Dispute Late Cancellation Fee:
    aka: unfair_missed_lesson_charge
    about: objects to a charge for a missed lesson
    says: |
      I want to dispute the late cancellation fee on my invoice. | I told you three days ahead that she'd be away, yet you've charged us for it. | Why does my balance include the lesson we missed while he was in hospital? | The $45 no-show charge for 8 May isn't fair, I texted on the 5th.
  Office Hours:
    aka: days_and_times_open
    about: when the tutor works and answers
    says: |
      What are your office hours during the week? | I do night shifts. How late in the evening can I ring you? | I'm not booking a slot yet, just asking whether you're open Sundays. | Is the tuition centre open on public holidays?
  Classroom Location:
    aka: tutor_address
    about: where lessons are held
    says: |
      What is the location of your classroom? | I'm on Hillcrest Avenue with Jake in the car and can't tell which house is yours. | Where should I drop her for the trial lesson? | Is your place above the chemist or behind the temple?
  Home Visit Area:
    aka: how_far_tutor_travels
    about: places the tutor will travel to
    reply: I travel up to ten miles.
    says: |
      Is Oak Park within your home visit area? | We live across the river, about 25 minutes away. Would you drive out to us? | Your classroom is too far for us, which neighborhoods do you travel to? | Do you come to houses in Sector 56?
  Tutor Arrival Status:
    aka: are_you_on_your_way
    about: when the tutor will arrive today
    says: |
      Can you give me the tutor's arrival time for today? | Lily has been at the table with her books since four and it's twenty past. | Is Mr Osei on his way for our home visit? | Nobody has come for the 6 pm at flat 9C, how much longer?
  Levels Taught:
    aka: syllabus_coverage
    about: which grades and courses are offered
    says: |
      Which levels do you teach, up to what grade? | My son is starting AP Calculus BC. Is that something you handle? | Do you cover the IB exam syllabus or only CBSE? | I'm 34 and need first-year university statistics, do you take that?
  Tutor Qualifications:
    aka: teacher_credentials
    about: the tutor's training and experience
    reply: MSc in maths and twelve years teaching.
    says: |
      What qualifications does the tutor have? | Have you ever worked in an actual school, and for how long? | You list advanced levels, so what degree do you hold? | Are you a certified teacher or a college student?
  Request Progress Report:
    aka: how_is_my_child_doing
    about: feedback on a pupil
    says: |
      Could you send a progress report for Emily this term? | It's been three months and he tells me nothing. Is he getting any better? | Apart from the mock result, how is she coping in lessons overall? | Parents' evening is on the 20th, so I'd like your view on Tobi's weak areas.
  Mock Test Result:
    aka: practice_paper_score
    about: the mark in a practice exam
    says: |
      Is the result of Saturday's mock test out yet? | She sat that timed paper with you last week and is dying to know her score. | I don't need a full report, only his mark on the practice exam. | What did Ananya get out of 80 on 5 February?
  Homework Question Help:
    aka: stuck_on_a_problem
    about: help with a problem between lessons
    says: |
      Can you help with a homework question before tomorrow? | We've spent an hour on 3x plus 7 equals 22 and there are tears. | I have the workbook open and don't understand how to begin number 6. | How do I get the area of a trapezium with sides 8 and 12? It's due Monday.
  Order Workbook:
    aka: buy_practice_book
    about: buy the tutor's printed book
    says: |
      I'd like to order the grade 8 workbook. | He has filled in every page of the blue one, so we'll buy the next in the series. | Can I purchase your printed practice book so she has extra homework? | Two copies of Fractions Made Easy for the Mbeki children, please.
  Workbook Arrived Damaged:
    aka: torn_or_misprinted_book
    about: a bought book is faulty
    says: |
      The workbook arrived damaged, with the cover torn off. | The envelope was left in the rain and all the pages are stuck together. | The book from order 214 fell apart at the spine as soon as we opened it. | Pages 33 to 48 of Algebra Two are ripped right across.
  Complain No Improvement:
    aka: grades_not_rising
    about: unhappy with results
    says: |
      I want to complain, there has been no improvement in six months. | We've spent over a thousand dollars and he just failed again. I'm not happy. | Your reports talk about progress, but her school marks have gone down. | 42 percent before joining and 41 now. What are we paying for?
  Complain Lessons Cut Short:
    aka: not_getting_full_hour
    about: unhappy that sessions end early
    says: |
      I have a complaint about lessons being cut short. | We pay for sixty minutes and you were packing up after forty. | At that hourly rate I expect the whole hour, and we never get it. | On the 3rd and the 10th Grace was sent out at 4:45 instead of 5.
  Request Reference Letter:
    aka: school_recommendation
    about: a written recommendation for a pupil
    reply: Letters take about a week.
    says: |
      Would you write a reference letter for my daughter? | The scholarship form needs a few words from someone who has taught him. | It's not a progress report we need but a recommendation addressed to the admissions office. | Can you vouch for Samuel in writing to St. Andrew's by 15 January?
unsupported: |
  Do you know a good French teacher? | Which private school in town is the best? | I'm a graduate and would like to work for you. | Can you babysit for an hour afterwards? | When do the public schools reopen? | What laptop should I get for my teenager?
