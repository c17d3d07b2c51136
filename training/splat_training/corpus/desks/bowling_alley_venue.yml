intents:
  reserve_lane:
    aka: lane.book
    about: wants a lane
    says: |
      Reserve a lane for 7 tonight | six of us fancy knocking some pins down on Saturday | not a party, just two games for me and my son | 2 lanes fri 8pm
  cancel_lane:
    aka: lane.release
    about: gives up a lane booking
    says: |
      Cancel our lane please | everyone's bailed so we won't be in tonight | reserved for Sunday at 3, don't need it now | drop booking B771
  change_lane_time:
    aka: lane.reschedule
    about: wants another time
    says: |
      Can I change our lane to 9? | babysitter can't come till later, could we bowl tomorrow instead | no need to cancel, just push it an hour | 6 to 7.30 pls
  add_players:
    aka: booking.more_people
    about: more people are coming
    says: |
      Add two players to my booking | my sister and her boyfriend want in as well now | same time, but we're eight rather than five | +1 tonight
  remove_players:
    aka: booking.fewer_people
    about: fewer people are coming
    says: |
      Remove a player from our booking | Dad's put his back out so it's only three of us | don't cancel the lane, we're just two short | 4 not 6 now
  confirmation_not_received:
    aka: booking.no_email
    about: got no booking confirmation
    says: |
      I haven't received a confirmation | paid online an hour ago and my inbox is empty, did it go through | reserved a lane but have no reference | no email??
  walk_in_wait:
    aka: queue.right_now
    about: how long the wait is without a booking
    says: |
      How long's the wait for walk-ins? | if we just turned up now would we get on | haven't reserved, are you rammed | busy atm?
  game_prices:
    aka: bowling.cost
    about: what bowling costs
    reply: Eight pounds a game.
    says: |
      How much is a game? | what would two adults and two kids pay on a Sunday | cost of a lane for an hour, no party | off peak rates
  book_kids_party:
    aka: birthday.reserve
    about: wants a children's party
    says: |
      I'd like to book a kids' party | Jake's turning nine and wants ten mates, bowling and nuggets | happy with the price, put us down for the birthday package | 7th bday, 12 children, 4 may
  kids_party_price:
    aka: birthday.cost
    about: what a children's party costs
    says: |
      How much is a kids' party? | what's it per head for twelve eight-year-olds with food and a host | cost of the birthday package before I book | bday deal £
  cancel_kids_party:
    aka: birthday.call_off
    about: calls off a party
    says: |
      I have to cancel our party | birthday boy's got chickenpox so the whole thing's off | we booked the kids' package for the 4th and won't be using it | Ella's do isnt happening
  bring_own_cake:
    aka: birthday.outside_food
    about: whether a cake may be brought
    reply: Yes, and we supply plates.
    says: |
      Can we bring our own cake? | Nana's baked a dinosaur sponge, is that allowed in | ok to take cupcakes and candles to the party | colin the caterpillar ok?
  corporate_event:
    aka: company.outing
    about: wants a work event
    says: |
      We want to hold a corporate event | I've been lumbered with organising the office Christmas do for forty | a party for staff, not kids, with an invoice to the firm | team building, 25 ppl
  join_league:
    aka: competition.sign_up
    about: wants to play in a league
    says: |
      How do I join a league? | I average 160 and want some proper weekly competition | add our team to Tuesday nights next season | any teams need a bowler
  leave_league:
    aka: competition.quit
    about: stops playing in a league
    says: |
      I'm leaving the league | gone on to nights so the Gutter Kings must find someone else for good | remove our team from the rest of the season | quitting tues trios
  league_standings:
    aka: competition.table
    about: asks for league positions
    says: |
      What are the league standings? | did last night's win put us top | where's our team in the table since we joined | points for Split Happens?
  pins_not_resetting:
    aka: fault.pinsetter
    about: the pin machine is stuck
    says: |
      The pins aren't resetting on 6 | the sweeper's come down and stayed down | ball came back but there's nothing standing to aim at | rack jammed lane 2
  ball_not_returning:
    aka: fault.ball_return
    about: balls are not coming back
    says: |
      Our ball isn't returning | we've thrown four and none have popped back up | pins reset fine but my own ball's been swallowed | nothing coming out the chute on 9
  scoreboard_wrong:
    aka: fault.scoring
    about: the score display is wrong
    says: |
      The scoreboard is wrong | got a strike and the telly gave me seven | it counted pins that are still standing | screen skipped Mia's go
  bumpers_and_ramps:
    aka: aids.for_children
    about: wants rails or a ramp
    says: |
      Can we have bumpers and a ramp? | my four year old's every go ends in the gutter | put the side rails up for the kids on our lane | that slide thing for little ones?
  shoe_hire:
    aka: footwear.rental
    about: asks about bowling shoes
    reply: Shoes are included, sizes 1 to 15.
    says: |
      Do I have to hire shoes? | can I just keep my trainers on | are shoes included in the game price | got size 14s?
  order_food_to_lane:
    aka: snacks.table_service
    about: wants food or drink brought over
    says: |
      Can we order food to our lane? | we're starving over here on 5, bring some nachos | add two burgers and a jug of coke for lane 3 | chips x3 to number 8
  arcade_machine_took_money:
    aka: amusements.lost_credit
    about: an arcade machine kept the money
    says: |
      An arcade machine took my money | put two quid in the claw and it never moved | air hockey ate my coins and no game started | mario kart swallowed £1
  lost_property:
    aka: belongings.left_behind
    about: left something at the venue
    says: |
      Do you have lost property? | got home and realised my phone's still on the seat | left my own shoes at the hire desk last night | pink kids coat handed in?
  complain_about_staff:
    aka: feedback.rude_employee
    about: unhappy with an employee
    says: |
      I want to complain about your staff | lad on the desk swore at my wife | asked for bumpers and the attendant laughed in my face | manager was so rude
  report_rowdy_group:
    aka: feedback.other_customers
    about: other customers are misbehaving
    says: |
      There's a rowdy group next to us | stag do on 7 are drunk and scaring my children | staff need to speak to the players beside us, they keep running down our lane | lads chucking stuff on 4
  opening_hours:
    aka: venue.times
    about: when the venue is open
    reply: Ten in the morning until midnight.
    says: |
      What are your opening hours? | are you still going at midnight | what time is the last game on Sundays | open boxing day?
  venue_location:
    aka: venue.address
    about: where the venue is
    says: |
      Where are you located? | we're in the retail park going round in circles | what address do I put on the party invites | which bus stops near u
unsupported: |
  do you have laser tag | how do I throw a hook | can you drill my new ball | any weekend jobs | would you donate a raffle prize | what's the wifi password
