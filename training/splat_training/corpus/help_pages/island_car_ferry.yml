sections:
- heading: Sailings
  text: >-
    The crossing from Port Ellery to Skarra takes 55 minutes. The first boat leaves the mainland at 06:40 and the last
    returns from the island at 20:15. There are six round trips a day in summer and three in winter. No service operates on Christmas Day.
  answers:
    "55 minutes": how long are we at sea | journey time to Skarra?
    "06:40": What's the earliest departure from Port Ellery? | first ferry out
    "20:15": how late can I get back from the island | last boat home
    "No service operates on Christmas Day": are you running on 25 December | can i cross on xmas day
- heading: Fares
  text: >-
    An adult return is £11.80 and a child return is £5.90. Cars up to five metres cost £42 return, and campervans cost £71.
    The vehicle fare does not include the driver. Islanders travel at half price on showing a resident's pass, which is issued by the council office in Skarra village.
  answers:
    "£11.80": how much for one grown-up on foot there and back | adult return fare
    "£71": what do you charge for a motorhome | campervan price
    "The vehicle fare does not include the driver": do I need a ticket for myself as well as the car? | is the driver included
    "the council office in Skarra village": I've just moved to the island, where do I get the locals' discount pass | who issues residents passes
- heading: Check-in
  text: >-
    Vehicles must be in the marshalling lanes 30 minutes before departure. Foot passengers must be at the gangway 10 minutes
    before departure. Spaces unclaimed by then are released to the standby queue. Photographic identification is not required on this route.
  answers:
    "30 minutes before departure": how early should I turn up if I'm driving | car check in cutoff
    "10 minutes before departure": We're walking on. When do we need to be there? | check-in for foot passengers
    "Photographic identification is not required": do I need my passport | must i show ID
- heading: During the crossing
  text: >-
    Passengers may not remain in their vehicles once the ramp is raised. Dogs may stay in the car or join you in the aft
    lounge. Please disable your car alarm, as the motion of the ship will set it off. Hot drinks and rolls are sold at the kiosk on deck 3.
  answers:
    "Passengers may not remain in their vehicles": can I just sit in my van for the trip | baby is asleep, can we stay in the car?
    "as the motion of the ship will set it off": why do I have to turn my alarm off | What's the reason for the car alarm announcement?
    "at the kiosk on deck 3": where can I get a coffee | where's the food on board
- heading: Disruption
  text: >-
    The master decides whether it is safe to sail. Sailings are usually suspended when gusts exceed 45 knots. If we cancel,
    your booking is transferred to the next boat with space. The company does not pay for overnight accommodation where the cause is weather.
    For service alerts, text SKARRA to 60411.
  answers:
    "when gusts exceed 45 knots": how windy does it have to be for you to stop | at what point are sailings suspended
    "The company does not pay for overnight accommodation where the cause is weather": stranded by the storm, will you cover my hotel? | can I claim for a B&B after a gale cancelled my boat
    "text SKARRA to 60411": how do I get told about delays | how to sign up for alerts
- heading: Unusual loads
  text: >-
    Petrol may be carried in one approved can of no more than five litres. Livestock is conveyed on the Wednesday freight
    sailing only. The car deck has a headroom of 4.2 metres. Kayaks travel free provided you carry them aboard yourself.
  answers:
    "no more than five litres": how much spare fuel can I take | petrol can limit
    "the Wednesday freight sailing": which boat can I bring sheep on | when do you take livestock
    "4.2 metres": What's the tallest lorry that will fit? | height limit
- heading: Assistance
  text: >-
    A lift connects the car deck with the passenger lounges. Drivers who need to park beside it should switch on their hazard
    lights in the queue. Other help must be requested 24 hours ahead. Two wheelchairs are available to borrow from the terminal.
  answers:
    "A lift connects the car deck with the passenger lounges": mum can't do stairs, can she get up from the car? | is there an elevator on the ship
    "switch on their hazard lights in the queue": how do I let the crew know I need a space near the lift | how to get parked by the elevator
    "24 hours ahead": how much notice for disabled support | When should I ask for assistance?
unanswered: |
  how much is a motorbike | what does it cost to tow a trailer | when does winter timetable start | does the kiosk sell beer | how many cars does the boat hold | can I charge my EV on board | is there long stay parking at Port Ellery | are there taxis on the island | will we see dolphins | are you hiring deckhands
