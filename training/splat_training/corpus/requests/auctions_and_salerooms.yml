leave_absentee_bid:
  says: |
    {max_bid} on the {lot_title} {object} under {first_name} {last_name}
    lot {lot_no} in {sale}, start at {opening_bid} and stop at {max_bid}
    {first_name} {last_name} would like to bid on {lot_title}
    go to {max_bid} for this {object}
    The estimate says 300 but open with {opening_bid} on lot {lot_no}
    {lot_title} from the {sale} sale, ceiling {max_bid}
    can't attend {sale}, bid for me on the {object}, {first_name} {last_name}
    {lot_no}, {opening_bid} to {max_bid}
    I'm after the {object} listed as {lot_title}
    no higher than {max_bid}, though try {opening_bid} first
    commission bid, {first_name} {last_name}, lot {lot_no}
    in {sale} there's a {object} I'd start at {opening_bid}
    {lot_title} lot {lot_no}
    Please enter {first_name} {last_name} for {lot_title} up to {max_bid}.
  slots:
    lot_title: {kind: title, about: name of the piece, asks: "Which piece?"}
    sale: {kind: title, about: name of the auction, asks: "Which sale?"}
    object: {kind: text, aka: lot_type, about: sort of thing it is, asks: "What is it?", values: "bronze | rug | figurine | tapestry | dinner service | quilt | pub sign | carving"}
    lot_no: {kind: number, range: 1 900, about: lot number, asks: "Lot number?"}
    opening_bid: {kind: money, range: 20 250, about: first bid, asks: "Start at?"}
    max_bid: {kind: money, range: 300 5000, about: highest bid, asks: "Your limit?"}
    first_name: {kind: first_name, about: bidder's first name, asks: "First name?"}
    last_name: {kind: last_name, about: bidder's surname, asks: "Surname?"}
find_upcoming_sale:
  says: |
    {which} {sale_type} in {region}
    when is the {sale_name} {sale_type}
    anyone auctioning {goods} in {country}
    {city}, {region}, {goods}, [I want to be in the room](attendance=live)
    is {sale_name} {attendance}
    London's too far. {which} one in {city}?
    {sale_name} in {country}, any {goods}?
    {attendance} {sale_type} {city}
    I'd [bid from my sofa](attendance=online) at the {which} {sale_name}
    Kindly list sales in {city}, {country}.
    got a date for that {sale_type} in {region}?
    {goods} at the {which} {sale_type}
    catalogue for {sale_name}
    what's coming up in {country} that's {attendance}
  slots:
    sale_name: {kind: title, about: name of the sale, asks: "Which sale?"}
    sale_type: {kind: text, about: sort of sale, asks: "What sort of sale?", values: "auction | estate sale | clearance | liquidation | farm dispersal | charity auction | yard sale | sell-off"}
    which: {kind: text, aka: occurrence, about: which one, asks: "Which one?", values: "next | upcoming | first | nearest | biggest | current | last | soonest"}
    goods: {kind: list, about: things wanted, asks: "Looking for what?", values: "coins | garden statues | toys | silver | stamps | oak furniture | medals"}
    city: {kind: city, about: town of the sale, asks: "Which town?"}
    region: {kind: region, about: county or state of the sale, asks: "Which region?"}
    country: {kind: country, about: country of the sale, asks: "Which country?"}
    attendance: {kind: choice, about: how bidding happens, asks: "Live or online?", values: {live: "live | in person", online: "online | internet only"}}
lookup_hammer_prices:
  says: |
    {stat} price for a {condition} {item} on {site}
    what did {maker} fetch from {year_from} to {year_to}
    {maker} {item}, {condition}, in {currency}
    {site} results since {year_from}
    Dad paid 40 quid for his {item}. What's the {stat} result?
    up to {year_to}, {stat} {maker} sale
    show it in {currency} and only {condition} ones
    {item} {year_from}-{year_to} {site}
    mine's {condition}, by {maker}
    How much in {currency} does a {item} make?
    before {year_to} but after {year_from}, {stat} figure
    check {site} for {maker}
    {stat} hammer, {currency}
    has a {condition} {maker} {item} ever sold
  slots:
    item: {kind: text, about: the collectable, asks: "What item?", values: "teapot | train set | desk lamp | fountain pen | teddy bear | chess set | vase | camera"}
    maker: {kind: text, aka: brand, about: who made it, asks: "Which maker?", values: "Wedgwood | Hornby | Tiffany | steiff | Clarice Cliff | Leica | Royal Doulton | Georg Jensen"}
    condition: {kind: text, about: its state, asks: "What condition?", values: "mint | boxed | chipped | used | restored | worn | like new | damaged"}
    stat: {kind: text, aka: measure, about: which figure, asks: "Which figure?", values: "highest | lowest | average | latest | median | record | typical | last"}
    site: {kind: text, aka: source, about: where it sold, asks: "Which site?", values: "eBay | Catawiki | Invaluable | the saleroom | Etsy | Trade Me | LiveAuctioneers | Vinted"}
    currency: {kind: text, about: currency to show, asks: "Which currency?", values: "pounds | euros | dollars | yen | GBP | rand | Swiss francs | usd"}
    year_from: {kind: number, range: 1995 2012, about: first year, asks: "From which year?"}
    year_to: {kind: number, range: 2013 2025, about: last year, asks: "To which year?"}
book_valuation:
  says: |
    value {owner} {piece} on {date}, name's {first_name} {last_name}
    it's a {piece}, {width} by {height} {unit}
    the label on the back says {work}, and it's {owner}
    {first_name} {last_name}, bringing in {work}
    {height} {unit} tall, {width} wide, can you look {date}
    Someone offered 200 for {owner} {piece} and I'd like a second opinion
    appointment under {first_name} {last_name} for the {work} {piece}
    {work}, {width}x{height} {unit}
    {date} for {first_name} {last_name}?
    what would a {piece} entitled {work} be worth
    will something {width} {unit} across fit through your door on {date}
    I'm {first_name} {last_name} and the thing is {owner}
    measured {owner} {piece} in {unit}, height came to {height}
    have {work} appraised {date}
  slots:
    work: {kind: title, about: name of the artwork, asks: "What is it called?"}
    piece: {kind: text, about: sort of object, asks: "What is it?", values: "sampler | plaque | screen | mosaic | wall hanging | relief | mirror | banner"}
    owner: {kind: text, aka: whose, about: whose it is, asks: "Whose is it?", values: "my mum's | my late uncle's | our church's | a friend's | grandad's | my wife's | the school's | my own"}
    width: {kind: number, range: 8 150, about: width, asks: "How wide?"}
    height: {kind: number, range: 8 150, about: height, asks: "How tall?"}
    unit: {kind: text, aka: uom, about: unit of size, asks: "Which unit?", values: "cm | inches | centimetres | mm | ins | millimeters | cms | centimeters"}
    first_name: {kind: first_name, about: client's first name, asks: "First name?"}
    last_name: {kind: last_name, about: client's surname, asks: "Surname?"}
    date: {kind: date, about: day of the valuation, asks: "Which day?"}
watch_auction_lot:
  says: |
    add {listing} to {whose} {watchlist} list
    track this {noun} on {platform} {frequency}
    follow the {listing} {noun} until it passes {limit}
    {watchlist} should have {listing} in it
    put the {noun} on {whose} watchlist
    it's at 35 now, check {frequency} and drop it above {limit}
    {platform}: {listing}, {limit}
    save {listing} under {watchlist}
    update {whose} {watchlist} board {frequency}
    Could you keep an eye on a {noun} called {listing} on {platform}?
    {limit} cap for everything in {watchlist}
    use {whose} {platform} account for this {noun}
    {frequency} prices for {listing}
    stick that {noun} in {watchlist}
  slots:
    listing: {kind: title, aka: entity_name, about: name of the lot, asks: "Which lot?"}
    watchlist: {kind: title, about: name of the list, asks: "Which list?"}
    whose: {kind: text, aka: list_owner, about: whose list it is, asks: "Whose list?", values: "my | our | her | his | their | Dad's | the shop's | Priya's"}
    noun: {kind: text, aka: item_kind, about: sort of thing, asks: "What sort of thing?", values: "lot | item | listing | bundle | model kit | jigsaw | doll | job lot"}
    platform: {kind: text, about: auction site, asks: "Which site?", values: "ebay | Whatnot | Catawiki | Bidspotter | Allegro | HiBid | Tradera | Easy Live"}
    frequency: {kind: text, about: how often to check, asks: "How often?", values: "hourly | daily | weekly | twice a day | nightly | every morning | constantly | every ten minutes"}
    limit: {kind: money, range: 40 900, about: price at which to stop, asks: "Up to what price?"}
find_livestock_mart:
  says: |
    selling {head} {stock} in {region}
    {nearness} mart for {stock} around {weight} {unit}
    {head} at {weight} {unit}, {date}
    who has a ring in {city} on {date}
    {stock} sales in {country}
    Hereford was dear last week. Try {city}, {region}.
    {nearness} one to {city} that'd take {head}
    prices in {country} quoted in {unit}
    {date}, {region}, {stock}
    they average {weight} {unit} and there's {head} of them
    any {stock} going through {city} {country}
    where's {nearness} on {date}
    I farm in {region} and have some near {weight} {unit}
    pen space for {head} {stock}
  slots:
    stock: {kind: text, aka: species, about: animals traded, asks: "What stock?", values: "ewes | store cattle | calves | weaners | goats | heifers | fat lambs | steers"}
    head: {kind: number, range: 3 120, about: number of animals, asks: "How many head?"}
    weight: {kind: number, range: 30 600, about: weight of each, asks: "What weight?"}
    unit: {kind: text, about: weight unit, asks: "Which unit?", values: "kg | kilos | lb | pounds | lbs | kilograms | kgs | kilogrammes"}
    nearness: {kind: text, about: how near, asks: "How near?", values: "nearest | closest | handiest | most local | next nearest | second closest | easiest to reach | next closest"}
    city: {kind: city, about: market town, asks: "Which town?"}
    region: {kind: region, about: county or state, asks: "Which county?"}
    country: {kind: country, about: country, asks: "Which country?"}
    date: {kind: date, about: sale day, asks: "Which day?"}
register_bidder:
  says: |
    paddle for {auction} under {first_name} {last_name}
    {first_name} {last_name} of {firm}, bidding by {method}
    register {firm} for the {auction} {event_type}
    I'll show my {id_doc}, [buying for resale](trade=true)
    {method} bidding at this {event_type} please
    I had number 88 last time. {first_name} {last_name}, {id_doc}.
    will my {id_doc} do for {auction}
    {auction}, {method}, [just a private collector](trade=false)
    sign up {first_name} {last_name} for the {event_type}
    invoice {firm} for whatever I win at {auction}
    We are {firm}, [dealers](trade=true), and wish to take part by {method}.
    {id_doc} attached for {first_name} {last_name}
    how do I get into the {event_type} named {auction}
    {first_name} {last_name} {auction} {method}
  slots:
    auction: {kind: title, about: name of the auction, asks: "Which auction?"}
    event_type: {kind: text, about: sort of sale, asks: "What sort of sale?", values: "sale | auction | evening sale | fundraiser | clearance | benefit | timed sale | house sale"}
    first_name: {kind: first_name, aka: forename, about: bidder's first name, asks: "First name?"}
    last_name: {kind: last_name, about: bidder's last name, asks: "Last name?"}
    firm: {kind: company, about: business represented, asks: "Which company?"}
    method: {kind: text, aka: mode, about: how bids are placed, asks: "How will you bid?", values: "phone | app | proxy | web | telephone | post | video link | agent"}
    id_doc: {kind: text, about: proof of identity, asks: "Which ID?", values: "passport | driving licence | national ID | gas bill | residence permit | driver's license | Aadhaar | council tax letter"}
    trade: {kind: bool, about: whether a trade buyer, asks: "Trade buyer?"}
search_vehicle_auctions:
  says: |
    {condition} {vehicle} under {mileage} {unit}
    {vehicle} from {min_price} to {max_price}, {sort} first
    {ownership} stock only, {max_price} tops
    [must drive away](running=true), {ownership} {vehicle}
    My last one died at 200k so below {mileage} {unit} please
    {sort} {condition} lots
    skip anything under {min_price}, I want a decent {vehicle}
    [a non-starter is fine](running=false) if it's below {max_price}
    {ownership}, {condition}, {mileage} on the clock
    What is the {sort} {vehicle} going through?
    up to {max_price} but over {min_price}
    odometer in {unit}, order by {sort}
    any {ownership} {vehicle} lots
    {condition} is ok around {min_price} and up
  slots:
    vehicle: {kind: text, about: vehicle wanted, asks: "What vehicle?", values: "pickup | Corolla | minibus | tractor | Land Rover | hatchback | camper | Ford Ranger"}
    condition: {kind: text, about: its state, asks: "What condition?", values: "used | salvage | clean | dented | nearly new | repaired | rusty | flood damaged"}
    ownership: {kind: text, about: who had it before, asks: "What history?", values: "one-owner | ex-police | fleet | private | ex-lease | repossessed | ex-rental | council"}
    sort: {kind: text, about: result order, asks: "Sort how?", values: "cheapest | newest | oldest | closest | latest | most watched | dearest | least bid on"}
    mileage: {kind: number, range: 20000 150000, about: most distance driven, asks: "Maximum mileage?"}
    unit: {kind: text, about: odometer unit, asks: "Miles or km?", values: "miles | km | kms | kilometres | mi | clicks | kilometers | klicks"}
    min_price: {kind: money, range: 300 2000, about: lowest price, asks: "From what price?"}
    max_price: {kind: money, range: 2500 20000, about: highest price, asks: "Up to?"}
    running: {kind: bool, about: whether it must run, asks: "Must it run?"}
request_condition_report:
  says: |
    does the {name} {object_type} have {concerns}
    {photos} photos of the {part} of {name}
    report on lot {lot} by {deadline}
    is the {part} {state} on this {object_type}
    {name}: check for {concerns}, [under the black light too](uv=true)
    Lot 7 was a let-down so tell me honestly if {name} is {state}
    {lot}, {part}, {photos} pictures
    before {deadline} I need to know about {concerns}
    the {object_type} catalogued as {name}, all {state}?
    [daylight shots will do](uv=false), {photos} of lot {lot}
    any {concerns} round the {part}
    Might I have details of {name} by {deadline}?
    {object_type} at lot {lot}, is it {state}
    {deadline} latest, {photos} close-ups of the {object_type}
  slots:
    name: {kind: title, about: name of the piece, asks: "Which piece?"}
    object_type: {kind: text, about: sort of object, asks: "What is it?", values: "jug | bust | cabinet | globe | lamp | chest | platter | rocking horse"}
    part: {kind: text, aka: area, about: part to inspect, asks: "Which part?", values: "base | back | rim | inside | top | underside | left side | front"}
    state: {kind: text, about: condition hoped for, asks: "What should it be?", values: "original | intact | sound | complete | clean | genuine | unrestored | stable"}
    concerns: {kind: list, about: faults to look for, asks: "Any worries?", values: "cracks | woodworm | fading | old repairs | chips | stains | rust"}
    lot: {kind: number, range: 10 800, about: lot number, asks: "Which lot?"}
    photos: {kind: number, range: 2 9, about: photos wanted, asks: "How many photos?"}
    deadline: {kind: date, about: when it is needed, asks: "By when?"}
    uv: {kind: bool, about: whether to inspect under ultraviolet, asks: "UV check?"}
quote_lot_shipping:
  says: |
    {speed} way to get {won_item} to {country}
    ship the {won_item} {noun} to {city}, {region}
    {weight} {unit} to {city}
    [it'll need a wooden box](crate=true), it's a {noun} going to {region}
    I won {won_item} in your Bath rooms but live in {country}
    {noun}, {weight} {unit}, {speed} option
    {city} {country}, [bubble wrap is enough](crate=false)
    what's {speed} for this {noun}
    Do you deliver in {region}? It's for {won_item}.
    {won_item} weighs {weight} {unit}
    rates to {country} in {unit}
    [crate up](crate=true) {won_item} for {city}
    a {noun} called {won_item}, {speed} service
    anywhere in {region}, about {weight} {unit}
  slots:
    won_item: {kind: title, about: name of the lot won, asks: "Which lot?"}
    noun: {kind: text, aka: goods_type, about: sort of object, asks: "What is it?", values: "sculpture | carpet | chandelier | sideboard | statuette | panel | model | dolls' house"}
    speed: {kind: text, aka: priority, about: what matters in the service, asks: "Which service?", values: "cheapest | fastest | safest | quickest | slowest | greenest | best | simplest"}
    weight: {kind: number, range: 2 150, about: its weight, asks: "How heavy?"}
    unit: {kind: text, about: weight unit, asks: "Which unit?", values: "kg | lb | kilos | pounds | stone | lbs | kilograms | kgs"}
    city: {kind: city, about: destination town, asks: "To which town?"}
    region: {kind: region, about: destination state, asks: "Which state?"}
    country: {kind: country, about: destination country, asks: "Which country?"}
    crate: {kind: bool, about: whether it needs a crate, asks: "Crated?"}
