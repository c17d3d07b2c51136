intents:
  fridge_too_warm:
    aka: ChillerNotCooling
    about: the fridge section is not cold
    says: |
      fridge is too warm | milk's going off in two days | freezer's fine but the top half isn't cold | butter's soft, shelf reads 12C
  fridge_freezing_food:
    aka: ChillerTooCold
    about: fresh food freezes
    says: |
      fridge is freezing my food | lettuce has turned to glass | ice in the milk and it's not even in the freezer | eggs solid on the middle shelf
  freezer_too_warm:
    aka: FrozenGoodsThawing
    about: the freezer does not hold food frozen
    says: |
      freezer isn't cold enough | Ben & Jerry's is soup | fridge is OK, the drawers below are thawing | peas gone mushy, only -4
  freezer_frost_buildup:
    aka: IcedUpDrawers
    about: frost keeps forming
    says: |
      frost keeps building up in the freezer | it's like Narnia in the bottom drawers | defrosted last week and it's thick with snow again | why so much white fur on the walls
  how_to_defrost:
    aka: ManualThawSteps
    about: steps for defrosting
    says: |
      how do I defrost it | can I use a hairdryer or just switch off and put towels down | steps for melting the frost out safely | quickest way to de-ice
  recommended_temperature:
    aka: faqIdealSetting
    about: the best settings
    reply: Four degrees, and minus eighteen in the freezer.
    says: |
      what temperature do you recommend | dial goes 1 to 5, which is best | what should the freezer be set at | is 4C about right
  ice_maker_no_ice:
    aka: CubesNotProduced
    about: no ice is made
    says: |
      ice maker makes no ice | cube bucket's been empty for days | water dispenses but not one cube | tray never drops anything
  ice_maker_jammed:
    aka: CubeChuteBlocked
    about: ice is made but stuck
    says: |
      ice maker is jammed | cubes have fused into a boulder and block the chute | plenty of ice, none comes down | auger's stuck
  ice_maker_turn_off:
    aka: DisableCubes
    about: stopping ice production
    says: |
      turn off the ice maker | we never use cubes and the clatter wakes us, can it stop | I want no ice made over winter | disable cubes
  water_dispenser_slow:
    aka: WeakTapFlow
    about: water only trickles
    says: |
      water dispenser is slow | takes a full minute to fill a glass | new filter and still a trickle | barely any pressure from the door tap
  water_dispenser_drips:
    aka: SpoutWontStop
    about: the spout drips after use
    says: |
      dispenser drips | take my glass away and it carries on | slow drip from the spout all night | nozzle dribbling down the front
  water_tastes_bad:
    aka: OffFlavourDrink
    about: the water has an odd taste
    says: |
      water tastes bad | like drinking from a garden hose | filter's new but there's a chemical flavour | metallic aftertaste
  water_filter_replace:
    aka: SwapCartridgeSteps
    about: fitting a filter
    says: |
      how do I replace the water filter | new cartridge in hand, does the old one twist or pull | bought the filter, how's it go in | cartridge swap steps
  water_filter_buy:
    aka: OrderCartridge
    about: purchasing a filter
    says: |
      buy a water filter | send me two of those purifier cartridges | where can I order a replacement filter | DA29 in stock?
  water_filter_light_reset:
    aka: ClearCartridgeIndicator
    about: clearing the reminder
    reply: Hold the filter button for three seconds.
    says: |
      reset the filter light | put a fresh cartridge in and it's still glowing red | replaced it already, clear the reminder | indicator won't go back to blue
  water_pooling_inside:
    aka: PuddleUnderCrisper
    about: water collects in the fridge
    says: |
      water pooling inside | carrots are swimming | dispenser's dry but there's a puddle under the salad drawer | mopping the bottom shelf daily
  door_seal_damaged:
    aka: TornGasket
    about: the gasket is split or loose
    says: |
      door seal is damaged | the rubber strip's hanging off | no alarm but the gasket has a split | magnetic edging torn at the corner
  door_reverse:
    aka: SwapHingeSide
    about: making the door open the other way
    says: |
      can I reverse the door | it opens into the wall in our new kitchen | move the hinges and seal to the left | want handle on other side
  door_alarm_beeping:
    aka: AjarBuzzer
    about: the open-door alarm sounds
    says: |
      door alarm keeps beeping | it's shut and it still bleeps at me | seal looks fine yet the ajar warning goes off | silence the open buzzer
  interior_light_out:
    aka: BulbBlown
    about: the inside lamp is dead
    says: |
      interior light is out | need a torch to find the cheese | open the door and it stays dark | LED blown
  loud_humming:
    aka: CompressorNoise
    about: the appliance is noisy
    says: |
      it's humming loudly | can hear it droning from the bedroom | not beeping, more a constant buzz from the back | compressor like a tractor
  broken_shelf:
    aka: CrackedGlassTray
    about: a shelf has broken
    says: |
      a shelf broke | dropped a casserole and the glass shattered | the door rack for milk has snapped | middle tray cracked in two
  wait_after_delivery:
    aka: faqStandingTime
    about: how long to stand before switching on
    reply: Let it stand for four hours.
    says: |
      how long do I wait after delivery | it came on its side in the van, can I plug it straight in | how many hours upright before I give it power | just arrived, ok to switch on?
  ventilation_clearance:
    aka: faqGapAroundCabinet
    about: space needed around it
    says: |
      how much ventilation clearance | can it go tight against the wall | what gap at the sides so it doesn't get too warm | cm needed on top
  garage_use:
    aka: faqUnheatedOutbuilding
    about: use in an unheated space
    says: |
      can I use it in a garage | planning to keep it in the shed all year | will it cope in an outbuilding that gets near freezing | ok in unheated utility?
  power_cut_food_safety:
    aka: faqBlackoutStorageTime
    about: how long food lasts without power
    says: |
      is food safe after a power cut | electric's been off six hours, do I bin the chicken | how long does the freezer hold in a blackout | outage overnight, meat ok?
  fast_freeze_mode:
    aka: SuperFrostBoost
    about: freezing a large load quickly
    says: |
      how does fast freeze work | putting half a lamb in, can I give it a boost | is there a mode to get the freezer extra cold for a big shop | super button, when to press
  sabbath_mode:
    aka: ShabbatSetting
    about: disabling lights and sounds for religious days
    says: |
      enable sabbath mode | we're observant and opening it mustn't trigger anything from Friday sundown | keep the light and alarm off for Shabbos | yom tov setting
unsupported: |
  how do I get a scratch out of the steel | register my guarantee | do magnets harm it | do you sell wine coolers | what's a good recipe for leftovers | can I pay in instalments
