intents:
  reupholster: {aka: recover_quote, about: get furniture re-covered, form: piece fabric new_foam budget collect_town return_town}
  order_swatches: {aka: samples, about: get fabric samples posted, form: colours fabric postcode}
  faq_own_fabric: {aka: supply_material, about: using your own fabric}
  faq_wait: {aka: lead_time, about: how long the work takes}
  faq_fire: {aka: safety_labels, about: fire safety rules for fabrics}
slots:
  piece: {kind: text, aka: furniture, about: item to re-cover, asks: "What's the piece?"}
  fabric: {kind: choice, about: covering, asks: "Velvet, wool or leather?", values: velvet | wool | leather}
  new_foam: {kind: bool, about: whether to replace the padding, asks: "New foam too?"}
  budget: {kind: money, about: spending limit, asks: "Rough budget?"}
  collect_town: {kind: city, about: where we collect it, asks: "Where do we collect?"}
  return_town: {kind: city, about: where we deliver it after, asks: "Where does it go afterwards?"}
  colours: {kind: list, aka: shades, about: sample colours, asks: "Which colours?"}
  postcode: {kind: postcode, about: where samples are posted, asks: "Postcode?"}
chats:
- |
  reupholster> cat shredded my [armchair](piece), needs recovering
  ? fabric
  > [the plush one](fabric=velvet)
  ? new_foam
  affirm,answer> [you sink to the floor, so yes](new_foam=true)
  ? collect_town
  > [Stroud](collect_town)
  ? return_town
  > [home again](return_town=Stroud), max [£450](budget)
- |
  order_swatches> send me [mustard](colours) and [plum](colours) samples
  ? fabric
  > [tweedy, from a sheep](fabric=wool)
  ? postcode
  > [EH6 4BN](postcode)
  ! Mustard and plum wool to EH6 4BN.
  > [moss](colours) rather than [the purple](colours-=plum)
  ! Swapped.
  thank> grand, thank you
- |
  reupholster> mums [chesterfield](piece), collect [Bath](collect_town) deliver [Cardiff](return_town)
  ? fabric: Leather as original?
  affirm,answer> [has to be](fabric=leather)
  ? budget
  > she paid 300 new, ill go to [£1,800](budget)
  ? new_foam
  faq_wait> done inside 6 weeks?
  ? new_foam: About five. New foam?
  deny,answer> [cushions are fine](new_foam=false)
- |
  faq_own_fabric> can i bring material i bought
  ! Yes, if it's upholstery weight.
  faq_fire> does it need to be flame treated
  ! It does.
  reupholster> use yours then. one [footstool](piece)
  ? fabric
  > [not fussed](fabric=any)
  ? budget: They run to about £90. All right?
  affirm,answer> [can live with that](budget=£90)
- |
  order_swatches> any [leather](fabric=leather) swatches you can post
  ? colours
  > [tan](colours), [oxblood](colours), nothing black
  ? postcode
  > add [chestnut](colours)
  ? postcode
  none> just moved, let me look
  ? postcode
  > [SY8 1DQ](postcode)
- |
  reupholster> redo my [dining chairs](piece) for [£500](budget)?
  ? collect_town
  > they go to our new place in [Otley](return_town)
  ? collect_town
  > [Ilkley](collect_town)
  ? fabric
  > [no set budget](budget=none) actually, just quote
  ? fabric
  none> do you french polish tables
- |
  reupholster> [chaise longue](piece) wants new covers [and stuffing](new_foam=true)
  ? fabric: Wool or velvet would suit.
  > [the former](fabric=wool)
  ? collect_town
  > [Lewes](collect_town) [both ways](return_town=Lewes)
  ! Wool, Lewes and back. Right?
  deny,answer> bring it to [Hove](return_town), daughters having it
  ! Hove it is. Good?
  affirm> spot on
- |
  order_swatches> samples to [BT9 6AY](postcode) please
  ? colours
  > [coral](colours) [peach](colours)
  ? fabric
  > husband vetoed [both](colours=none)
  ? colours: Charcoal is popular. Send that?
  affirm,answer> [boring but ok](colours=Charcoal)
  ? fabric
  > [velvet](fabric=velvet), post to work instead [BT1 5GS](postcode)
