intents:
  Enquire_Stay: {aka: lodge_booking, about: book a stay at the lodge, form: Start_Date Guest_Count Lodging Wishlist Airstrip_Transfer Home_Country}
  Tell_Diet: {aka: meal_needs, about: tell the kitchen what a guest cannot eat, form: Guest_Name Avoid_Foods}
  Faq_Malaria: {about: malaria risk and tablets}
  Faq_Min_Age: {aka: kids_allowed, about: age limits on game drives}
  Faq_Signal: {about: phone signal and internet}
slots:
  Start_Date: {kind: date, about: first night, asks: "When would you arrive?"}
  Guest_Count: {kind: number, about: people staying, asks: "How many guests?"}
  Lodging: {kind: choice, about: kind of accommodation, asks: "Tent, chalet or treehouse?", values: tent | chalet | treehouse}
  Wishlist: {kind: list, aka: target_species, about: animals the guests hope to see, asks: "Which animals do you hope to see?"}
  Airstrip_Transfer: {kind: bool, about: whether to be fetched from the airstrip, asks: "Shall we fetch you from the airstrip?"}
  Home_Country: {kind: country, aka: residence, about: where the guests live, asks: "Where do you live?"}
  Guest_Name: {kind: person, about: guest with the dietary need, asks: "Which guest is this for?"}
  Avoid_Foods: {kind: list, about: foods to leave out, asks: "What should we leave out?"}
chats:
- |
  Enquire_Stay> bucket list trip for [2](Guest_Count) from [Canada](Home_Country), my wife will cry if she sees a [giraffe](Wishlist)
  ? Start_Date
  > we leave Cape Town on the 6th and get to you [7 September](Start_Date)
  ? Lodging
  > [up in the branches](Lodging=treehouse) sounds magical
  ? Airstrip_Transfer
  affirm,answer> [well we're not walking past the lions](Airstrip_Transfer=true)
  ! Lovely.
  Faq_Malaria> do we need pills in September
- |
  Tell_Diet> heads up, [Oliver Stein](Guest_Name) swells up if he has [peanuts](Avoid_Foods) or [sesame](Avoid_Foods)
  ! Noted. Anything else?
  > [shellfish](Avoid_Foods) too. eggs are fine
  ! Added.
  > he says he outgrew [the second one](Avoid_Foods-=sesame)
  ! No peanuts or shellfish for Oliver Stein.
  > hes on the booking as [Oliver Stein-Marsh](Guest_Name) fyi
  ! Updated.
  none> could we get the recipe for your bread
- |
  Enquire_Stay> howzit, do you have a local rate, we stay in [South Africa](Home_Country) and [we'll drive in ourselves](Airstrip_Transfer=false)
  ? Guest_Count
  Faq_Min_Age> is 5 too young for the drives
  ? Guest_Count: Five is fine. How many guests?
  > then [four](Guest_Count)
  ? Lodging
  > [proper brick walls](Lodging=chalet) with the little one
  ? Start_Date: We have Heritage Day or the following Friday.
  > [the public holiday](Start_Date=Heritage Day)
- |
  Enquire_Stay> I am photographer, I come [3 June](Start_Date) for [leopard](Wishlist) and [wild dog](Wishlist)
  ? Home_Country
  > born in Chile, resident in [Switzerland](Home_Country)
  ! Wild dogs have left our area this year.
  > pity. replace [them](Wishlist-=wild dog) with [cheetah](Wishlist)
  ? Lodging
  > [not important, I am outside all day](Lodging=any)
  ? Guest_Count
  Faq_Signal> I can upload 20GB from there?
- |
  Enquire_Stay> office retreat for [twelve](Guest_Count) staff, we want the [real canvas experience](Lodging=tent)
  ? Start_Date: Would 14 February suit?
  deny,answer> their spouses will kill me. [21 February](Start_Date)
  ? Airstrip_Transfer
  none> let me confirm with accounts
  ? Airstrip_Transfer
  > [we are flying so do send the jeeps](Airstrip_Transfer=true). based in [Uganda](Home_Country)
  ! Twelve guests on 21 February. Right?
  deny,answer> two directors added, [fourteen](Guest_Count)
- |
  Tell_Diet> my mother in law does not take [onion](Avoid_Foods) or [garlic](Avoid_Foods)
  ? Guest_Name
  > [Kokila Shah](Guest_Name), booking was made by Nirav
  ? Avoid_Foods: Should we leave out potatoes as well?
  affirm,answer> [oh yes good you asked](Avoid_Foods=potatoes)
  ! Noted.
  > she has decided to carry her own food, [you can clear that list](Avoid_Foods=none)
  ! Cleared.
  thank> so kind of you
- |
  Enquire_Stay> any availability around [New Year's Eve](Start_Date)
  ? Wishlist
  > [we're happy with whatever wanders by](Wishlist=any)
  ? Guest_Count
  > [3](Guest_Count), coming from [the US](Home_Country)
  ? Lodging: There's a chalet by the pool or a tent by the river.
  > [riverside](Lodging=tent) please
  ! Peak rates apply that week.
  > ouch ok [drop that date](Start_Date=none) and we'll rethink
- |
  greet> jambo!
  ! Welcome! How can I help?
  Enquire_Stay> came last year and missed the [rhino](Wishlist), so im back for another try on [10 Oct](Start_Date)
  ? Lodging: You had the treehouse before. The same?
  affirm,answer> [wouldnt have anything else](Lodging=treehouse)
  ? Airstrip_Transfer
  > [pangolin](Wishlist) as well if i may dream
  ? Airstrip_Transfer
  deny,answer> [a friend is dropping me at the gate](Airstrip_Transfer=false)
