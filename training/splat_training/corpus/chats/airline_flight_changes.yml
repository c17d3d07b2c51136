intents:
  move_flight: {aka: rebook, about: change the dates of a booked trip, form: pnr outbound_date return_date cabin}
  fix_passenger_name: {aka: name_correction, about: correct the name on a ticket, form: pnr first_name last_name}
  request_assistance: {aka: special_service, about: ask for help at the airport or on board, form: pnr services travelling_alone}
  faq_change_fee: {about: what it costs to change a ticket}
  faq_checkin_opens: {aka: online_checkin, about: when check-in opens}
  faq_miles: {about: earning or spending frequent flyer miles}
slots:
  pnr: {kind: code, aka: record_locator, about: booking reference, asks: "What's your booking reference?"}
  outbound_date: {kind: date, aka: depart_on, about: new day of the flight out, asks: "When do you want to fly out?"}
  return_date: {kind: date, aka: inbound, about: new day of the flight home, asks: "When do you want to fly back?"}
  cabin: {kind: choice, about: class of travel, asks: "Which cabin?", values: economy | premium economy | business}
  first_name: {kind: first_name, aka: given_name, about: correct given name, asks: "What's the correct first name?"}
  last_name: {kind: last_name, aka: surname, about: correct family name, asks: "And the correct surname?"}
  services: {kind: list, about: help or special services wanted, asks: "What do you need?"}
  travelling_alone: {kind: bool, about: whether the passenger flies unaccompanied, asks: "Is the passenger travelling alone?"}
chats:
- |
  move_flight> the wedding got pushed so [QX7L2M](pnr) needs to come home [Sept 21](return_date) and leave [Sept 12](outbound_date), [coach](cabin=economy) is fine
  ! Out Sept 12, back Sept 21, economy. The difference is $184.
  faq_change_fee> is that 184 a penalty or just the fare
  ! Just the fare. Flying out Sept 11 would cost nothing.
  > oh [I'll take the free one](outbound_date=Sept 11)
  > and let's do [the 22nd](return_date) coming back, there's a brunch
  affirm> yep ticket it
- |
  fix_passenger_name> ticket says Mohamed Rehman but passport is [Muhammad](first_name) [Rahman](last_name), PNR [HH3K9D](pnr)
  ! I'll change it to Muhammad Rahman.
  > wait there is double a, [Rahmaan](last_name)
  request_assistance> he is 81, so please arrange [wheelchair](services) and [diabetic meal](services) also
  ? travelling_alone
  > [my sister will be with him throughout](travelling_alone=false)
  thank> very helpful, thanks
- |
  move_flight> need to stay out longer
  ? pnr
  > back on [3 Feb](return_date) ideally
  ? pnr
  > [B8TTW4](pnr)
  ? outbound_date: Keep the flight out on 19 Jan?
  affirm,answer> [leave that be](outbound_date=19 Jan). work's paying so [the one with the flat beds](cabin=business)
  > finance have just laughed at me. [premium economy](cabin=premium economy)
  faq_miles> could 40,000 points bump me back up
- |
  request_assistance> I'm blind and [flying by myself](travelling_alone=true) on [ZR55PA](pnr), I'd like an [escort to the gate](services) and [early boarding](services)
  ! We can also offer a braille safety card or a spoken briefing.
  > [the second](services=spoken briefing), I never learned braille
  > Dictation got the reference wrong, it's [ZR59PA](pnr)
  faq_checkin_opens> can I check in on Sunday for a Tuesday flight
  ! It opens 48 hours ahead.
  goodbye> Good, bye for now
- |
  fix_passenger_name> got married and booked in my old name like an idiot
  ? first_name
  > that's still [Siobhan](first_name), it's Doyle that has to become [Kowalczyk](last_name)
  ? pnr
  none> two ticks, it's in my email
  > [MN40EE](pnr). passport has it hyphenated now I look, [Doyle-Kowalczyk](last_name)
  none> do I need a visa for Vietnam
- |
  move_flight> I want go [Thursday](outbound_date) and return [the same day](return_date=Thursday), only one meeting now
  ? pnr
  > [7GJ2VC](pnr), class [is not important](cabin=any)
  ! The evening flight home is full. There are seats on Friday or Sunday.
  > [the earlier](return_date=Friday)
  > hm, [remove the return for now](return_date=none), maybe I take train
  human_handoff> I prefer to finish with an agent
- |
  fix_passenger_name> your site swapped my names. family name is [Nguyen](last_name), given name [Thi Lan](first_name)
  ? pnr
  > my husband's is K2PD8S and his is fine, mine is [K2PD9T](pnr)
  > the given name should have all three parts, [Thi Lan Anh](first_name)
  move_flight> can you also shift me to leave [6 December](outbound_date), home [4 January](return_date), [cheapest seats](cabin=economy)
  ! Out 6 December, home 4 January.
  > sorry [8 December](outbound_date), school doesn't finish till the 7th
- |
  greet> good day
  request_assistance> my wife needs a [bassinet](services), a [halal meal](services) and [priority boarding](services) on booking [WA61YU](pnr)
  ? travelling_alone
  > [no, she has our baby and her mother along](travelling_alone=false)
  > change [the food](services-=halal meal) to a [vegetarian meal](services)
  ! Bassinet, priority boarding and a vegetarian meal. The bassinet row costs 30 dollars.
  > in that case take out the [bassinet](services-)
  thank,goodbye> thank you, stay blessed
