intents:
  searchCatalogue:
    aka: do_you_have_title
    about: whether the library holds a book
    says: |
      search the catalogue | have you got anything by Judith Butler | is there a book on soil mechanics in your collection | Gray's Anatomy 42nd ed?
  bookNotOnShelf:
    aka: listed_available_but_missing
    about: an available book is not in its place
    says: |
      the book isn't on the shelf | I'm at 823.9 and there's just a gap where it should be | catalogue says available but I've looked twice | QA76 .K58 not there
  renewLoan:
    aka: keep_book_longer
    about: extending a loan
    says: |
      renew my loan | essay's not finished, can I hang on to it another week | push back the due date on Leviathan | extend all
  renewalRefused:
    aka: cannot_extend
    about: an extension was blocked
    says: |
      my renewal was refused | tried to keep it longer and got a red "not permitted" | no fines, so why won't it let me extend | renew button fails
  checkDueDate:
    aka: when_to_bring_back
    about: when loans are due
    says: |
      check my due dates | how long have I got left with the Foucault | when must I return these | due when
  borrowingLimit:
    aka: max_items_out
    about: how many items can be out
    reply: Twenty items at a time.
    says: |
      what's the borrowing limit | I've 14 at home already, can I take five more | how many loans do postgrads get | max books
  whereToReturn:
    aka: drop_box_location
    about: where to hand books back
    says: |
      where do I return books | finished with these but you're shut, is there a slot somewhere | can loans go back to the medical site | drop box?
  returnedButStillOnAccount:
    aka: check_in_not_recorded
    about: a return was not recorded
    says: |
      returned it but it's still on my account | put it through the slot last week and you keep emailing me for it | It's not lost, I gave it back on Monday! | handed in Ulysses, shows as out
  reportLostBook:
    aka: cannot_find_borrowed_item
    about: a borrowed book is lost
    says: |
      I've lost a book | left your copy of Beloved on the night bus | can't return it, it vanished when I moved flat | borrowed textbook got stolen
  reportDamagedBook:
    aka: item_spoiled
    about: a book is damaged
    says: |
      report a damaged book | knocked coffee all over chapter three | my loan has pages torn out | puppy chewed the spine
  payFine:
    aka: settle_late_charges
    about: paying charges
    says: |
      pay my fine | I owe you 6.40 and want to clear it | not disputing it, just where do I hand over the money | settle late fees
  disputeFine:
    aka: waive_late_charges
    about: contesting charges
    says: |
      dispute a fine | I was in hospital, it's unfair to charge me for those days | shouldn't have to pay, your site was down | waive the 12 pls
  fineRates:
    aka: faq_late_charge_per_day
    about: how much lateness costs
    reply: Twenty pence a day.
    says: |
      what are the fine rates | if I bring it back three days late what's the damage | daily charge after the due date | overdue cost per hr short loan
  placeHold:
    aka: reserve_title
    about: reserving a book
    says: |
      place a hold | all copies are out, can I be next | reserve Mankiw for when it's returned | queue me for Orientalism
  cancelHold:
    aka: drop_reservation
    about: removing a reservation
    says: |
      cancel my hold | bought my own copy so take me out of the queue | the reservation I placed isn't needed now | unreserve Dune
  isHoldReady:
    aka: reservation_arrived_yet
    about: whether a reservation can be collected
    says: |
      is my hold ready | can I come and fetch the one I was queuing for | has my reservation reached the pickup shelf | Piketty in yet?
  interlibraryLoan:
    aka: borrow_from_elsewhere
    about: getting an item from another library
    says: |
      request an interlibrary loan | only Edinburgh has it, can you get theirs sent over | not in your catalogue, could you borrow it from somewhere | ILL form
  suggestPurchase:
    aka: recommend_acquisition
    about: asking the library to buy something
    says: |
      suggest a purchase | you really ought to own the new edition of Kandel | 200 students and one on the shelf, please buy more | get a subscription to Jacobin
  journalAccessOffCampus:
    aka: read_articles_from_home
    about: reaching journals remotely
    says: |
      access journals off campus | at my parents' and JSTOR wants 40 dollars an article | how do I search Scopus from home | ezproxy link
  ebookWontOpen:
    aka: digital_title_error
    about: an ebook fails to load
    says: |
      ebook won't open | click read online and get a spinning wheel forever | I'm on campus and the digital textbook still errors | epub blank in Adobe
  reserveStudyRoom:
    aka: book_group_space
    about: booking a study room
    says: |
      reserve a study room | five of us need somewhere to rehearse a presentation | can you hold a group pod for 3pm | carrel tomorrow 9-12
  reportNoise:
    aka: people_talking_in_silent_zone
    about: disturbance in the library
    says: |
      reporting noise on level 4 | guy opposite has been on FaceTime for an hour | people in the study room next door are shouting | silent zone is NOT silent
  borrowLaptop:
    aka: computer_loan
    about: borrowing a computer
    says: |
      can I borrow a laptop | my MacBook died and I need something to type on today | any chromebooks for loan | spare computer for 4 hrs
  addPrintCredit:
    aka: top_up_copier_balance
    about: adding money for printing
    says: |
      add print credit | copier says insufficient funds | pay 5 onto my printing | papercut top up
  printerJammed:
    aka: paper_stuck
    about: paper is stuck in a printer
    says: |
      printer's jammed | my essay is crumpled halfway inside the machine | I've got credit but it says clear tray 2 | paper stuck ground floor
  citationHelp:
    aka: referencing_guidance
    about: how to reference
    says: |
      need help with citations | how do I put a podcast in my bibliography | format for a journal article with six authors | APA 7 et al rule
  depositThesis:
    aka: upload_dissertation_to_repository
    about: lodging a finished thesis
    says: |
      deposit my thesis | passed my viva and was told you need the final PDF | where does my dissertation go so it's in the catalogue | repository upload PhD
  alumniMembership:
    aka: graduate_library_card
    about: using the library after graduating
    reply: Graduates can join for free.
    says: |
      is there alumni membership | I finished in 2018, can I still use the place | can former students borrow | card for graduates
unsupported: |
  when's my exam | change my module | is the cafe doing soup | I need a parking permit | summarise Hamlet for me | how do I pay tuition
