request_tenancy_repair:
  says: |
    {room} {fixture} is {fault}, flat {unit}
    The {fixture} has been {fault} for {duration}. [Let yourselves in](entry_permitted=true).
    can someone come {visit_date} {window} for the {fixture}
    {unit} here, [this can't wait another hour](priority=emergency), it's the {room}
    You fixed the oven in May, now the {fixture} is {fault}
    I'm in {window}, and [nobody goes in without me there](entry_permitted=false)
    {duration} with a {fault} {fixture} in the {room}!
    {priority} job, {unit}, {visit_date}
    [no rush at all](priority=routine) but something in the {room} is {fault}
    Might the handyman call {window} on {visit_date}? It has been {duration}.
    {fault} {fixture} {unit} [use the spare key](entry_permitted=true)
    not Monday, {visit_date}, and tell him it's the {room}
    would a {fault} {fixture} count as {priority}
    apartment {unit}, waiting {duration}, any day {window}
  slots:
    fixture: {kind: text, aka: component, about: thing needing repair, asks: "What needs fixing?", values: "radiator | extractor fan | window | light switch | tap | door handle | skylight | towel rail"}
    fault: {kind: text, about: what is wrong, asks: "What is wrong with it?", values: "leaking | jammed | cracked | loose | rattling | rusted through | stuck | broken"}
    room: {kind: text, about: where it is, asks: "Which room?", values: "bathroom | kitchen | spare bedroom | hallway | en suite | living room | laundry | nursery"}
    unit: {kind: code, about: flat number, asks: "Which flat?", values: "%? | %%? | ?-%%%"}
    duration: {kind: text, about: how long so far, asks: "For how long?", values: "three days | a week | 2 months | a fortnight | 24 hours | six weeks | half a year | 10 days"}
    visit_date: {kind: date, about: day for the visit, asks: "Which day?"}
    window: {kind: text, about: part of the day, asks: "What time of day?", values: "before ten | after work | in the morning | around midday | between 2 and 5 | first thing | late afternoon | after 6"}
    priority: {kind: choice, about: urgency, asks: "How urgent?", values: {emergency: "urgent | emergency", routine: "routine | low priority"}}
    entry_permitted: {kind: bool, about: whether staff may enter alone, asks: "May we enter if you are out?"}
apply_to_rent:
  says: |
    {applicant}, {job} at {employer}, earning {income}
    We'd offer {rent_offer} for the one in {building}, {occupants}, from {move_in}
    I make {income} so {rent_offer} is comfortable
    {guarantor} will stand behind {applicant}
    {occupants}, {lease_term}, {move_in}
    It's advertised at 2,600 but would they take {rent_offer} if I sign for {lease_term}?
    I'm a {job} and {employer} is relocating me {move_in}
    {applicant} applying for {building}, backed by {guarantor}
    is {income} enough for {building}
    Kindly consider {applicant} for {lease_term} at {rent_offer}.
    if I default, {guarantor} pays. I'm only a trainee {job}
    {building} for {occupants}, salary from {employer}
    {job}, {income}, want {lease_term}
    it'd be {occupants} and we can have the van there {move_in}
  slots:
    applicant: {kind: person, about: would-be tenant, asks: "Who is applying?"}
    guarantor: {kind: person, about: who guarantees the rent, asks: "Your guarantor?"}
    job: {kind: text, about: occupation, asks: "What do you do?", values: "midwife | data analyst | bus driver | barista | site manager | paralegal | dental nurse | lecturer"}
    employer: {kind: company, about: where they work, asks: "Your employer?"}
    income: {kind: money, range: 18000 90000, about: yearly earnings, asks: "Your income?"}
    rent_offer: {kind: money, range: 600 2400, about: monthly rent offered, asks: "What rent do you offer?"}
    building: {kind: text, about: name of the block, asks: "Which building?", values: "The Maltings | Harbour View | one park west | Nelson Court | The Old Biscuit Factory | Skyline Tower | Kings Wharf | the Printworks"}
    occupants: {kind: text, about: how many will live there, asks: "How many of you?", values: "just me | two of us | three sharers | a family of four | me and my son | a couple | five students | myself alone"}
    lease_term: {kind: text, about: length of tenancy, asks: "For how long?", values: "12 months | two years | six months | a year | 18 months | an academic year | 3 yrs | nine months"}
    move_in: {kind: date, about: start of tenancy, asks: "Moving in when?"}
give_notice_to_quit:
  says: |
    Giving {notice} on {property}, out by {leave_date}
    Post can go to {forwarding} once I've left {property}
    Inspect {inspection_date}, I hand back {keys} {leave_date}
    Because of {reason} we're leaving. [Show people round whenever](viewings_ok=true).
    I signed in 2020, is {notice} enough given {reason}?
    last night there is {leave_date} so do the check-out {inspection_date}
    {property} to {forwarding}, {leave_date}
    where do I drop {keys}? [No viewings while we're still in](viewings_ok=false)
    Please accept {notice} from today, on account of {reason}.
    could you walk through {property} {inspection_date}
    you'll find me at {forwarding} after {leave_date}
    I've {keys} to return and can meet the clerk {inspection_date}
    nothing wrong with {property}, it's just {reason}
    {notice} as per the lease, new place is {forwarding}, [agents can bring people](viewings_ok=true)
  slots:
    property: {kind: address, about: home being left, asks: "Which property?"}
    forwarding: {kind: address, aka: fwd_addr, about: next address, asks: "Forwarding address?"}
    leave_date: {kind: date, about: last day, asks: "When do you leave?"}
    inspection_date: {kind: date, about: day of check-out, asks: "When can we inspect?"}
    notice: {kind: text, about: notice period, asks: "How much notice?", values: "a month | 30 days | eight weeks | two months | 28 days | a fortnight | 60 days | one calendar month"}
    reason: {kind: text, about: why they leave, asks: "Why are you leaving?", values: "a new job | the baby | a house purchase | a break-up | the commute | graduation | my visa ending | family illness"}
    keys: {kind: list, about: things to hand back, asks: "What will you return?", values: "two door keys | the fob | the garage remote | the mailbox key | the parking pass | window keys"}
    viewings_ok: {kind: bool, about: whether viewings are allowed, asks: "May we hold viewings?"}
dispute_deposit_deduction:
  says: |
    They kept {withheld} of my {deposit} for {claim}
    I put down {deposit} and {landlord} is docking {withheld}
    {claim} after {tenancy_length} is wear and tear. I have {evidence}.
    {scheme} ref {case_ref}, [I never signed any inventory](inventory_signed=false)
    {withheld} for {claim}?? a cleaner quoted me 40
    {landlord} lodged {deposit} with {scheme}
    adding {evidence} to {case_ref}
    I rented from {landlord} for {tenancy_length} and [we both signed the check-in report](inventory_signed=true)
    will {scheme} accept {evidence} against a charge for {claim}
    {case_ref} {landlord} {withheld}
    After {tenancy_length} I expect the entire {deposit} returned.
    they've dropped the garden thing, now it's {claim}, {withheld}
    bond's held by {scheme}, lived there {tenancy_length}
    {evidence} will show {landlord} is wrong, [as will the list I initialled](inventory_signed=true)
  slots:
    deposit: {kind: money, range: 700 3000, about: whole deposit, asks: "How much was the deposit?"}
    withheld: {kind: money, range: 50 650, about: amount deducted, asks: "How much was kept?"}
    claim: {kind: text, about: what the deduction is for, asks: "What is it for?", values: "carpet stains | repainting | oven cleaning | a chipped worktop | picture hook holes | limescale | a torn blind | scuffed floorboards"}
    landlord: {kind: person, about: the landlord, asks: "Who is the landlord?"}
    scheme: {kind: text, about: deposit protection body, asks: "Which scheme?", values: "mydeposits | the DPS | TDS | SafeDeposits Scotland | the bond board | Tenancy Services | the RTA | Letting Protection Service"}
    tenancy_length: {kind: text, about: time lived there, asks: "How long were you there?", values: "four years | 18 months | a year | six months | a decade | 2.5 years | three winters | 7 yrs"}
    evidence: {kind: list, about: proof held, asks: "What evidence?", values: "dated photos | a video | receipts | old emails | a neighbour's statement | the original advert"}
    case_ref: {kind: code, about: dispute reference, asks: "Case reference?", values: "DEP%%%%%% | %%%%-???"}
    inventory_signed: {kind: bool, about: whether an inventory was signed, asks: "Did you sign an inventory?"}
ask_to_keep_pet:
  says: |
    May I keep a {temperament} {animal} in {unit}?
    {pet_name} weighs {weight} and arrives {arrival}
    I'd add {extra_rent} a month and {extra_deposit} up front for the {animal}
    {animal}, {weight}, [trained to assist with my disability](assistance=true)
    Number 6 has two dogs, so can {pet_name} move in {arrival}
    {extra_deposit} as a one-off is fine, {extra_rent} every month is my limit
    She's called {pet_name} and she's ever so {temperament}
    {unit} {animal} {arrival}
    is {weight} over the limit? [purely a pet](assistance=false), very {temperament}
    I request consent for {pet_name} the {animal} and offer a bond of {extra_deposit}.
    would {extra_rent} on the rent at {unit} swing it
    not a puppy, a {temperament} {animal} of {weight}
    getting {pet_name} {arrival}, [just for company](assistance=false), happy to pay {extra_rent} more monthly
    hold {extra_deposit} against damage to {unit} if you like
  slots:
    animal: {kind: text, aka: species, about: sort of animal, asks: "What animal?", values: "house cat | greyhound | rabbit | bearded dragon | labrador | corn snake | parrot | miniature poodle"}
    pet_name: {kind: text, about: what it is called, asks: "Its name?", values: "Noodle | Lady Marmalade | mister whiskers | Friday | Chairman Meow | Pickle | small fry | Duke of York"}
    temperament: {kind: text, about: its nature, asks: "What is it like?", values: "quiet | gentle | lazy | well behaved | shy | friendly | placid | house-trained"}
    weight: {kind: text, about: its weight, asks: "How heavy?", values: "4.2 kg | 30 lbs | nine kilos | 800 grams | two stone | 12kg | 6.5 pounds | 25 kilograms"}
    unit: {kind: code, about: flat number, asks: "Which flat?", values: "%? | %%? | ?%%"}
    arrival: {kind: date, about: day it comes, asks: "From when?"}
    extra_rent: {kind: money, range: 10 60, about: added monthly rent, asks: "How much extra rent?"}
    extra_deposit: {kind: money, range: 100 500, about: added deposit, asks: "How much extra deposit?"}
    assistance: {kind: bool, about: whether an assistance animal, asks: "Is it an assistance animal?"}
replace_housemate:
  says: |
    {incoming} is replacing {outgoing} on {swap_date}
    {outgoing} moves out and my {relation} {incoming} moves in
    the {room} at {share} goes to {incoming}
    [Everyone in the house has agreed](all_agree=true), found them on {found_via}
    Take {outgoing} off the lease, there's {remaining} left
    There are 4 of us and the {room} is empty from {swap_date}
    can my {relation} do the last {remaining} at {share}
    {incoming}, via {found_via}, {room}, {swap_date}
    {outgoing} was paying {share}. [One of the others is against it](all_agree=false).
    We request that {incoming} succeed {outgoing} for the remaining {remaining}.
    is it ok to advertise the {room} on {found_via} for {share}
    not Sam, it's {outgoing} who's going, on {swap_date}
    {found_via} turned up nobody so my {relation} will have it, [we're all happy](all_agree=true)
    {remaining} to run, {room}, {share} a month
  slots:
    outgoing: {kind: person, about: tenant leaving, asks: "Who is leaving?"}
    incoming: {kind: person, about: tenant arriving, asks: "Who is moving in?"}
    relation: {kind: text, about: what the newcomer is to the writer, asks: "How do you know them?", values: "cousin | colleague | girlfriend | old school friend | brother | fiancé | coursemate | half-sister"}
    room: {kind: text, about: room changing hands, asks: "Which room?", values: "attic room | front double | box room | downstairs bedroom | en suite | back single | master | basement room"}
    found_via: {kind: text, aka: source, about: where the room is advertised, asks: "Where did you advertise?", values: "SpareRoom | Gumtree | craigslist | Facebook Marketplace | the uni noticeboard | Flatmates | OpenRent | the staff intranet"}
    remaining: {kind: text, about: time left on the lease, asks: "How long is left?", values: "five months | 10 weeks | half a year | 8 months | two terms | ninety days | 14 months | three months"}
    share: {kind: money, range: 300 1100, about: their part of the rent, asks: "Their share of the rent?"}
    swap_date: {kind: date, about: day of the change, asks: "When?"}
    all_agree: {kind: bool, about: whether all tenants consent, asks: "Does everyone agree?"}
challenge_rent_increase:
  says: |
    From {current_rent} to {proposed_rent} is too much, I'll go to {counter_offer}
    {increase} with only {notice} warning?
    You want {proposed_rent} from {effective} despite {defects}
    I'd pay {counter_offer}, not the {proposed_rent} you're asking. [Otherwise I'll see you at the tribunal](escalate=true).
    similar flats in {neighbourhood} haven't gone up {increase}
    My wages rose 2% and I already pay {current_rent}
    sort out {defects} and I'll agree to {counter_offer} on {effective}
    {neighbourhood}, {current_rent} now, {increase} rise
    Is {notice} lawful for a rise starting {effective}?
    [I don't want to make it formal](escalate=false) but {proposed_rent} in {neighbourhood} is steep
    how about {counter_offer}, that's still above today's {current_rent}
    I object to {increase} while we live with {defects}.
    got {notice} to find {proposed_rent}, [please refer it for review](escalate=true)
    {effective} is too soon, nobody in {neighbourhood} gets just {notice}
  slots:
    current_rent: {kind: money, range: 700 1100, about: rent now, asks: "What do you pay now?"}
    proposed_rent: {kind: money, range: 1250 1700, about: rent demanded, asks: "What is being asked?"}
    counter_offer: {kind: money, range: 1100 1250, about: rent the tenant offers, asks: "What would you pay?"}
    increase: {kind: text, aka: pct, about: size of the rise, asks: "How big a rise?", values: "12% | 8.5 percent | a fifth | twenty per cent | 17.5% | a third | 30% | fifteen percent"}
    notice: {kind: text, about: warning given, asks: "How much notice did you get?", values: "two weeks | 10 days | a month | three weeks | a fortnight | 21 days | one week | 5 days"}
    neighbourhood: {kind: text, about: the district, asks: "Which area?", values: "Peckham | the Northern Quarter | Leith | Crown Heights | Stoneybatter | the West End | Surry Hills | Little Portugal"}
    defects: {kind: list, about: unfixed problems, asks: "Any outstanding problems?", values: "black mould | draughty windows | a dodgy boiler | mice | a leaking roof | bare wiring"}
    effective: {kind: date, about: when the rise starts, asks: "From when?"}
    escalate: {kind: bool, about: whether to go to a tribunal, asks: "Take it further?"}
request_alteration_consent:
  says: |
    Can I paint the {room} {new_colour}? It's {old_colour} now.
    {old_colour} out, {new_colour} in, using {paint_brand}
    I'd also put up {fittings}, [and I'll undo it all when I leave](reinstate=true)
    {contractor} would do the {room} on {work_date}, takes {duration}
    {paint_brand} {new_colour} {finish}
    After 6 years of {old_colour} I'd love {new_colour} in the {room}
    any objection to {fittings}? my mate's firm {contractor} is free {work_date}
    {finish} rather than wallpaper, {duration} at most
    [It would stay that way for good](reinstate=false): {new_colour} over the {old_colour}
    I seek permission for {contractor} to install {fittings} in the {room}.
    does it have to be {paint_brand}, and is {finish} allowed
    starting {work_date} for {duration}, [will put it back after](reinstate=true)
    {room}, {finish}, {new_colour}, plus {fittings}
    two coats of {paint_brand} should hide the {old_colour} by {work_date}
  slots:
    room: {kind: text, about: room to alter, asks: "Which room?", values: "lounge | baby's room | kitchen | hall | dining room | study | stairwell | main bedroom"}
    new_colour: {kind: text, about: colour wanted, asks: "Which colour do you want?", values: "sage green | Elephant's Breath | navy | duck egg | warm white | terracotta | Setting Plaster | mustard"}
    old_colour: {kind: text, about: present colour, asks: "What colour is it now?", values: "magnolia | beige | dark red | landlord grey | peach | lime green | off-white | brown"}
    paint_brand: {kind: text, about: make of paint, asks: "Which brand?", values: "Dulux | Farrow and Ball | Crown | little greene | Benjamin Moore | Valspar | Resene | Johnstone's"}
    finish: {kind: text, about: paint finish, asks: "Which finish?", values: "matt | eggshell | satin | silk | semi-gloss | soft sheen | chalky | limewash"}
    fittings: {kind: list, about: things to install, asks: "Anything to be fitted?", values: "shelves | a TV bracket | blackout blinds | a stair gate | coat hooks | grab rails"}
    contractor: {kind: company, about: firm doing the work, asks: "Who will do it?"}
    work_date: {kind: date, about: day work starts, asks: "When?"}
    duration: {kind: text, about: how long it takes, asks: "How long will it take?", values: "a weekend | two days | 6 hours | an afternoon | a week | three evenings | half a day | 4 days"}
    reinstate: {kind: bool, about: whether it will be restored, asks: "Will you restore it?"}
swap_social_home:
  says: |
    {have_beds} bed {have_type} in {current_area}, want a {want_type} in {wanted_area}
    Looking for {want_beds} bedrooms, we're squeezed into {have_beds}
    need to be in {wanted_area} near my {relation}, with {features}
    Anyone with a {want_type} fancy my {have_type}? [Rent's fully up to date](in_arrears=false).
    I've been 12 years in {current_area} and I'm after a {want_beds} bed
    {wanted_area} ideally, anywhere out of {current_area}
    my {relation} can't manage in this {have_type}, we need {features}
    [I'm a bit behind with the rent](in_arrears=true), can I still trade {have_beds} bedrooms for {want_beds}
    {want_type}, {want_beds} beds, {features}
    I offer a {have_type} and seek {wanted_area}, where my {relation} resides.
    no tower blocks, a {want_type} with {features}
    tenant in {current_area}, {have_beds} bedrooms, [owe nothing](in_arrears=false)
    is there a {want_type} going in {wanted_area}
    giving up my {have_type} in {current_area} to care for my {relation}
  slots:
    have_type: {kind: text, about: sort of present home, asks: "What do you have?", values: "maisonette | top-floor flat | terrace | semi | townhouse | high-rise apartment | cottage | duplex"}
    want_type: {kind: text, about: sort of home wanted, asks: "What do you want?", values: "bungalow | ground-floor flat | house | sheltered flat | new build | semi | maisonette | garden flat"}
    have_beds: {kind: number, range: 2 4, about: bedrooms now, asks: "How many bedrooms now?"}
    want_beds: {kind: number, range: 2 5, about: bedrooms wanted, asks: "How many do you need?"}
    current_area: {kind: text, about: where they live, asks: "Where are you now?", values: "Tower Hamlets | Moss Side | south Essex | Govan | the Wirral | Croydon | County Durham | Blackbird Leys"}
    wanted_area: {kind: text, about: where they want to live, asks: "Where do you want to go?", values: "Cornwall | north Norfolk | Hackney | the Isle of Wight | West Yorkshire | Gwynedd | Thanet | the New Forest"}
    relation: {kind: text, about: relative behind the move, asks: "Who is the move for?", values: "mum | disabled son | sister | dad | grandmother | eldest daughter | partner | uncle"}
    features: {kind: list, about: must-haves, asks: "Any must-haves?", values: "a wet room | a garden | parking | a lift | level access | gas heating"}
    in_arrears: {kind: bool, about: whether rent is owed, asks: "Any rent arrears?"}
escalate_block_complaint:
  says: |
    The {facility} at {block} has been out for {downtime}
    {handler} ignored {complaint_ref}, so pass it to {escalate_to}
    I pay {service_charge} a year and want {compensation} back over the {facility}
    Staff were {conduct}. [This is my first time raising it](stage=initial).
    {complaint_ref}, {block}, {stage}
    {compensation} seems fair for {downtime} without a {facility}, out of {service_charge}
    I'd like {escalate_to} to review how {conduct} {handler} was
    All 48 flats in {block} have no working {facility}
    [I reject your first answer](stage=appeal) on {complaint_ref} and claim {compensation}
    {downtime} and counting, {handler} just sounds {conduct}
    What does my {service_charge} buy at {block}?
    Kindly treat this as a {stage} for the attention of {escalate_to}.
    not the bins this time, the {facility}, {downtime}, ref {complaint_ref}
    your office has been {conduct} with everyone in {block}, tell {escalate_to}
  slots:
    facility: {kind: text, about: shared thing that failed, asks: "What is not working?", values: "lift | door entry system | communal boiler | car park gate | rubbish chute | stair light | water pump | TV aerial"}
    block: {kind: text, about: name of the building, asks: "Which block?", values: "Attlee House | The Pinnacle | Cedar Court | block C | Waterside Point | Florence Nightingale Lodge | the Granary | Five Ways"}
    downtime: {kind: text, about: how long it has failed, asks: "For how long?", values: "nine weeks | a month | 17 days | half a year | three weekends | 4 months | a fortnight | 72 hours"}
    conduct: {kind: text, about: how staff behaved, asks: "How were you treated?", values: "dismissive | rude | evasive | unhelpful | patronising | downright hostile | careless | vague"}
    handler: {kind: person, about: who dealt with it so far, asks: "Who handled it?"}
    escalate_to: {kind: person, about: who should take it up, asks: "Who should review it?"}
    service_charge: {kind: money, range: 900 4000, about: yearly charge, asks: "Your service charge?"}
    compensation: {kind: money, range: 50 600, about: sum claimed, asks: "How much are you claiming?"}
    complaint_ref: {kind: code, about: complaint number, asks: "Complaint reference?", values: "CMP-%%%%% | ??/%%/%%%"}
    stage: {kind: choice, about: stage of the complaint, asks: "Which stage?", values: {initial: "new complaint | stage one complaint", appeal: "stage two review | formal appeal"}}
