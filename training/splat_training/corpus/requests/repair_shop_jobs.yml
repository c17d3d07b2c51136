appliance_repair_visit:
  says: |
    {make} {appliance} {symptom}, showing {error_code}
    our {appliance} is {appliance_age} old and {symptom}
    {error_code} flashing on a {make}, engineer {visit} please
    [Still under guarantee](in_warranty=true), only had the {appliance} {appliance_age}
    Hi, {full_name} at my wits end, the thing {symptom} again
    with 3 kids I can't be without a {appliance}, is {visit} possible
    re my {make} {appliance}
    It {symptom} then says {error_code}. [The cover ran out](in_warranty=false)
    worth mending a {make} after {appliance_age}?
    the Hoover's fine, it's the {make} that {symptom}
    {full_name} will be home {visit}, all being well
    What does {error_code} mean on a {appliance}? Regards, {full_name}
    anyone near me {visit} who knows {make}
    lasted {appliance_age} and now it {symptom}
  slots:
    appliance: {kind: text, aka: object_type, about: kind of machine, asks: "Which appliance?", values: "washing machine | dishwasher | tumble dryer | fridge freezer | cooker | washer dryer | microwave | range hood"}
    make: {kind: text, aka: mfr, about: manufacturer, asks: "Which make?", values: "Bosch | Hotpoint | miele | Fisher and Paykel | Samsung | Whirlpool | beko | Russell Hobbs"}
    symptom: {kind: text, about: what it does wrong, asks: "What is it doing?", values: "won't drain | trips the fuse | makes a grinding noise | stops halfway | smells of burning | leaks | won't switch on | keeps beeping"}
    error_code: {kind: code, about: code displayed, asks: "Any error code?", values: "E%% | F%% | ?%"}
    appliance_age: {kind: text, about: how old it is, asks: "How old is it?", values: "two years | 18 months | a decade | six months | 7 years | a year | eleven months | 4.5 years"}
    visit: {kind: date, about: day for the engineer, asks: "Which day?"}
    full_name: {kind: person, about: the customer, asks: "Your name?"}
    in_warranty: {kind: bool, about: whether under warranty, asks: "Is it under warranty?"}
phone_repair_dropoff:
  says: |
    {device} {part}, in at {drop_time} out by {collect_time}
    need it back for {collect_time}, can leave it at {drop_time}
    My {device} {incident} and the {part} is gone
    {part_grade} {part} for under {price_cap}?
    it {incident} so use my work line {alt_number}
    [a copy part is fine](part_grade=aftermarket) if it keeps the {device} below {price_cap}
    Apple wanted 329! What's a {part} with you if I come at {drop_time}
    ring {alt_number} if it'll top {price_cap}
    {device}, {incident}, {part_grade} parts
    I'd fetch it at {collect_time}, my flatmate's on {alt_number} till then
    [only the maker's own](part_grade=genuine) {part} please, it's a {device}
    handing over a {device} around {drop_time}
    Poor thing {incident} in Ibiza. Could it be ready by {collect_time}?
    {part} {device} {price_cap} max {alt_number}
  slots:
    device: {kind: text, about: phone or tablet model, asks: "Which model?", values: "iPhone 13 mini | Galaxy S22 | pixel 7a | iPad Air | OnePlus Nord 2 | Redmi Note 11 | moto g | Nothing Phone"}
    part: {kind: text, aka: component, about: part to replace, asks: "Which part?", values: "screen | battery | charging port | back glass | rear camera | speaker | power button | microphone"}
    incident: {kind: text, about: how it was damaged, asks: "What happened?", values: "fell in the bath | got run over | went through the wash | slid off a table | got sat on | overheated | hit the pavement | was chewed by the dog"}
    drop_time: {kind: time, about: when it is left, asks: "When will you bring it?"}
    collect_time: {kind: time, about: when it is collected, asks: "When do you need it back?"}
    price_cap: {kind: money, range: 30 250, about: most to pay, asks: "Your limit?"}
    alt_number: {kind: phone, about: other number to reach, asks: "Another number for you?"}
    part_grade: {kind: choice, about: genuine or not, asks: "Genuine parts?", values: {genuine: "genuine | original | OEM", aftermarket: "aftermarket | third party"}}
clothing_alteration:
  says: |
    take the {garment} {alteration} by {amount}
    {fabric} {garment} for {occasion}, need it {ready_date}
    could I be pinned {fitting_date} and collect {ready_date}
    It's {fabric}, can it come {alteration} {amount}?
    {customer_name} here, I've {occasion} coming and my {garment} no longer fits
    finished by {ready_date} please, I can try it on {fitting_date}
    lost 2 stone so the {garment} has to go {alteration}
    {amount} off the {fabric} one, ticket's under {customer_name}
    Do you handle {fabric}? I'd bring it {fitting_date}
    {customer_name}, {garment}, {alteration} {amount}, {ready_date}
    Wearing my aunt Rose's {garment} to {occasion}
    not an inch, {amount}, and it's for {occasion} so no mistakes
    Please measure {customer_name} {fitting_date} in the {fabric} {garment}
    bring it {alteration} a touch and I'll pick up {ready_date}
  slots:
    garment: {kind: text, about: item of clothing, asks: "Which garment?", values: "suit jacket | ball gown | pencil skirt | waistcoat | kurta | winter coat | jumpsuit | kilt"}
    alteration: {kind: text, about: direction and place of the change, asks: "What alteration?", values: "in at the waist | up at the hem | out at the seams | in at the sides | up at the sleeves | down at the hem | in at the shoulders | out at the back"}
    amount: {kind: text, aka: delta, about: how much, asks: "By how much?", values: "two inches | 3cm | 1.5 inches | half an inch | 25mm | four centimetres | 2.5 cm | 3/4 in"}
    fabric: {kind: text, about: material, asks: "What fabric?", values: "silk | Harris tweed | linen | velvet | denim | chiffon | leather | wool blend"}
    occasion: {kind: text, about: event it is for, asks: "What is the occasion?", values: "a wedding | graduation | prom | a christening | the office party | Diwali | a court hearing | an awards dinner"}
    fitting_date: {kind: date, about: day of the fitting, asks: "When can you come for a fitting?"}
    ready_date: {kind: date, about: day it must be ready, asks: "When do you need it?"}
    customer_name: {kind: person, about: the customer, asks: "Your name?"}
garage_booking:
  says: |
    {vehicle} {reg} in for {jobs} {garage_date}
    She's done a fair few miles and there's a {noise} when {condition}
    {jobs} please, [I'll need wheels meanwhile](courtesy_car=true)
    {noise} from the {vehicle}, only when {condition}
    Morning, {keeper} again, {reg}, can you have it {garage_date}
    Sold the Astra, I've a {vehicle} now with plenty on the clock
    [I'll get the bus home](courtesy_car=false) after leaving it {garage_date}
    is it too early for {jobs}
    {reg} {keeper} {jobs}
    whenever I'm {condition} I hear a {noise}. Name's {keeper}
    driving to Inverness soon so check out the {noise} and do {jobs}
    {garage_date} for the {vehicle}, [got a loaner?](courtesy_car=true)
    try {condition} in {reg} and you'll see what I mean
    {keeper}'s {vehicle}, lots of miles
  slots:
    vehicle: {kind: text, about: make and model, asks: "What car?", values: "Ford Focus | golf | Honda Jazz | Skoda Octavia estate | Mini | Corolla | Land Rover Defender | Fiat 500"}
    reg: {kind: code, aka: vrm, about: registration plate, asks: "The registration?", values: "??%% ??? | ???-%%%% | ??%%???"}
    jobs: {kind: list, about: work wanted, asks: "What work?", values: "an MOT | an oil change | front pads | a cambelt | an aircon regas | tracking | two tyres"}
    noise: {kind: text, about: sound it makes, asks: "What noise?", values: "squeal | dull knocking | rattle | high-pitched whine | clunk | hiss | rumble | ticking"}
    condition: {kind: text, aka: trigger, about: when the noise occurs, asks: "When does it happen?", values: "braking | turning left | going uphill | idling | changing gear | reversing | starting from cold | over 50"}
    garage_date: {kind: date, about: day it comes in, asks: "Which day?"}
    keeper: {kind: person, about: the owner, asks: "Your name?"}
    courtesy_car: {kind: bool, about: whether a loan car is needed, asks: "Need a courtesy car?"}
cobbler_job:
  says: |
    {repair} on {pairs} pairs of {footwear}
    {colour} {label} {footwear}, {repair}, back in {turnaround}
    can you do {repair} in something sturdy on {label}?
    [I'll post them](return_method=post) with a note, I'm at {postal_address}
    Walked 500 miles in these {footwear} and they need {repair}
    {pairs} pairs, all {colour}, {return_method}
    I can spare my {label} {footwear} for {turnaround}
    more grip underneath this time, and polish them up {colour}
    [I'll call in for them](return_method=collect) in {turnaround}
    not the tan ones, the {colour} {footwear}
    {postal_address} is the address for the {pairs} pairs of {label}
    is glue any good for {footwear}
    Timpson said no to {repair}. Could you, within {turnaround}?
    use your judgement and [mail them back](return_method=post) to {postal_address}
  slots:
    footwear: {kind: text, about: type of shoe, asks: "What shoes?", values: "brogues | ankle boots | loafers | hiking boots | court shoes | sandals | cowboy boots | ballet flats"}
    label: {kind: text, aka: brand, about: maker of the shoes, asks: "Which brand?", values: "Dr Martens | Loake | Red Wing | clarks | R.M. Williams | Church's | Russell and Bromley | Birkenstock"}
    colour: {kind: text, about: colour of the shoes, asks: "What colour?", values: "black | oxblood | dark brown | navy | burgundy | grey | chestnut | bottle green"}
    repair: {kind: text, about: work wanted, asks: "What repair?", values: "new heels | a full resole | restitching | stretching | half soles | a new zip | toe caps | relining"}
    pairs: {kind: number, range: 2 6, about: number of pairs, asks: "How many pairs?"}
    turnaround: {kind: text, aka: tat, about: time allowed, asks: "How soon?", values: "a week | 48 hours | three days | a fortnight | an hour | 5 working days | ten days | a day or two"}
    postal_address: {kind: address, about: address of the customer, asks: "Your address?"}
    return_method: {kind: choice, about: how they come back, asks: "Post or collect?", values: {post: "by post | by mail", collect: "for collection | for pickup"}}
reupholstery_quote:
  says: |
    {era} {piece} to recover in {new_cover}
    {new_cover} in place of the {old_cover}, roughly what cost?
    It's in {old_cover} and has {damage}
    I inherited a {piece} from my aunt in Bath, {era} I think. Photos coming from {sender_email}
    [could you fetch it](collection=true) from us, it's a {piece}
    would {spend} cover {new_cover} and fixing {damage}
    strip the {old_cover} off and use {new_cover}, {spend} tops
    hello again, {piece}, {damage}
    [I've an estate car so I'll bring it](collection=false), reply to {sender_email}
    Paid 20 at auction for a {piece}, happy to put {spend} into it
    what suits something {era}? I was thinking {new_cover}
    We're in a muddle with a {old_cover} {piece}
    {damage} on a genuine {era} frame, estimate to {sender_email}
    {spend} including [pickup](collection=true)?
  slots:
    piece: {kind: text, aka: item, about: piece of furniture, asks: "What furniture?", values: "wingback chair | chaise longue | three seater sofa | footstool | Chesterfield | headboard | nursing chair | window seat"}
    era: {kind: text, aka: period, about: age or style, asks: "What period?", values: "Victorian | 1950s | mid-century | Edwardian | art deco | seventies | Georgian | pre-war"}
    new_cover: {kind: text, about: fabric wanted, asks: "Which new fabric?", values: "teal velvet | boucle | plain linen | tan leather | ticking stripe | mustard wool | corduroy | William Morris print"}
    old_cover: {kind: text, about: fabric on it now, asks: "What is on it now?", values: "brown dralon | chintz | cracked vinyl | pink velvet | tapestry | faded damask | corduroy | green leather"}
    damage: {kind: list, about: faults to fix, asks: "Any damage?", values: "broken springs | cat scratches | a wobbly leg | flat cushions | woodworm | missing buttons"}
    spend: {kind: money, range: 150 2000, about: budget, asks: "Your budget?"}
    sender_email: {kind: email, about: contact email, asks: "Your email?"}
    collection: {kind: bool, about: whether it must be collected, asks: "Shall we collect?"}
jewellery_repair:
  says: |
    resize a {metal} ring from {current_size} to {target_size}
    should be {target_size}, it's {current_size} at present
    My {heirloom_from} left me a {jewel} and the {stone} has come loose
    engrave {inscription} on the {jewel} by {wanted_by}
    {metal} {jewel}, missing one {stone}
    Could it say {inscription} inside? It came from my {heirloom_from}
    it's our 25th so I need the {jewel} back {wanted_by}
    can {metal} go up to {target_size} without harming the {stone}
    {inscription} on the back please, it's {metal}
    my {heirloom_from} wore a {current_size} and I'm a {target_size}
    {stone} {jewel} {wanted_by}
    Bought in Jaipur as a {current_size} and it's never fitted
    make it {target_size} and add {inscription} in time for {wanted_by}
    not glass, real {stone} set in {metal}, from my {heirloom_from}
  slots:
    jewel: {kind: text, about: type of jewellery, asks: "What piece?", values: "locket | signet ring | bangle | brooch | wedding band | pendant | charm bracelet | tie pin"}
    metal: {kind: text, about: what it is made of, asks: "Which metal?", values: "9ct gold | platinum | sterling silver | rose gold | 18k white gold | titanium | palladium | 22 carat"}
    stone: {kind: text, about: gemstone, asks: "Which stone?", values: "sapphire | diamond | opal | garnet | seed pearl | emerald | tiger's eye | moonstone"}
    current_size: {kind: text, about: ring size now, asks: "What size is it?", values: "L | 6.5 | N and a half | 52 | P | 8 | K | 7 1/4"}
    target_size: {kind: text, about: ring size wanted, asks: "What size should it be?", values: "M | 7.5 | Q | 56 | J and a half | 9 | R | 5 3/4"}
    inscription: {kind: text, about: words to engrave, asks: "What should it say?", values: "always and forever | Till the End | you had me at hello | Love from Mum | come what may | Here's to Us | my one and only | ten years on"}
    heirloom_from: {kind: text, about: relative it came from, asks: "Whose was it?", values: "grandmother | late father | great aunt | mum | godmother | nonna | uncle | mother-in-law"}
    wanted_by: {kind: date, about: when it is needed, asks: "By when?"}
check_repair_status:
  says: |
    any news on {ticket}? the {item} I left {left_on}
    You promised my {item} for {promised_for} and I brought it in {left_on}
    {last_name} here, {technician} was looking at my {item}
    {ticket} {last_name} {shop}
    Dropped off {left_on} at {shop}, [just text me](notify_by=sms)
    is {promised_for} still on? {technician} thought so
    I've rung 4 times. The {item} has been at {shop} since {left_on}
    updates on {ticket} by {notify_by} please
    Could {technician} [give me a ring](notify_by=call)? It's Ms {last_name}
    lost the slip but it's a {item} under {last_name}, due {promised_for}
    {technician} at {shop} booked it in as {ticket}
    off to Dublin soon so I hope {promised_for} holds for the {item}
    Mr {last_name} wondering whether {shop} has finished, reply by {notify_by}
    handed to {technician} {left_on}, told {promised_for}
  slots:
    ticket: {kind: code, aka: job_id, about: repair ticket number, asks: "Ticket number?", values: "R%%%%% | %%%% | ??-%%%"}
    item: {kind: text, about: thing being repaired, asks: "What did you leave?", values: "sewing machine | laptop | lawnmower | coffee grinder | vacuum cleaner | film camera | games console | stand mixer | cordless drill"}
    shop: {kind: text, about: name of the shop, asks: "Which shop?", values: "Good as New | Mend It | the fix it shop | Back to Life | Nuts and Volts | While You Wait | Harper and Sons | Spares or Repairs"}
    left_on: {kind: date, about: day it was left, asks: "When did you leave it?"}
    promised_for: {kind: date, about: day it was promised, asks: "When was it promised?"}
    last_name: {kind: last_name, about: surname of the customer, asks: "Your surname?"}
    technician: {kind: first_name, about: who is repairing it, asks: "Who did you deal with?"}
    notify_by: {kind: choice, aka: channel, about: how to be told, asks: "How shall we tell you?", values: {sms: "text | SMS", call: "phone | phone call", email: "email"}}
picture_reframing:
  says: |
    {artwork} {picture_size} in {moulding}
    The glass broke on my {artwork}, can you put in {glazing}
    {moulding} frame, {mount_colour} mount, {glazing}
    {frame_count} to do, each {picture_size}
    It's a {artwork} we found in Lisbon and I see it on {mount_colour}
    hello, {name} here, is {moulding} in stock for {frame_count} frames
    would {glazing} at {picture_size} be very dear
    ditch the plastic clip frame, I want {moulding} by {pickup_day}
    {name} collecting {pickup_day}, the {artwork}
    border in {mount_colour} and {moulding} round the outside
    Exhibition opens soon, so {frame_count} of them with {glazing} for {pickup_day}
    measures {picture_size}, hung for 30 years in a smoky pub. Thanks, {name}
    could you remount a {artwork} in {mount_colour} before {pickup_day}
    {name}, {frame_count} x {picture_size}
  slots:
    artwork: {kind: text, about: what is being framed, asks: "What are we framing?", values: "watercolour | wedding photo | degree certificate | football shirt | cross stitch | vintage map | charcoal sketch | lino print"}
    picture_size: {kind: text, aka: dims, about: size of the picture, asks: "What size?", values: "A3 | 16 by 20 inches | 50x70cm | 8x10 | A1 | 30 cm square | 42.5 by 60 | two foot by three"}
    moulding: {kind: text, about: frame material, asks: "Which frame?", values: "natural oak | antique gilt | matt black | walnut | brushed aluminium | limed ash | white box | pine"}
    mount_colour: {kind: text, about: colour of the mount, asks: "Mount colour?", values: "ivory | off-white | dove grey | black | sage | deep red | cream | duck egg"}
    glazing: {kind: text, about: type of glass, asks: "Which glass?", values: "museum glass | acrylic | non-reflective glass | UV glass | perspex | plain glass | Artglass | safety glass"}
    frame_count: {kind: number, range: 2 15, about: how many frames, asks: "How many?"}
    pickup_day: {kind: date, about: day of collection, asks: "When do you need it?"}
    name: {kind: person, about: the customer, asks: "Your name?"}
computer_help_visit:
  says: |
    my {machine} on {os} is {state}
    move {data} from the {machine} onto a {new_machine}
    Got a {new_machine} to replace the {machine}, could you come {help_date}
    can you do it over the internet? It's {state} and runs {os}
    {user} here, I'm 79, and I mustn't lose my {data}
    {machine}, {state}, {landline}
    My grandson Theo put {os} on and it's been {state} ever since
    set up a {new_machine} with {os} {help_date}
    I'd sooner you came to the house. Telephone {landline} and ask for {user}
    the {new_machine} arrived but my {data} didn't come across
    {user}, {help_date}, rescuing {data}
    out with the {machine}, in with the {new_machine}, call {landline}
    Is {help_date} free? The {machine} is {state}. Yours, {user}
    do you know {os}? a screen share would do, I'm on {landline}
  slots:
    machine: {kind: text, aka: source_device, about: present computer, asks: "Which computer?", values: "Dell Inspiron | iMac | ThinkPad | HP Pavilion | tower PC | toshiba | MacBook Pro | Acer Aspire"}
    new_machine: {kind: text, aka: target_device, about: replacement computer, asks: "Which is the new one?", values: "MacBook Air | Chromebook | Surface Laptop | Lenovo Yoga | mac mini | Dell XPS 13 | Zenbook | ThinkPad"}
    os: {kind: text, about: operating system, asks: "Which system?", values: "Windows 11 | Sonoma | ubuntu | Windows 7 | Linux Mint | Big Sur | win 10 | ChromeOS"}
    state: {kind: text, about: how it is behaving, asks: "What is wrong?", values: "painfully slow | frozen | full of pop-ups | dead | crashing | very noisy | stuck updating | offline"}
    data: {kind: list, about: files to keep, asks: "What must be kept?", values: "photos | emails | bookmarks | family tree | spreadsheets | contacts | letters"}
    user: {kind: person, about: the customer, asks: "Your name?"}
    landline: {kind: phone, about: contact number, asks: "Your number?"}
    help_date: {kind: date, about: day wanted, asks: "Which day?"}
