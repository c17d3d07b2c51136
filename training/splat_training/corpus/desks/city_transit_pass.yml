intents:
  getNewPass:
    aka: obtain_smartcard
    about: get a first travel pass
    says: |
      where do I get a pass | just moved here and need the thing everyone taps on the bus | never had one, want a card I can top up | order smartcard
  topUpPass:
    aka: load_credit
    about: add credit
    says: |
      top up my pass | nearly run out, stick twenty on it | balance is low so add $10 | reload
  topUpNotShowing:
    aka: loaded_credit_missing
    about: added credit has not appeared
    says: |
      my top up isn't showing | put 30 on this morning and the reader still says empty | paid but balance hasn't changed | wheres the $15 I loaded
  enableAutoTopUp:
    aka: start_automatic_reload
    about: switch on automatic refills
    says: |
      turn on auto top up | I keep running dry, can it refill by itself | whenever balance drops under 5 add 20 | set up autoload
  disableAutoTopUp:
    aka: stop_automatic_reload
    about: switch off automatic refills
    says: |
      turn off auto top up | I work from home now, quit refilling it on its own | keep the pass but no more automatic payments | stop autoload
  checkPassBalance:
    aka: remaining_credit
    about: credit left
    says: |
      what's my balance | have I got enough on there to get home | how much left, do I need to top up | credit remaining
  moveBalanceToNewPass:
    aka: carry_credit_over
    about: shift credit between passes
    says: |
      move my balance to my new pass | old one has 18 on it and I want that on the one I use now | replacement came, carry the credit over | merge value from 2 cards
  refundPassBalance:
    aka: cash_out_credit
    about: get leftover credit back
    says: |
      refund my remaining balance | leaving the city for good with 40 still on it | moving abroad, can I cash out | tourist here, want unused credit back
  reportLostPass:
    aka: block_missing_smartcard
    about: report a pass gone
    says: |
      I lost my pass | someone nicked my purse with the travel card inside | block it before anyone spends the balance, can't find it | card gone since Friday
  passNotReading:
    aka: faulty_smartcard
    about: readers do not detect the pass
    says: |
      my pass isn't reading | went through the wash and now no gate reacts to it | I tap and nothing, not even a beep | chip dead?
  passNotDelivered:
    aka: smartcard_still_in_post
    about: an ordered pass has not come
    says: |
      my pass hasn't been delivered | ordered three weeks ago, letterbox still empty | new card supposedly posted on the 2nd, no sign | still waiting on the mail for it
  forgotToTapOff:
    aka: incomplete_journey
    about: no tap at the end of a trip
    says: |
      I forgot to tap off | gates were open so I just walked out and got the maximum fare | touched in fine but not at my last stop | incomplete journey tues
  dailyFareCap:
    aka: max_spend_per_day
    about: the most charged in a day
    reply: You never pay more than 8 a day.
    says: |
      what's the daily cap | if I hop on and off all day is there a point it stops charging | most I can pay in single fares in 24h | day maximum zones 1-2
  singleFarePrice:
    aka: one_trip_cost
    about: the cost of one trip
    says: |
      how much is a single fare | only going three stops, what'll that be | cost of one bus ride without a pass | one way tram price
  monthlyPassPrice:
    aka: thirty_day_ticket_cost
    about: the cost of a month's travel
    says: |
      how much is a monthly pass | what would unlimited rides for all of March come to | singles add up, what's the 30 day price | monthly zones 1-4 cost
  freeTransferWindow:
    aka: changing_vehicles_time
    about: time allowed to change without paying again
    reply: Transfers are free for 90 minutes.
    says: |
      how long is the free transfer window | if I get off the 12 and onto the 40 do I pay again | does a single fare cover changing buses | hopper time limit
  studentDiscount:
    aka: college_concession
    about: cheaper travel for students
    says: |
      is there a student discount | starting uni in September, do I pay less | cheaper monthly pass with college ID? | PhD concession
  seniorDiscount:
    aka: pensioner_concession
    about: cheaper travel for older people
    says: |
      do seniors get a discount | I turn 65 next month, does anything change in what I pay | is it free for pensioners | OAP rate
  childFares:
    aka: kids_ticket_rules
    about: what children pay
    says: |
      what are the child fares | taking my 4 and 9 year olds into town, do I pay for them | does a toddler need a pass | kids free until what age
  planRoute:
    aka: directions_a_to_b
    about: how to get somewhere
    says: |
      plan a route to the airport | I'm at the library and have to reach St Mary's hospital | which bus and where do I transfer for the zoo | Elmhurst to downtown
  nextBusArrival:
    aka: live_countdown
    about: when the next bus comes
    says: |
      when's the next bus | have I got time to grab a coffee before the 38 comes | how long until one reaches stop 4471 | 22 northbound due?
  findNearestStop:
    aka: closest_boarding_point
    about: the closest stop
    says: |
      where's the nearest stop | I'm on Oak and 5th, where do I walk to catch something | is there a bus shelter next to the museum | closest metro
  busDidNotStop:
    aka: driver_drove_past
    about: a bus passed a waiting rider
    says: |
      the bus didn't stop | had my arm out and he sailed straight by | half empty 14 passed us at the shelter | left standing, driver looked right at me
  nightService:
    aka: after_midnight_lines
    about: what runs overnight
    says: |
      is there a night service | my shift finishes at 2am, is anything running | which routes go after midnight | 24h metro weekends?
  plannedClosures:
    aka: upcoming_engineering_works
    about: scheduled line closures
    says: |
      any planned closures this weekend | heard they're digging up the red line in August | which routes are shut for works next week | track maintenance dates
  stepFreeStations:
    aka: wheelchair_access_list
    about: stations without stairs
    says: |
      which stations are step free | I can't manage stairs, will Central be ok | does Parkside have an elevator at all | wheelchair access green line
  reportBrokenElevator:
    aka: lift_out_of_order
    about: tell of a lift fault
    says: |
      reporting a broken elevator | lift doors at Bridge St just open and shut, it goes nowhere | meant to be step free but the lift's dead | elevator out again platform 2
  viewJourneyHistory:
    aka: past_trips_statement
    about: list previous trips
    says: |
      show my journey history | boss wants a list of everywhere I travelled in April | all my taps and fares for last week | travel statement csv
unsupported: |
  left my scarf on the tram | can I advertise on your buses | how do I get a busking permit | is eating allowed on the metro | the carriage is filthy | bus driver salary
