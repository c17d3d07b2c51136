intents:
  book_fix:
    aka: new_repair | repairBooking
    about: get a phone or tablet mended
    form: handset damage drop_day backed_up
    reply: You're booked in.
    says: |
      dropped my phone | {handset} needs a {damage} repair | [glass is in bits](damage=screen) on my {handset} | can u fix it {drop_day} | my mobile's cactus
      [it went in the pool](damage=water) help | bringing a {handset} in {drop_day}, [photos are all saved](backed_up=true) | got a slot for a repair? | {handset} [dies by lunchtime](damage=battery) | kid sat on the tablet
  job_progress:
    aka: is_it_ready | repair_status
    about: check on a device left with us
    form: job_no customer
    reply: We'll text you as soon as it's off the bench.
    says: |
      is it done yet | {job_no} ready? | left my {handset} with you | {customer} here, how's my phone going | can i come get it
      did the part turn up for {job_no} | going mad without it, how much longer | checking {job_no} for {customer} | dropped it off {drop_day}, any news | you still have my phone
  faq_warranty:
    aka: guarantee
    about: how long repairs are guaranteed
    reply: Repairs are guaranteed for twelve months.
    says: |
      is the work guaranteed | what if it fails later | how long am I covered | warranty? | do you stand behind your repairs | would a second fix be free | any cover on new screens
  faq_parts:
    aka: genuine_parts
    about: whether parts are original
    reply: You can choose original or aftermarket parts.
    says: |
      are they real apple bits | oem or knockoff | will I get that unknown part warning | where do your screens come from | dont want cheap copies | is it the same quality as factory | genuine batteries?
  faq_privacy:
    aka: passcode_q
    about: whether technicians see personal data
    reply: We never open your apps, and you needn't give a passcode.
    says: |
      do you need my pin | will anyone look at my pics | got private stuff on there | can it stay locked | should I log out of my bank first | who sees my files | not comfy giving my passcode
  bad_repair:
    aka: rework_complaint
    about: a finished repair is faulty
    reply: Sorry. Bring it back and we'll redo it free.
    says: |
      new screen is lifting already | worse than before you touched it | face id stopped after your fix | paid and it's still broken | theres dust under the glass you fitted | lasted two days | you scratched the back
slots:
  handset:
    kind: text
    aka: model
    about: device model
    asks: Which handset? | What have you got?
    values: iPhone 13 | galaxy s22 | Pixel 7a | iPad Air | oneplus 9 | iPhone 15 Pro Max | Moto G | Redmi Note 12 | Z Flip | oppo reno | iphone se
    says: |
      it's a {} | model is {} | I've got the {} | phone's a {}
  damage:
    kind: choice
    aka: fault
    about: what needs repair
    asks: What's the damage? | What's wrong with it?
    values:
      screen: screen | display
      battery: battery | power cell
      water: water | liquid
      port: charging port | socket
    implies:
      screen: cracks all over the front | green lines down the picture
      battery: won't hold charge | shuts off at 30 percent
      water: fell in the loo | spilled beer on it
      port: the cable falls out | have to wiggle the lead
    says: |
      it's a {} job | {} problem | needs a {} repair | {} damage
  drop_day:
    kind: date
    aka: dropoff
    about: day it is handed in
    asks: Which day is drop off? | When can you come by?
    says: |
      I'll bring it {} | dropping off {} | can come in {} | handing it over {}
  collect_day:
    kind: date
    aka: pickup
    about: day it is wanted back
    asks: Which day will you collect? | When do you need it back?
    says: |
      need it back {} | picking up {} | have it done by {} | I'll fetch it {}
  backed_up:
    kind: bool
    aka: has_backup
    about: whether the data is backed up
    asks: Is it backed up? | Is your stuff saved elsewhere?
    implies:
      true: it's all in iCloud | synced last night | copied everything to my laptop | I have a backup
      false: never backed it up | my only copy of the baby photos is on it | cloud's been full for a year | nothing's saved
  job_no:
    kind: code
    aka: docket
    about: repair reference
    asks: Job number? | What's on your docket?
    values: J%%%%% | RP-%%%%
    says: |
      job {} | docket says {} | repair ref {} | my slip has {}
  customer:
    kind: person
    aka: name
    about: name on the job
    asks: Customer name? | Who's it under?
    says: |
      it's under {} | I'm {} | name's {} | booked as {}
