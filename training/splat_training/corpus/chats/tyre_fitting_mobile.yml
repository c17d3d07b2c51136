intents:
  order_tyres: {aka: fitting.request, about: have new tyres fitted at home or work, form: tyre_size positions season price_cap fit_date fit_postcode keep_old}
  move_fitting: {aka: fitting.reschedule, about: move a fitting appointment, form: current_date fit_date}
  faq_tread: {aka: legal_depth, about: legal tread depth}
  faq_locking_nut: {about: locking wheel nut keys}
  faq_job_length: {about: how long a fitting takes}
slots:
  tyre_size: {kind: code, about: size on the sidewall, asks: "What size is on the sidewall?"}
  positions: {kind: list, aka: wheels, about: which wheels get new tyres, asks: "Which wheels?"}
  season: {kind: choice, about: tyre type, asks: "Summer, winter or all season?", values: summer | winter | all season}
  price_cap: {kind: money, aka: max_each, about: most to pay per tyre, asks: "What's your limit per tyre?"}
  fit_date: {kind: date, aka: wanted_date, about: day the fitter should come, asks: "Which day should we come?"}
  current_date: {kind: date, about: day of the existing appointment, asks: "When is it booked for now?"}
  fit_postcode: {kind: postcode, about: where the car will be, asks: "What postcode will the car be at?"}
  keep_old: {kind: bool, about: whether the customer keeps the old tyres, asks: "Do you want to keep the old tyres?"}
chats:
- |
  order_tyres> failed the MOT on [front left](positions) and [front right](positions), need them done [wednesday](fit_date)
  ? tyre_size
  > [205/55 R16](tyre_size)
  ? season
  > [ones i can leave on all year](season=all season), under [£80](price_cap) each
  ? fit_postcode
  > home is B14 but ill be at work, [B3 2TA](fit_postcode)
  ? keep_old
  deny,answer> [what would i do with them lol](keep_old=false)
- |
  move_fitting> can you come [the 21st](fit_date) instead of [the 18th](current_date)
  ? fit_date: The 21st is full. I have the 22nd or the 25th.
  > [nearest one](fit_date=the 22nd)
  ! Moved to the 22nd.
  faq_job_length> done within 45 mins? i have a call after
  ! Usually 30.
  none> can he top up my oil while hes here
  ! Tyres only, sorry.
  thank> fair enough thanks
- |
  order_tyres> moving to Tromso, I need something for [ice and snow](season=winter) in [225/45 R17](tyre_size)
  ? positions
  > [all four](positions) plus the [spare](positions)
  ? price_cap
  > [1500 kr](price_cap). my colleague paid 2200 and I think he was cheated
  ? keep_old
  affirm,answer> [I put them on again in May](keep_old=true)
  ? fit_date
  > the [spare](positions-) is unnecessary actually. come [Saturday morning](fit_date)
- |
  faq_tread> mine are at 2mm, is that still ok
  ! It's legal, but only just.
  order_tyres> best replace the [rear pair](positions) then, im in [SN2 1EU](fit_postcode)
  ? tyre_size
  none> its chucking it down, give me a min to run out
  ? tyre_size
  > [195/65 R15](tyre_size)
  ? price_cap: Mid-range is about £70. Use that as the limit?
  deny,answer> im skint, [£50](price_cap)
- |
  order_tyres> my Miata [only comes out in hot dry months](season=summer) and needs new rubber
  ? price_cap
  > [price doesnt matter](price_cap=any)
  ? positions
  > [driver rear](positions), zip is [94110](fit_postcode)
  ? fit_date
  faq_locking_nut> i lost the little key for the lugs, dealbreaker?
  ? fit_date: We can remove them. Which day?
  > [this Friday](fit_date). and i meant [passenger rear](positions) not [driver rear](positions-)
- |
  move_fitting> something has come up, I have to postpone
  ? current_date
  > I would like [12 April](fit_date) now
  ? current_date
  > it is standing for [5 April](current_date)
  ! From 5 April to 12 April. Confirm?
  deny,answer> wait, [don't fix the new day](fit_date=none), my trip may extend
  ! I've left it open.
  human_handoff> let somebody from your office call me
- |
  order_tyres> need tyres for the Ranger, [265/60 R18](tyre_size), [leave the old ones for the kids swing](keep_old=true)
  ? positions
  > [both fronts](positions)
  ? fit_date: Could we come tomorrow arvo?
  affirm,answer> [too easy](fit_date=tomorrow arvo)
  ? fit_postcode
  > [3350](fit_postcode), max [$250](price_cap) a pop
  ! All booked.
  > been vetoed on the swing, [take em away](keep_old=false)
- |
  order_tyres> hit a kerb and the [nearside front](positions) has a bulge
  ? season: Your others are summer tyres. Match them?
  affirm,answer> [makes sense](season=summer)
  ? tyre_size
  > [215/50 R18](tyre_size) i think
  ? fit_date
  > looked again, its [215/55 R18](tyre_size)
  ? fit_date
  > the back's scuffed as well so [clear which wheels](positions=none) til my dad's had a look
