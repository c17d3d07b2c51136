intents:
  AddStaffLogin: {aka: create_user, about: give an employee a till login, form: StaffFirst StaffLast Role Permissions TrainingMode}
  FixPrice: {aka: edit_item_price, about: correct a product's price in the till system, form: Sku OldPrice NewPrice}
  OfflineHelp: {aka: faq_no_internet, about: whether the till works without internet}
  ReportsHelp: {about: where to find sales reports}
  PrinterPaperHelp: {about: which receipt rolls fit}
slots:
  StaffFirst: {kind: first_name, about: employee's first name, asks: "First name?"}
  StaffLast: {kind: last_name, about: employee's surname, asks: "Surname?"}
  Role: {kind: choice, aka: access_level, about: employee's role, asks: "Cashier, supervisor or owner?", values: cashier | supervisor | owner}
  Permissions: {kind: list, aka: rights, about: extra things they may do, asks: "Any extra permissions?"}
  TrainingMode: {kind: bool, about: whether they start in practice mode, asks: "Start them in training mode?"}
  Sku: {kind: code, aka: item_code, about: product code, asks: "What's the product code?"}
  OldPrice: {kind: money, aka: shown_price, about: price the till shows now, asks: "What does it ring up at now?"}
  NewPrice: {kind: money, aka: correct_price, about: price it should be, asks: "What should it be?"}
chats:
- |
  AddStaffLogin> new saturday girl [Maisie](StaffFirst) can't get on the till, she'll [only be ringing up sales](Role=cashier)
  ? StaffLast
  > [Thackeray](StaffLast)
  ? TrainingMode
  affirm,answer> [she's never touched one in her life](TrainingMode=true)
  ? Permissions
  > [gift receipts](Permissions) and [voids](Permissions)
  > thinking about it she should fetch me for [voids](Permissions-), take that off
- |
  FixPrice> olive oil should be [$12.99](NewPrice) but it's scanning at [$1.29](OldPrice) and people have noticed
  ? Sku
  none> grabbing a bottle brb
  ? Sku
  > [OO-750](Sku)
  ! Changing OO-750 to $12.99. Confirm?
  deny,answer> cost went up anyway, do [$13.49](NewPrice)
  ReportsHelp> where can I see how many sold since the 1st
- |
  AddStaffLogin> Create ID for [Farhan](StaffFirst) [Qureshi](StaffLast), he will be [in charge of the evening cashiers](Role=supervisor)
  ? Permissions
  > [refunds](Permissions), [discounts](Permissions), [stock edit](Permissions)
  ? TrainingMode
  deny,answer> [5 years he has used this software](TrainingMode=false)
  ! Farhan Qureshi, supervisor. Create?
  deny,answer> instead of [the last right](Permissions-=stock edit) give [day closing](Permissions)
  thank> very helpful ji
- |
  OfflineHelp> load shedding at 2 again, will I still be able to sell with the wifi down
  ! Yes, sales sync later.
  FixPrice> lekker. also item [BLT-200](Sku) has the wrong price
  ? OldPrice: It's set at R85. Is that what you see?
  affirm,answer> [that's what comes up](OldPrice=R85)
  ? NewPrice
  > shop next door asks R110, make ours [R99](NewPrice)
  none> can you do my tax for me
- |
  AddStaffLogin> my wife [bought half of the shop](Role=owner), she needs her access. family name [Kowalczyk](StaffLast)
  ? StaffFirst
  > [Agnieszka](StaffFirst)
  ? TrainingMode
  > [as you want, no difference](TrainingMode=any)
  ? Permissions
  > [payroll export](Permissions)
  > she tells me she uses double name, [Nowak-Kowalczyk](StaffLast)
- |
  FixPrice> scented candles still ringing at the sale price, [£6](OldPrice)
  ? Sku: I have CN-11 for small and CN-14 for large.
  > [the big uns](Sku=CN-14)
  ? NewPrice: Before the sale they were £9.50.
  > [back to that](NewPrice=£9.50)
  ! Ready to apply.
  > actually [blank the new price](NewPrice=none), need to ask Mags
  PrinterPaperHelp> is it 57 or 80mm rolls for this thing
- |
  AddStaffLogin> hired a guy to replace Tyler, name's [Mateo](StaffFirst), let him do [drawer opens](Permissions) and [price overrides](Permissions)
  ? Role: Tyler was a supervisor. Same?
  deny,answer> not yet, [bottom rung](Role=cashier)
  ? StaffLast
  > and in that case [no special permissions](Permissions=none)
  ? StaffLast
  > [Villalobos](StaffLast), [practice mode on](TrainingMode=true)
  goodbye> gotta run, line's forming
- |
  greet> hi hi
  FixPrice> till says [7 dollars](OldPrice) for [PIE-03](Sku), shelf says [8 dollars](NewPrice) and the shelf is right
  ! Shall I update PIE-03?
  deny,answer> oops that's the chicken, I mean [PIE-08](Sku)
  ! PIE-08 shows 7.50 dollars at the moment.
  > [yeah that's what it rang](OldPrice=7.50 dollars), I misread
  human_handoff> can a real person check the rest of the pies with me
