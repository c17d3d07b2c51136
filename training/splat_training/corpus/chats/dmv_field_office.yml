intents:
  book_counter_visit: {aka: scheduleAppt, about: make an appointment at a motor vehicle office, form: first_name last_name services office visit_date real_id}
  order_plates: {aka: new_tags, about: order new license plates, form: plate_design plate_text last_name pickup_office}
  faq_documents: {aka: what_to_bring, about: which papers to bring}
  faq_fees: {aka: ask_cost, about: what the fees are}
  faq_wait: {aka: line_length, about: how long the wait at an office is}
slots:
  first_name: {kind: first_name, about: customer's given name, asks: "First name?"}
  last_name: {kind: last_name, aka: surname, about: customer's family name, asks: "Last name?"}
  services: {kind: list, aka: transactions, about: things to get done at the counter, asks: "What do you need done?"}
  office: {kind: city, aka: appt_location, about: office for the appointment, asks: "Which office do you want to visit?"}
  pickup_office: {kind: city, about: office where new plates are picked up, asks: "Where will you pick up the plates?"}
  visit_date: {kind: date, about: day of the appointment, asks: "What day?"}
  real_id: {kind: bool, about: whether to upgrade to a REAL ID, asks: "Do you want to upgrade to REAL ID?"}
  plate_design: {kind: choice, aka: tag_style, about: plate design, asks: "Which design?", values: standard | wildlife | veteran}
  plate_text: {kind: code, aka: vanity, about: custom characters on the plate, asks: "What should the plate say?"}
chats:
- |
  book_counter_visit> bought my neighbor's Tacoma so I need a [title transfer](services), and not in Dayton, that place is a zoo
  ? office: Xenia has plenty of openings. Want that one?
  affirm,answer> [sure, put me there](office=Xenia)
  ? visit_date
  > I'm retired, [all days look alike to me](visit_date=any)
  ? first_name
  > [Dwight](first_name) [Kowalczyk](last_name)
  ? real_id
  deny,answer> [I've got a passport for flying so no point](real_id=false)
- |
  order_plates> 22 years in the Navy and I'd like [the plate that says I served](plate_design=veteran)
  ? plate_text
  > [SEABEE9](plate_text)
  ? last_name
  faq_fees> is it still 50 extra for custom letters
  ! Yes, $50 a year.
  > every year? [forget the lettering then](plate_text=none)
  ? pickup_office: You can get them in Lima, Findlay or Tiffin.
  > [middle one](pickup_office=Findlay), name's [Boudreaux](last_name)
- |
  book_counter_visit> got married, was Pruitt, now I'm [Salazar](last_name). need a [name change](services) and a [new photo](services)
  ? office
  > [Parma](office)
  ? visit_date: How about March 11?
  deny> we're on our honeymoon that week
  ? visit_date: March 19, then?
  affirm,answer> [we'll be home by then, book it](visit_date=March 19)
  order_plates> also want [those plates with the deer on them](plate_design=wildlife)
  ? pickup_office
  > [same office as my appointment](pickup_office=Parma)
- |
  faq_documents> does a phone bill count as proof of address
  ! It does if it's under 60 days old.
  book_counter_visit> cool, sign me up for [address update](services) and [license renewal](services) on [Friday](visit_date)
  ? office
  > [don't care, I drive all over for work](office=any)
  ? real_id
  affirm,answer> [might as well get the star while I'm there](real_id=true)
  ? first_name
  > wait I did the [address update](services-) online already. [Tyrell](first_name)
  none> can I fight a speeding ticket there too
- |
  order_plates> need plates, [nothing fancy](plate_design=standard), I'll grab them in [Kent](pickup_office)
  ? plate_text
  > not MOMOF3 like my old ones lol. [MOMOF4](plate_text)
  ? last_name
  > [Yoder](last_name)
  ! Standard plates reading MOMOF4 for Yoder, pickup in Kent. Correct?
  deny,answer> [take the pickup spot off](pickup_office=none), we may be moving
  thank> appreciate you
- |
  greet> morning
  book_counter_visit> my son [Minh](first_name) turns 16 on June 2 and wants his [permit test](services) on [June 5](visit_date)
  ? last_name
  > [Truong](last_name), not Troung, people always flip it
  ? office: Closest to your zip is Hilliard. OK?
  deny,answer> I'd rather do [Grove City](office), it's by my job
  ? real_id
  > [up to you, makes no difference to us](real_id=any)
  ! All set for June 5 in Grove City.
  > ugh he has finals. [erase the date](visit_date=none) and I'll get back to you
- |
  book_counter_visit> I need to come in to [Elyria](office) for a [duplicate title](services) and a [disability placard](services)
  ? visit_date
  faq_wait> are Saturdays as bad as people say
  ? visit_date: About 90 minutes. Tuesday is quieter, should I use that?
  affirm,answer> [you talked me into it](visit_date=Tuesday)
  ? first_name
  > found the title in the glovebox! so [strike that one](services-=duplicate title)
  ? first_name
  > [Loretta](first_name)
- |
  order_plates> my tags rusted through. I'll pick the new ones up in [Athens](pickup_office)
  ? plate_design
  > [whatever's on top of the stack](plate_design=any)
  book_counter_visit> and I need an appointment for a [vision screening](services), but that one in [Logan](office)
  ? visit_date
  none> one sec, dog's barking
  ? visit_date
  > [the 27th](visit_date). and flip those, plates in [Logan](pickup_office), appointment in [Athens](office)
  ? real_id
  deny,answer> [not this go round](real_id=false)
