intents:
  getQuote: {aka: priceTreeWork, about: get a price for tree work, form: jobDescription siteAddress treeCount treeHeight customerName mobile wasteOption nearPowerLines}
  chaseQuote: {aka: quoteNotReceived, about: ask for a promised quote to be sent, form: customerName emailAddress}
  askProtection: {aka: faqTpo, about: rules for protected trees}
  askNesting: {about: working in bird nesting season}
  askPayment: {aka: howToPay, about: when and how to pay}
slots:
  jobDescription: {kind: free, aka: workWanted, about: what needs doing, asks: "What needs doing?"}
  siteAddress: {kind: address, about: where the trees are, asks: "Where are the trees?"}
  treeCount: {kind: number, aka: qty, about: how many trees, asks: "How many trees?"}
  treeHeight: {kind: number, about: height in feet, asks: "Roughly how many feet tall?"}
  customerName: {kind: person, about: who the quote is for, asks: "Who is the quote for?"}
  mobile: {kind: phone, aka: telNo, about: contact number, asks: "A mobile number please?"}
  emailAddress: {kind: email, about: where to send the quote, asks: "Which email shall we use?"}
  wasteOption: {kind: choice, about: what to do with the cuttings, asks: "What shall we do with the wood?", values: remove | chip | logs}
  nearPowerLines: {kind: bool, aka: overheadCables, about: whether cables run nearby, asks: "Any power lines close by?"}
chats:
- |
  getQuote> we've [three](treeCount) leylandii at [12 Pound Lane](siteAddress) pushing [40](treeHeight) foot and next door is on the warpath
  ? jobDescription
  > [take them down by half and tidy the side facing the road](jobDescription)
  ? customerName
  askNesting> there's pigeons in one, does that stop you in April
  ? customerName: We check for active nests first. Your name?
  > [Maureen Tibbs](customerName)
  ? wasteOption
  > [I never want to see a twig of it again](wasteOption=remove)
- |
  chaseQuote> Your lad Callum came round on the 6th and I've had nothing since. [Idris Pugh](customerName) here
  ? emailAddress: Is it ipugh@example.co.uk?
  deny,answer> there's your trouble, it's [i.pugh52@example.co.uk](emailAddress)
  ! Thanks, I'll resend it.
  askPayment> do you want half up front like the last lot
  ! Nothing until the job is done.
  > text [07700 900412](mobile) once it's gone would you
  ! Will do.
  goodbye> ta ra
- |
  getQuote> how much to [fell a dead ash and grind the stump out](jobDescription)
  ? treeHeight
  none> bear with, going outside to look
  ? treeHeight
  > house is 25 and it's well over that, say [35](treeHeight)
  ? nearPowerLines
  > [the mains cable goes right through the crown](nearPowerLines=true)
  ? siteAddress
  > [Wren Cottage, Mill Bank](siteAddress). sat nav sends you to number 9, ignore it
  ? mobile
  > rather not be rung, [gwen.a@example.com](emailAddress) is best
- |
  getQuote> after a price please, it's for my mum [Kamla Sethi](customerName)
  ? jobDescription
  > she says [the cherry is scraping her gutters whenever the wind blows](jobDescription)
  ? mobile
  > hers is never on so use mine [07700 900733](mobile)
  ? wasteOption: We can cart it off, chip it or cut it into logs.
  > [middle option](wasteOption=chip), she'll put it on the borders
  ? siteAddress
  none> do you lay patios at all
  ? siteAddress: Only trees I'm afraid. The address?
  > [58 Belgrave Gardens](siteAddress)
- |
  askProtection> is a 200 year old oak automatically protected
  ! Not automatically, the council keeps a list.
  getQuote> ok quote me for [lifting the low limbs so a tractor can get under](jobDescription)
  ? treeCount
  > [one](treeCount), about [60](treeHeight) ft
  ? nearPowerLines
  > [middle of a field, nothing for miles](nearPowerLines=false)
  ? customerName
  > actually its little brother needs the same so make it [two](treeCount)
- |
  getQuote> [Fintan Roche](customerName), [07700 900058](mobile), storm damage, need a figure
  ? jobDescription
  > [willow split down the middle and half is lying on the shed](jobDescription)
  ? wasteOption
  > [we've a woodburner so cut it to fit](wasteOption=logs)
  ? siteAddress
  > [3 Ferry Row](siteAddress)
  ! Quote for Fintan Roche at 3 Ferry Row. All correct?
  deny,answer> thats where I'm stopping tonight sorry, tree's at [21 Osier Close](siteAddress)
- |
  getQuote> [15](treeHeight) foot apples, [six](treeCount) of them, what would you charge
  ? jobDescription
  > nothing drastic, just [a winter prune to get them fruiting again](jobDescription)
  ? wasteOption
  > [whatever's least bother for you](wasteOption=any)
  ? mobile
  none> oops the cat walked on the keyboard did that send
  ? mobile
  > landline only, [01632 960271](mobile). and [don't hold me to that height](treeHeight=none), I was guessing
- |
  chaseQuote> still waiting on the written estimate for [Flat 1, 77 Park Crescent](siteAddress)
  ? customerName
  > Priya showed him round but it'll be under [Tomasz Wilk](customerName)
  ? emailAddress
  > send to [residents77@example.org](emailAddress) so everybody sees it
  ! It's on its way.
  none> the committee meets on the 22nd so no decision before then
  ! Understood.
  human_handoff> could I have a word with the boss about access
