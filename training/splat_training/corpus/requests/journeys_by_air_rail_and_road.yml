find_flights:
  says: |
    {origin} {destination} {outbound} {airline}
    Get me to {destination} out of {origin}, {sort} first
    back {inbound}, leaving {outbound}, {party}
    Does {airline} go to {destination}? I can't face changing planes
    last year we did Lisbon but now it's {destination}, {party}, in {cabin}
    anything leaving {origin} on {outbound} and getting me home {inbound}
    Rank the {cabin} fares {sort} please
    layovers are fine, just show {sort}
    Kindly check {airline} for {party}, returning {inbound}.
    I live near {origin} and [want a seat that lies flat](cabin=business)
    not the 9th, we fly {outbound}
    {party} into {destination} on {airline}, {cabin}, {outbound}
    what's there ex {origin} with no stops
    I have to be back at my desk in {origin} by {inbound}
  slots:
    origin: {kind: city, aka: from_loc, about: city the flight leaves, asks: "Flying from where?"}
    destination: {kind: city, aka: to_loc, about: city flown to, asks: "Where to?"}
    outbound: {kind: date, about: day of the flight out, asks: "When do you leave?"}
    inbound: {kind: date, aka: ret_date, about: day of the flight home, asks: "When do you come back?"}
    airline: {kind: text, aka: carrier, about: preferred airline, asks: "Which airline?", values: "Air New Zealand | easyjet | KLM | Middle East Airlines | IndiGo | Royal Air Maroc | delta | Spirit | Wizz Air | Cathay Pacific"}
    party: {kind: text, aka: pax, about: who is flying, asks: "How many of you?", values: "just me | two of us | my wife and I | three adults | a family of five | me and the twins | one adult and a baby | 4 people"}
    sort: {kind: text, aka: order_by, about: ordering of results, asks: "Sorted how?", values: "cheapest | quickest | earliest arrival | lowest emissions | best rated | latest departure | shortest | most punctual"}
    cabin: {kind: choice, about: class of travel, asks: "Which cabin?", values: {economy: "economy | coach", premium: "premium economy | premium", business: "business | business class"}}
move_flight:
  says: |
    {pnr} {surname}, move to {new_date}
    Can I go {new_date} instead of {old_date}?
    I'm booked {old_date} but because of {reason} it'll have to be {new_date}
    put me on {flight_no}, I'll pay up to {max_fee}
    something {day_part} on {new_date}, name's {surname}
    Owing to {reason} I am unable to fly {old_date}. Reference {pnr}.
    is there room on {flight_no} for the {surname} family
    the ticket was $620 already so no more than {max_fee} to switch {pnr}
    scrap {old_date}, I want to leave {day_part}
    {new_date} {day_part} {flight_no} pls
    We've got {reason} to deal with, can you push {pnr} back
    {surname} here, gate 14 sent me. Need to swap off {old_date} onto {flight_no}
    if it's under {max_fee} I'd rather go {day_part}
    prepone {pnr} from {old_date} to {new_date} due to {reason}
  slots:
    pnr: {kind: code, aka: booking_ref, about: booking reference, asks: "Your reference?", values: "??%?%? | ?%%???"}
    surname: {kind: last_name, about: passenger's family name, asks: "Last name?"}
    old_date: {kind: date, about: day now booked, asks: "When were you flying?"}
    new_date: {kind: date, about: day wanted instead, asks: "When would you rather fly?"}
    flight_no: {kind: code, about: flight to move onto, asks: "Which flight?", values: "??%%% | ??%%%%"}
    day_part: {kind: text, aka: period, about: part of the day wanted, asks: "What time of day?", values: "early morning | after lunch | late evening | around midday | overnight | before dawn | mid-afternoon | first thing"}
    reason: {kind: text, about: why the trip is moving, asks: "Why the change?", values: "a funeral | jury duty | a visa delay | my daughter's exams | a work emergency | a lost passport | a rail strike | a clash of meetings"}
    max_fee: {kind: money, range: 20 300, about: most to pay for the change, asks: "How much would you pay?"}
buy_rail_ticket:
  says: |
    {from_stn} to {to_stn} via {via}
    I need to be in {to_stn} by {arrive_by}, can't leave before {depart_after}
    {fare_type} to {to_stn} with a {railcard} card
    after {depart_after} from {from_stn}, {operator} only
    Is the {fare_type} valid through {via} on {operator}?
    meeting's at noon so get me into {to_stn} for {arrive_by}
    {to_stn} from {from_stn}, I'm not coming back
    got a {railcard} pass, finishing work {depart_after}, nearest station {from_stn}
    there and back on {operator}, changing at {via}
    One {fare_type}, {railcard} discount, arriving {arrive_by} latest
    does {operator} run anything between {from_stn} and {to_stn}
    avoid London, route me by {via}
    {depart_after} onwards, {fare_type}, {to_stn}
    Boarding at {from_stn} and I'll need the journey home too. I hold the {railcard} one.
  slots:
    from_stn: {kind: city, about: station where the journey starts, asks: "From where?"}
    to_stn: {kind: city, about: station where it ends, asks: "Going where?"}
    via: {kind: text, about: station to pass through, asks: "By which route?", values: "Crewe | Birmingham New Street | clapham junction | Köln Hbf | Lille Europe | Reading | Bristol Temple Meads | Itarsi | Newark Penn"}
    depart_after: {kind: time, about: earliest departure, asks: "Leaving when?"}
    arrive_by: {kind: time, about: latest arrival, asks: "When must you arrive?"}
    railcard: {kind: text, aka: concession, about: discount card held, asks: "Any railcard?", values: "Two Together | senior | 16-25 | Family and Friends | veterans | Disabled Persons | student | half fare"}
    operator: {kind: text, about: train company, asks: "Which operator?", values: "Avanti West Coast | LNER | amtrak | Deutsche Bahn | Southern | Grand Central | Trenitalia | Transport for Wales"}
    fare_type: {kind: text, about: sort of ticket, asks: "Which fare?", values: "super off-peak | anytime | advance | saver | semi flex | Sparpreis | weekend special | value fare"}
reserve_sleeper:
  says: |
    {berth} on the {train_name}, {night}
    Is the {train_name} full {night}? {travellers} getting off at {alight}
    join at {board}, wake up in {alight}, with {breakfast}
    {travellers}, {berth}, [we don't want strangers in with us](private=true)
    We loved the Ghan and would now like to try the {train_name} from {board}
    could the steward bring {breakfast} before {alight}
    {night} {board} {alight} {berth}
    [happy to share](private=false), it's {travellers} on {night}
    how much is the {berth} as far as {alight}
    I'd like {breakfast} in the morning, I'm on the {train_name}
    down to {alight} overnight from {board} for {travellers}
    not coach 7 again please. {berth}, {night}
    Can one pick up the {train_name} at {board} and [have the compartment to oneself](private=true)?
    {travellers} travelling {night}, order {breakfast}
  slots:
    train_name: {kind: text, aka: service, about: name of the night train, asks: "Which train?", values: "Night Riviera | City of New Orleans | Spirit of Queensland | empire builder | Santa Claus Express | Palace on Wheels | Coast Starlight | Lake Shore Limited | Rajdhani"}
    berth: {kind: text, about: type of bed or cabin, asks: "What sort of berth?", values: "lower bunk | roomette | couchette | club twin | side upper | double en suite | reclining seat | family bedroom"}
    night: {kind: date, about: night of departure, asks: "Which night?"}
    board: {kind: city, about: where they get on, asks: "Boarding where?"}
    alight: {kind: city, about: where they get off, asks: "Getting off where?"}
    travellers: {kind: text, about: head count, asks: "How many?", values: "only me | the two of us | four adults | mum and me | three friends | a couple | six of us | myself and a child"}
    breakfast: {kind: list, about: breakfast items, asks: "Anything for breakfast?", values: "porridge | a bacon roll | black coffee | orange juice | croissants | yoghurt | masala tea"}
    private: {kind: bool, about: whether sole use of the cabin is wanted, asks: "Sole occupancy?"}
airport_transfer:
  says: |
    {vehicle} from {airport} to {drop_point} at {pickup_time}
    We touch down {landing_time}, have the driver there {pickup_time}
    {lead_pax} is coming into {airport} with {bags} cases
    {drop_point} please, {bags} bags, [we've a toddler to strap in](child_seat=true)
    collect at {pickup_time} since the plane only lands {landing_time}
    Sign should say {lead_pax}. Going to {drop_point}.
    will {bags} suitcases and 2 coats fit in the {vehicle}
    how much to {drop_point} from {airport}
    {airport} {landing_time} {lead_pax} {vehicle}
    This is Joan in accounts, I need one {vehicle} to meet {lead_pax}
    [all adults so no boosters](child_seat=false), ready by {pickup_time} outside {airport}
    due in at {landing_time} and heading straight for {drop_point}
    Send the {vehicle} at {pickup_time}, [with a baby capsule](child_seat=true)
    {bags} pieces, arriving {airport} {landing_time}
  slots:
    airport: {kind: text, about: airport of arrival, asks: "Which airport?", values: "Heathrow T5 | JFK | Charles de Gaulle | gatwick south | O'Hare | Changi | OR Tambo | Toronto Pearson | LAX"}
    drop_point: {kind: text, aka: target, about: where the ride ends, asks: "Where to?", values: "the convention centre | Hotel du Nord | Canary Wharf | the old town | Union Station | the Four Seasons | the university campus | Inn on the Park"}
    landing_time: {kind: time, about: when the plane lands, asks: "When do you land?"}
    pickup_time: {kind: time, about: when the car should be there, asks: "Pick up when?"}
    vehicle: {kind: text, about: type of car, asks: "Which vehicle?", values: "saloon | people carrier | SUV | executive sedan | estate car | minivan | stretch limo | eight seater"}
    lead_pax: {kind: person, about: passenger to be met, asks: "Who are we meeting?"}
    bags: {kind: number, range: 2 9, about: pieces of luggage, asks: "How many bags?"}
    child_seat: {kind: bool, about: whether a child seat is needed, asks: "Need a child seat?"}
trace_lost_bag:
  says: |
    my {colour} {brand} {bag_type} never came out
    Tag {tag}, last seen in {last_seen}, has {contents} in it
    I'm in {current_city} and my {bag_type} is apparently still in {last_seen}
    it's {colour} with {marking}
    {brand}, {colour}, {tag}
    Waited 2 hours at belt 6 in {current_city}. No sign of the {brand}.
    Look for {marking} on the {bag_type}; inside are {contents}
    they took it off me at {last_seen} and I've reached {current_city} without it
    any news on {tag}? I really need {contents}
    The black one turned up, it's the {colour} one that's missing
    please forward the {brand} {bag_type} to me in {current_city}
    you can't miss it, there's {marking}. Checked in at {last_seen} as {tag}
    lost {bag_type} containing {contents}
    A {brand} bearing {marking} went astray after {last_seen}.
  slots:
    bag_type: {kind: text, aka: item_type, about: sort of luggage, asks: "What sort of bag?", values: "suitcase | duffel | rucksack | garment bag | hard shell case | holdall | golf bag | trunk"}
    brand: {kind: text, about: maker of the bag, asks: "What make?", values: "Samsonite | Away | North Face | american tourister | Rimowa | Briggs & Riley | Osprey | it luggage"}
    colour: {kind: text, about: colour of the bag, asks: "What colour?", values: "navy | dark green | silver | bright orange | rose gold | charcoal grey | tartan | burgundy"}
    marking: {kind: text, about: distinguishing feature, asks: "Anything distinctive?", values: "a yellow ribbon | a broken wheel | a maple leaf sticker | a rainbow strap | a dented corner | duct tape | a panda keyring | a monogram"}
    contents: {kind: list, about: things inside, asks: "What's in it?", values: "work shirts | hiking boots | a laptop charger | presents | a wedding suit | toiletries | spare glasses"}
    tag: {kind: code, about: baggage tag number, asks: "Tag number?", values: "??%%%%%%"}
    last_seen: {kind: city, about: where the bag was last known to be, asks: "Where was it last seen?"}
    current_city: {kind: city, about: where the passenger is now, asks: "Where are you now?"}
plan_road_trip:
  says: |
    {duration} across {region}, {pace}
    Start in {start}, finish in {finish}, and we must see {must_see}
    plan {region} with no more than {daily_limit} driving a day
    I'd like to end up in {finish} after {duration}, setting off from {start}
    we're into {interests} and like to travel {pace}
    {must_see} {duration} no paying for roads
    Did Route 66 in 2019. Now thinking {region}, mostly for {interests}
    can we fit {must_see} in if we cap it at {daily_limit} daily
    take me {pace} from {start} through {region}
    turnpikes are fine, I just have to reach {finish} in {duration}
    {daily_limit} per leg, stops for {interests}
    Got {duration} off and the car's in {start}. Ideas?
    work {must_see} into the way to {finish}
    {region} loop, {daily_limit} max between beds, {interests}, {duration}
  slots:
    region: {kind: text, aka: area, about: region to tour, asks: "Which region?", values: "New Mexico | the Scottish Highlands | Tuscany | western australia | Nova Scotia | the Western Cape | Rajasthan | north carolina | Bavaria"}
    start: {kind: city, about: first town, asks: "Starting where?"}
    finish: {kind: city, about: last town, asks: "Ending where?"}
    duration: {kind: text, about: length of the trip, asks: "How long?", values: "a week | ten days | a fortnight | 3 weeks | a long weekend | five days | a month | 12 nights"}
    daily_limit: {kind: text, about: most driving in a day, asks: "How far a day?", values: "200 miles | four hours | 350 km | 2.5 hours | 150mi | three hours | 90 minutes | 500 kilometres"}
    must_see: {kind: text, aka: poi, about: landmark to include, asks: "Any must-see?", values: "Valley of Fire | the Old Man of Storr | Hoover Dam | Bay of Fundy | the twelve apostles | Amber Fort | Craters of the Moon | Lake Louise"}
    pace: {kind: text, aka: manner, about: how to travel, asks: "At what pace?", values: "slowly | briskly | at a leisurely pace | lazily | fairly quickly | gently | flat out | unhurriedly"}
    interests: {kind: list, about: things they like stopping for, asks: "What do you enjoy?", values: "waterfalls | ghost towns | vineyards | castles | hot springs | street markets | beaches"}
claim_train_delay:
  says: |
    due {scheduled}, got in {actual}, {cause}
    The train to {arrival_stn} crawled in at {actual} rather than {scheduled}
    paid {fare} and lost the evening to {cause} on {travel_date}
    {travel_date} {arrival_stn} {fare}, I'll take {payout}
    Claiming on my {ticket_kind}: we should have reached {arrival_stn} at {scheduled}.
    stuck outside Watford because of {cause}, finally arrived {actual}
    {fare} {ticket_kind}, [just give me the money back](payout=cash)
    do I get anything for {travel_date}? I have the {ticket_kind}
    They blamed {cause}. Can I have {payout} for it?
    timetable said {scheduled} on {travel_date}, what a joke
    it was {actual} when I stepped off at {arrival_stn} with my {fare} ticket
    [put it towards my next trip](payout=voucher), the {ticket_kind} cost {fare}
    third time this month, {cause} again on the way into {arrival_stn}
    {actual} arrival {travel_date} against an advertised {scheduled}
  slots:
    scheduled: {kind: time, aka: sta, about: timetabled arrival, asks: "When was it due?"}
    actual: {kind: time, aka: ata, about: real arrival, asks: "When did it arrive?"}
    arrival_stn: {kind: city, about: where the journey ended, asks: "Where were you going?"}
    travel_date: {kind: date, about: day of the journey, asks: "Which day?"}
    cause: {kind: text, about: reason for the delay, asks: "What caused it?", values: "signal failure | leaves on the line | a missing driver | cows on the track | overhead wire damage | a points fault | trespassers | engineering works"}
    fare: {kind: money, range: 6 180, about: price paid, asks: "What did you pay?"}
    ticket_kind: {kind: text, about: ticket held, asks: "Which ticket?", values: "monthly season | day return | advance single | flexi pass | open return | weekly travelcard | first class single | carnet"}
    payout: {kind: choice, about: form of compensation, asks: "How shall we pay you?", values: {cash: "cash | a refund", voucher: "vouchers | travel credit"}}
apply_for_visa:
  says: |
    {nationality} citizen going to {dest_country} for {purpose}
    I live in {residence} but my passport's {nationality}. What does {dest_country} need?
    {dest_country} {stay} {entries}
    applying for my {relation}, who lands {entry_date} and stays {stay}
    Can {dest_country} be applied for from {residence}?
    it's for {purpose} starting {entry_date}, [I'll be in and out several times](entries=multiple)
    My {relation} is {nationality} and resident in {residence}.
    only changing planes in Doha, the visa's for {dest_country}, about {stay}
    {stay} for {purpose}, {entries} please
    will it be ready by {entry_date} for someone {nationality}
    Please advise on papers for my {relation} to enter {dest_country} for {purpose}.
    based in {residence}, arriving {entry_date}, [going in just the once](entries=single)
    {nationality}, {relation}, {stay}, {dest_country}
    do they allow {entries} for {purpose}
  slots:
    dest_country: {kind: country, about: country to be visited, asks: "Which country?"}
    residence: {kind: country, about: country the applicant lives in, asks: "Where do you live?"}
    nationality: {kind: text, about: citizenship, asks: "What nationality?", values: "Nigerian | British | south african | Filipino | Sri Lankan | Brazilian | irish | Canadian | Pakistani"}
    purpose: {kind: text, about: reason for the visit, asks: "Why are you going?", values: "tourism | a conference | a wedding | language study | volunteering | business meetings | a pilgrimage | seasonal work"}
    stay: {kind: text, about: length of stay, asks: "For how long?", values: "90 days | two weeks | six months | a year | 72 hours | ten nights | one semester | a month and a half"}
    relation: {kind: text, aka: on_behalf_of, about: relative the application is for, asks: "Who is it for?", values: "mother | husband | stepson | sister-in-law | grandad | fiancée | niece | eldest daughter"}
    entry_date: {kind: date, about: day of arrival, asks: "Arriving when?"}
    entries: {kind: choice, about: number of entries allowed, asks: "Single or multiple?", values: {single: "single entry | one entry", multiple: "multiple entry | multi-entry"}}
book_airport_parking:
  says: |
    {car_park} {drop_date} till {collect_date}, {reg}
    Picking the {car} up {collect_date}, leaving it with you {drop_date}
    {car} {reg} at {terminal}
    is {height} too tall for {car_park}
    [I want to hang on to my keys](leave_keys=false), flying out of {terminal} {drop_date}
    we get home {collect_date}, it's the {car}, stands {height} with the roof box
    Used Purple last time at £80, what about {car_park} near {terminal}?
    plate {reg}, in {drop_date}, [you can move it about as you like](leave_keys=true)
    extend {reg} to {collect_date}
    Need {height} of headroom close to {terminal}.
    one space in {car_park} for my {car}
    {terminal} {drop_date} {collect_date}
    not the Fiesta, we're bringing the {car}, and [I'll hand the fob over](leave_keys=true)
    {reg} is {height} high and arrives {drop_date}
  slots:
    car_park: {kind: text, aka: product, about: name of the car park, asks: "Which car park?", values: "Long Stay | Park and Ride | Economy Lot C | mid stay north | JetParks 3 | Blue Garage | Short Stay West | Summer Special"}
    terminal: {kind: text, about: departure terminal, asks: "Which terminal?", values: "T2 | Terminal 4 | the north terminal | international | Concourse B | domestic | terminal one | T3"}
    drop_date: {kind: date, about: day the car is left, asks: "Arriving when?"}
    collect_date: {kind: date, about: day the car is fetched, asks: "Back when?"}
    car: {kind: text, about: make and model, asks: "What car?", values: "Honda Jazz | Land Rover Discovery | golf | Tesla Model Y | Kia Soul | hilux | Skoda Superb | Ford Escape"}
    reg: {kind: code, aka: vrm, about: number plate, asks: "Registration?", values: "??%% ??? | ???-%%%%"}
    height: {kind: text, about: vehicle height, asks: "How tall?", values: "2.1m | 6ft 8 | 1.95 metres | seven feet | 205 cm | 2.4 m | 78 inches | two metres"}
    leave_keys: {kind: bool, about: whether keys stay with the staff, asks: "Will you leave the keys?"}
