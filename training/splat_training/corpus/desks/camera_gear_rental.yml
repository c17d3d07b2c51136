intents:
  CheckGearAvailability:
    aka: is_it_free_on_date
    about: whether equipment is free
    says: |
      is the FX3 available next weekend | got any 70-200s on the shelf for the 9th | not reserving yet, just seeing if a gimbal's free in June | R5 in on friday?
  ReserveGear:
    aka: book_equipment
    about: making a rental booking
    says: |
      reserve a Sony A7IV for May 3 to 6 | put my name on two light stands for Monday | I saw it's available so go ahead and book it | I'll take the 85mm for a week
  CancelReservation:
    aka: call_off_hire
    about: cancelling before the start
    says: |
      cancel my reservation | client pulled the shoot so I won't need any of it | haven't picked up yet and want to call off the rental | scrap booking 4410
  ExtendRental:
    aka: keep_it_longer
    about: adding days to a rental
    says: |
      extend my rental | shoot's overrunning, can I hang on to it till Thursday | don't want a late fee so add two days | one more week with the 24-70
  ReturnEarly:
    aka: finish_hire_sooner
    about: giving gear back before the end
    says: |
      can I return early | wrapped three days ahead and it's just sitting here | booked a week but I'd like to bring it back tomorrow instead | done sooner, shorten the hire
  DailyRate:
    aka: cost_per_day
    about: the price for a day
    says: |
      what's the daily rate | how much to have a Komodo for 24 hours | excluding deposit, what's the lens per day | day price Aputure 600d
  LongTermDiscount:
    aka: monthly_hire_deal
    about: lower prices for long rentals
    says: |
      any long term discount | doc shoot runs three months, does it get cheaper | surely I don't pay the daily rate for 40 days | monthly deal?
  DepositAmount:
    aka: how_big_is_bond
    about: the size of the deposit
    reply: The deposit is 20% of the gear's value.
    says: |
      how much is the deposit | what do you hold as security on an Alexa | I know it's refunded, but how big is the bond | deposit for 2 lenses
  DepositNotRefunded:
    aka: bond_still_held
    about: the deposit has not come back
    says: |
      deposit hasn't been refunded | gave everything back two weeks ago and you've still got my $800 | return was checked in fine so where's the bond | release my hold already
  LateFeePolicy:
    aka: faq_overdue_cost
    about: what returning late costs
    reply: Each late day costs the daily rate.
    says: |
      what's your late fee | what would happen if I brought it back a few hours after it's due | is there a grace period on returns | overdue penalty per day
  DisputeLateFee:
    aka: wrongly_marked_overdue
    about: contesting a late charge
    says: |
      I dispute this late fee | handed it to FedEx on the due date and you've billed two extra days | I know the policy, but I was on time. Remove the charge. | wasnt overdue, have the receipt
  ReportDamage:
    aka: i_broke_it
    about: the renter damaged the gear
    says: |
      I need to report damage | tripod went over and the front element's cracked | worked fine on arrival, then I dropped it in a creek | my assistant snapped the monitor
  DisputeDamageCharge:
    aka: scratch_was_not_me
    about: contesting a repair bill
    says: |
      disputing the damage charge | that scuff was there at pickup and I've photos, I'm not paying | you took $200 from my deposit for a dent I didn't make | repair bill is unfair
  ReportGearStolen:
    aka: equipment_theft
    about: the gear was stolen
    says: |
      the gear was stolen | car window smashed and the Pelican case is gone | no damage to report, someone ran off with the whole camera | got mugged, they took your lens
  GearFaultyOnArrival:
    aka: dead_out_of_case
    about: the gear came not working
    says: |
      camera arrived faulty | just unpacked it and it won't power on | I didn't damage it, autofocus was dead from the first shot | Err 01 straight out the case
  AccessoryMissingFromKit:
    aka: case_incomplete
    about: a listed accessory was not supplied
    says: |
      an accessory is missing from the kit | opened the case and the charger slot is empty | list says hood included but I didn't get one | no quick release plate
  WhatKitIncludes:
    aka: faq_in_the_case
    about: what comes with a rental
    says: |
      what does the kit include | does the body come with a card and strap | before adding extra batteries, how many are supplied | whats in the C70 package
  AddExtraBatteries:
    aka: more_power_packs
    about: adding batteries to a booking
    says: |
      add extra batteries | no mains all day so I'll need more juice than that | two included isn't enough, make it five | plus 3 V-mounts
  LensCompatibility:
    aka: will_it_mount
    about: whether a lens works on a body
    says: |
      is this lens compatible with my Z6 | will EF glass go on an R body | not after recommendations, just does the Sigma mount on Fuji | need an adapter for PL?
  RecommendLens:
    aka: which_glass
    about: advice on choosing a lens
    says: |
      recommend a lens | going on safari, what focal length should I take | of those compatible with Sony, which is best for portraits | best glass for astro
  FirmwareVersion:
    aka: body_software_level
    about: which firmware is installed
    says: |
      what firmware is on it | are your FX6s updated to 5.0 | does the kit ship with the latest camera software | fw version?
  FootageLeftOnCard:
    aka: recover_my_files
    about: files left on returned media
    says: |
      I left footage on the card | gave it all back without copying the ceremony, please don't wipe it | my photos are still in the camera I returned | can u save my clips off the CFexpress
  BelongingsLeftInCase:
    aka: my_own_item_sent_back
    about: own property went back with the gear
    says: |
      left my belongings in the case | think my own ND filter went back with your stuff | my sunglasses are missing, are they in the kit I returned | did you find my keys in the bag
  ShipToLocation:
    aka: send_to_set
    about: delivery to a hotel or set
    says: |
      can you ship to my location | I'll be at a motel in Moab, could it meet me there | rather than pickup, courier it to set | send to Stage 4 Burbank
  GetReturnLabel:
    aka: postage_back
    about: the label for sending gear back
    says: |
      need a return label | lost the sticker for sending it back | ready to ship it to you, email the prepaid slip | reprint UPS label
  TakeGearAbroad:
    aka: international_travel
    about: travelling overseas with rentals
    reply: Yes, tell us the countries first.
    says: |
      can I take the gear abroad | job's in Iceland, ok if it leaves the country | I'll pick up here and fly to Kenya with it, allowed? | carnet for Japan
  BuyRentedGear:
    aka: keep_it_for_good
    about: purchasing the rented item
    says: |
      can I buy the lens I rented | fallen in love with this thing, what to make it mine | instead of extending I'd like to own it | buyout price
  RenterIdVerification:
    aka: prove_identity
    about: identity checks for new renters
    reply: Upload photo ID before your first rental.
    says: |
      how do I verify my ID | why do you want a selfie with my passport | reservation says identity check required | will a drivers license do
unsupported: |
  do you develop film | I need a photographer for a wedding | how do I colour grade log | can you fix my own Nikon | want to sell you my old drone | studio space for hire?
