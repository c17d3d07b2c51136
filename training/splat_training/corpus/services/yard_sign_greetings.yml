intents:
  book_display:
    aka: yardCard | flock_someone
    about: Put a surprise display on someone's lawn
    form: display honoree giver lawn_addr reveal_day graphics has_dog headline
    reply: Our crew will sneak in overnight.
    says: |
      I want a yard sign for a birthday | want the whole street to know he's 50 | can y'all decorate a lawn overnight | she should wake up to something huge outside
      {display} for {honoree} at {lawn_addr}
      This is {giver}, my son {honoree} graduates {reveal_day}
      {reveal_day} at {lawn_addr}, with {graphics}
      prank {honoree} with [a whole flock of pink birds](display=flamingos), from {giver}
      {lawn_addr}, [watch out for the beagle](has_dog=true), up by {reveal_day}
      [baby comes home](display=stork) {reveal_day} and we want the yard done
      {honoree} loves {graphics}, can you do {display}
      from {giver} to {honoree}, {reveal_day}, [no pets there](has_dog=false)
      need {display} plus {graphics} at {lawn_addr}
      hey it's {giver} again, same as last year for {honoree}
  early_removal:
    aka: takeDown | remove_signs
    about: Have a display removed now
    form: lawn_addr
    reply: We'll pull it today.
    says: |
      come get these signs | joke's over, take them away | the mowers are coming and it has to go | please remove the display | I woke up to this stuff and I don't want it
      clear the yard at {lawn_addr} | take down the {display} | get the {display} off {lawn_addr} | early pickup at {lawn_addr}
  faq_hoa:
    aka: neighborhood_rules
    about: HOA rules
    reply: Most HOAs allow one day, but check yours.
    says: will my HOA allow it | any neighborhood rules | could we get fined | do I need association approval | is it ok in a condo complex | our HOA is strict | does the landlord have to agree
  faq_sprinklers:
    aka: irrigation
    about: Sprinklers
    reply: Please turn them off. Stakes go in only four inches.
    says: should sprinklers be off | will stakes hit irrigation lines | can they get watered | our system runs at 5am | how deep do stakes go | will you puncture a pipe | sprinkler safe?
  faq_no_lawn:
    aka: hard_surface
    about: Homes without grass
    reply: We have weighted stands.
    says: what if there's no grass | can it go on a driveway | they have a rock yard | indoor setup possible? | ground's frozen, still ok? | works on concrete? | she only has a porch
  faq_keep:
    aka: rental_or_buy
    about: Whether signs are kept
    reply: They are rentals, collected after 24 hours.
    says: do we keep the signs | is it a rental | can I buy one as a keepsake | are the letters ours after | how long does it stay up | do you take them back | could she keep her name
slots:
  display:
    kind: choice
    aka: package
    about: Type of display
    asks: Which display? | Letters, flamingos or stork? | What should they wake up to?
    values:
      letters: giant letters | big letters | letter set
      flamingos: flamingos | flamingo flock | plastic flamingos
      stork: stork | stork sign | wooden stork
    implies:
      letters: spell it out across the yard | the most readable from the road | the alphabet kind
      flamingos: the pink birds | the silliest you have | the tackiest thing possible
      stork: we just had a baby | the bird with the bundle | it's a birth announcement
    says: |
      the {} | do {} | we want the {} | go with {} | {} package
  honoree:
    kind: first_name
    aka: for_name
    about: Who is celebrated
    asks: Who's the honoree? | Who's it for? | Whose big day?
    says: |
      for {} | we're surprising {} | it's {}'s day | celebrating {} | {} is the star
  giver:
    kind: first_name
    aka: from_name
    about: Who it's from
    asks: Who's the giver? | Who's it from? | Your first name?
    says: |
      from {} | I'm {} | this is {} | credit it to {} | love from {}
  lawn_addr:
    kind: address
    aka: addr
    about: Address of the yard
    asks: What address? | Where's the lawn? | Which house?
    says: |
      at {} | house is {} | yard's at {} | go to {} | address {}
  reveal_day:
    kind: date
    aka: date
    about: Morning it appears
    asks: Reveal day? | Which morning? | When should they see it?
    says: |
      up by {} | for {} | morning of {} | birthday's {} | she should see it {}
  graphics:
    kind: list
    aka: cutouts
    about: Extra cutouts
    asks: Any graphics? | Which cutouts? | What are they into?
    values: footballs | cupcakes | stars | grad caps | tractors | hearts | music notes | tombstones
    says: |
      add {} | with {} | some {} around it | he'd love {} | cutouts of {}
  has_dog:
    kind: bool
    aka: dog
    about: A dog lives there
    asks: Is there a dog? | Any dogs at the house? | Will anything bark at us?
    implies:
      true: they have a beagle | there's a dog | Rex sleeps on the porch | expect barking | two labs live there
      false: no dogs | only a cat | no pets there | nothing will bark | they're allergic so never had one
  headline:
    kind: free
    aka: msg
    about: Words on the lawn
    asks: What's the headline? | What message? | What should the neighbors read?
    values: |
      Honk, she's forty | Welcome home soldier | Lordy lordy look who's old | Last chemo done, you did it | Sweet sixteen, stay off the sidewalks | Retired, not my problem anymore | Congrats grad, now please get a job | The world's best grandpa lives right here
    says: |
      it should say {} | spell {} | message is {} | headline {} | write {}
