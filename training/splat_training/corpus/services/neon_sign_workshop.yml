intents:
  custom_sign:
    aka: sign.create | designNeon
    about: order a made-to-order neon sign
    form: sign_text glow width_in mount_style dimmer ship_to price_cap
    reply: Mockup coming to your inbox.
    says: |
      I want a custom neon | my wall needs something that glows | can u make my words in lights | nobody notices our shopfront at night
      {glow} sign about {width_in} inches
      opening a ramen bar in {ship_to}, want a {glow} neon, {mount_style}
      what can I get in {glow} for {price_cap}
      {width_in} inch, {mount_style}, [I want to turn it down at night](dimmer=true)
      [landlord won't allow holes](mount_style=stand) but I want one in {glow}
      yo need a neon for my stream, {glow}, {width_in} in wide, under {price_cap}
      Could you make a {width_in} inch sign and ship it to {ship_to}?
      {price_cap} max, {mount_style}, going to {ship_to}
      {glow} lettering, [plain on off switch](dimmer=false), {width_in} across
      a sign [on chains in the window](mount_style=hanging) for my studio in {ship_to}
  repair_sign:
    aka: sign.fix | brokenNeon
    about: get a faulty sign repaired
    form: serial glow
    reply: We'll send a return label.
    says: |
      my sign's flickering | one letter went dark | it won't turn on anymore | tube cracked when we moved | it now says OPE
      {serial} is dead | my {glow} sign keeps cutting out | repair for {serial}, the {glow} one | half of {serial} stopped lighting
  faq_power_use:
    aka: faq.energy
    about: electricity use
    reply: About as much as one light bulb.
    says: how much power does it use | will my bill go up | wattage? | expensive to leave on? | is it energy efficient | running cost | how many amps
  faq_heat:
    aka: faq.safe_touch
    about: whether signs get hot
    reply: They stay cool to the touch.
    says: does it get hot | safe in a kid's room? | can you touch it | is it a fire risk | ok next to curtains | would it burn my cat | does it warm up
  faq_lifespan:
    aka: faq.hours
    about: how long signs last
    reply: Around 50,000 hours.
    says: how long do they last | does it fade over the years | when will it burn out | rated hours? | will it still work in ten years | lifespan | do they wear out fast
  faq_outdoor:
    aka: faq.weatherproof
    about: outdoor use
    reply: Ask for the sealed outdoor build.
    says: can it go outside | waterproof? | ok on a patio | will snow wreck it | IP rating | can it live in a steamy bathroom | does it handle rain
slots:
  sign_text:
    kind: free
    aka: words
    about: words in neon
    asks: What's the sign text? | What should it say? | Which words do we bend?
    values: |
      good vibes only | send more noodles | it was all a dream | the Okafors, established at last | please don't do karaoke in the bathroom | you are exactly where you need to be | open way too late | but first, coffee
    says: |
      it should say {} | text is {} | spell out {} | the words are {} | have it read {}
  glow:
    kind: text
    aka: color
    about: light color
    asks: What color glow? | Which color? | What shade lit up?
    values: hot pink | ice blue | warm white | lime green | ruby red | violet | amber | teal | lemon yellow | coral | cobalt | peach
    says: |
      in {} | {} light | color is {} | glowing {} | {} tubes
  width_in:
    kind: number
    range: 12 96
    aka: size
    about: width in inches
    asks: Width in inches? | How wide? | How big should it be?
    says: |
      {} inches | {} in wide | {} across | about {} inch | width {}
  mount_style:
    kind: choice
    aka: fixing
    about: how it is displayed
    asks: Which mount style? | Wall, hanging or stand? | How will you display it?
    values:
      wall: wall mounted | wall fixed | flush on the wall
      hanging: hanging | suspended | ceiling hung
      stand: on a stand | freestanding | tabletop
    implies:
      wall: screwed into the brick | flat above my headboard | the most permanent way
      hanging: on chains in the window | dangling over the bar | floating on wires
      stand: I can't drill here | it'll sit on a shelf | easiest to move around
    says: |
      make it {} | {} please | I want it {} | it'll be {} | the {} version
  dimmer:
    kind: bool
    aka: dimmable
    about: add a dimmer
    asks: Add a dimmer? | Want it dimmable? | Need to adjust brightness?
    implies:
      true: add the dimmer | I want to turn it down at night | it doubles as a nightlight so needs a low setting | brightness control pls | full blast would blind my camera
      false: no dimmer | on and off is enough | always full brightness | skip the remote | I'd never turn it down
  ship_to:
    kind: city
    aka: city
    about: destination city
    asks: Ship to which city? | Where are you? | Where's it headed?
    says: |
      ship to {} | I'm in {} | going to {} | our shop's in {} | send it to {}
  price_cap:
    kind: money
    range: 100 1500
    aka: budget
    about: most they will pay
    asks: Price cap? | What's the budget? | How much can you spend?
    says: |
      under {} | {} max | budget {} | I can do {} | keep it below {}
  serial:
    kind: code
    aka: sn
    about: sign serial
    values: NX%%%%% | N-%%?%%
    asks: Serial? | What's the serial number? | What's on the sticker at the back?
    says: |
      serial {} | sticker says {} | sn {} | it's sign {} | marked {}
