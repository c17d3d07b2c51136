intents:
  InstallApp:
    aka: download_from_store
    about: adding an app
    says: |
      how do I install an app | I want Disney+ on here and it's not on the home row | I know it's available, how do I download it | get iPlayer onto the telly
  UninstallApp:
    aka: remove_from_tv
    about: removing an app
    says: |
      uninstall an app | never use Rakuten, get it off my telly | kids installed a load of games, remove them | delete TikTok
  UpdateApp:
    aka: newer_app_version
    about: getting an app's latest version
    says: |
      update an app | Netflix says I need a newer version | TV firmware's current but YouTube is out of date | latest Plex build how
  AppCrashes:
    aka: app_closes_itself
    about: an app quits
    says: |
      app keeps crashing | Prime opens then throws me back to the menu | updated it and ITVX still shuts itself | youtube quits after 5 secs
  AppDiscontinued:
    aka: service_withdrawn_old_model
    about: an app is no longer supported
    says: |
      why was the app discontinued | message says Hulu won't be on this device after June | it didn't crash, it says no longer supported | you dropped All 4 from 2016 sets?
  ReorderApps:
    aka: arrange_home_tiles
    about: moving icons
    says: |
      reorder my apps | I want Netflix first in the row | don't uninstall, just shove the unused ones to the end | move tiles around
  StreamBuffering:
    aka: video_keeps_loading
    about: streams pause to load
    says: |
      streams keep buffering | spinning wheel every two minutes | wifi's connected but it stalls to load all the time | sticks at 25% then plays then sticks
  ConnectWifi:
    aka: join_home_network
    about: getting the TV online
    says: |
      connect TV to wifi | new hub, where do I type its password | how do I get the telly online with no cable | network setup
  ConnectSoundbar:
    aka: hook_up_arc_speaker
    about: attaching a soundbar
    reply: Use the HDMI port marked ARC.
    says: |
      connect a soundbar | got a Sonos Beam, which hole does it go in | not headphones, the long speaker underneath, how's it hook up | ARC or optical
  ConnectHeadphones:
    aka: private_listening
    about: pairing headphones
    says: |
      connect headphones | want to watch late without waking the baby, can I use my AirPods | bypass the soundbar and use my earbuds | pair Sony XM4s
  CastFromPhone:
    aka: mirror_mobile
    about: showing a phone on the TV
    says: |
      cast from my phone | want the holiday pics on my iPhone up on the big screen | connect my Android so it mirrors | airplay how
  UsePhoneAsRemote:
    aka: mobile_controller_app
    about: controlling the TV with a phone
    says: |
      use my phone as a remote | lost the clicker, can my mobile change the volume | don't want to cast, just control it from the phone | iphone as zapper
  PlayFromUsb:
    aka: memory_stick_media
    about: playing files from a stick
    says: |
      play from USB | wedding video's on a thumb drive, how do I watch it | not recording, just opening files on the stick | mp4 off a flash drive
  RecordToUsb:
    aka: pvr_external_drive
    about: saving broadcasts on a drive
    says: |
      record to USB | if I attach a hard disk can it save live shows | tape the match on a stick to play later | PVR function?
  RetuneChannels:
    aka: aerial_scan
    about: scanning for channels
    says: |
      retune channels | moved house and I'm getting the wrong region | aerial's connected, how do I scan | auto tune Freeview
  SwitchInput:
    aka: select_hdmi_source
    about: choosing a source
    says: |
      switch input | Xbox is plugged in, how do I get to see it | go from channels to HDMI 2 | source menu
  AdjustBrightness:
    aka: picture_too_dim
    about: making the picture lighter or darker
    says: |
      adjust brightness | can't see a thing in the night scenes | picture's blinding, turn it down | raise backlight
  TurnOffMotionSmoothing:
    aka: soap_opera_effect
    about: stopping frame interpolation
    says: |
      turn off motion smoothing | everything looks like a cheap daytime soap | brightness is right but movement is weirdly slick | kill frame interpolation
  EnableGameMode:
    aka: low_input_lag
    about: reducing lag for consoles
    says: |
      enable game mode | I press jump on the PS5 and it happens late | how do I cut input lag | ALLM on
  ScreenBurnIn:
    aka: ghost_image_retention
    about: a lasting ghost image
    says: |
      I've got burn in | news logo is faintly there whatever I watch | the game's health bar has left a permanent shadow | ghost image on my OLED
  SetSleepTimer:
    aka: auto_off_countdown
    about: switching off after a set time
    says: |
      set a sleep timer | I always nod off, can it shut down after an hour | make it turn itself off at midnight | off in 30
  TurnsOffByItself:
    aka: random_shutdowns
    about: unwanted shutdowns
    says: |
      TV turns off by itself | halfway through a show it just goes to standby | no sleep timer set yet it keeps shutting down | random power offs
  TurnsOnByItself:
    aka: random_wakeups
    about: unwanted power-ups
    says: |
      TV turns on by itself | woke at 3am to voices in the lounge, spooky | I switch it off and ten minutes later it's back | powers up with nobody home
  DisableScreenReader:
    aka: stop_menu_narration
    about: stopping spoken menus
    reply: Switch off Voice Guide under Accessibility.
    says: |
      disable the screen reader | a woman announces every button I press | not audio description, it's the menus that talk | stop it saying volume 12 volume 13
  DisableAudioDescription:
    aka: stop_scene_narration
    about: stopping programme narration
    says: |
      turn off audio description | some bloke keeps telling me what the actors are doing | menus are silent but dramas have a narrator reading out the action | AD off
  OptOutViewingData:
    aka: stop_content_tracking
    about: stopping data collection
    says: |
      opt out of viewing data | I don't want you knowing what I watch | ads aside, stop tracking my shows | disable ACR
  UpdateFirmware:
    aka: system_software_upgrade
    about: updating the TV's own software
    says: |
      update the firmware | how do I get the set's own operating system current | not an app, the TV software itself needs updating | install v1402
  WallMountSize:
    aka: faq_vesa_pattern
    about: the bracket needed
    reply: It takes a 300 by 300 bracket.
    says: |
      what size wall mount | hanging it over the fireplace, how far apart are the holes | which bracket for the 55 inch screen | VESA?
unsupported: |
  what do I clean the screen with | do I need a TV licence | the legs are missing from the box | cancel my Netflix | can it go outdoors | do you price match
