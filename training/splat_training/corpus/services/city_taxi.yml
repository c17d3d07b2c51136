intents:
  book_cab:
    aka: need_ride | cabNow
    about: Rider wants a cab
    form: pickup drop pickup_time cab_class ac
    reply: Cab is confirmed.
    says: |
      send one cab | need to reach office | gaadi chahiye, fast | can someone pick me
      {pickup} to {drop} | {cab_class} at {pickup_time} | drop me to {drop} by cab, [AC must](ac=true) | I am standing at {pickup} | {cab_class} from {pickup} to {drop} at {pickup_time} | going {drop}, [we are seven with luggage](cab_class=suv)
  cancel_cab:
    aka: drop_ride | cxlTrip
    about: Rider no longer wants the cab
    form: trip_id
    reply: Trip is cancelled.
    says: |
      no need now | got an auto already | tell driver not to come | plan changed, leave it
      cancel {trip_id} | remove the {pickup_time} booking | not going to {drop} anymore | {trip_id} booked by mistake | stop the {cab_class} coming to {pickup} | friend is dropping me so scrap {trip_id}
  rate_driver:
    aka: feedback | driverReview
    about: Rider gives feedback on a driver
    form: driver stars remarks
    reply: Thank you, it is noted.
    says: |
      want to say something about my driver | where to give rating | review for last trip | that chauffeur deserves a mention
      {stars} stars for {driver} | feedback on {driver} | rate {trip_id} | giving {stars} stars | my opinion about {driver} who took me to {drop} | put {stars} out of five for {trip_id}
  faq_surge:
    aka: peak_pricing
    about: Why fares go up
    reply: Fares rise when demand is high.
    says: |
      why so costly today | same route was half yesterday | what is this 2x | rates go up in rain? | when will price come down | peak hours timing | night charges are there?
  faq_toll:
    aka: who_pays_toll
    about: Tolls and parking fees
    reply: Tolls are added to the final bill.
    says: |
      toll is included? | who pays at the plaza | fastag amount from my side? | airport entry fee extra or what | highway charges separate? | do I give cash at the booth | state border tax who bears
  faq_gst_bill:
    aka: receipt
    about: Getting a receipt
    reply: Invoices are under My Trips.
    says: |
      need bill for reimbursement | GST invoice pls | office wants proof of travel | no receipt came | how to download trip statement | can company name be on the bill | pdf of the fare
slots:
  pickup:
    kind: address
    aka: src
    about: Where the ride starts
    asks: Pickup point? | Where are you?
    says: |
      pick from {} | I am at {} | come to {} | starting {}
  drop:
    kind: text
    aka: dst
    about: Where the ride ends
    asks: Drop location? | Where to?
    values: Terminal 2 | Phoenix Mall | Koramangala | Andheri East | Apollo Hospital | Cyber City | MG Road | Sector 62 | the bus stand | Salt Lake | Banjara Hills
    says: |
      going to {} | drop at {} | till {} | have to reach {}
  pickup_time:
    kind: time
    aka: when
    about: Pickup time
    asks: Pickup time? | When should he come?
    says: |
      at {} | {} sharp | I will be ready {} | send by {}
  cab_class:
    kind: choice
    aka: category
    about: Size of cab
    asks: Which class? | Mini, sedan or SUV?
    values:
      mini: mini | hatchback
      sedan: sedan | saloon
      suv: SUV | Innova
    implies:
      mini: smallest and cheapest | any tiny car will do
      sedan: Dzire type with a proper boot | mid size, four people comfortably
      suv: full family is coming, six persons | need three rows
    says: |
      send {} | {} only | I prefer {} | one {}
  ac:
    kind: bool
    aka: aircon
    about: Whether air conditioning is wanted
    asks: AC required? | Do you want it cooled?
    implies:
      true: too hot outside, keep it chilled | AC compulsory | cooling should be on | can't sit in this heat
      false: non AC is fine | windows down is enough | I catch cold, keep it off | no cooling needed
  trip_id:
    kind: code
    aka: crn
    about: Trip number
    asks: Trip ID? | Which booking?
    values: CRN%%%%%% | T-%%%%?
    says: |
      trip {} | booking id {} | sms shows {} | ride number {}
  driver:
    kind: first_name
    aka: driverName
    about: The driver
    asks: Driver's name? | Who drove you?
    says: |
      driver was {} | {} drove | his name is {} | I rode with {}
  stars:
    kind: number
    range: 1 5
    aka: rating
    about: Rating out of five
    asks: How many stars? | What score will you give?
    says: |
      {} stars | {} out of five | rating {} | I give {}
  remarks:
    kind: free
    aka: comment
    about: Comments on the ride
    asks: Any remarks? | How was it?
    values: |
      very polite and helped my mother with her bags | was on phone the whole way and jumped two signals
      Car was neat but he took a long route via the flyover | waited ten minutes for me without any complaint | knew all shortcuts, I reached my interview before time thanks to him
    says: |
      my comment is {} | note down {} | please record that {} | remarks, {}
