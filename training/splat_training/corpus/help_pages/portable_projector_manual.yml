sections:
- heading: Placement
  text: >-
    At 1.6 m from the wall the image measures 60 inches, and at 2.7 m it measures 100 inches. There is no optical
    zoom, so move the unit to change the size. A plain white wall is adequate and no screen is needed. The base has a
    quarter-inch thread for tripods.
  answers:
    "2.7 m": how far back for a 100 inch picture | throw distance for 100in
    "move the unit to change the size": how do I make the picture smaller | how to enlarge the image
    "A plain white wall is adequate and no screen is needed": do I have to buy a screen | can i just point it at my bedroom wall
    "a quarter-inch thread": what mount does it take | tripod screw size
- heading: Image
  text: >-
    Native resolution is 1080p, although 4K signals are accepted. Brightness is 450 lumens on mains power and 280 on
    battery. The picture is not bright enough for outdoor use in daylight. If it looks blurred, hold the Focus key for
    two seconds.
  answers:
    "1080p": whats the real resolution | what does it actually display at
    "280": how many lumens unplugged | brightness on battery
    "The picture is not bright enough for outdoor use in daylight": can we watch in the garden at lunchtime | will it work outside in the sun
    "hold the Focus key for two seconds": how do I fix a fuzzy image | text isn't clear, how to correct it
- heading: Sources
  text: >-
    Connect consoles and laptops to the HDMI port at the rear. USB sticks must be formatted as FAT32 or exFAT. Some
    streaming apps show a black screen when mirrored from a phone because their content is copy-protected. Game mode
    lowers input lag from 90 ms to 35 ms.
  answers:
    "the HDMI port at the rear": where do I plug in my PlayStation | which socket for a computer
    "FAT32 or exFAT": what file system for a flash drive | which format should my pendrive be
    "because their content is copy-protected": why do I get no picture casting Netflix | why is mirroring black
    "35 ms": latency in game mode | whats the lowest delay for gaming
- heading: Sound
  text: >-
    Two 5 W speakers are built in. To add a wireless speaker, select Pair Accessory in the Bluetooth menu. Only one
    audio device can be connected at a time. If speech and lips do not match, adjust Audio Delay under Advanced.
  answers:
    "Two 5 W speakers are built in": does it have its own sound | are there speakers inside
    "select Pair Accessory in the Bluetooth menu": how do I hook up my soundbar wirelessly | how to connect a bluetooth speaker
    "Only one audio device can be connected at a time": can we use two sets of headphones | will 2 speakers pair together
    "adjust Audio Delay under Advanced": voices are out of sync, how do I fix it | how to correct lip sync
- heading: Battery
  text: >-
    A full charge gives 2.5 hours of video or 10 hours of music. Charging takes three hours with the supplied adapter.
    A power bank will work if it delivers at least 65 W. The battery is not user-replaceable.
  answers:
    "2.5 hours": how long can I watch a film unplugged | movie runtime per charge
    "three hours": time from flat to full | how long to charge
    "at least 65 W": what wattage powerbank do I need | how strong must a portable charger be
    "The battery is not user-replaceable": can I swap the cell myself | is the battery removable
- heading: Cautions
  text: >-
    Never look into the lens while the unit is on. Keep 20 cm clear around the vents, and do not run it on bedding.
    The projector shuts down above 40 °C to protect the light source. It has no protection against rain.
  answers:
    "20 cm": how much space does it need for airflow | vent clearance
    "do not run it on bedding": can I sit it on my duvet | ok to use on the bed?
    "to protect the light source": why does it turn itself off when hot | why the shutdown in a heatwave
    "It has no protection against rain": is it waterproof | can it stay out in drizzle
- heading: Miscellaneous
  text: >-
    The LED is rated for 30,000 hours and never needs changing. Clean the lens with a dry microfibre cloth. The remote
    takes two AAA cells, and a replacement remote costs £14. The projector weighs 1.1 kg, or 1.5 kg in its case.
  answers:
    "30,000 hours": how long does the bulb last | lamp lifespan
    "a dry microfibre cloth": what do I wipe the glass with | fingerprint on the lens, what should I use
    "two AAA cells": which batteries go in the controller | remote battery type
    "£14": lost the clicker, how much is a new one | spare remote price
unanswered: |
  how loud is the fan | what is the contrast ratio | is an HDMI cable included | how much is a replacement adapter | which streaming apps are preinstalled | does it do 3D | can I take it on a plane | how do I update the firmware | where's my nearest service centre | is there a newer model coming
