intents:
  wont_turn_on:
    aka: noSignOfLife
    about: the laptop shows no power at all
    says: |
      laptop won't turn on | press the button, no fan, no lights, nothing | not just the screen, the whole machine is dead | lifeless even on mains
  wont_wake_from_sleep:
    aka: stuckInStandby
    about: it does not resume
    says: |
      won't wake from sleep | lift the lid after lunch and it stays dark till I force a restart | turns on fine, never comes back from standby | resume hangs
  blue_screen_crash:
    aka: stopCodeError
    about: it crashes with a stop error
    says: |
      keep getting a blue screen | sad face, QR code, then it reboots | BSOD since the driver update | IRQL_NOT_LESS_OR_EQUAL again
  slow_startup:
    aka: longBootTime
    about: booting takes too long
    says: |
      startup is slow | I can make a coffee before the desktop appears | it does turn on but takes six minutes | boot takes forever
  screen_flickers:
    aka: displayFlashing
    about: the display flashes
    says: |
      screen flickers | picture strobes like a disco | nothing's cracked but the display blinks on and off | panel flashing every few secs
  screen_cracked:
    aka: brokenPanel
    about: the display is broken
    says: |
      cracked my screen | shut the lid on a pen and now there's a black spiderweb | hinge is fine but the glass split | sat on it, lcd smashed
  screen_dead_pixels:
    aka: stuckDots
    about: fixed dots on the display
    says: |
      I have dead pixels | one tiny green dot that never moves | no flicker, just three black specks in the panel | pinprick of red in the middle of everything
  external_monitor_not_detected:
    aka: secondDisplayMissing
    about: a second display is not seen
    says: |
      external monitor not detected | plugged in the projector and it says no signal | own screen's fine but the Dell on HDMI stays blank | second display not listed
  keys_not_working:
    aka: deadKeyboardButtons
    about: keys do not register
    says: |
      some keys don't work | have to paste the letter E from elsewhere | backlight's on but the spacebar does nothing | top row dead
  keys_type_wrong_characters:
    aka: layoutMismatch
    about: keys give other symbols
    says: |
      keys type the wrong characters | press at and I get quote marks | keys all work but Y and Z are swapped | pound sign comes out as hash
  keyboard_backlight:
    aka: illuminateKeys
    about: lighting the keyboard
    reply: Press Fn and Space.
    says: |
      turn on keyboard backlight | can't see the letters when I type in bed | how do I make the keys glow | shortcut for key lighting
  touchpad_not_working:
    aka: trackpadFrozen
    about: the touchpad does not respond
    says: |
      touchpad not working | slide my finger and the arrow stays put | keyboard's fine but I have to use a USB mouse | trackpad dead
  battery_not_charging:
    aka: pluggedInNoGain
    about: the battery takes no charge
    says: |
      battery isn't charging | stuck on 0% and dies if I pull the lead | tried a new charger, percentage still won't rise | "plugged in, not charging"
  battery_life_short:
    aka: drainsQuickly
    about: the battery runs out fast
    says: |
      battery life is short | doesn't last one lecture | charges fully then it's flat in 90 mins | advert said 12 hours, I get 3
  battery_charge_limit:
    aka: conservationMode
    about: capping the charge level
    says: |
      set a battery charge limit | it lives on my desk so I'd like it to hold at 80 | I want it not charging past 60% | conservation mode where
  buy_charger:
    aka: orderPowerAdapter
    about: purchasing an adapter
    says: |
      buy a charger | left my power brick on a train, need another | I know the wattage, 65, just sell me one | spare adapter for the office
  charger_wattage:
    aka: faqAdapterRating
    about: what power the adapter needs
    reply: Use 65 watts or more.
    says: |
      what wattage charger does it need | is my phone's 30W plug strong enough | before I buy, 65 or 100? | min USB-C PD rating
  upgrade_memory:
    aka: addRam
    about: adding RAM
    says: |
      can I upgrade the memory | 8 gigs isn't enough for my tabs, is there a free slot | storage is fine, I want more RAM | DDR5 32GB supported?
  upgrade_storage:
    aka: biggerSsd
    about: fitting a larger drive
    says: |
      upgrade the storage | no room for my videos, can a bigger drive go in | not RAM, the disk, can it be swapped | 2TB M.2 fit?
  upgrade_voids_warranty:
    aka: faqOpeningCaseCover
    about: whether opening it affects cover
    says: |
      does upgrading void the warranty | if I unscrew the bottom myself am I still covered | will adding memory cancel my guarantee | sticker over the screw, do I lose cover
  warranty_abroad:
    aka: faqInternationalCover
    about: cover in other countries
    says: |
      is the warranty valid abroad | bought in Delhi, studying in Toronto, will you fix it here | does my cover travel to Japan | worldwide guarantee?
  update_bios:
    aka: flashFirmware
    about: installing new firmware
    says: |
      how to update BIOS | motherboard firmware is two years old, I want the latest | drivers are done, now the UEFI flash | install F.27
  enter_bios:
    aka: setupMenuKey
    about: opening the firmware menu
    reply: Tap F2 as it starts.
    says: |
      how do I enter the BIOS | what do I tap at power on to change boot order | don't need to update, only get into the UEFI menu | F2 or Del?
  update_drivers:
    aka: latestDeviceSoftware
    about: getting new drivers
    says: |
      update my drivers | game says my graphics software is out of date | BIOS is current, where's the newest wifi driver | latest chipset package
  reinstall_windows:
    aka: cleanOsRestore
    about: a fresh operating system
    says: |
      reinstall Windows | I want to wipe it and start like new | upgraded the storage, now how do I put the OS back | recovery usb steps
  webcam_not_working:
    aka: cameraBlack
    about: the camera gives no image
    says: |
      webcam not working | everyone on Zoom sees a black square for me | mic's fine, camera not found | no video of me in Teams
  microphone_not_working:
    aka: voiceNotPickedUp
    about: the mic picks up nothing
    says: |
      microphone isn't working | colleagues keep saying I'm on mute and I'm not | webcam and speakers ok but nobody hears me | input level flat
  speakers_not_working:
    aka: noAudioOutput
    about: no sound comes out
    says: |
      speakers don't work | YouTube's silent unless I wear headphones | mic works, they hear me, I hear nothing | no audio out
unsupported: |
  which model is best for students | I think I have a virus | where's my order | do you sell sleeves | forgot my Excel password | can I get it engraved
