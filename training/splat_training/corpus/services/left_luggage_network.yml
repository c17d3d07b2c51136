intents:
  storeBags:
    aka: new_deposit | leave_luggage
    about: Reserve luggage storage
    form: near day dropTime collectTime suitcases smallBags valuables lastName
    reply: Your storage is reserved. Show the code at the counter.
    says: |
      I need to leave {suitcases} suitcases and {smallBags} backpacks near {near} from {dropTime} to {collectTime}
      Our apartment throws us out at {dropTime} {day} and the plane is only at night, can you keep our things close to {near}?
      {near}, {day}, {suitcases} big bags
      Hello, my name is {firstName} {lastName}, I want store my luggage {day} until {collectTime}
      we come back for them at {collectTime}, bring them at {dropTime}, it is {smallBags} small ones and {oddItems}
      Is there a place by {near} that takes {oddItems}? I want to reserve for {day}
      storage {day} for {lastName}, [there is a laptop inside](valuables=true)
      I don't want to pull {suitcases} cases around {near} all day, please book me somewhere from {dropTime}
      I need to leave my bags | where can I put my luggage for some hours, I don't know exactly how long | want to reserve a locker | we have too much stuff to walk with
  sendBags:
    aka: deliver_luggage | bag_transfer
    about: Have stored bags taken to another place
    form: near deliverTo day collectTime speed firstName lastName
    reply: A driver will bring the bags over.
    says: |
      Can you bring my bags from {near} to {deliverTo} by {collectTime}?
      Send them to {deliverTo} {day}, I left them at {near}
      I am {firstName} {lastName}, we are too tired to go back, please deliver everything to {deliverTo}
      {speed} delivery of {suitcases} suitcases to {deliverTo}
      My things are in your shop at {near} but I am now at {deliverTo} and [I need them this minute](speed=express)
      transfer for {lastName} {day}, {near} to {deliverTo}
      Could somebody drive {oddItems} and {smallBags} small bags over to {deliverTo}, [there is no hurry](speed=standard)
      It's {firstName}, I want the luggage brought to me at {collectTime} instead of fetching it
      can you deliver my bags | I cannot come back to the shop, bring them to me | I want my luggage moved to another address | please transport my suitcases
  lostTag:
    aka: no_receipt
    about: Has lost the claim tag
    reply: Show photo ID and describe the bags.
    says: I can't find the little ticket | my phone is dead so I have no code | how do I prove they are mine | the paper you gave me is gone | I threw away the receipt by mistake | can I get them with only passport | my number tag fell somewhere
  shopClosed:
    aka: nobody_there
    about: Finds the storage point shut
    reply: We are calling the owner now. Please wait by the door.
    says: the door is locked and my bags are inside | nobody is here | shutters are down, what now | I knock and no one opens | lights are off at the address | there is a sign back soon since long time | it should be open but it isn't
  priceQuestion:
    aka: faq_rates
    about: Asks about prices
    reply: It is six euros a bag for each day.
    says: how much is it | do I pay by hour or by day | is a big one more expensive | what does overnight cost | is there a discount for a week | what are your rates | do I pay more if I come late
slots:
  near:
    kind: text
    aka: storage_point
    about: place near which the bags are stored
    asks: Near where should the bags be stored? | Which storage point?
    values: the Colosseum | Sagrada Família | the old town square | the bus terminal | Dam Square | the Louvre | Charles Bridge | the cruise port | Alexanderplatz | the central market | Covent Garden | Syntagma | the Rialto | Praça do Comércio | the opera house | Taksim
    says: |
      store them near {} | the shop by {} | I drop them around {} | they are kept next to {}
    answers: |
      We sleep in the suburbs but better near {} | {}, we have tickets there | somewhere by {}
    changes: |
      store them near {}, not {old} | the storage point is by {} actually
    any: anywhere in the centre
  deliverTo:
    kind: text
    aka: destination
    about: where the bags should be delivered
    asks: Where should we deliver them? | Where do the bags go?
    values: Terminal 2 | the Ibis | the cruise port | Hotel Bellavista | the bus terminal | my Airbnb | the congress centre | Generator Hostel | the departures hall | Pension Anna | the university dorms | the old town square | Casa Mila Rooms | the car rental desk | the opera house | my cousin's flat
    says: |
      deliver to {} | bring them to {} | I will wait for them at {} | they have to end up at {}
    answers: |
      Not the Marriott, we changed, {} | {}, at the entrance | to {} please
    changes: |
      deliver to {} instead of {old} | the destination is now {}
  day:
    kind: date
    aka: date
    about: day of the service
    asks: For which day? | Which date?
    says: |
      it is for {} | we need it {} | we are in the city {} | reserve for {}
    answers: |
      We have the room until the 13th, so {} | {}, only that day | I think {}
    changes: |
      the day is {}, not {old} | change the date to {}
  dropTime:
    kind: time
    aka: from_time
    about: when the bags are handed in
    asks: When will you drop them off? | From what time?
    says: |
      I bring them at {} | drop-off at {} | from {} | we hand them in around {}
    answers: |
      We land at 6:15 so about {} | {}, after breakfast | maybe {}
    changes: |
      I bring them at {} instead | drop-off is {}, not {old}
  collectTime:
    kind: time
    aka: until_time
    about: when the user gets the bags back
    asks: When do you want them back? | Until what time?
    says: |
      I take them back at {} | until {} | pick-up at {} | I need them again by {}
    answers: |
      The flight is at 23:40, so {} | {} at the latest | after the museum, say {}
    changes: |
      I want them back at {} now | pick-up {} instead of {old}
  suitcases:
    kind: number
    range: 2 8
    aka: large_bags
    about: number of large suitcases
    asks: How many suitcases? | How many large bags?
    says: |
      {} suitcases | {} big bags | we have {} large cases | {} of check-in size
    answers: |
      We came with one but after shopping it is {} | {}, quite heavy | only {}
    changes: |
      {} suitcases, not {old} | the big ones are {}
  smallBags:
    kind: number
    range: 2 7
    aka: hand_luggage
    about: number of small bags
    asks: How many small bags? | And how many backpacks or handbags?
    says: |
      {} backpacks | {} small bags | {} pieces of hand luggage | also {} little ones
    answers: |
      I keep one with me, so {} | {} I believe | let me count, {}
    changes: |
      small bags are {} | {} backpacks instead of {old}
  oddItems:
    kind: list
    aka: special_items
    about: items that are not ordinary bags
    asks: Any unusual items? | What else besides bags?
    values: a guitar | a pushchair | a snowboard | a poster tube | a box of wine | a wedding dress | a tent | a rolled carpet | a tripod | winter coats | a painting | a child's scooter
    says: |
      we also have {} | can you keep {} too | besides bags there is {} | I carry {} as well
    answers: |
      Just {} | {}, I hope it is allowed | yes, {}, sorry
    changes: |
      add {} | I forgot {} | I keep {old} with me | remove {old} | not {old} but {}
  speed:
    kind: choice
    aka: delivery_speed
    about: standard or express delivery
    asks: Standard or express? | How fast should the delivery be?
    values:
      standard: standard | normal | economy
      express: express | priority | urgent
    implies:
      standard: no rush at all | I don't want to pay extra | we are out until night anyway | not the expensive one
      express: my medicine is in there | it cannot wait | boarding starts very soon | I don't care what it costs, just be quick
    says: |
      {} delivery | use the {} service | send it as {} | I take the {} option
    answers: |
      {} is okay | I think {} | better {}, to be calm
    changes: |
      change delivery to {} | {} and not {old}
  valuables:
    kind: bool
    aka: high_value
    about: whether the bags hold valuables
    asks: Are there valuables inside? | Anything expensive in the bags?
    implies:
      true: my camera is in there | there is some jewellery | I could not afford to lose what's inside | it has my work computer
      false: only dirty clothes | a thief would be disappointed | we keep the electronics with us | nothing I would cry about
  firstName:
    kind: first_name
    aka: given_name
    about: customer's first name
    asks: Your first name? | What is your given name?
    says: |
      I am {} | first name {} | my given name is {} | people call me {}
    answers: |
      In English I use Jack but the passport says {} | {} | it is {}, thank you
    changes: |
      first name is {}, not {old} | I wrote my given name wrong, it is {}
  lastName:
    kind: last_name
    aka: family_name
    about: customer's family name
    asks: Your family name? | And the surname?
    says: |
      family name {} | my surname is {} | under Mrs {} | the last name is {}
    answers: |
      My friend Silva paid but put {} | {}, we write it first in my country | it is {}
    changes: |
      surname is {}, not {old} | please correct the family name to {}
remarks: |
  We walked 25,000 steps yesterday | After this we go to Vienna | My wheel broke on the stones
  The taxi took 45 euros from us | It is our first time in Europe | My friend Yuki used your app in May
unsupported: |
  The airline lost my suitcase | can I take a shower there | do you sell SIM cards
  I want to store furniture for a year | can you change money | I have a shop and want to be your partner
