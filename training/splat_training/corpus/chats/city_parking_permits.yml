intents:
  apply_permit: {aka: permit.new, about: apply for a street parking permit, form: permit_kind street plate months off_street}
  change_vehicle: {aka: permit.swap_car, about: move a permit to another car, form: old_plate plate}
  appeal_fine: {aka: ticket.contest, about: challenge a parking fine, form: notice_no grounds evidence}
  faq_hours: {aka: faq.enforcement, about: when parking restrictions apply}
  faq_cost: {aka: faq.fees, about: what permits cost}
  faq_disabled: {about: rules for disabled badge holders}
slots:
  permit_kind: {kind: choice, about: type of permit, asks: "Which type of permit?", values: resident | business | visitor}
  street: {kind: address, about: address the permit is for, asks: "For which address?"}
  plate: {kind: code, aka: new_vrm, about: plate of the car the permit will cover, asks: "Which plate should the permit cover?"}
  old_plate: {kind: code, aka: previous_vrm, about: plate coming off the permit, asks: "Which plate is on it now?"}
  months: {kind: number, aka: duration, about: permit length in months, asks: "For how many months?"}
  off_street: {kind: bool, about: whether the address has its own parking, asks: "Does the address have off-street parking?"}
  notice_no: {kind: code, aka: pcn, about: penalty notice number, asks: "What's the notice number?"}
  grounds: {kind: free, about: why the fine is wrong, asks: "Why is the fine wrong?"}
  evidence: {kind: list, about: proof supplied, asks: "What evidence do you have?"}
chats:
- |
  apply_permit> [just moved into](permit_kind=resident) [48 Albion Terrace](street) and keep getting ticketed outside my own door
  ? plate
  > [WN19 FGE](plate)
  ? months
  faq_cost> is 12 cheaper than two lots of 6
  ? months: Yes, by £20. How many months?
  > [12](months) then
  ? off_street
  deny,answer> [if i had a drive i wouldnt be here](off_street=false)
- |
  change_vehicle> sold [KP12 ZZD](old_plate) and bought [EA71 HUV](plate), can the permit come across
  ! From KP12 ZZD to EA71 HUV. Correct?
  deny,answer> the new one ends in W sorry, [EA71 HUW](plate)
  ! Corrected.
  faq_hours> am i ok on the street sunday while it goes through
  ! Sundays are unrestricted.
  none> who do i tell about the pothole outside number 9
  ! That's the highways team.
  thank> ok ta very much
- |
  appeal_fine> got a $65 ticket but [the meter was broken and wouldn't take coins](grounds)
  ? notice_no
  > [P0093317](notice_no). I have a [video](evidence) of it
  ? evidence: Anything besides the video?
  > a [witness statement](evidence) from the deli guy
  ! Added.
  > he doesnt want to get involved, pull [his thing](evidence-=witness statement)
  ! Appeal with a video only. Submit?
  affirm> send it
- |
  apply_permit> [my mother is coming to stay from Lagos](permit_kind=visitor) for [three](months) months and will hire a car
  ? street
  > [Flat 2, 17 Rye Lane](street)
  ? plate
  none> she has not collected it yet, I will find out
  ? off_street
  > [there is a garage](off_street=true) but mine is inside it. she extended to [four](months)
  ! Noted.
  faq_disabled> she has a blue badge from home, does it count here
- |
  apply_permit> [for our bakery delivery van](permit_kind=business), plate [1QRS482](plate)
  ? street: I have 5 Union Square and 88 Dock Road on your account.
  > [the second](street=88 Dock Road), first shop is closed down
  ? months: The usual term is 6 months. OK?
  affirm,answer> [lets roll with that](months=6)
  ? off_street
  > [remove that plate](plate=none), we may get other van
  ? off_street
  deny,answer> [only the pavement](off_street=false)
- |
  change_vehicle> my car's been written off and I'm in a courtesy one
  ? old_plate
  > the one im driving now is [RO23 BCD](plate)
  ? old_plate
  none> god what was it, two secs
  ? old_plate
  > [HG08 TTY](old_plate)
  ! The permit now covers RO23 BCD.
  human_handoff> can a human confirm that, i cant afford another fine
- |
  appeal_fine> I wish to contest notice [BX55102984](notice_no)
  ? grounds
  > [the sign was completely hidden behind a tree](grounds)
  ? evidence
  > [photographs](evidence) and [dashcam footage](evidence)
  ! Both noted.
  > my grandson has wiped the memory card, so [I have no proof at all now](evidence=none)
  ? evidence: A street map would also help. Shall I list one?
  affirm,answer> [by all means](evidence=street map)
- |
  change_vehicle> pls put [CXT 904](plate) on my permit in place of [BLM 227](old_plate)
  ! Done.
  apply_permit> my flatmate takes [the old car](plate=BLM 227) and needs her own permit now
  ? permit_kind
  > [she lives here full time](permit_kind=resident)
  ? months
  > [shortest or longest, makes no odds](months=any)
  ? street
  > [203 Kent St](street), no driveway, [street only](off_street=false)
