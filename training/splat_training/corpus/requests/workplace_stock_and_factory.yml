transfer_stock:
  says: |
    {qty} {uom} of {goods} from {from_site} to {to_site}
    {to_site} is out of {goods} and {from_site} has loads
    send {to_site} {qty} {uom} by {due}
    {sku} x {qty}, ex {from_site}, {due}
    Can {from_site} spare any {goods}? [It has to stay cold](chilled=true)
    we asked for 500 but {qty} {uom} will do, deliver to {to_site}
    top up {to_site} with {sku} out of {from_site}
    {goods}, whole {uom} only, [ambient truck is fine](chilled=false)
    Kindly release {sku} held at {from_site} before {due}.
    {due} {to_site} {goods}
    pull {qty} of {sku} and [put it on the reefer](chilled=true)
    is there time to get {goods} over to {to_site} for {due}
    {from_site} is overflowing, shift {qty} {uom}
    {goods} ({sku}) in {uom} please
  slots:
    goods: {kind: text, aka: item, about: what is moved, asks: "Which goods?", values: "oat milk | tinned tomatoes | wood glue | orange juice | cat litter | salted butter | sparkling water | epoxy resin"}
    sku: {kind: code, values: "??-%%%% | %%%%%% | SKU%%%%", about: stock code, asks: "Which SKU?"}
    qty: {kind: number, range: 2 300, about: how many, asks: "How many?"}
    uom: {kind: text, aka: unit, about: unit of measure, asks: "In what unit?", values: "pallets | cases | cartons | crates | totes | roll cages | boxes | outers"}
    from_site: {kind: city, about: depot sending it, asks: "From which depot?"}
    to_site: {kind: city, about: depot receiving it, asks: "To which depot?"}
    due: {kind: date, about: when it must arrive, asks: "By when?"}
    chilled: {kind: bool, about: whether it needs refrigeration, asks: "Refrigerated?"}
record_stock_count:
  says: |
    {counted} {product} in {bin}, system says {expected}
    should be {expected}, found {counted}, probably {cause}
    {counter} did {zone} and got {counted}
    {bin} {product} {counted}
    We're meant to have {expected} {product} up in {zone}. [Get someone to go over it again](recount=true)
    put the gap in {bin} down to {cause}
    only {counted} of the {expected} are there according to {counter}
    took 2 hours but {zone} is done, {product} out because of {cause}
    {counter} checked {bin} twice so [the figure's final](recount=false)
    Why does the book show {expected} for {bin}?
    {zone}, {product}, actual {counted}
    {cause} again on {product}, says {counter}
    [needs a second count](recount=true): {bin} in {zone}
    I make it {counted} on the shelf against {expected} on screen
  slots:
    product: {kind: text, about: item counted, asks: "Which item?", values: "hex bolts | AA batteries | blue nitrile gloves | door hinges | ink cartridges | cable ties | 13 amp fuses | paint rollers"}
    counted: {kind: number, range: 2 900, aka: actual_qty, about: quantity found, asks: "How many did you count?"}
    expected: {kind: number, range: 2 900, aka: book_qty, about: quantity on record, asks: "How many should there be?"}
    bin: {kind: code, values: "?-%%-% | ??%% | %%?%", about: shelf location code, asks: "Which bin?"}
    zone: {kind: text, about: part of the warehouse, asks: "Which zone?", values: "the mezzanine | bulk storage | aisle nine | the cage | fast pick | the back yard | high bay | small parts"}
    cause: {kind: text, aka: reason_code, about: reason for the difference, asks: "Why the difference?", values: "theft | a mispick | water damage | double booking in | wrong labels | breakage | a keying error | short delivery"}
    counter: {kind: first_name, about: who counted, asks: "Who counted?"}
    recount: {kind: bool, about: whether to count again, asks: "Recount needed?"}
book_dock_delivery:
  says: |
    {carrier} bringing {pallets} pallets from {supplier} at {eta}
    {supplier}'s {cargo} comes with {carrier}
    a {vehicle} carrying {weight} of {cargo}
    {eta} {carrier} {pallets} plts
    Is a door free for a {vehicle} at {eta}? [We'll need the forklift](forklift=true)
    {weight} over {pallets} skids, [driver unloads by hand](forklift=false)
    Gate 2 is shut, so where does {carrier}'s {vehicle} go?
    the {cargo} we bought off {supplier} lands {eta}
    hauled by {carrier}, made by {supplier}, {weight}
    Please expect {pallets} pallets of {cargo}.
    {vehicle}, {weight}, [no tail lift so have a truck ready to lift it off](forklift=true)
    was going to be 6am, now {eta}
    {supplier} are shipping our order on a {vehicle}
    {cargo} {weight} via {carrier}
  slots:
    carrier: {kind: company, aka: haulier, about: transport firm, asks: "Who is carrying it?"}
    supplier: {kind: company, about: who sold the goods, asks: "Who is the supplier?"}
    cargo: {kind: text, about: what is delivered, asks: "What is the load?", values: "sheet steel | flat-pack furniture | shrink wrap | plastic granules | bottled water | copper cable | cardboard | glassware"}
    vehicle: {kind: text, about: type of lorry, asks: "What vehicle?", values: "curtainsider | 40ft container | flatbed | box truck | semi | 7.5 tonner | Luton van | B-double"}
    weight: {kind: text, about: weight of the load, asks: "How heavy?", values: "3.2 tonnes | 800 kg | 12,000 lbs | half a ton | 18t | 950 kilos | two tonnes | 6.75 t"}
    pallets: {kind: number, range: 2 33, about: pallet count, asks: "How many pallets?"}
    eta: {kind: time, about: arrival time, asks: "What time?"}
    forklift: {kind: bool, about: whether a forklift is needed, asks: "Forklift needed?"}
set_reorder_rule:
  says: |
    when {article} drop to {min_level}, order {order_qty} from {vendor}
    buy {order_qty} whenever we're under {min_level}
    {vendor} first, {backup_vendor} if they're out
    {article}: {vendor}, takes {lead_time}
    check {article} {review_cycle} and [order without asking me](auto_order=true)
    We ran dry 3 times this year. Never let {article} go below {min_level}
    fall back on {backup_vendor} when {vendor} can't deliver in {lead_time}
    lots of {order_qty}, reviewed {review_cycle}, [I want to OK each one](auto_order=false)
    Allow {lead_time} for {article} to arrive and trigger at {min_level}.
    {article} {order_qty} at a time {vendor}
    could {backup_vendor} be our second source for {article}?
    look at levels {review_cycle}, {min_level} is the floor
    {lead_time} wait, so make it {order_qty} a go, [fully automatic](auto_order=true)
    keep {backup_vendor} in reserve and review {review_cycle}
  slots:
    article: {kind: text, about: stock item, asks: "Which item?", values: "ear plugs | drill bits | mailing bags | oil filters | welding rods | thermal labels | O-rings | cutting discs"}
    min_level: {kind: number, range: 5 200, aka: threshold, about: stock level that triggers an order, asks: "Reorder at what level?"}
    order_qty: {kind: number, range: 20 2000, about: amount bought each time, asks: "How many per order?"}
    vendor: {kind: company, about: usual supplier, asks: "Main supplier?"}
    backup_vendor: {kind: company, about: alternative supplier, asks: "Second supplier?"}
    lead_time: {kind: text, about: time from order to delivery, asks: "How long does delivery take?", values: "three days | a week | 6 weeks | 48 hours | ten working days | a month | 2-3 days | a fortnight"}
    review_cycle: {kind: text, aka: freq, about: how often stock is checked, asks: "How often?", values: "daily | weekly | every other day | monthly | twice a week | nightly | quarterly | every shift"}
    auto_order: {kind: bool, about: whether orders go without approval, asks: "Order automatically?"}
schedule_production_run:
  says: |
    {batch_size} {colour} {part} on {line}
    start {start_date} so {client} has them {ship_date}
    {part} in {material}, due out {ship_date}, kicking off {start_date}
    {client} wants {batch_size} in {colour}
    Can {line} run {material} on {start_date}?
    {colour} {material} {part} x{batch_size}
    last lot was 300 and grey, this time {batch_size} and {colour}
    They must leave by {ship_date}, so load {line} with the {part}
    Kindly plan {part} for {client}, commencing {start_date}.
    {line} {start_date} {batch_size} pcs
    mould {client}'s order from {material}, dispatch {ship_date}
    is there room on {line} for some {colour} ones
    {ship_date} deadline for {batch_size} {part}
    switch to {material} and make them {colour} for {client}
  slots:
    part: {kind: text, aka: product_type, about: what is made, asks: "What are we making?", values: "bottle caps | garden chairs | gear housings | lunch boxes | wall brackets | coat hangers | pipe elbows | switch covers"}
    colour: {kind: text, about: colour of the product, asks: "Which colour?", values: "black | signal red | clear | off-white | navy | RAL 7016 | lime green | pale blue"}
    material: {kind: text, about: raw material, asks: "Which material?", values: "ABS | polypropylene | recycled PET | nylon 66 | HDPE | glass-filled nylon | polycarbonate | PVC"}
    line: {kind: text, aka: work_centre, about: production line, asks: "Which line?", values: "line 2 | Big Bertha | cell C | the Engel | press seven | the pilot line | Arburg 3 | the east line"}
    batch_size: {kind: number, range: 200 20000, about: pieces to make, asks: "How many?"}
    client: {kind: company, about: customer, asks: "For whom?"}
    start_date: {kind: date, about: when production begins, asks: "Start when?"}
    ship_date: {kind: date, about: when goods leave, asks: "Ship when?"}
report_machine_breakdown:
  says: |
    {machine} down since {stopped_at}, {component} is {condition}
    {condition} {component} on the {machine}, code {error_code}
    stopped {stopped_at}, running again {restarted_at}, [we're back in production](line_stopped=false)
    {fitter} got the {machine} going at {restarted_at}
    Showing {error_code} and [nothing's coming off the end](line_stopped=true), send {fitter}
    third time in 2 weeks the {component} has gone
    {machine} {error_code} {stopped_at}
    back up at {restarted_at} after tripping at {stopped_at}
    Could {fitter} look at the {component}? Seems {condition}.
    [whole line's standing idle](line_stopped=true) thanks to a {condition} {component}
    what's {error_code} mean on the {machine}
    {fitter} swapped the {component}, resumed {restarted_at}
    It was not the compressor but the {machine} that failed at {stopped_at}.
    something's {condition} inside the {machine} but [we can work round it](line_stopped=false)
  slots:
    machine: {kind: text, aka: asset, about: machine that failed, asks: "Which machine?", values: "palletiser | Haas mill | number two filler | shrink tunnel | press brake | laser cutter | case packer | pick and place robot"}
    component: {kind: text, about: faulty part, asks: "Which part?", values: "drive belt | spindle bearing | hydraulic hose | door sensor | gearbox | main shaft | coolant pump | chain"}
    condition: {kind: text, about: state of the part, asks: "What is wrong with it?", values: "seized | cracked | worn out | loose | burnt | snapped | badly bent | clogged"}
    error_code: {kind: code, values: "E%%% | F-%% | ??%%%%", about: code on the display, asks: "Any error code?"}
    stopped_at: {kind: time, about: when it stopped, asks: "When did it stop?"}
    restarted_at: {kind: time, about: when it ran again, asks: "When did it restart?"}
    fitter: {kind: first_name, about: maintenance engineer, asks: "Which engineer?"}
    line_stopped: {kind: bool, about: whether production is halted, asks: "Is production halted?"}
log_quality_inspection:
  says: |
    lot {lot}, {rejects} bad out of {sampled}, {defects}
    {inspector} checked {sampled} and binned {rejects}
    seeing {defects} on the {part_name}, [bin the lot](disposition=scrap)
    {part_name} {lot} {disposition}
    {method} picked up {defects} in {rejects} pieces
    Of {sampled} {part_name}, how many had {defects}?
    [good to ship](disposition=accept), says {inspector} after {method}
    {rejects}/{sampled} failed {method}
    The order was 5000 but we pulled just {sampled} from {lot}
    [send them back to be fixed](disposition=rework), {rejects} {part_name} with {defects}
    Please record {method} on {lot}, carried out by {inspector}.
    {disposition} for the {part_name}, per {inspector}
    {defects} throughout {lot}
    ran {sampled} through {method}
  slots:
    part_name: {kind: text, about: part inspected, asks: "Which part?", values: "brake discs | valve bodies | circuit boards | glass jars | door skins | crank arms | end caps | seat frames"}
    lot: {kind: code, values: "L%%%%% | %%%%-?? | B%%/%%", aka: batch_no, about: batch number, asks: "Which lot?"}
    sampled: {kind: number, range: 30 500, aka: n, about: pieces inspected, asks: "How many inspected?"}
    rejects: {kind: number, range: 2 29, about: pieces that failed, asks: "How many failed?"}
    defects: {kind: list, about: faults found, asks: "Which defects?", values: "burrs | scratches | porosity | warping | hairline cracks | rust spots | missing holes"}
    method: {kind: text, about: inspection technique, asks: "How was it checked?", values: "X-ray | a visual check | dye penetrant | the CMM | ultrasonic testing | a leak test | go/no-go gauging | a pull test"}
    inspector: {kind: person, about: who inspected, asks: "Who inspected?"}
    disposition: {kind: choice, about: what happens to the lot, asks: "What is the verdict?", values: {accept: "accept | pass", rework: "rework | repair", scrap: "scrap | write-off"}}
order_cut_metal:
  says: |
    {pieces} off in {alloy}, {length} long by {width}
    {thickness} thick {alloy}, {finish}
    {width} across and {length} end to end, for job {job_no}
    can you do {finish} {alloy} in {thickness} gauge
    cut {pieces} strips {width} wide and [take the sharp edges off](deburr=true)
    {job_no} {alloy} {pieces} pcs {finish}
    Drawing says 2m but they need to run {length}, out of {thickness} plate
    [rough edges are fine](deburr=false), just {pieces} lengths of {length}
    We require them {finish}, {width} in breadth, booked to {job_no}.
    got any {thickness} sheet in {alloy}?
    {length} x {width} x {thickness}
    another {pieces} for {job_no}, [smoothed off](deburr=true) this time
    I want it {finish} and no longer than {length}
    slit the {alloy} down to {width} wide
  slots:
    alloy: {kind: text, aka: grade, about: type of metal, asks: "Which metal?", values: "mild steel | 316 stainless | aluminium 6061 | brass | Corten | copper | S355 | titanium"}
    length: {kind: text, about: length of each piece, asks: "How long?", values: "1200mm | 2.4 m | 36 inches | six feet | 850 mm | 90cm | a metre | 500mm"}
    width: {kind: text, about: width of each piece, asks: "How wide?", values: "300mm | 0.6 m | 12 inches | a foot | 75 mm | 40cm | 500mm | four inches"}
    thickness: {kind: text, aka: thk, about: sheet thickness, asks: "How thick?", values: "3mm | 1.5 mm | quarter inch | 0.9mm | 10 mil | 3/16 inch | 6 mm | 12.7mm"}
    finish: {kind: text, about: surface finish, asks: "What finish?", values: "brushed | galvanised | powder coated | mirror polished | anodised | primed | bead blasted | zinc plated"}
    pieces: {kind: number, range: 2 120, about: how many pieces, asks: "How many?"}
    job_no: {kind: code, values: "J%%%% | WO-%%%%%", about: works order, asks: "Which job?"}
    deburr: {kind: bool, about: whether edges are smoothed, asks: "Deburr the edges?"}
report_near_miss:
  says: |
    {affected} nearly got hit by {hazard} near {area}, {witness} saw it
    {witness} watched {affected} dodge {hazard} at {when}
    {hazard} by {area}, [nobody hurt](injury=false)
    wasn't wearing {missing_ppe}, [ended up with a cut hand](injury=true)
    {area} {when} {hazard}
    We've {action} since {affected}'s close call
    Had 200 safe days until {hazard} came at {affected}, who had no {missing_ppe}
    ask {witness}, who was looking on from the stairs, it happened at {area}
    At {when} there was an incident with {hazard}; we have {action}.
    no {missing_ppe} on anyone round {area}, so I {action}
    {affected} [needed first aid](injury=true) about {when}
    {action} already, seen by {witness}
    how do I report {hazard}? [not a scratch](injury=false) on {affected}
    {missing_ppe} left off, {area}, {when}
  slots:
    affected: {kind: person, about: who was at risk, asks: "Who was at risk?"}
    witness: {kind: person, about: who saw it, asks: "Any witness?"}
    hazard: {kind: text, about: the danger, asks: "What was the hazard?", values: "a reversing forklift | a falling box | hot swarf | a swinging load | a runaway trolley | a burst air line | flying sparks | a toppling drum"}
    area: {kind: text, aka: loc, about: where it happened, asks: "Where?", values: "the loading bay | the welding booths | aisle 14 | the boiler house | the tool crib | goods out | the battery room | the wash plant"}
    when: {kind: time, about: time it happened, asks: "At what time?"}
    missing_ppe: {kind: list, about: protective gear not worn, asks: "Any PPE missing?", values: "gloves | hi-vis | goggles | hard hat | ear defenders | steel toecaps | face shield"}
    action: {kind: text, about: step taken afterwards, asks: "What was done?", values: "coned it off | stopped the job | put up a barrier | briefed the crew | isolated the power | painted a walkway | told the supervisor | locked it out"}
    injury: {kind: bool, about: whether anyone was hurt, asks: "Was anyone hurt?"}
print_product_labels:
  says: |
    {copies} labels saying {label_text}, {label_size}
    {label_text} in {language} with a {symbology}
    packed {packed_on}, use by {best_before}
    good until {best_before}, {copies} of them, [they're going in the freezer so must survive wet](waterproof=true)
    Can you print {label_text} on the {label_size} roll?
    {symbology} {label_size} x{copies}
    The last 50 smudged. Redo {label_text} for what we boxed {packed_on}
    {language} version, expiring {best_before}, filled {packed_on}
    [plain paper is OK](waterproof=false), just put {label_text} and a {symbology}
    We need {copies} in {language} for the batch made {packed_on}.
    stickers that read {label_text} please
    {label_size}, [weatherproof](waterproof=true), {language}
    add a {symbology} and show it keeps till {best_before}
    run off {copies} {label_text} ones
  slots:
    label_text: {kind: text, aka: caption, about: wording on the label, asks: "What should it say?", values: "This Way Up | keep away from heat | Farmhouse Mature Cheddar | do not stack | Not for Resale | handle with care | Sweet and Smoky Relish | first in first out"}
    copies: {kind: number, range: 10 3000, about: number of labels, asks: "How many?"}
    label_size: {kind: text, about: label dimensions, asks: "What size?", values: "4x6 | 50 by 25 mm | A6 | 100x150mm | two inch round | 3 x 1 inch | A5 | 38mm square"}
    language: {kind: text, about: language printed, asks: "Which language?", values: "French | German | polish | Brazilian Portuguese | Arabic | english | Dutch | Japanese"}
    symbology: {kind: text, about: barcode type, asks: "Which barcode?", values: "QR code | Code 128 | GS1 DataMatrix | UPC-A | PDF417 | code 39 | GTIN-13 | DataBar"}
    packed_on: {kind: date, about: packing date, asks: "Packed when?"}
    best_before: {kind: date, about: expiry date, asks: "Best before when?"}
    waterproof: {kind: bool, about: whether labels must resist water, asks: "Waterproof?"}
