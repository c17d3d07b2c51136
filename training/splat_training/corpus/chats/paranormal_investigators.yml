intents:
  request_investigation: {aka: haunting_report, about: ask the team to investigate a property, form: activity rooms property_type night children_present may_publish}
  join_vigil: {aka: ghost_hunt_tickets, about: join a public overnight ghost hunt, form: night booker_name guest_name bring_medium}
  faq_equipment: {about: what instruments the team uses}
  faq_charge: {aka: is_it_free, about: whether investigations cost money}
  faq_ever_found: {aka: past_evidence, about: whether the team has found anything real}
slots:
  activity: {kind: free, aka: phenomena, about: what has been happening, asks: "What's been happening?"}
  rooms: {kind: list, aka: hotspots, about: rooms to monitor, asks: "Which rooms should we monitor?"}
  property_type: {kind: choice, about: kind of building, asks: "What kind of property?", values: home | business | place of worship}
  night: {kind: date, about: night of the visit, asks: "Which night?"}
  children_present: {kind: bool, aka: minors, about: whether children live or stay there, asks: "Are there children there?"}
  may_publish: {kind: bool, aka: footage_consent, about: whether footage may go online, asks: "May we put the footage online?"}
  booker_name: {kind: person, aka: lead_booker, about: who is booking, asks: "Your name?"}
  guest_name: {kind: person, aka: plus_one, about: who is coming with them, asks: "Who's coming with you?"}
  bring_medium: {kind: bool, about: whether a session with a medium is wanted, asks: "Would you like a session with our medium?"}
chats:
- |
  request_investigation> since we moved in [there are footsteps overhead at 3am](activity). can someone check the [attic](rooms) and [landing](rooms)
  ? property_type
  > [three bed semi](property_type=home)
  ? children_present
  affirm,answer> [twins, aged six](children_present=true)
  ? may_publish
  deny,answer> [we'd never sell the place](may_publish=false)
  ? night: Could we come on the 19th?
  affirm,answer> [god yes](night=the 19th)
- |
  join_vigil> dragging [Priyesh](guest_name) to your [Halloween](night) lock in, im [Carys Bowen](booker_name)
  ? bring_medium
  deny,answer> [he'd only heckle her](bring_medium=false)
  faq_equipment> do we get to hold the beepy things
  ! Everyone gets an EMF meter.
  > hes chickened out already. [take him off](guest_name=none)
  ? guest_name
  > my sister [Lowri](guest_name) says shell do it
- |
  request_investigation> [I run a pub](property_type=business) and [glasses slide off the shelf by themselves](activity)
  ? rooms
  > [cellar](rooms), [snug](rooms), [ladies loo](rooms)
  ? may_publish
  affirm,answer> [free advertising, fill your boots](may_publish=true)
  ? children_present
  deny,answer> [strictly over 18s](children_present=false)
  ? night
  > [not the toilet](rooms-=ladies loo) come to think of it, cameras and all that
- |
  faq_ever_found> Have you people ever caught anything that wasn't plumbing?
  ! Two recordings remain unexplained.
  request_investigation> Then do come. [The organ sounds when the building is locked](activity).
  ? property_type
  > [I'm the vicar, if that helps](property_type=place of worship)
  ? may_publish
  deny,answer> [The bishop would have kittens](may_publish=false)
  ? night: We're free on Friday 7th or Sunday 9th.
  > [Sundays are rather busy, so the other](night=Friday 7th)
- |
  join_vigil> 2 for the asylum hunt pls
  ? night
  > [whichever has space](night=any)
  ? booker_name
  > [DeShawn Tillery](booker_name), bringing my mom [Loretta](guest_name)
  ? bring_medium
  affirm,answer> [that's the whole reason she's coming](bring_medium=true)
  none> can the medium do lottery numbers
- |
  request_investigation> please come [this Wednesday](night), in [my apartment](property_type=home) something is wrong
  ? activity
  > [a cold spot follows me and dog barks at the wall](activity)
  ? children_present
  deny,answer> [only me and the dog](children_present=false)
  ? rooms
  faq_charge> before this, I must pay? I am student
  ? rooms: It's free. Which rooms?
  > [hallway](rooms). ah I have night shift then, [forget that day](night=none)
- |
  request_investigation> night staff at [our warehouse](property_type=business) refuse to work, they say [a man in a flat cap walks through the racking](activity)
  ? may_publish
  affirm,answer> [don't see why not](may_publish=true)
  ? rooms: Start with the loading bay?
  affirm,answer> [as good a place as any](rooms=loading bay)
  ? night
  none> bear with, legal's on the other line
  > right, [I have to retract the answer on footage](may_publish=none). they haven't ruled either way
- |
  greet> um hi
  request_investigation> feel silly but id like the [nursery](rooms) and [basement](rooms) looked at, [the baby monitor whispers](activity)
  ? children_present
  affirm,answer> [she's 4 months](children_present=true)
  ? night: Is tonight too soon?
  deny,answer> tonight's out, [Tuesday](night)
  ! Nursery and basement on Tuesday.
  > it's moved around since. [drop my room picks](rooms=none) and I'll show you in person
  bot_challenge> you're not a ghost too are you? human or bot
