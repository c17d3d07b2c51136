intents:
  season_book:
    aka: buy_membership | joinSociety
    about: join for the season
    form: angler permit rods species has_licence
    reply: Your book's in the post with the gate code.
    says: |
      want to join for the season | sick of paying day tickets | how do i get a book | just retired and the rods are coming out the loft, sign me up
      {permit} membership for {angler} | after {species}, {rods} rods, want to join | {angler} here, [rod licence sorted](has_licence=true), need a season book
      [I like to bivvy up till dawn](permit=night) for {species}, put me in | {permit} book, {rods} rods ta
      Alright, name's {angler}, mainly {species}, I'd want {permit} with {rods} rods | heard you've good {species} so I'm joining, [no EA licence yet](has_licence=false)
      sign my dad {angler} up for {permit} | new member, {rods} rods, {angler} | {permit} for me, only really fish for {species}
  enter_match:
    aka: match_entry | bookPeg
    about: enter a club match
    form: angler water match_day pools
    reply: You're in. Draw is at 8.
    says: |
      put me in the match | any pegs left for the open | fancy my chances this weekend | add me to the draw
      match on {match_day} at {water}, im in | {angler} for the {water} match | peg for {match_day}, {pools} in the pools | book {angler} on {match_day} | I'll fish the comp at {water} and stake {pools}
  bait_rules:
    aka: faq_bait
    about: which baits are allowed
    reply: No nuts, floating baits or live bait.
    says: any bait bans | are boilies allowed | can I use tiger nuts | floating bread ok? | limit on groundbait | is livebaiting permitted | can i use meat
  tackle_rules:
    aka: faq_hooks
    about: rules on hooks, nets and mats
    reply: Barbless hooks and an unhooking mat, always.
    says: barbless only? | are keepnets allowed | do I need a mat | is braid banned | max hook size | must I dip my nets | fixed rigs ok
  close_season:
    aka: faq_closed
    about: when waters are closed
    reply: Rivers close 15 March to 15 June. Lakes stay open.
    says: when's the close season | are lakes open all year | can I fish the river in april | do you shut for spawning | when does the river reopen | open in winter? | closed dates
  take_fish:
    aka: faq_catch_release
    about: whether fish can be kept
    reply: All fish go back.
    says: can I take fish home | is it catch and release | keep one for the pot? | bag limit? | must everything go back | can i eat what i catch | ok to take a few for my pond
slots:
  angler:
    kind: person
    aka: member
    about: angler's name
    asks: Angler's name? | Who's fishing? | Who shall I write in?
    says: name's {} | I'm {} | it's for {} | write in {} | angler is {}
  permit:
    kind: choice
    aka: book_type
    about: kind of season permit
    asks: Which permit? | When and where will you fish? | Days, nights or river only?
    values:
      day: days only | daylight | dawn to dusk
      night: night fishing | 24 hour | overnight
      river: river only | rivers | running water
    implies:
      day: lakes, but home for tea | I pack up before dark | few hours on the pond of a morning
      night: the fullest ticket | I do whole weekends in the bivvy | best bites come at 2am
      river: not bothered about lakes | just trotting a float down the Trent | only the moving stuff for me
    says: the {} permit | I want {} | a {} book | make it {} | permit type {}
  rods:
    kind: number
    range: 2 4
    aka: num_rods
    about: rods used at once
    asks: How many rods? | How many lines will you have out? | Rods at a time?
    says: I use {} rods | cover me for {} rods | fishing {} at once | a {} rod ticket | I put {} lines out
  species:
    kind: list
    aka: targets
    about: fish they go after
    asks: Which species? | What do you fish for? | What are you hoping to land?
    values: carp | tench | barbel | pike | roach | bream | chub | perch
    says: I fish for {} | after {} | targeting {} | mainly {} | hoping for {}
  has_licence:
    kind: bool
    aka: ea_licence
    about: holds a rod licence
    asks: Got a rod licence? | Are you legal with the Environment Agency? | Licence in date?
    implies:
      true: got my licence | renewed it in April | EA's had my money | it's in my tackle box | bailiff checked it last week, all good
      false: no licence yet | mine ran out | didn't know I needed one | still have to buy that | not had one since the 90s
  water:
    kind: text
    aka: venue
    about: match venue
    asks: Which water? | Where's the match? | Which venue?
    values: Willow Pool | the canal | Top Lake | Mill Pond | Brick Pits | the weir stretch | Kingfisher Lake | Long Meadow | the reservoir | Badger's Mere | Horseshoe Lake | Abbey Ponds
    says: at {} | the one on {} | venue is {} | fishing {} | held at {}
  match_day:
    kind: date
    aka: match_date
    about: day of the match
    asks: Which match day? | When is it? | What date are you fishing?
    says: the match on {} | fishing {} | it's {} | the open on {} | enter me for {}
  pools:
    kind: money
    range: 5 40
    aka: stake
    about: money put in the prize pool
    asks: How much in the pools? | What's your stake? | Putting what in the pot?
    says: I'll stake {} | pools {} | put {} in the pot | in for {} | chuck {} on it
