intents:
  cater_event:
    aka: book_truck | cateringRequest
    about: Book the truck for a private event
    form: fillings heat eaters gig_day window_open lot_addr host_pays
    reply: You're on the calendar.
    says: |
      can I book the truck | we want tacos at our wedding | need to feed a bunch of hungry people in a parking lot | catering pls
      {eaters} people, {fillings}, {gig_day}
      come to {lot_addr} at {window_open}, [company's picking up the tab](host_pays=true)
      Hey! Grad party {gig_day}, want {fillings}, keep it {heat}
      {heat} salsa and {fillings} for {eaters}
      brewery at {lot_addr} here, want you {gig_day}, [folks buy their own](host_pays=false)
      late night snack at {window_open} for {eaters} guests
      [my family thinks ketchup is spicy](heat=mild) but we'd love {fillings} on {gig_day}
      {gig_day} {window_open} {lot_addr}, {eaters} heads
      teacher appreciation lunch, {eaters} staff, serve at {window_open}
      bring {fillings} and [make us cry](heat=hot)
  lost_item:
    aka: left_something | lostAndFound
    about: Ask about something left at the truck
    form: gig_day item_desc
    reply: We'll check the lost and found.
    says: |
      I left something at your truck | did anyone turn in my stuff | lost and found? | think I forgot it on your counter | walked off without my things
      left something there {gig_day} | ate with you {gig_day} and lost something | did you find anything {gig_day} | forgot my stuff by the salsa bar {gig_day}
  where_today:
    aka: truck_location
    about: Where the truck is parked
    reply: Today's stop is pinned on our homepage.
    says: where are you today | where's the truck | you downtown rn? | this week's stops | how do I find you | are you at the farmers market | location?
  space_needed:
    aka: truck_size
    about: Room the truck needs
    reply: Thirty level feet and eleven feet of clearance.
    says: how big is the truck | will it fit my driveway | how many parking spots do you take | height clearance? | can you park on a hill | would it get in an alley | how much room do you need
  tortillas:
    aka: corn_or_flour
    about: What tortillas are used
    reply: Handmade corn, with no lard or wheat.
    says: corn or flour | are tortillas homemade | any lard in them | gluten free tortillas? | hard shell or soft | do you press your own | what masa do you use
  line_speed:
    aka: throughput
    about: How fast people are served
    reply: About 100 people an hour.
    says: how fast can you serve | will there be a long line | people per hour? | can everyone eat in a 45 min break | how long's the wait per order | don't want guests standing around | serving speed
slots:
  fillings:
    kind: list
    aka: proteins
    about: Taco fillings
    asks: Which fillings? | What proteins? | What goes in the tacos?
    values: al pastor | carnitas | carne asada | birria | baja fish | chicken tinga | nopales | mushroom
    says: |
      we want {} | bring {} | {} tacos | lots of {} | do {}
  heat:
    kind: choice
    aka: spice
    about: Salsa heat
    asks: What heat level? | Mild, medium or hot? | How brave is your crowd?
    values:
      mild: mild | not spicy | gentle
      medium: medium | medium spicy | moderate
      hot: hot | extra spicy | fiery
    implies:
      mild: it's mostly toddlers | tamest you have | they think ketchup is spicy
      medium: a little kick | jalapeño level | some tingle, no tears
      hot: make us cry | bring the habaneros | the most painful one
    says: |
      keep it {} | {} salsa | we like it {} | go {} | make everything {}
  eaters:
    kind: number
    range: 30 400
    aka: headcount
    about: People to feed
    asks: How many eaters? | Headcount? | How many are we feeding?
    says: |
      {} people | feeding {} | {} heads | {} guests | crowd of {}
  gig_day:
    kind: date
    aka: date
    about: The day in question
    asks: What day? | Which date? | When?
    says: |
      on {} | date's {} | the day is {} | {} is the date | we're talking {}
  window_open:
    kind: time
    aka: serve_time
    about: When service starts
    asks: When does the window open? | Serving time? | When do you want to eat?
    says: |
      serve at {} | start {} | food at {} | open up by {} | we eat {}
  lot_addr:
    kind: address
    aka: where
    about: Where to park
    asks: What address? | Where do we park? | Where's the party?
    says: |
      park at {} | we're at {} | come to {} | lot is {} | address {}
  host_pays:
    kind: bool
    aka: hosted
    about: Host covers the bill
    asks: Is the host paying? | Are you covering everyone? | One bill for all?
    implies:
      true: it's on me | company's picking up the tab | guests eat free | send us one invoice | nobody should need a wallet
      false: folks buy their own | just sell like normal | we're not covering food | everyone pays at the window | we only provide the spot
  item_desc:
    kind: free
    aka: lost_thing
    about: The lost item
    asks: Describe the item. | What did you lose? | What are we looking for?
    values: |
      a blue hoodie | car keys on a Dodgers lanyard | my kid's stuffed giraffe, one ear is chewed | prescription sunglasses in a brown case | a dented green water bottle covered in national park stickers | one white earbud | a tote bag with library books in it | my work badge
    says: |
      I lost {} | it's {} | looking for {} | I'm missing {} | left behind {}
