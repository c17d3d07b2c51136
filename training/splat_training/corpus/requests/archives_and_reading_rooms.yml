book_reading_room:
  says: |
    desk on {date} under {first_name} {last_name}
    have the {collection} {material} out for {date}
    boxes {box_from} to {box_to} of {collection}
    {first_name} {last_name}, a seat {seat}, to see the {material}
    I got through 2 last visit so start at box {box_from}
    somewhere {seat} on {date} please
    {collection}, as far as box {box_to}, for {first_name} {last_name}
    May I consult the {material} filed as {collection}?
    {date} {material} {box_from}-{box_to}
    this is {first_name} {last_name}, I'm working on {collection}
    stop at {box_to}, begin at {box_from}, and sit me {seat}
    are those {material} available {date}
    put {first_name} {last_name} {seat}
    fetch {collection} from box {box_from} on
  slots:
    collection: {kind: title, aka: fonds, about: name of the collection, asks: "Which collection?"}
    material: {kind: text, about: sort of records, asks: "What records?", values: "papers | letters | ledgers | minutes | files | deeds | plans | account rolls"}
    box_from: {kind: number, range: 3 15, about: first box, asks: "From which box?"}
    box_to: {kind: number, range: 16 40, about: last box, asks: "To which box?"}
    first_name: {kind: first_name, about: reader's first name, asks: "First name?"}
    last_name: {kind: last_name, about: reader's surname, asks: "Surname?"}
    date: {kind: date, about: day of visit, asks: "Which day?"}
    seat: {kind: text, about: where to sit, asks: "Where would you sit?", values: "by the window | near a socket | at the back | upstairs | in the corner | close to the door | downstairs | out of the sun"}
order_document_scan:
  says: |
    pages {first_page} to {last_page} of {document} as {format}
    scan the {document} {doc_type} in {tone}
    put this {doc_type} on {delivery}
    {document}, {format}, {delivery}, [I need it stamped as a true copy](certified=true)
    It runs to 400 pages, I only want up to {last_page}, in {tone}
    from page {first_page} of the {doc_type} headed {document}
    {tone} {format} please, [no certification](certified=false)
    copy {document} to {delivery}
    pp. {first_page}-{last_page}, {tone}
    [the court wants it sealed and signed](certified=true), it's the {doc_type}
    Could I get a {format} of that {doc_type} through {delivery}?
    finish on {last_page} and start on {first_page} of {document}
    how much to digitise {document}
    {doc_type} {format} {tone}
  slots:
    document: {kind: title, about: name of the document, asks: "Which document?"}
    doc_type: {kind: text, about: sort of document, asks: "What sort?", values: "report | charter | petition | survey | memo | inventory | treaty | logbook"}
    first_page: {kind: number, range: 1 30, about: first page, asks: "From which page?"}
    last_page: {kind: number, range: 31 150, about: last page, asks: "To which page?"}
    format: {kind: text, about: file format, asks: "Which format?", values: "PDF | tiff | JPEG | png | searchable pdf | jpg | DjVu | TIFF"}
    tone: {kind: text, aka: colour_mode, about: colour setting, asks: "Colour or not?", values: "colour | greyscale | black and white | mono | sepia | full color | b&w | high contrast"}
    delivery: {kind: text, about: where to send it, asks: "Send how?", values: "Dropbox | WeTransfer | email | Google Drive | Box | OneDrive | USB | icloud"}
    certified: {kind: bool, about: whether a certified copy is needed, asks: "Certified?"}
find_historic_map:
  says: |
    {age} map of {city} showing {features}
    {region} between {start_year} and {end_year}
    {map_kind} sheets for {country}, {age} first
    what did {city}, {region} look like before {end_year}
    My house dates from 1902. Any {map_kind} plans of {city}?
    {features} in {country} after {start_year}
    {age} {map_kind} one you hold
    {city} {country} {start_year} to {end_year}
    I'm tracing {features} in {region}
    nothing later than {end_year} or earlier than {start_year}
    have you {map_kind} coverage in {region} from {start_year}
    the {age} one with {features}
    old maps, {country}
    {map_kind}, {city}, up to {end_year}
  slots:
    map_kind: {kind: text, about: sort of map, asks: "What sort of map?", values: "tithe | street | military | geological | estate | railway | parish | land use"}
    age: {kind: text, aka: pick, about: which to show first, asks: "Which one?", values: "oldest | earliest | latest | newest | clearest | largest | most detailed | rarest"}
    features: {kind: list, about: things it should show, asks: "Showing what?", values: "wells | field names | tramlines | mills | footpaths | boundaries | quarries"}
    start_year: {kind: number, range: 1700 1860, about: earliest year, asks: "From when?"}
    end_year: {kind: number, range: 1861 1970, about: latest year, asks: "Until when?"}
    city: {kind: city, about: town mapped, asks: "Which town?"}
    region: {kind: region, about: county mapped, asks: "Which county?"}
    country: {kind: country, about: country mapped, asks: "Which country?"}
find_grave:
  says: |
    where is {first_name} {last_name} buried
    {relation} {first_name} {last_name}, died {death_year} in {region}
    {first_name} {last_name} {birth_year}-{death_year}
    looking for my {relation}'s {marker} in {city}
    any {marker} for {first_name} {last_name} in {country}
    We visited in 1998 and couldn't find the {marker}. It's in {city}, {region}.
    passed {death_year}, born {birth_year}, somewhere in {country}
    my {relation} was laid to rest in {region}
    {city} {country} burials for {death_year}
    Is there a {marker} under {first_name} {last_name}, b. {birth_year}?
    search {city} for {first_name} {last_name}
    {marker} of a {relation} born in {birth_year}
    cemeteries in {country} with a {first_name} {last_name}, my {relation}
    {region}, d. {death_year}
  slots:
    first_name: {kind: first_name, about: first name of the deceased, asks: "Their first name?"}
    last_name: {kind: last_name, about: surname of the deceased, asks: "Their surname?"}
    relation: {kind: text, about: how they are related, asks: "Who were they to you?", values: "grandfather | nan | great aunt | cousin | father | godmother | great-grandmother | stepbrother"}
    marker: {kind: text, about: sort of memorial, asks: "What sort of memorial?", values: "grave | headstone | plaque | plot | tomb | niche | cross | vault"}
    birth_year: {kind: number, range: 1860 1915, about: year of birth, asks: "Born when?"}
    death_year: {kind: number, range: 1935 1990, about: year of death, asks: "Died when?"}
    city: {kind: city, about: town of burial, asks: "Which town?"}
    region: {kind: region, about: county of burial, asks: "Which county?"}
    country: {kind: country, about: country of burial, asks: "Which country?"}
lookup_policy_version:
  says: |
    {version} version of {doc_title}
    section {section} paragraph {para} of the {doc_title} {instrument}
    what did {body} put in its {version} {instrument}
    is {doc_title} {status}
    every {status} {instrument} from {body}
    Not the 2004 one, the {version} {doc_title}, as it stood on {as_of}
    para {para} in section {section}, {version} wording
    was this {instrument} {status} as of {as_of}
    {body}, {doc_title}, s.{section}
    pull up the {instrument} entitled {doc_title}
    {as_of} text of paragraph {para}
    I gather {body} has {doc_title} down as {status}
    {doc_title} as at {as_of}
    section {section} of that {instrument} please
  slots:
    doc_title: {kind: title, about: name of the document, asks: "Which document?"}
    instrument: {kind: text, aka: type, about: sort of document, asks: "What sort?", values: "policy | strategy | bylaw | white paper | circular | code | plan | framework"}
    version: {kind: text, aka: rev, about: which version, asks: "Which version?", values: "latest | current | original | previous | first | final | amended | earliest"}
    status: {kind: text, about: its standing, asks: "What status?", values: "active | repealed | withdrawn | valid | pending | expired | superseded | adopted"}
    body: {kind: text, aka: issuer, about: who issued it, asks: "Issued by whom?", values: "the Home Office | Defra | the city council | Parks Canada | the EPA | Transport for London | the school board | UNESCO"}
    section: {kind: number, range: 1 40, about: section number, asks: "Which section?"}
    para: {kind: number, range: 1 12, about: paragraph number, asks: "Which paragraph?"}
    as_of: {kind: date, about: day the text applied, asks: "As of when?"}
offer_papers_to_archive:
  says: |
    I've {amount} {container} of {contents} from {project}
    {first_name} {last_name}, offering the {project} {origin_type} records
    they're {condition} and [yours to keep](terms=gift)
    credit the {contents} to {first_name} {last_name}
    {amount} {container}, {condition}, as a {terms}
    Our {origin_type} folded after 30 years, would you take its {contents}?
    [we'd want them back one day](terms=loan), everything from {project}
    deposit under {first_name} {last_name}: {amount} {container}
    I ran a {origin_type} called {project}
    {contents}, mostly {condition}
    a {terms} from {first_name} {last_name} concerning {project}
    do you accept {condition} stuff in {container}
    {project} {origin_type}, {amount} {container}
    My name is {first_name} {last_name} and I inherited some {contents}.
  slots:
    project: {kind: title, about: name of the venture the papers came from, asks: "What was it called?"}
    origin_type: {kind: text, about: sort of venture, asks: "What was it?", values: "campaign | society | co-op | project | club | committee | youth group | charity"}
    contents: {kind: list, about: what is offered, asks: "What is there?", values: "minutes | posters | badges | letters | negatives | membership rolls"}
    amount: {kind: number, range: 2 40, about: how many containers, asks: "How many?"}
    container: {kind: text, aka: unit, about: what they are counted in, asks: "Packed how?", values: "boxes | folders | bags | crates | binders | drawers | suitcases | bundles"}
    condition: {kind: text, about: their state, asks: "What condition?", values: "damp | dry | fragile | sorted | dusty | loose | mouldy | pristine"}
    first_name: {kind: first_name, about: donor's first name, asks: "First name?"}
    last_name: {kind: last_name, about: donor's surname, asks: "Surname?"}
    terms: {kind: choice, about: gift or loan, asks: "Gift or loan?", values: {gift: "gift | donation", loan: "loan | temporary deposit"}}
find_listed_building:
  says: |
    is {building} in {city} protected
    {era} {structure} listings in {region}
    {extreme} {structure} in {country}
    history of the {building} {structure}
    [only ones you can go inside](open_to_public=true), {city}, {region}
    I know about Stonehenge, what's {extreme} in {region}?
    a {structure} named {building} somewhere in {country}
    anything {era} in {city} {country}
    is {building} really {era}
    {extreme} {era} one, [private is fine](open_to_public=false)
    register entry for this {structure}
    {building}, {region}
    Which {structure} in {city} [admits visitors](open_to_public=true)?
    {country} heritage list, {extreme} first
  slots:
    building: {kind: title, aka: site_name, about: name of the building, asks: "Which building?"}
    structure: {kind: text, about: sort of structure, asks: "What sort?", values: "barn | chapel | bridge | windmill | inn | tower | cottage | pumping station"}
    era: {kind: text, aka: period, about: period built, asks: "Which period?", values: "Victorian | medieval | art deco | Tudor | post-war | colonial | Georgian | 18th century"}
    extreme: {kind: text, about: superlative wanted, asks: "Ranked by what?", values: "oldest | tallest | smallest | largest | newest | most visited | finest | most at risk"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: county or state, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
    open_to_public: {kind: bool, about: whether it must be visitable, asks: "Open to the public?"}
view_website_snapshot:
  says: |
    {capture} copy of the {page_title} {page_type}
    {owner}'s site on {date}, {layout} view
    check {archive} for {page_title}
    compare {date} with {compare_date} for this {page_type}
    It's a 404 now. {owner} had a {page_type} called {page_title}.
    {capture} snapshot in {archive}
    against {compare_date}, how did {page_title} look on {date}
    {layout} {page_type}, {capture} one
    did {archive} save anything from {owner}
    {page_title} {date} {layout}
    Please retrieve {page_title} as published by {owner}.
    diff the {capture} capture against {compare_date}
    that {page_type} from {date}, via {archive}
    {layout} version of {page_title}
  slots:
    page_title: {kind: title, about: heading of the page, asks: "Which page?"}
    page_type: {kind: text, about: sort of page, asks: "What sort of page?", values: "page | FAQ | forum | wiki | notice | microsite | price list | press release"}
    capture: {kind: text, about: which capture, asks: "Which capture?", values: "first | last | oldest | latest | earliest | newest | previous | most complete"}
    owner: {kind: company, about: who ran the site, asks: "Whose site?"}
    archive: {kind: text, aka: provider, about: archive to use, asks: "Which archive?", values: "Wayback | the Internet Archive | Common Crawl | Trove | Perma | Arquivo | the UK Web Archive | Memento"}
    layout: {kind: text, about: display form, asks: "Which view?", values: "mobile | desktop | print | text only | full | plain | raw | reader"}
    date: {kind: date, about: day to view, asks: "Which day?"}
    compare_date: {kind: date, about: day to compare against, asks: "Compare with when?"}
request_school_transcript:
  says: |
    {copies} copies of my {record} under {first_name} {last_name}
    I took {course} from {year_in} to {year_out}
    {first_name} {last_name}, left {year_out}, studied {study_mode}
    {record} for {course} please
    The college shut in 2019, who holds the {record} for {first_name} {last_name}?
    {study_mode} on {course}, enrolled {year_in}
    back then I was {first_name} {last_name}, class of {year_out}
    finished {year_out} having started {year_in}, need {copies}
    {course} {record} x{copies}
    Would my {record} show that I attended {study_mode}?
    proof that {first_name} {last_name} passed {course}
    {year_in} intake, {study_mode}, {record}
    print {copies} for {first_name} {last_name}
    do you still keep marks for {course}
  slots:
    course: {kind: title, about: course taken, asks: "Which course?"}
    record: {kind: text, about: document wanted, asks: "Which document?", values: "transcript | certificate | diploma | mark sheet | attendance record | reference | report card | award letter"}
    study_mode: {kind: text, about: how they studied, asks: "How did you study?", values: "part time | full-time | online | evenings | by post | remotely | on campus | weekends"}
    first_name: {kind: first_name, about: student's first name, asks: "First name?"}
    last_name: {kind: last_name, about: student's surname, asks: "Surname?"}
    year_in: {kind: number, range: 1985 1999, about: year started, asks: "Started when?"}
    year_out: {kind: number, range: 2000 2012, about: year left, asks: "Left when?"}
    copies: {kind: number, range: 2 6, about: copies wanted, asks: "How many copies?"}
search_passenger_arrivals:
  says: |
    arrivals in {city} from {origin}, {year}
    {match} matches only, {occupation} aged {age}
    anyone from {origin} who settled in {region}
    {year} give or take {margin}, entering {country}
    Family lore says 1888 but try {year} in {city}, {region}
    a {occupation} who went to {country} out of {origin}
    {age} years old in {year}
    allow {margin} years either way and {match} spellings
    {city} {country} immigration lists
    She gave her trade as {occupation} and was bound for {region}.
    {origin} to {country}, {match} search
    aged {age}, landed at {city}
    widen it by {margin} in {region}
    {occupation}, {age}, {origin}
  slots:
    origin: {kind: country, about: country they left, asks: "From which country?"}
    country: {kind: country, aka: destination, about: country they entered, asks: "To which country?"}
    region: {kind: region, about: state they went to, asks: "Which state?"}
    city: {kind: city, about: town of arrival, asks: "Which town?"}
    year: {kind: number, range: 1890 1960, about: year of arrival, asks: "Which year?"}
    margin: {kind: number, range: 2 10, about: years either side, asks: "Give or take how many?"}
    age: {kind: number, range: 15 60, about: age on arrival, asks: "How old?"}
    occupation: {kind: text, about: their trade, asks: "What trade?", values: "miner | cook | tailor | maid | farm hand | nurse | weaver | clerk"}
    match: {kind: text, about: how strict the search is, asks: "How strict?", values: "exact | close | loose | similar | fuzzy | strict | partial | phonetic"}
