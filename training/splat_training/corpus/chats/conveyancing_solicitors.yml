intents:
  GetQuote: {aka: ConveyancingEstimate, about: get a fee quote for a property transaction, form: Transaction PropertyAddress Price Deposit Leasehold Searches}
  ChaseCase: {aka: MatterUpdate, about: find out how an existing case is going, form: MatterRef Forename Surname}
  AskTimescale: {about: how long conveyancing usually takes}
  AskIdDocuments: {aka: KycQuestion, about: which identity documents are accepted}
  AskAbortFee: {about: what is owed if the deal falls through}
slots:
  Transaction: {kind: choice, aka: MatterType, about: kind of transaction, asks: "Buying, selling or transferring?", values: purchase | sale | transfer}
  PropertyAddress: {kind: address, about: the property concerned, asks: "What's the property's address?"}
  Price: {kind: money, aka: AgreedValue, about: price of the property, asks: "What's the price?"}
  Deposit: {kind: money, about: amount paid up front, asks: "How much is the deposit?"}
  Leasehold: {kind: bool, about: whether the property is leasehold, asks: "Is it leasehold?"}
  Searches: {kind: list, about: property searches to order, asks: "Which searches would you like?"}
  MatterRef: {kind: code, about: case reference, asks: "What's our reference?"}
  Forename: {kind: first_name, about: client's first name, asks: "Your first name?"}
  Surname: {kind: last_name, about: client's last name, asks: "Your surname?"}
chats:
- |
  GetQuote> [our offer got accepted](Transaction=purchase) on [14 Marlowe Road](PropertyAddress)! what would you charge
  ? Price
  > we're putting down [£31,000](Deposit) against [£310,000](Price)
  ? Leasehold
  affirm,answer> [there's 94 years left on it](Leasehold=true)
  ? Searches
  AskAbortFee> if they pull out in week 6 do I still pay you
  ? Searches: Only for searches. Which would you like?
  > [drainage](Searches) and [flood risk](Searches), no mines round there so not coal
- |
  ChaseCase> three weeks of silence, what is happening with my house. name's [Oyelaran](Surname)
  ? MatterRef
  > first name [Bisi](Forename) if that helps
  ? MatterRef
  > found it, [CV/8812](MatterRef)
  ! That file is under a different first name.
  > ah it'll be my husband's, [Tunde](Forename)
  human_handoff> can I just speak to the solicitor
- |
  GetQuote> [finally found a buyer for mum's bungalow](Transaction=sale), need your fees
  ? Price
  > listed at 260 but we settled on [£245k](Price)
  ? PropertyAddress
  > I live in Hull but it's [2 The Paddocks, Beverley](PropertyAddress)
  ? Leasehold
  deny,answer> [she owned the land outright](Leasehold=false)
  none> do you handle contesting a will as well
- |
  GetQuote> how much to [put my wife on the deeds](Transaction=transfer) of [Flat 6, Orchard House](PropertyAddress)
  ? Price: It was last valued at £188,000. Use that?
  affirm,answer> [near enough](Price=£188,000)
  ? Leasehold
  > [it is](Leasehold=true)
  ? Searches
  AskIdDocuments> she has only Polish ID card, this is ok?
  ? Searches: That's fine. Any searches?
  > [I leave it to you, no preference](Searches=any)
- |
  GetQuote> first time [buyer](Transaction=purchase) with [£18k](Deposit) saved to put down, after a quote
  ? Searches
  > [local authority](Searches), [radon](Searches), [chancel](Searches)
  ? Price
  > [£172,500](Price). bin [the church one](Searches-=chancel) actually
  ! £172,500 with £18k down. Shall I price that?
  deny,answer> nan's chipping in so it's gone up to [£25k](Deposit)
  AskTimescale> think we'd be in by easter?
- |
  greet> Good afternoon
  ChaseCase> [Alasdair](Forename) [McVey](Surname) here, wondering whether contracts have been exchanged yet
  ? MatterRef: I see two files, HS-2041 from last year and HS-3377 from this year.
  > [The recent one](MatterRef=HS-3377)
  ! Your buyer's solicitor has yet to reply.
  none> Let me make a note of that
  thank> Much obliged
- |
  GetQuote> [getting a lock-up at auction](Transaction=purchase) for [40 grand](Price), your costs?
  ? Deposit
  > [the whole lot](Deposit=40 grand), paying it all up front
  ? PropertyAddress
  > [77 Canal Street](PropertyAddress), pretty sure its [freehold](Leasehold=false)
  ? Searches
  > just [contaminated land](Searches)
  > [skip searches altogether](Searches=none), theyre in the auction pack
- |
  GetQuote> We are moving back to Pune and [letting go of our house](Transaction=sale) for [£520,000](Price). Please share charges
  ? PropertyAddress
  > [9 Kenton Gardens](PropertyAddress)
  ? Leasehold
  > [don't put any figure yet](Price=none), second party is bidding higher
  ? Leasehold
  none> wait I will ask my wife
  ? Leasehold
  deny,answer> [she says there's no lease](Leasehold=false). also door number typo, [19 Kenton Gardens](PropertyAddress)
