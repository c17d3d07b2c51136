intents:
  repair_aid: {aka: aid_broken, about: get a hearing aid repaired, form: device_model ear fault needs_loaner}
  order_supplies: {aka: consumables, about: order batteries and accessories, form: supplies packs battery_size ship_to bill_to}
  bluetooth_faq: {aka: phone_pairing, about: whether aids connect to phones}
  trial_period_faq: {about: trying aids before buying}
  waterproof_faq: {aka: getting_wet, about: whether aids can get wet}
slots:
  device_model: {kind: title, aka: aid, about: model of hearing aid, asks: "Which model is it?"}
  ear: {kind: choice, aka: side, about: which aid is affected, asks: "Which ear?", values: left | right | both}
  fault: {kind: free, about: what is wrong, asks: "What's wrong with it?"}
  needs_loaner: {kind: bool, about: whether a loan aid is needed, asks: "Do you need a loan aid meanwhile?"}
  supplies: {kind: list, about: items to order, asks: "What do you need?"}
  packs: {kind: number, aka: quantity, about: number of packs, asks: "How many packs?"}
  battery_size: {kind: number, about: battery size number, asks: "What battery size?"}
  ship_to: {kind: address, aka: delivery_address, about: where to send the order, asks: "Where shall we send it?"}
  bill_to: {kind: address, aka: invoice_address, about: where to send the bill, asks: "And the billing address?"}
chats:
- |
  repair_aid> my [Phonak Lumity](device_model) [whistles whenever I chew](fault) and the family are complaining
  ? ear
  > [the pair of them](ear=both)
  ? needs_loaner
  affirm,answer> [I'm deaf as a post without](needs_loaner=true)
  ! Both aids, with a loan pair.
  > my wife has had a listen and it's only [the left](ear=left)
  thank> Thank you dear
- |
  order_supplies> running low on [batteries](supplies), [six](packs) packs of the [312](battery_size)
  ? ship_to
  > [9 Orchard Rise](ship_to)
  ? bill_to
  > [no different](bill_to=9 Orchard Rise)
  ! Six packs to 9 Orchard Rise.
  > pop some [wax guards](supplies) in as well
  bluetooth_faq> would mine work with an iphone 13
- |
  repair_aid> wore it in the shower like an idiot
  ? fault
  > [it crackles then cuts out](fault)
  ? device_model: We have you down for an Oticon Real from 2023 and a Widex Moment from 2019.
  > [the newer](device_model=Oticon Real)
  ? needs_loaner
  deny,answer> [ill dig out the old one](needs_loaner=false). its the [right](ear=right) btw
  waterproof_faq> are any of them actually showerproof
- |
  order_supplies> Send [domes](supplies) and [drying capsules](supplies) to my father at [44 Lake View Colony](ship_to), bill me at [7 Palm Grove](bill_to)
  ? packs
  > [2](packs) each
  ! Two packs of each.
  > he says he has plenty [domes](supplies-), he wants [tubing](supplies)
  ! Updated.
  > he is staying with me this month so [deliver where the bill goes](ship_to=7 Palm Grove)
  none> Do you have walking sticks also
- |
  order_supplies> i need [batteries](supplies) for my sons aid
  ? battery_size
  > [10](packs) packs
  ? battery_size: Size 13 has an orange tab and 675 a blue one.
  > [his are orange](battery_size=13)
  ? ship_to
  none> hang on we just moved i forget the number
  > [118 Cedar Street](ship_to)
- |
  repair_aid> the cat got at the [right](ear=right) one, [the casing is cracked](fault)
  ? device_model
  > says [Signia Pure](device_model) on the box
  ? needs_loaner
  > [I can take it or leave it](needs_loaner=any)
  > oh that box is my late husband's, [strike the model](device_model=none)
  trial_period_faq> if I went for new ones do I get 30 days to decide
- |
  order_supplies> [cleaning brush](supplies) and a [retention clip](supplies) thanks
  ? packs: There's a discount on 3 packs. Want that?
  deny,answer> wouldnt live long enough. [1](packs)
  ? bill_to
  > [PO Box 62, Dubbo](bill_to)
  ? ship_to
  > daughter just walked in with the very things, [clear the order](supplies=none)
  goodbye> hooroo
- |
  repair_aid> [Starkey Genesis](device_model) [does not charge](fault), I am teacher so [must have a spare](needs_loaner=true)
  ? ear: Is it the left one?
  deny,answer> [the other](ear=right)
  ! Right aid, not charging.
  > it charged now! real problem is [the volume button is stuck](fault)
  none> can you write a letter for my employer about my hearing
  human_handoff> then connect me to audiologist
