navigate:
  says: |
    take me to {destination} via {waypoint}
    {route_pref} way to {destination}, no {avoid}
    swing by {waypoint} first, then {destination} by {arrive_by}
    leaving {depart_at}, need to be there {arrive_by}
    {destination} {state} {route_pref}
    The A1 was awful on Monday so keep off {avoid}
    Can we make {destination} for {arrive_by} if we stop at {waypoint}?
    head into {state} avoiding {avoid}
    set off at {depart_at} for {destination}, the one in {state}
    {route_pref} route through {waypoint} please
    get me in before {arrive_by}, I can't go till {depart_at}
    {destination}, and I don't want {avoid}
    add {waypoint} on the way to {destination}
    plan the {route_pref} drive across {state} starting {depart_at}
  slots:
    destination: {kind: text, about: where the drive ends, asks: "Where to?", values: "Crater Lake | the airport | Grandma's house | Royal Infirmary | Garden of the Gods | Terminal 2 | the county showground | Bell Rock"}
    waypoint: {kind: text, aka: via, about: stop on the way, asks: "Stopping where?", values: "the post office | Home Depot | school | Mill Lane | the recycling centre | Jo's place | Central Station | the farm shop"}
    state: {kind: text, about: state or region, asks: "Which state?", values: "Colorado | Victoria | north Wales | TX | Ontario | Gauteng | New Hampshire | Tamil Nadu"}
    route_pref: {kind: text, about: type of route, asks: "What sort of route?", values: "fastest | shortest | most scenic | simplest | quickest | most economical | quietest | flattest"}
    avoid: {kind: list, about: things to avoid, asks: "Avoid anything?", values: "tolls | motorways | ferries | dirt roads | low bridges | tunnels | roadworks"}
    depart_at: {kind: time, about: leaving time, asks: "When do you leave?"}
    arrive_by: {kind: time, about: arrival deadline, asks: "Arrive by when?"}
cabin_climate:
  says: |
    {driver_temp} my side, {passenger_temp} for the passenger
    fan {fan_level} at the {vents}
    {seat} seat heater on {seat_heat}
    she wants {passenger_temp} over there and I'll have {driver_temp}
    [that lorry stinks, shut the outside air off](recirculate=true), blower to {fan_level}
    It's minus 4 out, have me at {driver_temp} by {ready_at}
    {vents} {fan_level} [fresh air](recirculate=false)
    Could the {seat} seat be on {seat_heat} for {ready_at}?
    passenger {passenger_temp}, aim it at the {vents}
    give the driver {driver_temp} with speed {fan_level}
    {ready_at}, clear the {vents}, seats {seat_heat}
    warm the {seat} seat and [recirculate](recirculate=true)
    make it {passenger_temp} for whoever's next to me
    {driver_temp} behind the wheel, {seat_heat} on the {seat} cushion
  slots:
    driver_temp: {kind: text, about: temperature on the driver's side, asks: "Driver's temperature?", values: "20 | 21.5 | nineteen | 68 | 22 | 18.5 | seventy | 72"}
    passenger_temp: {kind: text, aka: pax_temp, about: temperature on the passenger side, asks: "Passenger's temperature?", values: "23 | 24.5 | twenty one | 74 | 19 | 22.5 | sixty five | 70"}
    fan_level: {kind: number, range: 1 7, about: fan speed, asks: "What fan speed?"}
    vents: {kind: list, about: where air is aimed, asks: "Aim the air where?", values: "windscreen | footwell | side windows | dash | back row | rear window"}
    seat: {kind: text, about: seat to heat, asks: "Which seat?", values: "rear left | front right | middle | back right | front left | third row | nearside | offside rear"}
    seat_heat: {kind: choice, about: seat heater level, asks: "How warm a seat?", values: {low: "low | minimum", medium: "medium | mid", high: "high | max"}}
    ready_at: {kind: time, about: when the cabin should be ready, asks: "Ready by when?"}
    recirculate: {kind: bool, about: whether air is recirculated, asks: "Recirculate the air?"}
schedule_charging:
  says: |
    charge {car_name} to {target_pct} by {ready_time}
    {start_time} start, {rate}, stop at {target_pct}%
    if it dips under {min_pct} top it up to {target_pct}
    at {site} keep it to {rate}, [cheap hours only](off_peak=true)
    I've 180 miles to do, have {car_name} ready for {ready_time}
    {car_name} {site} {target_pct} percent
    Done by {ready_time} please, but don't draw anything before {start_time}
    fill to {target_pct} and never let it go below {min_pct}
    Can {car_name} pull {rate} from {start_time}, [whatever the tariff](off_peak=false)?
    floor of {min_pct} when I'm at {site}
    not 100, {target_pct}, [and wait for the night rate](off_peak=true)
    {site}, {rate}, out the door {ready_time}
    begin on {car_name} at {start_time}
    {car_name} must always hold {min_pct}% in reserve
  slots:
    car_name: {kind: text, aka: vehicle, about: the car, asks: "Which car?", values: "the Leaf | Blue Thunder | my Model 3 | Sparky | the Ioniq 5 | Silent Bob | the little Zoe | Watt a Ride"}
    target_pct: {kind: number, aka: soc_limit, range: 60 95, about: level to charge to, asks: "Charge to what level?"}
    min_pct: {kind: number, range: 10 45, about: lowest level allowed, asks: "What minimum?"}
    start_time: {kind: time, about: when charging begins, asks: "Start when?"}
    ready_time: {kind: time, about: when it must be charged, asks: "Ready when?"}
    rate: {kind: text, about: charging power, asks: "At what rate?", values: "7.4 kW | 16 amps | 11kW | 32A | 3.6 kilowatts | ten amps | 22 kW | 2.3kw"}
    site: {kind: text, about: saved charging place, asks: "Where?", values: "home | the office | Mum and Dad's | the cottage | work car park | the depot | the lake house | Unit 5"}
    off_peak: {kind: bool, about: whether to use only off-peak power, asks: "Off-peak only?"}
save_favourite_address:
  says: |
    save {address} as {nickname}
    {nickname} is {address}, {city}
    put this spot in {folder} under the name {nickname}
    {contact} lives at {address}, remember the {entrance}
    {nickname} on button {shortcut}
    They moved from Bristol, so {contact} is in {city} now
    add {nickname} to {folder} [for all drivers](shared=true)
    {address} {city} {folder}
    Could preset {shortcut} take me to {contact}'s by the {entrance}?
    call it {nickname}, [my profile only](shared=false)
    {folder} needs {contact}'s place, {address}
    always use the {entrance} for {nickname}
    slot {shortcut}, {city}, [let the whole family see it](shared=true)
    store the {entrance} at {address} in my {folder} group
  slots:
    address: {kind: address, about: street address, asks: "What address?"}
    city: {kind: city, about: town, asks: "Which town?"}
    nickname: {kind: text, aka: alias, about: name for the place, asks: "What shall I call it?", values: "The Good Bakery | swimming on saturdays | Home from Home | new office | Where the Dog Goes | free parking spot | Nan's | top of the hill"}
    folder: {kind: text, about: group of favourites, asks: "Which group?", values: "Friends and Family | clients | Kids' Taxi | weekly rounds | Days Out | work sites | Up North | places to stop"}
    contact: {kind: person, about: who lives there, asks: "Whose address?"}
    entrance: {kind: text, about: way in, asks: "Which entrance?", values: "back gate | loading bay | north entrance | side lane | visitor car park | main drive | service road | second ramp"}
    shortcut: {kind: number, range: 1 9, about: preset button, asks: "Which preset?"}
    shared: {kind: bool, about: whether other drivers see it, asks: "Share with other drivers?"}
find_stop_on_route:
  says: |
    {sort_by} {stop_type} within {max_detour}
    find a {chain} with {amenities}
    {stop_type} after {past_town} but before {before_town}
    I need a {stop_type} in about {time_ahead}
    We stopped at junction 12 already, next {chain} past {past_town}?
    anywhere with {amenities} this side of {before_town}
    {chain} {stop_type} {sort_by}
    no more than {max_detour} off the road, {time_ahead} from now
    Before we hit {before_town}, and once we're through {past_town}, show the {sort_by} one
    kids will want {amenities} in {time_ahead}
    where's the {sort_by} {chain}
    I'd go {max_detour} out of my way for a {stop_type}
    any {stop_type} beyond {past_town} that has {amenities}
    {chain}, {max_detour} detour max, short of {before_town}
  slots:
    stop_type: {kind: text, aka: poi_type, about: sort of stop, asks: "What sort of stop?", values: "petrol station | rest area | fast charger | car wash | truck stop | supermarket | lay-by | service station"}
    chain: {kind: text, about: brand, asks: "Which brand?", values: "Shell | BP | Circle K | Ionity | Welcome Break | Caltex | Buc-ee's | Indian Oil"}
    sort_by: {kind: text, about: how to rank results, asks: "Ranked how?", values: "nearest | cheapest | best rated | least busy | biggest | closest | cleanest | most popular"}
    amenities: {kind: list, about: facilities, asks: "Which facilities?", values: "toilets | air for the tyres | baby changing | coffee | picnic tables | showers | wifi"}
    max_detour: {kind: text, about: furthest from the route, asks: "How far off route?", values: "2 miles | half a mile | 5 km | 1.5 kilometres | 500 metres | three miles | 10k | a mile"}
    time_ahead: {kind: text, about: driving time until the stop, asks: "How soon?", values: "an hour | 20 minutes | half an hour | two hours | 45 mins | ten minutes | 90 min | an hour and a bit"}
    past_town: {kind: city, about: town to pass first, asks: "After which town?"}
    before_town: {kind: city, about: town to stop before, asks: "Before which town?"}
save_driver_profile:
  says: |
    save my {settings} to {profile_name}
    new profile {profile_name} for {driver}
    copy {source_profile} into {profile_name}, {drive_mode} mode
    {driver} likes {drive_mode} with {ambient} lighting
    {profile_name} should start out like {source_profile} and [load by default](is_default=true)
    Link key {key_no} to {driver}
    I'm 6 foot 2, so don't take the {settings} from {source_profile} as final
    {profile_name} {drive_mode} {ambient}
    Could fob {key_no} bring up {profile_name}? [Not as the main one](is_default=false)
    remember the {settings} for {driver}
    {ambient} glow in {profile_name} please
    give {driver} the {settings} out of {source_profile}
    key {key_no}, {drive_mode}, [use it every time I start up](is_default=true)
    store this as {profile_name}
  slots:
    profile_name: {kind: text, about: profile being saved, asks: "What is the profile called?", values: "Long Legs | school run | Sunday Driver | towing the van | Late for Work | night drive | Easy Does It | mum mode"}
    source_profile: {kind: text, about: profile copied from, asks: "Copy from which profile?", values: "Guest | factory settings | Daily Commute | dad's setup | Road Trip | driver 1 | Nice and Comfy | winter"}
    driver: {kind: first_name, about: who uses it, asks: "Who is it for?"}
    settings: {kind: list, about: what is stored, asks: "Which settings?", values: "seat position | mirrors | wheel height | lumbar support | head-up display | headrest"}
    drive_mode: {kind: text, aka: mode, about: driving mode, asks: "Which drive mode?", values: "sport | eco | comfort | snow | Sport Plus | off-road | one pedal | normal"}
    ambient: {kind: text, about: cabin light colour, asks: "Which light colour?", values: "ocean blue | amber | soft white | red | violet | lime | copper | pale pink"}
    key_no: {kind: number, range: 1 4, about: key fob number, asks: "Which key?"}
    is_default: {kind: bool, about: whether it loads by default, asks: "Make it the default?"}
file_drive:
  says: |
    file {which_drive} drive under {logbook}
    {origin} to {dest}, {distance}, call it {drive_title}
    give {drive_title} {rating} stars
    got to {dest} from {origin} on {drive_date}
    add {drive_title} to {logbook}
    Took us 5 hours but {which_drive} run was a {rating}
    {drive_date} {distance} {logbook}
    Can you name {which_drive} trip {drive_title}?
    {logbook} should have the {distance} we did out of {origin}
    the road into {dest} deserves {rating}
    save {drive_date}'s as {drive_title}, we started in {origin}
    {rating} for {which_drive} one, and into my {logbook} log
    {distance} ending at {dest}
    put the {origin} {dest} leg in {logbook}
  slots:
    which_drive: {kind: text, aka: ref, about: which recorded drive, asks: "Which drive?", values: "this | the last | the current | the previous | that | my latest | the first | the longest"}
    drive_title: {kind: text, about: name for the drive, asks: "What shall I call it?", values: "Over the Top | the wrong turn | Coast to Coast | home for the holidays | All Those Hairpins | sunrise run | Day 3 | lost in the hills"}
    logbook: {kind: text, about: collection of drives, asks: "Which logbook?", values: "Great Roads | learner hours | Roof Down | never again | Summer on Wheels | with the caravan | Do It Again | back roads"}
    origin: {kind: city, about: where it began, asks: "From where?"}
    dest: {kind: city, about: where it ended, asks: "To where?"}
    distance: {kind: text, about: length of the drive, asks: "How far?", values: "84 miles | 212.5 km | forty miles | 130km | 17.3 mi | 600 kilometres | ninety k | 56.8 miles"}
    drive_date: {kind: date, about: day driven, asks: "Which day?"}
    rating: {kind: number, range: 1 5, about: stars given, asks: "How many stars?"}
remember_parking:
  says: |
    parked at {car_park}, {floor}, bay {bay}
    I'm {proximity} the {marker} on {floor}
    car is in {bay} till {expires}
    left it on {street} at {parked_at}
    Ticket runs out {expires}, we pulled in {parked_at}
    {car_park} {floor} {marker}
    our gate is 22 but the car is at {car_park}
    Remember {bay}, {proximity} the {marker}
    parked on {street}, good until {expires}
    could you note the car has been on {floor} since {parked_at}
    {street}, {proximity} the {marker}
    drop a pin for {car_park} off {street}
    {parked_at} in, {expires} out, space {bay}
    we are {proximity} the {marker} at {car_park}
  slots:
    car_park: {kind: text, about: name of the car park, asks: "Which car park?", values: "Long Stay North | the Grand Arcade | Park and Ride | Westfield | Castle Multi-storey | the hospital lot | Market Square Garage | Overflow B"}
    floor: {kind: text, aka: level, about: storey, asks: "Which level?", values: "level 3 | the roof | P2 | the ground floor | deck 5 | the orange level | minus one | the fourth floor"}
    bay: {kind: code, about: space number, asks: "Which bay?", values: "?%% | %%% | ?-%% | %%?"}
    proximity: {kind: text, about: position relative to the marker, asks: "Where in relation to it?", values: "next to | opposite | behind | just past | right by | in front of | not far from | two rows from"}
    marker: {kind: text, about: nearby feature, asks: "Near what?", values: "lifts | trolley shelter | big oak | pay machine | stairwell | blue pillar | exit ramp | bus stop"}
    street: {kind: street, about: street parked on, asks: "Which street?"}
    parked_at: {kind: time, about: arrival time, asks: "When did you park?"}
    expires: {kind: time, about: when parking runs out, asks: "When does it expire?"}
lend_digital_key:
  says: |
    give {borrower} a key to the {car}
    my {relation} can have the {car} for {loan_length}
    {borrower}, {speed_cap} tops, stay within {radius}
    from {start_day} let {borrower} use {permissions}
    She only passed in May so hold my {relation} to {speed_cap}
    {car} {borrower} {start_day} {loan_length}
    the {car} goes no further than {radius}
    Could my {relation} {borrower} get a key?
    just {permissions} on the {car}, for {loan_length}
    {radius} from home and never above {speed_cap}
    unlock it for {borrower} starting {start_day}
    lend the {car} to my {relation} on {start_day}
    {loan_length} of access to {permissions}
    not Sam, {borrower}, and cap it at {speed_cap}
  slots:
    borrower: {kind: person, about: who gets the key, asks: "Who is borrowing it?"}
    relation: {kind: text, about: tie to the owner, asks: "Who are they to you?", values: "daughter | niece | sister-in-law | neighbour | au pair | mum | colleague | girlfriend"}
    car: {kind: text, about: vehicle lent, asks: "Which car?", values: "Golf | Kia Niro | old Volvo | pickup | Polestar 2 | Mini | estate | honda jazz"}
    start_day: {kind: date, about: first day, asks: "From when?"}
    loan_length: {kind: text, about: how long it lasts, asks: "For how long?", values: "a weekend | 3 days | two weeks | one night | 24 hours | a month | five hours | ten days"}
    speed_cap: {kind: text, about: top speed allowed, asks: "What speed limit?", values: "60 mph | 100 km/h | seventy | 55mph | 90 kph | 110 | fifty miles an hour | 80 km/h"}
    radius: {kind: text, about: distance allowed, asks: "How far may they go?", values: "20 miles | 50 km | ten miles | 7.5 km | 100 kilometres | 35 mi | two miles | 15km"}
    permissions: {kind: list, about: parts they may use, asks: "What may they use?", values: "the boot | the doors | the glovebox | the charge port | remote start | the sunroof"}
report_road_hazard:
  says: |
    {hazard} in the {lane} lane {distance_ahead} ahead
    report a {severity} {hazard} on {road}
    {road} {heading}, near {landmark}
    there was a {hazard} by {landmark} about {seen_ago} ago
    careful on {road}, {hazard}
    I'm doing 50 and there's a {hazard} {distance_ahead} up
    {heading} {lane} lane {hazard}
    Could you flag something {severity} {distance_ahead} after {landmark}?
    passed it {seen_ago} back going {heading}
    warn people off the {lane} lane of {road}
    {severity} one, {hazard}, spotted {seen_ago} ago
    not a crash, a {hazard}, just before {landmark}
    mark {road} {heading}, [someone could get killed](severity=serious)
    in {distance_ahead} on {road}, looks {severity}
  slots:
    hazard: {kind: text, aka: incident_type, about: what is on the road, asks: "What is it?", values: "pothole | fallen tree | broken down van | loose cow | shed load | dead traffic light | diesel spill | ladder"}
    road: {kind: text, about: road name, asks: "Which road?", values: "the M6 | I-95 | Route 9 | the ring road | Pacific Highway | the A303 | Old Kent Road | the N1"}
    heading: {kind: text, about: direction of travel, asks: "Which direction?", values: "northbound | southbound | eastbound | westbound | clockwise | inbound | out of town | uphill"}
    lane: {kind: text, about: lane affected, asks: "Which lane?", values: "left | middle | fast | inside | bus | right-hand | slow | carpool"}
    landmark: {kind: text, about: nearby feature, asks: "Near what?", values: "exit 14 | the water tower | Severn Bridge | the toll plaza | Five Ways roundabout | the stadium | junction 8 | the level crossing"}
    distance_ahead: {kind: text, about: distance to it, asks: "How far ahead?", values: "200 metres | half a mile | 1.2 km | 500 feet | a hundred yards | two miles | 300m | a quarter mile"}
    seen_ago: {kind: text, about: time since it was seen, asks: "How long ago?", values: "five minutes | a minute | 30 seconds | 10 mins | half an hour | a couple of minutes | 20 min | an hour"}
    severity: {kind: choice, about: how bad it is, asks: "How bad?", values: {minor: "minor | small", serious: "serious | dangerous | major"}}
