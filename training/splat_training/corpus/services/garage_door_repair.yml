intents:
  ScheduleRepair:
    aka: service_call | door_broken
    about: Sends a technician to a garage door that isn't working.
    form: DoorStyle Opener Street ArriveAfter LeaveBy CarTrapped Problem
    reply: A technician is scheduled.
    says: |
      garage door won't open | heard a huge bang and now it weighs a ton | spring broke | its hanging crooked halfway
      my {DoorStyle} door is jammed at {Street} | {Opener} just hums and [my truck's stuck inside](CarTrapped=true)
      need a tech between {ArriveAfter} and {LeaveBy} at {Street} | teenager backed into our {DoorStyle} door, home after {ArriveAfter}
      {Street}, {DoorStyle}, {Opener} motor, dead | door [that coils into a drum](DoorStyle=roller) is stuck, I leave at {LeaveBy}
      [cars are out thankfully](CarTrapped=false) but the {Opener} quit | Hi there, cable snapped over at {Street}. Anytime from {ArriveAfter}
      gotta be gone by {LeaveBy}, can y'all fix a {Opener} before then | off track again ugh. {DoorStyle} door, {Street}, not before {ArriveAfter}
  OrderRemotes:
    aka: new_clicker | buy_remote
    about: Orders replacement remote controls.
    form: Opener RemoteQty Street
    reply: Your remotes ship today.
    says: |
      lost my clicker | need a spare remote | previous owners left no openers for the cars | dog ate the fob
      {RemoteQty} remotes for a {Opener} | ship {RemoteQty} clickers to {Street} | want to buy a {Opener} fob | send a new remote to {Street} | we need {RemoteQty} more transmitters
  FaqProgramRemote:
    aka: pair_remote
    about: Explains pairing a remote.
    reply: Press Learn on the motor, then your remote.
    says: |
      how do I pair a remote | where's the learn button | sync homelink how | change keypad pin | how to erase old clickers | new fob, how do i set it up | programming steps?
  FaqManualRelease:
    aka: open_by_hand
    about: Explains opening the door without power.
    reply: With the door closed, pull the red cord and lift.
    says: |
      how do I open it by hand | what's the red cord for | can it be lifted in a blackout | manual override? | how to disengage the motor | where is the emergency release | how do I reconnect after pulling the rope
  FaqLubricant:
    aka: maintenance_tips
    about: Explains lubrication.
    reply: Use silicone spray on hinges twice a year.
    says: |
      is wd40 ok | what lube should I use | do I grease the tracks | how often to oil it | diy tip for squeaks | lithium or silicone | which parts get sprayed
  FaqWarranty:
    aka: guarantee
    about: Explains the warranty on repairs.
    reply: Parts five years, labor one.
    says: |
      is the work guaranteed | warranty on springs? | what if it breaks again | how long is labor covered | do you stand behind repairs | does coverage transfer if I sell | lifetime guarantee or no
slots:
  DoorStyle:
    kind: choice
    aka: door_type
    about: How the door is built.
    asks: What style of door? | Sectional, roller or tilt? | How does it move when it opens?
    values:
      sectional: sectional | paneled | segmented
      roller: roller | roll-up | shutter
      tilt: tilt | one-piece | up-and-over
    implies:
      sectional: it bends in four hinged rows | the most common kind, folds along ceiling tracks | separate strips with hinges between
      roller: it coils into a drum | like a storage unit has | winds up like a blind
      tilt: the whole slab swings out | oldest kind, kicks out at the bottom | one rigid sheet that pivots
    says: |
      it's a {} door | {} style | we have the {} kind | a double {} | door is {}
  Opener:
    kind: text
    aka: motor_brand
    about: Brand of the opener.
    asks: Which opener? | Brand of motor? | What name is on the ceiling unit?
    values: LiftMaster | Genie | Chamberlain | Craftsman | Linear | Marantec | Sommer | Ryobi | Wayne Dalton | Guardian | Skylink | Raynor
    says: |
      opener is a {} | {} motor | unit says {} | we've got a {} | runs on a {}
  Street:
    kind: address
    aka: service_address
    about: Customer's address.
    asks: Street address? | What's the address? | Where do you live?
    says: |
      we're at {} | address is {} | house is {} | I live at {} | head to {}
  ArriveAfter:
    kind: time
    aka: window_start
    about: Earliest arrival.
    asks: Earliest we can arrive? | From what time? | When do you get home?
    says: |
      after {} | not before {} | home from {} | {} at the earliest | I get in at {}
  LeaveBy:
    kind: time
    aka: window_end
    about: Time the tech must be finished.
    asks: When must we leave by? | Latest finish? | Until when are you around?
    says: |
      done by {} | I head out at {} | no later than {} | only here till {} | wrap up before {}
  CarTrapped:
    kind: bool
    aka: vehicle_inside
    about: Whether a vehicle is shut in.
    asks: Is a car trapped? | Vehicle stuck inside? | Is this keeping you from driving?
    implies:
      true: my truck's stuck inside | can't get the car out | had to uber to work because of it | minivan is held hostage | both cars are behind it
      false: cars are in the driveway | we only keep boxes in there | nothing's trapped | got the car out first | I park on the street
  RemoteQty:
    kind: number
    range: 2 6
    aka: qty
    about: Number of remotes.
    asks: How many remotes? | Quantity? | How many drivers need one?
    says: |
      {} remotes | send {} of them | {} clickers | I'll take {} | make it {} fobs
  Problem:
    kind: free
    aka: issue_notes
    about: Description of the fault.
    asks: What's the problem? | Describe the issue. | What happens when you hit the button?
    values: |
      goes down then reverses | there's a gap in the big spring | lifts six inches and stops with the light blinking | it opened by itself twice in the middle of the night and freaked us out | loud grinding noise | a wheel popped out on the left | slams shut really hard | motor runs but nothing moves at all
    says: |
      problem is {} | here's the deal, {} | note for the tech, {} | what I see is {} | issue being {}
