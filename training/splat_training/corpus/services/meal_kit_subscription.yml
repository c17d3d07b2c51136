intents:
  sub_start:
    aka: subscribe | startPlan
    about: begin a weekly meal kit plan
    form: menu eaters dinners avoid first_box
    reply: Your first box is scheduled.
    says: |
      sick of deciding what to cook, sign me up | want to try your boxes | get me started | i'd like recipes and ingredients sent weekly
      {menu} plan for {eaters} people | {dinners} dinners a week starting {first_box} | we're {eaters} and want {dinners} meals, no {avoid} | start me {first_box}, [we don't eat animals](menu=veggie) | new here, {menu} box pls | set up a box without {avoid}
  sub_pause:
    aka: skip_weeks | holdDeliveries
    about: stop boxes for a while
    form: pause_from resume_on
    reply: Your boxes are on hold.
    says: |
      going on vacation, hold my boxes | need a little break | fridge is full, skip me for a bit | pause pls
      away from {pause_from} to {resume_on} | nothing until {resume_on} | hold starting {pause_from} | back {resume_on}, gone {pause_from}, don't ship | skip from {pause_from} | freeze my plan and restart {resume_on}
  sub_cancel:
    aka: end_membership | churn
    about: end the plan for good
    form: leave_reason delete_data
    reply: Your plan has ended.
    says: |
      i'm done | stop charging me, forever | cancel my subscription | no more boxes ever
      cancel, {leave_reason} | quitting because {leave_reason} | end it and [wipe my details](delete_data=true) | i want out but [keep my saved recipes](delete_data=false) | leaving you guys, it's {leave_reason} | unsubscribe me. {leave_reason}
  q_packaging:
    aka: recycling
    about: what to do with the packaging
    reply: The box and liner go in curbside recycling.
    says: |
      what do i do with the ice packs | is the liner recyclable | so much plastic | do you take boxes back | can the gel go down the sink | compostable bags? | which bin does this go in
  q_cook_time:
    aka: difficulty
    about: how hard or slow the recipes are
    reply: Most recipes take 30 minutes and need no experience.
    says: |
      how long do the meals take | i burn toast, can i manage | lots of chopping? | beginner friendly? | only have 20 min at night | are the recipes complicated | could my teen make these
  warm_box:
    aka: cold_chain_issue
    about: the box arrived warm
    reply: Please don't eat it. We'll credit the box.
    says: |
      ice was totally melted | chicken feels room temp | box sat in the sun all day | is this safe, nothing's cold | fish showed up warm | everything's sweaty and smells | meat wasn't chilled
slots:
  menu:
    kind: choice
    aka: plan_type
    about: style of menu
    asks: Which menu? | How do you like to eat?
    values:
      veggie: veggie | vegetarian | plant based
      classic: classic | standard
      low_cal: low calorie | light
      family: family | kid friendly
    implies:
      veggie: no meat or fish | we gave up meat
      classic: a bit of everything | just your usual mix
      low_cal: trying to lose weight | i'm on a diet
      family: stuff toddlers will eat | got picky little ones
    says: |
      the {} menu | {} recipes | put me on {} | we'd like {} meals
  eaters:
    kind: number
    range: 2 6
    aka: servings
    about: people per meal
    asks: How many eaters? | How many at the table?
    says: |
      {} of us | feeding {} | {} servings each | household of {}
  dinners:
    kind: number
    range: 2 7
    aka: meals_per_wk
    about: meals each week
    asks: How many dinners a week? | How often will you cook?
    says: |
      {} nights a week | {} recipes per box | we cook {} times weekly | {} dinners
  avoid:
    kind: list
    aka: exclusions
    about: ingredients to leave out
    values: cilantro | shellfish | pork | peanuts | mushrooms | dairy | soy | eggplant | sesame
    asks: Anything to avoid? | What should never be in the box?
    says: |
      leave out {} | we can't eat {} | no {} | i hate {}
  first_box:
    kind: date
    aka: start_dt
    about: first delivery day
    asks: When do you want the first box? | When shall we begin?
    says: |
      first one {} | begin {} | kick off {} | first delivery on {}
  pause_from:
    kind: date
    aka: hold_start
    about: first day of the pause
    asks: Pause from when? | When do you leave?
    says: |
      stop from {} | we leave {} | break begins {} | no boxes as of {}
  resume_on:
    kind: date
    aka: hold_end
    about: day deliveries restart
    asks: When should we resume? | When are you back?
    says: |
      restart {} | we're back {} | until {} | pick up again {}
  leave_reason:
    kind: text
    aka: cancel_why
    about: reason for leaving
    values: too expensive | portions too small | moving abroad | no time to cook | repetitive recipes | late deliveries | too much waste | lost my job | switching to a competitor | bland food
    asks: What's your reason for leaving? | Mind telling us why?
    says: |
      reason is {} | put down {} | mainly {} | why? {}
  delete_data:
    kind: bool
    aka: erase_account
    about: whether to erase the account too
    asks: Delete your data too? | Should we erase the account?
    implies:
      true: delete everything | forget i ever existed | remove my info | don't keep any record of me
      false: keep my account | i might be back someday | leave my login alone | don't erase my favorites
