intents:
  hire_sauna: {aka: tow_it_to_me, about: hire the mobile sauna, form: village from_date until_date bathers heat scents plunge_tub can_light_stove}
  buy_voucher: {aka: gift_card, about: buy a gift voucher, form: voucher_value recipient_email}
  ask_access: {aka: parking_space, about: how much room the trailer needs}
  ask_swimwear: {about: what bathers should wear}
  ask_warmup: {aka: heating_time, about: how long it takes to get hot}
slots:
  village: {kind: city, aka: delivery_place, about: where the sauna is delivered, asks: "Where are we towing it?"}
  from_date: {kind: date, about: first day of hire, asks: "From which day?"}
  until_date: {kind: date, aka: tow_away, about: last day of hire, asks: "Until when?"}
  bathers: {kind: number, about: how many people will use it, asks: "How many bathers?"}
  heat: {kind: choice, aka: temperature, about: how hot it is set up to run, asks: "Gentle, medium or fierce heat?", values: gentle | medium | fierce}
  scents: {kind: list, aka: oils, about: scented oils, asks: "Any scents?"}
  plunge_tub: {kind: bool, aka: cold_dip, about: whether a cold tub is included, asks: "Add the cold plunge tub?"}
  can_light_stove: {kind: bool, about: whether the hirer knows how to light a stove, asks: "Can you light a stove?"}
  voucher_value: {kind: money, about: value of the voucher, asks: "For how much?"}
  recipient_email: {kind: email, about: where the voucher is sent, asks: "Which email should it go to?"}
chats:
- |
  hire_sauna> [six](bathers) of us have a cottage in [Plockton](village) from [Friday](from_date) and fancy a sweat
  ? plunge_tub
  deny,answer> [there's a loch ten feet from the door](plunge_tub=false)
  ? can_light_stove
  affirm,answer> [grew up with a Rayburn](can_light_stove=true)
  ? heat
  > [two are Finnish and will laugh at anything under 100](heat=fierce)
  ? until_date: Collect on Monday?
  affirm,answer> [that'll do us](until_date=Monday)
- |
  buy_voucher> want to give my physio a sauna session as a thank you
  ? voucher_value: £60 covers an evening. That one?
  affirm,answer> [she's worth every penny](voucher_value=£60)
  ? recipient_email
  > [orla.k@clinicmail.example](recipient_email)
  ! Sending £60 to that address.
  > hang on thats her work one, [dont send it there](recipient_email=none)
  > send to me, [benji88@post.example](recipient_email)
- |
  hire_sauna> Could we have the sauna until [3 January](until_date), arriving [28 December](from_date)?
  ? heat
  > [We've never been in one and Granny is joining](heat=gentle)
  ? can_light_stove
  deny,answer> [I struggle with a scented candle](can_light_stove=false)
  ? plunge_tub: We'll show you. Cold plunge as well?
  deny,answer> [Not on your nelly](plunge_tub=false)
  ask_swimwear> One does keep a costume on, I hope?
- |
  hire_sauna> rugby club recovery day, [15](bathers) lads, [and the ice bath obviously](plunge_tub=true)
  ? scents
  > [menthol](scents), [pine](scents), [tar](scents)
  ? village
  > [Hawick](village). captain says [tar](scents-) is rank so not that
  ? from_date
  > [Sunday 16th](from_date)
  ? until_date
  > [in and out same day](until_date=Sunday 16th)
- |
  ask_access> lane is only 2.4m wide will it get down
  ! Yes, with care.
  hire_sauna> ace, bring it to [Zennor](village) on [the 5th](from_date)
  ? heat
  > [not a wimp, not a viking](heat=medium)
  ? plunge_tub
  affirm,answer> [i'll regret it but go ahead](plunge_tub=true)
  ? bathers
  > farmer's digging up the lane that week, [shelve the start date](from_date=none)
- |
  hire_sauna> I miss banya from home, want to rent yours with [birch](scents) and [juniper](scents)
  ? heat
  > [until the ears curl](heat=fierce)
  ? can_light_stove
  affirm,answer> [since I was five years old](can_light_stove=true)
  ? bathers
  > [3](bathers). wife gets headache from smells, so [only clean steam](scents=none)
  ask_warmup> one hour is enough to heat?
- |
  greet> hey folks
  hire_sauna> running a yoga retreat near [Doolin](village) for [ten](bathers) and want your horsebox
  ? scents: Lavender or citrus?
  > [the sleepy one](scents=Lavender)
  ? plunge_tub
  affirm,answer> [they'd riot without it](plunge_tub=true)
  ? from_date
  > bookings are wobbly, [take the numbers off](bathers=none) til they've paid
  none> do you know a massage therapist out that way
- |
  buy_voucher> [£150](voucher_value) voucher for my parents pls
  ? recipient_email
  > [theharpers@homebox.example](recipient_email)
  ! £150 to the Harpers. Send it now?
  deny,answer> not so fast, my brother might go halves. [unset the amount](voucher_value=none)
  none> texting him
  > he's in, [£240](voucher_value)
  ! £240. Send?
  affirm> fire away
