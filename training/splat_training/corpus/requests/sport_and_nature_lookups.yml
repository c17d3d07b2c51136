find_fixture:
  says: |
    when do {team} play {opponent}
    {team} {venue_side} games {span}
    {competition} {stage} {match_date}
    Who have {team} got on {match_date}?
    is anything on at {ground} {span}
    we lost 3-0 last time, when are {opponent} next up against my lot, {team}
    {stage} at {ground}, what date
    next time {team} [are on the road](venue_side=away) in the {competition}
    {team} v {opponent} {competition}
    List the {competition} matches {span}, please.
    do we face {opponent} [at our place](venue_side=home) on {match_date}
    not Saturday, {match_date}, at {ground}
    could {team} meet {opponent} in the {stage}
    {span} {venue_side} fixtures against {opponent}
  slots:
    team: {kind: text, about: side being followed, asks: "Which team?", values: "Arsenal | Queen of the South | the Leafs | Mumbai Indians | Leinster | west ham | Kaizer Chiefs | Brighton and Hove Albion"}
    opponent: {kind: text, aka: vs, about: the other side, asks: "Against whom?", values: "Spurs | Sheffield Wednesday | the Bruins | Chennai Super Kings | Munster | man city | Orlando Pirates | Heart of Midlothian"}
    competition: {kind: text, aka: comp, about: tournament, asks: "Which competition?", values: "FA Cup | Champions League | IPL | premiership | Stanley Cup | Club World Cup | league cup | Europa League"}
    stage: {kind: text, about: round, asks: "Which round?", values: "final | quarter-finals | third round | group stage | second leg | last 16 | semis | playoffs"}
    ground: {kind: text, about: stadium, asks: "Which ground?", values: "Old Trafford | Eden Gardens | the MCG | Thomond Park | anfield | Stadium of Light | Soccer City | the Aviva"}
    match_date: {kind: date, about: day of the match, asks: "Which day?"}
    span: {kind: text, about: period to list, asks: "Over what period?", values: "this month | over Christmas | next season | in April | this weekend | before Easter | in the next two weeks | after the break"}
    venue_side: {kind: choice, about: home or away, asks: "Home or away?", values: {home: "home", away: "away | road"}}
player_stats:
  says: |
    {player} {metric} {season}
    how many {metric} has {player} got for {club}
    {player} next to {rival_player}, {split}
    Top {top_n} for {metric} at {club}?
    is {rival_player} really ahead of my guy {player} on {metric}
    {metric} {split} {season} [including the playoffs](postseason=true)
    he wears 23, name's {player}, what are his numbers {split}
    {club} {season} best {top_n}
    [regular season only](postseason=false), {player}, {metric}
    Who led {club} in {metric} {season}?
    use {rival_player} as the yardstick for {player} {season}
    {top_n} highest, {metric}, {split}
    did {player} make the top {top_n} [once you count the finals](postseason=true)
    and compared with {rival_player} at {club}?
  slots:
    player: {kind: person, about: player looked up, asks: "Which player?"}
    rival_player: {kind: person, aka: compare_to, about: player to compare with, asks: "Compared with whom?"}
    metric: {kind: text, aka: stat, about: statistic, asks: "Which stat?", values: "assists | home runs | three pointers | yellow cards | rushing yards | wickets | shots on target | rebounds"}
    season: {kind: text, about: period, asks: "Which season?", values: "this season | 2019-20 | last year | since the all-star break | 2022/23 | so far this year | last season | 2016"}
    club: {kind: text, about: team, asks: "Which club?", values: "the Lakers | Real Madrid | Boston Red Sox | surrey | Green Bay | Inter Miami | the Sydney Swans | Ajax"}
    split: {kind: text, about: breakdown, asks: "Broken down how?", values: "per game | at home | against lefties | per 90 | off the bench | in the fourth quarter | by month | on the road"}
    top_n: {kind: number, range: 3 25, about: length of ranking, asks: "How many?"}
    postseason: {kind: bool, about: whether playoffs count, asks: "Include playoffs?"}
race_results:
  says: |
    {race_name} official results
    how did {runner} do in the {distance}
    bib {bib} {race_name}
    Who came {place} in {age_group}?
    everyone from {running_club} under {cutoff}
    I dropped out at mile 9 but {runner} finished, number {bib}
    the start list {distance} {age_group} {place}
    did {runner} break {cutoff} at {race_name}
    {running_club} finishers, {race_name}, {distance}
    Look up {bib} from provisional for me.
    was {runner} of {running_club} really {place}
    how many {age_group} got round the {distance} inside {cutoff}
    {place} place time at {race_name} in the end
    {runner} {bib} {age_group}
  slots:
    race_name: {kind: text, aka: event, about: name of the race, asks: "Which race?", values: "Great North Run | Bay to Breakers | City2Surf | race to the stones | Comrades | Two Oceans | Man versus Horse | Round the Bays"}
    runner: {kind: person, about: competitor, asks: "Which runner?"}
    bib: {kind: number, range: 20 1900, about: race number, asks: "Bib number?"}
    distance: {kind: text, about: race length, asks: "Which distance?", values: "10k | half marathon | 5 km | ultra | ten miler | 50k | full marathon | 21.1km"}
    age_group: {kind: text, aka: cat, about: category, asks: "Which category?", values: "V40 | women 35-39 | under 20s | M55 | over sixties | senior men | juniors | F45"}
    place: {kind: text, aka: pos, about: finishing position, asks: "Which position?", values: "first | 3rd | last | second | tenth | 25th | fourth | 100th"}
    running_club: {kind: text, about: club represented, asks: "Which club?", values: "Serpentine | Dark Peak Fell Runners | Run Dem Crew | sale harriers | Front Runners | Belgrave | Road Runners of Troy | Striders AC"}
    cutoff: {kind: text, about: finish time limit, asks: "Under what time?", values: "two hours | 45 minutes | 3:30 | 1h40 | an hour | 20 mins | four and a half hours | 90 minutes"}
find_trail:
  says: |
    {difficulty} {route_shape} in {park}, about {length}
    walks with {sights} and under {ascent} of climbing
    how hard is {trail_name}
    {length} long, {ascent} up, {park}
    [we want to finish back at the car](route_shape=loop) and we've only got {time_available}
    Can {trail_name} be done in {time_available}?
    my knees are 70 years old so keep it {difficulty}, max {ascent} gain
    anything like {trail_name} but in {park}
    {sights} within {time_available}, {difficulty}
    {route_shape} {length} {sights}
    does {trail_name} pass {sights}
    Where in {park} can I climb {ascent} over {length}?
    not Snowdon again. Something {difficulty} that takes {time_available}
    [getting a lift back from the far end](route_shape=linear), so {length} is fine
  slots:
    park: {kind: text, aka: area, about: park or range, asks: "Which area?", values: "Yosemite | the Peak District | Banff | Great Smoky Mountains | the Cairngorms | Fiordland | dartmoor | Forest of Dean"}
    trail_name: {kind: text, about: a named route, asks: "Which trail?", values: "Angels Landing | the West Highland Way | Plain of Six Glaciers | cat bells | Path of the Gods | Half Dome | the Old Man of Storr | Coast to Coast"}
    length: {kind: text, about: walking distance, asks: "How long?", values: "5 miles | 12 km | eight miles | 3.5 mi | 20k | ten kilometres | 6.2 miles | 15km"}
    ascent: {kind: text, aka: elev_gain, about: total climb, asks: "How much climbing?", values: "300m | 1,000 feet | 650 metres | 2500 ft | 150 m | 800ft | five hundred metres | 1200m"}
    difficulty: {kind: text, aka: level, about: how hard, asks: "How hard?", values: "easy | moderate | strenuous | gentle | challenging | beginner friendly | tough | fairly flat"}
    time_available: {kind: text, about: time for the walk, asks: "How much time?", values: "two hours | half a day | an afternoon | 90 minutes | a weekend | 5 hrs | a morning | three days"}
    sights: {kind: list, about: things to see, asks: "What would you like to see?", values: "waterfalls | sea views | a swimming hole | ruins | old forest | caves | a summit"}
    route_shape: {kind: choice, about: form of the route, asks: "Loop or linear?", values: {loop: "loop | circular", linear: "point to point | linear route"}}
bird_sightings:
  says: |
    any {species} at {reserve} {recency}
    {species} {county}
    what did {observer} log {recency}
    Reports of {min_count} or more {species} on {habitat}?
    [only ones with a picture](has_photo=true), {reserve}
    dipped on the hoopoe, has anyone had {species} in {county} {recency}
    {observer} {reserve} {species}
    flocks over {min_count} in {county}
    what's turning up on {habitat} {recency}, [photo or not](has_photo=false)
    Did {observer} [get a shot of](has_photo=true) the {species}?
    {county} {habitat} records
    has {reserve} ever had {min_count} {species} at once
    I'm driving up from London, what's showing at {reserve}
    counts by {observer} from {habitat}, at least {min_count} birds
  slots:
    species: {kind: text, aka: taxon, about: bird sought, asks: "Which species?", values: "waxwings | little egrets | black-tailed godwits | snow geese | puffins | red kites | sandhill cranes | great crested grebes"}
    reserve: {kind: text, aka: hotspot, about: birding site, asks: "Which site?", values: "Minsmere | Point Pelee | Cley Marshes | Cape May | bosque del apache | Spurn Point | Loch of the Lowes | Old Moor"}
    county: {kind: text, about: county or state, asks: "Which county?", values: "Norfolk | Maine | East Sussex | Co. Wexford | fife | Manitoba | South Australia | Argyll and Bute"}
    recency: {kind: text, about: period, asks: "How recently?", values: "this morning | in the past week | lately | since Sunday | this winter | today | last autumn | in the last 48 hours"}
    observer: {kind: person, about: who reported it, asks: "Seen by whom?"}
    habitat: {kind: text, about: type of terrain, asks: "What habitat?", values: "mudflats | farmland | reservoirs | salt marsh | heathland | sea cliffs | gravel pits | wet meadows"}
    min_count: {kind: number, range: 3 200, about: fewest birds, asks: "At least how many?"}
    has_photo: {kind: bool, about: whether a photograph is required, asks: "With photos only?"}
identify_wild_plant:
  says: |
    {petal_colour} flower, {petal_count} petals, {leaf_shape} leaves
    what's about {plant_height} tall and grows {found_in}
    saw it {found_in} in {month}, smelled of {scent}
    {leaf_shape} leaves [and it pricked me](thorny=true)
    Which wildflowers are {petal_colour} in {month}?
    there were 3 of them, each {plant_height} high with {petal_count} petals
    smells like {scent}, blooms {petal_colour}, [no prickles](thorny=false)
    {month} {found_in} {plant_height}
    it isn't cow parsley, the foliage is {leaf_shape} and there's a whiff of {scent}
    ID please: {petal_count}-petalled, {found_in}
    a [spiny](thorny=true) thing with {petal_colour} heads reaching {plant_height}
    What has {leaf_shape} leaves and comes out in {month}?
    {scent} smell {petal_count} petals
    found something {petal_colour} {found_in}
  slots:
    petal_colour: {kind: text, about: flower colour, asks: "What colour?", values: "pale yellow | purple | white | bright pink | blue | creamy | deep red | lilac"}
    petal_count: {kind: number, range: 3 12, about: number of petals, asks: "How many petals?"}
    leaf_shape: {kind: text, about: look of the leaves, asks: "What are the leaves like?", values: "heart shaped | feathery | long and narrow | round | jagged | glossy | hairy | lobed"}
    plant_height: {kind: text, about: how tall it is, asks: "How tall?", values: "30cm | two feet | a metre | 6 inches | 1.5 m | 10 cm | four foot | half a metre"}
    found_in: {kind: text, aka: habitat, about: where it grew, asks: "Where was it?", values: "by a stream | on sand dunes | in a hedgerow | along the railway | under beech trees | on an old wall | in a bog | at the roadside"}
    month: {kind: text, about: time of flowering, asks: "When?", values: "May | early spring | late August | june | midsummer | October | February | mid April"}
    scent: {kind: text, about: smell, asks: "What does it smell of?", values: "garlic | coconut | honey | aniseed | mint | almonds | rotten meat | pineapple"}
    thorny: {kind: bool, about: whether it has thorns, asks: "Any thorns?"}
find_fishing_spot:
  says: |
    where can I catch {target} near {base}
    {method} on {water_name} {trip_date}
    {water_type} with {target} over {min_weight}
    Day tickets under {ticket_price} around {base}?
    is {method} allowed at {water_name} after dark
    my best is 9 lb, I want a {target} of {min_weight}
    {base} {water_type} {ticket_price}
    does {water_name} hold {target}
    daytime only, {trip_date}, some {water_type} good for {method}
    Staying in {base} on {trip_date} and fancy {method} for {target}.
    has anything above {min_weight} come out of {water_name}
    can I fish through till morning for {ticket_price}
    any {water_type} open {trip_date}
    {target} {min_weight}+ {method}
  slots:
    target: {kind: text, aka: species, about: fish sought, asks: "Which fish?", values: "carp | brown trout | pike | largemouth bass | barbel | walleye | Murray cod | salmon"}
    method: {kind: text, about: angling technique, asks: "Which method?", values: "fly fishing | spinning | float fishing | trolling | dead baiting | jigging | feeder fishing | drop shotting"}
    water_name: {kind: text, about: a named water, asks: "Which water?", values: "the River Test | Lake of the Woods | Rutland Water | loch awe | Blue Pool | the Snake River | Lough Corrib | Horseshoe Lake"}
    water_type: {kind: text, about: kind of water, asks: "What kind of water?", values: "canal | reservoir | chalk stream | pond | gravel pit | river | stillwater | tidal creek"}
    base: {kind: city, about: town to search from, asks: "Near where?"}
    min_weight: {kind: text, about: smallest fish size, asks: "What size?", values: "20lb | five pounds | 3 kg | 2.5 kilos | 10 lbs | thirty pounds | 12 lb | 7kg"}
    trip_date: {kind: date, about: day of fishing, asks: "Which day?"}
    ticket_price: {kind: money, range: 5 70, about: top permit price, asks: "Most for a ticket?"}
sky_lookup:
  says: |
    can I see {object} from {observer_city} {obs_date}
    what's that bright thing in the {bearing} at {obs_time}
    {object} with {equipment}?
    Anything in {constellation} brighter than magnitude {magnitude}?
    {observer_city} {obs_date} {obs_time} looking {bearing}
    the 9 year old got {equipment} for Christmas, what's worth finding in {constellation}
    when does {object} pass through {constellation}
    down to mag {magnitude}, using {equipment}, {obs_date}
    my balcony faces {bearing}, will {object} be there
    Is {constellation} up by {obs_time} in {observer_city}?
    {object} {obs_date}
    not Mars, {object}, around {obs_time}
    satellites over {observer_city} at {magnitude} or brighter
    I'll be out {obs_date} pointing {equipment} to the {bearing}
  slots:
    object: {kind: text, aka: target, about: body to observe, asks: "What do you want to see?", values: "Saturn | the ISS | Andromeda | the Seven Sisters | venus | M42 | the Ring Nebula | Comet Encke"}
    constellation: {kind: text, about: part of the sky, asks: "Which constellation?", values: "Orion | Ursa Major | the Southern Cross | leo | Cassiopeia | Sagittarius | Canis Minor | Gemini"}
    observer_city: {kind: city, about: viewing place, asks: "Where are you?"}
    obs_date: {kind: date, about: viewing date, asks: "Which night?"}
    obs_time: {kind: time, about: viewing time, asks: "What time?"}
    bearing: {kind: text, about: compass direction, asks: "Which direction?", values: "south | north-east | west | SW | east | north | south southeast | northwest"}
    equipment: {kind: text, about: optics used, asks: "Using what?", values: "binoculars | a 6 inch reflector | a small telescope | 10x50s | a DSLR | a spotting scope | an 80mm refractor | a Dobsonian"}
    magnitude: {kind: text, aka: mag_limit, about: faintest brightness, asks: "What magnitude?", values: "4.5 | 6 | -1 | 2.0 | 8.5 | three | 0.5 | 10"}
search_ski_resorts:
  says: |
    {ability} resorts in {mountain_range} above {altitude}
    what's on the {pass_name} within {transfer} of {airport_city}
    {terrain} and a day pass under {day_price}
    Flying into {airport_city}, all {ability} skiers, where's good?
    {mountain_range} {pass_name} {terrain}
    we did Val Thorens in 2022, now want somewhere with {terrain} at {altitude} plus
    no more than {transfer} on a coach, {day_price} a day for lifts
    door straight onto the piste, {mountain_range}, {ability}
    does the {pass_name} cover anywhere as high as {altitude}
    {airport_city} {transfer} {altitude}
    a shuttle to the slopes is fine if it keeps tickets below {day_price}
    I'm {ability} and mainly want {terrain}
    Anywhere ski-in ski-out {transfer} from the airport?
    cheapest bit of {mountain_range} to reach from {airport_city}
  slots:
    mountain_range: {kind: text, about: mountain area, asks: "Which mountains?", values: "the Dolomites | Colorado | the French Alps | Hokkaido | tyrol | the Pyrenees | the Canadian Rockies | the High Tatras"}
    ability: {kind: text, aka: level, about: skiing standard, asks: "What level?", values: "beginner | intermediate | advanced | expert | novice | mixed ability | first-time | lower intermediate"}
    altitude: {kind: text, about: lowest height, asks: "How high?", values: "1800m | 2,000 metres | 8000 feet | 1500 m | 9,500 ft | two thousand metres | 2300m | 6000ft"}
    pass_name: {kind: text, about: lift pass scheme, asks: "Which pass?", values: "Epic Pass | Ikon | Magic Pass | Mountain Collective | indy pass | Dolomiti Superski | Snow Card Tirol | Ikon Base"}
    transfer: {kind: text, about: longest transfer, asks: "How long a transfer?", values: "an hour | 90 minutes | two hours | 45 mins | 3 hrs | half an hour | 2.5 hours | an hour and a half"}
    airport_city: {kind: city, about: arrival airport, asks: "Flying to where?"}
    terrain: {kind: list, about: skiing wanted, asks: "What terrain?", values: "tree runs | moguls | a halfpipe | long blues | off piste | nursery slopes | glacier skiing"}
    day_price: {kind: money, range: 30 180, about: top lift ticket price, asks: "Most per day?"}
search_adoptable_pets:
  says: |
    {temperament} {breed} near {zip}
    any {sex} {breed} under {max_age}
    is {pet_name} still at {shelter}
    Has to be okay with {good_with}, and {temperament}.
    we lost Bruno at 14 and would love another {breed}, [a boy again](sex=male)
    {shelter} {breed} {sex}
    no older than {max_age}, used to {good_with}, around {zip}
    tell me about {pet_name}, the {temperament} {breed}
    who's waiting at {shelter} that can live with {good_with}
    [a little girl](sex=female) of {max_age} at most
    how far is {pet_name} from {zip}
    Does {shelter} have anyone {temperament} up to {max_age}?
    {breed} rescue {zip}
    would {pet_name} cope with {good_with}
  slots:
    breed: {kind: text, about: breed wanted, asks: "Which breed?", values: "greyhound | border collie | Maine Coon | staffy | Jack Russell | lop eared rabbit | golden retriever | tabby"}
    temperament: {kind: text, about: personality, asks: "What temperament?", values: "calm | playful | cuddly | shy | low energy | confident | gentle | lively"}
    max_age: {kind: text, about: oldest age, asks: "Up to what age?", values: "two years | 6 months | five | a year | 18 months | 8 yrs | twelve weeks | three years"}
    pet_name: {kind: text, about: name of a listed animal, asks: "Which animal?", values: "Biscuit | Mr Pickles | luna | Captain Jack | Tuesday | Little Bear | Pepper | Sir Barks a Lot"}
    shelter: {kind: text, about: rescue centre, asks: "Which shelter?", values: "Battersea | Paws for Thought | Best Friends | the humane society | Many Tears | Second Chance Ranch | Wood Green | Home at Last"}
    good_with: {kind: list, about: what it must tolerate, asks: "Who will it live with?", values: "toddlers | cats | other dogs | chickens | teenagers | lots of visitors"}
    zip: {kind: postcode, about: search area, asks: "Your postcode?"}
    sex: {kind: choice, about: sex of the animal, asks: "Male or female?", values: {male: "male", female: "female"}}
