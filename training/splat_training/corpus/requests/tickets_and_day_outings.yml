buy_match_tickets:
  says: |
    {home_team} v {away_team}, {qty} in the {stand}
    {away_team} away at {home_team} on {match_day}, any left?
    {qty} for the {competition} under {price_cap} each
    when {home_team} host {away_team} I want the {stand}, [all in one row](together=true)
    Went to the Leeds game already. Now after {competition} seats for {match_day}.
    {stand} {match_day} x{qty}
    is {price_cap} enough to see {away_team} visit
    [we'll split up if we have to](together=false), {qty} of us for {home_team} at home
    {competition} tie, {home_team} welcoming {away_team}
    my lad's 10 and wants to sit in the {stand} for the {competition}
    {match_day}, {price_cap} tops, [side by side](together=true)
    Any chance of {qty} at {home_team}'s ground?
    what's the {stand} cost when {away_team} come to town
    {competition} {match_day} {price_cap} max
  slots:
    home_team: {kind: text, about: side playing at home, asks: "Who's at home?", values: "Arsenal | Queen of the South | the Chicago Cubs | Mumbai Indians | leinster | Sheffield Wednesday | Real Betis | the All Blacks"}
    away_team: {kind: text, aka: opponent, about: visiting side, asks: "Against whom?", values: "Nottingham Forest | spurs | the Red Sox | Chennai Super Kings | Heart of Midlothian | Young Boys | Arsenal | Go Ahead Eagles"}
    competition: {kind: text, about: league or cup, asks: "Which competition?", values: "FA Cup | Champions League | playoffs | Six Nations | IPL | league cup | World Series | pre-season friendly"}
    stand: {kind: text, aka: section, about: part of the ground, asks: "Which stand?", values: "North Bank | family enclosure | upper east | bleachers | Clock End | main grandstand | lower tier | club level"}
    qty: {kind: number, range: 2 8, about: tickets wanted, asks: "How many?"}
    match_day: {kind: date, about: day of the match, asks: "Which day?"}
    price_cap: {kind: money, range: 15 250, about: most per ticket, asks: "Price limit?"}
    together: {kind: bool, about: whether seats must be adjacent, asks: "Seats together?"}
book_museum_entry:
  says: |
    {adults} adults {children} kids {exhibition} {entry_time}
    Is {exhibition} at {museum} sold out {visit_day}?
    bringing {children} little ones, with {adults} of us to mind them
    {museum} {visit_day}, audio guide in {guide_lang}
    train gets in 9:15 so say {entry_time} for {exhibition}
    {adults} full price for {museum}, [we've got annual passes](member=true)
    can we hear {exhibition} explained in {guide_lang}
    {visit_day} {entry_time}, {children} under twelve
    I would like to take {children} pupils round {museum} on {visit_day}.
    [never joined](member=false), what's {exhibition} for {adults} grown-ups
    my in-laws only speak {guide_lang}; we'd come at {entry_time}
    {museum} {exhibition} {visit_day}
    let {adults} seniors in at {entry_time}, {guide_lang} headsets
    [I'm a Friend of the gallery](member=true), reserve {exhibition}
  slots:
    museum: {kind: text, aka: venue, about: museum, asks: "Which museum?", values: "the V&A | Te Papa | the Museum of Science and Industry | rijksmuseum | the Met | the Prado | Imperial War Museum North | the Field Museum"}
    exhibition: {kind: text, about: exhibition title, asks: "Which exhibition?", values: "Life in the Roman Army | Titans of the Ice Age | how we used to shop | Gold and Glory | Turn It Up | A World Without Maps | Egypt After the Pharaohs | made in the dark"}
    adults: {kind: number, range: 2 8, about: adult tickets, asks: "How many adults?"}
    children: {kind: number, range: 2 12, about: child tickets, asks: "How many children?"}
    visit_day: {kind: date, about: day of the visit, asks: "Which day?"}
    entry_time: {kind: time, about: timed entry, asks: "What time?"}
    guide_lang: {kind: text, aka: lang, about: audio guide language, asks: "Which language?", values: "French | Mandarin | spanish | Brazilian Portuguese | Hindi | Polish | Korean | Arabic"}
    member: {kind: bool, about: whether they are members, asks: "Are you a member?"}
get_festival_pass:
  says: |
    {pass_type} for {festival}, {campsite}
    {festival} with {upgrades}, arriving {gate_day}
    Is {headliner} covered by the {pass_type}?
    coach from {coach_town} on {gate_day}, [can I spread the cost](instalments=true)
    skipped Reading this year, doing {festival} for {headliner}
    we want to pitch in {campsite} and add {upgrades}
    {coach_town} {festival} {pass_type}
    [I'll pay the lot now](instalments=false), one {pass_type} and {upgrades}
    does {campsite} open {gate_day}
    mainly going to see {headliner}, travelling up from {coach_town}
    Please put me in {campsite} at {festival} from {gate_day}.
    {pass_type} [in monthly chunks](instalments=true) pls
    if {headliner} are confirmed get me the {pass_type} with {campsite}
    leaving {coach_town} for {festival}, need {upgrades}
  slots:
    festival: {kind: text, aka: event, about: festival name, asks: "Which festival?", values: "End of the Road | Splendour in the Grass | green man | Rock am Ring | We Out Here | Outside Lands | Download | Way Out West | All Together Now"}
    pass_type: {kind: text, aka: tier, about: sort of ticket, asks: "Which pass?", values: "weekend ticket | day pass | VIP wristband | early bird | teen ticket | general admission | GA plus | locals pass"}
    campsite: {kind: text, about: camping area, asks: "Which camping area?", values: "quiet camping | Pennard Hill | the family field | Tangerine Fields | eco camp | Blue Zone | the campervan field | Camp Plus"}
    headliner: {kind: text, aka: act, about: act they want to see, asks: "Who do you want to see?", values: "The National | Florence and the Machine | wet leg | Queens of the Stone Age | First Aid Kit | Everything Everything | Nothing But Thieves | Jungle"}
    upgrades: {kind: list, about: extras, asks: "Any extras?", values: "parking | a locker | posh showers | phone charging | early entry | a programme"}
    gate_day: {kind: date, about: day of arrival, asks: "Arriving when?"}
    coach_town: {kind: city, about: where they travel from, asks: "Travelling from?"}
    instalments: {kind: bool, about: whether paying in parts, asks: "Pay in instalments?"}
resell_ticket:
  says: |
    sell my {event_name} seats, {block} row {row}, {asking}
    Paid {face_value}, would take {asking}
    can't make {event_name} on {event_date} because of {excuse}
    {asking} ono for {block}, cost me {face_value}
    {event_name} {event_date} {ticket_format}
    Is it legal to ask {asking} when {face_value} is printed on it?
    row {row} in {block}, [they're in the app](ticket_format=mobile)
    others are listing at 200 but put {event_name} up for {asking}
    Thanks to {excuse} I've a spare for {event_date}, row {row}.
    [I'd have to post the stubs](ticket_format=paper), originally {face_value}
    what's {block} fetching for {event_name}
    {event_date} {block} {row} {ticket_format}
    got {excuse} so please offload {event_name}, bought at {face_value}
    drop my {event_date} listing to {asking}
  slots:
    event_name: {kind: text, about: event the ticket is for, asks: "Which event?", values: "Last Night of the Proms | Monster Jam | Disney on Ice | the darts final | An Evening with the Astronauts | Horse of the Year Show | wrestlemania | Live at the Apollo"}
    event_date: {kind: date, about: day of the event, asks: "When is it?"}
    block: {kind: text, about: seating area, asks: "Which block?", values: "block 112 | the stalls | dress circle | Floor A | section 304 | the rear balcony | lower bowl | the gods"}
    row: {kind: code, about: seat row, asks: "Which row?", values: "? | ?? | 1%"}
    face_value: {kind: money, range: 20 180, about: original price, asks: "What did it cost?"}
    asking: {kind: money, range: 15 190, aka: list_price, about: price wanted, asks: "What do you want for it?"}
    excuse: {kind: text, aka: reason, about: why they can't go, asks: "Why are you selling?", values: "a night shift | a family wedding | a double booking | a work trip | exams | a house move | no babysitter | a cancelled train"}
    ticket_format: {kind: choice, about: form of the ticket, asks: "Paper or mobile?", values: {paper: "paper | hard copy", mobile: "mobile | e-ticket"}}
book_walking_tour:
  says: |
    {tour} in {city}, {tour_day}, {group_size}
    something about {topic} lasting {length}
    Does {tour} start at {meeting_point}?
    {group_size}, keen on {topic}, [just our own party and the guide](private_tour=true)
    we're based in Bath but visiting {city} {tour_day}, got {length} spare
    meet us by {meeting_point} for {tour}
    {city} {topic} {tour_day}
    [glad to tag along with others](private_tour=false) on {tour}, it's {group_size}
    can {tour} be cut to {length}
    Any {topic} walks leaving from {meeting_point} {tour_day}?
    no ghosts please, more {topic}, for {group_size}
    {length} round {city} starting {meeting_point}
    I'd like {tour} [exclusively for us](private_tour=true) on {tour_day}.
    what can {group_size} see of {city} in {length}
  slots:
    tour: {kind: text, aka: experience_name, about: name of the tour, asks: "Which tour?", values: "Saints and Sinners | Behind Closed Doors | the city by night | In the Footsteps of Kings | Eat Like a Local | Off the Beaten Track | Walls That Talk | rogues, rebels and rats"}
    city: {kind: city, about: city toured, asks: "Which city?"}
    topic: {kind: text, aka: theme, about: subject of interest, asks: "What interests you?", values: "street art | architecture | Jewish history | true crime | the Cold War | spice markets | hidden gardens | medieval life"}
    length: {kind: text, about: duration, asks: "How long?", values: "two hours | 90 minutes | half a day | an hour | 2.5 hrs | a full day | three hours | 45 min"}
    meeting_point: {kind: text, about: where to meet, asks: "Meet where?", values: "the clock tower | Brandenburg Gate | the tourist office | Nelson's Column | the cathedral steps | Plaza Mayor | the big fountain | the Statue of Eros"}
    group_size: {kind: text, about: head count, asks: "How many?", values: "just me | the two of us | a dozen students | five adults | me and my dad | a family of four | three couples | 9 people"}
    tour_day: {kind: date, about: day of the tour, asks: "Which day?"}
    private_tour: {kind: bool, about: whether it is private, asks: "A private tour?"}
book_escape_room:
  says: |
    {room} {game_day} {start_time}, {players} players
    {players} of us and the youngest is {youngest}
    something {mood} and {difficulty} for {team_name}
    We beat The Vault in 48 minutes, so is {room} {difficulty} enough?
    can a {youngest} year old do {room} with {players} in the room
    put {team_name} down for {start_time}
    {mood} one {game_day}, [we've never done this before](difficulty=easy)
    is {room} very {mood}? my niece is only {youngest}
    {team_name} {players} {room}
    not 6, make it {start_time} on {game_day}
    [give us the one nobody gets out of](difficulty=hard), we're called {team_name}
    Anything {mood} at {start_time} for {players}?
    {game_day} we'd like {room} under the name {team_name}
    ages {youngest} and up, {difficulty}, {game_day}
  slots:
    room: {kind: text, aka: game, about: name of the room, asks: "Which room?", values: "The Butcher's Cellar | Escape from Cell Block 9 | down the rabbit hole | Five Minutes to Midnight | Grandma's Attic | Heist at the Museum | No Way Out | mission to mars"}
    team_name: {kind: text, about: name of the team, asks: "Team name?", values: "Sherlock Homies | the lost keys | Not Fast Just Furious | Team Tuesday | We Need a Clue | Accounts Payable | locked and loaded | The Usual Suspects"}
    mood: {kind: text, about: tone of the game, asks: "What mood?", values: "scary | funny | magical | creepy | futuristic | story driven | light-hearted | tense"}
    players: {kind: number, range: 2 10, about: number playing, asks: "How many players?"}
    youngest: {kind: number, range: 6 16, aka: min_age, about: age of the youngest, asks: "How old is the youngest?"}
    game_day: {kind: date, about: day, asks: "Which day?"}
    start_time: {kind: time, about: start, asks: "What time?"}
    difficulty: {kind: choice, about: how hard, asks: "How hard?", values: {easy: "easy | gentle", hard: "hard | tough | challenging"}}
gift_animal_encounter:
  says: |
    {animal} {activity} at {zoo} for my {relation}
    From {giver} to {recipient}, write {greeting} inside
    {recipient} adores the {animal} so I'd go to {spend}
    Does {zoo} do {activity}? It's for {recipient}, from {giver}.
    card should read {greeting} and be signed {giver}
    my {relation} {recipient} would love {activity}
    {zoo} {animal} {spend}
    she did the giraffes in 2022, this time {animal} {activity}
    put {greeting} on a {spend} voucher for {zoo}
    {giver} here, treating my {relation} to meet the {animal}
    what {activity} can I get for {spend}
    {recipient}, {greeting}, love {giver}
    Can my {relation} get close to the {animal} at {zoo}?
    {activity} gift with the words {greeting}
  slots:
    animal: {kind: text, aka: species, about: animal to meet, asks: "Which animal?", values: "red panda | meerkat | penguin | Sumatran tiger | sloth | capybara | giant tortoise | ring-tailed lemur"}
    activity: {kind: text, about: sort of encounter, asks: "Which experience?", values: "feeding | keeper shadowing | a photo session | breakfast | a backstage tour | grooming | a sleepover | enrichment making"}
    zoo: {kind: text, about: zoo or park, asks: "Which zoo?", values: "Taronga | Whipsnade | San Diego Zoo | longleat | Fota Wildlife Park | the Bronx Zoo | Monkey World | Wild Place"}
    relation: {kind: text, about: recipient's relation to the buyer, asks: "Who are they to you?", values: "wife | godson | nan | little brother | boss | girlfriend | stepdad | best mate"}
    recipient: {kind: first_name, about: who gets the gift, asks: "Who is it for?"}
    giver: {kind: first_name, about: who gives it, asks: "Who is it from?"}
    greeting: {kind: text, aka: inscription, about: words on the card, asks: "What should it say?", values: "Happy 40th | go wild | You earned this | merry christmas you old goat | Well done on the exams | thanks for everything | Don't get eaten | Many happy returns"}
    spend: {kind: money, range: 30 300, about: amount to spend, asks: "How much?"}
book_pony_trek:
  says: |
    {ride} at {stables}, {ride_day}, {riders}
    I'm {rider_level} and weigh {heaviest}
    Could I have {horse} again for the {ride}?
    {riders} for {ride_length}, we've our own hats
    is {horse} up to carrying {heaviest} for {ride_length}
    {stables} {ride_day} {ride_length}
    Daisy threw me last time so {horse} please, I'm {rider_level}
    would the {ride} be ok for someone {rider_level}
    biggest of us is {heaviest}, and we'll need helmets
    We are {riders}, hoping for {ride_length} in the saddle on {ride_day}.
    does {stables} still have {horse}
    {rider_level}, {heaviest}, {ride}, {ride_day}
    take {riders} out from {stables}
    {ride_length} {ride} on {horse}
  slots:
    ride: {kind: text, aka: outing, about: type of ride, asks: "Which ride?", values: "beach gallop | forest hack | sunset trail | moorland trek | lead rein walk | river crossing | picnic ride | mountain loop"}
    stables: {kind: text, about: riding centre, asks: "Which stables?", values: "Hill Top Riding | Lazy K Ranch | four winds | Bridle Path Farm | Hooves and Heather | the Old Forge | Happy Trails | Glen Tanar"}
    horse: {kind: text, about: horse's name, asks: "Which horse?", values: "Thunder | Mr Darcy | toffee | Just a Minute | Big Red | Second Chance | April | Pocket Rocket"}
    rider_level: {kind: text, about: riding ability, asks: "How well do you ride?", values: "a beginner | nervous | experienced | out of practice | competent | a first timer | very confident | fairly green"}
    heaviest: {kind: text, aka: max_wt, about: weight of the heaviest rider, asks: "Heaviest rider?", values: "14 stone | 90kg | 210 lbs | 76.5 kilos | twelve stone | 180 pounds | 102 kg | 9st 7"}
    riders: {kind: text, about: who is riding, asks: "How many riders?", values: "two adults | three teenagers | a family of four | 5 people | a couple | one adult and one child | six friends | a pair of sisters"}
    ride_length: {kind: text, about: duration, asks: "How long?", values: "an hour | two hours | half a day | 30 minutes | 1.5 hours | a whole day | ninety minutes | 3 hrs"}
    ride_day: {kind: date, about: day, asks: "Which day?"}
plan_theme_park_day:
  says: |
    {park} {park_day}, {priority} first
    Keep us off {skip_ride} but we have to do {priority}
    smallest is {child_height}, can she go on {priority}
    we get to {park} at {arrive_at} and go home {leave_at}
    out by {leave_at}, in at {arrive_at}, [I'll pay to jump the queues](fast_pass=true)
    plan {park} for a {child_height} kid, leaving out {skip_ride}
    {priority} is the whole point, {skip_ride} made me sick
    Legoland was last week. {park} on {park_day} from {arrive_at}
    [we don't mind waiting in line](fast_pass=false), staying till {leave_at}
    {park_day} {arrive_at} {child_height}
    no {skip_ride} thanks, we're at {park} {park_day}
    Can we squeeze {priority} in before {leave_at}?
    what's open to someone {child_height} at {park}
    [express bands](fast_pass=true) for {park_day}, head straight to {priority}
  slots:
    park: {kind: text, about: theme park, asks: "Which park?", values: "Thorpe Park | Islands of Adventure | efteling | Cedar Point | Europa-Park | Dreamworld | Knott's Berry Farm | Gold Reef City"}
    priority: {kind: text, aka: must_do, about: ride they most want, asks: "Which ride matters most?", values: "The Smiler | Top Thrill 2 | the log flume | Flight of the Hippogriff | Steel Vengeance | the teacups | Tower of Terror | it's a small world"}
    skip_ride: {kind: text, aka: exclude, about: ride to avoid, asks: "Anything to avoid?", values: "Oblivion | the ghost train | The Big One | Tower of Terror | the rapids | Drop Zone | Walk the Plank | Saw the Ride"}
    child_height: {kind: text, about: shortest child's height, asks: "How tall is your child?", values: "1.2m | 42 inches | 110cm | four foot | 0.95 m | 3ft 10 | 137 cm | 48in"}
    park_day: {kind: date, about: day of the visit, asks: "Which day?"}
    arrive_at: {kind: time, about: arrival, asks: "Arriving when?"}
    leave_at: {kind: time, about: departure, asks: "Leaving when?"}
    fast_pass: {kind: bool, about: whether queue jumping is wanted, asks: "Want a fast pass?"}
find_day_out:
  says: |
    {adjective} {place_type} within {radius} of {base}
    Somewhere to take my {companion} {when}, {order} first
    we're in {base} {when} and need {facilities}
    any {place_type} that my {companion} would find {adjective}
    done York to death, what's {radius} from {base}
    list {place_type} by {order}
    {when} {base} {place_type} {order}
    must have {facilities} and be {adjective}
    My {companion} won't travel more than {radius}.
    what's {adjective} to do {when}
    Are there {place_type} round {base} with {facilities}?
    {radius} max, {order} at the top
    not shops, I meant {place_type}, for me and my {companion}
    {adjective}, {facilities}, {when}
  slots:
    place_type: {kind: text, aka: category, about: type of attraction, asks: "What sort of place?", values: "castles | petting farms | steam railways | botanic gardens | caves | stately homes | water parks | nature reserves"}
    adjective: {kind: text, aka: quality, about: what it should be like, asks: "What should it be like?", values: "cheap | educational | peaceful | unusual | exciting | uncrowded | scenic | hands-on"}
    radius: {kind: text, aka: max_dist, about: how far to go, asks: "How far?", values: "20 miles | an hour's drive | 50km | half an hour | ten minutes | 7.5 miles | two stops | 30 mins"}
    base: {kind: city, about: starting town, asks: "Where are you?"}
    companion: {kind: text, about: who comes along, asks: "Who with?", values: "toddler | grandma | teenage son | boyfriend | father-in-law | niece | exchange student | neighbour"}
    when: {kind: text, aka: timeframe, about: period of the outing, asks: "When?", values: "this weekend | over half term | tomorrow afternoon | on the bank holiday | next week | Sunday morning | during the holidays | this arvo"}
    order: {kind: text, about: sort order, asks: "Sorted how?", values: "nearest | best reviewed | lowest price | most popular | newest | least busy | highest rated | shortest drive"}
    facilities: {kind: list, about: facilities needed, asks: "Any facilities?", values: "a cafe | baby changing | step-free paths | picnic tables | free parking | a play area | toilets"}
