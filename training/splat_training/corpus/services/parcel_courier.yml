intents:
  schedule_pickup:
    aka: send_parcel | createShipment
    about: Customer wishes to send a parcel
    form: sender receiver to_city weight_kg contents speed fragile
    reply: Pickup is scheduled. Kindly keep the parcel ready.
    says: |
      I want to send one parcel | pls send your boy for collecting a box | have some things to be couriered | need to get a packet to my son
      {weight_kg} kg box to {to_city} | sending {contents} to {receiver} in {to_city} | {speed} courier from {sender} to {receiver} | kindly collect {contents}, [it is breakable](fragile=true) | packet for {to_city}, [must reach by tonight](speed=same_day) | {receiver} is needing these {contents}, please arrange
  track_awb:
    aka: where_parcel | shipmentStatus
    about: Customer wishes to know where a parcel is
    form: awb
    reply: It is at the local hub and will go out shortly.
    says: |
      where it has reached | still not received anything | any update on my consignment | waiting since morning only
      status of {awb} | has {receiver} got it yet | {awb} is not moving | did my box reach {to_city} | {sender} sent me {contents}, no sign of it | check {awb} once
  ask_banned_items:
    aka: prohibited_goods
    about: Which goods cannot be carried
    reply: We cannot carry cash, fuel, aerosols or loose batteries.
    says: |
      is perfume allowed | what all things you don't accept | can a power bank go | restricted items list | liquids are ok or not | can I put cash inside | any rule against matchboxes
  ask_packaging:
    aka: packing_help
    about: Whether boxes and packing are provided
    reply: Our agent carries boxes and tape.
    says: |
      I am not having a box | do you people pack also | bubble wrap is provided? | should I seal it myself | is a plastic cover enough | how to wrap it | carton charges extra?
  damaged_delivery:
    aka: complaint_damage
    about: A parcel arrived damaged
    reply: We regret this. Please share photos within 48 hours.
    says: |
      box came fully crushed | everything inside is in pieces | it was soaking wet | seal was torn open | very bad handling, screen cracked | your guy threw it and it broke | received in damaged condition
  ask_cod:
    aka: cash_on_delivery
    about: Whether money can be collected at delivery
    reply: Cash on delivery is available for business accounts.
    says: |
      COD available? | can buyer pay at the door | will you collect the amount for me | my customers want to pay after getting it | cash on delivery limit | do agents take payment on handover | when is COD money remitted
slots:
  sender:
    kind: person
    aka: consignor
    about: Who sends the parcel
    asks: Sender's name please? | Who is it from?
    says: |
      from {} | sender is {} | {} is sending it | collect from {}
  receiver:
    kind: person
    aka: consignee
    about: Who receives the parcel
    asks: Receiver's name? | Whom should we hand it to?
    says: |
      it is for {} | deliver to {} | {} will receive | address it to {}
  to_city:
    kind: city
    aka: dest_city
    about: Where the parcel goes
    asks: Which city? | Where is it going?
    says: |
      going to {} | delivery in {} | destination {} | it should reach {}
  weight_kg:
    kind: number
    range: 1 40
    aka: wt
    about: Weight in kilograms
    asks: Weight in kg? | How heavy is it?
    says: |
      {} kg | around {} kilos | it weighs {} kg | scale shows {} kgs
  contents:
    kind: list
    aka: items
    about: What is inside
    asks: What are the contents? | What is inside?
    values: sarees | books | sweets | documents | shoes | utensils | toys | bedsheets | spices | photo frames | spare parts
    says: |
      it contains {} | inside there is {} | I have packed {} | only {} in the box
  speed:
    kind: choice
    aka: svc_level
    about: Delivery speed
    asks: Which speed? | How soon must it reach?
    values:
      same_day: same day | same-day rush
      express: express | overnight
      surface: surface | standard | economy
    implies:
      same_day: within few hours | before this evening itself
      express: next morning is okay | should be there after one night
      surface: no hurry at all | one week is also fine
    says: |
      send by {} | {} service | book it as {} | I will take {}
  fragile:
    kind: bool
    aka: handle_with_care
    about: Whether contents can break
    asks: Is it fragile? | Can anything inside break?
    implies:
      true: there is glass in it | very delicate | it will crack if dropped | mark it fragile
      false: nothing breakable | all soft items | you can toss it no problem | it is quite sturdy
  awb:
    kind: code
    aka: tracking_no
    about: Waybill number
    asks: AWB number please? | What is printed under the barcode?
    values: D%%%%%%%% | EX%%%%%%IN
    says: |
      awb {} | tracking id is {} | docket no {} | receipt shows {}
