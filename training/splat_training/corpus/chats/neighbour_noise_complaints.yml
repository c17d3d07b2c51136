intents:
  make_complaint: {aka: report_noise, about: complain about noise, form: noise_details source_address your_address starts_at how_often spoken_to_them your_name your_email}
  request_recorder: {aka: borrow_meter, about: borrow sound recording equipment, form: case_number your_name your_address your_phone}
  ask_confidential: {aka: will_they_know, about: whether complainants stay anonymous}
  ask_quiet_hours: {about: legal hours for noise}
  ask_next_steps: {aka: process, about: what happens after a complaint}
slots:
  noise_details: {kind: free, aka: nuisance, about: what the noise is, asks: "What can you hear?"}
  source_address: {kind: address, aka: offending_property, about: where the noise comes from, asks: "Where is it coming from?"}
  your_address: {kind: address, aka: complainant_addr, about: where the complainant lives, asks: "Where do you live?"}
  starts_at: {kind: time, about: when the noise begins, asks: "When does it start?"}
  how_often: {kind: choice, aka: frequency, about: how often it happens, asks: "How often?", values: once | weekly | daily}
  spoken_to_them: {kind: bool, about: whether they raised it with the neighbour, asks: "Have you spoken to them?"}
  your_name: {kind: person, about: complainant's name, asks: "May I have your name?"}
  your_email: {kind: email, about: complainant's email, asks: "And an email?"}
  your_phone: {kind: phone, about: complainant's phone, asks: "Daytime number?"}
  case_number: {kind: code, about: existing case reference, asks: "What's the case number?"}
chats:
- |
  make_complaint> I'm at [16 Maple Rise](your_address) and the people at [18 Maple Rise](source_address) are driving me up the wall
  ? noise_details
  > [two huskies left in the yard howling until the owners get home](noise_details)
  ? how_often
  > [every blessed day](how_often=daily) from [7am](starts_at)
  ? your_name
  ask_confidential> he's a big bloke, will he find out it was me
  ? your_name: We never share your details.
  > alright, [Pauline Marsh](your_name)
- |
  request_recorder> officer Dunn said I could borrow the sound box, case [NZ-40417](case_number)
  ? your_name
  > [Farid Rahimi](your_name), on [07700 900126](your_phone) most of the day
  ? your_address
  none> sorry baby woke up
  ? your_address
  > drop it at [Flat 7, Tanner's Wharf](your_address)
  ! We'll ring 07700 900126 first.
  > use my wife's, she'll be the one in. [07700 900127](your_phone)
- |
  ask_quiet_hours> can builders legally start at 6 on a sunday
  ! No noisy work is allowed on Sundays.
  make_complaint> then I'm reporting [102 Station Approach](source_address)
  ? noise_details
  > [angle grinders and men chucking bricks into a skip](noise_details)
  ? starts_at
  > today it was [5.50](starts_at)
  ? spoken_to_them
  > [went over in my dressing gown and got laughed at](spoken_to_them=true)
  ? your_email
  > [knackered.neil@example.com](your_email), yes really
- |
  make_complaint> [karaoke with the doors wide open and bottles being tipped out after](noise_details), can you do something
  ? source_address
  > the pub, [1 Cross Keys Yard](source_address)
  ? how_often
  > [each Thursday](how_often=weekly)
  ? starts_at
  > goes on till 2 but kicks off about [half ten](starts_at)
  ? your_address
  > I'm [Ingrid Solheim](your_name)
  ? your_address
  > directly opposite, [4 Malthouse Passage](your_address)
- |
  make_complaint> hello i want complain for upstairs, my email [wen.li@example.org](your_email)
  ? noise_details
  > is like [dragging furniture and dropping heavy ball on floor](noise_details)
  ? spoken_to_them
  > [i am too shy to knock](spoken_to_them=false)
  ? source_address
  > [33C Argyle Square](source_address), i am under in [33A Argyle Square](your_address)
  ? starts_at
  none> also my landlord not fix the boiler, is that you
- |
  request_recorder> Diary sheets aren't getting us anywhere. May I have the monitoring kit at [The Old Dairy, Fen Road](your_address)?
  ? case_number: I have NZ-38802 from January and NZ-41560 from June there.
  > [The more recent](case_number=NZ-41560)
  ? your_phone
  ask_next_steps> And once it's recorded, does it go to court?
  ? your_phone: We serve a notice first. Daytime number?
  > [01632 960509](your_phone)
  ? your_name
  > The case is in my partner's name but I'm [Alistair Finch](your_name)
- |
  make_complaint> [Dele Akin](your_name) here, nobody on our street slept last night
  ? noise_details
  > [shop alarm ringing nonstop with no keyholder turning up](noise_details)
  ? how_often
  > [never happened before](how_often=once)
  ? source_address
  > [250 High Road](source_address) I believe
  ! Alarm at 250 High Road, reported by Dele Akin.
  > walked past just now and it's the one beside, [252 High Road](source_address)
  ! Corrected.
  thank> God bless
- |
  make_complaint> kid next door got drums
  ? noise_details
  > like I said, [drumming, the same fill over and over](noise_details)
  ? your_email
  > [s.ortega@example.edu](your_email)
  ? starts_at: After school, around 4pm?
  affirm,answer> [you guessed it](starts_at=4pm)
  ? your_name
  > hmm his mom works with me, [remove my email](your_email=none)
  ? your_name
  none> let me sleep on this
