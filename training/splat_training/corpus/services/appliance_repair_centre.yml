intents:
  raise_complaint:
    aka: book_technician | svc_req
    about: Register a repair visit for a home appliance
    form: appliance brand age_yrs in_warranty slot_pref symptom
    reply: Your service request is registered.
    says: |
      machine is not working | please depute a technician | food is spoiling, nothing is cooling
      my {brand} {appliance} has stopped | {appliance} giving trouble, {age_yrs} years old only | send someone in {slot_pref} for {appliance}
      {brand} {appliance} dead, [bought just last month](in_warranty=true) | Need repair of {appliance}, [after office hours](slot_pref=evening) | it is making big noise, kindly check | who can fix a {brand}
  order_spare:
    aka: buy_part | spare_req
    about: Purchase a spare part
    form: part model_no brand
    reply: The part will be couriered.
    says: |
      I will fit it myself, only want the part | do you sell spares | need one {part}
      {part} for model {model_no} | is {brand} {part} in stock | courier me a {part}, {brand} {model_no}
      one small piece broke, want to buy new | replacement {part} required | parts for {model_no} | want original component only, no visit
  faq_visit_charge:
    aka: inspection_fee
    about: Asks about the visiting charge
    reply: Inspection is Rs 299, adjusted against the repair.
    says: |
      visiting charge how much | checking is free? | if I don't repair then also I must pay? | What is the inspection fee | GST extra? | labour cost | any charge for estimate
  faq_repair_guarantee:
    aka: service_warranty
    about: Asks how long repairs are guaranteed
    reply: Repairs are guaranteed for 90 days.
    says: |
      any guarantee on your work | if it fails again then what | new part is covered how long | Do you stand by the repair? | 90 days or 30 | second visit free if same fault? | assurance on service
  faq_amc:
    aka: annual_contract
    about: Asks about yearly maintenance plans
    reply: Our annual plan includes three services.
    says: |
      AMC is available? | yearly plan details | can I pay once for the full year | What does the contract include | regular servicing package | how many free services in the plan | subscription for maintenance
  technician_conduct:
    aka: escalate
    about: Unhappy with the technician's behaviour
    reply: This has been escalated.
    says: |
      your person demanded extra cash | he left grease all over the floor | very rude fellow | He was on phone the entire time | no bill was given by him | shouted at my mother | don't send that man again
slots:
  appliance:
    kind: text
    aka: product
    about: The faulty appliance
    asks: Which appliance? | What has gone wrong in the house?
    values: washing machine | fridge | microwave | geyser | dishwasher | split AC | mixer grinder | water purifier | dryer | air cooler | deep freezer
    says: |
      it is the {} | problem is in {} | our {} is faulty | regarding {}
  brand:
    kind: text
    aka: mfr
    about: Manufacturer
    asks: Which brand? | Who makes it?
    values: LG | Samsung | Whirlpool | Godrej | IFB | Bosch | Voltas | Haier | Panasonic | Bajaj
    says: |
      company is {} | {} make | it's a {} | brand {}
  age_yrs:
    kind: number
    range: 2 18
    aka: age
    about: Age in years
    asks: What is its age? | How many years have you had it?
    says: |
      {} years old | purchased {} years back | using since {} years | had it {} yrs
  in_warranty:
    kind: bool
    aka: covered
    about: Whether under warranty
    asks: Is it under warranty? | Does the maker's cover still apply?
    implies:
      true: warranty is still valid | bought just last month | I took extended cover | six months of cover are left
      false: warranty is over | cover expired long back | second hand with no papers | it will be a paid repair
  slot_pref:
    kind: choice
    aka: daypart
    about: Preferred part of day
    asks: Which slot do you prefer? | When is someone at home?
    values:
      morning: morning | forenoon
      afternoon: afternoon | mid-afternoon
      evening: evening | late evening
    implies:
      morning: before I leave for office | first thing after breakfast
      afternoon: just after lunch | post lunch before kids return
      evening: after office hours | once it is dark
    says: |
      come in the {} | {} is convenient | {} slot | I am home in {}
  symptom:
    kind: free
    aka: fault
    about: What the appliance is doing
    asks: What is the symptom? | Tell me what happens.
    values: |
      it starts and then stops after two minutes with beeping | water is collecting below it every morning | display is on but no button is responding | Since the voltage fluctuation it is totally dead | shaking very badly and giving burning type smell when run for long
    says: |
      issue is {} | what happens is {} | kindly note {} | complaint is that {}
  part:
    kind: text
    aka: spare
    about: Spare part wanted
    asks: Which part? | What do you need to replace?
    values: door gasket | drain pump | inlet hose | glass tray | remote | filter cartridge | drive belt | thermostat | knob | shelf
    says: |
      need the {} | send a {} | the {} is to be replaced | one {} please
  model_no:
    kind: code
    aka: model
    about: Model number
    asks: Model number? | What is on the back sticker?
    values: ??-%%%%? | WM%%%??
    says: |
      model {} | sticker says {} | it fits {} | mine is {}
