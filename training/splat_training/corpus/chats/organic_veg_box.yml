intents:
  join_scheme: {aka: newMember, about: sign up for a weekly veg box, form: box_size dislikes additions add_eggs zip safe_place}
  report_missed_box: {aka: noShow, about: report a box that did not come, form: member_no due_date}
  faq_whats_in_season: {aka: boxContents, about: what is in the box this week}
  faq_pesticides: {aka: isOrganic, about: how the produce is grown}
  faq_holidays: {aka: skipPolicy, about: whether weeks can be skipped}
slots:
  box_size: {kind: choice, aka: shareSize, about: size of box, asks: "Which size box?", values: single | couple | family}
  dislikes: {kind: list, aka: neverSend, about: produce to leave out, asks: "Anything you never want?"}
  additions: {kind: list, aka: alwaysAdd, about: extra goods to add each week, asks: "Any weekly extras?"}
  add_eggs: {kind: bool, about: whether to include eggs, asks: "Eggs as well?"}
  zip: {kind: postcode, about: delivery postcode, asks: "What's your postcode?"}
  safe_place: {kind: text, aka: leaveAt, about: where to leave the box, asks: "Where can we leave it?"}
  member_no: {kind: code, about: membership number, asks: "Your member number?"}
  due_date: {kind: date, about: when the missing box was due, asks: "When should it have come?"}
chats:
- |
  join_scheme> [me, the wife and three teenagers](box_size=family) want to eat better. never send [beetroot](dislikes), always send [sourdough](additions)
  ? add_eggs
  deny,answer> [we keep hens](add_eggs=false)
  ? zip
  > [TQ9 5HW](zip)
  ? safe_place
  > in the [log store](safe_place). eldest says no [celery](dislikes) either
  ! All noted.
  > that floods come to think of it, use the [porch](safe_place)
- |
  report_missed_box> nothing on my step [yesterday](due_date) and I waited till 9
  ? member_no
  > [VB1408](member_no)
  ! Yesterday wasn't your delivery day.
  > oh duh I mean [Tuesday](due_date)
  ! I see it. We'll credit you.
  faq_holidays> we're in Maine for 2 weeks in July, can members sit those out
  ! Yes, any week.
  none> got a good recipe for kohlrabi
- |
  join_scheme> id like to start a box, [live on my own](box_size=single), [97214](zip)
  ? dislikes
  > add [honey](additions) and [oat milk](additions) each week
  ? dislikes
  > [cilantro](dislikes) [turnips](dislikes) [okra](dislikes)
  ? add_eggs
  deny,answer> [vegan](add_eggs=false). which means [honey](additions-) should go too lol
  ! Done.
  > i'll give [okra](dislikes-) another chance actually
- |
  faq_pesticides> do you people spray anything
  ! Nothing synthetic. We're certified organic.
  join_scheme> then register [my husband and I](box_size=couple)
  ? safe_place
  > the [guard house](safe_place)
  ? additions: Many members add avocados. Would you?
  deny> we have a tree dropping them daily
  ? add_eggs
  affirm,answer> [a tray would be welcome](add_eggs=true), and [goat cheese](additions)
- |
  join_scheme> Hi, neighbour has your box and I am jealous, I want also
  ? box_size: Single is 12, couple 18 and family 26.
  > [for 18](box_size=couple)
  ? dislikes
  faq_whats_in_season> is there fennel now?
  ? dislikes: Yes, fennel and chard this week. Anything you never want?
  > [this first one](dislikes=fennel) I can't eat
  ? zip
  > [3511 LX](zip), and [put it where you like](safe_place=any)
- |
  report_missed_box> member [6620](member_no) here, box has gone walkabout
  ? due_date: Was that the one due 11 March?
  affirm,answer> [you got it](due_date=11 March)
  ! The driver's photo shows a green door.
  none> hold up, checking next door
  ! OK.
  > no luck. also I gave you my old number, its [6902](member_no) since we moved
  ! That explains it.
  human_handoff> can someone from the farm give me a bell
- |
  join_scheme> Could I subscribe, with [apple juice](additions), [butter](additions) and [half a dozen eggs](add_eggs=true)
  ? box_size: Would the family box be right?
  deny,answer> Heavens no, [I'm a widower, it's only me](box_size=single)
  ! With extras that's £31 a week.
  > Too steep on a pension. [Do away with the weekly extras](additions=none) but keep the eggs
  ? zip
  > [LA22 0DB](zip), leave it in the [greenhouse](safe_place)
  ! Thank you.
  goodbye> Cheerio for now
- |
  join_scheme> want in on the veg thing but [sprouts](dislikes) and [swede](dislikes) are banned in this house
  ? zip
  > work is M1 4BT but deliver to home, [M21 9EG](zip)
  ? add_eggs
  > [take em or leave em](add_eggs=any)
  ? safe_place: Behind the bins, perhaps?
  deny,answer> foxes. [side passage](safe_place)
  ! Got it.
  > gf says im being a baby so [lift all the bans](dislikes=none)
