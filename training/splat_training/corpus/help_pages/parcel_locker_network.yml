sections:
- heading: Picking up
  text: >-
    When your package arrives, we text you a six-digit code. Type it on the keypad or scan the barcode in the app.
    Outdoor lockers are open around the clock, while those inside stores follow store hours. Anyone who has the code
    can collect for you, with no ID needed.
  answers:
    "Type it on the keypad or scan the barcode in the app": how do I open the door | got my code, how do i use it
    "around the clock": what hours can I get to an outside locker | when are the outdoor ones accessible
    "Anyone who has the code can collect for you": can my boyfriend grab it | does it have to be me in person
- heading: How long we hold it
  text: >-
    Packages stay in the locker for 72 hours. You can add two more days for $2 in the app. After that they go to our
    depot for a week and are then returned to the sender. Holidays count toward the limit.
  answers:
    "72 hours": how much time do I have to get my stuff | pickup window
    "$2": I'm out of town, what does it cost to extend | price for extra days
    "to our depot": missed the deadline, where does it go first | where's my box taken once time runs out
    "Holidays count toward the limit": does the clock stop on Thanksgiving | are public holidays excluded
- heading: Sending
  text: >-
    Locker-to-locker shipping is $5.49 for small, $7.99 for medium and $11.49 for large. Delivery to a home address
    adds $3. You don't need a printer; just write the shipping code on the box. Drop off by 3 p.m. for same-day pickup
    by our driver.
  answers:
    "$7.99": how much for a mid size box | medium rate
    "$3": extra cost to send to someone's house | door delivery surcharge
    "You don't need a printer": do I have to print a label | can I ship without printing anything
    "by 3 p.m.": whats the cutoff for it to leave today | when must I drop it for same day
- heading: Will it fit?
  text: >-
    The largest compartment measures 16 by 15 by 25 inches. The weight limit is 50 pounds for every size. If your box
    is too big for the door that opens, press Change Size and pay the difference. Padded envelopes are fine.
  answers:
    "16 by 15 by 25 inches": max dimensions | how big can my parcel be
    "50 pounds": how heavy can it be | weight cap
    "press Change Size and pay the difference": it won't go in the slot, what now | how do I switch to a bigger compartment
    "Padded envelopes are fine": can I use a bubble mailer | does it have to be a box or is an envelope ok
- heading: Prohibited items
  text: >-
    We do not carry alcohol, firearms, cash or live animals. Fresh food is refused because the lockers are not
    refrigerated. Lithium batteries are allowed only when installed in a device. Shipments outside the United States
    are not accepted.
  answers:
    "We do not carry alcohol, firearms, cash or live animals": can I mail a bottle of wine | ok to send dollar bills?
    "because the lockers are not refrigerated": why can't I ship cheese | why no perishables
    "Lithium batteries are allowed only when installed in a device": can I send a phone with its battery in | are loose lithium cells ok
    "Shipments outside the United States are not accepted": do you go to Canada | international shipping available?
- heading: Trouble at the locker
  text: >-
    Shut the door too soon? Enter the same code within two minutes to reopen it. Three wrong codes freeze the keypad
    for ten minutes. If the compartment is empty, call 1-800-555-0172 before you leave. To get a low compartment, turn
    on Easy Reach in your profile.
  answers:
    "Enter the same code within two minutes": I closed it with my package still inside, how do I get back in | how to reopen
    "ten minutes": mistyped and now it's locked, how long do I wait | keypad lockout time
    "1-800-555-0172": nothing in there, who do I phone | support number
    "turn on Easy Reach in your profile": I use a wheelchair, how do I avoid the top row | how can i request a lower door
- heading: Claims
  text: >-
    Damage must be reported within seven days of collection, and loss within 30 days of shipping. Only the sender may
    file a claim. Compensation is limited to $100 per package. We issue a decision in ten business days.
  answers:
    "within seven days of collection": it arrived smashed, how long do I have to tell you | damage deadline
    "Only the sender may file a claim": I'm the recipient, can I claim | can the buyer ask for compensation
    "$100 per package": whats the most you'll pay out | max reimbursement for a lost box
    "ten business days": how long until I hear back on my case | claim processing time
unanswered: |
  how many days does locker-to-locker shipping take | where is the nearest depot | what are the dimensions of the small compartment | can I redirect a package to another locker | are there cameras on the lockers | how do I host a locker at my store | are you hiring drivers | do you have volume discounts | can I store luggage for the day | is the app available in Spanish
