intents:
  send_gift_box:
    aka: giftOrder | order_for_someone
    about: Send mooncakes to someone as a gift
    form: flavours boxes skin recipient estate deliver_on sender card_message hide_price
    reply: Order confirmed. We will SMS when it is out for delivery.
    says: |
      want to send mooncakes to my in-laws | can deliver to someone as a gift or not | need to order for a client, the card I write later | Mid-Autumn coming, must send something
      {boxes} boxes {flavours} to {recipient} at {estate} | from {sender} to {recipient}, {skin}, {deliver_on} | can send {flavours} to {estate} {deliver_on}?
      Hi, I'm {sender} and I'm overseas this year, so hoping you can bring {boxes} boxes of {skin} over to {recipient} {deliver_on} | {recipient} loves {flavours}, send some please
      gift for {recipient} and [don't let her see how much](hide_price=true) | {boxes} boxes to {estate}, [the chilled kind](skin=snow) | send {recipient} a box with a card saying {card_message}
  corporate_quote:
    aka: bulkEnquiry
    about: Get a quotation for a company's gift order
    form: organisation boxes per_box total_cap packaging deliver_on
    reply: Our sales team will email the quotation today.
    says: |
      need a quotation for my office | boss ask me to check bulk price | we want to give all our customers, budget not confirm yet | do a corporate quote for me
      quote {organisation} for {boxes} boxes in the {packaging} | around {per_box} each, cannot exceed {total_cap} altogether | {boxes} for staff at {per_box} a box by {deliver_on}
      Writing on behalf of {organisation}, we have {total_cap} to spend and would like the {packaging} if it can be ready {deliver_on} | bulk price for {flavours}, {boxes} boxes
      with {total_cap} how many of the {packaging} can my company get | {organisation} here, looking at {per_box} per client | need pricing on {boxes} {skin} sets for a company event
  track_gift:
    aka: where_order
    about: Asks whether a gift has been delivered
    reply: The tracking link is in your confirmation SMS.
    says: |
      reach already or not | my auntie say haven't receive | driver where ah | has {recipient} got it yet | what time will it arrive | did anybody sign for it | still showing processing leh
  cancel_gift:
    aka: void_order
    about: Cancel an order
    reply: Cancelled. The refund takes five working days.
    says: |
      don't want already | my sister bought the same thing so no need | please void it and refund me | ordered twice by accident | stop the one going to {recipient} | they going overseas, forget it | can back out or not
  storage_advice:
    aka: faq_shelf_life
    about: Asks how to keep mooncakes
    reply: Baked ones keep three weeks. Chilled ones keep five days in the fridge.
    says: |
      can keep how long | must put in fridge? | can freeze or not | will it spoil in this weather | when is the expiry | okay to hand carry on a flight? | left it in the car, still can eat?
slots:
  flavours:
    kind: list
    aka: fillings
    about: mooncake fillings
    asks: Which flavours? | What fillings would you like?
    values: white lotus | double yolk | Mao Shan Wang durian | red bean | mixed nuts | pandan | yam | black sesame | lychee martini | matcha | salted caramel | yuzu | osmanthus oolong
    says: |
      I want {} | flavour take {} | fill it with {} | give me {}
    answers: |
      last year chocolate nobody eat, so {} | {} lah, safe choice | she always ask for {}
    changes: |
      add {} also | put some {} inside too | don't want {old} | take away {old} | change {old} to {}
    any: anything can | just give your bestsellers
  boxes:
    kind: number
    range: 2 80
    aka: qty
    about: number of boxes
    asks: How many boxes? | What quantity?
    says: |
      {} boxes | I need {} sets | quantity {} | take {} boxes
    answers: |
      at first wanted 100 but now {} | {} should be enough | count already, {}
    changes: |
      change to {} boxes | not {old} boxes, {}
  skin:
    kind: choice
    aka: style
    about: style of pastry
    asks: Baked, snowskin or Teochew? | Which style of skin?
    values:
      baked: baked | traditional | Cantonese style
      snow: snowskin | snow skin | ping pei
      flaky: Teochew | flaky
    implies:
      baked: the golden brown kind | the classic one with the shiny top | not the cold one and not the crumbly one | the usual type from the oven
      snow: the chilled kind | soft like mochi | the pastel ones that never go in the oven | those must keep in fridge one
      flaky: the spiral one with many layers | the kind that drop crumbs everywhere | like curry puff pastry | the crispy thousand layer type
    says: |
      {} type | make them {} | they prefer {} | the skin I want {}
    answers: |
      old folks sure like {} | {} better I think | try {} this time
    changes: |
      switch to {} can? | {} instead of {old}
    any: any type also can
  recipient:
    kind: person
    aka: deliver_to
    about: who receives the gift
    asks: Who is it for? | Recipient's name?
    says: |
      it's for {} | send to {} | attention {} | {} will receive
    answers: |
      the helper Siti will open the door but it's for {} | my godmother, {} | put {} can already
    changes: |
      send to {} instead | recipient is {}, not {old}
  sender:
    kind: person
    aka: from
    about: who the gift is from
    asks: Who is it from? | Sender's name?
    says: |
      from {} | sign off as {} | the sender is {} | say {} sent it
    answers: |
      Ah Boon is paying but write {} | myself, {} | use my boss name, {}
    changes: |
      say it's from {} instead | sender change from {old} to {}
  estate:
    kind: text
    aka: area
    about: neighbourhood to deliver to
    asks: Which area to deliver? | Where do they stay?
    values: Ang Mo Kio | Toa Payoh | Bukit Timah | Tampines | Jurong West | Punggol | Marine Parade | Choa Chu Kang | Tiong Bahru | Holland Village | Sengkang | Bedok Reservoir | one-north | Yishun | Pasir Ris | Sentosa Cove
    says: |
      they stay at {} | deliver to {} | the flat is in {} | {} side
    answers: |
      last time Clementi, now shifted to {} | {}, near the MRT | should be {}
    changes: |
      the area is {}, sorry | go {} not {old}
  deliver_on:
    kind: date
    aka: delivery_date
    about: day of delivery
    asks: Deliver on which day? | When should it arrive?
    says: |
      deliver {} | must reach by {} | send it over {} | they're home {}
    answers: |
      the 12th nobody home so {} | {} can or not | best is {}
    changes: |
      change delivery to {} | {old} cannot, make it {}
    any: any day before the festival | up to you
  card_message:
    kind: free
    aka: greeting
    about: message for the gift card
    asks: What to write on the card? | Any message?
    values: |
      Happy Mid-Autumn, Ah Ma! Sorry we can't be home. See you on 20 December.
      thank you for 15 years of support, wishing your team a round and bright season
      Same moon in Melbourne as over there. Miss you all, save one slice for Jun.
      Don't finish everything in one night, doctor said one quarter only
      To the best neighbours in Block 214, thanks for watering our plants all of June
      May your family be together and your business prosper this year
      Our first festival as one family. Dinner is on us next Saturday!
      for Mrs Goh, who got Ethan through PSLE maths without giving up
    says: |
      on the card write {} | the message is {} | help me put {} | card should say: {}
  hide_price:
    kind: bool
    aka: gift_receipt
    about: whether to leave the price off
    asks: Shall we hide the price? | Leave the price off the delivery note?
    implies:
      true: don't let them see how much | so paiseh if the receipt is inside | she will scold me if she knows the cost | no invoice in the bag please
      false: leave the receipt in | they need the amount to claim back | I don't mind them seeing the cost | let him know how much I spent
  organisation:
    kind: text
    aka: company_name
    about: the organisation asking for a quote
    asks: Which company is this for? | Your organisation's name?
    values: Lim Huat Hardware | Straits Marine Logistics | Bright Minds Tuition | Kopi and Co | Tan Rajah Partners | Evergreen Dental | Merlion Capital | Hock Seng Engineering Pte Ltd | Blue Orchid Realty | Nexora | Hokkien Clan Association | Good Year Trading | Pixel Otter | Sunrise Eldercare | Three Rivers Shipping | Zentrix Asia
    says: |
      I'm from {} | the company is {} | bill to {} | on behalf of {}
    answers: |
      we're under Keppel but the name is {} | {}, we ordered before | address it to {}
    changes: |
      company name should be {} | quote to {} instead of {old}
  packaging:
    kind: text
    aka: box_design
    about: the presentation box
    asks: Which packaging? | Which box design do you like?
    values: Jade Rabbit tin | two tier lacquer chest | Peranakan tile box | plain kraft carton | lantern case | Moonlit Garden set | bamboo steamer basket | velvet drawer box | Full Circle tin | tingkat carrier | music box | gold foil sleeve | Heritage Shophouse edition | cooler bag | Chang'e keepsake box | leather trunk
    says: |
      pack in the {} | we like the {} | use the {} | packaging take the {}
    answers: |
      the red pouch looks cheap, so the {} | {} if still got stock | boss chose the {}
    changes: |
      change the packaging to the {} | the {} instead of the {old}
    any: whichever looks presentable
  per_box:
    kind: money
    range: 30 120
    aka: unit_budget
    about: budget for each box
    asks: Budget per box? | How much for each one?
    says: |
      {} per box | each one about {} | {} a piece | unit price within {}
    answers: |
      last year paid $25, this year can go {} | {} thereabouts | {} before GST
    changes: |
      per box make it {} | {} each, not {old}
  total_cap:
    kind: money
    range: 500 9000
    aka: total_budget
    about: budget for the whole order
    asks: What's the total budget? | Maximum for the whole order?
    says: |
      {} in total | overall cannot exceed {} | whole order within {} | finance approved {} for everything
    answers: |
      I asked for 10k but got {} | {} max | {} including delivery
    changes: |
      total budget is now {} | overall {} rather than {old}
remarks: one piece is 800 calories sia | my colleague Wei Ling recommend you | Raffles one sold out already | last year I queued 2 hours | I just came back from Penang | the kids only want the lanterns
unsupported: got sell pineapple tarts | can teach me to bake | where to see the light-up | I want to be your reseller | can return the empty tins for cash | do you do wedding cakes
