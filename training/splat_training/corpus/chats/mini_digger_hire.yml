intents:
  hire_machine: {aka: plantBooking, about: hire a digger or other plant, form: machine from_date until_date site_postcode with_operator attachments}
  report_breakdown: {aka: machineDown, about: report a fault on a hired machine, form: fleet_no problem}
  faq_licence: {aka: needTicket, about: whether a licence is needed}
  faq_fuel: {aka: dieselPolicy, about: who pays for fuel}
  faq_width: {aka: accessWidth, about: how wide the machines are}
slots:
  machine: {kind: choice, about: type of plant, asks: "Which machine?", values: digger | dumper | roller}
  from_date: {kind: date, aka: on_hire, about: first day of hire, asks: "Starting when?"}
  until_date: {kind: date, aka: off_hire, about: last day of hire, asks: "Until when?"}
  site_postcode: {kind: postcode, about: delivery postcode, asks: "Site postcode?"}
  with_operator: {kind: bool, about: whether we supply a driver, asks: "Need an operator?"}
  attachments: {kind: list, about: attachments wanted, asks: "Any attachments?"}
  fleet_no: {kind: code, about: number painted on the machine, asks: "Fleet number?"}
  problem: {kind: free, about: what has gone wrong, asks: "What's it doing?"}
chats:
- |
  hire_machine> [excavator](machine=digger) [mon](from_date) to [weds](until_date) mate
  ? site_postcode
  > [NG24 3RT](site_postcode)
  ? with_operator
  deny,answer> [been driving em 15 years](with_operator=false)
  ? attachments
  > [breaker](attachments) and [auger](attachments)
  ! Digger, Mon to Weds, breaker and auger.
  > keep it till [fri](until_date) actually
- |
  report_breakdown> your dumper [wont start](problem)
  ? fleet_no
  none> where's that written
  ? fleet_no: On the side panel.
  > [DM-08](fleet_no)
  ! Logged: won't start.
  > update, [starts then cuts out](problem)
  ! Updated.
  human_handoff> get the fitter on the phone
- |
  hire_machine> need something to [flatten a driveway](machine=roller)
  ? from_date
  > [6 June](from_date)
  ? until_date
  > [just that one day](until_date=6 June)
  ? with_operator
  faq_licence> am i even allowed to drive it
  ? with_operator: On private land, yes. Want a driver anyway?
  affirm,answer> [probably safer](with_operator=true)
- |
  faq_width> go through a 900mm gate?
  ! The micro is 750mm wide.
  hire_machine> ill have one, [digging a pond](machine=digger)
  ? attachments
  > [grading bucket](attachments), [ripper](attachments)
  ? site_postcode
  > i live in TA1 but the job's [TA20 2LB](site_postcode)
  ? from_date
  > soil's soft, bin the [ripper](attachments-)
- |
  hire_machine> plant hire for [CV37 9QP](site_postcode)
  ? machine: Digger, dumper or roller?
  > [the one that carries muck](machine=dumper)
  ? from_date: Earliest is the 16th. Take it?
  affirm,answer> [have to wont i](from_date=the 16th)
  ? until_date
  faq_fuel> does it come with a full tank
  ? until_date: Yes, return it full. Until when?
  > [the 22nd](until_date), and [send a driver](with_operator=true)
- |
  report_breakdown> [EX114](fleet_no) has [thrown a track](problem)
  ! Logged for EX114. Correct?
  deny,answer> mud on it, its [EX174](fleet_no)
  ! EX174?
  affirm> aye
  ! A fitter is coming.
  none> ive got 3 lads stood about here
  ! Sorry, he'll be quick.
  thank> appreciated
- |
  hire_machine> want a [digger](machine=digger) until [30 Sept](until_date) starting [25 Sept](from_date)
  ? with_operator
  deny,answer> [my brother will drive](with_operator=false)
  ? attachments
  > [whatever it comes with](attachments=any)
  ? site_postcode
  > [leave the end date open](until_date=none)
  ? site_postcode
  none> do you take soil away
- |
  hire_machine> hire with [grab](attachments) and [forks](attachments) pls
  ? from_date: Tuesday or Thursday delivery?
  > [earlier](from_date=Tuesday)
  ? site_postcode
  > [LL15 1AA](site_postcode)
  ? machine
  > [mini digger](machine=digger), [no attachments now](attachments=none)
  ? until_date
  > sorry [LL15 2AH](site_postcode), other farm
