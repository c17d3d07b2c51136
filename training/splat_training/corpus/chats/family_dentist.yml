intents:
  book_appointment: {aka: see_dentist, about: book a dental visit, form: patient visit_type dentist day time nervous}
  move_appointment: {aka: reschedule, about: move an existing visit to another day, form: patient old_day day}
  faq_prices: {aka: ask_fees, about: what treatments cost}
  faq_parking: {about: where patients can park}
  faq_payment_plan: {aka: ask_instalments, about: paying for treatment in instalments}
slots:
  patient: {kind: person, about: who is being treated, asks: "Who is the appointment for?"}
  dentist: {kind: person, aka: clinician, about: preferred dentist, asks: "Which dentist would you like?"}
  visit_type: {kind: choice, about: type of visit, asks: "What kind of visit is it?", values: checkup | cleaning | emergency | whitening}
  day: {kind: date, aka: new_date, about: day wanted, asks: "What day suits you?"}
  old_day: {kind: date, aka: current_date, about: day of the existing appointment, asks: "When is it booked for now?"}
  time: {kind: time, about: time wanted, asks: "What time?"}
  nervous: {kind: bool, aka: anxious_patient, about: whether the patient is anxious about treatment, asks: "Is the patient nervous about dental treatment?"}
chats:
- |
  book_appointment> my husband [Colin Marsh](patient) has [snapped a front tooth and it's bleeding](visit_type=emergency), can someone see him [today](day)
  ? dentist
  > [whoever's got a free chair](dentist=any)
  ? time: We have 11:20, 2:10 or 4:45.
  > [the soonest](time=11:20) obviously
  ? nervous
  affirm,answer> [he fainted in your waiting room in 2019](nervous=true)
  faq_parking> is there anywhere to leave the car for an hour
- |
  move_appointment> work's sending me to Hull on [the 9th](old_day) which is when I'm meant to be in with you
  ? patient
  > [Adaeze Nwosu](patient). [the 16th](day) would do instead
  ! Moving Adaeze Nwosu from the 9th to the 16th. Correct?
  deny,answer> argh no thats sports day, [the 17th](day)
  ! The 17th it is. All good?
  affirm> yep lock it in
  none> could you email my xrays to my orthodontist
- |
  greet> morning
  book_appointment> getting married soon and want my [teeth a few shades lighter](visit_type=whitening), my sister said ask for [Dr Kapoor](dentist)
  ? patient
  faq_payment_plan> can i spread it over 3 months
  ? patient: Yes, interest free. What's your name?
  > [Leanne Tibbs](patient)
  ? day: How about 4 April?
  affirm,answer> [go on then](day=4 April), [half nine](time) if its going
- |
  book_appointment> [six monthly look over](visit_type=checkup) due for my son
  ? patient
  > it must be with [Dr Olsen](dentist), he wont open his mouth for anybody else
  ? patient
  > oh sorry [Mateo Ruiz](patient)
  ? day
  none> hang on finding the school calendar
  > not Monday, he has swimming. [Wednesday](day) at [3.50](time)
- |
  move_appointment> Kindly shift my visit to [22 June](day), presently it is on [18 June](old_day)
  ? patient
  > Myself [Harish Venkat](patient)
  ! Harish Venkat, 18 June to 22 June. Shall I go ahead?
  answer> Wait, [remove the new date](day=none), my leave is not yet sanctioned
  ? day
  faq_prices> Meanwhile what are the charges for 2 fillings
  goodbye> Ok I will revert later, bye
- |
  book_appointment> need the [tartar scraped off](visit_type=cleaning), name's [Bev Sandford](patient)
  ? dentist: Dr Achebe is our longest serving and Dr Lim joined last month. Who would you like?
  > [the one with more years behind them](dentist=Dr Achebe)
  ? day
  > im retired so [makes no odds](day=any)
  ? time: 8am?
  deny,answer> not that retired. [noon](time)
  ? nervous
  deny,answer> [I usually nod off in the chair](nervous=false)
- |
  faq_prices> how much is whitening these days
  ! Whitening is £290 and a checkup is £45.
  book_appointment> yikes. [just the checkup](visit_type=checkup) then, [friday](day), and fair warning [dentists terrify me](nervous=true)
  ? patient
  > id like [Dr Farouk](dentist) and im [Jess Okoro](patient)
  ? time
  > I finish at 4 so say [4:30](time)
  > actually [take the dentist's name off](dentist=none), let me ask my mum who she saw
- |
  move_appointment> [Piotr Zielak](patient) cannot come to his appointment, need other day
  ? old_day
  > he want [next Tuesday](day)
  ? old_day
  > the card say [3rd October](old_day)
  ! Piotr Zielak, from 3rd October to next Tuesday.
  > I write wrong, is [Piotr Zielinski](patient)
  thank> thank you for patience
