intents:
  plan_move: {aka: removal_quote, about: get a house move quoted, form: old_postcode new_postcode moving_day bedrooms bulky_items packing access}
  claim_breakage: {aka: item_broken, about: report something broken in a move, form: job_number breakage}
  ask_boxes: {about: getting cardboard boxes}
  ask_storage: {aka: hold_my_things, about: whether furniture can be stored}
  ask_cancellation: {aka: postponement_fee, about: fees for cancelling or postponing}
slots:
  old_postcode: {kind: postcode, aka: from_zip, about: postcode being left, asks: "What's your current postcode?"}
  new_postcode: {kind: postcode, aka: to_zip, about: postcode of the new home, asks: "And the new postcode?"}
  moving_day: {kind: date, about: day of the move, asks: "When are you moving?"}
  bedrooms: {kind: number, about: bedrooms in the current home, asks: "How many bedrooms?"}
  bulky_items: {kind: list, about: very large things to move, asks: "Anything very large?"}
  packing: {kind: bool, about: whether the crew should pack, asks: "Shall we pack for you?"}
  access: {kind: choice, about: how the current home is reached, asks: "What's the access like?", values: ground floor | lift | stairs}
  job_number: {kind: code, about: job number, asks: "What's your job number?"}
  breakage: {kind: free, about: what was broken and how, asks: "What got broken?"}
chats:
- |
  plan_move> finally exchanged! leaving our [3](bedrooms) bed in [LS6 2QT](old_postcode) on [27 Feb](moving_day)
  ? new_postcode
  > [YO24 1AB](new_postcode)
  ? packing
  affirm,answer> [im 8 months pregnant, im not touching a box](packing=true)
  ? bulky_items
  > [american fridge](bulky_items), [corner sofa](bulky_items). the shed is staying
  ? access
  > buyers want the [american fridge](bulky_items-) now so thats one less
- |
  claim_breakage> unpacked today and [the mirror has a crack right across it](breakage)
  ? job_number
  > it was the crew with Kev on the 9th, paperwork says [J-20458](job_number)
  ! Claim opened.
  none> can you recommend a glazier
  ! I'm afraid not.
  human_handoff> id like to speak to whoever runs the office
  ! I'll ask them to ring you.
  thank> appreciate it
- |
  plan_move> moving to [60614](new_postcode) from [48104](old_postcode) for a new job
  ? moving_day
  > lease starts the 1st so [July 31](moving_day)
  ? access
  > [fourth floor walkup](access=stairs), sorry guys
  ? bedrooms
  ask_boxes> do you drop off cartons or do I buy like 30 myself
  ? bedrooms: We supply them free. How many bedrooms?
  > [one](bedrooms), and then [I'll box it all myself](packing=false)
- |
  plan_move> we are shifting flats within the same society, pin [560102](old_postcode)
  ? new_postcode
  > [no change in that](new_postcode=560102)
  ? bedrooms
  > [2](bedrooms) BHK on 11th floor, [service elevator is there](access=lift)
  ? moving_day: I have crews on 4 Jan, 7 Jan and 10 Jan.
  > pandit says [second one](moving_day=7 Jan) is auspicious
  ? bulky_items
  > [teak almirah](bulky_items) and [swing](bulky_items)
- |
  plan_move> mum's going into a care home and we need her [bungalow](access=ground floor) moved out by [Easter](moving_day)
  ? old_postcode
  > [TQ12 4NP](old_postcode), and the home is [EX2 5DW](new_postcode)
  ? bulky_items
  ask_storage> could you keep some of it for 6 months or so
  ? bulky_items: We can. Anything very large?
  > her [welsh dresser](bulky_items). [dont hold me to that date](moving_day=none) actually, no room has come free
  ? packing
  none> let me talk to my brother first
- |
  plan_move> need removalists, [four](bedrooms) bedder with a [pool table](bulky_items) and a [spa](bulky_items)
  ? moving_day
  > [whenever you're quiet](moving_day=any)
  ? old_postcode
  > going to [4217](new_postcode)
  ? old_postcode
  > [2480](old_postcode)
  ! The two large items add $900.
  > stuff that, ill flog them on gumtree. [take both off](bulky_items=none)
- |
  ask_cancellation> our chain is wobbly, what do you charge if it falls through
  ! Nothing until three days before.
  plan_move> ok price up [CF11 9LJ](old_postcode) to [NP20 4PG](new_postcode)
  ? moving_day: Midweek is cheapest. How about Wednesday 16th?
  affirm,answer> [pencil it in](moving_day=Wednesday 16th)
  ? bedrooms
  > [two](bedrooms), new place has five
  ! CF11 9LJ to NP20 4PG, two bedrooms. Right?
  deny,answer> typo, we're heading to [NP20 4PH](new_postcode)
- |
  claim_breakage> your men damaged my furnitures, job [MV7731](job_number)
  ? breakage
  > [one leg of dining table is snapped](breakage)
  ! Noted, a snapped table leg.
  > no wait my husband says it is [the desk leg snapped and the drawer is missing](breakage)
  ! Updated.
  plan_move> also my sister wants quote, she has a [treadmill](bulky_items) and lives at [10437](old_postcode)
  ? packing
  deny,answer> [she has already everything in cartons](packing=false)
