intents:
  buy_seats:
    aka: game_tix | purchase
    about: Fan wants seats for a home game
    form: opponent qty section max_price parking_pass
    reply: Seats are in your account.
    says: |
      wanna catch a game | any seats left | taking my dad to the ballpark | hook me up with tickets
      {qty} for the {opponent} game | {section} vs the {opponent} | anything under {max_price} | {qty} in the {section}, {max_price} tops | {opponent} game [plus a spot in the lot](parking_pass=true) | need {qty} together, [right behind the dugout](section=field)
  resell_seats:
    aka: list_tix | sellBack
    about: Fan wants to sell tickets they hold
    form: order_id qty ask_price
    reply: They're listed on the fan exchange.
    says: |
      can't go, can someone buy mine | got extras to unload | how do i get rid of my seats | put my tickets on the exchange
      list {order_id} at {ask_price} | selling {qty} for the {opponent} game | want {ask_price} each for mine | offload {qty} from {order_id} | my {section} seats are up for grabs | find a buyer for {order_id}
  faq_bag_policy:
    aka: clear_bag
    about: Which bags get through the gate
    reply: Clear bags up to 12 inches only.
    says: |
      can i bring a backpack | does my purse have to be see through | diaper bag ok? | what gets past security | fanny packs allowed | bag size limit | coming from work with a laptop case
  faq_rainout:
    aka: weather_policy
    about: What happens if a game is rained out
    reply: Your ticket is good for the makeup game.
    says: |
      what if it pours | game got called, now what | do i get a rain check | are they playing in this storm | is my ticket good for the makeup | tarp's on, do we get refunds | postponed game policy
  faq_gates:
    aka: gate_times
    about: When the gates open
    reply: Gates open 90 minutes before first pitch.
    says: |
      how early can we get in | when do gates open | wanna watch batting practice, what time | doors? | when do u start letting people in | is two hours before too soon | earliest entry
  report_fan:
    aka: rowdy_fan
    about: Another spectator is misbehaving
    reply: Security is on the way.
    says: |
      guy behind us is wasted | fight breaking out here | someone keeps cussing at my kids | people throwing beer | dude won't get out of our seats | send security | lady next to me is vaping
slots:
  opponent:
    kind: text
    aka: away_team
    about: Visiting team
    asks: Which opponent? | Who do you want to see us play?
    values: Cubs | Red Sox | Dodgers | Mets | Padres | Blue Jays | Astros | Tigers | Braves | Mariners | Twins
    says: |
      against the {} | the {} game | when the {} are in town | vs {}
  qty:
    kind: number
    range: 1 12
    aka: n_seats
    about: Number of tickets
    asks: Quantity? | How many seats?
    says: |
      {} seats | {} tix | {} in a row | {} tickets
  section:
    kind: choice
    aka: zone
    about: Seating area
    asks: Which section? | Where do you like to sit?
    values:
      field: field level | lower bowl
      upper: upper deck | nosebleeds
      bleachers: bleachers | outfield benches
      suite: suite | luxury box
    implies:
      field: close enough to hear the players | right by the grass
      upper: way up high is fine | bird's eye view
      bleachers: where the homers land | out past the fence
      suite: private with catering | our own room with AC
    says: |
      in the {} | {} please | put us in the {} | we like the {}
  max_price:
    kind: money
    range: 15 400
    aka: budget
    about: Most the fan will pay per seat
    asks: Max price per seat? | What's your budget?
    says: |
      under {} | can spend {} each | not paying over {} | budget's {}
  ask_price:
    kind: money
    range: 10 350
    aka: list_price
    about: Resale price per seat
    asks: Asking price? | What do you want for them?
    says: |
      list at {} | asking {} | I'd take {} apiece | sell for {}
  parking_pass:
    kind: bool
    aka: add_parking
    about: Whether parking is added
    asks: Add a parking pass? | Driving to the game?
    implies:
      true: we're driving in | need a spot for the truck | add parking | gonna tailgate in the lot
      false: taking an uber | we live two blocks away | no car | skip the parking
  order_id:
    kind: code
    aka: orderNum
    about: Order number
    asks: Order ID? | What number's on the receipt?
    values: TX%%-%%%%% | G%%%%%%
    says: |
      order {} | receipt {} | bought under {} | confirmation is {}
