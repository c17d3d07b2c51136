intents:
  order_drink:
    aka: carry_out | buyBottles
    about: Order drink for home delivery
    form: tipple measure how_many mixers townland chilled
    reply: Grand, that's ordered. Have ID ready at the door.
    says: |
      could you drop out a few drinks | we've people calling over and not a drop in the house | I want to get a carry-out delivered | I'll order now, though I'm not sure of the size
      {how_many} of the {measure} {tipple} out to {townland} | Would you ever send up {tipple} and some {mixers}
      Howya, the in-laws have landed in on top of us here in {townland} so I'll need {how_many} {tipple}, {measure}, and throw in {mixers}
      {tipple} {measure} [straight from the fridge](chilled=true) | we're in {townland} and would murder some {tipple}
      {mixers} to go with {how_many} {tipple} please | I'll take the {measure} size of {tipple}, [off the shelf is grand](chilled=false) | {townland} delivery, {tipple} by {how_many}
  sale_or_return:
    aka: party_supply | eventOrder
    about: Stock a party and have unopened drink collected afterwards
    form: occasion tipple drop_day collect_day glassware townland
    reply: That's booked. You only pay for what's opened.
    says: |
      we're having a bit of a do and I've no notion how much to get | can I stock up and give back what we don't open | need a bar's worth for a party | sale or return please, dates to follow
      drink for a {occasion} in {townland}, drop it {drop_day} and lift the leftovers {collect_day} | {tipple} and {glassware} glasses for the {occasion}
      I've been landed with organising the {occasion}, God help me, so could you bring plenty of {tipple} {drop_day} and come back for the rest {collect_day}
      take away what's left {collect_day}, but we'd want it all in by {drop_day} | {occasion} supplies to {townland} {drop_day}
      stock us up for a {occasion} with {tipple} and {mixers} | party order for {drop_day}, and [something to pour prosecco into](glassware=flute) | could you do sale or return on {how_many} {tipple} until {collect_day}
  wheres_the_van:
    aka: delivery_status
    about: Asks where the delivery is
    reply: The driver will ring when he's five minutes away.
    says: any sign of the driver | will he be much longer | has my order gone out | we're parched waiting | did he get lost | what time should I expect ye | nothing's come yet
  call_it_off:
    aka: cancel_delivery
    about: Cancel a delivery
    reply: No bother, it's cancelled.
    says: leave it so | we're going to the pub instead | don't send it out | nobody turned up, I won't need it | himself is after buying it already | pull that order | tell the driver not to bother
  id_rules:
    aka: faq_age_check
    about: Asks about proof of age
    reply: Someone over 18 must show a passport, licence or Age Card.
    says: will I be asked for ID | does a student card do | can my young lad take it in | what proof of age do you accept | can it be left at the door with no one home | is a photo of my passport enough | do you have to be 21
slots:
  tipple:
    kind: text
    aka: product | drink_name
    about: the alcoholic drink
    asks: What are you drinking? | Which drink will it be?
    values: Guinness | Jameson | Bulmers | Smithwick's | Dingle gin | Redbreast 12 | Writers' Tears | Orchard Thieves | Baileys | Malbec | Sauvignon Blanc | Rockshore | Galway Hooker | Powers Gold Label | Captain Morgan | Green Spot | Of Foam and Fury | Buckfast
    says: |
      we're drinking {} | I'm after {} | the drink is {} | put me down for {}
    answers: |
      he used to drink Harp but it's {} now | ah, {} I suppose | {}, if you have it in
    changes: |
      make the drink {} | never mind the {old}, I'll have {}
    any: whatever's on special
  measure:
    kind: text
    aka: pack_size | format
    about: size of bottle or pack
    asks: What size? | Which pack?
    values: 70cl | one litre | naggin | half bottle | 500ml | eight pack | slab of 24 | magnum | 330 ml | four pack | 35cl | twelve pack | 5 litre keg | miniature | 1.5L | pint bottle
    says: |
      the {} size | in the {} | size wise, the {} | each one a {}
    answers: |
      the twenty box is too much, the {} | the {} will do us | is there a {}? that so
    changes: |
      make it the {} size | the {} rather than the {old}
    any: whichever is best value
  how_many:
    kind: number
    range: 2 12
    aka: quantity
    about: how many bottles or packs
    asks: How many? | How many will I put down?
    says: |
      I'll take {} of them | send {} | {} of those | quantity is {}
    answers: |
      I was going to say one but sure make it {} | {} should see us through | ah go on, {}
    changes: |
      better make it {} of them | {} and not {old}
  mixers:
    kind: list
    aka: sundries
    about: mixers and snacks
    asks: Any mixers or snacks? | Anything to go with it?
    values: tonic | red lemonade | ginger ale | ice | limes | Tayto | soda water | Club Orange | salted peanuts | cranberry juice | blackcurrant cordial | bacon fries
    says: |
      throw in {} | we'll want {} with it | and some {} | stick {} in the box
    answers: |
      we've loads of cola so only {} | maybe {} | {}, now that you say it
    changes: |
      add {} | I forgot the {} | leave out the {old} | we found {old} in the press so drop that | {} in place of the {old}
  townland:
    kind: text
    aka: area
    about: place to deliver to
    asks: Whereabouts are you? | Where's it going?
    values: Salthill | Oranmore | Knocknacarra | Barna | Moycullen | Claregalway | Renmore | An Spidéal | the Claddagh | Athenry | Bushy Park | Kinvara | Taylor's Hill | Furbo | Castlegar | Ballybane
    says: |
      we're out in {} | deliver to {} | the house is in {} | it's going to {}
    answers: |
      I'm from Tuam but the house is in {} | {}, just past the church | out {} direction
    changes: |
      bring it to {} instead | we're in {}, not {old}
  occasion:
    kind: text
    aka: event_type
    about: what the party is for
    asks: What's the occasion? | What sort of do is it?
    values: wedding | christening | wake | 21st | retirement do | housewarming | county final | First Communion | going away party | golden anniversary | staff night | engagement | table quiz | month's mind | school reunion | street barbecue
    says: |
      it's for a {} | we're having a {} | the occasion is a {} | we're hosting the {}
    answers: |
      it started as a dinner and turned into a {} | a {}, nothing too wild | the sister's {}
    changes: |
      it's a {} actually | not a {old}, a {}
  drop_day:
    kind: date
    aka: deliver_on
    about: day the drink is delivered
    asks: When will we drop it out? | What day do you need it?
    says: |
      drop it out {} | we need it in by {} | deliver {} | bring it {}
    answers: |
      we don't get the hall till the 10th so {} | {} would suit | say {} to be safe
    changes: |
      deliver it {} instead | bring it {}, not {old}
  collect_day:
    kind: date
    aka: uplift_on
    about: day the leftovers are collected
    asks: When will we collect the leftovers? | What day for the pickup?
    says: |
      collect the rest {} | come back for it {} | lift the leftovers {} | the unopened stuff can go back {}
    answers: |
      we'll be in no state on Sunday so {} | {}, and not too early | would {} work
    changes: |
      collect it {} instead | push the pickup from {old} to {}
    any: whenever you're passing
  glassware:
    kind: choice
    aka: glass_loan
    about: kind of glasses to borrow
    asks: Which glasses will you borrow? | Pint, wine or flutes?
    values:
      pint: pint | beer | tulip
      wine: wine | stemmed | goblet
      flute: flute | champagne | bubbly
    implies:
      pint: something for the stout | they'll all be on lager | nothing dainty | the big pub ones
      wine: for red and white | it's a Merlot crowd | something for the rosé | not for beer or fizz, the other kind
      flute: for the toast | tall skinny ones | something to pour prosecco into | we'll be popping corks
    says: |
      lend us {} glasses | we'll borrow {} ones | a crate of {} glasses | glasses should be {}
    answers: |
      {} ones if you can spare them | mostly {} | {}, we broke all ours
    changes: |
      make the glasses {} | {} glasses instead of {old}
  chilled:
    kind: bool
    aka: cold
    about: whether it should come cold
    asks: Do you want it chilled? | From the fridge?
    implies:
      true: straight from the fridge | don't send it warm | we'll be opening it the minute it lands | I wouldn't say no to it cold
      false: off the shelf is grand | room temperature's fine | no need to cool it | it's only going in the press till Christmas
remarks: it's lashing here since Tuesday | Siobhán is home from Perth | a pint was €7 in town | I gave it up for forty days once | the match throws in at half three | my uncle had a pub in Ennis
unsupported: do you sell cigarettes | can you get me a barman | will you take back empties for the deposit | could you do me a lotto ticket | how do I brew my own | order me a taxi
