sections:
- heading: Plan your visit
  text: >-
    The galleries are open Tuesday through Sunday, 9:30 a.m. to 5 p.m., with last entry at 4:15. We close on Mondays so that
    conservators can clean the specimens. Most visitors spend about three hours with us. Weekday afternoons are the least crowded, once the school buses have gone.
  answers:
    "4:15": how late can I show up and still get in | last entry time
    "We close on Mondays": can we come on a Monday | are you open seven days a week?
    "about three hours": how much time should we set aside | How long does it take to see everything?
    "Weekday afternoons": when is it quietest | best time to avoid crowds
- heading: Admission
  text: >-
    Adults pay $22, seniors $17, and children ages 3 to 12 pay $11. The butterfly house is not part of general admission and
    costs $6 more. County residents get in free on the first Wednesday of the month. To leave and come back the same day, have your hand stamped at the exit.
  answers:
    "$17": I'm 72, what's my ticket price | retiree rate
    "The butterfly house is not part of general admission": does my ticket cover the butterflies | is everything included in one price?
    "the first Wednesday of the month": when can locals visit for nothing | free day?
    "have your hand stamped at the exit": how do we get back in after going out for lunch | how does reentry work
- heading: Don't miss
  text: >-
    Our Allosaurus, nicknamed Big Edna, stands in the north rotunda. The meteorites are in the basement vault, and you're
    welcome to touch the largest one. Free guided tours leave the lobby at 11 a.m. and 2 p.m. The Hall of Oceans is shut for renovation until next spring.
  answers:
    "in the north rotunda": where's the big dinosaur | where do I find Edna
    "11 a.m. and 2 p.m.": when can we go around with a docent | tour times
    "The Hall of Oceans is shut for renovation until next spring": can we see the sea life gallery this week | is the oceans hall open
- heading: House rules
  text: >-
    Personal photography is encouraged, but tripods and selfie sticks must be checked. Backpacks go in the lockers beneath the
    main staircase. Food is kept out of the galleries because crumbs attract beetles that eat the collection. Packed lunches may be eaten on the garden terrace.
  answers:
    "Personal photography is encouraged": can I take pictures | are cameras allowed?
    "because crumbs attract beetles that eat the collection": why can't my kid snack while we walk around | why no food in galleries
    "on the garden terrace": where can we have our own sandwiches | picnic area?
- heading: I found something. Can you tell me what it is?
  text: >-
    Bring rocks, bones and shells to the Discovery Desk on Saturday mornings. We'll look at up to five items per person. Our
    staff cannot give valuations. If an object has to stay with a curator, expect an answer in four to six weeks.
  answers:
    "Saturday mornings": when can someone look at a fossil I dug up | what day is the Discovery Desk running
    "Our staff cannot give valuations": can you tell me what my crystal is worth | do you do appraisals
    "four to six weeks": left a tooth with your expert, how long until I hear | curator turnaround time
- heading: Night at the fossils
  text: >-
    Sleepovers are designed for ages 6 to 11 and cost $65 a head, including breakfast. One adult must stay for every four
    children. We supply foam mats, and you bring a sleeping bag and a flashlight. Pickup is at 8:30 the next morning.
  answers:
    "ages 6 to 11": how old do kids need to be to spend the night | sleepover age range
    "$65 a head": what does the overnight cost | sleepover price
    "a sleeping bag and a flashlight": what should we pack | What do we need to bring for the sleepover?
- heading: Membership
  text: >-
    An individual membership is $80 a year, and a household membership is $145. The household level covers two adults and up to
    four children. Members save 10% in the shop. You can put today's tickets toward joining if you ask before you leave.
  answers:
    "$145": how much is an annual pass for the family | household membership cost
    "two adults and up to four children": who's included in the family plan | how many people does household cover
    "You can put today's tickets toward joining": we already paid admission, does that count if we upgrade | can my ticket be credited to a membership?
unanswered: |
  how much is a student ticket | how old is the Allosaurus | are tours offered in Spanish | what do the lockers cost | when is the next sleepover | where do I park | can we rent a stroller | Do you have any mummies? | do you take interns | is there an audio guide app
