sections:
- heading: Property tax
  text: >-
    The first half-yearly instalment falls due on 30 June and the second on 31 December. Owners who pay for the whole year
    by 31 May are given a rebate of 8%. Arrears carry interest at 2% per month. Non-receipt of the bill is not a valid
    ground for late payment.
  answers:
    "31 December": last date for second instalment | by when is the later half of house tax to be paid
    "8%": what discount for paying early | full year rebate
    "Non-receipt of the bill is not a valid ground for late payment": I never got the demand notice, will the penalty be excused | bill not received, can I pay late
- heading: Birth and death certificates
  text: >-
    Registration is free when done within 21 days of the event. After one year, an order from the Executive Magistrate is
    necessary. Certified copies cost Rs 30 each. Births that took place outside the city limits cannot be registered here.
  answers:
    "within 21 days of the event": time limit to register my baby without charge | till when is death registration free
    "an order from the Executive Magistrate": my son is 5 and was never registered, what is required | what do I need after one year
    "Rs 30 each": price of extra copies | birth certificate charges
    "Births that took place outside the city limits cannot be registered here": delivery happened in my native village, can I apply with you | can I register a birth from another town
- heading: Change of ownership
  text: >-
    For mutation, submit the registered sale deed and the latest tax receipt at your ward office. Legal heirs should
    instead bring a succession certificate. The entry is corrected within 45 days, after a public notice of 15 days.
    Applications are not processed while any dues are pending.
  answers:
    "submit the registered sale deed and the latest tax receipt at your ward office": bought a flat, how to get the tax in my name | how do I apply for mutation
    "a succession certificate": father expired, which document to transfer his house | what should legal heirs bring
    "within 45 days": how long does name transfer take | mutation processing time
    "Applications are not processed while any dues are pending": previous owner has arrears, can the transfer still go ahead | can I apply with pending dues
- heading: Trade licence
  text: >-
    Every shop and workshop shall hold a licence, which is valid up to 31 March. The annual fee is Rs 1,500 for premises
    below 500 sq ft and Rs 4,000 for larger premises. Freelancers working from home without staff need not apply. Eateries
    must additionally obtain clearance from the Health Officer.
  answers:
    "31 March": when does my shop permit expire | trade licence validity
    "Rs 4,000": fee for a 900 sq ft showroom | how much for larger premises
    "Freelancers working from home without staff need not apply": I do graphic design alone in my flat, is a licence required | do freelancers need one
- heading: Marriage registration
  text: >-
    Both spouses must appear in person before the Registrar, along with three witnesses. Slots are given on Tuesdays and
    Fridays. The certificate is handed over on the seventh day, or on the same day for a tatkal fee of Rs 2,000.
  answers:
    "Both spouses must appear in person before the Registrar": husband is in Dubai, can I do it alone | do both of us have to come
    "Tuesdays and Fridays": on which days can we register our wedding | when are marriage slots
    "Rs 2,000": urgent marriage certificate cost | tatkal charges
- heading: Civic complaints
  text: >-
    Dial 1800 555 0190 to report potholes, blocked drains or dead street lights. Lights are attended within 48 hours and
    potholes within seven days. If nothing is done, you may escalate to the Zonal Commissioner. National highways are not
    maintained by the Corporation.
  answers:
    "1800 555 0190": gutter is overflowing, which number to call | complaint helpline
    "within 48 hours": how soon will the lamp post be repaired | street light fix time
    "the Zonal Commissioner": no action on my complaint, whom to approach next | who do I escalate to
    "National highways are not maintained by the Corporation": will you fix the craters on NH 52 | are highways under you
- heading: For the information of citizens
  text: >-
    Ward offices function from 10 am to 5.30 pm, but cash counters close at 3 pm. Offices remain shut on second and fourth
    Saturdays. The Corporation has not appointed any agents, and citizens are advised not to pay middlemen.
  answers:
    "3 pm": till what time can I deposit money | cash counter closing time
    "Offices remain shut on second and fourth Saturdays": are you working every saturday | can I visit on 2nd Saturday
    "The Corporation has not appointed any agents": a man outside offered to get my work done for 500, is he official | do you have authorised agents
unanswered: |
  how is property tax calculated | what is the mutation fee | which ward am I in | how to correct spelling in a birth certificate | who is the mayor | can a relative be a marriage witness | how do I get a new water connection | what is the fine for trading without a licence | how to book the community hall | any clerk vacancies
