pin_to_board:
  says: |
    pin this {thing} to {board}
    {board}, {section}, the {style} {thing}
    save {creator}'s {thing} with the words {caption}
    under {section} on my {board} board, [for my eyes only](secret=true)
    I love that {style} {thing}, {board} needs it
    add it to {board} and write {caption}
    Can the one by {creator} go in the {section} bit of {board}?
    {style} {thing} {board}
    not Kitchen, put it on {board} [where everyone can see](secret=false)
    {caption} is what I want under the {thing}
    repin something {style} from {creator} into the {section} section
    one more {thing} for {section}, [keep it hidden](secret=true)
    onto {board} with {creator}'s latest
    caption {caption}, board {board}
  slots:
    thing: {kind: text, aka: item_type, about: what the pin shows, asks: "What are you pinning?", values: "lamp | haircut | quilt | tattoo | bookshelf | wedding dress | tile pattern | garden bench"}
    board: {kind: text, about: board to pin on, asks: "Which board?", values: "If I Had the Money | house of my dreams | Make This Someday | soft and slow | Ideas for the Loft | yes please | All Things Green | new year new me"}
    section: {kind: text, about: part of the board, asks: "Which section?", values: "upstairs | Short List | colours | Maybe Not | on a budget | Top Picks | for spring | small spaces"}
    style: {kind: text, about: look of the thing, asks: "What style?", values: "rustic | mid-century | minimalist | art deco | boho | Scandinavian | vintage | industrial"}
    creator: {kind: person, about: who posted it, asks: "Who posted it?"}
    caption: {kind: text, about: note on the pin, asks: "Any caption?", values: "this but in blue | show to Dad | exactly the right shape | could make it myself | too good to lose | for the back room | love the edges | one day"}
    secret: {kind: bool, about: whether the pin is private, asks: "Keep it secret?"}
move_card:
  says: |
    move {card} to {to_column}
    {card} out of {from_column}, into {to_column}, {assignee} has it
    on {board_name} drag {card} over to {to_column}
    {to_column} for {card}, due {due}
    whatever {assignee} has in {from_column} goes to {to_column} [right at the top](placement=top)
    {card} has sat in {from_column} for 3 weeks, give it to {assignee}
    {board_name} {card} {points} points
    Could you pull the first {from_column} card and size it at {points}?
    {assignee} will finish {card} by {due}
    {placement} of {to_column} on the {board_name} board
    bump {card} to {to_column} from {from_column}
    it's a {points} pointer, wanted {due}, [put it after all the others](placement=bottom)
    clear {from_column} in {board_name}
    hand {assignee} {card} and park it in {to_column}
  slots:
    card: {kind: text, aka: task_title, about: card to move, asks: "Which card?", values: "fix the login page | Order New Signs | write to the council | Paint the Back Fence | update price list | Move to the new server | find a venue | Sort Out the Loft"}
    from_column: {kind: text, about: column it leaves, asks: "From which column?", values: "Backlog | to do | Waiting on Others | icebox | Up Next | ideas | On Hold | triage"}
    to_column: {kind: text, aka: status, about: column it enters, asks: "To which column?", values: "Done | in progress | Ready for Review | blocked | Doing | needs testing | Good to Go | on hold"}
    board_name: {kind: text, about: board holding the card, asks: "Which board?", values: "Family HQ | website relaunch | Get It Done | summer fair | Sprint 14 | the long game | Shop Floor | side projects"}
    assignee: {kind: first_name, about: who does the work, asks: "Who takes it?"}
    due: {kind: date, about: deadline, asks: "Due when?"}
    points: {kind: number, range: 2 13, about: effort estimate, asks: "How many points?"}
    placement: {kind: choice, about: end of the column, asks: "Top or bottom?", values: {top: "top | head", bottom: "bottom | foot"}}
save_recipe:
  says: |
    save the {dish} to {cookbook}
    {cookbook} gets {source_person}'s {dish}, serves {serves}
    {prep_time} to get ready and {cook_time} in the oven
    file this {cuisine} {dish} as {diet}
    Add a {diet} {dish} to my {cookbook} collection
    cooks in {cook_time} after {prep_time} of chopping, feeds {serves}
    I got it off {source_person} in 2015, it goes in {cookbook}
    {dish} {cuisine} {cook_time} on the hob
    put it with {cookbook}, scaled for {serves}
    Can you keep {source_person}'s {cuisine} one? Prep's only {prep_time}
    {diet}, enough for {serves}, {cookbook}
    not the soup, the {dish}
    simmer {cook_time}, tag {diet}, thanks to {source_person}
    I want something {cuisine} in {cookbook} so stash this {dish} there
  slots:
    dish: {kind: text, about: food the recipe makes, asks: "Which dish?", values: "lentil stew | lemon drizzle cake | fish pie | jollof rice | mac and cheese | aloo gobi | flatbread | stuffed peppers"}
    cookbook: {kind: text, aka: collection, about: personal recipe collection, asks: "Which collection?", values: "Too Tired to Cook | sunday best | Things the Kids Will Eat | one pot wonders | From Mum's Kitchen | cheap and cheerful | Show Off Dinners | freezer friends"}
    source_person: {kind: first_name, about: who gave the recipe, asks: "Whose recipe?"}
    serves: {kind: text, about: how many it feeds, asks: "Serves how many?", values: "four | two of us | 6 | just me | a dozen | eight people | three adults | 10"}
    prep_time: {kind: text, about: preparation time, asks: "How long to prepare?", values: "10 minutes | a quarter of an hour | five mins | 25 min | half an hour | 20 minutes | an hour | 8 minutes"}
    cook_time: {kind: text, about: cooking time, asks: "How long to cook?", values: "45 minutes | two hours | 20 mins | an hour and a half | half an hour | 35 min | 3 hours | twelve minutes"}
    cuisine: {kind: text, about: culinary tradition, asks: "Which cuisine?", values: "Greek | West African | thai | Punjabi | Tex-Mex | Polish | lebanese | Cajun"}
    diet: {kind: list, about: dietary labels, asks: "Any dietary labels?", values: "vegan | gluten free | low salt | halal | dairy-free | nut free"}
save_place:
  says: |
    add {landmark} to {map_list}
    star that {place_type} in {region}
    {map_list} should have the {place_type} near {landmark_nearby}
    save {landmark} with a {icon} icon, [been there already](visited=true)
    {place_type} {town} {map_list}
    drop a {icon} on {landmark}, a short walk from {landmark_nearby}
    We flew in via Doha and found a great {place_type} in {town}, keep it
    [haven't made it yet](visited=false) but put {landmark} on my {map_list} map
    Remember the {place_type} outside {town}, {region}
    close to {landmark_nearby} there's {landmark}, mark that
    {region} spots go in {map_list} with the {icon}
    could you bookmark {landmark} in {town}
    into {map_list}, the {place_type} opposite {landmark_nearby}, [we went last year](visited=true)
    {landmark} {region} {icon}
  slots:
    landmark: {kind: text, aka: poi, about: named place to save, asks: "Which place?", values: "Devil's Bridge | the Blue Grotto | Old Man of Storr | Cathedral Cove | Valley of the Moon | Horseshoe Bend | the Painted Hills | Seven Sisters"}
    landmark_nearby: {kind: text, aka: near, about: place it is close to, asks: "Near what?", values: "Union Station | the town hall | Victoria Falls | the old harbour | Mount Cook | St Mary's Church | the ferry terminal | Hyde Park"}
    map_list: {kind: text, about: list of saved places, asks: "Which list?", values: "Want to Go | worth the detour | Before I'm Fifty | rainy day options | Take Mum Here | off the beaten track | Next Time | good for a picnic"}
    place_type: {kind: text, about: sort of place, asks: "What sort of place?", values: "viewpoint | campsite | waterfall | playground | swimming hole | museum | flea market | lighthouse"}
    region: {kind: text, about: state or region, asks: "Which region?", values: "Oregon | Tuscany | New South Wales | Kerala | the Highlands | NM | Bavaria | Nova Scotia"}
    town: {kind: city, about: town it is in, asks: "Which town?"}
    icon: {kind: text, about: map marker, asks: "Which marker?", values: "heart | green flag | tent | camera | red pin | tree | question mark | diamond"}
    visited: {kind: bool, about: whether the user has been, asks: "Have you been?"}
add_wishlist_item:
  says: |
    put the {brand} {product} on {wishlist}
    {product} in {variant} for {giftee}
    it's {current_price} now, I'd pay {target_price}
    add a {product} to {wishlist}, [I really really want it](priority=high)
    {giftee} would love a {variant} {brand} one
    {wishlist}: {product}, {current_price}, {priority} priority
    watch for {target_price} on that {product}, down from {current_price}
    Can my {wishlist} list take one more {product}?
    Christmas is 9 weeks off, save this {brand} for {giftee}
    {brand} {product} {variant}
    [only a passing fancy](priority=low), but keep the {current_price} {product}
    not black, {variant}, and onto {wishlist}
    if it ever hits {target_price} I'll get it for {giftee}
    list it in {wishlist} hoping for {target_price}
  slots:
    product: {kind: text, about: item wanted, asks: "What item?", values: "rain jacket | stand mixer | backpack | desk lamp | fountain pen | sleeping bag | kettle | cordless drill"}
    brand: {kind: text, about: maker, asks: "Which brand?", values: "Patagonia | KitchenAid | Muji | Black and Decker | lamy | The North Face | Bosch | Sea to Summit"}
    variant: {kind: text, about: colour or finish, asks: "Which colour?", values: "navy | brushed steel | forest green | cream | matte red | mustard | rose gold | slate grey"}
    wishlist: {kind: text, about: list it goes on, asks: "Which wishlist?", values: "Treat Yourself | when I get paid | Hints for Santa | new flat needs | Birthday Ideas | don't need but want | Baby on the Way | big four oh"}
    giftee: {kind: first_name, about: who it is for, asks: "Who is it for?"}
    current_price: {kind: money, range: 60 400, about: price today, asks: "What does it cost now?"}
    target_price: {kind: money, range: 15 120, about: price hoped for, asks: "At what price would you buy?"}
    priority: {kind: choice, about: how much it is wanted, asks: "What priority?", values: {high: "high | top", low: "low | lowest"}}
catalogue_collectible:
  says: |
    log a {year} {origin} {object_type}
    {object_type}, {condition}, into {set_name}
    paid {paid} and it's worth about {valuation}
    add {piece_name} to {set_name}
    Picked up a {condition} {object_type} for {paid} at stall 14
    {piece_name} {year} {condition}
    valued at {valuation}, my {origin} {object_type} only cost {paid}
    {set_name} has a new arrival, {piece_name}
    Please enter the {object_type} known as {piece_name}, made {year}
    it is {origin}, call it {valuation} on today's market
    file the {year} one with {set_name}
    I'd grade {piece_name} {condition}
    another {origin} piece for my {set_name} shelf, {paid}
    record {piece_name} as {condition} and estimated at {valuation}
  slots:
    object_type: {kind: text, about: sort of collectible, asks: "What is it?", values: "stamp | coin | tin robot | postcard | enamel badge | model train | teapot | snow globe"}
    piece_name: {kind: text, about: name of the piece, asks: "What is it called?", values: "Penny Red | Lady with a Fan | the Flying Scotsman | Walking Liberty | Greetings from the Seaside | Man in the Moon | little blue owl | Inverted Swan"}
    set_name: {kind: text, about: user's collection, asks: "Which collection?", values: "Grandad's Tin | pride and joy | Between the Wars | spares to swap | Birds and Beasts | attic finds | Not for Sale | top drawer"}
    origin: {kind: text, about: nationality of the piece, asks: "Where is it from?", values: "Japanese | Dutch | Soviet | Canadian | West German | Mexican | french | Swiss"}
    year: {kind: number, range: 1850 2005, about: year made, asks: "What year?"}
    condition: {kind: text, aka: grade, about: state it is in, asks: "What condition?", values: "mint | very fine | slightly chipped | near mint | well worn | fair | like new | faded"}
    paid: {kind: money, range: 2 150, about: purchase price, asks: "What did you pay?"}
    valuation: {kind: money, range: 20 900, about: estimated worth, asks: "What is it worth?"}
save_outfit:
  says: |
    save the {top} and {bottom} as {outfit_name}
    {outfit_name} goes in {lookbook}
    {bottom}, {top}, {accessories}, for {season}
    plan {outfit_name} for {wear_on}
    I wore it in Paris with the {accessories}, call it {outfit_name}
    {dress_code} look with my {top} for {lookbook}
    On {wear_on} I'll be in the {bottom}, [it's a black tie do](dress_code=formal)
    {lookbook} {season} {outfit_name}
    Pair the {top} with {accessories} please
    can {lookbook} have a {season} one built round the {bottom}
    [just for lounging about](dress_code=casual): {top} over {bottom}
    name this {outfit_name} and mark it {dress_code}
    {wear_on}, {top}, {accessories}
    add {outfit_name} to my {season} {lookbook} set
  slots:
    top: {kind: text, about: upper garment, asks: "Which top?", values: "white linen shirt | grey hoodie | silk blouse | Breton tee | black polo neck | cord jacket | green cardigan | kurta"}
    bottom: {kind: text, about: lower garment, asks: "Which bottoms?", values: "wide leg jeans | pleated skirt | tan chinos | black leggings | cargo shorts | wool trousers | denim mini | joggers"}
    accessories: {kind: list, about: extras worn, asks: "Any accessories?", values: "gold hoops | brown belt | tote bag | beanie | sunglasses | silk scarf"}
    outfit_name: {kind: text, about: name of the outfit, asks: "What shall I call it?", values: "Meet the Parents | old faithful | Out of Office | five minutes to get ready | Boss Mode | coffee and errands | All in Black | lucky one"}
    lookbook: {kind: text, about: group of outfits, asks: "Which lookbook?", values: "Capsule Wardrobe | work week | Carry On Only | nights out | Tried and True | school run | Back to Basics | wedding guest"}
    season: {kind: text, about: time of year, asks: "Which season?", values: "summer | autumn | early spring | winter | fall | monsoon | midsummer | late autumn"}
    wear_on: {kind: date, about: day it will be worn, asks: "When will you wear it?"}
    dress_code: {kind: choice, about: formality, asks: "How formal?", values: {casual: "casual | relaxed", formal: "formal | dressy"}}
label_storage_box:
  says: |
    the {contents} went in {box_label}
    {box_label} is a {container} in the {location}
    {container} {box_no}, {contents}, {weight}
    I moved {box_label} from the {previous_location} to the {location}
    mark {box_label} [as breakable](fragile=true), it's got the {contents}
    {location} now, not the {previous_location} any more, number {box_no}
    Took 2 of us to lift the {container}, it's {weight}
    log {contents} under {box_label} please
    {box_no} {box_label} {location}
    Could you note that the {weight} {container} has left the {previous_location}?
    [nothing delicate](fragile=false), just {contents}, up in the {location}
    write {box_label} on the {container}
    no. {box_no} used to be in the {previous_location}
    {weight}, [handle with care](fragile=true), called {box_label}
  slots:
    box_label: {kind: text, about: name on the box, asks: "What is the label?", values: "Open Me First | winter things | Too Good to Throw | cables of mystery | For the Grandkids | camping and beach | Odds and Sods | next size up"}
    contents: {kind: list, about: things inside, asks: "What is inside?", values: "fairy lights | baby clothes | wine glasses | old diaries | ski boots | spare bedding | paint brushes"}
    container: {kind: text, about: sort of container, asks: "What sort of container?", values: "crate | plastic tub | suitcase | shoebox | trunk | vacuum bag | carton | basket"}
    location: {kind: text, about: where it is now, asks: "Where is it now?", values: "loft | garage | spare room | storage unit | shed | basement | top cupboard | crawl space"}
    previous_location: {kind: text, about: where it used to be, asks: "Where was it before?", values: "hallway | garage | cupboard under the stairs | study | attic | utility room | porch | box room"}
    box_no: {kind: number, range: 1 80, about: box number, asks: "Which number?"}
    weight: {kind: text, about: how heavy it is, asks: "How heavy?", values: "12 kg | 7.5 kilos | thirty pounds | 18kg | 22 lb | 4.2 kg | nine kilos | 40 lbs"}
    fragile: {kind: bool, about: whether it is fragile, asks: "Is it fragile?"}
log_tasting:
  says: |
    give {product_name} {points} out of {out_of}
    {producer} {drink_type}, {flavours}, {points}
    put {product_name} on my {shelf} shelf
    that {drink_type} from {producer} was {verdict}
    out of {out_of}, {points} for the {drink_type}
    Had 2 cups of {product_name} and got {flavours}
    {verdict}, {points}/{out_of}, file in {shelf}
    I'd call {product_name} by {producer} a solid {points}
    {shelf} is where this {drink_type} belongs
    rate {producer}'s {product_name}
    tastes of {flavours}, honestly {verdict}
    Can you add the {product_name} {drink_type} to {shelf} with {points} points?
    scoring to {out_of} today, first up is {producer}
    {product_name} {verdict} {points}
  slots:
    product_name: {kind: text, about: name of the drink, asks: "What is it called?", values: "Morning in the Hills | Iron Goddess of Mercy | black cat | Smoke on the Water | House Blend No. 4 | first flush | Up All Night | Three Little Pears"}
    producer: {kind: company, about: who makes it, asks: "Who makes it?"}
    drink_type: {kind: text, aka: category, about: sort of drink, asks: "What sort of drink?", values: "oolong | espresso | cider | green tea | cold brew | pale ale | kombucha | rooibos"}
    points: {kind: number, range: 1 5, about: score given, asks: "Your score?"}
    out_of: {kind: number, range: 5 10, about: top of the scale, asks: "Out of what?"}
    flavours: {kind: list, about: tasting notes, asks: "What did you taste?", values: "honey | dark chocolate | citrus peel | cut grass | caramel | stone fruit | pepper"}
    verdict: {kind: text, about: overall opinion, asks: "How was it?", values: "lovely | a bit thin | outstanding | too bitter | forgettable | really smooth | not bad | overrated"}
    shelf: {kind: text, about: user's list, asks: "Which list?", values: "Buy Again | never again | Save for Guests | daily drinkers | Hall of Fame | jury's still out | Found on Holiday | after dinner"}
create_shared_board:
  says: |
    set up a {template} called {name}
    {name} with {collaborator}, [invite only](visibility=private)
    new {visibility} {template} inside {team_space}
    base {name} on {copy_from}
    Copy {copy_from} and call the result {name}, {background} background
    {collaborator} and I need a {template} for up to {max_members} people
    {team_space} {name} {background}
    last one had 50 in it, cap this at {max_members}
    Could {team_space} get a {template} like {copy_from}?
    start {name} [so anyone can find it](visibility=public) and bring in {collaborator}
    {background} {template}, {max_members} seats
    create {name} in {team_space}
    using {copy_from} as the starting point, make one for {collaborator} to join
    I'd like {name} to be {visibility}, on {background}
  slots:
    name: {kind: text, about: name of the new board, asks: "What is it called?", values: "Where Next | big ideas small budget | Street Party 2026 | what we learned | Room to Grow | names for the shop | Plan B | the wall of maybe"}
    template: {kind: text, about: sort of board, asks: "What sort of board?", values: "mood board | kanban | mind map | timeline | retro board | seating chart | storyboard | weekly planner"}
    copy_from: {kind: text, about: existing board to copy, asks: "Copy which board?", values: "Last Year's Fair | the old roadmap | Kitchen Ideas | first attempt | How We Work | spring launch | Master Copy | trip to Wales"}
    team_space: {kind: text, about: space it lives in, asks: "In which space?", values: "Marketing | the family space | Friends of the Park | studio | Class 5B | product and design | Head Office | committee"}
    collaborator: {kind: person, about: person invited, asks: "Who should join?"}
    background: {kind: text, about: backdrop, asks: "Which background?", values: "cork | dark blue | dotted | plain white | graph paper | sunset | charcoal | linen"}
    max_members: {kind: number, range: 3 40, about: member limit, asks: "How many members at most?"}
    visibility: {kind: choice, about: who can see it, asks: "Public or private?", values: {public: "public | open", private: "private | closed"}}
