watch_price:
  says: |
    tell me when {product} drops below {target_price}
    the {product} {item_type} is {current_price} on {store}, I'd pay {target_price}
    check {store} {frequency} for a {condition} {item_type}
    {target_price} is my limit, it's {current_price} now
    track this {item_type}
    {product} {condition} {target_price}
    I've 2 already but keep an eye on {product} at {store}
    look {frequency} and [just buy it](auto_buy=true) at {target_price}
    if it goes from {current_price} to {target_price}, [ask me before ordering](auto_buy=false)
    Follow the {item_type} called {product}, {condition} is fine
    {store} wants {current_price} for {product}, daylight robbery
    {frequency} price updates on {product}
    any {condition} one under {target_price} on {store}
    [snap up](auto_buy=true) the {item_type} once it's cheaper than today's {current_price}
  slots:
    product: {kind: title, about: product to follow, asks: "Which product?"}
    item_type: {kind: text, about: sort of product, asks: "What sort?", values: "jacket | camera | chair | console | pram | mixer | tent | desk"}
    target_price: {kind: money, range: 20 200, about: price to wait for, asks: "At what price?"}
    current_price: {kind: money, range: 200 600, about: price now, asks: "What is it now?"}
    store: {kind: text, about: shop to check, asks: "Which shop?", values: "Amazon | ebay | Target | John Lewis | Costco | Currys | kmart | IKEA"}
    condition: {kind: text, about: condition accepted, asks: "New or used?", values: "new | used | refurbished | open box | second hand | pre-owned | sealed | graded"}
    frequency: {kind: text, about: how often to check, asks: "How often?", values: "daily | hourly | weekly | every morning | twice a day | nightly | monthly | each Friday"}
    auto_buy: {kind: bool, about: whether to buy automatically, asks: "Buy automatically?"}
check_multibuy:
  says: |
    is {deal_qty} for {paid_qty} on {goods} still running
    {goods} at {store}, {deal_qty} for the price of {paid_qty}
    pay for {paid_qty}, get {deal_qty}, in the {promo} sale
    what's that per {unit}
    does {promo} cover {goods}
    {store} {promo} {goods}
    aisle 7 had {deal_qty} {goods} for {price}
    Work out {price} by the {unit} for {goods}
    the offer called {promo} at {store}, is it cheaper per {unit}
    they charge for {paid_qty} and it comes to {price}
    add the {promo} deal on {goods}
    {deal_qty} for {price} at {store}, any good?
    only paying for {paid_qty} thanks to {promo}
    cost per {unit} at {store} please
  slots:
    promo: {kind: title, aka: campaign, about: name of the promotion, asks: "Which offer?"}
    goods: {kind: text, about: what is on offer, asks: "On what?", values: "socks | yoghurts | candles | batteries | shampoos | pizzas | towels | notebooks"}
    store: {kind: text, about: shop, asks: "Which shop?", values: "Boots | aldi | Tesco | Coles | Walgreens | Woolies | lidl | Kroger"}
    deal_qty: {kind: number, range: 3 8, about: items received, asks: "How many do you get?"}
    paid_qty: {kind: number, range: 1 2, about: items paid for, asks: "How many do you pay for?"}
    price: {kind: money, range: 3 30, about: total price, asks: "For how much?"}
    unit: {kind: text, about: unit to compare by, asks: "Per what?", values: "item | kilo | litre | pack | ounce | pair | 100g | piece"}
check_local_stock:
  says: |
    is {product} in stock in {city}
    {branch} store with a {variant} {item_type}
    who has {product} in {region}
    {qty} of the {product} {item_type}, {city}, {region}
    can you get {product} in {country}
    Leeds had none, try {city} for {variant}
    does the {branch} branch have {qty}
    {item_type} {variant} {region} {country}
    I'm in {country} next week and want this {item_type}
    See if the {item_type} named {product} is at my {branch} shop
    {variant} {product}, need {qty}
    anywhere in {city}, {country} selling that {item_type}?
    in {region}, which is the {branch} one holding {qty}
    shelf check on {product}
  slots:
    product: {kind: title, about: product wanted, asks: "Which product?"}
    item_type: {kind: text, about: sort of product, asks: "What sort?", values: "bookcase | lamp | duvet | lipstick | puzzle | rug | saucepan | raincoat"}
    variant: {kind: text, about: colour or size, asks: "Which version?", values: "black | large | navy | small | white | matte | cream | medium"}
    qty: {kind: number, range: 2 12, about: how many, asks: "How many?"}
    branch: {kind: text, about: which branch, asks: "Which branch?", values: "nearest | closest | local | usual | biggest | main | regular | downtown"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, aka: state, about: state or county, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
edit_basket:
  says: |
    change the {item} from {old_qty} to {new_qty}
    {new_qty} {unit} of {item}, not {old_qty}
    in my {app} basket make the {which} line {new_qty}
    I put {old_qty} {unit} by mistake
    {item} {new_qty} {unit}, [another brand is fine](substitutes=true)
    we've 10 coming so up the {item} to {new_qty}
    {app}: {old_qty} {item} should be {new_qty}
    fix the {which} thing I added
    [That exact one or nothing](substitutes=false) for the {item}
    sell me {item} in {unit} on {app}
    instead of {old_qty} I'd like {new_qty} of the {which} item
    Open {app} and go to the {item}
    {which} entry, {new_qty} {unit}
    [swaps are ok](substitutes=true) on {app} for {item}
  slots:
    item: {kind: text, about: thing in the basket, asks: "Which item?", values: "milk | apples | sparkling water | rice | cat food | bin bags | eggs | cola"}
    old_qty: {kind: number, range: 2 12, about: quantity now, asks: "How many is it now?"}
    new_qty: {kind: number, range: 2 12, about: quantity wanted, asks: "How many do you want?"}
    unit: {kind: text, about: unit sold in, asks: "Which unit?", values: "bottles | bags | kilos | packs | boxes | cases | lbs | trays"}
    app: {kind: text, about: shopping app, asks: "Which app?", values: "Ocado | instacart | Asda | BigBasket | Shipt | walmart | Checkers | Amazon Fresh"}
    which: {kind: text, about: which line, asks: "Which line?", values: "last | first | top | second | bottom | latest | previous | third"}
    substitutes: {kind: bool, about: whether substitutes are allowed, asks: "Allow substitutes?"}
convert_size:
  says: |
    I'm a {size} in {known_brand}, what's that in {new_brand}
    {new_brand} {garment} if {known_brand} {size} fits
    does the {style} {garment} run {fit}
    want {style} to feel {fit}, chest {measurement}
    {garment} {measurement} {new_brand}
    my sister's a 6 but I take {size}
    what should I order in {style} by {new_brand}
    usually wear {known_brand}, like it {fit}
    I measure {measurement} and normally buy {size}
    Size me for the {garment} called {style}
    from {known_brand} to {new_brand} for a {garment}
    {style}, {fit}, I'm usually {size}
    this {garment} for someone {measurement} round
    trying {new_brand} for once, always been {known_brand}
  slots:
    style: {kind: title, about: name of the style, asks: "Which style?"}
    garment: {kind: text, about: sort of clothing, asks: "Which garment?", values: "dress | coat | shirt | hoodie | blazer | fleece | jumper | vest"}
    size: {kind: text, about: usual size, asks: "Your usual size?", values: "medium | 12 | XL | small | 40R | large | 16 | petite 8"}
    known_brand: {kind: text, about: brand already worn, asks: "Which brand do you wear?", values: "Zara | Next | gap | Uniqlo | Nike | Old Navy | H&M | Mango"}
    new_brand: {kind: text, about: brand being bought, asks: "Which brand are you buying?", values: "Patagonia | Zara | cos | Levi's | Adidas | Boden | uniqlo | Fat Face"}
    fit: {kind: text, about: fit in question, asks: "What fit?", values: "loose | snug | tight | baggy | roomy | slim | long | relaxed"}
    measurement: {kind: text, about: body measurement, asks: "Your measurement?", values: "38 inches | 96 cm | 41.5 in | 102cm | 34 in | 88 centimetres | forty inches | 110 cm"}
add_to_registry:
  says: |
    put {product} on {registry}
    add {qty} of this {item_type} to {whose} {occasion} list
    {registry} needs the {product} {item_type}, [we really want it](priority=high)
    {occasion} registry, {item_type}, {qty}
    for {whose} list called {registry}, a {item_type}
    it's on 14 June, so get {product} onto the {occasion} list
    {product} x{qty}, {priority} priority
    Onto {registry} please, [only a nice-to-have](priority=low)
    I'd love the {item_type} named {product} for {whose} {occasion}
    open {whose} {registry}
    ask guests for {qty} {product}
    {item_type} to {registry}, {priority}
    stick that {item_type} on there
    {whose} {occasion} wishes should have {product}
  slots:
    product: {kind: title, about: product wanted, asks: "Which product?"}
    registry: {kind: title, aka: list_name, about: name of the registry, asks: "Which registry?"}
    item_type: {kind: text, about: sort of product, asks: "What sort?", values: "vase | blanket | teapot | cot | platter | mirror | knife set | lamp"}
    qty: {kind: number, range: 2 8, about: how many, asks: "How many?"}
    whose: {kind: text, aka: owner, about: whose registry, asks: "Whose?", values: "my | our | her | their | his | my sister's | Mum's | the twins'"}
    occasion: {kind: text, about: event it is for, asks: "What occasion?", values: "wedding | baby shower | birthday | housewarming | graduation | anniversary | Christmas | engagement"}
    priority: {kind: choice, about: how much it is wanted, asks: "What priority?", values: {high: "high | top", low: "low | lowest"}}
post_listing:
  says: |
    sell my {item} on {platform} for {asking}
    headline it {headline}, {condition}
    {item}, {city}, {region}, {asking}
    list this {condition} {item} for buyers in {country}
    cost me 300 new, I'd like {asking}
    {headline} goes up on {platform} in {region}
    {condition} {item} collect from {city}
    Post the ad called {headline} in {city}, {country}
    {platform} {asking} {condition}
    anyone in {region} want a {item}
    advertise it as {headline} at {asking}
    I'm in {region}, {country}, so use {platform}
    shift the {item}, only shipping within {country}
    relist {headline} in {city}
  slots:
    headline: {kind: title, about: title of the advert, asks: "What headline?"}
    item: {kind: text, about: thing for sale, asks: "Selling what?", values: "sofa | lawnmower | high chair | wardrobe | treadle machine | fridge | dolls house | desk"}
    platform: {kind: text, about: where to list, asks: "Which site?", values: "Gumtree | craigslist | Kijiji | Marketplace | OLX | ebay | Nextdoor | OfferUp"}
    asking: {kind: money, range: 10 250, about: asking price, asks: "How much?"}
    condition: {kind: text, about: its state, asks: "What condition?", values: "used | like new | working | scuffed | boxed | faulty | tidy | barely used"}
    city: {kind: city, about: seller's town, asks: "Which town?"}
    region: {kind: region, about: seller's state, asks: "Which state?"}
    country: {kind: country, about: seller's country, asks: "Which country?"}
preview_in_room:
  says: |
    show {product} in the {room}
    will this {piece} fit a {width} by {depth} {unit} gap
    put the {product} {piece} {placement}
    {piece} {placement}, in {finish}
    I've {depth} deep and {width} across
    we moved in 2 weeks ago, try {product} in the {room}
    {finish} {product} {room}
    Let me see the {piece} called {product} in {finish}
    the alcove is {width} {unit} wide
    move it {placement}
    the {room} has {width} x {depth} spare for a {piece}
    no more than {depth} {unit} front to back, {finish}
    label {product} in {unit} and stand it {placement}
    how would that look in the {room}
  slots:
    product: {kind: title, about: product to preview, asks: "Which product?"}
    piece: {kind: text, about: sort of furniture, asks: "What sort?", values: "sofa | table | bed | sideboard | desk | cabinet | bench | dresser"}
    room: {kind: text, about: room to place it in, asks: "Which room?", values: "lounge | bedroom | hall | kitchen | office | nursery | porch | basement"}
    placement: {kind: text, about: where in the room, asks: "Where?", values: "on the left | by the window | in the corner | closer | opposite | in the middle | further back | over there"}
    finish: {kind: text, about: colour or material, asks: "Which finish?", values: "oak | white | walnut | grey | black | pine | green velvet | rattan"}
    width: {kind: number, range: 40 240, about: width of the space, asks: "How wide?"}
    depth: {kind: number, range: 20 100, about: depth of the space, asks: "How deep?"}
    unit: {kind: text, about: unit of size, asks: "Which unit?", values: "cm | inches | centimetres | inch | cms | centimeters | mm | millimetres"}
back_campaign:
  says: |
    pledge {amount} to {campaign}
    the {tier} tier of {campaign} please
    back this {project_type}, shipping to {country}
    {campaign}, {tier}, plus {addons}
    I'm in {city}, {region}, put me down for {amount}
    it's 80% funded, so {amount} for the {project_type} called {campaign}
    {tier} {project_type} {amount}
    Does {campaign} deliver in {region}, {country}?
    throw in {addons} and send it to {city}
    support the {campaign} {project_type} from here in {country}
    go {tier} for {amount}
    my reward should come to {city}, {country}
    can backers in {region} get {addons}
    move me up to {tier}
  slots:
    campaign: {kind: title, about: name of the campaign, asks: "Which campaign?"}
    project_type: {kind: text, about: what is being made, asks: "What is it?", values: "board game | gadget | backpack | lamp | tarot deck | toy | pen | planner"}
    amount: {kind: money, range: 10 300, about: sum pledged, asks: "How much?"}
    tier: {kind: text, aka: level, about: reward level, asks: "Which tier?", values: "early bird | basic | deluxe | gold | all-in | standard | collector | top"}
    addons: {kind: list, about: extras, asks: "Any add-ons?", values: "stickers | a case | spare parts | a tote | a poster | gift wrap"}
    city: {kind: city, about: delivery town, asks: "Which town?"}
    region: {kind: region, about: delivery state, asks: "Which state?"}
    country: {kind: country, about: delivery country, asks: "Which country?"}
repeat_purchase:
  says: |
    reorder my {which} {goods}
    {product} {frequency} from {start}
    send {qty} of the {product} {goods} {frequency}
    same {goods} as before but {scent}
    {scent} {product}, {qty}, until {stop}
    run it till {stop}, first box {start}
    one lasts 3 weeks so get {goods} {frequency}
    More of the {goods} called {product}, please
    {which} order again, {start}
    {frequency} {goods} {scent}
    keep {product} coming {start} through {stop}
    I'd like {qty} of the {which} one
    no more {goods} after {stop}
    can {product} come in {scent} {frequency}
  slots:
    product: {kind: title, about: product to reorder, asks: "Which product?"}
    goods: {kind: text, about: sort of product, asks: "What sort?", values: "soap | detergent | shampoo | candle | hand cream | tea | deodorant | spray"}
    which: {kind: text, about: which earlier purchase, asks: "Which one?", values: "usual | last | previous | regular | latest | favourite | first | normal"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "monthly | weekly | every six weeks | quarterly | once | every 2 months | fortnightly | twice a year"}
    qty: {kind: number, range: 2 10, about: how many each time, asks: "How many?"}
    scent: {kind: text, aka: variant, about: scent or flavour, asks: "Which scent?", values: "lemon | plain | mint | lavender | original | rose | unscented | vanilla"}
    start: {kind: date, about: first delivery, asks: "From when?"}
    stop: {kind: date, about: last delivery, asks: "Until when?"}
