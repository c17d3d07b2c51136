sections:
- heading: Do I need a permit?
  text: >-
    A permit is required for any deck more than 30 inches above grade and any shed larger than 200 square feet. Fences up
    to six feet tall are exempt. Painting, flooring and cabinet work never need a permit. Homeowners may do their own
    wiring only in the house they live in.
  answers:
    "200 square feet": how big can a shed be without a permit | max size for a backyard storage building before I need approval
    "Fences up to six feet tall are exempt": do I have to apply for a 5 ft fence | permit needed for a picket fence?
    "Homeowners may do their own wiring only in the house they live in": can I do the electrical in my rental myself | is DIY wiring legal
- heading: Applying
  text: >-
    Upload your application and drawings to the county's ePlan site. Paper plans are no longer accepted. Residential
    review takes 15 business days, and commercial review takes 30. Drawings for retaining walls must be stamped by a
    state-licensed engineer.
  answers:
    "Upload your application and drawings to the county's ePlan site": how do I apply | how do i submit my project
    "Paper plans are no longer accepted": can I drop off printed blueprints | do you take paper plans
    "15 business days": how long to get approval for a house addition | residential review time
    "a state-licensed engineer": who has to stamp retaining wall drawings | whose seal do I need on my wall design
- heading: Fee schedule
  text: >-
    The building fee is $9 per $1,000 of project value, with a minimum of $85. Water heater replacements are a flat $60,
    and rooftop solar is a flat $275. Fees are doubled when work begins before a permit is issued. Plan review charges are
    not refunded if you abandon the project.
  answers:
    "$275": cost to permit PV panels | solar fee
    "Fees are doubled when work begins before a permit is issued": is there a penalty if I already started | will I pay more for building first and applying later
    "Plan review charges are not refunded if you abandon the project": we changed our minds, do we get the review money back | is plan review refundable
- heading: Inspections
  text: >-
    Requests received by 3 p.m. are scheduled for the next business day. Your inspector will text a two-hour window that
    morning. Someone 18 or older must be present for any indoor inspection. The first return visit is free, and each one
    after that costs $70.
  answers:
    "by 3 p.m": what's the cutoff to get someone out tomorrow | deadline for next day inspection
    "Someone 18 or older must be present for any indoor inspection": do I have to be home | can my 15 year old let the inspector in
    "$70": failed twice, what will the next one cost | reinspection fee after the free one
- heading: Time limits
  text: >-
    A permit lapses after 180 days without an inspection. The Building Official may grant one extension of 90 days upon
    written request. Construction noise is allowed from 7 a.m. to 7 p.m. on weekdays and from 9 a.m. to 5 p.m. on
    Saturdays. No work may be performed on Sundays.
  answers:
    "after 180 days without an inspection": when does my permit expire | how long until approval runs out
    "from 9 a.m. to 5 p.m": saturday construction hours | when can my neighbor's crew hammer on a Saturday
    "No work may be performed on Sundays": can my contractor come sunday | is building allowed seven days a week
- heading: Where you can build
  text: >-
    Structures must stand 25 feet from the front lot line and 8 feet from each side line. Nothing permanent may be placed
    in a utility easement. A second dwelling on the lot is limited to 900 square feet. Variances are decided by the Board
    of Adjustment, which meets monthly.
  answers:
    "8 feet": side setback | how close to the next door neighbor's boundary can my garage go
    "Nothing permanent may be placed in a utility easement": can I pour a foundation over the power company's strip | ok to build on an easement?
    "900 square feet": max ADU size | how large can a granny flat be
    "the Board of Adjustment": who can approve an exception to the setbacks | who decides variances
- heading: Other matters
  text: >-
    Permit histories from 1994 onward can be searched online, and older files are held in the courthouse basement. To
    report unpermitted work, call Code Enforcement at 555-0138. County staff are not allowed to recommend contractors.
  answers:
    "in the courthouse basement": where are records for a 1970s remodel | where do you keep the older files
    "555-0138": number to turn in illegal construction | code enforcement phone
    "County staff are not allowed to recommend contractors": can you suggest a good builder | do you have a contractor you'd recommend
unanswered: |
  how much does a variance cost | do I need a permit for a swimming pool | what is the rear setback | who is the Building Official | how do I get a marriage license | is my lot in a flood zone | I forgot my ePlan password | how deep must deck footings be | what's the snow load requirement | can I keep chickens
