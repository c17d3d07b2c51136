intents:
  Pay fine:
    aka: settle_pcn
    about: paying a parking ticket
    says: |
      pay my fine | got a yellow thing on the windscreen, fair cop, take the 35 | not challenging it, just want it settled | pay PCN AB123456
  Challenge fine:
    aka: contest_pcn
    about: disputing a ticket
    says: |
      I want to challenge a fine | I was unloading and your warden still did me | ticketed though my permit was on the dash | signs were covered, not paying
  Fine challenge status:
    aka: contest_progress
    about: news of a dispute
    says: |
      status of my challenge | wrote in about that ticket a month ago and no answer | do I hear soon about the fine I disputed | any decision on my appeal
  Fine challenge rejected:
    aka: go_to_adjudicator
    about: next steps after losing a dispute
    says: |
      my challenge was rejected | you've said the ticket stands, who's above you | sent evidence and still lost, what next | take it to tribunal
  View fine evidence:
    aka: see_warden_photos
    about: seeing the pictures
    says: |
      view the evidence | show me the pictures your warden took | before I challenge I want the footage | photos for AB99120
  Fine for sold vehicle:
    aka: no_longer_the_keeper
    about: a ticket for a car the user had sold
    says: |
      got a fine for a vehicle I sold | that Corsa hasn't been mine since March | the new owner should pay this, not me | part exchanged it before that date
  Fine instalments:
    aka: spread_pcn_cost
    about: paying a ticket in parts
    says: |
      can I pay the fine in instalments | haven't got 130 in one go | would you take 10 a month on this ticket | split it over 3 paydays
  Fine amount increased:
    aka: pcn_went_up
    about: why the sum rose
    reply: The discount ends after 14 days.
    says: |
      why has my fine increased | it was 35 and now it says 105 | went to pay and it's doubled | whats this extra 50 percent
  Apply resident permit:
    aka: new_street_pass
    about: a first permit for a resident
    says: |
      apply for a resident permit | just moved into zone C and need to leave my car outside | not for a visitor, for me, I live here | first permit for Albert Rd
  Renew resident permit:
    aka: extend_street_pass
    about: continuing a permit
    says: |
      renew my permit | mine's up on the 30th | same vehicle, another year please | zone B pass expiring
  Cancel resident permit:
    aka: give_up_street_pass
    about: ending a permit
    says: |
      cancel my permit | leaving the borough so don't need to park here | sold the vehicle and not replacing it, end my pass | giving up my zone D
  Resident permit price:
    aka: street_pass_cost
    about: what a permit costs
    says: |
      price of a resident permit | what's it a year to keep a diesel on my street | how much to renew | second car cost?
  Change vehicle on permit:
    aka: new_reg_on_pass
    about: moving a permit to another car
    says: |
      change the vehicle on my permit | traded the Fiesta for a Golf | sold my car, put the pass on the new one | new reg LK21 XYZ
  Buy visitor permits:
    aka: guest_scratchcards
    about: parking for guests
    says: |
      buy visitor permits | in-laws are driving down for the weekend | I'm a resident and need day passes for friends | 10 scratchcards pls
  Business permit:
    aka: company_vehicle_pass
    about: permits for firms
    says: |
      I need a business permit | my shop's van has to sit outside all day | not a resident but my office is in the zone | passes for 3 staff cars
  Apply blue badge:
    aka: disabled_pass_application
    about: getting a disabled badge
    says: |
      apply for a blue badge | can barely walk 20 metres, I need the pass for the wide spaces | how do I get a disabled permit for Dad | on PIP, want the badge
  Lost blue badge:
    aka: disabled_pass_missing
    about: replacing a badge
    says: |
      lost my blue badge | disabled pass isn't in the glovebox or anywhere | must I apply again if I've mislaid the badge | left mums badge in a taxi
  Report blue badge misuse:
    aka: disabled_pass_fraud
    about: someone abuses a badge
    says: |
      report blue badge misuse | he parks on his dead mother's disabled pass | fit young man uses his gran's badge in the bay daily | fake badge in a white Audi
  Request disabled bay:
    aka: marked_space_outside_home
    about: a marked space at home
    says: |
      request a disabled bay | could you paint a wheelchair space outside my house | have a blue badge but can never park near my door, mark one out | accessible space for no 12
  Suspend parking bay:
    aka: reserve_kerb_temporarily
    about: reserving spaces for a short time
    says: |
      suspend a bay | removal lorry needs the kerb clear on Friday | request two spaces coned off for a skip | reserve outside church for hearse
  Vehicle towed:
    aka: car_impounded
    about: getting back a removed car
    says: |
      my vehicle was towed | came back and the car's gone, did you take it | how do I pay to get it out of the pound | saw my van go off on your truck
  Vehicle clamped:
    aka: wheel_immobilised
    about: releasing a clamp
    says: |
      I've been clamped | there's a big yellow lock on my wheel | not towed but I can't drive it away | get this boot off my car
  Report abandoned vehicle:
    aka: dumped_car
    about: a car left for a long time
    says: |
      report an abandoned vehicle | Mondeo with flat tyres hasn't moved since spring | can you tow the wreck dumped in our road | burnt out van on Lea St
  Report blocked driveway:
    aka: car_across_my_access
    about: a car obstructs a drive
    says: |
      my driveway is blocked | some idiot's parked across my gate and I can't get out | come and fine the vehicle over my dropped kerb | BMW boxing in my garage
  Ticket machine broken:
    aka: pay_and_display_fault
    about: a machine does not work
    says: |
      ticket machine is broken | it swallowed my coins and printed nothing | trying to pay but the screen's dead | meter on Quay St out of order
  Extend parking session:
    aka: add_more_time
    about: staying longer
    says: |
      extend my session | meeting's overrunning, add an hour | don't want a fine, can I buy more time from here | 30 more mins location 7012
  Controlled zone hours:
    aka: when_restrictions_apply
    about: when restrictions run
    reply: Monday to Saturday, 8.30 to 6.30.
    says: |
      what are the controlled hours | is it free on the street after six | do I need a permit on Sundays | single yellow times zone A
  Car park season ticket:
    aka: commuter_multi_storey_pass
    about: a long-term car park pass
    says: |
      buy a season ticket | I use the multi storey every workday, is there a yearly deal | monthly permit for Station car park | quarterly pass for Castle garage
unsupported: |
  pay a speeding fine | when's the next bus | my car won't start | tax my vehicle | airport parking deals | traffic lights are out
