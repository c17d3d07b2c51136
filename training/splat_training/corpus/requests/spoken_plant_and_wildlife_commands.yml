add_plant_to_collection:
  says: |
    add {pointer} {plant} to {owner} {collection} list
    put the {cultivar} {plant} in {collection}
    {collection} gets {count} of {cultivar} please
    save {cultivar} under {collection}, [I already grow it](owned=true)
    I'd like {pointer} {plant} on {owner} board
    to {collection} add a {plant} called {cultivar}
    {count} more {cultivar} for {owner} garden
    saw it at Kew, add {cultivar} to {collection}
    [haven't bought it yet](owned=false) but list {pointer} {plant}
    stick {pointer} {plant} into {collection} for me
    can {owner} {collection} include {cultivar} too
    slugs ate 15, log {count} of {pointer} {plant}
    file {cultivar} with the others in {collection}
    {plant} {cultivar} onto {owner} list please
  slots:
    cultivar: {kind: title, aka: variety_name, about: given name of the variety, asks: "Which variety?"}
    collection: {kind: title, about: named list it joins, asks: "Which list?"}
    plant: {kind: text, about: sort of plant, asks: "What plant?", values: "rose | fern | dahlia | hosta | maple | clematis | cactus | sweet pea"}
    pointer: {kind: text, about: which plant is meant, asks: "Which one?", values: "this | that | the last | the same | the first | the other | the next | the previous"}
    owner: {kind: text, about: whose list, asks: "Whose list?", values: "my | our | her | his | mum's | Ingrid's | their | the school's"}
    count: {kind: number, range: 2 12, about: how many plants, asks: "How many?"}
    owned: {kind: bool, about: whether the user has it already, asks: "Do you have it?"}
check_plant_suitability:
  says: |
    will {plant} grow {site} in {region}
    is {cultivar} {trait} in {country} at all
    find {trait} plants for {soil} soil in {city}
    can {plant} stay {site} in {city}, {region}
    does {cultivar} {plant} like {soil} ground
    what's {trait} and happy {site} in {country}
    we left Devon, will {plant} cope in {region}
    {city} {country}, {soil} soil, any {plant} tips
    check if {plant} is {trait} in {region}
    I've {soil} beds, would {cultivar} survive
    {cultivar} {site} in {city}, yes or no
    not roses, show me {trait} {plant} varieties
    do people in {country} keep {plant} {site}
    is the {plant} called {cultivar} {trait}
  slots:
    plant: {kind: text, aka: species, about: sort of plant, asks: "Which plant?", values: "lavender | bamboo | jasmine | rosemary | wisteria | aloe | heather | bougainvillea"}
    cultivar: {kind: title, about: named variety, asks: "Which variety?"}
    site: {kind: text, about: where it would stand, asks: "Placed where?", values: "outside | indoors | in shade | in pots | outdoors | in full sun | on a balcony | under glass"}
    trait: {kind: text, aka: property, about: quality asked about, asks: "Which quality?", values: "hardy | native | invasive | evergreen | legal | perennial | common | pet safe"}
    soil: {kind: text, about: type of soil, asks: "What soil?", values: "clay | sandy | wet | dry | chalky | acid | poor | heavy"}
    city: {kind: city, about: town of the garden, asks: "Which town?"}
    region: {kind: region, about: state or county of the garden, asks: "Which region?"}
    country: {kind: country, about: country of the garden, asks: "Which country?"}
water_plants:
  says: |
    water the {plants} {frequency} at {hour}
    give {zone_name} {amount} {unit} right away
    {amount} {unit} for the {plants} when they're {trigger}
    run the {method} in {zone_name} {frequency}
    if {zone_name} is {trigger} use the {method}
    {frequency} {amount} {unit} [with some fertiliser](feed=true)
    I'm away 10 days, do the {plants} {frequency}
    start {zone_name} at {hour}, [plain water](feed=false)
    {method} on the {plants} at {hour}
    leave the lawn, {zone_name} needs {amount} {unit}
    only water {zone_name} once it's {trigger}
    at {hour} put {amount} {unit} through the {method}
    the {plants} look {trigger}, sort them out
    set {zone_name} to {frequency} by {method}
  slots:
    plants: {kind: list, about: plants to water, asks: "Which plants?", values: "ferns | herbs | tomatoes | orchids | seedlings | palms | geraniums"}
    zone_name: {kind: title, about: name given to the watering zone, asks: "Which zone?"}
    amount: {kind: number, range: 2 9, about: how much water, asks: "How much?"}
    unit: {kind: text, about: unit of water, asks: "In what unit?", values: "litres | cups | gallons | pints | liters | mm | quarts | squirts"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "daily | weekly | every other day | twice a week | nightly | once | every 3 days | most days"}
    hour: {kind: time, about: time of watering, asks: "At what time?"}
    trigger: {kind: text, about: state that calls for water, asks: "In what state?", values: "dry | thirsty | wilting | parched | droopy | bone dry | limp | drying out"}
    method: {kind: text, about: watering device, asks: "Using what?", values: "drip | mister | sprinkler | soaker hose | pump | spray | dripper | wick"}
    feed: {kind: bool, about: whether to add plant food, asks: "Add feed?"}
reserve_at_nursery:
  says: |
    reserve {qty} {form} of {cultivar} at {nursery}
    hold a {height} {tree} till {pickup}
    ask {nursery} for the {cultivar} {tree}
    {qty} {form}, [I'll fetch them](handover=collect) {pickup}
    put aside the {pick} {tree} they have
    I want {cultivar} about {height} tall for {handover}
    has {nursery} got {tree} {form} for {pickup}
    the hedge is 30 feet so reserve {qty} {form}
    {pick} {cultivar} at {nursery}, [bring it round](handover=delivery)
    keep me a {tree} called {cultivar}
    {pickup} {handover} of {qty} {tree} {form}
    not oak, book the {pick} {height} {tree}
    get {nursery} to save {cultivar} for me
    {qty} {height} {form} by {pickup} please
  slots:
    cultivar: {kind: title, about: named variety, asks: "Which variety?"}
    tree: {kind: text, about: sort of tree or shrub, asks: "Which tree?", values: "pear | birch | holly | magnolia | cherry | yew | crab apple | beech"}
    qty: {kind: number, range: 2 25, about: how many, asks: "How many?"}
    form: {kind: text, about: how they are sold, asks: "In what form?", values: "pots | whips | plugs | saplings | bare roots | cuttings | trays | bundles"}
    height: {kind: text, about: size of the plant, asks: "How tall?", values: "1.5 m | six foot | 90cm | 2 metre | 4ft | three foot | 120 cm | 1.8m"}
    nursery: {kind: company, about: the seller, asks: "Which nursery?"}
    pickup: {kind: date, about: day they are wanted, asks: "For when?"}
    pick: {kind: text, about: which specimen to choose, asks: "Which one?", values: "biggest | cheapest | healthiest | best | youngest | bushiest | straightest | smallest"}
    handover: {kind: choice, about: how they reach the buyer, asks: "Collect or deliver?", values: {collect: "collection | pickup", delivery: "delivery"}}
log_bird_sighting:
  says: |
    log {count} {species} {behaviour} in {city}
    add {species} to {checklist} on {app}
    just saw {species} in {region}, record it
    {app} {count} {species} {city} {region}
    put {count} {species} on my {checklist} list
    my first {species} in {country}, note that
    there are {species} {behaviour} near {city}, {country}
    not crows, they were {species} {behaviour}
    open {checklist} in {app} for {region}
    {checklist} needs {count} more from {country}
    tell {app} about {species} {behaviour} here
    after 2 hours we got {count} in {city}
    under {checklist} enter {species} seen in {region}
    {count} of them {behaviour}, add to {checklist}
  slots:
    species: {kind: text, about: birds seen, asks: "Which birds?", values: "swifts | blue tits | herons | red kites | Canada geese | wrens | sandhill cranes | puffins"}
    count: {kind: number, range: 3 60, about: how many were seen, asks: "How many?"}
    behaviour: {kind: text, aka: activity, about: what they were doing, asks: "Doing what?", values: "feeding | nesting | flying over | calling | roosting | resting | circling | preening"}
    checklist: {kind: title, about: named list of sightings, asks: "Which list?"}
    app: {kind: text, about: recording app, asks: "In which app?", values: "eBird | merlin | iNaturalist | BirdTrack | birda | seek | iRecord | notes"}
    city: {kind: city, about: town of the sighting, asks: "Which town?"}
    region: {kind: region, about: state or county of the sighting, asks: "Which region?"}
    country: {kind: country, about: country of the sighting, asks: "Which country?"}
check_bloom:
  says: |
    are the {flowers} {stage} in {region} yet
    where in {country} are {flowers} {stage} {when}
    find the {pick} {place} for {flowers}
    what's {stage} at {garden} {when} please
    {flowers} report for {city}, {region} please
    is the {garden} {place} worth it {when}
    show the {pick} {place} in {city}
    we missed them in April, any {flowers} {when}
    will {flowers} be {stage} in {city} {country}
    check {garden} for {flowers} for me
    {pick} spot in {region} where things are {stage}
    Kyoto's too far, {flowers} in {country} instead
    {when} is anything {stage} in {city}
    take me to a {place} called {garden}
  slots:
    flowers: {kind: list, about: flowers to see, asks: "Which flowers?", values: "bluebells | poppies | snowdrops | lupins | azaleas | tulips | cherry trees"}
    stage: {kind: text, aka: status, about: stage of flowering, asks: "At what stage?", values: "out | over | in bud | open | blooming | at peak | fading | finished"}
    when: {kind: text, about: time asked about, asks: "When?", values: "now | this week | next month | this weekend | today | at Easter | in late May | right now"}
    pick: {kind: text, about: how to choose a place, asks: "Which should I pick?", values: "best | nearest | closest | prettiest | largest | quietest | top | least crowded"}
    place: {kind: text, about: sort of place, asks: "What sort of place?", values: "park | meadow | wood | garden | orchard | reserve | valley | estate"}
    garden: {kind: title, about: name of the place, asks: "Which place?"}
    city: {kind: city, about: town to check, asks: "Which town?"}
    region: {kind: region, about: state or county to check, asks: "Which region?"}
    country: {kind: country, about: country to check, asks: "Which country?"}
record_germination:
  says: |
    {sprouted} of {sown} {cultivar} came up
    log the {which} {holder} of {crop} as {health}
    I sowed {sown} and got {sprouted} {crop}
    {cultivar} {crop} look {health} after {elapsed}
    out of {sown}, {sprouted} in the {which} {holder}
    mark {cultivar} {health}, [I'd grow it again](regrow=true)
    packet promised 90 percent, I have {sprouted}
    {elapsed} in and {sprouted} {crop} showing
    the {holder} labelled {cultivar} had {sown} seeds
    {sprouted} for {sown} on {cultivar}, [never again](regrow=false)
    note the {which} {crop} took {elapsed}
    record {sprouted} {health} seedlings in that {holder}
    Val gave me {sown} {cultivar} seeds, log them
    my {which} {holder} is {health}, write that down
  slots:
    cultivar: {kind: title, about: name of the seed variety, asks: "Which variety?"}
    crop: {kind: text, about: sort of plant sown, asks: "What did you sow?", values: "chillies | sunflowers | marigolds | peas | zinnias | lettuces | pansies | runner beans"}
    sprouted: {kind: number, range: 2 11, about: seeds that came up, asks: "How many came up?"}
    sown: {kind: number, range: 12 48, aka: total, about: seeds sown, asks: "How many were sown?"}
    which: {kind: text, about: which sowing, asks: "Which one?", values: "first | second | latest | last | early | newest | older | current"}
    holder: {kind: text, about: what they are sown in, asks: "Sown in what?", values: "tray | pot | row | propagator | trough | tub | flat | box"}
    health: {kind: text, about: how the seedlings look, asks: "How do they look?", values: "leggy | strong | pale | fine | weak | healthy | yellow | sturdy"}
    elapsed: {kind: text, about: time since sowing, asks: "After how long?", values: "a week | ten days | 5 days | a fortnight | three weeks | a month | 12 days | two weeks"}
    regrow: {kind: bool, about: whether to sow it again, asks: "Grow it again?"}
plan_flower_bed:
  says: |
    make a {length} by {width} {unit} {feature}
    add {plants} to the {plan} design
    open {plan} in {app} for me
    new {shape} {feature} called {plan} please
    {width} {unit} wide and {length} long with {plants}
    resize the {plan} {feature} to {length} by {width}
    in {app} draw a {feature} [with no corners](shape=round)
    the fence is 40, make it {length} {unit} long
    fit {plants} into {length} x {width}
    {plan} should be {shape} and {width} across
    sketch a {feature} of {plants} using {app}
    switch {plan} over to {unit} please
    lose the pond, give {plan} a {shape} {feature}
    {app} {feature} {length} by {width} {unit}
  slots:
    plan: {kind: title, aka: project, about: name of the design, asks: "Which design?"}
    length: {kind: number, range: 4 20, about: "length, said first", asks: "How long?"}
    width: {kind: number, range: 2 8, about: "width, said second", asks: "How wide?"}
    unit: {kind: text, about: unit of size, asks: "In what unit?", values: "feet | metres | yards | ft | m | meters | paces | foot"}
    feature: {kind: text, about: thing being drawn, asks: "What are you drawing?", values: "bed | border | planter | rockery | lawn | herb patch | terrace | raised bed"}
    plants: {kind: list, about: what is planted, asks: "Which plants?", values: "salvias | grasses | foxgloves | thyme | box | alliums | sedum"}
    app: {kind: text, about: design app, asks: "In which app?", values: "SketchUp | iScape | garden planner | Planter | freeform | Canva | concepts | Shoot"}
    shape: {kind: choice, about: its outline, asks: "What shape?", values: {round: "round | curved", straight: "straight | rectangular"}}
open_nature_cam:
  says: |
    put the {cam} {feed} on the {screen}
    show {animal} from {cam} [as it happens](mode=live)
    open the {which} {feed} on {platform}
    {platform} {animal} {feed} on my {screen}
    any {animal} on {cam} {period} at all
    [go back over](mode=recorded) {cam} from {period}
    cast the {which} {animal} {feed} to the {screen}
    not the cat again, show {animal} {period}
    use {platform} for the {feed} called {cam}
    {mode} view of {cam} on {platform}
    let's see the {which} visit by {animal}
    Ellie wants {animal} on the {screen}
    {screen} please, {cam}, the {mode} one
    did {platform} catch {animal} {period} anywhere
  slots:
    cam: {kind: title, about: name of the camera, asks: "Which camera?"}
    feed: {kind: text, about: sort of footage, asks: "What sort of footage?", values: "cam | stream | feed | clip | webcam | video | snapshot | timelapse"}
    screen: {kind: text, aka: output, about: where to show it, asks: "On which screen?", values: "TV | tablet | telly | projector | phone | monitor | kitchen display | laptop"}
    animal: {kind: text, about: animals to see, asks: "Which animals?", values: "owls | badgers | otters | foxes | ospreys | hedgehogs | bears | deer"}
    which: {kind: text, about: which one, asks: "Which one?", values: "latest | best | first | last | longest | newest | previous | clearest"}
    platform: {kind: text, about: service hosting it, asks: "On which service?", values: "YouTube | explore | Ring | twitch | Bird Buddy | nest | Arlo | blink"}
    period: {kind: text, about: time span to look at, asks: "From when?", values: "last night | this morning | yesterday | this week | today | last weekend | earlier | last month"}
    mode: {kind: choice, about: live or recorded, asks: "Live or recorded?", values: {live: "live | real time", recorded: "recorded | saved"}}
identify_plant:
  says: |
    identify {pointer} {colour} {part} with {app}
    what has a {texture} {part} and grows {habitat}
    ask {app} about {pointer} {part} please
    {colour} {part}, {size} across, found {habitat}
    name {pointer} plant and [say if it's poisonous](safety_check=true)
    it isn't nettle, the {part} is {texture} and {colour}
    which plant {habitat} has a {size} {part}
    scan {pointer} {texture} {part} for me
    {app}, something {colour} growing {habitat} here
    [just the name](safety_check=false) of {pointer} {colour} thing
    I counted 5 petals, {colour}, about {size}
    look up a {texture} {size} {part} on {app}
    [my dog ate](safety_check=true) {pointer} {part}, what is it
    what's {texture} and {colour} and lives {habitat}
  slots:
    pointer: {kind: text, about: which thing is meant, asks: "Which one?", values: "this | that | the last | the nearest | the other | the same | the first | the second"}
    colour: {kind: text, about: its colour, asks: "What colour?", values: "purple | white | pale blue | red | yellow | dark green | pink | silver"}
    part: {kind: text, about: part of the plant, asks: "Which part?", values: "leaf | flower | berry | stem | seed pod | bud | cone | fruit"}
    texture: {kind: text, about: how it feels, asks: "What texture?", values: "hairy | waxy | spiky | smooth | sticky | furry | glossy | rough"}
    habitat: {kind: text, about: where it grows, asks: "Growing where?", values: "by the river | in woods | on walls | in the lawn | on dunes | under trees | by the road | in bogs"}
    size: {kind: text, about: how big it is, asks: "How big?", values: "2 cm | one inch | 5mm | 3.5 cm | half inch | ten centimetre | 4 inch | 15 mm"}
    app: {kind: text, about: identification app, asks: "With which app?", values: "PlantNet | seek | Google Lens | picture this | iNaturalist | Flora Incognita | lens | PlantSnap"}
    safety_check: {kind: bool, about: whether to report toxicity, asks: "Check toxicity?"}
