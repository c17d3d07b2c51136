intents:
  search_plays_by_cast:
    aka: findPlay | browse
    about: Find plays that suit a company
    form: genre women men running_time setting exclude
    reply: These plays fit.
    says: |
      {genre} {women} women {men} men | {genre} set in {setting} about {running_time} | {women}f {men}m no {exclude} | plays in {setting}
      our society has {women} ladies and just {men} gents this year, and we'd love a {genre} that comes in around {running_time} | something {running_time} long without {exclude}
      find a {genre} for {men} actors and {women} actresses | {setting} {genre} {running_time} | anything with {women} female roles that avoids {exclude} | we've already built {setting}, what could we stage on it with {men} men | {genre} minus {exclude} | show me a good {genre}
      we need a play for next season | help me choose a script | search by cast size | what could our group put on
  look_up_title:
    aka: playDetails | open_entry
    about: Look up a particular play
    form: play playwright adapter edition
    reply: Here's the entry.
    says: |
      {play} | {play} by {playwright} | {playwright} {play} {edition} version | find {play} adapted by {adapter} | {adapter}'s take on {playwright}
      I saw {play} years ago in the version {adapter} reworked and I'm wondering if you list it | look up {playwright} | {edition} {play}
      details for {play}, [the one for teenagers to do](edition=school) | do you have the {adapter} adaptation of {playwright}'s {play} | pull up the script called {play} | {playwright} original, {adapter} adapting, {edition} edition
      I know the title I want | look up one play | search for a playwright | is a certain script in the catalogue
  find_monologue:
    aka: auditionPiece | speech_search
    about: Find a speech for an audition
    form: genre playing_age running_time playwright needs_accent
    reply: Here are some speeches.
    says: |
      {genre} monologue age {playing_age} | audition speech {playwright} | solo piece for a {playing_age} year old [in my own voice](needs_accent=false) | monologue {running_time}
      I've got a drama school recall and they want something by {playwright}, I play about {playing_age} | speech from a {genre} [with a dialect to show off](needs_accent=true)
      {playwright} soliloquy {playing_age} | one-person extract lasting {running_time} from a {genre} | my student is {playing_age} and needs a piece for her exam | showreel speech {genre} {playwright} | something to perform alone for {running_time}
      I need an audition piece | find me a speech | got a casting coming up | monologue for my playing age | {running_time} {genre} monologue {playwright}
  read_sample:
    aka: perusal
    about: Read a sample of the open play
    reply: The first twenty pages are open.
    says: can I see the first few pages | let me have a peek inside | is there a preview | I'd like to try the dialogue | show an excerpt | perusal copy please | open the opening scene
  performance_rights:
    aka: faq_licence
    about: Asks about the right to perform
    reply: The rights holder is named on each entry.
    says: do we need a licence | who do we pay royalties to | are amateurs allowed to do it | is it free to stage | what if we don't charge for tickets | may we cut lines | is it restricted at the moment
  shortlist_play:
    aka: save
    about: Add the open play to the shortlist
    reply: Added to your shortlist.
    says: that's a contender | keep this for the committee | save it | put it with the maybes | I'll come back to this one | star that | add to our possibles
slots:
  play:
    kind: text
    aka: title
    about: title of the play
    asks: Which play? | What's the title?
    values: The Importance of Being Earnest | Noises Off | A Doll's House | An Inspector Calls | Our Town | Waiting for Godot | The Cherry Orchard | You Can't Take It with You | Top Girls | Death and the King's Horseman | Art | She Stoops to Conquer | Blithe Spirit | Fences | Things I Know to Be True | Who Left the Gate Open | Away | Proof
    says: the play is {} | it's called {} | the title is {} | the script named {}
    answers: we did Hay Fever last year so {} | I think it's {} | the committee wants {}
    changes: the title's {} actually | look up the play {}, not {old}
  playwright:
    kind: person
    aka: author
    about: original author of the play
    asks: Who wrote it? | Which playwright?
    says: written by {} | the playwright is {} | originally by {} | from the pen of {}
    answers: everyone does Arthur Miller, so {} | a new writer, {} | I believe {}
    changes: it's written by {} | the playwright is {}, not {old}
    any: any writer
  adapter:
    kind: person
    aka: adapted_by
    about: person who adapted the play
    asks: Whose adaptation? | Who adapted it?
    says: adapted by {} | in a new version by {} | reworked by {} | the adaptation is {}'s
    answers: not the Tom Stoppard one, {} | the programme said {} | possibly {}
    changes: adapted by {} actually | the version by {} rather than {old}
    any: any adaptation
  genre:
    kind: text
    aka: style
    about: kind of play
    asks: What kind of play? | Which genre?
    values: farce | murder mystery | kitchen sink drama | black comedy | pantomime | Greek tragedy | thriller | rom com | ghost story | satire | Restoration comedy | verbatim piece | melodrama | coming of age story | history play | whodunnit
    says: a {} | the genre is {} | we fancy a {} | it should be a {}
    answers: the musical nearly bankrupted us so a {} | our audience likes a {} | maybe a {}
    changes: make it a {} | a {} instead of a {old}
    any: open to anything
  setting:
    kind: text
    aka: location
    about: where the play is set
    asks: Set where? | Any particular setting?
    values: a country house | a hospital waiting room | ancient Rome | a pub | wartime London | a sheep station | a courtroom | a staff room | 1920s Chicago | a lighthouse | a village hall | the afterlife | a hotel lobby | a Lagos market | a stuck lift | a suburban kitchen
    says: set in {} | it takes place in {} | the setting is {} | the action's in {}
    answers: we can't build a castle, so {} | ideally {} | something like {}
    changes: set it in {} instead | the setting should be {}, not {old}
    any: anywhere
  running_time:
    kind: text
    aka: length
    about: how long it runs
    asks: How long should it run? | What running time?
    values: 90 minutes | two hours | half an hour | 45 mins | an hour | ten minutes | two and a half hours | 75 minutes | three minutes | an hour and a quarter | 20 min | a hundred minutes | five minutes | 2 hrs 15 | forty minutes | a quarter of an hour
    says: running {} | about {} long | lasting {} | it should take {}
    answers: three hours lost us half the audience, so {} | the rules say {} | roughly {}
    changes: make the length {} | running {} rather than {old}
    any: any length
  women:
    kind: number
    range: 2 14
    aka: female_roles
    about: number of female roles
    asks: How many women? | Number of female roles?
    says: we have {} women | parts for {} actresses | with {} female roles | there are {} ladies
    answers: 16 auditioned but we'll cast {} | counting me, {} | probably {}
    changes: it's {} women now | we need {} female roles, not {old}
  men:
    kind: number
    range: 2 10
    aka: male_roles
    about: number of male roles
    asks: How many men? | Number of male roles?
    says: we have {} men | parts for {} blokes | with {} male roles | there are {} gents
    answers: we had 11 once, now {} | if Bruce comes back, {} | only {} I'm afraid
    changes: it's {} men now | we need {} male roles, not {old}
  playing_age:
    kind: number
    range: 12 75
    aka: age
    about: age the actor plays
    asks: What playing age? | How old should the character be?
    says: I play {} | playing age {} | a character aged {} | I pass for {}
    answers: my agent says never 80, more like {} | about {} | on a good day, {}
    changes: make the playing age {} | aged {}, not {old}
  exclude:
    kind: list
    aka: content_to_avoid
    about: things the play must not have
    asks: Anything to avoid? | What can't you stage?
    values: swearing | nudity | stage fights | child actors | singing | gunshots | scene changes | smoking | live animals | period costume | kissing | audience participation | strobe lighting
    says: no {} | without {} | we can't manage {} | avoid {}
    answers: ghosts are fine but not {} | the vicar objects to {} | just {}
    changes: rule out {} too | also no {} | we can cope with {old} after all | allow {old} | avoid {} rather than {old}
  edition:
    kind: choice
    aka: version
    about: edition of the script
    asks: Full, abridged or school edition? | Which edition?
    values:
      full: full | unabridged | complete
      abridged: abridged | one-act | shortened
      school: school | youth | junior
    implies:
      full: every word as written | no cuts | we're purists | I wouldn't want to lose a scene
      abridged: it has to fit a festival slot | we can't do the whole thing | trimmed down but still for adults | the one with no interval
      school: the one for teenagers to do | it's for my Year 9s | the cast are all pupils | nothing the parents would complain about
    says: the {} edition | I want the {} version | in its {} form | the {} text
    answers: the {} one please | I suppose {} | for us, {}
    changes: the {} edition instead | the {} text, not the {old}
  needs_accent:
    kind: bool
    aka: dialect_piece
    about: whether the speech should call for an accent
    asks: Do you want a piece with an accent? | Should it be in dialect?
    implies:
      true: I want a dialect to show off | anything but my own voice | I wouldn't shy from a bit of Scots | they asked to hear an accent
      false: in my own voice | I'm hopeless at accents | plain speech suits me | nothing regional
remarks: our hall seats 120 | Maureen has directed since 1987 | tickets were $25 last time | we toured to Dunedin once | rehearsals are on Tuesdays | I played a tree at age 6
unsupported: sell me tickets for tonight | hire stage lights | get me an agent | read my own script and give notes | print our programmes | find us a director
