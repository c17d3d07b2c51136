intents:
  peesInHouse:
    aka: toilet_training
    about: the puppy is not house trained
    says: |
      How do I stop my puppy peeing in the house? | I find a new puddle on the kitchen tiles every couple of hours. | We walk for half an hour and he saves it all for the carpet | She is doing susu on every mat, how to teach her to go outside
  criesInCrate:
    aka: hates_the_cage
    about: distress when crated
    says: |
      My puppy cries in her crate, should I let her out? | The moment the cage door shuts he howls, even with me sitting beside it. | The size is right but she whines in there all night | Third night of screaming from the kennel by our bed. Help.
  chooseCrateSize:
    aka: cage_dimensions
    about: how big a crate to get
    reply: Big enough to stand, turn and lie down.
    says: |
      What size crate should I buy for a golden retriever? | He'll be about 60 pounds grown. Is the 36 inch one enough? | Should the cage be small so she won't pee in one corner? | His head touches the roof when he stands, do I need the next one up
  separationAnxiety:
    aka: panics_when_left
    about: distress when home alone
    says: |
      I think my dog has separation anxiety, what can I do? | The camera shows him pacing and drooling from the minute I leave for work. | She only barks and cries when nobody is home | I can't even take the trash out without him having a meltdown
  barksAtDoorbell:
    aka: noisy_when_callers_come
    about: barking at knocks and bells
    says: |
      How can I stop him barking at the doorbell? | Every time the courier knocks she goes off like an alarm. | He's calm once guests are inside, but the chime sets him yapping | even a ding dong on TV sends her shouting down the hall
  lungesAtOtherDogs:
    aka: dog_reactivity
    about: reacting aggressively to dogs
    says: |
      My shepherd lunges at other dogs on our walks. | If the neighbour's poodle appears across the road, she rears up snarling. | He's fine on the leash until he sees another dog, then he explodes | We walk at 5am just to avoid meeting any, because he goes for them
  pullsOnLeash:
    aka: loose_lead_walking
    about: dragging the walker
    says: |
      How do I teach my lab not to pull on the leash? | She tows me down the street like a sled and my shoulder aches. | Even in a harness he drags me the entire way to the park | I would like him to stroll beside me, not strain ahead
  refusesToWalk:
    aka: plants_feet_outside
    about: the puppy will not move on walks
    says: |
      My puppy refuses to walk once we get outside. | We reach the gate and he sits down like a sack of cement. | I don't want to pull the leash but she just won't budge | I end up carrying him round the block every day
  harnessOrCollar:
    aka: walking_gear_choice
    about: what to attach the lead to
    reply: A well fitted Y-front harness suits most puppies.
    says: |
      Is a harness or a collar better for a young dog? | Pugs have delicate throats, so what should I clip the lead to? | What type of harness would you buy for a whippet? | martingale vs front clip vest, which do you recommend
  nipsHands:
    aka: play_biting
    about: mouthing people in play
    says: |
      How do I stop my puppy nipping our hands? | My arms are covered in scratches from those needle teeth. | He ignores the chew toy and goes for my fingers | Playtime always ends with the kids getting bitten
  chewsFurniture:
    aka: destroys_household_items
    about: gnawing things in the home
    says: |
      What can I do about her chewing the furniture? | We've lost two table legs and the corner of the couch this week. | He never nips us but he is gnawing through the dining chairs | Will bitter apple spray save my wooden bed frame?
  jumpsOnGuests:
    aka: overexcited_greetings
    about: leaping at people
    says: |
      How can I keep my boxer from jumping on guests? | He nearly knocked my mother over saying hello yesterday. | She doesn't bark at visitors, she just plants both paws on their chests | Everyone who visits leaves with muddy prints on their shirt
  guardsFoodBowl:
    aka: resource_guarding_meals
    about: defending food from people
    says: |
      My dog guards his food bowl, how should I handle it? | She stiffens and growls if anyone passes while she's eating. | He snapped at my hand when I went to top up his dinner | Nobody can go near when he is having his kibble
  stealsFromCounter:
    aka: kitchen_thief
    about: taking food from surfaces
    says: |
      How do I stop him stealing from the kitchen counter? | I turned my back and a whole loaf vanished off the worktop. | She leaves her own bowl full and swipes our food off the table | Our beagle has learned he can reach the chapatis beside the stove
  begsAtTable:
    aka: pesters_at_mealtimes
    about: pleading while people eat
    reply: Never feed from the table. Reward lying on a mat.
    says: |
      How can we stop the begging at the dinner table? | We can't eat without two sad eyes and a paw on someone's knee. | He never steals, he just sits and whimpers for scraps | she drools on my foot through every meal hoping for a bite
  digsInYard:
    aka: holes_in_garden
    about: digging outdoors
    says: |
      Why does my terrier keep digging in the yard? | The lawn looks like the surface of the moon since we got him. | When I call her in she's always nose deep in a new hole | He has excavated all my tulip bulbs again
  chasesCat:
    aka: wont_leave_kitty_alone
    about: pursuing the household cat
    says: |
      How do I get the puppy to stop chasing our cat? | Poor old Whiskers lives on top of the fridge now because he tears after her. | She's good with other dogs but bolts after the kitten on sight | Our Siamese cannot cross the room without being hunted
  teachRecall:
    aka: come_when_called
    about: training the dog to return
    says: |
      What is the best way to teach a reliable recall? | At the park I shout his name and he pretends he's never met me. | I want her to come back to me when she's off the leash | Can I train him to run to me at a whistle?
  teachStay:
    aka: hold_position
    about: training the dog to remain in place
    says: |
      How do I teach my puppy to stay? | She sits nicely but pops up as soon as I take one step back. | His recall is great, now I want him to wait in one spot until released | How to make him hold still for a minute while I walk away
  teachDropIt:
    aka: release_from_mouth
    about: training the dog to let go
    says: |
      Can you explain how to teach drop it? | Once the ball is in his mouth I have to pry his jaws open. | When she steals a sock I want a cue for giving it back | he fetches fine but will never let go
  teachLieDown:
    aka: down_cue
    about: training the dog to lie on cue
    reply: Lure a treat from nose to floor, then reward.
    says: |
      How do I teach him to lie down on command? | I lower the treat to the floor but her rear stays up in the air. | She knows sit and stay, next I want her flat on her belly | what hand signal gets a dog to lay down
  scaredOfFireworks:
    aka: fear_of_bangs
    about: fear of loud explosions
    says: |
      My dog is scared of fireworks, how can I help? | Diwali is coming and last year he shook under the bed for three days. | Should I put her in the crate when the July 4th bangs start? | The New Year crackers make him tremble and pant
  scaredOfCarRides:
    aka: vehicle_nerves
    about: fear of travelling by car
    says: |
      How do I help a puppy who is afraid of car rides? | She starts shaking as soon as I turn on the engine. | He loves a walk but cowers when I open the back of the Jeep | We must drive to Durban next month and he's terrified of the vehicle
  scaredOfStrangers:
    aka: shy_with_new_people
    about: fear of unfamiliar people
    says: |
      My rescue pup is scared of strangers, what should I do? | When someone she doesn't know reaches out, she hides behind my legs. | He doesn't jump on guests, he runs off and trembles | Unfamiliar men in hats really frighten her
  bestTrainingTreats:
    aka: reward_snacks
    about: which food rewards to use
    reply: Use soft, pea-sized pieces such as plain chicken.
    says: |
      What are the best treats to use for training? | He won't work for dry biscuits. What would tempt him more? | Is cheese a good reward when I teach new tricks? | need a low calorie snack I can hand out fifty times a day
  phaseOutTreats:
    aka: fade_food_rewards
    about: getting obedience without food
    says: |
      When and how do I phase out the treats? | She checks my hand for chicken before deciding whether to obey. | He'll stay and lie down, but only if I'm holding a snack | Will I have to carry sausage in my pocket forever?
  dailyExerciseAmount:
    aka: how_much_activity
    about: how much exercise a puppy needs
    says: |
      How much exercise does a four month old need each day? | Is three miles too far for a young husky's joints? | How many minutes should each walk be at this age? | We do two rounds of the compound, morning and evening. Is it enough?
  findPuppyClass:
    aka: local_obedience_school
    about: finding group lessons
    says: |
      How do I find a good puppy class near me? | I'd like to take him somewhere weekly with an instructor and other owners. | Are there group lessons in Austin that teach the basics? | looking for an obedience school open Saturdays
unsupported: |
  How much does it cost to have her spayed? | Can you suggest a name for a brown puppy? | My dog ate a bar of chocolate | How do I update the microchip address? | Which shampoo kills fleas? | How can I get my parrot to talk?
