intents:
  raise_requisition: {aka: newPurchaseRequest, about: ask to buy something for work, form: goods vendor budget cost_centre urgent}
  onboard_vendor: {aka: addSupplier, about: register a new supplier, form: vendor registered_in ships_from currency}
  faq_quote_threshold: {about: when competing quotes are required}
  faq_approval_time: {aka: howLongToApprove, about: how long approval takes}
  faq_supplier_gifts: {about: rules on gifts from suppliers}
slots:
  goods: {kind: list, aka: lineItems, about: things to buy, asks: "What do you need to buy?"}
  vendor: {kind: company, aka: supplierName, about: the supplier, asks: "Which supplier?"}
  budget: {kind: money, aka: estTotal, about: expected total cost, asks: "What will it cost?"}
  cost_centre: {kind: code, about: cost centre charged, asks: "Which cost centre?"}
  urgent: {kind: bool, aka: expedite, about: whether to fast-track, asks: "Is it urgent?"}
  registered_in: {kind: country, about: where the supplier is legally based, asks: "Where is the supplier registered?"}
  ships_from: {kind: country, aka: origin, about: where goods are sent from, asks: "Where do they ship from?"}
  currency: {kind: choice, about: invoicing currency, asks: "Which currency do they bill in?", values: USD | EUR | GBP}
chats:
- |
  raise_requisition> warehouse is down to its last box of [pallet wrap](goods) and [thermal labels](goods), we normally go to [Uline](vendor)
  ? budget
  > was 600 last time, figure [$750](budget)
  ? urgent
  affirm,answer> [shipping stops if we run out](urgent=true)
  ? cost_centre
  > throw in [box cutters](goods) too
  ? cost_centre
  > [WH-310](cost_centre)
- |
  onboard_vendor> can't find [Nordvik Optics](vendor) in the system and we want to start using them
  ? registered_in
  > factory sending the stuff is in [Estonia](ships_from), the legal entity's in [Norway](registered_in)
  ? currency
  > [their quote is in euros](currency=EUR)
  ! Nordvik Optics of Norway, shipping from Estonia. Right?
  deny,answer> they've moved production apparently, [Latvia](ships_from)
  faq_supplier_gifts> they sent me a 50 quid hamper, can I keep it
- |
  raise_requisition> pls raise PR for [UPS batteries](goods), approx [Rs 85,000](budget)
  ? vendor: Approved vendors are Exide in Chennai and Amaron in Hyderabad.
  > [Chennai one](vendor=Exide) is nearer
  ? cost_centre
  faq_quote_threshold> three quotations needed below 1 lakh also?
  ? cost_centre: One is enough. Which cost centre?
  > [4402](cost_centre), and [normal queue is fine](urgent=false)
  > forgot GST, total comes to [Rs 1,00,300](budget)
- |
  raise_requisition> kitting out the new studio, want [softboxes](goods), a [tripod](goods) and a [green screen](goods)
  ? vendor
  > [whoever you lot prefer](vendor=any)
  ? cost_centre: Charge it to your own, MKT-12?
  deny,answer> events are paying, [EVT-07](cost_centre)
  ? budget
  > [£900](budget), less the [tripod](goods-) as Kieran's lending his
  ? urgent
  deny,answer> [builders aren't out till spring](urgent=false)
- |
  onboard_vendor> We have signed with [Savanna Textiles](vendor), incorporated in [Tanzania](registered_in). Please set them up
  ? ships_from
  > [The very same country](ships_from=Tanzania)
  ? currency: Shall I set euros?
  deny,answer> They accept only [dollars](currency=USD)
  faq_approval_time> Will it be through by Friday?
  ! It usually takes two working days.
  thank> Asante, well noted
- |
  raise_requisition> [rush job](urgent=true), I need [safety goggles](goods) and [ear plugs](goods) from [Blackwoods](vendor)
  ? budget
  none> bear with, adding it up
  ? budget
  > stores had both all along so [wipe the list](goods=none)
  ? goods
  > still short of [hard hats](goods) though, about [$420](budget) worth
  none> where do I log a near miss
- |
  greet> hey there
  onboard_vendor> new supplier to add, they dispatch out of [Vietnam](ships_from) and bill in [sterling](currency=GBP)
  ? vendor
  > my contact is Linh, the firm's [Red Lantern Packaging](vendor)
  ? registered_in
  > [Singapore](registered_in) I think
  ! Ready to submit?
  deny,answer> [clear where they're registered](registered_in=none), I shouldn't guess. I'll ask her
- |
  raise_requisition> I must order [toner](goods) on cost centre [FIN-208](cost_centre)
  ? vendor: Lyreco has the contract. Use them?
  affirm,answer> [why not](vendor=Lyreco)
  ? budget: The catalogue price is 134 euros.
  > [take this amount](budget=134 euros)
  ? urgent
  > sorry I confused, is not [toner](goods-) but [drum unit](goods)
  ? urgent
  > [yes, nobody can print](urgent=true)
