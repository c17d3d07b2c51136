intents:
  report_pollution:
    aka: env_incident | newReport
    about: Report pollution of water, air or land
    form: affects place nearest_town suspect seen_at ongoing signs
    reply: The duty officer has your report.
    says: |
      the river's turned a funny colour | someone's pouring stuff down the ditch | want to report pollution | fish floating belly up
      {signs} at {place} near {nearest_town} | {suspect} is causing {affects} pollution, saw it at {seen_at}
      walking the dog at {seen_at} and found {signs} by {place} | [it's pouring out as I type](ongoing=true), {place}, think it's {suspect}
      {nearest_town} here, [we can hardly breathe](affects=air) thanks to {suspect} | {affects} pollution outside {nearest_town}, {signs}
      [it's stopped now](ongoing=false) but at {seen_at} there was {signs} | I fish {place} and [the stream's running orange](affects=water)
      lorry marked {suspect} dumped something at {place}, {nearest_town}, about {seen_at} | Please investigate {signs} around {nearest_town}
  get_feedback:
    aka: report_outcome | followUp
    about: Find out what came of an earlier report
    form: incident_no email place suspect
    reply: The officer will email you the outcome.
    says: |
      what came of my report | did anyone go and look | reported last week, heard nothing | were they prosecuted in the end
      update on {incident_no} | send the findings to {email} | {incident_no}, outcome to {email} please | any result from my report about {suspect} | chasing what I told you about {place}
  faq_bathing:
    aka: swim_quality
    about: Where to check bathing water quality
    reply: See the bathing water map for the latest samples.
    says: |
      is it safe to swim | beach water ratings | where are sample results | can kids paddle after rain | e coli levels? | which lakes are clean for a dip | bathing quality map
  faq_algae:
    aka: blue_green_algae
    about: Advice on blue-green algae
    reply: Keep people and dogs out of it.
    says: |
      what does blue green algae look like | is algae toxic to dogs | how long do blooms last | duckweed or algae, how to tell | what causes blooms | is pea soup water natural | algae advice
  faq_take_sample:
    aka: collect_evidence
    about: Whether the public should collect samples
    reply: Don't touch it; take photos from a safe place.
    says: |
      should I take a sample | want me to bottle some | are photos useful | shall I keep a dead fish for you | can I gather evidence | would my own test strips count | ok to go closer and check the drums
  faq_noise:
    aka: noise_complaints
    about: Who deals with noise
    reply: Noise is handled by your council.
    says: |
      do you deal with noise | who do I tell about loud parties | barking dogs your area? | is noise pollution you | building site racket who handles it | pub music complaints | where do I report a hum
slots:
  affects:
    kind: choice
    aka: medium
    about: part of the environment affected
    asks: What is affected? | Water, air or land? | Where is the stuff ending up?
    values:
      water: water | river | watercourse
      air: air | atmospheric | airborne
      land: land | soil | ground
    implies:
      water: the stream's running orange | it's going into the lake | worst just below the outfall
      air: we can hardly breathe | had to shut every window | a plume drifting over town
      land: soaking into the field | heaped in the woods | they're burying it
    says: |
      {} pollution | it's a {} issue | type is {} | {} contamination | log it under {}
  place:
    kind: text
    aka: landmark
    about: spot where it was seen
    asks: Which place? | Nearest landmark? | Where exactly?
    values: Mill Brook | the old quarry | Fenny Bridge | the canal basin | Holt Woods | the weir | Marsh Lane | the reservoir | Cobb's Farm | the industrial estate | Black Beck | the nature reserve
    says: |
      at {} | by {} | spot is {} | down near {} | right next to {}
  nearest_town:
    kind: city
    aka: town
    about: closest town
    asks: Nearest town? | Which town is closest? | What part of the country?
    says: |
      near {} | outside {} | town is {} | edge of {} | a mile from {}
  suspect:
    kind: company
    aka: alleged_source
    about: business thought responsible
    asks: Who do you suspect? | Which business? | Any idea who's behind it?
    says: |
      I think it's {} | coming from {} | van said {} | {} is to blame | pipe leads to {}
  seen_at:
    kind: time
    aka: time_observed
    about: when it was seen
    asks: When was it seen? | What time? | When were you there?
    says: |
      saw it at {} | about {} | noticed {} | I passed at {} | time was {}
  ongoing:
    kind: bool
    aka: still_happening
    about: whether it continues
    asks: Is it ongoing? | Still happening? | Would an officer see it if they came now?
    implies:
      true: pouring out as I type | I'm watching it now | hasn't let up | they're still at it | getting worse by the minute
      false: it's stopped now | cleared by lunchtime | they've driven off | pipe's dry again | was a one-off and it's over
  signs:
    kind: list
    aka: observations
    about: what was observed
    asks: What signs are there? | What did you observe? | What made you notice?
    values: dead fish | white foam | an oily sheen | black smoke | leaking drums | a chemical smell | grey sludge | scorched plants
    says: |
      there's {} | I saw {} | lots of {} | signs are {} | noticed {}
  incident_no:
    kind: code
    aka: report_ref
    about: reference of an earlier report
    asks: Incident number? | Report reference? | What did we give you when you rang?
    values: EI%%%%%% | %%%%%%%
    says: |
      incident {} | ref {} | report number {} | logged as {} | I was given {}
  email:
    kind: email
    aka: contact_email
    about: reporter's email
    asks: Your email? | Email address? | Where should we write?
    says: |
      email {} | write to {} | I'm at {} | send it to {} | reply to {}
