intents:
  setupAutoship: {aka: recurring_order, about: start repeat pet food deliveries, form: petName lifeStage flavours grainFree bagKg everyWeeks firstShipment}
  stopAutoship: {aka: end_plan, about: cancel repeat deliveries, form: planId stopReason}
  askSwitching: {aka: faq_transition, about: how to move a pet onto new food}
  askShipping: {aka: faq_delivery_fee, about: what delivery costs}
  askReminder: {aka: faq_heads_up, about: whether customers are warned before being charged}
slots:
  petName: {kind: title, about: the pet's name, asks: "What's your pet called?"}
  lifeStage: {kind: choice, aka: age_group, about: the pet's age group, asks: "Junior, adult or senior?", values: junior | adult | senior}
  flavours: {kind: list, aka: recipes, about: flavours to send, asks: "Which flavours?"}
  grainFree: {kind: bool, about: whether food must be grain free, asks: "Grain free?"}
  bagKg: {kind: number, aka: bag_weight, about: bag weight in kilos, asks: "How many kilos a bag?"}
  everyWeeks: {kind: number, aka: interval, about: weeks between deliveries, asks: "How many weeks between deliveries?"}
  firstShipment: {kind: date, about: date of first delivery, asks: "When should the first one come?"}
  planId: {kind: code, about: plan number, asks: "What's your plan number?"}
  stopReason: {kind: free, about: why they are cancelling, asks: "What's the reason?"}
chats:
- |
  setupAutoship> sick of lugging sacks home. [Biscuit](petName) gets through [12](bagKg) kilos every [5](everyWeeks) weeks
  ? lifeStage
  > [he's 13 and grey round the muzzle](lifeStage=senior)
  ? flavours
  > [lamb](flavours) or he sulks. beef gives him wind
  ? grainFree
  deny,answer> [vet says rice and oats are good for him](grainFree=false)
  ? firstShipment
  > [this Thursday](firstShipment), and better make it every [4](everyWeeks)
- |
  setupAutoship> we bring home an [8 week old kitten](lifeStage=junior) on the 10th, want food here by [the 8th](firstShipment)
  ? petName
  > kids are torn between Mochi and Pickle. put [Mochi](petName)
  ? flavours
  askSwitching> breeder has her on chicken, do I mix the two at first?
  ? flavours: Yes, over a week. Which flavours?
  > [turkey](flavours) and [whitefish](flavours)
  ? bagKg: Bags come in 1.5, 3 or 7 kilos.
  > [tiniest](bagKg=1.5). update, [Pickle](petName) won
- |
  stopAutoship> [our dog passed away on Sunday](stopReason). please don't send any more
  ? planId
  none> give me a minute
  ! Of course. I'm so sorry.
  > [AS-20931](planId)
  ! It's cancelled.
  none> is there a shelter near Dayton that would take the unopened bag
  ! I'm afraid I don't know.
  thank> you've been kind anyway
- |
  setupAutoship> Each [3](everyWeeks) weeks please send [15](bagKg) kg for my shepherd [Ares](petName)
  ? flavours
  > [duck](flavours), [venison](flavours), [salmon](flavours)
  ? grainFree
  affirm,answer> [Wheat makes him scratch all night](grainFree=true)
  ? lifeStage
  > Without [the fish](flavours-=salmon), it smells. He is [grown dog, four years](lifeStage=adult)
  ? firstShipment
  > [We have reserve so it is not important when](firstShipment=any)
- |
  askShipping> is postage extra out to Broken Hill
  ! It's free on all plans.
  setupAutoship> ripper, set one up with [kangaroo](flavours) for [Dusty](petName)
  ? everyWeeks: Most owners choose 6 weeks. Sound right?
  deny,answer> he's a guts, [two](everyWeeks)
  ? bagKg
  > start it [Monday arvo](firstShipment)
  ? bagKg
  > [9](bagKg) kilo, he weighs 24 if that helps
- |
  stopAutoship> cancel plan [P77410](planId)
  ? stopReason
  > [she sniffs it and walks off](stopReason)
  ! Sorry to hear that. Cancel P77410?
  deny,answer> wait thats the other cats. hers is [P77415](planId)
  ! Cancelled P77415.
  askReminder> for the one I'm keeping do you text before taking the money
  ! Three days before.
  goodbye> cool laters
- |
  setupAutoship> need monthly kibble for my beagle [Laddoo](petName), [no cereals](grainFree=true)
  ? lifeStage: Is Laddoo an adult?
  deny,answer> [still teething](lifeStage=junior)
  ? flavours: Chicken and pumpkin is the puppy favourite. Try it?
  affirm,answer> [chalo let's try](flavours=Chicken and pumpkin)
  ? bagKg
  > [10](bagKg)
  ! A 10 kilo bag.
  > actually [blank out the weight](bagKg=none), let me ask the vet how much he needs
- |
  setupAutoship> Two things for [Mrs Norris](petName), [rabbit](flavours) and [tuna](flavours), on a standing order
  ? grainFree
  > [She isn't particular and nor am I](grainFree=any)
  ? firstShipment: I can do 2 March or 9 March.
  > We're in Crete for the first so [the second](firstShipment=9 March)
  ? everyWeeks
  > [8](everyWeeks), with a [2](bagKg) kg bag
  ! Rabbit and tuna every 8 weeks.
  > [Clear the flavours](flavours=none) would you, I've muddled her with next door's cat
