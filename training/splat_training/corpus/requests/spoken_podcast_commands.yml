open_podcast:
  says: |
    open the {which} {part} of {show} on {platform}
    put {show} on through {platform} please
    give me {presenter}'s {which} {part} in the {room}
    {platform} {show} {which} one thank you
    [carry on where I stopped](resume=true) with {show}
    use {platform} to start the {part} hosted by {presenter}
    I've got 20 minutes so start {show}
    can I hear {presenter} on {platform} in the {room}
    start the {show} {part} [from the very top](resume=false)
    not the news, I want the {which} {part}
    {room} speaker, {show} with {presenter}
    go into {platform} and [pick up](resume=true) that {part}
    let's have {show} by {presenter} again
    Dad's asleep so keep this {part} in the {room}
  slots:
    show: {kind: title, aka: podcast_name, about: name of the podcast, asks: "Which podcast?"}
    which: {kind: text, aka: position, about: which one in the feed, asks: "Which one?", values: "latest | first | newest | previous | next | oldest | last | most recent | final"}
    part: {kind: text, aka: item_type, about: sort of recording, asks: "What sort of recording?", values: "episode | trailer | interview | recap | bonus episode | special | segment | minisode | bulletin"}
    platform: {kind: text, aka: via, about: app to open it in, asks: "In which app?", values: "Overcast | pocket casts | Acast | castbox | Podbean | BBC Sounds | player fm | Castro | podcast addict"}
    presenter: {kind: person, aka: host, about: who hosts it, asks: "Who hosts it?"}
    room: {kind: text, about: where to hear it, asks: "In which room?", values: "kitchen | study | garage | back bedroom | den | lounge | workshop | hall"}
    resume: {kind: bool, about: whether to continue from the saved position, asks: "Continue where you stopped?"}
file_episode:
  says: |
    add {episode} to {owner} {queue} queue
    stick {pointer} {sort} in {queue} for me
    {queue} needs {episode} [right at the front](placement=top)
    put the {guest} {sort} onto {owner} {queue}
    save {pointer} {sort} to {owner} folder called {queue}
    I want {episode} in {queue} before my flight
    file {guest} under {queue} [after everything else](placement=bottom)
    to {owner} queue add the {sort} {episode}
    can {pointer} {sort} go at the {placement}
    Mia liked it so add {episode} to {queue}
    update {queue} with the {sort} featuring {guest}
    {episode} with {guest} belongs in {owner} queue
    I've heard 3 already, queue {pointer} {sort} too
    include {guest} in {owner} {queue} collection
  slots:
    episode: {kind: title, aka: entry, about: name of the episode to add, asks: "Which episode?"}
    queue: {kind: title, aka: destination, about: name of the collection it goes in, asks: "Into which queue?"}
    owner: {kind: text, aka: whose, about: whose queue it is, asks: "Whose queue?", values: "my | our | his | her | their | Nadia's | mum's | tom's"}
    pointer: {kind: text, aka: ref, about: word pointing at the item, asks: "Which one?", values: "this | that | the current | the next | the previous | the last | the following | the same"}
    sort: {kind: text, aka: media_kind, about: sort of recording, asks: "What is it?", values: "episode | chat | interview | clip | debate | phone-in | panel | briefing"}
    guest: {kind: person, about: who appears in it, asks: "Who is the guest?"}
    placement: {kind: choice, about: where in the queue, asks: "Top or bottom?", values: {top: "top | front", bottom: "bottom | end"}}
score_podcast_advert:
  says: |
    give {which} {spot} {score} out of {scale}
    the {sponsor} {spot} gets {score} {unit}
    {score} of {scale} {unit} for the one in {show}
    out of {scale} I'd say {score} for {sponsor}
    mark {which} {spot} {score} and [never run it again](mute=true)
    I've heard it 9 times, {score} {unit}
    {sponsor} on {show} deserves a {score}
    on a scale of {scale} {which} {spot} is {score}
    award {score} {unit} to the {show} {spot}
    [block them](mute=true) and put {sponsor} down as {score}
    score {which} {spot} {score}/{scale} but [keep it coming](mute=false)
    let me grade the {spot} during {show}
    not ten, just {score} {unit} for {sponsor}
    {which} {spot} from {sponsor} is worth {score}
  slots:
    which: {kind: text, aka: selector, about: which advert is meant, asks: "Which one?", values: "this | that | the last | the current | the previous | the first | the second | the opening"}
    spot: {kind: text, aka: ad_format, about: sort of advertisement, asks: "What sort of advert?", values: "ad | advert | promo | plug | commercial | sponsor read | mid-roll | spot"}
    score: {kind: number, range: 0 5, aka: given, about: mark awarded, asks: "What mark?"}
    scale: {kind: number, range: 5 10, aka: max, about: highest possible mark, asks: "Out of how many?"}
    unit: {kind: text, about: what marks are counted in, asks: "Counted in what?", values: "stars | points | thumbs | hearts | marks | ticks | claps | smileys"}
    sponsor: {kind: company, about: the advertiser, asks: "Whose advert?"}
    show: {kind: title, about: podcast that carried it, asks: "On which podcast?"}
    mute: {kind: bool, about: whether to block the advert, asks: "Block it?"}
set_auto_download:
  says: |
    download {feed} {frequency} to my {device}
    keep the {count} {order} episodes of {feed}
    fetch {feed} at {hour} [on wifi only](use_data=false)
    {frequency} grab {count} episodes for the {device}
    sync {feed} and wipe them after {retention}
    my {device} should hold the {order} {count}
    I leave at 8 so download by {hour}
    [mobile data is fine](use_data=true), get {feed} {frequency}
    hang on to {feed} for {retention}
    {order} episodes onto the {device} at {hour}
    ten is too many, store {count} for {retention}
    refresh {feed} {frequency} around {hour} please
    {device} gets {count} from {feed} {frequency}
    after {retention} clear {feed} off the {device}
  slots:
    feed: {kind: title, about: podcast to download, asks: "Which podcast?"}
    frequency: {kind: text, aka: repeat, about: how often to download, asks: "How often?", values: "daily | weekly | nightly | every morning | twice a week | on weekdays | monthly | every other day"}
    device: {kind: text, aka: target, about: where downloads are stored, asks: "Onto what?", values: "phone | watch | tablet | laptop | old iPad | work phone | Pixel | desktop"}
    count: {kind: number, range: 2 9, about: episodes to keep, asks: "How many?"}
    order: {kind: text, about: which episodes come first, asks: "Which episodes?", values: "newest | oldest | shortest | latest | longest | top | most popular | earliest"}
    hour: {kind: time, about: when to download, asks: "At what time?"}
    retention: {kind: text, aka: ttl, about: how long files are kept, asks: "Kept how long?", values: "a week | 3 days | a month | two weeks | 48 hours | a fortnight | ten days | a year"}
    use_data: {kind: bool, about: whether mobile data may be used, asks: "Use mobile data?"}
clip_episode:
  says: |
    clip minutes {from_min} to {to_min} of {source}
    save this {piece} as {clip_name} in {app}
    cut {source} from {from_min} until {to_min}
    make a {piece} called {clip_name} [with captions](captions=true)
    stop at {to_min} and begin at {from_min}
    export the {clip_name} {piece} to {app}
    from {source} take a {piece} starting minute {from_min}
    name it {clip_name} and end on minute {to_min}
    episode 90 of {source}, snip {from_min} through {to_min}
    {app} {piece} of {source} [without any text](captions=false)
    between {from_min} and {to_min} is my {piece}
    turn this bit of {source} into {clip_name}
    Jo wants a {piece} up to minute {to_min}
    open {clip_name} in {app} and [subtitle it](captions=true)
  slots:
    source: {kind: title, about: episode to cut from, asks: "From which episode?"}
    clip_name: {kind: title, aka: label, about: name for the new clip, asks: "What shall I call it?"}
    from_min: {kind: number, range: 1 25, about: minute the clip begins, asks: "Starting where?"}
    to_min: {kind: number, range: 26 70, about: minute the clip ends, asks: "Ending where?"}
    piece: {kind: text, aka: output, about: sort of clip, asks: "What sort of clip?", values: "snippet | highlight | quote | teaser | soundbite | reel | short | bookmark"}
    app: {kind: text, about: where the clip goes, asks: "To which app?", values: "Notion | drive | Dropbox | readwise | Descript | files | Snipd | notes"}
    captions: {kind: bool, about: whether to add captions, asks: "With captions?"}
check_listener_numbers:
  says: |
    how many {metric} did {show} get in {country}
    show {metric} in {region} for {period}
    is {show} growing in {city}, {region}
    {period} {metric} for {show} on {directory}
    do we have any {metric} in {city}
    {directory} figures in {country} [as a picture](view=chart)
    forget London, how's {show} doing in {region}
    count {metric} from {city} {country} {period}
    {view} of {show} {metric} in {region}
    did anyone in {country} hear us {period}
    we hoped for 500, what were {metric} {period}
    read me {directory} {metric} around {city}
    how did {show} do on {directory} {period}
    {region} {metric} [in rows and columns](view=table) please
  slots:
    show: {kind: title, about: the user's own podcast, asks: "Which show?"}
    metric: {kind: text, aka: measure, about: what is counted, asks: "Which figure?", values: "downloads | listens | followers | plays | shares | new subscribers | skips | comments"}
    city: {kind: city, about: city of the listeners, asks: "Which city?"}
    region: {kind: region, aka: state, about: state or province of the listeners, asks: "Which state?"}
    country: {kind: country, about: country of the listeners, asks: "Which country?"}
    period: {kind: text, about: span of time covered, asks: "Over what period?", values: "last week | this month | this year | last quarter | this week | last summer | last month | this season"}
    directory: {kind: text, aka: source, about: listening platform, asks: "On which platform?", values: "Apple | overcast | Podbean | youtube | Goodpods | iHeart | fountain | Castbox"}
    view: {kind: choice, about: how figures are shown, asks: "Chart or table?", values: {chart: "chart | graph", table: "table | grid"}}
reserve_podcast_studio:
  says: |
    reserve a {space} in {city} for {party}
    get me a {nearness} {space} with {gear}
    book {length} in a {space}
    any {space} in {region} that has {gear}
    {party} recording in {city}, {country}
    I need a {space} in {country} for {length}
    not Sunday, hold the {space}
    {city} {region} {space} for {length} please
    find a {nearness} place for {party} to record
    we only need {gear} for {length}
    our guest's from Perth but book in {city}
    {length} {party} somewhere in {region}
    where in {country} can I record with {gear}
    episode 50 needs a {nearness} {space}
  slots:
    space: {kind: text, aka: venue_type, about: sort of recording space, asks: "What sort of space?", values: "booth | studio | pod | vocal booth | recording room | video set | suite | soundproof cabin"}
    city: {kind: city, about: city to record in, asks: "Which city?"}
    region: {kind: region, about: state or county to record in, asks: "Which region?"}
    country: {kind: country, about: country to record in, asks: "Which country?"}
    party: {kind: text, aka: who, about: who is coming, asks: "For whom?", values: "just me | two of us | me and Sam | my cohost and I | four people | three of us | me and two guests | the whole crew"}
    nearness: {kind: text, about: how near it should be, asks: "How near?", values: "nearby | local | close | walkable | central | downtown | neighbourhood | close by"}
    gear: {kind: list, about: equipment wanted, asks: "What equipment?", values: "mics | cameras | headphones | a mixer | lights | pop filters | a green screen"}
    length: {kind: text, about: length of the booking, asks: "For how long?", values: "an hour | 90 minutes | two hours | half a day | 45 mins | 3 hours | a full day | half an hour"}
adjust_listening:
  says: |
    run {show} at {speed} speed {scope}
    jump {direction} {amount} {unit} in this one
    always cut the {parts} from {show}
    {speed} speed and lose the {parts}
    go {amount} {unit} {direction} on {show}
    [I missed that](direction=back), give me {amount} {unit}
    {scope} skip {parts} when I'm listening
    she talks slowly so make it {speed} {scope}
    no {parts} in {show} {scope} please
    [get me past this](direction=forward) by {amount} {unit}
    not 30, move {direction} {amount} {unit}
    for {show} I prefer {speed} speed
    {direction} a few {unit} then {speed} speed
    we're on part 2, trim the {parts}
  slots:
    show: {kind: title, about: podcast affected, asks: "For which podcast?"}
    speed: {kind: text, aka: rate, about: playback speed, asks: "How fast?", values: "1.5x | double | normal | half | 1.25 | 0.8 | regular | one and a half"}
    scope: {kind: text, about: how long the setting lasts, asks: "For how long?", values: "from now on | this time | for now | permanently | just once | every time | for good | by default"}
    amount: {kind: number, range: 2 28, about: how far to move, asks: "By how much?"}
    unit: {kind: text, about: unit of the jump, asks: "In what unit?", values: "seconds | minutes | chapters | secs | mins | sentences | sections | markers"}
    parts: {kind: list, about: bits to skip, asks: "Skip what?", values: "ads | intro | credits | silences | listener mail | outro | recap"}
    direction: {kind: choice, about: which way to jump, asks: "Forward or back?", values: {forward: "forward | ahead", back: "back | backwards"}}
support_podcast:
  says: |
    pledge {amount} {frequency} to {show}
    join the {tier} {plan} on {site}
    back {show} through {site} [without my name](anonymous=true)
    move me up to {tier} on {show}
    {amount} {frequency} as long as I get {perks}
    start a {plan} for {show}
    which {plan} on {site} includes {perks}
    Ben gives ten dollars, I'll do {amount}
    go on and support {show} {frequency} please
    {site} {show} {amount} and [credit me on air](anonymous=false)
    I'd like {tier} for the {perks}
    sign me up for a {plan} called {tier}
    they've done 200 episodes, chip in {amount} {frequency}
    renew my {show} {plan} at {amount}
  slots:
    show: {kind: title, about: podcast supported, asks: "Which podcast?"}
    tier: {kind: title, aka: level, about: name of the supporter level, asks: "Which level?"}
    amount: {kind: money, range: 2 40, about: sum pledged, asks: "How much?"}
    frequency: {kind: text, about: how often it is given, asks: "How often?", values: "monthly | yearly | once | per episode | weekly | each quarter | every month | annually"}
    plan: {kind: text, about: sort of support, asks: "What sort of support?", values: "membership | subscription | pass | plan | package | bundle | season pass | sponsorship"}
    site: {kind: text, about: platform used, asks: "Through which site?", values: "Patreon | ko-fi | Substack | buy me a coffee | Memberful | steady | Supercast | Liberapay"}
    perks: {kind: list, about: benefits wanted, asks: "Which perks?", values: "early access | stickers | transcripts | bonus shows | live chats | shout-outs"}
    anonymous: {kind: bool, about: whether the supporter's name is hidden, asks: "Stay anonymous?"}
tidy_podcast_library:
  says: |
    {action} every {status} {item} of {show}
    anything {status} and older than {age}, {action} it
    [get rid of](action=delete) {show} but leave {spared}
    in {owner} library {action} each {status} {item}
    keep {spared} and {action} the rest
    {action} the {show} {item} from {age} ago
    I'm at 98 percent, {action} whatever's {status}
    [tuck away](action=archive) {owner} {status} stuff from {show}
    apart from {spared}, {action} everything {status}
    which {item} in {owner} library is still {status}
    clean up {show} going back {age}
    before Friday's trip {action} that {status} {item}
    don't touch {spared} when you tidy {show}
    {owner} {show} {item} [can go for good](action=delete)
  slots:
    action: {kind: choice, aka: op, about: what to do with them, asks: "Delete or archive?", values: {delete: "delete | erase | remove", archive: "archive | shelve"}}
    status: {kind: text, aka: state, about: condition of the items, asks: "Which ones?", values: "finished | unplayed | half heard | old | downloaded | started | skipped | expired"}
    item: {kind: text, about: sort of item, asks: "What sort of item?", values: "episode | trailer | rerun | extra | preview | file | clip | transcript"}
    show: {kind: title, about: podcast to tidy, asks: "Which podcast?"}
    spared: {kind: title, aka: except, about: podcast to leave alone, asks: "Anything to keep?"}
    age: {kind: text, about: how old the items are, asks: "How old?", values: "a month | two weeks | a year | 90 days | six months | a week | 3 years | ten days"}
    owner: {kind: text, about: whose library, asks: "Whose library?", values: "my | our | her | his | dad's | Priya's | their | grandma's"}
