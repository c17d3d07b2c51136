intents:
  court:
    aka: reserve_court | BookPadelCourt
    about: Reserve a padel court
    form: club play_date start length roof opponent partner rentals
    reply: The court is reserved.
    says: |
      Court at {club} {play_date} at {start} for {length}, please
      Me and {partner} are playing against {opponent} {play_date}, can you find us an {roof} court
      {length} from {start}, {club}
      I lost to {opponent} last time and I want my revenge {play_date}, so book us something at {start}
      Do you have a court free for {length} {play_date}? [They say it will pour](roof=indoor)
      I want to play with {partner} at {club} and we would need {rentals}
      {start} {play_date}, {opponent} and his brother versus {partner} and me
      We have not played since the summer and we are very rusty, so only {length}, at {club} if possible
      I want a court | any space to play? I still have to find a partner | we would like a game | can I reserve, the time is flexible
  lesson:
    aka: book_coach | BookCoachingSession
    about: Book a lesson with a coach
    form: focus club play_date start length member surname
    reply: Your lesson is confirmed.
    says: |
      I need a coach for {length} {play_date} to work on {focus}
      {partner} says I really have to fix {focus}, so can I have a class at {club}?
      lesson {play_date} {start}, surname {surname}
      Can somebody teach me {focus} at {start}? [I pay the monthly fee already](member=true)
      This is Ms {surname}, I would like {length} of coaching at {club} and I have to borrow {rentals}
      Before I face {opponent} again I want some professional help with {focus}
      private class on an {roof} court {play_date}, [I'm only a visitor](member=false)
      {focus}, {length}, any trainer who is free at {start}
      I want classes | can I train with somebody who knows what they are doing | I would like a coach but I don't know what my weak point is | teach me to play
  free_my_court:
    aka: cancel
    about: Give up a reservation
    reply: You can release it in the app up to six hours before.
    says: we are only three so no match | I twisted my ankle and can't come | give our slot to other people | cancel my reservation | the game is off | please delete what I booked | we won't need it finally
  waiting_list:
    aka: waitlist_status
    about: Asks about their place on the waiting list
    reply: We notify you as soon as a court opens up.
    says: has anything opened up? | how many are ahead of me | did somebody drop out | I am still in the queue? | any news about the slot I was waiting for | what are my chances of getting in | will you tell me if one gets free
  shoes:
    aka: faq_footwear
    about: Asks which shoes are allowed
    reply: Any clean sports shoe without studs is fine.
    says: can I play in running trainers | are football boots permitted | what do I put on my feet | do soles have to be non-marking | is special footwear obligatory | I only have sandals with me | will I slip with normal sneakers
slots:
  club:
    kind: text
    aka: site
    about: which of the clubs
    asks: At which club? | Which site?
    values: Riverside | La Moraleja | the Rooftop | North Docks | Padel Factory | Parc Central | the Hangar | Es Pinaret | Old Brewery | Campus Sur | Green Box | Airport Road | the Glasshouse | Vila Olímpica | Southgate | Smash City
    says: |
      at {} | we play at {} | the club is {} | {} is the closest for us
    answers: |
      Normally Westfield but it is closed, so {} | {}, the showers are better | I suppose {}
    changes: |
      change the club to {} | at {}, not {old}
    any: any of them, I have a car
  play_date:
    kind: date
    aka: day
    about: day of play
    asks: Which day? | When do you want to play?
    says: |
      we play {} | for {} | I can {} | the day would be {}
    answers: |
      I travel until the 8th, so {} | {} if there is space | everybody agreed on {}
    changes: |
      better {} than {old} | change the day to {}
  start:
    kind: time
    aka: start_time
    about: start time
    asks: What time? | Starting when?
    says: |
      at {} | starting at {} | we arrive for {} | the {} slot
    answers: |
      At 1 it's too hot, so {} | {} more or less | I think {} works for all
    changes: |
      start at {} instead | not {old}, at {}
    any: whenever it's cheapest
  length:
    kind: text
    aka: duration
    about: how long the booking lasts
    asks: For how long? | How much time do you want?
    values: an hour | 90 minutes | two hours | half an hour | 45 mins | an hour and a half | 1h30 | three hours | a couple of hours | 75 minutes | one hour | 2.5 hrs | forty minutes | an hour and a quarter | 60 min | a double slot
    says: |
      for {} | we need it for {} | it should last {} | {} of play
    answers: |
      Four hours killed us last time, so {} | {} is enough | let's say {}
    changes: |
      make it {} long | {} instead of {old}
  partner:
    kind: first_name
    aka: teammate
    about: player on the user's side
    asks: Who is your partner? | Who plays on your side?
    says: |
      my partner is {} | I pair up with {} | {} is on my side | {} and I are a team
    answers: |
      Nacho is injured so {} | {}, as always | I convinced {}
    changes: |
      my partner is {} now, not {old} | {} will be on my team instead
  opponent:
    kind: first_name
    aka: rival
    about: player who leads the other pair
    asks: Who are you playing against? | Who leads the other pair?
    says: |
      against {} | our rival is {} | {} is on the other side of the net | we are taking on {}
    answers: |
      It was going to be Pilar but it's {} | {} and some friend | {}, unfortunately for us
    changes: |
      we play against {}, not {old} | the opponent is {} now
  roof:
    kind: choice
    aka: court_type
    about: indoor or outdoor court
    asks: Indoor or outdoor? | Which type of court?
    values:
      indoor: indoor | inside | enclosed
      outdoor: outdoor | open-air | uncovered
    implies:
      indoor: I don't trust this weather | the wind ruins my game | not with the sun in my eyes | somewhere with heating
      outdoor: I wouldn't mind a tan | my lobs always hit the ceiling | I am shut in an office all week, give me sky | no roof please
    says: |
      an {} court | we prefer {} | put us on an {} one | it has to be {}
    answers: |
      {} please | {}, even if it costs more | the others want {}
    changes: |
      switch to an {} court | {} rather than {old}
    any: it's the same to me
  rentals:
    kind: list
    aka: equipment
    about: equipment to rent
    asks: Need to rent anything? | What equipment do you need?
    values: rackets | a tube of balls | towels | overgrips | a locker | a ball machine | wristbands | a junior racket | a scoreboard | a match camera | a visor | an elbow brace
    says: |
      we need {} | I'd like to rent {} | leave {} at reception | have {} ready
    answers: |
      Only {} | {}, I left mine at home | hmm, {} I think
    changes: |
      add {} | also {} please | no need for {old} | take off {old} | {} instead of {old}
  focus:
    kind: text
    aka: skill
    about: what to practise in the lesson
    asks: What do you want to work on? | What should the lesson cover?
    values: the bandeja | my backhand | playing off the glass | the serve | footwork | the víbora | volleys | when to go to the net | lobs | defending in the corner | the chiquita | my grip | doubles tactics | the return | drop shots | keeping calm on big points
    says: |
      I want to improve {} | my problem is {} | let's practise {} | the class should cover {}
    answers: |
      My forehand is fine, it's {} | {}, it's a disaster | mostly {}
    changes: |
      let's do {} instead of {old} | change the topic to {}
    any: the coach can decide
  member:
    kind: bool
    aka: is_member
    about: whether the user is a club member
    asks: Are you a member? | Do you have a membership?
    implies:
      true: I joined in January | you charge me every month | I never got round to cancelling my subscription | I have the club card
      false: I just pay each time | my membership ran out | I keep meaning to join | first time with you
  surname:
    kind: last_name
    aka: last_name
    about: player's surname
    asks: Your surname? | Which last name?
    says: |
      surname {} | my last name is {} | I am Mr {} | register it under {}
    answers: |
      My wife's account is López but mine is {} | {}, like it sounds | it's {}
    changes: |
      the surname is {}, not {old} | fix my last name, it's {}
remarks: |
  I played tennis for 15 years | My racket cost 280 euros | I watched the final in Madrid on Sunday
  My boss Jorge is addicted to this sport | We lost 6-0 last time | I just moved from Lisbon
unsupported: |
  can you repair my racket | I want to build a court at home | where is the league table
  do you have a physio | can my company put a banner there | I lost my keys in the changing room
