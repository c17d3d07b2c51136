intents:
  lights.on:
    aka: illuminateRoom
    about: switching lights on
    says: |
      lights on | it's pitch black in the hall | kitchen's off, switch it on | light up the porch
  lights.off:
    aka: darkenRoom
    about: switching lights off
    says: |
      turn the lights off | everyone's in bed, kill downstairs | I left the garage on, put it out | lamp out
  lights.dim:
    aka: lowerLevel
    about: making lights less bright
    says: |
      dim the lights | bit glaring in here | not off, just less bright | lounge down to 20%
  lights.brighten:
    aka: raiseLevel
    about: making lights brighter
    says: |
      brighten the lights | lamp's on but I can barely read by it | too dim, more please | study up to full
  lights.set_colour:
    aka: changeHue
    about: choosing a colour
    says: |
      set the colour | make the bedroom purple | same brightness but green | go orange for Halloween
  lights.check_state:
    aka: isAnythingLit
    about: asking what is lit
    says: |
      check the state of my lights | did I leave anything burning upstairs | is the porch on or off | what's lit right now
  bulb.add:
    aka: pairNewLamp
    about: pairing a bulb
    says: |
      add a bulb | screwed in a new one, how does the app learn about it | never paired this GU10, put it on the hub | set up 3 more lamps
  bulb.remove:
    aka: unpairLamp
    about: deleting a bulb
    says: |
      remove a bulb | gave one to my sister and it's still listed | I added the wrong lamp, delete it | unpair Desk 2
  bulb.rename:
    aka: relabelLamp
    about: changing a bulb's name
    says: |
      rename a bulb | Color Lamp 7 should be called Bedside | keep it in the same group but change its label | call that one Reading
  bulb.unreachable:
    aka: lampNotResponding
    about: one bulb does not respond
    says: |
      bulb is unreachable | the shed one is greyed out and ignores me | hub's online, one lamp has no connection | landing says no response, rest fine
  bulb.flickering:
    aka: lampStrobes
    about: a bulb flashes
    says: |
      bulb is flickering | dining room's like a haunted house, blink blink | flutters when I dim it | strobing lamp
  bulb.buzzing:
    aka: lampHums
    about: a bulb makes noise
    says: |
      bulb is buzzing | high pitched whine from the bedside | no flicker, just a hum | lamp sounds like a mosquito
  bulb.lifespan:
    aka: faqRatedHours
    about: how long bulbs last
    reply: About 25,000 hours.
    says: |
      what's a bulb's lifespan | how many years before they conk out | do they last longer if I keep them dim | rated hours?
  bulb.outdoor_use:
    aka: faqWaterproofRating
    about: whether bulbs can go outside
    says: |
      can I use a bulb outdoors | would one survive in the garden in the rain | I want to add one on the patio, is that safe | IP rating
  scene.create:
    aka: saveMoodPreset
    about: saving a look
    says: |
      create a scene | love how it looks right now, remember this | save these colours as Cosy | new preset called Dinner
  scene.activate:
    aka: recallMoodPreset
    about: using a saved look
    says: |
      activate a scene | put on my Cosy look | use the preset I created yesterday | run Dinner
  scene.delete:
    aka: discardMoodPreset
    about: removing a saved look
    says: |
      delete a scene | never use that Disco look, bin it | I created Relax twice, remove one | clear out my old presets
  group.create:
    aka: bundleLamps
    about: controlling several bulbs as one
    says: |
      create a group | I want all six spots to act as one | not a scene, just bundle these bulbs together | make a zone called Upstairs
  group.move_bulb:
    aka: reassignLampRoom
    about: putting a bulb in another group
    says: |
      move a bulb to another group | floor lamp lives in the study now but the app has it in the lounge | don't remove it, reassign it to Kitchen | shift Spot 3 into Hall
  routine.wake_up:
    aka: sunriseAlarm
    about: fading up in the morning
    says: |
      set a wake up routine | I'd like a fake dawn at 6:30 | brighten the bedroom slowly each morning | sunrise alarm weekdays
  routine.at_sunset:
    aka: duskAutomation
    about: coming on at dusk
    says: |
      make a sunset routine | porch should light itself whenever it gets dark | lights on at dusk every day | follow sundown automatically
  routine.away_presence:
    aka: fakeOccupancy
    about: making the home look lived in
    says: |
      set up the away presence routine | make burglars think we're in | random on and off while we're in Crete | mimic someone home
  sensor.sensitivity:
    aka: motionThreshold
    about: how easily the sensor triggers
    says: |
      change sensor sensitivity | the cat sets the hall off | timeout's fine but I have to wave like mad to trigger it | less twitchy motion detection
  sensor.timeout:
    aka: motionHoldTime
    about: how long lights stay on after motion
    says: |
      change the sensor timeout | plunged into darkness two minutes into my shower | sensitivity's ok, keep it lit longer after I pass | 10 mins after last movement
  hub.offline:
    aka: bridgeDisconnected
    about: the hub has no connection
    says: |
      hub is offline | white box by the router is blinking and nothing in the house responds | not one bulb, the entire bridge is unreachable | app can't find bridge
  hub.device_limit:
    aka: faqMaxLamps
    about: how many devices a hub takes
    reply: Fifty bulbs per hub.
    says: |
      what's the hub's device limit | got 48 already, is there room for ten more | how many bulbs can I add | max per bridge
  hub.migrate:
    aka: moveToNewBridge
    about: moving the setup to a new hub
    says: |
      migrate to a new hub | bought the v2 box, can everything carry across | keep my scenes and groups when I swap bridges | copy old bridge to new
  voice_assistant.link:
    aka: connectAlexaOrGoogle
    about: enabling voice control
    says: |
      link a voice assistant | I want to just tell Alexa to do it | add the hub to Google Home | siri setup
unsupported: |
  do you make smart plugs | where's my parcel | how do I dispose of a broken one | is there an API | change my password | can you recommend an electrician
