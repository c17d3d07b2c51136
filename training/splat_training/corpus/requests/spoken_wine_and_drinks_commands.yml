find_wine:
  says: |
    find a {taste} {grape} from {region}
    {ranking} {colour} made in {country} under {budget}
    who sells {label} in {city}, {region}
    I want something {taste} from {country}
    show the {ranking} {grape} stocked in {city}
    look up {label} {grape} for me
    no more Rioja, try a {colour} from {region}
    {grape} below {budget} that's nice and {taste}
    can I get {label} in {country}
    dinner's at 8, {ranking} {colour} in {city}
    is there a {taste} {colour} called {label}
    {region} {grape}, {budget} at the most
    search {city} {country} for a bottle of {label}
    [something with bubbles](colour=sparkling) for about {budget}
  slots:
    label: {kind: title, aka: wine_name, about: name of the wine, asks: "Which wine?"}
    taste: {kind: text, aka: style, about: how it should taste, asks: "What style?", values: "dry | sweet | light | crisp | bold | fruity | smooth | full bodied"}
    grape: {kind: text, about: grape variety, asks: "Which grape?", values: "merlot | pinot noir | Riesling | malbec | chenin blanc | Syrah | gamay | albarino"}
    ranking: {kind: text, about: how to order results, asks: "Ordered how?", values: "best | cheapest | top rated | oldest | finest | most popular | newest | best value"}
    colour: {kind: choice, about: type of wine, asks: "Red, white or sparkling?", values: {red: "red", white: "white", sparkling: "sparkling | fizz"}}
    budget: {kind: money, range: 8 90, about: most to spend, asks: "Your budget?"}
    city: {kind: city, about: city to buy in, asks: "Which city?"}
    region: {kind: region, about: state or province, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
add_to_cellar:
  says: |
    add {qty} {container} of {wine} to {rack}
    put the {vintage} {wine} in {owner} cellar
    {rack} gets {qty} more {container} today
    log {qty} for {paid} under {rack}
    {wine} {vintage} onto {owner} {rack} shelf
    I paid {paid} for {qty} {container}
    store {wine} in {rack}, [it's not ready yet](drink_now=false)
    ordered 24 but only {qty} {container} came
    into {owner} {rack} list goes {wine}
    {qty} of the {vintage}, [good to open](drink_now=true)
    Uncle Joe brought {wine}, add it to {rack}
    record {wine} at {paid} in {owner} inventory
    enter some {vintage} {container} under {rack}
    {qty} {vintage} {wine} for the cellar please
  slots:
    wine: {kind: title, about: name of the wine, asks: "Which wine?"}
    rack: {kind: title, aka: collection, about: named collection it joins, asks: "Which collection?"}
    qty: {kind: number, range: 2 18, about: how many, asks: "How many?"}
    container: {kind: text, aka: uom, about: what it comes in, asks: "Bottles or cases?", values: "bottles | cases | magnums | halves | boxes | crates | cans | half bottles"}
    vintage: {kind: number, range: 1985 2023, about: year of the wine, asks: "Which year?"}
    owner: {kind: text, about: whose cellar, asks: "Whose cellar?", values: "my | our | his | her | dad's | Colette's | their | the club's"}
    paid: {kind: money, range: 15 400, about: price paid, asks: "What did it cost?"}
    drink_now: {kind: bool, about: whether it is ready to drink, asks: "Ready to drink?"}
score_drink:
  says: |
    give {which} {drink} {score} {unit} on {app}
    {name} is a solid {score} out of {scale}
    rate the {name} {drink} {score} of {scale}
    {score} {unit}, I'm getting {notes} here
    in {app} mark {name} as {score}
    out of {scale} {which} {drink} gets {score}
    note {notes} for the {drink} named {name}
    we tried 11 and {name} earns {score} {unit}
    put {score} over {scale} against {which} {drink}
    {app} {name} {score} {unit} thank you
    {which} {drink} tastes of {notes}, call it {score}
    I want to score {name} on {app}
    Pete loves it but {which} {drink} is {score}
    top mark being {scale}, {name} gets {score}
  slots:
    name: {kind: title, about: name of the drink, asks: "Which drink?"}
    which: {kind: text, about: which one is meant, asks: "Which one?", values: "this | that | the last | the first | the current | the other | the previous | my latest"}
    drink: {kind: text, aka: product_type, about: sort of drink, asks: "What sort of drink?", values: "wine | stout | cider | gin | port | pale ale | whisky | mead"}
    score: {kind: number, range: 0 5, about: mark given, asks: "What score?"}
    scale: {kind: number, range: 5 10, aka: out_of, about: highest possible mark, asks: "Out of what?"}
    unit: {kind: text, about: what marks are counted in, asks: "In what unit?", values: "stars | points | glasses | corks | caps | marks | grapes | hearts"}
    app: {kind: text, about: where it is logged, asks: "In which app?", values: "Vivino | untappd | CellarTracker | delectable | Distiller | notes | Whiskybase | sheets"}
    notes: {kind: list, about: flavours noticed, asks: "What do you taste?", values: "cherry | oak | vanilla | smoke | green apple | pepper | honey"}
reserve_tasting:
  says: |
    book a {visit} in {region} for {group}
    reserve {experience} {day} for {group} please
    find a {producer} {distance} with a {visit}
    {group} at a {producer} in {country} {day}
    get us on the {experience} {visit} in {city}
    any {producer} open {day} in {city}, {region}
    Napa's too far, book somewhere {distance}
    I'd like {experience} at a {producer} in {region}
    {city} {country} {visit} for {group} please
    set up a {visit} {distance} {day}
    which {producer} in {country} runs {experience}
    it's our 10th anniversary, reserve {experience} {day}
    can {group} do a {producer} {visit} {distance}
    places for the {visit} called {experience} in {city}
  slots:
    experience: {kind: title, about: name of the tasting, asks: "Which tasting?"}
    visit: {kind: text, about: sort of visit, asks: "What sort of visit?", values: "tasting | tour | flight | blending class | walk | harvest day | masterclass | barrel sampling"}
    producer: {kind: text, aka: place_type, about: sort of producer, asks: "What sort of place?", values: "winery | vineyard | brewery | distillery | cider farm | roastery | cellar door | meadery"}
    group: {kind: text, about: who is going, asks: "Who is going?", values: "me and Lou | two of us | my sister and me | six adults | the four of us | my parents | just me | three couples"}
    distance: {kind: text, about: how near, asks: "How near?", values: "nearby | close by | around here | not far | near me | within walking distance | locally | near our hotel"}
    day: {kind: date, about: day of the visit, asks: "Which day?"}
    city: {kind: city, about: town of the visit, asks: "Which town?"}
    region: {kind: region, about: state or province of the visit, asks: "Which region?"}
    country: {kind: country, about: country of the visit, asks: "Which country?"}
set_wine_fridge:
  says: |
    set the {zone} zone to {target} {unit}
    take it from {current} to {target} {unit}
    chill {wine} to {target} by {ready_at}
    {zone} shelf {target} and [lights off](light=false)
    make it {target}, it's reading {current} now
    I need {wine} cold for {ready_at}
    {wine} is in the {zone} part, {target} please
    we have 30 guests, cool the {zone} rack {pace}
    {pace} bring it to {target} {unit}
    why's the {zone} drawer at {current} {unit}
    [light up](light=true) the {zone} section with {wine}
    by {ready_at} go from {current} to {target}
    cool {wine} {pace} before {ready_at} please
    not twenty, {target} {unit} in the {zone} bit
  slots:
    zone: {kind: text, about: part of the fridge, asks: "Which zone?", values: "top | bottom | upper | lower | left | right | middle | main"}
    target: {kind: number, range: 5 14, about: temperature wanted, asks: "What temperature?"}
    current: {kind: number, range: 10 19, about: temperature now, asks: "What is it now?"}
    unit: {kind: text, about: temperature unit, asks: "In what unit?", values: "degrees | celsius | C | centigrade | degrees C | deg | Celsius | degrees celsius"}
    wine: {kind: title, about: wine being chilled, asks: "Which wine?"}
    ready_at: {kind: time, about: when it must be ready, asks: "By when?"}
    pace: {kind: text, aka: mode, about: how to cool it, asks: "How fast?", values: "slowly | quickly | gently | fast | gradually | rapidly | steadily | quietly"}
    light: {kind: bool, about: whether the light is on, asks: "Light on?"}
reorder_coffee:
  says: |
    reorder {weight} {unit} of {blend} please
    get my {which} {product} from {roaster}
    {blend} {grind}, delivered {frequency} from now on
    order the {blend} {product} [for my cafetiere](grind=coarse)
    {roaster} {weight} {unit} {frequency} thanks
    same as my {which} order but {grind}
    have {roaster} send {blend} {frequency} please
    we've 2 scoops left, buy more {blend}
    {frequency} I want {weight} {unit} of {product}
    buy the {product} called {blend}, [I'll grind it myself](grind=whole)
    bump the {which} order to {weight} {unit}
    not from Tesco, get {product} from {roaster}
    I'd like {blend} by {roaster} again
    repeat the {which} {product} order {frequency}
  slots:
    blend: {kind: title, about: name of the blend, asks: "Which blend?"}
    weight: {kind: number, range: 2 16, aka: amt, about: amount to buy, asks: "How much?"}
    unit: {kind: text, about: unit of the amount, asks: "In what unit?", values: "bags | ounces | pounds | packs | tins | kilos | oz | pouches"}
    which: {kind: text, about: which earlier order, asks: "Which order?", values: "usual | last | regular | previous | normal | favourite | first | most recent"}
    product: {kind: text, about: sort of coffee, asks: "What sort?", values: "coffee | decaf | espresso | dark roast | filter | house roast | half caf | light roast"}
    roaster: {kind: company, about: who roasts it, asks: "From whom?"}
    frequency: {kind: text, about: how often it comes, asks: "How often?", values: "weekly | monthly | fortnightly | every month | twice a month | quarterly | every six weeks | each week"}
    grind: {kind: choice, about: how it is ground, asks: "Which grind?", values: {whole: "whole bean | unground", coarse: "coarse", fine: "finely ground | fine"}}
brew_tea:
  says: |
    brew {cups} {vessel} of {tea} {strength}
    steep the {tea} {leaf} for {steep}
    make {cups} {vessel} at {temp} degrees
    {leaf} with {extras} please, nice and {strength}
    {temp} for {steep} on this {leaf}
    I fancy {tea} with {extras} today
    {cups} {vessel}, [so the spoon stands up](strength=strong)
    not boiling, do the {leaf} at {temp}
    give {tea} {steep} at {temp} degrees
    Nan's here at 4, make {cups} {vessel} of {leaf}
    [barely dip it](strength=weak) and add {extras}
    start the {leaf} called {tea} for me
    {tea} times {cups}, leave it {steep}
    put {extras} in {cups} {vessel} of {leaf}
  slots:
    tea: {kind: title, about: name of the tea, asks: "Which tea?"}
    leaf: {kind: text, aka: variety, about: sort of tea, asks: "What sort of tea?", values: "oolong | green | chai | rooibos | black tea | herbal | sencha | white tea"}
    cups: {kind: number, range: 2 6, about: how many servings, asks: "How many?"}
    vessel: {kind: text, about: what it is served in, asks: "Served in what?", values: "cups | mugs | pots | glasses | flasks | bowls | beakers | travel mugs"}
    temp: {kind: number, range: 65 98, about: water temperature, asks: "How hot?"}
    steep: {kind: text, about: brewing time, asks: "For how long?", values: "three minutes | 90 seconds | 4 mins | a minute | five minutes | 2.5 minutes | 45 secs | ten minutes"}
    extras: {kind: list, about: what is added, asks: "Anything in it?", values: "milk | honey | lemon | sugar | mint | ginger | ice"}
    strength: {kind: choice, about: how strong, asks: "How strong?", values: {strong: "strong", weak: "weak | mild"}}
find_beer_on_tap:
  says: |
    who's pouring {beer} in {city} tonight
    find the {pick} {outlet} in {region}
    is {beer} sold in {country} {serve}
    {pick} {outlet} with a {style} {serve}
    where in {city}, {region} has {style}
    I had {beer} in Ghent, find it in {city}
    any {outlet} in {country} doing {style}
    show me the {beer} {style} {serve}
    {city} {country} {pick} place for {style}
    I'm after a {style} named {beer}
    check which {outlet} in {region} stocks {beer}
    forget lager, {pick} {style} in {city}
    {beer} {serve} at the {pick} {outlet}
    can you get {style} {serve} in {region}
  slots:
    beer: {kind: title, about: name of the beer, asks: "Which beer?"}
    style: {kind: text, about: style of beer, asks: "Which style?", values: "stout | sour | porter | bitter | wheat beer | hazy IPA | mild | saison"}
    pick: {kind: text, aka: order, about: how to choose among places, asks: "Which should I pick?", values: "nearest | closest | best | cheapest | quietest | newest | top | liveliest"}
    outlet: {kind: text, about: sort of seller, asks: "What sort of place?", values: "taproom | bottle shop | off licence | brewery | liquor store | supermarket | beer hall | kiosk"}
    serve: {kind: text, about: how it is served, asks: "Served how?", values: "on tap | in cans | bottled | on cask | on draught | by the keg | to go | chilled"}
    city: {kind: city, about: city to look in, asks: "Which city?"}
    region: {kind: region, about: state or county to look in, asks: "Which region?"}
    country: {kind: country, about: country to look in, asks: "Which country?"}
log_homebrew:
  says: |
    log {reading} {measure} for {batch} today
    {batch} is {look} on day {day_no} of {total_days}
    the {which} {brew} reads {reading} now
    mark the {batch} {brew} as {look}
    day {day_no} of {total_days}, {measure} {reading}
    {which} {brew} looks {look}, [I've bottled it](bottled=true)
    note {measure} at {reading} on the {which} one
    of {total_days} days {batch} has done {day_no}
    the kit said 1.040 but I get {reading}
    {batch} [is still in the bucket](bottled=false) and {look}
    what was the {measure} of my {which} {brew}
    give the {brew} called {batch} {total_days} days total
    Mick reckons {batch} is {look}, note that
    add day {day_no} to {batch} with {reading}
  slots:
    batch: {kind: title, about: name given to the batch, asks: "Which batch?"}
    brew: {kind: text, about: sort of drink brewing, asks: "What is brewing?", values: "cider | ale | mead | kombucha | ginger beer | lager | plum wine | perry"}
    reading: {kind: text, aka: val, about: measured value, asks: "What is the reading?", values: "1.012 | 4.2 | 0.998 | 3.6 | 1.055 | 12.5 | five point two | 6.8"}
    measure: {kind: text, about: what was measured, asks: "Measuring what?", values: "gravity | pH | brix | ABV | acidity | pressure | sugar | plato"}
    look: {kind: text, aka: condition, about: how it appears, asks: "How does it look?", values: "cloudy | clear | flat | fizzy | stuck | foamy | settled | active"}
    which: {kind: text, about: which batch in order, asks: "Which one?", values: "latest | oldest | current | new | second | first | last | newest"}
    day_no: {kind: number, range: 1 13, about: days elapsed, asks: "Which day is it on?"}
    total_days: {kind: number, range: 14 42, about: days planned, asks: "How many days in all?"}
    bottled: {kind: bool, about: whether it has been bottled, asks: "Is it bottled?"}
watch_bottle_deal:
  says: |
    watch for {deal_qty} for {deal_price} on {bottle}
    is {bottle} {status} at {shop} yet
    track the {bottle} {spirit} until {until}
    {shop} {spirit}, {deal_qty} for {deal_price}, [just buy it](auto_buy=true)
    check {frequency} whether {bottle} is {status}
    I'd pay {deal_price} for {deal_qty} of {bottle}
    flag any {spirit} that's {status} at {shop}
    it was 60 at Christmas, watch {bottle} for {deal_price}
    till {until} look at {shop} {frequency}
    when {bottle} is {status} [ask me first](auto_buy=false)
    follow a {spirit} called {bottle} on {shop}
    {deal_qty} bottles of {spirit} by {until} please
    never mind vodka, is the {spirit} {status}
    {frequency} scan {shop} for {bottle} deals
  slots:
    bottle: {kind: title, about: name of the drink watched, asks: "Which bottle?"}
    spirit: {kind: text, about: sort of drink, asks: "What sort of drink?", values: "rum | gin | sherry | bourbon | single malt | vermouth | cava | brandy"}
    deal_qty: {kind: number, range: 2 12, about: bottles in the deal, asks: "How many bottles?"}
    deal_price: {kind: money, range: 15 150, about: price hoped for, asks: "At what price?"}
    status: {kind: text, about: state to watch for, asks: "Watch for what?", values: "in stock | reduced | on sale | back | available | cheaper | on offer | half price"}
    shop: {kind: text, about: retailer, asks: "Which shop?", values: "Majestic | total wine | Dan Murphy's | aldi | Waitrose | BevMo | naked wines | Costco"}
    frequency: {kind: text, about: how often to check, asks: "How often?", values: "daily | hourly | weekly | every morning | twice a day | nightly | each weekend | often"}
    until: {kind: date, about: last day to watch, asks: "Until when?"}
    auto_buy: {kind: bool, about: whether to buy without asking, asks: "Buy automatically?"}
