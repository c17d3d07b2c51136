intents:
  vet_visit:
    aka: book_exam | see_vet
    about: Owner wants a pet examined
    form: pet kind_of_pet signs eating exam_day
    reply: You're on the schedule.
    says: |
      my pet isn't acting right | need a vet appt | can the doctor look at her | something's off with him
      {pet} has {signs} | my {kind_of_pet} needs an exam {exam_day} | can I bring {pet} in {exam_day} | {kind_of_pet} with {signs}, [won't touch food](eating=false) | worried about {pet}, he's {age} and slowing down | noticed {signs} since the weekend, can you see us
  pet_med_refill:
    aka: rx_request
    about: Owner needs more of a pet's medicine
    form: pet medicine weight_lb
    reply: It'll be at the front desk tomorrow.
    says: |
      out of his pills | refill please | last dose is tonight | need another box of the chewables
      more {medicine} for {pet} | {medicine} for a {weight_lb} lb {kind_of_pet} | {pet} is almost out | can you renew the {medicine} | running low on {medicine}, she's {weight_lb} pounds now | reorder what {pet} takes
  ate_something:
    aka: poison_emergency
    about: Pet swallowed something dangerous
    reply: Come in right now and bring the packaging.
    says: |
      he ate a whole bar of chocolate | got into the rat bait | swallowed a sock!! | she chewed my ibuprofen bottle | licked antifreeze what do I do | just gobbled a bunch of grapes | think she's been poisoned
  faq_spay_neuter:
    aka: ask_fixing
    about: Questions about spaying and neutering
    reply: We recommend it from six months. It is a day surgery.
    says: |
      when should he get fixed | how much is a spay | before or after first heat? | is the snip an overnight thing | will neutering calm him | don't want any litters, options? | recovery time for spaying
  faq_end_of_life:
    aka: euthanasia_info
    about: Questions about putting a pet to sleep
    reply: We're so sorry. We can do this here or at your home.
    says: |
      how do I know when it's time | can you put her to sleep at home | will he feel anything at the end | can I hold her when she goes | do you arrange cremation | we need to talk about saying goodbye | euthanasia cost
  faq_microchip:
    aka: ask_chip
    about: Questions about microchips
    reply: Chipping takes a minute and costs $45.
    says: |
      do you microchip | does the chip hurt | is it like a GPS | how do I update the chip address | can you scan one for me | want permanent ID in case he gets lost | chip price
slots:
  pet:
    kind: text
    aka: patient_name
    about: the pet's name
    asks: Pet's name? | Who's the patient?
    values: Max | Bella | Gizmo | Oreo | Captain | Noodle | Sadie | Thor | Kiwi | Hazel | Meatball
    says: |
      name's {} | it's for {} | she's called {} | chart's under {}
  kind_of_pet:
    kind: choice
    aka: species
    about: species of the pet
    asks: What kind of pet? | Dog, cat, bird or reptile?
    values:
      dog: dog | puppy
      cat: cat | kitten
      bird: bird | pet bird
      reptile: reptile | lizard
    implies:
      dog: she's a labrador | a dachshund
      cat: he's a maine coon | a siamese
      bird: a cockatiel | an african grey
      reptile: a ball python | he's a bearded dragon
    says: |
      I have a {} | it's a {} | for my {} | he's a {}
  signs:
    kind: list
    aka: symptoms
    about: symptoms seen
    asks: What signs have you seen? | What's going on?
    values: vomiting | diarrhea | a limp | itchy skin | sneezing | weight loss | a lump | runny eyes | bad breath
    says: |
      she has {} | I've noticed {} | symptoms are {} | dealing with {}
  eating:
    kind: bool
    aka: appetite_ok
    about: whether the pet is eating normally
    asks: Are they eating normally? | Is their appetite OK?
    implies:
      true: eating fine | cleaned the bowl this morning | still begs for treats | hungry as ever
      false: not eating | hasn't touched dinner | turns away from even chicken | bowl's been full two days
  exam_day:
    kind: date
    aka: appt_dt
    about: day of the exam
    asks: Which day? | When can you come in?
    says: |
      we can come {} | {} works | book it {} | exam on {}
  age:
    kind: number
    range: 2 19
    aka: age_yrs
    about: age in years
    asks: Their age? | How old are they?
    says: |
      {} years old | she's {} years | just turned {} | age {}
  weight_lb:
    kind: number
    range: 2 120
    aka: wt
    about: weight in pounds
    asks: Weight in pounds? | How heavy are they?
    says: |
      {} pounds | weighs {} | about {} lbs | scale said {}
  medicine:
    kind: text
    aka: drug
    about: medicine to refill
    asks: Which medicine? | What's on the label?
    values: Apoquel | Heartgard | Rimadyl | Bravecto | prednisone | methimazole | Vetmedin | NexGard | meloxicam | ear drops
    says: |
      he takes {} | it's the {} | she's on {} | refill the {}
