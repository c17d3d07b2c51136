intents:
  cleanWholeHome:
    aka: full_run
    about: vacuuming everywhere now
    says: |
      clean the whole house | in-laws in two hours, do every floor you can reach | not one room, all of them | full run go
  cleanOneRoom:
    aka: single_area_run
    about: vacuuming a named room
    says: |
      clean just one room | cereal all over the kitchen, go | skip the whole home, only the study | do the hallway
  pauseCleaning:
    aka: hold_run
    about: halting for a moment
    says: |
      pause cleaning | I'm on a call, hold still a minute | don't dock, just wait where you are | hang on a sec robot
  returnToDock:
    aka: send_home
    about: sending the robot to its base
    says: |
      return to dock | that'll do for today, go park | stop cleaning and go charge | back to base
  scheduleCleaning:
    aka: recurring_run_timer
    about: regular automatic runs
    says: |
      schedule a clean | have it go out weekdays while I'm at work | whole home every Monday at 10 | daily 9am
  cannotFindDock:
    aka: fails_to_get_home
    about: the robot does not reach its base
    says: |
      it can't find the dock | wanders about till it dies a metre from its base | told it to return and it drove the other way | never makes it home
  notChargingOnDock:
    aka: base_gives_no_power
    about: the robot is docked but gains no charge
    says: |
      not charging on the dock | sat on its base all night, 3% | finds the dock fine but the battery stays flat | contacts touch, no power
  getsStuckUnderFurniture:
    aka: wedged_beneath_sofa
    about: the robot wedges itself
    says: |
      it gets stuck under furniture | every day I drag it out from beneath the couch | halfway through the room it wedges below the bed | jammed under the TV unit again
  fallsDownStairs:
    aka: cliff_sensor_failure
    about: the robot drives off edges
    says: |
      it fell down the stairs | heard a crash and found it at the bottom of the steps | doesn't get stuck at the landing edge, it sails right off | drop sensors not stopping it
  drivesInCircles:
    aka: spins_on_spot
    about: the robot turns on the spot
    says: |
      it drives in circles | just pirouettes like a ballerina | leaves the dock then goes round and round | only one wheel turning so it loops
  missesAreas:
    aka: incomplete_coverage
    about: parts of the floor are skipped
    says: |
      it misses areas | says finished but never went near the left half of the lounge | there's no no-go zone there yet it skips that corner | patchy coverage
  weakSuction:
    aka: poor_pickup
    about: dirt is left behind
    says: |
      suction is weak | rolls right over crumbs and they're still there | new filter and it barely picks up | can't even lift rice
  createMap:
    aka: first_floorplan_scan
    about: mapping a home
    says: |
      create a map | just unboxed, how does it learn my flat | no cleaning yet, only explore and draw the layout | scan upstairs for the first time
  restoreLostMap:
    aka: floorplan_vanished
    about: getting a map back
    says: |
      restore my lost map | opened the app and the whole layout's gone | I don't want to create it again, bring back the old one | floorplan wiped after update
  renameRoom:
    aka: relabel_area
    about: changing a room's label
    says: |
      rename a room | it calls my office Bathroom 2 | map's right but the labels are wrong | Room 4 should say Nursery
  splitRoom:
    aka: divide_area
    about: dividing a room in two
    says: |
      split a room | it treats kitchen and diner as one and I want them separate | undo the merge, make it two | draw a divider across the lounge
  mergeRooms:
    aka: combine_areas
    about: joining rooms
    says: |
      merge two rooms | my L shaped lounge shows as two, should be one | it split the hall in half, join it up | combine 3 and 4
  addNoGoZone:
    aka: create_keep_out_area
    about: keeping the robot out of an area
    says: |
      add a no go zone | keep it away from the dog's bowls | block off that bit of the map | never go near the Christmas tree
  removeNoGoZone:
    aka: delete_keep_out_area
    about: lifting a restriction
    says: |
      remove the no-go zone | tree's down so it can go in that corner again | I added a barrier by mistake | delete the red box
  emptyDustbin:
    aka: tip_out_dirt
    about: how to empty the bin
    reply: Press the rear catch and pull the bin out.
    says: |
      how do I empty the dustbin | it's full of fluff, how does the dirt come out | not the water tank, the dust box, how's it open | bin full, now what
  untangleBrush:
    aka: hair_round_roller
    about: clearing the roller
    says: |
      how to untangle the brush | three long haired daughters and the roller's a wig | don't need to buy a new brush, just get the string off | it ate a shoelace
  buyBrushes:
    aka: order_new_rollers
    about: buying brushes
    says: |
      buy new brushes | the whiskery side spinners are bald, sell me some | past untangling, I need a new roller | 2 pack of rollers for the S7
  buyFilters:
    aka: order_hepa
    about: buying filters
    says: |
      order filters | need more of the white pleated things | brushes I have, it's filters I want to get | HEPA 3 pack
  filterChangeInterval:
    aka: faq_hepa_lifespan
    about: how often to change the filter
    reply: Every two months.
    says: |
      how often do I change the filter | how long does the pleated paper bit last | how many months before I have to buy another filter | hepa lifespan with 2 cats
  mopNotDispensingWater:
    aka: pad_stays_dry
    about: no water reaches the pad
    says: |
      mop isn't releasing water | tank's still full after an hour and the tiles are dry | no leak, the opposite, nothing comes out | pad bone dry
  mopLeaking:
    aka: tank_drips
    about: too much water escapes
    says: |
      the mop leaks | puddle under it every morning, my oak's warping | water pours out while it's on the dock | tank dripping
  mopAvoidCarpet:
    aka: keep_rugs_dry
    about: not mopping carpets
    says: |
      make the mop avoid carpet | it dragged a wet pad over my Persian rug, how do I prevent that | vacuum the rugs but no water on them | lift pad on carpets
  mopDetergentAllowed:
    aka: faq_cleaning_fluid
    about: what may go in the tank
    reply: Use only water or our own solution.
    says: |
      can I use detergent in the mop | is a splash of Zoflora ok | plain water only or is floor cleaner allowed | vinegar in tank?
unsupported: |
  change its voice to French | does the camera upload pictures | do you make a lawn mower | it won't join my wifi | I want to send it back | is there a Black Friday deal
