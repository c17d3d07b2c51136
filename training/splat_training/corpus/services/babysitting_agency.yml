intents:
  find_sitter:
    aka: bookSitter | request_sitter
    about: Parent needs a sitter
    form: night starts ends kids duties pets_home rate
    reply: We're asking sitters near you now.
    says: |
      need a sitter | date night and grandma bailed | can anyone watch my kids | daycare's closed and I have to work help
      someone for {night}, {starts} to {ends} | sitter for {kids} kids {night} | is {sitter} free {night} | need help from {starts} with {duties} | {kids} kids till {ends}, paying {rate} | coverage {night} pls, [we have a big dog](pets_home=true)
  running_late:
    aka: extend_sit
    about: Parent will be home later than planned
    form: sitter ends
    reply: We've told your sitter.
    says: |
      we're running late | stuck in traffic, can she stay | dinner's going long | need another hour
      won't be home till {ends} | tell {sitter} we're delayed | can {sitter} stay to {ends} | push our end time to {ends} | show ran over, back by {ends} | ask {sitter} to hang on till {ends}
  rate_sitter:
    aka: leave_review
    about: Parent gives feedback after a sit
    form: sitter verdict comments
    reply: Thanks for the feedback.
    says: |
      I want to leave a review | some feedback on last night | where do I rate her | gotta tell you how it went
      {sitter} was {verdict} | review for {sitter} | the sit on {night} was {verdict} | [kids are begging to have her back](verdict=great), pass it on | my thoughts on {sitter} from {night} | mark {sitter} as {verdict}
  faq_screening:
    aka: background_checks
    about: How sitters are screened
    reply: All sitters pass a background check and know CPR.
    says: |
      do you run background checks | do they know CPR | how do I know my kids are safe | are they just teenagers | do you interview them | can I see references | how are they vetted
  faq_sick_child:
    aka: ill_kid_policy
    about: Whether sitters watch ill children
    reply: Mild colds are OK, but not fevers.
    says: |
      will they come if she has a fever | is a cold ok | do you do sick days | he has pink eye, dealbreaker? | can sitters watch a contagious kid | policy on stomach bugs | she's home with strep is that allowed
  faq_membership:
    aka: agency_fee
    about: What the agency charges
    reply: Membership is $15 a month with no booking fees.
    says: |
      is there a signup fee | what's your cut | do I have to subscribe | any charge on top of the sitter | monthly cost? | can I use you without joining | booking fees?
slots:
  night:
    kind: date
    aka: sit_date
    about: date of the sit
    asks: Which night or day? | What's the date?
    says: |
      on {} | it's for {} | we're out {} | date is {}
  starts:
    kind: time
    aka: start_tm
    about: when the sitter arrives
    asks: Start time? | When should they arrive?
    says: |
      from {} | be here at {} | we leave at {} | starting {}
  ends:
    kind: time
    aka: end_tm
    about: when the parents return
    asks: End time? | When will you be home?
    says: |
      until {} | home by {} | we're back at {} | done at {}
  kids:
    kind: number
    range: 2 6
    aka: childCount
    about: number of children
    asks: How many kids? | How many will they be watching?
    says: |
      {} kids | I have {} | {} little monsters | {} children
  duties:
    kind: list
    aka: tasks
    about: what the sitter should do
    asks: Any duties? | What needs doing?
    values: dinner | bath time | homework | bedtime | school pickup | bottles | diapers | piano practice
    says: |
      they'd handle {} | help with {} | includes {} | need {} covered
  pets_home:
    kind: bool
    aka: hasPets
    about: whether there are pets at home
    asks: Any pets at home? | Will animals be around?
    implies:
      true: we have pets | there's a goofy lab | hope they like cats | two guinea pigs live here
      false: no pets | zero animals | only humans here | we're allergic so nothing furry
  rate:
    kind: money
    range: 14 40
    aka: hourly
    about: hourly pay offered
    asks: Hourly rate? | What are you offering?
    says: |
      {} an hour | paying {} | rate is {} | can offer {} hourly
  sitter:
    kind: first_name
    aka: sitter_name
    about: the sitter
    asks: Which sitter? | Who's watching them?
    says: |
      sitter is {} | we had {} | it's {} with the kids | our girl {}
  verdict:
    kind: choice
    aka: rating
    about: how the sit went
    asks: Great, okay or poor? | How did it go?
    values:
      great: great | amazing | excellent
      okay: okay | fine | average
      poor: poor | awful | terrible
    implies:
      great: five stars | we'd rebook in a heartbeat
      okay: nothing to write home about | three out of five
      poor: never send her again | one star
    says: |
      she was {} | it went {} | I'd say {} | overall {}
  comments:
    kind: free
    aka: review_text
    about: written feedback
    asks: Any comments? | What should other parents know?
    values: |
      She built a blanket fort and had them asleep by eight | on her phone the whole time according to my son | showed up ten minutes late but was sweet with the baby | Left the kitchen cleaner than we did | kids were still up watching cartoons at midnight
    says: |
      my comment is {} | for the review, {} | put that {} | I'd add {}
