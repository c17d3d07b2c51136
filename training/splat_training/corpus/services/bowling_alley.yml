intents:
  lane.book:
    aka: get_lane | reserveLane
    about: reserve a lane
    form: day start_time bowlers bumpers
    reply: Lane's locked in!
    says: |
      we wanna bowl | any lanes open | feel like knocking some pins down | save us a spot
      lane for {bowlers} at {start_time} | {day} around {start_time}? | {bowlers} ppl {day}, [rails up](bumpers=true) | couple games {day} | can we roll at {start_time}, [no bumpers](bumpers=false) | squeeze in {bowlers} players?
  party.book:
    aka: bday_party | planParty
    about: set up a birthday party
    form: kid_name kid_age day package food
    reply: Party's on the calendar!
    says: |
      my son's bday is coming up | wanna throw a party there | need a place for a bunch of kids and a cake | birthday booking
      {kid_name} is turning {kid_age} | {package} party {day} | celebrate {kid_name} {day} with {food} | party for a {kid_age} year old | birthday bash w {food} | do {kid_name}'s birthday, [blacklights and lasers](package=glow)
  faq.shoes:
    aka: shoe_rental
    about: footwear rules and rental
    reply: Rental shoes are $4. Bring socks.
    says: |
      can i wear my sneakers | do u have size 14 | shoes included? | forgot socks | what goes on my feet | are crocs ok | how much to rent a pair
  faq.leagues:
    aka: league_info
    about: regular team play
    reply: Leagues run Monday to Thursday nights.
    says: |
      any teams looking for players | i wanna compete weekly | when's league night | got a seniors league | my coworkers want a regular season thing | tournaments? | what average do i need to join
  lane.problem:
    aka: pins_stuck
    about: lane equipment is acting up
    reply: A tech is heading over.
    says: |
      my ball never came back | pins arent resetting | scoreboard froze | it gave my strike to someone else | the sweeper thing is stuck down | our lane just shut off | theres a pin lying in the gutter
  faq.outside_food:
    aka: byo
    about: bringing your own food and drink
    reply: No outside food except birthday cake.
    says: |
      can we bring snacks | byob? | ok to get tacos delivered there | can i carry in my coffee | is a cooler allowed | we packed sandwiches is that cool | outside food policy
slots:
  day:
    kind: date
    aka: dt
    about: day of the booking
    asks: What day? | When are you coming?
    says: |
      coming {} | do it {} | we're free {} | put it on {}
  start_time:
    kind: time
    aka: slot
    about: when play starts
    asks: Start time? | When should the lane be ready?
    says: |
      at {} | start {} | we'll roll up at {} | first ball {}
  bowlers:
    kind: number
    range: 2 16
    aka: players
    about: people playing
    asks: How many bowlers? | How big's the crew?
    says: |
      {} bowlers | {} of us playing | group of {} | {} players
  bumpers:
    kind: bool
    aka: rails
    about: gutter guards wanted
    asks: Bumpers? | Want the gutters blocked?
    implies:
      true: put the rails up | we hit the gutter every time | the toddlers need help keeping it on | bumpers on
      false: we're pros | leave the gutters open | rails are cheating | don't need bumpers
  kid_name:
    kind: first_name
    aka: guest_of_honor
    about: whose birthday
    asks: Kid's name? | Who are we celebrating?
    says: |
      it's for {} | {} is the birthday kid | banner should say {} | my kid {}
  kid_age:
    kind: number
    range: 4 17
    aka: turning
    about: age being celebrated
    asks: What age? | How many candles?
    says: |
      turning {} | gonna be {} | {} candles | {} years old
  package:
    kind: choice
    aka: pkg
    about: party package
    asks: Which package? | Classic, glow or VIP?
    values:
      classic: classic | standard
      glow: glow | cosmic | neon
      vip: VIP | deluxe
    implies:
      classic: keep it simple | just games and a table
      glow: lights off and disco on | the one where everything shines in the dark
      vip: private room and our own host | go all out
    says: |
      the {} package | we want {} | {} deal | let's do {}
  food:
    kind: list
    aka: menu
    about: party food
    asks: What food? | What are they eating?
    values: pizza | hot dogs | nachos | wings | fries | sliders | cupcakes | pretzels | tenders | lemonade
    says: |
      feed em {} | serve {} | {} to eat | order us {}
