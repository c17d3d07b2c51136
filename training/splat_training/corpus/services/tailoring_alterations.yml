intents:
  alter_garment:
    aka: new_alteration | fitting_request
    about: Customer needs a garment altered
    form: garment alteration amount_cm needed_by pinned
    reply: Please bring it in, we are expecting you.
    says: |
      I lost weight and nothing is fitting | you can make alteration? | bought online and the size is not good
      my {garment} needs {alteration} | {alteration} by {amount_cm} cm, for {needed_by} | {garment} [is dragging on floor](alteration=shorten)
      have wedding {needed_by} and {garment} does not fit | {alteration} on a {garment}, [already I put pins](pinned=true) | need a tailor | adjust {garment} {amount_cm} cm please
  make_to_measure:
    aka: bespoke_order | sew_new
    about: Customer wants a new garment sewn
    form: garment fabric spend needed_by
    reply: We will call you for measuring.
    says: |
      I want something sewn from zero | shop sizes never are good for me, make me one | custom {garment} please
      a {garment} from {fabric} | can you sew new {garment} for {spend} | I have photo, can you copy it in {fabric}
      made to measure by {needed_by} | new {fabric} {garment}, maximum {spend}, for {needed_by} | bespoke order | I dream of a one of a kind outfit
  ask_leather:
    aka: faq_materials
    about: Whether we work on difficult materials
    reply: Yes, including leather, suede and beading.
    says: |
      do you work with leather | suede is possible? | can your machine do thick canvas | Do you touch beaded things? | fur also? | is neoprene problem | which materials you refuse
  ask_appointment:
    aka: faq_walk_in
    about: Whether an appointment is needed
    reply: Just walk in, 9 to 6.
    says: |
      must I book | can i just come | walk ins? | Is appointment necessary | should I call before | is there long queue usually | drop in ok
  ask_bring:
    aka: faq_fitting_prep
    about: What to bring to a fitting
    reply: Bring the shoes and underlayers you will wear.
    says: |
      should I bring the shoes | what to take for fitting | do i wear the same bra | Need to wash it before? | bring belt too? | how I prepare | must I supply thread or buttons
  poor_fit:
    aka: redo_complaint
    about: The work came out wrong
    reply: We will redo it free.
    says: |
      now one leg is longer | you cut too much | stitches opened first day | The thread is different colour | still doesn't fit after your work | seam is all puckered | hem is crooked
slots:
  garment:
    kind: text
    aka: clothing
    about: The item of clothing
    asks: Which garment? | What is the item?
    values: suit | evening dress | jacket | skirt | winter coat | waistcoat | blouse | jumpsuit | kaftan | pair of trousers | shirt
    says: |
      it is a {} | for my {} | the {} | item is {}
  alteration:
    kind: choice
    aka: work
    about: The change needed
    asks: Which alteration? | What is wrong with the fit?
    values:
      shorten: shortening | hemming up
      lengthen: lengthening | letting down
      take_in: taking in | slimming
      let_out: letting out | widening
    implies:
      shorten: it drags on the floor | sleeves cover my fingers
      lengthen: my ankles are showing | it ends too high
      take_in: it hangs like a sack | too baggy at waist
      let_out: I can't close the button | too tight to breathe
    says: |
      it needs {} | {} please | only {} | the job is {}
  amount_cm:
    kind: number
    range: 1 12
    aka: cm
    about: Size of the change in cm
    asks: What amount in cm? | By how much?
    says: |
      by {} cm | about {} centimetres | {} cm difference | change it {}cm
  needed_by:
    kind: date
    aka: due
    about: When it must be ready
    asks: Needed by when? | When will you wear it?
    says: |
      I wear it {} | ready for {} | need by {} | party is {}
  pinned:
    kind: bool
    aka: pre_marked
    about: Whether it is already pinned
    asks: Is it pinned already? | Did you mark the place?
    implies:
      true: already I put pins | my sister marked it with chalk | it's pinned where I want | safety pins show the line
      false: nothing is marked | you must measure on me | I don't know how to pin | no pins yet
  fabric:
    kind: text
    aka: cloth
    about: Cloth to use
    asks: Which fabric? | What should it be made from?
    values: linen | navy wool | silk | tweed | velvet | cotton poplin | corduroy | wax print | crepe | denim
    says: |
      in {} | from {} | use {} | cloth is {}
  spend:
    kind: money
    range: 80 1500
    aka: budget
    about: Budget
    asks: How much to spend? | What is your limit?
    says: |
      maximum {} | I can pay {} | around {} | not more than {}
