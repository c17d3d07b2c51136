intents:
  send_telegram: {aka: book-singer, about: send a singer to surprise someone, form: recipient sender reason character deliver_at gifts anonymous cheeky}
  cancel_telegram: {aka: call-off, about: cancel a booked telegram, form: order_no}
  faq_length: {about: how long the performance lasts}
  faq_nobody_home: {aka: missed-recipient, about: what happens if the recipient is out}
  faq_price: {about: what a telegram costs}
slots:
  recipient: {kind: person, aka: sing-to, about: who is sung to, asks: "Who are we singing to?"}
  sender: {kind: person, aka: from, about: who it is from, asks: "Who is it from?"}
  reason: {kind: choice, aka: message-type, about: the occasion, asks: "What's the occasion?", values: birthday | apology | retirement | get well | romance}
  character: {kind: text, about: who the singer performs as, asks: "Which character?"}
  deliver_at: {kind: time, about: time of the performance, asks: "What time?"}
  gifts: {kind: list, aka: add-ons, about: gifts handed over, asks: "Any gifts with it?"}
  anonymous: {kind: bool, about: whether the sender stays secret, asks: "Keep the sender secret?"}
  cheeky: {kind: bool, aka: rude-lyrics, about: whether risque lyrics are allowed, asks: "Can the lyrics be cheeky?"}
  order_no: {kind: code, about: order number, asks: "What's the order number?"}
chats:
- |
  send_telegram> [I forgot to pick my wife up from the airport](reason=apology) and need [Elvis](character) to fix it
  ? recipient
  > from [Gus](sender) to [Marisol](recipient)
  ? cheeky
  deny,answer> [I'm in enough trouble](cheeky=false)
  ? gifts: Add chocolates?
  affirm,answer> [pile em on](gifts=chocolates)
  ? anonymous
  deny,answer> [that would kind of defeat the purpose](anonymous=false)
- |
  send_telegram> [Mr Pemberton](recipient) [hangs up his chalk after 41 years](reason=retirement), can someone burst into the staff room at [12.40](deliver_at)
  ? character: We have a gorilla, an opera diva or a pirate.
  > [the hairy one](character=gorilla)
  ? cheeky
  deny,answer> [there'll be year sevens in earshot](cheeky=false)
  ? sender
  faq_length> will it be done before the 1pm bell
  ? sender: It takes eight minutes. Who's it from?
  > [Anita Rao](sender)
- |
  cancel_telegram> we broke up. stop the chicken
  ? order_no
  > [ST5512](order_no)
  ! That one is for a retirement.
  > then [thats not it, scrap it](order_no=none)
  none> scrolling thru emails hang about
  > [ST5215](order_no)
  thank> cheers, close one
- |
  send_telegram> my mate [Fergal](recipient) is [laid up with two broken legs](reason=get well) and cant run away
  ? cheeky
  affirm,answer> [the filthier the better](cheeky=true)
  ? gifts
  > [grapes](gifts), a [kazoo](gifts) and a [tiara](gifts)
  ? anonymous
  affirm,answer> [let him wonder](anonymous=true)
  ? deliver_at
  > [he's going nowhere so whenever](deliver_at=any). the ward would murder me over the [kazoo](gifts-), take it out
- |
  faq_price> how much do u charge
  ! From $95.
  send_telegram> ok [ive had a crush on her for a year and want to say so](reason=romance). her name's [Yuna](recipient)
  ? character: How about Cupid?
  deny,answer> way too much. a [crooner](character)
  ? anonymous
  deny,answer> [time to be brave](anonymous=false), sign it [Theo](sender)
  ! A crooner for Yuna, from Theo.
  > nope panicking, [take my name off](sender=none)
- |
  send_telegram> [Nana Ruth](recipient) [hits the big nine-oh](reason=birthday) and we want [Dolly Parton](character) at her door
  ? deliver_at: Is 10:30 good?
  affirm,answer> [right on the money](deliver_at=10:30)
  ? cheeky
  affirm,answer> [she swears like a sailor, have at it](cheeky=true)
  faq_nobody_home> what if she's at the hairdresser
  ! We wait 15 minutes and then rebook.
  > better [leave the time blank](deliver_at=none) until I snoop in her diary
- |
  send_telegram> I like to order a singer for my colleague, with [cupcakes](gifts) and a [sash](gifts)
  ? reason
  > [she was born on this day 30 years ago](reason=birthday)
  ? character
  > [surprise me](character=any)
  ? recipient
  > [Ilse Maes](recipient). Company rule says we cannot give presents, so [without those things](gifts=none)
  none> do you hire singers? I have a good voice
- |
  greet> hey there
  send_telegram> send a [singing hot dog](character) to [Coach Dunn](recipient) at [6pm](deliver_at)
  ? reason
  > [we put a ball through his windshield and feel awful](reason=apology)
  ? anonymous
  affirm,answer> [he doesn't know it was us and it's staying that way](anonymous=true)
  ? gifts: Want to add a card?
  deny> we're good
  ! Hot dog for Coach Dunn at 6pm.
  > guys hate the hot dog. [no character picked yet](character=none). and [6:20](deliver_at) is better
