intents:
  ride_request:
    aka: bookTransport | nemt_booking
    about: Book a non-emergency ride to a medical appointment
    form: pickup dropoff trip_date appt_time mobility escort visit_for
    reply: Your ride is scheduled.
    says: |
      I need a ride to the doctor | no way of getting to my appointment | can't drive after the procedure, can you take me | book transport
      from {pickup} to {dropoff} on {trip_date} | have {visit_for} at {appt_time} and no car | {mobility} ride {trip_date} please | get me at {pickup} for {visit_for}, [my wife's riding along](escort=true) | need to be at {dropoff} by {appt_time} | ride for {visit_for}, [he can't sit up](mobility=stretcher)
  ready_for_return:
    aka: will_call
    about: Patient is finished and wants the ride home
    form: trip_id
    reply: A driver is on the way.
    says: |
      I'm done, come get me | all finished here | ready to go home | they've let me out early
      ready for return, trip {trip_id} | finished with {visit_for}, send the van | {trip_id} is done and in the lobby | {visit_for} is over, need my ride back | activate the return on {trip_id} | out of {visit_for} now, trip {trip_id}
  ride_cancel:
    aka: cancelTrip
    about: Cancel a booked ride
    form: trip_id trip_date
    reply: The ride is canceled.
    says: |
      cancel my ride | my son can drive me after all | clinic called it off so no van | don't send anyone
      cancel {trip_id} | no ride needed {trip_date} | {visit_for} got postponed, drop the trip | don't come to {pickup} on {trip_date} | scratch {trip_id} for {trip_date} | not going to {dropoff} anymore
  driver_late:
    aka: wheres_my_ride
    about: The vehicle is overdue
    reply: Sorry. Dispatch will call with an arrival time.
    says: |
      van's not here | been on the curb 40 minutes | I'm going to miss my appointment | where is the driver | still waiting | did he drive past me | pickup time came and went
  faq_who_qualifies:
    aka: eligibility
    about: Who may use the service
    reply: Anyone who can't reach care by car or bus.
    says: |
      do I qualify | is it only for seniors | does my doctor have to approve it | can I use it if I own a car | who's this service for | is there an income limit | must I be disabled
  faq_oxygen:
    aka: equipment_onboard
    about: Bringing medical equipment
    reply: Portable equipment is welcome and the driver will secure it.
    says: |
      can I bring my oxygen | is there room for a tank | do vans carry O2 | can I plug in my concentrator | ok to travel with a feeding pump | what medical gear is allowed | can my IV pole come
slots:
  pickup:
    kind: address
    aka: origin
    about: where the ride starts
    asks: Pickup address? | Where do we get you?
    says: |
      from {} | I live at {} | get me at {} | pick up at {}
  dropoff:
    kind: address
    aka: destination
    about: where the ride ends
    asks: Drop-off address? | Where's the clinic?
    says: |
      to {} | clinic is at {} | going to {} | drop me at {}
  trip_date:
    kind: date
    aka: dos
    about: day of the ride
    asks: Trip date? | What day?
    says: |
      on {} | it's {} | ride is for {} | going {}
  appt_time:
    kind: time
    aka: arrive_by
    about: time of the appointment
    asks: Appointment time? | When must you be there?
    says: |
      be there by {} | appointment's at {} | check in is {} | they want me at {}
  mobility:
    kind: choice
    aka: vehicle_level
    about: how the patient travels
    asks: Walking, wheelchair or stretcher? | How do you get around?
    values:
      ambulatory: ambulatory | walk-on
      wheelchair: wheelchair | power chair
      stretcher: stretcher | gurney
    implies:
      ambulatory: I just use a cane | I can climb into a car
      wheelchair: I roll on, so I need a ramp | I stay seated in my own chair
      stretcher: she must lie flat | he's bedridden
    says: |
      {} transport | it's a {} trip | {} patient | send a {} vehicle
  escort:
    kind: bool
    aka: companion
    about: whether someone rides along
    asks: Bringing an escort? | Is anyone coming with you?
    implies:
      true: I have an escort | my daughter's coming | save a seat for my aide | there'll be two of us
      false: just me | no escort | traveling alone | nobody's free to come along
  visit_for:
    kind: text
    aka: purpose
    about: type of appointment
    asks: What's the visit for? | Type of appointment?
    values: dialysis | chemo | physical therapy | an MRI | cataract surgery | blood work | wound care | a colonoscopy | cardiac rehab | radiation
    says: |
      it's for {} | I have {} | going in for {} | appointment is {}
  trip_id:
    kind: code
    aka: conf_no
    about: trip confirmation number
    asks: Trip ID? | What's your confirmation number?
    values: T%%%%%% | NE-%%%%?
    says: |
      trip {} | confirmation {} | ID is {} | text said {}
