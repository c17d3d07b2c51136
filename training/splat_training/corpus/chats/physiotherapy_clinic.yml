intents:
  new_referral: {aka: start_physio, about: book a first physiotherapy assessment, form: forename surname body_parts how_it_happened injury_date visit_date setting had_surgery}
  request_exercises: {aka: resend_programme, about: have the exercise sheet sent again, form: surname email}
  what_to_wear: {about: what to wear to a session}
  need_gp_letter: {aka: faq_self_refer, about: whether a doctor must refer you}
  session_length: {aka: faq_minutes, about: how long sessions are}
slots:
  forename: {kind: first_name, about: first name, asks: "First name?"}
  surname: {kind: last_name, about: last name, asks: "Surname?"}
  body_parts: {kind: list, aka: areas, about: parts to be treated, asks: "Which areas need treating?"}
  how_it_happened: {kind: free, aka: cause, about: how the injury happened, asks: "How did it happen?"}
  injury_date: {kind: date, about: when it happened, asks: "When did it happen?"}
  visit_date: {kind: date, aka: assessment_day, about: day of the assessment, asks: "When would you like to be seen?"}
  setting: {kind: choice, about: where the session is held, asks: "Clinic, home or video?", values: clinic | home | video}
  had_surgery: {kind: bool, aka: post_op, about: whether it was operated on, asks: "Has it been operated on?"}
  email: {kind: email, about: where to send the sheet, asks: "Which email?"}
chats:
- |
  new_referral> [came off a ladder](how_it_happened) on [Sunday](injury_date) and my [shoulder](body_parts) is useless, could I be seen [Wednesday](visit_date)
  ? forename
  > [Gethin](forename) [Rowlands](surname)
  ? setting
  > [I can't drive so someone would have to come out to me](setting=home)
  ? had_surgery
  deny,answer> [A&E just gave me a sling](had_surgery=false)
  > the [wrist](body_parts) has started up as well
- |
  request_exercises> the dog ate my stretches printout, genuinely
  ? surname
  > [Castellano](surname)
  ? email
  > not the work one you have, [vinnie.c@proton.me](email)
  ! Sent to vinnie.c@proton.me.
  > typo, theres no dot. [vinniec@proton.me](email)
  none> can i buy a foam roller off you
- |
  need_gp_letter> do I have to see my doctor first
  ! No, you can refer yourself.
  new_referral> great, [they replaced](had_surgery=true) my [knee](body_parts) and I need rehab
  ? injury_date
  > the original fall was [2 March](injury_date), op was on the 30th
  ? how_it_happened
  > [slipped on ice outside the post office](how_it_happened)
  ? visit_date: We have Tuesday with a student or Thursday with a senior physio.
  > [I'll have the senior thanks](visit_date=Thursday)
- |
  new_referral> [neck](body_parts), [lower back](body_parts) and [hip](body_parts) need looking at after [a tackle at rugby](how_it_happened)
  ? forename
  > [Sione](forename)
  ? surname
  > [Tuilagi](surname). [hip](body_parts-)'s come good actually leave it
  ? setting: Is video all right?
  deny,answer> nah want hands on, [I'll come to you](setting=clinic)
  what_to_wear> footy shorts ok?
- |
  new_referral> Want appointment on [11th](visit_date) for [ankle](body_parts) which I hurt on [4th](injury_date)
  ? how_it_happened
  > [twisted it getting down from the bus](how_it_happened)
  ? setting
  > [whichever is convenient for the therapist](setting=any)
  ? forename
  > [Subramanian](surname) is the surname, [Lakshmi](forename)
  > keep it on [13th](visit_date) instead, that day I have an exam
- |
  new_referral> my [elbow](body_parts) needs a physio
  ? how_it_happened
  session_length> is it an hour? ive only got 40 mins at lunch
  ? how_it_happened: Half an hour. How did it happen?
  > [painted the whole fence in one go](how_it_happened)
  ? injury_date
  > [yesterday](injury_date)
  ? visit_date: Could you do 26 June?
  affirm,answer> [aye that'll do](visit_date=26 June), [on a zoom call](setting=video) from my desk
- |
  request_exercises> pls resend the programme Karen gave me to [b.achterberg@kpn.nl](email)
  ? surname
  > [as in the address](surname=achterberg)
  ! I'll send it now.
  > wait, that mailbox is full, [don't use it](email=none)
  ? email
  none> I make a new one, one minute
  > [bram.a71@gmail.com](email)
- |
  new_referral> booking for my daughter [Tess](forename), [achilles](body_parts), happened [last Saturday](injury_date)
  ? had_surgery
  affirm,answer> [stitched back together that same night](had_surgery=true)
  ? visit_date
  > [Oct 1](visit_date)
  ! Tess, achilles, on Oct 1.
  > surgeon says no physio til the cast is off so [unpick that appointment day](visit_date=none)
  none> where do we rent a knee scooter
