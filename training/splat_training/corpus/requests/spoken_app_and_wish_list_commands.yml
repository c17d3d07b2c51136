install_app:
  says: |
    install {app_name} from {store} on {owner} {device}
    get the {version} build of {app_name}
    download a {kind} called {app_name} please
    {store} {app_name} {version} version thank you
    put the {app_name} {kind} on the {device}
    [wait for wifi](wifi_only=true) then fetch {app_name}
    {owner} {device} needs a {kind} from {store}
    I've 2 gigs left, get the {version} {kind}
    onto {owner} {device} load {app_name} please
    grab {app_name} now, [use my data](wifi_only=false)
    go to {store} for the {version} one
    Sara uses {app_name}, add it to {owner} {device}
    can the {device} run the {version} {app_name}
    set up that {kind} through {store}
  slots:
    app_name: {kind: title, about: name of the app, asks: "Which app?"}
    store: {kind: text, aka: source, about: where to get it, asks: "From which store?", values: "Google Play | the app store | F-Droid | galaxy store | Steam | Aptoide | testflight | Flathub"}
    owner: {kind: text, about: whose device, asks: "Whose device?", values: "my | our | his | her | Noah's | mum's | their | my son's"}
    device: {kind: text, about: device to install on, asks: "On which device?", values: "phone | tablet | watch | TV | laptop | iPad | chromebook | headset"}
    version: {kind: text, aka: edition, about: which version, asks: "Which version?", values: "latest | free | beta | paid | lite | pro | stable | previous"}
    kind: {kind: text, about: sort of app, asks: "What sort of app?", values: "launcher | keyboard | browser | scanner | widget | calculator | compass | translator"}
    wifi_only: {kind: bool, about: whether to download only on wifi, asks: "Wifi only?"}
rate_app:
  says: |
    leave {app_name} {stars} {unit} on {store}
    change {app_name} from {old_stars} to {stars}
    {which} {sort} gets {stars} out of {max}
    {stars} {unit} because it's so {verdict}
    I gave {old_stars} before, now it's {stars} {unit}
    call the {app_name} {sort} {verdict} on {store}
    it crashed 7 times, {stars} of {max}
    on {store} score {which} {sort} {stars}
    make it {stars} rather than {old_stars} for {app_name}
    of a possible {max} {unit} {app_name} earns {stars}
    say {which} {sort} is {verdict} and give {stars}
    withdraw my {old_stars} {unit} for {app_name}
    version 12 is {verdict} so {stars}/{max}
    I'd like to review the {sort} {app_name}
  slots:
    app_name: {kind: title, about: app being rated, asks: "Which app?"}
    stars: {kind: number, range: 1 5, aka: new_rating, about: mark given now, asks: "What mark?"}
    old_stars: {kind: number, range: 1 5, aka: prev_rating, about: mark given earlier, asks: "What was it before?"}
    max: {kind: number, range: 5 10, about: top of the scale, asks: "Out of what?"}
    unit: {kind: text, about: what marks are counted in, asks: "In what unit?", values: "stars | points | marks | hearts | thumbs | likes | pts | dots"}
    which: {kind: text, about: which one is meant, asks: "Which one?", values: "this | that | the current | the last | the new | my latest | the previous | the open"}
    sort: {kind: text, about: sort of software, asks: "What is it?", values: "app | extension | plugin | update | skill | tool | theme | add-on"}
    verdict: {kind: text, about: one-word opinion, asks: "How is it?", values: "slow | handy | buggy | great | confusing | simple | useless | fast"}
    store: {kind: text, about: where the rating is posted, asks: "Posted where?", values: "Google Play | the app store | Product Hunt | capterra | G2 | trustpilot | Amazon | the web store"}
check_app_availability:
  says: |
    does {app_name} work in {country} yet
    find the {ranking} {purpose} app in {city}
    is {app_name} {state} in {region} today
    which {purpose} app covers {city}, {region}
    {ranking} {os} apps in {country} please
    check if {app_name} for {os} is {state}
    it's fine in Berlin, is it {state} in {city}
    I need a {purpose} app for {region} on {os}
    can I use {app_name} in {city} {country}
    why's the {app_name} {purpose} app {state}
    what's {ranking} for {purpose} in {region}
    we land at 6, is {app_name} {state} in {country}
    {os} {purpose} apps, {ranking} ones first
    has {app_name} come to {os} in {city}
  slots:
    app_name: {kind: title, about: name of the app, asks: "Which app?"}
    purpose: {kind: text, aka: category, about: what the app is for, asks: "For what?", values: "parking | bus | taxi | recycling | scooter | grocery | toll | library"}
    ranking: {kind: text, about: ordering of results, asks: "Ordered how?", values: "best | top | newest | most used | cheapest | highest rated | simplest | trending"}
    state: {kind: text, aka: status, about: availability asked about, asks: "What status?", values: "down | blocked | available | free | banned | live | offline | supported"}
    os: {kind: text, about: operating system, asks: "On which system?", values: "Android | iOS | windows | Mac | linux | iPhone | Wear OS | web"}
    city: {kind: city, about: city of use, asks: "Which city?"}
    region: {kind: region, about: state or province of use, asks: "Which region?"}
    country: {kind: country, about: country of use, asks: "Which country?"}
limit_app_time:
  says: |
    limit {app_name} to {amount} {unit} {per}
    block {groups} from {from_time} to {to_time}
    {child} gets {amount} {unit} of {app_name}
    no {app_name} for {child} after {from_time}
    until {to_time} lock {groups}, [no exceptions](strict=true)
    {amount} {unit} {per} on {groups} please
    she asked for 90, allow {amount} {unit}
    unlock at {to_time} and lock at {from_time}
    cap {child} at {amount} {unit} {per}
    [just a gentle nudge](strict=false) after {amount} {unit} on {app_name}
    keep {child} off {groups} till {to_time}
    exams start Monday so pause {app_name} at {from_time}
    {per} let {app_name} run {amount} {unit}
    shut {app_name} between {from_time} and {to_time}
  slots:
    app_name: {kind: title, about: app to limit, asks: "Which app?"}
    amount: {kind: number, range: 2 45, about: time allowed, asks: "How much time?"}
    unit: {kind: text, about: unit of the allowance, asks: "In what unit?", values: "minutes | hours | mins | sessions | opens | hrs | turns | goes"}
    per: {kind: text, aka: interval, about: how often the allowance resets, asks: "Per what?", values: "a day | daily | per week | each evening | weekly | on weekends | on school nights | a month"}
    groups: {kind: list, about: sorts of app to block, asks: "Which sorts?", values: "games | social | shopping | video | news | browsers"}
    from_time: {kind: time, about: when the block starts, asks: "From when?"}
    to_time: {kind: time, about: when the block lifts, asks: "Until when?"}
    child: {kind: first_name, about: whom the limit is for, asks: "For whom?"}
    strict: {kind: bool, about: whether the limit cannot be overridden, asks: "A hard limit?"}
arrange_home_screen:
  says: |
    move {app_name} into the {folder} folder
    put {pointer} {element} at the {spot}
    make the {app_name} {element} {cols} by {rows}
    sort {folder} with the {order} first
    {folder} should hold {app_name} as well
    {rows} down and {cols} across for {folder}
    drag {app_name} to the {spot} of {folder}
    not page 9, {pointer} {element} goes in {folder}
    {order} apps along the {spot} please
    give me a {cols} by {rows} grid
    add a {element} for {app_name} at the {spot}
    in {folder} show {order} ones on the {spot}
    Max keeps tapping {pointer} {element}, hide it in {folder}
    stretch {pointer} {element} to {cols} columns
  slots:
    app_name: {kind: title, about: app to place, asks: "Which app?"}
    folder: {kind: title, about: name of the folder, asks: "Which folder?"}
    pointer: {kind: text, about: which element is meant, asks: "Which one?", values: "this | that | the new | the last | the selected | the first | the other | the current"}
    element: {kind: text, about: sort of screen element, asks: "What is it?", values: "widget | shortcut | tile | badge | card | button | panel | bookmark"}
    spot: {kind: text, aka: pos, about: where on the screen, asks: "Where?", values: "top | bottom | left | right | top right | centre | bottom left | side"}
    cols: {kind: number, range: 2 6, about: columns across, asks: "How many across?"}
    rows: {kind: number, range: 1 7, about: rows down, asks: "How many down?"}
    order: {kind: text, about: which apps come first, asks: "In what order?", values: "newest | most used | recent | biggest | oldest | least used | favourite | unread"}
add_to_wish_list:
  says: |
    add the {product} {thing} to {wishlist}
    put {pointer} {thing} on {owner} wish list
    {wishlist} needs {product} in {variant} please
    save a {condition} {thing} to {owner} {wishlist}
    [I'm desperate for](priority=high) {product}, add it
    on {owner} {wishlist} list put {product}
    I'd take {pointer} {thing} {condition}, note that
    I turn 40 soon, add {product} to {wishlist}
    {variant} {thing} for {wishlist}, {priority} priority
    wish for a {thing} called {product}
    not black, list {pointer} {thing} in {variant}
    [maybe someday](priority=low) a {condition} {product} for {wishlist}
    pop {product} onto {owner} list in {variant}
    can {pointer} {thing} join {wishlist} too
  slots:
    product: {kind: title, about: name of the product, asks: "Which product?"}
    wishlist: {kind: title, aka: list_name, about: name of the wish list, asks: "Which list?"}
    thing: {kind: text, aka: item_type, about: sort of product, asks: "What is it?", values: "lamp | jigsaw | backpack | teapot | scarf | tent | candle | desk chair"}
    pointer: {kind: text, about: which one is meant, asks: "Which one?", values: "this | that | the last | the first | the second | the same | the cheaper | the other"}
    owner: {kind: text, about: whose list, asks: "Whose list?", values: "my | our | her | his | Zoe's | the baby's | their | dad's"}
    variant: {kind: text, about: colour or size, asks: "Which colour or size?", values: "green | large | navy | small | burnt orange | grey | medium | cream"}
    condition: {kind: text, about: new or used, asks: "In what condition?", values: "new | used | secondhand | refurbished | vintage | boxed | like new | preloved"}
    priority: {kind: choice, about: how much it is wanted, asks: "What priority?", values: {high: "high | top", low: "low | lowest"}}
claim_registry_gift:
  says: |
    reserve the {pick} {gift} on {registry}
    I'll take {claimed} of the {wanted} for {recipient}
    claim the {gift} for my {relation} [but don't say who](secret=true)
    open {recipient}'s registry on {site} please
    what's {pick} on {registry} under {limit}
    my {relation} wants {wanted}, put me down for {claimed}
    {site} {registry}, hold the {gift} for me
    Aunt Bea has the towels, I'll get the {gift}
    mark the {gift} mine and [sign my name](secret=false)
    something below {limit} for {recipient} from {registry}
    bag the {pick} thing my {relation} listed on {site}
    the wedding's in June, reserve {claimed} from {registry}
    {claimed} out of {wanted} are on me
    find {recipient} a {gift} up to {limit}
  slots:
    registry: {kind: title, about: name of the gift list, asks: "Which list?"}
    gift: {kind: text, about: item claimed, asks: "Which gift?", values: "toaster | vase | picnic set | high chair | wok | duvet | blender | photo frame"}
    pick: {kind: text, about: how to choose the item, asks: "Which one?", values: "cheapest | top | newest | most wanted | smallest | priciest | first | last"}
    claimed: {kind: number, range: 1 3, about: how many the user will buy, asks: "How many will you buy?"}
    wanted: {kind: number, range: 4 12, about: how many were requested, asks: "How many are wanted?"}
    recipient: {kind: first_name, about: who gets the gift, asks: "Who is it for?"}
    relation: {kind: text, about: how they are related, asks: "Who are they to you?", values: "niece | cousin | best friend | boss | brother | godson | neighbour | sister in law"}
    site: {kind: text, about: registry site, asks: "On which site?", values: "Zola | amazon | Babylist | the knot | Giftster | etsy | John Lewis | Elfster"}
    limit: {kind: money, range: 15 200, about: most to spend, asks: "Your limit?"}
    secret: {kind: bool, about: whether the giver stays hidden, asks: "Keep it secret?"}
add_to_bucket_list:
  says: |
    add {activity} in {country} to {list_name}
    put {city}, {region} on {owner} bucket list
    {horizon} I want to try {activity} in {region}
    {list_name} should include {landmark} as well
    save {landmark} to {owner} {list_name} board
    we've done Paris, add {city} for {horizon}
    {city} {country} goes on {list_name} please
    note {activity} near {landmark} for {horizon}
    to {owner} list add {activity} in {city}
    pin {region} under {list_name} for me
    Gus raved about {country}, put it on {list_name}
    {owner} {list_name} is missing {activity} still
    list {landmark} as something for {horizon}
    dream trip {horizon}, {region}, mostly {activity}
  slots:
    list_name: {kind: title, about: name of the travel wish list, asks: "Which list?"}
    activity: {kind: text, about: thing to do, asks: "To do what?", values: "stargazing | skiing | camping | rock climbing | horse riding | surfing | dog sledding | cycling"}
    landmark: {kind: text, aka: poi, about: sight to see, asks: "Which sight?", values: "Machu Picchu | the grand canyon | Uluru | table mountain | Angkor Wat | the Great Wall | Petra | old faithful"}
    owner: {kind: text, about: whose list, asks: "Whose list?", values: "my | our | his | her | Femi's | the family's | their | gran's"}
    horizon: {kind: text, about: when it is hoped for, asks: "When?", values: "someday | next year | next summer | one day | this autumn | later | next spring | this winter"}
    city: {kind: city, about: city to visit, asks: "Which city?"}
    region: {kind: region, about: state or province to visit, asks: "Which region?"}
    country: {kind: country, about: country to visit, asks: "Which country?"}
move_wish_list_items:
  says: |
    {op} {product} from {source} to {target}
    {op} everything {status} into {target} please
    {target} gets the {count} {order} from {source}
    take {product} out of {source} for me
    [duplicate](op=copy) the {order} {count} items to {target}
    anything over {price} in {source}, {op} it
    into {target} {op} whatever's {status} on {source}
    there's 80 things, {op} the {count} {order}
    {product} belongs on {target}, not {source}
    [shift](op=move) {status} stuff above {price} to {target}
    empty {source} of anything {status} now
    Christmas is over, {op} {product} to {target}
    {order} things from {source} costing over {price}
    {op} {count} {status} items across for me
  slots:
    product: {kind: title, about: item to move, asks: "Which item?"}
    source: {kind: title, aka: from_list, about: list it comes from, asks: "From which list?"}
    target: {kind: title, aka: to_list, about: list it goes to, asks: "To which list?"}
    op: {kind: choice, about: move or copy, asks: "Move or copy?", values: {move: "move | transfer", copy: "copy"}}
    status: {kind: text, aka: filter, about: state of the items, asks: "Which items?", values: "bought | sold out | reduced | reserved | unclaimed | in stock | starred | discontinued"}
    count: {kind: number, range: 2 15, about: how many items, asks: "How many?"}
    order: {kind: text, about: which come first, asks: "Which first?", values: "oldest | cheapest | newest | dearest | latest | smallest | most wanted | earliest"}
    price: {kind: money, range: 10 300, about: price threshold, asks: "Above what price?"}
set_app_permissions:
  says: |
    {decision} {app_name} my {access} {scope}
    [stop](decision=deny) {app_name} using the {access}
    {scope} [let](decision=allow) {which} app see my {access}
    on the {profile} profile {decision} {access}
    does {app_name} have {access} on my {device}
    {which} app can have {access} for {span}
    {decision} {app_name} for {span} on the {device}
    I got 14 popups, {decision} {which} app {scope}
    {device} {profile} account, {decision} {app_name} please
    review what {which} app sees under {profile}
    for {span} [cut off](decision=deny) {access} everywhere
    Raj says {app_name} needs {access}, [go ahead](decision=allow)
    {access} for {app_name} {scope} thank you
    check {app_name} in the {device}'s {profile} profile
  slots:
    app_name: {kind: title, about: app concerned, asks: "Which app?"}
    decision: {kind: choice, about: allow or deny, asks: "Allow or deny?", values: {allow: "allow | grant", deny: "deny | refuse"}}
    access: {kind: list, aka: perms, about: what the app may use, asks: "Access to what?", values: "camera | location | contacts | microphone | photos | calendar | bluetooth"}
    scope: {kind: text, about: when the rule applies, asks: "When does it apply?", values: "always | once | while open | this time | in the background | at night | permanently | when roaming"}
    which: {kind: text, about: which app is meant, asks: "Which one?", values: "this | that | the current | the last | the newest | every | the open | any"}
    profile: {kind: text, about: user profile, asks: "Which profile?", values: "work | guest | personal | kids | main | school | shared | private"}
    device: {kind: text, about: device concerned, asks: "On which device?", values: "phone | tablet | watch | laptop | iPad | Galaxy | TV | desktop"}
    span: {kind: text, about: how long it lasts, asks: "For how long?", values: "an hour | a day | ten minutes | a week | 24 hours | a month | 30 mins | two days"}
