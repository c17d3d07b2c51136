intents:
  RequestPainting: {aka: paint_job, about: get rooms painted, form: Rooms WallColour TrimColour Finish Furnished StartDate Budget}
  OrderSamples: {aka: tester_pots, about: have sample pots posted, form: WallColour PostalAddress}
  AskDryingTime: {aka: faq_dry, about: how long paint takes to dry}
  AskFumes: {aka: faq_voc, about: smell and fumes}
  AskPaymentTerms: {aka: faq_pay, about: when and how to pay}
slots:
  Rooms: {kind: list, aka: spaces, about: rooms to paint, asks: "Which rooms?"}
  WallColour: {kind: text, about: colour for the walls, asks: "What colour for the walls?"}
  TrimColour: {kind: text, aka: woodwork, about: colour for doors and skirting, asks: "And for the trim?"}
  Finish: {kind: choice, aka: sheen, about: paint finish, asks: "Matt, satin or gloss?", values: matt | satin | gloss}
  Furnished: {kind: bool, about: whether furniture is in the rooms, asks: "Is the place furnished?"}
  StartDate: {kind: date, about: first day of work, asks: "When can we start?"}
  Budget: {kind: money, aka: max_spend, about: most the customer will spend, asks: "What's your budget?"}
  PostalAddress: {kind: address, about: where samples go, asks: "Where shall we post them?"}
chats:
- |
  RequestPainting> bub's due in May and the [nursery](Rooms) is still purple, we're thinking [sage green](WallColour) with [ivory](TrimColour) skirtings
  ? Finish
  > [no shine whatsoever](Finish=matt)
  ? Furnished
  AskFumes> will it pong for long? worried about the baby
  ? Furnished: The smell goes in two days. Is it furnished?
  deny,answer> [bare as a bone](Furnished=false)
  ? Budget
  > other mob quoted $1400, I'd go to [$1100](Budget)
- |
  OrderSamples> could I try a little pot of [terracotta](WallColour) before committing
  ? PostalAddress
  > [17 Banksia Cres](PostalAddress)
  ! Terracotta to 17 Banksia Cres?
  deny,answer> send it to work, the dog eats parcels. [240 Hay St](PostalAddress)
  ! Updated.
  > and partner reckons [ochre](WallColour) instead
  ! Ochre it is.
  AskDryingTime> how long til the patch shows its true colour
- |
  RequestPainting> tenants left the [lounge](Rooms), [hall](Rooms) and [ensuite](Rooms) filthy, need a repaint from [Monday](StartDate)
  ? WallColour
  > [plain white](WallColour)
  ? TrimColour
  > [match the walls](TrimColour=plain white)
  ? Finish
  > [whatever's on the van](Finish=any). [ensuite](Rooms-) scrubbed up ok so leave it
  ? Budget
  AskPaymentTerms> do you want 50% up front
- |
  RequestPainting> after a painter for my [study](Rooms)
  ? WallColour: Popular now are slate blue, blush pink and warm grey.
  > [the blue](WallColour=slate blue), definitely not pink
  ? TrimColour
  > cant spend over [900 dollars](Budget) btw
  ? TrimColour
  > [charcoal](TrimColour), [shiny as you can get it](Finish=gloss)
  ? Furnished
  affirm,answer> [there's a desk that weighs a tonne](Furnished=true)
- |
  RequestPainting> Want the doors in [black](TrimColour) and walls [mustard](WallColour) before Diwali guests arrive
  ? Rooms
  > [dining room](Rooms) plus [pooja room](Rooms)
  ? StartDate: Could we begin on 14 October?
  deny,answer> Cutting it too fine. [6 October](StartDate)?
  ? Finish: Yes. Satin wipes clean, shall I note that?
  affirm,answer> [Please do the needful](Finish=satin)
  ? Budget
  > Mother says mustard is too loud, [cream](WallColour) then
- |
  RequestPainting> freshen up the [stairwell](Rooms) for around [$2k](Budget)? [we're living here with all our stuff](Furnished=true)
  ? StartDate
  none> gimme a tick, checking the roster
  ? StartDate
  > im back from Perth on the 3rd so [the 5th](StartDate)
  ? WallColour
  > [wipe that figure](Budget=none), rather hear your price first
  ? WallColour
  none> do yous do car resprays too
- |
  AskPaymentTerms> can i pay in instalments
  ! Yes, in three parts.
  OrderSamples> sweet, post a tester to [9 Wattle Lane](PostalAddress)
  ? WallColour
  > sofa is orange so maybe [teal](WallColour)
  ? WallColour: Teal is out of stock. Is deep lagoon OK?
  affirm,answer> [near enough](WallColour=deep lagoon)
  ! On its way.
  thank,goodbye> legend, catch ya
- |
  RequestPainting> I like to have painted [guest room](Rooms) and [balcony](Rooms), start [after Easter](StartDate)
  ? TrimColour
  > [you can choose, I have no eye](TrimColour=any)
  ? WallColour
  > [lemon](WallColour). and instead of [the outside one](Rooms-=balcony) do the [corridor](Rooms)
  ? Finish
  AskDryingTime> gloss needs more than 24 hours?
  ? Finish: About 16. Which finish?
  > [the one in between](Finish=satin)
