intents:
  register:
    aka: attendee_signup | getBadge
    about: Register to attend the conference
    form: attendee org ticket workshops tshirt needs_visa_letter
    reply: You are registered. Your QR code is in your inbox.
    says: |
      I want to register | boss finally approved the trip | get me a badge | I would like participate in conference
      {attendee} from {org}, {ticket} please | {ticket} with {workshops} | register {attendee}, [I need invitation for embassy](needs_visa_letter=true)
      [can't travel so I'll watch from home](ticket=virtual), name {attendee} | coming for {org}, want {workshops}, shirt {tshirt}
      Hello, I am {attendee} of {org}. One {ticket}, workshops {workshops}, t-shirt {tshirt}, [no visa needed](needs_visa_letter=false) | third year running! {ticket}, {tshirt} tee
      {org} is sending me, {ticket} | sign up {attendee} incl {workshops} | badge for {attendee}, size {tshirt}
  submit_talk:
    aka: cfp | proposeSession
    about: Propose a talk
    form: attendee topic minutes
    reply: Your proposal is with the programme committee.
    says: |
      I'd like to speak | submitting to the CFP | have a war story your audience would love | can I get on stage
      talk proposal on {topic} | {minutes} minutes about {topic} | {attendee} here, pitching {topic} | I could fill a {minutes} min slot | speaker submission from {attendee}, {minutes} mins
  transfer_badge:
    aka: name_change | substitute
    about: Give a registration to a colleague
    form: attendee substitute
    reply: The badge is reissued.
    says: |
      transfer my ticket | a colleague is going in my place | change the name on a badge | I left the company, someone else should have my seat
      give my pass to {substitute} | {substitute} replaces {attendee} | {attendee} is sick, sending {substitute} | swap {attendee} out for a teammate | put {substitute} on my registration instead
  faq_recordings:
    aka: videos
    about: Whether talks are recorded
    reply: Videos go online two weeks later.
    says: are talks recorded | can I watch later | will slides be shared | two sessions clash, is there a replay | when do videos come out | is it going on youtube | recordings included?
  faq_early_bird:
    aka: price_deadline
    about: Early bird pricing
    reply: Early bird ends on 31 March.
    says: when does early bird end | is the price going up | did I miss the cheap tickets | how much do I save booking now | any early rate left | price tiers? | last day for discount
  faq_meals:
    aka: catering
    about: Whether food is included
    reply: Lunch and coffee are included.
    says: is lunch included | do you feed us | vegan food there? | free coffee? | should I budget for meals | is there breakfast | halal options at the venue
slots:
  attendee:
    kind: person
    aka: badge_name
    about: Person registered
    asks: Attendee name? | Who is registering or registered? | What should the badge say?
    says: I am {} | badge name {} | registered as {} | my name is {} | registration is under {}
  substitute:
    kind: person
    aka: new_attendee
    about: Person taking over the badge
    asks: Who is the substitute? | Who goes instead? | New name?
    says: give it to {} | replacement is {} | send {} instead | new name {} | my colleague {} takes over
  org:
    kind: company
    aka: affiliation
    about: Attendee's employer
    asks: Organisation? | Who do you work for? | Affiliation for the badge?
    says: I work at {} | from {} | company is {} | representing {} | affiliation {}
  ticket:
    kind: choice
    aka: pass_type
    about: Type of pass
    asks: Which ticket? | How will you attend? | Full, day or virtual?
    values:
      full: full pass | three-day pass | all-access
      day: day pass | single day | one-day ticket
      virtual: virtual pass | online ticket | livestream
    implies:
      full: there start to finish | the most complete one | I don't want to miss a thing
      day: I can only come Tuesday | in and out on the same date | the shortest in-person option
      virtual: from my desk | no travel budget | the cheapest, I needn't be there
    says: a {} for me | I want the {} | ticket type {} | go with {} | buying the {}
  tshirt:
    kind: choice
    aka: shirt_size
    about: T-shirt size
    asks: T-shirt size? | What fits you? | Small, medium or large?
    values:
      small: small | S | sm
      medium: medium | M | med
      large: large | L | lg
    implies:
      small: the tiniest you print | it's for my ten year old really | I'm very petite
      medium: the middle size | average build | one up from the smallest
      large: the biggest | I'm two metres tall | as baggy as possible
    says: shirt {} | I wear {} | tee in {} | size {} | t-shirt should be {}
  workshops:
    kind: list
    aka: addons
    about: Workshops chosen
    asks: Which workshops? | Any hands-on sessions? | What shall I add for Monday?
    values: Kubernetes 101 | intro to Rust | threat modelling | Postgres tuning | accessibility | tracing | public speaking | GraphQL
    says: add {} | workshops {} | I'll attend {} | seat in {} | interested in {}
  needs_visa_letter:
    kind: bool
    aka: invitation_letter
    about: Needs an invitation letter
    asks: Need a visa letter? | Will an embassy want an invitation? | Any paperwork to enter the country?
    implies:
      true: I need a visa letter | embassy asks for invitation | my passport requires a visa | consulate wants proof I'm attending | please send official invite for my application
      false: no visa needed | I live here | I'm an EU citizen | already have my visa | skip the letter
  topic:
    kind: text
    aka: talk_subject
    about: Subject of the talk
    asks: What's the topic? | What would you speak about? | Working title?
    values: flaky tests | leaving microservices | on-call burnout | WebAssembly | zero downtime migrations | feature flags | cutting cloud bills | legacy COBOL | mentoring juniors | supply chain attacks | time zones | caching mistakes
    says: it's about {} | topic is {} | I'd speak on {} | a talk on {} | covering {}
  minutes:
    kind: number
    range: 5 60
    aka: talk_len
    about: Talk length in minutes
    asks: How many minutes? | How long a slot? | How much stage time?
    says: runs {} minutes | need {} mins | a {} minute slot | about {} min long | I can do it in {} minutes
