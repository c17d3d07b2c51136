intents:
  EXCHANGE_CYLINDERS: {aka: swapEmpties, about: order full gas cylinders and return empties, form: gas full_count empty_count hardware forklift account_no}
  REPORT_CYLINDER: {aka: faultyBottle, about: report a defective cylinder, form: gas defect_note callback account_no}
  ASK_RENTAL: {about: cylinder rental charges}
  ASK_STORAGE: {aka: safeKeeping, about: how to store cylinders safely}
  ASK_CUTOFF: {about: order deadline for next-day delivery}
slots:
  gas: {kind: choice, aka: product, about: which gas, asks: "Which gas?", values: argon | oxygen | nitrogen | carbon dioxide}
  full_count: {kind: number, aka: deliverQty, about: full cylinders to deliver, asks: "How many full ones?"}
  empty_count: {kind: number, aka: collectQty, about: empty cylinders to collect, asks: "How many empties going back?"}
  hardware: {kind: list, about: fittings and accessories, asks: "Any fittings?"}
  forklift: {kind: bool, about: whether the site has a forklift, asks: "Is there a forklift on site?"}
  account_no: {kind: code, about: customer account, asks: "Account number?"}
  defect_note: {kind: free, about: what is wrong with the cylinder, asks: "What's the fault?"}
  callback: {kind: phone, about: number to ring back, asks: "What number can we ring?"}
chats:
- |
  EXCHANGE_CYLINDERS> lads have burnt through the [argon](gas=argon), got [5](empty_count) dead bottles and want [8](full_count) back
  ? hardware
  > a [flowmeter](hardware)
  ? forklift
  deny,answer> [it's away being mended](forklift=false)
  ? account_no
  > found another empty behind the bench so [6](empty_count)
  ? account_no
  > [GW20931](account_no)
- |
  REPORT_CYLINDER> one of the [CO2](gas=carbon dioxide) tanks you dropped off has [a valve that won't turn](defect_note)
  ? callback
  > [503-555-0148](callback)
  ? account_no
  ASK_STORAGE> is it ok in a 90 degree cellar til you come
  ? account_no: Yes, upright and ventilated. Account number?
  > [BR-6617](account_no)
  > I'm off at 3, call the bar instead, [503-555-0190](callback)
- |
  EXCHANGE_CYLINDERS> Send [twenty](full_count) [O2](gas=oxygen) for the cutting yard, party code [RJ4480](account_no)
  ? empty_count
  > [equal number](empty_count=twenty)
  ? hardware
  > [flashback arrestor](hardware), [hose](hardware), [spindle key](hardware)
  ? forklift
  affirm,answer> [two are there](forklift=true). [key](hardware-=spindle key) not needed, found it
  ASK_CUTOFF> if I confirm by 6 will it come tomorrow
- |
  EXCHANGE_CYLINDERS> laser's about to run dry, need a resupply
  ? gas: Last time you had nitrogen. Again?
  affirm,answer> [that's the stuff](gas=nitrogen)
  ? full_count: You can have a pack of 12 or a pack of 18.
  > [smaller pack](full_count=12)
  ? empty_count
  none> hang about, I'll go look in the cage
  ? empty_count
  > [9](empty_count), and [we can fork them on for you](forklift=true)
- |
  ASK_RENTAL> why I pay each month for bottles I don't use?
  ! Rent runs until they are returned.
  EXCHANGE_CYLINDERS> then take away [seven](empty_count) and bring only [two](full_count)
  ? gas
  > not oxygen this time, [the argon](gas=argon)
  ? account_no
  > [55-0872](account_no)
  none> you know somebody who repairs compressor?
- |
  REPORT_CYLINDER> Cylinder arrived with [the test date ring missing](defect_note). Reach me on [0803 555 2946](callback)
  ? gas
  > Label says [N2](gas=nitrogen)
  ? account_no: Is it the Lagos account LG-301 or the Warri account WR-118?
  > [Warri](account_no=WR-118)
  ! Logged. We'll phone you.
  > [Don't keep that number](callback=none), it is my personal line
  human_handoff> Let me chat with your safety officer directly
- |
  EXCHANGE_CYLINDERS> greenhouse needs [4](full_count) more [carbon dioxide](gas=carbon dioxide) plus a [regulator](hardware) and [wall bracket](hardware)
  ? empty_count
  > [3](empty_count), fourth's still got a bit in it
  ? forklift
  > [just me and a sack barrow](forklift=false)
  ! The fittings add £186.
  > blimey, [leave those off](hardware=none)
  thank> ta muchly
- |
  greet> yo
  EXCHANGE_CYLINDERS> acct [TX9054](account_no), time for a bottle swap
  ? gas: Argon, oxygen, nitrogen or carbon dioxide?
  > [second one](gas=oxygen), [ten](full_count) of em
  ? hardware
  > [cutting tips](hardware)
  ! Ten oxygen and cutting tips. Good?
  deny,answer> job got bigger, [fourteen](full_count). and [goggles](hardware) instead of the [tips](hardware-=cutting tips)
