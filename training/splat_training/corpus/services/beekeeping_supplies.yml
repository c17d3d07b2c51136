intents:
  reserve_bees:
    aka: order_nuc | buyColony
    about: Reserve a starter colony
    form: strain nucs hive_type kit collect_on marked_queen apiary_pc
    reply: Your bees are reserved.
    says: |
      I'd like to buy bees | hive's built and nobody lives in it | lost my colony over winter and want to start again | nuc order
      {nucs} nucs of {strain} on {hive_type} frames
      Finished the course at last! Want {strain} bees and {kit}
      can I collect {nucs} colonies {collect_on}, [with a dot on the queen](marked_queen=true)
      [the calmest you have](strain=carniolan), they're going to {apiary_pc}
      I run {hive_type} at {apiary_pc} and need {nucs} more nucs
      bees plus {kit} for {collect_on}
      {strain}, [unmarked is fine](marked_queen=false), {collect_on}
      our orchard at {apiary_pc} needs pollinating by {collect_on}, say {nucs} colonies
      after {strain} for a {hive_type}, also {kit}
      {collect_on} pickup, {nucs} {strain}, {hive_type}
  hire_extractor:
    aka: rent_spinner | extractorLoan
    about: Hire a honey extractor
    form: collect_on return_on
    reply: The extractor's yours. Bring it back rinsed.
    says: |
      can I hire an extractor | supers are full and I've no way to spin them | need to borrow the honey spinner | harvest time, is the machine free | extractor rental
      spinner from {collect_on} to {return_on} | I'd bring the extractor back {return_on} | extractor for {collect_on} please | back by {return_on} if I can fetch the spinner {collect_on}
  faq_swarm:
    aka: swarm_help
    about: What to do about a swarm
    reply: Keep clear and ring the local association.
    says: there's a swarm in my tree | who collects swarms | huge clump of bees on the fence | mine have swarmed, help | do you remove bees | a cloud of them just landed on my car | swarm advice
  faq_varroa:
    aka: mites
    about: Treating mites
    reply: Treat after harvest and again in midwinter.
    says: when do I treat for varroa | seeing mites on the board | which strips work | oxalic acid or thymol | bees have shrivelled wings | mite treatment? | can I treat with honey on
  faq_feeding:
    aka: syrup
    about: Feeding bees
    reply: Syrup in autumn, fondant in winter.
    says: when should I feed | syrup or fondant | hive feels light | what sugar ratio | will they starve in February | do they need pollen patties | how much food for winter
  faq_jars:
    aka: honey_labels
    about: Jars and labels
    reply: We stock jars by the 72 and print labels.
    says: do you sell jars | can you print honey labels | got hex jars? | lids on their own? | what size pots do you stock | need something to bottle it in | tamper seals?
slots:
  strain:
    kind: choice
    aka: race
    about: Strain of bee
    asks: Which strain? | Buckfast, Carniolan or native? | What matters most in your bees?
    values:
      buckfast: Buckfast | Buckies | Buckfast cross
      carniolan: Carniolan | carnica | Carnies
      native: native | British black | dark bee
    implies:
      buckfast: the biggest honey crop | the ones the monk bred | most productive
      carniolan: the calmest | children play near the hive | the grey Slovenian ones
      native: the hardiest | we're on a cold wet moor | nothing of foreign stock
    says: |
      {} bees | I'd like {} | {} stock | go for {} | a {} queen
  nucs:
    kind: number
    range: 2 12
    aka: colonies
    about: Colonies wanted
    asks: How many nucs? | Number of colonies? | How many hives to fill?
    says: |
      {} nucs | {} colonies | {} hives to fill | I'll take {} | {} boxes of bees
  hive_type:
    kind: text
    aka: frame_size
    about: Hive pattern
    asks: Which hive type? | Frame size? | What will they live in?
    values: National | Langstroth | WBC | Dadant | Commercial | Smith | Warré | top bar | Flow Hive | Layens | poly National | Rose
    says: |
      I run {} | {} frames | hive is a {} | to fit {} | my boxes are {}
  kit:
    kind: list
    aka: equipment
    about: Kit to add
    asks: Any kit? | What equipment? | Need anything else?
    values: a smoker | gloves | a veil | foundation | a hive tool | a feeder | a queen excluder | mouse guards
    says: |
      add {} | also {} | I need {} too | plus {} | put in {}
  collect_on:
    kind: date
    aka: pickup
    about: Collection day
    asks: When will you collect? | Pickup day? | When can you come?
    says: |
      collect {} | I'll fetch {} | picking up {} | from {} | coming over {}
  return_on:
    kind: date
    aka: due_back
    about: Return day
    asks: When will you return it? | Back when? | Until which day?
    says: |
      back {} | return it {} | until {} | drop it back {} | done by {}
  marked_queen:
    kind: bool
    aka: mark
    about: Queen is marked
    asks: Marked queen? | Shall we mark her? | Want a paint dot on her?
    implies:
      true: mark her please | I can never spot the queen | put a dot on | my eyes aren't good enough for an unmarked one | this year's colour on her
      false: unmarked is fine | I'll mark her myself | no paint | leave her natural | I find queens easily without
  apiary_pc:
    kind: postcode
    aka: site
    about: Apiary postcode
    asks: Apiary postcode? | What's the postcode? | Where will they be kept?
    says: |
      apiary's at {} | postcode {} | kept at {} | site is {} | going to {}
