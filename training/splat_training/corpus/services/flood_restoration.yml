intents:
  water_damage:
    aka: dispatch_crew | newLoss
    about: Send a crew to extract water and dry a building
    form: loss_addr water_class affected inches sq_ft power_on origin
    reply: A crew is being dispatched.
    says: |
      basement flooded | came home to water everywhere | carpet squishes when I walk | ceiling is raining
      {inches} inches of water in the {affected} | {loss_addr}, {water_class} water, about {sq_ft} sq ft
      {affected} soaked and [the power's out](power_on=false), we're at {loss_addr} | [sewer backed up](water_class=black) into the {affected}
      property manager here, {sq_ft} square feet under water at {loss_addr} | omg {inches} inches and rising, {loss_addr}
      [supply line burst](water_class=clean), {affected} wet, [outlets still work](power_on=true) | need drying for {sq_ft} sf, it's {water_class} water
      we were on vacation and now the {affected} has {inches} inches standing | Please send someone to {loss_addr}. {water_class} water through the {affected}
  pickup_equipment:
    aka: remove_fans | demobilize
    about: Have drying equipment collected
    form: job_id pickup_day loss_addr
    reply: We'll take final readings and collect.
    says: |
      come get your fans | everything feels dry, can the machines go | done with the dehumidifiers | want my hallway back, take this gear
      pick up the blowers {pickup_day} | job {job_id} ready for equipment removal | {job_id}, grab the dryers {pickup_day} | your machines are still at {loss_addr} | collect from {loss_addr} {pickup_day}
  faq_dry_time:
    aka: how_long_drying
    about: How long drying takes
    reply: Usually three to five days.
    says: |
      how long to dry out | how many days of fans | does hardwood take longer | typical drying time | will it be a week | when do walls usually dry | how long does the process run
  faq_fans_off:
    aka: run_overnight
    about: Whether equipment may be switched off
    reply: Leave everything running around the clock.
    says: |
      can I turn the fans off at night | so loud, ok to unplug one | must they run 24/7 | safe to leave on while out? | can I pause them for a call | does switching off hurt | may I shut one down to sleep
  faq_mold:
    aka: mold_risk
    about: Risk of mold
    reply: Mold can start in 48 hours, so we treat as we dry.
    says: |
      will I get mold | how fast does mold grow | musty smell dangerous? | do you spray antimicrobial | worried about spores | is mildew likely | do you test for mold
  faq_salvage:
    aka: save_belongings
    about: Whether belongings can be saved
    reply: Many can; don't discard anything yet.
    says: |
      can wet photos be saved | is the couch ruined | should I toss soaked books | do you restore furniture | what's salvageable | any hope for the mattress | can documents be freeze dried
slots:
  loss_addr:
    kind: address
    aka: site
    about: flooded address
    asks: Address of the loss? | What's the address? | Where do we send the crew?
    says: |
      we're at {} | address {} | house is {} | come to {} | property at {}
  water_class:
    kind: choice
    aka: category
    about: how contaminated the water is
    asks: What class of water? | Clean, gray or black? | How dirty is it?
    values:
      clean: clean | fresh | potable
      gray: gray | greyish | soapy
      black: black | contaminated | sewage
    implies:
      clean: supply line burst | straight from the tap | you could drink it
      gray: washer drain overflowed | out of the dishwasher | used bathwater
      black: sewer backed up | the river came in | the worst kind, toilet waste
    says: |
      it's {} water | looks {} | water is {} | {} I think | plumber called it {}
  affected:
    kind: list
    aka: wet_rooms
    about: wet rooms
    asks: Which rooms are affected? | What got wet? | How far has it spread?
    values: basement | kitchen | hallway | den | nursery | dining room | closet | home office
    says: |
      it's in the {} | {} soaked | reached the {} | all through the {} | flooded the {}
  inches:
    kind: number
    range: 2 30
    aka: depth_in
    about: depth in inches
    asks: How many inches? | How deep? | How high has it come?
    says: |
      {} inches deep | about {} in of water | depth {} | up {} inches | {} inches standing
  sq_ft:
    kind: number
    range: 50 3000
    aka: area
    about: wet area in square feet
    asks: Square footage? | How large an area? | How much floor is wet?
    says: |
      {} square feet | {} sq ft | area's {} | covers {} sf | roughly {} feet of floor
  power_on:
    kind: bool
    aka: has_electricity
    about: whether electricity works
    asks: Is the power on? | Do you have electricity? | Can we plug in there?
    implies:
      true: outlets still work | lights are on | fridge is running | we have power | breakers never tripped
      false: power's out | I killed the main | using flashlights | bring a generator | utility pulled the meter
  origin:
    kind: text
    aka: leak_source
    about: where the water came from
    asks: What's the origin? | Source of the leak? | Where did it come from?
    values: water heater | sump pump | ice maker line | upstairs toilet | washing machine | roof | fish tank | sprinkler | frozen pipe | floor drain | bathtub | window well
    says: |
      came from the {} | the {} failed | source is the {} | started at the {} | blame the {}
  job_id:
    kind: code
    aka: work_order
    about: job number
    asks: Job ID? | Work order number? | What's on the paperwork?
    values: W%%%%% | WTR-%%%%
    says: |
      job {} | work order {} | paperwork says {} | file {} | ref {}
  pickup_day:
    kind: date
    aka: collect_on
    about: day to collect equipment
    asks: Pickup day? | When can we collect? | When are you home?
    says: |
      get them {} | pick up {} | home {} | {} works | swing by {}
