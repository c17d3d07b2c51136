report_road_defect:
  says: |
    {defect} on {road}, about {depth} deep
    There's a {defect} outside {landmark} and [a cyclist came off because of it](injury=true)
    {road} heading {direction}, just past {landmark}
    I first saw it {first_seen}. Must go down {depth} by now, [right where cars drive](surface=carriageway)
    turn off {junction} into {road} and you can't miss the {defect}
    [Nobody's been hurt](injury=false) but the {surface} near {landmark} is a disgrace
    I've lived here 22 years and never seen {road} this bad
    {direction} {road} at the corner with {junction}, {defect}, spotted {first_seen}
    Could someone look at the {surface} opposite {landmark}? My ruler went in {depth}.
    [my mum tripped and broke her wrist](injury=true) on {road} {first_seen}
    Not a blocked drain, a {defect}. Twenty yards before you reach {junction}.
    {depth} {defect} in the {surface}
    Kindly repair {road} where it meets {junction}, [the part people walk on](surface=footway).
    hit a {defect} {first_seen} driving {direction}, [we're all fine](injury=false)
  slots:
    defect: {kind: text, aka: issue_type, about: sort of damage, asks: "What is the damage?", values: "pothole | sunken manhole | crack | loose slab | collapsed trench | sinkhole | broken kerb | rut"}
    road: {kind: street, about: street that is damaged, asks: "Which street is it on?"}
    junction: {kind: street, aka: cross_street, about: nearest side street, asks: "What is the nearest junction?"}
    landmark: {kind: text, about: nearby place, asks: "What is it near?", values: "the Fox and Hounds | St Mary's church | Lidl | the war memorial | the old fire station | Oakfield Primary | the post office | Queen Anne Bridge"}
    depth: {kind: text, about: how deep it is, asks: "How deep?", values: "4 inches | 7.5 cm | half a foot | 40mm | two inches | 0.3 m | 12cm | a foot"}
    direction: {kind: text, about: direction of travel, asks: "Which direction?", values: "northbound | southbound | east | west | uphill | downhill | inbound | eastbound"}
    first_seen: {kind: date, about: when it was noticed, asks: "When did you notice it?"}
    surface: {kind: choice, about: part of the highway, asks: "Road or pavement?", values: {carriageway: "carriageway | traffic lane", footway: "pavement | sidewalk | footway"}}
    injury: {kind: bool, about: whether anyone was hurt, asks: "Was anyone hurt?"}
report_streetlight:
  says: |
    lamp {column_id} is {fault}
    {n_lights} lights {fault} along {street} for {duration} now
    The one by {spot} has been {fault} for {duration}, sticker says {column_id}
    {street}, {column_id}, [wires hanging out of the base](dangerous=true)
    It goes wrong around {fault_time} every night. Text me on {phone} when it's fixed.
    I get off the 47 bus beside {spot} and the light there is always {fault}
    {duration} I've waited for somebody to come to {street}
    [No danger to anyone](dangerous=false), just {fault} from about {fault_time}
    Would you send an electrician to {spot}? I counted {n_lights} bad ones.
    {phone}, ring me about post {column_id} on {street}
    come after {fault_time} and you'll see {n_lights} of them {fault}
    [It could fall on someone](dangerous=true)! Right next to {spot} on {street}
    it isn't broken glass, the thing's {fault}, has been for {duration}
    streetlight {street} {fault} pls call {phone}
  slots:
    column_id: {kind: code, aka: asset_no, about: number on the lamp post, asks: "What number is on the post?", values: "?%%% | ??-%% | %%/%%%"}
    fault: {kind: text, about: what the light does, asks: "What is wrong?", values: "flickering | completely dead | very dim | buzzing | flashing on and off | glowing pink | too bright | cutting out"}
    street: {kind: street, about: where the light stands, asks: "Which street?"}
    spot: {kind: text, about: nearby feature, asks: "What is it beside?", values: "the underpass | the zebra crossing | Tesco Express | the playground gate | the Methodist hall | the footbridge | Mill Pond | the taxi rank"}
    n_lights: {kind: number, range: 2 12, about: how many are faulty, asks: "How many lights?"}
    duration: {kind: text, about: how long it has gone on, asks: "For how long?", values: "a week | 3 nights | a fortnight | two months | ten days | over a year | 6 weeks | a couple of days"}
    fault_time: {kind: time, about: when the fault shows, asks: "At what time?"}
    phone: {kind: phone, about: contact number, asks: "Your number?"}
    dangerous: {kind: bool, about: whether it is a hazard, asks: "Is it dangerous?"}
report_fly_tipping:
  says: |
    Someone's dumped {items} in {site}
    {amount} of rubbish, {site}, tipped from a {colour} {vehicle}
    saw a {vehicle} unloading {items} at {seen_at}, reg {plate}
    {plate}, {colour}, drove off about {seen_at}
    [I'd rather you kept my name out of it](anonymous=true) but there's {amount} of junk in {site}
    My red Corsa could barely squeeze past {items}
    Two blokes in a {colour} {vehicle} left {amount}
    who clears {site}? it's full of {items}
    At {seen_at} I photographed {plate} reversing into {site}. [Happy to be named as a witness](anonymous=false).
    {items}, roughly {amount} altogether
    The {vehicle} was {colour} I think, and it ended up in {site}
    not household bags this time, {items}. [don't say who told you](anonymous=true)
    illegal dumping {seen_at} {vehicle} {plate}
    Please remove {amount} of waste; the culprit drives something {colour}.
  slots:
    items: {kind: list, about: what was dumped, asks: "What was dumped?", values: "tyres | a mattress | rubble | paint tins | an old fridge | roofing sheets | kitchen units"}
    site: {kind: text, aka: location, about: where the waste lies, asks: "Where is it?", values: "the back alley | Cuckoo Wood | the lay-by | the station car park | Long Meadow | the drainage ditch | Devil's Hollow | the quarry entrance"}
    amount: {kind: text, about: quantity of waste, asks: "How much is there?", values: "a van load | half a ton | 15 sacks | two skips' worth | 2.5 cubic metres | a bootful | three barrowloads | a dozen bags"}
    vehicle: {kind: text, about: vehicle the dumper used, asks: "What were they driving?", values: "tipper | Ford Ranger | flatbed | pickup | Transit | box van | Volvo estate | ute"}
    colour: {kind: text, about: colour of that vehicle, asks: "What colour was it?", values: "white | dark blue | silver | bottle green | black | maroon | pale yellow | grey"}
    plate: {kind: code, about: its registration, asks: "Did you get the plate?", values: "??%% ??? | %???%%%"}
    seen_at: {kind: time, about: time of dumping, asks: "What time was it?"}
    anonymous: {kind: bool, about: whether the reporter stays unnamed, asks: "Stay anonymous?"}
report_missed_bin:
  says: |
    {bin} not emptied {due_date} at {address}
    You skipped us {due_date}, can they come back {return_date}?
    {address} {bin} {times} times now
    I put it {placement} by {out_time} and the lorry sailed past
    [The whole road's been missed](whole_street=true), every {bin} still full
    Come {return_date} please, since nobody turned up {due_date}. It'll be {placement}.
    number 14 got theirs done, [it's only ours](whole_street=false), {address}
    Our {bin} was {placement} from {out_time}
    That makes {times} misses this year! I expect a crew {return_date}.
    out at {out_time} {due_date}, still sitting {placement}
    Trash was fine, it's the {bin} y'all forgot
    any chance of {return_date} for {address}? [neighbours are all waiting too](whole_street=true)
    I have complained {times} times about the {bin} left {placement}.
    should've gone {due_date}, {bin}, was out before {out_time}
  slots:
    bin: {kind: text, aka: container_type, about: which container, asks: "Which bin?", values: "green bin | food caddy | recycling box | garden waste bin | blue cart | glass crate | black wheelie bin | paper sack"}
    address: {kind: address, about: the property, asks: "Your address?"}
    due_date: {kind: date, about: day it should have been emptied, asks: "When was it due?"}
    return_date: {kind: date, about: day the crew should return, asks: "When should we come back?"}
    out_time: {kind: time, about: when it was put out, asks: "When did you put it out?"}
    placement: {kind: text, about: where it stands, asks: "Where was it left?", values: "on the kerb | by the gate | at the end of the drive | in the lane | beside the garage | out front | next to the hedge | under the carport"}
    times: {kind: number, range: 2 9, about: number of misses, asks: "How often has it happened?"}
    whole_street: {kind: bool, about: whether neighbours were missed too, asks: "Was the whole street missed?"}
noise_complaint:
  says: |
    {noise} from {source_address} {frequency}
    I'm at {my_address} and the {noise} goes on till {end_time}
    starts {start_time} stops {end_time}, {frequency}
    My phone measured {level} in the bedroom. It's {noise}, coming out of {source_address}.
    [I've already been round to ask them](approached=true) and we still get {noise} {frequency}
    {source_address} is keeping all of us at {my_address} awake
    No peace until {end_time}, and that's having begun at {start_time}
    {level} of {noise} at {start_time}!!
    I get up at 5 for work and can't take {noise} {frequency}
    Could an officer listen from my place, {my_address}? The offenders live at {source_address}. [I daren't speak to them](approached=false).
    is {level} even legal as late as {end_time}
    {frequency}, from {start_time} onwards, we endure {noise}
    [left them two notes](approached=true), no change. {source_address}, peaks at {level}
    it's not the pub, it's {noise} behind our house at {my_address}
  slots:
    noise: {kind: text, about: sort of sound, asks: "What is the noise?", values: "barking | drilling | drum practice | shouting | engine revving | door slamming | crowing | angle grinding"}
    source_address: {kind: address, about: where the noise is made, asks: "Where does it come from?"}
    my_address: {kind: address, aka: complainantAddr, about: where the complainant lives, asks: "Where do you live?"}
    start_time: {kind: time, about: when it begins, asks: "When does it start?"}
    end_time: {kind: time, about: when it ends, asks: "When does it stop?"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "nightly | most weekends | twice a week | every single day | on and off | constantly | every other night | on weekdays"}
    level: {kind: text, about: measured loudness, asks: "How loud?", values: "72 dB | 85 decibels | 64.5 dB | ninety decibels | 58 dBA | 101dB | 77.2 decibels | 69 db"}
    approached: {kind: bool, about: whether the neighbour was spoken to, asks: "Have you raised it with them?"}
request_tree_work:
  says: |
    Please {action} the {species} in {park}
    {height} {species}, looks {condition}, hanging over {target}
    It's going to come down on {target}, [there are rooks raising chicks in it](nesting=true) mind
    can you {action} it before {deadline}? must be {height} tall
    The {condition} {species} at the edge of {park} is touching {target}
    the birch is fine, I mean the {species}
    {park}: one {condition} tree, approx {height}
    [No birds in it](nesting=false), so you could {action} it by {deadline}
    {target} gets battered by your {species} whenever it's windy
    I should be grateful if you would {action} the {condition} one no later than {deadline}.
    We planted it in 1994, now it's {height} and {condition}
    {species} {park} needs doing by {deadline}
    To protect {target}, {action} it. [I checked and the nest box is empty](nesting=false).
    who do I ask to {action} a {height} tree backing onto {park}
  slots:
    action: {kind: text, about: work wanted, asks: "What should be done?", values: "prune | fell | pollard | inspect | cut back | thin out | remove | trim"}
    species: {kind: text, about: type of tree, asks: "What tree is it?", values: "sycamore | horse chestnut | London plane | weeping willow | lime | gum tree | copper beech | Scots pine"}
    park: {kind: text, about: green space it grows in, asks: "Where does it grow?", values: "Jubilee Gardens | the rec | People's Park | Three Corner Field | the old cemetery | Hob Moor | King George V Playing Fields | the village green"}
    height: {kind: text, about: how tall, asks: "How tall?", values: "30 ft | 12 metres | forty foot | 8.5 m | 15m | 60 feet | ten metres | 25ft"}
    condition: {kind: text, about: state of the tree, asks: "What state is it in?", values: "dead | rotten | overgrown | split | diseased | lopsided | hollow | storm-damaged"}
    target: {kind: text, about: thing at risk, asks: "What does it threaten?", values: "my conservatory | the phone line | our roof | the bus shelter | my greenhouse | the school fence | a power cable | our shed"}
    deadline: {kind: date, about: latest day for the work, asks: "By when?"}
    nesting: {kind: bool, about: whether birds nest in it, asks: "Any nesting birds?"}
report_graffiti:
  says: |
    somebody wrote {wording} on the {object} in {medium}
    {colour} {medium} all over the {object}, {street}
    It says {wording} and it's about {width} across
    [Really hateful stuff](offensive=true) appeared {noticed} on {street}
    You cleaned the {object} in March and now there's {wording} on it in {colour}
    {width} of {medium}, [harmless but ugly](offensive=false)
    Can you get {wording} off the {object} please
    {street} {object} tagged {noticed}
    Walking down {street} {noticed} I saw {wording} in huge {colour} letters.
    will {medium} come off a {object}? covers {width}
    the {colour} one, {wording}, [nothing rude](offensive=false)
    [Children shouldn't have to read such filth](offensive=true). It's on the {object} and stretches {width}.
    {wording} again, {medium} this time, found {noticed}
    Our white wall on {street} now has {colour} scrawl on it
  slots:
    wording: {kind: text, aka: tag, about: what the graffiti says, asks: "What does it say?", values: "wake up sheeple | ZORK | Kev was here | no more rent | Eat the Moon | south side kings | why not | Daz 4 Shaz | this way to nowhere"}
    object: {kind: text, about: thing defaced, asks: "What is it on?", values: "bus shelter | railway bridge | shop shutter | junction box | park bench | library door | skate ramp | statue"}
    medium: {kind: text, about: what it was done with, asks: "Done with what?", values: "spray paint | marker pen | chalk | emulsion | gloss | crayon | shoe polish | ink"}
    colour: {kind: text, about: colour of the marks, asks: "What colour?", values: "red | neon green | black | silver | hot pink | orange | purple | sky blue"}
    width: {kind: text, about: size of the marks, asks: "How big?", values: "two metres | 6 feet | 1.5 m | a yard | 80cm | ten feet | half a metre | 18 inches"}
    street: {kind: street, about: where it is, asks: "Which street?"}
    noticed: {kind: date, about: day it was seen, asks: "When did you see it?"}
    offensive: {kind: bool, about: whether it is offensive, asks: "Is it offensive?"}
report_abandoned_vehicle:
  says: |
    {colour} {model} dumped on {street}, {plate}
    It's been there {how_long} with {damage}
    A {body} hasn't moved from {street} in {how_long}. [Tax ran out ages ago](taxed=false).
    {plate} {model} {damage}
    I can't get my Fiesta out for the {colour} {body} someone left
    Who owns {plate}? [The website shows the tax is paid](taxed=true) yet it's sat for {how_long}.
    please tow the {model} with {damage}
    {street}: {body}, {colour} under the dirt
    For {how_long} we have looked out on a {colour} {model} {body}.
    {damage} on it, [untaxed](taxed=false), parked halfway up {street}
    thought it was number 9's but they say the {model} isn't theirs
    reg is {plate}, been on {street} {how_long}
    there's this {body} with {damage}, badge says {model}
    the {colour} one, {plate}, [still taxed apparently](taxed=true)
  slots:
    model: {kind: text, about: make or model, asks: "What make?", values: "Vauxhall Astra | Honda Jazz | mondeo | Peugeot 306 | Golf | Subaru Outback | Saab | Kia Ceed"}
    body: {kind: text, aka: vehicle_type, about: sort of vehicle, asks: "What sort of vehicle?", values: "hatchback | van | saloon | camper | station wagon | convertible | minibus | people carrier"}
    colour: {kind: text, about: paint colour, asks: "What colour?", values: "beige | navy | red | metallic grey | gold | white | light blue | brown"}
    plate: {kind: code, about: registration, asks: "Its registration?", values: "??%% ??? | ???-%%%%"}
    street: {kind: street, about: where it is parked, asks: "Where is it?"}
    how_long: {kind: text, about: time it has stood, asks: "How long has it been there?", values: "a month | 5 weeks | half a year | nine days | three months | a fortnight | 2 years | several weeks"}
    damage: {kind: list, about: visible damage, asks: "Any damage?", values: "flat tyres | a smashed windscreen | no bumper | burnt seats | a missing door | mould inside"}
    taxed: {kind: bool, about: whether road tax is paid, asks: "Is it taxed?"}
request_pest_visit:
  says: |
    {pest} in the {room}, can someone come {visit_date}
    We've had {signs} since {since}, probably {pest}
    tried {product} already. {address}, {visit_date} if poss
    [I've two cats](pets=true) so is it safe to treat the {room}?
    {address} {pest} {room}
    Thought it was damp but the {signs} turned out to be {pest}
    Book me {visit_date}; they've been in the {room} since {since} and {product} did nothing.
    {product} just seems to feed the {pest}
    [no animals here](pets=false), you can put down what you like at {address}
    First noticed {since}: {signs}, mainly the {room}
    do you deal with {pest}? I'm home {visit_date}
    After £30 worth of {product} I still get {signs}
    It began {since} and I can't wait beyond {visit_date}, [the dog's going spare](pets=true)
    the {room} at {address} is overrun despite {product}
  slots:
    pest: {kind: text, about: the creature, asks: "Which pest?", values: "rats | mice | wasps | bed bugs | cockroaches | pharaoh ants | grey squirrels | carpet moths"}
    room: {kind: text, aka: area, about: part of the home, asks: "Where are they?", values: "loft | kitchen | back bedroom | cellar | airing cupboard | crawl space | garage | utility room"}
    signs: {kind: list, about: evidence seen, asks: "What have you noticed?", values: "droppings | scratching noises | chewed wires | holes | bad smells | greasy marks"}
    product: {kind: text, about: remedy already tried, asks: "What have you tried?", values: "Raid | peppermint oil | Nippon powder | boric acid | white vinegar | Rentokil spray | wire wool | bleach"}
    since: {kind: date, about: when it began, asks: "Since when?"}
    visit_date: {kind: date, about: day for the visit, asks: "When shall we come?"}
    address: {kind: address, about: the home, asks: "What address?"}
    pets: {kind: bool, about: whether pets live there, asks: "Any pets?"}
browse_local_reports:
  says: |
    show {category} reports in {ward}, {sort}
    What's been logged within {radius} of {postcode} {period}?
    {status} {category} {period}
    top {limit}, {sort}, [only ones you haven't dealt with](status=open)
    {ward} {period}, anything [you've already sorted out](status=closed)
    I'm writing for the parish newsletter, issue 40, and need {limit} {category} cases
    {sort} please, {radius} around {postcode}
    has anybody near {postcode} flagged {category}
    List {limit} {status} cases across {ward}.
    skip parking, give me {category} {sort}
    {period}, how many complaints came from {ward}?
    widen it to {radius} and keep the {status} ones
    {postcode} {radius} {category} {limit} results
    everything from {ward} {period} ordered {sort}
  slots:
    category: {kind: text, about: type of problem, asks: "Which category?", values: "dog fouling | litter | blocked drain | flooding | broken sign | flyposting | traffic light | overgrown hedge"}
    ward: {kind: text, aka: district, about: part of town, asks: "Which ward?", values: "Castle | St John's | Old Town | Riverside North | Abbey and Minster | the East End | Holme Valley | Upper Heath"}
    sort: {kind: text, about: order of results, asks: "In what order?", values: "newest first | oldest first | by distance | most commented | alphabetically | by severity | nearest first | last updated"}
    period: {kind: text, about: time span covered, asks: "Over what period?", values: "this week | last month | since Easter | in 2023 | over the summer | this quarter | in the past 10 days | last winter"}
    radius: {kind: text, about: search distance, asks: "How far out?", values: "half a mile | 500 m | 2 km | three blocks | 1.5 miles | 200 yards | a mile | 0.8 km"}
    postcode: {kind: postcode, about: centre of the search, asks: "Which postcode?"}
    limit: {kind: number, range: 5 50, about: number of results, asks: "How many?"}
    status: {kind: choice, about: state of the reports, asks: "Open or closed?", values: {open: "open | outstanding | unresolved", closed: "closed | fixed | resolved"}}
