intents:
  ReportLoss: {aka: LeftSomething, about: report something left on a tram, form: ItemDescription BoardedAt GotOffAt TravelDate Contents OwnerName ContactPhone}
  ArrangeReturn: {aka: ClaimItem, about: get back an item that has been found, form: OwnerName ReturnMethod PostalAddress HasPhotoId}
  OfficeHours: {aka: WhenOpen, about: when the office is open}
  HoldingPeriod: {about: how long items are kept}
  ClaimFee: {aka: AskCharge, about: what reclaiming costs}
slots:
  ItemDescription: {kind: free, aka: LostThing, about: what the item looks like, asks: "Please describe the item."}
  BoardedAt: {kind: text, aka: FromStop, about: stop where they got on, asks: "Where did you get on?"}
  GotOffAt: {kind: text, aka: ToStop, about: stop where they got off, asks: "Where did you get off?"}
  TravelDate: {kind: date, about: day of the journey, asks: "Which day was this?"}
  Contents: {kind: list, about: things inside the item, asks: "Was anything inside?"}
  OwnerName: {kind: person, about: who owns the item, asks: "Whose is it?"}
  ContactPhone: {kind: phone, about: number to ring, asks: "What number should we ring?"}
  ReturnMethod: {kind: choice, about: how the item gets back, asks: "Collect or post?", values: collect | post}
  PostalAddress: {kind: address, aka: SendTo, about: where to post it, asks: "What's the postal address?"}
  HasPhotoId: {kind: bool, about: whether they can show photo ID, asks: "Can you show photo ID?"}
chats:
- |
  ReportLoss> jumped off at [Flinders Street](GotOffAt) [yesterday](TravelDate) and my bag carried on without me
  ? ItemDescription
  > it's a [faded green canvas backpack with a wombat keyring on the zip](ItemDescription)
  ? Contents
  > [laptop](Contents), [inhaler](Contents), [house keys](Contents)
  ? BoardedAt
  > [Brunswick Road](BoardedAt). oh the [inhaler](Contents-) is in my jacket, phew
  ? OwnerName
  HoldingPeriod> I'm away till the 28th, you won't chuck it will you
- |
  ArrangeReturn> got your text that the trumpet turned up! it's my son's, [Eli Nakamura](OwnerName)
  ? ReturnMethod
  > [I work round the corner so I'll pop in](ReturnMethod=collect)
  ? HasPhotoId
  OfficeHours> are you there after 5.30
  ? HasPhotoId: Until six. Can you show photo ID?
  > [licence is always in my purse](HasPhotoId=true)
  ! See you soon.
  > any hiccups I'm on [0491 570 313](ContactPhone)
- |
  ReportLoss> I've lost my phone on one of your trams
  ? ContactPhone
  > well not mine obviously. my flatmate's is [07700 900264](ContactPhone)
  ? ItemDescription
  > [black Pixel, cracked top corner, lock screen is a beagle](ItemDescription)
  ? BoardedAt
  > was heading to [Cornbrook](GotOffAt) from [Sale](BoardedAt)
  ? TravelDate
  none> hang on she's ringing it again
  ? TravelDate
  > no answer. [this morning](TravelDate)
- |
  ArrangeReturn> You have my scarf but I am already home, [please mail it](ReturnMethod=post) to [Lindenstrasse 14, 50674 Köln](PostalAddress)
  ? OwnerName
  > [Annegret Vogel](OwnerName)
  ? HasPhotoId
  ClaimFee> Will it be more than 10 euro?
  ? HasPhotoId: Postage abroad is eight. Can you show photo ID?
  > [I can scan my passport](HasPhotoId=true)
  ! We'll post it to Lindenstrasse 14.
  > Ah, nobody is there in daytime. Better [Hansaring 60](PostalAddress), my work
- |
  ReportLoss> my nan [Doris Clegg](OwnerName) left her [tartan shopping trolley with one wonky wheel](ItemDescription) on board
  ? TravelDate
  > she only told me today but it was [Saturday](TravelDate)
  ? BoardedAt
  > [Hillsborough](BoardedAt)
  ? GotOffAt
  > she dozed off and went round, so [where she started](GotOffAt=Hillsborough)
  ? Contents
  > her [knitting](Contents) and a [pork pie](Contents)
  ? ContactPhone
  none> the pie will be walking on its own by now lol
- |
  ReportLoss> anyone hand in a wallet on [the 9th](TravelDate)?
  ? ItemDescription
  > [brown leather, initials KO stamped inside](ItemDescription). was a gift from my late uncle
  ? GotOffAt: Was it Market Square or the terminus at Toton Lane?
  > [end of the line](GotOffAt=Toton Lane)
  ? OwnerName
  > [Kwame Owusu](OwnerName) on [07700 900517](ContactPhone)
  ! Kwame Owusu, wallet, the 9th. Right?
  deny,answer> it was gone midnight so technically [the 10th](TravelDate)
- |
  ArrangeReturn> Sandra from your office left a message for [Yusuf Demir](OwnerName) about glasses
  ? ReturnMethod: Will you collect them?
  deny,answer> can't see to get there can I, [stick them in a jiffy bag](ReturnMethod=post)
  ? PostalAddress
  > [6b Leith Walk](PostalAddress)
  ? HasPhotoId
  > [only a library card with no picture](HasPhotoId=false)
  ! We'll verify by phone instead.
  none> while I have you why was the 8:12 cancelled
- |
  greet> hiya
  ! Hi, lost something?
  ReportLoss> yeah between [Dundrum](BoardedAt) and [Ranelagh](GotOffAt), a gym kit
  ? Contents
  > [runners](Contents) and a [towel](Contents)
  ? ItemDescription
  > [navy drawstring sack, smells awful](ItemDescription)
  ? OwnerName
  > wait I emptied it at work, [there was nothing in it](Contents=none)
  ? OwnerName
  > [Saoirse Quill](OwnerName), and its [087 555 0123](ContactPhone) if it shows up
