book_hotel_room:
  says: |
    {room_type} at {hotel}, {check_in}, {stay_length}
    Somewhere near {landmark} for {guests}, under {max_rate} a night
    does {hotel} have {amenities}
    {guests} arriving {check_in}, plans may change so I need to be able to cancel
    The Ritz is beyond us. Try {hotel}, {max_rate} tops
    {stay_length} within walking distance of {landmark} with {amenities}
    I should like the {room_type} from {check_in} for {guests}.
    {hotel} {stay_length} {guests}
    can {max_rate} get me the {room_type} by {landmark}
    must have {amenities}, prepaid with no refund is fine
    conference ends on the 12th, we'd come {check_in} and stay {stay_length}
    is {hotel} the one opposite {landmark}? if so one {room_type}
    {check_in}, {max_rate} nightly, {amenities}
    put {guests} up at {hotel} please
  slots:
    hotel: {kind: text, aka: property, about: name of the hotel, asks: "Which hotel?", values: "The Pig on the Beach | Holiday Inn Express | Mama Shelter | the george and dragon | One Aldwych | Room Mate Oscar | Best Western Plus | No. 15 Great Pulteney | Motel One"}
    room_type: {kind: text, about: kind of room, asks: "Which room?", values: "twin | deluxe king | junior suite | standard double | family room | single | garden view queen | penthouse"}
    check_in: {kind: date, about: arrival day, asks: "Arriving when?"}
    stay_length: {kind: text, aka: los, about: how long the stay is, asks: "How long?", values: "3 nights | a week | one night | the weekend | two nights | ten days | a fortnight | 5 nts"}
    guests: {kind: text, about: who is staying, asks: "How many guests?", values: "just me | two adults | three of us | me and my son | a couple | 2 adults and 2 kids | four colleagues | one person"}
    landmark: {kind: text, aka: near, about: place to be close to, asks: "Near what?", values: "the Eiffel Tower | Central Park | the main station | Gateway of India | the cathedral | Darling Harbour | times square | the Bridge of Sighs"}
    max_rate: {kind: money, range: 50 500, about: top nightly price, asks: "Budget per night?"}
    amenities: {kind: list, about: facilities wanted, asks: "Which facilities?", values: "a pool | free parking | air con | a bathtub | fast wifi | a balcony | a lift"}
rent_holiday_cottage:
  says: |
    {vibe} {property_type} in {county}, sleeps {sleeps}
    {bedrooms} bedrooms for {sleeps} people over {period}
    Is {listing} free {period}? [The spaniel comes too](pets=true)
    there'll be {sleeps} of us and we want {bedrooms} rooms, somewhere {vibe}
    {county} {period} {property_type}
    We're driving up from Luton and fancied {listing} in {county}
    anything like {listing} but more {vibe}
    a {bedrooms} bed {property_type}, [no animals with us](pets=false)
    can {listing} take {sleeps}
    Looking to spend {period} in something {vibe} around {county}.
    not a flat, I want the {property_type} called {listing}
    {sleeps} plus [two cats](pets=true), {county}
    what's left for {period} with {bedrooms} doubles
    show {vibe} places, {property_type} ideally
  slots:
    listing: {kind: text, aka: name, about: name of the property, asks: "Which property?", values: "The Old Post Office | Dunroamin | Two Hoots | end of the lane | Little Barn at Hill Top | Sea Forever | Number Nine | Far From the Crowd | Owl's Rest"}
    property_type: {kind: text, about: sort of building, asks: "What sort of place?", values: "cottage | log cabin | barn conversion | farmhouse | bungalow | chalet | lighthouse | beach house"}
    county: {kind: text, aka: state, about: county or state, asks: "Whereabouts?", values: "Cornwall | Vermont | county kerry | North Yorkshire | Tasmania | Dumfries and Galloway | upstate New York | Brittany"}
    vibe: {kind: text, aka: style, about: feel of the place, asks: "What feel?", values: "cosy | secluded | modern | rustic | family friendly | luxurious | quirky | romantic"}
    period: {kind: text, about: when the holiday is, asks: "When?", values: "Easter | October half term | the first week of June | New Year | Labor Day weekend | late August | spring break | the school holidays"}
    sleeps: {kind: number, range: 2 14, about: number of people, asks: "How many people?"}
    bedrooms: {kind: number, range: 2 7, about: number of bedrooms, asks: "How many bedrooms?"}
    pets: {kind: bool, about: whether pets are coming, asks: "Any pets?"}
reserve_camping_pitch:
  says: |
    {unit_length} {unit}, {site}, {arrive} to {leave}
    Off home {leave}, pulling in {arrive}. Somewhere {position} if poss
    {surface} pitch for our {unit}, [need to plug the fridge in](hookup=true)
    can {site} fit something {unit_length} long
    we had pitch 22 last time and it flooded, {surface} please, {position}
    {site} {arrive} {unit}
    [we run on solar](hookup=false) and would love to be {position} until {leave}
    Is there any {surface} left at {site} from {arrive}?
    the {unit} measures {unit_length} nose to tail
    staying on at {site} through {leave}, same {unit}
    G'day, rolling in {arrive} with the {unit}, [powered site](hookup=true) thanks
    {position}, {surface}, {unit_length}
    we were going to try Sandy Acres but {site} looks nicer, out by {leave}
    put us {position} at {site}
  slots:
    site: {kind: text, aka: campground, about: name of the campsite, asks: "Which site?", values: "Three Cliffs Bay | Hook Farm | Upper Pines | back of beyond | Big4 Easts Beach | Camping les Deux Vallées | Wild With Nature | Devils Garden"}
    unit: {kind: text, aka: equipment, about: what they camp in, asks: "What are you bringing?", values: "caravan | bell tent | motorhome | fifth wheel | pop-up camper | trailer tent | campervan | teardrop"}
    unit_length: {kind: text, about: length of the outfit, asks: "How long is it?", values: "7.5m | 24 ft | six metres | 19' | 5.4 metre | thirty feet | 8 m | 21 foot"}
    surface: {kind: text, about: ground type, asks: "Which surface?", values: "grass | hardstanding | gravel | concrete | sand | bark chip | tarmac | level turf"}
    position: {kind: text, about: where on the site, asks: "Where on the site?", values: "by the river | near the showers | under trees | away from the road | next to the playground | on the top field | facing west | close to the gate"}
    arrive: {kind: date, about: first day, asks: "Arriving when?"}
    leave: {kind: date, about: last day, asks: "Leaving when?"}
    hookup: {kind: bool, aka: ehu, about: whether mains power is needed, asks: "Electric hook-up?"}
find_hostel_bed:
  says: |
    {beds} beds in a {dorm_size} bed dorm, {town}
    a {dorm_type} room of {dorm_size} at {hostel}, we need {beds} bunks
    hostels in {town} rated {min_score} or better, {ranking} first
    {hostel} {first_night} x{beds}
    just left Prague, getting to {town} {first_night}, [I'd rather not share with men](dorm_type=female)
    order them by {ranking} and hide anything below {min_score}
    Does {hostel} in {town} have a {dorm_type} dorm?
    no more than {dorm_size} to a room, there's {beds} of us
    {town} {first_night} {ranking}
    yo is {hostel} still above {min_score}? want to crash there {first_night}
    [guys and girls together is fine](dorm_type=mixed), {beds} backpackers, {town}
    {min_score}+ {dorm_type} {dorm_size}-share
    I'm 34 so nothing too wild. List {town} by {ranking}
    grab {beds} spots at {hostel}
  slots:
    hostel: {kind: text, about: name of the hostel, asks: "Which hostel?", values: "Wake Up | The Flying Pig | generator | Home Is Here | Mad Monkey | St Christopher's Inn | lost and found | Yes! Lisbon | Kick Back Backpackers"}
    town: {kind: city, about: where to stay, asks: "Which town?"}
    first_night: {kind: date, about: first night, asks: "From when?"}
    beds: {kind: number, range: 2 6, aka: qty, about: beds wanted, asks: "How many beds?"}
    dorm_size: {kind: number, range: 4 16, about: beds in the room, asks: "How big a dorm?"}
    min_score: {kind: text, aka: threshold, about: lowest guest score, asks: "Minimum score?", values: "8.5 | 9 | 7.8 | four stars | 4.2 | eight out of ten | 9.1 | 80%"}
    ranking: {kind: text, aka: sort_key, about: how to order results, asks: "Ordered how?", values: "lowest price | distance | most reviewed | cleanliness | top rated | newest | popularity | best atmosphere"}
    dorm_type: {kind: choice, about: who shares the dorm, asks: "Which dorm type?", values: {female: "female | women only", male: "male | men only", mixed: "mixed | co-ed"}}
change_hotel_room:
  says: |
    room {current_room} has {problem}, can we have {wanted_room}
    Is {wanted_room} empty? I'm {guest} in {current_room}
    something {quality} on the {floor} floor with a view of {outlook}
    {guest}, {problem}, wants to move by {move_time}
    we've put up with {problem} for 2 nights, anything {quality}?
    shift us out of {current_room} at {move_time}
    My sister is in 118 and says {wanted_room} looks onto {outlook}
    {floor} floor please, we'll be packed by {move_time}
    I was promised {outlook} and got {problem}.
    {current_room} > {wanted_room} {move_time} {guest}
    {guest} would prefer somewhere {quality}, overlooking {outlook}
    give me {wanted_room} or at least the {floor} floor
    Could you find a {quality} room? There's {problem} in {current_room}.
    this is {guest}, hoping for the {floor} level facing {outlook}
  slots:
    current_room: {kind: number, range: 101 940, about: room occupied now, asks: "Which room are you in?"}
    wanted_room: {kind: number, range: 101 940, about: room asked for, asks: "Which would you like?"}
    guest: {kind: person, about: guest's name, asks: "Your name?"}
    problem: {kind: text, aka: issue, about: what is wrong, asks: "What's wrong?", values: "a dripping tap | no hot water | a smell of smoke | noisy neighbours | a broken heater | ants | a sagging mattress | lift noise"}
    quality: {kind: text, about: how the new room should differ, asks: "What would be better?", values: "quieter | bigger | brighter | cooler | more private | less stuffy | newer | warmer"}
    floor: {kind: text, aka: level, about: floor wanted, asks: "Which floor?", values: "ground | top | third | 12th | first | highest | mezzanine | executive"}
    outlook: {kind: text, about: view wanted, asks: "Which view?", values: "the sea | the courtyard | the mountains | the skyline | the gardens | the pool | the old bridge | the lake"}
    move_time: {kind: time, about: when to move, asks: "When can you move?"}
arrange_home_swap:
  says: |
    our {home_type} in {home_city} for anything in {wanted_city}
    We'd love {wanted_city} in {season}; we're in {home_city} ourselves
    {swap_length} over {season}, you'd need to {chores}
    offering {floor_area} {home_type}, take the Volvo too
    Has {member} answered about {season}?
    tell {member} we can do {swap_length} if they'll {chores}
    {home_city} {home_type} {floor_area} seeks {wanted_city}
    did Oslo twice already, so {wanted_city} for {swap_length}
    the car stays locked in the garage but {member} can have the {home_type}
    who wants {floor_area} in {home_city} during {season}
    Guests must {chores}. It's a modest {home_type}.
    propose {swap_length} to {member} in {wanted_city}
    ours is {floor_area} and comes with wheels
    {season}, {wanted_city}, {swap_length}
  slots:
    home_city: {kind: city, about: where the member's own home is, asks: "Where is your home?"}
    wanted_city: {kind: city, about: where they want to go, asks: "Where would you like to go?"}
    home_type: {kind: text, about: type of home offered, asks: "What are you offering?", values: "townhouse | loft | two bed flat | semi | condo | villa | garden apartment | ranch house"}
    floor_area: {kind: text, about: size of the home, asks: "How big?", values: "85 sqm | 1,200 sq ft | 140 m2 | ninety square metres | 950 square feet | 62.5 sqm | 2000 sqft | 110 square meters"}
    season: {kind: text, about: time of year, asks: "When?", values: "July | next summer | early spring | the Christmas break | mid September | autumn | Diwali week | winter"}
    swap_length: {kind: text, about: length of the exchange, asks: "How long?", values: "three weeks | a month | 10 days | a fortnight | six weeks | one week | two months | eight nights"}
    member: {kind: person, about: the other party, asks: "With whom?"}
    chores: {kind: list, about: jobs for the guests, asks: "Any jobs to do?", values: "feed the cat | water the plants | put the bins out | mow the lawn | collect the post | skim the pool"}
join_retreat:
  says: |
    {programme} at {centre}, {start}
    I'm {experience} at {practice}, would {programme} suit me
    {practice} retreat, {diet} meals, {lodging}
    Is {teacher} leading anything at {centre}?
    sign me up for {programme} with {teacher}, I eat {diet}
    my friend Anna went in March. I'd go {start}, for {practice}
    {centre} {start}, [I need a door I can shut on everyone](lodging=private)
    anything for someone {experience} beginning {start}
    Can the kitchen at {centre} manage {diet}?
    {teacher} {practice} {start}
    [a bunk with the others is fine](lodging=shared) for {programme}
    {experience}, {diet}, keen on {teacher}
    what does {lodging} cost on {programme} at {centre}
    less hiking, more {practice} please. I'm {experience}.
  slots:
    programme: {kind: text, aka: title, about: name of the retreat, asks: "Which retreat?", values: "Coming Home to Yourself | the art of doing nothing | Rest and Reset | Seven Days of Silence | Begin Again | Into the Woods We Go | slow down and listen | Finding Your Feet"}
    centre: {kind: text, about: venue, asks: "Which centre?", values: "Gaia House | Spirit Rock | The Barn | plum village | Still Water Lodge | Holy Isle | Hill of the Hawk | Ananda Valley"}
    practice: {kind: text, aka: discipline, about: activity practised, asks: "Which practice?", values: "yoga | meditation | tai chi | breathwork | life drawing | creative writing | qigong | chanting"}
    experience: {kind: text, aka: level, about: how experienced they are, asks: "Your level?", values: "brand new | fairly experienced | rusty | intermediate | advanced | quite confident | hopeless | self-taught"}
    diet: {kind: text, about: dietary need, asks: "Any diet?", values: "vegan | gluten free | halal | Jain | dairy-free | pescatarian | kosher | low FODMAP"}
    teacher: {kind: person, about: who leads it, asks: "Which teacher?"}
    start: {kind: date, about: first day, asks: "Starting when?"}
    lodging: {kind: choice, about: sleeping arrangement, asks: "Shared or private?", values: {private: "a private room | a single room", shared: "a shared room | a dorm bed"}}
block_book_rooms:
  says: |
    {twins} twins {singles} singles for {organisation}
    {singles} will sleep alone and we need {twins} rooms with two beds, from {arrival}
    Hold rooms for our {occasion} on {arrival}, {board_basis}
    {organisation} here, can you do {target_rate} a head {board_basis}
    keep them until {release_date}; we come {arrival}
    You quoted 210 last year. For the {occasion} we're aiming at {target_rate}.
    {occasion}, {twins} twin-bedded, release {release_date}
    checking in {arrival}, and anything unclaimed by {release_date} you can resell
    is {board_basis} possible for {singles} sole occupancy rooms
    On behalf of {organisation} I request {singles} singles for the {occasion}.
    {target_rate} {board_basis} {arrival}
    add {twins} more to share, bill {organisation}
    we'll have names by {release_date} if you can honour {target_rate}
    {organisation} {occasion} {arrival}
  slots:
    organisation: {kind: company, aka: acct, about: who is booking, asks: "Which organisation?"}
    occasion: {kind: text, about: reason for the group stay, asks: "What's the occasion?", values: "sales kickoff | choir tour | class reunion | rugby weekend | board retreat | annual general meeting | training week | awards night"}
    twins: {kind: number, range: 2 40, about: twin rooms, asks: "How many twins?"}
    singles: {kind: number, range: 2 40, about: single rooms, asks: "How many singles?"}
    arrival: {kind: date, about: day the group arrives, asks: "Arriving when?"}
    release_date: {kind: date, aka: cutoff, about: when unclaimed rooms are given up, asks: "Hold until when?"}
    board_basis: {kind: text, aka: meal_plan, about: meals included, asks: "Which meals?", values: "half board | bed and breakfast | room only | full board | all inclusive | B&B | self catering | American plan"}
    target_rate: {kind: money, range: 45 190, about: price hoped for, asks: "What rate?"}
store_luggage:
  says: |
    {count} {item} near {spot}, {drop_time} to {fetch_time}
    I'll be back for them at {fetch_time}, dropping off about {drop_time}
    can I leave {item} at {shop} on {day}
    {locker_size} locker by {spot} {day}
    flight's not till 11pm so I want to dump {count} {item} from {drop_time}
    Is {shop} still open at {fetch_time}?
    {shop}, the one behind {spot}, {count} pieces
    [it's only a little daypack](locker_size=small), till {fetch_time}
    {day} {drop_time} {shop}
    Where round {spot} takes {item}?
    we've {count} to stow {day}, [all of them enormous](locker_size=large)
    collecting the {item} {fetch_time} from {shop}
    checked out of the Hilton, can be at {spot} by {drop_time}
    {count} {locker_size} ones for {day} please
  slots:
    item: {kind: text, about: what is stored, asks: "What are you leaving?", values: "backpacks | wheelie cases | snowboards | guitar cases | pushchairs | shopping bags | boxes | carry-ons"}
    count: {kind: number, range: 2 8, about: number of pieces, asks: "How many?"}
    spot: {kind: text, aka: vicinity, about: landmark to be near, asks: "Near where?", values: "King's Cross | the Colosseum | Gare du Nord | pike place market | Circular Quay | the bus station | Dam Square | the Museum of Modern Art"}
    shop: {kind: text, about: storage point, asks: "Which storage point?", values: "Bags Away | Stash and Go | leave it with us | Corner News | Lock & Walk | City Locker 2 | Hands Free | Mail Boxes Etc"}
    day: {kind: date, about: day of storage, asks: "Which day?"}
    drop_time: {kind: time, about: when bags are left, asks: "From what time?"}
    fetch_time: {kind: time, about: when bags are fetched, asks: "Until what time?"}
    locker_size: {kind: choice, about: size of locker, asks: "What size?", values: {small: "small | compact", large: "large | XL"}}
book_mountain_hut:
  says: |
    {hut} {night}, {walkers}
    We're walking the {trail}, coming over from {previous_stop} to sleep at {hut}
    should reach you by {eta} with {walkers}, we'll want feeding
    can I borrow {borrow} on {night}
    bunks at {hut} please, the night before we're in {previous_stop}
    {club} members, {walkers}, doing the {trail}
    leaving {previous_stop} at 6am, in around {eta}
    Does {hut} give {club} a discount?
    we carry our own stove and food, just need {borrow}
    {trail} {night} {walkers} eta {eta}
    I belong to {club} and set out from {previous_stop} on the {trail}.
    not Saturday after all, {night} at {hut}
    keep {borrow} aside for {walkers}
    is {eta} too late to turn up at {hut} and still get supper
  slots:
    hut: {kind: text, about: hut to sleep in, asks: "Which hut?", values: "Rifugio Lagazuoi | Lakes of the Clouds | Mintaro Hut | cabane du mont fort | Black Sail | Refuge de la Croix du Bonhomme | Gjendesheim | Lonesome Lake"}
    previous_stop: {kind: text, about: where they walk in from, asks: "Coming from where?", values: "Les Contamines | Glade Wharf | Passo Giau | the valley car park | Mizpah Spring | wasdale head | Memurubu | Col de Balme"}
    trail: {kind: text, aka: route, about: path being walked, asks: "Which trail?", values: "Tour du Mont Blanc | Alta Via 1 | Coast to Coast | milford track | GR20 | Appalachian Trail | Haute Route | Way of the Gods"}
    walkers: {kind: text, about: size of party, asks: "How many?", values: "two of us | a party of six | just myself | three adults | me and a guide | five walkers | a pair | eight scouts"}
    club: {kind: text, aka: affiliation, about: club membership, asks: "Any club?", values: "CAI | Austrian Alpine Club | the BMC | DNT | Sierra Club | Alpenverein | the Ramblers | AMC"}
    night: {kind: date, about: night of the stay, asks: "Which night?"}
    eta: {kind: time, about: expected arrival, asks: "When will you arrive?"}
    borrow: {kind: list, about: things to borrow, asks: "Need to borrow anything?", values: "sheet liners | towels | slippers | blankets | head torches | pillows"}
