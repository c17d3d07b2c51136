intents:
  bookTrip:
    aka: reserve_seats | whale_booking
    about: Reserve seats on a whale trip
    form: tripDate harbor vessel guests seasick hopeToSee hotel
    reply: Your seats are reserved.
    says: |
      I want to see whales | any seats left | always dreamed of seeing one breach | book a boat trip
      {guests} people on {tripDate} | {vessel} out of {harbor} for {guests} | we're at {hotel} and would love to see {hopeToSee} on {tripDate}
      Hi, honeymooning here! {tripDate} on the {vessel} please, [I get queasy](seasick=true) | kids are mad about {hopeToSee}, {guests} of us, from {harbor}
      [fastest boat you have](vessel=zodiac) on {tripDate} | {harbor} departure, pickup at {hotel}
      [we all have sea legs](seasick=false), party of {guests}, {vessel} | after {hopeToSee} so which trip from {harbor} can I get on | {tripDate}, {guests} pax, staying {hotel}
  moveTrip:
    aka: reschedule | change_date
    about: Move a booked trip to another day
    form: tripDate newDate
    reply: Your trip has been moved.
    says: |
      need a different day | flight got delayed so we'll miss the boat | can we reschedule | we double booked ourselves | push our trip back
      move us to {newDate} | booked {tripDate} but need {newDate} | can't make {tripDate} anymore, another day? | {newDate} instead of {tripDate} pls
  faqGuarantee:
    aka: no_sighting
    about: What happens if no whales appear
    reply: You ride again free.
    says: |
      what if we see nothing | are sightings guaranteed | refund if no whales? | do we get a second go | saw only water, now what | is there a whale promise | money back if they don't show
  faqSeason:
    aka: best_months
    about: Best time of year
    reply: May to September is best.
    says: |
      best month to come | when's the migration | any whales in winter | peak season? | is april too early | when do calves arrive | what time of year are they here
  faqClothing:
    aka: what_to_wear
    about: What to wear
    reply: Wear warm layers and flat shoes.
    says: |
      what should I wear | is it cold out there | will I get wet | are flip flops ok | do you lend jackets | need gloves? | shorts alright?
  faqEthics:
    aka: animal_welfare
    about: Whether trips disturb the animals
    reply: We keep 100 yards away and slow down.
    says: |
      does it bother the whales | how close do you get | do you chase them | is this ethical | engine noise harmful? | do you follow wildlife rules | I don't want to stress the animals
slots:
  tripDate:
    kind: date
    aka: sail_date
    about: Day the trip is booked for
    asks: What's the trip date? | Which day are you sailing? | When is the booking for?
    says: |
      sailing {} | the trip's on {} | seats for {} | our day is {} | down for {}
  newDate:
    kind: date
    aka: moved_to
    about: Replacement day
    asks: New date? | When would suit better? | Move it to when?
    says: |
      move it to {} | {} instead | switch us to {} | rebook for {} | the new day is {}
  harbor:
    kind: text
    aka: departure_port
    about: Departure harbor
    asks: Which harbor? | Where do you want to board? | Leaving from where?
    values: Friday Harbor | Monterey | Dana Point | Moss Landing | Anacortes | Pier 39 | Depoe Bay | gloucester | Port Townsend | Fisherman's Wharf | Half Moon Bay | north dock
    says: |
      from {} | out of {} | boarding at {} | leaving {} | the {} departure
  hotel:
    kind: text
    aka: pickup
    about: Hotel for the shuttle
    asks: Which hotel? | Where should the shuttle get you? | Where are you staying?
    values: the Hilton | Seaview Inn | Best Western | Captain's Lodge | Motel 6 | The Driftwood | Otter Cove B&B | holiday inn | Cypress Suites | the Grand Pacific | Bayside Hostel | Pelican Resort
    says: |
      staying at {} | pick us up at {} | our hotel is {} | shuttle from {} | we have rooms at {}
  vessel:
    kind: choice
    aka: boat_type
    about: Kind of boat
    asks: Which vessel? | Zodiac, catamaran or sailboat? | What kind of ride do you want?
    values:
      zodiac: zodiac | RIB | inflatable
      catamaran: catamaran | big cat | twin-hull
      sailboat: sailboat | schooner | sailing yacht
    implies:
      zodiac: the fastest one | we want bumps and spray | lowest to the water
      catamaran: the steadiest one | need a heated cabin and restrooms | your biggest boat
      sailboat: the quietest, no engine | wind power only | I'd love to haul ropes
    says: |
      on the {} | the {} please | we prefer the {} | {} seats | take the {}
  guests:
    kind: number
    range: 2 12
    aka: pax
    about: Number of passengers
    asks: How many guests? | Size of your party? | How many seats?
    says: |
      {} of us | {} seats | party of {} | {} passengers | for {} people
  seasick:
    kind: bool
    aka: motion_sick
    about: Whether anyone gets seasick
    asks: Anyone get seasick? | Do waves upset your stomach? | Prone to motion sickness?
    implies:
      true: I get queasy | threw up on the last ferry | my wife turns green on boats | we'll need Dramamine | I get seasick
      false: never been seasick | iron stomachs here | ex navy, waves are nothing | we have sea legs | swell doesn't affect us
  hopeToSee:
    kind: list
    aka: wishlist
    about: Animals they hope for
    asks: What do you hope to see? | Any favorite animals? | What's on your wish list?
    values: orcas | humpbacks | dolphins | sea otters | blue whales | puffins | sea lions | gray whales
    says: |
      hoping for {} | we'd love to see {} | fingers crossed for {} | here for the {} | want photos of {}
