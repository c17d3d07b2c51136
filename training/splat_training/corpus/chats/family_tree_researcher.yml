intents:
  trace_ancestor: {aka: start_research, about: commission research into an ancestor, form: ancestor born_in emigrated_to side records dna_tested budget}
  order_chart: {aka: print_tree, about: order a printed family tree, form: given_name surname framed}
  info_how_far_back: {about: how far back records go}
  info_hourly_rate: {aka: fees, about: what research costs}
  info_privacy: {aka: confidentiality, about: who gets to see the findings}
slots:
  ancestor: {kind: person, aka: research_subject, about: the ancestor to trace, asks: "Who are we looking for?"}
  born_in: {kind: country, aka: origin, about: the ancestor's country of birth, asks: "Where were they born?"}
  emigrated_to: {kind: country, about: the country the ancestor moved to, asks: "Where did they settle?"}
  side: {kind: choice, aka: lineage, about: side of the family, asks: "Which side of the family?", values: maternal | paternal}
  records: {kind: list, about: records to search, asks: "Which records should we search?"}
  dna_tested: {kind: bool, about: whether the client has had a DNA test, asks: "Have you done a DNA test?"}
  budget: {kind: money, aka: spend_cap, about: most to spend, asks: "What's your budget?"}
  given_name: {kind: first_name, about: client's first name, asks: "Your first name?"}
  surname: {kind: last_name, about: client's surname, asks: "Your surname?"}
  framed: {kind: bool, about: whether the chart comes framed, asks: "Would you like it framed?"}
chats:
- |
  trace_ancestor> [My mom's grandfather](side=maternal) [Pasquale Iorio](ancestor) turned up in [Argentina](emigrated_to) from [Italy](born_in) and never spoke of it
  ? records
  > [passenger lists](records) and [baptisms](records)
  ? dna_tested
  affirm,answer> [spat in the tube last Christmas](dna_tested=true)
  ? budget: Most people begin with $500. All right?
  affirm,answer> [I can live with that](budget=$500)
  info_how_far_back> could you get to the 1700s
- |
  order_chart> I'd like our tree printed large for a reunion of 60 cousins
  ? given_name
  > [Morag](given_name), and it's [MacAskill](surname) with a capital A
  ? framed
  deny,answer> [It has to roll up and go in a suitcase](framed=false)
  ! One unframed chart for Morag MacAskill.
  none> Could you tell me which tartan we're entitled to?
  ! I can't, I'm afraid.
  goodbye> Never mind. Good day
- |
  trace_ancestor> trying to find out about [Ezekiel Braithwaite](ancestor)
  ? side
  > [he's where dad got the surname](side=paternal)
  ? born_in
  > [Barbados](born_in), went to [Panama](emigrated_to) for the canal
  ? dna_tested
  deny,answer> [not handing my genes to some company](dna_tested=false)
  ? records
  > auntie now says it might have been St Lucia so [leave birthplace empty](born_in=none)
- |
  info_privacy> if you find something scandalous who gets told
  ! Only you.
  trace_ancestor> good. look into [Bridget Culhane](ancestor), [mum's mum](side=maternal). try [workhouse registers](records), [court reports](records) and the [1911 census](records)
  ? budget
  > [£350](budget) tops
  ! That covers two sources.
  > ive seen [the census](records-=1911 census) myself so skip it
  ? dna_tested
  deny,answer> [kit's been unopened in a drawer for two years](dna_tested=false)
- |
  trace_ancestor> Our forefather was taken to [Fiji](emigrated_to) as a labourer, I want his village
  ? ancestor
  > The pass says [Ram Autar](ancestor), born [India](born_in)
  ? records: Shall I start with the indenture rolls?
  affirm,answer> [Please do the needful](records=indenture rolls)
  ? budget
  > [Money is no object for this](budget=any)
  ? side
  > [Father's father's father](side=paternal)
- |
  order_chart> chart please for [Oyelaran](surname), first name [Bisi](given_name)
  ? framed
  affirm,answer> [it's going straight on the wall](framed=true)
  ! Framing adds 85.
  > hmm. [let me sleep on the frame, unset it](framed=none)
  info_hourly_rate> and if I wanted more digging done what's an hour
  ! 45 an hour.
  > noted. put my full name [Olabisi](given_name) on it
- |
  trace_ancestor> I need prove my ancestor was from [Poland](born_in) for a passport, can pay [900 euro](budget)
  ? ancestor
  > [Zofia Wrona](ancestor)
  ? emigrated_to
  > [she never left, same country](emigrated_to=Poland)
  ? dna_tested
  affirm,answer> [it came back 48% Slavic](dna_tested=true)
  ? records
  > my brother was paying half and he quit. [remove the amount](budget=none), I must recalculate
- |
  trace_ancestor> family legend says we descend from a bushranger, want it checked in [gaol books](records) and [old newspapers](records)
  ? side
  > [comes down through the old lady, not dad's lot](side=maternal)
  ? budget: Shall I cap it at $1200?
  deny,answer> strewth, no. [$400](budget)
  ? ancestor
  > not Ned Kelly lol. [Harry Skeen](ancestor)
  ! Harry Skeen, in gaol books and old newspapers.
  > [ditch my suggestions on where to look](records=none), I'm only guessing
