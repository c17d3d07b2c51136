find_fixture:
  says: |
    when's the {which} {team} {event} in {city}
    any {sport} on in {region} {period}
    find {team}'s {which} {venue_side} {event} please
    is {competition} coming to {country} {period}
    {sport} fixtures in {city}, {region} please
    when do {team} play [at their own ground](venue_side=home)
    {which} {event} of {competition} for {team}
    not golf, {sport} in {country} {period}
    show {competition} dates in {city} {country}
    are {team} [on the road](venue_side=away) {period}
    I've missed 3, when's the {which} {event}
    list every {sport} {event} in {region}
    who have {team} got in {competition}
    {period} is there a {competition} {event}
  slots:
    team: {kind: text, about: team followed, asks: "Which team?", values: "Arsenal | the all blacks | Red Sox | celtic | Mumbai Indians | the Raptors | leinster | Real Betis"}
    which: {kind: text, about: which fixture, asks: "Which one?", values: "next | first | last | final | opening | upcoming | second | following"}
    event: {kind: text, about: sort of fixture, asks: "What sort of fixture?", values: "match | game | tie | friendly | derby | test | playoff | fixture"}
    sport: {kind: text, about: the sport, asks: "Which sport?", values: "rugby | netball | ice hockey | cricket | football | darts | baseball | handball"}
    competition: {kind: title, about: name of the tournament, asks: "Which competition?"}
    period: {kind: text, about: time span, asks: "When?", values: "this weekend | next week | tonight | this season | in March | soon | next month | today"}
    venue_side: {kind: choice, about: home or away, asks: "Home or away?", values: {home: "home", away: "away"}}
    city: {kind: city, about: host city, asks: "Which city?"}
    region: {kind: region, about: host state or county, asks: "Which region?"}
    country: {kind: country, about: host country, asks: "Which country?"}
open_match_coverage:
  says: |
    put {home} against {away} on {service}
    open the {competition} {coverage} on the {screen}
    {which} {coverage} in {language} on {service}
    {away} at {home}, [don't tell me the score](spoilers=false)
    use {service} for {competition} on my {screen}
    I want {language} {coverage} of {competition}
    not channel 4, try {service} on the {screen}
    bring up {home} hosting {away} please
    show the {which} {coverage}, [result and all](spoilers=true)
    {service} {competition} {which} {coverage} thank you
    {screen} please, {home} v {away} in {language}
    Grandpa wants {competition} in {language} now
    get the {coverage} of {away}'s visit to {home}
    launch {service} and find the {which} {coverage}
  slots:
    home: {kind: text, aka: host_team, about: home side, asks: "Who is at home?", values: "Everton | the Bulls | ajax | Munster | Boca | the yankees | Hearts | Wigan"}
    away: {kind: text, aka: visitors, about: visiting side, asks: "Who is visiting?", values: "Spurs | the Heat | porto | Saracens | River Plate | the mets | Rangers | Wolves"}
    competition: {kind: title, about: name of the tournament, asks: "Which competition?"}
    service: {kind: text, aka: platform, about: where to watch, asks: "On which service?", values: "DAZN | espn | Sky Go | iplayer | Kayo | peacock | Now | youtube"}
    coverage: {kind: text, about: sort of coverage, asks: "What coverage?", values: "highlights | commentary | replay | stream | build-up | analysis | recap | press conference"}
    which: {kind: text, about: which one, asks: "Which one?", values: "latest | live | full | last | extended | current | newest | earlier"}
    screen: {kind: text, about: device to use, asks: "On which screen?", values: "TV | tablet | phone | projector | big screen | laptop | telly | iPad"}
    language: {kind: text, about: commentary language, asks: "In which language?", values: "Spanish | english | Welsh | Hindi | french | Arabic | German | Portuguese"}
    spoilers: {kind: bool, about: whether the result may be shown, asks: "Show the result?"}
enter_score_prediction:
  says: |
    predict {goals_for} {goals_against} to {team} in {league}
    put {team} beating {opponent} {goals_for} to {goals_against}
    in {league} back {team} for the {which} round
    {scorer} scores and we win {goals_for}-{goals_against}
    {opponent} get {goals_against}, my {team} get {goals_for}
    [play my joker](double=true) on {team} in {league}
    last week I got 9, pick {team} over {opponent}
    enter {scorer} as my {which} pick in {league}
    {league} tip, {opponent} lose to {team}
    say {team} win by {goals_for} goals to {goals_against}
    change the {which} guess to {scorer}, [no bonus](double=false)
    Dan's wrong, {opponent} only manage {goals_against}
    add {team} to win to my {league} entry
    {scorer} to score against {opponent} please
  slots:
    team: {kind: text, aka: winner, about: side tipped to win, asks: "Who wins?", values: "Leeds | City | napoli | Forest | Benfica | the Gunners | villa | Lyon"}
    opponent: {kind: text, aka: loser, about: side tipped to lose, asks: "Who loses?", values: "United | Palace | roma | Fulham | Sporting | the Saints | west ham | Lille"}
    goals_for: {kind: number, range: 3 6, about: winner's goals, asks: "How many for the winner?"}
    goals_against: {kind: number, range: 0 2, about: loser's goals, asks: "How many for the loser?"}
    league: {kind: title, aka: pool_name, about: name of the prediction league, asks: "Which league?"}
    scorer: {kind: person, about: tipped scorer, asks: "Who scores?"}
    which: {kind: text, about: which round or pick, asks: "Which one?", values: "next | current | first | last | final | second | latest | opening"}
    double: {kind: bool, about: whether points are doubled, asks: "Double the points?"}
add_fixtures_to_calendar:
  says: |
    add {scope} {team} games to {calendar}
    put {competition} in {owner} {app} calendar
    {calendar} needs {scope} {competition} dates please
    sync {team} to {app} through {until}
    copy {scope} fixtures into {owner} {calendar}, [mark me busy](block_time=true)
    in {app} add {competition} under {calendar}
    I coach Tuesdays so only {scope} {team} matches
    until {until} keep {competition} on {calendar}
    {team} in {competition} onto {owner} diary
    list {scope} games but [leave me free](block_time=false)
    {app} {calendar} {team} fixtures thank you
    all 38 is too many, just {scope} ones
    subscribe {owner} {calendar} to {team} please
    show {competition} in {app} up to {until}
  slots:
    team: {kind: text, about: team whose games are added, asks: "Which team?", values: "Lakers | Harlequins | under 12s | Chelsea | blue jays | Matildas | first eleven | Bath"}
    competition: {kind: title, about: tournament added, asks: "Which competition?"}
    calendar: {kind: title, about: name of the calendar, asks: "Which calendar?"}
    scope: {kind: text, aka: subset, about: which games, asks: "Which games?", values: "home | away | remaining | weekend | upcoming | televised | evening | knockout"}
    owner: {kind: text, about: whose calendar, asks: "Whose?", values: "my | our | his | her | Ewan's | the family's | their | mum's"}
    app: {kind: text, about: calendar app, asks: "In which app?", values: "Outlook | google | iCloud | Fantastical | cozi | TimeTree | proton | Teamup"}
    until: {kind: date, about: last day covered, asks: "Until when?"}
    block_time: {kind: bool, about: whether the time shows as busy, asks: "Show as busy?"}
reserve_court:
  says: |
    book a {sport} court from {start} to {end}
    reserve {venue} for {players} at {start}
    get the {pick} {surface} court {repeat}
    {sport} at {venue} {repeat} until {end}
    [we need a roof](indoor=true), {sport} for {players}
    finish by {end}, start {start}, {surface} please
    not court 9, the {pick} one at {venue}
    {players} of us want {sport} on {surface}
    hold {venue} {repeat} at {start} please
    {pick} {sport} court [in the open air](indoor=false)
    is {surface} free at {venue} till {end}
    Mo works Fridays, book {sport} {repeat} at {start}
    {venue} {sport} {start} {players} players
    find somewhere for {sport}, {pick} first
  slots:
    sport: {kind: text, about: the sport, asks: "Which sport?", values: "tennis | padel | squash | pickleball | badminton | netball | basketball | volleyball"}
    venue: {kind: title, about: name of the club, asks: "Which club?"}
    start: {kind: time, about: start of the booking, asks: "From when?"}
    end: {kind: time, about: end of the booking, asks: "Until when?"}
    players: {kind: number, range: 2 8, about: number of players, asks: "How many players?"}
    pick: {kind: text, about: how to choose, asks: "Which should I pick?", values: "nearest | cheapest | closest | best | newest | usual | first available | quietest"}
    surface: {kind: text, about: playing surface, asks: "Which surface?", values: "clay | grass | hard | astro | wood | carpet | sand | tarmac"}
    repeat: {kind: text, about: how often, asks: "How often?", values: "weekly | once | every week | fortnightly | daily | monthly | on weekends | twice a week"}
    indoor: {kind: bool, about: whether it must be indoors, asks: "Indoors?"}
find_salon:
  says: |
    find the {rank} {shop} in {city}
    a {shop} {nearness} that does {treatments}
    is there a {salon} in {region}
    who does {treatments} in {city}, {region}
    {rank} {shop} in {country} that's {availability}
    look up the {salon} {shop} for me
    I moved from Cork, need a {shop} in {city}
    is {salon} in {city} {country} {availability}
    anything {availability} {nearness} for {treatments} please
    does {salon} have branches in {country}
    show {rank} places for {treatments} in {region}
    I've 45 minutes, any {shop} {nearness}
    where's the {shop} called {salon} exactly
    {shop} {nearness}, {availability}, {rank} first please
  slots:
    salon: {kind: title, aka: business_name, about: name of the salon, asks: "Which salon?"}
    shop: {kind: text, aka: business_type, about: sort of salon, asks: "What sort of place?", values: "barber | nail bar | spa | hairdresser | brow studio | salon | tanning shop | beautician"}
    rank: {kind: text, about: ordering of results, asks: "Which first?", values: "best | cheapest | top rated | newest | fanciest | busiest | most reviewed | friendliest"}
    nearness: {kind: text, about: how near, asks: "How near?", values: "nearby | near me | close by | around here | near work | within a mile | downtown | not too far"}
    treatments: {kind: list, about: services wanted, asks: "Which treatments?", values: "braids | fades | gel nails | waxing | balayage | facials | threading"}
    availability: {kind: text, about: opening state, asks: "Open when?", values: "open | open late | still open | free now | taking walk-ins | open Sundays | bookable | open early"}
    city: {kind: city, about: city to look in, asks: "Which city?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
reserve_salon_slot:
  says: |
    book {who} a {service} at {salon}
    get the {which} slot with {stylist} {day}
    {service} for {who} {day} at {hour}
    reserve {salon} through {app} for {hour}
    {stylist} at {salon}, {which} appointment please
    not noon, make the {service} {hour}
    use {app} to get {who} in {day}
    can {stylist} do a {service} for {who}
    {day} {hour} {salon} for a {service}
    the party's Saturday, {which} {service} you can find
    put {who} down with {stylist} at {hour}
    open {salon} on {app} and take the {which} time
    I'd like a {service} from {stylist}
    it's been 8 weeks, book {salon} {day}
  slots:
    salon: {kind: title, about: name of the salon, asks: "Which salon?"}
    service: {kind: text, about: treatment booked, asks: "Which treatment?", values: "trim | blow dry | manicure | shave | root touch up | massage | perm | lash lift"}
    who: {kind: text, aka: client, about: who it is for, asks: "Who is it for?", values: "my son | my mum and me | both of us | the twins | my partner | myself | the bridesmaids | my daughter"}
    which: {kind: text, about: which opening, asks: "Which slot?", values: "next | earliest | first | last | soonest | latest | usual | cheapest"}
    stylist: {kind: first_name, about: who does it, asks: "With whom?"}
    day: {kind: date, about: day of the visit, asks: "Which day?"}
    hour: {kind: time, about: time of the visit, asks: "What time?"}
    app: {kind: text, about: booking app, asks: "Through which app?", values: "Fresha | booksy | Treatwell | vagaro | StyleSeat | square | Timely | Squire"}
score_salon_visit:
  says: |
    give {salon} {score} of {scale} on {site}
    my {which} {service} was worth {score} {unit}
    {score} {unit} for {stylist} at {salon}
    out of {scale}, {stylist} gets {score}
    post {score} {unit} to {site} [without my name](named=false)
    rate the {salon} {service} {score} out of {scale}
    I waited 25 minutes so {score} for {salon}
    on {site} mark the {which} {service} {score}
    {stylist}'s {service} deserves {score} {unit}, [say it's from me](named=true)
    {salon} {score}/{scale} for the {which} visit
    let me review {salon} on {site}
    Bev gave ten, I'll give {stylist} {score}
    if {scale} is perfect that {service} was {score}
    award {salon} a total of {score} {unit}
  slots:
    salon: {kind: title, about: salon rated, asks: "Which salon?"}
    score: {kind: number, range: 0 5, about: mark given, asks: "What mark?"}
    scale: {kind: number, range: 5 10, aka: max_score, about: highest possible mark, asks: "Out of what?"}
    unit: {kind: text, about: what marks are counted in, asks: "In what unit?", values: "stars | points | hearts | marks | scissors | thumbs | sparkles | crowns"}
    which: {kind: text, about: which visit, asks: "Which visit?", values: "last | latest | first | recent | previous | second | earlier | most recent"}
    service: {kind: text, about: treatment rated, asks: "Which treatment?", values: "haircut | colour | pedicure | facial | beard trim | wax | spray tan | updo"}
    stylist: {kind: first_name, about: who did it, asks: "Who did it?"}
    site: {kind: text, about: review site, asks: "On which site?", values: "Yelp | google | Treatwell | facebook | Booksy | nextdoor | Fresha | maps"}
    named: {kind: bool, about: whether the reviewer's name is shown, asks: "Show your name?"}
save_beauty_look:
  says: |
    save {pointer} {look} to {owner} {board}
    add the shade {shade} to {board}
    pin {pointer} {finish} {look} on {app}
    {board} needs {shade} in {finish} please
    keep {shade} by {brand} for next time
    from {app} put {pointer} {look} in {board}
    Cleo wore {shade}, add it to {owner} board
    {brand} {shade} onto {owner} {board} list
    not red, save the {finish} {look} instead
    in {board} store a {look} using {shade}
    I love {pointer} {brand} {look}, keep it
    open {owner} {board} on {app} please
    number 22 is {shade}, file it under {board}
    add anything {finish} from {brand} to {app}
  slots:
    shade: {kind: title, aka: colour_name, about: given name of the shade, asks: "Which shade?"}
    board: {kind: title, about: name of the collection, asks: "Which board?"}
    look: {kind: text, about: sort of look, asks: "What is it?", values: "manicure | design | lip | look | style | nail set | swatch | tint"}
    pointer: {kind: text, about: which one is meant, asks: "Which one?", values: "this | that | the last | the current | the first | the next | the previous | the same"}
    owner: {kind: text, about: whose board, asks: "Whose?", values: "my | our | her | his | Amara's | the bride's | their | my sister's"}
    finish: {kind: text, about: surface finish, asks: "Which finish?", values: "matte | gloss | chrome | satin | sheer | glitter | pearl | velvet"}
    brand: {kind: text, about: maker, asks: "Which brand?", values: "OPI | essie | Barry M | mac | Sally Hansen | Orly | rimmel | Nails Inc"}
    app: {kind: text, about: app used, asks: "In which app?", values: "Pinterest | instagram | TikTok | photos | Lemon8 | keep | Milanote | notes"}
reserve_match_seats:
  says: |
    reserve {seats} for {price} at {tournament}
    get the {pick} seats for the {round} in {city}
    {seats} in the {area} for the {tournament} {round}
    any {tournament} tickets left in {country}
    hold {seats} {area} seats in {city}, {region}
    I'd pay {price} for {seats} at the {round}
    Wembley's sold out, try {tournament} in {region}
    {pick} {area} tickets under {price} please
    book the {round} of {tournament} in {city} {country}
    find {seats} seats at any {round} in {region}
    row 30 was awful, get the {area}
    {tournament} {round}, {pick} ones you can find
    can {price} get me into {tournament} in {country}
    put {seats} of us in the {area} in {city}
  slots:
    tournament: {kind: title, about: name of the sporting event, asks: "Which event?"}
    seats: {kind: number, range: 2 8, aka: qty, about: number of seats, asks: "How many seats?"}
    price: {kind: money, range: 30 500, about: most to pay, asks: "Your budget?"}
    pick: {kind: text, about: how to choose seats, asks: "Which seats?", values: "best | cheapest | closest | highest | nearest | lowest | best value | last"}
    round: {kind: text, aka: stage, about: stage of the event, asks: "Which round?", values: "final | semi | opener | quarter final | qualifier | second leg | heat | group game"}
    area: {kind: text, about: part of the ground, asks: "Where in the ground?", values: "north stand | away end | bleachers | upper tier | family section | shade | terrace | front row"}
    city: {kind: city, about: host city, asks: "Which city?"}
    region: {kind: region, about: host state or county, asks: "Which region?"}
    country: {kind: country, about: host country, asks: "Which country?"}
