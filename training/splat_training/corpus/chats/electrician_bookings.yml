intents:
  request_install: {aka: newWork, about: have electrical items fitted, form: items indoor_sockets outdoor_sockets premises supply_own job_date email}
  safety_certificate: {aka: book_eicr, about: book an electrical inspection, form: premises landlord tenant job_date email}
  q_qualified: {aka: faq_registration, about: whether the electricians are certified}
  q_power_off: {aka: faq_downtime, about: how long the power is off}
  q_making_good: {aka: faq_plaster, about: mess and repairs to walls}
slots:
  items: {kind: list, about: fittings to install other than sockets, asks: "What fittings do you need?"}
  indoor_sockets: {kind: number, about: new sockets inside, asks: "How many sockets indoors?"}
  outdoor_sockets: {kind: number, about: new sockets outside, asks: "And outdoors?"}
  premises: {kind: choice, aka: site_type, about: kind of building, asks: "Home, office or shop?", values: home | office | shop}
  supply_own: {kind: bool, about: whether the customer provides the materials, asks: "Are you supplying the materials?"}
  job_date: {kind: date, about: day of the work, asks: "What date?"}
  email: {kind: email, about: where paperwork is sent, asks: "Your email?"}
  landlord: {kind: person, aka: owner, about: who owns the property, asks: "Who's the landlord?"}
  tenant: {kind: person, aka: occupier, about: who rents the property, asks: "Who's the tenant?"}
chats:
- |
  request_install> sick of extension leads all over [our house](premises=home), want [5](indoor_sockets) more sockets inside and [1](outdoor_sockets) on the patio
  ? items
  > a [dimmer](items) and a [doorbell](items) while youre here
  ? supply_own
  deny,answer> [wouldnt know what to buy](supply_own=false)
  ? job_date
  q_power_off> I wfh, will I lose power the whole 8 hours
  ? job_date: Only about one. What date?
  > [Monday 22nd](job_date). and forgot the landing so [6](indoor_sockets)
- |
  safety_certificate> council wants an inspection on the [flat](premises=home) that [Agnieszka Lis](tenant) rents from [Derek Shaw](landlord)
  ? job_date: We have 2 Oct or 13 Oct.
  > deadline's the 10th so [the one before that](job_date=2 Oct)
  ? email
  > [lets@shawprops.example](email)
  ! Landlord Derek Shaw, 2 Oct. Correct?
  deny,answer> deeds are in his wife's name, [Maureen Shaw](landlord)
  ! Changed.
  q_qualified> you are NICEIC yes?
- |
  request_install> opening a [boutique](premises=shop) and need [track lighting](items), a [neon sign](items) and [fan heater](items) wired in
  ? supply_own
  affirm,answer> [it's all sat here in boxes](supply_own=true)
  ? indoor_sockets
  > [two](outdoor_sockets) out front for xmas lights
  ? indoor_sockets
  > [ditto](indoor_sockets=two)
  ? job_date
  > [before I open, no day is better than another](job_date=any). [sign](items-=neon sign) arrived smashed so not that
- |
  safety_certificate> I own a unit [let as desk space to accountants](premises=office) and the cert has expired
  ? landlord
  > myself, [Harpreet Gill](landlord)
  ? tenant
  none> sec, it's on the lease somewhere
  ? tenant
  > was Mr Cole, now [Yasmin Idris](tenant)
  ? job_date: How's Wednesday?
  affirm,answer> [aye that's grand](job_date=Wednesday), report to [hgill@example.org](email)
- |
  request_install> Need electrician for [ceiling fan](items) on [11 August](job_date)
  ? premises
  > [where I live](premises=home)
  ? indoor_sockets
  q_making_good> if you cut the wall who repairs it after
  ? indoor_sockets: We fill and sand. How many sockets indoors?
  > then [three](indoor_sockets). for garden [zero](outdoor_sockets)
  ? email
  > [remove the day](job_date=none), fan delivery is late
- |
  request_install> team's grown to 14 and [the office](premises=office) is short of plugs
  ? indoor_sockets: For that many I'd suggest 12. Good?
  deny,answer> overkill, [eight](indoor_sockets)
  ? items: Add surge protection?
  affirm,answer> [can't hurt](items=surge protection), and [emergency lights](items)
  ? email
  > [ops@brightly.example](email)
  ! Quote on its way.
  > finance says [sockets only, no fittings](items=none)
- |
  safety_certificate> im the tenant, [Blessing Moyo](tenant), and was told to book the wiring check myself
  ? premises
  > [I sell groceries from it](premises=shop)
  ? landlord
  > the agent is Paul but owner is [Mrs Kapoor](landlord)
  ? email
  > [blessing.m@example.com](email). no send it to her, [rkapoor@example.com](email)
  ? job_date
  none> can you also make her lower my rent haha
- |
  q_qualified> can you sign off work for building control
  ! Yes, we're registered.
  request_install> good, got a [hot tub](items) to hook up, plus [4](outdoor_sockets) weatherproof sockets by the deck and [2](indoor_sockets) in the utility
  ? supply_own
  deny,answer> [bring your own cable and bits](supply_own=false)
  ? job_date: I can do 6 May, 20 May or 3 June.
  > [second option](job_date=20 May)
  ! Booked for 20 May.
  > halve the deck ones to [two](outdoor_sockets)
