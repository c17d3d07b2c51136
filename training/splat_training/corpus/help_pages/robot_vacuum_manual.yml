sections:
- heading: Before first use
  text: >-
    Place the dock against a wall with 50 cm clear on each side and 1.5 m in front. Remove the foam strips from behind
    the bumper. Charge for six hours before the first run; later charges take about four. Do not put the dock in
    direct sunlight, which blinds the homing sensor.
  answers:
    "50 cm": how much room either side of the base | side clearance for dock
    "six hours": how long is the initial charge | just unboxed it, how long do I leave it plugged in
    "Do not put the dock in direct sunlight": can the base go in a sunny window | is a bright sunlit spot ok for the charger
- heading: Connecting
  text: >-
    The robot joins 2.4 GHz networks only. To pair, hold Home and Spot together until the ring flashes blue. Basic
    cleaning works without the app, but schedules and maps do not. The unit stores maps for up to three floors.
  answers:
    "The robot joins 2.4 GHz networks only": does it work on 5ghz | will my 5 GHz wifi do
    "hold Home and Spot together until the ring flashes blue": how do I link it to my phone | how to enter pairing mode
    "Basic cleaning works without the app": can grandma use it with no smartphone | is the app mandatory
    "up to three floors": how many levels can it remember | max saved maps
- heading: Operation
  text: >-
    Run time is 150 minutes in Quiet mode and 70 minutes in Max. The robot climbs thresholds up to 18 mm. Cliff
    sensors stop it from falling down stairs. It may avoid black rugs because the sensors mistake them for a drop.
  answers:
    "70 minutes": battery life on full power | how long does it go on the strongest setting
    "up to 18 mm": how high a lip can it get over | max door sill height
    "Cliff sensors stop it from falling down stairs": is it safe on the landing | will it tumble off the steps
    "because the sensors mistake them for a drop": why won't it go on my dark carpet | why does it skip the black mat
- heading: Mopping
  text: >-
    Fill the 250 ml tank with cold tap water only, as detergent corrodes the pump. The pad lifts automatically on
    carpet. Do not mop unsealed wood. Pads can be machine washed about 30 times.
  answers:
    "250 ml": how much water does it hold | reservoir capacity
    "Fill the 250 ml tank with cold tap water only": can I add floor cleaner | is soap ok in the tank
    "The pad lifts automatically on carpet": will it get my rugs wet | do I need to take the mop off for carpeted rooms
- heading: Maintenance
  text: >-
    Empty the 400 ml bin after each run. Replace the filter every two months and the main brush every nine. The filter
    may be rinsed but must dry for 24 hours. To clear tangled hair, slide the supplied hook along the roller groove.
  answers:
    "after each run": how often do I dump the dust | when should the bin be emptied
    "every two months": when do I need a new filter | filter change interval
    "24 hours": washed the filter, how long before it goes back in | drying time
    "slide the supplied hook along the roller groove": how do I get fur off the brush | how to untangle the roller
- heading: Beeps
  text: >-
    Two beeps indicate a jammed wheel, and four indicate that the bin is missing. If the robot circles on the spot,
    tap the bumper to free it. For a factory reset, press the pinhole under the lid for ten seconds. A reset erases
    all maps and schedules.
  answers:
    "a jammed wheel": what does beeping twice mean | it chirped 2 times and stopped, whats wrong
    "tap the bumper to free it": it keeps spinning round, how do I fix that | going in circles what do i do
    "press the pinhole under the lid for ten seconds": how to restore default settings | how do I wipe it before selling
    "A reset erases all maps and schedules": will I keep my floor plan after resetting | do timers survive a reset
- heading: Notices
  text: >-
    For indoor use between 5 and 35 °C. Never use the robot to pick up broken glass or liquids. For long storage,
    switch it off at about half charge. The robot is warranted for 24 months and its battery for 12.
  answers:
    "For indoor use": can it do the patio | ok to run outside?
    "Never use the robot to pick up broken glass or liquids": can it suck up spilt milk | smashed a jar, can I send it in
    "at about half charge": what battery level for putting it away | going abroad for months, how full should it be
    "24 months": how long is the guarantee on the machine | robot warranty length
unanswered: |
  what do three beeps mean | how loud is Quiet mode | how much is a new filter | how tall is the robot | is there a self-emptying dock | does it work with Alexa | where is it manufactured | does it come in white | can I get a trade-in discount | which shops sell it
