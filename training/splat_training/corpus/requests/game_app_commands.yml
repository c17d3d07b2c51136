record_game_result:
  says: |
    {winner} beat {loser} at {game}
    {game} {winner_score} to {loser_score}, {winner} won
    {loser} lost to {winner} again, put it in {league}
    log {played_on}'s {game} under {league}
    {loser} only managed {loser_score} against {winner}'s {winner_score}
    We played 3 rounds of {game} and {winner} took it with {winner_score}
    {league} {game} {played_on}, [just a friendly](ranked=false)
    chalk one up for {winner} in {league}, [it counts for the table](ranked=true)
    Can you note {loser} went down on {loser_score} {played_on}?
    win {winner} {winner_score}, loss {loser} {loser_score}
    add a game of {game} to my {league} table
    poor {loser}, thrashed at {game}
    {winner_score} was enough for {winner} on {played_on}
    runner-up had {loser_score}, [make it official](ranked=true) in {league}
  slots:
    game: {kind: text, about: game played, asks: "Which game?", values: "Scrabble | Ticket to Ride | cribbage | Catan | gin rummy | Seven Wonders | carrom | Race for the Galaxy | dominoes"}
    winner: {kind: first_name, about: who won, asks: "Who won?"}
    loser: {kind: first_name, about: who lost, asks: "Who lost?"}
    winner_score: {kind: number, range: 50 180, about: winning score, asks: "The winning score?"}
    loser_score: {kind: number, range: 5 49, about: losing score, asks: "The losing score?"}
    league: {kind: text, about: running tally it belongs to, asks: "Which league?", values: "Kitchen Table Cup | loser does the dishes | Friday Night Feud | lunch break ladder | Battle of the In-Laws | winter series | No Mercy | family all time"}
    played_on: {kind: date, about: day played, asks: "When was it?"}
    ranked: {kind: bool, about: whether it counts in the standings, asks: "Does it count?"}
host_lobby:
  says: |
    host {game_mode} on {map}
    {lobby_name}, {party_size}, {server_region}
    set up {map} with {bots} bots on {difficulty}
    it's {party_size} tonight, {game_mode}, [friends only](private=true)
    Ping was 200 last time so use {server_region} for {lobby_name}
    {map} {game_mode} {difficulty}
    open a room called {lobby_name} [that anybody can join](private=false)
    Can we get {game_mode} for {party_size} against {bots} AI?
    [go gentle, we're new](difficulty=easy), load {map}
    {server_region} server, fill {bots} places with computers
    name it {lobby_name} and pick {map}
    {party_size} on {map}, [lock it](private=true)
    spin up {lobby_name} in {server_region} running {game_mode}
    {bots} {difficulty} bots in {lobby_name} pls
  slots:
    game_mode: {kind: text, aka: mode, about: type of match, asks: "Which mode?", values: "capture the flag | free for all | King of the Hill | co-op survival | team deathmatch | hide and seek | time trial | Last One Standing"}
    map: {kind: text, aka: level, about: map to play, asks: "Which map?", values: "Frozen Harbour | the old mill | Edge of the World | Dust Bowl | sunken city | Tower of Echoes | Night Market | canyon run"}
    lobby_name: {kind: text, about: name of the room, asks: "What is the room called?", values: "No Sweats Allowed | dads after dark | One More Round | chill games only | The Usual Suspects | bring snacks | Room 101 | we try our best"}
    party_size: {kind: text, about: number of human players, asks: "How many of you?", values: "four of us | just me | me and two mates | six players | the two of us | 8 people | three of us | five friends"}
    bots: {kind: number, range: 2 16, about: computer players, asks: "How many bots?"}
    server_region: {kind: text, about: server location, asks: "Which region?", values: "EU West | Oceania | US East | South America | Singapore | Virginia | Asia Pacific | the Nordics"}
    difficulty: {kind: choice, about: bot skill, asks: "How hard?", values: {easy: "easy | beginner", normal: "normal | medium", hard: "hard | expert"}}
    private: {kind: bool, about: whether the room is closed to strangers, asks: "Private room?"}
transfer_inventory:
  says: |
    give {to_character} the {rarity} {item}
    {qty} {item} from {from_character} to {to_character}
    stash my {item} in {chest}
    {to_character} needs what {from_character} is carrying, [and put it on straight away](equip=true)
    {chest} gets anything {rarity}
    take the {item} off {from_character}
    I'm level 60 and out of room, dump {qty} in {chest}
    {rarity} {item} x{qty} {chest}
    Could {to_character} borrow {from_character}'s {item}? [Just into the bag](equip=false)
    over to {to_character}, {qty} of the {rarity} ones
    empty {from_character}'s pockets into {chest}
    [have it worn](equip=true) by {to_character}, the {item} I mean
    add {item} to the {chest} chest
    {from_character} hands {to_character} {qty}
  slots:
    item: {kind: text, about: in-game item, asks: "Which item?", values: "Sword of the Morning | healing potion | Boots of Quiet Steps | iron ore | ring of fire | Cloak of Many Pockets | dragon scale | lucky charm"}
    rarity: {kind: text, aka: tier, about: item rarity, asks: "What rarity?", values: "legendary | common | epic | rare | cursed | uncommon | mythic | enchanted"}
    qty: {kind: number, range: 2 99, about: how many, asks: "How many?"}
    from_character: {kind: text, about: character giving it, asks: "From which character?", values: "Grim the Unwashed | my rogue | Lady Ash | Old Tom | the healer | Stabby | Brother Moss | Wren of the North"}
    to_character: {kind: text, about: character receiving it, asks: "To which character?", values: "Thorn | my paladin | Captain No Beard | the archer | Little Spark | Mother Winter | Bob the Brave | my alt"}
    chest: {kind: text, about: named storage, asks: "Which chest?", values: "Shiny Things | sell later | Do Not Touch | crafting junk | For the Guild | rainy day loot | Boss Fight Kit | overflow 2"}
    equip: {kind: bool, about: whether it is equipped at once, asks: "Equip it?"}
roll_dice:
  says: |
    roll {dice_count} {die} plus {modifier}
    {check} for {character}, needs {threshold}
    {die} [with advantage](advantage=true), add {modifier}
    {character} tries {check} against a {threshold}
    got a 1 last time, throw {dice_count} more for {character}
    {dice_count} {die} {check} +{modifier}
    save that as {macro_name}, {die} with a bonus of {modifier}
    Can you run {macro_name} for {character}?
    to beat {threshold}, chuck {dice_count} dice, [straight roll](advantage=false)
    {macro_name} but [roll twice and keep the best](advantage=true)
    {modifier} on top, {threshold} or better passes
    give {character} a {die} for {check}
    my {check} roll goes under {macro_name}
    {character} {macro_name} DC {threshold}
  slots:
    dice_count: {kind: number, range: 2 10, about: number of dice, asks: "How many dice?"}
    die: {kind: text, about: type of die, asks: "Which die?", values: "d20 | d6 | D12 | six-sider | d8 | d100 | twenty-sider | d4"}
    modifier: {kind: number, aka: mod, range: 1 9, about: bonus added, asks: "What bonus?"}
    threshold: {kind: number, range: 8 25, about: total needed to succeed, asks: "What do you need?"}
    check: {kind: text, about: skill being tested, asks: "What is the roll for?", values: "stealth | sleight of hand | perception | initiative | animal handling | persuasion | athletics | arcana"}
    character: {kind: first_name, about: who is rolling, asks: "For whom?"}
    macro_name: {kind: text, about: name of a saved roll, asks: "Which saved roll?", values: "Big Swing | sneak and stab | Ball of Fire | hail mary | Talk Our Way Out | the usual | Second Wind | run away"}
    advantage: {kind: bool, about: whether the better of two rolls is kept, asks: "With advantage?"}
fantasy_substitution:
  says: |
    {player_in} in for {player_out}
    drop {player_out} from {squad_name} and bring on {player_in}
    {squad_name} needs a {position} from {club} under {max_cost}
    week {gameweek}, {player_in}, [give him the armband](captain=true)
    {player_out} got me 2 points, replace with any {club} {position}
    add {player_in} to {squad_name}
    Sell my {position} {player_out} before round {gameweek}
    up to {max_cost} for {player_in} of {club}
    {squad_name} GW{gameweek} out {player_out} in {player_in}
    Could {player_in} start at {position}, [not as skipper though](captain=false)?
    I've {max_cost} to spend once {player_out} goes
    sign {club}'s {player_in} [and make him captain](captain=true)
    new {position} for my {squad_name} side in gameweek {gameweek}
    bench {player_out}, {max_cost} tops on the replacement
  slots:
    player_in: {kind: person, about: player joining, asks: "Who comes in?"}
    player_out: {kind: person, about: player leaving, asks: "Who goes out?"}
    squad_name: {kind: text, about: user's fantasy team, asks: "Which of your teams?", values: "Game of Throw Ins | bottom of the league | Two Left Feet | Sunday Hangover FC | hit and hope | Net Six and Chill | The Also Rans | park the bus"}
    position: {kind: text, about: playing position, asks: "Which position?", values: "striker | goalkeeper | left back | midfielder | winger | centre half | defender | forward"}
    club: {kind: text, about: real club, asks: "From which club?", values: "Arsenal | Aston Villa | Napoli | west ham | Real Betis | Celtic | Ajax | Nottingham Forest"}
    max_cost: {kind: text, about: most to spend, asks: "How much at most?", values: "7.5m | six million | 4.5 | 10.2 million | 8m | 5.5 mil | twelve million | 9.0"}
    gameweek: {kind: number, aka: gw, range: 1 38, about: round of the season, asks: "Which gameweek?"}
    captain: {kind: bool, about: whether the new player is captain, asks: "Make them captain?"}
start_quiz:
  says: |
    quiz {players} on {topic}
    {questions} questions, {seconds_each} seconds each, {topic}
    {topic} but no {banned_topic}
    we're {team_name}, make it {level}
    leave out {banned_topic}, and [give us options to pick from](multiple_choice=true)
    {level} {topic} round for {players}
    We've got 15 minutes till dinner so just {questions} on {topic}
    put {team_name} on the board, {seconds_each} secs to answer
    Can {players} have {questions}, [with no choices given](multiple_choice=false)?
    anything except {banned_topic} for {team_name}
    {seconds_each} on the clock and {questions} to get through
    {team_name} {topic} {level}
    I'm sick of {banned_topic}, ask about {topic}
    trivia for {players}, playing as {team_name}, [A B C D style](multiple_choice=true)
  slots:
    topic: {kind: text, aka: category, about: subject of the questions, asks: "Which topic?", values: "world capitals | dinosaurs | the Romans | food and drink | space | flags | kings and queens | the human body"}
    banned_topic: {kind: text, about: subject to leave out, asks: "Anything to leave out?", values: "sport | politics | maths | celebrity gossip | dates and years | chemistry | American history | cars"}
    players: {kind: text, about: how many are playing, asks: "How many players?", values: "the three of us | just me | two kids | five adults | both of us | a group of ten | 4 players | me and my son"}
    questions: {kind: number, range: 5 50, about: number of questions, asks: "How many questions?"}
    seconds_each: {kind: number, range: 10 90, about: seconds per question, asks: "How long per question?"}
    team_name: {kind: text, about: name of the team, asks: "Your team name?", values: "Let's Get Quizzical | no idea | The Know Nothings | here for the crisps | Second to Last | sofa so good | Three Wise Men | wild guess"}
    level: {kind: text, about: how hard, asks: "How hard?", values: "easy | fiendish | fairly hard | child friendly | medium | really tough | gentle | tricky"}
    multiple_choice: {kind: bool, about: whether options are offered, asks: "Multiple choice?"}
chess_challenge:
  says: |
    challenge {opponent} to {variant}
    {base_minutes} plus {increment}, I'll take {side}
    anyone between {min_rating} and {max_rating}
    {opponent} {variant} {base_minutes} min
    [let me move first](side=white) against {opponent}, starting from the {opening}
    I'm 1400 myself, so nobody above {max_rating} for {variant}
    add {increment} seconds a move to a {base_minutes} minute clock
    Can I practise the {opening} as {side}?
    under {max_rating} but at least {min_rating}, {variant}
    rematch {opponent} with a {increment} second bonus, [they can start](side=black)
    {opening} game versus someone {min_rating} or stronger
    not blitz, {variant}, {base_minutes} a side
    find me a {min_rating}+ player, {side} pieces
    invite {opponent} to try the {opening}
  slots:
    opponent: {kind: text, about: user to play, asks: "Against whom?", values: "pawn_star88 | Uncle Ravi | KnightOwl | rook and roll | Marta | the_slow_bishop | Checkmate Charlie | en_passant_4"}
    variant: {kind: text, about: form of chess, asks: "Which variant?", values: "Chess960 | crazyhouse | three check | King of the Hill | standard | fog of war | atomic | bughouse"}
    base_minutes: {kind: number, range: 1 45, about: minutes on each clock, asks: "How many minutes?"}
    increment: {kind: number, aka: inc, range: 1 30, about: seconds added per move, asks: "What increment?"}
    side: {kind: choice, about: user's colour, asks: "White or black?", values: {white: "white", black: "black"}}
    opening: {kind: text, about: opening to start from, asks: "Which opening?", values: "Sicilian | Queen's Gambit | London System | caro-kann | Ruy Lopez | King's Indian | French Defence | Four Knights"}
    min_rating: {kind: number, range: 600 1400, about: lowest opponent rating, asks: "Lowest rating?"}
    max_rating: {kind: number, range: 1450 2400, about: highest opponent rating, asks: "Highest rating?"}
create_character:
  says: |
    new {species} {char_class} called {char_name}
    {char_name}, level {lvl}, for {campaign}
    make me a {trait} {char_class} who's good at {skills}
    add {char_name} to {campaign}
    My last one died at level 9, start this {species} at {lvl}
    {trait} {species}, [one life only](permadeath=true)
    {campaign} could do with a {char_class}, name of {char_name}
    give {char_name} {skills}
    I'd like to be {char_name} the {species}, [with respawns](permadeath=false)
    lvl {lvl} {char_class} {skills}
    Can someone {trait} join my {campaign} save?
    not a wizard, a {char_class}, and {trait}
    roll up {char_name} in {campaign} [on hardcore](permadeath=true)
    {species} trained in {skills}, beginning on {lvl}
  slots:
    char_name: {kind: text, about: character's name, asks: "What name?", values: "Pip Underfoot | Sister Sorrow | Big Nell | Jack of No Trades | Ember | Sir Reginald the Late | mud | Whisper in the Reeds"}
    species: {kind: text, aka: race, about: character's people, asks: "Which species?", values: "dwarf | half-orc | wood elf | human | gnome | goblin | lizardfolk | robot"}
    char_class: {kind: text, about: profession, asks: "Which class?", values: "bard | ranger | necromancer | monk | thief | battle mage | cleric | druid"}
    trait: {kind: text, about: personality, asks: "What personality?", values: "grumpy | cowardly | noble | hot-headed | cheerful | sly | very forgetful | stubborn"}
    lvl: {kind: number, range: 1 20, about: starting level, asks: "Which level?"}
    campaign: {kind: text, about: campaign to join, asks: "Which campaign?", values: "Curse of the Salt Marsh | thursday group | The Long Winter | into the deep | A Crown for Nobody | second playthrough | Ashes and Oak | road to ruin"}
    skills: {kind: list, about: proficiencies, asks: "Which skills?", values: "lockpicking | archery | herbalism | haggling | tracking | cooking | riding"}
    permadeath: {kind: bool, about: whether death is final, asks: "Permadeath?"}
shelve_game:
  says: |
    put {title} in {shelf}
    {title} {platform} {play_status}
    {hours} hours in, {stars} stars
    move {title} off {old_shelf} to {shelf}
    [I saw the credits](play_status=finished) on {title}, give it {stars}
    {shelf} is the place for my {platform} {genre} games
    Paid 60 for that {genre} and put {hours} hours into it
    {stars} for {title} on {platform}
    Can {shelf} take the {genre} that's in {old_shelf}?
    [gave up on](play_status=abandoned) {title} after {hours}h
    {old_shelf} shouldn't have {title} any more
    mark the {platform} copy {play_status} and add it to my {shelf} shelf
    {title} is a {stars} star {genre}
    from {old_shelf}, anything over {hours} hours goes to {shelf}
  slots:
    title: {kind: text, about: video game, asks: "Which game?", values: "Stardew Valley | It Takes Two | a short hike | Into the Breach | Hollow Knight | Return of the Obra Dinn | Portal 2 | don't starve | Sea of Thieves"}
    shelf: {kind: text, about: library shelf it goes on, asks: "Which shelf?", values: "Pile of Shame | comfort games | Play with the Kids | one more go | All Time Greats | short and sweet | Rainy Weekends | couch nights"}
    old_shelf: {kind: text, about: shelf it leaves, asks: "From which shelf?", values: "Up Next | bought on sale | Now Playing | unsorted | Maybe One Day | too hard for me | Borrowed | new this year"}
    platform: {kind: text, about: system, asks: "Which platform?", values: "Switch | PS5 | Steam Deck | PC | Xbox Series X | game boy | iPad | Wii U"}
    genre: {kind: text, about: sort of game, asks: "What genre?", values: "platformer | roguelike | puzzler | city builder | racing sim | shooter | JRPG | farming sim"}
    hours: {kind: number, range: 6 300, about: hours played, asks: "How many hours?"}
    stars: {kind: number, range: 1 5, about: rating, asks: "How many stars?"}
    play_status: {kind: choice, about: progress, asks: "How far did you get?", values: {playing: "in progress | ongoing", finished: "finished | completed", abandoned: "abandoned | dropped"}}
limit_play_time:
  says: |
    {child} gets {allowance} of {app} {days}
    no {console} after {cutoff}
    {days} from {earliest} to {cutoff} for {child}
    cap {app} at {allowance} but leave {exempt_app} unlimited
    {exempt_app} is fine, it's {app} I want limited
    {child} is only 9, so {allowance} on the {console}
    {console} {allowance} {days}
    Off by {cutoff} and not on before {earliest}, please
    Could {child} start {app} at {earliest}?
    don't count {exempt_app} towards {child}'s {allowance}
    lock the {console} until {earliest} {days}
    {app} ends {cutoff} sharp
    give {child} {allowance}
    on the {console} always allow {exempt_app}
  slots:
    child: {kind: first_name, aka: profile, about: whose time is limited, asks: "For which child?"}
    app: {kind: text, about: game being limited, asks: "Which game?", values: "Minecraft | Roblox | Among Us | fortnite | Rocket League | Fall Guys | Mario Kart | Clash of Clans"}
    exempt_app: {kind: text, about: app with no limit, asks: "Anything exempt?", values: "Duolingo | Times Tables Rock Stars | chess | Scratch | Khan Academy | the drawing app | Reading Eggs | Just Dance"}
    console: {kind: text, aka: device, about: device, asks: "Which device?", values: "Switch | PlayStation | tablet | Xbox | family PC | Fire HD | old phone | VR headset"}
    allowance: {kind: text, about: time allowed, asks: "How much time?", values: "an hour | 45 minutes | two hours | half an hour | 90 mins | 1.5 hours | twenty minutes | 3 hrs"}
    days: {kind: text, about: days it applies, asks: "Which days?", values: "on school nights | at weekends | every day | Monday to Friday | in the holidays | Sundays | during term | weekdays"}
    earliest: {kind: time, about: when play may start, asks: "From what time?"}
    cutoff: {kind: time, about: when play must stop, asks: "Until what time?"}
