intents:
  book_ride: {aka: lesson_request, about: book a riding lesson or hack, form: rider_first rider_last rider_age weight_kg ride_type ride_day can_canter borrow}
  request_horse: {aka: pick_pony, about: ask for a particular horse, form: horse ride_day}
  ask_weight_limit: {aka: max_rider_weight, about: heaviest rider allowed}
  ask_watch: {aka: spectators, about: whether family can watch}
  ask_cost: {aka: tariff, about: lesson prices}
slots:
  rider_first: {kind: first_name, about: rider's first name, asks: "Rider's first name?"}
  rider_last: {kind: last_name, about: rider's surname, asks: "Their surname?"}
  rider_age: {kind: number, about: rider's age in years, asks: "How old is the rider?"}
  weight_kg: {kind: number, about: rider's weight in kilos, asks: "Weight in kilos?"}
  ride_type: {kind: choice, aka: session, about: kind of ride, asks: "Private, group or a hack?", values: private | group | hack}
  ride_day: {kind: date, about: day of the ride, asks: "What day?"}
  can_canter: {kind: bool, about: whether the rider can canter, asks: "Can the rider canter?"}
  borrow: {kind: list, aka: loan_kit, about: kit to borrow, asks: "Need to borrow anything?"}
  horse: {kind: title, about: name of the horse wanted, asks: "Which horse?"}
chats:
- |
  book_ride> [Poppy](rider_first) is [8](rider_age) and begging for lessons
  ? weight_kg
  > about [27](weight_kg)
  ? ride_type
  > [with other kids](ride_type=group)
  ? can_canter
  deny,answer> [she's sat on a donkey once](can_canter=false)
  ? borrow
  > [hat](borrow) and [boots](borrow), she has gloves
- |
  request_horse> can i have [Biscuit](horse) on [sunday](ride_day)
  ! Biscuit is resting. Storm or Maple are free.
  > [not Storm, he bit me](horse=Maple)
  ! Maple on Sunday?
  deny,answer> my lesson's [saturday](ride_day) sorry
  ! Maple on Saturday?
  affirm> yesss
  ! Done.
  none> is biscuit poorly
- |
  ask_weight_limit> is 95kg too heavy
  ! Our limit is 100.
  book_ride> phew. book me [a ride through the woods](ride_type=hack)
  ? rider_age
  > [44](rider_age), and weighed myself, [93](weight_kg)
  ? can_canter
  affirm,answer> [grew up galloping](can_canter=true)
  ? rider_first
  > [Anders](rider_first) [Holm](rider_last)
- |
  book_ride> [one to one](ride_type=private) lesson [14 April](ride_day) please
  ? rider_first
  > [Zainab](rider_first)
  ? rider_last
  > [Malik](rider_last), [52](weight_kg) kilos, [15](rider_age) yrs
  ? borrow
  ask_watch> can her 2 brothers come look
  ? borrow: Of course. Any kit?
  > [body protector](borrow). oh shes [16](rider_age) now actually
- |
  book_ride> want to get back into riding
  ? ride_day
  > [im flexible](ride_day=any)
  ? ride_type: I'd suggest private first. OK?
  affirm,answer> [you know best](ride_type=private)
  ? borrow
  > [helmet](borrow), [crop](borrow), [chaps](borrow)
  ? can_canter
  > found my old [helmet](borrow-) so not that
- |
  book_ride> lesson for grandson [Theo](rider_first) [Marsh](rider_last) at [half term](ride_day)
  ? rider_age
  > [eleven](rider_age)
  ? weight_kg
  > maybe [38](weight_kg)
  ? ride_type
  > [dont put that weight](weight_kg=none), ill ask his mum
  ? ride_type
  ask_cost> how much dearer is private
- |
  request_horse> id like to choose my pony for [tomorrow](ride_day)
  ? horse
  none> whats the grey one called
  ? horse: That's Silver Lining. Want her?
  affirm,answer> [thats the one!](horse=Silver Lining)
  ! She's yours tomorrow.
  none> could i keep my own horse with you
  ! I can't arrange livery.
  goodbye> ok night
- |
  book_ride> [hack](ride_type=hack) for my wife, [she canters fine](can_canter=true)
  ? rider_first
  > im Luc, she's [Amelie](rider_first)
  ? ride_day: 10 May or 24 May?
  > [second date](ride_day=24 May)
  ? borrow
  > [jodhpurs](borrow)
  ? rider_last
  > [Girard](rider_last). [she has all her kit apparently](borrow=none)
