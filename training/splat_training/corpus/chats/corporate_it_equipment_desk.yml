intents:
  request_laptop: {aka: new_machine, about: get a work laptop issued, form: employee approver system accessories needed_by admin_rights}
  report_fault: {aka: broken_device, about: report faulty IT equipment, form: asset_tag problem}
  faq_refresh_cycle: {aka: ask_upgrade_age, about: how often laptops are replaced}
  faq_personal_use: {about: whether work devices may be used privately}
  faq_desk_hours: {aka: ask_opening, about: when the IT desk is open}
slots:
  employee: {kind: person, aka: end_user, about: who will use the laptop, asks: "Who is the laptop for?"}
  approver: {kind: person, about: who signs off the request, asks: "Who will approve it?"}
  system: {kind: choice, aka: os, about: operating system, asks: "Which operating system?", values: windows | mac | linux}
  accessories: {kind: list, aka: peripherals, about: extra equipment, asks: "Any accessories?"}
  needed_by: {kind: date, about: when the laptop must be ready, asks: "When is it needed?"}
  admin_rights: {kind: bool, about: whether the user needs local admin, asks: "Are admin rights needed?"}
  asset_tag: {kind: code, about: tag of the faulty device, asks: "What's the asset tag?"}
  problem: {kind: free, about: what is wrong, asks: "What's going wrong?"}
chats:
- |
  request_laptop> just found out [Ifeoma Nwosu](employee) joins us [Monday](needed_by) and she's got nothing to work on
  ? approver
  > she builds our iphone app btw so [it has to be Apple](system=mac)
  ? approver
  > Greg's on sabbatical, send it to [Lena Fischbach](approver)
  ? accessories
  > [dock](accessories) and a [headset](accessories), there's a monitor on the desk already
  ? admin_rights
  affirm,answer> [she won't get far without them](admin_rights=true)
- |
  report_fault> my [screen flickers whenever I tilt the lid](problem), third day now
  ? asset_tag
  none> hang on flipping it over
  ? asset_tag: It's on the silver sticker.
  > [LT-40917](asset_tag)
  ! Logging a flickering screen on LT-40917. Correct?
  deny,answer> that 7 is a 1 sorry, [LT-40911](asset_tag)
  faq_desk_hours> anyone there if I walk down at 5:30?
- |
  request_laptop> [Mr Raghavan](approver) has asked me to arrange one laptop for [Sneha Kulkarni](employee), kindly do the needful
  ? system: Your department mostly uses Windows. Same for her?
  deny,answer> her tools are running only on [Ubuntu](system=linux)
  ? needed_by
  > by [3rd March](needed_by), and [sudo also she will require](admin_rights=true)
  ? accessories
  faq_refresh_cycle> one doubt, is it after 3 years or 4 that machines get changed
  ? accessories: Every four years. Any accessories?
  > [wireless mouse](accessories) only
- |
  greet> morning
  request_laptop> need a [Windows](system=windows) machine with a [stylus](accessories), [privacy filter](accessories) and [sleeve](accessories)
  ? employee
  > [Tom Beale](employee)
  ? approver
  > he runs the division so [he signs off his own](approver=Tom Beale)
  ? needed_by: We could have it ready on 9 June or 16 June.
  > [the earlier](needed_by=9 June), and swap the [sleeve](accessories-) for a [backpack](accessories)
- |
  faq_personal_use> am i gonna get in trouble for netflix on my work computer
  ! Light personal use is fine.
  request_laptop> cool. also our temp [Dario](employee) has been sharing mine, can he get his own
  ? system
  > [whatever's on the shelf](system=any)
  ? admin_rights
  deny,answer> [he only does data entry](admin_rights=false)
  ? needed_by
  > [tomorrow](needed_by) if poss, he's only here til August
  none> who do i ask about a parking pass for him
- |
  report_fault> [DK-2280](asset_tag) has given up, [none of the usb ports work](problem)
  ! Shall I raise a ticket for that?
  deny,answer> wait the ports are alive, really [it just isn't getting power from the wall](problem)
  ! Updated. Raise it now?
  > [scrap that tag number](asset_tag=none), I was reading my neighbour's
  ? asset_tag
  > mine says [DK-2304](asset_tag)
  thank> ta for the patience
- |
  request_laptop> Please I want a laptop for [Kwabena Osei](employee), with [keyboard](accessories) and [webcam](accessories)
  ? approver: Shall I route it to Marta Kovac?
  affirm,answer> [she is the right one](approver=Marta Kovac)
  ? system
  > [remove all those extras](accessories=none), the budget is tight
  ? system: Windows, Mac or Linux?
  > [the Microsoft one](system=windows)
  ! A Windows laptop for Kwabena Osei, approved by Marta Kovac. Submit?
  deny,answer> Sorry it is his brother [Yaw Osei](employee) who got the job
- |
  request_laptop> new hire starts on the 20th but I want her [MacBook](system=mac) in hand by [the 17th](needed_by)
  ? employee
  > it's going to [Chloe Tran](employee), [Baz](approver) will ok the spend
  ? admin_rights
  > [keep it locked down](admin_rights=false) I reckon
  ? accessories
  > [take the deadline off](needed_by=none), her visa's held up
  human_handoff> might be easier if I talk to one of the techs
