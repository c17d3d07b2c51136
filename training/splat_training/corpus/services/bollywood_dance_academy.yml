intents:
  take_admission:
    aka: batch_enrol | newAdmission
    about: Student wishes to take admission in a dance batch
    form: stud_name dance_style batch_time branch trained_before
    reply: Admission is confirmed. Kindly come ten minutes early.
    says: |
      I want to take admission | two left feet, please do something | interested to join dance class | seat is there in new batch?
      Myself {stud_name}, want to join {dance_style} | {dance_style} batch at {batch_time} in {branch}, pls enrol me | I stay near {branch} and can come {batch_time} after office
      kindly admit my daughter {stud_name}, [she has learnt 3 years already](trained_before=true) | [total fresher](trained_before=false) but want to learn {dance_style}
      Good morning, {stud_name} this side. Want {dance_style} at {branch}, {batch_time} batch, [never took class before](trained_before=false)
      want to learn [the steps for Navratri nights](dance_style=garba), {branch} centre | one seat {batch_time} for {stud_name} | friend told your {branch} studio is best so joining for {dance_style} | can i join {dance_style} at {batch_time}
  shift_batch:
    aka: change_timing | batchTransfer
    about: Existing student wants another batch timing
    form: roll_no old_time batch_time shift_reason
    reply: Your batch is shifted from next week.
    says: |
      need to change my batch | timing is clashing with tuition | always reaching late, any other slot for me | pls shift me
      shift me from {old_time} to {batch_time} | roll no {roll_no}, want {batch_time} instead | {old_time} is not suiting me now
      can I come {batch_time} rather than {old_time}? ID {roll_no} | batch transfer for {roll_no}
  fees_enquiry:
    aka: ask_fee
    about: Enquiry about monthly fees
    reply: Rs 2,000 per month for eight classes.
    says: what is the fees | monthly charges? | fee structure pls | how much for quarterly | any registration amount is there | sibling discount available? | kitna per month
  demo_enquiry:
    aka: ask_trial
    about: Enquiry whether a trial class is given
    reply: First class is a free demo.
    says: demo class is there? | can I try once before paying | is trial free | may I sit and see one class | want to check teaching first | do you give sample session | one day trial possible
  annual_show:
    aka: ask_stage
    about: Enquiry about stage performance chances
    reply: All students perform at our January showcase.
    says: will we get to perform on stage | when is annual day | do students go for competitions | any showcase | beginners also get stage chance? | parents can see the function? | is there a recital
  certificate_enquiry:
    aka: ask_exams
    about: Enquiry about exams and certificates
    reply: Classical students can sit graded exams yearly.
    says: do you give certificate | any exams are conducted | is it affiliated to a board | can I get diploma | will it be valid for college quota | graded levels are there? | proof of course completion we get?
slots:
  stud_name:
    kind: person
    aka: student
    about: Name of the student
    asks: Student's name please? | Who will be joining? | Your good name?
    says: myself {} | student name is {} | admission for {} | I am {} | register as {}
  dance_style:
    kind: choice
    aka: form_of_dance
    about: Dance form to be learnt
    asks: Which style? | What would you like to learn? | Bollywood, Kathak, Bhangra or Garba?
    values:
      bollywood: Bollywood | filmi | Bolly freestyle
      kathak: Kathak | classical kathak | Lucknow kathak
      bhangra: Bhangra | Punjabi bhangra | bhangra beats
      garba: Garba | dandiya | raas garba
    implies:
      bollywood: like in the movies | latest hook steps from songs | I want to dance like Hrithik
      kathak: the most classical one | with ghungroo and spins | what Birju Maharaj did
      bhangra: the one with dhol | folk dance of Punjab | shoulders and balle balle
      garba: for Navratri | the Gujarati circle one | with the sticks
    says: I want to learn {} | style is {} | put me in {} | interested in {} only | the {} class
  batch_time:
    kind: time
    aka: preferred_slot
    about: Batch timing wanted
    asks: Which batch time do you want? | When can you come? | Preferred slot?
    says: I want the {} batch | can come at {} | new timing {} | give me {} | prefer {} slot
  old_time:
    kind: time
    aka: current_slot
    about: Batch timing attended at present
    asks: What is your present time? | When do you come now? | Current batch?
    says: presently I come at {} | my current batch is {} | old timing {} | till now attending {} | remove me from {}
  branch:
    kind: text
    aka: centre
    about: Studio location
    asks: Which branch? | Where do you want to attend? | Nearest centre?
    values: Andheri West | Powai | Thane | Bandra | Vashi | Borivali | Dadar | Chembur | Malad | Ghatkopar | Lower Parel | Mira Road
    says: branch is {} | I stay near {} | at {} centre | nearest is {} | will attend in {}
  trained_before:
    kind: bool
    aka: has_training
    about: Whether the student had dance training earlier
    asks: Have you trained before? | Any earlier classes? | Did you ever learn from a teacher?
    implies:
      true: I have trained earlier | did five years under a guru | my arangetram is done | was in another academy till March | took classes all through school
      false: no training at all | I am a fresher | only danced in baraats | this will be my first class ever | just copied from YouTube
  roll_no:
    kind: code
    values: DA%%%% | ??-%%%
    aka: student_id
    about: Roll number
    asks: Roll number? | What is printed on your card? | Student ID please?
    says: roll no {} | my ID is {} | card shows {} | student number {} | I am registered under {}
  shift_reason:
    kind: free
    aka: remarks
    about: Why the change is needed
    asks: Reason for the shift? | Why is it not suiting? | What has changed?
    values: office timing changed | maths tuition is at same time till boards get over | too much traffic in that hour | my friend is in other batch and we share the auto | nobody is there to drop her | it gets dark and parents are not allowing | batch is too crowded, cannot see the mirror also | college practicals have started
    says: reason is {} | because {} | actually {} | the issue is {} | asking since {}
