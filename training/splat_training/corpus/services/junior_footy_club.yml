intents:
  player_rego:
    aka: register_player | signOn
    about: Register a child to play this season
    form: player age_grp jumper_no position played_before
    reply: Rego's done. See you at training.
    says: |
      want to rego my kid | young bloke's mad keen to play this year | is sign on still open, we're in | she kicks the footy in the hall all day, get her a team
      {player} for {age_grp} thanks | rego {player}, wants number {jumper_no} | {age_grp} spot for my daughter, [first season](played_before=false)
      {player} [played last year](played_before=true) at {position}, going again | [he's in prep](age_grp=auskick), name's {player}, sign him on
      G'day, registering {player} in {age_grp}, likes {position} and would love jumper {jumper_no} | need a {position} in {age_grp}? my boy wants to join
      put {player} down, {age_grp}, [never played](played_before=false) | signing on for {age_grp}, number {jumper_no} if it's free | new to town, {player} plays {position} and needs a club
  clearance:
    aka: transfer_in | clubTransfer
    about: Transfer a player from another club
    form: player old_club games owes_fees
    reply: We'll lodge the clearance with the league.
    says: |
      need a clearance | he's still listed with another club | want to switch her over to you mob | how do we get released from our old team, can you start it
      transfer {player} from {old_club} | leaving {old_club} after {games} games | clearance from {old_club}, [all paid up there](owes_fees=false) | {player} has {games} games elsewhere and wants to cross over | move {player} across, [we still owe them a bit](owes_fees=true)
  parent_jobs:
    aka: volunteer_roster | helpOut
    about: A parent signs up for match-day jobs
    form: helper jobs
    reply: Legend, you're on the roster.
    says: |
      I can help on game day | put me on the roster | need any hands Saturday | may as well be useful while I'm there
      I'll do {jobs} | {helper} here, happy with {jobs} | roster {helper} on | give me {jobs} this season | my husband {helper} is volunteering for {jobs}
  ask_fees:
    aka: rego_cost
    about: Cost of a season
    reply: $180 including shorts and socks.
    says: how much is rego | what are fees this year | do you take Active Kids vouchers | second kid cheaper? | does the price include a jumper | cost for the season | can I pay it off
  ask_tackling:
    aka: contact_rules
    about: Tackling and safety rules
    reply: Modified tackling starts in under 10s.
    says: is there tackling | how rough is it | do they need helmets | what's your concussion policy | mouthguards compulsory? | when does contact start | will she get hurt
  ask_training:
    aka: training_nights
    about: When training is held
    reply: Wednesdays at 4.30 on the main oval.
    says: when's training | which arvo do they train | what oval for practice | when does preseason start | how long's training go | twice a week? | training on in school hols?
slots:
  player:
    kind: person
    aka: child_name
    about: child who will play
    asks: Player's name? | Who's pulling on the boots? | Your kid's full name?
    says: player is {} | my son {} | it's for {} | her name's {} | kid's called {}
  helper:
    kind: person
    aka: parent_name
    about: parent who volunteers
    asks: Helper's name? | Who's going on the roster? | Which adult?
    says: I'm {} | roster {} | volunteer is {} | the parent's {} | put dad down, {}
  age_grp:
    kind: choice
    aka: team
    about: age group
    asks: Which age group? | Which side would they be in? | Auskick, under 12s or under 16s?
    values:
      auskick: Auskick | minis | the Auskickers
      u12: under 12s | U12 | twelves
      u16: under 16s | U16 | sixteens
    implies:
      auskick: the littlest ones | she's five | just started school
      u12: he's eleven | grade five this year | the middle team
      u16: your oldest side | she's fifteen | he's in year ten
    says: playing {} | team is {} | goes in {} | a spot in {} | old enough for {}
  jumper_no:
    kind: number
    range: 1 50
    aka: guernsey
    about: preferred jumper number
    asks: Jumper number? | What do they want on their back? | Favourite number?
    says: wants number {} | jumper {} | give her {} on the back | guernsey {} | he always wears {}
  games:
    kind: number
    range: 5 120
    aka: games_played
    about: games played at the old club
    asks: How many games so far? | What's their tally? | Matches played there?
    says: played {} games | tally is {} | has {} matches up | on {} games | a {} gamer
  position:
    kind: text
    aka: plays_at
    about: preferred position
    asks: What position? | Where do they like to play? | Whereabouts on the ground?
    values: ruck | full forward | wing | rover | half back | centre | back pocket | full back | half forward flank | midfield | forward pocket | centre half back
    says: plays {} | likes {} | position is {} | best at {} | wants a go at {}
  old_club:
    kind: text
    aka: previous_club
    about: club they are leaving
    asks: Which was the old club? | Where are they coming from? | Who'd they play for?
    values: Eltham Panthers | Doncaster | Kew Comets | Ivanhoe | Bulleen Bullants | Warrandyte | Surrey Park | Ballarat Swans | Torquay Tigers | Macleod | Beverley Hills | South Morang
    says: coming from {} | was at {} | old club is {} | played for {} | still listed with {}
  played_before:
    kind: bool
    aka: experienced
    about: has played a season before
    asks: Played before? | Any past seasons? | Have they been in a team?
    implies:
      true: played last year | this'll be season four | won best and fairest once | she's been in a side since six | has a premiership medal
      false: never played | first season | only backyard kicks | brand new to footy | only ever done netball
  owes_fees:
    kind: bool
    aka: arrears
    about: owes money to the old club
    asks: Owe them any fees? | Anything outstanding there? | Is there an unpaid bill?
    implies:
      true: we owe a bit | last year's rego is unpaid | they're chasing us for fifty bucks | behind on fees | still have an instalment to go
      false: all paid up | don't owe a cent | we're square | treasurer confirmed nothing's due | settled it in September
  jobs:
    kind: list
    aka: duties
    about: match-day jobs offered
    asks: Which jobs? | What can you take on? | Where can you pitch in?
    values: canteen | goal umpiring | oranges | timekeeping | the barbie | scoreboard | running water | washing jumpers
    says: I'll do {} | happy with {} | put me on {} | can cover {} | give me {}
