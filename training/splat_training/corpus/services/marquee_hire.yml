intents:
  quote_marquee:
    aka: new_hire | getTentQuote
    about: Get a price for hiring a marquee
    form: structure occasion guests build_day strike_day site on_grass fittings
    reply: We'll send a floor plan and a price tomorrow.
    says: |
      marquee quote pls | we can't fit everyone in the house and I don't trust the weather | I'd like to hire a big tent | need something to put over the garden for a do
      Hello, we're holding a {occasion} for {guests} and fancy a {structure}
      could you put one up {build_day} and take it away {strike_day}? we're at {site}
      {guests} people, {fittings}, [it'd go on the lawn](on_grass=true). how much
      Our venue fell through so the {occasion} is now at {site}, need cover up by {build_day}
      price on a {structure} with {fittings}
      I've been lumbered with organising the {occasion}. [We've only got a tarmac yard](on_grass=false) and {guests} are coming
      after [the smallest cheapest thing you've got](structure=gazebo), up on {build_day}
      want to keep a {structure} until {strike_day}, going up {build_day}, for roughly {guests} plus {fittings}
      do you have anything for {guests} guests at {site}
      daughter wants [those pointy Nordic ones](structure=tipi) for her {occasion}
  book_survey:
    aka: site_visit | measureUp
    about: Have someone come and measure the ground
    form: site on_grass
    reply: Our foreman will ring to fix a time.
    says: |
      can someone come and measure | not sure it'll fit, would you have a look | site visit please | there's a slope I'd like you to see first | book a survey
      pop round to {site} with a tape measure? | survey needed at {site}, [it's a paddock](on_grass=true) | [it's all paving](on_grass=false) so best come and check | could your man look over {site}
  faq_wind:
    aka: ask_storms
    about: Whether marquees are safe in high wind
    reply: They are rated to 50 mph and we watch the forecast.
    says: will it blow away | what if there's a gale | wind rating? | we're on an exposed hilltop, is that ok | are they safe in a storm | how strong a gust can it take | forecast looks blowy, should I worry
  faq_rain:
    aka: ask_waterproof
    about: Whether marquees keep rain out
    reply: All roofs and walls are fully waterproof.
    says: do they leak | what if it chucks it down | is the canvas waterproof | will guests stay dry | does water get in under the sides | rain proof? | worried about drips on the buffet
  faq_lawn_damage:
    aka: ask_marks
    about: What a marquee does to the lawn
    reply: Grass may yellow but recovers in two weeks.
    says: will it kill my grass | do the pegs leave holes | husband is precious about his lawn | how long till the turf recovers | any damage to the garden? | will there be a yellow patch | does it leave marks after
  faq_deposit:
    aka: ask_payment_terms
    about: Deposit and balance
    reply: A quarter on booking and the rest two weeks before.
    says: how much up front | deposit? | when's the balance due | can I pay in stages | do I pay it all now | what does it take to hold a date | payment terms please
slots:
  structure:
    kind: choice
    aka: tent_style
    about: type of marquee
    asks: Which structure would you like? | Clearspan, tipi or gazebo? | What look are you going for?
    values:
      clearspan: clearspan | frame marquee | aluminium frame tent
      tipi: tipi | teepee | giant tipi
      gazebo: gazebo | pop-up | pop-up canopy
    implies:
      clearspan: the biggest you do | no poles in the middle | we need a wide open floor
      tipi: the cone shaped one | rustic with timber poles | the most boho one
      gazebo: your smallest | just enough to cover the barbecue | whatever's cheapest
    says: |
      we'd like a {} | go with the {} | a {} would suit | quote for the {} | leaning towards a {}
  occasion:
    kind: text
    aka: event_type
    about: what is being held
    asks: What's the occasion? | What kind of event is it? | What are you celebrating?
    values: wedding reception | ruby anniversary | village fete | 21st | christening | product launch | retirement do | school prom | charity ball | wake | engagement party | harvest supper
    says: |
      it's for a {} | we're hosting a {} | the event is a {} | we have a {} coming up | occasion is a {}
  guests:
    kind: number
    range: 20 350
    aka: headcount
    about: people to fit inside
    asks: How many guests? | What's the guest count? | How many must it hold?
    says: |
      {} guests | we've invited {} | must seat {} | about {} people | room for {}
  build_day:
    kind: date
    aka: setup_dt
    about: day the marquee goes up
    asks: Which day should we build? | When do you need it up? | What's the set-up date?
    says: |
      put it up {} | build on {} | set up {} | it has to be standing by {} | the crew can start {}
  strike_day:
    kind: date
    aka: takedown_dt
    about: day the marquee comes down
    asks: Which day do we strike it? | When can it come down? | Until when do you need it?
    says: |
      take it down {} | keep it till {} | dismantle on {} | it must be gone by {} | fetch it back {}
  site:
    kind: address
    aka: venue_addr
    about: where it will stand
    asks: What's the site address? | Where is it going? | Where should the lorry come?
    says: |
      the site is {} | we're at {} | it's going behind {} | pitch it at {} | venue is {}
  on_grass:
    kind: bool
    aka: soft_ground
    about: whether the pitch is grass
    asks: Is it going on grass? | Is the ground soft? | Can we drive stakes in?
    implies:
      true: it's a lawn | we're using a field | it's on turf | sheep graze there normally | it's the cricket outfield
      false: it's concrete | we're using the car park | all flagstones | there's no grass at all | it's a roof terrace
  fittings:
    kind: list
    aka: extras
    about: things fitted inside
    asks: Any fittings? | What do you want inside? | Which extras shall I price?
    values: dance floor | ivory lining | heaters | fairy lights | coir matting | stage | chandeliers | window walls
    says: |
      add {} | we'll want {} inside | include {} | fit it out with {} | price up {} too
