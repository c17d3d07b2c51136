submit_meter_readings:
  says: |
    {day_reading} day {night_reading} night, account {account}
    Read it {read_on}: overnight shows {night_reading}, the normal rate {day_reading}
    the {meter_make} {location} says {day_reading} for peak
    You estimated 48000 but off-peak is really {night_reading}. [Picture attached](photo=true).
    my {reader} took them {read_on}, meter {serial}
    {account} {serial} {read_on}
    It's {location} and I can't reach, so my {reader} looked. Daytime {day_reading}.
    {serial} is a {meter_make}, low rate {night_reading}
    [camera's broken so no pic](photo=false), high {day_reading} low {night_reading}
    Please bill {account} from the one {location}, checked {read_on}.
    which button on a {meter_make}? my {reader} only got the night one, {night_reading}
    stamped {serial}, sits {location}, we're customer {account}
    {meter_make} unit, [I snapped the display](photo=true) {read_on}
    according to my {reader} the day dial's on {day_reading}
  slots:
    day_reading: {kind: text, aka: rate1, about: peak register, asks: "The day reading?", values: "45210 | 08832.4 | 17,604 | 99120 | 3051.7 | 00673 | 62118 | 28440.9"}
    night_reading: {kind: text, aka: rate2, about: off-peak register, asks: "The night reading?", values: "21877 | 04410.2 | 12,095 | 70346 | 1988.5 | 00219 | 53902 | 31007.1"}
    account: {kind: code, about: customer number, asks: "Account number?", values: "A-%%%%%%% | %%%% %%%% %%"}
    serial: {kind: code, about: meter serial number, asks: "Meter serial?", values: "?%%?%%%%% | %%?%%%%%%"}
    meter_make: {kind: text, about: meter brand, asks: "What make?", values: "Landis+Gyr | Elster | Itron | Secure Liberty | Ampy | Honeywell | Siemens | kaifa"}
    location: {kind: text, about: where the meter is, asks: "Where is the meter?", values: "under the stairs | in the porch | on the side wall | in the basement | behind the fridge | above the front door | in the garage | out back"}
    reader: {kind: text, about: relation who read it, asks: "Who read it?", values: "son | neighbour | carer | husband | lodger | sister-in-law | flatmate | granddaughter"}
    read_on: {kind: date, about: day of reading, asks: "When was it read?"}
    photo: {kind: bool, about: whether a photo is supplied, asks: "Have you a photo?"}
move_energy_account:
  says: |
    Leaving {old_address} {move_out}, into {new_address} {move_in}
    we're off to {new_address}, a {home_type}, {household}
    Keys {move_in} but we hang on to the old place until {move_out}
    {supply} at {old_address} needs closing
    The new {home_type} is with {current_supplier} at present. Can you take over {supply} from {move_in}?
    {household} at {new_address} from {move_in}
    It was going to be June, now we clear out of {old_address} {move_out}
    {new_address} is where I'm headed, {old_address} is sold
    [There's no gas in the village](supply=electricity), it's a {home_type} supplied by {current_supplier}
    what would {supply} cost for {household} in a {home_type}
    final bill up to {move_out} pls, forward to {new_address}
    Previous owners used {current_supplier}; I arrive {move_in}.
    downsizing from {old_address} to a {home_type}, it'll be {household}
    tell {current_supplier} I'm bringing [the gas and the electric](supply=dual) with me
  slots:
    old_address: {kind: address, about: home being left, asks: "Where are you leaving?"}
    new_address: {kind: address, about: home moved to, asks: "Where are you going?"}
    move_out: {kind: date, about: last day at the old home, asks: "When do you leave?"}
    move_in: {kind: date, about: first day at the new home, asks: "When do you move in?"}
    home_type: {kind: text, about: sort of new home, asks: "What kind of home?", values: "bungalow | two-bed flat | terrace | condo | cottage | maisonette | townhouse | barn conversion"}
    household: {kind: text, aka: occupants, about: how many will live there, asks: "How many of you?", values: "just me | two of us | a family of five | three adults | me and the baby | four people | a couple | six sharers"}
    current_supplier: {kind: text, about: supplier at the new home, asks: "Who supplies it now?", values: "Octopus | British Gas | EDF | Good Energy | origin | Scottish Power | Con Edison | Utility Warehouse"}
    supply: {kind: choice, about: fuels supplied, asks: "Which fuels?", values: {gas: "gas", electricity: "electricity | power", dual: "dual fuel | both fuels"}}
switch_energy_tariff:
  says: |
    Move me from {current_plan} to {new_plan} on {switch_date}
    {new_plan} looks better than what I'm on, {current_plan}
    anything below {unit_rate} fixed for {term}? We use {usage}
    {new_plan} {term} billed {billing}
    I get through {usage} a year and [only want wind and solar](green=true)
    My neighbour got 19p. Can you do {unit_rate} from {switch_date}?
    {current_plan} ends {switch_date}, what next
    Lock in {unit_rate} for {term} please, and charge me {billing}.
    [don't care how it's generated](green=false), just get me off {current_plan}
    would {new_plan} suit someone on {usage}
    {billing} bills, {new_plan}, starting {switch_date}
    Having been on {current_plan} with {usage} annually, I would commit to {term}.
    is {new_plan} still {unit_rate} and [fully renewable](green=true)
    I'd sooner pay {billing} once I leave {current_plan}
  slots:
    current_plan: {kind: text, about: tariff now, asks: "Which tariff are you on?", values: "Standard Variable | Simply Fixed | Economy 7 | keep it simple | Home and Dry | Flex March 24 | Price Promise | Night Owl"}
    new_plan: {kind: text, aka: target, about: tariff wanted, asks: "Which tariff do you want?", values: "Agile | Fix and Forget | Go Further | free weekends | Peace of Mind Plus | Tracker v3 | Economy 10 | Early Bird"}
    unit_rate: {kind: text, about: price per unit, asks: "At what rate?", values: "24.5p | 22p a unit | 14 cents per kWh | 27.03p | 0.21 per kWh | 26 pence | 31c | 23.8p/kWh"}
    usage: {kind: text, about: yearly consumption, asks: "How much do you use?", values: "2,900 kWh | 4100 units | 3.2 MWh | 12000 kWh | 1800kwh | five thousand units | 7,450 kilowatt hours | 9 MWh"}
    term: {kind: text, about: contract length, asks: "For how long?", values: "a year | 24 months | 18 months | three years | six months | 2 yrs | 15 months | two winters"}
    billing: {kind: text, about: billing frequency, asks: "Billed how often?", values: "monthly | quarterly | weekly | fortnightly | annually | twice a year | four-weekly | bimonthly"}
    switch_date: {kind: date, about: day of the change, asks: "From when?"}
    green: {kind: bool, about: whether renewable supply is wanted, asks: "Renewable only?"}
report_power_cut:
  says: |
    {postcode} off since {off_time}
    Lights went at {off_time}, came back {back_time}, and we've lost {appliances}
    heard a {sign} over by {place} and now {extent} is dark
    [Dad's on an oxygen machine](vulnerable=true), {postcode}, ring {callback}
    It only returned at {back_time} having tripped at {off_time}
    {extent} out, {sign} near {place}
    Your map says 200 homes, but round {postcode} it's {extent}
    the surge at {back_time} fried {appliances}
    Is anyone attending {place}? There was a {sign} at {off_time}.
    [we're all fit and well](vulnerable=false), just worried about {appliances}
    {callback} for updates, {extent} has no power
    load shedding or a fault? {sign} then nothing, {postcode}
    Supply near {place} was restored at {back_time}; call {callback} about the damage to {appliances}.
    {extent} went down {off_time} and [I keep insulin in the fridge](vulnerable=true)
  slots:
    postcode: {kind: postcode, about: where the cut is, asks: "Your postcode?"}
    off_time: {kind: time, about: when power failed, asks: "When did it go off?"}
    back_time: {kind: time, about: when power returned, asks: "When did it come back?"}
    extent: {kind: text, aka: scope, about: how much is affected, asks: "How widespread?", values: "the whole street | half the village | our block | just my house | the top floor | the entire estate | one side of the road | the farm"}
    sign: {kind: text, about: what was heard, asks: "Did you notice anything?", values: "loud bang | crackle | pop | buzzing sound | boom | fizzing noise | sharp crack | low hum"}
    place: {kind: text, about: landmark near the fault, asks: "Near what?", values: "the substation | Manor Farm | the level crossing | the water tower | Aldi | the cricket ground | Gallows Hill | the reservoir"}
    appliances: {kind: list, about: equipment harmed, asks: "Anything damaged?", values: "the freezer | the router | the TV | the boiler | the fish tank | the oven"}
    callback: {kind: phone, about: contact number, asks: "Your number?"}
    vulnerable: {kind: bool, about: whether someone depends on power for health, asks: "Anyone vulnerable?"}
complain_tap_water:
  says: |
    Water's {appearance} and tastes {taste}
    {fixture} running {appearance} for {duration} at {address}
    only {pressure} at the {fixture}, [cold side](feed=cold)
    It's been {taste} for {duration}. Could you sample it {test_date}?
    {address}, {feed} water, {appearance}
    You promise 3 bar and my gauge reads {pressure}
    even the tea is {taste}, and what comes out the {fixture} looks {appearance}
    send someone {test_date} to {address}, we're down to {pressure}
    After {duration} of {appearance} water I should like an explanation.
    [just what comes through the boiler](feed=hot), sort of {taste}
    ran the {feed} {fixture} for ages, no better
    {pressure}, {duration}, {address}
    is {taste} water safe? I'm in {test_date} if you want to check the {fixture}
    not brown exactly, more {appearance}, {feed} only
  slots:
    appearance: {kind: text, about: how the water looks, asks: "How does it look?", values: "cloudy | milky | orange | gritty | pale yellow | frothy | murky | bluish"}
    taste: {kind: text, about: how it tastes, asks: "How does it taste?", values: "metallic | earthy | salty | bitter | musty | chemical | soapy | eggy"}
    fixture: {kind: text, about: outlet affected, asks: "Which tap?", values: "kitchen tap | shower | bathroom faucet | outside tap | bath | utility sink | mixer | upstairs basin"}
    pressure: {kind: text, about: measured pressure, asks: "What pressure?", values: "0.7 bar | 18 psi | half a bar | 1.1 bar | 90 kPa | 22psi | one bar | 0.45 bar"}
    duration: {kind: text, about: how long so far, asks: "For how long?", values: "two days | a week | 36 hours | a month | five days | 3 weeks | a fortnight | six hours"}
    address: {kind: address, about: the property, asks: "Your address?"}
    test_date: {kind: date, about: day for a visit, asks: "When can we visit?"}
    feed: {kind: choice, about: hot or cold supply, asks: "Hot or cold?", values: {hot: "hot | heated", cold: "cold | mains"}}
dispute_utility_bill:
  says: |
    Billed {billed} for {period}, should be nearer {expected}
    I normally pay {expected} so why {billed}?
    invoice {invoice_no} has a {line_item} I never agreed to
    {agent} told me the {line_item} would go. [Just knock it off next month's](remedy=credit).
    The house was empty {period} because of {circumstance}, yet you want {billed}
    {invoice_no}, {period}, {remedy} please
    Rang 4 times. {agent} worked it out at {expected}.
    what is this {line_item} of {billed}
    With {circumstance} we hardly used any, {expected} at most. [I want my money back](remedy=refund).
    I dispute {invoice_no} and request a {remedy} of the {line_item}.
    I explained about {circumstance} to {agent}
    {billed}!! for {period}!! ref {invoice_no}
    is {agent} there? it's about the {line_item} for {period}
    given {circumstance} I'd accept a {remedy}
  slots:
    billed: {kind: money, range: 180 1500, about: amount charged, asks: "How much was the bill?"}
    expected: {kind: money, range: 30 220, about: amount thought right, asks: "What should it be?"}
    period: {kind: text, about: time billed, asks: "Which period?", values: "last quarter | January to March | the summer | last month | Q3 | the Christmas holidays | most of August | the past two months"}
    line_item: {kind: text, about: charge disputed, asks: "Which charge?", values: "standing charge | late fee | catch-up adjustment | sewerage charge | call-out fee | network levy | meter rental | reconnection fee"}
    circumstance: {kind: text, aka: reason, about: why use was low, asks: "Why was usage low?", values: "a hospital stay | building work | a trip abroad | the flood | a work posting | rewiring | a gap between tenants | a long holiday"}
    invoice_no: {kind: code, about: bill reference, asks: "Bill number?", values: "INV%%%%%% | %%%%-??-%%"}
    agent: {kind: first_name, about: staff member spoken to, asks: "Who did you speak to?"}
    remedy: {kind: choice, about: outcome wanted, asks: "Refund or credit?", values: {refund: "refund | repayment", credit: "credit | credit note"}}
register_solar_export:
  says: |
    {panel_count} {panel_brand} panels, {capacity}, facing {aspect}
    {installer} put in {capacity} on {commissioned}
    {inverter} inverter with {panel_brand} on the roof, [no storage](battery=false)
    Certificate {cert}, live since {commissioned}
    We were quoted for 30 but only fitted {panel_count}, all {aspect}
    the {panel_brand} modules feed a {inverter} and [a battery in the garage](battery=true)
    how do I get paid for exporting from {capacity}
    {cert} {installer} {inverter}
    Switched on {commissioned}: {panel_count} panels on the {aspect} slope, by {installer}.
    {capacity} {panel_brand} array, [we store the surplus](battery=true)
    is a {inverter} approved? {installer} said so
    roof looks {aspect}, peak {capacity}, paperwork says {cert}
    I wish to register {panel_count} panels under {cert}.
    {panel_brand}, converted by {inverter}, signed off {commissioned}
  slots:
    capacity: {kind: text, about: system size, asks: "What capacity?", values: "3.6 kW | 4kWp | 6.6 kilowatts | 5.25 kW | ten kilowatts | 2800 watts | 8 kWp | 3.68kW"}
    panel_count: {kind: number, range: 4 28, about: number of panels, asks: "How many panels?"}
    panel_brand: {kind: text, about: maker of the panels, asks: "Which panels?", values: "JA Solar | Longi | Q Cells | trina | SunPower | Canadian Solar | Jinko | REC Alpha"}
    inverter: {kind: text, about: inverter make, asks: "Which inverter?", values: "Fronius Primo | SolarEdge | Sunny Boy | growatt | Solis | GivEnergy | Fox ESS | GoodWe"}
    aspect: {kind: text, aka: orientation, about: way the roof faces, asks: "Facing which way?", values: "south | south-west | due east | west | SSE | north | southeast | east and west"}
    installer: {kind: company, about: firm that fitted it, asks: "Who installed it?"}
    commissioned: {kind: date, about: day it went live, asks: "When was it commissioned?"}
    cert: {kind: code, about: certificate number, asks: "Certificate number?", values: "MCS-%%%%%%%% | ??%%%%-?"}
    battery: {kind: bool, about: whether there is a battery, asks: "Any battery?"}
join_priority_register:
  says: |
    Add my {relation} {customer}, who relies on a {equipment}
    {customer}, {age}, needs {support}
    Ring {contact} first if anything happens to {customer}'s supply
    my {relation} only speaks {language} and [has nobody else in the house](lives_alone=true)
    callers should say {password} at the door
    I'm 52 but my {relation} is {age} and has a {equipment}
    {support} please, in {language}
    {customer} would like {contact} to deal with letters. Make the secret word {password}.
    {equipment} user, {age} years old, [living with family](lives_alone=false)
    Can you offer {support} to someone with a {equipment}?
    use {password} so my {relation} knows you're genuine
    {contact} here, the carer, applying for {customer}: {language} speaker
    At {age} and [on my own](lives_alone=true) I could do with {support}.
    {password} for the doorstep, {language} for calls, emergencies to {contact}
  slots:
    customer: {kind: person, about: person needing support, asks: "Who is it for?"}
    contact: {kind: person, aka: nominee, about: person to call for them, asks: "Who should we contact?"}
    relation: {kind: text, about: what they are to the writer, asks: "Who are they to you?", values: "mother | grandad | aunt | father-in-law | wife | great-uncle | nan | older brother"}
    age: {kind: number, range: 60 99, about: their age, asks: "How old are they?"}
    equipment: {kind: text, about: powered equipment relied on, asks: "Any equipment?", values: "stairlift | nebuliser | CPAP machine | hoist | dialysis machine | powered wheelchair | feeding pump | ventilator"}
    support: {kind: list, about: services wanted, asks: "What help is needed?", values: "large print bills | advance warnings | bottled water | meter reading visits | audio letters | extra time at the door"}
    language: {kind: text, about: preferred language, asks: "Which language?", values: "Urdu | Welsh | Cantonese | Polish | Somali | Brazilian Portuguese | Gujarati | Spanish"}
    password: {kind: text, about: doorstep password, asks: "Which doorstep word?", values: "marmalade | blue teapot | Rain in Spain | seven swans | Blackpool | toast and jam | daffodil | open sesame"}
    lives_alone: {kind: bool, about: whether they live alone, asks: "Do they live alone?"}
arrange_arrears_plan:
  says: |
    I owe {arrears} and can manage {instalment} {frequency}
    {instalment} {frequency} from {first_payment} till the {arrears} is gone
    Since {hardship} I've been living on {income_source}
    could I spread {arrears} over {spread}? [Please don't fit a key meter](prepay=false)
    Your letter demands £300 now. I can find {instalment} on {first_payment}.
    {adviser} suggested paying {frequency} across {spread}
    my {income_source} lands {first_payment}, take {instalment} then
    behind by {arrears} after {hardship}
    [Happy to go pay as you go](prepay=true) if I get {spread} to clear it
    {income_source} only, {instalment} {frequency}, worked out with {adviser}
    Owing to {hardship}, I request {spread} to settle, commencing {first_payment}.
    {adviser} have my budget sheet, debt's {arrears}
    is {frequency} ok, that's how my {income_source} comes
    told {adviser} about {hardship} and they said offer {instalment}
  slots:
    arrears: {kind: money, range: 150 2500, about: total owed, asks: "How much do you owe?"}
    instalment: {kind: money, range: 5 120, about: each payment, asks: "What can you afford?"}
    frequency: {kind: text, about: how often to pay, asks: "How often?", values: "weekly | monthly | every fortnight | each payday | every four weeks | twice a month | quarterly | every other week"}
    spread: {kind: text, about: length of the plan, asks: "Over how long?", values: "a year | 18 months | six months | 40 weeks | two years | nine months | 3 years | ten weeks"}
    hardship: {kind: text, about: cause of the debt, asks: "What happened?", values: "redundancy | my divorce | a bereavement | losing my shifts | the accident | surgery | the shop closing | a rent rise"}
    income_source: {kind: text, about: what they live on, asks: "Your income?", values: "Universal Credit | state pension | sick pay | carer's allowance | part-time pay | Social Security | maternity pay | student grant"}
    adviser: {kind: text, about: advice body helping, asks: "Who is advising you?", values: "Citizens Advice | StepChange | the law centre | National Debtline | Age UK | the Salvation Army | Shelter | Christians Against Poverty"}
    first_payment: {kind: date, about: day of first payment, asks: "Starting when?"}
    prepay: {kind: bool, about: whether a prepayment meter is accepted, asks: "Would you take a prepayment meter?"}
request_new_connection:
  says: |
    {service} to a new {building} at {plot_name}, {run} from the road
    {builder} will be ready for you {ready_date}, need it live by {live_date}
    The trench crosses {run} of {ground} and [we'll dig it ourselves](own_trench=true)
    {plot_name}, {county}, {service}
    Must be on by {live_date}. The {building} is open to your crew from {ready_date}.
    I live in London but the {building} is in {county}
    how much for {run} under {ground}? [you'd do the digging](own_trench=false)
    [nothing comes out the taps yet](service=water) at {plot_name}, {builder} is waiting
    {county} {building} needs {service} by {live_date}
    We've named it {plot_name} and it's all {ground} out front
    Kindly liaise with {builder} regarding {service} for {plot_name}.
    site clear {ready_date}, {ground}, roughly {run}
    do you cover {county}? {builder} wants [lights and sockets working](service=electricity) {live_date}
    {building} at {plot_name}, come any time after {ready_date}
  slots:
    service: {kind: choice, about: utility to connect, asks: "Which supply?", values: {water: "water | mains water", electricity: "electricity | power", gas: "gas"}}
    building: {kind: text, about: sort of building, asks: "What is being connected?", values: "workshop | bungalow | stable block | holiday cabin | milking parlour | duplex | studio | farm shop"}
    plot_name: {kind: text, about: name of the property, asks: "What is the site called?", values: "The Old Forge | Two Hoots | far end | Plot 7 | Dunroamin | House on the Hill | Badger's Rest | wits end"}
    county: {kind: text, aka: region, about: county or state, asks: "Which county?", values: "Powys | Cumbria | County Clare | Vermont | the Scottish Borders | Tasmania | West Virginia | Norfolk"}
    run: {kind: text, about: length of pipe or cable, asks: "How far from the main?", values: "35 metres | 120 ft | 8.5m | fifty yards | 0.2 km | a hundred feet | 64 m | twelve metres"}
    ground: {kind: text, about: surface to dig, asks: "What ground?", values: "tarmac | gravel | pasture | block paving | concrete | heavy clay | lawn | cobbles"}
    builder: {kind: company, about: contractor, asks: "Who is the builder?"}
    ready_date: {kind: date, about: when the site is ready, asks: "When is the site ready?"}
    live_date: {kind: date, about: when supply is needed, asks: "When must it be live?"}
    own_trench: {kind: bool, about: whether the customer digs, asks: "Will you dig the trench?"}
