intents:
  sellScrap: {aka: raddi_pickup, about: have household scrap collected and paid for, form: materials approxKg pinCode pickupDay floorNo hasLift payoutMode}
  disputeWeight: {aka: wrong_payment, about: complain about weighing or payment for a pickup, form: receiptNo grievance}
  ratesInfo: {aka: price_per_kg, about: what is paid per kilo}
  minimumInfo: {aka: least_quantity, about: smallest load collected}
  recyclingInfo: {aka: where_it_goes, about: what happens to the scrap}
slots:
  materials: {kind: list, aka: scrapItems, about: what is being sold, asks: "What do you have?"}
  approxKg: {kind: number, about: rough weight in kilos, asks: "Roughly how many kg?"}
  floorNo: {kind: number, about: floor the home is on, asks: "Which floor?"}
  pinCode: {kind: postcode, about: PIN code of the home, asks: "Your PIN code?"}
  pickupDay: {kind: date, about: day of collection, asks: "Which day for pickup?"}
  hasLift: {kind: bool, about: whether a lift can be used, asks: "Is there a lift we can use?"}
  payoutMode: {kind: choice, about: how the seller is paid, asks: "How would you like the money?", values: cash | upi | donate}
  receiptNo: {kind: code, about: pickup receipt number, asks: "Receipt number?"}
  grievance: {kind: free, about: what went wrong, asks: "What went wrong?"}
chats:
- |
  sellScrap> Diwali cleaning done, some [40](approxKg) kg of [newspapers](materials) and [cartons](materials) lying here
  ? pinCode
  > [411038](pinCode)
  ? pickupDay: Our van is in your area on Sunday. Okay?
  affirm,answer> [chalega](pickupDay=Sunday)
  ? hasLift
  deny,answer> [old building, stairs only](hasLift=false), floor [3](floorNo)
  ? payoutMode
  > [GPay me](payoutMode=upi)
- |
  sellScrap> want to get rid of a [dead inverter battery](materials) and [iron cot](materials)
  ? pickupDay
  > [come when you like](pickupDay=any), watchman has the key
  ? floorNo
  > flat 702, so [7](floorNo)
  ? approxKg
  > amma is emotional about [the cot](materials-=iron cot), it stays. maybe [25](approxKg) then
  ? payoutMode
  > [give it to some orphanage](payoutMode=donate)
- |
  disputeWeight> your boy [showed 12 kg for what was 18 on my scale](grievance)
  ? receiptNo: Is it yesterday's receipt, KB-7731?
  affirm,answer> [that very one](receiptNo=KB-7731)
  ! We will recheck the scale and credit any difference.
  ratesInfo> and brass is 300 now or it has gone up
  ! Brass is Rs 320 a kg.
  none> do you know anyone buying second hand scooty
  goodbye> ok tata
- |
  minimumInfo> will you come for just 8 kg
  ! We need at least 15 kg.
  sellScrap> adding my [engineering textbooks](materials) I can reach [that much](approxKg=15), so book it
  ? pickupDay
  > not tomorrow, I have viva. [18th](pickupDay)
  ? payoutMode
  > [money is money, any mode](payoutMode=any)
  ? pinCode
  > [600042](pinCode), and [remove the date](pickupDay=none) da, viva got postponed
- |
  sellScrap> office is shifting, lots of [keyboards](materials), [cables](materials), [steel racks](materials)
  ? floorNo
  > about [200](approxKg) kilos sitting on level [11](floorNo)
  ? hasLift
  affirm,answer> [service elevator is booked for you](hasLift=true)
  ? pickupDay: Slots are open on 2 April, 4 April and 7 April.
  > lease ends on 3rd so [first one](pickupDay=2 April)
  ! 200 kg on 2 April, floor 11. Confirm?
  deny,answer> admin says my estimate is nonsense, [don't write any weight](approxKg=none)
- |
  sellScrap> pls collect [plastic bottles](materials) from [700029](pinCode)
  ? materials: Many people add milk packets too. Shall I?
  deny> those the maid takes
  ? hasLift
  deny,answer> there is one but [out of order since Pujo](hasLift=false)
  ? payoutMode: UPI okay?
  deny,answer> I don't trust these apps, [notes in hand](payoutMode=cash)
  recyclingInfo> it really gets recycled or you dump in Dhapa
- |
  disputeWeight> receipt [SP20458](receiptNo), [payment never reached my account](grievance)
  ! I can't find that receipt.
  > sorry that is my courier slip, [disregard that number](receiptNo=none)
  ? receiptNo
  none> 2 mins searching
  ? receiptNo
  > [KB-9016](receiptNo)
  thank> thanks for the patience yaar
- |
  sellScrap> have [copper wire](materials) and an [old cooler](materials) to sell
  ? approxKg: A load like that is usually 30 kg. Put that?
  affirm,answer> [you know better than me, put it](approxKg=30)
  ? pinCode: Same PIN as last time, 302017?
  deny,answer> we shifted, now [302021](pinCode)
  ? pickupDay
  > oh no papa gave both to the electrician. [empty the list](materials=none), let me see what else is there
  ratesInfo> what do beer bottles fetch
