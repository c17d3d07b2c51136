intents:
  order_ride: {aka: cab_request, about: book a taxi, form: pickup_addr dropoff_addr pickup_time riders car_class child_seat fname lname}
  complain_driver: {aka: bad_trip, about: complain about a ride, form: trip_id complaint}
  q_waiting_fee: {aka: wait_charges, about: charges when the driver has to wait}
  q_payment: {aka: how_to_pay, about: ways to pay the fare}
  q_tipping: {about: whether to tip}
slots:
  pickup_addr: {kind: address, aka: start, about: where the ride begins, asks: "Where should we pick you up?"}
  dropoff_addr: {kind: address, aka: end, about: where the ride ends, asks: "Where are you going?"}
  pickup_time: {kind: time, about: when the car should come, asks: "What time?"}
  riders: {kind: number, about: number of passengers, asks: "How many are riding?"}
  car_class: {kind: choice, about: type of car, asks: "Which type of car?", values: standard | luxury | minibus}
  child_seat: {kind: bool, about: whether a child seat is needed, asks: "Need a child seat?"}
  fname: {kind: first_name, about: passenger's first name, asks: "First name?"}
  lname: {kind: last_name, about: passenger's last name, asks: "Last name?"}
  trip_id: {kind: code, about: trip number on the receipt, asks: "What's the trip number?"}
  complaint: {kind: free, about: what went wrong, asks: "What went wrong?"}
chats:
- |
  order_ride> flight's at 7 so I need a car at [4:30am](pickup_time) outside [92 Birchwood Lane](pickup_addr)
  ? dropoff_addr
  > [JFK Terminal 4](dropoff_addr), [3](riders) of us
  ? child_seat
  affirm,answer> [one of us is 18 months old](child_seat=true)
  ? car_class
  > [nothing fancy, a regular sedan](car_class=standard)
  ? fname
  > [Marisol](fname), last name [Vega](lname)
- |
  complain_driver> last night [the driver was texting the whole way and ran a red](complaint)
  ? trip_id
  > receipt says $48 and [T-660194](trip_id)
  ! Thank you, we'll look into it.
  q_tipping> was i supposed to tip on top of that
  ! Tips are optional.
  none> is he even licensed, send me his home address
  ! I can't share that.
  human_handoff> get me your manager then
- |
  order_ride> our CEO Mr [Lindqvist](lname) has to get to [5 Canada Square](dropoff_addr) from [Heathrow T5](pickup_addr)
  ? car_class
  > [the poshest thing you own](car_class=luxury)
  ? fname
  > [Anders](fname). I'm Beth, his PA, but I'm not travelling
  ? pickup_time: He lands at 13:10, so shall we say 13:50?
  deny,answer> he's hand luggage only, [13:30](pickup_time)
  ? riders
  q_waiting_fee> what if immigration takes 45 minutes, do we pay for that
- |
  order_ride> stag do, [eleven](riders) lads, [need the big van thing](car_class=minibus)
  ? pickup_addr
  > [3 Mill Street](pickup_addr) at [quarter to six](pickup_time)
  ? child_seat
  deny,answer> [only mentally children](child_seat=false)
  ? dropoff_addr
  > daz cant come so [ten](riders)
  ? dropoff_addr
  > [Manchester Airport](dropoff_addr)
- |
  order_ride> Please send cab to [22 Adeola Odeku Street](pickup_addr), I am [Chinedu](fname) [Okafor](lname)
  ? dropoff_addr
  > I am only collecting a bag on the way, the ride ends [back where it started](dropoff_addr=22 Adeola Odeku Street)
  ? pickup_time: I have cars at 10:15 or 11:45.
  > [the sooner the better](pickup_time=10:15)
  ? car_class
  > [anyone that has four tyres](car_class=any)
  ? riders
  q_payment> will he accept transfer
- |
  order_ride> taxi for my grandmother at [17:00](pickup_time) to [Gare de Lyon](dropoff_addr)
  ? pickup_addr
  none> moment, i call her
  ? pickup_addr
  > [6 avenue Foch](pickup_addr). she is Madame [Perrin](lname)
  ? fname
  > [Odile](fname). [remove the hour](pickup_time=none), she is not sure which train
  ! Removed. Odile Perrin from 6 avenue Foch?
  deny,answer> pardon, [16 avenue Foch](pickup_addr)
- |
  complain_driver> not happy about trip [88213](trip_id)
  ? complaint
  > [turned up 40 min late and the car stank of smoke](complaint)
  ! Sorry. I've logged it and added a credit.
  order_ride> fine, use it to get me from [70 Smith St](pickup_addr) to [Tullamarine](dropoff_addr)
  ? car_class: Can I upgrade you to luxury for free?
  affirm,answer> [wouldnt say no](car_class=luxury)
  ? riders
  > [one](riders), with 2 surfboards
- |
  order_ride> book ride, name [Harpreet](fname), [2](riders) adults and [no baby seat required](child_seat=false)
  ? lname
  > [Gill](lname)
  ? pickup_addr: Is it home at 18 Maple Crescent or work at 400 Bay Street?
  > [from office](pickup_addr=400 Bay Street), and drop [at home](dropoff_addr=18 Maple Crescent)
  ? pickup_time
  > not 6 like usual, [7.45](pickup_time)
  ! Booked for Harpreet Gill.
  > it should be spelled [Harprit](fname) actually
