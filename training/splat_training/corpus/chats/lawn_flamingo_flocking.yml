intents:
  flock_a_yard: {aka: order_prank, about: fill someone's yard with ornaments overnight, form: victim target_address critter quantity flock_date sign_text has_dog reveal_sender}
  remove_flock: {aka: early_pickup, about: have ornaments taken away from your yard, form: target_address pickup_date}
  faq_lawn_damage: {about: whether the stakes harm the lawn}
  faq_cause: {aka: where_money_goes, about: what the fundraiser supports}
  faq_setup_hours: {about: what time of night the crew comes}
slots:
  victim: {kind: person, aka: honoree, about: whose yard is flocked, asks: "Who's getting flocked?"}
  target_address: {kind: address, about: address of the yard, asks: "What's the address?"}
  critter: {kind: choice, aka: ornament, about: which ornaments, asks: "Flamingos, penguins, cows or dinosaurs?", values: flamingos | penguins | cows | dinosaurs}
  quantity: {kind: number, about: how many ornaments, asks: "How many?"}
  flock_date: {kind: date, aka: install_on, about: day they appear, asks: "What day should they appear?"}
  pickup_date: {kind: date, about: day they are removed, asks: "When should we take them away?"}
  sign_text: {kind: free, aka: yard_sign, about: message on the sign, asks: "What should the sign say?"}
  has_dog: {kind: bool, about: whether a dog lives there, asks: "Is there a dog?"}
  reveal_sender: {kind: bool, aka: sign_it, about: whether to say who sent it, asks: "Should we say who sent them?"}
chats:
- |
  flock_a_yard> my brother [Todd](victim) turns 50 on [Aug 21](flock_date) and deserves [75](quantity) of [the pink ones](critter=flamingos)
  ? target_address
  > [412 Larkspur Dr](target_address)
  ? has_dog
  affirm,answer> [a beagle that hears everything](has_dog=true)
  ? sign_text
  > [Half a century and still no hair](sign_text)
  ? reveal_sender
  affirm,answer> [oh I want full credit](reveal_sender=true)
- |
  remove_flock> There are forty plastic cows at [9 Quarry Lane](target_address) and I want them gone
  ? pickup_date: We could come Wednesday.
  deny,answer> Not good enough. [Today](pickup_date)
  faq_lawn_damage> Have they left holes in my bermuda grass
  ! The stakes are pencil thin.
  faq_cause> And who profits from this nonsense
  ! The high school marching band.
  > Oh. My grandson plays tuba. [Never mind that pickup day](pickup_date=none), I'll let you know
- |
  flock_a_yard> want to surprise my kid when he gets home from the hospital
  ? critter
  > [he's watched Jurassic Park eleven times](critter=dinosaurs)
  ? flock_date
  > gone by [the 12th](pickup_date), up on [the 10th](flock_date)
  ? quantity: How does 30 sound?
  affirm,answer> [he'll flip, do it](quantity=30)
  ? has_dog
  deny,answer> [just a goldfish](has_dog=false)
- |
  flock_a_yard> payback time. [Principal Nakamura](victim), [1600 Birchmont Ct](target_address)
  ? reveal_sender
  deny,answer> [I'd like to graduate](reveal_sender=false)
  ? critter
  > [the lil guys in tuxedos](critter=penguins)
  ? sign_text
  > [Chill out, it's almost summer](sign_text)
  ? quantity
  > he'd know that was me. [lose the message](sign_text=none)
- |
  faq_setup_hours> do yall come before 5am, she's up early
  ! Between 1 and 3.
  flock_a_yard> then let's get [Miss Earline](victim). [she ran a dairy forty years, give her a herd](critter=cows)
  ? has_dog
  deny,answer> [Buster passed in the spring](has_dog=false)
  ? quantity
  > [as many or few as you've got](quantity=any)
  ? flock_date: Mother's Day is open. Want it?
  affirm,answer> [well bless you, yes](flock_date=Mother's Day)
- |
  flock_a_yard> promposal idea: [24](quantity) birds at [Imani](victim)'s house, sign says [Don't make me go flamingSOLO](sign_text)
  ? reveal_sender
  affirm,answer> [she kinda needs to know whos asking](reveal_sender=true)
  ? target_address
  > [58 Weller St](target_address)
  ? has_dog
  > wait she's at her dads that week. [delete the address](target_address=none) ill find out his
  none> any tips if she says no
- |
  greet> hi hi
  flock_a_yard> our neighbor became citizen, we want to decorate his grass on [Friday](flock_date)
  ? critter
  > [the ones from Florida standing on one leg](critter=flamingos)
  ? sign_text: How about Welcome Home, American?
  affirm,answer> [couldn't say it better](sign_text=Welcome Home, American)
  ? has_dog
  affirm,answer> [big shepherd but he is a sweetheart](has_dog=true)
  ? victim
  > [Mr. Tesfaye](victim)
- |
  flock_a_yard> office is chipping in for [100](quantity) on our boss's lawn
  ? critter
  > [we call him the fossil, so](critter=dinosaurs)
  ? reveal_sender
  deny,answer> [reviews are next month, mum's the word](reveal_sender=false)
  ! 100 dinosaurs comes to $260.
  > yikes, only collected 90 bucks. [zero out the amount of dinos, TBD](quantity=none)
  ? flock_date: Pencil in April 1 anyway?
  affirm,answer> [can't hurt](flock_date=April 1)
