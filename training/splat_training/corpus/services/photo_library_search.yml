intents:
  findPhotos:
    aka: search_gallery | photos.query
    about: Search the photo library
    form: pictured subject place since until mediaType
    reply: Here is what I found.
    says: |
      {pictured} {subject} {place} | show {mediaType} of {pictured} | {subject} pics {since} to {until} | {place} {mediaType}
      I'm sure there's one somewhere of {pictured} with the {subject} when we were at {place}, can you dig it out
      pull up {subject} {mediaType} after {since} | everything from {place} up to {until} | where's that {subject} shot
      {pictured} between {since} and {until} | find [the ones that move](mediaType=video) from {place} with {pictured} in them | any {mediaType} with a {subject} in | me and {pictured} at {place}
      I'm looking for a picture | search my gallery by date | help me find an old shot of someone | can't locate it in my camera roll
  makeAlbum:
    aka: new_album | photos.collect
    about: Make an album from matching photos
    form: albumTitle pictured place shareWith keepLocation
    reply: Your album is ready.
    says: |
      new album {albumTitle} | put the {place} ones in {albumTitle} | album of {pictured} for {shareWith} | make {albumTitle} and let {shareWith} see it
      could you gather everything of {pictured} at {place} into something called {albumTitle}, {shareWith} has been asking for weeks
      {albumTitle} album [strip the GPS](keepLocation=false) | give {shareWith} an album with all my {pictured} shots | collect {place} as {albumTitle} [with the map pins](keepLocation=true)
      start {albumTitle} | bundle up {pictured} pictures | {shareWith} wants the {place} set, make an album | create {albumTitle} from {pictured} {place}
      I want to group some pictures | make an album, no name yet | set up a shared collection | organise these into one place
  editPhoto:
    aka: retouch | photos.edit
    about: Apply edits to the open photo
    form: edits description
    reply: Edits saved.
    says: |
      {edits} | do {edits} on this one | this came out awful, try {edits} | apply {edits} and caption it {description}
      it's nearly perfect but it needs {edits} before I print it | give it {edits} | add the description {description} | quick {edits} please
      can this have {edits} | write on it {description} | my mother would love this with {edits} | run {edits}
      touch this up | make it look better | I'd like to change the caption | open the editing tools
  restoreDeleted:
    aka: undelete
    about: Get back deleted photos
    reply: Look in Recently Deleted, they stay for 30 days.
    says: I binned one by mistake | can I get it back | my toddler wiped a bunch | where's the trash folder | undo that removal | are they gone for good | recover what I erased
  backupStatus:
    aka: sync_state
    about: Asks whether photos are backed up
    reply: Everything is backed up.
    says: is everything in the cloud | would I lose them if my phone died | has it finished uploading | when did it last sync | are my pictures safe | anything still waiting to go up | can I wipe this phone yet
  removeDuplicates:
    aka: dedupe
    about: Clear out duplicate photos
    reply: I found 212 duplicates for you to review.
    says: I've got everything twice | clear the repeats | so many identical shots | keep only the best of each burst | merge the copies | why are there three of each | thin out the lookalikes
slots:
  pictured:
    kind: first_name
    aka: face | who
    about: person who appears in the photos
    asks: Who's in the picture? | Whose face should I look for?
    says: with {} in it | pictures of {} | the ones showing {} | where you can see {}
    answers: Grandpa Joe took it, but it's of {} | my niece, {} | should be {}, with shorter hair
    changes: I meant pictures of {} | look for {}'s face, not {old}'s
    any: anybody | doesn't matter who
  shareWith:
    kind: first_name
    aka: recipient
    about: person who may view the album
    asks: Who should I share it with? | Who gets access?
    says: share it with {} | let {} view it | give {} access | invite {} to the album
    answers: Auntie Bev has seen them already so just {} | only {} for now | oh, {} please
    changes: share it with {} instead | give access to {}, not {old}
  subject:
    kind: text
    aka: object | keyword
    about: thing that can be seen in the photo
    asks: What's in the shot? | What thing should I look for?
    values: birthday cake | red umbrella | snowman | parking receipt | double rainbow | golden retriever | whiteboard | sunset | wifi password sticker | sandcastle | graduation gown | heron | bowl of laksa | broken fence | Ferris wheel | yellow raincoat | campfire | lemur
    says: there's a {} in it | it shows a {} | look for a {} | you can see the {}
    answers: not the balloon one, the {} | I mostly remember the {} | a {}, sort of off to the side
    changes: search for a {} instead | it was a {}, not a {old}
  place:
    kind: text
    aka: location
    about: where the photo was taken
    asks: Where was it taken? | Which location?
    values: Lake Bled | Yosemite | Grandma's house | Gardens by the Bay | Machu Picchu | the old apartment | Niagara Falls | Table Mountain | Disneyland Paris | Ha Long Bay | the school gate | Central Park | Cinque Terre | the cabin | Fushimi Inari | Loch Katrine | Wadi Rum
    says: taken at {} | we were at {} | the location is {} | shot at {}
    answers: I thought Venice but it was {} | somewhere around {} | that would have been {}
    changes: it was taken at {} actually | change the location from {old} to {}
    any: anywhere | no idea where, search all over
  albumTitle:
    kind: text
    aka: album_name
    about: name of the album
    asks: What should the album be called? | Album name?
    values: Summer 2023 | Best of Us | Before and After | Baby's First Year | Kitchen Reno | Things I Ate | The Big Move | Road Trip Vol 2 | For the Fridge | Do Not Show Dad | Nani Turns 80 | Good Hair Days | Wish You Were Here | Misc | Squad | Print These
    says: call it {} | name the album {} | title it {} | the album is {}
    answers: Holidays is taken so {} | how about {} | just {} for now, I can rename it
    changes: rename it {} | call it {} instead of {old}
    any: you name it
  since:
    kind: date
    aka: date_from
    about: earliest date to search
    asks: From what date? | How far back should I look?
    says: starting {} | nothing before {} | from {} onward | taken after {}
    answers: I only got this phone on the 6th, so try {} | go from {} | roughly {} I think
    changes: start the search from {} | earliest should be {}, not {old}
    any: as far back as it goes
  until:
    kind: date
    aka: date_to
    about: latest date to search
    asks: Up to what date? | And the latest date?
    says: up to {} | nothing after {} | ending {} | no later than {}
    answers: I was going to say the 20th but make it {} | stop at {} | probably {} at the outside
    changes: search up to {} instead | latest should be {} rather than {old}
  mediaType:
    kind: choice
    aka: media
    about: kind of item
    asks: Stills, videos or screenshots? | What kind of item is it?
    values:
      still: stills | still photos | regular photos
      video: videos | clips | footage
      screenshot: screenshots | screen grabs | screen captures
    implies:
      still: nothing that moves, just camera shots | the sort I could frame | ordinary snaps I took | not recordings and not off the screen
      video: you can hear us laughing in it | it runs about a minute | I filmed it | the ones with a play button
      screenshot: I saved it off a web page | the camera wasn't involved | it has my battery icon at the top | I pressed power and volume together
    says: only {} | just show {} | filter to {} | I want {}
    answers: I think it's under {} | hmm, {} first | sorry, {} is what I need
    changes: show {} instead | not {old}, {}
    any: all kinds
  edits:
    kind: list
    aka: adjustments
    about: edits to apply
    asks: Which edits? | What should I do to it?
    values: red eye removal | auto enhance | black and white | a square crop | background blur | more contrast | straightening | noise reduction | sepia | a white border | warmer colours | vignette | brighter shadows
    says: apply {} | it needs {} | give it {} | edit with {}
    answers: nothing drastic, {} | maybe {} and see how it looks | my sister always does {} so that
    changes: add {} too | also try {} | undo {old} | it's better without {old} | swap {old} for {}
  keepLocation:
    kind: bool
    aka: include_geotags
    about: whether the album keeps location data
    asks: Keep the location data? | Should viewers see where they were taken?
    implies:
      true: leave the geotags on | I want the map to work | don't strip anything | no harm in them knowing where
      false: strip the GPS | nobody needs to know where we live | keep the whereabouts private | yes to hiding the geotags
  description:
    kind: free
    aka: caption
    about: description saved with the photo
    asks: What description should it have? | Any caption?
    values: |
      First day of school, 4 September. She refused to let go of the bag. | the last picture of all five cousins together before Ravi moved to Perth
      Dent in the rear door as we found it at 8am | Left to right are Mum, Uncle Theo and a man nobody can identify. Probably 1974.
      took 3 hours to climb and the cloud came in as we arrived | this is the paint colour we want for the hallway, not the darker one
      Our tenth anniversary. Same bench, same coats, much less hair. | Biscuit at 9 weeks old, asleep in a shoe again
    says: caption it {} | the description is {} | put underneath {} | have it say {}
remarks: I've got about 30,000 of these | my dad shot everything on a Pentax | Lucy always blinks | we're off to Lisbon in June | the lens has been cracked since Friday | I paid $900 for this phone
unsupported: order canvas prints | book a portrait photographer | who is this stranger in the background | which camera should I buy | post it to Instagram | scan my old negatives
