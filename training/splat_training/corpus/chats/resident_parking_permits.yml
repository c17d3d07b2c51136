intents:
  new_permit: {aka: permit_apply, about: apply for a resident parking permit, form: new_plate fuel street duration off_street_space}
  swap_vehicle: {aka: permit_change_car, about: move a permit to a different vehicle, form: old_plate new_plate fuel effective_date}
  appeal_fine: {aka: challenge_pcn, about: challenge a parking ticket, form: notice_no grounds}
  faq_visitors: {aka: guest_vouchers, about: where visitors can park}
  faq_zone_hours: {about: when parking restrictions apply}
  faq_permit_price: {aka: tariff, about: what a permit costs}
slots:
  new_plate: {kind: code, aka: vrm, about: registration of the vehicle to be covered, asks: "What's the registration of the vehicle to cover?"}
  old_plate: {kind: code, aka: previous_vrm, about: registration coming off the permit, asks: "Which registration is coming off?"}
  fuel: {kind: choice, about: what the vehicle runs on, asks: "What fuel does it use?", values: petrol | diesel | hybrid | electric}
  street: {kind: address, about: where the resident lives, asks: "Where do you live?"}
  duration: {kind: choice, aka: term, about: length of the permit, asks: "How long for?", values: 3 months | 6 months | 12 months}
  off_street_space: {kind: bool, aka: has_driveway, about: whether the home has its own parking, asks: "Do you have off-street parking?"}
  effective_date: {kind: date, about: when the change starts, asks: "From what date?"}
  notice_no: {kind: code, aka: pcn, about: number on the parking ticket, asks: "What's the notice number?"}
  grounds: {kind: free, about: why the ticket is unfair, asks: "Why should it be cancelled?"}
chats:
- |
  swap_vehicle> traded in [YK14 HZT](old_plate) for [LD73 OPA](new_plate), picking it up [Saturday](effective_date)
  ? fuel
  > [plugs in, no engine at all](fuel=electric)
  faq_permit_price> does that make it cheaper than the 120 i paid
  ! Yes, you'll get a part refund.
  > dealer just pushed it to [the 17th](effective_date) grr
  none> any chance of a charging point on our road
- |
  new_permit> just got the keys to [16 Sandringham Avenue](street) and theres yellow signs everywhere, [no drive or garage](off_street_space=false)
  ? new_plate
  > [MF66 RXB](new_plate), its a [diesel](fuel=diesel)
  ? duration
  > we bought the place so [the full year](duration=12 months)
  faq_visitors> what about when my mum comes on thursdays
  ! She can use day vouchers.
  thank> brill
- |
  appeal_fine> got slapped with £70 outside my own house when [the sign was completely hidden by a tree](grounds)
  ? notice_no
  > warden 318 wrote it, ticket is [WK50928817](notice_no)
  ! I can't find WK50928817.
  > its rain smudged, could be [WK50928811](notice_no)
  ! Found it. Submit the appeal?
  affirm> too right
  faq_zone_hours> is it even enforced after 6.30
- |
  new_permit> I am on a short contract at the hospital and need to park my [Prius hybrid](fuel=hybrid) near [Nightingale Mews](street)
  ? duration: Would 3 months be enough?
  deny,answer> they may extend me, [half a year](duration=6 months) is safer
  ? off_street_space
  affirm,answer> [there is one bay](off_street_space=true) but my wife's car lives in it
  ? new_plate
  > hers is BN19 TTE, mine is [SK21 WUD](new_plate)
  goodbye> that is all, good night
- |
  swap_vehicle> car got written off, need the permit on a courtesy car
  ? old_plate
  > the loaner is [GJ24 NNC](new_plate) and the wreck was [PE09 AXL](old_plate)
  ? effective_date: Starting today?
  affirm,answer> [asap yeah](effective_date=today)
  ? fuel
  none> dunno let me look in the flap
  ? fuel
  > says [unleaded](fuel=petrol)
- |
  swap_vehicle> giving my old van to my nephew, permit needs to go on [HV70 KLM](new_plate)
  ? old_plate: You have permits for RO12 DFE, a Fiesta, and CX15 UYP, a Transit. Which comes off?
  > [the ford van not the little one](old_plate=CX15 UYP)
  ? effective_date
  > [makes no odds to me](effective_date=any)
  ? fuel
  > [dont save that new reg](new_plate=none), ive got a private plate coming
  ? new_plate
  > itll be [B4 RRY](new_plate)
- |
  appeal_fine> Ticket [WK61147290](notice_no) is not fair and I will not pay
  ? grounds
  > [I stopped five minutes to carry my disabled mother inside](grounds)
  new_permit> also so it doesnt happen again give me permit for [Kossuth Street](street), [shortest one](duration=3 months)
  ? off_street_space
  deny,answer> [if I had, why would I park on road](off_street_space=false)
  human_handoff> I want speak with a real officer
- |
  faq_permit_price> how much for a diesel for 6 months, just curious
  ! £95.
  new_permit> ok mines [petrol](fuel=petrol) anyway, lets apply. [WR18 JJO](new_plate)
  ? duration
  > [whichever, i dont mind](duration=any)
  ? street
  > [2b Harcourt Villas](street)
  ! WR18 JJO at 2b Harcourt Villas. Correct?
  deny,answer> last letter's a D, [WR18 JJD](new_plate)
