intents:
  book_travel_jabs: {aka: travel_consult, about: book vaccinations for a trip, form: traveller destination departure_date clinic_date vaccines trip_style pregnant}
  replace_record: {aka: lost_yellow_card, about: get a copy of a vaccination record, form: traveller birth_country mobile}
  faq_side_effects: {about: side effects of the vaccines}
  faq_lead_time: {aka: how_early, about: how long before travel to be vaccinated}
  faq_cost: {aka: jab_prices, about: vaccine prices}
slots:
  traveller: {kind: person, about: who is travelling, asks: "Traveller's name?"}
  destination: {kind: country, aka: going_to, about: country being visited, asks: "Where are you going?"}
  birth_country: {kind: country, about: country of birth, asks: "Which country were you born in?"}
  departure_date: {kind: date, aka: flying_on, about: when the trip starts, asks: "When do you leave?"}
  clinic_date: {kind: date, aka: appointment, about: day of the clinic visit, asks: "When can you come in?"}
  vaccines: {kind: list, about: vaccines wanted, asks: "Which vaccines?"}
  trip_style: {kind: choice, about: kind of trip, asks: "What sort of trip is it?", values: resort | backpacking | business | visiting family}
  pregnant: {kind: bool, about: whether the traveller is pregnant, asks: "Are you pregnant?"}
  mobile: {kind: phone, about: contact number, asks: "Your mobile number?"}
chats:
- |
  book_travel_jabs> off to [Ghana](destination) on [3 December](departure_date) to [stay with my grandparents](trip_style=visiting family) and I need [yellow fever](vaccines)
  ? traveller
  > [Abena Boateng](traveller)
  ? clinic_date
  faq_lead_time> is 10 days before cutting it fine
  ? clinic_date: That's the minimum. Could you do 12 November?
  affirm,answer> [I'll make it work](clinic_date=12 November)
  ? pregnant
  deny,answer> [god I hope not, no](pregnant=false)
- |
  replace_record> my vaccine booklet went through the wash
  ? traveller
  > [Ingrid Solheim](traveller), born in [Norway](birth_country)
  ? mobile
  > [07700 900318](mobile)
  ! We'll text 07700 900318 when it's ready.
  > that phone was in the same wash haha use [07700 900552](mobile)
  none> do you know how I replace a passport
- |
  book_travel_jabs> can I come [friday](clinic_date) for [rabies](vaccines) and [typhoid](vaccines), flight's [the 28th](departure_date)
  ? destination
  > changing planes in Qatar, ending up in [Nepal](destination)
  ? trip_style
  > [hostels and a rucksack](trip_style=backpacking)
  ? traveller
  > [Josh Whitlock](traveller). mum says I had [typhoid](vaccines-) last year so not that
  faq_side_effects> will I be ok to play football on saturday after
- |
  book_travel_jabs> Company is [deputing me to a client site](trip_style=business) in [Nigeria](destination), need the injections
  ? vaccines: We'd suggest hepatitis A, meningitis and cholera.
  > [first](vaccines=hepatitis A) and [second](vaccines=meningitis) only
  ? departure_date
  > I can visit you [Monday](clinic_date)
  ? departure_date
  > [15th Jan](departure_date) tentatively
  > Manager just informed it is [Kenya](destination) now
- |
  book_travel_jabs> [five months along](pregnant=true) and booked an [all inclusive](trip_style=resort) in [Mexico](destination), want to come in for whatever shots are safe
  ? traveller
  > [Carly Dunn](traveller)
  ? clinic_date
  > [im off work so pick a day](clinic_date=any)
  ? departure_date
  > [April 9](departure_date)
  > hm [take that date out](departure_date=none), airline just emailed about a change
- |
  replace_record> embassy of Angola asks for my vaccination proof and I cannot find it. [Mateus Lima](traveller)
  ? birth_country: Were you born in Angola?
  deny,answer> no I only go to work there, [Cape Verde](birth_country)
  ? mobile
  none> moment, is new number I dont remember
  > [+351 912 440 187](mobile)
  thank> obrigado, thanks
- |
  faq_cost> how much for japanese encephalitis
  ! £105 a dose.
  book_travel_jabs> ok book me [that](vaccines=japanese encephalitis) and [tetanus](vaccines) for [Laos](destination)
  ? departure_date
  > [next Sunday](departure_date)
  ? clinic_date
  > could I do it [the day I fly](clinic_date=next Sunday)
  ! That's too late for them to work.
  > oh. [scrub the jabs then](vaccines=none), I'll just talk to the nurse
- |
  book_travel_jabs> booking for my partner [Dana Reyes](traveller), [hep B](vaccines)
  ? destination
  > [Peru](destination), [camping and night buses](trip_style=backpacking)
  ? clinic_date: There's 2 May in the morning or 6 May in the evening.
  > she works days so [the evening one](clinic_date=6 May)
  ? pregnant
  deny,answer> [baby arrived in january so not anymore](pregnant=false)
  none> do you sell mosquito nets
