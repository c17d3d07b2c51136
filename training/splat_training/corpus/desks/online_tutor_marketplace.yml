intents:
  Find Tutor:
    aka: search_for_teacher
    about: look for a first tutor
    says: |
      Can you help me find a tutor for chemistry? | My daughter is struggling with algebra and needs somebody twice a week. | Before I book a lesson, show me who teaches IELTS in the evenings | need a native french speaker under $20
  Switch Tutor:
    aka: replace_my_teacher
    about: move to a different tutor
    says: |
      I would like to switch to a different tutor. | Maria is nice but we do not click. Can I carry on with someone else? | Move my remaining credits from John to another teacher | replace my maths guy please
  Block Tutor:
    aka: stop_teacher_contacting_me
    about: stop a tutor making contact
    says: |
      How do I block a tutor on here? | A teacher I left keeps messaging me and I want it to stop. | I already did the switch, now make sure the old one cannot contact me | never let Mr Daniels write to me again
  Tutor No Show:
    aka: teacher_absent
    about: the tutor did not attend
    says: |
      My tutor was a no show for today's lesson. | I sat in the video room for thirty minutes and nobody came. | She never cancelled, she just did not turn up | sir didnt join the 6pm class
  I Missed My Lesson:
    aka: student_absent
    about: the student did not attend
    says: |
      I missed my lesson this morning, what happens now? | There was a power cut and I could not attend. Do I lose the hour? | The tutor was there, the no show was me | overslept and forgot class
  Book Trial Lesson:
    aka: first_taster_class
    about: arrange a first trial
    reply: Pick a slot on the tutor's profile.
    says: |
      How do I book a trial lesson? | I would like one taster with Ahmed before I commit to anything. | Can I try this tutor once before buying a package? | demo class on friday pls
  Trial Lesson Refund:
    aka: taster_money_back
    about: money back for a trial
    says: |
      Can I have a refund for my trial lesson? | The first taster was a waste of time and I want my $12 back. | I will not book again, please return what I paid for the demo | intro class was awful, money back
  Reschedule Lesson:
    aka: move_class
    about: change a lesson's time
    says: |
      I need to reschedule my lesson on Thursday. | A meeting has come up at four. Could we do six instead? | Do not cancel it, just push it to next week | prepone tomorrows class to 9am
  Cancel Lesson:
    aka: drop_one_class
    about: call off one lesson
    says: |
      Please cancel my lesson for tomorrow evening. | My son has a fever, so Monday's class is off and we do not need another. | Keep my subscription but drop the session on the 14th | call off todays spanish
  Lesson Request Pending:
    aka: teacher_not_confirmed
    about: the tutor has not answered
    says: |
      My lesson request has been pending for two days. | I asked for Saturday at ten and she has still not answered. | He has not declined, but he has not confirmed the slot either | awaiting teacher approval since monday
  Lesson Request Declined:
    aka: teacher_said_no
    about: the tutor refused a request
    says: |
      Why was my lesson request declined? | The slot was showing as open, I asked for it, and he said no. | It was pending overnight and then the tutor refused it | she turned down my booking again
  Lesson Booked Twice:
    aka: duplicate_class
    about: one lesson appears twice
    says: |
      The same lesson has been booked twice. | My calendar has two entries with Olga for Tuesday at five. | I tried to reschedule and ended up with a duplicate class | double booking for one slot
  Lesson Time Shown Wrong:
    aka: timezone_mismatch
    about: times display incorrectly
    reply: Check the time zone in Settings.
    says: |
      The lesson time is shown wrong in my calendar. | I am in Lagos but everything is displayed as if I live in New York. | Nobody rescheduled, yet since the clocks changed all classes appear an hour off | app says 3, email says 4
  Classroom Won't Load:
    aka: video_room_error
    about: the video room does not open
    says: |
      The classroom will not load on my laptop. | I click Join and get only a white page. We start in two minutes! | My tutor is waiting but the video room keeps spinning | cant enter the call, error 1006
  Buy Lesson Credits:
    aka: purchase_hours
    about: buy more lessons
    says: |
      How do I buy more lesson credits? | I have used my last hour and exams are near. I need ten more. | Can I pay for an extra package on top of my subscription? | add 5 hrs to my balance
  Credits Not Added:
    aka: paid_hours_missing
    about: purchased credits did not appear
    says: |
      The credits I paid for were not added. | I bought twelve hours yesterday and my balance still reads zero. | Payment was successful but the package is nowhere in my account | money deducted, hours not reflecting
  Credits Expired:
    aka: hours_lapsed
    about: credits ran out of time
    says: |
      My credits expired while I was travelling. | I had four hours left and the site says I waited too long to use them. | I do not want to buy more, please bring back the ones that lapsed | unused classes timed out on the 30th
  Credits Validity Period:
    aka: how_long_hours_last
    about: how long credits last
    reply: Credits last six months.
    says: |
      What is the validity period of lesson credits? | If I take twenty hours now, how long do I have to finish them? | Before I buy, when would a package expire? | do hours last a full year
  Payment Failed:
    aka: checkout_error
    about: payment did not go through
    says: |
      My payment failed at the last step. | I enter the OTP and then your page says transaction unsuccessful. | I want to buy credits but my card is declined each time | checkout wont take my visa
  Payment Pending:
    aka: checkout_processing
    about: payment is still processing
    says: |
      My payment is showing as pending since morning. | The order page has said processing for five hours. Shall I pay again? | It has not failed, but it is not confirmed either | transaction still in progress??
  Service Fee Explained:
    aka: extra_checkout_charge
    about: what the added fee is
    reply: The fee covers the classroom and support.
    says: |
      Can you explain what the service fee is for? | Her profile says $15 an hour, so why is my total $16.20? | What is the small extra amount added to each payment? | whats this 8% on top
  Pause Subscription:
    aka: take_a_break
    about: halt the plan for a while
    says: |
      Can I pause my subscription over the summer? | We are away all of December and will continue in January. Hold the billing please. | I do not want to cancel, only to take a few weeks off | freeze my plan for ramadan
  Cancel Subscription:
    aka: end_monthly_plan
    about: end the plan
    says: |
      I want to cancel my subscription completely. | I passed my exam, so please stop charging me every month. | No need to pause, I am finished with lessons for good | end my monthly plan
  Refund Not Received:
    aka: money_back_overdue
    about: a promised refund has not come
    says: |
      I have not received the refund you approved. | Support promised to return $60 ten days ago and I am still waiting. | You agreed to pay back my trial last week, so where is it? | reimbursement still not credited
  Gift Voucher Purchase:
    aka: give_classes_as_present
    about: buy a voucher for someone
    reply: Vouchers are on the Gifts page.
    says: |
      How do I purchase a gift voucher? | My dad has always wanted Italian and his birthday is on Sunday. Can I treat him? | I want to buy credits as a present for my niece | $100 gift card for a friend
  Gift Voucher Not Working:
    aka: present_code_refused
    about: a voucher is refused
    says: |
      My gift voucher is not working on your site. | I typed in the code my wife gave me and it says not recognised. | The purchase was only last week but the card will not redeem | birthday code gives an error
  Tutor Verification Process:
    aka: how_teachers_are_vetted
    about: how tutors are checked
    reply: We check every tutor's ID and diplomas.
    says: |
      What is your verification process for tutors? | My child is only eight. How do I know these people are who they say? | When I find a teacher with a blue tick, what was actually checked? | do you background check them
  Lesson Recording Missing:
    aka: class_replay_absent
    about: a replay is not there
    says: |
      The recording of my last lesson is missing. | I wanted to watch Tuesday's class again but the replay tab is empty. | The classroom said it was saving video, yet I cannot find it | no playback for yesterday
unsupported: |
  I want to teach on your site | Can you solve this equation for me? | Do you sell textbooks? | How do I change my email address? | Do you offer company accounts? | Which university should I apply to?
