intents:
  adopt:
    aka: adoption_application | apply_adopt
    about: apply to adopt an animal
    form: applicant species animal home_has yard hours_alone
    reply: Application received. A counselor will call.
    says: |
      I want to adopt | looking for a furry friend to take home | house feels empty since our old boy died | ready to give someone a forever home
      fell in love with {animal} on your site | we'd like a {species} | can {animal} come live with us, [we have a fenced yard](yard=true) | {applicant} here, applying for {animal} | after a {species} that's ok with {home_has} | want a {species}, it'd be alone {hours_alone} hours
  surrender:
    aka: give_up_pet | owner_intake
    about: hand over a pet the owner can't keep
    form: species animal backstory
    reply: Our intake team will be in touch.
    says: |
      I can't keep my pet | landlord says he has to go | need to surrender an animal | can you find her a better family than me
      have to rehome my {species} | will you take {animal} in | {animal} is too much for us | giving up our {species}, {animal} | moving abroad and {animal} can't come | mom went into care and left a {species} nobody can have
  report_stray:
    aka: found_animal
    about: tell us about a loose animal
    form: species found_at
    reply: An officer is heading over.
    says: |
      found a stray | something skinny keeps hanging around my porch | no collar, wandering in traffic | someone dumped a box of babies
      loose {species} at {found_at} | there's a {species} that looks lost | abandoned animal by {found_at} | [it's meowing](species=cat) under a car at {found_at} | picked up a {species} with no tags | pls send someone to {found_at}, poor thing has no owner
  faq_fee:
    aka: adoption_cost
    about: adoption fee and what it includes
    reply: The $150 fee covers shots, chip and neutering.
    says: |
      what's the adoption fee | are they free | does the price include shots | why do rescues charge | seniors cost less? | how much to take one home | is spaying covered
  faq_fostering:
    aka: temp_care
    about: how fostering works
    reply: Fosters host for a few weeks and we cover all costs.
    says: |
      how does fostering work | could I host one for just a few weeks | who pays the vet for fosters | can't commit forever but have a spare room | need bottle feeders? | is short term a thing | what do temporary homes do
  faq_euthanasia:
    aka: no_kill
    about: whether animals are put down
    reply: We never euthanize for space.
    says: |
      are you no-kill | what happens if nobody picks them | do you put them to sleep | is there a time limit on them | what about when you're full | your live release rate | do old ones get put down
slots:
  applicant:
    kind: person
    aka: adopter
    about: person applying
    asks: Applicant's name? | Who am I talking to?
    says: |
      I'm {} | application is under {} | my name is {} | the adopter would be {}
  species:
    kind: choice
    aka: animal_type
    about: kind of animal
    asks: Dog, cat or rabbit? | What kind of animal?
    values:
      dog: dog | puppy | pup
      cat: cat | kitten | kitty
      rabbit: rabbit | bunny
    implies:
      dog: the barking kind | a beagle mix
      cat: a little tabby | the kind that purrs
      rabbit: long ears and hops | a holland lop
    says: |
      it's a {} | a {} | this is about a {} | type is {}
  animal:
    kind: text
    aka: pet_name
    about: the animal's name
    asks: What's the animal's name? | Which one do you mean?
    values: Moose | Clementine | Rocky | Sir Hops | Daisy | Tank | Mochi | Whiskers | Juniper | Bandit | Peanut
    says: |
      the one called {} | goes by {} | his name's {} | kennel card says {}
  home_has:
    kind: list
    aka: household
    about: who else lives in the home
    asks: Who else is in the household? | Who would it be living with?
    values: toddlers | teenagers | a parrot | chickens | roommates | my grandma | a newborn | ferrets
    says: |
      we have {} at home | I live with {} | must get along with {} | household includes {}
  yard:
    kind: bool
    aka: has_yard
    about: whether the home has a yard
    asks: Do you have a yard? | Any outdoor space of your own?
    implies:
      true: big backyard | we're on five acres | fenced lawn out back | plenty of grass to run on
      false: no yard | tenth floor apartment | only a tiny balcony | we'd have to use the park
  hours_alone:
    kind: number
    range: 2 10
    aka: alone_hrs
    about: hours a day left alone
    asks: How many hours alone each day? | How long is the house empty?
    says: |
      alone {} hours | I'm out {} hours a day | nobody home for {} hrs | {} hour shifts
  found_at:
    kind: address
    aka: location
    about: where the stray was seen
    asks: Where was it found? | What's the nearest address?
    says: |
      saw it at {} | outside {} | it's hiding near {} | last spotted by {}
  backstory:
    kind: free
    aka: surrender_reason
    about: why the pet is being given up
    asks: Why can't you keep them? | Tell us what happened.
    values: |
      My son's asthma got so bad he was in the ER | lost my job and we're moving in with my sister | he keeps fighting with our older one and drew blood | I'm being deployed for a year and have no family nearby | too frail now to look after her properly
    says: |
      the reason is {} | what happened is {} | honestly {} | it's because {}
