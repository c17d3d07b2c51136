intents:
  book_service:
    aka: workshop_slot | svc_booking
    about: Book a motorcycle in for servicing
    form: model level odo last_odo day add_work wants_loaner
    reply: You're in the diary.
    says: |
      spanner light's come on | motorbike needs a service | been laid up all winter, wants going over | overdue an oil change
      {model} on {odo} miles, due a {level} service | can you fit my {model} in {day}, also {add_work}
      last done at {last_odo}, now showing {odo}, better book it | touring Spain soon so [do absolutely everything](level=major) on the {model}
      {level} service {day} and [I'll need something to ride](wants_loaner=true) | alright lads, {model} wants {add_work}, clock says {odo}
      {day}? [just the cheapest one](level=oil), [I'll wait in the cafe](wants_loaner=false) | bought a {model}, book's not stamped since {last_odo} miles
      {add_work} with a {level} service pls | I'm off {day} so could ride the {model} over for its {level}
  cancel_slot:
    aka: cancel_booking | svc_cancel
    about: Cancel a workshop booking
    form: rider day model
    reply: That's cancelled.
    says: |
      cancel my service | sold it so won't be coming | did the job myself, free up my slot | take me out of the diary
      {rider} here, scrap my booking | not coming {day} after all | cancel {day}, name {rider} | the {model} won't be in, cancel it | call off {day} for the {model}
  q_intervals:
    aka: how_often
    about: How often servicing is needed
    reply: Yearly or every 6,000 miles.
    says: |
      how often should it be serviced | interval for valves? | barely ride, still need it yearly? | miles between oil changes | is it by time or distance | can I skip a year | when do belts fall due
  q_dealer_warranty:
    aka: warranty_safe
    about: Whether independent servicing affects the maker's warranty
    reply: It stays valid; we use approved parts.
    says: |
      will this void my warranty | dealer says I must go to them, true? | does your stamp count | is factory cover affected | do honda accept indie servicing | still under guarantee, ok to use you | will the maker refuse claims after
  q_own_parts:
    aka: supply_parts
    about: Fitting parts the customer bought
    reply: We fit new parts you supply.
    says: |
      will you fit parts I bought | can I bring my own oil | got an exhaust off ebay, ok? | do you fit customer tyres | must I buy bits from you | secondhand parts allowed | I already have the filter, can you use it
  q_labour_rate:
    aka: hourly
    about: Hourly labour rate
    reply: £68 an hour.
    says: |
      labour rate? | what do you charge an hour | is that plus vat | do you bill by the half hour | how dear is workshop time | minimum labour charge | cheaper per hour than the dealer?
slots:
  model:
    kind: text
    aka: machine
    about: motorcycle model
    asks: Which model? | Make and model? | What do you ride?
    values: MT-07 | Bonneville | Fireblade | SV650 | Africa Twin | Ducati Monster | Vespa GTS | Z900 | R1250GS | Street Triple | Interceptor | Bandit
    says: |
      I ride a {} | it's a {} | my {} | model {} | for the {}
  level:
    kind: choice
    aka: svc_tier
    about: size of service
    asks: Which service level? | Oil, annual or major? | How far should we go?
    values:
      oil: oil | oil and filter | lube
      annual: annual | yearly | standard
      major: major | full | big
    implies:
      oil: the cheapest | quickest thing you do | just drain and refill
      annual: the middle one | what it gets every spring | the usual twelve month job
      major: do absolutely everything | most thorough you've got | valve clearances and the lot
    says: |
      {} service | go for the {} | it's due the {} | just the {} one | book the {}
  odo:
    kind: number
    range: 12000 60000
    aka: mileage_now
    about: current mileage
    asks: Current mileage? | What's the odometer say? | How far has it gone in total?
    says: |
      it's on {} miles | clock says {} | now at {} | done {} so far | current mileage {}
  last_odo:
    kind: number
    range: 600 11999
    aka: mileage_last_svc
    about: mileage at the last service
    asks: Mileage at last service? | What was it on last time? | What's beside the latest stamp?
    says: |
      last done at {} | previous service {} miles | last stamp is {} | not touched since {} miles | was on {} last time
  day:
    kind: date
    aka: slot_date
    about: day of the booking
    asks: Which day? | What date? | When's it for?
    says: |
      on {} | slot for {} | the day is {} | {} in the diary | booking date {}
  add_work:
    kind: list
    aka: extras
    about: additional jobs
    asks: Any additional work? | Extras? | Anything else while it's on the ramp?
    values: chain and sprockets | brake pads | fork seals | a rear tyre | heated grips | a battery | coolant flush | head bearings
    says: |
      also {} | add {} | it wants {} too | do {} while it's there | plus {}
  wants_loaner:
    kind: bool
    aka: courtesy_ride
    about: whether a courtesy machine is wanted
    asks: Want a loaner? | Need a courtesy scooter? | Will you need transport meanwhile?
    implies:
      true: I'll need something to ride | no other way to get to work | lend me a scooter | I'd be stranded otherwise | courtesy one please
      false: I'll wait in the cafe | got a lift home | I have the car | no loaner thanks | I can walk back
  rider:
    kind: person
    aka: name
    about: customer name
    asks: Rider's name? | Your name? | Who's it booked under?
    says: |
      I'm {} | under {} | name {} | {} speaking | it's for {}
