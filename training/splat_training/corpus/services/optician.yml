intents:
  eye_test:
    aka: book_sight_test
    about: Arrange a sight test
    form: customer branch test_day wears_contacts
    reply: Your test is booked.
    says: |
      can't read menus any more | I need my eyes tested | road signs are getting blurry | been squinting at the telly
      eye test in {branch} on {test_day} | book {customer} in for a sight check | anything {test_day}? [I wear dailies](wears_contacts=true) | {branch} store, eyes need checking | {customer} can't see the board at school, free {test_day}? | due a test, {test_day} ideally
  order_glasses:
    aka: new_specs
    about: Order a pair of glasses
    form: frame lens coatings max_spend
    reply: We'll have them made within a week.
    says: |
      want a new pair | I'd like to order glasses | fancy a change of specs | need a spare set made up
      {frame} frames with {lens} lenses | {lens} pair under {max_spend} | can I get the {frame} with {coatings} | specs [just for books](lens=single_vision), up to {max_spend} | make me some {lens} glasses with {coatings} | I'll take the {frame} ones
  track_order:
    aka: specs_ready
    about: See whether ordered glasses have arrived
    form: job_no customer
    reply: I've sent you the latest from the lab.
    says: |
      are my glasses in | it's been two weeks, anything? | can I collect yet | has the lab sent them back
      update on {job_no} | have they reached {branch} | {customer}, waiting on order {job_no} | where are my {frame} frames | is {job_no} at {branch} yet | chasing the {lens} pair I ordered
  faq_repairs:
    aka: broken_frames
    about: Mending damaged glasses
    reply: Bring them in. Small repairs are free.
    says: |
      sat on my specs | arm's come off | lost the tiny screw | lens popped out | do you do repairs | they keep sliding down, can you tighten | dog chewed the nose pads
  cant_adapt:
    aka: wrong_prescription
    about: New glasses do not feel right
    reply: We'll recheck and remake them free.
    says: |
      new pair gives me headaches | saw better in the old ones | floor looks wonky in these | think you got the prescription wrong | feel seasick wearing them | left side's fuzzy in the ones I just collected | can't get used to them
  faq_free_test:
    aka: nhs_entitlement
    about: Who gets a free test
    reply: Tests are free for under 16s, over 60s and some others.
    says: |
      do pensioners pay | is the test free for kids | am I covered by the NHS | do you take employer vouchers | diabetic, do I get it for nothing | any charge for students | who's exempt
slots:
  customer:
    kind: person
    aka: px_name
    about: Customer's name
    asks: Customer name? | Who's it for?
    says: |
      I'm {} | under {} | it's for {} | name is {}
  branch:
    kind: city
    aka: store
    about: Town of the shop
    asks: Which branch? | Where's nearest to you?
    says: |
      the {} shop | in {} | my branch is {} | I go to {}
  test_day:
    kind: date
    aka: exam_date
    about: Day of the test
    asks: Which day for the test? | When suits?
    says: |
      test on {} | I'm free {} | {} please | could pop in {}
  wears_contacts:
    kind: bool
    aka: cl_wearer
    about: Whether they wear contact lenses
    asks: Do you wear contacts? | Do you ever put lenses in?
    implies:
      true: I wear contacts | I'm on monthlies | got my lenses in now | dailies for sport
      false: no contacts | glasses only | can't stand touching my eye | never worn lenses
  frame:
    kind: text
    aka: frame_style
    about: Frame chosen
    asks: Which frame? | What style caught your eye?
    values: Ray-Ban | tortoiseshell | rimless | Oakley | round gold | cat eye | matte black | aviator | titanium | clear acetate
    says: |
      the {} frames | I liked the {} ones | go with {} | style is {}
  lens:
    kind: choice
    aka: lensType
    about: Type of lens
    asks: Single vision, bifocal or varifocal? | What type should we glaze them with?
    values:
      single_vision: single vision | single strength
      bifocal: bifocal | bi-focal
      varifocal: varifocal | progressive
    implies:
      single_vision: only for distance | just for reading
      bifocal: the ones with the line | with the little window at the bottom
      varifocal: near to far with no line | the gradually blended sort
    says: |
      {} lenses | I wear {} | make them {} | {} as before
  coatings:
    kind: list
    aka: lens_extras
    about: Lens treatments
    asks: Any coatings? | Which extras would you like?
    values: anti-glare | scratch resistance | blue light filter | UV protection | grey tint | anti-fog | thinning | polarising
    says: |
      add {} | with {} | I want {} on them | include {}
  max_spend:
    kind: money
    range: 40 500
    aka: budget
    about: Spending limit
    asks: Most you'd spend? | What's the budget?
    says: |
      up to {} | no more than {} | I've got {} | keep it below {}
  job_no:
    kind: code
    aka: order_ref
    about: Order number
    asks: Job number? | What's on your receipt?
    values: J%%%%%% | OPT%%-%%%
    says: |
      job {} | order {} | receipt says {} | ref is {}
