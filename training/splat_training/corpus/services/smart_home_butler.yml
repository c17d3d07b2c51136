intents:
  climate.set:
    aka: set_temp | thermostat
    about: change heating or cooling
    form: zone degrees until_time
    reply: Adjusting now.
    says: |
      i'm freezing | it's like a sauna in here | {zone} to {degrees}
      make it {degrees} till {until_time} | warm up the {zone} | can see my breath in the {zone}
      hold {degrees} degrees in the {zone} until {until_time} | thermostat | cool it down a bit | {degrees} pls
  lights.set:
    aka: change_lighting | lamp_control
    about: change the lights
    form: zone scene level
    reply: Lights set.
    says: |
      can't see a thing | too bright | {zone} lights {level} percent
      {scene} lighting in the {zone} | dim to {level} | lights, [we're putting a film on](scene=movie)
      gloomy in the {zone} | set the mood | go {scene} at {level} percent | lamps in the {zone}, [I need to concentrate](scene=focus)
  guest.pass:
    aka: door_code | let_in
    about: create temporary door access
    form: visitor from_time until_time one_use
    reply: The pass has been sent.
    says: |
      cleaner's coming and I won't be home | make a door code | let {visitor} in at {from_time}
      {visitor} needs access {from_time} to {until_time} | temp code good till {until_time}, [single entry](one_use=true) | {visitor} is feeding the cat, sort the door
      guest pass for {visitor}, [she'll be in and out](one_use=false) | friend's arriving before me | give {visitor} a way in | access from {from_time} for the plumber
  energy.usage:
    aka: power_stats
    about: asks about energy use
    reply: Here is today's usage.
    says: |
      how much power today | what's guzzling electricity | are we using more than last week | Usage report | what's the house costing me | kwh so far | which device draws most
  device.offline:
    aka: not_responding
    about: a device does not respond
    reply: Switch it off and on, then re-pair it.
    says: |
      bulb says unreachable | plug dropped off wifi | blinds are ignoring you | Doorbell is offline | sensor greyed out in the app | nothing responds since the new router | hub keeps blinking
  privacy.mic:
    aka: faq_listening
    about: asks what is recorded
    reply: Audio is processed only after the wake word.
    says: |
      are you always listening | do you record us | who hears this | How do I mute you? | is my voice stored | are you spying lol | does audio leave the house
slots:
  zone:
    kind: text
    aka: room
    about: part of the house
    asks: Which zone? | Where?
    values: living room | bedroom | kitchen | study | nursery | basement | attic | guest room | hallway | sunroom | playroom
    says: |
      in the {} | {} only | for the {} | i'm in the {}
  degrees:
    kind: number
    range: 15 28
    aka: target_temp
    about: target temperature
    asks: How many degrees? | How warm?
    says: |
      {} degrees | temp to {} | heat to {} | thermostat at {}
  level:
    kind: number
    range: 5 100
    aka: brightness
    about: brightness percent
    asks: What level? | How bright?
    says: |
      {} percent | brightness {} | dim to {} | lights at {}
  scene:
    kind: choice
    aka: preset
    about: lighting preset
    asks: Which scene? | What mood?
    values:
      movie: movie | cinema
      focus: focus | work
      party: party | disco
      night: night | bedtime
    implies:
      movie: we're putting a film on | netflix and popcorn time
      focus: I need to concentrate | got an essay to write
      party: friends are here to dance | flash all the colours
      night: about to go to sleep | winding down under the covers
    says: |
      {} mode | use the {} scene | go {} | {} preset
  visitor:
    kind: first_name
    aka: guest
    about: person let in
    asks: Visitor's name? | Who's it for?
    says: |
      for {} | {} is coming | send it to {} | let {} in
  from_time:
    kind: time
    aka: starts
    about: start time
    asks: From what time? | When do they arrive?
    says: |
      from {} | arriving {} | starting at {} | not before {}
  until_time:
    kind: time
    aka: ends
    about: end time
    asks: Until what time? | When should it stop?
    says: |
      until {} | ends {} | stop at {} | good till {}
  one_use:
    kind: bool
    aka: single_entry
    about: whether the code works only once
    asks: One use only? | Should it expire after first entry?
    implies:
      true: single entry | kill it once they're in | they only need to get in once | one and done
      false: she'll be in and out | make it reusable | they'll come back a few times | unlimited entries
