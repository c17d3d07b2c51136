intents:
  outage_report:
    aka: no_power | rptOutage
    about: Report a loss of electricity
    form: svc_addr went_off extent medical_need
    reply: Your outage is logged.
    says: |
      sitting here in the dark | power's out | heard a boom and everything died
      nothing at {svc_addr} since {went_off} | lost power {went_off}, [whole block is black](extent=street) | out at {svc_addr} and [my husband is on oxygen](medical_need=true)
      lights went at {went_off} | no juice, {extent} | Reporting a blackout at {svc_addr}. | we're on candles over here
  tree_trim:
    aka: vegetation_request | vegMgmt
    about: Ask for branches to be cleared from lines
    form: svc_addr tree_type pole_id gate_notes
    reply: Our forestry crew will inspect it.
    says: |
      branches are growing into the wires | need a trim by the lines | one good wind and that limb takes out the cable
      {tree_type} touching the line at {svc_addr} | overgrowth by pole {pole_id} | can you cut back my {tree_type}
      dead {tree_type} leaning on {pole_id} | vines all up your pole | send the tree guys to {svc_addr} | {tree_type} rubbing the service drop
  text_alerts:
    aka: subscribe_updates | smsOptIn
    about: Sign up for outage texts
    form: sms_no svc_addr
    reply: You're enrolled.
    says: |
      keep me in the loop next time | sign me up for alerts | text {sms_no} when there's an outage
      I want warnings for {svc_addr} | add {sms_no} to notifications | can you message me about shutoffs
      updates on {svc_addr} to {sms_no} | tired of checking the map, just tell me | enroll {sms_no} | outage texts please
  restore_eta:
    aka: when_back
    about: Asks when power returns
    reply: Current estimates are on the outage map.
    says: |
      when's it coming back | how much longer | should we get a hotel tonight | Any ETA? | are crews on it yet | you said 4 and it's still off | hours or days
  downed_line:
    aka: wire_down
    about: A wire is on the ground
    reply: Stay 35 feet away and call 911.
    says: |
      wire lying in the road | cable sparking on my lawn | car hit a pole and lines are hanging | Live line across the fence! | something's arcing on the sidewalk | pole snapped | line fell on my truck
  spoiled_food:
    aka: faq_reimbursement
    about: Asks about compensation
    reply: Outages over 24 hours may qualify for a credit.
    says: |
      lost a freezer full of meat, who pays | do I get a credit | surge fried my tv | Can I be reimbursed? | three days out, I expect money off | compensation form | had to toss all my groceries
slots:
  svc_addr:
    kind: address
    aka: location
    about: Service address
    asks: Service address? | Where are you?
    says: |
      at {} | I live at {} | address is {} | we're {}
  went_off:
    kind: time
    aka: start_time
    about: When power was lost
    asks: What time did it go off? | When did it happen?
    says: |
      since {} | died at {} | went out around {} | clocks stopped at {}
  extent:
    kind: choice
    aka: scope
    about: How widespread it is
    asks: What's the extent? | Who else is affected?
    values:
      partial: part of the house | some rooms
      home: just my home | only our house
      street: the whole street | the entire neighborhood
    implies:
      partial: upstairs works, downstairs doesn't | half the outlets are fine
      home: next door has lights | everybody else looks fine
      street: streetlights are dead too | dark as far as I can see
    says: |
      it's {} | affects {} | seems to be {} | out in {}
  medical_need:
    kind: bool
    aka: life_support
    about: Whether someone depends on powered medical equipment
    asks: Any medical need? | Does anyone rely on powered equipment for health?
    implies:
      true: my husband is on oxygen | I do home dialysis | our son uses a ventilator | mom's feeding pump needs power
      false: we're all healthy | no medical devices | nobody's on any machines | nothing life-critical here
  tree_type:
    kind: text
    aka: species
    about: Kind of tree
    asks: What type of tree? | What's growing there?
    values: oak | pine | maple | palm | willow | sycamore | cottonwood | birch | pecan | eucalyptus
    says: |
      it's a big {} | an old {} | the neighbor's {} | our {}
  pole_id:
    kind: code
    aka: asset_tag
    about: Pole number
    asks: Pole ID? | What's on the metal tag?
    values: P%%%%% | %%-?%%%
    says: |
      pole {} | tag reads {} | nearest one is {} | stamped {}
  gate_notes:
    kind: free
    aka: access
    about: Access instructions
    asks: Any access notes? | How does the crew get in?
    values: |
      use the alley, the side gate sticks | knock first so I can put the dogs away | it's behind the barn and the track is muddy | Gate is unlocked but please latch it because of the goats | park on the street, the septic tank is under the lawn
    says: |
      tell the crew {} | for access, {} | heads up, {} | to get in {}
  sms_no:
    kind: phone
    aka: cell
    about: Number for texts
    asks: SMS number? | Where should texts go?
    says: |
      text {} | my cell is {} | send them to {} | use {}
