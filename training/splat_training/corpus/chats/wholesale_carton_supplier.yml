intents:
  orderBoxes: {aka: place_carton_order, about: order cardboard boxes, form: strength quantity printed shipTo billTo sundries}
  requestSamples: {aka: sample_pack, about: get free samples sent, form: strength givenName familyName shipTo}
  faqLeadTime: {about: how long orders take}
  faqRecycled: {aka: eco_question, about: recycled content of the board}
  faqVolumeDiscount: {about: price breaks for large orders}
slots:
  strength: {kind: choice, aka: board_grade, about: wall thickness, asks: "Single, double or triple wall?", values: single | double | triple}
  quantity: {kind: number, about: number of boxes, asks: "How many boxes?"}
  printed: {kind: bool, aka: branded, about: whether a logo is printed, asks: "Do you want your logo on them?"}
  shipTo: {kind: address, aka: delivery_addr, about: where goods go, asks: "Where should we deliver?"}
  billTo: {kind: address, aka: invoice_addr, about: where the invoice goes, asks: "And the billing address?"}
  sundries: {kind: list, about: other packing supplies, asks: "Any packing supplies with that?"}
  givenName: {kind: first_name, about: recipient's first name, asks: "First name?"}
  familyName: {kind: last_name, about: recipient's last name, asks: "Last name?"}
chats:
- |
  orderBoxes> our candles went viral and we're out of boxes, need [1500](quantity) [with our logo](printed=true)
  ? strength: For glass jars I'd recommend double wall.
  affirm,answer> [you're the expert](strength=double)
  ? shipTo
  > invoice [88 Alder St](billTo) but the pallets go to [4100 Depot Way](shipTo)
  ? sundries
  > [crinkle paper](sundries), [fragile stickers](sundries)
  faqVolumeDiscount> would 3000 be cheaper per box, just curious
- |
  requestSamples> could I get a feel of the board before committing? I'm [Marisol](givenName) [Quispe](familyName)
  ? strength
  > [the thinnest](strength=single), it's only t-shirts
  ? shipTo
  > [12 Fenwick Mews](shipTo)
  ! A sample for Marisol Quispe at 12 Fenwick Mews. Send?
  deny,answer> I'm away next week, address it to my sister [Pilar](givenName), same surname
  faqRecycled> is it 100% recycled or a mix
- |
  orderBoxes> shipping gearboxes so I want [the toughest you make](strength=triple), to [Unit 5 Brunel Park](shipTo)
  ? quantity
  > 20 a week for ten weeks, so [200](quantity)
  ? billTo
  > [as per delivery](billTo=Unit 5 Brunel Park)
  ? printed
  deny,answer> [no point advertising to thieves](printed=false)
  ? sundries
  > [strapping](sundries) and [corner guards](sundries). and bump it to [250](quantity) for spares
- |
  orderBoxes> Mango season is starting, we need [8000](quantity) cartons plus [brown tape](sundries) and [foam nets](sundries)
  ? strength
  faqLeadTime> first tell, can it reach within 10 days
  ? strength: Yes, in about a week. Which wall?
  > [two layer wall](strength=double)
  ? shipTo: We have Plot 17 MIDC Ratnagiri and 3 Market Yard Vashi on file.
  > deliver at [Ratnagiri](shipTo=Plot 17 MIDC Ratnagiri), bill to [the other](billTo=3 Market Yard Vashi)
  > [tape](sundries-=brown tape) is not required, we have stock
- |
  requestSamples> do a freebie pack? send one to [61 Wattle Cres](shipTo) if so
  ? givenName
  > surname's [Papadakis](familyName)
  ? givenName
  > [Stav](givenName)
  ? strength
  > [chuck in whichever](strength=any)
  none> you buy back used boxes at all?
- |
  orderBoxes> reorder time, [unbranded](printed=false) [single wall](strength=single) again
  ? quantity: 600, like last time?
  deny,answer> it's been slow, [350](quantity) will see us through
  ? sundries
  > [bubble wrap](sundries) and [mailing tubes](sundries)
  ! That comes to £412 with the supplies.
  > ouch. [boxes only then](sundries=none)
  ? billTo
  > [7 Priory Lane](billTo)
- |
  greet> good evening o
  orderBoxes> I want to buy [five hundred](quantity) cartons for my soap business, deliver to [23 Allen Avenue](shipTo)
  ? printed
  affirm,answer> [let people see my brand](printed=true)
  ? billTo
  > abeg [remove that delivery address](shipTo=none), we may change shop
  ? billTo
  none> I'm coming, customer is here
- |
  requestSamples> my boss Mr [Lindqvist](familyName) asks for a sample of [triple wall](strength=triple), addressed to him
  ? givenName
  > [Torsten](givenName), at [Hamngatan 40](shipTo)
  ! Posting to Torsten Lindqvist.
  > pardon it spells [Lindkvist](familyName), with k
  bot_challenge> you answer very fast, are you robot?
  ! I am.
  thank> ok thank you robot
