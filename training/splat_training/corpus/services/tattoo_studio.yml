intents:
  tattoo_request:
    aka: bookInk | consult
    about: Client wants a new tattoo
    form: style placement size_cm cover_up budget idea
    reply: Sick. An artist will hit you back with a quote.
    says: |
      wanna get inked | got an idea for a piece | finally ready for my first one | looking to book a tattoo
      {style} on my {placement} | {size_cm} cm piece, got {budget} | can {artist} do my {placement} | want something {style} with {artist} | need [my ex's name hidden](cover_up=true) on my {placement} | about {size_cm} cm, {style}, {placement}
  move_sitting:
    aka: resched
    about: Client moves a booked sitting
    form: artist booked_for move_to
    reply: Moved, and your deposit carries over.
    says: |
      gotta move my session | got sunburnt, need to postpone | can't get the day off after all | reschedule pls
      swap {booked_for} for {move_to} | can {artist} do {move_to} instead | my {booked_for} sitting needs to shift | push the {placement} session to {move_to} | meant to see {artist} {booked_for}, need later | any chance of bringing it forward to {move_to}
  healing_worry:
    aka: infection_concern
    about: Client worries about how a tattoo is healing
    reply: Peeling is normal. Heat or pus means see a doctor today.
    says: |
      it's red and hot is that bad | gunk coming out of it | scab came off with ink in | think it's infected | itching like mad on day 5 | bumps all round the lines | is it meant to peel this much
  faq_aftercare:
    aka: care_guide
    about: Routine care of a new tattoo
    reply: Wash twice a day, use a thin balm and avoid sun and swimming.
    says: |
      when do I take the wrap off | what cream do I use | how long before I can swim | can I shower tonight | aftercare? | ok to sunbathe next week | how often do I wash it
  faq_pain:
    aka: does_it_hurt
    about: How much it hurts
    reply: It stings, and breaks are always fine.
    says: |
      does it hurt | can I use numbing cream | worst spots for pain? | I'm a total wimp will I cope | what does it feel like | can I tap out for a break | should I take painkillers first
  faq_age_id:
    aka: id_policy
    about: Age and ID rules
    reply: Strictly 18 and over, with photo ID.
    says: |
      im 17 can I get one | what if my mum signs | do u check ID | age limit? | is a photo of my passport ok | will a student card do | parental consent a thing?
slots:
  style:
    kind: choice
    aka: tattoo_style
    about: art style
    asks: What style? | What look are you going for?
    values:
      traditional: traditional | old school
      fine_line: fine line | single needle
      realism: realism | realistic
      japanese: Japanese | irezumi
    implies:
      traditional: bold sailor flash | like a Sailor Jerry
      fine_line: super thin and delicate | barely-there strokes
      realism: should look like a photo | totally lifelike
      japanese: koi and waves | like an ukiyo-e print
    says: |
      {} style | I'm into {} | do it {} | going {}
  placement:
    kind: text
    aka: body_spot
    about: where on the body
    asks: Placement? | Where's it going?
    values: forearm | ribs | left calf | shoulder blade | ankle | sternum | upper arm | thigh | inner wrist | neck | spine
    says: |
      on my {} | going on the {} | {} placement | across my {}
  size_cm:
    kind: number
    range: 2 40
    aka: size
    about: size in centimetres
    asks: Size in cm? | How big?
    says: |
      {} cm | about {} centimetres | {} cm across | no bigger than {} cm
  cover_up:
    kind: bool
    aka: isCoverup
    about: whether it covers an old tattoo
    asks: Is it a cover up? | Any ink there already?
    implies:
      true: it's a cover up | there's an old tribal to hide | going over a holiday mistake | need to bury some bad lettering
      false: fresh skin | not a cover up | nothing there yet | blank canvas
  budget:
    kind: money
    range: 60 1500
    aka: max_price
    about: most the client will pay
    asks: Budget? | What are you looking to spend?
    says: |
      got {} | {} max | saved {} | can stretch to {}
  artist:
    kind: first_name
    aka: tattooist
    about: the artist
    asks: Which artist? | Who's tattooing you?
    says: |
      with {} | {} is my artist | want {} to do it | love {}'s work
  booked_for:
    kind: date
    aka: orig_date
    about: date now booked
    asks: When's it booked for? | Which sitting is it?
    says: |
      I'm down for {} | originally {} | can't make {} | it's currently {}
  move_to:
    kind: date
    aka: new_date
    about: date wanted instead
    asks: Move it to when? | What day's better?
    says: |
      {} instead | shift to {} | could do {} | new date {}
  idea:
    kind: free
    aka: design_brief
    about: the design wanted
    asks: What's the idea? | Describe the design.
    values: |
      a moth with moon phases above its wings | My grandad's signature with a little fishing boat | snake wrapped round a dagger, no colour | portrait of my dog wearing a crown | three wildflowers tied with string, one for each sister
    says: |
      the idea is {} | I'm picturing {} | design would be {} | thinking {}
