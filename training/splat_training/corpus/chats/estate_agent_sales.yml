intents:
  BookValuation: {aka: appraise_home, about: have a home valued for sale, form: PropertyAddress PropertyType Features ValuationDate}
  MakeOffer: {aka: submit_bid, about: offer on a home for sale, form: PropertyAddress OfferAmount DepositAmount ChainFree Forename Surname Solicitor}
  AskCommission: {aka: faq_fees, about: what the agency charges}
  AskTimescale: {aka: faq_how_long, about: how long a sale takes}
  AskMarketing: {aka: faq_portals, about: how homes are advertised}
slots:
  PropertyAddress: {kind: address, about: the home in question, asks: "Which property?"}
  PropertyType: {kind: choice, about: kind of home, asks: "House, flat or bungalow?", values: house | flat | bungalow}
  Features: {kind: list, aka: selling_points, about: notable features, asks: "Any features to note?"}
  ValuationDate: {kind: date, about: day of the valuation, asks: "When can we call round?"}
  OfferAmount: {kind: money, aka: bid, about: price offered, asks: "What's your offer?"}
  DepositAmount: {kind: money, aka: down_payment, about: buyer's deposit, asks: "How much deposit do you have?"}
  ChainFree: {kind: bool, about: whether the buyer has nothing to sell, asks: "Are you chain free?"}
  Forename: {kind: first_name, about: buyer's first name, asks: "Your first name?"}
  Surname: {kind: last_name, about: buyer's surname, asks: "Your surname?"}
  Solicitor: {kind: company, aka: conveyancer, about: buyer's law firm, asks: "Which solicitors?"}
chats:
- |
  MakeOffer> we loved [19 Hawthorn Way](PropertyAddress). its on at 340 but we'd go [£325,000](OfferAmount) with [£50k](DepositAmount) down
  ? ChainFree
  affirm,answer> [first time buyers](ChainFree=true)
  ? Forename
  > [Eleri](Forename) [Vaughan](Surname)
  ! There's another bid in at £328,000.
  > argh ok [£331,500](OfferAmount)
  ? Solicitor
  AskTimescale> could we be in by Christmas
- |
  BookValuation> kids have left and we're rattling round [a four bed semi](PropertyType=house), curious what [2 Glebe Close](PropertyAddress) would fetch
  ? Features
  > [loft conversion](Features), [double garage](Features). no conservatory sadly
  ? ValuationDate: Tuesday 5th or Saturday 9th?
  > we both work so [the non weekday](ValuationDate=Saturday 9th)
  ! Booked.
  AskCommission> is it 1% like the place down the road
  ! It's 1.2%.
  > hm. dont list [the loft](Features-=loft conversion), never got it signed off
- |
  MakeOffer> I wish to bid on the cottage
  ? PropertyAddress: We have 3 Brook End and 11 Church Walk. Which?
  > [the one by the church](PropertyAddress=11 Church Walk)
  ? OfferAmount
  > I have [£90,000](DepositAmount) saved towards it
  ? OfferAmount: The asking price is £410,000. Offer that?
  affirm,answer> [I shan't haggle](OfferAmount=£410,000)
  ? ChainFree
  deny,answer> [Mine has to sell first](ChainFree=false). [Pryce and Lowe](Solicitor) are acting
- |
  BookValuation> need a probate figure for my uncle's place, [all on one level with its own garden](PropertyType=bungalow)
  ? PropertyAddress
  none> let me find the letter
  ? PropertyAddress
  > [45 Sandy Lane](PropertyAddress), has a [sea view](Features)
  ? ValuationDate
  > [neighbour has the key so any day](ValuationDate=any)
  ! Booked.
  none> can you clear out the furniture as well
- |
  MakeOffer> [Chidi](Forename) here, viewed [Flat 6 Weir Mill](PropertyAddress) with Sandra yesterday and I want it
  ? Surname
  > [Okonkwo](Surname)
  ? DepositAmount
  > [18k](DepositAmount), on an offer of [172k](OfferAmount)
  ? Solicitor: Shall I put our partner firm, Marsh Legal?
  deny,answer> rather use my own, [Adeyemi & Co](Solicitor)
  ! 172k with 18k down. Send it?
  deny,answer> dad's topping me up so I'm putting down [25k](DepositAmount)
- |
  AskMarketing> do you do drone photos and rightmove
  ! Yes to both.
  BookValuation> great, come value my [third floor apartment](PropertyType=flat) [this Friday](ValuationDate)
  ? Features
  > [roof terrace](Features) and [concierge](Features)
  ? PropertyAddress
  > [27 Axis Tower](PropertyAddress), though [scrap the day](ValuationDate=none) til the decorator's finished
  ! Removed.
  AskTimescale> number 25 sold in 3 weeks, is that normal
- |
  MakeOffer> I buy [8 Kiln Street](PropertyAddress) for [£140,000](OfferAmount), [I have no house to sell](ChainFree=true)
  ? DepositAmount
  > [the whole amount](DepositAmount=£140,000), no mortgage
  ? Surname
  > [Petrescu](Surname). People call me Johnny but legal is [Ionut](Forename)
  ? Solicitor
  > [whichever firm, I don't mind](Solicitor=any)
  ! Ready to send.
  > [withdraw the price](OfferAmount=none) please, I see the roof report first
- |
  BookValuation> separating, need [53 Linden Road](PropertyAddress) priced up
  ? ValuationDate: Could we come tomorrow?
  deny,answer> he's here tomorrow. [the 17th](ValuationDate)
  ? PropertyType: I show that as a house. Right?
  deny,answer> it was split, [we only have the upstairs](PropertyType=flat)
  ? Features
  AskCommission> do we each pay a fee or just one
  ? Features: Just one. Any features?
  > [original fireplaces](Features) I suppose
