download_open_dataset:
  says: |
    {release} {dataset} {resource} as {format}
    {dataset} for {region}, {interval}
    {interval} figures in {country}, {format}
    get this {resource} for {city}
    The 2016 file is corrupt, is there a {release} {dataset}?
    {city}, {region} rows only, [no need for the notes](with_metadata=false)
    a {resource} named {dataset} covering {country}
    {format} please [plus the data dictionary](with_metadata=true)
    does {dataset} come {interval}
    {release} {resource}, {city} {country}
    I should like {dataset} in {format}.
    cut it down to {region}, {release} edition
    {dataset} {city} {interval}
    export that {resource} [with its documentation](with_metadata=true)
  slots:
    dataset: {kind: title, about: name of the dataset, asks: "Which dataset?"}
    resource: {kind: text, aka: object_type, about: sort of resource, asks: "What sort?", values: "table | dataset | series | survey | index | extract | spreadsheet | register"}
    release: {kind: text, about: which release, asks: "Which release?", values: "latest | current | previous | revised | final | provisional | first | newest"}
    format: {kind: text, about: file format, asks: "Which format?", values: "CSV | json | Excel | parquet | xlsx | XML | tsv | ODS"}
    interval: {kind: text, aka: freq, about: time step, asks: "How frequent?", values: "monthly | daily | yearly | quarterly | weekly | hourly | by decade | year by year"}
    city: {kind: city, about: town covered, asks: "Which town?"}
    region: {kind: region, about: region covered, asks: "Which region?"}
    country: {kind: country, about: country covered, asks: "Which country?"}
    with_metadata: {kind: bool, about: whether to include documentation, asks: "Include documentation?"}
rank_places:
  says: |
    {count} {superlative} {place_type} in {country}
    where does {city} come in {ranking}
    {ranking}, positions {rank_from} to {rank_to}
    {superlative} {place_type} in {region} according to {ranking}
    Everyone says Vienna, but is {city} the {superlative}?
    just {count} from {region}
    {city}, {country} in the {ranking} list
    down to number {rank_to}, starting at {rank_from}
    which {place_type} top {ranking}
    Name the {count} {superlative}, please.
    {ranking} {country} from place {rank_from}
    is {city}, {region} inside the first {rank_to}
    {place_type} in {country}
    give me {count} out of {ranking}
  slots:
    ranking: {kind: title, about: name of the league table, asks: "Which ranking?"}
    superlative: {kind: text, aka: order, about: what they lead in, asks: "Ranked by what?", values: "safest | cheapest | greenest | happiest | largest | poorest | fastest growing | most walkable"}
    place_type: {kind: text, about: sort of places, asks: "Which places?", values: "towns | cities | suburbs | villages | districts | boroughs | resorts | wards"}
    count: {kind: number, range: 3 20, aka: n, about: how many results, asks: "How many?"}
    rank_from: {kind: number, range: 2 20, about: first position, asks: "From which position?"}
    rank_to: {kind: number, range: 25 100, about: last position, asks: "To which?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
surname_popularity:
  says: |
    how many people called {first_name} {last_name} in {country}
    {first_name} {last_name}, {region}, {year}
    is {first_name} {last_name} {rarity} in {city}
    namesakes {measure} in {region}
    There were 3 at my school! Count {first_name} {last_name} {measure}.
    was it {rarity} in {country} back in {year}
    look under {first_name} {last_name} [however it's spelt](variants=true)
    {city}, {region}, {measure}
    We might name the baby {first_name} {last_name}, is that {rarity}?
    {year} census, [that exact spelling](variants=false), {country}
    any other {first_name} {last_name} in {city} {country}
    {measure} for {year} please
    is my name {rarity} in {region}
    {city} [including similar spellings](variants=true)
  slots:
    first_name: {kind: first_name, about: given name to count, asks: "Which first name?"}
    last_name: {kind: last_name, about: surname to count, asks: "Which surname?"}
    rarity: {kind: text, about: how common it is thought to be, asks: "Common or rare?", values: "common | rare | unusual | popular | unique | dying out | widespread | on the rise"}
    measure: {kind: text, about: how to express it, asks: "Expressed how?", values: "per million | in total | as a percentage | per thousand | by rank | per head | overall | by age"}
    year: {kind: number, range: 1881 2021, about: year, asks: "Which year?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    variants: {kind: bool, about: whether to count other spellings, asks: "Include variants?"}
petition_signature_count:
  says: |
    {metric} signatures on the {petition} {action_type}
    how's {petition} doing on {site}
    has it hit {reached} of {goal} yet
    backers of {petition} in {region}
    I signed 2 days ago. {metric} count for this {action_type}?
    {site} {action_type} called {petition}, aiming for {goal}
    {city}, {region} {metric} numbers
    they need {goal} and claim {reached}, check {site}
    {petition} {country}
    When did {petition} pass {reached}?
    support in {country} for that {action_type}
    {metric} tally from {site} in {city}
    how far is {petition} off its {goal} target
    who's signed in {city} {country}
  slots:
    petition: {kind: title, about: name of the campaign, asks: "Which campaign?"}
    action_type: {kind: text, about: sort of campaign, asks: "What sort?", values: "petition | pledge | open letter | campaign | appeal | motion | initiative | boycott"}
    metric: {kind: text, about: which count, asks: "Which count?", values: "total | current | daily | latest | verified | new | final | weekly"}
    site: {kind: text, about: hosting site, asks: "Which site?", values: "Change | Avaaz | 38 Degrees | MoveOn | GetUp | Care2 | openPetition | Action Network"}
    reached: {kind: number, range: 200 9000, about: signatures so far, asks: "How many so far?"}
    goal: {kind: number, range: 10000 100000, aka: target, about: signatures sought, asks: "What target?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
event_attendance_figures:
  says: |
    {stat} crowd at the {event} {event_type}
    {event} versus {rival}, {basis}
    how many {counted} did {event} get from {year_a} to {year_b}
    {counted} {basis} at this {event_type}
    The paper said 80,000 but what's the {stat} figure for {event}
    against {rival}, how does {event} do
    {year_a}-{year_b}, {stat} {counted}
    a {event_type} called {event}, since {year_a}
    benchmark it on {rival} up to {year_b}
    Could I see {stat} turnout {basis}?
    {event} {counted}
    did our {event_type} beat {rival}
    ending {year_b} and starting {year_a}, {basis}
    footfall for {event}
  slots:
    event: {kind: title, about: event asked about, asks: "Which event?"}
    rival: {kind: title, aka: compare_to, about: event to compare against, asks: "Compared with?"}
    event_type: {kind: text, about: sort of event, asks: "What sort?", values: "festival | fair | expo | rodeo | convention | tournament | county show | parade"}
    stat: {kind: text, about: which statistic, asks: "Which statistic?", values: "average | peak | total | lowest | biggest | record | median | smallest"}
    counted: {kind: text, about: who is counted, asks: "Counting whom?", values: "visitors | exhibitors | children | campers | volunteers | tourists | members | walk-ins"}
    basis: {kind: text, about: breakdown, asks: "Broken down how?", values: "per day | overall | hourly | by gate | per year | daily | by weekend | per session"}
    year_a: {kind: number, range: 1995 2014, about: first year, asks: "From which year?"}
    year_b: {kind: number, range: 2015 2025, about: last year, asks: "To which year?"}
chart_indicator:
  says: |
    {chart} of {indicator} titled {heading}
    add it to {whose} {dashboard} dashboard
    {indicator} on a {scale} scale, {px_w} by {px_h}
    put {heading} on {dashboard}
    The last one had 9 colours, ugh. Plain {chart}, {scale} axis.
    call the {chart} {heading}
    {px_h} high {px_w} wide for {whose} slides
    {dashboard} needs {indicator}
    {heading}, {px_w}x{px_h}
    Would you pin this {chart} to {whose} board?
    plot {indicator}, label it {heading}, file under {dashboard}
    make the {heading} {chart} {scale}
    {whose} {indicator} one, {px_w} pixels across
    a {chart} for {dashboard}
  slots:
    heading: {kind: title, about: title for the chart, asks: "What title?"}
    dashboard: {kind: title, about: dashboard it goes on, asks: "Which dashboard?"}
    chart: {kind: text, aka: viz, about: sort of chart, asks: "What chart?", values: "line graph | bar chart | pie | map | histogram | heatmap | table | scatter plot"}
    indicator: {kind: text, about: what is plotted, asks: "Plot what?", values: "rents | births | bus use | wages | school absence | recycling rates | net migration | tourism"}
    scale: {kind: text, about: axis scale, asks: "Which scale?", values: "log | linear | percent | relative | fixed | logarithmic | shared | reversed"}
    whose: {kind: text, aka: owner, about: whose it is, asks: "Whose?", values: "my | our | the team's | her | his | their | Tom's | the mayor's"}
    px_w: {kind: number, range: 400 1920, about: image width, asks: "How wide?"}
    px_h: {kind: number, range: 300 1080, about: image height, asks: "How tall?"}
lookup_poll_result:
  says: |
    {wave} {poll} {study} in {country}
    what did {group} say about {topic}
    is it true {share} in {base} {group} worry about {topic}
    {poll}, question on {topic}, {region}
    A bloke on the radio said {share} out of {base}. Check {poll}.
    {group} in {city}, {region}
    {wave} round of this {study}
    the {study} entitled {poll}, {group} only
    {topic} {city} {country}
    Of every {base} asked in {region}, did {share} agree?
    did {poll} sample anyone in {city}
    {wave} findings on {topic}
    any {study} of {group} in {country}
    headline from the {wave} {poll}
  slots:
    poll: {kind: title, about: name of the survey, asks: "Which survey?"}
    study: {kind: text, about: sort of study, asks: "What sort?", values: "poll | survey | tracker | census | panel | barometer | consultation | study"}
    wave: {kind: text, about: which round, asks: "Which round?", values: "latest | first | last | previous | spring | current | newest | second"}
    group: {kind: text, about: who answered, asks: "Which group?", values: "renters | women | students | pensioners | drivers | under-30s | parents | men"}
    topic: {kind: text, about: subject, asks: "On what?", values: "housing | crime | work | parking | the cost of living | trust | litter | sleep"}
    share: {kind: number, range: 1 4, about: how many agreed, asks: "How many?"}
    base: {kind: number, range: 5 20, about: out of how many, asks: "Out of?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_data_briefing:
  says: |
    {first_name} {last_name} for the {report} {session_type}
    press pass under {first_name} {last_name}, {outlet}
    I'll join the {which} {session_type} {attend}
    {report} on {date}, [I'd like the figures early](embargo_copy=true)
    Our editor Sam can't come, so {first_name} {last_name} will, {attend}
    {outlet} wants in on {report}
    when's the {which} {report} one
    {date} {attend} {first_name} {last_name}
    a {session_type} about {report}, [I'll wait for publication](embargo_copy=false)
    Please accredit {first_name} {last_name} of {outlet} for {date}.
    can I follow {report} {attend}
    {which} {session_type}, {outlet}
    [advance copy](embargo_copy=true) and a seat for {first_name} {last_name}
    is this {session_type} still {date}
  slots:
    report: {kind: title, about: statistical release, asks: "Which release?"}
    session_type: {kind: text, about: sort of session, asks: "What session?", values: "briefing | launch | webinar | lock-in | roundtable | press call | walkthrough | clinic"}
    which: {kind: text, about: which session, asks: "Which one?", values: "next | first | upcoming | later | morning | second | last | main"}
    attend: {kind: text, about: how to attend, asks: "Attending how?", values: "online | in person | remotely | by phone | on Teams | on YouTube | virtually | over Zoom"}
    outlet: {kind: company, about: their organisation, asks: "Which organisation?"}
    first_name: {kind: first_name, about: first name, asks: "First name?"}
    last_name: {kind: last_name, about: surname, asks: "Surname?"}
    date: {kind: date, about: day, asks: "Which day?"}
    embargo_copy: {kind: bool, about: whether an advance copy is wanted, asks: "Advance copy?"}
commodity_price_lookup:
  says: |
    {price_type} price of {commodity} per {unit} in {country}
    {commodity} in {region}, in {currency}
    is {amount} for {paid} fair in {city}
    {grade} {commodity} by the {unit}
    It was 3 times that in 2022. What's {price_type} in {region}?
    I was quoted {paid} on {amount}, {grade}
    {currency} per {unit} please
    {city}, {region} {commodity}
    what does {grade} stuff make in {country}
    Kindly give the {price_type} rate in {currency}.
    {commodity} {city} {country} {price_type}
    paid {paid} for {grade} {commodity}
    cost of {amount}, sold by the {unit}
    {price_type} {commodity}
  slots:
    commodity: {kind: text, about: the goods, asks: "Which commodity?", values: "wheat | copper | wool | coffee | rice | hay | cotton | olive oil"}
    price_type: {kind: text, about: which price, asks: "Which price?", values: "current | average | spot | wholesale | lowest | closing | highest | latest"}
    unit: {kind: text, about: selling unit, asks: "Per what?", values: "tonne | kilo | pound | bushel | bale | litre | sack | ton"}
    currency: {kind: text, about: currency shown, asks: "Which currency?", values: "dollars | euros | rupees | sterling | pesos | naira | AUD | shillings"}
    grade: {kind: text, about: quality, asks: "Which grade?", values: "organic | raw | premium | standard | fine | low grade | washed | bulk"}
    amount: {kind: number, range: 2 80, about: quantity, asks: "How many?"}
    paid: {kind: money, range: 50 4000, about: price quoted, asks: "At what price?"}
    city: {kind: city, about: market town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
file_information_request:
  says: |
    ask {authority} for the {subject} {record_type} under {first_name} {last_name}
    all {record_type} from {from_date} to {to_date}
    {first_name} {last_name}, requesting anything on {subject}
    [keep my name off the public log](anonymous=true), it's about {subject}
    They've 20 days to answer, right? {authority}, {record_type}, sent {form}.
    up to {to_date}, going back to {from_date}, {subject}
    I want them {form}, addressed to {first_name} {last_name}
    what does {authority} hold on a project called {subject}
    {record_type} since {from_date}, {form}
    I, {first_name} {last_name}, request disclosure from {authority}.
    {subject} {record_type} before {to_date}
    [fine to publish who asked](anonymous=false), {first_name} {last_name}
    can {authority} release it {form}
    FOI on {subject}
  slots:
    subject: {kind: title, about: project the request concerns, asks: "About which project?"}
    record_type: {kind: text, about: records wanted, asks: "Which records?", values: "emails | minutes | invoices | statistics | contracts | memos | complaints | costings"}
    authority: {kind: text, about: public body, asks: "Which body?", values: "the council | the police | the Ministry of Justice | Network Rail | city hall | the health board | the Forest Service | Ofsted"}
    form: {kind: text, about: how to receive them, asks: "In what form?", values: "by post | electronically | on paper | by email | online | in full | as scans | unredacted"}
    from_date: {kind: date, about: start of the period, asks: "From when?"}
    to_date: {kind: date, about: end of the period, asks: "To when?"}
    first_name: {kind: first_name, about: requester's first name, asks: "First name?"}
    last_name: {kind: last_name, about: requester's surname, asks: "Surname?"}
    anonymous: {kind: bool, about: whether to hide their name, asks: "Stay anonymous?"}
