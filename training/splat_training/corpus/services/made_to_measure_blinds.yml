intents:
  price_a_blind:
    aka: get_quote | configure
    about: Price a blind for a window
    form: style colour width drop opacity in_recess
    reply: Here's your price, delivery included.
    says: |
      how much for a blind | I've measured up and I'm ready to order | the neighbours can see straight in, I need something for the window | quote please, I'll get the width in a minute
      {colour} {style}, {width} wide by {drop} | What would a {opacity} {style} cost at {width} across and {drop} long?
      We've finally finished decorating and I'm thinking a {style} in {colour}, the window's {drop} top to bottom and {width} side to side
      {width} x {drop} {style} | a {colour} one [so the baby can nap in total darkness](opacity=blackout)
      {style} with a {drop} drop, [sitting inside the alcove](in_recess=true) | do you do {opacity} in {colour} as wide as {width} | price up a {style} [to go on the wall above the window](in_recess=false) in {colour}
  request_swatches:
    aka: free_samples | sendSamples
    about: Have fabric samples posted
    form: ranges colour postcode opacity
    reply: Your samples go in the post today.
    says: |
      can I see the fabric first | I can't judge the shade on my phone | send samples | I'd like to feel it before I spend that much
      swatches of {ranges} to {postcode} | could you post me {ranges} in {colour}
      My husband and I can't agree, so would you mind sending little bits of {ranges} to {postcode} and we'll hold them up to the wall
      any {colour} samples you've got, {postcode} | {opacity} cuttings for a {style} please
      I'm at {postcode} and want to compare {ranges} | sample pack, {colour}, {opacity} | let me see {ranges} before I commit to a {style}
  amend_measurements:
    aka: change_order
    about: Correct the sizes on an order already placed
    reply: We can alter sizes within 24 hours of ordering.
    says: I typed the wrong size on my order | I mixed up inches and centimetres when I paid | has it been cut yet, the numbers are wrong | I put the figures in back to front | can I correct what I ordered last night | just remeasured and I'm out by a bit | stop, I ordered it too narrow
  production_status:
    aka: track_order
    about: Asks when a blind will arrive
    reply: Blinds are made in five working days, then sent next day.
    says: when will it come | is it made yet | we've had a sheet pinned up for weeks | has it been dispatched | how's my order getting on | any delivery date | what's the hold-up
  how_to_measure:
    aka: faq_measuring
    about: Asks how to measure a window
    reply: Measure in three places with a metal tape and give us the smallest.
    says: where do I put the tape | do I take anything off for the brackets | how do I size a bay | my window isn't square | glass or frame, which do I go by | do I allow for tiles | is there a guide to getting it right
slots:
  style:
    kind: text
    aka: blind_type
    about: type of blind
    asks: What type of blind? | Which style?
    values: roller | Roman | wooden Venetian | vertical | day and night | pleated | honeycomb | Perfect Fit | skylight blind | double roller | faux wood | panel glide | top down bottom up | bamboo roll-up | electric roller | aluminium Venetian
    says: |
      I want a {} | the style is {} | make it a {} | we like the {} type
    answers: |
      we had shutters before but fancy a {} | a {}, I think it's called | probably {}
    changes: |
      change the style to {} | a {} rather than a {old}
    any: whatever's easiest to put up
  colour:
    kind: text
    aka: shade
    about: colour of the blind
    asks: Which colour? | What shade are you thinking?
    values: duck egg | charcoal | sage green | ivory | mustard | navy | blush pink | Morning Mist | terracotta | oatmeal | dove grey | teal | burnt orange | Wet Pebble | off white | aubergine | natural oak | black
    says: |
      in {} | the colour is {} | I'd like {} | something {} to match the walls
    answers: |
      the sofa's red so {} | {} or as near as you have | I keep coming back to {}
    changes: |
      make the colour {} | I've gone off {old}, let's have {}
    any: any neutral will do | not fussed on colour
  width:
    kind: text
    aka: across
    about: width of the window
    asks: How wide? | What's the width?
    values: 120cm | 900mm | 36 inches | 1.5m | 61.5 cm | four feet | 1830 mm | 47 and a half inches | 75 centimetres | two metres | 3ft | 104cm | 58" | 1.15 metres | 450mm | 210 cm
    says: |
      it's {} wide | width {} | {} across | side to side it's {}
    answers: |
      the old one was 99cm but I get {} | {} at the narrowest | I make it {}
    changes: |
      the width is {} sorry | it's {} across, not {old}
  drop:
    kind: text
    aka: length | height
    about: height of the window
    asks: What's the drop? | How long from top to bottom?
    values: 120cm | 1400mm | 48 inches | 1.8m | 96.5 cm | five feet | 1050 mm | 62 and a quarter inches | 80 centimetres | two metres | 6ft | 137cm | 40" | 1.25 metres | 600mm | 210 cm
    says: |
      the drop is {} | {} long | it's {} high | top to bottom it's {}
    answers: |
      230cm to the floor but I only want {} | {} down to the sill | roughly {}, I was on a chair
    changes: |
      the drop should be {} | make it {} long instead of {old}
  ranges:
    kind: list
    aka: fabrics
    about: fabric ranges to sample
    asks: Which fabrics would you like to see? | Which ranges?
    values: Hampton Stripe | washed linen | Willow Bough | crushed velvet | Oslo | herringbone | Splash | Secret Garden | faux silk | Capri | chunky weave | Little Dinosaurs | Moda
    says: |
      send me {} | I like the look of {} | samples of {} | I'd like to feel {}
    answers: |
      I've already seen Verona so {} | {} caught my eye | just {} to start with
    changes: |
      pop {} in too | add {} | don't bother with {old} | take out {old} | send {} instead of {old}
  postcode:
    kind: postcode
    aka: post_code
    about: postcode for the samples
    asks: What's your postcode? | Where shall we post them?
    says: |
      postcode is {} | post them to {} | we're at {} | deliver to {}
    answers: |
      we've just left LS6 2AB, it's {} now | {}, it's a new build | use my work one, {}
    changes: |
      the postcode should be {} | send to {}, not {old}
  opacity:
    kind: choice
    aka: light_control
    about: how much light gets through
    asks: Blackout, dim-out or sheer? | How much light should it let in?
    values:
      blackout: blackout | light-blocking | total block
      dimout: dim-out | light filtering | semi-opaque
      sheer: sheer | voile | see-through
    implies:
      blackout: I work nights and sleep days | not a chink of light | it can't be too dark | like a cave please
      dimout: a soft glow but nobody seeing in | shaded, not pitch dark | just take the glare off | somewhere in between
      sheer: I don't want to lose the view | barely there | like a net curtain | keep the room as bright as possible
    says: |
      it needs to be {} | a {} fabric | go for {} | {} material
    answers: |
      {} ideally | it's south facing, so {} | I suppose {}
    changes: |
      make the fabric {} | {} instead of {old}
  in_recess:
    kind: bool
    aka: inside_fit
    about: whether it hangs inside the recess
    asks: Is it going inside the recess? | Will it sit within the window opening?
    implies:
      true: it'll sit inside the alcove | tucked up against the glass | I don't want it sticking out into the room | between the two side walls
      false: it's going on the wall above | it should overlap the opening | there's no recess to speak of | happy to have it hang outside
remarks: the house was built in 1932 | our cat Mabel shredded the last one | John Lewis wanted £300 | the plasterer's coming on Monday | we've eleven windows altogether | the sun comes round about 4
unsupported: do you sell curtain poles | can someone come and fit it | do you do double glazing | can you restring an old one | I want a garden awning | do you clean carpets
