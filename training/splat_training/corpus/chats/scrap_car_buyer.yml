intents:
  value_my_car: {aka: scrap_quote, about: get an offer for a scrap car, form: reg_plate condition missing_parts starts collection_postcode seller_email}
  accept_offer: {aka: book_tow, about: take an offer and arrange collection, form: seller_name collection_address logbook_address payout seller_phone}
  faq_paperwork: {aka: no_logbook, about: documents needed}
  faq_offer_validity: {about: how long an offer stands}
  faq_tow_cost: {about: whether collection is free}
slots:
  reg_plate: {kind: code, aka: vrm, about: registration number, asks: "What's the reg?"}
  condition: {kind: free, aka: whats_wrong, about: state of the car, asks: "What state is it in?"}
  missing_parts: {kind: list, about: parts no longer on the car, asks: "Any parts missing?"}
  starts: {kind: bool, aka: runner, about: whether the engine starts, asks: "Does it start?"}
  collection_postcode: {kind: postcode, about: postcode where the car is, asks: "Postcode where it's parked?"}
  seller_email: {kind: email, about: where the offer is sent, asks: "Where do I email the offer?"}
  seller_name: {kind: person, about: who is selling, asks: "Seller's name?"}
  collection_address: {kind: address, aka: car_location, about: where the car is parked, asks: "Where do we tow it from?"}
  logbook_address: {kind: address, aka: keeper_addr, about: address of the registered keeper, asks: "What address is on the logbook?"}
  payout: {kind: choice, about: how the seller is paid, asks: "How do you want paying?", values: transfer | cheque | charity}
  seller_phone: {kind: phone, about: number for the driver, asks: "Number for the driver to call?"}
chats:
- |
  value_my_car> what'll you give me for [YD08 KLM](reg_plate), [failed its MOT on rotten sills and the clutch is slipping](condition)
  ? starts
  > [first turn of the key, bless her](starts=true)
  ? missing_parts
  > someone nicked the [catalytic converter](missing_parts)
  ? collection_postcode
  faq_tow_cost> you don't knock 50 off for the truck do you
  ? collection_postcode: Collection is free. Postcode?
  > [DN4 7PB](collection_postcode), offer to [shaz.b@example.com](seller_email) pls
- |
  accept_offer> I'll take the 240. car's at [Patel Motors, 5 Forge Way](collection_address) but registered to [88 Lime Grove](logbook_address)
  ? seller_name
  > [Winston Campbell](seller_name)
  ? payout
  > [straight into my account](payout=transfer)
  ? seller_phone
  none> two ticks someone at the door
  ? seller_phone
  > driver should ring the garage not me, [0113 496 0720](seller_phone)
- |
  value_my_car> got a dead corsa taking up the drive, worth anything?
  ? condition
  > honestly? [sat four years, moss on the seats, mice in the dash](condition)
  ? missing_parts
  > [battery](missing_parts), [spare wheel](missing_parts) and the [radio](missing_parts)
  ? reg_plate
  > [FP55 ZTA](reg_plate). found [the wheel](missing_parts-=spare wheel) in the shed so that can go with it
  ? starts
  > [with no battery? no chance](starts=false)
- |
  accept_offer> This is [Harriet Lowe](seller_name), happy to go ahead with selling my late father's Rover
  ? logbook_address
  > His bungalow, [2 Chantry Mews](logbook_address)
  ? collection_address
  > [It's still there in the garage](collection_address=2 Chantry Mews)
  ? payout: Transfer, cheque, or donate it?
  > He'd have liked [the last of those](payout=charity)
  ? seller_phone
  faq_paperwork> Will you need to see the death certificate?
  ? seller_phone: A copy is enough. Your number?
  > [07700 900639](seller_phone)
- |
  value_my_car> price please, car is in [CF24 3AA](collection_postcode), my mail [radu.ion@example.ro](seller_email)
  ? reg_plate
  > [LN12 OOV](reg_plate)
  ? condition
  > [van hit me behind, boot is pushed to the back seat](condition). not my fault
  ? missing_parts
  none> you sell also used doors for golf?
  ! We only buy, sorry.
  > ok. i wrote plate wrong is [LN12 DOV](reg_plate)
- |
  faq_offer_validity> quote I got on the 2nd, still good?
  ! Offers last fourteen days, so yes.
  accept_offer> come and get it then, [31 Quarry Hill](collection_address)
  ? seller_name
  > you spoke to my wife Jan but its mine, [Barry Stubbs](seller_name)
  ? payout
  > [money's money I don't care](payout=any)
  ? seller_phone
  > [07700900905](seller_phone). we're pushing it round to [14 Back Lane](collection_address) so the lorry fits
- |
  value_my_car> [engine seized on the motorway and there's oil everywhere](condition) so I'm scrapping it, how much
  ? seller_email
  > [temi_o@example.net](seller_email)
  ? collection_postcode
  > I live in SE15 but it got towed to [ME14 5PP](collection_postcode)
  ? reg_plate
  none> ugh I never remember it, looking for a photo
  ? reg_plate
  > [GK63 WUE](reg_plate), and [delete that email](seller_email=none), just tell me on here
- |
  accept_offer> yes to the offer you sent [moira.k@example.org](seller_email)
  ? payout: Is a transfer all right?
  deny,answer> I don't give out those details, [write me one and post it](payout=cheque)
  ? logbook_address
  > we never updated it so [9 Glebe Street](logbook_address). the car's here with us at [45 Harbour View](collection_address)
  ? seller_name
  bot_challenge> you're one of those robots aren't you
  ? seller_name: I am. Seller's name?
  > thought so. [Moira Kerr](seller_name)
