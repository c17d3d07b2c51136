intents:
  browse_sarees:
    aka: productSearch | show_collection
    about: Search for a saree
    form: weave body_colour border_colour motifs budget occasion
    reply: Here are the sarees that match.
    says: |
      show me sarees | I want to see your latest collection | looking for something nice for my mother, colour not decided | what all do you have
      {body_colour} {weave} with {border_colour} border under {budget} | Do you have {weave} with {motifs} in {body_colour}?
      My grandmother had one {weave} with a {border_colour} border and {motifs} all over, I have been searching for the same since years and can spend up to {budget}
      {occasion} {weave} within {budget} | {border_colour} border on {body_colour}, any fabric
      something in {body_colour} [for my own muhurtham](occasion=bridal) | {budget} range, {motifs}, {occasion} type | need a {weave} [to wear to school, I am a teacher](occasion=daily)
  send_as_gift:
    aka: gift_order | shipToRelative
    about: Send a saree to somebody as a present
    form: weave recipient sender to_city hide_price card_text
    reply: It will be gift packed and dispatched tomorrow.
    says: |
      I want to gift one saree | can you courier directly to my aunt | it is a surprise for somebody in another city | please do gift packing and send
      send the {body_colour} {weave} to {recipient} in {to_city} | gift from {sender} to {recipient}
      I am not able to travel for the function, so kindly dispatch a {weave} to {recipient} at {to_city} and mention it is from {sender}
      {recipient} should get the {weave}, and [she must not know what it cost](hide_price=true) | one {weave} to {to_city} as a present, up to {budget}
      myself {sender}, want to surprise {recipient} with something in {body_colour} | gift parcel for {to_city}, [bill can go inside](hide_price=false) | on behalf of {sender} please send a {occasion} saree to {to_city}
  dispatch_status:
    aka: track_parcel
    about: Asks where an order is
    reply: The courier link is in your order SMS.
    says: has it been shipped | parcel not yet received | share the docket number | by when will it reach | one week over and no update | which courier have you used | kindly revert on my pending order
  return_saree:
    aka: faq_returns
    about: Asks about sending a saree back
    reply: Returns are accepted for seven days if the blouse piece is uncut.
    says: shade is different from photo, I don't want it | can I give it back | she did not like it | will you arrange reverse pickup | is refund possible | there is a pulled thread, take it back | how many days for exchange
  purity_check:
    aka: faq_silk_mark
    about: Asks whether the silk is real
    reply: All our pure silks carry the Silk Mark.
    says: is it original | how do I know it is not polyester | do you give a certificate | is the zari real | handloom or powerloom | any guarantee of quality | is there Silk Mark
slots:
  weave:
    kind: text
    aka: saree_type | fabric
    about: weave or fabric of the saree
    asks: Which weave? | What type of saree?
    values: Kanjivaram | Banarasi | Chanderi | Paithani | Pochampally ikat | tussar silk | Mysore crepe | bandhani | Jamdani | Kota Doria | organza | Sambalpuri | mul cotton | Patan Patola | Kerala kasavu | georgette | Gadwal | Baluchari
    says: |
      I want a {} | the weave should be {} | show {} ones | fabric wise {}
    answers: |
      chiffon I already have, so {} | {}, if genuine | I was thinking {}
    changes: |
      show {} weave instead | leave {old}, I want {}
    any: any weave is fine
  body_colour:
    kind: text
    aka: main_colour
    about: main colour of the saree
    asks: Which colour for the body? | Main colour?
    values: rani pink | bottle green | maroon | mustard yellow | off white | royal blue | onion pink | parrot green | lavender | rust | black | mehendi | wine | sandal | turquoise | brick red
    says: |
      body should be {} | main colour {} | a {} saree | base in {}
    answers: |
      everyone is wearing peach so I want {} | {} suits her | some shade of {}
    changes: |
      make the body {} | main colour {} instead of {old}
    any: any colour, I am open
  border_colour:
    kind: text
    aka: contrast_colour
    about: colour of the border
    asks: And the border colour? | What contrast for the border?
    values: gold | silver | maroon | bottle green | copper | navy | magenta | antique gold | red | black | purple | mango yellow | cream | rose gold | coffee brown | royal blue
    says: |
      with a {} border | border in {} | edged in {} | the contrast should be {}
    answers: |
      orange will be too loud, so {} | {} will go nicely | maybe {}, not very broad
    changes: |
      make the border {} | border {} and not {old}
    any: border can be anything
  motifs:
    kind: list
    aka: patterns
    about: woven designs
    asks: Any motifs you like? | Which designs?
    values: peacocks | paisleys | temple towers | checks | lotus flowers | elephants | small buttas | stripes | rudraksha | creepers | coin dots | parrots | tree of life
    says: |
      with {} on it | design should have {} | I like {} | {} on the pallu
    answers: |
      no human figures, only {} | traditional, like {} | {} would look nice
    changes: |
      include {} also | add {} | remove {old} | I don't want {old} now | {} in place of {old}
  budget:
    kind: money
    range: 1500 60000
    aka: max_price
    about: most the customer will spend
    asks: What is your budget? | Up to what price?
    says: |
      within {} | budget is {} | not above {} | I can spend {}
    answers: |
      showroom was quoting 1 lakh, I can do {} | around {} maximum | {}, little bit up and down is okay
    changes: |
      change the budget to {} | limit is {} now, not {old}
    any: price is no issue
  occasion:
    kind: choice
    aka: wear_type
    about: what it will be worn for
    asks: Bridal, festive or daily wear? | For what occasion?
    values:
      bridal: bridal | wedding day | trousseau
      festive: festive | party wear | function wear
      daily: daily wear | everyday | casual
    implies:
      bridal: I am getting married | for my own muhurtham | she will wear it for the pheras | not as a guest, I am the one on stage
      festive: for Diwali | Durga Puja is coming | grand, but I am not the bride | for Onam celebrations
      daily: for going to office | nothing grand | something I can wash at home every week | just for the house and market
    says: |
      a {} one | from the {} section | it should be {} | {} type
    answers: |
      {} only | more like {} | I would say {}
    changes: |
      show {} instead | not {old}, I need {}
  recipient:
    kind: person
    aka: gift_to
    about: who receives the gift
    asks: Who is it for? | Name of the receiver?
    says: |
      it is for {} | address it to {} | {} will receive it | deliver to {}
    answers: |
      Lakshmi may open the door but it is for {} | my cousin, {} | please write {}
    changes: |
      receiver should be {} | send it to {} instead of {old}
  sender:
    kind: person
    aka: gift_from
    about: who the gift is from
    asks: Who is it from? | Sender's name?
    says: |
      it is from {} | sender is {} | sign it as {} | the giver is {}
    answers: |
      Ramesh is paying but write {} | my name, {} | just put {}
    changes: |
      it should be from {} | change the sender from {old} to {}
  to_city:
    kind: city
    aka: destination
    about: city to deliver to
    asks: Which city? | Where should it go?
    says: |
      she stays in {} | ship to {} | it has to reach {} | delivery in {}
    answers: |
      they shifted from Hubli to {} | {}, I will share pin code later | presently {}
    changes: |
      ship to {} instead | she is in {}, not {old}
  hide_price:
    kind: bool
    aka: gift_receipt
    about: whether to leave the price out of the parcel
    asks: Shall we hide the price? | Remove the bill from the parcel?
    implies:
      true: she must not know what it cost | no bill inside | take off the price sticker | she will scold me if she sees the amount
      false: bill can go inside | no need to hide anything | she knows the price already | please keep the invoice, she may exchange
  card_text:
    kind: free
    aka: gift_message
    about: words on the gift card
    asks: What should the card say? | Any message?
    values: |
      Happy 60th birthday Amma, wear this and send us a photo
      Sorry we are missing the function on the 12th. We will come in December for sure.
      Congratulations Dr Meera! Seven years of hard work and you did it.
      For your first Diwali in the new house, with lots of love
      You lent me yours in 2009 and I never returned it. Now we are even.
      Thank you for looking after Appa all these months, we cannot repay you
      Wishing you both a happy 25th anniversary from all of us in Pune
      Saw this and thought of our college days at Stella Maris
    says: |
      on the card write {} | message should be {} | add a note saying {} | card text is {}
remarks: I have some forty sarees in the almirah | my niece Divya is doing MBA | we went to Varanasi in 2018 | tailor charges 900 for one blouse | monsoon has started here | I am free only after 6
unsupported: do you have men's kurtas | teach me how to drape | will you buy my old zari | I want wholesale dealership | do you rent jewellery | can you do dry cleaning
