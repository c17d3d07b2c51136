intents:
  schedule_road_test:
    aka: book_exam | driveTestAppt
    about: Book a behind-the-wheel test
    form: license_class office test_date test_time own_vehicle
    reply: Your road test is scheduled.
    says: |
      ready to get my license | instructor says I'm good to go for the exam | failed last time, want another shot | book a driving test
      road test {test_date} at {test_time} | {license_class} exam at {office} | any test slots at {office} on {test_date} | test for [driving semis](license_class=commercial) please | sign me up for {test_date}, [I'll bring my dad's truck](own_vehicle=true) | {license_class} test, {office}, {test_time}
  replace_license:
    aka: duplicate_dl | lostCard
    about: Get a duplicate of a lost or damaged license
    form: dl_number mail_to
    reply: A duplicate is in the mail.
    says: |
      lost my wallet with my license in it | card snapped in half | need a duplicate | went through the wash and you can't read it
      reprint {dl_number} | send a new card to {mail_to} | {dl_number} was stolen, mail another to {mail_to} | misplaced my {license_class} license | copy of {dl_number} pls | can't find mine, ship one to {mail_to}
  transfer_title:
    aka: change_owner | titleXfer
    about: Record the sale of a vehicle
    form: vehicle seller buyer
    reply: The transfer has been started.
    says: |
      sold my car, get it out of my name | just bought a used one privately | title transfer | giving the old sedan to my niece
      sold the {vehicle} to {buyer} | bought a {vehicle} off {seller} | from {seller} to {buyer} | {buyer} is buying {seller}'s {vehicle} | new owner for my {vehicle} | put the pink slip in {buyer}'s name
  ask_real_id:
    aka: faq_star_card
    about: Questions about REAL ID
    reply: Bring proof of identity and two proofs of address.
    says: |
      what's the gold star for | can I fly with my regular license | real id documents | mine says federal limits apply | do I have to upgrade | will tsa take my card | Is REAL ID mandatory?
  ask_points:
    aka: faq_demerits
    about: How penalty points work
    reply: Points stay on your record for three years.
    says: |
      how many points till I'm suspended | when does a speeding ticket drop off | does traffic school clear my record | points for running a red? | do out of state violations count | how do demerits work | could I lose my license over two tickets
  complain_wait:
    aka: long_lines
    about: Complaint about waiting at an office
    reply: We're sorry about the wait.
    says: |
      stood in line three hours | only one window open, seriously | had an appointment and still waited forever | slowest place on earth | they closed before calling my number | wasted my whole day there | The queue was out the door.
slots:
  license_class:
    kind: choice
    aka: dl_class
    about: Class of license
    asks: Which license class? | What will you be driving?
    values:
      car: car | class C | passenger
      motorcycle: motorcycle | class M
      commercial: commercial | CDL
    implies:
      car: just a normal sedan | the family minivan
      motorcycle: I ride a Harley | two wheels and an engine
      commercial: eighteen wheelers | I'll be hauling freight
    says: |
      a {} license | it's the {} one | going for {} | {} category
  office:
    kind: city
    aka: test_site
    about: Office where the test is taken
    asks: Which office? | Where do you want to take it?
    says: |
      at the {} office | {} is closest | take it in {} | the {} location
  test_date:
    kind: date
    aka: exam_day
    about: Day of the test
    asks: What date? | When works for you?
    says: |
      test on {} | I'm free {} | book {} | {} works
  test_time:
    kind: time
    aka: slot
    about: Time of the test
    asks: What time? | Which slot?
    says: |
      at {} | the {} slot | start at {} | around {}
  own_vehicle:
    kind: bool
    aka: byo_car
    about: Whether they bring a vehicle
    asks: Bringing your own vehicle? | Do you have something to take the test in?
    implies:
      true: I'll use my own | mom's lending me hers | I've got wheels | coming in my truck
      false: I need to rent one | nothing to drive | can you supply one | mine's in the shop so I'll need yours
  dl_number:
    kind: code
    values: D%%%%%%% | S%%%-%%%%-%%
    aka: licenseNo
    about: License number
    asks: Your license number? | What ID was on the card?
    says: |
      license {} | DL is {} | my number's {} | the card said {}
  mail_to:
    kind: address
    aka: mailing_addr
    about: Where to mail the card
    asks: Mailing address? | Where should it go?
    says: |
      mail it to {} | I live at {} | send to {} | my mail goes to {}
  vehicle:
    kind: text
    aka: make_model
    about: Vehicle being transferred
    asks: Which vehicle? | Make and model?
    values: Honda Civic | F-150 | 2014 Camry | jeep wrangler | Subaru Outback | Chevy Malibu | prius | Dodge Ram | Kia Soul | Mazda 3
    says: |
      it's a {} | the car is a {} | vehicle {} | title is for the {}
  seller:
    kind: person
    aka: prev_owner
    about: Person selling
    asks: Who's the seller? | Who owned it before?
    says: |
      seller is {} | bought from {} | it belonged to {} | {} is selling
  buyer:
    kind: person
    aka: new_owner
    about: Person buying
    asks: Who's the buyer? | Who will own it now?
    says: |
      buyer is {} | sold to {} | it's going to {} | {} bought it
