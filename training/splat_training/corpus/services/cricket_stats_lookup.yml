intents:
  player_stats:
    aka: statQuery | get_record
    about: Look up a cricketer's numbers with filters
    form: player fmt opponent ground from_yr to_yr metrics captain_only
    reply: Here are the figures.
    says: |
      need some stats | settle an argument about a batsman | how good was he really | show career record
      {player} in {fmt} | {metrics} of {player} against {opponent} | bro what did {player} do at {ground} from {from_yr} to {to_yr}
      for my fantasy team, {player} {metrics} in {fmt} | {player} [as skipper](captain_only=true) vs {opponent}
      [five day games](fmt=test) at {ground}, numbers for {player} | my uncle says {player} was useless before {to_yr}, show {metrics}
      since {from_yr}, {fmt}, versus {opponent}, {player} | [captain or not](captain_only=false), give {metrics} for {player} | kindly share {player} record at {ground} after {from_yr}
  ground_report:
    aka: pitchInfo | venue_stats
    about: Look up how a ground plays
    form: ground fmt
    reply: Here is the ground report.
    says: |
      pitch report | bat first or chase there? | does that wicket turn | par score at a venue | is it a high scoring stadium
      how does {ground} play | avg first innings at {ground} in {fmt} | toss advantage {ground} | which way does the pitch go at {ground} for {fmt}
  explain_dls:
    aka: faq_rain_rule
    about: Explains rain-adjusted targets
    reply: DLS resets targets by overs and wickets left.
    says: |
      what is DLS | how target changes after rain | explain duckworth lewis | why did they need more runs than were scored | rain rule? | who decides revised total | DLS makes no sense
  explain_nrr:
    aka: faq_net_run_rate
    about: Explains net run rate
    reply: Runs scored per over minus runs conceded per over.
    says: |
      what is NRR | net run rate formula | why is it negative in points table | equal points then who goes up | how to calculate nrr | does all out affect run rate | what's that decimal column
  faq_live:
    aka: live_scores
    about: Whether live scores are available
    reply: Figures update after each match ends.
    says: |
      do you give live score | ball by ball available? | is today's match included | when do stats update | real time or not | any commentary | can I follow ongoing game here
  faq_womens:
    aka: womens_coverage
    about: Whether women's cricket is covered
    reply: All women's internationals are included.
    says: |
      women's cricket also? | is WPL there | only men's data? | do you cover ladies matches | women's world cup included | can I search female players | what about women's ashes
slots:
  player:
    kind: person
    aka: cricketer
    about: The cricketer
    asks: Which player? | Whose record? | Name of the cricketer?
    says: |
      for {} | player is {} | record of {} | check {} | I'm asking about {}
  fmt:
    kind: choice
    aka: matchType
    about: Match format
    asks: Which format? | Tests, ODIs or T20s? | What kind of matches?
    values:
      test: Tests | test matches | test cricket
      odi: ODIs | one-dayers | one day internationals
      t20: T20s | twenty20 | T20Is
    implies:
      test: the longest format | five day games | red ball, in whites
      odi: fifty overs a side | the middle length one | 300 balls per innings
      t20: the shortest format | 120 balls a side | three hour slogfests
    says: |
      in {} | {} only | format {} | just count {} | filter to {}
  opponent:
    kind: text
    aka: vs_team
    about: Opposing team
    asks: Which opponent? | Against whom? | Versus which side?
    values: Australia | the West Indies | Pakistan | Mumbai Indians | England | CSK | the Black Caps | Sri Lanka | south africa | Yorkshire | Bangladesh | Perth Scorchers
    says: |
      against {} | vs {} | when facing {} | opposition {} | playing {}
  ground:
    kind: text
    aka: venue
    about: Stadium
    asks: Which ground? | Played where? | Any venue?
    values: Lord's | Eden Gardens | the MCG | Wankhede | Chepauk | the Oval | Newlands | galle | Old Trafford | Sabina Park | the Gabba | Chinnaswamy
    says: |
      at {} | venue {} | games held at {} | on the {} pitch | ground is {}
  from_yr:
    kind: number
    range: 1980 2010
    aka: spanStart
    about: First year counted
    asks: From which year? | Starting when? | Earliest season?
    says: |
      since {} | from {} | after {} | {} onwards | starting {}
  to_yr:
    kind: number
    range: 2011 2025
    aka: spanEnd
    about: Last year counted
    asks: To which year? | Ending when? | Latest season?
    says: |
      till {} | up to {} | before {} | ending {} | not beyond {}
  metrics:
    kind: list
    aka: columns
    about: Figures to show
    asks: Which metrics? | What numbers do you want? | What should I show?
    values: average | strike rate | centuries | wickets | economy | catches | sixes | ducks
    says: |
      show {} | I want {} | just {} | give {} also | columns {}
  captain_only:
    kind: bool
    aka: asCaptain
    about: Only matches as captain
    asks: As captain only? | Just games he led? | Limit to matches in charge?
    implies:
      true: only as captain | when he was skipper | games he led | while in charge of the side | whenever he went for the toss
      false: all matches | captain or not | he never led anyway | ignore captaincy | include games under other skippers
