intents:
  find-tutor: {aka: request_tutor, about: get matched with a tutor, form: student stage topics current_mark target_mark in_person rate}
  cancel-session: {aka: skip_lesson, about: cancel one lesson, form: student session_date reason}
  ask-qualifications: {about: what qualifications tutors have}
  ask-homework: {aka: faq_between_lessons, about: whether tutors set homework}
  ask-sibling-discount: {about: discounts for a second child}
slots:
  student: {kind: person, aka: learner, about: who is tutored, asks: "Who's the student?"}
  stage: {kind: choice, about: stage of education, asks: "What stage are they at?", values: elementary | high school | college}
  topics: {kind: list, about: topics to cover, asks: "Which topics?"}
  current_mark: {kind: number, aka: score_now, about: the score they get now, asks: "What are they scoring now?"}
  target_mark: {kind: number, aka: goal_score, about: the score they want, asks: "What score are they aiming for?"}
  in_person: {kind: bool, about: whether the tutor comes to the home, asks: "Should the tutor come to you?"}
  rate: {kind: money, aka: max_hourly, about: most to pay per hour, asks: "What can you pay per hour?"}
  session_date: {kind: date, about: day of the lesson to cancel, asks: "Which lesson?"}
  reason: {kind: free, about: why it is cancelled, asks: "May I ask why?"}
chats:
- |
  find-tutor> [Caleb](student) brought home a [54](current_mark) in [algebra](topics) and needs a [70](target_mark) to stay on the team
  ? stage
  > [tenth grade](stage=high school)
  ? in_person
  affirm,answer> [on a laptop he'd just play games, so yeah](in_person=true)
  ? rate: Most families pay $55. Does that work?
  deny,answer> little rich for us, [$40](rate)
  ask-homework> will he get extra worksheets
- |
  cancel-session> [Ananya](student) will miss [this Sunday](session_date) as [we have a family wedding](reason)
  ! Cancel Ananya's lesson this Sunday?
  deny,answer> one correction, it is the [Saturday](session_date) class
  ! Saturday is cancelled.
  ask-sibling-discount> if her brother Vihaan also joins is there concession
  ! 15% off.
  none> do you teach Carnatic vocal also
  thank> ok thanks a lot
- |
  find-tutor> [second year of uni](stage=college) and drowning in [eigenvalues](topics) and [proofs](topics)
  ? student
  > me, [Femi Lawal](student)
  ? current_mark
  > I want at least [65](target_mark)
  ? current_mark
  > class average was 58, I got [41](current_mark)
  > [proofs](topics-) arent on the final apparently, do [fourier series](topics)
- |
  find-tutor> my [7 year old](stage=elementary) cries over [times tables](topics)
  ? student
  > [Poppy](student)
  ? target_mark
  > [honestly any number, I just want her happy](target_mark=any)
  ? rate: Student tutors are $25 and certified teachers $60.
  > [pay for the real teacher](rate=$60)
  ? in_person
  deny,answer> [we're out on a ranch, video will have to do](in_person=false)
- |
  cancel-session> gotta call off a lesson
  ? student
  > the one on [the 12th](session_date)
  ? student
  > [Jun Park](student)
  ? reason
  > [he's getting his braces on](reason)
  > actually [don't record a reason](reason=none), he's embarrassed about it
- |
  ask-qualifications> do your tutors all have degrees
  ! All have or are finishing a maths degree.
  find-tutor> ok. [Sofia Marin](student) wants to reach [95](target_mark), now she has [88](current_mark)
  ? topics: Trigonometry is the usual gap at that level. Add it?
  affirm,answer> [yes exactly that](topics=Trigonometry), also [vectors](topics)
  ? rate
  > [fifty dollars](rate)
  > new test came back today, she is at [84](current_mark)
- |
  find-tutor> want someone [at our kitchen table](in_person=true) once a week to keep [Eli](student) from slipping
  ? current_mark
  > [78](current_mark)
  ? target_mark
  > [holding steady there is fine](target_mark=78)
  ? topics
  none> lemme text his teacher
  > she says [fractions](topics), his geometry is fine
- |
  find-tutor> help with [statistics](topics) and [probability](topics), up to [R350](rate) an hour
  ? student
  > [Naledi Khumalo](student), [she's in matric](stage=high school)
  ? current_mark
  > [remove those topics](topics=none), I was reading last term's report
  ? topics
  > [calculus](topics)
  human_handoff> can a person phone me rather
