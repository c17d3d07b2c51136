intents:
  course_application: {aka: apply, about: apply for an adult education course, form: fname lname first_choice backup_choice study_mode concession support_needs}
  withdraw_from_course: {aka: drop_out, about: leave a course, form: learner_ref leaving_reason last_day}
  faq_creche: {aka: childcare, about: childcare during classes}
  faq_exams: {about: how courses are assessed}
  faq_entry: {aka: prerequisites, about: qualifications needed to join}
slots:
  fname: {kind: first_name, about: first name of the applicant, asks: "First name, please?"}
  lname: {kind: last_name, about: last name of the applicant, asks: "Last name, please?"}
  first_choice: {kind: title, aka: preferred_course, about: course most wanted, asks: "Which course do you want?"}
  backup_choice: {kind: title, aka: reserve_course, about: course to take if the first is full, asks: "And if that's full?"}
  study_mode: {kind: choice, about: when to study, asks: "Daytime, evening or weekend?", values: daytime | evening | weekend}
  concession: {kind: bool, aka: reduced_fee, about: whether they get benefits or a pension, asks: "Do you get benefits or a pension?"}
  support_needs: {kind: list, about: learning support wanted, asks: "Need any support?"}
  learner_ref: {kind: code, about: learner reference, asks: "Your learner reference?"}
  leaving_reason: {kind: free, about: why they are leaving, asks: "Why are you leaving?"}
  last_day: {kind: date, about: last day attending, asks: "When is your last day?"}
chats:
- |
  course_application> made redundant at 49 and want to retrain, [Bookkeeping Level 2](first_choice) ideally or failing that [Excel for Work](backup_choice)
  ? fname
  > [Darren](fname) [Hollis](lname)
  ? concession
  affirm,answer> [on universal credit since march](concession=true)
  ? study_mode
  > [while the kids are at school](study_mode=daytime)
  faq_entry> does it matter i failed maths GCSE
- |
  withdraw_from_course> have to quit pottery, [my shifts have changed to nights](leaving_reason)
  ? learner_ref
  > [AC/22/9041](learner_ref)
  ? last_day: Shall I make it 14 November, the end of this block?
  affirm,answer> [might as well get my money's worth](last_day=14 November)
  ! You finish on 14 November.
  > rota's just come, i'll have to stop [7 November](last_day)
  none> can someone post me my vase
- |
  course_application> I could settle for [Life Drawing](backup_choice) but my heart's set on [Stained Glass](first_choice)
  ? support_needs
  > [large print](support_needs) and a [hearing loop](support_needs)
  ? lname
  > [Abernethy](lname), Mrs
  ? study_mode
  > [one day's much like another at my age](study_mode=any)
  ! Stained Glass first, Life Drawing in reserve.
  > do you know, flip them. [drawing](first_choice=Life Drawing) first, [glass](backup_choice=Stained Glass) second
- |
  course_application> i want study [English for Everyday Life](first_choice), [only saturday sunday i am free](study_mode=weekend)
  ? fname
  faq_creche> i have baby 10 months, somebody can watch her?
  ? fname: Yes, there's a free creche. First name?
  > [Selam](fname), family name [Tesfaye](lname)
  ? support_needs: Would a Tigrinya interpreter help?
  affirm,answer> [this help me very much](support_needs=Tigrinya interpreter)
  ? concession
  deny,answer> [i get nothing from government](concession=false)
- |
  course_application> fancy something hands on [after I clock off at 6](study_mode=evening)
  ? first_choice: We have Basic Plumbing, Furniture Restoration and Car Maintenance.
  > [the one with engines](first_choice=Car Maintenance)
  ? backup_choice
  > [first on your list](backup_choice=Basic Plumbing)
  ? support_needs
  > im dyslexic so [extra time](support_needs) and a [note taker](support_needs)
  > nah i'll record it on my phone, dont need the [note taker](support_needs-)
- |
  withdraw_from_course> please take [L88213](learner_ref) off the register after [this week](last_day)
  ? leaving_reason
  > [the tutor goes far too fast](leaving_reason)
  faq_exams> would there have been an exam in June anyway
  ! No, it's all coursework.
  > hm. [don't pass on why I'm going](leaving_reason=none), she's a nice woman
  ? leaving_reason
  > just say [family commitments](leaving_reason)
- |
  course_application> put [Tariq](fname) down for [Intro to Python](first_choice)
  ? lname
  > [Mansour](lname)
  ? backup_choice
  > [anything at all, he just needs to leave the house](backup_choice=any)
  ? study_mode: Daytime?
  deny,answer> hes never up. [evenings](study_mode=evening)
  none> do you do careers advice for 19 year olds
- |
  course_application> applying for [Creative Writing](first_choice), I'll need a [ground floor room](support_needs) and [parking space](support_needs)
  ? backup_choice
  none> give me a tick with the prospectus
  > [Local History](backup_choice)
  ? concession
  > my cast comes off before term so [no support needed after all](support_needs=none)
  ? concession
  affirm,answer> [drawing my state pension, yes](concession=true). and [lose the reserve](backup_choice=none), it's writing or nothing
