intents:
  fix_generator: {aka: gen_repair, about: send a technician to a faulty generator, form: complaint fuel area visit_time caller_line gateman_line}
  routine_service: {aka: oil_change, about: book normal servicing, form: kva parts area take_old_oil}
  ask_service_interval: {aka: how_often, about: how often to service}
  ask_workmanship: {aka: labour_fee, about: the labour charge}
  ask_guarantee: {aka: repair_warranty, about: guarantee on the work}
slots:
  complaint: {kind: free, about: what the generator is doing, asks: "What is the gen doing?"}
  fuel: {kind: choice, about: fuel it runs on, asks: "Petrol, diesel or gas?", values: petrol | diesel | gas}
  area: {kind: city, aka: location, about: town or district, asks: "Which area are you?"}
  visit_time: {kind: time, about: when the technician comes, asks: "What time should he come?"}
  caller_line: {kind: phone, aka: owner_phone, about: the customer's own number, asks: "Your own number?"}
  gateman_line: {kind: phone, aka: site_contact, about: number of whoever opens the gate, asks: "Which number should he call at the gate?"}
  kva: {kind: number, about: generator size in kVA, asks: "How many kVA?"}
  parts: {kind: list, about: parts to change, asks: "What should we change?"}
  take_old_oil: {kind: bool, about: whether we carry away the used oil, asks: "Should we carry the old oil away?"}
chats:
- |
  fix_generator> no light since 3 days and now my gen [is bringing out black smoke](complaint). I stay in [Surulere](area)
  ? fuel
  > [na PMS](fuel=petrol)
  ? visit_time: He can reach you by 2pm.
  affirm,answer> [oya let him come](visit_time=2pm)
  ? caller_line
  > [0803 555 1290](caller_line)
  ? gateman_line
  > I don't have gateman, [that same line](gateman_line=0803 555 1290)
- |
  routine_service> our [60](kva) kva Mikano has done 250 hours, it's due
  ? parts
  > [oil filter](parts), [fan belt](parts), [coolant](parts)
  ? area
  > head office is Ikeja but the gen is at [Ota](area)
  ? take_old_oil
  deny,answer> [leave it, our carpenter uses it on wood](take_old_oil=false)
  ! Filter, belt and coolant at Ota. Correct?
  deny,answer> they changed [the belt](parts-=fan belt) last month, remove am
- |
  greet> good afternoon sir
  fix_generator> my generator [starts and goes off by itself](complaint)
  ? visit_time
  > I'm in the shop from morning till night, [anytime at all](visit_time=any)
  ? fuel
  > it used to be petrol but we converted to [cooking cylinder](fuel=gas)
  ? area
  ask_workmanship> hope your own is not more than 5k
  ? area: It's 4,500 naira. Which area?
  > [Kubwa](area)
- |
  fix_generator> [rope has cut](complaint). call Musa on [0706 555 8841](gateman_line) to open, my own is [0812 555 3007](caller_line)
  ? visit_time: Is 9am okay, or 4pm?
  > I need light before afternoon so [the early one](visit_time=9am)
  ? area
  > [Rumuola](area)
  ! He'll call Musa at 9am.
  > ah Musa has travelled o, [comot his number](gateman_line=none)
  none> do you people sell inverter
- |
  ask_service_interval> I run it 6 hours daily, when is servicing due
  ! Roughly every month.
  routine_service> chai it's overdue then, come and service it
  ? kva: Is it the 3.5 we serviced before?
  affirm,answer> [the very same one](kva=3.5)
  ? parts: I recommend a new spark plug.
  affirm,answer> [no wahala, add it](parts=spark plug)
  ? take_old_oil
  > [carry it or leave it, I don't mind](take_old_oil=any)
- |
  routine_service> church gen in [Enugu](area) needs servicing before harvest, it's [20](kva) kva
  ? parts
  > [air cleaner](parts) and [battery](parts)
  ? take_old_oil
  affirm,answer> [please, children play around there](take_old_oil=true)
  ! The parts come to 118,000 naira.
  > committee will not approve. [don't change any part](parts=none). and I'm not sure of that size again, [clean it off](kva=none)
  goodbye> remain blessed
- |
  fix_generator> the big one that [drinks AGO](fuel=diesel) [is running but not carrying load](complaint)
  ? caller_line: Should I use 0909 555 6472, the number you're chatting from?
  affirm,answer> [use it](caller_line=0909 555 6472)
  ? visit_time: 11 o'clock?
  deny> I will be in a meeting
  ? visit_time
  > make it [half past 3](visit_time)
  ask_guarantee> if it spoils again in two weeks will I pay afresh
- |
  fix_generator> abeg send somebody to [Bodija](area) by [5pm](visit_time)
  ? complaint
  > it's not the carburetor, [fuel is dripping from the tank](complaint)
  ? gateman_line
  > [0815 555 2236](gateman_line)
  ? caller_line
  > [that's me too](caller_line=0815 555 2236)
  ! Booked for 5pm.
  > this traffic is not moving, [forget that time](visit_time=none), I'll message when I reach
