intents:
  START_SERVICE: {aka: turn_on, about: open a water account, form: HOLDER_FIRST HOLDER_LAST SERVICE_ADDR MAILING_ADDR START_ON OCCUPANCY AUTOPAY}
  REPORT_LEAK: {aka: main_break, about: report water leaking in the street, form: LEAK_LOCATION LEAK_DETAILS}
  FAQ_HARDNESS: {aka: water_quality, about: hardness and what is in the water}
  FAQ_WATERING: {aka: drought_rules, about: outdoor watering restrictions}
  FAQ_SETUP_FEE: {aka: connection_cost, about: fees for a new account}
slots:
  HOLDER_FIRST: {kind: first_name, about: account holder's first name, asks: "Account holder's first name?"}
  HOLDER_LAST: {kind: last_name, about: account holder's last name, asks: "Last name?"}
  SERVICE_ADDR: {kind: address, aka: premises, about: where water is supplied, asks: "Which address needs water?"}
  MAILING_ADDR: {kind: address, aka: bill_to, about: where bills are sent, asks: "Where should bills go?"}
  START_ON: {kind: date, about: first day of service, asks: "Starting when?"}
  OCCUPANCY: {kind: choice, about: owner or tenant, asks: "Do you own or rent?", values: owner | tenant}
  AUTOPAY: {kind: bool, about: whether bills are paid automatically, asks: "Enroll in autopay?"}
  LEAK_LOCATION: {kind: address, about: where the leak is, asks: "Where is the leak?"}
  LEAK_DETAILS: {kind: free, about: what the leak looks like, asks: "What do you see?"}
chats:
- |
  START_SERVICE> [closing on my first house](OCCUPANCY=owner) at [418 Juniper St](SERVICE_ADDR) and I'd like to be able to shower by [April 2](START_ON)
  ? HOLDER_FIRST
  > [DeShawn](HOLDER_FIRST) [Whitlock](HOLDER_LAST)
  ? MAILING_ADDR
  > [to the new house](MAILING_ADDR=418 Juniper St)
  ? AUTOPAY
  affirm,answer> [I'd forget otherwise](AUTOPAY=true)
  ! All set.
  FAQ_WATERING> putting down sod, can I run sprinklers on Tuesdays
- |
  REPORT_LEAK> [water bubbling up through the asphalt](LEAK_DETAILS) in front of [77 Grant Ave](LEAK_LOCATION)
  ! Thanks. Is that report right?
  deny,answer> walked closer, its more by [81 Grant Ave](LEAK_LOCATION)
  ! Updated, a crew is coming.
  FAQ_HARDNESS> separately why does my kettle get so crusty, is the water hard
  ! Yes, fairly hard.
  none> which softener brand should i buy
  ! I can't advise on that.
  thank> no worries thx
- |
  START_SERVICE> bills to [PO Box 312](MAILING_ADDR), water on at [9 Lakeshore Rd](SERVICE_ADDR) please
  ? OCCUPANCY
  > [inherited it from my aunt](OCCUPANCY=owner)
  ? HOLDER_LAST
  > she was a Lindqvist, I'm [Barrera](HOLDER_LAST)
  ? START_ON
  > [nobody's living there yet so whenever](START_ON=any)
  ? AUTOPAY
  deny,answer> [I like to see a bill before money leaves](AUTOPAY=false). first name's [Ines](HOLDER_FIRST)
- |
  START_SERVICE> [my landlord](OCCUPANCY=tenant) say I must put the water in my name
  ? HOLDER_FIRST
  > [Nguyen](HOLDER_LAST) is family name, first is [Thuy](HOLDER_FIRST)
  ? SERVICE_ADDR
  FAQ_SETUP_FEE> he tell me it cost 50 to open, true?
  ? SERVICE_ADDR: It's $30. Which address?
  > [2605 Bell St Apt 3](SERVICE_ADDR)
  ? START_ON: We can start this Friday or next Monday.
  > [before the weekend](START_ON=this Friday) please
- |
  REPORT_LEAK> someone should know about this hydrant
  ? LEAK_DETAILS
  > [gushing from the side and icing the sidewalk](LEAK_DETAILS)
  ? LEAK_LOCATION
  none> lemme look at the sign
  ? LEAK_LOCATION
  > I live on Fulton but this is [1500 Canal Blvd](LEAK_LOCATION)
  ! Reported.
  bot_challenge> does a person see this or are you just software
- |
  START_SERVICE> daughter [signed a lease](OCCUPANCY=tenant) at [36 College Way](SERVICE_ADDR), needs water from [Aug 15](START_ON)
  ? HOLDER_FIRST
  > put [Hailey](HOLDER_FIRST)
  ? MAILING_ADDR: Send bills to 36 College Way?
  deny,answer> she'd never open them. [802 Ridgecrest Dr](MAILING_ADDR)
  ? HOLDER_LAST
  > [Stroud](HOLDER_LAST). you know what make it me, [Paula](HOLDER_FIRST), since I'm paying
  ? AUTOPAY
  affirm,answer> [might as well](AUTOPAY=true)
- |
  FAQ_SETUP_FEE> any deposit for new customers
  ! Just a $30 fee.
  START_SERVICE> cool open one for [Yusuf](HOLDER_FIRST) [Demir](HOLDER_LAST), [with automatic payments](AUTOPAY=true)
  ? START_ON: Start tomorrow?
  affirm,answer> [works for me](START_ON=tomorrow)
  ? SERVICE_ADDR
  > [550 Orchard Pl](SERVICE_ADDR), mail goes there too so [use it for both](MAILING_ADDR=550 Orchard Pl)
  ! Yusuf Demir, tomorrow, autopay on. Confirm?
  deny,answer> [I'll pay by hand](AUTOPAY=false) till my paycheck settles
- |
  START_SERVICE> need water turned on for a flip [I bought](OCCUPANCY=owner)
  ? SERVICE_ADDR
  > send the paperwork to my office, [12 Commerce Sq](MAILING_ADDR)
  ? SERVICE_ADDR
  > [97 Dunbar St](SERVICE_ADDR), from [the 1st](START_ON)
  ? HOLDER_LAST
  > [erase the office address](MAILING_ADDR=none), we're relocating
  ? HOLDER_LAST
  > [Kowalczyk](HOLDER_LAST), good luck spelling it
