intents:
  report_lift_fault:
    aka: breakdown_call | elevatorDown
    about: Log a lift that is faulty or out of service
    form: building unit_id lift_kind stuck_floor total_floors trapped caller_tel
    reply: An engineer has been paged.
    says: |
      lift's out again | elevator doors keep opening and shutting | been taking the stairs all day, button does nothing | it juddered and stopped
      lift {unit_id} at {building} is dead | {lift_kind} lift stuck on floor {stuck_floor}, [someone's inside](trapped=true)
      concierge at {building} here, lift down, ring {caller_tel} | we've {total_floors} storeys and the only lift is sat at {stuck_floor}
      {unit_id} not moving, [it's empty](trapped=false), my number {caller_tel} | [the one we move pallets in](lift_kind=goods) has failed at {building}
      {building}, {lift_kind} lift, halted at level {stuck_floor} of {total_floors} | [I can hear shouting from it](trapped=true)!! {building}
      Please attend {unit_id}, a {lift_kind} unit, not levelling. Contact {caller_tel} | residents fuming, {total_floors} floors no lift, {building}
  book_inspection:
    aka: loler_exam | statutoryCheck
    about: Arrange the periodic safety examination
    form: unit_id building exam_date
    reply: The examination is booked.
    says: |
      LOLER is due | need the six monthly inspection | our lift certificate is about to lapse | auditor wants a fresh examination
      inspect {unit_id} on {exam_date} | thorough exam for {building} | {exam_date} for the statutory check? | recertify {unit_id} at {building} | book {building} its safety exam {exam_date}
  faq_force_doors:
    aka: self_release
    about: Whether staff may open the doors themselves
    reply: Never force the doors. Wait for the engineer.
    says: |
      can we prise the doors | is the caretaker allowed to use the drop key | ok to hand wind it ourselves | should people climb out | can I crowbar it | may staff do a release | is there a roof hatch to use
  faq_fire_use:
    aka: lift_in_fire
    about: Using lifts in a fire
    reply: Use stairs unless it is a marked evacuation lift.
    says: |
      can lifts be used in a fire | what does it do when the fire bell goes | what's an evacuation lift | why does it return to ground in drills | wheelchair users in a fire? | firefighter switch purpose | safe with smoke about?
  faq_load:
    aka: weight_limit
    about: Weight limits
    reply: The limit is on the plate inside the car.
    says: |
      what's the weight limit | how many people can it take | would it carry a safe | max load | what happens if overloaded | where's capacity shown | is 600kg too much
  faq_contract:
    aka: maintenance_plans
    about: Maintenance contract options
    reply: We offer basic and comprehensive plans.
    says: |
      what contracts do you offer | maintenance plan prices | can we switch to you from Otis | are callouts included in the plan | minimum term? | basic vs comprehensive | do agreements cover parts
slots:
  building:
    kind: text
    aka: site_name
    about: name of the building
    asks: Which building? | Site name? | Where are you calling from?
    values: Marlowe House | Quay Tower | St Anne's Court | the Exchange | Riverside Plaza | Block C | Elm Lodge | Victoria Mill | the Grand Hotel | Northgate Centre | Kestrel Point | Albion Works
    says: |
      at {} | building is {} | site {} | we're in {} | calling from {}
  unit_id:
    kind: code
    aka: lift_no
    about: lift identifier
    asks: Unit ID? | Lift number? | What's on our sticker by the buttons?
    values: L%%%%% | ??-%%%%
    says: |
      unit {} | lift number {} | sticker says {} | ID {} | asset {}
  lift_kind:
    kind: choice
    aka: equipment_class
    about: type of lift
    asks: What kind of lift? | Passenger, goods or platform? | What does it carry?
    values:
      passenger: passenger | public | residents'
      goods: goods | freight | cargo
      platform: platform | wheelchair | disabled access
    implies:
      passenger: the one everybody rides | busiest one, in the lobby | mirrored one that takes eight people
      goods: we move pallets in it | biggest one, by the loading dock | stock only
      platform: slowest one, you hold the button | open one beside the steps | only rises a metre
    says: |
      the {} lift | it's a {} one | {} type | our {} elevator | a {} unit
  stuck_floor:
    kind: number
    range: 1 12
    aka: car_position
    about: floor where it stopped
    asks: Which floor is it stuck on? | Where has it stopped? | What does the indicator show?
    says: |
      stuck on {} | stopped at floor {} | indicator shows {} | sat at level {} | jammed near floor {}
  total_floors:
    kind: number
    range: 12 40
    aka: storeys
    about: floors in the building
    asks: Total floors? | How many storeys? | How tall is the building?
    says: |
      {} storeys | building has {} floors | it serves {} levels | a {} floor block | goes up to {}
  trapped:
    kind: bool
    aka: entrapment
    about: whether anyone is inside
    asks: Is anyone trapped? | Is this an entrapment? | Are there people in it?
    implies:
      true: someone's inside | I can hear shouting from it | I'm in it right now | a porter can't get out | they keep pressing the bell in there
      false: it's empty | everyone got out | nobody inside | camera shows a vacant car | doors are open and no one's in it
  caller_tel:
    kind: phone
    aka: callback
    about: caller's number
    asks: Your telephone number? | Callback number? | How does the engineer reach you?
    says: |
      ring {} | my number {} | desk line is {} | contact {} | call back on {}
  exam_date:
    kind: date
    aka: inspection_dt
    about: day of the examination
    asks: Exam date? | Which day? | When can it be out of use?
    says: |
      inspect on {} | {} is quiet | do it {} | exam {} | come {}
