intents:
  rent.setup: {aka: partyRentals, about: rent canopies and chairs for an event, form: venue setup_day chair_count plate_count ground other_items overnight_guard}
  refund.caution_fee: {aka: depositBack, about: get the caution fee back after an event, form: customer_first customer_last}
  info.breakage: {aka: brokenItems, about: charges for broken or missing items}
  info.transport: {aka: haulageCost, about: cost of bringing the items}
  info.street_permit: {aka: blockRoad, about: permission to set up on a street}
slots:
  venue: {kind: address, about: where to set up, asks: "What's the venue address?"}
  setup_day: {kind: date, about: day we set up, asks: "Which day should we set up?"}
  chair_count: {kind: number, aka: seats, about: number of chairs, asks: "How many chairs?"}
  plate_count: {kind: number, about: number of plates, asks: "How many plates?"}
  ground: {kind: choice, aka: surface, about: what the canopy stands on, asks: "What kind of ground is it?", values: grass | concrete | sand}
  other_items: {kind: list, about: other things to rent, asks: "Anything else to rent?"}
  overnight_guard: {kind: bool, about: whether our guard stays overnight, asks: "Do you want our guard overnight?"}
  customer_first: {kind: first_name, about: renter's first name, asks: "First name on the booking?"}
  customer_last: {kind: last_name, about: renter's surname, asks: "And the surname?"}
chats:
- |
  rent.setup> we're doing house opening at [14 Adeyemi Close](venue), I need canopy and [120](chair_count) chairs
  ? plate_count
  > [one for each chair](plate_count=120)
  ? ground
  > [whole compound is cemented](ground=concrete)
  ? setup_day: We could set up on Friday evening.
  affirm,answer> [that works well well](setup_day=Friday evening)
  ? overnight_guard
  deny,answer> [we have two dogs and a high fence](overnight_guard=false)
- |
  refund.caution_fee> you people packed your things since Monday and I've not seen my deposit
  ? customer_first
  > [Efosa](customer_first)
  ? customer_last: Is that Efosa Igbinedion?
  deny,answer> I wish. [Osagie](customer_last)
  ! Found it. Two chairs came back cracked.
  info.breakage> so how much are you removing for that
  ! 3,000 naira each.
  human_handoff> give me your oga let me talk to him
- |
  rent.setup> birthday [right on the beach](ground=sand) on [Easter Monday](setup_day), bring [mist fans](other_items) and [ice drums](other_items)
  ? chair_count
  > [80](plate_count) plates but only [35](chair_count) chairs, people will be standing
  ? venue
  > [Plot 6 Elegushi Road](venue)
  ! There's no power at that spot.
  > then [the fans](other_items-=mist fans) are useless, swap for [mats](other_items)
  info.transport> is bringing it to the island extra
- |
  rent.setup> our school needs canopies for prize giving
  ? ground
  > not the car park this year, [the football field](ground=grass)
  ? setup_day
  > we're on break so [pick any day that suits your boys](setup_day=any)
  ? chair_count: You took 400 last year. Repeat?
  affirm,answer> [repeat it](chair_count=400)
  ? overnight_guard
  affirm,answer> [area boys are around so we must](overnight_guard=true)
- |
  info.street_permit> can I block my street for a party without council wahala
  ! You need a permit from the local government.
  rent.setup> I'll sort it. book me for [22 Ogunlana Drive](venue) on [the 9th](setup_day)
  ? plate_count
  > [250](plate_count)
  ? chair_count
  > [tally it with the plates](chair_count=250)
  ! 250 of each at 22 Ogunlana Drive.
  > landlord just refused. [take that address out](venue=none), I'll look for a field
- |
  rent.setup> small fidau prayer, [60](chair_count) seats and [60](plate_count) plates
  ? other_items: Do you want a public address system?
  affirm,answer> [alfa will need it, yes](other_items=public address system)
  ? setup_day: Thursday or Saturday?
  > [the weekday](setup_day=Thursday)
  ? venue
  > we're now sharing food in takeaway packs so [delete the plates](plate_count=none)
  none> who can supply us small chops
- |
  refund.caution_fee> Mrs [Tamuno](customer_last) here about my caution money
  ? customer_first
  > my daughter Boma made the call but it's in my name, [Ibiere](customer_first)
  ! It will be paid today.
  rent.setup> lovely. we'll need canopy again for thanksgiving with [red carpet](other_items) and [throne chair](other_items)
  ? overnight_guard
  > [you decide, either way is okay by me](overnight_guard=any)
  ? venue
  > pastor says we should be modest, [cancel all those extras](other_items=none)
- |
  rent.setup> traditional marriage loading, come and set up [Dec 27](setup_day)
  ? chair_count: Shall I start you at 200 chairs?
  deny,answer> for Igbo wedding? [550](chair_count)
  ? venue: Is it your saved address, 3 Wetheral Road?
  deny> that's my shop
  ? venue
  > [8 Umuoji Lane](venue)
  ? ground
  > there's a lawn side and a paved side, [use any](ground=any)
