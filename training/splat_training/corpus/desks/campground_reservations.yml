intents:
  reserveTentPitch:
    aka: book.canvas_spot
    about: book a place for a tent
    says: |
      reserve a tent pitch | need a patch of grass for our four man Vango on Friday | no RV, only a small tent, two nights | backpacker spot for the 9th
  reserveRvSite:
    aka: book.camper_spot
    about: book a place for a camper
    says: |
      reserve an RV site | bringing the Winnebago for Labor Day weekend | book a pitch for our caravan | pull through, 3 nights in June
  reserveCabin:
    aka: book.lodge
    about: book a cabin
    says: |
      I'd like to reserve a cabin | we want a roof and real beds, 4 people in May | done with tents, book us a hut | Pine Lodge for new year
  reserveGroupArea:
    aka: book.large_party
    about: book for a large party
    says: |
      reserve the group area | thirty scouts and five leaders coming in April | we need a whole field for a dozen tents | family reunion, 40 ppl
  cancelReservation:
    aka: stay.call_off
    about: cancel a stay
    says: |
      cancel my reservation | car's died so we won't be coming | let the cabin go, trip's off | drop booking 5521
  changeReservationDates:
    aka: stay.move
    about: shift a stay
    says: |
      change my reservation dates | can't get that week off, could we do the following one | same site but August instead | move us to the 20th
  switchSite:
    aka: stay.other_spot
    about: use another pitch
    says: |
      can we switch sites | ours is on a slope right by the bins, anything better | same dates, pitch nearer the lake please | 14 instead of 22
  siteAlreadyOccupied:
    aka: problem.spot_taken
    about: someone is on the booked pitch
    says: |
      our site is already occupied | rolled up to number 8 and another family's set up on it | there's a tent on the pitch I reserved | someones in our spot
  nightlyRates:
    aka: info.prices
    about: what a night costs
    says: |
      what are your nightly rates | how much would a weekend set two adults back | price of a cabin vs a tent | cost per night
  maxStayLength:
    aka: info.night_limit
    about: the longest stay allowed
    reply: Stays are limited to 14 nights.
    says: |
      what's the maximum stay | could we stop all summer | most nights I can reserve in a row | is 3 weeks allowed
  maxRvLength:
    aka: info.rig_size
    about: the largest vehicle that fits
    says: |
      max RV length? | we're 42 feet with the truck, will we fit | how long a trailer can a site take | big rig friendly?
  maxPeoplePerSite:
    aka: info.occupancy
    about: how many may share a pitch
    says: |
      how many people per site | can seven of us share one spot | max adults on a tent pitch | occupancy limit
  seasonOpeningDates:
    aka: info.months_open
    about: when in the year it is open
    says: |
      when do you open for the season | are you still going in November | which dates are you shut in winter | year round?
  lateArrival:
    aka: stay.after_dark_checkin
    about: arriving after the office shuts
    says: |
      we'll be arriving late | satnav says 11pm, will the office be shut | how do we find our site after hours | getting in past midnight
  gateCode:
    aka: info.barrier_pin
    about: the entry code
    says: |
      what's the gate code | there's a keypad at the entrance and I don't know the digits | need the pin to drive back to our site | barrier number
  electricHookupAvailable:
    aka: info.mains_power
    about: whether pitches have power
    says: |
      are electric hookups available | I'll need to plug in my CPAP overnight, possible? | do tent pitches have sockets | 30 or 50 amp
  electricHookupNotWorking:
    aka: problem.no_power
    about: pitch power has failed
    says: |
      my hookup isn't working | put the kettle on and everything went dead | no electric reaching the RV | post on 17 keeps tripping
  dumpStationLocation:
    aka: info.waste_tank_emptying
    about: where to empty tanks
    says: |
      where's the dump station | black tank's nearly full, where do I take it | place to empty the RV toilet | elsan point
  drinkingWater:
    aka: info.potable_taps
    about: safe water
    says: |
      is there drinking water | can we fill bottles from the tap or must we boil it | is the spigot by the showers safe to drink | potable?
  showerLocation:
    aka: info.wash_block
    about: where the showers are
    says: |
      where are the showers | three days of hiking and I need a wash, which way | nearest block with hot water to loop B | bathhouse where
  showersDirty:
    aka: problem.wash_block_unclean
    about: the wash block needs cleaning
    says: |
      the showers are dirty | mud and hair all over the cubicles | water's standing in the shower block and it stinks | bathhouse is gross
  campfireRules:
    aka: info.open_flames
    about: whether fires are allowed
    says: |
      what are the campfire rules | kids want to toast marshmallows, is that ok | can we light one on our site | burn ban on?
  quietHours:
    aka: info.noise_curfew
    about: when noise must stop
    reply: Quiet hours are 10pm to 7am.
    says: |
      when are quiet hours | how late can we sit up singing | what time must the RV generator go off | noise curfew
  reportNoisyCampers:
    aka: problem.loud_neighbours
    about: complain of noise
    says: |
      report noisy campers | the lot next to us are still yelling at 2am | site 30 is ignoring quiet hours | send someone, can't sleep for their speaker
  dogPolicy:
    aka: info.pets
    about: rules for dogs
    says: |
      what's your dog policy | can our labrador come | are puppies allowed in cabins | leash rules
  bearSafeFoodStorage:
    aka: info.wildlife_lockers
    about: keeping food from animals
    reply: Use the steel locker at your site.
    says: |
      how do I store food safe from bears | where should the cooler go overnight so nothing comes sniffing | snacks in the tent ok? | canister required?
  reportBearSighting:
    aka: problem.wildlife_seen
    about: tell staff of a bear
    says: |
      I want to report a bear | big black animal with two cubs just walked through loop C | there's a grizzly at the food lockers right now | saw a bear by the creek
  fishingPermit:
    aka: info.angling_licence
    about: permission to fish
    says: |
      do I need a fishing permit | can I just cast a line in the lake | rules for catching trout here | day rod licence
unsupported: |
  do you rent kayaks | is there phone signal | best hike for kids | can I volunteer as a host | nearest supermarket | is there a laundry
