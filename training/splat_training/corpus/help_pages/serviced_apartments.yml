sections:
- heading: Length of stay and rates
  text: >-
    The minimum stay is three nights. Studios are €115 a night, falling to €88 for stays of 28 nights or more, and two-bedroom apartments
    start at €190. Electricity, water and broadband are included in the rate. City tax of €3.50 per adult per night is collected separately.
  answers:
    "The minimum stay is three nights": can I book just one night | is a 2 night weekend possible?
    "€88": nightly price of a studio if I'm there two months | long stay studio rate
    "Electricity, water and broadband are included in the rate": do I pay bills on top | are utilities extra
- heading: Access
  text: >-
    The building has no reception. A six-digit code is sent by text at noon on the day of arrival and becomes active at 15:00. To unlock
    a door, touch the keypad to wake it, enter the code and press the tick. After five wrong attempts the lock freezes for ten minutes.
  answers:
    "The building has no reception": will someone be there to greet me | is there a front desk
    "at noon on the day of arrival": when do I get my PIN | haven't had the entry code yet, when is it sent?
    "touch the keypad to wake it, enter the code and press the tick": how do I get the door open | how does the lock work
    "ten minutes": typed it wrong too many times, how long must I wait | how long does the keypad stay frozen
- heading: Appliances
  text: >-
    Each kitchen contains a dishwasher, a combination microwave and a capsule coffee machine. The washer-dryer is in the hall cupboard. Room
    temperature can be set between 17 and 25 degrees on the bedroom dial. The air conditioning switches itself off whenever a window is open.
    The fuse box is above the entrance door.
  answers:
    "in the hall cupboard": where can I do laundry | cant find the washing machine
    "The air conditioning switches itself off whenever a window is open": why does the AC keep stopping | does the cooling work with the window open?
    "above the entrance door": power tripped, where are the breakers | fuse box location
- heading: Housekeeping
  text: >-
    Apartments are cleaned once a week, when linen and towels are also changed. An additional clean costs €35, and an additional linen set
    €12. Rubbish should be taken to the bin store on level -1. Toiletries are supplied on arrival but are not replenished.
  answers:
    "once a week": how often does the maid come | cleaning frequency
    "€12": how much for fresh sheets | extra linen price
    "the bin store on level -1": where does the trash go | where do I take rubbish
    "Toiletries are supplied on arrival but are not replenished": will you top up the shampoo | do we get more soap when it runs out
- heading: Conditions of occupancy
  text: >-
    Daytime visitors are permitted until 22:00. Parties are forbidden, and each apartment has a sensor that measures noise without recording
    speech. Smoking, including on balconies, incurs a charge of €250. Cats and small dogs are accepted in ground-floor units only.
  answers:
    "until 22:00": how late can a friend stay | visitor curfew
    "measures noise without recording speech": is that device listening to our conversations | what does the sensor do
    "€250": what's the fine for a cigarette on the terrace | smoking penalty
    "Cats and small dogs are accepted in ground-floor units only": can I bring my pet | is my kitten allowed upstairs?
- heading: Faults
  text: >-
    Report routine faults by scanning the QR code on the fridge. We attend within two working days, or within four hours for leaks and
    loss of heating. Staff will give notice before entering, except in an emergency. Out of hours, calls are answered by the duty manager.
  answers:
    "by scanning the QR code on the fridge": how do I tell you a lamp is broken | how to log a repair
    "within four hours": water is dripping through the ceiling, how soon will someone come | response time for no heat
    "the duty manager": who picks up if I ring at 3am | who answers out of hours
- heading: Leaving or staying on
  text: >-
    Departure is by 11:00, or by 14:00 for a supplement of €30. The €400 security deposit is released five days after inspection. Long-stay guests
    who wish to leave early must give 14 days' notice. We are unable to store luggage after departure.
  answers:
    "€30": what does a late checkout cost | how much to keep the flat till 2pm
    "five days after inspection": when do I get my damage bond back | deposit release time
    "14 days' notice": my contract ended sooner than planned, how much warning do you need | notice to cut a long stay short
    "We are unable to store luggage after departure": flight's in the evening, can I leave my suitcases | do you have bag storage
unanswered: |
  how much is a one-bedroom apartment | what's the broadband speed | which capsules fit the coffee machine | is there a pet fee | what day does the cleaner come | do you have a garage | can I get an invoice in my company's name | is there a baby cot | how big is the studio in square metres | where's the nearest supermarket
