intents:
  RFQ: {aka: QUOTE_PARTS, about: get a price for cut metal parts, form: MATERIAL LENGTH_MM WIDTH_MM OPERATIONS DUE MILL_CERT BUYER}
  ORDER_STATUS: {aka: TRACK_JOB, about: check progress of a job, form: JOB_NO BUYER}
  FAQ_FILE_FORMATS: {about: which drawing files are accepted}
  FAQ_TOLERANCE: {aka: ASK_ACCURACY, about: how precise the cutting is}
  FAQ_CREDIT: {about: payment terms for trade customers}
slots:
  MATERIAL: {kind: choice, aka: METAL, about: metal to use, asks: "Which metal?", values: mild steel | stainless | aluminium}
  LENGTH_MM: {kind: number, about: part length in millimetres, asks: "How long, in mm?"}
  WIDTH_MM: {kind: number, about: part width in millimetres, asks: "How wide, in mm?"}
  OPERATIONS: {kind: list, aka: PROCESSES, about: work to do after cutting, asks: "Any work after cutting?"}
  DUE: {kind: date, about: when parts are needed, asks: "When do you need them?"}
  MILL_CERT: {kind: bool, aka: NEEDS_CERT, about: whether a material certificate is required, asks: "Do you need a mill certificate?"}
  BUYER: {kind: company, aka: CUSTOMER, about: company placing the order, asks: "Which company are you with?"}
  JOB_NO: {kind: code, about: job number, asks: "What's the job number?"}
chats:
- |
  RFQ> conveyor guard snapped, need a new plate [450](WIDTH_MM) wide by [1200](LENGTH_MM) long, in [316 stainless](MATERIAL=stainless)
  ? OPERATIONS
  > [folding](OPERATIONS) and [deburring](OPERATIONS)
  ? MILL_CERT
  affirm,answer> [QA won't let it on site without one](MILL_CERT=true)
  ? DUE
  > line's down so [Wednesday](DUE). we're [Harlow Foods](BUYER)
  ! 1200 by 450 in stainless for Wednesday. Correct?
  deny,answer> fitter remeasured, bit narrower, [435](WIDTH_MM)
- |
  ORDER_STATUS> any sign of the brackets for [Okoro Engineering](BUYER)?
  ? JOB_NO
  > our PO is 7719 but your number was [J-60428](JOB_NO)
  ! They're being painted today.
  FAQ_CREDIT> can we settle in 60 days this time
  ! Our terms are 30 days.
  none> ok. are you hiring welders? my nephew just qualified
  goodbye> alright later
- |
  RFQ> pricing some square base plates, [300](LENGTH_MM) long
  ? WIDTH_MM
  > [same, they're square](WIDTH_MM=300)
  ? MATERIAL
  > [plain old carbon steel](MATERIAL=mild steel), with [drilling](OPERATIONS) and [galvanising](OPERATIONS)
  ? DUE: Galvanising makes it 18 November. OK?
  deny,answer> too slow. do [primer](OPERATIONS) instead of [the galv](OPERATIONS-=galvanising) and get them here [Nov 7](DUE)
  ? MILL_CERT
  deny,answer> [it's for a chook shed](MILL_CERT=false)
- |
  FAQ_FILE_FORMATS> i only have a pdf sketch is that usable
  ! PDF, DXF and STEP all work.
  RFQ> great, [Skylark Drones](BUYER) needs a price on some panels
  ? MATERIAL: Mild steel, stainless or aluminium?
  > [lightest of the three](MATERIAL=aluminium)
  ? LENGTH_MM
  FAQ_TOLERANCE> can you hold 0.1 on the edges
  ? LENGTH_MM: Yes, on the laser. How long?
  > [220](LENGTH_MM), and [85](WIDTH_MM) across
- |
  RFQ> Require quotation for strips with [tapping](OPERATIONS) and [polishing](OPERATIONS), [test certificate is must](MILL_CERT=true)
  ? LENGTH_MM
  > width is [60](WIDTH_MM), length I am confirming
  ? BUYER
  > [Shree Balaji Pumps](BUYER)
  ? DUE
  > [no urgency, as per your convenience](DUE=any)
  > only cutting now, [finishing we will do in-house](OPERATIONS=none)
- |
  ORDER_STATUS> where's [J-58810](JOB_NO) at
  ? BUYER
  > I'm with Dunmore Hire but it was ordered through [Pike & Sons](BUYER)
  ! That job shipped in January.
  > oh that's the old one, [forget that number](JOB_NO=none)
  ? JOB_NO: They have J-61002 for gates and J-61015 for stair treads.
  > [the stairs](JOB_NO=J-61015)
  thank> nice one
- |
  RFQ> what would a [2400](LENGTH_MM) mm long shelf run me if I need it [before Labor Day](DUE)
  ? MATERIAL
  > [no strong feelings on that](MATERIAL=any)
  ? WIDTH_MM: Our standard strip is 500. Will that do?
  affirm,answer> [that'll work](WIDTH_MM=500)
  ? OPERATIONS
  > [powder coat](OPERATIONS). also it won't fit the truck, shorten to [1800](LENGTH_MM)
  ? MILL_CERT
  > [skip the paperwork](MILL_CERT=false)
- |
  RFQ> hello, [Talleres Ibarra](BUYER) here, we want offer for covers in [inox](MATERIAL=stainless) for [15 January](DUE)
  ? LENGTH_MM
  none> moment, I open the drawing
  ? LENGTH_MM
  > is 40 pieces, each [760](LENGTH_MM) x [310](WIDTH_MM)
  ? MILL_CERT
  > [yes](MILL_CERT=true). the client has frozen the planning so [erase the date](DUE=none)
  human_handoff> is possible to talk with the engineer?
