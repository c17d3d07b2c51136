intents:
  orderCoffee:
    aka: new_order | skip_the_queue
    about: Order a drink to pick up
    form: drink size milk tweaks store pickupAt cupName ownCup
    reply: Too easy, it'll be on the counter.
    says: |
      need caffeine | can I put an order in so I don't have to queue | I'd like a drink, not sure what milk yet | morning, ordering ahead please
      {size} {milk} {drink} for {cupName} | Could I grab a {drink} with {tweaks} from {store} at {pickupAt}?
      Hey, I'm stuck in traffic and absolutely dying, any chance of a {size} {drink} on {milk} waiting at {store} around {pickupAt}
      {drink}, {tweaks}, [I've got my KeepCup](ownCup=true) | it's {cupName}, I'll swing past {store} at {pickupAt} for a {drink}
      a {drink} in [the biggest thing you've got](size=large) | {pickupAt} pickup, {milk} {drink}, [just a paper cup](ownCup=false) | make {cupName} a {size} {drink} with {tweaks}
  movePickup:
    aka: running_late | change_time
    about: Change the pickup time of an order already placed
    form: cupName bookedFor pickupAt store
    reply: No dramas, we'll make it for the new time.
    says: |
      I'm running late | can you hold off making mine | need a different pickup time | I'll be there earlier than I said
      push my {bookedFor} order to {pickupAt} | {cupName} here, won't get to {store} until {pickupAt}
      Sorry guys, the meeting's blown out, so the {drink} I had down for {bookedFor} will need to be {pickupAt}
      can you do {pickupAt} rather than {bookedFor} for {cupName} | I'm not going to make {bookedFor} | the {store} order under {cupName}, shift it to {pickupAt}
      don't let my {drink} go cold, I'm now coming at {pickupAt} | had a {size} {drink} booked at {store} for {bookedFor} and need to move it
  cancelCoffee:
    aka: scrap_order
    about: Cancel an order
    reply: Done, you won't be charged.
    says: don't bother making it | I'm not coming in after all | bin my order | working from home now so forget it | a mate already bought me one | ordered twice, kill the second | call it off thanks
  isItReady:
    aka: order_status
    about: Asks whether the order has been made
    reply: You'll get a buzz as soon as it's on the counter.
    says: is mine up yet | how long's the wait | did my order go through | should I come in now | how many are ahead of me | have they started on it | I'm outside, is it done
  stampCard:
    aka: faq_loyalty
    about: Asks about the loyalty scheme
    reply: Every tenth drink is free.
    says: when's my freebie | do you do rewards | how do points work | anything for regulars | do app orders count towards the tenth | do I get one on my birthday | I lost the little punch thing
slots:
  drink:
    kind: text
    aka: beverage
    about: the drink
    asks: What are you having? | Which drink?
    values: flat white | long black | cappuccino | piccolo | dirty chai | magic | iced latte | mocha | batch brew | short mac | hot chocolate | matcha latte | babyccino | London Fog | cold drip | turmeric latte | cortado | Wake Up Call
    says: I'll have a {} | the drink's a {} | get me a {} | I feel like a {}
    answers: normally an espresso but today a {} | ooh, a {} I reckon | just a {} thanks
    changes: make the drink a {} | swap the {old} for a {}
    any: barista's choice | surprise me
  milk:
    kind: text
    aka: milk_type
    about: which milk to use
    asks: Which milk? | What milk do you take?
    values: oat | soy | almond | skim | full cream | lactose free | macadamia | coconut | Bonsoy | skinny | rice milk | A2 | half and half | Minor Figures | hemp | Jersey milk
    says: on {} | for milk use {} | made with {} | I take it with {}
    answers: cashew's gross so {} | doctor says {} these days | {} if you've got it
    changes: change the milk to {} | {} instead of {old} please
    any: whatever's open | any milk is fine
  store:
    kind: text
    aka: branch | pickup_location
    about: which cafe to collect from
    asks: Which cafe? | Where are you picking up?
    values: Flinders Lane | Surry Hills | the uni kiosk | Barangaroo | Fortitude Valley | King Street | the hospital foyer | Glenelg | Manly Wharf | The Rocks | Subiaco | Terminal 2 | Little Collins | Salamanca Place | Woolloongabba | the Paddo roastery
    says: picking up from {} | I'll collect at {} | my closest is {} | send the order to {}
    answers: not Bondi today, {} | whichever one's by my work, {} I think | {}, same as always
    changes: I'll collect from {} instead | wrong shop, {} not {old}
  tweaks:
    kind: list
    aka: modifiers
    about: extras added to the drink
    asks: Anything in it? | Any extras?
    values: an extra shot | caramel | vanilla syrup | honey | raw sugar | cinnamon | whipped cream | extra froth | marshmallows | choc dust | hazelnut | a sweetener | nutmeg
    says: chuck in {} | with {} in it | add {} | top it off with {}
    answers: go on then, {} | I'm off the maple so just {} | maybe {}, it's been that kind of week
    changes: add {} as well | oh and {} | hold the {old} | I don't want {old} now | do {} rather than {old}
  size:
    kind: choice
    aka: cup_size
    about: size of the cup
    asks: What size? | Small, regular or large?
    values:
      small: small | little | 6oz
      regular: regular | medium | standard
      large: large | big | jumbo
    implies:
      small: the tiniest you do | only a few sips | I can't finish even the middle one | as little as possible
      regular: the middle one | not huge, not tiny | the in-between cup | what most people get
      large: a bucket of it | I've had two hours' sleep, fill it up | you can't make it too big | biggest you've got
    says: a {} one | make it {} | size is {} | in a {} cup
    answers: better go {} | {} will do me | I shouldn't, but {}
    changes: change the size to {} | {} not {old} sorry
  pickupAt:
    kind: time
    aka: ready_time
    about: time the customer will collect
    asks: What time will you be in? | When do you want it ready?
    says: I'll be there at {} | have it ready for {} | I'll grab it at {} | I can get in by {}
    answers: school drop-off's at 8:40 so {} | say {}, give or take | hopefully {}
    changes: I'll be in at {} now | ready for {} rather than {old}
    any: whenever it's done
  bookedFor:
    kind: time
    aka: original_time
    about: pickup time that was first booked
    asks: What time was it down for? | When was the original pickup?
    says: it was down for {} | I originally said {} | the existing order's for {} | I'd booked {}
    answers: the app says {} | I meant to put 6am but I put {} | {}, bit optimistic of me
    changes: the original was {} actually | I'd booked it for {}, not {old}
  cupName:
    kind: first_name
    aka: name_on_cup
    about: name to write on the cup
    asks: Name for the order? | Who's it for?
    says: name's {} | write {} on it | it's for {} | put it under {}
    answers: Bazza's paying but put {} | just {} is fine | {}, spell it however
    changes: write {} on the cup instead | the name's {}, not {old}
  ownCup:
    kind: bool
    aka: byo_cup
    about: brings a reusable cup
    asks: Bringing your own cup? | Got a reusable?
    implies:
      true: I've got my KeepCup | no need for a disposable | I never leave home without my mug | I'll hand over my tumbler
      false: paper cup's fine | left my mug in the dishwasher | I'll take one of yours | forgot the reusable again
remarks: this is my third one today | Jess at the counter is a legend | it's meant to hit 38 this arvo | had a shocker of a scone in Dubbo once | parking was twelve bucks | footy's on Friday
unsupported: can I do a barista course | what's the wifi password | I left my sunnies there | do you cater weddings | can I have your grounds for compost | who does the art on your walls
