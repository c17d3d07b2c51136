intents:
  searchRental:
    aka: find_flat_to_let
    says: |
      Search for two bedroom rentals in Astoria under 2800 | Our lease ends in June and we need somewhere new near Westlands | Not for sale, I want a 2BHK on monthly terms in Baner | Studios to let in Salford that allow cats
  searchHomeForSale:
    aka: find_property_to_buy
    says: |
      Show homes for sale in Tempe with three bedrooms | We've saved a deposit at last and want to own a place in Ajah | I'm done with rentals, what can I buy for 80 lakhs in Thane? | Bungalows on the market around Truro
  getHomeValue:
    aka: property_worth
    says: |
      What is the value of my home at 14 Birch Road? | Next door went for 410 thousand, so what would ours fetch? | It's not for sale, but estimate what my Kondapur flat is worth | How much is 88 Pine Street worth these days?
  bookViewing:
    aka: arrange_property_visit
    reply: The agent will meet you there.
    says: |
      Book a viewing of the Maple Court flat on Saturday | The pictures look good and I'd like to walk through it at five tomorrow | Fix a time for us to see that rental on Ring Road | Tour 22 Harbor Lane, Monday noon
  saveListing:
    aka: shortlist_property
    says: |
      Save this listing to my shortlist | I like the one with the red door, keep it so I can show Ken | Heart the second home in that search | Put Palm Grove 4B in Maybes
  compareNeighbourhoods:
    aka: which_area_to_live
    says: |
      Compare the Kilimani and Lavington neighbourhoods | We're torn between Oak Park and Evanston for raising children | Which has less crime and cheaper rent, Peckham or Lewisham? | HSR Layout versus Jayanagar
  findSchool:
    aka: nearby_education
    says: |
      Find primary schools within a mile of Elm Avenue | My son turns five in August, where could he go around here? | Which high school serves that home on Cedar Drive? | CBSE options near Sector 62
  getCrimeStats:
    aka: how_safe_is_area
    says: |
      What are the crime figures for Hillbrow this year? | I'd be walking back late, do many people get mugged in Fishtown? | How many burglaries were reported in my neighbourhood last month? | Car thefts in M14
  getBinDay:
    aka: rubbish_collection_date
    says: |
      Which day are the bins collected on Ash Grove? | Everyone has dragged their blue cans to the curb, is the truck coming tomorrow? | With the holiday, when is trash pickup on my street? | Next garden waste round
  getPowerOutage:
    aka: blackout_status
    says: |
      Is there a power outage in Soweto at the moment? | NEPA has taken light since morning, when is it coming back? | The whole street has no current, what's the restoration time? | Load shedding hours for Block 7 tonight
  reportStreetlight:
    aka: broken_lamp_post
    reply: The council has been told.
    says: |
      Report a broken streetlight outside number 40 | The lamp at our corner has been dead all week and the path is pitch black | Our power is fine but the pole light on Mill Road keeps flickering | Lamp post 117 is out
  reportLostPet:
    reply: Neighbours have been asked to look out.
    aka: missing_animal_alert
    says: |
      Report my cat lost, a grey tabby named Miso | Rocky slipped his collar by the park an hour ago and hasn't come back | Nobody has found our parrot yet, put out an alert | Beagle missing since Tuesday, Fern Street
  reportFoundPet:
    aka: stray_animal_notice
    says: |
      I found a dog and want to report it | A white rabbit is sitting in my yard and it isn't ours | Somebody's lost kitten is safe in my garage, tell the area | Picked up a husky with no tag near the 7-Eleven
  searchPetAdoption:
    aka: animals_needing_homes
    says: |
      Show me dogs up for adoption near Raleigh | The house is so quiet that we'd like to take in an older cat | Find a rescue puppy that needs a home | Any guinea pigs at Battersea?
  bookDogWalker:
    aka: arrange_pet_exercise
    says: |
      Book a dog walker for noon on weekdays | I'm stuck at work till eight and Luna needs taking round the block | Get Jake to give my pet an hour in the park tomorrow | Someone to take Simba out at 4
  bookMovers:
    reply: A van and crew are confirmed.
    aka: hire_removal_van
    says: |
      Book movers for the 28th, two bedrooms | We get the keys on Friday and all our furniture has to cross town | Arrange packers and a truck from Noida to the new rental | Two men and a van, Saturday 8 am
  borrowItem:
    aka: ask_neighbours_to_lend
    says: |
      Can I borrow a ladder from someone nearby? | I need a drill for ten minutes and don't want to buy one | Ask the group who'd lend me six folding chairs till Sunday | Anyone got jump leads I could use?
  giveAwayItem:
    aka: offer_for_free
    reply: Your offer is posted.
    says: |
      I want to give away a cot and mattress | Our tree has more mangoes than we can eat, anyone may take some | The movers won't take the bookcase, so it's free to whoever collects | Offer my old Singer, no charge
  findGarageSale:
    aka: yard_sales_nearby
    says: |
      Find garage sales near me this Saturday | I love rummaging through other people's old stuff, anyone got tables out today? | Is any home on the east side holding a yard clearout? | Car boots around Stockport on Sunday
  findVolunteering:
    aka: ways_to_help_out
    says: |
      Find volunteering opportunities in Tulsa | I've retired and have Tuesdays free to do some good | Does any school or shelter nearby need unpaid helpers? | Beach cleanups at Versova this month
  joinGroup:
    aka: become_club_member
    says: |
      Join the Riverside Parents group for me | We just moved in and I want to be part of the Tower B chat | Add me to the Dog Owners of Didsbury | Sign me up with Sunday Chess Circle
  leaveGroup:
    aka: quit_club
    reply: You're no longer a member.
    says: |
      Leave the Oakwood Watch group | Estate Gist sends two hundred messages a day and I want out | I joined Knit and Natter by mistake, undo that | Take me off Block C Residents
  createPoll:
    aka: ask_residents_to_choose
    says: |
      Create a poll on the date for the block party | I want to see whether people prefer a gate or speed bumps | Let the group vote between green and cream for the lobby | Survey the street, Friday or Saturday
  castVote:
    reply: Your choice has been counted.
    aka: answer_survey
    says: |
      Cast my vote for the new playground | On the question about the lift repair, I'm against | Pick option B for me in Sandra's poll | Put me down as Saturday in the cleanup survey
  findCarpool:
    aka: get_a_lift
    says: |
      Find a carpool to downtown at 7:30 | My car is in the shop, is any neighbour driving to Hinjewadi tomorrow? | Has someone offered a seat for the Sandton run? I need one | Looking for a lift to campus on Mondays
  offerCarpool:
    aka: give_a_lift
    says: |
      Offer a carpool to the airport on Friday | I drive to Marina every morning with three empty seats | Help me find passengers for my daily run to Redmond | I can take two people to church at nine
  findPlaceOfWorship:
    aka: church_mosque_temple
    says: |
      Find a place of worship close to Green Lane | I'm new here and want somewhere to go for Jummah | Is there a Catholic church in this neighbourhood? | Nearest gurdwara to Fremont
  rateTradesperson:
    aka: score_contractor
    says: |
      Rate the plumber Mike Doyle five stars | Emeka rewired the kitchen neatly and on time, he gets a nine | Give Ace Roofing one star, they damaged my home | Three out of five for Raju the carpenter
unsupported: |
  Set my thermostat to 68 | What's the Spanish word for key? | Show me the cricket score | How do I renew my passport? | Read my new emails | Give me a recipe for banana bread
