intents:
  book_nanny: {aka: hirePuiYuet, about: book a nanny for the month after birth, form: due_date start_date stay_days arrangement dialects has_pets preferred_nanny}
  order_herbal_meals: {aka: confinementTingkat, about: order confinement meal delivery, form: start_date avoid_foods postal_code}
  faq_work_permit: {aka: levyInfo, about: permit and levy for the nanny}
  faq_change_nanny: {aka: replacementPolicy, about: whether a nanny can be replaced}
  faq_ang_pow: {aka: redPacket, about: customary gift money}
slots:
  due_date: {kind: date, aka: edd, about: when the baby is expected, asks: "When is baby due?"}
  start_date: {kind: date, about: first day of service, asks: "When should we start?"}
  stay_days: {kind: number, about: days the nanny works, asks: "For how many days?"}
  arrangement: {kind: choice, about: when the nanny is there, asks: "Live in, daytime or nights?", values: live in | daytime | nights}
  dialects: {kind: list, aka: languages, about: what the nanny must speak, asks: "What should she speak?"}
  has_pets: {kind: bool, about: whether there are pets at home, asks: "Any pets at home?"}
  preferred_nanny: {kind: person, about: nanny asked for by name, asks: "Any nanny in mind?"}
  avoid_foods: {kind: list, about: ingredients to leave out, asks: "Anything you don't eat?"}
  postal_code: {kind: postcode, about: delivery postal code, asks: "Postal code?"}
chats:
- |
  book_nanny> first baby coming [3 May](due_date) and both our mums cannot help
  ? start_date
  > [same day as EDD lah](start_date=3 May)
  ? stay_days: The usual is 28 days. Can?
  affirm,answer> [can can](stay_days=28)
  ? arrangement
  > [we got spare room for her to sleep](arrangement=live in)
  ? has_pets
  affirm,answer> [one fat corgi](has_pets=true)
  ? preferred_nanny
  > [anybody experienced also can](preferred_nanny=any)
- |
  order_herbal_meals> delivered yesterday, want meals from [Monday](start_date), no [liver](avoid_foods) no [rice wine](avoid_foods)
  ? postal_code
  > staying at my mum's, not Punggol. [560214](postal_code)
  ! Meals from Monday without liver or rice wine.
  > mum says [the wine](avoid_foods-=rice wine) is a must, so allow it
  none> you all do baby full month cakes?
  ! Sorry, we don't.
  thank> nvm thanks ah
- |
  book_nanny> my sister used [Auntie Mei Fong](preferred_nanny), I want her for [40](stay_days) days
  ? due_date
  > she should come [12 Sept](start_date), c-sect is booked for [9 Sept](due_date)
  ! Auntie Mei Fong is taken in September.
  > aiya. [take her name out](preferred_nanny=none) then
  ? dialects
  > [Cantonese](dialects), my Mandarin is hopeless
  faq_change_nanny> if cannot get along can swap or not
- |
  faq_work_permit> nanny from Ipoh need to pay levy?
  ! Yes, $60 a month for citizens.
  book_nanny> ok book one. [only need help when we sleep](arrangement=nights)
  ? preferred_nanny: Lim Siew Lan specialises in twins and Wong Ah Moi in massage.
  > [got two coming so the first](preferred_nanny=Lim Siew Lan)
  ? dialects
  > [we can manage in anything](dialects=any)
  ? has_pets
  deny,answer> used to have hamster, [now no more](has_pets=false)
- |
  order_herbal_meals> ordering confinement food for my wife
  ? start_date: Start tomorrow?
  deny> she's still warded
  ? start_date: How about Friday?
  affirm,answer> [should be home by then, ok](start_date=Friday)
  ? avoid_foods
  > [pork](avoid_foods) and [sesame oil](avoid_foods)
  ? postal_code
  > [730688](postal_code). eh she just scolded me, she eats everything, [clear that list](avoid_foods=none)
- |
  book_nanny> need someone [9 to 5 only](arrangement=daytime), speaking [Hokkien](dialects) and [Malay](dialects)
  ? due_date
  > [20 Feb](due_date)
  ? stay_days: 56 days for a full recovery?
  deny,answer> wah no budget. [21](stay_days)
  ? start_date
  faq_ang_pow> if it falls over CNY must give how much
  ! Around $200 is usual.
  > ok. no need [Malay](dialects-) actually, our helper is leaving
- |
  book_nanny> repeat customer here, number three due [mid July](due_date)
  ? preferred_nanny: You had Chong Yoke Lin before. Her again?
  affirm,answer> [die die must be her](preferred_nanny=Chong Yoke Lin)
  ? arrangement
  > [whatever she prefers](arrangement=any)
  ? start_date
  > [18 July](start_date)
  order_herbal_meals> add the meal delivery too, to [459012](postal_code)
  ! Nanny and meals from 18 July.
  > gynae says may induce early, [blank out the start](start_date=none) first
- |
  book_nanny> looking for confinement lady from [1 Nov](start_date) for [30](stay_days) days
  ? due_date
  > [that's the due date also](due_date=1 Nov)
  ? dialects: Is Mandarin alright?
  affirm,answer> [steady](dialects=Mandarin), plus [Teochew](dialects) for my ah ma
  ? has_pets
  deny,answer> [husband allergic so never](has_pets=false)
  ! 30 days comes to $4,100.
  > let me discuss, [don't fix the length](stay_days=none) yet
