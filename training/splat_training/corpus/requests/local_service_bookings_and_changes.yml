book_portrait_session:
  says: |
    {shoot_type} photos at {spot} {shoot_date}, {sitters}
    If it rains {shoot_date} could we fall back on {backup_date}?
    We'd like {bundle} for {sitters}, quite soon
    Hello! {client} here, does {bundle} include a {shoot_type} shoot? {client_email}
    {backup_date} as a reserve, but first choice is {shoot_date}
    something simple around {spot}
    You did my cousin Priya's and they were so lovely. It'd be {sitters}
    {client} {client_email} {bundle}
    not in the studio, {spot}, and hold {backup_date} just in case
    how much are your {shoot_type} pictures
    book {bundle} {shoot_date} for {client}
    {sitters} will meet you at {spot}
    send {shoot_type} samples to {client_email}, we're aiming for {shoot_date}
    plan B is {backup_date}, still {spot}. Best, {client}
  slots:
    shoot_type: {kind: text, about: kind of shoot, asks: "What sort of shoot?", values: "family | newborn | engagement | maternity | graduation | headshot | first birthday | anniversary"}
    bundle: {kind: text, aka: package_name, about: package wanted, asks: "Which package?", values: "Short and Sweet | The Whole Story | golden hour | A Day in the Life | Just the Two | Keepsake Plus | here and now | Mini 20"}
    spot: {kind: text, about: where to shoot, asks: "Where?", values: "Kew Gardens | the old pier | Central Park | Bondi Beach | the castle ruins | Lands End | our back garden | the botanic gardens"}
    sitters: {kind: text, about: who is in the pictures, asks: "How many of you?", values: "the five of us | just me | two adults and a baby | me and my fiance | three generations | both of us | eight people | four plus the dog"}
    shoot_date: {kind: date, about: day wanted, asks: "Which day?"}
    backup_date: {kind: date, about: reserve day, asks: "A backup day?"}
    client: {kind: person, about: who books, asks: "Your name?"}
    client_email: {kind: email, about: contact email, asks: "Your email?"}
pest_control_visit:
  says: |
    {pest} in the {found_in}, going on {how_long}
    We've found {evidence} and suspect {pest}
    I run a {premises} on {road}, come in a plain van
    {reporter} here, been seeing {evidence} for {how_long}
    {premises}, {pest}, {treat_date} please
    Thought it was bats but it's {pest}, all over the {found_in}
    can you get to {road} {treat_date}? ask for {reporter}
    there's {evidence} round the {found_in} of our {premises}
    {how_long} of {pest} and I've had enough, park right outside for all I care
    {reporter}, {road}, {pest}
    The neighbours mustn't know. Treat the {found_in} {treat_date}
    set 12 traps over {how_long} and still {evidence}
    Inspector's due at the {premises} so we need you by {treat_date}
    is anyone else on {road} getting {pest}? Cheers, {reporter}
  slots:
    pest: {kind: text, aka: target, about: creature to deal with, asks: "What pest?", values: "mice | wasps | bed bugs | carpet moths | rats | cockroaches | grey squirrels | flying ants"}
    found_in: {kind: text, about: where they are, asks: "Where are they?", values: "loft | pantry | wall cavity | stock room | cellar | airing cupboard | bin store | eaves"}
    evidence: {kind: list, about: signs seen, asks: "What have you seen?", values: "droppings | chewed wires | a nest | small holes | greasy marks | torn packets"}
    how_long: {kind: text, about: how long it has gone on, asks: "For how long?", values: "a week | three days | two months | a fortnight | 6 weeks | a year | ten days | a few nights"}
    premises: {kind: text, about: type of building, asks: "What kind of premises?", values: "bakery | guest house | corner shop | warehouse | day nursery | farmhouse | student let | village hall"}
    road: {kind: street, about: street of the premises, asks: "Which street?"}
    treat_date: {kind: date, about: day of treatment, asks: "Which day?"}
    reporter: {kind: person, about: who is calling, asks: "Your name?"}
order_celebration_cake:
  says: |
    {flavour} cake for {servings}, {theme}, {cake_date}
    write {message} on top, it's for {honoree}
    {honoree} turns another year older and is mad about {theme}
    Hi, I'm {ordered_by}, I'd like {flavour} with {message} piped on
    enough for {servings} guests and a few candles
    {ordered_by} ordering for {honoree}, [can you drop it round](fulfilment=delivery) {cake_date}
    Last year's was coffee, this time {flavour} with {theme} all over
    it should say {message} and feed {servings}
    {fulfilment} {cake_date}, name {ordered_by}
    she'll be thrilled, so a big number and {message} please
    [I'll swing by for it](fulfilment=pickup). {flavour}, {servings} slices
    could you do {theme} by {cake_date} for someone turning a year older
    Don't tell {honoree}! {flavour} is the favourite. From {ordered_by}
    {theme} plus the words {message}
  slots:
    flavour: {kind: text, about: flavour of the cake, asks: "Which flavour?", values: "lemon drizzle | red velvet | chocolate fudge | carrot | Victoria sponge | cookies and cream | salted caramel | black forest"}
    theme: {kind: text, about: decoration theme, asks: "Any theme?", values: "dinosaurs | unicorns | tractors | outer space | sunflowers | cricket | pirates | steam trains"}
    message: {kind: text, aka: inscription, about: words on the cake, asks: "What should it say?", values: "Happy Birthday You Old Goat | over the hill | Another Year Wiser | best day ever | We Love You Loads | make a wish | Still Got It | hip hip hooray"}
    servings: {kind: number, range: 8 80, about: people to feed, asks: "For how many?"}
    honoree: {kind: first_name, about: whose cake it is, asks: "Who is it for?"}
    ordered_by: {kind: person, about: who orders, asks: "Your name?"}
    cake_date: {kind: date, about: day needed, asks: "Which day?"}
    fulfilment: {kind: choice, about: delivery or pickup, asks: "Delivery or pickup?", values: {delivery: "delivery | delivered", pickup: "pickup | collection"}}
solicitor_consultation:
  says: |
    I need advice on {matter}, could Ms {solicitor} see me {meeting_date}
    {enquirer} writing about {matter}. The other side is {other_party}
    {other_party} has sent me a letter and I've got {time_left} to answer
    {meeting_date} {meeting_time}, {meeting_mode}
    It concerns {matter} in the family, though I live in Paris
    [I can come to your office](meeting_mode=office) at {meeting_time} for Mr {solicitor}
    Is anyone qualified in this area? Only {time_left} remain
    I'm up against {other_party}, my name is {enquirer}
    Mrs {solicitor} acted for us in 2016 and now there's {matter}
    {enquirer}, {matter}, {meeting_time}
    [a Teams link is easiest](meeting_mode=video) as I'm away until {meeting_date}, so that day
    please check Mr {solicitor} doesn't act for {other_party}
    with {time_left} to go, might I have {meeting_time} {meeting_date}? Faithfully, {enquirer}
    {matter} under the law of the land, {meeting_mode} preferably
  slots:
    matter: {kind: text, aka: topic, about: legal matter, asks: "What is it about?", values: "a boundary dispute | probate | unfair dismissal | a lease extension | child custody | a right of way | breach of contract | a contested will"}
    enquirer: {kind: person, about: who wants advice, asks: "Your name?"}
    other_party: {kind: person, about: the opposing person, asks: "Who is on the other side?"}
    solicitor: {kind: last_name, about: lawyer wanted, asks: "Which solicitor?"}
    time_left: {kind: text, about: time before the deadline, asks: "How long do you have?", values: "14 days | three weeks | two months | 28 days | five working days | 72 hours | six weeks | ten days"}
    meeting_date: {kind: date, about: day of the meeting, asks: "Which day?"}
    meeting_time: {kind: time, about: time of the meeting, asks: "What time?"}
    meeting_mode: {kind: choice, about: how to meet, asks: "How shall we meet?", values: {office: "in person | at the office", video: "by video | video call", phone: "by phone"}}
pause_window_round:
  says: |
    skip {house} from {pause_from}, start again {resume_on}
    Come back {resume_on}, we've {cause} from {pause_from}
    {resident} at {house}, I think I owe you {owed}
    we have {cause} so leave the {skip_parts} for now
    after that make it {new_interval} rather than every 4 weeks
    {owed} is under the flowerpot, nothing more till {resume_on}
    Hi Gary it's {resident}, no visits as of {pause_from} please
    {house}: {new_interval}, no {skip_parts}
    What with {cause}, {new_interval} is all we need
    pick us up again {resume_on} and I'll settle the {owed}. {resident}
    stop {pause_from} restart {resume_on} then {new_interval}
    don't bother with the {skip_parts} after {pause_from}
    Your card through the door at {house} says {owed} outstanding
    {resident} here, there's {cause} blocking the {skip_parts}
  slots:
    resident: {kind: person, about: the customer, asks: "Your name?"}
    house: {kind: address, about: the property, asks: "Which address?"}
    pause_from: {kind: date, about: when cleaning stops, asks: "Pause from when?"}
    resume_on: {kind: date, about: when cleaning restarts, asks: "Restart when?"}
    cause: {kind: text, about: reason for the pause, asks: "Why the pause?", values: "scaffolding | building work | a skip | rendering going on | a roofer working | new glazing going in | a loft job | wet paint"}
    skip_parts: {kind: list, about: parts to leave out, asks: "Anything to leave out?", values: "conservatory | skylights | back windows | porch | gutters | dormers"}
    new_interval: {kind: text, aka: cadence, about: new frequency, asks: "How often from now?", values: "every 8 weeks | quarterly | monthly | twice a year | every other month | six-weekly | annually | once a season"}
    owed: {kind: money, range: 10 90, about: amount outstanding, asks: "How much is owed?"}
join_cancellation_list:
  says: |
    if {practitioner} gets a gap before {held_date} ring {mobile_no}
    I've got {held_date} for {service} but would take anything {preferred_window}
    can be there with {notice} notice, I'm only in the next street
    {waiting_name} {mobile_no} {service}
    {preferred_window} is best, never {blackout}
    Anyone will do, I just want {service} sooner than {held_date}
    Can't do {blackout}. Otherwise give me {notice} and I'll come
    It has to be her, {practitioner} I mean. This is {waiting_name}
    I drive in from out of town so need {notice} warning
    Been waiting 7 weeks for {service}, try me {preferred_window} on {mobile_no}
    put {waiting_name} on standby for {practitioner}, except {blackout}
    keep {held_date} unless something opens up {preferred_window}
    {service} with {practitioner}, {notice} is enough
    It's {waiting_name} from last week, I work {blackout} so avoid those
  slots:
    waiting_name: {kind: person, about: who is waiting, asks: "Your name?"}
    practitioner: {kind: first_name, about: staff member wanted, asks: "Who do you see?"}
    service: {kind: text, about: appointment wanted, asks: "Which service?", values: "acupuncture | chiropody | osteopathy | lash extensions | laser hair removal | speech therapy | reflexology | microblading"}
    held_date: {kind: date, about: appointment already held, asks: "When is your present booking?"}
    preferred_window: {kind: text, about: times that suit, asks: "When suits?", values: "first thing | after 3 | on weekday mornings | around lunchtime | late afternoon | in school hours | early evening | at the weekend"}
    blackout: {kind: text, aka: unavailable, about: times that do not suit, asks: "When can you not come?", values: "Mondays | evenings | weekends | Friday afternoons | mornings | Tuesdays and Wednesdays | lunchtimes | school holidays"}
    notice: {kind: text, aka: lead_time, about: warning needed, asks: "How much notice?", values: "an hour | 30 minutes | a day | two hours | 24 hours | half a day | ten minutes | 48 hrs"}
    mobile_no: {kind: phone, about: number to ring, asks: "Your number?"}
update_client_record:
  says: |
    I was {old_surname}, I'm {new_surname} now
    It's {new_surname} these days, you'll have me as {old_surname} under {client_no}
    bin {old_phone} and use {new_phone}
    We've moved to {new_address}, isn't it exciting! New landline {new_phone}
    everyone calls me {preferred_name}, and [do keep the reminders coming](reminders=true)
    {client_no}, {new_address}
    reach me on {new_phone} as {old_phone} went with the old job
    Got married in Santorini so please change it to {new_surname}, and post to {new_address}
    [stop the appointment texts](reminders=false), they're going to {old_phone} anyway
    The card says {client_no} and {old_surname}, which is out of date
    put {preferred_name} on the file, living at {new_address}
    {old_surname} becomes {new_surname}, number becomes {new_phone}
    after 11 years with you I may as well say I prefer {preferred_name}. Record {client_no}
    you keep dialling {old_phone}, [I do want a nudge before visits](reminders=true) but on {new_phone}
  slots:
    old_surname: {kind: last_name, about: former surname, asks: "Your previous surname?"}
    new_surname: {kind: last_name, about: present surname, asks: "Your new surname?"}
    preferred_name: {kind: first_name, aka: known_as, about: what to call them, asks: "What shall we call you?"}
    old_phone: {kind: phone, about: number no longer used, asks: "Your old number?"}
    new_phone: {kind: phone, about: number to use, asks: "Your new number?"}
    new_address: {kind: address, about: present address, asks: "Your new address?"}
    client_no: {kind: code, about: client number, asks: "Your client number?", values: "C%%%%% | %%%%-??"}
    reminders: {kind: bool, about: whether reminders are wanted, asks: "Would you like reminders?"}
gardener_enquiry:
  says: |
    {garden_jobs} on about {plot_size}, it's {garden_state}
    small garden with {soil} soil, would {plant} take?
    could you give us {hours} {season} for {garden_jobs}
    Hello, {owner} here. It's got rather {garden_state} since Bill died
    whatever you do spare the {plant}, we only need {garden_jobs}
    {plot_size}, fenced, {soil}
    I'd like {plant} put in {season}. Many thanks, {owner}
    is {hours} enough for {plot_size}
    the ground's {soil} and the beds are {garden_state}
    {owner}, {hours}, {garden_jobs}
    We had 2 quotes for decking but would rather have {plant} on the far side
    start {season}, and be warned it's {plot_size} and {garden_state}
    what grows in {soil} ground besides {plant}
    my long border needs {hours} of your time {season}
  slots:
    garden_jobs: {kind: list, about: work wanted, asks: "What needs doing?", values: "mowing | hedge cutting | weeding | rose pruning | leaf clearing | jet washing | turfing"}
    plot_size: {kind: text, about: size of the garden, asks: "How big is it?", values: "half an acre | 200 square metres | 60 by 30 feet | 0.3 hectares | a quarter acre | 90 sq m | 1.5 acres | 2,000 sq ft"}
    garden_state: {kind: text, aka: condition, about: state of the garden, asks: "What state is it in?", values: "overgrown | waterlogged | bare | wild | neglected | mossy | full of brambles | scruffy"}
    soil: {kind: text, about: soil type, asks: "What soil?", values: "heavy clay | sandy | chalky | acidic | stony | loamy | peaty | silty"}
    plant: {kind: text, about: plant of interest, asks: "Which plant?", values: "wisteria | lily of the valley | lavender | red hot poker | Japanese maple | love in a mist | box | forget-me-not"}
    hours: {kind: text, about: working time wanted, asks: "How long?", values: "two hours | half a day | a full day | 3 hrs | a morning | 90 minutes | two days | an afternoon"}
    season: {kind: text, about: rough period, asks: "Roughly when?", values: "in early spring | this autumn | over the summer | before the frosts | next month | in late May | after Easter | this winter"}
    owner: {kind: person, about: the customer, asks: "Your name?"}
cancel_party_entertainer:
  says: |
    cancel {act} for {party_date}, {cancel_reason}
    So sorry, {cancel_reason}. We'd booked {act} at {hall}
    {booking_name} here, [could we keep](deposit_action=credit) the {paid} for another time
    the {act_type} for the party is off
    I put down {paid} on {act} and [I'd like it returned](deposit_action=refund)
    {hall} {party_date} {act_type}, please cancel
    everyone will be gutted but {cancel_reason}
    We had 25 children coming to see {act}. It's under {booking_name}
    keep the face painter, drop the {act_type}, and a {deposit_action} for the {paid}
    Please stop {act} going to {hall} {party_date}
    I'm {booking_name}, the birthday girl's dad, calling off {party_date}
    as {cancel_reason} we won't need a {act_type}. {deposit_action} please
    {booking_name}, {paid} paid, {hall}
    my son has gone off {act} completely
  slots:
    act: {kind: text, aka: performer, about: name of the act, asks: "Which act?", values: "Mr Tumbleweed | Silly Billy and Friends | the great zambini | Now You See It | Captain Custard | Bubbles Up | Once Upon a Party | Creatures Great and Small"}
    act_type: {kind: text, about: kind of entertainer, asks: "What kind of act?", values: "magician | clown | puppet show | juggler | science show | reptile handler | storyteller | mini disco"}
    hall: {kind: text, about: party venue, asks: "Where was the party?", values: "the scout hut | St John's church hall | Jump Around | the cricket pavilion | Elm Road Community Centre | our house | the Memorial Hall | Play Barn"}
    party_date: {kind: date, about: day of the party, asks: "When was it?"}
    booking_name: {kind: person, about: who booked, asks: "Whose name is it under?"}
    cancel_reason: {kind: text, about: why it is cancelled, asks: "Why?", values: "the venue flooded | we've all got chickenpox | hardly anyone can come | we double booked | I've lost my job | we're moving house | the roof is being repaired | there's a family emergency"}
    paid: {kind: money, range: 20 200, about: deposit paid, asks: "How much did you pay?"}
    deposit_action: {kind: choice, about: what to do with the deposit, asks: "Refund or credit?", values: {refund: "refund | full refund", credit: "credit | credit note"}}
accountant_first_meeting:
  says: |
    I'm a {trade} trading as {trading_name}, need {services}
    {services} for {tax_period}, turnover about {turnover}
    we take {turnover} a year and could pay you {fee_limit}
    {director} of {trading_name} here, we keep it all in {software}
    new enquiry, {trade}, {software}
    It's only me, no company, and I haven't touched {tax_period}
    Would {fee_limit} cover {services}? Sales were {turnover}
    My old accountant Neville retired, so {trading_name} needs someone for {services}
    {director}, {trade}, behind on {tax_period}
    can you work from {software} for under {fee_limit}
    we incorporated as {trading_name} and billed {turnover} in {tax_period}
    gave up on Excel after 3 years and use {software}. I'm {director}
    what does a {trade} on {turnover} usually pay for {services}
    Please book {director} in to go over {tax_period}, {fee_limit} at most
  slots:
    director: {kind: person, aka: proprietor, about: who runs the business, asks: "Your name?"}
    trading_name: {kind: text, aka: dba, about: name of the business, asks: "The business name?", values: "Right First Time | Smith and Daughter | up the wall | One Man and His Van | Bright Ideas Ltd | Made to Last | The Little Local Co | spick and span"}
    trade: {kind: text, aka: occupation, about: line of work, asks: "What do you do?", values: "plasterer | freelance designer | childminder | market trader | taxi driver | beautician | joiner | wedding caterer"}
    services: {kind: list, about: work wanted, asks: "What do you need?", values: "payroll | VAT returns | self assessment | bookkeeping | annual accounts | tax planning"}
    tax_period: {kind: text, about: period concerned, asks: "Which period?", values: "2023/24 | last year | the last two years | Q3 | the year to March | FY24 | the first quarter | April to June"}
    turnover: {kind: money, range: 12000 400000, about: yearly sales, asks: "Your turnover?"}
    fee_limit: {kind: money, range: 200 2500, about: most to pay in fees, asks: "Your budget?"}
    software: {kind: text, about: bookkeeping software, asks: "Which software?", values: "Xero | QuickBooks | sage | FreeAgent | Zoho Books | MYOB | Google Sheets | Tally"}
