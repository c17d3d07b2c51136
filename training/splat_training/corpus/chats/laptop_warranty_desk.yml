intents:
  open_warranty_claim: {aka: rma_create, about: report a faulty laptop under warranty, form: service_tag problem bought_on failed_on service_mode backed_up}
  transfer_warranty: {aka: ownership_change, about: move the warranty to a new owner, form: service_tag previous_owner new_owner}
  order_spares: {aka: parts_request, about: order replacement parts, form: service_tag parts}
  faq_turnaround: {about: how long repairs take}
  faq_spills: {aka: liquid_damage, about: whether liquid damage is covered}
  faq_find_tag: {about: where the service tag is printed}
slots:
  service_tag: {kind: code, aka: sn, about: laptop serial, asks: "What's the service tag?"}
  problem: {kind: free, aka: symptom, about: what is wrong, asks: "What's it doing?"}
  bought_on: {kind: date, aka: purchase_dt, about: when the laptop was bought, asks: "When did you buy it?"}
  failed_on: {kind: date, aka: fault_dt, about: when the fault began, asks: "When did the fault start?"}
  service_mode: {kind: choice, about: how the repair is done, asks: "Mail-in, on-site or walk-in?", values: mail-in | on-site | walk-in}
  backed_up: {kind: bool, about: whether the files are backed up, asks: "Is your data backed up?"}
  previous_owner: {kind: person, aka: seller, about: who had the laptop before, asks: "Who owned it before?"}
  new_owner: {kind: person, aka: buyer, about: who has it now, asks: "Who is the new owner?"}
  parts: {kind: list, about: spare parts wanted, asks: "Which parts?"}
chats:
- |
  open_warranty_claim> since [Tuesday](failed_on) [the display flickers whenever I move the lid](problem), only got it in [January](bought_on). tag [8HJ2KL3](service_tag)
  ? service_mode
  faq_turnaround> if I post it am I looking at 2 weeks?
  ? service_mode: About ten days by mail, next day on-site. Which?
  > [send someone round](service_mode=on-site) then
  ? backed_up
  > [it all lives in the cloud](backed_up=true). invoice says [28 December](bought_on) by the way, I was out by a bit
  thank> super, thanks
- |
  transfer_warranty> bought this off [Greg Halloran](previous_owner) on marketplace, need the cover in my name, [Anjali Menon](new_owner)
  ? service_tag
  faq_find_tag> where would that be written
  ? service_tag: On the underside, by the hinge. What does it say?
  > [PF3ZQ81](service_tag)
  ! That's registered to Maureen Halloran.
  > oh must be his mom, [put her](previous_owner=Maureen Halloran)
  order_spares> he didnt include a [charger](parts) and its missing the [rubber feet](parts), can i get those
- |
  order_spares> puppy ate my [stylus](parts) and the [power cord](parts), machine is [5CD1187](service_tag)
  ! A stylus and a power cord come to $74.
  > yikes lose [the pen](parts-=stylus), add a [spacebar keycap](parts)
  faq_spills> hypothetically if he also knocked a latte on it
  ! Liquid damage needs the accident plan.
  open_warranty_claim> ok unrelated, [the fan makes a grinding noise](problem) as of [this morning](failed_on), [I can bring it to your store](service_mode=walk-in)
  > well it started [last weekend](failed_on) really, just louder today
- |
  open_warranty_claim> laptop is faulty
  ? problem
  > [it shuts down at 40 percent battery](problem)
  ? bought_on
  > purchased on [5th June](bought_on) and issue is there [from that very day](failed_on=5th June)
  ? service_mode: Shall I book a technician to visit?
  deny,answer> hostel does not allow visitors, [I will courier it](service_mode=mail-in). serial [NXA7745](service_tag)
  ? backed_up
  > [not yet, my whole thesis is only on this](backed_up=false)
  > ok [copied everything to a pen drive now](backed_up=true)
- |
  transfer_warranty> Please register [Tendai Moyo](new_owner) in place of [Ruth Chikore](previous_owner) on [MJ09XT4](service_tag), she has left the firm
  ! From Ruth Chikore to Tendai Moyo. Confirm?
  deny,answer> HR now tells me it goes to [Farai Dube](new_owner)
  none> Can you reset her Windows password too?
  ! I can't do that. Confirm the transfer to Farai Dube?
  deny,answer> They are still arguing. [Leave the recipient blank](new_owner=none)
  goodbye> I shall come back tomorrow
- |
  greet> hello there
  open_warranty_claim> bought [black friday](bought_on), broke [christmas eve](failed_on), [half the keys type nothing](problem). [no backup](backed_up=false)
  ? service_tag
  > [JW6R0B2](service_tag) i think, sticker's worn
  ? service_mode
  > [whatever gets it fixed](service_mode=any)
  > got the torch on it, the B is an 8, [JW6R082](service_tag)
- |
  order_spares> I need pieces for my notebook
  ? parts: For that model we stock a bottom cover, a hinge kit and a webcam module. Which?
  > [the middle one](parts=hinge kit) and also [screws](parts)
  ? service_tag
  > [R90YH5E](service_tag). how much it is?
  ! 96 euros with shipping.
  > too much, [empty the order](parts=none)
  open_warranty_claim> I try with guarantee: [left hinge is cracked](problem), since [1 October](failed_on), bought [in spring 2023](bought_on)
- |
  transfer_warranty> giving my old one to my nephew
  ? previous_owner
  > he's [Kai Whitlock](new_owner), I'm [Denise Arnott](previous_owner)
  ? service_tag
  > I've got two here, 4TT81LM is the keeper, [2BV60QS](service_tag) goes to him
  ! Denise Arnott to Kai Whitlock.
  > use his proper name, [Malakai Whitlock](new_owner). and I'd have registered it as [Denise Pryor](previous_owner) back then
  affirm> all good now
