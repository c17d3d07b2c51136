intents:
  endStuckRide: {aka: ride_wont_end, about: stop a ride that kept charging, form: scooterId startedAt parkedAt parkedLocation tookPhoto}
  reportBrokenScooter: {aka: vehicle_fault, about: report a damaged scooter, form: scooterId brokenParts parkedLocation}
  buyPass: {aka: get_bundle, about: buy a ride pass, form: passType passCity passStart}
  askHelmetRules: {about: whether helmets are required}
  askSlowZones: {aka: speed_limit, about: why the scooter slows down in some areas}
  askMinimumAge: {about: how old riders must be}
slots:
  scooterId: {kind: code, aka: vehicle_no, about: number on the scooter, asks: "What's the scooter number?"}
  startedAt: {kind: time, aka: unlock_time, about: when the ride began, asks: "When did you unlock it?"}
  parkedAt: {kind: time, aka: real_end, about: when the ride really ended, asks: "When did you park?"}
  parkedLocation: {kind: address, about: where the scooter is, asks: "Where is it?"}
  tookPhoto: {kind: bool, about: whether the rider has a parking photo, asks: "Did you take a parking photo?"}
  brokenParts: {kind: list, about: damaged parts, asks: "What's broken?"}
  passType: {kind: choice, about: length of the pass, asks: "Day, week or month?", values: day | week | month}
  passCity: {kind: city, about: where the pass is used, asks: "For which city?"}
  passStart: {kind: date, about: first day of the pass, asks: "Starting when?"}
chats:
- |
  endStuckRide> its been charging me for 5 hrs!! i got off at [9:12](parkedAt) on [Guadalupe St](parkedLocation), only got on at [8:58](startedAt)
  ? scooterId
  > [TX-4402](scooterId) and [yes i have the pic](tookPhoto=true)
  > timestamp on it is [9:16](parkedAt) actually
  ! I'll end the ride at 9:16 and refund the rest.
  askSlowZones> also why does it crawl at 8mph on campus
  thank> k thanks
- |
  reportBrokenScooter> Number [B771](scooterId) outside [40 Park Row](parkedLocation) has no [front brake](brokenParts) and the [bell](brokenParts)'s hanging off
  ! Thanks. Anything else wrong with it?
  > [kickstand](brokenParts) too. The [bell](brokenParts-) works in fairness, just wonky
  > and I've read the one next to it, the bad one is [B717](scooterId)
  none> can I claim for my ripped trousers
  ! I can't handle that here.
  human_handoff> then put me through to someone who can
- |
  buyPass> I live in Ghent but I visit [Vienna](passCity) for [seven days](passType=week) from [Saturday](passStart)
  askMinimumAge> my niece is 15, she can ride also?
  ! Riders must be 18.
  > then we walk mostly. only [24 hours](passType=day), on [Monday](passStart)
  ! A day pass for Vienna on Monday.
  > ah Monday we are in [Bratislava](passCity), make it for there
  affirm> yes buy
- |
  endStuckRide> app crashed and ride is still on
  ? scooterId: Is it scooter 90155?
  affirm,answer> [thats the one](scooterId=90155)
  ? startedAt
  > left it by [Flinders Street Station](parkedLocation) around [quarter to six](parkedAt)
  ? startedAt
  > [twenty past five](startedAt)ish
  ? tookPhoto
  > [couldnt, app was dead](tookPhoto=false). oh and it was [Southern Cross](parkedLocation), wrong station
- |
  greet> hi hi
  buyPass> new job, gonna be commuting on these [for the next 30 days at least](passType=month)
  ? passCity
  > [Denver](passCity), first shift is [the 3rd](passStart)
  askHelmetRules> do i get a ticket w/o a helmet there
  ! Not for adults, but we recommend one.
  > they just pushed my start so [no date yet](passStart=none)
  > nvm got the text, [the 10th](passStart)
- |
  endStuckRide,reportBrokenScooter> [throttle](brokenParts) died on [K2098](scooterId) and now it won't lock. rode from [13:05](startedAt) to [13:20](parkedAt)
  ? parkedLocation: GPS shows either Long Street or Bree Street. Which?
  > [the latter](parkedLocation=Bree Street)
  ? tookPhoto
  > [took three, just in case](tookPhoto=true)
  ! Ride from 13:05 to 13:20, left on Bree Street.
  > no man, 13:05 is when I reserved it, I unlocked at [13:11](startedAt)
  goodbye> cheers bye
- |
  reportBrokenScooter> I am not a customer but one of your machines is lying in my hedge
  ? parkedLocation
  > [3 Orchard Rise](parkedLocation). Its [handlebar](brokenParts) is bent and the [headlight](brokenParts) is smashed
  ? scooterId
  none> I shall have to fetch my glasses
  > [MK5530](scooterId). My neighbour has now dragged it to [the corner of Vicarage Lane](parkedLocation)
  thank> Much obliged
- |
  askSlowZones> why it stops on the beach road
  ! That's a no-ride zone.
  buyPass> ok. give me pass for [Dubai](passCity) starting [today](passStart)
  ? passType: The weekly is our best value. Take that?
  affirm,answer> [yalla ok](passType=week)
  endStuckRide> and my ride from morning is still counting, [D-118](scooterId), finished [7.40](parkedAt), began [7.25](startedAt), [no photo](tookPhoto=false)
  > sorry both are one hour later, [8.25](startedAt) and [8.40](parkedAt)
