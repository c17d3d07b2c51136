intents:
  faq_timetable:
    aka: SailingSchedule
    about: scheduled departures
    says: |
      can I see the timetable | what's the first boat over on a Sunday | times of the afternoon crossings | winter schedule
  faq_crossing_duration:
    aka: HowLongAtSea
    about: how long the trip takes
    reply: The crossing takes about two hours.
    says: |
      how long is the crossing | how much time are we actually on the water | timetable only shows departures, how many hours does it take | catamaran journey time
  faq_sailing_disruption:
    aka: BoatsRunningToday
    about: whether boats are running
    says: |
      any disruption to sailings | heard one of the boats has engine trouble, is the 3pm still going | have you cancelled anything today | running as normal?
  faq_check_in_deadline:
    aka: ArriveHowEarly
    about: how early to reach the port
    says: |
      what's the check in deadline | boat's at ten, when must we be in the queue | how early do foot passengers need to arrive | gates close when
  book_foot_passenger:
    aka: WalkOnTicket
    about: a ticket without a vehicle
    says: |
      book a foot passenger ticket | two of us walking on, Saturday morning | leaving the car behind, just me to Arran | 1 walk-on return
  book_car:
    aka: DriveOnTicket
    about: a ticket with a car
    says: |
      book my car on the ferry | we're driving over on the 6th in a Golf | need a vehicle space plus two passengers | hatchback Friday 9am
  book_motorhome:
    aka: CamperSpace
    about: a ticket with a camper
    says: |
      book a motorhome crossing | taking our 7 metre Hymer across in July | not a car, it's a campervan, need a space | RV on the noon boat
  book_freight_lorry:
    aka: CommercialHaulageSpace
    about: a ticket for a goods vehicle
    says: |
      book a lorry on | got an artic full of cement for the island Tuesday | freight space please, too big for the car deck | HGV 16.5m
  book_cabin:
    aka: SleepingBerth
    about: reserve a cabin
    says: |
      I'd like to book a cabin | it's overnight and I want a proper bed | car's booked already, add a berth | 4 bunk ensuite
  add_trailer:
    aka: TowingSomething
    about: add a towed load
    says: |
      add a trailer to my booking | we'll now be towing the jet ski | car's the same but there's a caravan behind it | plus horsebox on the hitch
  change_vehicle:
    aka: DifferentRegistration
    about: bring a different vehicle
    says: |
      change the vehicle on my booking | mine's in the garage so we'll be in a courtesy Corsa | same sailing, different car | new reg YD21 KLM
  change_sailing:
    aka: MoveToOtherBoat
    about: take another departure
    says: |
      change my sailing | we'd like longer at the beach, put us on the evening one | don't cancel, switch to Monday | 11:00 instead of 7:00
  cancel_sailing:
    aka: CallOffCrossing
    about: cancel a booking
    says: |
      cancel my sailing | the cottage fell through so we're staying home | booked for the 4th, remove it altogether | not going, ref F2210
  missed_sailing:
    aka: BoatLeftWithoutUs
    about: arrived too late
    says: |
      I missed my sailing | got to the pier as the ramp went up | arrived after the check in deadline and they turned us away | puncture on the way, boat's gone
  join_waitlist:
    aka: StandbyForFullBoat
    about: queue for a full departure
    says: |
      join the waitlist | Friday's full, tell me if a space frees up | if anyone cancels on the 5pm I want it | standby list pls
  faq_vehicle_fare:
    aka: CostWithCar
    about: the price for a vehicle
    says: |
      what's the vehicle fare | how much to take the Volvo across | before I book, price for a motorhome? | cost by car length
  faq_passenger_fare:
    aka: CostPerPerson
    about: the price per person
    says: |
      what's the passenger fare | how much each for two grown ups and a teen | price with no vehicle | adult day return cost
  faq_resident_discount:
    aka: IslanderRate
    about: cheaper fares for locals
    says: |
      is there a resident discount | I live on Mull all year, do I pay the same as tourists | lower vehicle fare for locals? | islander card
  faq_pets_on_board:
    aka: TravellingWithAnimals
    about: rules for animals
    reply: Pets are welcome on deck and in the pet lounge.
    says: |
      are pets allowed on board | can Biscuit sit with us? he's a spaniel | does my cat have to stay in the car | kennels?
  faq_stay_in_vehicle:
    aka: CarDeckAccess
    about: remaining in the car at sea
    reply: Car decks are closed while at sea.
    says: |
      can I stay in my vehicle | baby will be asleep in the back, must we go upstairs | may I sleep in the motorhome instead of a cabin | car deck open mid crossing?
  faq_gas_and_fuel_cans:
    aka: FlammablesRules
    about: carrying gas or spare fuel
    says: |
      can I carry gas bottles and fuel cans | there's a propane cylinder for the stove in the boot | jerry can in the trailer ok? | 5L spare petrol
  faq_food_on_board:
    aka: ShipCafe
    about: eating on the boat
    says: |
      is there food on board | should we have dinner first or can we get something | does the early sailing do breakfast | cafe on the boat?
  faq_id_required:
    aka: PassportNeeded
    about: identity papers
    says: |
      is ID required | my passport's expired, will they let me on | what must I show at check in to prove who I am | driving licence enough?
  faq_port_parking:
    aka: LeaveCarAtTerminal
    about: parking at the port
    says: |
      is there parking at the port | where can the Fiesta sit for three days while we're over | going as a foot passenger, where do I leave the car | terminal car park
  faq_port_directions:
    aka: FindTheTerminal
    about: how to reach the port
    says: |
      directions to the port | just off the train, which way to the boats | best road to the pier with a lorry | satnav address
  request_wheelchair_help:
    aka: MobilityAssistance
    about: help getting aboard
    says: |
      I need wheelchair help | my wife can't do the stairs up from the deck | put our vehicle by the lift, I'm disabled | someone to push mum up the gangway
  report_vehicle_damage:
    aka: CarScrapedAboard
    about: a vehicle was damaged aboard
    says: |
      my vehicle was damaged on the ferry | your crew waved me into a pillar | ramp tore the step off my motorhome | lashing scratched the paint
  report_lost_item:
    aka: LeftOnBoat
    about: something left aboard
    says: |
      I lost an item on the ferry | my coat's still on a chair in the lounge | left a charger in the cabin | blue rucksack, 2pm from Oban
unsupported: |
  what is there to see on the island | will we spot dolphins | deckhand vacancies | can I scatter ashes from the boat | is there wifi | taxi numbers on the other side
