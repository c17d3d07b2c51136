intents:
  closeJob:
    aka: complete_visit | job_report
    about: Report on a finished visit
    form: jobRef machine fault partsUsed labourMins travelMins outcome signedBy workNotes
    reply: Job closed. Your next call is on your screen.
    says: |
      done here, close it off | need to write up this visit | ready to do my job sheet | finished, I'll give you the parts in a sec
      {jobRef} {outcome}, {labourMins} mins on site | it was {fault} on the {machine}, fitted {partsUsed}
      Right, that's me away from the {machine}, turned out to be {fault}, took {labourMins} minutes plus {travelMins} getting here and Mrs {signedBy} signed
      {travelMins} driving and {labourMins} working for {jobRef} | close {jobRef}, [running sweet as a nut now](outcome=fixed) | used {partsUsed} to sort {fault}, signature from {signedBy}
      write up the {machine} as {outcome}, {workNotes} | signing off on the {machine}, [it'll limp along till we're back](outcome=temporary)
  orderPart:
    aka: request_spare | stores_order
    about: Order spares for a job
    form: partsNeeded machine jobRef neededBy underWarranty
    reply: Stores will send it to your locker.
    says: |
      I need a spare sending out | haven't got the bit on the van | can stores get something to me | need to order for a return visit
      {partsNeeded} for a {machine} by {neededBy} | order {partsNeeded} against {jobRef}
      I've tried {partsUsed} already and it's made no odds, so I'll need {partsNeeded} for {neededBy} if they've any in
      got {fault} on a {machine} and nothing to fix it with, [it's only a month old](underWarranty=true) | by {neededBy} can I have {partsNeeded} in my locker
      spares for {jobRef} please, [customer's paying for this one](underWarranty=false) | the {machine} wants {partsNeeded} | send {partsNeeded}, I'm going back {neededBy}
  nextJob:
    aka: where_next | my_schedule
    about: Asks for the next job
    reply: Your calls are listed in order under Today.
    says: where am I off to now | what else have you got for me | any more today | send me the next address | what's my afternoon like | I'm free, give us another | how many calls are left
  noAccess:
    aka: cant_get_in | aborted_visit
    about: Says they could not get in
    reply: Take a photo of the door and wait ten minutes before leaving.
    says: nobody's answering | place is all locked up | security won't let me through | they say they never booked us | shutters are down | I've been stood outside for ages | customer's turned me away
  handBackJob:
    aka: reject_call | reassign
    about: Gives a job back to dispatch
    reply: Dispatch will give it to another engineer.
    says: I'll never get to that one | can someone else take it | I'm not trained on those | that's way out of my patch | take it off my list | van's broken down so I can't do the last call | pass it to another engineer
slots:
  jobRef:
    kind: code
    aka: work_order | call_no
    about: job number
    asks: Which job number? | What's the work order?
    values: WO%%%%%% | J-%%%%% | ??%%%%/%
    says: job number {} | it's call {} | work order {} | book it to {}
    answers: |
      not 4410, that was this morning, it's {} | {} on my screen | hang on, {}
    changes: |
      wrong job, it's {} | {} not {old}
  machine:
    kind: text
    aka: asset | equipment
    about: machine that was worked on
    asks: Which machine? | What equipment is it?
    values: combi oven | walk-in freezer | Hobart dishwasher | ice maker | dough mixer | blast chiller | twin fryer | Rational iCombi | extraction hood | bain marie | potato rumbler | glasswasher | salamander grill | Foster EcoPro | vacuum packer | conveyor toaster
    says: it's the {} | I was on the {} | the asset's a {} | working on their {}
    answers: |
      they logged it as the microwave but it's the {} | the {}, round the back | an ancient {}
    changes: |
      it was the {}, sorry | put the {} instead of the {old}
  fault:
    kind: text
    aka: cause | diagnosis
    about: the fault that was found
    asks: What was the fault? | What did you find?
    values: a blocked drain | limescale | a burnt out contact | low gas pressure | a loose neutral | user error | a seized bearing | water ingress | a refrigerant leak | grease build-up | a chewed cable | a tripped overload | corrupt firmware | general wear and tear | a bent hinge | an earth fault
    says: the fault was {} | it was down to {} | I found {} | caused by {}
    answers: |
      they said it was the timer but it was {} | {}, same as last time | best guess is {}
    changes: |
      put the cause as {} | it was {} rather than {old}
  partsUsed:
    kind: list
    aka: fitted | consumed
    about: parts that were fitted
    asks: What did you fit? | Any parts used?
    values: door seal | thermostat | drain pump | heating element | fan motor | 13 amp fuse | solenoid valve | drive belt | contactor | water filter | temperature probe | O-rings
    says: I fitted {} | used {} off the van | I've replaced the {} | put in new {}
    answers: |
      didn't need the compressor in the end, just {} | {}, from van stock | only {}
    changes: |
      I fitted {} as well | add {} to what I used | I never fitted the {old} | the {old} went back on the van | it was {} I used, not {old}
  partsNeeded:
    kind: list
    aka: to_order | spares
    about: parts to be ordered
    asks: What do you need ordering? | Which spares?
    values: control board | fan motor | gas valve | door glass | wash arm | thermostat | igniter | pressure switch | wiring loom | display panel | castors | start capacitor
    says: I still need {} | order me {} | stores need to send {} | it's waiting on {}
    answers: |
      I've got the screws, so just {} | {}, genuine if they have it | going to need {}
    changes: |
      order {} too | stick {} on the order | cancel the {old}, found one | don't send the {old} | send {} instead of {old}
  labourMins:
    kind: number
    range: 15 240
    aka: on_site | wrench_time
    about: minutes spent working on site
    asks: How many minutes on site? | How long did the work take, in minutes?
    says: I was on site {} minutes | {} mins labour | the work took {} minutes | {} minutes on the tools
    answers: |
      should've been 10 but it took {} | {}, it was a pig to get at | call it {}
    changes: |
      labour should be {} minutes | {} on site, not {old}
  travelMins:
    kind: number
    range: 5 120
    aka: drive_time | travel
    about: minutes spent travelling
    asks: How many minutes' travel? | How long was the drive, in minutes?
    says: the drive was {} minutes | {} mins travel | took me {} minutes to get there | {} minutes on the road
    answers: |
      satnav said 4 but it was {} | {} with the roadworks | about {}
    changes: |
      travel was {} minutes actually | change the drive from {old} to {}
  signedBy:
    kind: text
    aka: customer_surname | signatory
    about: surname of the person who signed the sheet
    asks: Who signed for it? Surname will do. | Customer's surname?
    values: Hussain | McAllister | Wong | Adeyemi | Baker | Kaur | Zielinski | Costa | Llewellyn | Demir | Cook | Nakamura | Osei | Fitzgerald | Popescu | Rahman | St John | Moreau | Green | Papadakis
    says: signed by {} | Mr {} signed the sheet | the customer's surname is {} | got a signature off Ms {}
    answers: |
      Thornton had gone home so {} | {}, I think, it's a scrawl | name badge said {}
    changes: |
      the signature's from {} | it was {} who signed, not {old}
  neededBy:
    kind: date
    aka: required | return_visit
    about: day by which the parts are needed
    asks: When do you need them? | When are you going back?
    says: I need them by {} | I'm back there {} | get them to me for {} | return visit is {}
    answers: |
      I'm off on the 14th so {} | {}, the chef's going spare | {} would do
    changes: |
      I need them for {} now | going back {} instead of {old}
    any: whenever they come in
  outcome:
    kind: choice
    aka: result | close_code
    about: how the visit ended
    asks: Fixed, temporary repair or condemned? | How did you leave it?
    values:
      fixed: fixed | repaired | fully working
      temporary: temporary | patched up | part-repaired
      condemned: condemned | beyond repair | written off
    implies:
      fixed: good as new | no need to come back | couldn't get it to go wrong again after | they're cooking on it now, all sorted
      temporary: it'll hold for a week or so | cable ties and a prayer | it's going but I wouldn't call it done | enough to get them through the weekend
      condemned: it's only fit for the skip | told them to buy a new one | not worth another penny | it's never running again
    says: mark it {} | I left it {} | outcome is {} | close it as {}
    answers: |
      {}, and I've told the manager | put {} | {}, I'd say
    changes: |
      change the outcome to {} | it's {}, not {old}
  underWarranty:
    kind: bool
    aka: warranty | covered
    about: whether the machine is under warranty
    asks: Is it under warranty? | Is the manufacturer covering it?
    implies:
      true: it's still in its first year | the maker's paying | customer won't be charged, it's guaranteed | the cover hasn't run out yet
      false: it's older than I am | this one's chargeable | cover ended last spring | they were brilliant at voiding the guarantee
  workNotes:
    kind: free
    aka: summary | engineer_comments
    about: notes on the work
    asks: Any notes for the sheet? | What should the report say?
    values: |
      Stripped and cleaned, ran 3 full cycles, all within spec.
      staff keep hosing it down, have told Marco twice now
      Whoever came on the 5th left the back panel off. Refitted it and tested. Recommend a service in six months.
      needs two people next time as it has to come away from the wall
      Holding at 2 degrees when I left. Asked them to ring if it creeps up overnight.
      no parking after 8 so use the yard on Mill Lane
      Isolated and labelled. Owner is in Spain until Tuesday and wants a quote before anything else is done.
      socket behind it is scorched, they need their own electrician to look
    says: |
      for the notes, {} | put on the sheet {} | my comments: {} | the report should say {}
remarks: |
  that's my 5th call today | the M62 was a car park | they gave me a bacon roll, mind
  Daz has still got my drill | van's done 140,000 miles | I'm off to Tenerife in May
unsupported: |
  book my van in for its MOT | how much overtime have I done | send me the wiring diagram
  I need new boots | take a card payment from the customer | where's the nearest petrol station
