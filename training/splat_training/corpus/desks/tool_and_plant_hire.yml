intents:
  HireDigger:
    aka: rent_excavator
    about: booking an excavator
    says: |
      hire a digger | got 20 metres of trench to do and I'm not using a spade, book me something | mini excavator for Monday, I'll sort fuel | 1.5 tonne Kubota for the weekend
  HireScaffoldTower:
    aka: rent_access_platform
    about: booking a tower
    says: |
      hire a scaffold tower | need something safer than a ladder to paint the gable | deliver a 6m tower Friday | alloy access platform for a week
  HireGenerator:
    aka: rent_portable_power
    about: booking a generator
    says: |
      I want to hire a generator | no electric on site till June, send me something to run the tools | know the size already, book the 6kVA | genny for saturday
  HireFloorSander:
    aka: rent_board_stripper
    about: booking a sander
    says: |
      hire a floor sander | pulled up the carpet and want to take the boards back to bare wood | I've bought sheets, just need the sanding machine | drum and edger 2 days
  HireDehumidifier:
    aka: rent_drying_unit
    about: booking a dryer
    says: |
      hire a dehumidifier | pipe burst and the walls are sodden, need to dry the place | something to pull damp out of the floor | 2 building dryers asap
  DiggerSizeAdvice:
    aka: which_excavator
    about: choosing an excavator
    says: |
      what size digger do I need | side gate is 75cm, which machine gets through | before hiring, is a micro enough for footings | 1.5t or 3t for a pond
  GeneratorSizeAdvice:
    aka: how_many_kva
    about: choosing generator output
    says: |
      what size generator | how much power to run two kettles and a mixer | not sure whether to hire 3 or 10 kVA | wattage for a welder?
  OperatorLicenceNeeded:
    aka: faq_ticket_required
    about: whether a qualification is needed
    reply: Not for private use on your own land.
    says: |
      do I need an operator licence | can any old homeowner legally drive one | is a ticket required for the digger | IPAF needed?
  HireWithOperator:
    aka: machine_plus_driver
    about: getting a driver too
    says: |
      can I hire with an operator | I'd rather one of your lads drove it | no licence myself so supply a driver | man and machine for a day
  OffHire:
    aka: finished_come_collect
    about: ending a hire
    says: |
      off hire the mixer | job's done, come and get it | stop the clock today and arrange collection | finished with the dumper
  ExtendHire:
    aka: need_more_days
    about: keeping equipment longer
    says: |
      extend my hire | rain's put us behind, need it till next Friday | don't collect tomorrow, I want three more days | keep the breaker another wk
  CollectionOverdue:
    aka: still_not_picked_up
    about: equipment has not been fetched
    says: |
      collection is overdue | it's been blocking my drive for five days since you said you'd fetch it | off hired Monday and it's still here | nobody came for the roller
  ChargedAfterOffHire:
    aka: billed_extra_days
    about: billing continued after the end
    says: |
      charged after off hire | rang to finish on the 3rd and the bill runs to the 10th | why am I paying for days it sat awaiting collection | invoiced a week past the end
  DeliveryCharge:
    aka: faq_transport_cost
    about: the cost of transport
    says: |
      what's the delivery charge | how much to bring it out to Otley | cost of dropping off the digger 12 miles away | haulage each way?
  TowItMyself:
    aka: own_trailer_pickup
    about: self transport
    says: |
      can I tow it myself | I've a Ranger with a hitch, would that pull it | want to dodge the delivery charge and use my trailer | towing weight of the chipper
  MachineWontStart:
    aka: engine_dead
    about: the engine does not run
    says: |
      machine won't start | turn the key and it just clicks | plenty of fuel but the wacker won't fire | pulled the cord 30 times nothing
  HydraulicLeak:
    aka: burst_hose
    about: fluid is leaking
    says: |
      there's a hydraulic leak | oil's spraying out of a pipe on the arm | starts fine but the ram is dripping fluid | hose burst
  TrackCameOff:
    aka: thrown_rubber_belt
    about: a track has come off
    says: |
      the track came off | turned on a slope and the rubber belt slipped from its wheels | digger has thrown its left track | detracked
  LostMachineKey:
    aka: ignition_key_gone
    about: the key is lost
    says: |
      lost the key | think the thing for the ignition got buried in the spoil | can't start it as nobody can find the key | spare key for the dumper?
  WhichFuel:
    aka: faq_petrol_or_diesel
    about: what fuel to use
    says: |
      which fuel does it take | petrol or diesel in this one | don't want to put the wrong stuff in, is it two stroke | red diesel ok?
  WrongFuelPutIn:
    aka: misfuelled
    about: the wrong fuel was added
    reply: Don't start it; we'll send a fitter.
    says: |
      I put the wrong fuel in | apprentice filled the diesel tank with unleaded | haven't tried starting it since the petrol went in by mistake | misfuelled the genny
  RefuellingCharge:
    aka: faq_tank_not_full
    about: cost of returning it low
    says: |
      what's the refuelling charge | what do I pay if it goes back half empty | your price per litre for topping up the fuel | £48 diesel on my bill?
  CleaningCharge:
    aka: faq_returned_dirty
    about: cost of returning it dirty
    reply: Heavy cleaning costs £40.
    says: |
      is there a cleaning charge | it's caked in mud, will that cost me | do I pay if the mixer goes back with concrete in | wash down fee
  BuySandingSheets:
    aka: abrasives
    about: buying abrasives
    says: |
      buy sanding sheets | gone through all the 40 grit, need more | do you sell belts for the floor sander I hired | 10 edger discs
  AddDiggerAttachment:
    aka: extra_bucket_or_auger
    about: adding a bucket or breaker
    says: |
      add an attachment | hit concrete, can you send a pecker for the arm | need a narrower bucket on the digger I've hired | auger too pls
  SafetyGearRequired:
    aka: faq_ppe
    about: protective equipment to wear
    says: |
      what safety gear is required | should I wear a mask and ear defenders with this | do I need a harness on the scaffold tower | PPE for disc cutter
  InspectionCertificate:
    aka: loler_paperwork
    about: test papers for equipment
    says: |
      send the inspection certificate | site manager wants proof the hoist's been tested | need the safety test paperwork for the lift | LOLER cert
  WeekendRate:
    aka: faq_friday_to_monday
    about: weekend pricing
    reply: Friday to Monday costs one and a half days.
    says: |
      what's the weekend rate | if I take it Friday and bring it Monday how many days is that billed | do you charge for Sunday | sat-sun price
unsupported: |
  can you recommend a plumber | do I need planning permission | selling any old vans | I need a skip | yard jobs going? | price of bricks
