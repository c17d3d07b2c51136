intents:
  ovenNotHeating:
    aka: cavity_stays_cold
    about: the oven produces no heat
    says: |
      oven isn't heating | light's on, fan's going, chicken's still raw and cold after an hour | grill works but the main oven stays cold | zero warmth at 200
  ovenSlowToPreheat:
    aka: long_warm_up
    about: it takes too long to get hot
    says: |
      oven is slow to preheat | 45 minutes to reach 180 | it does heat, it just takes an age | used to be ready in ten, now half an hour
  ovenRunsTooHot:
    aka: thermostat_overshoots
    about: it exceeds the set temperature
    says: |
      oven runs too hot | everything's charcoal in half the recipe time | it's even, but my thermometer says 240 when set to 180 | cremates the lot
  ovenBakesUnevenly:
    aka: hot_spots
    about: some parts cook faster
    says: |
      oven bakes unevenly | back biscuits are brown, front ones pale | too hot on the left, underdone on the right | lopsided sponges
  ovenTripsElectrics:
    aka: blows_breaker
    about: it cuts the power
    says: |
      oven trips the electrics | switch it on and the whole house goes dark | as soon as it starts heating the RCD pops | keeps blowing the fuse
  grillNotWorking:
    aka: broiler_dead
    about: the grill does not heat
    says: |
      grill not working | top element never glows so no cheese on toast | oven's fine, broiler's cold | can't brown anything from above
  fanRunsAfterSwitchOff:
    aka: faq_cooling_overrun
    about: the fan continues after cooking
    reply: That is normal until it has cooled.
    says: |
      fan runs after I switch off | dinner's eaten and it's still blowing | not a rattle, it just carries on for 20 mins after | should it whirr with the dial on zero
  fanRattles:
    aka: blade_clatter
    about: the fan is noisy
    says: |
      fan is rattling | clatters like a stick in bike spokes while cooking | as the fan runs it scrapes on something | tinny clanking from the back
  setClock:
    aka: change_time_of_day
    about: setting the time
    says: |
      set the clock | flashing 00:00 since the power cut | not the timer, the actual time is an hour out | daylight saving how
  setCookTimer:
    aka: auto_stop_countdown
    about: timing a dish
    says: |
      set the cook timer | I want it to stop by itself after 40 minutes | clock's right, how do I do a countdown | ping me in 25
  runSelfClean:
    aka: pyrolytic_cycle
    about: starting the cleaning cycle
    says: |
      how do I run self clean | I hear it can burn its own grease to ash, how | do the shelves come out before the cleaning cycle | start pyro
  doorLockedAfterSelfClean:
    aka: latch_stuck_post_pyro
    about: the door stays locked
    says: |
      door locked after self clean | pyro ended last night and I still can't get in | ran the cleaning cycle, it's cold now, won't open | padlock icon hours after the burn off
  removeDoor:
    aka: unhook_hinges
    about: taking the door off
    says: |
      how do I remove the door | can the front lift off so I can reach the back | it's not locked, I want it off its hinges | which way do hinge clips flip
  doorGlassShattered:
    aka: front_pane_exploded
    about: the door glass has broken
    says: |
      door glass shattered | loud bang and the window's in a thousand bits over my roast | hob's fine, it's the oven pane that cracked | inner panel exploded
  replaceLightBulb:
    aka: change_cavity_lamp
    about: changing the lamp
    says: |
      replace the light bulb | can't see my cake, it's dark in there | how's the glass cover come off the lamp | E14 25W?
  explainSymbols:
    aka: faq_dial_icons
    about: what the icons mean
    says: |
      explain the symbols | what's the zigzag with a line under it | which picture is fan and which is grill | snowflake on the dial?
  convertFanTemperature:
    aka: faq_recipe_adjustment
    about: adapting recipe temperatures
    reply: Take twenty degrees off for fan cooking.
    says: |
      convert to fan temperature | recipe says gas mark 6, what do I put | 200 conventional is what, so it isn't too hot | 350F equals?
  newOvenSmell:
    aka: first_use_odour
    about: a smell on first use
    reply: Run it empty for an hour with windows open.
    says: |
      new oven smells | first time on and it reeks of hot plastic | not gas, a chemical whiff, only fitted yesterday | factory odour normal?
  gasSmell:
    aka: suspected_leak
    about: a smell of gas
    says: |
      I can smell gas | rotten egg stink in the kitchen with all the knobs off | no burner's lit but there's hissing and a gassy odour | think it's leaking propane
  burnerWontIgnite:
    aka: ring_no_spark
    about: a burner does not light
    says: |
      burner won't ignite | have to use a match on the front left | gas comes but there's no spark or click | wok ring won't light
  burnerGoesOut:
    aka: flame_wont_hold
    about: the flame dies on releasing the knob
    says: |
      burner keeps going out | second I let go of the knob it dies | ignites fine but won't stay lit | flame won't hold
  burnerYellowFlame:
    aka: sooty_combustion
    about: the flame is the wrong colour
    says: |
      burner has a yellow flame | pan bottoms are coming up black with soot | stays lit but it's orange not blue | lazy golden flames
  igniterKeepsClicking:
    aka: constant_sparking
    about: the igniter does not stop
    says: |
      igniter keeps clicking | tick tick tick ever since the pasta boiled over | burner's lit and it's still sparking | won't stop snapping even when off
  convertToLpg:
    aka: bottled_gas_jets
    about: running on bottled gas
    says: |
      convert it to LPG | no mains out here, we're on bottles | which jets do the burners need for propane | run it on Calor?
  inductionCompatiblePans:
    aka: faq_suitable_cookware
    about: which cookware works
    says: |
      which pans are induction compatible | will my Le Creuset work on it | shopping for saucepans, is copper detected | aluminium ok?
  inductionPanNotDetected:
    aka: zone_flashes_u
    about: a zone does not sense a suitable pan
    says: |
      induction doesn't detect my pan | back zone blinks U with a pot that worked yesterday | pan's compatible, magnet sticks, but one ring ignores it | acts like nothing's on it
  hobGlassCracked:
    aka: cooktop_surface_split
    about: the hob surface has broken
    says: |
      hob glass is cracked | jar fell out the cupboard and split the cooktop | door's fine, it's the black top that shattered | hairline right across the rings
  cleanHobMarks:
    aka: burnt_on_stains
    about: removing stains from the hob
    says: |
      how to clean marks off the hob | jam's welded to the cooktop | not cracked, just cloudy rings I can't shift | burnt milk on ceramic, scraper?
unsupported: |
  how long do I roast a turkey | do you sell extractor hoods | what size cabinet does it need | is my guarantee still valid | microwave plate won't turn | I need an extra shelf
