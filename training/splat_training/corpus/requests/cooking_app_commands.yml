scale_recipe:
  says: |
    scale {recipe} from {serves} to {wanted}
    I need this {dish} for {wanted}, it's written for {serves}
    {recipe} in {units}
    make the {recipe} {dish} feed {wanted} and [round things off](rounding=true)
    the {which} recipe serves {serves}, too many
    {wanted} portions, {units}, {recipe}
    dinner's at 7 and there'll be {wanted} of us, redo the {dish}
    show my {which} {dish} using {units}
    Can the {dish} called {recipe} stretch to {wanted}?
    [exact amounts please](rounding=false), in {units}, for {wanted}
    {recipe} says it's for {serves} but I'm cooking for {wanted}
    resize the {which} one
    {serves} servings down as the original, {dish} is {recipe}
    switch {recipe} to {units}, [no awkward fractions](rounding=true)
  slots:
    recipe: {kind: title, about: name of the recipe, asks: "Which recipe?"}
    dish: {kind: text, about: sort of dish, asks: "What sort of dish?", values: "stew | cake | curry | soup | pie | salad | casserole | traybake"}
    serves: {kind: number, range: 2 12, aka: base_yield, about: servings as written, asks: "How many does it serve?"}
    wanted: {kind: number, range: 2 30, aka: target_yield, about: servings needed, asks: "For how many?"}
    units: {kind: text, about: measures to use, asks: "Which units?", values: "grams | cups | ounces | metric | imperial | ml | spoons | pounds"}
    which: {kind: text, about: which recipe is meant, asks: "Which one?", values: "current | last | next | open | previous | latest | pinned | first"}
    rounding: {kind: bool, about: whether to round amounts, asks: "Round the amounts?"}
swap_ingredient:
  says: |
    use {substitute} instead of {original} in {recipe}
    out of {original}, would {substitute} do
    swap {amount} {unit} of {original} for {substitute}
    make {recipe} {diet}
    {recipe} calls for {amount} {unit} {original}, what else works
    I've only got {substitute} and the {original} has run out
    a {diet} stand-in for {original} [just this once](save=false)
    Replace {original} with {substitute} in {recipe} [from now on](save=true)
    shop shuts at 6 so can {substitute} go in {recipe}
    how much {substitute} equals {amount} {unit} of {original}
    my guest is {diet}, so no {original} in {recipe}
    {recipe} with {substitute}, [keep that version](save=true)
    give me the swap in {unit}
    {substitute} for {original}, {diet}, yes or no?
  slots:
    recipe: {kind: title, about: recipe being changed, asks: "Which recipe?"}
    original: {kind: text, about: ingredient taken out, asks: "Replace what?", values: "butter | cream | sugar | honey | plain flour | yoghurt | rice | milk | lard"}
    substitute: {kind: text, about: ingredient put in, asks: "With what?", values: "olive oil | oat milk | honey | yoghurt | ground almonds | ghee | butter | quinoa"}
    amount: {kind: number, range: 2 200, about: quantity of the original, asks: "How much?"}
    unit: {kind: text, aka: uom, about: unit of the quantity, asks: "Which unit?", values: "g | cups | tbsp | oz | ml | teaspoons | grams | scoops"}
    diet: {kind: text, about: diet to suit, asks: "Which diet?", values: "vegan | dairy free | keto | gluten-free | halal | low fat | kosher | veggie"}
    save: {kind: bool, about: whether to keep the change, asks: "Keep the change?"}
plan_meal:
  says: |
    put {recipe} on {plan} for {day}
    {meal} {day}: {recipe}, {diners}
    add this to my {plan} planner as {meal}
    we'd like {recipe} {frequency}
    {plan} needs {recipe} for {meal}
    it's {diners} for {meal} {day}
    not Monday, do {recipe} {day}
    Repeat that {meal} {frequency} in {plan}
    slot {recipe} into {plan}
    {frequency} {meal} for {diners}, starting {day}
    In the plan called {plan}, pencil in {recipe} for {diners}
    open {plan} at {day}
    could {meal} be {recipe} {frequency}
    {diners} eating, {recipe} please
  slots:
    recipe: {kind: title, about: recipe to cook, asks: "Which recipe?"}
    plan: {kind: title, aka: planName, about: name of the meal plan, asks: "Which plan?"}
    day: {kind: date, about: day of the meal, asks: "Which day?"}
    meal: {kind: text, about: meal of the day, asks: "Which meal?", values: "lunch | dinner | breakfast | tea | supper | brunch | dessert | elevenses"}
    diners: {kind: text, about: who is eating, asks: "For how many?", values: "just me | two of us | the whole family | four adults | me and Dad | six | three people | the kids"}
    frequency: {kind: text, about: how often it repeats, asks: "How often?", values: "weekly | daily | every other week | monthly | twice a week | fortnightly | once | on weekdays"}
regional_dishes:
  says: |
    what do they cook in {region}
    {ordering} {course} from {country} using {ingredients}
    a {course} like we had in {city}, {country}
    I've got {ingredients} and {time_limit}, take me to {region}
    {city} street food I can make in {time_limit}
    show the {ordering} dishes eaten in {country}
    Nan grew up in {city}, {region}. Any {course} from there?
    {course}, {ingredients}, [nothing fiery](heat=mild)
    done Italy already, try {country} and make it {heat}
    {heat} {course} popular in {region}, {country}
    {ordering} way they do {ingredients} in {city}
    under {time_limit}, {ordering} first
    [blow my head off](heat=hot) with something from {region}
    Is there a {course} served in {city} that takes {time_limit}?
  slots:
    city: {kind: city, about: town the dish is from, asks: "Which town?"}
    region: {kind: region, about: state or province the dish is from, asks: "Which region?"}
    country: {kind: country, about: country the dish is from, asks: "Which country?"}
    course: {kind: text, about: part of the meal, asks: "Which course?", values: "starter | main | side | snack | soup | dip | bread | sauce"}
    ingredients: {kind: list, about: ingredients to use, asks: "Using what?", values: "lentils | lamb | leeks | potatoes | prawns | cabbage | eggs"}
    ordering: {kind: text, about: how to rank dishes, asks: "Ranked how?", values: "easiest | quickest | cheapest | best | healthiest | simplest | most famous | oldest"}
    time_limit: {kind: text, about: time available, asks: "How long have you got?", values: "an hour | 20 minutes | half an hour | 45 mins | two hours | ten minutes | an afternoon | 1.5 hours"}
    heat: {kind: choice, about: spiciness, asks: "How spicy?", values: {mild: "mild | gentle", hot: "hot | spicy"}}
resize_tin:
  says: |
    my {vessel} is {length} by {width} {unit}
    adapt {recipe} for a {length} x {width} {vessel}
    {shape} {vessel}, {material}, will {recipe} work
    it's {width} wide and {length} long, in {unit}
    bake {recipe} in {material}
    I lent out the 8 inch one so {recipe} goes in a {shape} {vessel}
    {material} {vessel} {length} {unit} long
    how much batter for {length} by {width}
    Does {recipe} need longer in a {material} {vessel}?
    only {width} {unit} across and {shape}
    give sizes in {unit} for {recipe}
    {recipe} {shape} {length}x{width}
    all I own is a {vessel}
    refit this to something {shape} made of {material}
  slots:
    recipe: {kind: title, about: recipe to adapt, asks: "Which recipe?"}
    vessel: {kind: text, about: what it is baked in, asks: "Baked in what?", values: "tin | pan | dish | tray | mould | skillet | loaf tin | roaster"}
    length: {kind: number, range: 9 40, about: length of the tin, asks: "How long?"}
    width: {kind: number, range: 4 25, about: width of the tin, asks: "How wide?"}
    unit: {kind: text, about: unit of size, asks: "Which unit?", values: "cm | inches | in | centimetres | inch | centimeters | cms | mm"}
    shape: {kind: text, about: shape of the tin, asks: "What shape?", values: "round | square | oval | oblong | fluted | rectangular | deep | shallow"}
    material: {kind: text, about: what the tin is made of, asks: "Made of what?", values: "glass | silicone | cast iron | steel | ceramic | foil | enamel | copper"}
stock_pantry:
  says: |
    {qty} {pack} of {food} in the {place}
    add {brand} {food}, use by {expiry}
    bought {food} {bought}, good till {expiry}
    the {food} in the {place} is {status}
    {place}: {brand} {food}, {qty}
    goes off {expiry}, got it {bought}
    they were 3 for 2 so I've now {qty} {pack}
    mark the {brand} {pack} as {status}
    Put the {food} I picked up {bought} down as {status}
    {status} {food} {qty} {pack}
    everything I got {bought} went in the {place}
    log {qty} from {brand} expiring {expiry}
    we keep {food} in {pack} now, in the {place}
    track {food} for me
  slots:
    food: {kind: text, aka: item, about: food stored, asks: "Which food?", values: "chickpeas | pasta | tuna | peas | coffee | stock | passata | oats"}
    brand: {kind: text, about: maker, asks: "Which brand?", values: "Heinz | Barilla | own brand | Goya | Birds Eye | kirkland | Tesco Finest | Mutti"}
    qty: {kind: number, range: 2 24, about: how many, asks: "How many?"}
    pack: {kind: text, aka: unit, about: packaging unit, asks: "In what?", values: "tins | jars | bags | boxes | cans | packets | tubs | cartons"}
    place: {kind: text, about: where it is kept, asks: "Kept where?", values: "fridge | freezer | larder | garage | top cupboard | cellar | pantry | bottom drawer"}
    status: {kind: text, about: state of the pack, asks: "Opened?", values: "open | sealed | frozen | half used | unopened | stale | fresh | nearly gone"}
    bought: {kind: date, about: day bought, asks: "Bought when?"}
    expiry: {kind: date, about: use-by day, asks: "Use by when?"}
guide_cooking:
  says: |
    read the {step} step of {recipe} {pace}
    walk me through {recipe} on the {device}
    {step} bit again, {pace}
    go from step {first_step} to {last_step}
    skip to the {component} in {recipe}
    stop at {last_step}, I'm on {first_step} now
    oven's at 180, what's the {step} thing for the {component}
    {recipe} {component} {device}
    Would you take me {pace} through making the {component}?
    start {recipe} at {first_step}
    put steps {first_step} through {last_step} up on the {device}
    my hands are sticky, {step} instruction
    carry on with {recipe} as far as step {last_step}
    {device} please, and say it {pace}
  slots:
    recipe: {kind: title, about: recipe being cooked, asks: "Which recipe?"}
    step: {kind: text, aka: position, about: which step relative to now, asks: "Which step?", values: "next | previous | last | current | first | final | following | same"}
    pace: {kind: text, about: manner of reading, asks: "Read how?", values: "slowly | quickly | loudly | quietly | clearly | briefly | softly | carefully"}
    device: {kind: text, about: device to use, asks: "On which device?", values: "tablet | iPad | kitchen display | phone | telly | Echo Show | laptop | speaker"}
    component: {kind: text, about: part of the dish, asks: "Which part?", values: "sauce | icing | dough | filling | topping | marinade | glaze | crust"}
    first_step: {kind: number, range: 1 5, about: step to begin at, asks: "From which step?"}
    last_step: {kind: number, range: 6 15, about: step to end at, asks: "To which step?"}
record_family_recipe:
  says: |
    save my {relative}'s {dish} as {name}
    {name} comes from {city}, {region}
    new {dish}, {name}, into {binder}
    my {relative} learnt this in {country}
    file {name} under {binder} and credit my {relative}
    a {dish} they make in {region}, call it {name}
    The card says 1962 and it's my {relative}'s, from {city}
    {binder} should have the {dish} from {region}, {country}
    write down the {name} {dish}
    origin {city}, {country}, goes in {binder}
    I'd like to dictate a {dish} for {binder}
    {name}, {relative}, {country}
    add to {binder} the thing my {relative} made in {city}
    everybody in {region} knows it as {name}
  slots:
    name: {kind: title, about: name of the recipe, asks: "What is it called?"}
    binder: {kind: title, aka: collection, about: recipe collection it goes in, asks: "Which collection?"}
    dish: {kind: text, about: sort of dish, asks: "What sort of dish?", values: "pudding | pickle | dumpling | flatbread | broth | tart | chutney | roast"}
    relative: {kind: text, aka: source, about: who it came from, asks: "Whose recipe?", values: "gran | aunt | mum | grandpa | mother-in-law | uncle | nonna | dad"}
    city: {kind: city, about: town of origin, asks: "Which town?"}
    region: {kind: region, about: state or county of origin, asks: "Which region?"}
    country: {kind: country, about: country of origin, asks: "Which country?"}
log_brew:
  says: |
    {dose} grams for {water} of water, {method}
    log {blend} ground {grind}
    {method} with {blend} came out {taste}
    {water} ml over {dose} g
    the {blend} beans are {taste} when I go {grind}
    [That one's a keeper](favourite=true): {method}, {grind}, {dose} in
    cup number 2 today was {taste}
    poured {water} on {blend} in the {method}
    {grind} {method} {taste}
    Note {dose}g of {blend} to {water}ml
    record a {method} brew, [don't star it](favourite=false)
    bit {taste}, I used {dose} grams
    [star](favourite=true) this morning's {blend}
    tried the roast called {blend}, {grind}, and it's {taste}
  slots:
    blend: {kind: title, about: name of the coffee, asks: "Which coffee?"}
    method: {kind: text, about: brewer used, asks: "Brewed how?", values: "V60 | aeropress | french press | moka pot | Chemex | drip | cafetiere | siphon"}
    dose: {kind: number, range: 12 40, about: grams of coffee, asks: "How much coffee?"}
    water: {kind: number, range: 150 700, about: millilitres of water, asks: "How much water?"}
    grind: {kind: text, aka: level, about: grind size, asks: "Which grind?", values: "fine | coarse | medium | extra fine | medium-coarse | finer | coarser | very coarse"}
    taste: {kind: text, about: how it tasted, asks: "How did it taste?", values: "sour | bitter | sweet | weak | flat | fruity | thin | smooth"}
    favourite: {kind: bool, about: whether to star the brew, asks: "Star it?"}
import_recipe:
  says: |
    grab {recipe} from {source}
    import the {which} {media} I saved on {source} into {folder}
    {recipe}, tag it {tags}
    turn this {media} into a recipe, [leave out the pictures](images=false)
    {source} {media} to {folder}
    there's a {media} called {recipe} that I want in {folder}
    it has 2 million views on {source}, {recipe}, get it [with photos](images=true)
    label the {which} import {tags}
    Into {folder} goes {recipe}
    clip the {recipe} {media} as {tags}
    pull in my {which} {source} find
    {tags} on that one, and keep it in {folder}
    Can you copy the method out of the {which} {media}?
    bring {recipe} over [text only](images=false)
  slots:
    recipe: {kind: title, about: recipe to import, asks: "Which recipe?"}
    folder: {kind: title, aka: dest, about: folder it goes in, asks: "Which folder?"}
    source: {kind: text, about: app it comes from, asks: "From where?", values: "Instagram | tiktok | Pinterest | YouTube | facebook | Safari | Paprika | Substack"}
    media: {kind: text, about: form of the original, asks: "What is it?", values: "video | post | reel | page | screenshot | link | pdf | story"}
    which: {kind: text, about: which one, asks: "Which one?", values: "last | latest | newest | first | previous | second | oldest | most recent"}
    tags: {kind: list, about: labels to add, asks: "Any tags?", values: "quick | vegan | batch | party | cheap | spicy | lunchbox"}
    images: {kind: bool, about: whether to keep pictures, asks: "Keep pictures?"}
