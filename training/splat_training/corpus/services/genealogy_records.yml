intents:
  search_records:
    aka: ancestorLookup | rec_search
    about: To search historical records for an ancestor
    form: ancestor parish record_type born_year died_year occupation fuzzy
    reply: I have found several possible entries.
    says: |
      I'm doing my family tree | want to trace great grandad | where did my lot come from | hit a brick wall with an ancestor
      {record_type} records for {ancestor} | {ancestor}, born {born_year}, died {died_year} | Good afternoon. My forebear {ancestor} was a {occupation} in {parish}, have you anything?
      Gran always said we had a {occupation} in the family who died in {died_year} | try {parish} for {ancestor}, [spelling varies a lot](fuzzy=true)
      [where is she laid to rest](record_type=burial)? name was {ancestor}, of {parish} | any {record_type} entry in {parish} for someone born {born_year}
      {ancestor} [spelt exactly so](fuzzy=false), {occupation}, b. {born_year} | writing from Canada about {ancestor} who passed in {died_year} | {parish} {record_type} registers, he was a {occupation}
  flag_transcription:
    aka: reportError | fix_index
    about: To report a mistranscribed entry
    form: entry_ref ancestor
    reply: A volunteer will recheck the original.
    says: |
      there's a typo in your index | the transcriber misread the surname | scan says one thing and the text another | report a mistake | you've got her age copied wrong
      entry {entry_ref} is wrong | {ancestor} has been misspelt | error in {entry_ref}, it should read {ancestor} | please recheck {entry_ref} against the page
  ask_coverage:
    aka: faq_years
    about: How far back the records go
    reply: Our registers run from 1538 to 1921.
    says: |
      how far back do you go | oldest record you hold? | anything medieval | what years are covered | do you have the 1950s | when does the collection end | any Tudor stuff
  ask_dna:
    aka: faq_dna_kit
    about: Whether DNA testing is offered
    reply: We hold documents only.
    says: |
      do you sell dna kits | can I upload my raw data | is there a spit test | ethnicity estimate? | can you match me to cousins genetically | am I part viking, can you test | any gene testing
  ask_credits:
    aka: faq_price
    about: The cost of viewing scans
    reply: The index is free and scans cost one credit.
    says: |
      what does a scan cost | how do credits work | is searching free | must I subscribe | why's the image locked | price per page? | do I pay to see the original
  ask_reuse:
    aka: faq_copyright
    about: Whether scans may be republished
    reply: Private use is fine; publishing needs permission.
    says: |
      can I put a scan in my book | are images copyright | ok to post on my blog? | may I share pages with relatives | do I need permission to publish | who owns the scans | allowed on my online tree?
slots:
  ancestor:
    kind: person
    aka: full_name
    about: the person in the records
    asks: The ancestor's name? | Whom are you tracing? | Who is the entry for?
    says: |
      name was {} | I'm tracing {} | my ancestor {} | known as {} | look under {}
  parish:
    kind: text
    aka: place
    about: where they lived
    asks: Which parish? | Where did they live? | What village or town?
    values: St Mary Lambeth | Much Wenlock | Stow on the Wold | Kirkwall | Bethnal Green | Llanelli | ballymena | All Saints Derby | Whitby | Old Machar | Hebden Bridge | Redruth
    says: |
      lived in {} | parish of {} | they were from {} | family settled at {} | a native of {}
  occupation:
    kind: text
    aka: trade
    about: their work
    asks: Their occupation? | What did they do for a living? | Any known trade?
    values: blacksmith | coal miner | lace maker | farm labourer | cooper | domestic servant | Royal Navy gunner | weaver | publican | schoolmistress | wheelwright | Methodist minister
    says: |
      worked as a {} | a {} by trade | he was a {} | earned a living as a {} | occupation {}
  record_type:
    kind: choice
    aka: collection
    about: which register to search
    asks: Which record type? | Baptism, marriage, burial or census? | What are you hoping to learn?
    values:
      baptism: baptism | christening | baptismal
      marriage: marriage | wedding | banns
      burial: burial | interment | funeral
      census: census | population count | census return
    implies:
      baptism: the earliest trace of him as a baby | who the godparents were | when she was taken to the font
      marriage: when they tied the knot | who the bride was | the day she became his wife
      burial: where the grave is | the very last record of her | which churchyard he lies in
      census: who else was in the household | everyone under that roof | what the enumerator wrote
    says: |
      {} records | search the {} books | I want the {} entry | only {} results | try {} ones
  born_year:
    kind: number
    range: 1760 1840
    aka: yob
    about: year of birth
    asks: Year born? | When did their life begin? | Roughly what birth year?
    says: |
      born {} | b. {} | birth about {} | came into the world in {} | was a newborn in {}
  died_year:
    kind: number
    range: 1841 1920
    aka: yod
    about: year of death
    asks: Year they died? | When did they pass away? | Death year?
    says: |
      died {} | d. {} | passed away in {} | lived until {} | death around {}
  fuzzy:
    kind: bool
    aka: name_variants
    about: whether to include variant spellings
    asks: Use fuzzy matching? | Include other spellings? | Shall I try similar-sounding names?
    implies:
      true: include variants | it's spelt differently every time | they couldn't write so clerks guessed | soundalikes too | cast the net wide on spelling
      false: exact spelling only | no variants | I'm certain how it was written | just as I typed it | near matches only confuse me
  entry_ref:
    kind: code
    values: |
      RG%%/%%%% | PR-%%%%%
    aka: ref
    about: reference of the index entry
    asks: The entry reference? | What number is at the top? | Which record is it?
    says: |
      ref {} | entry {} | it's numbered {} | filed as {} | see record {}
