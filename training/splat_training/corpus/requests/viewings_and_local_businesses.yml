book_show_home:
  says: |
    see the {house_style} {home_type} at {development}
    {first_name} {last_name}, {date} at {time}, {development}
    {beds} bed {baths} bath {home_type} under {first_name} {last_name}
    is {house_style} the design with {beds} bedrooms
    We drove past plot 31 at {development} and want a look {date}
    {time} for {first_name} {last_name} to view this {home_type}
    on the {development} estate, the model called {house_style}
    {baths} bathrooms and {beds} to sleep in, {date}
    I'm {first_name} {last_name} and I liked {house_style} in the brochure
    {development} {time}
    Is a {home_type} open to walk round on {date}?
    {house_style}, {baths} baths, {time}
    put down {first_name} {last_name} for {development}
    any {beds} bed {home_type} dressed for viewing
  slots:
    development: {kind: title, about: name of the estate, asks: "Which development?"}
    house_style: {kind: title, aka: model, about: name of the house design, asks: "Which design?"}
    home_type: {kind: text, about: sort of home, asks: "What sort of home?", values: "townhouse | bungalow | flat | semi | villa | penthouse | maisonette | cottage"}
    beds: {kind: number, range: 2 5, about: bedrooms, asks: "How many bedrooms?"}
    baths: {kind: number, range: 2 4, about: bathrooms, asks: "How many bathrooms?"}
    first_name: {kind: first_name, about: visitor's first name, asks: "First name?"}
    last_name: {kind: last_name, about: visitor's surname, asks: "Surname?"}
    date: {kind: date, about: day, asks: "Which day?"}
    time: {kind: time, about: time, asks: "What time?"}
find_land_plot:
  says: |
    {min_size} to {max_size} {unit} of {land} in {region}
    {tenure} {land} in {country}
    {sort} plots near {city}, [with consent to build](planning=true)
    over {min_size} {unit}, {tenure}
    Sold our 12 in Devon and now want {land} in {region}
    {city}, {region}, no bigger than {max_size} {unit}
    [not going to build](planning=false), just {land}, {sort} first
    list sizes in {unit} for {country}
    {max_size} at the outside, {min_size} minimum, around {city}
    What is the {sort} {tenure} parcel?
    {land} {city} {country}
    anything {tenure} in {region} [already approved for a house](planning=true)
    under {max_size} {unit} in {country}
    {sort} {land} going
  slots:
    land: {kind: text, about: sort of land, asks: "What land?", values: "woodland | pasture | orchard | scrub | grazing | vineyard | meadow | brownfield"}
    min_size: {kind: number, range: 2 9, about: smallest size, asks: "At least?"}
    max_size: {kind: number, range: 10 200, about: largest size, asks: "At most?"}
    unit: {kind: text, about: area unit, asks: "Which unit?", values: "acres | hectares | ha | ac | rai | perches | bighas | dunams"}
    tenure: {kind: text, about: form of ownership, asks: "What tenure?", values: "freehold | leasehold | rented | shared | private | state-owned | tenanted | common"}
    sort: {kind: text, about: order, asks: "Sort how?", values: "cheapest | biggest | flattest | newest | nearest | smallest | sunniest | most reduced"}
    city: {kind: city, about: nearest town, asks: "Near where?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    planning: {kind: bool, about: whether building permission is needed, asks: "With planning permission?"}
check_opening_hours:
  says: |
    is {business} {state} {date}
    hours for the {business} {shop_type} in {city}
    {nearness} {shop_type} that's {state} at {time}
    {business}, {city}, {region}
    The door says 5 but will {business} be {state} at {time}?
    is this {shop_type} trading {date}
    {nearness} branch of {business} in {region}
    are shops in {country} {state} on {date}
    there's a {shop_type} called {business}, could I pop in at {time}
    {date} {time} {nearness} {shop_type}
    When does {business} shut in {country}?
    what's {state} in {city} {country}
    my {nearness} one, {date}
    any {shop_type} in {region} going after {time}
  slots:
    business: {kind: title, aka: place_name, about: name of the business, asks: "Which business?"}
    shop_type: {kind: text, about: sort of business, asks: "What sort?", values: "bakery | launderette | chemist | hardware store | barber | garden centre | newsagent | toy shop"}
    state: {kind: text, about: state asked about, asks: "Open or closed?", values: "open | closed | shut | staffed | busy | serving | quiet | operating"}
    nearness: {kind: text, about: which branch, asks: "Which branch?", values: "nearest | closest | local | nearby | neighbourhood | usual | downtown | main"}
    date: {kind: date, about: day, asks: "Which day?"}
    time: {kind: time, about: time, asks: "What time?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
claim_business_listing:
  says: |
    I'm the {role} of {listing}, {first_name} {last_name}
    claim the {listing} {category} on {directory}
    verify by {proof} under {first_name} {last_name}
    our {category} on {street} is on {directory} with the wrong details
    Previous people left in 2020. {first_name} {last_name} is {role} now.
    {listing}, {street}, {proof}
    give {first_name} {last_name} control of {listing}
    as {role} can I confirm by {proof}
    {directory} page for a {category} called {listing}
    this {category} is mine, I'm the {role}
    {first_name} {last_name} {directory} {proof}
    We trade as {listing} on {street}.
    take over {listing} on {directory}
    hello, {first_name} {last_name} from the {street} {category}
  slots:
    listing: {kind: title, about: business name, asks: "Which business?"}
    category: {kind: text, about: sort of business, asks: "What sort?", values: "salon | deli | garage | studio | nursery | boutique | kennels | print shop"}
    role: {kind: text, about: their position, asks: "Your role?", values: "owner | manager | founder | tenant | director | co-owner | franchisee | licensee"}
    directory: {kind: text, aka: platform, about: directory site, asks: "Which site?", values: "Yelp | Google | Apple Maps | Yell | bing | Foursquare | Nextdoor | Yellow Pages"}
    proof: {kind: text, aka: method, about: way to verify, asks: "Verify how?", values: "postcard | phone | email | video | text | letter | call | site visit"}
    street: {kind: street, about: its street, asks: "Which street?"}
    first_name: {kind: first_name, about: claimant's first name, asks: "First name?"}
    last_name: {kind: last_name, about: claimant's surname, asks: "Surname?"}
find_stockist:
  says: |
    who sells the {product} {product_type} {nearness}
    {product} in {region}, {condition}
    {qty} for {price} anywhere in {city}?
    stockists of {product} in {country}
    Amazon wants 60 for it. A {condition} {product_type} for {price}?
    {city}, {region}, need {qty}
    is this {product_type} on a shelf {nearness}
    a {product_type} named {product}, {condition} is fine
    {product} x{qty} {nearness}
    Can one buy that {product_type} in {country}?
    {price} tops, {condition}, in {region}
    {product} {city} {country}
    somewhere {nearness} with {qty} in stock
    I'd give {price} for {product}
  slots:
    product: {kind: title, about: product name, asks: "Which product?"}
    product_type: {kind: text, about: sort of product, asks: "What is it?", values: "candle | jigsaw | paint | perfume | backpack | lamp | wallpaper | teapot"}
    nearness: {kind: text, aka: range, about: how close, asks: "How close?", values: "nearby | near me | locally | close by | round here | in town | within a mile | on my way home"}
    condition: {kind: text, about: state of the goods, asks: "New or used?", values: "new | used | second-hand | sealed | ex-display | open box | unopened | discounted"}
    qty: {kind: number, range: 2 12, about: how many, asks: "How many?"}
    price: {kind: money, range: 5 120, about: most to pay, asks: "Top price?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
reserve_storage_unit:
  says: |
    {width} by {depth} {unit} under {first_name} {last_name}
    something {floor} for {term}
    {first_name} {last_name}, {width}x{depth}, paying {billing}
    {depth} {unit} deep, {width} across, {floor}
    I had unit 204 before. Need one again {move_in} for {term}.
    can I pay {billing} over {term}
    hold one {floor} for {first_name} {last_name}
    {move_in}, {term}, {billing}
    is {width} the width in {unit}
    This is {first_name} {last_name}; my things arrive {move_in}.
    at least {depth} {unit} front to back, billed {billing}
    {floor} please, starting {move_in}
    {term} for {first_name} {last_name}
    got a {width} x {depth} free?
  slots:
    width: {kind: number, range: 3 15, about: unit width, asks: "How wide?"}
    depth: {kind: number, range: 4 30, about: unit depth, asks: "How deep?"}
    unit: {kind: text, about: measuring unit, asks: "Feet or metres?", values: "feet | ft | metres | m | foot | meters | yards | yds"}
    floor: {kind: text, aka: position, about: where in the building, asks: "Whereabouts?", values: "upstairs | downstairs | indoors | outside | at ground level | near the lift | drive-up | by the gate"}
    term: {kind: text, about: how long, asks: "For how long?", values: "a month | six weeks | a year | 3 months | the winter | a fortnight | 90 days | two years"}
    billing: {kind: text, about: how often to pay, asks: "Pay how often?", values: "monthly | weekly | yearly | upfront | quarterly | fortnightly | annually | in advance"}
    move_in: {kind: date, about: first day, asks: "From when?"}
    first_name: {kind: first_name, about: first name, asks: "First name?"}
    last_name: {kind: last_name, about: surname, asks: "Surname?"}
check_hygiene_score:
  says: |
    {which} inspection of the {premises} {business_type}
    places with {score} out of {top} in {city}
    did {premises} really get {score} {unit}
    every {business_type} in {region} on {score} or better
    I was ill in March after {premises}, what's its {which} result
    {premises}, {city}, {region}
    is it marked out of {top} {unit} in {country}
    {which} grade for this {business_type}
    {score} of {top} {unit}, {city} {country}
    Has a {business_type} by the name of {premises} been checked?
    how many {unit} has {premises} got
    {which} reports in {region}
    where {top} is best, who scored {score}
    {premises} in {country}
  slots:
    premises: {kind: title, about: business name, asks: "Which business?"}
    business_type: {kind: text, about: sort of business, asks: "What sort?", values: "butcher | creche | tattoo parlour | food truck | care home | grocer | nail bar | fishmonger"}
    which: {kind: text, about: which inspection, asks: "Which inspection?", values: "latest | last | current | previous | first | worst | best | most recent"}
    score: {kind: number, range: 2 5, about: score, asks: "What score?"}
    top: {kind: number, range: 5 10, aka: scale_max, about: highest possible score, asks: "Out of?"}
    unit: {kind: text, about: what scores are counted in, asks: "Counted in?", values: "stars | points | ticks | smileys | marks | crowns | pts | badges"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_coworking_desk:
  says: |
    {space} at {hub} {date}, {first_name} {last_name}
    {start} till {end} with {kit}
    I'd come to {hub} {frequency}
    a {space} {frequency} under {first_name} {last_name}
    Floor 3 was freezing, any other {space} from {start}?
    out by {end}, in at {start}, {hub}
    {first_name} {last_name} needs {kit} on {date}
    does {hub} have a {space} with {kit}
    {date} {start}-{end}
    Please repeat it {frequency} for {first_name} {last_name}.
    keep this {space} until {end}
    {hub} for {first_name} {last_name}
    starting {date} and then {frequency}
    is {hub} full at {start}
  slots:
    hub: {kind: title, aka: venue, about: name of the workspace, asks: "Which workspace?"}
    space: {kind: text, about: sort of space, asks: "What space?", values: "desk | booth | pod | meeting room | hot desk | bench | studio | private office"}
    frequency: {kind: text, aka: repeat, about: how often, asks: "How often?", values: "weekly | daily | monthly | twice a week | every other day | fortnightly | on weekdays | most mornings"}
    kit: {kind: list, about: equipment, asks: "Any equipment?", values: "a monitor | a locker | ethernet | a whiteboard | printing | a webcam"}
    date: {kind: date, about: day, asks: "Which day?"}
    start: {kind: time, about: arrival, asks: "From?"}
    end: {kind: time, about: departure, asks: "Until?"}
    first_name: {kind: first_name, about: first name, asks: "First name?"}
    last_name: {kind: last_name, about: surname, asks: "Surname?"}
lookup_title_deed:
  says: |
    who owns {house_name} in {city}
    {which} {party} of the {house_name} {property}
    is {house_name} {tenure}
    {document} for a {property} on {street}
    We're at number 9 and want the {party} of the {property} behind us
    {street}, {city}, {document}
    a {property} known as {house_name}, {which} {document}
    everything {tenure} on {street}
    name the {which} {party}
    Please supply the {document} relating to {house_name}.
    is this {property} {tenure} or not
    {house_name} {street} {party}
    {tenure} titles in {city}
    {which} sale of {house_name}
  slots:
    house_name: {kind: title, about: name of the property, asks: "What is it called?"}
    property: {kind: text, about: sort of property, asks: "What sort?", values: "farm | cottage | field | warehouse | pub | lodge | yard | block"}
    party: {kind: text, about: whose name is wanted, asks: "Whose details?", values: "owner | landlord | tenant | buyer | seller | freeholder | occupier | trustee"}
    which: {kind: text, about: which in time, asks: "Current or past?", values: "current | previous | first | last | original | present | former | latest"}
    tenure: {kind: text, about: form of holding, asks: "What tenure?", values: "freehold | leasehold | unregistered | rented | jointly owned | vacant | council-owned | in trust"}
    document: {kind: text, about: record wanted, asks: "Which record?", values: "deed | plan | lease | register entry | covenant | survey | transfer | boundary map"}
    street: {kind: street, about: street, asks: "Which street?"}
    city: {kind: city, about: town, asks: "Which town?"}
find_business_for_sale:
  says: |
    {quality} {trade} for sale in {region}
    {asking} or less, turning over {turnover}
    {trade} in {country} [with a flat upstairs](living_space=true)
    {city}, {region}, {sort} first
    I ran one in Cork for 8 years and have {asking} for a {trade}
    must take {turnover} {period}
    {quality}, in {city}, [I won't live on site](living_space=false)
    {sort} {trade} making {turnover}
    show takings {period} for those in {country}
    What could {asking} buy in {region}?
    {trade} {city} {country}
    sales of {turnover} {period} and priced under {asking}
    only {quality} ones
    {sort} listings [we could live in](living_space=true)
  slots:
    trade: {kind: text, about: sort of business, asks: "What business?", values: "cafe | post office | car wash | campsite | corner shop | laundromat | cattery | guest house"}
    quality: {kind: text, aka: condition, about: its state, asks: "In what state?", values: "profitable | busy | run-down | small | family-run | closed | well established | struggling"}
    asking: {kind: money, range: 20000 600000, about: most to pay, asks: "Budget?"}
    turnover: {kind: money, range: 2000 300000, about: least takings, asks: "What turnover?"}
    period: {kind: text, about: period of the takings, asks: "Per what?", values: "a week | a year | monthly | per annum | weekly | a month | annually | per quarter"}
    sort: {kind: text, about: order, asks: "Sort how?", values: "cheapest | newest | largest | nearest | latest | smallest | priciest | most viewed"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    living_space: {kind: bool, about: whether a home is included, asks: "With accommodation?"}
