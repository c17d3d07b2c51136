intents:
  food.order:
    aka: dabao | place_order
    about: Order hawker food for delivery
    form: dish portions stall centre spice add_ons cutlery
    reply: Order in. Our runner is going to queue now.
    says: |
      hungry, want to order | can help me dabao | lazy to go down, deliver can? | I know which stall I want, how to order ah
      {portions} packets {dish} from {stall} | Can I get the {dish} at {centre}, {spice}, with {add_ons}
      My colleagues all say {stall} at {centre} is the best so today we try {portions} {dish}, {spice} ones
      {dish} add {add_ons}, [we have our own chopsticks](cutlery=false) | anything from {stall} still available? want {dish}
      {centre} {dish} x{portions} | buy {dish} for my ah ma, [she cannot take chilli at all](spice=none) | {spice} {dish} for {portions} pax and [remember the spoons](cutlery=true)
  food.schedule_group:
    aka: office_group_buy | startGroupOrder
    about: Open a shared order that others can join
    form: centre close_at deliver_at portions cutlery
    reply: Group order open. Share the link with your kakis.
    says: |
      want to start a group buy | whole office ordering together, everyone choose their own | give me a link to share with my team | can set a cut-off time for my friends to add?
      group order from {centre}, close at {close_at}, reach us by {deliver_at} | we eat at {deliver_at} so let them add until {close_at}
      Boss is treating today, about {portions} of us, open a shared cart for {centre} and lock it {close_at}
      shared cart for {stall} arriving {deliver_at} | {portions} pax jio, {deliver_at} lunch, [no utensils needed](cutlery=false)
      last call {close_at} for our {centre} group buy | let my neighbours tompang my {dish} order until {close_at} | set up {deliver_at} team makan from {centre} for {portions}
  food.status:
    aka: where_runner
    about: Asks where the food is
    reply: Tap the order to see your runner.
    says: why so long | still queueing ah | my lunch reach already or not | runner where | how many more minutes | waited very long already leh | on the way yet?
  food.cancel:
    aka: dont_want
    about: Cancel an order
    reply: Can cancel as long as the stall has not started cooking.
    says: don't want already | press wrongly sorry | we going out to eat instead | tell the runner no need buy | my mother cooked, please stop the order | can withdraw or not | void it please
  faq.halal:
    aka: dietary_certification
    about: Asks about halal food
    reply: Certified stalls have a green tag and travel in a separate bag.
    says: got Muslim stalls? | is it MUIS certified | how I know no pork no lard | do you pack separately from non-halal | my Malay colleague can eat or not | what is the green tag | can filter by religious diet
slots:
  dish:
    kind: text
    aka: food_item
    about: the dish
    asks: What you want to eat? | Which dish?
    values: chicken rice | char kway teow | laksa | bak chor mee | nasi lemak | Hokkien mee | black carrot cake | mee rebus | wanton mee | sliced fish soup | thunder tea rice | oyster omelette | lor mee | yong tau foo | mutton biryani | popiah | kway chap | economy bee hoon
    says: |
      I want {} | craving {} | the dish is {} | get the {}
    answers: |
      yesterday ate satay already so {} | {} lor | hmm, should be {} today
    changes: |
      change the dish to {} | don't want {old}, take {}
    any: anything also can
  stall:
    kind: text
    aka: vendor | stall_name
    about: name of the stall
    asks: Which stall? | Buy from who?
    values: Tian Tian | Ah Heng | Outram Park | Selera Rasa | Hill Street Tai Hwa | Nam Sing | Uncle Lim's | Come Daily | No Signboard | Haji Kadir | 328 Katong | Heng Kee | Two Sisters | Lucky Star | Old Nyonya | Fatty Cheong
    says: |
      the stall is {} | buy from {} | queue at the {} stall | must be the {} one
    answers: |
      Ah Tai closed today so {} | the famous one, {} | I think the signboard says {}
    changes: |
      switch stall to {} | {old} queue too long, go {}
    any: whichever got shortest queue
  centre:
    kind: text
    aka: hawker_centre | market
    about: hawker centre to buy from
    asks: Which hawker centre? | From which market?
    values: Maxwell | Old Airport Road | Tiong Bahru Market | Lau Pa Sat | Chomp Chomp | Amoy Street | Tekka | Newton | Golden Mile | Bedok 85 | Adam Road | ABC Brickworks | Hong Lim | Changi Village | Ghim Moh | Whampoa
    says: |
      the hawker centre is {} | over at {} | go to {} food centre | it's inside {}
    answers: |
      Zion is under renovation so {} | {}, nearer to us | should be {} if I remember correctly
    changes: |
      wrong hawker centre, it's {} | go {} instead of {old}
    any: nearest one can already
  portions:
    kind: number
    range: 2 15
    aka: pax | packets
    about: number of portions
    asks: How many portions? | For how many pax?
    says: |
      we need {} packets | for {} pax | total {} portions | {} of us eating
    answers: |
      supposed to be 20 but now only {} | {} should be enough | paiseh, let me count, {}
    changes: |
      make it {} packets | {old} is wrong, {} pax
  spice:
    kind: choice
    aka: chilli_level
    about: how spicy
    asks: Want chilli? How spicy? | What spice level?
    values:
      none: non-spicy | no chilli | zero spice
      mild: mild | less spicy | little bit spicy
      hot: extra spicy | very hot | more chilli
    implies:
      none: it's for a toddler | I cannot take heat at all | gastric acting up | nothing red inside please
      mild: just a small kick | some, but don't kill me | a touch only | half the usual heat
      hot: make me sweat | no such thing as too much | don't hold back | I eat chilli padi raw
    says: |
      make it {} | we want {} | tell uncle {} | all {}
    answers: |
      {} please | today feel like {} | better {}, got meeting later
    changes: |
      change to {} | not {old}, make it {}
    any: however they normally do
  add_ons:
    kind: list
    aka: toppings
    about: extra toppings and sides
    asks: Add anything? | Any sides?
    values: fried egg | cockles | fishcake | braised tofu | extra noodles | ikan bilis | luncheon meat | otah | bean sprouts | chicken wing | achar | begedil | tau pok
    says: |
      add {} | top up with {} | side of {} | put {} on top
    answers: |
      no need soup, just {} | {} if they still have | treat myself, {}
    changes: |
      also add {} | one more thing, {} | remove {old} | no more {old} | change {old} to {}
  close_at:
    kind: time
    aka: cutoff
    about: time after which nobody can add to the order
    asks: What time to close the cart? | Cut-off when?
    says: |
      close the cart at {} | cut-off is {} | they can add until {} | lock it at {}
    answers: |
      they come out of meeting 10.15 so {} | {}, late ones too bad | maybe {} is safer
    changes: |
      move cut-off to {} | close at {} instead of {old}
  deliver_at:
    kind: time
    aka: arrival_time
    about: time the food should arrive
    asks: What time should it arrive? | When you all eating?
    says: |
      deliver at {} | food must reach by {} | we eat at {} | send it up at {}
    answers: |
      usually noon but today {} | around {} can | {}, not later please
    changes: |
      deliver at {} instead | we eating {} now, not {old}
    any: anytime also can
  cutlery:
    kind: bool
    aka: need_utensils
    about: wants disposable cutlery
    asks: Need cutlery? | Shall we include utensils?
    implies:
      true: give chopsticks and spoon | we got nothing to eat with | don't forget forks | cannot eat with hands right
      false: we have our own | save the plastic | pantry got plenty of spoons | happy to skip the utensils
remarks: last time one plate only $3 | raining heavily at Jurong now | Wei Ling is on leave today | I just walked 8000 steps | my office is moving in June | breakfast I only had kaya toast
unsupported: how to rent a stall | can help me chope a seat | how many calories inside | can deliver to JB | I want to be a runner | can buy 4D for me on the way
