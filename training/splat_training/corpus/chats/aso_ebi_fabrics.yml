intents:
  OrderAsoEbi: {aka: group_fabric, about: order matching fabric for a celebration, form: Fabric MainColour GeleColour Yards BudgetPerYard Accessories PackSeparately}
  WaybillOrder: {aka: send_interstate, about: have a paid order sent to another town, form: InvoiceNo Town Receiver}
  FaqColourRun: {aka: washing_care, about: washing and fading}
  FaqBulkDiscount: {aka: wholesale_price, about: discounts on large orders}
  FaqSwatch: {aka: see_sample, about: seeing a sample first}
slots:
  Fabric: {kind: choice, about: type of cloth, asks: "Which fabric?", values: ankara | lace | aso oke | george}
  MainColour: {kind: text, aka: OutfitShade, about: colour of the outfit, asks: "What colour for the outfit?"}
  GeleColour: {kind: text, aka: HeadtieShade, about: colour of the head tie, asks: "What colour for the gele?"}
  Yards: {kind: number, about: total yards, asks: "How many yards?"}
  BudgetPerYard: {kind: money, about: most to pay for a yard, asks: "What's your budget per yard?"}
  Accessories: {kind: list, about: matching extras, asks: "Any accessories?"}
  PackSeparately: {kind: bool, about: whether to cut and bag for each guest, asks: "Should we cut and bag it per guest?"}
  InvoiceNo: {kind: code, about: invoice number, asks: "Invoice number?"}
  Town: {kind: city, about: where the order is sent, asks: "Which town is it going to?"}
  Receiver: {kind: person, about: who collects it, asks: "Who will collect it?"}
chats:
- |
  OrderAsoEbi> mummy is turning 70 and she wants everybody in [wine](MainColour) [lace](Fabric=lace)
  ? GeleColour: Champagne gold goes well with that. Shall I?
  affirm,answer> [ehen, that's the one](GeleColour=Champagne gold)
  ? Yards
  > 30 women, so [150](Yards)
  ? BudgetPerYard
  > my brother in Houston is paying, [price is no issue](BudgetPerYard=any)
  ? PackSeparately
  affirm,answer> [I no get strength to cut it myself](PackSeparately=true)
- |
  WaybillOrder> I've paid for [AE-3302](InvoiceNo), send it to my sister [Nkechi Obi](Receiver)
  ? Town
  > wedding is in Nnewi but she's in [Onitsha](Town)
  ! It will go to Nkechi Obi in Onitsha.
  > she just put to bed, she can't go to the park. [remove her name](Receiver=none)
  ? Receiver
  none> I'm coming, let me call somebody
  ? Receiver
  > [Chuka Eze](Receiver)
- |
  OrderAsoEbi> for my introduction, [peach](GeleColour) on the head and [teal](MainColour) on the body
  ? Fabric
  > [the handwoven one from Iseyin](Fabric=aso oke)
  ? Accessories
  > [caps](Accessories), [hand fans](Accessories) and [coral beads](Accessories)
  ? BudgetPerYard: Would 12,000 naira a yard be okay?
  deny,answer> haba! [8k](BudgetPerYard)
  ! At that price we'd struggle to include everything.
  > oya remove [the beads](Accessories-=coral beads)
- |
  FaqColourRun> that your indigo print, does it wash out
  ! Not in cold water.
  OrderAsoEbi> good, give me [48](Yards) yards of [wax print](Fabric=ankara) for our club
  ? MainColour
  > [that one I just asked about](MainColour=indigo)
  ? GeleColour
  > [let it be the same all through](GeleColour=indigo)
  ? PackSeparately
  deny,answer> [one tailor is sewing for all of us](PackSeparately=false)
- |
  OrderAsoEbi> we need uniform cloth for grandpa's burial
  ? MainColour
  > not black, he lived to 96. [sky blue](MainColour)
  ? Fabric
  > [whichever you have plenty of](Fabric=any)
  ? Yards
  > put [300](Yards)
  FaqBulkDiscount> if it reach 500 will price come down
  ! Yes, by ten percent.
  > then [cancel my figure](Yards=none) first, let me count the in-laws
- |
  WaybillOrder> please waybill my order up north
  ? Town: Our buses go to Kaduna, Jos and Kano.
  > [the last you mentioned](Town=Kano)
  ? Receiver: The invoice name is Hadiza Bello. Is she collecting?
  affirm,answer> [yes I'll go myself](Receiver=Hadiza Bello)
  ? InvoiceNo
  > [AE-5178](InvoiceNo), not 5177, that one was cancelled
  none> can you recommend makeup artist
- |
  OrderAsoEbi> [george](Fabric=george) wrapper for my wife's people, around [N6,500](BudgetPerYard) a yard, with [clutch purses](Accessories)
  ? MainColour: Emerald is trending. Will you take it?
  deny> her cousin used it in December
  ? MainColour: Burnt orange, then?
  affirm,answer> [now you're making sense](MainColour=Burnt orange)
  ? GeleColour
  > I'm a man, [any colour is colour](GeleColour=any)
  ? Yards
  > [75](Yards). madam says [no accessories again](Accessories=none)
- |
  OrderAsoEbi> naming ceremony aso ebi, [lilac](MainColour) with [silver](GeleColour) headtie
  ? Accessories: Shall I add ipele for the grandmothers?
  affirm,answer> [they'll fight me if you don't](Accessories=ipele)
  ? PackSeparately
  > [anyhow you do it is fine](PackSeparately=any)
  ? Fabric
  FaqSwatch> can I touch the lace and ankara before deciding
  ! Yes, come by the shop.
  > ok [leave the gele shade open](GeleColour=none) till I come
