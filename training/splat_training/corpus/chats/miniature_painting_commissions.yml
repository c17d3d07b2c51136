intents:
  commission_army: {aka: paint_my_minis, about: have tabletop miniatures painted, form: faction infantry vehicles standard assembled palette magnetise deadline}
  strip_paint: {aka: paint_removal, about: have old paint stripped from models, form: infantry model_material}
  faq_queue: {aka: wait_time, about: how long the waiting list is}
  faq_shipping: {about: how models are packed for return}
  faq_rates: {aka: price_per_model, about: the cost per model}
slots:
  faction: {kind: title, aka: army_name, about: the army or faction, asks: "Which army?"}
  infantry: {kind: number, aka: troop_count, about: number of foot models, asks: "How many foot models?"}
  vehicles: {kind: number, about: number of tanks or vehicles, asks: "How many vehicles?"}
  standard: {kind: choice, aka: quality_tier, about: level of finish, asks: "Basic, display or competition finish?", values: basic | display | competition}
  assembled: {kind: bool, aka: pre_built, about: whether the models are already built, asks: "Are they assembled?"}
  palette: {kind: list, about: main colours, asks: "What colours?"}
  magnetise: {kind: bool, about: whether to fit magnets, asks: "Want them magnetised?"}
  deadline: {kind: date, about: when they are needed, asks: "When do you need them?"}
  model_material: {kind: choice, about: what the models are made of, asks: "Metal, plastic or resin?", values: metal | plastic | resin}
chats:
- |
  commission_army> my pile of shame is [60](infantry) [Orks](faction) and [3](vehicles) trukks, please take it off my hands and paint it
  ? assembled
  deny,answer> [still in shrinkwrap lol](assembled=false)
  ? standard
  > [just needs to not be grey from three feet away](standard=basic)
  ? magnetise
  deny,answer> [glue and be damned](magnetise=false)
  ? deadline
  > [they've waited since 2019, no rush](deadline=any)
- |
  commission_army> I want [one](infantry) figure painted [well enough to win a trophy](standard=competition)
  ? palette
  > [ivory](palette), [oxblood](palette), [brass](palette)
  ? assembled
  affirm,answer> [Pinned, filled and sanded](assembled=true)
  ? deadline
  > [September 20](deadline). Swap [the metallic](palette-=brass) for [jade](palette)
  faq_shipping> How do you stop the spear snapping in the post?
- |
  strip_paint> ebay lot came caked in house gloss, can u get it off
  ? model_material
  > [heavy 80s ones, probably full of lead](model_material=metal)
  ? infantry
  > paid 40 quid for [22](infantry)
  faq_rates> whats that each
  ! 1.50 a model.
  > some look like recasts so [bin that count](infantry=none), ill sort them first
- |
  commission_army> tournament on [Nov 2](deadline), need my [Tau](faction) done. tanks [4](vehicles), troops [35](infantry)
  ? magnetise
  affirm,answer> [I change loadouts every week so yeah](magnetise=true)
  ? palette: The classic ochre?
  deny,answer> seen it to death. [teal](palette)
  faq_queue> can you even fit me in
  ! Not before December.
  > welp. [forget the deadline](deadline=none), I'll borrow an army
- |
  commission_army> Present for my husband. He has little [Napoleonic French](faction) soldiers he never paints
  ? standard
  > [They'll live in his glass cabinet, nice but not prize-winning](standard=display)
  ? assembled
  affirm,answer> [They're standing up with arms on, if that's what you mean](assembled=true)
  ? magnetise
  deny,answer> [I can't think why he'd want that](magnetise=false)
  ? deadline: In time for Christmas?
  affirm,answer> [That's the plan](deadline=Christmas)
- |
  greet> hallo
  strip_paint> I ruined [eight](infantry) models with too thick primer, need removing
  ? model_material
  > [I printed them myself from the liquid with UV](model_material=resin)
  ! We can strip those safely.
  > found more in the box, [thirteen](infantry) together
  none> you know a good game club in Graz?
  ! I don't, sorry.
  thank> danke anyway
- |
  commission_army> [Sisters of Battle](faction) in [black](palette) and [crimson](palette), [cheapest tier you do](standard=basic)
  ? infantry
  > [45](infantry)
  ? vehicles
  > just saw a way cooler scheme on reddit, [scrap those colours](palette=none) til i find the post
  ? magnetise: Magnets in the bases for transport?
  affirm,answer> [oh hell yes](magnetise=true)
  ? assembled
  deny,answer> [bag of loose limbs atm](assembled=false)
- |
  commission_army> store owner here, want a [Necrons](faction) force [to make the window look good](standard=display)
  ? vehicles: Two vehicles or five?
  > [the smaller number](vehicles=Two)
  ? palette
  > [painter's choice](palette=any)
  ? assembled
  affirm,answer> [my Saturday kid built them all](assembled=true)
  ! Display Necrons with two vehicles.
  > rep says a new box is launching. [leave the army unnamed](faction=none) for a week
