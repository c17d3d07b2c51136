sections:
- heading: Starting service
  text: >-
    Membership costs a one-time $25, and the connection fee is $40. A deposit of $250 is also due, but we waive it with a
    letter of good standing from your last utility. Deposits are credited back after 12 on-time payments. We do not connect
    service on weekends.
  answers:
    "$40": what's the hookup charge | connection fee
    "we waive it with a letter of good standing from your last utility": can I get out of the deposit | any way to avoid putting $250 down
    "after 12 on-time payments": when is my deposit returned | how long do you hold the security money
    "We do not connect service on weekends": moving in saturday, can you turn the lights on that day | do you do weekend connections
- heading: Rates
  text: >-
    The standard rate is 11.8 cents per kWh, plus a facility charge of $34 a month. On the optional time-of-day plan, power
    costs 24 cents from 4 to 8 p.m. and 7 cents at all other times. The facility charge pays for poles, wires and
    transformers. It applies even in months when you use no electricity.
  answers:
    "7 cents": off peak price | on time-of-day what would charging my car overnight cost per kwh
    "from 4 to 8 p.m": when are peak hours | what part of the day is most expensive
    "poles, wires and transformers": what is the $34 for | what does the facility charge cover
    "It applies even in months when you use no electricity": cabin is shut all winter, do I still owe the base fee | is there a facility charge with zero usage
- heading: When the lights go out
  text: >-
    Check your breakers first, then text OUT to 55512. Our social media pages are not monitored for outage reports. Stay at
    least 35 feet from any downed line. An unopened freezer keeps food safe for about 48 hours, and a refrigerator for
    about four hours. The cooperative does not pay for spoiled food.
  answers:
    "text OUT to 55512": how do I report an outage | no power here, how do I let you know
    "at least 35 feet": a wire fell in my yard, how far back should we keep | safe distance from a downed line
    "about four hours": how long will my fridge stay cold | how long is refrigerator food good
    "The cooperative does not pay for spoiled food": will you reimburse the groceries I lost | can i claim for meat that thawed
- heading: Past-due accounts
  text: >-
    Bills are due on the 20th, after which a 5% penalty is added. Service may be cut ten days after a written notice. We
    do not disconnect when the forecast is below 32°F or above 100°F. Reconnection costs $60 during office hours and $175
    after hours.
  answers:
    "the 20th": what day do I have to pay by | bill due date
    "We do not disconnect when the forecast is below 32°F or above 100°F": can you shut me off when it's freezing | do disconnects happen in a heat wave
    "$175": how much to get turned back on at night | after hours reconnect fee
- heading: Generating your own power
  text: >-
    Solar arrays up to 25 kW may be interconnected after our engineer approves the design. Surplus energy is credited at
    3.9 cents per kWh. A standby generator must be wired through a transfer switch, because backfeed can kill a
    lineworker. Grid-tied panels without a battery will not run during an outage.
  answers:
    "25 kW": biggest PV system allowed | solar size limit
    "3.9 cents per kWh": what do you pay for what I send back | buyback rate
    "because backfeed can kill a lineworker": why do I need a transfer switch | why can't I plug my generator into the dryer outlet
- heading: Trees and digging
  text: >-
    We clear 15 feet on each side of our lines on a five-year cycle. Limbs over the wire between the pole and your house
    are yours to trim, and we will lower that wire for free. Call 811 three business days before you dig. Signs and deer
    stands may not be attached to our poles.
  answers:
    "15 feet on each side": how wide do you cut back | right of way clearance
    "three business days before you dig": putting in fence posts, how early do I request a locate | when should I call 811
    "Signs and deer stands may not be attached to our poles": can I nail up a yard sale poster | ok to put a sign on a pole?
- heading: You're an owner
  text: >-
    Each year's margins are allocated to members as capital credits and paid out about 20 years later. You keep your
    credits if you move away. The annual meeting is held on the second Thursday in March at the Linn County fairgrounds.
    Members who install a heat pump get a $600 rebate, and a smart thermostat earns $50.
  answers:
    "You keep your credits if you move away": do I forfeit my share by leaving the area | do capital credits stay mine after moving
    "the Linn County fairgrounds": where's the annual meeting | venue for the yearly member gathering
    "$600": heat pump rebate amount | what's the incentive for putting in a mini split heat pump
unanswered: |
  when will my power be back on | do you offer internet | how do I run for the board | can you recommend a solar installer | what time does the annual meeting start | is there a rebate for water heaters | how much does it cost to move a pole | what share of your power is wind | are capital credits taxable | do you rent yard lights
