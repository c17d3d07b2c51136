intents:
  buy_display_pack:
    aka: orderFireworks | pack_order
    about: Order a pack of fireworks for a home display
    form: noise effects celebration max_spend garden_m fire_date over_18
    reply: Your pack is reserved. Have ID ready.
    says: |
      want to buy fireworks | we'd like to end the night with a bang | need a display pack | something to light up the sky for the kids
      {max_spend} of {noise} fireworks for {celebration}
      garden's {garden_m} metres, want {effects}, firing {fire_date}
      [there are horses next door](noise=quiet) but we'd still like some for {celebration}
      Hi, [I'm 42](over_18=true), after {effects} up to {max_spend}
      {celebration} on {fire_date}, what can you put together for {max_spend}
      give me [the loudest legal stuff](noise=loud), we've {garden_m}m of field
      {effects} for {fire_date} pls
      lads have chipped in {max_spend}. {noise} pack, {effects}, {fire_date}
      I'm doing {celebration} this year with {garden_m} metres to play with
      need a {noise} selection by {fire_date}
  return_duds:
    aka: misfire | reportFaulty
    about: Report fireworks that failed
    form: batch what_happened
    reply: Soak it in water and we'll collect and refund.
    says: |
      one didn't go off | got a dud | half the box was useless | want a refund on a faulty one | that big finale was a damp squib
      batch {batch} failed | faulty barrage, label says {batch} | {batch} misfired | reporting a bad one from lot {batch}
  faq_curfew:
    aka: legal_hours
    about: Legal hours for fireworks
    reply: Until 11pm on most nights.
    says: how late can I set them off | is midnight legal | what's the cut off time | can neighbours call police after ten | curfew? | allowed on any night? | what hours are permitted
  faq_storing:
    aka: keep_safe
    about: Storing fireworks
    reply: Keep them dry in a closed metal box.
    says: where should I keep them | ok in the shed? | do they go off with age | can I save some for next year | will damp ruin them | safe under the bed? | storage advice
  faq_disposal:
    aka: used_fireworks
    about: Disposing of spent fireworks
    reply: Soak overnight, then bin them.
    says: how do I get rid of used ones | can they go in the bin | recyclable? | what do I do with the empty tubes | can I chuck spent ones on the bonfire | will the tip take them | clearing up after, any advice
  faq_posting:
    aka: shipping_rules
    about: How fireworks are shipped
    reply: By licensed van only, signed for by an adult.
    says: can you post them | how are they delivered | do I have to sign | can they be left in the porch | do you ship to islands | is it a special courier | locker delivery?
slots:
  noise:
    kind: choice
    aka: loudness
    about: How noisy
    asks: What noise level? | Quiet, medium or loud? | How much bang?
    values:
      quiet: quiet | low-noise | silent
      medium: medium | moderate | mid-volume
      loud: loud | noisy | full-volume
    implies:
      quiet: the dog's terrified of bangs | gentlest you sell | there's a baby asleep next door
      medium: a few bangs but nothing mad | middle of the road | some pops without upsetting the street
      loud: rattle the windows | biggest bangs you've got | I want the next village to hear
    says: |
      {} ones | keep it {} | the {} range | we want {} | a {} pack
  effects:
    kind: list
    aka: items
    about: Kinds of firework
    asks: Which effects? | Any types you like? | What should be in the box?
    values: rockets | sparklers | Roman candles | fountains | Catherine wheels | barrages | mines | comets
    says: |
      with {} | plenty of {} | include {} | we like {} | chuck in {}
  celebration:
    kind: text
    aka: occasion
    about: The occasion
    asks: What's the celebration? | Occasion? | What are they for?
    values: Bonfire Night | New Year | Diwali | a wedding | a gender reveal | Lunar New Year | a 50th | scout camp | a proposal | Eid | a memorial | a housewarming
    says: |
      for {} | it's {} | we're marking {} | occasion is {} | they're for {}
  max_spend:
    kind: money
    range: 30 900
    aka: budget
    about: Spending limit
    asks: Max spend? | Budget? | How much can go up in smoke?
    says: |
      up to {} | budget {} | {} tops | got {} to spend | around {}
  garden_m:
    kind: number
    range: 8 100
    aka: safety_distance
    about: Clear distance in metres
    asks: How long's the garden in metres? | What safety distance? | How far back can people stand?
    says: |
      {} metres clear | garden's {}m | we can stand {} metres back | {} metres of lawn | about {} m of space
  fire_date:
    kind: date
    aka: display_day
    about: Day of the display
    asks: Firing date? | When's the display? | Which night?
    says: |
      firing {} | display is {} | for {} | lighting them {} | need them by {}
  over_18:
    kind: bool
    aka: is_adult
    about: Buyer is an adult
    asks: Are you over 18? | Are you an adult? | Old enough to buy?
    implies:
      true: I'm 42 | I'm over eighteen | I'm a grandad | been an adult for decades | I'm retired
      false: I'm 16 | not eighteen yet | I'm in year ten | I turn 18 next spring | I'm underage
  batch:
    kind: code
    aka: lot_no
    about: Batch code
    values: L%%-%%%% | FW%%%?
    asks: Batch code? | Lot number? | What's on the label?
    says: |
      batch {} | lot {} | label says {} | stamped {} | code {}
  what_happened:
    kind: free
    aka: fault
    about: How it failed
    asks: What happened? | Describe the fault. | What did it do when lit?
    values: |
      fuse just fizzled | it fired six shots out of forty and then sat there smoking | wheel wouldn't spin | went sideways into the hedge | there was no fuse under the cap | only got about ten feet up before it burst, gave us all a fright | powder was leaking from the base | lit fine then nothing at all
    says: |
      what happened is {} | the fault, {} | basically {} | problem was {} | on the night {}
