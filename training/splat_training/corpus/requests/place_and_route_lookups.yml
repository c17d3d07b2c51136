get_directions:
  says: |
    how do I get to {destination} from {origin} {travel_mode}
    {origin} to {destination}, no {avoid}
    I'm at {origin} and have to be there by {arrive_by}, which way?
    Take me past {waypoint} on the way to {destination}.
    {travel_mode} route {destination} leaving {depart_at}
    can I reach {destination} by {arrive_by} if I set off at {depart_at}?
    [the car's in the garage so I'm on foot](travel_mode=walk), starting at {origin}
    The 47 was a nightmare yesterday. Get me to {destination} steering clear of {avoid}
    via {waypoint} pls, {travel_mode}, out the door {depart_at}
    Heading out of {origin} at {depart_at}, need to swing by {waypoint} before {destination}
    anything that skips {avoid} and lands me at {destination} before {arrive_by}
    [which buses](travel_mode=transit) leave {origin} after {depart_at}
    not the office, {destination}
    I must call at {waypoint} first and I can't stand {avoid}. Due in at {arrive_by}.
  slots:
    origin: {kind: text, aka: from_loc, about: where the journey starts, asks: "Where from?", values: "Union Station | my hotel | the old town hall | Terminal 2 | St Mary's Hospital | work | Bondi Junction | the corner of 5th and Main | Queen's Park"}
    destination: {kind: text, aka: to_loc, about: where the journey ends, asks: "Where to?", values: "the Museum of Science and Industry | Lincoln Memorial | the airport | Elland Road | mum's house | India Gate | city centre | Bridge of Sighs | the county courthouse"}
    waypoint: {kind: text, aka: via, about: a stop along the way, asks: "Any stop on the way?", values: "the post office | Aldi | Fisherman's Wharf | the kids' school | a pharmacy | Market Square | the dry cleaner | Tower Bridge"}
    travel_mode: {kind: choice, aka: mode, about: means of travel, asks: "How are you travelling?", values: {walk: "walking | on foot", drive: "driving | by car", transit: "by public transport | by bus"}}
    avoid: {kind: list, about: things to keep off the route, asks: "Anything to avoid?", values: "tolls | motorways | steep hills | tunnels | roadworks | unlit streets | dirt roads"}
    depart_at: {kind: time, about: time of leaving, asks: "When do you leave?"}
    arrive_by: {kind: time, about: latest arrival, asks: "When must you arrive?"}
find_nearby:
  says: |
    {ranking} {poi_type} to {anchor}
    is there a {poi_type} within {radius} of {anchor}
    {chain} {city}
    [I need one that's open right now](open_now=true), any {poi_type}
    Where's the {ranking} {chain}? I can manage {radius} at most.
    just landed in {city} after 11 hours and desperately need a {poi_type}
    around {anchor}, {radius}, {chain} or nothing
    show the top {limit} {poi_type} results, {ranking} first
    Kindly list {limit} branches of {chain} in {city}.
    {poi_type} near {anchor} [even if it's shut at the moment](open_now=false)
    what's [still open](open_now=true) by {anchor}
    the one on Hill Street closed down, find another {poi_type} under {radius} away
    gimme {limit}, {ranking} ones, {city}
    does {chain} have a {poi_type} anywhere round {anchor}
  slots:
    poi_type: {kind: text, aka: category, about: type of place, asks: "What sort of place?", values: "pharmacy | launderette | hardware store | car wash | petrol station | public toilet | copy shop | corner shop | parcel locker | tyre centre"}
    chain: {kind: text, aka: brand, about: chain name, asks: "Which chain?", values: "Boots | 7-Eleven | Marks and Spencer | walgreens | Canadian Tire | Pick n Pay | Home Depot | lidl | Best Buy"}
    anchor: {kind: text, aka: near, about: landmark to search around, asks: "Near what?", values: "the cathedral | Times Square | my current location | Central Station | the Palace of Fine Arts | Circular Quay | the university | Hyde Park Corner"}
    radius: {kind: text, about: greatest distance, asks: "How far?", values: "half a mile | 2 km | 500 metres | three blocks | 1.5 miles | 800m | ten miles | a kilometre"}
    ranking: {kind: text, aka: sort, about: order of results, asks: "Sorted how?", values: "nearest | closest | best rated | cheapest | biggest | least busy | most popular | handiest"}
    city: {kind: city, about: town to search, asks: "Which town?"}
    limit: {kind: number, range: 2 15, about: how many results, asks: "How many results?"}
    open_now: {kind: bool, about: only places open now, asks: "Must it be open now?"}
find_parking:
  says: |
    parking by {venue} {day} {entry_time} to {exit_time}
    where can I leave a {vehicle} near {venue} for under {max_fee}
    out by {exit_time}, in at {entry_time}, [somewhere with a roof](covered=true)
    Any spaces {day} for a {vehicle}? It's {clearance} tall.
    {venue}, {max_fee} tops
    I got a 60 quid ticket last time so find me a proper car park at {venue} for {day}
    which garages take {clearance}
    [open air is fine](covered=false), we roll up about {entry_time} in the {vehicle}
    Can I stay until {exit_time} on {day} without paying over {max_fee}?
    {vehicle} {clearance} {venue}
    need a spot from {entry_time}, [indoors](covered=true) ideally
    kickoff is at 3 but we'll arrive {entry_time} and drive off {exit_time}
    is {max_fee} enough to park outside {venue}
    {day} - anything [undercover](covered=true) with headroom for {clearance}?
  slots:
    venue: {kind: text, about: place to park near, asks: "Near where?", values: "Wembley | the O2 | Madison Square Garden | the children's hospital | Stadium of Light | the convention center | Eden Park | the high street"}
    day: {kind: date, about: day of parking, asks: "Which day?"}
    entry_time: {kind: time, about: when the vehicle arrives, asks: "Arriving when?"}
    exit_time: {kind: time, about: when the vehicle leaves, asks: "Leaving when?"}
    vehicle: {kind: text, aka: veh_type, about: type of vehicle, asks: "What are you driving?", values: "camper | minibus | pickup truck | hatchback | people carrier | ute | panel van | station wagon"}
    clearance: {kind: text, about: vehicle height, asks: "How tall is it?", values: "2.1m | 6 ft 8 | 1.95 metres | seven feet | 230 cm | 2.6 m | 6'6 | two metres"}
    max_fee: {kind: money, range: 4 50, about: most to pay, asks: "Most you would pay?"}
    covered: {kind: bool, about: whether it must be under cover, asks: "Under cover?"}
find_charger:
  says: |
    {connector} chargers between {start_city} and {end_city}
    any {network} points doing {power} or better
    I've {range_left} left in the {car}, where can I plug in?
    heading to {end_city} out of {start_city}, want {facilities} while I wait
    {network} {connector} {power}
    Will a {car} find anything on the way to {end_city}?
    I'm not paying for it, and it has to be {connector}
    just left {start_city}, dash says {range_left}
    The Tesla ones were all taken. Is there a {network} with {facilities}?
    {power} stop for my {car} before {end_city} please
    happy to pay so long as there's {facilities}
    can {range_left} get me to a {power} {network} unit
    {start_city} - {end_city} {car} charging stops
    which no-cost sites have a {connector} lead and {facilities}
  slots:
    start_city: {kind: city, about: where the drive begins, asks: "Starting where?"}
    end_city: {kind: city, about: where the drive ends, asks: "Going where?"}
    connector: {kind: text, aka: plug, about: plug standard, asks: "Which plug?", values: "CCS | Type 2 | CHAdeMO | NACS | three pin | J1772 | ccs2 | GB/T"}
    network: {kind: text, aka: operator, about: charging company, asks: "Which network?", values: "Ionity | Pod Point | Electrify America | bp pulse | Fastned | Chargefox | Shell Recharge | evgo"}
    power: {kind: text, about: charging rate, asks: "How fast?", values: "50kW | 7.4 kW | 150 kilowatt | 22kw | 350 kW | 11 kW | 3.6kW | 100 kW"}
    car: {kind: text, about: car model, asks: "Which car?", values: "Leaf | Kia EV6 | ID.3 | Polestar 2 | zoe | Chevy Bolt | BYD Atto 3 | Ioniq 5"}
    range_left: {kind: text, about: distance left in the battery, asks: "How much range is left?", values: "30 miles | 45 km | twelve miles | 80k | 18 mi | 110 kilometres | forty miles | 9 km"}
    facilities: {kind: list, about: things wanted on site, asks: "Any facilities?", values: "toilets | coffee | wifi | a play area | good lighting | a shop"}
train_times:
  says: |
    {which} train {from_stn} {to_stn}
    when's the {which} one into {to_stn} on {travel_date}
    trains from {from_stn} after {after_time} [with no changes](direct=true)
    Does {carrier} run to {to_stn} from {from_stn} on {travel_date}?
    {party} going to {to_stn}, {travel_date}, {after_time} onwards
    missed the 8:12, what's the {which} out of {from_stn}
    [don't mind changing](direct=false), just make it {carrier}
    I should like the timetable for {travel_date}, departing {from_stn}.
    it's {party}, we can't get to the platform before {after_time}
    {carrier} {which} service {travel_date}
    anything [straight through](direct=true) to {to_stn} with room for {party}
    my sister's in York but I'm boarding at {from_stn} and getting off at {to_stn}
    what has {carrier} got past {after_time}
    {to_stn} bound, {party}, {which} please
  slots:
    from_stn: {kind: city, about: boarding station, asks: "From which station?"}
    to_stn: {kind: city, about: arrival station, asks: "To which station?"}
    travel_date: {kind: date, about: day of travel, asks: "Which day?"}
    after_time: {kind: time, about: earliest departure, asks: "After what time?"}
    which: {kind: text, aka: selector, about: which service to pick, asks: "Which service?", values: "next | last | first | fastest | earliest | cheapest | second to last | quietest"}
    carrier: {kind: text, about: train company, asks: "Which operator?", values: "Amtrak | LNER | Deutsche Bahn | Transport for Wales | via rail | Northern | Great Western | Trenitalia"}
    party: {kind: text, aka: pax, about: who is travelling, asks: "How many of you?", values: "just me | two of us | three adults | me and my son | a family of five | 4 people | one passenger | both of us"}
    direct: {kind: bool, about: only through trains, asks: "Direct only?"}
find_campsite:
  says: |
    {pitch_type} pitch in {region} for {stay}
    {region} {arrival} {group}
    anywhere {setting} that has {amenities}?
    We'd turn up {arrival} with a {pitch_type} and the spaniel.
    {stay} for {group}, under {nightly_max} a night
    did Cornwall last year, fancy {region} now, somewhere {setting}
    sites with {amenities} taking a {pitch_type} from {arrival}
    is there owt in {region} for {nightly_max}
    no pets with us, {group}, {stay}
    Looking to camp {setting} for {stay} starting {arrival}
    {amenities} a must, {nightly_max} max
    where in {region} can the dog come too
    {group} in a {pitch_type}, ideally {setting}
    I finish work at 5 so we'd get there late on {arrival}, what's free?
  slots:
    region: {kind: text, aka: area, about: area to camp in, asks: "Which area?", values: "the Lake District | Vermont | Isle of Skye | northern Michigan | Brittany | the Blue Mountains | Dumfries and Galloway | big sur"}
    pitch_type: {kind: text, about: what they sleep in, asks: "Tent or something else?", values: "tent | caravan | motorhome | trailer tent | campervan | fifth wheel | bell tent | teardrop trailer"}
    stay: {kind: text, aka: duration, about: length of stay, asks: "How long?", values: "3 nights | a week | one night | a fortnight | the long weekend | ten days | two nights | a month"}
    arrival: {kind: date, about: first night, asks: "Arriving when?"}
    group: {kind: text, about: head count, asks: "How many people?", values: "two adults | six of us | just me | 2 adults and 3 kids | a couple | eight scouts | four people | the three of us"}
    setting: {kind: text, about: surroundings, asks: "What setting?", values: "by a lake | in the woods | on the coast | beside a river | high up | on a farm | off grid | near a village"}
    amenities: {kind: list, about: site facilities, asks: "Which facilities?", values: "hot showers | electric hookup | fire pits | a pool | laundry | drinking water | a dump station"}
    nightly_max: {kind: money, range: 12 80, about: top price per night, asks: "Nightly budget?"}
find_postcode:
  says: |
    postcode for {building}, {road}, {town}
    what's the zip of {unit} at {building}
    {house_no} {road} {town} {country}
    I'm posting a parcel from Dublin to {town}, {country}. What code goes on it?
    which code covers number {house_no} on {road}
    {org} in {town}, need their postal code
    Could you look up {org}? They occupy {unit}, {building}.
    pin code {road} {town}
    all I have is {building} and that it's in {country}
    the envelope says {unit}, {house_no} {road} and the rest is smudged
    {country} address, {org}, on {road}
    it's {house_no}, not 12, in {town}
    is {building} a different code from the rest of {road}
    {org} moved to {unit} at no. {house_no}, look it up for me
  slots:
    building: {kind: text, aka: premises, about: name of the building, asks: "Which building?", values: "Rose Cottage | The Old Rectory | One Canada Square | harbour view apartments | Trinity House | the corn exchange | Two Hoots | Lakeside Towers"}
    unit: {kind: text, about: flat or suite, asks: "Which unit?", values: "flat 3 | Suite 210 | apt 4B | unit 17 | the top floor | Level 9 | the basement flat | room 12a"}
    house_no: {kind: number, range: 1 480, about: house number, asks: "What number?"}
    road: {kind: street, about: street name, asks: "Which street?"}
    town: {kind: city, about: town of the address, asks: "Which town?"}
    country: {kind: country, about: country of the address, asks: "Which country?"}
    org: {kind: company, about: business at the address, asks: "Which business?"}
check_traffic:
  says: |
    any {incident_type} on the {highway} {direction}
    {highway} {direction} near {junction}
    how's it looking around {city} {period}
    Is {junction} clear? The radio mentioned {incident_type}.
    only show holdups over {min_delay} minutes on the {highway}
    I'm driving {direction} {period}, [just the serious stuff](severity=major)
    {incident_type} {city} {period}
    what's going on at {junction}, we haven't moved for 20 minutes
    {severity} problems on the {highway} outside {city}?
    Will there be {incident_type} past {junction} {period}?
    anything costing me {min_delay} mins or more going {direction}
    forget the M1, check the {highway}
    list {severity} {incident_type} for {city}
    {period} on the {highway}, delays of {min_delay}+ min
  slots:
    highway: {kind: text, aka: route, about: road to check, asks: "Which road?", values: "M25 | I-95 | A14 | Pacific Highway | ring road | 401 | North Circular | Garden State Parkway"}
    direction: {kind: text, aka: dir, about: direction of travel, asks: "Which direction?", values: "northbound | south | clockwise | eastbound | inbound | westbound | anticlockwise | out of town"}
    junction: {kind: text, about: exit or crossing, asks: "Near which junction?", values: "junction 12 | exit 44B | the Dartford Crossing | J7 | the toll plaza | Five Ways | the airport turnoff | Spaghetti Junction"}
    incident_type: {kind: text, about: type of disruption, asks: "What sort of incident?", values: "crashes | roadworks | lane closures | breakdowns | diversions | queues | spilled loads | bridge repairs"}
    period: {kind: text, about: time window, asks: "For when?", values: "right now | this evening | over the weekend | at rush hour | tomorrow morning | overnight | next week | after lunch"}
    city: {kind: city, about: nearby town, asks: "Around which town?"}
    min_delay: {kind: number, range: 5 60, about: shortest delay in minutes, asks: "Delays of how long?"}
    severity: {kind: choice, about: seriousness, asks: "How serious?", values: {major: "major | severe", minor: "minor | slight"}}
find_worship_service:
  says: |
    {denomination} {service_type} in {city} {day}
    what time is {service_type} at {congregation}
    anywhere {denomination} doing it in {language}?
    Does {congregation} have anything around {start} on {day}?
    {language} {service_type} {start}
    I grew up in Lagos and am now in {city}, looking for a {denomination} community
    [can I watch from home](streamed=true) on {day}
    {congregation}, {city}, {service_type} times
    my gran only speaks {language} and [wants to be there in person](streamed=false)
    is there a {start} {denomination} one {day}
    [livestream](streamed=true) of {service_type} from {congregation}
    Visiting {city} on {day} and hoping for something in {language} at about {start}.
    not Sunday, {day}, at {congregation}
    who holds {service_type} near {city}
  slots:
    denomination: {kind: text, aka: tradition, about: religious tradition, asks: "Which tradition?", values: "Catholic | Methodist | Greek Orthodox | baptist | Quaker | Reform Jewish | Sikh | Lutheran"}
    service_type: {kind: text, about: type of service, asks: "Which service?", values: "evensong | morning prayer | mass | family worship | holy communion | vespers | the carol service | meditation"}
    congregation: {kind: text, about: name of the place of worship, asks: "Which place?", values: "Our Lady of the Snows | St Martin in the Fields | All Saints | Temple Beth El | church of the good shepherd | New Life | Christ the King | Friends House"}
    language: {kind: text, aka: lang, about: language spoken, asks: "Which language?", values: "Polish | Spanish | tagalog | Welsh | Korean | Latin | Malayalam | Brazilian Portuguese"}
    city: {kind: city, about: town to search, asks: "Where?"}
    day: {kind: date, about: day to attend, asks: "Which day?"}
    start: {kind: time, about: starting time, asks: "What time?"}
    streamed: {kind: bool, about: whether it is watched online, asks: "Online?"}
find_recycling_point:
  says: |
    where can I take {waste} near {postcode}
    {quantity} of {waste}, {day}
    does {site_name} accept {waste}
    Nearest {facility} to {postcode} that's open at {visit_time}?
    [it's from my building firm](source=trade), about {quantity}
    is {site_name} open {day} at {visit_time}
    the bin men left it on Tuesday so I need a {facility} for {waste}
    {postcode} {facility} {source} waste
    I have {quantity} to get rid of. Would {site_name} take that much?
    [cleared out our own loft](source=household), got {waste}, free {day}
    any {facility} taking {quantity} after {visit_time}
    who handles {source} {waste} round {postcode}
    how far is {site_name} from {postcode}
    {day} {visit_time}, which {facility} should I head for
  slots:
    waste: {kind: list, aka: materials, about: things to dispose of, asks: "What have you got?", values: "old paint | car batteries | plasterboard | mattresses | garden clippings | engine oil | fluorescent tubes | cardboard"}
    quantity: {kind: text, aka: qty, about: how much there is, asks: "How much?", values: "three bags | a trailer load | 40 kg | half a tonne | a bootful | two cubic metres | a dozen boxes | one van load"}
    facility: {kind: text, about: type of site, asks: "What kind of site?", values: "tip | transfer station | recycling centre | scrap yard | dump | drop-off point | reuse shop | civic amenity site"}
    site_name: {kind: text, about: a particular site, asks: "Which site?", values: "Smugglers Way | Green Lane Depot | the Far Ings yard | Second Chance | north county landfill | Waste Not | Kimbriki | Gallows Hill"}
    postcode: {kind: postcode, about: where the user lives, asks: "Your postcode?"}
    day: {kind: date, about: day of the visit, asks: "Which day?"}
    visit_time: {kind: time, about: time of the visit, asks: "What time?"}
    source: {kind: choice, about: where the waste arose, asks: "Household or trade?", values: {household: "household | domestic", trade: "trade | commercial"}}
