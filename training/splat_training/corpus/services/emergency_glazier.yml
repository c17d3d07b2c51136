intents:
  broken_pane:
    aka: reglaze | glazier_callout
    about: someone needs broken glass in a building replaced
    form: opening glazing width_cm height_cm site board_up cause
    reply: A glazier will ring you in ten minutes.
    says: |
      window's smashed | need a glazier | there's a hole where my window was | kids and a cricket ball, you can guess
      {opening} broken at {site} | {glazing} pane gone, {width_cm} wide by {height_cm} high
      our {opening} is in bits and [anyone could walk in](board_up=true), {site} | cracked {opening}, {glazing}, [it's holding for now](board_up=false)
      hi need glass for a {opening}, {height_cm}cm tall {width_cm} across | wind slammed the {opening}, it's [two sheets with a gap](glazing=double)
      I manage {site}, {glazing} {opening} was put through last night | can u replace a {opening} about {width_cm} cm wide
      {site}. {width_cm} x {height_cm}. shattered | want the busted {opening} redone in [the strongest you do](glazing=laminated)
  fit_cat_flap:
    aka: pet_door | flap_in_glass
    about: someone wants a pet flap put into glass
    form: opening site fit_date
    reply: We'll come and measure for the flap.
    says: |
      want a cat flap in glass | sick of letting the cat in and out | can you fit a dog door | new kitten needs a way outside
      cat flap in my {opening} please | pet door at {site} on {fit_date} | fit a microchip flap {fit_date} | puppy needs a hatch in the {opening}, we're at {site} | flap for the {opening}, {fit_date} ideally
  ask_cleanup:
    aka: shards_disposal
    about: who clears up the broken glass
    reply: We sweep up and take it all away.
    says: |
      do you take the old glass away | should I sweep first | who clears the shards | can the bits go in my bin | do you hoover after | is disposal included | shall I leave the mess for you
  ask_misting:
    aka: condensation
    about: why sealed units fog up
    reply: Mist between panes means the seal has failed.
    says: |
      why is it foggy between the panes | what causes misting | condensation I can't wipe off, what is that | what's a blown unit | can cloudy glazing be dried out | is moisture inside normal | why do they steam up in the middle
  ask_night_rate:
    aka: out_of_hours_cost
    about: extra cost outside working hours
    reply: Nights and weekends add £60.
    says: |
      is it dearer at night | weekend surcharge? | cheaper if I wait till morning | out of hours rate | do you charge double on sundays | 2am callout cost | bank holiday extra?
  ask_measuring:
    aka: how_to_measure
    about: how to measure a pane
    reply: Measure the visible glass; we check on site.
    says: |
      how do I measure it | include the frame or not | do sizes need to be exact | inches ok? | measure from inside or out | haven't got a tape, does it matter | how to tell the thickness
slots:
  opening:
    kind: text
    aka: which_window
    about: the window or door concerned
    asks: Which opening is it? | Which window or door? | Where in the building?
    values: patio door | kitchen window | shopfront | skylight | back door | bay window | sash window | conservatory panel | porch window | fanlight | French door | bathroom window
    says: |
      it's the {} | our {} | in the {} | the {} downstairs | {} is the one
  glazing:
    kind: choice
    aka: glass_type
    about: type of glass
    asks: What glazing is it? | Single, double or laminated? | What should we bring on the van?
    values:
      single: single glazed | single | plain float
      double: double glazed | DGU | sealed unit
      laminated: laminated | security glass | anti-bandit
    implies:
      single: just one thin sheet | the cheapest | original Victorian stuff
      double: two sheets with a gap | the warmest | has a silver spacer inside
      laminated: the strongest you do | has a plastic layer holding it together | something burglars can't get through
    says: |
      it's {} | {} type | replace with {} | needs {} | we have {}
  width_cm:
    kind: number
    range: 25 240
    aka: w
    about: width in centimetres
    asks: Width in cm? | How wide? | What is it side to side?
    says: |
      {} wide | {} cm across | width {} | {} side to side | {}cm in width
  height_cm:
    kind: number
    range: 25 240
    aka: h
    about: height in centimetres
    asks: Height in cm? | How tall? | And top to bottom?
    says: |
      {} high | {} cm tall | height {} | {} top to bottom | a drop of {}
  site:
    kind: address
    aka: job_addr
    about: address of the building
    asks: Site address? | What address? | Where are you?
    says: |
      at {} | we're {} | come to {} | premises are {} | building is {}
  board_up:
    kind: bool
    aka: needs_securing
    about: whether it must be boarded meanwhile
    asks: Does it need boarding up? | Shall we secure it first? | Is the place open to the street?
    implies:
      true: anyone could walk in | rain's blowing through | can't lock up like this | bring plywood | gaping hole there
      false: it's holding for now | I've screwed ply over it | only the outer skin went | shutters are down so we're secure | no boarding needed
  cause:
    kind: free
    aka: how_broken
    about: how it broke
    asks: What was the cause? | How did it break? | What happened?
    values: |
      strimmer threw a stone | a pigeon flew into it | locked myself out and had to put a brick through it, not proud | two drunks fell against it after closing | it went by itself in the heat | ladder slipped over | we were carrying a wardrobe and caught it with the corner | attempted break in
    says: |
      cause was {} | it broke because {} | what happened, {} | story is {} | reason being {}
  fit_date:
    kind: date
    aka: appt_day
    about: day for fitting
    asks: Fitting date? | Which day? | When are you in?
    says: |
      fit it {} | come {} | {} is good | I'm in {} | book {}
