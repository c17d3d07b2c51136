check_power_cut:
  says: |
    {outage_type} outages in {region}
    lights {symptom} on {street} since {since}
    {city}, {region}: {scope} affected
    is the grid down in {country}
    [dad's on an oxygen machine](vulnerable=true) and we're in {city}
    My sister in Perth is fine but here in {city} they're {symptom}
    any {outage_type} work on {street}
    since {since}, {scope}, everything's {symptom}
    {outage_type} cuts {city} {country}
    it's {scope} as far as I can see, [nobody at risk](vulnerable=false)
    When will supply return in {region}? It went at {since}.
    {street}, {city}
    map of {outage_type} blackouts in {country}
    {symptom} again, {scope}
  slots:
    outage_type: {kind: text, about: which outages, asks: "Which outages?", values: "planned | current | unplanned | ongoing | recent | scheduled | emergency | upcoming"}
    symptom: {kind: text, aka: state, about: what the power is doing, asks: "What is happening?", values: "off | out | flickering | dim | dead | on and off | surging | tripping"}
    scope: {kind: text, about: how much is affected, asks: "How widespread?", values: "just us | the whole street | half the house | our block | next door too | the entire village | upstairs only | both sides of the road"}
    street: {kind: street, about: street, asks: "Which street?"}
    since: {kind: time, about: when it began, asks: "Since when?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    vulnerable: {kind: bool, about: whether someone depends on power, asks: "Anyone vulnerable?"}
check_app_status:
  says: |
    is {service} {state} in {country}
    {feature} {state} on {platform}
    {failed} of {tries} attempts at {feature} failed
    {service} on {platform}, anyone else in {region}?
    Worked at 9 this morning, now {service} is {state} in {city}
    tried {tries} times and got {failed} errors
    {service} {feature} status
    reports from {city}, {region} about {platform}
    why's it so {state} in {country}
    Has {service} acknowledged trouble in {city}, {country}?
    {platform} users in {region} can't use {feature}
    {failed}/{tries} checks timing out for {service}
    {feature} seems {state}
    {service} {city}
  slots:
    service: {kind: text, aka: app, about: the online service, asks: "Which service?", values: "Zoom | Steam | notion | GitHub | Google Docs | canva | Uber | Xbox Live | Box"}
    state: {kind: text, about: how it misbehaves, asks: "What is wrong?", values: "down | slow | offline | broken | laggy | frozen | flaky | unreachable"}
    feature: {kind: text, aka: component, about: part affected, asks: "Which part?", values: "login | search | sync | upload | checkout | sharing | sign-up | export"}
    platform: {kind: text, about: system used, asks: "On what?", values: "Android | iOS | web | Windows | mac | desktop | Chrome | mobile"}
    failed: {kind: number, range: 2 6, about: failed attempts, asks: "How many failed?"}
    tries: {kind: number, range: 7 20, about: total attempts, asks: "Out of how many?"}
    city: {kind: city, about: user's town, asks: "Which town?"}
    region: {kind: region, about: user's state, asks: "Which state?"}
    country: {kind: country, about: user's country, asks: "Which country?"}
lookup_roadworks_scheme:
  says: |
    when does the {scheme} {works} finish
    {road} {direction}, junctions {from_jct} to {to_jct}
    is {scheme} shutting the {road} {hours}
    {works} {direction} on {date}?
    I join at {from_jct} and leave at {to_jct}, does {scheme} affect me
    The sign said 12 weeks! How long is this {works} on the {road}
    closures {hours} for {scheme}
    {date}, {road}, as far as exit {to_jct}
    diversion for the {works} they're calling {scheme}
    coming off at {to_jct} {direction}, getting on at {from_jct}
    Will crews be working {hours} on {date}?
    {scheme} {direction} lanes
    anything after J{from_jct} {hours}
    does {scheme} start {date}
  slots:
    scheme: {kind: title, aka: project, about: name of the roadworks project, asks: "Which scheme?"}
    works: {kind: text, about: sort of works, asks: "What works?", values: "upgrade | resurfacing | widening | bridge repair | project | rebuild | drainage job | bypass"}
    road: {kind: text, about: road affected, asks: "Which road?", values: "M6 | A14 | I-95 | ring road | Pacific Highway | N7 | 401 | North Circular"}
    direction: {kind: text, aka: dir, about: direction of travel, asks: "Which way?", values: "northbound | southbound | eastbound | westbound | inbound | outbound | clockwise | both ways"}
    from_jct: {kind: number, range: 1 20, about: junction joined, asks: "From which junction?"}
    to_jct: {kind: number, range: 5 45, about: junction left, asks: "To which junction?"}
    hours: {kind: text, about: part of the day or week, asks: "At what times?", values: "overnight | at weekends | daily | off-peak | all day | at rush hour | nightly | on weekdays"}
    date: {kind: date, about: day of travel, asks: "Which day?"}
event_road_closures:
  says: |
    which roads shut for the {event} {event_type}
    can I get down {street} {travel} during {event}
    {city} {event_type} closures, {start} to {end}
    [I live inside the cordon](resident=true), on {street}
    {event} in {region}, what's blocked after {start}
    Last year we were stuck 3 hours. Getting round {event} {travel}?
    need to be out by {end}, leaving {start}, {travel}
    is there some {event_type} in {city}, {region}
    {street} before {end}, [only passing through](resident=false)
    route of the {event_type} called {event} in {country}
    {event} {city} {country}
    Does this {event_type} cross {street}?
    anything closed in {region} from {start}
    touring {country} {travel}, will {event} be in the way
  slots:
    event: {kind: title, about: event causing closures, asks: "Which event?"}
    event_type: {kind: text, about: sort of event, asks: "What sort?", values: "parade | marathon | march | rally | procession | race | street party | carnival"}
    travel: {kind: text, aka: mode, about: way of travelling, asks: "Travelling how?", values: "by car | on foot | by bus | in a van | by taxi | on a scooter | by tram | in a lorry"}
    street: {kind: street, about: street of interest, asks: "Which street?"}
    start: {kind: time, about: start of the window, asks: "From when?"}
    end: {kind: time, about: end of the window, asks: "Until when?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    resident: {kind: bool, about: whether they live in the closed area, asks: "Are you a resident?"}
border_wait_times:
  says: |
    {best} crossing from {from_country} to {to_country}
    queue into {to_country} for a {vehicle} {when}
    {lane} lane at {city}, in {unit}
    leaving {from_country} at {time} in a {vehicle}
    It took 5 hours at Easter. How's {city} {when}?
    into {to_country} out of {from_country}, {lane} lane
    which post is {best} around {time}
    {vehicle} {city} {time}
    how many {unit} is the wait {when}
    Is the {lane} channel {best} for a {vehicle}?
    I'm in {from_country}, near {city}
    {to_country} border {when}
    {best} option, delay in {unit}
    we reach {to_country} about {time}
  slots:
    from_country: {kind: country, about: country being left, asks: "Leaving which country?"}
    to_country: {kind: country, about: country being entered, asks: "Entering which?"}
    city: {kind: city, about: border town, asks: "At which town?"}
    vehicle: {kind: text, about: what is driven, asks: "What vehicle?", values: "car | truck | coach | motorhome | van | motorbike | lorry | minibus"}
    lane: {kind: text, about: lane used, asks: "Which lane?", values: "standard | fast | green | commercial | NEXUS | ready | priority | red"}
    best: {kind: text, aka: criterion, about: how to choose, asks: "Choose by what?", values: "quickest | nearest | quietest | fastest | closest | easiest | least busy | best"}
    when: {kind: text, about: live or usual, asks: "Now or usually?", values: "now | currently | usually | at present | typically | right now | lately | as a rule"}
    unit: {kind: text, about: unit for the wait, asks: "In what unit?", values: "minutes | hours | mins | km | metres | hrs | miles | car lengths"}
    time: {kind: time, about: time of crossing, asks: "What time?"}
subscribe_outage_updates:
  says: |
    {frequency} {utility} updates for {address} under {first_name} {last_name}
    sign {first_name} {last_name} up by {channel}
    tell me about {utility} cuts at my {relation}'s, {address}
    [only the big ones](severity=major), {frequency}, on {channel}
    I've left number 14, it's {address} now
    {first_name} {last_name}, {utility}, {severity} faults
    my {relation} {first_name} {last_name} wants them {frequency}
    {channel} please, for {address}
    [every little blip](severity=all) on the {utility}
    Kindly register {first_name} {last_name} at {address}.
    it's for my {relation}, who only uses {channel}
    {severity} incidents {frequency}
    {utility} {channel} {first_name} {last_name}
    keep my {relation} posted about the {utility}
  slots:
    utility: {kind: text, about: supply concerned, asks: "Which supply?", values: "water | gas | power | broadband | electric | heating | landline | hot water"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "hourly | daily | weekly | instantly | twice daily | each morning | monthly | live"}
    channel: {kind: text, about: how to be told, asks: "By what means?", values: "text | email | phone | app | SMS | post | voice call | push"}
    relation: {kind: text, aka: on_behalf_of, about: who it is for, asks: "Who is it for?", values: "mum | tenant | neighbour | dad | son | gran | father-in-law | lodger"}
    address: {kind: address, about: property covered, asks: "Which address?"}
    first_name: {kind: first_name, about: subscriber's first name, asks: "First name?"}
    last_name: {kind: last_name, about: subscriber's surname, asks: "Surname?"}
    severity: {kind: choice, about: which incidents, asks: "Major or all?", values: {major: "major | serious", all: "all | any and all"}}
view_traffic_camera:
  says: |
    {feed} picture from the {camera} cam
    camera {nearness} to {city} facing {facing}
    put {camera} on the {screen}
    cams in {region}, {feed} view
    Number 6 is always fogged up, try {camera} looking {facing}
    {city}, {region} on my {screen}
    do you have cameras in {country}
    {nearness} one, {feed} image
    {camera} {facing}
    Show the one labelled {camera} in {country}, please.
    turn it {facing} and cast to the {screen}
    {city} {country} {feed} feed
    which is {nearness} in {region}
    what's {camera} showing in {city}
  slots:
    camera: {kind: title, aka: cam_name, about: name of the camera, asks: "Which camera?"}
    feed: {kind: text, about: which image, asks: "Which image?", values: "live | latest | current | last | previous | still | newest | time-lapse"}
    facing: {kind: text, about: way it points, asks: "Facing where?", values: "north | south | east | west | uphill | left | downhill | right"}
    nearness: {kind: text, about: how near, asks: "How near?", values: "nearest | closest | next nearest | second closest | next closest | very closest | handiest | third nearest"}
    screen: {kind: text, aka: target, about: where to show it, asks: "On which screen?", values: "TV | phone | dash | tablet | laptop | big screen | monitor | kitchen display"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_oversize_load_slot:
  says: |
    {length} by {width} {unit} {load}, crossing {date}
    escort over the {crossing} for {first_name} {last_name}
    {slot} slot on {date} under {first_name} {last_name}
    it's {width} {unit} wide and {length} long
    I know the limit's 44 tonnes, this {load} is well under. {crossing}, {date}.
    driver {first_name} {last_name} hauling a {load}
    {crossing} {slot} convoy
    can {width} {unit} get through the {crossing}
    {load}, {length} {unit} nose to tail, {slot} window
    Please log {first_name} {last_name} for {date}.
    taking a {load} via the {crossing}
    {first_name} {last_name} {length}x{width}
    give me clearances in {unit}
    when's the {slot} one I could get on {date}
  slots:
    load: {kind: text, aka: cargo, about: what is carried, asks: "What is the load?", values: "turbine blade | crane | mobile home | transformer | digger | silo | steel beam | combine"}
    length: {kind: number, range: 18 70, about: overall length, asks: "How long?"}
    width: {kind: number, range: 3 16, about: overall width, asks: "How wide?"}
    unit: {kind: text, about: unit of size, asks: "Which unit?", values: "metres | feet | m | ft | meters | yards | foot | mtrs"}
    crossing: {kind: text, about: bridge or tunnel, asks: "Which crossing?", values: "Humber Bridge | Dartford Crossing | Mersey Tunnel | Mackinac Bridge | toll bridge | West Gate Bridge | causeway | Tyne Tunnel"}
    slot: {kind: text, about: which time slot, asks: "Which slot?", values: "first | next | last | night | earliest | quietest | dawn | late"}
    date: {kind: date, about: day of the move, asks: "Which day?"}
    first_name: {kind: first_name, about: driver's first name, asks: "First name?"}
    last_name: {kind: last_name, about: driver's surname, asks: "Surname?"}
read_incident_notice:
  says: |
    {which} update on {incident}
    open the {incident} {notice_type}
    is {incident} {status} yet
    part {part} of {total} of that {notice_type}
    {status} ones touching {systems}
    Ticket 5521 pointed me to a {notice_type} titled {incident}
    did {incident} hit {systems}
    {which} {notice_type}, {detail} version
    there are {total} posts and I want number {part}
    {incident}, {detail}, part {part}
    I'd like a {detail} account of the {which} {status} fault
    any {notice_type} about {systems}
    all {total} entries for {incident}
    why is this {notice_type} marked {status}
  slots:
    incident: {kind: title, about: heading of the incident, asks: "Which incident?"}
    notice_type: {kind: text, about: sort of notice, asks: "What sort of notice?", values: "bulletin | notice | postmortem | write-up | statement | timeline | report | warning"}
    which: {kind: text, about: which one, asks: "Which one?", values: "latest | first | last | previous | current | newest | original | final"}
    status: {kind: text, about: state of the incident, asks: "What status?", values: "open | resolved | closed | fixed | active | ongoing | cleared | confirmed"}
    detail: {kind: text, aka: level, about: how much detail, asks: "How detailed?", values: "short | full | brief | technical | plain | long | simple | detailed"}
    part: {kind: number, range: 1 4, about: part wanted, asks: "Which part?"}
    total: {kind: number, range: 5 9, about: parts in all, asks: "Of how many?"}
    systems: {kind: list, about: systems affected, asks: "Which systems?", values: "signals | ticket gates | lifts | departure boards | wifi | escalators"}
claim_outage_credit:
  says: |
    no {supply} from {off_time} to {on_time}, account under {first_name} {last_name}
    {first_name} {last_name}, {duration} without {supply}
    back at {on_time} on {date}, gone since {off_time}
    we {tenure} the place and lost {supply} on {date}
    Your leaflet says 12 hours qualifies and ours was {duration}
    claim for {first_name} {last_name}, {date}
    it cut out at {off_time} and stayed off {duration}
    do I get anything if I {tenure} the flat? {first_name} {last_name}
    {supply} {date} {off_time}-{on_time}
    I am {first_name} {last_name} and I {tenure} the property.
    only restored at {on_time} after {duration}
    what's owed for {duration} of no {supply}
    credit {first_name} {last_name} for the {off_time} failure
    {date}, shop we {tenure}, dead until {on_time}
  slots:
    supply: {kind: text, about: what was lost, asks: "Which supply?", values: "power | water | gas | internet | heat | electricity | signal | fibre"}
    off_time: {kind: time, about: when it went off, asks: "When did it go?"}
    on_time: {kind: time, about: when it came back, asks: "When did it return?"}
    duration: {kind: text, about: how long it lasted, asks: "For how long?", values: "two days | 18 hours | a week | half a day | all night | 36 hrs | three nights | a whole weekend"}
    tenure: {kind: text, about: how they hold the property, asks: "Own or rent?", values: "own | rent | lease | manage | sublet | share | part-own | let"}
    date: {kind: date, about: day of the outage, asks: "Which day?"}
    first_name: {kind: first_name, about: account holder's first name, asks: "First name?"}
    last_name: {kind: last_name, about: account holder's surname, asks: "Surname?"}
