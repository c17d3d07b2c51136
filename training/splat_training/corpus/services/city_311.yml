intents:
  report.street_issue:
    aka: new_service_request | fixIt
    about: Resident reports something broken in a public space
    form: problem location is_hazard details
    reply: A work order has been created.
    says: |
      something's busted on my block | somebody from the city needs to come look at this | I want to report a street problem | our road is a disgrace
      {problem} at {location} | [nearly lost a tire in a crater](problem=pothole) by {location} | reporting a {problem}, [someone's gonna get hurt](is_hazard=true) | [it's pitch black at night](problem=streetlight) near {location} | send a crew to {location} | yo theres a {problem} out here
  report.noise:
    aka: noise_complaint | tooLoud
    about: Resident complains of noise
    form: noise_source noise_address starts_at ends_at
    reply: An inspector will follow up.
    says: |
      can't sleep with this racket | neighbors are so loud | my walls are shaking every night | file a noise complaint
      {noise_source} at {noise_address} again | {noise_source} from {starts_at} till {ends_at} | the din at {noise_address} kicks off at {starts_at} | make the {noise_source} stop | its deafening until {ends_at} | {noise_address}, {noise_source}, {starts_at} to {ends_at} daily
  request.status:
    aka: sr_lookup | ticketCheck
    about: Follow up an earlier report
    form: sr_number
    reply: That request has been assigned to a crew.
    says: |
      I told you weeks ago and it's still there | is anyone coming or what | check my ticket | what became of my report
      status {sr_number} | was {sr_number} closed | any progress on the {problem} I called in | following up on {sr_number} at {location} | {sr_number} eta? | already reported the {problem}, ticket {sr_number}
  info.snow:
    aka: faq_plowing
    about: Snow clearing
    reply: Main routes are plowed first.
    says: |
      when do the plows come | who has to shovel the sidewalk | do you salt side streets | we're snowed in | is there a snow emergency | how long do I have to clear the ice out front | plow map?
  info.sweeping:
    aka: faq_street_cleaning
    about: Street sweeping schedule
    reply: Sweeping days are on the curb signs.
    says: |
      what day is street cleaning | do I move my car for the sweeper | when do the leaves get cleared from the gutter | sweeping on holidays? | is alternate side on | how often does the brush truck come | When does sweeping season end?
  info.anonymous:
    aka: faq_privacy
    about: Whether reports are confidential
    reply: Your name is never shared.
    says: |
      will they know it was me | can i report anonymously | don't want my name on anything | are complaints public record | who sees my info | I'm afraid of payback from next door | do I have to say who I am
slots:
  problem:
    kind: choice
    aka: sr_type
    about: Type of street problem
    asks: What type of problem? | What did you see?
    values:
      pothole: pothole | hole in the road
      streetlight: broken streetlight | dead street lamp
      graffiti: graffiti tag | vandalized wall
      tree: fallen tree | downed limb
    implies:
      pothole: the asphalt has caved in | cars keep bottoming out
      streetlight: it's totally dark at night | the bulb on the pole flickers
      graffiti: kids sprayed the underpass | paint scrawled everywhere
      tree: an oak came down | big branches all over after the storm
    says: |
      it's a {} | there's a {} | we have a {} | the issue is a {}
  location:
    kind: text
    aka: where | cross_street
    about: Where the street problem is
    asks: What's the location? | Where should the crew go?
    values: 5th and Main | the Elm Street bridge | Lincoln Elementary | the corner of Pine Ave | Grant Park entrance | the post office | Broadway and 12th | exit 14 | the bus depot | St Mary's church
    says: |
      it's by {} | right at {} | near {} | you'll see it at {}
  is_hazard:
    kind: bool
    aka: urgent
    about: Whether it puts people in danger
    asks: Is it a hazard? | Could anyone get hurt?
    implies:
      true: cars are swerving into the other lane | a kid already fell | it's really dangerous | accident waiting to happen
      false: just an eyesore | nobody's at risk | it's well out of the way | annoying but harmless
  details:
    kind: free
    aka: description
    about: Further description for the crew
    asks: Any more details? | What should the crew know?
    values: |
      its on the northbound side just past the hydrant | been like this since the storm and getting worse | Somebody put an orange cone there but it blew away
      come early because the school traffic blocks everything | you patched the same spot last spring and it didn't hold
    says: |
      tell the crew {} | also note {} | extra detail, {} | put in the report that {}
  noise_source:
    kind: text
    aka: sound
    about: What makes the noise
    asks: What's the source of the noise? | What are you hearing?
    values: barking dogs | loud music | jackhammering | leaf blowers | karaoke | drum practice | revving engines | fireworks | a generator | house parties
    says: |
      it's {} | I keep hearing {} | the noise is {} | nonstop {}
  noise_address:
    kind: address
    aka: offender_addr
    about: Where the noise comes from
    asks: Which address is it? | Where's it coming from?
    says: |
      coming from {} | the culprits are at {} | it's the people at {} | the loud place is {}
  starts_at:
    kind: time
    aka: from_time
    about: When the noise begins
    asks: When does it start? | From what hour?
    says: |
      starts at {} | kicks off around {} | from {} on | they begin at {}
  ends_at:
    kind: time
    aka: until
    about: When the noise stops
    asks: When does it end? | How late does it go?
    says: |
      goes until {} | stops at {} | no peace before {} | they quit around {}
  sr_number:
    kind: code
    values: SR-%%%%%% | 311-%%%%%
    aka: ticket
    about: Service request number
    asks: What's the request number? | Got the ticket ID?
    says: |
      ticket {} | request number {} | they gave me {} | confirmation was {}
