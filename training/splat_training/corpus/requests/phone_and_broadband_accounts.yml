report_slow_broadband:
  says: |
    Paying for {promised_speed}, getting {actual_speed}
    {actual_speed} {when} on a line sold as {promised_speed}
    the {router} is showing {light} and I've tried {steps}
    My {device} crawls {when}, [even plugged straight in](link=wired)
    {link} test on the {device}: {actual_speed}
    Did {steps} like your page 2 says. Still {light}.
    where's my {promised_speed}? the {router} drops out {when}
    {router}, {light}, {actual_speed}
    It isn't the telly, it's the {device}, over {link}
    I was guaranteed {promised_speed}, yet after {steps} I measure {actual_speed}.
    {when} it goes {light} and the {device} gives up
    [no cables, two rooms away](link=wireless) from the {router}
    before you ask, yes, {steps}. it's worst {when}
    {device} only pulls {actual_speed} off the {router}
  slots:
    promised_speed: {kind: text, about: speed in the contract, asks: "What speed do you pay for?", values: "500 Mbps | a gig | 67 meg | 150Mb | 900 megabits | 36 Mbps | 1.2 Gbps | 100 down"}
    actual_speed: {kind: text, about: speed measured, asks: "What do you get?", values: "3.4 Mbps | 12 meg | 0.8Mb | 40 Mbps | 600 kbps | nine megabits | 21.5 down | half a meg"}
    router: {kind: text, about: router model, asks: "Which router?", values: "Smart Hub 2 | Fritzbox | Netgear Nighthawk | eero | Hub 5 | TP-Link Archer | Linksys Velop | Zyxel"}
    light: {kind: text, aka: led_status, about: what the status light shows, asks: "What colour is the light?", values: "flashing orange | solid red | purple | blinking green | amber | steady blue | pulsing white | pink"}
    device: {kind: text, about: equipment affected, asks: "On which device?", values: "laptop | Xbox | iPad | work PC | Chromebook | video doorbell | PS5 | MacBook Air"}
    when: {kind: text, about: when it happens, asks: "When does it happen?", values: "in the evenings | all day | at weekends | after midnight | whenever it rains | randomly | most mornings | around lunchtime"}
    steps: {kind: list, about: fixes tried, asks: "What have you tried?", values: "a reboot | a factory reset | a new filter | changing channel | the test socket | another cable"}
    link: {kind: choice, about: how the device connects, asks: "Wired or wireless?", values: {wired: "ethernet | LAN", wireless: "wifi | Wi-Fi"}}
port_mobile_number:
  says: |
    Bring {keep_number} over from {old_network}, code {pac}
    You gave me {temp_number} but I want my old {keep_number}
    {pac}, {port_date}, onto {plan}
    leaving {old_network} for your {plan}, [no plastic card needed](sim=esim)
    {keep_number} should replace {temp_number} on {port_date}
    I've had {keep_number} for 15 years and it's going in a {handset}
    will a {handset} from {old_network} take your {sim}?
    {old_network} texted me {pac}
    not today, do it {port_date}. The stopgap is {temp_number}.
    {handset}, {plan}, {sim}
    Kindly port {keep_number} using {pac} by {port_date}.
    signed up to {plan} and got issued {temp_number}, was with {old_network}
    [post me the little chip](sim=physical) for my {handset} before {port_date}
    can I keep {keep_number} on {plan}
  slots:
    keep_number: {kind: phone, about: number to keep, asks: "Which number are you keeping?"}
    temp_number: {kind: phone, about: temporary number issued, asks: "Your temporary number?"}
    old_network: {kind: text, aka: donor, about: provider being left, asks: "Who are you leaving?", values: "Three | Vodafone | giffgaff | Telstra | Mint Mobile | O2 | Airtel | Tesco Mobile"}
    pac: {kind: code, about: porting code, asks: "Your porting code?", values: "???%%%%%% | %%%%%%?"}
    plan: {kind: text, about: new plan, asks: "Which plan?", values: "Unlimited Max | Talk All Day | essentials | Big Data 50 | Go Anywhere | just the basics | Family Share | Lite Plus"}
    handset: {kind: text, about: phone model, asks: "Which phone?", values: "Pixel 8 | Galaxy S23 | Moto G | Fairphone | Nokia 3310 | Redmi Note 12 | Doro | Sony Xperia"}
    port_date: {kind: date, about: day of transfer, asks: "On which day?"}
    sim: {kind: choice, about: SIM form, asks: "eSIM or card?", values: {esim: "eSIM | digital SIM", physical: "nano SIM | SIM card"}}
add_roaming_pass:
  says: |
    {data} for {destination}, {length}, from {depart}
    Flying to {destination} via {stopover} on {depart}
    put {pass_name} on my {line_user}'s phone and stop it at {cap}
    I change planes in {stopover}, then {length} in {destination}. [I'll need to ring home](calls=true).
    does {pass_name} cover a layover in {stopover}
    Last trip cost me £140, so limit it to {cap} with {data}
    my {line_user} leaves {depart} for {length}
    {pass_name} {destination} [data only](calls=false)
    Would {data} last my {line_user} {length}?
    {cap} ceiling please, we end up in {destination} after a night in {stopover}
    Activate {pass_name} on {depart}.
    {length} away, maps and email, [won't be phoning anyone](calls=false), {data} should do
    is {pass_name} with {data} under {cap}
    {line_user} off to {destination}, [wants minutes too](calls=true)
  slots:
    destination: {kind: country, about: country visited, asks: "Where are you going?"}
    stopover: {kind: country, about: country passed through, asks: "Any stopover?"}
    data: {kind: text, aka: allowance, about: amount of data, asks: "How much data?", values: "5GB | 500 MB | ten gigs | 1.5 GB | 25 gig | 2 gigabytes | 750MB | half a gig"}
    length: {kind: text, about: time away, asks: "For how long?", values: "a week | 3 nights | ten days | a long weekend | a month | 48 hours | a fortnight | six weeks"}
    pass_name: {kind: text, about: roaming product, asks: "Which pass?", values: "Roam Like Home | World Traveller | day pass | Go Far | Take It With You | Zone 2 Booster | holiday saver | Passport Plus"}
    line_user: {kind: text, about: relation whose line it is, asks: "Whose line?", values: "daughter | husband | mum | partner | stepson | dad | business partner | eldest"}
    depart: {kind: date, about: first day, asks: "From when?"}
    cap: {kind: money, range: 10 100, about: spending limit, asks: "What spending cap?"}
    calls: {kind: bool, about: whether calls are included, asks: "Need calls?"}
block_missing_phone:
  says: |
    {colour} {handset} gone, bar {lost_number}
    [Somebody snatched it](cause=stolen) at {place} around {lost_time}
    Reach me on {contact_number}, the missing one is {lost_number}
    {cause} {handset}, {place}, police ref {crime_ref}
    block {lost_number} now!! I'm on my mate's, {contact_number}
    I got the 38 home and [must have put it down somewhere](cause=lost) in {place}
    Last had it at {lost_time}. It's {colour}, a {handset}.
    {crime_ref} is what the officer gave me for {lost_number}
    my {handset} was {cause} at {lost_time}, call {contact_number} instead
    Has a {colour} one been used since {lost_time}? It vanished at {place}.
    not the tablet, the {handset}, the {colour} one
    {place} {lost_time} {cause}
    Please suspend {lost_number} under report {crime_ref} and confirm to {contact_number}.
    [pickpocketed](cause=stolen), {handset}, {crime_ref}
  slots:
    handset: {kind: text, about: phone model, asks: "Which phone?", values: "iPhone 13 mini | Galaxy A54 | pixel 7 pro | OnePlus Nord | Oppo Reno | Nothing Phone | Z Flip | Huawei P30"}
    colour: {kind: text, about: its colour, asks: "What colour?", values: "black | rose gold | mint green | space grey | lilac | white | midnight blue | coral"}
    lost_number: {kind: phone, aka: msisdn, about: number to block, asks: "Which number is missing?"}
    contact_number: {kind: phone, about: number to reach the customer, asks: "How can we reach you?"}
    place: {kind: text, about: where it went missing, asks: "Where did it happen?", values: "Victoria coach station | the food court | Central Park | Terminal 3 | the Christmas market | Bondi Beach | the student union | Camden Lock"}
    lost_time: {kind: time, about: when it went missing, asks: "At what time?"}
    crime_ref: {kind: code, about: police reference, asks: "Police reference?", values: "CR/%%%%%/%% | ??%%%%%%"}
    cause: {kind: choice, about: lost or stolen, asks: "Lost or stolen?", values: {lost: "lost | mislaid", stolen: "stolen | nicked"}}
cancel_telecom_contract:
  says: |
    Cancel {package} from {end_date}, I'm going to {competitor}
    {competitor} quoted {rival_price} and you charge {current_price}
    After {tenure} I'm off, thanks to {reason}
    {current_price} for {package} is daft. [I'd stay if you matched](open_to_offers=true) {rival_price}.
    where do I send {kit} after {end_date}
    [Don't bother with deals](open_to_offers=false), it's {reason}, close it {end_date}
    {package}, {tenure}, leaving over {reason}
    On hold 50 minutes just to say {competitor} is installing and you can collect {kit}
    why pay {current_price} when it's {rival_price} over at {competitor}
    I hereby give notice on {package}, to cease {end_date}. I still hold {kit}.
    been with you {tenure} and you've put me up to {current_price}
    what with {reason}, {competitor} at {rival_price} looks good
    boxed up {kit} already, [my mind's made up](open_to_offers=false)
    [What can you do to keep me](open_to_offers=true) on {package} after {tenure}?
  slots:
    package: {kind: text, about: product being cancelled, asks: "Which package?", values: "Full Fibre 300 | The Whole Works | Big Bundle | line only | Superfast Plus | Talk and Surf | more for less | Home Office Pro"}
    competitor: {kind: text, about: provider moved to, asks: "Who are you moving to?", values: "Sky | Hyperoptic | plusnet | Xfinity | Zen | Aussie Broadband | Starlink | Community Fibre"}
    current_price: {kind: money, range: 35 120, about: monthly price now, asks: "What do you pay now?"}
    rival_price: {kind: money, range: 15 50, about: price offered elsewhere, asks: "What were you quoted?"}
    reason: {kind: text, about: why they leave, asks: "Why are you leaving?", values: "the price rise | constant dropouts | rude staff | a house move | billing errors | missed appointments | poor upload speed | hidden fees"}
    tenure: {kind: text, about: time as a customer, asks: "How long have you been with us?", values: "eleven years | 18 months | a decade | 3 years | six weeks | a year and a half | 20 yrs | two years"}
    kit: {kind: list, about: equipment to return, asks: "What equipment do you have?", values: "the router | two boosters | the set-top box | the remote | the modem | the power lead"}
    end_date: {kind: date, about: last day of service, asks: "From when?"}
    open_to_offers: {kind: bool, about: whether they would consider staying, asks: "Would you hear an offer?"}
rebook_fibre_install:
  says: |
    Move {order_ref} from {booked_date} to {new_date}
    {new_date} {window} suits, I can't do {booked_date} any more
    my {host} will let them in, socket goes in the {room}
    Watch out for {obstacle}. [The landlord's fine with holes](drilling_ok=true).
    {order_ref} {new_date} {window}
    You're down for {booked_date} but we've got {obstacle} till then
    Not the hall, the {room}, and come {window}
    Could the engineer make it {new_date} rather than {booked_date}? Only my {host} is home.
    [no drilling allowed](drilling_ok=false) in the {room}
    Tell them about {obstacle} at gate 2, order {order_ref}
    {host} is only around {window}
    Kindly postpone {order_ref} until {new_date} on account of {obstacle}.
    {room} please, [go through the wall if you must](drilling_ok=true), {window} on {new_date}
    scrap {booked_date}, my {host} is away
  slots:
    order_ref: {kind: code, about: order number, asks: "Order number?", values: "ORD-%%%%%% | ???%%%%%"}
    booked_date: {kind: date, about: present appointment, asks: "When is it booked?"}
    new_date: {kind: date, about: appointment wanted, asks: "When would you prefer?"}
    window: {kind: text, aka: timeslot, about: part of the day, asks: "What part of the day?", values: "first thing | after lunch | mid-morning | late afternoon | between 8 and 1 | before noon | early evening | after the school run"}
    room: {kind: text, about: where the socket goes, asks: "Which room?", values: "lounge | study | box room | kitchen | den | attic office | front room | master bedroom"}
    host: {kind: text, about: relation who will be in, asks: "Who will be home?", values: "wife | flatmate | mother-in-law | cleaner | brother | tenant | au pair | boyfriend"}
    obstacle: {kind: text, about: access difficulty, asks: "Any access problems?", values: "scaffolding | roadworks | a skip on the drive | wet concrete | a broken lift | a wasps' nest | a flooded lane | a locked riser"}
    drilling_ok: {kind: bool, about: whether drilling is permitted, asks: "May we drill?"}
change_wifi_settings:
  says: |
    rename {old_ssid} to {new_ssid}
    I want it called {new_ssid} instead of {old_ssid}, on {band}
    block {blocked} on the {device} after {cutoff}
    {new_ssid}, channel {channel}, [and a separate login for visitors](guest=true)
    Next door's on 6, so put {old_ssid} on {channel}
    the {device} can only see {band}
    Kick the {device} off at {cutoff} every night
    [Turn the visitor network off](guest=false) and filter {blocked}
    {band} channel {channel} name {new_ssid}
    It currently shows up as {old_ssid} on my {device}
    No {blocked} from {cutoff} please, the kids are 9 and 12
    can you make it {new_ssid} and keep out {blocked}
    Would channel {channel} on {band} help the {device}?
    shut {old_ssid} down at {cutoff} but [leave guests a way on](guest=true)
  slots:
    old_ssid: {kind: text, about: present network name, asks: "What is it called now?", values: "HUB-7F2A | the smiths | Get Off My LAN | upstairs | Flat 3 wifi | No Free Internet Here | home sweet home | NETGEAR58"}
    new_ssid: {kind: text, about: network name wanted, asks: "What should it be called?", values: "Pretty Fly for a WiFi | bat cave | Ask Your Mother | Casa Lopez | it hurts when IP | The Promised LAN | garden shed | Loading Please Wait"}
    band: {kind: text, about: radio band, asks: "Which band?", values: "2.4 GHz | 5GHz | 6 GHz | five gigahertz | 2.4 | dual band | 5 gig | 2.4ghz"}
    channel: {kind: number, range: 1 48, about: radio channel, asks: "Which channel?"}
    device: {kind: text, about: device concerned, asks: "Which device?", values: "Switch | kids' tablet | smart TV | printer | PlayStation | Kindle Fire | baby monitor | gaming PC"}
    blocked: {kind: list, about: content to filter, asks: "What should be blocked?", values: "gambling | social media | online games | adult sites | TikTok | file sharing"}
    cutoff: {kind: time, about: when access stops, asks: "From what time?"}
    guest: {kind: bool, about: whether a guest network is on, asks: "Guest network?"}
report_nuisance_calls:
  says: |
    {caller_number} keeps ringing about {pitch}, {frequency}
    They claim to be {claimed_org} and call my {my_number} {frequency}
    [It's a recording](caller_type=robot) pushing {pitch}, last one {last_call}
    On {my_number} I keep getting {caller_number}
    bloke calling himself {alias} from {claimed_org}, wanted {asked_for}
    I'm 81 and I'm pestered {frequency} over {pitch}
    {last_call}, {caller_number}, {caller_type}
    Is {claimed_org} really meant to ask for {asked_for}?
    stop {caller_number} getting through to {my_number}
    [A real woman](caller_type=human), {alias}, rang at {last_call} about {pitch}
    {alias} again, {frequency} now, after {asked_for}
    I wish to report a {caller_type} purporting to represent {claimed_org}.
    {pitch} scam to {my_number} at {last_call}
    never gave them {asked_for}, the display said {caller_number}
  slots:
    caller_number: {kind: phone, about: number that calls, asks: "Which number calls you?"}
    my_number: {kind: phone, about: number being called, asks: "Your own number?"}
    claimed_org: {kind: text, about: who they say they are, asks: "Who did they claim to be?", values: "Microsoft | the tax office | Amazon Prime | Royal Mail | the council | Border Force | Windows support | the energy regulator"}
    alias: {kind: first_name, about: name the caller gave, asks: "What name did they give?"}
    pitch: {kind: text, aka: subject, about: what the calls concern, asks: "What are they about?", values: "loft insulation | a missed parcel | solar panels | a prize draw | double glazing | a computer virus | timeshares | an unpaid toll"}
    frequency: {kind: text, about: how often they call, asks: "How often?", values: "daily | five times a day | hourly | every evening | twice a week | non-stop | most afternoons | every few days"}
    asked_for: {kind: list, about: what they requested, asks: "What did they ask for?", values: "my date of birth | remote access | gift vouchers | my address | a passport photo | an upfront fee"}
    last_call: {kind: time, about: time of latest call, asks: "When was the last call?"}
    caller_type: {kind: choice, about: live or automated, asks: "Live or recorded?", values: {robot: "robocall | recorded voice", human: "live caller | real person"}}
report_poor_signal:
  says: |
    {bars} of {network_type} in {area}
    Calls die between {from_town} and {to_town}, have done for {duration}
    [Inside the house](setting=indoors) I get {bars}, and I'm only {mast_distance} from the mast
    heading to {to_town} out of {from_town} there's no {network_type} at all
    {area}, {setting}, {duration}
    Your map claims 99% but {area} has had {bars} for {duration}
    why no {network_type} {setting} with a tower {mast_distance} away
    I commute from {from_town} and it drops to {bars} nearing {to_town}
    [even standing in an open field](setting=outdoors) in {area} it's useless
    {network_type} down {duration} now
    The nearest mast is {mast_distance} off, so I'd expect better than {bars}.
    fine when I leave {from_town}, dead right across {area}
    on the way into {to_town}, {mast_distance} from your antenna, {network_type} just vanishes
    {setting} it's {bars}
  slots:
    bars: {kind: text, aka: strength, about: signal level, asks: "How much signal?", values: "one bar | two bars | -115 dBm | zero bars | half a bar | 1 bar | -108dBm | a single bar"}
    network_type: {kind: text, about: network technology, asks: "Which network type?", values: "4G | 5G | LTE | 3G | VoLTE | EDGE | 5G+ | 2G"}
    area: {kind: text, about: region affected, asks: "Which area?", values: "the Peak District | mid Wales | rural Queensland | the Fens | upstate New York | Connemara | the Western Cape | Exmoor"}
    from_town: {kind: city, about: start of the journey, asks: "Travelling from where?"}
    to_town: {kind: city, about: end of the journey, asks: "Travelling to where?"}
    duration: {kind: text, about: how long it has been poor, asks: "For how long?", values: "three weeks | a month | 5 days | a year | two days | several months | 48 hours | a fortnight"}
    mast_distance: {kind: text, about: distance to the mast, asks: "How far is the mast?", values: "300 yards | 1.5 km | a mile | 800m | two blocks | 2.2 miles | half a kilometre | 4 km"}
    setting: {kind: choice, about: inside or outside, asks: "Indoors or out?", values: {indoors: "indoors | inside", outdoors: "outdoors | outside"}}
transfer_line_ownership:
  says: |
    Put the account in {new_holder}'s name, it's under {old_holder}
    {old_holder} is handing {services} to {new_holder} on {effective}
    It was my {relation}'s, and following {event} I need to take over {account_no}
    I can send {proof}. [We must keep the same number](keep_number=true).
    {account_no} {old_holder} to {new_holder}
    {new_holder} takes over from {effective}, has {proof} as evidence
    Your shop in Reading said {proof} would be enough after {event}
    my {relation} {old_holder} no longer wants {services}
    [a fresh number is fine](keep_number=false), just move {services} over by {effective}
    Owing to {event}, kindly bill {new_holder} for {account_no}.
    can I inherit {services} from my {relation}
    remove {old_holder} as of {effective} because of {event}
    {proof} attached for {account_no}, [don't change the digits](keep_number=true)
    {new_holder} speaking, it's still my {relation} on the bills
  slots:
    old_holder: {kind: person, about: present account holder, asks: "Whose name is it in?"}
    new_holder: {kind: person, about: person taking over, asks: "Who is taking over?"}
    relation: {kind: text, about: what the old holder is to the writer, asks: "How are you related?", values: "ex-husband | mother | former housemate | uncle | old boss | stepdad | ex | grandmother"}
    event: {kind: text, about: cause of the change, asks: "Why the change?", values: "the divorce | a move into care | a separation | the house sale | retirement | emigration | a company buyout | a new tenancy"}
    proof: {kind: text, aka: doc_type, about: supporting document, asks: "What proof do you have?", values: "a signed letter | a power of attorney | the lease | a court order | a driving licence | the deeds | a council tax bill | a passport scan"}
    services: {kind: list, about: services transferred, asks: "Which services?", values: "the landline | broadband | the TV box | two mobiles | the static IP | the fax line"}
    account_no: {kind: code, about: account number, asks: "Account number?", values: "??%%%%%%%% | %%%-%%%%-%%"}
    effective: {kind: date, about: day of transfer, asks: "From when?"}
    keep_number: {kind: bool, about: whether the number stays, asks: "Keep the number?"}
