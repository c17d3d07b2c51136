intents:
  recording.schedule:
    aka: tapeOneProgramme
    about: recording a single programme
    says: |
      schedule a recording | I'm out during the cup final, can the box save it for me | just tonight's episode, not the whole series | tape BBC2 at 9
  recording.series_link:
    aka: tapeEveryEpisode
    about: recording all episodes automatically
    says: |
      set up a series link | I want Bake Off saved every week without me remembering | schedule all the episodes in one go | get the whole season automatically
  recording.failed:
    aka: programmeDidNotTape
    about: a planned recording was not made
    says: |
      my recording failed | set it for the rugby and there's nothing there this morning | it was scheduled, why didn't it record | red X beside last night's Corrie
  recording.cut_short:
    aka: endingMissing
    about: a recording stops before the end
    says: |
      recordings get cut short | never found out who the murderer was, it stopped five minutes early | didn't fail exactly but the last bit's missing | lost all of extra time
  recording.delete:
    aka: eraseSavedShows
    about: removing recordings
    says: |
      how do I delete a recording | I've watched all these Bluey episodes, get rid of them | wipe that whole series off the box | bin the old darts
  recording.recover:
    aka: undeleteShow
    about: getting back an erased recording
    says: |
      recover a recording | husband wiped my drama before I'd seen it, is it gone for good? | deleted the wrong one, undo | is there a recycle bin on this thing
  recording.storage_capacity:
    aka: faqHoursOfDiskSpace
    about: how much the box can hold
    reply: About 250 hours in HD.
    says: |
      how much storage does the box have | how many hours of telly fit on it | how much can I keep before I have to delete things | 1TB or 2TB drive?
  remote.pair:
    aka: linkClickerToBox
    about: pairing a remote with the box
    says: |
      how do I pair the remote | new clicker's out of the packet, how do I introduce it to the box | replacement remote came, need to sync it | which buttons do I hold for bluetooth setup
  remote.not_responding:
    aka: clickerButtonsDead
    about: button presses do nothing
    says: |
      remote not responding | fresh batteries and still I press and nothing happens | shows as paired but half the buttons are dead | have to jab OK ten times
  remote.order_replacement:
    aka: buyNewClicker
    about: getting another remote
    says: |
      order a replacement remote | dog chewed the zapper, send another | no point pairing it, it's in two pieces. I need a new one | buy spare controller
  remote.find:
    aka: makeClickerBeep
    about: locating a mislaid remote
    reply: Press the front button and it will beep.
    says: |
      find my remote | it's down the sofa somewhere, can you make it beep | before I order another, is there a locator sound | where's the zapper got to
  channel.missing:
    aka: stationDisappeared
    about: a channel has gone from the list
    says: |
      a channel is missing | it jumps from 108 to 110 now | Dave has vanished from the guide | had Eurosport yesterday, where's it gone
  channel.find_number:
    aka: whichPositionIsStation
    about: the number a channel is on
    says: |
      what channel number is CNN | what do I key in for Cartoon Network | where in the guide does Al Jazeera sit | ITV4 is on which number
  channel.add_pack:
    aka: subscribeExtraBundle
    about: subscribing to more channels
    says: |
      add the sports pack | season starts Saturday and I want to get the matches | remove nothing, just put the kids channels on top | sign me up for the Hindi bundle
  channel.remove_pack:
    aka: dropExtraBundle
    about: ending a channel subscription
    says: |
      remove the kids pack | cricket's over so I don't want to pay for those any more | I added the documentary bundle last month, take it off | drop sports
  channel.edit_favourites:
    aka: myStationShortlist
    about: managing the favourite channels list
    says: |
      edit my favourite channels | I only watch six, can I have those in their own list | add BBC Four to favourites | unstar QVC
  picture.black_screen:
    aka: noImage
    about: the box is on but shows nothing
    says: |
      I've got a black screen | can hear the news but can't see it | box has power, sound's there, no picture | telly is just dark on HDMI 1
  picture.pixelated:
    aka: blockyBreakup
    about: the image breaks into blocks
    says: |
      picture is pixelating | everyone's faces turn into little squares | black and green blocks all over the screen on some channels | keeps breaking up like a mosaic
  picture.wrong_size:
    aka: aspectRatioOff
    about: the image is cropped or stretched
    says: |
      picture is the wrong size | the score is chopped off the edge | thick black bars both sides and people look squashed | all zoomed in
  sound.none:
    aka: silentAudio
    about: there is no audio
    says: |
      no sound | their mouths move but it's silent and I'm not on mute | picture's perfect, can't hear a thing | volume at 60, total silence
  sound.out_of_sync:
    aka: lipSyncDelay
    about: audio and image do not line up
    says: |
      sound is out of sync | it's like watching a badly dubbed kung fu film | voices come a second after the picture | hear the goal before I see it
  subtitles.turn_on:
    aka: showCaptions
    about: showing subtitles
    says: |
      turn on subtitles | mum's hard of hearing and wants to read along | I keep the sound off at night so I need the words on screen | captions please
  subtitles.turn_off:
    aka: hideCaptions
    about: hiding subtitles
    says: |
      switch subtitles off | there's writing along the bottom of everything and I don't want it | somebody turned on captions, get rid | lose the subs
  pin.set_parental:
    aka: childLockSetup
    about: restricting viewing with a PIN
    says: |
      set a parental pin | don't want my 8 year old watching 18 rated stuff | lock the adult channels behind a code | child lock after 9pm
  pin.forgotten:
    aka: resetViewingCode
    about: the PIN is not known
    says: |
      forgot my PIN | it wants four digits and I haven't a clue | my ex set the parental code and never told me | tried 0000 and 1234, neither works
  box.wont_power_on:
    aka: receiverDead
    about: the box shows no life
    says: |
      box won't power on | no lights on the front at all, tried another socket | it's not the remote, the box itself is stone dead | receiver hasn't come on since the storm
  box.stuck_booting:
    aka: startupLoop
    about: the box never finishes starting
    says: |
      box is stuck booting | been saying please wait for an hour | powers on, shows the logo, restarts, over and over | never gets past the welcome screen
  box.add_extra_room:
    aka: multiroomReceiver
    about: getting a box for another TV
    says: |
      I want a box for another room | we fight over the telly, can we get it upstairs too | same channel pack but in the bedroom as well | multiroom pls
unsupported: |
  when's my bill due | can I take my dish when I move | does it have a Netflix app | I want to complain about an advert | how much electricity does standby use | change menu language to Welsh
