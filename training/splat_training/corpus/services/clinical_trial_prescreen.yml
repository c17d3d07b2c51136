intents:
  check_eligibility:
    aka: prescreen | amIEligible
    about: The person wishes to learn whether they qualify for a study.
    form: diagnosis site height_cm weight_kg tobacco prior_trial current_meds
    reply: A coordinator will review your answers.
    says: |
      do I qualify | saw your poster on the bus | I'd like to volunteer for research | nothing's worked so I'm open to experimental stuff
      I have {diagnosis} and can get to {site} | {height_cm} cm, {weight_kg} kg, {tobacco}, would you take me | My consultant suggested your {diagnosis} study. I take {current_meds}.
      [done a trial before](prior_trial=true), keen on another at {site} | I'm a {tobacco} with {diagnosis}, am I ruled out
      on {current_meds} for {diagnosis}, weigh {weight_kg} kilos, any study for me | [first time volunteering](prior_trial=false), {height_cm} cm tall, nearest is {site}
      [gave up cigarettes years ago](tobacco=former), could I join the {diagnosis} one | is {site} recruiting people on {current_meds} | hi there, {diagnosis} sufferer, {weight_kg}kg and {height_cm}cm, screen me
  withdraw_interest:
    aka: optOut | leave_registry
    about: The person wishes to leave the volunteer list.
    form: volunteer_id site
    reply: You have been removed from the list.
    says: |
      changed my mind | take me off the list | family talked me out of it | stop contacting me about studies | I no longer wish to take part
      withdraw {volunteer_id} | tell {site} I'm out | I'm {volunteer_id} at {site} and want to quit | remove volunteer {volunteer_id} please
  q_payment:
    aka: faq_stipend
    about: Whether volunteers are paid.
    reply: Volunteers receive a fixed sum per visit.
    says: |
      do I get paid | how much per visit | is there a stipend | what's in it for me moneywise | compensation? | is my time rewarded | when does the payment come
  q_travel:
    aka: faq_expenses
    about: Whether travel is refunded.
    reply: Travel is refunded against receipts.
    says: |
      is my bus fare covered | can I claim mileage | who pays parking | will you send a taxi | travel expenses? | petrol's dear, do you refund it | should I keep ticket receipts
  q_placebo:
    aka: faq_control_arm
    about: The chance of receiving a placebo.
    reply: The consent form gives the odds for each study.
    says: |
      might I get a placebo | what if it's a sugar pill | odds of the real drug? | can I choose my group | will I know which arm I'm in | what's double blind | does everyone get treatment
  q_risks:
    aka: faq_safety
    about: The risks of taking part.
    reply: A doctor explains known risks before you consent.
    says: |
      is it safe | side effects? | what if I react badly | has it been tried on humans | could it make me worse | who monitors safety | I'm nervous about being harmed
slots:
  diagnosis:
    kind: text
    aka: dx
    about: The condition to be studied.
    asks: What is your diagnosis? | Which condition do you have? | What are you being treated for?
    values: psoriasis | Parkinson's | insomnia | ulcerative colitis | eczema | long COVID | gout | endometriosis | tinnitus | type 1 diabetes | IBS | osteoarthritis
    says: |
      I have {} | diagnosed with {} | it's for my {} | living with {} | doctors say it's {}
  site:
    kind: text
    aka: studyCentre
    about: The research centre attended.
    asks: Which site? | Where could you attend? | Your nearest centre?
    values: St Luke's | Royal Infirmary | Northgate Clinic | Queen Anne Hospital | the Leeds unit | Mercy General | Riverside Research | Holloway Institute | city campus | King Edward Wing | Parkview Medical | Eastfield
    says: |
      I can attend {} | nearest is {} | at {} | {} is handy for me | my centre is {}
  height_cm:
    kind: number
    range: 148 200
    aka: ht
    about: Height in centimetres.
    asks: Your height? | How tall are you? | What do you measure in cm?
    says: |
      {} cm | I'm {} tall | height {} | I stand {} centimetres | measured {}cm
  weight_kg:
    kind: number
    range: 45 135
    aka: wt
    about: Weight in kilograms.
    asks: Your weight? | What do the scales say? | How many kilos?
    says: |
      {} kg | I weigh {} | weight {} | about {} kilos | scales say {}
  tobacco:
    kind: choice
    aka: smoking_status
    about: Smoking history.
    asks: Your tobacco history? | Do you smoke, or did you? | Which describes your smoking?
    values:
      never: never-smoker | lifelong non-smoker | person who never smoked
      former: former smoker | ex-smoker | past smoker
      current: current smoker | daily smoker | regular smoker
    implies:
      never: not one puff in my life | never touched them | wouldn't know how to light one
      former: quit when the baby came | used to, not now | hardest habit I ever broke
      current: a pack a day | I roll my own | still trying to give up
    says: |
      I'm a {} | put me down as a {} | {} here | count me as a {} | my notes say {}
  prior_trial:
    kind: bool
    aka: previousParticipant
    about: Whether they have been in a trial before.
    asks: Any prior trials? | Have you volunteered for research before? | Been in a study previously?
    implies:
      true: I've done one before | was in a vaccine study | this would be my third | I got the placebo last time | old hand at trials
      false: never done one | first time volunteering | all new to me | no previous studies | never been a guinea pig
  current_meds:
    kind: list
    aka: conmeds
    about: Medicines taken now.
    asks: Current meds? | What do you take regularly? | What is on your prescription?
    values: metformin | statins | sertraline | warfarin | insulin | omeprazole | vitamin D | methotrexate
    says: |
      I take {} | on {} | prescribed {} | my daily pills are {} | currently using {}
  volunteer_id:
    kind: code
    values: |
      V-%%%%% | SCR%%%%
    aka: screeningNo
    about: Volunteer number.
    asks: Your volunteer ID? | What number is on our letter? | Your reference?
    says: |
      my ID is {} | volunteer {} | letter says {} | ref {} | registered under {}
