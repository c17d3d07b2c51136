sections:
- heading: Pick your predicament
  text: >-
    First-timers usually love The Clockmaker's Attic, which about 60% of teams beat. Cold War Bunker is our toughest, with an escape
    rate of just 18%. Ward Nine is the only game with a live actor and jump scares. You get 60 minutes in each, plus a short briefing.
  answers:
    "The Clockmaker's Attic": we've never done one, which should we choose | best room for beginners
    "Cold War Bunker": what's your hardest game | which one for experts?
    "Ward Nine": which is the horror one | what room has an actor
    "60 minutes": how long do we have to get out | time limit
- heading: Am I really locked in?
  text: >-
    Nope, the door stays unlocked the entire time. You can step out for the restroom, but the clock keeps running. A game master
    watches over you on camera. The Bunker has one short crawl, and only one teammate has to do it.
  answers:
    "the door stays unlocked the entire time": I get panicky, can I leave whenever I want | do you actually lock us in
    "the clock keeps running": does the timer pause for a bathroom break | will you stop the countdown if someone steps out?
    "A game master": who's keeping an eye on us | who monitors the room
- heading: Teams and prices
  text: >-
    Rooms hold two to eight players. Pairs pay $42 each, and teams of three or more pay $33 each. Every booking is private, so you'll
    never be mixed with strangers. If an extra friend turns up, just pay for them at the front desk.
  answers:
    "two to eight players": how many people can play | team size
    "$42 each": how much for just me and my boyfriend | price for 2
    "Every booking is private": will random people join our group | do we get the room to ourselves?
    "just pay for them at the front desk": how do I add one more person | booked for 4 but now we're 5, what do I do
- heading: Kids
  text: >-
    The puzzles are pitched at ages ten and up. Players under 15 need a paying adult in the room. Ward Nine is strictly for ages 17
    and over. A parent must sign the online waiver for every minor.
  answers:
    "Players under 15 need a paying adult in the room": can I drop off a bunch of 13 year olds | does a grown up have to play with the kids
    "17 and over": how old for the scary room | Ward Nine age limit
    "A parent": who fills out the release form for a teenager | who signs my kid's waiver
- heading: Stuck?
  text: >-
    Wave at the camera and shout "help us" to get a clue. Hints are unlimited, though taking more than three keeps you off the
    leaderboard. No outside knowledge is required. Anything marked with a red dot is not part of the game, so please don't pry it open.
  answers:
    "Wave at the camera and shout \"help us\"": how do we ask for a hint | how to get a nudge when we're stumped
    "No outside knowledge is required": do I need to be good at trivia | should we study history first?
    "not part of the game": what do the red stickers mean | whats the red dot for
- heading: On the day
  text: >-
    Show up 15 minutes early and ring the buzzer next to the laundromat. If you're late, the lost time comes off your game. Phones go
    in a lockbox because photos would spoil the puzzles for others. We turn away anyone who's visibly drunk, with no refund.
  answers:
    "15 minutes early": when should we get there | arrival time
    "the lost time comes off your game": running 10 min behind, do we still get the full hour | what happens if we're late
    "because photos would spoil the puzzles for others": why can't I keep my cell on me | why do you take phones
- heading: Boring but important
  text: >-
    Rescheduling is free until 48 hours before your slot and $25 after that. Cancellations get store credit rather than cash. Gift
    certificates never expire. For company outings of up to 24 people, ask for Denise.
  answers:
    "$25": what's the fee to move tonight's game | last minute reschedule cost
    "Cancellations get store credit rather than cash": can I get my money back if we can't come | do you give refunds when I cancel
    "Gift certificates never expire": found a voucher from 3 years ago, still good? | do gift certs run out
    "Denise": who do I talk to about team building | contact for corporate events
unanswered: |
  what's the escape rate for Ward Nine | who is top of the leaderboard | can the actor touch you | is there a child price | where do I buy a gift certificate | are there strobe lights | can we play in Spanish | how late are you open Saturday | is there parking nearby | can you hide a ring for a proposal
