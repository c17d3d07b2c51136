intents:
  buy_match_tickets: {aka: getSeats, about: buy tickets for a home match, form: opponent ticket_count stand budget step_free}
  transfer_ticket: {aka: passToFriend, about: pass a ticket on to someone else, form: member_no holder recipient opponent}
  faq_bag_policy: {aka: prohibitedItems, about: what can be brought into the ground}
  faq_gates_open: {about: when the turnstiles open}
  faq_postponed: {aka: matchCalledOff, about: what happens to tickets if a match is called off}
slots:
  opponent: {kind: company, aka: visiting_team, about: the team we are playing, asks: "Which match?"}
  ticket_count: {kind: number, aka: qty, about: number of tickets, asks: "How many tickets?"}
  stand: {kind: choice, aka: section, about: part of the ground, asks: "Which area?", values: family | terrace | hospitality | away}
  budget: {kind: money, about: most they will pay per ticket, asks: "What's your limit per ticket?"}
  step_free: {kind: bool, aka: accessible, about: whether step-free access is needed, asks: "Do you need step-free access?"}
  member_no: {kind: code, about: membership number of the ticket holder, asks: "What's the membership number?"}
  holder: {kind: person, aka: from_fan, about: who has the ticket now, asks: "Whose ticket is it?"}
  recipient: {kind: person, aka: to_fan, about: who will get the ticket, asks: "Who should it go to?"}
chats:
- |
  buy_match_tickets> taking my 5 year old to her first game, [Exeter](opponent), [somewhere with other kids and no swearing](stand=family)
  ? ticket_count
  > [2](ticket_count), under [£18](budget) each if poss
  ? step_free
  deny,answer> [stairs are no bother](step_free=false)
  ! 2 in the family stand for Exeter.
  > grandad's invited himself. [3](ticket_count), and [he's on a mobility scooter](step_free=true)
  faq_bag_policy> can she bring a flask of hot choc
- |
  transfer_ticket> stuck on a rig for the [Northampton](opponent) game so [Gaz Pickering](recipient) can have my seat
  ? holder
  > [Ewan Strachan](holder)
  ? member_no
  > row F seat 112, member [M204481](member_no)
  ! Transfer from Ewan Strachan to Gaz Pickering?
  deny,answer> he's just cried off, typical. [Lorna Tait](recipient) will go
  thank> cheers bud
- |
  buy_match_tickets> I have [eight](ticket_count) clients to impress, need [a box with lunch laid on](stand=hospitality)
  ? opponent: Boxes remain for Bath on the 6th and Saracens on the 20th.
  > they fly out on the 10th so [the earlier game](opponent=Bath)
  ? budget
  > [company's paying, sky's the limit](budget=any)
  ? step_free
  faq_postponed> what if the pitch is frozen on the 6th
  ! Tickets carry over to the new date.
  none> can you arrange a helicopter from the airport
- |
  buy_match_tickets> we're [visiting supporters](stand=away) coming over with [Toulon](opponent), is there still places
  ? ticket_count
  > we were 7 but now [5](ticket_count)
  ? budget: Seats there are £32. Is that all right as a limit?
  affirm,answer> [ça va, we accept](budget=£32)
  ? step_free
  deny,answer> [all young and fit](step_free=false)
  faq_gates_open> our train arrives 12h40, can we enter already
- |
  transfer_ticket> [Sunita Rao](recipient) is going in place of my husband [Vikram Rao](holder)
  ? opponent
  > he's back for Gloucester, it's only [Leicester](opponent) he'll miss
  ? member_no
  none> its on his card, let me find his wallet
  ? member_no
  > [M771036](member_no)
  ! Ready to send to Sunita Rao.
  > [take her name off for the moment](recipient=none), she's not sure about childcare
- |
  buy_match_tickets> [one](ticket_count) for the derby, [i like to stand with the singers](stand=terrace)
  ? opponent: Do you mean Newcastle?
  affirm,answer> [who else](opponent=Newcastle)
  ? budget
  > paid 15 last season, could stretch to [20 quid](budget)
  ! The terrace is sold out for that match.
  > gutted. [anywhere in the ground then](stand=any) and [forget the price cap](budget=none)
  bot_challenge> am i moaning at a robot here
- |
  transfer_ticket> cant use my ticket, number is [M350912](member_no), name [Tevita Fonua](holder)
  ? recipient: Last time you sent it to Sione Latu. Same again?
  affirm,answer> [yeah give it to him](recipient=Sione Latu)
  ? opponent
  > [Bristol](opponent)
  ! Done for Bristol.
  > ah wrong week bro, its [Harlequins](opponent)
  goodbye> sweet, catch ya
- |
  faq_bag_policy> are crutches allowed in
  ! Yes, they are.
  buy_match_tickets> good, then id like to see [Sale](opponent), [cant do any steps though](step_free=true)
  ? stand: The terrace has a ramp. Will that do?
  deny,answer> not on one leg for 80 mins! [family](stand=family) bit please
  ? ticket_count
  > no more than [£27](budget) a head
  ? ticket_count
  > [four](ticket_count)
