intents:
  report_missing_bag: {aka: bagNotArrived, about: report luggage that did not arrive, form: flight_no tag_no bag_type colour contents deliver_to locked}
  buy_extra_bags: {aka: addLuggage, about: pay for more checked bags, form: flight_no bag_count}
  faq_liquids: {about: rules on liquids in hand luggage}
  faq_essentials: {aka: interimCosts, about: repayment for things bought while a bag is missing}
  faq_weight_limit: {aka: maxKilos, about: how heavy a bag may be}
slots:
  flight_no: {kind: code, aka: flight, about: flight number, asks: "Which flight?"}
  tag_no: {kind: code, aka: bagTag, about: number on the baggage receipt, asks: "What's the bag tag number?"}
  bag_type: {kind: choice, about: kind of bag, asks: "What kind of bag is it?", values: hard case | backpack | duffel | box}
  colour: {kind: text, about: colour of the bag, asks: "What colour is it?"}
  contents: {kind: list, about: things inside that identify it, asks: "What's in it?"}
  deliver_to: {kind: address, about: where to bring the bag, asks: "Where should we deliver it?"}
  locked: {kind: bool, about: whether the bag is locked, asks: "Is it locked?"}
  bag_count: {kind: number, about: extra bags to buy, asks: "How many extra bags?"}
chats:
- |
  report_missing_bag> belt 6 has stopped and my [silver](colour) [Samsonite shell](bag_type=hard case) never came off [BA283](flight_no)
  ? tag_no
  > [0125774410](tag_no)
  ? contents
  > a [bridesmaid dress](contents) and [gold heels](contents), wedding is in 2 days
  ? locked
  affirm,answer> [combination thing on the side](locked=true)
  ? deliver_to
  faq_essentials> if i buy another dress for $300 will you pay
- |
  buy_extra_bags> did too much shopping, need [2](bag_count) more suitcases on [EK511](flight_no)
  ! Two extra bags cost $180.
  faq_weight_limit> can one be 32 kg
  ! Yes, up to 32.
  > then [1](bag_count) is sufficient
  ! One extra bag on EK511?
  deny,answer> sorry that was onward journey, it is [EK512](flight_no)
  ! Changed.
  none> can I get window seat also
- |
  report_missing_bag> tag [ET448120](tag_no), flight [ET901](flight_no), nothing arrived
  ? bag_type
  > [a carton tied with rope](bag_type=box)
  ? contents
  > [dried fish](contents), [ankara fabric](contents), [a Bible](contents)
  ? deliver_to
  > the [dried fish](contents-) was in my other one, that came. bring it to [19 Marina Road](deliver_to)
  ? locked
  deny,answer> [just tape](locked=false)
- |
  report_missing_bag> you lost my [hiking pack](bag_type=backpack) somewhere between Lima and here
  ? flight_no: Were you on LA2410 in the morning or LA2466 in the evening?
  > [got in after dark](flight_no=LA2466)
  ? colour
  > was orange once, now more [brown](colour)
  ? deliver_to
  > [Calle Saphi 440](deliver_to)
  ! We'll deliver to Calle Saphi 440.
  > hostel's full so [cross that address out](deliver_to=none), ill tell you where i end up
- |
  report_missing_bag> my kid's hockey gear didnt show, its a [big soft holdall](bag_type=duffel)
  ? tag_no
  none> digging through my purse hang tight
  ? tag_no
  > we were on [AC118](flight_no), still looking for the sticker
  ? tag_no
  > here [AC903355](tag_no). bag is [navy](colour) with [skates](contents) inside
  ! A navy duffel. Correct?
  deny,answer> he says he took the [black](colour) one
- |
  faq_liquids> can a 150ml jar of honey go in my carry on
  ! No, the limit is 100ml.
  buy_extra_bags> guess im checking a bag then
  ? flight_no
  > [JQ507](flight_no), seat 23C
  ? bag_count: Just one?
  affirm,answer> [yep thats plenty](bag_count=one)
  ! Added to JQ507.
  > missus wants one too, make it [two](bag_count)
- |
  report_missing_bag> my luggage is not come. I stay at [Hotel Adler, Ringstrasse 8](deliver_to)
  ? colour
  > [dark green](colour), [rigid plastic with wheels](bag_type=hard case)
  ? contents
  > [insulin pens](contents) and [winter coat](contents)
  ? locked
  > [the lock is broken since years](locked=false). better deliver at my office [Bahnhofplatz 2](deliver_to)
  ? flight_no
  human_handoff> because of medicine I must speak with staff now
- |
  report_missing_bag> third time this year you've mislaid my case. [KL1002](flight_no)
  ? deliver_to: Shall we send it to 6 Priory Gardens as before?
  affirm,answer> [your driver knows the way by now](deliver_to=6 Priory Gardens)
  ? contents
  > [camera lenses](contents), a [tripod](contents)
  ! Our ground staff will see this list.
  > in that case [list nothing](contents=none), dont want to tempt anyone
  ? tag_no
  > [KL220871](tag_no), and [its padlocked](locked=true)
