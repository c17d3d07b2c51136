sections:
- heading: Seats
  text: >-
    Box seats are $19, the grandstand is $14, and a patch of grass on the outfield berm is $8. Kids shorter than 36 inches don't
    need a ticket. For day games, sections 108 to 114 get the shade. Protective netting runs from one dugout to the other.
  answers:
    "$8": how much to sit on the lawn | berm ticket price
    "Kids shorter than 36 inches don't need a ticket": do I have to pay for my baby | are toddlers free?
    "sections 108 to 114": where can we sit out of the sun | which seats are shaded
- heading: At the gate
  text: >-
    Gates open one hour before first pitch, or 90 minutes before for season ticket holders. Bags must be clear and no bigger than
    12 by 12 inches, though diaper bags are exempt. You may bring one sealed bottle of water but no other food or drink. Once you leave, you can't come back in.
  answers:
    "one hour before first pitch": how early can regular fans get in | when do gates open
    "12 by 12 inches": how large a purse can I carry | max bag size
    "You may bring one sealed bottle of water but no other food or drink": can we pack our own snacks | is outside food ok
    "Once you leave, you can't come back in": can I run out to my car and return | re-entry allowed?
- heading: What if it rains?
  text: >-
    A game counts as official after five innings. If it's called before then, trade your stub at the box office for any other home game
    this season. We don't give cash refunds. The umpires make the decision once play has begun, and we post it on the scoreboard.
  answers:
    "after five innings": at what point is a game considered complete | when is a game official
    "trade your stub at the box office for any other home game this season": last night got washed out, how do I use my ticket | how do rain checks work
    "The umpires": who decides to stop play for weather | who calls a rainout mid game
- heading: Promotions
  text: >-
    Hot dogs are a dollar on Tuesdays, and fireworks follow every Friday game. Real dogs are invited on Wednesdays, as long as you
    show a rabies tag. Giveaways go to the first 1,000 fans. After Sunday games, children 12 and under can run the bases.
  answers:
    "Tuesdays": which night has the cheap franks | when is dollar hot dog day
    "Wednesdays": when can I bring my beagle | what day is pet night
    "the first 1,000 fans": who gets a bobblehead | how many giveaways are there
- heading: Concessions
  text: >-
    Beer sales end with the last out of the seventh inning. There's a limit of two per person per trip. Gluten-free buns and veggie burgers
    are at the Garden Patch cart behind third base. We do sell peanuts, so we can't promise an allergen-free seat.
  answers:
    "the last out of the seventh inning": when is last call | what time do you stop selling alcohol
    "at the Garden Patch cart behind third base": I'm celiac, where can I eat | where's the vegetarian food
    "we can't promise an allergen-free seat": is there a nut free section | my son has a peanut allergy, can you guarantee a safe spot?
- heading: Fan stuff
  text: >-
    Foul balls are yours to keep. Players sign autographs along the first-base rail until 20 minutes before the game. A birthday message on
    the video board is $30, and throwing a ceremonial pitch is $100. Our mascot, Otis the Otter, visits the play area in the fourth inning.
  answers:
    "Foul balls are yours to keep": if I catch one do I have to give it back | can we take home a foul ball
    "along the first-base rail": where can my kid get his glove signed | autograph spot
    "$30": what's it cost to put dad's name on the big screen | birthday message price
- heading: Coming and going
  text: >-
    The main lot on Depot Street charges $7, and the courthouse garage is free after 6 p.m. Tailgating is not allowed in either one.
    Rideshare pickups wait by the bronze catcher statue. If you've lost something, leave a description on the Guest Services voicemail.
  answers:
    "$7": how much to park at the stadium | main lot fee
    "Tailgating is not allowed": can we grill by our truck before the game | do you allow tailgates
    "by the bronze catcher statue": where do I meet my cab afterward | rideshare pickup location
    "leave a description on the Guest Services voicemail": forgot my sunglasses there, how do I get them back | how to report a lost item
unanswered: |
  how much are season tickets | what time is first pitch on Sunday | how long do the fireworks last | how much is a beer | can I hire Otis for a party | which major league team are you affiliated with | how do I audition to sing the anthem | are games on the radio | is there a smoking section | do you have luxury suites
