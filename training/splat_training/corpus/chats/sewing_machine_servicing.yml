intents:
  book_service: {aka: mendMachine, about: get a sewing machine serviced or repaired, form: brand machine_type symptom needs_loaner spend_limit drop_date}
  order_parts: {aka: buySpares, about: order spare parts, form: parts brand}
  ask_vintage: {aka: oldMachines, about: whether we work on antique machines}
  ask_fee: {aka: inspectionCharge, about: the inspection charge}
  ask_oiling: {aka: homeCare, about: how to oil and clean a machine}
slots:
  brand: {kind: company, aka: make, about: machine maker, asks: "What make?"}
  machine_type: {kind: choice, about: sort of machine, asks: "Domestic, overlocker or industrial?", values: domestic | overlocker | industrial}
  symptom: {kind: free, aka: fault, about: what is wrong, asks: "What's it doing?"}
  needs_loaner: {kind: bool, about: whether a loan machine is wanted, asks: "Need a loan machine?"}
  spend_limit: {kind: money, about: most to spend on the repair, asks: "What's your limit for the repair?"}
  drop_date: {kind: date, aka: in_on, about: day it is brought in, asks: "When will you bring it?"}
  collect_date: {kind: date, aka: out_on, about: day it is fetched, asks: "When will you fetch it?"}
  parts: {kind: list, about: spares wanted, asks: "Which parts?"}
chats:
- |
  book_service> my [Janome](brand) [keeps skipping stitches](symptom)
  ? machine_type
  > [ordinary home one](machine_type=domestic)
  ? needs_loaner
  affirm,answer> [cant go a week without](needs_loaner=true)
  ? drop_date
  > in [Tuesday](drop_date), out [the 19th](collect_date)
  ? spend_limit
  > cost 250 new so [£80](spend_limit)
- |
  order_parts> need [bobbins](parts) and a [zipper foot](parts)
  ? brand
  > [Brother](brand)
  ! Bobbins and zipper foot for a Brother.
  > [walking foot](parts) i mean, not [zipper](parts-=zipper foot)
  ! Changed.
  ask_oiling> is 3 in 1 ok to lube it with
  ! Use sewing machine oil only.
  > add [that](parts=sewing machine oil) then
- |
  ask_vintage> do you touch 1930s treadles
  ! Gladly.
  book_service> book in grans [Singer](brand) then
  ? symptom
  > [wheel is seized solid](symptom)
  ? spend_limit
  > [moneys no object](spend_limit=any)
  ? needs_loaner
  deny,answer> [i dont even sew](needs_loaner=false)
- |
  book_service> [factory](machine_type=industrial) [Juki](brand) down, need back by [Friday](collect_date)
  ? symptom
  > [motor hums, needle not moving](symptom)
  ? drop_date: Can you bring it this afternoon?
  affirm,answer> [loading the van now](drop_date=this afternoon)
  ? spend_limit
  ask_fee> you charge just for looking?
  ? spend_limit: £15. Your limit?
  > [£300](spend_limit)
- |
  book_service> [serger](machine_type=overlocker) needs fixing
  ? brand
  none> lemme turn it round
  ? brand
  > [Bernina](brand), [blade chews the fabric](symptom)
  ? drop_date
  > sorry [Bernette](brand), the cheaper line
  ? drop_date: The 4th or the 10th?
  > [after payday, so the later](drop_date=the 10th)
- |
  book_service> annual service, dropping it [6 Jan](drop_date)
  ? collect_date
  > [ill wait while you do it](collect_date=6 Jan)
  ? spend_limit: Cap it at £60?
  deny,answer> id stretch to [£95](spend_limit)
  ? brand
  > [Pfaff](brand)
  ? machine_type
  none> do you run quilting classes
- |
  order_parts> [Elna](brand) [pedal](parts) in stock? want one
  ! Yes. Anything else?
  > [bulb](parts), [drive belt](parts)
  ! Pedal, bulb, drive belt: £58.
  > [pedal](parts-) can wait
  ! Now £19. Order?
  deny,answer> [empty the basket](parts=none), friend has spares
  ! Emptied.
  goodbye> bye for now
- |
  book_service> [thread bunches underneath](symptom), can i bring it [saturday](drop_date)
  ? machine_type
  > [first kind](machine_type=domestic), an [Usha](brand)
  ? needs_loaner
  deny,answer> [will use my sister's](needs_loaner=false)
  ? spend_limit
  > [remove saturday](drop_date=none), no transport
  ? drop_date
  human_handoff> kindly connect me to the technician
