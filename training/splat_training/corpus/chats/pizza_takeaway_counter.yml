intents:
  orderPizza: {aka: newOrder, about: order pizza, form: pizzaCount pizzaSize toppings glutenFree dipCount readyTime customerName}
  reportProblem: {aka: orderComplaint, about: complain about an order that arrived, form: ticketNo problem}
  askHalal: {aka: faqMeatSource, about: whether the meat is halal}
  askClosing: {aka: faqHours, about: when the shop shuts}
  askDeals: {aka: faqOffers, about: current special offers}
slots:
  pizzaCount: {kind: number, aka: qty, about: how many pizzas, asks: "How many pizzas?"}
  dipCount: {kind: number, aka: numDips, about: how many pots of dip, asks: "How many dips?"}
  pizzaSize: {kind: choice, about: pizza size, asks: "What size?", values: personal | regular | family}
  toppings: {kind: list, about: what goes on the pizza, asks: "Which toppings?"}
  glutenFree: {kind: bool, aka: gfBase, about: whether a gluten free base is needed, asks: "Gluten free base?"}
  readyTime: {kind: time, aka: pickupAt, about: when the order should be ready, asks: "What time do you want it?"}
  customerName: {kind: person, about: who collects, asks: "Name for the order?"}
  ticketNo: {kind: code, about: number on the receipt, asks: "What's the ticket number?"}
  problem: {kind: free, aka: issue, about: what was wrong, asks: "What went wrong?"}
chats:
- |
  orderPizza> game starts at 8 and I've got six guys coming, need [four](pizzaCount) pies w [sausage](toppings) ready by [7:30](readyTime)
  ? pizzaSize
  > [biggest you make](pizzaSize=family)
  ? glutenFree
  deny,answer> [we all eat wheat just fine](glutenFree=false)
  ? dipCount
  > [one for each pizza](dipCount=four)
  ? customerName
  > [Tony Marchetti](customerName). and throw [jalapenos](toppings) on there
- |
  orderPizza> [just a little one for myself](pizzaSize=personal) pls, [im coeliac](glutenFree=true)
  ? toppings
  > [mushroom](toppings) n [spinach](toppings), def no olives
  ? readyTime: Is 6.15 all right?
  deny,answer> wont be off the bus by then, [6.45](readyTime)
  ? customerName
  askDeals> is the tuesday 2 for 1 still a thing
  ? customerName: It is. What name?
  > [Niamh](customerName)
  ! Mushroom and spinach for Niamh at 6.45.
  > ooh [rocket](toppings) instead of the [spinach](toppings-)
- |
  reportProblem> just opened the box and [the cheese is all stuck to the lid](problem)
  ? ticketNo
  none> lemme dig the receipt out the bin
  ! No rush.
  > says 21.40 total, ticket [T318](ticketNo)
  ! Thanks, I've logged it.
  > also wrong, thats last weeks. tonight's is [T562](ticketNo)
  ! Updated.
  human_handoff> can the manager talk to me directly
- |
  askHalal> salaam, is your pepperoni ok for muslims
  ! Yes, all our meat is certified halal.
  orderPizza> perfect then [2](pizzaCount) with [pepperoni](toppings) and [5](dipCount) dips
  ? pizzaSize: Personal, regular or family?
  > [middle one](pizzaSize=regular)
  ? readyTime
  > my brother [Yusuf Karim](customerName) is collecting
  ? readyTime
  > [he lives next door so whenever](readyTime=any)
  ! 2 regular pepperoni and 5 dips. OK?
  deny,answer> cousins just turned up, [3](pizzaCount) pizzas
- |
  orderPizza> I would like to make order for office lunch
  ? pizzaCount
  > We are 15 persons so [six](pizzaCount), and dips [ten](dipCount)
  ? toppings
  > [tuna](toppings), [red onion](toppings), [sweetcorn](toppings)
  ? glutenFree
  > Colleague says no fish. Remove [it](toppings-=tuna) please
  ? readyTime: We can do 12:10 or 13:20.
  > [the earlier is better](readyTime=12:10)
  ? customerName
  none> Do you also lend plates and forks?
- |
  orderPizza> [ham](toppings) and [pineapple](toppings), dont judge me. under [Bec](customerName)
  ? pizzaSize: Family size is only $3 more. Want that?
  affirm,answer> [twist my arm](pizzaSize=family)
  ? readyTime
  askClosing> would 11 be too late, when do yous lock up
  ? readyTime: We close at 10.30. What time?
  > [quarter past ten](readyTime)
  ! Got it.
  > actually [scrap the toppings](toppings=none), kids want it plain
- |
  reportProblem> Ticket [0094](ticketNo). Not happy at all.
  ? problem
  > [The base was raw in the middle](problem)
  ! I'm sorry. I've passed that on.
  orderPizza> Well we still need dinner, so [one](pizzaCount) more with [anchovies](toppings)
  ? dipCount: Can I add two dips on the house?
  affirm,answer> [I shan't say no](dipCount=two)
  ? glutenFree
  affirm,answer> [My wife can't have the ordinary kind](glutenFree=true)
- |
  orderPizza> howzit can I grab pizza at [5pm](readyTime), [peri peri chicken](toppings) and [feta](toppings)
  ? pizzaCount
  > dips [3](dipCount) pizzas [two](pizzaCount)
  ? customerName
  > eish traffic is bad, [forget that time](readyTime=none) I'll tell you just now
  ? customerName
  > [Sipho](customerName)
  ? readyTime
  > maps says I'll get there [17h40](readyTime)
  ! See you then.
  thank> sharp, appreciate it
