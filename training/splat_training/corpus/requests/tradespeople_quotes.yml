call_plumber:
  says: |
    {fixture} in the {room} is {fault}
    {customer} at {job_address}, the {fixture} has been {fault} since {since}
    [water's coming through the ceiling](urgent=true), ring {callback}
    {job_address}, {room} {fixture}, [whenever you're passing](urgent=false)
    It started {fault} {since} and my husband Derek only made it worse
    Hello love, it's {customer} on {callback}, about my {fixture}
    something's {fault} in the {room}, can you get to {job_address}
    since {since} we can't use the {fixture}. [Need you right now](urgent=true)
    {callback} {customer} {job_address}
    not the boiler this time, the {fixture}, the one in the {room}
    Tenant reports {fault} {fixture} at {job_address}
    you did our {room} 2 years ago, name of {customer}
    noticed it {since} in the {room}, [no rush](urgent=false), I'm on {callback}
    What do you charge to look at a {fault} {fixture}? Text {callback}
  slots:
    fixture: {kind: text, aka: item_type, about: what is faulty, asks: "What needs fixing?", values: "toilet | mixer tap | shower | radiator | waste pipe | stopcock | sink | hot water tank"}
    fault: {kind: text, about: what it is doing, asks: "What is wrong?", values: "leaking | dripping | banging | overflowing | backing up | whistling | running constantly | spraying"}
    room: {kind: text, about: where in the house, asks: "Which room?", values: "kitchen | downstairs loo | en suite | utility room | basement | main bathroom | loft | garage"}
    since: {kind: text, aka: onset, about: when it began, asks: "Since when?", values: "last night | this morning | yesterday | last week | Sunday evening | two days ago | around midnight | last month"}
    customer: {kind: person, about: who is calling, asks: "Your name?"}
    job_address: {kind: address, about: where the job is, asks: "The address?"}
    callback: {kind: phone, about: number to ring, asks: "Your number?"}
    urgent: {kind: bool, about: whether it is an emergency, asks: "Is it urgent?"}
decorator_quote:
  says: |
    {rooms} in {new_colour}, {finish}
    It's {current_colour} now and we want {new_colour} by {deadline}
    how many coats of {paint_brand} to get {new_colour} over {current_colour}
    about {wall_area} across the {rooms}, [I've bought the paint](supply_paint=false)
    {paint_brand} {new_colour} {finish}, {wall_area}
    Could the {rooms} be done before {deadline}? In-laws land from Mumbai
    I cannot look at {current_colour} one more day. Anything {finish} will do
    [you'd bring the materials](supply_paint=true), ideally {paint_brand}
    price for {wall_area} of {finish}, done for {deadline}
    the last owners did the {rooms} in {current_colour}
    We tried 6 testers and {new_colour} by {paint_brand} won
    lose the {current_colour}, put up {new_colour}, [paint included in the price](supply_paint=true)
    {deadline} latest, {rooms}, roughly {wall_area}
    do you work with {paint_brand}? it's for the {rooms}
  slots:
    rooms: {kind: list, about: rooms to paint, asks: "Which rooms?", values: "hall | landing | lounge | box room | kitchen | master bedroom | dining room"}
    new_colour: {kind: text, about: colour wanted, asks: "Which colour?", values: "Elephant's Breath | sage green | Setting Plaster | first light | Almost Oyster | navy | Down Pipe | Walk in the Woods | off white"}
    current_colour: {kind: text, about: colour there now, asks: "What colour is it now?", values: "magnolia | dark purple | bright orange | sage green | beige | navy | lemon yellow | battleship grey"}
    paint_brand: {kind: text, about: maker of the paint, asks: "Which brand?", values: "Dulux | Farrow and Ball | Little Greene | Benjamin Moore | crown | Sherwin-Williams | Valspar | Asian Paints"}
    finish: {kind: text, about: sheen of the paint, asks: "What finish?", values: "matt | eggshell | satin | high gloss | silk | soft sheen | dead flat | semi-gloss"}
    wall_area: {kind: text, about: area to cover, asks: "What area?", values: "40 square metres | 300 sq ft | 62.5 m2 | eighty square metres | 1,200 square feet | 25 sqm | 90m2 | 55 square yards"}
    deadline: {kind: date, about: when it must be done, asks: "By when?"}
    supply_paint: {kind: bool, about: whether the decorator supplies paint, asks: "Shall we supply the paint?"}
fencing_quote:
  says: |
    {run_length} of {fence_style}, {fence_height} high
    {fence_height} tall and {run_length} long down the {boundary}
    Storm took out 4 panels on the {boundary}. [Please cart the old stuff off](disposal=true)
    {fence_style} with matching gates, quote to {email}
    Could you measure up {survey_day}? We're at {site_postcode}
    {site_postcode}, {boundary}, {run_length}
    Neighbour Mr Ellis has chain link but I prefer {fence_style} at {fence_height}
    [I'll burn the old one myself](disposal=false), just put up {run_length}
    is {fence_height} allowed along the {boundary}
    drop a line to {email} if {survey_day} suits for a look
    need some gates somewhere in the {run_length}
    Do you install {fence_style} out at {site_postcode}? {email}
    come and see the {boundary} {survey_day}, we're thinking of a gate too
    the dog clears anything under {fence_height}, so {fence_style} I suppose
  slots:
    fence_style: {kind: text, about: type of fence, asks: "What type?", values: "closeboard | picket | post and rail | hit and miss | Colorbond | feather edge | wrought iron | woven hazel"}
    run_length: {kind: text, aka: len, about: length of the fence, asks: "How long?", values: "18 metres | 60 feet | 12.5m | forty foot | 25 yards | 9 m | 110 ft | thirty metres"}
    fence_height: {kind: text, about: height of the fence, asks: "How high?", values: "6ft | 1.8m | four feet | 1.2 metres | 5 foot | 90cm | two metres | 3 ft"}
    boundary: {kind: text, about: which side of the plot, asks: "Which side?", values: "left side | back | front garden | north edge | driveway | alley side | paddock | rear boundary"}
    site_postcode: {kind: postcode, about: where the job is, asks: "Your postcode?"}
    survey_day: {kind: date, about: day to measure up, asks: "When can we look?"}
    email: {kind: email, about: where the quote goes, asks: "Your email?"}
    disposal: {kind: bool, about: whether the old fence is taken away, asks: "Shall we remove the old one?"}
book_electrician:
  says: |
    fit {qty} {fitting} in the {location}
    I'm in after {earliest} but must leave by {latest} on {visit_date}
    small job, {location}, {fitting}
    [I rent the place](occupancy=tenant), it's a bit of a wreck, and I'm {contact_name}
    no later than {latest} and not before {earliest} please
    Would {visit_date} work for {qty} {fitting}? {contact_name}
    Bought {fitting} from Screwfix for 80 quid and daren't wire them
    {contact_name}, {occupancy}, free from {earliest}
    the {location} of our place needs {qty} more {fitting}
    be gone by {latest} as the baby naps next to the {location}
    [I let it out](occupancy=landlord) and it's empty {visit_date}
    {visit_date} {earliest}-{latest}, ask for {contact_name}
    I said 1 on the phone, make that {qty}, all for the {location}
    [We've just bought](occupancy=owner) a house with dodgy {fitting}
  slots:
    fitting: {kind: text, about: what is to be installed, asks: "What needs fitting?", values: "double sockets | downlights | dimmer switches | ceiling fans | USB outlets | wall lights | extractor fans | floodlights"}
    qty: {kind: number, range: 2 12, about: how many, asks: "How many?"}
    location: {kind: text, about: part of the property, asks: "Whereabouts?", values: "kitchen | conservatory | home office | attic | back bedroom | hallway | workshop | living room"}
    visit_date: {kind: date, about: day of the visit, asks: "Which day?"}
    earliest: {kind: time, about: start of the window, asks: "From what time?"}
    latest: {kind: time, about: end of the window, asks: "Until what time?"}
    contact_name: {kind: person, about: who to ask for, asks: "Your name?"}
    occupancy: {kind: choice, about: owner or tenant or landlord, asks: "Do you own it?", values: {owner: "homeowner | owner", tenant: "tenant | renter", landlord: "landlord"}}
tree_surgeon_quote:
  says: |
    {tree_height} {tree} wants {work}
    The {tree} is leaning over {hazard}, could you come {timing}
    {rival} quoted {rival_quote} for {work}, I can go to {my_limit}
    can you do it for {my_limit}? been told {rival_quote} elsewhere
    There's a preservation order on it, a {tree} about {tree_height}
    {work} {timing}, mind {hazard}
    Grandad planted the {tree} in 1962 and it's now {tree_height}
    I had {rival} round but they wouldn't go near {hazard}
    {my_limit} is my lot for {work} on one {tree}
    council says it isn't listed, so {timing} is fine
    beat {rival_quote} from {rival} and the job's yours
    it's {tree_height} and right next to {hazard}
    is {rival_quote} a fair price I've been given for a {tree} that size
    {timing} please, {work}, under {my_limit}
  slots:
    tree: {kind: text, aka: species, about: kind of tree, asks: "What tree?", values: "sycamore | silver birch | leylandii | copper beech | weeping willow | gum | horse chestnut | monkey puzzle"}
    work: {kind: text, aka: operation, about: work wanted, asks: "What needs doing?", values: "felling | pollarding | a crown reduction | pruning | deadwooding | topping | thinning | cutting back"}
    tree_height: {kind: text, about: height of the tree, asks: "How tall?", values: "30ft | 12 metres | fifty foot | 8.5m | 20 feet | 15 m | ten metre | 45 ft"}
    hazard: {kind: text, about: what is close by, asks: "Anything nearby?", values: "the power lines | a greenhouse | the road | next door's garage | a footpath | our roof | the pond | a bus stop"}
    timing: {kind: text, about: rough period, asks: "Roughly when?", values: "before spring | this autumn | after nesting season | in February | within a month | over the winter | next week | by Easter"}
    rival: {kind: company, about: firm that already quoted, asks: "Who else has quoted?"}
    rival_quote: {kind: money, range: 400 2500, about: price quoted elsewhere, asks: "What did they quote?"}
    my_limit: {kind: money, range: 200 1500, about: most the customer will pay, asks: "Your budget?"}
flooring_estimate:
  says: |
    {old_floor} up, {new_floor} down, {dimensions}
    We'd like {new_floor} in the {space} where there's {old_floor} at the moment
    saw {range_name} in your window, is it laid {pattern}?
    {space} is {dimensions}, how much in {range_name}
    {householder} here, {phone_no}, re {new_floor} for the {space}
    can {new_floor} go straight on top of {old_floor}
    lay it {pattern} please, the room's {dimensions}
    Of the 5 samples Dean left, {range_name} is the one. {householder}
    {range_name} {new_floor} {pattern}
    the cat has ruined the {old_floor} in the {space}, call {phone_no}
    {dimensions}, currently {old_floor}
    Could someone ring {householder} about fitting {range_name} in the {space}?
    I'm on {phone_no} and I want the {space} done {pattern}
    goodbye {old_floor}, hello {range_name}! {householder} {phone_no}
  slots:
    new_floor: {kind: text, aka: material, about: flooring wanted, asks: "What flooring?", values: "engineered oak | laminate | luxury vinyl | porcelain tile | cork | bamboo | carpet | slate"}
    old_floor: {kind: text, aka: existing, about: flooring there now, asks: "What is down now?", values: "carpet | lino | bare concrete | laminate | quarry tile | chipboard | shag pile | old parquet"}
    range_name: {kind: text, about: product range, asks: "Which range?", values: "Coast to Coast | Morning Mist | heart of the forest | Country Living No. 4 | Urban Edge | Barefoot | Salt and Stone | well trodden"}
    pattern: {kind: text, about: how it is laid, asks: "Laid how?", values: "herringbone | diagonally | lengthways | in a chevron | straight | widthways | brick bond | randomly"}
    dimensions: {kind: text, about: size of the room, asks: "What size?", values: "4 by 5 metres | 12ft x 14ft | 3.2 x 4.6m | ten by twelve | 18 sq m | 6m by 2.5m | 200 square feet | 9x11"}
    space: {kind: text, about: room to be floored, asks: "Which room?", values: "kitchen diner | hall | nursery | front room | den | study | playroom | guest bedroom"}
    householder: {kind: person, about: the customer, asks: "Your name?"}
    phone_no: {kind: phone, about: contact number, asks: "Your number?"}
locksmith_callout:
  says: |
    {situation} at {address}, it's a {lock_make}
    {door} door, {lock_make}, {situation}
    I'm {caller_name}, waiting by {wait_place} with 4% battery
    could you get here within {eta}? I'll be at {wait_place}
    new lock on the {door} door with its own keys, [nobody's stuck outside](locked_out=false)
    [can't get in](locked_out=true), {situation}, need you in {eta}
    {caller_name} {address} {door} door
    do you carry {lock_make}? I'd want some spares
    Just back from Malaga and {situation}. Find me at {wait_place}
    [I'm on the step in my slippers](locked_out=true) at {address}
    the other firm said 3 hours, can you manage {eta} to {address}
    This is {caller_name}. Please replace the {lock_make} on our {door} door
    cut a spare while you're here, and come in {eta} if poss
    pick {caller_name} up from {wait_place}, the house is {address}
  slots:
    situation: {kind: text, aka: problem, about: what happened, asks: "What happened?", values: "the key snapped | I lost my keys | the latch has jammed | the barrel just spins | my bag was stolen | the handle came off | the key won't turn | the bolt is stuck"}
    lock_make: {kind: text, about: make of lock, asks: "Which make?", values: "Yale | Chubb | Schlage | Banham | ultion | Mul-T-Lock | Kwikset | Lockwood"}
    door: {kind: text, about: which door, asks: "Which door?", values: "front | back | patio | garage | side | cellar | shop | balcony"}
    address: {kind: address, about: where the lock is, asks: "The address?"}
    wait_place: {kind: text, about: where the caller waits, asks: "Where will you be?", values: "the corner shop | the Red Lion | my neighbour's | the bus shelter | Costa | the launderette | the front gate | the petrol station"}
    eta: {kind: text, about: how soon, asks: "How soon?", values: "half an hour | 20 minutes | an hour | two hours | 45 mins | fifteen minutes | 90 min | a couple of hours"}
    caller_name: {kind: person, about: who is calling, asks: "Your name?"}
    locked_out: {kind: bool, about: whether they are locked out, asks: "Are you locked out?"}
signwriter_order:
  says: |
    {sign_type} reading {business_name} with {tagline} below
    {letter_colour} on {background}, {width} wide
    We're opening {business_name} on {needed_by} and have no {sign_type}!
    put {tagline} in {letter_colour} under the name
    {background} board, {letter_colour} letters, {typeface}
    Something {typeface} that says {business_name} across {width}
    It used to be Patel's News, it's now {business_name}
    {width} {sign_type} by {needed_by}?
    our slogan is {tagline} and the shop's called {business_name}
    paint the {sign_type} {background} first, then {typeface} writing
    can you add {tagline} before {needed_by}
    {business_name} in {letter_colour} please, nice and {typeface}
    I measured 3 times and it's {width}. Ground should be {background}
    would {tagline} fit on a {width} {sign_type}
  slots:
    business_name: {kind: text, about: name on the sign, asks: "What is the business called?", values: "Bits and Bobs | The Daily Grind | Cut Above | sew it seams | Open All Hours | Two Sisters Deli | Nuts About Bolts | Second Time Around | Out of the Blue"}
    tagline: {kind: text, about: slogan on the sign, asks: "Any slogan?", values: "fresh every day | No Job Too Small | family run since 1974 | come in and say hello | We Fix Anything | made by hand with love | ask for it by name | Here When You Need Us"}
    sign_type: {kind: text, about: kind of sign, asks: "What kind of sign?", values: "fascia | hanging sign | pavement board | window decal | van panel | banner | wall plaque | swing sign"}
    letter_colour: {kind: text, aka: fg, about: colour of the letters, asks: "Letter colour?", values: "gold | white | cream | black | pillar box red | silver | pale blue | dark green"}
    background: {kind: text, aka: bg, about: colour behind the letters, asks: "Background colour?", values: "black | racing green | navy | cream | burgundy | white | charcoal | mustard"}
    typeface: {kind: text, about: style of lettering, asks: "What lettering?", values: "bold | swirly | art deco | plain | old-fashioned | italic | chunky | modern"}
    width: {kind: text, about: width of the sign, asks: "How wide?", values: "3 metres | 8ft | 120cm | 4.5m | ten feet | 600mm | 36 inches | 2.2 m"}
    needed_by: {kind: date, about: when it is needed, asks: "By when?"}
house_clean_booking:
  says: |
    {bedrooms} bed {bathrooms} bath, {clean_type}, {clean_date}
    {clean_type} including the {extras} please
    We've {bathrooms} loos and {bedrooms} bedrooms, could someone come {recurrence}
    {referred_by} gave me your name. I'm {client_name} in a bit of a pickle
    use your own sprays and don't forget the {extras}
    new customer, {recurrence}, first one {clean_date}
    Hi, {client_name} here, you clean for my friend {referred_by}
    keys go back on the 30th so a {clean_type} {clean_date}
    Everything's under the sink. I'd like you {recurrence}
    what's a {clean_type} for {bedrooms} bedrooms in total
    mostly it's the {extras} plus {bathrooms} bathrooms
    same deal as {referred_by} gets, {recurrence}
    {client_name}, hello again, {clean_date}, I've no hoover or mop
    On the advice of {referred_by} I'm after a {clean_type}
  slots:
    clean_type: {kind: text, about: type of clean, asks: "What sort of clean?", values: "deep clean | spring clean | move-out clean | regular tidy | builders clean | bond clean | quick once-over | post-party clean"}
    bedrooms: {kind: number, range: 2 6, about: number of bedrooms, asks: "How many bedrooms?"}
    bathrooms: {kind: number, range: 2 4, about: number of bathrooms, asks: "How many bathrooms?"}
    extras: {kind: list, about: extra jobs, asks: "Any extras?", values: "oven | fridge | inside windows | ironing | skirting boards | blinds | balcony"}
    recurrence: {kind: text, about: how often, asks: "How often?", values: "weekly | fortnightly | monthly | every three weeks | twice a week | just the once | quarterly | every second week"}
    clean_date: {kind: date, about: day of the clean, asks: "Which day?"}
    client_name: {kind: person, about: the customer, asks: "Your name?"}
    referred_by: {kind: person, about: who recommended the firm, asks: "Who recommended us?"}
postpone_building_work:
  says: |
    push the {project} back {delay}, we're waiting on {blocker}
    {quote_no}: was {planned_start}, now {revised_start}
    Can {foreman} begin {revised_start} rather than {planned_start}?
    {homeowner} here. Still no {blocker}, so hold the {project}
    tell {foreman} not to turn up {planned_start}, give it {delay}
    I paid something down on the {project}, does that stand if we wait {delay}
    {revised_start} for the {project} please, job {quote_no}
    Our architect Lena says {blocker} will take another {delay}
    {homeowner} / {quote_no} / deposit paid
    we should have {blocker} in time to kick off {revised_start}
    You had us in for {planned_start} but we're in Spain. Sorry! {homeowner}
    keep the money and have {foreman} start {revised_start}
    The {project} due to begin {planned_start} has to slip. It's on {quote_no}
    message for {foreman} from {homeowner}, another {delay} needed
  slots:
    project: {kind: text, about: the building job, asks: "Which job?", values: "loft conversion | kitchen extension | re-roof | driveway | garage conversion | repointing | wet room | garden wall"}
    planned_start: {kind: date, about: start first agreed, asks: "When was it due to start?"}
    revised_start: {kind: date, about: new start, asks: "When should it start now?"}
    delay: {kind: text, aka: offset, about: how long to wait, asks: "By how long?", values: "two weeks | 10 days | three months | 6 weeks | five days | four weeks | 2 months | 48 hours"}
    blocker: {kind: text, about: what is awaited, asks: "What is holding it up?", values: "planning permission | scaffolding | party wall consent | steel | drawings | asbestos clearance | tiles | building control approval"}
    quote_no: {kind: code, about: quote number, asks: "Quote number?", values: "Q-%%%% | EST%%%/%% | ??%%%"}
    foreman: {kind: first_name, about: builder in charge, asks: "Who is running the job?"}
    homeowner: {kind: person, about: the customer, asks: "Your name?"}
