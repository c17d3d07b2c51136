sections:
- heading: Need groceries?
  text: >-
    Anyone who lives in Mercer County can shop with us twice a month. We never ask about income or immigration status. On
    your first visit, just bring a piece of mail showing your address. A typical cart feeds a household for about five days.
  answers:
    "twice a month": how often can I come | how many visits am I allowed
    "We never ask about income or immigration status": I'm undocumented, can I get food | do I have to prove what I earn
    "a piece of mail showing your address": what ID do I need | what should I bring the first time
- heading: Hours
  text: >-
    The pantry is open Tuesdays from 10 a.m. to 1 p.m. and Thursdays from 4 to 7 p.m. Friday mornings are reserved for
    shoppers over 60. Places in line are drawn by lottery, so arriving early does not help. We close whenever county
    schools close for snow.
  answers:
    "Thursdays from 4 to 7 p.m": I work days, when's your evening session | when can I come after 5
    "Friday mornings": when is senior time | I'm 72, which slot is just for older folks
    "Places in line are drawn by lottery, so arriving early does not help": should I get there ahead of opening | is it first come first served
- heading: If you can't get here
  text: >-
    Homebound neighbors can have a box delivered on Wednesdays. Call 555-0119 by Monday at noon to get on the list. A
    friend can also pick up for you with a signed note. We can pack halal, vegetarian or low-sodium boxes, but we cannot
    guarantee that anything is allergen-free.
  answers:
    "by Monday at noon": deadline to request delivery | how late can I ask for a drop off this week
    "A friend can also pick up for you with a signed note": can my daughter go in my place | is someone else allowed to pick up
    "halal, vegetarian or low-sodium": what special diets do you handle | which kinds of boxes can I ask for
    "we cannot guarantee that anything is allergen-free": is the food safe for a peanut allergy | can you promise no traces of egg
- heading: Giving food
  text: >-
    Right now we are shortest on peanut butter, cooking oil and size 5 diapers. Leave donations at the loading dock on
    Ferris Avenue. Canned goods are fine up to one year past the printed date. We can't take home-canned or home-cooked
    food, because health rules require a licensed kitchen.
  answers:
    "peanut butter, cooking oil and size 5 diapers": what do you need most | going to the store, what should I buy for you
    "the loading dock on Ferris Avenue": where do I drop stuff off | where do donations go
    "Canned goods are fine up to one year past the printed date": do you take expired soup | my tins are a few months out of date, still ok?
    "because health rules require a licensed kitchen": why won't you accept my homemade jam | why no home cooked meals
- heading: Giving money
  text: >-
    Every dollar buys three meals, and 92 cents of it goes directly to programs. Make checks payable to Open Table of
    Mercer County. Tax receipts for the year go out by January 31. To stop a monthly gift, email Renata in the development
    office. We do not sell or trade donor names.
  answers:
    "92 cents": how much of each dollar reaches the cause | what share goes to programs
    "Open Table of Mercer County": who do I write the check to | payee name
    "email Renata in the development office": how do I cancel my recurring donation | how can i stop giving every month
    "We do not sell or trade donor names": will my details be passed to other charities | do you sell your mailing list
- heading: Lending a hand
  text: >-
    Volunteers can start at age 12 with a parent, or at 16 on their own. Shifts last three hours, and closed-toe shoes are
    a must. Company groups of up to 20 people should reserve a month ahead. We are not able to sign off on court-ordered
    hours.
  answers:
    "16": how old to help out without an adult | minimum age to volunteer alone
    "up to 20 people": how big a team can we bring from work | max group size
    "We are not able to sign off on court-ordered hours": can I do my community service sentence with you | judge gave me 40 hours, will you verify them
- heading: More than food
  text: >-
    A benefits counselor helps with SNAP applications every Tuesday in the side office. Dog and cat food is handed out
    during the first week of the month. Sign up for a Thanksgiving turkey by November 5. We don't give cash for rent or
    utility bills.
  answers:
    "every Tuesday": when can someone help me apply for food stamps | what day is the benefits counselor in
    "the first week of the month": when do you have kibble | what week is pet food
    "November 5": last day to register for a holiday bird | turkey signup deadline
    "We don't give cash for rent or utility bills": can you help pay my landlord | any money toward my electric bill
unanswered: |
  which bus stops near you | do you have baby formula | what's your tax ID number | can I donate clothes | how big are the turkeys | who founded the pantry | do delivery volunteers get gas money | is there a shelter nearby | can I donate stock | how much will I get from SNAP
