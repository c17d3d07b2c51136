tune_talk_radio:
  says: |
    tune to {dial} {band} for me
    get {station} up on {app} please
    find a {format} station in {region}
    what's on {dial} in {city}, {region}
    I miss home, put on {format} from {country}
    {app} {format} radio in {country} please
    switch the radio over to {station}
    not 95.8, I said {dial} {band}
    is {station} on {band} in {city}
    any {format} coming out of {city} {country}
    use {app} for stations in {region}
    {station} at {dial} if you can
    scan {band} for {format} in {city}
    Gran wants {station} from {country} on {app}
  slots:
    station: {kind: title, about: name of the station, asks: "Which station?"}
    dial: {kind: text, aka: freq, about: frequency, asks: "Which frequency?", values: "98.7 | 101.1 | 909 | 88.5 | 1053 | ninety four point nine | 104.3 | 693"}
    band: {kind: choice, about: waveband, asks: "Which band?", values: {fm: "FM | fm", am: "AM | medium wave", dab: "DAB | digital"}}
    format: {kind: text, about: sort of speech radio, asks: "What sort of station?", values: "news | talk | sport | farming | traffic | politics | business | community | call-in"}
    app: {kind: text, about: radio app, asks: "In which app?", values: "TuneIn | radio garden | Audacy | myTuner | simple radio | Radioplayer | streema | Sounds"}
    city: {kind: city, about: city of the station, asks: "Which city?"}
    region: {kind: region, about: state or county of the station, asks: "Which region?"}
    country: {kind: country, about: country of the station, asks: "Which country?"}
save_station_preset:
  says: |
    store {station} as preset {new_slot} in {bank}
    move {old_slot} to {new_slot} on {owner} {device}
    add this {thing} to {owner} {bank} presets
    button {new_slot} should be {station} [whatever's there now](overwrite=true)
    {bank} could use the {station} {thing}
    put on {new_slot} what's now on {old_slot}
    save {station} to the {device} under {bank}
    take {station} off {old_slot} and make it {new_slot}
    pin that {thing} to {owner} {device}
    preset {new_slot} for {station} [only if it's empty](overwrite=false)
    it's 5 already, just add this {thing} to {bank}
    in {bank} shift number {old_slot} to {new_slot}
    Ravi recommended {station}, keep it on the {device}
    {owner} {bank} group is missing {station}
  slots:
    station: {kind: title, about: station to store, asks: "Which station?"}
    bank: {kind: title, aka: group_name, about: named set of presets, asks: "In which set?"}
    new_slot: {kind: number, range: 1 12, about: preset it goes to, asks: "Which button?"}
    old_slot: {kind: number, range: 1 12, about: preset it comes from, asks: "Where is it now?"}
    owner: {kind: text, about: whose presets, asks: "Whose?", values: "my | our | her | his | grandad's | Leo's | their | my wife's"}
    device: {kind: text, about: radio to store it on, asks: "On which radio?", values: "car radio | tuner | Sonos | portable | kitchen set | hifi | Roberts | receiver"}
    thing: {kind: text, aka: type, about: what the source is called, asks: "What sort of source?", values: "station | channel | stream | frequency | feed | broadcast | service | relay"}
    overwrite: {kind: bool, about: whether to replace what is stored, asks: "Replace it?"}
record_radio:
  says: |
    record {programme} from {start} to {end}
    tape the {which} {sort} on {station}
    catch {programme} for me {repeat} at {start}
    stop at {end}, start at {start}, {station}
    I'm out till 11 so record the {programme} {sort}
    {repeat} save the {station} {sort} in {quality} quality
    grab the {which} {programme} and [keep the file small](quality=low)
    {station} {start} until {end} {repeat} please
    don't let me miss the {which} {sort}
    capture the {sort} named {programme} until {end}
    skip Monday's, tape the {which} {sort} instead
    {programme} on {station} [as clear as possible](quality=high)
    keep recording {station} through to {end}
    at {start} begin taping the {sort} {repeat}
  slots:
    programme: {kind: title, about: programme to record, asks: "Which programme?"}
    start: {kind: time, about: when recording begins, asks: "From when?"}
    end: {kind: time, about: when recording stops, asks: "Until when?"}
    which: {kind: text, about: which broadcast, asks: "Which one?", values: "next | current | late | early | upcoming | second | final | first"}
    sort: {kind: text, aka: category, about: sort of programme, asks: "What sort of programme?", values: "quiz | debate | bulletin | phone-in | commentary | interview | service | round-up"}
    station: {kind: text, about: radio station, asks: "On which station?", values: "Radio 4 | LBC | npr | World Service | talksport | CBC Radio One | five live | RNZ National"}
    repeat: {kind: text, about: how often, asks: "How often?", values: "daily | every week | once | on weekdays | nightly | each weekend | weekly | just this once"}
    quality: {kind: choice, about: recording quality, asks: "What quality?", values: {high: "high | best", low: "low | basic"}}
open_lecture:
  says: |
    open {lecture} from {course} on {portal}
    show the {which} {material} for {course}
    {portal} week {week} {material} by {lecturer}
    bring up {lecturer}'s {which} {material} please
    start {lecture} [with the words on screen](subtitles=true)
    in {course} go to {lecture} now
    I did week 20, load week {week} of {course}
    launch {portal} and get the {lecture} {material}
    let me see {lecturer} teaching {lecture}
    {which} {material} on {portal}, [no captions](subtitles=false)
    the exam's Thursday, open the {course} {material}
    week {week} with {lecturer} using {portal}
    where's the {material} titled {lecture} gone
    continue {course} from the {which} {material}
  slots:
    lecture: {kind: title, about: name of the single lecture, asks: "Which lecture?"}
    course: {kind: title, aka: module, about: course it belongs to, asks: "Which course?"}
    portal: {kind: text, aka: lms, about: learning platform, asks: "On which platform?", values: "Moodle | canvas | Blackboard | coursera | edX | Panopto | future learn | Teams"}
    which: {kind: text, about: which in the sequence, asks: "Which one?", values: "latest | next | first | previous | current | last | opening | newest"}
    material: {kind: text, aka: resource, about: sort of material, asks: "What material?", values: "recording | handout | slide deck | video | transcript | worksheet | summary | tutorial"}
    week: {kind: number, range: 1 14, about: teaching week, asks: "Which week?"}
    lecturer: {kind: person, about: who teaches it, asks: "Who teaches it?"}
    subtitles: {kind: bool, about: whether captions are shown, asks: "With captions?"}
score_seminar:
  says: |
    give {session} {mark} out of {top} {unit}
    {which} {sort} gets {mark} for {aspects}
    mark {speaker}'s {sort} {mark} of {top}
    {mark} {unit} to the {sort} {session}
    out of {top}, {session} was a {mark}
    put {speaker} down for {mark} on {aspects}
    I'd score {which} {sort} {mark} {unit}
    room 12 was freezing but {session} earns {mark}
    for {aspects} give {session} {mark} {unit}
    with {top} as best, {speaker} is {mark}
    log {mark}/{top} for {which} {sort} please
    let me grade {session} by {speaker}
    Ana said nine, I say {mark} {unit}
    the {session} {sort} deserves {mark} from a possible {top}
  slots:
    session: {kind: title, about: name of the session attended, asks: "Which session?"}
    mark: {kind: number, range: 0 5, aka: value, about: mark given, asks: "What mark?"}
    top: {kind: number, range: 5 10, aka: ceiling, about: highest possible mark, asks: "Out of what?"}
    unit: {kind: text, about: what the mark is counted in, asks: "In what unit?", values: "points | stars | marks | ticks | apples | credits | thumbs | pts"}
    which: {kind: text, about: which session is meant, asks: "Which one?", values: "this | that | the last | the previous | the current | the earlier | the first | the closing"}
    sort: {kind: text, aka: session_type, about: sort of session, asks: "What sort of session?", values: "seminar | lecture | talk | webinar | lab | class | keynote | workshop"}
    speaker: {kind: person, about: who gave it, asks: "Who spoke?"}
    aspects: {kind: list, about: what is being marked, asks: "Marked on what?", values: "pace | clarity | slides | examples | humour | depth | audio"}
reserve_lecture_seat:
  says: |
    reserve {seats} seats for {talk} in {city}
    get me into the {talk} {sort} {day}
    any {sort} on {subject} in {region}
    {seats} for {talk} {day} in {country}
    book the {subject} {sort} in {city}, {region}
    hold a place at {talk} {day} please
    is {talk} coming to {city} {country}
    one dropped out so {seats} seats for {talk}
    I'd like a {subject} {sort} in {country}
    {day} {city} {seats} places at the {sort}
    sign up {seats} of us for something on {subject}
    Oxford's full, try {talk} in {region}
    register me for a {sort} called {talk}
    what {subject} events can I book in {region} {day}
  slots:
    talk: {kind: title, about: name of the public lecture, asks: "Which lecture?"}
    sort: {kind: text, about: sort of event, asks: "What sort of event?", values: "lecture | talk | debate | panel | colloquium | masterclass | forum | symposium"}
    subject: {kind: text, aka: field, about: its subject, asks: "On what subject?", values: "physics | local history | law | climate | ethics | sleep | maths | urban design"}
    seats: {kind: number, range: 2 8, about: places wanted, asks: "How many seats?"}
    day: {kind: date, about: day of the event, asks: "Which day?"}
    city: {kind: city, about: city of the event, asks: "Which city?"}
    region: {kind: region, aka: province, about: state or province of the event, asks: "Which region?"}
    country: {kind: country, about: country of the event, asks: "Which country?"}
add_to_revision_set:
  says: |
    add {pointer} {item} to {set_name} please
    slides {first} to {last} go in {set_name}
    put {lecture} into {owner} {set_name} binder
    {set_name} should have {pointer} {item}, [it's on the exam](priority=high)
    copy {first} through {last} from {lecture}
    drop the {lecture} {item} in {owner} revision pile
    up to slide {last}, starting from {first}, into {set_name}
    save {pointer} {item} as {priority} priority
    onto {owner} {set_name} add {lecture} too
    I got 40 percent so add {lecture} again
    from slide {first} onward, file under {set_name}
    [no rush](priority=low) but {owner} binder needs {pointer} {item}
    Dr Shah stressed {pointer} {item}, add it to {set_name}
    keep everything until slide {last} of {lecture}
  slots:
    set_name: {kind: title, aka: binder, about: revision collection added to, asks: "Which collection?"}
    lecture: {kind: title, about: lecture the material is from, asks: "From which lecture?"}
    pointer: {kind: text, about: which item is meant, asks: "Which one?", values: "this | that | the next | the last | the current | the previous | each | every"}
    item: {kind: text, about: sort of material, asks: "What is it?", values: "diagram | proof | formula | definition | table | example | question | graph"}
    first: {kind: number, range: 1 15, about: first slide, asks: "From which slide?"}
    last: {kind: number, range: 16 38, about: last slide, asks: "To which slide?"}
    owner: {kind: text, about: whose collection, asks: "Whose?", values: "my | our | his | her | Omar's | the group's | their | lucy's"}
    priority: {kind: choice, about: how important it is, asks: "What priority?", values: {high: "high | top", low: "low | lowest"}}
check_radio_reception:
  says: |
    how's {band} reception in {city} {when}
    is the signal {condition} in {region}
    can I get {station} in {country} {setting}
    will {band} be {condition} in {city}, {region}
    check {station} coverage {setting} in {city}
    {country} {band} conditions {when} please
    why is {station} so {condition} {when}
    it was fine in Hull, what about {region}
    {setting} in {country}, is {band} {condition}
    reception report for {city} {country} {when}
    does {station} reach {region} on {band}
    should it sound this {condition} {setting}
    I've tried 3 aerials, is {band} {condition} {when}
    tell me if {station} works {setting}
  slots:
    band: {kind: text, about: waveband, asks: "Which band?", values: "FM | shortwave | DAB | long wave | AM | VHF | forty metres | digital"}
    condition: {kind: text, about: state of the signal asked about, asks: "What condition?", values: "weak | clear | patchy | strong | noisy | crackly | faint | steady"}
    station: {kind: title, about: station to receive, asks: "Which station?"}
    setting: {kind: text, about: where the radio is used, asks: "Used where?", values: "indoors | outside | in the car | upstairs | underground | outdoors | on the motorway | at home"}
    when: {kind: text, about: time asked about, asks: "When?", values: "now | tonight | after dark | at the moment | this morning | today | these days | this weekend"}
    city: {kind: city, about: town of the listener, asks: "Which town?"}
    region: {kind: region, about: county or state of the listener, asks: "Which region?"}
    country: {kind: country, about: country of the listener, asks: "Which country?"}
build_news_briefing:
  says: |
    add {topics} to my {briefing} briefing
    read the {order} {count} stories from {outlet}
    {outlet} {topics}, [just the headlines](depth=brief)
    make {briefing} last {length} at most
    swap {dropped} for {outlet} in {briefing}
    give me {length} of {topics} now
    I want {outlet} instead of {dropped}
    {order} stories first in {briefing}, {depth} version
    my train's at 7, {count} items in {length}
    no more {dropped} in {briefing} thanks
    {count} {order} items on {topics} please
    [go into everything](depth=full) that {outlet} has on {topics}
    start {briefing} with the {order} from {outlet}
    twelve was too many, {count} and no {dropped}
  slots:
    briefing: {kind: title, about: name of the custom briefing, asks: "Which briefing?"}
    topics: {kind: list, about: subjects covered, asks: "Which topics?", values: "tech | politics | cricket | science | farming | transport | schools"}
    order: {kind: text, aka: sort_by, about: which stories come first, asks: "In what order?", values: "top | latest | biggest | newest | most read | shortest | main | freshest"}
    count: {kind: number, range: 2 10, about: number of stories, asks: "How many stories?"}
    outlet: {kind: text, about: news source wanted, asks: "From which source?", values: "Reuters | NPR | the BBC | sky | Al Jazeera | ABC | the guardian | DW"}
    dropped: {kind: text, aka: exclude, about: news source to remove, asks: "Remove which source?", values: "Reuters | CNN | the BBC | sky | Fox | ABC | the times | euronews"}
    length: {kind: text, about: running time, asks: "How long?", values: "five minutes | 10 mins | half an hour | 90 seconds | a minute | 20 minutes | two minutes | a quarter hour"}
    depth: {kind: choice, about: level of detail, asks: "Brief or full?", values: {brief: "brief | short", full: "full | detailed"}}
find_lecture_room:
  says: |
    where's my {which} {sort} for {course}
    find the {nearest} {facility} to {building}
    which room is {course} in at {hour}
    take me to {building} [avoiding stairs](step_free=true)
    is the {course} {sort} in {building}
    {nearest} {facility} before my {hour} {sort}
    not room 104, where's the {which} {sort}
    get me to {course} by {hour}, [steps are fine](step_free=false)
    does {building} have a {facility} anywhere
    I need the {nearest} {facility} [by wheelchair](step_free=true)
    {which} {course} {sort}, where do I go
    directions to the {hour} {sort} in {building}
    Kim's saving seats, where is {course} held
    show the {nearest} {facility} after the {which} {sort}
  slots:
    course: {kind: title, about: course attended, asks: "Which course?"}
    which: {kind: text, about: which class, asks: "Which one?", values: "next | first | last | second | final | extra | rescheduled | upcoming"}
    sort: {kind: text, about: sort of class, asks: "What sort of class?", values: "lecture | lab | seminar | tutorial | exam | practical | class | review"}
    nearest: {kind: text, aka: preference, about: how to pick among places, asks: "Which should I pick?", values: "nearest | closest | quietest | biggest | emptiest | best | handiest | least busy"}
    facility: {kind: text, about: amenity sought, asks: "Looking for what?", values: "printer | locker | study room | toilet | water fountain | computer room | socket | lift"}
    building: {kind: text, about: campus building, asks: "Which building?", values: "Old College | the arts tower | Baker Hall | block C | the main library | North Wing | Senate House | the union"}
    hour: {kind: time, about: time of the class, asks: "At what time?"}
    step_free: {kind: bool, about: whether the route must avoid steps, asks: "Step-free?"}
