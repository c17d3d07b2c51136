intents:
  book_van:
    aka: hireVan | van_visit
    about: Get the ice cream van to an event
    form: menu_tier flavours serves visit_date arrive_time suburb play_jingle
    reply: Sweet, the van's booked.
    says: |
      can I book the ice cream van | want to shout the whole office a cone | van for a party? | reckon the kids would lose it if you pulled up outside
      {serves} serves in {suburb} on {visit_date}
      school fete {visit_date}, {menu_tier}, get there {arrive_time}
      Hi, wedding in {suburb}, we'd love {flavours} for {serves}
      roll up at {arrive_time} [with the music blaring](play_jingle=true), {serves} kids
      [just the swirly stuff from the machine](menu_tier=soft_serve) for {serves}
      {menu_tier} in {flavours}, {visit_date}
      aged care home in {suburb}, {arrive_time} suits, [no chimes please](play_jingle=false)
      you free {visit_date} arvo? {suburb}, about {serves} people, {menu_tier}
      want {flavours} at {arrive_time} after the speeches
      boss says [go all out with toppings](menu_tier=sundaes) on {visit_date}
  suggest_stop:
    aka: routeRequest | come_to_street
    about: Ask for a street to be added to the regular round
    form: suburb street_pitch
    reply: We'll look at adding it to the round.
    says: |
      you never come down our street | add us to your route | we hear you but you always turn off | could you make our park a regular stop | swing by ours on your rounds
      add {suburb} to the run | nobody does {suburb}, you should | pls start coming to {suburb} on weekends | {suburb} needs a regular van
  faq_vegan:
    aka: dairy_free
    about: Dairy-free options
    reply: We carry two sorbets.
    says: anything dairy free | vegan options? | got sorbet | one kid can't have milk | oat based? | lactose free cones? | plant based ice cream
  faq_nuts:
    aka: nut_allergy
    about: Nut allergies
    reply: We can run a nut-free van on request.
    says: is it nut free | my son has a peanut allergy | traces of nuts? | can you leave the crushed nuts behind | school bans nuts, is that ok | separate scoops for anaphylaxis? | any almonds in the cones
  faq_engine:
    aka: fumes
    about: Whether the engine runs while serving
    reply: The freezers run on batteries.
    says: does the engine stay on | any diesel fumes | is there a noisy generator | do you idle | need to plug in? | is it electric | how's it powered when parked
  faq_min_spend:
    aka: minimum
    about: Minimum charge
    reply: The minimum is 250 dollars.
    says: minimum spend? | would you come for ten kids | what's the least it costs | is there a callout fee | smallest booking you take | starting price | is a tiny party worth your while
slots:
  menu_tier:
    kind: choice
    aka: package
    about: What's served
    asks: Which menu? | Soft serve, gelato or sundaes? | What are we handing out?
    values:
      soft_serve: soft serve | whippy | soft ice cream
      gelato: gelato | scoops | scooped gelato
      sundaes: sundaes | sundae bar | loaded sundaes
    implies:
      soft_serve: the swirly stuff | cheapest and quickest | straight from the machine
      gelato: the Italian kind | proper artisan stuff from tubs | like we had in Rome
      sundaes: all the toppings | the most over the top | sauce, cream and a cherry
    says: |
      {} thanks | we'll go {} | the {} package | serve {} | keen on {}
  flavours:
    kind: list
    aka: flavs
    about: Flavours to stock
    asks: Which flavours? | Any flavour picks? | What should we load up?
    values: vanilla | mango | choc mint | salted caramel | rainbow | strawberry | hokey pokey | lemon
    says: |
      bring {} | we like {} | stock {} | heaps of {} | flavours {}
  serves:
    kind: number
    range: 20 400
    aka: qty
    about: Number of serves
    asks: How many serves? | How many ice creams? | Size of the crowd?
    says: |
      {} serves | {} people | {} cones | about {} kids | enough for {}
  visit_date:
    kind: date
    aka: day
    about: Day of the visit
    asks: What date? | Which day? | When's it on?
    says: |
      on {} | it's {} | come {} | event's {} | lock in {}
  arrive_time:
    kind: time
    aka: eta
    about: Arrival time
    asks: Arrival time? | What time? | When should we pull up?
    says: |
      get here {} | at {} | rock up {} | serving from {} | arrive by {}
  suburb:
    kind: text
    aka: area
    about: Suburb
    asks: Which suburb? | Whereabouts? | Where are we driving?
    values: Coburg | Glenelg | Parramatta | Fremantle | St Kilda | Toowong | Manly | Box Hill | Cronulla | Sandy Bay | Werribee | Mount Lawley
    says: |
      we're in {} | out at {} | over {} way | suburb's {} | come to {}
  play_jingle:
    kind: bool
    aka: chimes
    about: Play the tune
    asks: Play the jingle? | Chimes on? | Want music as we arrive?
    implies:
      true: crank the music | Greensleeves is a must | let them hear you coming | chimes on | the tune's half the fun
      false: no chimes | sneak in quietly | exams are on next door | that tune does my head in | keep the speaker off
  street_pitch:
    kind: free
    aka: why_here
    about: Why the stop is worthwhile
    asks: Give us your pitch. | Why there? | What makes it a good stop?
    values: |
      heaps of kids | the oval's packed after footy every weekend | nearest shop is a twenty minute walk | new estate full of young families and nothing open yet | pool closes at four and everyone's starving | I'd personally buy three | there's a skate park with shade and easy parking | tradies everywhere at lunch
    says: |
      reason is {} | because {} | worth it since {} | my pitch, {} | good spot as {}
