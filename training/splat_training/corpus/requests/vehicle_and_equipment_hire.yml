rent_car:
  says: |
    {car_class} from {supplier}, {pickup_loc}, {term}
    I'd leave it in {return_loc} {term} after getting it in {pickup_loc}
    {gearbox} {car_class} for a {driver_age} year old
    Does {supplier} throw in {add_ons}?
    {pickup_loc} to {return_loc} one way, [never learned to use a clutch](gearbox=automatic)
    Sixt stung me last time so {supplier} please, {term}
    I'm {driver_age}, been driving 3 years, can I take the {car_class}
    need {add_ons} for {term}, ending up in {return_loc}
    {supplier} {pickup_loc} {gearbox}
    Kindly arrange one {car_class} with {add_ons} at {pickup_loc}.
    will {supplier} let someone of {driver_age} drop off in {return_loc}
    [I like changing gear myself](gearbox=manual). {term}, {car_class}
    hand back {return_loc}, collect {pickup_loc}, aged {driver_age}
    price up {term} with {add_ons}
  slots:
    car_class: {kind: text, aka: category, about: class of car, asks: "What sort of car?", values: "compact | convertible | full size SUV | seven seater | hatchback | ute | midsize sedan | 4x4"}
    supplier: {kind: text, aka: vendor, about: rental firm, asks: "Which firm?", values: "Hertz | Budget | enterprise | Rent-A-Wreck | Thrifty | National | Green Motion | dollar | Europcar"}
    pickup_loc: {kind: city, about: where the car is collected, asks: "Collect where?"}
    return_loc: {kind: city, about: where it is returned, asks: "Return where?"}
    term: {kind: text, about: length of rental, asks: "How long?", values: "4 days | a week | 48 hours | two weeks | one day | a month | nine days | a fortnight"}
    driver_age: {kind: number, range: 19 79, about: age of the driver, asks: "How old is the driver?"}
    add_ons: {kind: list, about: extras, asks: "Any extras?", values: "snow chains | a booster seat | GPS | a second driver | a toll tag | unlimited miles"}
    gearbox: {kind: choice, about: transmission, asks: "Manual or automatic?", values: {manual: "manual | stick shift", automatic: "automatic | auto"}}
hire_plant:
  says: |
    {weight} {machine} to {site_address}, {on_hire}
    Off hire {off_hire}, on {on_hire}, the {maker} if you have it
    we're {job} and need the {machine} with {attachments}
    {maker} {weight}, none of us has a ticket so send a driver
    What would you suggest for {job} at {site_address}?
    the gate's only 2m wide, will the {weight} {maker} get through
    keep the {machine} till {off_hire} and send out {attachments}
    {on_hire} {machine} self drive
    Our yard's in Slough but deliver to {site_address}; collect {off_hire}.
    start {job} {on_hire}, done by {off_hire}
    do {attachments} fit the {maker} {machine}
    anything about {weight} for {job}
    {site_address}, {maker}, {attachments}
    quote the {weight} one with your man on it from {on_hire}
  slots:
    machine: {kind: text, aka: asset_type, about: machine wanted, asks: "Which machine?", values: "mini digger | dumper | telehandler | skid steer | backhoe loader | roller | tracked excavator | forklift"}
    maker: {kind: text, aka: mfr, about: manufacturer, asks: "Which make?", values: "JCB | Kubota | cat | Bobcat | Wacker Neuson | John Deere | Case | takeuchi"}
    weight: {kind: text, about: weight class, asks: "What size?", values: "1.5 tonne | 3t | eight ton | 0.8 tonne | 13 ton | 2.7t | five tonne | 6000 lb"}
    job: {kind: text, about: work to be done, asks: "What's the job?", values: "digging footings | clearing a paddock | laying a driveway | trenching for drains | levelling the garden | lifting trusses | pulling stumps | making a pond"}
    attachments: {kind: list, about: attachments, asks: "Any attachments?", values: "a breaker | an auger | pallet forks | a grading bucket | a grab | a ripper tooth"}
    site_address: {kind: address, about: where to deliver, asks: "Where's the site?"}
    on_hire: {kind: date, about: first day, asks: "From when?"}
    off_hire: {kind: date, about: last day, asks: "Until when?"}
rent_ski_gear:
  says: |
    {gear} in {resort}, {days} days, {ability}
    I'm {rider_height} and {rider_weight}, what length do I need
    {skier}: {rider_weight}, {rider_height}, boot {boot_size}
    Have you {gear} for someone {ability} who takes a {boot_size}?
    we reach {resort} on the 4th and {skier} needs kit for {days} days
    {skier} is {ability} and stands {rider_height}
    set the bindings for {rider_weight}, feet are {boot_size}
    {resort} {gear} {skier}
    had a 42 last year and it pinched, try {boot_size}, {days} days
    Is there a shop in {resort} with {gear}? I weigh {rider_weight}.
    {ability}, {rider_height}, {days} day hire
    reserve {gear} under {skier}
    not Verbier, we switched to {resort}. I'd call myself {ability}
    {boot_size} boots plus {gear} for {days} days
  slots:
    resort: {kind: text, about: ski resort, asks: "Which resort?", values: "Val d'Isère | Big White | St Anton | jackson hole | The Remarkables | Les Deux Alpes | Sun Peaks | Niseko | Winter Park"}
    gear: {kind: list, about: equipment wanted, asks: "What do you need?", values: "carving skis | poles | a helmet | a snowboard | goggles | touring skins | wrist guards"}
    ability: {kind: text, aka: level, about: skiing standard, asks: "How good are you?", values: "intermediate | a total beginner | expert | pretty decent | advanced | a novice | a bit rusty | lower intermediate"}
    rider_height: {kind: text, aka: ht, about: height, asks: "How tall?", values: "5ft 9 | 182cm | six foot | 1.64 m | 5'4 | 170 cm | five eleven | 1.9 metres"}
    rider_weight: {kind: text, aka: wt, about: weight, asks: "What weight?", values: "72kg | 11 stone | 165 lbs | 58.5 kilos | ninety kilos | 200 pounds | 64 kg | 13st 4"}
    boot_size: {kind: text, about: shoe size, asks: "Boot size?", values: "9.5 | UK 7 | 44 | 26.5 | US 11 | EU 38 | ten and a half | 6"}
    days: {kind: number, range: 2 14, about: days of hire, asks: "How many days?"}
    skier: {kind: first_name, about: who it is for, asks: "Who is it for?"}
hire_marquee:
  says: |
    {dimensions} {structure} on {ground} for {function}
    {seated} sitting down and {standing} more on their feet later
    put it up {build_date}, we want {fittings}
    We're having {function}: {standing} milling about, chairs for {seated}
    can the {structure} be pegged into {ground}
    would {dimensions} seat {seated} with {fittings}
    party's on the 20th so erect the {structure} {build_date}
    {function} {build_date} {dimensions}
    I've about {dimensions} of {ground} to play with
    standing room for {standing}, plus {fittings}
    Not a gazebo, a proper {structure}, for {seated} at tables.
    what do you recommend for {function} on {ground}
    crew can come {build_date}; it's {ground}, and {standing} for drinks
    {structure} with {fittings} pls
  slots:
    structure: {kind: text, aka: tent_type, about: type of tent, asks: "Which style?", values: "clearspan | stretch tent | giant tipi | pole marquee | pagoda | sailcloth tent | shamiana | yurt"}
    dimensions: {kind: text, about: footprint, asks: "What size?", values: "6m x 12m | 20 by 40 feet | 9x15 | ten metres square | 30ft x 60ft | 4.5 by 9 m | 12 x 24 metres | 40x80"}
    ground: {kind: text, about: what it stands on, asks: "On what ground?", values: "lawn | sloping grass | paving | gravel | a tennis court | decking | sand | rough pasture"}
    function: {kind: text, aka: event_type, about: the occasion, asks: "What's it for?", values: "a wedding | a village fete | a 60th | a product launch | a christening | a school prize day | a mehndi | a harvest supper"}
    seated: {kind: number, range: 20 200, about: guests seated, asks: "How many seated?"}
    standing: {kind: number, range: 20 300, about: guests standing, asks: "How many standing?"}
    fittings: {kind: list, about: interior extras, asks: "Any fittings?", values: "a dance floor | heaters | festoon lights | ivory linings | matting | a stage | clear walls"}
    build_date: {kind: date, about: day it goes up, asks: "Put up when?"}
charter_coach:
  says: |
    {seats} seater {pickup_point} to {attraction}, {trip_date}
    Home from {attraction} at {back_time}, setting off {out_time}
    taking {group} to {attraction}, [one uses a wheelchair](accessible=true)
    be outside {pickup_point} at {out_time} for {seats} passengers
    {group} {trip_date} {out_time} returning {back_time}
    How much to {attraction} and back from {pickup_point}?
    the 16 seater was too tight, we're {seats} now with {group}
    driver can clear off until {back_time} on {trip_date}
    [everyone can manage steps](accessible=false), collect {group} at {pickup_point}
    {attraction} {trip_date} {seats} pax
    We would depart {pickup_point} {out_time} and start back {back_time}.
    gates open at 10 so leave {out_time} for {attraction}
    have you a coach [with a lift](accessible=true) free {trip_date} for {group}
    {seats} of us waiting at {pickup_point}
  slots:
    pickup_point: {kind: text, about: where the group boards, asks: "Where from?", values: "the village hall | St Mary's Primary | the Red Lion | Lincoln High | the Tesco car park | head office | the library | Gate 4"}
    attraction: {kind: text, aka: dest, about: where the group goes, asks: "Where to?", values: "Alton Towers | the Eden Project | Six Flags | chester zoo | Niagara Falls | the Houses of Parliament | Blackpool Pleasure Beach | Stonehenge"}
    group: {kind: text, about: who is travelling, asks: "Who's the group?", values: "Year 5 | the bowls club | our brass band | the under 12s | some pensioners | the marketing team | a hen party | the church choir"}
    seats: {kind: number, range: 18 70, about: passenger count, asks: "How many seats?"}
    trip_date: {kind: date, about: day of the trip, asks: "Which day?"}
    out_time: {kind: time, about: outward departure, asks: "Leaving when?"}
    back_time: {kind: time, about: return departure, asks: "Coming back when?"}
    accessible: {kind: bool, about: whether wheelchair access is needed, asks: "Wheelchair access?"}
rent_camera_kit:
  says: |
    {body} with the {lens} for {rental_period}
    shooting {shoot} on {needed_on}, what goes with the {body}
    {lens} plus {accessories}, {handover}
    I own a 50mm already so just the {lens}, {needed_on}
    Can I get the {body} under {day_rate} a day?
    {rental_period} from {needed_on}, [I'll swing by the shop](handover=collect)
    need {accessories} for {shoot}
    would the {lens} mount on your {body}
    {shoot}, {rental_period}, {day_rate} daily max
    [bike it over to me](handover=delivery) {needed_on} with {accessories}
    Client allows {day_rate} per day and insists on the {body} for {shoot}.
    {needed_on} {body} {lens} {handover}
    keep the {lens} another {rental_period}
    anything at {day_rate} that includes {accessories}
  slots:
    body: {kind: text, aka: camera, about: camera body, asks: "Which camera?", values: "Sony FX3 | canon r5 | Alexa Mini | Nikon Z8 | RED Komodo | a7 IV | Blackmagic Pocket 6K | Fuji X-T5"}
    lens: {kind: text, aka: glass, about: lens, asks: "Which lens?", values: "24-70 f2.8 | 85mm prime | 70-200 | Sigma 18-35 | 100mm macro | fisheye | 35mm 1.4 | tilt shift"}
    shoot: {kind: text, aka: subject, about: what is being shot, asks: "What are you shooting?", values: "a wedding | wildlife | interviews | a football match | product stills | the night sky | headshots | a fashion show"}
    rental_period: {kind: text, about: length of hire, asks: "How long?", values: "two days | 24 hours | 3 weeks | five days | 1 week | six hours | ten days | 4 days"}
    accessories: {kind: list, about: extra kit, asks: "Anything else?", values: "a tripod | spare batteries | a gimbal | ND filters | radio mics | an LED panel | memory cards"}
    needed_on: {kind: date, about: first day, asks: "When do you need it?"}
    day_rate: {kind: money, range: 25 400, about: most per day, asks: "Daily budget?"}
    handover: {kind: choice, about: how the kit is handed over, asks: "Collect or deliver?", values: {collect: "for collection | store pickup", delivery: "delivered | by courier"}}
order_skip:
  says: |
    {capacity} skip for {waste}, {postcode}
    Take it away {removal_day}, drop it {delivery_day}
    put it {placement}, we're doing {project}
    {postcode} {delivery_day} {capacity} [it'll have to sit on the public road](permit=true)
    is {capacity} enough for {project}
    mostly {waste} from {project}, gone by {removal_day} please
    Number 14 had one off you. I'd like the same on {delivery_day}, {placement}.
    can {waste} go in the {capacity} one
    [it's all on my own land](permit=false), {placement}, at {postcode}
    dumpster {delivery_day} thru {removal_day} for {project}
    do you cover {postcode}? got {waste} to shift
    the {capacity} sitting {placement} will be full {removal_day}
    starting {project} {delivery_day}, [sort the council licence for me](permit=true)
    {waste}, {capacity}, {placement}
  slots:
    capacity: {kind: text, about: skip size, asks: "What size?", values: "6 yard | 4 cubic metre | eight yard | 20 yd | 2.5 m3 | midi | 12-yard | maxi"}
    waste: {kind: list, about: what goes in, asks: "What's going in?", values: "rubble | soil | old carpet | plasterboard | timber | hedge cuttings | broken tiles"}
    project: {kind: text, about: work producing the waste, asks: "What's the project?", values: "a kitchen refit | a house clearance | a loft conversion | the garden | a garage clear-out | a new roof | an office move | the bathroom"}
    placement: {kind: text, about: where to set it down, asks: "Where should it go?", values: "by the gate | in front of the garage | round the back | left of the porch | beside the hedge | under the carport | against the wall | next to the bins"}
    postcode: {kind: postcode, about: delivery postcode, asks: "Postcode?"}
    delivery_day: {kind: date, about: day it is dropped, asks: "Deliver when?"}
    removal_day: {kind: date, about: day it is removed, asks: "Remove when?"}
    permit: {kind: bool, about: whether a road permit is needed, asks: "Need a permit?"}
hire_wedding_car:
  says: |
    {paint} {model} with {ribbon} ribbons
    Fetch my {passenger} from {home_address} at {collect_at}
    vows at {ceremony_at} in {venue}, so car at {collect_at}
    {model} to {venue}, the big day
    be at the door {collect_at} for a {ceremony_at} service
    Is the {model} available in {paint} on the big day?
    {ribbon} bows on the {paint} one, it's for my {passenger}
    reception is at the Grand but you only go as far as {venue}, from {home_address}
    the big day {ceremony_at} {venue}
    My {passenger} has always dreamed of arriving in the {model}.
    anything {paint}, dressed in {ribbon}, for the big day
    {home_address} {collect_at} {model}
    we marry at {ceremony_at} and my {passenger} mustn't be late to {venue}
    not white trim, {ribbon}. Starting from {home_address}
  slots:
    model: {kind: text, about: car wanted, asks: "Which car?", values: "Rolls-Royce Silver Cloud | Beauford | VW camper | mark 2 jag | Bentley Flying Spur | Morris Minor | 1965 Mustang | Ambassador"}
    paint: {kind: text, aka: body_colour, about: colour of the car, asks: "What colour car?", values: "ivory | black | old English white | silver | racing green | powder blue | cream | cherry red"}
    ribbon: {kind: text, aka: trim_colour, about: colour of the ribbons, asks: "What colour ribbon?", values: "gold | blush pink | sage | navy | lilac | silver | burgundy | cream"}
    passenger: {kind: text, about: relation who rides, asks: "Who is riding?", values: "daughter | fiancé | sister | best friend | mum | future wife | nephew | goddaughter"}
    venue: {kind: text, about: where the ceremony is, asks: "Which venue?", values: "All Saints | the town hall | Our Lady of the Sea | Hedingham Castle | the tithe barn | Temple Beth El | St John in the Fields | the registry office"}
    home_address: {kind: address, about: pickup address, asks: "Collect from where?"}
    collect_at: {kind: time, about: pickup time, asks: "Collect when?"}
    ceremony_at: {kind: time, about: start of the ceremony, asks: "When is the ceremony?"}
rent_motorhome:
  says: |
    {berths} berth {range_name} out of {depot}, {month}
    touring {touring_area} in {month}, roughly {mileage}
    Does the {range_name} come with {kit}?
    {depot} pickup, {berths} sleeping, [we want our own loo](toilet=true)
    we'll clock up {mileage} going round {touring_area} from {depot}
    {month} {touring_area} {range_name}
    kids are 6 and 9, need beds for {berths} and {kit}
    [campsite facilities will do us](toilet=false), what's cheap in {month}
    is {mileage} included on the {range_name}
    Am I allowed to take the {range_name} into {touring_area}?
    load {kit} at {depot} please
    for {berths}, {mileage} allowance, [with a bathroom on board](toilet=true)
    July's too dear, try {month} from {depot}
    heading for {touring_area} so we'd want {kit}
  slots:
    range_name: {kind: text, aka: model, about: motorhome model, asks: "Which model?", values: "Swift Escape | Four Winds | jucy condo | Happy Camper 3 | Maui River | Minnie Winnie | California Ocean | Big Little Van"}
    berths: {kind: number, range: 2 7, about: sleeping places, asks: "Sleeping how many?"}
    depot: {kind: city, about: where it is collected, asks: "Which depot?"}
    touring_area: {kind: text, about: region to be toured, asks: "Where are you going?", values: "the South Island | Utah | the Outer Hebrides | british columbia | Andalusia | the Northern Territory | Lapland | the Lake District"}
    month: {kind: text, aka: when, about: period of travel, asks: "When?", values: "May | early June | late September | february | the Easter holidays | mid-August | the fall | March next year"}
    mileage: {kind: text, about: distance expected, asks: "How far?", values: "1,500 miles | 2000 km | 800 mi | a thousand miles | 3k km | 650 kilometres | 1200 miles | five hundred ks"}
    kit: {kind: list, about: equipment, asks: "Any kit?", values: "bedding | camp chairs | an awning | a barbecue | levelling ramps | a generator | pots and pans"}
    toilet: {kind: bool, about: whether an onboard toilet is needed, asks: "Need a toilet?"}
hire_bouncy_castle:
  says: |
    {inflatable} {party_date} {from_time}-{to_time}
    {child} is turning {age} and is mad about {theme}
    pack up at {to_time}, have it blown up for {from_time}
    {kids} kids aged about {age}, outdoors
    Would the {inflatable} take {kids} at once?
    anything with {theme} for {party_date}, it's in the church hall
    {child}'s party, {party_date}, starts {from_time}
    her brother Max had pirates, but {child} wants {theme}
    is the {inflatable} safe at {age} years old
    on the back lawn until {to_time}, expecting {kids}
    {theme} banner on the {inflatable} for {child}
    age {age}, {kids} guests, {party_date}
    cake's at 3 but we need the {inflatable} from {from_time}
    outdoors, {theme}, finishing {to_time}
  slots:
    inflatable: {kind: text, aka: product_name, about: the inflatable wanted, asks: "Which one?", values: "Bounce and Slide | Jungle Run | disco dome | Mega Fun House | Wipe Out | Little Tots Play Zone | Last One Standing | Up and Over"}
    theme: {kind: text, about: party theme, asks: "Which theme?", values: "dinosaurs | unicorns | outer space | football | mermaids | superheroes | farm animals | monster trucks"}
    child: {kind: first_name, about: birthday child, asks: "Whose party?"}
    age: {kind: number, range: 3 12, about: age of the children, asks: "What age?"}
    kids: {kind: number, range: 6 35, about: number of children, asks: "How many children?"}
    party_date: {kind: date, about: day of the party, asks: "Which day?"}
    from_time: {kind: time, about: start of hire, asks: "From when?"}
    to_time: {kind: time, about: end of hire, asks: "Until when?"}
