intents:
  member.join:
    aka: join_club | signup
    about: join the chess club
    form: player plan rating own_set email
    reply: Welcome to the club. Your card is at the desk.
    says: |
      how do I become a member | tired of playing online, want real opponents | I want to join | got hooked on chess, take my dues
      I'm {player}, rated {rating}, looking to join | {plan} membership please, email {email} | new in town, about {rating}, [have my own board](own_set=true), sign me up
      sign up {player} for {plan}, confirmation to {email} | [I'm still in high school](plan=junior) and want to join, my rating's {rating}
      Hi, {player} here ({email}). Rating {rating}. I'd like the {plan} plan, [I'll need to borrow pieces](own_set=false)
      was {rating} before I quit, coming back as a {plan} member | {email} is me, {player}, add me to the roster
      [just retired](plan=senior) so finally have time for a club. {player} | {plan} for me, [got no set](own_set=false) though
  coaching.book:
    aka: get_lessons | bookCoach
    about: arrange lessons with a club coach
    form: player rating target opening weakness
    reply: A coach will be in touch.
    says: |
      I want a coach | been stuck at the same level for two years | can someone go over my games with me | private lessons please
      help me get from {rating} to {target} | need lessons on the {opening} | {player} here, want coaching to reach {target}
      aiming for {target}, now {rating}, who can teach me the {opening} | I keep losing with the {opening}, need a trainer
  info.club_night:
    aka: hours
    about: when the club meets
    reply: Thursdays, 6 to 10 pm.
    says: when do you meet | what night is club night | open weekends? | how late can we play | what time do doors open | anyone there tonight | meeting schedule
  info.rated_games:
    aka: faq_rated
    about: whether club games count toward an official rating
    reply: League games are rated, casual ones aren't.
    says: are games rated | do results go to USCF | will losing here hurt my elo | can I get an official rating with you | is the ladder FIDE rated | do casual games count | who submits results to the federation
  info.time_control:
    aka: faq_clock
    about: time controls used at the club
    reply: League is 60+30, blitz is 3+2.
    says: what time control do you use | is it blitz or classical | how long is each game | any increment | do you play rapid | minutes per side? | anybody play bullet there
  info.guests:
    aka: faq_visit
    about: visiting without being a member
    reply: Guests get two free visits.
    says: can I drop in without joining | may I bring a friend | is the first visit free | ok to just watch | in town one week, can visitors play | guest policy | do non members get in
slots:
  player:
    kind: person
    aka: name
    about: player's name
    asks: Player name? | Who's this for? | What should go on the card?
    says: I'm {} | name is {} | the player is {} | list me as {} | they call me {}
  plan:
    kind: choice
    aka: member_type
    about: membership category
    asks: Which plan? | Junior, adult, senior or family? | What kind of membership fits you?
    values:
      junior: junior | youth | scholastic
      adult: adult | standard | regular
      senior: senior | over-65 | retiree
      family: family | household | whole-family
    implies:
      junior: I'm in eighth grade | the one for your youngest players | not eighteen yet
      adult: just me, mid thirties | working age, no discounts apply | one grown-up at full price
      senior: I'm on Medicare | the one for the oldest folks | turned seventy in May
      family: me, my wife and the twins | all four of us play | whichever covers the most people
    says: the {} plan | I'd be a {} member | go with {} | charge me the {} rate | category {}
  rating:
    kind: number
    range: 600 1700
    aka: current_elo
    about: present rating
    asks: What's your rating? | How strong are you now? | Current Elo?
    says: I'm rated {} | currently {} | my elo is {} | hovering around {} | sitting at {} right now
  target:
    kind: number
    range: 1200 2300
    aka: goal_elo
    about: rating they hope to reach
    asks: Target rating? | Where do you want to get to? | What number are you chasing?
    says: I want to reach {} | goal is {} | aiming for {} | hope to break {} | get me up to {}
  own_set:
    kind: bool
    aka: bringsBoard
    about: brings their own chess set
    asks: Do you have your own set? | Will you bring a board? | Got equipment to bring?
    implies:
      true: I have my own set | I'll bring a board | my roll-up goes everywhere with me | no need to lend me anything | grandpa's pieces are coming along
      false: I don't own a set | I'll have to borrow a board | only ever played on my phone | coming empty-handed | lost my pieces in the move
  email:
    kind: email
    aka: contact_email
    about: email address
    asks: Your email? | Where do we send pairings? | Best address to write to?
    says: email is {} | write to {} | reach me at {} | send it to {} | use {} for mail
  opening:
    kind: text
    aka: repertoire
    about: opening they want to study
    asks: Which opening? | What do you like to play in the first moves? | What line should lessons cover?
    values: Sicilian | Caro-Kann | London System | Ruy Lopez | King's Indian | French Defense | Queen's Gambit | Najdorf | Vienna | Catalan | Scandinavian | Italian Game
    says: I play the {} | teach me the {} | my opening is the {} | focus on the {} | want to learn the {}
  weakness:
    kind: free
    aka: problem_area
    about: what goes wrong in their games
    asks: What's your weakness? | How do you usually lose? | What should the coach fix?
    values: I hang pieces | rook endings are a mystery | I get a good position and then have no idea what the plan is | always in time trouble by move 25 | I tilt after one loss and throw the next three | cant calculate past two moves | I freeze against kids | I trade everything off because I'm scared of complications
    says: my weakness is {} | tell the coach {} | main problem, {} | what goes wrong is {} | the thing to fix is that {}
