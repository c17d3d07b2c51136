intents:
  place_hold:
    aka: reserve_title | requestItem
    about: reserve a title for pickup
    form: title format branch card_no
    reply: We'll tell you when it's on the hold shelf.
    says: |
      can u set a book aside for me | put me in line for a novel | all copies are out and I want the next one | I'd like to place a hold
      save me {title} | {title} in {format}, pickup at {branch} | get {title} sent over to {branch} | want {title}, [something I can listen to while driving](format=audio) | hold on card {card_no} for {title} | could I reserve the {format} version
  renew_loan:
    aka: extend_due | keepLonger
    about: keep a borrowed item longer
    form: title card_no extra_weeks
    reply: Your loan is extended.
    says: |
      im only halfway through | not ready to bring it back | renew my books | can the due date be pushed
      need {extra_weeks} more weeks with {title} | renew {title} | card {card_no}, extend everything | haven't finished {title} yet | give me another {extra_weeks} weeks on {card_no} | slow reader, can i hang on to {title}
  join_library:
    aka: new_card | signup
    about: become a member
    form: member_name is_resident branch
    reply: Your card is waiting at the desk.
    says: |
      how do i start borrowing | I want a card | never been a member, sign me up | my kid wants to take books home too
      card for {member_name} please | [just moved into the county](is_resident=true) and want to join | register {member_name} at {branch} | [I live out of state](is_resident=false) but would like membership | I'm {member_name}, new here | join at {branch}
  faq_fines:
    aka: late_fees
    about: charges for late returns
    reply: Late items cost 20 cents a day.
    says: |
      what happens if its overdue | how much per day late | do you still do fines | Is there a grace period? | found a book from last year under the bed, what will that cost me | is there a cap on penalties | do children get charged for lateness
  faq_damaged:
    aka: ruined_item
    about: what to do about a lost or damaged item
    reply: Bring it in and we'll work out the replacement cost.
    says: |
      dog ate the book | dropped it in the bath, sorry | toddler drew on the pages | I think I left your dvd on a bus | spine fell apart | can i buy a replacement copy for one I lost | spilled coffee all over it
  faq_printing:
    aka: ask_computers
    about: public computers and printers
    reply: Computers are free and printing is 10 cents a page.
    says: |
      can i print there | got a scanner? | need to use a PC for an hour | how much are color copies | Is there a photocopier? | no internet at home, can I get online with you | print from my phone?
slots:
  title:
    kind: text
    aka: book | item_title
    about: name of the book
    asks: What's the title? | Which book?
    values: Middlemarch | The Hobbit | dune | Pride and Prejudice | Where the Crawdads Sing | Things Fall Apart | the very hungry caterpillar | Beloved | A Brief History of Time | Gone Girl | Life of Pi | Of Mice and Men
    says: |
      the book is {} | it's called {} | {} is the one I mean | title's {}
  format:
    kind: choice
    aka: media
    about: form the book comes in
    asks: Which format? | Print, large print, ebook or audio?
    values:
      print: print | paperback | hardcover
      large_print: large print | big type
      ebook: ebook | digital
      audio: audio | audiobook
    implies:
      print: real pages I can turn | an ordinary physical copy
      large_print: my eyes can't manage small letters | bigger lettering
      ebook: for my kindle | I read on a tablet
      audio: I'd rather listen | one that's read aloud
    says: |
      the {} edition | in {} please | I prefer {} | {} if you have it
  branch:
    kind: text
    aka: pickup_loc
    about: library branch to visit
    asks: Which branch? | Where will you pick it up?
    values: Central | Eastside | Maple Street | the downtown branch | Riverside | Oak Park | north hills | the bookmobile | Carnegie | Lakeview
    says: |
      I'll collect at {} | {} is closest to me | send it to {} | I usually go to {}
  card_no:
    kind: code
    values: 29%%%%%%%% | L%%%%%%
    aka: barcode
    about: library card number
    asks: Your card number? | What's under the barcode?
    says: |
      my card is {} | barcode {} | member number {} | put it on {}
  extra_weeks:
    kind: number
    range: 2 6
    aka: ext_wks
    about: weeks to add to the loan
    asks: How many extra weeks? | How much longer do you need?
    says: |
      {} more weeks | add {} weeks | I'll be done in {} weeks | another {} weeks would do
  member_name:
    kind: person
    aka: patron
    about: new member's name
    asks: What name goes on the card? | Who is joining?
    says: |
      my name's {} | make it out to {} | the card is for {} | this is {}
  is_resident:
    kind: bool
    aka: local
    about: whether the person lives in the county
    asks: Are you a county resident? | Do you live around here?
    implies:
      true: I live two blocks away | lived in the county all my life | I pay property tax here | I'm local
      false: only visiting for the summer | I live in the next county | I commute in from out of state | not a resident
