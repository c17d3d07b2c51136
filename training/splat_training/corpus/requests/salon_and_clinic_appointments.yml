book_hair_appointment:
  says: |
    {treatment} with {stylist} {day} {start} please
    Hiya, {client} here, my hair's {hair_type} and badly needs a {treatment}. I'm on {mobile}
    Is {stylist} in {day}? Put it under {client} if so
    never been to you before, do you do {hair_type} hair?
    thinking of going {shade}, could {stylist} see me at {start}
    {client} {mobile} {treatment}
    My sister Joanne came out {shade} and I want the same, any chance of {day}
    can't do 9am, but {start} {day} would be grand
    It's your old regular again, {client}, wanting {stylist} as ever
    text {mobile} if anyone's free for a {treatment} at {start}
    I've got {hair_type} hair and I'd like to walk out {shade}
    wedding's in 3 weeks!! {shade} all over plus a {treatment}, {day} ideally x
    first visit for me, I'm {client}, and I hear {stylist} is the one to ask for
    Ring me back on {mobile}, would you, about coming in {day}
  slots:
    client: {kind: person, aka: customerName, about: who the appointment is for, asks: "What name is it under?"}
    stylist: {kind: first_name, about: hairdresser wanted, asks: "Who would you like to see?"}
    treatment: {kind: text, aka: service, about: what is to be done, asks: "What are you having done?", values: "cut and blow dry | fringe trim | half head of foils | restyle | keratin treatment | root touch up | silk press | perm | wash and set"}
    hair_type: {kind: text, about: what the hair is like now, asks: "What is your hair like?", values: "curly | very fine | thick and wavy | frizzy | waist length | coily | dead straight | thinning"}
    shade: {kind: text, aka: target_colour, about: colour wanted, asks: "Which colour?", values: "ash blonde | copper | jet black | chestnut | pastel pink | silver | honey brown | cherry red"}
    day: {kind: date, about: day of the visit, asks: "Which day?"}
    start: {kind: time, about: time of the visit, asks: "What time?"}
    mobile: {kind: phone, about: contact number, asks: "Your number?"}
move_dental_visit:
  says: |
    shift my {visit_type} from {old_date} to {new_date}
    Could I come {new_date} instead of {old_date}? Surname {patient_surname}
    I'm down with Dr {dentist} at {old_time} but can't get there till {new_time}
    {patient_surname}, {visit_type}, {old_date} {old_time}, needs moving
    {new_time} would suit far better than {old_time}
    Good morning, Mrs {patient_surname} speaking. {reason} has come up, so {old_date} is no good.
    Has Dr {dentist} anything {new_date} at {new_time}? I have {reason} on my original day
    sorry, got {reason}, gonna miss the {old_time} {visit_type}
    make it {new_date} {new_time} and keep Dr {dentist}
    Your receptionist Carol gave me {old_date}, and I forgot all about {reason}
    Kindly prepone the {visit_type} to {new_time}. Regards, Mr {patient_surname}
    Dr {dentist} is expecting me {old_date}. Can it wait until {new_date}?
    I've moved it 2 times already I know, but {new_date} for the {visit_type}?
    swap {old_time} for {new_time}, booked as {patient_surname}
  slots:
    patient_surname: {kind: last_name, about: family name of the patient, asks: "Your surname?"}
    dentist: {kind: last_name, aka: practitioner, about: dentist being seen, asks: "Which dentist?"}
    visit_type: {kind: text, about: what the visit is for, asks: "What is it for?", values: "check-up | scale and polish | filling | root canal | crown fitting | extraction | brace adjustment | whitening session"}
    old_date: {kind: date, about: day now booked, asks: "When is it at present?"}
    new_date: {kind: date, about: day wanted instead, asks: "Which day instead?"}
    old_time: {kind: time, about: time now booked, asks: "What time were you given?"}
    new_time: {kind: time, about: time wanted instead, asks: "What time instead?"}
    reason: {kind: text, about: why it must move, asks: "Why the change?", values: "a funeral | jury duty | a work trip | my driving test | a job interview | sports day | an exam | a double shift"}
book_massage:
  says: |
    {length} of {style} for {party}, {when}
    My {focus_area} could really use some work, go {pressure} please
    anything {when} for {party}? confirmation to {email}
    I have a voucher left over from my 40th and fancy {style}
    {style}, {focus_area} mainly, {length}
    [I'd be more at ease with a woman](therapist_gender=female), and she should press {pressure}
    Drove back from Aberdeen and would love {length} on the {focus_area}
    It'll be {party}. Does my gift card cover {length}?
    {email} is me, let me know when you've a space for {style}
    a {therapist_gender} therapist {when} who works {pressure}
    not hot towels this time, just {style} done {pressure} around the {focus_area}
    [the bloke I had before was great, a guy again pls](therapist_gender=male), {when} for {length}
    Hello! Redeeming a present for {party} {when}, and you can write to {email}
    {focus_area} only, {therapist_gender} if possible
  slots:
    style: {kind: text, aka: modality, about: kind of massage, asks: "Which massage?", values: "deep tissue | Swedish | shiatsu | hot stone | Thai | aromatherapy | lymphatic drainage | myofascial release"}
    length: {kind: text, aka: duration, about: how long it lasts, asks: "How long?", values: "an hour | 90 minutes | half an hour | 45 mins | two hours | an hour and a half | 75 min | twenty minutes"}
    party: {kind: text, about: how many are coming, asks: "For how many?", values: "just me | two of us | me and my wife | three people | one person | the four of us | my mum and me | a couple"}
    focus_area: {kind: text, about: part of the body to work on, asks: "Where should we focus?", values: "lower back | neck and shoulders | calves | left hip | feet | upper back | hamstrings | forearms"}
    pressure: {kind: text, about: how hard to press, asks: "How much pressure?", values: "gently | firmly | very lightly | hard | softly | fairly deep | really hard | moderately"}
    when: {kind: date, about: day wanted, asks: "Which day?"}
    therapist_gender: {kind: choice, about: preferred gender of therapist, asks: "Male or female?", values: {female: "female | lady", male: "male"}}
    email: {kind: email, about: where to confirm, asks: "Your email?"}
tattoo_enquiry:
  says: |
    {motif} on my {placement}, about {size}
    How much for {lettering} across the {placement}?
    I want {motif} with {lettering} written underneath, {art_style}
    does {artist} do {art_style}? got {budget} saved
    [there's an old one to hide](cover_up=true) on the {placement}, I thought {motif} might do it
    {size} {art_style} piece, {budget} tops
    My mate Kez got a sleeve off you. I only want the words {lettering} done by {artist}
    {placement}, [bare skin](cover_up=false), {size}
    would {budget} get me {motif} from {artist}
    it should read {lettering} and be no wider than {size}
    Hey! Been following {artist} for 5 years and finally ready for {motif}
    {art_style} script saying {lettering} [over my ex's name](cover_up=true)
    not the ankle after all, {placement}, and keep it under {budget}
    Could {artist} fit {motif} into {size}?
  slots:
    motif: {kind: text, aka: subject, about: picture wanted, asks: "What design?", values: "a swallow | two koi | a moth and crescent moon | wildflowers | a lighthouse | my dog's paw print | a snake round a dagger | a compass"}
    lettering: {kind: text, about: words to be tattooed, asks: "What should it say?", values: "this too shall pass | Not All Who Wander | still here | one day at a time | Love You to the Moon | carpe diem | and yet it moves | made in 1989 | Hold Fast"}
    placement: {kind: text, about: where on the body, asks: "Where is it going?", values: "inner forearm | ribs | left shoulder blade | collarbone | wrist | thigh | back of the neck | right calf"}
    size: {kind: text, about: how large, asks: "How big?", values: "3 inches | 10cm | 7.5 cm | six inches | 4 by 6 inches | 50mm | 2.5 in | 15 centimetres"}
    art_style: {kind: text, about: style of the work, asks: "Which style?", values: "fine line | old school | black and grey | watercolour | dotwork | neo-traditional | gothic | minimalist"}
    artist: {kind: first_name, about: tattooist wanted, asks: "Which artist?"}
    budget: {kind: money, range: 60 900, about: most to spend, asks: "Your budget?"}
    cover_up: {kind: bool, about: whether it covers an older tattoo, asks: "Is it a cover-up?"}
book_eye_test:
  says: |
    Eye test for my {relation}, {patient}, at the {branch} shop
    {caller} here, ringing to get {patient} seen {appt_date}
    last one was {last_test} and [I'm in dailies](wears_contacts=true)
    {branch} {appt_date}, my number's {tel}
    My {relation} had one {last_test} in Cardiff and is due again
    It's for {patient}. I'm {caller} and you'll get me on {tel}
    [glasses only](wears_contacts=false), tested {last_test}, free {appt_date}
    Would {branch} have room {appt_date} for my {relation}?
    please call {caller} on {tel} to arrange it
    {patient} [wears lenses](wears_contacts=true) and uses your {branch} practice
    Your letter says 24 months but I came in {last_test}. Anyway, {appt_date} works
    I'm bringing my {relation} along. Thanks ever so, {caller}, {tel}
    book {patient} in, [no contacts](wears_contacts=false)
    hi it's {caller}, I was at {branch} {last_test} and want another look
  slots:
    patient: {kind: person, about: who is being tested, asks: "Who is the test for?"}
    caller: {kind: person, aka: booked_by, about: who makes the booking, asks: "Who is calling?"}
    relation: {kind: text, about: who the patient is to the caller, asks: "How are you related?", values: "son | mother | stepdaughter | husband | grandad | little sister | father-in-law | partner"}
    branch: {kind: text, aka: site, about: which shop, asks: "Which branch?", values: "Market Square | Westfield | Old Town | Castle Quay | Northgate | Riverside Retail Park | station road | The Arcade"}
    last_test: {kind: text, about: when the last test was, asks: "When were you last tested?", values: "two years ago | last spring | in 2019 | 18 months ago | before lockdown | last March | a decade ago | about a year back"}
    appt_date: {kind: date, about: day wanted, asks: "Which day?"}
    tel: {kind: phone, about: contact number, asks: "Best number?"}
    wears_contacts: {kind: bool, about: whether contact lenses are worn, asks: "Do you wear contact lenses?"}
book_nails:
  says: |
    {shape} {nail_system} in {polish} at {slot_time}
    do you still have {polish}? I'd want it with {add_ons}
    [got an old set to come off](removal=true) then {nail_system} pls, it's {name}
    {name} here, {slot_time} for {nail_system} and could you add {add_ons}
    Keep them {shape} and paint them {polish}
    I finish at 2 in Croydon so {slot_time} is realistic
    {add_ons} on top of {nail_system}, how much is that
    [nothing on them right now](removal=false), want {shape} ones
    Hi hun its {name}, loved {polish} last time so that again, but filed {shape}
    {slot_time}, {name}, {add_ons}
    no more stilettos, I'm going {shape} with {add_ons}
    Does {polish} come in {nail_system}? [These will need soaking off first](removal=true)
    squeeze me in at {slot_time} for a coat of {polish}
    My daughter Ellie recommended your {nail_system}. I'm {name} by the way
  slots:
    nail_system: {kind: text, aka: product_type, about: kind of nails, asks: "Which kind?", values: "gel | acrylics | BIAB | dip powder | shellac | gel extensions | regular varnish | polygel"}
    polish: {kind: text, aka: colourName, about: name of the colour, asks: "Which colour?", values: "Bubble Bath | not really a waitress | Ballet Slippers | Lincoln Park After Dark | meet me at sunset | Big Apple Red | put it in neutral | Funny Bunny | Gone by Monday"}
    shape: {kind: text, about: nail shape, asks: "What shape?", values: "almond | square | coffin | oval | squoval | round | short and square | tapered"}
    add_ons: {kind: list, about: extras, asks: "Any extras?", values: "chrome | french tips | gems | cuticle care | a hand massage | glitter | paraffin wax"}
    removal: {kind: bool, about: whether old nails must be removed, asks: "Anything to remove?"}
    slot_time: {kind: time, about: time wanted, asks: "What time?"}
    name: {kind: first_name, about: name of the customer, asks: "Your name?"}
cancel_physio_session:
  says: |
    cancel {booking_ref}, the {session_time} with {physio}
    This is {patient_name}. I won't make {session_date} because {why}
    {why} so [scrap all the rest of them](scope=course), ref {booking_ref}
    Tell {physio} sorry from {patient_name}, {session_date} is off
    {session_date} {session_time} {clinic} cancel pls
    [Only this one](scope=single), the {session_time}, I'll still be there on the 28th
    I see {physio} at {clinic} but {why}
    {patient_name}, {booking_ref}, dropping the {scope}
    Give my {session_time} to someone else, {why}. Yours, {patient_name}
    Is that {clinic}? I need to pull out of {session_date}
    {physio} has been wonderful for 6 weeks but [I shan't be coming any more](scope=course)
    The text from {clinic} said {booking_ref}, and I can't attend
    please take {patient_name} out of the diary for {session_time} {session_date}
    calling off the {scope} at {clinic} as {why}
  slots:
    patient_name: {kind: person, about: who is cancelling, asks: "Your name?"}
    physio: {kind: first_name, about: therapist booked, asks: "Who is it with?"}
    booking_ref: {kind: code, about: booking reference, asks: "Your reference?", values: "PH%%%%% | %%%-??%"}
    session_date: {kind: date, about: day being cancelled, asks: "Which day?"}
    session_time: {kind: time, about: time being cancelled, asks: "What time?"}
    clinic: {kind: text, about: name of the practice, asks: "Which clinic?", values: "Back in Action | Move Well | Joint Effort | body and balance | The Treatment Rooms | On Your Feet | Parkside Physio | best foot forward"}
    why: {kind: text, aka: cancel_reason, about: reason for cancelling, asks: "May I ask why?", values: "my car won't start | I'm moving away | the kids are off school | the trains are on strike | I can't afford it | work changed my shifts | we're on holiday | I feel much better"}
    scope: {kind: choice, about: one session or all, asks: "One session or the lot?", values: {single: "single session | one session", course: "whole course | entire block"}}
bridal_makeup_quote:
  says: |
    Getting married {wedding_date} at {venue}, need to be ready by {ready_by}
    trial {trial_date}, big day {wedding_date}, {look} please
    {faces} of us to do and we have to be finished for {ready_by}
    Hi, I'm {bride}! Do you travel to {venue}? Prices to {reply_to} please
    I like a {look} face. Could we practise it {trial_date}?
    We tie the knot {wedding_date} so a run-through {trial_date} would be ideal
    {venue}, {faces} faces, {look}
    the ceremony's at 3 but the photographer wants us done at {ready_by}
    My friend {bride} is the one marrying, and she wants something {look}
    quote for {faces} people on {wedding_date} to {reply_to}
    We'd looked at Hever Castle but went with {venue}. Free for a test go {trial_date}?
    {bride} / {reply_to} / wedding {wedding_date}
    can you get through {faces} ladies before {ready_by} at {venue}
    Bride-to-be {bride} would like to try the makeup out {trial_date}
  slots:
    bride: {kind: person, about: who is getting married, asks: "The bride's name?"}
    wedding_date: {kind: date, about: day of the wedding, asks: "When is the wedding?"}
    trial_date: {kind: date, about: day of the trial, asks: "When for the trial?"}
    venue: {kind: text, about: where the wedding is, asks: "Which venue?", values: "The Old Mill | Barn on the Green | St Mary's Hall | the grand hotel | House for an Art Lover | Three Ways House | Oakwood Manor | Inn at the Lake"}
    look: {kind: text, about: style of makeup, asks: "What look?", values: "natural | soft glam | dewy | vintage | barely there | dramatic | bronzed | fresh and rosy"}
    faces: {kind: number, range: 2 10, aka: headcount, about: people needing makeup, asks: "How many people?"}
    ready_by: {kind: time, about: when all must be ready, asks: "Ready by when?"}
    reply_to: {kind: email, about: where to send the quote, asks: "Your email?"}
find_barber:
  says: |
    barber near {landmark} who can do a {cut}, {sort_by} first
    {cut} under {max_price} within {radius}
    who's open till {open_until} around {landmark}
    [I just want to turn up](walk_in=true) for a {cut}
    List them {sort_by} first, no further than {radius} from {landmark}
    Paid 45 last time, never again. {max_price} max for a {cut}
    somewhere that speaks {lang} and doesn't shut before {open_until}
    {radius} is as far as I'll go, and {max_price} is all I've got
    My dad only has {lang}, he's staying by {landmark}
    [happy to book ahead](walk_in=false), show the {sort_by} at the top
    {lang} speaking, {cut}, {radius}
    I'm at {landmark} now, anywhere [taking people off the street](walk_in=true) for {max_price}?
    still cutting at {open_until}, {sort_by} ones first
    just moved from Lagos, need a proper {cut} somewhere open to {open_until}
  slots:
    cut: {kind: text, about: haircut or shave wanted, asks: "What cut?", values: "skin fade | short back and sides | hot towel shave | buzz cut | beard trim | flat top | number two all over | shape up"}
    landmark: {kind: text, aka: near, about: place to search around, asks: "Near where?", values: "King's Cross | the cathedral | Union Square | the bus station | Flinders Street Station | city hall | the university library | Tower Bridge"}
    radius: {kind: text, about: furthest distance, asks: "How far?", values: "a mile | 2 km | 500 metres | three blocks | 1.5 miles | half a mile | 0.8km | five miles"}
    sort_by: {kind: text, about: order of results, asks: "Sorted how?", values: "cheapest | nearest | best rated | most reviewed | newest | quietest | soonest available | most popular"}
    max_price: {kind: money, range: 8 40, about: most to pay, asks: "Price limit?"}
    open_until: {kind: time, about: must be open until, asks: "Open until when?"}
    lang: {kind: text, about: language spoken, asks: "Any language?", values: "Turkish | Polish | Arabic | Spanish | Cantonese | urdu | Greek | Brazilian Portuguese"}
    walk_in: {kind: bool, about: whether no booking is wanted, asks: "Walk-in?"}
hearing_aid_service:
  says: |
    My {ear} {brand} needs {job}, bought it {purchased}
    {owner} here, serial number to follow, could I pop in {visit_day}
    [I can't get out these days](home_visit=true), I'm at {home_address}
    {job} for a {brand}, {visit_day} if you can
    They were fitted {purchased} and [neither one](ear=both) has been looked at since
    Mum is 88 and lives at {home_address}. Her {brand} is due {job}
    something tiny {brand} {ear}
    [I'll come to the shop](home_visit=false) {visit_day} for {job}
    This is {owner} of {home_address}, about the aids I got {purchased}
    it says re my on the side and Mr Shah said it wants {job}
    [Could someone call round](home_visit=true) to {owner} {visit_day}?
    not the old Siemens, the {brand} from {purchased}
    {home_address}, {visit_day}, {ear} side
    Please arrange {job} on my aid. With thanks, {owner}
  slots:
    owner: {kind: person, about: who wears the aid, asks: "Your name?"}
    brand: {kind: text, about: make of the aid, asks: "Which make?", values: "Phonak | Oticon More | widex | ReSound One | Starkey | Signia Pure | Unitron | bernafon"}
    job: {kind: text, aka: action, about: work needed, asks: "What does it need?", values: "retubing | a deep clean | new domes | reprogramming | a new receiver | pairing | an annual service | a wax guard change"}
    purchased: {kind: text, about: when it was bought, asks: "When did you get it?", values: "last year | six months ago | last autumn | three years back | last Christmas | a fortnight ago | this summer | early 2021"}
    ear: {kind: choice, about: which ear, asks: "Which ear?", values: {left: "left | left-hand", right: "right | right-hand", both: "left and right"}}
    visit_day: {kind: date, about: day wanted, asks: "Which day?"}
    home_address: {kind: address, about: where the owner lives, asks: "Your address?"}
    home_visit: {kind: bool, about: whether staff must come to the home, asks: "Do you need a home visit?"}
