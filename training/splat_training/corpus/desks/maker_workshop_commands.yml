intents:
  start_print:
    aka: Run3dJob
    about: begin a 3D print
    says: |
      start printing bracket_v4 | bed's clear, make me two of the Benchy on the Prusa | print Cable Clip with the filament that's loaded | run gear.gcode on Bambu 2
  pause_print:
    aka: Hold3dJob
    about: halt a print for a moment
    says: |
      pause the print at layer 40 | hold the Ender a sec, I need to drop the magnets in | don't cancel the vase, just freeze it | hang on printer 3
  resume_print:
    aka: Continue3dJob
    about: carry on with a paused print
    says: |
      resume the print | nuts are in, carry on from where you were | the helmet's been paused since 2, get it going | continue on the MK4
  cancel_print:
    aka: Abort3dJob
    about: abandon a print
    says: |
      cancel the Dragon print | it's turned to spaghetti, give up on it | I started the wrong file on the Voron, abort | kill job 17
  get_print_progress:
    aka: JobTimeRemaining
    about: how far along a print is
    says: |
      progress on the Prusa | will the lampshade be done by six | how far along is the one I started at noon | what layer's Yoda on
  preheat_nozzle:
    aka: WarmHotend
    about: heat the printer's nozzle
    says: |
      preheat the nozzle to 215 | get the hotend up to PETG temp | warm up the Ender, I'll print in ten | extruder 240
  change_filament:
    aka: SwapSpool
    about: swap the printer's spool
    says: |
      change filament to Galaxy Black | I want the red PLA in there instead of the white | nozzle's hot, unload the ABS and feed the TPU | swap to spool 3
  level_bed:
    aka: CalibrateBuildPlate
    about: calibrate the printer's bed
    says: |
      level the bed on the CR-10 | first layer's squashed on the left and loose on the right | probe the plate before the next print | run a 5x5 mesh
  laser_cut:
    aka: CutSheetWithBeam
    about: cut shapes from a sheet
    says: |
      laser cut box.svg from 3mm ply | I need twelve 90mm circles out of that acrylic on the Glowforge | no engraving, go right through on the outline | cut Snowflake x6
  laser_engrave:
    aka: EtchSurface
    about: mark words or art on a surface
    says: |
      engrave Tom and Ana 2025 on the board | burn our logo into the lid | etch "Measure Twice Cut Once" on the slate | Rex and my number on this dog tag
  home_cnc:
    aka: ZeroRouterAxes
    about: send the CNC to its origin
    says: |
      home the CNC | the Shapeoko's lost track of where it is, send it to origin | spindle off already, return X Y and Z to zero | reference all axes
  set_spindle_speed:
    aka: ChangeRpm
    about: set how fast the spindle turns
    says: |
      spindle speed 18000 | bit's scorching the maple, spin it slower | CNC up to 12k rpm | lathe at 800
  start_extractor:
    aka: DustCollectionOn
    about: turn dust extraction on
    says: |
      start the extractor | MDF dust everywhere, get some suction going | fume fan on for the laser | Festool vac on at bench 2
  stop_extractor:
    aka: DustCollectionOff
    about: turn dust extraction off
    says: |
      stop the extractor | sanding's finished, that suction can go quiet | shut off the dust fan I started earlier | cyclone off in 2 min
  emergency_stop:
    aka: KillAllMachines
    about: cut power to all machines at once
    reply: All machines are stopped.
    says: |
      emergency stop | his sleeve's caught, kill everything NOW | cut all power, the laser's on fire | estop estop
  find_tool:
    aka: WhereIsEquipment
    about: where a tool is
    says: |
      find the Mitutoyo calipers | which drawer do the Torx bits live in | where did Sam put the jigsaw he returned | 13mm spanner, where
  borrow_tool:
    aka: SignOutEquipment
    about: sign a tool out
    says: |
      borrow the Makita router till Friday | I'm taking the SDS drill home tonight, put it under my name | sign out four clamps, I'll return them Monday | lend me the Dremel
  return_tool:
    aka: SignInEquipment
    about: sign a tool back in
    says: |
      return the biscuit joiner | the heat gun's back on its hook, take it off my name | done with the planer I borrowed | checking in multimeter 3
  reserve_machine:
    aka: BookEquipmentSlot
    about: book time on a machine
    says: |
      reserve the lathe Saturday 10 to 12 | I'll want the TIG welder to myself tomorrow evening | put me down for the laser at 4 | Bridgeport, 2 hrs, the 19th
  report_fault:
    aka: EquipmentBroken
    about: say that a machine is broken
    reply: It's marked out of order.
    says: |
      report a fault on the pillar drill | bandsaw's making a horrible grinding and smells hot | the extractor's switch is broken, log it | DeWalt mitre saw guard cracked
  check_stock:
    aka: SuppliesOnHand
    about: how much of a material is left
    says: |
      check stock of M4 x 20 bolts | have we any 18mm birch left | how much white filament is on the shelf | enough Titebond for tomorrow?
  order_material:
    aka: BuySupplies
    about: buy materials
    says: |
      order 5 sheets of 6mm MDF | get Screwfix to send 200 pocket screws | stock's gone, buy three rolls of filament | 2m of 40x40 box section from Metals4U
  convert_measurement:
    aka: MetricImperial
    about: change a measure into other units
    says: |
      convert 5/16 to mm | the plan says 27 and a half inches and my tape's metric | 12 Nm of torque in foot pounds | 40 thou in millimetres
  get_drill_size:
    aka: PilotHoleLookup
    about: which bit to use for a hole
    says: |
      drill size for an M6 tap | how big a pilot for a number 8 in oak | which bit do I find for a 1/4-20 thread | clearance hole M10
  get_torque:
    aka: HowTightLookup
    about: how tight a fastener should be
    says: |
      torque for an M8 grade 8.8 | how tight do the ER32 collet nuts go | Nm for the spindle mount bolts | wrench setting, half inch grade 5
  make_cut_list:
    aka: PlanBoardLayout
    about: work out the pieces to saw from boards
    says: |
      make a cut list for the Shaker Bench | work out how to get six 400 by 300 shelves from one 8x4 | lay out the wardrobe parts to waste least material | pieces and lengths for Planter v2
  open_drawing:
    aka: DisplayPlans
    about: show a drawing on screen
    says: |
      open the drawing for Oak Table | let me see how the leg joint's meant to look | sheet 3 of the CNC enclosure plans on the big screen | bring up flange rev C
  log_hours:
    aka: RecordJobTime
    about: record time spent on a job
    says: |
      log 3 hours on the Patel kitchen | I was on the staircase from 8 till half one, put that down | 45 min of laser work against job 212 | all day on Miller's gates, for the timesheet
unsupported: |
  how much is membership | sign me up for the welding course | where can I park | sell my table on Etsy | what finish looks best on walnut | put the kettle on
