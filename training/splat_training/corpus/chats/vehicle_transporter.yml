intents:
  ship-vehicle: {aka: auto-transport-quote, about: have a vehicle carried to another state, form: vehicle pickup_state delivery_state available_from trailer drivable}
  set-contacts: {aka: handover-people, about: say who hands over and receives the vehicle, form: order_id releasing_person receiving_person}
  ask-personal-items: {about: leaving belongings in the car}
  ask-fuel-level: {about: how much fuel to leave in the tank}
  ask-gps: {aka: live-tracking, about: following the truck}
slots:
  vehicle: {kind: text, about: make and model, asks: "What vehicle is it?"}
  pickup_state: {kind: region, about: state where it is collected, asks: "Which state is it in?"}
  delivery_state: {kind: region, about: state where it is delivered, asks: "Which state is it going to?"}
  available_from: {kind: date, aka: first-date, about: first day it can be collected, asks: "When can we collect it?"}
  trailer: {kind: choice, about: kind of carrier, asks: "Open or enclosed trailer?", values: open | enclosed}
  drivable: {kind: bool, aka: runs, about: whether the vehicle runs, asks: "Does it run?"}
  order_id: {kind: code, about: order number, asks: "What's the order number?"}
  releasing_person: {kind: person, about: who hands over the keys, asks: "Who will hand it over?"}
  receiving_person: {kind: person, about: who takes delivery, asks: "Who will take delivery?"}
chats:
- |
  ship-vehicle> won a [67 Mustang](vehicle) at auction in [Arizona](pickup_state) and now gotta get it home to [Vermont](delivery_state)
  ? trailer
  > [not one speck of road grit touches that paint](trailer=enclosed)
  ? drivable
  deny,answer> [engine's in a crate](drivable=false)
  ? available_from
  ask-personal-items> can 2 boxes of parts ride in the trunk
  ? available_from: Up to 100 pounds. When can we collect?
  > title clears [the 11th](available_from) so then
- |
  set-contacts> for order [AT-5092](order_id), [Rosa Jimenez](receiving_person) will be waiting for it and [Walt Becker](releasing_person) gives your guy the keys
  ! Walt releases and Rosa receives. Correct?
  deny,answer> Walt's in the hospital now, his son [Travis Becker](releasing_person) is covering
  ! Updated.
  ask-gps> can Rosa watch where the truck is
  ! Yes, we send a link.
  none> could the driver stop at the DMV and register it
  ! We can't do that.
  goodbye> figured. have a good one
- |
  ship-vehicle> snowbird here, my [Buick Enclave](vehicle) needs to go down to [Florida](delivery_state)
  ? pickup_state
  > [Michigan](pickup_state). [runs like a top](drivable=true), I just hate the drive
  ? available_from: We have trucks on November 2 and November 19.
  > [the earlier, before the snow](available_from=November 2)
  ? trailer: Open is the usual choice. OK?
  affirm,answer> [fine by me dear](trailer=open)
  ! Michigan to Florida on November 2.
  > my sister says come to her in [Georgia](delivery_state) this year instead
- |
  ship-vehicle> got a mining job in [WA](delivery_state), ute's still in [Queensland](pickup_state)
  ? vehicle
  > [Isuzu D-Max](vehicle)
  ? trailer
  > [couldnt care less](trailer=any), its covered in dents
  ? available_from
  > from [next payday](available_from), and [she starts first go](drivable=true)
  ! Got it.
  ask-fuel-level> just filled her to the brim is that a problem
- |
  set-contacts> need to tell you who is there for the car
  ? order_id
  none> hold on, asking my wife for the paper
  ? order_id
  > [660-1874](order_id)
  ? releasing_person
  > I give it myself, [Dmitri Volkov](releasing_person)
  ? receiving_person
  > I fly ahead so [again me](receiving_person=Dmitri Volkov)
  ! You're down for both.
  > hmm flight is not sure. [leave the arrival person empty](receiving_person=none)
- |
  ship-vehicle> army's moving us, car can go any time after [Jan 15](available_from)
  ? pickup_state
  > orders say [Kentucky](delivery_state), thats where we're headed
  ? pickup_state
  > [Washington](pickup_state), its a [Subaru Outback](vehicle)
  ? trailer: Enclosed is $500 more. Would you like it?
  deny,answer> on my pay? [regular rack](trailer=open)
  ! Subaru Outback from Jan 15. Good?
  deny,answer> we'll drive that one and ship the [Jeep Wrangler](vehicle)
- |
  ship-vehicle> sold my [Tesla Model 3](vehicle) to a guy in [Oregon](delivery_state), he wants it [in a closed truck](trailer=enclosed)
  ? pickup_state
  > [Nevada](pickup_state)
  ? available_from
  > [monday](available_from)
  ? drivable
  > his payment hasnt cleared, [take monday off](available_from=none)
  ? drivable
  affirm,answer> [drove it this morning](drivable=true)
- |
  set-contacts> my daughter [Anjali Nair](receiving_person) is getting the car at her college
  ? releasing_person: Is it still Suresh Nair at pickup?
  affirm,answer> [he only, yes](releasing_person=Suresh Nair)
  ? order_id: I see VT3310 from last year and VT8846 from this week.
  > [the recent one](order_id=VT8846)
  ! All set.
  > she has a lab that day, roommate [Chloe Park](receiving_person) will sign
  ! Updated.
  bot_challenge> is this automated or someone is typing
