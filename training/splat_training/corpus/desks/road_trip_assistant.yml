intents:
  FIND_FUEL_STATION:
    aka: nearestPetrol
    says: |
      Find a gas station in the next ten miles | The needle is on E and I'm somewhere past Barstow | I don't care about the price, where's the closest diesel? | Any Indian Oil bunk before Hosur?
  GET_FUEL_PRICE:
    aka: costPerLitre
    says: |
      What's the price of fuel in Nevada today? | I heard petrol went up overnight, what's a litre now? | How much is unleaded at the Shell station ahead? | Diesel rate in Nakuru
  FIND_EV_CHARGER:
    aka: plugInPoints
    says: |
      Find a fast EV charger along the M6 | My Leaf is down to nine percent and I won't get home | Is there a station with CCS plugs near Bakersfield? | Next Supercharger going north
  FIND_REST_STOP:
    aka: motorwayServices
    says: |
      Where is the next rest stop on I-80? | I've driven five hours and have to stretch my legs and use a toilet | Not a motel, just somewhere to pull over for twenty minutes | How far to the next services?
  FIND_SCENIC_SPOT:
    aka: viewpointsNearby
    says: |
      Find a scenic spot near Chapman's Peak | We'd love somewhere pretty to watch the sun go down | Any overlooks on this route worth a photo? | Best views around Munnar
  PLAN_ROUTE:
    aka: startNavigation
    says: |
      Plan a route from Denver to Moab without highways | We're all in the car, take us to Coorg | Map the way to Ibadan and avoid the tolls | Drive to 900 Ocean Boulevard
  ADD_WAYPOINT:
    aka: extraStopOnWay
    reply: Stop added to your route.
    says: |
      Add a waypoint at Cadillac Ranch | We have to collect Sipho in Midrand on our way | Keep the same route but go via Lonavala | Swing by Buc-ee's first
  REMOVE_WAYPOINT:
    aka: skipStopOnWay
    says: |
      Remove the Flagstaff waypoint from this trip | Aunty isn't home, so no need to pass by Thika after all | Drop the stop I added at Tebay | Skip Mysore and go straight on
  SHARE_ROUTE:
    aka: sendDirectionsToFriend
    says: |
      Share this route with Carlos | The car behind keeps losing us, give Nina the same way we're going | Send Dad the plan with all the waypoints | Text our directions to the Goa Gang
  GET_TOLL_COST:
    aka: roadCharges
    says: |
      How much are the tolls from Philadelphia to Boston? | I want the right change for the booths on the expressway, what will they take? | Fuel aside, what's the price to cross the Dartford bridge? | Plaza charges Delhi to Jaipur
  GET_SPEED_LIMIT:
    aka: howFastAllowed
    says: |
      What's the speed limit on this road? | I haven't seen a sign for ages, am I okay doing seventy? | How fast may I go through the toll stretch of the N3? | Max km/h in French towns
  GET_ROAD_CLOSURES:
    aka: isHighwayShut
    says: |
      Are there any road closures on Highway 1? | Someone said they've put barriers across Rohtang, can cars go through? | Is any part of my route shut overnight for works? | Is Tioga Pass open yet?
  GET_BORDER_WAIT:
    aka: crossingQueueTime
    says: |
      How long is the border wait at San Ysidro? | We're an hour from Beitbridge, are the lines into Zimbabwe bad? | I know there's no closure, but how slow is customs at Peace Arch? | Queue at Namanga now
  GET_DISTANCE:
    aka: howManyMiles
    says: |
      What's the distance between Accra and Kumasi? | The kids keep asking how far there is still to go | How many kilometres is this route in total? | Miles from Reno to Boise
  BOOK_MOTEL:
    aka: bedForTonight
    reply: A room is waiting for you.
    says: |
      Book a motel in Amarillo for tonight | I can't keep my eyes open, get us two beds in the next town | Reserve the Super 8 just after the rest stop | One room, Premier Inn Carlisle, arriving at eleven
  BOOK_FERRY:
    reply: You're on that sailing.
    aka: reserveCarCrossing
    says: |
      Book the 2 pm ferry from Dover for one car | We need to get the camper over to Mull on Thursday by boat | Reserve the Tsawwassen sailing that's on our route | Holyhead to Dublin, Friday, van and two adults
  BOOK_CAR_WASH:
    aka: valetSlot
    says: |
      Book a car wash for nine tomorrow | The Jeep is caked in mud inside and out, get it seen to at four | No mechanical service, only a shampoo and vacuum on Saturday | Full valet at Sparkle, noon
  BOOK_CAR_SERVICE:
    aka: garageAppointment
    says: |
      Book my car in for a service next Monday | The Corolla is 2000 miles overdue for oil, get it into the dealer | It doesn't need a tow, just a slot for new brake pads | Maruti workshop, 20000 km check, Friday
  REQUEST_TOW:
    aka: breakdownRescue
    reply: A truck is being sent.
    says: |
      Request a tow truck to mile marker 88 | Smoke came from the bonnet and now we're stranded on the shoulder | The engine died outside the fuel station, send recovery | Get AAA out here, we're in a ditch
  EXPLAIN_WARNING_LIGHT:
    aka: dashboardSymbolMeaning
    says: |
      What does this orange warning light mean? | A little horseshoe with an exclamation mark just lit up | There's a red oil can on the dash since the service, what is it? | EPC symbol on a Polo
  SAVE_PARKING_SPOT:
    aka: rememberWhereIParked
    reply: I'll remember where it is.
    says: |
      Save my parking spot on level 3, row G | I'm leaving the truck behind the blue church, keep that in mind | Pin where I've parked so I can find it later | Note bay 214, Phoenix Mall
  FIND_PARKED_CAR:
    aka: whereDidIPark
    says: |
      Help me find my parked car | This lot is enormous and every row looks alike, where's the Honda? | Walk me back to the spot I saved | Where did I leave the bakkie?
  PAY_PARKING:
    reply: Your parking is paid.
    aka: feedTheMeter
    says: |
      Pay for two hours of parking in zone 4471 | The meter runs out at three and we're still eating, top it up | Cover the fee for this spot until six | RingGo 8820, ninety minutes
  START_DASHCAM:
    aka: recordTheRoad
    says: |
      Start the dashcam recording now | This lorry is swerving all over, get it on video | Switch on the front camera for the scenic stretch | Film the road from here
  START_CAR_GAME:
    aka: entertainPassengers
    says: |
      Start a car game for the kids | The back seat is bored and fighting, play I Spy with them | Host twenty questions until the next rest stop | Let's do Would You Rather
  ORDER_COFFEE:
    aka: drinkForPickup
    says: |
      Order a large coffee for pickup at the next Dunkin | I need caffeine, have a flat white waiting at Costa in ten minutes | Two lattes from the Starbucks at the fuel station, pay now | My usual double double from Tim Hortons
  READ_MESSAGES:
    aka: hearMyTexts
    says: |
      Read my new messages out loud | The phone buzzed twice but my hands are on the wheel, who wants what? | What did Grace send me just now? | Anything new on WhatsApp?
  SEND_MESSAGE:
    reply: Your text has gone.
    aka: textSomeone
    says: |
      Send a message to Lata saying we've left | Mom will be worrying, tell her we stopped for lunch | Reply to the one you just read with sounds good | Text Musa that the key is under the pot
unsupported: |
  What's my car worth as a trade-in? | How do I contest a speeding ticket? | Turn on the porch light at home | Who is the president of Chile? | Add milk to my list | Find me a job as a driver
