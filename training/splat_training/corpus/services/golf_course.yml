intents:
  tee_time:
    aka: bookRound | TT_NEW
    about: Golfer wants to play a round
    form: play_date tee_at golfers round cart
    reply: You're on the tee sheet.
    says: |
      can we get out this week | looking to play | anything on the sheet | itching to hit the links
      {golfers} golfers {play_date} at {tee_at} | {round} on {play_date} | anything near {tee_at}? [we'll walk](cart=false) | {round} for {golfers}, [riding](cart=true) | get me off at {tee_at} | {play_date}, [only got two hours](round=nine)
  book_lesson:
    aka: seePro | LSN_NEW
    about: Golfer wants coaching
    form: focus pro play_date handicap
    reply: The pro will meet you at the range.
    says: |
      my game's a mess, help | need someone to look at my swing | do you teach | lesson pls
      help with my {focus} | is {pro} free {play_date} | an hour on {focus} with {pro} | I play off {handicap} and my {focus} is awful | coaching {play_date} at {tee_at} | want {pro} to fix me
  ask_conditions:
    aka: course_status
    about: State of the course
    reply: All holes are open on regular greens.
    says: |
      greens aerated lately? | frost delay? | is it soggy out there | any temp greens | how's it playing | cart path only today? | all holes open?
  ask_attire:
    aka: dress_code
    about: What golfers must wear
    reply: Collared shirts and soft spikes.
    says: |
      need a collar? | are cargo shorts ok | metal spikes allowed | can I play in a hoodie | dress code | denim in the clubhouse? | do I have to tuck my shirt in
  ask_club_rental:
    aka: loaner_set
    about: Renting clubs
    reply: Rental sets are $35.
    says: |
      didn't bring my sticks | got lefty sets? | can my buddy borrow clubs | rental set price | flying in with no bag | any ladies clubs to use | what brand are the loaners
  slow_play:
    aka: pace_complaint
    about: Play is too slow
    reply: We're sending the marshal.
    says: |
      group ahead is crawling | waiting on every shot | three hours and we're on the 8th | they won't let us through | where's the marshal | backed up three deep on this tee | pace is a joke
slots:
  play_date:
    kind: date
    aka: dt
    about: Day of play
    asks: What date? | When are you coming out?
    says: |
      playing {} | coming out {} | on {} | I'm off work {}
  tee_at:
    kind: time
    aka: start
    about: Start time
    asks: What tee time? | When do you want to go off?
    says: |
      off at {} | around {} | teeing up {} | the {} slot
  golfers:
    kind: number
    range: 1 8
    aka: players
    about: Number playing
    asks: How many golfers? | Size of your group?
    says: |
      {} players | {} of us | group of {} | {} golfers
  handicap:
    kind: number
    range: 1 36
    aka: hcp
    about: Golfer's handicap
    asks: Your handicap? | What do you play off?
    says: |
      I play off {} | handicap {} | my index is {} | I'm a {} capper
  round:
    kind: choice
    aka: format
    about: Length of round
    asks: Which round? | Nine, eighteen or par 3?
    values:
      nine: nine holes | the front nine
      eighteen: eighteen holes | a full round
      par3: the par 3 | pitch and putt
    implies:
      nine: we'll quit at the turn | half is plenty
      eighteen: front and back | the whole course
      par3: wedges and putters only | the little course for kids
    says: |
      playing {} | put us down for {} | just {} | {} please
  cart:
    kind: bool
    aka: riding
    about: Whether a cart is wanted
    asks: Need a cart? | Will you be riding?
    implies:
      true: we'll ride | my knees can't do the hills | add a buggy | not hoofing it in this heat
      false: we're walking | I carry my own bag | want the exercise | going on foot
  focus:
    kind: text
    aka: weak_spot
    about: What to work on
    asks: What's the focus? | What needs work?
    values: putting | slice | bunker play | driving | chipping | short game | grip | iron play | tempo | alignment
    says: |
      work on my {} | struggling with {} | my {} stinks | mainly {}
  pro:
    kind: first_name
    aka: coach
    about: Teaching professional
    asks: Which pro? | Who do you want to learn from?
    says: |
      with {} | {} taught me before | coach {} | I hear {} is good
