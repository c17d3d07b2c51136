intents:
  book_roof_inspection:
    aka: scheduleConditionCheck
    about: have the roof looked over
    says: |
      I'd like to book a roof inspection for next week. | We're buying an older house and want someone to go up and see what shape it's in. | There's no leak, I just want it checked over before winter. | Can your man come and examine our tiles on Saturday?
  inspection_fee:
    aka: calloutCheckCost
    about: what an inspection costs
    reply: Inspections are free within 20 miles.
    says: |
      Is there a fee for the inspection? | If you only come out and have a look, do I owe you anything? | Before I book, what do you charge to check a roof? | Site visit is free or we have to pay?
  emergency_leak:
    aka: waterComingInNow
    about: water is entering and help is urgent
    reply: Call our night line for immediate tarping.
    says: |
      I have an emergency, the roof is leaking badly. | Water is pouring through the bedroom ceiling and we're out of buckets. | The storm took some shingles and rain is coming in right now, please hurry. | Please come quick, it is raining inside our parlour.
  replace_missing_shingles:
    aka: patchLostTiles
    about: a small repair to the covering
    says: |
      Can you replace a few missing shingles on my garage? | After the wind I found three slates on the lawn and there's a bare patch up top. | No leak yet, but some tiles have blown off and need putting back. | I need about ten Timberline tabs patched near the ridge.
  new_roof_estimate:
    aka: fullReroofQuote
    about: a price for a whole new roof
    says: |
      Could I get an estimate for a new roof? | Ours is thirty years old and it all has to come off. What are we looking at? | We're done replacing shingles one by one, price the whole thing for us. | How much to change all the zinc on a four bedroom bungalow?
  estimate_not_received:
    aka: chaseQuote
    about: the promised price has not come
    says: |
      I still haven't received the estimate you promised. | Mike measured everything two weeks ago and we've never been sent a number. | The inspection was on the 5th, where is my quote? | Your engineer said quotation by Monday but nothing has come.
  estimate_valid_until:
    aka: quoteExpiry
    about: how long a quoted price holds
    reply: Estimates hold for 30 days.
    says: |
      How long is your estimate valid for? | If we wait until spring, will you still honor the same price? | I received the quote in June, has it expired? | Till which date this rate will hold?
  accept_estimate:
    aka: goAheadWithQuote
    about: agrees to the price and wants to proceed
    says: |
      I'd like to accept the estimate and get on your calendar. | We've talked it over and we're going with you. Where do I sign? | While the quote is still valid, consider it a yes from us. | 14,200 is okay for us, please proceed.
  match_competitor_price:
    aka: beatOtherBid
    about: asks to meet another firm's price
    says: |
      Will you match a competitor's price? | Another outfit will do the same job for two thousand less. Can you come down to that? | I'd accept your estimate if you got level with Apex Roofing. | Other contractor is saying 3 lakh only, can you do the same?
  financing_options:
    aka: monthlyPaymentPlan
    about: paying over time
    says: |
      What financing options do you offer? | I don't have fifteen grand lying around. Can I pay you monthly? | After the deposit, can the rest be spread over two years? | Can I be paying bit by bit as salary comes?
  deposit_amount:
    aka: upfrontPayment
    about: how much is due before work starts
    reply: We take 25 percent upfront.
    says: |
      How big a deposit do you ask for? | What do I have to hand over before the crew begins? | I don't need financing, just tell me how much is due up front. | How much advance you will take?
  compare_roof_materials:
    aka: metalVersusAsphalt
    about: advice on which covering to choose
    says: |
      Can you help me compare roofing materials? | We live near the ocean. Would metal hold up better than clay? | For a new roof, what are the pros and cons of slate against asphalt? | Stone coated or long span aluminium, which one is better?
  change_shingle_color:
    aka: switchShade
    about: pick a different color for an ordered roof
    says: |
      Is it too late to change the shingle color we picked? | My wife saw charcoal on a neighbor's house and now wants that instead of brown. | Keep the same material but switch us to the lighter gray. | Please make it Weathered Wood, not Onyx Black.
  change_start_date:
    aka: rescheduleJob
    about: move when the work begins
    says: |
      We need to change the start date for our job. | We'll be out of town on the 8th, could you begin the week after? | The crew is booked for Monday but Thursday would suit us better. | There is a wedding in the house, kindly postpone the work to March.
  job_duration:
    aka: howManyDaysOfWork
    about: how long the work takes
    says: |
      How long will the whole job take? | I work from home. How many days of hammering should I expect? | From the start date, will you be finished inside a week? | 1800 sq ft tear off, is that one day or three?
  crew_did_not_show:
    aka: roofersAbsent
    about: workers failed to come
    says: |
      Your crew didn't show up this morning. | I took the day off and it's noon with not a single worker here. | Today was the start date and nobody has come. | Your boys have not been on site since Tuesday, what is happening?
  prepare_home_for_work:
    aka: beforeWeArriveChecklist
    about: what the owner should do beforehand
    reply: Move cars and cover anything in the attic.
    says: |
      How should I prepare my home before the work? | Should I move the cars and take the pictures off the walls? | Is there anything I need to cover in the attic before the crew comes? | Do we have to shift our plants from the terrace first?
  debris_left_behind:
    aka: cleanupComplaint
    about: mess remains after the job
    says: |
      Your team left debris all over my yard. | I keep finding nails in the driveway and there's a pile of old felt by the fence. | Nothing was damaged but the crew never cleaned up their trash. | Who will come and pack all these broken sheets from my compound?
  crew_damaged_property:
    aka: workersBrokeSomething
    about: workers caused damage
    says: |
      Your crew damaged my fence while they were working. | One of the guys put his ladder through our kitchen window. | Falling debris dented the hood of my car, who pays for that? | Your workers have cracked our water tank.
  remove_scaffolding:
    aka: collectPolesAndBoards
    about: scaffold is still standing after the job
    says: |
      When are you going to remove the scaffolding? | You finished a month ago and the poles and planks still surround my house. | The debris is gone but the scaffold tower is still blocking our drive. | Please send someone to take down the staging, the painter needs the wall.
  clean_gutters:
    aka: clearLeavesFromEaves
    about: have gutters cleared
    says: |
      Can you come and clean my gutters? | The troughs are packed with leaves and there's grass growing out of them. | They don't need replacing, the gutters only need unblocking. | Downspout is choked with pine needles, need it cleared before monsoon.
  replace_gutters:
    aka: newRainwaterGoods
    about: have new gutters fitted
    says: |
      I want to replace the gutters on the whole house. | The old iron troughs have rusted through and I'd like new ones put up. | Cleaning won't help anymore, we need brand new guttering. | Can you fit 120 feet of seamless aluminum with two downspouts?
  remove_moss:
    aka: algaeTreatment
    about: clear growth off the roof
    says: |
      Do you remove moss from tiled roofs? | The north side has gone completely green and furry. Can you treat it? | The gutters are clean, it's the algae on the shingles I want gone. | I need the lichen soft washed off before we sell.
  install_skylight:
    aka: addRoofWindow
    about: have a roof window fitted
    says: |
      Could you install a skylight over our kitchen? | The upstairs hallway is so dark, I'd love to let daylight in from above. | While you're doing the new roof, can you add a window in it? | I want two Velux put in the loft.
  improve_attic_ventilation:
    aka: addRidgeVents
    about: get more airflow under the roof
    says: |
      How can we improve the ventilation in our attic? | It's like an oven up in the loft and the air never moves. | It isn't a leak, it's condensation on the rafters, so we need more airflow. | Can you put ridge vents or a whirlybird on for us?
  warranty_length:
    aka: guaranteeYears
    about: how long the work is guaranteed
    reply: Workmanship is guaranteed for ten years.
    says: |
      How many years is your warranty? | For how long do you stand behind your work once it's finished? | I have nothing to claim, I'm just asking when my guarantee runs out. | Is it 10 years cover or lifetime?
  make_warranty_claim:
    aka: fixUnderGuarantee
    about: have faulty work put right for free
    says: |
      I need to make a claim under my warranty. | You did our roof only last year and it's already lifting. I expect it fixed free. | The shingles you installed are curling and we're still within the guarantee. | Flashing your team did in 2023 has come loose, kindly redo at your cost.
  transfer_warranty:
    aka: passGuaranteeToBuyer
    about: put the guarantee in a new owner's name
    says: |
      How do I transfer the warranty to the new owner? | We're selling the house. Can the buyers take over the cover on your work? | There are eight years of guarantee left and I want it in my name, not the seller's. | I just bought 14 Elm Road, please put the roof paperwork over to me.
unsupported: |
  Do you pave driveways? | I'm a roofer with five years experience, any openings? | Can you get squirrels out of my walls? | Could I rent one of your ladders? | What is your contractor license number? | Do you sell leftover plywood?
