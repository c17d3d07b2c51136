intents:
  BookClass:
    aka: reserve_class | class_booking
    about: Reserve places on a cookery class
    form: course class_date places skill avoid guest
    reply: Your aprons are waiting.
    says: |
      I'd like to book a class | I live on toast and it has to stop | teach me to cook | any spaces on your courses
      {places} places on {course} for {class_date} please | I'm {guest}, a {skill} cook, and fancy {course} | {course} on {class_date}? can't eat {avoid}
      it's our anniversary {class_date} so thought we'd learn {course} | [I can barely boil an egg](skill=novice) but put me on {course}
      Booking for {guest}, {places} of us, {course}, {class_date}, no {avoid} please | team outing, {places} people, all {skill}, any class will do
      something {skill} on {class_date} pls | saw {course} on insta, want {places} spots | {guest} here, book me into anything without {avoid}
  MoveBooking:
    aka: reschedule_class | change_date
    about: Transfer a booked class to another date
    form: guest class_date new_date used_voucher
    reply: That's been moved for you.
    says: |
      can't make my class | need a different date | something's come up, can I do a later one | double booked myself, oops
      move me from {class_date} to {new_date} | {guest} here, could I come {new_date} instead | [it was a gift voucher](used_voucher=true), can I still swap to {new_date}
      I'm down for {class_date} but will be abroad | {new_date} suits better than {class_date}, [paid by card](used_voucher=false)
  FaqEating:
    aka: do_we_eat
    about: Whether you eat or take home what you cook
    reply: You eat together and take leftovers home.
    says: do we eat what we make | can I take food home | should I have lunch first | bring tupperware? | is there a sit down meal after | what happens to leftovers | do we get to taste it
  FaqProvided:
    aka: equipment
    about: Whether ingredients and equipment are supplied
    reply: Everything is supplied.
    says: do I bring ingredients | are aprons supplied | need my own pans? | is there a shopping list | do you provide utensils | should I turn up with anything | is all the kit there
  FaqChildren:
    aka: min_age
    about: Minimum age for classes
    reply: Twelve and over, with an adult.
    says: can kids come | minimum age? | is my 10 year old allowed | adults only? | could a teenager attend alone | are classes ok for children | how old must you be
  FaqChefs:
    aka: who_teaches
    about: Who teaches the classes
    reply: Working restaurant chefs teach every class.
    says: who teaches | are they real chefs | what's the tutor's background | anyone famous | is the pasta teacher italian | what qualifications do instructors have | tell me about your chefs
slots:
  course:
    kind: text
    aka: class_title
    about: Title of the class
    asks: Which course? | What would you like to cook? | Which class caught your eye?
    values: fresh pasta | Thai street food | sourdough | sushi rolling | French patisserie | dim sum | vegan curries | tapas | macarons | Sunday roast | Persian feasts | fish and shellfish
    says: the {} class | I want to learn {} | course is {} | we fancy {} | sign us up to {}
  class_date:
    kind: date
    aka: booked_date
    about: Date of the class as booked
    asks: What date is the class? | Which day is the booking for? | When are you down to cook?
    says: the class on {} | booking is for {} | we're down for {} | class date {} | the session running {}
  new_date:
    kind: date
    aka: transfer_to
    about: Date to transfer to
    asks: What new date? | When instead? | Which day shall I move you to?
    says: move it to {} | I could do {} instead | new date {} | switch us to {} | push it back to {}
  places:
    kind: number
    range: 2 12
    aka: pax
    about: Number of people attending
    asks: How many places? | How big is your party? | How many are cooking?
    says: there's {} of us | need {} places | for {} people | party of {} | save {} spots
  skill:
    kind: choice
    aka: cook_level
    about: How well they already cook
    asks: What's your skill level? | How are you in the kitchen? | Novice, confident or expert?
    values:
      novice: novice | beginner | entry-level
      confident: confident | intermediate | competent
      expert: expert | advanced | professional
    implies:
      novice: I burn water | the gentlest you do | the microwave does all my cooking
      confident: I cook most nights from recipes | decent but no chef | I can manage a dinner party
      expert: your toughest level | I ran a restaurant kitchen | trained at Le Cordon Bleu
    says: I'd say I'm {} | level is {} | pitch it at {} | we're {} cooks | my cooking is {}
  avoid:
    kind: list
    aka: allergens
    about: Foods they cannot eat
    asks: Anything to avoid? | Any allergies? | What can't you eat?
    values: nuts | gluten | dairy | shellfish | eggs | pork | sesame | soy | celery
    says: allergic to {} | no {} please | I can't have {} | leave out {} | we avoid {}
  guest:
    kind: person
    aka: lead_name
    about: Name on the booking
    asks: Lead guest's name? | Who is booking? | What name is it under?
    says: I'm {} | under {} | name is {} | booking in the name of {} | it's {} speaking
  used_voucher:
    kind: bool
    aka: voucher_booking
    about: Whether a gift voucher paid for it
    asks: Did you use a voucher? | Was it paid with a gift certificate? | Was the class a present?
    implies:
      true: I used a voucher | it was a Christmas present | redeemed a gift code | my sister gave me a certificate for it | came from a prize voucher
      false: no voucher | I paid by card | bought it myself | it came out of my own pocket | paid cash at the desk
