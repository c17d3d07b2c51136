intents:
  Book Service:
    aka: schedule_maintenance
    about: arranging routine servicing
    says: |
      I'd like to book a service | can you fit the Golf in for its oil and filters next week | MOT's done, just need the annual booking | 40k, Tuesday if poss
  Service Price:
    aka: maintenance_quote
    about: cost of servicing
    says: |
      how much is a service | what'll the 60,000 mile one set me back | before I book, cost of a major? | oil change £?
  Service Due Date:
    aka: next_maintenance_interval
    about: when servicing is next needed
    says: |
      when is my service due | done 9,000 since the last oil change, is it time | do I need to book yet or can it wait | every year or every two?
  Service History Copy:
    aka: past_maintenance_records
    about: records of past work
    says: |
      send my service history | selling up and the buyer wants proof it's been looked after | lost the stamped book | printout of all you've done since 2019
  Join Service Plan:
    aka: monthly_maintenance_signup
    about: paying for servicing monthly
    says: |
      sign me up for a service plan | I'd prefer to spread the upkeep over monthly payments | lock in the price with the three year plan | start the £22 a month thing
  Cancel Service Plan:
    aka: end_monthly_maintenance
    about: ending the plan
    says: |
      cancel my service plan | car's sold so stop the £22 a month | joined last year, want out of the plan | end the maintenance direct debit
  Book MOT:
    aka: schedule_roadworthiness_test
    about: arranging the annual test
    says: |
      book an MOT | certificate runs out on the 12th, get me in before | no service, only the test please | mot slot fri?
  MOT Failed Next Steps:
    aka: after_test_refusal
    about: what to do after a fail
    says: |
      failed its MOT, what now | it didn't pass on emissions, can I still drive it | booked it in, got a fail sheet, what are my options | two majors on the test. help
  Check Open Recalls:
    aka: safety_campaign_lookup
    about: whether a recall applies
    says: |
      any recalls on my car | saw the airbag story on the news, is mine affected | not booking yet, just check my VIN for campaigns | is AB19 XYZ on the list
  Book Recall Work:
    aka: schedule_safety_campaign_fix
    about: arranging a recall fix
    says: |
      book the recall work | letter says my fuel pump must be replaced free, when can I come | already checked, it's recalled, give me a date | slot for campaign 23V
  Request Courtesy Car:
    aka: loaner_vehicle
    about: borrowing a car
    says: |
      can I have a courtesy car | I've the school run while you've got mine, anything I can drive | don't need collection, I need a loaner | automatic to borrow for the day
  Courtesy Car Fuel Policy:
    aka: faq_refill_loaner
    about: fuel rules for the loan car
    reply: Return it at the level you got it.
    says: |
      what's the courtesy car fuel policy | do I fill up the one you lent me before bringing it back | who pays for petrol in the loaner | return it full?
  Home Collection And Delivery:
    aka: valet_pickup
    about: fetching the car from the customer
    says: |
      do you collect and deliver | can't leave the house, could a driver fetch it | no courtesy car needed if you pick mine up from work | get it from my drive and bring it back
  Out Of Hours Key Drop:
    aka: early_bird_letterbox
    about: leaving the car when closed
    reply: Use the key safe by the workshop door.
    says: |
      is there an out of hours key drop | my shift starts at 6, before you open, can I leave it | no collection thanks, I'll park it Sunday night, where does the fob go | night letterbox?
  Is My Car Ready:
    aka: workshop_progress
    about: progress of today's job
    says: |
      is my car ready | dropped the blue Kia at 8, how's it going | has the service finished | can I come for it yet
  Authorise Extra Work:
    aka: approve_additional_repairs
    about: agreeing to further work
    says: |
      I authorise the extra work | watched the technician's video, go ahead with the discs | while it's in for service do the wipers you flagged too | ok to the £210
  Refuse Extra Work:
    aka: decline_additional_repairs
    about: turning down further work
    says: |
      I don't want the extra work | leave the pads, my brother will do them | I'm not authorising anything beyond the service | skip the amber items
  Dispute Invoice:
    aka: bill_is_wrong
    about: challenging a bill
    says: |
      I dispute this invoice | three hours labour for a bulb?! | I refused the extra work and you billed it anyway | charged twice for oil
  Invoice Copy:
    aka: resend_receipt
    about: another copy of a bill
    says: |
      send a copy of the invoice | my accountant needs the paperwork for last week's visit | no dispute, I just lost the bill | VAT receipt pls
  Damaged While In Workshop:
    aka: scratched_in_our_care
    about: harm done at the dealer
    says: |
      car was damaged in your workshop | that dent wasn't there when I handed it over | came back from its service with a scuffed alloy | your mechanic ripped my seat
  Buy New Tyres:
    aka: replace_worn_rubber
    about: getting new tyres
    says: |
      I need new tyres | fronts are nearly bald | it's past a puncture repair, sell me a pair | 2 Michelin 205/55 R16
  Puncture Repair:
    aka: fix_flat
    about: mending a tyre
    says: |
      can you repair a puncture | there's a screw in the rear left and it's hissing | tyre's nearly new so I'd rather have it plugged | slow flat, patch it?
  Wheel Alignment:
    aka: tracking_adjustment
    about: correcting the tracking
    says: |
      need a wheel alignment | drifts left when I let go since I clipped a kerb | new tyres on but the steering sits crooked | tracking
  Winter Tyre Storage:
    aka: seasonal_wheel_hotel
    about: keeping the spare set
    says: |
      do you store winter tyres | no room in my flat for the other set | not buying, just need you to keep four wheels till November | tyre hotel
  Engine Warning Light:
    aka: check_engine_lamp
    about: the engine lamp is lit
    says: |
      engine warning light is on | orange thing shaped like a helicopter has appeared on the dash | just had a service and now check engine is lit | EML flashing
  Air Con Regas:
    aka: refrigerant_recharge
    about: recharging the air conditioning
    says: |
      air con regas please | vents blow warm even on LO | engine's fine but the AC has lost its chill | R1234yf top up
  Replace Lost Key:
    aka: new_fob_order
    about: getting a new key
    says: |
      replace a lost key | my only fob is at the bottom of a lake | not the battery, the whole key's gone | cut and code a new one, mine's missing
  Key Fob Battery:
    aka: remote_coin_cell
    about: changing the fob battery
    reply: It takes one CR2032.
    says: |
      key fob battery needs changing | have to stand right by the door before the blipper works | don't replace the key, only the cell in it | CR2032 or 2025?
unsupported: |
  any used estates in stock | I want to sell my car | is there wifi in the waiting room | can you wrap it matte black | do you take apprentices | update my sat nav maps
