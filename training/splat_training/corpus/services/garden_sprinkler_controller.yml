intents:
  water_now:
    aka: run_zone | manualStart
    about: Water a part of the garden now
    form: zone run_for spray
    reply: Water's on.
    says: |
      water the {zone} | {zone} {run_for} | {spray} on the {zone} for {run_for} | run {run_for} | {zone} {spray}
      it hit a hundred today and the {zone} looks half dead, give it {run_for} right away | sprinklers on {zone} {run_for} {spray}
      soak the {zone} | [go easy, they're just seedlings](spray=mist), {run_for} on the {zone} | {run_for} of {spray} please | the {zone} could use a drink | kick on the {spray} for {run_for}
      turn on the water | everything's wilting | start a zone | run the sprinklers for a bit
  program_zone:
    aka: set_watering_plan | scheduleZone
    about: Set a repeating watering plan for a zone
    form: zone plants interval start_at run_for rain_skip
    reply: Plan saved.
    says: |
      {zone} {interval} {start_at} {run_for} | water the {zone} {interval} | schedule {run_for} at {start_at} for the {plants} | {plants} in the {zone} {interval}
      we just put {plants} in the {zone} and the nursery said {run_for} {interval}, so set that up starting {start_at} | program the {zone} [unless it rains](rain_skip=true)
      {interval} at {start_at} [rain or shine](rain_skip=false) | make a plan for {plants} | from now on the {zone} gets {run_for} {interval} | automate {zone} {start_at} | I want the {plants} watered {interval} without me thinking about it | recurring {start_at} {zone} {run_for}
      set up a schedule | change how often it runs | make it automatic | I need a watering plan for new plants
  suspend_watering:
    aka: hold_schedule | rainDelay
    about: Suspend watering between two dates
    form: zone off_from back_on
    reply: Watering is on hold for those dates.
    says: |
      no water {off_from} to {back_on} | hold the {zone} until {back_on} | {zone} off from {off_from} | suspend {zone} {off_from} resume {back_on}
      the painters are coming {off_from} and I don't want them soaked, so leave the {zone} dry till {back_on} | skip everything until {back_on}
      pause the schedule starting {off_from} | back on {back_on}, off {off_from} | give the {zone} a break | delay {zone} till {back_on} | city says no sprinklers from {off_from} | freeze the plan {off_from} through {back_on}
      put it on hold | I need a rain delay | skip a few days | suspend the schedule for some dates
  shut_off:
    aka: stop_now
    about: Stop the water at once
    reply: All valves closed.
    says: stop stop stop | you're soaking the mailman | cut the water | that's plenty | close the valves | it's flooding the sidewalk | off, now
  usage_report:
    aka: gallons_used
    about: Asks how much water was used
    reply: 2,140 gallons this month.
    says: how many gallons have we gone through | why's my bill so high | are we using more than before | show consumption | am I saving anything | monthly total please | how thirsty is this yard
  leak_check:
    aka: test_system
    about: Test the system for leaks
    reply: Running a flow test.
    says: there's a puddle that never dries | pressure seems weak | I think a pipe burst | run a diagnostic | I hear hissing | is a head broken | meter's spinning with everything off
slots:
  zone:
    kind: text
    aka: area | valve
    about: part of the garden
    asks: Which zone? | What part of the yard?
    values: front lawn | back forty | raised beds | side strip | greenhouse | patio pots | north slope | parkway | orchard row | hanging baskets | pool border | dog run | rock garden | bed by the mailbox | lower terrace | new sod | courtyard
    says: the zone is the {} | out in the {} | do the {} | it's for the {}
    answers: the driveway edge is fine, it's the {} | just the {} | the {}, I reckon
    changes: do the {} instead | wrong zone, the {} not the {old}
  run_for:
    kind: text
    aka: duration
    about: how long to water
    asks: For how long? | How long should it run?
    values: ten minutes | 5 min | half an hour | 45 minutes | an hour | ninety seconds | a quarter hour | 12 mins | twenty-five minutes | two hours | a couple minutes | an hour and ten | 8 minutes | three minutes flat | 35 min | a full hour
    says: run it for {} | give it {} | lasting {} | shut off after {}
    answers: twenty minutes drowned it, so {} | oh, {} ought to do | let's say {}
    changes: run it {} instead | make it last {}, not {old}
    any: as long as it needs
  interval:
    kind: text
    aka: frequency
    about: how often to water
    asks: How often? | On what days?
    values: every other day | twice a week | daily | on odd days | Mondays and Fridays | every third day | once a week | on even dates | every ten days | weekends only | three times a week | every two weeks | each Wednesday | on weekdays | once a month | every 48 hours
    says: water {} | repeat {} | it should run {} | have it go {}
    answers: I used to do it nightly but now {} | the HOA allows {} | probably {}
    changes: run it {} instead | change from {old} to {}
  plants:
    kind: list
    aka: crops
    about: plants growing in the zone
    asks: What's growing there? | Which plants?
    values: tomatoes | Bermuda grass | hydrangeas | okra | blueberries | crepe myrtles | hostas | sweet corn | black-eyed Susans | fig trees | lavender | collard greens | creeping thyme | azaleas
    says: it's planted with {} | we're growing {} | it has {} | mostly {} in there
    answers: the squash died so just {} | my wife put in {} | right now, {}
    changes: there's {} too | add {} | we pulled the {old} | take {old} off | it's {} now instead of {old}
  spray:
    kind: choice
    aka: head_mode
    about: how the water is delivered
    asks: Drip, mist or rotor? | Which kind of spray?
    values:
      drip: drip | trickle | drip line
      mist: mist | fine spray | fogger
      rotor: rotor | jet | long throw
    implies:
      drip: don't wet the leaves | slow and right at the roots | nothing in the air, it's windy | a drop at a time
      mist: go easy, they're just seedlings | like a soft fog | only dampen the air | the ferns like it humid
      rotor: it has to reach the far fence | the kids want to run through it | the big spinning ones | nothing dainty, cover the whole lot
    says: use the {} | on {} | set the heads to {} | with the {} setting
    answers: I'd go with {} | in this heat, {} | just {}
    changes: switch to {} | use {} rather than {old}
    any: whichever's best
  start_at:
    kind: time
    aka: start_time
    about: time of day to start
    asks: What time should it start? | When in the day?
    says: start at {} | come on at {} | beginning {} | kick off at {}
    answers: we all shower at 7 so {} | make it {} | I read that {} is best
    changes: start at {} instead | move it from {old} to {}
    any: whenever's coolest
  rain_skip:
    kind: bool
    aka: weather_aware
    about: whether to skip watering when it rains
    asks: Skip it when it rains? | Should I follow the forecast?
    implies:
      true: unless it rains | no sense watering in a storm | let the weather decide | I hate seeing it run in a downpour
      false: rain or shine | it's under a roof so rain doesn't reach | I don't trust the forecast | always run it
  off_from:
    kind: date
    aka: hold_start
    about: first day without watering
    asks: Starting when? | From which day should it be off?
    says: off from {} | stop starting {} | the hold begins {} | shut it down {}
    answers: they'd said the 3rd, but now {} | I guess {} | from {} to be safe
    changes: start the hold {} instead | off from {}, not {old}
  back_on:
    kind: date
    aka: resume_date
    about: day on which watering resumes
    asks: When should it resume? | Back on which day?
    says: resume {} | back on {} | keep it off until {} | start up again {}
    answers: the party's on the 16th so {} | let's say {} | not till {}
    changes: resume {} instead | back on {} rather than {old}
remarks: we've got about 2 acres | Earl next door put in fake turf | last bill was $210 | Daddy grew peanuts in Georgia | haven't seen a cloud since Easter | the mower's a John Deere
unsupported: mow the lawn | what's eating my roses | send somebody to dig a trench | pay my water bill | order mulch | heat up the pool
