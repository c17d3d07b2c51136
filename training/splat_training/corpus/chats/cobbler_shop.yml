intents:
  repair_shoes: {aka: new_ticket, about: get footwear mended, form: footwear jobs sole_material drop_day ready_by polish}
  check_ticket: {aka: is_it_ready, about: check on a repair already left with us, form: ticket phone}
  ask_hours: {aka: faq_open, about: opening hours}
  ask_prices: {aka: faq_cost, about: repair prices}
  ask_guarantee: {aka: faq_warranty, about: whether repairs are guaranteed}
slots:
  footwear: {kind: text, aka: item, about: the shoes to mend, asks: "What sort of shoes?"}
  jobs: {kind: list, about: parts to replace, asks: "What needs replacing?"}
  sole_material: {kind: choice, about: material for new soles, asks: "Leather, rubber or crepe?", values: leather | rubber | crepe}
  drop_day: {kind: date, about: day the shoes are brought in, asks: "When will you bring them?"}
  ready_by: {kind: date, aka: deadline, about: day they are needed back, asks: "When do you need them back?"}
  polish: {kind: bool, about: whether to polish them, asks: "Want them polished?"}
  ticket: {kind: code, aka: stub_no, about: repair ticket number, asks: "Ticket number?"}
  phone: {kind: phone, about: number to text, asks: "Which number shall we text?"}
chats:
- |
  repair_shoes> my [brogues](footwear) need new [soles](jobs) and [heels](jobs)
  ? sole_material
  > [first one](sole_material=leather)
  ? drop_day
  > need them for [the 20th](ready_by)
  ? drop_day
  > [tomorrow](drop_day) on my way to work
  ? polish
  affirm,answer> [might as well](polish=true)
- |
  check_ticket> left some boots last week, done yet?
  ? ticket
  > stub's smudged, think [0832](ticket)
  ? phone
  > [07700 900412](phone)
  ! I can't find 0832.
  > try [0882](ticket)
  ! Those are ready.
  ask_hours> you there till 6?
- |
  repair_shoes> [zip](jobs) bust on my [knee boots](footwear)
  ? drop_day
  > [thurs](drop_day)
  ? ready_by
  > [same day](ready_by=thurs) if poss
  ? polish
  deny,answer> [god no theyre suede](polish=false)
  ! Zip on knee boots, in and out Thursday.
  none> do you cut keys too
- |
  ask_prices> resole cost?
  ! From £38.
  repair_shoes> ok do my [loafers](footwear), [outsoles](jobs) and [insoles](jobs)
  ? sole_material: Rubber grips best. Go with that?
  deny,answer> rather keep them [crepe](sole_material=crepe)
  ? drop_day
  > leave the [insoles](jobs-), found spares
  ? ready_by
  > [no hurry at all](ready_by=any)
- |
  repair_shoes> [sandals](footwear) repair, bringing [today](drop_day), want back [Monday](ready_by)
  ? jobs
  > [buckle](jobs) only, strap is fine
  ? polish
  ask_guarantee> if it breaks in one month then?
  ? polish: We redo it free. Polish?
  deny,answer> [no need](polish=false)
  ! In today, back Monday. Correct?
  deny,answer> cant come in till [Saturday](drop_day)
- |
  repair_shoes> dog ate my [stilettos](footwear), fixable?
  ? jobs
  > [heel tips](jobs), [lining](jobs)
  ? ready_by: We could do 3 March, or 8 March for less.
  > [the cheap one](ready_by=8 March)
  ? drop_day
  > [dont bother with the inside](jobs-=lining)
  ? polish
  affirm,answer> [make em shine](polish=true)
- |
  check_ticket> any news on [T-519](ticket)
  ? phone
  > wifes, [07700 900871](phone)
  ! Still on the bench. We'll text when done.
  > [dont use that number](phone=none), its a surprise
  ? phone
  none> one mo
  ? phone
  > work mobile [07700 900236](phone)
- |
  repair_shoes> [work boots](footwear) worn through, want [rubber](sole_material=rubber) on them
  ? ready_by
  > back [18 Oct](ready_by), dropping [11 Oct](drop_day)
  ? jobs
  > [half soles](jobs) n [eyelets](jobs)
  ? polish
  deny,answer> [theyd be filthy in an hour](polish=false)
  ! All booked.
  thank,goodbye> ta, bye
