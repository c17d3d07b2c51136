intents:
  hireHall: {aka: book_space, about: hire a room in the village hall, form: eventDate startTime endTime room headcount equipment servingAlcohol hirerName}
  reportProblem: {aka: hall_fault, about: report something wrong with the building, form: room problem}
  askRates: {aka: hourly_price, about: the cost of hire}
  askKeys: {about: how to get into the building}
  askParking: {aka: car_spaces, about: parking at the hall}
slots:
  eventDate: {kind: date, about: day of the event, asks: "What date is it for?"}
  startTime: {kind: time, aka: accessFrom, about: when the hire begins, asks: "What time do you need it from?"}
  endTime: {kind: time, aka: vacateBy, about: when the hire ends, asks: "When will you be finished?"}
  room: {kind: choice, about: which room, asks: "Which room?", values: main hall | committee room | kitchen}
  headcount: {kind: number, aka: attendees, about: how many people are coming, asks: "How many people?"}
  equipment: {kind: list, about: hall equipment to set out, asks: "Need any equipment?"}
  servingAlcohol: {kind: bool, aka: bar, about: whether alcohol will be served, asks: "Will there be alcohol?"}
  hirerName: {kind: person, about: person responsible for the hire, asks: "Whose name is the hire in?"}
  problem: {kind: free, about: what is wrong, asks: "What's the trouble?"}
chats:
- |
  hireHall> my son turns 6 on [12 October](eventDate) and I cant face [25](headcount) kids in my house
  ? startTime
  > we'd be out by [4.30](endTime), in at [1](startTime) to decorate
  ? room
  > [whichever is the biggest](room=main hall), theres a bouncy castle
  ? servingAlcohol
  deny,answer> ha [just squash](servingAlcohol=false)
  ? hirerName
  askParking> will 15 cars fit outside
- |
  hireHall> Our history society needs somewhere for its AGM, only [nine](headcount) of us, [7pm](startTime) on [the first Monday in March](eventDate)
  ? room: The committee room would suit. Shall I hold it?
  affirm,answer> [That will do nicely](room=committee room)
  ? endTime
  > We shall want the [projector](equipment) and a [flipchart](equipment)
  ? endTime
  > [9.15](endTime) if Gerald keeps it short
  ? hirerName
  > Put it under our treasurer, [Moira Penhaligon](hirerName)
- |
  reportProblem> just locked up after yoga and [the tap wont turn off](problem) in the [kitchen](room=kitchen)
  ! Thanks, I'll tell the caretaker.
  hireHall> while im here can i get an extra session in [next Thursday](eventDate), [big room](room=main hall)
  ? startTime: It's free from 10am or from 6pm.
  > my lot all work so [the evening one](startTime=6pm)
  ? equipment
  > [mats](equipment) pls, i bring my own speaker
  askKeys> is the key safe code still 1966
- |
  hireHall> we're doing a mehndi for my sister, roughly [80](headcount) guests, [strictly dry](servingAlcohol=false)
  ? eventDate
  none> hold on asking mum
  ? eventDate
  > wedding is 20 July so [18 July](eventDate)
  ? equipment
  > [stage](equipment), [round tables](equipment), [disco lights](equipment)
  ? startTime
  > apparently its [110](headcount) now 🙈 and swap [the lights](equipment-=disco lights) for a [tea urn](equipment)
- |
  hireHall> [Dai Pritchard](hirerName) here, after a room for a quiz night from [half seven](startTime) till [eleven](endTime)
  ? eventDate
  > [any night you have going spare](eventDate=any)
  ? servingAlcohol
  affirm,answer> [the brewery's donating a barrel](servingAlcohol=true)
  ! Quiz night, half seven to eleven, with a bar. Right?
  > give us till [midnight](endTime) for stacking chairs
  none> know anyone who could write the questions?
- |
  askRates> whats it cost for 3 hours on a weekday
  ! £14 an hour.
  hireHall> ok id like it for dads wake, [Friday 7th](eventDate) from [noon](startTime)
  ? headcount
  > he knew everyone. say [sixty](headcount)
  ? equipment: Would you like the PA system for speeches?
  affirm,answer> [yes that would help](equipment=PA system)
  ? hirerName
  > [take the date back off](eventDate=none), crematorium just rang and its not certain
- |
  reportProblem> somebody should know about the state of the [small meeting room](room=committee room)
  ? problem
  > [there's a brown patch spreading across the ceiling](problem)
  ! I've noted a ceiling stain in the committee room.
  > sorry no i was thinking of last week, we were in the [main hall](room=main hall)
  bot_challenge> is this Brenda or a computer
  ! I'm an automated assistant.
  goodbye> right, cheerio
- |
  hireHall> i teach jam making and need [somewhere with hobs](room=kitchen), plus [trestles](equipment) and [aprons](equipment)
  ? startTime: Shall I say 9am?
  deny,answer> bit early for me, [10.30](startTime) and done by [2](endTime)
  ? headcount
  > [forget the equipment](equipment=none), i'll have it all in the van
  ? headcount
  > [8](headcount)
  ? hirerName
  > my colleague [Yewande Coker](hirerName) is signing for it as I'm away till the 5th
