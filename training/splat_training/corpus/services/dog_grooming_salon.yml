intents:
  book_groom:
    aka: newGroom | groom_appt
    about: book a dog in for grooming
    form: dog_name breed package groom_date drop_time nervous addons
    reply: All booked, see you both then.
    says: |
      my dog stinks lol | can't see his eyes for fur | need a groom | she rolled in something dead, help
      {package} for {dog_name} on {groom_date} | got room for a {breed} {groom_date}? | {dog_name} is overdue a tidy, add {addons} | could drop my {breed} at {drop_time} and fetch at {collect_time} | book {dog_name} in, [he shakes like a leaf at salons](nervous=true) | pup needs doing, [just wash and dry](package=bath)
  move_groom:
    aka: reschedule
    about: shift a grooming booking to another day or time
    form: dog_name groom_date drop_time
    reply: No worries, that's moved.
    says: |
      need to reschedule | something's come up, got another day? | can we push it back a bit | double booked myself, can we swap
      move {dog_name} to {groom_date} | could we come at {drop_time} instead | {groom_date} at {drop_time} would suit better | shift the {package} to {groom_date} | switch my {breed} to a later slot | {dog_name} needs a different day
  faq_matting:
    aka: ask_knots
    about: what happens with a matted coat
    reply: Tight mats are clipped off, with a $20 surcharge.
    says: |
      do you charge more for mats | her coat's one big knot, will you have to shave | can tangles be brushed out | dematting fee? | he's got dreadlocks behind the ears is that a problem | can you save a felted coat | what if the comb won't go through
  faq_puppy_age:
    aka: first_groom_age
    about: youngest age for grooming
    reply: From twelve weeks, once vaccinated.
    says: |
      how old do pups need to be | is 10 weeks too young | when should the first haircut happen | minimum age? | do you take tiny puppies | should we wait till after her needles | is he too little to start
  faq_stay_with_dog:
    aka: ownerPresent
    about: whether owners can stay during the groom
    reply: Dogs settle better alone, but you can watch from the window.
    says: |
      can I stay and watch | do I have to leave him | am I allowed out the back | I'd like to hold her while you clip | is there a viewing window | ok if I hang around | can owners be in the room
  bad_groom:
    aka: complaint_cut
    about: unhappy with how the groom turned out
    reply: Sorry! Bring them back and we'll fix it free.
    says: |
      you scalped my dog | ears are totally uneven | she came home with a nick on her leg | not what I asked for at all | he looks like a rat now | paid heaps and still dirty | clipper rash all over his belly
slots:
  dog_name:
    kind: text
    aka: pet | pupName
    about: the dog's name
    asks: What's your dog's name? | Who are we pampering?
    values: Biscuit | Luna | Teddy | Mr Pickles | Banjo | Coco | Ziggy | Nala | Waffles | Archie | Pepper
    says: |
      dog's called {} | her name is {} | he answers to {} | it's for {}
  breed:
    kind: text
    aka: dog_type
    about: breed of the dog
    asks: What breed? | What sort of dog is it?
    values: cavoodle | kelpie | golden retriever | shih tzu | mini schnauzer | samoyed | border collie | maltese cross | toy poodle | westie | staffy
    says: |
      he's a {} | breed is {} | we've got a {} | she's mostly {}
  package:
    kind: choice
    aka: svc
    about: grooming package
    asks: Bath, full clip or de-shed? | What are we doing this time?
    values:
      bath: bath | wash
      full_clip: full clip | haircut
      deshed: de-shed | deshedding treatment
    implies:
      bath: just get the mud off | only needs to smell nice
      full_clip: take it short all over | shave him down for summer
      deshed: get that loose undercoat out | stop the fur getting all over my couch
    says: |
      a {} thanks | go the {} | she needs a {} | just the {}
  groom_date:
    kind: date
    aka: day
    about: day of the groom
    asks: What date? | When suits?
    says: |
      we can do {} | groom on {} | pencil us in {} | {} is our best day
  drop_time:
    kind: time
    aka: dropOff
    about: when the dog is dropped off
    asks: Drop-off time? | When will you get here?
    says: |
      dropping off at {} | I'll bring him {} | we'll arrive {} | can leave her with you at {}
  collect_time:
    kind: time
    aka: pickUp
    about: when the dog is collected
    asks: Collection time? | When will you be back?
    says: |
      picking up at {} | back for her at {} | I'll grab him {} | needs to be finished by {}
  nervous:
    kind: bool
    aka: is_anxious
    about: whether the dog is nervous when groomed
    asks: Is your dog nervous? | Does grooming stress them out?
    implies:
      true: she's really anxious | terrified of the dryer | he hides when he sees a brush | trembles the whole time
      false: not nervous at all | he loves being fussed over | she falls asleep on the table | totally chill dog
  addons:
    kind: list
    aka: extras
    about: extra treatments
    asks: Any add-ons? | Anything else while they're here?
    values: nail trim | teeth brushing | ear clean | flea rinse | paw balm | gland expression | cologne | blueberry facial
    says: |
      chuck in {} | add {} | plus {} as extras | also do {}
