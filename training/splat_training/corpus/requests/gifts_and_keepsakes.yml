send_hamper:
  says: |
    send {recipient} the {hamper} hamper from {sender}
    From {sender}, to {recipient}, arriving {arrival}
    {occasion} basket with {contents}, about {spend}
    they don't drink so maybe {contents}?
    Can {hamper} get to {town} by {arrival}?
    I'm in Perth but {recipient} lives in {town}. Sign it {sender}.
    {hamper}, {town}, {arrival}, stick a bottle in
    We had a whip-round and raised {spend} for {recipient}'s {occasion}
    Is {hamper} suitable as a {occasion} present?
    {sender} would like {contents} sent to {recipient} in {town}
    something up to {spend}, wine included, for {arrival}
    last year's was 80 quid and dull, try {hamper} and add {contents}
    tag should say it's from {sender}
    {occasion} is {arrival} so it must land that day, {spend} tops
  slots:
    recipient: {kind: person, aka: to, about: who gets it, asks: "Who is it for?"}
    sender: {kind: person, aka: from, about: who gives it, asks: "Who is it from?"}
    hamper: {kind: text, aka: product_name, about: name of the hamper, asks: "Which hamper?", values: "A Taste of the Highlands | night in for two | The Big Cheese | Tea and Sympathy | all things nice | Best of British | Sweet Tooth | Breakfast in Bed"}
    occasion: {kind: text, about: what is celebrated, asks: "What occasion?", values: "retirement | housewarming | 50th birthday | graduation | golden wedding | engagement | baby shower | anniversary"}
    contents: {kind: list, about: things to include, asks: "What goes in?", values: "shortbread | chutney | smoked salmon | truffles | oatcakes | loose leaf tea | fudge"}
    spend: {kind: money, range: 25 200, about: amount to spend, asks: "How much?"}
    town: {kind: city, about: destination, asks: "Where to?"}
    arrival: {kind: date, about: delivery day, asks: "When should it arrive?"}
suggest_gift:
  says: |
    ideas for my {relation}, {age}, into {interests}
    something {vibe} under {limit}
    My {relation} can't stand {avoid} but loves {interests}
    what do you get a {age} year old for {event}
    no {avoid} this time, I want it {vibe}
    {event} present, {relation}, {limit}
    I'm 34 and clueless, my {relation} is turning {age}
    She's mad about {interests}. [Rather a day out than an object](gift_form=experience).
    Got {limit} and a {relation} who's drowning in {avoid} already
    {vibe} {event} gifts for fans of {interests}
    [something he can unwrap](gift_form=physical), {vibe}, he's {age}
    Any {gift_form} gifts for {event} that aren't {avoid}?
    help, {relation}, {event}, likes {interests}, {limit} max
    keep it {vibe}
  slots:
    relation: {kind: text, aka: giftee, about: who they are to the buyer, asks: "Who is it for?", values: "mother-in-law | best friend | boss | little brother | niece | other half | godson | next door neighbour | stepdad"}
    age: {kind: number, range: 12 90, about: their age, asks: "How old are they?"}
    interests: {kind: list, about: what they like, asks: "What do they like?", values: "birdwatching | baking | chess | steam trains | knitting | astronomy | golf"}
    avoid: {kind: text, aka: exclude, about: what not to suggest, asks: "Anything to avoid?", values: "socks | scented candles | gadgets | mugs | bath sets | chocolate | novelty ties | jigsaws"}
    vibe: {kind: text, aka: tone, about: character of the gift, asks: "What sort of thing?", values: "funny | sentimental | practical | a bit posh | quirky | handmade | eco-friendly | understated"}
    event: {kind: text, about: the occasion, asks: "What occasion?", values: "Christmas | Diwali | secret santa | Eid | Hanukkah | Lunar New Year | graduation | Easter"}
    limit: {kind: money, range: 10 150, about: most to spend, asks: "Budget?"}
    gift_form: {kind: choice, about: object or outing, asks: "A thing or an experience?", values: {physical: "physical | tangible", experience: "experience | activity"}}
engrave_keepsake:
  says: |
    {metal} {object} with {front_text} on it
    put {front_text} on the face and {back_text} on the reverse
    {back_text} round the back, {front_text} where it shows, in {font}
    Can you do {font} lettering on {metal} by {ready_by}?
    engrave {front_text} on a {object} for me
    {pieces} of the {object}, one per usher, [each in a presentation case](boxed=true)
    The wedding's in June but I want the {object} by {ready_by}
    hide {back_text} on the underside please
    {object}, {metal}, {font}, x{pieces}
    I'd like it to read {front_text} and then when you flip it {back_text}
    not gold plate, {metal}. [No box needed](boxed=false).
    could {pieces} be done for {ready_by} saying {front_text}
    In {font} please, with {back_text} on the rear of the {object}
    {ready_by} pickup, {pieces} in {metal}, [boxed up](boxed=true)
  slots:
    object: {kind: text, aka: item, about: thing engraved, asks: "What are we engraving?", values: "hip flask | locket | keyring | money clip | compass | pendant | bookmark | pocket mirror"}
    metal: {kind: text, about: its metal, asks: "Which metal?", values: "sterling silver | pewter | brass | rose gold | titanium | copper | brushed steel | bronze"}
    front_text: {kind: text, about: words on the front, asks: "What goes on the front?", values: "to the moon and back | Best Man | always and forever | You Did It | not all who wander | Grandad | here's to us | With All My Love"}
    back_text: {kind: text, about: words on the back, asks: "What goes on the back?", values: "love from Mum | Class of 2024 | come home safe | Yours Always | J and K | thanks for everything | always and forever | since day one"}
    font: {kind: text, aka: typeface, about: lettering style, asks: "Which font?", values: "italic | block capitals | Old English | Times New Roman | script | copperplate | sans serif | Garamond"}
    pieces: {kind: number, range: 2 12, about: how many, asks: "How many?"}
    ready_by: {kind: date, about: deadline, asks: "By when?"}
    boxed: {kind: bool, about: whether gift boxed, asks: "Gift box?"}
buy_shop_voucher:
  says: |
    {amount} voucher for {to_name} from {from_name}
    [email it](format=digital) to {to_email} on {send_on}
    {from_name} here, I'd like to treat {to_name} to {amount}
    use the {design} picture and write {note}
    {to_name}, {to_email}, {amount}, {design}
    Her birthday's the 19th but send it {send_on}, saying {note}
    I want [a real card he can hold](format=paper) worth {amount}
    add {note} and sign it {from_name}
    Could {to_name} get a {format} voucher {send_on}?
    {design} one please, going to {to_email}
    50 seems stingy, make it {amount}, with {note} inside
    it's for {to_name}, and {from_name} is the one giving it
    schedule for {send_on}: {to_email}, {design} theme, from {from_name}
    just put {note}
  slots:
    amount: {kind: money, range: 60 250, aka: value, about: voucher value, asks: "How much?"}
    to_name: {kind: first_name, about: receiver, asks: "Who is it for?"}
    from_name: {kind: first_name, about: giver, asks: "Who from?"}
    to_email: {kind: email, about: where it is sent, asks: "Their email?"}
    send_on: {kind: date, about: day to send, asks: "Send when?"}
    design: {kind: text, aka: template, about: artwork, asks: "Which design?", values: "Winter Woodland | confetti | cats in hats | Under the Sea | plain gold | Starry Night | retro stripes | Over the Rainbow"}
    note: {kind: text, aka: greeting, about: greeting on it, asks: "Any greeting?", values: "happy birthday old man | Treat yourself | well done you | thanks for having us | Don't spend it all at once | good luck in the new job | miss you loads | Sorry it's late"}
    format: {kind: choice, about: form of voucher, asks: "Digital or paper?", values: {digital: "digital | electronic", paper: "paper | printed"}}
make_photo_album:
  says: |
    {pages} page album called {title}, {cover} cover
    use the pics in {source_folder} and name it {title}
    {title} on the front, photos from {source_folder}, {ordering}
    {dimensions} in {cover}, {copies} copies
    I've 400 shots in {source_folder}, squeeze them into {pages} pages
    Lay them out {ordering}, [nothing shiny](paper=matte)
    {copies} of {title} for the grandparents, {paper} paper
    can you do {dimensions} with {pages} sides
    bind {source_folder} in {cover} please
    We'd like it titled {title}, measuring {dimensions}, arranged {ordering}.
    {cover}, [high shine](paper=gloss), {pages}pp, {copies} off
    reprint {title} but {dimensions} this time
    pull everything out of {source_folder} {ordering} and print {copies}
    is {cover} available
  slots:
    title: {kind: text, about: title printed on the album, asks: "What title?", values: "Our First Year | the summer it rained | Three Go to Portugal | Nana at Ninety | how we met | A House by the Sea | From Bump to Baby | Are We There Yet"}
    source_folder: {kind: text, aka: src, about: folder holding the photos, asks: "Which folder?", values: "Camera Roll | italy 2023 | Wedding Final | favourites | Kids Misc | scans from dad | Road Trip | shared with me"}
    pages: {kind: number, range: 20 120, about: page count, asks: "How many pages?"}
    copies: {kind: number, range: 2 9, about: number of albums, asks: "How many copies?"}
    cover: {kind: text, about: cover material, asks: "Which cover?", values: "linen | black leather | hardback | softcover | grey cloth | velvet | cork | faux suede"}
    dimensions: {kind: text, about: album size, asks: "What size?", values: "A4 | 8x8 | 30 by 30 cm | 11 x 14 | A5 landscape | 12 inch square | 21x28cm | 6 by 4"}
    ordering: {kind: text, aka: sort, about: order of photos, asks: "In what order?", values: "chronologically | newest first | by place | at random | oldest first | by file name | alphabetically | month by month"}
    paper: {kind: choice, about: paper finish, asks: "Matte or gloss?", values: {matte: "matte | matt", gloss: "gloss | glossy"}}
create_gift_registry:
  says: |
    start a {event_type} list for {owner} and {partner} called {list_name}
    I'm {owner}, marrying {partner} on {event_date}
    {list_name} should have {wishes} on it, [invite only](public=false)
    {event_type} on {event_date}, roughly {guests} coming
    My fiancé {partner} wants {wishes}; the account is mine, {owner}
    name it {list_name} and [let anyone find it](public=true)
    we already own 2 toasters, what we need is {wishes}
    {guests} guests will need the link to {list_name} before the big day, {event_date}
    add {partner} as co-host of our {event_type} registry
    {owner}, {event_type}, {event_date}, {guests} people
    Could I register for {wishes} for a {event_type}?
    [Keep it out of searches](public=false). It's {owner}'s, shared with {partner}.
    new registry {list_name}
    enough presents for {guests} to choose from, starting with {wishes}
  slots:
    list_name: {kind: text, aka: registryTitle, about: name of the registry, asks: "What shall we call it?", values: "Finally Tying the Knot | our new nest | Things We Actually Need | Two Become Three | about time too | Home Sweet Home | the big day | Love and Saucepans"}
    owner: {kind: person, about: account holder, asks: "Your name?"}
    partner: {kind: person, aka: co_registrant, about: second person on the list, asks: "Partner's name?"}
    event_type: {kind: text, about: kind of event, asks: "What event?", values: "wedding | baby shower | housewarming | civil partnership | christening | vow renewal | bridal shower | naming day"}
    event_date: {kind: date, about: day of the event, asks: "When is it?"}
    guests: {kind: number, range: 15 200, about: guest count, asks: "How many guests?"}
    wishes: {kind: list, about: gifts wanted, asks: "What would you like?", values: "towels | a casserole dish | wine glasses | bed linen | a picnic set | cutlery | a blender"}
    public: {kind: bool, about: whether anyone can see it, asks: "Make it public?"}
order_branded_gifts:
  says: |
    {units} {merch} for {client}, at {unit_cost} each
    We're {buyer} and these go to the staff of {client}
    {client} is getting {merch} from us at {buyer}
    print {slogan} on {units} {merch}
    {total_budget} all in, so no more than {unit_cost} a head
    {method} logo on {merch}, let me see one first
    {unit_cost} apiece is fine provided the lot is under {total_budget}
    Invoice {buyer}. It's our 25th year, so {slogan}, {method}.
    how many {merch} would {total_budget} buy
    Skip the proof piece and run all {units}
    want {slogan} {method} on them as a thank you to {client}
    {buyer}: {merch}, {units}, {method}, {total_budget}
    Anything around {unit_cost} per item that fits {slogan}?
    could you quote {buyer} for {units}
  slots:
    merch: {kind: text, aka: product_type, about: kind of gift, asks: "Which items?", values: "tote bags | water bottles | notebooks | umbrellas | fleece blankets | beanies | aprons | laptop sleeves"}
    units: {kind: number, range: 30 900, about: quantity, asks: "How many?"}
    buyer: {kind: company, about: firm ordering, asks: "Your company?"}
    client: {kind: company, about: firm receiving, asks: "Who receives them?"}
    slogan: {kind: text, about: words printed, asks: "What wording?", values: "Better Together | we make it work | Onwards and Upwards | built to last | One Team One Dream | here for you | Thanks a Million | ask me how"}
    method: {kind: text, about: how it is applied, asks: "Applied how?", values: "embroidered | screen printed | debossed | laser etched | foil stamped | heat pressed | woven | stitched"}
    unit_cost: {kind: money, range: 3 30, about: price per item, asks: "Per item?"}
    total_budget: {kind: money, range: 400 9000, about: overall spend, asks: "Total budget?"}
commission_pet_portrait:
  says: |
    {subject} in {medium}, {canvas}
    Could {artist} paint our {species} in front of {backdrop}?
    it's a {species} named {subject}, make him look {mood}
    {medium} please, [ready to hang](framed=true), with {backdrop} behind
    We lost {subject} in March and I'd love something {mood} by {artist}
    {canvas} {medium} of a {species}
    put {subject} at {backdrop}, [I'll sort my own frame](framed=false)
    does {artist} work in {medium} as big as {canvas}
    {mood} rather than cartoonish, {canvas}
    My friend Jo recommended {artist} to draw {subject}
    {species}, {backdrop}, {mood}, [in a frame](framed=true)
    how much for {medium}
    Our walks were always near {backdrop} so that's where I picture {subject}, in {medium}
    ask {artist} for a very {mood} {species}
  slots:
    subject: {kind: text, aka: pet_name, about: name of the pet, asks: "Pet's name?", values: "Waffles | Lady Grey | old tom | Bramble | Major Trouble | noodle | Miss Marple | Boots"}
    species: {kind: text, about: kind of animal, asks: "What animal?", values: "tabby | cocker spaniel | Shetland pony | parrot | greyhound | tortoise | lop rabbit | german shepherd"}
    medium: {kind: text, about: art medium, asks: "Which medium?", values: "oils | watercolour | charcoal | pen and ink | acrylic | soft pastel | gouache | coloured pencil"}
    canvas: {kind: text, aka: size, about: picture size, asks: "What size?", values: "A3 | 16x20 | 40 by 50 cm | 10 x 8 inches | A2 | 60cm square | 24 by 36 | 30x30"}
    backdrop: {kind: text, aka: setting, about: place in the background, asks: "What background?", values: "Tower Bridge | Loch Lomond | the Golden Gate | Brighton Pier | Table Mountain | the Angel of the North | Bondi Beach | Central Park"}
    mood: {kind: text, about: feel of the picture, asks: "What mood?", values: "regal | playful | dreamy | dignified | cheeky | peaceful | heroic | lifelike"}
    artist: {kind: person, about: painter, asks: "Which artist?"}
    framed: {kind: bool, about: whether supplied framed, asks: "Framed?"}
gift_subscription_box:
  says: |
    {term} of {club} for my {relative}
    sign my {relative} up to {club} from {start}
    it goes to {ship_country}, though I pay from {billing_country}
    I live in {billing_country} and my {relative} is in {ship_country}
    {tier} level, {term}, [then let it stop](auto_renew=false)
    Does {club} post to {ship_country}?
    first box {start}, and [keep it rolling](auto_renew=true) after the initial {term}
    {club} {tier} {term} starting {start}
    A single box felt mean so let's do {term} on {tier}
    billing's in {billing_country}; want {club} to kick off {start}
    my {relative} just moved from Spain to {ship_country} and would adore {club}
    what's {tier} cost for a buyer in {billing_country}
    [One-off payment, no renewal](auto_renew=false), {tier}, for my {relative}
    can it begin {start}
  slots:
    club: {kind: text, aka: plan_name, about: name of the box, asks: "Which box?", values: "Cheese of the Month | socks in a box | The Curious Cook | Beans Around the World | hot sauce club | Make and Do | A Year in Tea | Little Explorers"}
    term: {kind: text, aka: duration, about: length of subscription, asks: "For how long?", values: "three months | a year | 6 months | twelve weeks | half a year | 18 months | two years | 90 days"}
    relative: {kind: text, about: who it is for, asks: "Who is it for?", values: "dad | granddaughter | sister-in-law | great aunt | twin | flatmate | cousin | wife"}
    tier: {kind: text, aka: level, about: price level, asks: "Which tier?", values: "basic | Premium | gold | Classic Plus | mini | deluxe | starter | Connoisseur"}
    start: {kind: date, about: first box date, asks: "Starting when?"}
    ship_country: {kind: country, about: where boxes go, asks: "Ship to which country?"}
    billing_country: {kind: country, about: where the buyer is, asks: "Where are you based?"}
    auto_renew: {kind: bool, about: whether it renews, asks: "Renew automatically?"}
wrap_presents:
  says: |
    {parcels} parcels in {wrap} with {ribbon} ribbon
    dropping them at {drop_time}, back for them at {collect_time}
    Can I have the {present} back by {collect_time} if I bring it at {drop_time}?
    tie it in {ribbon} and add {trimmings}
    how would you even wrap a {present}? {wrap} maybe
    [peel the stickers off](hide_price=true) all {parcels}, then {trimmings} on top
    My train's at 7 so I'll fetch them {collect_time}
    {ribbon} bow, {wrap}, one {present}
    I'll be in about {drop_time} with {parcels} boxes
    no glitter, just {wrap} and {trimmings}
    It's a {present}; [the price can stay on](hide_price=false).
    {parcels} to do, in {drop_time} out {collect_time}
    Would {ribbon} go with {wrap}, d'you reckon?
    dress up the {present} with {trimmings}, ready for {collect_time}
  slots:
    present: {kind: text, about: thing to wrap, asks: "What is the gift?", values: "ukulele | teapot | rocking horse | cricket bat | cashmere scarf | globe | frying pan | doll's house"}
    parcels: {kind: number, range: 2 25, about: number of parcels, asks: "How many?"}
    wrap: {kind: text, aka: paper, about: wrapping, asks: "Which paper?", values: "brown paper | silver foil | tartan | polka dots | old maps | red tissue | navy stripes | marbled paper"}
    ribbon: {kind: text, about: ribbon type, asks: "Which ribbon?", values: "gold | green velvet | ivory satin | raffia | red | gingham | silver | black lace"}
    trimmings: {kind: list, about: decorations, asks: "Any trimmings?", values: "holly | a wax seal | dried orange | bells | a luggage tag | pine cones"}
    drop_time: {kind: time, about: when they are left, asks: "Dropping off when?"}
    collect_time: {kind: time, about: when they are fetched, asks: "Collecting when?"}
    hide_price: {kind: bool, about: whether to remove prices, asks: "Remove prices?"}
