intents:
  call_out_mechanic: {aka: breakdown, about: get a mechanic to a farm machine, form: machine fault drivable yard_postcode mobile}
  order_spares: {aka: parts_counter, about: order spare parts, form: machine parts mobile}
  q_labour_rate: {aka: hourly_cost, about: what a mechanic costs}
  q_loan_machine: {about: whether a replacement machine is lent}
  q_brands: {aka: makes_covered, about: which makes are serviced}
slots:
  machine: {kind: choice, aka: equipment_type, about: type of machine, asks: "What kind of machine?", values: tractor | combine | baler | sprayer}
  fault: {kind: free, about: what has gone wrong, asks: "What's it doing?"}
  drivable: {kind: bool, aka: still_moves, about: whether the machine can be moved, asks: "Can it still be moved?"}
  yard_postcode: {kind: postcode, about: postcode where the machine is, asks: "What postcode is it at?"}
  mobile: {kind: phone, aka: operator_phone, about: mobile of the person with the machine, asks: "What's the operator's mobile?"}
  office_phone: {kind: phone, aka: accounts_phone, about: farm office number for billing, asks: "And a number for the office?"}
  parts: {kind: list, about: spare parts wanted, asks: "Which parts?"}
chats:
- |
  call_out_mechanic> 40 acres of wheat left and the [combine](machine=combine) has [lost all hydraulic pressure](fault)
  ? drivable
  deny,answer> [she's stuck where she stopped](drivable=false)
  ? yard_postcode
  > [LN8 3QT](yard_postcode)
  ? mobile
  > bills go through the office on [01673 555210](office_phone) but Jed's in the cab on [07700 900418](mobile)
  q_loan_machine> rain's due thursday, anything you can lend us meantime
- |
  order_spares> need [shear bolts](parts) and [pickup tines](parts) before we start on the hay
  ? machine
  > [the thing that makes the round bales](machine=baler)
  ? mobile
  > add a [drive chain](parts) while youre at it
  ? mobile
  > [406-555-0172](mobile)
  ! Shear bolts, pickup tines and a drive chain. All good?
  deny,answer> found a coffee can full of [the bolts](parts-=shear bolts), scratch those
- |
  q_brands> do you people work on Mahindra
  ! Yes, all makes.
  call_out_mechanic> then send someone, my [tractor](machine=tractor) is [giving white smoke and overheating](fault)
  ? yard_postcode
  > [141401](yard_postcode). [it is running but slowly](drivable=true)
  ? mobile
  > [98140 55521](mobile)
  ? office_phone
  > [only that one number I have](office_phone=98140 55521)
- |
  call_out_mechanic> can you get a bloke out to the [spray rig](machine=sprayer)
  ? fault
  > [left boom won't unfold](fault)
  ? yard_postcode: Is it at your usual postcode, 2671?
  deny,answer> nah it's over on the lease block, [2665](yard_postcode)
  ? drivable
  q_labour_rate> is it still 130 an hour on a Sunday
  ? drivable: Weekends are 160. Can it be moved?
  affirm,answer> [drove it to the shed no dramas](drivable=true)
- |
  order_spares> doing the 500 hour service on the [tractor](machine=tractor) myself, put aside an [oil filter](parts), [air filter](parts), [fan belt](parts)
  ? mobile: I have 087 555 0134 for Declan and 086 555 0199 for Aoife.
  > [Aoife's](mobile=086 555 0199), himself never answers
  ! Anything else?
  > make that a [fuel filter](parts) where I said [air filter](parts-)
  none> would you know anyone selling a quad
  thank> grand, thanks a million
- |
  call_out_mechanic> [knotter keeps missing every second bale](fault), please send a technician. Driver is on [082 555 7741](mobile)
  ? machine
  > [square baler](machine=baler)
  ? office_phone
  > [011 555 3020](office_phone)
  ! I'll give the mechanic both numbers.
  > driver's battery died, he's borrowed [073 555 1186](mobile)
  ? drivable
  > [ja we can tow it](drivable=true)
- |
  order_spares> I search [nozzles](parts) and a [pump membrane](parts)
  ? machine
  > [the one for putting pesticide](machine=sprayer)
  ? mobile
  none> wait, my son is calling
  ! Take your time.
  > he bought them already in town. [empty the order](parts=none) please
  goodbye> sorry for disturb, bye
- |
  call_out_mechanic> got a machine down at [YO25 9LB](yard_postcode), [won't even turn over](drivable=false)
  ? machine: Is it the combine again?
  deny,answer> not this time, the little [loader tractor](machine=tractor)
  ? fault
  > [just a click and the dash goes dark](fault)
  ? office_phone: Is the office still 01377 555846?
  affirm,answer> [aye](office_phone=01377 555846)
  > come to think of it [take that landline off](office_phone=none), it's being disconnected
