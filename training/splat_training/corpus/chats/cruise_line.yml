intents:
  reserve_cruise: {aka: newVoyage, about: book a cruise, form: region sail_month guests stateroom drinks_package first_name last_name}
  book_excursions: {aka: shoreTrips, about: book trips ashore, form: excursions cabin_no}
  faq_dress_code: {about: what to wear on board}
  faq_gratuities: {aka: serviceCharge, about: tips and service charges}
  faq_doctor: {about: medical care on the ship}
slots:
  region: {kind: region, about: where the cruise goes, asks: "Where would you like to cruise?"}
  sail_month: {kind: date, about: when to sail, asks: "When would you like to sail?"}
  guests: {kind: number, about: people sailing, asks: "How many guests?"}
  stateroom: {kind: choice, aka: cabinGrade, about: cabin type, asks: "Which cabin type?", values: inside | porthole | balcony}
  drinks_package: {kind: bool, about: whether drinks are prepaid, asks: "Add the drinks package?"}
  first_name: {kind: first_name, about: lead guest's first name, asks: "Lead guest's first name?"}
  last_name: {kind: last_name, about: lead guest's last name, asks: "And the last name?"}
  excursions: {kind: list, about: shore trips chosen, asks: "Which excursions?"}
  cabin_no: {kind: code, about: cabin number, asks: "What's your cabin number?"}
chats:
- |
  reserve_cruise> dad's always wanted to see [Alaska](region) and he's 80 in [July](sail_month), so we're taking him then
  ? guests
  > [five](guests) counting him
  ? stateroom
  > he'll want to [sit outside his own room with binoculars](stateroom=balcony)
  ? drinks_package
  faq_doctor> is there a doctor, he had a stent in 2021
  ? drinks_package: There's a full clinic. Drinks package?
  deny,answer> [we're all teetotal](drinks_package=false)
- |
  book_excursions> cabin [9214](cabin_no), we fancy the [glacier hike](excursions) and the [whale boat](excursions)
  ! The hike is six hours.
  > six!! not with my hip, [bin that](excursions-=glacier hike)
  ? excursions: You could do the tram ride or the salmon bake instead.
  > [whichever involves eating](excursions=salmon bake)
  ! Charged to cabin 9214.
  > they moved us yesterday, forgot. [9230](cabin_no)
  ! Corrected.
  none> the tv in here doesnt work btw
- |
  reserve_cruise> girls trip, [4](guests) of us, [cheapest room no window needed](stateroom=inside)
  ? region
  > did the Bahamas already so [Southern Caribbean](region)
  ? drinks_package
  affirm,answer> [is water wet](drinks_package=true)
  ? first_name
  > [Tanisha](first_name) [Boyd](last_name), and it has to be [spring break](sail_month)
  ! That's $620 each.
  faq_gratuities> is that before the 18% they tack on
- |
  reserve_cruise> Good morning, myself [Venkatesh](first_name), planning a cruise in [December](sail_month)
  ? region: That month we sail the Arabian Gulf or Antarctica.
  > [the warm one](region=Arabian Gulf) definitely
  ? last_name
  > [Iyer](last_name). total [6](guests) members
  ? stateroom: Shall I put you in balcony cabins?
  deny,answer> with toddlers it is risky. [a small sealed window](stateroom=porthole) is good
  ! Six guests in December. Correct?
  deny,answer> prepone to [November](sail_month) please
- |
  reserve_cruise> just need to get away from it all, what have you got
  ? region
  > [anywhere, truly](region=any)
  ? guests
  > [1](guests), name's [Fairweather](last_name)
  ? sail_month: There's a deal in late October.
  affirm,answer> [go on, i'll take it](sail_month=late October)
  ? first_name
  > [Imogen](first_name). wait, [unpick the date](sail_month=none), i may have jury duty
- |
  book_excursions> what can we do when the ship stop in Naples
  ? excursions
  > [Pompeii tour](excursions) and after [pizza class](excursions)
  ? cabin_no
  none> un momento I search the key card
  ? cabin_no
  > [D118](cabin_no). change [Pompeii tour](excursions-) to [Capri boat](excursions)
  ! That's 390 euros.
  > mamma mia. [cancel them all](excursions=none), we walk alone
- |
  faq_dress_code> does my husband really need a tux
  ! No, smart casual is fine.
  reserve_cruise> thats him persuaded. [Norwegian fjords](region) for [two](guests) [with the booze included](drinks_package=true)
  ? first_name
  > put him, [Gordon](first_name)
  ? last_name
  > [Abernethy](last_name), im a Reid but thats by the by
  ! The package is £55 a day each.
  > crikey, [we'll pay by the glass](drinks_package=false)
- |
  reserve_cruise> got anything round the [South Pacific](region) in the [Easter holidays](sail_month)
  ? stateroom: Inside is $900, porthole $1,150 and balcony $1,700.
  > [split the difference, middle one](stateroom=porthole)
  ? guests
  > [three](guests), surname [Tuilagi](last_name)
  ? first_name
  > my sis will be the lead so [Sina](first_name) [Leota](last_name)
  ! Booked under Sina Leota.
  none> can you look after our cat while were gone
