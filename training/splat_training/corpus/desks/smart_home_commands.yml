intents:
  lights_on:
    aka: SwitchLampOn
    about: turn lights on
    says: |
      turn on the landing lights | can't see a thing down in the cellar | the porch lamp is off and I want it lit | Hue strip in Theo's room, on
  lights_off:
    aka: SwitchLampOff
    about: turn lights off
    says: |
      lights off in the den | nobody's upstairs and every bulb is burning | I left the desk lamp on, kill it | total darkness in bedroom 2
  dim_lights:
    aka: LowerLampBrightness
    about: make lights less bright
    says: |
      dim the dining room to 30% | these spots are glaring, soften them | not off, just lower over the cot | lounge lamps at half
  set_light_colour:
    aka: ChangeLampHue
    about: change the colour of lights
    says: |
      set the hall colour to teal | it's Halloween, make the porch glow orange | warm white on the dimmed ones | pink for Ava's lamp
  set_thermostat:
    aka: ChangeHeating
    about: change the target temperature
    says: |
      thermostat to 19.5 | I'm wearing two jumpers and still shivering | bring the nursery temperature up by two | 72 downstairs
  get_room_temperature:
    aka: HowWarmIndoors
    about: read how warm a room is
    says: |
      temperature in the conservatory? | is it cold in Grandpa's room | what's the loft thermostat reading right now | degrees in the garage
  boost_hot_water:
    aka: HeatTankNow
    about: heat the water tank for a while
    says: |
      boost the hot water for 45 min | Zara drained the tank and I want a bath | leave the thermostat, heat enough for three showers | immersion on for an hour
  open_blinds:
    aka: RaiseShades
    about: open blinds or curtains
    says: |
      open the kitchen blinds | let some sun into the study | shades up so we get more light | draw back the curtains in the master
  close_blinds:
    aka: LowerShades
    about: close blinds or curtains
    says: |
      close the bay window blinds | the people at number 14 can see right in | the bedroom curtains are open, pull them | shades down south side
  lock_door:
    aka: BoltEntrance
    about: lock a door
    reply: It's bolted.
    says: |
      lock the back door | we're all in for the night, bolt the front | I left the patio unlocked, sort it | secure the Yale
  unlock_door:
    aka: LetSomeoneIn
    about: unlock a door now
    says: |
      unlock the side door | Marta's on the step without her keys | release the front lock for the plumber | buzz Ahmed in
  check_door_status:
    aka: IsEntranceSecure
    about: whether a door is open or locked
    says: |
      status of the front door | halfway to Bristol and can't remember if I shut the garage | is the back locked? | did Owen leave the patio open
  create_guest_code:
    aka: TemporaryEntryPin
    about: make a temporary entry code
    says: |
      create a guest code for the Parkers, 3rd to 9th | the cleaner needs her own way in on Tuesdays | make 5521 unlock the door this weekend only | temp PIN for dog walker
  arm_alarm:
    aka: SecurityOn
    about: switch the burglar alarm on
    says: |
      arm the alarm | we're off to Tenerife, guard the house | doors are locked, now activate security downstairs | SimpliSafe to away
  disarm_alarm:
    aka: SecurityOff
    about: switch the burglar alarm off
    says: |
      disarm, code 8812 | it's only me, shut that siren up | security's still armed and Gran's coming in, turn it off | deactivate zone 3
  show_camera:
    aka: LiveVideoFeed
    about: view a camera now
    says: |
      show the driveway camera | what's that noise in the garden, let me look | who's at the door right now | nursery feed on the Samsung
  play_recording:
    aka: PastFootage
    about: view earlier footage
    says: |
      play the porch recording from 2:15pm | somebody took our bin last night and I want to see who | yesterday's camera clips of the gate | rewind to when FedEx came
  start_vacuum:
    aka: RobotClean
    about: send the robot to clean
    says: |
      start the vacuum in the hallway | Cheerios all over the kitchen floor | get Roomba off the dock and under the table | hoover bedrooms 1 and 3
  dock_vacuum:
    aka: RobotGoHome
    about: send the robot back to its base
    says: |
      dock the vacuum | Dusty is terrifying the cat, send him back to base | I started the Roomba by mistake, return it | robot go charge
  water_lawn:
    aka: RunSprinklers
    about: run the sprinklers
    says: |
      water the front lawn for 15 minutes | grass is going brown by the shed, give it a soak | start the sprinklers in zone 2 | irrigate out back
  activate_scene:
    aka: RunPresetMood
    about: run a saved group of settings
    says: |
      activate the Cosy Evening scene | guests are here, do Dinner Party | run my Lights Out Campers preset | Good Morning mode
  create_routine:
    aka: NewAutomation
    about: make something happen automatically
    says: |
      create a routine for 6:45 on weekdays | whenever the last person leaves, everything should power down by itself | automate closing the blinds every sunset | new rule, if motion on stairs then night lamp
  delete_routine:
    aka: RemoveAutomation
    about: remove an automation
    says: |
      delete the School Run routine | the tree's down so that daily 5pm thing can go for good | remove the automation I created for the porch | scrap the Wake Up Jack rule
  add_device:
    aka: PairNewGadget
    about: connect a new device
    reply: Put it in pairing mode.
    says: |
      add a new device | just unboxed a Tapo P110, hook it up | pair the Arlo camera I bought | discover my IKEA bulbs
  rename_device:
    aka: ChangeGadgetLabel
    about: give a device another name
    says: |
      rename Plug 4 to Fish Tank | from now on the robot is Sir Sweeps | call the light I just added Reading Nook | Sensor A7 should be labelled Shed
  get_energy_usage:
    aka: PowerConsumption
    about: how much electricity was used
    says: |
      energy usage for March | what's eating all the electric | how many kWh did the hot water take this week | dryer consumption yesterday
  check_battery:
    aka: GadgetChargeLevel
    about: how much charge a device has
    says: |
      check the smoke detector battery | is the Ring about to go flat | how much charge has the vacuum got | which sensors need new AAs
  make_announcement:
    aka: BroadcastToRooms
    about: speak a message through the house
    says: |
      announce that dinner's ready | tell everyone upstairs we leave in 10 | broadcast "lights off, boys" to the attic | say Freya your taxi's here on all speakers
unsupported: |
  order more dishwasher tablets | find an electrician in Derby | what's my house worth | when is recycling collected | how do you spell necessary | switch my broadband provider
