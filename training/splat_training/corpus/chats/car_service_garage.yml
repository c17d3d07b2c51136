intents:
  book_service: {aka: workshopBooking, about: book a car in for work, form: car_model jobs drop_time ready_time courtesy_car fuel}
  describe_fault: {aka: somethingWrong, about: get advice on a problem with the car, form: symptom car_model mileage}
  faq_warranty: {aka: guaranteeInfo, about: how long repairs are guaranteed}
  faq_labour_rate: {aka: hourlyCost, about: hourly labour charge}
  faq_own_parts: {about: whether customers may supply parts}
slots:
  car_model: {kind: text, aka: vehicle, about: make and model, asks: "What car is it?"}
  jobs: {kind: list, aka: work_items, about: work to be done, asks: "What needs doing?"}
  drop_time: {kind: time, about: when the car is brought in, asks: "What time will you bring it?"}
  ready_time: {kind: time, aka: needed_by, about: when the car must be ready, asks: "When do you need it back?"}
  courtesy_car: {kind: bool, aka: loaner, about: whether a loan car is needed, asks: "Need a courtesy car?"}
  fuel: {kind: choice, about: what the car runs on, asks: "What does it run on?", values: petrol | diesel | hybrid | electric}
  symptom: {kind: free, about: what the car is doing wrong, asks: "What is it doing?"}
  mileage: {kind: number, aka: odometer, about: distance on the clock, asks: "What's the mileage?"}
chats:
- |
  book_service> my [Skoda Fabia](car_model) is overdue an [oil change](jobs) and the [MOT](jobs) runs out soon
  ? drop_time
  > [8.15](drop_time) after the school run, and i need it again by [3](ready_time)
  ? courtesy_car
  deny,answer> [i work round the corner](courtesy_car=false)
  ? fuel
  > [unleaded](fuel=petrol). stick [new wipers](jobs) on as well
  ! Added.
  faq_labour_rate> are you still 55 an hour
- |
  describe_fault> so [theres a grinding noise whenever I turn left](symptom) in my [Honda Civic](car_model)
  ? mileage
  > bought it at 60k, its at [112,000](mileage) now
  ! That sounds like a wheel bearing.
  book_service> ok get me in for a [bearing replacement](jobs)
  ? drop_time: We have 7:30, 10:00 or 1:30.
  > [the afternoon one](drop_time=1:30)
  ? courtesy_car
  affirm,answer> [no other way to get to my shift](courtesy_car=true)
- |
  book_service> need [brake pads](jobs), [wheel alignment](jobs) and [AC regas](jobs) done
  ? car_model
  faq_own_parts> i already purchased Bosch pads, will you fit those
  ? car_model: Yes we will. Which car?
  > [Maruti Swift](car_model), the [diesel](fuel=diesel) variant
  ? ready_time
  > [5 pm](ready_time). skip [the AC thing](jobs-=AC regas), winter is coming anyway
  ? drop_time
  > [whenever suits your mechanic](drop_time=any)
- |
  book_service> got to have the [Nissan Leaf](car_model) back by [midday](ready_time), can drop it at [seven](drop_time)
  ? jobs
  > just a [tyre rotation](jobs), brakes were done in March
  ? fuel
  > [it hasnt even got a tank, all battery](fuel=electric)
  ! In at seven, ready by midday. OK?
  deny,answer> i wont be up, ill come in at [half eight](drop_time)
  ! Changed.
  none> know anyone who wants to buy a roof rack
- |
  describe_fault> my bakkie is acting funny
  ? symptom
  > [white smoke on cold mornings and it loses power uphill](symptom)
  ? car_model
  > [Toyota Hilux](car_model), [240000](mileage) on the clock
  ! It could be the injectors.
  faq_warranty> if you fix it and it comes back in 6 months then what
  ! Repairs are covered for a year.
  > misread the dash by the way, [270000](mileage)
- |
  book_service> [annual service](jobs) for a [Prius](car_model) please
  ? jobs: Shall I add a cabin filter too?
  deny> rather not, did that myself
  ? fuel
  > [half petrol half battery](fuel=hybrid)
  ? ready_time: Would 4:45 be early enough to have it back?
  affirm,answer> [yeah works for me](ready_time=4:45), and [I'd need a loan car til then](courtesy_car=true)
  ! Noted.
  > my husband's home that day it turns out so [no loaner](courtesy_car=false)
- |
  book_service> can u do a [timing belt](jobs) and [coolant flush](jobs) on a [Ford Focus](car_model)
  ? drop_time
  > [9am](drop_time)
  ? ready_time
  > sorry its the [Ford Kuga](car_model), the focus is my sons
  ? ready_time
  > and [ignore those jobs](jobs=none), they were for his too
  ? jobs
  > only a [headlight bulb](jobs) lol
- |
  greet> hiya anyone there
  ! Hello, what can we do for you?
  book_service> hit a nail, want a [puncture repair](jobs), will come at [11:20](drop_time) and need it by [2pm](ready_time)
  ? car_model
  none> wait i look at the papers
  ? car_model
  > [Dacia Duster](car_model)
  ? courtesy_car
  > my meeting is cancelled so [delete the deadline](ready_time=none)
  ? courtesy_car
  deny,answer> [i will sit in your waiting room](courtesy_car=false)
