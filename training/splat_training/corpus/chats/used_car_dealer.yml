intents:
  findCar: {aka: search_stock, about: look for a used car to buy, form: bodyStyle budget automatic mustHaves}
  bookTestDrive: {aka: try_car, about: arrange a test drive, form: model visitDay firstName lastName}
  sellMyCar: {aka: trade_in, about: sell a car to the dealer, form: ownCar askingPrice}
  faqHistory: {aka: accident_check, about: how a car's past is checked}
  faqReturns: {about: giving a car back after purchase}
  faqDelivery: {about: home delivery of cars}
slots:
  bodyStyle: {kind: choice, about: shape of car wanted, asks: "What kind of car?", values: hatchback | SUV | pickup | convertible}
  budget: {kind: money, aka: maxSpend, about: most the customer will pay, asks: "What's your budget?"}
  askingPrice: {kind: money, about: what the customer wants for their own car, asks: "How much do you want for it?"}
  automatic: {kind: bool, about: whether it must be automatic, asks: "Does it have to be automatic?"}
  mustHaves: {kind: list, aka: features, about: features required, asks: "Any must-have features?"}
  model: {kind: text, about: car to test drive, asks: "Which car do you want to try?"}
  ownCar: {kind: text, aka: tradeVehicle, about: car the customer is selling, asks: "What are you selling?"}
  visitDay: {kind: date, about: day of the test drive, asks: "Which day?"}
  firstName: {kind: first_name, about: customer's first name, asks: "What's your first name?"}
  lastName: {kind: last_name, about: customer's last name, asks: "And your last name?"}
chats:
- |
  findCar> started a landscaping business and need [something with a bed for hauling mulch](bodyStyle=pickup), tops [$18,000](budget)
  ? automatic
  affirm,answer> [never learned stick](automatic=true)
  ? mustHaves
  > [tow hitch](mustHaves), [backup camera](mustHaves). dont care about leather
  ! I have a Ford Ranger at $17,200 and a Tacoma at $17,900.
  bookTestDrive> can i drive [the cheaper one](model=Ford Ranger) [saturday](visitDay)
  ? firstName
  > [DeShawn](firstName) [Pruitt](lastName)
- |
  sellMyCar> emigrating next month so my [Vauxhall Corsa](ownCar) has to go
  ? askingPrice
  > paid £9k for it, hoping for [£5,500](askingPrice)
  ? askingPrice: We'd likely offer £4,800. Shall I put that?
  deny,answer> meet me at [£5,100](askingPrice)
  ! I'll pass that on.
  > i should say its the van version, [Corsavan](ownCar)
  ! Noted.
  none> do you buy private number plates too
- |
  findCar> show me what I can get for [8 lakh](budget)
  ? bodyStyle
  > [high ground clearance, seven seater 4x4 type](bodyStyle=SUV)
  ? automatic
  deny,answer> [manual also I can manage](automatic=false)
  ? mustHaves
  > [sunroof](mustHaves) and [six airbags](mustHaves)
  ! Nothing matches.
  > ok sacrifice the [sunroof](mustHaves-) and go till [9.5 lakh](budget)
- |
  bookTestDrive> saw the [Mazda MX-5](model) in your window, im [Siobhan](firstName), can i have a go
  ? visitDay: It's free on Tuesday or Friday.
  > [end of the week is better](visitDay=Friday)
  ? lastName
  faqHistory> has it ever been in a crash, 3 owners seems a lot
  ? lastName: Its record is clean. Your last name?
  > [Keane](lastName)
  ! Siobhan Keane on Friday. Right?
  deny,answer> its still [Brennan](lastName) on my licence come to think of it
- |
  sellMyCar> want [R90000](askingPrice) for my [Polo Vivo](ownCar)
  ! We can value it this week.
  findCar> then i need a replacement, [small five door for town](bodyStyle=hatchback)
  ? budget
  > [exactly what i'm asking for mine](budget=R90000)
  ? mustHaves
  > [bluetooth](mustHaves)
  ? automatic
  > on second thoughts i can spend [R120000](budget) and i'd take [R85000](askingPrice) for the old one
- |
  findCar> turning 50, having a crisis, want [the top down and wind in whats left of my hair](bodyStyle=convertible)
  ? budget
  > [sky's the limit](budget=any)
  ? mustHaves
  > [heated seats](mustHaves), [cruise control](mustHaves), [red paint](mustHaves)
  ! Only one car has all three.
  > [drop all those requirements](mustHaves=none), i want choices
  ? automatic
  faqReturns> if my wife hates it can i bring it back within 14 days
- |
  bookTestDrive> I want try the [Kia Sportage](model) on [5 December](visitDay), family name [Yilmaz](lastName)
  ? firstName
  > [Emre](firstName), my friend Burak recommended you
  ! Emre Yilmaz, Kia Sportage, 5 December.
  > can be the [Hyundai Tucson](model) instead?
  ! Of course.
  > and [erase the day](visitDay=none), I wait my new work schedule
  ! Erased.
  faqDelivery> if I buy, you bring it to Izmir?
- |
  findCar> looking for a first car for my daughter, she's 17
  ? bodyStyle: A hatchback is usual for new drivers. Shall I search those?
  affirm,answer> [you know best](bodyStyle=hatchback)
  ? budget
  > she'll need [parking sensors](mustHaves), believe me
  ? budget
  none> bear with, asking her grandad what he's chipping in
  ? budget
  > [four grand](budget), and [her licence is auto only](automatic=true)
