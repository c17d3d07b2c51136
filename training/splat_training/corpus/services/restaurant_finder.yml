intents:
  search_restaurant:
    aka: findFood | resto_search
    about: Find somewhere to eat by cuisine, area and price
    form: cuisine area price_band adults kids outdoor needs
    reply: Here are the three best matches.
    says: |
      where should we eat | starving and out of ideas | find me a restaurant | nobody wants to cook tonight
      any {price_band} {cuisine} places in {area}? | Hi, we're {adults} adults and {kids} kids wandering round {area}, where's good for dinner
      craving {cuisine}, [we want to sit in the sun](outdoor=true) | just moved to {area} and [I'm broke till payday](price_band=cheap), feed me
      My in-laws love {cuisine} food so I need a {price_band} spot with {needs} | somewhere with {needs} for {adults} grown-ups, ideally {area}
      {area}, {cuisine}, [indoors pls](outdoor=false) | It's our anniversary, [money's no object](price_band=upscale), thinking {cuisine}
      got {kids} hungry children in tow, looking for {price_band} {cuisine} near {area} with {needs} | work lunch for {adults} adults, {price_band}, has to have {needs}
  report_listing:
    aka: wrongInfo | fix_listing
    about: Report that a restaurant's details are wrong
    form: restaurant area
    reply: Thanks, we'll check that listing.
    says: |
      you sent me to a place that's shut down | the hours you show are wrong | this address is a car wash lol | need to correct a listing | phone number on here doesnt work
      {restaurant} closed months ago | the {area} branch of {restaurant} has moved | your menu for {restaurant} is ancient | map pin is off for that cafe in {area}
  faq_ratings:
    aka: ask_stars
    about: Asks how star ratings are worked out
    reply: Stars average the last two years of diner reviews.
    says: |
      where do the stars come from | who rates these | how is 4.5 calculated | do old reviews count | can I trust the scores | are ratings from critics or diners | why did their score drop
  faq_sponsored:
    aka: ask_ads
    about: Asks whether restaurants pay to be ranked
    reply: Nobody can pay for a higher place.
    says: |
      are these ads | do places pay to be on top | is the first result sponsored | you on commission? | same chain always comes first, suspicious | can owners buy a better spot | is the order paid for
  faq_hygiene:
    aka: ask_inspection
    about: Asks about food hygiene inspections
    reply: Each listing shows its latest inspection result.
    says: |
      is the kitchen clean | do you show hygiene grades | don't want food poisoning again | when were they last inspected | any health code violations | where's the food safety score | has the council checked it
  faq_reserve:
    aka: ask_booking
    about: Asks whether the bot can reserve tables
    reply: Please ring the restaurant to reserve.
    says: |
      can you book it for me | do u do reservations | how do I hold a table | must I ring them myself | is there a reserve button | can you get us on their waitlist | do bookings go through you
slots:
  cuisine:
    kind: text
    aka: food_type
    about: style of cooking wanted
    asks: Which cuisine? | What are you in the mood for? | What kind of food?
    values: Thai | Ethiopian | south indian | Tex-Mex | sushi | Lebanese | Korean barbecue | italian | dim sum | Peruvian | soul food | Greek
    says: |
      I fancy {} | {} food please | somewhere serving {} | we all like {} | in the mood for {}
  area:
    kind: text
    aka: neighbourhood
    about: part of town
    asks: Which area? | Whereabouts? | What part of town?
    values: Soho | the Old Town | downtown | Northern Quarter | Koramangala | Fitzroy | the docks | Capitol Hill | west end | Temple Bar | Park Slope | the city centre
    says: |
      around {} | it's in {} | walking distance from {} | over by {} | the area is {}
  restaurant:
    kind: text
    aka: venueName
    about: name of the listed restaurant
    asks: Which restaurant? | What's the place called? | Whose listing is it?
    values: The Golden Spoon | Mama Rosa's | Salt and Ember | Pho Real | Dosa Corner | El Farol | Two Fat Ducks | Chez Margot | wok this way | Blue Door Bistro | Hank's Diner | Olive & Fig
    says: |
      the place is {} | it's called {} | the listing for {} | I mean {} restaurant | sign outside says {}
  price_band:
    kind: choice
    aka: pricerange
    about: how costly the meal may be
    asks: What price band? | How much do you want to spend? | Cheap, moderate or upscale?
    values:
      cheap: cheap | budget | inexpensive
      moderate: moderate | mid-range | mid-priced
      upscale: upscale | expensive | high-end
    implies:
      cheap: lowest bill possible | we're students with no money | I've only got loose change
      moderate: not a dive but not posh | somewhere in between | an average sort of bill
      upscale: the fanciest in town | white tablecloths and a tasting menu | we're splashing out
    says: |
      keep it {} | something {} | {} places only | pricewise {} | we'd prefer {}
  adults:
    kind: number
    range: 2 12
    aka: n_adults
    about: adults eating
    asks: How many adults? | How many grown-ups? | Number of over-18s?
    says: |
      {} adults | there's {} grown-ups | {} of us are adults | seats for {} adults | adults {}
  kids:
    kind: number
    range: 2 6
    aka: n_children
    about: children eating
    asks: How many kids? | And how many little ones? | Number of children?
    says: |
      {} kids | plus {} children | bringing {} little ones | we have {} toddlers along | children {}
  outdoor:
    kind: bool
    aka: patio
    about: whether they want to sit outside
    asks: Outdoor seating? | Want a table on a terrace? | Would you like to eat outside?
    implies:
      true: we want a terrace | al fresco please | too nice a day to be inside | a garden table would be lovely | we'd like open air
      false: inside please | it's pouring so we want a roof | too cold for a patio | no need for a terrace | my hay fever keeps me indoors
  needs:
    kind: list
    aka: amenities
    about: facilities the place must offer
    asks: Any special needs from the venue? | What must it have? | Which facilities matter?
    values: high chairs | step-free access | parking | vegan options | wifi | live music | a private room | halal meat
    says: |
      must have {} | we need {} | only places with {} | filter for {} | can't do without {}
