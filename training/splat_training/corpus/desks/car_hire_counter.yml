intents:
  reserve_car:
    aka: new.rental
    about: make a new rental booking
    says: |
      I want to reserve a car | landing in Palma on the 4th and need wheels for a week | book me an automatic, pickup Friday | SUV Denver 3 days
  cancel_reservation:
    aka: rental.call_off
    about: cancel before pickup
    says: |
      cancel my reservation | we're taking the train instead so won't be collecting it | drop the car I reserved for June | scrap booking K8812
  change_pickup_time:
    aka: collection.reschedule
    about: collect at another time
    says: |
      change my pickup time to 3pm | flight's running behind, I won't reach your desk till ten | same return, but can I collect earlier | get it at noon instead of 9
  change_car_class:
    aka: vehicle.different_size
    about: book another kind of car
    says: |
      can I change the car class | two more people are coming and a Fiesta won't do | switch my reservation to an estate | convertible instead?
  extend_rental:
    aka: keep.longer
    about: keep the car for more days
    says: |
      extend my rental | we're staying on till Wednesday and still need it | can I push the return back three days | another week with the Corolla
  return_early:
    aka: bring_back.sooner
    about: hand the car back ahead of time
    says: |
      can I return the car early | trip got cut short, I'm done with it two days ahead | cancel the remaining days, I'll bring it in today | handing back Thurs not Sun
  return_different_location:
    aka: one_way.dropoff
    about: leave the car at another branch
    says: |
      can I return it to a different location | starting in LA and finishing in Seattle | pickup Porto, drop off Lisbon, possible? | one way hire
  return_after_hours:
    aka: night.key_drop
    about: returning when the branch is shut
    reply: Park on site and use the key box.
    says: |
      how do I return after hours | your office will be shut when I get there at midnight | very early drop off, 4am, who takes the keys | key box?
  late_return_fee:
    aka: overdue.charge
    about: the cost of bringing it back late
    says: |
      what's the late return fee | stuck in traffic, will 40 minutes over cost me | if I don't extend and turn up two hours past, what do I pay | grace period before you charge?
  add_driver:
    aka: second.person_at_wheel
    about: let another person drive
    says: |
      add another driver | my wife wants to share the long stretches | can my brother go on the agreement, he has a licence | put Tom down to drive too
  young_driver_fee:
    aka: under_25.surcharge
    about: the surcharge for younger renters
    says: |
      how much is the young driver fee | I'm 22, does that make it pricier | do you add anything per day for under 25s | age surcharge
  foreign_licence_accepted:
    aka: overseas.permit_valid
    about: whether an overseas licence is enough
    says: |
      do you accept foreign licences | I passed my test in India, is that good enough | does a driver from Japan need an international permit | Brazilian CNH ok?
  deposit_amount:
    aka: hold.how_much
    about: the size of the deposit
    says: |
      how much is the deposit | what sum gets frozen when I collect | size of the hold for a luxury class car | bond on a minivan?
  why_deposit_needed:
    aka: hold.reason
    about: the reason for a deposit
    reply: It covers fuel, tolls and damage.
    says: |
      why do you need a deposit | I've prepaid in full so what's the point of blocking more money | never mind the amount, what is the hold for | purpose of the bond
  deposit_not_released:
    aka: hold.still_pending
    about: the deposit has not come back
    says: |
      my deposit hasn't been released | gave the keys back 3 weeks ago and 500 is still frozen | returned with no damage, so where's my bond | hold still pending
  fuel_policy:
    aka: tank.rules
    about: how full the tank must be
    reply: Bring it back as full as you got it.
    says: |
      what's your fuel policy | do I have to fill up before handing it over | return it full or empty? | prepaid tank option
  which_fuel_type:
    aka: petrol_or_diesel
    about: which fuel the car takes
    says: |
      what type of fuel does it take | at the pump and not sure if it's green or black nozzle | is this car diesel | 95 or 98 for the Golf
  dispute_fuel_charge:
    aka: refill.billed_unfairly
    about: contest a refuelling charge
    says: |
      I dispute this fuel charge | filled it to the brim a mile away and you billed me 12 litres | you kept part of my deposit for petrol but the tank was full | refuelling $64?? needle was on F
  dispute_damage_charge:
    aka: repair.billed_unfairly
    about: contest a repair bill
    says: |
      I'm disputing the damage charge | you want 400 for a scratch I didn't make | invoice came after return for a dent that isn't my doing | not paying for that wheel scuff
  report_existing_damage:
    aka: marks.at_collection
    about: note marks found at pickup
    says: |
      I want to report existing damage | still in your lot and there's a scrape that's not on the sheet | note this chip before I drive off so I'm not charged | door already dented, have photos
  report_accident:
    aka: collision.notify
    about: tell of a crash
    says: |
      I've had an accident | someone went into the back of me at the lights | reversed into a bollard just now, some damage | hit a deer, we're fine
  car_broke_down:
    aka: roadside.mechanical
    about: the car will not run
    says: |
      the car broke down | on the hard shoulder with steam pouring out | plenty of fuel but it won't start | engine died outside Flagstaff
  keys_locked_in_car:
    aka: lockout.help
    about: the keys are shut inside
    says: |
      locked the keys in the car | I can see the fob on the seat and every door's shut | not lost, they're in the boot and it latched | locked out of the Kia
  lost_car_keys:
    aka: fob.missing
    about: the keys cannot be found
    says: |
      I lost the car keys | fob fell out of my pocket somewhere on the hike | it's locked and I've no idea where the key went | key's at the bottom of a lake
  mileage_limit:
    aka: distance.allowance
    about: how far the car may be driven
    says: |
      is there a mileage limit | planning about 2000 km, is that all included | how far can I go before a fee applies | unlimited miles?
  drive_across_border:
    aka: take.abroad
    about: taking the car to another country
    says: |
      can I drive across the border | staying in Dubrovnik and fancy a day in Montenegro | is the car allowed in a foreign country | into Canada ok?
  pay_tolls:
    aka: road_charges.how
    about: how tolls are paid
    says: |
      how do I pay tolls | went under a gantry with cameras and no booth | do bridge charges get added to my rental | is there an E-ZPass in it
  traffic_fine_notice:
    aka: speeding.letter
    about: a fine incurred while renting
    says: |
      got a traffic fine notice from my rental | a speed camera flashed me, what happens next | who pays the parking ticket I found on the car | letter from Italian police re bus lane
unsupported: |
  do you sell ex-rental cars | how do I pair my phone to the stereo | left my sunglasses in the glovebox | can I smoke in it | any jobs at the Leeds branch | I need snow chains
