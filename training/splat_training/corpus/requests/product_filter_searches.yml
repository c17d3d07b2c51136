search_used_cars:
  says: |
    {colour} {model} {gearbox} under {max_price}
    {year_from} to {year_to} {body} with less than {mileage}
    any {model} newer than {year_from}
    [I can't work a clutch](gearbox=automatic), want a {body} for about {max_price}
    My Corsa died at 140,000 miles. Got a {model} below {mileage}?
    no later than {year_to}, no earlier than {year_from}, in {colour}
    {body} {colour} {mileage} max
    What can I get for {max_price} that's {year_from} or after?
    they ruined the {model} after {year_to} so nothing newer
    [three pedals please](gearbox=manual), {model}, {colour} if poss
    {max_price} cash, {gearbox} {body}
    seen a {model} that's done under {mileage} for {max_price}?
    anything but white, say {colour}, up to {year_to}
    second hand {model} {body}
  slots:
    model: {kind: text, about: make and model, asks: "Which model?", values: "Honda Jazz | golf | Mazda 3 | Toyota Land Cruiser | Skoda Octavia | Peugeot 208 | F-150 | Suzuki Swift | BMW 3 Series"}
    body: {kind: text, aka: body_style, about: body shape, asks: "What body type?", values: "hatchback | saloon | convertible | wagon | coupe | crossover | seven seater | double cab"}
    colour: {kind: text, about: paint colour, asks: "What colour?", values: "red | dark blue | silver | racing green | black | gunmetal grey | yellow | burgundy"}
    year_from: {kind: number, range: 2005 2016, about: oldest year, asks: "From which year?"}
    year_to: {kind: number, range: 2017 2024, about: newest year, asks: "Up to which year?"}
    mileage: {kind: text, aka: max_odo, about: highest mileage, asks: "Highest mileage?", values: "60k miles | 100,000 km | 45000 miles | eighty thousand miles | 30k | 150k kms | 20,000 mi | 75k"}
    max_price: {kind: money, range: 2000 35000, about: top price, asks: "Your budget?"}
    gearbox: {kind: choice, about: transmission, asks: "Manual or automatic?", values: {manual: "manual | stick shift", automatic: "automatic | auto"}}
search_laptops:
  says: |
    {screen} {brand} {memory} RAM {storage} SSD
    something for {use_case} under {budget}
    {storage} of disk and {memory} of memory, [refurb is fine](refurbished=true)
    Which {brand} has {ports}?
    my 2015 one is dying, need a {screen} machine for {use_case}
    {brand} {budget} [brand new only](refurbished=false)
    is {memory} available in a {screen}
    room for {storage} of files, plus {ports}
    I mostly do {use_case}, so at least {memory}, and I like {brand}
    [reconditioned](refurbished=true) ones with a {storage} drive below {budget}
    {screen}, {ports}, {budget} ceiling
    not Apple. {brand}, good at {use_case}
    laptops for {use_case}
    Do you stock a {brand} that stores {storage}?
  slots:
    brand: {kind: text, aka: mfr, about: manufacturer, asks: "Which brand?", values: "Lenovo | dell | HP | Asus | Framework | acer | MSI | Samsung"}
    screen: {kind: text, about: display size, asks: "What screen size?", values: "13 inch | 15.6in | 14-inch | seventeen inch | 13.3 inch | 16in | 11.6 inch | 12 inch"}
    memory: {kind: text, aka: ram, about: working memory, asks: "How much RAM?", values: "16GB | 8 gigs | 32 GB | 64gb | 24GB | sixteen gig | 12 GB | 48GB"}
    storage: {kind: text, about: drive capacity, asks: "How much storage?", values: "512GB | 1TB | 256 gigs | 2 TB | a terabyte | 128gb | 4TB | 500 GB"}
    use_case: {kind: text, aka: purpose, about: main use, asks: "What is it for?", values: "video editing | uni work | gaming | spreadsheets and email | CAD | coding | web browsing | 3D rendering"}
    ports: {kind: list, about: connections needed, asks: "Which ports?", values: "HDMI | ethernet | Thunderbolt | an SD slot | USB-A | a headphone jack"}
    budget: {kind: money, range: 250 2800, about: most to spend, asks: "Your budget?"}
    refurbished: {kind: bool, about: whether refurbished is acceptable, asks: "Is refurbished OK?"}
search_clothes:
  says: |
    {shade} {fabric} {garment} {size}
    got a {garment} in {size} from {label}?
    {dept} {fit} {garment}
    Something in {fabric} for {occasion}, not black, maybe {shade}.
    {label} {fit} {shade}
    [it's for my six year old](dept=kids), a {garment} for {occasion}
    I'm usually {size} and like things {fit}
    does {label} do {fabric} in {dept}
    what would you suggest for {occasion} in {size}
    saw a {shade} {garment} on someone in Milan, think it was {label}
    [for my husband](dept=men): {fabric}, {size}, {fit}
    {garment} pls
    any {fit} {fabric} {garment} that'd do for {occasion}
    {size} {dept} {label}
  slots:
    garment: {kind: text, aka: item_type, about: piece of clothing, asks: "What item?", values: "blazer | rain jacket | polo shirt | cardigan | waistcoat | trench coat | kurta | roll neck jumper"}
    shade: {kind: text, aka: color, about: colour, asks: "What colour?", values: "navy | olive green | off white | dusty pink | charcoal | mustard | sky blue | rust"}
    fabric: {kind: text, about: material, asks: "What fabric?", values: "linen | merino wool | organic cotton | corduroy | silk | denim | tweed | cashmere"}
    size: {kind: text, about: clothing size, asks: "What size?", values: "XL | medium | 14 | extra small | 42 long | XXL | UK 10 | large"}
    label: {kind: text, aka: brand, about: clothing brand, asks: "Which brand?", values: "Uniqlo | Fruit of the Loom | Next | Old Navy | mango | The North Face | Pull and Bear | White Stuff"}
    fit: {kind: text, about: cut, asks: "What fit?", values: "slim | oversized | relaxed | tailored | cropped | loose | longline | boxy"}
    occasion: {kind: text, about: what it is worn for, asks: "What occasion?", values: "a wedding | work | a christening | travelling | graduation | everyday wear | a funeral | Diwali"}
    dept: {kind: choice, about: department, asks: "Which department?", values: {men: "men's | menswear", women: "women's | ladies", kids: "kids | children's"}}
search_furniture:
  says: |
    {material} {piece} {width} wide {height} high
    a {look} {piece} for the {room}
    no taller than {height}, and the gap is {width} across
    Does the {collection} range come in {material}?
    {collection} {piece} [already built](assembled=true)
    we have 2 cats so {material} is safest for the {room}
    {look}, {material}, max width {width}
    [flat pack's fine](assembled=false), just a {piece} that fits under a {height} sill
    what's in {collection} for a {room}
    {room} wall is {width} long, want something {look}
    Have you a {piece} standing about {height}?
    [I'm hopeless with an allen key](assembled=true), show {look} ones in {material}
    {piece} to match my {collection} stuff
    H {height} W {width} {piece}
  slots:
    piece: {kind: text, aka: product, about: item of furniture, asks: "What piece?", values: "chest of drawers | sideboard | bookcase | TV stand | desk | shoe cabinet | console table | wardrobe"}
    material: {kind: text, about: what it is made of, asks: "What material?", values: "solid oak | walnut | rattan | powder coated steel | pine | mango wood | bamboo | glass and chrome"}
    width: {kind: text, about: side to side size, asks: "How wide?", values: "120cm | 4 ft | 90 cm | 1.6m | 36 inches | two metres | 800mm | 55 in"}
    height: {kind: text, about: top to bottom size, asks: "How tall?", values: "75cm | 3 ft | 90 cm | 1.8m | 30 inches | one metre | 600mm | 42 in"}
    room: {kind: text, about: room it goes in, asks: "Which room?", values: "hallway | spare bedroom | lounge | home office | nursery | dining room | conservatory | den"}
    look: {kind: text, aka: style, about: design style, asks: "What style?", values: "rustic | Scandi | minimalist | mid century | farmhouse | retro | shabby chic | modern"}
    collection: {kind: text, about: product range name, asks: "Which range?", values: "Hemnes | Simply Home | New England | billy | Made to Last | Urban Loft | Coast and Country | Malm"}
    assembled: {kind: bool, about: whether it comes assembled, asks: "Ready assembled?"}
find_spare_part:
  says: |
    {part} for a {maker} {appliance}
    {maker} {model_no} {part}
    is {part_no} in stock, need {qty}
    Will {part_no} fit my {model_no}?
    the {appliance} is 8 years old and the {part} has gone
    plate on the back says {model_no}, the broken bit is stamped {part_no}
    {qty} x {part}, [genuine only](oem=true)
    {position} {part} {appliance}
    [a copy will do](oem=false), it's the {position} one on a {maker}
    What spares do you carry for {appliance} {model_no}?
    looking for {qty} of the {position} {part}
    thought it was a Hoover but it's a {maker} {appliance}
    [original manufacturer](oem=true) {part_no}
    which {part} goes in a {model_no}, {position} side
  slots:
    part: {kind: text, aka: component, about: part needed, asks: "Which part?", values: "door seal | hinge | drain pump | carbon brush | heating element | control knob | drive belt | filter"}
    appliance: {kind: text, about: machine it belongs to, asks: "Which appliance?", values: "washing machine | fridge freezer | dishwasher | tumble dryer | cooker hood | vacuum | range cooker | microwave"}
    maker: {kind: text, about: appliance brand, asks: "Which make?", values: "Bosch | Fisher & Paykel | whirlpool | Miele | Beko | General Electric | Hotpoint | LG"}
    model_no: {kind: code, about: model of the appliance, asks: "Model number?", values: "???%%%%? | ??-%%%% | ?%%??%%"}
    part_no: {kind: code, aka: sku, about: number of the part, asks: "Part number?", values: "%%%%%%%% | ?%%%%%% | ??%%-%%%%%"}
    position: {kind: text, about: where the part sits, asks: "Which position?", values: "left | upper | rear | bottom | right hand | front | inner | top left"}
    qty: {kind: number, range: 1 8, about: how many, asks: "How many?"}
    oem: {kind: bool, about: whether it must be genuine, asks: "Genuine part?"}
search_groceries:
  says: |
    {diet} {product} {pack_size}
    who sells {brand_name} {product} without {excluded}
    {product} at {store}, {sort_key} first
    Is {brand_name} [on offer](on_sale=true) at {store}?
    my son can't have {excluded}, what {product} is safe
    {pack_size} {brand_name}
    {sort_key} {diet} options in {store}
    it was 3.50 last week, any {product} [reduced](on_sale=true) now
    anything {diet} by {brand_name} with no {excluded}
    does {store} do a {pack_size} pack
    [full price is fine](on_sale=false), I just want the {sort_key} {product}
    {store} {brand_name} {product} {pack_size}
    free of {excluded} and comes in {pack_size}
    Where would I find {diet} {product}?
  slots:
    product: {kind: text, aka: query, about: food wanted, asks: "What product?", values: "peanut butter | oat milk | baked beans | granola | salt and vinegar crisps | pasta sauce | ice cream | stock cubes"}
    brand_name: {kind: text, about: food brand, asks: "Which brand?", values: "Heinz | Ben & Jerry's | Whole Earth | amul | Nature's Path | Innocent | Newman's Own | Eat Natural"}
    diet: {kind: text, about: dietary label, asks: "Any diet?", values: "vegan | halal | low sodium | organic | kosher | keto | reduced fat | high protein"}
    excluded: {kind: list, about: ingredients to avoid, asks: "Without what?", values: "palm oil | soy | added sugar | sesame | gluten | egg | sweeteners"}
    pack_size: {kind: text, about: pack size, asks: "What size?", values: "500g | 1 litre | 16 oz | 2.5kg | family size | 330ml | one pound | 750 g"}
    store: {kind: text, aka: retailer, about: shop, asks: "Which shop?", values: "Tesco | Trader Joe's | woolies | Kroger | Stop & Shop | Co-op | No Frills | asda"}
    sort_key: {kind: text, about: ordering, asks: "Sort by what?", values: "cheapest | best value | top rated | healthiest | best selling | newest | lowest calorie | freshest"}
    on_sale: {kind: bool, about: only discounted items, asks: "Offers only?"}
find_gift:
  says: |
    {event} present for my {recipient}, into {interests}
    something {tone} between {spend_min} and {spend_max}
    {recipient} turning {age}, ideas?
    What can get here by {needed_by} for under {spend_max}?
    my sister already got the socks, I want something {tone} for our {recipient}
    {age} yo, likes {interests}, {spend_max} limit
    up to {spend_max} but at least {spend_min} or I'll look mean
    {tone} {event} gifts
    the {event} do is {needed_by} and I've nothing for my {recipient}
    loves {interests}, hates clutter, from {spend_min} upwards
    Any {tone} suggestions for a person of {age}?
    {recipient} {event} {spend_min}-{spend_max}
    must arrive before {needed_by}, to do with {interests}
    what do you buy a {recipient} who's {age} and mad about {interests}
  slots:
    recipient: {kind: text, aka: relation, about: who it is for, asks: "Who is it for?", values: "niece | father-in-law | boss | godson | neighbour | best mate | stepmum | cousin"}
    event: {kind: text, about: occasion, asks: "What occasion?", values: "birthday | retirement | Christmas | housewarming | Eid | leaving | secret santa | engagement"}
    interests: {kind: list, about: their hobbies, asks: "What do they like?", values: "baking | astronomy | golf | jigsaws | knitting | steam trains | hot sauce"}
    tone: {kind: text, about: character of the gift, asks: "What sort of gift?", values: "funny | practical | sentimental | handmade | a bit posh | quirky | eco friendly | personalised"}
    age: {kind: number, range: 8 85, about: their age, asks: "How old?"}
    spend_min: {kind: money, range: 5 30, about: least to spend, asks: "At least how much?"}
    spend_max: {kind: money, range: 35 200, about: most to spend, asks: "At most how much?"}
    needed_by: {kind: date, about: delivery deadline, asks: "Needed by when?"}
search_wine:
  says: |
    {character} {grape} from {origin}
    what goes with {dish} for under {bottle_price}
    {producer} {vintage}
    Have you any {wine_colour} from {origin}, {vintage} or so?
    6 coming for dinner, doing {dish}, want something {character}
    {origin} {grape} {vintage} {bottle_price}
    does {producer} make a {grape}
    [something with bubbles](wine_colour=sparkling) around {bottle_price}
    a {character} {wine_colour} to have alongside {dish}
    I had a lovely {producer} in Lisbon, the {vintage} I think, is it below {bottle_price}?
    not Chardonnay, {grape}, and fairly {character}
    {wine_colour} by {producer}
    Which {origin} bottles suit {dish}?
    is the {vintage} {grape} still around
  slots:
    grape: {kind: text, aka: varietal, about: grape variety, asks: "Which grape?", values: "Pinot Noir | riesling | Malbec | Sauvignon Blanc | shiraz | Grüner Veltliner | Tempranillo | chenin"}
    origin: {kind: text, aka: appellation, about: wine region, asks: "Which region?", values: "Napa Valley | Rioja | the Mosel | Marlborough | Stellenbosch | Margaret River | alsace | Mendoza"}
    producer: {kind: text, about: winery, asks: "Which producer?", values: "Cloudy Bay | Penfolds | Stag's Leap | yellow tail | Casillero del Diablo | 19 Crimes | Two Hands | Villa Maria"}
    vintage: {kind: number, range: 1998 2023, about: harvest year, asks: "Which vintage?"}
    character: {kind: text, about: taste, asks: "What style?", values: "dry | full bodied | crisp | fruity | light | smooth | sweet | zesty"}
    dish: {kind: text, aka: pairing, about: food to match, asks: "With what food?", values: "roast lamb | fish and chips | mushroom risotto | Thai green curry | blue cheese | oysters | mac and cheese | steak"}
    bottle_price: {kind: money, range: 7 90, about: top price, asks: "Price per bottle?"}
    wine_colour: {kind: choice, about: type of wine, asks: "Red, white or sparkling?", values: {red: "red", white: "white", sparkling: "sparkling wine | fizz"}}
search_classifieds:
  says: |
    {keyword} {item_condition} {area}
    anyone selling a {keyword} within {distance} of {area}
    what else has {seller} got in {section}
    {section} under {price_cap}, [must be able to post it](delivery=true)
    Is there a {item_condition} {keyword} for {price_cap} or less?
    [I'll collect](delivery=false), up to {distance}
    they're 300 new so find me a used {keyword} near {area}
    {seller} had a {keyword} up, is it still there
    look in {section} for anything {item_condition}
    {area} +{distance} {price_cap}
    {keyword}, [delivered](delivery=true), {item_condition}
    Show ads by {seller} in {area} below {price_cap}.
    search {keyword} under {section}
    {item_condition} only and no further than {distance}
  slots:
    keyword: {kind: text, aka: q, about: thing sought, asks: "What are you after?", values: "double buggy | cement mixer | nintendo switch | table and chairs | sewing machine | dog crate | Lego Millennium Falcon | pressure washer"}
    section: {kind: text, about: listing category, asks: "Which category?", values: "Home and Garden | baby and toddler | Tools | electronics | Free Stuff | Sports & Leisure | collectables | pet supplies"}
    item_condition: {kind: text, about: state of the item, asks: "What condition?", values: "like new | barely used | sealed | working | mint | boxed | good as new | slightly damaged"}
    area: {kind: city, about: town to search, asks: "Where?"}
    distance: {kind: text, about: search radius, asks: "How far?", values: "10 miles | 25km | five miles | 50 km | 3 mi | an hour's drive | thirty miles | 15 kilometres"}
    seller: {kind: person, about: who placed the advert, asks: "Which seller?"}
    price_cap: {kind: money, range: 10 250, about: top price, asks: "Up to how much?"}
    delivery: {kind: bool, about: whether delivery is needed, asks: "Need delivery?"}
search_paint:
  says: |
    {colour_name} {finish} {tin_size}
    do you have {manufacturer} in {colour_name}
    what can go on {surface}, [it's out in the rain](exterior=true)
    {tin_size} of {finish} for {surface}
    Enough {colour_name} to cover {coverage}?
    it's magnolia at present, I'm after {colour_name} by {manufacturer}
    {manufacturer} {finish} [for indoors](exterior=false)
    I've {coverage} of {surface} to do
    is {colour_name} sold in {tin_size}
    {finish}, {manufacturer}, {coverage} worth
    [outdoor](exterior=true) {colour_name} for {surface}
    needs 2 coats, will {tin_size} stretch to {coverage}
    Which {manufacturer} tins stick to {surface}?
    anything in {finish}
  slots:
    colour_name: {kind: text, about: name of the shade, asks: "Which colour?", values: "Elephant's Breath | Polished Pebble | agreeable gray | Pure Brilliant White | Salt of the Earth | Down Pipe | first light | Walk in the Park | Hague Blue"}
    finish: {kind: text, aka: sheen, about: surface finish, asks: "What finish?", values: "matt | eggshell | satin | high gloss | semi-gloss | soft sheen | dead flat | chalky"}
    tin_size: {kind: text, about: container size, asks: "What size tin?", values: "2.5L | a gallon | 750ml | five litres | a quart | 10 ltr | 1 litre | 125 ml"}
    manufacturer: {kind: text, about: paint brand, asks: "Which brand?", values: "Dulux | Farrow & Ball | Benjamin Moore | Little Greene | behr | Asian Paints | Crown | Resene"}
    surface: {kind: text, aka: substrate, about: what is painted, asks: "Painting what?", values: "bare plaster | brick | decking | metal railings | MDF | tiles | concrete | old varnish"}
    coverage: {kind: text, about: area to cover, asks: "How big an area?", values: "30 square metres | 400 sq ft | 12 m2 | 55 sqm | 150 square feet | 8.5 m2 | twenty square yards | 100m2"}
    exterior: {kind: bool, about: whether for outside, asks: "For outside?"}
