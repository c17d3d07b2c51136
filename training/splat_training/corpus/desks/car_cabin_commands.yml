intents:
  cabin.set_temperature:
    aka: climateHeatOrCool
    about: make the air in the car warmer or cooler
    says: |
      temperature to 21 | it's like an oven in here | leave the fan but go two degrees warmer for Maya | 68 both sides
  cabin.fan_speed:
    aka: blowerLevel
    about: change how hard the vents blow
    says: |
      fan speed 3 | the vents are blasting so hard I can't hear Sam | same temperature, more airflow | blower on max
  windscreen.defrost:
    aka: demistGlass
    about: clear mist or ice from the glass
    says: |
      defrost the windscreen | it's all fogged up, I can barely see the A40 | melt the ice on the rear window | demist
  windscreen.wipe:
    aka: runWipers
    about: run the wipers or washers
    says: |
      wipe the windscreen | that lorry just sprayed mud all over the glass | wipers up to speed 2 | squirt of screenwash, a pigeon got me
  seat.heat:
    aka: warmChair
    about: control the seat warmers
    says: |
      heat my seat, level 2 | my backside is frozen | raise the temperature of Nana's seat only | bum warmer off on the passenger side
  seat.move:
    aka: adjustChairPosition
    about: slide, raise or recline a seat
    says: |
      move my seat back 5 cm | Lars drove last and I can't reach the pedals | recline the heated one on the right so Jo can nap | up a bit and backrest straighter
  window.open:
    aka: lowerGlass
    about: wind a window down
    says: |
      open the rear left window | Rufus wants to stick his head out | we're close to the ticket machine, roll mine down | crack all four an inch
  window.close:
    aka: raiseGlass
    about: wind a window up
    says: |
      close all the windows | car wash coming up, wind everything up | Ellie's window is still open, shut it | roll mine up before the Mersey tunnel
  doors.lock:
    aka: secureCar
    about: lock the car
    reply: All doors are secured.
    says: |
      lock the doors | there's a man trying handles at these lights, don't let him in | make sure nobody can open it while I'm in Costco | lock up in 30 secs
  doors.unlock:
    aka: letPassengerIn
    about: unlock the car
    says: |
      unlock the passenger door | Hana's outside tugging at the handle | take the lock off the back so the boys can get in | let Dev in
  boot.open:
    aka: popTrunk
    about: open the luggage compartment
    says: |
      open the boot | I'm round the back with six IKEA bags, lift the tailgate | leave the doors, pop the trunk | liftgate up for the Walmart guy
  headlights.switch:
    aka: frontBeamControl
    about: control the outside lamps
    says: |
      headlights on | pitch black on this lane, I can't see the road | dip the beams, there's a cyclist close ahead | full beam
  cabin.lighting:
    aka: interiorLamp
    about: control the lights inside the car
    says: |
      cabin lighting to purple, 40% | Isla can't see her Harry Potter back there | dim the little lamp above my seat | dome light off
  mirrors.adjust:
    aka: aimSideMirror
    about: angle or fold the mirrors
    says: |
      adjust the left mirror down | all I see in the side one is sky | move both mirrors in, this alley's tight | fold the wings in
  cruise.set:
    aka: holdSpeed
    about: have the car hold a speed
    says: |
      set cruise to 65 | keep us at 110 till Lyon, my foot's tired | hold whatever the speed limit is | stay at seventy
  cruise.cancel:
    aka: stopHoldingSpeed
    about: turn cruise control off
    says: |
      cancel cruise | I'll take over the pedals from junction 9 | stop holding the 60 I set | cruise off, roadworks
  speed_limit.get:
    aka: howFastAllowed
    about: the legal speed on this road
    says: |
      speed limit on Route 17? | missed the sign, is this a 30 or a 40 | before I set cruise, how fast am I allowed here | can I legally do 130 on this bit
  range.get:
    aka: distanceLeftInBattery
    about: how far the car can go
    says: |
      what's my range | will we make it to Inverness on this | how many miles before I need to charge | enough juice for Tahoe and back?
  tyres.check:
    aka: wheelPressure
    about: read the tyre pressures
    says: |
      check the tyres | hit a pothole on Mill Road, is the front left losing air | are all four pressures in the normal range | psi rear right
  charging.start:
    aka: topUpNow
    about: begin charging right away
    says: |
      start charging | cable's in at the Ionity, fill her up | ignore the schedule and charge now | juice it right away
  charging.stop:
    aka: endTopUp
    about: end the current charge
    says: |
      stop charging | 74 percent will do, I want to unplug and go | end the session I started at bay 3 | cut the charge now
  charging.schedule:
    aka: topUpLater
    about: set a later time for charging
    reply: It will charge at that time.
    says: |
      schedule charging for 1am | power's cheap from half twelve to five so fill it then | start the charge at 11 on weeknights | full battery by 7:15 Monday
  park.auto:
    aka: selfParking
    about: have the car park itself
    says: |
      auto park here | squeeze us in between the Volvo and the skip | back into the open bay on the left for me | you do the parallel bit
  camera.show:
    aka: surroundViewDisplay
    about: put an outside camera on the screen
    says: |
      show the rear camera | let me see how near that bollard is | 360 view while I park it myself | kerb view on screen
  dashcam.save:
    aka: keepFootage
    about: keep the recent dashcam recording
    reply: That clip is saved.
    says: |
      save the dashcam clip | that white Audi just ran the red, I'll need proof | keep the last 2 minutes from the front camera | dont overwrite what happened at 5:42
  drive_mode.set:
    aka: ecoSportComfort
    about: pick a driving mode
    says: |
      set drive mode to Sport | twisty road ahead, make her sharper and stiffer | go into Eco to stretch the range | Snow mode
  warning.explain:
    aka: dashboardSymbolMeaning
    about: what a dashboard symbol means
    says: |
      explain warning P0A80 | a little orange turtle has just appeared | what's the red light next to the cruise icon | why the exclamation mark in a circle
  service.book:
    aka: garageAppointment
    about: arrange a workshop visit
    says: |
      book a service for 12 March | she's at 40,000 miles, get her in at Hendy Kia on Friday | dealer appointment for new tyres, Tuesday at 9 | schedule the annual check with the garage
unsupported: |
  call Roberto on his mobile | what's this car worth second hand | read my last text | who won the Monaco Grand Prix | pay the Dartford toll | tell the kids a story
