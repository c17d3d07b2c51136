intents:
  bookRepair: {aka: serviceRequest, about: book a phone in for repair, form: currentModel faults dropOffTime collectTime loanPhone}
  tradeIn: {aka: upgradeQuote, about: swap an old phone for a new one, form: currentModel wantedModel condition imei}
  askDataSafety: {aka: faqWipe, about: whether data is erased during repair}
  askWarrantyLength: {aka: faqCover, about: how long the warranty lasts and what it covers}
  askRepairPrice: {aka: faqCost, about: what a repair costs}
slots:
  currentModel: {kind: title, aka: ownedDevice, about: the phone the customer has now, asks: "Which phone do you have?"}
  wantedModel: {kind: title, aka: newDevice, about: the phone the customer wants to get, asks: "Which phone would you like?"}
  condition: {kind: choice, about: state of the traded phone, asks: "What condition is it in?", values: like new | worn | broken}
  imei: {kind: code, aka: serial, about: IMEI or serial number, asks: "What's the IMEI or serial?"}
  faults: {kind: list, aka: partsToFix, about: parts that need repair, asks: "Which parts need fixing?"}
  dropOffTime: {kind: time, about: when the phone is handed in, asks: "What time will you bring it in?"}
  collectTime: {kind: time, about: when the phone is picked up again, asks: "What time will you collect it?"}
  loanPhone: {kind: bool, aka: needsLoaner, about: whether a temporary phone is needed, asks: "Do you need a loan phone?"}
chats:
- |
  bookRepair> dropped my [Nova 12](currentModel) down the stairs, [screen](faults) and [rear camera](faults) are toast. can swing by at [8:30](dropOffTime)
  ? collectTime
  askDataSafety> will i lose my 9000 photos
  ? collectTime: We don't erase anything for those repairs. Collection time?
  > i clock out at 5 so [5:45](collectTime)
  ? loanPhone
  > [im on call all day, cant be without one](loanPhone=true)
  > oh and [9:15](dropOffTime) for bringing it, forgot the school run
- |
  tradeIn> I fancy the [Fold X](wantedModel), what would you give me for a [Lumo 8 Pro](currentModel) that's [never been out of its case, not a mark](condition=like new)
  ? imei
  none> where did I put the box, bear with
  > [356938035643809](imei). and the box says it's a plain [Lumo 8](currentModel), no Pro
  ! That's worth £140 against the Fold X.
  > ouch. price it against the [Flip S](wantedModel) instead
  thank> ta, I'll have a think
- |
  bookRepair> phone is needing service, I will collect by [6 pm](collectTime) if I give at [11 am](dropOffTime)
  ? currentModel
  > [battery](faults) and [charging port](faults) both are having problem
  ? currentModel
  > [Zen A54](currentModel), [I have a spare handset at home so no loaner](loanPhone=false)
  ! Zen A54, battery and charging port, 11 am to 6 pm. Book it?
  deny,answer> [charging port](faults-) is fine now, it was only dust. please see the [speaker](faults) instead
  affirm> now it is correct
- |
  askWarrantyLength> bought in march last year am i still covered
  ! Cover runs for 24 months, excluding accidents.
  tradeIn> well [a bus drove over it](condition=broken) so. can i swap whats left of my [Pico 3](currentModel) for something
  ? wantedModel: The Pico 5 is £299 and the Pico 5 Max is £449. Either of those?
  > [the cheaper](wantedModel=Pico 5)
  ? imei
  > receipt has [RF8N21KQ](imei) on it
  > no wait thats a zero, [RF8N20KQ](imei). and sod it [the big one](wantedModel=Pico 5 Max)
- |
  bookRepair> My mother's [microphone](faults) has stopped working, nobody can hear her
  ? currentModel
  > Mine's the Aria 9, hers is the [Aria 6](currentModel)
  ? dropOffTime: We have 10:20 free. Would that do?
  deny,answer> She's at church then. [Half past one](dropOffTime), and we'll be back for it at [four](collectTime)
  ? loanPhone
  > [She'd never work out a different one](loanPhone=false)
  > Better say [twenty to five](collectTime) for coming back, she likes a cup of tea
- |
  tradeIn> going from [Volt 2](currentModel) to [Volt 4 Ultra](wantedModel), serial [C7XK9920](imei), [few scuffs on the corners but all works](condition=worn)
  ! I can offer $210.
  none> do you sell the leather wallet cover in green
  ! I can't help with accessories. Go ahead with the Volt 4 Ultra?
  deny,answer> [take the new phone off for now](wantedModel=none), i want to read reviews
  ? wantedModel: I need one to hold the quote. Which shall I put?
  > honestly [stick down whatever](wantedModel=any)
  goodbye> later
- |
  askRepairPrice> how much for back glass on a Terra 7
  ! It's R950.
  bookRepair> sharp, book the [Terra 7](currentModel) for [back glass](faults) plus the [volume button](faults), I'm there at [noon](dropOffTime)
  ? collectTime
  > [any time, I'm in the mall all day](collectTime=any)
  ? loanPhone
  > [ja please](loanPhone=true), and leave [the button](faults-=volume button), I can live with it
  thank> lekker thanks
- |
  tradeIn> i want exchange my phone
  ? currentModel
  > i want [Sora Mini](wantedModel). now i use [Sora 10](currentModel)
  ? condition
  > [it does not turn on](condition=broken) since 2 week
  bookRepair> maybe better only repair. [power button](faults), i come [14:00](dropOffTime), take back [19:00](collectTime)
  ! Repair booked, in at 14:00 and out at 19:00.
  > sorry boss changed my shift, i come [15:30](dropOffTime) and [the taking back i dont know yet](collectTime=none)
