search_rentals:
  says: |
    {beds} bed {dwelling} {neighbourhood} under {max_rent}
    anything with {beds} bedrooms and {baths} bathrooms from {move_in}
    [we've no furniture of our own](furnished=true), {dwelling} in {neighbourhood} please
    Our lease ends in June. What could {max_rent} a month get us in {neighbourhood}?
    {baths} bath {beds} br w/ {features}
    is there a {dwelling} free {move_in} that has {features}
    {neighbourhood}, [unfurnished](furnished=false), {max_rent} pcm
    I'd need the keys by {move_in} and can't go above {max_rent}
    must have {features}, sleeping in {beds} separate rooms
    we pay 900 now but could stretch to {max_rent} for a {dwelling}
    lets in {neighbourhood} with at least {baths} loos
    {dwelling} to rent
    Moving {move_in}, [bringing all our own stuff](furnished=false), want {features}.
    got a {beds}-bed {baths}-bath {dwelling} anywhere round {neighbourhood}?
  slots:
    dwelling: {kind: text, aka: property_type, about: type of home, asks: "What type of home?", values: "flat | townhouse | bungalow | condo | terraced house | duplex | maisonette | garden apartment"}
    neighbourhood: {kind: text, aka: locality, about: district wanted, asks: "Which area?", values: "Shepherd's Bush | the Lower East Side | Koramangala | surry hills | Elephant and Castle | the West End | Little Italy | Rathmines"}
    beds: {kind: number, range: 1 5, about: bedrooms, asks: "How many bedrooms?"}
    baths: {kind: number, range: 1 3, about: bathrooms, asks: "How many bathrooms?"}
    max_rent: {kind: money, range: 500 4000, about: highest monthly rent, asks: "Top rent?"}
    move_in: {kind: date, about: start of tenancy, asks: "Moving when?"}
    features: {kind: list, about: must-haves, asks: "Any must-haves?", values: "a balcony | off-street parking | dishwasher | air con | a lift | in-unit laundry | storage"}
    furnished: {kind: bool, about: whether furnished, asks: "Furnished?"}
search_homes_for_sale:
  says: |
    {style} houses in {county} between {price_min} and {price_max}
    nothing over {price_max}, nothing under {price_min}
    {condition} place on {lot_size}, {order}
    What's for sale in the catchment for {school}?
    {county} {style} {lot_size}
    we sold in Bristol and have up to {price_max} for something {condition}
    start at {price_min} and show {order}
    Anything {style} within walking distance of {school}, below {price_max}?
    I want {lot_size} or more out in {county}
    {order}: {condition} {style} listings
    the twins start at {school} in September, what's there from {price_min} up
    {price_min}-{price_max} {county}
    doesn't need to be big, just {condition} and near {school}
    Does {price_max} buy {lot_size} these days? Put {order}.
  slots:
    style: {kind: text, about: architectural style, asks: "What style?", values: "Victorian | mid-century modern | ranch | art deco | Cape Cod | georgian | Arts and Crafts | mock Tudor"}
    county: {kind: text, aka: region, about: county or state, asks: "Which county?", values: "Kent | Orange County | County Clare | New Hampshire | tasmania | Tyne and Wear | Nova Scotia | the Scottish Borders"}
    price_min: {kind: money, range: 90000 300000, about: lowest price, asks: "From what price?"}
    price_max: {kind: money, range: 310000 950000, about: highest price, asks: "Up to what price?"}
    lot_size: {kind: text, about: land area, asks: "How much land?", values: "half an acre | 2 hectares | 0.25 acres | 600 sqm | five acres | a quarter acre | 8,000 sq ft | 1.5 ha"}
    condition: {kind: text, about: state of repair, asks: "In what condition?", values: "move-in ready | newly built | run down | fully renovated | unmodernised | derelict | well kept | turnkey"}
    school: {kind: text, about: school to live near, asks: "Near which school?", values: "Oak Lane Primary | Lincoln High | St Bede's | King Edward VI Grammar | sacred heart | Valley View Elementary | the Steiner school | Queen of Peace Academy"}
    order: {kind: text, aka: sortBy, about: result order, asks: "In what order?", values: "newest first | lowest price first | biggest first | recently reduced first | oldest listings first | high to low | cheapest on top | most viewed first"}
find_office_space:
  says: |
    {space_type} for {headcount} in {city}
    {floor_area} on a {term} lease
    we're {headcount} now and need meeting rooms thrown in
    Is anything left in {building_name} from {available_from}?
    {city} {space_type} {monthly_cap} a month max
    Head office stays in Zurich; this is {floor_area} in {city}, from {available_from}.
    {term} deal on a {space_type} with a kitchen
    can {headcount} get into {building_name} for {monthly_cap}
    {building_name}, {floor_area}, {term}
    starting {available_from}, under {monthly_cap}, cleaning included
    who's letting a {space_type} of about {floor_area}
    outgrown our 6 desks, want a {term} contract in {city}
    Do you list a {space_type} at {building_name}?
    room for {headcount} by {available_from}
  slots:
    space_type: {kind: text, about: type of premises, asks: "What sort of space?", values: "serviced office | studio | workshop | private suite | warehouse unit | coworking area | shopfront | whole floor"}
    headcount: {kind: text, about: size of the team, asks: "How many people?", values: "four people | a team of ten | 25 staff | three founders | a dozen | 60 employees | two partners | fifteen"}
    floor_area: {kind: text, about: floor size, asks: "How large?", values: "1,200 sq ft | 90 m2 | 300 square metres | 5000 sqft | 45 sqm | 750 square feet | 2k sq ft | 120.5 m2"}
    term: {kind: text, about: length of lease, asks: "For how long?", values: "12 month | rolling monthly | three-year | six month | 5 yr | short term | two year | week-to-week"}
    building_name: {kind: text, about: building wanted, asks: "Which building?", values: "the Custard Factory | Tower 42 | The Shard | mill one | Exchange Place | The Biscuit Works | World Trade Centre | Number One Riverside"}
    city: {kind: city, about: town wanted, asks: "Which city?"}
    available_from: {kind: date, about: start date, asks: "From when?"}
    monthly_cap: {kind: money, range: 400 15000, about: monthly budget, asks: "Monthly budget?"}
sold_prices:
  says: |
    what did {address} go for
    {home_type} sales in {postcode} {window}
    {stat} price for a {tenure} {home_type}
    Anything on {development} that fetched over {floor_price} {window}?
    next door is asking 400k, so what's the {stat} in {postcode}
    {address} {window}
    {development} {home_type} {stat}
    only {tenure} ones above {floor_price}
    Has {address} changed hands {window}, and for more than {floor_price}?
    [where the buyer got the land too](tenure=freehold), in {postcode}
    I'm curious what a {home_type} at {development} sells for
    {window}, {stat} figure, {development}
    comparables for {address}, {postcode}, {tenure}
    drop anything below {floor_price} and give me the {stat}
  slots:
    address: {kind: address, about: a particular property, asks: "Which address?"}
    postcode: {kind: postcode, about: area searched, asks: "Which postcode?"}
    home_type: {kind: text, about: type of property, asks: "What type?", values: "semi | detached house | flat | penthouse | end terrace | cottage | barn conversion | mews house"}
    window: {kind: text, aka: timeframe, about: period of sales, asks: "Over what period?", values: "since 2019 | in the last six months | this year | before the pandemic | last spring | over the past decade | in 2023 | since January"}
    stat: {kind: text, aka: agg, about: summary figure, asks: "Which figure?", values: "average | median | highest | lowest | typical | record | mean | most recent"}
    development: {kind: text, about: estate name, asks: "Which development?", values: "Kings Meadow | The Paddocks | Battersea Reach | orchard gate | Saxon Fields Phase 2 | The Willows | Park Hill | Lark Rise"}
    floor_price: {kind: money, range: 100000 800000, about: lowest price to show, asks: "Above what price?"}
    tenure: {kind: choice, about: form of ownership, asks: "Freehold or leasehold?", values: {freehold: "freehold", leasehold: "leasehold | leased"}}
find_house_share:
  says: |
    {room_type} near {campus}, {weekly_rent} a week
    looking for {vibe} housemates, no more than {max_sharers}
    I'm {age}, any shares around {campus}?
    {room_type} for {stay_length} [bills in](bills_included=true)
    {vibe} house {weekly_rent} {stay_length}
    Last place had 9 people and one fridge. {max_sharers} others tops, please.
    would anyone take a {age} year old for {stay_length}
    [I'll pay utilities separately](bills_included=false) if it's below {weekly_rent}
    Got a place at {campus} and need a {room_type} in a {vibe} flat
    sharing with {max_sharers} at most, {room_type}
    {age}F, {vibe} household wanted, {weekly_rent} pw
    is {weekly_rent} [all inclusive](bills_included=true) realistic by {campus}
    only staying {stay_length}, got to be walkable to {campus}
    any {room_type} going
  slots:
    room_type: {kind: text, about: type of room, asks: "What sort of room?", values: "double room | box room | single | loft room | master bedroom | twin share | basement room | double en suite"}
    campus: {kind: text, about: college to be near, asks: "Near where?", values: "UCL | Trinity College | the School of Art | Monash Clayton | mcgill | London School of Economics | Georgia Tech | the medical school"}
    vibe: {kind: text, about: character of the household, asks: "What kind of household?", values: "quiet | sociable | vegan | non-smoking | tidy | LGBT friendly | laid back | studious"}
    weekly_rent: {kind: money, range: 80 400, about: top weekly rent, asks: "Weekly budget?"}
    max_sharers: {kind: number, range: 2 6, about: most housemates, asks: "How many housemates at most?"}
    age: {kind: number, range: 18 55, about: age of the seeker, asks: "How old are you?"}
    stay_length: {kind: text, about: length of stay, asks: "For how long?", values: "one semester | six months | a year | the summer | 10 weeks | two terms | 18 months | a couple of months"}
    bills_included: {kind: bool, about: whether rent covers bills, asks: "Bills included?"}
search_jobs:
  says: |
    {level} {role} jobs {location}
    is {employer} hiring anyone who knows {skills}
    {role}, {workplace}, {min_salary}+
    I'm a teacher at the moment but want {role} openings posted {posted}
    [I never want to see an office again](workplace=remote), got {skills}
    Anything at {employer} in {location} paying over {min_salary}?
    what went up {posted} at {level} grade
    {skills} {role} {location} {posted}
    won't move for less than {min_salary}, {level} only
    Please share {workplace} vacancies with {employer} for a {role}.
    [two days in and three at home](workplace=hybrid) around {location}
    turned down Google, show me {employer} instead
    who needs a {level} {role} with {skills}
    {location} ads from {posted}, at least {min_salary}
  slots:
    role: {kind: text, aka: job_title, about: job wanted, asks: "What job?", values: "data analyst | quantity surveyor | front end developer | health and safety officer | paralegal | product manager | learning and development adviser | buyer | UX researcher"}
    level: {kind: text, aka: seniority, about: career level, asks: "What level?", values: "senior | junior | graduate | mid-level | lead | principal | trainee | staff"}
    location: {kind: city, about: where to work, asks: "Where?"}
    employer: {kind: company, about: company to work for, asks: "Which employer?"}
    skills: {kind: list, about: skills to match, asks: "Which skills?", values: "SQL | AutoCAD | German | Power BI | contract law | React | stakeholder management"}
    min_salary: {kind: money, range: 25000 140000, about: lowest pay, asks: "Minimum salary?"}
    posted: {kind: text, about: age of the advert, asks: "Posted when?", values: "this week | today | the last 3 days | this month | yesterday | the past fortnight | last week | the last 24 hours"}
    workplace: {kind: choice, about: where work is done, asks: "Remote or on site?", values: {remote: "remote | work from home", hybrid: "hybrid", onsite: "on-site | office based"}}
find_temp_shifts:
  says: |
    {work_type} shifts {shift_date} {from_time} till {until_time}
    I've got my {ticket}, anything paying {hourly} an hour?
    need to be done by {until_time}, can start {from_time}
    {work_type} within {commute}, [I don't drive](own_transport=false)
    What's going on {shift_date} for someone with a {ticket}?
    {hourly}/hr min {work_type}
    kids are at school from 9 so I'm free until {until_time} on {shift_date}
    [got my own car](own_transport=true) and will go {commute}
    any {work_type} beginning after {from_time}
    {shift_date}, {commute} max, {hourly} or better
    does a {ticket} get me {work_type} work
    not Saturday, {shift_date}, clocking on at {from_time}
    finish {until_time} latest as [I'm on the bus](own_transport=false), {work_type} preferred
    {ticket} holder, can travel {commute}, available {from_time}
  slots:
    work_type: {kind: text, aka: sector, about: type of work, asks: "What work?", values: "warehouse | bar | picking and packing | event stewarding | cleaning | care home | labouring | front of house"}
    shift_date: {kind: date, about: day to work, asks: "Which day?"}
    from_time: {kind: time, about: earliest start, asks: "From what time?"}
    until_time: {kind: time, about: latest finish, asks: "Until when?"}
    ticket: {kind: text, aka: cert, about: certificate held, asks: "Any certificates?", values: "forklift licence | CSCS card | first aid certificate | DBS check | white card | SIA badge | Level 2 Food Hygiene | class 2 licence"}
    hourly: {kind: money, range: 11 40, about: lowest hourly pay, asks: "Lowest rate?"}
    commute: {kind: text, about: furthest to travel, asks: "How far will you go?", values: "5 miles | half an hour | 20 km | an hour | ten miles | 45 minutes | 3 stops | 15k"}
    own_transport: {kind: bool, about: whether they have a vehicle, asks: "Own transport?"}
salary_lookup:
  says: |
    what does a {occupation} make in {state}
    {measure} pay {occupation} {industry}
    {occupation} with {experience}, {state} vs {compare_state}
    Would I earn more in {compare_state} than here in {state}?
    {pay_basis} rate in {industry} after {experience}
    my mate reckons 80k but what's the real {measure} for a {occupation}
    {state} {industry} {measure} {pay_basis}
    how much [an hour](pay_basis=hourly) should a {occupation} ask for
    I have {experience} in {industry}. Am I underpaid?
    set {state} against {compare_state} on {measure} wages
    {occupation} salary
    what's a {occupation} on [per year](pay_basis=annual) with {experience} behind them
    with {compare_state} as the benchmark, how does {industry} pay in {state}
    Give me the {measure} for {experience}, {pay_basis}.
  slots:
    occupation: {kind: text, about: job to look up, asks: "Which job?", values: "dental hygienist | welder | truck driver | registered nurse | civil engineer | payroll clerk | crane operator | speech and language therapist"}
    state: {kind: text, about: main region, asks: "Which state?", values: "Ohio | New South Wales | texas | Ontario | North Dakota | Bavaria | Tamil Nadu | Rhode Island"}
    compare_state: {kind: text, aka: baseline, about: region to compare with, asks: "Compared with where?", values: "Oregon | Queensland | Texas | British Columbia | new mexico | Ontario | Kerala | West Virginia"}
    industry: {kind: text, about: sector, asks: "Which industry?", values: "oil and gas | healthcare | local government | mining | retail | higher education | aerospace | construction"}
    experience: {kind: text, aka: yoe, about: time in the job, asks: "How much experience?", values: "five years | 2 yrs | a decade | 18 months | one year | 20+ years | six months | three years"}
    measure: {kind: text, about: statistic wanted, asks: "Which statistic?", values: "median | average | 90th percentile | lower quartile | top ten percent | mean | minimum | upper quartile"}
    pay_basis: {kind: choice, about: pay period, asks: "Hourly or annual?", values: {hourly: "hourly", annual: "annual | yearly"}}
search_candidates:
  says: |
    {current_title} in {based_in} who speaks {languages}
    anyone ex {past_employer} now at {current_employer}
    {min_years}+ years, {degree}, free within {notice}
    Find people at {current_employer} who came over from {past_employer}.
    we've got 3 seats to fill, need a {current_title} with a {degree}
    {based_in} {current_title} {min_years} yrs
    who can join in {notice} and has {languages}
    used to work for {past_employer}, lives in {based_in}, holds a {degree}
    Is there a {current_title} at {current_employer} with at least {min_years} years?
    fluent {languages}, {notice} notice at most
    the client is in Paris but candidates should be in {based_in}
    {past_employer} alumni with {min_years} years and {languages}
    poach me a {current_title} off {current_employer}, able to start in {notice}
    CVs showing a {degree}
  slots:
    current_title: {kind: text, about: present job, asks: "Which job title?", values: "head of sales | site manager | DevOps engineer | financial controller | chief of staff | test lead | customer success manager | solicitor"}
    current_employer: {kind: company, about: where they work now, asks: "Working where now?"}
    past_employer: {kind: company, about: where they worked before, asks: "Worked where before?"}
    based_in: {kind: city, about: where they live, asks: "Based where?"}
    min_years: {kind: number, range: 2 15, about: least experience, asks: "How many years?"}
    degree: {kind: text, about: qualification, asks: "Which qualification?", values: "PhD | master's in statistics | BEng | law degree | diploma in marketing | BSc Computer Science | PRINCE2 certificate | bachelor's"}
    notice: {kind: text, about: time until available, asks: "Available how soon?", values: "a month | two weeks | 30 days | three months | a week | 60 days | six weeks | a fortnight"}
    languages: {kind: list, about: languages spoken, asks: "Which languages?", values: "French | Mandarin | Arabic | Dutch | Hindi | Swahili | Japanese"}
find_volunteering:
  says: |
    volunteering in {town} to do with {cause}
    can give {hours} {frequency}, good at {activity}
    does {charity} need help with {activity}
    my {companion} and I are free on {on_date}
    {cause} {town} {on_date}
    Retired after 35 years and could spare {hours} for {charity}.
    anything {frequency} I could bring my {companion} to
    I'd rather do {activity} than shake a tin, ideally for {cause}
    {charity} {town} {frequency}
    Who could use {hours} of {activity} on {on_date}?
    my {companion} cares a lot about {cause}, what's there near {town}
    is {charity} taking people {on_date}
    {activity}, {frequency}, {hours} a time
    something for {cause} please
  slots:
    cause: {kind: text, aka: theme, about: cause to support, asks: "Which cause?", values: "homelessness | animal welfare | the environment | adult literacy | refugees | mental health | older people | food waste"}
    activity: {kind: text, about: work offered, asks: "Doing what?", values: "driving | tree planting | bookkeeping | mentoring | litter picking | sorting donations | painting and decorating | cooking"}
    charity: {kind: text, aka: org, about: organisation, asks: "Which charity?", values: "Habitat for Humanity | Save the Children | oxfam | Meals on Wheels | Friends of the Earth | Mind | Dogs Trust | Help for Heroes"}
    hours: {kind: text, about: time offered, asks: "How much time?", values: "two hours | an afternoon | half a day | 90 minutes | a morning | 4 hrs | a full day | an hour or so"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "weekly | once a month | every other week | on weekends | now and then | twice a week | daily | fortnightly"}
    companion: {kind: text, about: who comes along, asks: "Anyone with you?", values: "daughter | husband | teenage son | flatmate | mother-in-law | best friend | grandad | partner"}
    town: {kind: city, about: where to help, asks: "Where?"}
    on_date: {kind: date, about: day available, asks: "Which day?"}
