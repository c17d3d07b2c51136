intents:
  vehicle.add:
    aka: registerNewTruck
    about: put another vehicle on the account
    says: |
      How do I add a vehicle to our fleet account? | We took delivery of two Sprinters yesterday and they need to be on our list. | The tracker is already fitted, I only need to enter the new truck in the portal. | Kindly register MH12 AB 4410 under our company.
  vehicle.remove:
    aka: deleteSoldTruck
    about: take a vehicle off the account
    says: |
      Please remove vehicle 18 from our account. | We sold the old Hilux last week and it shouldn't be on our list any more. | Keep the driver but delete the van, it has been scrapped. | That tipper went back to the leasing firm, take it off.
  vehicle.locate_now:
    aka: livePosition
    about: where a vehicle is at present
    says: |
      Can you locate truck 7 for me right now? | A customer is asking how far away the cement lorry is. Where is it? | I don't need trip history, just where the blue van is this minute. | Has KDA 330X reached Nakuru yet or is it still on the road?
  vehicle.report_stolen:
    aka: theftRecovery
    about: a vehicle has been stolen
    reply: Call the police; our recovery team is alerted.
    says: |
      I need to report one of our vans stolen. | We opened the yard this morning, the lock was cut and the flatbed is gone. | Our driver was hijacked at gunpoint and they've taken the truck. | Thieves have carried our Corolla, please start recovery
  vehicle.immobilize:
    aka: remoteEngineBlock
    about: stop a vehicle from being started
    says: |
      Please immobilize vehicle 22 as soon as it's parked. | The renter is three weeks behind on payments. Make it so the car won't start. | It's not stolen, I just want the ignition blocked over the holidays. | How do I cut the engine remotely from the app?
  trip.view_history:
    aka: routeReplay
    about: see past journeys
    says: |
      Show me the trip history for van 4 last week. | A client says we never came on Monday. I want to see everywhere that truck went. | Can I replay the route the driver took yesterday? | which stops did the Isuzu make on 12 June
  trip.mark_private:
    aka: personalJourneyFlag
    about: class a journey as personal
    says: |
      How do I mark a trip as private? | Saturday's drive was me taking my kids to soccer, it shouldn't count as work. | Two journeys in my history say business but they should be personal. | Please flag my commute as non-business use.
  tracker.book_installation:
    aka: scheduleDeviceFitting
    about: have a technician fit units
    says: |
      I want to book tracker installation for six trucks. | The boxes have arrived. When can your technician come and wire them in? | We added three vehicles online and now need someone to fit the units. | Can your fitter come to our Tema depot on Saturday?
  tracker.offline:
    aka: deviceNotReporting
    about: a unit has stopped sending data
    says: |
      The tracker in van 9 has been offline since Friday. | One of our buses is greyed out and says last seen three days ago. | The truck isn't stolen, it's right outside, but the unit sends nothing. | Device is showing no signal from yesterday night itself.
  tracker.wrong_position:
    aka: gpsDrift
    about: the unit reports an inaccurate place
    says: |
      The tracker is giving the wrong position for our pickup. | The map puts my lorry in the middle of a lake while I'm sitting in it. | It isn't offline, it updates fine, but always half a mile off. | Parked car keeps jumping between streets on the screen.
  tracker.move_to_other_vehicle:
    aka: swapDeviceOver
    about: reuse a unit in a different vehicle
    says: |
      Can we move a tracker from one vehicle to another? | The old Transit is retiring and I'd like its box to go in the replacement. | Please remove the unit from truck 3 and put it in truck 11. | We want to shift same GPS device to our new Bolero.
  tracker.monthly_price:
    aka: perUnitSubscriptionCost
    about: the recurring price per unit
    reply: Plans start at 18 dollars per vehicle.
    says: |
      What is the monthly price per tracker? | We run fourteen vans. What would we be paying you each month? | Apart from installation, how much is the ongoing subscription? | Please share per truck rental charges for your GPS.
  driver.add:
    aka: createOperatorProfile
    about: set up a new driver
    says: |
      I need to add a new driver to the system. | Luis starts with us on Monday and doesn't have a profile yet. | No vehicle for her yet, just create Amina as a driver. | We hired three more chaps for the night runs, how do I enter them?
  driver.assign_to_vehicle:
    aka: linkPersonToTruck
    about: set who drives which vehicle
    says: |
      How do I assign a driver to a different vehicle? | From tomorrow Sipho takes the Scania instead of Peter. Please update that. | I already added Dana, now I want her linked to van 6. | Put Rajesh against bus number 14 for this week.
  driver.safety_score_explained:
    aka: howRatingIsCalculated
    about: how the driving score is worked out
    reply: Scores weigh speed, braking and cornering.
    says: |
      How is the driver safety score calculated? | One of my guys has 62 and another 91. What goes into those numbers? | Does speeding count more than hard braking in the rating? | What is the meaning of the amber grade beside each name?
  driver.dispute_harsh_event:
    aka: contestBrakingFlag
    about: challenge a recorded driving incident
    says: |
      I want to dispute a harsh braking event on my record. | A deer ran out and I had to slam on. It's not fair that counts against me. | My safety score fell for a sharp turn that never happened, please review it. | That was a pothole, not rough driving. Kindly strike it off.
  driver.id_fob_lost:
    aka: replaceKeyTag
    about: a driver's identification tag is missing
    reply: A replacement fob ships within two days.
    says: |
      One of our drivers has lost his ID fob. | Tony can't find the little tag he taps on the dash before setting off. | The fob assigned to Grace fell off her keys somewhere, we need another. | I misplaced my iButton, can you send a replacement?
  geofence.create:
    aka: drawNewZone
    about: set up a new zone
    says: |
      How do I create a geofence around our warehouse? | I'd like to draw a circle round the quarry so we know when trucks enter. | We have one geofence for the yard and I want a second for the port. | Set up a no-go zone for the city centre please.
  geofence.resize:
    aka: adjustZoneBoundary
    about: change an existing zone's extent
    says: |
      I need to resize the geofence at our depot. | The boundary we drew takes in the highway too, so it needs to be tighter. | Don't create another zone, just stretch this one over the new parking lot. | Make the Apapa radius 500 metres instead of 200.
  alert.set_speeding:
    aka: overspeedNotification
    about: be told when a vehicle goes too fast
    says: |
      Can I set a speeding alert for all our vans? | I want a text the moment any school bus goes over 80. | We have idling alerts already, now I need one for driving too fast. | Notify me if anybody crosses 65 mph.
  alert.set_idling:
    aka: engineOnWhileParkedWarning
    about: be told when engines run while stationary
    says: |
      How do I set up an idling alert? | The guys sit for an hour with the AC on and the motor running. I want to be told. | To save fuel, warn me when an engine runs ten minutes without moving. | Send a ping if ignition is on but truck is standing.
  alert.mute:
    aka: stopNotifications
    about: receive no more alerts
    says: |
      Please mute the alerts on my account. | My phone buzzes two hundred times a day with your messages and I can't take it. | Stop sending me the speeding emails, my supervisor deals with those. | I am on leave till the 9th, silence everything for me.
  alert.not_received:
    aka: notificationNeverCame
    about: an expected alert did not come
    says: |
      I'm not receiving any of the alerts I set up. | A van left the yard at midnight and nobody got a text about it. | I never muted anything, so why have the warnings stopped coming? | Overspeed is showing in portal but SMS did not come to me.
  fuel.consumption_report:
    aka: dieselUsageSummary
    about: figures on fuel used
    says: |
      Where can I get a fuel consumption report for October? | The boss wants to know which trucks are the thirstiest this quarter. | I need miles per gallon for each vehicle in a spreadsheet. | Give me total litres burnt by our buses last month.
  fuel.suspected_theft:
    aka: siphoningInvestigation
    about: fuel seems to have been taken
    says: |
      I suspect fuel theft from one of our tankers. | The level fell 80 litres at 2am while the truck was parked. Can you look into it? | This can't be normal consumption, somebody is siphoning our diesel. | I think my driver is selling petrol on the way, can your sensor prove it?
  dashcam.download_footage:
    aka: retrieveVideoClip
    about: get a copy of recorded video
    says: |
      How do I download dashcam footage from this morning? | Someone backed into our van at 3:15 and the police want to see what happened. | I need the video from yesterday's trip saved as a file. | Please pull the front camera clip for bus 5, Tuesday around noon.
  dashcam.retention_period:
    aka: howLongVideoIsKept
    about: how long recordings are stored
    reply: Video is kept for 60 days.
    says: |
      What is the retention period for dashcam recordings? | If a complaint comes in two months later, will the video still exist? | How long do I have to download footage before it's wiped? | After how many days camera overwrites old clips?
  dashcam.disable_cab_audio:
    aka: turnOffMicrophone
    about: stop recording sound inside
    reply: Switch off sound under Camera settings.
    says: |
      Can we disable the audio recording in the cab? | The union objects to conversations being listened to. We want pictures only. | Keep the footage but mute the microphone on every camera. | I don't want that thing picking up my phone calls, how do I stop it?
unsupported: |
  Can you find me a return load from Dallas? | Do you sell truck tyres? | I want to become a reseller in Zambia. | Please change the company name on our invoices. | How do I renew my heavy goods licence? | Is there an API for your portal?
