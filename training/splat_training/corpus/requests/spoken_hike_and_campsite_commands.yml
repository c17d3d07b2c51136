find_hike:
  says: |
    find the {pick} {route} in {region}
    {level} {route} near {city} with {sights}
    something {min_len} to {max_len} {unit} in {country}
    show walks around {city}, {region} under {max_len} {unit}
    [my knees are bad](level=easy), {pick} {route} please
    where in {country} can I walk past {sights}
    at least {min_len} {unit} and {level} in {region}
    we did 30 yesterday, {max_len} {unit} tops
    {pick} {route} from {city} {country} please
    I want {sights} on a {route} in {region}
    no more than {max_len}, no less than {min_len} {unit}
    not Snowdon again, {pick} {route} with {sights}
    [really test me](level=hard) somewhere in {country}
    any {route} over {min_len} {unit} outside {city}
  slots:
    pick: {kind: text, aka: sort, about: ordering of results, asks: "Which first?", values: "nearest | best | shortest | quietest | prettiest | closest | most popular | highest"}
    route: {kind: text, about: sort of walk, asks: "What sort of walk?", values: "loop | hike | trail | ramble | ridge walk | trek | circuit | coast path"}
    level: {kind: choice, about: difficulty, asks: "How hard?", values: {easy: "easy | gentle", hard: "hard | strenuous"}}
    sights: {kind: list, about: things to see, asks: "What do you want to see?", values: "waterfalls | lakes | ruins | caves | views | old forest"}
    min_len: {kind: number, range: 2 7, about: shortest distance, asks: "At least how far?"}
    max_len: {kind: number, range: 8 25, about: longest distance, asks: "At most how far?"}
    unit: {kind: text, about: unit of distance, asks: "Miles or km?", values: "miles | km | kilometres | k | mi | kilometers | kms | clicks"}
    city: {kind: city, about: nearest town, asks: "Near which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
save_hike:
  says: |
    add {trail} to {owner} {collection} in {app}
    save {which} {route} under {collection} please
    {collection} should have the {trail} {route}
    bookmark {trail} on {app} [for use without signal](offline=true)
    put {which} {route} with {owner} favourites
    in {app} file {trail} under {collection}
    Hana walked {trail}, add it to {owner} list
    keep the {route} named {trail}, [don't download it](offline=false)
    {owner} {collection} folder gets {which} {route}
    {app} {collection} add {trail} thank you
    [download](offline=true) {which} {route} into {collection}
    that makes 20, add {trail} to {collection}
    I'd like {which} {route} in {owner} {app}
    onto {collection} put the {route} {trail}
  slots:
    trail: {kind: title, about: name of the trail, asks: "Which trail?"}
    collection: {kind: title, about: named list it joins, asks: "Which list?"}
    owner: {kind: text, about: whose list, asks: "Whose list?", values: "my | our | her | his | Callum's | the club's | their | dad's"}
    app: {kind: text, aka: service, about: hiking app, asks: "In which app?", values: "AllTrails | komoot | Gaia | OS Maps | strava | Wikiloc | outdooractive | Hiiker"}
    which: {kind: text, about: which route is meant, asks: "Which one?", values: "this | that | the current | my last | the previous | the next | the top | the longer"}
    route: {kind: text, about: sort of route, asks: "What sort of route?", values: "hike | walk | loop | track | climb | path | route | scramble"}
    offline: {kind: bool, about: whether to store it offline, asks: "Save offline?"}
check_trail_conditions:
  says: |
    is {trail} {condition} {when} at all
    any {hazards} on paths in {region}
    check the {section} of {trail} for {hazards}
    are trails {condition} in {city}, {region}
    how's {trail} in {country} looking {when}
    will the {section} be {condition} {when}
    {hazards} reports around {city} {when} please
    Tim went Sunday, is {trail} still {condition}
    what's {condition} for walkers in {country}
    {city} {country} trail status {when} please
    tell me if the {trail} {section} is {condition}
    should I expect {hazards} in {region} {when}
    we've 3 kids along, any {hazards} near the {section}
    conditions on {trail} outside {city} please
  slots:
    trail: {kind: title, about: name of the trail, asks: "Which trail?"}
    condition: {kind: text, about: state asked about, asks: "What condition?", values: "open | muddy | closed | busy | passable | overgrown | safe | slippery"}
    when: {kind: text, about: time asked about, asks: "When?", values: "now | today | this weekend | tomorrow morning | next week | at the moment | later | at dawn"}
    hazards: {kind: list, about: dangers asked about, asks: "Which hazards?", values: "ticks | bears | rockfall | cattle | fallen trees | logging | snakes"}
    section: {kind: text, about: part of the trail, asks: "Which part?", values: "summit | ford | north side | start | boardwalk | descent | upper half | bridge"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
reserve_pitch:
  says: |
    reserve a {pitch} at {campsite} for {stay}
    book {party} a {pitch} in {region}
    {stay} at {campsite} from {arrive} please
    get a {pitch} near {city}, {region} {arrive}
    camping in {country} for {party}, {stay}
    hold {campsite} for {party} arriving {arrive}
    not Friday, we want {campsite} {arrive}
    any {pitch} free in {city} {country}
    {party} need a {pitch} for {stay}
    I'd like the {campsite} site in {region}
    {arrive} {stay} somewhere outside {city} please
    we had number 17 before, any {pitch} at {campsite}
    find {party} a {pitch} in {country} {arrive}
    can {campsite} in {city} take {party}
  slots:
    campsite: {kind: title, about: name of the campsite, asks: "Which campsite?"}
    pitch: {kind: text, aka: unit_type, about: sort of pitch, asks: "What sort of pitch?", values: "tent pitch | yurt | pod | cabin | hardstanding | camper spot | tipi | grass pitch"}
    stay: {kind: text, about: length of stay, asks: "How long?", values: "one night | a week | 3 nights | the weekend | two nights | a fortnight | five days | ten nights"}
    party: {kind: text, about: who is camping, asks: "Who is coming?", values: "me and Jan | the four of us | two adults | my kids and me | six scouts | both of us | my parents | three friends"}
    arrive: {kind: date, about: day of arrival, asks: "Arriving when?"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, aka: state, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
score_campsite:
  says: |
    give {campsite} {score} {unit} out of {best}
    {which} {place} was {verdict}, {score} of {best}
    {score} {unit} for the {facilities} at {campsite}
    mark the {campsite} {place} as {verdict}
    out of {best} the {facilities} get {score}
    rate {which} {place} {score}, [we'd go back](would_return=true)
    we stayed 12 nights, {campsite} earns {score}
    {campsite} {score}/{best} and [never again](would_return=false)
    say the {facilities} were {verdict} at {campsite}
    I'd put {which} {place} at {score} {unit}
    {verdict} {place}, so {score} from {best}
    Lena says eight but give {campsite} {score}
    let me review the {place} called {campsite}
    for {facilities} {which} {place} deserves {score} {unit}
  slots:
    campsite: {kind: title, about: name of the site, asks: "Which site?"}
    score: {kind: number, range: 0 5, about: mark given, asks: "What mark?"}
    best: {kind: number, range: 5 10, aka: scale_top, about: highest possible mark, asks: "Out of what?"}
    unit: {kind: text, about: what marks are counted in, asks: "In what unit?", values: "stars | points | tents | pennants | marks | campfires | acorns | ticks"}
    which: {kind: text, about: which site is meant, asks: "Which one?", values: "this | that | our last | the current | the previous | the first | our latest | the second"}
    place: {kind: text, about: sort of site, asks: "What sort of site?", values: "campsite | campground | caravan park | hut | bothy | site | RV park | farm"}
    verdict: {kind: text, about: one-word opinion, asks: "How was it?", values: "clean | noisy | lovely | cramped | basic | spotless | tired | peaceful"}
    facilities: {kind: list, about: what is being marked, asks: "Marking what?", values: "showers | toilets | pitches | views | fire pits | staff"}
    would_return: {kind: bool, about: whether they would return, asks: "Would you go back?"}
get_hiking_permit:
  says: |
    get a {permit} for {trail} on {entry}
    {walkers} of us on {trail}, {entry} to {exit}
    reserve the {which} {permit} from {gate}
    out by {exit}, in on {entry}, {walkers} people
    apply for {trail} and [we'll sleep out](overnight=true)
    {permit} for {walkers} starting at {gate}
    I need the {trail} {permit} until {exit}
    two cancelled so make the {permit} for {walkers}
    {which} opening on {trail} via {gate}
    enter {gate} {entry}, [back before dark](overnight=false)
    book {walkers} onto the {which} {trail} slot
    extend my {permit} through {exit} please
    we lost in March, try {trail} for {entry}
    is the {which} {permit} valid at {gate}
  slots:
    trail: {kind: title, about: route the permit covers, asks: "Which route?"}
    permit: {kind: text, aka: doc_type, about: sort of permit, asks: "What sort of permit?", values: "permit | pass | ticket | wilderness permit | licence | park pass | voucher | quota spot"}
    entry: {kind: date, about: first day, asks: "Entering when?"}
    exit: {kind: date, about: last day, asks: "Leaving when?"}
    walkers: {kind: number, range: 3 12, about: people in the group, asks: "How many people?"}
    which: {kind: text, about: which available one, asks: "Which one?", values: "next | earliest | first | cheapest | last | soonest | latest | standard"}
    gate: {kind: text, about: trailhead, asks: "From which trailhead?", values: "the south gate | Happy Isles | the visitor centre | east portal | Cold Springs | the dam | mile zero | the top car park"}
    overnight: {kind: bool, about: whether they stay overnight, asks: "Staying overnight?"}
find_on_trail:
  says: |
    where's the {which} {amenity} on {trail}
    find a {state} {amenity} within {radius} {unit}
    is there a {amenity} {relative} that's {state}
    {which} {amenity} please, [no more climbing](terrain=flat)
    how many {unit} to the {which} {amenity}
    we've walked 14, anything {state} within {radius} {unit}
    show every {amenity} {relative} along {trail}
    on {trail} is the {amenity} {state}
    {radius} {unit} max to a {amenity}, {terrain} route
    what's {relative} if I leave {trail}
    Bo's tired, get us to the {which} {amenity}
    [I don't mind a slog](terrain=steep) for a {state} {amenity}
    search {radius} {unit} either side of {trail}
    any {state} {amenity} {relative} at all
  slots:
    amenity: {kind: text, aka: target, about: thing sought, asks: "Looking for what?", values: "shelter | spring | toilet | hut | bench | tap | bus stop | picnic table"}
    which: {kind: text, about: which one, asks: "Which one?", values: "next | nearest | last | closest | first | best | previous | second"}
    trail: {kind: title, about: trail being walked, asks: "Which trail?"}
    state: {kind: text, about: condition it should be in, asks: "In what state?", values: "free | clean | usable | dry | public | quiet | shaded | safe"}
    radius: {kind: number, range: 2 9, about: farthest distance, asks: "How far?"}
    unit: {kind: text, about: unit of distance, asks: "In what unit?", values: "miles | km | minutes | kilometres | mins | k | kilometers | mi"}
    relative: {kind: text, aka: proximity, about: where it lies from here, asks: "Whereabouts?", values: "ahead | nearby | behind us | close by | further on | around here | near me | not far"}
    terrain: {kind: choice, about: gradient accepted, asks: "Flat or steep?", values: {flat: "flat | level", steep: "steep | uphill"}}
log_trek_stage:
  says: |
    log stage {stage} of {stages} on {trek}
    {distance} {unit} from {start_town} to {end_town}
    reached {end_town} feeling {mood}, note it
    {trek} day {stage}, {distance} {unit} done
    made {end_town} from {start_town} in {elapsed}
    of {stages} legs I've finished {stage}, bit {mood}
    the sign said 40 but log {distance} {unit}
    add {elapsed} to my {trek} diary
    left {start_town} on {trek} this morning, record that
    {distance} in {elapsed} and I'm {mood}
    mark {trek} complete as far as {end_town}
    met Ola today, put {mood} for day {stage}
    set {trek} to {stages} stages from {start_town}
    {stage} of {stages} done, sleeping in {end_town}
  slots:
    trek: {kind: title, about: name of the long walk, asks: "Which walk?"}
    stage: {kind: number, range: 1 8, about: stage just done, asks: "Which stage?"}
    stages: {kind: number, range: 9 33, about: stages in all, asks: "How many in all?"}
    distance: {kind: text, about: distance walked, asks: "How far?", values: "12.5 | eighteen | 21.3 | 9 | twenty two | 15.8 | eleven | 27"}
    unit: {kind: text, about: unit of distance, asks: "Miles or km?", values: "miles | km | k | kilometres | mi | kms | kilometers | clicks"}
    start_town: {kind: city, about: where the day began, asks: "From where?"}
    end_town: {kind: city, about: where the day ended, asks: "To where?"}
    mood: {kind: text, about: how the walker feels, asks: "How do you feel?", values: "tired | happy | sore | proud | shattered | hungry | cheerful | stiff"}
    elapsed: {kind: text, about: time taken, asks: "How long did it take?", values: "six hours | 5.5 hours | half a day | 7 hrs | four hours | 8h20 | nine hours | 3 hours"}
check_camping_rules:
  says: |
    is {activity} {status} in {region} {season}
    can I try {activity} {land} in {country}
    check rules on {activity} near {city}, {region}
    what's {status} at {park} {season} please
    {country} {activity} rules for a {vehicle}
    may a {vehicle} stay {land} in {city}
    it's fine in Sweden, is {activity} {status} in {country}
    does {park} allow {activity} {season} at all
    {city} {country}, is a {vehicle} {status}
    tell me whether {activity} {land} is {status}
    taking the {vehicle} to {park}, any limits
    we're 4 adults, can we sleep {land} in {region}
    {season} is {park} okay for a {vehicle}
    restrictions at {park} in {region} please
  slots:
    activity: {kind: text, about: thing the user wants to do, asks: "Doing what?", values: "wild camping | foraging | fishing | swimming | hammocking | drone flying | barbecuing | overnight parking"}
    status: {kind: text, about: legal status asked about, asks: "Allowed or banned?", values: "allowed | banned | legal | free | permitted | restricted | tolerated | forbidden"}
    season: {kind: text, about: time of year, asks: "When?", values: "in summer | this month | in August | all year | off season | right now | in winter | over Easter"}
    land: {kind: text, about: sort of ground, asks: "On what land?", values: "on beaches | in forests | on public land | by lakes | in laybys | on farmland | on the moors | in car parks"}
    park: {kind: title, about: name of the park, asks: "Which park?"}
    vehicle: {kind: text, about: what they travel in, asks: "In what vehicle?", values: "campervan | caravan | motorhome | trailer | van | car | pickup | minibus"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
add_to_packing_list:
  says: |
    add {gear} to the {trip} list
    put {qty} {pack} of {supply} on {trip}
    {carrier} is bringing {gear} for {trip}
    mark {gear} as {ownership} for me
    {supply} goes in {carrier}'s bag, [can't go without](essential=true)
    for {trip} we need {qty} {pack}
    last time 20 was silly, {qty} {pack} of {supply}
    list the {ownership} {gear} under {trip}
    {trip} needs {supply} and {gear} too
    [only if there's room](essential=false), add {gear}
    give {carrier} {qty} {pack} to carry
    what on {trip} is {ownership} again
    we leave Saturday, put {supply} on {trip}
    {carrier} has {ownership} {gear}, tick that off
  slots:
    trip: {kind: title, aka: checklist, about: name of the packing list, asks: "Which list?"}
    gear: {kind: list, about: equipment to pack, asks: "Which gear?", values: "poles | stove | tarp | head torch | gaiters | sleeping mat | compass"}
    supply: {kind: text, about: consumable to pack, asks: "Which supplies?", values: "gas | oats | trail mix | water | noodles | sunscreen | coffee | bug spray"}
    qty: {kind: number, range: 2 10, about: how many, asks: "How many?"}
    pack: {kind: text, aka: unit, about: unit of the supply, asks: "In what unit?", values: "packs | tins | bags | litres | tubs | sachets | bottles | boxes"}
    carrier: {kind: first_name, about: who carries it, asks: "Who carries it?"}
    ownership: {kind: text, about: how it was obtained, asks: "Owned or borrowed?", values: "borrowed | rented | shared | owned | hired | loaned | communal | donated"}
    essential: {kind: bool, about: whether it is a must, asks: "Is it essential?"}
