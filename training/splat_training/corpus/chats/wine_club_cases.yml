intents:
  join_club: {aka: membership.start, about: join the monthly wine club, form: reds whites regions sweetness monthly_budget first_name last_name tasting_notes}
  report_bad_bottle: {aka: quality.claim, about: report a spoiled or broken bottle, form: wine what_happened last_name}
  faq_signature: {aka: help.adult_signature, about: whether someone must sign for the case}
  faq_vegan: {aka: help.fining, about: whether the wines are vegan}
  faq_leaving: {aka: help.notice_period, about: how much notice is needed to leave}
slots:
  reds: {kind: number, aka: red_bottles, about: red bottles in each case, asks: "How many reds?"}
  whites: {kind: number, aka: white_bottles, about: white bottles in each case, asks: "How many whites?"}
  regions: {kind: list, about: favourite wine regions, asks: "Any favourite regions?"}
  sweetness: {kind: choice, about: preferred style, asks: "Dry, medium or sweet?", values: dry | medium | sweet}
  monthly_budget: {kind: money, about: spend each month, asks: "What's your monthly budget?"}
  first_name: {kind: first_name, about: member's first name, asks: "First name?"}
  last_name: {kind: last_name, about: member's surname, asks: "Surname?"}
  tasting_notes: {kind: bool, aka: tasting_cards, about: whether to include tasting notes, asks: "Include tasting notes?"}
  wine: {kind: title, aka: label, about: name of the bad wine, asks: "Which wine was it?"}
  what_happened: {kind: free, about: what was wrong with it, asks: "What was wrong with it?"}
chats:
- |
  join_club> we drink the same supermarket bottle every week and it has to stop. [8](reds) red [4](whites) white, about [£110](monthly_budget)
  ? regions
  > loved [Rioja](regions) on holiday, [Douro](regions) too
  ? sweetness
  > [not a trace of sugar](sweetness=dry)
  ? tasting_notes
  affirm,answer> [I'd like to know what I'm drinking](tasting_notes=true)
  ? first_name
  > [Harriet](first_name) [Bloom](last_name). summer's coming so up the white to [6](whites)
- |
  report_bad_bottle> opened the [Black Stump Shiraz](wine) for our 20th and [it smelt like wet dog](what_happened)
  ? last_name
  > [Papadakis](last_name)
  ! I'll replace the Black Stump Shiraz.
  > just fished it out the recycling, was the [Old Gum Grenache](wine)
  ! Changed.
  faq_signature> does someone have to be home for the new one
  ! Yes, anyone over 18.
  none> you guys run vineyard tours?
- |
  join_club> I'd like a membership. [Dessert styles](sweetness=sweet) mostly
  ? reds
  > Red gives me migraines, so [0](reds). [Six](whites) of the other
  ? regions: Mosel and Tokaj would suit you. Either?
  > [The German one](regions=Mosel)
  ? monthly_budget
  faq_leaving> If I hate it after 2 months can I just quit?
  ? monthly_budget: Any time. Your budget?
  > [$90](monthly_budget), and [save the paper on the tasting cards](tasting_notes=false)
- |
  join_club> sign me up, [Thabo](first_name) here, big fan of [Stellenbosch](regions), [Swartland](regions) and [Napa](regions)
  ? whites
  > [three](whites) and [likewise for red](reds=three)
  ? monthly_budget: With those regions it's about R2400. All right?
  deny,answer> haibo. [R1200](monthly_budget), kick out [the American one](regions-=Napa)
  ? sweetness
  > [I drink them all](sweetness=any)
  ? last_name
  > [Maseko](last_name)
- |
  report_bad_bottle> One bottle in the case has a problem
  ? wine
  > [The cork was pushed out and half has leaked](what_happened)
  ? wine
  none> I go down to the cellar to see
  ! I'll be here.
  > [Domaine des Trois Puits](wine), 2021. My name is [Lefebvre](last_name)
  ! A credit is on its way.
  thank> That is very correct of you, merci
- |
  faq_vegan> is there fish stuff in your wines
  ! Over half are vegan, and they're labelled.
  join_club> ok im in. [Zoe](first_name) [Marsh](last_name)
  ? reds: The usual case has nine reds. Keep it?
  affirm,answer> [no complaints here](reds=nine)
  ? sweetness
  > [off dry, like halfway](sweetness=medium)
  ! Thanks, Zoe Marsh.
  > oh my ID still says [Tennant](last_name) use that
- |
  join_club> Want to begin monthly cases from [Nashik](regions) and [Tuscany](regions) within [8000 rupees](monthly_budget)
  ? whites
  > whites [2](whites), reds [4](reds)
  ? tasting_notes
  > [no need](tasting_notes=false)
  ! 4 reds and 2 whites from Nashik and Tuscany.
  > replace [Tuscany](regions-) by [Mendoza](regions)
  ! Replaced.
  > and [remove the budget](monthly_budget=none) till I see the price list
- |
  join_club> retiring in june and treating myself to your club
  ? regions
  > [Burgundy](regions), [Barolo](regions)
  ? reds
  > hmm no [forget the regions](regions=none), that's what I always buy
  ? reds
  > [ten](reds), I'm 67 and not getting younger
  ? first_name
  > everyone says Chip but it's [Charles](first_name). [notes would be swell](tasting_notes=true)
