intents:
  OrderLechon: {aka: whole_pig, about: order a roast pig, form: Flavor Kilos FeastDate Sides ChopOnSite SenderName RecipientName}
  FollowUpOrder: {aka: where_is_delivery, about: ask where an order is, form: OrderCode RecipientName}
  AskServings: {aka: good_for_how_many, about: how many people a size feeds}
  AskReheating: {aka: keep_crispy, about: storing and reheating}
  AskDownPayment: {aka: gcash_deposit, about: deposit and ways to pay}
slots:
  Flavor: {kind: choice, about: seasoning, asks: "Original, spicy or garlic?", values: original | spicy | garlic}
  Kilos: {kind: number, aka: Weight, about: size in kilos, asks: "How many kilos po?"}
  FeastDate: {kind: date, about: day of delivery, asks: "For what date?"}
  Sides: {kind: list, about: side dishes, asks: "Any sides?"}
  ChopOnSite: {kind: bool, about: whether our staff carve it at the party, asks: "Do you need someone to chop it there?"}
  SenderName: {kind: person, aka: OrderedBy, about: who orders and pays, asks: "Who is ordering?"}
  RecipientName: {kind: person, about: who receives the delivery, asks: "Who will receive it?"}
  OrderCode: {kind: code, about: order number, asks: "Order number po?"}
chats:
- |
  OrderLechon> I'm [Jocelyn Abad](SenderName) working in Doha, want to surprise my nanay [Remedios Abad](RecipientName) on [Aug 15](FeastDate)
  ? Flavor
  > she can't take chili, [just the classic](Flavor=original)
  ? Kilos: For a family party we suggest 20. Okay po?
  affirm,answer> [sige go](Kilos=20)
  ? ChopOnSite
  deny,answer> [my tito is a butcher](ChopOnSite=false)
  AskDownPayment> can I send 50 percent thru gcash
- |
  OrderLechon> fiesta namin on [Saturday](FeastDate), one [35](Kilos) kilo pls with [dinuguan](Sides) and [puso](Sides)
  ? Flavor
  > [the one that makes you sweat](Flavor=spicy)
  ? SenderName
  > [Dodong Villaflor](SenderName)
  ? RecipientName
  > [me also](RecipientName=Dodong Villaflor)
  ! Spicy, 35 kilos, with dinuguan and puso.
  > change [dinuguan](Sides-) to [pancit](Sides), some guests don't eat blood
- |
  FollowUpOrder> guests are here already and still no lechon
  ? OrderCode: Is it LC-2280?
  affirm,answer> [opo that's it](OrderCode=LC-2280)
  ? RecipientName
  > not Marlon anymore, he went out. look for [Tess Gatchalian](RecipientName)
  ! The rider is ten minutes away.
  AskReheating> skin will be soggy by now, can I air fry
  none> do you rent videoke also
- |
  AskServings> is 15 kilos enough for 40 pax
  ! For 40 you'd want 25.
  OrderLechon> ok I'll order [what you recommend](Kilos=25) for our office party
  ? Flavor
  > [they'll eat anything, bahala ka na](Flavor=any)
  ? FeastDate
  > [Dec 19](FeastDate)
  ? ChopOnSite
  affirm,answer> [we only have plastic knives here haha](ChopOnSite=true). wait HR is moving the party, [remove the date muna](FeastDate=none)
- |
  OrderLechon> thank you gift for [Dr. Liwanag](RecipientName), [lots of bawang](Flavor=garlic)
  ? FeastDate
  > no occasion so [any day you have a slot](FeastDate=any)
  ? Kilos: We have 8, 12 and 18 kilos.
  > he lives alone, [smallest](Kilos=8)
  ? SenderName
  > [Arnel Dizon](SenderName)
  ? Sides: Add atchara?
  affirm,answer> [why not](Sides=atchara)
- |
  OrderLechon> for baptism, with [lumpia](Sides), [leche flan](Sides) and [java rice](Sides)
  ? FeastDate: This Sunday?
  deny> no po, the priest is away
  ? FeastDate
  > [June 29](FeastDate)
  ? Kilos
  > [22](Kilos). ninang just volunteered to cook so [cancel all the sides](Sides=none)
  ? ChopOnSite
  > [ok with or without](ChopOnSite=any)
- |
  FollowUpOrder> status of [LC-7045](OrderCode) for [Imelda Roxas](RecipientName)
  ! That order is under another name.
  > ay sorry that's last year's text, [erase the code](OrderCode=none)
  ? OrderCode
  none> sandali scrolling
  ? OrderCode
  > [LC-9312](OrderCode)
  thank> salamat po
- |
  OrderLechon> meeting my gf's parents, need a pig to impress. deliver to [Mang Berting](RecipientName)
  ? SenderName: Shall I put your profile name, Kevin Tan?
  affirm,answer> [yes in big letters](SenderName=Kevin Tan)
  ? Flavor: Spicy is our best seller. That one?
  deny,answer> her dad has ulcer. [garlic](Flavor=garlic)
  ? Kilos
  > [whatever size is available](Kilos=any)
  ! It goes to Mang Berting.
  > hmm that spoils the surprise, [no receiver for now](RecipientName=none)
