intents:
  rent_scooter: {aka: newHire, about: rent a scooter or motorbike, form: given_name family_name bike_kind handover_town return_town accessories leave_passport}
  extend_rental: {aka: keepLonger, about: keep a rented bike for longer, form: plate new_end_date}
  faq_licence_needed: {aka: permitRules, about: which licence is needed}
  faq_fuel: {aka: whatPetrol, about: fuel and refilling}
  faq_flat_tyre: {aka: punctureHelp, about: what to do about a puncture}
slots:
  given_name: {kind: first_name, about: rider's given name, asks: "Your given name?"}
  family_name: {kind: last_name, about: rider's family name, asks: "Your family name?"}
  bike_kind: {kind: choice, about: type of bike, asks: "Automatic, manual or electric?", values: automatic | manual | electric}
  handover_town: {kind: city, aka: start_point, about: where the rider gets the bike, asks: "Where do you want to get the bike?"}
  return_town: {kind: city, aka: end_point, about: where the bike is given back, asks: "Where will you give it back?"}
  accessories: {kind: list, about: things to add, asks: "Any accessories?"}
  leave_passport: {kind: bool, about: whether a passport is left as security, asks: "Will you leave your passport as security?"}
  plate: {kind: code, about: plate of the rented bike, asks: "What's the plate?"}
  new_end_date: {kind: date, about: new last day of rental, asks: "Until when?"}
chats:
- |
  rent_scooter> start new job in [Da Nang](handover_town), need bike for go to work, [twist and go type](bike_kind=automatic)
  ? return_town
  > [same place I take it](return_town=Da Nang)
  ? given_name
  > family name [Pham](family_name), given name [Thuy](given_name)
  ? accessories: Rainy season is near. Add a poncho?
  affirm,answer> [good idea, I take](accessories=poncho)
  ? leave_passport
  deny,answer> [company is holding it for paperwork](leave_passport=false)
- |
  extend_rental> my project is delay so I keep the bike more
  ? plate
  > [1KT 4482](plate)
  ? new_end_date: One more month would be 30 June. OK?
  deny,answer> too long ka, only until [12 June](new_end_date)
  ! Extended to 12 June.
  > sorry boss change mind again 555, [cancel that date](new_end_date=none) I tell you tomorrow
  faq_fuel> can I put gasohol 91 in this one
- |
  rent_scooter> want to finish in [Hue](return_town) after riding down from [Hanoi](handover_town), with [luggage rack](accessories) and [phone mount](accessories)
  ? bike_kind
  > mountains, so [I want a clutch](bike_kind=manual)
  ? leave_passport
  affirm,answer> [rather that than a cash deposit](leave_passport=true)
  ? given_name
  > [Farid](given_name). found my own [phone mount](accessories-), no need yours
  faq_flat_tyre> what if puncture 50km from anywhere
- |
  faq_licence_needed> Malaysian B2 licence can use here ah
  ! Yes, it's accepted.
  rent_scooter> then I want one, [any type so long it moves](bike_kind=any)
  ? handover_town: We have shops in Krabi and Hat Yai.
  > [the second, nearer to border](handover_town=Hat Yai)
  ? return_town
  > [either shop, up to you](return_town=any)
  ? family_name
  > [Teoh](family_name)
- |
  rent_scooter> I am [Kadek](given_name), need motor for food delivery, [no petrol, the charging one](bike_kind=electric)
  ? handover_town: Denpasar?
  affirm,answer> [boleh, that's good](handover_town=Denpasar)
  ? accessories
  > [top box](accessories), [spare battery](accessories)
  ! Those add 400,000 rupiah a month.
  > aduh expensive. [bike only](accessories=none)
  none> can you register me as Gojek driver
- |
  extend_rental> can i hold on to the Click until [Songkran](new_end_date)
  ? plate: You have two with us, red 7GB 115 and black 3NM 908.
  > [black one](plate=3NM 908), red goes back as planned
  ! Done.
  rent_scooter> my cousin [Nok](given_name) also wants to rent in [Chiang Rai](handover_town)
  ? leave_passport
  > [passport or cash, she's fine both ways](leave_passport=any)
  ? bike_kind
  > she never learn gears so [not manual, the normal auto](bike_kind=automatic)
- |
  rent_scooter> need a bike, will return it in [Kampot](return_town)
  ? handover_town
  > [get it there as well](handover_town=Kampot)
  ? accessories: A child helmet?
  deny> no kids with me
  ? family_name
  > [Sok](family_name)
  ! Kampot to Kampot for Sok.
  > maybe I continue to the coast, [leave the return open](return_town=none)
- |
  bot_challenge> this is real person or auto reply
  ! I'm a bot, but I can book for you.
  rent_scooter> ok rent for teacher [Maricel](given_name) [Ocampo](family_name), pickup [Vientiane](handover_town)
  ? bike_kind: We have an electric one ready today. Take it?
  affirm,answer> [game, I'll try it](bike_kind=electric)
  ? return_town: Return in Vientiane too?
  deny,answer> I transfer to [Pakse](return_town) next term so there
  ? accessories
  > a [chain lock](accessories), helmet I have already
