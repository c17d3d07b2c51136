intents:
  boiler_breakdown:
    aka: no_heat | book_repair
    about: Get an engineer out to a faulty boiler.
    form: brand boiler_type fault_code postcode visit_date vulnerable symptoms
    reply: An engineer has been assigned.
    says: |
      house is freezing and the rads are stone cold | boiler's packed in | no hot water again | third cold shower this week, help
      my {brand} is flashing {fault_code} | {boiler_type} boiler dead, we're in {postcode}, anyone free {visit_date}?
      {fault_code} on a {brand} {boiler_type} and [we've a newborn](vulnerable=true) | Morning. Could an engineer look at our broken {brand} {visit_date}? Postcode {postcode}
      {postcode}, no heating, [mum is 91](vulnerable=true) | back from holiday to {fault_code} on the display, I'm off work {visit_date}
      boiler wont fire, [there's no tank anywhere](boiler_type=combi), it's a {brand} | {visit_date} is fine as [we're all fit and well](vulnerable=false), but the {boiler_type} keeps cutting out
      reset it twice still {fault_code}. {brand}. {postcode} | need a repair {visit_date} on a {boiler_type} boiler
  landlord_certificate:
    aka: cp12 | gas_safety_check
    about: Arrange the yearly gas safety record for a let property.
    form: landlord tenant postcode visit_date
    reply: The safety check is booked.
    says: |
      need a CP12 | gas cert on my rental runs out soon | letting agent is nagging me for the gas paperwork | landlord safety check
      I'm {landlord}, need a gas cert, tenant is {tenant} | safety record for my let in {postcode} on {visit_date} | {tenant} moves in soon so the flat needs certifying | CP12 {visit_date} pls | yearly gas inspection at {postcode}, owner {landlord}
  faq_gas_smell:
    aka: gas_emergency
    about: What to do about a smell of gas.
    reply: Open windows, go outside and ring 0800 111 999.
    says: |
      I can smell gas | rotten egg stink by the meter | think theres a gas leak | pipe is hissing and it smells | who do I ring for escaping gas | kitchen reeks of gas what do i do | should we get out, strong gassy whiff
  faq_top_up:
    aka: repressurise
    about: How to raise the water pressure yourself.
    reply: Open the filling loop until the gauge reads 1.5 bar.
    says: |
      how do I top up the pressure | where's the filling loop | what should the gauge read | can I repressurise it myself | which tap lets water in | is 0.5 bar too low | how to get the needle back in the green
  faq_bleed:
    aka: bleed_radiators
    about: How to let air out of radiators.
    reply: With the heating off, open the top valve until water appears.
    says: |
      how do you bleed a radiator | getting air out of rads? | what's the little brass key for | heating on or off when bleeding | which rad do I vent first | can I sort trapped air myself | how far do I turn the bleed screw
  faq_registered:
    aka: credentials
    about: Whether the engineers are qualified.
    reply: Every engineer is Gas Safe registered.
    says: |
      are you gas safe | do engineers carry ID | what quals do your lads have | registration number? | how do I know you're not cowboys | corgi registered? | are you legally allowed to work on gas
slots:
  brand:
    kind: text
    aka: mfr
    about: Boiler manufacturer.
    asks: What brand is it? | Who makes the boiler? | What's the badge on the front?
    values: Worcester Bosch | Vaillant | Baxi | Ideal Logic | Potterton | Glow-worm | Viessmann | Alpha | Vokera | Ferroli | Intergas | Ariston
    says: |
      it's a {} | made by {} | badge says {} | we have a {} | brand is {}
  boiler_type:
    kind: choice
    aka: config
    about: Kind of boiler.
    asks: What type of boiler? | Combi, system or regular? | How is your hot water set up?
    values:
      combi: combi | combination | on-demand
      system: system | sealed system | unvented
      regular: regular | conventional | heat-only
    implies:
      combi: no tanks at all | it fires when I run the tap | the most compact sort, all in one box
      system: a cylinder but nothing in the loft | there's a pressurised Megaflo | mains-fed cylinder in the cupboard
      regular: there's a header tank in the loft | the oldest style, gravity fed | copper cylinder plus attic tank
    says: |
      a {} boiler | it's the {} type | ours is {} | {} setup | manual says {}
  fault_code:
    kind: code
    aka: err
    about: Code on the display.
    asks: What's the fault code? | Any error showing? | What does the screen say?
    values: F%% | E%%% | L%
    says: |
      showing {} | error {} | it flashes {} | display reads {} | code is {}
  postcode:
    kind: postcode
    aka: pc
    about: Postcode of the property.
    asks: Postcode? | What's the property's postcode? | Where are we going?
    says: |
      we're in {} | postcode {} | house is at {} | area is {} | {} for the satnav
  visit_date:
    kind: date
    aka: appt
    about: Day of the visit.
    asks: What date for the visit? | Which day suits? | When is someone home?
    says: |
      come {} | someone's in {} | {} works | send him {} | book {}
  vulnerable:
    kind: bool
    aka: priority_household
    about: Whether anyone at home is at risk from cold.
    asks: Is anyone vulnerable at home? | Is this a priority household? | Anyone elderly, unwell or very young there?
    implies:
      true: we have a newborn | my dad's 88 and lives here | I'm on chemo | wife is disabled | my son has bad asthma
      false: all fit and well | just two healthy adults | nobody at risk | only me and I'm tough | no kids or elderly here
  symptoms:
    kind: free
    aka: fault_desc
    about: What the boiler is doing.
    asks: What are the symptoms? | Describe the fault. | What have you noticed?
    values: |
      clicks but never lights | bangs like a kettle then shuts off | water runs hot for a minute then goes icy in the middle of a shower | dripping from underneath | upstairs warm, downstairs cold | it locks out every night and I have to go down and press reset | fan runs constantly | no lights on it at all
    says: |
      what it does is {} | symptoms are {} | tell the engineer {} | we noticed {} | the fault, {}
  landlord:
    kind: person
    aka: owner
    about: Owner of the property.
    asks: Landlord's name? | Who owns it? | Who goes on the certificate?
    says: |
      landlord is {} | owned by {} | invoice {} | cert in the name of {} | {} lets it out
  tenant:
    kind: person
    aka: occupier
    about: Person living there.
    asks: Tenant's name? | Who lives there? | Who'll open the door?
    says: |
      tenant is {} | {} lives there | rented to {} | {} will let you in | occupier's {}
