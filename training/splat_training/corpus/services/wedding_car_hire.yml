intents:
  reserve_car:
    aka: wedding_booking | bookChauffeur
    about: Reserve a chauffeured wedding car.
    form: vehicle wedding_day collect_addr ceremony_addr ceremony_time ribbon return_trip
    reply: Congratulations. The car is held for seven days.
    says: |
      I'd like to book a wedding car | need to get my daughter to the church in style | can hardly turn up to my own wedding in a minicab | bridal car enquiry
      is the {vehicle} free {wedding_day}
      from {collect_addr} to {ceremony_addr} for {ceremony_time}
      We marry {wedding_day} at {ceremony_time} and adore the {vehicle}
      {vehicle} with {ribbon} ribbons, [one way only](return_trip=false)
      [all six bridesmaids need to fit](vehicle=camper), leaving from {collect_addr}
      Good evening. Service is at {ceremony_addr} on {wedding_day}; [please wait and take us on afterwards](return_trip=true)
      {ribbon} bows on [your most stately motor](vehicle=rolls) please
      get me to {ceremony_addr} by {ceremony_time}, I'm getting ready at {collect_addr}
      just engaged!! {wedding_day}, {vehicle}, {ribbon} trim
      car from {collect_addr} on {wedding_day}
  view_cars:
    aka: showroom_visit | bookViewing
    about: Arrange to see the cars.
    form: vehicle viewing_day
    reply: We'll have it polished for you.
    says: |
      can we come and see them | I'd like to sit in one first | book a viewing | photos aren't enough, may we visit | want to check my dress fits in the back
      view the {vehicle} {viewing_day}? | could we pop in {viewing_day} | like a look at the {vehicle} in person | showroom visit {viewing_day} please
  faq_breakdown:
    aka: backup_car
    about: What happens in a breakdown.
    reply: A second car is always on standby.
    says: what if it breaks down | are old cars reliable | is there a backup | suppose it won't start | flat tyre on the day? | what's plan B | ever left a bride stranded
  faq_exclusive:
    aka: one_per_day
    about: Whether a car does several weddings a day.
    reply: One wedding per car per day.
    says: is the car ours all day | do you double book | will the driver rush off to another wedding | one wedding a day? | are we the only couple | is it exclusive | does anyone use it before us
  faq_child_seats:
    aka: seatbelts
    about: Belts and child seats.
    reply: Only the camper has belts for child seats.
    says: are there seatbelts | can a baby seat go in | may the page boy ride along | isofix? | is it legal for a toddler | do you have boosters | belts in the back?
  faq_champagne:
    aka: drinks_aboard
    about: Drinks in the car.
    reply: A chilled bottle is included.
    says: is champagne included | can we drink in the car | may we bring fizz | any bubbly for after | are glasses provided | red wine allowed? | refreshments on board
slots:
  vehicle:
    kind: choice
    aka: car
    about: The car.
    asks: Which vehicle? | Rolls, Jaguar or camper? | How would you like to arrive?
    values:
      rolls: Rolls | Rolls-Royce | Silver Cloud
      jaguar: Jaguar | Jag | E-Type
      camper: camper | VW bus | split screen van
    implies:
      rolls: the most stately | like royalty | the one with the flying lady
      jaguar: the sportiest | the two seater | something low and fast
      camper: the roomiest | all the bridesmaids together | a surfer feel
    says: |
      the {} | we love the {} | {} please | it must be the {} | he wants the {}
  wedding_day:
    kind: date
    aka: wed_dt
    about: Wedding date.
    asks: When's the wedding? | Wedding date? | Which day do you say I do?
    says: |
      we marry {} | wedding's {} | big day is {} | tying the knot {} | ceremony on {}
  viewing_day:
    kind: date
    aka: visit_dt
    about: Showroom visit date.
    asks: Which day for the viewing? | When can you visit? | When shall we expect you?
    says: |
      we'll visit {} | viewing {} | pop in {} | come and look {} | free to see it {}
  collect_addr:
    kind: address
    aka: from_addr
    about: Where the journey starts.
    asks: Collection address? | Where do we pick up? | Where are you getting ready?
    says: |
      from {} | collect at {} | getting ready at {} | leaving {} | pick me up at {}
  ceremony_addr:
    kind: address
    aka: to_addr
    about: Where the ceremony is.
    asks: Ceremony address? | Where to? | Where are the vows?
    says: |
      to {} | church is at {} | ceremony's at {} | drop us at {} | marrying at {}
  ceremony_time:
    kind: time
    aka: start
    about: Ceremony start.
    asks: Ceremony time? | When does it begin? | When must you be there?
    says: |
      starts {} | service at {} | there for {} | vows at {} | down the aisle at {}
  ribbon:
    kind: text
    aka: trim
    about: Ribbon colour.
    asks: Ribbon colour? | Which ribbons? | What's your colour scheme?
    values: ivory | blush | navy | champagne gold | sage | burgundy | white | lavender | tartan | silver | emerald | powder blue
    says: |
      {} ribbons | bows in {} | scheme is {} | trim it in {} | {} on the bonnet
  return_trip:
    kind: bool
    aka: wait_after
    about: Onward trip to the reception.
    asks: A return trip too? | Should the driver wait? | Need taking on to the reception?
    implies:
      true: wait and take us on | we need a lift to the reception | both legs please | the party's ten miles from the church | drive us away afterwards
      false: one way only | it's all in one venue | just drop me off | we're walking to the pub after | driver can leave once I'm in
