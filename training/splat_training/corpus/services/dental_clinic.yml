intents:
  schedule_visit:
    aka: bookDentist | appt_new
    about: Set up a routine dental visit
    form: patient_nm procedure visit_dt visit_tm sedation
    reply: You're scheduled.
    says: |
      haven't had my teeth looked at in years | need a dentist appointment | got your six month reminder card | I'm due
      {procedure} on {visit_dt} | book {patient_nm} for a {procedure} | anything {visit_dt} around {visit_tm} | I need a {procedure} and [want to be knocked out](sedation=true) | last came {last_visit}, can I get in {visit_dt} | {visit_tm} for {patient_nm} if possible
  dental_emergency:
    aka: urgent_pain | toothache
    about: Get seen urgently for pain or injury
    form: patient_nm tooth pain_score what_happened
    reply: Come straight in, we'll fit you in.
    says: |
      my tooth is killing me | face is swollen, help | emergency!! | can't sleep it's throbbing so bad
      cracked my {tooth} | pain is a {pain_score} out of ten, need someone now | {patient_nm} knocked out a {tooth} | {tooth} is agony, like a {pain_score} | [one right at the back](tooth=molar) just snapped | {patient_nm} is bleeding from the gum and it won't stop
  faq_aftercare:
    aka: post_op
    about: What to do after dental treatment
    reply: Stick to soft foods and avoid straws for a day.
    says: |
      when can I eat again | ok to smoke after having one pulled | how long till the numbness goes | should I rinse with salt water | can I brush near the stitches | aftercare tips | coffee allowed after today's work?
  faq_payment_plan:
    aka: financing
    about: Spreading the cost of treatment
    reply: We offer interest-free plans over twelve months.
    says: |
      can I pay in installments | no way I can cover that at once | do you finance | monthly option? | is there interest if I split it | how much is due up front | any way to spread the bill
  faq_kids:
    aka: pediatric
    about: Whether children are treated
    reply: We see children from their first tooth.
    says: |
      do you see toddlers | what age should a baby start | good with scared kids? | is there a pediatric dentist | do milk teeth need checking | can the whole family come, little ones too | do you treat under fives
  billing_dispute:
    aka: overcharged
    about: Disagrees with a bill
    reply: Our office manager will review your statement.
    says: |
      you billed me twice | this is way more than the quote | I never had those xrays | what's this extra charge | I already paid that invoice | statement is wrong | why am I getting a missed visit fee when I came
slots:
  patient_nm:
    kind: person
    aka: name
    about: Patient to be seen
    asks: Patient's name? | Who's coming in?
    says: |
      it's for {} | this is {} | chart is under {} | patient {}
  procedure:
    kind: text
    aka: tx_type
    about: Treatment wanted
    asks: Which procedure? | What do you need done?
    values: cleaning | checkup | filling | crown | root canal | whitening session | night guard fitting | veneer consult | denture reline | deep scaling
    says: |
      I need a {} | coming for a {} | was told to get a {} | just a {}
  visit_dt:
    kind: date
    aka: apptDay
    about: Date of the coming visit
    asks: What date works? | When would you like to come?
    says: |
      I can come {} | schedule it {} | next visit on {} | I'm off work {}
  last_visit:
    kind: date
    aka: prev_dt
    about: Date of the previous visit
    asks: When was your last visit? | When did a dentist last see you?
    says: |
      last came {} | previous checkup was {} | haven't been since {} | was last seen {}
  visit_tm:
    kind: time
    aka: apptTime
    about: Time of the visit
    asks: What time? | When in the day?
    says: |
      at {} | around {} | {} is best | the {} opening
  sedation:
    kind: bool
    aka: wants_sedation
    about: Whether sedation is wanted
    asks: Do you want sedation? | Would you like something to relax you?
    implies:
      true: sedate me please | give me the laughing gas | I don't want to be awake for it | I panic unless I'm put under
      false: no sedation | numbing is enough | I want to stay alert | skip the gas, I'm driving
  tooth:
    kind: choice
    aka: which_tooth
    about: Tooth affected
    asks: Which tooth? | Where does it hurt?
    values:
      front: front tooth | top incisor
      molar: molar | back tooth
      wisdom: wisdom tooth | third molar
    implies:
      front: the one you see when I smile | right in the middle
      molar: the big one I chew with | a grinder near my cheek
      wisdom: the new one pushing through at the very end | the last one that never came in fully
    says: |
      it's my {} | the {} hurts | problem is a {} | my {} on the left
  pain_score:
    kind: number
    range: 1 10
    aka: pain_lvl
    about: Pain from one to ten
    asks: Pain from 1 to 10? | How bad is it?
    says: |
      {} out of ten | pain's a {} | I'd rate it {} | hurts like a {}
  what_happened:
    kind: free
    aka: description
    about: How the problem started
    asks: What happened? | How did it start?
    values: |
      bit an olive pit and heard a crunch | Took an elbow to the mouth playing basketball | started as a twinge with cold drinks and now it never stops | old filling fell out while I was flossing | woke up with a lump on the gum and a foul taste
    says: |
      what happened was {} | so basically {} | it began like this, {} | tell the dentist {}
