intents:
  fix_schedule: {aka: cleaningRoutine, about: set when and where the robot cleans, form: rooms start_time finish_by suction mop}
  warranty_repair: {aka: robotBroken, about: send a faulty robot for repair, form: model error_code retailer}
  return_label: {aka: shippingLabel, about: get a label to post the robot, form: given_name family_name}
  faq_pet_hair: {about: how it copes with pets}
  faq_filter_change: {aka: maintenance, about: how often to replace filters and brushes}
  faq_stairs: {about: stairs and homes with several floors}
slots:
  rooms: {kind: list, aka: zones, about: rooms to clean, asks: "Which rooms?"}
  start_time: {kind: time, about: when cleaning begins, asks: "When should it start?"}
  finish_by: {kind: time, aka: dock_by, about: when it must be back on the dock, asks: "When must it be done?"}
  suction: {kind: choice, aka: power, about: suction level, asks: "Quiet, normal or max?", values: quiet | normal | max}
  mop: {kind: bool, about: whether to mop as well, asks: "Should it mop too?"}
  model: {kind: title, about: robot model, asks: "Which model is it?"}
  error_code: {kind: code, about: error shown, asks: "What error does it show?"}
  retailer: {kind: company, aka: bought_from, about: shop that sold it, asks: "Where did you buy it?"}
  given_name: {kind: first_name, about: sender's first name, asks: "First name for the label?"}
  family_name: {kind: last_name, about: sender's surname, asks: "And the surname?"}
chats:
- |
  fix_schedule> update wiped my routine. [kitchen](rooms) and [hallway](rooms), go at [10](start_time), done by [11:30](finish_by), [full blast](suction=max)
  ? mop
  > [with three muddy kids, absolutely](mop=true)
  > put the [den](rooms) in too and give it till [12:30](finish_by)
  faq_stairs> it won't throw itself down the basement steps right
  ! It has cliff sensors.
  thank> ok great thanks
- |
  warranty_repair> my [Sweepo S7](model) from [Argos](retailer) spins in circles saying [E14](error_code)
  ! E14 needs a workshop repair.
  > tell a lie it was [Currys](retailer), Argos was the kettle
  return_label> can you do me a postage label, [Gethin](given_name) [Prosser](family_name)
  > the missus will be taking it in so put [Carys](given_name)
  ! Label for Carys Prosser?
  affirm> champion
- |
  fix_schedule> it must finish before [7 am](finish_by) puja and [not wake anybody](suction=quiet)
  ? start_time: Start at 5:30?
  deny,answer> too early, [6:10](start_time)
  ? rooms
  > [hall](rooms), [dining](rooms), [balcony](rooms), not the bedrooms. [dry only](mop=false)
  > leave [the outside one](rooms-=balcony), maid does that
  faq_filter_change> filter is 8 months old, is it due
- |
  warranty_repair> robot is dead
  ? model
  > it blinks [C-503](error_code)
  ? model: Your account has a DustMate Mini and a DustMate Pro. Which?
  > [the little one](model=DustMate Mini), from [MediaMarkt](retailer)
  > now I restart and it shows [C-508](error_code)
  none> can I use it meanwhile for the terrace leaves
- |
  faq_pet_hair> 2 huskies. be honest
  ! It copes if you run it daily on max.
  fix_schedule> [do that then](suction=max), [living room](rooms) and [stairs landing](rooms) from [2pm](start_time)
  ? finish_by
  > [doesnt matter nobodys home](finish_by=any)
  ? mop
  > [its all carpet](mop=false)
  > dog walker comes at 2 so [3pm](start_time), and [medium](suction=normal) or they'll attack it
- |
  greet> Good afternoon
  return_label> I was told to post the machine to you. The name is [Oyelaran](family_name), [Folasade](given_name)
  ! Has a repair been opened?
  warranty_repair> Not yet. It is a [Glide 900](model), error [H2](error_code), a gift from my son who got it on [Jumia](retailer)
  > He says [Konga](retailer), and that it is the [Glide 950](model)
  ! Repair opened and label sent.
  thank,goodbye> Well done, good day
- |
  fix_schedule> why is it running at 3 in the morning, i want [3 in the arvo](start_time)
  ? rooms
  > [laundry](rooms), [study](rooms), [rumpus room](rooms) and be parked by [4.15](finish_by)
  none> hang on it's eating a sock
  > we're moving furniture this week so [wipe the rooms](rooms=none), i'll redo them
  ? suction
  > [not fussed](suction=any), [skip the mopping](mop=false)
- |
  return_label> need the shipping label resent
  ? given_name
  > [Xiomara](given_name) [Betancourt](family_name)
  ! I have no repair under that name.
  > try [Reyes](family_name), might be under my married name
  warranty_repair> or maybe I never filed it. [Orbit X2](model), [Costco](retailer), code [Err 9](error_code)
  > [take the code off](error_code=none), I'm guessing and don't want to get it wrong
