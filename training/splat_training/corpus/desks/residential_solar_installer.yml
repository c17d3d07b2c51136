intents:
  getSystemQuote:
    aka: price_for_my_house
    about: a price for a new solar system
    says: |
      Can I get a quote for a solar system on my house? | We use around 900 units a month. What would it cost us to go solar? | I don't need a battery, just price ten panels and an inverter. | How much is 5kVA complete with installation?
  isMyRoofSuitable:
    aka: shade_and_orientation_check
    about: whether the roof can take panels
    says: |
      Is my roof suitable for solar? | We face east and there's a big oak shading us after two. Would it even work? | Before I ask for a quote, can panels go on old clay tiles? | Ours is a tin shed type top, can it carry them?
  paybackPeriod:
    aka: years_to_break_even
    about: how long savings take to cover the cost
    reply: Most homes break even in seven years.
    says: |
      What is the typical payback period? | How many years until the savings cover what I spent? | With the rebate included, when would I break even? | In how much time I will recover my investment?
  rebateEligibility:
    aka: do_i_qualify_for_subsidy
    about: whether incentives apply
    says: |
      Am I eligible for any rebate? | I heard the government chips in for homeowners. Would that apply to us? | Does a system with a battery qualify for the state incentive? | Can a rented house get the Surya Ghar subsidy?
  rebateNotReceived:
    aka: chase_subsidy_payment
    about: an incentive has not been paid
    says: |
      I still haven't received my rebate. | You filed for the government money in April and not a cent has shown up. | We were told we're eligible, so why hasn't the incentive been paid? | Subsidy amount is not credited even after five months.
  permitStatus:
    aka: city_approval_progress
    about: progress of the building permit
    says: |
      What's the status of our permit? | Has the city signed off on the plans you submitted? | We can't set an install date until the permit is in, so is it? | Any news from the municipality on our drawings?
  moveInstallDate:
    aka: reschedule_fitting
    about: change the installation day
    says: |
      I need to move our install date. | Nobody will be home on the 17th, could the crew come the week after? | Don't cancel anything, just push the fitting to May. | Can your team come Saturday instead of Thursday?
  installDuration:
    aka: days_to_fit
    about: how long installation takes
    reply: Most installs take two days.
    says: |
      How long does the install take? | How many days will your people be up on my house? | If the date is Monday, will they be done by Tuesday night? | Is it a one day work or more?
  cancelContract:
    aka: back_out_of_purchase
    about: withdraw from the agreement
    says: |
      I want to cancel the contract I signed on Sunday. | I've lost my job and we can't go through with this anymore. | Stop the permit and everything else, we're backing out. | We have changed our mind about solar, please close our order.
  gridConnectionDelayed:
    aka: awaiting_utility_permission
    about: waiting on the utility to allow switch-on
    says: |
      Why is our grid connection so delayed? | Everything has been on the roof for two months and the utility still won't let us switch on. | The install is finished but we're still waiting for permission to operate. | Discom has not come to fix the net meter till now.
  exportRate:
    aka: feed_in_price
    about: what surplus power earns
    says: |
      What rate do I get for the power I export? | If we make more than we use, how much are we paid for it? | How many cents per kWh does the grid give me back? | What is the feed-in tariff in Cape Town?
  exportCreditMissing:
    aka: surplus_not_on_bill
    about: exported power was not credited
    says: |
      My export credit is missing from this month's bill. | The app says we sent out 300 kWh but the utility shows zero for it. | I know the rate, the trouble is I was paid nothing for my surplus. | Units we gave to the grid are not adjusted in the statement.
  addMorePanels:
    aka: expand_array
    about: enlarge an existing system
    says: |
      Can I add more panels to my system? | We just got an electric car and our eight aren't enough anymore. | No battery for now, only four extra modules on the garage. | I want to increase from 3kW to 5kW.
  addBattery:
    aka: retrofit_storage
    about: add storage to an existing system
    says: |
      I'd like to add a battery to our setup. | All our daytime power goes to waste and I want to save it for the evening. | Can you fit a Powerwall to the panels we already have? | We need storage put in because of load shedding.
  batteryBackupHours:
    aka: runtime_in_outage
    about: how long a battery will power the home
    says: |
      How many hours of backup will the battery give? | If the power goes out, can I run the fridge and fans all night? | Before I add one, how long would 10 kWh keep my house going? | Will it carry one AC till morning?
  batteryNotCharging:
    aka: storage_stuck_empty
    about: the battery does not fill
    says: |
      My battery is not charging at all. | It has sat at 8 percent through three sunny days. | The panels are producing fine but nothing goes into storage. | The lithium has refused to fill since Sunday.
  batteryDrainsTooFast:
    aka: storage_empties_early
    about: the battery runs down sooner than it should
    says: |
      The battery is draining much too fast. | It's full at sunset and flat by nine, and it used to last all night. | Charging is fine, but it drops from 100 to 20 in an hour. | With only two bulbs on it finishes before midnight.
  inverterErrorCode:
    aka: fault_light_on_unit
    about: the inverter shows a fault
    says: |
      My inverter is showing an error code. | The box in the garage has a red light and says isolation fault. | It's not noisy, but the display keeps flashing E013. | What does F56 mean on the Deye?
  inverterNoisy:
    aka: buzzing_unit
    about: the inverter makes noise
    says: |
      The inverter has become really noisy. | That box on the wall hums so loudly we can hear it in the bedroom. | There's no error showing but the fan rattles all afternoon. | Our Growatt is making a whining sound, is it normal?
  lowProduction:
    aka: generating_less_than_promised
    about: output is below expectation
    says: |
      Our production is much lower than it should be. | You promised 25 units a day and we barely make 12 in full sun. | The monitoring app works and it shows half of last summer's output. | Generation has come down badly this month.
  monitoringAppOffline:
    aka: dashboard_no_data
    about: the app is not receiving data
    says: |
      The monitoring app says my system is offline. | Ever since we changed the router, the graphs on my phone have been blank. | The inverter is green and running but the app hasn't updated in a week. | No readings are coming on my mobile.
  monitoringAppLogin:
    aka: dashboard_password
    about: trouble signing in to the app
    reply: Use Forgot password on the sign-in screen.
    says: |
      I can't log in to the monitoring app. | I got a new phone and have no idea what my password was. | The system isn't offline, it's my username that gets rejected. | Your installer never gave us the sign in details.
  bookPanelCleaning:
    aka: wash_modules
    about: have the panels washed
    says: |
      I'd like to book a panel cleaning. | They're caked in dust after the harmattan, can somebody come and wash them? | Nothing is cracked, they just need the pollen scrubbed off. | Please send a boy to wash the plates on Sunday.
  crackedPanel:
    aka: broken_module_glass
    about: a panel is physically broken
    says: |
      One of my panels is cracked. | After the hail I can see shattered glass on two of them. | While cleaning I noticed a big split across one module. | A cricket ball has broken one, what to do?
  installBirdGuard:
    aka: pigeon_mesh
    about: keep birds from under the panels
    reply: We fit mesh in half a day.
    says: |
      Can you install a bird guard around the array? | Pigeons are nesting underneath and the cooing is driving us mad. | Cleaning is pointless until something keeps the birds out from under there. | Do you fit that mesh skirt against sparrows?
  roofLeakAfterInstall:
    aka: water_through_mounts
    about: the roof leaks since the fitting
    says: |
      My roof has been leaking since your install. | There's a wet patch on the ceiling right below where you drilled. | The panels work fine but rain comes in at the brackets. | Seepage has started after your people fixed the stands.
  removePanelsForReroofing:
    aka: detach_and_reset
    about: take panels off temporarily
    reply: We remove, store and refit them.
    says: |
      Can you remove the panels while we reroof? | We're getting new shingles in June and need everything taken down and put back. | There's no leak, but the roofers can't work with the array in place. | Please dismantle for two weeks while our terrace is redone.
  transferToHomeBuyer:
    aka: change_of_ownership
    about: pass the system to a new owner
    reply: Send us the buyer's details before closing.
    says: |
      How do I transfer the system to my home's buyer? | We close on the house next month and the new people will take over the solar. | I don't want to cancel the contract, just put it in the purchaser's name. | I have sold the bungalow, how to hand over the account?
unsupported: |
  Do you install wind turbines? | Can you rewire my kitchen? | Are you taking apprentices? | I'd like to lease you my field. | Do you sell camping lanterns? | Your salesman was rude to my mother.
