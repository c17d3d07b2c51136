intents:
  schedule_biometrics: {aka: fingerprint_slot, about: book fingerprints and photo, form: given_names surname file_number centre_city slot_date service_tier sms_updates mobile}
  missed_appointment: {aka: no_show, about: explain a missed appointment, form: file_number surname absence_reason email_id}
  faq_documents: {aka: what_to_carry, about: what to bring}
  faq_companions: {about: whether others may come in}
  faq_henna: {aka: finger_condition, about: henna or cuts on fingers}
slots:
  given_names: {kind: first_name, about: given name as in passport, asks: "Given name as in your passport?"}
  surname: {kind: last_name, about: surname as in passport, asks: "Surname as in your passport?"}
  file_number: {kind: code, aka: application_ref, about: visa application number, asks: "Your file number?"}
  centre_city: {kind: city, about: centre to attend, asks: "Which centre?"}
  slot_date: {kind: date, aka: appointment_on, about: day of the appointment, asks: "Which date do you want?"}
  flight_date: {kind: date, aka: departure, about: day of planned travel, asks: "When do you travel?"}
  service_tier: {kind: choice, about: level of service, asks: "Standard, lounge or doorstep?", values: standard | lounge | doorstep}
  sms_updates: {kind: bool, about: whether they want text alerts, asks: "Do you want SMS updates?"}
  mobile: {kind: phone, about: mobile number, asks: "Mobile number?"}
  email_id: {kind: email, aka: mail_id, about: email address, asks: "Your email ID?"}
  absence_reason: {kind: free, aka: excuse, about: why they did not attend, asks: "Why couldn't you attend?"}
chats:
- |
  schedule_biometrics> flying on [18 Sept](flight_date) so need fingerprints done [2 Aug](slot_date) at [Pune](centre_city)
  ? given_names
  > [Shruti](given_names) [Deshpande](surname)
  ? file_number
  faq_henna> I will have mehndi from a wedding on the 30th, is it an issue
  ? file_number: Keep the fingertips clear. File number?
  > [GWF0714423](file_number)
  ? sms_updates
  > [yes keep me posted](sms_updates=true) on [+91 98220 55017](mobile)
- |
  missed_appointment> I could not make it yesterday, [the bridge was flooded and our bus turned back](absence_reason)
  ? surname
  > [Ogunleye](surname), [Babatunde](given_names)
  ? file_number
  none> abeg give me small time, light just went
  ? file_number
  > [LOS-558120](file_number)
  ? email_id
  > the agent put his own before. use [tunde.og@example.ng](email_id)
- |
  schedule_biometrics> my mother is 88 and bedridden, [can your team come to her](service_tier=doorstep)
  ? surname
  > hers is [Begum](surname), mine is Karim
  ? centre_city
  > whichever covers our village, I think [Sylhet](centre_city)
  ? slot_date
  > [no preference at all](slot_date=any)
  ? mobile
  > call me not her [01711 555042](mobile)
- |
  faq_documents> do I need the original bank letter or is a copy fine
  ! Just your passport and confirmation.
  schedule_biometrics> easy. book [CAN88213](file_number) in
  ? centre_city: Bogotá has slots this week, Medellín next month.
  > I live in Cali so both are far, [the quicker one](centre_city=Bogotá)
  ? given_names
  > [Juan Esteban](given_names), and surnames [Restrepo Mejía](surname)
  ? service_tier
  > [cheapest, I can queue](service_tier=standard)
- |
  missed_appointment> Dear sir, I am [Tigist](given_names) and I was absent for my slot, file [ADD30977](file_number)
  ? absence_reason
  > To be honest [I read 03/04 as April instead of March](absence_reason)
  ? email_id
  > [tigist.h@example.et](email_id)
  ? surname
  none> Do you think the embassy will refuse me now?
  ? surname: I can't speak for the embassy. Surname?
  > [Haile](surname). The file ends differently sorry, [ADD30979](file_number)
- |
  schedule_biometrics> need a slot, I'd pay for [the comfy room with no line](service_tier=lounge)
  ? slot_date
  > trip is [January 6](flight_date)
  ? slot_date: Then how about December 1?
  affirm,answer> [lock it in](slot_date=December 1)
  ? sms_updates
  > [I get enough texts](sms_updates=false), email [bradk@example.com](email_id)
  ? surname
  > [Kessler](surname). [the trip date's up in the air again](flight_date=none) so take it out
- |
  missed_appointment> security did not let me in this morning
  ? absence_reason
  > [I arrived twenty minutes late because the taxi went to your old building](absence_reason)
  ? email_id
  > [nurlan.a@example.kz](email_id), phone [+7 701 555 0184](mobile)
  ! Thank you, we'll allow a rebooking.
  schedule_biometrics> then give me [next Tuesday](slot_date) in [Almaty](centre_city)
  ? given_names
  faq_companions> can my brother Askar come inside to translate
- |
  schedule_biometrics> hi, [Rutendo](given_names) here, I've paid online and was told to book prints
  ? mobile
  > [+263 77 555 0161](mobile)
  ? slot_date
  > [the 11th](slot_date), since we leave on [the 29th](flight_date)
  ? surname
  > passport still has my maiden name [Chikore](surname), not Moyo
  ! Rutendo Chikore on the 11th. Confirm?
  affirm> that's all in order
