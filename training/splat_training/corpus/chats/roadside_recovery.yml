intents:
  request_help: {aka: breakdown, about: get help for a broken-down vehicle, form: location problem safe_place people tow_to mobile}
  join_plan: {aka: new_membership, about: become a member, form: member_name start_date}
  faq_wait: {aka: eta_question, about: how long patrols take to arrive}
  faq_tow_limit: {about: how far a vehicle is towed for free}
  faq_abroad: {about: whether help is available in other countries}
slots:
  location: {kind: address, aka: stranded_at, about: where the vehicle is now, asks: "Where are you?"}
  tow_to: {kind: address, aka: destination, about: where to take the vehicle, asks: "Where should we tow it if needed?"}
  problem: {kind: choice, about: what is wrong, asks: "What's the problem?", values: flat tyre | dead battery | out of fuel | locked out}
  safe_place: {kind: bool, about: whether the driver is away from traffic, asks: "Are you somewhere safe?"}
  people: {kind: number, aka: occupants, about: people with the vehicle, asks: "How many people are with the vehicle?"}
  mobile: {kind: phone, about: number for the patrol to call, asks: "What's your mobile number?"}
  member_name: {kind: person, about: who the membership is for, asks: "Whose name goes on the membership?"}
  start_date: {kind: date, about: when membership begins, asks: "When should it start?"}
chats:
- |
  request_help> [left the lights on all day and now it just clicks](problem=dead battery). im at [12 Station Approach](location)
  ? safe_place
  affirm,answer> [its a well lit car park](safe_place=true)
  ? people
  faq_wait> will it be more than an hour, nursery shuts at 6
  ? people: About 30 minutes. How many of you?
  > [one](people). ring me on [07700 900641](mobile)
  ? tow_to
  > home, [9 Larch Close](tow_to)
- |
  request_help> [blowout](problem=flat tyre) on [I-85 near exit 44](location) with [4](people) of us in the car
  ? safe_place
  deny,answer> [trucks are missing us by inches](safe_place=false)
  ! Please get out and stand behind the barrier.
  > ok [we're all up the bank now](safe_place=true)
  ? mobile
  > mines on 2% use my wifes [704-555-0188](mobile)
  ? tow_to
  > [literally any tire shop](tow_to=any)
- |
  join_plan> my son [Tariq Mahmood](member_name) just passed his test and I want him signed up
  ? start_date
  > he gets the car on the 20th, so from [the 19th](start_date)
  ! Tariq Mahmood from the 19th.
  faq_abroad> would you come out to him in France
  ! Yes, across Europe.
  > put it in my name actually, [Nasreen Mahmood](member_name)
  ! Changed.
  none> do you do motorway lessons as well
- |
  request_help> need a tow to [55 Voortrekker Road](tow_to), im stuck on [Jan Smuts Avenue](location)
  ? problem
  > eish [the needle was on E and i took a chance](problem=out of fuel)
  ! We can bring fuel to you.
  > oh then [forget the tow address](tow_to=none)
  ? people
  > [2](people) and a dog
  ? mobile
  > [082 555 0173](mobile). sorry the sign here says [Oxford Road](location)
- |
  request_help> [i can see my keys on the seat and the doors are shut](problem=locked out)
  ? location: Your phone shows either 30 Beach Parade or 2 Surf Street.
  > [the beach one](location=30 Beach Parade)
  ? safe_place
  > [yeah sitting on the grass](safe_place=true), theres [three](people) of us
  ? mobile: Shall we call 0491 570 156?
  affirm,answer> [thats the one](mobile=0491 570 156)
  ! A patrol is on its way.
  thank> legend
- |
  faq_tow_limit> is 60 km towing included or extra
  ! Up to 80 km is free.
  request_help> then send someone to [Hosur Road flyover](location), car is not moving
  ? problem
  > petrol is full, [front wheel is punctured](problem=flat tyre)
  ? tow_to
  none> wait traffic police is talking to me
  ? tow_to
  > [14 Residency Road](tow_to). my colleague took an auto so only [1](people) person here
- |
  join_plan> sick of calling my ex every time the car dies, sign me up
  ? member_name
  > [Colette Marchand](member_name)
  ? start_date: Shall it begin today?
  deny,answer> after payday, [the 28th of this month](start_date)
  ! Colette Marchand, from the 28th. OK?
  > hmm [leave the start open](start_date=none), i might be changing cars
  ! I've left it open.
  bot_challenge> youre very patient, are you a real person
- |
  request_help> car dont start, i am in front of [7 Harbour View](location), please bring it to my garage
  ? problem: Could it be that you're out of fuel?
  deny,answer> no i fill yesterday. [dashboard is all dark, no power](problem=dead battery)
  ? tow_to: Is that Nowak Motors on 3 Foundry Lane?
  affirm,answer> [exactly there](tow_to=3 Foundry Lane)
  ? mobile
  > [085 555 0129](mobile)
  ! We'll tow it to 3 Foundry Lane.
  > they are closed today, take it to [61 Abbey Street](tow_to)
