order_curtains:
  says: |
    {width} across, {drop} long, in {fabric}
    {pairs} pairs of {heading} curtains in {pattern}
    They should hang {drop} from a pole that spans {width}
    {pattern} on {fabric}, [I work nights so no light at all](lining=blackout)
    {heading} top, {lining} lining, {drop} to the floor
    Would {fabric} hold a {heading} heading over a {width} span?
    we've 5 windows but only need {pairs} sets for now
    I fell in love with {pattern} in your showroom
    {width} w x {drop} h, {heading}, x{pairs}
    [The room's freezing](lining=thermal) so heavy {fabric} please
    not the stripe, {pattern}, falling {drop}
    price up {pairs} pairs {fabric} {width} wide
    can u do {pattern} as {heading} with {lining} backing
    track is {width} end to end
  slots:
    width: {kind: text, aka: w, about: width to cover, asks: "How wide?", values: "180cm | 2.4m | 66 inches | 7 ft | 135.5 cm | three metres | 90in | 1500mm"}
    drop: {kind: text, aka: length, about: vertical length, asks: "What drop?", values: "228cm | 54 inches | 2.1m | 90in | 137 cm | eight feet | 180cm | 1.85 metres"}
    fabric: {kind: text, about: cloth, asks: "Which fabric?", values: "linen | crushed velvet | cotton | wool | faux silk | chenille | damask | brushed twill"}
    pattern: {kind: text, aka: design, about: print name, asks: "Which print?", values: "Strawberry Thief | birds of a feather | Willow Bough | A Walk in the Woods | tiny dots | Lemons and Limes | after the rain | Harbour Lights"}
    heading: {kind: text, about: style of the top, asks: "Which heading?", values: "pencil pleat | eyelet | tab top | wave | double pinch pleat | goblet | rod pocket | grommet"}
    pairs: {kind: number, range: 2 4, about: number of pairs, asks: "How many pairs?"}
    lining: {kind: choice, about: lining type, asks: "Which lining?", values: {blackout: "blackout | light-blocking", thermal: "thermal | insulated", standard: "standard | ordinary"}}
tailor_suit:
  says: |
    {colour} {cloth} suit, {cut}, for {wear_date}
    measure me {fitting_date}, I'm wearing it {wear_date}
    The do is {wear_date}; could {tailor} see me {fitting_date}?
    {cloth} with {lining_colour} inside, [three piece](waistcoat=true)
    {lining_colour} lining under {colour}, is that too loud
    I bought one in 2015 and it's baggy, want it {cut} now
    {tailor} made my last, same again in {colour}
    [Just jacket and trousers](waistcoat=false), {cut}, {cloth}
    free {fitting_date} to get pinned for a {colour} one
    I should like {tailor} to make it up in {cloth} by {wear_date}.
    {colour} outside {lining_colour} within, {cut}, [vest too](waistcoat=true)
    is {cloth} too warm?
    {fitting_date} w/ {tailor}, {cut} suit
    line it in {lining_colour} and have it done before {wear_date}
  slots:
    cloth: {kind: text, about: suit fabric, asks: "Which cloth?", values: "Harris tweed | linen | flannel | mohair | corduroy | worsted wool | seersucker | herringbone"}
    colour: {kind: text, about: outer colour, asks: "What colour?", values: "charcoal | navy | bottle green | light grey | tobacco | black | burgundy | midnight blue"}
    lining_colour: {kind: text, about: colour inside, asks: "Lining colour?", values: "scarlet | gold | burgundy | sky blue | purple | navy | hot pink | silver"}
    cut: {kind: text, aka: fit, about: shape of the suit, asks: "Which cut?", values: "slim | double-breasted | relaxed | single breasted | classic | unstructured | boxy | close-fitting"}
    fitting_date: {kind: date, about: day of measuring, asks: "When can you come in?"}
    wear_date: {kind: date, about: day it is needed, asks: "When is it needed?"}
    tailor: {kind: person, about: who makes it, asks: "Which tailor?"}
    waistcoat: {kind: bool, about: whether a waistcoat is included, asks: "With a waistcoat?"}
build_table:
  says: |
    {timber} table to seat {seats}, {length} long
    {leg_style} legs, {finish}, {timber} top
    usually it's {seats} but at Christmas 14, so [it needs to pull out](extending=true)
    {length} end to end and {breadth} across
    Room only allows {breadth} side to side. Can you do {timber} for {quote_cap}?
    I'd like it {finish}, on {leg_style} legs
    {breadth} wide by {length}, [one solid top with no leaves](extending=false)
    what would {quote_cap} get for {seats}
    our chairs are pine but go with {timber}, {finish}
    {timber} {length} {leg_style} under {quote_cap}
    Is {breadth} deep enough for {seats} to eat at?
    leave it {finish} please
    We can spend {quote_cap}, and it ought to run {length}, [with a drop-in leaf](extending=true).
    dining table for {seats}, {leg_style} base
  slots:
    timber: {kind: text, aka: wood, about: wood, asks: "Which wood?", values: "oak | black walnut | ash | reclaimed elm | cherry | maple | spalted beech | jarrah"}
    length: {kind: text, about: long side, asks: "How long?", values: "2m | 180 cm | six foot | 2.4 metres | 72 inches | 1600mm | 8ft | 1.5m"}
    breadth: {kind: text, aka: width, about: short side, asks: "How wide?", values: "90cm | a metre | 36 inches | 3ft | 0.85m | 1100mm | 40 in | 75 cm"}
    seats: {kind: text, aka: party, about: how many sit at it, asks: "For how many?", values: "four of us | six | eight adults | a family of five | ten people | the two of us | a dozen | 6 people"}
    leg_style: {kind: text, about: type of legs, asks: "Which legs?", values: "hairpin | tapered | trestle | turned | X-frame | square steel | splayed | farmhouse"}
    finish: {kind: text, about: surface treatment, asks: "What finish?", values: "oiled | waxed | lacquered | limed | untreated | stained dark | French polished | whitewashed"}
    quote_cap: {kind: money, range: 500 4000, aka: budget, about: most to pay, asks: "Budget?"}
    extending: {kind: bool, about: whether it extends, asks: "Should it extend?"}
make_house_sign:
  says: |
    {material} sign saying {house_name}
    {house_no} {house_name}, {letter_colour} on {background}
    {background} plate with {letter_colour} writing, {shape}
    We've renamed the place {house_name} and want {motif} beside the words
    just the number {house_no} on {shape} {material}
    can {motif} go above {house_name}
    post keeps going to 210, we're {house_no}! big {letter_colour} digits please
    {shape}, {background} ground, {motif} in the corner
    Would {letter_colour} show up on {material}?
    carve {house_name} into {material} with {motif}
    make it {shape} and paint behind the letters {background}
    {house_name} in {letter_colour}
    No. {house_no}, {material}, with {motif}
    Against {background}, I think, and it should read {house_name}.
  slots:
    house_name: {kind: text, aka: wording, about: name on the sign, asks: "What should it say?", values: "The Old Post Office | rose cottage | Wits End | Two Hoots | Back of Beyond | the house on the hill | Sea View | Far From the Crowd"}
    house_no: {kind: number, range: 1 199, about: house number, asks: "Which number?"}
    material: {kind: text, about: sign material, asks: "Which material?", values: "slate | oak | cast iron | ceramic | acrylic | granite | enamel | Portland stone"}
    letter_colour: {kind: text, aka: fg, about: colour of the letters, asks: "Letter colour?", values: "white | gold | black | cream | silver | dark green | red | pale blue"}
    background: {kind: text, aka: bg, about: colour behind, asks: "Background colour?", values: "black | navy | cream | racing green | white | maroon | dove grey | red"}
    shape: {kind: text, about: outline, asks: "What shape?", values: "oval | round | rectangular | arched | square | hexagonal | heart-shaped | long and thin"}
    motif: {kind: text, aka: emblem, about: picture on it, asks: "Any picture?", values: "a robin | an acorn | two owls | a lighthouse | a sleeping cat | a thistle | a fox | an oak leaf"}
frame_artwork:
  says: |
    frame my {artwork} in {moulding}, it's {art_size}
    {mount_colour} mount, {border} all round
    The {artwork} itself measures {art_size}; leave {border} around it
    {moulding} with {glazing} glass by {due}
    [it'll hang in full sun](glazing=uv), it's a {artwork}
    {border} of {mount_colour} card and then {moulding}
    got a {artwork} from 1966 I want done for {due}
    {art_size} {moulding} {mount_colour}
    [I hate seeing reflections](glazing=non_reflective). Can it be ready {due}?
    Is a {border} margin too much for something {art_size}?
    set the {artwork} on {mount_colour}
    not chrome, {moulding} please, and I'll fetch it {due}
    {glazing} glazing, {art_size}, {artwork}
    Could you surround it with {mount_colour}, {border} deep, edged in {moulding}?
  slots:
    artwork: {kind: text, aka: item_type, about: thing being framed, asks: "What is being framed?", values: "football shirt | degree certificate | watercolour | cross stitch | map | concert poster | wedding photo | lino print"}
    art_size: {kind: text, about: size of the piece, asks: "How big is it?", values: "A3 | 50x70cm | 12 by 16 inches | 8 x 10 | 297 by 420 | A1 | 40cm square | 18x24"}
    border: {kind: text, about: width of the mount, asks: "How wide a border?", values: "5cm | two inches | 40mm | 7.5 cm | 3in | half an inch | 60 mm | 1.5 inches"}
    moulding: {kind: text, aka: frame_style, about: frame material, asks: "Which frame?", values: "thin black wood | antique gilt | natural oak | brushed aluminium | walnut | white ash | driftwood | silver leaf"}
    mount_colour: {kind: text, about: colour of the mount, asks: "Mount colour?", values: "ivory | white | charcoal | soft grey | deep blue | cream | olive | black"}
    glazing: {kind: choice, about: glass type, asks: "Which glass?", values: {uv: "UV | conservation", non_reflective: "non-reflective | anti-glare", plain: "plain | regular"}}
    due: {kind: date, about: when needed, asks: "By when?"}
design_ring:
  says: |
    {cut} {centre_stone} on {band}, size {ring_size}
    {centre_stone} in the middle with {side_stones} either side
    little {side_stones} around a {carat} {centre_stone}
    I can go to {ceiling} for {carat}, [man-made is fine](lab_grown=true)
    her finger's a {ring_size} and she only wears {band}
    {carat} {cut}, flanked by {side_stones}
    We've been together 9 years. Thinking {centre_stone}, about {ceiling}.
    [It has to be mined](lab_grown=false), {cut}, set in {band}
    {band} {ring_size} {ceiling} max
    Could you scatter {side_stones} along a {band} shank?
    what's a {carat} {centre_stone} cost
    not round, {cut}, and make it a {ring_size}
    {ceiling} for a [lab created](lab_grown=true) {centre_stone} with a halo of {side_stones}?
    she's hinted at {cut}, {carat} or so
  slots:
    centre_stone: {kind: text, aka: main_gem, about: main stone, asks: "Which main stone?", values: "diamond | sapphire | ruby | black opal | emerald | moissanite | pink tourmaline | aquamarine"}
    side_stones: {kind: text, aka: accents, about: smaller stones, asks: "Any side stones?", values: "diamonds | seed pearls | sapphires | garnets | rubies | white topaz | amethysts | emeralds"}
    band: {kind: text, aka: metal, about: band metal, asks: "Which metal?", values: "platinum | 18ct yellow gold | rose gold | palladium | 14k white gold | silver | titanium | recycled gold"}
    cut: {kind: text, about: stone shape, asks: "Which cut?", values: "oval | princess | pear | cushion | marquise | baguette | old mine | radiant"}
    carat: {kind: text, about: stone weight, asks: "What weight?", values: "0.5ct | 1.25 carat | one carat | 0.75 ct | half carat | 2ct | 1.1ct | two carat"}
    ring_size: {kind: text, about: finger size, asks: "Ring size?", values: "M | 6.5 | N and a half | 52 | K | 7 | P | 5.75"}
    ceiling: {kind: money, range: 500 8000, aka: max_spend, about: most to spend, asks: "Budget?"}
    lab_grown: {kind: bool, about: whether a lab-grown stone is wanted, asks: "Lab-grown?"}
print_team_shirts:
  says: |
    {adult_qty} adult and {kids_qty} junior shirts for {team}
    {team} on the chest, {sponsor} on the back
    {sponsor} is paying to have its logo on our {sport} kit
    {main_colour} with {trim} cuffs, [numbered](numbers=true)
    we're {team}, a {sport} side, and play in {main_colour}
    {kids_qty} for the children, {adult_qty} for grown-ups
    {trim} piping on {main_colour}, {sponsor} across the front
    Came 2nd last season so {team} deserve new tops
    {sport} jerseys x{adult_qty}, men's sizes, [leave the backs blank](numbers=false)
    can the collar be {trim}? it's for {kids_qty} little ones
    {team} / {sport} / {main_colour} / {sponsor}
    Need {adult_qty} for the seniors in {main_colour}, edged {trim}
    our youth {sport} squad needs {kids_qty}, [with squad numbers](numbers=true)
    reorder for {team} but we're backed by {sponsor} now
  slots:
    team: {kind: text, aka: club_name, about: team name, asks: "Team name?", values: "Red Lion Rovers | the late starters | Norfolk and Good | Mill Road Under Dogs | Sons of Pitches | east end united | Better Late Than Never | Valley Vipers"}
    sport: {kind: text, about: sport played, asks: "Which sport?", values: "five-a-side | netball | touch rugby | cricket | volleyball | field hockey | darts | softball"}
    sponsor: {kind: company, about: sponsor, asks: "Any sponsor?"}
    main_colour: {kind: text, about: body colour, asks: "Main colour?", values: "royal blue | red | black | amber | white | claret | emerald | orange"}
    trim: {kind: text, aka: accent_colour, about: edging colour, asks: "Trim colour?", values: "white | gold | sky blue | black | red | silver | neon yellow | navy"}
    adult_qty: {kind: number, range: 5 40, about: adult shirts, asks: "How many adult?"}
    kids_qty: {kind: number, range: 5 40, about: child shirts, asks: "How many junior?"}
    numbers: {kind: bool, about: whether numbers are printed, asks: "Print numbers?"}
cut_worktop:
  says: |
    {run} of {surface}, {thickness} thick
    ripping out {old_surface} and putting in {surface}
    {surface} to replace the {old_surface}, holes for {cutouts}
    {edge} edge, {thickness}, to {postcode}
    Wall is {run} long. [Your lads can fit it](install=true).
    leave gaps for {cutouts} and do the front {edge}
    We're at {postcode} and have had {old_surface} for 15 years
    [supply only](install=false): {surface} {run} {thickness}
    Does {surface} come in {thickness} with a {edge} profile?
    {cutouts} all need to fit in {run}
    would you [come and install](install=true) at {postcode}, it's {surface}
    the {old_surface} has cracked, need {run} of anything
    {postcode} quote pls, {edge}, cut for {cutouts}
    is {thickness} strong enough
  slots:
    surface: {kind: text, aka: new_material, about: material wanted, asks: "Which material?", values: "quartz | black granite | solid oak | Carrara marble | laminate | polished concrete | Corian | stainless steel"}
    old_surface: {kind: text, about: material being replaced, asks: "What is there now?", values: "laminate | tile | formica | solid oak | beech block | black granite | chipboard | quartz"}
    run: {kind: text, aka: length, about: total length, asks: "How long?", values: "3.2m | 2400mm | ten feet | 4.75 metres | 96 inches | 180cm | 5m | 12 ft"}
    thickness: {kind: text, about: slab thickness, asks: "How thick?", values: "20mm | 3cm | 38 mm | 1.5 inch | 12mm | 40 mil | 2 cm | 27mm"}
    edge: {kind: text, aka: profile, about: edge shape, asks: "Which edge?", values: "bullnose | square | bevelled | ogee | pencil round | waterfall | chamfered | shark nose"}
    cutouts: {kind: list, about: openings to cut, asks: "Any cutouts?", values: "the sink | a hob | taps | a pop-up socket | soap dispenser | waste chute"}
    postcode: {kind: postcode, about: site postcode, asks: "Postcode?"}
    install: {kind: bool, about: whether fitting is wanted, asks: "Want it fitted?"}
order_bespoke_mattress:
  says: |
    {filling} mattress for a {bed_type}, {footprint}
    it's {footprint} and can't be more than {depth} tall
    [I like to sink right in](firmness=soft), {sleepers} on it
    {depth} of {filling}, {firmness}
    Our {bed_type} is a 1970s oddity with {shaping}
    for {sleepers}, and I can wait {lead_time}
    can you make one with {shaping} within {lead_time}
    {bed_type} {footprint} {depth} thick {filling}
    [Like a board](firmness=firm) please, it's going in a {bed_type}
    Springs are no good, {filling} only. It'll sleep {sleepers}.
    We leave in {lead_time} and the {bed_type} has nothing to lie on
    {footprint} with {shaping}, {firmness} feel
    would {depth} be enough for {sleepers}
    {filling}, {shaping}, {lead_time} at most
  slots:
    bed_type: {kind: text, about: what it goes in, asks: "What is it for?", values: "campervan | French antique bed | bunk | caravan | day bed | truck cab | four poster | shepherd's hut"}
    footprint: {kind: text, aka: dims, about: length and width, asks: "What size?", values: "190 x 120 | 6ft by 4ft | 183x107cm | 72 by 48 inches | 2m by 1.4m | 175 by 70 | 74x52 | 200 x 160 cm"}
    depth: {kind: text, about: thickness, asks: "How deep?", values: "15cm | 8 inches | 200mm | six inches | 12.5 cm | 10in | 25 cm | 4 inches"}
    filling: {kind: text, about: what is inside, asks: "Which filling?", values: "memory foam | latex | wool | coir | horsehair | reflex foam | cotton | gel foam"}
    shaping: {kind: text, about: special shape, asks: "Any shaping?", values: "a cut corner | rounded ends | a centre hinge | a tapered foot | a notch | two curved corners | a sloping side | a fold"}
    sleepers: {kind: text, aka: occupants, about: who sleeps on it, asks: "How many sleep on it?", values: "just me | two of us | one adult | a couple | two kids | me and my wife | one person | three of us"}
    lead_time: {kind: text, about: time available, asks: "How long can you wait?", values: "a fortnight | 3 weeks | ten days | a month | six weeks | a week | 2 months | 5 working days"}
    firmness: {kind: choice, about: how firm, asks: "How firm?", values: {soft: "soft | plush", medium: "medium | middling", firm: "firm | hard"}}
print_invitations:
  says: |
    {quantity} invites in the {suite} design on {stock}
    it's at {venue} on {event_day}, replies by {rsvp_by}
    answers needed by {rsvp_by} for a party on {event_day}
    {suite}, {process}, with {inserts}
    We've 130 guests but many are couples, so {quantity} cards
    Could {venue} be {process} at the bottom?
    {stock} {process} x{quantity}
    tuck in {inserts} and tell people to respond before {rsvp_by}
    We wed {event_day} at {venue} and rather like {suite}.
    is {suite} available on {stock}
    {quantity} sets including {inserts}, for {event_day}
    change the place to {venue}, and the cutoff to {rsvp_by}
    I want them {process}, not flat printed
    {suite} for {venue}, {quantity} of them plus {inserts}
  slots:
    suite: {kind: text, aka: design_name, about: design range, asks: "Which design?", values: "Written in the Stars | wild meadow | Black Tie | Love Letters | a touch of gold | Modern Romance | By the Sea | once upon a time"}
    quantity: {kind: number, range: 20 120, about: number printed, asks: "How many?"}
    stock: {kind: text, about: card type, asks: "Which card?", values: "350gsm | cotton rag | kraft | vellum | pearl card | recycled board | laid ivory | 300 gsm silk"}
    process: {kind: text, aka: technique, about: printing method, asks: "Printed how?", values: "letterpressed | foiled | embossed | engraved | hand lettered | blind stamped | laser cut | gold blocked"}
    venue: {kind: text, about: where the event is, asks: "Where is it?", values: "the Old Tithe Barn | Kew Gardens | St John the Baptist | city hall | The Inn on the Lake | Edinburgh Castle | the corn exchange | Niagara Falls"}
    event_day: {kind: date, about: day of the event, asks: "When is it?"}
    rsvp_by: {kind: date, about: reply deadline, asks: "Replies by when?"}
    inserts: {kind: list, about: enclosures, asks: "Any inserts?", values: "maps | reply cards | menus | hotel details | envelope liners | parking passes"}
