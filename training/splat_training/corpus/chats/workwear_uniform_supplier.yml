intents:
  order-uniforms: {aka: kitOutStaff, about: order branded workwear, form: garments fabric_colour thread_colour sets fit name_badges}
  return-items: {aka: sendBack, about: return or exchange workwear, form: order_id return_reason}
  faq-washing: {about: how to wash the garments}
  faq-logo-setup: {aka: artworkFee, about: cost of setting up a logo}
  faq-size-range: {about: which sizes are stocked}
slots:
  garments: {kind: list, about: items of clothing, asks: "Which garments?"}
  fabric_colour: {kind: text, aka: baseColor, about: colour of the clothing, asks: "What colour clothing?"}
  thread_colour: {kind: text, aka: logoColor, about: colour of the embroidered logo, asks: "What colour for the logo?"}
  sets: {kind: number, about: number of sets, asks: "How many sets?"}
  fit: {kind: choice, aka: cut, about: garment cut, asks: "Men's, women's or unisex?", values: mens | womens | unisex}
  name_badges: {kind: bool, aka: personalised, about: whether staff names are added, asks: "Add staff names?"}
  order_id: {kind: code, about: order number, asks: "What's the order number?"}
  return_reason: {kind: free, about: why it is being returned, asks: "Why is it coming back?"}
chats:
- |
  order-uniforms> my crew look like they dressed in the dark. want [polos](garments) and [fleeces](garments), [gold](thread_colour) logo on [navy](fabric_colour)
  ? sets
  > [16](sets)
  ? fit
  > [one cut that does for everybody](fit=unisex)
  ? name_badges
  deny,answer> [they never stay long enough](name_badges=false)
  ! 16 navy sets with a gold logo. OK?
  deny,answer> vans are being resprayed so make the stitching [silver](thread_colour)
- |
  return-items> sending back [WW-71835](order_id), [the logo is upside down](return_reason)
  ! Sorry! Shall I arrange collection?
  deny,answer> wait that's the boots order. it's [WW-71902](order_id)
  ! Updated. Arrange collection?
  affirm> yeah do
  faq-logo-setup> I won't be paying the 25 setup again will I
  ! No, that's charged once.
  thank> good stuff
- |
  order-uniforms> Opening a salon with [eight](sets) [ladies](fit=womens) on staff, need [tunics](garments) for them
  ? fabric_colour: Tunics come in blush, charcoal and white.
  > [the darkest](fabric_colour=charcoal), hair dye goes everywhere
  ? thread_colour
  faq-washing> can they take bleach at 60 degrees
  ? thread_colour: 60 is fine, but no bleach. Logo colour?
  > [rose pink](thread_colour), plus add [aprons](garments)
  ? name_badges
  affirm,answer> [clients should know who is who](name_badges=true)
- |
  order-uniforms> We require [boiler suits](garments), [caps](garments) and [rain jackets](garments) for our plant, all [gents](fit=mens)
  ? fabric_colour
  > [120](sets) sets
  ? fabric_colour
  > earlier vendor gave grey, now we want [royal blue](fabric_colour)
  ? thread_colour
  > [anything visible](thread_colour=any). monsoon is over so drop [the third item](garments-=rain jackets)
  human_handoff> I wish to negotiate with your manager
- |
  faq-size-range> do you go up to 5XL
  ! Up to 7XL.
  order-uniforms> beauty. [work shirts](garments) in [khaki](fabric_colour) then, [with the blokes' names on](name_badges=true)
  ? thread_colour
  > [match the shirt](thread_colour=khaki), keep it subtle
  ? sets: The minimum is 10. Go with that?
  affirm,answer> [s'pose I have to](sets=10)
  > and [shorts](garments) too
- |
  return-items> I want to give back the trousers, [they shrink after first wash](return_reason)
  ? order_id
  none> I search the paper, one minute
  ? order_id: I see UN-3340 from March and UN-3561 from last week.
  > [the older](order_id=UN-3340)
  ! Noted as shrinkage.
  > my colleague says true problem is [the zips break](return_reason)
  none> can you print also business cards
- |
  order-uniforms> food truck needs [25](sets) [tees](garments), [black](fabric_colour) with [lime](thread_colour) lettering
  ? fit
  > [honestly whatever's in stock](fit=any)
  ? name_badges
  > [nah](name_badges=false), and winter's coming so [hoodies](garments) instead of [tees](garments-)
  ! 25 black hoodies with a lime logo.
  > [hold off on the logo color](thread_colour=none), designer's still deciding
  goodbye> back in a few days
- |
  greet> Good morning to you
  order-uniforms> Our guards need new [blazers](garments) and [ties](garments)
  ? fabric_colour: Maroon, like your last order?
  deny,answer> We have rebranded to [bottle green](fabric_colour), with the crest in [cream](thread_colour)
  ? sets
  > 30 guards, two each, so [60](sets)
  ? fit
  > [Clear the garments](garments=none) please, the director wants to choose them himself
