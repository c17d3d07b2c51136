intents:
  collectSwarm: {aka: reportBees, about: have a swarm of bees taken away, form: swarmAddress settledIn height firstSeen visitTime allergyInHome}
  adoptSwarm: {aka: joinWaitlist, about: ask to be given a collected swarm for your hive, form: keeperName hiveReady loanKit}
  askFee: {about: whether collection costs anything}
  askDanger: {aka: faqStings, about: whether a swarm is dangerous}
  askBeesFate: {aka: whatHappensNext, about: what is done with collected bees}
slots:
  swarmAddress: {kind: address, aka: site, about: where the swarm is, asks: "What's the address?"}
  settledIn: {kind: choice, about: what the bees have settled in, asks: "What have they settled in?", values: vegetation | building | vehicle}
  height: {kind: choice, aka: reach, about: how high up the bees are, asks: "How high are they?", values: ground level | ladder | roof height}
  firstSeen: {kind: time, about: when the bees arrived, asks: "What time did they turn up?"}
  visitTime: {kind: time, aka: eta, about: when the collector should come, asks: "What time should we come?"}
  allergyInHome: {kind: bool, about: whether anyone there is allergic to stings, asks: "Is anyone there allergic to stings?"}
  keeperName: {kind: person, about: the beekeeper who wants a swarm, asks: "Your name?"}
  hiveReady: {kind: bool, aka: hasEmptyHive, about: whether an empty hive is set up, asks: "Do you have a hive ready?"}
  loanKit: {kind: list, about: equipment to borrow, asks: "Need to borrow any kit?"}
chats:
- |
  collectSwarm> HELP theres a rugby ball of bees [hanging off my lilac](settledIn=vegetation), came about [11am](firstSeen)
  ? swarmAddress
  > [6 Tanyard Close](swarmAddress)
  ? height
  > [my toddler could poke it](height=ground level) which is the worry
  ? allergyInHome
  affirm,answer> [husband carries an epipen](allergyInHome=true)
  ? visitTime: Someone could be there at 1.15. OK?
  affirm,answer> [cant come soon enough](visitTime=1.15)
- |
  adoptSwarm> Lost my colony over winter and [the box is scorched out and waiting](hiveReady=true). Any swarms going?
  ? keeperName
  > [Aurelio Banfi](keeperName)
  ? loanKit
  > A [skep](loanKit) and a [feeder](loanKit). I own a smoker.
  askFee> Is there a charge for this?
  ! Only a donation if you wish.
  > Found my own in the shed, so [strike the second item](loanKit-=feeder).
  goodbye> Cheerio.
- |
  collectSwarm> bees took over [the wheel arch of my Corolla](settledIn=vehicle) at [880 Alder Ave](swarmAddress)
  ? firstSeen
  > come at [5:30](visitTime), they showed up around [noon](firstSeen)
  ? allergyInHome
  deny,answer> [we've all been stung plenty and lived](allergyInHome=false)
  ! A collector at 5:30, 880 Alder Ave.
  > wait [hold off on the time](visitTime=none), my boss might keep me late
  askDanger> would they come after me if I open the trunk
- |
  collectSwarm> Kindly send someone to remove honeybees
  ? settledIn
  > [They have entered the bathroom vent](settledIn=building)
  ? height
  > [Three storeys up, just under the tiles](height=roof height)
  ? visitTime: We can do 7am or 6pm.
  > [Evening one](visitTime=6pm) is convenient
  ? swarmAddress
  askBeesFate> First tell me, you will not kill them no?
  ? swarmAddress: Never, they go to a beekeeper. Where are you?
  > Very good. [41 Lavelle Road](swarmAddress)
- |
  adoptSwarm> finished the beginners course, id like to go on the list for bees. [Wren Halloway](keeperName)
  ? hiveReady
  deny,answer> [its still flat packed in the hall](hiveReady=false)
  ? loanKit: Want to borrow a nuc box in the meantime?
  affirm,answer> [that'd be a lifesaver](loanKit=nuc box)
  ? loanKit: Anything else?
  > [veil](loanKit) n [gauntlets](loanKit)
  ! Nuc box, veil and gauntlets reserved.
  > my tutor just offered me all her spares so [i wont be borrowing a thing](loanKit=none)
- |
  greet> afternoon
  collectSwarm> caretaker at a primary school here, swarm's landed [in the oak](settledIn=vegetation) by the gate
  ? height
  > [you'd want to be six or seven rungs up](height=ladder)
  ? allergyInHome
  deny,answer> [nobody on the medical register](allergyInHome=false)
  ? visitTime
  > [I'm here all hours, suit yourselves](visitTime=any)
  ? swarmAddress
  > office says the register's out of date so [disregard my allergy answer](allergyInHome=none), they're checking
- |
  none> do you sell honey
  ! We don't, sorry.
  collectSwarm> ok other thing, my nans got a swarm [behind her garage cladding](settledIn=building), [19 Pitt Street](swarmAddress)
  ? allergyInHome
  affirm,answer> [last sting put her in hospital](allergyInHome=true)
  ? visitTime: Shall we say 3pm?
  deny,answer> no can do, shes at bingo. [4.45](visitTime)
  ? firstSeen
  > its [91 Pitt Street](swarmAddress) sorry fat fingers
- |
  collectSwarm> a cloud of bees came at [half nine](firstSeen) and now they sit [knee high](height=ground level)
  ? settledIn
  > [on the rose bush](settledIn=vegetation)
  ? swarmAddress
  none> wait something is happening
  > they moved! now they are [inside my camper](settledIn=vehicle)
  ? height: Still low down?
  > I cannot see, [delete what I said for the height](height=none)
  bot_challenge> are you a real beekeeper or computer
