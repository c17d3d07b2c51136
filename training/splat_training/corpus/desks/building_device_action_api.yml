intents:
  activate_device:
    aka: powerOn
    about: switch something on
    says: |
      Turn on the projector in room 3. | The clients are here in five minutes and the espresso machine is still off. | fire up the lobby TV, its battery doesn't matter as it's plugged in | on the ceiling fan please
  deactivate_device:
    aka: powerOff
    about: switch something off
    says: |
      Switch off the copier. | Everybody has gone home and the neon sign is still burning. | kill the water heater and don't restart it | off the AC in the boardroom
  restart_device:
    aka: powerCycle
    about: reboot something
    says: |
      Reboot the router on the second floor. | The check-in kiosk has frozen. Can you turn it off and on again? | power cycle the printer, no firmware stuff | bounce the wifi access point
  pair_device:
    aka: connectNewHardware
    about: add new hardware to the system
    reply: Hold its setup button for five seconds.
    says: |
      Connect the new Hue bulb to the system. | I've just unboxed a Ring camera and the app doesn't know about it yet. | link this smart plug so I can activate it from here | set up our second Sonos
  unpair_device:
    aka: forgetHardware
    about: remove hardware from the system
    says: |
      Remove the old Nest from the app. | We sold the dehumidifier but it still shows on my dashboard. | forget the doorbell I paired last year | delete the broken smart plug
  rename_device:
    aka: changeHardwareLabel
    about: change what something is called
    says: |
      Call Lamp 4 Reception Lamp. | We have three things all labelled Speaker. Make the upstairs one Loft. | the camera I just paired should be named Back Gate | fix the typo in Frigde
  update_device_firmware:
    aka: installLatestSoftware
    about: install new software on hardware
    says: |
      Install the latest software on the thermostat. | The maker emailed about a security patch for our cameras, please apply it. | put version 4.2 on the router even if it needs a restart | upgrade the Roomba
  get_device_battery_level:
    aka: chargeRemaining
    about: how much charge something has left
    reply: Here is its remaining charge.
    says: |
      How much charge does the robot mower have? | The smoke detector chirped once last night. Is it running low? | what percent is left in the keypad on the side entrance | inverter, how full
  get_device_energy_usage:
    aka: powerConsumed
    about: how much electricity something uses
    says: |
      How many kWh did the dryer use this month? | Our light bill has doubled and I suspect the chest freezer. What's it drawing? | units consumed by the geyser since I activated it | server rack watts
  open_barrier:
    aka: raiseGateOrDoor
    about: open a gate, door or boom
    says: |
      Roll up the garage door. | The delivery truck is waiting outside the gate, let him drive in. | lift the boom at the car park entrance | slide back the loading bay door
  close_barrier:
    aka: shutGateOrDoor
    about: close a gate, door or boom
    says: |
      Shut the main gate. | I drove off and left the garage gaping, please bring it down. | the loading bay door is open and shouldn't be | drop the boom now
  lock_entrance:
    aka: secureDoor
    about: lock a door
    says: |
      Bolt the front door. | I'm in bed and I never turned the key on the patio side. | the back door is closed but anyone could walk in, secure it | deadbolt on, stockroom
  unlock_entrance:
    aka: releaseDoorLatch
    about: unlock a door
    says: |
      Release the latch on the side door. | The cleaner is on the step without her key, can you buzz her in? | I'm locked out of the studio | undo the deadbolt for Maria
  raise_window_covering:
    aka: blindsUp
    about: open blinds, shades or curtains
    says: |
      Pull up the blinds in the kitchen. | It's a lovely morning and the drapes are hiding the view. | open the bedroom curtains all the way | shades up on the east side
  lower_window_covering:
    aka: blindsDown
    about: close blinds, shades or curtains
    says: |
      Bring the blinds down in the study. | The sun is coming straight through the glass onto my monitor. | close the curtains, people can see in | venetians down halfway
  increase_illumination:
    aka: brightenLights
    about: make the lights brighter
    says: |
      Make the desk lamp brighter. | I can hardly read under this chandelier, give me more. | raise the spotlights to full | tube light is too dull, turn it up
  decrease_illumination:
    aka: dimLights
    about: make the lights dimmer
    says: |
      Dim the sconces a little. | The baby is nearly asleep and the bulb is too harsh. | lower the downlights to twenty percent | softer lamps in the lounge please
  set_illumination_color:
    aka: changeLightHue
    about: change the colour of the lights
    says: |
      Make the LED strip purple. | It's Independence Day, so I'd like the porch bulbs green and white. | give the lamps a warmer yellow tone, same brightness level | pendant to daylight white
  set_target_temperature:
    aka: adjustThermostat
    about: choose how warm or cool a space should be
    says: |
      Put the AC on 23. | We're all wearing coats in the office. Can we have it a few degrees warmer? | increase the nursery radiator to 70 | fridge to 4 degrees
  read_sensor_value:
    aka: currentMeasurement
    about: report what a sensor measures now
    says: |
      What's the humidity in the cellar? | The classroom feels stuffy. What is the CO2 monitor showing? | what temperature is the cold room at right now | overhead tank level
  calibrate_sensor:
    aka: correctMeasurementOffset
    about: correct a sensor that reads wrongly
    says: |
      Zero the scale in the packing room. | The hallway thermometer is always two degrees above my mercury one. Correct it. | the pH probe reads 7.4 in buffer 7, adjust it | offset the hygrometer by minus 5
  arm_security_system:
    aka: setBurglarAlarm
    about: switch on the intruder alarm
    reply: You have sixty seconds to leave.
    says: |
      Set the burglar alarm. | I'm the last one out, so any movement inside should trigger the siren. | doors are locked already, now put ADT in away mode | night guard mode on
  disarm_security_system:
    aka: unsetBurglarAlarm
    about: switch off the intruder alarm
    reply: Enter your PIN to continue.
    says: |
      Turn the burglar alarm off. | I'm coming in early and don't want the motion detectors calling the police. | the shop is still armed and staff are arriving, stand it down | SimpliSafe off, we're home
  start_irrigation:
    aka: sprinklersOn
    about: begin watering
    says: |
      Run the sprinklers for ten minutes. | The tomato beds are bone dry, give them a drink. | activate the drip line in the greenhouse | water the front lawn
  stop_irrigation:
    aka: sprinklersOff
    about: end watering
    says: |
      Shut the sprinklers off. | The lawn is turning into a swamp and guests are getting sprayed. | the drip line started an hour ago, that's enough | no more water on the roses
  show_video_feed:
    aka: liveCameraView
    about: show a camera live
    reply: Here's the live view.
    says: |
      Put the driveway camera on my screen. | Somebody is knocking and I want to see who it is. | live CCTV of the barrier please | let me look at the baby monitor
  retrieve_video_recording:
    aka: pastCameraFootage
    about: bring up earlier footage
    says: |
      Get me last night's CCTV from the yard. | A parcel vanished from the porch around noon yesterday and I want to see what happened. | rewind the till camera's feed to Monday 3pm | doorbell clips from the weekend
  summon_conveyance:
    aka: callElevator
    about: call a lift to a floor
    reply: It's on its way to your floor.
    says: |
      Send the elevator to the ninth floor. | I'm in the basement with a loaded trolley and can't take the stairs. | have the goods lift waiting by the entrance | dumbwaiter down to the kitchen
unsupported: |
  Book meeting room 2 for three o'clock | Which smart bulbs are cheapest? | The toilet on level 4 is blocked | order more printer paper | Who is on reception today? | I want to cancel my plan
