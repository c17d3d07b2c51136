sections:
- heading: What we charge
  text: >-
    It's £78 for the first hour on a weekday, then £30 for each half hour. Evenings and weekends start at £135. There's no
    separate call-out fee on top. Written quotes are free and hold good for 30 days. All our prices already include VAT.
  answers:
    "£78": hourly rate? | how much for a quick job on a tuesday morning
    "£135": what's it cost to get you out on a sunday | evening rate
    "There's no separate call-out fee on top": do you charge just for turning up | is there a callout fee
    "All our prices already include VAT": is tax extra | do I add 20% to that
- heading: Water everywhere?
  text: >-
    Turn the stopcock clockwise, then open the cold taps to drain the pipes. You'll usually find it under the kitchen sink.
    Ring Declan on 07700 900514 and we'll aim to be there within 90 minutes. Please don't email about emergencies, as we
    only read the inbox once a day.
  answers:
    "Turn the stopcock clockwise, then open the cold taps to drain the pipes": pipe's burst, how do I stop it | how do i shut the water off
    "under the kitchen sink": where's the main valve | where is my stopcock likely to be
    "within 90 minutes": how quickly can you get here | emergency response time
- heading: Boiler servicing
  text: >-
    An annual service is £89 and takes about 45 minutes. A landlord's gas safety certificate is £72, or you can have both
    for £125. We work on natural gas and LPG, but we don't touch oil boilers. Skipping a year will void most makers'
    warranties.
  answers:
    "£72": CP12 price | I let out a flat, how much is the gas check on its own
    "about 45 minutes": how long does a service take | how long will the engineer be here for the yearly check
    "we don't touch oil boilers": can you service my kerosene system | do you do oil
- heading: Try this before you ring
  text: >-
    When the system is cold, the gauge should read between 1 and 1.5 bar. If it's lower, open the filling loop slowly until
    the needle rises. A radiator that's cold at the top has air trapped in it, while one that's cold at the bottom is full
    of sludge. Never take the boiler casing off yourself.
  answers:
    "between 1 and 1.5 bar": what should my boiler pressure be | normal reading on the dial
    "open the filling loop slowly until the needle rises": how do I top up the pressure | it's dropped to 0.3, how do I fix that
    "has air trapped in it": why is the top of my radiator cold | why does only the lower half of the rad heat up
    "Never take the boiler casing off yourself": can I remove the front cover to have a look | is it ok to open the casing
- heading: New boilers
  text: >-
    A straight combi swap starts at £2,150 and is done in a day. Converting from a tank system takes three days. We ask for
    a 25% deposit, with the rest due on completion. We take the old boiler away at no extra cost.
  answers:
    "£2,150": cheapest replacement boiler | what does a like for like combi cost
    "three days": how long to change over from a cylinder setup | tank conversion duration
    "25%": how much do you want up front | deposit for a new boiler
    "We take the old boiler away at no extra cost": do I have to get rid of the old one myself | is disposal included
- heading: Our guarantee
  text: >-
    Repairs are guaranteed for twelve months and full installations for five years. We'll happily fit taps you've bought
    yourself, but parts you supply aren't covered. Unblocked drains carry no guarantee, because we can't control what goes
    down them afterwards.
  answers:
    "twelve months": how long is the warranty on a fix | repair guarantee length
    "We'll happily fit taps you've bought yourself": can I provide my own mixer | will you install taps I got online
    "because we can't control what goes down them afterwards": why isn't clearing a blockage guaranteed | how come there's no warranty on drains
- heading: Bits and pieces
  text: >-
    We cover Stockport, Marple and Glossop. Morning visits fall between 8 and 12, and afternoon ones between 12 and 5.
    Tenants need their landlord's go-ahead before we can start. Invoices are payable by bank transfer within seven days.
  answers:
    "Stockport, Marple and Glossop": which towns do you come out to | area covered
    "Tenants need their landlord's go-ahead before we can start": I rent, can I book you without asking the owner | do tenants need permission
    "within seven days": how long have I got to settle up | when is the invoice due
unanswered: |
  do you fit heat pumps | which boiler brand do you recommend | what's your Gas Safe number | how much is a new radiator | what does fault code F22 mean | do you take apprentices | is there a pensioner discount | can you tile my bathroom | what does it cost to flush out sludge | what are your bank transfer details
