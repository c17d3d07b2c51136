intents:
  reserveReadingRoom:
    aka: desk_booking | rr_visit
    about: The reader wishes to consult material in person.
    form: collection visitDate readerType hasTicket
    reply: A desk has been reserved.
    says: |
      I should like to see some originals | can I come and go through the boxes | book a desk | need a day with the manuscripts
      may I consult the {collection} on {visitDate} | {readerType} hoping to view the {collection} | seat for {visitDate}, [my pass is current](hasTicket=true) | [tracing my ancestors](readerType=genealogist) and want to see the {collection} | coming {visitDate} to read | have the {collection} brought up for me
  orderScans:
    aka: reprographics | digitise_req
    about: The reader wants copies made and sent.
    form: shelfmark firstPage lastPage contactEmail
    reply: We shall send a quotation.
    says: |
      I live overseas, could you photograph it for me | need a digital copy | order scans | can't visit, can you send images
      scan {shelfmark} | pages {firstPage} to {lastPage} of {shelfmark} | pdf of {shelfmark} to {contactEmail} | copy from page {firstPage} onward | images from the {collection} please | digitise up to page {lastPage} and mail {contactEmail}
  offerDonation:
    aka: deposit_papers | giftOffer
    about: Someone offers material to the archive.
    form: offerDetails contactEmail
    reply: An archivist will be in touch.
    says: |
      found old letters in the attic, do you want them | I'd like to donate papers | seems a shame to throw grandad's diaries out | our club is closing and the records need a home
      I have things to give, write to {contactEmail} | got items that belong with your {collection} | donation offer, reach me on {contactEmail} | would you accept additions to the {collection} | retired {readerType} with files to hand over | bequest to discuss, {contactEmail}
  faqHandling:
    aka: room_rules
    about: Rules for handling items.
    reply: Pencils only, clean hands, and no bags.
    says: |
      do I need white gloves | are pens allowed | can I take water in | may I bring my bag to the desk | how do I hold fragile volumes | reading room rules | is a coat ok inside
  faqCopyright:
    aka: permission_to_publish
    about: Reusing images or text.
    reply: Publication needs written permission.
    says: |
      can I use an image in my book | who owns the rights | is it public domain | ok to post on my blog? | how should I credit you | licence for a documentary | may I quote from the letters
  faqClosedRecords:
    aka: restricted_files
    about: Why some records cannot be seen.
    reply: Personal records are closed for 100 years.
    says: |
      why is this file sealed | catalogue says closed until 2060 | what's the hundred year rule | can relatives see restricted asylum notes | when do embargoed papers open | why's half of it redacted | access denied on an adoption file
slots:
  collection:
    kind: text
    aka: fonds
    about: The body of material.
    asks: Which collection? | What do you wish to see?
    values: parish registers | tithe maps | Hartley papers | workhouse minutes | shipping logs | estate ledgers | suffrage pamphlets | glass negatives | quarter sessions rolls | theatre playbills
    says: |
      the {} | I'm after the {} | it's in the {} | interested in your {}
  visitDate:
    kind: date
    aka: day
    about: Day of the visit.
    asks: Which date? | When will you come?
    says: |
      visiting {} | I'll be in {} | desk for {} | on {}
  readerType:
    kind: choice
    aka: user_cat
    about: Kind of researcher.
    asks: What type of reader are you? | In what capacity are you researching?
    values:
      academic: academic | lecturer | professor
      student: student | postgrad
      genealogist: genealogist | family historian
      journalist: journalist | reporter
    implies:
      academic: I teach at a university | I hold a faculty post
      student: it's for my dissertation | my supervisor sent me
      genealogist: tracing my ancestors | looking for great-grandma
      journalist: it's for a newspaper story | my editor wants it
    says: |
      I'm a visiting {} | register me as {} | here as an independent {} | category {}
  hasTicket:
    kind: bool
    aka: registered
    about: Whether they hold a reader's ticket.
    asks: Do you hold a reader's ticket? | Are you registered with us?
    implies:
      true: my pass is current | I registered last month | I'm a regular with a card | ticket's in my wallet
      false: never been before | mine lapsed years ago | I'd need to register | no ticket yet
  shelfmark:
    kind: code
    values: MS %%%% | D/??/%%
    aka: call_no
    about: Catalogue reference.
    asks: The shelfmark? | How is it listed in the catalogue?
    says: |
      shelfmark {} | catalogued as {} | item {} | reference {}
  firstPage:
    kind: number
    range: 1 60
    aka: from_pg
    about: First page to copy.
    asks: First page? | Where should we begin?
    says: |
      from page {} | start at page {} | beginning on folio {} | page {} onward
  lastPage:
    kind: number
    range: 61 400
    aka: to_pg
    about: Last page to copy.
    asks: Last page? | Where should we stop?
    says: |
      up to page {} | stop at page {} | ending on folio {} | through page {}
  contactEmail:
    kind: email
    aka: email
    about: Address for replies.
    asks: Your email? | Where may we write to you?
    says: |
      write to {} | email is {} | reach me on {} | send it to {}
  offerDetails:
    kind: free
    aka: gift_desc
    about: What is being offered.
    asks: Please describe the offer. | What do you have?
    values: |
      two shoeboxes of letters my grandfather sent home from Burma | minute books of the bowls club going back to the twenties | A photo album of the docks before they were filled in
      wage books from the family mill, a bit damp | my late wife's diaries from her years as a district nurse
    says: |
      what I have is {} | the gift would be {} | it consists of {} | I can offer {}
