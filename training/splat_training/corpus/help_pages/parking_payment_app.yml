sections:
- heading: Starting a session
  text: >-
    Enter the five-digit location code shown on the sign, then choose your vehicle and length of stay. You do not need
    to display a ticket. Wardens check your number plate on a handheld device. Drivers without a smartphone can call
    0330 555 0148.
  answers:
    "on the sign": where do I find the location number | where's the zone code
    "You do not need to display a ticket": do I put anything on the dashboard | should there be a slip in my windscreen
    "check your number plate on a handheld device": how does the attendant know I paid | how is it enforced
    "0330 555 0148": what number do I ring to pay | my dad has no apps, what can he phone
- heading: Charges
  text: >-
    Tariffs are set by the council or landowner. We add a service fee of 20p per session, and optional text reminders
    are 15p each. Regulars can pay £1.99 a month to have both waived. Push notifications are always free.
  answers:
    "the council or landowner": who decides the hourly rate | who sets the prices
    "20p per session": what's your cut | how much is the convenience charge
    "15p each": cost of SMS alerts | how much are the texts
    "£1.99 a month": I park daily, what's the price to avoid the fees | subscription cost
- heading: Running late or leaving early
  text: >-
    To add time, open the active session and press Extend. You cannot go beyond the maximum stay for the street. An
    alert is sent ten minutes before expiry. Unused time is not refunded, except at barrier car parks.
  answers:
    "open the active session and press Extend": meeting's overrunning, how do I stay longer | how to top up
    "You cannot go beyond the maximum stay for the street": can I get 3 hours in a 2 hour bay | is it possible to extend past the limit
    "ten minutes before expiry": when do you warn me it's running out | reminder timing
    "Unused time is not refunded, except at barrier car parks": left early, do I get money back | will you repay the hour I didn't need
- heading: Vehicles
  text: >-
    A personal account holds up to five vehicles and a business account up to 200. Foreign plates are accepted. A
    wrong registration can be corrected during the first 15 minutes of a session. Remove hire cars when you hand them
    back, or you may pay for the next driver.
  answers:
    "up to five": how many cars can I save as a private user | personal account vehicle limit
    "Foreign plates are accepted": my car is French, will it work | can I add an overseas reg
    "during the first 15 minutes": paid for the wrong car, when can I still change it | time limit to fix a typo in my reg
    "you may pay for the next driver": why delete a rental | why must I take the hire car off
- heading: I got a fine
  text: >-
    We do not issue penalties and have no power to cancel them. Appeal to the authority named on the notice, usually
    within 28 days. Attach your session receipt as evidence. A session cannot be backdated.
  answers:
    "We do not issue penalties and have no power to cancel them": can you get rid of my PCN | will you quash this fine
    "the authority named on the notice": who do I contest it with | where do appeals go
    "your session receipt": what proof should I send | what shows that I'd paid
    "A session cannot be backdated": forgot this morning, can I pay now for earlier | can i set a start time in the past
- heading: Barrier car parks
  text: >-
    Turn on AutoPay and the barrier lifts when the camera reads your plate. You are charged on exit. If it stays down,
    press the intercom button and quote your registration. AutoPay does not work for motorcycles, as they have no
    front plate.
  answers:
    "on exit": when is the money taken with autopay | at what point am I billed in a gated car park
    "press the intercom button and quote your registration": the gate won't open, what do I do | stuck at the barrier how do i get out
    "as they have no front plate": why can't my motorbike use it | why no AutoPay for motorcycles
- heading: Paperwork
  text: >-
    Receipts are kept under Activity for 24 months. Business accounts receive one combined statement on the third of
    each month. Accounts unused for three years are closed automatically.
  answers:
    "under Activity": where do I get proof of payment for expenses | where are my receipts
    "24 months": how far back does my history go | how long do you store receipts
    "on the third of each month": when does the company bill arrive | statement date
unanswered: |
  how much is the fine | do Blue Badge holders pay | what's the height limit at barrier car parks | how much does a business account cost | what is the maximum stay on Mill Street | can I reserve a space | can I pay for EV charging | is the app available in Welsh | how do I rent out my driveway | how do I reset my password
