intents:
  book_survey: {aka: SendSurveyor, about: have a surveyor come to a plot, form: job_kind parcel_no county site_date deliverables neighbours_informed}
  title_search: {aka: VerifyOwnership, about: check who owns land before buying, form: parcel_no seller buyer report_email}
  faq_survey_cost: {aka: AskQuote, about: what a survey costs}
  faq_licence: {aka: AskRegistered, about: whether the surveyors are licensed}
  faq_search_time: {aka: AskDays, about: how long a search takes}
slots:
  job_kind: {kind: choice, about: type of survey, asks: "What kind of survey?", values: boundary | subdivision | topographic}
  parcel_no: {kind: code, aka: lr_number, about: land parcel number, asks: "What's the parcel number?"}
  county: {kind: region, about: county the land is in, asks: "Which county?"}
  site_date: {kind: date, about: day of the site visit, asks: "When should we come?"}
  deliverables: {kind: list, about: what the client wants to receive, asks: "What do you want from us at the end?"}
  neighbours_informed: {kind: bool, about: whether the neighbours know, asks: "Have the neighbours been told?"}
  seller: {kind: person, aka: vendor, about: who is selling, asks: "Who is selling?"}
  buyer: {kind: person, aka: purchaser, about: who is buying, asks: "Who is buying?"}
  report_email: {kind: email, about: where the report goes, asks: "Where do we email the report?"}
chats:
- |
  book_survey> [my neighbour's fence has walked into my land](job_kind=boundary) in [Machakos](county), come measure
  ? parcel_no
  > [MKS/4471](parcel_no)
  ? neighbours_informed
  deny,answer> [we are not on talking terms](neighbours_informed=false)
  ? site_date: We're in that area on 8th August.
  affirm,answer> [the sooner the better, take it](site_date=8th August)
  ? deliverables
  > [beacons](deliverables) and a [signed report](deliverables)
- |
  title_search> I'm [Faith Chebet](buyer), about to pay one [Peter Njoroge](seller) for a plot and I smell a rat
  ? parcel_no
  > [KJD/90233](parcel_no)
  ? report_email: Send it to fchebet@example.com?
  affirm,answer> [that's the one I check](report_email=fchebet@example.com)
  ! Searching for Peter Njoroge as owner.
  > turns out he's only the broker, [remove him](seller=none)
  faq_search_time> will I know before Friday
- |
  book_survey> mzee wants [the 6 acres split among us four](job_kind=subdivision)
  ? county
  > we all live in Nairobi but it's in [Nyeri](county)
  ? site_date
  > he's always at home, [choose any date](site_date=any)
  ? deliverables: You'll need mutation forms. Include them?
  affirm,answer> [if they're needed then yes](deliverables=mutation forms)
  ? neighbours_informed
  affirm,answer> [chief announced it at the baraza](neighbours_informed=true)
- |
  faq_licence> are you people actually registered, I was conned in 2021
  ! Yes, with the Land Surveyors Board.
  title_search> then check [KLF/1180](parcel_no) for me
  ? seller
  > [Salim Mwinyi](buyer) is buying from [Kadzo Charo](seller)
  book_survey> and go [confirm where the corners are](job_kind=boundary)
  ? parcel_no: Which parcel is the survey for?
  > [the one being searched](parcel_no=KLF/1180)
  none> can you get me a loan against it
- |
  book_survey> architect is asking for [levels and slopes](job_kind=topographic), he wants a [CAD file](deliverables) and [drone photos](deliverables)
  ? site_date: 3rd or 24th of September?
  > rains start mid month so [before that](site_date=3rd)
  ? county
  > [Kiambu](county)
  faq_survey_cost> how much does flying add
  ! About 25,000 shillings.
  > he'll survive without [the pictures](deliverables-=drone photos)
- |
  title_search> buying from diaspora, I need ownership verified
  ? buyer: Is the buyer you, Dennis Mutua?
  deny,answer> it'll be in my mum's name, [Agnes Mutua](buyer)
  ? report_email
  > [dmutua@work.example](report_email)
  ? parcel_no
  > hmm my employer reads that inbox, [strike it](report_email=none)
  ? report_email
  > [denno88@example.net](report_email)
- |
  book_survey> need surveyor on [Monday](site_date) for [LKP/662](parcel_no)
  ? job_kind: Is it a subdivision?
  deny> no I'm not cutting it up
  ? job_kind
  > [just finding the lost beacons](job_kind=boundary)
  ? deliverables
  > [any format you normally give](deliverables=any)
  ! Boundary survey on Monday. Confirm?
  deny,answer> road is flooded, [suspend the date](site_date=none)
- |
  title_search> our sacco chair [Moses Lekishon](buyer) is purchasing land, do a search
  ? seller: The sale agreement you uploaded names Ruth Naserian and a witness, Tom Ouma. Who is selling?
  > [the lady](seller=Ruth Naserian)
  ? parcel_no
  none> a moment, the copy is faint
  ? parcel_no
  > [NRK/3058](parcel_no)
  ? report_email
  > you have three of ours on file, [any of them](report_email=any)
