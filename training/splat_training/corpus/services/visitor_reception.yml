intents:
  preregister_guest:
    aka: expect_visitor | vis_add
    about: Tell reception that a visitor is coming
    form: guest host visit_date arrival purpose needs_parking
    reply: Your guest is on the list.
    says: |
      I've someone coming in | {guest} is visiting {host} on {visit_date} | expect {guest} at {arrival} | put a name on the door | visitor pass for {visit_date}
      {guest} arrives {arrival}, [she's driving](needs_parking=true) | got a {purpose} visit {visit_date} | let security know about my guest | [a candidate is coming](purpose=interview) to see {host} | outsider joining us, needs a badge
  check_in:
    aka: i_have_arrived | signIn
    about: Visitor announces they are in the lobby
    form: guest host guest_firm
    reply: Take a seat, your host is on the way.
    says: |
      hi I'm here | here to see {host} | {guest} from {guest_firm} | I'm downstairs | {guest} for {host}, bit early
      nobody at the desk, I have an appointment | just arrived from {guest_firm} | tell {host} I'm in the lobby | sign me in | Good morning, {guest} here for my {purpose}
  ask_wifi:
    aka: guest_network
    about: Internet for visitors
    reply: The guest code is on your badge.
    says: |
      wifi? | how do I get online | which network is for guests | no signal in here, got internet? | password for wireless | need to connect my laptop | can visitors use the net
  ask_parcel:
    aka: collect_post
    about: Staff ask about a delivery
    reply: Parcels are held in the post room until five.
    says: |
      anything come for me | amazon says delivered | where do packages end up | did the courier show | expecting a letter | someone signed for my box | post room hours
  courier_dropoff:
    aka: have_delivery
    about: A driver has something to hand over
    reply: Please use the loading bay at the rear.
    says: |
      got a package for you | need a signature | where do I leave these boxes | dhl here | van's outside with a pallet | delivery! | food order for third floor
  ask_step_free:
    aka: accessibility
    about: Access for disabled visitors
    reply: There's a ramp and lifts to every floor.
    says: |
      is there a ramp | my guest uses a wheelchair | can't do stairs | hearing loop? | are guide dogs ok | accessible toilet | on crutches, is there a lift
slots:
  guest:
    kind: person
    aka: visitor_name
    about: the visitor
    asks: Guest's name? | Who is visiting?
    says: |
      visitor is {} | badge for {} | {} is the guest | {} is coming in
  host:
    kind: person
    aka: meeting_with
    about: employee being visited
    asks: Who's the host? | Who is the meeting with?
    says: |
      seeing {} | host is {} | notify {} on arrival | {} will come down
  guest_firm:
    kind: company
    aka: visitor_org
    about: visitor's company
    asks: Which firm? | Who does the visitor work for?
    says: |
      from {} | representing {} | works for {} | company {}
  visit_date:
    kind: date
    aka: day
    about: day of visit
    asks: Visit date? | When are they coming?
    says: |
      coming {} | visit is {} | on {} | due in {}
  arrival:
    kind: time
    aka: eta
    about: arrival time
    asks: Arrival time? | When should we look out for them?
    says: |
      arriving {} | eta {} | gets here at {} | around {}
  purpose:
    kind: choice
    aka: visit_type
    about: reason for the visit
    asks: Purpose of the visit? | What brings them here?
    values:
      meeting: meeting | business meeting
      interview: interview | recruitment
      maintenance: maintenance | repair
    implies:
      meeting: to go over the contract | pitching to our directors
      interview: applying for a job here | hoping to get hired
      maintenance: fixing the lift | servicing the boiler
    says: |
      it's a {} visit | purpose is {} | log as {} | here for {}
  needs_parking:
    kind: bool
    aka: car_space
    about: whether a space is needed
    asks: Need parking? | Are they coming by car?
    implies:
      true: save a space | they're driving up | he has a van | a bay would be good
      false: coming by taxi | they'll walk | no car | getting the bus
  room:
    kind: text
    aka: venue
    about: room for the visit
    asks: Which room? | Where should we take them?
    values: the boardroom | Everest | Room 4B | the atrium | Turing | the top floor lounge | Studio 2 | Maple | the training suite | Orion
    says: |
      take them to {} | we're in {} | room is {} | booked {}
