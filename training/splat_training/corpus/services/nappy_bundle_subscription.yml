intents:
  newBundle:
    aka: start_subscription | signup
    about: Start a regular nappy delivery
    form: baby babyWeight fit prints howOften safePlace
    reply: Lovely, your first bundle is on its way.
    says: |
      I'd like nappies delivered regularly | sick of midnight dashes to the garage for nappies | sign us up, I'll have to check her weight | start a plan
      {fit} for {baby}, who's {babyWeight}, {howOften} | can we have {prints} delivered {howOften} and left {safePlace}
      We've just had {baby} weighed at {babyWeight} and I can't face lugging packs home any more, so a box {howOften} would be a lifesaver
      {babyWeight} baby, {prints} please | subscribe {howOften}, [the kind he can yank up himself](fit=pants)
      set {baby} up with {fit} in {prints} | box {howOften} for a {babyWeight} toddler, pop it {safePlace} | new plan for {baby}
  moveNextBox:
    aka: reschedule_delivery | shiftDate
    about: Move the next delivery to another day
    form: dueOn wantedOn safePlace justOnce
    reply: Done, your box has been moved.
    says: |
      can I change my delivery day | we're about to run out, send it sooner | we won't be home when the box comes | push the next one back
      move the {dueOn} box to {wantedOn} | can it come {wantedOn} instead of {dueOn}
      {baby} has had a tummy bug and we've gone through the lot, there's no way we'll last till {dueOn}, could you get it here {wantedOn}
      {wantedOn} please and leave it {safePlace} | we're away {dueOn} so it needs shifting, [only this time](justOnce=true)
      switch us to {wantedOn} [and keep it that way](justOnce=false) | bring {baby}'s box forward to {wantedOn} | the one due {dueOn} should come {wantedOn}, {safePlace} if I'm out
  cancelPlan:
    aka: unsubscribe
    about: End the subscription
    reply: All cancelled. Well done on getting there!
    says: we're potty trained! | don't need them any more | stop the boxes for good | we've switched to cloth | end our membership | please don't take any more payments | she's in big girl knickers now
  trackBox:
    aka: wheresMyBox
    about: Asks where the current box is
    reply: Your tracking link is in the dispatch email.
    says: it hasn't turned up | has it been sent | what time is the courier coming | where have our nappies got to | is it out for delivery | got a tracking link | I've stayed in all morning for it
  leaks:
    aka: faq_fit_advice
    about: Asks for help with leaks and sizing
    reply: Leaks usually mean it's time to size up.
    says: he wakes up soaked | they leave red marks on her legs | how do I know when to size up | we keep having blowouts | the tabs barely meet | why's the cot always wet | there's a gap at the back
slots:
  baby:
    kind: first_name
    aka: child
    about: the baby's name
    asks: What's your little one called? | Baby's name?
    says: |
      baby's called {} | they're for {} | my little one is {} | our baby {}
    answers: |
      we nearly went with Otis but it's {} | {}, after my gran | this one's {}
    changes: |
      baby's name is {} | it's for {}, not {old}
  babyWeight:
    kind: text
    aka: weight
    about: how much the baby weighs
    asks: How much does baby weigh? | Latest weight?
    values: 7lb 4oz | 4.2 kg | nine pounds | 6 kilos | 12 lbs | 8.5kg | a stone and a half | 11 kg | 15lb | 3600 grams | twenty pounds | 13 kilos | two stone | 5.8 kilograms | 18 lb 2 | ten kilos
    says: |
      she weighs {} | he's {} now | weight is {} | the scales said {}
    answers: |
      6lb at birth and {} now | about {}, a right chunk | the red book says {}
    changes: |
      the weight's {} actually | he's {}, not {old}
  howOften:
    kind: text
    aka: frequency
    about: how often a box comes
    asks: How often would you like a box? | How frequently?
    values: weekly | fortnightly | every three weeks | monthly | every 10 days | twice a month | every other week | every 4 weeks | once a month | every five weeks | each week | every six weeks | every 21 days | every couple of months | once a fortnight | every 2 weeks
    says: |
      deliver {} | a box {} | we'd need them {} | send it {}
    answers: |
      it feels like daily but {} | {} to start with | I'd guess {}
    changes: |
      deliver {} instead | change from {old} to {}
    any: whatever you recommend
  safePlace:
    kind: text
    aka: leave_where
    about: where to leave the box
    asks: Where can we leave it? | Got a safe place?
    values: in the porch | behind the bins | with next door | under the bench | over the side gate | in the greenhouse | by the back door | inside the pram shed | at the top of the steps | with the concierge | beside the water butt | round the back | in the blue crate | on the doorstep | outside flat 3 | just inside the garage
    says: |
      leave it {} | pop it {} | it's safe {} | the driver can put it {}
    answers: |
      not on the wall, it gets nicked, {} | {} and please don't ring | erm, {} should be dry
    changes: |
      leave it {} instead | not {old}, put it {}
    any: anywhere out of the rain
  prints:
    kind: list
    aka: designs
    about: patterns on the nappies
    asks: Which prints? | Pick your designs?
    values: pandas | rainbows | plain white | little foxes | lemons | polka dots | diggers | stars and moons | whales | strawberries | jungle leaves | bumblebees
    says: |
      we'd like {} | the ones with {} | for prints, {} | she loves {}
    answers: |
      he's scared of the tigers so {} | ooh, {} | {}, not that anyone sees
    changes: |
      add {} | some {} too | no more {old} | take out {old} | swap {old} for {}
    any: any, they all end up in the bin
  fit:
    kind: choice
    aka: nappy_type
    about: taped nappies or pull-up pants
    asks: Taped or pull-ups? | Which type?
    values:
      taped: taped nappies | tabbed ones | classic nappies
      pants: pull-ups | nappy pants | training pants
    implies:
      taped: the ones that fasten at the sides | she's a newborn | not the step-in sort | the kind you do lying down
      pants: the kind he can yank up himself | she won't lie still for a change | no sticky bits | like real underwear
    says: |
      we use {} | send {} | make them {} | {} work best
    answers: |
      {} please | nursery asks for {} | we'll try {}
    changes: |
      switch to {} | {} instead of {old}
  dueOn:
    kind: date
    aka: current_date
    about: day the box is currently due
    asks: When is it due at the moment? | Which delivery are we moving?
    says: |
      it's due {} | it's currently set for {} | the one scheduled {} | you've got us down for {}
    answers: |
      the last came on the 1st and the next is {} | the app says {} | {} I think, baby brain
    changes: |
      it's actually due {} | it's scheduled {}, not {old}
  wantedOn:
    kind: date
    aka: new_date
    about: day the customer wants it instead
    asks: When would you like it instead? | What's the new day?
    says: |
      bring it {} | I'd like it {} instead | move it to {} | we need it by {}
    answers: |
      we're at my mum's till the 11th so {} | {} if you possibly can | {} would be ideal
    changes: |
      make the new day {} | move it to {} rather than {old}
    any: just as soon as you can
  justOnce:
    kind: bool
    aka: one_off
    about: whether the change applies to one box only
    asks: Is this just for the one box? | A one-off change?
    implies:
      true: only this time | don't touch the later ones | back to normal afterwards | it's not permanent
      false: keep it that way | for all future boxes | we're not going back to the old day | from now on please
remarks: I've had three hours' sleep | big brother Theo starts school soon | jabs are on Wednesday | nursery is £68 a day | we used Pampers with our first | she's cutting two teeth
unsupported: is this rash normal | do you sell formula | how do I get him to sleep | do you collect used ones | recommend a pushchair | can I be a brand ambassador
