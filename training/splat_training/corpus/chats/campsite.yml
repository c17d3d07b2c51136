intents:
  pitch.book: {aka: reserve_site, about: book a camping pitch, form: arrival nights campers unit hookup}
  gear.hire: {aka: rent_equipment, about: hire camping equipment, form: gear email}
  info.fires: {aka: campfire_rules, about: whether fires and barbecues are allowed}
  info.showers: {aka: washblock, about: showers and toilets}
  info.quiet_hours: {aka: noise_policy, about: when noise must stop}
slots:
  arrival: {kind: date, about: day of arrival, asks: "When do you arrive?"}
  nights: {kind: number, aka: stay_length, about: nights staying, asks: "How many nights?"}
  campers: {kind: number, aka: party_size, about: people staying, asks: "How many people?"}
  unit: {kind: choice, about: what they sleep in, asks: "What are you camping in?", values: tent | caravan | campervan}
  hookup: {kind: bool, aka: powered_site, about: whether mains power is wanted, asks: "Do you want electric hookup?"}
  gear: {kind: list, about: equipment to hire, asks: "What would you like to hire?"}
  email: {kind: email, about: where the confirmation goes, asks: "What's your email?"}
chats:
- |
  pitch.book> promised the kids a proper holiday [under canvas](unit=tent), [5](campers) of us for [3](nights) nights
  ? arrival
  > [first saturday in august](arrival)
  ? hookup
  deny,answer> [the whole idea is that their ipads die](hookup=false)
  ! Three nights for five. Shall I book?
  info.fires> can we toast marshmallows by the pitch
  ! Yes, in a raised pit.
  > lovely, in that case stretch it to [4](nights)
- |
  gear.hire> flying in so cant bring a [stove](gear) or [sleeping mats](gear), can i rent them
  ? email
  > [tess.okoro@mailbox.org](email), plus a [lantern](gear)
  ! Stove, sleeping mats and a lantern.
  > we'll eat at the pub, [nothing to cook on needed](gear-=stove)
  ! Removed.
  none> does the pub do a quiz night
  ! I don't know, sorry.
  > send it to [tess@okorodesign.com](email) instead, i check that more
- |
  pitch.book> we're [towing the Jayco](unit=caravan) up the coast, reckon we'll hit you [Anzac Day](arrival)
  ? nights
  > [seven](nights), just the [two](campers) of us
  ? hookup
  affirm,answer> [got a CPAP machine to run](hookup=true)
  ! You're on site 31.
  info.showers> how far is 31 from the amenities block
  ! About 50 metres.
  thank,goodbye> beauty, thanks, see ya then
- |
  pitch.book> hallo, place for our [VW California](unit=campervan) is free?
  ? arrival: The next openings are 9 July and 15 July.
  > on 9 we are still in Scotland so [the other](arrival=15 July)
  ? nights
  > we are [3](campers) persons
  ? nights
  > ah sorry. [2](nights)
  ? hookup
  > we have solar, so [with or without is same for us](hookup=any)
- |
  info.quiet_hours> would a guitar at 11pm get us thrown out
  ! It's quiet from 10pm.
  pitch.book> we can behave. [eight](campers) people coming [Labor Day](arrival)
  ? nights: There's a minimum of two nights then. Is that OK?
  affirm,answer> [guess it'll have to be](nights=two)
  ? unit
  > was gonna borrow a camper but no, [a big dome we peg down](unit=tent)
  ? hookup
  > my cousins invited themselves, [ten](campers) now
- |
  gear.hire> first time camper, own literally nothing, what can i borrow
  ? gear: We have a windbreak, a cool box and a camp bed left.
  > [the one you sleep on](gear=camp bed) and [the first thing](gear=windbreak)
  ? email
  none> brb kettle
  ? email
  > so my flatmate says i can have all hers, [empty my basket](gear=none)
  ! Emptied.
  > she hasnt got a [mallet](gear) tho. [zainab99@inbox.net](email)
- |
  pitch.book> [one](nights) night halt on [Diwali](arrival) for [six](campers) friends
  ? unit
  > [tents](unit=tent), and [we need a socket for the speaker](hookup=true)
  ! One night on Diwali for six. Correct?
  deny,answer> leave is not approved yet, [pls remove the day](arrival=none)
  ? arrival
  > manager replied, [17 November](arrival)
  ! Noted.
  none> can you arrange river rafting also
- |
  pitch.book> room for a walker on [the 2nd](arrival)? doing 80 miles of the coast path
  ? campers
  > [1](campers), in [a little backpacking tent](unit=tent)
  ? nights: Most walkers stay one night. Same for you?
  deny,answer> my blisters say [three](nights)
  ? hookup
  gear.hire> also could i hire a [towel](gear) off you
  ? email
  > [g.mcallister@postie.scot](email), and im a day behind so [the 3rd](arrival)
