intents:
  log_repair:
    aka: report_fault | newJob
    about: tenant reports something broken at home
    form: trade rooms flat_address visit_date vulnerable
    reply: The repair is logged.
    says: |
      somethings broke in my flat | can you send a man round | report a repair | place is falling to bits
      {trade} problem in the {rooms} | [tap won't stop dripping](trade=plumbing) at {flat_address} | need a {trade} repair {visit_date} | [radiators are stone cold](trade=heating) and [I've a newborn](vulnerable=true) | {rooms} needs fixing at {flat_address} | [sockets are dead](trade=electrical) in the {rooms}, come {visit_date}
  apply_transfer:
    aka: rehousing | moveRequest
    about: tenant wants a different home
    form: beds_now beds_needed area
    reply: You are on the transfer list.
    says: |
      we've outgrown this place | kids are sleeping in the lounge | I want rehousing | can't stay on this estate any longer
      need a {beds_needed} bed | in a {beds_now} bed but need {beds_needed} | transfer to {area} | any {beds_needed} bedroom homes in {area} | swap my {beds_now} bed for something in {area} | get me moved out of {flat_address}
  faq_rent_payment:
    aka: how_to_pay
    about: ways to pay rent
    reply: Pay online, by phone or at a PayPoint.
    says: |
      how do I pay my rent | can i do it at the shop | standing order details | lost my swipe card, other ways to pay? | do you take cash | can benefits go straight to you | is there a payment line
  faq_right_to_buy:
    aka: rtb
    about: buying a council home
    reply: You may qualify after three years as a tenant.
    says: |
      can I buy my flat | what discount do tenants get | been here 20 years, could it be mine | right to buy still going? | would you sell it to me | how do I go from tenant to owner | can my son purchase it with me
  faq_alterations:
    aka: diy_permission
    about: changes tenants may make
    reply: Decorating is fine. Ask before anything structural.
    says: |
      can I paint the walls | am i allowed laminate | ok to put up a satellite dish | could I fit my own kitchen | do I need to ask before drilling | shed in the garden allowed? | rules on decorating
  complain_no_show:
    aka: missed_appointment
    about: the repair worker did not come
    reply: Sorry. We'll ring to rebook.
    says: |
      waited in all day for nothing | nobody turned up | took time off and your bloke never came | card through the door but he didn't knock | third time stood up | engineer was meant to be here hours ago | Your contractor failed to attend.
slots:
  trade:
    kind: choice
    aka: repair_cat
    about: type of repair
    asks: What type of repair? | What's gone wrong?
    values:
      plumbing: plumbing | drainage
      electrical: electrical | wiring
      heating: heating | boiler
      joinery: joinery | carpentry
    implies:
      plumbing: loo won't flush | water all under the sink
      electrical: lights keep tripping | sparks from the socket
      heating: radiators are cold | we're freezing in here
      joinery: door's off its hinges | floorboard has snapped
    says: |
      it's a {} job | {} issue | something with the {} | send someone for {}
  rooms:
    kind: list
    aka: where_in_home
    about: rooms affected
    asks: Which rooms? | Where in the home is it?
    values: kitchen | bathroom | hallway | back bedroom | living room | landing | downstairs toilet | box room
    says: |
      in the {} | it's the {} | affects the {} | worst in the {}
  flat_address:
    kind: address
    aka: tenancy_addr
    about: tenant's address
    asks: Your address? | Where do you live?
    says: |
      I'm at {} | address {} | my tenancy is {} | come to {}
  visit_date:
    kind: date
    aka: appt
    about: day for the repair
    asks: Which date for the visit? | When are you in?
    says: |
      I'm in {} | come {} | home all day {} | book it for {}
  vulnerable:
    kind: bool
    aka: priority_need
    about: whether anyone at home is vulnerable
    asks: Is anyone vulnerable? | Any babies, elderly or ill people there?
    implies:
      true: I've a newborn | mum's 90 and lives with me | my husband's on oxygen | my son is disabled
      false: we're all fit and well | just two healthy adults | nobody vulnerable | only me and I'm fine
  beds_now:
    kind: number
    range: 1 3
    aka: current_size
    about: bedrooms at present
    asks: How many bedrooms now? | What size is your present home?
    says: |
      we're in a {} bed | currently {} bedrooms | only got {} bedrooms | this one's a {} bed
  beds_needed:
    kind: number
    range: 2 5
    aka: required_size
    about: bedrooms wanted
    asks: How many bedrooms do you need? | What size are you after?
    says: |
      need {} bedrooms | looking for a {} bed | should have {} rooms to sleep in | entitled to {} beds
  area:
    kind: text
    aka: pref_area
    about: area wanted
    asks: Which area? | Where would you like to live?
    values: Northfield | the town centre | Beechwood estate | Hillside | old town | Castle Vale | the east end | Moorside | Kingsmead | Southbank
    says: |
      ideally {} | want to be in {} | somewhere round {} | my family are in {} so there
