intents:
  class.enrol:
    aka: register_new_pupil
    about: signs a child up for the term
    says: |
      I'd like to enrol my daughter in ballet | Ava's decided she wants to come every week, where's the form | she loved the trial so we'll take the place | sign Leo up for tap
  class.book_trial:
    aka: taster_session
    about: wants one try first
    says: |
      Can we book a trial class? | he may hate it, could he come once and see | before we enrol I'd like her to have a go | taster this sat?
  class.withdraw:
    aka: give_notice
    about: the child is leaving
    says: |
      I'm withdrawing Mia from the school | her heart's not in it any more so this term is her last | not a one-off absence, he's stopping altogether | notice for Zara, finishing at easter
  class.switch_day:
    aka: transfer_to_other_session
    about: wants the same class on another day
    says: |
      Can she switch to a different day? | swimming's now on Tuesdays, is there room in the Thursday group | same level, but Saturday rather than Monday | weds instead from now on
  class.move_up_level:
    aka: promotion_to_next_grade
    about: asks about a harder class
    says: |
      Can he move up a level? | she's the oldest by two years and bored stiff | now the exam's passed does she go into Grade 3 | ready for the big girls group?
  class.report_absence:
    aka: child_off_today
    about: the child will miss a class
    says: |
      Reporting Ella's absence today | chickenpox here, don't expect us this week | she's not withdrawing, we're just away on Saturday | Noah off tonight
  class.make_up_missed:
    aka: catch_up_session
    about: wants to make up a lost class
    says: |
      Can she make up the class she missed? | we lost two weeks to flu, can he do extra to get them back | after last week's absence could she sit in on Thursday once | catch up lesson?
  class.timetable:
    aka: weekly_schedule
    about: when classes run
    says: |
      Can I see the timetable? | what's on after four on Wednesdays | which day and time is junior street this term | acro when?
  class.minimum_age:
    aka: youngest_accepted
    about: how old a child must be
    reply: We take children from age three.
    says: |
      What's the minimum age? | she's two and a half, too little? | how old must he be to enrol | do u take toddlers
  waitlist.position:
    aka: place_in_queue
    about: asks about their place in the queue
    says: |
      Where are we on the waitlist? | put her name down in spring and wondering if a space is near | how many are ahead of us to enrol | any movement on pre-primary queue
  term.dates:
    aka: start_and_break_calendar
    about: when terms start and end
    says: |
      What are the term dates? | when do they go back after Christmas | is there class in half term | last week before summer?
  fees.amount:
    aka: tuition_cost
    about: what classes cost
    reply: Seventy-eight pounds a term.
    says: |
      How much are the fees? | what would ballet and tap together set me back | cost per term, leaving out uniform | £ per class
  fees.sibling_discount:
    aka: second_child_reduction
    about: whether a second child pays less
    says: |
      Is there a sibling discount? | if her brother starts too do we get anything off | are fees lower for the second child | deal for twins?
  fees.pay_late:
    aka: ask_for_more_time
    about: needs longer to pay
    says: |
      Can I pay the fees late? | wages don't land till the 28th, can you hang on | the amount's right, I just need another fortnight | ok to settle next month?
  fees.refund:
    aka: tuition_money_back
    about: wants fees returned
    says: |
      I'd like a refund of this term's fees | she broke her leg in week one and we'd paid for twelve | you cancelled three classes, I want money back, not make-ups | reimburse the £78 pls
  uniform.what_to_wear:
    aka: dress_requirements
    about: what pupils wear in class
    says: |
      What uniform does she need? | are leggings and bare feet alright for Saturday | before I order, which colour leotard is Grade 1 | hair in a bun?
  uniform.order:
    aka: buy_kit
    about: wants to buy uniform
    says: |
      I'd like to order uniform | her toes are through her ballet shoes, get us a 13 please | I know what to wear, can I buy it from you | 1 lilac leotard age 7
  uniform.exchange_size:
    aka: swap_kit_that_doesnt_fit
    about: bought uniform does not fit
    says: |
      Can I exchange this for a bigger size? | the tap shoes you sold us Monday pinch, still boxed | the leotard I ordered swamps her | swap hoodie 9-10 for 7-8
  exam.enter:
    aka: put_in_for_grading
    about: wants the child entered for an exam
    says: |
      Please enter Isla for the exam | Miss Kate says she's ready to be assessed and we'd like to go ahead | put him in for the Grade 2 test so he can move up later | count her in for RAD in march
  exam.results:
    aka: grading_marks
    about: asks how the exam went
    says: |
      Are the exam results out? | she asks every morning whether she got a merit | we entered in March, any marks yet | did Theo pass
  show.buy_tickets:
    aka: recital_seats
    about: wants seats for the show
    says: |
      I want to buy show tickets | both grandmas want to come and watch her on the big stage | four seats for the matinee, not the rehearsal | 2 adults sat night
  show.rehearsal_times:
    aka: recital_practice_schedule
    about: when rehearsals are
    says: |
      When are the show rehearsals? | what time do they need her at the theatre for the run-through | the normal timetable doesn't list the extra practices | tech run starts when
  show.opt_out:
    aka: not_performing
    about: the child will not be in the show
    says: |
      We're opting out of the show | he's terrified of the stage, leave him out of the routine | not withdrawing from class, she just won't perform | no recital for Amy this yr
  photo_consent.withdraw:
    aka: no_pictures_of_child
    about: does not want the child pictured
    says: |
      I withdraw my photo consent | I don't want her face on your Instagram | she can be in the show but mustn't be filmed | no pics of Sam pls
  complaint.teacher:
    aka: instructor_concern
    about: unhappy with a teacher
    says: |
      I have a complaint about a teacher | Miss Jo told my eight year old to suck her tummy in | it's not other kids bullying, it's the adult in charge shouting | instructor humiliated him
  complaint.bullying:
    aka: picked_on_by_pupils
    about: other children are being unkind
    says: |
      My child is being bullied in class | two girls keep hiding her shoes and calling her names | the teacher hasn't noticed the older ones pushing him | others mock her every week
  pickup.different_adult:
    aka: someone_else_collecting
    about: another person will fetch the child
    says: |
      A different adult is doing pickup today | I'm stuck at work so Grandad Joe will be at the door | Lily goes home with Ava's mum after class | au pair collecting tonight
  studio.location:
    aka: venue_address
    about: where classes are held
    reply: Above the library on King Street.
    says: |
      Where is the studio? | we're by the library and can't spot the entrance | which building is the trial in | postcode pls
unsupported: |
  do you do adult salsa | can I hire the studio for a party | we need a first dance choreographed | are you hiring teachers | is there a cafe nearby | how do I get her an agent
