intents:
  report_defect:
    aka: maintenance_req | fm_job
    about: Something in the building needs fixing
    form: trade area floor is_hazard
    reply: A work order has been raised.
    says: |
      something's broken up here | [tap won't stop dripping](trade=plumbing) in the {area} | {trade} problem on floor {floor} | can maintenance pop up
      [lights are out](trade=electrical) in the {area}, level {floor} | {area} is in a state and [someone could get hurt](is_hazard=true) | need a handyman
      [its freezing](trade=hvac) on floor {floor} | who fixes stuff round here | send someone to the {area}
  reserve_room:
    aka: bookMeetingRoom | room_res
    about: Get a meeting room
    form: day from_time to_time headcount kit
    reply: The room is reserved.
    says: |
      need somewhere to meet | room for {headcount} on {day} | anything free {from_time} to {to_time} | space for a workshop with {kit} | book a room
      {headcount} of us, {day}, {from_time} till {to_time} | clients coming in and nowhere to put them | grab me a pod at {from_time} | Is a boardroom available {day}? | somewhere private for a one to one
  faq_lost_badge:
    aka: pass_missing
    about: Access card lost or left at home
    reply: Reception will issue a temporary pass.
    says: |
      left my pass at home | lanyard's vanished | lost badge | think my card fell out on the bus | need a temp pass | how do I get in without my fob | someone nicked my ID card
  faq_door_access:
    aka: badge_denied
    about: Access card does not open a door
    reply: Security can update your door permissions.
    says: |
      reader flashes red | my card won't open the lab | turnstile hates me today | pass works downstairs but not up here | can't swipe in on weekends | door just beeps | need rights to the server room
  faq_parking:
    aka: car_park
    about: Staff parking
    reply: Spaces in the basement are first come, first served.
    says: |
      where do i leave my car | any EV chargers | is the garage free for staff | do I need a permit to drive in | basement's always full | motorbike bays? | can I park overnight
  complain_cleaning:
    aka: dirty_office
    about: Complaint about cleanliness
    reply: Sorry, we've told the cleaning supervisor.
    says: |
      bins havent been emptied | the loos are grim | fridge stinks | nobody has hoovered in weeks | sticky desks again | did the cleaners even come | crumbs and mugs everywhere
slots:
  trade:
    kind: choice
    aka: fault_cat
    about: type of building fault
    asks: Which trade is needed? | What sort of problem is it?
    values:
      plumbing: plumbing | water
      electrical: electrical | power
      hvac: HVAC | air con | heating
      furniture: furniture | fittings
    implies:
      plumbing: the sink is blocked | toilet won't flush
      electrical: sockets are dead | a bulb has blown
      hvac: we're all sweating | vents blow cold all day
      furniture: my chair collapsed | a drawer is jammed
    says: |
      it's a {} issue | comes under {} | something with the {} | {} fault
  area:
    kind: text
    aka: spot
    about: where the fault is
    asks: Which area? | Where should we go?
    values: kitchenette | east stairwell | ladies toilets | post room | main lobby | breakout space | finance corner | print room | loading bay | canteen | shower room
    says: |
      it's in the {} | over by the {} | go to the {} | location is the {}
  floor:
    kind: number
    range: 1 24
    aka: level
    about: storey of the building
    asks: Which floor? | How many storeys up?
    says: |
      floor {} | we're on level {} | up on {} | storey {}
  is_hazard:
    kind: bool
    aka: unsafe
    about: whether it endangers people
    asks: Is it a hazard? | Could anybody be hurt?
    implies:
      true: someone nearly slipped | there are bare wires | it's dangerous | I can see sparks
      false: nobody's at risk | just annoying | only cosmetic | it's perfectly safe
  day:
    kind: date
    aka: meeting_date
    about: day of the meeting
    asks: Which day? | When is the meeting?
    says: |
      meeting is {} | for {} | we need it on {} | date's {}
  from_time:
    kind: time
    aka: start
    about: when the meeting starts
    asks: From what time? | When do you kick off?
    says: |
      from {} | starts at {} | kicking off {} | we go in at {}
  to_time:
    kind: time
    aka: finish
    about: when the meeting ends
    asks: To what time? | When will you be done?
    says: |
      until {} | ends {} | we'll be out by {} | wrapping up at {}
  headcount:
    kind: number
    range: 2 40
    aka: pax
    about: people attending
    asks: What's the headcount? | How many are coming?
    says: |
      {} people | there'll be {} of us | seats for {} | {} attending
  kit:
    kind: list
    aka: av_needs
    about: equipment wanted in the room
    asks: What kit do you need? | Anything to set up?
    values: projector | whiteboard | flip chart | video link | speakerphone | HDMI cable | lectern | microphones
    says: |
      we need {} in there | set up {} | must have {} | with {} please
