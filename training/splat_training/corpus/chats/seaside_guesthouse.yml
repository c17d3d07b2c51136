intents:
  bookRoom: {aka: newStay, about: book a room, form: checkIn adults children view breakfast firstName lastName}
  requestItems: {aka: housekeepingRequest, about: have things brought to the room, form: roomNumber items}
  askCheckoutTime: {about: when guests must leave the room}
  askPets: {aka: dogPolicy, about: whether pets may stay}
  askWifi: {aka: internetInfo, about: wifi access and speed}
slots:
  checkIn: {kind: date, aka: arrivalDate, about: first night of the stay, asks: "When do you arrive?"}
  adults: {kind: number, about: grown-ups staying, asks: "How many adults?"}
  children: {kind: number, aka: numKids, about: children staying, asks: "How many children?"}
  view: {kind: choice, about: what the room looks onto, asks: "Which view would you like?", values: sea | garden | street}
  breakfast: {kind: bool, about: whether breakfast is included, asks: "Add breakfast?"}
  firstName: {kind: first_name, aka: givenName, about: guest's first name, asks: "Your first name?"}
  lastName: {kind: last_name, aka: surname, about: guest's family name, asks: "And your surname?"}
  roomNumber: {kind: code, about: the guest's room, asks: "Which room are you in?"}
  items: {kind: list, about: things to bring up, asks: "What do you need?"}
chats:
- |
  bookRoom> its our 25th anniversary on [October 4](checkIn) and the [two](adults) of us would love to [wake up looking at the waves](view=sea)
  ? children
  > [0](children), thats the whole point lol
  ? breakfast
  affirm,answer> [he's unbearable without his bacon](breakfast=true)
  ? firstName
  > [Maureen](firstName) [Tulloch](lastName)
  ! Booked for Maureen Tulloch.
  none> is there a jeweller in town
- |
  requestItems> hi room [14](roomNumber) here, we're out of [toilet roll](items) and [tea bags](items)
  ! I'll send those up. Anything else?
  > an [iron](items) if theres one going
  ! Added.
  > found the [tea bags](items-) behind the kettle, sorry
  ! Toilet roll and an iron to room 14?
  deny,answer> im an idiot were in [16](roomNumber)
  ! Room 16 it is.
  askCheckoutTime> do we have to be out by 10 tomorrow
- |
  bookRoom> got anything for [3](children) kids and [1](adults) very tired mum
  ? checkIn
  askPets> could our beagle Stanley come too
  ? checkIn: Dogs are welcome. When do you arrive?
  > [good friday](checkIn)
  ? view
  > [honestly wont be looking out the window](view=any)
  ? breakfast
  > my eldest is going to his dads now so just [2](children)
- |
  bookRoom> Hello I am [Takeshi](firstName), I like to stay from [21 March](checkIn)
  ? lastName
  > [Morimoto](lastName). we are [four](adults), all adult
  ? view: I have a street room on the ground floor or a garden room upstairs.
  > [upstairs one](view=garden) please
  ? breakfast
  deny,answer> [we go fishing before the kitchen opens](breakfast=false)
  ! Four adults from 21 March, garden view. OK?
  affirm> it is all correct
- |
  askWifi> is your internet good enough for zoom calls
  ! It's 200Mb fibre in every room.
  bookRoom> sold. room from [this wednesday](checkIn), name of [Adeyemi](lastName), [with breakfast](breakfast=true)
  ? firstName
  > [Folake](firstName)
  ? view: There's a street-facing single. Will that do?
  deny,answer> not with traffic noise, [the side with the lawn](view=garden)
  ? adults
  > [take the arrival day off](checkIn=none) till my boss confirms
- |
  requestItems> baby's been sick everywhere, we need [clean sheets](items) and a [bucket](items)
  ? roomNumber
  > [7B](roomNumber), next to the lift on floor 2
  ! On their way.
  > make it a [mop](items) rather than the [bucket](items-)
  ! Done.
  > oh Carla just came by with everything so [forget the lot](items=none)
  ! Cleared.
  thank> shes an angel, thanks
- |
  bookRoom> family reunion, [six](adults) grown ups plus [five](children) little ones
  ? checkIn: We can fit you all on July 12 or July 26.
  > schools arent out by the first so [the later](checkIn=July 26)
  ? view
  none> one sec asking the group chat
  ? view
  > they all want [the ocean side](view=sea) obviously. put it under [Kowalczyk](lastName)
  ? firstName
  > [Bart](firstName). and uncle Piotr dropped out, so [five](adults) of us big ones
- |
  bookRoom> room only [no meals](breakfast=false) for [tonight](checkIn) pls
  ? adults
  > [one](adults)
  ? firstName
  > surname [Nguyen](lastName), given name [Thi Lan](firstName)
  ! Thi Lan Nguyen, tonight, without breakfast. Shall I confirm?
  > just read the reviews of your pancakes, [count me in for the morning](breakfast=true)
  ! Breakfast added.
  bot_challenge> am i talking to the owner or a computer
