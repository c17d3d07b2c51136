intents:
  hearing_test:
    aka: audiogram_booking
    about: Book a hearing assessment
    form: name ear appt_on home_visit
    reply: Your hearing test is booked.
    says: |
      wife says I have the telly too loud | I'd like my hearing checked | everyone seems to mumble these days | can't follow talk in restaurants
      test on {appt_on} please | going deaf in {ear} | book {name} a hearing check for {appt_on} | {name} can't hear with {ear} | need testing, [but I'm housebound](home_visit=true) | trouble with {ear}, could I be seen {appt_on}
  aid_repair:
    aka: device_fault | fixAid
    about: Have a hearing aid mended
    form: brand ear bought_on problem
    reply: Drop it in and we'll lend you a spare.
    says: |
      my aid's packed up | it keeps whistling | wore them in the shower, oops | not a peep out of it
      my {brand} is dead | aid for {ear} has stopped | {brand} bought {bought_on} won't charge | needs mending, {problem} | {name} trod on the {brand} | the one in {ear} crackles, only got it {bought_on}
  order_supplies:
    aka: consumables
    about: Order batteries and small parts
    form: supplies packs name
    reply: They'll be in tonight's post.
    says: |
      I need some bits posting | out of spares | reorder my usual | can you send more of those little things
      send {supplies} | {packs} packs of {supplies} | {supplies} for a {brand} | {name} needs {supplies} | running low, {packs} packs please | last of my {supplies} gone
  faq_wax:
    aka: microsuction
    about: Ear wax removal
    reply: We offer microsuction at £60.
    says: |
      do you syringe ears | all bunged up with wax | is microsuction painful | should I use olive oil first | can you clear a blockage | are cotton buds bad | wax removal price
  faq_tinnitus:
    aka: ringing
    about: Help for tinnitus
    reply: We offer sound therapy and advice for tinnitus.
    says: |
      can anything stop the ringing | do you treat tinnitus | there's a hiss in my head at night | buzzing since a concert, will it go | do maskers work | constant high tone, any cure | I hear humming when it's silent
  faq_bluetooth:
    aka: pairing
    about: Connecting aids to other devices
    reply: Open and close the battery door, then pair in settings.
    says: |
      how do I pair with my phone | can the TV play straight into them | are they bluetooth | is there an app | can I take calls through them | work with an iPad? | how to stream music
slots:
  name:
    kind: person
    aka: patient
    about: Patient's name
    asks: Your name? | Who is it for?
    says: |
      I'm {} | it's for {} | name of {} | records are under {}
  ear:
    kind: choice
    aka: side
    about: Ear affected
    asks: Which ear? | Left, right or both?
    values:
      left: the left ear | my left
      right: the right ear | my right
      both: both ears | both sides
    implies:
      left: the side with the blue marker | only the right is any good
      right: the side with the red marker | only the left is any good
      both: one's as bad as the other | the pair of them
    says: |
      it's {} | trouble is in {} | for {} | affects {}
  appt_on:
    kind: date
    aka: test_date
    about: Day of the appointment
    asks: Appointment date? | When would suit?
    says: |
      see me {} | I can do {} | book {} | test on {}
  bought_on:
    kind: date
    aka: purchase_dt
    about: Day the aid was bought
    asks: When was it bought? | Since when have you had it?
    says: |
      bought {} | got it {} | fitted on {} | receipt is dated {}
  home_visit:
    kind: bool
    aka: domiciliary
    about: Whether a home visit is needed
    asks: Do you need a home visit? | Shall we come to you?
    implies:
      true: home visit please | I can't get out | she's bedbound | you'd have to come to me
      false: I'll come to the clinic | no home visit | my son will drive me in | I can walk to you
  brand:
    kind: text
    aka: make
    about: Make of hearing aid
    asks: Which brand? | What's printed on it?
    values: Phonak | Oticon | Widex | Signia | Starkey | ReSound | Unitron | Bernafon | Phonak Lumity | Oticon More
    says: |
      it's a {} | made by {} | I wear {} | the case says {}
  supplies:
    kind: list
    aka: items
    about: Parts wanted
    asks: Which supplies? | What shall we send?
    values: batteries | wax guards | domes | tubing | drying capsules | cleaning wipes | retention clips | brushes
    says: |
      I need {} | post me {} | out of {} | some {} please
  packs:
    kind: number
    range: 2 12
    aka: quantity
    about: Number of packs
    asks: How many packs? | What quantity?
    says: |
      {} packs | send {} packets | {} of each | make it {} boxes
  problem:
    kind: free
    aka: fault_desc
    about: What the aid is doing
    asks: What's the problem? | How is it behaving?
    values: |
      it cuts out whenever I turn my head | Squeals if anyone gives me a hug | the little door has snapped off its hinge | goes flat by lunchtime even after charging all night | everyone sounds as if they are under water
    says: |
      the fault is {} | thing is {} | I find {} | tell the technician {}
