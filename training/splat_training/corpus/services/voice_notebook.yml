intents:
  note_create:
    aka: jot | takeNote
    about: Write a new note
    form: heading notebook body tags pinned
    reply: Noted.
    says: |
      new note {heading} | jot down {body} | {notebook} note {heading} tagged {tags} | in {notebook} write {body}
      before it goes out of my head, start one called {heading} in {notebook} and [keep it at the top](pinned=true) | make a note that {body}
      {heading} under {notebook} | create {heading} with {tags} [no need to pin](pinned=false) | take this down for {notebook}, {body} | fresh page in {notebook} marked {tags}
      start {heading} and put {body} | note {heading} {tags} | take a note | I've had an idea | write something down for me | new page, I'll think of a title after
  note_search:
    aka: findNote | recall
    about: Search the notes
    form: heading notebook tags after_date before_date order
    reply: These notes match.
    says: |
      open {heading} | {notebook} {tags} {order} first | notes between {after_date} and {before_date} | read me {heading} from {notebook}
      I know I wrote something marked {tags} and it'd be dated before {before_date}, have a hunt through {notebook} | where's {heading} gone
      list {tags} since {after_date} | everything in {notebook}, {order} first | {tags} up to {before_date} from {after_date} | what did I put in {heading} | show {notebook} [starting with what I just wrote](order=newest) | {heading} {notebook}
      find a note | I wrote it down somewhere | search by tag | look through my notebooks
  note_rename:
    aka: retitle | changeHeading
    about: Give a note a new title
    form: heading new_heading
    reply: Renamed.
    says: |
      rename {heading} to {new_heading} | {heading} should be {new_heading} | call it {new_heading} from now on | retitle {heading}
      I can never find {heading} under that name so let's make it {new_heading} | {new_heading} is a better name for {heading} | change {heading} into {new_heading}
      use {new_heading} in place of {heading} | the title on {heading} is wrong | title becomes {new_heading} | {heading} now {new_heading} | give {heading} the name {new_heading}
      change a title | that note needs a better name | rename one | I mistyped the heading
  note_delete:
    aka: discard
    about: Delete the open note
    reply: Moved to the bin.
    says: bin this | I don't need that any more | get rid of it | scrap the page | throw that one away | wipe what I just said | that's rubbish, lose it
  note_export:
    aka: get_copy
    about: Export the notes
    reply: Your export is in Downloads.
    says: can I get these as PDFs | I'm moving to another app | download the lot | give me a backup file | save everything as markdown | I want a copy on my computer | dump it all to a zip
  note_lock:
    aka: protect
    about: Lock the open note
    reply: Locked with your fingerprint.
    says: nobody else should read this | put a password on it | make it secret | hide this from the kids | require my fingerprint | for my eyes only | encrypt that page
slots:
  heading:
    kind: text
    aka: title
    about: title that the note has
    asks: What's the note's title? | Which note?
    values: Gift ideas | Questions for the surgeon | Things Mum Said | Boiler settings | Novel chapter 3 | Packing list | Why I Left | Standup 14 | Paint colours | Wifi codes | What to Plant | Untitled | Dream about the lighthouse | Read Later | Speech draft | Odds and ends | Car boot prices
    says: the note is {} | it's titled {} | the one headed {} | its title is {}
    answers: not Scribbles, {} | I think it's {} | just {} really
    changes: I meant the note {} | the note's {}, not {old}
  new_heading:
    kind: text
    aka: new_title
    about: title to change it to
    asks: What should the new title be? | Rename it to what?
    values: Christmas presents | Hospital questions | Family sayings | Heating how-to | The Long Way Home | Packing list | Start Here | Final speech | Old stuff | Done and dusted | Spring planting | Passwords NOT | Gift ideas | Chapter Three revised | Keep This | Kitchen plan B
    says: rename it to {} | the new title is {} | from now on call it {} | it should become {}
    answers: I toyed with Version Two but {} | let's have {} | how about {}
    changes: make the new title {} | rename it to {} rather than {old}
  notebook:
    kind: text
    aka: folder
    about: notebook that holds the note
    asks: Which notebook? | Where does it live?
    values: Work | Home | Journal | Uni lectures | Side Project | Recipes | Inbox | Travels | Book Club | Health | Big Plans | Parish Council | The Extension | Scratchpad | Kids | Morning Pages
    says: in the {} notebook | it belongs in {} | filed under {} | the notebook is {}
    answers: General's a mess so {} | probably {} | oh, {} please
    changes: use the {} notebook instead | it's filed under {}, not {old}
    any: any notebook | wherever
  body:
    kind: free
    aka: content
    about: text of the note
    asks: What should it say? | Go ahead, what's the note?
    values: |
      the stopcock is behind the panel under the sink, turn it twice to the left | Priya takes a size 6 and likes anything green. Her birthday is 19 October.
      meter read 48213 on the day we moved in | What if the narrator is the sister all along? Would need to rework the Whitby scenes.
      Dr Okafor said to halve the dose after two weeks and ring if the dizziness comes back | parked on level 4 row G next to the lift
      Quote from Hendersons was £2,300 including scaffolding. Valid for 30 days. They can't start before Easter. | never order the fish at that place again
    says: it should say {} | write {} | the text is {} | put down {}
  tags:
    kind: list
    aka: labels
    about: tags on the note
    asks: Any tags? | Which labels?
    values: urgent | someday | money | follow up | private | half-baked | reference | waiting on others | funny | tax year | to print | research | house move
    says: tagged {} | labelled {} | with the tag {} | marked {}
    answers: I've stopped using misc, so {} | just {} | I'd say {}
    changes: tag it {} too | add the label {} | take off {old} | lose the {old} tag | change the tag {old} to {}
  after_date:
    kind: date
    aka: from_date
    about: earliest date of the notes
    asks: From what date? | Earliest date?
    says: dated after {} | from {} on | starting {} | no earlier than {}
    answers: I began the job on the 7th so say {} | about {} | try {}
    changes: go from {} instead | earliest is {}, not {old}
    any: doesn't matter how old
  before_date:
    kind: date
    aka: to_date
    about: latest date of the notes
    asks: Up to when? | Latest date?
    says: dated before {} | up to {} | no later than {} | ending {}
    answers: I said the 30th but {} is nearer | stop at {} | by {} I should think
    changes: go up to {} instead | latest is {}, not {old}
  order:
    kind: choice
    aka: sort
    about: which notes come first
    asks: Newest, oldest or longest first? | How should I sort them?
    values:
      newest: newest | latest | most recent
      oldest: oldest | earliest | least recent
      longest: longest | biggest | wordiest
    implies:
      newest: starting with what I just wrote | work backwards from now | not the ancient ones on top | fresh ones at the top
      oldest: in the order I wrote them | from the very beginning | leave the recent ones till last | like a diary reads
      longest: the essays before the one-liners | I wrote pages and pages in it | short ones at the bottom | it certainly wasn't brief
    says: put the {} first | sort by {} | begin with the {} | I want the {} on top
    answers: oh, {} I suppose | let's try {} | usually {}
    changes: sort by {} instead | show the {} first, not the {old}
    any: any order
  pinned:
    kind: bool
    aka: pin
    about: whether to pin the note
    asks: Pin it? | Should it stay at the top?
    implies:
      true: keep it at the top | don't let it get buried | I'll need it constantly | I mustn't lose sight of it
      false: no need to pin | it can sink with the rest | the top's crowded enough | fine to tuck it away
remarks: I used to get through 5 Moleskines a year | my handwriting's been awful since 1990 | Fiona swears by index cards | I'm on the bus to Leeds | best ideas come at 3am | I lost a diary in Crete once
unsupported: proofread my novel | ring my sister | order me a fountain pen | book a meeting room | draw me a picture | witness my signature
