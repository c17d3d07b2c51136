intents:
  not draining:
    aka: water_left_in_drum
    about: water stays in the machine
    says: |
      washer won't drain | finished and the clothes are sitting in a pond | fills fine but never empties | pump hums, water goes nowhere
  not filling:
    aka: no_water_intake
    about: no water enters
    says: |
      machine isn't filling | ten minutes into the wash and it's bone dry in there | drain is ok, it's that no water comes in | tap's open but nothing's reaching the drum
  not spinning:
    aka: drum_wont_turn
    about: the drum does not rotate
    says: |
      it doesn't spin | I can hear the motor but the clothes just lie still | drains ok then skips the spin | drum won't go round
  not heating:
    aka: wash_stays_cold
    about: water stays cold on hot programmes
    says: |
      water's not heating | glass is stone cold halfway through a 90 | it fills but never warms up | element gone? hot wash is chilly
  leaking:
    aka: puddle_on_floor
    about: water escapes from the machine
    says: |
      My washer is leaking | wet socks every time I walk past it | water dribbles from under the door | kitchen flooded, it's coming from underneath
  shaking and walking:
    aka: excess_vibration
    about: the machine vibrates or moves
    says: |
      it shakes violently | found it in the middle of the kitchen after a load | on spin it jumps about | whole worktop wobbles, plates fell off
  grinding noise:
    aka: metal_scraping_sound
    about: harsh mechanical sounds
    says: |
      there's a grinding noise | sounds like gravel in a cement mixer | no shaking, just an awful metal scrape as it turns | bearings roaring
  bad smell:
    aka: musty_odour
    about: the machine stinks
    says: |
      machine smells bad | towels come out like wet dog | whiff of eggs when I open the door | it STINKS
  door stuck shut:
    aka: hatch_wont_release
    about: the door will not open
    says: |
      door won't open | wash ended an hour ago and my uniform's trapped | child lock is off but the door's still jammed closed | pulling the handle does nothing, can't get my stuff out
  door won't latch:
    aka: hatch_wont_close
    about: the door will not stay closed
    says: |
      the door doesn't latch | I push it to and it swings straight back | can't get it to stay shut | no click when I close it
  turn off child lock:
    aka: disable_key_symbol
    about: releasing the control lock
    reply: Hold Temp and Spin for three seconds.
    says: |
      how do I take child lock off | little padlock on the display and the buttons ignore me | door opens fine but the panel says CL | get rid of key symbol
  clean the filter:
    aka: empty_lint_trap
    about: how to clear the pump filter
    says: |
      how to clean the filter | how do I get fluff and coins out from behind the bottom flap | draining's fine, just want to do the filter as routine | lint trap steps
  clean the drawer:
    aka: wash_soap_tray
    about: removing and washing the dispenser
    says: |
      how do I clean the drawer | the bit where the powder goes is black with mould | old detergent is caked in the tray, does it pull out | softener compartment all gunky
  detergent amount:
    aka: faq_soap_dose
    about: how much detergent to use
    says: |
      how much detergent should I use | one capful or two in a hard water area | do I fill the drawer to the line with powder | ml of Persil for half a load?
  maximum load:
    aka: faq_drum_capacity
    about: how much laundry fits
    says: |
      what's the max load | will a king size duvet fit | what amount of towels is too many | kg limit
  choose a programme:
    aka: which_cycle_for_fabric
    about: the right cycle for an item
    says: |
      which programme should I choose | got a cashmere jumper and I'm scared of shrinking it | best setting for a load of muddy football kit | silk, what do I turn the dial to
  delay start:
    aka: set_wash_timer
    about: running a wash later
    says: |
      how does delay start work | electric's cheap at 2am and I'm not getting up | want the programme to finish just as I get home | run it in 4 hours
  remove transit bolts:
    aka: shipping_screws
    about: taking out the shipping bolts
    reply: Undo all four with the supplied spanner.
    says: |
      how do I remove the transit bolts | just unboxed it, four big screws in the back with a red tag, what do I do | don't want it shaking so how do the shipping bolts come out | spanner size for the packing rods
  book a repair:
    aka: request_technician
    about: arranging an engineer
    says: |
      book a repair | can you send somebody out to look at it | whatever the cost, I need an engineer this week | technician Thursday am please
  cancel a repair:
    aka: call_off_technician
    about: calling off a visit
    says: |
      cancel my repair | it's sorted itself out, nobody needs to come | I booked for Friday but we've bought a new one | scrap job 44812
  repair cost:
    aka: faq_callout_fee
    about: what a visit costs
    says: |
      how much is a repair | what do you charge just to come out | it's out of warranty, what am I looking at to fix it | price for fitting new bearings
  fault back after repair:
    aka: repeat_failure_post_visit
    about: the fix did not last
    says: |
      same fault again after the repair | your man was here Monday and it lasted two washes | leaking again though you supposedly fixed it | third visit, still broken
  register warranty:
    aka: activate_guarantee
    about: registering a new machine
    says: |
      register my warranty | just bought it, leaflet says tell you within 28 days | here's my model number, sign me up for the free guarantee | activate the 5 year cover
  check warranty status:
    aka: still_under_guarantee
    about: whether cover is still running
    says: |
      is it still under warranty | bought March 2022, am I covered | I registered ages ago, when does it run out | guarantee end date
  extend warranty:
    aka: buy_longer_guarantee
    about: buying more years of cover
    says: |
      I'd like to extend the warranty | cover ends next month and I want to keep it going | already registered, can I buy extra years | add 3 more yrs
  order spare part:
    aka: buy_component
    about: buying a part
    says: |
      I need to order a spare | can you sell me the grey rubber ring | doing the repair myself, just send a door handle | drive belt for WM814, one
  find model number:
    aka: locate_rating_plate
    about: where the model is written
    reply: It is on a label inside the door.
    says: |
      where's the model number | no idea which one I own, how can I tell | spare part form wants the model, where do I look | rating plate location
  recycle old machine:
    aka: scrap_collection
    about: taking away an old washer
    says: |
      do you recycle old machines | the dead one's in the yard and I can't lift it to the tip | beyond repair, will you haul it off | take away my old Hotpoint
unsupported: |
  can I stack a dryer on top | does it come in black | how do I connect it to the app | what's the energy rating | my dishwasher is beeping | where's my cashback from the promotion
