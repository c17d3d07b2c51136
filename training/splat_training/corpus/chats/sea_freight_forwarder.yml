intents:
  REQUEST_QUOTE: {aka: RATE_ENQUIRY, about: get a price for shipping a container, form: LOAD_PORT DISCHARGE_PORT CARGO CONTAINER READY_DATE HAZARDOUS COMPANY}
  TRACE_CONTAINER: {aka: SHIPMENT_STATUS, about: find where a container is, form: BILL_OF_LADING}
  FAQ_DEMURRAGE: {aka: FREE_DAYS, about: charges for containers left at the port}
  FAQ_CUSTOMS: {about: customs clearance and paperwork}
  FAQ_TRANSIT_TIME: {about: how long voyages usually take}
slots:
  LOAD_PORT: {kind: city, aka: POL, about: port the goods leave from, asks: "Which port of loading?"}
  DISCHARGE_PORT: {kind: city, aka: POD, about: port the goods go to, asks: "Which destination port?"}
  CARGO: {kind: list, aka: COMMODITIES, about: goods shipped, asks: "What are you shipping?"}
  CONTAINER: {kind: choice, about: container type, asks: "What type of container?", values: dry | refrigerated | open top}
  READY_DATE: {kind: date, about: when the goods are ready, asks: "When is the cargo ready?"}
  HAZARDOUS: {kind: bool, aka: IS_DG, about: whether the goods are dangerous, asks: "Is any of it hazardous?"}
  COMPANY: {kind: company, about: the customer's firm, asks: "What's your company name?"}
  BILL_OF_LADING: {kind: code, aka: BL_NO, about: bill of lading number, asks: "What's the B/L number?"}
chats:
- |
  REQUEST_QUOTE> we have a buyer in [Rotterdam](DISCHARGE_PORT) for our [avocados](CARGO), they must [stay at 5 degrees](CONTAINER=refrigerated)
  ? LOAD_PORT
  > farm is near Thika, loading [Mombasa](LOAD_PORT)
  ? READY_DATE
  FAQ_TRANSIT_TIME> is it still 35 days with the Red Sea issue
  ? READY_DATE: About that, yes. When are they ready?
  > [mid March](READY_DATE), and include [mangoes](CARGO)
  ? HAZARDOUS
  deny,answer> [it is only fruit my friend](HAZARDOUS=false)
- |
  TRACE_CONTAINER> box was due in Felixstowe last week and my customer is screaming
  ? BILL_OF_LADING
  > PO 4471, bill is [MAEU2209713](BILL_OF_LADING)
  ! That was delivered in January.
  > wrong row in my spreadsheet. [MAEU2318840](BILL_OF_LADING)
  ! It was discharged yesterday.
  FAQ_DEMURRAGE> how long before the port starts billing us
  ! You have seven free days.
  none> could you write the apology to my customer for me
- |
  REQUEST_QUOTE> Dear team, this is [Shree Ganesh Exports](COMPANY), please quote to [Jebel Ali](DISCHARGE_PORT) ex [Mundra](LOAD_PORT)
  ? CARGO
  > [ceramic tiles](CARGO), [wash basins](CARGO) and [tile adhesive](CARGO)
  ? CONTAINER
  > [normal closed box](CONTAINER=dry). [adhesive](CARGO-=tile adhesive) is cancelled by the party
  ? READY_DATE: Shall I aim for the vessel on 19 April?
  affirm,answer> [that will be fine, do the needful](READY_DATE=19 April)
  ! Mundra to Jebel Ali, 19 April. Correct?
  deny,answer> we will load from [Nhava Sheva](LOAD_PORT) this time
- |
  REQUEST_QUOTE> what'd it run me to get an [excavator](CARGO) out of [Houston](LOAD_PORT)
  ? DISCHARGE_PORT: For Colombia we call at Cartagena or Buenaventura.
  > [whichever's fine](DISCHARGE_PORT=any), we truck it from there
  ? CONTAINER
  > [has to be craned in from above, too tall for a roof](CONTAINER=open top)
  ? HAZARDOUS
  affirm,answer> [there's fuel in it, class 9](HAZARDOUS=true)
  ? COMPANY
  > [Brazos Heavy Equipment](COMPANY), we bought it off Caterpillar
- |
  REQUEST_QUOTE> hello friend, [e-scooters](CARGO) finish production [next Friday](READY_DATE), need price from [Ningbo](LOAD_PORT)
  ? DISCHARGE_PORT
  > [Gdansk](DISCHARGE_PORT). note [lithium battery inside, is dangerous goods](HAZARDOUS=true)
  ? COMPANY
  > factory has delay, [cancel that date first](READY_DATE=none)
  ? COMPANY
  > [Yongkang Flying Wheel Co](COMPANY)
  ? CONTAINER
  FAQ_CUSTOMS> who do the import declaration in Poland, you or buyer
- |
  REQUEST_QUOTE> need a rate into [Auckland](DISCHARGE_PORT) for [Barossa Cellars](COMPANY)
  ? LOAD_PORT: We load at Adelaide weekly or Melbourne daily.
  > [the one with more sailings](LOAD_PORT=Melbourne)
  ? CARGO
  > [shiraz](CARGO) and [olive oil](CARGO)
  ? CONTAINER: I'd suggest refrigerated for wine.
  deny,answer> nah its winter, [standard'll do](CONTAINER=dry)
  ? READY_DATE
  > [tawny port](CARGO) in place of the [olive oil](CARGO-), all packed by [end of June](READY_DATE)
- |
  TRACE_CONTAINER> any news on [HLCU771205](BILL_OF_LADING)
  ! It left Santos and reaches Antwerp on Monday.
  REQUEST_QUOTE> good. quote me another one [from the same port](LOAD_PORT=Santos) but to [Genoa](DISCHARGE_PORT)
  ? CARGO
  > [green coffee](CARGO), 320 bags
  ? READY_DATE
  none> checking with warehouse, 2 min
  ? READY_DATE
  > [26/09](READY_DATE). and boss prefers [where the first one is going](DISCHARGE_PORT=Antwerp)
- |
  REQUEST_QUOTE> our charity [Books for Salone](COMPANY) has collected [desks](CARGO) and [old computers](CARGO) for a school in [Freetown](DISCHARGE_PORT)
  ? LOAD_PORT
  > [Tilbury](LOAD_PORT) I suppose
  ? HAZARDOUS
  none> I honestly wouldn't know, I'll have to ask someone
  ! No problem.
  > apparently the donor has changed what they're giving, so [start the goods list afresh](CARGO=none)
  ? CARGO
  > [exercise books](CARGO) only, so [nothing dangerous](HAZARDOUS=false)
