intents:
  frame_quote:
    aka: customFrame | new_job
    about: Have something framed to measure
    form: item width_cm height_cm moulding glazing with_mount ready_by
    reply: We'll email a price and corner samples.
    says: |
      I need something framed | it's been rolled in a tube for years and deserves a wall | framing quote | shop frames never fit this thing
      got a {item}, {width_cm} wide by {height_cm} high
      {moulding} frame with {glazing} glass for a {item}
      Hi, I've inherited a {item} and would like it in {moulding} by {ready_by}
      height {height_cm} width {width_cm}, {moulding}, [no mount](with_mount=false)
      my {item} [will hang opposite a big window](glazing=anti_glare), what would a frame cost
      present for my wife so needed {ready_by}. It's a {item}, [with a cream border round it](with_mount=true)
      how much for {width_cm}cm across and {height_cm}cm tall with {glazing} glazing
      can you do {moulding} by {ready_by}
      {item} to frame, {width_cm} cm wide, {glazing} glass, {moulding}, collect {ready_by}
      please frame my {item}, [it mustn't fade](glazing=uv)
  job_status:
    aka: isItReady | chase_job
    about: Check whether a frame is finished
    form: ticket
    reply: I'll check the workshop rack.
    says: |
      is my picture ready | left a print with you weeks ago | any news on my frame | can I come and collect yet | still waiting to hear from the workshop
      is {ticket} done | chasing ticket {ticket} | how's my {item} coming along | dropped off a {item}, slip says {ticket}, finished?
  faq_hanging:
    aka: installation
    about: Whether we hang pictures in the home
    reply: We hang locally for a call-out fee.
    says: do you hang them too | can someone put it up for me | I'm useless with a drill | installation service? | would you do a gallery wall at my house | it's too heavy for me to get on the wall | do you come out and fit
  faq_hardware:
    aka: fixings
    about: Fixings supplied with a frame
    reply: Every frame comes with cord and hooks.
    says: does it come with hooks | is there wire on the back | are fixings included | do I need to buy d rings | ready to hang? | what's on the back for hanging | cord supplied?
  faq_restoration:
    aka: cleaning_art
    about: Restoring damaged art
    reply: We work with a local conservator.
    says: do you restore paintings | can you get brown spots off paper | canvas has a tear | can an old oil be cleaned | do you fix water stains | it's yellow from nicotine, any hope | restoration?
  faq_parking:
    aka: unloading
    about: Parking at the shop
    reply: There are two bays behind the shop.
    says: where do I park | can I unload outside | is there a car park | it's huge, how close can I get the van | parking free? | any spaces round the back | will I get a ticket out front
slots:
  item:
    kind: text
    aka: artwork
    about: Thing being framed
    asks: What's the item? | What are we framing? | What have you got?
    values: watercolour | signed football shirt | degree certificate | film poster | cross stitch | old map | wedding photo | silk scarf | oil painting | jigsaw | lino print | charcoal sketch
    says: |
      it's a {} | I have a {} | the piece is a {} | for my {} | framing a {}
  width_cm:
    kind: number
    range: 10 150
    aka: w
    about: Width in centimetres
    asks: Width in cm? | How wide? | What's it measure side to side?
    says: |
      {} wide | width {} | {} cm across | {} side to side | it's {} cm in width
  height_cm:
    kind: number
    range: 10 150
    aka: h
    about: Height in centimetres
    asks: Height in cm? | How tall? | And top to bottom?
    says: |
      {} high | height {} | {} cm tall | {} top to bottom | it's {} cm in height
  moulding:
    kind: text
    aka: frame_finish
    about: Frame material or finish
    asks: Which moulding? | What finish? | What should the surround be made of?
    values: natural oak | matt black | antique gold | walnut | brushed aluminium | limed ash | gloss white | silver leaf | driftwood | dark mahogany | bamboo | stained pine
    says: |
      in {} | a {} frame | {} moulding | finish in {} | {} to match the others
  glazing:
    kind: choice
    aka: glass_type
    about: Kind of glass
    asks: Which glazing? | Plain, anti-glare, UV or acrylic? | What goes in front of it?
    values:
      plain: plain | ordinary | float
      anti_glare: anti-glare | non-reflective | anti-reflective
      uv: UV | conservation | UV-filtering
      acrylic: acrylic | perspex | plexi
    implies:
      plain: the cheapest glass | nothing special in front | bog standard glass
      anti_glare: I hate seeing my reflection | it faces a lamp | the most invisible glass
      uv: it mustn't fade | best protection from sunlight | the colours need to last a century
      acrylic: it's going over a cot so can't shatter | the lightest you have | footballs fly about in that room
    says: |
      {} glazing | use {} | with {} in front | glaze it in {} | I'd like the {} option
  with_mount:
    kind: bool
    aka: matted
    about: Whether a card mount is wanted
    asks: With a mount? | Do you want it matted? | A card border round it?
    implies:
      true: add a mount | I'd like a white border | give it some breathing space | double mat please | card surround would be nice
      false: no mount | right up to the edge | no border | frame it tight | I want it full bleed
  ready_by:
    kind: date
    aka: due
    about: Date wanted
    asks: Ready by when? | When do you need it? | Any deadline?
    says: |
      ready by {} | I need it {} | collecting {} | the exhibition opens {} | done before {}
  ticket:
    kind: code
    aka: job_no
    about: Workshop ticket
    values: F%%%% | WK-%%%
    asks: Ticket number? | Job number? | What's on your slip?
    says: |
      ticket {} | job {} | slip says {} | ref {} | my stub has {}
