intents:
  quote_move:
    aka: new_move | getQuote
    about: Price up a house move
    form: from_city to_city move_day bedrooms packing bulky stairs
    reply: We'll flick a quote through shortly.
    says: |
      we've sold up and need a truck | after a removalist | gotta get a whole house of gear interstate
      {from_city} to {to_city} on {move_day} | how much to shift a {bedrooms} bedder to {to_city} | leaving {from_city}, got {bulky} to take
      moving {move_day}, [want you to box the lot](packing=full) | Quote for {bedrooms} bedrooms going to {to_city} from {from_city} thanks | need movers, [third floor walk-up](stairs=true) | settlement's coming up, need some muscle
  cancel_move:
    aka: call_off | cancelBooking
    about: Cancel a booked move
    form: booking_id surname_on_job
    reply: No worries, that's cancelled.
    says: |
      sale fell through so we're staying put | cancel the truck | mates are helping so dont need you now
      scrap {booking_id} | call off the move for {surname_on_job} | not going ahead with {booking_id}, name's {surname_on_job}
      don't send the crew {move_day} | we aren't going to {to_city} after all | pull the pin on it | Please withdraw booking {booking_id}
  damaged_goods:
    aka: report_damage
    about: Something was broken in the move
    reply: Sorry. Send us photos and we'll arrange a repair.
    says: |
      telly's cracked | your blokes gouged the wall | table arrived with three legs | Half the plates are in pieces | big rip in the lounge | they dropped the fridge | mirror didnt survive
  missing_box:
    aka: lost_item
    about: Something did not arrive
    reply: We'll search the truck and depot.
    says: |
      we're a carton short | counted 41, should be 43 | is my lamp still on the truck | Can't find the bed slats anywhere | kitchen stuff never came off | did something get left at the depot | one box has vanished
  faq_wont_carry:
    aka: prohibited_items
    about: What we can't take
    reply: No fuel, gas bottles, paint or animals.
    says: |
      can the bbq gas bottle go on | do you take pot plants | anything you won't load? | is paint ok | Mower's got petrol in it, drama? | can the fish travel with you | banned items list
  faq_boxes:
    aka: buy_cartons
    about: Getting packing materials
    reply: We sell and hire cartons, delivered free.
    says: |
      do you sell boxes | where do i get bubble wrap | can I hire crates | Are cartons included? | need tape and butchers paper | port-a-robes available? | do you buy back empties
slots:
  from_city:
    kind: city
    aka: origin
    about: town being left
    asks: Which city are you moving from? | Where do we load?
    says: |
      from {} | we're leaving {} | pickup's in {} | currently living in {}
  to_city:
    kind: city
    aka: dest
    about: town being moved to
    asks: Which city are you moving to? | Where do we unload?
    says: |
      going to {} | new place is in {} | drop off in {} | headed for {}
  move_day:
    kind: date
    aka: uplift_date
    about: day of the move
    asks: What's moving day? | When do you need the truck?
    says: |
      we move {} | truck for {} | have to be out {} | load up {}
  bedrooms:
    kind: number
    range: 1 6
    aka: beds
    about: size of the home in bedrooms
    asks: How many bedrooms? | How big's the place?
    says: |
      {} bedrooms | it's a {} bedder | a {} bed house | {} bedrooms' worth of gear
  packing:
    kind: choice
    aka: pack_level
    about: how much packing the crew does
    asks: What packing service? | Who's boxing things up?
    values:
      full: full | complete
      fragile: fragile-only | breakables-only
      self: DIY | self
    implies:
      full: I don't want to lift a finger | you box the lot
      fragile: just wrap the glassware | only do the china and mirrors
      self: it'll all be boxed when you arrive | we'll do our own cartons
    says: |
      {} packing | go the {} pack | we'd like the {} option | put down {} for packing
  bulky:
    kind: list
    aka: large_items
    about: heavy or awkward items
    asks: Any bulky items? | Anything heavy we should know about?
    values: piano | pool table | gun safe | trampoline | double fridge | marble table | spa | kayak | king bed
    says: |
      there's the {} | heavy stuff is {} | also taking the {} | allow for the {}
  stairs:
    kind: bool
    aka: has_stairs
    about: whether the crew must use stairs
    asks: Any stairs? | Will the crew have to climb?
    implies:
      true: two flights up | top floor and no lift | steep steps to the door | bedrooms are upstairs
      false: all on one level | no stairs | ground floor, roll straight in | single storey on a flat block
  booking_id:
    kind: code
    aka: ref
    about: move booking number
    asks: Booking ID? | What number's on the confirmation?
    values: MV-%%%%% | ??%%%%
    says: |
      booking {} | ref's {} | confirmation says {} | job number {}
  surname_on_job:
    kind: person
    aka: booked_by
    about: person who booked
    asks: What name's on the job? | Who booked it?
    says: |
      under {} | {} booked it | name's {} | I'm {}
