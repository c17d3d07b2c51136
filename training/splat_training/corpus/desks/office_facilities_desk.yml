intents:
  desk.reserve:
    aka: book_hot_seat
    about: booking a desk for a day
    says: |
      reserve a desk for tomorrow | coming in Thursday and need somewhere to sit | a desk near the meeting rooms on tues pls | 4B-12 all day friday
  desk.release:
    aka: give_up_hot_seat
    about: cancelling a desk booking
    says: |
      release my desk | Staying home after all, someone else can have my spot by the window. | I reserved 3A-07 but won't use it | cancel weds seat
  desk.taken_by_someone:
    aka: hot_seat_occupied
    about: someone is sitting at a booked desk
    says: |
      someone has taken my desk | there's a bloke in my seat and he says he's not moving | Reserved 2C-04 and found a stranger's laptop and coat on it | my spot's occupied
  desk.request_standing:
    aka: sit_stand_workstation
    about: asking for a height adjustable desk
    says: |
      Can I get a standing desk? | physio says I shouldn't work sitting down all day | chair's fine, I want a table that goes up and down | varidesk request
  chair.broken:
    aka: seat_repair
    about: a damaged chair
    says: |
      my chair is broken | I slowly sink to the floor every time I sit down | wheel came off the chair at desk 14 | Aeron armrest snapped
  meeting_room.reserve:
    aka: book_conference_space
    about: booking a meeting room
    says: |
      book a meeting room at 2 | eight of us need somewhere private for an hour | Got visitors Monday, can I have the boardroom 10-12? | grab Everest for 3pm
  meeting_room.extend:
    aka: keep_conference_space_longer
    about: lengthening a room booking
    says: |
      extend my room booking | we're overrunning, can we stay in here another half hour | reserved till 3, make it 4 | 15 more mins in Kilimanjaro
  meeting_room.capacity:
    aka: conference_space_size
    about: how many a room holds
    says: |
      what's the capacity of room 5 | Would twenty people fit in the Orchard? | how many chairs does the boardroom have | biggest room seats how many
  meeting_room.screen_fault:
    aka: conference_display_down
    about: the room display is not working
    says: |
      meeting room screen isn't working | plugged in the HDMI, it says no signal and the clients are waiting | projector in the room I reserved is broken | TV in Fuji dead
  meeting_room.catering:
    aka: order_conference_refreshments
    about: food and drink for a meeting
    reply: Order refreshments two days ahead.
    says: |
      order catering for my meeting | workshop runs through lunch and twelve people will need feeding | coffee and pastries for our visitors at 9 | 6 veggie wraps to the boardroom
  badge.lost:
    aka: missing_entry_pass
    about: a pass cannot be found
    says: |
      I've lost my badge | lanyard fell off somewhere on the train and it's gone | had my pass in the parking lot, can't find it anywhere since | ID stolen with my bag
  badge.left_at_home:
    aka: day_pass_forgot_id
    about: a one day pass for staff who forgot theirs
    says: |
      left my badge at home | It's in my other coat. How do I get in today? | not lost, it's on my kitchen table | forgot pass, need a temp one
  badge.not_working:
    aka: entry_pass_rejected
    about: a pass no longer opens anything
    says: |
      badge not working | turnstile flashes red whenever I tap | My pass gave me access yesterday and now every reader ignores it | fob's dead
  badge.add_area_access:
    aka: extra_door_permissions
    about: permission for further areas
    says: |
      add the 6th floor to my badge | I've joined infra so will need to get into the server room | pass is working fine, just want the archive on it too | loading bay access pls
  visitor.register:
    aka: announce_guest
    about: telling reception about a guest
    says: |
      register a visitor | Ms Okafor from Deloitte is coming to see me at 11, let the front know | my guest will need a badge tomorrow | 2 candidates arriving weds
  visitor.wifi:
    aka: guest_internet_code
    about: internet for guests
    reply: Guests can join the Lobby network.
    says: |
      what's the visitor wifi | the auditor needs to get online | She's registered already, just needs the network password | guest internet code
  parking.apply_permit:
    aka: get_staff_car_space
    about: applying for staff parking
    says: |
      apply for a parking permit | I'm going to start driving in and need somewhere to leave the car | don't mind the cost, put me down for a space | join garage waitlist
  parking.cost:
    aka: staff_car_space_price
    about: the price of staff parking
    reply: Spaces are 30 a month.
    says: |
      how much is parking | do they charge you to leave a car here all day | monthly price of a permit? | is the basement garage free
  parking.change_vehicle:
    aka: update_number_plate
    about: changing the car on a permit
    says: |
      change the vehicle on my parking record | sold the Golf, I'm in a Kia now | put my new plate on the permit | reg is now LK21 XPD
  temperature.too_cold:
    aka: office_freezing
    about: the office needs warming
    says: |
      It's too cold in here | we're all typing in coats and gloves | radiators aren't even hot, can you turn them up | 15C on level 2 brrr
  temperature.too_hot:
    aka: office_overheating
    about: the office needs cooling
    says: |
      too hot on the third floor | Sweating through my shirt and it's only 9am | no cold air from the vents, we're melting | sauna in accounts
  report.water_leak:
    aka: dripping_pipe
    about: water escaping in the building
    says: |
      reporting a water leak | ceiling tile is brown and dripping onto the printer | pipe outside the toilets is spraying | rain coming in through the skylight
  report.blocked_toilet:
    aka: restroom_clogged
    about: a toilet will not clear
    says: |
      toilet's blocked | second cubicle in the gents won't flush away | water rises to the rim in the ladies loo and stays there | restroom 2F clogged
  report.light_out:
    aka: bulb_replacement
    about: failed or flickering lighting
    says: |
      a light is out | stairwell B is pitch black | The tube above my desk keeps flickering | bulb gone in kitchen
  report.pests:
    aka: vermin_sighting
    about: mice or insects in the building
    says: |
      we have a pest problem | something chewed through my cereal box and left droppings | ants all over the lockers | MOUSE
  locker.request:
    aka: get_personal_storage
    about: getting a locker
    says: |
      Can I have a locker? | sick of lugging my things home, is there anywhere secure to keep them overnight | any lockers free near my desk | personal cubby for new starter
  locker.forgot_code:
    aka: storage_combination_reset
    about: cannot remember the locker combination
    says: |
      forgot my locker code | my laptop's shut inside number 88 and the four digits have gone clean out of my head | lost the note with my combination | reset locker pin
  building.opening_hours:
    aka: when_office_unlocked
    about: when the building is open
    says: |
      what are the building's hours | Would anyone have unlocked if I turned up at 6am? | how late can I stay at my desk | open saturdays?
unsupported: |
  my payslip is wrong | install photoshop for me | good pubs near the office | who is the CFO | next train to Reading | can I bring my dog
