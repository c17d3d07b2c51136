intents:
  locate_vehicle:
    aka: was_i_towed | VEH_LOOKUP
    about: Find out whether a vehicle was towed
    form: plate make last_parked
    reply: It is at the Pier Street lot.
    says: |
      my car's gone | did you guys take my truck | came back to an empty space | think I got towed
      do you have {plate} | my {make} vanished from {last_parked} | left it at {last_parked} and it's not there | looking for a {make}, tag {plate} | run {plate} for me | is there a {make} in your yard
  schedule_release:
    aka: get_car_back | VEH_RELEASE
    about: Arrange to collect an impounded vehicle
    form: plate collector collect_time is_owner pay_method
    reply: It will be at the gate.
    says: |
      I want my car back | coming to bail out my ride | set up a pickup | let's get it out of there
      picking up {plate} at {collect_time} | {collector} will come for the {make} | be there {collect_time}, paying by {pay_method} | release {plate}, [title's in my name](is_owner=true) | getting the {make} out, [it's my mom's](is_owner=false) | have it ready for {collector} at {collect_time}
  contest_tow:
    aka: appeal | HEARING_REQ
    about: Dispute a tow
    form: plate grounds
    reply: A hearing request has been filed.
    says: |
      I was parked legally | this tow was bogus | I want a hearing | you had no right
      fighting the tow on {plate} | nothing wrong with parking at {last_parked} | appeal for my {make} | {plate} should never have been hooked | disputing the removal of {plate} from {last_parked} | {make} was taken unfairly
  info_fees:
    aka: cost
    about: Tow and storage fees
    reply: The tow is $185, plus $30 a day.
    says: |
      what's this gonna cost | daily storage rate | does it go up every day | how much do I owe | fee schedule | is there a hardship waiver | weekend surcharge?
  info_belongings:
    aka: property_access
    about: Getting items from an impounded car
    reply: Owners may retrieve belongings free with ID.
    says: |
      my meds are in the glovebox | can I just grab my stuff | need the car seat out of it | wallet's inside | can I get my tools without paying | just want my laptop from the trunk | access to personal items
  info_auction:
    aka: unclaimed
    about: Sale of unclaimed vehicles
    reply: Unclaimed vehicles are auctioned after 30 days.
    says: |
      how long till you sell it | when's the next auction | what if I never come for it | can the public bid | do you crush them | I wanna buy an unclaimed car | what happens to abandoned ones
slots:
  plate:
    kind: code
    aka: tag
    about: License plate
    asks: Plate number? | What's the tag?
    values: J??-%%%% | B%%%???
    says: |
      plate {} | tag is {} | license {} | plates read {}
  make:
    kind: text
    aka: veh_desc
    about: The vehicle
    asks: Make and model? | What kind of car?
    values: silver Camry | F-150 | blue Civic | Jeep Wrangler | white Altima | Chevy Malibu | Prius | red Mustang | Dodge minivan | Subaru Outback
    says: |
      it's a {} | I drive a {} | my {} | vehicle is a {}
  last_parked:
    kind: address
    aka: tow_from
    about: Where it was parked
    asks: Where was it parked? | Where did you last see it?
    says: |
      parked at {} | it was outside {} | left it by {} | taken from {}
  collector:
    kind: person
    aka: release_to
    about: Who collects it
    asks: Who's collecting? | What name is on the ID?
    says: |
      {} is picking up | release to {} | give the keys to {} | expect {}
  collect_time:
    kind: time
    aka: eta
    about: Time of collection
    asks: What time? | When will you get here?
    says: |
      coming at {} | be there by {} | around {} | pickup {}
  is_owner:
    kind: bool
    aka: registered_owner
    about: Whether the user owns the vehicle
    asks: Are you the owner? | Is it registered to you?
    implies:
      true: it's my car | I hold the title | registration has my name | bought it myself last year
      false: I borrowed it | it's a rental | belongs to my boss | my brother owns it
  pay_method:
    kind: choice
    aka: tender
    about: How fees are paid
    asks: Payment method? | How will you settle up?
    values:
      cash: cash | cash money
      card: card | credit | debit
      money_order: money order | postal order
    implies:
      cash: I'll bring twenties | hitting the ATM first
      card: put it on my Visa | I'll tap
      money_order: getting one of those prepaid slips from the post office | a Western Union paper
    says: |
      paying by {} | I'll use {} | {} for the fees | settle with {}
  grounds:
    kind: free
    aka: appeal_reason
    about: Why the tow was wrong
    asks: On what grounds? | Why was it a mistake?
    values: |
      the sign was completely hidden behind a tree | I still had twenty minutes on the meter and I have the receipt
      My resident permit was right there on the dash | they put the cones out after I parked | the car had been stolen and I reported it to police the night before
    says: |
      my argument is {} | tell the judge {} | it's unfair because {} | grounds being {}
