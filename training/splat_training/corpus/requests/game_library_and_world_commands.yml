install_mod:
  says: |
    install {mod} for {game}
    get the {version} {mod} {content} from {source}
    {game} needs the {content} called {mod}
    {source} {content}, {version} build, [back up my saves first](backup=true)
    put this {content} on the {device}
    it's 4 gigs but add {mod} to {game} anyway
    {mod} {version} {device}
    In {game}, switch on {mod}
    grab {mod} off {source}, [skip the backup](backup=false)
    the {version} {content} for {game} please
    my {device} copy of {game} wants that {source} download
    Would you fetch the {mod} {content}?
    {version} release only, from {source}
    load {mod} onto my {device} [once you've copied everything safe](backup=true)
  slots:
    mod: {kind: title, about: name of the add-on, asks: "Which add-on?"}
    game: {kind: title, about: game it is for, asks: "Which game?"}
    content: {kind: text, about: sort of add-on, asks: "What sort?", values: "mod | map | skin | patch | texture pack | shader | plugin | expansion"}
    version: {kind: text, about: which release, asks: "Which version?", values: "latest | stable | beta | previous | newest | 1.4.2 | legacy | nightly"}
    source: {kind: text, about: where it comes from, asks: "From where?", values: "Steam | nexus | CurseForge | itch | GOG | Modrinth | Epic | github"}
    device: {kind: text, about: machine to install on, asks: "Which device?", values: "PC | laptop | Deck | Xbox | mac | desktop | tablet | PS5"}
    backup: {kind: bool, about: whether to back up first, asks: "Back up first?"}
build_structure:
  says: |
    build a {length} by {width} {structure} out of {material}
    {material} {structure} {where} in {world}
    make it {width} wide and {length} long, facing {facing}
    in {world} put a {structure} {where}
    {structure} {material} {length}x{width}
    I've 64 torches, now give me a {structure} looking {facing}
    lay {material} for {length} blocks going {facing}
    Name the new {structure} {label}
    {label} goes {where}, all {material}
    add {label} to my {world} save
    a {structure} called {label}, {width} across
    turn {label} to the {facing}
    could {world} have something in {material}
    clear {length} by {width} {where}
  slots:
    structure: {kind: text, about: what to build, asks: "Build what?", values: "house | tower | wall | bridge | barn | farm | pool | castle"}
    material: {kind: text, about: what it is made of, asks: "From what?", values: "stone | oak | glass | brick | sand | iron | dirt | ice"}
    length: {kind: number, range: 8 64, about: length in blocks, asks: "How long?"}
    width: {kind: number, range: 3 32, about: width in blocks, asks: "How wide?"}
    where: {kind: text, about: where it goes, asks: "Where?", values: "here | nearby | behind me | at spawn | underground | by the river | over there | up top"}
    facing: {kind: text, about: direction, asks: "Facing which way?", values: "north | south | east | west | left | right | north-east | southwest"}
    world: {kind: title, about: name of the world, asks: "Which world?"}
    label: {kind: title, about: name given to the building, asks: "What is it called?"}
show_leaderboard:
  says: |
    {game} leaders in {region}
    top {count} in {country} {period}
    {metric} on {game}, {city}, {region}
    where do I rank in {city} [among my friends](scope=friends)
    {period} {metric} {country}
    I was 312th before, who leads {game} {period}
    best {count} players in {region}, {country} by {metric}
    {scope} table for {game}
    Is anyone in {city}, {country} ahead of me on {metric}?
    [strangers included](scope=everyone), {count} names, {period}
    in {country} who's winning at {game}
    {game} {city} {count}
    sort {region} on {metric}
    standings {period} for the game {game}
  slots:
    game: {kind: title, about: game ranked, asks: "Which game?"}
    metric: {kind: text, about: what is ranked, asks: "Ranked by what?", values: "score | wins | time | streak | level | points | trophies | accuracy"}
    period: {kind: text, about: period covered, asks: "Which period?", values: "today | this week | last season | this month | yesterday | this year | right now | overall"}
    count: {kind: number, range: 3 100, about: how many players, asks: "How many?"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or province, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
    scope: {kind: choice, about: who is included, asks: "Friends or everyone?", values: {friends: "friends | mates", everyone: "public | open"}}
new_puzzle:
  says: |
    a {difficulty} {puzzle}, {rows} by {cols}
    {which} {puzzle} in {pack}
    {cols} columns {rows} rows, [no help](hints=false)
    open {pack} on {difficulty}
    my bus is in 10 minutes, {puzzle} please
    {pack} {puzzle} {rows}x{cols}
    give me the {which} one [with clues on](hints=true)
    something {difficulty} from the pack called {pack}
    Could I try a {puzzle} that's {rows} tall?
    {cols} across and {difficulty}
    restart the {which} {difficulty} {puzzle}
    [I'll need nudges](hints=true) for {pack}
    deal a {rows} by {cols} from {pack}
    do the {which} {puzzle}
  slots:
    puzzle: {kind: text, aka: type, about: sort of puzzle, asks: "Which puzzle?", values: "crossword | sudoku | jigsaw | maze | word search | nonogram | kakuro | slider"}
    pack: {kind: title, about: name of the puzzle pack, asks: "Which pack?"}
    difficulty: {kind: text, aka: level, about: how hard, asks: "How hard?", values: "gentle | hard | medium | tough | simple | fiendish | normal | tricky"}
    rows: {kind: number, range: 4 25, about: rows, asks: "How many rows?"}
    cols: {kind: number, range: 4 25, about: columns, asks: "How many columns?"}
    which: {kind: text, about: which puzzle, asks: "Which one?", values: "next | daily | last | previous | current | first | newest | bonus"}
    hints: {kind: bool, about: whether hints are on, asks: "Want hints?"}
track_quest:
  says: |
    pin {quest}
    I've got {have} of {need} {resource} for {quest}
    show the {pick} {task_type} in {zone}
    the {task_type} called {quest} wants {need} {resource}
    {need} required, {have} so far
    where in {zone} do I find {resource}
    I'm level 30, mark the {pick} {task_type}
    {quest} {have}/{need}
    Is {quest} over in {zone}?
    drop this {task_type} and be done with it
    carrying {have} {resource}, where's the {pick} hand-in
    follow the {quest} {task_type} through {zone}
    {zone} {resource} {need}
    how many more {resource} till {quest} is finished
  slots:
    quest: {kind: title, about: name of the quest, asks: "Which quest?"}
    zone: {kind: title, aka: area, about: name of the game area, asks: "Which area?"}
    task_type: {kind: text, about: sort of task, asks: "What sort?", values: "quest | mission | bounty | challenge | contract | errand | raid | achievement"}
    pick: {kind: text, about: which task, asks: "Which one?", values: "nearest | next | easiest | current | closest | shortest | main | oldest"}
    resource: {kind: text, about: thing to gather, asks: "Gathering what?", values: "herbs | pelts | ore | keys | feathers | gems | mushrooms | scrolls"}
    have: {kind: number, range: 1 9, about: number gathered, asks: "How many have you got?"}
    need: {kind: number, range: 10 50, about: number required, asks: "How many are needed?"}
manage_save:
  says: |
    load my {which} {save_type} of {game}
    copy {game} from {from_device} to {to_device}
    I want it on the {to_device}, it's on the {from_device}
    {save_name} into slot {slot}, [write over what's there](overwrite=true)
    the {save_type} named {save_name} in {game}
    lost 2 hours, get the {which} one off my {from_device}
    {game} slot {slot} {to_device}
    Bring {save_name} across to the {to_device}, [keep both](overwrite=false)
    sync this {save_type}
    in {game} go back to {save_name}
    {from_device} {save_type} number {slot}
    my {to_device} should get the {which} progress from the {from_device}
    [replace](overwrite=true) slot {slot} with the {which} {save_type}
    restore {save_name} please
  slots:
    game: {kind: title, about: game, asks: "Which game?"}
    save_name: {kind: title, about: name of the save, asks: "Which save?"}
    save_type: {kind: text, about: sort of save, asks: "What sort?", values: "save | checkpoint | autosave | backup | quicksave | profile | snapshot | campaign"}
    which: {kind: text, about: which save, asks: "Which one?", values: "latest | last | oldest | previous | first | newest | earlier | current"}
    from_device: {kind: text, aka: src, about: device it is on, asks: "From where?", values: "Switch | pc | phone | laptop | Xbox | old console | iPad | Deck"}
    to_device: {kind: text, aka: dst, about: device it goes to, asks: "To where?", values: "Switch | PC | phone | laptop | PS5 | handheld | tablet | deck"}
    slot: {kind: number, range: 1 12, about: save slot, asks: "Which slot?"}
    overwrite: {kind: bool, about: whether to overwrite, asks: "Overwrite?"}
enter_tournament:
  says: |
    enter {team} in {tournament}
    any {format} events in {region} on {platform}
    {tournament}, the {city} heat, {format}
    we're {team} from {city}, {region}
    sign us up for {tournament} representing {country}
    came 4th last year, {team} wants another go in {country}
    {platform} {format} {division}
    Is {tournament} open to players in {region}, {country}?
    {division} bracket for {team}, we play on {platform}
    for the cup called {tournament} put down {team}
    {city}, {country}, {division}
    register me in {tournament} on {platform}
    {format} qualifiers in {city}
    my squad {team} is based in {region}
  slots:
    tournament: {kind: title, about: name of the tournament, asks: "Which tournament?"}
    team: {kind: title, about: name of the team, asks: "Team name?"}
    format: {kind: text, aka: mode, about: match format, asks: "Which format?", values: "solo | duos | 3v3 | knockout | round robin | squads | 1v1 | swiss"}
    platform: {kind: text, about: gaming platform, asks: "Which platform?", values: "PC | xbox | PlayStation | mobile | Switch | console | Steam | android"}
    division: {kind: text, about: skill bracket, asks: "Which division?", values: "bronze | gold | amateur | pro | junior | novice | diamond | under 18"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or province, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
tune_settings:
  says: |
    set {setting} to {level} in {game}
    run {game} at {res_w} by {res_h}
    {setting} {level}, {window}
    turn off {disable}
    {res_w}x{res_h} {window} with no {disable}
    I only get 20 fps so {setting} on {level}
    {game} makes me queasy, lose the {disable}
    {level} {setting} [for everything I play](global=true)
    height {res_h}, width {res_w}, [just this game](global=false)
    Launch {game} {window}
    can {game} do {level} {setting} without {disable}
    make it {res_w} wide
    [across the whole library](global=true), go {window}
    where's {setting} in {game}
  slots:
    game: {kind: title, about: game to adjust, asks: "Which game?"}
    setting: {kind: text, aka: option, about: setting to change, asks: "Which setting?", values: "shadows | textures | brightness | sensitivity | draw distance | water | detail | contrast"}
    level: {kind: text, aka: value, about: level wanted, asks: "Set to what?", values: "low | high | max | medium | ultra | auto | minimum | default"}
    res_w: {kind: number, range: 1280 3840, about: width in pixels, asks: "How wide?"}
    res_h: {kind: number, range: 720 1200, about: height in pixels, asks: "How tall?"}
    window: {kind: text, about: display mode, asks: "Which display mode?", values: "fullscreen | windowed | borderless | full screen | maximised | stretched | letterboxed | split screen"}
    disable: {kind: list, about: effects to turn off, asks: "Turn off what?", values: "motion blur | bloom | vsync | film grain | head bob | rumble"}
    global: {kind: bool, about: whether it applies to all games, asks: "For all games?"}
market_order:
  says: |
    {side} {qty} {goods} for {price} {currency}
    [get rid of](side=sell) my {rarity} {item_name}
    {item_name} at {price} {currency}
    [I'm after](side=buy) the {item_name} {goods}
    {qty} for {price}, leave it up {duration}
    some guy asked 9000 but I say {price} for {item_name}
    {rarity} {goods} {side}
    Price it in {currency} for {duration}
    {price} {currency} for all {qty}
    [auction off](side=sell) {qty} {rarity} {goods}
    keep my order on {item_name} open {duration}
    the {goods} named {item_name}, {rarity} only
    can I {side} {item_name} using {currency}
    {duration} listing, {goods}, {qty}
  slots:
    item_name: {kind: title, about: name of the item, asks: "Which item?"}
    goods: {kind: text, about: sort of item, asks: "What sort?", values: "potions | arrows | boots | runes | gloves | seeds | crates | scrolls"}
    rarity: {kind: text, about: rarity, asks: "Which rarity?", values: "rare | common | epic | legendary | shiny | uncommon | unique | mythic"}
    qty: {kind: number, range: 2 99, about: how many, asks: "How many?"}
    price: {kind: number, range: 10 5000, about: price, asks: "For how much?"}
    currency: {kind: text, about: game currency, asks: "Which currency?", values: "gold | gems | coins | credits | bells | silver | tokens | shards"}
    duration: {kind: text, about: how long it stays up, asks: "For how long?", values: "a day | 12 hours | two days | a week | an hour | 48h | three days | 30 minutes"}
    side: {kind: choice, about: buying or selling, asks: "Buy or sell?", values: {buy: "buy | purchase", sell: "sell | offload"}}
plan_sim_flight:
  says: |
    spawn me over {city} in the {aircraft}
    free flight in {country} at {light}
    load {scenario} with {assists}
    {aircraft}, {altitude} feet, {city}, {region}
    bored of Alaska, drop me in {region}
    the {scenario} mission at {light}
    {country} {aircraft} {light}
    Start at {altitude} somewhere in {region}, {country}
    I'm new so give me {assists} for the {aircraft}
    do {scenario} but in {city}, {country}
    {light} over {city} at {altitude}
    fly the {aircraft} in the challenge called {scenario}
    switch on {assists} and put me in {region}
    retry {scenario} from {altitude} ft
  slots:
    scenario: {kind: title, about: name of the scenario, asks: "Which scenario?"}
    aircraft: {kind: text, about: what is flown, asks: "Which aircraft?", values: "Cessna | glider | 747 | spitfire | helicopter | A320 | biplane | Twin Otter"}
    city: {kind: city, about: town flown over, asks: "Which town?"}
    region: {kind: region, about: state flown over, asks: "Which state?"}
    country: {kind: country, about: country flown over, asks: "Which country?"}
    altitude: {kind: number, range: 500 30000, about: starting height, asks: "How high?"}
    light: {kind: text, about: time of day, asks: "What time of day?", values: "dawn | dusk | night | noon | sunset | sunrise | midnight | twilight"}
    assists: {kind: list, about: flying aids, asks: "Any assists?", values: "autopilot | auto rudder | route markers | unlimited fuel | checklists | auto trim"}
