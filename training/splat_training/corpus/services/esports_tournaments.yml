intents:
  enter_team:
    aka: tourney_signup | regTeam
    about: sign a team up for a cup
    form: team game platform captain all_adults
    reply: You're in the bracket.
    says: |
      we wanna compete | sign up {team} for {game} | room for one more squad? | {game} on {platform}, put us in | {team} entering, captain {captain}
      me and the boys want in | entering {game}, [we're all over 18](all_adults=true) | how to join the cup | add {team}, [we use mouse and keyboard](platform=pc) | register us
  report_score:
    aka: submit_result | gg
    about: send in a match result
    form: match_id our_score their_score
    reply: Result saved, waiting for the other side to confirm.
    says: |
      we won | {our_score} for us {their_score} for them | match {match_id} done | gg we lost, where do i put it | they got {their_score} we got {our_score} in {match_id}
      games over, update the bracket | result for {team} | took {our_score} rounds, log it | just finished our {game} set | final for {match_id}
  opponent_no_show:
    aka: claim_forfeit
    about: the other team is absent
    reply: After 15 minutes an admin awards the win.
    says: |
      other team isnt here | sat in lobby 20 min | do we get a free win | they won't answer invites | enemy afk | nobody showed | how long do we wait for them
  faq_prizes:
    aka: winnings
    about: what winners get
    reply: The top three share the pool, paid in 30 days.
    says: |
      whats the pot | does second get anything | when do we get paid out | cash or skins | prize split | we won last month, money when | is there a trophy
  faq_subs:
    aka: roster_rules
    about: replacing players
    reply: Two substitutes are allowed before check-in.
    says: |
      can we use a stand in | our fifth is sick | when's roster lock | how many on the bench | swap a player mid cup? | can my mate fill | can i play for two teams
  faq_disconnect:
    aka: pause_rules
    about: what happens when someone drops
    reply: Each side has ten minutes of technical pause.
    says: |
      what if my net dies | can we pause | teammate crashed, replay the round? | dc rules | lagged out, does it count | server died mid game | how long are tech timeouts
slots:
  team:
    kind: text
    aka: squad
    about: team name
    asks: Team name? | What do you call yourselves?
    values: Night Owls | Ctrl Alt Defeat | team potato | Red Vipers | NoScope | Lag Legends | 404 Found | Frost Giants | ez clap | Sigma Five
    says: |
      we're {} | team is {} | playing as {} | squad name {}
  game:
    kind: text
    aka: title
    about: game played
    asks: Which game? | What do you play?
    values: Valorant | rocket league | CS2 | Dota 2 | Apex | Overwatch | fortnite | League of Legends | Rainbow Six | Halo
    says: |
      we play {} | the {} cup | game is {} | {} bracket
  platform:
    kind: choice
    aka: system
    about: hardware played on
    asks: Which platform? | What do you play on?
    values:
      pc: PC | computer
      playstation: PlayStation | PS5
      xbox: Xbox | Series X
    implies:
      pc: through Steam | built my own rig
      playstation: the Sony one | we're on PSN
      xbox: Microsoft's console | the green console
    says: |
      on {} | we all have {} | platform {} | {} players
  captain:
    kind: first_name
    aka: leader
    about: team captain
    asks: Who's captain? | Who should admins talk to?
    says: |
      {} is captain | led by {} | our igl is {} | talk to {}
  all_adults:
    kind: bool
    aka: over_18
    about: whether all players are adults
    asks: Is everyone an adult? | Are you all 18 or over?
    implies:
      true: youngest is 22 | all adults | we're dads in our thirties | no minors
      false: one of us is 16 | we're in year 10 | my kid brother plays too | couple of minors
  match_id:
    kind: code
    aka: fixture
    about: match reference
    asks: Match ID? | What's the code on the bracket?
    values: M-%%%% | R%M%%
    says: |
      match {} | fixture {} | bracket code {} | it was {}
  our_score:
    kind: number
    range: 0 16
    aka: own_pts
    about: rounds won by the user's team
    asks: Your score? | How many did you take?
    says: |
      we got {} | {} for us | our score {} | we took {} rounds
  their_score:
    kind: number
    range: 0 16
    aka: opp_pts
    about: rounds won by the opponent
    asks: Their score? | How many did the opponents take?
    says: |
      they got {} | {} for them | enemy had {} | we gave up {} rounds
