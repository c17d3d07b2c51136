download_offline_map:
  says: |
    download {region} for offline
    {layer} map of {country}, {detail}
    save {city}, {region} to my {storage}
    {radius} {unit} around {city}
    we land in Doha first but I only need {country}
    get the {layer} tiles for {region}, {country}
    {detail} {layer} {city}
    there's no signal in {region} so put it on the {storage}
    Keep everything within {radius} {unit} of {city}, {country}
    I'll be in {country}, make it {detail}
    {storage}, {layer}, {radius} {unit} out
    cache {city} please
    can the {storage} hold a {detail} map for {region}
    widen the saved area to {radius}
  slots:
    city: {kind: city, about: town to cover, asks: "Which town?"}
    region: {kind: region, aka: state, about: state to cover, asks: "Which state?"}
    country: {kind: country, about: country to cover, asks: "Which country?"}
    layer: {kind: text, about: sort of map, asks: "Which layer?", values: "road | terrain | satellite | cycling | transit | hiking | street | topo"}
    detail: {kind: text, aka: quality, about: level of detail, asks: "How detailed?", values: "basic | full | light | high-res | compact | standard | minimal | detailed"}
    storage: {kind: text, about: where to store it, asks: "Stored where?", values: "phone | SD card | tablet | Garmin | laptop | sat nav | iPad | memory stick"}
    radius: {kind: number, range: 5 100, about: distance covered, asks: "How far out?"}
    unit: {kind: text, about: unit of distance, asks: "Miles or km?", values: "km | miles | mi | kilometres | kilometers | kms | k | clicks"}
add_missing_place:
  says: |
    add {place_name}, a {category} on {street}
    there's a new {category} in {city} that isn't on the map
    {place_name}, {city}, {region}, open {opens} to {closes}
    shuts at {closes}, opens {opens}
    you're missing {place_name} in {country}
    the {category} called {place_name} in {region}
    it used to be a Costa, now it's {place_name}
    {street} {city} {category}
    Please list our {category} in {region}, {country}, from {opens} daily
    {place_name} on {street} is open until {closes}
    put this {category} on the map
    I run the {place_name} {category} in {city}, {country}
    doors open {opens} at {place_name}
    unmarked {category}, {street}, {region}
  slots:
    place_name: {kind: title, about: name of the place, asks: "What is it called?"}
    category: {kind: text, aka: poi_type, about: sort of place, asks: "What sort of place?", values: "bakery | shop | pharmacy | gallery | kiosk | barber | nursery | hardware store"}
    street: {kind: street, about: street it is on, asks: "Which street?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
    opens: {kind: time, about: opening time, asks: "Opens when?"}
    closes: {kind: time, about: closing time, asks: "Closes when?"}
draw_route:
  says: |
    plot a {activity} from {start} to {finish}
    {shortest} to {longest} {unit}, {surface}
    end at {finish}, set off from {start}, call it {route_name}
    a {surface} {activity} no more than {longest} {unit}
    redraw {route_name} so it finishes at {finish}
    did 12 last time so at least {shortest} today
    {route_name} {activity} {surface}
    Name this {activity} {route_name}
    leaving {start}, somewhere between {shortest} and {longest}
    show {route_name} in {unit}
    keep it {surface} all the way to {finish}
    up to {longest} {unit} but over {shortest}, for a {activity}
    {route_name} should begin at {start}
    fancy a {activity} out to {finish}
  slots:
    route_name: {kind: title, about: name of the route, asks: "What is it called?"}
    activity: {kind: text, about: sort of outing, asks: "Walk or ride?", values: "walk | run | ride | hike | jog | stroll | drive | ramble"}
    start: {kind: text, about: starting point, asks: "From where?", values: "home | the station | the old mill | work | Tower Bridge | the car park | my hotel | the pier"}
    finish: {kind: text, about: end point, asks: "To where?", values: "the lake | the station | Hyde Park | the summit | the pier | school | the abbey | Bondi Beach"}
    shortest: {kind: number, range: 2 9, aka: min_dist, about: least distance, asks: "At least how far?"}
    longest: {kind: number, range: 10 50, aka: max_dist, about: most distance, asks: "At most how far?"}
    unit: {kind: text, about: unit of distance, asks: "Which unit?", values: "km | miles | mi | kilometres | kilometers | kms | k | mile"}
    surface: {kind: text, about: sort of going, asks: "What terrain?", values: "flat | hilly | paved | shady | off-road | quiet | lit | scenic"}
mark_visited:
  says: |
    tick off {country} on {map_name}
    I've been to {region} {times}
    {city}, {region}, {year}, colour it {colour}
    shade {region} {colour} on my {map_name} map
    [we only passed through](visit=transit) {country}
    [lived](visit=lived) in {city} in {year}
    never made it to Peru but did {country} {times}
    {map_name} is missing {city}, {country}
    {colour} pin in {city}
    Mark {region}, {country} as a {visit}
    in {year} I was in {region} [on vacation](visit=holiday)
    {country} {year} {colour}
    on the map called {map_name}, say I went {times}
    been in {city} {times}, last in {year}
  slots:
    map_name: {kind: title, about: name of the travel map, asks: "Which map?"}
    city: {kind: city, about: town visited, asks: "Which town?"}
    region: {kind: region, about: state visited, asks: "Which state?"}
    country: {kind: country, about: country visited, asks: "Which country?"}
    year: {kind: number, range: 1985 2025, about: year of the visit, asks: "What year?"}
    times: {kind: text, about: how many visits, asks: "How often?", values: "once | twice | three times | often | many times | 4 times | a few times | yearly"}
    colour: {kind: text, about: colour to mark it, asks: "Which colour?", values: "red | green | gold | light blue | pink | grey | teal | purple"}
    visit: {kind: choice, about: sort of visit, asks: "What sort of visit?", values: {transit: "stopover | layover", lived: "former home | residence", holiday: "holiday | vacation"}}
log_geocache:
  says: |
    [found](outcome=found) {cache}, the {container} was {state}
    {cache} gets {difficulty} for difficulty and {terrain} for terrain
    took a {took}, left a {left}
    [no luck](outcome=not_found) at {cache} after 40 minutes
    dropped a {left} in the {container} and kept the {took}
    terrain {terrain}, puzzle {difficulty}
    this {container} is {state}
    log {cache} as {outcome}
    Swapped my {left} for a {took} at {cache}
    the climb to {cache} is a {terrain}
    {state} {container}, {difficulty} to spot
    [signed the log](outcome=found) and pocketed a {took}
    tell the owner {cache} is {state}
    the {cache} {container} now has a {left} from me
  slots:
    cache: {kind: title, about: name of the cache, asks: "Which cache?"}
    container: {kind: text, about: sort of container, asks: "What container?", values: "box | tube | ammo can | tin | jar | nano | fake rock | tub"}
    state: {kind: text, about: its condition, asks: "What state?", values: "wet | dry | full | cracked | fine | rusty | exposed | mouldy"}
    difficulty: {kind: number, range: 1 5, about: how hard to find, asks: "Difficulty?"}
    terrain: {kind: number, range: 1 5, about: how hard to reach, asks: "Terrain?"}
    took: {kind: text, about: trinket taken, asks: "What did you take?", values: "marble | coin | keyring | toy car | badge | shell | sticker | whistle"}
    left: {kind: text, about: trinket left, asks: "What did you leave?", values: "pencil | coin | keyring | dinosaur | badge | magnet | marble | travel bug"}
    outcome: {kind: choice, about: result of the search, asks: "Did you find it?", values: {found: "found | a find", not_found: "DNF | not found"}}
start_audio_tour:
  says: |
    start {tour} in {language}
    tell me about the {which} {object}
    {tour}, stop {stop} of {stops}
    what's the story of the {object} called {exhibit}
    skip to {exhibit} on {tour}
    {language} commentary for {exhibit}, [my six year old is listening](audience=child)
    we're in room 3, where's the {which} {object}
    of the {stops} stops we're at {stop}
    {audience} version of {tour}
    Describe this {object} in {language}
    does {tour} pass the {exhibit} {object}
    {which} one please, [full detail for grown-ups](audience=adult)
    resume at {stop} in {language}
    I'm standing by {exhibit}
  slots:
    tour: {kind: title, about: name of the tour, asks: "Which tour?"}
    exhibit: {kind: title, about: name of the exhibit, asks: "Which exhibit?"}
    object: {kind: text, about: sort of exhibit, asks: "What is it?", values: "statue | mural | fountain | tapestry | tomb | display | tower | mosaic"}
    which: {kind: text, about: which exhibit, asks: "Which one?", values: "next | nearest | previous | last | closest | first | oldest | main"}
    language: {kind: text, about: language spoken, asks: "Which language?", values: "English | german | Mandarin | French | Japanese | Hindi | spanish | Greek"}
    stop: {kind: number, range: 1 9, about: stop reached, asks: "Which stop?"}
    stops: {kind: number, range: 10 30, about: stops in all, asks: "How many stops?"}
    audience: {kind: choice, about: who it is pitched at, asks: "For children or adults?", values: {child: "kids | family", adult: "adult | standard"}}
add_trip_stop:
  says: |
    add {city} to {trip}
    {stay} in {region}, as the {position} stop
    {trip} should include {sight} in {country}
    squeeze in {sight}, {city}, {region}, going by {transport}
    {position} leg by {transport} to {city}, {country}
    scrap Venice, we'll do {stay} in {city}
    put {sight} {position} on our {trip} itinerary
    {region} {stay} {transport}
    Can {trip} have {stay} in {country}?
    we want to see {sight} while in {region}
    for {trip}, take the {transport} across {region}, {country}
    make {city} the {position} place we go
    allow {stay} for {sight}
    extend the trip called {trip} into {country}
  slots:
    trip: {kind: title, about: name of the itinerary, asks: "Which trip?"}
    sight: {kind: title, about: attraction to see, asks: "See what?"}
    city: {kind: city, about: town to stop in, asks: "Which town?"}
    region: {kind: region, about: state to stop in, asks: "Which region?"}
    country: {kind: country, about: country to stop in, asks: "Which country?"}
    stay: {kind: text, about: time spent there, asks: "For how long?", values: "a day | two nights | a week | half a day | 3 days | an afternoon | one night | a few hours"}
    position: {kind: text, about: place in the order, asks: "Where in the order?", values: "first | last | next | second | third | fourth | 5th | second to last"}
    transport: {kind: text, about: way of travelling, asks: "Travelling how?", values: "train | bus | car | coach | camper | plane | tram | taxi"}
measure_on_map:
  says: |
    {quantity} of this {feature} in {unit}
    draw a {length} by {width} {unit} box on the {feature}
    measure {whose} {feature} using {view}
    {width} wide, {length} long, [and keep it](save=true)
    what's the {quantity} of the {feature}
    the deeds say 90 but check {whose} {feature} in {unit}
    {view} view, {feature}, {quantity}
    Would {length} x {width} fit in {whose} {feature}?
    give me the {quantity} in {unit}, [no need to store it](save=false)
    run a line {length} {unit} long
    switch to {view} and get the {quantity}
    a strip {width} {unit} across beside the {feature}
    [save](save=true) the {quantity} for {whose} plot
    {length} by {width} on {view}
  slots:
    quantity: {kind: text, aka: metric, about: what to measure, asks: "Measure what?", values: "area | perimeter | height | size | slope | diagonal | elevation | outline"}
    feature: {kind: text, about: thing measured, asks: "Of what?", values: "field | roof | garden | pond | driveway | yard | paddock | car park"}
    unit: {kind: text, about: unit to use, asks: "Which unit?", values: "metres | feet | yards | m | ft | meters | paces | yds"}
    length: {kind: number, range: 15 120, about: length drawn, asks: "How long?"}
    width: {kind: number, range: 3 50, about: width drawn, asks: "How wide?"}
    whose: {kind: text, about: whose land, asks: "Whose?", values: "my | our | their | next door's | his | the school's | her | Mum's"}
    view: {kind: text, about: map view, asks: "Which view?", values: "satellite | aerial | 3D | hybrid | terrain | plain | street | contour"}
    save: {kind: bool, about: whether to keep the measurement, asks: "Save it?"}
export_track:
  says: |
    send my {which} {recording} to {app}
    export {track} as {format}
    {track} {format} {app}, with {fields}
    the {recording} from {recorded}, [blur where I live](hide_home=true)
    {app} needs {format} for the {track} {recording}
    not the 5k, the {which} one
    include {fields} when you push {track} over
    Copy what I recorded {recorded} into {app}
    {which} {recording}, {fields} only
    [leave the start point showing](hide_home=false) on {track}
    a {format} of this {recording} please
    get the {recording} named {track} from {recorded} off my phone
    can {app} take {fields}
    {recorded} {recording} {format}
  slots:
    track: {kind: title, about: name of the track, asks: "Which track?"}
    recording: {kind: text, about: sort of track, asks: "What sort?", values: "hike | ride | walk | trip | route | trek | drive | journey"}
    which: {kind: text, about: which track, asks: "Which one?", values: "last | latest | longest | current | previous | fastest | first | shortest"}
    app: {kind: text, aka: target, about: app to send to, asks: "Send where?", values: "Komoot | strava | Google Earth | AllTrails | Gaia | dropbox | OS Maps | Wikiloc"}
    format: {kind: text, about: file format, asks: "Which format?", values: "GPX | kml | CSV | GeoJSON | fit | TCX | pdf | KMZ"}
    fields: {kind: list, about: data to include, asks: "Include what?", values: "elevation | photos | waypoints | timestamps | speed | notes"}
    recorded: {kind: date, about: day recorded, asks: "From which day?"}
    hide_home: {kind: bool, about: whether to hide the home location, asks: "Hide your home?"}
view_old_map:
  says: |
    show {city} in {from_year}
    {imagery} of {region} from {from_year} to {to_year}
    how did the {feature} in {country} change up to {to_year}
    {age} {imagery} for {city}, {region}
    I was born in 1971, what's the {age} view of {city}
    {to_year} against {from_year}, {feature} only
    trace the {feature} in {region}, {country}
    Have you {imagery} covering {country}?
    {city} {country} {feature} {from_year}
    run it forward till {to_year} starting in {from_year}
    the {age} you have in {region}
    overlay {imagery} so I can see the {feature}
    between {from_year} and {to_year} in {city}
    {age} {imagery} {country}
  slots:
    city: {kind: city, about: town shown, asks: "Which town?"}
    region: {kind: region, aka: county, about: state or county shown, asks: "Which county?"}
    country: {kind: country, about: country shown, asks: "Which country?"}
    from_year: {kind: number, range: 1850 1960, about: earlier year, asks: "From which year?"}
    to_year: {kind: number, range: 1961 2024, about: later year, asks: "To which year?"}
    imagery: {kind: text, about: sort of source, asks: "Which imagery?", values: "aerial photos | surveys | street plans | satellite pictures | charts | tithe maps | scans | drawings"}
    feature: {kind: text, about: feature of interest, asks: "Looking at what?", values: "coast | railways | forest | borders | river | roads | canals | farmland"}
    age: {kind: text, aka: pick, about: which edition, asks: "Which edition?", values: "oldest | earliest | newest | latest | clearest | best | sharpest | most recent"}
