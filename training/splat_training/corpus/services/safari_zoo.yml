intents:
  bookEncounter:
    aka: meet_animal | experience
    about: Book a close-up session with an animal
    form: animal visitDay people youngestAge photoPack
    reply: Your encounter is booked.
    says: |
      can we go in with the animals | my kid wants to be a keeper | behind the scenes pls | we'd love to hand feed something
      meet the {animal} {visitDay} | {people} of us to feed the {animal} | up close with {animal}, youngest is {youngestAge} | keeper session {visitDay}, [with pictures](photoPack=true) | can {people} people pet the {animal} {visitDay} | private time with the {animal}
  adoptAnimal:
    aka: sponsor | adoption
    about: Sponsor an animal
    form: animal adopter plan
    reply: Thank you! The pack is on its way.
    says: |
      I want to support one of your animals | do you do those certificate things | help pay for their care | adoption pack
      sponsor the {animal} | adopt {animal} for {adopter} | {plan} adoption | {adopter} wants to be a {plan} sponsor | support the {animal}, [with the cuddly toy](plan=gift_box) | put {adopter} on the plaque by the {animal}
  askFeedingTimes:
    aka: talks
    about: Times of public feeds and talks
    reply: Talks run hourly from 11.
    says: |
      when do they get fed | keeper talk schedule | what time's the bird show | when are they most awake | can we watch lunch being thrown in | any demos today | when do the {animal} eat
  askStrollers:
    aka: wagon_rental
    about: Stroller rental
    reply: Strollers and wagons are $10 at the gate.
    says: |
      do you rent wagons | toddler won't walk that far | forgot the stroller | got double buggies? | something to push the baby in | stroller price | can we borrow a cart for the kids
  askPicnic:
    aka: own_lunch
    about: Bringing food
    reply: Picnics are welcome on the lawn.
    says: |
      can we pack lunch | any picnic tables | coolers ok | do we have to buy your food | where can we eat our sandwiches | bringing juice boxes alright? | spot to lay a blanket and eat
  welfareConcern:
    aka: animal_worry
    about: Visitor is worried about an animal
    reply: Thank you, a keeper will check right away.
    says: |
      the bear keeps pacing | one of the goats is limping | their water looks empty | someone's throwing chips at the monkeys | a bird's tangled in the net | that zebra seems sick | there's a plastic bag in the pool
slots:
  animal:
    kind: text
    aka: species
    about: Which animals
    asks: Which animal? | Who's your favorite?
    values: giraffes | penguins | red pandas | meerkats | sloths | lemurs | otters | rhinos | capybaras | giant tortoises | tigers
    says: |
      the {} | we love {} | has to be {} | she's crazy about {}
  visitDay:
    kind: date
    aka: day
    about: Day of visit
    asks: Visit day? | When are you coming?
    says: |
      coming {} | on {} | we're there {} | our trip is {}
  people:
    kind: number
    range: 1 8
    aka: participants
    about: Number taking part
    asks: How many people? | Size of your group?
    says: |
      {} people | {} of us | {} taking part | {} spots
  youngestAge:
    kind: number
    range: 3 16
    aka: min_age
    about: Age of the youngest
    asks: Youngest age? | How old is the littlest?
    says: |
      youngest is {} | little one's {} | with a {} year old | nobody under {}
  photoPack:
    kind: bool
    aka: photos
    about: Whether a photographer attends
    asks: Add the photo pack? | Want our photographer there?
    implies:
      true: we want pro shots | grandma will want prints | add photos | have someone capture it
      false: my phone's good enough | we're camera shy | skip the pictures | we'll take our own
  adopter:
    kind: person
    aka: cert_name
    about: Name on the certificate
    asks: Adopter's name? | Who goes on the certificate?
    says: |
      certificate for {} | in the name of {} | the sponsor is {} | on behalf of {}
  plan:
    kind: choice
    aka: pack
    about: Adoption package
    asks: Which plan? | Digital, gift box or corporate?
    values:
      digital: digital | online
      gift_box: gift box | boxed
      corporate: corporate | business
    implies:
      digital: just email it | nothing in the mail
      gift_box: something to unwrap | the one with the plushie
      corporate: it's from our firm | we want our logo shown
    says: |
      the {} plan | {} version | go {} | {} pack please
