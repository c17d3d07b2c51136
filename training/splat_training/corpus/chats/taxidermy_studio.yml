intents:
  order_mount: {aka: new_commission, about: have an animal preserved and mounted, form: species animal_class frozen found_on drop_off_on scenery glass_case}
  restore_mount: {aka: old_piece_repair, about: repair an old piece of taxidermy, form: species damage drop_off_on owner}
  faq_legal: {aka: ask_permits, about: which animals may lawfully be kept and mounted}
  faq_turnaround: {about: how long the work takes}
  faq_price: {aka: ask_cost, about: what a mount costs}
slots:
  species: {kind: text, about: what animal it is, asks: "What species is it?"}
  animal_class: {kind: choice, aka: workshop, about: broad type of animal, asks: "Is it a bird, mammal, fish or reptile?", values: bird | mammal | fish | reptile}
  frozen: {kind: bool, aka: kept_frozen, about: whether the specimen is frozen, asks: "Is it frozen?"}
  found_on: {kind: date, about: when the animal died or was found, asks: "When did it die, or when did you find it?"}
  drop_off_on: {kind: date, aka: intake_day, about: when it is brought to the studio, asks: "When can you bring it in?"}
  scenery: {kind: list, about: habitat items on the base, asks: "What would you like on the base?"}
  glass_case: {kind: bool, about: whether a glass case is wanted, asks: "Would you like a glass case?"}
  damage: {kind: free, about: what is wrong with the old piece, asks: "What's wrong with it?"}
  owner: {kind: person, aka: client_name, about: the customer's name, asks: "What name shall I put on the tag?"}
chats:
- |
  order_mount> a [kingfisher](species) hit our conservatory on [Sunday](found_on), [not a feather out of place](animal_class=bird). could you preserve it
  ? frozen
  affirm,answer> [its next to the peas](frozen=true), my wife isnt thrilled
  ? drop_off_on
  faq_legal> am i even allowed to keep one
  ? drop_off_on: Yes, if it died by accident. When can you come?
  > [Wednesday](drop_off_on). id love some [reeds](scenery) and [pebbles](scenery) round it
  ? glass_case
  affirm,answer> [with the dust in this house it had better have one](glass_case=true)
  ! Kingfisher with reeds and pebbles, cased, in on Wednesday.
  > lose the [pebbles](scenery-), too fussy
- |
  greet> howdy
  order_mount> my boy landed his first big one and I want it on the wall
  ? animal_class
  > [well it's got gills](animal_class=fish). [walleye](species), 9 lbs
  ? frozen
  deny,answer> [still flopping an hour ago](frozen=false)
  ? glass_case: Freeze it tonight. Shall I add a glass case?
  deny,answer> [nah save it](glass_case=false)
  ? drop_off_on: Could you bring it June 6?
  affirm,answer> [you betcha](drop_off_on=June 6)
- |
  restore_mount> Inherited a Victorian [badger](species) and [moths have eaten half the tail](damage). Can anything be done?
  ? drop_off_on: We have intake on 3 March or 17 March.
  > [The later one](drop_off_on=17 March), please.
  ? owner
  > It belonged to my uncle Cedric, but put [Philippa Garnett](owner).
  ! Badger, 17 March, for Philippa Garnett. Correct?
  deny,answer> Sorry, [rub that date out](drop_off_on=none). I have no way of getting him there yet.
  none> Do you know what he might fetch at auction?
- |
  faq_price> roughly how much for something 4 foot long
  ! From 450, depending on the animal.
  order_mount> ok do it. my [corn snake](species) passed [last night](found_on), [i want every scale kept perfect](animal_class=reptile)
  ? scenery
  > a [branch](scenery), bit of [sand](scenery), a [fake skull](scenery)
  ? frozen
  deny,answer> [couldnt bring myself to, hes in a shoebox](frozen=false)
  ? drop_off_on
  > thinking about it [clear all that stuff off the base](scenery=none), just him
  ? drop_off_on
  > [whenever you say](drop_off_on=any), im not working
- |
  order_mount> can I drop a [stoat](species) in on [Friday](drop_off_on)? picked it up [2 Feb](found_on), [fur's still winter white](animal_class=mammal)
  ? frozen
  affirm,answer> [hard as a brick](frozen=true)
  ? scenery: Artificial snow suits those. Shall I add it?
  affirm,answer> [ooh yes lovely](scenery=Artificial snow)
  ? glass_case
  affirm,answer> [put me down for one](glass_case=true)
  faq_turnaround> would it be back by Easter
  ! Cased work takes five months.
  > hm [leave the case question open](glass_case=none) till I've seen them
- |
  restore_mount> the old mount in our pub needs some love
  ? species
  > regulars call it a shark but its a [pike](species)
  ? damage
  > [one eye dropped out and the varnish gone yellow](damage)
  ? drop_off_on: Is Saturday any good?
  deny> not a hope, match day
  ? drop_off_on
  > [monday week](drop_off_on), under [Dermot Foy](owner)
  thank> good man
- |
  order_mount> I want to make stuffed my pet who is died
  ? animal_class
  > [she was flying in the house and laying eggs](animal_class=bird), a [cockatiel](species)
  ? found_on
  none> moment, I ask my mother
  > it was [11 October](found_on)
  ? glass_case
  affirm,answer> [the cat will attack her without](glass_case=true)
  ? drop_off_on
  > sorry mother says [12 October](found_on). I can come [tomorrow](drop_off_on)
- |
  order_mount> got a [fallow deer](species) cape [out of the deep freeze](frozen=true) for a shoulder mount
  ? scenery
  > [ferns](scenery) and [gum leaves](scenery)
  ? found_on
  > swap the [ferns](scenery-) for [driftwood](scenery)
  ? glass_case
  deny,answer> [with those antlers? dream on](glass_case=false)
  ? found_on
  > mate reckons it could be a sika so [blank the species](species=none) til you see it
  human_handoff> can the taxidermist give me a bell
