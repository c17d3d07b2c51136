intents:
  roof_estimate:
    aka: reroof_bid | newRoof
    about: price a roof replacement
    form: covering sq_ft stories tear_off site
    reply: An estimator will call.
    says: |
      roof's 30 years old and it shows | need a bid on a new roof | time to redo the whole top of the house
      {covering} on {sq_ft} square feet | reroof {site} | {stories} story house, thinking {covering}, [strip the old stuff first](tear_off=true)
      what would {sq_ft} sq ft run me | inspector says replace it, we're at {site} | quote {covering} please | done patching, want it all new
  storm_tarp:
    aka: emergency_cover | tarpRequest
    about: temporary cover after storm damage
    form: site damage storm_date cell
    reply: A tarp crew is being dispatched.
    says: |
      I can see sky from the attic | need a tarp before it rains again | wind tore us up last night
      got {damage} at {site} | storm on {storm_date} left {damage} | cover the hole at {site}, call {cell}
      raining in the bedroom help | {damage} since {storm_date}, need it sealed up for now | emergency dry-in, {cell} | hail beat us up {storm_date}
  q_financing:
    aka: payment_plans
    about: paying over time
    reply: We offer plans up to 60 months.
    says: |
      do you finance | cant pay all at once | monthly payments? | Is there a zero percent option | what credit score do I need | can I spread the cost | nothing down?
  q_duration:
    aka: job_length
    about: how long the work takes
    reply: Most roofs take two days.
    says: |
      how many days will you be here | done in a day? | how long does a reroof take | Will it drag on for weeks | how long do we put up with hammering | typical job length | start to finish time
  q_lifespan:
    aka: how_long_lasts
    about: how long a roof lasts
    reply: Shingles last about 25 years and metal 50.
    says: |
      how long will it last | life expectancy of shingles | will it outlive me | When would I need another? | how many years do you get from one | which holds up longest | is 50 year real
  debris_left:
    aka: cleanup_complaint
    about: crew left a mess
    reply: We'll be back to sweep the yard.
    says: |
      nails all over my driveway | got a flat from your mess | dumpster's still here | Scraps in the flower beds | crew left their trash | my kid stepped on a staple | nobody cleaned up
slots:
  covering:
    kind: choice
    aka: material
    about: new roof material
    asks: Which covering? | What do you want up there?
    values:
      asphalt: asphalt | composition shingles
      metal: metal | standing seam
      tile: tile | clay tile
      wood: wood | shakes
    implies:
      asphalt: the ordinary gritty kind everybody has | regular three-tab
      metal: steel panels | I like rain on tin
      tile: the red Spanish look | curved terracotta
      wood: split cedar | rustic timber look
    says: |
      go with {} | we want {} | price it in {} | leaning toward {}
  sq_ft:
    kind: number
    range: 700 5000
    aka: area
    about: roof area in square feet
    asks: Square footage? | How big is it?
    says: |
      {} square feet | about {} sq ft | measures {} sf | area is {}
  stories:
    kind: number
    range: 1 4
    aka: floors
    about: height in floors
    asks: How many stories? | How tall is the house?
    says: |
      {} stories | a {} story home | {} floors | {} levels high
  tear_off:
    kind: bool
    aka: strip_old
    about: whether the old roof is removed
    asks: Do you want a tear-off? | Should we remove the old layer?
    implies:
      true: strip it to the deck | take the old stuff off | I want bare boards first | haul the existing roof away
      false: just go over the top | overlay is fine | leave the old layer | no stripping
  site:
    kind: address
    aka: property
    about: job address
    asks: Site address? | Where's the house?
    says: |
      we're at {} | house is {} | come out to {} | located at {}
  damage:
    kind: list
    aka: damage_seen
    about: visible damage
    asks: What damage is there? | What can you see from the ground?
    values: missing shingles | a cracked skylight | bent flashing | a limb through the deck | torn gutters | ceiling stains | a loose ridge cap | hail dents
    says: |
      we've got {} | I can see {} | it left {} | there's {}
  storm_date:
    kind: date
    aka: loss_date
    about: day of the storm
    asks: Date of the storm? | When did it happen?
    says: |
      it hit {} | happened {} | storm was {} | since {}
  cell:
    kind: phone
    aka: ph
    about: contact phone
    asks: Cell number? | How do we reach you?
    says: |
      call {} | cell's {} | text {} | I'm at {} by phone
