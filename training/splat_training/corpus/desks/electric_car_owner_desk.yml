intents:
  start_charging:
    aka: BeginTopUpNow
    about: begin charging at once
    says: |
      start charging | it's plugged in, get some power into it right away | ignore the schedule and charge now | juice her up
  stop_charging:
    aka: EndTopUpNow
    about: end the present charge
    says: |
      stop charging | that's enough, quit drawing power | I started it by mistake, halt the charge | cut it off now, peak rate just kicked in
  schedule_charging:
    aka: OffPeakTimer
    about: charging at set times
    says: |
      schedule charging for midnight | my tariff's cheap from 12:30 to 4:30, only use those hours | start the charge at 1am every night | off peak timer
  set_charge_limit:
    aka: MaxBatteryPercent
    about: the level at which charging ends
    says: |
      set the charge limit | never go above 80 percent | always stop charging at 90 | raise the cap to 100 for my trip
  charging_too_slow:
    aka: LowKilowattRate
    about: charging is slower than expected
    says: |
      charging is way too slow | on a 150kW post and pulling 28 | no limit set yet it gained only 10% all night | it's trickling
  charging_wont_start:
    aka: PluggedInNoPower
    about: the car refuses to charge
    says: |
      charging won't start | plug goes in, ring flashes red, nothing flows | cable's locked in but zero kW | tried three posts and the car rejects them all
  charge_cable_stuck:
    aka: ConnectorWontRelease
    about: the plug will not come out
    says: |
      cable is stuck | I'm tethered to a post at Tesco and can't leave | charging stopped but the plug won't come out | emergency release for connector?
  charge_flap_wont_open:
    aka: PortDoorJammed
    about: the port cover is jammed
    says: |
      charge flap won't open | the little lid over the socket is frozen shut | can't get the cable in as the cover's stuck | port door not popping
  find_public_charger:
    aka: NearestStation
    about: locating a charging point
    says: |
      find a charger near me | on the A9 with 12%, where can I plug in | I'm far from home, closest rapid? | CCS in Carlisle
  install_home_charger:
    aka: WallboxFitting
    about: getting a charger fitted at home
    says: |
      I want a home charger installed | can you put a unit on my garage wall | sick of public chargers, fit one on my drive | 7kW wallbox survey
  check_remaining_range:
    aka: MilesLeft
    about: how far the car can go now
    says: |
      what's my range | will I make it to Bristol on what's in it | miles left before I need to charge | km to empty
  winter_range_drop:
    aka: faqColdReducesMiles
    about: why range falls in the cold
    reply: Cold cells and cabin heating use more energy.
    says: |
      why does range drop in winter | 260 miles in July, 180 in January, is that normal | does the frost make the battery go less far | losing loads of km now it's freezing
  battery_warranty:
    aka: faqPackGuarantee
    about: cover for the traction battery
    reply: Eight years or 100,000 miles.
    says: |
      how long is the battery warranty | if the pack dies in year six who pays | is health below 70% covered | does the cell guarantee pass to a second owner
  battery_health_report:
    aka: DegradationCertificate
    about: how worn the battery is
    says: |
      get a battery health report | buyer wants proof of how much capacity it's kept | not a warranty claim, just curious how degraded it is | SoH figure
  preheat_cabin:
    aka: WarmInterior
    about: warming the car before a drive
    says: |
      preheat the cabin | leaving in ten and I don't want to freeze | warm it up inside while it's charging | get it toasty
  precool_cabin:
    aka: ChillInterior
    about: cooling the car before a drive
    says: |
      precool the car | it's been baking in the sun and the baby's getting in soon | too much heat in there, run the AC | aircon on before I come out
  lock_car:
    aka: SecureDoorsRemotely
    about: locking from afar
    says: |
      lock the car | on the train and I think I left it open, secure it | it's unlocked, fix that | shut the locks pls
  unlock_car:
    aka: OpenDoorsRemotely
    about: unlocking from afar
    says: |
      unlock my car | my son needs his bag off the back seat and I'm at work | keys are locked inside, let me in | pop the doors
  locate_car:
    aka: WhereDidIPark
    about: finding the parked car
    says: |
      locate my car | wandering round the airport long stay with no clue | can't find which street I parked on | show it on the map
  set_up_phone_key:
    aka: EnrolDigitalKey
    about: using your phone as the key
    says: |
      set up phone key | I'd like to leave the fob at home and use my iPhone | how do I make my mobile unlock it as I walk up | enrol my Pixel as a key
  phone_key_not_working:
    aka: DigitalKeyIgnored
    about: the car does not respond to the phone
    says: |
      phone key stopped working | stood beside it waving my mobile like an idiot | set it up last month, now the car ignores my phone | digital key says disconnected
  share_phone_key:
    aka: GiveDriverAccess
    about: sending a key to another person
    says: |
      share my key with my wife | my brother's borrowing it and I won't be there to hand over the fob | mine's set up, how does Anna get one on her phone | guest access for the weekend
  install_software_update:
    aka: RunFirmwareUpgrade
    about: applying new software
    says: |
      install the update | screen says 4.2 is ready, go ahead | schedule the new software for tonight | put the latest firmware on
  software_update_failed:
    aka: FirmwareUpgradeError
    about: an update did not complete
    says: |
      the update failed | 4.2 has sat at 63% since last night | tried to install and got an error | OTA aborted twice
  software_release_notes:
    aka: WhatsNewInFirmware
    about: what an update changes
    says: |
      show release notes | what's different in 4.2 | before I install, what does this update do | changelog
  request_roadside_assistance:
    aka: BreakdownRescue
    about: help for a stranded car
    says: |
      I need roadside assistance | stranded on the hard shoulder with two kids | ran out of charge in a lane, send a truck | flat tyre, no spare, M4 J17
  towing_capacity:
    aka: faqTrailerWeight
    about: what the car may pull
    reply: Up to 1,500 kg braked.
    says: |
      what's the towing capacity | can it pull our caravan | weight limit for a trailer | 1200kg horsebox ok?
  adjust_regen_braking:
    aka: OnePedalSetting
    about: changing how hard it slows off the pedal
    says: |
      adjust regen | it slows so hard when I lift off that my wife feels sick | want more charge going back in when I coast, where's the setting | one pedal mode
unsupported: |
  what's my trade in value | order rubber floor mats | how do I fit a child seat | wipers are squeaking | book a test drive of the new SUV | when does my lease end
