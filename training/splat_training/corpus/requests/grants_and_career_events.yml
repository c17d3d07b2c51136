track_grant_application:
  says: |
    has {project} been {status} by {fund}
    our {which} {submission}, under {first_name} {last_name}
    {fund} {submission} for {project}
    {first_name} {last_name} here, chasing {ref}
    You said 6 weeks. Is the {project} {submission} {status}?
    we applied to {fund} with {project}
    {ref} shows as {status}, what's that mean
    lead applicant {first_name} {last_name}, scheme {fund}
    where's my {which} {submission} got to
    {project} {ref}
    Could you confirm the {which} one from {first_name} {last_name} was {status}?
    any news from {fund}
    the {submission} we named {project}, reference {ref}
    everything {status} for {first_name} {last_name}
  slots:
    project: {kind: title, about: name of the applicant's project, asks: "Which project?"}
    fund: {kind: title, aka: scheme, about: name of the funding scheme, asks: "Which fund?"}
    submission: {kind: text, about: what was sent in, asks: "What did you send?", values: "bid | application | proposal | appeal | pitch | claim | renewal | outline"}
    which: {kind: text, about: which one, asks: "Which one?", values: "latest | first | last | current | second | previous | original | most recent"}
    status: {kind: text, about: stage asked about, asks: "Which stage?", values: "approved | received | shortlisted | rejected | paid | reviewed | deferred | scored"}
    ref: {kind: code, values: "GR-%%%%% | ??%%%% | %%/%%%?", about: reference, asks: "Your reference?"}
    first_name: {kind: first_name, about: applicant's first name, asks: "First name?"}
    last_name: {kind: last_name, about: applicant's surname, asks: "Surname?"}
list_past_awards:
  says: |
    {order} awards from {programme} in {region}
    who got between {low} and {high} in {country}
    which {recipient} did {programme} fund
    {city}, {region}, over {low}
    We were refused in 2022, so show me {recipient} that won in {city}
    {programme} {country} {order} first
    under {high}, {recipient} only
    how much of {programme} went to {city}
    {order} payouts to {recipient} in {country}
    at most {high}, at least {low}
    Please list winners in {region}.
    did {programme} ever give more than {low}
    {recipient} {city} {country}
    the {order} ones below {high} in {region}
  slots:
    programme: {kind: title, about: funding programme, asks: "Which programme?"}
    recipient: {kind: text, aka: org_type, about: sort of winners, asks: "Which recipients?", values: "schools | charities | farms | artists | startups | village halls | museums | sports clubs"}
    order: {kind: text, about: order of results, asks: "In what order?", values: "largest | smallest | latest | biggest | earliest | newest | top | most recent"}
    low: {kind: money, range: 500 9000, aka: min_amt, about: smallest award, asks: "From how much?"}
    high: {kind: money, range: 10000 250000, aka: max_amt, about: largest award, asks: "Up to how much?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_funding_surgery:
  says: |
    {opening} slot on {platform} for {first_name} {last_name}
    advice on {topics} for our {idea} {venture}
    {length} on {date} under {first_name} {last_name}
    we're starting a {venture} called {idea}
    I spoke to Karen before, but anyone will do on {date} via {platform}
    {first_name} {last_name} from {idea}, stuck on {topics}
    {platform}, {length}, {topics}
    what's your {opening} appointment {date}
    Might an adviser spare {length} to discuss {idea}?
    book {first_name} {last_name} in about the {venture}
    {idea} {date} {platform}
    our {venture} needs help with {topics}
    the {opening} one please, I'm {first_name} {last_name}
    {length} would do for {idea}
  slots:
    idea: {kind: title, about: name of the project, asks: "What is it called?"}
    venture: {kind: text, about: sort of project, asks: "What is it?", values: "festival | campaign | food hub | youth club | pilot | mural | workshop | community garden"}
    topics: {kind: list, about: things to discuss, asks: "About what?", values: "budgets | match funding | eligibility | evaluation | safeguarding | the form"}
    platform: {kind: text, about: how to meet, asks: "Meet how?", values: "Zoom | Teams | Meet | the phone | Webex | skype | FaceTime | Jitsi"}
    opening: {kind: text, about: which appointment, asks: "Which slot?", values: "next | earliest | first | last | latest | soonest | lunchtime | final"}
    length: {kind: text, about: how long, asks: "How long?", values: "half an hour | 20 minutes | an hour | 45 mins | ten minutes | 90 min | a quarter of an hour | two hours"}
    date: {kind: date, about: day, asks: "Which day?"}
    first_name: {kind: first_name, about: first name, asks: "First name?"}
    last_name: {kind: last_name, about: surname, asks: "Surname?"}
check_retrofit_subsidy:
  says: |
    I {tenure} a {home} in {region}, can I get {measures}
    does {scheme} run in {country}
    {area} {unit} {home}, {city}
    {scheme} for {measures}?
    My neighbour got 5 grand. We {tenure} ours too, in {city}, {region}.
    is a {home} eligible under {scheme}
    help with {measures} in {country}
    we {tenure} about {area} {unit}
    {city} {country} {scheme}
    What would {scheme} pay on {area} {unit}?
    {measures}, {home}, {region}
    can people who {tenure} apply to {scheme}
    the form wants {unit}, mine's {area}
    anything going in {city}
  slots:
    scheme: {kind: title, about: subsidy scheme, asks: "Which scheme?"}
    tenure: {kind: text, aka: ownership, about: how the home is held, asks: "Own or rent?", values: "own | rent | lease | co-own | let out | share | sublet | manage"}
    home: {kind: text, about: type of home, asks: "What type of home?", values: "flat | bungalow | semi | terrace | condo | farmhouse | duplex | park home"}
    measures: {kind: list, about: improvements wanted, asks: "Which improvements?", values: "solar panels | a heat pump | loft insulation | new windows | a battery | draught proofing"}
    area: {kind: number, range: 40 2000, about: floor area, asks: "How big?"}
    unit: {kind: text, about: area unit, asks: "Which unit?", values: "sq ft | square metres | m2 | sqm | square feet | sq m | square yards | ft2"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or province, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
find_careers_fair:
  says: |
    {timing} {gathering} for {sector} in {region}
    will {employer} be at {fair}
    the {fair} {gathering} in {city}
    {sector} hiring events in {country}, [I've only just got my degree](stage=graduate)
    Dublin's was useless. What's the {timing} one in {city}, {region}?
    is {fair} aimed at {stage} people
    where's {employer} recruiting in {country}
    {city} {country} {sector}
    [twenty years in the trade](stage=experienced) and after a {gathering} in {region}
    dates for the {timing} {fair}
    any {gathering} with {employer} there
    I heard of a {gathering} named {fair}, is it {sector}?
    {stage} level, {city}
    {fair} in {region}
  slots:
    fair: {kind: title, about: name of the event, asks: "Which event?"}
    gathering: {kind: text, aka: eventType, about: sort of event, asks: "What sort?", values: "fair | expo | open day | mixer | hiring day | meetup | summit | roadshow"}
    timing: {kind: text, about: which one, asks: "Which one?", values: "next | upcoming | soonest | nearest | biggest | first | latest | main"}
    sector: {kind: text, about: line of work, asks: "Which sector?", values: "care | IT | law | retail | construction | green energy | nursing | logistics"}
    employer: {kind: company, about: employer of interest, asks: "Which employer?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    stage: {kind: choice, about: career stage, asks: "What stage?", values: {graduate: "graduate | entry", experienced: "experienced | senior"}}
pick_interview_slot:
  says: |
    {first_name} {last_name}, {round} interview for {role}
    {date} at {time} {setting} works
    I'm the {role} candidate, could we do it {setting}
    book {first_name} {last_name} with {interviewer} on {date}
    can't make the 9am you offered, {time} for the {round} round?
    {interviewer} asked me to pick a time, I'm {first_name} {last_name}
    {role} {round} stage {date}
    would {interviewer} see me {setting} at {time}
    Please confirm {time} under {first_name} {last_name}.
    my {round} chat is with {interviewer}
    {setting} please, {first_name} {last_name}, {role}
    any time {date} for the {role} job
    {time} {date}
    it's {first_name} {last_name} about the {round} one
  slots:
    first_name: {kind: first_name, about: candidate's first name, asks: "First name?"}
    last_name: {kind: last_name, about: candidate's surname, asks: "Surname?"}
    interviewer: {kind: person, about: who interviews, asks: "With whom?"}
    role: {kind: text, about: job applied for, asks: "Which job?", values: "porter | head of sales | line cook | data analyst | night manager | driver | teaching assistant | QA lead"}
    round: {kind: text, about: which interview, asks: "Which round?", values: "first | second | final | next | last | initial | technical | third"}
    setting: {kind: text, aka: mode, about: how it is held, asks: "Held how?", values: "online | in person | by phone | remotely | on site | over video | face to face | virtually"}
    date: {kind: date, about: day, asks: "Which day?"}
    time: {kind: time, about: time, asks: "What time?"}
find_job_share:
  says: |
    {days} days out of {of_days} as a {job} in {region}
    {contract} {job} posts on {board}, {sort} first
    job shares in {country}, {days} days
    {city}, {region}, {contract}
    I did 50 hours a week as a {job} and now want {days} in every {of_days}
    search {board} in {city}
    {sort} {contract} openings in {country}
    on a {of_days} day rota I could cover {days}
    {job} {city} {country}
    Is anyone on {board} splitting a {job} role?
    only {contract} ones in {region}
    what's {sort} for a {job}
    {days} of {of_days}, {board}
    {sort} in {city} please
  slots:
    job: {kind: text, about: occupation, asks: "Which job?", values: "teacher | vet | planner | receptionist | social worker | pharmacist | bookkeeper | midwife"}
    days: {kind: number, range: 2 4, about: days to work, asks: "How many days?"}
    of_days: {kind: number, range: 5 10, aka: cycle, about: days in the full rota, asks: "Out of how many?"}
    contract: {kind: text, about: contract type, asks: "What contract?", values: "permanent | temporary | fixed term | casual | term-time | remote | hybrid | seasonal"}
    board: {kind: text, aka: site, about: job site, asks: "Which site?", values: "Indeed | LinkedIn | Seek | Reed | monster | Glassdoor | Naukri | Total Jobs"}
    sort: {kind: text, about: order, asks: "Sort how?", values: "newest | closest | best paid | latest | nearest | most relevant | oldest | highest paying"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
book_certification_exam:
  says: |
    {first_name} {last_name} for the {qualification} {assessment}
    sit {qualification} on {date} in {city}
    {attempt} go at this {assessment}, {level} level
    {level} {qualification} under {first_name} {last_name}
    I scored 58 before so it's my {attempt} try, [and I get 25% longer](extra_time=true)
    any {assessment} seats in {city} {date}
    ID says {first_name} {last_name}, [standard timing](extra_time=false)
    {qualification}, {attempt} attempt, {city}
    I wish to take the {assessment} for {qualification} at {level} level.
    {date} for {first_name} {last_name}
    [I'm dyslexic and need more time](extra_time=true) for {qualification}
    {city} {level} {assessment}
    enter {first_name} {last_name} a {attempt} time
    is {qualification} offered {date}
  slots:
    qualification: {kind: title, about: name of the certificate, asks: "Which qualification?"}
    assessment: {kind: text, about: sort of test, asks: "What sort of test?", values: "exam | test | practical | oral | mock | theory paper | resit | assessment"}
    level: {kind: text, about: level, asks: "Which level?", values: "basic | advanced | foundation | higher | expert | intermediate | associate | entry"}
    attempt: {kind: text, about: which attempt, asks: "Which attempt?", values: "second | third | 2nd | fourth | final | 3rd | fifth | last"}
    first_name: {kind: first_name, about: candidate's first name, asks: "First name?"}
    last_name: {kind: last_name, about: candidate's surname, asks: "Surname?"}
    city: {kind: city, about: test centre town, asks: "Where?"}
    date: {kind: date, about: exam day, asks: "When?"}
    extra_time: {kind: bool, about: whether extra time is needed, asks: "Extra time?"}
find_public_tender:
  says: |
    {status} {trade} tenders in {region}
    who won the {contract_name} {deal}
    lot {lot} of {lots} in {contract_name}
    is {contract_name} {status} in {country}
    We lost the Bristol one. Any {trade} {deal} in {city}?
    {city}, {region}, {status} only
    it's split {lots} ways and we want number {lot}
    documents for a {deal} called {contract_name}
    {trade} work in {country}
    Has this {deal} been marked {status}?
    {contract_name} lot {lot}, {trade}
    all {lots} lots in {region}
    {city} {country} {deal} notices
    closing date for {contract_name}
  slots:
    contract_name: {kind: title, about: name of the tender, asks: "Which tender?"}
    deal: {kind: text, aka: notice_type, about: sort of agreement, asks: "What sort?", values: "contract | framework | concession | RFP | commission | package | call-off | partnership"}
    status: {kind: text, about: its stage, asks: "What status?", values: "open | closed | awarded | live | cancelled | planned | new | expired"}
    trade: {kind: text, about: line of business, asks: "Which trade?", values: "cleaning | roofing | catering | security | printing | grass cutting | IT support | paving"}
    lot: {kind: number, range: 1 4, about: lot wanted, asks: "Which lot?"}
    lots: {kind: number, range: 5 12, about: lots in all, asks: "Of how many?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
find_residency:
  says: |
    {discipline} residencies in {country}, {stay}
    does the {residency} {opportunity} include {perks}
    {stay} somewhere {setting} in {region}
    {residency} in {city}, [I can't go unless it pays](funded=true)
    I did Banff in 2018, now I'd like a {setting} {opportunity}
    {perks} needed, {discipline}, {city} {country}
    is {residency} open to {discipline}
    [I can cover my own costs](funded=false) for {stay}
    any {opportunity} in {city}, {region}
    Tell me about the {opportunity} known as {residency}.
    {setting}, with {perks}, in {country}
    could I do {residency} for {stay}
    {discipline} {opportunity} {region}
    how {setting} is {residency}
  slots:
    residency: {kind: title, about: name of the programme, asks: "Which programme?"}
    opportunity: {kind: text, about: sort of programme, asks: "What sort?", values: "fellowship | retreat | bursary | residency | exchange | lab | scholarship | summer school"}
    discipline: {kind: text, about: art form, asks: "Which discipline?", values: "dance | pottery | weaving | sculpture | design | printmaking | puppetry | glass"}
    stay: {kind: text, about: length of stay, asks: "How long?", values: "a month | six weeks | a fortnight | 3 months | a year | ten days | one term | the summer"}
    setting: {kind: text, about: surroundings, asks: "What setting?", values: "rural | remote | quiet | coastal | central | wild | secluded | lively"}
    perks: {kind: list, about: things provided, asks: "What should it include?", values: "a studio | meals | travel | childcare | a kiln | mentoring"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: region, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    funded: {kind: bool, about: whether it must be paid, asks: "Funded only?"}
