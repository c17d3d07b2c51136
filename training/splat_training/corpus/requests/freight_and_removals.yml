quote_pallet_load:
  says: |
    {pallets} pallets {goods} {collect_zip} to {deliver_zip}
    Into {deliver_zip} out of {collect_zip}, {gross_weight} all told
    {service_level} for {gross_weight} of {goods}
    ready {ready_date}, [there's no forklift at the other end](tail_lift=true)
    What's {pallets} skids {service_level} to {deliver_zip}?
    was 12, now {pallets}, loading at {collect_zip} {ready_date}
    we have {goods} wrapped and waiting at {collect_zip}
    {gross_weight} {service_level} {ready_date}
    [they've a proper dock](tail_lift=false) at {deliver_zip}, sending {goods}
    Please quote {pallets} spaces weighing {gross_weight}.
    can you lift {goods} on {ready_date} and run it {service_level}
    customer's in {deliver_zip}, we're {collect_zip}, {pallets} plts
    PO 5531 comes to {gross_weight} and [needs lowering to the kerb](tail_lift=true)
    {goods} x{pallets}, {ready_date}
  slots:
    goods: {kind: text, aka: commodity, about: what is shipped, asks: "What are the goods?", values: "floor tiles | bottled water | machine parts | dog food | printed leaflets | flat pack furniture | olive oil | solar panels"}
    pallets: {kind: number, range: 2 26, about: number of pallets, asks: "How many pallets?"}
    gross_weight: {kind: text, aka: gw, about: total weight, asks: "Total weight?", values: "750kg | 1.2 tonnes | 2,400 lbs | half a ton | 980 kilos | 3.75t | 5000 pounds | two tonnes"}
    collect_zip: {kind: postcode, about: collection postcode, asks: "Collect from?"}
    deliver_zip: {kind: postcode, about: delivery postcode, asks: "Deliver to?"}
    service_level: {kind: text, aka: tier, about: speed of service, asks: "Which service?", values: "next day | economy | same day | expedited | 48 hour | standard | overnight | pre-noon"}
    ready_date: {kind: date, about: when the goods are ready, asks: "Ready when?"}
    tail_lift: {kind: bool, about: whether a tail lift is needed, asks: "Need a tail lift?"}
book_container:
  says: |
    {equipment} {pol} {pod} {incoterm}
    Discharging {pod}, loading {pol}, cargo is {cargo}
    {shipper} is sending {cargo} to {consignee}
    {consignee} bought it {incoterm} from {shipper}
    need one {equipment} at {pol} by {cargo_ready}
    rates to {pod} for {cargo}, skipping Singapore if you can
    Kindly book the {equipment} on account of {shipper}, stuffing {cargo_ready}.
    {cargo} ex {pol}, {incoterm}, ready {cargo_ready}
    {consignee} will clear it at {pod}
    can {cargo} travel in the {equipment}
    terms changed from last order, now {incoterm}, receiver {consignee}
    {shipper} {pol} {cargo_ready}
    what's the transit to {pod} from {pol} for the {equipment}
    to {consignee}, from {shipper}, through {pod}
  slots:
    equipment: {kind: text, aka: cntr_type, about: container type, asks: "Which container?", values: "40ft high cube | 20' dry | reefer | open top | 40HC | flat rack | twenty footer | ISO tank"}
    pol: {kind: city, aka: port_of_loading, about: where the container is loaded, asks: "Loading where?"}
    pod: {kind: city, aka: port_of_discharge, about: where it is unloaded, asks: "Discharging where?"}
    cargo: {kind: text, about: goods inside, asks: "What's the cargo?", values: "green coffee | cotton yarn | frozen prawns | scrap copper | ceramic sinks | used tyres | basmati rice | plastic toys"}
    incoterm: {kind: text, aka: terms, about: trade terms, asks: "Which terms?", values: "FOB | CIF | ex works | DDP | free carrier | dap | CFR | delivered at place"}
    shipper: {kind: company, about: firm sending, asks: "Who is the shipper?"}
    consignee: {kind: company, aka: cnee, about: firm receiving, asks: "Who receives it?"}
    cargo_ready: {kind: date, about: when the cargo is ready, asks: "Ready when?"}
plan_house_move:
  says: |
    {dwelling}, {old_address} to {new_address}, {moving_day}
    We get the keys to {new_address} on {moving_day} and must be out of {old_address}
    awkward bits are {bulky_items}, and there's {access}
    about {volume}, [we'll box it all ourselves](packing=false)
    How much for a {dwelling} with {bulky_items}?
    survey was on the 2nd, he reckoned {volume} for {moving_day}
    be warned {new_address} has {access}
    {moving_day} {dwelling} [and please wrap everything for us](packing=true)
    shifting {volume} from {old_address}
    can your lads get {bulky_items} past {access}
    Leaving our {dwelling} for {new_address}.
    collect {bulky_items} at {old_address} {moving_day}
    {volume}, {access}, [I've no time to pack](packing=true)
    would {volume} be right for a {dwelling}
  slots:
    dwelling: {kind: text, aka: property_size, about: home being emptied, asks: "What size of home?", values: "two bed flat | studio | 4 bedroom house | bungalow | 3BHK | terraced house | one-bed condo | maisonette"}
    old_address: {kind: address, about: address being left, asks: "Moving from?"}
    new_address: {kind: address, about: address moved to, asks: "Moving to?"}
    moving_day: {kind: date, about: day of the move, asks: "When?"}
    volume: {kind: text, about: amount of belongings, asks: "How much is there?", values: "800 cubic feet | 25 m3 | forty boxes | two van loads | 12.5 cubic metres | 1200 cu ft | half a lorry | 30 cbm"}
    access: {kind: text, aka: constraint, about: access difficulty, asks: "Any access problems?", values: "a spiral staircase | a narrow lane | a tiny lift | three flights of stairs | a low arch | a steep drive | a locked barrier | a tight hallway"}
    bulky_items: {kind: list, about: large items, asks: "Anything bulky?", values: "a wardrobe | a corner sofa | a safe | a pool table | a chest freezer | a fish tank | bunk beds"}
    packing: {kind: bool, about: whether the firm packs, asks: "Shall we pack?"}
send_parcel_abroad:
  says: |
    {parcel_weight} to {to_country} by {courier}
    posting {contents} to my {recipient_relation} in {to_country}
    box is {box_size}, {parcel_weight}, worth {declared_value}
    I'll spend {max_postage} to send something valued at {declared_value}
    Will {courier} accept {contents}? Someone must sign for it
    {declared_value} of {contents}, shipping under {max_postage} please
    my {recipient_relation} moved from Spain to {to_country}, what's {parcel_weight} cost now
    {courier} {box_size} {to_country}
    they can leave it on the step, it's only {contents} for my {recipient_relation}
    can {max_postage} cover {parcel_weight} with {courier}
    Is {box_size} oversize for {to_country}?
    put {declared_value} on the form, going to my {recipient_relation}
    {contents} {parcel_weight} {box_size}
    anyone but the post office, {courier} maybe, up to {max_postage}
  slots:
    contents: {kind: text, about: what is inside, asks: "What's inside?", values: "baby clothes | tea bags | a used phone | homemade jam | a knitted blanket | car parts | chocolate | legal papers"}
    to_country: {kind: country, about: destination country, asks: "Which country?"}
    recipient_relation: {kind: text, about: who gets it, asks: "Who is it for?", values: "aunt | son | pen pal | old flatmate | mother-in-law | cousin | business partner | granddaughter"}
    parcel_weight: {kind: text, about: weight, asks: "How heavy?", values: "2.3kg | 500g | 4 lbs | 12 oz | a kilo and a half | 7.25 kg | ten pounds | 850 grams"}
    box_size: {kind: text, aka: dims, about: dimensions, asks: "How big?", values: "30x20x10 | 12 by 9 by 4 inches | 45 x 35 x 16 cm | a foot square | 60cm long | 18x18x18 in | 25 by 25 cm | 1.2m long"}
    courier: {kind: text, about: carrier, asks: "Which carrier?", values: "DHL | Parcelforce | fedex | UPS | Blue Dart | Aramex | Canada Post | dpd"}
    declared_value: {kind: money, range: 10 900, about: worth of the contents, asks: "What is it worth?"}
    max_postage: {kind: money, range: 8 120, about: most to pay for shipping, asks: "Postage budget?"}
transport_vehicle:
  says: |
    {year} {vehicle}, {from_state} to {to_state}
    Bought the {vehicle} off {seller} in {from_state}, need it by {deadline}
    get it to {to_state} on {trailer} transport, [it doesn't start](drivable=false)
    I'm in {to_state}, car's in {from_state} with {seller}
    {vehicle} {year} {trailer} {deadline}
    it's done 140000 miles but [runs and drives fine](drivable=true), a {year} model
    Can you haul my {vehicle} out of {from_state}?
    {seller} has the keys, must land in {to_state} before {deadline}
    show car from {year}, [no road grit can touch it](trailer=enclosed)
    {from_state} pickup, {trailer}, by {deadline}
    ring {seller} about the {year} {vehicle}
    relocating to {to_state} and not driving the {vehicle} all that way
    [engine's out so bring a winch](drivable=false), it's at {seller}'s place in {from_state}
    [back of a regular carrier is fine](trailer=open) if it makes {deadline}
  slots:
    vehicle: {kind: text, about: make and model, asks: "Which vehicle?", values: "Ford F-150 | Mazda MX-5 | camry | Jeep Grand Cherokee | Porsche 911 | Chevy Bel Air | mini cooper | Dodge Charger"}
    year: {kind: number, range: 1958 2024, about: model year, asks: "What year?"}
    from_state: {kind: text, about: state of collection, asks: "Where is it now?", values: "Ohio | new jersey | TX | South Dakota | Queensland | Alberta | Georgia | West Virginia | Oregon"}
    to_state: {kind: text, about: state of delivery, asks: "Where is it going?", values: "Florida | New South Wales | AZ | rhode island | Oregon | Ontario | Washington | Ohio | North Dakota"}
    seller: {kind: person, aka: release_contact, about: who hands it over, asks: "Who has it?"}
    deadline: {kind: date, about: latest delivery, asks: "Needed by when?"}
    trailer: {kind: choice, about: type of carrier, asks: "Open or enclosed?", values: {open: "open | open deck", enclosed: "enclosed | covered"}}
    drivable: {kind: bool, about: whether it runs, asks: "Does it run?"}
fly_pet:
  says: |
    {pet_name}, {breed}, {pet_weight}, to {arrival_country}
    We're leaving {departure_country} for {arrival_country} with our {breed} on {fly_date}
    {pet_name} already has {paperwork}
    can a {pet_weight} {breed} go {travel_mode}
    What does {arrival_country} want for an animal coming from {departure_country}? I have {paperwork}.
    {fly_date}, [I want her under the seat with me](travel_mode=cabin), she's {pet_weight}
    Rex stays with my dad, only {pet_name} flies {fly_date}
    {breed} out of {departure_country} {travel_mode}
    is it enough to show {paperwork} in {arrival_country}
    crate for {pet_name} please, {pet_weight} at last weighing
    bring {pet_name} the {breed} home from {departure_country}
    [he can ride below with the luggage](travel_mode=hold) to {arrival_country}
    we'll have {paperwork} by the time we go on {fly_date}
    {departure_country} {arrival_country} {fly_date} {breed}
  slots:
    pet_name: {kind: text, about: the animal's name, asks: "What's your pet called?", values: "Biscuit | Mr Whiskers | luna | Sir Barks a Lot | Monday | Paris | Little Miss Trouble | Captain | blue"}
    breed: {kind: text, about: breed, asks: "Which breed?", values: "beagle | Maine Coon | french bulldog | German shepherd | cockapoo | British shorthair | Jack Russell | tabby"}
    pet_weight: {kind: text, about: animal's weight, asks: "How heavy?", values: "4.5kg | 18 lb | 32 kilos | seven pounds | 6.8 kg | 55lbs | twelve kilo | 9kg"}
    departure_country: {kind: country, about: country left, asks: "From which country?"}
    arrival_country: {kind: country, about: country entered, asks: "To which country?"}
    fly_date: {kind: date, about: day of the flight, asks: "When?"}
    paperwork: {kind: list, about: documents held, asks: "Which papers do you have?", values: "a rabies certificate | a microchip record | a pet passport | an import permit | titre results | a vet's letter"}
    travel_mode: {kind: choice, aka: mode, about: where the animal rides, asks: "Cabin or hold?", values: {cabin: "in the cabin | as carry-on", hold: "in the hold | as cargo"}}
ship_artwork:
  says: |
    crate {work_title} and send it to {borrower}
    {lender} is lending {work_title} to {borrower} from {due}
    {medium}, {measurements}, keep at {temperature}
    {borrower} needs the {medium} from {lender} by {due}
    {work_title} by {artist}, {measurements}
    Can your truck hold {temperature} all the way to {borrower}?
    collect the {artist} {medium} at {lender}
    opening is on the 30th, so {work_title} must arrive {due}
    one {measurements} piece by {artist}, due {due}
    {lender} insists on {temperature} for {work_title}
    How would you pack a {medium} of {measurements}?
    {artist} {work_title} {lender}
    not the Hockney, the {artist}, and it goes to {borrower}
    {temperature} van, {due}, {medium}
  slots:
    work_title: {kind: text, aka: object, about: title of the piece, asks: "Which work?", values: "Woman with a Red Umbrella | Untitled No. 7 | what the river left behind | Two Chairs at Dusk | Study for a Falling Man | From Here to Tuesday | Blue on Blue | The Day We Moved the Bees"}
    artist: {kind: person, about: maker, asks: "Who made it?"}
    medium: {kind: text, about: type of work, asks: "What medium?", values: "bronze | watercolour | tapestry | marble bust | framed print | glass sculpture | canvas | neon piece"}
    measurements: {kind: text, about: size, asks: "What size?", values: "120 x 90 cm | 6ft by 4ft | 2.4 metres | 36x48 inches | 55 by 70 | 1.8m x 1.1m | 30 cm square | nine feet"}
    lender: {kind: text, about: institution it leaves, asks: "Collect from whom?", values: "the Whitworth | White Cube | Museum of Old and New Art | the city archive | Hauser & Wirth | Kettle's Yard | the frick | Studio 44"}
    borrower: {kind: text, about: institution it goes to, asks: "Deliver to whom?", values: "Tate St Ives | the National Gallery of Ireland | MoMA | Turner Contemporary | the baltic | Palais de Tokyo | White Cube | the Walker"}
    temperature: {kind: text, aka: setpoint, about: temperature in transit, asks: "What temperature?", values: "20C | 68 degrees | 18.5°C | 70F | nineteen degrees | 21 celsius | room temperature | 65°F"}
    due: {kind: date, about: arrival day, asks: "Due when?"}
book_dock_slot:
  says: |
    {haulier} {slot_time} {slot_date} {dock}
    {driver} is bringing {load} against {po_number}
    Can {haulier} tip at {dock} at {slot_time}? Takes {turnaround}.
    {po_number} {slot_date}, we're collecting, not dropping
    missed the 6am, {driver} can make {slot_time}
    allow {turnaround} for {load}
    unloading for {haulier} on {slot_date}, order {po_number}
    send {driver} round to {dock} with the {load}
    we've a delivery for you, {load}, {slot_date} at {slot_time}
    Gatehouse: expect {driver} of {haulier}.
    is {dock} clear for {turnaround} on {slot_date}
    {load} unloading {po_number}
    Sandra in buying said to book {po_number} in for {slot_time}
    {haulier} will be on {dock} about {turnaround}
  slots:
    haulier: {kind: company, about: transport firm, asks: "Which haulier?"}
    driver: {kind: person, about: driver's name, asks: "Who's driving?"}
    load: {kind: text, about: goods carried, asks: "What's the load?", values: "chilled dairy | steel coil | empty cages | mixed groceries | packaging | garden compost | white goods | loose cartons"}
    dock: {kind: text, aka: resource, about: loading bay, asks: "Which bay?", values: "bay 4 | door 17 | the north dock | Goods In B | the cold store | ramp two | yard C | the rear shutter"}
    po_number: {kind: code, about: purchase order, asks: "Order number?", values: "PO%%%%% | %%%%-??"}
    slot_date: {kind: date, about: day of the slot, asks: "Which day?"}
    slot_time: {kind: time, about: time of the slot, asks: "What time?"}
    turnaround: {kind: text, aka: dwell, about: time at the dock, asks: "How long?", values: "45 minutes | an hour | half an hour | 90 mins | two hours | 1.5 hrs | twenty minutes | most of the morning"}
report_freight_damage:
  says: |
    {damaged_qty} of {shipped_qty} {product} arrived {condition}
    Out of {shipped_qty} sent on {waybill}, {damaged_qty} are no good
    {product} {condition}, we want {remedy}
    {signed_by} took it in and saw the {product} were {condition}
    {waybill} loss {claim_amount}
    the freight alone was 300, and we're claiming {claim_amount} for {damaged_qty} {product}
    We expect {remedy} in respect of {waybill}.
    ordered {shipped_qty}, every box {condition}, signed {signed_by}
    either {claim_amount} or {remedy}, your pick
    {waybill} {product} {damaged_qty} {condition}
    driver Pete left before {signed_by} had counted all {shipped_qty}
    can I get {remedy} for the {damaged_qty} that came {condition}
    {signed_by} puts the ruined {product} at {claim_amount}
    {shipped_qty} shipped, {damaged_qty} written off, {claim_amount}
  slots:
    product: {kind: text, about: goods affected, asks: "Which goods?", values: "mirrors | table lamps | wine glasses | monitors | plant pots | cabinet doors | paint tins | radiators"}
    condition: {kind: text, aka: state, about: how they were damaged, asks: "What state were they in?", values: "crushed | soaking wet | cracked | badly dented | scratched | torn open | mouldy | smashed to bits"}
    damaged_qty: {kind: number, range: 2 19, about: units damaged, asks: "How many are damaged?"}
    shipped_qty: {kind: number, range: 20 400, about: units sent, asks: "How many were sent?"}
    waybill: {kind: code, aka: awb, about: consignment number, asks: "Waybill number?", values: "%%%-%%%%%%%% | ??%%%%%%%"}
    remedy: {kind: text, aka: resolution, about: what they want done, asks: "What would you like?", values: "a credit note | replacements | a full refund | free redelivery | an inspection | a repair | a discount | a written apology"}
    claim_amount: {kind: money, range: 60 6000, about: value of the loss, asks: "How much is the loss?"}
    signed_by: {kind: person, about: who received it, asks: "Who signed?"}
rent_storage_unit:
  says: |
    {unit_size} at {branch} for {how_long}
    need somewhere for {belongings} from {move_in}
    {feature} unit, {unit_size}, max {monthly_budget} a month
    I'm abroad for {how_long} starting {move_in}, [it's just household stuff](use=personal)
    Would {belongings} fit in {unit_size}?
    paying 95 elsewhere, can {branch} do {monthly_budget}
    {branch} {move_in} {feature}
    [it's stock for my shop](use=business) so it has to be {feature}
    {how_long} of {use} storage near {branch}
    got {belongings} and {monthly_budget} to spend
    Is the {unit_size} one {feature}? I'd bring things over {move_in}.
    keep {belongings} at {branch} for {how_long}
    {use}, {unit_size}, {move_in}
    anything {feature} for {monthly_budget}
  slots:
    unit_size: {kind: text, about: floor space, asks: "What size?", values: "50 sq ft | 10x10 | 7.5 square metres | 5 by 10 | 125 square feet | 3 m2 | 10 x 20 | thirty-five sq ft"}
    branch: {kind: city, about: which branch, asks: "Which branch?"}
    how_long: {kind: text, about: length of rental, asks: "How long?", values: "six months | a year | 8 weeks | the summer | three months | 18 months | one term | a couple of years"}
    belongings: {kind: list, about: what is stored, asks: "What will you store?", values: "a double bed | archive boxes | tools | a motorbike | garden furniture | winter tyres | two armchairs"}
    feature: {kind: text, aka: attribute, about: quality the unit must have, asks: "Any requirement?", values: "climate controlled | drive-up | ground floor | heated | dry | well lit | shelved | extra tall"}
    move_in: {kind: date, about: first day, asks: "From when?"}
    monthly_budget: {kind: money, range: 30 350, about: most per month, asks: "Monthly budget?"}
    use: {kind: choice, about: personal or business use, asks: "Personal or business?", values: {personal: "personal | domestic", business: "business | commercial"}}
