sections:
- heading: Boxes
  text: >-
    The Sprout box brings four toys for $39 a month, and the Big Gum box brings seven for $59. We cater for kids from
    six months to eight years. You choose every toy yourself from the online shelf. There's a one-off joining fee of
    $15.
  answers:
    "$39 a month": how much is the small box | sprout price
    "from six months to eight years": what ages is this for | how old do children need to be
    "You choose every toy yourself from the online shelf": is it a surprise selection | do I get a say in what comes
    "$15": sign up cost | what do I pay upfront to become a member
- heading: Swapping
  text: >-
    You get one free swap every eight weeks, and extra swaps are $12 each. To start one, press Swap Now and pick a
    collection day. The courier brings the new box and takes the old one in the same visit. There are no due dates, so
    hang on to a favourite as long as you're a member.
  answers:
    "every eight weeks": how often can we change toys for nothing | free swap frequency
    "press Swap Now and pick a collection day": how do I get a new lot | shes bored of these, how do we exchange them
    "There are no due dates": do they have to be back by a certain day | is there a return deadline
- heading: Are they clean?
  text: >-
    Too right they are. Hard toys are steamed, and fabric ones are washed at 60 degrees. We never use bleach or
    scented sprays. Teethers and bath toys aren't offered, because we can't sanitise them well enough.
  answers:
    "60 degrees": what temperature do you launder the soft ones at | how hot is the wash
    "We never use bleach or scented sprays": any harsh chemicals? | my baby reacts to fragrance, do you use it
    "because we can't sanitise them well enough": why no bath toys | how come I can't find teethers
- heading: Accidents happen
  text: >-
    Scuffs and crayon marks cost you nothing. A lost piece is $4, capped at $20 a box. If a whole toy vanishes or is
    wrecked, we charge half the retail price. Please don't glue anything back together yourself.
  answers:
    "Scuffs and crayon marks cost you nothing": toddler drew on it, will I be charged | do I pay for scratches
    "$4": a puzzle bit is missing, whats the fee | charge per lost part
    "half the retail price": the dog destroyed one, what do I owe | cost if we lose an entire toy
    "Please don't glue anything back together yourself": should I try to mend it | wheel snapped off, can I superglue it
- heading: Keeping one for good
  text: >-
    Members can buy any toy they have at home for 30% below the shop price. Just tap Keep It and leave it out of the
    return box. Bought toys come with a three-month warranty. The original packaging isn't supplied.
  answers:
    "30% below the shop price": what would I pay to own it | member discount on buying
    "tap Keep It and leave it out of the return box": how do I purchase one we've borrowed | he won't part with the digger, how do we make it ours
    "The original packaging isn't supplied": do I get the box it was sold in | will it have retail packaging
- heading: Where we go
  text: >-
    We deliver in Melbourne on Tuesdays and Fridays and in Geelong on Saturdays. Regional addresses aren't served yet.
    Locals can also collect from our Brunswick warehouse between 10am and 2pm on weekdays.
  answers:
    "Saturdays": what day do you come to Geelong | geelong drop off day?
    "Regional addresses aren't served yet": we're out in the country, can we join | do you post to rural areas
    "between 10am and 2pm on weekdays": when can I pick up myself | warehouse hours
- heading: Bits and bobs
  text: >-
    Batteries are included, and none of our toys use button cells. To leave the club, give us ten days' notice and
    return your last box within three weeks. Refer a mate and you each get a free month. We accept donations of wooden
    toys only.
  answers:
    "none of our toys use button cells": do any have those coin batteries | is there a button battery risk
    "ten days' notice": how much warning do you need if we quit | notice period
    "a free month": what do I get for recommending you | referral reward
    "We accept donations of wooden toys only": can I give you our old plastic stuff | do you take donated teddies
unanswered: |
  how many toys are on the online shelf | can two siblings share a box | do you deliver on public holidays | is there parking at the warehouse | can I reserve a toy that's out on loan | do you hire jumping castles | do you have plans for childcare centres | can grandparents buy a gift voucher | who started the business | do you lend books
