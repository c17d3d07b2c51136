intents:
  quote_curtains: {aka: get_estimate, about: price up made to measure curtains, form: width_cm drop_cm fabric heading blackout budget}
  request_swatches: {aka: free_samples, about: get fabric samples in the post, form: swatch_colours postcode}
  faq_washing: {aka: care_info, about: how to clean the curtains}
  faq_making_time: {aka: turnaround, about: how long curtains take to make}
  faq_measuring: {aka: how_to_measure, about: how to measure a window}
slots:
  width_cm: {kind: number, aka: track_width, about: width in centimetres, asks: "How wide, in cm?"}
  drop_cm: {kind: number, aka: length, about: top to bottom length in centimetres, asks: "What's the drop?"}
  fabric: {kind: title, aka: design_name, about: name of the fabric, asks: "Which fabric?"}
  heading: {kind: choice, about: style of the curtain top, asks: "Which heading?", values: eyelet | pencil pleat | wave}
  blackout: {kind: bool, aka: blackout_lining, about: whether to line them to block light, asks: "Blackout lining?"}
  budget: {kind: money, aka: max_spend, about: most the customer will pay, asks: "What's your budget?"}
  swatch_colours: {kind: list, about: colours to sample, asks: "Which colours shall we send?"}
  postcode: {kind: postcode, about: where samples go, asks: "Your postcode?"}
chats:
- |
  quote_curtains> [I work nights and need the room pitch dark](blackout=true). window is [180](width_cm) across and [137](drop_cm) down
  ? fabric
  > [Malvern Weave](fabric)
  ? heading
  > [the sort with metal rings punched in](heading=eyelet)
  ? budget
  > last lot were £90 and rubbish so up to [£250](budget)
  ! 180 by 137 in Malvern Weave, eyelet, blackout.
  > remeasured, its [142](drop_cm) to the sill
- |
  request_swatches> painting the lounge and can't decide, could I see [ochre](swatch_colours) [sage](swatch_colours) and [rust](swatch_colours) in real life
  ? postcode
  > we're number 12, [BS7 8QN](postcode)
  ! Three swatches to BS7 8QN.
  > husband has vetoed [the green](swatch_colours-=sage)
  ? swatch_colours: Would you like oatmeal in its place?
  affirm,answer> [can't hurt](swatch_colours=oatmeal)
  ! Added.
  faq_washing> will they survive a 40 degree cycle, we have a dog
- |
  quote_curtains> how much for a pair in [Kyoto Blossom](fabric)
  ? width_cm
  faq_measuring> do I go by the glass or the pole
  ? width_cm: Measure the pole. How wide?
  none> right, fetching the tape
  ! I'll wait.
  > [210](width_cm)
  ? drop_cm
  > [its square so the same again](drop_cm=210)
  ? blackout
  deny,answer> [I like waking up with the sun](blackout=false)
- |
  quote_curtains> We have a sliding door, height [245](drop_cm), width [320](width_cm). Not more than [600 euro](budget) please
  ? heading: For sliding doors I'd suggest wave. Agreed?
  affirm,answer> [You are the expert](heading=wave)
  ? fabric: Arran Linen is light and Regent Velvet is heavy.
  > [The heavy one](fabric=Regent Velvet), there is a draught
  ! That would be 740, over your limit.
  > Then [forget about the limit](budget=none)
  ! Noted.
  faq_making_time> Can they be sewn before Easter?
- |
  request_swatches> samples to [EH6 4RT](postcode) pls
  ? swatch_colours
  > anything but grey. [navy](swatch_colours), [blush](swatch_colours)
  ! Navy and blush on their way.
  > wait send to my work, [EH2 2PF](postcode)
  ! Changed.
  > and [teal](swatch_colours) rather than [navy](swatch_colours-)
  ! Done.
  none> do you sell carpets to match
- |
  quote_curtains> nursery needs curtains before bub arrives in 5 weeks
  ? width_cm
  > only know the length so far, [160](drop_cm)
  ? fabric
  > [Little Foxes](fabric) with [pencil pleat](heading=pencil pleat)
  ? blackout
  affirm,answer> [anything that helps with naps](blackout=true)
  ? budget
  > [my mum's paying so no preference there](budget=any)
  ? width_cm
  > partner's yelling [115](width_cm) from the other room
- |
  greet> Good afternoon
  ! Hello, what can I do for you?
  quote_curtains> I'm furnishing a rental, 2 bedrooms, and want to stay under [$300](budget)
  ? heading
  > [Makes no odds to me](heading=any)
  ? fabric: Our cheapest is Basic Calico. Use that?
  deny,answer> I'd prefer not, it looks like a sack. [Hudson Stripe](fabric)
  ? width_cm
  > [95](width_cm), and I can stretch to [$380](budget)
- |
  request_swatches> can u post me bits of [plum](swatch_colours) and [mustard](swatch_colours)
  ? postcode
  > [cancel both of those](swatch_colours=none) my sister has them already
  ? swatch_colours
  > [ivory](swatch_colours) then. [CF24 3AA](postcode)
  ! Sent.
  quote_curtains> while im here whats [Orchard Toile](fabric) cost at [228](drop_cm) long
  ? heading: Eyelet, pencil pleat or wave?
  > [first one](heading=eyelet)
  ? width_cm
  > [rub out the length](drop_cm=none), that was in the old house
