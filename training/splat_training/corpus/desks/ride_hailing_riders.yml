intents:
  ride.request_now:
    aka: get_car_immediately
    about: order a car for right now
    says: |
      I need a ride now | just out of the club and want to go home | don't schedule it, send a car straight away | cab to Union Station asap
  ride.schedule:
    aka: prebook_for_later
    about: order a car for a later time
    says: |
      schedule a ride for tomorrow | my flight's Saturday so I have to leave the house at 4am | not now, I want the pickup at six tonight | prebook Monday 8:30
  ride.cancel:
    aka: call_off_trip
    about: call off a booked car
    says: |
      cancel my ride | friend's giving me a lift after all | tell the driver not to come, I'll accept the fee | dont need the car anymore
  ride.add_stop:
    aka: extra_waypoint
    about: make a stop on the way
    says: |
      add a stop to my trip | can we swing by the pharmacy on the way | same destination but grab my sister from Elm St first | via Costco pls
  ride.change_destination:
    aka: new_dropoff
    about: go somewhere else
    says: |
      change my destination | party's moved, we're heading to Jake's instead | pickup is right but the drop off should be terminal 3 | take me to work not home
  ride.change_pickup:
    aka: move_meeting_pin
    about: be collected elsewhere
    says: |
      change the pickup point | pin's on the wrong side of the river from where I'm standing | have the driver get me at the back entrance instead | collect from gate B not A
  ride.no_cars_available:
    aka: cannot_get_matched
    about: no driver accepts the request
    says: |
      it says no cars available | been spinning on searching for 15 min | I request and request and nobody accepts | zero drivers in Tempe??
  driver.eta:
    aka: minutes_until_arrival
    about: when the car will arrive
    says: |
      when will my driver get here | should I put my shoes on and head down yet | how many minutes till pickup | eta
  driver.contact:
    aka: call_or_message_chauffeur
    about: get in touch with the driver
    says: |
      how do I contact my driver | need to tell him the gate code | can I phone her before pickup | message Ahmed
  driver.no_show:
    aka: never_picked_up
    about: the driver never came
    says: |
      driver never showed up | App said he'd arrived. Street was empty and I stood there half an hour. | my scheduled car didn't come at all | stood up at 5am, nobody came
  driver.rude:
    aka: bad_manners_complaint
    about: the driver was impolite
    says: |
      my driver was rude | he swore at me for asking to close the window | nothing unsafe, but she mocked my accent all the way | awful attitude from Greg
  driver.unsafe_driving:
    aka: reckless_at_wheel
    about: the driver drove dangerously
    says: |
      report unsafe driving | ran two red lights while texting | he wasn't rude but he did 90 in a 55 | she kept nodding off on the freeway
  driver.wrong_vehicle:
    aka: plate_mismatch
    about: the car differs from the app
    reply: Do not get in if the plate differs.
    says: |
      wrong vehicle turned up | app shows a white Prius, this is a black van | the car at my pickup has a different plate | rego doesn't match
  driver.rate:
    aka: leave_stars
    about: give the driver a rating
    says: |
      I want to rate my driver | Maria was lovely, five stars | skipped the review screen after tipping, can I still do it | give him 3/5
  tip.add:
    aka: leave_gratuity
    about: give a tip
    says: |
      add a tip | he carried all my bags and deserves a few dollars extra | can I put $5 on top of the fare for her | gratuity for last night
  tip.wrong_amount:
    aka: gratuity_typo
    about: correct a mistaken tip
    says: |
      I tipped the wrong amount | meant to give him 2 extra and my thumb hit 20 | added a tip with one zero too many | fix gratuity, should be $4
  fare.estimate:
    aka: price_quote
    about: what a trip would cost
    says: |
      fare estimate to the airport | would twenty bucks get me to Brooklyn | roughly how much if I request one to downtown | quote Soho to Camden
  fare.higher_than_quoted:
    aka: final_price_dispute
    about: the final charge exceeded the quote
    says: |
      fare was higher than quoted | agreed to 14 and you took 27 | The estimate was way below what I ended up paying. | upfront price not honoured
  fare.why_surge:
    aka: busy_time_pricing_explained
    about: why prices rise at busy times
    reply: Prices rise when demand exceeds nearby cars.
    says: |
      why is there surge pricing | how come everything doubles whenever the stadium lets out | what's the 1.8x next to the estimate | lightning bolt by the price means what
  fare.split:
    aka: share_cost_with_friends
    about: divide a fare among riders
    says: |
      split the fare | there's three of us and I'm not covering everybody again | add Priya so she pays half | go halves on this trip
  fee.cancellation_dispute:
    aka: unfair_call_off_charge
    about: contest a cancellation fee
    says: |
      dispute a cancellation fee | he told me to call it off and now I'm $5 down | the driver cancelled so why am I paying | waive the cancel charge
  fee.cleaning_dispute:
    aka: unfair_mess_charge
    about: contest a cleaning fee
    says: |
      this cleaning fee is wrong | $80 for vomit?! nobody was sick | driver says I stained the seat, it was like that already | charged for a mess I didn't make
  fee.waiting_time:
    aka: idle_minutes_charge
    about: how waiting is charged
    reply: Waiting is charged after two minutes.
    says: |
      how does the waiting fee work | does the meter run while I'm still coming downstairs | how many free minutes at pickup | cost per min if he has to wait
  trip.receipt:
    aka: email_invoice
    about: get proof of payment
    says: |
      send my trip receipt | work needs proof of what I spent on Tuesday | pdf showing fare and tip please | GST invoice
  trip.not_recognised:
    aka: journey_i_never_took
    about: a trip the user did not take
    says: |
      I don't recognise this trip | history has me crossing Miami at 3am and I live in Ohio | got a receipt for a ride I never ordered | who took a car on my account
  trip.share_location:
    aka: let_friend_follow
    about: let someone follow the trip live
    says: |
      share my trip location | mum worries, can she watch the car on a map | send a contact my live route and eta | tracking link for my partner
  trip.lost_item:
    aka: left_in_car
    about: something was left in the car
    says: |
      I lost an item in the car | my keys must have slid down the back seat | driver went off with my laptop in the trunk | airpods, grey Camry, around 9pm
  ride.child_seat:
    aka: toddler_restraint_option
    about: cars with a child seat
    says: |
      can I get a car with a child seat | travelling with a 2 year old and have nothing to strap her into | add a booster to my request | rear facing infant carrier available?
unsupported: |
  I want to sign up to drive | my food order is cold | delete my account | do you sell gift vouchers | promo code says expired | switch the app to Spanish
