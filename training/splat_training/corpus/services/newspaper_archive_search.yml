intents:
  article_search:
    aka: findStory | archive_q
    about: Search back issues for articles
    form: keywords paper section date_from date_to byline with_images
    reply: These clippings match.
    says: |
      looking for an old article | I was in the paper once | search back issues | there was a story years ago I can't stop thinking about
      {keywords} in {paper} | anything on {keywords} between {date_from} and {date_to} | I'm writing a book and need {section} pieces by {byline}
      {paper} coverage of {keywords}, [must have photos](with_images=true) | {byline} wrote about {keywords} sometime after {date_from}
      [match reports](section=sport) from {paper} up to {date_to} | school project on {keywords}, {section} pages, [text is enough](with_images=false)
      from {date_from} to {date_to}, {paper}, {section} | Good morning, did {paper} run anything by {byline}? | [what readers wrote in](section=opinion) about {keywords}
  order_reprint:
    aka: buyPage | print_order
    about: Order a printed copy of a page
    form: page_ref paper
    reply: Your reprint is ordered.
    says: |
      I want this page framed | can I buy a paper copy | dad would love that front page on his wall | order a reprint | post me a print of it
      reprint {page_ref} | a print of that {paper} cover please | poster of {page_ref} from {paper} | I'd like {page_ref} on real paper
  help_ocr:
    aka: faq_garbled
    about: Why the text has errors
    reply: Text is machine-read from scans.
    says: |
      why's the text gibberish | so many typos in the transcript | what is OCR | letters are all jumbled | s shows up as f | was this typed by a computer | text doesn't match the scan
  help_operators:
    aka: faq_syntax
    about: Search syntax
    reply: Use quotes, AND, OR and a minus sign.
    says: |
      how do I search an exact phrase | do wildcards work | boolean supported? | how to exclude a word | do quotes matter | is it case sensitive | advanced syntax
  help_gaps:
    aka: faq_missing_issues
    about: Why some issues are absent
    reply: Some issues were lost or await scanning.
    says: |
      why's a whole year missing | there are gaps | is every issue scanned | no Sunday editions? | when will you digitize the rest | run skips a month | is the collection complete
  help_library_access:
    aka: faq_card_login
    about: Free access through libraries
    reply: Many library cards give free access.
    says: |
      free with a library card? | can I log in via my college | institutional access | does my library subscribe | any way in without paying | school login work? | where do I enter my card number
slots:
  keywords:
    kind: text
    aka: q
    about: What the story is about
    asks: Keywords? | What was the story about? | What should I look for?
    values: the mill fire | Apollo 11 | the teachers' strike | Hurricane Hazel | the bridge collapse | county fair | Prohibition | the new stadium | Elvis | the great flood | school closures | the mayor's trial
    says: |
      about {} | mentioning {} | coverage of {} | search for {} | stories on {}
  paper:
    kind: text
    aka: publication
    about: Newspaper title
    asks: Which paper? | Where was it printed? | Which publication?
    values: the Evening Star | Daily Courier | The Plain Dealer | Springfield Gazette | the Tribune | Morning Post | Valley News | the herald | Sunday Dispatch | Times-Picayune | Lakeside Observer | The Bugle
    says: |
      in {} | printed by {} | the paper was {} | it ran in {} | only {}
  section:
    kind: choice
    aka: desk
    about: Part of the paper
    asks: Which section? | Where in the paper? | News, sport, opinion or obituaries?
    values:
      news: news | main news | current affairs
      sport: sport | sports | athletics
      opinion: opinion | editorial | op-ed
      obituaries: obituary | obits | death notice
    implies:
      news: the biggest headlines | front page stuff | straight reporting of events
      sport: box scores | who won the game | match reports
      opinion: the angriest letters | what columnists thought | the editor's view
      obituaries: tributes after she passed | funeral announcements | who he was survived by
    says: |
      the {} section | {} pages | under {} | just {} items | it'd be in {}
  date_from:
    kind: date
    aka: start_dt
    about: Earliest issue
    asks: From what date? | Earliest issue? | Where should the range begin?
    says: |
      from {} | after {} | since {} | no earlier than {} | beginning {}
  date_to:
    kind: date
    aka: end_dt
    about: Latest issue
    asks: To what date? | Latest issue? | Where should the range end?
    says: |
      up to {} | before {} | through {} | no later than {} | ending {}
  byline:
    kind: person
    aka: reporter
    about: Journalist who wrote it
    asks: Whose byline? | Who wrote it? | Know the reporter?
    says: |
      by {} | {} wrote it | reporter was {} | bylined {} | filed by {}
  with_images:
    kind: bool
    aka: illustrated
    about: Only articles with pictures
    asks: Only with images? | Must it have a photo? | Illustrated pieces only?
    implies:
      true: must have photos | I want to see his face | pictures are the point | illustrated only | need visuals for a slideshow
      false: text is enough | photos don't matter | I only need quotes | with or without pictures | just the words
  page_ref:
    kind: code
    values: |
      PG-%%%%%% | ??%%%%-%
    aka: scanId
    about: Page reference
    asks: Page reference? | What ID is under the scan? | Which one shall we print?
    says: |
      page {} | ref {} | scan ID {} | it's marked {} | item {}
