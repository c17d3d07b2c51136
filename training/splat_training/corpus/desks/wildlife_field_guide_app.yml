intents:
  IdentifyBird:
    aka: name_avian_species
    about: work out which bird the user saw
    says: |
      Is this a heron or an egret standing in my pond? | Something small with a red cap keeps drumming on our oak every morning. What could it be? | black feathers, yellow beak, was pulling an insect out of the lawn, what is it | Kindly tell me which type of kingfisher is in this snap
  IdentifyInsect:
    aka: name_bug_species
    about: work out which insect the user saw
    says: |
      What kind of beetle is this shiny green one on my porch? | It has six legs, clear wings and a long blue body, and it hovers over the stream. | There is a striped caterpillar eating my plant and I want to know its name | hornet or just a big wasp?
  IdentifyPlant:
    aka: name_flora
    about: work out which tree, flower or weed this is
    says: |
      Can you tell if this is a maple or a sycamore? | Purple bells on a tall stalk came up by our fence and nobody sowed them. What are they? | what is this shrub with orange berries that the birds love so much | I am not sure this one is neem, the leaves look different
  IdentifyFungus:
    aka: name_mushroom
    about: work out which mushroom or mould this is
    reply: Photograph the cap and the gills, please.
    says: |
      What's this red toadstool with the white spots called? | After the rains some brown umbrella things with gills came up on the anthill. What are they? | which bracket is this growing out of a dead plant stump, it's spongy with pores under | morel or false morel
  IdentifyReptile:
    aka: name_snake_or_lizard
    about: work out which snake, lizard or turtle this is
    says: |
      Which gecko is this on my bedroom ceiling? | A long scaly thing with diamond markings just slid across the trail. Any idea what it was? | We found a tortoise with stars on the shell near the bird bath, which kind is it | is this a garter snake
  IdentifyMammal:
    aka: name_furry_animal
    about: work out which mammal this is
    says: |
      Was that a coyote or a fox on my driveway camera? | Furry, about cat size, with a ringed tail, and it was going through our trash. What was it? | what sort of squirrel is this one hanging off the bird feeder | Please help me to know which antelope is in my photo from Amboseli.
  LogObservation:
    aka: record_sighting
    about: save something the user has seen to their diary
    says: |
      Put down two otters at the weir, seven this morning. | I finally saw my first bald eagle today and I want it in my diary! | note 14 flamingos at Sewri, no need to identify them | add one hedgehog, back garden, just now
  UpdateObservation:
    aka: correct_sighting
    about: fix details of a saved sighting
    says: |
      Change yesterday's swan count from three to five. | The badger I entered was really on Sunday night, I picked the wrong day. | That buzzard I logged turned out to be a red kite, can you fix it? | move my Tuesday owl to Miller's Wood
  DeleteObservation:
    aka: discard_sighting
    about: remove a saved sighting
    says: |
      Take the Monday pelican out of my diary. | My son entered a polar bear as a joke and I don't want it there. | I logged the same deer twice so please get rid of one | scrap that last toad entry
  ListObservations:
    aka: my_past_sightings
    about: show what the user has recorded before
    says: |
      Show me all the warblers I recorded this spring. | I am writing up our Kruger trip. What did I see on the second day? | have I ever logged a puffin? | my butterflies from June please
  GetOrganismDiet:
    aka: what_species_eats
    about: what a species feeds on
    says: |
      What do pangolins eat? | My daughter is asking whether pandas live only on bamboo or take meat also. | does a barn owl go for reptiles or is it just mice | main prey of the snow leopard
  GetOrganismRange:
    aka: species_distribution
    about: the parts of the world where a species lives
    reply: Here is the distribution map.
    says: |
      In which countries do orangutans live? | We're moving to Oregon next year. Do they have cardinals out there too? | how far north does the endangered monk seal occur | are there wild tigers in Africa
  GetOrganismLifespan:
    aka: species_longevity
    about: how long a species lives
    says: |
      How many years does an elephant live? | The same robin seems to have visited since 2015. Can they really get that old? | does a mayfly truly die after one day even with a good diet | max age for a baobab
  GetOrganismSize:
    aka: species_length_and_weight
    about: how big or heavy a species gets
    says: |
      How much does a grown moose weigh? | My friend swears a python can reach ten metres and I don't believe him. | what range of wingspan do albatrosses have | How tall is becoming a giraffe when adult?
  GetConservationStatus:
    aka: how_threatened
    about: whether a species is at risk of extinction
    says: |
      Are cheetahs endangered? | I hardly see sparrows in Delhi nowadays. Are they dying out? | is the monarch on the Red List across its whole range | black rhino, still critical or recovering
  GetBreedingSeason:
    aka: when_species_mates
    about: when a species mates, nests or has young
    says: |
      When do grey seals have their pups? | I want to trim the hedge, so which months are blackbirds sitting on eggs? | what time of year do salmon spawn once the migration is over | elk rut dates
  GetMigrationRoute:
    aka: seasonal_journey
    about: where a species travels through the year
    says: |
      Which way do the wildebeest go after leaving the Serengeti? | Our swallows vanished last week. Where have they gone and by what path? | do humpbacks pass Sydney on the way to their breeding waters | map the arctic tern's journey
  CheckOrganismToxicity:
    aka: is_it_poisonous
    about: whether a species is poisonous or venomous
    reply: Here are the known hazards. Avoid touching it.
    says: |
      Is oleander poisonous? | There are lots of cane toads in the yard. Would licking one harm a dog? | no need to identify it, I know it's a boomslang, how strong is the venom | yew berries deadly?
  PlayAnimalVocalization:
    aka: hear_species_call
    about: play a recording of a species' call
    says: |
      Let me hear a loon. | My toddler wants to know what noise a hyena makes, can you do it? | I'd like to listen to a bullfrog's breeding croak | koel call please
  ShowOrganismImage:
    aka: species_photos
    about: show pictures of a species
    says: |
      Show me a picture of an okapi. | I keep reading about axolotls but have no idea what they look like. | got any close up photos of a full size atlas moth | pics of a female peafowl
  FindProtectedArea:
    aka: nearby_reserves
    about: find parks, reserves and sanctuaries
    says: |
      Is there a tiger reserve near Nagpur? | We have a free Saturday in Tampa and would love to walk around a wildlife refuge. | closest bird sanctuary to my house | Which national parks can I reach in three hours from Kampala?
  FindObservationStructure:
    aka: locate_hide_or_tower
    about: find hides, blinds, towers and viewing decks
    says: |
      Where's the nearest hide at Minsmere? | I'm already inside the marsh and want a blind to sit in with my camera. | does this protected forest have a watchtower somewhere | viewing deck by the waterhole, where is it
  JoinSurveyEvent:
    aka: sign_up_for_count
    about: take part in an organised wildlife count
    says: |
      Sign me up for the Big Butterfly Count. | I heard you need volunteers to tally bats on Friday and I'm free. | can my class take part in the Christmas Bird Count | put my name for the waterfowl census
  LeaveSurveyEvent:
    aka: withdraw_from_count
    about: drop out of an organised count
    says: |
      Take me off Saturday's frog count. | I have to travel for a funeral so I can't do the vulture census anymore. | I joined the BioBlitz by mistake, please undo | pulling out of the moth night, sorry
  ReportInjuredAnimal:
    aka: wildlife_rescue_needed
    about: get help for a hurt wild animal
    reply: Keep your distance. We're alerting a local rescuer.
    says: |
      There's a pigeon with a broken wing on my balcony. | A car hit a fawn on Route 9 and it's still breathing, can somebody come? | turtle tangled in a net and bleeding at the edge of the protected area | monkey got burnt on the power line pls send someone
  ReportInvasiveSpecies:
    aka: flag_non_native_spread
    about: tell the authorities about a harmful non-native species
    reply: We'll pass the location to the control team.
    says: |
      I need to notify someone about Japanese knotweed along the canal. | Water hyacinth has reached our side of the lake and is spreading fast. The authorities should know. | spotted lanternflies all over my plants, the state says to call them in | zebra mussels have turned up in our reservoir, who do I tell
  SubscribeSpeciesAlert:
    aka: notify_when_seen
    about: be told when others spot a species
    reply: You'll be notified of the next sighting.
    says: |
      Ping me if anyone sees a snowy owl in Michigan. | I always miss the orcas. Next time they're in the bay I want to know at once. | message me whenever somebody logs a hoopoe nearby | keep me posted on waxwings
  UnsubscribeSpeciesAlert:
    aka: stop_sighting_notices
    about: stop notifications about a species
    reply: Those notifications are now off.
    says: |
      Stop telling me about osprey sightings. | I've seen the walrus now, so my phone needn't buzz each time it moves. | no more messages when someone reports dolphins please | mute the crane pings
unsupported: |
  Which binoculars are best under 200 dollars? | I forgot my password and the reset mail never came | Can I keep a raccoon as a pet in Ohio? | how to get rid of termites in the door frame | Does the app work without signal? | I want to sell my leopard photos
