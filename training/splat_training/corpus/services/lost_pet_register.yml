intents:
  report_missing:
    aka: lost_pet | petGone
    about: Report that the user's own pet is missing
    form: pet_name breed markings last_seen_at missing_since home_town reward chipped circumstances
    reply: The alert is going out to our volunteers now.
    says: |
      my dog has run off and I'm beside myself | our cat hasn't come home | Please help, I can't remember exactly when I last saw her | I need to put out an alert, we'd pay a reward
      {pet_name}, our {breed}, has been gone since {missing_since} | lost a {breed} {last_seen_at}, {reward} to whoever brings him back | {breed} with {markings} missing from our home in {home_town}
      I'm sorry, I'm shaking, {pet_name} slipped away {last_seen_at} {missing_since} and we've been out calling ever since | we live in {home_town} and can't find {pet_name} anywhere
      {reward} for the safe return of {pet_name}, a {breed} with {markings} | my {breed} bolted {missing_since}, [the vet put a chip in her as a baby](chipped=true) | {pet_name} has vanished. {circumstances}
  report_found:
    aka: stray_found | sighting
    about: Report someone else's animal that was found or seen
    form: breed markings found_town found_on whereabouts
    reply: Thank you. We'll check it against our missing pets.
    says: |
      there's a stray in my yard | I think I've got somebody's cat | just saw a dog running loose, couldn't tell you the breed | this animal followed me home
      found a {breed} in {found_town} {found_on} | a {breed} with {markings} turned up and [it's asleep on my couch](whereabouts=with_me) | spotted a stray around {found_town}, [it wouldn't let me near](whereabouts=loose)
      I live in {home_town} but was driving through {found_town} {found_on} when I came across a very thin {breed} | picked up a little one with {markings} {found_on}
      someone's {breed} is {whereabouts} | is anyone in {found_town} looking for a pet with {markings} | {found_on} a {breed} wandered into our shop
  reunited:
    aka: close_alert
    about: Says a missing pet is back
    reply: Wonderful news. We've closed the alert.
    says: |
      he's home! | she strolled in at breakfast like nothing happened | you can take the post down | {pet_name} is back safe | call off the search | turns out he was in the neighbor's garage | we've got her, thank you all
  any_leads:
    aka: check_matches
    about: Asks whether there is news of a missing pet
    reply: Nothing yet. We'll call the moment there is.
    says: |
      has anyone called | any news on {pet_name} | have there been sightings | did anything match my report | still nothing? | has somebody handed him in | I'm just checking whether you've heard
  search_tips:
    aka: faq_what_to_do
    about: Asks how to search
    reply: Search at dusk, leave bedding outside and ring local vets.
    says: |
      what else can I do | how far do they usually go | should I put the litter box outside | do posters work | is night a better time to look | who else should I ring | where do scared cats hide
slots:
  pet_name:
    kind: text
    aka: name
    about: name of the missing pet
    asks: What's your pet's name? | What name do they come to?
    values: Luna | Pickle | Sergeant Pepper | Mochi | Bear | Miss Kitty | Ziggy | Tuesday | Kevin | Noodle | Princess Fiona | Blue | Oreo | Chairman Meow | Lucky | Bandit | Xochi | Trouble
    says: |
      her name is {} | he comes to {} | we call him {} | the tag says {}
    answers: |
      it's Maximilian on paper but he only knows {} | {}, not that she listens | {}. Sorry, I'm in tears
    changes: |
      the name should be {} | it's {} who's missing, not {old}
  breed:
    kind: text
    aka: animal
    about: breed of the animal
    asks: What breed? | What kind of animal is it?
    values: beagle | Maine Coon | border collie | tabby | French bulldog | Siamese | lurcher | shiba inu | cockatiel | Jack Russell | ragdoll | German shepherd mix | Bernese mountain dog | Russian blue | ferret | miniature schnauzer | Hermann's tortoise | vizsla
    says: |
      it's a {} | she's a {} | looks like a {} | breed is {}
    answers: |
      people say husky but really a {} | some sort of {} | a {}, as near as I can tell
    changes: |
      it's more of a {} than a {old} | change the breed to {}
  markings:
    kind: list
    aka: features
    about: features to recognise the animal by
    asks: Any distinctive features? | How would someone recognize it?
    values: a white bib | one blue eye | a notched ear | a red collar | a kinked tail | a slight limp | a gray muzzle | four white socks | a shaved patch | a scar on the nose | a pink harness | a bell
    says: |
      he has {} | look for {} | you'd know her by {} | it's got {}
    answers: |
      no tattoo, but {} | {}, you can't miss it | nothing much apart from {}
    changes: |
      there's also {} | please mention {} too | take out {old} | ignore what I said about {old} | it's {}, not {old}
  last_seen_at:
    kind: text
    aka: last_location
    about: spot where the pet was last seen
    asks: Where did you last see them? | Where did it happen?
    values: by the duck pond | outside the post office | on our garage roof | near the school gates | in the Walmart parking lot | along the canal path | behind the fire station | at the top of Miller's Hill | across from the bakery | under the footbridge | in the woods | at a highway rest stop | two doors down | on the beach | next to the ball field | around the cemetery
    says: |
      last seen {} | I lost sight of him {} | she was {} when I last saw her | he got away {}
    answers: |
      we'd set off from the library but I lost him {} | {}, I only turned my back a second | my son says {}
    changes: |
      the last place was actually {} | not {old}, she was seen {}
  missing_since:
    kind: date
    aka: lost_date
    about: day the pet went missing
    asks: When did they go missing? | Since when?
    says: |
      gone since {} | he disappeared {} | she's not been home since {} | went missing {}
    answers: |
      she was definitely here on the 1st, so {} | {}, around dinner | I think {}, the days are blurring
    changes: |
      he actually went missing {} | gone since {}, not {old}
  found_on:
    kind: date
    aka: found_date
    about: day the stray was found
    asks: When did you find it? | What day did you come across it?
    says: |
      I found it {} | it showed up {} | I came across her {} | we spotted him {}
    answers: |
      I heard it on the 3rd but only found it {} | {}, on my way to work | that'd be {}
    changes: |
      I found it {}, sorry | it turned up {} rather than {old}
  home_town:
    kind: city
    aka: lives_in
    about: town where the user lives
    asks: Which town do you live in? | Where's home?
    says: |
      we live in {} | home is {} | our house is in {} | I'm a {} resident
    answers: |
      we just moved from Dayton to {} | {}, on the east side | {}, all my life
    changes: |
      home is {} now | we live in {}, not {old}
  found_town:
    kind: city
    aka: found_in
    about: town where the stray was found
    asks: In which town was it found? | Where did you find it?
    says: |
      it was wandering around {} | found in {} | I picked it up in {} | the stray was in {}
    answers: |
      I was headed to Tulsa and it was in {} | just outside {} | {}, I'm fairly sure
    changes: |
      it was found in {}, not {old} | the place I saw it counts as {}
  reward:
    kind: money
    range: 20 900
    aka: offer
    about: reward for the pet's return
    asks: How much is the reward? | What reward should we list?
    says: |
      we're offering {} | {} reward | the finder gets {} | I'll pay {} to get her back
    answers: |
      I'd give a million but we have {} | {}, no questions asked | is {} enough?
    changes: |
      make the reward {} | offer {} instead of {old}
  chipped:
    kind: bool
    aka: microchip
    about: whether the pet has a microchip
    asks: Is your pet microchipped? | Do they have a chip?
    implies:
      true: any vet could scan him and get our details | the shelter wouldn't let her leave without a chip | it was implanted when he was neutered | she's chipped
      false: we never got round to the chip | a scanner won't find anything | I kept meaning to have it done | the implant was booked for next month
  whereabouts:
    kind: choice
    aka: custody
    about: where the found animal is now
    asks: Where is the animal now? | Do you still have it?
    values:
      with_me: with me | at my place
      vet: at the vet | at an animal clinic
      loose: still loose | on the run
    implies:
      with_me: I've shut it in my bathroom | it's eating tuna in my kitchen | I couldn't just leave it so I took it home | curled up on my lap
      vet: they kept it in for x-rays | I handed it to the nurse at the surgery | it's on a drip being looked after | I don't have it, the animal hospital does
      loose: I couldn't catch it | it shot under a fence | nobody has managed to grab it | no idea, it took off
    says: |
      it's {} | right now she's {} | the animal is {} | he's {} at the moment
    answers: |
      {} for now | as of ten minutes ago, {} | {}, poor thing
    changes: |
      update, it's {} now | no longer {old}, it's {}
  circumstances:
    kind: free
    aka: story
    about: how the pet went missing
    asks: How did it happen? | Tell us what you can about how they got out.
    values: |
      The movers propped the door open around 10 and nobody noticed until lunch.
      fireworks went off next door and he cleared a five foot fence
      My sister Dana was looking after her while we were in Denver. She wriggled out through the bathroom window.
      the leash clip snapped when a squirrel ran past us
      She always comes in at 6 for food. That night she just didn't.
      a delivery driver left the side gate unlatched again
      We were rear-ended on Route 9 and the carrier burst open. He may be hurt and he'll be very scared.
      I think someone may have taken him, a white van had been parked outside for two days
    says: |
      what happened was {} | here's how: {} | put in the alert that {} | for background, {}
remarks: we lost a parrot back in 2015 | my friend Tasha told me about this site | I've printed 200 flyers | it's meant to rain on Friday | my mom in Reno has three pugs | I haven't slept at all
unsupported: I'd like to adopt a kitten | can you update my chip address | my neighbor's dog won't stop barking | do you lend out traps | I want to give up my rabbit | is there a pet psychic you recommend
