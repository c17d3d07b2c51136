order_celebration_cake:
  says: |
    {sponge} cake with {icing} on top, feeds {portions}
    pipe {inscription} on it, he's turning {age}
    {theme} cake for {pickup_day}, no {allergens}
    cover it in {icing}, {sponge} underneath
    She'll be {age} and there's {portions} of us, all mad on {theme}
    Party's Sunday but I'd fetch it {pickup_day}
    {portions} slices {sponge} {pickup_day}
    can it say {inscription} in {icing}
    One guest reacts to {allergens}; is the {sponge} safe?
    {age} candles, {theme} decorations and {inscription} across the middle
    We need enough for {portions}, free from {allergens}, by {pickup_day}.
    do you do {theme}?
    {sponge} inside {icing} outside, write {inscription}
    for a {age} year old, {theme}, {portions} servings
  slots:
    sponge: {kind: text, aka: base_flavour, about: cake flavour, asks: "Which sponge?", values: "chocolate | lemon | red velvet | carrot | coffee and walnut | vanilla | coconut | salted caramel"}
    icing: {kind: text, aka: frosting, about: covering, asks: "Which icing?", values: "buttercream | white chocolate | cream cheese | fondant | dark ganache | salted caramel | royal icing | marzipan"}
    inscription: {kind: text, about: words on the cake, asks: "What should it say?", values: "Happy Birthday Sam | over the hill | We Love You | another year wiser | Hip Hip Hooray | make a wish | Look Who's Older | best day ever"}
    theme: {kind: text, about: decoration theme, asks: "Any theme?", values: "dinosaurs | outer space | under the sea | football | unicorns | pirates | jungle animals | racing cars"}
    portions: {kind: number, range: 8 80, aka: serves, about: people to feed, asks: "For how many?"}
    age: {kind: number, range: 3 70, about: age being reached, asks: "How old?"}
    allergens: {kind: list, about: ingredients to leave out, asks: "Any allergies?", values: "nuts | gluten | eggs | dairy | soya | sesame"}
    pickup_day: {kind: date, about: collection day, asks: "Collecting when?"}
order_pizza_delivery:
  says: |
    {size} {pizza} {crust}, hold the {omit}
    add {toppings} and leave off the {omit}
    one {pizza} to {address} for {eta}
    [we're starving, biggest you do](size=large), with {toppings}
    no {omit} on my {pizza} pls and a {drink}
    {address}, {eta}, {crust} base
    Match starts at 8 so get it here {eta}, plus a {drink}
    lemme get a {pizza} with extra {toppings}
    Can the {pizza} be done {crust}? [Only a little one](size=small).
    {drink} and a {size} {pizza} to {address}
    my kid picks off {omit} so don't bother with it, {toppings} instead
    {crust}, {toppings}, {drink}, {eta}
    do you come out as far as {address}
    {pizza} minus {omit}
  slots:
    pizza: {kind: text, aka: menu_item, about: named pizza, asks: "Which pizza?", values: "margherita | Meat the Family | four seasons | Some Like It Hot | Hawaiian | the full works | Garden Party | quattro formaggi"}
    size: {kind: choice, about: pizza size, asks: "What size?", values: {small: "small | personal", medium: "medium | regular", large: "large | family size"}}
    crust: {kind: text, about: base style, asks: "Which crust?", values: "thin and crispy | deep pan | sourdough | stuffed | gluten free | Detroit style | wholemeal | hand tossed"}
    toppings: {kind: list, aka: add, about: toppings to add, asks: "Extra toppings?", values: "jalapeños | mushrooms | ham | sweetcorn | red peppers | pepperoni | spinach"}
    omit: {kind: text, aka: without, about: ingredient to leave off, asks: "Leave anything off?", values: "onion | olives | anchovies | garlic | basil | pineapple | chilli oil | blue cheese"}
    drink: {kind: text, about: drink, asks: "Any drink?", values: "Coke Zero | lemonade | ginger beer | Dr Pepper | sparkling water | fanta | root beer | peach iced tea"}
    address: {kind: address, about: delivery address, asks: "Where to?"}
    eta: {kind: time, about: delivery time, asks: "What time?"}
order_from_butcher:
  says: |
    {weight} of {meat} {cut}, {prep}
    {cut} for {diners}, collecting {collection}
    Have you any {meat} from {region}? Leave the bone in.
    {meat} hung {ageing}, about {weight}
    it's {diners} on {collection}, what {meat} would you suggest
    last one was 3 kilos and too much, {weight} this time, {prep}
    {region} {cut}, aged {ageing}, boneless
    could you have the {cut} {prep} by {collection}
    Will {weight} feed {diners}?
    I only buy {meat} reared in {region} and matured at least {ageing}
    {collection}: {meat}, {cut}, {weight}, {prep}
    on the bone please, enough {cut} for {diners}
    anything that's had {ageing} in the cold room?
    something out of {region}, {prep}
  slots:
    meat: {kind: text, aka: animal, about: kind of meat, asks: "Which meat?", values: "beef | lamb | pork | venison | mutton | goat | rose veal | wild boar"}
    cut: {kind: text, about: the cut, asks: "Which cut?", values: "shoulder | leg | loin | rib | rump | belly | neck fillet | shin"}
    weight: {kind: text, aka: amt, about: weight, asks: "How much?", values: "1.5kg | two pounds | 800g | half a kilo | 4 lb | 2.25 kilos | 500 grams | a pound and a half"}
    prep: {kind: text, about: how it is prepared, asks: "Prepared how?", values: "rolled and tied | butterflied | diced | scored | thinly sliced | French trimmed | marinated | vacuum packed"}
    diners: {kind: text, about: how many eat, asks: "For how many?", values: "six of us | just me | four adults | two people | a family of five | a dozen | eight | me and the wife"}
    region: {kind: text, aka: provenance, about: where it was reared, asks: "From where?", values: "Aberdeenshire | the Lake District | Texas | North Wales | Tasmania | County Kerry | Alberta | the Cotswolds"}
    ageing: {kind: text, about: time matured, asks: "Aged how long?", values: "28 days | three weeks | a fortnight | 35 days | a month | ten days | a week | 6 weeks"}
    collection: {kind: date, about: collection day, asks: "Which day?"}
book_grocery_drop:
  says: |
    {items} between {window_start} and {window_end} {day}
    if there's no {preferred_brand} then {fallback_brand} will do
    I'll take {fallback_brand} at a push, but it's {preferred_brand} I want
    any time after {window_start}, [no carrier bags](bags=false)
    school run's at 3 so be here before {window_end}
    {day} {window_start} to {window_end}
    We're out of {items}. {preferred_brand} where possible.
    bring {items} {day}, [bagged up](bags=true)
    I go out at {window_end} and won't be home earlier than {window_start}
    second choice {fallback_brand}, for {items}
    Could the usual shop come {day}, with {items} added?
    {preferred_brand} only, {day}, by {window_end}
    substitute with {fallback_brand} if you must, [loose in the crates](bags=false) is fine
    from {window_start} onwards {day} suits
  slots:
    items: {kind: list, aka: basket, about: groceries, asks: "What do you need?", values: "baked beans | oat milk | teabags | tinned tomatoes | cornflakes | pasta | peanut butter | rice"}
    day: {kind: date, about: delivery day, asks: "Which day?"}
    window_start: {kind: time, aka: earliest, about: earliest arrival, asks: "From what time?"}
    window_end: {kind: time, aka: latest, about: latest arrival, asks: "Until what time?"}
    preferred_brand: {kind: text, about: first choice of brand, asks: "Which brand?", values: "Heinz | Taste the Difference | Kellogg's | own brand | Whole Earth | barilla | Duchy Organic | Kirkland"}
    fallback_brand: {kind: text, aka: substitute, about: brand if the first is out, asks: "And if that's out?", values: "own brand | Branston | Essential | Great Value | Heinz | napolina | Happy Shopper | No Name"}
    bags: {kind: bool, about: whether packed in bags, asks: "Want bags?"}
order_coffee_beans:
  says: |
    {pack} of {blend}, ground for {brewer}
    something {roast} from {origin} that tastes of {notes}
    {blend} x{bags}, [I grind my own](ground=false)
    I brew with {brewer} and like {notes}
    Had a lovely cup in Lisbon, beans were from {origin}. Got {pack}?
    {bags} bags, {pack} each, {roast}
    is {blend} any good in {brewer}
    [no grinder here](ground=true) so prep the {blend} accordingly
    {origin} {roast} {pack}
    [As black and smoky as it gets](roast=dark), {bags} of them
    Anything with hints of {notes}, a bit like my usual {blend}?
    send {bags} of whatever's grown in {origin} and suits {brewer}
    [whole bean](ground=false) {blend} {pack} ta
    I'm after {notes}
  slots:
    blend: {kind: text, aka: coffee_name, about: name of the coffee, asks: "Which coffee?", values: "Rise and Grind | house espresso | Monday Morning | Dark Side of the Spoon | half caff | The Early Bird | Old Brown Java | one more cup"}
    origin: {kind: country, about: where grown, asks: "Which origin?"}
    roast: {kind: choice, about: roast level, asks: "Which roast?", values: {light: "light | blonde", medium: "medium | mid roast", dark: "dark | French roast"}}
    brewer: {kind: text, aka: method, about: brewing kit, asks: "How do you brew?", values: "a cafetiere | an Aeropress | a moka pot | V60 | a drip machine | Chemex | a French press | a percolator"}
    pack: {kind: text, about: bag weight, asks: "What size?", values: "250g | 1kg | 12 oz | half a kilo | a pound | 500 grams | 2 lb | 227g"}
    bags: {kind: number, range: 2 10, about: number of bags, asks: "How many?"}
    notes: {kind: list, about: flavours, asks: "Which flavours?", values: "chocolate | berries | toffee | citrus | hazelnut | stone fruit"}
    ground: {kind: bool, about: whether pre-ground, asks: "Shall we grind it?"}
order_lunch_platters:
  says: |
    {platter} for {headcount}, {veggie_count} of them vegetarian
    {cuisine} food to {room} at {serve_at}
    {veggie_count} don't eat meat, out of {headcount}
    about {per_head} each, with {sides}
    Meeting runs from 9; lunch should appear at {serve_at} in {room}.
    {headcount} pax {cuisine} {per_head} pp
    can we get {platter} and {sides}, just leave it at the door
    We'd want someone serving in {room}, there's {headcount} coming
    is {platter} doable at {per_head} a person
    {veggie_count} veggie meals, {cuisine}, {serve_at}
    set up {platter} in {room}
    Please cater for {headcount} at {serve_at}, including {sides}.
    everyone's sick of sandwiches, do {cuisine} with {sides}
    {platter} again, but meat-free for {veggie_count}
  slots:
    platter: {kind: text, aka: menu, about: named menu, asks: "Which menu?", values: "The Working Lunch | wraps and rolls | Feed the Five Thousand | A Bit of Everything | the green one | Boardroom Classic | Pick and Mix | light bites"}
    cuisine: {kind: text, about: style of food, asks: "What cuisine?", values: "Lebanese | thai | South Indian | Mexican | greek | Korean | Caribbean | Italian"}
    headcount: {kind: number, range: 14 90, about: total eating, asks: "How many in all?"}
    veggie_count: {kind: number, range: 2 12, about: vegetarians, asks: "How many vegetarians?"}
    room: {kind: text, aka: location, about: where it is served, asks: "Which room?", values: "the boardroom | Room 4B | the third floor kitchen | Lovelace Suite | the atrium | meeting room two | the staff lounge | Hall C"}
    serve_at: {kind: time, about: serving time, asks: "What time?"}
    per_head: {kind: money, range: 6 35, about: spend per person, asks: "How much a head?"}
    sides: {kind: list, about: side dishes, asks: "Any sides?", values: "crisps | fruit | brownies | hummus | green salad | orange juice"}
adjust_meal_kit:
  says: |
    give us {add_recipe} in place of {drop_recipe}
    ditch {drop_recipe} {week}
    {meals} dinners for {household}, {diet}
    {week} I'd like {add_recipe}, [as fiery as you like](heat=hot)
    we've had {drop_recipe} 3 times, can we try {add_recipe}
    nothing that takes over {max_cook}, it's {household} eating
    going {diet} {week}, {meals} nights
    Can {add_recipe} be scaled for {household}?
    {diet}, {heat}, {max_cook} tops
    [The kids can't take any chilli](heat=mild) so remove {drop_recipe}
    only {meals} recipes {week}, each done in {max_cook}
    {add_recipe} in, {drop_recipe} out, {meals} in total
    It'll be {household} {week}, and {diet} please.
    I've got {max_cook} to cook, put in {add_recipe}
  slots:
    add_recipe: {kind: text, about: dish to add, asks: "Which dish to add?", values: "toad in the hole | Sticky Ginger Noodles | one pan chicken and rice | Bang Bang Cauliflower | fish pie | Marry Me Pasta | black bean tacos | lamb kofta with mint yoghurt"}
    drop_recipe: {kind: text, about: dish to remove, asks: "Which dish to remove?", values: "fish pie | Sweet and Sour Pork | mushroom risotto | bangers and mash | black bean tacos | Ten Minute Dal | chilli con carne | toad in the hole"}
    week: {kind: text, aka: period, about: which period, asks: "Which week?", values: "next week | this week | the week after next | over half term | all next month | during the holidays | the first week of May | this coming fortnight"}
    meals: {kind: number, range: 2 7, about: meals per box, asks: "How many meals?"}
    household: {kind: text, aka: servings, about: how many eat, asks: "For how many?", values: "just me | two of us | four people | three adults | a family of four | the pair of us | five | one person"}
    diet: {kind: text, about: dietary style, asks: "Any diet?", values: "vegan | pescatarian | low carb | dairy free | halal | keto | high protein | vegetarian"}
    max_cook: {kind: text, about: longest cooking time, asks: "How long to cook?", values: "20 minutes | half an hour | 15 mins | an hour | forty minutes | 25 min | a quarter of an hour | 45 minutes"}
    heat: {kind: choice, about: spice level, asks: "How spicy?", values: {mild: "mild | gentle", hot: "hot | spicy"}}
order_wine_case:
  says: |
    {bottles} bottles of {vintage} {grape} from {region}
    something {character} to go with {pairing}
    {label} {vintage}, {bottles} of
    up to {per_bottle} each for a {character} {grape}
    We went to Tuscany once but prefer {region}. Serving {pairing}.
    have you still got {label} at {per_bottle}
    {region} {grape}, {character}, no chemicals on the vines
    My daughter was born in {vintage}; anything from {region} that year?
    would {label} suit {pairing}? I'd take {bottles}
    {per_bottle} a bottle, {bottles} in all, needn't be organic
    the {grape} called {label}, please
    I'm cooking {pairing} and have {per_bottle} a bottle to play with
    {character} and certified organic, {vintage} if poss
    mixed case from {region}
  slots:
    label: {kind: text, aka: wine_name, about: name of the wine, asks: "Which wine?", values: "The Dead Arm | cloudy bay | Goats Do Roam | Two Left Feet | Whispering Angel | the last straw | Stag's Leap | Bread and Butter"}
    grape: {kind: text, aka: varietal, about: grape, asks: "Which grape?", values: "malbec | Pinot Noir | riesling | sauvignon blanc | Shiraz | chenin | Tempranillo | gamay"}
    region: {kind: text, about: wine region, asks: "Which region?", values: "the Loire | Marlborough | Napa Valley | South Australia | Mendoza | Oregon | the Western Cape | Sicily"}
    vintage: {kind: number, range: 1995 2023, aka: yr, about: harvest year, asks: "Which year?"}
    bottles: {kind: number, range: 3 36, about: number of bottles, asks: "How many?"}
    character: {kind: text, about: taste, asks: "What style?", values: "dry | full-bodied | crisp | fruity | light and fresh | smooth | spicy | mellow"}
    pairing: {kind: text, about: food it goes with, asks: "With what food?", values: "roast lamb | oysters | mac and cheese | a curry | grilled sea bass | steak | paella | duck"}
    per_bottle: {kind: money, range: 7 60, about: price per bottle, asks: "How much a bottle?"}
set_bakery_standing_order:
  says: |
    {loaves} {bread} {schedule}, sliced
    This is {business}, we need it on the step by {drop_by}
    stop from {pause_from} and start again {resume_on}
    We reopen {resume_on}, having shut {pause_from}.
    {business} would like {pastries} {schedule} too
    doors open at 8 so {drop_by} latest for the {bread}
    {bread} x{loaves} for {business}
    have it sliced and bring it {schedule}
    nothing after {pause_from} for {business} please
    back on {resume_on} with {loaves} loaves plus {pastries}
    Could {pastries} come along with the {bread} at {drop_by}?
    {schedule}, {drop_by}, {loaves} {bread}, sliced
    hold our {bread} beginning {pause_from}
    pick it up again {resume_on}, sliced this time
  slots:
    bread: {kind: text, aka: loaf_type, about: kind of bread, asks: "Which bread?", values: "sourdough | dark rye | white tin | seeded wholemeal | focaccia | brioche | granary | olive and rosemary"}
    loaves: {kind: number, range: 2 50, about: loaves each time, asks: "How many?"}
    schedule: {kind: text, aka: recurrence, about: how often, asks: "How often?", values: "daily | every weekday | twice a week | on weekends | every other day | Mondays and Thursdays | weekly | each morning"}
    pastries: {kind: list, about: pastries, asks: "Any pastries?", values: "croissants | cinnamon buns | scones | pains au chocolat | custard tarts | doughnuts"}
    business: {kind: company, aka: account, about: customer, asks: "Which business?"}
    drop_by: {kind: time, about: latest delivery time, asks: "By what time?"}
    pause_from: {kind: date, about: day deliveries stop, asks: "Pause from when?"}
    resume_on: {kind: date, about: day deliveries restart, asks: "Resume when?"}
order_cheese:
  says: |
    {quantity} {unit} of {cheese}, {maturity}
    something like {similar_to} but made from {milk} milk
    {cheese} with {accompaniments}, I'm pregnant so nothing raw
    Is {cheese} anything like {similar_to}? If so I will take it.
    do you sell {cheese} in {unit}
    {maturity} {milk} cheese from {county}
    I wanted something along the lines of {similar_to}, so {cheese} please
    there's 10 of us, so {quantity} {unit} and {accompaniments}
    What does {county} make that resembles {similar_to}?
    raw milk for preference, {milk}, {maturity}
    {cheese} {quantity} {unit}
    Anything {maturity} out of {county} to go with {accompaniments}?
    make that {quantity}, and weigh it in {unit}
    just {accompaniments} and a bit of {cheese}
  slots:
    cheese: {kind: text, aka: product, about: cheese to buy, asks: "Which cheese?", values: "Stinking Bishop | comté | Lincolnshire Poacher | brie de Meaux | manchego | Humboldt Fog | red leicester | Cashel Blue"}
    similar_to: {kind: text, aka: reference, about: cheese it should resemble, asks: "Similar to what?", values: "gruyère | Stilton | manchego | camembert | aged gouda | Wensleydale | comté | taleggio"}
    quantity: {kind: number, range: 2 16, about: amount, asks: "How much?"}
    unit: {kind: text, aka: uom, about: unit of sale, asks: "In what unit?", values: "ounces | kilos | pounds | wedges | oz | kg | lbs | quarter wheels"}
    milk: {kind: text, about: milk animal, asks: "Which milk?", values: "goat | sheep | cow | buffalo | ewe's | goat's | Jersey | cow's"}
    maturity: {kind: text, about: ripeness, asks: "How mature?", values: "young | extra mature | ripe | mild | well aged | runny | vintage | fresh"}
    county: {kind: text, aka: region, about: where it is made, asks: "From where?", values: "Somerset | Vermont | Normandy | West Cork | Wisconsin | the Basque Country | North Yorkshire | Quebec"}
    accompaniments: {kind: list, about: things to go with it, asks: "Anything with it?", values: "crackers | quince paste | grapes | fig jam | walnuts | honeycomb"}
