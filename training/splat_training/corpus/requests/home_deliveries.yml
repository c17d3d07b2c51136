send_parcel:
  says: |
    {weight} of {contents} from {origin} to {destination}
    going to {destination}, I'm in {origin}, [has to be there tomorrow](service=express)
    how much to post {contents} worth {declared_value}
    {addressee} in {destination}, {service}
    box is {weight}, value {declared_value}, [make them sign](signature=true)
    I was quoted 30 elsewhere for {origin} to {destination}
    sending {addressee} some {contents}, [slow and cheap is fine](service=economy)
    {destination} ex {origin} {weight} {service}
    Please address it to {addressee}. [It can go through the letterbox unsigned](signature=false).
    the {contents} cost me {declared_value} and come to {weight}
    can you collect in {origin}
    {declared_value} of {contents} for {addressee}, {destination}
    It leaves {origin} weighing {weight}, [signed for](signature=true)
    only {addressee} should get it
  slots:
    origin: {kind: city, aka: from_city, about: where it starts, asks: "From where?"}
    destination: {kind: city, aka: dest, about: where it goes, asks: "To where?"}
    addressee: {kind: person, about: receiver, asks: "Who is it for?"}
    contents: {kind: text, about: what is inside, asks: "What's inside?", values: "baby clothes | car parts | old letters | biscuits | shoes | craft supplies | tools | jars of honey"}
    weight: {kind: text, about: parcel weight, asks: "How heavy?", values: "2.3kg | 500g | 11 lbs | four kilos | 0.8 kg | 14 ounces | 20kg | half a kilo"}
    declared_value: {kind: money, range: 10 600, about: worth of contents, asks: "What is it worth?"}
    service: {kind: choice, about: speed, asks: "Which service?", values: {express: "express | next day", economy: "economy | second class"}}
    signature: {kind: bool, about: whether signed for, asks: "Need a signature?"}
reschedule_delivery:
  says: |
    move {tracking} from {old_date} to {new_date}
    {new_date} {daypart} would be better than {old_date}
    the {goods} is due {old_date} but I've got {reason}
    can {carrier} bring it {new_date} instead? ring {phone}
    {tracking} {new_date} {daypart}
    Waited in 5 hours for {carrier}. Try again {new_date}.
    because of {reason} nobody's home {old_date}
    I'm on {phone}, any day {daypart} for the {goods}
    Kindly rebook {tracking}, presently set for {old_date} with {carrier}.
    push the {goods} back to {new_date}, {reason} has come up
    {daypart} only, driver to call {phone}
    {carrier} have my {goods}, number {tracking}
    can't do {old_date}, can do {new_date}
    forgot I had {reason}! reach me on {phone} about {tracking}
  slots:
    tracking: {kind: code, aka: consignment_no, about: tracking number, asks: "Tracking number?", values: "??%%%%%%%%GB | 1Z%%%??%%%% | %%%%%%%%%%"}
    old_date: {kind: date, about: day now booked, asks: "When is it due?"}
    new_date: {kind: date, about: day wanted, asks: "Which day instead?"}
    daypart: {kind: text, aka: window, about: part of the day, asks: "What part of the day?", values: "first thing | after lunch | in the evening | mid-morning | late afternoon | before noon | around teatime | after work"}
    goods: {kind: text, about: what is coming, asks: "What is being delivered?", values: "cot | printer | garden bench | rug | new telly | office chair | trampoline | chest of drawers"}
    carrier: {kind: text, about: delivery firm, asks: "Which carrier?", values: "DPD | Royal Mail | fedex | UPS | Evri | Australia Post | dhl | Purolator"}
    reason: {kind: text, about: why it must move, asks: "Why?", values: "a funeral | jury duty | a work trip | a double shift | sports day | a driving test | a wedding | an exam"}
    phone: {kind: phone, about: contact number, asks: "Your number?"}
leave_driver_instructions:
  says: |
    leave it {safe_place}, gate code {gate_code}
    if I'm out try {neighbour} at number {neighbour_no}
    we're number {door_no}, opposite {landmark}, the {door_colour} door
    {neighbour_no} will take parcels for {door_no}
    [baby's asleep so don't knock](ring_bell=false), just pop it {safe_place}
    Sat nav sends you to Mill Lane; look for {landmark} instead
    punch in {gate_code} then find the {door_colour} door
    I'm at {door_no} but {neighbour} is always in, over at {neighbour_no}
    {safe_place} or with {neighbour}
    {door_colour} front door just past {landmark}, [ring twice](ring_bell=true)
    no. {door_no}, {gate_code}, {safe_place}
    never give it to Keith, only {neighbour}
    Turn at {landmark}; {gate_code} opens the barrier. [Do buzz](ring_bell=true).
    ours is {door_colour}, and failing us, next door is {neighbour_no}
  slots:
    safe_place: {kind: text, about: where to leave it, asks: "Where can we leave it?", values: "in the porch | behind the bins | under the bench | in the greenhouse | round the back | by the side gate | inside the blue box | on top of the meter"}
    gate_code: {kind: code, aka: access_pin, about: entry code, asks: "Entry code?", values: "%%%% | ?%%%% | %%%%%%"}
    door_no: {kind: number, range: 1 150, about: customer's house number, asks: "Your house number?"}
    neighbour_no: {kind: number, range: 1 150, about: neighbour's house number, asks: "Their number?"}
    neighbour: {kind: person, about: who may take it in, asks: "Which neighbour?"}
    landmark: {kind: text, about: nearby landmark, asks: "Any landmark?", values: "the war memorial | St Luke's church | the Dog and Duck | the water tower | Victoria Park | the old cinema | the Shell garage | Hanuman temple"}
    door_colour: {kind: text, about: colour of the door, asks: "Door colour?", values: "red | yellow | dark blue | black | mint green | white | purple | pale grey"}
    ring_bell: {kind: bool, about: whether to ring, asks: "Should we ring?"}
deliver_appliance:
  says: |
    {make} {appliance} to floor {floor}, [stairs only](lift=false)
    bring the {appliance} {date} and cart off our old {haul_away}
    there's a dead {haul_away} to go when the {appliance} comes
    doorway is {clearance}, will the {make} get through?
    {date}, with {services}
    We're on level {floor} of 30, [the elevator works](lift=true)
    can your crew handle {services} for a {make} {appliance}
    narrowest bit {clearance}, {floor} flights up
    take the {haul_away} away {date} please
    {appliance} {date} floor {floor} {services}
    I bought a {make} and the hall's only {clearance} wide
    [No lift](lift=false), sorry, and the {haul_away} has to come down
    Is {date} possible for the {make}?
    I'd pay extra for {services}, as the {appliance} must clear {clearance}
  slots:
    appliance: {kind: text, aka: new_item, about: what is delivered, asks: "What are we delivering?", values: "washing machine | fridge freezer | dishwasher | range cooker | tumble dryer | chest freezer | wine cooler | washer dryer"}
    haul_away: {kind: text, aka: old_item, about: what is removed, asks: "Anything to take away?", values: "fridge | dishwasher | gas cooker | twin tub | tumble dryer | microwave | washing machine | freezer"}
    make: {kind: text, about: brand, asks: "Which make?", values: "Bosch | miele | Fisher & Paykel | Whirlpool | Samsung | beko | Smeg | Hotpoint"}
    floor: {kind: number, range: 2 14, about: storey, asks: "Which floor?"}
    clearance: {kind: text, about: narrowest gap, asks: "Narrowest gap?", values: "68cm | 27 inches | 0.75m | 700mm | two and a half feet | 62.5 cm | 30in | 80 cm"}
    services: {kind: list, about: extra work, asks: "Any services?", values: "unpacking | plumbing in | door reversal | levelling | a test run | wiring"}
    date: {kind: date, about: delivery day, asks: "Which day?"}
    lift: {kind: bool, about: whether there is a lift, asks: "Is there a lift?"}
report_missing_parcel:
  says: |
    {item} from {seller} should've come {expected}
    {ref} has sat in {last_scan} for {delay}
    ordered {ordered_on}, promised {expected}, still nothing
    It was due {expected} and I paid back on {ordered_on}. [Just send another](remedy=resend).
    where's my {item}?? {delay} now
    {seller} say it reached {last_scan}, but I live in Hull
    {ref} {seller} {item}, want a {remedy}
    last seen {last_scan}, and after {delay} [I'd like my money back](remedy=refund)
    I bought the {item} {ordered_on} off {seller}
    rang 4 times about {ref}, meant to arrive {expected}
    Why has my {item} been stuck at {last_scan}?
    {delay} late, {ref}, {remedy} please
    {seller} took my order {ordered_on} and went quiet
    no sign of the {item}
  slots:
    item: {kind: text, about: what is missing, asks: "What is missing?", values: "winter coat | phone case | sewing machine | tent | lego set | bridesmaid dress | keyboard | rice cooker"}
    seller: {kind: company, aka: merchant, about: who sold it, asks: "Who sold it?"}
    ref: {kind: code, about: parcel reference, asks: "Reference?", values: "H%%%%%%% | ???-%%%%%"}
    ordered_on: {kind: date, about: order day, asks: "When did you order?"}
    expected: {kind: date, aka: eta, about: promised day, asks: "When was it due?"}
    last_scan: {kind: city, about: last known place, asks: "Where was it last?"}
    delay: {kind: text, about: time overdue, asks: "How late?", values: "a week | nine days | 48 hours | a fortnight | 3 weeks | a month | five working days | two days"}
    remedy: {kind: choice, about: outcome wanted, asks: "Refund or resend?", values: {refund: "refund | reimbursement", resend: "replacement | resend"}}
redirect_to_locker:
  says: |
    divert {parcel_id} to the lockers at {locker_site}
    not {home_street} any more, {locker_site} please, for {hold_for}
    my {proxy_relation} {proxy} will fetch it
    [I use a wheelchair](low_door=true) so bear that in mind at {locker_site}
    send the code to {mobile} and keep it {hold_for}
    {parcel_id} was headed for {home_street}
    Can {proxy} collect from {locker_site}? Number's {mobile}.
    two parcels got nicked off {home_street}, use {locker_site}
    {locker_site} {parcel_id} {mobile}
    I'm away, so hold it {hold_for} or let my {proxy_relation} get it
    [any height is fine](low_door=false), {proxy} is 6 foot
    Instead of {home_street}, could my {proxy_relation} pick {parcel_id} up?
    will it stay {hold_for} at {locker_site}
    {proxy}, {proxy_relation}, {mobile}, [needs a bottom row door](low_door=true)
  slots:
    parcel_id: {kind: code, about: parcel number, asks: "Parcel number?", values: "P%%%%%%%% | %%??%%%%"}
    locker_site: {kind: text, aka: pickup_point, about: where the locker is, asks: "Which locker?", values: "King's Cross station | the Co-op | Westfield | the student union | Union Square | the park and ride | Central Library | Terminal 2"}
    home_street: {kind: street, about: original street, asks: "Where was it going?"}
    hold_for: {kind: text, about: how long to keep it, asks: "For how long?", values: "3 nights | a week | 72 hours | five days | ten days | two weeks | a couple of days | 4 days"}
    proxy: {kind: first_name, aka: collector, about: who collects, asks: "Who will collect?"}
    proxy_relation: {kind: text, about: collector's relation, asks: "Who are they to you?", values: "husband | daughter | roommate | carer | colleague | brother-in-law | mum | lodger"}
    mobile: {kind: phone, about: number for the code, asks: "Mobile number?"}
    low_door: {kind: bool, about: whether a low compartment is needed, asks: "Need a low locker?"}
deliver_aggregates:
  says: |
    {amount} {unit} of {material} to {site}
    tip it {drop_spot}, the {grade} stuff
    {grade} {material} for a {project}, {when}
    I'm laying a {project} at {site}, loose is fine
    lane takes 7.5 tonnes max but I only need {amount} {unit}
    {material} delivered {when}
    Can the lorry put it {drop_spot} {when}?
    what's {material} go for in {unit}
    {site}: {amount} {unit}, {grade}, {drop_spot}
    in those big sacks please, {amount} {unit} of {material}
    would {grade} be right for a {project}
    not sand, {material}, left {drop_spot}
    G'day, need {material} at {site} {when} for the {project}
    another {amount} {unit} ought to finish it
  slots:
    material: {kind: text, aka: product, about: what is delivered, asks: "Which material?", values: "pea gravel | topsoil | slate chippings | ballast | bark mulch | crushed limestone | Cotswold buff | road base"}
    amount: {kind: number, range: 2 6, about: quantity, asks: "How much?"}
    unit: {kind: text, about: unit of measure, asks: "In what unit?", values: "tonnes | cubic yards | cubic metres | tons | m3 | loads | scoops | yards"}
    grade: {kind: text, about: particle size, asks: "Which grade?", values: "10mm | coarse | 20 mm | fine | three quarter inch | 40mm | screened | 6mm"}
    project: {kind: text, aka: purpose, about: what it is for, asks: "What is it for?", values: "driveway | patio | garden path | shed base | French drain | play area | rockery | parking bay"}
    site: {kind: address, about: delivery address, asks: "Where to?"}
    drop_spot: {kind: text, about: where to unload, asks: "Unload where?", values: "on the drive | by the garage | over the wall | at the kerb | on the tarp | next to the skip | behind the barn | inside the gate"}
    when: {kind: date, about: delivery day, asks: "Which day?"}
book_pallet_freight:
  says: |
    {pallets} pallets of {cargo}, {shipper} to {consignee}
    {consignee} is expecting {cargo} from {shipper}
    load in {from_state}, unload in {to_state}
    {to_state} bound out of {from_state}, {gross} total
    [they've no forklift](tail_lift=true) at the receiving end, {consignee}
    pick up at {shipper}, dock 7, {pallets} skids
    rate for {gross} of {cargo} into {to_state}?
    {pallets} plts {gross} {from_state} > {to_state}
    We're {shipper} in {from_state}, and [there's a proper loading bay both ends](tail_lift=false).
    deliver to {consignee}, {to_state}, {pallets} in all
    can you carry {cargo}
    It was 40 but now it's {pallets}, weighing {gross}
    {cargo} leaving {from_state} for {consignee}, [liftgate needed](tail_lift=true)
    {shipper} has {gross} ready to go
  slots:
    shipper: {kind: company, about: firm sending, asks: "Who is sending?"}
    consignee: {kind: company, about: firm receiving, asks: "Who is receiving?"}
    from_state: {kind: text, aka: origin_region, about: state of pickup, asks: "From which state?", values: "Ohio | New South Wales | TX | North Carolina | Ontario | Bavaria | Gujarat | new mexico"}
    to_state: {kind: text, aka: dest_region, about: state of delivery, asks: "To which state?", values: "Queensland | Ohio | West Virginia | british columbia | CA | Tamil Nadu | Ontario | Georgia"}
    cargo: {kind: text, aka: commodity, about: goods carried, asks: "What goods?", values: "floor tiles | canned fruit | printer paper | machine parts | bottled water | flat-pack furniture | dog food | yarn"}
    pallets: {kind: number, range: 2 26, about: pallet count, asks: "How many pallets?"}
    gross: {kind: text, aka: gross_wt, about: total weight, asks: "Total weight?", values: "850kg | 1.2 tonnes | 4,000 lbs | two tons | 600 kilos | 3.75t | 1500 lb | half a ton"}
    tail_lift: {kind: bool, about: whether a tail lift is needed, asks: "Tail lift?"}
list_my_deliveries:
  says: |
    show {status} parcels from {period}, {sort_order}
    what did {retailer} send to {address_label} {period}
    top {limit} {sort_order}
    everything {courier} carried for {retailer}
    {retailer} orders that came by {courier} and are {status}
    I've had 60 emails, just list the {limit} that are {status}
    {address_label} deliveries {period} [with the doorstep pictures](include_photos=true)
    Anything {status} with {courier}?
    {sort_order}, {retailer} only, {limit} rows
    Would you pull up what went to {address_label} via {courier}? [Text only](include_photos=false).
    {period} {status} {address_label}
    give me {limit} from {retailer} {period}
    order them {sort_order} and [show proof shots](include_photos=true)
    how many times did {courier} come {period}
  slots:
    status: {kind: text, aka: state, about: delivery status, asks: "Which status?", values: "delayed | in transit | delivered | out for delivery | held at customs | returned to sender | cancelled | awaiting collection"}
    period: {kind: text, aka: range, about: time span, asks: "Which period?", values: "last month | this week | this year | last quarter | last weekend | this summer | last December | this past fortnight"}
    sort_order: {kind: text, about: ordering, asks: "Sorted how?", values: "newest first | oldest first | by arrival date | heaviest first | alphabetically | descending | by sender | soonest first"}
    retailer: {kind: company, about: shop that sent it, asks: "Which shop?"}
    courier: {kind: text, about: firm that carried it, asks: "Which courier?", values: "Yodel | USPS | Parcelforce | canada post | GLS | Blue Dart | An Post | TNT"}
    address_label: {kind: text, about: saved address name, asks: "Which address?", values: "Home | work | Mum and Dad's | the cottage | Old Flat | studio | Head Office | beach house"}
    limit: {kind: number, range: 3 30, about: how many to show, asks: "How many?"}
    include_photos: {kind: bool, about: whether to show photos, asks: "Include photos?"}
send_same_day_runner:
  says: |
    grab my {thing} from {pickup_addr} and run it to {dropoff_addr}
    {receiver} needs the {thing} by {deliver_by}; {handover} has it
    to {dropoff_addr} from {pickup_addr}, ready {ready_at}
    get it off {handover} at {ready_at} and give it to {receiver}
    go {handling} with it, it's a {thing}
    must land by {deliver_by}, can't leave before {ready_at}
    Left my {thing} at {pickup_addr} like an idiot, 2nd time this month
    {receiver}, {dropoff_addr}, {deliver_by}
    ask for {handover} when you get to {pickup_addr} to collect
    Please drive {handling} on the way to {dropoff_addr}.
    {thing} is packed from {ready_at}, {handover} will bring it down
    can someone reach {receiver} before {deliver_by}
    handle {handling}: {thing} for {receiver}
    {ready_at} out of {pickup_addr}, {deliver_by} into {dropoff_addr}
  slots:
    thing: {kind: text, aka: package, about: what is carried, asks: "What is it?", values: "laptop | passport | signed contract | birthday cake | spare key | violin | suit bag | scale model"}
    pickup_addr: {kind: address, about: where it is collected, asks: "Collect from where?"}
    dropoff_addr: {kind: address, about: where it goes, asks: "Deliver where?"}
    handover: {kind: person, aka: pickup_contact, about: who hands it over, asks: "Who hands it over?"}
    receiver: {kind: person, about: who receives it, asks: "Who receives it?"}
    ready_at: {kind: time, about: when it can be collected, asks: "Ready when?"}
    deliver_by: {kind: time, about: latest arrival, asks: "By when?"}
    handling: {kind: text, aka: manner, about: how to treat it, asks: "Handle how?", values: "gently | carefully | very slowly | quickly | discreetly | smoothly | cautiously | extra carefully"}
