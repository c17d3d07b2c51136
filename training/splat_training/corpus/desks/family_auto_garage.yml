intents:
  bookMot:
    aka: schedule_roadworthiness_test
    about: wants the annual test booked
    says: |
      Need to book an MOT | my certificate runs out on the 18th, can you fit the Fiesta in | no service this time, only the MOT | yearly test tues am?
  motPrice:
    aka: roadworthiness_test_cost
    about: what the annual test costs
    reply: The test is forty-five pounds.
    says: |
      How much is an MOT? | Halfords do the annual test for 40, what about you | before I book what do you charge for the test | class 7 mot £
  motResult:
    aka: did_it_pass
    about: asks how the test went
    says: |
      What was my MOT result? | dropped the Corsa at nine, put me out of my misery, did she get through | not asking if it's ready, just whether it passed | pass or fail
  bookMotRetest:
    aka: recheck_after_fail
    about: wants another test after a failure
    says: |
      I need to book a retest | I've sorted the two things it failed on, when can you look again | result was a fail last week, new bulb's in, can I bring it back | recheck tomorrow pls
  bookService:
    aka: schedule_routine_maintenance
    about: wants routine maintenance
    says: |
      Can I book a full service? | done 12,000 miles since the oil was last changed | MOT's not till June but it needs its interim now | golf 60k service next wk
  servicePrice:
    aka: routine_maintenance_cost
    about: what routine maintenance costs
    says: |
      What do you charge for a service? | what would oil and filters on a Yaris set me back | service cost without the MOT? | major vs interim prices
  cancelBooking:
    aka: drop_slot
    about: no longer bringing the car
    says: |
      Cancel my booking for Monday | sold the car at the weekend so I won't be in | forget the service on the 6th | dont need fridays slot now
  moveBooking:
    aka: change_slot_day
    about: wants another day
    says: |
      Can I move my booking? | wife needs the car Tuesday, could I bring it Thursday | not cancelling the MOT, just need it later in the day | 8am > 2pm possible?
  isCarReady:
    aka: job_progress
    about: asks whether the work is finished
    says: |
      Is my car ready? | wondering whether to get the bus home or walk over to you | have you finished the brakes yet | KX19 done?
  partsDeliveryStatus:
    aka: have_spares_arrived
    about: asks whether ordered parts have come
    says: |
      Have the parts been delivered? | you were waiting on an alternator from Germany, any sign | I know the car's not ready, but has the clutch kit turned up | mirror in yet
  approveExtraWork:
    aka: authorise_additional_repair
    about: agrees to further work found
    says: |
      I approve the extra work | got your message about the discs, do them while it's there | go ahead and order the parts, 260 is fine | do the cambelt too
  declineExtraWork:
    aka: refuse_additional_repair
    about: turns down further work found
    says: |
      I don't want the extra work done | leave the shocks, they'll have to wait till payday | I'm not approving that, only the service please | skip the wipers ill do them myself
  brakeProblem:
    aka: trouble_stopping
    about: something is wrong with the brakes
    says: |
      There's a problem with my brakes | pedal goes nearly to the floor before anything happens | no warning light but it grinds when I slow down | pads squealing
  warningLightOn:
    aka: dashboard_symbol
    about: a dashboard light has come on
    says: |
      A warning light has come on | little orange engine picture appeared on the dash this morning | starts fine but there's a red symbol glowing | EML on, 2016 Astra
  carWontStart:
    aka: engine_dead
    about: the engine will not fire
    says: |
      My car won't start | turn the key and all I get is clicking | no lights, no warning, just dead on the drive | cranks but doesnt fire
  airConNotCold:
    aka: cooling_regas
    about: the air conditioning blows warm
    says: |
      The air con isn't cold | vents are like a hairdryer even on the lowest setting | since before the last service the AC barely cools | needs a regas
  punctureRepair:
    aka: fix_flat
    about: wants a leaking tyre mended
    says: |
      Can you repair a puncture? | there's a screw in the rear left and it's slowly going down | don't want new tyres, can this one be plugged | pumping it up every morning
  orderNewTyres:
    aka: replace_worn_rubber
    about: wants new tyres
    says: |
      I need two new tyres | fronts are nearly bald | no puncture, they're just worn out, get me a set | 4x Michelin 205/55 R16 please
  requestTow:
    aka: vehicle_recovery
    about: needs the car brought in
    says: |
      Can you tow my car in? | I'm in a layby on the A38 and it needs to get to you somehow | AA couldn't start it, send your truck for it | recovery from Tesco car park
  courtesyCar:
    aka: loan_vehicle
    about: wants a car while theirs is in
    says: |
      Do you have a courtesy car? | how am I meant to get to work while you've got mine, anything I can borrow | can I have a loaner during the service | automatic runaround for 2 days?
  outOfHoursKeyDrop:
    aka: leave_vehicle_when_closed
    about: how to leave the car when closed
    reply: Use the key box by the shutter.
    says: |
      Can I drop the keys out of hours? | my shift starts at six so I'd have to leave it before you're in | is there a box for the fob if I come before opening | ok to leave it on the forecourt sunday night
  invoiceHigherThanQuote:
    aka: bill_exceeds_estimate
    about: charged more than agreed
    says: |
      The invoice is higher than the quote | you said 180 on the phone and now it's 310 | I never approved extra work so why has the total gone up | bill's double the estimate
  invoiceCopy:
    aka: resend_receipt
    about: wants the bill sent again
    says: |
      Send me a copy of my invoice | buyer wants proof the cambelt was done and I've lost the paperwork | need the receipt for March's service again | vat receipt pdf pls
  faultAfterRepair:
    aka: fix_did_not_hold
    about: the repaired fault is back
    says: |
      The fault is still there after your repair | paid you 400 last week and it's making the very same knock | the warning light you cleared came back on the way home | exhaust you welded is blowing again
  carDamagedInWorkshop:
    aka: scratched_while_with_you
    about: new damage after a visit
    says: |
      My car was damaged in your workshop | that dent wasn't in the door when I left it with you | repair's fine but someone has kerbed my alloy | oil stains all over my seat
  supplyOwnParts:
    aka: fit_customer_spares
    about: whether they fit parts the customer bought
    reply: Yes, but only our labour is guaranteed.
    says: |
      Can I supply my own parts? | already bought a radiator off eBay, would you put it on | if I bring the brake pads will you do labour only | fit only?
  openingTimes:
    aka: business_hours
    about: when the garage is open
    reply: Eight until six, Saturdays until noon.
    says: |
      What are your opening times? | I finish at half five, will you still be there | how late are you open once the car's ready | open good friday?
  garageAddress:
    aka: where_are_you
    about: where the garage is
    says: |
      What's the garage's address? | been round this industrial estate twice, which unit are you | got a booking tomorrow, how do I find you | postcode
unsupported: |
  do you sell used cars | how do I tax my van | can you tint windows | what's my Focus worth | any mechanic jobs going | will you sponsor our under 9s
