sections:
- heading: Joining the practice
  text: >-
    Our NHS list for adults is full, and we do not expect to reopen it before April. Children under 18 can still be
    registered on the NHS if a parent is already our patient. Private patients are usually seen within ten days. Please
    bring photo ID and a list of your medicines to the first visit.
  answers:
    "Our NHS list for adults is full": are you taking on nhs patients? | I'm 42 and can't afford private, any spaces for me
    "within ten days": how soon could I get in if I pay | whats the wait for private patients
    "photo ID and a list of your medicines": what do I need to bring the first time | which documents should a new patient have
- heading: Private fees
  text: >-
    A new patient examination is £68 and includes two small X-rays, while a routine recall is £44. Thirty minutes with the
    hygienist costs £59. White fillings start at £115, and crowns at £640. Any course of treatment over £500 can be spread
    across six interest-free instalments.
  answers:
    "£68": how much is my first check up | new patient exam price
    "£59": what do you charge for a scale and polish | hygenist cost?
    "£640": what's the cheapest crown | I need a tooth capped, how much from
    "Any course of treatment over £500 can be spread across six interest-free instalments": can I pay monthly? | do I have to find all the money up front for a big job
- heading: In pain?
  text: >-
    Ring reception at 8.15am, when the day's urgent slots are released. We cannot see people who walk in without phoning.
    At weekends the rota dentist answers on 01632 960441. If swelling is making it hard to breathe or swallow, go straight
    to A&E.
  answers:
    "8.15am": bad toothache, what time should I call to be seen today | when do urgent slots come out
    "We cannot see people who walk in without phoning": can i just turn up | do you do walk ins
    "01632 960441": its sunday and my tooth has broken, what number do I call | weekend emergency number
    "go straight to A&E": my face is so puffed up I'm struggling for air, what do I do | what if the swelling means I cant swallow
- heading: Changing your plans
  text: >-
    We ask for two working days' notice to move or cancel a visit. Private patients who fail to attend are charged £1 for
    every minute booked. NHS patients are never fined, but lose their place after three missed visits. Our reminder texts
    come from an unmonitored number, so replying to one will not cancel anything.
  answers:
    "two working days' notice": how far ahead must I tell you if I can't come | cancellation notice period
    "£1 for every minute booked": what's the no-show fee if I'm private | I pay privately and forgot my appointment, what will I owe
    "replying to one will not cancel anything": can I cancel by answering the text | I wrote back NO to your sms, is that enough
- heading: After an extraction
  text: >-
    Do not rinse for 24 hours, because rinsing washes away the clot that heals the socket. From the next day, bathe the
    area with warm salt water after meals. Avoid smoking for 72 hours. Take paracetamol or ibuprofen for soreness, but not
    aspirin.
  answers:
    "because rinsing washes away the clot that heals the socket": why can't I rinse | how come I'm not meant to swill my mouth out after having a tooth pulled
    "72 hours": how long until I can have a cigarette | no smoking for how long
    "paracetamol or ibuprofen": which painkillers are ok | had a molar out and it aches, what can I take
- heading: Nervous patients
  text: >-
    Dr Okonjo has a special interest in treating anxious people and works on Tuesdays and Fridays. Sedation through a vein
    costs £260 a session, and an adult must take you home afterwards. We do not offer general anaesthetic at this surgery.
  answers:
    "Dr Okonjo": I'm terrified of dentists, who should I ask for | who sees anxious patients
    "£260 a session": how much is sedation | price of the injection that makes you drowsy
    "We do not offer general anaesthetic at this surgery": can you put me fully to sleep | is general anesthetic an option
- heading: Good to know
  text: >-
    Surgeries 1 and 2 are on the ground floor and can be reached without steps. The spaces at the front are for blue badge
    holders, so everyone else should use the Tanyard Lane car park. We close at 5.30pm, except on Thursdays, when we stay
    until 7.45pm.
  answers:
    "Surgeries 1 and 2 are on the ground floor and can be reached without steps": are you wheelchair accessible | mum can't manage stairs, can she still be treated
    "the Tanyard Lane car park": where do I leave the car | where's the parking if I don't have a blue badge
    "7.45pm": how late are you open thursday | what time does the late evening finish
unanswered: |
  how much is a root canal? | do you do teeth whitening | what does the Tanyard Lane car park cost | where did Dr Okonjo qualify | how long does sedation take to wear off | can I get braces as an adult | how long does a crown last | are you hiring dental nurses | what toothpaste do you recommend | when can I fly after an extraction
