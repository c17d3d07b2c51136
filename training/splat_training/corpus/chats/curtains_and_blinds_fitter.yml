intents:
  order_blind: {aka: madeToMeasure, about: order a made to measure blind, form: style fabric width_cm drop_cm blackout}
  home_measure: {aka: advisor_visit, about: have an adviser measure at home, form: windows visit_time fname lname}
  faq_lead_time: {aka: how_soon, about: how long orders take}
  faq_child_safety: {aka: cords_q, about: whether blinds are safe for children}
  faq_cleaning: {aka: wash_care, about: how to clean blinds}
slots:
  style: {kind: choice, about: kind of blind, asks: "Roller, roman or vertical?", values: roller | roman | vertical}
  fabric: {kind: title, aka: design_name, about: name of the fabric, asks: "Which fabric?"}
  width_cm: {kind: number, about: width in centimetres, asks: "How wide?"}
  drop_cm: {kind: number, aka: height, about: top to bottom in centimetres, asks: "What's the drop?"}
  blackout: {kind: bool, aka: lined, about: whether it blocks all light, asks: "Blackout lining?"}
  windows: {kind: list, about: windows to measure, asks: "Which windows?"}
  visit_time: {kind: time, about: time of the visit, asks: "What time suits?"}
  fname: {kind: first_name, about: customer's first name, asks: "First name?"}
  lname: {kind: last_name, about: customer's surname, asks: "Surname?"}
chats:
- |
  order_blind> on nights and [need it pitch dark](blackout=true) to sleep, want a blind [120](width_cm) across and [150](drop_cm) down
  ? style
  > [the sort that winds round a tube](style=roller)
  ? fabric: Try Midnight Weave, Soft Dune or Fern Trail.
  > [the darkest sounding](fabric=Midnight Weave)
  ! 120 by 150 in Midnight Weave?
  deny,answer> forgot the recess, its [118](width_cm)
  ! Updated.
  faq_lead_time> could I have it within 10 days
- |
  home_measure> dont trust myself with a tape, can someone do the [bay](windows) and the [skylight](windows) about [2.30](visit_time)
  ? fname
  > Mrs [Ferreira](lname)
  ? fname
  > [Graça](fname)
  ! Booked.
  > add the [landing](windows), and forget [the one in the roof](windows-=skylight)
  ! Changed.
  faq_child_safety> I mind a 2 year old, are the cords a risk
- |
  order_blind> after [Willow Bough](fabric) in the [soft folding style](style=roman) for my dining room
  ? width_cm
  > it's [175](drop_cm) tall
  ? width_cm
  none> let me get the steps out
  ? width_cm
  > [96](width_cm)
  ? blackout
  deny,answer> [I like a bit of glow coming through](blackout=false)
- |
  order_blind> blind for sliding door please, [long strips hanging down](style=vertical)
  ? drop_cm
  > [210](drop_cm)
  ? width_cm
  > [exactly the same](width_cm=210)
  ? fabric
  faq_cleaning> can Pure Linen go in washing machine?
  ? fabric: No, but Easy Wipe sponges clean. Take that?
  affirm,answer> [with my dog, better that one](fabric=Easy Wipe)
- |
  home_measure> [Alasdair](fname) [McNair](lname) here, new build with bare windows, send someone round
  ? windows
  > [kitchen](windows), [box room](windows), not the loo its frosted
  ? visit_time: Would 9am do?
  deny,answer> ooft no. [half six](visit_time) after work
  ! Booked for Alasdair McNair.
  > its [MacNair](lname), autocorrect
  ! Fixed.
  none> do yous lay carpet as well
- |
  order_blind> cheap blind for a rental, height [100](drop_cm) width [60](width_cm)
  ? fabric
  > [couldnt care less](fabric=any)
  ? style: Roller is cheapest. Go with it?
  affirm,answer> [obviously](style=roller)
  ? blackout
  affirm,answer> [theres a streetlamp right outside](blackout=true)
  ! Ready to order.
  > [delete the height](drop_cm=none), tenant measured it and I've got doubts
- |
  faq_lead_time> how long from measuring to fitting
  ! About three weeks.
  home_measure> ok send the adviser to measure the [french doors](windows)
  ? visit_time: I have 10:30, 1:00 or 4:15.
  > [latest pls](visit_time=4:15)
  ? lname
  > booking's for my dad [Tariq](fname), surname [Mansour](lname)
  ! Booked.
  > [clear the window list](windows=none), he wants to decide on the day
- |
  order_blind> my sister has your Ocean Stripe but I want [Lemon Grove](fabric) for over the sink
  ? style: A roman blind?
  deny,answer> it'd soak up splashes, [flat pull down one](style=roller)
  ? width_cm
  > [85](width_cm) by [110](drop_cm) long
  ? blackout
  deny,answer> [nobody sleeps in the kitchen](blackout=false)
  ! Lemon Grove roller, 85 by 110.
  > oh go on I'll [copy my sister](fabric=Ocean Stripe) after all
