intents:
  play_podcast:
    aka: listen | startEpisode
    about: Play an episode of a podcast
    form: show guest topic released speed skip_ads
    reply: Playing now.
    says: |
      play {show} | {show} {guest} | put on the {guest} episode about {topic} | {show} from {released} at {speed} speed
      my coworker won't shut up about the {show} where {guest} gets into {topic}, can you find it and play it
      {topic} {show} [no commercials](skip_ads=true) | let me hear {guest} on {topic} | queue up {released} {show} {speed} speed
      I've got a long drive so give me {show}, the {topic} one, and [leave the sponsor bits in](skip_ads=false) | anything with {guest} talking
      start that {topic} episode that dropped {released} | {guest} {show} [and I'm short on time so hurry them along](speed=fast)
      play a podcast | I need something in my ears | find the one with that guest I like | start an episode, I forget the show
  follow_show:
    aka: subscribe | addFeed
    about: Follow a podcast and set what is downloaded
    form: show host keep_count episode_types
    reply: You're following it.
    says: |
      follow {show} | subscribe {show} {host} | add {host}'s show and keep the last {keep_count} | {show} download {episode_types} from now on
      I just found out {host} presents {show} and I want every new one as it comes out | sign me up for {show}, {episode_types} only, {keep_count} max
      keep {keep_count} {show} on my phone at all times | add the feed hosted by {host} | never let me miss {show} again
      get me {episode_types} of {show} automatically | {host} has a new podcast, follow it with {episode_types} | put {show} in my library
      subscribe to something | I want new episodes automatically | add a show by its host | follow a new feed
  save_clip:
    aka: bookmark_segment | clipIt
    about: Save a stretch of an episode with a caption
    form: show from_minute to_minute caption
    reply: Clip saved.
    says: |
      clip {from_minute} to {to_minute} | save minutes {from_minute} through {to_minute} of {show} | {show} snip from minute {from_minute}
      that part of {show} between {from_minute} and {to_minute} minutes was so good, hang on to it for me | cut it off at {to_minute} minutes and save the clip
      bookmark this and write {caption} | clip {show} with the caption {caption} | grab up to minute {to_minute} starting from {from_minute}
      make a {show} highlight | excerpt {from_minute} mins in, label it {caption} | keep that last bit of {show} | ending {to_minute} starting {from_minute} {show} clip please
      save that bit | I want to keep this quote | make a clip, I'll give you the minutes | snip this part
  unfollow_show:
    aka: unsubscribe
    about: Stop following the current podcast
    reply: Removed from your library.
    says: I'm done with this one | stop sending me these | take it out of my library | this show has gone downhill, drop it | no more new episodes of this | unsub | get it off my feed
  whats_playing:
    aka: now_playing
    about: Asks what is playing
    reply: The title is on your lock screen.
    says: what is this | who's talking | which episode am I on | what am I listening to | name of this show? | whose voice is that | tell me the title
  listening_stats:
    aka: my_hours
    about: Asks how much they have listened
    reply: You've listened for 41 hours this month.
    says: how many hours have I racked up | what do I play the most | show my totals | how much time did I spend on here | my year in review | how many episodes have I finished | am I addicted
slots:
  show:
    kind: text
    aka: podcast | feed_name
    about: name of the podcast
    asks: Which podcast? | What's the show?
    values: Radiolab | Stuff You Should Know | 99% Invisible | You're Wrong About | Planet Money | The Rest Is History | Ologies | How I Built This | No Such Thing as a Fish | Hidden Brain | Reply All | Criminal | Wait Wait Don't Tell Me | Two Dads One Van | Throughline | Let's Not Go There | Darknet Diaries | In Our Time | Mudlark Hour
    says: the podcast is {} | it's on {} | the show's called {} | from {}
    answers: I'm all caught up on Serial so {} | it's {}, if I'm saying that right | uh, {} I guess
    changes: wrong podcast, I want {} | switch from {old} to {}
  guest:
    kind: person
    aka: interviewee
    about: person interviewed in the episode
    asks: Who's the guest? | Who were they interviewing?
    says: the guest is {} | they interview {} | featuring {} | where {} comes on to be interviewed
    answers: I heard the Tom Hanks one already, so {} | some professor, {} | I believe it was {}
    changes: the guest was {} actually | they interviewed {}, not {old}
    any: whoever | I don't care who's on
  host:
    kind: person
    aka: presenter
    about: person who presents the podcast
    asks: Who hosts it? | Who's the presenter?
    says: hosted by {} | the host is {} | it's the one {} presents | run by {}
    answers: Ira Glass left and now it's {} | the cover art says {} | oh gosh, {} maybe
    changes: sorry, the host is {} | it's presented by {} rather than {old}
  topic:
    kind: text
    aka: subject
    about: what the episode is about
    asks: What's the episode about? | Any topic?
    values: octopus intelligence | the fall of Rome | sleep | why eggs cost so much | deepfakes | the Dyatlov Pass | quitting your job | sourdough | tulip mania | growing old alone | fungi | the Suez Canal | imposter syndrome | D.B. Cooper | shipping containers | how to say no | gut bacteria
    says: it's about {} | they discuss {} | the topic is {} | the one covering {}
    answers: not the volcano one, the one on {} | something to do with {} | mostly {}, from what I was told
    changes: make the topic {} | about {} instead of {old}
    any: surprise me | any subject
  speed:
    kind: choice
    aka: playback_rate
    about: playback speed
    asks: How fast should I play it? | Slow, normal or fast?
    values:
      slow: slow | reduced | three-quarter
      normal: normal | regular | 1x
      fast: fast | double | 1.5x
    implies:
      slow: I'm still learning English and can't keep up | they talk too quickly for me | I'm writing down every word | stretch it out a little
      normal: just as they recorded it | don't mess with it | no chipmunks and no drawl | the way people really talk
      fast: it's an hour long and I have half that | I can't stand how they dawdle | hurry them along | I wouldn't mind getting through it sooner
    says: at {} speed | playback on {} | keep the pace {} | set the rate to {}
    answers: my husband hates it but {} | let's try {} | usually I do {}
    changes: go to {} speed | change the rate from {old} to {}
  released:
    kind: date
    aka: pub_date
    about: day the episode comes out
    asks: What's the release date? | Which day's episode?
    says: the one dated {} | release date {} | its air date is {} | the episode for {}
    answers: the one from the 1st was a rerun so {} | the feed says {} | around {}, don't quote me
    changes: the date's {} actually | the one dated {}, not {old}
    any: just the newest
  keep_count:
    kind: number
    range: 2 30
    aka: max_downloads
    about: how many episodes to keep downloaded
    asks: How many episodes should I keep? | How many downloads at most?
    says: keep {} episodes | store the latest {} | no more than {} downloads | hold {} offline
    answers: I had 50 and it filled my phone, so {} | oh, {} is plenty | maybe {} for flights
    changes: keep {} downloads instead | store {} episodes, not {old}
  from_minute:
    kind: number
    range: 2 40
    aka: clip_start
    about: minute at which the clip starts
    asks: Start at which minute? | Where does the clip begin?
    says: start at minute {} | from {} minutes in | it begins at the {} minute mark | open on minute {}
    answers: the intro runs to 1, so go from {} | roughly {} | right when she laughs, {}
    changes: begin it at minute {} instead | start at {}, not {old}
  to_minute:
    kind: number
    range: 12 75
    aka: clip_end
    about: minute at which the clip ends
    asks: End at which minute? | Where should it stop?
    says: end at minute {} | up to {} minutes | cut it at the {} minute mark | through minute {}
    answers: the whole thing's 90 but stop at {} | say {} | they change subject at {} so there
    changes: end it at minute {} instead | stop at {} rather than {old}
  episode_types:
    kind: list
    aka: download_types
    about: kinds of episode to download
    asks: Which kinds of episode do you want? | What should I download?
    values: full episodes | bonus content | trailers | live shows | listener questions | reruns | minisodes | interviews | holiday specials | video versions | behind the scenes | weekly recaps
    says: download {} | I want the {} | fetch {} automatically | include {}
    answers: only {}, I skip the rest | probably {} | I'm really just there for the {}
    changes: get {} too | add {} to the downloads | skip the {old} | stop fetching {old} | download {} in place of {old}
    any: all of it
  skip_ads:
    kind: bool
    aka: ad_free
    about: whether to skip adverts
    asks: Skip the ads? | Want me to jump over sponsor breaks?
    implies:
      true: no commercials | I can't take another mattress promo | cut the sponsor reads | I won't miss the ads
      false: leave the ads in | I like to support their sponsors | don't cut anything | I need the discount code from the break
  caption:
    kind: free
    aka: clip_note
    about: caption saved with the clip
    asks: What caption should it have? | Any note to go with it?
    values: |
      best explanation of inflation I have ever heard, use in class on March 4 | Play this for Dana. She said the same thing in 2019 and nobody believed her.
      the part where he admits he lost 40 thousand dollars in a week | check this claim later, 3 out of 4 sounds way too high
      Good opener for my toast at Luis's wedding. Keep it under 2 minutes. | she lists five things to ask a surgeon before you agree to anything
      funniest story ever, the goose gets on the bus in Toledo | Source for chapter 6. Need the name of the study, it might be from Leiden.
    says: caption it {} | the note should read {} | write underneath {} | label it {}
remarks: my commute is 50 minutes each way | my cousin Trevor started a podcast about grills | I lost an earbud on Tuesday | we're driving to Tulsa next month | I used to listen to NPR all day | this phone is 6 years old
unsupported: publish my own episode | get me tickets to their live tour | donate to the creator | read me an audiobook | how do I advertise on this show | pair my headphones
