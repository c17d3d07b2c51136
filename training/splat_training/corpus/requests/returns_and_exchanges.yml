exchange_clothing:
  says: |
    swap this {garment} from {size_have} to {size_want}
    need {size_want}, you sent {size_have}, it's {fit_issue}
    the {colour_have} washes me out, got it in {colour_want}?
    {colour_want} rather than {colour_have} for the {garment}, [tags still on](unworn=true)
    {order_id} {garment} {fit_issue}
    I've lost 2 stone so {size_want} please
    [Wore it once](unworn=false) and the {garment} is {fit_issue}
    have {colour_have} {size_have}, want {colour_want} {size_want}
    Might I change order {order_id} for the {colour_want} one?
    returning the {size_have} {garment} from {order_id}
    it's {fit_issue} so I'll try {size_want}, [never left the bag](unworn=true)
    my {colour_have} {garment} is going back
    {size_want} in {colour_want} if you have it, ref {order_id}
    Normally {size_have} fits, but this one's {fit_issue}
  slots:
    garment: {kind: text, aka: item, about: piece of clothing, asks: "Which item?", values: "denim jacket | wrap dress | hoodie | raincoat | cardigan | rugby shirt | jumpsuit | pencil skirt"}
    size_have: {kind: text, aka: current_size, about: size owned, asks: "What size is it?", values: "medium | XL | 12 | small | UK 16 | L | 8 petite | extra large"}
    size_want: {kind: text, aka: new_size, about: size wanted, asks: "What size instead?", values: "large | XS | 14 | medium | UK 10 | XXL | 12 tall | small"}
    colour_have: {kind: text, about: colour owned, asks: "What colour is it?", values: "mustard | beige | black | pale blue | khaki | coral | white | forest green"}
    colour_want: {kind: text, about: colour wanted, asks: "What colour instead?", values: "navy | black | plum | forest green | rust | light grey | coral | cream"}
    fit_issue: {kind: text, aka: reason, about: what is wrong with the fit, asks: "What's wrong?", values: "too tight | baggy | short in the arms | way too long | snug across the back | shapeless | loose at the waist | too small"}
    order_id: {kind: code, about: order number, asks: "Order number?", values: "%%%%%%%% | ORD%%%%%"}
    unworn: {kind: bool, about: whether it is unworn, asks: "Is it unworn?"}
claim_warranty:
  says: |
    my {brand} {product} {fault} after only {owned_for}
    serial {serial}, bought at {store}, [can you mend it](resolution=repair)
    It {fault}. I've already tried {tried}.
    had the {product} {owned_for} and [I want a new one](resolution=replace)
    {brand} {serial} {resolution}
    {store} told me to contact you as the {product} {fault}
    The box says 5 years and I've owned it {owned_for}
    {tried} didn't help the {brand}
    got a {product} from {store}, number on the base is {serial}
    is a {brand} still covered after {owned_for} if it {fault}
    Before you suggest {tried}, done that. {resolution} please.
    {product} {fault}
    I purchased this {brand} {product} from {store} and request a {resolution}.
    unit {serial} still {fault} despite {tried}
  slots:
    product: {kind: text, aka: device_type, about: faulty product, asks: "Which product?", values: "kettle | hair dryer | blender | leaf blower | dehumidifier | coffee machine | steam mop | pressure washer"}
    brand: {kind: text, aka: mfr, about: maker, asks: "Which brand?", values: "Philips | Russell Hobbs | breville | Black & Decker | Kärcher | De'Longhi | shark | Tefal"}
    fault: {kind: text, aka: problem, about: what it does wrong, asks: "What's wrong?", values: "won't switch on | leaks | smells of burning | keeps cutting out | rattles | trips the fuse | overheats | makes a grinding noise"}
    owned_for: {kind: text, about: time owned, asks: "How long have you had it?", values: "six months | a year | 3 weeks | 18 months | two years | ten days | a fortnight | a year and a half"}
    serial: {kind: code, aka: sn, about: serial number, asks: "Serial number?", values: "??%%%%%%? | %%%-%%%-%%"}
    store: {kind: company, about: where bought, asks: "Where did you buy it?"}
    tried: {kind: list, about: fixes attempted, asks: "What have you tried?", values: "resetting it | a new fuse | descaling | another socket | cleaning the filter | letting it cool"}
    resolution: {kind: choice, about: outcome wanted, asks: "Repair or replace?", values: {repair: "repair | fix", replace: "replacement | swap"}}
report_wrong_item:
  says: |
    ordered {ordered_item}, got {received_item}
    why is there {received_item} in my box when I asked for {ordered_item}
    {order_ref}: paid for {qty_ordered}, only {qty_received} inside
    {qty_received} turned up out of {qty_ordered}, [box was taped shut](seal_intact=true)
    the slip says {label_name}, who isn't me, and it's {received_item}
    Opened it {arrived} to find {received_item}. Third time this year!
    still waiting on {ordered_item}, {qty_ordered} packs, from {order_ref}
    came {arrived} addressed to {label_name}, [already ripped open](seal_intact=false)
    {order_ref} {received_item} instead of {ordered_item}
    I count {qty_received} packs of the {ordered_item} I bought
    I believe {label_name} may have my {ordered_item}, as I have their parcel.
    should be {qty_ordered} in the delivery from {arrived}
    you've sent {qty_received} lots of {received_item} I never wanted
    {order_ref} landed {arrived} and it's all wrong
  slots:
    ordered_item: {kind: text, aka: expected, about: what was ordered, asks: "What did you order?", values: "light bulbs | cat litter | AA batteries | printer ink | hiking socks | shower gel | coffee pods | bin bags"}
    received_item: {kind: text, aka: actual, about: what came, asks: "What arrived?", values: "bird seed | shower gel | nappies | cat litter | wood glue | tinsel | protein powder | printer ink"}
    qty_ordered: {kind: number, range: 6 24, about: number ordered, asks: "How many did you order?"}
    qty_received: {kind: number, range: 2 5, about: number that came, asks: "How many came?"}
    order_ref: {kind: code, about: order reference, asks: "Order reference?", values: "%%%-%%%%%% | ?%%%%%%"}
    label_name: {kind: person, about: name on the parcel, asks: "Whose name is on it?"}
    arrived: {kind: date, about: day it came, asks: "When did it come?"}
    seal_intact: {kind: bool, about: whether it came sealed, asks: "Was it sealed?"}
book_return_collection:
  says: |
    collect the {item} from {address} on {collection_date}
    {boxes} boxes, {total_weight} altogether, {rma}
    it came {delivered_on} and I'd like it gone {collection_date}
    [no printer here](needs_label=true), return is {rma}
    {collection_date} suits for the {item} you brought {delivered_on}
    You delivered to Flat 2 but fetch it from {address}
    {item}, {total_weight}, [label's already stuck on](needs_label=false)
    {rma} {address} {collection_date}
    Can one driver lift {total_weight}? It's in {boxes} cartons.
    I've had the {item} since {delivered_on}, still in time?
    please send someone to {address} for {boxes} packages and [bring the sticker](needs_label=true)
    authorised as {rma}, received {delivered_on}
    the {item} is back in its {boxes} boxes
    anyone free {collection_date} to shift {total_weight}
  slots:
    item: {kind: text, about: thing going back, asks: "What is going back?", values: "bookcase | standing desk | bunk bed | gazebo | shoe cabinet | patio heater | futon | TV stand"}
    rma: {kind: code, aka: return_id, about: return number, asks: "Return number?", values: "RMA%%%%% | R-%%%%-??"}
    address: {kind: address, about: collection address, asks: "From where?"}
    collection_date: {kind: date, about: day to collect, asks: "Collect when?"}
    delivered_on: {kind: date, about: day it arrived, asks: "When did it arrive?"}
    boxes: {kind: number, range: 2 7, about: number of boxes, asks: "How many boxes?"}
    total_weight: {kind: text, about: combined weight, asks: "How heavy?", values: "32kg | 70 lbs | 18.5 kilos | forty kilos | 55 pounds | 24 kg | 9.6kg | 100lb"}
    needs_label: {kind: bool, about: whether the driver brings a label, asks: "Need a label?"}
chase_refund:
  says: |
    I'm owed {owed} but only {received} came through
    got {received} back on a {product} that cost {owed}
    posted the {product} {sent_back}, nothing for {waited}
    {agent} promised me {owed}, case {case_no}
    {case_no} {waited} and counting, [get me a manager](escalate=true)
    Your site says 14 days; it has been {waited}.
    why just {received}? {agent} said there'd be no fees
    returned {sent_back}: {product}, {owed}
    [No need to take it higher](escalate=false), just checking on {case_no}
    I spoke with {agent} about the {product} I'd handed in {sent_back}
    {received} of {owed} refunded after {waited}
    where's the money for my {product}
    {case_no}, dealt with by {agent}, [I want this escalated](escalate=true)
    it went back {sent_back} and so far I've seen {received}
  slots:
    owed: {kind: money, range: 60 400, aka: amount_due, about: full refund due, asks: "How much is due?"}
    received: {kind: money, range: 10 55, aka: amount_refunded, about: refunded so far, asks: "How much have you had?"}
    product: {kind: text, about: what was returned, asks: "What did you return?", values: "leather satchel | baby monitor | wetsuit | desk lamp | duvet | soundbar | car seat | food processor"}
    sent_back: {kind: date, about: day it was returned, asks: "When did you return it?"}
    waited: {kind: text, aka: elapsed, about: time waited, asks: "How long has it been?", values: "three weeks | a month | 20 days | six weeks | two months | 30 working days | nearly a month | 5 weeks"}
    agent: {kind: first_name, about: staff member spoken to, asks: "Who did you speak to?"}
    case_no: {kind: code, aka: ticket, about: case number, asks: "Case number?", values: "CS-%%%%%% | %%%%%?"}
    escalate: {kind: bool, about: whether to escalate, asks: "Escalate it?"}
return_unwanted_gift:
  says: |
    my {giver} gave me a {gift} for {occasion}, can I have a {wanted} instead
    I'd rather a {wanted} than this {gift}
    bought in {bought_in}, can I bring it to {return_to}?
    {return_to} is my local, though my {giver} shopped in {bought_in}
    {gift}, about {worth}, [I've got the gift slip](has_receipt=true)
    got 3 of the same {gift} for {occasion} lol
    [No proof of purchase](has_receipt=false), it was from my {giver}
    put the {worth} towards a {wanted}
    {occasion} present going back at {return_to}, {worth}
    Will my {giver} find out if I trade it for a {wanted}?
    the {gift} came from your {bought_in} shop, [receipt's in the bag](has_receipt=true)
    does {return_to} have a {wanted} I could swap for
    It was {worth} in {bought_in}, given me for {occasion}.
    unwanted {gift}
  slots:
    gift: {kind: text, aka: returned_item, about: gift being returned, asks: "What was the gift?", values: "fondue set | foot spa | bread maker | dressing gown | cocktail shaker | slow cooker | vase | waffle iron"}
    wanted: {kind: text, aka: exchange_for, about: what is wanted instead, asks: "What would you like?", values: "wok | slow cooker | backpack | reading lamp | dressing gown | wool throw | toaster | chef's knife"}
    giver: {kind: text, about: who gave it, asks: "Who gave it?", values: "aunt | ex | father-in-law | manager | gran | best mate | godmother | stepson"}
    occasion: {kind: text, about: why it was given, asks: "What occasion?", values: "Christmas | my birthday | Mother's Day | our wedding | Valentine's | graduation | my retirement | Diwali"}
    bought_in: {kind: city, about: branch where bought, asks: "Bought where?"}
    return_to: {kind: city, about: branch for the return, asks: "Returning where?"}
    worth: {kind: money, range: 15 150, about: its price, asks: "What did it cost?"}
    has_receipt: {kind: bool, about: whether there is a receipt, asks: "Have a receipt?"}
report_damaged_furniture:
  says: |
    the {range} {piece} arrived {damage}
    {part} is {damage}, a mark about {extent}
    [I'll keep it](keep_item=true) if you knock off {discount}
    {damage} {part} on my {piece}, noticed {noticed}
    Paid 700 for {range} and the {part} is ruined. [Take it away](keep_item=false).
    would {discount} off be fair for {extent} of damage
    unwrapped the {piece} {noticed}
    {range}, {part}, {damage}, {extent}
    Can you send a new {part} for the {range} {piece}?
    it runs {extent} along the {part}, only saw it {noticed}
    give me {discount} back and [we'll live with](keep_item=true) the {damage} {piece}
    is {range} always this flimsy
    We discovered {noticed} that it was {damage}, and [do not wish to keep it](keep_item=false).
    {piece} from the {range} line, asking {discount} compensation
  slots:
    piece: {kind: text, aka: furniture_type, about: kind of furniture, asks: "Which piece?", values: "wardrobe | sideboard | coffee table | dresser | bedside cabinet | desk | bookcase | blanket box"}
    range: {kind: text, aka: collection, about: product range name, asks: "Which range?", values: "New England | Simply Oak | urban loft | House by the Lake | Malmo | country living | The Artisan | Black and Brass"}
    part: {kind: text, aka: component, about: damaged part, asks: "Which part?", values: "left door | top | back panel | front leg | bottom drawer | shelf | plinth | side panel"}
    damage: {kind: text, about: kind of damage, asks: "What damage?", values: "scratched | cracked | dented | water stained | badly chipped | split | scuffed | gouged"}
    extent: {kind: text, about: size of the damage, asks: "How big?", values: "10cm | three inches | 2.5 cm | a foot | 40mm | half an inch | 6 in | a hand's width"}
    noticed: {kind: date, about: when found, asks: "When did you notice?"}
    discount: {kind: money, range: 15 200, about: money off wanted, asks: "How much off?"}
    keep_item: {kind: bool, about: whether they keep it, asks: "Will you keep it?"}
request_missing_parts:
  says: |
    {set_name} is short {missing_qty} {part}
    got to step {step} and there's no {part}
    bag {bag} had no {part}, the {colour} ones
    need {missing_qty} more, element {part_no}, to {country}
    My son's 8 and gutted, he's stuck on {step} of {set_name}
    {part_no} {colour} x{missing_qty}
    Do you post spare {part} to {country}?
    step {step} calls for {missing_qty} {colour} {part} from bag {bag}
    building {set_name} and can't find {part_no}
    not the clear ones, {colour}, for {set_name}
    I'm in {country}; bag {bag} wasn't in the box at all
    {missing_qty} {part} missing
    Bag {bag} of {set_name} ran out at instruction {step}.
    ship {part_no} to {country} pls, it's for {set_name}
  slots:
    set_name: {kind: text, aka: kit, about: name of the kit, asks: "Which set?", values: "Castle on the Cliff | the old fishing store | Race to Mars | Build Your Own Robot | haunted house | A Day at the Zoo | Night Train | fire station deluxe"}
    part: {kind: text, about: kind of piece, asks: "Which pieces?", values: "wheels | roof tiles | hinges | axles | window frames | gears | corner bricks | connector pins"}
    colour: {kind: text, about: piece colour, asks: "What colour?", values: "red | dark grey | tan | lime | black | sand blue | yellow | white"}
    missing_qty: {kind: number, range: 2 12, about: how many are missing, asks: "How many?"}
    step: {kind: number, range: 5 240, about: instruction step, asks: "Which step?"}
    bag: {kind: number, range: 1 18, about: numbered bag, asks: "Which bag?"}
    part_no: {kind: code, aka: pn, about: part number, asks: "Part number?", values: "%%%%%%% | %%%%?"}
    country: {kind: country, about: where to send, asks: "Which country?"}
cancel_purchase:
  says: |
    cancel the {product}, {reason}
    {customer}, {order_number}, [back the way I paid](refund_to=original)
    I used {promo} on {order_number}, do I get that code again if I cancel
    {reason} so please stop the {product} before it ships {ship_date}
    this is {caller} ringing for {customer}, who ordered a {product}
    {customer} placed it, I'm {caller}, and [a voucher is fine](refund_to=credit)
    it's due out {ship_date}, kill it
    Keep the 2 cushions, only the {product} is to be cancelled.
    {order_number} cancel, {refund_to}
    even with {promo} off I don't want the {product}, {reason}
    On behalf of {customer}: withdraw {order_number}, dispatching {ship_date}. Regards, {caller}
    {caller} speaking, {reason}
    scrap the order with coupon {promo} under {customer}
    can I get {refund_to} if I pull out before it leaves {ship_date}
  slots:
    product: {kind: text, about: what is cancelled, asks: "Which item?", values: "corner sofa | hammock | telescope | pizza oven | pram | drone | dog crate | floor lamp"}
    reason: {kind: text, about: why, asks: "Why cancel?", values: "found it cheaper | changed my mind | it won't fit | ordered by mistake | we're moving house | the wait is too long | money's tight | already got one"}
    order_number: {kind: code, about: order number, asks: "Order number?", values: "%%%%%%% | ??%%%%%%"}
    promo: {kind: code, aka: coupon, about: discount code used, asks: "Any code used?", values: "SAVE%% | WELCOME%% | ????%%"}
    customer: {kind: person, aka: account_holder, about: who placed the order, asks: "Whose order?"}
    caller: {kind: person, about: who is getting in touch, asks: "Who am I speaking to?"}
    ship_date: {kind: date, about: dispatch day, asks: "When does it ship?"}
    refund_to: {kind: choice, about: form of refund, asks: "Refund how?", values: {original: "original payment | a full refund", credit: "store credit | shop credit"}}
swap_gas_cylinder:
  says: |
    got an empty {empty_size}, want a full {full_size} of {gas}
    {full_size} {gas} for the {use}, handing back a {empty_size}
    {cylinders} {supplier} empties to exchange at {depot}
    Do you take {supplier} bottles? Mine has a {fitting} valve.
    the {use} ran dry after 3 days so go up to {full_size}
    {gas} {fitting} x{cylinders}, drop them round
    I'll drive over to {depot} with the {empty_size}
    is {gas} ok for a {use}
    trading my {supplier} {empty_size} for a {full_size}
    {depot}, {cylinders} refills, cheers
    Must be {fitting} to suit the {use}.
    found {cylinders} old {empty_size} ones in the shed
    any {full_size} {fitting} left in {depot}
    {supplier} {gas} swap please
  slots:
    gas: {kind: text, aka: fuel, about: kind of gas, asks: "Which gas?", values: "propane | butane | patio gas | LPG | camping gas | BBQ gas | autogas | leisure gas"}
    empty_size: {kind: text, about: size handed back, asks: "What size is the empty?", values: "6kg | 13 kg | 20 lb | 4.5kg | 9 kilo | 3.9 kg | 15kg | 11 pound"}
    full_size: {kind: text, about: size wanted, asks: "What size do you want?", values: "13 kg | 19kg | 47kg | 30 lb | 9 kilo | 8.5kg | 15kg | 40 pound"}
    supplier: {kind: text, aka: brand, about: cylinder brand, asks: "Which brand?", values: "Calor | flogas | Blue Rhino | Campingaz | AmeriGas | Elgas | Swap n Go | BOC"}
    fitting: {kind: text, about: valve type, asks: "Which fitting?", values: "clip-on | screw-in | 27mm | POL | 21 mm | quick connect | left-hand thread | bayonet"}
    use: {kind: text, aka: appliance, about: what it fuels, asks: "What is it for?", values: "barbecue | caravan | patio heater | food truck | camp stove | blowtorch | cabinet heater | pizza oven"}
    cylinders: {kind: number, range: 2 8, about: number of cylinders, asks: "How many?"}
    depot: {kind: city, about: depot town, asks: "Which depot?"}
