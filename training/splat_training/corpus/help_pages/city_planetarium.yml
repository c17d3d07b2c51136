sections:
- heading: Show timings
  text: >-
    The English show is screened at 12.30 pm and 4.30 pm, the Hindi show at 11 am, and the Marathi show at 2.30 pm. Each runs
    for 40 minutes. The planetarium remains closed on Tuesdays for projector maintenance. On national holidays we function as usual.
  answers:
    "12.30 pm and 4.30 pm": when can I watch in English | english show timings
    "40 minutes": how long is the film | duration of one show
    "On national holidays we function as usual": are you open on Republic Day | is it working on 15th August?
- heading: Entry fee
  text: >-
    Tickets are priced at Rs 120 for adults and Rs 60 for children. Online booking opens seven days in advance, whereas the counter
    sells same-day tickets only. Seats are not numbered and are taken on a first come, first served basis. Tickets once sold will not be refunded or exchanged.
  answers:
    "Rs 60": how much for my 8 year old | kids ticket rate
    "seven days in advance": how early can I reserve on the website | when does online booking open
    "Seats are not numbered": can I choose a particular row while booking | is seating allotted?
    "Tickets once sold will not be refunded or exchanged": we can't come, will I get my money back | can i swap to another day
- heading: Instructions to visitors
  text: >-
    Please be seated ten minutes before the show. Latecomers will not be admitted, since light from the door spoils the audience's
    night vision. Children below four years are not allowed inside the dome. Bags and eatables are to be deposited at the cloak room near Gate 2.
  answers:
    "Latecomers will not be admitted": stuck in traffic, can we go in after it starts | is late entry possible
    "Children below four years are not allowed inside the dome": can I bring my baby to the show | is a toddler permitted?
    "at the cloak room near Gate 2": where to keep luggage | where do I leave my tiffin
- heading: Sky watching
  text: >-
    Public viewing through our 14-inch telescope is held on Saturdays from 7 pm to 9 pm, on the terrace. There is no fee, but
    only 80 tokens are issued per evening. The programme is suspended from June to September owing to monsoon cloud. Visitors may set up their own instruments alongside ours.
  answers:
    "Saturdays from 7 pm to 9 pm": when can we see the real planets | telescope viewing time
    "owing to monsoon cloud": why is there no stargazing in July | reason sky watching is suspended
    "Visitors may set up their own instruments alongside ours": can I carry my telescope | ok to bring personal binoculars and tripod?
- heading: For schools
  text: >-
    Batches of 30 or more pupils are charged Rs 40 per head. To reserve, send a request on school letterhead signed by the
    Principal. Pupils of government schools are admitted free on Thursdays. The dome can take 260 persons at a time.
  answers:
    "Rs 40 per head": student group concession rate | what will it cost to bring my class of 45
    "send a request on school letterhead signed by the Principal": how do I arrange an educational trip | school booking procedure
    "260": how many seats are there | dome capacity
- heading: Courses
  text: >-
    The summer camp for Classes 6 to 9 runs for one week in May at a fee of Rs 1,800. Adults may join the basic astronomy course,
    spread over twelve Sundays, for Rs 3,500. No background in mathematics is needed. A certificate is awarded to those with at least 75% attendance.
  answers:
    "Rs 1,800": fees for the children's vacation programme | summer camp cost
    "No background in mathematics is needed": I'm an arts graduate, will I be able to follow | do i need to know maths
    "at least 75% attendance": what is required to get the certificate | How many classes must I be present for to be certified?
- heading: General
  text: >-
    Two-wheelers may be parked inside the compound for Rs 20, while cars must use the municipal lot on Tilak Road. A ramp leads to
    four wheelchair spaces in the last row. The outdoor science park is covered by your show ticket. Complaints may be addressed to the Administrative Officer.
  answers:
    "the municipal lot on Tilak Road": where do I leave my four wheeler | car parking?
    "The outdoor science park is covered by your show ticket": do we pay separately for the garden exhibits | is science park included
    "the Administrative Officer": staff was rude, whom should I write to | who handles complaints
unanswered: |
  is there a Gujarati show | what is the senior citizen ticket rate | what time does the counter open | how much does the municipal lot charge | when does the next adult course begin | is the show in 3D | do you have a canteen | when is the next solar eclipse | which year was it built | can we celebrate a birthday there
