intents:
  reserve_room:
    aka: new_reservation | bookStay
    about: Reserve a room at the hotel
    form: check_in check_out room_type guests guest_name breakfast
    reply: Your room is reserved.
    says: |
      need somewhere to sleep | got any beds left | I'd like to stay with you | room pls
      a {room_type} from {check_in} to {check_out} | {guests} of us arriving {check_in} | can you put {guest_name} up until {check_out}
      any {room_type} free {check_in}? [with breakfast](breakfast=true) | somewhere for {guests} people, [we'll eat out in the morning](breakfast=false) | in town {check_in}, [its just me](room_type=single)
  cancel_stay:
    aka: cxl_res | dropBooking
    about: Cancel an existing reservation
    form: conf_no guest_name reason
    reply: The reservation is cancelled.
    says: |
      we aren't coming after all | trip's off | give my room to someone else | cancel please
      scrap {conf_no} | {guest_name} won't be needing the room | call off {conf_no} under {guest_name} | can't make it {check_in}, release the room | booking {conf_no} was a mistake | drop the {room_type} I booked for {check_in}
  faq_late_checkout:
    aka: ask_departure_time
    about: Asks how late the room can be kept on the last day
    reply: Check-out is at 11, or 2 pm for a small fee.
    says: |
      when do we have to be out | can I keep the room till the afternoon | late checkout? | want a lie in on our last day | what time do you need the key back | is leaving at one ok | do u charge if we overstay an hour
  faq_bag_drop:
    aka: ask_luggage
    about: Asks about leaving bags at reception
    reply: Reception will hold bags for free.
    says: |
      can we dump our cases with you | don't fancy dragging bags round all day | is there a luggage room | we land early, where does our stuff go | will reception mind a rucksack | bag storage | could you hold my suitcase until my flight
  noise_complaint:
    aka: tooLoud
    about: Guest is disturbed by noise
    reply: Sorry, the duty manager is on the way.
    says: |
      next door are having a party | cant sleep for the banging | someone's shouting in the corridor | the lift rattles all night | music is coming through the wall | It is far too noisy up here. | who is drilling at this hour
  faq_wifi:
    aka: internet_help
    about: Asks how to get online
    reply: Join HotelGuest and enter your room number.
    says: |
      wifi password | how do i get online | which network is yours | is internet free | laptop wants a login | I need a connection for a video call | got broadband in the rooms?
slots:
  check_in:
    kind: date
    aka: arrival | from_dt
    about: first night of the stay
    asks: What is your check-in date? | When do you arrive?
    says: |
      arriving {} | we get in {} | first night is {} | checking in {}
  check_out:
    kind: date
    aka: departure | to_dt
    about: day the guest leaves
    asks: And the check-out date? | When are you leaving?
    says: |
      leaving {} | we head home {} | staying until {} | checking out {}
  room_type:
    kind: choice
    aka: roomCat
    about: kind of room
    asks: Which room type? | Single, double or family?
    values:
      single: single | single room
      double: double | king room | queen room
      family: family room | quad
    implies:
      single: one small bed will do | I'm on my own
      double: one big bed for the two of us | me and the wife sharing
      family: we need the kids in with us | bunks for the children too
    says: |
      make it a {} | we'd like a {} | a {} if you have one | I prefer the {}
  guests:
    kind: number
    range: 1 6
    aka: pax
    about: number of people staying
    asks: How many guests? | How big is your party?
    says: |
      {} of us | for {} people | {} guests | party of {}
  guest_name:
    kind: person
    aka: lead_guest
    about: name on the reservation
    asks: What is the guest's name? | Who is staying?
    says: |
      under {} | the guest is {} | name's {} | {} is the one staying
  breakfast:
    kind: bool
    aka: incl_bfast
    about: whether breakfast is included
    asks: Add breakfast? | Will you eat with us in the morning?
    implies:
      true: include breakfast | we'll want a fry up | I need feeding before I go out | put us down for the morning buffet
      false: room only | I never eat before noon | we'll find a cafe | skip breakfast
  conf_no:
    kind: code
    aka: res_id
    about: confirmation number
    asks: What's the confirmation number? | Which code is on our email?
    values: H%%%%%% | RS-??%%%
    says: |
      confirmation {} | my ref is {} | the email says {} | booking no {}
  reason:
    kind: text
    aka: cxl_why
    about: why the stay is cancelled
    asks: What's the reason? | May I ask why?
    values: illness | a cancelled flight | work | a funeral | bad weather | visa delays | childcare | a postponed conference | money trouble | jury duty | exams
    says: |
      because of {} | it's down to {} | the reason is {} | {} got in the way
