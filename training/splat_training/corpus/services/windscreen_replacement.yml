intents:
  book_glass_job:
    aka: new_job | fixWindscreen
    about: Book a fitter to repair or replace vehicle glass
    form: glass vehicle reg fit_day parked_at has_camera driver
    reply: Your fitter is booked.
    says: |
      lorry flicked up a stone and now there's a crack | need new glass in my car | chip repair pls | came out to find my seats covered in broken glass
      Hi it's {driver}, the {glass} on my {vehicle} has gone | can someone come to {parked_at} {fit_day}, reg {reg}
      {vehicle}, {reg}, cracked {glass}. {fit_day} if poss | frost has split [the one I look through to drive](glass=front) on the {vehicle}
      MOT is looming so I need the {glass} done {fit_day}, car's at {parked_at} | {reg} needs glass, [it's got lane assist](has_camera=true) btw
      my son put a football through the {glass}!! its a {vehicle}, im {driver} | {fit_day} any good? old {vehicle}, [no cameras on it](has_camera=false), chipped
      This is {driver} at {parked_at}. Someone smashed my {glass} overnight | reversed {reg} into a branch and lost [the heated one over the boot](glass=rear), its sat at {parked_at}
  move_fitting:
    aka: reschedule | changeAppt
    about: Move an existing fitting to another day
    form: reg old_day fit_day
    reply: The fitting has been moved.
    says: |
      can't make my slot | need a different day for the fitter | wife's taking the car when you're meant to come | push my appointment back
      move {old_day} to {fit_day} pls | {reg} is booked {old_day} but I'm away | could he come {fit_day} instead of {old_day} | rebook {reg} for {fit_day} | {old_day} no longer works, sorry
  faq_drive_away:
    aka: cure_time
    about: How soon the car can be driven after fitting
    reply: You can drive one hour after fitting.
    says: |
      when can I drive it after | how long does the glue take to set | ok to go on the motorway straight afterwards? | does it have to sit overnight | got the school run right after, is that safe | cure time? | must I wait before moving off
  faq_drive_cracked:
    aka: ask_legal_to_drive
    about: Whether it is safe or legal to drive with damaged glass
    reply: Avoid driving if the damage is in your line of sight.
    says: |
      can I drive with a crack | will police pull me over for it | is it going to shatter on me | safe to use till you come? | is a chip illegal | could I get points for a split screen | will it spread if I keep commuting
  faq_rain:
    aka: weather_policy
    about: Whether fitters work in bad weather
    reply: Our vans carry a canopy, so only storms stop us.
    says: |
      do you work in rain | forecast is awful, does that matter | do I need a garage for cover | what if it snows | can it be fitted in the wet | too cold to do it outside? | does wind stop you
  faq_price:
    aka: ask_cost
    about: What glass work costs
    reply: Chips are £49 and new glass starts at £180.
    says: |
      how much for a chip | prices? | what's a new screen going to set me back | is there a callout fee | rough cost please | is resin cheaper than replacing | will 200 quid cover it
slots:
  glass:
    kind: choice
    aka: glass_position | pane
    about: which piece of glass is damaged
    asks: Which glass is it? | Front, side or rear? | Where on the car is the damage?
    values:
      front: windscreen | front screen | windshield
      side: side window | door glass | passenger window
      rear: rear screen | back window | rear windshield
    implies:
      front: the biggest one | right in my eyeline as I drive | where the mirror is stuck on
      side: the one that winds down | by my right elbow | the one I open at the drive-thru
      rear: above the boot | the one with the heater lines | behind the parcel shelf
    says: |
      it's the {} | the {} is cracked | damage is to the {} | just my {} | {} has shattered
  vehicle:
    kind: text
    aka: make_model
    about: make and model of the vehicle
    asks: What make and model? | Which vehicle is it? | What do you drive?
    values: Ford Fiesta | Golf | Nissan Qashqai | Transit | Kia Sportage | Corsa | BMW 320d | Yaris | Skoda Octavia | Mini Cooper | Tesla Model 3 | Berlingo
    says: |
      I drive a {} | car is a {} | it's on my {} | for a {} | the model's {}
  reg:
    kind: code
    aka: vrm | plate
    about: registration number
    asks: What's the registration? | Your reg, please? | What's on the number plate?
    values: |
      ??%% ??? | ??%%???
    says: |
      reg {} | plate is {} | registration's {} | it's registered as {} | {} is the number plate
  fit_day:
    kind: date
    aka: new_date
    about: day the fitter should come
    asks: Which day for the fitting? | When should we come? | When can you spare the car?
    says: |
      come {} | fit it {} | {} would suit | make it {} | I'm free {}
  old_day:
    kind: date
    aka: current_appt
    about: day of the booking being moved
    asks: What's the old date? | When were we due? | When is it booked for at present?
    says: |
      it's currently {} | I was booked for {} | can't do {} any more | original slot was {} | you had me down for {}
  parked_at:
    kind: address
    aka: job_location
    about: where the vehicle will be
    asks: Where will it be parked? | What address? | Where do we send the van?
    says: |
      it's parked at {} | car's outside {} | come to {} | on the drive at {} | you'll find it at {}
  has_camera:
    kind: bool
    aka: adas
    about: whether a driver assistance camera is fitted
    asks: Is there a camera behind the glass? | Does it have ADAS? | Does the car warn you when you drift?
    implies:
      true: it has lane assist | there's a lens by the mirror | it reads speed signs | it brakes by itself | camera will need recalibrating
      false: no cameras on it | base model with zero gadgets | far too old for driver aids | nothing behind the mirror | it hasn't got sensors
  driver:
    kind: person
    aka: cust_name
    about: customer's name
    asks: Your name? | Who is the driver? | Who will hand over the keys?
    says: |
      I'm {} | name's {} | book it under {} | {} here | ask for {}
