intents:
  book-parking:
    aka: reserveSpace
    about: reserve a space
    says: |
      I'd like to book parking | flying out on the 5th for a week and need somewhere to leave the car | reserve long stay for me please | T2, 12-19 Aug, one space
  cancel-parking:
    aka: releaseMySpace
    about: cancel a reservation
    says: |
      cancel my parking | neighbour's driving us so the space isn't needed | booked for Friday, call it off | scrap ref P4471
  change-parking-dates:
    aka: amendStayPeriod
    about: move a future reservation
    says: |
      change my parking dates | holiday has shifted to the week after | don't cancel, just start it on the 8th | make it June not May
  change-number-plate:
    aka: updateRegistration
    about: put a different vehicle on a booking
    says: |
      change the number plate on my booking | we're coming in my husband's car now | same dates, different reg | typed O instead of 0 in the rego
  long-stay-prices:
    aka: multiDayRates
    about: cost for days or weeks
    says: |
      long stay prices? | what's a fortnight going to cost me | how much for 10 days if I book ahead | weekly rate
  short-stay-prices:
    aka: hourlyRates
    about: cost by the hour
    says: |
      how much is short stay | going in to meet my daughter at arrivals, cost for an hour or so? | won't be long, price for 90 mins | hourly tariff
  drop-off-charge:
    aka: forecourtFee
    about: the fee for stopping at the terminal
    reply: Forecourt stops cost 6 for ten minutes.
    says: |
      is there a drop off charge | just letting my son out at the kerb, do I pay | not parking, only pulling up at departures, how much | kiss and fly fee
  overstay-charge:
    aka: backLaterThanBooked
    about: cost of staying past the booked time
    says: |
      what's the charge if I overstay | stuck in Tenerife an extra day and the car's still with you | booking ended at noon, landing at 8, what do I owe | cost per day over
  entry-barrier-not-opening:
    aka: cantGetIn
    about: stuck at the way in
    says: |
      entry barrier won't open | just arrived, arm is staying down and there's a queue behind me | camera didn't read my plate on the way in | cant get into the car park
  exit-barrier-not-opening:
    aka: cantGetOut
    about: stuck at the way out
    says: |
      the exit barrier isn't opening | paid up and trying to go home but the arm won't lift | put my ticket in to leave and nothing happens | trapped in car park 3
  lost-entry-ticket:
    aka: stubMissing
    about: the paper ticket is gone
    says: |
      lost my entry ticket | that little slip from when I drove in is somewhere in Greece | how do I exit if I can't find the stub | token gone
  pay-machine-broken:
    aka: kioskFault
    about: a pay station is faulty
    says: |
      the pay machine is broken | screen's black on the kiosk by the lifts | it swallowed my ticket and coins and froze | paystation L2 out of order
  find-my-car:
    aka: forgotWhereParked
    about: locate a parked car
    says: |
      help me find my car | been wandering the rows for half an hour, no memory of where I left it | can you look up my zone by number plate | where's my blue Skoda
  directions-to-car-park:
    aka: howToDriveThere
    about: how to reach the car park
    says: |
      directions to the car park | what do I put in the satnav | which motorway exit for long stay | postcode
  shuttle-frequency:
    aka: busTimetable
    about: how often the bus runs
    reply: Buses run every 15 minutes, day and night.
    says: |
      how often is the shuttle | at 3am will I wait ages for a bus to the terminal | how long between buses | transfer timetable
  shuttle-stop-location:
    aka: whereToCatchBus
    about: where the bus leaves from
    says: |
      where is the shuttle stop | out of arrivals, which way for the bus back to my car | can't find the bus stand in zone C | which bay for the courtesy coach
  how-valet-works:
    aka: meetAndGreetExplained
    about: what valet parking involves
    says: |
      how does valet work | so I hand a stranger my keys at the terminal and then what | with meet and greet who does the parking | explain the chauffeur option
  valet-running-late:
    aka: carNotBroughtBack
    about: waiting for the valet
    says: |
      the valet is late | landed an hour ago, your man still hasn't brought the Audi round | I'm at the meet and greet location and nobody's here | 40 mins waiting for my keys
  car-damaged-while-parked:
    aka: newDentClaim
    about: damage found on return
    says: |
      my car was damaged while parked | came back from holiday to a scrape down the door | valet returned it with a broken mirror | new dent in bumper
  flat-battery-help:
    aka: jumpStart
    about: the car will not start
    says: |
      my battery is flat | left the lights on for two weeks and now it only clicks | found the car but it won't start, got leads? | jump start row F
  ev-charging-bays:
    aka: plugInSpaces
    about: charging electric cars
    says: |
      do you have EV charging | can I plug the Tesla in while I'm away | will arrive with low battery, any chargers | type 2 sockets?
  disabled-bays:
    aka: blueBadgeSpaces
    about: accessible spaces
    says: |
      where are the disabled bays | need room beside the car to get my wheelchair out | blue badge spaces near the shuttle? | accessible parking
  height-limit:
    aka: maxHeadroom
    about: the tallest vehicle allowed
    reply: The limit is 2.1 metres.
    says: |
      what's the height limit | will a Transit with a roof box fit under | how tall can I be to clear the entry bar | 2.3m camper ok?
  car-park-security:
    aka: cctvAndPatrols
    about: how cars are guarded
    says: |
      how secure is the car park | nervous about leaving a new BMW for a month, does anyone watch it | is long stay fenced and patrolled | cctv?
  live-space-availability:
    aka: isItFull
    about: free spaces right now
    says: |
      any spaces available right now | ten minutes away, will I get in if I just turn up | haven't booked, is the multi storey full | how busy is P1 atm
  resend-confirmation:
    aka: bookingEmailAgain
    about: send the booking email again
    says: |
      resend my confirmation | deleted the email with the QR on | I booked but nothing came to my inbox | need my reference mailed again
  vat-receipt:
    aka: taxInvoice
    about: get a tax receipt
    says: |
      I need a VAT receipt | accounts won't repay me without something showing the tax | the confirmation isn't a proper invoice, send one | receipt for last Tuesday
  appeal-parking-fine:
    aka: contestPenaltyNotice
    about: challenge a penalty
    says: |
      appeal a parking fine | letter demands £100 but I was inside the lines | I paid the drop off charge and still got a penalty | contest PCN 88213
unsupported: |
  how long is the security queue | can I book a lounge | which terminal is Emirates | do you wash cars | hotels near the airport | where do I return my hire car
