sections:
- heading: Entry
  text: >-
    The entry fee is £62, reduced to £58 for members of an affiliated club. Entries close on 31 January or when all 9,000 places
    are taken. There is no ballot or qualifying time. Runners must be at least 18 on race day.
  answers:
    "£58": I belong to a running club, what do I pay | affiliated entry fee
    "31 January": last day to sign up | when does registration shut
    "There is no ballot or qualifying time": do I have to be fast enough to get a place | is it a lottery?
- heading: If you cannot run
  text: >-
    Entry fees are non-refundable. You may defer to next year for £20 until 1 March, or transfer your place to a friend for £10 until
    20 March. Pregnant entrants may defer for up to two years without charge. Anyone running under another person's number will be
    disqualified, because medics rely on it to identify you.
  answers:
    "Entry fees are non-refundable": I'm injured, can I have my money back | do you do refunds
    "20 March": how late can I give my spot to someone else | transfer deadline
    "Pregnant entrants may defer for up to two years without charge": I'm expecting a baby, can I postpone? | is there a pregnancy policy
    "because medics rely on it to identify you": why can't I just wear my mate's bib | why is number swapping banned
- heading: Race packs
  text: >-
    Packs are posted to UK addresses three weeks before the event. Overseas runners collect theirs from the Corn Exchange on
    Saturday. The timing chip is already stuck to the back of your number. If nothing has arrived, take photo ID to the help tent for a replacement.
  answers:
    "three weeks before the event": when will my bib be sent | when do packs go out
    "the Corn Exchange": coming from Spain, where do I pick up my number | international collection point
    "take photo ID to the help tent for a replacement": my bib never came, what do I do | how do I replace a missing pack
- heading: The morning
  text: >-
    Wheelchair athletes start at 8.50am and the main field at 9am, both from Abbey Park. Baggage lorries close at 8.30am and accept
    only the clear bag we issue. You may drop back to a slower pen but may not move forward. Clothing discarded at the start is given to a homeless shelter.
  answers:
    "Abbey Park": where does the race begin | start location
    "8.30am": how late can I hand in my kit | bag drop cutoff
    "You may drop back to a slower pen but may not move forward": can I switch to a faster wave | am I allowed to change start pen?
- heading: On the course
  text: >-
    Water is handed out every three miles, with gels at miles 14 and 20. The route climbs 110 metres in total. Pacers lead groups
    for finishing times from three to five hours. Bone-conduction headphones are the only type permitted. Roads reopen after six and a half hours.
  answers:
    "every three miles": how often are the drink stations | water stop spacing
    "110 metres": how much elevation gain | how hilly is it
    "Bone-conduction headphones are the only type permitted": can I wear earbuds | are normal headphones allowed
    "six and a half hours": I'm slow, how long have I got to finish | course time limit
- heading: Friends and family
  text: >-
    The best view is from Castle Bridge, which runners cross twice. To follow someone live, type their surname into the race app.
    Children may not join a runner in the finishing straight. Arrange to meet afterwards at the lettered flags in Market Square.
  answers:
    "Castle Bridge": where should my wife stand to cheer | good spot for spectators
    "type their surname into the race app": how do I track my brother | how can people see where I am on the route
    "Children may not join a runner in the finishing straight": can I cross the line with my daughter | can kids run the last bit
- heading: Afterwards
  text: >-
    Every finisher receives a medal and a cotton T-shirt. Prizes are decided on gun time, while all other results use chip time. The
    first man and first woman each win £1,500, with a £500 bonus for a course record. Timing queries must reach us within seven days.
  answers:
    "a medal and a cotton T-shirt": what do I get for completing it | what's in the goody bag
    "£1,500": how much does the winner take home | first prize
    "within seven days": my result is wrong, how long do I have to dispute it | deadline for timing queries
unanswered: |
  what is the course record | what brand are the gels | can I change my t-shirt size | which roads are closed | what are the wheelchair prizes | is there a half marathon | where can I park | how do I volunteer as a marshal | are there massages at the end | how much are official photos
