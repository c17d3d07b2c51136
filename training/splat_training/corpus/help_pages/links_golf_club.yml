sections:
- heading: Visitors
  text: >-
    Visitors are received on any day except Saturday, which is reserved for members' competitions. Tee times may be booked up to
    three months ahead. Gentlemen require a handicap of 28 or better, and ladies 36 or better, for the Championship Course. No handicap is needed for the nine-hole Warren Course.
  answers:
    "any day except Saturday": when can non-members play | visitor days
    "up to three months ahead": how far out can I reserve a slot | tee time booking window
    "No handicap is needed for the nine-hole Warren Course": I'm a total beginner, is there anything I can play? | does the short course need a handicap
- heading: Green fees
  text: >-
    Eighteen holes cost £95 from April to October and £50 for the rest of the year. A twilight rate of £40 applies after 4pm.
    Juniors pay £15 at all times. Should the Club close the course before you have finished nine holes, a voucher for another round will be issued.
  answers:
    "£95": how much is a round in July | summer green fee
    "after 4pm": when does the cheap evening price start | twilight begins when
    "a voucher for another round": what do we get if lightning stops us on the 5th | what's the compensation when the course closes mid game
- heading: Dress
  text: >-
    Shirts must have a collar. Denim is not permitted on the course, although it is tolerated in the Spike Bar. Tailored shorts
    may be worn with white socks. A jacket and tie is expected in the Members' Lounge after 7pm.
  answers:
    "Denim is not permitted on the course": can I play in jeans | is denim ok for a round?
    "Shirts must have a collar": will a plain t-shirt do | do i need a polo
    "A jacket and tie": what should I wear in the lounge in the evening | Members' Lounge dress code
- heading: Getting round
  text: >-
    Pull trolleys are £5 and a set of clubs may be hired for £35, in either hand. Buggies are reserved for players holding a medical
    certificate. Caddies must be requested a week in advance, and their fee of £60 is paid to them directly. A four-ball should finish within four hours and ten minutes.
  answers:
    "£35": flying in without my sticks, what's a rental set | club hire cost
    "Buggies are reserved for players holding a medical certificate": can anyone take a golf cart | may we hire a buggy?
    "a week in advance": how much notice for someone to carry my bag | when to book a caddie
    "within four hours and ten minutes": what's the expected pace of play | how long should a round take
- heading: Local rules
  text: >-
    The beach is out of bounds on the 3rd and 4th. Players must not enter the roped dunes, because natterjack toads breed there.
    Walkers on the coastal path have priority at all times. Distance-measuring devices are allowed. One long blast of the klaxon means that play must stop at once.
  answers:
    "because natterjack toads breed there": why can't I fetch my ball from behind the ropes | why are the dunes fenced off
    "Distance-measuring devices are allowed": can I use a rangefinder | is a GPS watch legal here
    "play must stop at once": I heard a long siren, what does it mean | what does the klaxon signal
- heading: Practice and tuition
  text: >-
    The range opens at 7am, and a basket of fifty balls is £4. Lessons are given by our head professional, Moira Strachan, at £38 for half
    an hour. Drivers may not be hit from the grass tees in winter. Tokens are sold in the starter's hut.
  answers:
    "Moira Strachan": who does the coaching | name of the pro
    "£38 for half an hour": what would it cost to have my swing looked at | lesson price
    "in the starter's hut": where do I pay for range balls | where to get tokens
- heading: Joining the Club
  text: >-
    Candidates must be proposed by two members of three years' standing. The waiting list is presently about eighteen months. The
    annual subscription is £1,340, in addition to a single entrance fee of £2,000. Subscriptions may be paid in ten monthly instalments.
  answers:
    "Candidates must be proposed by two members": do I need to know someone to get in | how do I become a member
    "about eighteen months": how long until a place comes up | waiting list length
    "£1,340": what are the yearly dues | annual sub
    "Subscriptions may be paid in ten monthly instalments": can I spread the cost | is there a payment plan?
unanswered: |
  what's the green fee on the Warren Course | how much is a buggy | what is par for the Championship Course | is the range floodlit | how much is junior membership | can my dog walk round with me | who designed the course | do you have rooms to stay in | are there showers | do you host corporate days
