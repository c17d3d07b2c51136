intents:
  rent_units:
    aka: newRental | order_toilets
    about: Rent portable restrooms
    form: unit_grade n_units event_kind drop_dt haul_dt site_zip ada_req placement
    reply: Dispatch will confirm your rental today.
    says: |
      need porta potties | 200 people and one bathroom, help | restroom rental | our septic can't handle a crowd
      {n_units} {unit_grade} units for a {event_kind}
      drop {n_units} on {drop_dt}, haul off {haul_dt}, zip {site_zip}
      I'm running a {event_kind} in {site_zip} and [one of our people uses a wheelchair](ada_req=true)
      bride wants [the fanciest thing you have](unit_grade=trailer), delivered {drop_dt}
      need em through {haul_dt} starting {drop_dt}, {unit_grade} is fine
      Hi, first time doing this. {event_kind}, I figure {n_units} toilets, there by {drop_dt}
      can you get {n_units} johns out to {site_zip}
      {unit_grade} for our {event_kind}, [no ADA needed](ada_req=false), pickup {haul_dt}
      {site_zip} {drop_dt} {n_units} units
      the {event_kind} wraps {haul_dt} and we need toilets till then
  request_pumpout:
    aka: serviceCall | empty_unit
    about: Have a rented unit emptied and cleaned
    form: unit_tag site_zip
    reply: A truck will be there within a day.
    says: |
      ours is full | it stinks to high heaven | need a pump out | crew refuses to go in there anymore | send the cleaning truck
      {unit_tag} is overflowing | service the one at {site_zip} | please empty {unit_tag} over in {site_zip} | tank on {unit_tag} is near the top
  faq_ratio:
    aka: units_per_guest
    about: How many toilets a crowd needs
    reply: Plan on one per fifty people.
    says: how many do I need | toilets per person? | what's the rule of thumb | does serving beer change the count | how many people can share one | how do I avoid lines | is there a calculator
  faq_permit:
    aka: street_permit
    about: Whether a permit is needed
    reply: Only on public streets and parks.
    says: do I need a permit | can it sit on the sidewalk legally | will the city fine me | who handles the paperwork with the county | permission for a park? | is it legal in a driveway | permit required?
  faq_supplies:
    aka: whats_stocked
    about: Paper and sanitizer included
    reply: Paper and sanitizer are stocked.
    says: is toilet paper included | do they come with sanitizer | should I buy soap | how many rolls | what's stocked inside | seat covers? | do I provide tp
  faq_hookups:
    aka: utilities
    about: Water and power needs
    reply: Only trailers need a hose and an outlet.
    says: do they need water | any plumbing required | does it plug in | are they self contained | we have no utilities out there, problem? | sewer connection? | hookups needed?
slots:
  unit_grade:
    kind: choice
    aka: model
    about: Grade of restroom
    asks: Which grade? | Standard, flushing or trailer? | How nice do they need to be?
    values:
      standard: standard | basic | regular
      flushing: flushing | flushable | deluxe flush
      trailer: trailer | luxury trailer | restroom trailer
    implies:
      standard: cheapest you got | it's just for roofers | the plain blue box
      flushing: one step up from the cheapest | I don't want to see in the tank | the foot pump kind
      trailer: top of the line | with AC and mirrors | guests will be in black tie
    says: |
      the {} kind | go {} | {} model | we want {} | quote me {}
  n_units:
    kind: number
    range: 2 40
    aka: qty
    about: Number of toilets
    asks: How many units? | How many toilets? | What quantity?
    says: |
      {} units | {} toilets | send {} | {} of them | {} stalls total
  event_kind:
    kind: text
    aka: use_case
    about: What they are for
    asks: What kind of event? | What are they for? | What's going on at the site?
    values: 5k run | barn wedding | family reunion | kitchen remodel | county fair | film shoot | block party | softball tournament | rodeo | church picnic | flea market | car show
    says: |
      it's a {} | for our {} | we're doing a {} | event is a {} | got a {} going on
  drop_dt:
    kind: date
    aka: deliveryDate
    about: Delivery day
    asks: Drop date? | When do we deliver? | When does the rental start?
    says: |
      drop off {} | deliver {} | starting {} | on site by {} | bring them {}
  haul_dt:
    kind: date
    aka: removalDate
    about: Removal day
    asks: Haul-away date? | When do we pick up? | When are you done with them?
    says: |
      pick up {} | haul off {} | through {} | gone by {} | rental ends {}
  site_zip:
    kind: postcode
    aka: zip
    about: Zip of the site
    asks: Site zip? | What's the postal code? | Where's the job?
    says: |
      zip is {} | we're in {} | site's in {} | postal code {} | out in {}
  ada_req:
    kind: bool
    aka: accessible
    about: Accessible unit required
    asks: Need an ADA unit? | Should one be accessible? | Any wheelchair users?
    implies:
      true: one must be accessible | grandpa's in a wheelchair | the city requires ADA | we need grab bars | some guests use walkers
      false: no ADA needed | everyone's able-bodied | skip the accessible one | nobody has mobility issues | the building already has a handicap stall
  placement:
    kind: free
    aka: spot
    about: Where to set them
    asks: Placement instructions? | Where should we set them? | Which spot on the property?
    values: |
      behind the barn | left of the driveway, doors facing away from the road | anywhere downwind of the food | by the orange cones at the far end of the gravel lot | next to the dumpster | half at the start line and half at the finish | on the flat bit past the second gate, not on the leach field | under the big oak
    says: |
      set them {} | put them {} | they go {} | placement is {} | driver should leave them {}
  unit_tag:
    kind: code
    aka: asset_no
    about: Number on the unit
    values: PT-%%%% | U%%%?
    asks: Unit tag? | Which unit? | What's stenciled on the door?
    says: |
      tag {} | unit {} | door says {} | it's number {} | sticker reads {}
