intents:
  send_rider: {aka: errand.create, about: have a rider carry something across town, form: collect_from deliver_to items sender_phone receiver_phone payer return_trip}
  become_rider: {aka: rider.apply, about: apply to work as a rider, form: first last}
  faq_coverage: {about: which areas are served}
  faq_max_load: {aka: size_limit, about: the most a bike can carry}
  faq_night: {about: whether riders work late}
slots:
  collect_from: {kind: address, about: where the rider collects, asks: "Where should the rider collect?"}
  deliver_to: {kind: address, about: where the rider delivers, asks: "Where is it going?"}
  items: {kind: list, about: things carried, asks: "What are we carrying?"}
  sender_phone: {kind: phone, about: number of the person sending, asks: "Sender's number?"}
  receiver_phone: {kind: phone, about: number of the person receiving, asks: "Receiver's number?"}
  payer: {kind: choice, aka: bill_to, about: who pays the rider, asks: "Who is paying?", values: sender | receiver}
  return_trip: {kind: bool, about: whether the rider must come back, asks: "Should the rider come back afterwards?"}
  first: {kind: first_name, about: applicant's first name, asks: "Your first name?"}
  last: {kind: last_name, about: applicant's surname, asks: "Your surname?"}
chats:
- |
  send_rider> abeg my customer at [4 Allen Avenue](deliver_to) is waiting for her [wig](items), my shop is [11 Opebi Road](collect_from)
  ? sender_phone
  > mine is [0803 555 0114](sender_phone), hers is [0816 555 0290](receiver_phone)
  ? payer
  > [she will settle him when he reaches](payer=receiver)
  ? return_trip
  deny,answer> [once he drops it he can go](return_trip=false)
  ! A rider is coming.
  > add [edge gel](items), she just messaged
- |
  become_rider> I have my own boda and 6 years experience, are you hiring
  ? first
  > people call me Kip but on ID it is [Kipchoge](first)
  ? last
  > [Rotich](last)
  ! Thank you, Kipchoge Rotich.
  faq_night> is there work after 10pm also
  ! Until midnight.
  none> can you give me a loan for a new helmet
- |
  send_rider> husband forgot his [tiffin](items) and [ID badge](items) again
  ? collect_from
  > it has to go to [Tower B, Cyber City](deliver_to)
  ? collect_from
  > [C-42 Sushant Lok](collect_from), and [I'll pay from my side](payer=sender)
  ? receiver_phone
  > [98100 55512](receiver_phone). he got a temporary pass so no [badge](items-=ID badge)
  ? return_trip
  affirm,answer> [he should bring yesterday's empty box back to me](return_trip=true)
- |
  send_rider> need a [lease](items) taken to [90 Rivonia Road](deliver_to) for signing [and brought straight back](return_trip=true)
  ? collect_from: From your office at 7 Keyes Avenue or home at 31 Sixth Street?
  > [im working from home](collect_from=31 Sixth Street)
  ? sender_phone
  > [071 555 0348](sender_phone)
  ? receiver_phone
  > i dont have theirs, [use mine for both](receiver_phone=071 555 0348)
  ? payer
  > [whoever, its the same company](payer=any)
- |
  faq_max_load> can a bike manage 25kg
  ! Up to 30kg.
  send_rider> then carry a [bag of rice](items) and [cooking oil](items) to my mother at [Plot 16 Ntinda Road](deliver_to)
  ? collect_from
  > [Nakasero Market](collect_from)
  ? payer: Should she pay on arrival?
  deny,answer> eh no, it is a gift, [charge me](payer=sender)
  ? receiver_phone
  > she says she has oil, put [sugar](items) instead of [it](items-=cooking oil)
- |
  become_rider> hello po, im [Rodel](first) [Manalo](last), want to apply as rider
  ! Thanks. Is Rodel Manalo the name on your licence?
  deny,answer> in license its [Rodelio](first)
  ! Updated.
  faq_coverage> do you have bookings in Antipolo or only Makati
  ! Both.
  none> wait lang, customer
  ! No rush.
  thank> ok im back, salamat thats all i need
- |
  send_rider> pick up a [birthday cake](items) from [2 Oxford Street Osu](collect_from) for me
  ? deliver_to
  > [15 Lagos Avenue](deliver_to)
  ? receiver_phone
  > the one receiving is on [024 555 0761](receiver_phone), the baker sending it is [020 555 0433](sender_phone)
  ! Going to 15 Lagos Avenue. Confirm?
  deny,answer> party venue is changing, [remove that place](deliver_to=none)
  ? deliver_to
  > settled now, [8 Boundary Road](deliver_to)
- |
  send_rider> left my things at my exs and id rather not see him, hes at [77 Jalan Ampang](collect_from)
  ? items
  > [hair dryer](items), [grey hoodie](items)
  ? sender_phone: Is he still on 012-555 0876?
  affirm,answer> [unfortunately i know it by heart, yes](sender_phone=012-555 0876)
  ? deliver_to
  > he claims he hasnt got either, [wipe those](items=none). just my [spare key](items)
  ? payer
  > [make him pay before it leaves](payer=sender)
