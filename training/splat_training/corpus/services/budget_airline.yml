intents:
  searchFlight:
    aka: book_flight | FLT_NEW
    about: User wants to fly somewhere.
    form: origin dest departDate paxCount fare checkedBag
    reply: I've held those seats for you.
    says: |
      i need a plane ticket | get me outta here | looking to fly soon | wanna book seats
      {origin} to {dest} {departDate} | anything to {dest}? | {paxCount} seats out of {origin}, {fare} | gotta be in {dest} {departDate}, [just a backpack](checkedBag=false) | to {dest} from {origin} for {paxCount} | fly me to {dest}, [cheapest you got](fare=basic)
  moveFlight:
    aka: rebook | FLT_CHG
    about: User wants to travel on another day.
    form: pnr departDate
    reply: You're rebooked.
    says: |
      my meeting moved so my flight has to | booked the wrong day | can i go later in the week instead | change my flight
      push {pnr} to {departDate} | need to fly {departDate} instead | {pnr} has the wrong date | switch my {dest} trip to {departDate} | reschedule {pnr} | put me on the {departDate} one from {origin} instead
  addMeal:
    aka: preorder_food | FLT_MEAL
    about: User orders food for the flight.
    form: pnr meal
    reply: Your food will be on board.
    says: |
      I'll be starving on that flight | preorder food | want something to eat on board | add lunch to my trip
      add the {meal} to {pnr} | save me a {meal} | food for {pnr} pls | can the crew bring me a {meal} | i'd like a {meal} on the way to {dest} | {pnr}, one {meal}
  askCarryOn:
    aka: cabin_bag_size
    about: What may be taken into the cabin.
    reply: One bag up to 22 x 14 x 9 inches.
    says: |
      how big can my carry on be | will a duffel fit overhead | does a purse count as an item | cabin bag dimensions | can i keep my roller with me | what goes under the seat | do you weigh hand luggage
  bagMissing:
    aka: lost_bag
    about: A suitcase did not arrive.
    reply: Please file a report at the baggage desk.
    says: |
      carousel's empty and no suitcase | you lost my stuff | i landed but my bag didnt | where's my luggage | been at the belt an hour | my case went to another airport | no clothes for 2 days thanks to you
  askDelayComp:
    aka: delay_claim
    about: Compensation for late flights.
    reply: Delays over three hours qualify for compensation.
    says: |
      we landed 5 hrs late, what do i get | am I owed anything for the wait | sat on the tarmac forever, pay up | delay compensation | who covers my hotel when you strand me | any vouchers for being held up | missed my connection bc of you
slots:
  origin:
    kind: city
    aka: fromCity
    about: Departure city.
    asks: What's your origin? | Where are you leaving from?
    says: |
      from {} | out of {} | taking off in {} | I start in {}
  dest:
    kind: city
    aka: toCity
    about: Arrival city.
    asks: Destination? | Where to?
    says: |
      to {} | landing in {} | headed for {} | need to get to {}
  departDate:
    kind: date
    aka: dep_dt
    about: Day of travel.
    asks: Departure date? | When do you want to fly?
    says: |
      flying {} | leave {} | wanna go {} | travel day is {}
  paxCount:
    kind: number
    range: 1 9
    aka: seats
    about: Number of travelers.
    asks: Passenger count? | How many are flying?
    says: |
      {} passengers | {} seats | there's {} of us | {} tickets
  fare:
    kind: choice
    aka: fareFamily
    about: Fare bundle.
    asks: Which fare? | Basic, flex or premium?
    values:
      basic: basic | saver | economy
      flex: flex | flexible | refundable
      premium: premium | business
    implies:
      basic: whatever costs least | no frills
      flex: my plans might shift | I may need my money back
      premium: wide seat up front | I want the lounge and champagne
    says: |
      {} fare | go with {} | a {} ticket | put me in {}
  checkedBag:
    kind: bool
    aka: hold_bag
    about: Whether a bag goes in the hold.
    asks: Checking a bag? | Anything for the hold?
    implies:
      true: I'm checking a suitcase | got a huge trunk | my case is too big for the cabin | add hold luggage
      false: carry on only | traveling light | nothing to check | it all fits under the seat
  pnr:
    kind: code
    aka: recordLocator
    about: Booking code.
    asks: What's your PNR? | Which six characters are on your itinerary?
    values: Q??%?% | K%??%?
    says: |
      locator {} | my booking is {} | pnr {} | itinerary shows {}
  meal:
    kind: text
    aka: foodItem
    about: Food ordered.
    asks: Which meal? | What would you like to eat?
    values: chicken wrap | cheese plate | veggie curry | ham panini | snack box | lasagna | fruit cup | turkey sub | hummus bowl | breakfast burrito | noodle pot
    says: |
      I'll eat the {} | {} for my meal | serve me the {} | hungry for a {}
