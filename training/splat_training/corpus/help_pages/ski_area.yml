sections:
- heading: Lift tickets
  text: >-
    A full day is $89 midweek and $119 on weekends. Afternoon tickets, good from 12:30, are $64. Skiers 75 and older ride free.
    Your ticket loads onto a reusable chip pass, which works best in a left-hand pocket away from your phone.
  answers:
    "$119": how much to ski all day Saturday | weekend lift ticket
    "$64": what if I only come after lunch, what's the price | half day cost
    "in a left-hand pocket away from your phone": gate won't read me, where should I keep the pass | where do i put the RFID thing
- heading: When we spin
  text: >-
    Chairs run from 8:45 to 4, and the Lantern lift stays on until 9 on Fridays for night skiing. We aim to open the day after
    Thanksgiving and wrap up in mid-April. The snow report is posted by 6 each morning. We don't refund tickets when wind shuts a lift.
  answers:
    "Fridays": which evening can I ride under the lights | what day is night skiing
    "mid-April": when does the season end | how far into spring do you go
    "We don't refund tickets when wind shuts a lift": too gusty and the summit chair stopped, do I get my money back? | refund for wind hold
- heading: Rentals
  text: >-
    Skis, boots and poles go for $48 a day, and a snowboard setup is $52. Helmets are $12 for adults and free for kids. We don't
    rent jackets, pants or goggles. Have everything back by 4:30, or you'll be billed for another day.
  answers:
    "$52": how much to hire a board | snowboard rental price
    "We don't rent jackets, pants or goggles": can I get snow clothing from you | do you have outerwear for hire?
    "by 4:30": when is the gear due | rental return time
- heading: Never done this before?
  text: >-
    Our two-hour beginner class meets at the orange flags beside the magic carpet. Kids can start on skis at age four and on
    boards at age seven. Groups never have more than six students. Parents aren't allowed to tag along, because little ones learn faster without an audience.
  answers:
    "at the orange flags beside the magic carpet": where do I go for my first lesson | class meeting spot
    "age seven": how old does my son have to be to learn snowboarding | youngest age for board lessons
    "Parents aren't allowed to tag along": can I stay with my daughter during her class | may I follow the kids group?
- heading: On the hill
  text: >-
    Uphill travel is allowed on the Old Mule trail only, before the lifts open. Sledding is prohibited everywhere on the property.
    Ducking a rope will cost you your pass for 30 days. To report an injury, call patrol at 555-0142 and give the nearest tower number.
  answers:
    "the Old Mule trail": where can I skin up | which route is for uphill touring
    "Sledding is prohibited everywhere on the property": can the kids bring a toboggan | is there anywhere to sled
    "call patrol at 555-0142 and give the nearest tower number": my friend crashed and is hurt, how do I get help | how to report an accident
- heading: The drive up
  text: >-
    The canyon road requires chains or four-wheel drive whenever the amber lights are flashing. Parking is free in the lower lot
    and $25 in the upper one, which usually fills by 8:15. Sleeping in vehicles isn't permitted, as the plows need the lots empty overnight.
  answers:
    "whenever the amber lights are flashing": when do I need traction devices | when are chains required
    "by 8:15": how early does the top lot run out of spaces | when does upper parking fill
    "Sleeping in vehicles isn't permitted": can I camp in my van at the base | ok to spend the night in my truck?
- heading: Season passes
  text: >-
    Passes are $649 through September 30 and $849 afterward. There are no blackout dates. Each comes with four half-price tickets
    for friends. If you're injured before New Year's, send a doctor's note and we'll roll the pass over to next winter.
  answers:
    "September 30": when does the early bird deal end | last day for the cheaper season pass
    "There are no blackout dates": does my pass work Christmas week | any holiday restrictions?
    "four half-price tickets": what buddy perks do passholders get | what do I get for friends with a pass
    "send a doctor's note and we'll roll the pass over to next winter": tore my ACL in November, can I defer | how do I postpone my pass after an injury
unanswered: |
  how much is a night skiing ticket | what does the beginner class cost | do you rent snowshoes | how much is a kids season pass | where can I buy chains | what's the vertical drop | is there a terrain park | do you have daycare for babies | Are there condos on the mountain? | how many black diamond runs
