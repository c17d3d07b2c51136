intents:
  tune:
    aka: play_station | radioOn
    about: Play a named radio station
    form: station speaker volume stop_after
    reply: Tuning in.
    says: |
      {station} | play {station} on the {speaker} | {station} volume {volume} | {speaker} {station} {stop_after} | put on {station} at {volume}
      I'm going to be peeling spuds for {stop_after} so throw {station} on the {speaker} for me | radio on the {speaker} at {volume}
      give us {station} for {stop_after} | switch over to {station} | {station} {speaker} level {volume} off after {stop_after} | would you ever put {station} on, the news is coming | wireless on for {stop_after} at {volume}
      turn on the radio | I'd like a bit of background noise | change the station | tune in to something on another speaker
  discover:
    aka: browse_stations | findStation
    about: Find stations by what they play and where they are
    form: genres based_in ad_free
    reply: Here are some stations to try.
    says: |
      {genres} stations {based_in} | find {genres} [without ads](ad_free=true) | what's broadcasting from {based_in} | who plays {genres}
      I lived in {based_in} for years and I miss the {genres} they'd have on, is there anything like it | search {genres} radio | {based_in} local stations
      any {genres} out of {based_in}, [commercial is grand](ad_free=false) | browse {based_in} | recommend somewhere for {genres} | list {based_in} {genres} | I'm after a new station with {genres}
      find me a new station | I'm sick of the usual ones | browse by genre | what else is out there
  catch_up:
    aka: listen_back | replayShow
    about: Play a programme that has been broadcast
    form: programme station presenter skip_minutes part
    reply: Playing it back.
    says: |
      listen back {programme} | {programme} {station} {part} | replay {presenter} on {station} | {programme} from {skip_minutes} minutes in
      my cousin was on {programme} with {presenter} and I missed it, she says it's about {skip_minutes} minutes in | the {part} of {programme} please
      catch up {station} {presenter} | I missed {programme}, [just the good bits](part=highlights) | last {programme} that {presenter} did, skip {skip_minutes} mins | play the {part} from {station}'s {programme} | repeat of {presenter}'s show | {station} archive {programme}
      I missed a show | can I hear something from earlier | play a repeat | listen back to a presenter I like
  save_preset:
    aka: favourite
    about: Save the current station
    reply: Saved to your presets.
    says: remember this station | I like this one, keep it | add to my favourites | store it on a button | don't let me lose this | star it | make this a preset
  stop_radio:
    aka: off
    about: Stop playing
    reply: Stopped.
    says: whisht | that's enough | turn it off | quiet, the phone's ringing | knock that off | silence please | I'm done listening
  stream_trouble:
    aka: buffering
    about: Says that the stream is breaking up
    reply: I've switched to a lighter stream.
    says: it keeps cutting out | the sound's all choppy | buffering again | they sound like robots | it's gone dead on me | why does it stutter | reception's brutal
slots:
  station:
    kind: text
    aka: station_name
    about: name of the station
    asks: Which station? | What station is it?
    values: RTÉ Radio 1 | Today FM | Lyric | Newstalk | BBC 6 Music | KEXP | Radio Paradise | FIP | Triple J | Classic Hits | Midwest Radio | Raidió na Gaeltachta | 98.7 | Absolute 80s | Magic | World Service | Spin 1038 | NTS | Heart
    says: the station is {} | on {} | tune to {} | it's {} I want
    answers: himself likes 2FM but I'll have {} | ah, {} | go on, {} so
    changes: change the station to {} | put on {} instead of {old}
    any: any station at all
  speaker:
    kind: text
    aka: output
    about: speaker to play on
    asks: On which speaker? | Where will I play it?
    values: kitchen speaker | Sonos | soundbar | bedside radio | shed speaker | Echo Dot | upstairs group | hi-fi | bathroom one | little JBL | sitting room pair | Roberts | whole house system | milking parlour speaker | headphones | patio speakers
    says: on the {} | through the {} | use the {} | out of the {}
    answers: the telly's in use so the {} | the {}, please | just the {}
    changes: move it to the {} | use the {}, not the {old}
    any: whichever's nearest
  volume:
    kind: number
    range: 1 30
    aka: level
    about: volume level
    asks: How loud? | What volume?
    says: volume {} | at level {} | sound at {} | loudness {}
    answers: 40 would wake the dead, {} | about {} | try {} and I'll see
    changes: volume {} instead | change the level from {old} to {}
  skip_minutes:
    kind: number
    range: 2 90
    aka: offset
    about: minutes to skip at the start
    asks: How many minutes in should I start? | Skip how far ahead?
    says: start {} minutes in | skip the first {} minutes | jump ahead {} mins | from minute {}
    answers: it's 120 long, go to {} | roughly {} | she said {} or thereabouts
    changes: start {} minutes in instead | skip {} minutes, not {old}
  stop_after:
    kind: text
    aka: play_duration
    about: how long to play before stopping
    asks: For how long? | When should it switch off?
    values: half an hour | an hour | 15 minutes | two hours | forty minutes | an hour and a half | 25 mins | three quarters of an hour | a couple of hours | ten minutes | 4 hours | the whole morning | five more minutes | 50 min | a good hour | most of the day
    says: stop after {} | play for {} | switch off in {} | leave it on for {}
    answers: I'd be asleep in twenty minutes but say {} | give it {} | oh, {} will do
    changes: play for {} instead | stop after {} rather than {old}
    any: as long as it likes
  genres:
    kind: list
    aka: formats
    about: what the station plays
    asks: What kind of thing? | Which genres?
    values: trad | jazz | phone-ins | classic rock | country and western | drum and bass | opera | highlife | radio drama | sixties pop | gospel | bossa nova | farming news | ambient
    says: playing {} | I like {} | something with {} | mostly {}
    answers: anything but metal, say {} | I'm in the humour for {} | maybe {}
    changes: add {} | and {} as well | forget {old} | no {old} actually | make it {} instead of {old}
    any: I'll listen to anything
  based_in:
    kind: city
    aka: station_city
    about: city where the station is based
    asks: From which city? | Based where?
    says: based in {} | broadcasting from {} | out of {} | local to {}
    answers: I'm in Tralee but I want {} | my son's in {} so there | try {}
    changes: from {} instead | based in {}, not {old}
    any: anywhere in the world
  ad_free:
    kind: bool
    aka: no_commercials
    about: whether to list only stations without adverts
    asks: Only stations without ads? | Must it be ad-free?
    implies:
      true: without ads | the jingles do my head in | listener-funded ones only | I can't abide being sold to
      false: commercial is grand | ads don't bother me | I make tea in the breaks anyway | no need to rule out the ones with adverts
  programme:
    kind: text
    aka: show
    about: name of the programme
    asks: Which programme? | What's the show called?
    values: Morning Ireland | Liveline | Sunday Miscellany | Desert Island Discs | Off the Ball | The Last Word | Just a Minute | Drivetime | Late Date | Woman's Hour | The Archers | Céilí House | From Our Own Correspondent | The Blue of the Night | Any Questions | Up With the Lark
    says: the programme is {} | the show's {} | it was on {} | I missed {}
    answers: not Playback, {} | I think they call it {} | it'd be {}
    changes: the show is {} actually | play back {}, not {old}
  presenter:
    kind: person
    aka: host
    about: presenter of the programme
    asks: Who was presenting? | Which presenter?
    says: presented by {} | with {} hosting | the presenter was {} | when {} was in the chair
    answers: Joe Duffy was off so it was {} | your one, {} | I'm nearly sure it was {}
    changes: the presenter was {} | hosted by {}, not {old}
    any: whoever was on
  part:
    kind: choice
    aka: version
    about: whole programme or highlights
    asks: The full show or highlights? | Which version?
    values:
      full: full show | complete broadcast | uncut version
      highlights: highlights | best bits | short edit
    implies:
      full: don't cut anything | I've all day | start to finish | I'd hate to miss a word
      highlights: just the good bits | I haven't time for all of it | spare me the filler | the gist will do
    says: the {} | play the {} | give me the {} | I want the {}
    answers: ah, the {} | the {} if you have it | I suppose the {}
    changes: play the {} instead | the {}, not the {old}
remarks: we had a Bush wireless in 1965 | I won 100 euro on a phone-in once | Nuala has it on all night | I'm off to Galway on Friday | the aerial blew down in the storm | my hearing's not what it was at 40
unsupported: send in a request for my mother | enter the cash giveaway | get me a job as a DJ | put a death notice on air | sell me a new radio | turn on the immersion
