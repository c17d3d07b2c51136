intents:
  BookRepair: {aka: fix_device, about: book a phone or tablet repair, form: Device Fault PartGrade BackedUp DropTime PickupTime Accessories}
  RepairStatus: {aka: track_job, about: check on a repair in progress, form: JobId}
  AskDataSafe: {aka: faq_privacy, about: whether data stays safe}
  AskWarranty: {aka: faq_guarantee, about: warranty on repairs}
  AskLocation: {aka: faq_where, about: where the shop is}
slots:
  Device: {kind: text, aka: model, about: make and model, asks: "Which device?"}
  Fault: {kind: free, about: what is wrong, asks: "What's wrong with it?"}
  PartGrade: {kind: choice, about: type of replacement part, asks: "Original, refurbished or copy parts?", values: original | refurbished | copy}
  BackedUp: {kind: bool, about: whether the data is backed up, asks: "Is it backed up?"}
  DropTime: {kind: time, about: when it is handed in, asks: "What time will you drop it in?"}
  PickupTime: {kind: time, aka: collect_at, about: when it is collected, asks: "When will you collect?"}
  Accessories: {kind: list, about: accessories to buy, asks: "Any accessories?"}
  JobId: {kind: code, about: repair job number, asks: "Job number?"}
chats:
- |
  BookRepair> [pixel 7](Device), [screen is smashed](Fault), help
  ? PartGrade
  > [genuine google only](PartGrade=original)
  ? BackedUp
  affirm,answer> [its all in the cloud](BackedUp=true)
  ? DropTime
  > [9ish](DropTime), back for it at [1](PickupTime)
  ? Accessories
  > a [case](Accessories), clearly
- |
  BookRepair> my phone [not charging since morning](Fault)
  ? Device
  > [Redmi Note 11](Device)
  ? BackedUp
  AskDataSafe> you people will see my photos?
  ? BackedUp: We never open them. Is it backed up?
  deny,answer> [never did that](BackedUp=false)
  ? PartGrade
  > [duplicate is ok](PartGrade=copy). sorry its [Redmi Note 12](Device)
- |
  RepairStatus> is my ipad fixed
  ? JobId
  none> receipts in the car hold on
  ? JobId
  > says £89 and [R20931](JobId)
  ! It's ready.
  AskLocation> which end of the mall are you again
  ! By the east doors.
  thank> nice one
- |
  BookRepair> fix my [iphone 13](Device) by [5.30](PickupTime)?
  ? Fault
  > [battery dies in an hour](Fault)
  ? DropTime: Could you get it here at 2pm?
  affirm,answer> [doable](DropTime=2pm)
  ? Accessories
  > [cable](Accessories) + [power bank](Accessories)
  ? PartGrade
  > wont need the [power bank](Accessories-) will i, remove
- |
  BookRepair> need a repair slot at [10:15](DropTime)
  ? Device
  > sons [Galaxy A54](Device), [went in the bath](Fault)
  ? PartGrade
  > [dont care as long as it works](PartGrade=any)
  ? PickupTime: Collect at 4pm or 7pm?
  > [evening one](PickupTime=7pm)
  ! In at 10:15, out at 7pm.
  > running late, ill get it to you [10:45](DropTime)
- |
  AskWarranty> do screens come with a guarantee
  ! Twelve months.
  BookRepair> book in my [Tecno Spark](Device) then, [green lines on display](Fault)
  ? PartGrade
  > [the second](PartGrade=refurbished)
  ? DropTime
  none> do you buy old nokias
  ? DropTime: We don't, sorry. What time?
  > [midday](DropTime)
- |
  BookRepair> [speaker crackles](Fault), can u look at it
  ? Accessories
  > [tempered glass](Accessories), [car mount](Accessories)
  ? Device
  > [moto g84](Device). [skip the add ons](Accessories=none), im skint
  ? BackedUp
  affirm,answer> [did it last night](BackedUp=true)
  ? DropTime
  > [im free all day](DropTime=any)
- |
  BookRepair> repair for [oneplus nord](Device), collecting [6.15](PickupTime), dropping [8.30](DropTime)
  ? Fault
  > [camera wont focus](Fault)
  ? PartGrade: A copy part is £25. Use that?
  deny,answer> nah [the real thing](PartGrade=original)
  ? BackedUp
  > [clear the collection time](PickupTime=none), shift might overrun
  ? BackedUp
  deny,answer> [cant, storage full](BackedUp=false)
