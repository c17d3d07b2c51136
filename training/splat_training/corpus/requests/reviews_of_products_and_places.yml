score_gadget:
  says: |
    give the {product} {item_type} {score} out of {scale}
    {score}/{scale} for my {which} {item_type}
    On a scale that tops out at {scale}, {product} is a {score}
    mark this {item_type} {score} {unit}
    {product}: {score} {unit}, and [I'd buy it again](recommend=true)
    had it 3 weeks now and the {item_type} called {product} earns {score}
    I want to review the {which} {item_type} I ordered
    put {score} of a possible {scale} {unit} on {product}
    [Tell people to steer clear](recommend=false) of {product}
    {which} purchase, {score} {unit}
    Out of {scale}? I reckon {score} for that {item_type}
    can you knock {product} down to {score}, I was too kind in May
    use the {scale} {unit} scale for the {which} one
    {item_type} {product} {score} of {scale} [would recommend](recommend=true)
  slots:
    product: {kind: title, aka: item_name, about: name of the product, asks: "Which product?"}
    item_type: {kind: text, about: sort of product, asks: "What sort of thing is it?", values: "kettle | gadget | desk lamp | toaster | air fryer | keyboard | drill | tent | hair dryer | appliance"}
    score: {kind: number, range: 0 5, aka: given, about: mark awarded, asks: "What mark?"}
    scale: {kind: number, range: 5 10, aka: max_mark, about: highest possible mark, asks: "Out of how many?"}
    unit: {kind: text, about: what marks are counted in, asks: "Counted in what?", values: "stars | points | hearts | thumbs | marks | ticks | smileys | bolts"}
    which: {kind: text, aka: selector, about: which purchase is meant, asks: "Which one?", values: "latest | last | previous | first | newest | most recent | second | earlier"}
    recommend: {kind: bool, about: whether the buyer recommends it, asks: "Would you recommend it?"}
review_attraction:
  says: |
    {stars} stars for {attraction} in {city}
    review the {venue_type} we saw in {region}, went with my {company}
    {attraction}, {city}, {region}. {stars} stars
    My {company} and I loved that {venue_type} in {country}
    start a write-up of the {attraction} {venue_type}
    we were there {visited}, the {venue_type} in {city}, give it {stars}
    in {country} there's a {venue_type} named {attraction} that deserves {stars}
    queued 50 minutes for {attraction} {visited}, so only {stars}
    log a visit to {attraction} with {company}
    {city} {venue_type} {stars} stars
    Could I leave feedback on a place in {region}, {country}?
    took the {company} round {attraction} in {region} {visited}
    not the one in Bath, I mean {attraction} in {city}, {country}
    this {venue_type} gets a {stars} from me
  slots:
    attraction: {kind: title, about: name of the attraction, asks: "Which attraction?"}
    venue_type: {kind: text, about: sort of place, asks: "What sort of place?", values: "museum | zoo | castle | theme park | maze | gallery | aquarium | cave | garden | monument"}
    city: {kind: city, about: town it is in, asks: "Which town?"}
    region: {kind: region, aka: state, about: state or county it is in, asks: "Which state?"}
    country: {kind: country, about: country it is in, asks: "Which country?"}
    stars: {kind: number, range: 1 5, about: stars given, asks: "How many stars?"}
    company: {kind: text, aka: went_with, about: who came along, asks: "Who did you go with?", values: "kids | wife | parents | friends | in-laws | grandson | colleagues | cousins"}
    visited: {kind: text, about: when the visit was, asks: "When did you go?", values: "last week | yesterday | at Easter | this morning | in June | two days ago | last summer | on Sunday"}
read_reviews:
  says: |
    {ordering} reviews of {product}
    what do people on {source} say about the {aspect}
    show {count} {ordering} comments on the {aspect} of {product}
    {product} {source} {period}
    anything {period} about {aspect}? [Real buyers only](verified=true)
    Pull up {count} from {source}, {ordering} first
    I've read 20 already, just give me the {ordering} one for {product}
    is the {aspect} on {product} any good according to {source}
    opinions posted {period}, [whether they bought it or not](verified=false)
    read me {count} about {product}
    {ordering} {source} feedback please
    Never mind price, what's been said {period} on {product} and its {aspect}?
    [from confirmed purchases](verified=true), the {count} {ordering}
    check {source} for {product} complaints
  slots:
    product: {kind: title, about: product reviewed, asks: "Which product?"}
    ordering: {kind: text, aka: sort, about: order of the reviews, asks: "In what order?", values: "newest | worst | best | most helpful | longest | oldest | top | harshest | latest"}
    source: {kind: text, aka: platform, about: site holding the reviews, asks: "Which site?", values: "Amazon | reddit | Trustpilot | google | YouTube | Argos | ebay | Best Buy"}
    aspect: {kind: text, about: feature of interest, asks: "About what?", values: "battery | fit | noise | weight | smell | build quality | grip | screen | warranty"}
    count: {kind: number, range: 2 15, about: how many reviews, asks: "How many?"}
    period: {kind: text, about: when they were posted, asks: "From when?", values: "this year | last month | this week | since January | lately | today | in 2023 | since launch"}
    verified: {kind: bool, about: only verified buyers, asks: "Verified buyers only?"}
amend_review:
  says: |
    change {subject} from {old_score} to {new_score}
    make it {new_score} instead of {old_score} on my {which} review
    I gave {subject} a {old_score} but the {fault} has gone since
    {new_score} now for {subject}, was {old_score}
    edit my {which} {site} post to mention the {fault}
    That {old_score} I left on {site} ought to be a {new_score}
    after 6 months the {fault} failed, so {subject} goes to {new_score}
    [take my name off](visibility=anonymous) what I wrote about {subject}
    {site}, {subject}, {old_score} to {new_score}
    reopen the {which} one and [sign it as me](visibility=named)
    they replaced the {fault} so I'm happy with {new_score}, keep it {visibility}
    Could my {subject} write-up on {site} be {visibility}?
    scrap the {old_score} in my {which} rating
    update {subject} please
  slots:
    subject: {kind: title, about: thing that was reviewed, asks: "Which review?"}
    old_score: {kind: number, range: 1 10, about: mark given before, asks: "What was it?"}
    new_score: {kind: number, range: 1 10, about: mark wanted now, asks: "What should it be?"}
    which: {kind: text, about: which of the reviews, asks: "Which one?", values: "last | latest | first | previous | original | oldest | current | pending"}
    site: {kind: text, about: where it was posted, asks: "Posted where?", values: "Etsy | amazon | Walmart | Takealot | Flipkart | Trustpilot | wayfair | Lazada"}
    fault: {kind: text, aka: part, about: part that gave trouble, asks: "What went wrong?", values: "zip | motor | handle | lid | left hinge | strap | pump | power button"}
    visibility: {kind: choice, about: whether the author is shown, asks: "Named or anonymous?", values: {anonymous: "anonymous | nameless", named: "named | signed"}}
report_trail_state:
  says: |
    {trail} is {condition} today
    {condition} from mile {from_mile} to {to_mile} on {trail}
    did the {trail} {route_type} in {region}, pretty {condition}
    tell walkers in {country} that {trail} is {condition}
    the {route_type} outside {city} is {condition} up to mile {to_mile}
    {city}, {region}: {route_type} {condition}
    All 4 of us turned back, {trail} gets {condition} after mile {from_mile}
    post a report for this {route_type}
    until marker {to_mile} it's {condition}, starting at {from_mile}
    I've just come off {trail} in {region}, {country}
    conditions update, {trail} near {city}
    miles {from_mile}-{to_mile} {condition}
    that coastal {route_type} in {country} needs a warning from mile {from_mile} on
    flag the {route_type} called {trail} in {city}
  slots:
    trail: {kind: title, about: name of the trail, asks: "Which trail?"}
    route_type: {kind: text, about: sort of route, asks: "What sort of route?", values: "loop | path | track | boardwalk | bridleway | hike | walk | greenway"}
    condition: {kind: text, about: state of the ground, asks: "How was it?", values: "muddy | closed | overgrown | flooded | rough | blocked | busy | washed out"}
    from_mile: {kind: number, range: 1 8, about: where the stretch begins, asks: "From which mile?"}
    to_mile: {kind: number, range: 9 25, about: where the stretch ends, asks: "To which mile?"}
    city: {kind: city, about: nearest town, asks: "Near which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country of the trail, asks: "Which country?"}
compare_ratings:
  says: |
    {first_item} or {second_item}, which is {criterion}
    compare the {first_item} {category} with {second_item}
    which {category} do {audience} find {criterion}
    is {first_item} {criterion} than {second_item} for {audience}
    put {first_item} up against its rivals in a {layout}
    {layout} of {first_item} vs {second_item}, at least {min_reviews} reviews each
    I'm eyeing a {category}, {first_item}. How do {audience} rate it?
    use {second_item} as the yardstick and see whether {first_item} is {criterion}
    forget the 2019 model, I need a {criterion} {category}
    only count a {category} with {min_reviews} ratings or more
    {audience} only, {min_reviews}+ votes, as a {layout}
    anything {criterion} when set against {second_item}?
    Draw me a {layout} on the {category} named {first_item}
    how does {first_item} stack up next to {second_item}
  slots:
    first_item: {kind: title, aka: candidate, about: product being considered, asks: "Which product?"}
    second_item: {kind: title, aka: baseline, about: product it is compared with, asks: "Compared with what?"}
    category: {kind: text, about: sort of product, asks: "What sort?", values: "mattress | stroller | blender | backpack | monitor | vacuum | sofa | printer"}
    criterion: {kind: text, about: quality compared, asks: "Better in what way?", values: "quieter | lighter | cheaper | sturdier | safer | better | more reliable | smaller"}
    audience: {kind: text, about: whose opinions count, asks: "Whose opinions?", values: "parents | students | beginners | pros | tall people | owners | renters | seniors"}
    layout: {kind: text, about: how to show it, asks: "Shown how?", values: "table | chart | list | summary | grid | bar graph | scorecard | paragraph"}
    min_reviews: {kind: number, range: 10 500, about: fewest reviews needed, asks: "How many reviews at least?"}
best_rated_places:
  says: |
    {rank} {place_type} in {region}
    {rank} {place_type} {proximity}
    what's the {rank} {place_type} in {country} with {amenities}
    any decent {place_type} {proximity}
    {city} {place_type}, {amenities}, [has to be open now](open_now=true)
    I'm from Perth but staying in {city}, {region} and want a good {place_type}
    somewhere {proximity} that has {amenities}
    in {region}, which {place_type} do locals call the {rank}
    what gets praised in {city}, {country}
    Show the {rank} spots in {country}, [closed ones too](open_now=false)
    need {amenities} at a {place_type} in {city}
    keep it {proximity}, {rank} first
    well reviewed {place_type} {region} {country}
    is there a {place_type} {proximity} [I can walk into right now](open_now=true)
  slots:
    rank: {kind: text, aka: sort_by, about: how places are ranked, asks: "Ranked how?", values: "best | top rated | cleanest | most popular | quietest | friendliest | nicest | finest"}
    place_type: {kind: text, about: sort of place, asks: "What sort of place?", values: "beach | park | playground | laundromat | library | car wash | market | mall | lido"}
    proximity: {kind: text, about: how near, asks: "How near?", values: "nearby | close by | around here | near me | within walking distance | not too far | down the road | in the area"}
    city: {kind: city, about: town to look in, asks: "Which town?"}
    region: {kind: region, aka: province, about: state to look in, asks: "Which state?"}
    country: {kind: country, about: country to look in, asks: "Which country?"}
    amenities: {kind: list, about: facilities wanted, asks: "Which facilities?", values: "toilets | parking | wifi | shade | ramps | baby changing | seating"}
    open_now: {kind: bool, about: must be open now, asks: "Open now?"}
rate_seller:
  says: |
    {verdict} feedback for {shop}, the {goods} came {state}
    {shop} on {marketplace} gets {postage_score} for postage and {service_score} for service
    my {goods} turned up {state}
    [brilliant seller](verdict=positive), {goods} arrived {state}
    service {service_score}, shipping {postage_score}
    rate whoever sold me the {goods} on {marketplace}
    {shop} took 12 days so {postage_score} on delivery
    They were polite, I'll say {service_score} for that, but it got here {state}
    [never again](verdict=negative) with {shop}
    {marketplace} {goods} {verdict}
    leave {shop} a {verdict} comment on {marketplace}
    a {postage_score} for speed of dispatch, a {service_score} for how {shop} treated me
    Received {state} from {shop}. [So-so overall](verdict=neutral)
    bought the {goods} off {shop}, how do I rate them
  slots:
    shop: {kind: title, aka: seller, about: name of the shop, asks: "Which seller?"}
    marketplace: {kind: text, about: platform used, asks: "On which platform?", values: "eBay | vinted | Etsy | Depop | Mercari | Trade Me | gumtree | Shopee"}
    goods: {kind: text, about: what was bought, asks: "What did you buy?", values: "coat | mug | phone case | boots | rug | earrings | jigsaw | lampshade"}
    state: {kind: text, about: how it arrived, asks: "How did it arrive?", values: "broken | early | late | intact | damp | well packed | scratched | as described"}
    postage_score: {kind: number, range: 1 5, about: mark for delivery, asks: "Mark for delivery?"}
    service_score: {kind: number, range: 1 5, about: mark for service, asks: "Mark for service?"}
    verdict: {kind: choice, about: overall feedback, asks: "Overall?", values: {positive: "positive | good", neutral: "neutral | middling", negative: "negative | bad"}}
grade_course:
  says: |
    {course} deserves {mark} out of {best}
    rate my {which} {content_type} {mark}
    the {content_type} {course} was {impression}
    {mark} of {best} for {teacher}'s {content_type}, {impression}
    give {course} with {teacher} a {mark}
    this {content_type} felt {impression}
    If {best} is perfect then the {which} {content_type} is about {mark}
    I sat through 9 hours of {course} and found it {impression}
    feedback on {teacher}, {which} {content_type}
    {course} {mark}/{best}
    {impression}, honestly. Put {mark} for the {course} {content_type}
    score the {which} one out of {best}
    Kindly record that {teacher} made {course} {impression}
    assign {mark} to the {content_type} titled {course}
  slots:
    course: {kind: title, about: name of the course, asks: "Which course?"}
    content_type: {kind: text, about: sort of teaching, asks: "What sort?", values: "lesson | module | webinar | workshop | class | tutorial | lecture | seminar"}
    mark: {kind: number, range: 0 6, about: mark given, asks: "Your mark?"}
    best: {kind: number, range: 6 12, aka: ceiling, about: top of the scale, asks: "Out of?"}
    which: {kind: text, about: which one is meant, asks: "Which one?", values: "current | last | previous | opening | final | latest | third | most recent"}
    teacher: {kind: person, about: who taught it, asks: "Who taught it?"}
    impression: {kind: text, about: how it seemed, asks: "How was it?", values: "dull | clear | too fast | useful | confusing | fun | rushed | thorough"}
review_campground:
  says: |
    {site} in {region} was {feel}
    stayed {stay} at {site}, loved the {pros}
    {pros} great, {cons} awful
    the {cons} let it down, though {site} is {feel}
    review a campground in {country} where we spent {stay}
    {city}, {region}, {stay}, very {feel}
    Pitch 14 at {site} near {city}: thumbs down for {cons}
    we camped in {region}, {country} and can't fault the {pros}
    write that {site} is {feel}
    {stay} in {city} was plenty given the {cons}
    moan about the {cons} but praise the {pros} at {site}
    {feel} little place in {country}
    add my thoughts on {site}, {city}, {country}
    After {stay} in {region} I'd go back just for the {pros}
  slots:
    site: {kind: title, about: name of the campground, asks: "Which campground?"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, aka: county, about: state or county, asks: "Which county?"}
    country: {kind: country, about: country it is in, asks: "Which country?"}
    stay: {kind: text, about: length of stay, asks: "How long did you stay?", values: "a week | 3 nights | one night | a fortnight | two days | the weekend | ten days | a month"}
    feel: {kind: text, about: overall impression, asks: "How was it?", values: "quiet | crowded | tidy | noisy | basic | friendly | remote | pricey"}
    pros: {kind: list, about: things liked, asks: "What was good?", values: "showers | views | staff | shop | pool | pitches | wifi"}
    cons: {kind: list, about: things disliked, asks: "What was bad?", values: "showers | bins | staff | signage | pool | toilets | wifi"}
