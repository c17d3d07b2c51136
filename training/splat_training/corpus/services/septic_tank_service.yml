intents:
  pump_out:
    aka: empty_tank | desludge
    about: Have a tank emptied
    form: system gallons hose_ft property pump_day lid_exposed signs
    reply: The truck is scheduled.
    says: |
      tank's full | need the septic pumped | yard smells like sewage | every drain in the house is gurgling
      pump my {gallons} gallon {system} on {pump_day} | {property}, tank's about {hose_ft} feet from the drive
      backing up at {property}, [lid's already dug out](lid_exposed=true) | family reunion coming so empty the {system} {pump_day}
      {gallons} gal, {hose_ft} ft of hose, {pump_day} if you can | ours is [the kind with the air pump humming](system=aerobic) and it's overdue, {property}
      Howdy, need a pump out {pump_day}, [no clue where the cover is](lid_exposed=false) | cabin at {property} has a {system} that's brimming
      been 6 years, {gallons} gallons, come to {property} | can your truck reach {hose_ft} feet and suck out a {system} {pump_day}
  sale_inspection:
    aka: escrow_inspection | realEstateCheck
    about: Septic inspection for a home sale
    form: property closing_day county
    reply: The inspection is ordered.
    says: |
      buying a house with septic, need it checked | lender wants a septic letter | point of sale inspection | realtor says it has to pass before we list
      inspect {property} before we close {closing_day} | transfer cert for {county} county | closing is {closing_day} and no septic report yet | selling {property} in {county}, need it certified | buyer wants {property} inspected
  ask_frequency:
    aka: how_often
    about: How often to pump
    reply: Every three to five years.
    says: |
      how often should it be pumped | is every 5 years ok | family of six, what interval | can you go ten years | yearly overkill? | recommended schedule | does a disposal mean more frequent pumping
  ask_flushable:
    aka: what_not_to_flush
    about: What may go down the drain
    reply: Only waste and toilet paper.
    says: |
      are wipes ok | can I use bleach | what shouldn't be flushed | coffee grounds down the sink? | best toilet paper for septic | is grease bad | kitty litter flushable?
  ask_additives:
    aka: tank_treatments
    about: Whether additives help
    reply: A healthy tank needs no additives.
    says: |
      does Rid-X work | should I add bacteria | is yeast a myth | enzyme packets worth it | do you sell treatments | any additive you recommend | do those monthly pods help
  ask_drainfield:
    aka: leach_field_use
    about: What can go on top of the drain field
    reply: Grass only; no vehicles or trees.
    says: |
      can I park on the leach field | ok to plant trees over it | shed on the drainfield? | veggie garden above the lines | can horses graze there | patio over the field ok | what can I put on top
slots:
  system:
    kind: choice
    aka: tank_type
    about: type of system
    asks: What type of system? | Conventional, aerobic or holding? | How does yours work?
    values:
      conventional: conventional tank | gravity system | standard septic
      aerobic: aerobic unit | ATU | aerated system
      holding: holding tank | vault | sealed tank
    implies:
      conventional: the simplest, drains to a leach field | no power, just runs downhill | plain box and field lines
      aerobic: has an air pump humming | sprinklers and chlorine tabs | the fanciest, with a control panel
      holding: there's no outlet | it all stays until you haul it | fills every month, no field
    says: |
      it's a {} | we have a {} | {} here | type is {} | permit says {}
  gallons:
    kind: number
    range: 500 2500
    aka: capacity
    about: tank size in gallons
    asks: How many gallons? | Tank size? | How much does it hold?
    says: |
      {} gallons | holds {} | a {} gal tank | capacity {} | size is {}
  hose_ft:
    kind: number
    range: 10 200
    aka: distance
    about: feet from truck to tank
    asks: How many feet of hose? | Distance from the driveway? | How close can we park?
    says: |
      {} feet from the drive | bring {} ft of hose | about {} feet away | a {} foot run | you can park within {} ft
  property:
    kind: address
    aka: svc_addr
    about: property address
    asks: Property address? | What address? | Where's the place?
    says: |
      at {} | property is {} | out on {} | address {} | the house at {}
  pump_day:
    kind: date
    aka: svc_date
    about: day to pump
    asks: What day to pump? | When should the truck come? | Which date works?
    says: |
      pump it {} | come {} | send the truck {} | {} works | I'm home {}
  closing_day:
    kind: date
    aka: closing
    about: day the sale closes
    asks: Closing date? | When do you close? | When does the house change hands?
    says: |
      we close {} | closing is {} | escrow ends {} | signing {} | sale completes {}
  lid_exposed:
    kind: bool
    aka: lid_accessible
    about: whether the lid is uncovered
    asks: Is the lid exposed? | Is the cover accessible? | Can we open it without digging?
    implies:
      true: lid's already dug out | we have risers | green cap sits above the grass | I uncovered it yesterday | no digging needed
      false: it's buried | no clue where the cover is | bring a shovel | two feet under the lawn | sod grew over it
  county:
    kind: text
    aka: jurisdiction
    about: county of the property
    asks: Which county? | County name? | Whose health department gets the report?
    values: Madison | Clark | Jefferson | Hays | Polk | Greene | Walton | Boone | Marion | Comal | Pike | Douglas
    says: |
      {} county | county is {} | we're in {} | file it with {} | falls under {}
  signs:
    kind: free
    aka: symptoms
    about: signs of trouble
    asks: Any signs of trouble? | What symptoms? | What have you noticed?
    values: |
      toilets flush slow | soggy patch by the fence | tub fills with gray water whenever the washer drains | nothing wrong, just due | stinks after rain | grass is bright green in one strip and squishes when you walk on it | red light on the panel | basement drain overflowed
    says: |
      we noticed {} | signs are {} | tell the driver {} | lately {} | fyi {}
