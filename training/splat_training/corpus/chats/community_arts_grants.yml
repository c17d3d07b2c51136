intents:
  start_application: {aka: apply_grant, about: apply for an arts grant, form: project_title project_summary artform amount_requested total_budget forename surname contact_email funded_before}
  withdraw_application: {aka: pull_out, about: withdraw a submitted application, form: project_title surname contact_email}
  q_closing_date: {aka: deadline_info, about: when the round closes}
  q_eligible_costs: {about: what the money may be spent on}
  q_decision: {aka: when_results, about: when decisions are announced}
slots:
  project_title: {kind: title, about: name of the project, asks: "What is the project called?"}
  project_summary: {kind: free, aka: pitch, about: what the project will do, asks: "Sum up the project."}
  artform: {kind: choice, aka: discipline, about: main art form, asks: "Which art form?", values: visual | theatre | dance | writing}
  amount_requested: {kind: money, aka: ask, about: grant wanted from us, asks: "How much are you asking for?"}
  total_budget: {kind: money, about: full cost of the project, asks: "What will it cost overall?"}
  forename: {kind: first_name, about: applicant's first name, asks: "Your first name?"}
  surname: {kind: last_name, about: applicant's last name, asks: "Your surname?"}
  contact_email: {kind: email, aka: mail, about: applicant's email, asks: "An email for correspondence?"}
  funded_before: {kind: bool, about: whether we funded them before, asks: "Have we funded you before?"}
chats:
- |
  start_application> I'm [Noor](forename), a muralist, hoping you might put [£2,000](amount_requested) towards something
  ? project_summary
  > Basically [teenagers from the estate design and paint the railway underpass over the summer](project_summary)
  ? artform: That sounds like visual arts?
  affirm,answer> [spot on](artform=visual)
  ? total_budget
  q_eligible_costs> can I count £300 of scaffold hire in that
  ? total_budget: Yes, equipment hire is fine. Overall cost?
  > [£3,450](total_budget) then
  ? surname
  > [Al-Masri](surname), as in [noor.almasri@example.com](contact_email)
- |
  withdraw_application> our venue's gone bust so we have to take [Salt and Thread](project_title) out of the running
  ? surname
  > Jo wrote it but I signed, [Hepworth](surname)
  ? contact_email
  none> gutted honestly, eight months of work
  ? contact_email: I'm sorry. Which email did you use?
  > think it was [saltthread@example.org](contact_email)
  ! That's withdrawn.
  q_closing_date> if we find somewhere by May is the next round still open
- |
  start_application> whole thing costs [$9000](total_budget) and we'd need [$4000](amount_requested) from you, can I apply here
  ? project_title
  > working name is [Feet First](project_title)
  ? artform
  > [tap and a bit of ballroom](artform=dance)
  ? project_summary
  > [weekly classes for widowers ending in a tea party show](project_summary)
  ? funded_before
  > [applied twice, turned down twice](funded_before=false)
  ? forename
  > [Lorraine](forename). oh a sponsor just came through so we only need [$2500](amount_requested)
- |
  start_application> Good day. I wish to seek funds to [collect market women's stories and print them as a bilingual booklet](project_summary)
  ? forename
  > [Mensah](surname), [Abena](forename)
  ? contact_email
  > My old one bounces, kindly use [abena.writes@example.net](contact_email)
  ? project_title
  none> Let me think on that a little
  ? project_title: Some people just use a placeholder such as Untitled Stories.
  affirm,answer> [That will serve](project_title=Untitled Stories)
- |
  q_decision> would we hear before christmas
  ! Decisions go out in November.
  start_application> good, sign us up. [we're staging a play](artform=theatre) called [The Last Bus to Tenby](project_title)
  ? amount_requested
  > all in it's [£6k](total_budget)
  ? amount_requested
  > [the full lot](amount_requested=£6k) if we can
  ? funded_before
  > [you paid for our panto in 2019](funded_before=true)
  ? forename
  > [Rhodri](forename) [Bevan](surname), though everyone calls me Bev
- |
  start_application> application please, replies to [m.tanaka@example.jp](contact_email)
  ? project_summary
  > i want to [photograph every corner shop in the ward before they close](project_summary)
  ? amount_requested
  > [800 pounds](amount_requested)
  ? project_title
  none> can you also help with my artist visa
  ? project_title: No, sorry. What's the title?
  > [Open Till Late](project_title). please [erase the amount](amount_requested=none), i must recalculate
- |
  withdraw_application> [Ciaran](forename) [Doyle](surname) here, got a job abroad, please cancel my bid
  ? project_title: I see two, Night Ferry and Poems for Plumbers. Which?
  > [the poetry one](project_title=Poems for Plumbers), Aoife is keeping the other going
  ? contact_email
  > [cdoyle@example.ie](contact_email)
  ! Confirmation will go to cdoyle@example.ie.
  > that dies when I leave college, better use [ciaran.abroad@example.com](contact_email)
  ! Updated.
  thank> sound, thanks a million
- |
  start_application> my tutor Elaine Park said to try you for my [short story](artform=writing) project
  ? surname
  > [Whitefeather](surname)
  ? project_summary
  q_closing_date> wait is it due the 1st or the 15th
  ? project_summary: The 15th. What's the project?
  > [night shift workers text me a line each and I weave them into tales](project_summary), that's about it
  ? total_budget
  > asking [$750](amount_requested) out of [$1,100](total_budget). first name's [Dakota](forename) btw
