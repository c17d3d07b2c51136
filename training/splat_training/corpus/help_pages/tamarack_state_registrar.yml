sections:
- heading: Enrolling in classes
  text: >-
    Fall registration opens March 24 for seniors and April 7 for first-year students. Before you can enroll, you must get
    a six-digit PIN from your academic advisor. Full-time status requires 12 credits, and a load above 18 credits needs
    the dean's signature. Students who owe more than $500 are blocked from registering.
  answers:
    "April 7": when can freshmen pick classes | fall registration date for first years
    "your academic advisor": who gives me the PIN | where do I get the code to sign up for courses
    "12 credits": how many hours to count as full time | minimum full-time load
    "Students who owe more than $500 are blocked from registering": can I sign up with an unpaid balance | I'm $900 behind on my bill, will that stop me enrolling
- heading: Dropping and withdrawing
  text: >-
    A course dropped by the tenth day of the semester leaves no trace on your record. After that, you may withdraw with a
    W until the Friday of week eleven. A W has no effect on your grade point average. Tuition is refunded at 100% in the
    first two weeks and at 40% in weeks three and four.
  answers:
    "the Friday of week eleven": last day to withdraw | how late can I quit a class and take a W
    "A W has no effect on your grade point average": will withdrawing hurt my gpa | does a W count against my grades
    "40%": how much money back if I leave in the third week | week four refund percentage
- heading: Transcripts
  text: >-
    Official electronic transcripts cost $8 and normally arrive within an hour. Paper copies cost $12 and are mailed in
    three business days. Unofficial copies can be viewed at no charge under My Records. We do not send transcripts by fax.
  answers:
    "$12": price of a hard copy transcript | how much to have my grades mailed
    "within an hour": how fast is the e-transcript | employer needs the digital one today, how long does it take
    "We do not send transcripts by fax": can you fax it to my new school | is faxing an option
- heading: Grades
  text: >-
    You may repeat up to three courses, and only the newer grade counts in your average. An incomplete becomes an F after
    120 days. Courses in your major may not be taken pass/fail. The Dean's List requires a 3.6 for the term, while
    probation begins below 2.0.
  answers:
    "only the newer grade counts in your average": if I retake chem does the old D still count | are both attempts averaged when I repeat
    "120 days": how long do I have to finish an incomplete | when does an I turn into a fail
    "Courses in your major may not be taken pass/fail": can I do a core class for my degree as P/F | is pass fail allowed in my major
    "3.6": gpa for deans list | what average gets semester honors
- heading: Coming from another college
  text: >-
    We accept up to 64 credits from two-year colleges and up to 90 from four-year institutions. Work graded below C does
    not transfer. Records from outside the United States are reviewed by the Office of Global Admissions, which takes
    about a month.
  answers:
    "up to 64 credits": how much can I bring from community college | transfer cap for two-year schools
    "Work graded below C does not transfer": I got a D in calculus at my old school, will it carry over | do low grades transfer
    "the Office of Global Admissions": who evaluates foreign coursework | I studied in Brazil, who looks at my records
- heading: The finish line
  text: >-
    Apply for spring graduation by February 1 and pay the $65 fee. Each graduate receives five tickets to commencement.
    Students within six credits of finishing may take part in the ceremony. Diplomas are mailed about eight weeks later,
    and a replacement costs $35.
  answers:
    "February 1": deadline to apply to graduate | I finish in May, when do I have to file
    "five tickets": how many guests can I bring | commencement ticket allowance
    "Students within six credits of finishing may take part in the ceremony": can I walk if I have one summer class left | do I need all my credits done to attend commencement
    "$35": lost my degree certificate, cost for another? | replacement diploma fee
- heading: Your information
  text: >-
    We cannot discuss grades with parents unless the student has named them as a proxy. To change your legal name, bring a
    court order or marriage certificate to 140 Burnham Hall. Your campus email stays active for one year after you leave.
  answers:
    "We cannot discuss grades with parents unless the student has named them as a proxy": can I see how my son is doing | will you tell my mom my grades
    "bring a court order or marriage certificate to 140 Burnham Hall": how do i change my name | just got married, how do I update my surname
    "one year": how long do I keep my student inbox | when does email expire after graduating
unanswered: |
  how much is tuition per credit | what date is commencement | how do I change my major | when does spring registration open | where do I buy a cap and gown | do you accept AP credits | how do I appeal a grade | are the dorms open over winter break | what does a parking pass cost | how long does probation last
