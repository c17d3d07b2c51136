check_path_conditions:
  says: |
    is the {trail} {way} {condition}
    {recency} reports for {trail} in {region}
    any {way} {condition} around {city} on {date}
    {trail}, {country} - will it be {condition} {date}?
    what's the {recency} word on this {way}
    Walked it in 2021 and it was fine. How's {trail} looking for {date}?
    what's {condition} in {region}
    the {way} they call {trail}, near {city}, {region}
    heading to {country} {date}, need {recency} ranger notes
    {city} {country} {way} status
    heard {trail} is {condition}, true?
    Please check every {way} in {country}.
    {recency} update, {city}
    {date} we're in {region} doing {trail}
  slots:
    trail: {kind: title, about: name of the trail, asks: "Which trail?"}
    way: {kind: text, aka: route_type, about: sort of path, asks: "What sort of path?", values: "loop | track | footpath | boardwalk | towpath | ridge walk | bridleway | greenway"}
    condition: {kind: text, about: state of the path asked about, asks: "What condition?", values: "muddy | open | closed | flooded | overgrown | passable | blocked | washed out"}
    recency: {kind: text, about: which reports, asks: "Which reports?", values: "latest | current | newest | recent | last | most recent | live | freshest"}
    city: {kind: city, about: nearest town, asks: "Near which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country of the trail, asks: "Which country?"}
    date: {kind: date, about: day of the walk, asks: "When?"}
apply_trail_permit:
  says: |
    permit for {route} under {first_name} {last_name}
    {hikers} for {nights} nights on {route}, from {entry_date}
    {first_name} {last_name}, going {direction}, starting {entry_date}
    we'll do {route} {direction} and [sleep under canvas](lodging=tent)
    {nights} nights {hikers} walkers {lodging}
    I know the cap is 15, we're only {hikers}. Leader is {first_name} {last_name}.
    {entry_date} start on {route} for {first_name} {last_name} please
    can {hikers} of us walk it {direction}
    [bunks and a roof](lodging=hut) for {nights} nights along {route}
    Issue it to {first_name} {last_name}, valid {nights} nights
    {route} {direction} {entry_date}
    {lodging} pass, {entry_date}, party of {hikers}
    hi this is {first_name} {last_name}, any {lodging} permits left going {direction}?
    is the quota full for {route}
  slots:
    route: {kind: title, about: trail name, asks: "Which route?"}
    first_name: {kind: first_name, about: holder's first name, asks: "First name?"}
    last_name: {kind: last_name, aka: surname, about: holder's surname, asks: "Surname?"}
    hikers: {kind: number, range: 2 12, aka: pax, about: people in the group, asks: "How many people?"}
    nights: {kind: number, range: 2 9, about: nights on the trail, asks: "How many nights?"}
    entry_date: {kind: date, about: first day, asks: "Starting when?"}
    direction: {kind: text, about: way round, asks: "Which direction?", values: "north | southbound | clockwise | anticlockwise | east to west | uphill | backwards | west"}
    lodging: {kind: choice, about: where to sleep, asks: "Tent or hut?", values: {tent: "tent | camping", hut: "hut | cabin"}}
export_route_map:
  says: |
    send {route_name} to {app}
    stages {from_stage} to {to_stage} of {route_name} as {format}
    put this {thing} in my {folder} collection
    {format} of the {route_name} {thing}, in {units}
    add {route_name} to {folder} on {app}
    I've ditched my old GPS 64, so {app} please, {format}
    up to day {to_stage}, beginning with day {from_stage}, in {units}
    everything in {folder} over to {app}
    {thing} in {units} please
    Would you save the {thing} called {route_name} into {folder}?
    {route_name} from stage {from_stage} onwards
    {app} {format} legs {from_stage}-{to_stage}
    my {folder} list needs {route_name}
    cut the {thing} off after stage {to_stage} and make it {format}
  slots:
    route_name: {kind: title, about: the route to export, asks: "Which route?"}
    folder: {kind: title, aka: collection, about: saved collection it goes in, asks: "Which collection?"}
    thing: {kind: text, aka: item, about: what the user calls it, asks: "What sort of item?", values: "hike | walk | map | track | ride | loop | itinerary | trek"}
    app: {kind: text, aka: service, about: app to send it to, asks: "Which app?", values: "Komoot | strava | AllTrails | OS Maps | Garmin Connect | Gaia | Organic Maps | wikiloc"}
    format: {kind: text, about: file format, asks: "Which format?", values: "GPX | pdf | KML | gpx | GeoJSON | FIT | png | plain text"}
    units: {kind: text, about: measurement units, asks: "Which units?", values: "miles | km | metric | imperial | feet | metres | yards | kilometers"}
    from_stage: {kind: number, range: 1 5, about: first stage, asks: "From which stage?"}
    to_stage: {kind: number, range: 6 18, about: last stage, asks: "To which stage?"}
find_works_tour:
  says: |
    {rank} {site} tour in {region}
    does the {site} in {city} still run {tour}
    {tour} in {country}, under {price}
    [bringing a six-year-old](kids=true), any {site} around {city}, {region}
    I'd pay {price} to go round a {site} in {country}
    which is {rank} in {city}
    book {tour}, [grown-ups only](kids=false)
    We did Cadbury World already. What else is in {region} for {price}?
    {city} {country} {site} visits
    is {tour} the {rank} one
    {price} max, {rank} first, [must allow children](kids=true)
    the {tour} {site} experience, is that in {region}?
    behind the scenes tours in {country}
    details of {tour} in {city} please
  slots:
    tour: {kind: title, about: name of the tour, asks: "Which tour?"}
    site: {kind: text, aka: facility, about: sort of works visited, asks: "What sort of place?", values: "mine | mill | brewery | glassworks | chocolate factory | dairy | power station | foundry"}
    rank: {kind: text, aka: sort, about: how to pick, asks: "Pick by what?", values: "cheapest | longest | best | shortest | nearest | top rated | most popular | oldest"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, aka: county, about: county or state, asks: "Which county?"}
    country: {kind: country, about: country, asks: "Which country?"}
    price: {kind: money, range: 8 90, about: most per ticket, asks: "Top price?"}
    kids: {kind: bool, about: whether children are coming, asks: "Any children?"}
move_tour_booking:
  says: |
    move {tour_name} from {old_date} to {new_date}
    {first_name} {last_name} here, can we do {new_date} instead of {old_date}
    shift {moving} of our {booked} tickets to the {departure} departure
    the {old_date} booking under {first_name} {last_name} needs to change
    {tour_name}, {new_date}, {departure} one
    Flight lands at 11 so we'll miss {tour_name} on {old_date}
    we booked {booked} but only {moving} want {new_date}
    put {first_name} {last_name} on the {departure} {tour_name} bus
    {new_date} suits better for {moving} of us
    rebook {tour_name} for {first_name} {last_name}
    all {booked} on the order were for {old_date}, is the {departure} one free?
    {old_date} -> {new_date}, {first_name} {last_name}
    could {moving} out of {booked} swap their {tour_name} day
    I'd prefer the {departure} slot
  slots:
    tour_name: {kind: title, about: tour booked, asks: "Which tour?"}
    first_name: {kind: first_name, aka: fname, about: lead guest's first name, asks: "First name?"}
    last_name: {kind: last_name, aka: lname, about: lead guest's surname, asks: "Last name?"}
    old_date: {kind: date, about: day now booked, asks: "Which day is it now?"}
    new_date: {kind: date, about: day wanted, asks: "Move to when?"}
    moving: {kind: number, range: 2 4, about: tickets to move, asks: "How many are moving?"}
    booked: {kind: number, range: 5 12, about: tickets on the booking, asks: "How many did you book?"}
    departure: {kind: text, about: which departure, asks: "Which departure?", values: "first | last | earliest | later | next | midday | sunset | early"}
hire_mountain_guide:
  says: |
    guide for {peak} on {date}, we're {level}
    {guides} for {clients} clients up {peak}
    {level} climbers needing {gear}, {pace} pace
    {clients} of us, {date}, up to {fee}
    [we don't want strangers along](private=true) on {peak}
    Did Snowdon last year. Is {peak} ok if you're {level}?
    keep it {pace} and bring {gear}
    {fee} for {guides} guides, doable?
    {date} {peak} {pace}
    [happy to join a group](private=false) if it's under {fee}
    We'd want {guides} leaders as there are {clients} teenagers
    can someone lend {gear} on {date}
    a {pace} day out for {clients}, all {level}
    who takes people up {peak} for {fee}
  slots:
    peak: {kind: text, aka: objective, about: mountain to climb, asks: "Which mountain?", values: "Ben Nevis | Mount Hood | Triglav | the Old Man of Coniston | Half Dome | Toubkal | Cradle Mountain | Gran Paradiso"}
    level: {kind: text, about: the group's experience, asks: "How experienced?", values: "new | rusty | experienced | intermediate | fairly fit | confident | unfit | advanced"}
    pace: {kind: text, about: speed wanted, asks: "What pace?", values: "slow | steady | brisk | gentle | fast | relaxed | moderate | leisurely"}
    guides: {kind: number, range: 2 3, about: number of guides, asks: "How many guides?"}
    clients: {kind: number, range: 4 14, about: number of climbers, asks: "How many climbers?"}
    gear: {kind: list, about: kit to borrow, asks: "Any kit?", values: "crampons | helmets | ice axes | harnesses | poles | head torches"}
    date: {kind: date, about: day of the climb, asks: "When?"}
    fee: {kind: money, range: 150 900, about: most to pay, asks: "Budget?"}
    private: {kind: bool, about: whether the group goes alone, asks: "Private trip?"}
find_geocache:
  says: |
    {proximity} {cache_type} in {city}
    hint for {cache} please
    {status} caches in {region}, difficulty {min_diff} to {max_diff}
    is the {cache} {cache_type} in {country}
    nothing harder than {max_diff}, {proximity} one
    I'm on 499 finds and want a {status} {cache_type} in {country}
    {cache}, {city}, {region}
    where's the {proximity} one that's {status}
    at least a {min_diff} somewhere in {region}
    is {cache} still {status}
    {city} {country} between {min_diff} and {max_diff}
    coordinates for the {cache_type} named {cache}
    {max_diff} tops, {min_diff} minimum, any {cache_type}
    {proximity} to me once I'm in {city}
  slots:
    cache: {kind: title, about: name of the cache, asks: "Which cache?"}
    cache_type: {kind: text, about: sort of cache, asks: "What type?", values: "multi | puzzle | letterbox | micro | earthcache | virtual | traditional | night cache"}
    proximity: {kind: text, about: nearness, asks: "How near?", values: "nearest | closest | next nearest | handiest | second closest | very nearest | most convenient | next closest"}
    status: {kind: text, about: state of the cache, asks: "What status?", values: "active | unfound | new | disabled | archived | found | missing | available"}
    min_diff: {kind: number, range: 1 2, about: lowest difficulty, asks: "Lowest difficulty?"}
    max_diff: {kind: number, range: 3 5, about: highest difficulty, asks: "Highest difficulty?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, aka: state, about: state, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_trailhead_shuttle:
  says: |
    {run} shuttle from the {pickup} to the {dropoff}
    {riders} seats for the {trail} trail on {date}
    drop us at the {dropoff}, we'll be waiting at the {pickup}
    doing {trail} {date} and [we'll walk back](trip=single)
    {trip} for {riders}, {pickup}
    We missed the 7:15, when's the {run} one to the {dropoff}?
    {trail} bus, {run} run, {trip}
    collect {riders} from the {pickup} on {date}
    does the {trail} van go as far as the {dropoff}
    [there and back](trip=return) on {date} please
    {pickup} to {dropoff} x{riders}
    Is the {run} service running {date}?
    need a lift to the start of {trail}
    {date}, {dropoff}, {trip}
  slots:
    trail: {kind: title, about: trail being walked, asks: "Which trail?"}
    pickup: {kind: text, aka: from, about: where to board, asks: "Board where?", values: "visitor centre | village green | station | lower car park | youth hostel | post office | lodge | south gate"}
    dropoff: {kind: text, aka: to, about: where to get off, asks: "Get off where?", values: "dam | north gate | lodge | upper falls | ranger hut | saddle | station | old quarry"}
    run: {kind: text, about: which departure, asks: "Which departure?", values: "next | first | last | earliest | latest | dawn | second | afternoon"}
    riders: {kind: number, range: 2 9, about: passengers, asks: "How many?"}
    date: {kind: date, about: day of travel, asks: "Which day?"}
    trip: {kind: choice, about: ticket type, asks: "One way or return?", values: {single: "one way | single", return: "round trip | return"}}
book_garden_visit:
  says: |
    {adults} and {children} kids for the {walk} {activity}
    a {activity} on {date} under {first_name} {last_name}
    {walk} for {first_name} {last_name}, {length} version
    is the {length} {activity} on {date}
    {children} little ones with {adults} grown-ups
    Our coach holds 50 but only {adults} adults are coming to {walk}
    {first_name} {last_name}, {date}, [we have season passes](member=true)
    sign us up for the {activity} called {walk}
    [never joined](member=false), what's {walk} cost for {adults} adults
    {date} {walk} {children} children
    Good morning, {first_name} {last_name} speaking, about the {length} {activity}.
    something {length} as we've {children} toddlers
    reserve this {activity} for {first_name} {last_name}, [I'm a Friend of the garden](member=true)
    {adults} adults {date}
  slots:
    walk: {kind: title, aka: programme, about: name of the guided visit, asks: "Which visit?"}
    activity: {kind: text, about: sort of visit, asks: "What sort?", values: "stroll | tour | forage | ramble | lantern walk | treasure hunt | buggy ride | picnic"}
    length: {kind: text, about: how long, asks: "How long?", values: "short | long | half-day | quick | two-hour | full | 45-minute | brief"}
    first_name: {kind: first_name, about: booker's first name, asks: "First name?"}
    last_name: {kind: last_name, about: booker's surname, asks: "Surname?"}
    adults: {kind: number, range: 2 20, about: adults coming, asks: "How many adults?"}
    children: {kind: number, range: 2 8, about: children coming, asks: "How many children?"}
    date: {kind: date, about: day, asks: "Which day?"}
    member: {kind: bool, about: whether they are members, asks: "Are you a member?"}
search_coach_holidays:
  says: |
    {style} tours in {country}, {min_days} to {max_days} days
    leaving {depart_city}, going round {region}
    {order} trip that stays in {city}
    {city}, {country} from {depart_city}
    we loved Norway, now something {style} in {region}
    no more than {max_days} days in {country}, {order} first
    I can board at {depart_city} for anything over {min_days} days
    {style}, {city}, {region}
    What's your {order} {style} holiday?
    {max_days} days at most and {min_days} at least
    get me to {city} by coach, I live in {depart_city}
    {min_days}+ days in {region}
    anything in {country} at all
    {order} from {depart_city} under {max_days} days
  slots:
    style: {kind: text, about: character of the tour, asks: "What style?", values: "escorted | luxury | budget | slow | scenic | small group | festive | self-guided"}
    order: {kind: text, aka: sortBy, about: order of results, asks: "Sort how?", values: "cheapest | soonest | shortest | longest | newest | best value | most booked | top"}
    depart_city: {kind: city, about: where the coach is boarded, asks: "Leaving from?"}
    city: {kind: city, about: town to visit, asks: "Visiting which town?"}
    region: {kind: region, about: region to visit, asks: "Which region?"}
    country: {kind: country, about: country to visit, asks: "Which country?"}
    min_days: {kind: number, range: 2 6, about: shortest length, asks: "At least how long?"}
    max_days: {kind: number, range: 7 21, about: longest length, asks: "At most how long?"}
