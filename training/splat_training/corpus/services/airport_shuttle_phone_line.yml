intents:
  ReserveShuttle:
    aka: book_ride | new_transfer
    about: Reserve a van to the airport
    form: pickup_spot airline ride_date pickup_time flight_time riders ride_type bulky_items car_seat last_name
    reply: Your van is reserved and we'll text when the driver is close.
    says: |
      yeah hi um i need a van {ride_date} for {riders} people we're on {airline} taking off at {flight_time}
      can you get us at {pickup_time} from {pickup_spot} the flight's not till {flight_time} but my wife gets nervous
      uh {ride_type} van {ride_date} {pickup_time} name's {last_name}
      so there's {riders} of us plus uh plus {bulky_items} and we gotta make a {flight_time} plane
      hi this is mrs {last_name} i'm flying {airline} {ride_date} and i i need somebody to take me
      i'd like to be picked up at {pickup_spot} around {pickup_time} and [we'll need a seat for the baby](car_seat=true)
      okay so my my ride just bailed on me and i'm on {airline} at {flight_time} with {bulky_items} can you guys help
      {riders} going from {pickup_spot} {ride_date} and um [we don't want to stop for anybody else](ride_type=private)
      hi yeah i need to get to the airport | um i wanna set up a a shuttle i have the flight info here somewhere
      reservation please | yes hello i'm calling to get a ride for my parents not sure how many bags yet
  ChangePickup:
    aka: modify_ride | reschedule
    about: Change the time or place of a reserved pickup
    form: last_name ride_date pickup_time pickup_spot
    reply: Your pickup has been updated.
    says: |
      yeah {airline} just moved us to {flight_time} so can the van come at {pickup_time} instead
      hi it's under {last_name} i need to uh switch my ride to {ride_date}
      can the driver can he meet us at {pickup_spot} instead of the house
      um bump the {last_name} pickup to {pickup_time}
      so we already have a reservation but now we're leaving {ride_date} and we'll be at {pickup_spot}
      i booked yesterd i mean i booked online and i put it in wrong it should say {pickup_time} {ride_date}
      they rebooked all {riders} of us on {airline} so i gotta redo my pickup
      this is mr {last_name} my plane goes at {flight_time} now so you'll have to come earlier
      i need to change my pickup time | uh the address you have for me is no good anymore | our flight got moved what do i do about the van | can you guys come a little later than we said
  WhereIsDriver:
    aka: eta | ride_status
    about: Asks where the van is right now
    reply: The link in your text shows the van live.
    says: we're standing out here and there's nobody | uh is he on his way | how much longer is it gonna be | yeah i don't see the van | did you did you forget about us | just checking somebody's actually coming | can you tell me how far out the guy is
  CancelRide:
    aka: drop_reservation
    about: Cancel a reserved van
    reply: Reply STOP to your confirmation text and there's no charge.
    says: yeah we don't need you anymore | my son's gonna drive us so never mind the van | uh the trip's off | take me off the schedule please | i wanna cancel | don't don't send anybody | we decided to just park there so you can scratch that
  TippingPolicy:
    aka: faq_gratuity
    about: Asks about tipping the driver
    reply: Gratuity isn't included and is up to you.
    says: is gratuity in the price | um do i give the guy something | should i have cash on me for the driver | what do people usually tip | can i add a little extra on the card | is it is it rude not to leave anything | does the fare cover service
slots:
  pickup_spot:
    kind: text
    aka: origin | meet_at
    about: where the van collects the riders
    asks: Where should we pick you up? | Where will you be waiting?
    values: the hampton inn on route nine | the north gate of campus | the park and ride | willow creek apartments | the back of the convention center | the walgreens by the overpass | saint luke's main entrance | the marriott downtown | kessler hall | the corner of fifth and alder | sunrise senior village | the lot behind city hall | the ymca | our leasing office | the visitor center | larkspur mobile home park
    says: |
      we'll be waiting at {} | uh come get us at {} | pickup's at {} | have him pull up to {}
    answers: |
      well our street's all torn up so {} | last time it was the mall but uh do {} | um {} if he can find it
    changes: |
      no not {old} we'll be at {} | actually get us from {} instead
  airline:
    kind: text
    aka: carrier
    about: airline the riders fly with
    asks: Which airline are you flying? | Who's the carrier?
    values: delta | united | southwest | jetblue | alaska | spirit | air canada | frontier | sun country | aeromexico | british airways | breeze | korean air | lufthansa | copa | cape air | turkish airlines
    says: |
      we're flying {} | it's uh it's a {} flight | drop us at the {} counter | our tickets are with {}
    answers: |
      i bought it through american but the plane is {} | hang on let me look uh {} | {} i'm pretty sure
    changes: |
      sorry the airline's {} not {old} | wait we're flying {} this time
  ride_date:
    kind: date
    aka: travel_day
    about: day of the ride
    asks: What day do you need the van? | What date are you traveling?
    says: |
      we fly out {} | the ride's for {} | um i need it {} | we're traveling {}
    answers: |
      the wedding's on the twentieth so we go {} | it's uh {} yeah | it was supposed to be sunday but now it's {}
    changes: |
      i said {old} i meant {} | no no the day is {}
  pickup_time:
    kind: time
    aka: collect_at
    about: when the van collects the riders
    asks: What time should the van come? | When do you want to be picked up?
    says: |
      come get us at {} | we'll be on the curb by {} | have the van here at {} | uh pickup at {}
    answers: |
      last trip you came at four and it was way too early so {} | oh i don't know {} i guess | {} that gives us some cushion
    changes: |
      have him come at {} instead of {old} | um make the pickup {}
    any: whenever you think we should leave | you guys know the traffic you pick
  flight_time:
    kind: time
    aka: departs_at
    about: when the plane leaves
    asks: What time is your flight? | When does the plane leave?
    says: |
      the plane leaves at {} | it's a {} flight | takeoff is uh {} | wheels up at {}
    answers: |
      it lands at eleven forty and it leaves uh {} | the app says {} | {} unless they delay it again
    changes: |
      the flight's at {} not {old} | oh wait takeoff got changed to {}
  riders:
    kind: number
    range: 2 11
    aka: passengers
    about: number of people riding
    asks: How many passengers? | How many people are riding?
    says: |
      there's {} of us | uh {} passengers | i need {} seats | we're {} people all together
    answers: |
      twelve are flying but only {} need the van | let's see me my sister uh {} | {} counting myself
    changes: |
      make that {} passengers | we're not {old} anymore we're {} people
  ride_type:
    kind: choice
    aka: service
    about: shared or private van
    asks: Shared or private van? | Which kind of ride do you want?
    values:
      shared: shared | pooled | group
      private: private | exclusive | nonstop
    implies:
      shared: whatever's cheapest | i don't mind other people | we don't need the whole van | a few stops won't kill us
      private: just us nobody else | i'm not riding with strangers | straight there no stops | i'll pay more to have it to ourselves
    says: |
      we want the {} van | uh do the {} ride | put us on a {} one | the {} service please
    answers: |
      um {} i think | my boss said to get {} | we did {} before and it was fine
    changes: |
      switch it from {old} to {} | actually let's do the {} van
    any: whichever has room
  bulky_items:
    kind: list
    aka: oversize
    about: oversize luggage
    asks: Any oversize items? | What large items are you bringing?
    values: golf clubs | a stroller | skis | a folding wheelchair | a dog crate | a cello | a surfboard | a big cooler | a walker | hockey bags | a steamer trunk | fishing rods
    says: |
      we're bringing {} | you'll need room for {} | oh and i've got {} | we have to fit {} in there
    answers: |
      just uh {} besides the normal stuff | {} i hope that's okay | well my husband won't leave without {}
    changes: |
      oh add {} | we've also got {} now | we're not taking {old} | uh scratch {old} | instead of {old} it's {}
  car_seat:
    kind: bool
    aka: child_seat
    about: whether the van must supply a child seat
    asks: Do you need a child seat? | Should the driver bring a car seat?
    implies:
      true: we've got a toddler and nothing to put her in | a booster wouldn't hurt | we can't ride without one for the baby | please bring the infant seat
      false: we're all grown ups | we'll strap in our own | the kids are teenagers now | uh no little ones this trip
  last_name:
    kind: last_name
    aka: surname
    about: last name on the reservation
    asks: Last name for the reservation? | What's your last name?
    says: |
      last name's {} | put it under {} | uh this is mr {} | it's the {} party
    answers: |
      my card says miller but use {} | it's {} yeah just like it sounds | oh um {}
    changes: |
      no the name's {} not {old} | you got my last name wrong it's {}
remarks: |
  hang on my dog's barking at the ups guy | we're going to see our grandson in tucson | i was on hold like ten minutes
  my neighbor denise uses you all the time | haven't flown since uh 2018 | parking there is thirty dollars a day now it's crazy
unsupported: |
  can you check me in for my flight | uh are you guys hiring drivers | i think i left my glasses in the van
  how long is the security line | do you do like prom limos | i need a hotel near the terminal
