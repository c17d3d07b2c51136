intents:
  become-client: {aka: engage_firm, about: sign up for accounting services, form: business_name structure services turnover profit vat_registered}
  book-consultation: {aka: see_accountant, about: arrange a meeting with an accountant, form: topic adviser meeting_date}
  ask-filing-deadline: {about: when returns are due}
  ask-record-keeping: {aka: keep_receipts, about: how long records must be kept}
  ask-software: {about: which bookkeeping software is supported}
slots:
  business_name: {kind: company, about: name of the client's business, asks: "What's the business called?"}
  structure: {kind: choice, aka: entity_type, about: legal form, asks: "How is the business set up?", values: sole trader | partnership | limited company}
  services: {kind: list, about: work wanted from the firm, asks: "What would you like us to handle?"}
  turnover: {kind: money, aka: revenue, about: yearly sales, asks: "What's your annual turnover?"}
  profit: {kind: money, aka: net_income, about: yearly earnings after costs, asks: "And roughly what profit?"}
  vat_registered: {kind: bool, about: whether registered for VAT, asks: "Are you VAT registered?"}
  topic: {kind: free, about: what the meeting is about, asks: "What would you like to discuss?"}
  adviser: {kind: person, about: accountant to meet, asks: "Who would you like to see?"}
  meeting_date: {kind: date, about: day of the meeting, asks: "Which day suits?"}
chats:
- |
  become-client> drowning in paperwork, I need someone to take [payroll](services) and [bookkeeping](services) off me at [Crumb & Co](business_name)
  ? structure
  > [me and my brother are 50/50 partners](structure=partnership)
  ? turnover
  > we keep about [£38k](profit) out of [£190k](turnover) through the till
  ? vat_registered
  affirm,answer> [since 2019](vat_registered=true)
  ask-software> we're on Xero, is that a problem
- |
  book-consultation> I'd like to sit down with someone about [selling the business to my staff](topic)
  ? adviser: Hamid Rostami does tax and Claire Yoon does valuations.
  > [the valuations lady](adviser=Claire Yoon)
  ? meeting_date: She's free on 5 February.
  deny,answer> I'm at a trade show, what about [12 February](meeting_date)
  ! Claire Yoon on 12 February. Book it?
  deny,answer> on reflection tax is the bigger worry, give me [the other chap](adviser=Hamid Rostami)
  thank> splendid, cheers
- |
  become-client> im a plasterer, [self employed just me](structure=sole trader), looking for an accountant
  ? services
  > [self assessment](services) and [CIS returns](services)
  ? turnover
  > [52 grand](turnover) give or take
  ? vat_registered
  deny,answer> [never hit the threshold](vat_registered=false)
  ? profit
  > looked at the wrong year, sales were [61 grand](turnover)
  ask-record-keeping> can i bin the receipts from 2016
- |
  become-client> We have newly incorporated [Zenith Logic Ltd](business_name) and wish to appoint your firm
  ? structure: So a limited company?
  affirm,answer> [Correct](structure=limited company)
  ? services
  > [annual accounts](services), [corporation tax](services), [company secretarial](services)
  ? turnover
  > [The last](services-=company secretarial) our lawyer will do, kindly omit
  ? turnover
  > Expecting [£120,000](turnover) of billing, leaving [£45,000](profit) after costs
- |
  ask-filing-deadline> is it 31 jan or have i already missed it
  ! Online returns are due on 31 January.
  book-consultation> phew. can i come in [this friday](meeting_date) about [a letter from the tax office](topic)
  ? adviser
  > [first person who's free](adviser=any)
  ! Booked for this Friday.
  > argh school play. [unpick the day](meeting_date=none) and i'll check my diary
  none> can you recommend a mortgage broker
- |
  become-client> I tutor online and bring in [£24,000](turnover), want to hand my [tax return](services) over to you
  ? profit
  > no costs at all so [the same figure](profit=£24,000)
  ? business_name
  none> one tick, kettle
  ? business_name
  > [Maths With Mei](business_name), and I [don't charge VAT](vat_registered=false)
  > could you add [cash flow forecasts](services) as well
- |
  book-consultation> my friend Goran recommended you, I want appointment with [Mrs Achterberg](adviser)
  ? topic
  > [next Monday](meeting_date) if she can
  ? topic
  > [buying a truck through the firm](topic)
  ! Next Monday, about buying a truck. OK?
  deny,answer> more important is [hiring my first employee](topic), write this instead
  goodbye> see you then
- |
  become-client> old accountant retired so [Tidewater Kennels](business_name) needs a new one for [management accounts](services) and [pensions](services)
  ? structure
  > [it's registered at Companies House, I'm the only shareholder](structure=limited company)
  ? profit
  > [£17,500](profit). [we do file VAT every quarter](vat_registered=true)
  ? turnover
  > tell you what, [blank the services](services=none) until I've seen prices
  human_handoff> is there a partner I could speak to now
