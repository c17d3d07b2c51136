intents:
  SendParcel: {aka: CreateShipment, about: send a parcel, form: Sender Recipient DeliveryAddress WeightKg Speed Signature Contents}
  TrackParcel: {aka: WhereIsIt, about: find out where a parcel is, form: TrackingNumber}
  ReportDamage: {about: report a parcel that arrived damaged, form: TrackingNumber Damage}
  AskProhibited: {aka: BannedGoods, about: what may not be sent}
  AskPackaging: {about: boxes and how to pack}
  AskDepotHours: {aka: OpeningTimes, about: when depots are open}
slots:
  Sender: {kind: person, aka: FromName, about: who the parcel is from, asks: "Who is sending it?"}
  Recipient: {kind: person, aka: Consignee, about: who the parcel is for, asks: "Who is it going to?"}
  DeliveryAddress: {kind: address, about: where to deliver, asks: "What's the delivery address?"}
  WeightKg: {kind: number, about: weight in kilos, asks: "How many kilos?"}
  Speed: {kind: choice, aka: ServiceLevel, about: delivery speed, asks: "How fast should it go?", values: same day | overnight | economy}
  Signature: {kind: bool, about: whether it must be signed for, asks: "Should it be signed for?"}
  Contents: {kind: list, about: what is inside, asks: "What's inside?"}
  TrackingNumber: {kind: code, aka: Waybill, about: tracking number, asks: "What's the tracking number?"}
  Damage: {kind: free, about: what is wrong with the parcel, asks: "What's the damage?"}
chats:
- |
  SendParcel> [Priya Raman](Recipient) forgot her [passport](Contents) at mine and she [has to have it by tonight](Speed=same day)
  ? Sender
  > me, [Joel Baptiste](Sender)
  ? DeliveryAddress
  > [41 Cavendish Road](DeliveryAddress). throwing in her [house keys](Contents) too
  ? Signature
  affirm,answer> [god yes dont just leave it on the step](Signature=true)
  ? WeightKg
  > barely anything, [0.2](WeightKg)
- |
  TrackParcel> ordered boots 9 days ago and still nothing
  ? TrackingNumber
  > order is 77120 but the one from you is [JD0048812](TrackingNumber)
  ! It's waiting at the Croydon depot.
  AskDepotHours> would they still be there at 6.30
  ! They close at 8pm.
  none> can you exchange them for a size 7 while youre at it
  ! You'd have to ask the shop.
  thank> worth a try, cheers
- |
  SendParcel> box for [Wanjiru Kamau](Recipient) from [Peter Otieno](Sender), about [12](WeightKg) kg
  ? Contents
  > [textbooks](Contents), [school shoes](Contents) and [perfume](Contents)
  ! Perfume carries a surcharge.
  > then I am removing [that one](Contents-=perfume), it becomes [11](WeightKg)
  ? Speed
  > [no hurry at all, school opens next month](Speed=economy)
  ? Signature
  > [either way suits me](Signature=any)
- |
  ReportDamage> my delivery came and [the box is soaked and two plates are cracked](Damage)
  ? TrackingNumber
  none> gimme a minute the label is all smeared
  ? TrackingNumber
  > looks like [1Z884W02](TrackingNumber)
  ! I can't find that one.
  > try [1Z334W02](TrackingNumber)
  ! Found it, and the report is filed.
  AskPackaging> how should the seller have wrapped china anyway
- |
  SendParcel> i want to post some things to myself at my new place, [8 Rue Lepic](DeliveryAddress)
  ? Sender
  > [Amel Haddad](Sender)
  ? Recipient
  > [the same person](Recipient=Amel Haddad) like i said
  ? Speed: Overnight is 19 euros. Shall I use that?
  deny,answer> too much for me, [the slow one](Speed=economy)
  ? Contents
  AskProhibited> is a power bank allowed or no
- |
  SendParcel> [signed contracts](Contents) have to be [on the client's desk first thing tomorrow](Speed=overnight)
  ? Recipient
  > [Dana Whitlock](Recipient), not her assistant Greg
  ? DeliveryAddress: I have 200 Market Street and 15 Alder Court saved for her.
  > [the Market one](DeliveryAddress=200 Market Street)
  ? Sender
  > [Luis Ortega](Sender). oh wait she's switching offices, [clear that address](DeliveryAddress=none)
  ? DeliveryAddress
  > she says use [the other saved one](DeliveryAddress=15 Alder Court)
- |
  SendParcel> its [Nana Bev](Sender) sending a birthday pressie to [Archie Doyle](Recipient), hes turning 8
  ? Contents
  > [lego](Contents) and a [footy jumper](Contents)
  ? Signature
  deny,answer> [theyre never home, just pop it on the verandah](Signature=false)
  ? WeightKg: Shall I put 2 kilos?
  affirm,answer> [sounds about right love](WeightKg=2)
  ! From Nana Bev to Archie Doyle, 2 kilos. OK?
  deny,answer> address it to his mum [Kylie Doyle](Recipient) so he doesnt open it early
- |
  ReportDamage> want to complain about the state of [RX55207](TrackingNumber)
  ? Damage
  > [lamp shade crushed flat on one side](Damage)
  ! Sorry, I've logged that.
  SendParcel> now i have to ship the [lamp](Contents) back to [Henrik Olsen](Recipient)
  ? DeliveryAddress
  > will look it up. its [3.5](WeightKg) kilos and [i want proof he got it in his hand](Signature=true)
  ? Speed
  > [dont care](Speed=any), hes paying
