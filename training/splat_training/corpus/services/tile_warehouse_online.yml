intents:
  order-tiles:
    aka: buy_tiles | addToBasket
    about: Order tiles for a room
    form: design tile_size area room surface sundries add_spare
    reply: I've worked out the boxes and put them in your basket.
    says: |
      I need to buy some tiles | tiler starts soon and I've got nothing | can you work out the boxes if I give you the area | ready to order
      {area} of {design} in {tile_size} | {design} for the {room} {surface}, about {area}
      We've ripped everything out of the {room} and settled on {design}, the {tile_size} ones, and I'm told we'll also want {sundries}
      enough {tile_size} tiles to cover {area}, [plus some for breakages](add_spare=true) | {room} job, {area}, with {sundries}
      I'd like {design} [to walk on](surface=floor) in the {room} | {tile_size} {design}, [exact amount and no more](add_spare=false) | do my {room} in {design}
  report-breakages:
    aka: damaged_delivery | claimBroken
    about: Report tiles that arrived broken
    form: design boxes broken tile_size
    reply: Sorry. Replacements from the same batch will go out today.
    says: |
      some arrived smashed | the pallet looks like it's been dropped | I haven't counted but loads are cracked | chipped corners all through my delivery
      {broken} broken tiles across {boxes} boxes | {broken} of the {design} came cracked
      My tiler has just opened {boxes} boxes of the {tile_size} {design} and he's found {broken} in bits, so the {room} has ground to a halt
      {boxes} boxes of {design} were crushed | replace {broken} {tile_size} tiles please | damage to the {design} I got for the {room}
      out of {boxes} boxes I've {broken} that are unusable | the {surface} tiles came chipped, {broken} of them
  return-leftovers:
    aka: faq_unused_boxes
    about: Asks about returning unused boxes
    reply: Full, unopened boxes can come back within 60 days.
    says: I over-ordered | will you buy back what I didn't use | job's done and there's a stack in the garage | can opened packs go back | is there a restocking fee | what do I do with the surplus | refund on unopened ones?
  kerbside-info:
    aka: faq_delivery
    about: Asks how tiles are delivered
    reply: They come on a pallet and are left at the kerb.
    says: will the driver carry them in | how big is the lorry | we've a gravel drive, is that a problem | do I need to be home | does it come on a pallet | can you bring them upstairs | our lane is very narrow
  track-pallet:
    aka: order_status
    about: Asks when an order will come
    reply: The haulier texts a two hour slot on the morning.
    says: when are mine coming | has it left the depot | tiler's stood here waiting | what's my time slot | nothing's arrived | any update on the shipment | is it still on for this week
slots:
  design:
    kind: text
    aka: tile_name | range
    about: name of the tile
    asks: Which tile? | What's the design called?
    values: Carrara Gloss | white metro | Zellige Emerald | terrazzo | Rustic Slate | Victorian Star | travertine | Urban Concrete | penny round | Oak Effect | Calacatta Gold | Fish Scale Aqua | quarry red | Midnight in Marrakech | limestone | Plain and Simple | kit kat mosaic
    says: |
      the tile is {} | we chose {} | it's the {} range | I like the {}
    answers: |
      I wanted Onyx but we agreed on {} | the sample says {} | {}, I think
    changes: |
      change the tile to {} | {} rather than {old}
  tile_size:
    kind: text
    aka: format
    about: size of one tile
    asks: What size tile? | Which format?
    values: 600x600 | 300 by 600 | 10x20cm | 1200 x 600 | 200mm square | 75x300 | six inch | 45 by 45 | 150x900 | 12 x 24 inch | 100 x 100 mm | 80cm square | 330x330 | 25 by 40 | one metre square | 50x250
    says: |
      the {} ones | each tile is {} | in the {} format | tile size {}
    answers: |
      900x900 would look daft so {} | {} if they're in stock | the box says {}
    changes: |
      make the tile size {} | the {} ones, not {old}
    any: whichever size is cheapest
  area:
    kind: text
    aka: coverage
    about: area to be covered
    asks: How big is the area? | How much do you need to cover?
    values: 12 square metres | 4 sqm | 25m2 | 80 square feet | six and a half square metres | 3m by 4m | 18 sq m | 150 sq ft | two square metres | 9.5 m2 | ten square yards | 40 sqm | 8ft by 10ft | 1.5 square metres | thirty square metres | 7 m²
    says: |
      I need to cover {} | the area is {} | the space measures {} | it works out at {}
    answers: |
      I guessed 50 sqm but it's {} | roughly {} | the tiler says {}
    changes: |
      the area's really {} | I need to cover {}, not {old}
  room:
    kind: text
    aka: location
    about: room being tiled
    asks: Which room? | Where are they going?
    values: kitchen | bathroom | en suite | hallway | downstairs loo | utility room | conservatory | wet room | porch | patio | boot room | pantry | loft shower room | garden office | cellar | dining area
    says: |
      it's for the {} | we're doing the {} | they're going in the {} | the room is the {}
    answers: |
      the lounge is next year, this is the {} | just the {} | our tiny {}
    changes: |
      it's for the {} actually | the {}, not the {old}
  surface:
    kind: choice
    aka: application
    about: wall or floor
    asks: Wall or floor? | Which surface?
    values:
      wall: wall | splashback | walls
      floor: floor | flooring | ground
    implies:
      wall: behind the hob | nobody will be standing on them | from the bath up to the ceiling | above the sink
      floor: they'll be walked on | over underfloor heating | replacing the old lino | mustn't be slippy for the dog
    says: |
      they're for the {} | going on the {} | {} tiles | we're tiling the {}
    answers: |
      the {} | only the {} for now | {}, if they're suitable
    changes: |
      they're for the {} sorry | {} not {old}
  sundries:
    kind: list
    aka: fixing_materials
    about: materials for fixing
    asks: Any fixing materials? | Need adhesive or grout?
    values: adhesive | grey grout | spacers | chrome trim | sealer | backer board | silicone | primer | levelling compound | a notched trowel | tanking kit | decoupling mat
    says: |
      I'll need {} | add {} | with {} as well | the tiler wants {}
    answers: |
      he's got a cutter so just {} | {}, whatever that is | better have {}
    changes: |
      put {} on too | I forgot {} | take off {old} | he's bringing {old} himself | {} instead of {old}
  boxes:
    kind: number
    range: 2 9
    aka: boxes_affected
    about: number of boxes with damage
    asks: How many boxes are affected? | Across how many boxes?
    says: |
      {} boxes are affected | it's in {} of the boxes | {} packs were hit | damage across {} boxes
    answers: |
      we had 50 delivered and {} are bad | {} so far | the bottom {}
    changes: |
      it's {} boxes now | {} boxes, not {old}
  broken:
    kind: number
    range: 3 40
    aka: tiles_broken
    about: number of broken tiles
    asks: How many tiles are broken? | How many need replacing?
    says: |
      {} tiles are broken | I count {} cracked | {} need replacing | we lost {} tiles
    answers: |
      I thought it was one but it's {} | {} including the chipped ones | at least {}
    changes: |
      make that {} broken tiles | {} are cracked, not {old}
  add_spare:
    kind: bool
    aka: wastage
    about: whether to add ten percent for cuts
    asks: Add ten percent for wastage? | Want some spares?
    implies:
      true: add some for breakages | I don't want to run short | a few over wouldn't hurt | there are loads of awkward cuts
      false: exact amount and no more | I've already allowed for waste | my figure's generous enough | I don't want any left over
remarks: we've had no shower for nine days | our tiler Marek is booked till August | the last quote was £2,400 | we saw some lovely ones in Seville | the old suite was avocado | skip's coming at 8
unsupported: can you recommend a tiler | do you sell carpet | how do I get mould off grout | design my bathroom | do you do roof slates | open a trade account
