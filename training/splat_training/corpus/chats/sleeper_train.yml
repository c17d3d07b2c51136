intents:
  BookSleeper: {aka: night_train, about: book a place on a night train, form: FromStation ToStation Night Accommodation Railcard WakeUp}
  ClaimDelay: {aka: delay_repay, about: claim money for a late train, form: TicketRef MinutesLate Email}
  AskDining: {aka: food_on_board, about: food and drink on the train}
  AskBicycles: {about: taking a bicycle on board}
  AskSockets: {about: charging devices on board}
slots:
  FromStation: {kind: city, aka: board_at, about: where the passenger gets on, asks: "Where will you board?"}
  ToStation: {kind: city, aka: alight_at, about: where the passenger gets off, asks: "Where are you getting off?"}
  Night: {kind: date, about: night of departure, asks: "Which night?"}
  Accommodation: {kind: choice, aka: class, about: where the passenger sleeps, asks: "Seat, couchette or suite?", values: seat | couchette | suite}
  Railcard: {kind: bool, about: whether the passenger holds a railcard, asks: "Do you have a railcard?"}
  WakeUp: {kind: time, about: time of the wake-up call, asks: "When shall we wake you?"}
  TicketRef: {kind: code, aka: pnr, about: ticket reference, asks: "What's the ticket reference?"}
  MinutesLate: {kind: number, about: minutes of delay, asks: "How many minutes late was it?"}
  Email: {kind: email, about: contact email, asks: "Your email?"}
chats:
- |
  BookSleeper> honeymoon! want to fall asleep in [London](FromStation) and wake in [Inverness](ToStation), [double bed and own shower](Accommodation=suite)
  ? Night
  > we marry on the 7th so [the 8th](Night)
  ? Railcard
  affirm,answer> [got the two together one](Railcard=true)
  ? WakeUp
  AskDining> is breakfast brought to us, and can we get champagne
  ? WakeUp: Yes to both. When shall we wake you?
  > [7.40](WakeUp)
- |
  ClaimDelay> we sat outside Crewe for ever and got in [95](MinutesLate) minutes late, i want something back
  ? TicketRef
  > [CS8H2K](TicketRef), coach M berth 11
  ? Email
  > [r.dhillon@fastpost.co.uk](Email)
  ! A claim for 95 minutes on CS8H2K. Submit?
  deny,answer> just checked my photos, it was [125](MinutesLate)
  ! Updated and submitted.
  none> will you write a note for my employer
- |
  BookSleeper> to [Venice](ToStation) from [Munich](FromStation) on [Friday night](Night) bitte
  ? Accommodation
  > I am broke student, [I sleep sitting](Accommodation=seat)
  ? Railcard
  deny,answer> [mine expired in summer](Railcard=false)
  ? WakeUp
  > my friend will fetch me in [Udine](ToStation) so I leave the train there
  ? WakeUp: We reach Udine at 6:20. A call at 5:50?
  affirm,answer> [horrible but ok](WakeUp=5:50)
- |
  BookSleeper> need overnight train, conference in [Chennai](ToStation)
  ? FromStation: You can board at Mysuru or, two hours later, at Bengaluru.
  > [where it starts](FromStation=Mysuru)
  ? Night
  > [23rd Jan](Night), [a bunk in shared compartment](Accommodation=couchette) is enough
  ? Railcard
  AskSockets> each berth has plug point? my laptop lasts 1 hour only
  ? Railcard: Yes, each one. Do you have a railcard?
  deny,answer> [never took one](Railcard=false)
- |
  AskBicycles> can my tandem go in the guards van
  ! Yes, with a free reservation.
  BookSleeper> brill, [Penzance](FromStation) to [Reading](ToStation) then, and knock at [4am](WakeUp)
  ? Night
  > [any night, we're retired](Night=any)
  ? Accommodation: A suite is on offer at £140. Interested?
  deny,answer> too rich for us, [the bunks](Accommodation=couchette)
  ? Railcard
  > [scrap the wake up call](WakeUp=none), Jean has her own alarm
- |
  ClaimDelay> how do i get compensated for last tuesdays mess, ref [4471-AM](TicketRef)
  ? MinutesLate
  none> lemme work it out
  ? MinutesLate
  > due at 8, arrived 10:30, so [150](MinutesLate)
  ? Email: Should I use kwhite@oldmail.com?
  deny,answer> thats dead, [keisha.white@zipmail.com](Email)
  ! Submitted.
  goodbye> k later
- |
  BookSleeper> I came up from Malmo last week and now I want to go [back there](ToStation=Malmo)
  ? FromStation
  > [Stockholm](FromStation), and [I do have the discount card](Railcard=true)
  ? Night: There's space on Sunday or Monday.
  > [not Sunday](Night=Monday)
  ? Accommodation
  > [surprise me](Accommodation=any)
  ! Stockholm to Malmo on Monday. OK?
  affirm> spot on
- |
  BookSleeper> hate flying, can you get me to [Chicago](ToStation) leaving [Dec 22](Night)
  ? FromStation
  > [Denver](FromStation), my folks will drive me down from Boulder
  ? Accommodation
  > [your very best room](Accommodation=suite), its a gift from them
  ? WakeUp
  > mom says [don't lock in a date](Night=none) yet
  ? WakeUp
  > [sunrise](WakeUp), i want to see the Mississippi
