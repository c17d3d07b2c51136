intents:
  hvac_repair: {aka: serviceCall, about: get heating or cooling fixed, form: system issue current_temp set_temp plan_member callback arrival}
  order_filters: {aka: filter_refill, about: order air filters, form: filter_sizes callback}
  hvac_financing: {aka: faq_payments, about: paying for a system over time}
  hvac_lifespan: {aka: faq_replace_when, about: how long systems last}
  hvac_plan_info: {aka: faq_membership, about: what the maintenance plan includes}
slots:
  system: {kind: choice, aka: equipment, about: which system is faulty, asks: "Furnace, AC or heat pump?", values: furnace | ac | heat pump}
  issue: {kind: free, about: what it is doing, asks: "What's it doing?"}
  current_temp: {kind: number, aka: indoor_reading, about: actual indoor temperature, asks: "How warm is it inside?"}
  set_temp: {kind: number, aka: setpoint, about: temperature the thermostat is set to, asks: "What's the thermostat set to?"}
  plan_member: {kind: bool, about: whether on the maintenance plan, asks: "Are you on our plan?"}
  callback: {kind: phone, about: number to call, asks: "Best phone number?"}
  arrival: {kind: time, about: when the technician arrives, asks: "What time works?"}
  filter_sizes: {kind: list, about: filter sizes to order, asks: "Which sizes?"}
chats:
- |
  hvac_repair> its [88](current_temp) in my living room with the [air conditioner](system=ac) on [72](set_temp), help
  ? issue
  > [fan spins but the air is warm](issue)
  ? plan_member
  affirm,answer> [y'all bill me every month for it](plan_member=true)
  ? arrival: I have 1pm or 5pm.
  > [sooner, I'm melting](arrival=1pm)
  ? callback
  > [602-555-0148](callback). its up to [91](current_temp) now btw
- |
  order_filters> running low, send me [16x25x1](filter_sizes) and [20x20x1](filter_sizes)
  ? callback
  > [the second size](filter_sizes-=20x20x1) is wrong, should be [20x24x1](filter_sizes)
  ? callback
  > [(314) 555-0190](callback)
  ! Ordered.
  hvac_plan_info> would these be free if I joined
  ! Yes, four a year.
  thank> hm ok thanks for the info
- |
  hvac_repair> woke up freezing, [the gas burner in the basement](system=furnace) [clicks and never lights](issue)
  ? current_temp
  > we keep it at [68](set_temp)
  ? current_temp
  > [51](current_temp), and 9 below outside
  ? plan_member
  deny,answer> [first time calling you](plan_member=false)
  ? arrival
  hvac_lifespan> its 22 years old, is it even worth fixing
- |
  hvac_repair> [heat pump](system=heat pump) is [making a grinding noise](issue), could a tech come at [3:30](arrival)
  ? set_temp
  > [70](set_temp)
  ? current_temp
  > [dead on that](current_temp=70), it works its just loud
  ? callback
  > text my husband [919-555-0177](callback)
  ! Booked for 3:30.
  > thats school pickup duh. [4:45](arrival)
- |
  hvac_financing> can a new unit be paid monthly
  ! Yes, over 60 months.
  hvac_repair> ok first try to fix mine, [the one for cooling](system=ac)
  ? issue
  > [ice on the pipe and dripping](issue)
  ? arrival: Is 8am okay?
  affirm,answer> [early but I survive](arrival=8am)
  ? set_temp
  > I ask for [65](set_temp) and it gives only [79](current_temp)
- |
  hvac_repair> My mother's [furnace](system=furnace) needs a look. She's 84 and [a member of your plan](plan_member=true)
  ? current_temp
  none> Calling her now, hold please
  ? current_temp
  > She reads [sixty](current_temp)
  ? arrival
  > [She's in all day, doesn't matter](arrival=any)
  ? callback
  > Not hers, she won't hear it. Mine is [716-555-0123](callback)
- |
  order_filters> need filters again, number on file is [503-555-0166](callback)
  ? filter_sizes: Last time you had 14x30x1. Same again?
  affirm,answer> [yup repeat it](filter_sizes=14x30x1), plus a [12x12x1](filter_sizes) for upstairs
  ! Two sizes, ready to order.
  > wait found a whole case in the closet, [clear the order](filter_sizes=none)
  ! Cleared.
  none> do you clean dryer vents
  ! We don't.
  goodbye> alright later
- |
  hvac_repair> [burning smell from the vents](issue), I can be home by [11](arrival)
  ? system
  > [the outdoor unit that does both heat and cool, no furnace here](system=heat pump)
  ? plan_member
  hvac_plan_info> does the plan waive the $89 fee
  ? plan_member: It does. Are you a member?
  deny,answer> [let it lapse, of course](plan_member=false)
  ? callback
  > [drop the time for now](arrival=none) boss wont let me leave
