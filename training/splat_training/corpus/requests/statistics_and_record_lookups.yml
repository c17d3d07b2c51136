country_indicator:
  says: |
    {indicator} {country} {start_year}-{end_year}
    how does {country} stack up against {benchmark} on {indicator}
    up to {end_year}, going back to {start_year}, as a {output}
    What does {source} give for {indicator} in {country}?
    {indicator} {breakdown} since {start_year}
    essay's due Friday, need a {output} of {indicator} from {source}
    {country} {breakdown}, with {benchmark} for reference
    stop at {end_year} and use {source} figures
    Is {indicator} higher in {country} than in {benchmark}?
    {output} please, {breakdown}, {start_year} onward
    {source} {indicator} {breakdown}
    I said Austria but meant {country}, through {end_year}
    add {benchmark} as a comparison on the {output}
    what's the {indicator}
  slots:
    indicator: {kind: text, aka: series, about: statistic wanted, asks: "Which indicator?", values: "life expectancy | GDP per capita | youth unemployment | literacy rate | CO2 emissions | net migration | access to electricity | fertility rate"}
    country: {kind: country, about: main country, asks: "Which country?"}
    benchmark: {kind: country, about: country to compare with, asks: "Compared with which?"}
    start_year: {kind: number, range: 1960 2005, about: first year, asks: "From which year?"}
    end_year: {kind: number, range: 2006 2024, about: last year, asks: "To which year?"}
    source: {kind: text, about: data publisher, asks: "Which source?", values: "the World Bank | Eurostat | OECD | Our World in Data | the UN | IMF | gapminder | WHO"}
    breakdown: {kind: text, aka: group_by, about: how to split it, asks: "Split how?", values: "by sex | by age group | urban vs rural | per province | by decade | quarterly | by income | year on year"}
    output: {kind: text, aka: fmt, about: presentation, asks: "In what form?", values: "line chart | table | CSV | bar graph | spreadsheet | map | scatter plot | short summary"}
crime_figures:
  says: |
    {offence} in {district} {period}
    how much {offence} goes on around {street} {time_of_day}
    {force} {offence} {outcome}
    Is {district} safe {time_of_day}?
    give it [per head](as_rate=true) for {district}, {period}
    my neighbour at 42 was done twice, any more {offence} on {street}
    cases marked {outcome} by {force} {period}
    {street} {district} {time_of_day}
    [raw totals](as_rate=false) of {offence} from {force}
    How many reports on {street} ended up {outcome}?
    {period}, {time_of_day}, {offence}
    what has {force} recorded for {district}
    {offence} [per 1,000 residents](as_rate=true)
    share of {offence} that was {outcome} {period}
  slots:
    offence: {kind: text, aka: crime_type, about: type of crime, asks: "Which crime?", values: "burglary | car theft | anti-social behaviour | shoplifting | breaking and entering | vandalism | pickpocketing | fly tipping"}
    district: {kind: text, about: area, asks: "Which area?", values: "Camden | the Mission | Moss Side | downtown | St Kilda | Hell's Kitchen | ward 7 | Temple Bar"}
    street: {kind: street, about: street, asks: "Which street?"}
    period: {kind: text, about: dates covered, asks: "What period?", values: "last month | in 2022 | year to date | over the summer | since March | in the past 90 days | last quarter | this year"}
    time_of_day: {kind: text, about: part of the day, asks: "What time of day?", values: "at night | after dark | in the daytime | in the early hours | around closing time | before dawn | in the evening | during school hours"}
    force: {kind: text, aka: agency, about: police body, asks: "Which force?", values: "the Met | NYPD | Avon and Somerset | Police Scotland | the RCMP | Victoria Police | the county sheriff | Thames Valley"}
    outcome: {kind: text, about: case result, asks: "Which outcome?", values: "unsolved | charged | under investigation | dropped | cautioned | closed | sent to court | withdrawn"}
    as_rate: {kind: bool, about: whether relative to population, asks: "As a rate?"}
election_results:
  says: |
    who won {seat} in {year}
    {party} {figure} {contest} {year}
    how many votes did {candidate} get in {seat}
    Swing from {previous_year} to {year} for {party}?
    {candidate} {contest}
    I've lived here since 1990 and never checked the {figure} in {seat}
    {year} against {previous_year}, {figure} only
    was {candidate} standing for {party} at the {contest}
    {seat} {contest} [with postal ballots counted](include_postal=true)
    Has {party} gained in {seat} since {previous_year}?
    {figure} for {candidate}, [polling day votes alone](include_postal=false)
    taking {previous_year} as the base, how did the {year} {contest} go
    {party} in {seat}
    did {candidate} improve on {previous_year}
  slots:
    seat: {kind: text, aka: constituency, about: electoral area, asks: "Which seat?", values: "Bristol West | Maricopa County | Holborn and St Pancras | Wentworth | the 14th district | Dublin Bay South | varanasi | Na h-Eileanan an Iar"}
    party: {kind: text, about: political party, asks: "Which party?", values: "Labour | the Greens | the Republicans | Fine Gael | lib dems | Plaid Cymru | the NDP | Congress"}
    candidate: {kind: person, about: person standing, asks: "Which candidate?"}
    contest: {kind: text, about: type of election, asks: "Which election?", values: "general election | by-election | midterms | mayoral race | primary | council elections | runoff | senate race"}
    year: {kind: number, range: 2015 2025, about: election year, asks: "Which year?"}
    previous_year: {kind: number, range: 1992 2014, about: earlier year to compare with, asks: "Compared with when?"}
    figure: {kind: text, about: number wanted, asks: "Which figure?", values: "turnout | vote share | majority | margin of victory | spoiled ballots | first preferences | total votes | seat count"}
    include_postal: {kind: bool, about: whether postal votes count, asks: "Include postal votes?"}
search_ancestry:
  says: |
    {given_name} {surname} born {birth_year} {birthplace}
    {record_type} for my {relation}, a {surname}
    died in {death_place}, came originally from {birthplace}
    Any {surname} working as a {trade} in the {record_type}?
    my {relation} {given_name} was a {trade}, b. {birth_year}
    {surname}, {given_name} - {record_type}
    Aunt Peg swears he was born in {birthplace} about {birth_year} and buried in {death_place}
    looking for a {trade} called {given_name} who ended her days in {death_place}
    {record_type} {birthplace}
    I've tried 1881 with no luck. The family name is {surname}, from {birthplace}.
    can you trace a {relation} who passed away in {death_place}
    {birth_year} births, {surname}
    is {given_name} {surname} the {trade} in any {record_type}
    all I know of my {relation} is that she arrived in the world in {birth_year}
  slots:
    given_name: {kind: first_name, aka: forename, about: first name of the ancestor, asks: "First name?"}
    surname: {kind: last_name, about: family name, asks: "Surname?"}
    birth_year: {kind: number, range: 1790 1935, about: year of birth, asks: "Born when?"}
    birthplace: {kind: city, aka: pob, about: place of birth, asks: "Born where?"}
    death_place: {kind: city, about: place of death, asks: "Died where?"}
    record_type: {kind: text, aka: collection, about: records to search, asks: "Which records?", values: "census | parish registers | passenger lists | wills and probate | army service records | marriage index | electoral roll | workhouse admissions"}
    relation: {kind: text, about: tie to the user, asks: "How are you related?", values: "great-grandmother | grandad | great uncle | nan | second cousin | great great grandfather | mother's father | great aunt"}
    trade: {kind: text, about: occupation, asks: "What was their job?", values: "blacksmith | coal miner | seamstress | farm labourer | lady's maid | cooper | schoolteacher | cotton weaver"}
company_register:
  says: |
    {filing} for {company_name}
    is {officer} a director of {company_name}
    {status} {line_of_business} firms in {jurisdiction}
    Who's behind {reg_no}?
    {reg_no} {filing} since {since_date}
    they owe me 2 invoices, is {company_name} registered in {jurisdiction}
    everything {officer} runs [that's still trading](status=active)
    {line_of_business} outfits set up after {since_date}, {jurisdiction}
    Has {company_name}, number {reg_no}, lodged its {filing}?
    {officer} {jurisdiction} {line_of_business}
    [ones that have been struck off](status=dissolved) since {since_date}
    pull the {filing} signed by {officer}
    {company_name} {reg_no}
    I need {status} companies doing {line_of_business}
  slots:
    company_name: {kind: company, about: business looked up, asks: "Which company?"}
    reg_no: {kind: code, aka: crn, about: registration number, asks: "Company number?", values: "%%%%%%%% | SC%%%%%% | ??-%%%%%"}
    officer: {kind: person, about: director, asks: "Which director?"}
    filing: {kind: text, aka: doc_type, about: document wanted, asks: "Which document?", values: "annual accounts | confirmation statement | articles of association | certificate of incorporation | change of address | list of shareholders | annual return | balance sheet"}
    jurisdiction: {kind: text, about: where registered, asks: "Registered where?", values: "Delaware | England and Wales | Jersey | scotland | the Isle of Man | Alberta | Hong Kong | Nevada"}
    line_of_business: {kind: text, about: activity, asks: "Which line of business?", values: "road haulage | software | scaffolding | import and export | catering | property management | recruitment | dairy farming"}
    since_date: {kind: date, about: earliest date, asks: "Since when?"}
    status: {kind: choice, about: company status, asks: "Active or dissolved?", values: {active: "active | live", dissolved: "dissolved | defunct"}}
planning_applications:
  says: |
    {works} applications on {road_name}
    what's happening with {app_ref}
    {council} {decision} {works}
    Has {applicant} put anything in between {from_date} and {to_date}?
    there's a digger at number 8, anything lodged for {road_name} since {from_date}
    before {to_date} but after {from_date}, {council}
    was {app_ref} from {applicant} {decision}
    {applicant} {works} {road_name}
    Show whatever {council} has {decision} up to {to_date}.
    {app_ref}, it's the {works} one
    any {works} {decision} since {from_date}
    does {council} have plans from {applicant}
    {road_name} until {to_date}
    the notice on the lamp post in {road_name} says {app_ref}
  slots:
    works: {kind: text, aka: proposal, about: type of development, asks: "What sort of work?", values: "loft conversion | rear extension | change of use | tree felling | demolition | solar farm | dropped kerb | phone mast"}
    road_name: {kind: street, about: site street, asks: "Which street?"}
    app_ref: {kind: code, about: application reference, asks: "Reference?", values: "%%/%%%%%/??? | ??/%%%%/%% | P%%%%%%"}
    council: {kind: text, aka: authority, about: planning authority, asks: "Which council?", values: "Hackney | Bath and North East Somerset | Fingal | the City of Sydney | south lakeland | Kensington and Chelsea | Highland Council | Mole Valley"}
    decision: {kind: text, about: application outcome, asks: "Which decision?", values: "approved | refused | withdrawn | deferred | granted with conditions | turned down | called in | validated"}
    applicant: {kind: company, about: who applied, asks: "Which applicant?"}
    from_date: {kind: date, about: start of range, asks: "From when?"}
    to_date: {kind: date, about: end of range, asks: "Until when?"}
search_court_cases:
  says: |
    {claimant} v {defendant}
    {subject} rulings in the {court} {era}
    has {defendant} ever been sued by {claimant}
    Anything Judge {judge} decided on {subject}?
    docket {docket} {court}
    my hearing's on the 12th and I want {subject} cases [that went to appeal](appealed=true)
    claims against {defendant} {era}
    {judge} presiding, brought by {claimant}, {subject}
    Was {docket} the one where {claimant} took {defendant} to the {court}?
    [never appealed](appealed=false), {court}, before {judge}
    {subject} {era}
    pull up {docket}, I think {judge} heard it
    what has {claimant} filed {era}
    {defendant} defending, {subject}, file {docket}
  slots:
    claimant: {kind: person, aka: plaintiff, about: who brought the case, asks: "Who sued?"}
    defendant: {kind: company, about: who was sued, asks: "Who was sued?"}
    judge: {kind: last_name, about: judge, asks: "Which judge?"}
    court: {kind: text, aka: forum, about: court, asks: "Which court?", values: "High Court | Ninth Circuit | employment tribunal | Court of Session | small claims court | Supreme Court | Southern District of New York | county court"}
    subject: {kind: text, aka: topic, about: legal matter, asks: "About what?", values: "unfair dismissal | breach of contract | right of way | defamation | slip and fall | noise nuisance | unpaid wages | passing off"}
    era: {kind: text, about: period, asks: "From when?", values: "since 2015 | in the nineties | last term | before 2000 | in the past five years | this year | during 2021 | recently"}
    docket: {kind: code, about: case number, asks: "Case number?", values: "%%-cv-%%%%% | ??-%%%%-%%% | ?%%/%%%%"}
    appealed: {kind: bool, about: whether it was appealed, asks: "Appealed cases?"}
search_trademarks:
  says: |
    is {mark_text} taken for {goods}
    {mark_text} class {nice_class} {territory}
    what marks does {owner} hold in {territory}
    Anything [that sounds like](match=similar) {mark_text}?
    {owner} {mark_form} {goods}
    we nearly went with Bluebird but now it's {mark_text}, check {territory}
    {match} matches in class {nice_class}
    has {owner} registered {mark_text} as a {mark_form}
    I sell {goods} in {territory} under the name {mark_text}
    [letter for letter](match=exact), {mark_text}, class {nice_class}
    any {mark_form} covering {goods}
    Class {nice_class} filings by {owner}, please.
    who owns {mark_text}
    {territory} {mark_form} search, {match}
  slots:
    mark_text: {kind: text, aka: term, about: wording of the mark, asks: "Which name?", values: "Out of the Blue | good to go | Nine Lives | Salt & Stone | Made in the Shade | zappo | Just Add Water | The Daily Grind | up and at em"}
    goods: {kind: text, about: products covered, asks: "For what goods?", values: "soft drinks | candles | dog food | sportswear | skin care | board games | garden tools | coffee"}
    nice_class: {kind: number, range: 1 45, about: classification number, asks: "Which class?"}
    territory: {kind: country, about: country of the register, asks: "Which country?"}
    owner: {kind: company, aka: proprietor, about: holder, asks: "Which owner?"}
    mark_form: {kind: text, about: type of mark, asks: "What type of mark?", values: "word mark | logo | slogan | figurative mark | 3D shape | certification mark | colour mark | series mark"}
    match: {kind: choice, about: closeness of match, asks: "Exact or similar?", values: {exact: "exact | identical", similar: "similar | fuzzy"}}
nutrition_lookup:
  says: |
    {nutrient} in {portion} of {food}
    {prep} {food} vs {other_food}
    how much {nutrient} is there, in {unit}, if it's {prep}
    Does {food} have more {nutrient} than {other_food}?
    {portion} {prep} {food}
    I'm meant to stay under 2000 a day, what's {portion} of {food} come to in {unit}
    instead of {other_food} I had {food}, about {portion}
    {nutrient} {food} [as a share of my daily allowance](percent_dv=true)
    [plain amounts, no percentages](percent_dv=false), {unit} of {nutrient}
    is {prep} {food} high in {nutrient}
    next to {other_food}, per {portion}
    {food}, {unit} please
    What [percent of the RDA](percent_dv=true) for {nutrient} does {portion} give?
    would {other_food} beat it for {nutrient}
  slots:
    food: {kind: text, aka: item, about: food looked up, asks: "Which food?", values: "spinach | brown rice | chicken thigh | sweet potato | lentils | tofu | salmon | black eyed peas"}
    other_food: {kind: text, aka: compare_with, about: food to compare with, asks: "Compared with what?", values: "kale | white rice | minced beef | quinoa | chickpeas | tofu | cottage cheese | wholemeal bread"}
    nutrient: {kind: text, about: nutrient, asks: "Which nutrient?", values: "iron | protein | vitamin B12 | saturated fat | fibre | potassium | omega 3 | calcium"}
    portion: {kind: text, aka: serving, about: amount of food, asks: "How much?", values: "100g | a cup | two tablespoons | 6 oz | half a pound | one bowl | a handful | 0.5 kg"}
    prep: {kind: text, about: how it is cooked, asks: "Cooked how?", values: "raw | boiled | deep fried | steamed | tinned | roasted | air fried | frozen"}
    unit: {kind: text, aka: uom, about: unit of the answer, asks: "In what unit?", values: "grams | mg | micrograms | kcal | kilojoules | IU | milligrams | ounces"}
    percent_dv: {kind: bool, about: whether shown as percent of daily value, asks: "As a daily percentage?"}
search_lost_property:
  says: |
    anyone handed in a {appearance} {lost_item}
    {lost_item} {last_seen} {lost_date}
    it's a {item_brand} with {contents} inside
    Left it {last_seen} at about {lost_time}, it says {marking} on it.
    {appearance} {item_brand} {lost_item} {lost_date} {lost_time}
    I rang 3 times already. Has a {lost_item} marked {marking} turned up?
    had {contents} in it, went missing {lost_date}
    what was found {last_seen} after {lost_time}
    look for the words {marking}, on something {appearance}
    not mine, my daughter's {item_brand} {lost_item}
    Could you check {lost_date} for anything containing {contents}?
    {marking} is printed across the front, lost {last_seen}
    any {item_brand} logged since {lost_time}
    {appearance} {lost_item}, {contents}
  slots:
    lost_item: {kind: text, aka: object_type, about: thing lost, asks: "What did you lose?", values: "rucksack | tote bag | laptop sleeve | suitcase | pencil case | camera bag | coat | duffel"}
    appearance: {kind: text, about: how it looks, asks: "What does it look like?", values: "battered brown | navy | tartan | small red | black leather | stripy | bright yellow | faded green"}
    item_brand: {kind: text, about: brand, asks: "What brand?", values: "Samsonite | Herschel | North Face | eastpak | Fjällräven | Nike | Cath Kidston | Under Armour"}
    last_seen: {kind: text, about: where it was left, asks: "Where did you leave it?", values: "on platform 4 | in the food court | at gate B12 | on the top deck | by the ticket machines | in coach C | in the changing rooms | at security"}
    marking: {kind: text, about: words written on it, asks: "Any writing on it?", values: "World's Best Dad | class of 2019 | Keep Calm and Carry On | JMK | I love NY | property of Sam | Not All Who Wander | hands off"}
    contents: {kind: list, about: what was inside, asks: "What was in it?", values: "house keys | a passport | reading glasses | a charger | school work | an inhaler | gloves"}
    lost_date: {kind: date, about: day lost, asks: "Which day?"}
    lost_time: {kind: time, about: time lost, asks: "What time?"}
