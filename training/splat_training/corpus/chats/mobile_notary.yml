intents:
  RequestNotary: {aka: book_signing, about: have a notary come to a signing, form: Signer Documents MeetingAddress MeetingTime IdType NeedsWitness}
  RequestApostille: {aka: legalize_for_abroad, about: get papers certified for use in another country, form: Documents DestinationCountry ReturnAddress Payer}
  AskTravelFee: {aka: faq_price, about: what a visit costs}
  AskExpiredId: {aka: faq_valid_id, about: whether an ID is acceptable}
  AskTurnaround: {aka: faq_how_long, about: how long an apostille takes}
slots:
  Signer: {kind: person, about: who signs the papers, asks: "Who will be signing?"}
  Payer: {kind: person, aka: BillTo, about: who pays, asks: "Who should we bill?"}
  Documents: {kind: list, aka: Papers, about: papers to be handled, asks: "Which documents?"}
  MeetingAddress: {kind: address, about: where the notary goes, asks: "Where should the notary meet you?"}
  ReturnAddress: {kind: address, aka: MailBackTo, about: where finished papers are mailed, asks: "Where do we mail them afterward?"}
  MeetingTime: {kind: time, about: time of the signing, asks: "What time?"}
  IdType: {kind: choice, about: ID the signer will show, asks: "What ID will the signer show?", values: drivers license | passport | military id}
  NeedsWitness: {kind: bool, about: whether we bring a witness, asks: "Should we bring a witness?"}
  DestinationCountry: {kind: country, about: country where the papers will be used, asks: "Which country are they for?"}
chats:
- |
  RequestNotary> my dad [Harold Finkel](Signer) is in rehab at [410 Mercy Drive](MeetingAddress) and has to sign a [power of attorney](Documents)
  ? MeetingTime: I have 10:15 am or 3:45 pm.
  > he's sharper [in the morning](MeetingTime=10:15 am)
  ? IdType
  > gave up his license years ago but the [passport](IdType=passport) is current
  ? NeedsWitness
  affirm,answer> [the nurses aren't allowed to, so you'd better](NeedsWitness=true)
  RequestApostille> it'll also need an apostille for his condo in [Panama](DestinationCountry)
  ? Payer
  > [dad's covering it himself](Payer=Harold Finkel)
- |
  RequestApostille> teaching job in [South Korea](DestinationCountry) wants my [diploma](Documents) and [FBI check](Documents) authenticated
  ? ReturnAddress
  > [77 Alder St Apt 5](ReturnAddress)
  ? Payer
  AskTurnaround> would I have it by August 1
  ! Usually it takes three weeks.
  > my lease is up before that so [don't use that address](ReturnAddress=none), I'll find another
  ? Payer
  > me, [Keisha Odom](Payer). not the school
- |
  RequestNotary> can somebody come stamp a [quitclaim deed](Documents) today
  ? MeetingTime
  > I work from home, [show up whenever](MeetingTime=any)
  ? MeetingAddress
  > the deed is for 9 Lakeview but I'm at [2280 Pecan Trail](MeetingAddress)
  ? NeedsWitness: We can add a witness for $20. Want one?
  deny,answer> [my neighbor will do it for a beer](NeedsWitness=false)
  ? Signer
  > [Curtis Blaylock](Signer)
- |
  AskTravelFee> how much to drive out to Fort Hood
  ! That would be $45.
  RequestNotary> ok my husband [Andre Whitlow](Signer) deploys soon, he's got a [will](Documents) and a [bill of sale](Documents) to sign
  ? IdType
  > [the card the Army gave him](IdType=military id)
  ? MeetingTime: Would 4 pm work?
  deny,answer> he's not released till five, say [5:45](MeetingTime)
  ? MeetingAddress
  > buyer flaked on the truck so no [bill of sale](Documents-) after all
- |
  RequestNotary> need a notary at [15 Canal Plaza](MeetingAddress) for an [affidavit](Documents)
  ? Signer
  > [Ioana Marinescu](Signer) signs, [Greg Tull](Payer) pays
  ? IdType
  > she has all kinds, [any one you like](IdType=any)
  RequestApostille> after that please legalize it for [Romania](DestinationCountry)
  ? ReturnAddress
  > [where the signing is](ReturnAddress=15 Canal Plaza)
  goodbye> that's all, take care
- |
  RequestApostille> applying for citizenship in [Italy](DestinationCountry), I have grandpa's [death certificate](Documents) and [marriage record](Documents)
  ? Payer: Last time we billed Gina Rossetti. Her again?
  affirm,answer> [yep she's still footing the bill](Payer=Gina Rossetti)
  ? ReturnAddress
  none> could you track down his ship manifest
  ! Sorry, we don't do research.
  > hm the lawyer just texted that these are the wrong copies. [clear the whole list](Documents=none)
  ? ReturnAddress
  > you can put [603 Federal Hill Rd](ReturnAddress) for later
- |
  RequestNotary> [travel consent form](Documents) for my kid, my ex has to sign it, around [noon](MeetingTime)
  ? Signer
  > [Raul Ybarra](Signer)
  ? IdType
  AskExpiredId> what if his license ran out in January
  ? IdType: It has to be current. What will he show?
  > oh he says he renewed, so [the driving one](IdType=drivers license)
  ! Raul Ybarra at noon with a driver's license. Right?
  deny,answer> [pull the time](MeetingTime=none), he doesn't know his shift yet
- |
  bot_challenge> am I texting an actual notary
  ! I'm the scheduling assistant.
  RequestNotary> fine. [refinance packet](Documents), and [don't bring anyone extra](NeedsWitness=false)
  ? MeetingAddress: Some people use our lobby at 88 Grant Ave. Would that do?
  affirm,answer> [better than my messy kitchen](MeetingAddress=88 Grant Ave)
  ? MeetingTime: 1:30 pm is open.
  deny> no can do
  ? MeetingTime
  > [anything else you've got is fine](MeetingTime=any). signer is [Bev Lindqvist](Signer)
