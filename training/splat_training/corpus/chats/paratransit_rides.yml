intents:
  BOOK_TRIP: {aka: reserveRide, about: book an accessible door to door ride, form: PICKUP DESTINATION TRIP_DAY ARRIVE_BY MOBILITY_AID ATTENDANT RETURN_DROPOFF}
  LOST_ITEM: {aka: leftOnBus, about: report things left on a vehicle, form: ITEMS RIDER_ID}
  FAQ_FARE: {aka: askFare, about: what a ride costs}
  FAQ_WINDOW: {aka: askDriverWait, about: how long the driver waits}
  FAQ_ELIGIBILITY: {aka: askWhoQualifies, about: who may use the service}
slots:
  PICKUP: {kind: address, aka: origin, about: where the trip starts, asks: "Where do we pick you up?"}
  DESTINATION: {kind: address, about: where the rider is going, asks: "Where are you headed?"}
  RETURN_DROPOFF: {kind: address, about: where the ride back ends, asks: "Where should the ride back take you?"}
  TRIP_DAY: {kind: date, about: day of travel, asks: "What day is the trip?"}
  ARRIVE_BY: {kind: time, about: time to arrive, asks: "When do you need to be there?"}
  MOBILITY_AID: {kind: choice, aka: device, about: aid the rider travels with, asks: "Which mobility aid will you bring?", values: walker | manual chair | power chair | cane}
  ATTENDANT: {kind: bool, about: whether a helper rides along, asks: "Is an attendant riding with you?"}
  ITEMS: {kind: list, about: things left behind, asks: "What did you leave?"}
  RIDER_ID: {kind: code, aka: client_no, about: rider number, asks: "Your rider number?"}
chats:
- |
  BOOK_TRIP> dialysis got moved to [Wednesday](TRIP_DAY), I need to get to [300 Renal Way](DESTINATION) from [19 Osprey Ct](PICKUP)
  ? ARRIVE_BY
  > chair time is 11 so have me there [10:40](ARRIVE_BY)
  ? MOBILITY_AID
  > [the one with the joystick](MOBILITY_AID=power chair)
  ? ATTENDANT
  deny,answer> [flying solo](ATTENDANT=false)
  ? RETURN_DROPOFF
  > [back where you found me](RETURN_DROPOFF=19 Osprey Ct)
- |
  LOST_ITEM> I think my [reading glasses](ITEMS) and [blue scarf](ITEMS) are on van 14
  ? RIDER_ID
  none> give me a minute dear, card is in my purse
  ? RIDER_ID
  > [R-55820](RIDER_ID)
  ! Thanks, I'll radio the driver.
  > oh for heavens sake [the glasses](ITEMS-=reading glasses) are on my head
  thank> bless you for checking
- |
  BOOK_TRIP> want to go browse the mall at [1 Polo Park](DESTINATION)
  ? TRIP_DAY
  > [whichever day you're least busy, I'm not fussy](TRIP_DAY=any)
  ? PICKUP: From home, 226 Arlington St?
  affirm,answer> [where else](PICKUP=226 Arlington St)
  ? MOBILITY_AID
  > leaving the wheelchair home, just my [cane](MOBILITY_AID=cane)
  ? ARRIVE_BY: Is 1 pm all right?
  affirm,answer> [suits me](ARRIVE_BY=1 pm)
- |
  FAQ_FARE> does my aide pay the 3.25 too
  ! Attendants ride free.
  BOOK_TRIP> great, [she's coming along](ATTENDANT=true) then. [tomorrow](TRIP_DAY) to [45 Court Square](DESTINATION)
  ? PICKUP
  > [802 Linden Blvd](PICKUP)
  ? RETURN_DROPOFF: Back to 802 Linden Blvd after?
  deny,answer> no I'm having supper at my brother's, [6 Tilden Pl](RETURN_DROPOFF)
  ? ARRIVE_BY
  > he just offered to come get me from court so [cancel that drop off](RETURN_DROPOFF=none)
- |
  BOOK_TRIP> booking for my mother, she [wheels herself, no motor](MOBILITY_AID=manual chair)
  ? DESTINATION: Her saved places are the clinic at 70 Bathurst St and the temple at 9 Claireville Dr.
  > [she's going to pray](DESTINATION=9 Claireville Dr)
  ? ARRIVE_BY
  > [doors are open all day so it doesn't matter](ARRIVE_BY=any)
  ? TRIP_DAY
  FAQ_WINDOW> she's slow with the elevator, will he wait ten minutes
  ? TRIP_DAY: Drivers wait five. What day?
  > [this Sunday](TRIP_DAY), and [I'd better ride with her](ATTENDANT=true)
- |
  BOOK_TRIP> job interview [Oct 9](TRIP_DAY) at [2:30](ARRIVE_BY)!!
  ? DESTINATION
  > [500 Commerce Pkwy](DESTINATION), the east building not the west
  ? RETURN_DROPOFF
  > home, [33 Juniper Row](RETURN_DROPOFF)
  ? PICKUP
  > [that's where I start from too](PICKUP=33 Juniper Row)
  ! Oct 9, arriving by 2:30. Shall I confirm?
  deny,answer> they emailed that the hour may change, [leave it empty](ARRIVE_BY=none)
- |
  LOST_ITEM> rider [77104](RIDER_ID), left a [lunch bag](ITEMS) behind
  ? ITEMS: The driver also turned in a grey mitten. Yours too?
  affirm,answer> [ha, guilty](ITEMS=grey mitten)
  ! Both are at the depot.
  FAQ_ELIGIBILITY> my roommate broke her hip, could she use you for 6 weeks
  ! Yes, with a doctor's form.
  none> do you lend out crutches
  goodbye> alright, night
- |
  BOOK_TRIP> get me from [140 Elmhurst Ave](PICKUP) to bingo please
  ? TRIP_DAY: Monday like usual?
  deny,answer> hall's shut Monday for painting, it's [Thursday night](TRIP_DAY)
  ? MOBILITY_AID: Still the cane?
  deny,answer> graduated to [the frame with tennis balls on the feet](MOBILITY_AID=walker)
  ? ATTENDANT
  deny,answer> Doris was going to but [she backed out](ATTENDANT=false)
  ? DESTINATION
  > [25 Legion Rd](DESTINATION)
