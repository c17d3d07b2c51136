locate_touring_exhibition:
  says: |
    is the {title} {sort} coming anywhere in {region}
    {which} stop for {title} in {country}?
    I missed {title} in Glasgow, does it reach {city} by {date}
    any {sort} {nearness} that's [free to get into](free_entry=true)
    where's this {sort} on {date}
    {city}, {region} - {title}
    Could you tell me the {which} venue for the {sort} called {title}?
    {title} {nearness} please
    we'll be in {country} on {date} and [don't mind paying](free_entry=false) to see {title}
    what's the {which} {sort} in {city}
    My aunt raves about {title}. Will it be in {region} at all?
    [no admission charge](free_entry=true), {city}, {date}
    find {title} in {city} {country}
    something {nearness} in {region}, ideally a {sort}
  slots:
    title: {kind: title, aka: object_name, about: name of the exhibition, asks: "Which exhibition?"}
    sort: {kind: text, aka: object_type, about: what sort of display it is, asks: "What sort of display?", values: "exhibition | retrospective | installation | display | showcase | biennial | pop-up | sculpture show"}
    city: {kind: city, about: town to look in, asks: "Which town?"}
    region: {kind: region, aka: state, about: state or county to look in, asks: "Which state or county?"}
    country: {kind: country, about: country to look in, asks: "Which country?"}
    which: {kind: text, about: which one in the run, asks: "Which one?", values: "next | current | last | first | latest | upcoming | final | earliest"}
    date: {kind: date, about: day of the visit, asks: "For what day?"}
    nearness: {kind: text, aka: spatial_relation, about: how close it should be, asks: "How close?", values: "nearby | close by | in the area | within walking distance | not far | around here | locally | a short drive away"}
    free_entry: {kind: bool, about: whether entry must be free, asks: "Free entry only?"}
reserve_lecture_seats:
  says: |
    {seats} seats for {talk} under {first_name} {last_name}
    put {first_name} {last_name} down for the {talk} {format}
    is there room {position} at the {format} on {date}
    {talk}, {date}, {position}
    It's {first_name} {last_name} here, I'd like the {format} in the {series} series
    from your {series} season I only want {talk}
    we were 9 last time but just {seats} for this {format}
    [I rely on a hearing aid](hearing_loop=true) so {position} for {talk} please
    {date} {format} x{seats}, name {first_name} {last_name}
    Kindly reserve {talk}, part of {series}, for {date}.
    anything left in {series} for {seats} people? [no loop needed](hearing_loop=false)
    {first_name} {last_name} wants to sit {position}
    book me into the {format} titled {talk} [with the induction loop on](hearing_loop=true)
    not Monday, {date}, and make it {seats} seats {position}
  slots:
    talk: {kind: title, aka: eventName, about: title of the single talk, asks: "Which talk?"}
    series: {kind: title, about: name of the season it belongs to, asks: "Which series?"}
    format: {kind: text, about: type of event, asks: "What type of event?", values: "lecture | talk | debate | panel | seminar | Q&A | masterclass | keynote"}
    first_name: {kind: first_name, about: given name on the booking, asks: "First name?"}
    last_name: {kind: last_name, about: family name on the booking, asks: "Surname?"}
    seats: {kind: number, range: 2 8, about: number of seats, asks: "How many seats?"}
    position: {kind: text, about: where to sit, asks: "Where would you like to sit?", values: "at the front | at the back | on the aisle | upstairs | in the middle | near the exit | downstairs | to the side"}
    date: {kind: date, about: day of the talk, asks: "Which day?"}
    hearing_loop: {kind: bool, about: whether a hearing loop is needed, asks: "Do you need a hearing loop?"}
find_exhibit_room:
  says: |
    where's the {exhibit} {item_type}
    I'm by the {here}, {mode} way to {exhibit}?
    is {exhibit} still part of {display}
    which room has the {material} {item_type}
    {display}: where did you move the {item_type} called {exhibit}
    [we've a pushchair](step_free=true), get us from the {here} to {display}
    {mode} route to that {item_type}
    It isn't in room 12 any more. {exhibit}, the {material} one.
    anything {material} in {display}?
    take me to {exhibit} from the {here}, [stairs are fine](step_free=false)
    {item_type}, {material}, supposedly near the start of {display}
    Standing at the {here} and looking for a {item_type}
    {exhibit} the {mode} way [using lifts only](step_free=true)
    point me to {exhibit} please
  slots:
    exhibit: {kind: title, about: name of the object, asks: "Which object?"}
    display: {kind: title, aka: gallery_show, about: name of the exhibition holding it, asks: "In which exhibition?"}
    item_type: {kind: text, about: what sort of object it is, asks: "What sort of object?", values: "statue | mask | vase | helmet | clock | shield | bowl | mechanical model | throne"}
    material: {kind: text, about: what it is made of, asks: "Made of what?", values: "bronze | wooden | gold | glass | jade | cast iron | clay | silver"}
    here: {kind: text, aka: origin, about: where the visitor is now, asks: "Where are you now?", values: "cloakroom | main stairs | gift shop | north entrance | cafe | ticket desk | Great Court | toilets"}
    mode: {kind: text, about: kind of route wanted, asks: "What kind of route?", values: "quickest | shortest | quietest | easiest | simplest | least crowded | most direct | fastest"}
    step_free: {kind: bool, about: whether to avoid steps, asks: "Step-free?"}
find_street_fair:
  says: |
    {frequency} {event_type} in {region}
    when's the {name} {event_type} in {city}
    any {event_type} in {country} with {stalls}
    is {name} on {date} or was that last year
    {city} {region}, {date}, after {stalls}
    [looks like rain so under cover](setting=indoor) please, a {event_type} around {city}
    Is there a {frequency} one in {city}, {country}?
    does {name} have {stalls}
    We've done all the Kent ones. What's in {region} on {date}?
    {setting} {event_type}, {frequency}
    whereabouts in {country} is {name} held
    I want {stalls} at something {setting}
    look up the {event_type} known as {name} in {region}
    {date} in {country}, somewhere [in the fresh air](setting=outdoor)
  slots:
    name: {kind: title, about: name of the fair, asks: "What is it called?"}
    event_type: {kind: text, about: sort of gathering, asks: "What sort of event?", values: "fair | fete | flea market | carnival | night market | swap meet | bazaar | car boot sale"}
    city: {kind: city, about: town where it is held, asks: "Which town?"}
    region: {kind: region, aka: province, about: province or county where it is held, asks: "Which region?"}
    country: {kind: country, about: country where it is held, asks: "Which country?"}
    frequency: {kind: text, about: how often it runs, asks: "How often?", values: "weekly | monthly | annual | fortnightly | daily | one-off | seasonal | twice-yearly"}
    date: {kind: date, about: day to go, asks: "When?"}
    stalls: {kind: list, about: goods wanted, asks: "What stalls?", values: "cheese | vintage clothes | pottery | old tools | honey | toys | street food"}
    setting: {kind: choice, about: inside or outside, asks: "Indoor or outdoor?", values: {indoor: "indoor | covered", outdoor: "outdoor | open-air"}}
join_event_waitlist:
  says: |
    waitlist {first_name} {last_name} for {event}
    if {places} places free up at the {event} {category} tell me by {channel}
    {event} is full?! add me to the {session} session, {first_name} {last_name}
    I'd take {minimum} of {places} tickets if that's all there is
    queue us for this {category} till {cutoff}
    {channel} is best, and the name's {first_name} {last_name}
    after {cutoff} don't bother, but I'd love returns for {event}
    {places} wanted, {minimum} at a push, {session} slot
    Please hold any cancellation for the {session} {category} under {first_name} {last_name}.
    I was 40th in line for {event} last year, try again for {places}
    at least {minimum} spots, ideally {places}, {event}
    {category} called {event}, {session}, via {channel}
    keep {first_name} {last_name} on the list until {cutoff}
    no good unless {minimum} of us get in, let me know on {channel} before {cutoff}
  slots:
    event: {kind: title, about: the sold-out event, asks: "Which event?"}
    category: {kind: text, about: sort of event, asks: "What sort of event?", values: "workshop | tasting | preview | gala | demo | open day | quiz | ceilidh"}
    first_name: {kind: first_name, aka: given, about: given name, asks: "First name?"}
    last_name: {kind: last_name, aka: family, about: surname, asks: "Last name?"}
    places: {kind: number, range: 4 10, about: places wanted, asks: "How many places?"}
    minimum: {kind: number, range: 2 3, aka: min_qty, about: fewest places acceptable, asks: "Fewest you would take?"}
    channel: {kind: text, about: how to be told, asks: "How shall we tell you?", values: "email | text | phone | WhatsApp | SMS | Signal | push notification | Viber"}
    session: {kind: text, about: which sitting, asks: "Which session?", values: "early | late | first | second | last | morning | evening | next"}
    cutoff: {kind: date, about: when to leave the list, asks: "Until when?"}
check_gallery_crowds:
  says: |
    {level} time to see {show} on {day}
    how's the {spot} at {venue} {when}
    is {show} packed between {from_time} and {to_time}
    {venue}, {day}, {from_time} to {to_time}
    We queued 2 hours in June. What's the {spot} like {when}?
    I must be out by {to_time}, when is {venue} {level}
    {show} at {venue} - busy {when}?
    got till {to_time} and can arrive from {from_time}
    show the {level} hour for the {spot}
    would {day} after {from_time} be a crush for {show}
    numbers in the {spot} for {show} please
    {when}, how many people are inside {venue}
    Which slot is {level} on {day} before {to_time}?
    wait for {show} {when}
  slots:
    show: {kind: title, about: exhibition name, asks: "Which exhibition?"}
    venue: {kind: text, aka: poi, about: museum or gallery, asks: "Which venue?", values: "Tate Modern | the Prado | MoMA | Te Papa | the Science Museum | the Rijksmuseum | Kelvingrove | the Museum of Old and New Art"}
    spot: {kind: text, about: part of the building, asks: "Which part?", values: "lobby | main hall | entrance queue | roof terrace | cloakroom | east wing | basement | bag check"}
    level: {kind: text, about: crowd extreme wanted, asks: "Quietest or busiest?", values: "quietest | busiest | calmest | emptiest | least busy | most crowded | best | worst"}
    when: {kind: text, aka: timeframe, about: live or typical figures, asks: "Now or typically?", values: "now | currently | usually | at the moment | right now | normally | these days | on average"}
    day: {kind: date, about: day of visit, asks: "Which day?"}
    from_time: {kind: time, about: earliest arrival, asks: "From what time?"}
    to_time: {kind: time, about: latest time, asks: "Until what time?"}
find_open_call:
  says: |
    {ordering} open calls in {country} for {medium}
    would {call} take a piece {width} by {height} {unit}
    {medium}, {width} x {height}, anywhere in {region}
    who in {city} is accepting work {height} {unit} tall
    entry rules for {call} in {region}
    I got turned down in 2019 but is {call} open to {medium} now
    {city}, {country}: list them {ordering} first
    mine's {height} high and {width} across, that's {unit}
    give sizes in {unit} for {call}
    Are there {medium} competitions in {city}, {region}?
    {call} {country} deadline
    {ordering} ones that allow {width} {unit} wide
    got some {medium} to show in {country}
    is {call} the {ordering} one in {city}
  slots:
    call: {kind: title, about: name of the open call, asks: "Which open call?"}
    medium: {kind: text, about: kind of artwork, asks: "What medium?", values: "oils | textiles | linocut | collage | ceramics | mixed media | watercolour | stained glass"}
    width: {kind: number, range: 10 200, aka: w, about: width of the piece, asks: "How wide?"}
    height: {kind: number, range: 10 200, aka: h, about: height of the piece, asks: "How tall?"}
    unit: {kind: text, about: unit of size, asks: "In what unit?", values: "cm | inches | mm | centimetres | millimetres | centimeters | ins | cms"}
    city: {kind: city, about: host town, asks: "Which town?"}
    region: {kind: region, about: host state or county, asks: "Which region?"}
    country: {kind: country, about: host country, asks: "Which country?"}
    ordering: {kind: text, about: order of results, asks: "Sorted how?", values: "newest | cheapest | biggest | nearest | most prestigious | latest | smallest | best known"}
review_past_event:
  says: |
    {score} out of {scale} for {event}
    give the {which} {event_kind} {score} {unit}
    the {event} {event_kind} gets {score} of {scale} {unit}
    mark this {event_kind} a {score} on {platform}
    on a scale up to {scale} I'd say {score}, loved {highlights}
    We waited 45 minutes but {event} still earns {score} {unit}
    post to {platform} that {highlights} made {event} worth it
    my {which} {event_kind}: {score}/{scale}
    {event} {score} {unit} {platform}
    I'd like to leave feedback about the {event_kind} named {event}
    thumbs up for {highlights} at the {which} one
    out of a possible {scale} {unit}, {event} deserves {score}
    review the {which} {event_kind} on {platform}
    {score} {unit}, mainly for {highlights}
  slots:
    event: {kind: title, about: event being reviewed, asks: "Which event?"}
    event_kind: {kind: text, aka: target_type, about: sort of event, asks: "What sort of event?", values: "expo | fair | parade | meetup | convention | workshop | regional final | open day"}
    which: {kind: text, aka: selector, about: which one is meant, asks: "Which one?", values: "last | latest | previous | current | first | most recent | second | earlier"}
    score: {kind: number, range: 1 5, about: mark given, asks: "What score?"}
    scale: {kind: number, range: 5 10, aka: max_score, about: top of the scale, asks: "Out of how many?"}
    unit: {kind: text, about: what the score is counted in, asks: "Counted in what?", values: "stars | points | marks | hearts | ticks | smileys | thumbs | rosettes"}
    platform: {kind: text, about: where to post it, asks: "Post where?", values: "Google | Yelp | Eventbrite | Meetup | Facebook | tripadvisor | Trustpilot | Nextdoor"}
    highlights: {kind: list, about: things that were good, asks: "What was good?", values: "the stewards | the lighting | free parking | the speakers | clear signs | the food"}
find_fireworks_viewpoint:
  says: |
    {quality} spot to watch from near {landmark}
    {distance} {unit} from {landmark} at most, {date}
    somewhere with {needs} for {party}
    [the dog hates bangs](noise=low), what's on {date}
    {party}, {quality} view, {needs}
    can we see them from {landmark} on {date}
    we'd go {distance} {unit} for a {noise} display
    The 8pm one was cancelled, where's {quality} on {date}?
    {noise} fireworks by {landmark} with {needs}
    it's {party} and we [want the sky to shake](noise=full)
    {date} within {distance} {unit}
    show distances to {landmark} in {unit}
    has the {quality} place got {needs}
    room for {party} around {landmark}?
  slots:
    quality: {kind: text, about: what the spot should be best at, asks: "What matters most?", values: "best | highest | closest | safest | driest | least crowded | cheapest | clearest"}
    landmark: {kind: text, about: nearby landmark, asks: "Near where?", values: "Primrose Hill | the old pier | Tower Bridge | the castle | Navy Pier | Kings Park | the racecourse | Arthur's Seat"}
    distance: {kind: number, range: 2 20, about: furthest to go, asks: "How far?"}
    unit: {kind: text, about: unit of distance, asks: "In what unit?", values: "miles | km | blocks | minutes | kilometres | mins | stops | mi"}
    date: {kind: date, about: night of the display, asks: "Which night?"}
    party: {kind: text, about: who is going, asks: "Who is going?", values: "just me | two of us | me and the kids | my gran and I | a family of five | the whole street | three adults | me and my partner"}
    needs: {kind: list, about: facilities wanted, asks: "Any facilities?", values: "toilets | benches | parking | hot drinks | shelter | level ground"}
    noise: {kind: choice, about: loudness of the display, asks: "Quiet or loud?", values: {low: "quiet | low-noise", full: "loud | noisy"}}
get_audio_guide:
  says: |
    {language} guide for {exhibition} on my {device}
    stops {first_stop} to {last_stop} of {exhibition}, the {version} version
    I want the {version} commentary in {language}
    [there's no signal in the crypt](offline=true) so put {exhibition} on the {device}
    end at {last_stop}, start at {first_stop}
    {exhibition} {version} {language}
    We did the first 3 yesterday, carry on from {first_stop} in {language}
    does the {version} one work on my {device}
    just up to stop {last_stop} of {exhibition}, [streaming is fine](offline=false)
    My mother only speaks {language}. Is {exhibition} covered?
    {device}, {first_stop} through {last_stop}, [saved for later](offline=true)
    open the {version} {exhibition} guide
    resume {exhibition} at number {first_stop}
    switch the {device} to {language} until stop {last_stop}
  slots:
    exhibition: {kind: title, about: exhibition the guide covers, asks: "Which exhibition?"}
    language: {kind: text, aka: lang, about: spoken language, asks: "Which language?", values: "French | Welsh | mandarin | Polish | Brazilian Portuguese | Hindi | german | Arabic"}
    device: {kind: text, about: what it will run on, asks: "On which device?", values: "phone | tablet | iPad | handset | Pixel | iphone | headset | Galaxy"}
    version: {kind: text, about: which edition, asks: "Which version?", values: "short | full | kids' | new | original | extended | simple | curator's"}
    first_stop: {kind: number, range: 4 12, about: stop to begin at, asks: "Start where?"}
    last_stop: {kind: number, range: 13 40, about: stop to end at, asks: "End where?"}
    offline: {kind: bool, about: whether to download it, asks: "Download it?"}
