intents:
  StartClean:
    aka: vacuum_now | robot.clean
    about: Send the robot to clean now
    form: rooms suction passes mop finish_by
    reply: Starting now.
    says: |
      clean {rooms} | {rooms} {suction} {passes} times | vacuum {rooms} [and mop](mop=true) | {suction} mode {rooms} done by {finish_by}
      my mother-in-law reaching at {finish_by} and the floor is a disaster, go do {rooms} on {suction} | sweep {rooms} can | go over {rooms} {passes} rounds [dry only](mop=false)
      kids dropped biscuit all over the {rooms}, settle it now please | run {suction} until {finish_by} | do {rooms} [without waking the baby](suction=quiet) | {passes} passes {rooms} before {finish_by} | hit the {rooms}
      start cleaning | floor very dirty | go vacuum a few rooms | get to work
  SetSchedule:
    aka: recurring_clean | robot.schedule
    about: Set a repeating clean
    form: rooms repeat start_at finish_by suction
    reply: Schedule saved.
    says: |
      {rooms} {repeat} {start_at} | clean {repeat} at {start_at} | {repeat} do {rooms} on {suction} | schedule {start_at} to {finish_by} {repeat}
      nobody's home from {start_at} so {repeat} you can do {rooms}, just be back on the dock by {finish_by} | auto run {suction} {repeat}
      set {rooms} for {repeat} | routine {start_at} {rooms} {suction} | I want {rooms} done {repeat} without me asking | {repeat} finish before {finish_by} | timetable it for {start_at}
      make it automatic | set up a routine | I want regular cleaning at a fixed time | add a schedule | {suction} {rooms} {repeat} {start_at} till {finish_by}
  AddNoGoZone:
    aka: keep_out | robot.avoid
    about: Keep the robot away from something
    form: obstacle position how_long
    reply: Zone added to the map.
    says: |
      avoid the {obstacle} | keep off the {obstacle} {position} | no-go {position} {how_long} | {obstacle} {position} stay away {how_long}
      you keep eating the {obstacle} {position} so don't go near it {how_long} ah | block the area {position} | {how_long} skip the {obstacle}
      there's a {obstacle} {position}, go around | fence off {obstacle} | we just put a {obstacle} {position} and it'll be there {how_long} | don't touch anything {position}
      add a no-go zone | there's a spot you must avoid | draw a virtual wall | stop going over there | leave the {obstacle} {position} alone {how_long}
  ReturnToDock:
    aka: go_home
    about: Stop and return to the charger
    reply: Going back to the dock.
    says: go home | enough already | go and charge | stop, I'm on a call | back to base | park yourself | call it a day
  FindRobot:
    aka: locate
    about: Make the robot beep so that it can be found
    reply: Beeping now.
    says: where are you | make some noise | cannot find the thing | stuck under something again is it | beep please | it never came back | which room is it hiding in
  PartsStatus:
    aka: consumables
    about: Asks about the bin, filter and brushes
    reply: The bin is half full and the filter has 40 hours left.
    says: is the bin full | need to change filter or not | how are the brushes | water tank got water | anything to replace | when must I empty it | is the roller worn out
slots:
  rooms:
    kind: list
    aka: areas
    about: rooms to clean
    asks: Which rooms? | Where should I clean?
    values: kitchen | living room | master bedroom | study | hallway | dining area | balcony | kids' room | service yard | guest room | walk-in wardrobe | entrance | store room
    says: do the {} | cover the {} | rooms are {} | clean the {}
    answers: toilet I do myself, so {} | just the {} lah | the {} first
    changes: add the {} | do the {} also | skip the {old} | no need the {old} | do the {} instead of the {old}
    any: whole house | anywhere dirty
  suction:
    kind: choice
    aka: power
    about: suction power
    asks: Quiet, standard or turbo? | Which power level?
    values:
      quiet: quiet | silent | eco
      standard: standard | normal | balanced
      turbo: turbo | max | boost
    implies:
      quiet: without waking the baby | neighbour downstairs will complain | I have a meeting going on | the weakest is enough
      standard: same as always | not too weak, not too loud | the middle setting | nothing special
      turbo: the dog is shedding like mad | don't spare the battery | got sand everywhere | noise never mind, just get it all
    says: on {} power | use {} mode | suction {} | set it to {}
    answers: I think {} can already | try {} | better {} today
    changes: change to {} mode | use {} power, not {old}
    any: up to you
  passes:
    kind: number
    range: 2 5
    aka: rounds
    about: how many times to go over the floor
    asks: How many passes? | Go over it how many times?
    says: go over it {} times | do {} passes | make {} rounds | repeat the floor {} times
    answers: 1 is never enough, {} | maybe {} | just {} can
    changes: make it {} passes | do {} rounds, not {old}
  mop:
    kind: bool
    aka: wet_clean
    about: whether to mop too
    asks: Mop as well? | Should I use water?
    implies:
      true: mop also | floor is sticky | dry alone won't do | wouldn't mind a wet wipe after
      false: dry only | parquet cannot get wet | I took the water tank out | please keep the floor dry, Ah Ma will slip
  start_at:
    kind: time
    aka: begin
    about: time to start
    asks: Start at what time? | When should it begin?
    says: start at {} | begin {} | leave the dock at {} | from {}
    answers: we go out at 8 so {} | around {} | after the kids leave, {}
    changes: start at {} instead | begin {} not {old}
  finish_by:
    kind: time
    aka: deadline
    about: time by which to finish
    asks: Finish by when? | What time must it be done?
    says: finish by {} | must be done before {} | back on the dock by {} | stop at {}
    answers: guests come at 7 so {} | latest {} | by {} if can
    changes: finish by {} instead | deadline is {} now, not {old}
    any: no hurry
  repeat:
    kind: text
    aka: frequency
    about: how often to clean
    asks: How often? | On which days?
    values: every day | weekdays | every Monday and Thursday | alternate days | once a week | weekends only | twice a week | every three days | fortnightly | daily except Sunday | every Saturday | first of the month | Tuesdays | three times weekly | on school days | every other Friday
    says: run it {} | repeat {} | it should go {} | do this {}
    answers: last time was monthly, now I want {} | I think {} enough | make it {}
    changes: run it {} instead | change from {old} to {}
  obstacle:
    kind: text
    aka: object
    about: thing to keep away from
    asks: What should I avoid? | What's the object?
    values: shaggy rug | cat bowl | Lego city | phone charger | prayer altar | Christmas tree | yoga mat | standing fan | jigsaw puzzle | laundry rack | money plant | baby playpen | extension cord | beanbag | floor mirror | terrapin tank
    says: avoid the {} | it's the {} | stay clear of the {} | don't bump the {}
    answers: shoes are okay, it's the {} | the {} lor | mainly the {}
    changes: I mean the {} | avoid the {}, not the {old}
  position:
    kind: text
    aka: where
    about: where the thing is
    asks: Where is it? | Whereabouts on the map?
    values: behind the sofa | under the bed | next to the fridge | by the window | left of the TV | in the far corner | between the two armchairs | beside the front door | at the foot of the stairs | opposite the bookshelf | along the wall | right in the middle | near the dock | below the aircon | just outside the bathroom | under my desk
    says: it's {} | you'll find it {} | the spot is {} | located {}
    answers: used to be on the landing, now {} | somewhere {} | should be {}
    changes: we moved it, it's {} now | it's {}, not {old}
  how_long:
    kind: text
    aka: duration
    about: how long the zone lasts
    asks: For how long? | How long should the zone stay?
    values: for two weeks | permanently | for 48 hours | until further notice | for a month | for the next three runs | for ten days | forever | for half a year | for one week | for the school holidays | for a couple of hours | till I say so | for 90 minutes | for the rest of the year | for a few days
    says: keep away {} | block it {} | the zone stays {} | leave it {}
    answers: one day not enough, {} | I guess {} | just {}
    changes: block it {} instead | make the zone last {}, not {old}
remarks: we named it Ah Huat | bought it on 11.11 for $499 | the cat likes to ride on top | our flat is on the 14th floor | my sister has a Dyson | we moved from Tampines last year
unsupported: clean the windows | I want a refund for this robot | turn on the aircon | hire a part-time helper | wash the dishes | show me the camera in my neighbour's flat
