intents:
  submitPlanningApp:
    aka: new_planning | pa_submit
    about: Applicant seeks permission for building work
    form: works siteAddress propertyType heightM listed
    reply: Your application has been registered.
    says: |
      we want to build out the back | builder says I need the council's say-so first | apply for planning | got drawings ready to put in
      permission for a {works} | {works} at {siteAddress}, {heightM} metres high | want to add a {works} to our {propertyType} | application for {siteAddress}, [it's Grade II](listed=true) | putting up a {works}, sign it off please | plans to submit for my {propertyType} at {siteAddress}
  objectToApp:
    aka: lodge_objection | neighbourComment
    about: Someone opposes a pending application
    form: appNumber objector grounds
    reply: Your objection is on file.
    says: |
      saw the notice on the lamppost and I'm against it | next door's plans must be refused | I wish to object | don't let them build that
      objecting to {appNumber} | {objector} here, opposed to {appNumber} | please turn down the proposed {works} | against the scheme for {siteAddress} | say no to the {works} in {appNumber} | record opposition from {objector}
  reportBreach:
    aka: enforcement | unauthorisedWorks
    about: Work is being done without permission
    form: siteAddress works noticedOn
    reply: Enforcement will visit.
    says: |
      they've started building and never applied | it's twice the size that was approved | report illegal construction | diggers next door and no notice anywhere
      {works} went up without consent | unauthorised work at {siteAddress} | spotted a {works} on {noticedOn}, nothing on your register | {siteAddress} threw up a {works} on the sly | they broke ground {noticedOn} with no approval | investigate {siteAddress} please
  faqPermittedDev:
    aka: do_i_need_it
    about: What can be built with no application
    reply: Many small works are permitted development.
    says: |
      what can I do without asking you | what's permitted development | are small jobs exempt | how big before consent is needed | do I even need permission for painting | PD rights? | is internal work free of planning
  faqAppeal:
    aka: refused_next_steps
    about: Challenging a refusal
    reply: You may appeal within twelve weeks.
    says: |
      you turned me down, now what | how do appeals work | can the inspectorate overrule you | refusal seems unfair | time limit to challenge a decision | is no the final answer | who do I go to above the committee
  faqTreeOrders:
    aka: tpo
    about: Protected trees
    reply: Check the tree map before cutting.
    says: |
      can I chop down my oak | what's a TPO | is pruning allowed in a conservation area | how do I know if a tree's protected | fine for felling? | beech is blocking my light, may I lop it | are hedges covered by preservation orders
slots:
  works:
    kind: text
    aka: proposal
    about: What is being built
    asks: What are the works? | What's being built?
    values: rear extension | loft conversion | double garage | garden office | dormer | conservatory | granny annexe | boundary wall | roof terrace | front porch | dropped kerb
    says: |
      it's a {} | building a {} | the proposal is a {} | work involves a {}
  siteAddress:
    kind: address
    aka: site
    about: Where the work is
    asks: Site address? | Where is the work?
    says: |
      site is {} | the work's at {} | plot at {} | it's going up at {}
  propertyType:
    kind: choice
    aka: dwelling
    about: Type of building
    asks: What type of property? | What sort of building is it?
    values:
      detached: detached house | standalone house
      semi: semi | semi-detached
      terrace: terraced house | mid-terrace
      flat: flat | apartment
    implies:
      detached: no shared walls | it stands on its own plot
      semi: joined on one side only | one of a pair
      terrace: neighbours attached both sides | middle of a row
      flat: third floor of a block | people live above and below
    says: |
      it's a {} | we live in a {} | property is a {} | ours is a {}
  heightM:
    kind: number
    range: 2 12
    aka: ridge_height
    about: Height in metres
    asks: What height in metres? | How tall will it be?
    says: |
      {} metres high | {} m tall | ridge at {} metres | height {} m
  listed:
    kind: bool
    aka: heritage
    about: Whether the building is listed
    asks: Is it listed? | Does it have heritage protection?
    implies:
      true: it's Grade II | it's on the heritage register | protected Tudor cottage | we are listed
      false: it's a new build | ordinary 80s estate house | not listed | no historic status
  appNumber:
    kind: code
    values: 25/%%%%/FUL | PA%%%%%
    aka: planning_ref
    about: Application reference
    asks: Application number? | What's quoted on the notice?
    says: |
      application {} | notice says {} | ref {} | it's case {}
  objector:
    kind: person
    aka: commenter
    about: Who is objecting
    asks: Your name? | Who is the comment from?
    says: |
      I'm {} | from {} | sign it {} | objector is {}
  grounds:
    kind: free
    aka: comment
    about: Reasons for objecting
    asks: On what grounds? | Why are you against it?
    values: |
      the windows would look straight into our bedroom | there's nowhere to park as it is and the lane is single track | It will put my whole garden in shade
      that field floods every winter and the water has to go somewhere | totally out of keeping with the rest of the street
    says: |
      my grounds are {} | my concern is {} | tell the committee {} | I object because {}
  noticedOn:
    kind: date
    aka: first_seen
    about: When the work was first seen
    asks: When did you notice it? | What day did it start?
    says: |
      noticed it {} | they began {} | first saw it {} | going on since {}
