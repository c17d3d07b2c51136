intents:
  book_walk:
    aka: reserveTour | get_tickets
    about: Book places on a ghost walk
    form: walk night adults concessions scare_level step_free
    reply: You're booked. Look for the lantern.
    says: |
      tickets please | we fancy being spooked | in town for the weekend and love a haunting | can I join a walk
      {adults} adults for {walk} on {night} | a {scare_level} tour {night}, [dad's in a wheelchair](step_free=true) | Hello! Room on {walk} for {adults} full price and {concessions} concessions?
      hen do {night}, [make us scream](scare_level=terrifying) | {concessions} students wanting the {scare_level} version of {walk}
      my sister raved about {walk} so we'd like {night} | [got a nervous six year old](scare_level=family), {adults} adults too
      {night}, {walk}, [stairs are no bother](step_free=false) | {concessions} pensioners and {adults} adults, something {scare_level} | is {walk} on {night}? if so put us down
  share_encounter:
    aka: reportGhost | spooky_story
    about: Tell us about something strange seen on a tour
    form: landmark story
    reply: We've added it to the casebook.
    says: |
      I think I saw something | there's a face in my photo | still shaking from last night, need to tell someone | report a sighting | was that an actor or...
      something odd happened at {landmark} | by {landmark}, {story} | for your casebook, {story} | I swear {landmark} is really haunted, I felt it
  faq_rain:
    aka: bad_weather
    about: Whether walks run in bad weather
    reply: We walk in all weathers.
    says: |
      does it run in rain | forecast's grim, still on? | what if it snows | do storms cancel it | is any of it under cover | need a brolly? | all weather?
  faq_meeting:
    aka: start_point
    about: Where walks begin
    reply: We meet at the Market Cross.
    says: |
      where do we meet | starting point? | how do I find the guide | can't see the group | where's it leave from | address for the start | which corner do we wait on
  faq_finish:
    aka: end_point
    about: Where walks end
    reply: We finish by the cathedral.
    says: |
      where does it end | is it a loop | do we come back to the start | where should the taxi collect us | last stop? | do we finish near a pub | how far's the end from the car park
  faq_filming:
    aka: photos_allowed
    about: Whether cameras are allowed
    reply: Photos yes, video no.
    says: |
      can I take photos | is filming ok | flash allowed? | may I livestream | can i vlog it | will the guide pose for a pic | cameras permitted?
slots:
  walk:
    kind: text
    aka: tourName
    about: the tour chosen
    asks: Which walk? | Which tour takes your fancy? | What route would you like?
    values: Plague and Pestilence | the Gallows Trail | Shadows of the Abbey | Bodysnatchers | The Grey Lady | witches walk | Murder Mile | Dead of Night | Crypts by Candlelight | the haunted pub crawl | Lost Souls | Smugglers' Revenge
    says: |
      we want {} | the tour is {} | places on {} | {} sounds good | book {}
  landmark:
    kind: text
    aka: stop
    about: where the strange thing happened
    asks: Which landmark? | Where were you standing? | At which stop?
    values: the old gaol | St Olave's churchyard | Hangman's Lane | the Black Swan | Monk Bar | the vaults | Friars Bridge | the workhouse | Cutler's Yard | castle steps | the Guildhall | Mad Alice Alley
    says: |
      at {} | outside {} | we'd stopped by {} | it was near {} | just past {}
  night:
    kind: date
    aka: tour_date
    about: date of the walk
    asks: Which night? | When are you coming? | What date?
    says: |
      on {} | we're free {} | for {} | coming {} | make it {}
  adults:
    kind: number
    range: 2 14
    aka: fullPrice
    about: full-price tickets
    asks: How many adults? | How many at full price? | Standard tickets?
    says: |
      {} adults | {} full price | {} standard tickets | {} grown-ups | adult tickets {}
  concessions:
    kind: number
    range: 2 9
    aka: conc
    about: reduced tickets
    asks: How many concessions? | How many students or seniors? | Reduced tickets?
    says: |
      {} concessions | {} students | {} OAPs | {} at the reduced rate | {} seniors
  scare_level:
    kind: choice
    aka: fright
    about: how frightening it should be
    asks: What scare level? | How brave are you? | Family, spooky or terrifying?
    values:
      family: family | child-friendly | gentle
      spooky: spooky | eerie | creepy
      terrifying: terrifying | extreme | full horror
    implies:
      family: tamest you do | we've little ones | no nightmares please
      spooky: a shiver but no screaming | goosebumps will do | the middle one
      terrifying: scariest you've got | nothing frightens us | do your worst
    says: |
      the {} version | make it {} | we like it {} | {} please | go for {}
  step_free:
    kind: bool
    aka: accessible
    about: whether a step-free route is needed
    asks: Need it step-free? | Should we avoid stairs? | Anyone needing level ground?
    implies:
      true: one of us uses a wheelchair | we've a pram | mum can't do stairs | step-free please | I'm on crutches
      false: stairs are fine | we're all able walkers | no access needs | happy to clamber | steps don't bother us
  story:
    kind: free
    aka: account
    about: what happened
    asks: What's your story? | What happened? | What did you see or feel?
    values: |
      it went freezing | someone tugged my coat and nobody was there | I heard a child singing | my phone died from full | There was a woman in a bonnet at the upstairs window and the guide says that floor was taken out years ago | strong smell of pipe smoke | footsteps followed us | the dog refused to go in
    says: |
      what happened was {} | I swear {} | get this, {} | all of a sudden {} | write down that {}
