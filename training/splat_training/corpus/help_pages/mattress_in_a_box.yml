sections:
- heading: The sleep trial
  text: >-
    Every mattress comes with a 120-night trial that starts on the day it arrives. We ask you to keep it for at least
    30 nights, because your body needs time to adjust to new support. If it's still not right, a local charity will
    pick it up at no charge. You don't need to hang on to the box.
  answers:
    "at least 30 nights": what's the minimum I have to try it before returning | how long must I wait to send it back
    "because your body needs time to adjust to new support": why can't I return it in the first week | whats the reason for the waiting period
    "a local charity": who collects it if I hate it | who takes the returned bed away
    "You don't need to hang on to the box": should I save the packaging | I threw out the carton, is that a problem?
- heading: Models and prices
  text: >-
    The all-foam Drift is 10 inches thick and costs $749 in queen. The Summit adds pocketed coils, stands 13 inches
    tall and is $1,199 in the same size. Side sleepers usually prefer the Drift, while people who run hot do better on
    the Summit.
  answers:
    "$749": how much is a queen Drift | price for the foam one
    "13 inches": how thick is the Summit | depth of the one with springs? need to buy sheets
    "the Summit": I sweat a lot at night, which should I get | which model is coolest
- heading: Shipping
  text: >-
    Doorstep shipping is free in the lower 48 states and takes 4 to 7 business days. Orders to Alaska and Hawaii carry
    a $175 surcharge. Nobody has to be home for a doorstep drop-off. For $129, a two-person crew will set up the bed
    in your room and haul off the old one.
  answers:
    "4 to 7 business days": how soon will it get here | delivery time to Ohio
    "$175": I live in Honolulu, what's the extra cost | alaska shipping fee
    "Nobody has to be home for a doorstep drop-off": do I need to sign for it | I'll be at work when it comes, is that ok
    "$129": how much to take away my current mattress | white glove price
- heading: Day one
  text: >-
    Unbox within two months of delivery, or the foam may not fully recover. Open the plastic with the enclosed cutter
    rather than a knife. You can sleep on it the first night, although it takes 48 hours to reach full height. Any
    new-foam smell fades in about five days.
  answers:
    "within two months": we're moving, how long can it stay rolled up | deadline to unpack it
    "You can sleep on it the first night": ok to use it right away? | can i lie on it the day it comes
    "48 hours": how long to fully expand | time it needs to puff up
    "about five days": how long does the chemical odor last | it stinks, how long till that goes
- heading: What can I put it on?
  text: >-
    Platforms, slatted frames and adjustable bases all work well. Slats should be no more than 3 inches apart and at
    least 2 inches wide. We advise against the floor, since trapped moisture leads to mildew. A box spring is not
    required.
  answers:
    "no more than 3 inches": max gap between slats | what spacing should the boards on my frame have
    "since trapped moisture leads to mildew": why not on the floor | whats wrong with laying it on the ground
    "A box spring is not required": do I need a boxspring | must i buy a sprung foundation too
- heading: Upkeep
  text: >-
    Rotate the mattress head to foot every six months. Do not flip it, as the comfort layer is on one side only. For
    spills, blot with cold water and a drop of dish soap. Electric blankets are fine on the lowest setting.
  answers:
    "every six months": how often do I spin it around | rotation schedule
    "Do not flip it": can I turn it upside down | should it be flipped
    "blot with cold water and a drop of dish soap": how do I get a stain out | my kid wet the bed how do i clean it
    "Electric blankets are fine on the lowest setting": is a heated throw safe on it | can I use my electric blanket
- heading: Limited warranty
  text: >-
    Mattresses are warranted for twelve years and pillows for three. Indentations deeper than one inch are treated as
    a defect. Coverage applies to the original purchaser only and cannot be transferred. To file a claim, email three
    photos and your order number to the support team.
  answers:
    "twelve years": how long is the mattress guaranteed | length of coverage on the bed
    "deeper than one inch": how bad does sagging need to be to count | what size dip qualifies
    "Coverage applies to the original purchaser only": bought mine secondhand, am I covered | does the warranty pass to my sister if I give it to her
    "email three photos and your order number to the support team": how do I make a claim | how to report a faulty mattress
unanswered: |
  how much is a king Summit | do you ship to Canada | how long is the trial on pillows | what does the Drift weigh | can the crew come on a Sunday | is there a military discount | where is your showroom | do you offer financing | when is your next sale | do you have an affiliate program
