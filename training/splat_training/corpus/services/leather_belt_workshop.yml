intents:
  order_belt:
    aka: new_order | makeBelt
    about: Order a belt made to measure
    form: leather waist strap_width buckle extras stamp gift_wrap
    reply: Thank you. We make it in ten working days.
    says: |
      I want to order a belt | Hello, all belts from the shop are too short for me, can you make one | I would like to buy, but I did not measure the waist yet | can you make for my father a handmade one
      belt in {leather}, {strap_width} wide, waist {waist} | I want {leather} with {buckle} buckle | {waist} around and {strap_width} across, with {extras}
      Good day, sorry for my English, my husband is {waist} in the waist and I am thinking about a {strap_width} belt from {leather} with the words {stamp} inside | one {leather} belt please
      make a belt for {waist}, [the yellow metal](buckle=brass) | a {strap_width} belt with {extras}, [it is a present so make it look nice](gift_wrap=true) | new belt with {stamp} pressed on it
  repair_item:
    aka: mend | fix_leather
    about: Have a leather item repaired
    form: item trouble bring_on ready_by max_price
    reply: We will wait for you in the workshop.
    says: |
      I have something for repair | the stitching is opened, can you sew | can you save an old leather thing, price we can discuss | my dog has eaten the strap
      my {item} has {trouble} | can I bring a {item} {bring_on} and take it {ready_by} | fix {trouble} for not more than {max_price}
      I have from my grandfather a {item} with {trouble}, and I need it {ready_by} because I travel | {item} for repair, I come {bring_on}
      if it is under {max_price} please repair my {item} | I leave it {bring_on}, must be mended {ready_by}, maximum {max_price} | something in {leather} with {trouble}, can you help
  order_state:
    aka: where_is_order
    about: Asks if an order is ready
    reply: We send a message on the day it is finished.
    says: |
      is it finished already | I am waiting three weeks | when it will come | did you send it | how is with my {item} | I have no news from you | still in production?
  stop_order:
    aka: cancel
    about: Cancel an order
    reply: We can cancel if the leather is not cut yet.
    says: |
      I do not want it anymore | he bought one himself, so no | please do not make it | we decided for another present | I want to annul | forget what I asked yesterday | give back my deposit, I changed my mind
  care:
    aka: faq_looking_after
    about: Asks how to look after leather
    reply: Dry it slowly and use a little wax twice a year.
    says: |
      which cream I should use | it became wet, what to do | can I dry it on the radiator | how to make it more soft | is olive oil good for it | why the colour gets darker | how I clean it
slots:
  leather:
    kind: text
    aka: hide
    about: kind of leather
    asks: Which leather? | What leather do you like?
    values: black bridle | chestnut cowhide | natural veg tan | water buffalo | shell cordovan | cognac calf | grey nubuck | crazy horse | oak bark | dark brown harness | ostrich | navy Buttero | elk | olive Pueblo | burgundy latigo | waxed suede
    says: |
      in {} | the leather {} | I like the sample {} | make it from {}
    answers: |
      crocodile is too much, so {} | {}, same as my shoes | my daughter chose {}
    changes: |
      change the leather to {} | not {old}, better {}
    any: any strong one | leather is not important
  waist:
    kind: text
    aka: size
    about: measurement around the waist
    asks: What is the waist size? | How much around the waist?
    values: 80 cm | 95cm | 34 inches | one metre | 102 cm | 38 in | 72 centimetres | 1.1 m | 44 inches | 88 cm | 120cm | thirty inches | 91.5 cm | one metre twenty | 28 in | 135 cm
    says: |
      waist is {} | {} around | on the hips he has {} | the tape around me shows {}
    answers: |
      before the wedding it was 76 cm but now {} | I measured two times, {} | {} more or less
    changes: |
      the waist is {}, I made mistake | {} around, not {old}
  strap_width:
    kind: text
    aka: width
    about: width of the strap
    asks: How wide should the strap be? | What width?
    values: 25 mm | 3 cm | 35mm | 4 cm | 1.5 inches | one inch | 38 mm | two centimetres | 45mm | 5 cm | 1.25 in | 32 millimetres | two inches | 15 mm | 2.8 cm | an inch and a half
    says: |
      {} wide | width is {} | the strap must be {} across | from edge to edge {}
    answers: |
      6 cm does not go in the loops, so {} | {}, like my old one | I think {} is enough
    changes: |
      make it {} wide | width {} instead of {old}
    any: what is normal for jeans
  buckle:
    kind: choice
    aka: hardware
    about: material of the buckle
    asks: Brass, steel or carbon buckle? | Which buckle?
    values:
      brass: brass | solid brass
      steel: steel | stainless
      carbon: carbon | carbon fibre
    implies:
      brass: the yellow metal | something that looks like gold | like a trumpet | metal, but not silver colour
      steel: silver colour | same as kitchen knives | metal, only not yellow | the cold grey shiny one
      carbon: it must not beep in the airport | no metal at all | every metal gives me a rash | the light black one
    says: |
      {} buckle | the buckle in {} | I need {} hardware | close it with {}
    answers: |
      I think {} is better for him | {}, if price is same | in the shop they advised {}
    changes: |
      make the buckle {} instead | {}, not {old}
  extras:
    kind: list
    aka: options
    about: extra details on the belt
    asks: Any extra details? | What else should it have?
    values: white stitching | extra holes | a hidden pocket | a key loop | painted edges | a second keeper | rivets | a soft lining | a pointed tip | snap fasteners | a braided end | a tin of wax
    says: |
      I need also {} | please include {} | with {} | it should have {}
    answers: |
      no pattern, only {} | {}, if it is possible | maybe {}
    changes: |
      add please {} | also {} | without {old} | I do not need {old} | {} in place of {old}
  stamp:
    kind: text
    aka: monogram
    about: words stamped on the belt
    asks: What should we stamp on it? | Which letters or words?
    values: J.K.M. | Papa Bear | Hold On | Est. 1974 | Not Yours | Carpe Diem | Tata | Forever Young | AZ | Best Man | Keep It Up | Made in Porto | Come Home Safe | The Boss | No. 7 | Semper Fi
    says: |
      stamp {} | inside write {} | press the words {} | the monogram is {}
    answers: |
      first I wanted Big Chief but better {} | only {}, he will understand | {}, in small letters
    changes: |
      stamp {} instead | write {}, not {old}
  gift_wrap:
    kind: bool
    aka: wrapped
    about: wants gift wrapping
    asks: Shall we gift wrap it? | Do you want gift packing?
    implies:
      true: it is a present so make it look nice | a ribbon would not be bad | I am terrible with paper and tape | do not send it naked, it is for a birthday
      false: it is only for myself | I like to wrap by my own | save the paper | I will put it on directly
  item:
    kind: text
    aka: article
    about: the thing to repair
    asks: What is the item? | What should we repair?
    values: briefcase | wallet | handbag | dog collar | doctor's bag | guitar strap | satchel | tool pouch | biker jacket | passport cover | rucksack | camera case | weekend bag | apron | baseball glove | hat box
    says: |
      it is a {} | the item is my {} | I bring a {} | it's about one {}
    answers: |
      the gloves we do later, now the {} | a {}, quite old | I think in English it is {}
    changes: |
      I said wrong word, it is a {} | the {}, not the {old}
  trouble:
    kind: text
    aka: damage
    about: what is wrong with it
    asks: What is the problem? | What is damaged?
    values: an open seam | a torn handle | a broken zip | deep scratches | an ink stain | dry cracks | a lost stud | mould | a hole in the corner | faded colour | teeth marks | a stuck lock | peeling edges | water marks | a cigarette burn | a stretched strap
    says: |
      it has {} | the problem is {} | there is {} | I found {}
    answers: |
      the lining is okay, only {} | {}, since long time | how to say... {}
    changes: |
      the real problem is {} | it has {}, not {old}
  bring_on:
    kind: date
    aka: drop_off
    about: day the item is brought in
    asks: When will you bring it? | Which day can you come?
    says: |
      I bring it {} | I can leave it {} | you will get it {} | I drop it {}
    answers: |
      until the 9th I work, so {} | {}, after my course | maybe {}
    changes: |
      I bring it {} instead | I leave it {}, not {old}
    any: any day, I live near
  ready_by:
    kind: date
    aka: needed_by
    about: day it must be ready
    asks: When do you need it back? | By which day must it be ready?
    says: |
      I need it back {} | must be ready {} | I take it home {} | finished by {}
    answers: |
      my flight is the 24th so {} | {} maximum | {} please, if you can
    changes: |
      I need it back already {} | ready {}, not {old}
    any: when you finish, no hurry
  max_price:
    kind: money
    range: 15 250
    aka: limit
    about: most the customer will pay
    asks: What is your price limit? | How much can you pay at most?
    says: |
      not more than {} | my limit is {} | I can pay until {} | maximum {}
    answers: |
      new it costs 400 so maximum {} | {}, more has no sense | let's say {}
    changes: |
      okay, the limit can be {} | maximum {}, not {old}
remarks: we moved here from Brno in May | my uncle had 30 cows | in Zara nothing was my size | my colleague Agnieszka ordered from you | the rent is already 1100 euro | I saw your stand on Saturday
unsupported: do you make shoes | can you cover my sofa | I want to sell a skin | do you make saddles | can I buy only the tools | I look for a job in a workshop
