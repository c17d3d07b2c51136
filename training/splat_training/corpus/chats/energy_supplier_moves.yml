intents:
  move.home: {aka: change_of_tenancy, about: move the energy account to a new home, form: old_postcode new_postcode move_date tariff paperless}
  meter.submit: {aka: giveReading, about: send in meter readings, form: account_id gas_reading electric_reading}
  debit.change: {aka: adjust_monthly, about: change the monthly payment, form: account_id monthly_amount}
  faq.standing_charge: {aka: daily_fee, about: what the standing charge is}
  faq.smart_meter: {aka: ask_smart, about: how smart meters work}
  faq.credit_refund: {aka: money_back, about: how credit is refunded}
slots:
  old_postcode: {kind: postcode, aka: leaving, about: home being left, asks: "Which postcode are you leaving?"}
  new_postcode: {kind: postcode, aka: arriving, about: home being moved to, asks: "What's the new postcode?"}
  move_date: {kind: date, about: moving day, asks: "When do you move?"}
  tariff: {kind: choice, about: price plan, asks: "Fixed, variable or overnight tariff?", values: fixed | variable | overnight}
  paperless: {kind: bool, aka: e_billing, about: whether bills are online only, asks: "Go paperless?"}
  account_id: {kind: code, about: energy account number, asks: "Account number, please?"}
  gas_reading: {kind: number, about: number on the gas meter, asks: "What does the gas meter show?"}
  electric_reading: {kind: number, aka: elec, about: number on the electricity meter, asks: "And the electricity meter?"}
  monthly_amount: {kind: money, about: new monthly payment, asks: "How much a month?"}
chats:
- |
  move.home> we finally exchanged! off to [YO24 1AB](new_postcode) from [HU5 3QT](old_postcode) on [7 August](move_date)
  ? tariff
  > I want [the price locked so no surprises](tariff=fixed)
  ? paperless
  deny,answer> [I like something I can put in a folder](paperless=false)
  ! Moving 7 August, fixed, paper bills. OK?
  deny,answer> solicitor just rang, [the 11th](move_date) now
  ! Changed.
  faq.credit_refund> we're £140 up, does that come back to us
- |
  meter.submit> been in the cupboard with a torch, leccy says [40917](electric_reading) gas says [2286](gas_reading)
  ? account_id
  > [A-77F310](account_id)
  ! Gas 2286, electricity 40917. Submit?
  deny,answer> that 7 on the end is a 1, so [40911](electric_reading)
  ! Saved.
  faq.smart_meter> would a smart one save me crawling about
  ! Yes, it sends readings itself.
  thank> good to know cheers
- |
  debit.change> youre taking £190 and I live alone, I want it down to [£110](monthly_amount)
  ? account_id
  none> bear with, app's loading
  ? account_id
  > [A-20C884](account_id)
  ? monthly_amount: The lowest I can set is £135. Accept?
  affirm,answer> [if I must](monthly_amount=£135)
  ! Done.
  faq.standing_charge> why am I paying 61p a day when I'm not even home
- |
  meter.submit> Your email asked for my readings
  ? gas_reading
  > I can only reach the electric at present, it is [18350](electric_reading)
  ? gas_reading
  > Got it. Last time it was 905, now [972](gas_reading)
  ? account_id
  > Wait, [ignore the gas figure](gas_reading=none), that was the neighbour's box
  ? account_id
  > It's [A-91B006](account_id), under Mrs Wanjiru
- |
  move.home> giving up my flat in [G12 8QQ](old_postcode) [end of the month](move_date)
  ? new_postcode
  > just going upstairs so [the code doesnt change](new_postcode=G12 8QQ)
  ? tariff
  > [i charge the car while we sleep so whichever is cheap then](tariff=overnight)
  ? paperless
  affirm,answer> [save the trees](paperless=true)
  ! All set.
  none> can you redirect my post as well
- |
  debit.change> winter's coming, bump my payment up a bit. account [A-63D512](account_id)
  ? monthly_amount: I can suggest £95, £120 or £150.
  > [the biggest](monthly_amount=£150), rather be ahead
  ! £150 from next month?
  deny,answer> husband's pulling a face. [140 pounds](monthly_amount)
  ! Set.
  meter.submit> while im here the gas is on [6603](gas_reading)
  ? electric_reading
  > [27748](electric_reading) as of 8 this morning
- |
  move.home> I change house soon and want to take you with me, [email bills only](paperless=true)
  ? old_postcode
  > the new one I know by heart, [CF24 4HQ](new_postcode)
  ? old_postcode
  > [NP20 1GF](old_postcode)
  ? tariff: Stay on variable?
  faq.standing_charge> is the daily fee different on fixed?
  ? tariff: It's the same on all. Stay on variable?
  affirm,answer> [no reason to change then](tariff=variable)
- |
  move.home> downsizing on [Friday week](move_date), bungalow is [TQ2 5LT](new_postcode)
  ? tariff
  > [all the same to me dear](tariff=any)
  ? old_postcode
  > the chain has collapsed so [we haven't a day any more](move_date=none)
  ? old_postcode
  > [EX4 6NN](old_postcode), 38 years we've been here
  ? paperless
  deny,answer> [I haven't a computer, this is my grandson's](paperless=false)
