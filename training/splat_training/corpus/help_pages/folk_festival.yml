sections:
- heading: Tickets
  text: >-
    A weekend ticket with camping is £148, and a single day is £59. Teenagers pay £70 for the weekend and under-12s come free.
    We won't be selling any tickets on the gate. If you can't make it, list yours on our resale page before 10 July.
  answers:
    "£148": how much for the whole festival with a tent | weekend adult price
    "£70": what does my 15 year old pay | teen ticket cost
    "We won't be selling any tickets on the gate": can I just turn up and pay | tickets on the door?
    "list yours on our resale page before 10 July": I can't go any more, how do I sell my place | how do i get rid of a spare ticket
- heading: Under canvas
  text: >-
    The campsite opens at 2pm on Thursday and must be clear by noon on Monday. Early risers and light sleepers should head for
    Badger Field, where it's hush after eleven. Campervans need a £45 pass, and there are no electric hook-ups. Hot showers are free, though the queue is legendary.
  answers:
    "2pm on Thursday": when can we start pitching | campsite opening time
    "Badger Field": where's the quiet camping | we go to bed early, which area is best?
    "there are no electric hook-ups": can I plug my motorhome into the mains | is there power for vans
- heading: What can I bring?
  text: >-
    Your own booze is fine in the campsite but not in the arena. Glass is banned everywhere, since cows graze these fields the
    rest of the year. Low-backed chairs are welcome behind the sound desk. Please leave dogs at home unless they're assistance dogs.
  answers:
    "Your own booze is fine in the campsite but not in the arena": can I take my cans to the main stage | is BYO alcohol allowed
    "since cows graze these fields the rest of the year": why no glass | what's wrong with bringing jars and wine bottles?
    "Please leave dogs at home unless they're assistance dogs": can our whippet come | is it pet friendly
- heading: Joining in
  text: >-
    Anyone can play at the tune sessions in the Plough tent, however rusty. For an open mic slot, chalk your name on the board
    there before 10am. Each act gets fifteen minutes. The instrument store behind the box office will mind your fiddle for £2 a day.
  answers:
    "chalk your name on the board there before 10am": how do I get to sing a few of my own songs | how to sign up for open mic
    "fifteen minutes": how long is an open mic set | how much stage time would I get
    "The instrument store behind the box office": where can I leave my guitar safely | Where do I lock up a banjo?
- heading: Getting here
  text: >-
    Shuttle buses leave Ludbury market square every 40 minutes and cost £4 each way. The last one back to town goes at 12.45am.
    Parking is £15 in advance or £25 on the day. Anyone dropping you off should use the Green Gate.
  answers:
    "every 40 minutes": how often does the bus run | shuttle frequency
    "12.45am": staying in a B&B in Ludbury, how late can I get a ride back | last shuttle
    "the Green Gate": my dad's giving me a lift, which entrance should he go to | drop off point?
- heading: Lend a hand
  text: >-
    Stewards work three five-hour shifts in return for a free weekend. You must be 18 by the first day. We take a £100 bond
    and pay it back within a month of the festival. Friends can be put on the same rota if you name each other on the form.
  answers:
    "three five-hour shifts": how much do volunteers have to work | steward hours
    "within a month of the festival": when do I get my volunteer deposit back | when's the bond repaid
    "Friends can be put on the same rota": can I work alongside my mate | can me and my girlfriend do shifts together?
- heading: If things go sideways
  text: >-
    First aiders are on duty day and night in the white marquee by the oak. They have a fridge for medicines. Lost children
    are taken to the yellow yurt. A lost wristband can be replaced once, for £20. We carry on whatever the rain does.
  answers:
    "in the white marquee by the oak": cut my foot, where do I go | where's first aid
    "They have a fridge for medicines": can I keep my insulin cold somewhere | is there refrigeration for medication?
    "the yellow yurt": I can't find my daughter, where would she be brought | lost kids point
    "We carry on whatever the rain does": is it called off in wet weather | forecast is awful, still going ahead?
unanswered: |
  who is headlining on Saturday | how much is a teen day ticket | is the shuttle wheelchair accessible | when do steward applications close | what size tent can I bring | can I hire a tipi | how do I get a food stall pitch | is there a cash machine | where can i charge my phone | How many people attend?
