intents:
  book-groom: {aka: new-groom, about: book a dog in for grooming, form: dog_name breed dog_size treatments drop_off pick_up bites}
  complain: {aka: groom-went-wrong, about: report a problem after a groom, form: dog_name problem}
  faq-duration: {aka: how-long, about: how long a groom takes}
  faq-products: {about: which shampoos are used}
  faq-stay-and-watch: {aka: owner-present, about: whether owners can stay during the groom}
slots:
  dog_name: {kind: title, aka: pet, about: name of the dog, asks: "What's your dog called?"}
  breed: {kind: text, about: breed of the dog, asks: "What breed?"}
  dog_size: {kind: choice, about: size of the dog, asks: "Small, medium or large?", values: small | medium | large}
  treatments: {kind: list, aka: services, about: what should be done, asks: "What would you like done?"}
  drop_off: {kind: time, aka: arrival, about: when the dog is brought in, asks: "What time will you drop off?"}
  pick_up: {kind: time, aka: collection, about: when the dog is collected, asks: "And collecting when?"}
  bites: {kind: bool, about: whether the dog has bitten or snaps, asks: "Does your dog ever bite or snap?"}
  problem: {kind: free, about: what went wrong, asks: "What went wrong?"}
chats:
- |
  book-groom> [Biscuit](dog_name) rolled in something dead at the beach and needs a [bath](treatments) badly
  ? breed
  > [cocker spaniel](breed), [neither big nor little](dog_size=medium)
  ? drop_off
  > I'd fetch him at [1pm](pick_up) and bring him [10am](drop_off)
  ? bites
  deny,answer> [he might lick you to death](bites=false)
  faq-products> is your shampoo ok for eczema, oatmeal ones suit him
- |
  complain> picked up [Nala](dog_name) yesterday and [there's a nick on her left ear](problem)
  ! I'm sorry. I've noted a nick on Nala's left ear.
  > looking closer its not a nick, [she has clipper burn down her neck](problem)
  ! Updated. The manager will call.
  faq-stay-and-watch> next time am I allowed in the room
  ! Yes, you're welcome to stay.
  none> what cream should i put on it
  thank> ok ta
- |
  book-groom> g'day after a [deshed](treatments) and [nail trim](treatments) for a [70 kilo](dog_size=large) [newfoundland](breed)
  ? dog_name
  > [Captain Haddock](dog_name)
  ? drop_off: Is 7:45 too early?
  answer> [nah we're up with the birds, that works](drop_off=7:45)
  ? pick_up
  faq-duration> would 2 hours cover it
  ? pick_up: Allow four for that coat. When will you collect?
  > [12:30](pick_up). vet did his claws so bin the [nail trim](treatments-)
- |
  book-groom> hi can u fit my dog in
  ? dog_name
  > shes a [chihuahua](breed), [fits in my handbag](dog_size=small)
  ? dog_name
  > [Queenie](dog_name) lol
  ? treatments: Popular ones are teeth brushing, a paw balm or a blueberry facial.
  > [the first](treatments=teeth brushing) and [the last](treatments=blueberry facial)
  ? bites
  affirm,answer> [the postman needed stitches](bites=true)
- |
  book-groom> My [poodle](breed) [Otto](dog_name) needs [full clip](treatments), I can bring at [9](drop_off)
  ? dog_size: Would you say he's small?
  deny,answer> no no he is the standard type, [big](dog_size=large)
  ? pick_up
  > I work at home, [you tell me, all times are good](pick_up=any)
  ? bites
  > [never](bites=false). but I can not bring so early, better [10.15](drop_off)
  none> do you also walk the dogs
- |
  complain> not happy with saturday's groom at all
  ? dog_name
  > [I asked for a tidy up and he was shaved bald](problem)
  ? dog_name
  > [Rufus](dog_name)
  ! Logged for Rufus.
  > sorry thats my other dog, it was [Ziggy](dog_name)
  human_handoff> and I want the owner on this chat please
- |
  book-groom> [ear clean](treatments) plus [hand strip](treatments) for [Tam](dog_name) please
  ? breed
  > the rescue said collie but the dna test says [border terrier](breed)
  ? dog_size
  > [wee](dog_size=small)
  ? drop_off
  > [scrap everything I asked to have done](treatments=none), I'll let the groomer look first
  ? drop_off: Fine. We've 8:30 or 2:15 free.
  > [afternoon one](drop_off=2:15), back for him at [5](pick_up)
- |
  faq-duration> how long for a puppy's first go
  ! About 45 minutes.
  book-groom> alright put [Mochi](dog_name) down for [11](drop_off), [puppy trim](treatments)
  ? breed
  > [shiba inu](breed). swap [that trim](treatments-=puppy trim) for a [wash and blow dry](treatments)
  ? pick_up: Collect at 11:45?
  deny> cant, im in a meeting then
  ? pick_up
  > [quarter past one](pick_up). heads up [she nips when you touch her feet](bites=true)
