intents:
  book_plumber: {aka: newCallout, about: get a plumber to come out, form: problem job_address visit_day urgency water_off contact_name fixtures}
  move_visit: {aka: rebook, about: change the day of a booked visit, form: job_number visit_day}
  faq_callout_fee: {aka: ask_price, about: what a call-out costs}
  faq_guarantee: {aka: warranty_q, about: how long the work is guaranteed}
  faq_stopcock: {aka: find_main_valve, about: how to shut off the water}
slots:
  problem: {kind: free, about: what is wrong, asks: "What's the trouble?"}
  job_address: {kind: address, aka: site, about: where the work is, asks: "Where should the plumber go?"}
  billing_address: {kind: address, aka: invoice_to, about: where the invoice goes, asks: "Where do we send the bill?"}
  visit_day: {kind: date, about: day of the visit, asks: "Which day suits?"}
  urgency: {kind: choice, aka: priority, about: how urgent the job is, asks: "Is it an emergency or routine?", values: emergency | routine}
  water_off: {kind: bool, about: whether the water is shut off, asks: "Is the water turned off?"}
  contact_name: {kind: person, about: who meets the plumber, asks: "Who will be in?"}
  fixtures: {kind: list, aka: items_to_check, about: other fittings to look at, asks: "Anything else to look at while we're there?"}
  job_number: {kind: code, about: booking number, asks: "What's the job number?"}
chats:
- |
  book_plumber> just got home to [6 Tanner Row](job_address) and [water is pouring through the kitchen ceiling](problem), need someone [this minute](urgency=emergency)
  ? water_off
  faq_stopcock> i dont even know where the valve is
  ? water_off: It's usually under the sink. Is it off now?
  affirm,answer> [found it, taps have run dry](water_off=true)
  ? contact_name
  > me, [Dilys Pugh](contact_name). its number 8 sorry, [8 Tanner Row](job_address), im in a panic
  ? fixtures
  faq_callout_fee> is this going to be more than 200 quid
- |
  book_plumber> My tenant says [the toilet keeps refilling](problem). Could one of your lads pop round [Thursday](visit_day)?
  ? job_address
  > invoice me at [41 Crown Hill](billing_address) but the flat itself is [3b Mercer Street](job_address)
  ? urgency
  > it's been like that since Easter so [no great rush](urgency=routine)
  ? contact_name
  none> hang on I'll text her
  ? contact_name
  > she's away, her brother [Kofi Antwi](contact_name) will let you in
- |
  move_visit> got a funeral on the day your man is due, job [PL-4471](job_number)
  ? visit_day: Sorry to hear it. I have Monday 6th, Wednesday 8th or Saturday 11th.
  > [the weekend one](visit_day=Saturday 11th)
  ! PL-4471 moves to Saturday 11th. Correct?
  deny,answer> ah no we're at a christening, [the earliest of those](visit_day=Monday 6th) instead
  ! Moved to Monday 6th.
  faq_guarantee> and if it goes again in 6 months do i pay twice
  ! Work is covered for a year.
  thank> lovely ta
- |
  book_plumber> need plumber pls
  ? problem
  > [bath is draining very slowly](problem), and kindly see the [geyser](fixtures) and [garden tap](fixtures) also
  ? job_address
  > [22 Lotus Avenue](job_address)
  ? billing_address
  > [same place only](billing_address=22 Lotus Avenue)
  ? visit_day
  > [I am retired, all days are alike](visit_day=any). leave the [garden tap](fixtures-), my son has fixed it
- |
  book_plumber> [radiator valve snapped off](problem) in my hand, I've [shut the mains](water_off=true)
  ? urgency: Shall I log it as an emergency?
  affirm,answer> with a newborn in the house [you'd better](urgency=emergency)
  ? job_address
  > ask for [Marek](contact_name) when you come
  ? job_address
  > [119 Foundry Lane](job_address), opposite the Lidl on Bank Road
  ? fixtures
  none> do you know anyone who dries out carpets
- |
  greet> morning
  ! Hello, how can I help?
  book_plumber> selling up and the survey says [the waste pipe is cracked](problem), can I have someone on [2 March](visit_day)
  ? fixtures
  > [shower mixer](fixtures), [loft tank](fixtures). not the basin thats new
  ? water_off
  deny,answer> [we're still using it as normal](water_off=false)
  ? contact_name
  > swap [the tank](fixtures-=loft tank) for the [bidet](fixtures)
  ? contact_name
  > [scrub that date](visit_day=none) til I hear from the estate agent
- |
  move_visit> can we push my appointment to [next Friday](visit_day)
  ? job_number
  > the text from 60777 says [PL-9032](job_number)
  ! I can't find that job.
  > misread it, [PL-9082](job_number)
  ! Found it. Next Friday is free.
  faq_callout_fee> does a friday cost extra
  ! It's £65 on any weekday.
  goodbye> grand, bye now
- |
  book_plumber> cafe at [70 Quay Parade](job_address) here, [sink trap is dripping](problem), [can wait for a normal slot](urgency=routine)
  ? billing_address: Shall I bill 70 Quay Parade too?
  deny,answer> best not, head office pays. [Unit 5 Orion Park](billing_address)
  ? visit_day: Would tomorrow do?
  affirm,answer> [go on then](visit_day=tomorrow), and have a peek at the [ice machine](fixtures) and [urinal](fixtures)
  ? contact_name
  > Jo's off so [Thandeka](contact_name)
  ! Booked for tomorrow with two extra checks.
  > boss says [drop all the extra checks](fixtures=none)
