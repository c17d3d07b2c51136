intents:
  REGISTER_ANIMAL_BIRTH:
    aka: newbornStock
    about: record young born on the farm
    says: |
      Daisy calved this morning, a heifer. | I went to the shed at dawn and found the old ewe with twins at her side. | the sow we purchased has farrowed eleven | two new kids from the white doe
  REGISTER_ANIMAL_DEATH:
    aka: stockLost
    about: record an animal that died
    reply: Recorded. Sorry for the loss.
    says: |
      Cow 214 died last night. | A leopard got into the boma and we found two goats lifeless. | the lamb didn't survive in spite of treatment | lost 30 broilers to the heat
  REGISTER_ANIMAL_PURCHASE:
    aka: stockBought
    about: record animals bought
    says: |
      I bought six Boer goats today. | We came home from the auction with a Hereford bull and he needs to go on the books. | picked up 200 pullets at a neighbour's sale | paid 70,000 for a Murrah buffalo
  REGISTER_ANIMAL_SALE:
    aka: stockSold
    about: record animals sold
    says: |
      Sold ten steers at 1,400 each. | A trader took four of my rams for Eid and paid cash. | the butcher purchased three of our hogs | mare gone to the Wilsons for 3k
  RECORD_ANIMAL_WEIGHT:
    aka: scaleReading
    about: record what an animal weighs
    says: |
      Steer 88 is 412 kilos today. | We ran the weaners over the scale and they averaged 55 pounds. | the calf is up to 90 kg, double what she was at birth | boar, 230
  RECORD_ANIMAL_TREATMENT:
    aka: medicineGiven
    about: record medicine or a vaccine given
    says: |
      Dewormed all the sheep with albendazole. | The vet came for Bella's swollen udder and gave her a penicillin shot. | gave the heifers ivermectin, dosed by weight | Newcastle drops done for the layers
  RECORD_ANIMAL_MATING:
    aka: servedOrInseminated
    about: record a service or insemination
    says: |
      The bull served number 31 today. | The AI technician came for our Jersey and used one straw. | buck covered the brown doe, so expect a birth in five months | tup went in with the ewes
  TRANSFER_ANIMAL_GROUP:
    aka: moveHerd
    about: record a herd or flock moved
    says: |
      Moved the heifers to the river paddock. | Grass was finished on the hill, so the flock is now down by the barn. | the pigs have gone onto the harvested maize plot | hens shifted to house 2
  GET_ANIMAL_LINEAGE:
    aka: pedigreeLookup
    about: an animal's parents and ancestors
    reply: Here is the family tree.
    says: |
      Who sired colt 12? | A buyer is asking which cow this young bull came out of. | before mating them, do these two goats share a father | Rosie's dam and granddam
  RECORD_ANIMAL_PRODUCT_YIELD:
    aka: milkEggsWool
    about: record milk, eggs, wool or honey collected
    says: |
      Got 46 litres at morning milking. | The girls laid well today and we filled nine trays. | shearing gave a total fleece weight of 310 kg | 12 jars from the top hive
  RECORD_CROP_PLANTING:
    aka: sowingDone
    about: record something sown or planted
    says: |
      Sowed wheat in the north forty today. | The rains have come and we put in two acres of cassava cuttings. | paddy transplanted yesterday, harvest should be in November | drilled barley, Long Field
  RECORD_CROP_HARVEST:
    aka: pickingDone
    about: record a crop brought in
    says: |
      We picked 80 crates of tomatoes. | The combine finished last night and there are 60 tons in the bin. | dug up the yams we planted in March, 400 tubers | cut 9 tonnes of cane
  RECORD_CROP_LOSS:
    aka: fieldDamage
    about: record a crop destroyed
    says: |
      Hail wiped out half the soybeans. | Elephants came through in the night and there is no maize left standing. | the onions rotted in the flood a week before harvest | frost killed the seedlings
  RECORD_NUTRIENT_APPLICATION:
    aka: fertiliserSpread
    about: record fertiliser or manure spread
    says: |
      Spread three bags of urea on the rice. | We emptied the slurry tank over the bottom meadow this afternoon. | gave the cotton DAP, no pesticide this round | NPK on the cocoa, done
  RECORD_PESTICIDE_APPLICATION:
    aka: sprayingDone
    about: record spraying against weeds, insects or disease
    says: |
      Sprayed Roundup on the stubble. | Armyworm was bad, so the boys went through with the knapsacks today. | mancozeb on the potatoes to prevent further loss | neem oil on okra, 2 litres
  RECORD_IRRIGATION:
    aka: wateringDone
    about: record watering
    says: |
      Ran the pivot on the corn for eight hours. | It was our turn at the canal, so we flooded both plots overnight. | drip on the peppers for 90 minutes, plain water with no nutrients | watered the nursery beds
  RECORD_SOIL_ANALYSIS:
    aka: groundTestResult
    about: record soil test results
    says: |
      The east field tested at pH 5.4. | The report on our dirt came back showing low phosphorus and 2 percent organic matter. | save the nutrient figures from the orchard cores, K is 140 | salinity 3.1 in plot C
  GET_CROP_MATURITY:
    aka: whenReadyToPick
    about: when a crop will be ready
    says: |
      When will the groundnuts be ready? | I need to hire pickers for the grapes. Which week should I tell them? | how many more days for the sorghum planted on June 2 | cabbages due when
  GET_COMMODITY_PRICE:
    aka: marketRate
    about: today's market price
    reply: Here are today's market rates.
    says: |
      What are onions fetching at Lasalgaon? | A broker offers me 3,200 a bag for maize. Is that the going rate? | what's lamb per kilo at the sale this week | corn per bushel today
  ADD_LAND_PARCEL:
    aka: newField
    about: add a field to the farm
    says: |
      Add a five acre field called Creekside. | I've leased my uncle's plot by the road and it isn't on the map yet. | we purchased the orchard next door, put it in | new paddock, 2 ha
  DIVIDE_LAND_PARCEL:
    aka: splitField
    about: split a field
    says: |
      Split Big Meadow into three paddocks. | We've run a fence down the middle of the top field, so it's two now. | don't add acreage, just cut the shamba into east and west | halve plot 6
  REPORT_MACHINERY_FAULT:
    aka: equipmentBrokeDown
    about: record a broken machine
    says: |
      The John Deere won't start. | There was a loud bang in the baler and now nothing comes out. | the irrigation pump is leaking oil badly | thresher belt snapped
  RECORD_MACHINERY_SERVICE:
    aka: equipmentMaintained
    about: record upkeep done on a machine
    says: |
      Changed the oil on the Mahindra at 1,200 hours. | The mechanic spent the morning greasing the combine and fitting new filters. | routine check on the quad done, no faults | new tines on the tiller
  RESERVE_MACHINERY:
    aka: bookEquipment
    about: book a shared machine
    reply: It's held for you.
    says: |
      Book the co-op's tractor for me on Monday. | I have to plough before the rain and need the disc for two days. | hold the seed drill for my planting on the 10th | sprayer for Thursday pls
  GET_SUPPLY_LEVEL:
    aka: whatIsLeftInStore
    about: how much feed, seed or fuel is left
    says: |
      How much diesel do we have left? | Winter is dragging on. Have we enough hay bales in the barn? | before I order, how many bags of layer mash remain | urea in store?
  ORDER_SUPPLY:
    aka: buyInputs
    about: buy feed, seed or other inputs
    reply: Your order has gone to the dealer.
    says: |
      Get me twenty bags of dairy meal. | We're down to the last roll of baler twine, have some sent over. | buy 10 kg hybrid seed for next week's planting | 500 litres red diesel
  ASSIGN_WORKER_TASK:
    aka: giveJobToHand
    about: give a job to a farm worker
    says: |
      Tell Musa to mend the fence tomorrow. | The beans are choked with weeds, put Ramu and Lakshmi on it. | have Jake do the irrigation on Saturday | mucking out goes to Pete
  RECORD_WORKER_HOURS:
    aka: labourTimesheet
    about: record time worked
    reply: Added to the timesheet.
    says: |
      Maria did nine hours today. | Six casuals were here from seven until noon and should be on the sheet. | put Otieno down for a half day on the task I assigned | Sam, 42 this week
unsupported: |
  Am I eligible for the government subsidy? | How do I make cheese at home? | I want to list my farmhouse for holiday guests | change the app to Kiswahili | Do I need a permit to dig a pond? | my login code isn't arriving
