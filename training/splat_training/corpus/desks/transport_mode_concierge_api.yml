intents:
  bookRailJourney:
    aka: buy_train_ticket
    about: buy a train ticket
    says: |
      Get me on the Amtrak to Boston on Friday. | I have to be in Delhi by morning and would like a berth on the Rajdhani. | Eurostar for two, I've had enough of air travel | SGR to Mombasa, first class
  bookAirJourney:
    aka: buy_flight
    about: buy a flight
    says: |
      I need a flight from Accra to London on the 5th. | My sister delivers in Toronto next month and I want a seat on Emirates. | IndiGo to Goa please, rail takes too long | Delta, ATL to LAX, one way
  bookWaterJourney:
    aka: buy_ferry_ticket
    about: buy a ferry or boat ticket
    says: |
      Two ferry tickets to Zanzibar please. | We want to sail from Dover to Calais on Saturday morning. | hydrofoil to Capri, no vehicle with us | catamaran to Havelock
  bookRoadJourney:
    aka: buy_coach_ticket
    about: buy a coach or bus ticket
    says: |
      Book me a Greyhound to Memphis. | I'm going home to Enugu for Christmas and want a place on the luxury bus. | sleeper Volvo to Hyderabad since rail is full | Megabus to Leeds tonight
  hailVehicle:
    aka: get_a_ride_now
    about: call a taxi or similar now
    says: |
      Send a cab to 40 Park Street. | I'm outside the mall with six bags and need someone to drive me home now. | get me an auto to the rail terminal | boda to Ntinda
  rentMotorVehicle:
    aka: self_drive_hire
    about: hire a car or van to drive
    says: |
      I want an SUV for a week in Denver. | We'd like to drive the Garden Route ourselves but have no car there. | a self-drive Innova from the air terminal | Hertz compact, 3 days
  rentLightVehicle:
    aka: hire_bike_or_scooter
    about: hire a bicycle or kick scooter
    says: |
      Can I get a bicycle for the afternoon? | We're in Amsterdam and fancy pedalling along the canals. | unlock an e-scooter for me, no motor car needed | tandem for two hours
  charterVehicle:
    aka: private_group_hire
    about: hire a whole vehicle with crew
    says: |
      We need a whole coach with driver for 45 people. | Our wedding party wants a yacht to ourselves, with a skipper. | a private jet for the board's journey to Geneva | tempo traveller with driver for the family
  getDepartureTime:
    aka: when_does_it_leave
    about: when a service leaves
    says: |
      When does the last tram leave? | I don't want to be running for the Shatabdi. What time does it pull out? | what hour is takeoff for BA74, I know the arrival | first ferry tomorrow?
  getArrivalTime:
    aka: when_does_it_get_in
    about: when a service gets in
    says: |
      When does KQ100 land? | I'm collecting my mother from the Chicago bus. What time should I be there? | with a 9am departure, when does the boat dock | Acela gets in at?
  getBoardingPoint:
    aka: gate_or_platform
    about: the gate, platform or pier
    reply: Here's where to board.
    says: |
      Which platform for the 10.15 to York? | I'm through security for the Dubai flight and don't know which way to walk. | which pier is the departure for Staten Island | bay for the Pune bus
  getServiceDisruption:
    aka: delays_and_strikes
    about: delays, strikes and closures
    says: |
      Is the Central line running normally? | I heard the pilots are on strike. Does that hit Lufthansa today? | any hold-ups on the ferries because of high water | Metro down?
  getFare:
    aka: ticket_price
    about: what a trip costs
    says: |
      How much is the Gautrain to Pretoria? | I have only 500 rupees. Is that enough for a taxi to the fort? | price of the Oslo ferry before I book | subway ride cost
  getBaggageAllowance:
    aka: how_much_luggage
    about: how much luggage may be taken
    reply: Here's what you can bring.
    says: |
      How many kilos can I take on Ethiopian? | I've got two suitcases and a rucksack. Is that too much for FlixBus? | does the basic fare include a carry-on | trunk limit on the ferry
  getOnboardAmenity:
    aka: wifi_food_sockets
    about: what there is on board
    says: |
      Is there wifi on the Eurostar? | It's a nine hour bus ride. Will there be a toilet? | do the seats on Vande Bharat have charging points | food on the ferry?
  getAnimalPolicy:
    aka: can_pets_travel
    about: whether pets may travel
    says: |
      Can my labrador come on the train? | We're relocating with two cats. Will United have them in the cabin? | does a parrot count as baggage on the ferry or is he banned | puppy in a cab ok?
  getEmissionEstimate:
    aka: carbon_footprint
    about: the carbon cost of a trip
    reply: Here's the estimated carbon for that trip.
    says: |
      How much CO2 is a flight to Rome? | I'm trying to be greener. How bad for the planet is the overnight ferry? | carbon for Paris by rail | footprint of my taxi rides
  selectSeat:
    aka: choose_where_to_sit
    about: choose a seat or berth
    says: |
      Give me a window on the Denver flight. | My knees are bad and I can't climb to an upper berth. Put me at the bottom. | same class, but move us next to each other | 14C please
  upgradeTravelClass:
    aka: move_to_better_cabin
    about: move to a better class
    says: |
      Bump me to business on the Doha leg. | It's our honeymoon and economy seems a bit sad. What can you do? | switch my sleeper seat to 2AC | first class instead pls
  addBaggage:
    aka: buy_extra_luggage
    about: pay for more luggage
    says: |
      Add one more suitcase to my Ryanair booking. | I shopped too much in Dubai and need to pay for ten more kilos. | I'm over the allowance, so put a second bag on | buy space for my skis
  requestMobilityAssistance:
    aka: wheelchair_help
    about: get help for a disabled traveller
    reply: Staff will meet you at the entrance.
    says: |
      I need a wheelchair at Heathrow. | My grandmother is blind and somebody must walk her on to the train. | a ramp at the boarding point please, I'm on crutches | buggy to the gate for dad
  checkInPassenger:
    aka: get_boarding_pass
    about: check in for a trip
    says: |
      Check me in for tomorrow's Air Peace flight. | We take off in twenty hours and I don't have a boarding pass yet. | seat is selected already, just issue my pass for the ferry | web checkin 6E 204
  correctPassengerDetails:
    aka: fix_name_on_ticket
    about: fix a traveller's details
    says: |
      My surname is misspelt on the plane ticket. | The train booking says my son is 41. He's 14. | I typed the old passport number when I checked in | should be Mrs, not Mr
  rescheduleJourney:
    aka: change_travel_date
    about: travel on another day or time
    says: |
      Move my Lisbon flight to Sunday. | The meeting has overrun and I'll need a later train than the one I paid for. | don't cancel the coach, make it the 14th | prepone my ferry by a day
  cancelJourney:
    aka: call_off_trip
    about: cancel a booked trip
    reply: Your trip has been cancelled.
    says: |
      Scrap my bus to Kumasi. | The wedding is off, so we won't be flying to Jaipur at all. | no point rescheduling the ferry, I'm not going | drop my Amtrak ticket
  claimDelayCompensation:
    aka: money_for_lateness
    about: get money for a late service
    says: |
      My train was two hours late and I want money back. | We sat on the tarmac until 3am. Surely the airline owes us something? | payout for last week's ferry disruption | EU261 for my late flight
  reportLostBelonging:
    aka: left_it_on_board
    about: report something left behind
    says: |
      I left my laptop on the 8.05 to Reading. | I got out of the taxi and my phone drove off with it. | my scarf is still in the seat pocket on the plane | forgot a teddy on the ferry
  reserveParkingFacility:
    aka: book_a_space
    about: book somewhere to leave a car
    says: |
      Book long stay parking at Gatwick. | I'm driving to the station and need to leave my Honda there three days. | a space for my own vehicle at the port | garage spot near JFK
unsupported: |
  Do I need a visa for Vietnam? | Find me a hotel in Porto | what should I see in Cape Town | How do I delete my profile? | which plug do they use in Kenya | I want to work as a driver
