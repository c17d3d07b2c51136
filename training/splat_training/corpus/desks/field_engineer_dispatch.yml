intents:
  ListTodaysJobs:
    aka: daily_run_sheet
    about: the day's assigned visits
    says: |
      list today's jobs | just got in the van, what have you got for me | how many customers am I seeing today | run sheet
  JobSiteDirections:
    aka: navigate_to_address
    about: finding the site
    says: |
      directions to the job site | satnav's dumped me in a field, where is this farm | which turning for the customer's house | route to Unit 9 Mill Lane
  SiteAccessCode:
    aka: gate_or_keysafe_number
    about: the code to get in
    says: |
      what's the site access code | there's a keypad on the gate and nothing in my notes | customer said use the key safe, what number | plant room PIN
  SiteServiceHistory:
    aka: previous_visit_notes
    about: earlier work at the address
    says: |
      show the service history for this site | has one of us been out to this boiler before | what parts did the last engineer fit here | past visits 14 Elm Rd
  MarkArrived:
    aka: check_in_on_site
    about: recording arrival
    says: |
      mark me as arrived | just pulled up outside, start the clock | was running late but I'm here now | on site 10:42
  RunningLate:
    aka: warn_of_delay
    about: the engineer will be late
    says: |
      I'm running late | M6 is at a standstill, let Mrs Patel know | won't have arrived till half two, tell them | 40 mins behind
  CustomerNotHome:
    aka: no_answer_at_door
    about: nobody is at the property
    says: |
      customer's not home | knocked three times, curtains shut, no car | Arrived on time and nobody's in | no answer, carded it
  CustomerRefusedWork:
    aka: client_declined_job
    about: the customer will not let work go ahead
    says: |
      customer refused the work | she doesn't want holes drilled and told me to pack up | he's home but says he no longer wants the meter | tenant said no to install
  AbusiveCustomer:
    aka: threatening_client
    about: aggression towards the engineer
    says: |
      customer is being abusive | bloke's screaming in my face and says he'll hit me | I refused to do a freebie and got racial slurs | threatened at no. 22
  UnsafeSite:
    aka: hazard_stop_work
    about: physical danger at the site
    says: |
      this site is unsafe | looks like asbestos all round the flue, not touching it | only access is over a rotten roof | bare live wires, flooded cellar
  CloseJob:
    aka: mark_work_complete
    about: finishing a job
    says: |
      close this job | all fixed, tested and tidied, I'm off | photos are uploaded so mark it complete | 5521 done
  ReopenJob:
    aka: undo_completion
    about: opening a closed job again
    says: |
      reopen job 7730 | hit complete on the wrong one, I haven't even been there | closed it too soon, need back in | undo finish
  ReassignJob:
    aka: pass_to_other_engineer
    about: giving a job to someone else
    says: |
      reassign this job | I'm not gas qualified so somebody else will have to take it | Dan's closer, give him my 3 o'clock | take the Harrow one off me
  BookFollowUpVisit:
    aka: schedule_return
    about: arranging to come back
    says: |
      book a follow up visit | can't finish today, need to come back for two hours | put me here again Thursday once the part's in | return trip needed
  RequestSecondEngineer:
    aka: extra_pair_of_hands
    about: asking for on-site help
    says: |
      send a second engineer | this thing weighs 80 kilos, I can't lift it alone | don't reassign it, just send someone to foot the ladder | two man job, who's near
  UploadJobPhotos:
    aka: attach_pictures
    about: adding pictures to a job
    reply: Tap the camera on the job.
    says: |
      how do I upload job photos | took before and after shots, where do they go | want to attach a pic of the part I fitted | add images to 6610
  PhotoUploadFailed:
    aka: pictures_not_syncing
    about: pictures will not send
    says: |
      photo upload failed | my pics get to 99% then throw an error | can't close out because the images won't sync | shots stuck in outbox
  OrderPart:
    aka: request_spare
    about: ordering a spare
    says: |
      order a part | pump's seized, get me a new one sent | none in van stock so send out a fan | 2x Vaillant 178978 pls
  TrackPartOrder:
    aka: where_is_my_spare
    about: progress of an ordered spare
    says: |
      track my part order | that valve I asked for Monday, has it shipped | is the PCB arriving before my follow up visit | eta on compressor
  CheckPartInStock:
    aka: depot_availability
    about: whether a depot holds a spare
    says: |
      is this part in stock | have Croydon got any 22mm valves on the shelf | not ordering yet, just how many thermostats do we hold | any igniters at depot
  ReturnUnusedPart:
    aka: send_spare_back
    about: sending back a spare not needed
    says: |
      return an unused part | turned out to be a fuse, so this motor's still in its box and I don't need it | ordered two, used one, where does the other go | surplus router to hand back
  EquipmentManual:
    aka: technical_documentation
    about: manuals and diagrams
    says: |
      send me the equipment manual | never seen this model, got a wiring diagram? | need the install guide with the exploded parts drawing | Daikin FTXM35 pdf
  VanBreakdown:
    aka: vehicle_wont_go
    about: the van has failed
    reply: Call fleet recovery from a safe spot.
    says: |
      van's broken down | on the hard shoulder with steam pouring out the bonnet | no accident, the Transit just won't start | clutch gone, need a tow
  VanAccident:
    aka: vehicle_collision
    about: the van was in a collision
    says: |
      had an accident in the van | someone went into the back of me at the lights | reversed into the customer's wall | pranged the Vivaro
  BookVanService:
    aka: routine_vehicle_maintenance
    about: routine van maintenance
    says: |
      book my van in for a service | coming up on 30,000 miles and the spanner light's on | van's running fine but due an oil change | MOT slot
  ToolsStolen:
    aka: kit_theft
    about: theft of tools
    says: |
      my tools have been stolen | came out this morning, door peeled open, drills all gone | someone nicked my tester from the site | Makita set robbed
  OnCallRota:
    aka: standby_schedule
    about: who covers out of hours
    says: |
      show the on call rota | is it me covering emergencies this weekend | which engineer has standby tonight | my next callout week
  OnCallAllowance:
    aka: standby_pay
    about: pay for being on call
    reply: Standby pays 25 a night.
    says: |
      how much is the on call allowance | what do I earn for sitting by the phone all weekend | does the Christmas rota pay more for standby | standby rate
unsupported: |
  nearest greggs | how much holiday have I got | I want to go part time | football scores | where's my P60 | can my nephew get a job here
