sections:
- heading: B.Tech admission
  text: >-
    Candidates must have secured 60% in Physics, Chemistry and Mathematics, relaxed to 50% for reserved categories. The
    application fee of Rs 1,200 is not refundable under any circumstances. Forms close on 31 May, and counselling commences
    on 18 June. Diploma holders are admitted directly to the second year.
  answers:
    "50%": minimum marks for SC/ST students | what is the cutoff for reserved category
    "The application fee of Rs 1,200 is not refundable under any circumstances": will I get the form money back if not selected | is application fee refundable
    "31 May": last date to apply | till when can I submit the form
    "Diploma holders are admitted directly to the second year": is lateral entry available | I did polytechnic, must I start from first year
- heading: Fees
  text: >-
    Tuition is Rs 1,45,000 per annum, payable in two halves in July and December. Delay attracts a fine of Rs 100 per day.
    A caution deposit of Rs 10,000 is returned on completion of the course. Cash is not accepted at the accounts section.
  answers:
    "Rs 1,45,000 per annum": what is the yearly cost of btech | tution fees
    "Rs 100 per day": penalty for paying late | how much fine if I miss the due date
    "on completion of the course": when do we get the security amount back | when is caution deposit returned
    "Cash is not accepted at the accounts section": can I pay in cash | my father wants to pay with currency notes at the counter, ok?
- heading: Attendance
  text: >-
    A minimum of 75% attendance is compulsory in each subject. On medical grounds, the Principal may condone a shortage
    down to 65%. The doctor's certificate should reach the class mentor within three days of rejoining. Days spent
    representing the college in sports are counted as present.
  answers:
    "75%": how many classes must I attend to write exams | minimum attendance
    "the class mentor": to whom do I give my sick note | who takes the medical certificate
    "Days spent representing the college in sports are counted as present": will I be marked absent for the inter-university cricket match | do sports days count for attendance
- heading: Hostel rules
  text: >-
    A triple room costs Rs 62,000 a year and a single room Rs 94,000, inclusive of mess. Residents must be inside by
    9.30 pm. The mess serves vegetarian food only. Kettles and irons are prohibited because they overload the wiring. For
    a night away, a parent must send a request to the warden through the portal.
  answers:
    "Rs 94,000": how much if I don't want to share | single room charges
    "9.30 pm": what is the curfew | hostel in-time
    "The mess serves vegetarian food only": do we get chicken | is non veg available in mess
    "because they overload the wiring": why are kettles banned | what's the reason I can't keep a press in my room
- heading: Examinations
  text: >-
    Hall tickets are issued one week before the first paper. Revaluation costs Rs 750 per subject and must be sought within
    ten days of the results. Supplementary examinations are held every August. Programmable calculators are not allowed
    in the hall.
  answers:
    "one week before the first paper": when will I get admit card | hall ticket release
    "Rs 750 per subject": fee for rechecking my answer sheet | revaluation cost
    "every August": when can I clear my backlog | supplementary exams are in which month
- heading: Placements
  text: >-
    Students with a CGPA of 6.5 and no standing arrears may register with the placement cell. Last year the median package
    was Rs 5.8 lakh and the highest was Rs 31 lakh. Once you accept an offer, you cannot sit for further companies.
  answers:
    "a CGPA of 6.5 and no standing arrears": eligibility for campus recruitment | what do I need to register for placements
    "Rs 5.8 lakh": what salary does a typical student get | median package
    "Once you accept an offer, you cannot sit for further companies": already placed, can I try for a better job | is a second offer allowed
- heading: General instructions
  text: >-
    Bonafide certificates are issued at Counter 3, and transfer certificates at Counter 5. Ragging in any form should be
    reported to Prof. Lakshmi Narayan, who is reachable at all hours. Complaints may be made without giving your name.
    First-year students are not permitted to bring motor vehicles to the campus.
  answers:
    "Counter 3": where to get bonafide | bank wants proof that I study here, where do I go
    "Prof. Lakshmi Narayan": seniors are harassing me, whom do I tell | anti ragging contact
    "Complaints may be made without giving your name": can I report anonymously | will I have to reveal who I am if I complain
    "First-year students are not permitted to bring motor vehicles to the campus": I'm a fresher, can I come by scooty | can first years bring a car
unanswered: |
  which companies come for placements | is there wifi in the hostel | what is the M.Tech fee | how many seats in computer science | what are the mess timings | any scholarship for girls | what documents are needed at counselling | what is the college bus route | what is the supplementary exam fee | library opening hours
