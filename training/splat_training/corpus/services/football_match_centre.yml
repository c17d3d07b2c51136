intents:
  matchLookup:
    aka: get_score | fixture_result
    about: Look up the score or details of a match
    form: home_team away_team competition match_day squad
    reply: Here's the match.
    says: |
      {home_team} v {away_team} | {home_team} {away_team} {competition} score | {away_team} at {home_team} {match_day} | {competition} games {match_day}
      I was at a wedding with no signal, how did {away_team} get on away to {home_team} in the {competition} | {squad} {home_team} against {away_team}
      what's the kick-off for {home_team} at home {match_day} | who do {away_team} travel to in the {competition} | {competition} {squad} results
      did {home_team} beat {away_team} at their own place | bring up {away_team}'s trip to {home_team}, [the ladies' side](squad=women) | {match_day} {home_team} hosting {away_team} {competition}
      what's the score | who won | look up a fixture | I want a result but I forget who the away side was
  playerStats:
    aka: player_numbers | statQuery
    about: Get a player's statistics or compare two players
    form: player rival_player metrics competition last_games
    reply: Here are the numbers.
    says: |
      {player} {metrics} | {player} vs {rival_player} {competition} | {metrics} for {player} last {last_games} | how many {metrics} has {player} got in the {competition}
      my mate reckons {player} isn't a patch on {rival_player}, settle it with {metrics} over {last_games} games | stats {player}
      {competition} {metrics} {player} | put {player} up against {rival_player} | is {player} any good lately, say the past {last_games} matches
      measured against {rival_player}, how does {player} do for {metrics} | show {metrics} across {last_games} {competition} games | {player} form
      compare two players | I need some stats | how's that striker doing | look up a player by surname
  followClub:
    aka: score_notifications | add_favourite
    about: Get live notifications for a club
    form: my_club squad hide_scores
    reply: You'll get updates for them.
    says: |
      follow {my_club} | {my_club} {squad} updates on | ping me whenever {my_club} play | add {my_club} [no spoilers](hide_scores=true)
      I've supported {my_club} since I was a boy and I can't get to games now so keep me posted | track the {squad} side at {my_club}
      notifications {my_club} [with the score right there](hide_scores=false) | make {my_club} my team | my daughter's just signed for {my_club} {squad}, tell me when they're on
      keep tabs on {my_club} | live updates for {my_club} {squad} please | I want goal notifications | pick a favourite club | keep me posted on my team | turn on live updates | subscribe {my_club} {squad}
  unfollowClub:
    aka: mute_updates
    about: Stop notifications
    reply: Notifications are off.
    says: stop buzzing me | I can't take any more of this season | mute the updates | remove my team | too many pings | no more goal flashes | leave me in peace on match days
  explainRule:
    aka: faq_laws
    about: Asks about a law of the game
    reply: The laws are explained in the Rules tab.
    says: how does offside work | when can VAR step in | what counts as handball | how many subs are allowed | why was that a red | can a keeper pick up a back pass | do away goals still count double
  whereToView:
    aka: faq_broadcast
    about: Asks where matches are shown
    reply: Broadcasters are listed on each match page.
    says: is it on telly | who's showing it | can I stream the game | is there radio commentary | which channel has it | will the pub have it on | any highlights later
slots:
  home_team:
    kind: text
    aka: hosts
    about: team playing at home
    asks: Who's at home? | Which side is hosting?
    values: Arsenal | Nottingham Forest | Real Betis | Queen of the South | Bayern Munich | Sheffield Wednesday | Young Boys | Boca Juniors | Spurs | Go Ahead Eagles | Hearts | Kaizer Chiefs | Inter | Accrington Stanley | PSG | Wolves | Al Ahly
    says: the hosts are {} | it's at {}'s ground | home side {} | with {} at home
    answers: I thought it was at Everton but it's {} | pretty sure {} | that'd be {}
    changes: the home side is {} | it's {} hosting, not {old}
  away_team:
    kind: text
    aka: visitors
    about: team playing away
    asks: Who are the visitors? | And the away side?
    values: Spurs | Crystal Palace | Inter | Partick Thistle | Ajax | Man United | Red Star Belgrade | Wolves | Plymouth Argyle | Arsenal | Bodø/Glimt | Orlando Pirates | West Brom | Hearts | Atlético Madrid | The New Saints | Galatasaray
    says: the visitors are {} | away side {} | with {} travelling | it's an away game for {}
    answers: not Fulham, that's next month, {} | er, {} | it's {} coming to them
    changes: the visitors are {} actually | away team's {}, not {old}
    any: whoever they've got
  competition:
    kind: text
    aka: league
    about: league or cup
    asks: Which competition? | League or cup, which one?
    values: Premier League | FA Cup | Champions League | Serie A | Bundesliga | Copa Libertadores | League Two | Europa Conference League | Eredivisie | Scottish Cup | Club World Cup | Community Shield | Carabao Cup | Championship | Süper Lig | Copa del Rey
    says: in the {} | the competition is the {} | for the {} | only {} games
    answers: friendlies don't count, the {} | the {}, I think | has to be the {}
    changes: I meant the {} | look in the {} rather than the {old}
    any: all competitions
  my_club:
    kind: text
    aka: favourite_team
    about: club to follow
    asks: Which club do you want to follow? | Who do you support?
    values: Leeds | Celtic | Forest Green Rovers | St Pauli | Aston Villa | Wrexham | Flamengo | Leyton Orient | Shamrock Rovers | Napoli | Hashtag United | Enyimba | Port Vale | Dulwich Hamlet | LA Galaxy | Mohun Bagan
    says: I support {} | my club is {} | I'm a {} fan | follow {}
    answers: Dad was Chelsea but I'm {} | for my sins, {} | always been {}
    changes: follow {} instead | my club's {}, not {old}
  player:
    kind: text
    aka: surname
    about: surname of the player asked about
    asks: Which player? | Player's surname?
    values: Saka | Haaland | Osimhen | Van Dijk | Son | Mbappé | Rice | Kvaratskhelia | Mitoma | Bronze | De Bruyne | Hakimi | Kerr | Alexander-Arnold | Bonmatí | Lewandowski | Chhetri | McTominay | Díaz | Young
    says: the player is {} | I'm asking about {} | look up {} | numbers for {}
    answers: I know Messi's already, so {} | the new lad, {} | it's {}, not sure of the spelling
    changes: look up {} instead | the main player is {}, not {old}
  rival_player:
    kind: text
    aka: compare_to
    about: surname of the player to compare with
    asks: Compare with whom? | Against which other player?
    values: Kane | Salah | Foden | Rice | Modrić | Kim | Oshoala | Pulisic | Gvardiol | Fernandes | White | Endo | Hegerberg | Martínez | Isak | Szoboszlai | Kudus | Saka | O'Riley | Taremi
    says: compared with {} | next to {} | benchmark against {} | versus {}
    answers: Ronaldo's not a fair fight so {} | try {} | maybe {}, same position
    changes: compare with {} instead | put them against {} rather than {old}
    any: anyone similar
  metrics:
    kind: list
    aka: stats
    about: statistics wanted
    asks: Which stats? | What numbers do you want?
    values: goals | assists | yellow cards | clean sheets | minutes played | shots on target | tackles won | expected goals | key passes | headers | penalties scored | offsides | dribbles
    says: show {} | I want their {} | count {} | give me the {}
    answers: never mind corners, {} | mostly {} | for my fantasy side I need {}
    changes: add {} | show {} too | drop {old} | I don't need {old} | swap {old} for {}
    any: the usual ones
  last_games:
    kind: number
    range: 3 38
    aka: window
    about: number of recent matches to count
    asks: Over how many games? | How many matches back?
    says: over the last {} games | past {} matches | going back {} fixtures | latest {} appearances
    answers: he was injured for 2, so take {} | say {} | about {} should show it
    changes: make it the last {} games | go back {} matches, not {old}
  match_day:
    kind: date
    aka: fixture_date
    about: day of the match
    asks: What day's the match? | Which date?
    says: the game is {} | match day {} | the fixture dated {} | kick-off is {}
    answers: it got moved from the 8th to {} | should be {} | my ticket says {}
    changes: the match is {} actually | try {} rather than {old}
    any: the most recent
  squad:
    kind: choice
    aka: team_level
    about: men's, women's or youth side
    asks: Men's, women's or youth? | Which squad?
    values:
      men: men's | senior men | men's first team
      women: women's | ladies | senior women
      youth: youth | academy | under-18s
    implies:
      men: the grown-up blokes | not the women or the kids | the side my brother played for at thirty | the fellas' top side
      women: the side with the Lionesses in | not the men or the juniors | where my wife plays in goal | the WSL lot
      youth: the teenagers | my nephew's sixteen and he's in it | not the seniors | the ones still at school
    says: the {} side | I mean the {} squad | it's the {} game | for the {} lot
    answers: oh, {} obviously | this time {} | sorry, should've said, {}
    changes: the {} side, I meant | switch from {old} to {}
  hide_scores:
    kind: bool
    aka: spoiler_free
    about: whether notifications hide the score
    asks: Hide the score in notifications? | Want it spoiler-free?
    implies:
      true: no spoilers | I catch the replay after work | don't give the result away | I'd hate to know before the highlights
      false: put the score right there | I can't wait to know | don't hide anything | spoil away
remarks: I had trials at 15 | a pie was £5 last time I went | Gary's got a season ticket | we went to Dortmund for a stag do | my knee went in 2009 | I still wear Copa Mundials
unsupported: put a tenner on the draw | buy me a home shirt | book a five-a-side pitch | get me an autograph | who won the snooker | make my fantasy transfers
