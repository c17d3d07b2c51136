intents:
  make_call:
    aka: dial_someone
    about: ring someone
    says: |
      call Auntie Folake | get me Dr Brennan's surgery on the line | ring Steve about his text | dial 0161 496 0123
  answer_call:
    aka: pick_up
    about: take an incoming call
    says: |
      answer the call | it's ringing and I'm covered in paint, put her through | don't reject it, that's Dad | pick up on speaker
  reject_call:
    aka: decline_incoming
    about: refuse an incoming call
    says: |
      reject the call | ugh it's Martin ringing, not now | send her to voicemail | I'm not answering that, decline
  list_missed_calls:
    aka: who_rang
    about: see who rang
    says: |
      list my missed calls | did anyone try me while I was in the exam | who rang at 2 and wasn't answered | has the garage phoned today
  play_voicemail:
    aka: hear_answerphone
    about: listen to voicemail
    says: |
      play my voicemail | the school left something after the beep, let's hear it | listen to the recording from that missed call | Grandma's answerphone message from Tuesday
  send_text:
    aka: compose_sms
    about: send a written message
    says: |
      text Jorge I'm 10 minutes away | let Abby know the keys are under the mat | message Mum saying call me after 6 | tell Wei happy 30th
  read_texts:
    aka: hear_sms
    about: hear received messages
    says: |
      read my texts | it just pinged, what does Carmen say | what did Phil send me at lunch | new sms out loud
  add_contact:
    aka: save_new_number
    about: save a new person
    reply: Saved to your contacts.
    says: |
      add a contact, Lina Berg, 555 0142 | that was the new plumber, keep him as Gary Pipes | save the number that just texted as Coach Dan | new entry Yusuf 07700 900461
  edit_contact:
    aka: update_saved_details
    about: change a saved person's details
    says: |
      edit Sara's contact, her surname's now Quinn | Raj has a new mobile, it ends 0788 instead | add a work email to Tim's existing card | change Dentist to 555 0190
  delete_contact:
    aka: erase_person
    about: remove a saved person
    says: |
      delete Craig Tinder from contacts | I don't need the old landlord in my phone book | no need to block Pam, just erase her entry | remove Pizza Guy
  block_number:
    aka: bar_caller
    about: stop a number getting through
    says: |
      block 0800 555 111 | those solar panel people must never get through again | bar all calls and texts from Derek | blacklist that last number
  set_alarm:
    aka: wake_me
    about: set a new alarm
    reply: Your alarm is set.
    says: |
      set an alarm for 5:45 | train's at seven so wake me at six | wake up call weekdays 7:10 | get me up at 9 Sunday
  snooze_alarm:
    aka: few_more_minutes
    about: put off a ringing alarm
    says: |
      snooze for 10 | nooo five more minutes | don't cancel it, just ring again in a bit | let me doze another quarter hour
  cancel_alarm:
    aka: remove_wake_up
    about: remove an alarm
    says: |
      cancel the 6:30 alarm | day off tomorrow so don't wake me | delete the one I set for School Run | no 5am on Saturday
  list_alarms:
    aka: show_wake_ups
    about: see which alarms are set
    says: |
      list my alarms | what time are you waking me | did I set one for Monday morning | any wake ups on for the weekend
  start_stopwatch:
    aka: count_up
    about: start timing something
    says: |
      start the stopwatch | see how long Milo takes to get dressed, go | no alarm, just count up from zero | time my speech from now
  open_app:
    aka: launch_program
    about: open an app
    says: |
      open Duolingo | I want to scroll Instagram | launch the Kindle app I installed | bring up Slack
  install_app:
    aka: download_program
    about: put an app on the phone
    says: |
      install Signal | everyone's on Strava and I haven't got it yet, fetch it | download Open Camera from the store | get me Wordle
  uninstall_app:
    aka: remove_program
    about: take an app off the phone
    says: |
      uninstall TikTok | Candy Crush is ruining my life, get it off here | delete the Zoom I installed for that call | bin Temu
  change_volume:
    aka: louder_quieter
    about: make the sound louder or softer
    says: |
      volume to 60 | I can hardly hear it | calls are too loud, down two notches | max it, louder
  change_brightness:
    aka: screen_dimmer
    about: make the screen lighter or darker
    says: |
      brightness 25% | can't see the screen in this sun | dim the display to spare the battery | screen's blinding me
  toggle_flashlight:
    aka: torch
    about: switch the torch
    says: |
      flashlight on | dropped my keys in the dark, give me some light | I can find it now, torch off | kill the beam
  do_not_disturb:
    aka: silence_interruptions
    about: hold back calls and alerts for a while
    reply: Nothing will interrupt you.
    says: |
      do not disturb until 3 | going into a funeral, not a peep for an hour | hold all calls and texts till morning | dnd 45 min
  connect_wifi:
    aka: join_network
    about: join a wireless network
    says: |
      connect to wifi Hilton_Guest | get me on the library's internet | leave the hotspot and join BT-7QX2 | hop on eduroam
  pair_bluetooth:
    aka: link_wireless_accessory
    about: link an accessory
    says: |
      pair my Jabra over bluetooth | new earbuds are blinking blue, hook them up | connect to the Golf's hands-free | link the Logitech keyboard
  start_hotspot:
    aka: tether_internet
    about: share the phone's internet
    says: |
      start my hotspot | let Eva's laptop use my data | no wifi on this coach so share my 5G with the iPad | tethering on
  check_battery:
    aka: charge_left
    about: how much charge remains
    says: |
      check battery | will this thing last till I'm home at 8 | how much charge after all those calls | what percent am I on
  find_phone:
    aka: ring_lost_handset
    about: locate a mislaid phone
    says: |
      find my phone | it's somewhere down the sofa, make it beep | ring my Pixel at full volume, I've lost it | where did I leave the Galaxy
unsupported: |
  when does my contract end | my screen's cracked | take a selfie in 3 seconds | how many ounces in a pound | directions to Ikea | tell me a joke
