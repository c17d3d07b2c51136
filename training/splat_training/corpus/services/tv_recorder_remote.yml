intents:
  RecordProgramme:
    aka: set_recording | dvr.record
    about: Set the box to record a programme
    form: programme channel air_day start_time end_time picture whole_series
    reply: That's set to record.
    says: |
      record {programme} {channel} {air_day} | tape {programme} for me | {channel} {air_day} {start_time} to {end_time} record it
      I'm going to be stuck at my sister's {air_day} so could you get {programme} off {channel} for me please
      grab {programme} in {picture} [every episode](whole_series=true) | save {air_day} {start_time} {programme} to the box
      get {programme} [just the once](whole_series=false) at {start_time} | keep recording {channel} until {end_time}, it's bound to overrun
      {programme} starts {start_time} and finishes {end_time} and I'll be asleep for all of it, so record it | {picture} recording of {programme} {air_day} please
      [series link](whole_series=true) {programme} on {channel} | Dad wants {programme} taped, he reckons it's {channel} around {start_time}
      I need to set up a recording | there's something on later I don't want to miss | can you tape a show if I tell you the channel | record something, not sure what time it's on
  PlayEpisode:
    aka: watch_on_demand | dvr.play
    about: Play an episode of a programme now
    form: programme season episode screen picture
    reply: Starting it now.
    says: |
      put on {programme} | play {programme} series {season} episode {episode} | {programme} {screen} | episode {episode} {programme} in {picture}
      stick {programme} on the {screen} would you, the kids have finally gone to bed | {screen} play season {season} of {programme}
      I fell asleep during ep {episode} of {programme} so start that one again | let's have {programme} s {season} ep {episode} {picture} on the {screen}
      cast {programme} to the {screen} | fancy a bit of {programme} | carry on with {programme}, we'd got to episode {episode} in series {season}
      show {programme} [at whatever uses least data](picture=sd) | play one of my recordings | I want to watch something | put an episode on | start the next season of that thing
  HideChannels:
    aka: edit_guide | guide.hide
    about: Hide kinds of channel from the guide
    form: hidden_kinds screen
    reply: They're gone from the guide.
    says: |
      hide {hidden_kinds} | take {hidden_kinds} off the {screen} guide | {screen} no more {hidden_kinds} | get rid of {hidden_kinds} from the listings
      I'm sick of scrolling past {hidden_kinds} every single night | block {hidden_kinds} on the {screen} | lose {hidden_kinds} please
      Mum gets confused by the {hidden_kinds} so can they vanish from the {screen} | filter out {hidden_kinds} | we never look at {hidden_kinds}, remove them
      on the {screen} only list the normal stuff and drop {hidden_kinds} | tidy up the guide | too many channels in here | I'd like a shorter channel list | hide some rubbish | trim the listings for me
  CancelRecording:
    aka: dvr.unschedule
    about: Cancel a planned recording
    reply: Open Planner and press the yellow button on it.
    says: don't tape that after all | take it off the planner | I've gone off that show, stop getting it | scrap what I set earlier | undo the series link | no need to save it, I'll be in | cancel my recording
  DiskSpace:
    aka: storage_left
    about: Asks how much room is left on the box
    reply: The box is 62% full.
    says: how full is the box | is there room for a film | are we running out | how many hours can it still hold | will it start deleting things | what percent is free | do I need to clear old stuff
  SubtitlesOn:
    aka: captions
    about: Turn on subtitles
    reply: Subtitles are on.
    says: I can't make out what they're saying | words at the bottom please | captions | everyone's mumbling, give me the text | subs on | show the dialogue written down | turn on the hard of hearing thing
slots:
  programme:
    kind: text
    aka: show_title | title
    about: title of the programme
    asks: Which programme? | What's the show called?
    values: Call the Midwife | Only Connect | Would I Lie to You | Gardeners' World | Line of Duty | Vera | Escape to the Country | The Repair Shop | Not Going Out | Slow Horses | Taskmaster | A Place in the Sun | Who Do You Think You Are | Shetland | Last Tango in Halifax | Pointless | Murder at Quillby Sands | Here We Go | 24 Hours in A&E | Bluey
    says: the show is {} | it's called {} | I'm after {} | the programme's {}
    answers: we've finished Broadchurch so {} | I think it's called {}, my wife's the one who follows it | not Casualty, {} | oh sorry, {}
    changes: wrong show, I meant {} | not {old}, the programme is {}
  channel:
    kind: text
    aka: station | channelName
    about: channel that broadcasts it
    asks: Which channel is it on? | What side is that?
    values: BBC One | BBC Four | ITV2 | Channel 4 | Dave | Sky Arts | More4 | Yesterday | Talking Pictures TV | S4C | Quest | Really | Film4 | 5USA | RTÉ One | Together TV | CBeebies | Gold
    says: it's on {} | the channel is {} | it goes out on {} | they show it on {}
    answers: it used to be on ITV3 but it's {} now | the paper says {} | pretty sure it's {}
    changes: it's moved from {old} to {} | change the channel to {}
    any: whichever side has it | any channel
  air_day:
    kind: date
    aka: broadcast_date
    about: day of the broadcast
    asks: What day is it on? | When is it being shown?
    says: it airs {} | it's being shown {} | the broadcast is {} | they're putting it out {}
    answers: I missed the one on the 2nd so get the repeat {} | looks like {} | the trailer said {}, I believe
    changes: sorry, it airs {} | the day should be {} not {old}
    any: the next time it's on
  start_time:
    kind: time
    aka: from
    about: time at which recording starts
    asks: When does it start? | Start recording at what time?
    says: it starts at {} | begin at {} | from {} | it comes on at {}
    answers: the listing says 8 but they've moved it to {} | straight after the news, so {} | better say {} to be safe
    changes: start it at {} instead | it begins at {}, not {old}
  end_time:
    kind: time
    aka: until
    about: time at which recording stops
    asks: When should it stop? | What time does it finish?
    says: it ends at {} | stop at {} | run it until {} | it's over by {}
    answers: last time I said 10 and lost the ending, so {} | credits should be about {} | oh, {} ought to cover it
    changes: let it run till {} instead | finish at {} rather than {old}
    any: whenever it ends | you work it out
  season:
    kind: number
    range: 1 14
    aka: series_no
    about: number of the series
    asks: Which series? | What season are you on?
    says: series {} | it's in season {} | we're on series {} | from season {}
    answers: we've seen all of 15 so go back to {} | I want to say {} | must be {} by now
    changes: make that series {} | season {}, not {old}
  episode:
    kind: number
    range: 1 22
    aka: ep_no
    about: number of the episode
    asks: Which episode? | What episode number?
    says: episode {} | we're up to ep {} | part {} of that series | start at episode {}
    answers: he's on 23 but I'm only on {} | try {}, I'll know if I've seen it | er, {} I think
    changes: seen that one, go to episode {} | episode {} rather than {old}
    any: any episode will do
  screen:
    kind: text
    aka: device | target_tv
    about: screen in the home to use
    asks: On which screen? | Where do you want it?
    values: living room telly | kitchen TV | projector | bedroom Samsung | big screen | iPad | loft TV | conservatory set | Chromecast | spare room box | Fire Stick | caravan telly | old Panasonic | den monitor | playroom tablet | downstairs mini box
    says: on the {} | use the {} | send it to the {} | I'm in front of the {}
    answers: the laptop's flat so the {} | the {}, it's warmer in there | just the {} thanks
    changes: move it to the {} | the {} rather than the {old}
  picture:
    kind: choice
    aka: quality
    about: picture quality
    asks: Standard, HD or 4K? | What picture quality?
    values:
      sd: SD | standard definition | low res
      hd: HD | high definition | 1080p
      uhd: 4K | ultra HD | UHD
    implies:
      sd: whatever takes least room | I don't care if it's fuzzy | nothing fancy, the disk's nearly full | the smallest file
      hd: the middle one | not the blurry one but not the huge one | one step up from basic | sharp, though no need for the very top
      uhd: the best you've got | I wouldn't settle for less than the top one | never mind the space, I want every pixel | as crisp as it goes
    says: in {} | make the picture {} | the {} version | quality should be {}
    answers: we used to put up with anything but {} now | go on then, {} | I suppose {} is sensible
    changes: switch the picture to {} | do it in {}, not {old}
    any: can't tell the difference
  whole_series:
    kind: bool
    aka: series_link
    about: whether to record every episode
    asks: Record the whole series? | Shall I get every episode?
    implies:
      true: get all of them | I can't bear to miss one | keep taping it each week | don't stop after the first | series link it
      false: only this one | it's a one-off | I shan't want the rest | spare me the other episodes | just trying it the once
  hidden_kinds:
    kind: list
    aka: categories_to_hide
    about: kinds of channel to hide
    asks: Which kinds should I hide? | What do you want out of the guide?
    values: shopping channels | radio stations | plus ones | cartoons | rolling news | horse racing | music videos | pay per view | religious channels | regional variations | gambling | foreign language channels | adult channels
    says: hide {} | take out {} | I never want to see {} | drop {} from the guide
    answers: mainly {}, they drive me mad | start with {} I suppose | leave the films alone but lose {}
    changes: hide {} as well | and {} can go too | actually keep showing {old} | don't hide {old} after all | bring back {old} and hide {} instead
remarks: we only got this box in March | my brother was an extra on EastEnders once | the remote's been chewed by the dog twice | I remember when there were 4 channels | Sandra next door has Virgin | we usually eat at 7
unsupported: pay my TV licence | send someone to realign the dish | I want to upgrade to the sports package | order a new remote | who won the phone vote | copy this onto a DVD
