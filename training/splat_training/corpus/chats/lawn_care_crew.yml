intents:
  startService: {aka: signup_yard, about: set up yard work, form: services yardSize firstVisit lastVisit gateLocked zip}
  skipVisit: {aka: pause_once, about: skip one scheduled visit, form: customerName skipDate}
  rainPolicy: {aka: faq_wet_days, about: what happens to visits when it rains}
  clippings: {aka: faq_haul_away, about: what is done with cuttings}
  pricing: {aka: faq_cost, about: what yard work costs}
slots:
  services: {kind: list, aka: jobs, about: yard jobs wanted, asks: "What work do you need?"}
  yardSize: {kind: choice, about: size of the yard, asks: "Small, medium or large yard?", values: small | medium | large}
  firstVisit: {kind: date, aka: season_start, about: when visits begin, asks: "When should we start?"}
  lastVisit: {kind: date, aka: season_end, about: when visits end, asks: "When should we stop?"}
  gateLocked: {kind: bool, about: whether the gate is kept locked, asks: "Is the gate locked?"}
  zip: {kind: postcode, about: zip code of the yard, asks: "Zip code?"}
  customerName: {kind: person, about: name on the account, asks: "Whose account is it?"}
  skipDate: {kind: date, about: the visit to skip, asks: "Which visit should we skip?"}
chats:
- |
  startService> deploying overseas and my wife shouldn't have to deal with the [mowing](services), cover us [May 1](firstVisit) through [Oct 31](lastVisit)
  ? yardSize
  > [three acres, it's a beast](yardSize=large)
  ? gateLocked
  deny,answer> [doesn't even have a latch](gateLocked=false)
  ? zip
  > [37042](zip), throw in [edging](services)
  ! May 1 to Oct 31, mowing and edging?
  deny,answer> orders changed, I'm not back till [Nov 20](lastVisit)
- |
  skipVisit> bounce house will be up on [the 12th](skipDate) so dont send the crew
  ? customerName
  > I'm Tom but its under [Renee Thibodeaux](customerName)
  ! Skipping the 12th.
  > shoot the party's [the 19th](skipDate)
  ! Changed.
  rainPolicy> if it pours on a Thursday do y'all just come Friday
  ! Next dry day, yes.
  thank> perfect thank ya
- |
  startService> HOA sent a nasty letter. need [weeding](services), [hedge trimming](services), [mulch](services) starting [this week](firstVisit)
  ? yardSize
  > [postage stamp](yardSize=small)
  ? lastVisit
  pricing> whats that run, under 80 a visit?
  ? lastVisit: About $95. When should we stop?
  > yikes take off [the hedges](services-=hedge trimming)
  ? lastVisit
  > [no preference, up to you guys](lastVisit=any)
- |
  startService> one time [leaf cleanup](services) in [48104](zip)
  ? firstVisit: We could do Nov 3, Nov 10 or Nov 17.
  > maple drops late, [last of the three](firstVisit=Nov 17)
  ? lastVisit
  > [that same day, its one visit](lastVisit=Nov 17)
  ? gateLocked
  affirm,answer> [padlocked because of the pool](gateLocked=true)
  ? yardSize
  clippings> do you take the bags with you
- |
  startService> my grass is all yellow, I want that you take care of it
  ? services: I'd suggest aeration. Add it?
  affirm,answer> [if you think it helps ok](services=aeration), also [fertilizer](services)
  ? yardSize
  > [normal, not big not little](yardSize=medium)
  ? firstVisit
  > finish before [September 5](lastVisit) because we sell the house
  ? firstVisit
  > [June 10](firstVisit)
- |
  skipVisit> [Walt Jorgensen](customerName) here. Nothing's grown, no point coming
  ? skipDate: Your next visit is July 8. Skip that?
  affirm,answer> [That's the one](skipDate=July 8)
  ! Skipped.
  none> Can you fellows take down a 60 foot oak
  ! We don't fell trees.
  pricing> Do I still get charged the 45 for a missed week
  ! No charge.
  goodbye> Good. So long
- |
  startService> got a rental in [85281](zip) that needs [cactus pruning](services) and [gravel raking](services), [you'll need the gate code](gateLocked=true)
  ? firstVisit
  none> hold up, tenant's calling
  ? firstVisit
  > til [December](lastVisit), beginning [Feb 15](firstVisit)
  ? yardSize
  > swap [gravel raking](services-) for [weed spraying](services)
  ? yardSize
  > [leave the ending open](lastVisit=none) on second thought
- |
  clippings> do you compost what you cut
  ! Yes, all of it.
  startService> love that. sign us up for [dethatching](services), [huge corner lot](yardSize=large)
  ? firstVisit: Start on Monday?
  deny,answer> rather not, roofers are here. [the 26th](firstVisit)
  ? zip
  > billing is 97205, the house is [97212](zip)
  ? gateLocked
  deny,answer> [walk right in](gateLocked=false)
