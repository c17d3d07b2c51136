intents:
  LicenceAcceptedCountries:
    aka: foreign_permit_ok
    about: which countries' licences are taken
    says: |
      Which countries' driving licences do you accept? | I passed my test in India and I am visiting Chicago. Can I rent with that? | Before I upload it, would a Nigerian license be rejected or is it okay? | brazilian permit valid with you?
  LicenceCheckPending:
    aka: driver_approval_waiting
    about: the licence is still being reviewed
    says: |
      My licence check has been pending since Tuesday. | I sent photos of both sides two days ago and am still not cleared to drive. | I cannot make a booking because my documents still show in review | how much longer to approve my DL
  LicenceRejected:
    aka: driver_approval_refused
    about: the licence was refused
    says: |
      Why was my driver's license rejected? | I sent both sides twice and each time you say the photo is unreadable. | The check finished and my permit was declined although it is valid until 2030 | DL not accepted, name mismatch it says
  LicenceOnFileExpired:
    aka: update_lapsed_permit
    about: the stored licence is out of date
    reply: Upload the new licence under Profile.
    says: |
      The licence you have on file has expired. | I renewed at the DMV last week but my profile still holds the old one. | I was accepted years ago, now the app says my permit is out of date | old DL ran out, where do i put the new one
  MinimumDriverAge:
    aka: how_old_to_rent
    about: the youngest age allowed
    reply: Drivers must be 21 or older.
    says: |
      What is the minimum age for a driver? | My son turns twenty in May. Will he be able to rent from you? | I have had a licence for two years but I am only 19, is that okay? | do u have to be 25
  BookingAwaitingOwner:
    aka: request_unanswered
    about: the owner has not answered a request
    says: |
      My booking is still waiting for the owner to respond. | I asked for the blue Corolla last night and have heard nothing from Sam. | He has not declined or accepted, and I travel tomorrow | request pending 9 hours now
  BookingDeclinedByOwner:
    aka: request_turned_down
    about: the owner refused a request
    says: |
      The owner declined my booking request, why? | I asked for three different cars and each person said no straight away. | It was never confirmed, so not cancelled, she just refused me | turned down for the Tesla again
  BookingCancelledByOwner:
    aka: host_pulled_out
    about: the owner withdrew a confirmed booking
    says: |
      The owner cancelled my confirmed booking this morning. | It was all agreed weeks ago and now he says he needs the van himself. | She accepted, took my deposit, and then called off the trip | host backed out 2 hrs before pickup
  CancelMyBooking:
    aka: call_off_trip
    about: the guest wants to cancel
    says: |
      I need to cancel my booking for Saturday. | The wedding is off, so we will not be needing the SUV after all. | Please tell the owner I am not coming and drop the reservation | scrap my trip on the 12th
  DuplicateBooking:
    aka: reserved_twice
    about: two reservations were made for one trip
    says: |
      I have a duplicate booking for the same dates. | The app froze and now the Civic appears two times under my trips. | I got two confirmations from the owner for a single weekend | reserved it twice by accident
  ExtendTrip:
    aka: keep_car_longer
    about: keep the car longer
    reply: Tap Extend on your trip page.
    says: |
      Can I extend my trip by one more day? | We are enjoying the coast and would like to bring it back Monday instead of Sunday. | I want to avoid a late fee, so please add three hours | need the car till 9pm
  DepositAmount:
    aka: size_of_security_hold
    about: how large the deposit is
    reply: The deposit is 200 dollars.
    says: |
      How much is the deposit for a rental? | I need to budget. What sum do you hold on top of the daily price? | I know it gets released later, but how big is the hold for a BMW? | security amount for an suv?
  DepositDeclined:
    aka: security_hold_failed
    about: the deposit could not be taken
    says: |
      My deposit was declined and the trip starts at noon. | The rental itself was paid, but you say the $200 hold would not go through. | I have the full amount available, yet the security authorisation keeps failing | hold refused on both my cards
  DepositNotReleased:
    aka: security_hold_still_there
    about: the deposit has not come back
    says: |
      My deposit has not been released after ten days. | I gave the Jeep back in perfect shape and you are still sitting on my $200. | The owner closed the trip last week but the hold is still pending | when do i get my security money back
  CarWontUnlock:
    aka: keyless_entry_failed
    about: the app does not open the car
    says: |
      The car will not unlock from the app. | I am standing next to it in the rain, tapping open, and the doors stay shut. | I found it at the pickup spot but remote entry keeps failing | cant get into the Golf
  CarMissingAtPickup:
    aka: vehicle_not_at_location
    about: the car is not where it should be
    says: |
      The car is missing from the pickup location. | I am at the pin on Elm Street and there is only an empty space. | There is nothing to unlock, I walked the whole lot and no Kia is here | vehicle not where the map says
  WrongCarProvided:
    aka: different_vehicle_than_listed
    about: the car differs from the one booked
    says: |
      I was given the wrong car for my trip. | I reserved a seven seater automatic and this is a tiny manual hatchback. | At pickup the owner brought a Nissan in place of the Audi listed | plate and model dont match my reservation
  MileageLimit:
    aka: distance_included
    about: how far one may drive
    reply: Each day includes 200 miles.
    says: |
      What is the mileage limit per day? | We plan to go from Durban to Joburg and back. Is that much distance included? | How far can I drive before any extra charge begins? | are kms unlimited
  MileageChargeWrong:
    aka: distance_bill_dispute
    about: the distance billed is incorrect
    says: |
      The mileage charge on my receipt is wrong. | My odometer photos show 140 miles, but I have been billed for 410. | I stayed under the limit and still got an excess distance fee | owner typed the wrong km reading, overbilled
  FuelPolicy:
    aka: refill_rules
    about: how much fuel to return with
    says: |
      What is your policy on fuel? | It had half a tank when I collected it. Must I bring it back full? | To avoid a charge, how much gas should I leave in it? | who pays for petrol
  FuelChargeDispute:
    aka: unfair_refill_bill
    about: contest a fuel charge
    says: |
      I want to dispute the fuel charge on my trip. | I filled up two blocks away and have the slip, yet you took $38 for gas. | I followed the policy and returned it full, so remove this refill fee | billed for petrol i already put in
  LateFeeDispute:
    aka: unfair_overtime_bill
    about: contest a late charge
    says: |
      I want to dispute the late fee you added. | I parked it at 4:50 for a five o'clock return and was still penalised. | The owner was missing at handover, so the delay was not my fault to pay for | charged an extra hour though i was on time
  UnrecognisedCharge:
    aka: mystery_debit
    about: a charge the user cannot place
    says: |
      There is a charge from you that I do not recognise. | I have not rented anything since March, so what is this $64 from yesterday? | It is not the deposit or fuel, just 17.50 with no description | you debited me and i have no idea what for
  AddSecondDriver:
    aka: share_the_driving
    about: let another person drive
    reply: Add approved drivers from the trip page.
    says: |
      How do I add a second driver to my trip? | It is a nine hour journey and my wife would like to take turns. | My friend's licence is approved, can he go on my booking too? | let Rahul drive as well
  TravelCreditExpired:
    aka: account_voucher_lapsed
    about: credit ran out of time
    says: |
      My travel credit expired before I could use it. | You gave me $50 as an apology last spring and now it says past its date. | The voucher from my cancelled booking lapsed yesterday, can you revive it? | missed the deadline on my credit by 2 days
  PromoCodeNotApplied:
    aka: discount_left_off
    about: a discount was not taken off
    says: |
      My promo code was not applied to the booking. | I entered FIRST30 and saw a green tick, but I paid the full price. | The coupon has not expired, so why is there no discount on my receipt? | wheres my 30% off
  AccountBlocked:
    aka: barred_from_renting
    about: the account was disabled
    says: |
      Why has my account been blocked? | After twenty good trips I am suddenly told I am no longer welcome on the platform. | My licence is approved but you have deactivated my whole profile | banned with no explanation
  CrossBorderTravel:
    aka: driving_abroad
    about: whether the car may leave the country
    says: |
      Is cross border travel allowed with your cars? | We are collecting in Seattle and would love a day in Vancouver. Can we? | Which countries may I take the vehicle into? | ok to drive it into Botswana?
unsupported: |
  I want to list my own car | Can I bring my dog along? | I left my sunglasses in the glovebox | Do any cars come with a baby seat? | I have a flat tire on the highway | How do I leave a review for the owner?
