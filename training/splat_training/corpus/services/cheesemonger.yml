intents:
  send_cheese_box:
    aka: gift_order | orderCheese
    about: have a box of cheese posted to someone
    form: cheeses strength to_name from_name arrive_on spend pasteurised_only card_msg
    reply: We'll cut it fresh and post it chilled.
    says: |
      I'd like to send someone cheese | my uncle's impossible to buy for but loves a cheeseboard | cheese box pls | can you post a selection as a present
      send {cheeses} to {to_name}, from {from_name}
      I've {spend} to spend on something {strength} for {to_name}
      Hello, {from_name} here. Could a box with {cheeses} arrive {arrive_on}?
      {to_name} [is expecting](pasteurised_only=true), so a safe selection for about {spend} please
      he likes [the smellier the better](strength=strong), birthday's {arrive_on}
      {cheeses}, up to {spend}, for {arrive_on}
      A thank you for {to_name} who fed our cat. {strength} ones, [raw milk is fine](pasteurised_only=false)
      it's {from_name}, want a {strength} box sent to {to_name} by {arrive_on}, budget {spend}
      anything {strength} plus some {cheeses} in a gift box
      get {to_name} a box for {arrive_on}
  book_tasting:
    aka: tasting_evening | reserveSeats
    about: reserve seats at a tasting evening
    form: from_name seats
    reply: Your seats are saved for the next tasting.
    says: |
      book the tasting night | we'd love to come to one of your evenings | any room at the next cheese and wine | sign me up for the tutored thing | tasting tickets
      {seats} seats for the tasting | I'm {from_name}, put me down for the next evening | tasting for {seats} under {from_name} | can {seats} of us come along to the class
  ask_rennet:
    aka: vegetarian
    about: vegetarian rennet
    reply: Cheeses marked V use vegetarian rennet.
    says: which are vegetarian | do they contain animal rennet | ok for veggies? | any made with thistle rennet | is there calf stomach in it | she doesn't eat meat products, is cheese ok | microbial rennet ones?
  ask_lactose:
    aka: dairy_intolerance
    about: low lactose cheese
    reply: Long-aged hard cheeses have almost no lactose.
    says: anything lactose free | milk upsets my stomach | is goat easier to digest | low lactose options | I'm intolerant, what can I have | does aged cheese have lactose | dairy makes him bloat, any ideas
  ask_rind:
    aka: edible_rind
    about: whether rind can be eaten
    reply: All rinds but wax and cloth are edible.
    says: can you eat the rind | do I cut the outside off | is the white fuzzy coat edible | is that ash safe | rind ok? | am I meant to eat the orange skin | what about the crust
  ask_transit:
    aka: cold_packing
    about: how cheese stays cold in the post
    reply: Wool liners and ice packs keep it cool for 48 hours.
    says: won't it go off in the post | how's it kept cold | is it sent with ice | will it survive on a doorstep | ok to post in a heatwave? | chilled delivery? | is the box insulated
slots:
  cheeses:
    kind: list
    aka: selection
    about: cheeses to include
    asks: Which cheeses? | Any cheeses in particular? | What shall we cut?
    values: Stilton | Comté | brie | Manchego | cave-aged cheddar | Wensleydale | Taleggio | Cornish Yarg | gouda
    says: |
      include {} | some {} | a wedge of {} | she adores {} | must have {}
  strength:
    kind: choice
    aka: intensity
    about: how strong the flavour is
    asks: What strength? | Mild, medium or strong? | How adventurous are they?
    values:
      mild: mild | gentle | delicate
      medium: medium | middling | moderate
      strong: strong | pungent | punchy
    implies:
      mild: the least smelly you have | children will be eating it | nothing scary
      medium: some flavour but not overpowering | somewhere in between | neither bland nor stinky
      strong: the stinkiest in the shop | it should clear a room | blow his socks off
    says: |
      keep it {} | {} flavours | they like it {} | on the {} side | a {} selection
  to_name:
    kind: person
    aka: giftee
    about: who receives the box
    asks: Who's it going to? | Name for the parcel? | Who is the lucky one?
    says: |
      it's for {} | address it to {} | going to {} | {} is the recipient | post it to {}
  from_name:
    kind: person
    aka: customer
    about: the customer's own name
    asks: Your name? | Who's ordering? | Who am I speaking to?
    says: |
      I'm {} | this is {} | ordered by {} | my name is {} | {} speaking
  arrive_on:
    kind: date
    aka: delivery_day
    about: day it arrives
    asks: When should it arrive? | Which day? | Delivery date?
    says: |
      to arrive {} | get it there {} | deliver {} | they're home {} | in time for {}
  spend:
    kind: money
    range: 20 150
    aka: budget
    about: budget for the box
    asks: How much would you like to spend? | Budget? | What's your limit?
    says: |
      up to {} | budget's {} | about {} worth | no more than {} | I can stretch to {}
  pasteurised_only:
    kind: bool
    aka: no_raw_milk
    about: whether to leave out raw milk cheese
    asks: Pasteurised only? | Should we avoid raw milk? | Must it all be heat-treated?
    implies:
      true: pasteurised only | she's pregnant | no raw milk | his immune system is weak | doctor said nothing unpasteurised
      false: raw milk is fine | unpasteurised is welcome | no health worries | they eat anything | he prefers lait cru
  card_msg:
    kind: free
    aka: gift_note
    about: note in the box
    asks: Message for the card? | Any note? | What shall we write?
    values: |
      Sweet dreams are made of cheese | Thanks for having us, sorry about the carpet | Happy birthday Dad, do try to share | For the new house, to be eaten sitting on boxes with a bottle of something | Thinking of you | You mature better than any of these | Well done on the exams, love from us both | Open a window first
    says: |
      write {} | card to say {} | add a note saying {} | message is {} | on the tag put {}
  seats:
    kind: number
    range: 2 10
    aka: places
    about: tasting seats
    asks: How many seats? | How many are coming? | Size of your party?
    says: |
      {} seats | {} of us | {} places | tickets for {} | a group of {}
