order_concrete_pour:
  says: |
    {volume} of {mix} for the {element}, {pour_date} {first_truck}
    {site} needs {volume}, [truck can't get near so bring the pump](pump=true)
    first wagon {first_truck} then one every {spacing}
    {mix} {volume} {site}
    Can you do the {element} at {site} on {pour_date}?
    engineer ruled out C20, it's {mix} in the {element}
    [straight off the chute](pump=false), {spacing} between loads
    We are pouring {volume} from {first_truck}, trucks {spacing} apart.
    {pour_date} {site} {element}
    make it {mix}, [we'll want the boom](pump=true)
    6 lads standing about at {site}, is it still coming {first_truck}
    I work the {element} out at {volume}
    leave {spacing} after each mixer on {pour_date}
    {first_truck} sharp with {mix} please
  slots:
    volume: {kind: text, aka: qty, about: amount of concrete, asks: "How much?", values: "6 cube | 12.5 m3 | nine yards | 30 cubic metres | 4.5 cubic yards | 18m³ | two and a half cube | 60 yds"}
    mix: {kind: text, aka: spec, about: concrete grade, asks: "Which mix?", values: "C30 | 4000 psi | RC35 | GEN 3 | 32 MPa | M25 | C32/40 | fibre mix"}
    element: {kind: text, about: what is being poured, asks: "What is it for?", values: "footings | ground floor slab | retaining wall | pile caps | driveway | lift pit | columns | ring beam"}
    site: {kind: text, aka: project, about: building site, asks: "Which site?", values: "Kings Wharf | The Maltings | Meadow View phase 2 | plot 14 | the hospital extension | Northgate Tower | Orchard Rise | the bypass job"}
    pour_date: {kind: date, about: day of the pour, asks: "Which day?"}
    first_truck: {kind: time, about: first arrival, asks: "What time?"}
    spacing: {kind: text, aka: interval, about: gap between trucks, asks: "How far apart?", values: "20 minutes | half an hour | 45 mins | 15 min | forty minutes | 1 hour | ten minutes | 90 minutes"}
    pump: {kind: bool, about: whether a pump is needed, asks: "Need a pump?"}
hire_site_plant:
  says: |
    {capacity} {plant} to {site_address} for {hire_period}
    {plant} with {attachments}, [we've our own driver](operator=false)
    on hire {start_date}, {day_rate} a day max
    Got a {capacity} machine free {start_date}? [Send a man to drive it](operator=true)
    {hire_period} {plant} {start_date}
    the gate's only 2.4m wide at {site_address} so {capacity} at most
    last firm charged a fortune, I'd pay {day_rate} including {attachments}
    Kindly deliver {attachments} to {site_address}.
    is {day_rate} doable on a {plant} if we keep it {hire_period}
    [operated](operator=true) {capacity} {plant}
    {site_address}, {start_date}, {hire_period}
    don't forget {attachments} when the {plant} comes
    {capacity} one, [self drive](operator=false), {day_rate}
    need a {plant} from {start_date} round at {site_address}
  slots:
    plant: {kind: text, aka: equipment_type, about: machine hired, asks: "Which machine?", values: "digger | dumper | telehandler | roller | mobile crane | backhoe | wheel loader | mini excavator"}
    capacity: {kind: text, aka: size, about: weight class, asks: "What size?", values: "1.5 tonne | 13t | three ton | 8 tonne | 20-ton | 2.7t | six tonne | 10,000 lb"}
    attachments: {kind: list, about: attachments wanted, asks: "Any attachments?", values: "breaker | ditching bucket | auger | pallet forks | grab | ripper tooth | quick hitch"}
    site_address: {kind: address, about: where it is delivered, asks: "Where to?"}
    start_date: {kind: date, about: first day of hire, asks: "From when?"}
    hire_period: {kind: text, about: length of hire, asks: "For how long?", values: "a week | 3 days | the weekend | a month | six weeks | one day | a fortnight | 10 days"}
    day_rate: {kind: money, range: 60 900, about: price per day, asks: "What daily rate?"}
    operator: {kind: bool, about: whether a driver is supplied, asks: "With an operator?"}
raise_snag:
  says: |
    {defect} {fixture} in the {room}, plot {plot}
    get the {trade} back by {fix_by}, the {fixture} is {defect}
    spotted {found_on}, wants putting right by {fix_by}
    {plot} {room} {trade}
    [We can't hand over like this](blocks_handover=true), {room} {fixture}
    They've until {fix_by} to sort what I saw on {found_on} in {plot}
    Who did the {room}? It needs a {trade}, everything's {defect}
    [only cosmetic, keys can still go out](blocks_handover=false): {defect} {fixture}
    On {found_on} the client noticed the {fixture} at {plot}.
    snag 37 is closed, new one for the {trade} in the {room}
    {fixture} {defect} {fix_by} deadline
    walked {plot} {found_on}, one for the {trade}
    {defect} again, and [it's holding up completion](blocks_handover=true) of {plot}
    can the {trade} redo the {fixture} before {fix_by}
  slots:
    fixture: {kind: text, aka: item, about: thing that is faulty, asks: "What is faulty?", values: "skirting board | window sill | door frame | worktop | radiator | socket | handrail | shower screen"}
    defect: {kind: text, about: what is wrong, asks: "What is wrong?", values: "chipped | out of level | loose | scratched | paint-splashed | cracked | badly fitted | stained"}
    room: {kind: text, about: room it is in, asks: "Which room?", values: "kitchen | master bedroom | en suite | downstairs loo | hallway | utility room | garage | second floor landing"}
    plot: {kind: code, values: "?%% | %%? | ?-%%%", aka: unit_no, about: plot or flat number, asks: "Which plot?"}
    trade: {kind: text, about: who must fix it, asks: "Which trade?", values: "joiner | plumber | sparky | decorator | tiler | dryliner | glazier | chippy"}
    found_on: {kind: date, about: when it was found, asks: "Found when?"}
    fix_by: {kind: date, about: repair deadline, asks: "Fix by when?"}
    blocks_handover: {kind: bool, about: whether it prevents handover, asks: "Does it block handover?"}
issue_work_permit:
  says: |
    {holder} of {contractor} is {task} from {valid_from} to {valid_to}
    {permit_type} permit for {work_area}, signed by {issuer}
    {issuer} has cleared {holder} until {valid_to}
    {contractor} {work_area} {valid_from}
    They'll be {task}, [there will be sparks](permit_type=hot_work), done by {valid_to}
    Can {holder} start {task} at {valid_from}? {issuer} is happy
    yesterday's 0412 has lapsed, new one for {contractor} on {work_area}
    expires {valid_to}, opens {valid_from}, {permit_type}
    [going down inside the tank](permit_type=confined_space), in the name of {holder}
    Authorised by {issuer}: {contractor}, {task}.
    keep clear of {work_area} till {valid_to} while they're {task}
    {holder} needs one for {work_area}, [it means breaking ground](permit_type=excavation)
    {permit_type}, {holder}, {contractor}
    have {issuer} sign it before the {valid_from} start
  slots:
    holder: {kind: person, about: who does the work, asks: "Who holds the permit?"}
    issuer: {kind: person, about: who authorises it, asks: "Who issues it?"}
    contractor: {kind: company, about: firm doing the work, asks: "Which contractor?"}
    task: {kind: text, aka: scope, about: work to be done, asks: "What work?", values: "fitting brackets | replacing a valve | repairing pipework | stripping out ducts | laying cable | altering the steelwork | clearing a blockage | fixing the drain"}
    work_area: {kind: text, about: where on site, asks: "Where?", values: "level 3 | the plant room | Core B | the north elevation | the basement | grid line F | the service yard | the roof"}
    valid_from: {kind: time, about: start time, asks: "From what time?"}
    valid_to: {kind: time, about: end time, asks: "Until what time?"}
    permit_type: {kind: choice, about: kind of permit, asks: "Which permit?", values: {hot_work: "hot work | hot works", confined_space: "confined space", excavation: "excavation | dig"}}
book_scaffold:
  says: |
    {structure} on the {elevation}, {height} high and {span} long
    up {erect_date}, down {strike_date}
    {span} along the {elevation} with {extras}
    Strike it {strike_date}; we need it standing by {erect_date}
    has to reach {height}, [feet will be on the pavement](on_highway=true)
    {structure} {elevation} {erect_date}
    It's a 1930s semi, {span} across, eaves at {height}
    Can you add {extras} to the {structure}?
    [all within our own garden](on_highway=false), round the {elevation}, keep it till {strike_date}
    We require a {structure} rising {height}, complete with {extras}.
    roofers start the 9th so build it {erect_date}, a {span} run
    {extras} as well, [it sticks out into the road](on_highway=true)
    take the {structure} away {strike_date}
    price for {height} up the {elevation}?
  slots:
    structure: {kind: text, aka: scaffold_type, about: kind of scaffold, asks: "What kind?", values: "tower | birdcage | tube and fitting scaffold | temporary roof | cantilever | loading platform | system scaffold | putlog"}
    elevation: {kind: text, aka: side, about: face of the building, asks: "Which side?", values: "front | gable end | rear wall | north face | street side | back extension | east wing | courtyard side"}
    height: {kind: text, about: how high, asks: "How high?", values: "6m | 7.5 metres | 20 feet | ten metres | 5.2 m | 32ft | 12m | eighteen feet"}
    span: {kind: text, about: horizontal length, asks: "How long?", values: "6m | 14 metres | 40 feet | ten metres | 8.5 m | 25ft | 22m | fifteen yards"}
    extras: {kind: list, about: add-ons, asks: "Any extras?", values: "debris netting | a rubbish chute | a hoist | brick guards | stair access | lighting"}
    erect_date: {kind: date, about: when it goes up, asks: "Up when?"}
    strike_date: {kind: date, about: when it comes down, asks: "Down when?"}
    on_highway: {kind: bool, about: whether it stands on public ground, asks: "Is it on the highway?"}
log_meter_reading:
  says: |
    {utility} at {premises} reads {reading} {unit}
    was {previous}, now {reading}
    {reading} on {serial}, up from {previous}
    {premises} {utility} {reading} {read_on}
    Couldn't get in so [I guessed](estimated=true) {reading}
    is {serial} in {unit}? last time it showed {previous}
    went round 5 buildings {read_on}, {premises} had {reading} [straight off the dial](estimated=false)
    Please enter {reading} {unit} against meter {serial}.
    the {utility} one in {premises} has barely moved from {previous}
    {read_on}: {serial}, {unit}
    [rough figure](estimated=true) for {utility}, {reading}
    we carried forward {previous} {unit} for {premises}
    checked {serial} on {read_on} for {utility}
    {reading} today's figure, {previous} the one before, {premises}
  slots:
    utility: {kind: text, aka: medium, about: what is metered, asks: "Which supply?", values: "gas | electricity | mains water | steam | compressed air | solar export | heating oil | chilled water"}
    premises: {kind: text, about: building metered, asks: "Which building?", values: "Unit 4 | the main works | the cold store | Albion Mill | the site cabins | Warehouse East | the gatehouse | the science block"}
    reading: {kind: number, range: 10000 99999, aka: value, about: current reading, asks: "What does it read?"}
    previous: {kind: number, range: 8000 80000, about: earlier reading, asks: "Previous reading?"}
    unit: {kind: text, about: unit of the reading, asks: "In what unit?", values: "kWh | cubic metres | therms | litres | m3 | gallons | MWh | cubic feet"}
    serial: {kind: code, values: "?%%?%%%%% | M-%%%%%", about: meter number, asks: "Which meter?"}
    read_on: {kind: date, about: day of reading, asks: "Read when?"}
    estimated: {kind: bool, about: whether it is an estimate, asks: "Is it estimated?"}
log_cold_store_temperature:
  says: |
    {appliance} {temperature} at {checked_at}, {initials}
    should be no warmer than {limit} but it's {temperature}
    {temperature} against a max of {limit}, so I {corrective_action}
    {initials} probed the {contents} in {appliance}
    [Door was ajar](door_open=true) on {appliance} at {checked_at}
    {contents} {temperature} {checked_at}
    Is {temperature} OK for {contents}? Sheet says keep under {limit}
    there's 40 boxes of {contents} in there, we {corrective_action}
    [shut tight](door_open=false) and still showing {temperature}
    At {checked_at} {appliance} exceeded {limit}.
    {corrective_action} after checking {appliance}, signed {initials}
    ceiling for {appliance} is {limit}, mostly {contents}
    {checked_at} round by {initials}, [found it wide open](door_open=true), {corrective_action}
    got {temperature} in {appliance}
  slots:
    appliance: {kind: text, aka: unit_name, about: fridge or freezer, asks: "Which unit?", values: "walk-in 2 | the blast chiller | Freezer A | the dispatch fridge | cold room three | the chest freezer | reefer 6 | the dairy cabinet"}
    temperature: {kind: text, aka: temp, about: measured temperature, asks: "What did it read?", values: "3.4C | -17.5 | minus twelve | 41F | 7.2 degrees | -20°C | six degrees | 9.1"}
    limit: {kind: text, about: highest allowed temperature, asks: "What is the limit?", values: "5C | -18 | minus fifteen | 40F | 8 degrees | -20°C | four degrees | 2.5"}
    contents: {kind: text, about: what is stored, asks: "What is in it?", values: "raw chicken | ice cream | yoghurt | cooked ham | frozen peas | salmon fillets | bagged salad | pastry"}
    checked_at: {kind: time, about: time of the check, asks: "What time?"}
    initials: {kind: code, values: "?? | ??? | ?.?.", about: checker's initials, asks: "Your initials?"}
    corrective_action: {kind: text, about: what was done, asks: "What did you do?", values: "moved the stock | called the engineer | turned it down | threw it all out | ran a defrost | reset the compressor | quarantined the batch | cleared the vents"}
    door_open: {kind: bool, about: whether the door was open, asks: "Was the door open?"}
log_water_quality:
  says: |
    {parameter} {result} {units} at {sampling_point}
    {sampling_point}, {depth} down, looked {appearance}
    got {result} for {parameter} on the {instrument}
    It was {appearance} and [over what the permit allows](exceedance=true)
    {result} {units}, [well within limits](exceedance=false)
    ignore the 0.0 from earlier, {parameter} is {result}
    Does the {instrument} give {parameter} in {units}?
    dipped {depth} below the surface at {sampling_point}
    {appearance} water, {instrument} says {result}
    Please record {parameter} taken at a depth of {depth}.
    [we're in breach](exceedance=true) at {sampling_point} on {parameter}
    {parameter} {sampling_point} {result}
    lowered the {instrument} {depth}, all {appearance}
    that's in {units}, from {sampling_point}
  slots:
    parameter: {kind: text, aka: analyte, about: what was measured, asks: "Which parameter?", values: "dissolved oxygen | nitrate | free chlorine | ammonia | suspended solids | phosphate | total iron | hardness"}
    result: {kind: text, aka: val, about: measured figure, asks: "What result?", values: "7.4 | 0.35 | 112 | 18.06 | 2.9 | point eight | 46 | 0.002"}
    units: {kind: text, about: unit of the result, asks: "Which units?", values: "mg/L | ppm | micrograms per litre | ppb | g/m3 | parts per million | mmol/l | µg/L"}
    sampling_point: {kind: text, about: where it was measured, asks: "Where?", values: "the outfall | Lagoon 2 | the weir | borehole 7 | Mill Bridge | the settling pond | the cooling tower | the inlet channel"}
    depth: {kind: text, about: depth of measurement, asks: "How deep?", values: "30 cm | half a metre | 2m | three feet | 1.5 metres | six inches | 4.2 m | 10ft"}
    appearance: {kind: text, about: how the water looked, asks: "How did it look?", values: "clear | cloudy | slightly green | foamy | rusty brown | oily | milky | very murky"}
    instrument: {kind: text, about: device used, asks: "Which instrument?", values: "Hach meter | handheld probe | YSI ProDSS | photometer | Palintest kit | sonde | Hanna checker | colorimeter"}
    exceedance: {kind: bool, about: whether the limit was broken, asks: "Over the limit?"}
log_noise_survey:
  says: |
    {average} dB on average, peaking at {peak}, from the {noise_source}
    {noise_source} at {distance} for {sample_length}
    spiked to {peak} outside {receptor} at {start_time}
    {receptor} {start_time} {average} dBA overall
    A {character} noise, {distance} from the {noise_source}
    Limit's 75 and we hit {peak}, though it mostly sat at {average}
    measured {sample_length} by {receptor}, sounded {character}
    Is a steady {average} acceptable {distance} away?
    From {start_time} the {noise_source} was monitored for {sample_length}.
    loudest {peak}, {character}, {noise_source}
    they can hear the {noise_source} at {receptor}
    {sample_length} run gave a mean of {average}
    stood {distance} off at {start_time} and it topped out at {peak}
    {character} sound reaching {receptor}, typically {average} decibels
  slots:
    average: {kind: number, range: 45 90, aka: laeq, about: average level in decibels, asks: "Average level?"}
    peak: {kind: number, range: 70 125, aka: lmax, about: highest level in decibels, asks: "Peak level?"}
    noise_source: {kind: text, about: what makes the noise, asks: "What is the source?", values: "piling rig | generator | road saw | crusher | extract fan | jackhammer | grain dryer | compressor"}
    receptor: {kind: text, aka: position, about: where it was heard, asks: "Measured where?", values: "the care home | Rose Cottage | the site boundary | the primary school | the flats opposite | St Luke's Church | the canteen | the nearest house"}
    distance: {kind: text, about: distance from the source, asks: "How far away?", values: "10 metres | 25m | fifty feet | a metre | 100 yards | 7.5 m | 200ft | three metres"}
    sample_length: {kind: text, about: how long it was measured, asks: "For how long?", values: "15 minutes | an hour | five mins | 8 hours | 30 seconds | half an hour | 10 min | a full shift"}
    character: {kind: text, about: nature of the sound, asks: "What was it like?", values: "droning | high-pitched | thumping | tonal | low rumbling | clattering | whining | pulsing"}
    start_time: {kind: time, about: time of measurement, asks: "What time?"}
write_site_diary:
  says: |
    {crew} from {subcontractor} on {work_done}, {progress} complete
    lost {time_lost} to {delay_cause}
    {entry_date}: {work_done}, {visitor} dropped in
    {delay_cause} held {subcontractor} up for {time_lost} on {entry_date}
    We were promised 12 and got {crew}, so {work_done} is only {progress} done
    {work_done} {progress} {entry_date}
    {visitor} came round while we waited out {delay_cause}
    Can you put down {crew} for {entry_date}?
    stood {time_lost} over {delay_cause}
    {subcontractor} report being {progress} through; {visitor} attended.
    only {crew} in because of {delay_cause}
    showed {visitor} the {work_done} that {subcontractor} did
    slipped {time_lost} on {work_done}
    {subcontractor} {crew} {entry_date}
  slots:
    entry_date: {kind: date, about: day recorded, asks: "Which day?"}
    subcontractor: {kind: company, aka: subbie, about: firm on site, asks: "Which firm?"}
    crew: {kind: text, aka: labour, about: workers present, asks: "How many workers?", values: "four men | 6 operatives | two and a labourer | a gang of five | nine | three lads | 14 workers | one bloke"}
    work_done: {kind: text, aka: activity, about: work carried out, asks: "What work?", values: "blockwork | first fix electrics | roof trusses | drainage | steel fixing | plastering | kerb laying | curtain walling"}
    progress: {kind: text, about: share finished, asks: "How far along?", values: "60% | half | two thirds | 85 percent | a quarter | 10% | three quarters | ninety per cent"}
    delay_cause: {kind: text, about: what caused a delay, asks: "What held you up?", values: "a late delivery | a power cut | missing drawings | a broken hoist | a struck cable | a design change | blocked access | a flooded trench"}
    time_lost: {kind: text, about: length of the delay, asks: "How long was lost?", values: "two hours | half a day | 90 minutes | a full day | 3.5 hrs | 45 mins | an afternoon | three days"}
    visitor: {kind: text, about: who visited the site, asks: "Any visitors?", values: "building control | the architect | the client's agent | the safety adviser | the quantity surveyor | the structural engineer | the fire officer | the clerk of works"}
