sections:
- heading: Season and shifts
  text: >-
    The core zones are open from 1 October to 30 June, while the buffer zone operates throughout the year. The morning drive enters at
    6 am and the afternoon drive at 2.30 pm, each lasting about four hours. Sightings are best in April and May, when animals gather at the
    waterholes. However, we cannot guarantee a tiger.
  answers:
    "the buffer zone operates throughout the year": is any safari possible in August | can we visit during the rains?
    "2.30 pm": when does the post lunch safari start | afternoon shift timing
    "April and May": which is the ideal time of year to spot one | best months for sightings
    "we cannot guarantee a tiger": will we definitely see a big cat | is sighting assured
- heading: Charges
  text: >-
    A full jeep for up to six persons costs Rs 7,800 for Indian citizens and Rs 13,500 for foreigners. A single seat in the shared
    canter is Rs 1,100. The guide's fee is already included in these amounts. Lenses longer than 200 mm attract a camera charge of Rs 500.
  answers:
    "Rs 13,500": we're from Canada, how much for a private vehicle | jeep rate for foreigners
    "Rs 1,100": travelling solo, what's the price on the group bus | canter seat cost
    "The guide's fee is already included": do we pay the naturalist separately | is guide extra?
- heading: Permits
  text: >-
    Permits are released 120 days in advance. A few tatkal permits go on sale at 5 pm on the previous day. Zones are allotted by the Forest
    Department's computer, and we cannot influence the same. Names cannot be changed after issue, as this rule prevents resale by touts.
  answers:
    "120 days in advance": how early can I book | when do permits get released
    "5 pm on the previous day": when can I try for a last minute slot | tatkal timing
    "Zones are allotted by the Forest Department's computer": can I pick which area we go to | can you get us zone 3?
    "as this rule prevents resale by touts": why can't my cousin go in my place | reason for no name change
- heading: Do's and don'ts
  text: >-
    Visitors must not alight from the vehicle except at the Kanji rest camp, where toilets are available. Kindly wear khaki, olive or
    brown. Mobile phones are to be kept in the driver's sealed box. Littering invites a fine of Rs 2,000, and flying a drone leads to prosecution.
  answers:
    "the Kanji rest camp": where is the washroom inside the forest | where can we get down
    "khaki, olive or brown": what colour clothes should I pack | what to wear
    "Mobile phones are to be kept in the driver's sealed box": can I click photos on my cell | are mobiles allowed during the drive
- heading: Is it suitable for everyone?
  text: >-
    Children under five ride free and are not counted among the six passengers. The tracks are very rough, so the drive is not advised for
    expecting mothers or persons with back trouble. Senior citizens may request the front seat. Blankets are provided on winter mornings.
  answers:
    "Children under five ride free": is a ticket needed for my 3 year old | do infants have to pay
    "the drive is not advised for expecting mothers or persons with back trouble": my wife is pregnant, can she come | I have a slipped disc, is it ok?
    "Blankets are provided on winter mornings": will you give us something to keep warm in December | should we carry our own blanket
- heading: Reaching the gate
  text: >-
    The nearest airport is Jabalpur, about 165 km away. Our taxi from there costs Rs 4,200 one way. Pick-up is complimentary from resorts
    within 5 km of the gate. Please withdraw cash beforehand, as the village has no ATM.
  answers:
    "Jabalpur": where should we fly into | closest airport
    "Rs 4,200 one way": how much is a cab after we land | airport transfer fare
    "Pick-up is complimentary from resorts within 5 km of the gate": will the jeep come to our hotel | is resort pickup free
- heading: Cancellation
  text: >-
    Half the amount is returned if you cancel more than 30 days before the drive, and nothing thereafter. If the authorities shut the park, the
    entire sum is refunded within 21 days. To cancel, reply to your confirmation mail quoting the permit number. A missed morning drive cannot be adjusted against the afternoon.
  answers:
    "Half the amount": how much do I get back if I drop out two months early | refund amount for early cancellation
    "reply to your confirmation mail quoting the permit number": how do I call off my booking | cancellation process
    "A missed morning drive cannot be adjusted against the afternoon": we overslept, can we go later today | can I shift to the second slot if I miss the first
unanswered: |
  how many tigers are in the reserve | how much is a tatkal permit | how many people fit in the canter | do the guides speak French | which resort do you recommend | is there a night safari | can I rent binoculars | do I need malaria tablets | are elephant rides available | is breakfast provided
