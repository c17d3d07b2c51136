intents:
  become_member:
    aka: signup | newMaker
    about: wants to join the workshop
    form: maker access tools pledge wants_shelf project
    reply: You're a member. Come to open night for your fob.
    says: |
      id like to join the space | no garage and too many projects | membership pls | my landlord says no more sawing in the apartment
      I'm {maker}, want {access} access for the {tools} | can pay {pledge} a month, mainly need {tools} | {access} membership and [somewhere to leave my stuff](wants_shelf=true)
      hey {maker} here, came to open night, in for {pledge} monthly | [I only get Saturdays and Sundays free](access=weekend), want to join for {tools}
      sign up {maker}, {access}, {pledge} a month, into {tools}, [no storage needed](wants_shelf=false) | would {pledge} get me {access}? if so im in
      joining to use the {tools}, [I'll need a shelf](wants_shelf=true) | please add {maker} as {access} member | name {maker}, pledge {pledge}, gimme a fob
  book_induction:
    aka: tool_training | getCheckedOut
    about: wants safety training on a machine
    form: machine maker from_time until_time
    reply: A trainer will meet you then.
    says: |
      need an induction | my fob won't start the machine, says untrained | can someone check me out on a tool | safety class signup
      train me on the {machine} | {machine} induction, free from {from_time} to {until_time} | {maker} needs sign-off on the {machine} | could do a checkout after {from_time} | must leave by {until_time} but want the {machine} training
  materials_q:
    aka: faq_stock
    about: asks if materials are sold or supplied
    reply: We sell plywood, acrylic and filament at cost.
    says: do you sell plywood | is filament included | bring my own materials? | can I buy acrylic there | is the scrap bin free | got screws and glue | who pays for consumables
  banned_materials_q:
    aka: faq_safe_to_cut
    about: asks which materials are forbidden
    reply: No PVC, fiberglass or treated lumber.
    says: can I laser PVC | anything I'm not allowed to cut | is pallet wood ok in the planer | banned materials list | is vinyl safe to engrave | carbon fiber allowed? | which plastics are off limits
  commercial_q:
    aka: faq_selling
    about: asks about making things for sale
    reply: Small batches for sale are fine.
    says: can I sell what I make | ok to run my etsy from there | is commercial use allowed | who owns my designs | can I do client jobs | production runs permitted? | hobby only or business too
  donate_q:
    aka: faq_tool_donation
    about: asks about donating equipment
    reply: Send us a photo first, please.
    says: do you take donated tools | got an old drill press, want it | clearing out dad's shop | can I give you a printer | accept spare electronics? | where do I drop off equipment | free scope if anyone wants it
slots:
  maker:
    kind: person
    aka: name
    about: member name
    asks: Name? | Who are you? | What goes on the fob list?
    says: I'm {} | name's {} | call me {} | fob is for {} | it's {} btw
  access:
    kind: choice
    aka: access_level
    about: when they can use the space
    asks: Which access level? | When would you come in? | Weekday, weekend or unlimited?
    values:
      weekday: weekday | Mon-Fri | midweek
      weekend: weekend | Sat-Sun | weekender
      unlimited: unlimited | 24/7 | keyholder
    implies:
      weekday: while the kids are at school | Tuesdays and Thursdays mostly | when everyone else is at work
      weekend: only Sundays really | the two days I'm off from my office job | Saturdays are my tinkering time
      unlimited: the fullest you offer | whenever inspiration hits | any day, any hour
    says: I want {} access | the {} level | go {} | make my fob {} | a {} membership
  tools:
    kind: list
    aka: interests
    about: equipment they plan to use
    asks: Which tools? | What do you want to use? | What gear brought you here?
    values: 3D printers | wood shop | soldering stations | sewing machines | welders | vinyl cutter | kiln | spray booth
    says: I'd use the {} | here for the {} | interested in {} | mainly {} | need access to {}
  pledge:
    kind: money
    range: 15 120
    aka: monthly_dues
    about: what they will pay monthly
    asks: What's your pledge? | How much can you pay a month? | Pick your dues.
    says: I can pay {} | pledge {} | dues of {} | put me at {} a month | budget's {}
  wants_shelf:
    kind: bool
    aka: storage
    about: wants a storage shelf
    asks: Want a shelf? | Need storage? | Will you leave things here?
    implies:
      true: I want a shelf | can't haul it home on the bus | need a spot for half-built stuff | a locker would be great | my parts have to live there
      false: no shelf | I'll take everything home | it all fits in my backpack | don't need storage | give the space to someone else
  project:
    kind: free
    aka: making_what
    about: what they plan to make
    asks: What's your project? | What are you making? | What's the first build?
    values: a walnut coffee table | split keyboard with a case I designed myself | replacement knobs for my grandma's radio | a combat robot | shelves that actually fit my weird slanted attic | a sensor that tells me when the tomatoes need water | wedding signs and table numbers | a cedar canoe, eventually
    says: I'm building {} | project is {} | I want to make {} | working on {} | first up is {}
  machine:
    kind: text
    aka: tool_name
    about: machine to be trained on
    asks: Which machine? | What do you need training on? | What do you want unlocked?
    values: laser cutter | table saw | metal lathe | CNC router | MIG welder | bandsaw | planer | resin printer | Bridgeport mill | plasma cutter | embroidery machine | vacuum former
    says: training on the {} | it's for the {} | sign me off on the {} | machine is the {} | show me the {}
  from_time:
    kind: time
    aka: earliest
    about: earliest they can arrive
    asks: Free from what time? | Earliest you can be here? | When can you arrive?
    says: free from {} | not before {} | I get there at {} | any time after {} | earliest is {}
  until_time:
    kind: time
    aka: latest
    about: when they must leave
    asks: Until what time? | When must you leave? | Latest finish?
    says: until {} | gotta leave by {} | done before {} | hard stop at {} | latest is {}
