intents:
  startNavigation:
    aka: give_directions
    about: get guided to a destination
    says: |
      navigate to 48 Harcourt Street | take me to Schiphol departures | get me to Park Lane Hotel | I'm due at St Mary's Hospital, lead the way
  endNavigation:
    aka: quit_directions
    about: end the guidance altogether
    says: |
      end navigation | I know the way from Croydon, you can quit | stop the route to Fresno, we're not going | exit directions
  addStop:
    aka: insert_waypoint
    about: add a place along the current route
    says: |
      add a stop at the Shell on Route 9 | we have to collect Nadia from 12 Birch Close on the way | go via Stop and Shop first | swing by Ghent before Bruges
  removeStop:
    aka: skip_waypoint
    about: take a place off the current route
    says: |
      remove the Starbucks stop | Jon's got a lift so we needn't go by his after all | skip the pharmacy I added | cut Bakersfield, straight through
  getArrivalTime:
    aka: eta
    about: when the user will get there
    says: |
      arrival time at Gatwick | will we be there before the 7:30 curtain | with this traffic when do I reach Tulsa | how many more minutes
  getDistance:
    aka: how_far
    about: how far apart places are
    says: |
      distance from Perth to Broome | is Utrecht far from here | how many km to the next stop | miles between Austin and Waco
  getDepartureTime:
    aka: when_to_leave
    about: when to set off to be on time
    says: |
      best departure time to be in Bath by 10 | flight's at 6:05 from JFK, when must I be out the door | for a noon arrival in Cork when do I go | leave by when for the 3pm at Wembley
  checkTraffic:
    aka: congestion_ahead
    about: how busy the roads are
    says: |
      traffic on the M25 | is the Bay Bridge backed up | any jams reported between here and Pune | hows the 405 looking
  showAlternateRoute:
    aka: another_way
    about: see other ways to go
    says: |
      show an alternate route to Dover | there must be some other way than through Luton | sick of this traffic, give me different options | anything besides I-95?
  avoidTolls:
    aka: free_roads_only
    about: keep to roads with no charge
    reply: Sticking to free roads.
    says: |
      avoid tolls to Bordeaux | I'm not paying to use a road | highways are fine as long as they're free | no turnpike fees pls
  avoidHighways:
    aka: no_motorways
    about: keep off motorways
    says: |
      avoid highways | Chloe's a learner and can't go on the motorway | tolls I don't mind, but keep me off the interstate | back roads only to Asheville
  changeTravelMode:
    aka: switch_walk_cycle_drive
    about: switch between walking, cycling and driving
    says: |
      change travel mode to cycling | we've left the car, we'll do the rest to the Louvre on foot | same route but walking | switch to driving
  findNearby:
    aka: places_around_me
    about: look for a kind of place close by
    says: |
      find a pharmacy nearby | the baby needs changing, any toilets round here | what supermarkets are within walking distance | closest post office to Union Square
  findParking:
    aka: somewhere_to_leave_car
    about: look for a place to park
    says: |
      find parking at Pike Place | where can I leave the van for 3 hours in York | multi-storey nearby with spaces | garage by Madison Square Garden under $30
  locateParkedCar:
    aka: where_is_my_vehicle
    about: find where the car was left
    says: |
      locate my parked car | came out of the Trafford Centre and no clue where the Fiesta is | which parking level did I leave it on | wheres my truck
  getCurrentLocation:
    aka: where_am_i
    about: where the user is now
    says: |
      what's my current location | totally lost, what street is this | name of the place we're driving through | my coordinates
  shareLocation:
    aka: send_my_position
    about: let someone see where the user is
    says: |
      share my location with Ines for 2 hours | Dad worries, let him follow me till I'm home | send my current spot to the Hiking Crew | drop Malik my pin
  stopSharingLocation:
    aka: hide_my_position
    about: stop someone seeing where the user is
    says: |
      stop sharing with Ines | I don't want Kyle seeing where I am | end the live location I sent at 6 | go invisible to everybody
  savePlace:
    aka: bookmark_spot
    about: keep a place for later
    reply: Saved to your places.
    says: |
      save Durdle Door to Want to Go | lovely viewpoint, remember it for me | star Casa Batllo so I can find it again | bookmark 9 Rue Cler
  setHomeAddress:
    aka: update_where_i_live
    about: set where home is
    says: |
      set home to 301 Alder Ave | we've moved, I live at 7 Quay Road now | replace my saved home with Flat 2, Mill House | this is my house from today
  getOpeningHours:
    aka: when_place_closes
    about: when a place is open
    says: |
      opening hours for the Prado | is B&Q in Slough shut on Sundays | what time does the nearby Target close | Kew Gardens open til?
  getPhoneNumber:
    aka: business_contact
    about: a place's telephone number
    says: |
      phone number for Hilton Leeds | I need to ring Oak Tree Vets, what do I dial | contact number of the place I saved yesterday | tel for Midas on 5th
  reportAccident:
    aka: flag_crash
    about: tell other drivers about a crash
    says: |
      report an accident at exit 22 | two cars just smashed in the left lane, warn people | flag a crash here, it's blocking traffic | overturned lorry A1 northbound
  reportMapError:
    aka: suggest_correction
    about: say that the map is wrong
    says: |
      report a map error on Vine Street | you show a bridge here and there isn't one | the address for Kim's Nails is wrong, it's 14 not 41 | Mill Lane is one way now, fix it
  downloadOfflineMap:
    aka: area_without_signal
    about: keep an area for use with no connection
    says: |
      download the offline map of Crete | there'll be no signal in Death Valley and I'll still need you | save all of Snowdonia to the phone | store Hanoi for use without data
  zoomMap:
    aka: closer_or_wider_view
    about: zoom in or out
    says: |
      zoom in on Shibuya | I can't make out the little lanes, go closer | pull back so the whole route fits | wider, all of Texas
  showStreetView:
    aka: ground_level_imagery
    about: see photos from the street
    says: |
      street view of 221B Baker Street | what does the front of the clinic look like | let me look around that address from the pavement | panorama at Abbey Road
  muteVoice:
    aka: silence_guidance
    about: turn spoken directions off
    reply: I'll stay quiet.
    says: |
      mute the voice | shh, Arlo's just dropped off | keep navigating but stop talking | no spoken turns till Denver
unsupported: |
  get me an Uber to SoHo | book a room in Ghent for Friday | renew my driving licence | what's the capital of Bolivia | turn on the heated seats | how do I appeal a speeding fine
