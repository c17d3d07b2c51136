intents:
  fix_console:
    aka: start_repair | consoleBroken
    about: get a games console repaired
    form: console handover issue drop_day opened_before gamer guardian
    reply: Repair booked. GG.
    says: |
      console wont turn on | no picture on the tv, just black | sounds like a jet then dies | lil bro knocked it off the shelf rip
      {console} is dead, can do {handover} {drop_day} | yo im {gamer}, my {console} keeps crashing
      hdmi bust on {console}, [never been opened](opened_before=false) | This is {guardian}, my son {gamer} has broken his {console}
      [tried a youtube fix](opened_before=true) on the {console} and made it worse | {console} needs fixing, [I live miles away so I'll box it up](handover=mail)
      {drop_day} for a repair? my mum {guardian} is paying | {handover} repair pls, {console}, name {gamer}
      tournament soon!! {console} overheating, [ill bring it to the shop](handover=walk_in) {drop_day} | book {gamer} a repair {drop_day}, adult is {guardian}
  fix_controller:
    aka: stick_drift | padRepair
    about: get controllers repaired
    form: console pads handover
    reply: We'll sort those pads.
    says: |
      stick drift | my guy walks left on his own | trigger's stuck | controller got rage thrown
      {pads} {console} pads drifting | fix {pads} controllers by {handover} | {console} controller has a dead button | got {pads} with mushy bumpers | {handover} for a drifty {console} pad
  faq_saves:
    aka: data_kept
    about: whether saves survive a repair
    reply: Saves stay unless the drive has failed.
    says: |
      will i lose my saves | do u wipe it | are my games still there after | 400 hours on there pls say its safe | should i back up | does my account stay logged in | minecraft worlds ok?
  faq_mods:
    aka: jailbreak
    about: whether consoles are modded
    reply: We don't do modchips or jailbreaks.
    says: |
      do u jailbreak | can you chip it | custom firmware? | region unlock | u do mods | can you put emulators on | modchip install price
  faq_no_fix:
    aka: no_fix_no_fee
    about: cost when it cannot be fixed
    reply: No fix, no fee.
    says: |
      do i pay if u cant fix it | no fix no fee? | what if its unrepairable | charge for failed attempts | is diagnosis free if it's toast | refund if it can't be saved | am I out money if its dead for good
  faq_cables:
    aka: what_to_include
    about: what to bring with the console
    reply: Just the console; we have cables.
    says: |
      do i bring cables | need the power lead? | include a pad or not | should i send the dock | what comes with it | just the unit? | do you want the hdmi cord too
slots:
  console:
    kind: text
    aka: platform
    about: console model
    asks: Which console? | What platform? | What do you play on?
    values: PS5 | Xbox Series X | Switch OLED | PS4 Pro | Steam Deck | Xbox One | Switch Lite | Wii U | GameCube | Series S | 3DS | Dreamcast
    says: |
      its a {} | i have a {} | console is {} | on {} | my {}
  handover:
    kind: choice
    aka: intake_method
    about: how it reaches the shop
    asks: Which handover option? | Walk-in, mail-in or courier? | How's it getting to us?
    values:
      walk_in: walk-in | in store | counter drop-off
      mail: mail-in | postal | post
      courier: courier | home pickup | doorstep collection
    implies:
      walk_in: ill bring it to the shop | im round the corner | cheapest, I'll carry it over
      mail: I'll box it up and send it | give me a label | I'll ship it myself
      courier: come get it | least effort, not leaving the house | send a driver
    says: |
      {} pls | ill do {} | go with {} | {} is easiest | the {} option
  issue:
    kind: free
    aka: fault
    about: what is wrong
    asks: What's the issue? | Describe the fault. | What's it doing?
    values: |
      beeps once then off | wont take discs | shuts down ten mins into any big game but netflix is fine | juice went in the vents | stuck in safe mode | there was a storm and ever since it just blinks blue at me | screen has green sparkles | only charges upside down
    says: |
      issue is {} | basically {} | so like {} | fault, {} | whats happening is {}
  drop_day:
    kind: date
    aka: intake_date
    about: day we get it
    asks: Drop day? | What date? | When do we get it?
    says: |
      on {} | can do {} | {} works | u can have it {} | book {}
  opened_before:
    kind: bool
    aka: prior_repair
    about: whether it has been taken apart
    asks: Has it been opened before? | Any earlier repairs? | Has anyone had a screwdriver on it?
    implies:
      true: tried a youtube fix | another shop had a go | seal's already broken | dad took it apart | i redid the paste myself
      false: never been opened | stickers intact | untouched since new | wouldnt dare take it apart | ur the first to look
  gamer:
    kind: first_name
    aka: owner
    about: whose console it is
    asks: Gamer's name? | Whose console is it? | Who plays on it?
    says: |
      im {} | it belongs to {} | owner is {} | {} plays on it | console is for {}
  guardian:
    kind: person
    aka: paying_adult
    about: adult who approves the bill
    asks: Parent or guardian's name? | Which adult approves it? | Who's paying?
    says: |
      {} is paying | parent is {} | bill goes to {} | my dad {} will sign | ask {} to approve
  pads:
    kind: number
    range: 2 6
    aka: controller_count
    about: number of controllers
    asks: How many pads? | Number of controllers? | How many need doing?
    says: |
      {} pads | {} controllers | got {} of them | all {} are bad | {} to fix
