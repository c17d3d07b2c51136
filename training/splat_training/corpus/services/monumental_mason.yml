intents:
  order_headstone:
    aka: new_memorial | commission
    about: Order a new headstone
    form: given_name family_name born_year died_year stone cemetery motifs epitaph
    reply: We will send a drawing for your approval.
    says: |
      I need to arrange a stone for my father | it's been a year and we feel ready to mark the grave | we haven't settled on the wording but I'd like to start | can you make a gravestone
      a stone for {given_name} {family_name}, {born_year} to {died_year} | something in {stone} with {motifs} for {cemetery} | {stone} headstone, the surname is {family_name}
      My aunt {given_name} passed in {died_year} and is buried at {cemetery}, and I've never felt right that there's only a wooden marker | we'd like {motifs} carved on a new {stone} memorial
      {given_name} was born in {born_year} and we lost her in {died_year}, could you make something simple | one for the {family_name} plot at {cemetery} | a headstone for {given_name} reading {epitaph}
  renovate_memorial:
    aka: repair_grave | restoration
    about: Have an existing memorial cleaned or repaired
    form: family_name cemetery plot work holds_deed
    reply: We'll inspect it and write with a price.
    says: |
      my grandparents' grave is in a poor way | can you do anything with an old stone | I was upset by the state of it when I visited | it needs attention, I'd have to look up the plot number
      {work} for the {family_name} stone at {cemetery} | plot {plot} needs {work} | could you look at {plot} in {cemetery}
      I live abroad now, but a cousin tells me the {family_name} grave at {cemetery} [has tipped right over](work=refix) | our {stone} one [is green with moss](work=clean)
      quote for {work} please, [the grave papers are in my name](holds_deed=true) | {family_name}, {plot}, [you can't read a word of it](work=reletter) | restore the {stone} cross at {cemetery}
  order_progress:
    aka: when_fixed
    about: Asks when an ordered stone will be in place
    reply: We ring you the week before we fix it.
    says: |
      is it up yet | will it be there for the anniversary | has the permit come through | how is the carving coming on | we approved the drawing ages ago | any news on the one for {given_name} | has the slab arrived from the quarry
  halt_order:
    aka: put_on_hold
    about: Stop work on an order
    reply: We have stopped. Take all the time you need.
    says: |
      please don't cut anything yet | the family can't agree so wait | we need more time to think | stop, there may be a mistake | hold off until probate is through | put it to one side for now | I'm not ready after all
  churchyard_rules:
    aka: faq_permitted
    about: Asks what is allowed on a grave
    reply: Each burial ground has its own rules, and we check them for you.
    says: |
      are photographs allowed | is there a height limit | does the vicar have to approve it | can we have kerbs | how long must the ground settle | can we use a nickname | what are we not permitted to have
slots:
  given_name:
    kind: first_name
    aka: deceased_first_name
    about: first name of the person who died
    asks: What was their first name? | Which first name should be carved?
    says: |
      her name was {} | his first name was {} | it's in memory of {} | the Christian name is {}
    answers: |
      we all called her Dot but it should say {} | {}, after a grandparent | just {}, no middle name
    changes: |
      the first name should be {} | carve {} as the first name, not {old}
  family_name:
    kind: last_name
    aka: deceased_surname
    about: surname on the stone
    asks: And the surname? | What family name is on it?
    says: |
      the surname is {} | it's the {} family | last name {} | her married name was {}
    answers: |
      she was born a Tate but use {} | {}, the same as mine | it's {}, I can spell it if you like
    changes: |
      the surname is spelled {} | family name {}, not {old}
  born_year:
    kind: number
    range: 1915 1975
    aka: birth_year
    about: year of birth
    asks: Year of birth? | What year were they born?
    says: |
      born {} | he was born in {} | she came into the world in {} | birth year {}
    answers: |
      her brother was 1912 and she was {} | {}, I have the certificate here | I'm fairly certain it was {}
    changes: |
      he was born in {}, not {old} | the birth year should read {}
  died_year:
    kind: number
    range: 1976 2025
    aka: death_year
    about: year of death
    asks: And the year they died? | In which year did they pass?
    says: |
      died {} | we lost him in {} | she passed away in {} | he left us in {}
    answers: |
      {}, just before Christmas | it was {}, it doesn't seem that long | he'd been ill since 1974 and went in {}
    changes: |
      she died in {}, forgive me | the year of death is {}, not {old}
  stone:
    kind: text
    aka: material
    about: type of stone
    asks: Which stone would you like? | What material?
    values: black granite | Welsh slate | Portland stone | Carrara marble | York stone | Blue Pearl | Nabresina | red sandstone | Cornish granite | Hopton Wood | Purbeck limestone | Cumbrian green slate | Balmoral Red | Kilkenny limestone | Star Galaxy | honed grey granite
    says: |
      in {} | we like the {} | made of {} | the material should be {}
    answers: |
      bronze was too showy so {} | {}, to match the one beside it | I keep coming back to {}
    changes: |
      could it be {} instead | we prefer {} to {old}
    any: whatever weathers best | we have no strong feelings
  cemetery:
    kind: text
    aka: burial_ground
    about: where the grave is
    asks: Where is the grave? | Which cemetery or churchyard?
    values: St Mary's churchyard | Highgate | Arnos Vale | Southern Cemetery | All Saints | Lawnswood | Kensal Green | Holy Trinity | Undercliffe | Mount Pleasant | Bethel Chapel | Gardens of Peace | St John the Baptist | Cathays | Witton Cemetery | Our Lady of Sorrows
    says: |
      buried at {} | the grave is at {} | she's laid to rest in {} | it's going up at {}
    answers: |
      the service was at St Luke's but the grave's at {} | {}, near the lychgate | with his parents at {}
    changes: |
      I'm sorry, it's at {} | the grave is in {}, not {old}
  motifs:
    kind: list
    aka: carvings
    about: designs to carve
    asks: Would you like any carving? | Which designs?
    values: a dove | a Celtic cross | oak leaves | an anchor | a robin | praying hands | a treble clef | a regimental badge | a thistle | a Star of David | ears of wheat | a cricket bat
    says: |
      carve {} | with {} at the top | we'd like {} on it | decorate it with {}
    answers: |
      not an angel, she'd hate that, but {} | {} would be fitting | the grandchildren chose {}
    changes: |
      please add {} | is there room for {} too | leave off {old} | we've decided against {old} | {} in place of {old}
  epitaph:
    kind: free
    aka: inscription
    about: words to be inscribed
    asks: What words would you like? | What should the inscription say?
    values: |
      Beloved wife of Arthur for 52 years. Together again.
      He never met a stranger and never passed a dog
      Midwife of this parish. She welcomed two thousand of us into the world.
      Born in Kingston, at rest in Leeds, at home in our hearts
      Dearly loved Mum and Nana, who fell asleep on Easter Sunday
      The tide goes out, the tide comes in. Fair winds, Skipper.
      Also his son Peter, aged 4, never forgotten for a single day
      To live in hearts we leave behind is not to die
    says: |
      it should read {} | the inscription is: {} | underneath put {} | the words we chose are {}
  plot:
    kind: code
    aka: grave_number
    about: plot number
    asks: Do you have the plot number? | Which plot?
    values: |
      ?%%% | ??-%% | ?/%%%%
    says: |
      plot {} | grave number {} | it's marked {} on the plan | the plot is {}
    answers: |
      Grandad is in K12 and this one is {} | the office told me {} | {}, by the wall
    changes: |
      the plot is {}, I misread it | grave {}, not {old}
  work:
    kind: choice
    aka: job
    about: the work the memorial needs
    asks: Cleaning, relettering or refixing? | What does it need?
    values:
      clean: cleaning | a wash
      reletter: relettering | regilding
      refix: refixing | straightening | levelling
    implies:
      clean: it's green with moss | the birds have made a mess | nothing's broken, it's only filthy | you'd never guess it was white
      reletter: you can't read a word of it | the gold has all flaked away | it's not dirty but the names have faded | the dates have worn off
      refix: it rocks when you touch it | the council laid it flat | it leans like Pisa | it's anything but upright
    says: |
      it needs {} | we're after {} | a price for {} | the job is {}
    answers: |
      mostly {} | the verger suggested {} | {}, I should imagine
    changes: |
      make it {} instead | it's {} it needs, not {old}
  holds_deed:
    kind: bool
    aka: grave_owner
    about: whether the customer holds the deed to the grave
    asks: Do you hold the grave deed? | Are you the registered owner?
    implies:
      true: the grave papers are in my name | I bought the plot myself | nobody else's permission is needed | the rights passed to me
      false: my uncle has the deed | I'm only a family friend | it was never transferred to me | I'd love to know who owns it
remarks: the funeral was on a Friday | about 90 people came | my brother Alan is flying in from Perth | Dad worked in a quarry as a boy | the undertaker charged £4,000 | I go up most Sundays
unsupported: do you make kitchen worktops | can I buy a burial plot | could you find where my ancestor lies | do you arrange cremations | can you carve a house sign | will you mow the grave each month
