intents:
  rebind_book:
    aka: restore | repairOldBook
    about: Have a worn book repaired or rebound
    form: title printed_year problems covering keep_boards
    reply: Please bring or post it, and we shall confirm the price.
    says: |
      I have an old book that is coming apart | can you rescue a family heirloom, I'm unsure of its date | the cover has come away in my hands | book repair please
      my {printed_year} copy of {title} has {problems} | rebind {title} in {covering} | could {title} be done in {covering}? It has {problems}
      Good morning. My late mother left me her {title}, printed in {printed_year}, and I should dearly like it made readable again | a volume from {printed_year} with {problems}
      mend my {title} but [the old cover must stay](keep_boards=true) | {covering} for a tatty {title}, [the present binding can go in the bin](keep_boards=false) | can anything be done about {problems}
  bind_thesis:
    aka: dissertation_order
    about: Have a thesis printed and bound
    form: author_surname subject pages copies binding hand_in collect_on
    reply: Send the PDF and we'll put it on the bench.
    says: |
      I need my dissertation bound | finally finished the PhD, can you do the hard copies | thesis binding, don't have a page count yet | my department wants it handed in as a proper book
      {copies} copies, {pages} pages, {binding} | my {subject} thesis is due {hand_in}, can I collect {collect_on} | {binding} dissertation with {author_surname} on the spine
      Hi, slightly panicking, I submit {hand_in} and need {copies} of a {pages} page {subject} thesis | {author_surname}, {subject}, {copies} {binding}
      bind {pages} pages for {collect_on} | [it's only for the examiners to scribble on](binding=soft), {copies} please | ready {collect_on} for a {hand_in} deadline, is that doable for a thesis
  job_progress:
    aka: is_it_done
    about: Asks how an order is coming along
    reply: We write as soon as it leaves the press.
    says: |
      is it ready | how is my {title} coming along | have you begun yet | I left something with you a month ago | any idea how much longer | is the glue dry | just chasing my order
  withdraw_order:
    aka: cancel
    about: Withdraw an order
    reply: Withdrawn. You may collect your things at any time.
    says: |
      please don't proceed | I'd like it back as it is | the university accepts PDFs now so never mind | I've thought better of it | stop work on {title} | I found a replacement online | strike out my order
  care_advice:
    aka: faq_storage
    about: Asks how to look after books
    reply: Upright, dry and out of the sun. Never use sticky tape.
    says: |
      how should I store it | is sellotape a bad idea | should I oil the cover | do I need white gloves | is the attic alright for old volumes | how do I get rid of the musty smell | will sunlight hurt it
slots:
  title:
    kind: text
    aka: book
    about: title of the book
    asks: What is the book? | What's the title?
    values: Mrs Beeton's Household Management | The Wind in the Willows | Pilgrim's Progress | Gray's Anatomy | Now We Are Six | Great Expectations | King James Bible | Joy of Cooking | Little Women | A Tale of Two Cities | Culpeper's Complete Herbal | Kidnapped | Far from the Madding Crowd | The Times Atlas | What Katy Did | Gitanjali | Just So Stories | North and South
    says: |
      the book is {} | it's a copy of {} | the title is {} | it's my grandmother's {}
    answers: |
      I've an Ivanhoe too but this one is {} | {}, nothing valuable | the spine is illegible but it's {}
    changes: |
      I'll send {} instead | the book is {}, not {old}
  printed_year:
    kind: number
    range: 1780 1985
    aka: edition_year
    about: year the book was printed
    asks: When was it printed? | What year is on the title page?
    says: |
      printed in {} | it's the {} edition | it dates from {} | published {}
    answers: |
      it was given to me in 1999 but printed in {} | {}, if I read the numerals correctly | it says {}
    changes: |
      the year is actually {} | printed {}, not {old}
  problems:
    kind: list
    aka: condition
    about: what is wrong with the book
    asks: What is wrong with it? | What state is it in?
    values: loose pages | a cracked spine | water stains | foxing | red rot | torn endpapers | mould | broken stitching | old tape marks | bumped corners | worm holes | a detached front board
    says: |
      it has {} | it suffers from {} | I can see {} | the main worry is {}
    answers: |
      nothing's missing, just {} | {}, I'm ashamed to say | chiefly {}
    changes: |
      it also has {} | do note {} as well | never mind {old} | I can live with {old} | I said {old} but meant {}
  covering:
    kind: text
    aka: cover_material
    about: material for the new cover
    asks: What would you like it covered in? | Which covering?
    values: green goatskin | navy buckram | tan calf | vellum | quarter leather | marbled paper | oxblood morocco | plain linen | black bookcloth | Japanese silk | half calf | Harris tweed | cork fabric | grey suede | burgundy cloth | paste paper
    says: |
      cover it in {} | I fancy {} | bound in {} | use {} for the outside
    answers: |
      pigskin was suggested but I prefer {} | {}, to match the others | perhaps {}?
    changes: |
      make the cover {} | {} rather than {old}
    any: whatever suits the period | I trust your eye
  keep_boards:
    kind: bool
    aka: retain_original
    about: whether to keep the original covers
    asks: Should we keep the original covers? | Do you want the old boards retained?
    implies:
      true: I couldn't bear to lose the old cover | don't throw any of the binding away | the original boards are the whole point | reuse what's there
      false: the old cover can go in the bin | I'm happy with an entirely new outside | the boards aren't worth saving | start afresh
  author_surname:
    kind: last_name
    aka: spine_name
    about: surname to letter on the spine
    asks: Which surname goes on the spine? | Your surname?
    says: |
      my surname is {} | put {} on the spine | author's last name {} | letter it {}
    answers: |
      I publish as Moss but the university has {} | {}, in capitals | just {}, no initials
    changes: |
      the spine should read {} | surname {}, not {old}
  subject:
    kind: text
    aka: discipline
    about: subject of the degree
    asks: What subject is it in? | Which department?
    values: marine biology | medieval history | civil engineering | law | comparative literature | public health | astrophysics | social work | machine learning | music | economics | soil science | Middle Eastern studies | education | organic chemistry | urban planning
    says: |
      it's in {} | I study {} | for the {} department | my degree is {}
    answers: |
      I began in philosophy but it's {} | {}, officially | technically {}
    changes: |
      the subject should be {} | it's {} and not {old}
  pages:
    kind: number
    range: 40 480
    aka: page_count
    about: pages in the thesis
    asks: How many pages? | What's the page count?
    says: |
      {} pages | it runs to {} sides | page count {} | it's {} pages long
    answers: |
      I cut it from 500 to {} | {} with appendices | {} at the moment
    changes: |
      it's now {} pages | {} pages, not {old}
  copies:
    kind: number
    range: 2 9
    aka: qty
    about: copies to bind
    asks: How many copies? | How many shall we bind?
    says: |
      {} copies | bind {} of them | I need {} sets | run off {}
    answers: |
      the rules say one but I'd like {} | {}, my parents want theirs | better make it {}
    changes: |
      make that {} copies | {} copies instead of {old}
  binding:
    kind: choice
    aka: style
    about: hard or soft binding
    asks: Hard or soft bound? | Which binding?
    values:
      hard: hardback | hard bound | case bound
      soft: softback | soft bound | paperback
    implies:
      hard: it has to last a century in the library | stiff covers with gold lettering | nothing floppy | the permanent sort
      soft: it's only for the examiners to scribble on | bendy is fine | not the expensive rigid one | something temporary
    says: |
      {} please | I want them {} | do it {} | the binding should be {}
    answers: |
      the handbook says {} | {}, I believe | my supervisor said {}
    changes: |
      change them to {} | {}, not {old}
  hand_in:
    kind: date
    aka: deadline
    about: day the thesis must be submitted
    asks: When is your deadline? | When do you submit?
    says: |
      it's due {} | I submit {} | my deadline is {} | the registry needs it {}
    answers: |
      it was the 1st but I got an extension to {} | {}, god help me | {} without fail
    changes: |
      the deadline has moved to {} | I submit {}, not {old}
  collect_on:
    kind: date
    aka: pickup
    about: day the copies are collected
    asks: When will you collect? | Which day would you like to pick them up?
    says: |
      I'll collect {} | I can fetch them {} | I'll call in for them {} | pick up {}
    answers: |
      I'm teaching on the 8th so {} | {} if they'll be dry | could it be {}
    changes: |
      I'll collect {} instead | change pickup from {old} to {}
    any: as soon as they're done
remarks: I'm halfway through Middlemarch | we have about 3000 books at home | Professor Hale spoke well of you | I bought one in Hay-on-Wye for £4 | graduation is in July | I do love the smell of a bindery
unsupported: what is my first edition worth | could you proofread a chapter | do you buy libraries | will you publish my novel | can you scan it to PDF | do you teach evening classes
