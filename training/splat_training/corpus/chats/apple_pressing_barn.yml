intents:
  press_my_fruit: {aka: book_pressing, about: have your own fruit pressed into juice, form: fruit kilos bring_day collect_day packaging pasteurise windfalls}
  order_labels: {aka: custom_labels, about: order printed bottle labels, form: label_name label_count}
  faq_yield: {aka: how_much_juice, about: how much juice the fruit gives}
  faq_keeps: {about: how long juice keeps}
  faq_minimum: {aka: smallest_batch, about: the smallest amount pressed}
slots:
  fruit: {kind: list, about: kinds of fruit to press, asks: "What fruit have you got?"}
  kilos: {kind: number, aka: weight_kg, about: weight of fruit in kilos, asks: "How many kilos?"}
  bring_day: {kind: date, aka: fruit_in, about: when the fruit is brought, asks: "When will you bring it?"}
  collect_day: {kind: date, aka: juice_out, about: when the juice is collected, asks: "When will you collect?"}
  packaging: {kind: choice, about: what the juice goes into, asks: "Bottles, bag-in-box or your own containers?", values: bottles | bag in box | own containers}
  pasteurise: {kind: bool, aka: heat_treat, about: whether to pasteurise, asks: "Shall we pasteurise it?"}
  windfalls: {kind: bool, about: whether the fruit was picked off the ground, asks: "Are they windfalls?"}
  label_name: {kind: title, about: name printed on the label, asks: "What should the label say?"}
  label_count: {kind: number, about: number of labels, asks: "How many labels?"}
chats:
- |
  press_my_fruit> tree's gone mad, got about [90](kilos) kg of [Bramleys](fruit) and can't face more crumble
  ? windfalls
  deny,answer> [every one picked up a ladder](windfalls=false)
  ? pasteurise
  affirm,answer> [I want to be drinking it next June](pasteurise=true)
  ? packaging
  > [glass, they're for presents](packaging=bottles)
  ? bring_day
  > pick up [Friday](collect_day) if I drop off [Tuesday](bring_day)?
- |
  press_my_fruit> Making cider this year, need [Dabinett](fruit) and [Kingston Black](fruit) squeezed
  ? pasteurise
  deny,answer> [And kill my wild yeast? Never](pasteurise=false)
  ? packaging
  > [I'll turn up with my demijohns](packaging=own containers)
  ? windfalls
  affirm,answer> [Raked them out of the grass](windfalls=true)
  ? bring_day: Is 18 October any use?
  affirm,answer> [Proper job](bring_day=18 October)
- |
  order_labels> can you print [Grandpa's Wobbly Orchard](label_name) on some stickers
  ? label_count: They come in fifties. Is 50 enough?
  deny,answer> better double it, [100](label_count)
  ! 100 labels it is.
  > he's offended. [pull the name](label_name=none) while we think
  none> do you do tree pruning
  ! No, sorry.
  > he's settled on [Stan's Finest](label_name)
- |
  faq_minimum> is one wheelbarrow too little
  ! Anything over 20 kilos is fine.
  press_my_fruit> then I book. [pears](fruit), [quinces](fruit) and some [grapes](fruit)
  ? kilos
  > [35](kilos) maybe. ah the birds ate [the last ones](fruit-=grapes) so without
  ? packaging
  > [the carton with little tap, like cheap wine](packaging=bag in box)
  ? pasteurise
  deny,answer> [we finish it in three days, no need](pasteurise=false)
- |
  press_my_fruit> school orchard, [250](kilos) kilos, bringing it [Oct 3](bring_day)
  ? collect_day
  > [we'll wait and take it home that day](collect_day=Oct 3)
  ? pasteurise
  affirm,answer> [it's going to five year olds so we'd best](pasteurise=true)
  faq_yield> would that make 300 bottles
  ! Nearer 170.
  > hm we'll pick more then. [rub out the weight](kilos=none)
- |
  greet> morning all
  press_my_fruit> want to juice our [Honeycrisp](fruit), [the storm knocked every last one down](windfalls=true)
  ? packaging
  > [whatever's easiest your end](packaging=any)
  ? bring_day: Monday or Thursday?
  > [they won't last, so the sooner](bring_day=Monday)
  ? pasteurise: For fallen fruit we'd advise pasteurising. OK?
  affirm,answer> [better safe than sorry](pasteurise=true)
  faq_keeps> good till Thanksgiving?
- |
  press_my_fruit> I'd like [russets](fruit) and [crab apples](fruit) pressed, collecting [the 29th](collect_day)
  ? windfalls
  deny,answer> [They're still on the branch as we speak](windfalls=false)
  ? packaging
  > [I've saved forty milk jugs for it](packaging=own containers)
  ? kilos
  > I've just been told I'm away then. [No collection date yet](collect_day=none), please
  ? kilos
  > [sixty](kilos) or thereabouts
- |
  press_my_fruit> neighbours are pooling fruit for a pressing: [Cox](fruit), [Discovery](fruit), [perry pears](fruit)
  ? pasteurise
  affirm,answer> [aye do](pasteurise=true)
  ? packaging: Bottles again, like last year?
  affirm,answer> [if it ain't broke](packaging=bottles)
  ? kilos
  > group chat's kicked off about who's giving what. [clear the fruit list](fruit=none)
  human_handoff> might be simpler to talk to Jim
