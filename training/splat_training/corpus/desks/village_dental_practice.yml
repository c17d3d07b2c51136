intents:
  patient.register:
    aka: join the practice
    about: wants to become a patient
    says: |
      I'd like to register as a new patient | just moved to the village and haven't got a dentist | leaving my old practice, can you take me on | room on your books for a family of 4?
  patient.deregister:
    aka: leave the practice
    about: wants to stop being a patient
    says: |
      Please deregister me | We're emigrating in March so you can give our places to another family for good. | I've registered elsewhere, take me off your books | not your patient any more, remove me
  patient.update_address:
    aka: new home details
    about: has a new postal address
    says: |
      I need to update my address | your letters are still going to my old flat | staying registered with you but we now live at 8 Elm Close | new postcode is BA3 4QT
  records.transfer:
    aka: send notes to another dentist
    about: wants notes sent to another practice
    says: |
      Can you transfer my records to my new dentist? | Smile Studio in Bath say they need my history from you | the orthodontist wants my x-rays sent over | forward my notes to Dr Shah pls
  checkup.book:
    aka: arrange routine exam
    about: wants a routine examination
    says: |
      Book me a check-up please | nothing hurts but it's been two years and someone should have a look | not the hygienist, I want my six monthly with the dentist | routine exam, any morning
  checkup.price:
    aka: routine exam cost
    about: what an examination costs
    reply: An examination is forty-eight pounds.
    says: |
      How much is a check-up? | what would I pay just to have them looked at | before I book, what's the exam fee | private exam cost
  hygienist.book:
    aka: arrange scale and polish
    about: wants a cleaning visit
    says: |
      I want to see the hygienist | loads of tartar behind my bottom teeth, can I come and get it scraped | had my checkup and was told to come back for a clean | scale n polish friday?
  hygienist.price:
    aka: scale and polish cost
    about: what a cleaning costs
    says: |
      What does the hygienist charge? | is a proper clean still 55 or has it gone up | is the scale and polish extra on top of the checkup price | airflow how much
  appointment.cancel:
    aka: call off visit
    about: drops a booked visit
    says: |
      Cancel my appointment on the 4th | Ben won't be coming in Monday after all, and we'll leave it for now | scrub the hygienist I booked | free up my 9.20, don't need it
  appointment.move:
    aka: pick another date
    about: wants a different time
    says: |
      Could I move my appointment? | it clashes with her maths exam, is there anything after school | don't cancel the filling, just make it a week later | 11am instead of 9?
  appointment.confirm_time:
    aka: when am I due in
    about: asks when the booked visit is
    says: |
      Can you confirm my appointment time? | calendar just says dentist Thursday and I've no idea when | is my checkup this week or next | when am i in
  emergency.toothache:
    aka: urgent dental pain
    about: has bad tooth pain
    says: |
      I have terrible toothache and need to be seen | up all night, whole jaw throbbing, ibuprofen isn't touching it | nothing's broken but the back molar is agony | PAIN please today
  emergency.broken_tooth:
    aka: chipped or snapped tooth
    about: a tooth has been damaged
    says: |
      I've broken a tooth | son came off his scooter and half his front one is on the pavement | no toothache yet but a corner has snapped off | bit an olive stone, molar split
  filling.fell_out:
    aka: lost restoration
    about: a filling has come out
    says: |
      My filling has fallen out | the silver bit came away in a toffee and now there's a hole | tooth isn't broken, it's the filling you did in May that's gone | lost an amalgam
  filling.price:
    aka: cavity repair cost
    about: what a filling costs
    says: |
      How much is a filling? | she found two cavities, what will sorting them come to | is a white filling cheaper than a crown, what's it cost | composite price
  crown.ready_yet:
    aka: cap back from lab
    about: asks whether the crown has arrived
    says: |
      Is my crown ready yet? | had this temporary cap three weeks, any news on the real one | before I book the fitting has the crown come in | porcelain one back?
  crown.loose:
    aka: cap wobbling
    about: a crown is moving or has come off
    says: |
      My crown is loose | the cap you glued on rocks when I chew | it's not a filling, the whole gold cover lifts off | crown came off flossing
  extraction.aftercare:
    aka: advice after tooth removal
    about: what to do after a tooth is taken out
    reply: Soft food, and no rinsing for a day.
    says: |
      What should I do after my extraction? | had it pulled at ten, can I have a cup of tea yet | appointment was this morning, wisdom tooth out, when can I rinse | how long do i keep the gauze in
  whitening.enquiry:
    aka: bleaching options
    about: asks about making teeth whiter
    says: |
      Do you offer whitening? | years of coffee have left them yellow and I want them a few shades brighter | hygienist said I could ask about bleaching trays | do u do Enlighten or Zoom
  braces.enquiry:
    aka: straightening options
    about: asks about straightening teeth
    says: |
      Do you do adult braces? | my front two overlap and I hate smiling in photos | less bothered about whitening, I want them straight | invisalign?
  sedation.options:
    aka: help for nervous patients
    about: what can be done for fear of treatment
    says: |
      Do you offer sedation? | I shake at the sound of the drill and don't think I can sit through it | can I be put under for the extraction | gas and air available?
  plan.join:
    aka: start monthly membership
    about: wants the monthly dental plan
    says: |
      I want to join the dental plan | can I go on that thing where the routine visits come out monthly | already registered, now add me to the membership | sign us both up for the £16 a month
  plan.cancel:
    aka: end monthly membership
    about: wants to stop the monthly plan
    says: |
      Cancel my dental plan | money's tight, I'd rather go back to paying each time | keep my appointment but end the membership | stop the monthly £16
  bill.instalments:
    aka: spread treatment cost
    about: wants to pay a large bill in parts
    says: |
      Can I pay my bill in instalments? | I can't find 900 all in one go | could the crown be split over three months | half now half in feb?
  bill.overcharged:
    aka: wrong amount taken
    about: was charged too much
    says: |
      I think I've been overcharged | was told 70 in the chair and reception took 140 | bill shows two fillings and I only had one | paid for xrays i never had
  complaint.staff:
    aka: rude team member
    about: unhappy with how they were treated
    says: |
      I want to complain about a member of staff | the woman on the desk rolled her eyes and read my business out to the whole room | the hygienist was so rude to my mother | Dr Lane shouted at my 6 year old
  practice.hours:
    aka: opening times
    about: when the practice is open
    reply: Weekdays, half past eight until five.
    says: |
      What hours is the practice open? | do you shut for lunch | not after an appointment, just is reception open Saturdays | closing time today
  practice.wheelchair_access:
    aka: step-free entry
    about: whether the building is accessible
    reply: We have a ramp and a ground-floor surgery.
    says: |
      Is there wheelchair access? | Dad can't manage stairs at all | can a patient get a mobility scooter through your door | lift or ramp?
unsupported: |
  do you sell electric toothbrushes | can you do botox | is the dental nurse job still going | when do babies start teething | could someone give a talk at our school | I need a sick note for work
