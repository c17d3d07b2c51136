intents:
  custom_sign: {aka: designNeon, about: order a custom neon sign, form: wording tube_colours width_cm height_cm lettering mounting outdoor dimmer}
  fix_sign: {aka: neonRepair, about: get a neon sign repaired, form: fault business outdoor}
  faq_running_cost: {aka: powerUse, about: how much electricity neon uses}
  faq_lifespan: {about: how long the tubes last}
  faq_lead_time: {aka: howSoon, about: how long an order takes}
slots:
  wording: {kind: title, aka: signText, about: the words on the sign, asks: "What should it say?"}
  tube_colours: {kind: list, about: colours of the tubes, asks: "What colours?"}
  width_cm: {kind: number, about: width in cm, asks: "How wide, in cm?"}
  height_cm: {kind: number, about: height in cm, asks: "How tall, in cm?"}
  lettering: {kind: choice, aka: fontStyle, about: letter style, asks: "Script or block letters?", values: script | block}
  mounting: {kind: choice, about: how it is fixed, asks: "How will it be mounted?", values: wall | hanging | freestanding}
  outdoor: {kind: bool, aka: weatherproof, about: whether it is outside, asks: "Is it for outside?"}
  dimmer: {kind: bool, about: whether a dimmer is included, asks: "Add a dimmer?"}
  fault: {kind: free, about: what is wrong with the sign, asks: "What's it doing?"}
  business: {kind: company, aka: premises, about: name of the business, asks: "What's the business called?"}
chats:
- |
  custom_sign> opening a ramen bar and want [Slurp Louder](wording) in [hot pink](tube_colours), [on chains from the ceiling](mounting=hanging)
  ? width_cm
  > [40](height_cm) tall by [150](width_cm) across
  ? lettering
  > [like someone's handwriting](lettering=script)
  ? outdoor
  deny,answer> [it's over the kitchen pass](outdoor=false)
  ? dimmer
  deny,answer> [full blast or nothing](dimmer=false)
- |
  fix_sign> [the S has gone out and the rest buzzes](fault) so we're currently advertising HELL FISH
  ? business
  > [Marty's Crab Shack](business)
  ? outdoor
  affirm,answer> [gulls sit on it](outdoor=true)
  faq_lifespan> it's only 6 years old, is that normal
  ! Tubes usually last ten or more.
  human_handoff> get me whoever made it
- |
  custom_sign> Something for my daughter's room saying [Amara](wording)
  ? dimmer
  affirm,answer> [She has to sleep under it, so](dimmer=true)
  ? mounting
  > [We rent and can't drill, it'll sit on her desk](mounting=freestanding)
  ? tube_colours
  > [lilac](tube_colours) and [mint](tube_colours)
  ? width_cm
  > She informs me [mint](tube_colours-) is for babies. [Ice blue](tube_colours) instead
  faq_running_cost> Will I notice it on the bill?
- |
  custom_sign> need [NO VACANCY](wording) for my motel, [it'll take rain and snow](outdoor=true)
  ? lettering
  > [big square capitals truckers can read at 70](lettering=block)
  ? width_cm: Is 200 wide enough?
  affirm,answer> [that oughta do it](width_cm=200)
  ? mounting
  > [bolted to the brick](mounting=wall)
  ? height_cm
  > city has some sign ordinance, [nix the width](width_cm=none) till I read it
- |
  greet> heyy
  custom_sign> i want a neon that says [Til Death](wording) for our reception
  ? tube_colours: Warm white, ruby or amber?
  > [the reddest](tube_colours=ruby)
  ? dimmer
  affirm,answer> [photographer would kiss you](dimmer=true)
  ? lettering
  > fiance thinks its morbid lol. [blank the words](wording=none) for now
  faq_lead_time> if we decide by may is that too late
- |
  fix_sign> This is [Salon Beyrouth](business), our sign has a problem
  ? fault
  > [it flickers ten minutes then becomes dark](fault)
  ? outdoor
  deny,answer> [behind the window glass, in the shop](outdoor=false)
  ! I'll log that.
  > now it is doing something different, [delete my description](fault=none), I will watch it tonight
  none> you print also business cards?
- |
  custom_sign> art piece, the word [almost](wording), [90](width_cm) wide
  ? height_cm
  > [make it a perfect square](height_cm=90)
  ? tube_colours
  > [violet](tube_colours), [acid green](tube_colours)
  ? lettering
  > [no strong feelings](lettering=any)
  ? dimmer: Want a dimmer for 25 more?
  deny,answer> [I'll pass](dimmer=false). and [start the colours over](tube_colours=none), I hate both already
- |
  custom_sign> getting the old man a [Kev's Bar](wording) sign, [screwed up next to the dartboard](mounting=wall)
  ? outdoor
  affirm,answer> [it'll cop the weather where he's putting it](outdoor=true)
  ? lettering
  > [joined up and loopy](lettering=script)
  ? width_cm: Shall we go 120?
  deny,answer> tell him he's dreaming, [75](width_cm)
  ? dimmer
  affirm,answer> [chuck it in](dimmer=true)
