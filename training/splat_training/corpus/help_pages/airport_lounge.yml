sections:
- heading: Finding us
  text: >-
    The Meridian Lounge is on the mezzanine of Terminal 2, opposite gate 14. We welcome guests from 4.30am until 10pm
    every day. As we are beyond security, arriving passengers cannot use the lounge. Allow twelve minutes to walk to the furthest gate.
  answers:
    "on the mezzanine of Terminal 2, opposite gate 14": where are you | lounge location
    "from 4.30am until 10pm": opening hours? | When is the lounge open
    "arriving passengers cannot use the lounge": can I pop in after I land | is it available on arrival?
- heading: Passes
  text: >-
    Entry is £34 when booked online and £45 at the desk. You may come in whichever airline or cabin you are flying. A pass
    covers three hours, and each further hour is £9. Infants under two are admitted free.
  answers:
    "£45": what's the walk-in price | how much if I don't prebook
    "You may come in whichever airline or cabin you are flying": I'm in economy, can I still use it? | do i need a business class ticket
    "three hours": how long can I stay | time limit on a pass
    "£9": cost of staying an extra 60 mins | How much is an additional hour?
- heading: Eating and drinking
  text: >-
    The buffet serves breakfast until 11am and hot dishes from noon. House wine, beer and soft drinks are included, while
    champagne is £12 a glass. All our chicken and lamb is halal. Nothing from the buffet may be taken out of the lounge.
  answers:
    "until 11am": how late can I get eggs and toast | when does breakfast finish
    "House wine, beer and soft drinks are included": do I pay extra for a lager | is alcohol free of charge?
    "£12 a glass": how much is the bubbly | champagne price
    "Nothing from the buffet may be taken out of the lounge": can I grab a sandwich for the plane | is takeaway allowed
- heading: Freshening up
  text: >-
    Four shower suites can be reserved at the host desk, at £8 for twenty minutes. Towels and toiletries are supplied. We
    have no beds, although the reclining chairs in the library are good for a doze.
  answers:
    "£8 for twenty minutes": what does a wash cost | shower fee
    "Towels and toiletries are supplied": should I bring my own shampoo | do you give out towels?
    "We have no beds": can I lie down and sleep properly | are there sleep pods or bedrooms
- heading: Getting some work done
  text: >-
    Every seat has a UK socket and a USB-C port. The Wi-Fi password is printed on the back of your entry slip. To print,
    email your document to the host desk and collect it there. The boardroom seats six and costs £40 an hour.
  answers:
    "Every seat has a UK socket and a USB-C port": can I charge my phone | are there power outlets
    "on the back of your entry slip": where do I find the internet code | wheres the wifi password
    "email your document to the host desk and collect it there": how do I get a paper copy of my visa | how does printing work?
- heading: A few courtesies
  text: >-
    Shorts and sportswear are fine, but we do not admit anyone in a replica football shirt. Parties are limited to eight
    people. Guests under 18 must be with an adult. We make no boarding announcements, so please watch the screens.
  answers:
    "Shorts and sportswear are fine": can I come in a tracksuit | will I be turned away in shorts?
    "eight people": what's the biggest group you take | max party size
    "We make no boarding announcements": will someone call my flight | do you tell us when it's time to board
- heading: What if my plans change?
  text: >-
    Bookings can be amended up to two hours before entry and refunded up to 48 hours before. If the airline cancels your flight,
    send us its notice within 14 days for a voucher. Vouchers last for one year. Passes cannot be transferred to another name.
  answers:
    "up to two hours before entry": how late can I move my slot | deadline to amend a booking
    "send us its notice within 14 days for a voucher": my flight got scrapped, how do I claim | what do I do if the airline cancels
    "one year": when does my credit expire | voucher validity
    "Passes cannot be transferred to another name": can my wife go instead of me | Can I give my pass to a colleague?
unanswered: |
  is there a lounge in Terminal 1 | how much for a 7 year old | is the food kosher | how fast is the wifi | does the boardroom have a projector | is there a smoking area | do you sell annual memberships | Can I see the runway from there? | is fast track security included | do you have a prayer room
