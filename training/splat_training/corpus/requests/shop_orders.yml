order_trainers:
  says: |
    {brand} {model} in a {shoe_size}, {colour}
    Got any {colour} ones for {activity}? Nothing over {max_price}.
    I'm a {shoe_size} and [my toes always get squashed](wide_fit=true)
    after the {model}, {colour} uppers on a {sole_colour} sole
    my last pair did 600 miles, now I'd like to try {brand} for {activity}
    {sole_colour} underneath, {colour} on top, {shoe_size} please
    what can {max_price} get me from {brand}
    Do you still carry the {model}? [Standard width is fine](wide_fit=false).
    {activity} shoes {shoe_size} under {max_price}
    The 12 was too big so send a {shoe_size}, same {model} as before
    can u do {brand} with {sole_colour} soles, [extra wide](wide_fit=true)
    I've taken up {activity} and my coach swears by the {model}
    Up to {max_price} for {colour} {brand} trainers, {shoe_size}, for {activity}
    anything with a {sole_colour} tread
  slots:
    brand: {kind: text, aka: maker, about: shoe brand, asks: "Which brand?", values: "Asics | new balance | Hoka | Saucony | adidas | Under Armour | Mizuno | Brooks"}
    model: {kind: text, aka: productLine, about: name of the shoe, asks: "Which model?", values: "Cloud Runner 2 | fresh foam | Ghost 15 | Wave Rider | speed goat | Road to Nowhere | Gel Nimbus | All Day Long"}
    shoe_size: {kind: text, aka: sz, about: shoe size, asks: "What size?", values: "7 | 9.5 | UK 6 | EU 42 | 10 and a half | 38 | US 11 | 5.5"}
    colour: {kind: text, about: colour of the upper, asks: "What colour?", values: "black | navy | off white | neon green | burgundy | pale pink | grey | teal"}
    sole_colour: {kind: text, about: colour of the sole, asks: "What colour sole?", values: "white | gum | black | bright orange | cream | grey | red | lime"}
    activity: {kind: text, aka: use, about: what they are worn for, asks: "What are they for?", values: "trail running | tennis | walking | netball | squash | cross country | pickleball | road racing"}
    max_price: {kind: money, range: 40 220, about: most to spend, asks: "Your budget?"}
    wide_fit: {kind: bool, about: whether a wide fit is needed, asks: "Wide fit?"}
browse_catalogue:
  says: |
    show me {material} {item_type}, {sort}
    {item_type} between {price_min} and {price_max}
    Anything {style} by {vendor}? [Only what's ready to ship](in_stock_only=true).
    {sort} please, and cap it at {price_max}
    I've scrolled 9 pages and still no {style} {item_type}
    {vendor} {item_type} {sort}
    no more than {price_max} but skip the junk below {price_min}
    We're doing the flat up all {style}, so lots of {material}, ideally {vendor}
    list {item_type} from {price_min} upwards, [I don't mind waiting for a restock](in_stock_only=false)
    not plastic, {material}, and put them {sort}
    Would you have {style} {material} {item_type} for less than {price_max}?
    {sort}: everything {vendor} makes above {price_min}
    [hide the sold out](in_stock_only=true) {item_type}
    what's there in {material}
  slots:
    item_type: {kind: text, aka: category, about: kind of product, asks: "What are you looking for?", values: "lamps | side tables | coat hooks | bar stools | mirrors | fruit bowls | picture frames | laundry baskets"}
    material: {kind: text, about: what it is made of, asks: "Which material?", values: "oak | brass | rattan | smoked glass | marble | stainless steel | bamboo | cast iron"}
    style: {kind: text, aka: look, about: design style, asks: "What style?", values: "rustic | mid-century | art deco | minimalist | industrial | Scandi | boho | coastal"}
    vendor: {kind: company, about: maker, asks: "From which maker?"}
    sort: {kind: text, aka: order_by, about: order of results, asks: "Sorted how?", values: "cheapest first | newest first | A to Z | high to low | by popularity | best rated first | by relevance | oldest to newest"}
    price_min: {kind: money, range: 10 60, about: lowest price, asks: "Lowest price?"}
    price_max: {kind: money, range: 65 500, about: highest price, asks: "Highest price?"}
    in_stock_only: {kind: bool, about: show only available items, asks: "In stock only?"}
restock_office:
  says: |
    {qty} boxes of {article} for {department}, by {needed_by}
    {department} is out of {article} again, try {supplier}
    Put it against {po}. {approver} has okayed it.
    {requester} wants {article} and {approver} will sign
    Signed off by {approver} on behalf of {requester}: {qty} cartons
    we had 4 last time and ran out, make it {qty}, drop everything
    {supplier} / {article} / {qty} / {po}
    Kindly arrange {article} from {supplier} to reach us by {needed_by}.
    no hurry at all but {requester} in {department} asked for more {article}
    can {supplier} manage {qty} by {needed_by}?
    {po} is for {department}, raised by {requester}
    Auditors are in {needed_by} so the {article} must be here by then, rush it
    run it past {approver} first, top priority
    {article} x {qty} for {requester}
  slots:
    article: {kind: text, aka: item, about: supplies wanted, asks: "What is needed?", values: "A4 paper | staples | whiteboard markers | black toner | padded envelopes | sticky notes | lever arch files | paper towels"}
    qty: {kind: number, range: 5 60, about: how many boxes, asks: "How many?"}
    department: {kind: text, aka: cost_centre, about: team it is for, asks: "Which team?", values: "HR | the post room | Legal | sales and marketing | reception | R&D | customer care | facilities"}
    supplier: {kind: company, about: who sells it, asks: "Which supplier?"}
    po: {kind: code, aka: purchaseOrder, about: purchase order number, asks: "PO number?", values: "PO-%%%%% | %%%%/??"}
    requester: {kind: person, about: who asked for it, asks: "Who asked?"}
    approver: {kind: person, about: who authorises it, asks: "Who approves?"}
    needed_by: {kind: date, about: deadline, asks: "By when?"}
amend_order:
  says: |
    on {order_no} swap the {remove_item} for the {add_item}
    {add_item} instead of the {remove_item}, {count} of them
    It's {surname}, I ordered {placed_on} and forgot the {add_item}
    take off the {remove_item} and [send the rest as it comes in](split_shipment=true)
    {order_no} {surname} plus {count} {add_item}
    Turns out my sister already has the {remove_item}, so lose that from {order_no}
    I typed 100 by accident! I meant {count}. Order's under {surname}.
    Could the {add_item} go in with what I bought {placed_on}? [All in one box](split_shipment=false) please.
    scrap the {remove_item}, keep everything else
    name's {surname}, ref {order_no}, want the {add_item} rather than the {remove_item}
    bump it up to {count} on the one from {placed_on}
    [Don't hold anything back](split_shipment=true) waiting on the {add_item} I'm adding to {order_no}
    Placed {placed_on} by Mrs {surname}; she no longer requires the {remove_item}.
    is it too late to chuck in the {add_item}, say {count}
  slots:
    order_no: {kind: code, aka: ref, about: order reference, asks: "Order number?", values: "%%%%%%% | ??-%%%%% | W%%%%%"}
    remove_item: {kind: text, about: item taken off, asks: "What should come off?", values: "garlic press | blue bath mat | travel mug | desk fan | salad spinner | king size sheet | egg timer | door stop"}
    add_item: {kind: text, about: item put on, asks: "What should be added?", values: "travel mug | oven glove | grey bath mat | cheese grater | desk fan | hot water bottle | pizza stone | garlic press"}
    count: {kind: number, range: 2 12, about: quantity now wanted, asks: "How many?"}
    surname: {kind: last_name, about: name on the order, asks: "Your surname?"}
    placed_on: {kind: date, about: when it was ordered, asks: "When did you order?"}
    split_shipment: {kind: bool, about: whether items may ship separately, asks: "Ship separately?"}
preorder_board_game:
  says: |
    put me down for {title}, {edition}, in {language}
    {copies} copies of {title} to collect in {branch}
    I'll leave {deposit} now for the {edition} one
    pre-order {title} with {addons}
    Is {title} coming out in {language}? If so hold {copies}.
    The Bristol shop said to try {branch} for the {edition} box
    {language} rules please, and throw in {addons}. [Post it to me](fulfilment=ship).
    {title} {edition} x{copies}, {deposit} down
    [I'll pop in for it](fulfilment=collect), {branch} is nearest
    our club of 15 would like {copies} sets plus {addons}
    Would {deposit} be enough to secure {title} at {branch}?
    reserve {title} for {fulfilment}
    my nan only reads {language} so that printing of {title} please
    {addons} as well if the {edition} version doesn't include that
  slots:
    title: {kind: text, aka: game, about: name of the game, asks: "Which game?", values: "Last Train to the Coast | who ate the moon | Sheep and Shepherds | A Fistful of Turnips | Before the Flood | mind the gap | Kings of the Salt Road | Seven Little Islands | Don't Wake the Baker"}
    edition: {kind: text, aka: variant, about: edition, asks: "Which edition?", values: "deluxe | collector's | standard | 10th anniversary | travel | limited | junior | revised"}
    language: {kind: text, aka: lang, about: language of the rules, asks: "Which language?", values: "English | German | french | Polish | Brazilian Portuguese | Japanese | Welsh | spanish"}
    copies: {kind: number, range: 2 8, about: number of copies, asks: "How many?"}
    branch: {kind: city, about: shop to collect from, asks: "Which shop?"}
    deposit: {kind: money, range: 5 50, about: paid up front, asks: "How much deposit?"}
    addons: {kind: list, about: extras, asks: "Any extras?", values: "card sleeves | metal coins | spare dice | a play mat | wooden tokens | promo cards"}
    fulfilment: {kind: choice, about: how it reaches the buyer, asks: "Collect or ship?", values: {ship: "shipping | home delivery", collect: "collection | pickup"}}
order_paint:
  says: |
    {volume} of {shade} in {finish}
    {brand} {shade}, {tins} tins, for the {room}
    We're covering up {current_shade} with {shade}
    {shade} to go over {current_shade}, will {volume} do?
    need something {finish} for the {room}, [it has to stand the rain](exterior=true)
    Walls are {current_shade} at present and 3 metres high. I'd like {brand}.
    {tins} x {volume} {brand} {finish}
    can you mix {shade} for me, [indoors only](exterior=false)
    the last owners did the whole {room} in {current_shade}, ugh
    decorator says {tins} cans, {finish}, and only {brand}
    Have yous got {shade} in the {volume} size?
    {room}: {shade}, {finish}, {volume}
    [it's for the outside](exterior=true) of the {room}, {tins} should do
    Forget magnolia, we've settled on {shade} by {brand}
  slots:
    shade: {kind: text, aka: new_colour, about: colour to buy, asks: "Which colour?", values: "Morning on the Moor | duck egg | Elephant's Breath | first light | Rain Before Seven | sage green | Almost Oyster | down by the river"}
    current_shade: {kind: text, about: colour being painted over, asks: "What colour is it now?", values: "dark red | sage green | Lemon Pie | beige | Midnight in Paris | duck egg | bright purple | terracotta"}
    finish: {kind: text, aka: sheen, about: paint finish, asks: "Which finish?", values: "matt | eggshell | satin | high gloss | silk | soft sheen | flat | semi-gloss"}
    volume: {kind: text, about: amount of paint, asks: "How much?", values: "2.5 litres | 750ml | 5L | a gallon | one quart | 10 litres | half a litre | 1 ltr"}
    brand: {kind: text, about: paint maker, asks: "Which brand?", values: "Dulux | Farrow & Ball | crown | Little Greene | Valspar | Benjamin Moore | behr | Resene"}
    room: {kind: text, aka: area, about: place being painted, asks: "Where is it for?", values: "porch | garage | kitchen | back bedroom | utility room | summer house | hallway | conservatory"}
    tins: {kind: number, range: 2 10, about: number of tins, asks: "How many tins?"}
    exterior: {kind: bool, about: whether for outdoor use, asks: "Is it for outdoors?"}
repeat_pet_food:
  says: |
    {bag_size} of {flavour} for my {animal}, {frequency}
    {pet_name} will only eat {brand}
    Start {first_delivery} and then send it {frequency}
    got a {animal} called {pet_name}, [only ten weeks old](life_stage=young)
    {brand} {flavour} {bag_size} from {first_delivery}
    she's gone off the duck, so {flavour} for {pet_name} from now on
    Could you send {life_stage} food {frequency}? It's for a {animal}.
    {pet_name} gets through {bag_size} in no time, top us up {frequency}
    We're away until the 3rd; first bag {first_delivery} please, {brand}
    what does {brand} do for a {animal} [getting on in years](life_stage=senior)
    {frequency}, {bag_size}, {life_stage} recipe
    set up {flavour} kibble for {pet_name} the {animal} beginning {first_delivery}
    is there a {flavour} one
    My {animal} needs {brand} by {first_delivery}
  slots:
    pet_name: {kind: text, about: the pet's name, asks: "What is your pet called?", values: "Biscuit | Mr Pickles | luna | Sir Barks a Lot | Tuesday | Little Bear | pepper | Captain Socks"}
    animal: {kind: text, aka: breed, about: kind of animal, asks: "What animal?", values: "cat | border collie | labrador | ferret | Maine Coon | whippet | french bulldog | dog"}
    brand: {kind: text, about: food brand, asks: "Which brand?", values: "Royal Canin | Lily's Kitchen | purina | Taste of the Wild | Iams | Burns | blue buffalo | Acana"}
    flavour: {kind: text, about: flavour, asks: "Which flavour?", values: "chicken | lamb and rice | salmon | ocean fish | turkey | beef and barley | venison | tuna"}
    bag_size: {kind: text, aka: wt, about: weight of the bag, asks: "What size bag?", values: "2kg | 7.5 kg | 15 lb | twelve kilos | 800g | 30 pounds | 1.5kg | 4 kilos"}
    frequency: {kind: text, aka: interval, about: how often, asks: "How often?", values: "monthly | every six weeks | fortnightly | once a month | every other week | weekly | quarterly | every 10 days"}
    first_delivery: {kind: date, about: first delivery day, asks: "Starting when?"}
    life_stage: {kind: choice, about: age group, asks: "What age group?", values: {young: "junior | young", adult: "adult | grown-up", senior: "senior | mature"}}
buy_refurbished_device:
  says: |
    {device} {storage} {condition}, max {budget}
    I've a {trade_in} to hand over against a {device}
    Looking for a {device}; what would you knock off for my {trade_in}?
    {condition} is fine so long as it has {storage}
    with {accessories} it has to stay within {budget}
    upgrading from a {trade_in}, want {storage} and [any network](unlocked=true)
    Saw a {device} for 900 elsewhere, I can stretch to {budget}
    one {device} please, along with {accessories}
    [tied to one carrier is ok](unlocked=false) if it's {condition} and under {budget}
    take my {trade_in}, give me a {device}, {storage}
    Does the {storage} one come with {accessories}?
    My son smashed his, so a {device}, {condition}, [sim free](unlocked=true)
    {budget} plus my old {trade_in}, what can I get
    anything {condition}?
  slots:
    device: {kind: text, aka: target, about: device to buy, asks: "Which device?", values: "Pixel 8 | Galaxy S22 Ultra | fairphone 5 | Moto G84 | Xperia 10 | OnePlus Nord | Nothing Phone 2 | Redmi Note 12"}
    trade_in: {kind: text, about: device given in part exchange, asks: "Anything to trade in?", values: "Pixel 6a | galaxy s10 | Nokia G21 | Moto G84 | Huawei P30 Pro | Xperia 10 | Redmi Note 9 | OnePlus Nord"}
    storage: {kind: text, aka: capacity, about: storage size, asks: "How much storage?", values: "64GB | 128 gig | 256 GB | 1TB | half a terabyte | 512gb | 32 gigs | 128GB"}
    condition: {kind: text, aka: grade, about: cosmetic state, asks: "What condition?", values: "like new | grade B | pristine | lightly used | open box | mint | scuffed | as new"}
    budget: {kind: money, range: 90 700, about: most to spend, asks: "Your budget?"}
    accessories: {kind: list, about: accessories, asks: "Any accessories?", values: "a charger | screen protector | a case | earbuds | car mount | usb cable"}
    unlocked: {kind: bool, about: whether it must be unlocked, asks: "Unlocked?"}
request_price_match:
  says: |
    {competitor} has the {product} for {their_price}, you want {our_price}
    You're charging {our_price} when it's {their_price} at {competitor}!
    spotted the {product} cheaper {seen_on}, [on their website](channel=online)
    will you do {their_price} on {sku}?
    {sku} {product}, match {competitor} pls
    I've shopped with you for 20 years and {our_price} for the {product} is a bit much
    [Walked past it on the shelf](channel=store) at {competitor} {seen_on}, only {their_price}
    can you come down from {our_price} to {their_price}
    As of {seen_on}, {competitor} lists item {sku} lower than you do.
    their {channel} price on the {product} is {their_price}
    {their_price} there vs {our_price} here, same {product}
    do you match {competitor}
    your tag says {our_price}, {sku}, but I saw it for less {seen_on}
    My neighbour Pat got the {product} from {competitor} for {their_price} {seen_on}
  slots:
    product: {kind: text, about: item to match, asks: "Which product?", values: "Ninja air fryer | cordless drill | 55 inch telly | Dyson V11 | steam iron | stand mixer | robot vacuum | Weber kettle grill"}
    sku: {kind: code, aka: item_code, about: product code, asks: "Product code?", values: "%%%-%%%% | ??%%%%"}
    competitor: {kind: company, about: the cheaper shop, asks: "Where is it cheaper?"}
    their_price: {kind: money, range: 40 190, aka: competitor_price, about: price elsewhere, asks: "What do they charge?"}
    our_price: {kind: money, range: 195 400, aka: list_price, about: price in this shop, asks: "What is our price?"}
    seen_on: {kind: date, about: when the lower price was seen, asks: "When did you see it?"}
    channel: {kind: choice, about: where the offer is, asks: "Online or in store?", values: {online: "online | web", store: "in-store | shop floor"}}
order_school_uniform:
  says: |
    {garments} for {child}, starting at {school} in {year_group}
    {school}, {house} house, {chest} chest
    {child} has shot up 4 inches and needs {garments} before {deadline}
    This is {parent}, ordering for {child}
    {year_group} kit for {school} please, with his name sewn in
    she's been put in {house} so {garments} in those colours
    {child} {year_group} {chest}
    Can {parent} collect by {deadline}? We'll label it ourselves.
    Do you stock {garments} for {school}?
    measures {chest} round, going into {year_group}, need it by {deadline}
    {child}'s mum here, {parent}. We're moving from Oakfield to {school}.
    {house} badge on everything, labelled please, for {deadline}
    bill {parent} for {garments}, {chest}
    what do they wear in {year_group} at {school}
  slots:
    school: {kind: text, about: the school, asks: "Which school?", values: "St Mary's | Our Lady of the Rosary | hill top primary | King Edward VI Grammar | The Willows | Park Lane Academy | north shore high | Christ the King"}
    child: {kind: first_name, aka: pupil, about: who wears it, asks: "Child's name?"}
    parent: {kind: person, about: adult ordering, asks: "Your name?"}
    year_group: {kind: text, aka: level, about: school year, asks: "Which year?", values: "Year 7 | reception | third grade | sixth form | P4 | year ten | kindergarten | Grade 9"}
    house: {kind: text, about: school house, asks: "Which house?", values: "Nelson | kestrel | Red Oak | Tudor | Nightingale | phoenix | St George | Darwin"}
    garments: {kind: list, about: clothes wanted, asks: "Which items?", values: "a blazer | polo shirts | a tie | PE shorts | jumpers | a book bag | trousers"}
    chest: {kind: text, about: chest measurement, asks: "Chest size?", values: "28 inch | 76cm | 32 in | 66 cm | thirty inches | 81.5cm | 34in | 26 inches"}
    deadline: {kind: date, about: when needed, asks: "By when?"}
