intents:
  surf.lesson: {aka: book_coaching, about: book a surf lesson, form: day people beach can_swim contact}
  surf.rental: {aka: hire_gear, about: rent gear without a lesson, form: gear out_time back_time}
  info.sharks: {aka: marine_life, about: sharks and stingers}
  info.lockers: {aka: facilities, about: lockers and showers}
  info.price: {aka: rates, about: lesson and rental prices}
slots:
  day: {kind: date, about: lesson day, asks: "What day?"}
  people: {kind: number, aka: group_size, about: how many are surfing, asks: "How many surfing?"}
  beach: {kind: choice, about: lesson beach, asks: "North, main or south beach?", values: north | main | south}
  can_swim: {kind: bool, about: whether everyone can swim, asks: "Can everyone swim?"}
  contact: {kind: phone, aka: mobile, about: contact number, asks: "Best mobile?"}
  gear: {kind: list, about: gear to rent, asks: "What gear?"}
  out_time: {kind: time, about: when gear is picked up, asks: "Picking up when?"}
  back_time: {kind: time, aka: due_in, about: when gear is returned, asks: "Back when?"}
chats:
- |
  surf.lesson> [3](people) of us keen for a lesson [tomoz](day)
  ? beach: North is choppy, south is calm.
  > [calm one thanks](beach=south)
  ? can_swim
  affirm,answer> [like fish](can_swim=true)
  ? contact
  info.sharks> any bitey things out there
  ? contact: It's netted. Mobile?
  > [0491 570 156](contact)
- |
  surf.rental> just need a [longboard](gear) [7](out_time) til [10](back_time)
  ! Longboard, 7 to 10. Anything else?
  > [wettie](gear) too
  ! Added.
  > keep em till [11.30](back_time)?
  ! Sure. Confirm?
  affirm> too easy
  ! Booked.
  none> wheres good for brekky
- |
  surf.lesson> we are tourists, want learn surfing
  ? people
  > we are 5 but only [2](people) surf
  ? day
  > we leave Friday so [Thursday](day)
  ? can_swim
  deny,answer> [my friend cannot](can_swim=false)
  ? beach
  > [you decide for us](beach=any)
- |
  info.price> how much is a foamie
  ! $20 for two hours.
  surf.rental> ill grab [one](gear=foamie) plus [booties](gear)
  ? out_time
  > returning by [4](back_time)
  ? out_time: Pick up at 2?
  affirm,answer> [yeah sweet](out_time=2)
  ! All set.
  > waters warm, ditch the [booties](gear-)
- |
  surf.lesson> bucks party lesson [sat](day) at [main](beach=main)
  ? people
  none> doing a headcount
  ? people
  > [eleven](people), [all decent swimmers](can_swim=true)
  ? contact
  > make it [sunday](day), sat's golf
  ? contact
  > [0491 570 313](contact)
- |
  surf.rental> renting [bodyboard](gear) and [fins](gear) for my kid
  ? out_time
  > [whenever you open](out_time=any)
  ? back_time
  info.lockers> somewhere to leave keys?
  ? back_time: Free lockers. Back at 1pm or 3pm?
  > [the longer](back_time=3pm)
  ! Done.
  > he wants a [softboard](gear) not the [bodyboard](gear-)
- |
  surf.lesson> lesson for [one](people), ring me on [0491 571 266](contact)
  ? day: There's room on Wednesday.
  deny,answer> cant, [the 9th](day)?
  ? beach
  > [top of your list](beach=north)
  ? can_swim
  > [delete my number](contact=none), changing sims
  ? can_swim
  affirm,answer> [ex lifeguard](can_swim=true)
- |
  surf.rental> board hire, back [sunset](back_time), out [noon](out_time)
  ? gear
  > [mini mal](gear), [rashie](gear)
  ! Mini mal and rashie. OK?
  deny,answer> [clear all that](gear=none), mate's choosing
  ? gear
  > he reckons a [shortboard](gear)
  ! Shortboard booked.
  thank,goodbye> cheers catch ya
