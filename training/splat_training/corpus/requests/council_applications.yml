apply_resident_parking:
  says: |
    {term} permit for a {car}, {plate}, {zone}
    Swapping {old_plate} for {plate} from {start}
    I live in {zone} and [it runs on batteries](fuel=electric), what's {term} cost?
    {plate} is the new {car}; take {old_plate} off
    {fuel} {car} starting {start}
    my sister in Derby pays nothing, but fine, {term} in {zone}
    sold {old_plate}, now driving a {car}
    Could I park in {zone} from {start} for {term}?
    {plate} {fuel} {term}
    Kindly issue one for {plate}, replacing {old_plate}, valid in {zone}.
    not a year, just {term}, and it's {fuel}
    we get the keys {start} and the {car} [takes unleaded](fuel=petrol)
    the permit still shows {old_plate}, needs changing by {start}
    {zone}, {car}
  slots:
    plate: {kind: code, aka: vrm, about: registration to cover, asks: "Which registration?", values: "??%% ??? | ?%%% ???"}
    old_plate: {kind: code, about: registration to remove, asks: "The old registration?", values: "??%% ??? | ?%%% ???"}
    car: {kind: text, about: make and model, asks: "What car?", values: "Nissan Leaf | Mini | Skoda Fabia | corolla | Fiat 500 | Range Rover Sport | Polo | Hyundai i10"}
    zone: {kind: text, about: parking area, asks: "Which zone?", values: "Zone C | the Canal Quarter | West Cliff | area 12 | Station North | the Lanes | Poets Corner | CPZ 4B"}
    term: {kind: text, about: permit length, asks: "For how long?", values: "6 months | three months | a quarter | 28 days | two years | 18 months | one month | a fortnight"}
    start: {kind: date, about: first valid day, asks: "From when?"}
    fuel: {kind: choice, about: what the car runs on, asks: "Which fuel?", values: {electric: "electric | EV", petrol: "petrol | gasoline", diesel: "diesel"}}
close_road_for_party:
  says: |
    We'd like to shut {closed_street} on {day} for {event_name}
    {event_name}, {day}, {crowd}, with {features}
    traffic can go via {diversion} while {closed_street} is blocked
    barriers up at {from_time}, down by {to_time}
    Expecting {crowd}. [There'll be a beer tent](alcohol=true) till {to_time}.
    Last year's was on Elm Road, this time it's {closed_street} from {from_time}
    do I need permission for {features} at {event_name}
    {closed_street} {day} {from_time} to {to_time}, detour {diversion}
    It's called {event_name} and [it's strictly tea and squash](alcohol=false)
    Send the buses down {diversion} on {day} please, we'll have {crowd} in the road
    done by {to_time}, promise, if we can set up {features} at {from_time}
    I'm organising {event_name} for {crowd}
    {features} on {closed_street}, [no booze](alcohol=false)
    {diversion} stays open during {event_name}
  slots:
    event_name: {kind: text, about: title of the event, asks: "What is it called?", values: "The Big Lunch | party on the pavement | Meet Your Neighbours Day | Lights Out at Nine | play street | Diwali on Our Doorstep | one long table | Nan Turns 100"}
    closed_street: {kind: street, about: street to close, asks: "Which street will close?"}
    diversion: {kind: street, about: alternative route, asks: "Where will traffic go?"}
    day: {kind: date, about: day of the event, asks: "Which day?"}
    from_time: {kind: time, about: closure begins, asks: "From what time?"}
    to_time: {kind: time, about: closure ends, asks: "Until what time?"}
    crowd: {kind: text, aka: attendance, about: how many will come, asks: "How many people?", values: "about eighty people | a dozen families | 150 guests | thirty of us | a couple of hundred | 40 households | sixty-odd | fifty or so"}
    features: {kind: list, about: things being set up, asks: "What will be there?", values: "a bouncy castle | bunting | a barbecue | gazebos | face painting | a tombola"}
    alcohol: {kind: bool, about: whether alcohol is served, asks: "Any alcohol?"}
submit_planning_application:
  says: |
    {structure} at {site}, {height} high, {length} long
    I want a {material} {structure} and {agent} is drawing it up
    It would stick out {length} and stand {height}
    [The house is Grade II](listed=true). Can I add a {structure} in {material}?
    {agent} acting for {applicant}, {site}
    next door's is 5 metres but ours only rises to {height}
    Application by {applicant} for a {structure}, prepared by {agent}
    {material} walls, {length} end to end, [ordinary unlisted semi](listed=false)
    do I need consent for a {height} tall {structure}
    We've dropped the timber idea and gone for {material} at {site}
    {applicant} owns {site} and hopes to build a {structure} running {length} along the boundary.
    send queries to my architect {agent}, [it's a protected building](listed=true)
    put it in the name of {applicant}: {structure}, {material}
    {site}, {height} to the ridge
  slots:
    structure: {kind: text, aka: proposal, about: what will be built, asks: "What are you building?", values: "rear extension | porch | garden office | double garage | granny flat | dormer | carport | sun room"}
    material: {kind: text, about: main material, asks: "Built of what?", values: "red brick | cedar | sandstone | zinc | rendered block | flint | corrugated steel | glass"}
    height: {kind: text, about: how tall, asks: "How high?", values: "2.5 m | 3.2 metres | nine feet | 4m | 11 ft | 2.85m | three metres | 14 feet"}
    length: {kind: text, about: how far it extends, asks: "How long?", values: "6 m | 4.5 metres | twenty feet | 3m | 16 ft | 7.25m | eight metres | 12 feet"}
    site: {kind: address, about: the property, asks: "Which property?"}
    applicant: {kind: person, about: owner applying, asks: "Who is applying?"}
    agent: {kind: person, about: architect or agent, asks: "Who is your agent?"}
    listed: {kind: bool, about: whether the building is listed, asks: "Is it listed?"}
register_to_vote:
  says: |
    {given_name} {surname}, {nationality}, living at {address}
    I was {former_surname} last time I voted, now I'm {surname}
    Just moved from {previous_region}, put me on the roll at {address}
    I'm {nationality}, can I vote {method}?
    it's {surname}, {given_name}, and [send the ballot to my house](method=postal)
    {given_name} here, used to be registered in {previous_region} as {former_surname}
    My wife is French but I am {nationality}. [I'll go to the polling station](method=in_person).
    {address}, voting {method}
    change it to {surname} from {former_surname} please
    Hi I'm {given_name}, turned 18 last week, {nationality} passport
    After nine years in {previous_region} I now reside at {address} and [my son will cast it for me](method=proxy).
    {given_name} {surname} née {former_surname}
    {nationality} citizen, ex {previous_region}, {method}
    is there a {surname} listed at {address}? if not add me
  slots:
    given_name: {kind: first_name, about: first name, asks: "First name?"}
    surname: {kind: last_name, about: current last name, asks: "Last name?"}
    former_surname: {kind: last_name, about: earlier last name, asks: "Any previous name?"}
    nationality: {kind: text, about: citizenship, asks: "Your nationality?", values: "British | Irish | Nigerian | Polish | South African | Canadian | Indian | Maltese"}
    previous_region: {kind: text, about: county or state left, asks: "Where were you before?", values: "North Yorkshire | Fife | New South Wales | County Down | Ohio | Kent | Dumfries and Galloway | Nova Scotia"}
    address: {kind: address, about: present home, asks: "Where do you live?"}
    method: {kind: choice, about: how the vote is cast, asks: "How will you vote?", values: {postal: "by post | by mail", in_person: "in person", proxy: "by proxy"}}
apply_school_place:
  says: |
    {first_choice} for {child}, failing that {second_choice}
    My {relation} {child} needs a {year_group} place from {start_date}
    {second_choice} would do but we really want {first_choice}
    [Her big brother's already at the school](sibling=true), we're {distance} away
    {child}, {year_group}, {first_choice}
    We live {distance} from our favourite, {first_choice}. Can my {relation} begin {start_date}?
    backup {second_choice}, starting {start_date}
    We're leaving Hillside Juniors; any room in {year_group} for my {relation}?
    {child} is [an only child](sibling=false) going into {year_group}
    is {distance} close enough to get into {first_choice}
    I wish to rank {first_choice} above {second_choice} for my {relation}.
    {year_group} {start_date} {child}
    if it's full try {second_choice}, {child} can walk {distance}
    applying for my {relation}, [twin's there already](sibling=true)
  slots:
    child: {kind: first_name, about: the pupil, asks: "Child's name?"}
    relation: {kind: text, about: what the child is to the applicant, asks: "How are you related?", values: "daughter | son | grandson | foster child | niece | stepdaughter | nephew | granddaughter"}
    first_choice: {kind: text, aka: pref1, about: preferred school, asks: "First preference?", values: "St Bede's | Meadow View Academy | Our Lady of Lourdes | Park High | the Grove | Sir John Moore School | northgate | Brook Street Primary"}
    second_choice: {kind: text, aka: pref2, about: fallback school, asks: "Second preference?", values: "St Anne's | Orchard Way Academy | Holy Trinity | Castle High | the Willows | Mary Seacole School | southfields | Green Lane Primary"}
    year_group: {kind: text, about: school year, asks: "Which year?", values: "Reception | Year 7 | third grade | kindergarten | Y4 | P2 | Year Ten | sixth form"}
    distance: {kind: text, about: how far from home, asks: "How far away are you?", values: "0.4 miles | 900 metres | two streets | 1.2 km | half a mile | five blocks | 3 miles | 650m"}
    start_date: {kind: date, about: first day, asks: "Starting when?"}
    sibling: {kind: bool, about: whether a sibling attends, asks: "Any sibling at the school?"}
license_dog:
  says: |
    {dog_name}, {age} old {breed}, chip {chip}
    Registering a {coat} {breed} called {dog_name}
    {owner} has taken on {dog_name} from {previous_owner}
    [She's been spayed](neutered=true) and is {age} old
    got him off {previous_owner}, he's a {breed}, [still intact](neutered=false)
    Our old dog Rex died, the tag's for {dog_name}
    {chip} {coat} {breed}
    The chip still says {previous_owner} but should say {owner}
    does a {breed} need a licence at {age}?
    {dog_name} is {coat} and belongs to {owner}
    I, {owner}, am the keeper of animal {chip}.
    answers to {dog_name}, {coat}, [had the snip](neutered=true)
    vet scanned {chip} and reckons about {age}
    {previous_owner} bred {dog_name}, a {breed}
  slots:
    dog_name: {kind: text, about: what the dog is called, asks: "The dog's name?", values: "Biscuit | Sir Barks a Lot | pepper | Monday | Little Miss Trouble | Blue | captain socks | Paris | Mr Darcy"}
    breed: {kind: text, about: breed, asks: "What breed?", values: "border collie | Jack Russell | staffy | German shepherd | cockapoo | Great Dane | kelpie | whippet cross"}
    coat: {kind: text, about: coat colour, asks: "What colour?", values: "brindle | black and tan | golden | liver and white | cream | tricolour | chocolate | merle"}
    age: {kind: text, about: the dog's age, asks: "How old?", values: "14 weeks | two years | 6 months | a year | eighteen months | 9 years | 3.5 years | ten weeks"}
    chip: {kind: code, about: microchip number, asks: "Microchip number?", values: "9%%%%%%%%%%%%%% | %%%-%%%-%%%"}
    owner: {kind: person, about: present keeper, asks: "Who owns the dog?"}
    previous_owner: {kind: person, about: former keeper, asks: "Who had it before?"}
    neutered: {kind: bool, about: whether desexed, asks: "Neutered?"}
apply_market_pitch:
  says: |
    {trading_name} would like a pitch at {market} selling {goods}
    {frontage} stall, {schedule}, under {max_fee}
    I do {goods} out of a {unit} and [need to plug in a fridge](power=true)
    {market} {schedule} from {first_day}
    We trade as {trading_name}. The {unit} takes up {frontage}.
    Stockport charged me £90, I'd go to {max_fee} for {market}
    can I bring my {unit} on {first_day}? [got my own generator](power=false)
    {goods}, {trading_name}, {schedule}
    Is there {frontage} free at {market} for {max_fee}?
    put {trading_name} down for {first_day}
    Hoping to sell {goods} {schedule}, beginning {first_day}
    {unit}, {frontage}, [no electric needed](power=false)
    {max_fee} is all {trading_name} can afford
    not the indoor hall, {market}, with a {unit} [and a socket](power=true)
  slots:
    trading_name: {kind: text, about: name of the business, asks: "Your trading name?", values: "Curds and Whey | the sock man | Two Girls One Oven | Bits n Bobs | Made by Moira | wrap it up | A Stitch in Time | Second Time Around"}
    market: {kind: text, about: which market, asks: "Which market?", values: "Corn Exchange | the Butter Cross | Cathedral Square | the night market | Quayside | Leather Lane | the Shambles | Town Hall Plaza"}
    goods: {kind: list, about: what is sold, asks: "What do you sell?", values: "cheese | candles | phone cases | samosas | knitwear | old tools | honey"}
    unit: {kind: text, about: sort of stall, asks: "What do you trade from?", values: "gazebo | horsebox | trailer | barrow | food truck | trestle table | cargo trike | kiosk"}
    frontage: {kind: text, about: width needed, asks: "How wide?", values: "3 m | ten feet | 4.5 metres | 8ft | 2.4m | six metres | 15 feet | two yards"}
    schedule: {kind: text, about: how often, asks: "How often?", values: "weekly | every Saturday | fortnightly | weekends only | once a month | daily | alternate Sundays | twice a week"}
    first_day: {kind: date, about: first trading day, asks: "Starting when?"}
    max_fee: {kind: money, range: 15 80, about: highest pitch fee, asks: "What can you pay?"}
    power: {kind: bool, about: whether mains power is needed, asks: "Need power?"}
request_council_records:
  says: |
    Please release all {record_type} about {subject} from {period}
    {department} {record_type} as {format}, to {email}
    I'm after the report titled {document}, [just for my own curiosity](requester=individual)
    what does {department} hold on {subject}
    {document}, {format} if you can
    Under the 2000 Act I request {record_type} kept by {department} during {period}.
    [I write for the Gazette](requester=press) and want {document} sent to {email}
    {subject}, {period}, {format}
    Not the summary, the full {record_type} behind {document}
    As a {requester} may I see what was spent on {subject} in {period}?
    {email} is best. {format}, everything touching {subject}
    did {department} ever publish {document}
    {period} {record_type} pls
    I'm a {requester}; ask {department} to reply to {email}
  slots:
    record_type: {kind: text, about: sort of records, asks: "Which records?", values: "emails | minutes | invoices | contracts | inspection notes | memos | risk assessments | tender bids"}
    subject: {kind: text, aka: topic, about: what they concern, asks: "About what?", values: "the bypass | school meals | the sale of the lido | speed cameras | temporary housing | the mayor's car | library closures | road gritting"}
    document: {kind: text, about: title of a named report, asks: "Which document?", values: "A Town Fit for the Future | Getting There Together | where the money goes | Local Plan 2040 | Clean Air for All | Lessons from the Flood | homes not hostels | Our Streets Our Say"}
    department: {kind: text, about: council department, asks: "Which department?", values: "Highways | Adult Social Care | planning | Legal Services | environmental health | Parks and Leisure | procurement | Trading Standards"}
    period: {kind: text, about: time covered, asks: "Which period?", values: "2019 to 2022 | last year | the past six months | 2021 | the first quarter | the last decade | spring 2020 | 2023/24"}
    format: {kind: text, about: form of delivery, asks: "Which format?", values: "PDF | a spreadsheet | CSV | paper copies | large print | plain text | Word files | scans"}
    email: {kind: email, about: where to reply, asks: "Your email?"}
    requester: {kind: choice, about: capacity of the asker, asks: "In what capacity?", values: {individual: "resident | private citizen", press: "journalist | reporter"}}
appeal_parking_fine:
  says: |
    Contesting {pcn}, issued {issue_date} in {car_park}, because of {grounds}
    {fine} for being {overstay} late? I had {grounds}
    I parked at {arrived} and was ticketed at {ticketed}
    {pcn}: attaching {evidence}
    [I've paid it already](paid=true) but want my {fine} back, it was down to {grounds}
    The warden wrote it at {ticketed}, yet I only pulled into {car_park} at {arrived}.
    {car_park} {issue_date} {overstay} over
    bay 12, there from {arrived}, and I can prove it with {evidence}
    Does {grounds} count as an excuse? [Haven't handed over a penny](paid=false) on {pcn}.
    slapped with {fine} at {ticketed} {issue_date}
    {evidence} should show it was barely {overstay}
    The sign says £2 an hour and you're demanding {fine} for {car_park}
    please cancel {pcn}, {overstay} is nothing
    On {issue_date}, owing to {grounds}, I left the car at {arrived}.
  slots:
    pcn: {kind: code, aka: notice_number, about: penalty reference, asks: "The notice number?", values: "??%%%%%%%% | PCN-%%%%%"}
    car_park: {kind: text, about: where the car stood, asks: "Where were you parked?", values: "Cattle Market | the multi-storey | Beach Road West | the hospital lot | Friars Walk | the park and ride | Civic Centre | Lot B"}
    grounds: {kind: text, about: reason for appeal, asks: "On what grounds?", values: "a broken ticket machine | a flat battery | a family emergency | an app outage | a puncture | a hidden sign | a delayed appointment | a typo in the reg"}
    overstay: {kind: text, about: time past expiry, asks: "How late were you?", values: "four minutes | 10 mins | half an hour | 90 seconds | a quarter of an hour | 25 minutes | an hour | two mins"}
    evidence: {kind: list, about: proof offered, asks: "Any evidence?", values: "photos | a receipt | dashcam footage | a witness statement | screenshots | a garage invoice"}
    arrived: {kind: time, about: time of parking, asks: "When did you park?"}
    ticketed: {kind: time, about: time on the notice, asks: "When was it issued?"}
    issue_date: {kind: date, about: day of the notice, asks: "Which day?"}
    fine: {kind: money, range: 25 130, about: the penalty, asks: "How much is it?"}
    paid: {kind: bool, about: whether it was paid, asks: "Have you paid?"}
start_petition:
  says: |
    New petition: {title}, aimed at {recipient}
    {title} should stay open for {open_for}, goal {goal} signatures
    We have {signed} names so far and need {goal}
    {organiser} is fronting {title} on behalf of people in {area}
    can {recipient} debate it once we reach {goal}? [We'd like to address the meeting](speak=true)
    call it {title} and run it {open_for}
    {area} residents to {recipient}, {signed} signed on paper already
    The 2018 one flopped. This is {title}, led by {organiser}.
    aiming for {goal} in {open_for}, currently on {signed}
    {organiser} will hand it to {recipient} but [doesn't want to say anything](speak=false)
    how do I get {title} onto the website
    only for {area}, {open_for}, contact {organiser}
    {signed} of us in {area} back {title}
    Kindly forward {title} to {recipient} and [reserve me three minutes at the lectern](speak=true).
  slots:
    title: {kind: text, about: heading of the petition, asks: "What is it called?", values: "Save Our Lido | twenty is plenty | Bring Back the Number 9 | A Crossing Before Someone Dies | keep the toilets open | Hands Off the Common | No to the Incinerator | let us park for free on sundays"}
    recipient: {kind: text, about: body addressed, asks: "Who is it addressed to?", values: "the mayor | full council | the transport committee | cabinet | the county board | the chief executive | the scrutiny panel | the parish council"}
    area: {kind: text, about: locality concerned, asks: "Which area?", values: "the Meadows | West Lothian | Little Italy | the north shore | Nether Edge | Ward 6 | East Sussex | the Garden Suburb"}
    open_for: {kind: text, about: how long it collects names, asks: "Open how long?", values: "30 days | six weeks | a month | a fortnight | 3 months | ninety days | half a year | 10 weeks"}
    goal: {kind: number, range: 300 5000, about: signatures wanted, asks: "Your target?"}
    signed: {kind: number, range: 20 290, about: signatures so far, asks: "How many have signed?"}
    organiser: {kind: person, about: lead petitioner, asks: "Who leads it?"}
    speak: {kind: bool, about: whether they want to speak at the meeting, asks: "Do you wish to speak?"}
