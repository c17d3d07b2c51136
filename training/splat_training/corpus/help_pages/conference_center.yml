sections:
- heading: 1. Room specifications
  text: >-
    Lakeview Hall accommodates 900 persons theater-style or 520 at banquet rounds. Each of the twelve breakout rooms
    accommodates 45. The exhibit floor is rated for 250 pounds per square foot and has a ceiling height of 28 feet. Breakout rooms do not have windows.
  answers:
    "520": how many can we fit for a gala dinner | Lakeview banquet capacity
    "28 feet": how tall is the expo hall | ceiling height?
    "Breakout rooms do not have windows": is there natural light in the small meeting rooms | do breakouts get daylight
- heading: 2. Audiovisual
  text: >-
    Every room is fitted with a laser projector and one wireless microphone. Lecterns accept HDMI only, so presenters must supply
    their own adapters. To start the system, hold the wall panel's power key for three seconds. A dedicated technician is billed
    at $85 per hour with a four-hour minimum.
  answers:
    "Lecterns accept HDMI only": can I plug in with USB-C | is there a VGA connection?
    "hold the wall panel's power key for three seconds": how do I turn the projector on | screen is off, how do i start it
    "$85 per hour": what does an AV person cost | technician rate
- heading: 3. Network
  text: >-
    Complimentary wireless service is capped at 5 Mbps per device. A wired 200 Mbps line, recommended for streaming, is $600
    per day. Personal routers are prohibited because they interfere with the building's access points. Report faults to extension 4410.
  answers:
    "5 Mbps per device": how fast is the free wifi | bandwidth on the complimentary internet
    "$600 per day": price of a hardline for our webcast | How much is ethernet?
    "because they interfere with the building's access points": why can't we run our own router | reason for the router ban
    "extension 4410": internet is down, what number do I call | where do I report a network fault
- heading: 4. Freight
  text: >-
    Shipments are accepted no earlier than five business days before the event. All deliveries go to Dock C on Harmon Street.
    Forklifts may be operated by Center personnel only. Materials remaining 48 hours after move-out are discarded at the exhibitor's expense.
  answers:
    "no earlier than five business days before the event": how soon can our booth crates arrive | when can I ship materials
    "Dock C on Harmon Street": where does the truck unload | delivery location
    "Forklifts may be operated by Center personnel only": my guy is certified, can he drive the lift truck? | can we use a forklift ourselves
- heading: 5. Catering
  text: >-
    Outside food is not permitted, with the exception of wrapped candy at booths. Boxed lunches are $27 per person and all-day
    coffee service is $14. A guaranteed head count is due 72 hours before the first meal. A service charge of 22 percent is added to every order.
  answers:
    "Outside food is not permitted": can we have pizza delivered for the team | may we bring our own caterer?
    "72 hours before the first meal": when do you need final numbers | head count deadline
    "22 percent": what gratuity gets tacked on | how much is the service charge
- heading: 6. Contract terms
  text: >-
    A deposit equal to 30 percent of the rental is payable on signing. A Licensee that cancels within 90 days of the event owes the full
    rental. Registered nonprofits receive a 15 percent reduction. The Licensee shall not sublet any space without the General Manager's written consent.
  answers:
    "30 percent of the rental": how much is due upfront | deposit amount
    "the full rental": what do we owe if we call it off a month out | penalty for canceling within 90 days
    "Registered nonprofits receive a 15 percent reduction": do charities get a break on price | any discount for a 501c3?
- heading: 7. Other information
  text: >-
    Garage parking is $18 a day, or $26 with in-and-out privileges. A lactation room is located next to the second-floor
    elevators. Signs may be hung with painter's tape but never with nails or pins. Assistive listening receivers are loaned from the concierge desk.
  answers:
    "$18 a day": what do attendees pay to leave a car | basic parking rate
    "next to the second-floor elevators": where can I pump | Where's the nursing mothers' room?
    "Signs may be hung with painter's tape but never with nails or pins": can I thumbtack posters to the wall | how should we put up signage
    "the concierge desk": I'm hard of hearing, where do I pick up a headset | where are listening receivers
unanswered: |
  what does Lakeview Hall cost per day | how much is a second microphone | what are the dock hours | what's the height clearance in the garage | are boxed lunches gluten free | is there a hotel attached | do you provide security guards | How far is the airport? | can you print name badges | do you offer interpreters
