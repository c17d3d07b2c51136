intents:
  installDoorbell:
    aka: mount_on_wall
    about: fixing the doorbell in place
    says: |
      how do I install the doorbell | got a drill and a brick wall, how high does it go | wifi's done, now how do I mount it | can the bracket screw into uPVC
  connectToWifi:
    aka: join_wireless_network
    about: putting the doorbell on a network
    says: |
      connect it to wifi | we've switched to Sky and it needs the new details | installed on the wall, how do I get it on my network | where do I enter the router password
  deviceKeepsGoingOffline:
    aka: repeated_disconnects
    about: the doorbell drops off the network
    says: |
      it keeps going offline | several times a day the app says unreachable and then it's back | connects to wifi fine, then drops an hour later | lost contact again, 4th time today
  batteryDrainsFast:
    aka: short_runtime
    about: the battery runs down too quickly
    says: |
      battery drains so fast | box promised six months, I get nine days | charges to 100 and it's flat by Sunday | losing 20% a night
  batteryNotCharging:
    aka: wont_take_power
    about: the battery level does not rise
    says: |
      battery won't charge | plugged in overnight and still on 4% | it doesn't drain, it just never goes up on the cable | usb in, no light, no gain
  checkBatteryLevel:
    aka: power_remaining
    about: the present battery percentage
    says: |
      check battery level | how much juice has the front door got | does it need charging yet | % left?
  tooManyMotionAlerts:
    aka: false_triggers
    about: too many notifications
    says: |
      I get too many motion alerts | my phone buzzed ninety times today for cats and leaves | zones are set and it still pings nonstop | every moth sets it off
  motionNotDetected:
    aka: misses_visitors
    about: people come and nothing triggers
    says: |
      it's not detecting motion | postman walked right up and it never noticed | no alert, no clip, though three people came by | sensor missed the Amazon guy completely
  setMotionZones:
    aka: draw_activity_area
    about: choosing the area that triggers
    says: |
      set up motion zones | I want it to watch the path and ignore the road | how do I draw the area that gives alerts | only trigger on the driveway
  snoozeMotionAlerts:
    aka: pause_notifications
    about: silencing alerts for a while
    says: |
      snooze alerts for an hour | I'm gardening out front till four, hush until then | too many guests coming tonight, pause the pings till morning | mute 30 min
  setPrivacyMask:
    aka: black_out_neighbour
    about: hiding part of the image
    says: |
      add a privacy mask | next door doesn't like that I can see her window | not a motion zone, I want that area blacked out of the video | blur number 12's garden
  downloadVideo:
    aka: save_clip_to_phone
    about: saving a clip
    says: |
      download a video | police want yesterday's footage on a USB stick | save that clip to my phone before it's deleted | export 3:14pm as mp4
  deleteVideo:
    aka: erase_clip
    about: removing a clip
    says: |
      delete a video | it caught me in my dressing gown and I want that gone | I've downloaded them so wipe the history | erase all of Tuesday
  videoRetentionPeriod:
    aka: faq_how_long_clips_kept
    about: how long clips are stored
    reply: Clips are kept for 60 days.
    says: |
      how long are videos retained | away for five weeks, will day one still be there when I'm back | after how many days do clips delete themselves | how far back does history go
  liveViewNotLoading:
    aka: realtime_feed_spins
    about: the live feed does not open
    says: |
      live view won't load | tap to see who's there right now and it just spins | saved videos play but the live feed hangs | stuck on activating device
  nightVisionPoor:
    aka: dark_infrared_image
    about: a bad image after dark
    says: |
      night vision is rubbish | after sunset I can't make out a face | video's sharp by day, white glare once it's dark | IR image all murky
  visitorCannotHearMe:
    aka: outdoor_speaker_silent
    about: the owner's voice does not reach the door
    says: |
      visitors can't hear me | I shout leave it in the porch and the driver doesn't react | I hear them fine but my voice doesn't come out | talk button does nothing at their end
  cannotHearVisitor:
    aka: outdoor_mic_silent
    about: the visitor's voice does not reach the app
    says: |
      I can't hear the visitor | her lips move and I get silence | they hear me, I get nothing back | no audio from the doorstep on my phone
  chimeNotRinging:
    aka: indoor_bell_silent
    about: the indoor chime makes no sound
    says: |
      chime doesn't ring | people press it and the house stays quiet | phone alert comes but no ding dong indoors | hallway plug-in gone silent
  changeChimeTone:
    aka: pick_ringtone
    about: choosing a different sound
    says: |
      change the chime tone | that ding dong sets the dog off, any other tunes? | it's still ringing Jingle Bells in March, swap it | want the harp one
  addSharedUser:
    aka: invite_household_member
    about: giving someone access
    says: |
      add a shared user | my wife wants to answer the door from her phone too | let the house sitter see live view | invite tom@example.com
  removeSharedUser:
    aka: revoke_member_access
    about: taking access away
    says: |
      remove a shared user | my ex can still see who comes to my house | I added the lodger last year, take him off | kick Priya
  transferOwnership:
    aka: hand_over_to_buyer
    about: passing the device to a new owner
    says: |
      transfer ownership | sold the house and the bell's staying for the buyers | don't just add her as a user, make it hers outright | secondhand unit still belongs to the last guy's account
  subscriptionPrice:
    aka: faq_plan_cost
    about: what the plan costs
    reply: The plan is 4.99 a month.
    says: |
      how much is the subscription | what'll I be paying once the trial ends | cost of the plan that keeps videos | yearly vs monthly rate
  cancelSubscription:
    aka: end_cloud_plan
    about: stopping the plan
    says: |
      cancel my subscription | stop taking money every month, I never watch the clips | at that price I'm out, end it | do not renew
  featuresWithoutSubscription:
    aka: faq_free_tier
    about: what works without paying
    says: |
      what works without a subscription | is it a paperweight if I don't pay monthly | if I were to cancel would I still get live view | free features?
  reportStolenDoorbell:
    aka: device_theft
    about: the unit has been taken
    says: |
      my doorbell was stolen | came home to two screws and an empty bracket | last video is a hooded man ripping it off | someone nicked it
  factoryReset:
    aka: restore_defaults
    about: returning the device to its original settings
    reply: Hold the orange button for twenty seconds.
    says: |
      factory reset steps | I want it back how it came out of the box | delete every setting and start from scratch | hard reset how
unsupported: |
  does it work with Alexa | do you sell a solar panel | can it unlock my door | is there a brass faceplate | I want to change my email | where's my order
