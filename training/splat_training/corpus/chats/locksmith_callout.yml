intents:
  locked_out: {aka: emergencyEntry, about: get let back into a property, form: address door_type has_id given_name family_name}
  change_locks: {aka: rekey, about: have locks replaced, form: address doors lock_count key_count fitting_day}
  ask_eta: {aka: faq_wait, about: how quickly a locksmith arrives}
  ask_damage: {aka: faq_drilling, about: whether opening harms the door}
  ask_night_rate: {aka: faq_after_hours, about: prices at night and weekends}
slots:
  address: {kind: address, about: the property, asks: "What's the address?"}
  door_type: {kind: choice, aka: material, about: what the door is made of, asks: "Is the door wood, uPVC or metal?", values: wood | upvc | metal}
  has_id: {kind: bool, aka: proof, about: whether they can show ID, asks: "Can you show ID?"}
  given_name: {kind: first_name, about: caller's first name, asks: "Your first name?"}
  family_name: {kind: last_name, about: caller's surname, asks: "Surname?"}
  doors: {kind: list, about: doors getting new locks, asks: "Which doors?"}
  lock_count: {kind: number, about: how many locks to fit, asks: "How many locks?"}
  key_count: {kind: number, aka: copies, about: how many keys to cut, asks: "How many keys?"}
  fitting_day: {kind: date, about: day of fitting, asks: "What day?"}
chats:
- |
  locked_out> took the bins out and the door blew shut, im on the step of [14 Ivy Terrace](address) in slippers
  ? door_type
  > [that white plastic stuff](door_type=upvc)
  ? has_id
  deny,answer> [its all inside with my keys](has_id=false)
  ? given_name
  ask_eta> how long, its 2 degrees out here
  ? given_name: About 25 minutes. Your first name?
  > [Nuala](given_name) [Devlin](family_name)
- |
  change_locks> ex still has keys so I want the [front](doors) and [patio](doors) redone [today](fitting_day)
  ? lock_count
  > [3](lock_count), the front has two
  ? key_count
  > [as many as there are locks](key_count=3)
  ? address
  > [62 Sefton Drive](address). oh and the [side gate](doors), which makes it [4](lock_count) locks
  ! Booked.
  none> do you put up cctv
- |
  locked_out> key snapped and cant get in my shop, [steel door](door_type=metal), name's [Haddad](family_name)
  ? given_name
  > [Rami](given_name)
  ? address
  > I live on Park Lane but shop is [201 High Street](address)
  ? has_id
  affirm,answer> [licence is in my wallet](has_id=true)
  ! On our way to 201 High Street.
  > [210 High Street](address)!! fat fingers
- |
  change_locks> just bought [Rose Cottage, Mill Lane](address), want [six](key_count) keys and [two](lock_count) new locks
  ? fitting_day: Thursday morning or Friday afternoon?
  > [whichever is sooner of those](fitting_day=Thursday)
  ? doors
  > [kitchen door](doors) and [cellar](doors)
  ! Two locks, six keys, Thursday.
  > the cleaner needs one too, [seven](key_count)
  ! Updated.
  > and do the [conservatory](doors) rather than the [cellar](doors-)
- |
  ask_night_rate> how much more is it at 1am
  ! £40 extra after midnight.
  locked_out> no choice, lost my bag and cant get into [Flat 9 Dock House](address)
  ? door_type
  > [old oak thing](door_type=wood), listed building
  ? has_id
  ask_damage> you wont have to drill it will you
  ? has_id: Rarely. Can you show ID?
  affirm,answer> [got my passport in my coat luckily](has_id=true)
- |
  change_locks> We manage a nursery and need the locks replaced
  ? key_count
  > There are 11 staff but only [4](key_count) should hold keys
  ? fitting_day
  > [Any day you have a gap](fitting_day=any)
  ? lock_count
  none> Let me walk round and count
  ? lock_count
  > [Five](lock_count). Please [take out the key number](key_count=none), the owner wants to decide
- |
  locked_out> my father [Giorgos](given_name) is stuck outside his house, I am writing for him
  ? family_name
  > [Pappas](family_name), he is waiting at neighbour number 30
  ? address
  > [28 Elm Rise](address)
  ? door_type: Those houses usually have wooden doors. His too?
  affirm,answer> [yes like all the street](door_type=wood)
  ! We'll ask for Giorgos Pappas.
  > on his papers is written [Georgios](given_name), use this
- |
  change_locks> got burgled, [back door](doors) needs [one](lock_count) decent lock
  ? key_count: It comes with 2 keys. Enough?
  affirm,answer> [thats plenty](key_count=2)
  ? fitting_day: How about Sunday?
  ask_night_rate> is sunday dearer
  ? fitting_day: £25 more. Sunday?
  deny,answer> I'll wedge a chair under it til [Monday](fitting_day)
  ? address
  > [7 Pit Row](address), blue van outside
