intents:
  find-poem:
    aka: search_poems | poemLookup
    about: Find a poem in the archive
    form: poem_title poet opening_line themes verse_form max_lines
    reply: These poems match.
    says: |
      find {poem_title} | {poet} {poem_title} | {verse_form} on {themes} under {max_lines} lines | the one that goes {opening_line} | {poet} {themes}
      my grandmother used to recite something beginning {opening_line} and I have a feeling it was {poet} | look up {poem_title} by {poet}
      I need something about {themes} for a funeral, {max_lines} lines at the outside, perhaps {poet} | {opening_line} poem | any {poet} {verse_form} | is {poem_title} the one starting {opening_line}
      {themes} poems [that don't rhyme or scan](verse_form=free_verse) | show me the text of {poem_title} | I'm trying to trace a poem | I only remember the first line | search by poet | find me some verse for a wedding
  play-reading:
    aka: recite | listenToPoem
    about: Play a recorded reading of a poem
    form: poem_title poet reader with_intro
    reply: Here is the recording.
    says: |
      read me {poem_title} | {reader} reading {poet} | play {poem_title} {reader} | recite some {poet} | {poet} {poem_title} aloud
      I once heard {reader} do {poem_title} on the radio and it undid me, could I hear it again [without the preamble](with_intro=false)
      let me hear {poet}'s {poem_title} in {reader}'s voice | {poem_title} audio [with the introduction](with_intro=true) | anything performed by {reader} | put on the recording of {poem_title} | my eyes are tired, speak {poem_title} to me | {reader} {poet} recording
      read something out | I'd like to listen to a poem | play a recording | is there audio with a good reader
  compare-translation:
    aka: other_version | translatedBy
    about: Show a poem in a given translator's version
    form: poem_title poet translator
    reply: Here is that version beside the original.
    says: |
      {poem_title} {translator} translation | {translator}'s {poet} | how did {translator} render {poem_title} | {poet} in English by {translator}
      my tutor says the {translator} version of {poet} is the only one worth having, so let me see {poem_title} in that | translations of {poem_title}
      {poet} {poem_title} tr {translator} | who has put {poet} into English | parallel text {poem_title} | open the {translator} rendering | side by side {poet} and {translator}'s English
      show another translation | I'd like it beside the original | is there a different translator | compare versions | give me {poem_title} as {translator} translated it
  explain-poem:
    aka: commentary
    about: Asks what the open poem means
    reply: The commentary is beneath the poem.
    says: what's it actually about | I don't get the last stanza | any notes on this | who is being addressed | unpack the imagery | why does it end like that | help me understand it
  reuse-rights:
    aka: faq_copyright
    about: Asks whether a poem may be reused
    reply: The rights are stated at the foot of each poem.
    says: may I print this in an order of service | is it out of copyright | can I photocopy it for my class | do I need permission to quote | is it public domain | could I set it to music | who holds the rights
  daily-poem:
    aka: poem_of_the_day
    about: Asks for the editors' daily choice
    reply: Here is today's choice.
    says: what's the daily pick | editors' choice please | my morning poem | what's featured | give me the one on the front page | what have you chosen for us | the usual daily dose
slots:
  poem_title:
    kind: text
    aka: title
    about: title of the poem
    asks: What's the title? | Which poem?
    values: The Road Not Taken | Ozymandias | If | Still I Rise | Dover Beach | This Is Just to Say | One Art | Wild Geese | Ithaka | Not Waving but Drowning | Digging | The Panther | Remember | Ode to My Socks | We Real Cool | Adlestrop | Kubla Khan | Notes Left for the Milkman
    says: it's called {} | the title is {} | the poem is {} | it's entitled {}
    answers: I always confuse it with Daffodils but it's {} | I believe {} | something like {}
    changes: the title is {} actually | not {old}, the poem called {}
  opening_line:
    kind: text
    aka: first_words
    about: first words of the poem
    asks: How does it begin? | Do you remember the first words?
    values: I wandered lonely as a cloud | because I could not stop | shall I compare thee | I must go down | do not stand at my grave | tyger tyger burning bright | when you are old | hope is the thing with feathers | how do I love thee | is there anybody there | I will arise and go now | she walks in beauty | twas brillig | what is this life | come live with me | season of mists
    says: it begins {} | the first words are {} | it opens with {} | it starts off {}
    answers: all I have is {} | roughly, {} | I may be misquoting, but {}
    changes: no, it begins {} | the opening is {} rather than {old}
  poet:
    kind: text
    aka: author_surname
    about: surname of the poet
    asks: Which poet? | Who wrote it?
    values: Yeats | Dickinson | Neruda | Tagore | Szymborska | Frost | Angelou | Cavafy | Bashō | Akhmatova | Darwish | Heaney | Rilke | Soyinka | Bishop | García Lorca | Walcott | Faiz | Rossetti | Hughes
    says: written by {} | the poet is {} | it's one of {}'s | composed by {}
    answers: I'd have sworn Keats but it's {} | probably {} | we did {} at school, so try that
    changes: the poet is {} actually | written by {}, not {old}
    any: any poet | I don't mind who
  translator:
    kind: text
    aka: translator_surname
    about: surname of the translator
    asks: Whose translation? | Which translator?
    values: Mitchell | Merwin | Keeley | Cavanagh | Barańczak | Waley | Carson | Hirshfield | Joudah | Ali | Fagles | Radice | Sato | Wilson | Hughes | Bly | Mendelsohn | Reid | Okonkwo | Kenyon
    says: translated by {} | in {}'s version | the translator is {} | put into English by {}
    answers: I find Pound too loose, so {} | the syllabus says {} | try {}
    changes: use {}'s translation instead | translated by {}, not {old}
    any: whichever is best regarded
  reader:
    kind: person
    aka: voice
    about: person who reads the recording
    asks: Read by whom? | Any particular reader?
    says: read by {} | in the voice of {} | with {} reciting | performed by {}
    answers: Richard Burton is too booming, so {} | that actor, {} | oh, {} if you have it
    changes: have {} read it instead | read by {}, not {old}
    any: any voice
  themes:
    kind: list
    aka: subjects
    about: what the poem is about
    asks: On what themes? | What should it be about?
    values: grief | the sea | first love | growing old | autumn | exile | motherhood | war | birds | friendship | leaving home | forgiveness | city life | insomnia
    says: about {} | on the theme of {} | dealing with {} | touching on {}
    answers: nothing religious, more {} | I suppose {} | she cared most about {}
    changes: add {} | it might touch on {} too | leave out {old} | not {old} after all | make it {} rather than {old}
    any: any subject
  verse_form:
    kind: choice
    aka: form
    about: form of the poem
    asks: Sonnet, haiku, ballad or free verse? | Any particular form?
    values:
      sonnet: sonnet | sonnets | sonnet form
      haiku: haiku | haikus | hokku
      ballad: ballad | ballads | narrative ballad
      free_verse: free verse | vers libre | open form
    implies:
      sonnet: the sort Shakespeare wrote a whole sequence of | with an octave and a sestet | Petrarch's kind | the kind with a turn before the closing couplet
      haiku: the tiny Japanese kind | five seven five | just seventeen syllables | no longer than a breath
      ballad: a story you could sing | a rhyming tale with a refrain | like the old highwayman tales | a folk yarn in quatrains
      free_verse: it doesn't rhyme or scan | no rules at all | I can do without metre | like talking, with line breaks
    says: the form is {} | filter to {} | under {} | in the {} category
    answers: I think {} | for this, {} | let's say {}
    changes: make the form {} | look under {} instead of {old}
    any: any form
  max_lines:
    kind: number
    range: 4 60
    aka: length_limit
    about: greatest number of lines
    asks: How many lines at most? | How long may it be?
    says: under {} lines | no more than {} lines | at most {} lines long | keep it within {} lines
    answers: 100 would lose the room, so {} | about {} | the card only fits {}
    changes: allow {} lines | cap it at {} lines, not {old}
    any: length is no object
  with_intro:
    kind: bool
    aka: include_introduction
    about: whether to play the spoken introduction
    asks: With the introduction? | Shall I play the introductory talk first?
    implies:
      true: with the introduction | I like a bit of context first | don't skip the talk | I shouldn't mind hearing the background
      false: without the preamble | straight into the poem | I'd gladly miss the chat | it can speak for itself
remarks: I had to learn 40 lines a week at school | Miss Pargeter taught us English | we visited Grasmere in May | my Palgrave is falling apart | the service is at 2 | I paid £3 for an anthology at Oxfam
unsupported: write me a limerick | publish my collection | enter me for the prize | mark my essay | sell me a signed first edition | book a poet for my party
