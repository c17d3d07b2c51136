sections:
- heading: The classic tour
  text: >-
    Guided walks leave every half hour from 9 to 4 and last 70 minutes. You'll cover three-quarters of a mile and get as deep as 210 feet.
    Tickets are $26 for adults and $15 for ages 5 to 12. Nobody may enter the cave without a guide.
  answers:
    "every half hour": how often do groups go down | tour frequency
    "210 feet": how far underground do we go | cave depth
    "$15": what's the price for a second grader | child ticket
    "Nobody may enter the cave without a guide": can we explore on our own | is there a self guided option?
- heading: Come prepared
  text: >-
    It's 54 degrees down there all year, even when it's 95 in the parking lot. The path is wet, so flip-flops aren't allowed. There are no restrooms
    underground. You won't need a flashlight, as the whole route is lit.
  answers:
    "54 degrees": how chilly is it inside | cave temperature
    "flip-flops aren't allowed": can I wear beach sandals | are flip flops ok
    "There are no restrooms underground": is there a toilet along the way | can my kid use a bathroom mid tour?
- heading: Will I manage it?
  text: >-
    The route has 340 stairs, with benches at four stops. The tightest spot, Lean Man's Alley, is 22 inches wide. Strollers and backpack carriers won't
    fit, but babies can ride in a front sling. If you feel uneasy, tell the rear guide, who will walk you out.
  answers:
    "340": how many steps are there | bad knees, what's the stair count
    "22 inches wide": how narrow does it get | I'm a big guy, what's the smallest squeeze
    "Strollers and backpack carriers won't fit": can we take a pushchair | is a stroller ok
    "tell the rear guide, who will walk you out": what do I do if I get claustrophobic | how can I leave partway through
- heading: Looking after the place
  text: >-
    Please don't touch the formations, because skin oil stops them growing. Shoes worn in any other cave can't come in, as they may carry a fungus
    that kills bats. Flash photos are fine except in the Roost Room. Plain water is the only refreshment you can carry.
  answers:
    "because skin oil stops them growing": why can't we feel the stalactites | what's the harm in touching
    "Shoes worn in any other cave can't come in": I toured another cavern in these boots, can I wear them? | are sneakers from my last caving trip ok
    "Flash photos are fine except in the Roost Room": can I take pictures | is flash allowed
- heading: Wild cave trip
  text: >-
    This four-hour crawl costs $95 and goes out on Saturdays with at most eight people. You must be 14 or older. We provide a helmet, a lamp and knee pads,
    and you provide clothes you never want to see again. Reserve at least five days ahead.
  answers:
    "$95": how much is the spelunking adventure | wild trip price
    "14 or older": what age for the crawling tour | minimum age wild cave
    "a helmet, a lamp and knee pads": what equipment comes with it | what gear do you supply
- heading: Up top
  text: >-
    Kids can pan for gems at the sluice for $9 a bag. The nature trail is free and starts behind the gift shop. Pets can't go below, but shaded
    kennels are available for $5. Please don't leave them in the car.
  answers:
    "$9 a bag": what does the mining activity cost | gem panning price
    "behind the gift shop": where does the hike begin | nature trail start
    "Pets can't go below": can my chihuahua come on the tour if I carry her | dogs allowed in the cave?
- heading: Weather and closings
  text: >-
    Ordinary rain doesn't affect tours. We close when the underground river rises above four feet, which happens two or three times each spring. In that case
    you're refunded automatically within a week. If you simply miss your time, we'll put you on the next tour with room.
  answers:
    "Ordinary rain doesn't affect tours": it's drizzling, are you still running | do tours go in wet weather
    "within a week": you canceled for flooding, when do I see my money | how long do refunds take
    "we'll put you on the next tour with room": we're going to be late, do we lose our tickets | what happens if I miss my slot
unanswered: |
  what kind of bats live there | how long is the nature trail | is there a senior ticket | when does the gift shop close | are there fish in the underground river | who discovered the cave | can we get married inside | is there a campground | do you have EV chargers | Should I tip?
