intents:
  request_plumber:
    aka: new_callout | bookJob
    about: Get a plumber sent to the property
    form: fixture urgency job_address water_off contact_name mobile problem
    reply: A plumber has been assigned.
    says: |
      water coming through the ceiling help | need a plumber | my kitchen floor is a paddling pool
      the {fixture} is leaking at {job_address} | Could somebody look at our {fixture}? [No rush at all](urgency=routine)
      burst pipe, [ive shut the stopcock](water_off=true), ring me on {mobile} | {contact_name} here, {fixture} won't drain
      {urgency} job at {job_address}, its the {fixture}, ask for {contact_name} | something's dripping behind the wall | {fixture} is gushing and [I can't turn the mains off](water_off=false)
  move_visit:
    aka: reschedule | change_appt
    about: Move a booked visit to another day
    form: job_ref old_day new_day
    reply: The visit has been moved.
    says: |
      I won't be in when your man comes | can we do another day | Work's called me in, need a different slot
      swap {old_day} for {new_day} pls | job {job_ref} needs pushing to {new_day} | you're due {old_day} but I'm away
      Would {new_day} be possible instead of {old_day}? Ref {job_ref} | rebook {job_ref} | any chance he could come sooner than booked | make it {new_day} instead
  faq_callout_fee:
    aka: ask_price
    about: Asks what a visit costs
    reply: The first hour is 85 pounds including travel.
    says: |
      how much just to come out | hourly rate? | Do I pay if he only looks? | is it dearer at night | whats this gonna set me back | sunday prices | any minimum charge
  faq_stopcock:
    aka: how_to_isolate
    about: Asks how to shut off the water
    reply: Look under the kitchen sink and turn the valve clockwise.
    says: |
      where's the stopcock | how do i stop the water myself | which way does the valve turn | cant find the main tap | Is the shut-off inside or in the street? | what does the stop tap look like | how to isolate supply
  repair_failed:
    aka: complaint_workmanship
    about: Earlier repair has not held
    reply: Sorry. We will put it right without charge.
    says: |
      you fixed it monday and its dripping again | paid 200 quid and nothing's changed | The new joint has failed already. | worse than before he came | bodge job | same leak is back | not happy with the repair
  plumber_late:
    aka: eta
    about: The plumber has not arrived
    reply: Dispatch will text you an arrival time.
    says: |
      where is he | been waiting since 8 | nobody's turned up | Is the van on its way? | you said within the hour | how much longer | still no sign of anyone
slots:
  fixture:
    kind: text
    aka: item | faultyPart
    about: the fitting that has the fault
    asks: Which fixture is it? | Where is the trouble coming from?
    values: toilet | kitchen sink | shower | bath tap | water tank | outside tap | basin | radiator valve | waste pipe | hot water cylinder | bidet
    says: |
      it's the {} | the {} is playing up | trouble with our {} | coming from the {}
  urgency:
    kind: choice
    aka: priority
    about: how quickly help is needed
    asks: How urgent is it? | How soon do you need us?
    values:
      emergency: emergency | critical
      same_day: same-day | fairly urgent
      routine: routine | non-urgent
    implies:
      emergency: right this minute | drop everything, the house is flooding
      same_day: before tonight would do | a bucket will hold it a few hours
      routine: whenever you're passing | it can wait a week or two
    says: |
      it's a {} job | put it down as {} | treat this as {} | I'd call it {}
  job_address:
    kind: address
    aka: site_addr
    about: where the work is
    asks: What's the address? | Where should the van go?
    says: |
      we're at {} | come to {} | the house is {} | send him to {}
  water_off:
    kind: bool
    aka: isolated
    about: whether the mains water is shut off
    asks: Is the water off? | Have you closed the stopcock?
    implies:
      true: I've shut the mains | stopcock is closed | my neighbour isolated the supply | turned the valve and the taps ran dry
      false: the water's still on | stopcock is seized open | haven't found the valve yet | mains is still running
  contact_name:
    kind: person
    aka: customer
    about: who will meet the plumber
    asks: What name is it? | Who should we ask for?
    says: |
      ask for {} | I'm {} | {} will open the door | put it under {}
  mobile:
    kind: phone
    aka: tel
    about: callback number
    asks: Your mobile? | What number can we ring?
    says: |
      ring {} | my mobile's {} | text me on {} | I'm reachable on {}
  problem:
    kind: free
    aka: fault_desc
    about: description of the fault
    asks: Describe the problem. | What can you see happening?
    values: |
      It drips all night and the cupboard floor has gone soft | brown stain spreading on the ceiling under the bathroom | loud banging every time we run the hot and then it sputters | fills right up to the rim then goes down really slowly | I drilled into the wall to hang a shelf and now there is a fine spray coming out
    says: |
      what's happening is {} | tell the plumber {} | the symptoms, {} | for the job sheet, {}
  job_ref:
    kind: code
    aka: jobNo
    about: booking reference
    asks: What's the job reference? | Which number is on your confirmation?
    values: PL%%%%% | J-%%%%
    says: |
      ref {} | the job number is {} | my text says {} | booking {}
  old_day:
    kind: date
    aka: current_date
    about: day currently booked
    asks: Which day is booked now? | When were we due?
    says: |
      it's currently {} | you were due {} | I can't do {} any more | originally booked for {}
  new_day:
    kind: date
    aka: new_date
    about: day wanted instead
    asks: What's the new day? | When would suit better?
    says: |
      move it to {} | {} would be better | come {} instead | I'm free {}
