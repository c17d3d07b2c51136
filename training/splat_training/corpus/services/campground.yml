intents:
  reserve_site:
    aka: book_campsite | newRes
    about: Camper wants a site
    form: site_type arrive depart loop campers hookup
    reply: Your site is reserved.
    says: |
      we'd like to camp | any openings by the water | need a spot to pitch | looking to sleep under the stars
      {site_type} from {arrive} to {depart} | anything in {loop} {arrive} | {campers} people, {site_type} | rolling in {arrive}, [gotta have power](hookup=true) | spot for {campers} thru {depart} | [pulling a fifth wheel](site_type=rv), is {loop} open
  extend_stay:
    aka: stay_longer | addNights
    about: Camper wants more nights
    form: site_no depart
    reply: You're extended.
    says: |
      we don't wanna leave yet | one more night? | fish are biting, can we stick around | add a few days
      keep {site_no} until {depart} | stay on till {depart} | is {site_no} ours a bit longer | we're in {loop} and want extra nights | push our checkout to {depart} | hang on to the {site_type} through {depart}
  ask_bears:
    aka: wildlife
    about: Keeping food from animals
    reply: Use the steel locker at your site.
    says: |
      are there bears | where do we keep food at night | cooler ok in the car? | do raccoons get in stuff | need a canister? | should I worry about critters | saw big paw prints, what do we do
  ask_showers:
    aka: bathhouse
    about: Washing facilities
    reply: Each loop has hot showers and flush toilets.
    says: |
      is there hot water | flush toilets or pits | where do we wash up | showers take quarters? | how far's the restroom | anywhere to rinse off the kids | bathhouse hours
  ask_quiet_hours:
    aka: noise_rules
    about: When noise must stop
    reply: Quiet hours are 10 pm to 7 am.
    says: |
      how late can we play guitar | when do generators go off | is there a curfew | can we have a speaker on | quiet time? | how early can I make noise | ok to stay up talking past midnight
  site_occupied:
    aka: spot_taken
    about: Someone else is on the reserved site
    reply: A ranger is coming to sort it out.
    says: |
      there's a tent on our spot | strangers parked in our site | did you double book us | last people haven't left | got here and it's taken | some guy says it's his | our pad has a trailer on it already
slots:
  site_type:
    kind: choice
    aka: accommodation
    about: Kind of site
    asks: What site type? | Tent, RV or cabin?
    values:
      tent: tent site | tent pad
      rv: RV site | pull-through
      cabin: cabin | log hut
    implies:
      tent: just us and some canvas | flat ground for stakes
      rv: we've got a 30 foot Winnebago | towing an Airstream
      cabin: I want a roof and real beds | four walls please
    says: |
      a {} | we need a {} | make it a {} | {} works
  arrive:
    kind: date
    aka: in_date
    about: Arrival day
    asks: Arrival date? | When do you pull in?
    says: |
      pulling in {} | starting {} | we show up {} | from {}
  depart:
    kind: date
    aka: out_date
    about: Departure day
    asks: Departure date? | When do you head out?
    says: |
      out {} | packing up {} | through {} | going home {}
  loop:
    kind: text
    aka: area
    about: Part of the campground
    asks: Which loop? | What part of the park?
    values: Lakeside | Cedar Loop | Eagle Ridge | the meadow | Creek Bend | North Shore | Aspen Flats | Loop C | Pine Hollow | Otter Point
    says: |
      over in {} | we like {} | somewhere in {} | {} area
  campers:
    kind: number
    range: 1 10
    aka: headcount
    about: People on the site
    asks: How many campers? | How big's your group?
    says: |
      {} people | {} campers | family of {} | {} of us
  hookup:
    kind: bool
    aka: electric
    about: Whether electricity is needed
    asks: Need a hookup? | Will you be plugging in?
    implies:
      true: need 50 amp | I run a CPAP at night | gotta have the AC going | electric please
      false: we're on solar | primitive is fine | going off grid | don't need an outlet
  site_no:
    kind: code
    aka: post
    about: Site number
    asks: Site number? | What's on your post?
    values: A%% | C-%%
    says: |
      site {} | we're on {} | post says {} | camped at {}
