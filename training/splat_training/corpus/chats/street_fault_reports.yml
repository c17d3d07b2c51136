intents:
  log_fault: {aka: fixMyStreet, about: report a problem with a road or street, form: fault_kind fault_location details first_noticed dangerous reporter_email}
  request_closure: {aka: streetParty, about: apply to close a road for an event, form: roads_closed closure_date home_address reporter_email}
  faq_repair_time: {aka: howLongToFix, about: how long repairs take}
  faq_compensation: {aka: damageClaim, about: claiming for damage caused by a road defect}
  faq_gritting: {about: which roads are salted in winter}
slots:
  fault_kind: {kind: choice, aka: category, about: type of problem, asks: "What sort of problem is it?", values: pothole | streetlight | drain | graffiti}
  fault_location: {kind: address, aka: site, about: where the problem is, asks: "Where is it?"}
  home_address: {kind: address, aka: resident_addr, about: where the resident lives, asks: "What's your own address?"}
  details: {kind: free, about: description of the problem, asks: "Can you describe it?"}
  first_noticed: {kind: date, about: when the problem was first seen, asks: "When did you first notice it?"}
  dangerous: {kind: bool, aka: urgent_risk, about: whether someone could get hurt, asks: "Is it a danger to anyone?"}
  reporter_email: {kind: email, about: where to send updates, asks: "Email for updates?"}
  roads_closed: {kind: list, about: roads to be closed, asks: "Which roads do you want closed?"}
  closure_date: {kind: date, about: day of the road closure, asks: "What day is the event?"}
chats:
- |
  log_fault> hit a [crater in the tarmac](fault_kind=pothole) on [Gallows Hill](fault_location) [this morning](first_noticed) on my way to Tesco
  ? details
  > [dinner plate sized and full of water so you cant see it](details)
  ? dangerous
  affirm,answer> [a motorcyclist would go straight over the bars](dangerous=true)
  ? reporter_email
  faq_compensation> who's paying for my £140 tyre
  ? reporter_email: You can claim on our website. Email for updates?
  > [g.sandhu71@example.com](reporter_email)
- |
  request_closure> few of us fancy a street party on [8 May](closure_date), shutting off [Albion Terrace](roads_closed) and [Cross Street](roads_closed)
  ? home_address
  > [22 Albion Terrace](home_address)
  ! Cross Street is a bus route, so that may be refused.
  > fine leave [that one](roads_closed-=Cross Street) open, we'll have [Mafeking Row](roads_closed) instead
  ? reporter_email
  > [albionbunting@example.org](reporter_email) and can we shift to [the 10th](closure_date)
  none> do you lend out gazebos
- |
  log_fault> I live at [5 Wren Walk](home_address) and [the lamp is out](fault_kind=streetlight) outside [30 Finch Road](fault_location)
  ? first_noticed
  > clocks went back on the 26th and it was fine then, so [the 29th](first_noticed)
  ? dangerous
  deny,answer> [more of a nuisance really](dangerous=false)
  ? details
  > [flickers for a minute at dusk then dies](details)
  ! Logged for 30 Finch Road.
  > just looked, the house is [36 Finch Road](fault_location)
- |
  log_fault> every time it rains [the grate backs up](fault_kind=drain)
  ? home_address
  > [112 Canal Parade](home_address)
  ? fault_location
  > [right outside mine](fault_location=112 Canal Parade)
  ? first_noticed
  faq_repair_time> will it be sorted before friday, more storms coming
  ? first_noticed: Usually within ten working days. When did it start?
  > [last September](first_noticed), and [an old lady has already slipped](dangerous=true)
- |
  log_fault> Somebody has [spray painted](fault_kind=graffiti) the underpass
  ? fault_location: Is that the one on Station Approach or on Ferry Lane?
  > [not the station one, the other](fault_location=Ferry Lane)
  ? details
  > [Six foot purple letters, and a very rude word](details)
  ? reporter_email
  > [hjmontague@example.net](reporter_email)
  ! Thank you. Your report will appear on our public map.
  > Public? Then [kindly remove my email](reporter_email=none)
- |
  request_closure> our temple has chariot procession, we require [Ealing Road](roads_closed), [Lyon Park Avenue](roads_closed) and [Union Road](roads_closed) without traffic
  ? closure_date: We could do 17 August. Would that suit?
  deny,answer> priest has fixed [24 August](closure_date) only, cannot change
  ? home_address
  > committee is now changing the route, [clear all the roads I gave](roads_closed=none)
  ? roads_closed
  none> pls wait they are still arguing
  ? roads_closed
  > final is [Chaplin Road](roads_closed) alone
- |
  faq_gritting> does the salt lorry come up Beacon Lane
  ! Only main roads and bus routes are treated.
  log_fault> shame. well the frost has opened up a [pothole](fault_kind=pothole) [there](fault_location=Beacon Lane) anyway
  ? first_noticed: Shall I put today?
  affirm,answer> [may as well](first_noticed=today)
  ? dangerous
  deny,answer> [only if youre a hedgehog](dangerous=false)
  thank> nice one
- |
  request_closure> want to close [Juniper Crescent](roads_closed) for an afternoon so kids can play out
  ? closure_date
  > [we're totally flexible, you pick](closure_date=any)
  ? reporter_email
  > im at [9 Juniper Crescent](home_address) if u need that
  ? reporter_email
  > not my work one, use [fola.a@example.com](reporter_email)
  ! We'll write to fola.a@example.com.
  > missed a bit, [fola.ade@example.com](reporter_email)
