sections:
- heading: Plans and prices
  text: >-
    The quarterly plan costs $149 for the first visit and $109 for each visit after that. A one-time treatment is $225. The
    plan covers ants, roaches, spiders and mice, but termites and bed bugs are priced separately. You can cancel at any
    time with no fee.
  answers:
    "$225": how much for a single spray with no plan | one time treatment price
    "ants, roaches, spiders and mice": which bugs are included | what does the quarterly plan cover
    "You can cancel at any time with no fee": am I locked into a contract | is there a penalty for quitting
- heading: Before we arrive
  text: >-
    Clear the kitchen counters and pull furniture one foot from the walls. Cover fish tanks and switch off their air
    pumps. You don't need to be home for outdoor service as long as the gate is unlocked. If we can't get in, a $35 trip
    charge applies.
  answers:
    "Cover fish tanks and switch off their air pumps": how do I protect my aquarium | what should I do about my fish
    "You don't need to be home for outdoor service as long as the gate is unlocked": do I have to be there | I'll be at work, can you still do the yard
    "$35": what's the fee if your tech is locked out | trip charge amount
- heading: After treatment
  text: >-
    Keep children and pets off treated surfaces for two hours. Do not mop along baseboards for ten days. You may see more
    insects at first, because the product drives them out of hiding. Rain will not wash the barrier away once it has dried.
  answers:
    "two hours": when can my dog go back in | how long do kids need to stay away
    "ten days": how long before I can wash the floor edges | when can i mop
    "because the product drives them out of hiding": why are there more roaches since you came | how come it got worse after spraying
    "Rain will not wash the barrier away once it has dried": it stormed last night, is the treatment ruined | does rain affect it
- heading: Termites
  text: >-
    Inspections are free for homeowners, while the report required for a home sale is $95. Bait stations are set every 15
    feet around the foundation and checked twice a year. Installation starts at $1,100. We do not repair damaged wood.
  answers:
    "$95": closing on a house, what does the termite letter cost | price of the home sale report
    "twice a year": how often do you monitor the bait | how frequently are stations checked
    "We do not repair damaged wood": will you replace the chewed joists | do you fix termite damage
- heading: Bed bugs
  text: >-
    We heat the home to 135°F, which kills eggs as well as adults. Plan to be out for eight hours. Take candles, aerosols
    and medications with you. There is no need to throw out your mattress. Please don't use store-bought foggers, which
    only scatter the bugs into other rooms.
  answers:
    "135°F": how hot does it get | heat treatment temperature
    "eight hours": how long do we have to leave for the heat job | how long will we be out of the house for bed bugs
    "candles, aerosols and medications": what has to be removed before heating | which things should I take with me
    "There is no need to throw out your mattress": do I have to buy a new bed | should I toss the mattress
- heading: Things with wings and tails
  text: >-
    Wasp nests are removed for $130. We never kill honeybees, and will call a local beekeeper to collect a swarm. Bats
    cannot be evicted from May through July, when their young are unable to fly. For snakes and raccoons, contact Ozark
    Wildlife Removal.
  answers:
    "$130": cost to get rid of yellow jackets | wasp nest price
    "We never kill honeybees": can you exterminate a bee hive | will you spray honeybees
    "from May through July": which months can't you do bats | when is bat removal off limits
    "Ozark Wildlife Removal": there's a copperhead in my garage, who do I call | who handles raccoons
- heading: The Redbud promise
  text: >-
    If pests return between plan visits, we come back free within two business days. One-time treatments are warranted for
    30 days, and bed bug work for 90 days. A termite warranty can pass to the next owner of your house.
  answers:
    "If pests return between plan visits, we come back free within two business days": ants are back, do I pay for another visit | do plan members get free re-treats
    "90 days": bed bug guarantee length | how long am I covered after the heat treatment
    "A termite warranty can pass to the next owner of your house": is the termite bond transferable | I'm selling, does the buyer keep the coverage
unanswered: |
  how much is bed bug treatment | what chemical do you spray | do you treat for mosquitoes | is it safe while pregnant | do you service commercial buildings | how long is the termite warranty | do you work saturdays | is there a military discount | how much does bat removal cost | do you fertilize lawns
