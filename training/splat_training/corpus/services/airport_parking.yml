intents:
  prebook:
    aka: book_space | newParking
    about: pre-book a space at the airport
    form: entry_date exit_date product reg car_model blue_badge
    reply: Your space is booked.
    says: |
      need somewhere to leave the car while we're away | parking for my holiday | got any spaces | driving to the airport, where can the motor go
      {product} from {entry_date} till {exit_date} | space for a {car_model} on {entry_date} | leaving {reg} with you until {exit_date} | flying {entry_date}, [need a disabled bay](blue_badge=true) | book {product} for {reg} | in {entry_date} out {exit_date}, [someone take the keys at the door](product=valet)
  swap_vehicle:
    aka: amend_reg | changeCar
    about: change the car on a booking
    form: ref reg car_model
    reply: The barrier will recognise the new car.
    says: |
      we're taking the wife's car now | typo in my number plate | different motor to the one I booked | mine's in the garage so ive got a courtesy car
      change {ref} to {reg} | bringing the {car_model} instead | plate should be {reg} | wrong car on {ref} | now a {car_model}, {reg}, booking {ref} | swap the vehicle for {entry_date}
  faq_shuttle:
    aka: bus_times
    about: getting from the car park to the terminal
    reply: Free buses run every ten minutes.
    says: |
      how do we get to departures from there | how often's the bus | is it walkable with cases | shuttle run at 4am? | where's the pick up stop | is the transfer free | how long to the terminal
  faq_overstay:
    aka: late_return_fee
    about: what happens if you come back late
    reply: Extra days are charged at the exit.
    says: |
      what if our plane's delayed | will I get fined for an extra night | stuck abroad and my booking's run out | overstay charge? | would you tow it if im late | is there a grace period | might be back later than I said
  faq_security:
    aka: is_it_safe
    about: how cars are protected
    reply: The site is fenced and patrolled all day.
    says: |
      will it get nicked | got cctv? | anyone on site overnight | is it fenced in | worried about break ins | how safe is my car | do guards patrol
  barrier_stuck:
    aka: cant_exit
    about: the barrier will not lift
    reply: Press the help button and we'll raise it.
    says: |
      the arm wont go up | trapped at the exit | camera isn't reading my plate | queue behind me and gate's shut | let me out!! | machine spat my ticket back | barrier broken
slots:
  entry_date:
    kind: date
    aka: in_dt
    about: day the car is left
    asks: Entry date? | When are you dropping it off?
    says: |
      dropping it {} | we fly out {} | from {} | driving in {}
  exit_date:
    kind: date
    aka: out_dt
    about: day the car is collected
    asks: Exit date? | When are you back?
    says: |
      back {} | collecting {} | we land home {} | until {}
  product:
    kind: choice
    aka: car_park
    about: type of parking
    asks: Which product? | Long stay, short stay or valet?
    values:
      long_stay: long stay | park and ride
      short_stay: short stay | multi-storey
      valet: valet | meet and greet
    implies:
      long_stay: happy to get the bus in | the cheap far away one
      short_stay: I'll park it myself next to the terminal | want to walk straight across
      valet: have a driver park it | I'd rather hand the keys over
    says: |
      {} please | the {} option | we usually use {} | go for {}
  reg:
    kind: code
    aka: vrm
    about: number plate
    asks: What's the reg? | What's on the number plate?
    values: A?%% ??? | L?%%???
    says: |
      reg is {} | plate {} | registration {} | the car's registered as {}
  car_model:
    kind: text
    aka: vehicle
    about: make and model
    asks: Make and model? | What do you drive?
    values: Ford Focus | Corsa | Kia Sportage | VW Golf | Qashqai | Mini Cooper | Tesla Model 3 | Skoda Octavia | Fiat 500 | Range Rover | Yaris
    says: |
      it's a {} | I drive a {} | coming in the {} | car is a {}
  blue_badge:
    kind: bool
    aka: accessible_bay
    about: whether an accessible bay is needed
    asks: Do you hold a Blue Badge? | Need an accessible bay?
    implies:
      true: I have a blue badge | need room to get a wheelchair out | mum can't walk far | disabled space please
      false: any normal bay is fine | no mobility problems | we haven't got a badge | we're all fine on our feet
  ref:
    kind: code
    aka: booking_ref
    about: booking reference
    asks: Your reference? | What code did we send you?
    values: PK%%%%% | AP-%%%-??
    says: |
      ref {} | booking is {} | confirmation says {} | order {}
