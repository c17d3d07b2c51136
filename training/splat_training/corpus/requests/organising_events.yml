register_delegate:
  says: |
    {attendee}, {job_title}, {employer}, for {conference}
    Sign me up to {conference} {attendance} with code {promo}
    I'm {job_title} at {employer} and want the {track} stream
    {attendee} will do {workshop}, [dialling in from home](attendance=virtual)
    Priya can't go any more so register {attendee} for {conference}
    does {promo} cover {workshop}
    {track} {attendance} {promo}
    badge to read {attendee} {employer}
    Is {workshop} part of {track} at {conference}?
    [I'll be there in the flesh](attendance=in_person), put me in {workshop}
    {employer} is sending its {job_title} to {conference}
    Kindly enrol {attendee} under {track}.
    our {job_title} was given {promo} for {conference}
    mostly there for {track}, but save a seat in {workshop}
  slots:
    conference: {kind: text, about: conference name, asks: "Which conference?", values: "Future of Work Summit | PyCon | Mind the Product | Learning Without Limits 2026 | web summit | Women in Rail | Build Stuff | State of the Map"}
    attendee: {kind: person, about: who attends, asks: "Who is attending?"}
    job_title: {kind: text, aka: role, about: attendee's job, asks: "Job title?", values: "head of sales | CTO | senior analyst | practice manager | VP of People | research fellow | lead designer | operations director"}
    employer: {kind: company, aka: org, about: attendee's firm, asks: "Which company?"}
    track: {kind: text, about: programme stream, asks: "Which track?", values: "leadership | data and AI | policy | sustainability | early careers | security | public sector | design"}
    workshop: {kind: text, aka: session, about: workshop title, asks: "Which workshop?", values: "Saying No Nicely | From Zero to Launch | how to run a meeting | Fail Faster | Writing for Busy People | Numbers That Lie | Ask Me Anything | Hiring in a Hurry"}
    promo: {kind: code, about: discount code, asks: "Any code?", values: "????%% | EARLY%%"}
    attendance: {kind: choice, aka: mode, about: how they attend, asks: "In person or online?", values: {in_person: "in person | on site", virtual: "online | virtually"}}
hire_function_room:
  says: |
    {space} {layout} for {headcount}, {hire_date}
    We'd be out by {finish}, in from {begin}, running a {purpose}
    does {space} have {av}
    {purpose} for {headcount}, chairs set {layout}
    invited 120, expect {headcount}, is {space} too big
    {hire_date} {begin} till {finish} {space}
    need {av} ready at {begin}
    Might we hold our {purpose} in {space} on {hire_date}?
    {layout} please, with {av}
    can we keep {space} until {finish}
    doors {begin}, {headcount} coming, carriages {finish}
    {purpose} {hire_date} {layout}
    not the annexe again. Anything for a {purpose} with {av}
    how many does {space} take {layout}
  slots:
    space: {kind: text, aka: room_name, about: room to hire, asks: "Which room?", values: "the Long Gallery | Studio 2 | the Churchill Suite | Room at the Top | the main hall | The Old Library | upstairs bar | Garden Room B"}
    layout: {kind: text, aka: config, about: seating arrangement, asks: "Which layout?", values: "theatre style | cabaret | boardroom | in a horseshoe | classroom | in rounds | banquet style | in a circle"}
    purpose: {kind: text, about: type of event, asks: "What's it for?", values: "training day | wake | quiz night | press briefing | baby shower | residents meeting | retirement do | ceilidh"}
    headcount: {kind: number, range: 10 110, about: people attending, asks: "How many?"}
    hire_date: {kind: date, about: day, asks: "Which day?"}
    begin: {kind: time, about: start of hire, asks: "From when?"}
    finish: {kind: time, about: end of hire, asks: "Until when?"}
    av: {kind: list, aka: equipment, about: equipment needed, asks: "Any equipment?", values: "a projector | flip charts | a lectern | roving mics | a hearing loop | a big screen"}
book_trade_stand:
  says: |
    {stand_size} at {expo} for {exhibitor}
    Put us beside {next_to} and well away from {away_from}
    we sell {wares}, so {zone} would suit
    {exhibitor} wants {zone}, {build_type}
    anywhere except by {away_from}; close to {next_to} is ideal
    had stand F12 last year, this time {stand_size} in {zone}
    {expo} {wares} {stand_size}
    [we bring our own structure](build_type=space_only), just mark out {stand_size}
    Is {expo} right for {wares}? We are {exhibitor}.
    {away_from} is our rival so don't put {exhibitor} opposite
    {build_type} adjoining {next_to} at {expo}
    showing {wares}, [need you to supply walls and carpet](build_type=shell)
    what's left in {zone} at {expo}
    we share staff with {next_to}, so {stand_size} alongside them please
  slots:
    expo: {kind: text, aka: show, about: trade show, asks: "Which show?", values: "Spring Fair | Grand Designs Live | CES | Top Drawer | food and drink expo | Hannover Messe | The Big Build | World of Concrete"}
    exhibitor: {kind: company, about: firm exhibiting, asks: "Which company?"}
    next_to: {kind: company, about: firm to be near, asks: "Near whom?"}
    away_from: {kind: company, about: firm to be far from, asks: "Away from whom?"}
    stand_size: {kind: text, about: stand area, asks: "What size?", values: "3m x 3m | 18 sqm | 10 by 20 | 6x4 | twelve square metres | 100 sq ft | 4.5 x 2 m | 36 m2"}
    wares: {kind: text, about: products shown, asks: "What do you sell?", values: "heat pumps | greeting cards | hot sauce | warehouse robots | office chairs | wooden toys | label printers | vegan cheese"}
    zone: {kind: text, about: area of the hall, asks: "Which area?", values: "Hall 5 | the start-up village | the mezzanine | New Product Zone | the main aisle | east pavilion | the outdoor area | Innovation Alley"}
    build_type: {kind: choice, about: stand package, asks: "Shell or space only?", values: {shell: "shell scheme | a ready built booth", space_only: "space only | raw space"}}
order_event_catering:
  says: |
    {cuisine} {service_style} for {covers}, {serve_at}
    {veggies} of the {covers} don't eat meat
    leave out {allergens}, and keep it under {per_head} each
    Could you do the {menu_name} {service_style} at {serve_at}?
    {covers} guests, {veggies} vegetarian, {cuisine}
    speeches at 7 so food out {serve_at}, the {menu_name}
    is the {menu_name} free of {allergens}
    {per_head} a head, {cuisine}, nothing with {allergens}
    we did pizza last time; {cuisine} now, served {service_style}
    {menu_name} x{covers} {per_head}pp
    Please plate {veggies} meatless portions for {serve_at}.
    what {cuisine} can you do for {per_head}
    feeding {covers} {service_style}, some react to {allergens}
    swap {veggies} of the {menu_name} to the veg version
  slots:
    cuisine: {kind: text, about: style of food, asks: "Which cuisine?", values: "Lebanese | south indian | Mexican | Caribbean | tapas | Korean | modern British | Texas barbecue"}
    service_style: {kind: text, aka: format, about: how it is served, asks: "Served how?", values: "buffet style | family style | plated | as canapés | from a truck | in boxes | on sharing boards | as bowl food"}
    menu_name: {kind: text, aka: package, about: named menu, asks: "Which menu?", values: "Taste of Summer | Working Lunch | Full Works | little bit of everything | Feast No. 3 | Midnight Munchies | Farm to Fork | Silver Package"}
    covers: {kind: number, range: 30 250, about: total guests, asks: "How many guests?"}
    veggies: {kind: number, range: 2 28, about: vegetarian guests, asks: "How many vegetarians?"}
    allergens: {kind: list, about: ingredients to avoid, asks: "Any allergies?", values: "peanuts | shellfish | sesame | gluten | eggs | dairy | celery"}
    per_head: {kind: money, range: 8 90, about: budget per guest, asks: "Budget per head?"}
    serve_at: {kind: time, about: serving time, asks: "Serve when?"}
hire_entertainer:
  says: |
    {act_type} for {occasion} in {town}, {gig_date}
    Is {stage_name} free {gig_date} for {set_length}?
    someone {tone}, {fee} all in
    {stage_name} {town} {fee}
    saw {stage_name} in Brighton, would they come to {town} for {occasion}
    we need {set_length} from a {tone} {act_type}, there'll be children listening
    would {fee} get a decent {act_type} on {gig_date}
    grown-ups only so anything goes, it's {occasion}
    offer {stage_name} {fee} for {set_length}
    No DJs. We'd prefer a {act_type}, fairly {tone}.
    {gig_date} {occasion} {set_length}
    book the {act_type} called {stage_name} and tell them no swearing
    who's {tone} and local to {town}
    {occasion} coming up {gig_date}, thinking {stage_name}
  slots:
    act_type: {kind: text, about: type of performer, asks: "What sort of act?", values: "magician | string quartet | comedian | covers band | caricaturist | fire eater | dhol player | ventriloquist"}
    stage_name: {kind: text, aka: performer, about: name of the act, asks: "Which act?", values: "The Great Alfonso | Two Left Feet | Now You See Me | dave from accounts | Brass Monkeys | Miss Direction | The Morning After | Strings Attached"}
    occasion: {kind: text, about: the event, asks: "What's the occasion?", values: "our Christmas party | a golden wedding | a bar mitzvah | the club dinner | a charity ball | my 30th | a shop opening | an engagement"}
    tone: {kind: text, about: character of the act, asks: "What tone?", values: "lively | classy | cheeky | laid-back | traditional | high energy | low key | theatrical"}
    set_length: {kind: text, about: performance length, asks: "How long?", values: "45 minutes | two sets | an hour | 20 mins | three hours | the whole evening | half an hour | 2 x 40"}
    town: {kind: city, about: where it is, asks: "Where?"}
    gig_date: {kind: date, about: day, asks: "When?"}
    fee: {kind: money, range: 120 3000, about: fee offered, asks: "Your budget?"}
publish_event_listing:
  says: |
    list {title} at {location} on {held_on}
    New {genre} called {title}, {price} a ticket, {capacity} places
    open sales {on_sale} for the night itself on {held_on}
    {title} {held_on} {price} {visibility}
    It happens {held_on} in {location}; nobody can buy before {on_sale}.
    cap the {genre} at {capacity}, [only people with the link should see it](visibility=private)
    last one drew 35, so allow {capacity} for {title}
    file {title} under {genre}
    charge {price} from {on_sale}, [shout it to the world](visibility=public)
    I'm putting on a {genre} at {location}
    {location} holds {capacity}, make it {visibility}
    release {title} tickets {on_sale}
    Could you set up a {price} {genre} for {held_on}?
    name it {title} and put {location} as the place
  slots:
    title: {kind: text, aka: event_name, about: name of the event, asks: "What's it called?", values: "Bring Your Own Board Game | A Night Under the Stars | knit and natter | Friday on a Monday | Meet the Makers | Last Orders at the Lido | soup for all | How Not to Keep Bees | Back to the 90s"}
    genre: {kind: text, aka: event_type, about: sort of event, asks: "What kind of event?", values: "workshop | fundraiser | talk | meetup | craft fair | silent disco | tasting | poetry slam"}
    location: {kind: text, about: venue, asks: "Where?", values: "the Corn Exchange | Unit 9 | St Luke's crypt | the scout hut | Victoria Park bandstand | The Hope and Anchor | the community centre | Pier 17"}
    held_on: {kind: date, about: day of the event, asks: "When is it?"}
    on_sale: {kind: date, about: day sales open, asks: "When do sales open?"}
    price: {kind: money, range: 3 60, about: ticket price, asks: "Ticket price?"}
    capacity: {kind: number, range: 15 500, about: most attendees, asks: "How many places?"}
    visibility: {kind: choice, about: who can see it, asks: "Public or private?", values: {public: "public | searchable", private: "private | unlisted"}}
enter_fun_run:
  says: |
    {runner} {race} {distance}
    Enter me for the {distance}, hoping for {target_time}, shirt {shirt}
    running {race} for {charity}
    if I collapse ring {emergency_contact}. I'm {runner}
    did 58 minutes last year, put {target_time} for {race}
    {runner} is doing the {distance} and next of kin is {emergency_contact}
    {shirt} tee, {running_club}, {target_time}
    Do {running_club} members get money off {race}?
    raising for {charity} over {distance}
    Please add {runner} of {running_club}, size {shirt}.
    which pen for {target_time} in the {distance}
    has {charity} any places left in {race}
    {emergency_contact} will be at the finish should anything happen to {runner}
    I train with {running_club} but want the {charity} vest in {shirt}
  slots:
    race: {kind: text, about: name of the race, asks: "Which race?", values: "the Great North Run | Bay to Breakers | City2Surf | race for life | the Turkey Trot | Round the Bays | Beat the Bore | Run the Night"}
    distance: {kind: text, about: distance entered, asks: "Which distance?", values: "5k | half marathon | 10 km | 13.1 | ten miler | 21.1km | family mile | full marathon"}
    target_time: {kind: text, about: predicted finish, asks: "Expected time?", values: "sub 50 | two hours | 1:45 | 28 minutes | under an hour | 3h30 | 24:30 | ninety minutes"}
    runner: {kind: person, about: who runs, asks: "Who's running?"}
    emergency_contact: {kind: person, aka: ice, about: who to call in an emergency, asks: "Emergency contact?"}
    charity: {kind: text, aka: cause, about: charity supported, asks: "Which charity?", values: "Save the Children | Mind | Guide Dogs | shelter | Doctors Without Borders | the local hospice | WaterAid | Help for Heroes"}
    running_club: {kind: text, about: club, asks: "Which club?", values: "Serpentine | Valley Striders | Slow and Steady | north road harriers | Run Dem Crew | Early Birds AC | Front Runners | Lonely Goat"}
    shirt: {kind: text, about: T-shirt size, asks: "Shirt size?", values: "medium | XL | small | women's 12 | extra large | XS | youth large | 2XL"}
rsvp_to_wedding:
  says: |
    {guest_name} [will be there](attending=true) with {plus_one}
    I'll have the {main_course}, and seat me near my {sit_near}
    bringing {plus_one}, we're staying at {staying_at}
    [So sorry, we can't make it](attending=false). {guest_name}, invite {invite_code}
    {invite_code} {main_course} shuttle {shuttle_time}
    Can the bus fetch us from {staying_at} at {shuttle_time}?
    {plus_one} is coming as my date, this is {guest_name}
    not next to Uncle Bob please, put me by my {sit_near}
    [count me in](attending=true)! {main_course} for me
    {guest_name} {staying_at} {shuttle_time}
    add {plus_one} to {invite_code}, also having {main_course}
    My {sit_near} and I would like the same table; I'm lodging at {staying_at}.
    {guest_name} [accepts with pleasure](attending=true) and chooses the {main_course}
    card says {invite_code}, we'd take the {shuttle_time} coach
  slots:
    guest_name: {kind: person, about: invited guest, asks: "Your name?"}
    plus_one: {kind: person, about: guest's companion, asks: "Who are you bringing?"}
    main_course: {kind: text, aka: meal, about: dish chosen, asks: "Which main?", values: "beef wellington | sea bass | mushroom risotto | roast chicken | paneer tikka | lamb | stuffed peppers | vegan pie"}
    sit_near: {kind: text, about: relation to sit near, asks: "Sit near whom?", values: "sister | cousins | parents | old roommate | godmother | twin | grandparents | uni friends"}
    staying_at: {kind: text, about: guest's lodging, asks: "Where are you staying?", values: "the Travelodge | Rose Cottage | The Bell at Ticehurst | the hampton inn | Mill House B&B | the Crown | Lakeview Motel | Bed and Biscuit"}
    shuttle_time: {kind: time, about: shuttle wanted, asks: "Which shuttle?"}
    invite_code: {kind: code, about: code on the invitation, asks: "Invitation code?", values: "??%%% | %%%%?"}
    attending: {kind: bool, about: whether they are coming, asks: "Can you come?"}
apply_street_closure:
  says: |
    close {closed_street} {closure_date} for a {event_kind}
    Send traffic down {diversion} while {closed_street} is shut
    {closes_at} to {reopens_at}, about {crowd}
    cars back at {reopens_at}, cones out {closes_at} on {closure_date}
    we're planning a {event_kind} with {activities}
    {closed_street} blocked off, buses can use {diversion}
    I live at number 8 and expect {crowd} at our {event_kind}
    Do we need permission for {activities} on {closed_street}?
    {event_kind} {closure_date} from {closes_at}
    {diversion} stays open as the way round until {reopens_at}
    there'd be {activities} and maybe {crowd}
    The residents request that {closed_street} be traffic free from {closes_at}.
    detour via {diversion} {closure_date}, it's the {event_kind}
    {crowd}, {activities}, all cleared by {reopens_at}
  slots:
    closed_street: {kind: street, about: road to be closed, asks: "Which road?"}
    diversion: {kind: street, aka: alt_route, about: road traffic uses instead, asks: "Diversion route?"}
    event_kind: {kind: text, about: type of event, asks: "What's the event?", values: "street party | lantern parade | block party | Christmas market | soapbox derby | procession | play street | carnival"}
    closure_date: {kind: date, about: day, asks: "Which day?"}
    closes_at: {kind: time, about: when the road shuts, asks: "From when?"}
    reopens_at: {kind: time, about: when it reopens, asks: "Until when?"}
    crowd: {kind: text, aka: est_attendance, about: people expected, asks: "How many people?", values: "fifty neighbours | 200 people | a few hundred | two thousand | 30 families | a couple of dozen | 1,500 visitors | eighty residents"}
    activities: {kind: list, about: what will happen, asks: "What's planned?", values: "a barbecue | face painting | a raffle | food stalls | a tug of war | bunting | a brass band"}
plan_team_away_day:
  says: |
    {activity} for {department}, {away_date}, {total_budget}
    {away_date} ideally, {fallback_date} at a push
    get {department} doing something {intensity} to work on {goal}
    my manager has {total_budget} for {activity}
    If {fallback_date} is all you have we'll take it, but we want {away_date}.
    everyone hated paintball, so {activity} within {travel_limit}
    {department} needs {goal}, no further than {travel_limit}
    is {activity} fairly {intensity}? copy in my manager
    {total_budget} all in, {travel_limit} from the office, {intensity}
    backup {fallback_date}, my manager is running it
    Would {activity} help with {goal}?
    my manager {department} {away_date}
    we're 3 offices merging and the aim is {goal}, with {total_budget} to spend
    pencil {activity} for {away_date} and hold {fallback_date} in case
  slots:
    activity: {kind: text, about: what the team does, asks: "Which activity?", values: "go karting | a treasure hunt | pottery | axe throwing | a cookery class | orienteering | improv | sheep herding"}
    department: {kind: text, aka: team, about: team going, asks: "Which team?", values: "marketing | customer support | the night shift | R&D | legal and compliance | HR | the platform team | field sales"}
    goal: {kind: text, aka: objective, about: aim of the day, asks: "What's the aim?", values: "trust | better communication | morale | problem solving | leadership skills | creative thinking | team spirit | listening"}
    intensity: {kind: text, about: how energetic, asks: "How energetic?", values: "relaxed | physical | competitive | gentle | outdoorsy | low effort | adventurous | strenuous"}
    travel_limit: {kind: text, about: furthest to travel, asks: "How far?", values: "an hour | 25 miles | 40 minutes | 60 km | a short walk | two hours | 15 mins | ten miles"}
    away_date: {kind: date, about: preferred day, asks: "Which day?"}
    fallback_date: {kind: date, about: second choice of day, asks: "A backup day?"}
    total_budget: {kind: money, range: 400 9000, about: total to spend, asks: "Total budget?"}
