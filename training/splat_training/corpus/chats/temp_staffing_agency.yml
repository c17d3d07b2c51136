intents:
  request_temps: {aka: fill_shift, about: ask for temporary workers, form: trade workers weeks shift tickets hourly_rate ppe_supplied}
  report_no_show: {aka: worker_absent, about: report a temp who did not turn up, form: worker_first worker_last}
  faq_perm_fee: {about: fee for hiring a temp permanently}
  faq_vetting: {aka: background_checks, about: how workers are vetted}
  faq_timesheets: {about: how hours are submitted}
slots:
  trade: {kind: text, aka: job_role, about: role to fill, asks: "What role?"}
  workers: {kind: number, aka: heads, about: number of temps, asks: "How many people?"}
  weeks: {kind: number, aka: duration_wks, about: length of the job in weeks, asks: "For how many weeks?"}
  shift: {kind: choice, about: shift pattern, asks: "Which shift?", values: days | evenings | nights}
  tickets: {kind: list, aka: certifications, about: qualifications required, asks: "Any qualifications required?"}
  hourly_rate: {kind: money, about: pay per hour, asks: "What's the hourly pay?"}
  ppe_supplied: {kind: bool, about: whether the client supplies safety gear, asks: "Will you supply safety gear?"}
  worker_first: {kind: first_name, about: temp's first name, asks: "Their first name?"}
  worker_last: {kind: last_name, about: temp's surname, asks: "Their surname?"}
chats:
- |
  request_temps> black friday is going to bury us, I need [12](workers) [pickers](trade) for [3](weeks) weeks
  ? shift
  > [graveyard](shift=nights)
  ? hourly_rate: The going rate is $21. Match it?
  deny,answer> I can stretch to [$19.50](hourly_rate), no more
  ? ppe_supplied
  affirm,answer> [we've got a closet full of vests and boots](ppe_supplied=true)
  ! 12 pickers for 3 weeks. Confirm?
  deny,answer> keep them through returns season, so [7](weeks)
- |
  report_no_show> it's gone 8 and no sign of [Marek](worker_first)
  ? worker_last: We have a Marek Zielinski in packing and a Marek Horvat on the loading bay.
  > [loading bay one](worker_last=Horvat)
  ! I've logged it. Anything else?
  request_temps> send me [one](workers) [banksman](trade) to replace him
  ? tickets
  > [CSCS card](tickets) at least
  faq_timesheets> do I still sign off his Monday hours?
- |
  request_temps> We are looking for [welders](trade) holding [hot work permit](tickets) and [confined space](tickets)
  ? workers
  > shutdown lasts [two](weeks) weeks and we require [six](workers) men
  ? shift
  > [8 am to 4 pm](shift=days)
  ? ppe_supplied
  deny,answer> [They should come with their own](ppe_supplied=false)
  > Tank job is cancelled, so [working at height](tickets) replaces [confined space](tickets-)
- |
  faq_vetting> are your people police checked? we're a school
  ! Yes, every one of them.
  request_temps> lovely. after [four](workers) [cleaners](trade) for [5 till 9pm](shift=evenings)
  ? weeks
  > paying [£12.80](hourly_rate)
  ? weeks: A term is 13 weeks. Shall I put that?
  affirm,answer> [may as well](weeks=13)
  ? tickets
  > [COSHH](tickets) would be good
- |
  report_no_show> Ms [Dlamini](worker_last) did not pitch today
  ? worker_first
  none> let me look at the register
  ? worker_first
  > [Zanele](worker_first)
  ! Marking Zanele Dlamini absent.
  > no wait she is here! the missing one is [Precious](worker_first) [Mokoena](worker_last)
  faq_perm_fee> what would it cost to keep Zanele for good
- |
  request_temps> short of [kitchen hands](trade) for the festival, could use [5](workers)
  ? shift
  > [we're open round the clock, whatever they'll take](shift=any)
  ? tickets
  > [food safety](tickets), [RSA](tickets), [first aid](tickets)
  ! That narrows it to just two candidates.
  > righto [forget the quals](tickets=none), we'll train em
  ? weeks
  > just the [1](weeks). [aprons and gloves are on us](ppe_supplied=true)
- |
  request_temps> our [receptionist](trade) broke the leg, I need replacement during [8](weeks) weeks
  ? hourly_rate
  > maybe [16 euro](hourly_rate)
  ? workers
  > [two](workers), they can share the job
  ? shift
  > [normal office hours](shift=days). and [delete the pay](hourly_rate=none), I must ask finance before
  none> can you also review my own CV
- |
  greet> alright
  request_temps> can you get me [labourers](trade) on [nights](shift=nights) at [£17](hourly_rate) an hour
  ? workers
  > had 15 last year and that was too many, [ten](workers)
  ? ppe_supplied
  > [fraid not](ppe_supplied=false)
  ? weeks
  > really its [scaffolders](trade) I want, for [9](weeks)
