intents:
  schedule_treatment:
    aka: book_exterminator | pest.report
    about: Get a pest problem treated
    form: pest rooms first_seen treat_on approach kids_or_pets addr
    reply: Your treatment is scheduled.
    says: |
      something's scratching in the walls | need an exterminator | I keep waking up with bites | droppings all over the drawer, gross
      {pest} in the {rooms}, come {treat_on} please | been seeing {pest} since {first_seen} at {addr}
      want {approach} treatment for {pest}, [we have a toddler](kids_or_pets=true) | {addr}, {treat_on}, {pest}. hurry
      noticed them {first_seen} and now they're all over the {rooms}, can you do {treat_on} | {pest}!!! [use the strongest stuff you have](approach=chemical)
      in-laws are visiting so the {pest} have to go by {treat_on} | [just me here, no animals](kids_or_pets=false), unless you count the {pest} in my {rooms}
      Hello, our home at {addr} has {pest}. We'd prefer {approach} methods | get the {pest} out of the {rooms} but [don't kill them](approach=humane)
  free_retreat:
    aka: they_are_back | pest.callback
    about: Pests returned after a treatment
    form: invoice_no pest treat_on
    reply: We'll come back at no charge.
    says: |
      they're back | your spray did nothing | paid you last month and still seeing them | need a redo under the guarantee
      {pest} are back, invoice {invoice_no} | treatment {invoice_no} didn't work | come respray {treat_on}, first round failed | still got {pest} after your visit | job {invoice_no} needs a second go {treat_on}
  info.prep:
    aka: before_visit
    about: How to prepare for treatment
    reply: Put food away and clear the baseboards.
    says: |
      how do I prep | should I empty cabinets | anything to do before you come | do I bag my clothes | move furniture first? | is there a checklist | cover the fish tank beforehand?
  info.reentry:
    aka: when_go_back
    about: When the home can be re-entered
    reply: Stay out for four hours.
    says: |
      how long do we stay out | when can I go back in | can we sleep there that night | drying time? | do I need a hotel | when's it ok to let the cat back | how long till fumes clear
  info.discreet:
    aka: unmarked_van
    about: Whether visits are discreet
    reply: Unmarked trucks are available.
    says: |
      are your trucks unmarked | dont want neighbors knowing | can you be discreet | is there a giant bug on the van | do techs wear logos | this is embarrassing, will anyone notice | do you tell the HOA
  info.bees:
    aka: honeybee_policy
    about: Whether honeybees are treated
    reply: We refer honeybees to a beekeeper.
    says: |
      do you do honeybees | who takes a bee swarm | are bees protected | know a beekeeper? | would you kill a hive | bumblebee policy | can bees be rehomed
slots:
  pest:
    kind: text
    aka: critter
    about: The pest
    asks: Which pest? | What are you dealing with? | What have you seen?
    values: mice | roaches | bed bugs | carpenter ants | rats | wasps | termites | fleas | squirrels | silverfish | moths | spiders
    says: |
      it's {} | we have {} | pretty sure {} | overrun with {} | the pest is {}
  rooms:
    kind: list
    aka: areas
    about: Affected areas
    asks: Which rooms? | What areas are affected? | Where do you see them?
    values: kitchen | attic | basement | pantry | garage | master bedroom | crawl space | laundry room
    says: |
      in the {} | mostly the {} | treat the {} | they've got into the {} | all over the {}
  first_seen:
    kind: date
    aka: onset
    about: When first noticed
    asks: When did you first see them? | First noticed when? | When did this start?
    says: |
      started {} | first saw one {} | going on since {} | noticed it {} | they showed up {}
  treat_on:
    kind: date
    aka: service_date
    about: Day of treatment
    asks: What day for treatment? | When should we come? | Which date works?
    says: |
      come {} | treat it {} | I'm home {} | schedule {} | {} works for a visit
  approach:
    kind: choice
    aka: method
    about: Treatment method
    asks: Which approach? | Chemical, natural or humane? | How should we get rid of them?
    values:
      chemical: chemical | conventional | pesticide
      natural: natural | organic | eco-friendly
      humane: humane | catch and release | no-kill
    implies:
      chemical: strongest stuff you have | nuke them | whatever poison works fastest
      natural: the greenest option | plant oils only | nothing synthetic in my house
      humane: don't hurt them | let them go in the woods | I couldn't bear them dying
    says: |
      go {} | {} treatment | I prefer {} | use the {} method | keep it {}
  kids_or_pets:
    kind: bool
    aka: sensitive_occupants
    about: Whether children or pets live there
    asks: Any kids or pets? | Children or animals at home? | Could anyone small get at the bait?
    implies:
      true: we have a toddler | two labs live here | baby's crawling | my cat licks everything | three boys under ten
      false: just me here | adults only, no animals | place is vacant | no kids no pets | only us two retirees
  addr:
    kind: address
    aka: property
    about: Address to treat
    asks: Address? | Where's the property? | Where are we headed?
    says: |
      we're at {} | address {} | house is {} | I live at {} | property at {}
  invoice_no:
    kind: code
    aka: prev_job
    about: Invoice of the earlier treatment
    asks: Invoice number? | Which job was it? | What's at the top of your bill?
    values: INV-%%%%% | PX%%%%
    says: |
      invoice {} | bill says {} | last job was {} | receipt {} | work order {}
