intents:
  track_down_record:
    aka: wantlist_add | findLP
    about: Ask the shop to source a record
    form: album min_grade first_press top_price email
    reply: It's on the wantlist. We'll write when we find it.
    says: |
      can you find a record for me | been hunting an LP for years | add something to my wantlist | my ex kept my favorite album and I need it back in my life
      looking for {album}, {min_grade} or better
      I'd pay {top_price} for {album}
      need {album}, [has to be an original](first_press=true), up to {top_price}
      if {album} ever walks in, mail {email}
      Dad wore out his {album}. [A reissue is fine](first_press=false), I'm at {email}
      {album} {min_grade} {top_price} max
      source me {album}, [the cleanest copy on earth](min_grade=mint)
      under {top_price}, {min_grade}, {album}, contact {email}
      want {album} to DJ with, [scuffs don't bother me](min_grade=fair)
      hey can you dig up a {min_grade} copy of {album}
  sell_collection:
    aka: we_buy | offerRecords
    about: Sell records to the shop
    form: lp_count genres backstory email
    reply: Our buyer will get in touch.
    says: |
      I want to sell my records | found crates in grandpa's attic, interested? | downsizing and the vinyl has to go | make me an offer on my LPs | cash for albums?
      selling {lp_count} records | got {lp_count} LPs, mostly {genres} | want to unload my {genres} | offers to {email} for my {lp_count} albums
  ask_grading:
    aka: grade_meaning
    about: What grades mean
    reply: We play-grade to the Goldmine standard.
    says: what does VG+ mean | how do you grade | do you listen to each one | is the sleeve graded separately | explain NM | what's the condition scale | are grades visual only
  ask_cleaning:
    aka: record_wash
    about: Record cleaning service
    reply: Ultrasonic cleaning is two dollars a disc.
    says: do you clean records | mine are crackly and dusty | ultrasonic service? | can you get mold out of grooves | price to wash a few | do you have a cleaning machine | can fingerprints be removed
  ask_warps:
    aka: flattening
    about: Fixing warped records
    reply: We can flatten mild warps.
    says: can you fix a warp | left one in the car and it's wavy | do you flatten records | is a bent LP saveable | it wobbles on the platter | dish warp repair? | got a de-warping press
  ask_listening:
    aka: try_before
    about: Listening in store
    reply: Two decks are free for used records.
    says: can I listen first | is there a listening station | may I play it before buying | headphones in store? | can I test a used one | try before I buy? | got a deck customers can use
slots:
  album:
    kind: text
    aka: title
    about: Album wanted
    asks: Which album? | What title? | What are you hunting?
    values: Kind of Blue | Rumours | Pet Sounds | Blue Lines | Purple Rain | Hounds of Love | Marquee Moon | Illmatic | Pink Moon | Tapestry | Remain in Light | A Love Supreme
    says: |
      the album is {} | after {} | a copy of {} | it's {} | I need {}
  min_grade:
    kind: choice
    aka: condition
    about: Lowest acceptable condition
    asks: Minimum grade? | Mint, very good or fair? | How fussy are you?
    values:
      mint: mint | near mint | NM
      very_good: very good | VG | VG+
      fair: fair | well-worn | beater
    implies:
      mint: the cleanest possible | never played ideally | not a single mark
      very_good: light crackle is ok | used but cared for | a hairline or two, no skips
      fair: cheapest copy going | scratches don't bother me | it's only going on the wall
    says: |
      {} or better | at least {} | {} condition | I'd take {} | graded {}
  first_press:
    kind: bool
    aka: original_only
    about: Must be a first pressing
    asks: First pressing only? | Must it be an original? | Are reissues ruled out?
    implies:
      true: originals only | no reissues | it must be from the year it came out | first press or nothing | I collect earliest matrix numbers
      false: a reissue is fine | any pressing | I just want to hear it | remaster's ok | don't care what year it was made
  top_price:
    kind: money
    range: 15 500
    aka: max_bid
    about: Price limit
    asks: Top price? | What's your limit? | How high will you go?
    says: |
      up to {} | I'd pay {} | {} max | under {} | limit is {}
  email:
    kind: email
    aka: contact
    about: Contact email
    asks: Your email? | Which email? | How do we reach you?
    says: |
      mail {} | I'm at {} | email is {} | write to {} | contact {}
  lp_count:
    kind: number
    range: 10 900
    aka: size
    about: Records for sale
    asks: How many LPs? | Record count? | How big's the collection?
    says: |
      {} records | about {} LPs | {} albums | I counted {} | {} discs
  genres:
    kind: list
    aka: styles
    about: Genres in the collection
    asks: Which genres? | What styles? | What sort of music?
    values: jazz | northern soul | punk | reggae | prog rock | classical | hip hop | country | disco
    says: |
      mostly {} | it's {} | lots of {} | heavy on {} | mainly {} stuff
  backstory:
    kind: free
    aka: provenance
    about: Where the collection came from
    asks: What's the backstory? | Where did they come from? | How have they been kept?
    values: |
      bought them new | my uncle ran a radio station and took home the promos | been in a dry closet since 1990 | came with the house | I DJed for twenty years so they've had a life but always went back in sleeves | estate sale find | were in a garage, some covers are musty | inherited from my mother
    says: |
      story is {} | background, {} | as for history, {} | for context {} | provenance, {}
