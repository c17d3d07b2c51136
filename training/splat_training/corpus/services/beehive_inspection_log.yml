intents:
  log_inspection:
    aka: hiveCheck | insp_add
    about: Write up a hive inspection
    form: hive apiary queen_seen brood_frames store_frames temper problems
    reply: Inspection recorded.
    says: |
      just been through the bees | record an inspection | gloves are sticky, take notes for me | had the lid off today
      {hive} has {brood_frames} frames of brood and {store_frames} of stores | at {apiary}, colony {temper}, [saw her majesty](queen_seen=true) | opened {hive} and found {problems}
      [stung six times](temper=aggressive) doing {hive} | first look of spring at {apiary}, brood on {brood_frames}, some {problems}
      [couldn't find the queen](queen_seen=false) in {hive} but they were {temper} | stores {store_frames} frames, {problems}, that's {hive}
      Evening. Checked {hive} over at {apiary}, {temper} as ever | {brood_frames} brood {store_frames} stores {temper} | bit worried, {problems} at {apiary}, write it up
  log_harvest:
    aka: honeyYield | extract_add
    about: Record honey taken off
    form: hive honey_kg
    reply: Harvest recorded.
    says: |
      been extracting all day | record my honey | took the supers off | jars everywhere, add the crop | log a harvest
      {honey_kg} kg from {hive} | spun out {honey_kg} kilos | took honey off {hive} | {hive} gave us {honey_kg}kg this year
  faq_how_often:
    aka: inspection_interval
    about: How often to inspect
    reply: Weekly from April to July.
    says: |
      how often should I inspect | is weekly too much | can I leave them a month | gap between checks? | am I opening up too frequently | inspection schedule | is fortnightly enough
  faq_too_cold:
    aka: inspection_weather
    about: Weather suitable for opening a hive
    reply: Choose a still, dry day above 15 degrees.
    says: |
      too cold to open up? | minimum temperature | can I inspect in drizzle | will I chill the brood | is wind a problem | best weather for a look | ok to lift the lid in frost
  faq_syrup:
    aka: feed_ratio
    about: Making sugar syrup
    reply: One to one in spring, two to one in autumn.
    says: |
      syrup ratio | how much sugar to water | thick or thin for autumn | is brown sugar ok | do I boil the feed | recipe for bee syrup | 1 to 1 by weight?
  faq_marking:
    aka: queen_colours
    about: Queen marking colours
    reply: White, yellow, red, green, blue, by year.
    says: |
      what colour this year | queen marking code | what does a green dot mean | which pen do I buy | order of the colours | how old is a blue marked one | rhyme for marking colours?
slots:
  hive:
    kind: text
    aka: colony
    about: name of the hive
    asks: Which hive? | Which colony? | What's the box called?
    values: Beatrix | the blue National | Hive 3 | Buckingham | the nuc | Cleopatra | top bar | Old Faithful | the May swarm | Honeysuckle | WBC two | Boudicca
    says: |
      this is {} | hive is {} | went through {} | for {} | colony {}
  apiary:
    kind: text
    aka: yard
    about: site where the hives stand
    asks: Which apiary? | Where are they kept? | What site?
    values: the orchard | Manor Farm | home | the rooftop | Glebe Field | the club site | Heather Moor | Dad's paddock | Church Lane | the school | Willow Bottom | the vicarage
    says: |
      at {} | over at {} | apiary is {} | the ones kept at {} | site {}
  queen_seen:
    kind: bool
    aka: QS
    about: whether the queen was spotted
    asks: Queen seen? | Did you spot her? | Any sight of her majesty?
    implies:
      true: saw the queen | there she was on the comb | spotted her dot | caught her laying | I marked her today
      false: no sign of the queen | she was hiding | eggs but not the lady herself | looked twice and missed her | didn't see her
  brood_frames:
    kind: number
    range: 2 11
    aka: FoB
    about: frames of brood
    asks: Frames of brood? | How many have eggs or larvae? | How big is the nest?
    says: |
      brood on {} | {} frames of brood | {} with larvae | nest covers {} frames | {} brood
  store_frames:
    kind: number
    range: 2 10
    aka: FoS
    about: frames of food
    asks: Frames of stores? | How many hold food? | How full is the larder?
    says: |
      stores on {} | {} frames of food | {} of stores | {} full of nectar | food in {} frames
  temper:
    kind: choice
    aka: mood
    about: behaviour of the colony
    asks: Their temper? | How did they behave? | Calm, nervy or aggressive?
    values:
      calm: calm | docile | gentle
      nervy: nervy | skittish | restless
      aggressive: aggressive | defensive | nasty
    implies:
      calm: didn't need gloves | sweetest bees I own | they ignored me
      nervy: running all over the comb | fidgety but no stings | wouldn't settle
      aggressive: chased me to the car | most stings I've ever had | pinging off my veil
    says: |
      they were {} | quite {} | temper {} | a {} lot | seemed {}
  problems:
    kind: list
    aka: issues
    about: problems noticed
    asks: Any problems? | Anything worrying? | Pests or disease?
    values: varroa | chalkbrood | wax moth | swarm cells | wasps | damp | deformed wings | mouse damage
    says: |
      found {} | signs of {} | some {} | trouble with {} | noticed {}
  honey_kg:
    kind: number
    range: 2 45
    aka: yield
    about: honey taken in kg
    asks: How much honey? | What did the crop weigh? | Kilos extracted?
    says: |
      {} kg | got {} kilos | crop was {} kg | extracted {} kilos | yield {}
