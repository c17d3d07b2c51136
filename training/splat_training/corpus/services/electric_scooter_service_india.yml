intents:
  BOOK_SERVICE:
    aka: service_request | jobCard
    about: Book an electric scooter in for service or repair
    form: model complaints odometer locality slot_date pickup
    reply: Job card is created. You will get an SMS.
    says: |
      my scooty needs servicing | Kindly arrange a checkup for my vehicle | something is wrong with it, km reading I will tell later | want to give the scooter for repair
      {model} having {complaints} | book my {model} for {slot_date}, I stay in {locality} | {odometer} km done, service is due
      Sir, my {model} has run only {odometer} km and already there is {complaints}, please do the needful {slot_date} itself | {complaints}, need a slot {slot_date}
      {model} in {locality}, [it is not moving so you will have to take it](pickup=true) | service {slot_date}, [I will ride it over](pickup=false) | any mechanic near {locality} for {complaints}
  BATTERY_CLAIM:
    aka: range_drop | batteryWarranty
    about: Claim for a battery that has lost range
    form: model owned_for range_new range_now charging
    reply: Claim is registered. We will test the pack.
    says: |
      battery is draining very fast | I want the pack replaced under warranty | range has become pathetic | not getting the mileage that was promised
      earlier {range_new} km, now only {range_now} | my {model} dies after {range_now} km | just {owned_for} old and giving {range_now} on full charge
      I have had this {model} for {owned_for} and it has come down to {range_now} km from {range_new}, even though I only use {charging} charging | used to get {range_new}, now can't reach office
      {range_now} km instead of {range_new}, replace the battery | battery weak after {owned_for}, [I plug it in my own parking](charging=home) | raise a battery claim for {model}
  JOB_STATUS:
    aka: vehicle_ready
    about: Asks whether the scooter is ready
    reply: Live status is on the link in your SMS.
    says: |
      is my vehicle ready | it is lying with you since one week | when will I get it back | has the part come | any update on my {model} | work is completed or not | can I come and take it
  DROP_BOOKING:
    aka: cancel_slot
    about: Cancel a service booking
    reply: Your slot is released.
    says: |
      not required now | I got it done outside | problem went away after the update | please remove my booking | I am going out of station so leave it | don't send anyone | withdraw the request
  MONSOON_TIPS:
    aka: faq_water
    about: Asks about riding and charging in rain
    reply: Rain is fine, but avoid water above the floorboard.
    says: |
      can I ride in rain | is it waterproof | our road gets flooded, any risk | safe to charge when wet? | can I wash with a pipe | will I get a shock | should I cover it outside
slots:
  model:
    kind: text
    aka: scooter
    about: model of scooter
    asks: Which model? | Which scooter do you have?
    values: Ather 450X | Ola S1 Pro | TVS iQube | Bajaj Chetak | Hero Vida V1 | Ampere Magnus | Okinawa Praise | Simple One | River Indie | Ather Rizta | Bounce Infinity | Ola S1 Air | Pure EPluto | Hero Optima | Kinetic Zing | BGauss C12
    says: |
      it is {} | I have {} | model is {} | I am riding the {}
    answers: |
      Activa I sold, this is {} | {}, top variant | {} only
    changes: |
      model is {}, by mistake I typed {old} | it is for my other one, the {}
  complaints:
    kind: list
    aka: issues
    about: problems with the scooter
    asks: What is the complaint? | What issues are you facing?
    values: brake noise | screen hanging | belt slipping | handle wobble | a puncture | horn failure | sudden power cut | a loose side stand | dim headlight | a jammed seat lock | motor whining | hard suspension
    says: |
      I am facing {} | there is {} | complaint is {} | please check for {}
    answers: |
      tyres are okay, only {} | {} from last two days | mainly {}, very irritating
    changes: |
      note {} also | one more thing, {} | {old} is solved, remove it | leave {old} | not {old}, it is {}
  odometer:
    kind: number
    range: 500 45000
    aka: km_reading
    about: total kilometres run
    asks: What is the odometer reading? | Total km run?
    says: |
      odometer shows {} | it has run {} km in total | {} km on the meter | total running is {}
    answers: |
      first service was at 300, now it is {} | approx {} | one second... {}
    changes: |
      odometer is {}, not {old} | correct the meter reading to {}
  locality:
    kind: text
    aka: area
    about: where the customer stays
    asks: Which area are you in? | Your locality?
    values: Koramangala | HSR Layout | Whitefield | Jayanagar 4th Block | Electronic City | Malleshwaram | BTM 2nd Stage | Yelahanka New Town | Marathahalli | RT Nagar | Banashankari | Frazer Town | Sarjapur Road | Hebbal | KR Puram | Basavanagudi
    says: |
      I stay in {} | area is {} | my flat is at {} | {} side
    answers: |
      office is in Domlur but I stay in {} | {}, near the metro | recently shifted to {}
    changes: |
      change the area to {} | I am in {}, not {old}
  slot_date:
    kind: date
    aka: service_date
    about: day of the service
    asks: Which date is convenient? | When shall we book?
    says: |
      book for {} | I am free {} | I can give it {} | slot {}
    answers: |
      14th is a puja at home so {} | {} will be convenient | if possible {}
    changes: |
      kindly shift it to {} | make it {} in place of {old}
    any: any day is okay | earliest available
  pickup:
    kind: bool
    aka: doorstep
    about: wants the scooter collected
    asks: Do you need doorstep pickup? | Shall we collect it?
    implies:
      true: send someone to take it | I have no time to come there | it won't even start, how will I bring it | I won't mind if you collect
      false: I will ride it over | your centre is walking distance | my son will drop it | why pay extra, I'll come myself
  owned_for:
    kind: text
    aka: vehicle_age
    about: how long they have had the scooter
    asks: How long have you had it? | How old is the vehicle?
    values: six months | one and a half years | 14 months | two years | 3 weeks | ten months | one year | 2.5 years | 90 days | eighteen months | three years | 8 months | a year and two months | four months | 26 months | 5 weeks
    says: |
      I have had it {} | it is {} old | purchased {} back | using it since {}
    answers: |
      warranty is five years and it's been just {} | hardly {} | {} approximately
    changes: |
      I saw the invoice, it is {} old | owned for {}, not {old}
  range_new:
    kind: number
    range: 70 160
    aka: original_range
    about: km per charge when new
    asks: What range did it give when new? | How many km per charge originally?
    says: |
      when new it gave {} | earlier I got {} km | it used to do {} | original range was {}
    answers: |
      company claimed 180 but I got {} | easily {} | around {} in eco mode
    changes: |
      when new it was {}, not {old} | make the earlier range {}
  range_now:
    kind: number
    range: 15 95
    aka: current_range
    about: km per charge now
    asks: What range does it give now? | How many km per charge at present?
    says: |
      now it gives {} | these days only {} km | it has dropped to {} | current range is {}
    answers: |
      display shows 100 but actual is {} | {} with difficulty | maximum {}
    changes: |
      at present it is {}, not {old} | today it gave {}, put that as current
  charging:
    kind: choice
    aka: charge_method
    about: how the scooter is usually charged
    asks: Home or fast charging? | How do you usually charge?
    values:
      home: home | slow | portable
      fast: fast | rapid | public
    implies:
      home: I plug it in my own parking | overnight from the normal socket | never been to a station | same point as the washing machine
      fast: twenty minutes at the mall | society doesn't allow a socket so I go outside | at the company's grid points | always at the petrol bunk station
    says: |
      I use {} charging | mostly the {} charger | {} charging only | charged on a {} point
    answers: |
      {} most of the time | daily {} | generally {}, is that wrong?
    changes: |
      put {} charging instead | it's {} charger, not {old}
remarks: petrol is 103 rupees now | my cousin Ramesh has the same one in Pune | Silk Board took me 50 minutes | I bought a helmet during Diwali | earlier I had a Pulsar | my EMI goes on the 5th
unsupported: I want a test ride | what is the exchange value | how to claim the subsidy | can you pay my traffic challan | help with RC transfer | do you rent scooters
