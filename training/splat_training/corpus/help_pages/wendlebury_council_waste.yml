sections:
- heading: Collection day
  text: >-
    Black bins are emptied every three weeks, blue bins fortnightly and food caddies weekly. Put them at the edge of your
    property by 6.30am. Crews will not take extra bags left beside the bin. We work as normal on bank holidays, apart
    from Christmas Day and New Year's Day.
  answers:
    "fortnightly": how often is the blue bin done | blue bin frequency
    "by 6.30am": what time does my rubbish need to be out | how early should I wheel it to the kerb
    "Crews will not take extra bags left beside the bin": mine's full, can I put a sack next to it | do you collect side waste
    "We work as normal on bank holidays": do the binmen come on easter monday | are collections moved for bank holidays
- heading: If we missed you
  text: >-
    Report a missed bin after 4pm on the day and no later than two working days afterwards. We will come back within 72
    hours. A red tag means that the wrong items were found inside, and an amber tag that the bin was too heavy to lift.
    We do not return for tagged bins.
  answers:
    "within 72 hours": you skipped my house, how soon will the lorry return | when will you come back for a missed bin
    "the wrong items were found inside": what does a red tag mean | why is there a red label on my handle
    "We do not return for tagged bins": I've fixed the problem on the sticker, will you pop back | will a tagged bin be recollected
- heading: What goes where
  text: >-
    The blue bin takes paper, cardboard, cans and plastic bottles. Glass belongs in the green box. Never put batteries in
    any bin, as they start fires in our lorries. Polystyrene cannot be recycled in this district.
  answers:
    "the green box": where do jam jars go | which container for glass
    "as they start fires in our lorries": why can't I throw away batteries | whats the harm in binning old AAs
    "Polystyrene cannot be recycled in this district": can the white foam from my tv box go in the blue one | do you recycle polystyrene
- heading: Garden waste
  text: >-
    A brown bin subscription is £54 a year, and each additional bin is £31. The service pauses from mid-December to the
    end of January. Grass, leaves and small branches are accepted, but soil and turf are not. If you move within the
    district, the subscription moves with you.
  answers:
    "£54 a year": what do you charge to take grass cuttings | garden waste price
    "£31": cost of a second brown bin | how much for one more
    "from mid-December to the end of January": when is the winter break | which months is there no garden pickup
    "If you move within the district, the subscription moves with you": changing house to the next village, do I pay again | is my subscription transferable to a new address
- heading: Large items
  text: >-
    We collect up to three bulky items for £36, or for £18 if you receive council tax support. Fridges and freezers are
    £25 each. Our staff cannot enter your home, so leave everything on the drive. You may cancel until noon on the
    previous day.
  answers:
    "£18": bulky collection price if I get council tax support | what's the reduced rate for taking a sofa
    "Our staff cannot enter your home": will they carry the wardrobe downstairs | can the crew come inside for it
    "until noon on the previous day": how late can I call off the pickup | bulky cancellation deadline
- heading: Gallows Hill Recycling Centre
  text: >-
    The site is open from 9am to 5pm and is closed on Wednesdays. Cars do not need to book, but vans need a permit, which
    allows twelve visits a year. Rubble is charged at £3.50 a sack. Asbestos is accepted only at the Northfield depot.
  answers:
    "Wednesdays": which day is the tip shut | when is the dump closed all day
    "Cars do not need to book": do I need a slot to drive my hatchback there | must I book to visit by car
    "£3.50 a sack": fee for broken bricks | how much to get rid of rubble
    "the Northfield depot": where can I take asbestos | which site takes old asbestos garage roof sheets
- heading: Extra help
  text: >-
    If age or disability stops you moving your bins, we will fetch them from your door free of charge. Households of six
    or more people qualify for a larger black bin. A stolen bin is replaced for £28, and delivery takes up to 15 working
    days.
  answers:
    "we will fetch them from your door free of charge": I'm 88 and can't drag it out, can you help | is there an assisted collection for disabled people
    "Households of six or more people": who can have a bigger wheelie bin | what size family gets the larger bin
    "£28": someone's nicked my bin, how much is a new one | replacement cost
unanswered: |
  what day is my collection on Mill Road | how do I apply for a van permit | where do I take leftover paint | how do I pay my council tax | do you sell compost | what are the Northfield depot's hours | who do I tell about fly tipping | how many litres is the black bin | do you collect from businesses | can I get free caddy liners
