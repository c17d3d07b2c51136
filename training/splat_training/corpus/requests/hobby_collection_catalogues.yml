record_find:
  says: |
    found {specimen} in {region}
    {specimen}, {size}, {city}, into {collection}
    picked this up on a {terrain} in {country}
    add some {specimen} from {city}, {region} to {collection}
    {size} across, off a {terrain}, {found_on}
    we drove 3 hours and got {specimen} near {city}
    {collection} gets the {specimen} I dug up {found_on}
    Log a piece from {region}, {country}, about {size}
    {terrain} find {found_on} {specimen}
    I thought it was glass but it's {specimen}, from {country}
    put my {city} one in the tray called {collection}
    {found_on} I was on a {terrain} in {region}
    new entry for {collection}
    {specimen} {city} {country}
  slots:
    specimen: {kind: text, about: what was found, asks: "What is it?", values: "quartz | agate | amber | flint | fool's gold | jasper | fossil coral | obsidian"}
    collection: {kind: title, about: collection it joins, asks: "Which collection?"}
    size: {kind: text, about: how big, asks: "How big?", values: "4 cm | 2.5 inches | 18mm | half an inch | 7.2 cm | three inches | 40 mm | a foot"}
    terrain: {kind: text, about: sort of ground, asks: "What sort of place?", values: "beach | riverbank | cliff | hillside | field | spoil heap | path | lake shore"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country of the find, asks: "Which country?"}
    found_on: {kind: date, about: day found, asks: "When?"}
offer_trade:
  says: |
    offer {giving} for {getting}
    I want {getting} and can part with {giving}
    {give_qty} for {get_qty} with {partner}
    my {condition} {giving} {item_type} is up for swaps
    ask {partner} for the {item_type} called {getting}
    {partner} gets {give_qty}, I get {get_qty}
    swap this {item_type}, it's {condition}
    been hunting {getting} since 2020, see if {partner} takes {giving}
    {giving} out, {getting} in
    Would {partner} hand over {get_qty} in return for my {give_qty}?
    {give_qty} copies of {giving}, all {condition}
    I'm after {get_qty} of the {getting} {item_type}
    propose a {item_type} trade to {partner}
    in exchange for {getting} I'll give a {condition} {giving}
  slots:
    giving: {kind: title, aka: offered, about: item given away, asks: "What do you offer?"}
    getting: {kind: title, aka: requested, about: item wanted, asks: "What do you want?"}
    item_type: {kind: text, about: sort of collectible, asks: "What sort?", values: "card | sticker | pin | figure | patch | badge | token | miniature"}
    give_qty: {kind: number, range: 2 9, about: how many are given, asks: "How many do you give?"}
    get_qty: {kind: number, range: 1 6, about: how many are received, asks: "How many do you get?"}
    partner: {kind: person, about: other collector, asks: "With whom?"}
    condition: {kind: text, about: state of the offered item, asks: "What condition?", values: "mint | near mint | worn | sealed | creased | used | faded | like new"}
track_set:
  says: |
    I have {owned} of {set_size} in {set_name}
    {set_name} {item_type}, show the {status} ones
    {ordering} {status} {item_type} first
    the full run is {set_size} and I'm at {owned}
    how close is {whose} {set_name} set
    {owned}/{set_size} {item_type}
    bought 5 packs, so {set_name} is now on {owned}
    list {whose} {item_type}, {ordering} at the top
    What's {status} from {set_name}?
    there are {set_size} {item_type} in the series called {set_name}
    {whose} tally should read {owned}
    {set_name} {status} {ordering}
    count up the {item_type}
    which is the {ordering} in {whose} {set_name}
  slots:
    set_name: {kind: title, about: name of the set, asks: "Which set?"}
    item_type: {kind: text, about: what is collected, asks: "Collecting what?", values: "stickers | cards | coins | stamps | figures | magnets | thimbles | caps"}
    owned: {kind: number, range: 3 60, about: how many are held, asks: "How many have you got?"}
    set_size: {kind: number, range: 60 400, about: size of the full set, asks: "How many in all?"}
    status: {kind: text, about: which items to show, asks: "Which ones?", values: "missing | spare | duplicate | wanted | damaged | ordered | traded | sold"}
    ordering: {kind: text, about: sort order, asks: "In what order?", values: "rarest | cheapest | newest | oldest | dearest | most valuable | commonest | latest"}
    whose: {kind: text, aka: owner, about: whose collection, asks: "Whose?", values: "my | our | my son's | her | his | Dad's | their | the club's"}
file_postcard:
  says: |
    postcard of a {scene} in {city}, {year}
    captioned {caption}, {usage}
    {caption} shows {city}, {region}
    a {usage} one from {country} for {album}
    file the {scene} in {region} under {album}
    {year} {country} {scene} {usage}
    paid 4 quid for {caption}, dated {year}
    Put {caption} in {album}
    it's a view in {region}, {country}, from about {year}
    {album} needs my {city} card
    the front reads {caption} over a {scene}
    addressed to someone in Hull but the picture is {city}, {country}
    mark the {year} card {usage}
    anything from {region} goes to {album}
  slots:
    caption: {kind: title, about: words printed on the card, asks: "What is the caption?"}
    album: {kind: title, about: album it goes in, asks: "Which album?"}
    scene: {kind: text, about: what is pictured, asks: "What does it show?", values: "pier | church | bridge | high street | station | waterfall | town hall | lighthouse"}
    city: {kind: city, about: town pictured, asks: "Which town?"}
    region: {kind: region, aka: province, about: state or county pictured, asks: "Which region?"}
    country: {kind: country, about: country pictured, asks: "Which country?"}
    year: {kind: number, range: 1895 1995, about: year of the card, asks: "What year?"}
    usage: {kind: text, aka: state, about: postal state, asks: "Used or not?", values: "used | blank | posted | stamped | mint | franked | written | clean"}
catalogue_print:
  says: |
    add {artwork} by {artist}
    {medium} number {copy_no} of {edition}
    the {artwork} {medium} hangs in the {room}
    {artist} {medium}, {copy_no}/{edition}, [behind glass](framed=true)
    only {edition} were made and mine's {copy_no}
    a {medium} titled {artwork}, [still rolled up](framed=false)
    Aunt Jo left me {artwork}, it's in the {room}
    {room}: {artwork}, {artist}
    catalogue this {medium}
    {artist}'s {artwork} from a run of {edition}
    I own copy {copy_no} of {artwork}
    Enter the {medium} in the {room} as by {artist}
    [just had it framed](framed=true), {artwork}, for the {room}
    edition of {edition}, signed {artist}
  slots:
    artwork: {kind: title, about: title of the work, asks: "What is it called?"}
    artist: {kind: person, about: who made it, asks: "Who is it by?"}
    medium: {kind: text, about: sort of print, asks: "What sort?", values: "print | linocut | woodcut | lithograph | poster | screenprint | photograph | monotype"}
    copy_no: {kind: number, range: 1 40, about: number of this copy, asks: "Which copy?"}
    edition: {kind: number, range: 40 500, about: copies made, asks: "Edition size?"}
    room: {kind: text, about: where it is kept, asks: "Where is it?", values: "hall | study | lounge | spare room | attic | kitchen | office | den"}
    framed: {kind: bool, about: whether it is framed, asks: "Is it framed?"}
value_coin:
  says: |
    what's a {year} {denomination} from {country} worth
    {grade} {metal} {denomination}
    {price_basis} price on {source} for a {year}
    {country} {denomination} {year} {grade}
    Grandad died in 1998 and left a {metal} {denomination}
    check {source} for {metal} pieces from {country}
    mine is {grade}, what's the {price_basis} it's fetched
    value this {denomination}, [it's been certified](slabbed=true)
    {source} {price_basis} {denomination}
    struck in {year}, {metal}, [loose in a tin](slabbed=false)
    How much for one from {country} in {grade} condition?
    the {price_basis} figure for a {grade} {year}
    look up my {denomination} on {source}
    [in a graded holder](slabbed=true), {country}, {year}
  slots:
    denomination: {kind: text, about: face value or name, asks: "Which coin?", values: "penny | half crown | dime | florin | peso | rupee | sixpence | five franc"}
    year: {kind: number, range: 1800 1990, about: year struck, asks: "What year?"}
    country: {kind: country, about: issuing country, asks: "Which country?"}
    metal: {kind: text, about: what it is made of, asks: "Which metal?", values: "silver | gold | copper | bronze | nickel | brass | zinc | steel"}
    grade: {kind: text, aka: condition, about: state of wear, asks: "What grade?", values: "fine | good | very fine | poor | proof | fair | uncirculated | worn"}
    price_basis: {kind: text, aka: stat, about: which price, asks: "Which price?", values: "highest | lowest | average | latest | typical | best | median | top"}
    source: {kind: text, about: price guide, asks: "Which guide?", values: "eBay | Numista | PCGS | spink | Heritage | NGC | Catawiki | colnect"}
    slabbed: {kind: bool, about: whether it is professionally graded, asks: "Is it certified?"}
lend_board_game:
  says: |
    {borrower} has {game} for {loan_length}
    lent {game} with the {expansion} add-on
    {game} went out {lent_on}, back {due}
    due {due}: {game}, {borrower}
    my {relation} {borrower} took the {extras} too
    it's for 6 players so my {relation} is borrowing {game}
    {expansion}, the expansion for {game}, is with {borrower}
    {loan_length} from {lent_on}
    I expect it by {due}, handed it over {lent_on}
    note {extras} went along with {game}
    Let my {relation} keep it {loan_length}
    {borrower} {game} {due}
    mark the {expansion} pack and {extras} as on loan
    since {lent_on} {borrower} has had {game}
  slots:
    game: {kind: title, about: game lent, asks: "Which game?"}
    expansion: {kind: title, about: expansion lent with it, asks: "Which expansion?"}
    borrower: {kind: first_name, about: who has it, asks: "Who borrowed it?"}
    relation: {kind: text, about: who they are to the owner, asks: "Who are they?", values: "neighbour | cousin | boss | sister | mate | nephew | roommate | coworker"}
    lent_on: {kind: date, about: day lent, asks: "Lent when?"}
    due: {kind: date, about: day due back, asks: "Due when?"}
    loan_length: {kind: text, about: length of loan, asks: "For how long?", values: "a week | two weeks | a month | the weekend | 10 days | the summer | one night | a fortnight"}
    extras: {kind: list, about: bits lent with it, asks: "Anything else?", values: "dice | playmat | sleeves | score pads | metal coins | dice tower"}
log_model_kit:
  says: |
    {kit} is {stage}
    {maker} {model_type} in {scale}
    the {kit} {model_type}, bag {bag} of {bags}
    {bags} bags and I've reached {bag}
    add a {scale} {maker} kit named {kit}
    this {model_type} still needs {supplies}
    took 30 hours but the {maker} {model_type} is {stage}
    {kit} {scale} {stage}
    Set {kit} to bag {bag}, and I'm out of {supplies}
    my {stage} {model_type} came in {bags} bags
    {supplies} for {kit} by {maker}
    on {bag} out of {bags} with {kit}
    new {maker} on the bench
    Would you note the {scale} one as {stage}?
  slots:
    kit: {kind: title, about: name of the kit, asks: "Which kit?"}
    model_type: {kind: text, about: what it is a model of, asks: "A model of what?", values: "plane | tank | castle | robot | locomotive | car | rocket | diorama"}
    maker: {kind: text, aka: brand, about: kit maker, asks: "Which maker?", values: "Airfix | lego | Tamiya | Revell | Bandai | Cobi | italeri | Meccano"}
    scale: {kind: text, about: model scale, asks: "Which scale?", values: "1:72 | 1/35 | 1:48 | OO gauge | 28mm | 1/144 | HO | 1:24"}
    stage: {kind: text, aka: status, about: progress, asks: "How far along?", values: "finished | primed | unopened | half built | painted | started | done | abandoned"}
    bag: {kind: number, range: 1 7, about: bag being built, asks: "Which bag?"}
    bags: {kind: number, range: 8 30, about: bags in the kit, asks: "How many bags?"}
    supplies: {kind: list, about: materials needed, asks: "What do you need?", values: "glue | decals | varnish | masking tape | putty | thinner"}
find_collectors_fair:
  says: |
    {which} {hobby} fair in {region}
    is {event} in {city} this year
    {hobby} meets {distance}
    {event}, {city}, {region}, [I want a table](selling=true)
    anything for {hobby} people in {country}
    when's the {which} {event}
    missed the York one, what's on in {city}, {country}
    [only browsing](selling=false), somewhere {distance}
    {region} {hobby} {which}
    Does the show called {event} ever come to {country}?
    I'm visiting {region}, {country} and collect anything {hobby}
    the {which} one {distance} [where I can sell](selling=true)
    add {event} in {region} to my fairs
    I'm in {city}, any {hobby} dealers gathering {distance}
  slots:
    event: {kind: title, about: name of the fair, asks: "Which fair?"}
    hobby: {kind: text, about: what is collected, asks: "Which hobby?", values: "stamp | coin | toy | postcard | mineral | doll | model railway | bottle"}
    which: {kind: text, about: which fair, asks: "Which one?", values: "next | biggest | earliest | upcoming | first | last | largest | main"}
    distance: {kind: text, about: how near, asks: "How far?", values: "nearby | close by | locally | within an hour | near here | not far off | within 20 miles | close to home"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    selling: {kind: bool, about: whether they will sell, asks: "Are you selling?"}
stash_yarn:
  says: |
    {qty} {unit} of {colourway} in {fibre}
    reserve the {colourway} for {project}
    {weight} {fibre}, lot {dye_lot}
    {project} will take {qty} {unit}
    add {weight} in the shade {colourway}
    it was 30% off so I got {qty} more {colourway}
    {dye_lot} {colourway} {qty}
    my {fibre} is for the {project} pattern
    Count the {weight} in {unit}
    for {project} I'm using {colourway}, {weight}
    stash {qty} {unit} {fibre}
    the band says {dye_lot} and {fibre}
    set aside batch {dye_lot} to finish {project}
    got some lovely {colourway} today
  slots:
    colourway: {kind: title, about: name of the shade, asks: "Which shade?"}
    project: {kind: title, about: project it is for, asks: "Which project?"}
    qty: {kind: number, range: 2 20, about: how much, asks: "How many?"}
    unit: {kind: text, about: unit of yarn, asks: "Balls or skeins?", values: "balls | skeins | hanks | cones | cakes | ounces | yards | spools"}
    fibre: {kind: text, about: what it is spun from, asks: "Which fibre?", values: "wool | cotton | merino | alpaca | silk | acrylic | linen | mohair"}
    weight: {kind: text, about: thickness, asks: "Which weight?", values: "DK | chunky | lace | aran | 4 ply | worsted | sock | bulky"}
    dye_lot: {kind: code, about: dye batch, asks: "Which lot?", values: "%%%% | ?%%% | %%-??"}
