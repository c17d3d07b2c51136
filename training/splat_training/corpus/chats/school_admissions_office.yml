intents:
  apply_for_place: {aka: inYearTransfer, about: apply for a school place, form: child_forename child_surname current_school preferred_school start_date sibling_there}
  apply_for_transport: {aka: schoolBusPass, about: apply for help getting to school, form: child_forename child_surname home_postcode transport_type travel_days}
  faq_catchment: {aka: zoneBoundaries, about: how catchment areas work}
  faq_appeals: {about: what to do if a place is refused}
  faq_term_dates: {aka: holidays, about: when terms start and end}
slots:
  child_forename: {kind: first_name, about: child's first name, asks: "What's your child's first name?"}
  child_surname: {kind: last_name, about: child's surname, asks: "And their surname?"}
  current_school: {kind: company, aka: leaving, about: school the child attends now, asks: "Where do they go now?"}
  preferred_school: {kind: company, aka: first_choice, about: school they want, asks: "Which school would you like?"}
  start_date: {kind: date, about: when the place is needed, asks: "When should they start?"}
  sibling_there: {kind: bool, aka: sibling_link, about: whether a brother or sister attends the wanted school, asks: "Is a sibling already there?"}
  home_postcode: {kind: postcode, about: where the child lives, asks: "What's your home postcode?"}
  transport_type: {kind: choice, about: kind of travel help, asks: "What kind of help?", values: bus pass | taxi | mileage}
  travel_days: {kind: list, about: weekdays transport is needed, asks: "Which days?"}
chats:
- |
  apply_for_place> [Maisie](child_forename) is miserable at [Holt Park Primary](current_school) and I want her at [St Aidan's](preferred_school)
  ? sibling_there
  affirm,answer> [her big brother's in year 5 there](sibling_there=true)
  ? start_date
  > [straight after half term](start_date)
  ? child_surname
  faq_appeals> and if they say theyre full, is that the end of it
  ? child_surname: You can appeal within 20 school days. Her surname?
  > [Garbutt](child_surname)
- |
  apply_for_transport> its 4 miles with no pavement and i dont drive, can [Kofi](child_forename) get [a card for the school bus](transport_type=bus pass)
  ? travel_days
  > [monday](travel_days) [tuesday](travel_days) and [friday](travel_days), hes at his dads the rest
  ? home_postcode
  > [TA4 3LN](home_postcode)
  ? child_surname
  > [Ansah](child_surname). and we've swapped, [wednesday](travel_days) not [tuesday](travel_days-)
  faq_term_dates> do they go back on the 3rd or 4th
- |
  apply_for_place> We arrive from Kyiv and my son needs school from [10 March](start_date)
  ? child_forename
  > family name [Bondarenko](child_surname), his name [Taras](child_forename)
  ? preferred_school: There are places at Moorside Academy, a mile away, and Kingsmead High, five miles away.
  > [the near one](preferred_school=Moorside Academy), we have no car
  ? sibling_there
  deny,answer> [he is my only child](sibling_there=false)
  none> where can I find english course for myself
- |
  apply_for_place> hoping for [Fernlea Juniors](preferred_school), she's at [Brook Infants](current_school) at the moment
  ? sibling_there
  deny,answer> [only a cousin](sibling_there=false)
  ? child_forename
  > [Hafsa](child_forename)
  ? start_date: Shall I put 2 September?
  affirm,answer> [sounds right](start_date=2 September)
  ! Hafsa, to Fernlea Juniors from 2 September.
  > just read the ofsted. change it to [Greenacre](preferred_school)
- |
  apply_for_transport> [Reuben](child_forename) [Katz](child_surname) is autistic and cant cope with the bus, we need another way to get him in
  ? transport_type: We could send a taxi. Would that work?
  deny,answer> not with a stranger. [id drive him if you cover the petrol](transport_type=mileage)
  ? travel_days
  > hes part time, [Tues](travel_days) and [Thurs](travel_days)
  ? home_postcode
  > [M25 0DE](home_postcode)
  > senco just emailed, timetable's changing so [blank out the days](travel_days=none)
- |
  faq_catchment> does living in SN3 guarantee Lawn Manor
  ! It gives priority but no guarantee.
  apply_for_place> ok well army's posting us on [5 January](start_date) so I need a place regardless
  ? preferred_school
  > [anywhere that'll have him](preferred_school=any)
  ? current_school
  > [Catterick Garrison Primary](current_school)
  ? child_forename
  > [Josaia](child_forename), goes by Joe
- |
  apply_for_place> im guardian for my granddaughter and want to move her to [Queensbury Girls](preferred_school) on [the 1st](start_date)
  ? child_surname
  none> let me get the court papers so i spell it right
  ? child_surname
  > [Szczepanska](child_surname)
  ? current_school
  > [best not put a date](start_date=none) until the hearing. shes at [Oakbank](current_school)
  human_handoff> its complicated, could i talk to a caseworker
- |
  apply_for_transport> daughter's in a leg cast for 8 weeks, needs [a cab door to door](transport_type=taxi) from [DH7 9RW](home_postcode)
  ? child_forename
  > [Niamh](child_forename)
  ? travel_days
  > [Mon](travel_days), [Weds](travel_days), [Fri](travel_days). i can do the other two
  ! Taxi for Niamh on Mon, Weds and Fri.
  > her nana's offered to do [the last of those](travel_days-=Fri)
  thank> thats a weight off, thanks
