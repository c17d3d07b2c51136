intents:
  book-bed: {aka: dormReservation, about: book beds in the hostel, form: check_in check_out beds dorm bottom_bunk given_name family_name}
  join-activities: {aka: eventSignup, about: sign up for hostel activities, form: activities given_name}
  ask-lockers: {about: lockers and keeping valuables safe}
  ask-curfew: {aka: lateEntry, about: getting in late at night}
  ask-kitchen: {about: cooking facilities}
slots:
  check_in: {kind: date, about: day of arrival, asks: "When do you check in?"}
  check_out: {kind: date, about: day of leaving, asks: "When do you check out?"}
  beds: {kind: number, about: beds needed, asks: "How many beds?"}
  dorm: {kind: choice, aka: roomType, about: kind of room, asks: "Which kind of room?", values: mixed | female | private}
  bottom_bunk: {kind: bool, about: whether a lower bunk is needed, asks: "Do you need a bottom bunk?"}
  given_name: {kind: first_name, about: guest's given name, asks: "What's your given name?"}
  family_name: {kind: last_name, about: guest's family name, asks: "Family name?"}
  activities: {kind: list, aka: events, about: activities joined, asks: "Which activities?"}
chats:
- |
  book-bed> solo travelling for the first time, [id feel better with only girls in the room](dorm=female). arriving [sept 12](check_in)
  ? check_out
  > my train to Vienna is [sept 16](check_out) so then
  ? bottom_bunk
  affirm,answer> [i sleepwalk so ladders are a bad idea](bottom_bunk=true)
  ? given_name
  ask-lockers> do i need my own padlock
  ? given_name: We lend them free. Your given name?
  > [Ji-woo](given_name), [Han](family_name) is the family one
- |
  join-activities> its [Mateo](given_name) from bed 22, put me on the [pub crawl](activities) and the [walking tour](activities)
  ! Done. The tour leaves at 8am.
  > after a night out?? no way, take [that one](activities-=walking tour) off
  ? activities: There's also a salsa class or a dumpling night.
  > [the one with food](activities=dumpling night)
  ! Added.
  ask-curfew> can i get back in at 4
  ! The door is staffed all night.
  none> where can i get a tattoo round here
- |
  book-bed> [4](beds) beds till [monday](check_out), we land [thursday](check_in)
  ? dorm
  > 2 guys 2 girls and [happy sharing with whoever in a co-ed](dorm=mixed)
  ? bottom_bunk
  deny,answer> [we can all climb](bottom_bunk=false)
  ? family_name
  > [van der Merwe](family_name). looks like we're staying on to [wednesday](check_out)
  ? given_name
  > [Ruan](given_name)
- |
  book-bed> my boyfriend snores like a tractor so for everyones sake [a room to ourselves](dorm=private) please
  ? check_in: One is free from 3 Nov, another from 10 Nov.
  > [we cant wait till the 10th](check_in=3 Nov)
  ? check_out
  > [6 Nov](check_out), [two](beds) beds
  ? given_name
  > hes Callum but book it under me, [Freya](given_name) [Isaksen](family_name)
  ! Freya Isaksen, 3 Nov to 6 Nov.
  ask-kitchen> is there an oven or just microwaves
- |
  book-bed> oi, have a bed for [today](check_in)? just [1](beds)
  ? dorm
  > [tanto faz, any room](dorm=any)
  ? check_out: Leaving tomorrow?
  affirm,answer> [yes only passing](check_out=tomorrow)
  ? given_name
  > [Thiago](given_name). hm maybe i stay more, [take out the leaving day](check_out=none)
  ? family_name
  none> i can work at reception in exchange of the bed?
- |
  join-activities> whats on this week, i wanna sign up for stuff
  ? activities
  > [rooftop yoga](activities), [karaoke](activities), not the beer pong
  ? given_name
  > [Noor](given_name)
  ! You're down for both.
  > woke up with no voice, trade [karaoke](activities-) for [movie night](activities)
  ! Swapped.
  > ok its full on flu, [pull me out of everything](activities=none)
- |
  book-bed> I am coach of a chess team, Mr [Banerjee](family_name), requiring [nine](beds) beds from [2nd October](check_in)
  ? dorm: The mixed dorm sleeps twelve. Would that suit?
  deny,answer> parents will object, [we need it exclusively for us](dorm=private)
  ? check_out
  none> one moment, seeing the tournament schedule
  ? check_out
  > finals on 6th, we vacate [7th October](check_out)
  ! Nine beds, 2nd October to 7th October. Correct?
  deny,answer> I forgot to count myself. [ten](beds)
- |
  book-bed> walking the camino at 68 and [my knees won't do a top bunk](bottom_bunk=true), room for me [May 5th](check_in)?
  ? given_name
  > [Walter](given_name)
  ? family_name
  > [Huxley](family_name) like the writer. I'll move on [May 8th](check_out)
  ? dorm
  > shift it all a day, out [May 9th](check_out) and in [May 6th](check_in)
  ? dorm
  > [the ordinary one with men and women](dorm=mixed)
