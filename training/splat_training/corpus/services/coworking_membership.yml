intents:
  start_membership:
    aka: become_member | deskSignup
    about: User wants to sign up for a workspace plan
    form: plan company seats move_in location needs_24h
    reply: You're in. Pick up your badge at reception.
    says: |
      I need a desk | can't work from my kitchen one more day | sign me up for a membership | our startup has outgrown the coffee shop
      {plan} for {seats} people starting {move_in} | We're {company} and want to join at {location} | lease is up so {company} needs {seats} seats by {move_in}
      {plan} at {location} pls, [I work nights](needs_24h=true) | [we need a door that locks](plan=office), {seats} of us | can I start {move_in} on {plan}
      Hi! Ops lead at {company} here. {seats} folks, {plan}, {location}, from {move_in} | joining {location}, [nine to five is plenty](needs_24h=false)
      toured {location} and loved it, let's do {plan} | from {move_in} we'd like memberships for {company}
  give_notice:
    aka: cancel_plan | moveOut
    about: User wants to end their membership
    form: company last_day leave_reason
    reply: Notice received. Please return badges on your last day.
    says: |
      cancel my membership | we're moving out | consider this my 30 days | won't be needing the desk anymore
      {company} is leaving on {last_day} | end our plan {last_day} | giving notice for {company} | we signed our own lease, last day {last_day} | stop billing {company} after {last_day}
  faq_notice_period:
    aka: commitment
    about: User asks about minimum term and notice rules
    reply: Month to month, with 30 days' notice.
    says: is there a minimum term | how much notice would I have to give | is it month to month | am I locked in for a year | any penalty if someone leaves early | how long's the contract | what's the commitment
  faq_meeting_credits:
    aka: room_hours
    about: User asks about included meeting room time
    reply: Each seat includes five room hours a month.
    says: are meeting rooms included | how many credits do I get | do room hours roll over | is the boardroom extra | free conference time? | what if I run out of credits | do members pay for rooms
  faq_mail:
    aka: business_address
    about: User asks about receiving mail at the space
    reply: Members can use our address and we sign for packages.
    says: can I get mail there | could I register my LLC at your address | who signs for packages | do you forward letters | mailbox included? | ok to put your address on my site | can amazon deliver to me there
  faq_dogs:
    aka: pet_policy
    about: User asks if pets are allowed
    reply: Leashed, quiet dogs are welcome.
    says: are dogs allowed | can my pup come to work | pet friendly? | I'm allergic, are there animals around | what's the pet rule | my beagle hates being home alone, can he tag along | cats ok?
slots:
  plan:
    kind: choice
    aka: tier
    about: Type of workspace
    asks: Which plan? | How do you like to work? | Hot desk, dedicated desk or office?
    values:
      hot: hot desk | flex seating | floating desk
      dedicated: dedicated desk | fixed desk | reserved desk
      office: private office | team suite | enclosed office
    implies:
      hot: the cheapest thing you have | I'll sit wherever's free | any open chair works
      dedicated: I want to leave my monitor set up | same spot every day | open plan but a table that's mine
      office: the most private option | our calls are confidential | four walls and a door
    says: we want {} | the {} plan | go with {} | put me on {} | leaning toward {}
  company:
    kind: company
    aka: org
    about: Member's business
    asks: Company name? | Who do we invoice? | What's your business called?
    says: we're {} | I work for {} | invoice {} | company is {} | on behalf of {}
  seats:
    kind: number
    range: 2 25
    aka: headcount
    about: People who need access
    asks: How many seats? | How big is the team? | How many badges?
    says: we need {} seats | team of {} | there are {} of us | headcount is {} | badges for {}
  move_in:
    kind: date
    aka: start
    about: First day of membership
    asks: Move-in date? | When do you start? | When should badges go live?
    says: moving in {} | start us {} | first day {} | we arrive {} | activate it {}
  last_day:
    kind: date
    aka: end_dt
    about: Final day of membership
    asks: What's your last day? | When do you leave? | When should access end?
    says: last day is {} | we're out {} | end it {} | clearing our desks {} | cut access after {}
  location:
    kind: text
    aka: site
    about: Which building
    asks: Which location? | Where do you want to be based? | Which building?
    values: SoMa | Union Square | Fulton Market | the Pearl District | Midtown | Dumbo | South Congress | Capitol Hill | RiNo | Seaport | Old Town | Wynwood
    says: based at {} | the building in {} | location is {} | closest to me is {} | we like {}
  needs_24h:
    kind: bool
    aka: after_hours
    about: Needs round-the-clock access
    asks: Need 24-hour access? | Will you come in nights or weekends? | Do you want an after-hours key?
    implies:
      true: I need 24/7 access | my clients are in Tokyo so I'm in at 3am | we work weekends | I'm a night owl | need to get in at any hour
      false: business hours are fine | always gone by five | no late access needed | weekday daytime only | I never work evenings or weekends
  leave_reason:
    kind: free
    aka: churn_note
    about: Why they are leaving
    asks: What's the reason for leaving? | Mind telling us why? | What could we have done better?
    values: we went fully remote | too loud, the phone booths are always taken | funding fell through | I took a full time job and they have their own office downtown | the wifi drops every afternoon | moving to Denver | price went up twice in a year and we can't justify it | team got too big
    says: the reason is {} | leaving because {} | honestly, {} | for your exit survey, {} | it comes down to this, {}
