intents:
  searchComics:
    aka: find_issue | catalogue_query
    about: Search the catalogue of comics
    form: series writer artist characters publisher format
    reply: Here's what the catalogue has.
    says: |
      find {series} | {series} {writer} {format} | {publisher} books with {characters} | {writer} and drawn by {artist} | {series} {publisher}
      years ago I read a {publisher} thing where {characters} showed up, {artist} on pencils I think, and I'd love to track it down
      look up the {format} of {series} | anything {writer} scripted featuring {characters} | {artist} art {series} | show me {series} by {writer} with {artist} illustrating
      is there a comic called {series} | {characters} {format} | {series} [in something that'll survive on a shelf](format=hardcover) | search the database | trying to identify a comic | I only remember the artist's style | look up a title
  readingOrder:
    aka: issue_run | listIssues
    about: List a run of issues in reading order
    form: series first_issue last_issue story_arc tie_ins
    reply: Here's the reading order.
    says: |
      {series} {first_issue} to {last_issue} in order | reading order {story_arc} | {story_arc} {series} [with all the crossovers](tie_ins=true) | sequence {series} from {first_issue}
      I stopped at {series} ages ago and want to pick up with {first_issue} and go through {last_issue}, lay it out for me | how do I read {story_arc}
      {story_arc} checklist [main book only](tie_ins=false) | list {series} up to {last_issue} | what order for {story_arc}, issues {first_issue} through {last_issue} | {series} chronology | map out {story_arc} ending at {last_issue}
      where do I start | what order do these go in | I'm lost in the continuity | list a run of issues | order {series} {story_arc} {first_issue} thru {last_issue}
  addToCollection:
    aka: mark_owned
    about: Mark the open issue as owned
    reply: Added to your collection.
    says: I own this one | got it already | put it in my longbox | tick that off | just bought this | mark as mine | that's on my shelf
  addToWantList:
    aka: wishlist
    about: Add the open issue to the want list
    reply: Added to your want list.
    says: I'm still hunting for this | need that one | wishlist it | that's a gap in my run | remember I'm after this | hope to own it someday | put it on the list for the next con
  showVariants:
    aka: other_covers
    about: Show other covers of the open issue
    reply: Here are all the covers.
    says: mine looks different on the front | any alternate covers | was there a foil one | show the other printings | is there a sketch version | what about the newsstand one | how many covers did this get
  submitCorrection:
    aka: fix_entry
    about: Report a mistake in the catalogue
    reply: Thanks, an editor will look at it.
    says: the credits are wrong here | you've got a typo | that's the wrong scan | this entry is a duplicate | the inker is missing | how can I fix this page | the page count is off
slots:
  series:
    kind: text
    aka: title
    about: title of the series
    asks: Which series? | What's the title?
    values: Saga | The Sandman | Love and Rockets | Something Is Killing the Children | Uncanny X-Men | Paper Girls | Y The Last Man | Usagi Yojimbo | Bone | We Only Find Them When They're Dead | Detective Comics | Monstress | East of West | Giant Days | 100 Bullets | It's Lonely at the Centre | Strangers in Paradise | Captain Marrowfat
    says: the series is {} | it's called {} | the book is {} | the title's {}
    answers: I finished Preacher so now {} | pretty sure the cover said {} | it's {}, or close to that
    changes: the series is {} actually | not {old}, look up the title {}
  story_arc:
    kind: text
    aka: storyline
    about: name of the storyline
    asks: Which storyline? | What's the arc called?
    values: Days of Future Past | The Long Halloween | Season of Mists | Born Again | No Man's Land | Secret Wars | Blackest Night | Kraven's Last Hunt | Year One | House of M | The Great Cow Race | Whatever Happened to Tomorrow | Grasscutter | Fear Itself | One More Day | Under the Hood
    says: the arc is {} | the {} storyline | the event called {} | the story named {}
    answers: I've read Civil War, so {} | everybody says start with {} | I believe it's {}
    changes: do the {} arc instead | the storyline's {}, not {old}
    any: no particular arc
  publisher:
    kind: text
    aka: imprint
    about: publisher
    asks: Which publisher? | Who put it out?
    values: Marvel | DC | Image | Dark Horse | Fantagraphics | Boom Studios | Vertigo | Drawn and Quarterly | IDW | Oni Press | First Second | Valiant | Top Shelf | Rebellion | Kodansha | Mad Cave | Silver Sprocket
    says: published by {} | it's from {} | the imprint is {} | put out by {}
    answers: it started at Eclipse but moved to {} | the spine says {} | maybe {}
    changes: the publisher is {} | it came from {}, not {old}
    any: any publisher
  writer:
    kind: person
    aka: author
    about: person who wrote it
    asks: Who wrote it? | Which writer?
    says: written by {} | the writer is {} | script by {} | with {} on words
    answers: after Alan Moore left, so {} | I want to say {} | the credits say {}
    changes: it was written by {} | the writer's {}, not {old}
    any: no clue, any writer
  artist:
    kind: person
    aka: penciller
    about: person who drew it
    asks: Who drew it? | Which artist?
    says: drawn by {} | art by {} | the penciller is {} | illustrated by {}
    answers: looks like Jack Kirby but it's {} | signature reads {} | possibly {}
    changes: it was drawn by {} | art's by {} rather than {old}
    any: any artist
  characters:
    kind: list
    aka: featuring
    about: characters who appear
    asks: Which characters are in it? | Featuring whom?
    values: Wolverine | Poison Ivy | Swamp Thing | Squirrel Girl | Doctor Doom | Nightwing | Storm | Hellboy | Judge Dredd | Miles Morales | Zatanna | the Silver Surfer | Tank Girl | Moon Knight
    says: featuring {} | it has {} in it | starring {} | with an appearance by {}
    answers: no Batman for once, just {} | I definitely remember {} | the cover had {}
    changes: add {} | it had {} too | drop {old} | come to think of it {old} wasn't there | it was {}, not {old}
  format:
    kind: choice
    aka: edition
    about: format of the edition
    asks: Single issue, paperback, hardcover or digital? | Which format?
    values:
      single: single issue | floppy | monthly issue
      paperback: paperback | trade | TPB
      hardcover: hardcover | hardback | HC
      digital: digital edition | ebook | digital version
    implies:
      single: the thin stapled kind | with the original ads | not collected at all | as it came off the spinner rack
      paperback: collected but with a soft cover | a bendy book with a spine | the cheap collection | no staples and no stiff boards
      hardcover: something that'll survive on a shelf | with a dust jacket | nothing bendy | the heavy deluxe kind
      digital: I read on my tablet | no paper | I've no shelf space left | something to download
    says: the {} | I want it as a {} | format is {} | only the {}
    answers: ideally {} | I usually go for the {} | eh, {}
    changes: show the {} instead | format should be {}, not {old}
    any: any edition
  first_issue:
    kind: number
    range: 1 150
    aka: from_no
    about: first issue number
    asks: Starting at which issue? | From what number?
    says: start at issue {} | from number {} | beginning with issue {} | pick up at {}
    answers: skip the 0 issue, start at {} | I think {} | I'm up to {} so there
    changes: start at issue {} instead | begin with {}, not {old}
  last_issue:
    kind: number
    range: 20 400
    aka: to_no
    about: last issue number
    asks: Up to which issue? | Where should it end?
    says: through issue {} | stop at number {} | up to issue {} | ending with {}
    answers: it ran to 500 but stop at {} | it gets bad after {} so there | around {}
    changes: go through {} instead | end at {} rather than {old}
    any: as far as it goes
  tie_ins:
    kind: bool
    aka: include_crossovers
    about: whether to include tie-in issues
    asks: Include tie-ins? | Want the crossovers too?
    implies:
      true: with all the crossovers | I'm a completist | don't leave a single side story out | I wouldn't object to the spin-offs
      false: main book only | tie-ins are a cash grab | happy to skip the side stuff | just the core story
remarks: my mom threw out 300 of these | they were 75 cents when I was a kid | I met Stan Lee in 2011 | the con's in San Diego again | Wednesday used to be my favorite day | my brother only reads Garfield
unsupported: buy my collection | get this graded and slabbed | let me read it free | publish my webcomic | when's the movie showing | commission a sketch
