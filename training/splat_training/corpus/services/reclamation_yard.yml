intents:
  order_salvage:
    aka: buy_reclaimed | materialsEnq
    about: order reclaimed building materials
    form: material era quantity site_town wagon_day has_forklift project
    reply: We'll pick through the stacks and send photos.
    says: |
      after some reclaimed stuff | new ones look wrong on our old house | need to match what's already there | want to order salvage
      {quantity} {era} {material}
      builder in {site_town}, need {quantity} {material} by {wagon_day}
      [house was built in 1885](era=victorian) and we're short of {material}
      can you get {material} to {site_town}, [we've a telehandler](has_forklift=true)
      Hello, restoring a {era} place near {site_town} and hunting for {material}
      deliver {quantity} on {wagon_day}, [it'll be unloaded by hand](has_forklift=false)
      [oldest you've got](era=georgian), {material}, about {quantity}
      {material} for {wagon_day} mate
      roofer let me down. {wagon_day}, {site_town}, {quantity} {material}, {era}
      send us {era} {material} if you have them
  sell_to_yard:
    aka: offer_salvage | weBuy
    about: offer old materials to the yard
    form: material quantity asking
    reply: Send photos and we'll make an offer.
    says: |
      got some old stuff to sell | knocking down a barn, want any of it | seems a shame to skip it all | will you buy what we've ripped out | make me an offer
      selling {quantity} {material} | want {asking} for my {material} | {quantity} going spare, {asking} the lot | just lifted a load of {material}, interested?
  faq_lead_paint:
    aka: old_paint
    about: lead paint on old items
    reply: Assume lead is present. We can strip it.
    says: is there lead in the paint | safe to sand? | do you strip paint | is the old finish toxic | can you dip doors | lead tested? | worried about flaking paint with a baby
  faq_woodworm:
    aka: timber_treatment
    about: woodworm and rot
    reply: All timber is kiln dried and treated.
    says: any woodworm | is timber treated | are the little holes live | will it bring beetle in my house | dry rot risk? | kiln dried? | do you spray the beams
  faq_provenance:
    aka: where_from
    about: where stock comes from
    reply: We record the source of everything.
    says: where does it come from | how do I know it's not nicked | is it genuine or repro | can you tell me which building | any provenance | legally sourced? | do you keep a history of pieces
  faq_browse:
    aka: opening_hours
    about: visiting the yard
    reply: Monday to Saturday, eight to five.
    says: can I come for a rummage | open Saturdays? | trade only or public | what time do you shut | need an appointment? | opening hours | can we just wander round
slots:
  material:
    kind: text
    aka: item
    about: the material
    asks: Which material? | What items? | What are we talking about?
    values: red bricks | Welsh slates | quarry tiles | floorboards | flagstones | pantiles | oak beams | cobbles | parquet blocks | pine doors | coping stones | iron railings
    says: |
      it's {} | some {} | {} mainly | material is {} | a load of {}
  era:
    kind: choice
    aka: period
    about: age of material
    asks: Which era? | Georgian, Victorian or mid-century? | How old's the house?
    values:
      georgian: Georgian | Regency | eighteenth century
      victorian: Victorian | late Victorian | mid Victorian
      midcentury: mid-century | post-war | fifties
    implies:
      georgian: oldest you've got | built in 1780 | Jane Austen's time
      victorian: built in 1885 | an old mill terrace from Dickens' day | deeds say 1870
      midcentury: the newest you stock | it's a 1958 bungalow | went up just after rationing
    says: |
      {} ones | house is {} | {} period | has to be {} | to match {} work
  quantity:
    kind: number
    range: 10 950
    aka: qty
    about: number of pieces
    asks: What quantity? | How many? | Rough count?
    says: |
      {} of them | about {} | {} pieces | count is {} | {} or so
  site_town:
    kind: city
    aka: town
    about: delivery town
    asks: Which town's the site in? | Where's the job? | Where to?
    says: |
      job's in {} | deliver to {} | we're near {} | site is {} | over in {}
  wagon_day:
    kind: date
    aka: dlv_day
    about: delivery day
    asks: Which day for the wagon? | Delivery date? | When do you need them?
    says: |
      by {} | drop {} | brickie starts {} | on site {} | deliver {}
  has_forklift:
    kind: bool
    aka: can_offload
    about: lifting gear on site
    asks: Got a forklift? | Any lifting gear? | Can you get pallets off?
    implies:
      true: we've a forklift | telehandler on site | farmer's lending his loader | digger has forks | we can lift pallets
      false: no forklift | it'll be by hand | just me and a barrow | you'll need your crane | no machinery here
  asking:
    kind: money
    range: 50 3000
    aka: price
    about: seller's price
    asks: Asking price? | What do you want for them? | Figure in mind?
    says: |
      I want {} | {} the lot | asking {} | I'd take {} | yours for {}
  project:
    kind: free
    aka: job
    about: what it's for
    asks: What's the project? | What's the job? | What are you building?
    values: |
      a garden wall | patching the roof after the storm | kitchen extension that the conservation officer says has to match | a pub refit | putting back everything the last owners ripped out in the seventies | a path down to the shed | turning a cow byre into a holiday let | a film set
    says: |
      it's for {} | project is {} | the job's {} | we're working on {} | needed for {}
