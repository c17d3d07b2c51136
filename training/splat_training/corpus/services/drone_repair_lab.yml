intents:
  rma.create:
    aka: send_in_drone | new_repair
    about: Start a mail-in drone repair
    form: drone broken_parts speed serial approve_up_to got_wet crash_story
    reply: Your shipping label is on its way.
    says: |
      crashed my drone | tree 1, quad 0 | need a repair label | it flips over on takeoff now
      {drone} with a busted {broken_parts} | sn {serial}, {speed} repair, ok up to {approve_up_to}
      my {drone} [went in the lake](got_wet=true), can you save it | shoot coming up, need the {broken_parts} fixed [as fast as humanly possible](speed=rush)
      fix my {drone} if it's under {approve_up_to} | hit a wall, [bone dry](got_wet=false), {broken_parts} toast, serial {serial}
      {speed} service for a {drone} pls | We survey roofs and our {drone} ({serial}) needs a new {broken_parts}
      kid wrecked the {drone}. [cheapest turnaround](speed=economy), max {approve_up_to} | {broken_parts} damaged, go {speed}, {approve_up_to} limit
  quote.decline:
    aka: reject_quote | return_unrepaired
    about: Turn down a quote and get the drone back
    form: rma_no quoted drone
    reply: We'll ship it back as is.
    says: |
      too expensive, send it back | I'll pass on the repair | could buy a new one for that | don't go ahead
      declining {rma_no} | {quoted} is nuts, no thanks | return {rma_no} unfixed, can't do {quoted} | not paying {quoted} on an old {drone} | leave my {drone} as is and ship it home
  help.batteries:
    aka: ship_lipo
    about: Shipping batteries
    reply: Send one undamaged battery at under 30 percent.
    says: |
      can I mail lipos | include the battery? | is a puffy pack ok to ship | hazmat label needed? | how charged should cells be for transit | will UPS take lithium | how many batteries can go in the box
  help.packing:
    aka: how_to_pack
    about: Packing the aircraft
    reply: Props off, gimbal cover on, two inches of padding.
    says: |
      how do I pack it | props off for shipping? | don't have the original box | is bubble wrap enough | lost the gimbal cover, how to protect it | what size carton | ship it in the hard case?
  help.footage:
    aka: data_privacy
    about: What happens to stored footage
    reply: We do not view or erase your media.
    says: |
      will my videos be wiped | do techs watch my footage | should I pull the sd card | is internal storage kept | are my clips private | do I lose photos in a repair | back up first?
  help.flyaway:
    aka: lost_drone
    about: Finding a drone that flew off
    reply: Check the last position in your flight app.
    says: |
      it flew away, how do I find it | lost signal and it never came back | can you track a missing drone | where's last gps position | it's somewhere in a cornfield | make it beep remotely? | tips for locating a flyaway
slots:
  drone:
    kind: text
    aka: aircraft
    about: drone model
    asks: Which drone? | Model? | What do you fly?
    values: Mavic 3 | Mini 4 Pro | Air 2S | Phantom 4 | Avata | Autel Evo | Skydio 2 | Anafi | Inspire 2 | Matrice 30 | Spark | Nazgul
    says: |
      it's a {} | I fly a {} | model {} | my {} | aircraft is the {}
  broken_parts:
    kind: list
    aka: components
    about: damaged components
    asks: Which parts are broken? | What's damaged? | What took the hit?
    values: gimbal | front arm | camera | ribbon cable | rear motor | shell | GPS module | landing gear
    says: |
      broke the {} | {} damaged | needs a new {} | cracked {} | replace the {}
  speed:
    kind: choice
    aka: service_tier
    about: turnaround tier
    asks: Which speed? | Economy, standard or rush? | How soon do you need to fly?
    values:
      economy: economy | budget | saver
      standard: standard | regular | normal
      rush: rush | express | priority
    implies:
      economy: cheapest turnaround | take a month for all I care | not flying till spring
      standard: the middle option | a week or so is fine | whatever most people pick
      rush: the fastest you've got | client shoot in two days | every day grounded costs me
    says: |
      {} service | go {} | the {} tier | make it {} | {} turnaround
  serial:
    kind: code
    aka: sn
    about: serial number
    asks: Serial? | Aircraft serial number? | What's printed in the battery bay?
    values: |
      %??%?%%%%?? | SN%%%%%%%
    says: |
      serial {} | sn {} | label reads {} | s/n is {} | airframe number {}
  approve_up_to:
    kind: money
    range: 80 700
    aka: preauth
    about: cost approved in advance
    asks: How much do you pre-approve? | Spending limit? | Above what should we check with you?
    says: |
      ok up to {} | max {} | preapprove {} | ask me above {} | limit is {}
  quoted:
    kind: money
    range: 200 1500
    aka: quote_amt
    about: price we quoted
    asks: What were you quoted? | Quote amount? | What figure did we send?
    says: |
      you quoted {} | estimate was {} | came back at {} | you want {} | the quote says {}
  got_wet:
    kind: bool
    aka: liquid_damage
    about: whether it touched water
    asks: Did it get wet? | Any liquid damage? | Was water involved?
    implies:
      true: went in the lake | sat out in rain all night | fished it from the surf | it's in a bag of rice | landed in a puddle
      false: bone dry | crashed in the desert | happened indoors | never touched water | no moisture at all
  rma_no:
    kind: code
    aka: ticket
    about: repair number
    asks: RMA number? | Which repair? | What's in the email subject?
    values: RMA%%%%% | DR-%%%%
    says: |
      repair {} | ticket {} | my rma is {} | order {} | ref {}
  crash_story:
    kind: free
    aka: incident
    about: how it crashed
    asks: How did it crash? | Describe the incident. | What went down?
    values: |
      clipped a power line | hawk attacked it | was flying backwards for a reveal shot and met a pine tree | battery died at forty feet | return to home kicked in and took it straight into the side of a barn | I sat on it | gust slammed it into rocks | prop let go midair
    says: |
      what happened, {} | so {} | crash was like this, {} | story is {} | cause was {}
