intents:
  buy-ticket: {aka: find-coach, about: buy a coach ticket, form: origin destination travel_date depart_time fare_type wheelchair_space}
  lost-property: {aka: left-on-board, about: report things left on a coach, form: lost_items ticket_no phone}
  faq-luggage: {aka: bag-allowance, about: how much luggage is allowed}
  faq-toilets: {about: toilets and rest stops}
  faq-refunds: {aka: money-back, about: whether tickets can be refunded}
slots:
  origin: {kind: city, aka: from-stop, about: where the trip starts, asks: "Where are you leaving from?"}
  destination: {kind: city, aka: to-stop, about: where the trip ends, asks: "Where to?"}
  travel_date: {kind: date, about: day of travel, asks: "Which day?"}
  depart_time: {kind: time, about: departure time, asks: "What time?"}
  fare_type: {kind: choice, aka: concession, about: fare category, asks: "Which fare?", values: adult | student | senior}
  wheelchair_space: {kind: bool, about: whether a wheelchair space is needed, asks: "Do you need a wheelchair space?"}
  lost_items: {kind: list, about: things left behind, asks: "What did you leave?"}
  ticket_no: {kind: code, about: ticket number, asks: "What's the ticket number?"}
  phone: {kind: phone, aka: callback, about: contact number, asks: "What number can we call?"}
chats:
- |
  buy-ticket> term ends [friday](travel_date) and i need to get home to [Hull](destination), [im at uni](fare_type=student) in [Bristol](origin)
  ? depart_time: There's a 07:15, an 11:40 and a 16:05.
  > [last one](depart_time=16:05), im not a morning person
  ? wheelchair_space
  deny,answer> [nah regular seat](wheelchair_space=false)
  ! Bristol to Hull on friday at 16:05. Book it?
  faq-luggage> wait can i bring 2 suitcases and a guitar
  ! Yes, all free.
  affirm> sweet go ahead
- |
  lost-property> I got off at Albany and my [laptop](lost_items) and [reading glasses](lost_items) kept going
  ? ticket_no
  > no clue where that is but you can reach me at [518-555-0142](phone)
  ? ticket_no
  > ok app says [GH-90417](ticket_no)
  ! Logged a laptop and reading glasses.
  > [the glasses](lost_items-=reading glasses) were on my head. the [charger](lost_items) is missing though
  ! Updated.
  human_handoff> I need an actual person at the depot, that thing has my thesis on it
- |
  buy-ticket> good day, I must reach [Kumasi](destination) for a funeral
  ? origin
  > I live in Tema but I will board at [Accra](origin)
  ? travel_date
  > burial is Saturday so I travel [Thursday](travel_date), [any hour is okay](depart_time=any)
  ? fare_type
  > [I am 74 years](fare_type=senior)
  ? wheelchair_space
  affirm,answer> [since my stroke I cannot leave the chair](wheelchair_space=true)
- |
  buy-ticket> [Canberra](origin) to [Sydney](destination) [tomorrow](travel_date) thanks
  ? depart_time
  > oops other way round, starting in [Sydney](origin) ending in [Canberra](destination)
  ? depart_time: How about the 9:30am?
  affirm,answer> [that'll do nicely](depart_time=9:30am)
  ? fare_type
  > graduated last year so [full price](fare_type=adult) sadly
  ? wheelchair_space
  faq-toilets> is there a loo, 3 hours is a long time
- |
  faq-refunds> if my interview gets moved do i lose my money
  ! Tickets are refundable up to 24 hours before.
  buy-ticket> ok one to [Pune](destination) from [Nashik](origin) on [8 Feb](travel_date)
  ? depart_time
  > interview is at 2 so leave by [6 am](depart_time)
  ? fare_type
  > just got mail, they are rescheduling. [keep date blank](travel_date=none)
  ! I've cleared the date.
  none> any cheap lodge near the bus stand there
- |
  lost-property> my son left his stuff on your bus, ticket [55120983](ticket_no)
  ? lost_items
  > [blue rucksack](lost_items), [inhaler](lost_items). he has his coat thank god
  ? phone
  > [07700 900318](phone)
  ! We'll ring 07700 900318.
  > im on shift til 8, better try his nan on [0161 496 0755](phone)
  ! Will do.
  goodbye> right bye for now
- |
  buy-ticket> are there seats out of [Cork](origin) around [noon](depart_time)
  ? destination
  > [Galway](destination), not via Limerick if you can help it
  ? travel_date: Is that for today?
  deny,answer> god no, [the bank holiday monday](travel_date)
  ? fare_type
  none> hold on someones at the door
  ? fare_type
  > back. [im a pensioner](fare_type=senior) and [I walk grand, no chair](wheelchair_space=false)
- |
  buy-ticket> my sister in [Porto](destination) have a baby, i want go [sunday](travel_date)
  ? origin: You can board at Coimbra or Aveiro.
  > [first is more near](origin=Coimbra)
  ? depart_time
  > [14h30](depart_time)
  ! Coimbra to Porto, sunday at 14h30. Right?
  deny,answer> she say the hospital is in [Braga](destination), so there
  ! Changed to Braga.
  none> your company need drivers? i have licence
