intents:
  SearchLocalBusiness:
    aka: find_shops_nearby
    about: find a shop or trade in an area
    says: |
      Find me a hardware store within two miles of Logan Square | My heel just snapped off and I need somebody around here who can glue it | I need a print shop near the Sheraton, any business will do | Is there a Walgreens or CVS on this side of the river?
  GetPlaceDetails:
    aka: venue_information
    about: address, phone and facilities of a named place
    says: |
      Give me the address and phone number of the Newberry Library | My mother uses a wheelchair, so does Casa Loma have a lift and ramps? | Forget the reviews, I only want to know if Blue Door Cafe has wifi | Tell me a bit more about Nike Art Gallery in Lekki
  GetOpeningHours:
    aka: when_does_it_close
    says: |
      What hours is the Costco on Ashland open this Sunday? | If I reach Crawford Market at 8:30 tonight will the shutters be down already? | I have the directions already, but how late does the Prado let people in? | is Home Depot shut on Thanksgiving
  GetDirections:
    aka: navigate_to
    says: |
      Show me the walking route from Union Station to Millennium Park | I came out of the wrong exit and now I am lost, take me to Connaught Place | Guide me to the parking garage on Fifth and Pine, avoiding tolls | Which way to 48 Long Street from here?
  GetTravelTime:
    aka: journey_duration
    says: |
      How long will it take to drive to JFK if I leave at four? | They expect me in Whitefield by six. Can I make it starting now? | By taxi, roughly how many minutes is it from Ikeja to Victoria Island? | eta to Grandma's on foot
  GetTrafficConditions:
    aka: road_congestion_report
    says: |
      How is the traffic on the I-405 northbound right now? | Nothing has moved on Thika Road for ages, has there been a crash? | Any jams or roadworks around Wembley because of the event? | Is Third Mainland Bridge clear this morning?
  BookTaxi:
    aka: request_ride
    reply: A car is on its way to you.
    says: |
      Get me a cab from the Hilton to Terminal 2 at 5:15 am | We are four people with suitcases outside Gare du Nord and need to be picked up | I don't want to deal with parking, so send an Uber to 19 Elm Street | One auto to Indiranagar, immediately please
  CancelTaxi:
    aka: call_off_ride
    reply: Your driver has been stood down.
    says: |
      Please cancel the cab I ordered for half past nine | My brother is dropping me after all, so tell the driver not to come | I booked that Bolt by mistake, get rid of it | Scrap the 6 am airport pickup
  GetTaxiFare:
    aka: ride_price_estimate
    says: |
      What would a cab cost from Midtown to Newark at noon? | I have only 400 rupees. Is that enough for an Ola to Bandra? | Don't book yet, just tell me the price of an XL to Sandton | how much is a Lyft home from here
  FindParking:
    aka: locate_car_park
    says: |
      Find parking close to Fenway Park for this evening | I've circled the block three times, where can I leave the car? | Is there any place on Queen Street with a free bay for a van? | Cheapest overnight garage near Pike Place
  GetTransitSchedule:
    aka: next_bus_or_train
    says: |
      When does the next 73 bus leave from Angel? | I am on the platform at Dadar and want to know what's coming for Thane | The event ends at midnight, will the Red Line still be running? | First tram to St Kilda on Saturday morning
  ShareLocation:
    aka: send_where_i_am
    reply: They can now see you on the map.
    says: |
      Share my current position with Adaeze for the next hour | Tom can't find me in this crowd, drop him a pin | Let my wife follow me on the map while I'm in the taxi | Send Priya and Raj my whereabouts
  StopSharingLocation:
    aka: hide_my_position
    says: |
      Stop sharing where I am with the family group | I got home safe, so Marcus doesn't need to see my dot anymore | Turn off the live location that I sent to Dad earlier | Nobody should be able to track me from now
  ShareETA:
    aka: send_arrival_time
    says: |
      Send my estimated arrival time to Claudia | Ben is waiting at the gate, let him know when I'll get there | Traffic is bad, so message my boss with the time I should reach | Tell the babysitter how many minutes away we are
  SavePlace:
    reply: It's starred on your map.
    aka: bookmark_spot
    says: |
      Save Tartine Bakery to my favorite places | I love this little viewpoint and want to remember it for next summer | Star that tailor in Osu so I needn't search for him again | Put Kirstenbosch on my Want To Go map
  RemoveSavedPlace:
    aka: delete_bookmark
    says: |
      Remove Joe's Barbers from my saved spots | We moved from Denver, so I don't need the star on the old daycare | I saved Lulu Mall twice, take one off | Unpin Camden Market from my favourites
  RatePlace:
    aka: give_stars_to_venue
    reply: Your score has been posted.
    says: |
      Rate the Shedd Aquarium four out of five | Spotless Car Wash scratched my door, they get a one from me | No written review, just put five stars for Mama Oliech | I'd give the Tate Modern a solid 8
  GetPlaceReviews:
    aka: read_visitor_opinions
    says: |
      Read me the latest reviews of Sunrise Laundromat | Is the London Dungeon worth it, according to people who have been? | How do other visitors rate Elephanta Caves? | What are folks saying about Kim's Nails on 8th?
  ComparePlaces:
    aka: which_venue_is_better
    says: |
      Compare the Bronx Zoo with the Central Park Zoo for me | We have only one afternoon, so should it be the Louvre or the Orsay? | Which has better reviews and is closer, Target or Walmart? | Baga beach versus Palolem for small kids
  GetCrowdLevel:
    aka: how_busy_is_it
    says: |
      How crowded is the Apple Store on Regent Street at the moment? | I hate queues. Is IKEA going to be packed around three? | What are the quietest hours at the Uffizi? | is there a long line at the DMV now
  FindLocalEvent:
    aka: whats_on_nearby
    says: |
      What events are on in Austin this weekend? | My cousins are visiting on Friday night and I wonder if anything fun is happening | Search for street fairs or open mics around Brixton tomorrow | Any Diwali celebrations in Edison on the 12th?
  BuyEventTicket:
    aka: purchase_admission
    reply: Your tickets are in your inbox.
    says: |
      Buy two tickets for Trevor Noah on March 8 | Get me and the kids into the Lantern Festival on Saturday, one adult and three children | I found the Hamilton matinee already, now grab row F for us | 4 passes for Comic Con, Sunday only
  AddEventToCalendar:
    aka: put_in_diary
    says: |
      Add the Notting Hill Carnival to my calendar | Block out Saturday 2 to 5 for that craft fair so nobody takes the slot | I already have tickets for Wicked, just put the date in my diary | Pencil in the Kala Ghoda festival for February 3
  FindRestroom:
    aka: nearest_public_toilet
    says: |
      Where is the nearest public toilet to Trafalgar Square? | My four year old really has to pee and we're in the middle of downtown | Is there a washroom anywhere near this parking lot? | closest loo with baby changing
  ReportRoadHazard:
    aka: flag_danger_on_street
    reply: Other drivers will be warned.
    says: |
      Report a big pothole on Ngong Road by the petrol station | There's a ladder lying in the left lane just past exit 14 | Warn the traffic behind me that a tree is down on Mill Lane | Open manhole at Silk Board junction, very dangerous
  SuggestPlaceEdit:
    aka: correct_map_listing
    says: |
      I want to correct the listing for Patel Stores, the number is wrong | You show a pharmacy at 22 Oak Avenue but it was knocked down last year | The opening hours you have for Rosa's are outdated, change them to 9 to 6 | Move the pin for St Mary's School across the road
  BookGuidedTour:
    aka: reserve_sightseeing_walk
    says: |
      Book the 10 am walking tour of Old Havana for two | We'd like a local to show us around Bo-Kaap tomorrow, please arrange it | Skip the taxi, reserve three spots on the hop-on sightseeing bus | Sign me up for the Jack the Ripper walk tonight
  IdentifyLandmark:
    aka: what_building_is_this
    says: |
      Identify the monument I am pointing my camera at | There is a tall thing with a green dome across the river, what's it called? | I don't need directions, I'm just curious whose statue this is | What bridge am I looking at?
unsupported: |
  Set an alarm for six thirty tomorrow | How do I say good evening in Greek? | I want to renew my driving licence | Turn down the screen brightness | Who won the cricket yesterday? | Order more printer paper for the office
