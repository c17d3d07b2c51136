sections:
- heading: 1. Rates
  text: >-
    Labour is charged at £62 an hour or £390 a day. An additional double socket is a fixed £95, and changing a light
    fitting is £55. The minimum charge is one hour. Estimates for small jobs are given from photographs, without a visit.
  answers:
    "£390": day rate | what would a full day's work cost
    "£95": how much to put in another plug point | extra socket price
    "Estimates for small jobs are given from photographs, without a visit": do you need to come round to price it | can I send pics for a quote
- heading: 2. Condition reports
  text: >-
    An inspection costs £160 for up to eight circuits and takes about four hours. Rented homes must be tested every five
    years, and we advise owner-occupiers to test every ten years. Code C1 or C2 makes the report unsatisfactory. Code C3 is
    advisory and does not have to be fixed.
  answers:
    "£160": EICR cost | what do you charge to check a house's wiring
    "every five years": I'm a landlord, how often is it required | testing interval for rented homes
    "Code C3 is advisory and does not have to be fixed": must I do the C3 items | is a c3 compulsory to repair
- heading: 3. Consumer units
  text: >-
    A replacement unit with surge protection starts at £580. The supply is off for about six hours during the change. We
    notify Building Control on your behalf, and the certificate arrives by post within 30 days. We cannot move the meter,
    because it belongs to your energy supplier.
  answers:
    "£580": new fuse box price | how much is a consumer unit
    "about six hours": how long will I be without power for the fuseboard swap | how long is the supply off
    "We notify Building Control on your behalf": do I need to tell the council myself | will you deal with building control
    "because it belongs to your energy supplier": why can't you shift my meter | what's the reason you won't relocate the meter
- heading: 4. Rewiring
  text: >-
    A three-bedroom house takes seven working days when empty and twelve working days when occupied. You can stay in the
    house, and we leave some sockets live each night. We fill the channels cut in walls, but painting and papering are not
    included. Payment is in three equal stages.
  answers:
    "twelve working days": how long is a rewire if we're living there | rewire time for an occupied 3 bed
    "You can stay in the house": do we have to move out | will I need a hotel during the rewire
    "painting and papering are not included": do you redecorate afterwards | is painting part of the job
- heading: 5. Car chargers
  text: >-
    A 7 kW charger is £949 installed, with up to ten metres of cable. Longer runs add £14 a metre. Off-street parking is
    essential, as cables may not cross a pavement. A 22 kW unit needs a three-phase supply, which few homes have.
  answers:
    "£949": EV wallbox cost | how much is a 7kw charger fitted
    "£14 a metre": garage is far from the house, what's the extra | price for additional cable
    "Off-street parking is essential": I've no driveway, can I have one | can you fit a charger if I park on the road
    "a three-phase supply": what's required for 22kw | what would I need for the faster unit
- heading: 6. Fault finding
  text: >-
    If a breaker trips, unplug everything on that circuit, reset it, and reconnect items one at a time. The usual culprits
    are kettles and outdoor lights. If the whole street is dark, ring 105. LED lamps flicker when they are run from an old
    dimmer. Do not use a socket that is warm or smells of fish.
  answers:
    "unplug everything on that circuit, reset it, and reconnect items one at a time": fuse keeps going, how do I find the cause | what do I do when a breaker trips
    "105": neighbours have no power either, what number | who do I phone in a power cut
    "when they are run from an old dimmer": why do my bulbs keep blinking | what makes LEDs flicker
    "Do not use a socket that is warm or smells of fish": outlet feels hot, is it ok to carry on | is a fishy smelling socket safe
- heading: 7. General conditions
  text: >-
    Workmanship is guaranteed for six years and materials for two years. We will not certify wiring installed by someone
    else. Appliance repairs are outside our scope. Visits cancelled with less than 24 hours' notice are charged at £45. A
    female electrician can be requested when booking.
  answers:
    "six years": how long is your labour under warranty | workmanship guarantee
    "We will not certify wiring installed by someone else": can you sign off my DIY work | my builder did the cables, will you certify them
    "Appliance repairs are outside our scope": can you mend my washing machine | do you repair appliances
    "£45": what do I owe if I call it off on the morning | late cancellation charge
unanswered: |
  how much does a full rewire cost | do you fit solar panels | is there a grant for car chargers | which areas do you cover | what does code FI mean | can you install CCTV | what brand of consumer unit do you use | do you work on sundays | how long does fitting a charger take | do you do PAT testing
