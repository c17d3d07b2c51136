intents:
  bookSession:
    aka: new_game | lock_in_group
    about: Book a paintball session for a group
    form: gameDay kickoff players spectators occasion field gunType upgrades organiser
    reply: You're locked in. Wear old clothes.
    says: |
      yeah g'day um i've got {players} keen for {gameDay} it's {occasion}
      can we get {field} at {kickoff} {gameDay} there's {players} playing and {spectators} just watching
      hey it's {organiser} i'm meant to be sorting {occasion} and i've i've left it a bit late have you got anything {gameDay}
      {players} players {gameDay} {kickoff} {gunType} guns
      um so it's {occasion} and [they're all about nine years old](gunType=low_impact) could we come at {kickoff}
      we wanna have a crack at {field} with uh with {upgrades} for {players} of us
      yeah nah just after a session {gameDay} {spectators} of the mums will sit it out and {players} are playing
      put {organiser} down for {kickoff} and [we'll want the sausage sizzle after](wantsLunch=true)
      yeah i wanna book some paintball | um how do i get a group in don't know numbers yet | we're keen to come out and shoot each other | hi mate after a a booking
  updateNumbers:
    aka: amend_group | changeHeadcount
    about: Change the numbers on an existing booking
    form: bookedUnder gameDay players spectators wantsLunch
    reply: No worries, the numbers are updated.
    says: |
      yeah it's under {bookedUnder} for {gameDay} we're down to {players} now
      um a few blokes pulled out so it's {players} playing and {spectators} on the sidelines
      it's {organiser} {bookedUnder} can you bump us up to {players} players
      we're the {kickoff} group {gameDay} and i've got i've got more coming than i said
      {spectators} extra to watch on the {bookedUnder} booking
      so we're booked for {occasion} and word's got around and now there's {players} wanting a go
      can you fix the headcount for {gameDay} it's {players} and uh [we're bringing our own tucker](wantsLunch=false)
      the lot on {field} at {kickoff} that's us we'll be {players} not what i told you
      i need to change our numbers | um couple of people have dropped out | can i squeeze a few more onto my booking | yeah the headcount i gave you's wrong
  doesItHurt:
    aka: faq_safety
    about: Asks about pain and safety
    reply: It stings briefly. Masks stay on at all times.
    says: will i get bruises | um is it dangerous | what if you cop one in the face | how bad's the sting | has anyone ever been injured | my missus is a bit scared of getting hit | is it is it safe
  whatToWear:
    aka: faq_clothes
    about: Asks what to wear
    reply: Closed shoes and old clothes. We supply overalls.
    says: are thongs alright | does the paint wash out | um do we need long pants | should i bring a change of clothes | what shoes do i need | do you give us overalls | can i rock up in shorts
  waiverForms:
    aka: faq_paperwork
    about: Asks about waivers and ID
    reply: Everyone signs online, and under 18s need a parent's signature.
    says: do we have to sign anything | um do parents need to give permission | where's the form | do i need id | can we do the paperwork on the day | the consent link never came through | does everyone fill one in or just me
slots:
  gameDay:
    kind: date
    aka: session_date
    about: day of the session
    asks: What day are you after? | When's the game?
    says: |
      we're coming {} | um it's for {} | everyone's off {} | lock in {}
    answers: |
      footy's on the fourteenth so {} | ah {} i reckon | {} if you're not chockers
    changes: |
      nah scrap {old} make it {} | the day's changed to {}
  kickoff:
    kind: time
    aka: start
    about: start time
    asks: What time do you want to start? | What time suits?
    says: |
      start us at {} | we'll rock up at {} | uh the {} session | kick off about {}
    answers: |
      no one'll be up at seven so {} | um {} give or take | it's a fair drive so {}
    changes: |
      push the start to {} | {} not {old} sorry mate
    any: whenever's quiet
  players:
    kind: number
    range: 6 40
    aka: num_playing
    about: number playing
    asks: How many are playing? | How many players?
    says: |
      {} playing | we need guns for {} | um {} players | there's {} having a go
    answers: |
      i asked fifty and got {} | ah {} at this stage | {} if everyone shows
    changes: |
      it's {} playing now | players is {} not {old}
  spectators:
    kind: number
    range: 2 10
    aka: num_watching
    about: number only watching
    asks: How many are just watching? | Any spectators, and how many?
    says: |
      {} just watching | uh {} spectators | {} are sitting it out | there's {} who only wanna take photos
    answers: |
      was gonna be one but it's {} now | just {} the oldies | um {} tops
    changes: |
      make it {} watching | {} spectators instead of {old}
  occasion:
    kind: text
    aka: event_type
    about: what the group is celebrating
    asks: What's the occasion? | Is it for anything special?
    values: a bucks party | our end of season trip | a work do | a hens day | my son's birthday | a youth group outing | team building | a farewell | mad monday | a family reunion | a divorce party | schoolies | a grudge match | the apprentices' breakup | a charity fundraiser | a uni social
    says: |
      it's for {} | we're doing {} | um the occasion's {} | i'm organising {}
    answers: |
      started as a pub crawl but now it's {} | ah just {} | {} so go easy on us
    changes: |
      sorry it's {} not {old} | put the occasion as {}
  field:
    kind: text
    aka: arena
    about: which playing field
    asks: Which field do you want? | Got a favourite arena?
    values: tombstone | the trenches | bus graveyard | no man's land | fort kelly | the maze | sniper's gully | speedball | area fifty one | the castle | last stand | tyre town | downed chopper | outback outpost | king of the hill | wombat ridge
    says: |
      we wanna play {} | put us on {} | um the field called {} | start us off in {}
    answers: |
      we did the swamp last time so {} | {} looked sick on the video | uh is it {} yeah that one
    changes: |
      swap the field to {} | not {old} we'll play {}
    any: surprise us | don't care which
  gunType:
    kind: choice
    aka: marker
    about: low impact or standard markers
    asks: Low impact or standard guns? | Which markers do you want?
    values:
      low_impact: low impact | junior | soft
      standard: standard | full power | regular
    implies:
      low_impact: they're only in primary school | nobody wants welts | not the ones that really hurt | he's getting married next day so no marks
      standard: we can take the pain | none of that kiddie stuff | wouldn't mind a few bruises | we want the real deal
    says: |
      give us the {} guns | um {} markers | we'll use the {} gear | the {} ones thanks
    answers: |
      ah {} i reckon | better go {} | the group said {}
    changes: |
      change the guns to {} | {} markers not {old}
  upgrades:
    kind: list
    aka: extras
    about: extra gear
    asks: Any upgrades? | What extra gear do you want?
    values: smoke grenades | chest armour | gloves | extra pods | a bunny suit | neck guards | helmet cams | groin cups | a riot shield | anti fog masks | paint bombs | ghillie suits
    says: |
      chuck in {} | we'll grab {} | um we want {} as well | can you set aside {}
    answers: |
      just {} cheers | oh definitely {} | the boys won't shut up about {} so that
    changes: |
      add {} | oh and uh {} too | ditch {old} | we can skip {old} | swap {old} for {}
  wantsLunch:
    kind: bool
    aka: bbq
    about: whether the group wants the barbecue lunch
    asks: Do you want the barbecue lunch? | Shall we feed you?
    implies:
      true: wouldn't knock back a snag | they'll be starving after | fire up the barbie | can't send them home hungry
      false: we're off to the pub after | we've got an esky full of sandwiches | don't worry about food | we'll hit maccas on the way home
  organiser:
    kind: first_name
    aka: first_name
    about: organiser's first name
    asks: What's your first name? | Who's organising?
    says: |
      it's {} | um name's {} | {} here | ask for {} on the day
    answers: |
      davo's the buck i'm {} | yeah {} | ah just put {}
    changes: |
      nah it's {} not {old} | first name's {} mate
  bookedUnder:
    kind: text
    aka: surname
    about: surname on the booking
    asks: What surname is it under? | Last name on the booking?
    values: mckenzie | tran | papadopoulos | walker | tuilagi | di stefano | kaur | o'keefe | jovanovic | el hage | white | ngata | schultz | liu | pereira | botha | hill | van dyk | santos | cartwright
    says: |
      it's under {} | surname's {} | um last name {} | the {} booking
    answers: |
      could be under harris but try {} | {} mate | uh should be {}
    changes: |
      sorry it's under {} | surname's {} not {old}
remarks: |
  it's meant to hit thirty eight this arvo | hang on i'm just pulling into bunnings | my mate shane reckons he's rambo
  we're driving up from geelong | last time i played was like 2011 | sorry i've only got one bar
unsupported: |
  can you fix my own marker | um do youse do go karts | can we camp there overnight
  i wanna buy a gel blaster | any jobs going as a ref | can we hire the place for filming
