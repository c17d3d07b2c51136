intents:
  machine_breakdown:
    aka: equipmentStopped
    about: a machine has stopped working
    says: |
      machine's broken down | press 4 went bang and now nothing moves | filler died mid shift, won't restart | conveyor 2 DOWN
  machine_unusual_noise:
    aka: equipmentSoundsOdd
    about: a running machine sounds wrong
    says: |
      machine is making an unusual noise | lathe still runs but it squeals like a pig | no breakdown yet, just a knocking from the gearbox | rattle on mixer 3
  machine_error_code_meaning:
    aka: decodeAlarm
    about: what a displayed code means
    says: |
      what does this error code mean | panel is flashing E-417, what's it telling me | is alarm 22 about calibration or something else | fanuc SV0401?
  machine_settings_for_product:
    aka: runParameters
    about: the right parameters for a job
    says: |
      what machine settings for this product | switching to 500ml bottles, what speed and temperature | feed rate for the next work order | torque for the M8 brackets
  repair_eta:
    aka: whenFitterComing
    about: how long a reported repair will take
    says: |
      ETA on the repair? | called the fitter an hour ago and six of us are stood about | already logged the breakdown, how much longer | when's line 3 back up
  next_planned_maintenance:
    aka: serviceSchedule
    about: when routine servicing is due
    says: |
      when is the next planned maintenance | what week does the oven get its yearly going-over | is this machine due a service soon | PM date cell 6
  gauge_calibration:
    aka: measuringToolCheck
    about: getting instruments calibrated
    says: |
      gauge needs calibration | my micrometer reads 0.02 when it's fully closed | scales are giving an error of 5g against the test weight | cal sticker expired on verniers
  request_materials:
    aka: replenishLine
    about: bringing more stock to the line
    says: |
      need more materials on line 2 | down to my last box of caps | bring resin from wherever its location is, we're nearly out | 2 pallets of cartons to packing
  wrong_material_delivered:
    aka: incorrectPartsAtLine
    about: stores sent the wrong item
    says: |
      wrong material delivered | asked for stainless, this is mild steel | I requested blue lids and stores brought green | these are M6 not M8
  material_location:
    aka: whichRack
    about: where an item is stored
    says: |
      where is this material kept | been up and down the aisles and can't spot the shrink wrap | which rack did the delivered bearings go in | bin for 77-310
  report_product_defect:
    aka: raiseNonconformance
    about: flagging faulty output
    says: |
      reporting a product defect | every third housing is coming out with a crack | seals on this batch are wrinkled, quality should look | burrs on the flanges
  log_scrap_quantity:
    aka: recordWasteCount
    about: recording how much was thrown away
    says: |
      log 40 as scrap | binned 12 kilos during startup, put that on the system | defect's already reported, just record 18 written off | waste count tonight 65
  release_batch_on_hold:
    aka: clearQuarantine
    about: freeing quarantined product
    says: |
      release the batch on hold | retest passed so can the red-tagged pallets ship now | no defects found in lot 552, free it up | lift quarantine B-19
  reprint_batch_label:
    aka: newPalletSticker
    about: printing a label again
    says: |
      reprint the batch label | sticker on the pallet tore and won't scan | label's smudged on the lot we released, need another | new barcode tag for 8841
  production_target:
    aka: outputGoal
    about: how many must be made
    says: |
      what's today's production target | how many do they want out of us by six | units expected this shift | quota line 5
  next_work_order:
    aka: upcomingJob
    about: what to run next
    says: |
      show my next work order | finished the hinges, what am I on now | which product runs after this one | next job cell 2
  view_shift_rota:
    aka: myRoster
    about: seeing scheduled shifts
    says: |
      show me the shift rota | am I earlies or lates next week | after the swap what days am I in | roster for Easter
  swap_shift:
    aka: tradeWithColleague
    about: exchanging shifts
    says: |
      can I swap a shift | Marek will do my Friday if I do his Sunday | trade my night on the rota for Aisha's morning | anyone switch tuesday with me
  shift_handover_notes:
    aka: previousCrewLog
    about: notes between crews
    says: |
      open the handover notes | did nights leave anything I should know about | what did the last crew write about the machines | B crew's log
  forgot_to_clock_in:
    aka: missedPunch
    about: a missing clocking
    reply: Your supervisor can add the time.
    says: |
      forgot to clock in | been here since 6 but walked straight past the scanner | started my shift without punching | missed swipe monday am
  break_entitlement:
    aka: faq_rest_periods
    about: how much rest is allowed
    reply: Thirty minutes per six hours.
    says: |
      what breaks am I entitled to | how long do we get for dinner | on a 12 hour shift is it two rests or three | tea time 10 or 15 min
  report_injury:
    aka: someoneHurt
    about: a person has been hurt
    says: |
      I need to report an injury | Joe's sliced his hand open on the banding | forklift ran over my foot | burnt my arm on the sealer
  report_near_miss:
    aka: closeCall
    about: an incident that nearly hurt someone
    says: |
      report a near miss | a box fell off the top rack and landed inches from Sue | no injury but the truck almost clipped me | close call at dock 3
  chemical_spill:
    aka: hazardousLiquidOnFloor
    about: a chemical has escaped
    says: |
      chemical spill in bay 2 | drum tipped over and there's caustic all across the floor | acid leaking out near the machine, spreading fast | solvent everywhere
  chemical_safety_sheet:
    aka: lookupSDS
    about: hazard information on a substance
    says: |
      need the chemical safety sheet | is the new degreaser harmful to breathe | nothing spilled, just want the hazard data for toluene | MSDS loctite 243
  replace_ppe:
    aka: newProtectiveGear
    about: replacing worn protective kit
    says: |
      replace my PPE | sole's hanging off my steel toecaps | safety glasses too scratched to see through | new hi vis, XL
  which_ppe_required:
    aka: faq_what_protection_to_wear
    about: what protection an area requires
    reply: See the blue sign at each entrance.
    says: |
      which PPE is required here | first day in the paint shop, what do I have to wear | are gloves compulsory in the chemical store | earplugs mandatory in stamping?
  renew_forklift_licence:
    aka: liftTruckRefresher
    about: renewing a truck certificate
    says: |
      renew my forklift licence | my counterbalance ticket runs out in May | can the reach truck refresher be on my next shift | FLT recert
unsupported: |
  vending machine ate my coin | when's the christmas do | how do I join the pension | is there a bus after 10pm | who owns this company | I want to transfer to the Derby plant
