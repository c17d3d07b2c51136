intents:
  sleep.night_waking:
    aka: up_all_night
    about: the baby wakes often at night
    says: |
      Why is my five month old waking so many times at night? | She had us up at 11, 1, 2:30 and 4 again. I'm a zombie. | Naps are great but after midnight he stirs every hour | When will this child finally go through until morning?
  sleep.short_naps:
    aka: daytime_catnapping
    about: daytime sleeps are too brief
    says: |
      How can I get my baby to take longer naps? | I put him down after lunch and twenty minutes later his eyes pop open. | Nights are fine, but in the day she only dozes for a few minutes | I can't even finish a coffee before her morning snooze is over
  sleep.safe_position:
    aka: back_or_front
    about: how to lay a baby down safely
    reply: Always place your baby on their back to sleep.
    says: |
      What is the safest position for a newborn to sleep in? | My mother-in-law lays him face down in the cot and it worries me. | Is it okay to put her on her tummy for the night? | Should baby be kept on the side or flat on back in the crib
  sleep.move_to_own_room:
    aka: nursery_transition
    about: when and how the baby leaves the parents' room
    says: |
      When can we move the baby into her own room? | He's seven months and we would like our bedroom back. | She sleeps well all night beside us, so is it time to try the nursery? | Any tips for shifting the cot across the hall without drama
  sleep.swaddling:
    aka: wrapping_baby
    about: how to swaddle and when to stop
    says: |
      How do I swaddle a newborn properly? | The nurses wrapped him like a burrito and I can't copy it. | She has begun rolling, do I have to give up the swaddle? | arms in or out when I bundle her in the muslin
  breast.painful_latch:
    aka: nursing_hurts
    about: attachment at the breast is painful
    says: |
      The latch is really painful, how can I improve it? | My nipples are cracked and I dread every feed. | I have plenty of milk but it pinches terribly when he attaches | Is nursing supposed to make my toes curl on day ten?
  breast.low_supply:
    aka: not_making_enough_milk
    about: worry about producing too little milk
    reply: Frequent feeding helps. Ask a lactation consultant too.
    says: |
      I think my milk supply is low, how can I boost it? | I used to pump four ounces and now I barely get one. | His latch is good but my breasts feel empty all the time | Will methi or oats help me to produce more?
  breast.storing_milk:
    aka: expressed_milk_shelf_life
    about: keeping expressed milk
    says: |
      How long can I store breast milk in the fridge? | I pumped at 8 this morning and left it on the counter. Still good? | I want to build a freezer supply, which bags should I keep it in? | Light went for six hours and what I expressed has thawed, can I refreeze
  breast.stopping:
    aka: ending_nursing
    about: giving up breastfeeding
    says: |
      How do I stop breastfeeding gradually? | It's been fourteen months and I'm ready to have my body back. | She eats solids well now, so which nursing session do I drop first? | I want my milk to dry up without getting engorged
  bottle.preparing_formula:
    aka: mixing_powder
    about: making up a formula feed
    says: |
      What's the correct way to prepare a bottle of formula? | Does the powder go in first, and how hot should the water be? | Everything is sterilised already, how many scoops for 120 ml? | We just opened our first tin of NAN and the directions confuse me
  bottle.amount_per_feed:
    aka: how_many_ounces
    about: how much a baby should drink
    says: |
      How much should a two month old take at each feed? | He drains 90 ml and looks around for more. Should I go up? | I know how to prepare formula, but is eight ounces too much at once? | what's a normal number of ounces for a 10 lb baby
  bottle.refusal:
    aka: wont_take_teat
    about: the baby rejects the bottle
    says: |
      My baby refuses the bottle no matter who offers it. | I resume work on Monday and she pushes every teat out with her tongue. | He's happy on the breast but clamps shut for anything plastic | Tried Avent, MAM and Dr Brown's and she won't drink from any
  bottle.sterilising:
    aka: sanitise_feeding_kit
    about: making feeding equipment germ free
    reply: Wash, then steam or boil before each use.
    says: |
      Do I need to sterilise bottles after every single use? | Is the dishwasher enough to kill germs on the teats and rings? | After formula has been in them, how many minutes should I boil them? | can I use Milton tablets for the feeding things
  solids.when_to_start:
    aka: ready_for_food
    about: the age to begin solid food
    says: |
      At what age should I start my baby on solids? | She's five months and stares at every forkful we eat. Is she ready? | My mum says pap now will help him sleep, is three months too early? | How will I know it's time for more than milk
  solids.foods_to_avoid:
    aka: unsafe_for_under_ones
    about: what a baby must not eat
    says: |
      Which foods should I avoid giving before her first birthday? | Grandma wants to put honey on his tongue. Is that dangerous? | We started solids last month, is there anything that is off limits? | is salt in the dal bad for an eight month old
  solids.introducing_allergens:
    aka: first_peanut_and_egg
    about: offering allergy-causing foods for the first time
    says: |
      How should I introduce allergens like peanut and egg? | His dad reacts to sesame so I'm nervous about the first taste of hummus. | I was told not to avoid nuts, so how do I offer them the first time? | How many days should I leave between trying wheat, fish and dairy
  diaper.rash:
    aka: sore_bottom
    about: caring for irritated skin in the diaper area
    says: |
      What's the best way to treat diaper rash? | Her little bottom is red and raw and she screams at the wipes. | We went up a size but his bum is still chafed and spotty | Sudocrem or coconut oil for sore skin under the nappy?
  diaper.leaks:
    aka: nappy_blowouts
    about: diapers not holding their contents
    reply: Pull out the leg cuffs or try a larger size.
    says: |
      How do I stop his diapers from leaking? | Third outfit today, it goes right up her back every time. | He sleeps all night but the sheets are soaked by morning | pee keeps escaping at the legs of the Pampers
  diaper.cloth_washing:
    aka: laundering_reusables
    about: cleaning reusable diapers
    says: |
      How should I wash cloth diapers? | The bamboo inserts come out of the machine still smelling of ammonia. | Rash cream has stained our reusables, which detergent will shift it? | Is 40 degrees hot enough for terry nappies
  care.bathing:
    aka: washing_the_baby
    about: how and how often to bath a baby
    says: |
      How often does a newborn need a bath? | He's so slippery, I don't know how to hold him in the tub. | Now the cord is off, how warm should the water be for washing her? | can I use soap on a three week old
  care.cord_stump:
    aka: navel_healing
    about: looking after the umbilical stump
    says: |
      How do I take care of the umbilical cord stump? | The black bit on his belly button is hanging by a thread. Do I leave it? | Should I fold the diaper below the navel until it heals? | My aunty says to put spirit on the cord, is it necessary
  care.trimming_nails:
    aka: baby_manicure
    about: cutting a baby's nails
    reply: Use a soft file while your baby sleeps.
    says: |
      What is the safest way to trim a baby's nails? | She keeps scratching her own face with those tiny claws. | Is it easier to clip his fingernails after a bath? | file or scissors for newborn fingers, I'm scared of nicking him
  soothe.teething:
    aka: sore_gums
    about: comforting a baby cutting teeth
    says: |
      What can I do to soothe my teething baby? | He's drooling buckets and gnawing his fist, and I can feel a sharp ridge. | She's crying because the bottom two are pushing through her gums | Are chilled rings okay when molars are coming in?
  soothe.evening_crying:
    aka: colic_witching_hour
    about: long crying spells late in the day
    says: |
      My baby cries for hours every evening, how do I calm her? | From five until nine he screams, though he's fed and dry. | It's not teething, she is six weeks, but at sundown she's inconsolable | Any tricks for surviving the witching hour?
  soothe.burping:
    aka: bringing_up_wind
    about: getting air up after a feed
    says: |
      What's the best position for burping a newborn? | I pat her back for ten minutes after feeds and nothing comes up. | He gulps air from the bottle, how do I help him get it out? | over the shoulder or on my lap for trapped wind
  milestone.crawling:
    aka: moving_on_all_fours
    about: when babies crawl and how to help
    says: |
      When do babies usually start crawling? | She rocks on her hands and knees but never goes anywhere. | He is already talking a bit but only shuffles on his belly, is that fine? | How can I encourage my nine month old to move across the floor
  milestone.talking:
    aka: first_words
    about: when speech begins and how to help
    reply: First words often come around twelve months.
    says: |
      At what age should my baby begin talking? | He turned one last week and we have not heard mama or dada. | She was crawling early but hardly babbles at all | We use Tamil and English at home, will it delay his speech?
  travel.car_seat:
    aka: vehicle_restraint
    about: choosing and fitting an infant car seat
    says: |
      How long should the car seat stay rear facing? | We drive home from the hospital tomorrow and I can't tell if the straps are tight enough. | What should a newborn travel in when we take the Corolla? | is Isofix safer than fixing it with the belt
unsupported: |
  Can you suggest some Yoruba names for a girl? | How many weeks of paternity leave do I get? | My teenager won't get off his phone | How do I apply for the baby's passport? | What does daycare cost in Chicago? | When can I start running again after a c-section?
