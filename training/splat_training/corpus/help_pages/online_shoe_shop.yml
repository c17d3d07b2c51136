sections:
- heading: Finding your fit
  text: >-
    Our women's range runs from UK 2 to 9 and our men's from UK 6 to 15. The Chelsea boots come up small, so go half a
    size larger than usual. Not sure of your size? Stand on a sheet of paper and mark your heel and longest toe, then
    compare the distance with our chart. Do it in the evening, because feet swell as the day goes on.
  answers:
    "UK 6 to 15": what sizes do you do for blokes | my husband has huge feet, what's the mens range?
    "The Chelsea boots come up small": are the chelseas true to size | Will my normal 5 be ok in the Chelsea boot?
    "Stand on a sheet of paper and mark your heel and longest toe": how do i measure my foot | how can I work out my size at home
    "because feet swell as the day goes on": why measure in the evening? | why shouldnt I check my size first thing
- heading: Getting them to you
  text: >-
    Standard delivery is £3.95 and takes three to five working days. Next-day costs £7.50, provided you order by 8pm
    on a weekday or by noon on a Sunday. Spend over £80 and standard is on us. We can't send parcels to PO boxes, as
    the driver needs a signature.
  answers:
    "£3.95": how much is normal postage | cheapest shipping price?
    "by 8pm": It's Tuesday and I need them tomorrow, what's the cutoff | weekday deadline for next day
    "over £80": what do I have to spend for free p&p | free shipping threshold
    "We can't send parcels to PO boxes": can I use my PO box as the address | do u deliver to a post office box
- heading: Changed your mind?
  text: >-
    You have 45 days to send back full-price pairs and 14 days for anything from the sale. Try them on carpet, please,
    since shoes worn outdoors can't be returned. We take £2.50 off your refund for the label, though swaps are free.
    The money normally lands within six working days of the parcel reaching us.
  answers:
    "14 days": how long have I got to return clearance items | bought some reduced, whats the return window
    "shoes worn outdoors can't be returned": I walked to work in them once, can I still send them back? | do you take back a pair thats been used outside
    "£2.50": what does it cost to post them back | return label fee
    "within six working days": when will I be reimbursed | how long do refunds take
- heading: Materials
  text: >-
    Uppers are cut from Portuguese calf leather and the soles are natural rubber. Styles marked with a green leaf
    contain no animal products, glue included. The walking boots are fully waterproof, but the suede styles will only
    cope with a light shower.
  answers:
    "natural rubber": what are the soles made of | what material is the bottom of the shoe
    "Styles marked with a green leaf contain no animal products": anything for vegans? | how can I tell which ones are leather free
    "The walking boots are fully waterproof": will my feet stay dry in the hiking boots | do the walking boots let rain in
- heading: A little TLC
  text: >-
    Never put our shoes in the washing machine, as it loosens the glue. Got soaked? Stuff them with newspaper and
    leave them away from the radiator. Smooth leather likes a neutral wax once a month, while suede wants a crepe
    brush and nothing more.
  answers:
    "Never put our shoes in the washing machine": can i chuck them in with the laundry | machine washable?
    "Stuff them with newspaper and leave them away from the radiator": how do I dry wet boots | stepped in a puddle, how do i get the damp out
    "once a month": how often should I polish them | how regularly does the leather need waxing
    "a crepe brush": what do I clean suede with | best tool for scuffed suede
- heading: Second life
  text: >-
    Our workshop in Kettering fits new soles for £48 and new heels for £19. Allow three weeks, door to door. We only
    repair footwear that we made ourselves. Pairs beyond saving can be posted to us for recycling in exchange for a
    £10 voucher.
  answers:
    "£48": price of a resole | the bottoms have worn through, how much to replace them
    "three weeks": repair turnaround? | how long will I be without them while they're mended
    "We only repair footwear that we made ourselves": can you fix my boots from another brand | will you mend shoes I bought from a different maker
    "a £10 voucher": what do I get for recycling | whats the reward for sending in my old ones
- heading: Odds and ends
  text: >-
    Students get 15% off and nurses get 20%. Only one code can be used per order. Gift vouchers last for two years,
    whereas promotional codes run out after 30 days. If a size has sold out, tap the bell beside it and we'll email
    you when it's back.
  answers:
    "15%": im at uni, what discount do I get | student offer amount
    "Only one code can be used per order": can I stack coupons | I have two promos, will both work together?
    "two years": how long is a gift voucher valid | got a voucher for my birthday, how long before it expires
unanswered: |
  do you make children's sizes | how much is delivery to Ireland | can the workshop stretch a tight pair | is there a discount for teachers | how high is the heel on the Chelsea boots | do you have a shop in London | who founded the company | are you hiring | can I pay in instalments | do you sell handbags
