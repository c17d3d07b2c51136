intents:
  add_catch:
    aka: logFish | catch_entry
    about: Put a fish in the logbook
    form: fish spot length_cm depth_m bait_type released weather mate
    reply: Nice one, it's in the book.
    says: |
      got one! | finally broke the donut | chuck this in me log | new PB mate
      {length_cm}cm {fish} | {fish} on {bait_type} at {spot} | pulled a {fish} out of {depth_m} metres, [swam off strong](released=true)
      out at {spot} with the young fella, {weather}, landed a {fish} | {length_cm} cm, {depth_m} m of water, [he's on the barbie](released=false)
      {fish} [smashed a soft plastic](bait_type=lure) off {spot} | despite {weather} I got a {length_cm} centimetre {fish}
      log {spot}, {fish}, {length_cm}cm, {bait_type}, {depth_m}m deep | was using {bait_type} in {weather} and bang, fish on | [threaded a worm](bait_type=bait) and up came a {fish}
  size_limit:
    aka: legalSize | bag_lookup
    about: Look up size and bag limits for a species
    form: fish spot
    reply: Here are the current limits.
    says: |
      is this legal size | how many can I keep | check the bag limit | dunno if it's undersize | don't want a fine for a short fish
      min size for {fish} | {fish} limit at {spot} | how many {fish} am I allowed | keeper rules for {spot}
  ask_licence:
    aka: faq_permit
    about: Whether a fishing licence is needed
    reply: It depends on the state; check with fisheries.
    says: |
      need a licence? | do kids need a permit | where do I pay the fishing fee | are pensioners exempt | does my licence work interstate | can I fish without one | day permit available?
  ask_secret_spots:
    aka: faq_gps_privacy
    about: Whether locations are shared
    reply: Your marks stay private.
    says: |
      can others see my spots | is gps shared | don't want blokes pinching my marks | are locations private | who sees where I fish | does it strip geotags | keep my honey hole secret yeah?
  ask_leaderboard:
    aka: faq_comp
    about: How the leaderboard is ranked
    reply: It ranks the longest fish per species each month.
    says: |
      how's the leaderboard work | why aren't I ranked | is it by length or weight | when does the comp reset | any prizes | how do I get points | what puts you on top of the ladder
  ask_measure:
    aka: faq_how_measure
    about: How to measure a fish
    reply: Lay it flat and measure snout to tail tip.
    says: |
      fork or total length | how do I measure properly | do I pinch the tail | need a brag mat? | mouth open or shut for measuring | where does the ruler start | tape over the body ok?
slots:
  fish:
    kind: text
    aka: species
    about: species of fish
    asks: What fish? | What'd ya get? | Which species?
    values: flathead | barra | snapper | Murray cod | bream | King George whiting | mulloway | brown trout | kingfish | tailor | Spanish mackerel | mangrove jack
    says: |
      it's a {} | landed a {} | species {} | hooked a {} | nice {} it was
  spot:
    kind: text
    aka: waterway
    about: where they fished
    asks: Which spot? | Where were ya? | What water?
    values: Port Phillip Bay | the Hawkesbury | Lake Eildon | Botany Bay | the town jetty | Daly River | Moreton Bay | the breakwall | Jervis Bay | lakes entrance | Rottnest | Shady Camp
    says: |
      at {} | fishing {} | off {} | we were down {} | spot was {}
  length_cm:
    kind: number
    range: 22 120
    aka: size
    about: fish length in cm
    asks: Length? | How big? | What did it go on the ruler?
    says: |
      {} cm | went {} on the mat | {} centimetres long | measured {} | length {}
  depth_m:
    kind: number
    range: 2 60
    aka: waterDepth
    about: water depth in metres
    asks: Depth? | How much water under you? | What did the sounder say?
    says: |
      in {} metres | {} m deep | sounder showed {} | depth {} | down {} metres
  bait_type:
    kind: choice
    aka: method
    about: what the fish took
    asks: Bait, lure or fly? | What did it take? | What was on the end of the line?
    values:
      bait: bait | natural bait | fresh bait
      lure: lure | a lure | artificials
      fly: fly | the fly | fly gear
    implies:
      bait: half a pilchard | smelliest prawn in the bucket | a live worm
      lure: a soft plastic | my shiniest metal slug | trolling a hardbody
      fly: a little nymph I tied | a woolly bugger | feathers on the eight weight
    says: |
      on {} | using {} | took {} | caught with {} | fell for {}
  released:
    kind: bool
    aka: catchAndRelease
    about: whether it was let go
    asks: Released? | Did it go back in? | Did you let it go?
    implies:
      true: let it go | swam off fine | quick pic and back in | released it | she's still out there
      false: kept it | it's in the esky | that's dinner sorted | already filleted | didn't release
  weather:
    kind: list
    aka: conditions
    about: conditions at the time
    asks: Weather? | What was it like out there? | Conditions?
    values: drizzle | a southerly | fog | big swell | full sun | cloud | chop | a light breeze
    says: |
      we had {} | conditions were {} | fishing in {} | with {} all morning | weather {}
  mate:
    kind: first_name
    aka: witness
    about: who witnessed the catch
    asks: Which mate was there? | Who saw it? | Name of a witness?
    says: |
      {} saw it | I was with {} | witness is {} | {} netted it | {} can vouch
