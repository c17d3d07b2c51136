intents:
  reserve_toy: {aka: hold_item, about: have a toy kept at a shop, form: toy collect_store collector wrap text_when_ready}
  suggest_gift: {aka: gift_finder, about: get present ideas for a child, form: child_age interests max_price}
  transfer_reservation: {aka: switch_branch, about: move a reservation to another shop, form: hold_code current_store collect_store}
  faq_batteries: {aka: q_power, about: whether batteries are included}
  faq_hold_length: {aka: q_keep_for, about: how long reservations are kept}
  faq_gift_receipt: {aka: q_swaps, about: whether presents can be swapped}
slots:
  toy: {kind: title, aka: product_name, about: name of the toy, asks: "Which toy?"}
  collect_store: {kind: city, aka: to_branch, about: town where it will be collected, asks: "Which shop will you collect from?"}
  current_store: {kind: city, aka: from_branch, about: town where it is reserved now, asks: "Where is it reserved at the moment?"}
  collector: {kind: person, about: who picks it up, asks: "Who will collect?"}
  wrap: {kind: choice, aka: packaging, about: how it is wrapped, asks: "How should we wrap it?", values: birthday | christmas | unwrapped}
  child_age: {kind: number, about: child's age in years, asks: "How old is the child?"}
  interests: {kind: list, about: what the child likes, asks: "What are they into?"}
  max_price: {kind: money, about: price limit, asks: "What's your limit?"}
  hold_code: {kind: code, about: reservation code, asks: "What's the reservation code?"}
  text_when_ready: {kind: bool, aka: sms_alert, about: whether to text when it is ready, asks: "Want a text when it's ready?"}
chats:
- |
  reserve_toy> [Santa's been asked](wrap=christmas) for the [Turbo Loop Garage](toy), can you wrap one and keep it in [Swindon](collect_store)
  ? collector
  > I'll have the kids with me so better be my dad, [Ron Ellery](collector)
  ? text_when_ready
  deny,answer> [god no, they read my phone](text_when_ready=false)
  ! Reserved in Swindon.
  faq_batteries> does it need AAs, don't want tears at 6am
  ! Four, not included.
  > ta. dad says [Cirencester](collect_store) is easier
- |
  suggest_gift> invited to a party for a [7](child_age) yr old I barely know, mom says she likes [sharks](interests) and [slime](interests)
  ? max_price
  > [twenty dollars](max_price), we have 3 of these this month
  ! Try Reef Rescue, a board game, or Goo Factory, a craft kit.
  reserve_toy> hold [the board game](toy=Reef Rescue) for me
  ? wrap
  > [balloons and candles paper](wrap=birthday)
  ? collect_store
  > [Tacoma](collect_store), and [ping me when I can come](text_when_ready=true)
- |
  transfer_reservation> picked [Newcastle](current_store) by accident, meant [Maitland](collect_store)
  ? hold_code
  none> where would I find that
  ? hold_code: It's in your confirmation email.
  > got it [HX42Q](hold_code)
  ? text_when_ready
  affirm,answer> [saves me a wasted trip](text_when_ready=true)
  ! Moving it to Maitland.
  faq_hold_length> will it still be there Sunday
- |
  suggest_gift> What to buy for grandson? He likes [cricket](interests), [robots](interests), [drawing](interests)
  ? child_age
  > His sister is 12, he is [9](child_age)
  ? max_price
  > [For him there is no limit](max_price=any)
  ! I'd suggest an art easel.
  > My daughter says he has left [drawing](interests-). Now it is [magic tricks](interests)
  ! How about a conjuring set?
  faq_gift_receipt> If he has it already can they exchange?
- |
  reserve_toy> im [Keisha Boyd](collector), coming for a [Snuggle Sloth](toy) after work
  ? collect_store: It's in stock in Croydon and Bromley.
  > [second one's closer](collect_store=Bromley)
  ? wrap
  > [its for me lol leave it as is](wrap=unwrapped)
  ? text_when_ready
  > [dont mind](text_when_ready=any)
  ! Snuggle Sloth in Bromley.
  > wait theres a [Snuggle Sloth Jumbo](toy)?? that
- |
  transfer_reservation> I can collect in [Ghent](collect_store) my reservation [RB901](hold_code)? Now it waits in [Bruges](current_store)
  ! I don't see it in Bruges.
  > Ah pardon, it was [Ostend](current_store)
  ? collector: Will Anke Maes still collect?
  deny,answer> She is ill, comes [Wout Maes](collector)
  ! Transfer booked.
  > [Leave the pickup shop empty](collect_store=none) for the moment, Wout doesn't know where he works tomorrow
  ! OK.
  none> Do you repair also old teddy bears?
- |
  suggest_gift> need ideas under [500 shillings](max_price) for my niece
  ? interests
  > she has just turned [four](child_age)
  ? interests: Does she like animals?
  affirm,answer> [too much](interests=animals), also [dancing](interests)
  ! There's little at that price.
  > fine I can manage [1200 shillings](max_price)
  ! Try a wooden ark.
  > sorry [remove those hobbies](interests=none), I was thinking of her cousin
- |
  greet> evening all
  ! Hello! What can I do for you?
  reserve_toy> your [Dundee](collect_store) window has a [Castle of Doom](toy) in it, put my name on it
  ? wrap: Shall I use birthday paper?
  affirm,answer> [aye that's the occasion](wrap=birthday)
  ? collector
  > [Moira Baird](collector). it's for wee Euan
  ! Reserved for Moira Baird.
  > [take me off as collector](collector=none), I'll see who's free
