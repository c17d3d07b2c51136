intents:
  order-frame: {aka: custom_framing, about: have a frame made, form: artwork width height moulding mount}
  send-finished-frame: {aka: ship_job, about: have a finished frame shipped, form: job_no ship_country contact_email hardware}
  ask-glass: {aka: glazing_options, about: what kinds of glass are offered}
  ask-turnaround: {aka: how_long, about: how long framing takes}
  ask-safe-handling: {aka: artwork_safety, about: how artwork is kept safe in the workshop}
slots:
  artwork: {kind: text, aka: item_to_frame, about: the thing being framed, asks: "What are we framing?"}
  width: {kind: number, about: side to side size, asks: "How wide is it?"}
  height: {kind: number, about: top to bottom size, asks: "How tall is it?"}
  moulding: {kind: choice, aka: frame_material, about: frame finish, asks: "Which finish?", values: oak | black | gilt | aluminium}
  mount: {kind: bool, aka: mat_board, about: whether there is a card border, asks: "Would you like a mount?"}
  job_no: {kind: code, about: job number, asks: "What's the job number?"}
  ship_country: {kind: country, aka: destination, about: country it is sent to, asks: "Which country is it going to?"}
  contact_email: {kind: email, about: email for tracking, asks: "An email for tracking?"}
  hardware: {kind: list, aka: hanging_kit, about: hanging fittings to include, asks: "Any hanging fittings?"}
chats:
- |
  order-frame> found a [railway poster](artwork) in dad's loft, [40](height) tall by [25](width) wide
  ? moulding
  > [natural wood to match the floor](moulding=oak)
  ? mount
  deny,answer> [right up to the edge please](mount=false)
  ! A railway poster, 25 by 40, in oak.
  ask-glass> it'll face a south window, have you got the UV stuff
  ! Yes, and non-reflective too.
  > good. I've flattened it out and its really [41](height)
- |
  send-finished-frame> I've since moved from Ireland to [Portugal](ship_country), can you post job [F-309](job_no) on to me
  ? hardware
  > [D rings](hardware) and [wire](hardware)
  ? contact_email
  > [orla.keane@proton.me](contact_email)
  ? hardware: Walls there are often concrete. Add masonry hooks?
  affirm,answer> [ah go on so](hardware=masonry hooks), and I won't need the [wire](hardware-)
  ! Done.
  none> will I be stung for customs on my other boxes
- |
  order-frame> want my [nursing diploma](artwork) to look fancy, [gold and ornate](moulding=gilt)
  ? width
  none> gimme a sec to find a ruler
  ! Sure thing.
  > [11](width) across, [8.5](height) up
  ? mount
  affirm,answer> [yeah a cream border would be cute](mount=true)
  ! Gilt with a mount.
  > my roommate says thats tacky. [plain black](moulding=black)
- |
  ask-safe-handling> It's 80 years old and fragile. Where do you keep things overnight?
  ! Flat, in a locked fireproof chest.
  order-frame> Very well. It is a [silk sampler](artwork) and I'd like it framed
  ? height
  > [30](height), and [just as broad](width=30)
  ? moulding: Oak or gilt would suit its age.
  > [The plainer of the two](moulding=oak)
  ? mount
  > [I leave that to your judgement](mount=any)
- |
  send-finished-frame> pls courier my finished piece, updates to [arjun.m@zoho.com](contact_email)
  ? job_no
  > [7716](job_no). its a gift for my sister in [Canada](ship_country)
  ? hardware
  > [french cleat](hardware), [bumpers](hardware)
  ! Job 7716 to Canada.
  > she's renting and cant drill so [no fittings at all](hardware=none)
  ! Removed.
  > and send tracking to her instead, [nisha88@gmail.com](contact_email)
- |
  order-frame> how do I get a [signed footy jumper](artwork) done
  ? width
  ask-turnaround> before that, would it be ready for fathers day, thats 12 days off
  ? width: We take a week. How wide?
  > about [70](width)
  ? moulding: Black is usual for sports gear. Go with it?
  deny,answer> nah [the metal one](moulding=aluminium)
  ? height
  > [ditch that width](width=none), forgot about the sleeves. [90](height) long though
- |
  order-frame> I have [watercolour](artwork) from Lisbon, [with passepartout](mount=true) please
  ? height
  > the width is [42](width)
  ? height
  > [29.7](height)
  ? moulding
  > [every finish is nice for me](moulding=any)
  ! A watercolour, 42 by 29.7.
  > my wife corrects me, it is [lithograph](artwork)
- |
  send-finished-frame> Good day, you messaged that my map is ready. Kindly ship it
  ? job_no: Is that M-204 from May or M-251 from July?
  > [The older job](job_no=M-204)
  ? ship_country: To Zambia, as before?
  deny,answer> I'm now posted in [Botswana](ship_country)
  ? contact_email
  > [c.mulenga@unza.zm](contact_email) and include [mirror plates](hardware)
  ! Shipping to Botswana.
  > [Hold the destination](ship_country=none), they may transfer me again
