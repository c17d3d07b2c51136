intents:
  StartIrrigation:
    aka: water_on_now
    about: begin watering
    says: |
      start irrigation on Block C | the lettuces in tunnel 2 are wilting, give them 20 minutes | ignore the schedule and run pivot 4 now | 15mm on the Maris Pipers straight away
  StopIrrigation:
    aka: water_off_now
    about: stop watering
    says: |
      stop irrigation in the orchard | the headland's turning into a pond, shut it off | kill the drip line I started at 6 | pivot 2 off
  ScheduleIrrigation:
    aka: water_later
    about: plan watering for later
    reply: It's on the watering plan.
    says: |
      schedule irrigation for North 40 at 4am | the almonds should get two hours every Monday and Thursday | start the sprinklers at dusk tomorrow | drip on vines, nightly from 1 July
  GetSoilMoisture:
    aka: ground_wetness
    about: how wet the soil is
    says: |
      soil moisture in Long Acre | how dry is it a foot down under the onions | what's probe 7 reading since the irrigation | is Bottom Piece still waterlogged
  GetSoilNutrients:
    aka: ground_fertility
    about: nutrient and pH levels in the soil
    says: |
      soil nutrients for field 12 | is Mill Close short of potash | P and K indexes before I fertilize Home Ground | pH on the blueberries
  LogPlanting:
    aka: record_sowing
    about: record a crop being sown
    says: |
      log planting of Skyfall wheat in Big Bank | drilled 80 acres of canola today | beans went into the east field this morning, 200 kg of seed a hectare | sowed Nantes carrots bed 6
  LogSpraying:
    aka: record_pesticide_pass
    about: record a spray being applied
    says: |
      log spraying, Roundup 3 litres a hectare on Stony | went over the spuds with Revus at 7 this morning | put down that I hit the aphid pest with Teppeki | fungicide done on blocks 2 to 5
  LogFertilizer:
    aka: record_nutrient_spread
    about: record fertiliser being spread
    says: |
      log fertilizer, 150kg urea on Westfield | spread 20 loads of muck on the maize ground | second dose of nitrogen went on the March planting today | potash done, Hill 3
  LogHarvest:
    aka: record_crop_gathered
    about: record a crop being brought in
    says: |
      log harvest of 62 tonnes from Church Field | we picked 40 bins of Gala today | finished combining the barley, it's all in the silo | lifted the last beet on the 9th
  GetHarvestDate:
    aka: when_ripe
    about: when a crop will be ready
    says: |
      harvest date for the Pinot Noir | when will the sweetcorn be fit to pick | given the 2 April planting when are the peas ready | how many days till the oats are ripe
  EstimateYield:
    aka: expected_tonnage
    about: how much a crop will give
    says: |
      estimate the yield on South Pivot | how many bushels are we likely to get off the soybeans | what tonnage should I expect at harvest from Big Bank | Bramleys this year, how many bins roughly
  GetCropPrice:
    aka: market_quote
    about: what a crop is fetching
    says: |
      price of milling wheat | what's corn fetching in Des Moines | not selling yet, just what's November rapeseed at | malting barley per tonne
  SellCrop:
    aka: make_grain_contract
    about: sell produce
    says: |
      sell 200 tonnes of feed wheat to Frontier | Cargill can have 5000 bushels for January | that price will do, lock in two loads | move the last of the oats at 180
  OrderSeed:
    aka: buy_sowing_stock
    about: buy seed
    says: |
      order 30 bags of Pioneer P1197 seed | we'll need two tonnes of Laureate to drill in spring, get it coming | buy clover for the autumn planting | 10,000 pelleted Little Gem from Elsoms
  OrderFertilizer:
    aka: buy_nutrients
    about: buy fertiliser
    says: |
      order 28 tonnes of fertilizer | down to the last bag of Nitram, get more sent | buy DAP to go in with the seed | artic load of 20-10-10 from Yara
  GetSeedRate:
    aka: sowing_density
    about: how thickly to sow
    says: |
      seed rate for spring oats | how thick should I drill Extase in late October | kilos a hectare for planting linseed | sunflowers per acre?
  GetSprayDose:
    aka: chemical_mix_rate
    about: how much spray to use
    says: |
      spray dose for Amistar on barley | how much dicamba goes in a 3000 litre tank | label rate of Karate for this pest | ml per knapsack, Grazon
  IdentifyPest:
    aka: what_bug_is_this
    about: name an insect or other pest
    says: |
      identify this pest on the brassicas | tiny black jumping beetles all over the rape, what are they | not a disease, something's boring into the corn stalks, what | green caterpillar with a white stripe?
  IdentifyDisease:
    aka: what_blight_is_this
    about: name a plant disease
    says: |
      identify the disease on these vines | orange powdery stripes up the wheat leaves, what's that | no pests about but the tomatoes have brown rings and white fuzz | is this septoria
  IdentifyWeed:
    aka: what_plant_is_this
    about: name an unwanted plant
    says: |
      identify this weed | something tall with purple heads is coming up between the rows, what is it | what's this grass that survived the spraying | fat hen or redshank?
  ShowFieldMap:
    aka: view_parcel_layout
    about: see a field on the map
    says: |
      show the map of Cuckoo Field | let me see how the blocks at Manor Farm lie | bring up the outline of where we're planting | satellite view parcel 8841
  AddField:
    aka: register_new_parcel
    about: put a new field in the records
    says: |
      add a field called Far Marsh, 11 hectares | we've taken on 60 acres from the Bakers, set it up | new parcel Quarry Side, I'll map it later | register Plot 19
  PlanRotation:
    aka: next_years_cropping
    about: decide which crop follows which
    says: |
      plan the rotation to 2029 | Long Acre's had wheat twice running, what should follow | work out what to plant where for the next four seasons | beans then barley then beet for field 5
  CheckSiloLevel:
    aka: grain_store_fullness
    about: how full a grain store is
    says: |
      check the level in silo 3 | is there room for another 40 tonnes in the big bin | how much of last harvest is still in store | east bin how full
  StartGrainDryer:
    aka: dry_the_crop
    about: run the grain dryer
    says: |
      start the grain dryer | this load's come in at 19 percent, get it down to 14 | take the moisture out of the wheat in silo 1 | fire up the Alvan Blanch
  LaunchDrone:
    aka: fly_survey
    about: send the drone up
    reply: Taking off.
    says: |
      launch the drone over Top Forty | I want fresh eyes in the air above the maize | fly the vineyard and look for weeds | Mavic up, 60 metres, river side
  LocateTractor:
    aka: where_is_machine
    about: where a machine is
    says: |
      locate the Fendt tractor | where's Jamie got to with the 6155R | which field is the Massey in | position of the New Holland
  AssignWorker:
    aka: give_job_to_staff
    about: give someone a job
    says: |
      assign Pavel to pruning in row 30 | Ana and Luis can do the stone picking tomorrow | put Jamie on the tractor for Friday's harvest | six pickers to the Braeburns at 7
unsupported: |
  the ewes need worming | renew the tenancy on the bottom land | how do I go organic | somebody's dumped tyres in the gateway | run this month's wages | quote for solar on the barn
