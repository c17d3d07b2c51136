intents:
  find_scooter:
    aka: nearestVehicle
    about: locate a free scooter
    says: |
      find me a scooter | I'm outside the library, anything close by | nearest one with decent battery | any on King St
  reserve_scooter:
    aka: holdVehicle
    about: hold one for a few minutes
    says: |
      reserve a scooter | I'm five minutes away, don't let anyone else take it | found one on the map, hold it for me | save 4471 for 10 min
  how_to_unlock:
    aka: startingInstructions
    about: how to start a ride
    reply: Scan the code on the handlebar.
    says: |
      how do I unlock one | first timer, standing next to it, now what | what do I scan to begin a ride | how to start
  unlock_failed:
    aka: wontRelease
    about: the scooter will not start
    says: |
      unlock failed | scanned three times and the wheel's still stuck | the one I reserved won't open | error when starting
  pause_ride:
    aka: temporaryLock
    about: stop briefly and keep the scooter
    says: |
      pause my ride | popping into a shop and want it here when I'm out | don't end it, lock it for five minutes | quick stop, keep it mine
  cannot_end_ride:
    aka: timerStillRunning
    about: the trip will not finish
    says: |
      I can't end my ride | walked away ten minutes ago and the clock's still ticking | parked in the bay but finish button does nothing | STOP THE METER
  group_ride:
    aka: severalOnOneAccount
    about: unlock more than one
    says: |
      how do I start a group ride | my friends don't have the app, can I get them one each | unlock three from my phone | add guest riders
  where_to_park:
    aka: allowedDropSpots
    about: where to leave it
    says: |
      where can I park | can I just leave it outside my flat | where do I end so I avoid a fine | nearest bay
  parking_fine_dispute:
    aka: contestBadDropFee
    about: contest a parking fee
    says: |
      dispute my parking fine | left it neatly in the rack and you took 15 extra | someone moved it after I ended, not paying the penalty | unfair fee, see my photo
  report_badly_parked:
    aka: blockingPavement
    about: a scooter is in the way
    says: |
      report a badly parked scooter | one of yours is lying across my driveway | not my ride, but three are blocking the ramp | dumped in the canal
  report_reckless_rider:
    aka: dangerousUser
    about: someone is riding dangerously
    says: |
      report a reckless rider | lad on one of yours nearly flattened my pram | kids racing through the park two to a scooter | guy going wrong way in traffic
  report_broken_scooter:
    aka: faultyVehicle
    about: a mechanical fault
    says: |
      this scooter is broken | squeeze the lever and it barely slows | no crash, but the handlebar's loose | flat tyre on 2290
  report_crash:
    aka: accidentOrInjury
    about: an accident
    says: |
      I need to report a crash | hit a pothole and went over the bars | fell during my ride, wrist may be broken | a car clipped me
  battery_died_mid_ride:
    aka: ranOutOfCharge
    about: power ran out on the way
    says: |
      battery died mid ride | showed two bars then conked out halfway up the hill | ran flat before I could park | 0% and I'm a mile from home
  battery_range:
    aka: distancePerCharge
    about: how far a charge goes
    says: |
      what's the battery range | will 40 percent get me six miles | how far can I ride on a full one | km per charge
  why_slow_zone:
    aka: automaticSpeedDrop
    about: why it slows in some areas
    reply: Busy areas have an automatic speed cap.
    says: |
      why is this a slow zone | it drops to a crawl every time I reach the square | is it broken or meant to lose speed in the yellow area | tortoise icon?
  service_area:
    aka: operatingBoundary
    about: where one may ride
    says: |
      what's your service area | can I take it across the river to Salford | where does the riding zone end | do you cover the suburbs
  price_per_minute:
    aka: payAsYouGoRate
    about: the standard rate
    says: |
      price per minute? | what would a quarter of an hour cost | how much with the unlock fee and no pass | rates
  ride_overcharged:
    aka: tripBilledTooMuch
    about: a trip cost too much
    says: |
      I was overcharged for a ride | went two blocks and it came to 19 dollars | billed 50 minutes for ten | yesterday's price can't be right
  buy_ride_pass:
    aka: startSubscription
    about: buy a pass
    says: |
      buy a ride pass | I use these daily and want a flat monthly deal | switch me from per minute to the bundle | 24h unlimited pls
  cancel_ride_pass:
    aka: endSubscription
    about: stop a pass
    says: |
      cancel my pass | not scooting in winter, stop the 9.99 | bought the monthly, don't renew it | unsubscribe
  ride_pass_not_applied:
    aka: subscriptionIgnored
    about: the pass was not used for a trip
    says: |
      my pass wasn't applied | I subscribe yet got billed like a casual user | bought the bundle and still paid the unlock fee | prepaid minutes weren't used
  promo_code_invalid:
    aka: couponRejected
    about: a code fails
    says: |
      promo code invalid | flyer promised a free go but the app won't take the word on it | my coupon can't be applied | SCOOT5 not working
  refer_friend:
    aka: inviteReward
    about: invite someone for credit
    says: |
      how do I refer a friend | do I get anything if my flatmate signs up | where's my own code to share | invite link
  minimum_age:
    aka: oldEnoughToRide
    about: how old riders must be
    reply: Riders must be 18 or over.
    says: |
      what's the minimum age | my son's 15, is he allowed | can teenagers join a group ride | 16 ok?
  helmet_required:
    aka: headProtectionRule
    about: whether a helmet is compulsory
    says: |
      is a helmet required | will police stop me with nothing on my head | do riders over a certain age still need helmets | lid compulsory?
  why_licence_needed:
    aka: idCheckReason
    about: why a licence is asked for
    says: |
      why do you need my licence | it's only a scooter, what's the ID for | reason I have to verify before unlocking | why ask for my permit
  licence_verification_failed:
    aka: idCheckRejected
    about: the licence scan is refused
    says: |
      licence verification failed | photographed my ID five times and it keeps saying unreadable | app calls my provisional invalid | selfie doesnt match apparently
unsupported: |
  can I buy an old scooter from you | get paid to charge them | change my phone number | delete my data | which bus goes downtown | is there a dark mode
