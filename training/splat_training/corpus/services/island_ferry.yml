intents:
  book_crossing:
    aka: ferry_ticket | newSailing
    about: Book passage on a sailing
    form: from_port to_port sail_date travelling_as passengers dog
    reply: You're booked. Check in 30 minutes early.
    says: |
      need to get over to the island | any room on the boat | ferry tickets please | we're wanting across
      {from_port} to {to_port} {sail_date} | {passengers} of us going to {to_port} | crossing {sail_date} {travelling_as} | over to {to_port}, [the collie's coming](dog=true) | leaving {from_port} {travelling_as}, {passengers} passengers | boat {sail_date}, [no vehicle](travelling_as=foot)
  left_on_board:
    aka: lost_property | lostItem
    about: Report something left on the boat
    form: item_desc sail_date phone
    reply: The crew will look and ring you.
    says: |
      left something on the boat | has anything been handed in | got off without my things | lost property please
      forgot something on the {from_port} boat | mislaid something sailing {sail_date} | ring {phone} if my stuff turns up | my bag went back to {from_port} without me | dropped something on the way to {to_port} {sail_date} | I'm missing a few bits since we docked at {to_port}
  ask_weather:
    aka: disruption
    about: Whether boats are running in bad weather
    reply: See the service status page, updated hourly.
    says: |
      are you sailing in this wind | blowing a hoolie, is it still on | any cancellations | will the fog stop the boat | storm's forecast, will we get stuck | are boats running | service status
  ask_seasick:
    aka: rough_crossing
    about: Advice on seasickness
    reply: Sit low and central, and watch the horizon.
    says: |
      I get queasy on boats | where's steadiest to sit | do you sell sickness tablets | does it roll much | my wee boy throws up at sea | tips for nausea | got a weak stomach
  ask_cafe:
    aka: onboard_food
    about: Food on the boat
    reply: The cafe serves hot food on every sailing.
    says: |
      can we get a bite on board | is there a bar | should we eat beforehand | do you do bacon rolls | coffee on the boat? | any veggie meals | when's the galley open
  ask_resident_fare:
    aka: islander_discount
    about: Reduced fares for islanders
    reply: Islanders pay half with proof of address.
    says: |
      do locals pay less | I live on the island, any discount | resident card? | just moved over, how do I get the cheap rate | does a holiday home count for the concession | islander fare | surely we don't pay tourist prices
slots:
  from_port:
    kind: text
    aka: dep_port
    about: port of departure
    asks: From which port? | Where are you boarding?
    values: Oban | Mallaig | Ullapool | Ardrossan | Uig | Kennacraig | Brodick | Tarbert | Craignure | Scrabster
    says: |
      from {} | boarding at {} | leaving {} | getting on at {}
  to_port:
    kind: text
    aka: arr_port
    about: port of arrival
    asks: To which port? | Where are you bound?
    values: Stornoway | Brodick | Craignure | Port Ellen | Castlebay | Armadale | Oban | Tarbert | Stromness | Lochmaddy
    says: |
      to {} | getting off at {} | bound for {} | landing at {}
  sail_date:
    kind: date
    aka: crossingDay
    about: day of the sailing
    asks: Sailing date? | Which day is that?
    says: |
      sailing {} | the boat on {} | crossing is {} | travel date {}
  travelling_as:
    kind: choice
    aka: mode
    about: on foot or with a vehicle
    asks: How are you travelling? | On foot, by car or with a caravan?
    values:
      foot: on foot | as walk-ons
      car: by car | with a car
      caravan: with a caravan | towing a tourer
    implies:
      foot: no wheels, just us | we're arriving off the bus
      car: taking the Fiesta | we'll drive the hatchback on
      caravan: our holiday home's hitched behind | we're pulling a four berth
    says: |
      going {} | we'll be {} | travelling {} | coming aboard {}
  passengers:
    kind: number
    range: 1 12
    aka: heads
    about: people travelling
    asks: How many passengers? | How many of you?
    says: |
      {} passengers | {} of us | {} folk | {} people aboard
  dog:
    kind: bool
    aka: with_pet
    about: whether a dog is travelling
    asks: Bringing a dog? | Any animals with you?
    implies:
      true: the spaniel's with us | one dog as well | we never go without the pup | need the pet lounge
      false: humans only | he's in kennels that week | no animals | we don't own a dog
  item_desc:
    kind: free
    aka: what_lost
    about: description of the lost thing
    asks: Describe the item please. | What should the crew look for?
    values: |
      green waxed jacket with my house keys in the pocket | a wee grey rabbit toy, one ear chewed, probably under the seats by the cafe
      Binoculars in a black case, left on the top deck | reading glasses and a library book about puffins | red holdall full of washing, was on the rack near the stairs
    says: |
      what I lost is {} | look for {} | description, {} | I'm missing {}
  phone:
    kind: phone
    aka: tel
    about: number to ring
    asks: Your phone number? | How do we reach you?
    says: |
      ring {} | my mobile's {} | I'm on {} | call me back on {}
