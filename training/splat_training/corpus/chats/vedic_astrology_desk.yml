intents:
  book_reading: {aka: kundli_consult, about: book a birth chart reading, form: first_name last_name birth_date birth_place knows_birth_time topic session_date}
  find_muhurat: {aka: auspicious_time, about: find an auspicious time for an event, form: topic current_city remedies}
  ask_dakshina: {aka: fees, about: the consultation fee}
  ask_languages: {about: which languages the astrologer speaks}
  ask_recording: {aka: can_i_record, about: whether the session is recorded}
slots:
  first_name: {kind: first_name, about: client's given name, asks: "Your first name?"}
  last_name: {kind: last_name, about: client's family name, asks: "Your surname?"}
  birth_date: {kind: date, aka: dob, about: date of birth, asks: "Date of birth?"}
  session_date: {kind: date, about: day of the consultation, asks: "Which day for the reading?"}
  birth_place: {kind: city, aka: janma_sthan, about: town of birth, asks: "Where were you born?"}
  current_city: {kind: city, about: where the client lives now, asks: "Where do you live now?"}
  knows_birth_time: {kind: bool, about: whether the exact time of birth is known, asks: "Do you know your exact birth time?"}
  topic: {kind: choice, aka: life_area, about: what the matter concerns, asks: "What is it regarding?", values: career | marriage | property | education | travel}
  remedies: {kind: list, aka: upay, about: remedies to include, asks: "Any remedies to include?"}
chats:
- |
  book_reading> [Three years no promotion](topic=career), I want my chart seen. Myself [Nikhil](first_name) [Bhandari](last_name)
  ? birth_date
  > [4 July 1989](birth_date), born in [Indore](birth_place) but settled in [Pune](current_city)
  ? knows_birth_time
  affirm,answer> [Nurse wrote it down to the minute](knows_birth_time=true)
  ? session_date: Guruji is free on Thursday. Shall I fix it?
  affirm,answer> [Done deal](session_date=Thursday)
  ask_dakshina> How much I should pay
- |
  find_muhurat> need a good day for [moving into our new flat](topic=property) in [Thane](current_city)
  ? remedies
  > [havan](remedies) and [vastu yantra](remedies)
  ! Noted both.
  > society doesnt permit fire so [first one cancel](remedies-=havan)
  ask_languages> panditji speaks marathi? for my mother
  ! Yes, fluently.
  thank> dhanyavaad
- |
  book_reading> never done this. can I get a reading [Jan 15](session_date)? birthday's [Feb 2 1995](birth_date)
  ? knows_birth_time
  deny,answer> [mom just says it was dark out](knows_birth_time=false)
  ? topic
  > [whether my boyfriend is ever going to propose](topic=marriage)
  ? birth_place
  > [Boise](birth_place)
  ? first_name
  > [Kayleigh](first_name). oh shoot [erase the appointment day](session_date=none), I'm on call
- |
  greet> Namaskaram
  book_reading> I want consultation for myself
  ? topic
  > [Whether I will clear the entrance and get a college seat](topic=education)
  ? current_city
  > [Guntur](current_city)
  ? birth_place
  > [Here itself](birth_place=Guntur)
  ? knows_birth_time
  affirm,answer> [It is printed on the hospital card](knows_birth_time=true)
  ? session_date
  > [As per your convenience](session_date=any)
- |
  find_muhurat> when is it lucky to [board my flight to Canada](topic=travel)
  ? current_city
  > [Jalandhar](current_city)
  ? remedies: Shall I include a protective mantra?
  affirm,answer> [no harm in it](remedies=protective mantra)
  ? remedies: And a blue sapphire?
  deny> out of my budget ji
  ! Only the mantra, then.
  > papa doesn't believe in these, [keep it without any remedy](remedies=none)
- |
  book_reading> Chart reading please, surname [Naidoo](last_name), born [Durban](birth_place) on [30/11/1971](birth_date)
  ? knows_birth_time
  deny,answer> [The records went in a fire](knows_birth_time=false)
  ? topic
  > [Thinking of leaving teaching to start a business](topic=career)
  ? first_name
  > [Vasanthi](first_name). My ID and my mother disagree on the birthday, so [take it out](birth_date=none) till I settle that
  ask_recording> Can I listen again afterwards?
- |
  find_muhurat> [Both families have agreed and now we need the date for the pheras](topic=marriage)
  ? current_city
  > Boy is from Kota, we live in [Ajmer](current_city)
  ? remedies
  > [mangal puja](remedies), [rudraksha](remedies)
  none> do you arrange caterers also
  ! No, only astrology.
  > ok. instead of [rudraksha](remedies-) put [red coral](remedies)
- |
  book_reading> want to ask the astrologer about [a plot of land i may buy](topic=property)
  ? session_date: Monday or Ekadashi, the 24th?
  > [the holy one obviously](session_date=the 24th)
  ? knows_birth_time
  affirm,answer> [6:42 sharp, my dadi never lets me forget](knows_birth_time=true)
  ? last_name
  > [Sen](last_name). and [dont note the subject](topic=none), i'll tell him privately
  goodbye> chalo bye
