sections:
- heading: Pick a plan
  text: >-
    The Solo plan is one 12-ounce bag for $17, and the Household plan is three bags for $45. Either can arrive weekly,
    every other week or monthly. There's no minimum commitment, so stay for one bag or a hundred. Shipping is baked
    into the price.
  answers:
    "$45": how much for three bags | household price
    "weekly, every other week or monthly": how often can it come | what delivery frequencies are there
    "There's no minimum commitment": am I locked in | do i have to sign up for a set period
    "Shipping is baked into the price": is postage extra | do I pay for delivery on top
- heading: Roast days
  text: >-
    We roast on Mondays and Thursdays in Duluth, and mail the next morning. Filter coffee tastes best after resting
    five days, espresso after ten. The date stamped under the bag is the roast date, not an expiration date.
  answers:
    "Mondays and Thursdays": when do you roast | which days are the beans cooked
    "Duluth": where are you guys located | what city is the roastery in
    "five days": how long should I wait before making pour over | rest time for filter
    "The date stamped under the bag is the roast date": the date on my bag has already passed, is it expired? | is the stamp a use by
- heading: Whole or ground?
  text: >-
    Bags go out as whole beans unless you tell us otherwise. We'll grind for French press, drip or moka pot at no
    charge. We don't grind for espresso, because every machine needs its own setting. Pods aren't something we make.
  answers:
    "French press, drip or moka pot": what grind options are there | which brewers can you pre-grind for
    "because every machine needs its own setting": why no espresso grind | why won't you mill it fine for my Gaggia
    "Pods aren't something we make": got k-cups? | do you sell capsules
- heading: Too much coffee
  text: >-
    Hit Skip on your dashboard to miss a single shipment. You can also pause for up to four months. Changes must be in
    by midnight two days before your roast day. To leave for good, choose End Plan under Settings.
  answers:
    "Hit Skip on your dashboard": how do I miss just the next one | away next week, how do i stop that one bag
    "up to four months": how long can I put it on hold | longest break allowed
    "by midnight two days before your roast day": whats the cutoff for edits | when is the last moment to alter my order
    "choose End Plan under Settings": how do I cancel | how to unsubscribe
- heading: Keeping it fresh
  text: >-
    An opened bag is good for three weeks and a sealed one for three months. Keep it in a dark cupboard. Skip the
    fridge, where beans soak up food odors. Freezing is fine as long as the bag is unopened.
  answers:
    "three weeks": how long does it last once I've broken the seal | shelf life after opening
    "in a dark cupboard": where should I store it | best place for the beans
    "Freezing is fine as long as the bag is unopened": can I put it in the freezer | ok to freeze extras?
- heading: Gifts
  text: >-
    A three-month gift is $54 and a six-month gift is $99. Gifts stop on their own and never renew. The lucky person
    gets an email on the date you pick, then chooses their own roast. We leave prices off the packing slip.
  answers:
    "$99": cost of half a year as a present | 6 month gift price
    "Gifts stop on their own and never renew": will I keep being billed after dad's present runs out | does a gift auto renew
    "We leave prices off the packing slip": will she see what I paid | is the cost shown in the box
- heading: The fine grind
  text: >-
    Our decaf is made with sugarcane ethanol and costs $1 more per bag. This season's beans come from Huila in
    Colombia, with Rwandan lots due in the fall. Bags are compostable once you cut out the valve. Hate a coffee? Tell
    us within 20 days and we'll send a different one.
  answers:
    "sugarcane ethanol": what do you use to remove the caffeine | decaf process?
    "Huila in Colombia": where is the current coffee grown | origin right now
    "Bags are compostable once you cut out the valve": can the packaging go in my green bin | is the pouch biodegradable
    "within 20 days": didn't like this one, how long do I have to say so | deadline to ask for a replacement
unanswered: |
  how much caffeine is in a cup | is there a twelve-month gift | are the beans organic | can I tour the roastery on a Monday | which grinder do you recommend | do you sell tea | do you supply cafes | can you ship to Mexico | is there a referral bonus | I forgot my password
