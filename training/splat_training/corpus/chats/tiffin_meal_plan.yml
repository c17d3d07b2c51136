intents:
  start_tiffin: {aka: new_dabba, about: start daily packed meals, form: lunch_address dinner_address spice avoid vegetarian start_day whatsapp}
  skip_meal: {aka: no_tiffin_day, about: skip meals on one day, form: skip_day whatsapp}
  ask_price: {aka: monthly_rate, about: what the plan costs}
  ask_containers: {aka: empty_boxes, about: what to do with empty containers}
  ask_menu: {aka: todays_food, about: what is on the menu}
slots:
  lunch_address: {kind: address, aka: noon_drop, about: where lunch goes, asks: "Where should lunch go?"}
  dinner_address: {kind: address, aka: night_drop, about: where dinner goes, asks: "Where should dinner go?"}
  spice: {kind: choice, aka: heat_level, about: how spicy, asks: "How spicy?", values: mild | medium | hot}
  avoid: {kind: list, aka: excluded_foods, about: ingredients to leave out, asks: "Anything we should leave out?"}
  vegetarian: {kind: bool, aka: is_veg, about: whether meals are vegetarian, asks: "Vegetarian?"}
  start_day: {kind: date, about: first day of meals, asks: "When do you want to start?"}
  skip_day: {kind: date, about: day with no delivery, asks: "Which day should we skip?"}
  whatsapp: {kind: phone, about: customer's number, asks: "Your WhatsApp number?"}
chats:
- |
  start_tiffin> just shifted to Pune and cant cook. afternoons im at [Tower B, Eon IT Park](lunch_address), nights at [14 Lane 6, Viman Nagar](dinner_address)
  ? spice
  > [im from Guntur, do your worst](spice=hot)
  ? avoid
  > [karela](avoid) and [lauki](avoid)
  ? vegetarian
  deny,answer> [need my chicken boss](vegetarian=false)
  ? start_day
  ask_price> first tell is it under 4000 per month
  ? start_day: It's 3600. When do you want to start?
  > [coming Monday](start_day)
- |
  start_tiffin> I want meals for my father, 78, at [22 Gokhale Road](lunch_address) for lunch. [He has never touched meat](vegetarian=true)
  ? dinner_address
  > [He doesn't go out, so there only](dinner_address=22 Gokhale Road)
  ? spice: Is medium all right?
  deny,answer> He has an ulcer. [As little chilli as possible](spice=mild)
  ? avoid
  > [onion](avoid), [garlic](avoid). Potato is fine
  ? start_day
  > He says [garlic](avoid-) is allowed now. Start [1st June](start_day)
- |
  skip_meal> team outing on [thursday](skip_day) so dont send
  ? whatsapp
  > [98200 41176](whatsapp)
  ! No meals on thursday.
  > they preponed it to [wednesday](skip_day)
  ! Changed.
  ask_containers> i have 5 of your steel dabbas lying here what to do
  ! Hand them to the rider.
  none> does aunty give cooking classes also
- |
  start_tiffin> hiya a mate recommended you, could I begin [after Easter](start_day)
  ? lunch_address
  > evening one goes to [9 Evington Drive](dinner_address)
  ? lunch_address
  > [Ward 7, Royal Infirmary](lunch_address)
  ? spice: Mild, medium or hot?
  > [somewhere in between](spice=medium)
  ? avoid: Many people skip raw onion at work. Leave it out?
  affirm,answer> [good shout](avoid=raw onion)
  ! All noted.
  > ive been moved to [Ward 12, Royal Infirmary](lunch_address) forgot
- |
  ask_menu> is it rajma today
  ! Today is chole and jeera rice.
  start_tiffin> nice, enrol me. no [peanuts](avoid) or [brinjal](avoid), number is [99001 23870](whatsapp)
  ? spice
  > [i can adjust with anything](spice=any)
  ? start_day: We have openings from 5 August or 19 August.
  > [the first](start_day=5 August)
  ? vegetarian
  none> 1 min warden is at the door
- |
  skip_meal> I am fasting for [Ekadashi this Friday](skip_day), kindly hold the tiffin
  ? whatsapp
  > old one was 90040 11111, now it's [70213 55648](whatsapp)
  ! Skipped.
  > Doctor has told me not to fast. [Remove that day](skip_day=none)
  ! Removed. Anything else?
  bot_challenge> Is this Sunita ji typing or computer
  ! I'm a bot.
  goodbye> Achha, good day then
- |
  start_tiffin> sign up pls, dinner to [Room 41 Nilgiri Hostel](dinner_address) and lunch to [Physics Block gate](lunch_address)
  ? vegetarian
  affirm,answer> [haan ji](vegetarian=true), from [day after tomorrow](start_day)
  ? avoid
  > [capsicum](avoid), [tinda](avoid), [coconut](avoid)
  ! That rules out most of our menu.
  > ok ok [forget the restrictions](avoid=none)
  ? spice
  > and [drop the lunch address](lunch_address=none), lab is changing
- |
  skip_meal> wont be home one day next week, its [88795 60021](whatsapp)
  ? skip_day: Is it the holiday on the 15th?
  deny,answer> no no [the 17th](skip_day)
  ! Skipped.
  start_tiffin> my flatmate also wants to join from [the 18th](start_day), [she eats fish and mutton](vegetarian=false)
  ? spice: Shall I put hot, like yours?
  affirm,answer> [that should be ok for her](spice=hot)
  ? whatsapp
  > use hers, [81691 07734](whatsapp)
