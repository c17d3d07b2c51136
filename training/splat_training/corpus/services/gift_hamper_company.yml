intents:
  send_hamper:
    aka: order_gift | giftOrder
    about: Send a hamper to someone
    form: hamper recipient sender address arrive_on with_alcohol card_message
    reply: Your hamper will be packed and sent.
    says: |
      I'd like to send something nice to my aunt | need a thank-you present delivered | order a hamper | colleague's had a baby, want to send goodies
      {hamper} hamper to {recipient} | send {recipient} a basket from {sender} | a gift to {address} for {arrive_on} | something for {recipient}, [he's teetotal](with_alcohol=false) | the {hamper} one, arriving {arrive_on} | from {sender} to {recipient}, the {hamper} box please
  edit_card:
    aka: change_message | updateGiftNote
    about: Change the wording on the gift card of an order
    form: order_id card_message sender
    reply: The card has been rewritten.
    says: |
      I forgot to write a note | typo in my greeting, help | can I reword the card | they won't know who it's from!
      change the note on {order_id} | card should read {card_message} | sign it from {sender} instead | {order_id} new wording, {card_message} | fix the tag on {order_id}, it's from {sender} | rewrite my message to say {card_message}
  redirect_gift:
    aka: change_address | reroute
    about: Change where or how an ordered hamper is shipped
    form: order_id address speed
    reply: The delivery details are updated.
    says: |
      she's moved house and I didn't know | put my own address by mistake | it's going to the wrong place | can it go to his office instead
      redirect {order_id} to {address} | should be going to {address} | {order_id} has the old house on it | reroute to {address} by {speed} | wrong street on {order_id}, and [it must be there tomorrow](speed=next_day) | send it to {address} instead
  ask_price_hidden:
    aka: gift_receipt
    about: Will the recipient see the price
    reply: No prices are ever put in the box.
    says: |
      will they see what I paid | is there an invoice in the box | don't want her knowing the cost | are prices taken off | does the bill go to me only | gift receipt? | packing slip show the amount?
  ask_abroad:
    aka: intl_shipping
    about: Delivery to other countries
    reply: We ship across Europe and to North America.
    says: |
      do you post overseas | my son lives abroad, can you reach him | international delivery? | any customs trouble with food | which countries do you cover | UK only? | can these go outside the country
  ask_shelf_life:
    aka: best_before
    about: How long the contents keep
    reply: Everything keeps for at least eight weeks.
    says: |
      how long does the food last | will it go off if they're away | ok under the tree for a fortnight? | what are the dates like | anything perishable inside | does it need chilling | can I buy now and give it next month
slots:
  hamper:
    kind: text
    aka: basket_name
    about: which hamper
    values: afternoon tea | cheese lover | chocolate heaven | Highland | new parent | breakfast | luxury Christmas | sweet tooth | Taste of Italy | pamper | picnic
    asks: Which hamper? | What caught your eye?
    says: |
      the {} hamper | I like the {} one | go with {} | {} basket please
  recipient:
    kind: person
    aka: to_name
    about: who receives it
    asks: Recipient's name? | Who's the lucky person?
    says: |
      it's for {} | address it to {} | going to {} | {} is receiving it
  sender:
    kind: person
    aka: from_name
    about: who it is from
    asks: Sender's name? | Who shall we say it's from?
    says: |
      from {} | sign it {} | I'm {} | say {} sent it
  address:
    kind: address
    aka: ship_to
    about: delivery address
    asks: Delivery address? | Where do they live?
    says: |
      they live at {} | deliver to {} | ship it to {} | her place is {}
  arrive_on:
    kind: date
    aka: delivery_date
    about: day it should arrive
    asks: When should it arrive? | Which day is the occasion?
    says: |
      to arrive {} | get it there {} | the big day is {} | land it on {}
  with_alcohol:
    kind: bool
    aka: include_wine
    about: whether to include alcohol
    asks: Include alcohol? | Shall we add a bottle of wine?
    implies:
      true: pop some wine in | she loves her fizz | booze is welcome | he enjoys a good red
      false: alcohol free please | they don't drink | she's pregnant so soft drinks | he's ten years sober
  card_message:
    kind: free
    aka: gift_note
    about: words on the card
    values: |
      Happy birthday, wish we could be there with you | Thank you for everything you did for us this year | get well soon, the office is too quiet without you
      Congratulations on the new home, may it be full of laughter and very few leaks | sorry I missed it, eat the biscuits first
    asks: What message for the card? | What would you like to say?
    says: |
      write {} | the card should say {} | note to read {} | on the tag put {}
  order_id:
    kind: code
    aka: ref
    about: order number
    values: HMP%%%%% | H-%%%%%%
    asks: Order ID? | What's on your confirmation email?
    says: |
      order {} | reference {} | mine is {} | confirmation number {}
  speed:
    kind: choice
    aka: ship_method
    about: shipping speed
    asks: Which shipping speed? | How quickly should it go?
    values:
      economy: economy | standard post
      next_day: next day | overnight
      weekend: weekend delivery | Saturday service
    implies:
      economy: no rush at all | whatever's cheapest
      next_day: as fast as you can | it's really urgent
      weekend: they're never home on weekdays | not on a working day
    says: |
      send it {} | use {} | I'll pay for {} | {} is fine
