record_field_spraying:
  says: |
    {product} on {field} at {rate} for {target}
    {operator} did {area} of {crop} with {product}
    {target} all through the {crop} in {field}
    {field} {product} {rate}
    Went on at {rate}, [only the bad patches](spot_treatment=true)
    can you log {area} sprayed by {operator}
    Tank holds 3000 litres, which did {area} against {target}
    hit the {target} with {product}, [boom over the whole lot](spot_treatment=false)
    {crop}, {rate}
    {operator} treated {field}.
    that was {product} not glyphosate, on the {crop}
    {area} of {field} got {rate}
    {operator} [went round with the knapsack dabbing clumps](spot_treatment=true) of {target}
    finished the {crop} down {field}, {area} all told
  slots:
    field: {kind: text, aka: block, about: name of the field, asks: "Which field?", values: "Long Meadow | top field | Behind the Church | Ten Acre | the river flat | Old Orchard | north forty | Gallows Piece"}
    crop: {kind: text, about: crop growing there, asks: "Which crop?", values: "winter wheat | canola | spring barley | soybeans | sugar beet | maize | oats | field beans"}
    product: {kind: text, about: chemical used, asks: "Which product?", values: "Atlantis | MCPA | Starane XL | dicamba | Broadway Star | 2,4-D | Axial Pro | clopyralid"}
    target: {kind: text, about: weed being controlled, asks: "Against what?", values: "blackgrass | thistles | wild oats | cleavers | pigweed | docks | fat hen | ryegrass"}
    rate: {kind: text, about: application rate, asks: "At what rate?", values: "1.5 l/ha | 22 oz per acre | 0.75 litres a hectare | 400 g/ha | a pint an acre | 2 L/ha | half rate | 265g per hectare"}
    area: {kind: text, about: area covered, asks: "How much ground?", values: "12 hectares | 40 acres | 6.5 ha | half a section | eighty acres | 3.2ha | 110 ac | nine hectares"}
    operator: {kind: first_name, about: who sprayed, asks: "Who sprayed?"}
    spot_treatment: {kind: bool, about: whether only patches were treated, asks: "Spot treatment?"}
move_livestock:
  says: |
    {head} {breed} {stock_class} from {origin} to {destination}
    put the {stock_class} on {destination} for {stay}
    {destination} is ready, bring them off {origin} {move_day}
    {origin} is eaten bare so [walk them](transport=on_foot) over to {destination}
    {head} head, {move_day}, by {transport}
    Will {destination} hold {head} {stock_class} for {stay}?
    the {breed} mob leaves {origin} {move_day}
    2 are lame and stopping behind, the other {head} [go behind the Land Rover](transport=trailer)
    {breed} {stock_class} {destination} {stay}
    Please book a {transport} to clear {origin}.
    shifting the {breed} lot {move_day}, they'll be there {stay}
    into {destination} out of {origin}, {head} of em
    [get the haulier in](transport=lorry) for the {stock_class} at {origin}
    {stay} of grazing from {move_day} for the {breed} group
  slots:
    head: {kind: number, range: 5 400, about: number of animals, asks: "How many?"}
    breed: {kind: text, about: breed, asks: "Which breed?", values: "Angus | Hereford | merino | Texel cross | Belted Galloway | Charolais | romney | Jersey"}
    stock_class: {kind: text, aka: animal_type, about: type of animal, asks: "What stock?", values: "heifers | ewes | steers | store lambs | dry cows | weaners | hoggets | yearlings"}
    origin: {kind: text, about: where they are now, asks: "From where?", values: "the home paddock | Hill Farm | the back block | Windy Ridge | the water meadows | Brook End | the top pasture | Far Moor"}
    destination: {kind: text, about: where they go, asks: "To where?", values: "the home paddock | Lower Marsh | the stubble | Windy Ridge | the common | Three Gates | the top pasture | Dam Paddock"}
    move_day: {kind: date, about: day of the move, asks: "When?"}
    stay: {kind: text, about: how long they remain, asks: "For how long?", values: "ten days | a month | 3 weeks | the whole summer | two nights | a fortnight | 60 days | a week or so"}
    transport: {kind: choice, about: how they travel, asks: "How will they travel?", values: {on_foot: "drover", trailer: "trailer | stock trailer", lorry: "lorry | truck"}}
sell_grain:
  says: |
    sell {tonnes} tonnes of {commodity} to {buyer} at {price}
    {buyer} bid {price}, I won't go under {floor_price}
    {variety}, {moisture} moisture, moving {movement}
    {floor_price} is my bottom line but try for {price}
    {commodity} {tonnes}t {movement}
    Would {buyer} take {variety} at {moisture}?
    We cut 900 in all and can let {tonnes} go to {buyer}
    it's {commodity}, dried to {moisture}, asking {price}
    hold the {variety} unless it makes at least {floor_price}
    Kindly offer {buyer} {tonnes} MT for {movement}.
    {variety} {commodity} for {movement}
    {price} a tonne on {tonnes} and I'm happy
    walk away from {buyer} below {floor_price}
    heap of {commodity} testing {moisture} wants gone {movement}
  slots:
    commodity: {kind: text, about: type of grain, asks: "Which grain?", values: "milling wheat | feed barley | rapeseed | yellow corn | malting barley | sorghum | durum | rye"}
    variety: {kind: text, aka: cultivar, about: named variety, asks: "Which variety?", values: "Skyfall | Maris Otter | KWS Extase | Laureate | Golden Promise | crusoe | Planet | Scepter"}
    tonnes: {kind: number, range: 20 800, about: amount sold, asks: "How many tonnes?"}
    buyer: {kind: company, about: merchant, asks: "To whom?"}
    price: {kind: money, range: 180 420, about: price asked or bid per tonne, asks: "At what price?"}
    floor_price: {kind: money, range: 140 300, about: lowest acceptable price, asks: "Your minimum?"}
    moisture: {kind: text, about: moisture content, asks: "What moisture?", values: "14.5% | 15 percent | 12% | 13.8 | sixteen per cent | 9% | 14.2% | 11.5 pct"}
    movement: {kind: text, about: period when it leaves the farm, asks: "Moving when?", values: "November | next spring | early March | harvest time | next month | late January | the new year | week 40"}
plan_irrigation:
  says: |
    {depth} on the {planting} {frequency}
    water {zone} from {on_time} till {off_time}
    off at {off_time}, on at {on_time}, drawing from {water_source}
    {zone} {system} {depth}
    Can the {system} give the {planting} a drink {frequency}?
    pump out of {water_source} and stop at {off_time}
    Power's dear after 7, so have {zone} finished by {off_time}
    {planting} in {zone} look thirsty, start the {system} at {on_time}
    {planting}, {depth}, {frequency}
    Please apply {depth} using {water_source}, ending {off_time}.
    {frequency} at {on_time} for the {planting}
    is there enough in {water_source} to run the {system} on {zone}
    shut the {system} down at {off_time}
    {on_time} start, {zone}, {depth}
  slots:
    zone: {kind: text, about: part of the farm, asks: "Which block?", values: "block 7 | the south slope | Tunnel Two | the bottom terrace | East Circle | rows 10 to 20 | the nursery beds | Sandy Piece"}
    planting: {kind: text, aka: crop, about: what is watered, asks: "Which crop?", values: "potatoes | almonds | young vines | strawberries | onions | lettuces | avocado trees | carrots"}
    depth: {kind: text, aka: amount, about: water applied, asks: "How much water?", values: "25mm | an inch | 12.5 mm | half an inch | 8 mil | 0.75 in | thirty millimetres | 18 mm"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "daily | every third day | twice a week | nightly | on alternate days | weekly | every 5 days | once a fortnight"}
    system: {kind: text, about: irrigation equipment, asks: "Which system?", values: "drip line | centre pivot | rain gun | boom | micro sprinklers | hose reel | misters | lateral move"}
    water_source: {kind: text, about: where water comes from, asks: "From which source?", values: "the borehole | the top dam | the reservoir | Miller's Creek | the mains | well 2 | the canal | the rainwater tank"}
    on_time: {kind: time, about: when watering starts, asks: "Start time?"}
    off_time: {kind: time, about: when watering stops, asks: "Stop time?"}
register_calf_birth:
  says: |
    {dam} had a {sex} by {sire}, {birth_weight}
    new calf {ear_tag} out of {dam} at {born_at}
    {sire} is the father, {dam} the mother
    {birth_weight} {sex}, [had to use the jack](assisted=true)
    [She managed on her own](assisted=false), {dam}, about {born_at}
    {ear_tag} {sex} {birth_weight} {sire}
    We're calling this one {calf_name}, [a little girl](sex=female)
    that's 31 so far, latest is {calf_name} sired by {sire}
    Please register {calf_name}, tag {ear_tag}, born to {dam}.
    arrived {born_at} weighing {birth_weight}, [vet pulled it](assisted=true)
    [it's a boy](sex=male) for {dam}! name it {calf_name}
    can I add {ear_tag} as one of {sire}'s
    {calf_name} hit the straw at {born_at}
    by {sire} out of {dam}, tagged {ear_tag}
  slots:
    dam: {kind: text, aka: mother, about: the cow that calved, asks: "Which cow?", values: "Buttercup | old Daisy | Hillview Rose 4th | number 212 | Marigold | Queen of the May | Clover | Black Bess"}
    sire: {kind: text, about: the bull, asks: "Which bull?", values: "Ferdinand | Netherton Thunder | Big Red | King of Hearts | Major | Oakridge Dynamo | Samson | Rolling Stone"}
    calf_name: {kind: text, about: name given to the calf, asks: "What is its name?", values: "Pickle | Midnight Surprise | little bean | Better Late | Biscuit | Snow Day | Peanut | Second Chance"}
    ear_tag: {kind: code, values: "UK%%%%%% | ?%%% | %%%-%%%%", about: calf's tag number, asks: "Tag number?"}
    birth_weight: {kind: text, about: weight at birth, asks: "How heavy?", values: "38 kg | 85 lb | 41.5kg | forty kilos | 72 pounds | 33 kilos | 46kg | 90lbs"}
    born_at: {kind: time, about: time of birth, asks: "What time?"}
    sex: {kind: choice, about: sex of the calf, asks: "Bull or heifer?", values: {male: "bull calf | male", female: "heifer | female"}}
    assisted: {kind: bool, about: whether help was needed, asks: "Was it assisted?"}
order_animal_feed:
  says: |
    {amount} of {ration} for the {animals}, {packaging}
    {protein} protein {form} with {additives}
    Drop {amount} at {farm}
    the {animals} won't touch meal, have you {ration} as {form}?
    {farm} {ration} {amount}
    mix in {additives} and [blow it into the silo](packaging=bulk)
    We've 2 days' worth left at {farm}, can you bring {amount}
    is {ration} {protein} or lower? it's for {animals}
    [sacks I can lift](packaging=bagged), {amount}, {form}
    Kindly supply {ration} fortified with {additives}.
    {animals} at {farm} need something around {protein}
    {packaging}, {amount} {form}
    usual {ration} but add {additives}
    what do you do in {form} for {animals}
  slots:
    ration: {kind: text, aka: feed_name, about: feed product, asks: "Which feed?", values: "Dairy Gold | Grow and Finish | early start creep | Layers Choice | Winter Keeper | Top Yield 20 | all stock blend | Farmer's Pride"}
    animals: {kind: text, about: stock being fed, asks: "For which animals?", values: "milkers | laying hens | sows | fattening lambs | goats | broilers | calves | turkeys"}
    amount: {kind: text, about: quantity, asks: "How much?", values: "3 tonnes | half a ton | 500 kg | 1.5t | two tons | 750 kilos | 2000 lb | eight tonne"}
    protein: {kind: text, about: protein content, asks: "What protein level?", values: "16% | 18 percent | 21% | 14.5% | twenty per cent | 12% | 17.5 percent | 24%"}
    form: {kind: text, about: physical form, asks: "In what form?", values: "pellets | nuts | crumble | mash | coarse mix | rolls | cubes | flakes"}
    additives: {kind: list, about: supplements, asks: "Any supplements?", values: "molasses | magnesium | live yeast | selenium | oyster shell | biotin | salt"}
    farm: {kind: text, about: farm delivered to, asks: "Which farm?", values: "Manor Farm | High Barn | Two Rivers Ranch | Glen View | the Old Dairy | Cold Comfort | Willow Creek Station | Lane End"}
    packaging: {kind: choice, about: how it is packed, asks: "Bulk or bagged?", values: {bulk: "bulk | loose", bagged: "bagged | in bags"}}
hire_picking_crew:
  says: |
    {crew_size} to pick {fruit} from {start_date} for {duration}
    paying {pay} a {pay_unit}, near {town}
    {fruit} ripe by {start_date}, [we have beds for them](housing=true)
    Can you find {crew_size} around {town} for {duration}?
    {town} {fruit} {pay}/{pay_unit}
    Had 30 last season, {crew_size} is enough now for the {fruit}
    turn up {start_date}, [sort your own digs](housing=false)
    {duration} of work on {fruit}, paid by the {pay_unit}
    We offer {pay} and require {crew_size} by {start_date}.
    we're short-handed in the {fruit}
    [caravans provided](housing=true), {duration}, just outside {town}
    would {pay} per {pay_unit} get me {crew_size}
    {start_date} {town} {crew_size}
    done with cherries, on to {fruit} for {duration}
  slots:
    crew_size: {kind: text, aka: workers, about: number of pickers, asks: "How many pickers?", values: "a dozen hands | twenty pickers | 8 people | five or six workers | a gang of ten | two more bodies | 45 pickers | half a dozen people"}
    fruit: {kind: text, aka: produce, about: crop to pick, asks: "Which crop?", values: "apples | blueberries | wine grapes | mangoes | Conference pears | hops | runner beans | kiwifruit"}
    start_date: {kind: date, about: first day, asks: "Starting when?"}
    duration: {kind: text, about: length of the job, asks: "For how long?", values: "three weeks | ten days | a month | 6 weeks | a long weekend | two months | five days | a fortnight"}
    pay: {kind: money, range: 5 150, about: rate of pay, asks: "What pay?"}
    pay_unit: {kind: text, aka: basis, about: what pay is reckoned by, asks: "Per what?", values: "bin | day | tray | bucket | row | crate | shift | bushel"}
    town: {kind: city, about: nearest town, asks: "Near where?"}
    housing: {kind: bool, about: whether lodging is provided, asks: "Is lodging provided?"}
book_tractor_service:
  says: |
    {make} on {hours} hours, wants {jobs}
    last done at {last_service_hours}, clock now reads {hours}
    Can {mechanic} [come out to the yard](location=on_farm) {day} for the {machine_type}?
    {make} {machine_type} {day}
    {jobs} please, [I'll run it in to you](location=workshop)
    she's done {hours} and hasn't been touched since {last_service_hours}
    Bought the {machine_type} in 2015, it's a {make}, needs {jobs}
    {mechanic} saw to it at {last_service_hours} hrs, same fitter again please
    {day} {location} for {jobs}
    Our {machine_type} has reached {hours} hours; kindly send {mechanic}.
    what would {jobs} cost on a {make}
    previous stamp {last_service_hours}, {make}, {location}
    need the {machine_type} sorted {day} before silage
    {hours}h {machine_type}, ask for {mechanic}
  slots:
    make: {kind: text, aka: brand, about: manufacturer and model, asks: "Which make?", values: "John Deere 6155R | Massey Ferguson | fendt 724 | New Holland | Kubota | Case IH Puma | claas | Mahindra 575"}
    machine_type: {kind: text, about: kind of machine, asks: "What machine?", values: "tractor | combine | telehandler | forage harvester | skid steer | self-propelled sprayer | loader | swather"}
    hours: {kind: number, range: 2000 9000, about: current engine hours, asks: "Hours now?"}
    last_service_hours: {kind: number, range: 500 4000, about: engine hours at the last service, asks: "Hours at last service?"}
    jobs: {kind: list, about: work wanted, asks: "What needs doing?", values: "oil change | new filters | brake adjustment | aircon regas | greasing | clutch check | coolant flush"}
    mechanic: {kind: first_name, about: preferred mechanic, asks: "Which mechanic?"}
    day: {kind: date, about: service day, asks: "Which day?"}
    location: {kind: choice, about: where the work is done, asks: "On farm or in the workshop?", values: {on_farm: "on farm | on site", workshop: "in the workshop | at the dealership"}}
order_fencing_work:
  says: |
    {run_length} of {fence_type} from {start_point} to {end_point}
    needs to be {height} high to hold {livestock}
    finish at {end_point}, starting by {start_point}, with {gates} gates
    {fence_type} {height} tall {run_length}
    The {livestock} got out 3 times, so [rip out what's there](remove_old=true) and put up {fence_type}
    How much for {run_length} as far as {end_point}?
    {gates} gateways, and [leave the existing one standing](remove_old=false)
    begin at {start_point} and carry on for {run_length}
    Would {fence_type} stop {livestock}?
    We should like it {height} in height, up to {end_point}.
    {livestock} proof, {run_length}, {gates} gates
    [old wire taken away](remove_old=true) between {start_point} and {end_point}
    not barbed, {fence_type}, heading out from {start_point}
    {gates} openings in a {height} high fence
  slots:
    fence_type: {kind: text, aka: style, about: kind of fence, asks: "What kind of fence?", values: "post and rail | stock netting | electric tape | high tensile wire | ringlock | chain link | chestnut paling | woven wire"}
    run_length: {kind: text, about: length of fence, asks: "How long?", values: "400 metres | half a mile | 1.2 km | 250 yards | 900 ft | eighty metres | 65m | a quarter mile"}
    height: {kind: text, about: fence height, asks: "How high?", values: "1.2m | four foot | 6 ft | 90 cm | 1.8 metres | 48 inches | two metres | five feet"}
    start_point: {kind: text, about: where it begins, asks: "Starting where?", values: "the big oak | the cattle grid | the hay barn | Smith's corner | the ford | the windmill | the road | the old quarry"}
    end_point: {kind: text, about: where it ends, asks: "Ending where?", values: "the big oak | the railway line | the creek | Badger Wood | the ford | the water trough | the road | the stone bridge"}
    livestock: {kind: text, about: animals to contain, asks: "For which animals?", values: "sheep | red deer | horses | pigs | cattle | alpacas | goats | geese"}
    gates: {kind: number, range: 2 9, about: number of gates, asks: "How many gates?"}
    remove_old: {kind: bool, about: whether the old fence is removed, asks: "Remove the old fence?"}
log_milk_collection:
  says: |
    {volume} litres away at {pickup_time}, {tank_temp}
    {fat} fat {protein} protein
    {driver} took {volume} for {dairy}
    protein came back {protein} with butterfat at {fat}, [clear of antibiotics](residue_found=false)
    vat was {tank_temp} when {driver} pulled in at {pickup_time}
    {dairy} {pickup_time} {volume}L
    We milked 180 cows for {volume} litres, cream {fat}
    {dairy} rang, [penicillin showed up](residue_found=true) in the load {driver} lifted
    Is {tank_temp} cold enough for {dairy}?
    Please note {protein} protein on {volume} litres.
    tanker {pickup_time}, [failed the drug test](residue_found=true), held at {tank_temp}
    {dairy} make it {fat} for fat
    chilled to {tank_temp}, protein up to {protein}
    {driver} collected, {volume} on the docket
  slots:
    volume: {kind: number, range: 800 18000, about: litres collected, asks: "How many litres?"}
    fat: {kind: text, aka: bf_pct, about: butterfat content, asks: "Butterfat?", values: "4.2% | 3.95 | 4.61 | 3.8 percent | 5.1% | 4.05 | 3.6% | four point three"}
    protein: {kind: text, about: protein content, asks: "Protein?", values: "3.3% | 3.45 | 3.18 | 3.8 percent | 3.6% | 3.05 | 2.9% | three point four"}
    tank_temp: {kind: text, about: milk temperature, asks: "Tank temperature?", values: "3.5 degrees | 4C | 38F | 2.8°C | four degrees | 5.1 C | 37 Fahrenheit | 3°"}
    pickup_time: {kind: time, about: when the tanker came, asks: "What time?"}
    driver: {kind: first_name, about: tanker driver, asks: "Who collected?"}
    dairy: {kind: company, aka: processor, about: milk buyer, asks: "Which dairy?"}
    residue_found: {kind: bool, about: whether antibiotics were detected, asks: "Any residue?"}
