intents:
  visitor_berth:
    aka: mooring_req | bookBerth
    about: Skipper requests a berth.
    form: boat_name hull loa_m eta_day shore_power
    reply: Berth allocated. Call on channel 80 on approach.
    says: |
      any room on the pontoons | looking to tie up for the night | we're heading your way and need a spot | visitor mooring please
      {loa_m} metre {hull} arriving {eta_day} | space for {boat_name}? | {boat_name} due in {eta_day}, [will need to plug in](shore_power=true) | can you fit {loa_m} m | {hull} {boat_name} requests a berth | in {eta_day}, [we're twin hulled](hull=catamaran)
  lift_out:
    aka: haul_out | hoistBooking
    about: Owner wants the boat lifted ashore for work.
    form: boat_name lift_day yard_jobs weight_t
    reply: The hoist is booked.
    says: |
      she needs to come out of the water | book the hoist | time to put her ashore for winter | want her on the hard
      haul {boat_name} {lift_day} | lift for {yard_jobs} | can the crane take {weight_t} tonnes {lift_day} | {boat_name} is due {yard_jobs} | get my {hull} ashore | out {lift_day} for {yard_jobs}, {weight_t} tonnes
  faq_tides:
    aka: sill_access
    about: Depth and tidal access.
    reply: Access is three hours either side of high water.
    says: |
      can I get in at low water | depth over the sill? | does the channel dry | is it all-tide | worried about grounding on the way in | when does the gate drop | how much water at springs
  faq_fuel:
    aka: diesel_dock
    about: Fuel availability.
    reply: The fuel dock opens 8 to 6.
    says: |
      got diesel | where do I fill up | tank's nearly dry | petrol for the outboard? | fuel dock hours | price per litre | can I fill jerry cans
  faq_liveaboard:
    aka: residential
    about: Living on a boat here.
    reply: We have a waiting list for residential berths.
    says: |
      can I live on her full time | residential moorings? | could I use the marina as my address | how many nights may I sleep aboard | selling the house and moving afloat | liveaboards allowed? | can I make the boat my home there
  pontoon_fault:
    aka: dock_issue
    about: Something on the pontoon is broken.
    reply: The dockmaster will attend.
    says: |
      cleat's pulling out | no water from the tap on our finger | loose plank by the gate | the bollard keeps tripping | walkway lights are out | decking's lethal with slime | ladder has come adrift
slots:
  boat_name:
    kind: text
    aka: vessel
    about: Name of the boat.
    asks: Boat name? | What's she called?
    values: Sea Breeze | Kittiwake | Second Wind | Lady Jane | Osprey II | Knot Working | Halcyon | Blue Moon | Tuesday's Child | Morwenna | Serenity
    says: |
      she's called {} | vessel {} | we're aboard {} | the boat is {}
  hull:
    kind: choice
    aka: craft_type
    about: Type of boat.
    asks: Type of craft? | Sail, motor or cat?
    values:
      sail: yacht | sloop
      motor: motor cruiser | powerboat
      catamaran: catamaran | multihull
    implies:
      sail: one mast and a fin keel | single hull, wind driven
      motor: twin diesels, no rig | flybridge and engines only
      catamaran: two hulls so very beamy | she has a trampoline between the bows
    says: |
      she's a {} | we're a {} | it's for a {} | my {}
  loa_m:
    kind: number
    range: 6 24
    aka: length
    about: Length in metres.
    asks: LOA? | How long is she?
    says: |
      {} metres | {} m overall | length {} | she measures {} metres
  weight_t:
    kind: number
    range: 2 35
    aka: displacement
    about: Weight in tonnes.
    asks: Her weight? | What does she displace?
    says: |
      {} tonnes | weighs {} tons | displaces {} | about {} t
  eta_day:
    kind: date
    aka: arrival
    about: Day of arrival.
    asks: ETA? | When do you make port?
    says: |
      arriving {} | landfall {} | due in {} | alongside {}
  lift_day:
    kind: date
    aka: hoist_dt
    about: Day of the lift.
    asks: Lift day? | When should she come out?
    says: |
      lift her {} | out of the water {} | hoist {} | ashore {}
  shore_power:
    kind: bool
    aka: electric
    about: Whether mains power is needed.
    asks: Shore power? | Will you plug in?
    implies:
      true: batteries need a charge | we'll want mains | need a 16 amp socket | want to run the heater off the dock
      false: our panels keep up | no electric needed | we're self sufficient | haven't even got a lead
  yard_jobs:
    kind: list
    aka: work
    about: Work to be done ashore.
    asks: Which yard jobs? | What needs doing?
    values: antifouling | new anodes | pressure wash | survey | prop polish | gelcoat repair | seacocks | rudder bearings | keel bolts
    says: |
      she needs {} | please do {} | work list is {} | while she's out, {}
