intents:
  store_caravan: {aka: new_pitch, about: store a caravan with us, form: first_name last_name length_m bay_type arrive_date leave_date has_tracker services}
  take_out: {aka: request_access, about: get a stored caravan pulled out for a trip, form: bay_no leave_date}
  faq_security: {aka: is_it_safe, about: site security}
  faq_gate_hours: {aka: access_times, about: when the gates are open}
  faq_rent: {aka: monthly_cost, about: storage charges}
slots:
  first_name: {kind: first_name, about: owner's first name, asks: "First name?"}
  last_name: {kind: last_name, about: owner's surname, asks: "Surname?"}
  length_m: {kind: number, about: caravan length in metres, asks: "How many metres long?"}
  bay_type: {kind: choice, aka: shelter, about: where it is kept, asks: "Outdoor, canopy or barn?", values: outdoor | canopy | barn}
  arrive_date: {kind: date, aka: date_in, about: day the caravan comes in, asks: "When's it coming in?"}
  leave_date: {kind: date, aka: date_out, about: day the caravan goes out, asks: "When's it going out?"}
  has_tracker: {kind: bool, about: whether a tracker is fitted, asks: "Is a tracker fitted?"}
  services: {kind: list, about: jobs to do while stored, asks: "Any jobs while it's here?"}
  bay_no: {kind: code, about: bay number, asks: "Which bay?"}
chats:
- |
  store_caravan> need somewhere for the van [1 Nov](arrive_date) till [Easter](leave_date)
  ? bay_type
  > [four walls and a roof](bay_type=barn)
  ? length_m
  > 4 berth, [6.4](length_m)
  ? first_name
  > [Glenys](first_name) [Pugh](last_name)
  ? has_tracker
  deny,answer> [only a wheel clamp](has_tracker=false)
- |
  take_out> off to Tenby, need ours out [Friday](leave_date)
  ? bay_no
  > was C4 till you moved us to [D9](bay_no)
  ! D9, out on Friday?
  faq_gate_hours> open at 6am?
  ! Gates open at 8.
  > better get it [Thursday](leave_date) then
  ! Thursday it is.
  thank> champion
- |
  store_caravan> neighbours moaning, got room for a [7](length_m) metre caravan?
  ? arrive_date: We could take it on Monday.
  affirm,answer> [sooner the better](arrive_date=Monday)
  ? bay_type
  faq_rent> whats the barn cost
  ? bay_type: Barn £70, canopy £50, outdoor £30 a month.
  > [cheapest](bay_type=outdoor)
  ? services
  > [wash](services) and [drain down](services)
- |
  store_caravan> Mr [Haddad](last_name) here, wanting caravan storage
  ? first_name
  > [Samir](first_name)
  ? arrive_date
  > leaves [2 April](leave_date), comes [9 January](arrive_date)
  ? has_tracker
  affirm,answer> [came with one](has_tracker=true)
  ? services
  > [take off the leaving date](leave_date=none), plans changed
- |
  faq_security> got cctv?
  ! Cameras and a night guard.
  store_caravan> righto ill take a [canopy](bay_type=canopy) spot
  ? services
  > [battery charge](services), [tyre check](services), [damp test](services)
  ? length_m
  none> gotta find the tape measure
  ? length_m
  > [5.8](length_m). drop [that last job](services-=damp test)
- |
  store_caravan> storing dads caravan from [next weekend](arrive_date)
  ? first_name
  > im Kerry, owner's [Norman](first_name)
  ? last_name
  > [Ashby](last_name)
  ? bay_type
  > [wherever theres a gap](bay_type=any)
  ? leave_date
  none> could you sell it for him
- |
  take_out> pull out [A12](bay_no) please
  ? leave_date
  > rally starts 24th so [23rd](leave_date)
  ! A12 on the 23rd. Right?
  deny,answer> typo, [A21](bay_no)
  ! A21 on the 23rd?
  affirm> thats us
  ! Booked.
  none> any good campsites near Ripon
- |
  store_caravan> winter spot wanted, with [valet](services) and [gas check](services)
  ? first_name
  > [Bev](first_name), surname [Clark](last_name)
  ? has_tracker
  > thats [Clarke](last_name) with an e
  ? has_tracker
  deny,answer> [keep meaning to get one](has_tracker=false)
  ? arrive_date
  > [5 Dec](arrive_date). [no jobs after all](services=none), hubby will do it
