intents:
  picking_slot:
    aka: book_upick | reserveVisit
    about: reserve a time to pick fruit
    form: fruit visit_on arrive pickers wagon
    reply: See you in the rows!
    says: |
      kids wanna get fruit right off the tree | u-pick reservation | can we come fill a basket
      {pickers} of us for {fruit} on {visit_on} | picking {visit_on} at {arrive} | come get {fruit}, [we'd love the hayride](wagon=true)
      any spots {visit_on} | family of {pickers} around {arrive} | planning a day out at y'all's farm | wanna pick our own {fruit}
  bulk_fruit:
    aka: wholesale_order | bushelOrder
    about: order already picked fruit in quantity
    form: fruit bushels fruit_grade buyer
    reply: We'll have it crated.
    says: |
      canning season, I need a lot | do a wholesale order | {bushels} bushels of {fruit}
      {fruit_grade} {fruit} for {buyer} | this is {buyer}, we'd take {bushels} bushels | crates of {fruit}, [ugly is fine, it's for jam](fruit_grade=seconds)
      want it ready picked by the crate | supply my bakery | set aside {bushels} bushels of {fruit_grade} | need {fruit} in quantity
  whats_ripe:
    aka: faq_season
    about: what is in season
    reply: This week's crops are on the ripe report.
    says: |
      what's ripe | is the season over | anything left on the trees | When does harvest start? | did the frost get the crop | best month to come | whats good this week
  dogs_ok:
    aka: faq_pets
    about: bringing animals
    reply: Only service animals in the orchard.
    says: |
      can my dog come | pet friendly? | ok if he's leashed | Are service animals allowed | puppy in a carrier alright | do we leave the lab at home | animals in the rows?
  spray_policy:
    aka: faq_pesticides
    about: what is sprayed on the fruit
    reply: We spray minimally; rinse before eating.
    says: |
      do you spray | organic? | safe to eat unwashed | What chemicals do you use | whats the white film on the skins | pesticide free? | do you use roundup
  rain_policy:
    aka: faq_weather
    about: opening in bad weather
    reply: We close only for lightning.
    says: |
      open if it rains? | looks stormy, still on? | are the rows muddy | Do you close for heat | what if it pours on our day | rain or shine? | do you give rain checks
slots:
  fruit:
    kind: text
    aka: crop
    about: fruit wanted
    asks: Which fruit? | What are you after?
    values: peaches | Honeycrisp apples | tart cherries | pears | plums | blueberries | nectarines | apricots | Galas | raspberries | quince
    says: |
      we want {} | for {} | after some {} | mostly {}
  visit_on:
    kind: date
    aka: day
    about: day of visit
    asks: Visit date? | When are you coming?
    says: |
      coming {} | on {} | we'll drive out {} | {} if possible
  arrive:
    kind: time
    aka: slot_time
    about: arrival time
    asks: Arrival time? | When will you get here?
    says: |
      at {} | there by {} | the {} slot | rolling in around {}
  pickers:
    kind: number
    range: 2 15
    aka: party
    about: people coming
    asks: How many pickers? | How big's your group?
    says: |
      {} of us | {} people | party of {} | {} pickers
  bushels:
    kind: number
    range: 2 60
    aka: qty_bu
    about: bushels ordered
    asks: How many bushels? | How much do you need?
    says: |
      {} bushels | {} crates | we'd take {} bu | order is {} bushels
  wagon:
    kind: bool
    aka: hayride
    about: whether they want the wagon ride
    asks: Want the wagon? | Need a ride out to the rows?
    implies:
      true: we'd love the hayride | grandma can't walk that far | kids want to go behind the tractor | save us wagon seats
      false: we'll walk | skip the ride | we like the exercise | no wagon for us
  fruit_grade:
    kind: choice
    aka: quality
    about: grade of fruit
    asks: Which grade? | How pretty does it need to be?
    values:
      firsts: firsts | premium
      seconds: seconds | utility
      drops: drops | windfall
    implies:
      firsts: flawless, for gift baskets | not a mark on them
      seconds: ugly is fine, it's for jam | blemishes won't show in a pie
      drops: off the ground is fine | it's only for the pigs
    says: |
      {} please | we'll take {} | grade {} | just {}
  buyer:
    kind: company
    aka: business
    about: business ordering
    asks: Who's the buyer? | What name goes on the invoice?
    says: |
      invoice {} | I'm with {} | it's for {} | buying for {}
