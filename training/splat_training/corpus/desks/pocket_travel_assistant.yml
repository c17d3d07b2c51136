intents:
  SearchFlight:
    aka: find_airfares
    says: |
      Find flights from Atlanta to Lagos on December 18 | My sister weds in Kochi on the 4th, what are my options out of Dubai by air? | I'm not ready to book, just show nonstops to Denver | LHR to JFK Friday, back Monday, cheapest first
  BookFlight:
    aka: buy_plane_ticket
    reply: Your ticket has been issued.
    says: |
      Book the 7:40 Delta flight to Seattle for me | That IndiGo one at noon suits us, take it for two adults | Stop searching, I'll have the KLM via Amsterdam | Put me on KQ100 tomorrow in economy
  GetFlightStatus:
    aka: is_plane_on_time
    says: |
      Is United 482 running on time this evening? | I'm collecting Mum off the Emirates from Dubai, has she landed? | Check whether BA117 is delayed or cancelled | Has AI 302 taken off yet?
  CheckInFlight:
    reply: Here is your boarding pass.
    aka: get_boarding_pass
    says: |
      Check me in for tomorrow's flight to Madrid | It's 24 hours to takeoff, so go get my boarding pass | The Ryanair is booked already, do the online formalities so I skip the desk | Web check-in for PNR X7KD2L
  SelectSeat:
    aka: choose_where_to_sit
    says: |
      Select a window seat for me on the Qantas leg | I'm six foot five and need to be somewhere I can stretch my legs | Before you check me in, move me next to my daughter | 14C if it's free
  GetBaggageAllowance:
    aka: luggage_limit
    says: |
      What is the baggage allowance on Ethiopian in economy? | My suitcase is 26 kilos, will Lufthansa make a fuss? | How many bags may I check on Southwest? | easyJet cabin case dimensions
  SearchHotel:
    aka: find_accommodation
    says: |
      Show me hotels in Lisbon under 120 a night | We have nowhere to sleep in Jaipur on the 9th, what's available? | My flight is at dawn, so list some rooms near O'Hare | Beachfront guesthouses in Zanzibar with a pool
  BookHotel:
    aka: reserve_room
    reply: Your room is confirmed.
    says: |
      Book a double at the Ibis Bastille from May 2 to 5 | The Taj looks perfect, we'll stay there Friday and Saturday | Take the Marriott from that search, king bed, one night | Two rooms at Protea Sea Point for Easter, confirm it
  CancelHotel:
    aka: drop_room_reservation
    says: |
      Cancel my hotel in Chicago for next week | We're staying with cousins now, so let the Radisson know we won't come | Keep the flight but undo the Novotel booking | Scrap the Holiday Inn on the 21st
  RateHotel:
    aka: score_my_stay
    says: |
      Rate the Hyatt Regency four stars for my last stay | Cold shower and noisy corridor, Travelodge gets two from me | Give the Sarova I booked last month nine out of ten | Full marks to Casa Azul
  RentCar:
    reply: A vehicle is reserved for you.
    aka: hire_vehicle
    says: |
      Rent me a small automatic at Malaga airport for a week | We'd like to drive the Garden Route ourselves and need wheels from Monday | Book a Hertz SUV in Phoenix, the 3rd to the 8th | Self-drive Swift in Goa for three days
  FindTrain:
    aka: rail_connections
    says: |
      Find a train from Milan to Zurich on Thursday morning | How can I get from Delhi to Agra on the rails before nine? | Instead of a flight, what does Amtrak have to Boston? | Last Eurostar to Brussels on Sunday
  GetVisaRequirements:
    aka: entry_rules
    says: |
      Do Kenyans need a visa to visit Malaysia? | I hold an Indian passport, can I just turn up in Thailand? | My flight connects in Toronto, is any permit required to transit? | What papers does Brazil want from Americans?
  GetLocalTime:
    aka: world_clock
    says: |
      What time is it in Auckland at the moment? | I want to ring the office in Seoul but fear they're all asleep | When my hotel in Lima says 3 pm, what's that in London? | How many hours ahead is Nairobi?
  TranslatePhrase:
    aka: say_in_other_language
    says: |
      Translate I am allergic to peanuts into Japanese | The shopkeeper keeps saying kesho and I don't understand him | How do I ask where the train station is in Polish? | What does sortie de secours mean?
  GetPlugType:
    aka: socket_and_voltage
    says: |
      What type of plug do they use in South Africa? | Will my American hair dryer fit the wall in Ireland? | Do I need to pack an adapter for Vietnam? | Voltage and sockets in Chile
  GetTippingCustom:
    aka: gratuity_etiquette
    says: |
      How much is it customary to tip in Egypt? | A man carried my bags upstairs in Tokyo, do I give him something? | Do hotel maids in Mexico expect a little extra? | Is 15 percent rude in New York?
  FindAttraction:
    aka: things_to_see
    says: |
      What are the top attractions in Istanbul? | We have one free day in Kigali and no idea how to spend it | Anything worth seeing within a walk of my hotel in Prague? | Best temples and forts around Madurai
  CreateItinerary:
    aka: plan_new_trip
    says: |
      Create a five day itinerary for Morocco | We've got two weeks in Peru and nothing worked out, lay it out day by day | Start a fresh trip called Bali 2026, I'll add things later | Plan me a weekend in Savannah
  AddToItinerary:
    aka: put_stop_in_trip
    reply: Added to your trip.
    says: |
      Add the Alhambra to day three of my Spain itinerary | Tuesday afternoon is still empty, so slot Robben Island in there | Put that attraction, Sagrada Familia, into Summer With Kids | Squeeze Nara in after Kyoto
  RemoveFromItinerary:
    aka: drop_stop_from_trip
    says: |
      Remove Pisa from my Italy itinerary | Thursday is too packed, we'll skip the spice farm | I added Niagara to Canada Trip but take it out again | Lose the Vatican on day two
  ShareItinerary:
    aka: send_trip_plan
    says: |
      Share my Ghana itinerary with Kofi and Ama | My parents want to know where we'll be each day, email them the lot | Send Jess the Iceland plan including the hotel names | Let Arjun view Ladakh Ride
  CreatePackingList:
    aka: what_to_bring
    says: |
      Make a packing list for ten days in Norway | It's my first safari and the suitcase is empty, what goes in? | Hand baggage only to Berlin, write down what I should take | Checklist of things to carry for Kedarnath with a toddler
  FindAirportLounge:
    aka: terminal_rest_area
    says: |
      Find a lounge in Terminal 3 at Changi | Seven hour layover in Doha, where can I shower and sit somewhere quiet? | My flight is late, is there a Priority Pass place by gate B12? | Closest Sky Club at ATL
  GetMilesBalance:
    aka: frequent_flyer_points
    reply: Here is your points total.
    says: |
      How many miles do I have with Flying Blue? | I've been on Qatar all year, what has that added up to in Avios? | Show my SkyMiles total after the last flight | Skywards points so far
  FindEmbassy:
    aka: nearest_consulate
    says: |
      Where is the Nigerian embassy in Berlin? | My passport was stolen in Rome and I need to reach Australian officials here | Address of the French visa section or consulate in Mumbai | Closest Canadian high commission
  GetSafetyAdvisory:
    aka: travel_warnings
    says: |
      Is there a safety advisory for Ecuador right now? | I saw riots on the news and wonder if it's still okay to go to Noumea | Which local areas of Naples should a woman alone avoid? | How risky is Cabo Delgado?
  SendPostcard:
    aka: mail_holiday_card
    reply: It will be printed and posted.
    says: |
      Send a postcard of this sunset to Grandma Jean | Nani has no phone, so print our Eiffel Tower picture and mail it with our love | Share this beach shot with Paul as a real card with a stamp | Post a wish you were here to 8 Acacia Road
unsupported: |
  Find someone to feed my cat while I'm away | Set my out of office reply | How do I get rid of jet lag? | What's a good recipe for paella? | My phone battery drains very fast | Who won the Tour de France?
