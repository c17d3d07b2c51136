intents:
  port_number: {aka: switchToUs, about: bring a number from another network, form: number_to_keep current_network sim_type contact_number}
  buy_roaming: {aka: travel_pack, about: buy a roaming pack, form: countries days data_gb auto_renew}
  block_sim: {aka: lost_phone, about: block the SIM of a lost or stolen phone, form: what_happened contact_number}
  faq_coverage: {aka: signal_map, about: where there is signal}
  faq_port_time: {aka: switch_duration, about: how long a switch takes}
  faq_hotspot: {aka: tethering, about: whether data can be shared}
slots:
  number_to_keep: {kind: phone, aka: msisdn, about: number being moved to us, asks: "Which number do you want to keep?"}
  contact_number: {kind: phone, aka: alt_phone, about: number to reach the customer on, asks: "Where can we reach you meanwhile?"}
  current_network: {kind: company, aka: donor, about: network being left, asks: "Who are you with now?"}
  sim_type: {kind: choice, about: kind of SIM, asks: "Physical SIM or eSIM?", values: physical | esim}
  countries: {kind: list, aka: destinations, about: countries to roam in, asks: "Which countries?"}
  days: {kind: number, about: days of roaming, asks: "For how many days?"}
  data_gb: {kind: number, aka: allowance, about: gigabytes of roaming data, asks: "How many GB?"}
  auto_renew: {kind: bool, about: whether the pack renews itself, asks: "Renew it automatically?"}
  what_happened: {kind: free, about: how the phone was lost, asks: "What happened to the phone?"}
chats:
- |
  port_number> [Safaricom](current_network) has tired me, I want to come over with my line [0722 555 014](number_to_keep)
  ? sim_type
  > [my phone is old, it needs the card](sim_type=physical)
  ? contact_number
  faq_port_time> will I be off air more than 2 days
  ? contact_number: About an hour. Where can we reach you?
  > ah then [that same line](contact_number=0722 555 014) is fine
  ! All noted.
  faq_coverage> and is your signal ok in Kitui
- |
  buy_roaming> honeymoon in [Italy](countries) and [Greece](countries), [twelve](days) days, about [20](data_gb) gigs should cover it
  ? auto_renew
  deny,answer> [only planning on the one honeymoon](auto_renew=false)
  ! Italy and Greece, twelve days, 20 GB?
  deny,answer> she streams everything, make it [35](data_gb)
  ! Updated.
  > add [Malta](countries). we change planes in Qatar but wont need it there
  ! Added.
  faq_hotspot> can her tablet run off mine
- |
  block_sim> [two guys on a motorbike snatched my phone](what_happened) pls stop the line
  ? contact_number
  > this is my sisters, [0733 555 981](contact_number)
  ! Blocked. We'll call that number.
  > she's leaving at 5, use my office [020 555 7720](contact_number)
  ! Noted.
  none> can you track where it is now
  ! I can't, sorry.
  thank> ok thanks for being quick
- |
  port_number> call me on [082 555 3001](contact_number) but the one I'm moving across is [071 555 6642](number_to_keep)
  ? current_network
  > was MTN years back, [Vodacom](current_network) now
  ? sim_type: Your phone supports eSIM. Use that?
  affirm,answer> [ja why not](sim_type=esim)
  ! Ready to submit.
  > eish typo, it ends 24. [071 555 6624](number_to_keep)
  ! Fixed.
  affirm> lekker, send it
- |
  buy_roaming> I drive trucks into [Uganda](countries) and [Rwanda](countries) and need data there
  ? data_gb: Packs are 3, 8 or 15 GB.
  > [smallest](data_gb=3), its just whatsapp
  ? days
  > [30](days), and [let it roll over each time](auto_renew=true)
  ! Ready to buy.
  > route changed, [Burundi](countries) in place of [the second one](countries-=Rwanda)
  ! Changed.
  faq_coverage> is there 4G at the Busia border
- |
  buy_roaming> need my phone working at a conference abroad
  ? countries
  > im there [5](days) days
  ? countries
  > [Singapore](countries)
  ? data_gb
  > [don't care, work's paying](data_gb=any)
  ? auto_renew
  > [blank out the length](days=none), boss may extend the trip
- |
  port_number> can I keep my number if I join, and [no plastic, just the QR code](sim_type=esim)
  ? number_to_keep
  none> wait i never remember it
  ? number_to_keep
  > [98450 55512](number_to_keep) on [Jio](current_network)
  ? contact_number
  > papa's mobile [99001 55578](contact_number)
  ! Submitted.
  > [pls dont call him actually](contact_number=none), he'll think its fraud
- |
  block_sim> need my sim frozen asap
  ? what_happened
  > [left it on the night bus](what_happened) like an idiot
  ! It's blocked.
  buy_roaming> also flying to [Ghana](countries) soon, put [6](data_gb) GB on the replacement
  ? days: Is 14 days enough?
  deny,answer> wedding plus family visits, more like [21](days)
  ? auto_renew
  affirm,answer> [better had, I always overstay](auto_renew=true)
