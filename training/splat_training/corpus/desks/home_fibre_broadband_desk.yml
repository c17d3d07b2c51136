intents:
  CheckFibreAvailability:
    aka: address_coverage_lookup
    about: whether an address can get fibre
    says: |
      Is fibre available at my address? | do you serve Mill Lane in Otley | not ready to book an install, just seeing if you reach our farm | LS21 3AB, can we get it
  BookInstallation:
    aka: schedule_setup_visit
    about: choosing a first install date
    says: |
      book my installation | signed up yesterday, now I need somebody to come and put the line in | is a Saturday slot available for the install | put me down for the 14th to get connected
  RescheduleInstallation:
    aka: move_setup_visit
    about: changing the install date
    says: |
      need to reschedule the install | I've a funeral the day you're fitting it, could you do the week after | booked for Monday but Wednesday suits better | push my fitting to the afternoon
  InstallationCost:
    aka: faq_setup_fee
    about: the price of being connected
    reply: Standard installation is free.
    says: |
      how much is installation | anything to pay upfront for getting the line put in? | do I pay for the engineer who connects us | setup fee?
  InstallationDuration:
    aka: faq_length_of_setup_visit
    about: how long the work takes on the day
    reply: Allow about three hours.
    says: |
      How long does installation take? | do I need the whole day off or just the morning for the fitting | how many hours will the engineer be in my house | if they start at 8 will they be done by school pickup
  EngineerNoShow:
    aka: technician_missed_appointment
    about: nobody came to the appointment
    says: |
      the engineer never showed | sat in from 8 till 1 and not a knock | installation was booked for today and no one came | Took unpaid leave for this. No van, no call.
  EngineerCausedDamage:
    aka: property_harmed_by_technician
    about: the home was damaged during a visit
    says: |
      your engineer damaged my wall | he drilled straight through a water pipe | since the installation there's a big chunk out of the brickwork | who's paying for the fence panel your lads flattened
  InternetDown:
    aka: total_loss_of_connection
    about: no connection at all at this home
    says: |
      my internet is down | nothing in the house can get online, red light on the box | wifi shows connected but no site opens on anything | dead since 7am, cable too
  ConnectionKeepsDropping:
    aka: intermittent_line
    about: the line cuts out and comes back
    says: |
      connection keeps dropping | every twenty minutes I get kicked off Teams and then it's back | speed's fine, it just goes down for a minute ten times a day | on off on off all evening
  SlowSpeed:
    aka: poor_throughput
    about: the line is slower than it should be
    says: |
      broadband is really slow | paying for 500 and getting 38 plugged straight in | since the upgrade downloads crawl | a 1GB file took two hours
  HighLatency:
    aka: gaming_ping_lag
    about: long ping times
    says: |
      latency is terrible | I get shot in Valorant before I even see them, 180ms | speed test is great but ping is through the roof | jitter and rubber banding every match
  WeakWifiInRooms:
    aka: wireless_dead_spots
    about: parts of the home get poor wireless
    says: |
      wifi is weak in the back bedroom | fine in the lounge, one bar in the loft | upstairs is too far from the router to pick anything up | doesnt reach the kitchen extension
  PlannedMaintenance:
    aka: scheduled_network_works
    about: upcoming work on the network
    says: |
      any maintenance planned this week? | I've an online exam on the 9th, are you doing any works that day | text says the internet will be down Thursday night, what hours | when's the overnight cabinet work
  OutageCompensation:
    aka: credit_for_downtime
    about: money back for days without service
    says: |
      I want compensation for the outage | five days with nothing, I'm not paying for those | internet was down all last week, what do I get back | is there a daily credit for loss of service
  ChangeWifiPassword:
    aka: set_new_wireless_key
    about: choosing a new wireless password
    says: |
      change my wifi password | the neighbour knows our key and I want him off | keep the network name, just set a new passphrase | can I make the wireless code something easier
  FindWifiPassword:
    aka: where_is_wireless_key
    about: looking up the current wireless password
    says: |
      where do I find the wifi password | guest wants to get online and I've no idea what to tell her to type | don't want to change it, just see what the key is | is the code on a sticker somewhere
  ChangeWifiName:
    aka: rename_ssid
    about: renaming the wireless network
    says: |
      rename my wifi | I'd like it to show up as Batcave in the list | same password, different network name please | edit SSID
  ReplaceFaultyRouter:
    aka: swap_broken_hub
    about: getting a new router for a broken one
    says: |
      router's faulty, send a replacement | the hub smells burnt and won't light up, I need another | I'll return this dead router if you post me a working one | ports are bust on mine. new box pls
  ReturnRouter:
    aka: send_back_equipment
    about: sending kit back after leaving
    says: |
      how do I return the router | we've left you and your box is still in the hall, do you want it | contract's cancelled, where do I post the kit | need a prepaid bag for the hub
  UseOwnRouter:
    aka: third_party_hardware
    about: connecting with your own equipment
    says: |
      Can I use my own router? | what PPPoE details go in my Asus | I'd like to replace your hub with one I bought | will a UniFi gateway work on your line
  UpgradePackage:
    aka: move_to_faster_tier
    about: moving to a faster plan
    says: |
      upgrade my package | three teenagers now, we need the next tier up | happy to pay for more speed | put me on the gigabit
  DowngradePackage:
    aka: move_to_cheaper_tier
    about: moving to a slower and cheaper plan
    says: |
      I'd like to downgrade | kids have left and 900 meg is overkill | not cancelling, just want a slower cheaper one | drop me from 500 to 100
  MovingHome:
    aka: relocate_service
    about: taking the service to a new address
    says: |
      I'm moving home | we get the keys to the new place on the 2nd and want to bring you along | don't cancel, shift the line to my new flat | relocating to Leeds in May, transfer my broadband
  CancelContract:
    aka: terminate_service
    about: giving notice
    says: |
      cancel my contract | I'm done with you, take this as my 30 days | I know about the exit fee, close it anyway | disconnect us at the end of June
  EarlyExitFee:
    aka: termination_charge_quote
    about: the cost of leaving before the term ends
    says: |
      what's the early exit fee | seven months still to go, what would I owe if I walked | how much would it cost me to cancel now | penalty for leaving mid term?
  ContractEndDate:
    aka: minimum_term_expiry
    about: when the minimum term finishes
    says: |
      when does my contract end | how much longer am I tied in | from what date can I leave with no fee | are my 18 months up yet
  AnnualPriceRise:
    aka: why_yearly_increase
    about: the yearly increase in the monthly price
    reply: Prices rise each April as your terms state.
    says: |
      why the annual price rise | was 32 a month, from April it's 35 | I'm mid contract, how can you put the price up | whats this CPI plus 3.9 letter
  RequestStaticIp:
    aka: fixed_public_address
    about: getting an IP address that never changes
    says: |
      can I get a static IP | work needs to whitelist me but my address changes every reboot | my own server needs a fixed public IPv4 | need a permanent IP, not CGNAT
unsupported: |
  do you give out email addresses | block adult sites for my son | can I get my bills in braille | add my wife as an account contact | do you do mobile plans too | refer a friend code
