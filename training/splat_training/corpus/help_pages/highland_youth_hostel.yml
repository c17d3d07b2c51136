sections:
- heading: Getting in and getting out
  text: >-
    Reception is staffed from 7.30am to 10am and again from 4pm to 10pm. Beds are ready at 5pm, and we need them
    stripped and empty by 9.30am. There's no curfew, so stay at the ceilidh as long as your legs hold out. If you'll reach
    us after the desk shuts, ring ahead and we'll text you a door code.
  answers:
    "5pm": whats the earliest I can get into my dorm | check in time?
    "by 9.30am": When do we have to leave on the last morning? | what time is checkout
    "There's no curfew": will I be locked out if I come back at 2am | do you have a curfew
    "ring ahead and we'll text you a door code": our bus gets in near midnight, how do we get inside? | how do i arrange a late arrival
- heading: Beds
  text: >-
    A bunk in an eight-bed dorm is £24 a night, while a private twin is £68 for the room. The Rowan dorm on the top
    floor is for women only. Duvets and sheets are provided, but sleeping bags are banned because they can carry bed bugs.
    Towels can be hired for £2.
  answers:
    "£24 a night": how much to sleep in a shared room | dorm bunk price
    "£68": What would two of us pay for a room to ourselves? | cost of the privte twin
    "Duvets and sheets are provided": do I need to pack bedding? | is linen included
    "because they can carry bed bugs": why can't I use my sleeping bag | What's the reason for the sleeping bag rule?
- heading: Feeding yourself
  text: >-
    The guests' kitchen has pans, plates, two microwaves and a big fridge. Label your food with your leaving date, as
    anything unmarked is thrown out on Mondays. We don't serve evening meals. Packed lunches are £6.50 if you order by 8pm
    the night before, and the nearest grocer is two miles away in Kinlarig.
  answers:
    "We don't serve evening meals": can I get dinner at the hostel | do you do supper?
    "by 8pm the night before": how late can I ask for sandwiches to take up the hill | packed lunch order deadline
    "two miles away in Kinlarig": where can I buy milk and bread | nearest shop?
- heading: Back from the hill
  text: >-
    Muddy boots come off in the porch. Wet jackets go in the drying room under the back stairs, which stays warm all
    night. A load in the washing machine costs £3 and the tumbler is £1.50, with tokens sold at reception.
  answers:
    "in the drying room under the back stairs": my coat is soaked, where do I hang it | where do wet things go
    "in the porch": Where should I take my boots off? | where do dirty shoes get left
    "£3": how much is it to do my laundry | price of a wash
- heading: Can young people stay?
  text: >-
    Anyone aged 16 or over may book in without an adult. Younger children are welcome with a parent, though they cannot
    sleep in the shared dorms. We have one travel cot, lent free of charge. School parties need one leader for every ten pupils.
  answers:
    "16 or over": how old do you have to be to stay on your own | minimum age without a parent
    "they cannot sleep in the shared dorms": can my 9 year old have a bunk in the eight-bed room? | are kids allowed in dorms
    "one leader for every ten pupils": How many teachers must come with a class? | staff ratio for school trips
- heading: Change of plan
  text: >-
    Cancel at least three days ahead and we return everything you paid. After that we keep the price of the first night.
    Groups of twelve or more must give six weeks' notice. If the police close the glen road for snow, we move your stay to
    new dates for nothing.
  answers:
    "at least three days ahead": how early do I need to pull out to get all my money back | free cancellation cutoff
    "the price of the first night": I'm due tomorrow and can't come. What do I lose? | late cancelation charge
    "six weeks' notice": there are 20 of us, how much warning do you need if we call it off | notice period for groups
    "we move your stay to new dates for nothing": can we rebook if a blizzard blocks the way | what happens if the road is closed
- heading: Odds and ends
  text: >-
    Wi-Fi reaches the lounge and the dining room only. Each bunk has a locker, but you'll need your own padlock. Before
    a big walk, leave a route card in the red box by the front door. Lost property is held for a month and then goes to the
    mountain rescue jumble sale.
  answers:
    "Wi-Fi reaches the lounge and the dining room only": can I get online from my bed | is there internet in the bedrooms?
    "Each bunk has a locker": is there somewhere safe for my laptop | do you have lockers
    "a month": how long do you keep stuff people forget | left my hat there, how long have I got to claim it?
unanswered: |
  how much is a family room | do you sell padlocks? | what's the wifi password | what time does the grocer shut | is there a vegan packed lunch | can I bring my collie | are the showers communal | Do you take on volunteers over the summer? | can i pitch a tent outside | which bus stops closest to you
