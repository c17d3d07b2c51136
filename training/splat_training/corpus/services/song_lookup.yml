intents:
  identifySong:
    aka: name_that_tune | trackSearch
    about: Work out which song the user is thinking of
    form: lyric heard_in style vocals_female after_year before_year instruments
    reply: It's probably one of these.
    says: |
      whats that song | got a tune stuck in my head | it's on the tip of my tongue argh | help me id a track
      {style} song that goes {lyric} | heard it in {heard_in}, had {instruments} | came out after {after_year} but before {before_year}, {style}, no idea of the name
      [a woman sings](vocals_female=true) {lyric}, what is it | ok so my dad played this {style} thing pre {before_year}, lots of {instruments}
      driving me nuts, it was in {heard_in} and the chorus is {lyric} | [some guy](vocals_female=false) [spitting bars](style=hiphop) over {instruments}
      newer than {after_year}, words are something like {lyric} | trying to find the {style} track from {heard_in} | starts with {instruments} then {lyric}, older than {before_year}
  listDiscography:
    aka: artist_albums | showReleases
    about: List everything an artist released
    form: artist
    reply: Here's the discography.
    says: |
      show a band's albums | what else have they put out | full discography pls | just discovered someone and want to hear it all | list records in order
      albums by {artist} | everything {artist} released | what's {artist} recorded | {artist} back catalogue
  faq_humming:
    aka: audio_input
    about: Whether audio can be used to search
    reply: I only take typed clues.
    says: |
      can i hum it | do you listen like shazam | can I send a clip | what if I whistle | is there a mic option | upload a recording? | could I sing it to you
  faq_full_lyrics:
    aka: whole_text
    about: Why full lyrics are not shown
    reply: Licensing allows only short excerpts.
    says: |
      why only two lines | can you show all the words | lyrics are cut off | where's the second verse | do you have full lyrics | I want the whole text for karaoke | why the excerpt
  faq_explicit:
    aka: clean_filter
    about: Hiding explicit tracks
    reply: Turn on Clean Mode in settings.
    says: |
      hide swearing | is there a clean mode | my kids use this, any filter | what's the E badge | block explicit stuff | radio edits only possible? | too much profanity in results
  faq_catalog:
    aka: db_size
    about: Size of the catalogue
    reply: About forty million tracks.
    says: |
      how many songs do you know | how big's the database | do you cover obscure stuff | are indie releases in there | is it only chart hits | size of your library? | do you know every song
slots:
  lyric:
    kind: text
    aka: snippet
    about: remembered words
    asks: Any lyric you recall? | How does it go? | What words stuck?
    values: meet me by the water | we were never sleeping | hold on hold on tonight | paper moon on fire | don't call me in the morning | all my yellow days | run back home to you | oh Caroline why | one more mile | dancing in the kitchen light | I left the radio on | nobody knows but June
    says: |
      it goes {} | chorus is {} | they sing {} | there's a line like {} | I remember the words {}
  heard_in:
    kind: text
    aka: source
    about: where the song was heard
    asks: Where was it heard? | What was it playing in? | How did you come across it?
    values: Stranger Things | a car advert | FIFA 14 | a tiktok | Grey's Anatomy | the supermarket | Shrek 2 | a wedding | GTA Vice City | Peaky Blinders | an uber | The Bear
    says: |
      heard it in {} | it played in {} | I know it from {} | was on in {} | caught it in {}
  style:
    kind: choice
    aka: genre
    about: musical style
    asks: What style? | Rock, hip hop, country or electronic? | What did it sound like?
    values:
      rock: rock | hard rock | alt rock
      hiphop: hip hop | rap | trap
      country: country | bluegrass | country and western
      electronic: electronic | EDM | techno
    implies:
      rock: loudest band ever, proper headbanging | mosh pit stuff | a bit like Led Zeppelin
      hiphop: fastest rhymes I've heard | an MC over a beat | sounded like Nas
      country: all trucks and whiskey | very Nashville | cowboy hat music
      electronic: massive drop | the sort played at raves | all bleeps, made on a computer
    says: |
      it's {} | kinda {} | a {} track | sounded {} | def {}
  vocals_female:
    kind: bool
    aka: femaleSinger
    about: whether a woman sings it
    asks: Female vocals? | Is the singer a woman? | Was a lady singing?
    implies:
      true: a woman sings it | her voice is husky | girl group | sounded like Adele | female lead
      false: it's a bloke | his voice is really deep | boy band | male singer | some dude sings it
  after_year:
    kind: number
    range: 1960 1999
    aka: yr_min
    about: earliest release year
    asks: Released after what year? | What's the oldest it could be? | Earliest date?
    says: |
      after {} | newer than {} | {} or later | not older than {} | from {} on
  before_year:
    kind: number
    range: 2000 2024
    aka: yr_max
    about: latest release year
    asks: Released before what year? | What's the newest it could be? | Latest date?
    says: |
      before {} | older than {} | {} at the latest | already out by {} | pre {}
  instruments:
    kind: list
    aka: sounds
    about: instruments noticed
    asks: Which instruments? | What could you hear in the backing? | Any standout sounds?
    values: saxophone | strings | handclaps | trumpet | flute | bongos | harmonica | organ
    says: |
      it has {} | lots of {} | {} in the intro | I could hear {} | backed by {}
  artist:
    kind: text
    aka: performer
    about: musician or band
    asks: Which artist? | Whose music? | What's the band called?
    values: Fleetwood Mac | Bjork | the national | Burna Boy | Dolly Parton | BTS | Daft Punk | A R Rahman | Florence and the Machine | sza | Rage Against the Machine | Yes
    says: |
      by {} | the artist is {} | I'm into {} | look up {} | the act's called {}
