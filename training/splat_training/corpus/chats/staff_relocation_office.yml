intents:
  start_transfer: {aka: internalMove, about: move to another company office, form: current_office new_office report_date support housing with_family}
  update_emergency_contact: {aka: nextOfKin, about: change your emergency contact, form: kin_first kin_last kin_phone}
  faq_clawback: {about: repaying relocation costs on leaving}
  faq_salary_adjustment: {aka: payByLocation, about: whether pay changes with location}
  faq_moving_days: {about: paid days off for moving}
slots:
  current_office: {kind: city, aka: fromSite, about: office the employee is leaving, asks: "Where are you based now?"}
  new_office: {kind: city, aka: toSite, about: office the employee is joining, asks: "Which office are you moving to?"}
  report_date: {kind: date, about: first day at the new office, asks: "When do you start there?"}
  support: {kind: list, about: relocation help wanted, asks: "What help would you like?"}
  housing: {kind: choice, aka: tempStay, about: temporary accommodation, asks: "Hotel, apartment or cash allowance?", values: hotel | apartment | allowance}
  with_family: {kind: bool, about: whether family moves too, asks: "Is family moving with you?"}
  kin_first: {kind: first_name, about: contact's first name, asks: "Their first name?"}
  kin_last: {kind: last_name, about: contact's last name, asks: "And last name?"}
  kin_phone: {kind: phone, about: contact's phone, asks: "Their number?"}
chats:
- |
  start_transfer> got the promotion! they want me in [Denver](new_office) by [July 8](report_date), so bye bye [Tampa](current_office)
  ? with_family
  affirm,answer> [husband and twins in tow](with_family=true)
  ? housing
  > [somewhere with our own kitchen and laundry](housing=apartment)
  ? support
  > [school search](support) and [car shipping](support)
  faq_clawback> hypothetically if I quit after 11 months what do I owe
- |
  update_emergency_contact> please take my ex off as the person you ring if I collapse, put my brother [Idris](kin_first)
  ? kin_last
  > his number's [07700 900263](kin_phone)
  ? kin_last
  > [Pritchard-Ali](kin_last)
  ! Idris Pritchard-Ali on 07700 900263. Save?
  deny,answer> that's his old one, [07700 900871](kin_phone)
  thank> great thank you
- |
  start_transfer> I have been deputed from [Kochi](current_office) to [Gurgaon](new_office)
  ? report_date: Your manager proposed 1 April. Does that work?
  deny,answer> son's exams are going on, [15 April](report_date) is feasible
  ? with_family
  deny,answer> [they will stay back](with_family=false)
  ? housing
  > I can stay with my cousin so [just give the money](housing=allowance)
  > one correction, revised letter says [Noida](new_office)
- |
  faq_salary_adjustment> would I earn less in Lisbon than here
  ! Pay follows the local band.
  start_transfer> still worth it. start the move to [Porto](new_office), that's where the team ended up
  ? current_office
  > live in Haarlem, desk is in [Amsterdam](current_office)
  ? support
  > [language lessons](support), [tax advice](support), [storage](support)
  ? housing
  > [all the same to me](housing=any). sold my furniture so no [storage](support-) after all
- |
  update_emergency_contact> My next of kin has changed. It is now Mrs [Achieng](kin_first) [Odhiambo](kin_last)
  ? kin_phone
  none> Let me find it in my phone
  ? kin_phone: We have your home line, 020 555 4410. Use that?
  affirm,answer> [That will reach her](kin_phone=020 555 4410)
  ! Saved.
  > Her ID reads [Grace](kin_first), better use that
  none> How do I download my payslip
- |
  start_transfer> swapping offices, [just me, no dependants](with_family=false), starting [after Easter](report_date)
  ? new_office: There are openings in Hobart and Darwin.
  > [the hot one up north](new_office=Darwin)
  ? current_office
  faq_moving_days> do I get a couple days off to drive up
  ? current_office: You get three. Where are you based now?
  > [Adelaide](current_office)
  ? housing
  > [room service for me thanks](housing=hotel)
- |
  start_transfer> I will be transfer to [Toronto](new_office), need help with [work permit](support) and [pet transport](support)
  ? current_office
  > [Recife](current_office), beginning there [January 12](report_date)
  ? with_family
  > [my wife comes, yes](with_family=true). the dog stays with my mother so change [that](support-=pet transport) for [spouse job coaching](support)
  ! Permits are taking five months just now.
  > so [take out the start day](report_date=none)
  human_handoff> I prefer explain to a person
- |
  start_transfer> my secondment in [Dubai](current_office) is up and I'm heading home
  ? new_office: Your contract lists Glasgow. Back there?
  affirm,answer> [where else](new_office=Glasgow)
  ? support
  > [flights](support) and [sea freight](support)
  ? report_date
  > [I'm easy on dates](report_date=any)
  > turns out the client's covering the lot, so [no help needed](support=none)
