intents:
  diagnose_plant:
    aka: sickPlant | plant_triage
    about: Work out what is wrong with a plant
    form: plant signs light water_days owned_months drains room
    reply: Here's the likeliest cause and what to do.
    says: |
      my plant is dying | why does everything I grow give up | it looks so sad help | something's wrong with the leaves
      {plant} has {signs} | I water every {water_days} days and still get {signs} | had this {plant} {owned_months} months, in {light}, now it's failing
      My late gran's {plant} lives in {room} and has {signs}, please save it | {signs}, [pot has no holes](drains=false)
      [sun beats on it all day](light=direct) and the {plant} looks rough | moved it to {room}, {light} there, {signs} ever since
      {plant}, watered every {water_days} days, [drains fine](drains=true), what am I doing wrong | only {owned_months} months old and already {signs} | poorly {plant} in {room}
  toxicity_lookup:
    aka: petSafe | is_poisonous
    about: Check whether a plant is poisonous
    form: plant
    reply: Here's its toxicity rating. Ring a vet or doctor if any was eaten.
    says: |
      is it safe for cats | my puppy chews everything, check a plant for me | toxic or not | toddler keeps grabbing leaves, dangerous? | poison lookup
      is {plant} toxic | can I keep {plant} around a rabbit | {plant} ok with dogs? | would {plant} hurt a baby
  ask_repot:
    aka: faq_repotting
    about: When to repot
    reply: In spring, one size up.
    says: |
      when should I repot | how much bigger a pot | what's rootbound | repot in winter ok? | how often do I size up | do new plants need repotting | best season to change pots
  ask_feed:
    aka: faq_fertiliser
    about: How to fertilise
    reply: Monthly at half strength in the growing season.
    says: |
      do I need fertiliser | how often to feed | what's npk | coffee grounds any good | which plant food | feed in winter? | liquid or pellets
  ask_cuttings:
    aka: faq_propagate
    about: How to take cuttings
    reply: Cut below a node and root it in water.
    says: |
      how do I propagate | where do I cut | root in water or soil | want to make a baby plant for a friend | what's a node | how long do cuttings take | rooting powder needed?
  ask_holiday:
    aka: faq_away
    about: Keeping plants alive while away
    reply: Soak them and move them out of the sun.
    says: |
      away for two weeks, what do I do | will they survive my holiday | do watering globes work | no plant sitter help | vacation tips | does the bathtub trick work | how long can I leave them
slots:
  plant:
    kind: text
    aka: species
    about: kind of plant
    asks: Which plant? | What are you growing? | What's on the label?
    values: monstera | fiddle leaf fig | pothos | snake plant | calathea | Boston fern | aloe vera | string of pearls | ZZ plant | Chinese money plant | rubber tree | Ficus benjamina
    says: |
      it's a {} | my {} | label says {} | the plant is a {} | about my poor {}
  room:
    kind: text
    aka: location
    about: where it stands
    asks: Which room? | Where does it live? | Where do you keep it?
    values: the bathroom | my bedroom | the kitchen | the hallway | my office | the conservatory | the lounge | Ella's nursery | the porch | my dorm | the basement | the landing
    says: |
      it lives in {} | kept in {} | stands in {} | it's in {} | I put it in {}
  signs:
    kind: list
    aka: symptoms
    about: visible problems
    asks: What signs do you see? | How does it look? | What's changed?
    values: yellow leaves | brown tips | drooping | white fluff | tiny flies | mushy stems | leaf drop | black spots
    says: |
      it has {} | I'm seeing {} | there's {} | noticed {} | suffering from {}
  light:
    kind: choice
    aka: exposure
    about: light it receives
    asks: How much light? | How sunny is the spot? | Shade, indirect or direct?
    values:
      low: low light | shade | dim light
      indirect: indirect light | filtered light | dappled sun
      direct: direct sun | full sun | strong sunlight
    implies:
      low: darkest corner of the flat | no windows in there | need a lamp on at noon
      indirect: behind a net curtain | bright but rays never touch it | a few feet back from the glass
      direct: hottest windowsill we have | it bakes all afternoon | rays hit it for hours
    says: |
      it gets {} | sits in {} | mostly {} | {} all day | the spot has {}
  water_days:
    kind: number
    range: 2 21
    aka: interval
    about: days between waterings
    asks: Days between watering? | How often does it get a drink? | Every how many days?
    says: |
      water every {} days | a drink each {} days | {} days between soaks | I top it up every {} days | watered {} days apart
  owned_months:
    kind: number
    range: 2 36
    aka: age_m
    about: months owned
    asks: Months owned? | How long have you had it? | How long since you got it?
    says: |
      had it {} months | bought {} months ago | mine for {} months | {} months since I got it | gifted {} months back
  drains:
    kind: bool
    aka: has_holes
    about: whether the pot drains
    asks: Does the pot drain? | Any holes underneath? | Can water escape?
    implies:
      true: pot has holes | water runs out the bottom | saucer fills up after | drains well | still in the nursery pot with slots
      false: no holes | it's in a glass jar | water just sits there | sealed ceramic | planted in an old teapot
