intents:
  book_booth:
    aka: reserveStudio | session_new
    about: book recording time
    form: rec_day start_at end_at mics setup engineer
    reply: You're booked in.
    says: |
      need somewhere quiet to tape an episode | studio time pls | my closet sounds awful, can i use your place
      {rec_day} {start_at} to {end_at} | booth with {mics} mics on {rec_day} | {setup} session at {start_at}, [we'll run the desk ourselves](engineer=false)
      got a guest flying in {rec_day}, any room? | wanna record till {end_at}, [it's going on youtube](setup=video) | we're starting a show and need to record | room for {mics} mics from {start_at}
  order_edit:
    aka: postProduction | edit_job
    about: have an episode edited
    form: show_name edit_tasks publish_day
    reply: It's in the edit queue.
    says: |
      got 2 hrs of rambling, make it listenable | can you edit for us | need post on an ep
      {edit_tasks} for {show_name} | {show_name} drops {publish_day} and it's still raw | just {edit_tasks} by {publish_day}
      clean up the latest {show_name} | polish my audio | how about you handle {edit_tasks} | tidy this ep before {publish_day}
  faq_gear:
    aka: equipment
    about: what equipment is in the room
    reply: Broadcast mics, headphones and a multitrack desk.
    says: |
      what mics do you have | do i bring headphones | SM7Bs? | Can I plug in my laptop | what desk is it | need my own sd card? | kit list
  faq_distribution:
    aka: get_listed
    about: getting a show on the platforms
    reply: Our hosting guide covers every major directory.
    says: |
      how do i get on spotify | what's an rss feed | do you host the files | How do people find it on Apple? | where do i upload | can you publish it for me | which host is best
  audio_problem:
    aka: bad_recording
    about: the recording has a defect
    reply: Sorry! We'll repair it or re-record free.
    says: |
      theres a hum through the whole thing | guest track is silent | you can hear drilling on our take | It's clipping everywhere | last ten mins are missing | audio's out of sync | sounds like a tin can
  faq_membership:
    aka: bundles
    about: deals for regulars
    reply: Ten-hour bundles save 20 percent.
    says: |
      discount if we come weekly | bulk hours? | do you do memberships | Any deal for a whole season | loyalty rate | can i prepay a block | monthly pass
slots:
  rec_day:
    kind: date
    aka: session_date
    about: recording day
    asks: Which day are you recording? | When do you want the room?
    says: |
      recording {} | room for {} | we tape {} | come in {}
  publish_day:
    kind: date
    aka: release_date
    about: release day
    asks: Publish date? | When does it go out?
    says: |
      drops {} | goes out {} | releasing {} | must be live {}
  start_at:
    kind: time
    aka: from
    about: session start
    asks: Start time? | When will you arrive?
    says: |
      from {} | starting {} | kick off at {} | in at {}
  end_at:
    kind: time
    aka: until
    about: session end
    asks: End time? | When will you wrap?
    says: |
      until {} | wrap by {} | out at {} | finishing {}
  mics:
    kind: number
    range: 1 6
    aka: speakers
    about: microphones needed
    asks: How many mics? | How many will be talking?
    says: |
      {} mics | {} people talking | set up for {} voices | {} speakers
  setup:
    kind: choice
    aka: format
    about: type of session
    asks: Which setup? | How should we capture it?
    values:
      audio: audio-only | sound only
      video: video | filmed
      live: livestream | live
    implies:
      audio: no cameras | nobody needs to see our faces
      video: we want cameras for youtube later | need clips of us for reels
      live: viewers chat with us as it happens | going out in real time on twitch
    says: |
      {} session | make it {} | we do {} | the {} package
  engineer:
    kind: bool
    aka: need_tech
    about: whether an engineer is wanted
    asks: Need an engineer? | Want someone on the desk?
    implies:
      true: we need a tech | no clue how the buttons work | have someone watch levels | include an engineer
      false: we'll run it ourselves | bringing our own producer | dry hire | I know my way round a mixer
  show_name:
    kind: text
    aka: podcast
    about: title of the show
    asks: Show name? | What's the podcast called?
    values: Cold Toast | Two Dads Talking | The Margin | Crime and Crumpets | Off Script | Night Shift Stories | Plant People | Bad at Maths | Founders Unfiltered | Extra Time
    says: |
      show's called {} | we're {} | it's for {} | I host {}
  edit_tasks:
    kind: list
    aka: services
    about: editing work needed
    asks: Which edit tasks? | What should we do to it?
    values: noise removal | um cutting | levelling | intro music | show notes | transcript | chapter markers | bleeping
    says: |
      needs {} | do {} | we want {} | include {}
