intents:
  fence_quote: {aka: priceNewFence, about: get a price for a new fence, form: material length_m height_m remove_old extras town}
  fence_repair: {aka: mend_fence, about: have a damaged fence mended, form: damage town repair_day}
  faq_boundary: {aka: who_pays, about: sharing a fence with neighbours}
  faq_planning: {aka: height_rules, about: when permission is needed}
  faq_upkeep: {aka: maintenance_q, about: how to look after a fence}
slots:
  material: {kind: choice, about: what the fence is made of, asks: "Timber, steel or vinyl?", values: timber | steel | vinyl}
  length_m: {kind: number, aka: run, about: fence length in metres, asks: "How many metres long?"}
  height_m: {kind: number, about: fence height in metres, asks: "How high?"}
  remove_old: {kind: bool, aka: demolition, about: whether we remove an old fence, asks: "Shall we take an old fence away?"}
  extras: {kind: list, about: additions to the fence, asks: "Any additions?"}
  town: {kind: city, about: where the job is, asks: "Which town?"}
  damage: {kind: free, about: what is broken, asks: "What's the damage?"}
  repair_day: {kind: date, about: day of the repair, asks: "Which day?"}
chats:
- |
  fence_quote> new pup keeps escaping, need [32](length_m) metres of something [1.8](height_m) high, we're in [Nelson](town)
  ? material
  > he chews wood so [metal](material=steel)
  ? remove_old
  deny,answer> [nothing there now, thats the problem](remove_old=false)
  ? extras
  > a [gate](extras) and [dig guard](extras)
  ! 32 by 1.8 in steel. Right?
  deny,answer> just watched him jump. [2](height_m)
- |
  fence_repair> [three panels blew flat](damage) in Tuesday's storm, any chance of [Friday](repair_day)
  ? town
  > [Rotorua](town)
  ? repair_day: Friday's full. Saturday or Monday?
  > [after the weekend](repair_day=Monday), we've got netball
  ! Booked.
  faq_boundary> should next door be going halves
  ! Usually, yes.
  none> could you write them a legal letter for me
- |
  fence_quote> want a [cedar](material=timber) picket out front with [post caps](extras) and [trellis](extras)
  ? length_m
  > only [0.9](height_m) tall
  ? length_m
  none> gonna go pace it out
  ? length_m
  > [14](length_m) give or take. wife's vetoed the [trellis](extras-)
  ? remove_old
  affirm,answer> [please, it's rotten through](remove_old=true)
- |
  faq_planning> can I go 2.4 without consent
  ! Two metres is the limit without it.
  fence_quote> ok quote me [two](height_m) metres tall then, [47](length_m) along
  ? material: Vinyl needs no painting. Interested?
  affirm,answer> [sold, I hate painting](material=vinyl)
  ? town
  > [I'll pull the old one out myself](remove_old=false)
  ? town
  > between Levin and Foxton, put [Foxton](town)
- |
  fence_repair> need a fix up in [Timaru](town)
  ? damage
  > [courier reversed into the corner post](damage)
  ? repair_day
  > [dont need to be home so whenever](repair_day=any)
  ! We'll fit you in.
  faq_upkeep> how often should I be staining the rest
  ! Every three years.
  thank> sweet as, cheers
- |
  fence_quote> small screen to hide the bins, how much you make it for me
  ? height_m
  > [1.5](height_m)
  ? length_m
  > [it is square so equal](length_m=1.5)
  ? material
  > [not important](material=any)
  ? extras: Add a planter box?
  affirm,answer> [ooh why not](extras=planter box). I live in [Porirua](town)
- |
  fence_quote> pool inspector failed us. [existing fence has to be hauled off](remove_old=true), need new with [self closing hinges](extras) and a [key latch](extras)
  ? length_m
  > pool's 9 long, fence is [38](length_m)
  ? height_m: Pool fences are usually 1.2. Use that?
  affirm,answer> [if thats the rule](height_m=1.2)
  ? material
  > [scratch the length](length_m=none), we might enclose the deck too
  ? material
  faq_upkeep> does steel rust near salt water
- |
  fence_quote> pricing a boundary fence for a section in [Napier](town), with [lattice top](extras) and [solar lights](extras)
  ? material: Steel is our best seller. OK?
  deny,answer> too industrial, [good old pine](material=timber)
  ? length_m
  > [sixty](length_m)
  ! That's about $14,000.
  > crikey. [plain fence, no trimmings](extras=none)
  ! About $9,500 then.
  > and only do one side, [25](length_m)
