intents:
  log_complaint:
    aka: ro_repair | SR_CREATE
    about: Purifier is faulty and needs a technician
    form: model source members tds pincode slot_time fully_stopped issue
    reply: Complaint is logged. You will get an SMS.
    says: |
      RO not working | water is tasting salty | purifier beeping continuously | we are buying cans since 3 days, pls do something
      my {model} is leaking, pincode {pincode} | TDS showing {tds} after purifying, {source} supply, send someone
      {model} [not giving a single drop](fully_stopped=true), come by {slot_time} | Respected team, {model} on {source} water has bad smell. Area {pincode}
      technician needed {slot_time}, {pincode} | [slowly it is filling](fully_stopped=false) but reading is {tds}, check pls
      [lorry fills our sump](source=tanker) and {model} got choked | {members} people at home and tds {tds}!! {model}, any time after {slot_time}
      {pincode} {model} motor noise {slot_time} | we use {source} water, machine has problem, I reach home {slot_time}
  order_filters:
    aka: filter_change | CONSUMABLES
    about: Order routine replacement filters
    form: model filters pincode
    reply: Your filters are ordered.
    says: |
      filter change is due | want new candles | one year over, cartridges to be replaced | send filter kit
      need {filters} for {model} | {filters} to {pincode} | yearly kit for my {model} | pls arrange {filters} | ordering {filters}, {model}, pin {pincode}
  FAQ_IDEAL_TDS:
    aka: safe_tds
    about: What TDS is good for drinking
    reply: 50 to 150 is ideal.
    says: |
      what TDS is good | is very low tds harmful | ideal range for drinking | meaning of tds | how much ppm is safe | what level should it be set | WHO limit for dissolved solids
  FAQ_WASTE_WATER:
    aka: reject_water
    about: About the reject water
    reply: Some reject is normal; use it for mopping.
    says: |
      why so much water is wasted | can reject water go to plants | drain pipe flow is normal? | how to reuse waste water | wastage ratio | ok for washing vessels the outlet water? | any way to reduce wastage
  FAQ_VACATION:
    aka: long_absence
    about: What to do when away
    reply: Switch off, close the inlet and drain the tank.
    says: |
      going to native for a month, what to do | switch off when travelling? | how long stored water stays good | should I drain before vacation | house will be locked, any precaution | can it sit unused | after long trip can we drink directly
  FAQ_GENUINE:
    aka: verify_technician
    about: Recognising authorised staff
    reply: Our staff show an ID and quote your service code.
    says: |
      how to know technician is genuine | got a call claiming to be from you | do they carry ID | some person came without booking, yours? | fake service people are there? | he is asking OTP is it ok | verify engineer
slots:
  model:
    kind: text
    aka: product
    about: purifier model
    asks: Which model? | Product name? | What is written on the machine?
    values: Kent Grand | Aquaguard | Pureit Ultima | Livpure Glo | AO Smith Z8 | Havells Max | Kent Pearl | Aquasure | Tata Swach | Blue Star Aristo | Faber Galaxy | V-Guard Zenora
    says: |
      model is {} | we have {} | using {} | it is {} | for my {}
  source:
    kind: choice
    aka: supply_type
    about: where the raw water comes from
    asks: What is the water source? | Borewell, municipal or tanker? | From where does your building get it?
    values:
      borewell: borewell | ground | tubewell
      municipal: municipal | corporation | city
      tanker: tanker | private tanker | trucked
    implies:
      borewell: we pump from 600 feet down | the hardest kind, from under our plot | own submersible motor
      municipal: Cauvery connection | Jal Board line | government pipe comes each morning
      tanker: lorry fills our sump | society buys loads daily | costliest way, comes by road
    says: |
      {} water | source is {} | we get {} supply | only {} here | running on {}
  tds:
    kind: number
    range: 150 1800
    aka: ppm
    about: TDS reading
    asks: TDS reading? | How many ppm? | What does the meter show?
    says: |
      TDS is {} | {} ppm | meter shows {} | reading {} | tested at {}
  members:
    kind: number
    range: 2 12
    aka: family_size
    about: people using it
    asks: How many members? | Family size? | How many drink from it?
    says: |
      {} members | we are {} people | family of {} | {} persons use it | {} at home
  pincode:
    kind: code
    aka: pin
    about: postal PIN code
    asks: Pincode? | Area PIN? | Which postal area?
    values: 560%%% | 1100%% | 400%%%
    says: |
      pincode {} | pin is {} | area {} | we stay in {} | postal code {}
  slot_time:
    kind: time
    aka: pref_time
    about: time of visit
    asks: Which time slot? | Preferred time? | When are you at home?
    says: |
      come at {} | {} is fine | after {} | send by {} | available {}
  fully_stopped:
    kind: bool
    aka: no_output
    about: whether no water comes at all
    asks: Has it fully stopped? | Is there zero output? | Is the tap completely dry?
    implies:
      true: not a single drop | totally dead | tank stays empty | nothing comes out | no water at all from it
      false: slowly it is filling | water is coming but less | still we get some | flow is normal | works on and off
  filters:
    kind: list
    aka: consumables
    about: filters wanted
    asks: Which filters? | What consumables? | What should we send?
    values: sediment filter | RO membrane | carbon block | UV lamp | mineral cartridge | spun candle | post carbon | UF module
    says: |
      need {} | send {} | replace {} | {} required | order {}
  issue:
    kind: free
    aka: remarks
    about: description of the problem
    asks: What is the issue? | Describe the problem. | What are you facing?
    values: |
      red light is blinking | leaking from bottom side | it does not cut off and overflows on the kitchen slab whole night | taste became bitter | black particles in glass | after power cut it is making tak tak sound | smell like plastic | last technician changed something and from then pressure is very less
    says: |
      issue is {} | problem is that {} | actually {} | kindly note {} | we are facing this, {}
