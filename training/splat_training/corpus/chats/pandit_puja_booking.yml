intents:
  book_puja: {aka: priest_at_home, about: book a priest for a ceremony, form: ceremony puja_date ritual_language yajman_first_name yajman_surname bring_samagri}
  order_prasad: {aka: temple_sweets, about: have blessed offerings delivered, form: prasad_items delivery_date yajman_surname}
  faq_dakshina: {aka: priest_fee, about: how much to pay the priest}
  faq_fasting: {aka: eat_before, about: whether to fast beforehand}
  faq_duration: {aka: how_many_hours, about: how long a ceremony takes}
slots:
  ceremony: {kind: choice, aka: occasion, about: which ceremony, asks: "Which ceremony is it?", values: housewarming | naming | vehicle blessing | ancestor rites}
  puja_date: {kind: date, about: day of the ceremony, asks: "On which date is the puja?"}
  delivery_date: {kind: date, about: day the prasad should arrive, asks: "When should the prasad reach you?"}
  ritual_language: {kind: text, about: language the priest explains in, asks: "Which language should panditji use?"}
  yajman_first_name: {kind: first_name, aka: host_given, about: host's first name, asks: "Host's first name?"}
  yajman_surname: {kind: last_name, aka: host_family, about: host's surname, asks: "Family name?"}
  bring_samagri: {kind: bool, about: whether the priest brings the materials, asks: "Should panditji bring the samagri?"}
  prasad_items: {kind: list, about: offerings to deliver, asks: "Which prasad items?"}
chats:
- |
  book_puja> [finally got keys to our flat](ceremony=housewarming), need panditji on [Akshaya Tritiya](puja_date)
  ? ritual_language
  > [Telugu](ritual_language)
  ? bring_samagri
  affirm,answer> [we don't have even a spoon there yet](bring_samagri=true)
  order_prasad> also send [laddoo](prasad_items) and [pulihora](prasad_items)
  ? delivery_date
  > [on the puja day itself](delivery_date=Akshaya Tritiya)
  ? yajman_surname
  > [Vemuri](yajman_surname)
- |
  book_puja> [taking delivery of new Creta](ceremony=vehicle blessing), want small puja
  ? puja_date: 13th June is auspicious. Shall I fix it?
  affirm,answer> [if muhurat is good then done](puja_date=13th June)
  ? ritual_language
  > [mantras are mantras, any language](ritual_language=any)
  ? yajman_first_name
  > I am Rohit but do it in wife's name, [Shalini](yajman_first_name) [Bhatia](yajman_surname)
  ! Booked for 13th June.
  > showroom called, car is delayed. [cancel only the date](puja_date=none)
- |
  order_prasad> dadi can't travel to the temple now, pls send [peda](prasad_items), [vibhuti](prasad_items) and [dry fruits](prasad_items)
  ? delivery_date
  > [whenever it comes it's a blessing](delivery_date=any)
  ? yajman_surname
  > [Tripathi](yajman_surname)
  ! Peda, vibhuti and dry fruits for the Tripathi family.
  > she has sugar so replace [the sweet](prasad_items-=peda) with [makhana](prasad_items)
  none> do you arrange Char Dham tours
- |
  book_puja> [it is one year since my father passed](ceremony=ancestor rites)
  ? puja_date
  > he expired on 3 March but by tithi it falls on [21 February](puja_date)
  ? ritual_language: Our priest nearby uses Hindi. Is that alright?
  deny,answer> mother would want [Bengali](ritual_language)
  ? bring_samagri
  faq_fasting> can I have tea that morning
  ? bring_samagri: Tea is allowed. Should he bring the materials?
  deny,answer> [my uncle is getting everything](bring_samagri=false)
- |
  faq_dakshina> is 2100 respectable or should we give more
  ! That is perfectly fine.
  book_puja> ok we need to [formally give our baby her name](ceremony=naming)
  ? puja_date: Good days are 8 July and 15 July.
  > in-laws land on 10th so [the one after that](puja_date=15 July)
  ? yajman_first_name
  > [Omkar](yajman_first_name). baby will be Ira but that's secret
  ? bring_samagri
  > [whichever way he prefers](bring_samagri=any)
- |
  book_puja> [griha pravesh](ceremony=housewarming) for [Hetal](yajman_first_name) [Parekh](yajman_surname), in [Gujarati](ritual_language)
  ? puja_date
  > ceremony on [Sunday](puja_date), and prasad should come [Saturday](delivery_date)
  ? prasad_items: Shall I add mohanthal to the prasad?
  affirm,answer> [who says no to that](prasad_items=mohanthal)
  ! A Gujarati priest needs three weeks' notice.
  > then [remove the language condition](ritual_language=none)
  faq_duration> will it finish before 1, lunch is ordered
- |
  order_prasad> want [modak](prasad_items) and [panchamrit](prasad_items) on [Chaturthi](delivery_date)
  ? yajman_surname: Under Deshpande, like last year?
  affirm,answer> [ho, unchanged](yajman_surname=Deshpande)
  ! Noted. Anything else?
  none> wait aai is saying something
  > she is making it all at home, [strike off both](prasad_items=none)
  ? prasad_items
  > only [kumkum](prasad_items) then, no coconut
- |
  book_puja> need a priest [next Thursday](puja_date)
  ? ceremony: Is it a housewarming?
  deny,answer> no such luck, [just a new Activa](ceremony=vehicle blessing)
  ? yajman_surname
  > [Hegde](yajman_surname), not Hedge
  order_prasad> can [kesari bath](prasad_items) be delivered as well
  ? delivery_date
  > [keep both on one day](delivery_date=next Thursday)
  thank> dhanyavada
