intents:
  book_artist:
    aka: new_glam_booking | hireMUA
    about: Book a makeup and gele artist for an event
    form: event event_date ready_by venue faces geles look first_name surname
    reply: Your date is blocked. We will send the invoice.
    says: |
      Good afternoon ma, I need makeup for {faces} ladies for {event} at {venue} {event_date}
      {faces} faces and {geles} geles, we must be ready by {ready_by}
      My name is {first_name} {surname}, I have {event} {event_date} and I want a {look} look
      Abeg are you free {event_date}? It's {event} and the person I booked has stopped picking my calls
      Can you come to {venue} and tie {geles} geles before {ready_by}
      This is Mrs {surname}. Kindly book me for {event_date}, [I don't want it to show that I wore anything](look=natural)
      I saw your work on Instagram and I want you for {event}, we are {faces} doing makeup, plus {extras}
      {look} makeup, {venue}, {event_date}
      I want to book you | Please I need somebody to do my face, the venue is not yet confirmed | I have an occasion coming and I must look fine | how do I secure a date with you
  book_trial:
    aka: test_run | previewSession
    about: Book a trial session at the studio before the event
    form: trial_date event_date look sensitive first_name
    reply: Your trial is booked at the studio.
    says: |
      The wedding is {event_date} so can I come and test the look {trial_date}?
      I'd like to try {look} makeup in your studio {trial_date} before I commit
      {first_name} here, trial {trial_date} please, [most foundations give me rashes](sensitive=true)
      Let me come {trial_date} so we practise for {event}, the real thing is {event_date}
      Can we do a rehearsal with {extras} so I see how it comes out in pictures
      book a test session for {first_name} {surname}
      My mum says she must see it first before {event}, so we want to pass by {trial_date}
      I'm only in town {trial_date}, can I sample the {look} style then
      I want a trial | can I see it on my face first | let's do a practice before the main day | I need to test if your shade will match me
  running_late:
    aka: artist_eta
    about: Asks where the artist is on the day
    reply: Please call the number on your invoice for the artist's location.
    says: Your girl has not reached here | we are all seated waiting for you | how far, are you on the road? | has the artist left | Photographer is here already and no makeup person | where are you people now | is she stuck in traffic
  deposit_policy:
    aka: faq_commitment_fee
    about: Asks about the deposit
    reply: Half secures the date and it is not refundable.
    says: How much do I drop first? | must I pay before the day | is the commitment fee refundable | can I balance you after | do you collect part payment | If they postpone, is my money gone? | what percentage holds the date
  makeup_classes:
    aka: faq_training
    about: Asks about learning makeup
    reply: Classes start on the first Monday of each month.
    says: Do you teach? | I want to learn this work | can my niece be your apprentice | is there a beginners course | do you give certificate after | show me how to tie it by myself | when is the next batch of students starting
slots:
  event:
    kind: text
    aka: occasion
    about: the occasion
    asks: What is the occasion? | What event is it for?
    values: my traditional wedding | an introduction ceremony | a naming ceremony | my convocation | a chieftaincy installation | my call to bar | a church thanksgiving | our nikkah | an igba nkwu | a pre-wedding shoot | my father's remembrance | a housewarming | an awards dinner | a bridal shower | my mum's retirement party | a child dedication
    says: |
      it's for {} | the occasion is {} | we are preparing for {} | I'm dressing up for {}
    answers: |
      The court wedding has passed, this one is {} | {}, by God's grace | nothing too big, just {}
    changes: |
      sorry, the occasion is {} | it's not {old}, it's {}
  event_date:
    kind: date
    aka: main_day
    about: day of the event
    asks: When is the event? | What date is the occasion?
    says: |
      the event is {} | the main day is {} | the ceremony holds {} | guests are invited for {}
    answers: |
      The card says the 2nd but they shifted it to {} | {} ma | both families agreed on {}
    changes: |
      they have moved the ceremony to {} | the event is {}, not {old}
  trial_date:
    kind: date
    aka: test_day
    about: day of the studio trial
    asks: When can you come for the trial? | Which day for the test session?
    says: |
      let the trial be {} | I can come and test it {} | we'll practise {} | I'll pass by the studio {}
    answers: |
      I'm on duty till Wednesday so {} | {} if you're not too busy | let's say {}, I'll take permission at work
    changes: |
      move the trial to {} | I'll come for the test {} instead of {old}
    any: any day you are less busy
  ready_by:
    kind: time
    aka: finish_time
    about: time by which everyone must be ready
    asks: What time must you be ready? | By when should we finish?
    says: |
      we must be done by {} | finish us before {} | I have to step out at {} | everybody ready by {}
    answers: |
      Church is by 10 so {} | {} sharp, no African time | the planner said {}
    changes: |
      we need to be ready by {} now | not {old}, finish by {}
  venue:
    kind: text
    aka: location
    about: where the artist should come
    asks: Where should we come? | Where will you be dressing up?
    values: Eko Hotel | my parents' compound | Lekki Phase One | the Civic Centre | Magodo estate | Transcorp Hilton | the church guest house | Ikeja GRA | Harbour Point | Festac Town | my aunty's flat | Bodija | the officers' mess | Golden Tulip | Gwarinpa | Dorchester Event Centre
    says: |
      come to {} | we are dressing up at {} | meet us at {} | the location is {}
    answers: |
      I stay in Yaba but that day I'll be at {} | {}, I'll send the pin | it's {}, any keke man knows it
    changes: |
      location has changed to {} | don't go to {old}, come to {}
  faces:
    kind: number
    range: 2 12
    aka: makeup_count
    about: number of people having makeup
    asks: How many faces? | How many people need makeup?
    says: |
      {} faces | makeup for {} people | {} of us want our faces done | you'll be making up {} ladies
    answers: |
      The bridesmaids are fifteen but only {} are paying | {} including me | for now, {}
    changes: |
      it's {} faces now | makeup is for {}, not {old}
  geles:
    kind: number
    range: 2 20
    aka: headtie_count
    about: number of head ties to be tied
    asks: How many geles? | How many head ties should we tie?
    says: |
      {} geles | tie for {} women | we have {} head ties | {} people need their heads tied
    answers: |
      We bought 30 but you'll tie only {} | like {}, you know how aunties appear | {} o
    changes: |
      make the geles {} | {} head ties instead of {old}
  look:
    kind: choice
    aka: style
    about: style of makeup
    asks: Natural or full glam? | What look do you want?
    values:
      natural: natural | soft | subtle
      glam: full glam | bold | dramatic
    implies:
      natural: I still want to resemble myself | nothing loud please | my church frowns at heavy painting | less is more
      glam: let them see me from the gate | don't hold back at all | I want to pepper them | I didn't come to look simple
    says: |
      I want the {} look | keep it {} | make my face {} | do {} makeup
    answers: |
      {}, like the one on your page | my sister says {} suits me | hmm, let's do {}
    changes: |
      change the look to {} | I prefer {} to {old} now
    any: do whatever fits my face
  extras:
    kind: list
    aka: add_ons
    about: additional services
    asks: Any extras? | What else should we include?
    values: mink lashes | wig installation | brow shaping | coral bead styling | body shimmer | henna | a touch-up kit | a second look | press-on nails | edge laying | tattoo cover | a reception touch-up
    says: |
      include {} | I also want {} | we'll need {} too | put {} in the package
    answers: |
      Only {}, budget is tight | {} if it won't take long | my friend did {} and I want the same
    changes: |
      please add {} | join {} to it | remove {old} | I don't need {old} again | replace {old} with {}
  sensitive:
    kind: bool
    aka: sensitive_skin
    about: whether the client's skin reacts to products
    asks: Do you have sensitive skin? | Does your skin react to products?
    implies:
      true: small thing and my face will swell | I have eczema | I can't use just any powder | I broke out badly the last time
      false: nothing ever worries my skin | use anything you like on me | I've never had a reaction | my face is not fussy
  first_name:
    kind: first_name
    aka: given_name
    about: client's first name
    asks: Your first name, please? | What should I call you?
    says: |
      I am {} | my first name is {} | this is {} | save my number as {}
    answers: |
      {}, Bisi is the one that referred me | just call me {} | it's {} ma
    changes: |
      my name is {}, not {old} | correct the first name to {}
  surname:
    kind: last_name
    aka: family_name
    about: client's surname
    asks: And your surname? | What surname goes on the invoice?
    says: |
      my surname is {} | the invoice is for Mrs {} | it's the {} family | Miss {} is the client
    answers: |
      I'll soon be Okoro but for now it's {} | {}, same as on my transfer | put {}
    changes: |
      the surname is {} please | not {old}, my family name is {}
remarks: |
  NEPA has taken light since 6am | My cousin Tolu is flying in from Houston | The lace alone cost 200k
  I spent three hours on Third Mainland Bridge | Our colours are wine and gold | my battery is on 4 percent
unsupported: |
  Do you sell aso ebi? | I need a caterer | can you sew my blouse
  recommend a cream for dark spots | I want to rent a hall | do you know a good MC
