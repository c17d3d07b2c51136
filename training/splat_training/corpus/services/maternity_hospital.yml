intents:
  register_delivery:
    aka: maternity_booking | preRegister
    about: Register an expectant mother for delivery
    form: mother due_date room_class first_baby birth_partner birth_plan
    reply: Registration is done. Please carry your file at admission.
    says: |
      we want to have the baby at your hospital | delivery booking | wife is expecting, want to reserve in advance | how to register for childbirth
      due on {due_date}, need {room_class} | register {mother}, EDD {due_date} | book {room_class} for {mother} | [our first child](first_baby=true) is coming {due_date} | I am {weeks_along} weeks and want to deliver with you | {mother} will deliver there, {birth_partner} will accompany
  book_scan:
    aka: usg_appointment
    about: Schedule a pregnancy ultrasound
    form: mother scan weeks_along scan_date
    reply: The scan is scheduled.
    says: |
      need sonography | doctor has advised ultrasound | want to see how baby is growing | scan appointment please
      {scan} on {scan_date} | {weeks_along} weeks now, {scan} is pending | slot for {mother} on {scan_date} | kindly fix {scan} for {mother} | can I get ultrasound {scan_date}, due date is {due_date} | time for my {scan}
  labour_signs:
    aka: urgent_triage
    about: Mother may be in labour or needs urgent checking
    reply: Please come to the labour ward immediately.
    says: |
      water has broken | pains every five minutes | I think baby is coming | no movement since morning | she is bleeding what to do | contractions started | stomach tightening again and again very painful
  faq_visitors:
    aka: visiting_hours
    about: Who may visit and when
    reply: Two visitors are allowed from 4 to 7 pm.
    says: |
      when can relatives come | can my mother stay the night | are children allowed to see the baby | visiting timings | how many people at a time | in-laws want to come, any restriction | is a pass needed for guests
  faq_hospital_bag:
    aka: what_to_bring
    about: What to bring for the stay
    reply: Bring your reports, loose clothes and baby wear.
    says: |
      what to pack | do you provide diapers | should we carry baby clothes | bag checklist | need to bring own pillow? | which things to keep ready for admission | are gowns given
  faq_feeding_help:
    aka: lactation
    about: Support with breastfeeding
    reply: Our lactation nurse is available daily.
    says: |
      baby is not latching | milk is very less | is there a lactation consultant | nursing is painful | how often to feed newborn | who can teach me pumping | he sleeps off at the breast
slots:
  mother:
    kind: person
    aka: patient
    about: Expectant mother
    asks: Mother's name? | Who is the patient?
    says: |
      mother is {} | my wife {} is expecting | patient name {} | myself {}
  birth_partner:
    kind: person
    aka: attendant
    about: Person present at the birth
    asks: Who is the birth partner? | Who will stay with her?
    says: |
      {} will be with me | attendant is {} | allow {} inside | accompanied by {}
  due_date:
    kind: date
    aka: EDD
    about: Expected date of delivery
    asks: Due date? | When is baby expected?
    says: |
      due {} | EDD is {} | baby expected {} | doctor gave {} for delivery
  scan_date:
    kind: date
    aka: usg_dt
    about: Date of the scan
    asks: Which date for the scan? | When can you come?
    says: |
      scan on {} | we can come {} | keep the ultrasound {} | {} is convenient for sonography
  room_class:
    kind: choice
    aka: bed_category
    about: Type of room
    asks: General ward, twin sharing or private? | Which accommodation do you prefer?
    values:
      general: general ward | common ward
      twin: twin sharing | semi-private
      private: private room | single room
    implies:
      general: most economical bed | many beds in one hall is fine
      twin: one other patient is okay | two in a room
      private: we want it fully to ourselves | no sharing at all
    says: |
      we prefer {} | {} please | admit in {} | keep {}
  first_baby:
    kind: bool
    aka: primi
    about: Whether this is the first birth
    asks: Is this your first baby? | First time giving birth?
    implies:
      true: it is my first | we are new parents | never delivered before | no children so far
      false: this is my second | I have a son already | last time was caesarean | elder one was born here only
  scan:
    kind: text
    aka: scan_type
    about: Scan required
    asks: Which scan? | What has the doctor written?
    values: NT scan | anomaly scan | growth scan | dating scan | Doppler | fetal echo | viability scan | level 2 scan | 4D scan | biophysical profile
    says: |
      need {} | advised {} | it is the {} | slip says {}
  weeks_along:
    kind: number
    range: 6 40
    aka: gestation
    about: Weeks of pregnancy
    asks: How many weeks? | How far along?
    says: |
      {} weeks pregnant | week {} running | completed {} weeks | she is {} weeks
  birth_plan:
    kind: free
    aka: preferences
    about: Wishes for the birth
    asks: Any birth plan? | What should the team keep in mind?
    values: |
      I want normal delivery as far as possible | please give epidural early, I am scared of pain | Only lady doctors and nurses in the room | husband would like to cut the cord himself | keep baby on my chest straight after the birth
    says: |
      my wish is {} | kindly note {} | birth plan is {} | one request, {}
