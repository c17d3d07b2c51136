intents:
  store_bags: {aka: bagDrop, about: leave bags for a few hours, form: branch bags size from_time until_time fragile}
  forward_bags: {aka: sendToHotel, about: have stored bags taken to a hotel, form: claim_tag hotel mobile}
  faq_prices: {about: storage prices}
  faq_lost_tag: {aka: noReceipt, about: collecting without the claim tag}
  faq_food: {about: whether food may be stored}
slots:
  branch: {kind: text, aka: location, about: which storage point, asks: "Which branch?"}
  bags: {kind: number, aka: pieces, about: number of items, asks: "How many bags?"}
  size: {kind: choice, about: size of the biggest item, asks: "How big is the largest?", values: cabin | large | oversize}
  from_time: {kind: time, about: when bags are dropped, asks: "When will you drop them?"}
  until_time: {kind: time, about: when bags are collected, asks: "When will you collect them?"}
  fragile: {kind: bool, about: whether anything is breakable, asks: "Anything fragile?"}
  claim_tag: {kind: code, about: claim tag number, asks: "What's on your claim tag?"}
  hotel: {kind: company, about: hotel to deliver to, asks: "Which hotel?"}
  mobile: {kind: phone, about: contact number, asks: "Your mobile number?"}
chats:
- |
  store_bags> airbnb kicks us out and we dont want to drag [3](bags) cases round, can we dump them at [10](from_time) til [6pm](until_time)
  ? branch: We're at Central Station and the Old Port.
  > [by the trains](branch=Central Station)
  ? size
  > [the 23kg hold sort](size=large)
  ? fragile
  affirm,answer> [four bottles of wine wrapped in socks](fragile=true)
  ! Booked.
  faq_food> theres a rather smelly cheese too, allowed?
- |
  forward_bags> too tired to come back for my stuff, could you bring it to the [Ibis Styles](hotel)
  ? claim_tag
  > [L-3097](claim_tag)
  ? mobile
  > [+44 7700 900552](mobile), we're in room 308
  ! L-3097 to the Ibis Styles. Right?
  deny,answer> ha no my wife says its the [Ibis Budget](hotel)
  ! Changed.
  none> can the driver bring us a pizza on the way
- |
  store_bags> do you take [a 9ft surfboard](size=oversize) at [Bondi Junction](branch)
  ? bags
  > board and a daypack so [2](bags)
  ? from_time
  > ill be back for it at [4:15](until_time)
  ? from_time
  > [11ish](from_time)
  ? fragile
  deny,answer> [its foam, you cant hurt it](fragile=false)
- |
  store_bags> I have layover, want keep [one](bags) [small trolley that fits overhead](size=cabin)
  ? branch
  > [Terminal 2](branch)
  ? from_time: Right away, at 09:20?
  affirm,answer> [ok I am walking there](from_time=09:20)
  ? until_time
  faq_prices> more than 8 hours is costing double?
  ? until_time: It's one flat rate. Until when?
  > boarding is 21:00, so I take it [19:00](until_time)
- |
  faq_lost_tag> what happens if i cant find the little ticket
  ! Photo ID will do.
  forward_bags> oh here it is, [88-412](claim_tag). send them over to my hotel pls
  ? hotel
  > not the Hilton, that was last night. [Casa Camper](hotel)
  ? mobile
  > [612 555 019](mobile)
  ! We'll text 612 555 019.
  > that sim's out of credit, [dont use that number](mobile=none)
- |
  store_bags> our choir needs storage until [half past five](until_time), arriving about [nine](from_time)
  ? bags
  none> counting, bear with me
  ? bags
  > 18 singers but [twenty two](bags) pieces
  ? branch
  > [we'll go to whichever you say](branch=any)
  ! Twenty two bags until half past five.
  > concert overruns apparently, make that [seven](until_time)
- |
  store_bags> stadium wont let backpacks in, need [Wembley Park](branch) from [5pm](from_time)
  ? until_time: We close at 11pm. Put that down?
  affirm,answer> [yeah as late as poss](until_time=11pm)
  ? size
  > [just school bag size](size=cabin), [2](bags) of them
  ? fragile
  > my mates left hers in the car so only [1](bags)
  ? fragile
  > [theres an ipad so be gentle](fragile=true)
- |
  store_bags> Namaste, [five](bags) luggages to keep at [Howrah](branch), [only clothes nothing breakable](fragile=false)
  ? from_time
  > [6.30 am](from_time) and taking back [2 pm](until_time)
  ? size: Are they all cabin size?
  deny,answer> two are [big full size suitcases](size=large)
  ! Five bags, 6.30 am to 2 pm.
  > train is running late, [remove the drop timing](from_time=none), I will update
  ! Removed.
  none> which platform does Rajdhani come on
