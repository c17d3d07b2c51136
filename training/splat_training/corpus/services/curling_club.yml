intents:
  league_signup:
    aka: register | joinLeague
    about: Register for a league
    form: player league position seasons home_club gear pay_in_full
    reply: You're registered. The draw goes up next week.
    says: |
      I'd like to curl this winter | put me in a league, not sure which | new in town and looking for a team | is registration open? count me in
      {player} for {league} | I've played {position} for {seasons} years and want into {league} | sign me up for {league}, I'll need {gear}
      Hi there, I'm {player}, I curled {seasons} seasons at {home_club} before we moved and I'd love a spot in {league} | {position} from {home_club} looking to join
      {league} please, [I like calling the game](position=skip) | register {player} and [I'll settle the whole fee today](pay_in_full=true) | after {seasons} winters at {home_club} I'm switching to you folks
  find_spare:
    aka: need_sub | spareRequest
    about: Find a substitute for one game
    form: player league game_day draw_time position sheet preferred_spare
    reply: The request has gone out to the spare list.
    says: |
      I can't make my game | we're short a body | need a sub, I'll check which sheet | can somebody fill in for me
      need a {position} {game_day} at {draw_time} | {player} is out {game_day}, see if {preferred_spare} can cover | spare for {league}, sheet {sheet}
      Sorry for the short notice, it's {player}, my kid has hockey {game_day} so I need someone for the {draw_time} draw on sheet {sheet} | ask {preferred_spare} to throw {position} for us
      could {preferred_spare} stand in for {player} in {league} | {draw_time} {game_day}, one player short | we're down a {position} on {sheet}
  withdraw:
    aka: leave_league
    about: Leave a league for the rest of the season
    reply: We'll tell your team and refund the unused weeks.
    says: |
      I'm done for the year | knee surgery, so I'm out until fall | take me off the roster | we're going south for the rest of the winter | I have to quit | give my spot to the wait list | pull me from {league} for good
  standings:
    aka: results
    about: Asks about results and rankings
    reply: Standings are on the lounge board and the website.
    says: |
      where do we rank | did we make playoffs | who's in first | what's our record | are last night's scores up | who won | are we getting bumped down a flight
  what_to_wear:
    aka: faq_clothing
    about: Asks what to wear
    reply: Stretchy layers and clean indoor shoes.
    says: |
      how cold is it out there | are jeans okay | can I use my running shoes | should I bring mitts | is there a dress code | do I need a toque | will I freeze in a hoodie
slots:
  player:
    kind: person
    aka: member
    about: the member's own name
    asks: What's your name? | Who's the member?
    says: |
      I'm {} | this is {} | my name's {} | the member is {}
    answers: |
      the account's under my wife Barb but I'm {} | oh sorry, {} | {}, same as last year
    changes: |
      my name should be {} | I'm {}, not {old}
  preferred_spare:
    kind: person
    aka: substitute
    about: who to ask first as a substitute
    asks: Anyone you'd like us to ask first? | Who would you like as your spare?
    says: |
      try {} first | {} could fill in | ask {} to cover | I'd like {} as the sub
    answers: |
      Gord's in Arizona so try {} | {} owes me one | maybe {}?
    changes: |
      ask {} instead | {old} is busy, try {}
    any: anyone with a pulse | whoever's available
  league:
    kind: text
    aka: division
    about: the league
    asks: Which league? | What league is that?
    values: Monday Men's | Mixed Doubles | Friday Social | Daytime Seniors | Business Women's | Rookie League | Super League | Sunday Open | Stick League | Little Rocks | Farmers' League | Early Birds | Rainbow Rocks | Teachers' League | Triples | Wednesday Competitive
    says: |
      the league is {} | I play in {} | it's for {} | put it under {}
    answers: |
      Masters was full so {} | {}, with my neighbours | I believe it's called {}
    changes: |
      switch the league to {} | {}, not {old}
    any: any league with room
  position:
    kind: choice
    aka: role
    about: position on the team
    asks: Which position? | Lead, second, vice or skip?
    values:
      lead: lead
      second: second
      vice: vice | third | mate
      skip: skip | skipper
    implies:
      lead: I throw the opening two rocks | first out of the hack | nobody throws before me | I put up the guards to start the end
      second: right after the lead | rocks three and four | front end, but not lead | I follow whoever opens
      vice: I hold the broom when the skip throws | rocks five and six | back end but not the boss | the one who marks the score
      skip: I like calling the game | last rock is mine | I don't sweep, I yell | the captain
    says: |
      I play {} | position is {} | throwing {} | the {} spot
    answers: |
      usually {} | {}, for better or worse | the team has me at {}
    changes: |
      make the position {} | {} rather than {old}
    any: I'll play anywhere
  seasons:
    kind: number
    range: 2 40
    aka: experience
    about: years of curling
    asks: How many years have you curled? | How many seasons?
    says: |
      I've curled {} years | {} seasons under my belt | been at it {} winters | {} years' experience
    answers: |
      I'm 63 and I've played for {} | {} on and off | gosh, must be {}
    changes: |
      more like {} seasons | {} years, not {old}
  sheet:
    kind: number
    range: 1 8
    aka: ice
    about: sheet the game is on
    asks: Which sheet? | What ice are you on?
    says: |
      sheet {} | we're on ice {} | the game's on {} | they've put us on number {}
    answers: |
      it's game 12 on sheet {} | {}, the slow one | schedule says {}
    changes: |
      we've been moved to sheet {} | sheet {}, not {old}
  home_club:
    kind: text
    aka: previous_club
    about: club where they curled before
    asks: Where did you curl before? | What was your last club?
    values: the Granite | Nutana | Saville Centre | Royal Montreal | Fort Rouge | Mayflower | Leaside | North Hill | Port Arthur | Bally Haly | the Thistle | Callie | Ottawa Hunt | Glencoe | Assiniboine Memorial | Whitehorse Curling Club
    says: |
      I used to curl at {} | my old club was {} | I came over from {} | formerly with {}
    answers: |
      juniors in Moose Jaw, then {} | {}, great ice there | mostly {}
    changes: |
      my last club was {}, sorry | I was at {}, not {old}
  gear:
    kind: list
    aka: rentals
    about: equipment to rent
    asks: Need to rent anything? | What gear do you need?
    values: a broom | a slider | grippers | a stabilizer | a delivery stick | a locker | head protection | knee pads | a stopwatch | curling shoes | a club jacket | a name badge
    says: |
      I'll need {} | rent me {} | set aside {} | can I borrow {}
    answers: |
      I have gloves, so just {} | {} until mine arrive | {} would be great
    changes: |
      add {} please | I'll want {} too | I don't need {old} now | cancel {old} | trade {old} for {}
  pay_in_full:
    kind: bool
    aka: lump_sum
    about: pays the whole fee at once
    asks: Paying in full? | Will you pay it all up front?
    implies:
      true: I'll settle the whole fee today | no instalments for me | I hate having it hang over me | one payment and done
      false: spread it over the winter | I can't swing it all at once | instalments would be lovely | half now, half later
  game_day:
    kind: date
    aka: date
    about: day of the game
    asks: Which day's the game? | When do you need the spare?
    says: |
      the game's {} | we play {} | I'm away {} | cover needed {}
    answers: |
      I'm fine for the 6th, it's {} | {}, sorry | only {}
    changes: |
      the game is {}, not {old} | wrong week, it's {}
  draw_time:
    kind: time
    aka: draw
    about: time of the game
    asks: Which draw? | What time's the game?
    says: |
      the {} draw | we start at {} | on the ice at {} | first rock is {}
    answers: |
      normally 6:40 but this week it's {} | {}, come a bit early | pretty sure {}
    changes: |
      the draw is at {} | we start at {}, not {old}
remarks: it's minus 30 out | I saw the Brier in Regina | we scored an eight-ender in 2011 | Doug still owes me a beer | my new broom was $220 | the roads were awful Monday
unsupported: can I rent the lounge for a party | is there public skating | who do I see about sponsoring | what's on the canteen menu | can you get me Scotties tickets | I left my coat there
