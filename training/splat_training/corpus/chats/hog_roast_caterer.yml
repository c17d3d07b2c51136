intents:
  get_quote: {aka: enquire_roast, about: get a hog roast for an event, form: occasion town meat meat_eaters veggies sides staff_to_serve}
  pay_deposit: {aka: secure_date, about: pay a deposit on a quote, form: quote_ref pay_amount}
  q_cook_time: {aka: roasting_hours, about: how long the roast takes to cook}
  q_leftovers: {aka: keep_spare_meat, about: keeping leftovers}
  q_sourcing: {aka: meat_origin, about: where the meat comes from}
slots:
  occasion: {kind: text, about: type of event, asks: "What's the occasion?"}
  town: {kind: city, about: where the event is, asks: "Which town?"}
  meat: {kind: choice, about: what to roast, asks: "Pork, lamb or beef?", values: pork | lamb | beef}
  meat_eaters: {kind: number, aka: covers, about: guests eating meat, asks: "How many meat eaters?"}
  veggies: {kind: number, aka: veg_covers, about: vegetarian guests, asks: "How many vegetarians?"}
  sides: {kind: list, about: side dishes, asks: "Which sides?"}
  staff_to_serve: {kind: bool, about: whether our staff serve, asks: "Want us to serve?"}
  quote_ref: {kind: code, about: quote reference, asks: "Quote reference?"}
  pay_amount: {kind: money, about: deposit being paid, asks: "How much are you paying?"}
chats:
- |
  get_quote> [whole pig](meat=pork) for a [christening](occasion) in [Ludlow](town)
  ? meat_eaters
  > [6](veggies) veggie, other [74](meat_eaters) eat anything
  ? sides
  > [slaw](sides), [stuffing](sides)
  ? staff_to_serve
  affirm,answer> [im not carving it myself](staff_to_serve=true)
  ! Quote on its way.
  q_leftovers> do we keep whats left
- |
  pay_deposit> want to put [£200](pay_amount) down
  ? quote_ref
  none> its on my other phone, sec
  ? quote_ref
  > [HR-291](quote_ref)
  ! £200 on HR-291?
  deny,answer> just been paid, do [£350](pay_amount)
  ! £350 then?
  affirm> take it
- |
  get_quote> price for a [retirement do](occasion)
  ? meat: Pork is the favourite. That one?
  deny,answer> half dont eat it, [lamb](meat=lamb)
  ? town
  > we're in Derby but venue's [Matlock](town)
  ? meat_eaters
  > [fifty](meat_eaters)
  ? veggies
  > [ten](veggies), [we'll help ourselves](staff_to_serve=false)
- |
  q_sourcing> is the beef local
  ! From a farm six miles away.
  get_quote> [that](meat=beef) for [120](meat_eaters) then please
  ? sides
  > [roasties](sides), [gravy](sides), [greek salad](sides)
  ? occasion
  > [barn dance](occasion). swap [the salad](sides-=greek salad) for [corn](sides)
  ? town
  none> know a ceilidh band?
- |
  get_quote> spit roast wanted near [Truro](town)
  ? meat_eaters
  > [30](meat_eaters)
  ? veggies
  > [just as many](veggies=30), yoga crowd
  ? meat
  > [whichever, honestly](meat=any)
  ? sides
  q_cook_time> would you need to start at 5am
- |
  pay_deposit> paying on quote [HR-408](quote_ref)
  ? pay_amount: You can pay £150 or £400 today.
  > [smaller one](pay_amount=£150)
  ! Take £150 now?
  deny,answer> wait [take the amount off](pay_amount=none), treasurer must ok it
  ? pay_amount
  > she says [£250](pay_amount)
  ! Paid.
  thank> smashing cheers
- |
  get_quote> feeding [90](meat_eaters) carnivores at our [club awards](occasion)
  ? town
  > need [apple sauce](sides) and [baps](sides)
  ? town
  > [Hexham](town)
  ? veggies: Shall I allow for 5 vegetarians?
  affirm,answer> [cant hurt](veggies=5)
  ! 90 meat, 5 veg, Hexham.
  > its moved to [Corbridge](town) sorry
- |
  get_quote> can you cater our [engagement party](occasion)
  ? sides
  > [wedges](sides) and [beans](sides)
  ? meat
  > [last of those](meat=beef)
  ? staff_to_serve
  deny,answer> [drop and go is fine](staff_to_serve=false)
  ? town
  > [Yeovil](town). mums doing sides now so [take them all off](sides=none)
