intents:
  add_reminder:
    aka: remind_me | reminder.create
    about: set a reminder
    form: task on_day at_time repeat
    reply: I'll remind you.
    says: |
      remind me to {task} | dont let me forget to {task} {on_day} | nudge me at {at_time}
      i'll never remember this, note it for later | new reminder | {task} {on_day} {at_time}
      ping me {repeat} to {task} | gotta {task}, poke me [each morning](repeat=daily) at {at_time} | need a heads up about something | brain like a sieve, keep track of a thing for me
  delegate_task:
    aka: assign | task.handoff
    about: hand a task to a family member
    form: task assignee notify_done
    reply: It's on their list.
    says: |
      someone else can do this one | assign a chore | get {assignee} to {task}
      it's {assignee}'s turn to {task} | pass that to {assignee} | have {assignee} {task} and [tell me once it's finished](notify_done=true)
      not my job, give it away | put {task} on {assignee}'s list | hand off a task | dump it on {assignee}, [no need to report back](notify_done=false)
  add_shopping:
    aka: list.add | groceries_add
    about: put things on the shopping list
    form: items store
    reply: Added.
    says: |
      we're out of {items} | add {items} | put something on the shopping list | need {items} from {store}
      fridge is bare, start a list | next time im at {store} get {items} | used the last of the {items} | few things to buy | {store} list needs {items} | jot down some groceries
  read_agenda:
    aka: whats_due
    about: hear what is outstanding
    reply: You have three things due.
    says: |
      what's on my plate | anything I'm forgetting | read my todos | what's overdue | am i done for now | Show open tasks | whats left
  help_sync:
    aka: faq_devices
    about: using the lists on other devices
    reply: Sign in with the same account and everything syncs.
    says: |
      does this work on my laptop | new phone, will my lists follow | is there a watch version | how do i sync | Can I see these on the tablet? | web version? | how many devices can I use
  missed_alert:
    aka: no_notification
    about: a reminder failed to appear
    reply: Please check that notifications are allowed.
    says: |
      you never reminded me | missed the dentist thanks to you | no notification came | it popped up 2 hrs late | why so silent | Alerts have stopped | you had one job
slots:
  task:
    kind: text
    aka: todo
    about: the thing to be done
    asks: What's the task? | What needs doing?
    values: take the bins out | call grandma | water the ferns | renew the passport | defrost the chicken | walk the dog | return the library books | empty the dishwasher | post the parcel | buy a birthday card | clean the hamster cage
    says: |
      the job is to {} | need to {} | it's to {} | mustn't forget to {}
  on_day:
    kind: date
    aka: due_date
    about: day of the reminder
    asks: Which day? | When's it due?
    says: |
      on {} | due {} | set it for {} | do it {}
  at_time:
    kind: time
    aka: due_time
    about: time of the reminder
    asks: What time? | When should I ping you?
    says: |
      at {} | ping me {} | around {} | buzz at {}
  repeat:
    kind: choice
    aka: recurrence
    about: how often it recurs
    asks: Should it repeat? | How often?
    values:
      once: once | one time
      daily: daily | every day
      weekly: weekly | every week
      monthly: monthly | every month
    implies:
      once: never again after that | it's a one-off
      daily: each morning | every 24 hours
      weekly: each Sunday | every seven days
      monthly: on the first of each one, Jan to Dec | twelve times a year
    says: |
      do it {} | remind me {} | should fire {} | just {}
  assignee:
    kind: first_name
    aka: owner
    about: who gets the task
    asks: Who's the assignee? | Who should do it?
    says: |
      give it to {} | {} can do it | that's one for {} | it's {}'s turn
  notify_done:
    kind: bool
    aka: report_back
    about: whether to be told on completion
    asks: Notify you when done? | Want to hear once it's ticked off?
    implies:
      true: tell me once it's finished | keep me posted | I want to know they did it | ping me on completion
      false: no need to report back | I trust them, don't tell me | spare me the update | don't care to hear about it
  items:
    kind: list
    aka: groceries
    about: things to buy
    asks: Which items? | What are you out of?
    values: oat milk | eggs | bin bags | coffee | toothpaste | bananas | cat litter | rice | olive oil | AA batteries
    says: |
      we need {} | get {} | ran out of {} | add {}
  store:
    kind: text
    aka: shop
    about: where to buy
    asks: Which store? | Where will you get it?
    values: Aldi | Costco | the corner shop | Tesco | Target | the market | Lidl | Trader Joe's | the chemist | Woolies
    says: |
      from {} | at {} | on the {} run | when I'm in {}
