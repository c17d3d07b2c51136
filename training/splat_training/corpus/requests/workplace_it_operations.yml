order_staff_laptop:
  says: |
    {model} for {recipient}, {memory} gigs, by {needed_by}
    {approver} signed off a new machine for {recipient}
    Could {recipient} get one with {peripherals}? {approver} already said yes.
    the 2017 one finally died, so a {model} over to {team} please
    {team} needs a {screen} inch {model} before {needed_by}
    Throw in {peripherals} for {recipient}
    {memory}GB {screen}" {model}
    {recipient} starts with {team} on {needed_by}
    As agreed with {approver}, kindly arrange {peripherals} along with the {model}.
    anything with {memory} GB that can get here {needed_by}?
    {recipient} ({team}) finds 17 inches too heavy, go for {screen}
    got a spare {model} lying about?
    ok'd by {approver}: {screen} in display, {memory} GB, {peripherals}
    our new hire in {team} has nothing to work on
  slots:
    recipient: {kind: person, aka: end_user, about: who will use the laptop, asks: "Who is it for?"}
    approver: {kind: person, about: who authorised the purchase, asks: "Who approved it?"}
    model: {kind: text, aka: hardware, about: make and model, asks: "Which laptop?", values: "ThinkPad X1 Carbon | macbook air | Dell Latitude 5440 | Surface Laptop | HP EliteBook | chromebook | MacBook Pro M3 | zenbook | Framework"}
    memory: {kind: number, range: 8 64, aka: ram_gb, about: memory in gigabytes, asks: "How much RAM?"}
    screen: {kind: text, about: display size in inches, asks: "What screen size?", values: "13.3 | 14 | 15.6 | 16 | 12.5 | thirteen | 13.6 | fifteen"}
    peripherals: {kind: list, about: accessories to include, asks: "Any accessories?", values: "docking station | wireless mouse | headset | spare charger | privacy filter | sleeve | external keyboard"}
    team: {kind: text, aka: dept, about: department receiving it, asks: "Which team?", values: "legal | Customer Success | field sales | R&D | the design studio | procurement | People and Culture | quality assurance"}
    needed_by: {kind: date, about: deadline for delivery, asks: "When is it needed?"}
share_team_folder:
  says: |
    let {grantee} into {resource} for {duration}
    {resource} belongs to {owner}, and {grantee} needs to [make changes](level=edit)
    {grantee}, {level}, {resource}
    Can our auditor [look but not touch](level=read) in {resource} on {platform}?
    open up {owner}'s {platform} folder to {grantee}
    I need {level} rights to {resource} [and everything under it](recursive=true)
    {duration} should be plenty for {grantee} to go through {resource}
    Ticket 4471 again: still locked out of {resource}, which {owner} set up
    on {platform} give {grantee} {level} access, [top folder only](recursive=false)
    {owner} is away for two weeks so {grantee} should [be able to manage who gets in](level=admin)
    {platform} {resource} {duration}
    Please extend {level} permission for {duration}, [subfolders too](recursive=true).
    who do I ask to see the stuff {owner} keeps in {platform}
    add {grantee} to the one called {resource} thanks
  slots:
    grantee: {kind: person, aka: principal, about: who gets access, asks: "Who needs access?"}
    owner: {kind: person, about: whose folder it is, asks: "Who owns it?"}
    resource: {kind: text, aka: folder_name, about: name of the folder, asks: "Which folder?", values: "Board Papers 2024 | old stuff do not delete | Bids and Tenders | final final artwork | Notes from the Field | q3 planning | How We Work | scans to sort | Project Blue Heron"}
    platform: {kind: text, about: storage service, asks: "Where is it stored?", values: "SharePoint | google drive | Dropbox | Box | OneDrive | nextcloud | Egnyte | Confluence"}
    duration: {kind: text, aka: ttl, about: how long access lasts, asks: "For how long?", values: "a week | 48 hours | three months | a fortnight | 90 days | one afternoon | half a year | 10 working days"}
    level: {kind: choice, about: permission level, asks: "What level of access?", values: {read: "read-only | view | viewer", edit: "edit | write | contributor", admin: "admin | full control"}}
    recursive: {kind: bool, about: whether subfolders are included, asks: "Include subfolders?"}
migrate_database:
  says: |
    move {db_name} from {src_region} to {dst_region} at {cutover}
    {dst_region} should take over from {src_region} on {day}
    It's {size} of {engine}, currently sitting in {src_region}
    {db_name} -> {dst_region}, {day} {cutover}
    We can't do noon. Cut {db_name} over at {cutover} and [keep it serving throughout](downtime_allowed=false)
    how long would {size} take to land in {dst_region}?
    get our {engine} instance out of {src_region} by {day}
    {engine} {db_name} {size}
    [A short outage is fine](downtime_allowed=true) if you start {day} at {cutover}
    latency's awful with {db_name} in {src_region}, rehome it to {dst_region}
    Please schedule the {size} {engine} cluster for {day}.
    into {dst_region}, out of {src_region}, [nobody gets disconnected](downtime_allowed=false)
    {cutover} is quietest for {db_name} so [just take it offline](downtime_allowed=true)
    3 replicas of {db_name} to shift, roughly {size} apiece
  slots:
    db_name: {kind: text, aka: target, about: name of the database, asks: "Which database?", values: "orders_prod | customer events | legacy-crm | reporting replica | auth | Inventory Main | stg_warehouse | click logs"}
    src_region: {kind: text, about: where it runs now, asks: "Where is it now?", values: "us-east-1 | North Virginia | West Europe | Frankfurt | ap-south-1 | Oregon | UK South | the basement rack"}
    dst_region: {kind: text, about: where it will run, asks: "Where should it go?", values: "eu-west-2 | Ohio | West Europe | Frankfurt | Canada Central | Oregon | us-east-1 | Australia East"}
    engine: {kind: text, about: database software, asks: "Which engine?", values: "Postgres | mysql | SQL Server | MongoDB | Oracle 19c | mariadb | Redis | cassandra"}
    size: {kind: text, about: amount of data, asks: "How big is it?", values: "1.2 TB | 300GB | half a terabyte | 45 gigs | 800 MB | 6.5TB | two terabytes | 90 GiB"}
    day: {kind: date, about: day of the move, asks: "Which day?"}
    cutover: {kind: time, about: time of the switch, asks: "At what time?"}
    downtime_allowed: {kind: bool, about: whether it may go offline, asks: "Is downtime acceptable?"}
report_printer_fault:
  says: |
    the {brand} by {location} is {fault}
    {fault} since {since}, tag {asset_tag}
    Tried {attempted} and it's still {fault}
    {asset_tag} {brand} {location}
    [Nobody on the floor can print](severity=high), please come to {location} and ask for {contact}
    {contact} says our {brand} has been {fault} since {since}
    I sent 40 pages and the thing near {location} is just {fault}
    After {attempted}, no change on {asset_tag}. Priority {severity}.
    [no rush](severity=low) but the {brand} is {fault} again
    Can someone look at {asset_tag}? {contact} will show you
    it went wrong {since}, we've done {attempted}
    {severity} priority, {location}, {fault}
    Not the one in room 12, the {brand} next to {location}
    {attempted} did nothing, ring {contact} about the {brand}
  slots:
    brand: {kind: text, aka: device, about: printer make, asks: "Which printer?", values: "Ricoh | HP LaserJet | konica minolta | Xerox | Brother | canon imagerunner | Kyocera | Zebra"}
    location: {kind: text, about: where the printer stands, asks: "Where is it?", values: "reception | the third floor kitchen | goods in | the post room | the east stairwell | Meeting Room B | the lifts | the staff canteen"}
    fault: {kind: text, aka: symptom, about: what is wrong, asks: "What is it doing?", values: "jamming | printing blank pages | showing offline | leaving black streaks | making a grinding noise | leaking toner | stuck on warming up | chewing envelopes"}
    attempted: {kind: list, about: fixes already tried, asks: "What have you tried?", values: "a reboot | new toner | clearing the queue | different paper | reseating the drum | another cable"}
    since: {kind: time, about: when the fault began, asks: "Since when?"}
    asset_tag: {kind: code, values: "PR-%%%% | IT%%%%% | ??-%%%", about: inventory label, asks: "What is the asset tag?"}
    contact: {kind: person, about: who to speak to, asks: "Who should we ask for?"}
    severity: {kind: choice, about: urgency, asks: "How urgent?", values: {low: "low | minor", high: "high | critical | top"}}
deploy_release:
  says: |
    ship {service} {version} to {env}
    {version} out, fall back to {rollback_version} if it breaks
    We're on {rollback_version} now; bring {service} up to {version} {pace}
    {service} {env} {traffic_pct}% at {start_at}
    roll it out {pace}, starting with {traffic_pct} percent of users
    Could [real customers](env=production) get {version} at {start_at}?
    keep {rollback_version} warm while {service} goes to {env}
    build 8812 is green, push {service} {pace} and [don't bother with the tests](skip_tests=true)
    {start_at}: {version} replaces {rollback_version}
    put {service} on [the pre-release box](env=staging), [full test run first](skip_tests=false)
    {traffic_pct}% onto {version} please
    At {start_at}, promote {service} {pace}.
    if errors spike revert to {rollback_version}, otherwise hold {env} at {traffic_pct}%
    hotfix {version} for {service}, [no time for CI](skip_tests=true)
  slots:
    service: {kind: text, aka: app, about: what is deployed, asks: "Which service?", values: "checkout | search api | image-resizer | the admin portal | user profile service | Gatekeeper | pdf export worker | web frontend"}
    version: {kind: code, values: "v%.%.% | %.%%.% | %.%", about: version to release, asks: "Which version?"}
    rollback_version: {kind: code, values: "v%.%.% | %.%%.% | %.%", aka: prev, about: version to return to, asks: "What do we fall back to?"}
    env: {kind: choice, about: environment, asks: "Which environment?", values: {production: "prod | production | live", staging: "staging | preprod", development: "dev | the sandbox"}}
    pace: {kind: text, aka: mode, about: how fast it rolls out, asks: "How quickly?", values: "gradually | all at once | slowly | one node at a time | in waves | cautiously | region by region | in one go"}
    traffic_pct: {kind: number, range: 1 50, about: share of traffic, asks: "What share of traffic?"}
    start_at: {kind: time, about: when it starts, asks: "At what time?"}
    skip_tests: {kind: bool, about: whether tests are skipped, asks: "Skip the tests?"}
search_helpdesk_tickets:
  says: |
    {state} tickets about {keyword}, {sort}
    what did {requester} raise {period} that went to {assignee}
    {assignee}'s queue, {sort}, top {limit}
    Show {limit} mentioning {keyword} from {period}
    anything {assignee} is handling for {requester}?
    {keyword} {period} {state}
    I've had 3 calls about {keyword}, are there others [still not fixed](state=open)?
    List those [we've already sorted out](state=closed) for {requester}, {sort}.
    {sort} pls, only {period}
    {requester} swears they reported {keyword}
    pull the ones worked by {assignee} and logged by {requester}, {limit} max
    How many {keyword} complaints came in {period}?
    give me {limit} {state} ones {sort}
    never mind the dashboard, just what {assignee} took on {period}
  slots:
    keyword: {kind: text, aka: q, about: words to search for, asks: "What about?", values: "vpn drops | password reset | blue screen | slow wifi | out of disk space | Teams audio | cannot log in | missing shared drive"}
    requester: {kind: person, about: who raised the ticket, asks: "Raised by whom?"}
    assignee: {kind: person, about: technician handling it, asks: "Assigned to whom?"}
    period: {kind: text, about: time span searched, asks: "Over what period?", values: "last week | this quarter | the past 30 days | last month | this year | the last fortnight | this morning | last summer"}
    sort: {kind: text, aka: order_by, about: order of results, asks: "In what order?", values: "newest first | oldest first | by priority | most recently updated | alphabetically | longest waiting first | by due date | most replies first"}
    limit: {kind: number, range: 5 100, about: most results shown, asks: "How many?"}
    state: {kind: choice, about: ticket status, asks: "Which status?", values: {open: "open | unresolved", closed: "closed | resolved", on_hold: "paused | on hold"}}
buy_software_seats:
  says: |
    {seats} seats of {product} on {tier} for {term}
    we have {current_seats} and need another {seats}
    Add {seats} to our {current_seats} {product} licences, max {budget}
    {product} {tier}, {term}, [let it roll over](auto_renew=true)
    Would {budget} cover {term} of {product}?
    charge {cost_centre} for {seats} more users
    All {current_seats} logins are taken and two contractors are moaning, get us more {product}
    {tier} is the plan we want, under {budget}, against {cost_centre}
    [Let it lapse](auto_renew=false) after {term}, it's only {seats} extra people
    {cost_centre} / {product} / {seats}
    Kindly quote {term} at {tier} level; we presently hold {current_seats}.
    not Visio, {product}, and [keep renewing it](auto_renew=true)
    I've {budget} left in {cost_centre} to spend on {product}
    on top of the existing {current_seats}, buy {seats} {tier} ones
  slots:
    product: {kind: text, about: software to license, asks: "Which software?", values: "Figma | Adobe Creative Cloud | jira | AutoCAD LT | Microsoft 365 | tableau | Notion | Visual Studio | 1Password"}
    tier: {kind: text, aka: edition, about: plan level, asks: "Which plan?", values: "Pro | enterprise | Business Plus | standard | Team | premium | Starter | Ultimate"}
    seats: {kind: number, range: 2 40, about: licences to add, asks: "How many more?"}
    current_seats: {kind: number, range: 5 200, about: licences already held, asks: "How many do you have?"}
    term: {kind: text, about: length of subscription, asks: "For how long?", values: "a year | 12 months | three years | one quarter | 6 months | a month | two years | 18 months"}
    budget: {kind: money, range: 200 20000, about: most to spend, asks: "What is the budget?"}
    cost_centre: {kind: code, values: "CC%%%% | ??-%%%", about: department code charged, asks: "Which cost centre?"}
    auto_renew: {kind: bool, about: whether it renews itself, asks: "Renew automatically?"}
restore_backup:
  says: |
    bring back {filename} as it was on {snapshot_date}
    I deleted {filename} on {lost_date}, the copy from {snapshot_date} would do
    {snapshot_date}'s backup of {host} into {destination}
    {user} lost {filename} off {host}
    Put it in {destination} and [leave the current one alone](overwrite=false)
    It was fine {snapshot_date} and corrupt by {lost_date}. [Just replace it](overwrite=true).
    {host}, {filename}, {destination}
    six hours' work gone!! {filename} vanished {lost_date}
    Could you recover {filename} to {destination} for {user}?
    {host} crashed {lost_date} and {user} wants everything back
    roll {filename} back to {snapshot_date}, [write over what's there](overwrite=true)
    for {user}: from {host}, dated {snapshot_date}
    drop a copy of {filename} in {destination} cheers
    wiped by mistake on {lost_date}, it lived on {host}
  slots:
    filename: {kind: text, aka: object, about: the lost file, asks: "Which file?", values: "forecast_v7.xlsx | Minutes of the Annual Meeting | things to do before launch | site plan.dwg | Copy of Price List | notes.txt | Where We Go From Here | staff rota new"}
    host: {kind: text, about: machine it was stored on, asks: "Which server?", values: "fs01 | the office NAS | LON-FILE-02 | hercules | the old file server | vm-docs-3 | the reception PC | atlas.corp"}
    destination: {kind: text, about: where the copy goes, asks: "Restore to where?", values: "my desktop | the Recovered folder | /srv/restore | Downloads | the team share | a USB stick | the H drive | my home directory"}
    snapshot_date: {kind: date, about: date of the backup to use, asks: "From which day's backup?"}
    lost_date: {kind: date, about: when it was lost, asks: "When did it go missing?"}
    user: {kind: person, about: whose file it is, asks: "Whose file?"}
    overwrite: {kind: bool, about: whether to replace the existing file, asks: "Overwrite the existing file?"}
create_dashboard_chart:
  says: |
    {chart_type} of {metric} by {group_by}
    call it {title} and stick it on {dashboard}
    On {dashboard}, add {title} showing {metric} over {window}
    {metric}, {window}, split per {group_by}
    Can I see {window} as a {chart_type}? [Only for my eyes](public=false)
    new {chart_type} named {title}
    {dashboard} has 14 panels and none shows {metric}
    one series for each {group_by}, headed {title}, [anyone can view](public=true)
    plot {metric} for {window} in {dashboard}
    Tables are useless, I'd like a {chart_type} per {group_by} on {dashboard}.
    {title} should track {metric}
    {chart_type} {metric} {window}
    [share with the whole company](public=true) a panel titled {title} covering {window}
    which {group_by} is worst for {metric}? graph it
  slots:
    title: {kind: text, about: name of the new chart, asks: "What should it be called?", values: "Is It Down Again | slow pages by day | State of the Fleet | errors after deploy | Monday Morning Check | how busy are we | Time to First Byte | the big red number"}
    dashboard: {kind: text, aka: parent, about: dashboard it goes on, asks: "Which dashboard?", values: "Ops Overview | on call at a glance | Platform Health | wall screen | Service Desk Weekly | network core | Capacity and Growth | my scratch board"}
    metric: {kind: text, about: what is measured, asks: "Which metric?", values: "CPU load | p95 latency | failed logins | disk usage | requests per second | queue depth | packet loss | uptime"}
    chart_type: {kind: text, aka: viz, about: kind of chart, asks: "What kind of chart?", values: "line graph | heatmap | stacked bar chart | pie | gauge | histogram | scatter plot | sparkline"}
    group_by: {kind: text, about: dimension to split on, asks: "Grouped by what?", values: "host | data centre | customer | endpoint | team | browser | country | cluster"}
    window: {kind: text, about: time range shown, asks: "What time range?", values: "the last hour | the past 7 days | this month | year to date | the last 24h | last quarter | the weekend | the previous sprint"}
    public: {kind: bool, about: whether others can see it, asks: "Visible to everyone?"}
move_desk_equipment:
  says: |
    {employee} is going from {old_desk} to {new_desk} on {move_date}
    {new_desk} in {building} needs {equipment}
    set {employee} up at {new_desk}, the kit's still at {old_desk}
    {equipment} to be carried over to {building} {move_date}
    Clear {old_desk} [once everyone's gone home](after_hours=true), there are {monitors} screens
    {employee} {building} {new_desk} {move_date}
    I was told 9am but [any time in the working day](after_hours=false) on {move_date} suits
    Can {new_desk} take {monitors} monitors plus {equipment}?
    leaving {old_desk} for {building}, taking {equipment}
    {monitors} displays to shift for {employee}
    On {move_date} kindly relocate {employee} to {building}, [in the evening](after_hours=true).
    was {old_desk}, now {new_desk}
    Priya's staying put, it's {employee} who's vacating {old_desk}
    {building} from {move_date} with my {monitors} screens
  slots:
    employee: {kind: person, about: who is moving, asks: "Who is moving?"}
    old_desk: {kind: code, values: "%?-%% | ?%%% | %.%%", about: current desk, asks: "Which desk now?"}
    new_desk: {kind: code, values: "%?-%% | ?%%% | %.%%", about: desk moved to, asks: "Which desk next?"}
    building: {kind: text, aka: site, about: building moved to, asks: "Which building?", values: "Riverside House | the annexe | Tower Two | North Campus | the Old Brewery | One Market Square | head office | Block C"}
    equipment: {kind: list, about: other items moved, asks: "What else is moving?", values: "desk phone | dock | label printer | tower PC | webcam | graphics tablet | keyboard tray"}
    monitors: {kind: number, range: 2 6, about: number of screens, asks: "How many monitors?"}
    move_date: {kind: date, about: day of the move, asks: "When?"}
    after_hours: {kind: bool, about: whether done outside office hours, asks: "Out of hours?"}
