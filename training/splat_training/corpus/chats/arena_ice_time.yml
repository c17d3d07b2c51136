intents:
  rent_ice: {aka: BookSheet, about: rent ice time for a group, form: team_name ice_date start_time activity gear need_referee}
  join_skating_lessons: {aka: LearnToSkate, about: register someone for skating lessons, form: skater emergency_contact gear}
  ask_helmet_rule: {aka: FaqHelmets, about: who must wear a helmet}
  ask_hourly_rate: {aka: FaqIcePrice, about: cost of ice per hour}
  ask_public_skate: {aka: FaqOpenSkate, about: when public skating is on}
  ask_cancellation: {aka: FaqRefund, about: refund rules}
slots:
  team_name: {kind: title, aka: group, about: name of the team or group, asks: "What's your group called?"}
  ice_date: {kind: date, about: day of the rental, asks: "Which day?"}
  start_time: {kind: time, about: when the ice time starts, asks: "Starting when?"}
  activity: {kind: choice, about: what the ice is used for, asks: "What's the ice for?", values: hockey | ringette | figure skating | broomball}
  gear: {kind: list, aka: loaners, about: equipment to borrow, asks: "Any equipment needed?"}
  need_referee: {kind: bool, about: whether we supply a referee, asks: "Do you need a ref?"}
  skater: {kind: person, aka: student, about: who takes the lessons, asks: "Who's taking lessons?"}
  emergency_contact: {kind: person, about: who to call if the skater is hurt, asks: "Who's the emergency contact?"}
chats:
- |
  rent_ice> the [Rusty Blades](team_name) want an hour of [shinny](activity=hockey) on [Boxing Day](ice_date)
  ? start_time: I've got 6:15 am or 10:45 pm.
  > none of these guys get up early, [night one](start_time=10:45 pm)
  ? need_referee
  deny,answer> [we police ourselves](need_referee=false)
  ? gear
  > [nets](gear) and a [bucket of pucks](gear)
  ask_hourly_rate> still 190 after ten?
- |
  join_skating_lessons> we just came from Manila and my girl [Althea Cruz](skater) has never been on ice
  ? emergency_contact: The account holder is Marites Cruz. Use her?
  affirm,answer> that's me, [go ahead](emergency_contact=Marites Cruz)
  ? gear
  > [skates](gear) and [helmet](gear)
  ask_helmet_rule> or is her bike one allowed
  ! It has to be a hockey helmet.
  > her cousin can lend one so remove the [helmet](gear-)
- |
  rent_ice> need a sheet to [run my daughter's free program, jumps and spins](activity=figure skating)
  ? ice_date
  > competition is Jan 30, so [Jan 28](ice_date)
  ? start_time
  > I'll pull her out of school, [any hour's good](start_time=any)
  ? team_name: Should I put it under Silver Edge Club?
  deny> no, we left them in the spring
  ? team_name
  > [Team Maeve](team_name) I guess
- |
  rent_ice> staff party, we want [the game with brooms and running shoes](activity=broomball)
  ? ice_date: Friday the 12th is wide open.
  affirm,answer> [beauty](ice_date=Friday the 12th), say [7pm](start_time)
  ? need_referee
  affirm,answer> [accounting cheats, so absolutely](need_referee=true)
  ? team_name
  > boss just said that day's the audit. [unbook the date](ice_date=none), time can stay
  none> does the canteen do poutine for 30
- |
  join_skating_lessons> put [Gurdeep Sandhu](emergency_contact) as the one to phone, lessons are for [Arjan Sandhu](skater)
  ? gear: Would he like a push bar?
  deny> he's 12, he'd die of embarrassment
  ? gear
  > only [knee pads](gear)
  ! Arjan is registered, with Gurdeep as contact.
  > Gurdeep's trucking out of province all winter, [take him off](emergency_contact=none)
  ? emergency_contact
  > [Manjit Kaur](emergency_contact)
- |
  ask_public_skate> is there family skate Sunday at 2
  ! Yes, from 2 to 4.
  rent_ice> perfect, can the [Prairie Fire](team_name) have the ice [that day](ice_date=Sunday)
  ? start_time
  > [right when family skate ends](start_time=4)
  ? activity
  > not hockey! everyone assumes. [ringette](activity=ringette)
  ? need_referee
  > [with or without, we're easy](need_referee=any)
- |
  join_skating_lessons> I'm 58 and finally learning. [Colette Arsenault](skater)
  ? emergency_contact
  > not my husband, he never picks up. [Yvon Leblanc](emergency_contact)
  ? gear
  > [wrist guards](gear), [elbow pads](gear)
  ask_cancellation> if I hate it after week one do I get money back
  ! Yes, less one class.
  > good. and [never mind borrowing anything](gear=none), I'll hit Canadian Tire
- |
  rent_ice> [Moose Knuckles](team_name) need a makeup game, [don't care what day](ice_date=any)
  ? activity: Hockey, like last season?
  affirm,answer> [you bet](activity=hockey)
  ? start_time: How's 9:20 pm?
  deny,answer> bit late, could we do [8](start_time)
  ! Nothing at 8 until March.
  > fine, [the one you offered](start_time=9:20 pm)
  ? gear
  > [scoreboard remote](gear). and [we need a guy in stripes](need_referee=true)
