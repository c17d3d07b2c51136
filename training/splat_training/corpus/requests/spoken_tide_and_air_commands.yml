check_tide:
  says: |
    when's the {which} {tide} tide in {city}
    tide times for {beach} {day} in {unit}
    is the sea {motion} at {beach}
    {tide} water in {city}, {region} {day}
    [when is it furthest out](tide=low) at {beach}
    tides in {country} {day} please, in {unit}
    not Brighton, the {which} tide in {city}
    how many {unit} is the {which} {tide} tide
    will it be {motion} in {region} {day}
    {city} {country} {which} {tide} tide please
    we eat at 1, is it {motion} at {beach}
    give me {day}'s tide table for {region}
    [when's it fully in](tide=high) around {city} {day}
    {which} tide at {beach} in {country}
  slots:
    which: {kind: text, about: which tide in order, asks: "Which one?", values: "next | first | last | second | latest | earliest | previous | following"}
    tide: {kind: choice, about: high or low water, asks: "High or low?", values: {high: "high", low: "low"}}
    beach: {kind: title, aka: spot, about: name of the beach, asks: "Which beach?"}
    motion: {kind: text, about: what the water is doing, asks: "Rising or falling?", values: "rising | falling | coming in | going out | turning | slack | ebbing | dropping"}
    unit: {kind: text, about: unit of height, asks: "In what unit?", values: "feet | metres | meters | ft | centimetres | inches | cm | m"}
    day: {kind: date, about: day asked about, asks: "Which day?"}
    city: {kind: city, about: coastal town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
check_air_quality:
  says: |
    how's the air in {city} {when}
    is {pollutant} {level} in {region} {when}
    check {pollutant} in {country} on {source}
    air quality {nearness}, okay for {activity}
    will it be {level} in {city}, {region}
    {source} reading {nearness} {when} please
    Delhi was awful, what's {pollutant} like in {city}
    can I go {activity} in {region} {when}
    {city} {country} {pollutant} level please
    where in {country} is pollution {level}
    does {source} say {pollutant} is {level}
    it hit 160 earlier, how is it {nearness} {when}
    anywhere {nearness} with {level} {pollutant} readings
    ask {source} if {activity} is wise in {city}
  slots:
    pollutant: {kind: text, about: what is measured, asks: "Which pollutant?", values: "ozone | PM2.5 | smoke | dust | NO2 | smog | soot | carbon monoxide"}
    level: {kind: text, aka: condition, about: level asked about, asks: "What level?", values: "high | low | bad | safe | moderate | unhealthy | normal | worse"}
    when: {kind: text, about: time asked about, asks: "When?", values: "now | tonight | today | this afternoon | tomorrow | at rush hour | currently | in two hours"}
    source: {kind: text, about: data provider, asks: "From which source?", values: "PurpleAir | airnow | IQAir | plume | Defra | the EPA | OpenAQ | Airly"}
    nearness: {kind: text, about: place relative to the user, asks: "Whereabouts?", values: "here | nearby | near me | around here | close by | locally | near home | at my location"}
    activity: {kind: text, about: planned activity, asks: "To do what?", values: "running | cycling | walking | jogging | skating | hiking | golfing | riding"}
    city: {kind: city, about: city to check, asks: "Which city?"}
    region: {kind: region, about: state or province to check, asks: "Which region?"}
    country: {kind: country, about: country to check, asks: "Which country?"}
check_pollen:
  says: |
    is {pollens} pollen {level} in {city}
    pollen count for {region} {period} please
    which part of {country} is {rank} for {pollens}
    {city}, {region} {pollens} counts {period}
    [just one line](detail=summary) on pollen in {city}
    will {pollens} be {level} {period} at all
    show the {rank} days {period} in {region}
    leaving York, is pollen {level} in {country}
    {detail} report on {pollens} in {city} {country}
    where's pollen {level} in {region} {period}
    [hour by hour](detail=full) {pollens} for {period}
    picnic's at 2, is pollen {level} in {city}
    {rank} town for pollen in {country} {period}
    how much {pollens} is about in {region}
  slots:
    pollens: {kind: list, aka: allergens, about: sorts of pollen, asks: "Which pollen?", values: "grass | birch | ragweed | oak | nettle | cedar | hazel"}
    level: {kind: text, about: level asked about, asks: "What level?", values: "high | low | bad | rising | easing | very high | mild | peaking"}
    period: {kind: text, about: time span, asks: "For when?", values: "this week | next week | this weekend | this month | this spring | next month | over Easter | in June"}
    rank: {kind: text, about: which extreme is wanted, asks: "Best or worst?", values: "best | worst | safest | lowest | highest | mildest | clearest | toughest"}
    detail: {kind: choice, about: how much detail, asks: "Summary or full?", values: {summary: "short | quick", full: "full | detailed"}}
    city: {kind: city, about: city to check, asks: "Which city?"}
    region: {kind: region, about: state or county to check, asks: "Which region?"}
    country: {kind: country, about: country to check, asks: "Which country?"}
check_surf:
  says: |
    is {break_name} {state} {when} for surfing
    find waves {min_height} to {max_height} {unit} {nearness}
    open {break_name} on {app} for me
    anything {state} {nearness} for a {board}
    under {max_height} {unit} please, [I'm still learning](skill=beginner)
    does {app} show {break_name} over {min_height} {unit}
    {skill} spots {nearness} that are {state}
    Kai said 15 but is {break_name} below {max_height}
    should I take the {board} to {break_name} {when}
    between {min_height} and {max_height} {unit} {when}, where
    {app} report {when} for my {board}
    [I've surfed for decades](skill=advanced), {min_height} {unit} or more
    skip Bondi, how's {break_name} looking {when}
    will it be {state} at {break_name} per {app}
  slots:
    break_name: {kind: title, about: name of the surf spot, asks: "Which spot?"}
    state: {kind: text, about: state of the water, asks: "What conditions?", values: "clean | flat | choppy | glassy | crowded | pumping | messy | empty"}
    when: {kind: text, about: time asked about, asks: "When?", values: "now | at dawn | later | tomorrow | this evening | after work | on Saturday | today"}
    min_height: {kind: number, range: 2 4, about: smallest wave wanted, asks: "At least how big?"}
    max_height: {kind: number, range: 5 10, about: biggest wave wanted, asks: "At most how big?"}
    unit: {kind: text, about: unit of wave height, asks: "In what unit?", values: "feet | foot | ft | metres | m | meters | Hawaiian feet | mtrs"}
    nearness: {kind: text, about: how near, asks: "How near?", values: "nearby | close by | round here | near me | locally | within an hour | not far | up the coast"}
    app: {kind: text, about: surf app, asks: "In which app?", values: "Surfline | magicseaweed | Swellnet | windy | Spotadvisor | dawn patrol | Lazy Surfer | coastalwatch"}
    board: {kind: text, about: board used, asks: "Which board?", values: "longboard | foamie | fish | shortboard | bodyboard | mini mal | twin fin | gun"}
    skill: {kind: choice, about: surfer's level, asks: "Your level?", values: {beginner: "beginner | novice", advanced: "advanced | expert"}}
check_bathing_water:
  says: |
    is the {water} {quality} in {city}
    {which} test result for {spot} please
    any {problems} at the {spot} {water}
    find a {quality} {water} in {region}
    can I swim at {spot} in {country}
    check {city}, {region} for {problems} please
    was the {which} sample from {spot} {quality}
    it failed in 2019, is {spot} {quality} now
    which {water} in {country} has no {problems}
    {city} {country} {water} quality, {which} reading
    the {water} called {spot}, is it {quality}
    not the pool, the {water} near {city}
    read the {which} warning about {problems} in {region}
    is swimming {quality} anywhere in {region}
  slots:
    spot: {kind: title, about: name of the swimming place, asks: "Which place?"}
    water: {kind: text, aka: body_type, about: sort of water, asks: "What sort of water?", values: "lake | river | beach | bay | pond | reservoir | cove | lagoon"}
    quality: {kind: text, about: state asked about, asks: "What quality?", values: "clean | safe | good | decent | fine | clear | passable | healthy"}
    which: {kind: text, about: which result, asks: "Which result?", values: "latest | last | current | newest | previous | first | most recent | worst"}
    problems: {kind: list, about: hazards asked about, asks: "Which hazards?", values: "algae | sewage | jellyfish | E. coli | rip currents | oil"}
    city: {kind: city, about: nearest town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
check_river_gauge:
  says: |
    is the {river} {trend} at {gauge}
    {which} {reading} for the {river} in {unit}
    graph {gauge} over the past {span}
    has the {river} topped {threshold} {unit}
    how's the {reading} {side} of {gauge}
    {gauge} {reading}, [and how that compares](compare=true)
    in {span} has it gone over {threshold}
    it peaked in 2007, what's the {which} {reading}
    is it {trend} {side} of {gauge}
    [only the number](compare=false) for the {river} {reading}
    tell me when {gauge} passes {threshold} {unit}
    never mind the canal, is the {river} {trend}
    {river} {which} {reading} across {span} please
    read {gauge} in {unit} for me
  slots:
    river: {kind: text, about: name of the river, asks: "Which river?", values: "Severn | thames | Ohio | Murray | Rhine | snake river | Wye | Rio Grande"}
    gauge: {kind: title, aka: station, about: name of the measuring station, asks: "Which gauge?"}
    trend: {kind: text, about: how the level is moving, asks: "Which trend?", values: "rising | falling | steady | high | low | dropping | up | normal"}
    which: {kind: text, about: which reading, asks: "Which reading?", values: "current | latest | highest | lowest | average | last | peak | usual"}
    reading: {kind: text, about: what is measured, asks: "Which measure?", values: "level | depth | height | stage | width | water level | crest | clearance"}
    unit: {kind: text, about: unit of the reading, asks: "In what unit?", values: "metres | feet | m | ft | meters | inches | cm | centimetres"}
    threshold: {kind: text, about: level of concern, asks: "Above what?", values: "2.5 | three | 1.8 | 12 | 4.25 | ten | 0.9 | six and a half"}
    span: {kind: text, about: period looked at, asks: "Over how long?", values: "two days | 24 hours | three weeks | 6 hours | five days | 12 months | 48 hrs | ten days"}
    side: {kind: text, about: direction from the gauge, asks: "Which side?", values: "upstream | downstream | north | south | upriver | downriver | east | west"}
    compare: {kind: bool, about: whether to compare with normal, asks: "Compare with normal?"}
add_sensor_to_dashboard:
  says: |
    add {sensor} to {owner} {board} dashboard
    pin {pointer} {device} to {board} please
    {board} should show {readings} from {sensor}
    follow the {sensor} {device} and refresh {refresh}
    put {readings} on {owner} page, [anyone can look](visibility=public)
    onto {board} add a {device} named {sensor}
    update {pointer} {device} {refresh} from now on
    I've 6 already but add {sensor} too
    make {owner} {board} {visibility} with {pointer} {device}
    track {readings} {refresh} in {board} please
    {sensor} goes on {board}, [for my eyes only](visibility=private)
    Dev installed {pointer} {device}, put it on {board}
    let {owner} dashboard poll {sensor} {refresh}
    just {readings} from {pointer} {device} thanks
  slots:
    sensor: {kind: title, about: name of the sensor, asks: "Which sensor?"}
    board: {kind: title, about: name of the dashboard, asks: "Which dashboard?"}
    owner: {kind: text, about: whose dashboard, asks: "Whose?", values: "my | our | his | her | the school's | Anil's | their | the team's"}
    pointer: {kind: text, about: which one is meant, asks: "Which one?", values: "this | that | the nearest | the new | the closest | the last | the same | the other"}
    device: {kind: text, about: sort of instrument, asks: "What is it?", values: "sensor | monitor | gauge | station | meter | probe | logger | detector"}
    readings: {kind: list, about: figures shown, asks: "Which readings?", values: "CO2 | noise | ozone | radon | dust | water level | VOCs"}
    refresh: {kind: text, about: how often it updates, asks: "How often?", values: "hourly | daily | every minute | constantly | twice a day | every 15 minutes | nightly | weekly"}
    visibility: {kind: choice, about: who can see it, asks: "Public or private?", values: {public: "public | shared", private: "private | hidden"}}
run_air_purifier:
  says: |
    run the {room} purifier on {mode} for {duration}
    start {routine} when the air gets {trigger}
    fan {speed} of {top_speed} in the {room}
    {mode} mode to clear the {smells}
    switch to {routine} and [lock the buttons](child_lock=true)
    {duration} at speed {speed} please, it's {trigger}
    I burnt 2 pizzas, {mode} in the {room}
    out of {top_speed} put it on {speed}
    if the {room} is {trigger} go {mode}
    get the {smells} out using {routine}
    save {mode} for {duration} as {routine}
    guests at 7, {routine} in the {room}
    [unlock the panel](child_lock=false) and set {speed} out of {top_speed}
    {room} has {smells}, give it {duration}
  slots:
    room: {kind: text, about: room to clean, asks: "Which room?", values: "kitchen | nursery | office | bedroom | basement | living room | loft | hall"}
    mode: {kind: text, about: operating mode, asks: "Which mode?", values: "auto | sleep | turbo | quiet | max | eco | low | boost"}
    duration: {kind: text, about: how long to run, asks: "How long?", values: "an hour | 20 minutes | two hours | half an hour | 45 mins | a day | ten minutes | 3 hrs"}
    routine: {kind: title, aka: preset, about: name of the saved routine, asks: "Which routine?"}
    trigger: {kind: text, about: state of the air, asks: "In what state?", values: "stuffy | bad | smoky | stale | dusty | poor | musty | hazy"}
    speed: {kind: number, range: 1 4, about: fan speed, asks: "Which speed?"}
    top_speed: {kind: number, range: 5 10, about: highest fan speed, asks: "Out of how many?"}
    smells: {kind: list, about: what to remove, asks: "Remove what?", values: "paint fumes | pet hair | fish smell | pollen | steam | dander"}
    child_lock: {kind: bool, about: whether controls are locked, asks: "Lock the controls?"}
check_night_sky:
  says: |
    can I see {object} from {city} {when}
    find the {pick} spot in {region} for {object}
    is {object} {state} in {country} {when}
    open {object} in {app} for me
    {pick} view near {city}, {region} with {optics}
    will {optics} show {object} {when} at all
    not the moon, is {object} {state}
    set {app} to {city} {country} please
    what's {state} over {region} {when} then
    {when} where in {country} is {pick} for stars
    ask {app} what I'd see through {optics}
    we saw 3 meteors, is {object} {state} in {city}
    {object} from {region} using {optics}, possible
    {app} sky over {city} {when} please
  slots:
    object: {kind: text, aka: target, about: thing in the sky, asks: "See what?", values: "Saturn | the aurora | the milky way | Orion | the space station | venus | the comet | Andromeda"}
    when: {kind: text, about: time asked about, asks: "When?", values: "tonight | now | at midnight | before dawn | this week | later | after dusk | next month"}
    pick: {kind: text, about: how to choose a place, asks: "Which should I pick?", values: "darkest | best | nearest | highest | closest | safest | easiest | quietest"}
    state: {kind: text, about: state asked about, asks: "What about it?", values: "visible | up | bright | out | overhead | rising | low | setting"}
    app: {kind: text, about: sky app, asks: "In which app?", values: "Stellarium | sky guide | Star Walk | skyview | SkySafari | night sky | Heavens Above | star chart"}
    optics: {kind: text, about: what is looked through, asks: "Using what?", values: "binoculars | a telescope | my phone | the naked eye | a zoom lens | my Dobsonian | a spotting scope | 10x50s"}
    city: {kind: city, about: town of the viewer, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
check_ski_slopes:
  says: |
    is the {run} {feature} {status} {day}
    what's {status} at {resort} {day} please
    find the {pick} {grade} run at {resort}
    are at least {open_lifts} of {all_lifts} lifts going
    {pick} {feature} to reach {run} please
    [first time on skis](grade=green), what's {status}
    {resort} has {all_lifts} lifts, are {open_lifts} running
    we fell on 12, is {run} {status}
    check the {feature} called {run} at {resort}
    [something terrifying](grade=black) that's {status} {day}
    {day} which {feature} is {pick} then
    only {open_lifts} out of {all_lifts} at {resort}, true
    Jules says {run} is {status}, check
    how's {run} looking at {resort} {day}
  slots:
    run: {kind: title, about: name of the run or lift, asks: "Which one?"}
    feature: {kind: text, about: sort of run or lift, asks: "What is it?", values: "piste | chair | gondola | slope | drag lift | bowl | halfpipe | cable car"}
    status: {kind: text, about: state asked about, asks: "What status?", values: "open | closed | groomed | busy | shut | floodlit | quiet | crowded"}
    resort: {kind: text, about: ski area, asks: "Which resort?", values: "Whistler | val thorens | Big Sky | Niseko | st anton | Thredbo | Park City | Les Arcs"}
    day: {kind: date, about: day asked about, asks: "Which day?"}
    pick: {kind: text, about: how to choose, asks: "Which should I pick?", values: "nearest | longest | fastest | best | shortest | closest | highest | widest"}
    grade: {kind: choice, about: difficulty, asks: "Which grade?", values: {green: "green | beginner", black: "black | expert"}}
    open_lifts: {kind: number, range: 2 11, about: lifts running, asks: "How many running?"}
    all_lifts: {kind: number, range: 14 40, about: lifts in all, asks: "How many in all?"}
