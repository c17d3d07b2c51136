sections:
- heading: Sites and rates
  text: >-
    Back-in sites run $46 a night and pull-throughs run $58, both with water, sewer and 30/50-amp power. Our longest pad
    takes a rig of up to 65 feet. Snowbirds can stay for $790 a month plus metered electric. Sorry, folks, we don't allow tents.
  answers:
    "$58": how much for a spot I don't have to reverse into | pull thru nightly rate
    "up to 65 feet": What's the biggest motorhome you can fit? | max rig length
    "$790 a month plus metered electric": we want to spend the whole winter, what would that cost | monthly rate?
    "we don't allow tents": can my son pitch a tent next to us | Is tent camping OK?
- heading: Pulling in
  text: >-
    Check-in starts at 1 p.m. and checkout is 11 a.m. Come in by way of Ocotillo Road, even if your GPS argues, because
    the Miller Wash underpass has only 11 feet of clearance. Late arrivals will find a site map in the mailbox beside the office.
  answers:
    "1 p.m.": how early can we show up | when does check in start
    "by way of Ocotillo Road": which route should I take to get there | best way in with a fifth wheel?
    "in the mailbox beside the office": Getting there after dark, where's our paperwork? | where do late arrivals get the map
- heading: Four-legged campers
  text: >-
    Two pets per site stay free, and a third is $4 a day. We have no breed restrictions. Leashes must be six feet or
    shorter everywhere but the fenced run behind row F. Never leave an animal tied up outside, since coyotes come through the park at dusk.
  answers:
    "We have no breed restrictions": is my pit bull allowed | do you ban certain kinds of dog?
    "the fenced run behind row F": where can my lab go off leash | Where's the dog park?
    "since coyotes come through the park at dusk": why can't I tether my dog by the trailer | whats the reason pets cant be left outside
- heading: Pool
  text: >-
    The pool is open 8 a.m. to 9 p.m. and is heated to 84 degrees from November through March. The hot tub is kept at
    102. No lifeguard is on duty, so children under 14 need a grown-up with them. Drinks are fine in cans or plastic cups.
  answers:
    "8 a.m. to 9 p.m.": when can we swim | pool hours
    "84 degrees": How warm is the swimming water in January? | pool temp
    "children under 14 need a grown-up with them": can my 12 yr old go swimming alone | do kids have to be supervised
- heading: Being a good neighbor
  text: >-
    Quiet hours last from 10 p.m. to 7 a.m. Generators may be run only during a power outage. The speed limit is 8 mph, golf
    carts included. Washing vehicles at your site is prohibited under county drought rules, but a waterless detailer visits on Thursdays.
  answers:
    "from 10 p.m. to 7 a.m.": when do we need to keep the noise down | what are quiet hours
    "Generators may be run only during a power outage": can I fire up my genny | are generators allowed?
    "8 mph": how fast can I drive in the park | speed limit for golf carts
    "Washing vehicles at your site is prohibited": OK to hose off my camper? | can i wash my truck where im parked
- heading: At the office
  text: >-
    We refill propane on Tuesdays and Saturdays for $3.90 a gallon. Registered guests use the dump station at no charge, while
    passersby pay $15. To get mail here, put your site number on the second line of the address. Packages are held for ten days.
  answers:
    "Tuesdays and Saturdays": what days can I get my LP bottle topped off | when do you fill propane
    "$15": Not staying with you, how much to empty my black tank? | dump fee for non guests
    "put your site number on the second line of the address": how do I have an online order shipped to me there | how can we receive letters
- heading: The fine print
  text: >-
    Nightly reservations can be canceled up to 48 hours before arrival for a $10 fee. Monthly stays require a $250 deposit,
    which is forfeited if you cancel with under 60 days to go. We give no refunds for leaving early. Rigs more than fifteen years old must be approved
    by the manager from a recent photo.
  answers:
    "$250": how much do I put down to hold a long-term spot | deposit for monthly stay
    "We give no refunds for leaving early": if we head out two days sooner do we get money back | can I be reimbursed for unused nights?
    "Rigs more than fifteen years old must be approved by the manager": will you accept a vintage 1978 trailer | is there an age rule for RVs
unanswered: |
  what's the weekly rate | how much is electric per kWh | how deep is the pool | can I rent a golf cart | what does the detailer charge | Do you have cable TV? | is there a veterans discount | hows the cell signal out there | do you have pickleball courts | are there any cabins
