intents:
  order_item:
    aka: add_to_cart | buyGrocery
    about: Order a grocery item for quick delivery
    form: item brand pack_size qty also_add pay_mode allow_substitute
    reply: Order placed. The rider will reach shortly.
    says: |
      need some groceries urgently | guests are coming and kitchen is fully empty | I want to order, brand I will tell you | kindly send few things home
      {qty} packets {brand} {item} {pack_size} | Please send {pack_size} {item}, {brand} only, and {also_add} also
      Actually I have kept the cooker on and just now saw {item} is finished, so can you send {qty} of the {pack_size} ones, I will pay by {pay_mode}
      {item} from {brand}, [any other company is also fine if not there](allow_substitute=true) | get me {item} x {qty} along with {also_add}
      do one thing, send {brand} {item} and [I will give notes to the delivery boy](pay_mode=cash) | mummy is asking for {pack_size} of {item} | {pay_mode} order for {qty} {item}, [strictly no replacements](allow_substitute=false)
  short_delivery:
    aka: report_less_quantity | itemsShort
    about: Report that fewer packs came than were ordered
    form: item qty qty_received brand
    reply: Sorry. The difference is credited to your wallet.
    says: |
      some packets are missing from my bag | count is not matching with bill | you people have sent less | charged for more than what came
      I ordered {qty} {item} but only {qty_received} came | only {qty_received} packets of {brand} {item} in the bag, bill is showing {qty}
      Rider just left and when I counted the {item} there were {qty_received}, whereas I have paid for {qty}, please look into it
      {item} is short | got {qty_received} out of {qty} | the {pack_size} {brand} packs are less, just {qty_received} here | why only {qty_received} {item}? | paid for {qty} of {brand} {item} and not all have come
  rider_eta:
    aka: track_order
    about: Asks when the rider will arrive
    reply: You can follow the rider live under My Orders.
    says: how much more time | it is showing arriving since long | where has the delivery boy reached | has it left the store | ten minutes are over already | scooter is not moving on the map | when will my things come
  cancel_order:
    aka: drop_order
    about: Cancel an order just placed
    reply: Orders can be cancelled until packing is complete.
    says: no need now | placed by mistake | husband already brought everything | tell him not to come | we are going out, please stop it | kindly cancel the same | I don't want that delivery
  fees_query:
    aka: faq_charges
    about: Asks about handling and delivery charges
    reply: Delivery is free above ₹199. Handling is ₹4.
    says: what is this handling charge | is delivery free | why extra during rain | minimum cart value is how much | do you take more at night | explain small cart amount | total is more than MRP, why
slots:
  item:
    kind: text
    aka: product | grocery
    about: main grocery item
    asks: Which item? | What product is it?
    values: atta | toor dal | basmati rice | ghee | paneer | poha | besan | mustard oil | garam masala | idli dosa batter | curd | tea powder | sooji | Kashmiri chilli powder | jaggery | rajma | ginger garlic paste | sabudana
    says: the item is {} | main thing is {} | it is regarding {} | the product is {}
    answers: sugar I have, it is {} only | mainly {} | sorry, one minute, yes {}
    changes: sorry, item should be {} | not {old}, I meant {}
  brand:
    kind: text
    aka: make | company_name
    about: brand of the item
    asks: Which brand? | Any particular company?
    values: Aashirvaad | Amul | Tata Sampann | Fortune | India Gate | MDH | Everest | Mother Dairy | Patanjali | 24 Mantra Organic | iD Fresh | Nandini | Catch | Saffola | Daawat | Milky Mist | Two Brothers | Aachi
    says: brand is {} | it should be {} company | we use {} only | the one made by {}
    answers: earlier we took Pillsbury but now {} | my mother-in-law will accept only {} | I think {}, the yellow packet
    changes: change the brand to {} | instead of {old} make it {}
    any: any brand will do | whichever is on offer
  pack_size:
    kind: text
    aka: weight | unit_size
    about: size of one pack
    asks: Which pack size? | How big a pack?
    values: 1 kg | half kg | 500 g | 5 kilo | 200 grams | 250gm | one litre | 2 kg | 100g | quarter kilo | 750 ml | 10 kg | 400 gm | one and half kg | 50 grams | 900 ml
    says: the {} pack | each should be {} | pack size {} | give the {} size
    answers: 3 kg is too much for us, {} is enough | just {}, we are only two people | maybe {} if it is there
    changes: make the pack {} | not the {old} pack, the {} one
    any: whatever size is available
  qty:
    kind: number
    range: 4 12
    aka: quantity | packs_ordered
    about: number of packs ordered
    asks: How many packs on the order? | What is the order quantity?
    says: order is for {} packs | quantity {} | bill should be for {} packets | I asked for {} nos
    answers: normally 2 but for the festival {} | it is {} in total | I think {} packets
    changes: order quantity is {} actually | not {old}, the order is for {}
  qty_received:
    kind: number
    range: 1 3
    aka: packs_delivered
    about: number of packs that came
    asks: How many did you receive? | How many were in the bag?
    says: only {} came | I received {} | bag had just {} | he handed over {}
    answers: I counted twice, {} | rider is claiming 15 but it is {} | just {}, I can send photo
    changes: sorry, received is {} | checked again, {} came and not {old}
  also_add:
    kind: list
    aka: extras | other_items
    about: small extra things for the same bag
    asks: Anything else in the bag? | What else shall I add?
    values: coriander | green chillies | curry leaves | lemons | brown bread | eggs | Maggi | matchbox | onions | tomatoes | agarbatti | Parle-G | dishwash bar | tender coconut
    says: put {} also | along with that {} | add {} in the same bag | on the side I need {}
    answers: potatoes are there at home, so just {} | oh yes, {} | good you asked, {} please
    changes: add {} too | I forgot {} | remove {old} | {old} not required | in place of {old} put {}
  pay_mode:
    kind: choice
    aka: payment
    about: how the customer pays
    asks: How will you pay? | UPI, card or cash?
    values:
      upi: UPI | GPay | PhonePe
      card: card | credit card | RuPay card
      cash: cash | COD | cash on delivery
    implies:
      upi: I will scan the QR | send a request to my phone | no notes or plastic, I will scan | through the BHIM app
      card: use my saved Visa | I will swipe | ask him to bring the machine | the one ending 4412
      cash: tell him to carry change | nothing online please | I have a 500 note | I will give in hand
    says: paying by {} | payment through {} | I will do {} | keep it {}
    answers: net is slow today but {} | let it be {} | only {} is possible, sorry
    changes: change payment to {} | {old} is not working out, I will do {}
    any: any mode is okay
  allow_substitute:
    kind: bool
    aka: subs_ok
    about: whether a similar product may be sent
    asks: Can we substitute if it is out of stock? | Is a similar product okay?
    implies:
      true: something similar is also fine | no issue if you replace | I am not particular | don't leave it out, send whatever is close
      false: that exact one or nothing | no replacements | better you skip it than change it | last time you sent some other thing, don't do that
remarks: it is 41 degrees in Nagpur today | our maid Sunita is on leave | the lift is under repair since Monday | match is starting at 7.30 | earlier we used to go to DMart | my son ate four parathas in the morning
unsupported: I want to join as a rider | can you recharge my DTH | do you deliver medicines on prescription | give me a recipe for dhokla | how to get a franchise | will you take old newspapers
