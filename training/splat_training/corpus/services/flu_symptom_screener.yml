intents:
  start_screening:
    aka: selfCheck | sx_assess
    about: Run the cold and flu self-assessment
    form: symptoms severity age days_ill fever condition medicine
    reply: Your answers have gone to the nurse. Call emergency services if breathing gets hard.
    says: |
      i feel awful | think I'm coming down with something | do I need to see a doctor | start the checker
      {symptoms} for {days_ill} days | I'm {age} with {condition} and now I've got {symptoms} | {severity} {symptoms}, [burning up too](fever=true)
      took {medicine} but still have {symptoms}, is it flu | Hello, {age} years old, been ill {days_ill} days, [can't get out of bed](severity=severe)
      [no temperature](fever=false) just {symptoms}, should I worry | everyone at work's sick and now me, {days_ill} days in, pretty {severity}
      because of my {condition} I want this checked, it's {severity} so far | day {days_ill} of being sick and {medicine} does nothing | age {age}, {symptoms}, on {medicine}, history of {condition}
  nurse_callback:
    aka: callMe | rn_call
    about: Ask for a nurse to phone
    form: phone severity
    reply: A nurse will ring you.
    says: |
      can a nurse ring me | rather talk to someone medical | typing's too much, phone me | I want a callback | need to hear it from a real nurse
      call me on {phone} | nurse please, {phone}, it's {severity} | it's {severity} but I'd like a call | have someone dial {phone}
  faq_contagious:
    aka: ask_spread
    about: How long flu is catching
    reply: Flu is most catching in the first few days.
    says: |
      how long am I contagious | can my partner catch it | is it airborne | when do I stop being infectious | will I give it to the baby | how does it spread | catching before symptoms show?
  faq_sick_note:
    aka: ask_work_letter
    about: Getting a note for work
    reply: Your own doctor issues sick notes.
    says: |
      can I get a sick note | boss wants proof | do you issue certificates | need a letter for school | will HR accept this result | who signs me off | doctors note?
  faq_vaccine:
    aka: ask_flu_shot
    about: Where to get vaccinated
    reply: Most pharmacies offer the flu shot.
    says: |
      where do I get the jab | flu shot near me | too late to vaccinate? | is the vaccine free | do chemists do the injection | when's this year's shot out | who can be immunised
  faq_confidential:
    aka: ask_privacy
    about: Who sees the answers
    reply: Only the nursing team.
    says: |
      who sees my answers | is this anonymous | does it go on my record | will my employer find out | do you store this | is it confidential | you selling my health data?
slots:
  symptoms:
    kind: list
    aka: sx
    about: current symptoms
    asks: What symptoms? | What's bothering you? | What have you noticed?
    values: a dry cough | sore throat | runny nose | body aches | headache | nausea | no sense of smell | earache
    says: |
      I've got {} | suffering with {} | woke up with {} | mainly {} | it started with {}
  severity:
    kind: choice
    aka: howBad
    about: how bad it feels
    asks: What's the severity? | How bad is it? | Mild, moderate or severe?
    values:
      mild: mild | slight | minor
      moderate: moderate | middling | medium
      severe: severe | intense | extreme
    implies:
      mild: barely notice it | still doing everything as normal | more annoying than anything
      moderate: slowing me down but I cope | had to skip a few things | not great, not terrible
      severe: worst I've ever felt | can't stand up | sickest I've been in my life
    says: |
      it's {} | I'd call it {} | feels {} | pretty {} | {} so far
  age:
    kind: number
    range: 18 90
    aka: pt_age
    about: age in years
    asks: Your age? | How old are you? | How many years old?
    says: |
      I'm {} years old | age {} | just turned {} | {} y/o | aged {}
  days_ill:
    kind: number
    range: 2 16
    aka: duration
    about: days since it began
    asks: How many days ill? | How long has it gone on? | Days since onset?
    says: |
      for {} days | began {} days ago | this is day {} | {} days now | sick {} days running
  fever:
    kind: bool
    aka: high_temp
    about: whether they have a fever
    asks: Any fever? | Is your temperature raised? | Are you running hot?
    implies:
      true: I'm feverish | burning up | thermometer reads way high | forehead's on fire | got a temperature
      false: no fever | temp is normal | forehead feels cool | thermometer says I'm fine | haven't run hot at all
  condition:
    kind: text
    aka: comorbidity
    about: long-term condition
    asks: Any existing condition? | What else are you treated for? | Anything in your medical history?
    values: asthma | type 2 diabetes | COPD | high blood pressure | Crohn's | kidney disease | lupus | heart failure | epilepsy | MS | sickle cell | rheumatoid arthritis
    says: |
      I live with {} | history of {} | diagnosed with {} | long-term {} | I'm treated for {}
  medicine:
    kind: text
    aka: meds_taken
    about: remedy already tried
    asks: Which medicine have you tried? | Taken anything for it? | What remedy so far?
    values: paracetamol | Tylenol | ibuprofen | Lemsip | NyQuil | cough syrup | Sudafed | honey and lemon | aspirin | Strepsils | Dolo 650 | nasal spray
    says: |
      took {} | been on {} | tried {} | dosing with {} | had some {} earlier
  phone:
    kind: phone
    aka: callback_no
    about: number to call
    asks: Phone number? | Where can we reach you? | What should the nurse dial?
    says: |
      ring {} | I'm on {} | my number's {} | reach me at {} | mobile {}
