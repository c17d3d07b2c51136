intents:
  register_pet: {aka: new_patient, about: register an animal with the practice, form: pet_name species pet_age weight_kg neutered previous_vet}
  book_procedure: {aka: day_surgery, about: book a routine procedure, form: pet_name procedures admit_date}
  out_of_hours_info: {aka: faq_night_cover, about: who to call when closed}
  fasting_info: {about: whether pets can eat before an operation}
  home_visit_info: {aka: faq_house_calls, about: whether vets visit homes}
slots:
  pet_name: {kind: title, aka: animal, about: what the pet is called, asks: "Pet's name?"}
  species: {kind: choice, about: kind of animal, asks: "What kind of animal?", values: dog | cat | rabbit | bird | reptile}
  pet_age: {kind: number, aka: years_old, about: age in years, asks: "How old?"}
  weight_kg: {kind: number, about: weight in kilos, asks: "Weight in kilos?"}
  neutered: {kind: bool, aka: desexed, about: whether the pet is neutered, asks: "Neutered?"}
  previous_vet: {kind: company, about: former practice, asks: "Who was your last vet?"}
  procedures: {kind: list, about: what is to be done, asks: "What needs doing?"}
  admit_date: {kind: date, about: day of the procedure, asks: "Which day?"}
chats:
- |
  register_pet> just moved here with a [labrador](species=dog) called [Bramble](pet_name), we were with [Severn Vets](previous_vet)
  ? pet_age
  > [nine](pet_age), and a shameful [38](weight_kg) kilos
  ? neutered
  affirm,answer> [had the snip as a pup](neutered=true)
  out_of_hours_info> if he eats a sock at 2am who do i ring
  ! Our night line is on the answerphone.
  thank> good to know ta
- |
  book_procedure> [Clover](pet_name) is due her [spay](procedures), may as well do the [microchip](procedures) while she's under
  ? admit_date: We operate on 7 July and 21 July.
  > we're away early in the month so [the second](admit_date=21 July)
  fasting_info> no food after 8 the night before right?
  ! That's right.
  > rescue just confirmed she already has a [microchip](procedures-)
  goodbye> see you then
- |
  register_pet> will you take on my [bearded dragon](species=reptile)
  ? pet_name
  > [Smaug](pet_name)
  ? pet_age
  > he weighs [0.4](weight_kg)
  ? pet_age
  > had him 2 years but he's [5](pet_age)
  ? previous_vet
  none> hmm itll come to me
  > [Exotic Pet Centre](previous_vet) thats it
- |
  register_pet> stray [tabby](species=cat) has adopted us, kids named her [Noodle](pet_name)
  ? neutered
  deny,answer> [well she had kittens in our shed last week](neutered=false)
  ? pet_age: Shall I estimate 2 years?
  affirm,answer> [your guess is as good as mine, use that](pet_age=2)
  ? weight_kg
  > about [3.1](weight_kg) on the kitchen scale
  none> know anyone who wants a kitten
- |
  book_procedure> Doctor advised [dental scaling](procedures) and [lump removal](procedures), can we do [coming Friday](admit_date)
  ? pet_name
  > [Sheru](pet_name)
  ! Sheru, both procedures, coming Friday.
  > instead of [the teeth work](procedures-=dental scaling) do an [x-ray](procedures), he is limping
  home_visit_info> for stitches removal can somebody come to our flat
  ! A nurse can, yes.
  > Friday I have no driver, [Monday](admit_date) please
- |
  register_pet> sign up [Kiwi](pet_name) pls, [african grey](species=bird), [22](pet_age) yrs
  ? previous_vet
  > [Birchwood Avian](previous_vet)
  ? weight_kg
  > [0.5](weight_kg)
  ! Kiwi, 22, 0.5 kg, from Birchwood Avian.
  > [dont list the old place](previous_vet=none), we parted on bad terms
  > and wife says he's [24](pet_age)
- |
  book_procedure> need to get my boy in for [castration](procedures)
  ? pet_name
  > [Diesel](pet_name). dont tell him
  ? admit_date
  > [first gap you have, not fussed](admit_date=any)
  ! Castration for Diesel, any day.
  > [take the op off there](procedures=none) for now, breeder says wait til 18 months
  ? procedures
  > could do his [hip scoring](procedures) i guess
- |
  greet> hiya
  register_pet> new to the practice, one [lop eared bunny](species=rabbit), [not been done yet](neutered=false)
  ? pet_name
  > [Waffles](pet_name), the pet shop called him Gerald
  ? weight_kg
  > [2](weight_kg) kg at [1](pet_age) year old
  bot_challenge> am i chatting to the receptionist or a computer
