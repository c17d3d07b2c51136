intents:
  send_ink: {aka: cartridge_request, about: ask for cartridges to be sent, form: printer_model colours delivery_postcode shipping recycle_bag}
  adjust_allowance: {aka: page_plan_change, about: change the monthly page allowance, form: pages_now pages_wanted effective_from}
  swap_printer: {aka: move_subscription, about: move the plan to another printer, form: printer_model replacement_model effective_from}
  q_rollover: {aka: unused_pages, about: whether unused pages carry over}
  q_overage: {about: cost of printing beyond the allowance}
  q_after_cancelling: {about: whether cartridges work after cancelling}
slots:
  printer_model: {kind: title, aka: enrolled_printer, about: printer on the plan now, asks: "Which printer is on the plan?"}
  replacement_model: {kind: title, about: printer the plan should move to, asks: "Which printer is it moving to?"}
  colours: {kind: list, about: cartridges needed, asks: "Which colours?"}
  delivery_postcode: {kind: postcode, aka: zip, about: where to send ink, asks: "What's the delivery postcode?"}
  shipping: {kind: choice, about: delivery speed, asks: "Standard or express?", values: standard | express}
  recycle_bag: {kind: bool, about: whether to include a return bag for empties, asks: "Want a bag for the empties?"}
  pages_now: {kind: number, about: present monthly pages, asks: "How many pages do you get now?"}
  pages_wanted: {kind: number, about: new monthly pages, asks: "How many would you like?"}
  effective_from: {kind: date, about: when the change starts, asks: "From when?"}
chats:
- |
  send_ink> out of [cyan](colours) and [black](colours) on the [JetPro 8020](printer_model) and [my dissertation's due in two days](shipping=express)
  ? delivery_postcode
  > home is NR2 3AB but I'm in halls, [LE2 7TF](delivery_postcode)
  ? recycle_bag
  > [go on, I've a drawer full of dead ones](recycle_bag=true)
  > it's [magenta](colours) that's flashing not [cyan](colours-), I can never remember which is which
  q_overage> what happens if I go 80 pages over
- |
  adjust_allowance> we started homeschooling so [50](pages_now) a month is a joke, need [300](pages_wanted) starting [next cycle](effective_from)
  q_rollover> if we only use 200 do i lose the rest
  ! They carry over for three months.
  > then [250](pages_wanted) is plenty, and can it kick in [right away](effective_from)
  ! 250 pages, right away. Confirm?
  affirm> you bet
  none> why does it keep saying paper jam
- |
  swap_printer> The [Envoy 6400](replacement_model) arrives on Friday to replace my [DeskMate 2700](printer_model)
  ? effective_from: Move the plan on Friday, then?
  deny,answer> My grandson can't set it up until [the Sunday](effective_from)
  > I beg your pardon, the order says [Envoy 6430e](replacement_model)
  q_after_cancelling> If I stopped the plan would the ink in the old one still work?
  ! No, it stops with the plan.
  thank,goodbye> How cheeky. Thank you anyway, goodbye
- |
  send_ink> cartridges not received this month, pin code [560034](delivery_postcode)
  ? printer_model
  > [TankLine 580](printer_model). need [yellow](colours) only, [no hurry](shipping=standard), [bag not required](recycle_bag=false)
  ! Yellow to 560034 by standard post.
  > we shifted recently, it should be [560102](delivery_postcode)
  > add [photo black](colours) as well, and [make it fast](shipping=express) since project work has come
  thank> thanks a lot
- |
  adjust_allowance> i barely print anymore
  ? pages_wanted: The small plans are 10, 25 and 75 pages. Which?
  > [middle](pages_wanted=25), im on [700](pages_now) rn
  ? effective_from
  > [whenever](effective_from=any)
  > hmm tax season tho. [biggest of those three](pages_wanted=75)
  bot_challenge> am i talking to the printer lol
- |
  greet> hola, hello
  swap_printer> I sold the [Pixa G3](printer_model) and from [1 March](effective_from) I use [LaserOne M2](replacement_model)
  ! Laser printers aren't eligible.
  > ah. then [delete that one](replacement_model=none), I can still return it
  ? replacement_model: The Pixa G5 and the OfficeWide 9 both qualify. Either?
  > [the same family as my old](replacement_model=Pixa G5)
  > and date better [15 March](effective_from) so the shop has time
- |
  send_ink,adjust_allowance> church office here, we need [grey](colours) and [tri-colour](colours) sent, and raise us to [1500](pages_wanted) from [500](pages_now)
  ? printer_model
  none> let me walk over and look
  > [SmartOffice 9015](printer_model), zip [30310](delivery_postcode)
  ? shipping
  > Sister Odom found a box in the closet so [no cartridges needed](colours=none). and she says we're at [400](pages_now) currently
  goodbye> have a blessed day
- |
  q_overage> got stung $9 extra last month, whats the rate
  ! $1 for every ten pages over.
  adjust_allowance> right, take me from [60](pages_now) to [120](pages_wanted) as of [the first](effective_from)
  send_ink> and I'm low on [light blue](colours), postcode [4870](delivery_postcode)
  ? shipping: Express is $12. Want it?
  deny,answer> [not for twelve bucks](shipping=standard)
  ? recycle_bag
  > [I drop them at the post office myself](recycle_bag=false). oh and make that [150](pages_wanted)
