sections:
- heading: Getting a plot
  text: >-
    To join the waiting list, fill in the green form kept in the box on the main gate. Applicants must live within
    two miles of the site. The wait is currently about three years for a full plot and fourteen months for a half.
    You may turn down one offer and keep your place, but a second refusal sends you to the bottom.
  answers:
    "fill in the green form kept in the box on the main gate": how do I put my name down
    "Applicants must live within two miles of the site": I'm about 6 miles away, am I eligible?
    "fourteen months": how long is the queue for a half plot
- heading: Rent
  text: >-
    The annual rent is £74 for a full plot and £41 for a half plot, with a further £12 for water. Rent falls due on
    1 October, and any tenancy still unpaid on 10 November shall be terminated. Tenants of state pension age pay
    half. No part of the rent is repayable to a tenant who leaves mid-year.
  answers:
    "£74": yearly cost of a whole allotment
    "1 October": when do we have to pay
    "Tenants of state pension age pay half": any concession for OAPs?
    "No part of the rent is repayable to a tenant who leaves mid-year": giving mine up in april, will I get something back
- heading: Sheds and other structures
  text: >-
    One shed of no more than 8 ft by 6 ft may be put up without permission. Polytunnels and ponds need the written
    consent of the site secretary. Greenhouses must be glazed with polycarbonate, as broken glass stays in the soil
    for decades. All structures shall stand at least two feet from any path.
  answers:
    "8 ft by 6 ft": max shed size
    "the site secretary": who do I ask about digging a pond
    "broken glass stays in the soil for decades": Why can't I have a normal glass greenhouse?
- heading: NOTICE TO ALL TENANTS
  text: >-
    Mains water is on from Easter until the clocks go back. Hoses may be used to fill butts only. Sprinklers are
    banned. No bonfires at any time, following complaints from Albert Road. Report leaks to Dennis on plot 17 and
    break-ins to Maureen on plot 4.
  answers:
    "from Easter until the clocks go back": what part of the year are the taps working
    "No bonfires at any time": can i burn my prunings
    "Dennis on plot 17": standpipe is dripping, who should I tell
- heading: Can I keep animals?
  text: >-
    You can have up to six hens, provided somebody visits them daily. Cockerels aren't allowed, however quiet you
    say yours is. Hives go in the shared apiary behind the orchard rather than on individual plots. Dogs are
    welcome on a lead.
  answers:
    "up to six": how many chickens am I allowed
    "Cockerels aren't allowed": one of my chicks turned out to be a rooster, can he stay
    "in the shared apiary behind the orchard": where could I keep bees
- heading: The hut
  text: >-
    Volunteers open the trading hut on Sundays from 10 till noon. Peat-free compost is £6 a bag, and well-rotted
    manure is £2 a barrow. Seed potato orders must be in by 15 December for collection in February. Members can
    borrow the strimmer for nothing, while the rotavator is £8 a day. Woodchip is tipped beside the car park and
    is free to all.
  answers:
    "Sundays from 10 till noon": shop hours?
    "£2 a barrow": how much is the muck
    "15 December": last date for ordering spuds
    "Members can borrow the strimmer for nothing": is there a charge to use the strimmer
- heading: Keeping on top of things
  text: >-
    The committee walks the site in May and September. We expect three quarters of each plot to be cultivated,
    though newcomers need only manage a quarter in their first year. If yours falls short you'll get a letter
    allowing 28 days to put it right. Please don't smother weeds with old carpet, which sheds plastic into the
    ground. Produce is for your own household and friends and must not be sold.
  answers:
    "in May and September": when are the inspections
    "28 days": had a warning about weeds, how long have I got
    "Produce is for your own household and friends and must not be sold": could I take my spare veg to a market stall
- heading: Coming and going
  text: >-
    The site is open from dawn to dusk. Your first gate key needs a £10 deposit, and a replacement costs £15. Cars
    may use the central track for unloading only, and not at all when it is waterlogged. There's a composting
    toilet next to the north gate, which takes the same key.
  answers:
    "£15": lost my key, what's a new one cost
    "Cars may use the central track for unloading only": can I leave the car by my plot while i work
    "next to the north gate": wheres the loo
unanswered: |
  how big is a full plot in square metres | how many people are on the waiting list | what's Maureen's phone number | which seed potato varieties do you stock | can I keep ducks | how do I get elected to the committee | what are the bank details for paying rent | are we allowed to plant fruit trees | when is the AGM | is the soil clay or sandy? | do you run a summer show | is weedkiller permitted | who owns the land | are there raised beds for wheelchair users | whats the best way to stop slugs | is there cctv on site
