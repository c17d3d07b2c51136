intents:
  spare_parts:
    aka: missing_hardware | partsReq
    about: Request parts missing from a flat pack
    form: furniture parts article_no
    reply: The parts will be posted free of charge.
    says: |
      I am on step 6 and the bag is empty | pieces are not all in the box | need spares | cannot finish building, something lacks
      no {parts} with my {furniture} | please send {parts} | article {article_no} is without {parts} | {furniture} box is incomplete | lost the {parts} when moving, can I get new | {furniture} {article_no}, short of {parts}
  book_assembly:
    aka: fitter_visit | asmBooking
    about: Have a fitter build the furniture
    form: furniture visit_date floor has_lift
    reply: The fitter is booked.
    says: |
      I give up, send a man to build it | have no tools and no patience | assembly service please | can somebody put it together for me
      build my {furniture} on {visit_date} | fitter {visit_date}, floor {floor} | need the {furniture} mounted, [only stairs here](has_lift=false) | somebody to assemble {visit_date}? | {furniture} is still in boxes on floor {floor}, help | handyman for a {furniture}
  check_stock:
    aka: availability | stockQry
    about: See if a store has an item
    form: furniture colour store_city
    reply: I have sent you the stock level.
    says: |
      is it on the shelf before I drive there | do you have it in store | stock check | website says few left, is true?
      {colour} {furniture} in {store_city}? | any {furniture} left | has {store_city} got it in {colour} | I search a {furniture} near {store_city} | is the {colour} one available | can I buy today a {furniture} in {store_city}
  info_manual:
    aka: instructions_pdf
    about: Where to get the instructions
    reply: Every manual is on the product page.
    says: |
      threw away the booklet | is there a video how to build | manual pdf? | the drawings are missing | where I can download instructions | need the steps to take it apart | guide got wet, can't read
  info_old_furniture:
    aka: take_back
    about: Removal of old furniture
    reply: We take away one old piece for each new one.
    says: |
      do you take the old sofa | what to do with my previous bed | can drivers remove old stuff | disposal service? | no room for both, will you haul one away | you recycle mattresses? | buy back used furniture?
  info_instalments:
    aka: finance
    about: Paying over time
    reply: Orders above 300 can be split over 12 months.
    says: |
      can I pay monthly | too much for one time | interest free credit? | buy now pay later | possible to split in parts the price | do you offer financing | salary comes later, any option
slots:
  furniture:
    kind: text
    aka: product
    about: piece of furniture
    values: wardrobe | bunk bed | bookcase | chest of drawers | TV unit | dining table | corner desk | shoe cabinet | sideboard | sofa bed | nightstand
    asks: Which furniture? | What is the item?
    says: |
      it is the {} | for a {} | product is {} | I mean the {}
  parts:
    kind: list
    aka: hardware
    about: parts needed
    values: screws | dowels | hinges | cam locks | shelf pins | allen key | drawer runners | handles | wall bracket
    asks: Which parts? | What is missing?
    says: |
      I lack {} | send {} | can't find {} | bag had no {}
  article_no:
    kind: code
    aka: sku
    about: article number
    values: |
      %%%.%%%.%% | A%%%%%%
    asks: Article number? | What code is on the carton?
    says: |
      article {} | carton says {} | sku {} | product code is {}
  visit_date:
    kind: date
    aka: asm_dt
    about: day of the fitter's visit
    asks: Date for the visit? | When are you home?
    says: |
      come {} | I am free {} | fitter on {} | best is {}
  floor:
    kind: number
    range: 1 18
    aka: storey
    about: floor of the apartment
    asks: Which floor? | How high up do you live?
    says: |
      floor {} | we are on level {} | {} floors up | flat is at storey {}
  has_lift:
    kind: bool
    aka: elevator
    about: whether the building has a lift
    asks: Is there a lift? | Can we avoid the stairs?
    implies:
      true: there is an elevator | you can ride up | we have a big goods lift | no need to climb
      false: it's a walk-up | lift is broken | stairs only | you must carry everything up by foot
  colour:
    kind: choice
    aka: finish
    about: colour of the item
    asks: Which colour? | How should it look?
    values:
      white: white | off-white
      oak: oak | oak effect
      black: black | jet black
    implies:
      white: like snow | the palest one
      oak: natural wood look | with the grain showing
      black: the darkest | like coal
    says: |
      in {} | colour {} | the {} version | I like {} more
  store_city:
    kind: city
    aka: branch
    about: city of the store
    asks: Which city? | Where do you shop?
    says: |
      the {} store | I am near {} | branch in {} | check {}
