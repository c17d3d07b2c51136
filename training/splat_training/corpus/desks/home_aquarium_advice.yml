intents:
  ask_tank_size:
    aka: HowManyGallons
    about: how big a tank to buy
    says: |
      What size tank do I need for two goldfish? | My son wants a betta. Is a one gallon bowl big enough? | Before I choose a filter, how many litres does an oscar require? | should a beginner buy the 10 or the 29
  ask_tank_placement:
    aka: WhereToPutIt
    about: where in the home a tank should stand
    says: |
      Where is the best place in the house for my tank? | The only free spot is under a sunny window. Would that be bad? | Can a tank of that size stand on an IKEA dresser? | is it OK right next to the TV speakers
  cycle_new_tank:
    aka: EstablishBacteria
    about: maturing a tank before adding fish
    reply: Dose ammonia and wait for nitrite to reach zero.
    says: |
      How do I cycle a brand new tank? | I filled it yesterday and the shop says it must mature before anything lives there. | How much ammonia do I dose to grow the bacteria before getting fish? | does bottled starter culture shorten the first month's wait
  move_tank_to_new_home:
    aka: RelocateAquarium
    about: transporting an aquarium
    says: |
      How do I move my tank to a new home? | We're shifting to Hyderabad next month and the fish are coming with us. | Should I keep the filter wet during a four hour drive to the new apartment? | The movers come Saturday and I have a full 55 gallon
  tank_leaking:
    aka: SeamDrips
    about: water escaping from the tank
    says: |
      My tank is leaking, what should I do? | The carpet by the stand is soaked and one corner seam is wet. | Water is seeping out through a crack near the heater | there's a steady drip from the bottom edge
  water_cloudy:
    aka: MilkyHaze
    about: white or grey haze
    says: |
      Why has my aquarium water gone cloudy? | It looks like someone poured milk in and I can't see the back. | It isn't green, more like a white fog | Grey haze since Tuesday and it's not clearing
  water_green:
    aka: PeaSoupBloom
    about: suspended algae colours the water
    says: |
      How do I clear up green water? | The whole thing looks like pea soup and the fish have vanished in it. | The glass is clean but the water itself is lime coloured | even a cupful scooped out has an emerald tint
  water_smells_bad:
    aka: FoulOdour
    about: the tank stinks
    says: |
      Why does my tank water smell so bad? | There's a rotten egg stink whenever I lift the lid. | It's not cloudy at all but it reeks | My wife says the parlour now has the odour of a gutter
  water_change_routine:
    aka: PartialSwapSchedule
    about: how much water to replace and when
    reply: Replace about a quarter every week.
    says: |
      How often should I do a water change? | I take out two buckets every month. Is that enough? | When I clean up, do I replace all the water or only part? | 25 percent weekly or 50 fortnightly
  dechlorinate_tap_water:
    aka: UseConditioner
    about: making tap water safe
    says: |
      How do I dechlorinate tap water for my fish? | Our city supply smells like a swimming pool. How do I make it safe to add? | How many drops of conditioner per bucket at a water change? | will leaving it out overnight remove chloramine
  ammonia_too_high:
    aka: ToxicNitrogenSpike
    about: ammonia reading is raised in a stocked tank
    says: |
      My ammonia is too high, how do I bring it down? | The NH3 test reads 2 ppm and I have twelve tetras in there. | The pH is normal but ammonia spiked overnight | found a dead pleco and now the ammonia vial is off the chart
  adjust_ph:
    aka: ChangeAcidity
    about: raising or lowering pH
    says: |
      How can I safely lower the pH in my tank? | Mine tests at 8.4 and discus like it acidic. | Ammonia is zero, but how do I make it more alkaline for cichlids? | will crushed coral get me from 6 up to 7.5
  algae_on_glass:
    aka: FilmOnPanes
    about: algae coating the panes
    says: |
      How do I get rid of algae on the glass? | A brown film coats the front pane a few days after I wipe it. | The water is clear but there are hard green dots on the walls | can I use a razor blade on the slime on the sides
  choose_filter:
    aka: WhichFiltration
    about: picking a filter
    says: |
      Which filter should I choose for a 40 gallon? | I can't decide between a canister and a hang on back. | What will keep the water clean without sucking up baby shrimp? | is the Fluval 207 worth buying
  clean_filter:
    aka: RinseMedia
    about: maintaining filter media
    reply: Rinse the media in old tank water.
    says: |
      How do I clean the filter without killing the bacteria? | The sponges are full of brown sludge. What do I do with them? | Can I rinse the ceramic rings under tap water? | how often should I wash out the canister
  filter_noisy:
    aka: RattlingPump
    about: the filter is loud
    says: |
      Why is my filter suddenly so noisy? | The box on the back rattles so loudly I can't sleep. | Since I cleaned it there's a grinding sound from the impeller | pump is making grr grr sound whole day
  set_heater_temperature:
    aka: HowWarm
    about: the right temperature to set
    says: |
      What temperature should I set the heater to? | The dial goes from 20 to 32 and I keep guppies. Where do I put it? | Is 82 too high a setting for neon tetras? | how warm do bettas like it
  lighting_hours:
    aka: Photoperiod
    about: how long the lights should be on
    reply: Six to eight hours a day is plenty.
    says: |
      How many hours a day should the light be on? | I leave the LED going all night because it's pretty. Is that bad? | What timer schedule suits a tank with live plants? | do fish need a period of darkness
  feeding_amount:
    aka: PortionSize
    about: how much to feed
    says: |
      How much should I be feeding my fish? | They act starving all the time, so I give four pinches a day. Too many? | He's eating everything I drop in, how many pellets is right? | once or twice daily for flakes
  feeding_while_away:
    aka: HolidayFood
    about: feeding during an absence
    says: |
      How do I feed my fish while I'm away? | We're going upcountry for ten days and the house will be empty. | Do those white vacation blocks release the right amount? | can they last a long weekend with nobody home
  fish_not_eating:
    aka: LostAppetite
    about: a fish refuses food
    says: |
      My angelfish has not been eating for four days. | He swims up to the pellet, then spits it out and turns away. | At feeding time all the others rush up but she ignores it | the flakes just sink untouched now
  fish_gasping_at_surface:
    aka: GulpingAir
    about: fish struggle for oxygen
    says: |
      Why are my fish gasping at the surface? | They're all crowded at the top with their mouths opening and closing fast. | The filter is running but they keep going up to gulp air | mollies seem like they can't breathe
  fish_white_spots:
    aka: IchOutbreak
    about: white specks on fish
    says: |
      How do I treat white spots on my fish? | My clown loach looks like he's been sprinkled with salt. | She's still eating but her fins are dotted with tiny pale grains | what medicine works for ich
  fish_fighting:
    aka: TankBully
    about: aggression between fish
    says: |
      My fish keep fighting, how can I stop it? | The big gourami chases the small one into a corner all day. | The shop said they were compatible but the barbs are attacking everybody | two males are locking jaws and tearing fins
  compatible_tank_mates:
    aka: WhoCanLiveTogether
    about: which species can be kept together
    says: |
      What are compatible tank mates for a betta? | I have six corydoras and I'm thinking of buying an angelfish. Would they get along? | Which species could I add to goldfish with no risk of fighting? | can cherry shrimp live with guppies
  acclimate_new_fish:
    aka: IntroduceFromBag
    about: transferring newly bought fish
    reply: Float the bag, then mix in tank water gradually.
    says: |
      How do I acclimate new fish to my tank? | I'm just back from the shop with five tetras in a plastic bag. Now what? | How long do I float the bag to match the temperature? | is the drip method needed for shrimp that came by post
  raise_baby_fish:
    aka: FryCare
    about: caring for fry
    says: |
      How do I raise baby fish so they survive? | My molly gave birth overnight and there are twenty specks swimming about. | How do I keep the adults from eating the fry? | The eggs have hatched! What do these tiny things need?
  snail_infestation:
    aka: TooManySnails
    about: pest snails multiplying
    says: |
      How do I deal with a snail infestation? | One hitched in on a plant and now there are hundreds of little shells. | Every morning the glass is covered in tiny snails | will assassins wipe out my ramshorns
unsupported: |
  What bait is best for river catfish? | How deep should I dig a koi pond? | Do you deliver live fish to Ohio? | My hamster is losing fur | How do I take good photos of my tank? | How much are tickets to the city aquarium?
