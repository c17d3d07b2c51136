intents:
  OrderCake: {aka: CustomCakeRequest, about: order a made to order cake, form: CakeFor Servings Sponge Decorations Eggless CollectDate Inscription OrderedBy}
  MoveCollection: {aka: ReschedulePickup, about: change the day an ordered cake is collected, form: OrderRef CollectDate}
  AskNotice: {aka: LeadTimeFaq, about: how far ahead to order}
  AskStorage: {aka: KeepingFaq, about: how to store the cake and how long it keeps}
  AskNuts: {aka: AllergenFaq, about: whether the kitchen handles nuts}
slots:
  CakeFor: {kind: person, aka: Celebrant, about: who the cake is for, asks: "Who is the cake for?"}
  OrderedBy: {kind: person, aka: Customer, about: who is placing the order, asks: "And your own name?"}
  Servings: {kind: number, aka: Portions, about: how many people it feeds, asks: "How many should it feed?"}
  Sponge: {kind: choice, about: cake flavour, asks: "Which sponge?", values: vanilla | chocolate | lemon | carrot}
  Decorations: {kind: list, about: things on top, asks: "Any decorations?"}
  Eggless: {kind: bool, about: whether it must be made without egg, asks: "Should it be eggless?"}
  CollectDate: {kind: date, about: collection day, asks: "Which day will you collect?"}
  Inscription: {kind: free, aka: PipedMessage, about: words piped on the cake, asks: "What should we write on it?"}
  OrderRef: {kind: code, about: order reference, asks: "What's the order reference?"}
chats:
- |
  OrderCake> my little girl [Anaya](CakeFor) turns 6 and we have [25](Servings) coming, [we are pure veg so no egg](Eggless=true)
  ? Sponge
  > [anything with cocoa and she's happy](Sponge=chocolate)
  ? Decorations
  > [unicorn horn](Decorations) and [rainbow sprinkles](Decorations)
  ? CollectDate
  > party is on Sunday so I'll take it [Saturday](CollectDate)
  ? Inscription
  > [Our Star Is Six](Inscription)
  ? OrderedBy
  > [Deepa Raghavan](OrderedBy). also count has gone up to [30](Servings)
- |
  OrderCake> This is [Maureen Platt](OrderedBy), I need a retirement cake for [Clive](CakeFor) in accounts
  ? Servings
  AskNuts> One of the girls carries an epipen, are there almonds about in your kitchen?
  ? Servings: We're entirely nut free. How many?
  > About [forty](Servings). He's done 32 years you know
  ? Sponge: Lemon is popular for offices. Would that do?
  deny,answer> He can't abide it. [Carrot](Sponge=carrot) please
  ? Inscription
  > [Gone Fishing](Inscription), with a [sugar trout](Decorations) if you can
- |
  MoveCollection> cant make friday anymore can i get my cake [thursday](CollectDate)
  ? OrderRef
  > [CK2291](OrderRef)
  ! Moved to thursday.
  AskStorage> will it still be ok by sunday if its in the fridge
  ! It's best within two days.
  > hmm then do [sat morning](CollectDate)
  ! Done.
  none> do u know anywhere that does helium balloons
- |
  OrderCake> buying my own birthday cake lol. I'm [Jasmine Tull](OrderedBy)
  ? CakeFor
  > [like I said, yours truly](CakeFor=Jasmine Tull)
  ? Decorations
  > [gold leaf](Decorations), [macarons](Decorations), [fresh figs](Decorations)
  ? Eggless
  deny,answer> [eggs are no problem](Eggless=false)
  ! That comes to $140.
  > yikes. take off [the first thing](Decorations-=gold leaf)
  ? Sponge
  > [surprise me](Sponge=any)
- |
  AskNotice> if I need something for the 20th is it already too late
  ! We need five days, so you're fine.
  OrderCake> good, book a christening cake for [that date](CollectDate=the 20th), baby is [Chukwuemeka](CakeFor)
  ? Servings: We do tiers for 50, 80 or 120.
  > [the largest](Servings=120), whole church is coming
  ? Inscription
  > [God Bless This Child](Inscription)
  ? Sponge
  > [hold off on the writing](Inscription=none), his grandmother wants to choose it
- |
  OrderCake> hi I want [citrus](Sponge=lemon) cake for [12](Servings) persons
  ? CakeFor
  > for [Oksana](CakeFor) from me, [Piotr](OrderedBy)
  ? Decorations: Shall we add candied peel?
  affirm,answer> [sounds tasty, ok](Decorations=candied peel)
  ? CollectDate
  none> moment, I check my shifts
  ! Of course.
  > [3 November](CollectDate)
  ! Lemon cake for Oksana, 12 servings, candied peel, 3 November.
  > she writes it [Oxana](CakeFor)
- |
  MoveCollection> wedding venue flooded, everything's shifting. ref [WD-0613](OrderRef)
  ? CollectDate: Would 8 October work?
  deny> no chance, we're both working
  ? CollectDate
  > [15 October](CollectDate) looks likeliest
  ! Moved to 15 October.
  > ugh venue just texted, [don't put any day down yet](CollectDate=none)
  ! I've cleared it.
  human_handoff> could I speak to the baker herself
- |
  OrderCake> need a smash cake w [fondant dinosaurs](Decorations) and a [number candle](Decorations), pickup [next Wednesday](CollectDate)
  ? Sponge
  > [plain vanilla](Sponge=vanilla), he's only 1
  ? Eggless
  affirm,answer> [he broke out in hives from an omelet so better had](Eggless=true)
  ? CakeFor
  > [Wyatt](CakeFor). swap [the dinos](Decorations-=fondant dinosaurs) for [tractors](Decorations)
  ? Servings
  > honestly [skip all the decorations](Decorations=none) he'll just wreck them
