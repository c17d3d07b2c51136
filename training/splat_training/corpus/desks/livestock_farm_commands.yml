intents:
  RecordBirth:
    aka: log_newborn
    about: log a calf or lamb being born
    says: |
      record a birth, heifer calf to 412 | Bluebell had twins at 4 this morning | ewe 88 lambed a single in Top Field, good weight | 301 calved, bull, no help
  RecordDeath:
    aka: log_fallen_stock
    about: log an animal that died
    says: |
      record the death of ewe 219 | found 77 stiff by the trough this morning | lost the calf we treated Tuesday | old Samson passed in the night
  RecordWeight:
    aka: log_kilos
    about: log what an animal weighs
    says: |
      record weight 486 for steer 15 | scales say 41.5 for the blue tag lamb | 230 is 612 kg ahead of the sale | Duke, 940 kilos today
  RecordTreatment:
    aka: log_medicine_given
    about: log medicine given
    reply: It's in the medicine book.
    says: |
      record treatment, 20ml Alamycin to 118 | just jabbed Daisy with Metacam | vet gave 54 penicillin for her foot, note it | drenched all 60 hoggs with Zolvix
  RecordMating:
    aka: log_service_or_ai
    about: log a service or insemination
    says: |
      record mating of 207 with Hercules | AI man did 33 and 35 today, Angus straws | Texel tup covered ewe 9, first time since she gave birth | Clover served 14 Nov
  RecordSale:
    aka: log_stock_sold
    about: log animals sold
    says: |
      record a sale of 12 stores at Skipton | Hendersons took the Limousin bull for 3200 | 40 lambs went to Dunbia at 118 a head, good weights | sold 506
  RecordPurchase:
    aka: log_stock_bought
    about: log animals bought
    says: |
      record purchase of 25 gimmers | came home from Carlisle with two Jersey heifers, 1400 each | bought a Suffolk ram at the Kelso sale | 8 weaners in from Pritchard, paid 55 apiece
  FindAnimal:
    aka: locate_beast
    about: where an animal is
    says: |
      find cow 342 | Buttercup didn't come in with the rest, where's her collar | which field did the black tup get moved to | wheres 19
  CountAnimals:
    aka: headcount
    about: how many animals there are
    says: |
      count the ewes in Long Meadow | how many head are we carrying | number of heifers left after the sale | total calves shed 2
  MoveHerd:
    aka: change_paddock
    about: put a group in another field
    says: |
      move the milkers to Paddock 7 | Church Piece is grazed bare so the ewes are going on Riverside | shift the 30 I counted to the top shed | dry cows to Brook Field Monday
  GetAnimalHistory:
    aka: beast_full_record
    about: an animal's past records
    says: |
      history for 274 | tell me everything that's happened to Marigold | what treatments has 61 had since 2022 | pull up the card on UK1234 00087
  GetPedigree:
    aka: sire_and_dam
    about: an animal's parents and line
    says: |
      pedigree of Highfield Monarch | who's 145's mother | before mating them, do Rosie and Titan share a sire | bloodlines on lot 22
  GetDueDate:
    aka: expected_calving
    about: when an animal should give birth
    says: |
      due date for 207 | when should Clover calve | going by the mating on 3 Oct, when do the Mules lamb | sow 6 farrows when
  CheckWithdrawalPeriod:
    aka: safe_after_medicine
    about: when milk or meat may be sold after medicine
    says: |
      withdrawal period on 118 | she had Tylan on Monday, can her milk go in the tank yet | are the treated lambs clear for slaughter by the 20th | days to wait after Draxxin
  GetMilkYield:
    aka: litres_produced
    about: how much milk was given
    says: |
      milk yield for yesterday | how many litres is Primrose giving | has 90's output dropped since the feed change | parlour total week 14
  OrderFeed:
    aka: buy_ration
    about: buy feed
    says: |
      order 4 tonnes of dairy nuts | get ForFarmers to bring another load by Thursday | stock's low so buy 20 bags of creep | two pallets ewe rolls from Wynnstay
  CheckFeedStock:
    aka: ration_remaining
    about: how much feed is left
    says: |
      check feed stock | will the silage see us to April | how much barley's in bin 2 before I order | hay bales left
  DispenseFeed:
    aka: run_feeder
    about: run the feeders now
    says: |
      dispense 50kg to pen 4 | pigs are screaming for breakfast, run the auger | drop the feed in house 2 now | give the calves their pellets
  OrderEarTags:
    aka: buy_id_tags
    about: buy identification tags
    says: |
      order 200 EID ear tags | 163 has ripped hers out and needs a replacement sent | yellow Allflex from 700 up, ready for the spring births | more tags pls, 50 pairs
  CallVet:
    aka: get_animal_doctor
    about: get the vet out
    reply: Ringing the practice now.
    says: |
      call the vet | 88's down and bloated, I need somebody out here quick | birth's going wrong, get Dr Mackay | ring Westpoint for a visit
  BookShearer:
    aka: arrange_clipping
    about: arrange shearing
    says: |
      book the shearer for 2 June | 300 fleeces need to come off before the flies start | call Huw and fix a day for clipping | wool gang, week of the 15th
  BookHaulage:
    aka: arrange_livestock_lorry
    about: arrange transport for animals
    says: |
      book haulage for 18 cattle to Hereford | no way 90 lambs fit my trailer, I'll need a wagon Tuesday | lorry for the sale on the 9th, 6am | get Gilders to collect the pigs
  OpenGate:
    aka: unlatch_entrance
    about: open a gate
    says: |
      open the yard gate | tanker's waiting at the lane end, let him through | gate 3 is closed, swing it for the quad | let the girls out of the collecting yard
  CloseGate:
    aka: shut_entrance
    about: close a gate
    says: |
      close gate 5 | last one's through, shut it behind her | I left the road gate open, see to it | latch Bottom Meadow
  CheckFence:
    aka: electric_wire_voltage
    about: whether the electric fence is working
    says: |
      check the fence on Hill Ground | heifers are leaning on the wire, is it live | voltage by the north gate | any shorts on line 2
  CheckWaterLevel:
    aka: trough_status
    about: how much water is in troughs and tanks
    says: |
      water level in trough 6 | have the bullocks got anything to drink up there | how full's the tank that feeds Far Moor | bowser empty?
  SetBarnVentilation:
    aka: shed_fans
    about: control fans and vents
    says: |
      barn ventilation to 70% | broilers are panting in house 3, get some air through | open the roof vents in the calf shed | fans down to low overnight
  ExportHerdReport:
    aka: download_register
    about: get the records as a document
    says: |
      export the herd report for 2024 | Red Tractor inspector's here Monday and wants it all on paper | PDF of all births, deaths and sales since January | flock register to excel
unsupported: |
  the Massey won't start | when do I drill winter wheat | apply for the hedgerow grant | advertise the holiday cottage | what's red diesel going for | find me a collie pup
