intents:
  log_incident: {aka: report_near_miss, about: report an accident or near miss, form: what_happened area event_time reporter affected_worker first_aid_given ppe_worn}
  report_hazard: {aka: unsafe_condition, about: flag something dangerous before anyone is hurt, form: what_happened area risk_level reporter callback_no}
  faq_blame: {aka: will_i_get_in_trouble, about: whether reporting leads to discipline}
  faq_deadline: {about: how soon a report must be made}
  faq_who_reads: {about: who sees reports}
slots:
  what_happened: {kind: free, aka: narrative, about: description of the event or danger, asks: "Describe it in your own words."}
  area: {kind: text, aka: location, about: part of the plant, asks: "Where in the plant?"}
  event_time: {kind: time, about: when it happened, asks: "At what time?"}
  reporter: {kind: person, aka: raised_by, about: who is making the report, asks: "Your name?"}
  affected_worker: {kind: person, about: who was hurt or nearly hurt, asks: "Who was affected?"}
  first_aid_given: {kind: bool, about: whether first aid was given, asks: "Was first aid given?"}
  ppe_worn: {kind: list, aka: protective_gear, about: protective equipment worn, asks: "What PPE was being worn?"}
  risk_level: {kind: choice, about: how serious the danger is, asks: "How serious is it?", values: low | medium | high}
  callback_no: {kind: phone, about: number for follow-up, asks: "What number can we reach you on?"}
chats:
- |
  log_incident> [Sipho Dlamini](reporter) here, we had a close one in [goods inward](area) around [6.40](event_time)
  ? what_happened
  > [forklift reversed with no beeper and missed a picker by a hand's width](what_happened)
  ? affected_worker
  faq_blame> before I give names is the driver getting fired over this
  ? affected_worker: Reports are for learning, not discipline. Who was affected?
  > Johan was driving, [Lerato Moeng](affected_worker) is the one he nearly hit
  ? first_aid_given
  > [not a scratch so no need](first_aid_given=false)
- |
  report_hazard> somebody's going to get hurt, [the guard on the bandsaw is held on with tape](what_happened)
  ? risk_level
  > [you could lose a hand](risk_level=high)
  ? area
  none> wait, supervisor walking past
  ? area
  > [wood shop](area)
  ? reporter
  > [Denny Kowal](reporter). ring [216-555-0139](callback_no) after shift, not the floor phone
  ! Logged.
  > on second thought [take my name off it](reporter=none)
- |
  log_incident> need to put an accident in the book
  ? reporter
  > [Anh Vu](affected_worker) got hurt and I'm her lead, [Carla Mendes](reporter)
  ? what_happened
  > from what she told me [the hose popped off and sprayed hot caustic on her forearm](what_happened)
  ? ppe_worn
  > [goggles](ppe_worn), [apron](ppe_worn), [gauntlets](ppe_worn)
  ? first_aid_given
  > [20 minutes under the shower and a dressing](first_aid_given=true). she's saying the [gauntlets](ppe_worn-) were off actually
- |
  faq_deadline> is it too late to report something from 2 days back
  ! You have a week.
  log_incident> ok so [I slipped off the bottom rung and twisted my ankle](what_happened)
  ? reporter
  > myself [Rakesh Yadav](reporter)
  ? affected_worker
  > [same person only](affected_worker=Rakesh Yadav)
  ? event_time
  > shift started 2pm, this was near [4:15](event_time), in [boiler house](area)
  ? ppe_worn
  none> also my overtime is not showing in payslip
- |
  report_hazard> want to flag something in the [canteen corridor](area)
  ? what_happened
  > [one light flickers and the mat keeps curling up at the corner](what_happened), been like it since Easter
  ? risk_level: Shall I mark it medium?
  deny,answer> nah [bottom of the scale](risk_level=low)
  ? callback_no
  faq_who_reads> does Mr Haddad see these
  ? callback_no: Only the safety team. Your number?
  > [0491 570 156](callback_no), ask for [Bec Sutherland](reporter)
- |
  log_incident> a [wrench fell off the gantry and landed beside a contractor](what_happened) at [ten past nine](event_time)
  ? area: Was that the press hall or the paint line?
  > [first one](area=press hall)
  ? ppe_worn
  > [hard hat](ppe_worn) thank god, and [steel toes](ppe_worn)
  ? affected_worker
  > his badge said [Emre Polat](affected_worker)
  ! Emre Polat, press hall, ten past nine. Submit?
  deny,answer> camera shows [9:25](event_time), go by that
- |
  greet> hello safety desk
  ! Hello. What would you like to report?
  report_hazard> there is danger, my name [Oksana Bilyk](reporter) from night cleaning
  ? area
  > [pallets are stacked in front of fire door and it not open](what_happened)
  ? area
  > behind [cold store B](area)
  ? callback_no
  none> i dont remember, new sim, moment please
  ? callback_no
  > [07700 900881](callback_no)
- |
  log_incident> reporting for [Musa Bello](affected_worker), he can't type with the bandage on
  ? first_aid_given: So he had first aid?
  affirm,answer> [Grace saw to him, yes](first_aid_given=true)
  ? what_happened
  > [steel strapping sprang back when he cut it and sliced his palm](what_happened)
  ? ppe_worn
  > [cut gloves](ppe_worn) and [ear plugs](ppe_worn)
  ? reporter
  > hm he now admits he had [none of that on](ppe_worn=none)
  ? reporter
  > [Felix Achebe](reporter), reach me on [0803 555 0194](callback_no)
