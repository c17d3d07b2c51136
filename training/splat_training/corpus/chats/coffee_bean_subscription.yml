intents:
  start_subscription: {aka: sub.create, about: start regular coffee deliveries, form: first_name last_name blend grind bags decaf}
  pause_subscription: {aka: sub.hold, about: stop deliveries for a while, form: account_email pause_from resume_on}
  faq_freshness: {aka: info.roast_date, about: how recently the beans were roasted}
  faq_minimum_term: {aka: info.commitment, about: whether there is a minimum contract}
  faq_packaging: {aka: info.recycling, about: whether the bags can be recycled}
slots:
  first_name: {kind: first_name, aka: given, about: subscriber's first name, asks: "Your first name?"}
  last_name: {kind: last_name, aka: family, about: subscriber's surname, asks: "And your surname?"}
  blend: {kind: title, about: name of the coffee, asks: "Which coffee would you like?"}
  grind: {kind: choice, aka: grind_level, about: how the coffee is ground, asks: "How should we grind it?", values: whole bean | coarse | espresso}
  bags: {kind: number, about: bags in each delivery, asks: "How many bags each time?"}
  decaf: {kind: bool, about: whether it should be decaffeinated, asks: "Decaf?"}
  account_email: {kind: email, aka: login, about: email on the account, asks: "What email is the account under?"}
  pause_from: {kind: date, aka: hold_start, about: when deliveries stop, asks: "Pause from when?"}
  resume_on: {kind: date, aka: hold_end, about: when deliveries start again, asks: "When should we restart?"}
chats:
- |
  start_subscription> had your [Night Ferry](blend) at a friends and now I want it monthly, [I've got my own grinder](grind=whole bean)
  ? first_name
  > [Imogen](first_name) [Achterberg](last_name)
  ? bags
  > there's 3 of us but [two](bags) should do
  ? decaf
  deny,answer> [the caffeine is the entire point](decaf=false)
  ! Two bags of Night Ferry, whole bean, for Imogen Achterberg.
  faq_minimum_term> am I locked in for 12 months or anything
- |
  pause_subscription> we're away till [August 19](resume_on), flying out [July 30](pause_from), don't want bags piling up on the porch
  ? account_email
  > [dwight.okoro@fastmail.com](account_email)
  ! Paused July 30 to August 19. Right?
  deny,answer> wife says we get back [August 22](resume_on)
  ! Changed.
  > and it's under hers come to think of it, [lena.ok@gmail.com](account_email)
  ! Found it.
  none> do you guys fix espresso machines
- |
  start_subscription> sign me up, [doctor has banned caffeine](decaf=true) but I miss the taste
  ? blend: Slow Sunday is chocolatey and Highland Mist is fruity. Which?
  > [chocolate one sounds more me](blend=Slow Sunday)
  ? grind
  > [its for a cafetiere](grind=coarse)
  ? first_name
  > surname's [Pugh](last_name)
  ? first_name
  > [Gareth](first_name), and just [1](bags) bag
- |
  pause_subscription> I am drowning in coffee, 7 unopened bags. please stop for a bit
  ? pause_from: Shall I stop from next Monday?
  affirm,answer> [that'll do nicely](pause_from=next Monday)
  ? resume_on
  faq_freshness> how old are the beans when they ship? wondering if they last till June
  ? resume_on: Roasted the day before. When should we restart?
  > say [1st May](resume_on)
  ? account_email
  > [priti_s@outlook.in](account_email). and [leave the restart open](resume_on=none) actually
- |
  start_subscription> Hello, my name is [Nakamura](last_name) [Haruto](first_name), Nakamura is family name. I want regular delivery
  ? blend
  > [I trust your choice, all are okay](blend=any)
  ? grind: Is whole bean OK?
  deny,answer> I have no mill. [For my Gaggia machine, fine powder](grind=espresso)
  ? bags
  > [3](bags)
  ? decaf
  > Sorry that is too much, [2](bags)
- |
  faq_packaging> can the pouches go in my green bin
  ! Yes, they're compostable.
  start_subscription> sold. [five](bags) bags of [Copper Kettle](blend) a month for our studio
  ? first_name
  > put it under [Marisol](first_name), Dan is leaving soon
  ? last_name
  > [Vegaa](last_name)
  ? grind
  > typo sorry [Vega](last_name)
  ? grind
  none> brb asking what machine we have
- |
  pause_subscription> moving house so hold everything from [the 9th](pause_from), acct is [kofi@mensah.me](account_email)
  ? resume_on: I can restart on 16 March or 13 April.
  > [later one](resume_on=13 April), the kitchen wont be done
  ! Paused from the 9th until 13 April.
  > completion got pushed, stop on [the 12th](pause_from) instead
  ! Done.
  thank> you've been a big help
  ! Anything else?
  deny,goodbye> nope that's me, ta ra
- |
  start_subscription> want to get [Red Earth Peaberry](blend) on repeat
  ? decaf
  affirm,answer> [yeah I only drink it after tea](decaf=true), name's [Lachlan](first_name)
  ? bags: Most people take four. Same for you?
  deny,answer> steady on, [one](bags)
  ? last_name
  > [O'Dea](last_name)
  ! One bag of Red Earth Peaberry, decaf.
  > you know what [give me the full strength](decaf=false), and [unpick that coffee](blend=none) I wanna browse more
