intents:
  machineRepair:
    aka: book_in | service_machine
    about: Book a sewing machine in for attention
    form: make machineKind faults ageYears bringOn hasPedal custName
    reply: It's booked in, thank you.
    says: |
      my machine keeps eating fabric | sewing machine needs a service | great bird's nests of thread underneath | halfway through a quilt and it's seized
      my {make} has {faults} | {ageYears} year old {machineKind} machine, can I bring it {bringOn}
      Hello dear, {custName} here, my {make} wants seeing to | {faults} on a {machineKind} {make}, [I'll bring the pedal](hasPedal=true)
      gran's {make} [that you rock with your feet](machineKind=treadle) is stiff | {bringOn} ok? {custName}, machine with {faults}
      had the {make} {ageYears} years and never serviced it, oops | charity shop {make} needs checking, [came with no foot control](hasPedal=false)
      orders piling up and I've got {faults}, can drop it {bringOn} | I'm {custName}, {machineKind} {make}, about {ageYears} yrs old, not stitching
  schoolVisit:
    aka: bulk_service | onsite_classroom
    about: Have a classroom or studio of machines serviced on site
    form: org machineCount bringOn
    reply: We'll confirm the site visit.
    says: |
      can you service our whole textiles room | we have a classroom full to do | too many to carry in, could you come to us | on site servicing for a college
      {machineCount} machines at {org} | {org} needs its workroom serviced {bringOn} | come and do all {machineCount} in the holidays | writing from {org} about a site visit | {bringOn} for our {machineCount} class machines?
  faqNeedles:
    aka: which_needle
    about: Which needle to use
    reply: Ballpoint for knits, size 100 for denim.
    says: |
      what needle for denim | ballpoint or stretch for jersey | how often change needles | are needles universal | size for silk? | what does 90/14 mean | best needle for leather
  faqOiling:
    aka: home_oiling
    about: Oiling a machine at home
    reply: One drop of sewing machine oil on the hook.
    says: |
      should I oil it myself | is 3 in 1 alright | where does the oil go | how often to lubricate | would baby oil do | do modern ones need oiling | how many drops
  faqManuals:
    aka: instruction_book
    about: Getting an instruction manual
    reply: We can email most manuals free.
    says: |
      lost the manual | got instructions for old models? | pdf handbook | need a threading diagram | where can I find the booklet | mine came with no guide | do you sell user manuals
  faqEstimate:
    aka: free_quote
    about: Whether estimates cost anything
    reply: Estimates are free.
    says: |
      is the estimate free | do you ring before doing work | charge if I say no? | will I know the price first | any fee just to look | no obligation quote? | don't want a surprise bill
slots:
  make:
    kind: text
    aka: brand
    about: maker of the machine
    asks: What make? | Which brand is it? | What name is on the front?
    values: Singer | Janome | Bernina | Pfaff | Husqvarna | Juki | Elna | Toyota | Frister Rossmann | Jones | Necchi | Baby Lock
    says: |
      it's a {} | made by {} | I sew on a {} | my {} | make is {}
  machineKind:
    kind: choice
    aka: category
    about: sort of machine
    asks: What kind of machine? | Treadle, mechanical or computerised? | How do you operate it?
    values:
      treadle: treadle | foot-powered | non-electric
      mechanical: mechanical | basic electric | analogue
      computerised: computerised | digital | electronic
    implies:
      treadle: you rock it with your feet | the oldest sort, on an iron stand | leather belt and no plug
      mechanical: plugs in but only has dials | simplest motor one | knobs and no screen
      computerised: it has a touchscreen | the fanciest sort | takes patterns by USB
    says: |
      a {} one | it's {} | {} model | the {} sort | mine is {}
  faults:
    kind: list
    aka: symptoms
    about: things going wrong
    asks: What faults has it got? | Which symptoms? | What is it doing?
    values: skipped stitches | bad tension | a jammed bobbin | snapping thread | no reverse | a burning smell | a stiff handwheel | loud knocking
    says: |
      it has {} | I'm getting {} | trouble with {} | faults are {} | suffering from {}
  ageYears:
    kind: number
    range: 2 90
    aka: age
    about: age in years
    asks: What age is it? | How many years old? | How long has it been around?
    says: |
      {} years old | had it {} years | bought {} years ago | age about {} | going {} yrs
  machineCount:
    kind: number
    range: 5 40
    aka: qty
    about: machines on site
    asks: How many machines? | What's the count? | How big is the job?
    says: |
      {} machines | we've {} of them | {} to service | a room of {} | {} in total
  bringOn:
    kind: date
    aka: bookingDate
    about: day of the appointment
    asks: Which day? | What date suits? | When shall I expect to start?
    says: |
      on {} | {} suits | put me down for {} | let's say {} | I can manage {}
  hasPedal:
    kind: bool
    aka: foot_control
    about: whether the foot control comes with it
    asks: Have you got the pedal? | Is the foot control coming too? | Will you bring everything needed to run it?
    implies:
      true: I'll bring the pedal | all the leads are in the case | it's complete | foot control's taped to it | everything's in the box
      false: pedal is lost | just the bare machine | came with no foot control | puppy destroyed that bit | you'll need to use your own pedal
  custName:
    kind: person
    aka: name
    about: customer's name
    asks: Your name? | Name for the ticket? | Who shall I put?
    says: |
      I'm {} | name is {} | {} here | put {} | it belongs to {}
  org:
    kind: company
    aka: institution
    about: school or business
    asks: Which organisation? | Name of the school or firm? | Who do we invoice?
    says: |
      we're {} | I work at {} | invoice {} | on behalf of {} | it's for {}
