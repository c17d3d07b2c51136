intents:
  order_in:
    aka: special_order | reserveBook
    about: Ask the shop to get a particular book
    form: title format customer used_ok
    reply: We'll let you know when it's in.
    says: |
      couldn't find it on your shelves, can you get it | I'm after a particular novel | put a copy aside for me | order a book
      {title} in {format} please | can you get hold of {title} | hold {title} for {customer} | need {title}, [a battered copy is fine](used_ok=true) | {customer} here, wanting a {format} ordered | {title}, [to listen to in the car](format=audio)
  sell_books:
    aka: trade_in | buyback
    about: Offer second-hand books to the shop
    form: how_many genres bring_day
    reply: Our buyer will look them over.
    says: |
      downsizing and my shelves have to go | do you want my old books | inherited a library, interested? | trade in for credit
      got {how_many} books to sell | boxes of {genres} going spare | can I bring {how_many} in on {bring_day} | would you buy {genres} | {how_many} or so, mostly {genres} | I'd like my collection priced {bring_day}
  ask_events:
    aka: author_talks
    about: Signings and readings
    reply: Authors visit most Thursdays; see the events page.
    says: |
      any signings coming up | who's reading this month | do writers ever visit | what's on in the evenings | is there a launch soon | poetry nights? | can I meet any authors
  ask_book_club:
    aka: reading_group
    about: The shop's reading group
    reply: The group meets on first Mondays and all are welcome.
    says: |
      is there a book club | I'd love people to discuss novels with | when does the group meet | what's the group reading now | can newcomers join the circle | must I finish it before the meeting | reading group info
  ask_hours:
    aka: opening_times
    about: When the shop is open
    reply: Nine to six, every day.
    says: |
      open sundays? | what time do you shut | are you there now | bank holiday hours | can I come after work | when do doors open | closed for lunch?
  misbound_copy:
    aka: defective_book
    about: A book has a printing defect
    reply: Bring it back and we'll swap it.
    says: |
      thirty pages are missing | chapter 4 is upside down | spine fell apart on first read | blank pages in the middle | the ending isn't there! | same section is printed twice | pages stuck together uncut
slots:
  title:
    kind: text
    aka: book
    about: title of the book
    values: Middlemarch | The Hobbit | Wolf Hall | Dune | Things Fall Apart | Pride and Prejudice | Beloved | The Secret History | Small Island | Life of Pi | Rebecca | A Suitable Boy
    asks: Which title? | What's it called?
    says: |
      it's called {} | the book is {} | looking for {} | a copy of {}
  format:
    kind: choice
    aka: binding
    about: edition format
    asks: Which format? | Hardback, paperback or audio?
    values:
      hardback: hardback | hardcover
      paperback: paperback | softcover
      audio: audiobook | audio CD
    implies:
      hardback: the sturdy one with a dust jacket | stiff boards, to last
      paperback: the cheap bendy one | light enough for a pocket
      audio: I want it read to me | something I can listen to
    says: |
      in {} | the {} edition | {} if possible | I prefer {}
  customer:
    kind: person
    aka: hold_name
    about: name for the order
    asks: Your name? | Who shall I keep it for?
    says: |
      name is {} | keep it for {} | I'm {} | under {}
  used_ok:
    kind: bool
    aka: secondhand
    about: whether a used copy will do
    asks: Is a used copy OK? | Would you take second-hand?
    implies:
      true: second hand is fine | I don't mind scribbles | any old copy | pre-loved suits me
      false: new only | it's a present so must be pristine | nothing used | I want to be the first to open it
  how_many:
    kind: number
    range: 5 300
    aka: book_count
    about: number of books offered
    asks: How many books? | What size is the collection?
    says: |
      about {} books | {} volumes | I counted {} | there's {} of them
  genres:
    kind: list
    aka: subjects
    about: kinds of book offered
    values: crime | sci-fi | cookery | military history | poetry | travel | romance | biographies | art books
    asks: Which genres? | What sort of thing are they?
    says: |
      mostly {} | it's all {} | lots of {} | they cover {}
  bring_day:
    kind: date
    aka: appt_date
    about: day of bringing them in
    asks: Which day will you bring them? | When can you come?
    says: |
      I'll bring them {} | coming in {} | I have the car {} | how about {}
