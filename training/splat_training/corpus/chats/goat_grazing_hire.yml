intents:
  rent_herd: {aka: book_goats, about: rent goats to clear overgrown land, form: town acres goat_count terrain target_plants fenced water_on_site arrival}
  report_escape: {aka: goat_loose, about: report goats that got out, form: town goats_out}
  ask_toxic_plants: {about: which plants are unsafe for goats}
  ask_rates: {aka: pricing, about: the daily price}
  ask_noise: {aka: neighbor_concerns, about: whether the goats are noisy or smelly}
slots:
  town: {kind: city, about: where the land is, asks: "What town is the property in?"}
  acres: {kind: number, aka: lot_size, about: acres to clear, asks: "How many acres?"}
  goat_count: {kind: number, aka: herd_size, about: goats to rent, asks: "How many goats?"}
  terrain: {kind: choice, about: the ground, asks: "What's the ground like?", values: flat | steep | marshy}
  target_plants: {kind: list, aka: weeds, about: plants to be eaten, asks: "What should they eat?"}
  fenced: {kind: bool, about: whether the land is already fenced, asks: "Is it fenced?"}
  water_on_site: {kind: bool, aka: has_water, about: whether drinking water is available, asks: "Is there water on site?"}
  arrival: {kind: date, about: day the herd arrives, asks: "When should they arrive?"}
  goats_out: {kind: number, about: how many goats escaped, asks: "How many are loose?"}
chats:
- |
  rent_herd> [kudzu](target_plants) has swallowed [2](acres) acres behind our church in [Dahlonega](town)
  ? terrain
  > [the last mower rolled over and slid to the bottom](terrain=steep)
  ? fenced
  deny,answer> [wide open clear to the highway](fenced=false)
  ? goat_count: I'd suggest 25 goats. Sound right?
  affirm,answer> [you're the expert](goat_count=25)
  ? water_on_site
  affirm,answer> [spigot's right by the fellowship hall](water_on_site=true)
- |
  report_escape> uh [three](goats_out) of your twelve goats are on my neighbor's porch
  ? town
  > [Gresham](town)
  ! A herder is on the way to Gresham.
  > make that [five](goats_out)
  ask_toxic_plants> theyre eyeing her azaleas is that bad
  ! Yes, azaleas are poisonous. Keep them away.
  human_handoff> i need a person on the phone now
- |
  rent_herd> Looking for [40](goat_count) head on [6](acres) acres starting [May 19](arrival)
  ? terrain
  > [You could play pool on it](terrain=flat)
  ? target_plants
  > [Star thistle](target_plants), [poison oak](target_plants), [mustard](target_plants). Not the olive trees
  ? fenced
  affirm,answer> [Ran horses here for years, it's all still up](fenced=true)
  ? water_on_site
  > Leave the [mustard](target_plants-), my wife likes the color. And [the well's been dry since 2021](water_on_site=false)
  ask_rates> What's this running me per day?
- |
  ask_noise> do they bleat all night? HOA is touchy
  ! They're quiet after dusk.
  rent_herd> then sign me up for [next Tuesday](arrival), [Naperville](town)
  ? acres
  > just [one](acres), [mostly cattails and standing water](terrain=marshy)
  ? goat_count: Would 8 goats do?
  affirm,answer> [sure why not](goat_count=8)
  ? fenced
  > ugh the board has to vote first. [unpencil that day](arrival=none)
- |
  rent_herd> [blackberry](target_plants) and [lantana](target_plants) taken over the back paddock, keen to try goats
  ? town
  > Im in Brisbane but the block's at [Maleny](town)
  ? water_on_site
  affirm,answer> [dam's chockers](water_on_site=true)
  ? fenced
  deny,answer> [floods took the lot](fenced=false)
  ? goat_count
  > [however many it takes](goat_count=any)
  ! Note that lantana is toxic to goats.
  > righto [take that one off the menu](target_plants-=lantana)
- |
  rent_herd> need a firebreak grazed before the inspector comes on the 30th
  ? acres
  > [4.5](acres)
  ? arrival: Herds are free July 8, July 15 or July 22.
  > [middle one](arrival=July 15)
  ? terrain
  > [basically a ski jump](terrain=steep)
  ? target_plants
  > [forget the acreage I gave](acres=none), that included the house. I'll measure
  none> could I buy one of the babies after
- |
  rent_herd> we are a solar farm near [Yuba City](town), [level as a runway](terrain=flat), and want grazing under panels
  ? fenced
  affirm,answer> [8 ft chain link all around](fenced=true)
  ? goat_count: Shall I reserve 100?
  deny,answer> whoa easy there. [60](goat_count)
  ? water_on_site
  deny,answer> [you would have to truck it in](water_on_site=false)
  ! 60 goats for Yuba City, water trucked. Good?
  affirm> ship it
- |
  rent_herd> can yall's goats handle [english ivy](target_plants) and [privet](target_plants)
  ? arrival: They can. Want them this weekend?
  deny> lord no
  ? arrival
  > [after Labor Day](arrival)
  ? goat_count
  > [ten](goat_count) i guess
  ? town
  > turns out i got those plants wrong, [wipe the list](target_plants=none) and ill send pictures
  thank> preciate it
