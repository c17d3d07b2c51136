intents:
  footage.search:
    aka: find_clip | reviewRecordings
    about: Search recorded footage
    form: camera sighting day from_time to_time
    reply: Here are the matching clips.
    says: |
      {camera} {day} {from_time} to {to_time} | show the {sighting} on {camera} | any {sighting} {day} | rewind {camera} to {from_time}
      the neighbour says there was a {sighting} hanging about between {from_time} and {to_time}, see if {camera} caught it | {sighting} {camera} {day}
      play back {camera} until {to_time} | did a {sighting} come by after {from_time} | clips for {day} with a {sighting} before {to_time} | what did {camera} see {day} | pull {from_time} through {to_time} off {camera}
      check the recordings | something happened and I want to see it | go back through the video | look for a clip from one of the cameras | find {sighting} {day} {from_time} till {to_time} {camera}
  camera.notify:
    aka: motion_settings | setDetection
    about: Set what a camera sends notifications for
    form: camera triggers sensitivity spotlight
    reply: Detection settings saved.
    says: |
      {camera} notify for {triggers} | {camera} sensitivity {sensitivity} | only {triggers} on {camera}, {sensitivity} | tell me about {triggers}
      we've had things go missing so put {camera} on {sensitivity} for {triggers} [and light them up](spotlight=true) | detect {triggers} {camera}
      {sensitivity} detection {triggers} [no lamp](spotlight=false) | ping me if {camera} picks up {triggers} | {camera} [keeps going off for every moth](sensitivity=low) | I'd like to know whenever there's {triggers} at {camera} | set {camera} to flag {triggers} | go {sensitivity} on motion
      change my notifications | adjust motion detection | it's not telling me the right things | fiddle with the sensitivity
  camera.pause:
    aka: privacy_mode | snoozeCam
    about: Stop a camera from recording for a while
    form: camera pause_for
    reply: Paused.
    says: |
      pause {camera} {pause_for} | {camera} off for {pause_for} | snooze {pause_for} | privacy on {camera} | blind {camera}
      we've got friends over and they don't love being filmed, so kill {camera} for {pause_for} | give me {pause_for} without {camera} recording
      no filming for {pause_for} | shut {camera} down for {pause_for}, eh | {pause_for} break {camera} | let {camera} sleep | suspend recording {pause_for} on {camera}
      stop filming for now | I'd like some privacy | turn a camera off temporarily | pause recording
  clip.download:
    aka: keep_clip
    about: Save the current clip
    reply: Saved to your phone.
    says: keep that one | the police want a copy | put this on my phone | don't let that get erased | export the video | I need that as evidence | save it
  battery.status:
    aka: charge_level
    about: Asks about the cameras' batteries
    reply: All cameras are above 50%.
    says: do any need charging | how's the juice | will they last while we're away | is the cold draining them | power levels | which one's about to die | is the solar panel keeping up
  retention.info:
    aka: faq_storage
    about: Asks how long video is kept
    reply: Clips are kept for 30 days.
    says: how far back does it go | when do clips expire | do you keep everything | how long is video stored | does old stuff get overwritten | is there a limit on history | where did my older videos go
slots:
  camera:
    kind: text
    aka: device
    about: name of the camera
    asks: Which camera? | On which cam?
    values: front door | driveway | back deck | garage cam | side gate | the doorbell | nursery | cottage porch | camera 3 | mudroom | laneway | chicken coop | basement stairs | Backyard North | the shed one | shop floor | Owl Eye
    says: the camera is {} | use {} | on {} | I mean the feed from {}
    answers: the patio one's dead so {} | try {} | sorry, {}
    changes: switch the camera to {} | use {} instead of {old}
    any: any of them
  sighting:
    kind: text
    aka: object
    about: what to look for in the footage
    asks: What am I looking for? | What should be in the clip?
    values: raccoon | white van | man in a hoodie | delivery driver | black bear | kid with a hockey stick | snowplow | ginger cat | red pickup | woman with a clipboard | coyote | garbage truck | meter reader | stranger with a flashlight | moose | Canada Post truck | skunk
    says: look for a {} | it was a {} | I'm trying to spot a {} | there should be a {}
    answers: I figured a fox but Ron says a {} | some kind of {} | a {}, apparently
    changes: look for a {} instead | it was a {}, not a {old}
    any: anything that moved
  day:
    kind: date
    aka: footage_date
    about: date of the footage
    asks: Which day? | What date should I check?
    says: the date is {} | footage for {} | check {} | the recordings dated {}
    answers: I've been through the 5th, so {} | let's do {} | should be {}
    changes: check {} instead | the date's {}, not {old}
  from_time:
    kind: time
    aka: window_start
    about: start of the period to search
    asks: From what time? | When should I start looking?
    says: from {} | starting at {} | after {} | begin around {}
    answers: all was fine at 6, so from {} | about {} | we left at {} so then
    changes: start from {} instead | begin at {}, not {old}
  to_time:
    kind: time
    aka: window_end
    about: end of the period to search
    asks: Until what time? | When should I stop looking?
    says: until {} | up to {} | before {} | stop looking at {}
    answers: I noticed at 11 but go to {} | oh, {} or so | no later than {}
    changes: go until {} instead | stop at {} rather than {old}
    any: right to the end
  triggers:
    kind: list
    aka: event_types
    about: events that cause a notification
    asks: What should I notify you about? | Which events?
    values: people | vehicles | packages | animals | glass breaking | barking | unfamiliar faces | a baby crying | loitering | doors opening | loud bangs | any motion
    says: notify me for {} | flag {} | I want to hear about {} | detect {}
    answers: not leaves blowing, just {} | mostly {} | I guess {} would do
    changes: add {} | flag {} as well | stop telling me about {old} | take {old} off | detect {} instead of {old}
  sensitivity:
    kind: choice
    aka: motion_level
    about: how sensitive detection is
    asks: Low, medium or high sensitivity? | How sensitive?
    values:
      low: low | minimum | relaxed
      medium: medium | moderate | mid
      high: high | maximum | highest
    implies:
      low: it keeps going off for every moth | only if it's really obvious | I can't take fifty pings a day | I'd sooner miss a few
      medium: somewhere in the middle | neither jumpy nor asleep | a sensible balance | not either extreme
      high: I don't want to miss a thing | false positives don't bother me | even a mouse should set it off | it can't be too twitchy for me
    says: sensitivity {} | set detection to {} | on the {} setting | keep the sensor {}
    answers: let's try {} | for now, {} | my husband says {}
    changes: make the sensitivity {} | go {} instead of {old}
    any: whatever you recommend
  spotlight:
    kind: bool
    aka: light_on_motion
    about: whether the light comes on with motion
    asks: Turn the spotlight on with motion? | Should the light come on?
    implies:
      true: light them up | I can't see a thing without the lamp | a bright flash should scare them | don't leave it dark
      false: no lamp | it shines right in the neighbour's window | night vision is plenty | staying dark is good
  pause_for:
    kind: text
    aka: duration
    about: how long to pause
    asks: For how long? | How long should it stay off?
    values: an hour | 20 minutes | half an hour | three hours | the whole afternoon | 45 mins | a day and a half | ten minutes | two days | a couple of hours | 90 seconds | a week | the rest of the evening | 12 hrs | a quarter of an hour | an hour and a bit
    says: pause it for {} | off for {} | give us {} | resume after {}
    answers: five minutes wasn't enough, so {} | oh, {} should do | maybe {}
    changes: make the pause {} | off for {}, not {old}
remarks: we put these up in 2022 | Gord across the road has 8 of them | it was minus 30 last night | the ladder cost me $140 | we're in Moncton till spring | our old one was a Ring
unsupported: call the police for me | unlock the front door | whose licence plate is that | send an installer | cancel my cloud plan | show me the traffic on the highway
