intents:
  rent_equipment: {aka: reserveKit, about: rent ski or snowboard equipment, form: items ability shoe_size height_cm first_day last_day hotel_delivery}
  swap_equipment: {aka: exchangeKit, about: exchange rented equipment that isn't right, form: rental_id reason}
  faq_overnight: {aka: depot, about: leaving equipment at the shop overnight}
  faq_id: {aka: documents, about: what ID is needed}
  faq_closing: {aka: shopHours, about: opening hours}
slots:
  items: {kind: list, aka: kit, about: equipment to rent, asks: "What do you need?"}
  ability: {kind: choice, about: skill on snow, asks: "What's your level?", values: novice | intermediate | expert}
  shoe_size: {kind: number, about: shoe size, asks: "Shoe size?"}
  height_cm: {kind: number, about: height in cm, asks: "Your height in cm?"}
  first_day: {kind: date, about: first rental day, asks: "First day?"}
  last_day: {kind: date, about: last rental day, asks: "Last day?"}
  hotel_delivery: {kind: bool, about: whether we deliver to the hotel, asks: "Deliver to your hotel?"}
  rental_id: {kind: code, aka: contract_no, about: rental number, asks: "Rental number?"}
  reason: {kind: free, about: why it needs changing, asks: "What's the trouble?"}
chats:
- |
  rent_equipment> [skis](items) and [boots](items) [feb 10](first_day) through [feb 15](last_day)
  ? ability
  > [never seen snow](ability=novice)
  ? shoe_size
  > [178](height_cm) tall, [43](shoe_size) feet
  ? hotel_delivery
  affirm,answer> [saves me carrying](hotel_delivery=true)
  ! All reserved.
  > add a [helmet](items) obviously
- |
  swap_equipment> need different boots, [these crush my toes](reason)
  ? rental_id
  none> gloves off, moment
  ? rental_id
  > [SK-5530](rental_id)
  ! Come in any time to swap.
  faq_closing> still open at 17:30?
  ! Until 19:00.
  thank> danke
- |
  rent_equipment> [ex racer](ability=expert), want [slalom skis](items) [tomorrow](first_day)
  ? last_day
  > [only the one day](last_day=tomorrow)
  ? height_cm
  > [169](height_cm), 62 kilos
  ? hotel_delivery
  deny,answer> [im staying next door to you](hotel_delivery=false)
  ? shoe_size
  > normally 39 but give me [38](shoe_size)
- |
  rent_equipment> renting a [snowboard](items), [goggles](items), [wrist guards](items)
  ? first_day
  > we fly home after [Sunday](last_day)
  ? first_day: Start Thursday?
  deny,answer> land too late, [Friday](first_day)
  ? ability
  > [ok on reds, scared of blacks](ability=intermediate)
  ? shoe_size
  > borrowing [goggles](items-) so not those
- |
  faq_id> need my passport?
  ! Any photo ID works.
  rent_equipment> good, [sledge](items) for [Boxing Day](first_day)
  ? last_day: Return on 27 Dec or 29 Dec?
  > [keep it longer](last_day=29 Dec)
  ? hotel_delivery
  none> do you sell lift passes
  ? hotel_delivery: We don't. Delivery?
  deny,answer> [we'll fetch it](hotel_delivery=false)
- |
  swap_equipment> want to change skis on [SK-7104](rental_id)
  ? reason
  > [way too long for me](reason)
  ! Exchange on SK-7104?
  deny,answer> thats my husbands, mine is [SK-7105](rental_id)
  ! SK-7105 then?
  affirm> exactly
  ! See you soon.
  faq_overnight> can they sleep at your shop tonight
- |
  rent_equipment> kit for my son, size [34](shoe_size), [140](height_cm) cm
  ? items
  > [junior skis](items) and [poles](items)
  ? ability: Novice?
  deny,answer> [one step above](ability=intermediate)
  ? first_day
  > wife says hes [144](height_cm) now
  ? first_day
  > [remove the shoe size](shoe_size=none), ill measure him
- |
  rent_equipment> want [snowshoes](items) [brought to the hotel](hotel_delivery=true)
  ? first_day
  > [we're here all month, any day](first_day=any)
  ? shoe_size
  > [41](shoe_size)
  ? last_day
  > [touring skis](items) instead of [those](items-=snowshoes)
  ? last_day
  bot_challenge> are you human by the way
