intents:
  BookGroundwaterSurvey:
    aka: schedule_site_siting
    about: arrange a visit to locate water
    says: |
      I want to book a groundwater survey for my plot in Kitengela. | We just bought five acres and have no idea if there's anything underneath. Can someone come check? | Before any drilling, please send your geologist to find the best spot. | Can your hydrogeologist come to our farm on Thursday?
  SurveyFee:
    aka: siting_visit_price
    about: what the survey costs
    reply: Surveys are a flat fee, report included.
    says: |
      How much do you charge for the survey? | If your man comes with his machine just to locate the water, what will I pay? | Leave the drilling cost aside, what is the price of the geologist's visit alone? | Is the site investigation free or chargeable?
  SurveyReportLate:
    aka: chase_geologist_findings
    about: the survey findings have not arrived
    says: |
      My survey report is a week late, where is it? | Your geologist walked our land on the 3rd and we have heard nothing about what he found. | I paid the survey fee in full and I'm still waiting for the write-up. | Sir, resistivity findings were promised by Monday, till now not received.
  DrillingCost:
    aka: price_per_metre
    about: the price of sinking a borehole
    says: |
      What does it cost to drill a borehole of 120 metres? | We're tired of buying from tankers. What budget do we need to have our own well? | The survey says 400 feet, so what would the hole come to in total? | What is your per foot rate in hard rock?
  DrillingDuration:
    aka: days_on_site
    about: how long the drilling takes
    reply: Usually two to three days.
    says: |
      How long does the drilling take from start to finish? | I need to take time off work. How many days will your crew be in my yard? | Once the rig arrives, will it be done within the week? | In how many hours you can complete 600 feet?
  DrillingPermit:
    aka: government_authorisation
    about: legal permission to drill
    says: |
      Do I need a permit to drill on my own land? | My neighbour says the county will fine me if I sink one without papers. Is it true? | Now the survey is done, who applies for the government approval, you or me? | Is NOC from the groundwater authority compulsory for a house?
  RescheduleDrilling:
    aka: move_rig_date
    about: change the drilling date
    says: |
      Can we reschedule the drilling to the following week? | We have a burial upcountry on the 14th, so let the crew come after the 20th. | The permit is delayed, so please push our date back by a month. | Tuesday no longer works for us, could the rig come Friday?
  CancelDrilling:
    aka: call_off_borehole
    about: no longer wants the borehole
    says: |
      I would like to cancel the drilling booked for next month. | The city is running a main down our road, so we won't need a well after all. | No need to reschedule, we have dropped the project completely. | We sold the plot. Please take us off your list.
  RigAccessRequirements:
    aka: will_truck_fit
    about: the space the rig needs
    reply: The rig needs three metres of clear width.
    says: |
      How much access does the rig need to get into my compound? | Our lane is very narrow and there are low wires. Will your lorry manage? | The drilling spot is behind the house, can the machine get through an eight foot gate? | Do I have to take my fence down for your truck?
  RigNotArrived:
    aka: crew_no_show
    about: the drilling crew has not turned up
    says: |
      The rig was due at eight and it has not arrived. | I've been standing at the site since morning and there's no sign of your people. | We cleared the access like you asked but nobody showed up today. | It is 2pm, where is the drilling lorry?
  DryHolePolicy:
    aka: if_no_water_is_struck
    about: what happens if drilling finds nothing
    reply: You pay only for the metres drilled.
    says: |
      What is your policy if the hole turns out dry? | Suppose you go all the way down and find nothing. Do I still pay? | If the survey is wrong and you don't strike water, who carries the cost? | In case bore fails, will you try second point for free?
  DeepenExistingBorehole:
    aka: rebore_further_down
    about: extend an old borehole
    says: |
      Can you deepen the borehole we already have? | Ours stops at 200 feet and I'd like to take it down to 350. | I don't want a new hole drilled, just another 40 metres on the old one. | We need reboring of our 1998 borewell to reach the lower aquifer.
  FlushBorehole:
    aka: desilting_service
    about: book a clean-out
    says: |
      I'd like to have my borehole flushed next week. | It's been six years since it was cleaned out. Can you bring the compressor? | No need to deepen it, only blow out the silt at the bottom. | Please book desilting for our apartment borewell.
  SealOldBorehole:
    aka: decommission_well
    about: close a disused hole permanently
    says: |
      We need an old borehole sealed permanently. | There's an abandoned open shaft behind the school and I'm scared a child will fall in. | The pump is long gone, we just want the hole filled and capped. | The buyer's inspector says our unused well must be plugged with grout.
  CasingOptions:
    aka: steel_or_pvc_lining
    about: choice of lining pipe
    says: |
      What casing options do you offer? | Is plastic strong enough to line the hole or should I go for steel? | For drilling in loose soil, which class of lining pipe do you use? | 6 inch PVC or MS pipe, which is better for the bore wall?
  ChoosePumpSize:
    aka: horsepower_advice
    about: which capacity of pump suits
    says: |
      What size of pump do I need for a 90 metre borehole? | We have twelve flats and three floors. Will 1.5 HP be enough? | My tank is 10,000 litres, how powerful a motor would fill it in three hours? | half horse or one horse for a family of four?
  ConvertPumpToSolar:
    aka: run_on_panels
    about: power the pump by the sun
    says: |
      I want to convert my borehole pump to solar. | With all this load shedding I'd rather run it off panels on the roof. | The pump size is fine, I just want it powered by the sun instead of diesel. | Can you fit PV so our irrigation stops depending on the grid?
  PumpWontStart:
    aka: motor_dead
    about: the pump does not run at all
    says: |
      My pump won't start this morning. | I press the green button and there's no hum, no sound, nothing at all. | The breaker isn't tripping but the motor stays completely dead. | Since last night's lightning the submersible is not coming on.
  PumpTripsBreaker:
    aka: motor_cuts_power
    about: the pump knocks out the electricity
    says: |
      The pump trips the breaker after a few seconds. | Whenever we switch on to draw water, the whole house goes dark. | It does start, but then the MCB drops straight away. | I've reset the earth leakage four times today because of that borehole motor.
  PumpRunsNonstop:
    aka: motor_never_shuts_off
    about: the pump will not switch itself off
    says: |
      The pump is running nonstop and never cuts out. | All the faucets are closed and I can still hear it going all night. | The tank is full and overflowing but the motor carries on. | Auto cutoff is not working, we have to off it by hand.
  LowWaterYield:
    aka: weak_flow
    about: the borehole gives less than before
    says: |
      The yield from our borehole has dropped a lot this year. | It used to fill the drum in five minutes and now it takes half an hour. | The pump starts fine, yet we only get a trickle. | Water is coming small small since January.
  MuddyWater:
    aka: sand_and_sediment
    about: water comes out dirty
    says: |
      The water from the borehole is coming out muddy. | Every bucket looks like tea and there's grit settling at the bottom. | The yield is good but it's brown and full of sand. | After the rains our taps are giving red silt.
  WaterSmellsBad:
    aka: odour_complaint
    about: the water has an odour
    says: |
      Our well water has started to smell bad. | The whole bathroom stinks of rotten eggs whenever someone showers. | It isn't muddy at all, but there's a strong sulfur odor. | Tenants are complaining of a drain like stench from the taps.
  OrderWaterQualityTest:
    aka: potability_analysis
    about: have the water analysed
    says: |
      I'd like to order a water quality test. | We have a baby on the way and want to be sure it's safe to drink. | There's no smell, but can you check it for bacteria anyway? | Please analyse our bore for fluoride and nitrates.
  InstallFilter:
    aka: fit_treatment_unit
    about: have a treatment system fitted
    says: |
      Can you install a filter on our borehole line? | I want something fitted that takes out the iron before it reaches the house. | The quality test showed high salts, so we'd like a reverse osmosis unit. | Please come and put a softener and UV for us.
  InstallStorageTank:
    aka: fit_overhead_reservoir
    about: have a tank and stand put up
    says: |
      I need a storage tank installed next to the borehole. | We'd like to keep a few days' supply up on a stand for when power is off. | Can you put up a 5000 litre JoJo for the pump to fill? | Do you also erect the steel tower and overhead reservoir?
  PayInInstallments:
    aka: spread_the_cost
    about: paying over time
    reply: Pay half upfront, the rest over six months.
    says: |
      Can I pay for the borehole in installments? | I can raise half now and the rest after harvest. Would you accept that? | The drilling cost is okay but I need to spread it over six months. | Is there any EMI facility with you?
  PumpWarrantyPeriod:
    aka: motor_guarantee_length
    about: how long the pump is guaranteed
    reply: Pumps are guaranteed for two years.
    says: |
      How long is the warranty on the pump? | If the motor you fitted burns out next year, will I still be covered? | Does the guarantee on a solar pump run for two years or five? | You put in our Grundfos in May 2024, when does its cover end?
unsupported: |
  Do you build swimming pools? | I am a rig operator looking for work. | Can you empty our septic tank? | We want to buy a second hand compressor. | Your crew left a spanner in our garden. | Can I pay my municipal bill here?
