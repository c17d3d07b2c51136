open_vacancy:
  says: |
    we need a {job_title} in {office}, {salary_min} to {salary_max}
    {job_title} reporting to {manager}, must know {skills}
    No more than {salary_max}, no less than {salary_min}, {experience} in the trade
    advertise for a {arrangement} {job_title} with {experience} behind them
    {manager} wants someone good at {skills} who [can work from anywhere](arrangement=remote)
    {office} {job_title} from {salary_min}
    Dave left after 9 years, so post his {job_title} role, capped at {salary_max}
    Can we find {skills} in {office} for under {salary_max}?
    {experience} minimum, {arrangement}, under {manager}
    pay starts at {salary_min} and they'd be [in the building five days a week](arrangement=onsite) in {office}
    Please open a requisition on behalf of {manager} for one {job_title}.
    {skills} essential, ideally {experience} of it
    [two days in, three at home](arrangement=hybrid), {job_title}, tops out at {salary_max}
    {salary_min}-{salary_max} {office}
  slots:
    job_title: {kind: text, aka: position, about: role to fill, asks: "What is the role?", values: "senior buyer | Head of People | payroll clerk | Customer Support Team Lead | maintenance fitter | data analyst | Director of First Impressions | night shift supervisor"}
    office: {kind: city, about: where the job is based, asks: "Based where?"}
    salary_min: {kind: money, range: 20000 50000, about: bottom of the pay band, asks: "Lowest salary?"}
    salary_max: {kind: money, range: 45000 120000, about: top of the pay band, asks: "Highest salary?"}
    manager: {kind: person, about: hiring manager, asks: "Who do they report to?"}
    skills: {kind: list, about: required skills, asks: "Which skills?", values: "Excel | negotiation | SQL | spoken German | SAP | report writing | people management"}
    experience: {kind: text, about: experience required, asks: "How much experience?", values: "two years | 5+ years | six months | a decade | 3 to 5 years | 18 months | a year | seven years"}
    arrangement: {kind: choice, about: where the work is done, asks: "Remote or on site?", values: {remote: "remote | home-based", hybrid: "hybrid", onsite: "on-site | office-based"}}
request_leave:
  says: |
    off from {first_day}, back {return_day}, {cover} has my inbox
    My {relation} is in hospital so I need {length} from {first_day}
    {length} of {leave_type} leave, {approver} to sign
    I'll be in again {return_day}; {approver} agreed that {cover} stands in
    {cover} is covering while I'm away with my {relation} for {length}
    Can I take {length} [on full pay](paid=true)? I've 12 days left
    {leave_type} {first_day} {length}
    returning {return_day}, leaving {first_day}, [dock my wages for it](paid=false)
    Dear team, kindly forward my {leave_type} leave application to {approver}.
    looking after my {relation}, at my desk again on {return_day}
    not Monday after all, I go {first_day} and hand over to {cover}
    ask {approver} if I can have {length} for my {relation}'s wedding
    [unpaid](paid=false) {leave_type} leave beginning {first_day}
    {cover} takes my calls until I resume on {return_day}
  slots:
    leave_type: {kind: text, aka: category, about: kind of leave, asks: "What kind of leave?", values: "annual | compassionate | parental | study | carer's | long service | casual | bereavement"}
    first_day: {kind: date, about: first day away, asks: "From when?"}
    return_day: {kind: date, about: first day back, asks: "When are you back?"}
    length: {kind: text, about: time away, asks: "How long?", values: "a week | three days | half a day | 10 days | a fortnight | 2 weeks | a month | a couple of days"}
    relation: {kind: text, about: relative concerned, asks: "Which relative?", values: "mum | father-in-law | daughter | younger brother | nan | stepson | cousin | sister"}
    cover: {kind: person, aka: delegate, about: who does the work meanwhile, asks: "Who covers?"}
    approver: {kind: person, about: who authorises it, asks: "Who approves?"}
    paid: {kind: bool, about: whether the leave is paid, asks: "Is it paid?"}
schedule_interview:
  says: |
    {interviewer} to see {candidate} {day} at {start}
    {candidate} is meeting {interviewer} in {room} for {length}
    book {length} for the {role} applicant, [on Zoom](format=video)
    {candidate} {role} {day} {start}
    Is {room} free at {start}? {candidate} is [coming in](format=in_person)
    We had 60 CVs for {role} and {candidate} is the best, get them in front of {interviewer}
    {format} interview, {length}, led by {interviewer}
    {day} works for {candidate}, who applied for {role}
    have {interviewer} [give them a ring](format=phone) around {start}
    {room}, {day}, {length}
    Kindly arrange a {format} round for the post of {role} on {day}.
    scrap 8am, {start} in {room} with {interviewer} asking the questions
    can {candidate} be assessed by {interviewer} for {role}
    {length} from {start} ought to do it
  slots:
    candidate: {kind: person, about: the applicant, asks: "Who is the candidate?"}
    interviewer: {kind: person, about: who conducts it, asks: "Who is interviewing?"}
    role: {kind: text, about: job applied for, asks: "For which job?", values: "warehouse operative | Account Executive | head of maths | QA engineer | Chief of Staff | trainee estimator | office manager | second line support"}
    day: {kind: date, about: interview date, asks: "Which day?"}
    start: {kind: time, about: start time, asks: "What time?"}
    length: {kind: text, about: how long it lasts, asks: "How long?", values: "half an hour | 45 minutes | an hour | 90 mins | twenty minutes | two hours | 1.5 hours | 15 min"}
    room: {kind: text, aka: venue, about: meeting room, asks: "Which room?", values: "the boardroom | Ada Lovelace | the Fishbowl | Everest | pod 3 | the Quiet Room | Conference East | the library"}
    format: {kind: choice, about: how it is held, asks: "In what format?", values: {video: "video | virtual", phone: "phone | telephone", in_person: "face to face | in-person"}}
enrol_staff_training:
  says: |
    put {headcount} on {course} {session_date}
    {course} with {provider}, no more than {fee} each
    My ticket runs out {expiry}, is there a {course} on {session_date}?
    {session_date} in {town} please, since the certificates lapse {expiry}
    does {provider} run {course} in {town}
    it's {headcount}, [done it before so only a top-up](refresher=true)
    {course} {town} {headcount}
    {provider} quoted {fee} a head for {session_date}
    We did Excel last year. This time {course}, [complete beginners](refresher=false).
    need to [requalify](refresher=true) in {course} before it expires on {expiry}
    places for {headcount} at {provider}, {fee} tops
    Kindly register {headcount} for the {town} sitting of {course}.
    valid till {expiry} only, so book {provider}
    anything near {town} at about {fee}?
  slots:
    course: {kind: text, aka: title, about: name of the course, asks: "Which course?", values: "First Aid at Work | working at height | Having Difficult Conversations | manual handling | Finance for Non-Financial Managers | Train the Trainer | fire warden basics | Getting to Yes | leading through change"}
    provider: {kind: company, about: training company, asks: "Which provider?"}
    headcount: {kind: text, aka: attendees, about: how many attend, asks: "How many people?", values: "just me | two of us | six people | a dozen staff | the three of us | 15 employees | myself and one other | four apprentices"}
    session_date: {kind: date, about: day of the course, asks: "Which date?"}
    expiry: {kind: date, about: when the current certificate ends, asks: "When does it expire?"}
    town: {kind: city, about: where it is held, asks: "Where?"}
    fee: {kind: money, range: 40 900, about: price per person, asks: "How much each?"}
    refresher: {kind: bool, about: whether it is a repeat course, asks: "Is it a refresher?"}
record_promotion:
  says: |
    {employee} goes from {old_title} to {new_title} on {effective}
    make {employee} {new_title} at {new_salary}
    {new_title} now, formerly {old_title}, grade {band}
    {sponsor} put {employee} forward for {new_title}
    After 6 years as {old_title}, {employee} is moving up to {band}
    {employee} {band} {new_salary} {effective}
    [only while Jo is on leave](acting=true), our {old_title} steps up to {new_title}
    From {effective} pay {new_salary}, [this one's for good](acting=false)
    Has {employee}'s move to {new_title}, backed by {sponsor}, gone through?
    on {sponsor}'s recommendation, {new_salary} and {band}
    {employee} stops being {old_title} {effective}
    We are pleased to appoint {employee} as [interim](acting=true) {new_title}.
    {sponsor} nominated the {old_title} for a bump to {new_salary}
    backdate {band} to {effective}
  slots:
    employee: {kind: person, about: who is promoted, asks: "Who is promoted?"}
    sponsor: {kind: person, about: who recommended it, asks: "Who recommended it?"}
    old_title: {kind: text, about: job held until now, asks: "Current job?", values: "team leader | Sales Associate | junior developer | site engineer | Assistant to the Director | line operator | store manager | analyst"}
    new_title: {kind: text, about: job after promotion, asks: "New job?", values: "team leader | Head of Sales and Marketing | principal engineer | VP Operations | store manager | shift foreman | Deputy Head | senior analyst"}
    new_salary: {kind: money, range: 28000 140000, about: pay after promotion, asks: "New salary?"}
    band: {kind: code, values: "L% | ?% | G%%", aka: level, about: new pay grade, asks: "Which grade?"}
    effective: {kind: date, about: when it takes effect, asks: "From when?"}
    acting: {kind: bool, about: whether it is temporary, asks: "Is it temporary?"}
log_sales_lead:
  says: |
    met {contact} from {account} at {source}, keen on {interest}
    {account} are with {competitor} but might switch, worth about {deal_value}
    {temperature} lead, {contact}, {email}
    {source} gave us a {deal_value} chance for {interest}
    We'd be ousting {competitor} at {account}. [They're ready to sign](temperature=hot)
    {account} {interest} {deal_value}
    {email} came in through {source}
    spoke 20 mins with {contact}, [not interested for now](temperature=cold), happy with {competitor}
    Can you add {account}? They asked about {interest}, reply to {email}
    {competitor} also bid; {contact} reckons {deal_value}
    new one via {source}: {account}, {temperature}
    {interest} for {contact} over at {account}
    Bumped into them in Denver, they buy {interest} off {competitor}
    {deal_value} if it lands, write to {contact} on {email}
  slots:
    contact: {kind: person, about: person at the prospect, asks: "Who is the contact?"}
    account: {kind: company, aka: prospect, about: the potential customer, asks: "Which company?"}
    competitor: {kind: company, about: rival supplier, asks: "Who are we up against?"}
    source: {kind: text, aka: channel, about: where the lead came from, asks: "Where did it come from?", values: "Hannover Messe | the spring webinar | LinkedIn | Future of Work Live | a chamber breakfast | Made in the Midlands | our open day | Web Summit"}
    interest: {kind: text, about: product wanted, asks: "What do they want?", values: "pallet racking | managed print | solar panels | fleet tracking | office chairs | payroll software | safety boots | contract cleaning"}
    deal_value: {kind: money, range: 2000 250000, about: likely worth, asks: "What is it worth?"}
    email: {kind: email, about: contact address, asks: "Their email?"}
    temperature: {kind: choice, about: how promising, asks: "How promising?", values: {hot: "hot | very strong", warm: "warm | lukewarm", cold: "cold | weak"}}
prepare_quote:
  says: |
    quote {customer} for {qty} {item} at {unit_price}
    {discount} off, good for {validity}
    {customer} want {qty}, price it [with VAT in](tax_included=true) and add {services}
    {item} x{qty} {unit_price} ea
    They asked for 30% but give {customer} {discount} on the {item}
    Can we hold {unit_price} for {validity}?
    include {services} with the {item}, [net of tax](tax_included=false)
    {validity} to accept, {qty} units, addressed to {customer}
    knock {discount} off {unit_price} apiece if they take {qty}
    Kindly draw up an offer covering {item} plus {services}.
    same as order 5521 but {item}, expiring in {validity}
    {customer}, {services}, less {discount}
    {unit_price} each [all taxes in](tax_included=true) for {customer}
    what would {qty} {item} come to
  slots:
    customer: {kind: company, about: who the quote is for, asks: "Which customer?"}
    item: {kind: text, aka: line_item, about: goods quoted, asks: "Which product?", values: "standing desks | LED high bay lights | steel lockers | barcode scanners | fire doors | heat pumps | acoustic panels | hand dryers"}
    qty: {kind: number, range: 4 500, about: number of units, asks: "How many?"}
    unit_price: {kind: money, range: 20 900, about: price of one, asks: "Price each?"}
    discount: {kind: text, about: reduction offered, asks: "What discount?", values: "5% | ten percent | 12.5% | a fifth | 7 per cent | 15% | a quarter | 2.5 percent"}
    validity: {kind: text, about: how long the quote stands, asks: "Valid how long?", values: "30 days | a week | two months | 14 days | a fortnight | 72 hours | one quarter | sixty days"}
    services: {kind: list, about: extra services, asks: "Any services?", values: "installation | delivery | on-site training | removal of old units | annual servicing | assembly"}
    tax_included: {kind: bool, about: whether prices include tax, asks: "Including tax?"}
reassign_territory:
  says: |
    give {territory} to {new_rep} from {handover}
    {new_rep} takes {territory} off {old_rep}
    {old_rep} is handing {sector} over to {new_rep}, target {quota}
    {territory} {sector} {new_rep}
    {old_rep} retires after 22 years and [hangs on to deals in progress](transfer_open_deals=false) till they close
    Could {new_rep} carry {quota} in {territory}?
    everything in {sector} except {excluded_account} moves {handover}
    {excluded_account} stays where it is, the rest of {territory} leaves {old_rep}
    [pipeline goes too](transfer_open_deals=true), {old_rep} to {new_rep}, {handover}
    With effect from {handover}, {sector} in {territory} carries a goal of {quota}.
    replace {old_rep} with {new_rep} but leave out {excluded_account}
    I'm in Chicago this week, can you move {territory} [with all live opportunities](transfer_open_deals=true)
    {quota} a year, {sector} only
    {new_rep} inherits {old_rep}'s patch, {territory}
  slots:
    territory: {kind: text, aka: region, about: sales area, asks: "Which territory?", values: "the Pacific Northwest | Bavaria | New South Wales | Texas | East Anglia | Benelux | Tamil Nadu | upstate New York | Western Cape"}
    sector: {kind: text, aka: vertical, about: customer industry, asks: "Which sector?", values: "healthcare | oil and gas | higher education | retail | local government | food and drink | automotive | small business"}
    old_rep: {kind: person, about: rep giving it up, asks: "Who has it now?"}
    new_rep: {kind: person, about: rep taking it on, asks: "Who takes over?"}
    handover: {kind: date, about: day of the change, asks: "From when?"}
    quota: {kind: money, range: 50000 900000, about: sales target, asks: "What quota?"}
    excluded_account: {kind: company, about: customer left out of the move, asks: "Any exceptions?"}
    transfer_open_deals: {kind: bool, about: whether open deals move too, asks: "Move open deals?"}
run_sales_report:
  says: |
    {measure} for {period} against {baseline}, {ordering}
    versus {baseline}, how did {product_line} do {period}?
    top {top_n} in {market} by {measure}
    {product_line} {market} {period} as {output}
    Board meets at 3, I need {measure} on {product_line} [to paste into my deck](output=slides)
    rank them {ordering} and stop at {top_n}
    Is {market} up on {baseline}?
    {ordering}, {measure}, [something I can pivot](output=spreadsheet)
    Please compare {period} with {baseline} across {market}.
    {top_n} rows of {product_line}, {ordering}
    forget headcount, show {measure} in {market}
    benchmark is {baseline}, export {period} to {output}
    what {measure} did we get from {product_line}
    {market} figures {period} {ordering}
  slots:
    measure: {kind: text, aka: kpi, about: figure reported, asks: "Which figure?", values: "revenue | gross margin | units sold | win rate | average order value | churn | new bookings | returns"}
    period: {kind: text, about: period reported on, asks: "Which period?", values: "this quarter | last month | Q2 | this year | week 32 | the first half | March | last week"}
    baseline: {kind: text, aka: compare_to, about: period compared against, asks: "Compared with when?", values: "last year | Q1 | the month before | 2022 | the previous quarter | last week | February | the same week a year ago"}
    product_line: {kind: text, about: range of products, asks: "Which products?", values: "power tools | Home and Garden | spare parts | workwear | Everyday Essentials | service contracts | kitchenware | Back to School"}
    market: {kind: text, about: geographic market, asks: "Which market?", values: "EMEA | the Nordics | California | Latin America | Ontario | the Gulf | South East Asia | Scotland"}
    ordering: {kind: text, about: sort order, asks: "Sorted how?", values: "highest first | ascending | worst to best | A to Z | biggest drop first | descending | low to high | by growth"}
    top_n: {kind: number, range: 3 50, about: rows to show, asks: "How many rows?"}
    output: {kind: choice, about: file format, asks: "Which format?", values: {spreadsheet: "Excel | CSV | a spreadsheet", slides: "PowerPoint | slides", pdf: "PDF"}}
swap_shift:
  says: |
    {taker} will do {giver}'s {shift} on {shift_date}
    {giver} can't make {shift_date} because of {reason}, {taker} offered
    I'd work {payback_date} in return for getting {shift_date} off
    {shift} {station} {shift_date} {taker}
    can anyone take my {shift} on {station}? I've got {reason}
    {taker} in for {giver}, [it tips them over 40 hours](overtime=true)
    {giver} repays the favour {payback_date}
    Owing to {reason}, I request that {taker} cover {station}.
    drop {giver} from {station} {shift_date}, [normal rate](overtime=false) for whoever does it
    asked 4 people and only {taker} can do the {shift}
    give away {shift_date}, make it up {payback_date}, {reason}
    [time and a half](overtime=true) for {taker} on the {shift}
    {station} will be short as {giver} has {reason}
    I'll owe {taker} one on {payback_date}
  slots:
    giver: {kind: first_name, aka: original_worker, about: who gives up the shift, asks: "Whose shift is it?"}
    taker: {kind: first_name, aka: replacement, about: who works it instead, asks: "Who takes it?"}
    shift: {kind: text, about: which shift, asks: "Which shift?", values: "early | night shift | late | 6 to 2 | twilight | graveyard shift | double | back shift"}
    station: {kind: text, about: work area, asks: "Which area?", values: "the tills | packing | line 4 | the front desk | dispatch | the paint shop | returns | the loading dock"}
    shift_date: {kind: date, about: day of the shift, asks: "Which day?"}
    payback_date: {kind: date, about: day worked in return, asks: "When is it paid back?"}
    reason: {kind: text, about: why the swap is needed, asks: "Why?", values: "a funeral | jury duty | a driving test | parents' evening | an exam | car trouble | a house move | a graduation"}
    overtime: {kind: bool, about: whether it counts as overtime, asks: "Is it overtime?"}
