intents:
  order_water: {aka: request_run, about: order irrigation water, form: turnout on_date off_date flow crops method flexible}
  report_canal: {aka: ditch_problem, about: report a problem on a canal, form: canal_name observation}
  allocation_faq: {aka: season_quota, about: this season's water allocation}
  notice_faq: {about: how much notice an order needs}
  tariff_faq: {about: what water costs}
slots:
  turnout: {kind: code, aka: outlet_id, about: the grower's gate number, asks: "Which turnout?"}
  on_date: {kind: date, aka: open_gate, about: day the water starts, asks: "When should it come on?"}
  off_date: {kind: date, aka: close_gate, about: day the water stops, asks: "When should it go off?"}
  flow: {kind: number, about: flow rate in cfs, asks: "What flow?"}
  crops: {kind: list, about: crops being watered, asks: "Which crops?"}
  method: {kind: choice, about: irrigation method, asks: "Flood, drip or sprinkler?", values: flood | drip | sprinkler}
  flexible: {kind: bool, aka: can_shift, about: whether the run may be moved by a day, asks: "Can we shift it a day if needed?"}
  canal_name: {kind: title, about: name of the canal, asks: "Which canal?"}
  observation: {kind: free, about: what was seen, asks: "What did you see?"}
chats:
- |
  order_water> [alfalfa](crops) is starting to curl, open [T-48](turnout) on [Monday](on_date) for me
  ? off_date
  > [Wednesday](off_date), at [6](flow) cfs
  ? method
  > [I just let it run across the field](method=flood)
  ? flexible
  deny,answer> [another day and I lose the cutting](flexible=false)
  ! Monday to Wednesday at 6 cfs. Right?
  deny,answer> leave it running till [Thursday](off_date)
- |
  report_canal> [a tree's come down across the channel](observation) on the [Warburn Main](canal_name)
  ! Thanks. Is that by the highway?
  deny,answer> nah further along, sorry that bit's called [Lateral Nine](canal_name)
  allocation_faq> while I've got you are we still on 62 percent this year
  ! Yes, no change.
  none> any idea what diesel's going for in town
  goodbye> hooroo
- |
  order_water> Water needed up to [20th June](off_date) starting [16th June](on_date) for [sugarcane](crops) and [onion](crops)
  ? turnout
  > [OL-233](turnout)
  ? method
  > [pipes with small emitters at each plant](method=drip)
  ? flow: Is 2 cfs enough?
  affirm,answer> [more than sufficient](flow=2)
  > [onion](crops-) is already lifted, put [turmeric](crops)
- |
  notice_faq> is 24 hrs enough heads up
  ! We need two days.
  order_water> then start me [Saturday](on_date), running the [center pivot](method=sprinkler) on [potatoes](crops)
  ? off_date
  > [shut it that same evening](off_date=Saturday)
  ? turnout: You have N-12 on the north field and S-31 on the south.
  > [south](turnout=S-31)
  ? flexible
  affirm,answer> [a day either way won't hurt](flexible=true)
- |
  order_water> buenas, I need [4](flow) cfs for the [almonds](crops), [pistachios](crops) and [melons](crops)
  ? on_date
  tariff_faq> is it still 55 the acre foot?
  ? on_date: It's 58 now. When should it come on?
  > [August 3](on_date). at that price only the trees, no [melons](crops-)
  ? turnout
  > [D-907](turnout), and lower it to [3](flow)
  thank> gracias, very kind
- |
  report_canal> something you should know about on [Miller Ditch](canal_name)
  ? observation
  > [bank is seeping near the old bridge](observation)
  ! I'll log it as seepage.
  none> hang on im walking closer
  ! Take care.
  > its worse, [the bank has washed out completely](observation)
  human_handoff> get me the ditch rider now
- |
  order_water> Please schedule water for our [citrus](crops) at sluice [K15](turnout)
  ? on_date: The next run begins 7 September. Join it?
  deny,answer> Our pump only comes back on [10 September](on_date)
  ? off_date
  > [Close whenever suits you](off_date=any)
  ? flow
  > [1.5](flow), through [overhead sprayers](method=sprinkler)
  > The pump is delayed again. [Remove the start](on_date=none) until I confirm
- |
  order_water> put me on the list [Friday](on_date) thru [Sunday](off_date), [fine to bump me if you're full](flexible=true)
  ? crops
  > [pasture](crops) and some [oats](crops)
  ? flow
  > neighbor takes 10 but my ditch only handles [7](flow)
  ? turnout
  > [W-66](turnout). actually begin a day later, [Saturday](on_date)
  bot_challenge> this isnt Marge at the office is it
