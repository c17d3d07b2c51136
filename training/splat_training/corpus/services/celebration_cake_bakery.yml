intents:
  order_cake:
    aka: custom_cake | newCakeOrder
    about: Order a cake made for an occasion
    form: flavour serves shape name_on_cake ready_date eggless customer
    reply: Lovely, it's in the order book.
    says: |
      my daughter's turning 5 and I can't bake | need a birthday cake | after something for a retirement do | can youse make me a cake
      {flavour} cake for {serves} people | {shape} one for {ready_date} with {name_on_cake} piped on | it's {customer}, I need a {flavour} cake {ready_date} | cake for {name_on_cake}, [she can't have egg](eggless=true) | something to feed {serves} on {ready_date} | a {shape} {flavour} please
  move_pickup:
    aka: change_collection | reschedule
    about: Collect an ordered cake on a different day
    form: customer ready_date pickup_time
    reply: No worries, we've moved it.
    says: |
      party's been postponed | can I grab it a different day | won't make it in when I said | need to change my pickup
      can I get it {ready_date} instead | {customer} here, shifting my pickup to {pickup_time} | push it to {ready_date} at {pickup_time} | running behind, {pickup_time} ok? | order for {customer} needs a new day | do's moved so make it {ready_date}
  ask_notice:
    aka: lead_time
    about: How far ahead cakes must be ordered
    reply: We need three days' notice.
    says: |
      how much notice do you need | do you ever do same day | how early should I book | have I left it too late | what's your turnaround | is a week ahead enough | do you book out around xmas
  ask_storage:
    aka: keeping_cake
    about: How to store a cake
    reply: Keep it chilled and take it out an hour before serving.
    says: |
      fridge or bench? | how long will it keep | can I freeze leftovers | will the icing melt overnight | ok to leave it out in this heat | how do i store it | still good to eat after 4 days?
  ask_transport:
    aka: carrying_cake
    about: How to get a cake home safely
    reply: Put the box flat on the car floor.
    says: |
      will it survive an hour in the ute | boot or back seat | does it come boxed | scared it'll topple on the drive | can I carry it on the bus | tips for getting it home | how do I move a tiered one
  cake_complaint:
    aka: unhappy
    about: The cake was not as ordered or tasted poor
    reply: We're so sorry. The owner will be in touch.
    says: |
      you spelt his name wrong | dry as a bone | looked nothing like the photo | nobody finished their slice | asked for blue got green | it was raw in the middle | pretty disappointed for the price
slots:
  flavour:
    kind: text
    aka: sponge
    about: cake flavour
    values: chocolate mud | vanilla | red velvet | lemon | carrot | black forest | salted caramel | hummingbird | coffee walnut | passionfruit | banana
    asks: What flavour? | What should it taste of?
    says: |
      {} flavour | she loves {} | go {} inside | {} sponge thanks
  serves:
    kind: number
    range: 6 120
    aka: portions
    about: number of servings
    asks: How many serves? | How big's the crowd?
    says: |
      for {} people | {} slices | we've got {} coming | needs to feed {}
  shape:
    kind: choice
    aka: tin
    about: shape of the cake
    asks: Which shape? | Round, square or heart?
    values:
      round: round | circular
      square: square | square-cut
      heart: heart | heart-shaped
    implies:
      round: no corners | like a wheel
      square: four equal sides | straight edges so it cuts easy
      heart: the romantic one | like a valentine
    says: |
      make it {} | {} tin | I reckon {} | a {} one
  name_on_cake:
    kind: first_name
    aka: celebrant
    about: name piped on top
    asks: What name goes on the cake? | Who's it for?
    says: |
      write {} on top | it's for {} | pipe {} | the birthday kid is {}
  customer:
    kind: person
    aka: orderedBy
    about: person placing the order
    asks: Customer name? | Who do I put the order under?
    says: |
      I'm {} | put it under {} | {} speaking | my name's {}
  ready_date:
    kind: date
    aka: due
    about: day of collection
    asks: What date do you need it ready? | When will you come for it?
    says: |
      ready for {} | I'll grab it {} | need it {} | picking up {}
  pickup_time:
    kind: time
    aka: collectAt
    about: time of collection
    asks: Pickup time? | When in the day will you pop in?
    says: |
      I'll be there {} | swing by at {} | around {} | have it boxed by {}
  eggless:
    kind: bool
    aka: egg_free
    about: whether to bake without eggs
    asks: Does it need to be eggless? | Should we use the vegan batter?
    implies:
      true: no eggs please | he's allergic to egg | we're all vegan | has to be egg free
      false: eggs are fine | normal recipe | no allergies in our lot | we eat anything
