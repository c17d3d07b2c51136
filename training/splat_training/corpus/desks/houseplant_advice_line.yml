intents:
  watering_frequency:
    aka: howOftenToWater
    about: how regularly a plant should be watered
    says: |
      How often should I water a snake plant that lives in my bedroom? | I give my pothos a cup every Sunday. Is once a week about right? | The tag doesn't say how many days to leave between drinks for this fern | now that I have repotted it, do I water daily or weekly
  rescue_overwatered_plant:
    aka: soggyRootRot
    about: saving a plant that was kept too wet
    says: |
      I think I overwatered my aloe, is there any way to save it? | The base has gone black and mushy and the pot smells like a swamp. | My husband and I were both watering it every day without knowing. Now it's rotting. | it sat in a full bucket for two weeks and the roots are slime
  revive_dried_out_plant:
    aka: parchedAndWilted
    about: saving a plant that went thirsty
    reply: Soak the pot for half an hour, then drain.
    says: |
      How can I revive a peace lily that has completely dried out? | I forgot about it for a month and now it hangs over the pot like string | Came back from vacation to bone-hard soil and a collapsed fern. Any hope? | Nobody watered the office palm since Diwali, can it be brought back
  tap_or_filtered_water:
    aka: whichWaterType
    about: what kind of water suits plants
    says: |
      Is tap water okay for calatheas or must it be filtered? | Our supply comes from a borehole and is very hard. Will that harm them? | Can I use what drips from the air conditioner for watering? | My aunt swears by rainwater, is it really better than the faucet
  care_during_vacation:
    aka: whileImAway
    about: keeping plants alive during an absence
    says: |
      What should I do with my plants when I go on vacation? | We are travelling to Kisumu for three weeks and nobody has our key. | Do those wick things handle the watering if I'm gone ten days? | dorm closes over Christmas break and I can't take my ferns home
  leaves_turning_yellow:
    aka: yellowFoliage
    about: leaves losing their green
    says: |
      Why are the lower leaves of my monstera turning yellow? | My money plant was deep green and now half of it is the colour of a banana | I can't see any pests, but a new leaf goes yellow every week. | The green is fading to lemon between the veins, what it means?
  brown_leaf_tips:
    aka: crispyEnds
    about: the ends of leaves go brown and dry
    says: |
      My spider plant has brown tips on nearly every leaf. | Just the last half inch of each frond looks like burnt paper | They aren't yellow at all, only the very points go brown and crunchy. | I keep snipping dead ends off my dracaena and they keep coming back
  leaves_dropping:
    aka: sheddingFoliage
    about: leaves falling off
    says: |
      My ficus has been dropping leaves ever since we moved house. | Every morning I sweep up a handful and the branches are almost bare | They show no yellow or brown, they just fall off when I walk by. | why is my fiddle leaf fig going bald
  leggy_growth:
    aka: stretchedStems
    about: long thin stems with sparse leaves
    reply: It is stretching for light. Move it somewhere brighter.
    says: |
      What can I do about a pothos that has gone really leggy? | My echeveria used to be a tight rosette, now it is tall and spindly | There are six inches of bare vine between the leaves. Why is that? | The stems are coming very long and thin, they cannot stand by themselves
  plant_not_flowering:
    aka: noBlooms
    about: a plant will not bloom
    says: |
      My orchid hasn't flowered in two years, what am I doing wrong? | It was covered in pink when I bought it but has stayed plain green since. | Plenty of healthy leaves on my anthurium but not a single bud | How do I get Grandma's Christmas cactus to bloom again?
  fungus_gnats:
    aka: tinySoilFlies
    about: small flies breeding in the pot
    says: |
      How do I get rid of fungus gnats without spraying chemicals? | Little black flies rise up in a cloud whenever I touch the pot. | Something like fruit flies is hatching in the soil and getting in my coffee | small small insects are flying around all my pots
  spider_mites:
    aka: fineWebbingPest
    about: mites that leave webs and speckles
    says: |
      What is the best treatment for spider mites on a palm? | There's very fine webbing between the stems with red specks moving on it. | Undersides of the leaves have tiny cobwebs and pale pinpricks | Will neem oil kill the mites on my alocasia?
  mealybugs:
    aka: whiteCottonyInsects
    about: fluffy white sap-sucking insects
    reply: Dab each one with rubbing alcohol weekly.
    says: |
      My jade has mealybugs, how should I treat them? | I found bits of cotton wool in the stem joints and they have legs | I thought it was mold on the stalk but the white fluff is crawling! | Sticky, powdery white bugs are clustering on my hoya again.
  mold_on_soil:
    aka: fuzzyCompostSurface
    about: fungal growth on top of the potting mix
    says: |
      There is mold growing on the soil, is it harmful to the plant? | The top of the dirt has a grey furry layer like old bread | No gnats so far, just some fungus spreading over the compost. | Should I scrape off the white fuzz covering the potting mix?
  when_to_repot:
    aka: outgrownPotSigns
    about: telling whether it is time for a new pot
    says: |
      How do I know when my rubber plant needs repotting? | Roots are poking out of the bottom holes. Is it time? | I already have the soil, but should I wait until spring to move it up? | just got it from Home Depot, transplant now or let it settle
  choose_pot_size:
    aka: howBigAContainer
    about: what size the new pot should be
    says: |
      What size pot should I buy for a three foot monstera? | It's in a 12 cm one now. Would jumping to 30 be too much? | When I repot, how many inches wider should I go? | Do snake plants want a deep roomy container or a snug one
  choose_soil_mix:
    aka: pottingMediumAdvice
    about: which growing medium to use
    says: |
      Which soil mix is best for cactus and succulents indoors? | I have cocopeat, sand and perlite at home. What ratio for a philodendron? | Can I just fill the pot with dirt from my backyard? | Somebody told me orchids must sit in bark and not compost, is it so
  propagate_cuttings:
    aka: makeNewPlants
    about: how to start new plants from a piece
    says: |
      How do I propagate a pothos from cuttings? | My sister loves my begonia and I'd like to turn it into two | Should I start a snipped stem in water or straight in soil? | A branch snapped off my jade. Could it become its own plant?
  cutting_not_rooting:
    aka: propagationStalled
    about: a cutting has failed to grow roots
    says: |
      My cutting still isn't rooting after six weeks, what is wrong? | The stem has been in a jar since March and nothing has come out of it. | I followed your steps to propagate but all three pieces are just sitting there | used hormone powder, waited two months, zero roots
  how_to_prune:
    aka: trimmingBack
    about: cutting a plant back
    reply: Cut just above a node with clean snips.
    says: |
      What is the right way to prune a rubber tree? | It has reached the ceiling and I need it two feet shorter. | I don't want cuttings, I only want to trim it into a neater shape | Where exactly do I snip so that it branches out?
  fertilizer_advice:
    aka: plantFeeding
    about: what to feed and how often
    says: |
      Which fertilizer should I use on indoor plants, and how much? | I've had them two years and never given any nutrients. Should I start? | How often do I add Miracle-Gro to the watering can? | Are banana peels and tea leaves any good as plant food
  low_light_plant_ideas:
    aka: plantsForDarkRooms
    about: suggestions for dim spaces
    says: |
      Can you recommend some plants that do well in low light? | I live in a basement with one tiny window and want something green. | I won't be buying a grow lamp, so what survives in a dim hallway? | Our flat gets no sun at all, what should I buy
  grow_light_setup:
    aka: artificialLamps
    about: choosing and positioning lamps for plants
    says: |
      How far above my plants should I hang a grow light? | I bought a purple LED panel. How many hours should the timer run? | The light is low here in winter, so what wattage of lamp do I need? | Would an ordinary desk bulb work in place of the sun
  raise_humidity:
    aka: moisterAir
    about: making the air less dry
    reply: Group plants together or run a humidifier.
    says: |
      How can I raise the humidity around my ferns? | With the heating on, the air in here is like a desert. What helps? | Does misting with water do anything or is a pebble tray better? | my meter reads 25 percent and calatheas want 60
  toxic_to_pets:
    aka: safeForCatsAndDogs
    about: whether a plant can poison animals
    says: |
      Is a ZZ plant toxic to cats or dogs? | We're getting a kitten next week and there are lilies on the table. | My rabbit steals dropped leaves from the ivy, could that hurt him? | Do I need to keep the poinsettia away from our beagle
  toxic_to_children:
    aka: safeAroundToddlers
    about: whether a plant can poison a child
    says: |
      Are philodendrons poisonous to small children? | My daughter has started crawling and mouths everything. Must the dieffenbachia go? | We have no pets but the grandkids visit, is that milky sap dangerous for them? | I run a daycare and want to be sure a spider plant is harmless if chewed
  identify_plant:
    aka: whatSpeciesIsThis
    about: naming an unknown plant
    says: |
      Can you help me identify a plant I was given? | The last tenant left something with silver stripes and no label. | It has heart shaped leaves with yellow splashes, what is it called? | how do I tell if mine is a pothos or a philodendron
  move_outdoors_for_summer:
    aka: patioSeason
    about: putting houseplants outside in warm months
    reply: Start in shade once nights stay above 12C.
    says: |
      Can I move my houseplants outdoors for the summer? | It's finally warm and I think the lemon tree would enjoy the balcony. | Will the light on the porch be too strong if I carry them out in June? | How mild do nights need to be before my monstera goes on the deck
unsupported: |
  How do I get the moss out of my front lawn? | Do you sell gift vouchers I could send to my mother? | What is my variegated monstera worth if I sell it? | Can I take a bonsai on a flight to Canada? | I want to learn to make macrame hangers | Which plants bring good luck according to vastu?
