intents:
  book_seat:
    aka: bus_ticket | resv
    about: Passenger books a bus seat
    form: source destination doj berth ladies_seat
    reply: Seat confirmed. Ticket is sent by SMS.
    says: |
      need bus ticket | any night bus available | going native, book one seat | seats are there?
      {source} to {destination} {doj} | {berth} for {destination} | bus from {source} on {doj} | {destination} {doj}, [want to lie flat](berth=sleeper) | one {berth} to {destination}, [next to a woman only](ladies_seat=true) | have to attend function in {destination}, book pls
  change_boarding:
    aka: modify_bp | pickupChange
    about: Passenger wants to board at another stop
    form: ticket_no boarding_point
    reply: The conductor has been informed.
    says: |
      I will get in from another stop | that pickup is too far for me | selected wrong point | can bus take me on the way
      pick me at {boarding_point} instead | {ticket_no} change to {boarding_point} | {boarding_point} is nearer for me | different stop for {ticket_no} | for {doj} I'll board at {boarding_point} | shift my pickup on the {destination} bus
  live_location:
    aka: where_is_bus | trackBus
    about: Passenger asks where the bus is
    form: ticket_no
    reply: Live tracking link is sent.
    says: |
      bus not come yet | how much more time | did I miss it | standing since half hour
      track {ticket_no} | has it left {source} | waiting at {boarding_point}, where is he | when will it reach {destination} | {ticket_no} running late? | crossed {boarding_point} or not
  faq_rest_stops:
    aka: halts
    about: Breaks during the journey
    reply: The bus halts every three hours.
    says: |
      will it stop for dinner | washroom break is there? | how many halts | toilet inside or not | time for tea anywhere? | non stop or what | how long at the dhaba
  faq_luggage:
    aka: baggage_limit
    about: Luggage allowance
    reply: Two bags up to 20 kg are free.
    says: |
      how many bags allowed | can I carry a TV | rice sack extra charge? | dickey space is there | weight limit | shifting hostel, lot of stuff | big trolley will fit?
  rash_driving:
    aka: safety_complaint
    about: The driver is unsafe
    reply: Our control room is contacting the crew.
    says: |
      he is going too fast | driver is dozing off | overtaking on blind curves | we are all scared | watching videos while driving | nearly hit a lorry | I think he is drunk
slots:
  source:
    kind: city
    aka: from_stn
    about: Starting city
    asks: Source city? | From where?
    says: |
      from {} | starting at {} | leaving {} | I am in {} now
  destination:
    kind: city
    aka: to_stn
    about: Ending city
    asks: Destination? | Going where?
    says: |
      to {} | up to {} | getting down at {} | going {}
  doj:
    kind: date
    aka: journey_date
    about: Date of journey
    asks: Date of journey? | When are you going?
    says: |
      on {} | journey {} | travelling {} | ticket for {}
  berth:
    kind: choice
    aka: seat_type
    about: Type of seat
    asks: Which berth type? | Seater, semi or sleeper?
    values:
      seater: seater | ordinary seat
      semi: semi sleeper | pushback
      sleeper: sleeper | full berth
    implies:
      seater: sitting upright is okay | plain chair is enough
      semi: one that reclines | should lean back with leg rest
      sleeper: need a proper bed | want to stretch out fully
    says: |
      {} please | I want {} | book {} | {} if available
  ladies_seat:
    kind: bool
    aka: women_quota
    about: Whether a women-only seat is wanted
    asks: Ladies seat? | Should the neighbour be a woman?
    implies:
      true: no gents beside me | ladies quota please | my daughter is alone so keep her with women | female co-passenger only
      false: anybody can sit next to me | general seat | I am male | no such preference
  boarding_point:
    kind: text
    aka: bp
    about: Where the passenger gets on
    asks: Boarding point? | Where will you get in?
    values: Silk Board | Majestic | Koyambedu | Dadar TT | Ameerpet | Kashmere Gate | Wakad bridge | Hebbal | the toll plaza | Vashi
    says: |
      boarding at {} | I will get in at {} | my stop is {} | waiting near {}
  ticket_no:
    kind: code
    aka: tin
    about: Ticket number
    asks: Ticket number? | What is in the SMS?
    values: TS%%%%%%% | B%?%?%%
    says: |
      ticket {} | pnr is {} | booking {} | message shows {}
