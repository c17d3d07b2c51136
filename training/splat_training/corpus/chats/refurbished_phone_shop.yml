intents:
  trade_in: {aka: partExchange, about: swap an old phone for a refurbished one, form: old_model new_model condition unlocked accessories top_up}
  report_fault: {aka: warrantyClaim, about: report a fault with a phone bought here, form: serial fault}
  faq_battery: {aka: askBatteryHealth, about: how good the batteries are}
  faq_data_wipe: {aka: askErasure, about: what happens to data on traded phones}
  faq_instalments: {aka: askPayMonthly, about: whether customers can pay in parts}
slots:
  old_model: {kind: title, aka: device_in, about: the phone being handed in, asks: "What phone are you trading in?"}
  new_model: {kind: title, aka: device_out, about: the phone being bought, asks: "Which phone would you like?"}
  condition: {kind: choice, aka: grade, about: state of the old phone, asks: "What condition is yours in?", values: like new | worn | broken}
  unlocked: {kind: bool, aka: sim_free, about: whether the old phone works on any network, asks: "Is it unlocked?"}
  accessories: {kind: list, about: extras to buy, asks: "Any accessories?"}
  top_up: {kind: money, aka: cash_on_top, about: most the customer will add, asks: "How much can you add on top?"}
  serial: {kind: code, about: serial number, asks: "What's the serial number?"}
  fault: {kind: free, about: what is wrong, asks: "What's it doing?"}
chats:
- |
  trade_in> [dropped it off a ladder and the screens in bits](condition=broken), its a [Galaxy S20](old_model). fancy a [Pixel 8](new_model)
  ? unlocked
  deny,answer> [stuck on vodafone](unlocked=false)
  ? accessories
  > a [rugged case](accessories) obviously lol
  ? top_up
  faq_instalments> could i spread it over 6 months
  ? top_up: Yes, interest free. How much can you add?
  > [£200](top_up), and a [glass protector](accessories) too
- |
  trade_in> I wan get [iPhone 14](new_model), I go give you my [iPhone XR](old_model) plus [150k](top_up)
  ? condition
  > [small small scratches for back](condition=worn)
  ? unlocked
  affirm,answer> [I don use MTN and Glo inside](unlocked=true)
  ! The iPhone 14 needs 220k. For 150k there is the iPhone 12 or iPhone 13 mini.
  > give me [the mini](new_model=iPhone 13 mini)
  ? accessories
  faq_battery> the battery reach 90 percent?
- |
  report_fault> got it from you 3 weeks ago and [it restarts whenever I open the camera](fault)
  ? serial
  none> one sec gotta find it in settings
  ! It's under About.
  > [R58N70KLM2](serial)
  ! Logged.
  > that last digit was a Z, [R58N70KLMZ](serial)
  ! Fixed.
  none> can you get my old photos off a dead laptop
- |
  trade_in> Won a [OnePlus 12](old_model) in a raffle, [plastic film is still on](condition=like new)
  ? new_model
  > Anything with buttons. [I genuinely don't mind which](new_model=any)
  ? accessories: Would you like a charging dock?
  affirm,answer> [Might be handy](accessories=charging dock), and a [lanyard](accessories)
  ? unlocked
  > [Box says SIM free](unlocked=true)
  ! All noted.
  > Second thoughts about [the dock](accessories-=charging dock), leave it
- |
  faq_data_wipe> if I send mine do strangers see my messages
  ! We erase every phone on arrival.
  trade_in> ok. I have [Redmi Note 10](old_model)
  ? new_model
  > [same model](new_model=Redmi Note 10) just more storage
  ? condition
  > max i can put is [Rs 3000](top_up)
  ? condition: Would you call it like new?
  deny,answer> I wish. [paint is rubbed off the corners](condition=worn)
- |
  report_fault> serial [F2LX9044](serial), something's off with this handset
  ? fault
  > [callers can't hear me unless I use speaker](fault)
  ! That's covered. We'll email a label.
  trade_in> honestly I'd rather trade up to the [Xperia 5](new_model)
  ? top_up: That would be about $120 on top. OK?
  affirm,answer> [I can live with that](top_up=$120)
  ? old_model
  human_handoff> get me an associate, this is getting complicated
- |
  trade_in> upgrading my teen from a [Moto G7](old_model) to a [Galaxy A54](new_model), with [earbuds](accessories) and a [pop socket](accessories)
  ? condition
  > he says its actually the [Moto G8](old_model)
  ? condition
  > [wont even switch on](condition=broken)
  ? top_up
  > [no extras after all](accessories=none), he can use his pocket money
  ? top_up
  > [250 bucks](top_up) or thereabouts
- |
  trade_in> hello I look for [Fairphone 4](new_model) in exchange
  ? old_model
  > before I had Nokia but now is [Huawei P30](old_model)
  ? unlocked
  > [yes](unlocked=true), and I add [€180](top_up)
  ! Fairphone 4 for your Huawei P30 plus €180.
  > I checked, sorry, [it accepts only Orange cards](unlocked=false)
  ! That lowers the value by 30.
  > then [cancel my phone choice](new_model=none), I think more
