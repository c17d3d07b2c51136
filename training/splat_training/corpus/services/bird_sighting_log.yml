intents:
  record_sighting:
    aka: addObs | submit_bird
    about: Add a bird to the club's records
    form: species site adults young behaviour seen_at photo
    reply: Your sighting is in the log.
    says: |
      got one for the list | you'll never guess what I just saw | log a bird | lifer!!
      {species} at {site} | {adults} adults and {young} chicks, {species} | Morning all. Had {species} {behaviour} at {seen_at}, [got a cracking shot](photo=true)
      walking the dog round {site} and put up {adults} adult {species} | {seen_at}, {site}, {species}, [camera was at home](photo=false)
      {species} [carrying twigs into a hedge](behaviour=nesting) | pleased to report {young} juveniles {behaviour} at {site}
      from the hide at {seen_at} I counted {adults} adult {species} | {species} [pulling up worms](behaviour=feeding) with {young} fledglings | pls add {species}, {behaviour}, {site}
  help_identify:
    aka: whatBird | id_request
    about: Ask members to identify an unknown bird
    form: description site
    reply: I've passed it to the ID panel.
    says: |
      what bird is this | can't find it in my book | mystery visitor on the feeder | need an ID | no idea what I'm looking at
      what's this, {description} | unknown bird at {site} | stumped by one at {site}, {description} | can anyone name it? {description}
  faq_sensitive:
    aka: hidden_locations
    about: Why some locations are hidden
    reply: Rare breeders are blurred to protect them.
    says: |
      why's the location blurred | could egg thieves see this | are rare nests kept secret | map won't show the exact spot | do you suppress sensitive species | will my record draw crowds | why no grid ref on owls
  faq_verification:
    aka: record_review
    about: How records are checked
    reply: The county recorder reviews unusual records.
    says: |
      who checks records | why is mine pending | what does unconfirmed mean | how do rarities get accepted | does anyone vet these | how long's review take | will they believe me
  faq_optics:
    aka: binoculars
    about: Which binoculars to buy
    reply: An 8x42 pair suits most people.
    says: |
      which binoculars | 8x or 10x | do I need a scope | good starter bins? | what optics do you recommend | what magnification is best | cheap pair worth having?
  faq_rings:
    aka: ringed_bird
    about: Where to report leg rings
    reply: Report rings to the national ringing scheme.
    says: |
      who do I tell about a leg ring | what are colour bands for | where do ring numbers go | found a metal ring | can I trace a tagged bird | who handles wing tags | is there a ringing scheme
slots:
  species:
    kind: text
    aka: taxon
    about: bird seen
    asks: Which species? | What did you see? | What bird was it?
    values: kingfisher | little egret | red kite | Cetti's warbler | lapwing | barn owl | great crested grebe | waxwing | Arctic tern | long-tailed tit | curlew | Canada goose
    says: |
      saw {} | species is {} | definitely {} | spotted {} | good views of {}
  site:
    kind: text
    aka: patch
    about: place of the sighting
    asks: Which site? | Where were you? | Whereabouts was it?
    values: Minsmere | the sewage works | Rutland Water | my back garden | Spurn Point | Cley Marshes | the old quarry | Richmond Park | Bempton Cliffs | mill pond | Ham Wall | the golf course
    says: |
      at {} | I was at {} | down by {} | location {} | over {}
  adults:
    kind: number
    range: 2 40
    aka: n_ad
    about: number of adult birds
    asks: How many adults? | Count of full-grown birds? | How many mature ones?
    says: |
      {} adults | {} full-grown | adult count {} | {} mature birds | {} in adult plumage
  young:
    kind: number
    range: 2 12
    aka: n_juv
    about: number of young birds
    asks: How many young? | Count of chicks? | How many juveniles?
    says: |
      {} chicks | {} juvs | {} youngsters | a brood of {} | {} fledglings
  behaviour:
    kind: choice
    aka: activity
    about: what the bird was doing
    asks: What behaviour? | What was it up to? | Feeding, nesting or flying?
    values:
      feeding: feeding | foraging | eating
      nesting: nesting | breeding | on the nest
      flying: flying | in flight | on the wing
    implies:
      feeding: stripping the berries | swallowed the biggest fish | probing the mud for worms
      nesting: sat on eggs | carrying moss into a box | weaving twigs together
      flying: passed overhead | never landed | highest speck in the sky
    says: |
      it was {} | seen {} | they were {} | mark as {} | clearly {}
  seen_at:
    kind: time
    aka: obs_time
    about: time of the sighting
    asks: Seen at what time? | When was this? | What did the clock say?
    says: |
      at {} | around {} | time was {} | showed at {} | first noticed {}
  photo:
    kind: bool
    aka: hasImage
    about: whether a photo was taken
    asks: Got a photo? | Did you get it on camera? | Any pictures?
    implies:
      true: got pics | blurry record shot only | filled a memory card | snapped it on my phone | I have photos
      false: no photo | gone before I could focus | camera battery was flat | you'll have to take my word | didn't get a picture
  description:
    kind: free
    aka: field_notes
    about: what the unknown bird looked like
    asks: Can you give a description? | What did it look like? | What stood out?
    values: |
      small and brown | black cap, pink chest, stubby beak | like a gull but daintier with a forked tail | bright green and very noisy | About blackbird size with a speckled front, kept bobbing up and down on a rock and then walked straight under the water | long legs, curved bill | yellow stripe over the eye | grey with a white rump
    says: |
      it was {} | looked {} | best I can describe it, {} | my notes say {} | appearance {}
