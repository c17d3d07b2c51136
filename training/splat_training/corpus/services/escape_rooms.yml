intents:
  book_game:
    aka: new_game | lockUsIn
    about: book an escape room
    form: room game_day game_time team_size difficulty live_actor
    reply: Booked. Good luck getting out!
    says: |
      lock us up lol | we wanna try one of ur rooms | any slots | me n my mates fancy some puzzles
      {room} {game_day} at {game_time} | {team_size} players for {room} | something {difficulty} {game_day} | is {room} free at {game_time} | {team_size} of us, [no jump scare people pls](live_actor=false) | game {game_day}, [we've never done one](difficulty=easy)
  gift_voucher:
    aka: buy_gift | voucher
    about: buy a game as a present
    form: recipient amount gift_msg
    reply: Voucher sent.
    says: |
      need a present for a puzzle nerd | do u do gift cards | wanna treat my sister to a game | can i pay now and they pick a date
      {amount} voucher | gift for {recipient} | put {amount} on a card for {recipient} | surprise {recipient} with {room} | present worth {amount} | {recipient} would love this as a xmas thing
  faq_locked:
    aka: claustrophobia
    about: whether players are really locked in
    reply: You can walk out whenever you like.
    says: |
      is the door actually locked | i panic in small spaces | what if i need the loo midway | can i leave if i freak out | how cramped is it | is there an emergency exit | are we really trapped
  faq_hints:
    aka: clues
    about: help during the game
    reply: Your game master gives hints on request.
    says: |
      what if we get stuck | how many clues do we get | does anyone help | is there a penalty for hints | we're kinda dumb will u nudge us | can we talk to the game master | do u tell us the answer if we blank
  faq_min_age:
    aka: kids_ok
    about: age limits
    reply: Ages 8 and up, with an adult if under 14.
    says: |
      can a 7 yr old play | age limit | can teens go in alone | ok to bring a baby | does a parent have to be there | is it 18+ | suitable for primary school kids?
  prop_broken:
    aka: game_glitch
    about: a puzzle malfunctioned
    reply: Sorry! Your next game is on us.
    says: |
      right code and the box didnt open | lost 15 mins to a dead keypad | room wasnt reset properly | a key was missing so we couldnt win | half the props were busted | the uv torch had no battery | we only failed cos ur magnet jammed
slots:
  room:
    kind: text
    aka: scenario
    about: which game
    asks: Which room? | Pick your adventure.
    values: The Heist | Pharaoh's Tomb | Cell Block 9 | Submarine | Wizard School | Patient Zero | The Attic | Moon Base | Last Orders | Pirate Cove
    says: |
      we want {} | playing {} | the {} one | {} looks sick
  game_day:
    kind: date
    aka: date
    about: day of the game
    asks: What day? | When are you coming?
    says: |
      on {} | we're about {} | coming {} | game day {}
  game_time:
    kind: time
    aka: slot
    about: start time
    asks: What time? | Which slot?
    says: |
      at {} | the {} slot | start {} | we can be there {}
  team_size:
    kind: number
    range: 2 10
    aka: players
    about: number of players
    asks: Team size? | How many of you?
    says: |
      {} players | team of {} | theres {} of us | {} ppl
  difficulty:
    kind: choice
    aka: mode
    about: how hard the puzzles are
    asks: What difficulty? | How tough should we make it?
    values:
      easy: easy | gentle
      medium: medium | normal
      hard: hard | brutal
    implies:
      easy: total newbies here | we'd like to actually get out
      medium: done a couple before | some challenge but not crazy
      hard: we've beaten 50 rooms | make us suffer
    says: |
      {} mode | set it to {} | {} puzzles | keep it {}
  live_actor:
    kind: bool
    aka: with_actor
    about: whether a performer joins
    asks: Want a live actor? | Should someone in costume join you?
    implies:
      true: send in the zombie | we want the actor | a real person chasing us sounds fab | add the performer
      false: just us in there | strangers in masks is a nope | puzzles only | no actor
  recipient:
    kind: first_name
    aka: gift_to
    about: who gets the voucher
    asks: Recipient's name? | Who's it for?
    says: |
      its for {} | make it out to {} | {} gets it | giving it to {}
  amount:
    kind: money
    range: 20 200
    aka: value
    about: voucher value
    asks: What amount? | How much shall we load?
    says: |
      worth {} | load {} | spending {} | {} on it
  gift_msg:
    kind: free
    aka: note
    about: message on the voucher
    asks: Any gift message? | What should it say?
    values: |
      happy 30th, finally an excuse to lock you up | Congrats on the new job, now use that brain for something fun
      love you loads, take me with you | sorry this is late, hope you get out alive | From all of us in accounts, we will miss you and your crosswords
    says: |
      write {} | message is {} | card should say {} | put on it {}
