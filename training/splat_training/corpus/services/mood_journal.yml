intents:
  log_mood:
    aka: checkIn | new_entry
    about: add today's mood entry
    form: mood energy sleep_hrs trigger coping went_outside
    reply: Entry saved. Be kind to yourself.
    says: |
      checking in | what a day | need to get this down | time for my daily entry
      feeling {mood} about {trigger} | slept {sleep_hrs} hours, energy {energy} out of 10 | {mood} today, {coping} helped a bit
      [can't stop smiling](mood=happy), it's because of {trigger} | hey its me again, {sleep_hrs}h sleep, {mood}, [never left my room](went_outside=false)
      {trigger} got to me so I tried {coping}, note that | [got some fresh air](went_outside=true) and energy's at {energy}
      [heart's been racing all day](mood=anxious) thanks to {trigger} and {sleep_hrs} hrs of sleep | put down {mood}, energy {energy}, did {coping} | honestly kinda {mood}, only managed {sleep_hrs} hours last night
  add_gratitude:
    aka: goodThing | thankful_note
    about: save something the user is thankful for
    form: grateful_for entry_day
    reply: Added to your gratitude jar.
    says: |
      gratitude time | something nice happened i wanna keep | add to my jar | want to count my blessings | got a good thing to save
      thankful that {grateful_for} | gratitude note for {entry_day} | for the jar, {grateful_for} | forgot my good thing for {entry_day}
  faq_therapist:
    aka: are_you_human
    about: is the bot a therapist
    reply: I'm a journal bot, not a clinician.
    says: |
      are you a therapist | is this counselling | can you diagnose me | am I talking to a person | are u qualified | does this replace therapy | is a psychologist behind this
  faq_export:
    aka: download_entries
    about: exporting the journal
    reply: Settings has PDF and CSV export.
    says: |
      can I export | want to print this for my counsellor | csv? | how do i back up entries | get a pdf of everything | move my data to another app | download my journal
  faq_lock:
    aka: passcode
    about: locking the journal
    reply: Set a PIN under Privacy.
    says: |
      can I add a pin | my sister snoops | does it do face id | lock my diary | password option? | stop others opening this | someone borrows my phone, can they read it
  faq_streak:
    aka: missed_day
    about: how streaks work
    reply: You get one free skip a week.
    says: |
      what if I miss a day | why did my streak reset | how do streaks work | what's the flame icon | can I freeze my run | do weekends count for streak | back to zero?? why
slots:
  mood:
    kind: choice
    aka: feeling
    about: main emotion
    asks: What's your mood? | How are you feeling? | How's your heart today?
    values:
      happy: happy | cheerful | upbeat
      sad: sad | down | blue
      anxious: anxious | nervous | worried
      angry: angry | mad | furious
    implies:
      happy: best day in ages | grinning like an idiot | on top of the world
      sad: been crying a lot | lowest I've been all month | everything feels grey
      anxious: stomach in knots | can't stop the what-ifs | jumpiest I've ever been
      angry: I slammed every door | blood is boiling | could scream at someone
    says: |
      I feel {} | pretty {} | been {} all day | mood is {} | mostly {}
  energy:
    kind: number
    range: 1 10
    aka: battery
    about: energy out of ten
    asks: Energy out of 10? | How charged are you, 1 to 10? | Rate your get-up-and-go.
    says: |
      energy {} | energy's a {} | battery at {} out of ten | {} for energy | I'd rate my energy {}
  sleep_hrs:
    kind: number
    range: 2 12
    aka: slept
    about: hours slept
    asks: Hours of sleep? | How long were you out last night? | How much rest did you get?
    says: |
      slept {} hours | {}h sleep | got {} hrs last night | asleep for {} hours | running on {} hours
  trigger:
    kind: text
    aka: cause
    about: what set the mood off
    asks: What was the trigger? | What's behind it? | What brought it on?
    values: exams | my ex | work | the group project | money | Mum's visit | the news | moving house | my job interview | Instagram | Christmas | a call with Priya
    says: |
      because of {} | it's about {} | {} set it off | thanks to {} | comes down to {}
  coping:
    kind: text
    aka: self_care
    about: what they did for themselves
    asks: Any coping activity? | What helped? | What did you do for yourself?
    values: box breathing | a long bath | yoga | Animal Crossing | calling a friend | baking | meditation | a nap | drawing | rewatching Friends | tidying up | loud music
    says: |
      {} helped | I tried {} | unwound with {} | self care was {} | made time for {}
  went_outside:
    kind: bool
    aka: leftHouse
    about: whether they went out
    asks: Did you go outside? | Get any fresh air? | Leave the house today?
    implies:
      true: went out for a bit | walked to the shop | sat in the park | got rained on | had some fresh air
      false: stayed in | never left my room | pyjamas and sofa all day | haven't opened the front door | no daylight for me
  grateful_for:
    kind: free
    aka: note
    about: the good thing
    asks: What are you grateful for? | What went right? | One good thing?
    values: |
      the sun came out | my flatmate made me tea without asking | I finally finished that essay | the cat slept on me | a stranger ran after me with the wallet I dropped and wouldn't even take a coffee for it | dad's results were clear | we laughed till it hurt | I had clean sheets
    says: |
      grateful that {} | I'm glad {} | good thing, {} | so thankful {} | it was lovely that {}
  entry_day:
    kind: date
    aka: dt
    about: day the note belongs to
    asks: Which day is the entry for? | When was it? | What date?
    says: |
      file it under {} | it's for {} | date it {} | put it on {} | goes with {}
