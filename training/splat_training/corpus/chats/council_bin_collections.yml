intents:
  bulky-pickup: {aka: large_item_collection, about: have large items collected, form: items house_postcode pickup_day needs_carrying}
  replace-bin: {aka: newBin, about: order a replacement bin, form: bin_type why adults children house_postcode}
  what-goes-where: {aka: faq_sorting, about: which bin something belongs in}
  tip-hours: {aka: faq_recycling_centre, about: when the recycling centre is open}
  charges: {aka: faq_fees, about: what collections and bins cost}
slots:
  items: {kind: list, about: large items to collect, asks: "What needs collecting?"}
  house_postcode: {kind: postcode, about: resident's postcode, asks: "Your postcode?"}
  pickup_day: {kind: date, about: day of collection, asks: "Which day?"}
  needs_carrying: {kind: bool, aka: assisted, about: whether the crew must carry items out, asks: "Do you need help carrying it out?"}
  bin_type: {kind: choice, aka: stream, about: which bin, asks: "Rubbish, recycling, garden or food bin?", values: rubbish | recycling | garden | food}
  why: {kind: free, about: why a new bin is needed, asks: "What happened to the old one?"}
  adults: {kind: number, about: adults in the household, asks: "How many adults live there?"}
  children: {kind: number, about: children in the household, asks: "How many children?"}
chats:
- |
  bulky-pickup> new suite arrives on the 10th so the old [settee](items) and [armchair](items) need to go [the 9th](pickup_day)
  ? needs_carrying
  affirm,answer> [not a chance I can lift them with my back](needs_carrying=true)
  ? house_postcode
  > [DH1 4JP](house_postcode)
  ! Settee and armchair on the 9th.
  > neighbour wants [the chair](items-=armchair), take a [footstool](items) instead
  ! Changed.
  charges> is it still £15 for pensioners
- |
  replace-bin> [the lorry swallowed it](why)!! the one for [cans and cardboard](bin_type=recycling). need another
  ? adults
  > [3](children) kids and [2](adults) of us
  ? house_postcode
  what-goes-where> while I think of it are pizza boxes ok in there
  ? house_postcode: If they're clean. Your postcode?
  > [B29 7AX](house_postcode)
  ! Two adults, three children. Right?
  deny,answer> eldest just turned 18 so [three](adults) grown ups and [two](children) little uns
- |
  bulky-pickup> I have big things to throw, [wardrobe](items) and [cot](items)
  ? pickup_day: We have 7 Feb, 14 Feb or 28 Feb.
  > I leave the flat on 12th so [the first](pickup_day=7 Feb)
  ? house_postcode
  > [my friends help me put outside](needs_carrying=false)
  ? house_postcode
  > [M14 6HR](house_postcode)
  ! Booked.
  none> also how I get parking permit
- |
  replace-bin> need a new caddy for [peelings and leftovers](bin_type=food)
  ? why
  > [foxes chewed the lid off](why)
  ? adults
  > just me so [1](adults)
  ? children
  > grandkids visit but living here [0](children)
  ? house_postcode
  > [SN10 2BQ](house_postcode), number 44
- |
  tip-hours> is the tip open sunday
  ! No, it's closed on Sundays.
  bulky-pickup> typical. come and fetch a [treadmill](items) from [PE3 8LD](house_postcode) then
  ? pickup_day
  > [its in the front garden, any time you like](pickup_day=any)
  ? items: Anything besides the treadmill?
  > a [tumble dryer](items). was going to say the bbq but keeping it
  ! That's £38.
  > [take everything off the list](items=none), scrap man just drove past
- |
  replace-bin> moved in at [CT5 1EW](house_postcode) and [last owners took the bin with them](why)
  ? bin_type: The rubbish bin?
  deny,answer> got that one, its the [grass cuttings](bin_type=garden) one
  ? adults
  > [two](adults)
  ? children
  > [same again](children=two), twins
  ! Ordered.
  charges> do I have to pay seeing as it wasnt my fault
- |
  bulky-pickup> booking for my aunt, she has a dead [freezer](items) and [can't get it down the stairs](needs_carrying=true)
  ? house_postcode
  none> hang on its in my phone
  ? house_postcode
  > [L18 9SB](house_postcode)
  ? pickup_day: Is next Wednesday all right?
  affirm,answer> [should be, yeah](pickup_day=next Wednesday)
  ! Booked.
  > she's just said she might be in hospital, [unpick that date](pickup_day=none)
- |
  replace-bin> [four](adults) adults sharing and our [general waste](bin_type=rubbish) bin needs replacing
  ? why
  > [someone put hot ash in and it melted](why)
  ? house_postcode
  > [BN2 3HX](house_postcode) or is it HY. yeah [BN2 3HY](house_postcode)
  ? children
  > [zero](children). theres a new lad in the box room tho so [five](adults)
  ! Ordered.
  what-goes-where> so where SHOULD ash go
