intents:
  SEARCH_PLACE_OF_WORSHIP:
    aka: findReligiousVenue
    about: find a church, mosque, temple or similar
    says: |
      Is there a mosque near the airport? | We just moved to Dayton and need somewhere to attend Mass on Sundays. | looking for a gurudwara close to my lodging | nearest synagogue
  SEARCH_EDUCATIONAL_ORGANIZATION:
    aka: findSchoolOrCollege
    about: find schools and colleges
    says: |
      Show me CBSE schools in Whitefield. | My daughter turns five in August and we have no kindergarten lined up. | any polytechnic around here that teaches automotive engineering | community colleges near Fresno
  SEARCH_LODGING_BUSINESS:
    aka: findSomewhereToStay
    about: find hotels, hostels and guest houses
    says: |
      Find me a motel off I-40. | Our bus reaches Arusha at midnight and we have nowhere to sleep. | cheap hostel within walking distance of the transit hub | any Holiday Inn around here?
  SEARCH_AUTOMOTIVE_BUSINESS:
    aka: findCarServices
    about: find garages, tyre shops and car washes
    says: |
      I need a tire shop close by. | The Swift is making a grinding noise when I brake. Who around here can look at it? | is there a panel beater near the government offices | Jiffy Lube or similar
  SEARCH_GOVERNMENT_OFFICE:
    aka: findPublicAuthority
    about: find an office of a public authority
    says: |
      Where's the closest DMV? | I have to update my Aadhaar in person and don't know where to go. | find the town hall, I need to sort a legal name change | Home Affairs branch in Soweto
  SEARCH_LEGAL_SERVICE:
    aka: findLawyerOrNotary
    about: find lawyers and notaries
    says: |
      Find a divorce attorney in Tucson. | My landlord is suing me and I need somebody to represent me. | notary near me to stamp a government form | good advocate for land matter
  SEARCH_BEAUTY_BUSINESS:
    aka: findSalonOrBarber
    about: find salons, barbers and spas
    says: |
      Any barbers around Peckham? | The wedding is on Saturday and my nails are a disaster. Where can I go? | somewhere for eyebrow threading near the station | who does knotless braids in Yaba
  SEARCH_TRANSIT_STATION:
    aka: findBusOrRailStop
    about: find a stop or station for public transport
    says: |
      Where is the nearest metro? | I'm on foot in Westlands and need to know where the matatus pick up. | closest tram stop to my office | subway entrance near 5th and Main
  SEARCH_RETAIL_STORE:
    aka: findShop
    about: find a shop that sells something
    says: |
      Is there a Target nearby? | My sandal strap just snapped. Where can I buy another pair around here? | stationery shop that sells educational charts | closest hardware place
  SEARCH_RECREATION_AREA:
    aka: findParkOrPlayground
    about: find parks, beaches and playgrounds
    says: |
      Find a playground near me. | The kids have been inside all day and need some grass to run on. | picnic spot by a lake, not too far from a store | public beaches around Durban
  SEARCH_EMERGENCY_SERVICE:
    aka: findPoliceOrFire
    about: find police, fire or ambulance stations
    reply: Here's the nearest. If in danger, call now.
    says: |
      Where is the nearest police post? | My bag was snatched and I want to go and make a statement in person. | which fire station covers Elm Street | closest ER
  SEARCH_CULTURAL_VENUE:
    aka: findMuseumOrGallery
    about: find museums, galleries and theatres
    says: |
      What museums are there in Accra? | I have a free afternoon in Madrid and would love to look at paintings. | any playhouse or opera near my lodging | galleries in Kala Ghoda
  GET_OPENING_HOURS:
    aka: whenPlaceOpen
    about: when a place opens and closes
    says: |
      What time does Costco close tonight? | I only get off work at seven. Will the Croydon library be shut by then? | can I get into the Louvre on Tuesdays, I have the address already | Meenakshi temple timings
  GET_CONTACT_POINT:
    aka: phoneOrEmailOfPlace
    about: the phone number or email of a place
    reply: Here are their phone number and email.
    says: |
      What's the number for Joe's Auto Body? | I left my scarf at the Marriott and need to ring them. | email for St Mary's school so I can ask about opening dates | Shoprite Ikeja whatsapp
  GET_POSTAL_ADDRESS:
    aka: streetAndPostcode
    about: the street address of a place
    says: |
      What street and zip is the Getty Center on? | I'm mailing a form to Lincoln High and don't know what to write on the envelope. | full location with pincode for Sharma Tailors, no need of route | postcode for Tate Modern
  GET_ROUTE:
    aka: directionsToPlace
    about: directions to a named place
    says: |
      How do I get to Union Square from here? | I've been walking in circles trying to reach the cathedral, please guide me. | take me to IKEA by car and avoid the station road | way to Makola Market
  GET_ACCESSIBILITY_FEATURE:
    aka: disabledAccessInfo
    about: whether a place suits disabled visitors
    says: |
      Does the Globe have a wheelchair ramp? | My father cannot climb stairs. Will he manage at City Palace? | is there a hearing loop among the amenities at St Paul's | braille signs at the courthouse?
  GET_AMENITY_FEATURE:
    aka: facilitiesOnSite
    about: whether a place has wifi, toilets, a pool and the like
    says: |
      Does the Ibis have a pool? | I'll be at Central Library all day with my laptop. Is there wifi? | are there lockers and showers at Victoria station | baby changing at Westfield?
  GET_OCCUPANCY_LEVEL:
    aka: howBusyNow
    about: how crowded a place is
    reply: Here's how busy it is right now.
    says: |
      How busy is Trader Joe's right now? | I hate queues. Is the zoo packed at the moment? | is there much rush at Siddhivinayak this hour | Bondi crowded today?
  GET_ADMISSION_PRICE:
    aka: entryFee
    about: what it costs to get in
    says: |
      How much is a ticket for the Tower of London? | We are two adults and a child. What will we pay at the Red Fort gate? | is MoMA free in the last opening hour | Kirstenbosch entry cost
  CREATE_LISTING:
    aka: addMissingPlace
    about: add a place that is not in the directory
    says: |
      Please add my bakery, Sweet Crumbs. | A new laundromat opened on our block and you don't have it at all. | I searched for our chapel and it's missing, can I put it on | register Mama Njeri Salon here
  CLAIM_LISTING:
    aka: proveOwnership
    about: take control of an existing page as its owner
    reply: We'll send a code to verify ownership.
    says: |
      Patel Hardware is my shop and I want to manage its page. | I bought the Seaview Inn last month. How do I prove it's mine and take over the profile? | someone else created the page for my studio, hand it to me | verify me as owner of Ace Tyres
  CORRECT_LISTING:
    aka: fixWrongDetails
    about: fix wrong details about a place
    says: |
      The phone number you show for Bella Nails is wrong. | Your pin for the post office sent me into a field. It belongs across the road. | opening hours for Spar should say 8 to 8, please amend | it's spelled McAllister's, two Ls
  REPORT_PERMANENT_CLOSURE:
    aka: placeShutForGood
    about: say that a place no longer exists
    reply: We'll check and mark it as closed.
    says: |
      The Sears on Oak Avenue has shut for good. | I drove to Raj Electronics and the building has been demolished. | your listing shows Kwik Wash but they went bust last year | that hostel doesn't exist anymore
  BOOKMARK_PLACE:
    aka: saveToFavourites
    about: save a place for later
    reply: Saved to your favourites.
    says: |
      Save Lodhi Garden to my favourites. | That little pottery shop looks lovely and I don't want to forget it. | star the Hilton, I'll get the route later | keep Joe's Barbers for me
  UNBOOKMARK_PLACE:
    aka: dropFromFavourites
    about: remove a saved place
    says: |
      Take Walgreens off my favorites. | We've left Leeds, so I don't need the nursery among my saved spots. | I bookmarked the wrong temple, undo it | unstar Pier 39
  SHARE_PLACE:
    aka: sendLocationToFriend
    about: send a place to someone
    says: |
      Send Freedom Park to Tunde. | My mom is meeting me at the aquarium and she needs the pin on her phone. | forward the guest house's page to my contact Priya | text this salon to my sister
  UPLOAD_MEDIA_OBJECT:
    aka: postPhotoOrVideo
    about: add a photo or video to a place
    says: |
      Add my photo to the Brighton Pier page. | I shot a nice clip of the fountain yesterday and others might like to see it there. | can I put a 360 panorama on the museum's listing | post these 3 pics of the lobby
unsupported: |
  Call me a taxi | Switch the distances from miles to km | How do I delete my account? | what's the population of Nairobi | Are there any flats for rent in this area? | my GPS keeps draining the battery
