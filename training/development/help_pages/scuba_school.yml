sections:
- heading: First time underwater
  text: >-
    Our Try Dive is priced at ₹4,500 from the shore and ₹6,500 from the boat. You need not know swimming for this
    programme, as an instructor holds on to you throughout. After a half-hour lesson in the shallows, you will
    spend about 40 minutes on the reef, going no deeper than 12 metres. Photos and a short video are included
    at no extra cost.
  answers:
    "₹6,500": what is the rate for a beginner boat dive
    "You need not know swimming for this programme": I am a non swimmer, can I still do the try dive?
    "12 metres": how far down do first timers go
    "Photos and a short video are included at no extra cost": do we have to pay separately for pics
- heading: Getting certified
  text: >-
    The Open Water course takes four days and costs ₹28,000, while the Advanced course takes two days and costs
    ₹22,500. Open Water candidates must swim 200 metres unaided and float for ten minutes. Batches are limited to
    four students per instructor. Your certification never expires, though we advise a refresher after a year out
    of the water.
  answers:
    "₹22,500": advanced course fees
    "swim 200 metres unaided and float for ten minutes": what fitness test do I have to pass for open water
    "four students per instructor": How big are the groups?
    "Your certification never expires": will i need to renew the licence
- heading: Medical requirements
  text: >-
    Every participant must complete a health questionnaire on arrival. Guests with asthma, diabetes or a heart
    condition may dive only with a doctor's written clearance. The same must be dated within the last six months.
    The minimum age is ten, and guests above 55 are requested to bring a recent ECG. Kindly do not fly for 24 hours
    after your last dive.
  answers:
    "Guests with asthma, diabetes or a heart condition may dive only with a doctor's written clearance": i use an inhaler, am I allowed
    "within the last six months": how recent should the doctor's letter be
    "a recent ECG": my father is 61, what does he need to carry?
    "24 hours": gap needed between diving and catching a plane
- heading: Kit
  text: >-
    All courses include a wetsuit, mask, fins, buoyancy jacket and regulator. Wetsuits are stocked in sizes XS to
    4XL. Spectacles cannot be worn under a mask, but we lend prescription masks from -1.5 to -8.0. A dive computer
    may be rented for ₹500 per day and a torch for ₹300. Certified divers who bring a full set of their own gear
    pay 10% less.
  answers:
    "XS to 4XL": what suit sizes do you keep
    "Spectacles cannot be worn under a mask": can I keep my glasses on
    "₹300": flashlight rental charge?
- heading: A day with us
  text: >-
    Please report to the dive centre by 6.45 am, as the boat departs at 7.30 sharp. We are generally back by 1 pm.
    Tea, bananas and vegetable samosas are served between dives. There is no changing room on board, so come with
    your swimwear already on. Family members who are not diving may join the boat for ₹900 each if seats are free.
  answers:
    "by 6.45 am": what time should we reach
    "Tea, bananas and vegetable samosas": what food do we get
    "There is no changing room on board": can i get changed on the boat
    "₹900 each": wife only wants to come along and watch, how much for her
- heading: Which month is best?
  text: >-
    The sea is calmest from January to April, when visibility can reach 25 metres. Water temperature stays close
    to 28°C all year. We remain shut in June and July because the monsoon makes the crossing unsafe. Turtles are
    seen most often at Lighthouse Ledge, and reef sharks at the Pinnacle.
  answers:
    "close to 28°C": how warm is the sea
    "the monsoon makes the crossing unsafe": why can't I book anything in july
    "Lighthouse Ledge": best site for spotting turtles?
- heading: Advance and cancellation
  text: >-
    A 30% advance, paid by UPI or NEFT, confirms your slot. It is returned in full if you cancel at least five days
    ahead, and the amount will be credited within ten working days. No refund is given once you have entered the
    water, even if you decide not to continue. To prepone or postpone, simply send your booking number to us on
    WhatsApp.
  answers:
    "30%": how much do I pay upfront
    "within ten working days": cancelled yesterday, when will the money come
    "No refund is given once you have entered the water": if I panic halfway and come out do I get my money back
    "send your booking number to us on WhatsApp": how to change my date
unanswered: |
  what is the fee for the refresher | how deep do we go in the advanced course | can the ECG be done on the island | how many seats are there on the boat | can I rent an underwater camera | what is your whatsapp number | are the reef sharks dangerous | is the certification PADI or SSI | do you have rooms to stay | Is a lady instructor available? | do you teach in hindi | where is the nearest recompression chamber | do you fill nitrox | ferry timings from port blair | can i dive during my period | any divemaster internships
