intents:
  startMeditation:
    aka: guided_mindfulness
    reply: Settle in, we'll begin.
    says: |
      Start a ten minute meditation for me | My mind is racing, guide me through sitting quietly for a while | I'd like a body scan before I write in my journal | Put on Loving Kindness with Tara
  rateMeditation:
    aka: score_mindfulness_session
    says: |
      Rate that meditation four stars | The voice in Mountain Stillness irritated me, two out of five | Give the session I started this morning a ten | Letting Go deserves full marks
  startBreathing:
    aka: paced_breaths
    says: |
      Start a breathing exercise for two minutes | I go on stage shortly, count me in and out slowly | Not a whole meditation, only some box breaths | Let's do 4-7-8
  playSleepSound:
    aka: white_noise
    says: |
      Play a sleep sound for an hour | The neighbours are loud and I need ocean waves to drift off | Put brown noise on until my alarm | Crackling campfire, low volume
  logSleep:
    aka: record_last_night
    says: |
      Log seven hours of sleep for last night | I went to bed at one and was up by half five, note that | Record a sound night, ten till six | Napped 40 minutes after lunch
  getSleepReport:
    aka: how_did_i_rest
    says: |
      Show me my sleep report for this week | I feel wrecked, how many hours did I really get? | From what I logged, am I in bed earlier than in May? | Average deep and REM this month
  logWater:
    aka: record_hydration
    reply: Added to today's total.
    says: |
      Log 500 ml of water | I just finished another bottle at my desk | Put down the two glasses I drank with my meal | One more sachet of pure water
  logMeal:
    aka: food_diary_entry
    says: |
      Log my meal as rice, beans and salad | I had three idlis and chutney this morning | Don't tell me the calories, just record a Big Mac for lunch | Ugali and sukuma at 7 pm
  getCalories:
    aka: energy_in_food
    says: |
      How many calories are in a bagel? | I'm tempted by a samosa, how much would it set me back? | Before I log it, what's the kcal on a Snickers? | Is pounded yam more than 400 a plate?
  logMood:
    aka: record_feeling
    says: |
      Log my mood as calm today | Feeling pretty low this evening, about a three, mark it | No journal entry, just note that I'm cheerful | Put me down as stressed
  logWeight:
    aka: record_scale_reading
    says: |
      Log my weight as 72 kilos | The bathroom scale said 168 this morning | I'm closer to my goal, record 11 stone 4 | 81.3 kg today
  addJournalEntry:
    reply: It's written in your diary.
    aka: write_in_diary
    says: |
      Add a journal entry about my first day at work | Dear diary, Mum and I finally talked things through | Write in today's page that the walk by the lake lifted my mood | Grateful for Sade's call, take that down
  searchJournal:
    aka: find_old_diary_page
    says: |
      Search my journal for mentions of Lisbon | What did I write on the day Kiran was born? | Find the entry I added about quitting my job | Pull up last New Year's Eve in my diary
  createHabit:
    aka: new_daily_routine
    says: |
      Create a habit of flossing every night | From tomorrow I want to read twenty pages daily and keep track | Start a new streak for no sugar | Set up Duolingo as a weekday thing
  completeHabit:
    aka: tick_off_routine
    reply: Done for today.
    says: |
      Mark my stretching habit complete | I've done my twenty pages for today | Tick off flossing so I keep my streak | Morning prayers, done
  deleteHabit:
    aka: stop_tracking_routine
    says: |
      Delete the cold shower habit | I've given up on rising at five, stop asking about it | Remove the one I created for knitting | Drop No Coffee from my dailies
  getStreak:
    aka: days_in_a_row
    says: |
      What's my current streak for reading? | How long has it been since I last missed a day of Spanish? | How many days running have I completed my meditation? | Am I at fifty smoke free days yet?
  getStepCount:
    aka: how_far_walked
    says: |
      What is my step count so far today? | I've been on my feet round the market since eight, what does that come to? | Have I hit my ten thousand goal yet? | Pedometer total for Tuesday
  setStepGoal:
    reply: Your daily target has changed.
    aka: change_walking_target
    says: |
      Set my step goal to 8000 a day | Twelve thousand is too much for my knees, bring it down to seven | Raise the count I must walk daily by 500 | New target, 15k on foot
  findWalkingRoute:
    aka: places_to_stroll
    says: |
      Find a three mile walking route from my house | I have half an hour and want a green loop to wander | Where near Cubbon Park can I get some steps in? | Flat stroll around Karura
  shareProgress:
    aka: send_my_results
    says: |
      Share my progress with Coach Lerato | My sister doubts I've kept it up, show her this month's chart | Send my 30 day streak to the family chat | Let Dr Mehta have my weekly summary
  joinChallenge:
    reply: You're in, good luck.
    aka: enter_group_contest
    says: |
      Join the Dry January challenge | Everyone at the office is doing Walktober and I want in | Enter me in Maya's million steps contest | Count me in for 21 Days of Gratitude
  getLeaderboard:
    aka: ranking_among_friends
    says: |
      Show me the leaderboard for this week | Am I still ahead of Tunde or has he passed me? | Who's first in the challenge I joined? | My rank in Walktober
  bookMassage:
    aka: reserve_bodywork
    reply: Your massage is booked.
    says: |
      Book a sixty minute massage on Friday | My shoulders are in knots, get me on someone's table tonight | Reserve a deep tissue at the spa you found | Hot stone with Noi, Sunday at 3
  findSpa:
    aka: saunas_nearby
    says: |
      Find a day spa near Scottsdale | I want to sit in a robe by a steam room, what's around? | No booking yet, which places in Kochi do Ayurvedic massage? | Hammams in east London
  findTherapist:
    aka: counsellor_search
    says: |
      Find a therapist who speaks Spanish in Queens | Since the divorce I think I need a professional to talk to | Meditation isn't enough, who does grief counselling nearby? | CBT practitioners in Accra, evenings
  setPillReminder:
    aka: medication_alert
    says: |
      Set a pill reminder for eight every morning | I keep forgetting my metformin after dinner, prompt me | Buzz me to take vitamin D with water at noon | Iron tablet, Mondays and Thursdays, 9 pm
  startFocusSession:
    aka: pomodoro
    says: |
      Start a 25 minute focus session | I must finish this essay, keep distractions away until four | Not meditation, I need an hour of deep work with apps blocked | One pomodoro, go
unsupported: |
  Order a new phone case | What's the capital of Peru? | Call me a cab | Is the post office open today? | Show my work emails | Translate good night into Zulu
