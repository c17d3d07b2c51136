intents:
  climate.set:
    aka: adjust_cabin_temp | hvac
    about: Set the temperature and airflow in the car
    form: driver_temp passenger_temp fan vents recirculate
    reply: Climate set.
    says: |
      {driver_temp} for me {passenger_temp} for her | fan {fan} {vents} | blow on the {vents} | passenger side {passenger_temp} fan {fan}
      my wife's freezing and I'm sweating, so give her {passenger_temp} and put mine at {driver_temp} | driver {driver_temp} degrees air to {vents}
      [shut out that diesel smell](recirculate=true) and run the fan {fan} | {vents} {fan} [outside air](recirculate=false) | make my side {driver_temp}
      can you get some air on the {vents} and bring his side to {passenger_temp} before he wakes up | {driver_temp} left {passenger_temp} right
      [blast it](fan=high) at the {vents} | it's stuffy in here | I'm cold | change the temperature | do something about the AC
  part.move:
    aka: open_close | bodyControl
    about: Open or close a part of the car
    form: car_part how_far
    reply: Done.
    says: |
      {car_part} {how_far} | open the {car_part} | roll the {car_part} down {how_far} | close {car_part} | shut the {car_part} {how_far}
      the dog wants to stick his nose out so open the {car_part} {how_far} | pop the {car_part} | {how_far} on the {car_part} please
      I've got my hands full of groceries, get the {car_part} for me | slide the {car_part} back {how_far} | open it {how_far} | it's starting to rain, close up the {car_part}
      open up | close that thing | can you open something for me | I need one of these shut
  profile.save:
    aka: store_driver_settings | newDriverProfile
    about: Save a driver profile with a light color and drive mode
    form: driver_name copy_from glow drive_mode
    reply: Profile saved.
    says: |
      save this as {driver_name} | new profile {driver_name} {glow} lights {drive_mode} | copy {copy_from} to {driver_name} | {driver_name} gets {drive_mode} and {glow}
      my son {driver_name} just got his license, set him up like {copy_from} but locked in {drive_mode} | remember {glow} for {driver_name}
      make {driver_name} a profile off of {copy_from}'s | store {drive_mode} with {glow} ambient | clone {copy_from} | add driver {driver_name} with {glow}
      whenever {driver_name} gets in I want it to go to {drive_mode} | {glow} {drive_mode} save profile
      remember my seat position | add another driver | store these settings under a name | set up a profile
  range.query:
    aka: fuel_left
    about: Asks how far the car can go
    reply: About 180 miles of range.
    says: how far can I get | do I need gas | will we make it without stopping | what's in the tank | miles to empty | am I running low | can I put off filling up
  warning.explain:
    aka: dash_light
    about: Asks what a dashboard warning means
    reply: That is the low tire pressure warning.
    says: what's that orange symbol | something just dinged | why is the dash flashing | is it safe to keep going with this icon | there's an exclamation mark showing | what's the beeping | a little horseshoe lit up
  service.due:
    aka: maintenance_check
    about: Asks when maintenance is due
    reply: The next oil change is due in 1,200 miles.
    says: when's my next oil change | is she due for the shop | how's the oil life | any maintenance coming up | how long since it was looked at | do the tires need rotating yet | am I overdue for anything
slots:
  driver_temp:
    kind: number
    range: 60 82
    aka: left_zone
    about: temperature on the driver's side, which is the left
    asks: What temperature for your side? | Driver's side temperature?
    says: my side at {} | driver zone {} degrees | I want {} over here | left side {}
    answers: 85 was way too much, try {} | I usually like {} | eh, {} should do it
    changes: put my side to {} instead | driver's should be {}, not {old}
  passenger_temp:
    kind: number
    range: 60 82
    aka: right_zone
    about: temperature on the passenger's side, which is the right
    asks: And for the passenger? | Passenger side temperature?
    says: passenger at {} | her side {} degrees | he wants {} | right side {}
    answers: she'd have 90 if I let her, so {} | he says {} | give them {} I guess
    changes: she wants {} now | change the passenger side from {old} to {}
    any: nobody's sitting there, whatever
  fan:
    kind: choice
    aka: blower
    about: fan speed
    asks: How strong should the fan be? | Low, medium or high fan?
    values:
      low: low | gentle | minimum
      medium: medium | moderate | mid
      high: high | max | full
    implies:
      low: barely a breeze | don't wake the baby | I'm on a call so keep it quiet | nothing that messes up my hair
      medium: not a gale but not a whisper | somewhere in between | neither extreme | enough to feel without roaring
      high: blast it | don't hold back | it's been parked in the sun all day | I wouldn't complain about a hurricane
    says: fan on {} | blower to {} | keep the airflow {} | run the fan {}
    answers: just {} for now | let's go {} until it evens out | uh, {}
    changes: turn the fan to {} instead | fan {}, not {old}
    any: you decide
  vents:
    kind: list
    aka: air_direction
    about: where the air should blow
    asks: Where should the air go? | Which vents?
    values: windshield | footwell | face vents | back seat | third row | side mirrors | rear glass | center console | neck vents | dash | floor ducts | cargo area
    says: aim it at the {} | air to the {} | blow on the {} | use the {}
    answers: mostly the {} | not my eyes, the {} | the {} would help
    changes: add the {} | send some to the {} too | stop blowing on the {old} | turn off the {old} | move it from the {old} to the {}
  recirculate:
    kind: bool
    aka: recirc
    about: whether to recirculate cabin air
    asks: Recirculate the air? | Keep outside air out?
    implies:
      true: recirc on | that truck ahead stinks | don't let the pollen in | no outside air | we're about to pass the feedlot
      false: I want fresh air | yes to the outside air | stop reusing the same stale stuff | let the pine smell in
  car_part:
    kind: text
    aka: component
    about: part of the car to open or close
    asks: Which part? | What should I move?
    values: sunroof | trunk | driver's window | rear left window | tailgate | moonroof shade | frunk | gas cap | passenger window | sliding door | glove box | convertible top | back right window | liftgate | rear sunblind | tonneau cover
    says: the {} is what I mean | move the {} | I'm talking about the {} | do the {}
    answers: not the hood, the {} | the {}, sorry | just the {}
    changes: I meant the {} | leave the {old}, do the {}
  how_far:
    kind: text
    aka: extent
    about: how far to move it
    asks: How far? | By how much?
    values: halfway | all the way | a crack | two inches | a little bit | 30 percent | most of the way | a hair | three quarters | as far as it goes | a hand's width | about a third | completely | 10 cm | a smidge | one notch
    says: move it {} | go {} | only {} | take it {}
    answers: a foot would be too much, {} | oh, {} is fine | maybe {}, it's windy
    changes: make it go {} instead | not {old}, move it {}
    any: however much you think
  driver_name:
    kind: first_name
    aka: profile_name
    about: driver the new profile is for
    asks: Who is the profile for? | What name should I save it under?
    says: it's for {} | save it under {} | the new driver is {} | name the profile {}
    answers: Grandpa Lou won't be driving, so {} | our nanny, {} | just put {}
    changes: the profile's for {} actually | save it under {} rather than {old}
  copy_from:
    kind: first_name
    aka: base_profile
    about: existing driver whose settings are copied
    asks: Whose settings should I start from? | Copy which existing profile?
    says: base it on {}'s | copy from {} | same seat as {} | start with what {} has
    answers: Big Ed's too tall so use {} | probably {}, they're the same height | go off of {}
    changes: copy from {} instead | base it on {}, not {old}
    any: anyone's is fine
  glow:
    kind: text
    aka: ambient_color
    about: color of the ambient lighting
    asks: What color for the ambient lights? | Which cabin color?
    values: ice blue | amber | hot pink | ultraviolet | warm white | racing red | teal | sunset orange | lime | deep purple | Miami Rose | copper | glacier | forest green | champagne | Ocean Drift
    says: lights in {} | make the cabin {} | ambient color {} | light it up {}
    answers: I'm tired of yellow, so {} | she'd love {} | let's see {}
    changes: make the lights {} instead | swap {old} for {} lighting
    any: any color
  drive_mode:
    kind: text
    aka: handling_preset
    about: driving mode
    asks: Which drive mode? | How should it drive?
    values: Eco | Sport Plus | Comfort | Snow | Tow Haul | Mud and Ruts | Chill | Track | Individual | Valet | Rock Crawl | Slippery | Touring | Dynamic | Teen Driver | Baja
    says: drive mode {} | default to {} mode | have it handle in {} | put the car in {}
    answers: definitely not Ludicrous, {} | with our roads, {} | I'd say {}
    changes: make the mode {} | use {} mode instead of {old}
remarks: we bought this in 2021 | my last car was a Buick | Carla spilled a latte back there | the lease is up in August | gas was $3.89 this morning | we've been on the road since 5
unsupported: what's my trade-in worth | renew my registration | drive the car for me | order new floor mats | open the neighbor's gate | make my loan payment
